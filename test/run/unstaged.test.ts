import { expect, it } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import type { Plan } from '../../src/engines/ports.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { unlessOnlyPossible } from '../../src/run/unstaged.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const catalog = await loadCatalog({ directory: import.meta.dirname });
const POSSIBLE: PlanSketch = {
  'acme_queue.a': { create: { name: 'jobs' } },
  'acme_worker.a': { create: { queue: 'jobs' } },
};
const RACE: PlanSketch = {
  'dynatrace_iam_policy_boundary.a': { delete: { id: 'b-1' } },
  'dynatrace_iam_policy_bindings_v2.a': { update: { policy: [{ boundaries: ['b-1'] }] }, set: { policy: [] } },
};

it.each([
  ['gives up the stages of a possible finding, if the program is in doubt', POSSIBLE, 'It is encrypted.', undefined],
  ['keeps them if it is not', POSSIBLE, undefined, 2],
  ['keeps them beside a race', { ...POSSIBLE, ...RACE }, 'It is encrypted.', 2],
])('%s', async (_, sketch, doubt, stages) => {
  const change = changeFromJson(buildPlan(sketch));
  const plan = { pin: async () => ({ inputs: [], doubt }) } as unknown as Plan;
  const { result } = await unlessOnlyPossible({ change, goal: change, result: analyze(change, catalog) }, plan);
  expect(result.schedule?.stages.length).toBe(stages);
  expect(result.hazards.map(({ remedy }) => remedy.name)).toContain(stages === undefined ? 'none' : 'reorder');
});
