import type { Order } from '../../core/change.js';
import { groupBy } from '../../core/graph.js';
import { OrderBuilder } from '../order-builder.js';
import { type Entry, isDoomed } from './entries.js';
import { type Graph, programGraph, reversed, stateGraph } from './graph.js';
import { inputDependenciesOf } from './state.js';
import { isAlwaysRun } from './urn.js';

/** Each entry's operations, by their index in the change. */
export interface Nodes {
  readonly count: number;
  /** Its create or update. */
  readonly writes: ReadonlyMap<Entry, number>;
  readonly deletes: ReadonlyMap<Entry, number>;
}

interface PulumiOrderContext extends Nodes {
  readonly order: OrderBuilder;
  readonly entries: readonly Entry[];
  readonly program: Graph;
  readonly state: Graph;
  readonly dependents: Graph;
  /** The moment at which the engine is done with a resource of the program. Absent when nothing comes before it. */
  readonly registered: Map<Entry, number>;
}

const nodesOf = (entries: readonly Entry[] | undefined, nodes: ReadonlyMap<Entry, number>): number[] =>
  (entries ?? []).flatMap((entry) => nodes.get(entry) ?? []);

/** A node that waits for all of these. */
function after(order: OrderBuilder, nodes: readonly number[]): number | undefined {
  if (nodes.length <= 1) return nodes[0];
  const barrier = order.barrier();
  for (const node of nodes) order.add(node, barrier, 'dependency');
  return barrier;
}

/** A targeting edge that parking does not lift: it runs between barriers, so it touches no delete. */
function bind(order: OrderBuilder, from: number, to: number): void {
  const [left, right] = [order.barrier(), order.barrier()];
  order.add(from, left, 'dependency');
  order.add(left, right, 'targeting');
  order.add(right, to, 'dependency');
}

/** The program registers a resource once its dependencies, its parent and its provider are done, changed or not. */
function programOrder({ order, program, writes, registered }: PulumiOrderContext): void {
  for (const [entry, dependencies] of program) {
    const earlier = nodesOf(dependencies, registered);
    const write = writes.get(entry);
    if (write !== undefined) for (const node of earlier) order.add(node, write, 'dependency');
    const node = write ?? after(order, earlier);
    if (node !== undefined) registered.set(entry, node);
  }
}

/** Deletes begin when the program has ended. */
function deletesLast({ order, writes, deletes }: PulumiOrderContext): void {
  const late = [...deletes].filter(([entry]) => !entry.deletedEarly).map(([, node]) => node);
  order.addAll([...writes.values()], late, 'lifecycle', 'then');
}

/** One URN is one target, so the halves of a replacement run together. */
function replacements({ order, writes, deletes }: PulumiOrderContext): void {
  for (const [entry, remove] of deletes) {
    const create = writes.get(entry);
    if (create === undefined) continue;
    const [first, second] = entry.deletedEarly ? [remove, create] : [create, remove];
    order.add(first, second, 'lifecycle');
    order.add(second, first, 'targeting');
  }
}

/**
 * `deleteBeforeReplace` deletes when the program registers the resource. Just before, it deletes the dependents that
 * a new value would replace; the engine gives those no reasons of their own.
 */
function deleteBeforeReplace({ order, program, state, deletes, registered }: PulumiOrderContext): void {
  const starts = new Map<Entry, number | undefined>();
  const ranks = new Map([...program.keys()].map((entry, rank) => [entry, rank]));
  const rankOf = (entry: Entry): number => ranks.get(entry) ?? Infinity;
  for (const [entry, dependencies] of state) {
    if (!entry.deletedEarly || entry.old === undefined) continue;
    const remove = deletes.get(entry);
    const sources = new Set(inputDependenciesOf(entry.old));
    const takesAlong = (other: Entry): boolean =>
      other.deletedEarly === true &&
      (isDoomed(other) || rankOf(other) < rankOf(entry)) &&
      (!other.managed || sources.has(other.old?.urn ?? ''));
    const causes = entry.step?.changed.length ? [] : dependencies.filter(takesAlong);
    // With several causes, the first to be registered takes it along, and the preview does not say which that is.
    const [cause] = causes;
    const own = (): number | undefined => after(order, nodesOf(program.get(entry), registered));
    const start = cause === undefined ? own() : causes.length === 1 ? starts.get(cause) : undefined;
    starts.set(entry, start);
    if (remove === undefined) continue;
    if (start !== undefined) order.add(start, remove, 'lifecycle');
    for (const node of nodesOf(causes, deletes)) {
      order.add(remove, node, 'dependency');
      order.add(node, remove, 'targeting');
    }
  }
}

/**
 * An entry leaves the state only when no other names it: each dependent is deleted first, or is registered again with
 * its new dependencies. Parking keeps the dependencies, so it changes nothing here.
 */
function dependentsFirst({ order, dependents, deletes, registered }: PulumiOrderContext): void {
  const released = new Map<Entry, number>();
  for (const [entry, others] of dependents) {
    const earlier = nodesOf(others, released);
    const remove = deletes.get(entry);
    if (remove !== undefined && !entry.deletedEarly) for (const node of earlier) order.add(node, remove, 'dependency');
    const node = remove ?? (isDoomed(entry) ? after(order, earlier) : registered.get(entry));
    if (node !== undefined) released.set(entry, node);
  }
}

/** `up --target` refuses to leave behind a dropped resource that depends on a target, however indirectly. */
function droppedDependentsGoAlong({ order, dependents, writes, deletes }: PulumiOrderContext): void {
  const dropped = new Map<Entry, number>();
  for (const [entry, others] of dependents) {
    const below = after(order, nodesOf(others, dropped));
    const remove = deletes.get(entry);
    const target = remove ?? writes.get(entry);
    if (below !== undefined && target !== undefined) bind(order, below, target);
    const own = isDoomed(entry) ? remove : undefined;
    const node = after(
      order,
      [below, own].filter((item) => item !== undefined),
    );
    if (node !== undefined) dropped.set(entry, node);
  }
}

/** The provider is spared the call only if the other resource is deleted in the same run. */
function deletedWith({ order, state, deletes }: PulumiOrderContext): void {
  for (const [entry, remove] of deletes) {
    const owners = state.get(entry)?.filter((other) => other.old?.urn === entry.old?.deletedWith);
    for (const node of nodesOf(owners, deletes)) bind(order, node, remove);
  }
}

/** A pending delete has its successor's URN, and a target means them both. */
function sharedUrns({ order, entries, writes, deletes }: PulumiOrderContext): void {
  for (const group of groupBy(entries, (entry) => entry.urn).values()) {
    if (group.length === 1) continue;
    const nodes = [...nodesOf(group, writes), ...nodesOf(group, deletes)];
    nodes.forEach((node, index) => bind(order, node, nodes[(index + 1) % nodes.length] ?? node));
  }
}

/**
 * An old engine fails when a run leaves alone a resource that still depends on a dropped or parked entry. So from the
 * moment that an entry is either, each dependent has been registered again, or is parked too.
 */
function noStaleDependencies({ order, state, writes, deletes, registered }: PulumiOrderContext): void {
  let start: number | undefined;
  const startOfAll = (): number => {
    if (start !== undefined) return start;
    const [first, next] = [order.barrier(), order.barrier()];
    order.add(first, next, 'targeting');
    for (const node of [...writes.values(), ...deletes.values()]) order.add(next, node, 'dependency');
    return (start = first);
  };
  /** The latest moment at which a replaced entry can be parked. */
  const parking = new Map<Entry, number>();
  for (const [entry, dependencies] of state) {
    if (entry.goal === undefined) continue;
    const [create, remove] = [writes.get(entry), deletes.get(entry)];
    const dropped = dependencies.some((other) => isDoomed(other) && !other.pendingDelete && !isAlwaysRun(other));
    const moments = [...nodesOf(dependencies, parking), ...(dropped ? [startOfAll()] : [])];
    const parkable = create !== undefined && remove !== undefined && !entry.deletedEarly;
    const done = registered.get(entry);
    if (!parkable && (done === undefined || moments.length === 0)) continue;
    const own = order.barrier();
    for (const moment of moments) order.add(own, moment, 'targeting');
    if (parkable) {
      parking.set(entry, own);
      order.add(remove, own, 'targeting');
      order.add(own, create, 'targeting');
    } else if (done !== undefined) {
      order.add(done, own, 'targeting');
    }
  }
}

/** Barriers around each unchanged resource, for an update that a remedy adds to it. */
function anchorsOf({
  order,
  program,
  writes,
  registered,
}: PulumiOrderContext): Map<string, { after: number; before: number }> {
  const anchors = new Map<string, { after: number; before: number }>();
  for (const [entry, dependencies] of program) {
    const write = writes.get(entry);
    const own = write === undefined ? { after: order.barrier(), before: order.barrier() } : undefined;
    if (own !== undefined) {
      anchors.set(entry.address, own);
      for (const node of nodesOf(dependencies, registered)) order.add(node, own.after, 'targeting');
    }
    const to = write ?? own?.before;
    for (const { address } of dependencies) {
      const from = anchors.get(address)?.before;
      if (from !== undefined && to !== undefined) order.add(from, to, 'targeting');
    }
  }
  return anchors;
}

const STEPS = [
  programOrder,
  deletesLast,
  replacements,
  deleteBeforeReplace,
  dependentsFirst,
  droppedDependentsGoAlong,
  deletedWith,
  sharedUrns,
];

/** The order that Pulumi keeps in any run, targeted or not. The order of a preview's list is no part of it. */
export function orderOf(entries: readonly Entry[], nodes: Nodes, tripsOnStaleDependencies: boolean): Order {
  const state = stateGraph(entries);
  const context: PulumiOrderContext = {
    ...nodes,
    order: new OrderBuilder(nodes.count),
    entries,
    program: programGraph(entries),
    state,
    dependents: reversed(state),
    registered: new Map(),
  };
  for (const step of STEPS) step(context);
  if (tripsOnStaleDependencies) noStaleDependencies(context);
  const anchors = anchorsOf(context);
  // Renaming an entry keeps its dependencies, and deletes still come last.
  return { ...context.order.build(), holdsWhenParked: true, anchors: (resource) => anchors.get(resource.address) };
}
