/** What `-target` does to a run. */
import type { Order } from '../../../core/change.js';
import { groupBy } from '../../../core/graph.js';
import { memoized } from '../../../core/lazy.js';
import { blockOf, isUnkeyed, withoutKey } from '../address.js';
import { moduleDependencies } from '../apply-graph.js';
import { instanceAddress } from '../plan-json.js';
import { type OrderContext, recordedFor } from './context.js';

/** A target takes along every pending operation of the blocks that its own block refers to. */
export function targetsTakeReferences({
  plan,
  evidence,
  builder,
  byBlock,
  dependencies,
  referencesOf,
  mayHideReferences,
}: OrderContext): NonNullable<Order['anchors']> {
  const after = memoized(() => builder.barrier());
  const before = memoized(() => builder.barrier());
  const blocks = new Set([...plan.configuration.blocks.keys(), ...byBlock.keys()]);
  const closed = evidence.graph && moduleDependencies(evidence.graph);
  const removed = [...byBlock.keys()].filter((block) => !plan.configuration.blocks.has(block));
  const removedFrom = memoized((prefix) => {
    const barrier = builder.barrier();
    for (const block of removed) if (block.startsWith(prefix)) builder.add(before(block), barrier, 'targeting');
    return barrier;
  });
  for (const block of blocks) {
    const own = byBlock.get(block) ?? [];
    // A whole module includes the blocks that have left it. A local may name one too, which only the graph shows.
    for (const prefix of [...dependencies.of(block).modules, ...(closed?.get(block) ?? [])])
      builder.add(removedFrom(prefix), after(block), 'targeting');
    const [opening, closing] = [after(block), before(block)];
    builder.add(opening, closing, 'targeting');
    for (const { index, instance, resource } of own) {
      // No target narrows down the deletes in a module instance that is gone: any other of the block takes them along.
      if (
        resource.action === 'delete' &&
        plan.configuration.blocks.has(block) &&
        plan.changeAt(instance)?.action_reason === 'delete_because_no_module'
      )
        builder.add(index, opening, 'targeting');
      builder.add(opening, index, 'targeting');
      builder.add(index, closing, 'targeting');
    }
    // A target with no key takes every instance of its resource, as when a block has gained or lost `for_each`.
    const byInstance = groupBy(own, ({ instance }) => instance);
    for (const { index, instance } of own.filter((node) => !isUnkeyed(node.instance))) {
      for (const unkeyed of byInstance.get(withoutKey(instance)) ?? []) builder.add(index, unkeyed.index, 'targeting');
    }
    // Without the graph, the state is the only trace of a reference by way of a local or a dynamic block.
    const lasting =
      evidence.graph || !mayHideReferences(block)
        ? undefined
        : plan.instancesOf(block).find(({ change }) => change.before && change.after);
    for (const other of new Set([
      ...referencesOf(block),
      ...(plan.stateDependencies.get(lasting?.address ?? '') ?? []),
    ])) {
      if (other !== block && plan.configuration.blocks.has(other))
        builder.add(before(other), after(block), 'targeting');
    }
  }
  return ({ address }) => {
    const block = blockOf(instanceAddress(address));
    return blocks.has(block) ? { after: after(block), before: before(block) } : undefined;
  };
}

/** `create_before_destroy` spreads to what a block depends on, but only from the blocks that a run includes. */
export function mayInheritCreateFirst({
  plan,
  nodes,
  referencesOf,
  evidence,
}: OrderContext): NonNullable<Order['mayTurnAround']> {
  const late = new Set(
    nodes
      .filter(({ role, resource }) => role === 'late' && resource.action === 'replace')
      .map(({ resource }) => resource),
  );
  // From 1.16 on, Terraform also passes it up from instances that have left the configuration.
  const removed = evidence.untested ? nodes.filter(({ role }) => role === 'late').map(({ block }) => block) : [];
  const blocks = late.size === 0 ? [] : [...plan.configuration.blocks.keys(), ...removed];
  const used = new Set(blocks.flatMap((block) => [...referencesOf(block), ...(recordedFor(plan, block) ?? [])]));
  return (resource) => late.has(resource) && used.has(blockOf(resource.address));
}
