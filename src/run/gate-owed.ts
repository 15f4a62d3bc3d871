/** A run that has stopped short of a gate must not be finished by a command that has merely forgotten it. */
import type { Change, Resource } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import { coverageOf, isChanged } from '../core/rollout/groups.js';
import { flagsFor, hasGate } from '../core/rollout/settings.js';
import { shellWords } from '../report/text.js';
import { gatesIn, type RolloutChoice } from './rollout.js';
import type { UnfinishedRun } from './unfinished.js';

/** Any gate will do, since the gate itself may have been what was wrong. */
export function requireOwedGates(
  change: Change,
  { schedule, applied, overtaken }: UnfinishedRun,
  { rollouts = [], unchecked = [], noGates }: RolloutChoice,
): void {
  if (noGates) return;
  const ahead = gatesIn({ stages: schedule.stages.slice(applied) }).flatMap(({ addresses }) => addresses);
  const owed = new Set([...unchecked, ...ahead]);
  const originalOf = ({ parkedFrom, remainderOf, address }: Resource): string => parkedFrom ?? remainderOf ?? address;
  const { rolloutOf } = coverageOf(change, rollouts);
  const ungated = change.resources.filter((each) => owed.has(originalOf(each)) && !hasGate(rolloutOf(each) ?? {}));
  // Once others have written the state, only a parked entry shows that the rollout is still under way.
  const isAtStake = overtaken
    ? ungated.some(({ parkedFrom }) => parkedFrom !== undefined)
    : ungated.some(isChanged) || (ungated.length > 0 && change.operations.some(({ verb }) => verb === 'delete'));
  if (!isAtStake) return;

  const names = new Set(ungated.map(originalOf));
  const gates = gatesIn(schedule).filter(({ addresses }) => addresses.some((address) => names.has(address)));
  const [gate, gateUrl] = ['command', 'url'].map((kind) => gates.find((each) => each.kind === kind)?.check);
  // The last run has had its gates turned off.
  if (!hasGate({ gate, gateUrl })) return;
  throw new SafeorderError(
    'An earlier run stopped before it had passed its gate, and this one would go on without it, so nothing was changed.',
    `To go on unchecked, add --no-gates. Otherwise repeat the earlier command, which had ${shellWords(flagsFor({ gate, gateUrl }))}`,
  );
}
