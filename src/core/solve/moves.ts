/** The state actions of a draft, in an order in which every address is vacant when something moves to it. */
import type { Change, Resource } from '../change.js';
import { at } from '../graph.js';
import type { StateAction } from '../result.js';
import type { Draft } from './draft.js';

export interface Moves {
  readonly byStage: ReadonlyMap<number, readonly StateAction[]>;
  /** By the node of a delete. */
  readonly parkedAt: ReadonlyMap<number, string>;
}

const firstFreeRank = ({ resources }: Change): number =>
  resources.reduce((most, { parkedRank }) => Math.max(most, (parkedRank ?? -1) + 1), 0);

/** Adoptions can form chains (an index shift) and rings (a reordered list); a ring is opened by parking one entry. */
export function oneAtATime(change: Change, adoptions: Draft['adoptions']): StateAction[] {
  const ringRank = firstFreeRank(change);
  const leaving = new Map(adoptions.map(({ from, to }) => [from, to]));
  const actions: StateAction[] = [];
  for (const start of [...leaving.keys()]) {
    const chain: [Resource, Resource][] = [];
    for (let from = start, to; (to = leaving.get(from)) !== undefined; from = to) {
      chain.push([from, to]);
      leaving.delete(from);
    }
    const moves = chain
      .reverse()
      .map(([from, to]): StateAction => ({ action: 'adopt', from: from.address, to: to.address }));
    const [closing] = chain;
    if (closing?.[1] === start) {
      const aside = change.parkingAddress(closing[0], ringRank);
      moves[0] = { action: 'park', from: closing[0].address, to: aside };
      moves.push({ action: 'adopt', from: aside, to: start.address });
    }
    for (const move of moves) actions.push(move);
  }
  return actions;
}

export function movesOf(draft: Draft, stages: Int32Array): Moves {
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
