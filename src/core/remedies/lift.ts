import type { Draft, DraftEdge } from '../solve/draft.js';
import { type Constraint, type Knot, knotsOf } from '../solve/situation.js';
import type { Remedy } from './remedy.js';

/** Bounds the search for habits that can stay; past it, all in the knot are lifted, which is safe too. */
const MAX_SEARCH = 2_000_000;

const parkableEnds = (draft: Draft, { from, to }: DraftEdge): number[] =>
  [from, to].filter((node) => draft.canPark(node) || draft.parked.has(node));

/** Parks the deletes that the engine would drag into the wrong stage. Their order stays the engine's. */
export const park: Remedy = (draft, { knots }) => {
  const count = draft.parked.size;
  for (const { edge } of knots.flat()) {
    if (edge?.kind === 'tie') for (const node of parkableEnds(draft, edge)) draft.parked.add(node);
  }
  return draft.parked.size > count;
};

function renumbered(knot: Knot): { size: number; constraints: Constraint[] } {
  const numbers = new Map<number, number>();
  const numberOf = (node: number): number => numbers.get(node) ?? numbers.set(node, numbers.size).size - 1;
  const constraints = knot.map((each) => ({ ...each, from: numberOf(each.from), to: numberOf(each.to) }));
  return { size: numbers.size, constraints };
}

const isOwnHalves = ({ timeline: { tasks } }: Draft, { from, to }: DraftEdge): boolean =>
  tasks[from]?.resource === tasks[to]?.resource;

/**
 * Gives up the engine's habits that close a cycle, and no others: a habit may be guarding against a rule that the
 * catalog lacks. The order of a replacement's own two halves is the last to go.
 */
function liftWithin(draft: Draft, knots: readonly Knot[], mayGo: (habit: DraftEdge) => boolean): boolean {
  const count = draft.lifted.size;
  for (const knot of knots) {
    const habits = knot.flatMap(({ edge }) =>
      edge?.kind === 'habit' && parkableEnds(draft, edge).length > 0 && mayGo(edge) ? [edge] : [],
    );
    const lifted = new Set(habits);
    if (habits.length * knot.length <= MAX_SEARCH) {
      const { size, constraints } = renumbered(knot);
      for (const habit of habits.toSorted((a, b) => Number(isOwnHalves(draft, b)) - Number(isOwnHalves(draft, a)))) {
        lifted.delete(habit);
        const remaining = constraints.filter(({ edge }) => edge === undefined || !lifted.has(edge));
        if (knotsOf(size, remaining).length > 0) lifted.add(habit);
      }
    }
    for (const habit of lifted) {
      draft.lifted.add(habit);
      for (const node of parkableEnds(draft, habit)) draft.parked.add(node);
    }
  }
  return draft.lifted.size > count;
}

export const lift: Remedy = (draft, { knots }) => liftWithin(draft, knots, () => true);

/** The cycles that no parking would open, since no tie is part of them. */
export const liftReversed: Remedy = (draft, { knots }) =>
  knots.length > 0 &&
  liftWithin(
    draft,
    knotsOf(
      draft.size,
      knots.flat().filter(({ edge }) => edge?.kind !== 'tie'),
    ),
    () => true,
  );

/** A delete that has been put off holds back no other resource, if waiting for it would tear a replacement apart. */
export const liftBehindPostponed: Remedy = (draft, { knots }) => {
  const postponed = new Set([...draft.lifted].map(({ from }) => from).filter((node) => draft.isDelete(node)));
  return liftWithin(draft, knots, (habit) => postponed.has(habit.from) && !isOwnHalves(draft, habit));
};
