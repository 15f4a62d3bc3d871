/**
 * An entry may stand in the way of one that moves, with no place of its own left in the program. It then goes to the
 * address that its chain of moves has vacated, so that the moves are a permutation and the engine plans its delete:
 *
 *     [old, shop, blog] to [shop, blog]    shop 1→0, blog 2→1, and old 0→2, where the plan has a delete
 *     [ann, bob]        to [bob, cy]       bob 1→0, and ann 0→1, where it is replaced by cy and not renamed
 */
import type { Change, Resource } from '../change.js';
import type { Catalog } from '../rules.js';
import { Timeline } from '../timeline.js';
import { type Match, shiftsInPlace } from './match.js';
import { compareNames } from './names.js';

export interface Leaver {
  readonly from: Resource;
  /** Where it is deleted. */
  readonly to: Resource;
  /** The program wants another object there, into which the engine must not turn this one. */
  readonly replaced: boolean;
}

export function leaversOf(matches: readonly Match[], change: Change, catalog: Catalog): Leaver[] {
  const moves = matches.filter(({ importId }) => importId === undefined);
  if (moves.every(({ from, to }) => from.action === 'delete' && to.action === 'create')) return [];
  const timeline = new Timeline(change);
  const isRenamed = (from: Resource, to: Resource): boolean =>
    compareNames(from, to, catalog, timeline) === 'different';
  const source = new Map(moves.map(({ from, to }) => [to, from]));
  const leaving = new Set(source.values());

  const leavers = [...source.keys()]
    .filter((to) => to.before !== undefined && !leaving.has(to))
    .map((from): Leaver => {
      let to = from;
      for (let next; (next = source.get(to)) !== undefined;) to = next;
      return { from, to, replaced: to.after !== undefined && (from.action === 'replace' || isRenamed(from, to)) };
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
  return [...leavers, ...renamed.map((each) => ({ from: each, to: each, replaced: true }))];
}
