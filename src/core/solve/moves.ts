/** The state actions of a draft, in an order in which every address is vacant when something moves to it. */
import type { Change, Resource } from '../change.js';
import { at } from '../graph.js';
import type { StateAction } from '../result.js';
import type { ScheduleDraft } from './draft.js';

export interface Moves {
  readonly byStage: ReadonlyMap<number, readonly StateAction[]>;
  /** By the node of a delete. */
  readonly parkedAt: ReadonlyMap<number, string>;
}

export const firstFreeRank = ({ resources }: Change): number =>
  resources.reduce((most, { parkedRank }) => Math.max(most, (parkedRank ?? -1) + 1), 0);

interface EntryMove {
  readonly from: Resource;
  readonly to: Pick<Resource, 'address'>;
}

/**
 * Adoptions can form chains (an index shift) and rings (a reordered list). A ring is opened by parking one entry, which a
 * run that dies there leaves to the next plain apply, so it is one of the `doomed` where the ring has one.
 *
 *     chain   1→0, 2→1     1→0, then 2→1
 *     ring    0→1, 1→0     1 is parked, then 0→1, then the parked entry goes to 0
 */
export function oneAtATime(
  change: Change,
  adoptions: readonly EntryMove[],
  doomed: readonly EntryMove[] = [],
): StateAction[] {
  const ringRank = firstFreeRank(change);
  const leaving = new Map([...adoptions, ...doomed].map((move) => [move.from.address, move]));
  const actions: StateAction[] = [];
  for (const start of [...doomed.map(({ to }) => to.address), ...leaving.keys()]) {
    const chain: EntryMove[] = [];
    for (let move = leaving.get(start); move !== undefined; move = leaving.get(move.to.address)) {
      chain.push(move);
      leaving.delete(move.from.address);
    }
    const moves = chain
      .reverse()
      .map(({ from, to }): StateAction => ({ action: 'adopt', from: from.address, to: to.address }));
    const [closing] = chain;
    if (closing?.to.address === start) {
      const aside = change.parkingAddress(closing.from, ringRank);
      moves[0] = { action: 'park', from: closing.from.address, to: aside };
      moves.push({ action: 'adopt', from: aside, to: start });
    }
    for (const move of moves) actions.push(move);
  }
  return actions;
}

export function movesOf(draft: ScheduleDraft, stages: Int32Array): Moves {
  const baseRank = firstFreeRank(draft.change);
  // An entry is parked as late as it can be: just before the first stage that would otherwise drag its delete along.
  const dueBy = new Map([...draft.parked].map((node) => [node, draft.evicted.has(node) ? 0 : at(stages, node)]));
  for (const edge of draft.edges) {
    const due = dueBy.get(edge.from);
    if (due !== undefined && !draft.isLive(edge)) dueBy.set(edge.from, Math.min(due, at(stages, edge.to)));
  }

  const byStage = new Map<number, StateAction[]>([
    [0, draft.forgotten.map(({ address }) => ({ action: 'forget', from: address }))],
  ]);
  const add = (stage: number, action: StateAction): void => {
    if (byStage.get(stage)?.push(action) === undefined) byStage.set(stage, [action]);
  };
  const parkedAt = new Map<number, string>();
  for (const [node, due] of dueBy) {
    const resource = draft.timeline.tasks[node]?.resource;
    if (resource === undefined || resource.parkedRank !== undefined) continue;
    const to = draft.change.parkingAddress(resource, baseRank + at(stages, node) + 1);
    parkedAt.set(node, to);
    add(due, { action: 'park', from: resource.address, to });
  }
  for (const action of [...oneAtATime(draft.change, draft.adoptions), ...draft.imports]) add(0, action);
  return { byStage, parkedAt };
}
