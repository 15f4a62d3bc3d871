/** Everything that is shown before approval, for a plan with its engine at hand. */
import type { AnalysisOptions } from '../core/analyze.js';
import { actionDifferences } from '../core/effects.js';
import type { Catalog } from '../core/rules.js';
import type { Command, Engine, Plan } from '../engines/ports.js';
import { type Review, review } from './review.js';
import { commandsOf } from './steps.js';

export interface ProposedRun extends Review {
  /** By stage. */
  readonly commands?: readonly (readonly Command[])[] | undefined;
}

export async function propose(
  engine: Engine,
  plan: Plan,
  catalog: Catalog,
  options: AnalysisOptions,
): Promise<ProposedRun> {
  const reviewed = await review(engine.planner, plan.change, catalog, options);
  const { result, goal } = reviewed;
  if (result.schedule === null) return reviewed;
  const differences = actionDifferences(plan.effects, engine.planner.effectsOf(goal), result.schedule);
  return {
    ...reviewed,
    result: { ...result, notes: [...result.notes, ...differences] },
    commands: commandsOf(engine.executor, result.schedule),
  };
}
