/** What the parts of the order are built from. */
import type { Operation, Resource } from '../../../core/change.js';
import { groupBy } from '../../../core/graph.js';
import { memoized } from '../../../core/lazy.js';
import { fieldOf, isObject, listOf, objectOf } from '../../json.js';
import { OrderBuilder } from '../../order-builder.js';
import { blockOf, modulePrefixOf } from '../address.js';
import { type ApplyGraph, blockDependencies, lateDeletes } from '../apply-graph.js';
import { isExpression } from '../configuration.js';
import { Dependencies } from '../dependencies.js';
import { instanceAddress, type PlanJson } from '../plan-json.js';

/** What an engine at hand can add to the plan's JSON. */
export interface OrderEvidence {
  /** Entries whose state has `create_before_destroy`, which the JSON shows only for replacements. */
  readonly createFirst?: ReadonlySet<string>;
  /** The dependencies that the stored state has for an entry. A refresh adds the configuration's, in the plan alone. */
  readonly stored?: (address: string) => readonly string[] | undefined;
  readonly graph?: ApplyGraph | undefined;
  /** The engine is newer than those whose order is known, so the graph has the last word on deletes too. */
  readonly untested?: boolean;
}

export interface Node {
  readonly index: number;
  readonly resource: Resource;
  readonly instance: string;
  readonly block: string;
  /** The module instance that holds it. */
  readonly prefix: string;
  /** An `early` delete goes before the writes around it, and a `late` one after them. */
  readonly role: 'write' | 'early' | 'late';
}

export interface OrderContext {
  readonly plan: PlanJson;
  readonly evidence: OrderEvidence;
  readonly builder: OrderBuilder;
  readonly nodes: readonly Node[];
  readonly byBlock: ReadonlyMap<string, readonly Node[]>;
  readonly dependencies: Dependencies;
  /** The blocks that a block refers to directly. */
  readonly referencesOf: (block: string) => readonly string[];
  /** It uses a local or a dynamic block, and so may refer to more. */
  readonly mayHideReferences: (block: string) => boolean;
}

export const indexes = (nodes: readonly Node[], ...roles: Node['role'][]): number[] => {
  const found: number[] = [];
  for (const { role, index } of nodes) if (roles.includes(role)) found.push(index);
  return found;
};

/** What a block that already exists depends on is in the state, hidden or not. */
export function recordedFor(plan: PlanJson, block: string): readonly string[] | undefined {
  return plan
    .instancesOf(block)
    .map(({ address }) => plan.stateDependencies.get(address))
    .find((blocks) => blocks !== undefined);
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

export function orderContextOf(
  plan: PlanJson,
  operations: readonly Operation[],
  evidence: OrderEvidence,
): OrderContext {
  const late = evidence.graph && lateDeletes(evidence.graph);
  const createdFirst = new Set(
    plan.changes
      .filter(({ change: { actions } }) => actions[0] === 'create' && actions[1] === 'delete')
      .map(({ address }) => address),
  );
  const blocksCreatingFirst = new Set([...createdFirst].map(blockOf));
  // `create_before_destroy` passes to what a resource depends on, and stays in that one's entry once its block is gone.
  const inheriting = new Set([...createdFirst].flatMap((address) => plan.stateDependencies.get(address) ?? []));
  const isLate = (resource: Resource, instance: string, block: string): boolean => {
    if (instance !== resource.address) return true;
    if (resource.action === 'replace')
      return createdFirst.has(instance) || (evidence.untested === true && late?.has(instance) === true);
    return (
      late?.has(instance) === true ||
      inheriting.has(block) ||
      (evidence.createFirst?.has(instance) ?? blocksCreatingFirst.has(block))
    );
  };
  const nodes = operations.map(({ resource, verb }, index): Node => {
    const instance = instanceAddress(resource.address);
    const block = blockOf(instance);
    const role = verb !== 'delete' ? 'write' : isLate(resource, instance, block) ? 'late' : 'early';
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
  const mayHideReferences = memoized((block) => {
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
    mayHideReferences,
  };
}
