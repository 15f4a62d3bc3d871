/** Questions about the catalog: which rules match some words, and which cover a change. */
import type { Change, Resource } from '../core/change.js';
import { rangeOf, type Catalog, type Rule, type Selector, selectorsOf } from '../core/rules.js';
import type { Cell } from '../core/readings.js';
import { spansOf } from '../core/spans.js';
import { Timeline } from '../core/timeline.js';
import { describeValue } from '../core/values.js';
import type { RuleEntry } from './entry.js';
import { covers, describePart, typesOf } from './names.js';

export interface QueryResult {
  /** `rule` and `type`: the words are exactly a rule's id or a type's name. */
  readonly by: 'all' | 'rule' | 'type' | 'search';
  readonly entries: readonly RuleEntry[];
}

export function findRules(entries: readonly RuleEntry[], words: readonly string[]): QueryResult {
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

function rulesOf({ type, nativeType }: Resource, catalog: Catalog): Rule[] {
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

/** A key that a resource holds or names, as one rule reads it. */
export interface Reading {
  readonly role: 'holder' | 'target' | 'referrer';
  /** Whether the resource has it before the change, after it, or throughout. */
  readonly when: 'before' | 'after' | 'throughout';
  /** Pairs of a part and its value. Null is no value. */
  readonly key: readonly (readonly [string, string | null])[];
  readonly scope: readonly (readonly [string, string | null])[];
}

/** What each of a resource's rules sees in it. A rule with no readings cannot involve the resource in a finding. */
export function readingsOf(
  resource: Resource,
  change: Change,
  catalog: Catalog,
): { rule: Rule; readings: Reading[] }[] {
  const timeline = new Timeline(change);
  const lives = timeline.livesOf([resource.type]).filter((life) => life.resource === resource);
  const show = hidingSecrets(resource);
  const picks = ({ types, inline }: Selector): boolean =>
    inline === undefined && types.some((type) => [resource.type, resource.nativeType].includes(type));

  return rulesOf(resource, catalog).map((rule) => {
    const spans = selectorsOf(rule)
      .filter(picks)
      .flatMap((selector) => lives.flatMap((life) => spansOf(selector, life, timeline)));
    const readings = spans.map(({ selector, start, end, key, range, scope }): Reading => {
      const held = [...key, ...range];
      return {
        role: 'holders' in rule ? 'holder' : selector === rule.target ? 'target' : 'referrer',
        when: start !== undefined ? 'after' : end !== undefined ? 'before' : 'throughout',
        key: [...selector.key, ...rangeOf(selector)].map((part, index) => [describePart(part), show(held[index])]),
        scope: selector.scope.map((part, index) => [describePart(part), show(scope[index])]),
      };
    });
    return { rule, readings };
  });
}

/** An engine does not mark an id that was made from a secret, so any value that spells one is hidden too. */
function hidingSecrets({ before, after }: Resource): (cell: Cell) => string | null {
  const secrets = [before, after]
    .flatMap((attributes) => attributes?.read(['**']) ?? [])
    .flatMap((value) => (value.kind === 'known' && value.sensitive ? [value.text.toLowerCase()] : []));
  return (cell) => {
    if (cell?.kind !== 'known') return cell === undefined ? null : describeValue(cell);
    const text = cell.text.toLowerCase();
    const sensitive =
      cell.sensitive === true || secrets.some((secret) => text.includes(secret) || secret.includes(text));
    return describeValue({ ...cell, sensitive });
  };
}
