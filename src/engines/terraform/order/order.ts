/** The order in which Terraform and OpenTofu apply a plan. */
import type { Operation, Order } from '../../../core/change.js';
import { memoized } from '../../../core/lazy.js';
import { blockOf } from '../address.js';
import { type PlanJson } from '../plan-json.js';
import { halvesStayTogether, deletesFollowState } from './deletes.js';
import { possibleOrder } from './doubts.js';
import { type OrderEvidence, orderContextOf } from './context.js';
import { targetsTakeReferences, mayInheritCreateFirst } from './targets.js';
import { writesFollowReferences, writesFollowGraph } from './writes.js';

export function orderOf(
  plan: PlanJson,
  operations: readonly Operation[],
  evidence: OrderEvidence,
  staged = false,
): Order {
  const context = orderContextOf(plan, operations, evidence);
  if (evidence.graph === undefined) writesFollowReferences(context);
  else writesFollowGraph(context, evidence.graph);
  halvesStayTogether(context);
  deletesFollowState(context, staged ? evidence.stored : undefined, evidence.untested && evidence.graph !== undefined);
  const anchors = targetsTakeReferences(context);
  return {
    ...context.builder.buildWithoutLooseEnds(),
    ...(evidence.graph === undefined && { mayHide: possibleOrder(context, operations) }),
    anchors,
    mayTurnAround: mayInheritCreateFirst(context),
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
