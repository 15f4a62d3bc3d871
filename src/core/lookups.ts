/** How an API compares a key may hang on another object: a record's zone, a user's pool, a secret's mount. */
import type { Attributes, Change } from './change.js';
import { ancestorsOf } from './forms.js';
import type { Hop, Lookup, Others, Part } from './rules.js';
import type { Timeline } from './timeline.js';
import type { Value } from './values.js';

type Read = (part: Part, attributes: Attributes) => readonly Value[];

interface LookupHit {
  readonly attributes: Attributes;
  readonly side: 'before' | 'after';
}

interface LookupCache {
  readonly indexes: Map<Others, Map<string, LookupHit[]>>;
  readonly answers: Map<Lookup, Map<string, string | undefined>>;
  befores?: Set<Attributes | undefined>;
}

const memories = new WeakMap<Change, LookupCache>();

function memoryOf({ change }: Timeline): LookupCache {
  let memory = memories.get(change);
  if (memory === undefined) memories.set(change, (memory = { indexes: new Map(), answers: new Map() }));
  return memory;
}

const textsOf = (values: readonly Value[]): string[] =>
  values.flatMap((value) => (value.kind === 'known' && !value.sensitive ? [value.text] : []));

function indexOf(others: Others, timeline: Timeline, read: Read): ReadonlyMap<string, readonly LookupHit[]> {
  const { indexes } = memoryOf(timeline);
  const known = indexes.get(others);
  if (known !== undefined) return known;
  const index = new Map<string, LookupHit[]>();
  const add = (attributes: Attributes | undefined, side: LookupHit['side']): void => {
    if (attributes === undefined) return;
    for (const key of textsOf(read(others.key, attributes))) {
      if (index.get(key)?.push({ attributes, side }) === undefined) index.set(key, [{ attributes, side }]);
    }
  };
  for (const resource of new Set(timeline.livesOf(others.types).map((life) => life.resource))) {
    add(resource.before, 'before');
    add(resource.action === 'keep' ? resource.before : resource.after, 'after');
  }
  for (const type of others.types) for (const each of timeline.change.dataSources?.(type) ?? []) add(each, 'before');
  indexes.set(others, index);
  return index;
}

function answerOf(lookup: Lookup, value: Value, timeline: Timeline, read: Read): string | undefined {
  const firstIn = (attributes: Attributes | undefined): string | undefined =>
    attributes && textsOf(read(lookup.read, attributes))[0];
  if (value.kind === 'fresh') {
    const parent = value.vague ? undefined : timeline.resourceAt(value.address);
    return parent !== undefined && lookup.types.includes(parent.type) ? firstIn(parent.after) : undefined;
  }
  if (value.kind !== 'known') return undefined;
  const { answers } = memoryOf(timeline);
  const known = answers.get(lookup) ?? new Map<string, string | undefined>();
  answers.set(lookup, known);
  if (!known.has(value.text)) {
    const found = indexOf(lookup, timeline, read).get(value.text) ?? [];
    known.set(value.text, found.map(({ attributes }) => firstIn(attributes)).find(Boolean));
  }
  return known.get(value.text);
}

/**
 * What the objects with this key have at the hop's `read`, such as the VPC of an instance's subnet. An object is read
 * as it was before the change if it had the key then, so that what a referrer reaches changes only with the referrer.
 */
export function across(hop: Hop, value: Value, timeline: Timeline, read: Read): readonly Value[] {
  if (value.kind === 'fresh') {
    const object = value.vague ? undefined : timeline.resourceAt(value.address);
    return object?.after !== undefined && hop.types.includes(object.type) ? read(hop.read, object.after) : [];
  }
  const hits = (value.kind === 'known' && indexOf(hop, timeline, read).get(value.text)) || [];
  const old = hits.filter(({ side }) => side === 'before');
  return (old.length > 0 ? old : hits).flatMap(({ attributes }) => read(hop.read, attributes));
}

/** The value that the first of the lookups to yield one yields. */
export function lookUp(
  lookups: readonly Lookup[],
  attributes: Attributes,
  timeline: Timeline,
  read: Read,
): string | undefined {
  for (const lookup of lookups) {
    const [value] = attributes.read(lookup.by.split('.'));
    const answer = value && answerOf(lookup, value, timeline, read);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

/**
 * The owners do not nest, so at any one time a path lies under one. When the mount "team" becomes "team/kv", the old
 * secret "team/kv/app" lies under the first, and a new one with that path under the second.
 */
export function ownerOfPath(
  path: string,
  owners: Others,
  attributes: Attributes,
  timeline: Timeline,
  read: Read,
): string[] {
  const index = indexOf(owners, timeline, read);
  const candidates = ancestorsOf(path).filter((above) => index.has(above));
  if (candidates.length < 2) return candidates;
  const memory = memoryOf(timeline);
  memory.befores ??= new Set(timeline.change.resources.map(({ before }) => before));
  const own = memory.befores.has(attributes) ? 'before' : 'after';
  return candidates.filter((above) => index.get(above)?.some(({ side }) => side === own));
}
