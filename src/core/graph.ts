import { once } from './lazy.js';

export interface Arc {
  readonly from: number;
  readonly to: number;
}

/** Neighbours of every node in two flat arrays, which keeps a graph of a million arcs small. */
class Adjacency {
  readonly starts: Int32Array;
  readonly neighbours: Int32Array;

  constructor(size: number, own: Int32Array, other: Int32Array) {
    const starts = (this.starts = new Int32Array(size + 1));
    const neighbours = (this.neighbours = new Int32Array(own.length));
    for (let arc = 0; arc < own.length; arc++) (starts[own[arc] as number] as number)++;
    for (let node = 0, total = 0; node <= size; node++) starts[node] = total += starts[node] as number;
    // Filling each node's slots from its end leaves `starts` at their beginning.
    for (let arc = own.length - 1; arc >= 0; arc--)
      neighbours[--(starts[own[arc] as number] as number)] = other[arc] as number;
  }

  degree(node: number): number {
    return at(this.starts, node + 1) - at(this.starts, node);
  }
}

export function at(array: ArrayLike<number>, index: number): number {
  return array[index] ?? 0;
}

function endsOf(arcs: readonly Arc[]): { readonly tails: Int32Array; readonly heads: Int32Array } {
  const tails = new Int32Array(arcs.length);
  const heads = new Int32Array(arcs.length);
  for (let index = 0; index < arcs.length; index++) {
    const { from, to } = arcs[index] as Arc;
    tails[index] = from;
    heads[index] = to;
  }
  return { tails, heads };
}

/**
 * Numbers the strongly connected components so that every arc leads to an equal or higher number:
 *
 *     a → b, b → c, c → b, c → d     a has the lowest number, b and c share the next, and d has the highest
 */
export function components(size: number, arcs: readonly Arc[]): Int32Array {
  const { tails, heads } = endsOf(arcs);
  return componentsOf(size, new Adjacency(size, tails, heads));
}

/** Tarjan's method. It runs several times over every node of a plan, so it makes no calls. */
function componentsOf(size: number, { starts, neighbours }: Adjacency): Int32Array {
  const cursor = starts.slice();
  const index = new Int32Array(size);
  const low = new Int32Array(size);
  const component = new Int32Array(size).fill(-1);
  const open = new Int32Array(size);
  const path = new Int32Array(size);
  let opened = 0;
  let visited = 0;
  let next = size;
  for (let root = size - 1; root >= 0; root--) {
    if (index[root] !== 0) continue;
    path[0] = root;
    for (let depth = 0; depth >= 0;) {
      const node = path[depth] as number;
      if (index[node] === 0) {
        index[node] = low[node] = ++visited;
        open[opened++] = node;
      }
      if (cursor[node] !== starts[node + 1]) {
        const other = neighbours[(cursor[node] as number)++] as number;
        const seen = index[other] as number;
        if (seen === 0) path[++depth] = other;
        else if (component[other] === -1 && seen < (low[node] as number)) low[node] = seen;
        continue;
      }
      const lowest = low[node] as number;
      const parent = --depth < 0 ? node : (path[depth] as number);
      if (lowest < (low[parent] as number)) low[parent] = lowest;
      if (lowest !== index[node]) continue;
      next--;
      for (let member = -1; member !== node;) component[(member = open[--opened] as number)] = next;
    }
  }
  return component;
}

/** The indexes of `keys` in the order of their values, which are below `size`. Equal ones keep their order. */
export function sortedIndexes(size: number, keys: Int32Array): Int32Array {
  return new Adjacency(
    size,
    keys,
    keys.map((_, index) => index),
  ).neighbours;
}

/** Who waits for whom. */
export interface Precedence {
  precedes(first: number, then: number): boolean;
  /** Never higher for a node than for one that it precedes. */
  rank(node: number): number;
}

/**
 * Answers by searching from both ends, always on the cheaper side, so a barrier with a huge fan is seldom opened:
 *
 *     a → barrier → each of 10,000 deletes
 *
 * Asked about a and one delete, it steps forward from a and back from the delete, and the two searches meet at the barrier.
 */
export function reachability(size: number, arcs: readonly Arc[]): Precedence {
  const { tails, heads } = endsOf(arcs);
  const forward = new Adjacency(size, tails, heads);
  const backward = new Adjacency(size, heads, tails);
  const ranks = componentsOf(size, forward);
  const seen = new Int32Array(size);
  let search = 0;
  return {
    rank: (node) => at(ranks, node),
    precedes(first, then) {
      const lowest = at(ranks, first);
      const highest = at(ranks, then);
      if (first === then || lowest > highest) return false;
      search++;
      const ahead = { arcs: forward, queue: [first], done: 0, mark: search };
      const behind = { arcs: backward, queue: [then], done: 0, mark: -search };
      seen[first] = ahead.mark;
      seen[then] = behind.mark;
      for (;;) {
        const a = ahead.queue[ahead.done];
        const b = behind.queue[behind.done];
        if (a === undefined || b === undefined) return false;
        const side =
          forward.degree(a) + ahead.queue.length <= backward.degree(b) + behind.queue.length ? ahead : behind;
        const node = side === ahead ? a : b;
        const { starts, neighbours } = side.arcs;
        side.done++;
        for (let slot = at(starts, node); slot < at(starts, node + 1); slot++) {
          const other = at(neighbours, slot);
          if (seen[other] === -side.mark) return true;
          if (seen[other] === side.mark || at(ranks, other) < lowest || at(ranks, other) > highest) continue;
          seen[other] = side.mark;
          side.queue.push(other);
        }
      }
    },
  };
}

/** Works the order out on the first question, which in most plans never comes. */
export function deferred(make: () => Precedence): Precedence {
  const made = once(make);
  return { precedes: (a, b) => made().precedes(a, b), rank: (node) => made().rank(node) };
}

/** The arcs of a shortest cycle through `arc`, starting with it. Empty when it lies on none. */
export function cycleThrough<T extends Arc>(arc: T, arcs: readonly T[]): T[] {
  const outgoing = groupBy(arcs, (each) => each.from);
  const reachedBy = new Map<number, T>([[arc.to, arc]]);
  for (const node of reachedBy.keys()) {
    for (const next of outgoing.get(node) ?? []) if (!reachedBy.has(next.to)) reachedBy.set(next.to, next);
  }
  const cycle: T[] = [];
  for (let step = reachedBy.get(arc.from); step !== undefined; step = reachedBy.get(step.from)) {
    cycle.push(step);
    if (step === arc) break;
  }
  return cycle.reverse();
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [item]);
    else group.push(item);
  }
  return groups;
}
