/** What every later plan of a run has to repeat from the first one. A saved plan does not say how it was made. */
import type { Change, Tree } from '../../core/change.js';
import { departure, isUnset } from '../../core/trees.js';
import { attributesOf } from '../attributes.js';
import { fieldOf, listOf, objectOf } from '../json.js';
import { blockOf } from './address.js';
import { instanceAddress, type PlanJson } from './plan-json.js';
import type { Reach } from './stage-commands.js';

export function variablesFile(plan: PlanJson): string {
  const entries = Object.entries(objectOf(plan.json.variables)).map(
    ([name, entry]) => [name, fieldOf(entry, 'value')] as const,
  );
  const declared = objectOf(plan.configuration.modules.get('')?.json.variables);
  // An ephemeral variable has no value in a plan; the user's own flags must supply it.
  return JSON.stringify(
    Object.fromEntries(
      entries.filter(
        ([name, value]) => name in declared && (value != null || fieldOf(declared[name], 'ephemeral') !== true),
      ),
    ),
  );
}

/** Whether some variable is absent from the plan, so that `apply` must be given it again. */
export function hasEphemeralVariables(plan: PlanJson): boolean {
  const declared = Object.entries(objectOf(plan.configuration.modules.get('')?.json.variables));
  return declared.some(
    ([name, block]) => fieldOf(block, 'ephemeral') === true || fieldOf(plan.json.variables, name) === undefined,
  );
}

function isDestroyPlan(plan: PlanJson, change: Change): boolean {
  return (
    change.resources.length > 0 &&
    change.resources.every(({ action }) => action === 'delete' || action === 'forget') &&
    plan.changes.some(
      ({ address, action_reason }) => action_reason === undefined && plan.configuration.blocks.has(blockOf(address)),
    )
  );
}

/** The targets that give the same reach as a saved plan that was itself made with some; none if it covers everything. */
function targetsOfSaved(plan: PlanJson, change: Change): string[] {
  const unexpanded = [...plan.configuration.blocks.values()].some(
    ({ address, module, json }) =>
      json.mode === 'managed' &&
      module.prefix === '' &&
      !json.count_expression &&
      !json.for_each_expression &&
      plan.instancesOf(address).length === 0,
  );
  const omitted = [...plan.stateDependencies.keys()].some((address) => plan.changeAt(address) === undefined);
  const partial =
    typeof plan.json.complete === 'boolean'
      ? !plan.json.complete && listOf(plan.json.deferred_changes).length === 0
      : unexpanded || omitted;
  const changed = change.resources.filter(({ action }) => action !== 'keep');
  return partial ? [...new Set(changed.map(({ address }) => instanceAddress(address)))] : [];
}

export function reachOfSaved(plan: PlanJson, change: Change): Reach {
  return { targets: targetsOfSaved(plan, change), excludes: [], destroying: isDestroyPlan(plan, change) };
}

/** Those in which the refresh found more than another way of writing "not set". */
function driftedAddresses(plan: PlanJson): string[] {
  const treeOf = (values: unknown): Tree =>
    attributesOf({ values, explainUnknown: () => [], provider: () => [] }).tree();
  return plan.drift
    .filter(({ change }) => departure(treeOf(change.before), treeOf(change.after), (a, b) => isUnset(a) && isUnset(b)))
    .map(({ address }) => address);
}

export const hasDrifted = (plan: PlanJson): boolean => driftedAddresses(plan).length > 0;

/** A targeted plan fails while moves are pending; and once drift is saved, no stage needs a refresh. */
export function unsettledAddresses(plan: PlanJson): string[] {
  const moves = plan.changes.flatMap(({ address, previous_address: old }) =>
    typeof old === 'string' && old !== address ? [old, address] : [],
  );
  return [...new Set([...moves, ...driftedAddresses(plan)])];
}

export const needsSettling = (plan: PlanJson): boolean => unsettledAddresses(plan).length > 0;
