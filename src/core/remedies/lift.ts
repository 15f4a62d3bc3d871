import type { ScheduleDraft, DraftEdge } from '../solve/draft.js';
import { type Constraint, type Deadlock, deadlocksOf } from '../solve/situation.js';
import type { RemedyPass } from './remedy.js';

/** Bounds the search for lifecycle edges that can stay; past it, all in the deadlock are lifted, which is safe too. */
const MAX_SEARCH = 2_000_000;

const parkableEnds = (draft: ScheduleDraft, { from, to }: DraftEdge): number[] =>
  [from, to].filter((node) => draft.canPark(node) || draft.parked.has(node));

/** Parks the deletes that the engine would drag into the wrong stage. Their order stays the engine's. */
export const park: RemedyPass = (draft, { deadlocks }) => {
  const count = draft.parked.size;
  for (const { edge } of deadlocks.flat()) {
    if (edge?.kind === 'targeting') for (const node of parkableEnds(draft, edge)) draft.parked.add(node);
  }
  return draft.parked.size > count;
};

function renumbered(deadlock: Deadlock): { size: number; constraints: Constraint[] } {
  const numbers = new Map<number, number>();
  const numberOf = (node: number): number => numbers.get(node) ?? numbers.set(node, numbers.size).size - 1;
  const constraints = deadlock.map((each) => ({ ...each, from: numberOf(each.from), to: numberOf(each.to) }));
  return { size: numbers.size, constraints };
}

const isOwnHalves = ({ timeline: { tasks } }: ScheduleDraft, { from, to }: DraftEdge): boolean =>
  tasks[from]?.resource === tasks[to]?.resource;

/**
 * Gives up the lifecycle edges that close a cycle, and no others: one may be guarding against a rule that the catalog
 * lacks. The order of a replacement's own two halves is the last to go. All are lifted, and then each is put back
 * unless a deadlock returns with it:
 *
 *     create a ≤ delete a     lifecycle, and a's own halves, so it is put back first
 *     delete a ≤ create b     lifecycle; putting it back too would close the cycle, so it stays lifted
 *     create b < create a     required
 */
function liftWithin(
  draft: ScheduleDraft,
  deadlocks: readonly Deadlock[],
  mayGo: (edge: DraftEdge) => boolean,
): boolean {
  const count = draft.lifted.size;
  for (const deadlock of deadlocks) {
    const liftable = deadlock.flatMap(({ edge }) =>
      edge?.kind === 'lifecycle' && parkableEnds(draft, edge).length > 0 && mayGo(edge) ? [edge] : [],
    );
    const lifted = new Set(liftable);
    if (liftable.length * deadlock.length <= MAX_SEARCH) {
      const { size, constraints } = renumbered(deadlock);
      for (const candidate of liftable.toSorted(
        (a, b) => Number(isOwnHalves(draft, b)) - Number(isOwnHalves(draft, a)),
      )) {
        lifted.delete(candidate);
        const remaining = constraints.filter(({ edge }) => edge === undefined || !lifted.has(edge));
        if (deadlocksOf(size, remaining).length > 0) lifted.add(candidate);
      }
    }
    for (const edge of lifted) {
      draft.lifted.add(edge);
      for (const node of parkableEnds(draft, edge)) draft.parked.add(node);
    }
  }
  return draft.lifted.size > count;
}

export const lift: RemedyPass = (draft, { deadlocks }) => liftWithin(draft, deadlocks, () => true);

/** The cycles that no parking would open, since no targeting edge is part of them. */
export const liftReversed: RemedyPass = (draft, { deadlocks }) =>
  deadlocks.length > 0 &&
  liftWithin(
    draft,
    deadlocksOf(
      draft.size,
      deadlocks.flat().filter(({ edge }) => edge?.kind !== 'targeting'),
    ),
    () => true,
  );

/** A delete that has been put off holds back no other resource, if waiting for it would tear a replacement apart. */
export const liftBehindPostponed: RemedyPass = (draft, { deadlocks }) => {
  const postponed = new Set([...draft.lifted].map(({ from }) => from).filter((node) => draft.isDelete(node)));
  return liftWithin(draft, deadlocks, (edge) => postponed.has(edge.from) && !isOwnHalves(draft, edge));
};
