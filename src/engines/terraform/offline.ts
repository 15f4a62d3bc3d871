import type { Change } from '../../core/change.js';
import { once } from '../../core/lazy.js';
import type { StepSpeller } from '../ports.js';
import { commandsFor } from './by-hand.js';
import { PlanJson } from './plan-json.js';
import { changeOf } from './read.js';
import { reachOfSaved } from './scope.js';
import { stagingOf } from './stage-commands.js';

/** A plan's JSON as a change, with the commands that an engine would run for it. */
export function readOffline(json: unknown): { change: Change; speller: StepSpeller; destroys: () => boolean } {
  const plan = new PlanJson(json);
  const change = changeOf(plan);
  const reach = once(() => reachOfSaved(plan));
  return {
    change,
    destroys: () => reach().destroying,
    speller: {
      stagingFor: (schedule) => stagingOf(schedule, plan, { tofu: change.engine === 'tofu', version: plan.version }),
      commandsFor: (step, schedule) => commandsFor(step, schedule, { program: change.engine, plan, reach: reach() }),
    },
  };
}
