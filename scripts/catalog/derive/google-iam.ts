/**
 * Every IAM resource comes as a member, a binding and a policy, built on one piece of code. Whatever arguments they have
 * besides the grant itself name the object granted on, and the provider's source gives that object's path.
 */
import type { PartSource, RuleSource, SelectorSource } from '../../../src/catalog/format.js';
import type { Candidate, Context } from './context.js';
import { shapeOf } from './google-children.js';
import { isMadeOfArguments } from './google-keys.js';
import { type GoogleSource, variablesOf } from './sources/google-source.js';
import { type GoogleDefinition, snake } from './sources/magic-modules.js';
import { settable } from './sources/schema.js';
import { brief, slug } from './write.js';

/** The paths of the families that the provider's authors wrote by hand. */
const GRANTED_ON: Readonly<Record<string, string>> = {
  google_bigquery_dataset: 'projects/{{project}}/datasets/{{dataset_id}}',
  google_bigtable_instance: 'projects/{{project}}/instances/{{instance}}',
  google_dataproc_cluster: 'projects/{{project}}/regions/{{region}}/clusters/{{cluster}}',
  google_folder: 'folders/{{folder}}',
  google_project: 'projects/{{project}}',
  google_pubsub_subscription: 'projects/{{project}}/subscriptions/{{subscription}}',
  google_service_account: 'serviceAccounts/{{service_account_id}}',
  google_spanner_database: 'projects/{{project}}/instances/{{instance}}/databases/{{database}}',
  google_spanner_instance: 'projects/{{project}}/instances/{{instance}}',
};

/** Where no URL of the object has the shape of that path: its type, and its own attribute for each name of the path. */
const OBJECTS: Readonly<Record<string, readonly [type: string, ...attributes: string[]]>> = {
  google_bigquery_table: ['google_bigquery_table', 'project', 'dataset_id', 'table_id'],
  google_bigtable_instance: ['google_bigtable_instance', 'project', 'name'],
  google_cloud_run_service: ['google_cloud_run_service', 'project', 'location', 'name'],
  google_cloudfunctions_function: ['google_cloudfunctions_function', 'project', 'region', 'name'],
  google_compute_instance: ['google_compute_instance', 'project', 'zone', 'name'],
  google_dataproc_cluster: ['google_dataproc_cluster', 'project', 'region', 'name'],
  google_iap_tunnel_instance: ['google_compute_instance', 'project', 'zone', 'name'],
  google_service_account: ['google_service_account', 'email'],
  google_spanner_database: ['google_spanner_database', 'project', 'instance', 'name'],
  google_spanner_instance: ['google_spanner_instance', 'project', 'name'],
  google_storage_bucket: ['google_storage_bucket', 'name'],
};
/** An email address, and a bucket's name, are one object's in all projects. */
const GLOBAL = ['google_service_account', 'google_storage_bucket'];

const HAS_SHORT_IDS = /^google_(kms_(key_ring|crypto_key)|healthcare_(dataset|(dicom|fhir|hl7_v2)_store))$/;

const GRANT = ['role', 'member', 'members', 'policy_data'];
/** Two conditions that differ in any of these are two bindings. */
const CONDITION = ['title', 'description', 'expression'].map((name) => ({ from: `condition.${name}`, default: '-' }));
const SHARED = { source: 'https://cloud.google.com/iam/docs/policies', place: 'global' };

const ROLE = ['role', ...CONDITION];
const MEMBER = [...ROLE, { from: 'member', ignore_case: true }];
const MEMBERS = [...ROLE, { from: 'members', ignore_case: true }];

const lastSegment = (from: string): { from: string; pattern: string } => ({ from, pattern: '[^/]+$' });

/** What stands before a variable of the path, as "topics/" does. */
const prefixOf = (path: string, name: string): string =>
  new RegExp(`([\\w-]+/?)\\{\\{${name}\\}\\}`).exec(path)?.[1] ?? '';

/** A name may have slashes of its own, as a repository's does. */
const after = (prefix: string): string => `^(?:(?:.*/)?${prefix})?(.+)$`;

/**
 * One part for each variable of the path. The last argument may hold the whole path, which then outranks the others:
 * `topic = "projects/b/topics/t"` is in project b, whatever the provider block says.
 */
function partsAlong(path: string): PartSource[] {
  const variables = variablesOf(path);
  const last = variables.at(-1) ?? '';
  return variables.map((name) => {
    const prefix = prefixOf(path, name);
    const isSetting = ['project', 'region', 'zone'].includes(name);
    const own = isSetting ? { from: [name, `provider.${name}`], first: true } : { from: name };
    if (name === last) return { ...own, pattern: after(prefix) };
    return {
      from: last,
      first: true,
      template: [prefix, { ...lastSegment(name), ...own }, '/'],
      pattern: `${prefix}([^/]+)/`,
    };
  });
}

/** Each argument is compared whole. A short id such as "europe/ring" is in the provider's project. */
function wholeParts(stem: string, names: readonly string[]): PartSource[] {
  const project = {
    from: names[0],
    first: true,
    template: 'projects/{provider.project}/',
    pattern: 'projects/([^/]+)/',
  };
  return HAS_SHORT_IDS.test(stem) ? [project, ...names] : [...names];
}

function grantRules(stem: string, parts: PartSource[]): RuleSource[] {
  const clobber = { kind: 'clobber', ...SHARED } as const;
  const [member, binding] = [`${stem}_iam_member`, `${stem}_iam_binding`];
  return [
    {
      id: slug(member),
      ...clobber,
      fact: 'A principal holds a role on an object once, and deleting the old entry takes it away.',
      holders: [
        { type: member, scope: parts, key: MEMBER, recreatable: true },
        // Two bindings are the next rule's business.
        { type: binding, scope: parts, key: MEMBERS, owner: { template: 'binding' } },
      ],
    },
    {
      id: slug(binding),
      ...clobber,
      fact: 'A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.',
      type: binding,
      scope: parts,
      key: ROLE,
    },
    {
      id: slug(`${stem}_iam_policy`),
      ...clobber,
      fact: 'An object has one IAM policy, which deleting the old entry empties.',
      type: `${stem}_iam_policy`,
      scope: brief(parts.slice(0, -1)),
      key: parts.at(-1),
    },
  ];
}

function objectRules(
  stem: string,
  path: string,
  parts: readonly PartSource[],
  [type = '', ...own]: readonly string[],
): RuleSource[] {
  const key = { from: own.at(-1) ?? '', pattern: after(prefixOf(path, variablesOf(path).at(-1) ?? '')) };
  const target: SelectorSource = { type, scope: brief(own.slice(0, -1).map(lastSegment)), key };
  const types = ['member', 'binding', 'policy'].map((kind) => `${stem}_iam_${kind}`);
  const referrers = [{ type: types, scope: brief(parts.slice(0, -1)), key: parts.at(-1), recreatable: true }];
  const lost = "An object's IAM policy goes with it, and a new object of the same name starts with none.";
  const exists = 'An object must exist before a role on it is granted.';
  return [
    { id: `${slug(stem)}-iam-lost`, kind: 'lost-child', fact: lost, ...SHARED, target, referrers },
    { id: `${slug(stem)}-iam-exists`, kind: 'missing', fact: exists, ...SHARED, target, referrers },
  ];
}

export function googleIam(
  definitions: readonly GoogleDefinition[],
  source: GoogleSource,
  context: Context,
): Candidate[] {
  const stems = Object.keys(context.schema.resource_schemas).flatMap(
    (type) => /^(\w+)_iam_member$/.exec(type)?.[1] ?? [],
  );
  return stems.flatMap((stem): Candidate[] => {
    const names = [...settable(context.schema, `${stem}_iam_member`).keys()].filter((name) => !GRANT.includes(name));
    const path = (GRANTED_ON[stem] ?? source.grantedOn.get(stem) ?? '').replace(/\{\{\w+\}\}/g, snake);
    const isUsable = !path.startsWith('{') && variablesOf(path).toSorted().join() === names.toSorted().join();
    const parts = isUsable ? partsAlong(path) : wholeParts(stem, names);
    // These read every argument that the types have, so they can lack none.
    const grants = grantRules(stem, parts).map((rule) => ({ rule, borneOut: true }));

    const url = [definitions.find(({ type }) => type === stem)?.url, source.ids.get(stem)].find(
      (each) => each !== undefined && shapeOf(each) === shapeOf(path) && isMadeOfArguments(context, stem, each),
    );
    const object = OBJECTS[stem] ?? (url === undefined ? undefined : [stem, ...variablesOf(url)]);
    if (!isUsable || object === undefined || source.undeletable.has(stem)) return grants;
    const isGlobal = GLOBAL.includes(stem);
    const checks = {
      from: 'magic-modules',
      wider: isGlobal ? ['project', 'account_id'] : [],
      borneOut: isGlobal,
    } as const;
    return [...grants, ...objectRules(stem, path, parts, object).map((rule) => ({ rule, ...checks }))];
  });
}
