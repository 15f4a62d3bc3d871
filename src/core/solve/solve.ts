import { type Change, nameOf } from '../change.js';
import { resourcesOf, type Rulebook } from '../check.js';
import { cycleThrough } from '../graph.js';
import { type Keeping, withNothingKept } from '../identity/keeping.js';
import { describeName } from '../identity/names.js';
import type { Requirement } from '../kinds/kind.js';
import { once } from '../lazy.js';
import { adopt } from '../remedies/adopt.js';
import { detour } from '../remedies/detour.js';
import { forget } from '../remedies/forget.js';
import { lift, liftBehindPostponed, liftReversed, park } from '../remedies/lift.js';
import { recreate } from '../remedies/recreate.js';
import type { Limits, Remedy } from '../remedies/remedy.js';
import { restore } from '../remedies/restore.js';
import { spareForChains, spareForCycles, spareForHandOver } from '../remedies/spare.js';
import type { Impasse, OperationRef, RemedyName, Schedule } from '../result.js';
import type { Timeline } from '../timeline.js';
import { verify } from '../verify.js';
import { Draft } from './draft.js';
import { deletesThatMayTurn, stagedOrder, stagesOf } from './layers.js';
import type { Roster } from './roster.js';
import { scheduleOf } from './schedule.js';
import { gapsOf, orderedRosters, plannedGaps, serviceCosts, wishes } from './service.js';
import { assess, type Situation } from './situation.js';

/** Each round takes the first remedy that helps, so the order is the order of preference. Keeping objects comes before all. */
const REMEDIES: readonly Remedy[] = [
  // Nothing is absent.
  forget,
  // What the plan destroys unasked comes back; every later remedy must reckon with that step.
  restore,
  // An extra update in place of a gap or a dead end.
  spareForHandOver,
  spareForCycles,
  // An extra object, but the referrers stay up.
  detour,
  // The last resort against a cycle of real needs.
  recreate,
  // What is left is the engine's own doing: reorder what must be, then split as little as possible into stages.
  liftReversed,
  liftBehindPostponed,
  park,
  lift,
  // Only the number of stages is left to improve.
  spareForChains,
];

/** What a preview by the engine has established. */
export interface Basis extends Limits {
  /** The change that remains once the previewed state actions are done and any extra replacements are asked for. */
  readonly change: Change;
  readonly keeping: Keeping;
}

export type Solution = ({ readonly schedule: Schedule } | { readonly impasse: Impasse }) & {
  readonly remedies: ReadonlyMap<string, RemedyName>;
  /** The addresses of what no remedy has resolved. */
  readonly stuck: ReadonlySet<string>;
  /** The addresses that unsure requirements are about. */
  readonly unsure: ReadonlySet<string>;
  readonly keeping: Keeping;
  readonly rulebook: Rulebook;
};

export function referenceTo(timeline: Timeline, node: number): OperationRef[] {
  const task = timeline.tasks[node];
  return task === undefined
    ? []
    : [{ verb: task.verb === 'restore' ? 'create' : task.verb, address: task.resource.address }];
}

function impasseOf({ timeline }: Draft, { unmet, knots, hardKnots }: Situation): Impasse | undefined {
  const never = unmet.find((requirement) => requirement.shape === 'never');
  if (never !== undefined) {
    const operations = never.nodes.flatMap((node) => referenceTo(timeline, node));
    return {
      reason: `${never.describe()} No order changes that; the program has to change.`,
      operations,
      rules: [never.rule.id],
    };
  }
  const knot = hardKnots[0] ?? knots[0];
  if (knot === undefined) return undefined;
  const [cycle = []] = knot
    .filter(({ strict }) => strict)
    .slice(0, 20)
    .map((constraint) => cycleThrough(constraint, knot))
    .sort((a, b) => a.length - b.length);
  const pinned = cycle
    .map(({ from }) => timeline.tasks[from])
    .find((task) => task?.verb === 'delete' && task.resource.pinned);
  const obstacle =
    pinned === undefined
      ? 'no spare value opens it, and none of them may be recreated'
      : `${nameOf(pinned.resource)} cannot be run apart: ${pinned.resource.pinned}`;
  return {
    reason: `Each of these operations has to wait for the one before it, in a circle; ${obstacle}.`,
    operations: cycle.flatMap(({ from }) => referenceTo(timeline, from)),
    rules: [...new Set(cycle.flatMap(({ requirement }) => requirement?.rule.id ?? []))],
  };
}

function turnAroundImpasse({ timeline }: Draft, deletion: number): Impasse {
  const resource = timeline.tasks[deletion]?.resource;
  return {
    reason: `In a stage of its own, the engine may delete ${resource && nameOf(resource)} before its replacement exists, and the two cannot be run apart: ${resource?.pinned}.`,
    operations: referenceTo(timeline, deletion),
    rules: [],
  };
}

interface Layout {
  readonly gaps: ReadonlyMap<number, readonly number[]>;
  readonly rosters: readonly Roster[];
  readonly stages: Int32Array;
}

function layoutOf(draft: Draft, { requirements, constraints }: Situation, involved: readonly Requirement[]): Layout {
  const gaps = gapsOf(draft, requirements);
  const rosters = orderedRosters(draft, involved);
  return { gaps, rosters, stages: stagesOf(draft, constraints, wishes(draft, gaps, rosters)) };
}

function addressesIn(requirements: readonly (Requirement | undefined)[], { timeline }: Draft): Set<string> {
  return new Set(
    requirements.flatMap((each) => (each ? resourcesOf(each, timeline) : [])).map(({ address }) => address),
  );
}

function stuckIn(draft: Draft, { unmet, knots }: Situation): Set<string> {
  const knotted = knots.flat().map(({ requirement }) => requirement);
  return addressesIn([...unmet.filter(({ shape }) => shape === 'never'), ...knotted], draft);
}

function draftOf({ change, keeping }: Basis): Draft {
  const { previewed, kept } = keeping;
  const draft = new Draft(change, previewed?.flatMap(({ action, from }) => (action === 'import' ? [] : from)) ?? []);
  if (previewed === undefined) adopt(draft, keeping);
  for (const { from, to, importId, inline } of kept)
    draft.credit(importId === undefined ? 'adopt' : 'import', ...(inline ? [to] : [from, to]));
  return draft;
}

function describeLeavers(
  { leavers, previewed }: Keeping,
  { timeline }: Draft,
  { catalog }: Rulebook,
): Map<string, string> {
  return new Map(
    leavers.map(({ from, to }) => {
      const key = describeName('before', from, catalog, timeline);
      return [(previewed ? to : from).address, `The object of ${nameOf(from)}${key === undefined ? '' : ` (${key})`}`];
    }),
  );
}

function attempt(original: Change, basis: Basis, rulebook: Rulebook, remedies: readonly Remedy[]): Solution {
  const { keeping } = basis;
  const draft = draftOf(basis);
  let situation = assess(draft, rulebook);
  const involved = [...situation.unmet];
  const unsure = addressesIn(
    situation.requirements.filter(({ sure }) => !sure),
    draft,
  );
  const common = { remedies: draft.remedies, unsure, keeping, rulebook };
  let layout: Layout;
  for (;;) {
    while (remedies.some((remedy) => remedy(draft, situation, basis))) situation = assess(draft, rulebook);
    const impasse = impasseOf(draft, situation);
    if (impasse !== undefined) return { ...common, impasse, stuck: stuckIn(draft, situation) };

    layout = layoutOf(draft, situation, involved);
    const turning = deletesThatMayTurn(draft, layout.stages);
    if (turning.length === 0) break;
    const stuck = turning.find((node) => !draft.canPark(node));
    if (stuck !== undefined) {
      const impasse = turnAroundImpasse(draft, stuck);
      return { ...common, impasse, stuck: new Set(impasse.operations.map(({ address }) => address)) };
    }
    for (const node of turning) draft.parked.add(node);
    situation = assess(draft, rulebook);
  }

  const { gaps, rosters, stages } = layout;
  const oneAtATime = verify(draft, stages, rulebook);
  const byAddress = once(() => new Map(original.resources.map((resource) => [resource.address, resource])));
  const schedule = scheduleOf(draft, {
    stages,
    constraints: situation.constraints,
    oneAtATime,
    costs: [
      ...serviceCosts(draft, gaps, rosters, stagedOrder(draft, stages)),
      ...plannedGaps(draft, situation.requirements, gaps),
    ],
    previewed: keeping.previewed ?? [],
    kept: new Set(keeping.previewed && keeping.kept.map(({ to }) => to.address)),
    leavers: describeLeavers(keeping, draft, rulebook),
    planned: (address) => byAddress().get(address),
    isAsPlanned: basis.change === original,
  });
  return { ...common, schedule, stuck: new Set() };
}

function bestAttempt(original: Change, basis: Basis, rulebook: Rulebook): Solution {
  const best = attempt(original, basis, rulebook, REMEDIES);
  if ('schedule' in best) return best;
  // A remedy that is better by itself can close a cycle that plain ordering would not.
  const plain = REMEDIES.filter((remedy) => ![forget, spareForHandOver, spareForChains].includes(remedy));
  const keeping = basis.keeping.previewed === undefined ? withNothingKept(basis.keeping) : basis.keeping;
  const fallback = attempt(original, { ...basis, keeping }, rulebook, plain);
  return 'schedule' in fallback ? fallback : best;
}

/** The addresses for whose sake the user would be refused, or asked for a flag. */
function troublesOf(solution: Solution): string[] {
  if ('impasse' in solution) return [...solution.stuck];
  const costs = solution.schedule.stages.flatMap((stage) => stage.costs);
  return costs
    .filter(({ kind, asPlanned }) => (kind === 'gap' && !asPlanned) || kind === 'replace')
    .map(({ address }) => address);
}

const severityOf = (solution: Solution): number => troublesOf(solution).length + ('impasse' in solution ? 2 ** 32 : 0);

/** A finding that is merely possible is remedied only where that is free, since the plain order may well work. */
export function solve(original: Change, basis: Basis, rulebook: Rulebook): Solution {
  let best = bestAttempt(original, basis, rulebook);
  const { unsure } = best;
  const troubling = new Set(troublesOf(best).filter((address) => unsure.has(address)));
  for (const doubted of troubling.size === unsure.size ? [unsure] : [troubling, unsure]) {
    if (doubted.size === 0 || severityOf(best) === 0) continue;
    const lenient = bestAttempt(original, basis, {
      ...rulebook,
      doubted: new Set([...(rulebook.doubted ?? []), ...doubted]),
    });
    if (severityOf(lenient) < severityOf(best)) best = lenient;
  }
  return best;
}
