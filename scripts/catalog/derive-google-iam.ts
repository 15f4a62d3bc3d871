/**
 * Derives rules/google/derived-iam.yaml from the provider's schema. Every IAM resource comes as a member, a binding and a
 * policy, built on one piece of code. Whatever attributes they have besides the grant itself name the object granted on.
 */
import { brief, settable, writeDerived } from './derived-file.js';
import { providerSchema } from './provider-schemas.js';

/**
 * By the stem of the three types: the attribute that names the object, and, where deleting the object takes its policy
 * along and the name can come back, the object's own attribute for that name.
 */
const FAMILIES: Readonly<Record<string, readonly [attribute: string, own?: string]>> = {
  project: ['project'],
  folder: ['folder'],
  organization: ['org_id'],
  billing_account: ['billing_account_id'],
  service_account: ['service_account_id', 'email'],
  storage_bucket: ['bucket', 'name'],
  kms_key_ring: ['key_ring_id'],
  kms_crypto_key: ['crypto_key_id'],
  secret_manager_secret: ['secret_id', 'secret_id'],
  secret_manager_regional_secret: ['secret_id', 'secret_id'],
  pubsub_topic: ['topic', 'name'],
  pubsub_subscription: ['subscription', 'name'],
  bigquery_dataset: ['dataset_id', 'dataset_id'],
  bigquery_table: ['table_id', 'table_id'],
  bigquery_connection: ['connection_id', 'connection_id'],
  bigtable_instance: ['instance', 'name'],
  spanner_instance: ['instance', 'name'],
  spanner_database: ['database', 'name'],
  artifact_registry_repository: ['repository', 'repository_id'],
  cloud_run_service: ['service', 'name'],
  cloud_run_v2_service: ['name', 'name'],
  cloud_run_v2_job: ['name', 'name'],
  cloudfunctions_function: ['cloud_function', 'name'],
  cloudfunctions2_function: ['cloud_function', 'name'],
  cloud_tasks_queue: ['name', 'name'],
  compute_instance: ['instance_name', 'name'],
  compute_subnetwork: ['subnetwork', 'name'],
  compute_image: ['image', 'name'],
  compute_disk: ['name', 'name'],
  dns_managed_zone: ['managed_zone', 'name'],
  dataproc_cluster: ['cluster', 'name'],
  sourcerepo_repository: ['repository', 'name'],
  privateca_ca_pool: ['ca_pool', 'name'],
  iap_web: ['project'],
  iap_web_backend_service: ['web_backend_service'],
  iap_tunnel_instance: ['instance'],
};
/** Their last segment is not enough: a key of one name stands in many rings. */
const NAMED_BY_PATH = ['key_ring_id', 'crypto_key_id'];
const GRANT = ['role', 'member', 'members', 'policy_data'];
/** Two conditions that differ in any of these are two bindings. */
const CONDITION = ['title', 'description', 'expression'].map((name) => ({ from: `condition.${name}`, default: '-' }));
const SOURCE = 'https://cloud.google.com/iam/docs/policies';

const schema = await providerSchema('google');
const lastSegment = (from: string) => ({ from, pattern: '[^/]+$' });
const principal = (from: string) => ({ from, ignore_case: true });
const part = (name: string) => (NAMED_BY_PATH.includes(name) ? name : lastSegment(name));

const rules = Object.entries(FAMILIES).flatMap(([stem, [attribute, own]]) => {
  const [member, binding, policy] = ['member', 'binding', 'policy'].map((kind) => `google_${stem}_iam_${kind}`);
  const names = [...settable(schema, member ?? '').keys()].filter((name) => !GRANT.includes(name));
  if (!names.includes(attribute)) throw new Error(`${member} has no ${attribute}.`);
  const around = names.filter((name) => name !== attribute);
  const scope = [...around, attribute].map(part);
  const where = Object.fromEntries(names.map((name) => [name, 'main']));
  const grant = { ...where, role: 'roles/viewer' };
  const id = `google-${stem.replaceAll('_', '-')}-iam`;
  const family: object[] = [
    {
      id: `${id}-member`,
      fact: 'A principal holds a role on an object once, and deleting the old entry takes it away.',
      holders: [
        { type: member, scope, key: ['role', ...CONDITION, principal('member')], recreatable: true },
        // Two bindings are the next rule's business.
        { type: binding, scope, key: ['role', ...CONDITION, principal('members')], owner: { template: 'binding' } },
      ],
      examples: { same: { ...grant, member: 'user:a@example.com' }, different: { member: 'user:b@example.com' } },
    },
    {
      id: `${id}-binding`,
      fact: 'A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.',
      type: binding,
      scope,
      key: ['role', ...CONDITION],
      examples: { same: grant, different: { role: 'roles/editor' } },
    },
    {
      id: `${id}-policy`,
      fact: 'An object has one IAM policy, which deleting the old entry empties.',
      type: policy,
      scope: brief(around.map(part)),
      key: part(attribute),
      examples: { same: where, different: { [attribute]: 'other' } },
    },
  ];
  if (own === undefined) return family;

  // The object's type may call its region a location, or the other way round: what the two do not share is left out.
  const owner = settable(schema, `google_${stem}`);
  const shared = around.filter((name) => owner.has(name));
  const located = Object.fromEntries(shared.map((name) => [name, 'main']));
  return [
    ...family,
    {
      id: `${id}-lost`,
      kind: 'lost-child',
      fact: "An object's IAM policy goes with it, and a new object of the same name starts with none.",
      target: { type: `google_${stem}`, scope: brief(shared.map(part)), key: lastSegment(own) },
      referrers: [
        { type: [member, binding, policy], scope: brief(shared.map(part)), key: part(attribute), recreatable: true },
      ],
      examples: { target: { ...located, [own]: 'one' }, referrer: { ...located, [attribute]: `=target.${own}` } },
    },
  ];
});
await writeDerived(
  'google/derived-iam.yaml',
  'scripts/catalog/derive-google-iam.ts',
  { kind: 'clobber', source: SOURCE, place: 'global' },
  // A copy shares no part, so each rule is written out whole.
  JSON.parse(JSON.stringify(rules)),
);
