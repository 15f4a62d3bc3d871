/** The flags for gates and batches, which `check`, `plan` and `apply` share. */
import { flagsFor, requireValid, type RolloutSettings, settingsIn } from '../core/rollout/settings.js';
import type { RolloutChoice } from '../run/rollout.js';

export interface RolloutFlags extends RolloutSettings {
  /** False after --no-gates. */
  readonly gates?: boolean;
  readonly allowReplace?: boolean;
}

export function rolloutOf(options: RolloutFlags): RolloutChoice {
  const settings = settingsIn(options);
  requireValid(settings);
  return { ...settings, noGates: options.gates === false, allowReplace: options.allowReplace };
}

/** The flags with which `apply` works out the same schedule. */
export function rolloutFlags(options: RolloutFlags): string[] {
  return [...flagsFor(options), ...(options.gates === false ? ['--no-gates'] : [])];
}
