import { at, components, type Precedence, reachability } from '../graph.js';
import type { Draft } from './draft.js';
import { type Constraint, edgeConstraints, knotsOf } from './situation.js';

/**
 * The stage of every node, each as late as it can be. So whatever the hazards do not touch runs in the last stage, just
 * as the engine would run it, and gaps and spare values last no longer than they must.
 */
export function stagesOf(draft: Draft, constraints: readonly Constraint[], wishes: readonly Constraint[]): Int32Array {
  const knotted = new Set(wishes.length === 0 ? [] : knotsOf(draft.size, [...constraints, ...wishes]).flat());
  const all = [...constraints, ...wishes.filter((wish) => !knotted.has(wish))];
  const component = components(draft.size, all);
  const fromEnd = new Int32Array(draft.size);
  all.sort((a, b) => at(component, b.from) - at(component, a.from));
  for (const { from, to, strict } of all) {
    const own = at(component, from);
    fromEnd[own] = Math.max(at(fromEnd, own), at(fromEnd, at(component, to)) + Number(strict));
  }

  const heights = component.map((own) => at(fromEnd, own));
  const used = new Set(heights.filter((_, node) => draft.timeline.tasks[node] !== undefined));
  // A height that only joints have is no stage of its own; they count towards the next one.
  const stageAt: number[] = [];
  const highest = heights.reduce((most, height) => Math.max(most, height), 0);
  for (let height = highest, stage = 0; height >= 0; height--) {
    stageAt[height] = Math.min(stage, Math.max(used.size - 1, 0));
    if (used.has(height)) stage++;
  }
  return heights.map((height) => at(stageAt, height));
}

/** What is sure to hold when the stages run: their order, and within one, the edges that the engine still keeps. */
export function stagedOrder(draft: Draft, stages: Int32Array): Precedence {
  const kept = edgeConstraints(draft).filter(
    ({ from, to, strict, edge }) => !strict && edge?.kind !== 'tie' && stages[from] === stages[to],
  );
  const within = reachability(draft.size, kept);
  return {
    precedes: (first, then) =>
      stages[first] === stages[then] ? within.precedes(first, then) : at(stages, first) < at(stages, then),
    rank: (node) => at(stages, node) * draft.size + within.rank(node),
  };
}
