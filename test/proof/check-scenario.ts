/** Puts one scenario to both safeorder and the brute-force search, and says where they disagree. */
import { analyze } from '../../src/core/analyze.js';
import type { Result, Stage } from '../../src/core/result.js';
import type { Planner, Supposition } from '../../src/engines/ports.js';
import { review } from '../../src/run/review.js';
import { has } from './api.js';
import { moved, operationsOf, plan, type Planned, type State } from './engine.js';
import { misplacedMark } from './marks.js';
import { type Scenario, stateOf } from './scenario.js';
import { faultIn, hasSafeOrder, verdictOf } from './search.js';
import { catalogOf, changeFor, modelAddress } from './translate.js';

const MOST_OPERATIONS = 10;

/** The pairs move all at once, so each entry first steps aside. */
function rearranged(scenario: Scenario, start: State, pairs: Supposition['adopt']): State {
  const aside = pairs.reduce(
    (state, { from }) => moved(scenario, state, modelAddress(from), `aside ${from}`, false),
    start,
  );
  return pairs.reduce(
    (state, { from, to }) => moved(scenario, state, `aside ${from}`, modelAddress(to), to.includes('safeorder_parked')),
    aside,
  );
}

export function previewer(scenario: Scenario, start: State): Planner {
  const suppose = async ({ adopt, replace }: Supposition) => {
    const state = rearranged(scenario, start, adopt);
    return changeFor(
      scenario,
      plan(scenario, scenario.after, state, { run: 1, replace: replace.map(modelAddress) }) as Planned[],
    );
  };
  const supposeSpares = async (spares: Stage['holding']) => {
    const overrides = new Map(spares.map(({ address, spare }) => [address, { [spare.attribute]: spare.value }]));
    return changeFor(scenario, plan(scenario, scenario.after, start, { run: 1, overrides }) as Planned[]);
  };
  return {
    suppose,
    ...(scenario.engine === 'terraform' && { supposeSpares }),
    withExactOrder: async (change) => change,
  } as Planner;
}

function certaintyOf({ hazards }: Result) {
  return ['certain', 'race', 'possible'].find((each) => hazards.some(({ certainty }) => certainty === each)) ?? 'none';
}

/** A known limit: without a preview, a detour takes for granted that each referrer follows the stand-in in place. */
function detoursBlindly(scenario: Scenario, { schedule }: Result): boolean {
  if (scenario.linkBy === 'id' || (scenario.previewed && scenario.engine === 'terraform')) return false;
  const steps = schedule?.stages.flatMap((stage) => stage.steps) ?? [];
  const followers = steps.filter(({ follows }) => follows).map(({ address }) => modelAddress(address));
  return scenario.after.some(
    ({ address, parent }) => followers.includes(address) && (!parent || scenario.immutable.includes('child.parent')),
  );
}

/** A known limit: without a preview, a list's entry that moves and then differs is taken to be updated in place. */
function updatesBlindly({ previewed }: Scenario, { schedule, renames }: Result): boolean {
  const steps = previewed ? [] : (schedule?.stages.flatMap((stage) => stage.steps) ?? []);
  return steps.some(({ verb, address }) => verb === 'update' && renames.some(({ to, kept }) => kept && to === address));
}

/** Undefined for a scenario that is too large to search, that the engine itself would refuse, or that meets a known limit. */
export async function checkScenario(scenario: Scenario) {
  const state = stateOf(scenario, scenario.before) as State;
  const planned = plan(scenario, scenario.after, state, { run: 1 }) as Planned[];
  const verdict = operationsOf(planned).length > MOST_OPERATIONS ? undefined : verdictOf(scenario, state, planned);
  if (verdict === undefined) return undefined;

  const [change, catalog] = [changeFor(scenario, planned), catalogOf(scenario)];
  const result = scenario.previewed
    ? (await review(previewer(scenario, state), change, catalog)).result
    : analyze(change, catalog);
  if (detoursBlindly(scenario, result) || updatesBlindly(scenario, result)) return undefined;
  const reported = certaintyOf(result);
  // A rename that leaves a `continuous` object absent for a while is a hazard although no call fails.
  const guardsAbsence = has(scenario, 'clobber') && scenario.laws.some((law) => 'continuous' in law && law.continuous);
  // Two new objects may live in two accounts, and a dependency in the state may still be hidden in the program.
  const hedges = verdict !== 'none' && result.hazards.some(({ certainty }) => certainty === 'possible');
  // Each rule is judged alone, so a child that goes with its parent still counts as holding its keys.
  const losesParent =
    has(scenario, 'lost-child') &&
    operationsOf(planned).some(({ verb, old }) => verb === 'delete' && old?.type === 'parent');
  const overKeys = result.hazards.some(({ kind }) => ['unique', 'exclusive', 'overlap', 'quota'].includes(kind));
  const mayBeLucky = verdict !== 'certain' && losesParent && overKeys;
  const agrees = reported === verdict || mayBeLucky || (reported === 'certain' ? guardsAbsence : hedges);
  // What is merely possible is left to the engine where a remedy would cost something. The model knows that it happens.
  const leavesDoubt = result.hazards.some(
    ({ certainty, remedy }) => certainty === 'possible' && remedy.name === 'none',
  );
  const faults = [
    !agrees && `reports ${reported} for ${verdict}`,
    result.schedule &&
      !leavesDoubt &&
      faultIn(scenario, state, planned, result.schedule, (end) => misplacedMark(scenario, planned, result, end)),
    result.impasse && hasSafeOrder(scenario, state, planned) && 'gives up although an order works',
  ];
  return { verdict, planned, result, faults: faults.filter((fault) => typeof fault === 'string') };
}
