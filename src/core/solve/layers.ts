import { at, components, deferred, type Precedence, reachability, sortedIndexes } from '../graph.js';
import type { ScheduleDraft } from './draft.js';
import { type Constraint, edgeConstraints, deadlocksOf } from './situation.js';

/**
 * Brings forward each create that ends an absence, to just after what it waits for. `fromEnd` is by component.
 *
 *     delete x < create x,  delete x < a < b     [delete x] [a] [b, create x]  becomes  [delete x] [a, create x] [b]
 */
function closeGapsEarly(
  draft: ScheduleDraft,
  constraints: readonly Constraint[],
  component: Int32Array,
  fromEnd: Int32Array,
): void {
  const { tasks } = draft.timeline;
  const closers = constraints.filter(
    ({ from, to, strict }) =>
      strict &&
      (tasks[to]?.verb === 'restore' ||
        (draft.isDelete(from) && tasks[to]?.verb === 'create' && tasks[from]?.resource === tasks[to].resource)),
  );
  if (closers.length === 0) return;
  const eager = new Set(closers.map(({ to }) => at(component, to)));
  const busy = new Set(tasks.flatMap((task, node) => (task === undefined ? [] : [at(component, node)])));
  // By component: how far from the end it may be. A barrier only passes that on.
  const earliest = new Map<number, number>();
  const placeOf = (own: number): number =>
    busy.has(own) && !eager.has(own) ? at(fromEnd, own) : (earliest.get(own) ?? Infinity);
  for (const { from, to, strict } of constraints.toSorted((a, b) => at(component, a.from) - at(component, b.from))) {
    const [source, own] = [at(component, from), at(component, to)];
    if (source !== own) earliest.set(own, Math.min(earliest.get(own) ?? Infinity, placeOf(source) - Number(strict)));
  }
  for (const own of eager) fromEnd[own] = Math.max(at(fromEnd, own), placeOf(own));
  // The barriers that lead to a create must come no later than it now does.
  for (const { from, to, strict } of constraints.toSorted((a, b) => at(component, b.from) - at(component, a.from))) {
    const own = at(component, from);
    fromEnd[own] = Math.max(at(fromEnd, own), at(fromEnd, at(component, to)) + Number(strict));
  }
}

/**
 * The stage of every node, each as late as it can be. So whatever the hazards do not touch runs in the last stage, just
 * as the engine would run it, and gaps and spare values last no longer than they must. A node's
 * height is the most strict constraints on any path from it, and the highest runs first:
 *
 *     a < b < c,  d ≤ b,  e free     heights a 2, b 1, d 1, c 0, e 0     stages [a] [b, d] [c, e]
 *
 * A preference counts as a constraint unless it lies in a deadlock.
 */
export function stagesOf(
  draft: ScheduleDraft,
  constraints: readonly Constraint[],
  preferences: readonly Constraint[],
): Int32Array {
  const deadlocked = new Set(
    preferences.length === 0 ? [] : deadlocksOf(draft.size, [...constraints, ...preferences]).flat(),
  );
  const all = [...constraints, ...preferences.filter((preference) => !deadlocked.has(preference))];
  const component = components(draft.size, all);
  const fromEnd = new Int32Array(draft.size);
  const sources = new Int32Array(all.length).map((_, index) => at(component, all[index]?.from ?? 0));
  for (const index of sortedIndexes(draft.size, sources).reverse()) {
    const { to = 0, strict = false } = all[index] ?? {};
    const own = at(sources, index);
    fromEnd[own] = Math.max(at(fromEnd, own), at(fromEnd, at(component, to)) + Number(strict));
  }

  closeGapsEarly(draft, all, component, fromEnd);

  const heights = component.map((own) => at(fromEnd, own));
  const used = new Set(heights.filter((_, node) => draft.timeline.tasks[node] !== undefined));
  // A height that only barriers have is no stage of its own; they count towards the next one.
  const stageAt: number[] = [];
  const highest = heights.reduce((most, height) => Math.max(most, height), 0);
  for (let height = highest, stage = 0; height >= 0; height--) {
    stageAt[height] = Math.min(stage, Math.max(used.size - 1, 0));
    if (used.has(height)) stage++;
  }
  return heights.map((height) => at(stageAt, height));
}

/** What is sure to hold when the stages run: their order, and within one, the edges that the engine still keeps. */
export function stagedOrder(draft: ScheduleDraft, stages: Int32Array): Precedence {
  const within = deferred(() =>
    reachability(
      draft.size,
      edgeConstraints(draft).filter(
        ({ from, to, strict, edge }) => !strict && edge?.kind !== 'targeting' && stages[from] === stages[to],
      ),
    ),
  );
  return {
    precedes: (first, then) =>
      stages[first] === stages[then] ? within.precedes(first, then) : at(stages, first) < at(stages, then),
    rank: (node) => at(stages, node) * draft.size + within.rank(node),
  };
}

/** The last stage has no targets. In any other, only parking keeps these deletes behind their creates. */
export function deletesThatMayTurn({ timeline, order, parked }: ScheduleDraft, stages: Int32Array): number[] {
  const last = stages.reduce((most, stage) => Math.max(most, stage), 0);
  return timeline.tasks.flatMap((task, node) =>
    task?.verb === 'delete' && at(stages, node) < last && !parked.has(node) && order.mayTurnAround?.(task.resource)
      ? [node]
      : [],
  );
}
