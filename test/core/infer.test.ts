import { expect, it } from 'vitest';
import { missingConsents } from '../../src/core/consent.js';
import { checkJson } from '../../src/index.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const user = (before: string, after: string): PlanSketch => ({
  'acme_disk.a': { delete: { id: 'disk-12345' } },
  'acme_vm.a': { update: { disks: [{ id: before }] }, set: { disks: [{ id: after }] } },
});

const renamed = (project_id: string): PlanSketch => ({
  'acme_queue.a': { delete: { id: 'q-1', name: 'jobs', project_id: 'p-1', size: 1 } },
  'acme_queue.b': { create: { name: 'jobs', project_id, size: 2 } },
});

it.each<[string, PlanSketch, string[]]>([
  [
    'an id that is the name',
    { 'acme_queue.a': { delete: { id: 'jobs', name: 'jobs' } }, 'acme_queue.b': { create: { name: 'jobs' } } },
    ['inferred-identity'],
  ],
  [
    'a resource identity',
    {
      'acme_queue.a': { delete: { zone: 'z', slug: 's' }, identity: ['zone', 'slug'] },
      'acme_queue.b': { create: { zone: 'z', slug: 's' } },
    },
    ['inferred-identity'],
  ],
  ['an id that an update drops', user('disk-12345', 'disk-67890'), ['inferred-reference']],
  ['a name beside an id that the server makes', renamed('p-1'), ['inferred-identity']],
  ['nothing from a name under another parent', renamed('p-2'), []],
  ['nothing from another id', user('disk-00000', 'disk-67890'), []],
])('for a type with no rule, infers %s', async (_, plan, rules) => {
  const { hazards, uncoveredTypes, impasse } = await checkJson(buildPlan(plan));
  expect(hazards).toEqual(
    rules.map((rule) => expect.objectContaining({ rule, inferred: true, certainty: 'possible' })),
  );
  expect([uncoveredTypes.length > 0, impasse]).toEqual([true, null]);
});

/** The stages of a plan whose findings are all inferred, and none if it has no finding. */
async function stagesOf(plan: PlanSketch): Promise<string[] | undefined> {
  const result = await checkJson(buildPlan(plan));
  for (const hazard of result.hazards) expect(hazard).toMatchObject({ inferred: true, certainty: 'possible' });
  expect([result.impasse, missingConsents(result)]).toEqual([null, { gap: false, replace: false, dataLoss: [] }]);
  return result.schedule?.stages.map(({ steps }) =>
    steps
      .map(({ verb, address }) => `${verb} ${address}`)
      .sort()
      .join(),
  );
}

const dropping = (attribute: string, value: unknown, depends_on: string[] = []): PlanSketch => ({
  'acme_address.a': { delete: { id: '19', name: 'web', arn: 'acme:address/4f9a' } },
  'acme_wall.a': { update: { [attribute]: value }, set: { [attribute]: 'none' }, depends_on },
});
const naming = (attributes: Record<string, unknown>, depends_on: string[] = []): PlanSketch => ({
  'acme_security_group.a': { create: { name: 'web' } },
  'acme_host.a': { create: attributes, depends_on },
});
const LET_GO = ['update acme_wall.a', 'delete acme_address.a'];
const CREATED = ['create acme_security_group.a', 'create acme_host.a'];

it.each<[string, PlanSketch, string[] | undefined]>([
  ['a dropped name, in an attribute called after the type', dropping('static_addresses', ['web']), LET_GO],
  ['a dropped short id, beside a recorded dependency', dropping('source', 19, ['acme_address.a']), LET_GO],
  ['an id dropped from a document', dropping('rules', '{"from":["acme:address/4f9a"]}'), LET_GO],
  ['nothing from a bare name', dropping('source', 'web'), undefined],
  ['nothing from a tag', dropping('tags', { address: 'acme:address/4f9a' }), undefined],
  ['nothing from a policy', dropping('policy', '{"on":"acme:address/4f9a"}'), undefined],
  ['a new name', naming({ security_group_names: ['web'] }), CREATED],
  ['a new name in a nested block', naming({ group_ref: [{ name: 'web' }] }), CREATED],
  ['a new name at the end of a path', naming({ guard: '/accounts/7/securityGroups/web' }), CREATED],
  ['nothing from a name of another kind', naming({ name: 'web', resource_group_name: 'web' }), undefined],
  ['nothing from a name that is waited for', naming({ group: 'web' }, ['acme_security_group.a']), undefined],
])('infers an order from values: %s', async (_, plan, stages) => {
  expect(await stagesOf(plan)).toEqual(stages);
});

it('creates a replacement first only under another name', async () => {
  const plan = (name: string): PlanSketch => ({
    'acme_disk.a': { replace: { id: 'disk-12345', name: 'logs' }, set: { name } },
    'acme_vm.a': { update: { disk: '=acme_disk.a.id' } },
  });
  expect(await stagesOf(plan('logs-2'))).toEqual(['create acme_disk.a,update acme_vm.a', 'delete acme_disk.a']);
  expect(await stagesOf(plan('logs'))).toEqual(['create acme_disk.a,delete acme_disk.a,update acme_vm.a']);
});

it('gives an inferred order up rather than park what holds data', async () => {
  const stages = await stagesOf({
    'aws_s3_bucket.a["x"]': { delete: { bucket: 'old' } },
    'aws_s3_bucket.a["y"]': { keep: { bucket: 'kept' } },
    'acme_disk.a': { delete: { id: 'disk-12345' }, depends_on: ['aws_s3_bucket.a'] },
    'acme_vm.a': { update: { disk: 'disk-12345' }, set: { disk: 'none' }, depends_on: ['aws_s3_bucket.a'] },
  });
  expect(stages).toHaveLength(1);
});
