/** Faults that the random tests found, each in its smallest form. */
import { expect, test } from 'vitest';
import type { Order } from '../../src/core/change.js';
import { PlanJson } from '../../src/engines/terraform/plan-json.js';
import { changeFromJson, changeOf } from '../../src/engines/terraform/read.js';
import { orderIn } from '../engines/pulumi/sketch.js';
import { buildPlan } from '../support/plan-builder.js';
import type { Type, Values } from './api.js';
import type { Declaration } from './engine.js';
import type { Scenario } from './scenario.js';
import { checkScenario } from './check-scenario.js';

const declare =
  (type: Type) =>
  (name: string, values: Values, more: Partial<Declaration> = {}): Declaration => ({
    address: `demo_${type}.${name}`,
    type,
    values: { zone: 'a', name, generation: 0, ...values },
    dependsOn: [],
    createFirst: false,
    ...more,
  });
const [parent, child] = [declare('parent'), declare('child')];
const UNIQUE_NAMES = (['parent', 'child'] as const).map(
  (type) => ({ kind: 'unique', type, key: 'name', spare: false }) as const,
);

async function expectSolved(scenario: Pick<Scenario, 'laws' | 'before' | 'after'> & Partial<Scenario>) {
  const immutable = ['parent.generation', 'child.generation'];
  const outcome = await checkScenario({
    engine: 'terraform',
    linkBy: 'name',
    immutable,
    recreatable: false,
    previewed: false,
    ...scenario,
  });
  expect(outcome?.faults).toEqual([]);
  expect(outcome?.result.schedule).toBeTruthy();
}

test('a quota waits for the delete that no other rule holds back', () =>
  expectSolved({
    laws: [{ kind: 'in-use' }, { kind: 'quota', type: 'parent', limit: 2 }],
    before: [parent('used', {}), parent('idle', {}), child('c', { parent: 'used' })],
    after: [parent('fresh', { generation: 1 }), child('c', {}, { parent: 'demo_parent.fresh' })],
  }));

test('an upsert that takes over an old object still needs what it names', () => {
  const program = (generation: number) => [
    parent('p', { generation }, { createFirst: true }),
    child('c', { generation, parent: 'p' }, { createFirst: true }),
  ];
  return expectSolved({
    laws: [{ kind: 'missing' }, { kind: 'clobber', continuous: false }, ...UNIQUE_NAMES.slice(0, 1)],
    before: program(0),
    after: program(1),
  });
});

test('a reference that the program has dropped constrains no stage', () =>
  expectSolved({
    laws: UNIQUE_NAMES,
    before: [child('a', {}), child('b', {}, { dependsOn: ['demo_child.a'] })],
    after: [child('a', { name: 'b', generation: 1 }), child('b', { name: 'a' })],
  }));

test('a replacement that only inherits create_before_destroy keeps it in a stage of its own', () => {
  const user = child('user', {}, { dependsOn: ['demo_parent.p'], createFirst: true });
  return expectSolved({
    laws: UNIQUE_NAMES,
    before: [parent('p', {}), user],
    after: [parent('p', { name: 'q', generation: 1 }), parent('heir', { name: 'p', generation: 2 }), user],
  });
});

test('a create does not inherit the dependencies of the entry that was adopted away from its address', () =>
  expectSolved({
    laws: UNIQUE_NAMES,
    immutable: ['parent.name', 'parent.generation'],
    before: [parent('gone', { generation: 1 }), parent('p', {}, { dependsOn: ['demo_parent.gone'] })],
    after: [parent('heir', { name: 'p' }), parent('p', { name: 'gone' })],
  }));

test('a stage does not rely on a dependency that only the refresh added', () => {
  const plan = new PlanJson(buildPlan({ 'x_y.a': { replace: {} }, 'x_y.b': { replace: {}, depends_on: ['x_y.a'] } }));
  const change = changeOf(plan, { stored: () => [] });
  const staged = orderIn({ ...change, order: change.order().inStages as () => Order });
  expect(orderIn(change).waits('delete x_y.b', 'delete x_y.a')).toBe(true);
  expect(staged.waits('delete x_y.b', 'delete x_y.a')).toBe(false);
  expect(staged.noLater('delete x_y.b', 'delete x_y.a')).toBe(true);
});

test('a reference in one instance of a module is not sure to wait for another instance', () => {
  const instance = (key: number) => ({
    [`module.m[${key}].x_y.a`]: { create: {} },
    [`module.m[${key}].x_y.b`]: { create: { a: `=module.m[${key}].x_y.a.id` } },
  });
  const change = changeFromJson(buildPlan({ ...instance(0), ...instance(1) }));
  const [first, , , last] = change.operations;
  expect(orderIn(change).waits('create module.m[1].x_y.a', 'create module.m[1].x_y.b')).toBe(true);
  expect(orderIn(change).waits('create module.m[0].x_y.a', 'create module.m[1].x_y.b')).toBe(false);
  expect(first && last && change.order().mayHide?.(first, last)).toBe(true);
});

test('a target takes along its block in a module instance that is gone', () => {
  const json = buildPlan({
    'module.m[0].x_y.a': { update: { n: 1 }, set: { n: 2 } },
    'module.m[1].x_y.a': { delete: {} },
  });
  json.resource_changes[1].action_reason = 'delete_because_no_module';
  expect(orderIn(changeFromJson(json)).noLater('delete module.m[1].x_y.a', 'update module.m[0].x_y.a')).toBe(true);
});

test('a target that names a whole module takes along the blocks that have left it', () => {
  const json = buildPlan({
    'x_y.user': { create: {} },
    'module.m.x_y.a': { keep: {} },
    'module.m.x_y.gone': { delete: {} },
  });
  json.configuration.root_module.resources[0].depends_on = ['module.m'];
  expect(orderIn(changeFromJson(json)).noLater('delete module.m.x_y.gone', 'create x_y.user')).toBe(true);
});

test('a target in a module takes along what the call depends on, even if its own block has left', () => {
  const json = buildPlan({
    'x_y.base': { create: {} },
    'module.m.x_y.a': { keep: {} },
    'module.m.x_y.gone': { delete: {} },
  });
  json.configuration.root_module.module_calls.m.depends_on = ['x_y.base'];
  expect(orderIn(changeFromJson(json)).noLater('create x_y.base', 'delete module.m.x_y.gone')).toBe(true);
});

test('two create-first replacements in a full scope may be lucky, if a third object goes', async () => {
  const replaced = (generation: number) => ['a', 'b'].map((name) => child(name, { generation }, { createFirst: true }));
  await expectSolved({
    laws: [{ kind: 'quota', type: 'child', limit: 3 }],
    before: [...replaced(0), child('c', {})],
    after: replaced(1),
  });
});
