/** Picking up after an interrupted run. The engine plans afresh from the state; this only keeps that plan within bounds. */
import { createHash } from 'node:crypto';
import { asOneStage, unapproved } from '../core/approval.js';
import { unapprovedEffects } from '../core/effects.js';
import type { Change, Resource } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import type { Schedule, Stage, Step } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { Plan, Planner, Progress, StoredState } from '../engines/ports.js';
import { changedInputs } from './compare.js';
import type { Journal } from './journal.js';
import { analyzeRollout, type RolloutOptions } from './rollout.js';
import type { UnfinishedRun } from './unfinished.js';

const forcedIn = ({ resources }: Change): string[] =>
  resources.filter(({ forced }) => forced).map(({ address }) => address);

function objectOf({ before }: Resource): string | undefined {
  const [id] = before?.read(['id']) ?? [];
  return id?.kind === 'known' && !id.sensitive ? createHash('sha256').update(id.text).digest('hex') : undefined;
}

export function doomedIn({ resources }: Change): Journal['doomed'] {
  return Object.fromEntries(
    resources.flatMap((each) => (each.forced && objectOf(each) ? [[each.address, objectOf(each) ?? '']] : [])),
  );
}

/** Those of `addresses` at which the doomed object still stands, as far as can be told. */
function stillDoomed(
  addresses: readonly string[],
  change: Change,
  doomed: Journal['doomed'],
  replaced: readonly string[],
): string[] {
  const present = new Map(change.resources.map((resource) => [resource.address, resource]));
  return addresses.filter((address) => {
    const resource = present.get(address);
    if (replaced.includes(address) || resource?.action === 'create') return false;
    return resource === undefined || !Object.hasOwn(doomed, address) || doomed[address] === objectOf(resource);
  });
}

export const stalePlan = (): SafeorderError =>
  new SafeorderError('The plan is stale: the state has changed since it was made.', 'Make a new plan.');

/** A replacement that a trigger asked for is in no later plan, and one that a flag asks for is in every later plan. */
export async function planOnward(
  planner: Planner,
  earlier: UnfinishedRun | undefined,
  progress: Progress,
): Promise<Plan> {
  const steps = earlier?.schedule.stages.slice(earlier.applied).flatMap((stage) => stage.steps) ?? [];
  const plan = await planner.plan(
    progress,
    steps.filter(({ forced }) => forced).map(({ address }) => address),
  );
  if (earlier === undefined) return plan;
  const replace = stillDoomed(forcedIn(plan.change), plan.change, earlier.doomed, earlier.replaced);
  return replace.length === forcedIn(plan.change).length
    ? plan
    : planner.replan({ refresh: true, replace, onward: true });
}

/** Whether the state shows a trace of the schedule's first stage. */
function hasBegun({ state, steps }: Stage, saved: Change, fresh: Change): boolean {
  const now = new Map(fresh.resources.map((resource) => [resource.address, resource]));
  const then = new Map(saved.resources.map((resource) => [resource.address, resource]));
  const moved = (address: string): boolean => now.get(address)?.action !== then.get(address)?.action;
  // State actions come first, so a step that is done without them was done by someone else.
  if (state.length > 0) return state.some(({ from }) => moved(from));
  return steps.some(({ address, spare }) => {
    const [held] = spare === undefined ? [] : (now.get(address)?.before?.read([spare.attribute]) ?? []);
    return moved(address) || (held?.kind === 'known' && held.text === String(spare?.value));
  });
}

/**
 * A saved plan goes stale with its own first stage. It may go on if that is the reason: the journal says so, or the
 * state shows its schedule under way, and what is left to do is part of what it approved.
 */
export async function continueSaved(
  planner: Planner,
  catalog: Catalog,
  savedPlan: Plan,
  state: StoredState | undefined,
  earlier: UnfinishedRun | undefined,
  options: RolloutOptions,
): Promise<Plan> {
  const saved = savedPlan.change;
  const schedule: Schedule | null = earlier?.schedule ?? analyzeRollout(saved, catalog, options).schedule;
  const [first] = schedule?.stages ?? [];
  if (schedule === null || first === undefined) throw stalePlan();
  const parked = state?.parked() ?? [];
  const unforced = await planner.replan({ refresh: true, onward: true });
  const replace = stillDoomed(forcedIn(saved), unforced.change, doomedIn(saved), earlier?.replaced ?? []);
  const plan = replace.length === 0 ? unforced : await planner.replan({ refresh: true, replace, onward: true });
  const underWay = parked.length > 0 || (plan.change.operations.length > 0 && hasBegun(first, saved, plan.change));
  if (earlier === undefined && !underWay) throw stalePlan();

  const scheduled = [...asOneStage(saved).steps, ...schedule.stages.flatMap(({ steps }) => steps)];
  const steps = [
    // The goal's own values are wanted now, not a spare one.
    ...scheduled.map(({ verb, address, added }): Step => ({ verb, address, ...(added && { added }) })),
    ...parked
      .filter(({ original }) => scheduled.some(({ verb, address }) => verb === 'delete' && address === original))
      .map(({ address, original }): Step => ({ verb: 'delete', address: original, parkedAt: address, added: true })),
  ];
  const whole = { ...first, steps };
  // Outputs follow from the rest, and an adoption has made some of them known.
  const effects = plan.effects.filter(({ kind }) => kind !== 'output');
  const departures = [
    ...unapproved(saved, schedule, whole, plan.change),
    ...unapprovedEffects(savedPlan.effects, schedule, whole, effects),
    ...(await changedInputs(savedPlan, plan)),
  ];
  if (departures.length > 0) throw stalePlan();
  return plan;
}
