/** Asks the engine whether a first stage can really leave out the deletes that it is meant to. */
import { unapproved } from '../core/approval.js';
import type { Change } from '../core/change.js';
import type { Schedule } from '../core/result.js';
import type { Planner } from '../engines/ports.js';

/**
 * An expression that reads every instance of a block still sees those whose delete is left out. Its update then comes
 * out differently, or not at all, and the deletes have to be parked after all.
 */
export async function needsParking(planner: Planner, goal: Change, schedule: Schedule | null): Promise<boolean> {
  const stage = schedule?.stages[0];
  if (schedule === null || stage?.leftOut === undefined) return false;
  const planned = await planner.supposeStage?.(stage);
  if (planned === undefined || unapproved(goal, schedule, stage, planned).length > 0) return true;
  const updated = new Set(planned.operations.map(({ resource }) => resource.address));
  return stage.steps.some(({ address }) => !updated.has(address));
}
