/** A run may die between any two moves of a list. The state that it leaves must be enough, under either program. */
import { expect, test } from 'vitest';
import type { Result } from '../../src/core/result.js';
import { review } from '../../src/run/review.js';
import { moved, plan, type Planned, type Program, type State } from './engine.js';
import { type Scenario, stateOf } from './scenario.js';
import { faultIn } from './search.js';
import { catalogOf, changeFor } from './translate.js';
import { previewer } from './check-scenario.js';

const listOf = (names: string): Program =>
  [...names].map((name, index) => ({
    address: `demo_child.all[${index}]`,
    type: 'child',
    values: { zone: 'a', name },
    dependsOn: [],
    createFirst: false,
  }));

/** Runs safeorder from a state. Every object must end under its own name, and those that were there must be the old ones. */
async function run(scenario: Scenario, state: State): Promise<Result> {
  const planned = plan(scenario, scenario.after, state, { run: 1 }) as Planned[];
  const { result } = await review(previewer(scenario, state), changeFor(scenario, planned), catalogOf(scenario));
  expect(result.impasse).toBeNull();
  const costs = result.schedule?.stages.flatMap((stage) => stage.costs) ?? [];
  expect(costs.filter(({ kind }) => kind !== 'adopt')).toEqual([]);
  if (result.schedule === null) {
    expect(planned.filter(({ action }) => action === 'update' || action === 'replace')).toEqual([]);
    return result;
  }
  const old = new Set([...state.values()].map(({ object }) => object.values.name));
  const fault = faultIn(scenario, state, planned, result.schedule, (world) => {
    const wrong = world.find(({ mark, values: { name } }) => mark !== (old.has(name) ? `child a ${name}` : undefined));
    return wrong && `${wrong.values.name} has the mark ${wrong.mark}`;
  });
  expect(fault).toBeUndefined();
  return result;
}

test.each([
  ['abc', 'cab'],
  ['abc', 'bc'],
  ['ab', 'nab'],
  ['ab', 'bc'],
])('from %s to %s, a rerun after any move keeps every object', async (from, to) => {
  const scenario: Scenario = {
    engine: 'terraform',
    linkBy: 'name',
    laws: [{ kind: 'unique', type: 'child', key: 'name', spare: true }],
    immutable: [],
    recreatable: false,
    previewed: true,
    before: listOf(from),
    after: listOf(to),
  };
  let state = stateOf(scenario, scenario.before) as State;
  const actions = (await run(scenario, state)).schedule?.stages[0]?.state ?? [];
  expect(actions.length).toBeGreaterThan(1);
  for (const action of actions) {
    if (action.action !== 'forget') state = moved(scenario, state, action.from, action.to, action.action === 'park');
    await run(scenario, state);
    await run({ ...scenario, after: scenario.before }, state);
  }
});
