/** What the generators of rules with a target and referrers share. */
import type { RuleSource, SelectorSource } from '../../../src/catalog/format.js';
import { groupBy } from '../../../src/core/graph.js';
import { brief } from './write.js';

/** Selectors that read the same parts become one, with all their types. */
export function merged(selectors: readonly SelectorSource[]): SelectorSource[] {
  const groups = groupBy(selectors, (selector) => JSON.stringify({ ...selector, type: undefined }));
  return [...groups.values()].map((group) => ({
    ...group[0],
    type: brief([...new Set(group.flatMap(({ type }) => type))].sort()) ?? [],
  }));
}

/** No rule where there is no referrer. */
export function linking(rule: RuleSource, referrers: readonly SelectorSource[]): RuleSource[] {
  return referrers.length === 0 ? [] : [{ ...rule, referrers: merged(referrers) }];
}
