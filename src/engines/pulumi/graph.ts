import { groupBy } from '../../core/graph.js';
import type { Entry } from './entries.js';
import { dependenciesOf } from './state.js';

/** For each entry, the entries that it depends on. The keys stand in order, dependencies first. */
export type Graph = ReadonlyMap<Entry, readonly Entry[]>;

/**
 * Drops any edge that would close a cycle. A preview that hides its unchanged resources leaves only the state's word
 * on them, and the program may since have turned such a dependency round.
 */
function sorted(entries: readonly Entry[], direct: (entry: Entry) => Entry[]): Graph {
  const graph = new Map<Entry, Entry[]>();
  const seen = new Set<Entry>();
  const open: { entry: Entry; all: Entry[]; next: number }[] = [];
  const enter = (entry: Entry): void => {
    if (seen.has(entry)) return;
    seen.add(entry);
    open.push({ entry, all: direct(entry), next: 0 });
  };
  for (const start of entries) {
    enter(start);
    for (let top = open.at(-1); top !== undefined; top = open.at(-1)) {
      const dependency = top.all[top.next++];
      if (dependency !== undefined) {
        enter(dependency);
        continue;
      }
      open.pop();
      const finished = top.all.filter((other) => graph.has(other));
      graph.set(top.entry, finished);
    }
  }
  return graph;
}

/** What each resource waits for before the program registers it. */
export function programGraph(entries: readonly Entry[]): Graph {
  const living = entries.filter(
    (entry) => entry.goal !== undefined || (entry.action === 'keep' && !entry.pendingDelete),
  );
  const byUrn = new Map(living.map((entry) => [entry.urn, entry]));
  return sorted(living, (entry) => {
    const side = entry.goal ?? entry.old;
    return side ? [...dependenciesOf(side)].flatMap((urn) => byUrn.get(urn) ?? []) : [];
  });
}

/** The dependencies that the state records. Where entries share a URN, it means those that stand earlier. */
export function stateGraph(entries: readonly Entry[]): Graph {
  const stored = entries.filter((entry) => entry.old !== undefined);
  const byUrn = groupBy(stored, (entry) => entry.old?.urn);
  return sorted(stored, ({ old, position = Infinity }) =>
    [...(old ? dependenciesOf(old) : [])]
      .flatMap((urn) => byUrn.get(urn) ?? [])
      .filter((other) => (other.position ?? -1) < position),
  );
}

/** For each entry, those that depend on it. The keys stand in order, dependents first. */
export function reversed(graph: Graph): Graph {
  const dependents = new Map([...graph.keys()].reverse().map((entry): [Entry, Entry[]] => [entry, []]));
  for (const [entry, dependencies] of graph) for (const other of dependencies) dependents.get(other)?.push(entry);
  return dependents;
}

/** Everything that one or more edges lead to. */
export function reachable(graph: Graph, from: Iterable<Entry>): Set<Entry> {
  const found = new Set([...from].flatMap((entry) => graph.get(entry) ?? []));
  for (const entry of found) for (const other of graph.get(entry) ?? []) found.add(other);
  return found;
}
