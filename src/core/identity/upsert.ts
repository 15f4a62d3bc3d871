/** When an old entry may be dropped because another stands for its object, or is about to. */
import type { Resource } from '../change.js';
import { isTried, type Rule, type Selector } from '../rules.js';
import { departure, isUnset } from '../trees.js';
import { identityOf } from '../values.js';
import { differingArguments, keyArguments, nativeNames } from './arguments.js';

export const idOf = ({ before }: Resource): string => before?.read(['id']).map(identityOf).join() ?? '';

export const hasOneId = (a: Resource, b: Resource): boolean =>
  a.type === b.type && idOf(a) !== '' && idOf(a) === idOf(b);

/** Whether the provider reads the same from both entries, whatever ids it has made up for them. */
export const hasOneReading = (a: Resource, b: Resource): boolean =>
  departure(a.before?.tree(), b.before?.tree(), (x, y, [name]) => name === 'id' || (isUnset(x) && isUnset(y))) ===
  undefined;

/**
 * Whether a create that meets the old object leaves it just as it would leave a new one. `keyed` are the old entry's
 * selectors, whose keys the caller has compared.
 */
export function takesOver(
  rule: Rule,
  selector: Selector,
  old: Resource,
  heir: Resource,
  keyed: readonly Selector[] = [],
): boolean {
  if (rule.kind !== 'clobber' || !isTried(rule) || old.forced || heir.forced) return false;
  const { overwrites = [] } = selector;
  if (overwrites.includes('*')) return true;
  const covered = nativeNames(heir, [...keyArguments([selector, ...keyed]), ...overwrites]);
  return differingArguments(old, heir).every((name) => covered.has(name));
}
