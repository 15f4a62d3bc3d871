/** What a plan covers, and what must be in the state before a part of it can be planned alone. */
import type { Tree } from '../../core/change.js';
import type { Schedule } from '../../core/result.js';
import { departure, isUnset } from '../../core/trees.js';
import { attributesOf } from '../attributes.js';
import { listOf } from '../json.js';
import { blockOf } from './address.js';
import type { PlanJson, ResourceChange } from './plan-json.js';
import { TerraformProviders } from './providers.js';
import type { PlanExtent } from './stage-commands.js';

const managedIn = (plan: PlanJson): ResourceChange[] =>
  plan.changes.filter(({ mode }) => (mode ?? 'managed') === 'managed');

function isDestroyPlan(plan: PlanJson): boolean {
  const managed = managedIn(plan);
  return (
    managed.every(({ change }) => ['delete', 'forget'].includes(change.actions.join())) &&
    managed.some(
      ({ address, action_reason }) => action_reason === undefined && plan.configuration.blocks.has(blockOf(address)),
    )
  );
}

/**
 * The targets that give the same reach as a plan that was itself made with some; none if it covers everything.
 * A block with no instance is no sign of a target: OpenTofu's `enabled` leaves no trace in the JSON.
 */
function targetsOfSaved(plan: PlanJson): string[] {
  const partial =
    typeof plan.json.complete === 'boolean'
      ? !plan.json.complete && listOf(plan.json.deferred_changes).length === 0
      : [...plan.stateDependencies.keys()].some((address) => plan.changeAt(address) === undefined);
  const changed = managedIn(plan).filter(({ change }) => change.actions.join() !== 'no-op' || change.importing);
  const moved = pendingMoves(plan).flatMap(({ from, to }) => [from, to]);
  return partial ? [...new Set([...changed.map(({ address }) => address), ...moved])] : [];
}

/** For a plan's JSON, or an encrypted plan, which do not say how they were made. */
export function reachOfSaved(plan: PlanJson): PlanExtent {
  return { targets: targetsOfSaved(plan), excludes: [], destroying: isDestroyPlan(plan) };
}

export const treeOf = (values: unknown, unknown?: unknown): Tree =>
  attributesOf({ values, unknown, explainUnknown: () => [], provider: () => [] }).tree();

/** Those in which the refresh found more than another way of writing "not set". */
export function driftedAddresses(plan: PlanJson): string[] {
  return plan.drift
    .filter(({ change }) => departure(treeOf(change.before), treeOf(change.after), (a, b) => isUnset(a) && isUnset(b)))
    .map(({ address }) => address);
}

/** Those whose object the refresh found gone. Their entries stay in the stored state until a refresh is saved. */
export const vanishedAddresses = (plan: PlanJson): string[] =>
  plan.drift.filter(({ change }) => change.actions.join() === 'delete').map(({ address }) => address);

export const hasDrifted = (plan: PlanJson): boolean => driftedAddresses(plan).length > 0;

/** A refresh-only plan lists its moves among the drift. */
export function pendingMoves(plan: PlanJson): { from: string; to: string }[] {
  const moves = [...plan.changes, ...plan.drift].flatMap(({ address, previous_address: old }) =>
    typeof old === 'string' && old !== address ? [[old, address] as const] : [],
  );
  return [...new Map(moves)].map(([from, to]) => ({ from, to }));
}

/** A targeted plan fails while moves are pending; and once drift is saved, no stage needs a refresh. */
export function unsettledAddresses(plan: PlanJson): string[] {
  return [...new Set([...pendingMoves(plan).flatMap(({ from, to }) => [from, to]), ...driftedAddresses(plan)])];
}

/**
 * The stored data sources that the plan no longer has at their address. Such a one may be moving, as when it gains
 * `count`, which stops a targeted plan like any move, although no plan lists it.
 */
export function strandedData(plan: PlanJson, stored: readonly string[]): string[] {
  const present = new Set([...plan.changes, ...plan.priorEntries].map(({ address }) => address));
  return stored.filter((address) => !present.has(address));
}

/**
 * The engine deletes a replaced object through the provider that its block now names, and a parked one through the
 * provider on record. A refresh brings the record up to date.
 */
export function parkedUnderOldProvider({ stages }: Schedule, plan: PlanJson, stateText: string | undefined): string[] {
  const providers = new TerraformProviders(plan, stateText);
  return stages
    .flatMap(({ state }) => state.flatMap((each) => (each.action === 'park' ? (plan.changeAt(each.from) ?? []) : [])))
    .filter((entry) => providers.hasChanged(entry))
    .map(({ address }) => address);
}
