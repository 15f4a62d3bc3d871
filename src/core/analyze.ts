import { type Change, nameOf } from './change.js';
import { resourcesOf, waiversOf } from './check.js';
import { withDataLoss } from './data-loss.js';
import { groupBy } from './graph.js';
import { find } from './hazards.js';
import { exchangesIn } from './identity/exchanges.js';
import { expectedKeeping, type Keeping, type KeepOptions, misnaming, renamesOf } from './identity/keeping.js';
import type { Requirement } from './kinds/kind.js';
import type { Cost, Impasse, Remedy, RemedyName, Result, Schedule } from './result.js';
import type { RolloutRequest } from './rollout/rollout.js';
import { type Catalog, sparesChildren, type Waiver } from './rules.js';
import { treatmentOf } from './solve/doubts.js';
import { type SolverInput, type Solution, solve } from './solve/solve.js';
import type { Timeline } from './timeline.js';

/** In the order in which one is named when a hazard's resources took several. */
const SUMMARIES: Readonly<Partial<Record<RemedyName, string>>> = {
  cascade: 'Delete the parent with its children in it, and drop their entries.',
  'hold-back': 'Run the other update first, while the engine leaves the object that it depends on as it is.',
  restore: 'Create the child again once its new parent exists.',
  detour: 'Point the referrers at a stand-in with a spare name while the object is replaced.',
  recreate: 'Delete what is in the way first, and create it again afterwards.',
  spare: 'Go through a spare value, so that the key is free when it is taken.',
  import: 'Keep the object: import it at the new address.',
  forget: 'Let the other entry stand for the object, and drop the old one in place of deleting the object.',
  adopt: 'Keep the object: move its state entry to the new address.',
};

const SUMMARY_ENTRIES = Object.entries(SUMMARIES) as [RemedyName, string][];

function remedyFor(requirement: Requirement, timeline: Timeline, solution: Solution): Remedy {
  const addresses = resourcesOf(requirement, timeline).map(({ address }) => address);
  if (addresses.every((address) => solution.stuck.has(address)))
    return { name: 'none', summary: 'safeorder has no remedy for this; see why there is no safe schedule.' };
  if (requirement.shape === 'apart' && requirement.sure) return ONE_AT_A_TIME;
  const isReplaced = ({ kind, address }: Cost): boolean => kind === 'replace' && addresses.includes(address);
  if (
    requirement.leftBehind &&
    'schedule' in solution &&
    solution.schedule.stages.some(({ costs }) => costs.some(isReplaced))
  )
    return REPLACE_INSTEAD;
  const taken = addresses.map((address) => solution.remedies.get(address));
  const named = SUMMARY_ENTRIES.find((entry) => taken.includes(entry[0]));
  const treatment = treatmentOf(requirement, solution.rulebook);
  if (named?.[0] === 'restore' && sparesChildren(requirement.rule)) return LINK_AGAIN;
  if (named !== undefined && requirement.shape !== 'apart') return { name: named[0], summary: named[1] };
  if (treatment === 'leave')
    return {
      name: 'none',
      summary: "It may well not happen, and a remedy could do harm, so the engine's own order stands.",
    };
  if (requirement.shape === 'apart') return ONE_AT_A_TIME;
  if (requirement.shape === 'never')
    return { name: 'reorder', summary: 'The remedies for the other hazards remove this one.' };

  const words = (node: number): string => {
    const task = timeline.tasks[node];
    return task === undefined ? '' : `the ${task.verb} of ${nameOf(task.resource)}`;
  };
  const [first, then] = [words(requirement.first), words(requirement.then)];
  return treatment === 'create first'
    ? {
        name: 'reorder',
        summary: `Finish ${then} before ${first}: if they are one object, the run stops with it intact.`,
      }
    : { name: 'reorder', summary: `Finish ${first} before ${then}.` };
}

const REPLACE_INSTEAD: Remedy = {
  name: 'recreate',
  summary: 'Replace it, since only its delete clears the old place.',
};
const LINK_AGAIN: Remedy = { name: 'restore', summary: 'Update the child once its new parent exists.' };
const ONE_AT_A_TIME: Remedy = { name: 'one-at-a-time', summary: 'Run these operations one at a time.' };

const LEFT_OUT_UNCHECKED =
  'Stage 1 leaves the deletes out by its targets, which does not work if an update reads every instance of their block. With the engine at hand, safeorder checks that, and parks them if need be.';

export interface AnalysisOptions extends Pick<KeepOptions, 'keepRenamed' | 'promised'>, Pick<SolverInput, 'givenUp'> {
  /** For a schedule that is saved: it must come out the same with or without an engine's preview, and in any release. */
  readonly mustPark?: boolean | undefined;
  /** Gates and batches, which give a schedule even to a plan with no hazard. */
  readonly rolling?: RolloutRequest | undefined;
}

export const isInterrupted = ({ resources }: Change): boolean =>
  resources.some(({ parkedRank }) => parkedRank !== undefined);

/** Puts each cost in the last stage that touches its resource, or else in the first. */
function withCosts(schedule: Schedule, costs: readonly Cost[]): Schedule {
  if (costs.length === 0) return schedule;
  const { stages } = schedule;
  const stageOf = new Map(stages.flatMap(({ steps }, index) => steps.map(({ address }) => [address, index])));
  const placed = groupBy(costs, ({ address }) => stageOf.get(address) ?? 0);
  return {
    stages: stages.map((stage, index) => ({ ...stage, costs: [...stage.costs, ...(placed.get(index) ?? [])] })),
  };
}

/** Where keeping an object would have been the way out, says what stood against that. */
function explained(impasse: Impasse, { missed }: Keeping): Impasse {
  const addresses = new Set(impasse.operations.map(({ address }) => address));
  const match = missed.find(({ from, to }) => addresses.has(from.address) || addresses.has(to.address));
  if (match?.obstacle === undefined) return impasse;
  return {
    ...impasse,
    reason: `${impasse.reason} The object cannot be kept as ${nameOf(match.to)}: ${match.obstacle}`,
  };
}

const addressesOf = ({ kept, orphans }: Keeping): Set<string> =>
  new Set([...kept, ...orphans].flatMap(({ from, to }) => [from.address, to.address]));

/** Finds a change's hazards and a verified schedule for it. `basis` is what the engine has previewed, if one is at hand. */
export function analyze(change: Change, catalog: Catalog, basis?: SolverInput, options: AnalysisOptions = {}): Result {
  const findings = find(change, catalog);
  const { timeline, rulebook, unmet } = findings;
  const waived = (findings.standing.length === unmet.length ? [] : unmet).flatMap((requirement) => {
    const waivers = waiversOf(requirement, timeline, rulebook.waivers);
    return waivers[0] === undefined ? [] : [{ requirement, waivers, reason: waivers[0].reason }];
  });
  const used = new Set<Waiver>(waived.flatMap(({ waivers }) => waivers));

  const interrupted = isInterrupted(change);
  const start = basis ?? {
    change,
    irreplaceable: new Set(),
    mustPark: options.mustPark,
    keeping: expectedKeeping(change, catalog, findings, options),
  };
  // What was possible only if two entries are one object is ruled out once the engine has told them apart.
  const apart = new Set(
    start.keeping.left.flatMap(({ verdict, doubt, from, to }) =>
      verdict === 'different' && doubt === 'place' ? [from.address, to.address] : [],
    ),
  );
  const standing = findings.standing.filter(
    ({ sure, subject, other }) => sure || ![subject, other].every(({ life }) => apart.has(life.resource.address)),
  );
  const input = { ...start, rolling: options.rolling };
  const solution =
    standing.length > 0 || interrupted || start.keeping.kept.length > 0 || options.rolling !== undefined
      ? solve(change, input, { ...rulebook, doubted: apart })
      : undefined;
  const keeping = solution?.keeping ?? start.keeping;
  const misnamed = misnaming(keeping, catalog);
  const impasse =
    misnamed ?? (solution !== undefined && 'impasse' in solution ? explained(solution.impasse, keeping) : null);
  const schedule = impasse === null && solution !== undefined && 'schedule' in solution ? solution.schedule : null;
  const unmoved = misnamed === undefined ? [] : keeping.missed.flatMap(({ from, to }) => [from.address, to.address]);
  const outcome = solution && { ...solution, stuck: new Set([...solution.stuck, ...unmoved]) };
  const exchanges = impasse === null ? exchangesIn(findings, catalog, addressesOf(keeping)) : [];
  const counts = { create: 0, update: 0, replace: 0, delete: 0 };
  for (const { action } of change.resources) if (action !== 'keep' && action !== 'forget') counts[action]++;

  const result: Omit<Result, 'destroyed'> = {
    version: 1,
    engine: change.engine,
    counts,
    hazards:
      outcome === undefined ? [] : standing.map((each) => findings.hazardOf(each, remedyFor(each, timeline, outcome))),
    waived: waived.map(({ requirement, reason }) => ({
      hazard: findings.hazardOf(requirement, { name: 'none', summary: 'Waived.' }),
      reason,
    })),
    renames: renamesOf(keeping, schedule),
    unusedWaivers: rulebook.waivers.filter((waiver) => !used.has(waiver)),
    uncoveredTypes: rulebook.uncoveredTypes,
    notes: [
      ...change.notes,
      ...(interrupted ? ['An interrupted run has left entries parked; the schedule finishes its work.'] : []),
      ...(basis === undefined && schedule?.stages[0]?.leftOut ? [LEFT_OUT_UNCHECKED] : []),
      ...(schedule === null ? exchanges.map(({ summary }) => summary) : []),
    ],
    schedule: schedule && withCosts(schedule, [...(keeping.differences ?? []), ...exchanges]),
    impasse,
  };
  const triggered = keeping.left
    .filter((match) => match.triggered ?? match.to.triggered)
    .map(({ from }) => from.address);
  return withDataLoss(result, change, catalog, new Set([...triggered, ...((basis ?? options).givenUp ?? [])]));
}
