/** The order among creates and updates. */
import { groupBy } from '../../../core/graph.js';
import { memoized } from '../../../core/lazy.js';
import { modulePrefixOf } from '../address.js';
import { type ApplyGraph } from '../apply-graph.js';
import { type Node, type OrderContext, indexes, recordedFor } from './context.js';

/**
 * A create or update waits for the writes of what it refers to, also by way of blocks that do not change. In a module
 * with `count` or `for_each`, OpenTofu waits for a neighbour in the same module instance alone and Terraform for that
 * in every instance. The JSON does not say which engine wrote it, so only `atMost` adds those, and what a local may hide.
 */
export function writesFollowReferences(
  { plan, builder, byBlock, dependencies, mayHideReferences }: OrderContext,
  atMost = false,
): void {
  const ready = memoized(() => builder.barrier());
  // Only a block that something waits for needs a node for its end.
  const done = memoized((block) => {
    const barrier = builder.barrier();
    builder.add(ready(block), barrier, 'dependency');
    for (const { index } of writesOf(block)) builder.add(index, barrier, 'dependency');
    return barrier;
  });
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
    for (const { everywhere } of references) builder.addAll(everywhere, [ready(block)], 'dependency');
    if (atMost) {
      const recorded = mayHideReferences(block) ? (recordedFor(plan, block) ?? []) : [];
      builder.addAll([...recorded, ...dependencies.behindArguments(block)].map(done), [ready(block)], 'dependency');
    }

    if (references.length === 0 && !atMost) continue;
    for (const [prefix, writes] of byModuleInstance(block)) {
      const alone = writes.length === 1 ? writes[0]?.index : undefined;
      const start = atMost || !prefix.includes('[') ? ready(block) : (alone ?? builder.barrier());
      for (const { other, instances, isNeighbour, everywhere } of start === ready(block) ? [] : references) {
        const near = byModuleInstance(other).get(prefix) ?? [];
        const sources = isNeighbour
          ? (named(near, instances) ?? [ready(other), ...indexes(near, 'write')])
          : everywhere;
        builder.addAll(sources, [start], 'dependency');
      }
      for (const { index } of writes) builder.add(start, index, 'dependency');
    }
  }
}

/** The same, from the engine's own graph. For an engine that is newer than those tested, it orders the deletes too. */
export function writesFollowGraph({ builder, nodes, evidence }: OrderContext, graph: ApplyGraph): void {
  const writes = new Map(nodes.filter(({ role }) => role === 'write').map(({ instance, index }) => [instance, index]));
  const ordered = evidence.untested ? nodes.filter(({ role }) => role !== 'write') : [];
  const deletes = new Map(ordered.map(({ resource, index }) => [resource.address, index]));
  const numbers = graph.nodes.map((node) =>
    node.kind === 'delete'
      ? deletes.get(node.address)
      : ((node.kind === 'write' ? writes.get(node.address) : undefined) ?? builder.barrier()),
  );
  for (const arc of graph.arcs) {
    const [from, to] = [numbers[arc.from], numbers[arc.to]];
    // An edge between a delete and anything else is the engine's policy, which parking can lift.
    const isPolicy = (graph.nodes[arc.from]?.kind === 'delete') !== (graph.nodes[arc.to]?.kind === 'delete');
    if (from !== undefined && to !== undefined) builder.add(from, to, isPolicy ? 'lifecycle' : 'dependency');
  }
}
