/** Which deletes the plain engine would not get to, because of a hazard. */
import type { Change, Resource } from './change.js';
import { groupBy } from './graph.js';
import { once } from './lazy.js';
import type { Hazard, OperationRef } from './result.js';

/** The resources whose delete the plain engine may never finish: it is the operation that fails, or waits for one. */
export function blockedDeletes(change: Change, hazards: readonly Hazard[]): Set<Resource> {
  const failing = new Set<string>();
  for (const { silent, failingOrder, failsAt } of hazards) {
    const operation = failingOrder[failsAt];
    if (silent || operation === undefined) continue;
    failing.add(`${operation.verb} ${operation.address}`);
  }
  const { operations } = change;
  const reached = new Set(
    [...operations.keys()].filter((node) =>
      failing.has(`${operations[node]?.verb} ${operations[node]?.resource.address}`),
    ),
  );
  if (reached.size > 0) {
    const waiting = groupBy(
      change.order().edges.filter(({ kind }) => kind !== 'targeting'),
      ({ from }) => from,
    );
    for (const node of reached) for (const { to } of waiting.get(node) ?? []) reached.add(to);
  }
  return new Set(
    [...reached].flatMap((node) => (operations[node]?.verb === 'delete' ? operations[node].resource : [])),
  );
}

/** By address, the deletes that a hazard is about. The plain engine's own run loses nothing more by a lost child's parent. */
export function contestedDeletes(hazards: readonly Hazard[]): Map<string, 'unblocked' | 'reordered'> {
  const contested = new Map<string, 'unblocked' | 'reordered'>();
  for (const { kind, silent, failingOrder, failsAt } of hazards) {
    if (silent && kind === 'lost-child') continue;
    // A target that goes too early is deleted by the plain engine too. What fails is the referrer, afterwards.
    const isLink = kind === 'in-use' || kind === 'missing';
    for (const { verb, address } of failingOrder.slice(isLink ? failsAt : 0)) {
      if (verb === 'delete' && contested.get(address) !== 'unblocked')
        contested.set(address, silent ? 'reordered' : 'unblocked');
    }
  }
  return contested;
}

/**
 * The hazards that the plain engine cannot hope to escape. A race for a key is one, if the holder lets go only after all
 * that the claimant waits for and more, since the engine starts each operation as soon as it can:
 *
 *     create b      takes "shop"     waits for nothing
 *     delete a      frees "shop"     waits for the create of its replacement
 */
export function inescapable(change: Change, hazards: readonly Hazard[]): Hazard[] {
  const { operations } = change;
  const nodes = once(
    () => new Map(operations.map(({ verb, resource }, node) => [`${verb} ${resource.address}`, node])),
  );
  const awaited = once(() =>
    groupBy(
      change.order().edges.filter(({ kind }) => kind !== 'targeting'),
      ({ to }) => to,
    ),
  );
  const prerequisitesOf = ({ verb, address }: OperationRef): number[] => {
    const start = nodes().get(`${verb} ${address}`);
    const reached = new Set(start === undefined ? [] : [start]);
    for (const node of reached) for (const { from } of awaited().get(node) ?? []) reached.add(from);
    return [...reached].filter((node) => node !== start && node < operations.length);
  };
  return hazards.filter(({ certainty, kind, failingOrder: [claim, release], failsAt }) => {
    if (certainty !== 'race' || kind !== 'unique' || failsAt !== 0 || !claim || !release)
      return certainty === 'certain';
    const [early, late] = [prerequisitesOf(claim), new Set(prerequisitesOf(release))];
    return early.length < late.size && early.every((node) => late.has(node));
  });
}
