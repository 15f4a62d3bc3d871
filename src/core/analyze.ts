import { type Change, nameOf } from './change.js';
import { resourcesOf, rulebookFor, waiversOf } from './check.js';
import { withDataLoss } from './data-loss.js';
import { groupBy } from './graph.js';
import { find } from './hazards.js';
import type { Requirement } from './kinds/kind.js';
import { isRename } from './remedies/adopt.js';
import type { Remedy, RemedyName, Result } from './result.js';
import type { Catalog, Waiver } from './rules.js';
import { type Basis, type Solution, solve } from './solve/solve.js';
import type { Timeline } from './timeline.js';

/** In the order in which one is named when a hazard's resources took several. */
const SUMMARIES: Readonly<Partial<Record<RemedyName, string>>> = {
  restore: 'Create the child again once its new parent exists.',
  detour: 'Point the referrers at a stand-in with a spare name while the object is replaced.',
  recreate: 'Delete what is in the way first, and create it again afterwards.',
  spare: 'Go through a spare value, so that the key is free when it is taken.',
  forget: 'Let the new write stand, and drop the old state entry in place of deleting the object.',
  adopt: 'Keep the object: move its state entry to the new address.',
};

const SUMMARY_ENTRIES = Object.entries(SUMMARIES) as [RemedyName, string][];

function remedyFor(
  requirement: Requirement,
  timeline: Timeline,
  solution: Solution,
  adopted: ReadonlySet<string>,
): Remedy {
  if ('impasse' in solution) return { name: 'none', summary: 'The plan as a whole has no safe schedule.' };
  if (requirement.shape === 'apart') return { name: 'one-at-a-time', summary: 'Run these operations one at a time.' };
  const taken = resourcesOf(requirement, timeline).map(({ address }) =>
    adopted.has(address) ? 'adopt' : solution.remedies.get(address),
  );
  const named = SUMMARY_ENTRIES.find((entry) => taken.includes(entry[0]));
  if (named !== undefined) return { name: named[0], summary: named[1] };
  const words = (node: number): string => {
    const task = timeline.tasks[node];
    return task === undefined ? '' : `the ${task.verb} of ${nameOf(task.resource)}`;
  };
  return requirement.shape === 'before'
    ? { name: 'reorder', summary: `Finish ${words(requirement.first)} before ${words(requirement.then)}.` }
    : { name: 'reorder', summary: 'The remedies for the other hazards remove this one.' };
}

export interface AnalysisOptions {
  /** Keep the objects of a rename that has no hazard, too. */
  readonly keepRenamed?: boolean | undefined;
}

const isInterrupted = ({ resources }: Change): boolean => resources.some(({ parkedRank }) => parkedRank !== undefined);

/** Whether `analyze` would look for a schedule, without the cost of finding one. */
export function needsSchedule(change: Change, catalog: Catalog): boolean {
  const rulebook = rulebookFor(change, catalog);
  const { unmet, timeline } = find(change, rulebook);
  return isInterrupted(change) || unmet.some((each) => waiversOf(each, timeline, rulebook.waivers).length === 0);
}

/** Finds a change's hazards and a verified schedule for it. `basis` is what the engine has previewed, if one is at hand. */
export function analyze(change: Change, catalog: Catalog, basis?: Basis): Result {
  const rulebook = rulebookFor(change, catalog);
  const findings = find(change, rulebook);
  const { timeline } = findings;
  const judged = findings.unmet.map((requirement) => ({
    requirement,
    waivers: waiversOf(requirement, timeline, rulebook.waivers),
  }));
  const standing = judged.filter(({ waivers }) => waivers.length === 0).map(({ requirement }) => requirement);
  const used = new Set<Waiver>(judged.flatMap(({ waivers }) => waivers));

  const interrupted = isInterrupted(change);
  const plain: Basis = { change, adopted: [], unadoptable: new Set(), irreplaceable: new Set() };
  const solution = standing.length > 0 || interrupted ? solve(change, basis ?? plain, rulebook) : undefined;
  const adopted = new Set(basis?.adopted.flatMap(({ from, to }) => [from, to]));
  const counts = { create: 0, update: 0, replace: 0, delete: 0 };
  for (const { action } of change.resources) if (action !== 'keep' && action !== 'forget') counts[action]++;

  const result: Omit<Result, 'destroyed'> = {
    version: 1,
    engine: change.engine,
    counts,
    hazards:
      solution === undefined
        ? []
        : standing.map((each) => findings.hazardOf(each, remedyFor(each, timeline, solution, adopted))),
    waived: judged.flatMap(({ requirement, waivers: [waiver] }) =>
      waiver === undefined
        ? []
        : [{ hazard: findings.hazardOf(requirement, { name: 'none', summary: 'Waived.' }), reason: waiver.reason }],
    ),
    renames: [],
    unusedWaivers: rulebook.waivers.filter((waiver) => !used.has(waiver)),
    uncoveredTypes: rulebook.uncoveredTypes,
    notes: interrupted
      ? [...change.notes, 'An interrupted run has left entries parked; the schedule finishes its work.']
      : change.notes,
    schedule: solution !== undefined && 'schedule' in solution ? solution.schedule : null,
    impasse: solution !== undefined && 'impasse' in solution ? solution.impasse : null,
  };
  return withDataLoss(result, change, catalog);
}

/** Deletes and creates that may be one object under two addresses. Only a preview can tell whether it would survive the move. */
export function renamesIn(change: Change, catalog: Catalog): { from: string; to: string }[] {
  const rulebook = rulebookFor(change, catalog);
  const { unmet, timeline } = find(change, rulebook);
  const pairs = unmet
    .filter((each) => isRename(each, timeline) && waiversOf(each, timeline, rulebook.waivers).length === 0)
    .map(({ subject, other }) => ({ from: subject.life.resource, to: other.life.resource }))
    .filter(({ from, to }) => from.action === 'delete' && to.action === 'create');
  const firstOfEach = (list: typeof pairs, side: 'from' | 'to'): typeof pairs =>
    [...groupBy(list, (pair) => pair[side]).values()].flatMap((group) => group.slice(0, 1));
  return firstOfEach(firstOfEach(pairs, 'from'), 'to').map(({ from, to }) => ({ from: from.address, to: to.address }));
}
