/** The order in which Terraform and OpenTofu apply a plan, and what `-target` takes along. */
import type { Operation, Order, Resource } from '../../core/change.js';
import { type Arc, at, components, deferred, groupBy, reachability } from '../../core/graph.js';
import { fieldOf, isObject, listOf, objectOf } from '../json.js';
import { OrderBuilder } from '../order-builder.js';
import { blockOf, modulePrefixOf } from './address.js';
import { type ApplyGraph, blockDependencies, lateDeletes, moduleDependencies } from './apply-graph.js';
import { isExpression } from './configuration.js';
import { Dependencies } from './dependencies.js';
import { instanceAddress, type PlanJson } from './plan-json.js';

/** What an engine at hand can add to the plan's JSON. */
export interface Evidence {
  /** Entries whose state has `create_before_destroy`, which the JSON shows only for replacements. */
  readonly createFirst?: ReadonlySet<string>;
  /** The dependencies that the stored state has for an entry. A refresh adds the configuration's, in the plan alone. */
  readonly stored?: (address: string) => readonly string[] | undefined;
  readonly graph?: ApplyGraph;
}

interface Node {
  readonly index: number;
  readonly resource: Resource;
  readonly instance: string;
  readonly block: string;
  /** The module instance that holds it. */
  readonly prefix: string;
  /** An `early` delete goes before the writes around it, and a `late` one after them. */
  readonly role: 'write' | 'early' | 'late';
}

interface Scene {
  readonly plan: PlanJson;
  readonly evidence: Evidence;
  readonly builder: OrderBuilder;
  readonly nodes: readonly Node[];
  readonly byBlock: ReadonlyMap<string, readonly Node[]>;
  readonly dependencies: Dependencies;
  /** The blocks that a block refers to directly. */
  readonly referencesOf: (block: string) => readonly string[];
  /** It uses a local or a dynamic block, and so may refer to more. */
  readonly isMurky: (block: string) => boolean;
}

const indexes = (nodes: readonly Node[], ...roles: Node['role'][]): number[] => {
  const found: number[] = [];
  for (const { role, index } of nodes) if (roles.includes(role)) found.push(index);
  return found;
};

function memoized<T>(make: (key: string) => T): (key: string) => T {
  const made = new Map<string, T>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined && !made.has(key)) made.set(key, (value = make(key)));
    return value as T;
  };
}

function reachableFrom(start: string, next: (block: string) => Iterable<string>): Set<string> {
  const seen = new Set(next(start));
  for (const block of seen) for (const other of next(block)) seen.add(other);
  return seen;
}

/** By block, the `wanted` ones that it leads to. Each block builds on its references, so a long chain is walked once. */
function wantedUpstream(
  starts: Iterable<string>,
  next: (block: string) => readonly string[],
  wanted: (block: string) => boolean,
): Map<string, Set<string>> {
  const numbers = new Map([...starts].map((block, number) => [block, number]));
  const arcs: Arc[] = [];
  for (const [block, from] of numbers) {
    for (const other of next(block))
      arcs.push({ from, to: numbers.get(other) ?? numbers.set(other, numbers.size).size - 1 });
  }
  const component = components(numbers.size, arcs);
  const circles = groupBy(numbers.keys(), (block) => at(component, numbers.get(block) ?? 0));
  const upstream = new Map<string, Set<string>>();
  for (const [, blocks] of [...circles].sort(([a], [b]) => b - a)) {
    const found = new Set<string>();
    for (const other of blocks.flatMap((block) => next(block))) {
      if (wanted(other)) found.add(other);
      for (const further of upstream.get(other) ?? []) found.add(further);
    }
    for (const block of blocks) upstream.set(block, found);
  }
  return upstream;
}

/** What a block that already exists depends on is in the state, hidden or not. */
function recordedFor(plan: PlanJson, block: string): readonly string[] | undefined {
  return plan
    .instancesOf(block)
    .map(({ address }) => plan.stateDependencies.get(address))
    .find((blocks) => blocks !== undefined);
}

/**
 * A create or update waits for the writes of what it refers to, also by way of blocks that do not change. In a module
 * with `count` or `for_each`, OpenTofu waits for a neighbour in the same module instance alone and Terraform for that
 * in every instance. The JSON does not say which engine wrote it, so only `atMost` adds those, and what a local may hide.
 */
function writesFollowReferences({ plan, builder, byBlock, dependencies, isMurky }: Scene, atMost = false): void {
  const ready = memoized(() => builder.joint());
  const done = memoized(() => builder.joint());
  const writesOf = memoized((block) => (byBlock.get(block) ?? []).filter(({ role }) => role === 'write'));
  const byModuleInstance = memoized((block) => groupBy(writesOf(block), ({ prefix }) => prefix));
  // A literal index waits for that instance alone, provided that it changes.
  const byLocalName = new Map<readonly Node[], Map<string, Node[]>>();
  const named = (writes: readonly Node[], instances: ReadonlySet<string> | undefined): number[] | undefined => {
    if (instances === undefined) return undefined;
    const table = byLocalName.get(writes) ?? groupBy(writes, ({ instance, prefix }) => instance.slice(prefix.length));
    byLocalName.set(writes, table);
    const found = [...instances].map((local) => table.get(local) ?? []);
    return found.length > 0 && found.every((each) => each.length > 0) ? indexes(found.flat(), 'write') : undefined;
  };

  for (const block of new Set([...plan.configuration.blocks.keys(), ...byBlock.keys()])) {
    const references = [...dependencies.of(block).blocks, ...dependencies.ofProvider(block).blocks]
      .filter(([other]) => other !== block)
      .map(([other, instances]) => ({
        other,
        instances,
        isNeighbour: modulePrefixOf(other) === modulePrefixOf(block),
        everywhere: named(writesOf(other), instances) ?? [done(other)],
      }));
    builder.add(ready(block), done(block), 'need');
    for (const { everywhere } of references) builder.addAll(everywhere, [ready(block)], 'need');
    if (atMost) {
      const recorded = isMurky(block) ? (recordedFor(plan, block) ?? []) : [];
      builder.addAll([...recorded, ...dependencies.behindArguments(block)].map(done), [ready(block)], 'need');
    }

    for (const [prefix, writes] of byModuleInstance(block)) {
      const start = atMost || !prefix.includes('[') ? ready(block) : builder.joint();
      for (const { other, instances, isNeighbour, everywhere } of start === ready(block) ? [] : references) {
        const near = byModuleInstance(other).get(prefix) ?? [];
        const sources = isNeighbour
          ? (named(near, instances) ?? [ready(other), ...indexes(near, 'write')])
          : everywhere;
        builder.addAll(sources, [start], 'need');
      }
      for (const { index } of writes) {
        builder.add(start, index, 'need');
        builder.add(index, done(block), 'need');
      }
    }
  }
}

/** The same, from the engine's own graph. */
function writesFollowGraph({ builder, nodes }: Scene, graph: ApplyGraph): void {
  const writes = new Map(nodes.filter(({ role }) => role === 'write').map(({ instance, index }) => [instance, index]));
  const numbers = graph.nodes.map((node) =>
    node.kind === 'delete'
      ? undefined
      : ((node.kind === 'write' ? writes.get(node.address) : undefined) ?? builder.joint()),
  );
  for (const arc of graph.arcs) {
    const [from, to] = [numbers[arc.from], numbers[arc.to]];
    if (from !== undefined && to !== undefined) builder.add(from, to, 'need');
  }
}

/** An instance's operations run in one order, and a target takes them all. */
function halvesStayTogether({ builder, nodes }: Scene): void {
  const deleted = new Set(nodes.filter(({ role }) => role !== 'write').map(({ instance }) => instance));
  const concerned = nodes.filter(({ instance }) => deleted.has(instance));
  for (const own of groupBy(concerned, ({ instance }) => instance).values()) {
    if (own.length < 2) continue;
    builder.addAll(indexes(own, 'early'), indexes(own, 'write'), 'habit');
    builder.addAll(indexes(own, 'write'), indexes(own, 'late'), 'habit', 'then');
    for (const a of own) for (const b of own) builder.add(a.index, b.index, 'tie');
  }
}

/**
 * Deletes follow the dependencies recorded in the state, block by block: a dependent is deleted first, and a write at
 * either end waits for an early delete or holds back a late one. Two instances of one module do not wait for each other.
 */
function deletesFollowState({ plan, builder, nodes, byBlock, referencesOf }: Scene, stored: Evidence['stored']): void {
  if (nodes.every(({ role }) => role === 'write')) return;
  const hasDeletes = memoized((block) => byBlock.get(block)?.some(({ role }) => role !== 'write') === true);
  let upstream: ReadonlyMap<string, Iterable<string>> | undefined;
  const ofNew = (block: string): Iterable<string> =>
    (upstream ??= wantedUpstream(byBlock.keys(), referencesOf, hasDeletes)).get(block) ?? [];
  const moduleOf = memoized(modulePrefixOf);
  const byModuleInstance = memoized((block) => groupBy(byBlock.get(block) ?? [], ({ prefix }) => prefix));

  const [kept, lost] = [new Map<readonly Node[], Node[]>(), new Map<readonly Node[], Node[]>()];
  for (const node of nodes) {
    const lasting = stored?.(node.resource.address);
    for (const block of plan.stateDependencies.get(node.resource.address) ??
      (node.role === 'write' ? ofNew(node.block) : [])) {
      if (block === node.block || (node.role === 'write' && !hasDeletes(block))) continue;
      const group =
        moduleOf(block) === moduleOf(node.block) ? byModuleInstance(block).get(node.prefix) : byBlock.get(block);
      const dependents = lasting?.includes(block) === false ? lost : kept;
      if (group !== undefined && dependents.get(group)?.push(node) === undefined) dependents.set(group, [node]);
    }
  }
  for (const [dependents, need, habit] of [
    [kept, 'need', 'habit'],
    // The stages still follow these, but within a stage the engine does not wait for them.
    [lost, 'tie', 'tie'],
  ] as const) {
    for (const [group, users] of dependents) {
      builder.addAll(indexes(users, 'early', 'late'), indexes(group, 'early', 'late'), need);
      for (const [deleting, writing] of [
        [group, users],
        [users, group],
      ] as const) {
        builder.addAll(indexes(deleting, 'early'), indexes(writing, 'write'), habit);
        builder.addAll(indexes(writing, 'write'), indexes(deleting, 'late'), habit, 'then');
      }
    }
  }
}

/** A target takes along every pending operation of the blocks that its own block refers to. */
function targetsTakeReferences({
  plan,
  evidence,
  builder,
  byBlock,
  dependencies,
  referencesOf,
  isMurky,
}: Scene): NonNullable<Order['anchors']> {
  const after = memoized(() => builder.joint());
  const before = memoized(() => builder.joint());
  const blocks = new Set([...plan.configuration.blocks.keys(), ...byBlock.keys()]);
  const closed = evidence.graph && moduleDependencies(evidence.graph);
  const removed = [...byBlock.keys()].filter((block) => !plan.configuration.blocks.has(block));
  const removedFrom = memoized((prefix) => {
    const joint = builder.joint();
    for (const block of removed) if (block.startsWith(prefix)) builder.add(before(block), joint, 'tie');
    return joint;
  });
  for (const block of blocks) {
    const own = byBlock.get(block) ?? [];
    // A whole module includes the blocks that have left it. A local may name one too, which only the graph shows.
    for (const prefix of [...dependencies.of(block).modules, ...(closed?.get(block) ?? [])])
      builder.add(removedFrom(prefix), after(block), 'tie');
    const [opening, closing] = [after(block), before(block)];
    builder.add(opening, closing, 'tie');
    for (const { index, instance, resource } of own) {
      // No target narrows down the deletes in a module instance that is gone: any other of the block takes them along.
      if (
        resource.action === 'delete' &&
        plan.configuration.blocks.has(block) &&
        plan.changeAt(instance)?.action_reason === 'delete_because_no_module'
      )
        builder.add(index, opening, 'tie');
      builder.add(opening, index, 'tie');
      builder.add(index, closing, 'tie');
    }
    // Without the graph, the state is the only trace of a reference by way of a local or a dynamic block.
    const lasting =
      evidence.graph || !isMurky(block)
        ? undefined
        : plan.instancesOf(block).find(({ change }) => change.before && change.after);
    for (const other of new Set([
      ...referencesOf(block),
      ...(plan.stateDependencies.get(lasting?.address ?? '') ?? []),
    ])) {
      if (other !== block && plan.configuration.blocks.has(other)) builder.add(before(other), after(block), 'tie');
    }
  }
  return ({ address }) => {
    const block = blockOf(instanceAddress(address));
    return blocks.has(block) ? { after: after(block), before: before(block) } : undefined;
  };
}

/** Nested values that no expression accounts for. */
function hasDynamicBlock(values: unknown, expressions: unknown): boolean {
  if (isExpression(expressions)) return false;
  return Object.entries(objectOf(values)).some(([name, value]) => {
    const [blocks, written] = [listOf(value).filter(isObject), fieldOf(expressions, name)];
    if (isExpression(written)) return false;
    return (
      blocks.length > [written ?? []].flat().length ||
      blocks.some((block, index) => hasDynamicBlock(block, listOf(written)[index]))
    );
  });
}

function hiddenReferences({ plan, isMurky, referencesOf }: Scene): NonNullable<Order['mayHide']> {
  const recordedIn = memoized((block) => recordedFor(plan, block));
  const upstream = memoized((block) => [block, ...reachableFrom(block, referencesOf)]);
  return (first, then) => {
    const [source, user] = [blockOf(first.resource.address), blockOf(then.resource.address)];
    const { blocks } = plan.configuration;
    if (blocks.size === 0) return first.verb === 'create' && then.verb === 'create' && source !== user;
    if (then.verb === 'delete' || source === user || !blocks.has(source) || !blocks.has(user)) return false;
    const recorded = plan.stateDependencies.get(then.resource.address);
    if (recorded !== undefined) return recorded.includes(source);
    const mayLead = (block: string): boolean => recordedIn(block)?.includes(source) ?? isMurky(block);
    return upstream(user).some(mayLead) && !upstream(source).includes(user);
  };
}

/** Whether one operation may wait for another, be it through a hidden reference of its own or one further up. */
function possibleOrder(scene: Scene, operations: readonly Operation[]): NonNullable<Order['mayHide']> {
  const isHidden = hiddenReferences(scene);
  let nodeOf: Map<Operation, number> | undefined;
  const atMost = deferred(() => {
    const widened = { ...scene, builder: new OrderBuilder(operations.length) };
    writesFollowReferences(widened, true);
    halvesStayTogether(widened);
    deletesFollowState(widened, undefined);
    const { size, edges } = widened.builder.build();
    return reachability(
      size,
      edges.filter(({ kind }) => kind !== 'tie'),
    );
  });
  return (first, then) => {
    nodeOf ??= new Map(operations.map((operation, node) => [operation, node]));
    return isHidden(first, then) || atMost.precedes(nodeOf.get(first) ?? 0, nodeOf.get(then) ?? 0);
  };
}

/** `create_before_destroy` spreads to what a block depends on, but only from the blocks that a run includes. */
function mayInheritCreateFirst({ plan, nodes, referencesOf }: Scene): NonNullable<Order['mayTurnAround']> {
  const late = new Set(
    nodes
      .filter(({ role, resource }) => role === 'late' && resource.action === 'replace')
      .map(({ resource }) => resource),
  );
  const blocks = late.size === 0 ? [] : [...plan.configuration.blocks.keys()];
  const used = new Set(blocks.flatMap((block) => [...referencesOf(block), ...(recordedFor(plan, block) ?? [])]));
  return (resource) => late.has(resource) && used.has(blockOf(resource.address));
}

function sceneOf(plan: PlanJson, operations: readonly Operation[], evidence: Evidence): Scene {
  const late = evidence.graph && lateDeletes(evidence.graph);
  const createsFirst = memoized((block) =>
    plan.instancesOf(block).some(({ change: { actions } }) => actions[0] === 'create' && actions[1] === 'delete'),
  );
  const nodes = operations.map(({ resource, verb }, index): Node => {
    const instance = instanceAddress(resource.address);
    const block = blockOf(instance);
    const isLate = (): boolean => {
      if (instance !== resource.address) return true;
      if (resource.action === 'replace') return plan.changeAt(instance)?.change.actions[0] === 'create';
      return late?.has(instance) === true || (evidence.createFirst?.has(instance) ?? createsFirst(block));
    };
    const role = verb !== 'delete' ? 'write' : isLate() ? 'late' : 'early';
    return { index, resource, instance, block, prefix: modulePrefixOf(instance), role };
  });
  const dependencies = new Dependencies(plan.configuration);
  const drawn = evidence.graph && blockDependencies(evidence.graph);
  const referencesOf = memoized((block) => [
    ...new Set([
      ...dependencies.of(block).blocks.keys(),
      ...dependencies.ofProvider(block).blocks.keys(),
      ...dependencies.behindArguments(block),
      ...(drawn?.get(block) ?? []),
    ]),
  ]);
  const isMurky = memoized((block) => {
    const values = plan.instancesOf(block).find(({ change }) => change.after)?.change.after;
    return (
      dependencies.of(block).hidden || hasDynamicBlock(values, plan.configuration.blocks.get(block)?.json.expressions)
    );
  });
  const builder = new OrderBuilder(operations.length);
  return {
    plan,
    evidence,
    builder,
    nodes,
    byBlock: groupBy(nodes, ({ block }) => block),
    dependencies,
    referencesOf,
    isMurky,
  };
}

export function orderOf(plan: PlanJson, operations: readonly Operation[], evidence: Evidence, staged = false): Order {
  const scene = sceneOf(plan, operations, evidence);
  if (evidence.graph === undefined) writesFollowReferences(scene);
  else writesFollowGraph(scene, evidence.graph);
  halvesStayTogether(scene);
  deletesFollowState(scene, staged ? evidence.stored : undefined);
  const anchors = targetsTakeReferences(scene);
  return {
    ...scene.builder.build(),
    ...(evidence.graph === undefined && { mayHide: possibleOrder(scene, operations) }),
    anchors,
    mayTurnAround: mayInheritCreateFirst(scene),
    // A stage is planned without a refresh.
    ...(evidence.stored && !staged && { inStages: () => orderOf(plan, operations, evidence, true) }),
    // `state mv` wipes the whole dependency list of every entry that depends on the moved one's block.
    unsettledBy(moved) {
      const blocks = new Set(moved.map(blockOf));
      const isUnsettled = memoized(
        (address) => plan.stateDependencies.get(address)?.some((block) => blocks.has(block)) === true,
      );
      return ({ address }) => isUnsettled(address);
    },
  };
}
