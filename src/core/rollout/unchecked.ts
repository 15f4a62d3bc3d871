/**
 * What an earlier run may have changed without passing its gate. Another machine has no journal, so the plan itself
 * is read for the traces of such a run. A gate that runs once too often changes nothing.
 */
import type { Resource } from '../change.js';
import type { Rulebook } from '../check.js';
import { spansOfAll } from '../spans.js';
import type { Timeline } from '../timeline.js';
import { type Group, isChanged } from './groups.js';

/** The resources that take a key, for whose sake a rule may have put batches in another order than their names'. */
function claimantsIn(timeline: Timeline, { rules }: Rulebook): Set<Resource> {
  const spans = rules.flatMap((rule) => ('holders' in rule ? spansOfAll(rule.holders, timeline) : []));
  return new Set(spans.flatMap(({ start, life }) => (start === undefined ? [] : life.resource)));
}

/**
 * The instances that are as the program wants them, beside others that are not, may be an earlier batch. Not so if
 * they all come after those: that is what taking a bad first batch back looks like, and the gate would stand in its way.
 *
 *     done done todo todo     the first two are checked
 *     todo todo done done     none is
 */
function earlierBatches({ instances }: Group, claimants: ReadonlySet<Resource>): Resource[] {
  const all = [...instances.values()];
  const changed = all.flat().filter(isChanged);
  const last = changed.some((resource) => claimants.has(resource))
    ? all.length
    : all.findLastIndex((resources) => resources.some(isChanged));
  const types = new Set(changed.map(({ type }) => type));
  return all
    .slice(0, last)
    .flat()
    .filter(({ action, type }) => action === 'keep' && types.has(type));
}

/** `journalled` are the addresses that this machine's journal lists. */
export function uncheckedIn(
  timeline: Timeline,
  rulebook: Rulebook,
  groups: readonly Group[],
  journalled: readonly string[],
): Resource[] {
  const { resources } = timeline.change;
  const replaced = resources.flatMap(({ parkedFrom, remainderOf }) => parkedFrom ?? remainderOf ?? []);
  const claimants = groups.length === 0 ? new Set<Resource>() : claimantsIn(timeline, rulebook);
  const batched = groups.flatMap((group) => earlierBatches(group, claimants)).map(({ address }) => address);
  const named = new Set([...journalled, ...replaced, ...batched]);
  return resources.filter(({ action, address }) => action === 'keep' && named.has(address));
}
