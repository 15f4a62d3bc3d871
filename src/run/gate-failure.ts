/** What a user must know when a gate has stopped a run. */
import { SafeorderError } from '../core/errors.js';
import type { Gate, Schedule } from '../core/result.js';
import { describeSeconds } from '../core/rollout/settings.js';
import type { ParkedEntry } from '../engines/ports.js';
import type { GateFailure } from './gate.js';

const MOST_NAMED = 20;

/** `applied` is the number of stages that this run has applied. */
export function gateError(
  { timeoutSeconds }: Gate,
  { cause, output }: GateFailure,
  { stages }: Schedule,
  applied: number,
  parked: readonly ParkedEntry[],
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
  return new SafeorderError(
    `${what} ${cause}.${kept}`,
    `Mend the cause or the program, and run the same command again; it passes the gate before it goes on.${plain}`,
    detail.join('\n') || undefined,
  );
}
