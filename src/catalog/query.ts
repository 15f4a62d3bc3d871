/** Questions about the catalog: which rules match some words, and which cover a change. */
import type { Change, Resource } from '../core/change.js';
import type { Catalog, Rule } from '../core/rules.js';
import type { RuleEntry } from './entry.js';
import { covers, typesOf } from './names.js';

export interface Found {
  /** `rule` and `type`: the words are exactly a rule's id or a type's name. */
  readonly by: 'all' | 'rule' | 'type' | 'search';
  readonly entries: readonly RuleEntry[];
}

export function findRules(entries: readonly RuleEntry[], words: readonly string[]): Found {
  const query = words.join(' ').trim();
  if (query === '') return { by: 'all', entries };
  const named = entries.filter(({ rule }) => rule.id === query);
  if (named.length > 0) return { by: 'rule', entries: named };
  const covering = entries.filter(({ rule }) => covers(rule, query));
  if (covering.length > 0) return { by: 'type', entries: covering };

  const terms = query.toLowerCase().split(/\s+/);
  const matches = ({ rule }: RuleEntry): boolean => {
    const text = [rule.id, rule.kind, rule.fact, rule.error, ...typesOf(rule)].join(' ').toLowerCase();
    return terms.every((term) => text.includes(term));
  };
  return { by: 'search', entries: entries.filter(matches) };
}

export function rulesOf({ type, nativeType }: Resource, catalog: Catalog): Rule[] {
  return [...new Set([...catalog.rulesFor(type), ...(nativeType === undefined ? [] : catalog.rulesFor(nativeType))])];
}

export interface TypeCoverage {
  /** In the engine's own name. */
  readonly type: string;
  /** How many of the plan's changed resources have this type. */
  readonly changed: number;
  readonly status: 'covered' | 'uncovered' | 'inert';
  readonly rules: readonly string[];
}

export function coverageOf(change: Change, catalog: Catalog): TypeCoverage[] {
  const byType = new Map<string, { sample: Resource; changed: number }>();
  for (const resource of change.resources) {
    if (resource.action === 'keep' || resource.action === 'forget') continue;
    const type = resource.nativeType ?? resource.type;
    byType.set(type, { sample: resource, changed: (byType.get(type)?.changed ?? 0) + 1 });
  }
  return [...byType]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([type, { sample, changed }]) => {
      const rules = rulesOf(sample, catalog).map(({ id }) => id);
      const inert = catalog.isInert(type) || catalog.isInert(sample.type);
      return { type, changed, status: rules.length > 0 ? 'covered' : inert ? 'inert' : 'uncovered', rules };
    });
}
