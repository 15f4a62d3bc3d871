/** The stages that gates and batches give to composed plans. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { missingConsents } from '../../src/core/consent.js';
import type { Result } from '../../src/core/result.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { analyzeRollout, type RolloutChoice } from '../../src/run/rollout.js';
import { buildPlan, type PlanSketch, type ResourceSketch } from '../support/plan-builder.js';

// The first load reads every rule file, which is no test's own time.
await loadCatalog({ directory: import.meta.dirname });

async function resultOf(sketch: PlanSketch, rollout: RolloutChoice, config = ''): Promise<Result> {
  const directory = mkdtempSync(join(tmpdir(), 'rollout-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  writeFileSync(join(directory, 'safeorder.yaml'), `version: 1\n${config}`);
  return analyzeRollout(changeFromJson(buildPlan(sketch)), await loadCatalog({ directory }), { rollout });
}

const SIGNS = { create: '+', update: '~', delete: '-', restore: '!' };

/** Each stage as "+web[0] -web[1] | gate". */
const outline = ({ schedule }: Result): string[] =>
  (schedule?.stages ?? []).map(({ steps, gatesBefore = [], gates = [] }) =>
    [
      ...gatesBefore.map(({ check }) => `${check} |`),
      ...steps.map(({ verb, address }) => SIGNS[verb] + address.replace(/x_\w+\.|module\./g, '')).sort(),
      ...gates.map(({ check }) => `| ${check}`),
    ].join(' '),
  );

const many = (address: string, count: number, sketch: (index: number) => ResourceSketch): PlanSketch =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [address.replace('#', `${index}`), sketch(index)]));
const update = (): ResourceSketch => ({ update: { image: 1 }, set: { image: 2 } });
const deleteFirst = (): ResourceSketch => ({ replace: { image: 1 }, set: { image: 2 } });
const createFirst = (): ResourceSketch => ({ ...deleteFirst(), create_before_destroy: true });
const GATED = { gate: 'gate', batch: 2 };

it('leaves a plan as it is when one batch holds it all', async () => {
  expect((await resultOf(many('x_vm.web[#]', 2, update), { batch: 2 })).schedule).toBeNull();
});

it('takes instances in the order of their numbers', async () => {
  const stages = outline(await resultOf(many('x_vm.web[#]', 12, update), { batch: '20%' }));
  expect([stages.length, stages[1], stages[5]]).toEqual([6, '~web[2] ~web[3]', '~web[10] ~web[11]']);
});

it('parks nothing for batches with no gate', async () => {
  const result = await resultOf(many('x_vm.web[#]', 2, createFirst), { batch: 1 });
  expect(outline(result)).toEqual(['+web[0] -web[0]', '+web[1] -web[1]']);
  expect(result.schedule?.stages.flatMap(({ state }) => state)).toEqual([]);
});

it("keeps the engine's order where it deletes first, and says that no gate keeps those", async () => {
  const result = await resultOf(many('x_vm.web[#]', 2, deleteFirst), { gate: 'gate', batch: 1 });
  expect(outline(result)).toEqual(['+web[0] -web[0] | gate', '+web[1] -web[1] | gate']);
  expect(result.schedule?.stages[0].costs).toMatchObject([{ kind: 'gap', asPlanned: true }]);
});

it('keeps every old object until what names them all is updated and checked', async () => {
  const ids = [0, 1, 2].map((index) => `=x_vm.web[${index}].id`);
  const sketch = { ...many('x_vm.web[#]', 3, createFirst), 'x_dns.record': { update: { ids } } };
  expect(outline(await resultOf(sketch, GATED))).toEqual([
    '+web[0] +web[1] | gate',
    '+web[2] ~record | gate',
    '-web[0] -web[1] -web[2]',
  ]);
});

it('keeps the old template of a fleet until the last old instance is gone', async () => {
  const user = (): ResourceSketch => ({ replace: { template: '=x_template.t.id' }, create_before_destroy: true });
  const sketch = { 'x_template.t': createFirst(), ...many('x_vm.web[#]', 2, user) };
  expect(outline(await resultOf(sketch, { batch: 1 }))).toEqual([
    '+t',
    '+web[0]',
    '-web[0]',
    '+web[1]',
    '-web[1]',
    '-t',
  ]);
});

it('rolls a module by its instances, and looks through a module that has only one', async () => {
  const modules = { ...many('module.m[#].x_vm.a', 2, update), ...many('module.m[#].x_vm.b', 2, update) };
  expect(outline(await resultOf(modules, { batch: 1 }))).toEqual(['~m[0].a ~m[0].b', '~m[1].a ~m[1].b']);
  const switched = many('module.m[0].x_vm.a[#]', 2, update);
  expect(outline(await resultOf(switched, { batch: 1 }))).toEqual(['~m[0].a[0]', '~m[0].a[1]']);
});

it('rolls a module resource by resource where a target would take every instance along', async () => {
  const user = (index: number): ResourceSketch => ({ update: { on: `=module.m[${index}].x_vm.z.image` } });
  const sketch = { ...many('module.m[#].x_vm.z', 2, update), ...many('module.m[#].x_vm.a', 2, user) };
  expect(outline(await resultOf(sketch, { batch: 1 }))).toEqual(['~m[0].z', '~m[1].z', '~m[0].a', '~m[1].a']);
});

it('keeps an old object until its referrer is updated, though parking has wiped the recorded dependencies', async () => {
  const user = (index: number): ResourceSketch => ({ update: { on: `=x_vm.web[${index}].id` } });
  const plan = buildPlan({ ...many('x_vm.web[#]', 2, createFirst), ...many('x_dns.name[#]', 2, user) });
  for (const entry of plan.prior_state.values.root_module.resources) delete entry.depends_on;
  const catalog = await loadCatalog({ directory: import.meta.dirname });
  expect(outline(analyzeRollout(changeFromJson(plan), catalog, { rollout: { gate: 'gate', batch: 1 } }))).toEqual([
    '+web[0] | gate',
    '+web[1] ~name[0] | gate',
    '~name[1] | gate',
    '-web[0] -web[1]',
  ]);
});

it('replaces the attachments of servers that create first only once those exist, and in batches', async () => {
  const member = (index: number): ResourceSketch => ({ replace: { vm: `=x_vm.web[${index}].id` } });
  const result = await resultOf(
    { ...many('x_vm.web[#]', 4, createFirst), ...many('x_member.in[#]', 4, member) },
    GATED,
  );
  expect(outline(result)).toEqual([
    '+web[0] +web[1] | gate',
    '+in[0] +in[1] +web[2] +web[3] -in[0] -in[1] | gate',
    '+in[2] +in[3] -in[2] -in[3] | gate',
    '-web[0] -web[1] -web[2] -web[3]',
  ]);
  expect(missingConsents(result).gap).toBe(false);
});

it('asks for consent where more than a batch would be absent', async () => {
  const member = (index: number): ResourceSketch => ({ replace: { vm: `=x_vm.web[${index}].id` } });
  const result = await resultOf(
    { ...many('x_vm.web[#]', 4, deleteFirst), ...many('x_member.in[#]', 4, member) },
    GATED,
  );
  expect(missingConsents(result).gap).toBe(true);
  expect(JSON.stringify(result)).toContain('4 instances of x_member.in change or are absent at once, not 2');
});

it('removes instances last and in batches, behind the gate', async () => {
  const sketch = many('x_vm.web[#]', 5, (index) => (index < 2 ? update() : { delete: { image: 1 } }));
  expect(outline(await resultOf(sketch, GATED))).toEqual([
    '~web[0] ~web[1] | gate',
    '-web[2] -web[3] | gate',
    '-web[4]',
  ]);
});

it('runs no gate when nothing is left to check', async () => {
  const sketch = many('x_vm.web[#]', 3, () => ({ delete: { image: 1 } }));
  expect(outline(await resultOf(sketch, GATED))).toEqual(['-web[0] -web[1]', '-web[2]']);
});

it('still opens a swap with a spare value', async () => {
  const rule = (index: number): ResourceSketch => ({
    update: { listener_arn: 'web', priority: 10 + 10 * index, tags: { n: index } },
    set: { priority: 20 - 10 * index },
  });
  const result = await resultOf(many('aws_lb_listener_rule.r["k#"]', 2, rule), { gate: 'gate', batch: 1 });
  expect(result.schedule?.stages.map(({ steps, gates }) => [steps.length, gates?.length])).toEqual(
    Array(3).fill([1, 1]),
  );
});

const CONFIG = `rollouts:
  - { address: x_vm.free }
  - { address: x_vm.db, gate: db, batch: 1 }
  - { address: 'x_vm.*', gate: vm }`;
const MIXED = { ...many('x_vm.db[#]', 2, update), 'x_vm.web': update(), 'x_vm.free': update() };

it("gives each address the config's first entry that matches it", async () => {
  const result = await resultOf(MIXED, {}, CONFIG);
  expect(outline(result)).toEqual(['~db[0] | db', '~db[1] ~free ~web | db | vm']);
  expect(result.schedule?.stages[1].gates?.map(({ addresses }) => addresses)).toEqual([['x_vm.db[1]'], ['x_vm.web']]);
  expect(result.notes.join()).toContain('for up to 5m: vm');
});

it('says when an address of the config matches nothing', async () => {
  const { notes } = await resultOf(MIXED, {}, 'rollouts: [{ address: x_vm.wbe, gate: vm }]');
  expect(notes).toEqual(["The config's rollout for x_vm.wbe matches no resource of this plan."]);
});

it('lets flags win over the config', async () => {
  expect(outline(await resultOf(MIXED, { gate: 'mine', batch: 2 }, CONFIG))).toEqual([
    '~db[0] ~db[1] ~free ~web | mine',
  ]);
  expect(outline(await resultOf(MIXED, { noGates: true }, CONFIG))).toEqual(['~db[0]', '~db[1] ~free ~web']);
});

it.each(['batch: 0', 'pause: 5', 'gate_url: localhost', 'gate: ""', 'gates: x'])('refuses %s in the config', (field) =>
  expect(resultOf({}, {}, `rollouts:\n  - { address: a, ${field} }`)).rejects.toThrow(/safeorder\.yaml:3/),
);
