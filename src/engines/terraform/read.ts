/** Turns the JSON of a Terraform or OpenTofu plan into a change. */
import type { Action, Attributes, Change, Operation, Order, Resource } from '../../core/change.js';
import { SafeorderError } from '../../core/errors.js';
import { memoized } from '../../core/lazy.js';
import { attributesOf } from '../attributes.js';
import { listOf } from '../json.js';
import { orderOf } from './order/order.js';
import { parkingAddress } from './parking.js';
import { entryAddress, isManaged, isNewerThanTested, PlanJson, type ResourceChange } from './plan-json.js';
import { type PlanEvidence, PlannedResource, readerOf } from './planned-resource.js';

export type { PlanEvidence };

const ACTIONS: ReadonlyMap<string, Action> = new Map([
  ['no-op', 'keep'],
  ['read', 'keep'],
  ['create', 'create'],
  ['update', 'update'],
  ['delete', 'delete'],
  ['forget', 'forget'],
  ['delete,create', 'replace'],
  ['create,delete', 'replace'],
  // The old object stays, as an entry of its own.
  ['create,forget', 'create'],
  ['forget,create', 'create'],
]);

function actionOf({ address, change: { actions } }: ResourceChange): Action {
  const action = ACTIONS.get(actions.length === 1 ? (actions[0] ?? '') : actions.join());
  if (action !== undefined) return action;
  throw new SafeorderError(
    `The plan has an action for ${address} that this version of safeorder does not know.`,
    'Upgrade safeorder; it cannot judge this plan.',
  );
}

function notesOn(plan: PlanJson, { graph, untested }: PlanEvidence, engine: string): string[] {
  const notes: string[] = [];
  if (graph === undefined && untested === undefined && isNewerThanTested(engine === 'tofu', plan.version)) {
    notes.push(
      'The plan comes from an engine newer than those tested, whose order may differ. Check it with the engine at hand.',
    );
  }
  if (listOf(plan.json.deferred_changes).length > 0) notes.push('The plan defers some changes; those are not checked.');
  if (listOf(plan.json.action_invocations).length > 0)
    notes.push('The plan invokes actions; what they do is not checked.');
  if (plan.json.configuration === undefined && plan.changes.length > 0) {
    notes.push('The plan has no configuration section, so references between new resources cannot be seen.');
  }
  return notes;
}

function dataSourcesIn(plan: PlanJson, type: string): Attributes[] {
  return plan.priorEntries
    .filter((entry) => entry.mode === 'data' && entry.type === type)
    .map(({ values, sensitive_values: sensitive }) =>
      attributesOf({ values, sensitive, explainUnknown: () => [], provider: () => [] }),
    );
}

export function changeOf(plan: PlanJson, evidence: PlanEvidence = {}, engine?: string): Change {
  if (plan.json.errored === true) {
    throw new SafeorderError(
      'The plan is marked as errored, so it is incomplete.',
      "Fix the engine's error and plan again.",
    );
  }
  const reader = readerOf(plan, evidence);
  const resources: Resource[] = [];
  const operations: Operation[] = [];
  for (const source of plan.changes) {
    if (!isManaged(source)) continue;
    const action = actionOf(source);
    const resource = new PlannedResource(entryAddress(source.address, source.deposed), action, source, reader);
    resources.push(resource);
    if (action === 'delete' || action === 'replace') operations.push({ resource, verb: 'delete' });
    if (action === 'create' || action === 'replace') operations.push({ resource, verb: 'create' });
    if (action === 'update') operations.push({ resource, verb: 'update' });
    if (action === 'create' && source.change.actions.length > 1) {
      resources.push(new PlannedResource(`${source.address} (forgotten)`, 'forget', source, reader));
    }
  }
  const name = engine ?? (String(plan.changes[0]?.provider_name).includes('opentofu') ? 'tofu' : 'terraform');
  let order: Order | undefined;
  return {
    engine: name,
    resources,
    untargeted: plan.untargeted.map((source) => new PlannedResource(source.address, 'keep', source, reader, true)),
    operations,
    dataSources: memoized((type) => dataSourcesIn(plan, type)),
    order: () => (order ??= orderOf(plan, operations, evidence)),
    parkingAddress,
    notes: notesOn(plan, evidence, name),
  };
}

export function changeFromJson(json: unknown): Change {
  return changeOf(new PlanJson(json));
}
