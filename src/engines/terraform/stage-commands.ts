/** The command lines that run a stage. */
import { keptAddresses, type Schedule, type Stage, type StateAction } from '../../core/result.js';
import type { StagingPlan } from '../ports.js';
import { withoutKey } from './address.js';
import { instanceAddress, type PlanJson } from './plan-json.js';
import { declarable, type Dialect, endsOf, forgottenAddress } from './refactoring-blocks.js';
import { unsettledAddresses } from './scope.js';

/** The part of the configuration that the user's own plan covers. */
export interface PlanExtent {
  readonly targets: readonly string[];
  readonly excludes: readonly string[];
  readonly destroying: boolean;
}

export function reachArguments({ targets, excludes, destroying }: PlanExtent): string[] {
  return [
    ...(destroying ? ['-destroy'] : []),
    ...[...new Set(targets)].map((address) => `-target=${address}`),
    ...excludes.map((address) => `-exclude=${address}`),
  ];
}

/** The command for one move, one import, or any number of forgets. */
export function stateArguments(actions: readonly StateAction[]): string[] {
  const [first] = actions;
  if (first?.action === 'import') return ['import', first.to, first.id];
  return ['state', first?.action === 'forget' ? 'rm' : 'mv', ...actions.flatMap(endsOf)];
}

/** Only a refresh shows the engine that a child has gone with its parent. */
const refreshes = ({ steps }: Stage): boolean => steps.some(({ verb }) => verb === 'restore');

/** A block that a target depends on is planned whole, unless another target names an instance of it, even an absent one. */
const narrowing = ({ leftOut = [] }: Stage): string[] =>
  leftOut.map((address) => `${withoutKey(address)}["safeorder_none"]`);

/** The last stage has the user's own reach, so that outputs and whatever else is left are brought up to date. */
export function stageArguments(
  stage: Stage,
  last: boolean,
  reach: PlanExtent,
  declared: readonly StateAction[] = [],
  drifts = false,
): string[] {
  const { steps, state } = stage;
  const own = steps.map(({ address, parkedAt }) => parkedAt ?? instanceAddress(address));
  const kept = keptAddresses(state);
  const rest = reach.targets.length > 0 ? [...reach.targets, ...own, ...kept, ...targetsFor(declared)] : [];
  return [
    `-refresh=${drifts || refreshes(stage)}`,
    ...reachArguments(
      last ? { ...reach, targets: rest } : { ...reach, targets: [...own, ...narrowing(stage)], excludes: [] },
    ),
    ...steps.filter(({ forced }) => forced).map(({ address }) => `-replace=${address}`),
  ];
}

/** A targeted plan fails unless it includes both ends of every move. */
export const targetsFor = (declared: readonly StateAction[]): string[] =>
  declared.flatMap((each) => [
    ...endsOf(each),
    ...(each.action === 'forget' ? [withoutKey(forgottenAddress(each.from, 0))] : []),
  ]);

export function stagingOf({ stages }: Schedule, plan: PlanJson, dialect: Dialect): StagingPlan {
  const actions = stages[0]?.state ?? [];
  // A refresh makes moves, but neither forgets nor imports.
  const inRefresh = (action: StateAction): boolean => stages.length === 1 || action.action === 'adopt';
  const later = stages.slice(1).flatMap(({ steps }) => steps.filter(({ verb, spare }) => verb === 'create' && !spare));
  const isTriggered = (address: string): boolean => {
    const entry = plan.changeAt(address);
    // The engines give this reason for a new instance too, which has no entry to taint.
    return entry?.action_reason === 'replace_by_triggers' && entry.change.actions.includes('delete');
  };
  return {
    aliases: [],
    unsettled: unsettledAddresses(plan).length > 0,
    // Once its trigger is applied, no later plan knows of such a replacement. A taint outlives even this machine.
    taint: later.map(({ address }) => address).filter(isTriggered),
    declared: declarable(actions, plan, dialect, inRefresh),
    refreshesApart: false,
  };
}
