/** A gate is code. One that comes from a checkout runs only if somebody has seen it and said so. */
import { SafeorderError } from '../core/errors.js';
import type { Schedule } from '../core/result.js';
import { shellWords } from '../report/text.js';
import { gatesIn, type RolloutChoice } from './rollout.js';
import type { SavedSchedule } from './saved-schedule.js';

interface Approvals {
  readonly rollout?: RolloutChoice | undefined;
  readonly allowedGates?: readonly string[] | undefined;
  readonly reviewed: SavedSchedule | undefined;
}

/** For a run in which nobody is asked. A gate must be one that the user typed, or that a reviewed schedule shows. */
export function requireApprovedGates(
  schedule: Schedule | null,
  { rollout, allowedGates = [], reviewed }: Approvals,
): void {
  const shown = gatesIn(reviewed?.schedule ?? null).map(({ check }) => check);
  const approved = [rollout?.gate, rollout?.gateUrl, ...allowedGates, ...shown];
  const unseen = new Set(gatesIn(schedule).flatMap(({ check }) => (approved.includes(check) ? [] : check)));
  if (unseen.size === 0) return;
  // No full stop follows the flags, since it would be copied with them.
  throw new SafeorderError(
    'The schedule has a gate that nobody has approved, so nothing was changed.',
    `Approve it at the prompt, or if you trust it, run the command again with ${shellWords([...unseen].map((check) => `--allow-gate=${check}`))}`,
  );
}
