import { type Change, nameOf } from '../change.js';
import type { Rulebook } from '../check.js';
import { cycleThrough } from '../graph.js';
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
import { gapsOf, orderedRosters, serviceCosts, wishes } from './service.js';
import { assess, type Situation } from './situation.js';

/** Each round takes the first remedy that helps, so the order is the order of preference. */
const REMEDIES: readonly Remedy[] = [
  // Nothing is destroyed and nothing is absent.
  adopt,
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
  /** The change that remains once `adopted` is done and any extra replacements are asked for. */
  readonly change: Change;
  readonly adopted: readonly { readonly from: string; readonly to: string }[];
}

export type Solution = ({ readonly schedule: Schedule } | { readonly impasse: Impasse }) & {
  readonly remedies: ReadonlyMap<string, RemedyName>;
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

function attempt(original: Change, basis: Basis, rulebook: Rulebook, remedies: readonly Remedy[]): Solution {
  const draft = new Draft(
    basis.change,
    basis.adopted.map(({ from }) => from),
  );
  let situation = assess(draft, rulebook);
  const involved = [...situation.unmet];
  let layout: Layout;
  for (;;) {
    while (remedies.some((remedy) => remedy(draft, situation, basis))) situation = assess(draft, rulebook);
    const impasse = impasseOf(draft, situation);
    if (impasse !== undefined) return { impasse, remedies: draft.remedies };

    layout = layoutOf(draft, situation, involved);
    const turning = deletesThatMayTurn(draft, layout.stages);
    if (turning.length === 0) break;
    const stuck = turning.find((node) => !draft.canPark(node));
    if (stuck !== undefined) return { impasse: turnAroundImpasse(draft, stuck), remedies: draft.remedies };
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
    costs: serviceCosts(draft, gaps, rosters, stagedOrder(draft, stages)),
    adopted: basis.adopted.map((adoption) => ({ action: 'adopt', ...adoption })),
    planned: (address) => byAddress().get(address),
    isAsPlanned: basis.change === original,
  });
  return { schedule, remedies: draft.remedies };
}

export function solve(original: Change, basis: Basis, rulebook: Rulebook): Solution {
  const best = attempt(original, basis, rulebook, REMEDIES);
  if ('schedule' in best) return best;
  // A remedy that is better by itself can close a cycle that plain ordering would not.
  const plain = REMEDIES.filter((remedy) => ![adopt, forget, spareForHandOver, spareForChains].includes(remedy));
  const fallback = attempt(original, basis, rulebook, plain);
  return 'schedule' in fallback ? fallback : best;
}
