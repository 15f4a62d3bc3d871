/** What a plan's JSON says that it does beside the operations, and to the state. */
import type { Effect } from '../../core/effects.js';
import { fieldOf, isObject, listOf, objectOf, stringsOf } from '../json.js';
import type { Footprint } from '../ports.js';
import type { PlanJson, ResourceChange } from './plan-json.js';
import { driftedAddresses, pendingMoves, treeOf } from './scope.js';

/** Terraform writes an event as `AfterCreate`, where the program has `after_create`. */
const eventOf = (text: unknown): string =>
  String(text)
    .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
    .toLowerCase();

export function effectsIn(plan: PlanJson): Effect[] {
  const imports = plan.changes.flatMap(({ address, change: { importing } }): Effect[] =>
    isObject(importing) ? [{ kind: 'import', name: address, value: treeOf(importing.id ?? importing.identity) }] : [],
  );
  const outputs = Object.entries(objectOf(plan.json.output_changes)).map(([name, change]): Effect => {
    const { after, after_unknown: unknown, actions } = objectOf(change);
    return { kind: 'output', name, value: treeOf(after, unknown), changes: stringsOf(actions).join() !== 'no-op' };
  });
  const actions = listOf(plan.json.action_invocations).map((invocation): Effect => {
    const {
      address,
      config_values: values,
      config_unknown: unknown,
      lifecycle_action_trigger: by,
    } = objectOf(invocation);
    const [trigger] = stringsOf([fieldOf(by, 'triggering_resource_address')]);
    return {
      kind: 'action',
      name: String(address),
      value: treeOf(values, unknown),
      trigger: trigger ?? 'the command',
      event: eventOf(fieldOf(by, 'action_trigger_event') ?? 'request'),
    };
  });
  return [...imports, ...outputs, ...actions];
}

/** An ephemeral resource is opened in every run, which changes nothing. */
const writes = ({ mode, change }: ResourceChange): boolean =>
  mode !== 'ephemeral' && (change.actions.join() !== 'no-op' || change.importing !== undefined);

/** Whether applying the plan would change anything. A wrapper may have changed the exit code that says the same. */
export function isPending(plan: PlanJson): boolean {
  return (
    plan.json.applyable === true ||
    plan.changes.some(writes) ||
    pendingMoves(plan).length > 0 ||
    effectsIn(plan).some((effect) => effect.kind !== 'output' || effect.changes)
  );
}

export function footprintOf(plan: PlanJson): Footprint {
  return {
    moves: pendingMoves(plan),
    touched: [...plan.changes.filter(writes).map(({ address }) => address), ...driftedAddresses(plan)],
  };
}
