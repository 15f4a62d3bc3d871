/** The keys that name an object, as opposed to those that it merely holds. */
import type { Resource } from '../change.js';
import { tokenOfAll } from '../readings.js';
import type { Catalog, Rule, Selector } from '../rules.js';
import { describeKey, type Span, spansOf } from '../spans.js';
import type { Timeline } from '../timeline.js';
import { compare, type Comparison, type Value } from '../values.js';
import { keyArguments } from './arguments.js';

export const picks = ({ types }: Selector, { type, nativeType }: Resource): boolean =>
  types.includes(type) || (nativeType !== undefined && types.includes(nativeType));

export function rulesOf(catalog: Catalog, { type, nativeType }: Resource): Rule[] {
  return [...new Set([...catalog.rulesFor(type), ...(nativeType === undefined ? [] : catalog.rulesFor(nativeType))])];
}

export function namingSelectors(catalog: Catalog, resource: Resource): Selector[] {
  return rulesOf(catalog, resource)
    .flatMap((rule) => ('holders' in rule ? rule.holders : []))
    .filter((selector) => selector.names === true && picks(selector, resource));
}

function spansOn(side: 'before' | 'after', resource: Resource, selector: Selector, timeline: Timeline): Span[] {
  const attributes = resource[side];
  if (attributes === undefined) return [];
  const phases = [{ attributes, start: side === 'before' ? undefined : 0 }];
  return spansOf(selector, { resource, phases, end: undefined }, timeline);
}

const keysOf = (spans: readonly Span[]): string =>
  [...new Set(spans.map(({ key }) => tokenOfAll(key)))].sort().join('\0');

function compareUnder(selector: Selector, from: Resource, to: Resource, timeline: Timeline): Comparison {
  const [old, fresh] = [spansOn('before', from, selector, timeline), spansOn('after', to, selector, timeline)];
  if (old[0] === undefined || fresh[0] === undefined) return 'unsure';
  // Of a kept object, such as the subnet in `element(aws_subnet.a[*].id, 0)`, the plan may not say which attribute is read.
  const isUnread = (value: Value): boolean =>
    value.kind === 'opaque' || (value.kind === 'fresh' && timeline.inherited.has(value.address));
  const { scope } = fresh[0];
  const scopes = old[0].scope.map((cell, index) => {
    const other = scope[index];
    if (cell === undefined || other === undefined || other.kind === 'default') return 'same';
    return isUnread(other) ? 'unsure' : compare(cell, other);
  });
  if (scopes.includes('different')) return 'different';
  if (fresh.some(({ key }) => key.some(isUnread))) return 'unsure';
  return keysOf(old) !== keysOf(fresh) ? 'different' : scopes.includes('unsure') ? 'unsure' : 'same';
}

/** Whether the old object at `from` has the name that is planned at `to`. One equal name is enough. */
export function compareNames(from: Resource, to: Resource, catalog: Catalog, timeline: Timeline): Comparison {
  const verdicts = namingSelectors(catalog, to).map((selector) => compareUnder(selector, from, to, timeline));
  return verdicts.includes('same') ? 'same' : verdicts.includes('different') ? 'different' : 'unsure';
}

/**
 * Whether the old entry stands for more than the block at `to` will, as one attachment of a policy to many users does
 * beside an attachment to one. `shared` is the selector under which they have a key in common.
 */
export function standsForMore(
  from: Resource,
  to: Resource,
  shared: Selector,
  catalog: Catalog,
  timeline: Timeline,
): boolean {
  const common = keyArguments([shared]);
  return rulesOf(catalog, from).some((rule) => {
    const keysUnder = (side: 'before' | 'after', resource: Resource): Span[] =>
      ('holders' in rule ? rule.holders : [])
        .filter((selector) => selector.names === true && picks(selector, resource))
        .flatMap((selector) => spansOn(side, resource, selector, timeline));
    const [old, fresh] = [keysUnder('before', from), keysUnder('after', to)];
    if (fresh.length > 0) return old.length > fresh.length;
    return [...keyArguments(old.map(({ selector }) => selector))].some((name) => !common.has(name));
  });
}

/** Such as `name shop`. */
export function describeName(
  side: 'before' | 'after',
  resource: Resource,
  catalog: Catalog,
  timeline: Timeline,
): string | undefined {
  const [span] = namingSelectors(catalog, resource).flatMap((each) => spansOn(side, resource, each, timeline));
  return span && describeKey(span);
}
