/** What a plan's order will be once the state holds settings that it does not hold yet. The state is only read. */
import type { Change, Order } from '../../../core/change.js';
import { EditRefused } from '../../source-editor.js';
import { blockOf } from '../address.js';
import { PlanJson } from '../plan-json.js';
import type { ProgramSource } from '../program/program.js';
import { changeOf } from '../read.js';
import { entryKey, parseSnapshot } from '../state.js';
import type { Recording } from './draft.js';

export function asIfRecorded(
  exact: Change,
  plan: PlanJson,
  { stateText, program }: { readonly stateText: string; readonly program: ProgramSource },
  recordings: readonly Recording[],
): Change {
  const dependencies = new Map(plan.stateDependencies);
  const dependenciesOf = (address: string): readonly string[] => dependencies.get(address) ?? [];
  for (const { resource, dependsOn } of recordings) {
    if (dependsOn === undefined) continue;
    const added = [blockOf(dependsOn.address), ...dependenciesOf(dependsOn.address)];
    dependencies.set(resource.address, [...new Set([...dependenciesOf(resource.address), ...added])]);
  }

  // create_before_destroy spreads to everything that its resource depends on.
  const flagged = recordings.filter(({ dependsOn }) => dependsOn === undefined).map(({ resource }) => resource.address);
  const blocks = new Set([...flagged.map(blockOf), ...flagged.flatMap(dependenciesOf)]);
  const early = plan.changes.find(
    ({ address, change }) => blocks.has(blockOf(address)) && change.actions.join() === 'delete,create',
  );
  if (early)
    throw new EditRefused(`it would have to hold for ${early.address} too, which is replaced in the same change`);

  const entries = parseSnapshot(stateText)?.entries;
  const createFirst = new Set(
    exact.resources
      .map(({ address }) => address)
      .filter((address) => blocks.has(blockOf(address)) || entries?.get(entryKey(address))?.createFirst),
  );
  // A view of the plan in which only the state's dependencies differ.
  const view = Object.defineProperty(new PlanJson(plan.json), 'stateDependencies', { value: dependencies });
  const supposed = changeOf(view, { createFirst, stateText, program }, exact.engine);
  const order = withWritesOf(exact, supposed.order());
  return { ...supposed, order: () => order };
}

/** The settings move only deletes, so what the engine's graph shows of the order among writes still holds. */
function withWritesOf(exact: Change, order: Order): Order {
  const { operations } = exact;
  const known = exact.order();
  const shift = (node: number): number => (node < operations.length ? node : node - operations.length + order.size);
  const edges = known.edges
    .filter(
      ({ from, to, kind }) => kind === 'dependency' && [from, to].every((node) => operations[node]?.verb !== 'delete'),
    )
    .map(({ from, to, kind }) => ({ from: shift(from), to: shift(to), kind }));
  return { ...order, size: shift(known.size), edges: [...order.edges, ...edges], mayHide: known.mayHide };
}
