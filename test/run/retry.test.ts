/** Errors that pass with time, in an apply of one step on the fake engine. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { EngineFailure } from '../../src/engines/failure.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { applyChange } from '../../src/run/apply.js';
import { patienceFor } from '../../src/run/retry-errors.js';
import { buildPlan } from '../support/plan-builder.js';
import { fakeEngine, World } from './fake-engine.js';

vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));

const root = mkdtempSync(join(tmpdir(), 'retry-'));
vi.stubEnv('SAFEORDER_HOME', root);
afterAll(() => {
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true });
});
writeFileSync(
  join(root, 'safeorder.yaml'),
  'version: 1\ntypes: [{ type: x_item, retry: { error: not…yet, seconds: 60 } }]',
);
const catalog = await loadCatalog({ directory: root });
const failure = (...texts: string[]) =>
  new EngineFailure(
    'apply failed.',
    'Look.',
    texts.map((text) => ({ text })),
  );

/** Adds one object, while `refuse` is called before each write. */
function addOne(refuse: (attempt: number, world: World) => void) {
  const world = new World({ 'x_item.a': { name: 'a' } });
  world.program = { ...world.program, 'x_item.b': { name: 'b' } };
  let attempts = 0;
  const outcome = applyChange({
    engine: fakeEngine(world, { declares: true, before: ({ writes }) => void (writes && refuse(++attempts, world)) }),
    catalog,
    saved: undefined,
    reviewed: undefined,
    unattended: true,
    consents: {},
    listener: () => undefined,
    signal: undefined,
    present: () => undefined,
    approve: () => true,
  });
  return { outcome, names: () => [...world.objects.values()].map(({ name }) => name), attempts: () => attempts };
}

it('tries a plan with no hazard again until the API has caught up', async () => {
  const { outcome, names, attempts } = addOne((attempt) => {
    if (attempt < 3) throw failure('not ready yet');
  });
  expect(await outcome).toMatchObject({ status: 'applied', result: { hazards: [] } });
  expect([names(), attempts()]).toEqual([['a', 'b'], 3]);
});

it('does not try again what nobody approved', async () => {
  const { outcome, names, attempts } = addOne((_, world) => {
    world.program = { 'x_item.b': { name: 'b' } };
    throw failure('not ready yet');
  });
  await expect(outcome).rejects.toThrow(/approved/);
  expect([names(), attempts()]).toEqual([['a'], 1]);
});

it('stops at once if one of the errors will not pass', async () => {
  const { outcome, attempts } = addOne(() => {
    throw failure('not ready yet', 'quota exceeded');
  });
  await expect(outcome).rejects.toThrow('apply failed.');
  expect(attempts()).toBe(1);
});

it.each([
  ['aws_iam_role_policy', "AccessDeniedException: 'role/flow' is not authorized to\n│ create managed-rule."],
  ['aws_lambda_function', 'DependencyViolation: resource sg-1 has a dependent object'],
  ['aws_batch_job_queue', 'ClientException: Cannot delete, found existing JobQueue relationship'],
  ['google_project_service', 'Error 403: Cloud Run API has not been used in project 12 before or it is disabled.'],
  ['azurerm_subnet', 'AnotherOperationInProgress: Another operation on this or dependent resource is in progress.'],
  ['avi_pool', 'HTTP code: 409; error from Controller: Pool with this Name already exists.'],
])('waits for what %s causes, only in a run that changes one', (type, text) => {
  const change = (action: 'create' | 'keep') =>
    changeFromJson(buildPlan({ [`${type}.a`]: { [action]: {} }, 'x_other.a': { create: {} } }));
  const laterStage = change('keep');
  expect(patienceFor(failure(text), laterStage, change('create'), catalog)).toBeGreaterThanOrEqual(60);
  expect(patienceFor(failure(text), laterStage, laterStage, catalog)).toBeUndefined();
});
