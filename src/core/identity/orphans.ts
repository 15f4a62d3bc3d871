/**
 * An entry may stand in the way of one that moves, with no place of its own left in the program. It then goes to the
 * address that its chain of moves has vacated, so that the moves are a permutation and the engine plans its delete:
 *
 *     [old, shop, blog] to [shop, blog]    shop 1→0, blog 2→1, and old 0→2, where the plan has a delete
 *
 * Where the engine would rename it in place there, it is parked instead, so that not even a run which dies half way leaves
 * a state in which another name gets its data:
 *
 *     [ann, bob] to [bob, cy]              ann is parked and deleted, bob 1→0, and cy is created at 1
 */
import type { Change, Resource } from '../change.js';
import type { Catalog } from '../rules.js';
import { firstFreeRank } from '../solve/moves.js';
import { Timeline } from '../timeline.js';
import { type Match, shiftsInPlace } from './match.js';
import { compareNames } from './names.js';

export interface Orphan {
  readonly from: Resource;
  /** Where it is deleted. */
  readonly to: Pick<Resource, 'address'>;
  /** `replace`: the program wants another object at that address, into which the engine must not turn this one. */
  readonly by: 'delete' | 'replace' | 'park';
}

export function orphansOf(matches: readonly Match[], change: Change, catalog: Catalog): Orphan[] {
  const moves = matches.filter(({ importId }) => importId === undefined);
  if (moves.every(({ from, to }) => from.action === 'delete' && to.action === 'create')) return [];
  const timeline = new Timeline(change);
  const isRenamed = (from: Resource, to: Resource): boolean =>
    compareNames(from, to, catalog, timeline) === 'different';
  const source = new Map(moves.map(({ from, to }) => [to, from]));
  const leaving = new Set(source.values());

  const rank = firstFreeRank(change);
  const parked = (from: Resource): Orphan => ({ from, to: { address: change.parkingAddress(from, rank) }, by: 'park' });

  const orphans = [...source.keys()]
    .filter((to) => to.before !== undefined && !leaving.has(to))
    .map((from): Orphan => {
      let to = from;
      for (let next; (next = source.get(to)) !== undefined;) to = next;
      if (to.after === undefined) return { from, to, by: 'delete' };
      if ([from, to].every(({ action }) => action === 'replace')) return { from, to, by: 'replace' };
      return parked(from);
    });

  // Where names move, an index no longer says which object is meant, so a new name there is a new object.
  const lists = new Set(moves.filter(shiftsInPlace).flatMap(({ from, to }) => [from.list, to.list]));
  lists.delete(undefined);
  const renamed = (lists.size === 0 ? [] : change.resources).filter(
    (each) =>
      each.action === 'update' &&
      lists.has(each.list) &&
      !source.has(each) &&
      !leaving.has(each) &&
      isRenamed(each, each),
  );
  return [...orphans, ...renamed.map(parked)];
}
