/** From a composed plan to the blocks that keep its objects, for APIs that the tests have no server for. */
import { expect, it } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import { openAdviser } from '../../src/engines/advice.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { openConfiguration } from '../../src/engines/terraform/source/configuration.js';
import { draftSource } from '../../src/engines/terraform/source/draft.js';
import { advise } from '../../src/fix/advise.js';
import { keepingsOf } from '../../src/fix/kept.js';
import { lossFinder } from '../../src/fix/loss.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';
import { folderWith } from './project.js';

async function checked(sketch: PlanSketch, config = '') {
  const directory = folderWith(config ? { 'safeorder.yaml': `version: 1\n${config}` } : {});
  const catalog = await loadCatalog({ directory });
  const change = changeFromJson(buildPlan(sketch));
  return { directory, catalog, change, result: analyze(change, catalog, undefined, { keepRenamed: true }) };
}

/** Each block on one line. */
async function blocksFor(sketch: PlanSketch) {
  const { directory, change, result } = await checked(sketch);
  const edits = keepingsOf({ change, result }).flatMap((keeping) => keeping.edits);
  const { files } = draftSource(await openConfiguration(directory, { tofuFiles: false }), change.resources, edits);
  return files
    .flatMap(({ after }) => after.match(/^\w[^]*?^\}/gm) ?? [])
    .map((text) => text.replace(/\s+/g, ' '))
    .sort();
}

it('keeps an ingress that goes to the versioned type, whose arguments have other names', async () => {
  const metadata = [{ name: 'web', namespace: 'shop' }];
  const service = [{ name: 'web', port: [{ number: 80 }] }];
  expect(
    await blocksFor({
      'kubernetes_ingress.web': {
        delete: { metadata, spec: [{ backend: [{ service_name: 'web', service_port: '80' }] }] },
      },
      'kubernetes_ingress_v1.web': { create: { metadata, spec: [{ default_backend: [{ service }] }] } },
    }),
  ).toEqual([
    'import { to = kubernetes_ingress_v1.web id = "shop/web" }',
    'removed { from = kubernetes_ingress.web lifecycle { destroy = false } }',
  ]);
});

it('imports an inline route that becomes a resource, and leaves its table alone', async () => {
  const route = (range: string) => ({
    create: { route_table_id: 'rtb-1', destination_cidr_block: range, gateway_id: 'igw-1' },
  });
  expect(
    await blocksFor({
      'aws_route_table.public': { keep: { id: 'rtb-1', route: [{ cidr_block: '0.0.0.0/0', gateway_id: 'igw-1' }] } },
      'aws_route.out': route('0.0.0.0/0'),
      'aws_route.another': route('192.0.2.0/24'),
    }),
  ).toEqual(['import { to = aws_route.out id = "rtb-1_0.0.0.0/0" }']);
});

it('moves an event bus and its rule, where a rule is an upsert', async () => {
  const rule = (key: string) => ({ name: 'paid', event_bus_name: `=aws_cloudwatch_event_bus.orders["${key}"].name` });
  expect(
    await blocksFor({
      'aws_cloudwatch_event_bus.orders["old"]': { delete: { name: 'orders' } },
      'aws_cloudwatch_event_bus.orders["new"]': { create: { name: 'orders' } },
      'aws_cloudwatch_event_rule.paid["old"]': { delete: rule('old') },
      'aws_cloudwatch_event_rule.paid["new"]': { create: rule('new') },
    }),
  ).toEqual(
    ['bus.orders', 'rule.paid'].map(
      (block) => `moved { from = aws_cloudwatch_event_${block}["old"] to = aws_cloudwatch_event_${block}["new"] }`,
    ),
  );
});

it('takes a reordered list as one whole, which no block can say', async () => {
  const sketch = {
    'postgresql_role.user[0]': { update: { name: 'admin' }, set: { name: 'intern' } },
    'postgresql_role.user[1]': { update: { name: 'intern' }, set: { name: 'admin' } },
  };
  expect(keepingsOf(await checked(sketch)).map(({ edits }) => edits.length)).toEqual([2]);
  await expect(blocksFor(sketch)).rejects.toThrow(/still declared/);
});

it('advises an import that the engine could not preview, where it cannot edit the program', async () => {
  const metadata = [{ name: 'shop' }];
  const { directory, catalog, change, result } = await checked({
    'kubernetes_namespace.shop': { delete: { metadata } },
    'kubernetes_namespace_v1.shop': { create: { metadata } },
  });
  const unkept = { ...result, renames: [], schedule: { stages: [] } };
  const advice = advise({ change, result: unkept }, catalog, openAdviser(directory));
  expect(advice.map(({ ways }) => ways.map(({ options }) => options.map(({ code }) => code)))).toEqual([
    [['{ retainOnDelete: true }', '{ import: "shop" }']],
  ]);
});

const MINE = 'rules:\n  - { id: mine, fact: A fact., kind: unique, type: acme_disk, key: name }\n';
it.each([
  ['holds nothing', '', undefined],
  ['holds data', 'types: [{ type: acme_disk, holds: data }]', 'acme_disk.a, with its data'],
  ['is protected', 'protect: [acme_disk.a]', 'acme_disk.a, which is listed under protect'],
])('tells what an order would destroy, of an object that %s', async (_, config, what) => {
  const sketch = { 'acme_disk.a': { replace: { name: 'a', size: 1 }, set: { size: 2 }, create_before_destroy: true } };
  const { catalog, change, result } = await checked(sketch, MINE + config);
  expect(result.hazards.map((hazard) => lossFinder({ change, result }, catalog)(hazard)?.what)).toEqual([what]);
});
