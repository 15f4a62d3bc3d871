import type { Change } from '../../core/change.js';
import type { Engine } from '../ports.js';
import { PlanJson } from './plan-json.js';
import { changeOf } from './read.js';
import { reachOfSaved, needsSettling } from './scope.js';
import { type Reach, stageCommands } from './stage-commands.js';

/** A plan's JSON as a change, with the commands that an engine would run for it. */
export function readOffline(json: unknown): { change: Change; commands: Engine['commands'] } {
  const plan = new PlanJson(json);
  const change = changeOf(plan);
  let reach: Reach | undefined;
  return {
    change,
    commands: (stage, last, first = false) =>
      stageCommands(change.engine, stage, last, (reach ??= reachOfSaved(plan, change)), first && needsSettling(plan)),
  };
}
