export interface Arc {
  readonly from: number;
  readonly to: number;
}

/** Neighbours of every node in two flat arrays, which keeps a graph of a million arcs small. */
class Adjacency {
  readonly starts: Int32Array;
  readonly neighbours: Int32Array;

  constructor(size: number, arcs: readonly Arc[], own: keyof Arc, other: keyof Arc) {
    const next = new Int32Array(size + 1);
    for (const arc of arcs) next[arc[own] + 1] = at(next, arc[own] + 1) + 1;
    for (let node = 0; node < size; node++) next[node + 1] = at(next, node + 1) + at(next, node);
    this.starts = next.slice();
    this.neighbours = new Int32Array(arcs.length);
    for (const arc of arcs) {
      const slot = at(next, arc[own]);
      this.neighbours[slot] = arc[other];
      next[arc[own]] = slot + 1;
    }
  }

  of(node: number): Int32Array {
    return this.neighbours.subarray(this.starts[node], this.starts[node + 1]);
  }

  degree(node: number): number {
    return at(this.starts, node + 1) - at(this.starts, node);
  }
}

export function at(array: ArrayLike<number>, index: number): number {
  return array[index] ?? 0;
}

/** Numbers the strongly connected components so that every arc leads to an equal or higher number (Tarjan's method). */
export function components(size: number, arcs: readonly Arc[]): Int32Array {
  const { starts, neighbours } = new Adjacency(size, arcs, 'from', 'to');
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

/** Who waits for whom. */
export interface Precedence {
  precedes(first: number, then: number): boolean;
  /** Never higher for a node than for one that it precedes. */
  rank(node: number): number;
}

/** Answers by searching from both ends, always on the cheaper side, so a joint with a huge fan is seldom opened. */
export function reachability(size: number, arcs: readonly Arc[]): Precedence {
  const ranks = components(size, arcs);
  const forward = new Adjacency(size, arcs, 'from', 'to');
  const backward = new Adjacency(size, arcs, 'to', 'from');
  const seen = new Int32Array(size);
  let search = 0;
  return {
    rank: (node) => at(ranks, node),
    precedes(first, then) {
      const [lowest, highest] = [at(ranks, first), at(ranks, then)];
      if (first === then || lowest > highest) return false;
      search++;
      const ahead = { arcs: forward, queue: [first], done: 0, mark: search };
      const behind = { arcs: backward, queue: [then], done: 0, mark: -search };
      seen[first] = ahead.mark;
      seen[then] = behind.mark;
      for (;;) {
        const [a, b] = [ahead.queue[ahead.done], behind.queue[behind.done]];
        if (a === undefined || b === undefined) return false;
        const [side, node] =
          forward.degree(a) + ahead.queue.length <= backward.degree(b) + behind.queue.length ? [ahead, a] : [behind, b];
        side.done++;
        for (const other of side.arcs.of(node)) {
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
