/** What a user must know when a gate has stopped a run. */
import { SafeorderError } from '../core/errors.js';
import type { Gate, Schedule } from '../core/result.js';
import { describeSeconds } from '../core/rollout/settings.js';
import type { ParkedEntry } from '../engines/ports.js';
import type { GateFailure } from './gate.js';

const MOST_NAMED = 20;

interface Stop {
  readonly schedule: Schedule;
  /** The number of stages that this run has applied. */
  readonly applied: number;
  readonly parked: readonly ParkedEntry[];
  readonly singleUse: boolean | undefined;
}

export function gateError(
  { timeoutSeconds }: Gate,
  { cause, output }: GateFailure,
  { schedule: { stages }, applied, parked, singleUse }: Stop,
): SafeorderError {
  const { batch } = stages[applied - 1] ?? {};
  const place = batch ? `batch ${batch.number} of ${batch.count}` : `stage ${applied} of ${stages.length}`;
  const late = `did not pass within ${describeSeconds(timeoutSeconds)}`;
  const what =
    applied === 0
      ? `The gate ${late} for what an earlier run may have changed, so nothing was changed.`
      : `The gate ${late} after ${place}, so the run has stopped.`;
  const kept = parked.length === 0 ? '' : ` The old objects are still there (${parked.length} parked).`;
  const plain =
    parked.length > 0
      ? ' Do not run a plain apply: it would delete the parked objects, and make every other change at once, with no gate.'
      : applied < stages.length
        ? ' A plain apply would make every other change at once, deletes included, with no gate.'
        : '';
  const detail = [
    ...(output === undefined ? [] : ['Its last output:', output]),
    ...parked.slice(0, MOST_NAMED).map(({ original, address }) => `The old ${original} is parked at ${address}`),
  ];
  const again =
    singleUse && applied > 0 ? 'save and apply a new schedule with the same gate' : 'run the same command again';
  return new SafeorderError(
    `${what} ${cause}.${kept}`,
    `Mend the cause or the program, and ${again}; it passes the gate before it goes on.${plain}`,
    detail.join('\n') || undefined,
  );
}
