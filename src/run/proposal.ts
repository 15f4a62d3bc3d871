/** Everything that is shown before approval, for a plan with its engine at hand. */
import type { Change } from '../core/change.js';
import { actionDifferences } from '../core/effects.js';
import { keptAddresses, type Schedule } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { Command, Engine, Plan, Planner } from '../engines/ports.js';
import { type Review, review } from './review.js';
import type { RolloutOptions } from './rollout.js';
import { commandsOf } from './steps.js';
import type { UnfinishedRun } from './unfinished.js';

export interface ProposedRun extends Review {
  /** By stage. */
  readonly commands?: readonly (readonly Command[])[] | undefined;
}

export interface ProposalOptions extends RolloutOptions {
  /** Ask the APIs whether the objects that the plan creates are there already. */
  readonly preflight?: boolean | undefined;
  /** The addresses at which such an object is taken over, in which `*` stands for any text. It implies `preflight`. */
  readonly import?: readonly string[] | undefined;
}

export const asksForPreflight = (options: ProposalOptions): boolean =>
  options.preflight === true || (options.import ?? []).length > 0;

function unguardedParked({ stages }: Schedule, { resources }: Change): string[] {
  const unguarded = new Set(
    stages
      .filter(({ costs }) => costs.every(({ kind }) => kind !== 'data-loss'))
      .flatMap(({ steps }) => steps.map(({ address, parkedAt }) => parkedAt ?? address)),
  );
  return resources.flatMap(({ address, parkedRank }) =>
    parkedRank !== undefined && unguarded.has(address) ? address : [],
  );
}

async function reviewAsAsked(
  planner: Planner,
  change: Change,
  catalog: Catalog,
  options: ProposalOptions,
  creating: readonly string[],
): Promise<Review> {
  if (asksForPreflight(options))
    return (await import('./preflight.js')).reviewWithPreflight(planner, change, catalog, options, creating);
  const reviewed = await review(planner, change, catalog, options);
  if (creating.length === 0) return reviewed;
  return (await import('./preflight.js')).withUnrecorded(planner, reviewed, catalog, creating);
}

export async function propose(
  engine: Engine,
  plan: Plan,
  catalog: Catalog,
  options: ProposalOptions,
  earlier?: UnfinishedRun,
): Promise<ProposedRun> {
  const resuming = {
    ...options,
    ...(earlier && {
      promised: new Set(keptAddresses(earlier.schedule.stages.flatMap(({ state }) => state))),
      givenUp: unguardedParked(earlier.schedule, plan.change),
    }),
  };
  const reviewed = await reviewAsAsked(engine.planner, plan.change, catalog, resuming, earlier?.creating ?? []);
  const { result, goal } = reviewed;
  if (result.schedule === null) return reviewed;
  const differences = actionDifferences(plan.effects, engine.planner.effectsOf(goal), result.schedule);
  return {
    ...reviewed,
    result: { ...result, notes: [...result.notes, ...differences] },
    commands: commandsOf(engine.executor, result.schedule),
  };
}
