/** A stage's batch, gates and pause, in the words of its title. */
import type { Stage } from '../core/result.js';
import { describeSeconds } from '../core/rollout/settings.js';

/** As in "Batch 1 of 3. Create 2 resources. Then the gate, and a pause of 30s." */
export function withRollout({ batch, gatesBefore = [], gates = [], pauseSeconds }: Stage, title: string): string {
  const named = ({ length }: readonly unknown[]): string => (length === 1 ? 'the gate' : `${length} gates`);
  const after = [
    ...(gates.length > 0 ? [named(gates)] : []),
    ...(pauseSeconds === undefined ? [] : [`a pause of ${describeSeconds(pauseSeconds)}`]),
  ];
  return [
    ...(batch === undefined ? [] : [`Batch ${batch.number} of ${batch.count}.`]),
    ...(gatesBefore.length > 0 ? [`First ${named(gatesBefore)}, for what an earlier run may have changed.`] : []),
    title,
    ...(after.length > 0 ? [`Then ${after.join(', and ')}.`] : []),
  ].join(' ');
}
