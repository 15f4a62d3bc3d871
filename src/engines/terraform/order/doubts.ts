/** The order that a plan's JSON may hide. */
import type { Operation, Order } from '../../../core/change.js';
import { deferred, reachability } from '../../../core/graph.js';
import { memoized } from '../../../core/lazy.js';
import { OrderBuilder } from '../../order-builder.js';
import { blockOf } from '../address.js';
import { halvesStayTogether, deletesFollowState } from './deletes.js';
import { type OrderContext, recordedFor } from './context.js';
import { writesFollowReferences } from './writes.js';

function reachableFrom(start: string, next: (block: string) => Iterable<string>): Set<string> {
  const seen = new Set(next(start));
  for (const block of seen) for (const other of next(block)) seen.add(other);
  return seen;
}

function hiddenReferences({ plan, mayHideReferences, referencesOf }: OrderContext): NonNullable<Order['mayHide']> {
  const recordedIn = memoized((block) => recordedFor(plan, block));
  const upstream = memoized((block) => [block, ...reachableFrom(block, referencesOf)]);
  return (first, then) => {
    const [source, user] = [blockOf(first.resource.address), blockOf(then.resource.address)];
    const { blocks } = plan.configuration;
    if (blocks.size === 0) return first.verb === 'create' && then.verb === 'create' && source !== user;
    if (then.verb === 'delete' || source === user || !blocks.has(source) || !blocks.has(user)) return false;
    const recorded = plan.stateDependencies.get(then.resource.address);
    if (recorded !== undefined) return recorded.includes(source);
    const mayLead = (block: string): boolean => recordedIn(block)?.includes(source) ?? mayHideReferences(block);
    return upstream(user).some(mayLead) && !upstream(source).includes(user);
  };
}

/** Whether one operation may wait for another, be it through a hidden reference of its own or one further up. */
export function possibleOrder(context: OrderContext, operations: readonly Operation[]): NonNullable<Order['mayHide']> {
  const isHidden = hiddenReferences(context);
  let nodeOf: Map<Operation, number> | undefined;
  const atMost = deferred(() => {
    const widened = { ...context, builder: new OrderBuilder(operations.length) };
    writesFollowReferences(widened, true);
    halvesStayTogether(widened);
    deletesFollowState(widened, undefined);
    const { size, edges } = widened.builder.build();
    return reachability(
      size,
      edges.filter(({ kind }) => kind !== 'targeting'),
    );
  });
  const hasLateDeletes = context.nodes.some(({ role }) => role === 'late');
  return (first, then) => {
    // References order writes alone, and only a late delete ever waits for one.
    if (first.verb !== 'delete' && then.verb === 'delete' && !hasLateDeletes) return false;
    nodeOf ??= new Map(operations.map((operation, node) => [operation, node]));
    return isHidden(first, then) || atMost.precedes(nodeOf.get(first) ?? 0, nodeOf.get(then) ?? 0);
  };
}
