/** Where deletes stand among the other operations. */
import { type Arc, at, components, groupBy } from '../../../core/graph.js';
import { memoized } from '../../../core/lazy.js';
import { modulePrefixOf } from '../address.js';
import { type OrderEvidence, type Node, type OrderContext, indexes } from './context.js';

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

/** An instance's operations run in one order, and a target takes them all. */
export function halvesStayTogether({ builder, nodes }: OrderContext): void {
  const deleted = new Set(nodes.filter(({ role }) => role !== 'write').map(({ instance }) => instance));
  const concerned = nodes.filter(({ instance }) => deleted.has(instance));
  for (const own of groupBy(concerned, ({ instance }) => instance).values()) {
    if (own.length < 2) continue;
    builder.addAll(indexes(own, 'early'), indexes(own, 'write'), 'lifecycle');
    builder.addAll(indexes(own, 'write'), indexes(own, 'late'), 'lifecycle', 'then');
    for (const a of own) for (const b of own) builder.add(a.index, b.index, 'targeting');
  }
}

/**
 * Deletes follow the dependencies recorded in the state, block by block: a dependent is deleted first, and a write at
 * either end waits for an early delete or holds back a late one. Two instances of one module do not wait for each other.
 */
export function deletesFollowState(
  { plan, builder, nodes, byBlock, referencesOf }: OrderContext,
  stored: OrderEvidence['stored'],
  /** The graph gives the order, and these say only what a target takes along. */
  asTargeting = false,
): void {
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
      const dependents = asTargeting || lasting?.includes(block) === false ? lost : kept;
      if (group !== undefined && dependents.get(group)?.push(node) === undefined) dependents.set(group, [node]);
    }
  }
  for (const [dependents, dependency, lifecycle] of [
    [kept, 'dependency', 'lifecycle'],
    // The stages still follow these, but within a stage the engine does not wait for them.
    [lost, 'targeting', 'targeting'],
  ] as const) {
    for (const [group, users] of dependents) {
      builder.addAll(indexes(users, 'early', 'late'), indexes(group, 'early', 'late'), dependency);
      for (const [deleting, writing] of [
        [group, users],
        [users, group],
      ] as const) {
        builder.addAll(indexes(deleting, 'early'), indexes(writing, 'write'), lifecycle);
        builder.addAll(indexes(writing, 'write'), indexes(deleting, 'late'), lifecycle, 'then');
      }
    }
  }
}
