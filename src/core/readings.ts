/**
 * What selectors read from the attributes of a life. The checker, each round of the solver and the verifier all need
 * the same values, so each is read once. Nothing here knows of an order, or of what a rule makes of the values.
 */
import type { Change } from './change.js';
import { combinations, isDefault, meets, pathOf, readPart } from './parts.js';
import type { Place } from './places.js';
import { type Part, rangeOf, type Selector } from './rules.js';
import { steadyUnder } from './steady.js';
import type { Life, Timeline } from './timeline.js';
import { identityOf, type Value } from './values.js';

/** Undefined where the object has no value. */
export type Cell = Value | undefined;

/** One key that an object holds, or names, through some of its phases. */
export interface Holding {
  readonly scope: readonly Cell[];
  readonly key: readonly Value[];
  readonly owner: Cell;
  readonly range: readonly Value[];
  /** False when the selector's conditions hang on an unknown. */
  readonly sure: boolean;
  /** The provider configuration through which the object is reached. */
  readonly at: Place | undefined;
  /** Equal where no comparison can tell the scope and key apart. */
  readonly slot: string;
  /** The same for all of the above. */
  readonly signature: string;
  /** The node that takes the key; none if it is held from the beginning. */
  readonly start: number | undefined;
}

interface Tenure extends Holding {
  /** The index after that of the last phase that has the key. */
  until: number;
}

type Phases = Life['phases'];

/** The tokens of the keys in any phase of each life, beside the phases that they were read from. */
interface KeyTable {
  readonly phases: Phases[];
  readonly tokens: (readonly string[])[];
}

interface ReadingCache {
  /** How many objects had been inherited; each one can make known what was not. */
  readonly inherited: number;
  /** By types and key parts, which many rules have in common. */
  readonly tables: Map<string, KeyTable>;
  readonly tenures: Map<Selector, Map<Phases, readonly Tenure[]>>;
}

const memories = new WeakMap<Change | Timeline, ReadingCache>();
const tableNames = new WeakMap<Selector, string>();

function memoryOf(timeline: Timeline): ReadingCache {
  const inherited = timeline.inherited.size;
  const owner = inherited === 0 ? timeline.change : timeline;
  let memory = memories.get(owner);
  if (memory?.inherited !== inherited)
    memories.set(owner, (memory = { inherited, tables: new Map(), tenures: new Map() }));
  return memory;
}

export const tokenOf = (cell: Cell): string => (cell === undefined ? '' : (identityOf(cell) ?? cell.kind));

export const tokenOfAll = (cells: readonly Cell[]): string =>
  cells.length === 1 ? tokenOf(cells[0]) : cells.map(tokenOf).join('\u0001');

/** Stands for a key with a part of which nothing is known, and is no other key's token. */
export const ANY_KEY = '*';

/** What the server fills in on an update is what the object already had. */
function readInPhase(part: Part, phases: Phases, index: number, timeline: Timeline): readonly Value[] {
  const phase = phases[index];
  const values = phase === undefined ? [] : readPart(part, phase.attributes, timeline);
  const carried = index > 0 && values.length > 0 && values.every(isDefault);
  return carried ? readInPhase(part, phases, index - 1, timeline) : values;
}

const settingParts = new WeakMap<Part, Part>();

/** The same part, read from the provider's settings of the same names. */
function fromProvider(part: Part): Part {
  let setting = settingParts.get(part);
  if (setting === undefined) {
    const from = part.from.filter((path) => pathOf(path).length === 1).map((name) => `provider.${name}`);
    settingParts.set(part, (setting = { ...part, from, first: true, template: undefined, default: undefined }));
  }
  return setting;
}

/** A scope that a block leaves out, such as its project, is filled in from the provider block before it is by the server. */
function scopeInPhase(part: Part, phases: Phases, index: number, timeline: Timeline): readonly Value[] {
  const values = readInPhase(part, phases, index, timeline);
  if (values.length === 0 || !values.every(isDefault)) return values;
  const filled = readInPhase(fromProvider(part), phases, index, timeline);
  return filled.length > 0 ? filled : values;
}

function placeOf({ resource, phases }: Life): Place | undefined {
  const isOld = phases[0]?.start === undefined && resource.action !== 'update';
  return isOld ? (resource.placeBefore ?? resource.placeAfter) : (resource.placeAfter ?? resource.placeBefore);
}

export const tokenOfPlace = (place: Place | undefined): string =>
  place?.length === 1 ? (place[0]?.name ?? '') : (place?.map(({ name }) => name).join() ?? '');

/** A key that the server will choose collides with none, so it counts as no key. */
function keysInPhase(selector: Selector, phases: Phases, index: number, timeline: Timeline): Value[][] {
  const parts: (readonly Value[])[] = [];
  for (const part of selector.key) {
    const values = readInPhase(part, phases, index, timeline);
    if (values.length === 0) return [];
    parts.push(values.some(isDefault) ? values.filter((value) => !isDefault(value)) : values);
  }
  return combinations(parts);
}

const isOpaque = (value: Value): boolean => value.kind === 'opaque';

const NO_TOKENS: readonly string[] = [];

function tokensInPhase(selector: Selector, phases: Phases, index: number, timeline: Timeline): readonly string[] {
  const only = selector.key.length === 1 ? selector.key[0] : undefined;
  if (only !== undefined) {
    // By far the commonest keys: none, or one known value.
    const values = readInPhase(only, phases, index, timeline);
    if (values.length === 0) return NO_TOKENS;
    if (values.length === 1 && values[0]?.kind === 'known') return [tokenOf(values[0])];
  }
  return keysInPhase(selector, phases, index, timeline).map((key) => (key.some(isOpaque) ? ANY_KEY : tokenOfAll(key)));
}

function keyTokens(selector: Selector, phases: Phases, count: number, timeline: Timeline): readonly string[] {
  let tokens = NO_TOKENS;
  for (let index = 0; index < count; index++) {
    const more = tokensInPhase(selector, phases, index, timeline);
    if (more.length > 0) tokens = tokens.length === 0 ? more : tokens.concat(more);
  }
  return tokens;
}

/**
 * Calls `visit` with the token of each key in any phase of each life of the selector's types, whatever its conditions.
 * Lives that are not `wanted` are not even read.
 */
export function eachKey(
  selector: Selector,
  timeline: Timeline,
  visit: (token: string, life: Life) => void,
  wanted?: (life: Life) => boolean,
): void {
  const lives = timeline.livesOf(selector.types);
  if (lives.length === 0) return;
  let name = tableNames.get(selector);
  if (name === undefined) tableNames.set(selector, (name = JSON.stringify([selector.types, selector.key])));
  const { tables } = memoryOf(timeline);
  const table = tables.get(name) ?? {
    phases: new Array<Phases>(lives.length),
    tokens: new Array<string[]>(lives.length),
  };
  tables.set(name, table);
  const isSteady = steadyUnder(selector);
  for (let index = 0; index < lives.length; index++) {
    const life = lives[index] as Life;
    if (wanted !== undefined && !wanted(life)) continue;
    const { phases } = life;
    let tokens = table.tokens[index];
    if (tokens === undefined || table.phases[index] !== phases) {
      tokens = table.tokens[index] = keyTokens(selector, phases, isSteady(life) ? 1 : phases.length, timeline);
      table.phases[index] = phases;
    }
    for (let each = 0; each < tokens.length; each++) visit(tokens[each] as string, life);
  }
}

const NO_VALUE: readonly Cell[] = [undefined];
const orNoValue = (values: readonly Value[]): readonly Cell[] => (values.length > 0 ? values : NO_VALUE);
const NO_RANGE: readonly (readonly Value[])[] = [[]];

function readTenures(selector: Selector, life: Life, steady: boolean, timeline: Timeline): Tenure[] {
  const { phases } = life;
  const tenures: Tenure[] = [];
  const latest = new Map<string, Tenure>();
  phases.forEach(({ attributes, start }, index) => {
    if (steady && index > 0) return;
    const until = steady ? phases.length : index + 1;
    const verdict = meets(selector.when, attributes);
    const keys = verdict === false ? [] : keysInPhase(selector, phases, index, timeline);
    if (keys.length === 0) return;
    const read = (part: Part): readonly Value[] => readInPhase(part, phases, index, timeline);
    const scopes = combinations<Cell>(
      selector.scope.map((part) => orNoValue(scopeInPhase(part, phases, index, timeline))),
    );
    const ranges = selector.range === undefined ? NO_RANGE : combinations(rangeOf(selector).map(read));
    const owner = selector.owner && read(selector.owner)[0];
    const sure = verdict === true;
    const at = placeOf(life);
    for (const scope of scopes) {
      for (const key of keys) {
        const slot = tokenOfAll(key.length === 0 ? scope : scope.concat(key));
        for (const range of ranges) {
          const isPlain = range.length === 0 && owner === undefined && sure;
          const rest = isPlain ? '' : `\u0002${tokenOfAll(range)}\u0002${tokenOf(owner)}\u0002${sure}`;
          const signature = `${slot}\u0002${tokenOfPlace(at)}${rest}`;
          const held = latest.get(signature);
          if (held !== undefined && held.until >= index) {
            held.until = until;
          } else {
            const tenure = { scope, key, owner, range, sure, at, slot, signature, start, until };
            tenures.push(tenure);
            latest.set(signature, tenure);
          }
        }
      }
    }
  });
  // An object always has its name. An import that reads none has left the argument out, and the update only records it.
  const isUnread = selector.names && life.resource.importing && tenures.every(({ start }) => start !== undefined);
  return isUnread && phases[0]?.start === undefined
    ? tenures.map((tenure) => ({ ...tenure, start: undefined }))
    : tenures.slice();
}

/** Gives what a life holds under the selector, for as long as the timeline inherits nothing more. */
export function tenureReader(selector: Selector, timeline: Timeline): (life: Life) => readonly Readonly<Tenure>[] {
  const memory = memoryOf(timeline);
  const known = memory.tenures.get(selector) ?? new Map<Phases, readonly Tenure[]>();
  memory.tenures.set(selector, known);
  const isSteady = steadyUnder(selector);
  return (life) => {
    const { phases } = life;
    let tenures = known.get(phases);
    if (tenures === undefined) known.set(phases, (tenures = readTenures(selector, life, isSteady(life), timeline)));
    return tenures;
  };
}
