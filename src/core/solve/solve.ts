import type { Change } from '../change.js';
import { resourcesOf, type Rulebook } from '../check.js';
import { cycleThrough } from '../graph.js';
import { type Keeping, withNothingKept } from '../identity/keeping.js';
import { describeName } from '../identity/names.js';
import type { Requirement } from '../kinds/kind.js';
import { once } from '../lazy.js';
import { adopt } from '../remedies/adopt.js';
import { cascade } from '../remedies/cascade.js';
import { detour } from '../remedies/detour.js';
import { forget } from '../remedies/forget.js';
import { holdBack } from '../remedies/hold-back.js';
import { lift, liftBehindPostponed, liftReversed, park } from '../remedies/lift.js';
import { recreate } from '../remedies/recreate.js';
import type { Limits, RemedyPass } from '../remedies/remedy.js';
import { restore } from '../remedies/restore.js';
import { spareForChains, spareForCycles, spareForHandOver, spareForOwnKey } from '../remedies/spare.js';
import type { Impasse, OperationRef, RemedyName, Schedule } from '../result.js';
import { RolloutDraft, type RolloutRequest } from '../rollout/rollout.js';
import { describeOrphan, impasseText } from '../schedule-wording.js';
import type { Timeline } from '../timeline.js';
import { contentsOf } from '../type-facts.js';
import { verify } from '../verify.js';
import { ScheduleDraft } from './draft.js';
import { deletesThatMayTurn, stagedOrder, stagesOf } from './layers.js';
import { withDeletesLeftOut } from './leave-out.js';
import type { SpareScope } from './spare-scopes.js';
import { scheduleOf } from './schedule.js';
import { gapsOf, orderedScopes, plannedGaps, preferencesOf, serviceCosts } from './service.js';
import { assess, type Situation } from './situation.js';

/** Each round takes the first remedy that helps, so the order is the order of preference. Keeping objects comes before all. */
const REMEDIES: readonly RemedyPass[] = [
  // Nothing is absent.
  forget,
  cascade,
  // What the plan destroys unasked comes back; every later remedy must reckon with that step.
  restore,
  // Only the order changes.
  holdBack,
  // An extra update in place of a gap or a dead end.
  spareForHandOver,
  spareForOwnKey,
  spareForCycles,
  // An extra object, but the referrers stay up.
  detour,
  // The last resort against a cycle of real dependencies.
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
export interface SolverInput extends Limits {
  /** The change that remains once the previewed state actions are done and any extra replacements are asked for. */
  readonly change: Change;
  readonly keeping: Keeping;
  readonly rolling?: RolloutRequest | undefined;
  /** The parked entries that a stopped run was to delete with no flag. No later plan shows that their end was asked for. */
  readonly givenUp?: readonly string[] | undefined;
}

export type Solution = ({ readonly schedule: Schedule } | { readonly impasse: Impasse }) & {
  readonly remedies: ReadonlyMap<string, RemedyName>;
  /** The addresses of what no remedy has resolved. */
  readonly stuck: ReadonlySet<string>;
  /** The addresses that unsure requirements are about. */
  readonly unsure: ReadonlySet<string>;
  /** The addresses of what holds data and is parked, for which the user would have to name it. */
  readonly exposed?: readonly string[];
  readonly keeping: Keeping;
  readonly rulebook: Rulebook;
};

export function referenceTo(timeline: Timeline, node: number): OperationRef[] {
  const task = timeline.tasks[node];
  return task === undefined
    ? []
    : [{ verb: task.verb === 'restore' ? 'create' : task.verb, address: task.resource.address }];
}

function impasseOf({ timeline }: ScheduleDraft, { unmet, deadlocks, hardDeadlocks }: Situation): Impasse | undefined {
  const never = unmet.find((requirement) => requirement.shape === 'never');
  if (never !== undefined) {
    const operations = never.nodes.flatMap((node) => referenceTo(timeline, node));
    return { reason: impasseText.never(never.describe()), operations, rules: [never.rule.id] };
  }
  const deadlock = hardDeadlocks[0] ?? deadlocks[0];
  if (deadlock === undefined) return undefined;
  const [cycle = []] = deadlock
    .filter(({ strict }) => strict)
    .slice(0, 20)
    .map((constraint) => cycleThrough(constraint, deadlock))
    .sort((a, b) => a.length - b.length);
  const pinned = cycle
    .map(({ from }) => timeline.tasks[from])
    .find((task) => task?.verb === 'delete' && task.resource.pinned);
  return {
    reason: impasseText.cycle(pinned?.resource),
    operations: cycle.flatMap(({ from }) => referenceTo(timeline, from)),
    rules: [...new Set(cycle.flatMap(({ requirement }) => requirement?.rule.id ?? []))],
  };
}

function turnAroundImpasse({ timeline }: ScheduleDraft, deletion: number): Impasse {
  return {
    reason: impasseText.turnAround(timeline.tasks[deletion]?.resource),
    operations: referenceTo(timeline, deletion),
    rules: [],
  };
}

interface Layout {
  readonly gaps: ReadonlyMap<number, readonly number[]>;
  readonly scopes: readonly SpareScope[];
  readonly stages: Int32Array;
}

function layoutOf(
  draft: ScheduleDraft,
  { requirements, constraints }: Situation,
  involved: readonly Requirement[],
): Layout {
  const gaps = gapsOf(draft, requirements);
  const scopes = orderedScopes(draft, involved);
  return { gaps, scopes, stages: stagesOf(draft, constraints, preferencesOf(draft, gaps, scopes)) };
}

function addressesIn(requirements: readonly (Requirement | undefined)[], { timeline }: ScheduleDraft): Set<string> {
  return new Set(
    requirements.flatMap((each) => (each ? resourcesOf(each, timeline) : [])).map(({ address }) => address),
  );
}

function stuckIn(draft: ScheduleDraft, { unmet, deadlocks }: Situation): Set<string> {
  const deadlocked = deadlocks.flat().map(({ requirement }) => requirement);
  return addressesIn([...unmet.filter(({ shape }) => shape === 'never'), ...deadlocked], draft);
}

function draftOf({ change, keeping }: SolverInput): ScheduleDraft {
  const { previewed, kept } = keeping;
  const draft = new ScheduleDraft(
    change,
    previewed?.flatMap(({ action, from }) => (action === 'import' ? [] : from)) ?? [],
  );
  if (previewed === undefined) adopt(draft, keeping);
  for (const { from, to, importId, inline } of kept)
    draft.credit(importId === undefined ? 'adopt' : 'import', ...(inline ? [to] : [from, to]));
  return draft;
}

function describeOrphans(
  { orphans, previewed }: Keeping,
  { timeline }: ScheduleDraft,
  { catalog }: Rulebook,
): Map<string, string> {
  return new Map(
    orphans.map(({ from, to }) => {
      const key = describeName('before', from, catalog, timeline);
      return [(previewed ? to : from).address, describeOrphan(from, key)];
    }),
  );
}

function attempt(original: Change, basis: SolverInput, rulebook: Rulebook, remedies: readonly RemedyPass[]): Solution {
  const { keeping } = basis;
  const draft = draftOf(basis);
  let situation = assess(draft, rulebook);
  const involved = [...situation.unmet];
  const unsure = addressesIn(
    situation.requirements.filter(({ sure }) => !sure),
    draft,
  );
  const common = { remedies: draft.remedies, unsure, keeping, rulebook };
  const rollout = basis.rolling && new RolloutDraft(draft, basis.rolling, rulebook, keeping.kept);
  let layout: Layout;
  for (;;) {
    while (remedies.some((remedy) => remedy(draft, situation, basis)) || rollout?.arrange(situation))
      situation = assess(draft, rulebook);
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

  const { gaps, scopes } = layout;
  const mayLeaveOut = !basis.mustPark && rollout === undefined && scopes.length === 0 && !keeping.previewed?.length;
  const stages = mayLeaveOut ? withDeletesLeftOut(draft, layout.stages, situation.requirements) : layout.stages;
  if (stages !== layout.stages) situation = assess(draft, rulebook);
  const oneAtATime = verify(draft, stages, rulebook);
  const byAddress = once(() => new Map(original.resources.map((resource) => [resource.address, resource])));
  const schedule = scheduleOf(draft, {
    stages,
    constraints: situation.constraints,
    oneAtATime,
    costs: [
      ...serviceCosts(draft, gaps, scopes, stagedOrder(draft, stages)),
      ...plannedGaps(draft, situation.requirements, gaps),
    ],
    previewed: keeping.previewed ?? [],
    kept: new Set(keeping.previewed && keeping.kept.map(({ to }) => to.address)),
    orphans: describeOrphans(keeping, draft, rulebook),
    planned: (address) => byAddress().get(address),
    isAsPlanned: basis.change === original,
  });
  const exposed = (unsure.size === 0 ? [] : [...draft.parked]).flatMap((node) => {
    const resource = draft.timeline.tasks[node]?.resource;
    return resource && resource.parkedRank === undefined && contentsOf(rulebook.catalog, resource)
      ? resource.address
      : [];
  });
  return { ...common, schedule: rollout?.complete(schedule, stages) ?? schedule, exposed, stuck: new Set() };
}

function bestAttempt(original: Change, basis: SolverInput, rulebook: Rulebook): Solution {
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
    .map(({ address }) => address)
    .concat(solution.exposed ?? []);
}

const severityOf = (solution: Solution): number => troublesOf(solution).length + ('impasse' in solution ? 2 ** 32 : 0);

/** A finding that is merely possible is remedied only where that is free, since the plain order may well work. */
export function solve(original: Change, basis: SolverInput, rulebook: Rulebook): Solution {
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
