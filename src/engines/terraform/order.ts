/** The order in which Terraform and OpenTofu apply a plan, and what `-target` takes along. */
import type { Operation, Order, Resource } from '../../core/change.js';
import { groupBy } from '../../core/graph.js';
import { fieldOf, isObject, listOf, objectOf } from '../json.js';
import { OrderBuilder } from '../order-builder.js';
import { blockOf, modulePrefixOf } from './address.js';
import { type ApplyGraph, blockDependencies, lateDeletes } from './apply-graph.js';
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

const indexes = (nodes: readonly Node[], ...roles: Node['role'][]): number[] =>
  nodes.filter(({ role }) => roles.includes(role)).map(({ index }) => index);

function memoized<T>(make: (key: string) => T): (key: string) => T {
  const made = new Map<string, T>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as T;
  };
}

function reachableFrom(start: string, next: (block: string) => Iterable<string>): Set<string> {
  const seen = new Set(next(start));
  for (const block of seen) for (const other of next(block)) seen.add(other);
  return seen;
}

/** A create or update waits for the writes of what it refers to, also by way of blocks that do not change. */
function writesFollowReferences({ plan, builder, byBlock, dependencies }: Scene): void {
  const ready = memoized(() => builder.joint());
  const done = memoized(() => builder.joint());
  for (const block of new Set([...plan.configuration.blocks.keys(), ...byBlock.keys()])) {
    const writes = indexes(byBlock.get(block) ?? [], 'write');
    builder.add(ready(block), done(block), 'need');
    for (const write of writes) {
      builder.add(ready(block), write, 'need');
      builder.add(write, done(block), 'need');
    }
    for (const [other, instances] of [...dependencies.of(block).blocks, ...dependencies.ofProvider(block).blocks]) {
      // A literal index waits for that instance alone, provided that it changes.
      const named = [...(instances ?? [])].map((local) =>
        (byBlock.get(other) ?? []).filter(
          ({ role, instance }) => role === 'write' && instance === modulePrefixOf(instance) + local,
        ),
      );
      const sources =
        named.length > 0 && named.every((found) => found.length > 0) ? indexes(named.flat(), 'write') : [done(other)];
      if (other !== block) builder.addAll(sources, [ready(block)], 'need');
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
  for (const own of groupBy(nodes, ({ instance }) => instance).values()) {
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
  const ofNew = memoized((block) => [...reachableFrom(block, referencesOf)].filter(hasDeletes));
  const moduleOf = memoized(modulePrefixOf);
  const byModuleInstance = memoized((block) =>
    groupBy(byBlock.get(block) ?? [], ({ instance }) => modulePrefixOf(instance)),
  );

  const [kept, lost] = [new Map<readonly Node[], Node[]>(), new Map<readonly Node[], Node[]>()];
  for (const node of nodes) {
    const lasting = stored?.(node.resource.address);
    for (const block of plan.stateDependencies.get(node.resource.address) ??
      (node.role === 'write' ? ofNew(node.block) : [])) {
      if (block === node.block || (node.role === 'write' && !hasDeletes(block))) continue;
      const group =
        moduleOf(block) === moduleOf(node.block)
          ? byModuleInstance(block).get(modulePrefixOf(node.instance))
          : byBlock.get(block);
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
  referencesOf,
  isMurky,
}: Scene): NonNullable<Order['anchors']> {
  const after = memoized(() => builder.joint());
  const before = memoized(() => builder.joint());
  const blocks = new Set([...plan.configuration.blocks.keys(), ...byBlock.keys()]);
  for (const block of blocks) {
    const own = byBlock.get(block) ?? [];
    builder.add(after(block), before(block), 'tie');
    for (const { index } of own) {
      builder.add(after(block), index, 'tie');
      builder.add(index, before(block), 'tie');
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
  // What a block that already exists depends on is in the state, hidden or not.
  const recordedFor = memoized((block) =>
    plan
      .instancesOf(block)
      .map(({ address }) => plan.stateDependencies.get(address))
      .find((blocks) => blocks !== undefined),
  );
  const upstream = memoized((block) => [block, ...reachableFrom(block, referencesOf)]);
  return (first, then) => {
    const [source, user] = [blockOf(first.resource.address), blockOf(then.resource.address)];
    const { blocks } = plan.configuration;
    if (blocks.size === 0) return first.verb === 'create' && then.verb === 'create' && source !== user;
    if (then.verb === 'delete' || source === user || !blocks.has(source) || !blocks.has(user)) return false;
    const recorded = plan.stateDependencies.get(then.resource.address);
    if (recorded !== undefined) return recorded.includes(source);
    const mayLead = (block: string): boolean => recordedFor(block)?.includes(source) ?? isMurky(block);
    return upstream(user).some(mayLead) && !upstream(source).includes(user);
  };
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
    return { index, resource, instance, block, role: verb !== 'delete' ? 'write' : isLate() ? 'late' : 'early' };
  });
  const dependencies = new Dependencies(plan.configuration);
  const drawn = evidence.graph && blockDependencies(evidence.graph);
  const referencesOf = memoized((block) => [
    ...new Set([
      ...dependencies.of(block).blocks.keys(),
      ...dependencies.ofProvider(block).blocks.keys(),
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
    ...(evidence.graph === undefined && { mayHide: hiddenReferences(scene) }),
    anchors,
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
