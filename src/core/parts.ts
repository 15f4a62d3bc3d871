import type { Attributes } from './change.js';
import { readDocument } from './documents.js';
import { ancestorsOf, inForm, inZone } from './forms.js';
import { memoized } from './lazy.js';
import { across, lookUp, ownerOfPath } from './lookups.js';
import type { Condition, Part } from './rules.js';
import type { Timeline } from './timeline.js';
import { identityOf, known, OPAQUE, type Value } from './values.js';

const paths = new Map<string, readonly string[]>();
const patternOf = memoized((source) => new RegExp(source));
const globalPattern = memoized((source) => new RegExp(source, 'g'));

export function pathOf(text: string): readonly string[] {
  let path = paths.get(text);
  if (path === undefined) paths.set(text, (path = text.split('.')));
  return path;
}

const isSingle = (list: readonly unknown[]): boolean => list.length === 1;
const onlyItem = <T>(list: readonly T[]): T => list[0] as T;

/** Every way to take one item from each list. */
export function combinations<T>(lists: readonly (readonly T[])[]): T[][] {
  if (lists.every(isSingle)) return [lists.map(onlyItem)];
  let rows: T[][] = [[]];
  for (const list of lists) {
    if (list.length === 1) for (const row of rows) row.push(list[0] as T);
    else if (list.length === 0) return [];
    else rows = rows.flatMap((row) => list.map((item) => [...row, item]));
  }
  return rows;
}

/** Replaces the unknown id of a new object with what is known of that object, if anything is. */
export function follow(value: Value, timeline: Timeline, through?: string, hops = 0): readonly Value[] {
  if (value.kind !== 'fresh' || hops > 4) return [value];
  const blurred = (each: Value): Value =>
    !value.vague ? each : each.kind === 'fresh' ? { ...each, vague: true } : OPAQUE;
  const onward = through === undefined ? [] : (timeline.resourceAt(value.address)?.after?.read(pathOf(through)) ?? []);
  if (onward.length > 0) return onward.flatMap((each) => follow(each, timeline, through, hops + 1)).map(blurred);
  const inherited = timeline.inherited.get(value.address)?.read([value.attribute]) ?? [];
  return inherited.length > 0 ? inherited.map(blurred) : [value];
}

function fill(template: readonly (string | Part)[], attributes: Attributes, timeline: Timeline): Value[] {
  const pieces = template.map((each) =>
    typeof each === 'string' ? [known(each)] : readPart(each, attributes, timeline),
  );
  return combinations(pieces).map((row): Value => {
    const texts = row.flatMap((value) => (value.kind === 'known' ? [value] : []));
    if (texts.length === row.length) {
      const sensitive = texts.some((value) => value.sensitive);
      return known(texts.map((value) => value.text).join(''), sensitive);
    }
    const fresh = row.find((value) => value.kind === 'fresh');
    if (fresh !== undefined) return { ...fresh, attribute: row.map(identityOf).join() };
    return row.find((value) => value.kind === 'default') ?? OPAQUE;
  });
}

function textOfMatch(match: RegExpExecArray): string {
  const groups: (string | undefined)[] = match.slice(1);
  return (
    match.groups?.value ?? (groups.length === 0 ? match[0] : groups.filter((each) => each !== undefined).join('/'))
  );
}

function matchesIn(text: string, { pattern, all }: Part): string[] {
  if (pattern === undefined) return [text];
  if (all) return [...new Set([...text.matchAll(globalPattern(pattern))].map(textOfMatch))];
  const match = patternOf(pattern).exec(text);
  return match === null ? [] : [textOfMatch(match)];
}

function refine(values: readonly Value[], part: Part): Value[] {
  const refined: Value[] = [];
  for (const value of values) {
    if (value.kind !== 'known') refined.push(value);
    else
      for (const text of matchesIn(inForm(value.text, part), part))
        refined.push(known(part.ignoreCase ? text.toLowerCase() : text, value.sensitive));
  }
  return refined;
}

const isFresh = (value: Value): boolean => value.kind === 'fresh';
export const isDefault = (value: Value): boolean => value.kind === 'default';

function shaped(raw: readonly Value[], part: Part, timeline: Timeline): readonly Value[] {
  if (raw.length === 0) return raw;
  let values = raw.some(isFresh) ? raw.flatMap((value) => follow(value, timeline, part.through)) : raw;
  const { json } = part;
  if (json !== undefined) values = values.flatMap((value) => readDocument(value, json.map(pathOf)));
  if (part.pattern === undefined && !part.ignoreCase && part.form === undefined) return values;
  return refine(values, part);
}

const NONE: readonly Value[] = [];

function readPaths(part: Part, attributes: Attributes, timeline: Timeline): readonly Value[] {
  const { from, template } = part;
  let found = template === undefined ? NONE : shaped(fill(template, attributes, timeline), part, timeline);
  for (let index = 0; index < from.length; index++) {
    const values = shaped(attributes.read(pathOf(from[index] as string)), part, timeline);
    if (values.length === 0) continue;
    if (!part.first) found = found.length === 0 ? values : [...found, ...values];
    // What the server fills in is worth less than a later path's real value.
    else if (!values.every(isDefault)) return values;
    else if (found.length === 0) found = values;
  }
  if (part.default === undefined || !found.every(isDefault)) return found;
  return found.length === 0 ? [known(part.ignoreCase ? part.default.toLowerCase() : part.default)] : found;
}

function joined(values: readonly Value[]): readonly Value[] {
  const texts = values.flatMap((value) => (value.kind === 'known' ? [value] : []));
  if (texts.length < values.length) return [OPAQUE];
  return [
    known(
      texts.map(({ text }) => text).join(', '),
      texts.some(({ sensitive }) => sensitive),
    ),
  ];
}

export function readPart(part: Part, attributes: Attributes, timeline: Timeline): readonly Value[] {
  let values = readPaths(part, attributes, timeline);
  const { zone, ignoreCaseIf, under, ancestors, join, via } = part;
  if (values.length === 0 || !(via ?? zone ?? ignoreCaseIf ?? under ?? ancestors ?? join)) return values;

  const read = (each: Part, from: Attributes): readonly Value[] => readPart(each, from, timeline);
  const rewrite = (change: (text: string) => readonly string[]): void => {
    values = values.flatMap((value) =>
      value.kind === 'known' ? change(value.text).map((text) => known(text, value.sensitive)) : [value],
    );
  };
  for (const hop of via ?? []) values = values.flatMap((value) => across(hop, value, timeline, read));
  const zoneName = zone && lookUp(zone, attributes, timeline, read);
  if (zoneName !== undefined) rewrite((text) => [inZone(text, zoneName)]);
  if (ignoreCaseIf && lookUp([ignoreCaseIf], attributes, timeline, read)) rewrite((text) => [text.toLowerCase()]);
  if (under) rewrite((text) => ownerOfPath(text, under, attributes, timeline, read));
  if (ancestors) rewrite(ancestorsOf);
  return join ? joined(values) : values;
}

/** `unsure` when a value that decides it is unknown. */
export function meets(conditions: readonly Condition[] | undefined, attributes: Attributes): boolean | 'unsure' {
  if (conditions === undefined) return true;
  let verdict: boolean | 'unsure' = true;
  for (const { path, is, isNot, matches } of conditions) {
    const values = attributes.read(pathOf(path));
    if (values.some((value) => value.kind === 'opaque')) {
      verdict = 'unsure';
      continue;
    }
    // A new object's id is set, but equals nothing that a rule can spell.
    const texts = values.map((value) => (value.kind === 'known' ? value.text : value.kind === 'fresh' ? '\0' : ''));
    if (texts.length === 0) texts.push('');
    if (is !== undefined && !texts.some((text) => is.includes(text))) return false;
    if (isNot !== undefined && texts.some((text) => isNot.includes(text))) return false;
    if (matches === undefined || texts.some((text) => patternOf(matches).test(text))) continue;
    // A document that holds a new object's id may say anything around it.
    if (!values.some(isFresh)) return false;
    verdict = 'unsure';
  }
  return verdict;
}
