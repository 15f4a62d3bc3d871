export interface Arc {
  readonly from: number;
  readonly to: number;
}

/** Neighbours of every node in two flat arrays, which keeps a graph of a million arcs small. */
class Adjacency {
  readonly starts: Int32Array;
  readonly neighbours: Int32Array;

  constructor(size: number, own: Int32Array, other: Int32Array) {
    const next = new Int32Array(size + 1);
    for (let arc = 0; arc < own.length; arc++) {
      const slot = at(own, arc) + 1;
      next[slot] = at(next, slot) + 1;
    }
    for (let node = 0; node < size; node++) next[node + 1] = at(next, node + 1) + at(next, node);
    this.starts = next.slice();
    this.neighbours = new Int32Array(own.length);
    for (let arc = 0; arc < own.length; arc++) {
      const node = at(own, arc);
      const slot = at(next, node);
      this.neighbours[slot] = at(other, arc);
      next[node] = slot + 1;
    }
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
  arcs.forEach(({ from, to }, index) => {
    tails[index] = from;
    heads[index] = to;
  });
  return { tails, heads };
}

/** Numbers the strongly connected components so that every arc leads to an equal or higher number. */
export function components(size: number, arcs: readonly Arc[]): Int32Array {
  const { tails, heads } = endsOf(arcs);
  return componentsOf(size, new Adjacency(size, tails, heads));
}

/** Tarjan's method. */
function componentsOf(size: number, { starts, neighbours }: Adjacency): Int32Array {
  const cursor = starts.slice();
  const index = new Int32Array(size);
  const low = new Int32Array(size);
  const component = new Int32Array(size).fill(-1);
  const open: number[] = [];
  const path: number[] = [];
  let visited = 0;
  let next = size;
  const enter = (node: number): void => {
    index[node] = low[node] = ++visited;
    open.push(node);
    path.push(node);
  };
  for (let root = size - 1; root >= 0; root--) {
    if (index[root] === 0) enter(root);
    for (let node; (node = path.at(-1)) !== undefined;) {
      const slot = at(cursor, node);
      if (slot < at(starts, node + 1)) {
        cursor[node] = slot + 1;
        const other = at(neighbours, slot);
        if (index[other] === 0) enter(other);
        else if (component[other] === -1) low[node] = Math.min(at(low, node), at(index, other));
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent !== undefined) low[parent] = Math.min(at(low, parent), at(low, node));
      if (low[node] !== index[node]) continue;
      next--;
      for (let member = -1; member !== node;) component[(member = open.pop() ?? node)] = next;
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

/** Answers by searching from both ends, always on the cheaper side, so a joint with a huge fan is seldom opened. */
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
  let made: Precedence | undefined;
  return { precedes: (a, b) => (made ??= make()).precedes(a, b), rank: (node) => (made ??= make()).rank(node) };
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
