import { groupBy } from './graph.js';
import { comparePlaces, type Place, type SettingRoles } from './places.js';
import { type Cell, type Holding, tenureReader, tokenOfAll } from './readings.js';
import { pathsOf, rangeOf, type Selector } from './rules.js';
import type { Life, Timeline } from './timeline.js';
import { compare, type Comparison, describeValue } from './values.js';

/** The time in which one object holds, or names, one key. */
export interface Span extends Holding {
  readonly life: Life;
  readonly selector: Selector;
  /** The node that lets the key go; none if it is held to the end. */
  readonly end: number | undefined;
}

function addSpans(spans: Span[], selector: Selector, lives: readonly Life[], timeline: Timeline): Span[] {
  if (lives.length === 0) return spans;
  const tenuresOf = tenureReader(selector, timeline);
  for (const life of lives) {
    if (selector.mirror && life.resource.action !== 'update') continue;
    for (const { scope, key, owner, range, sure, at, slot, signature, start, until } of tenuresOf(life)) {
      const end = until < life.phases.length ? life.phases[until]?.start : life.end;
      // What a mirror shows through the whole update is another resource's doing, and goes when that resource does.
      if (selector.mirror && start === undefined && end === undefined) continue;
      spans.push({ life, selector, scope, key, owner, range, sure, at, slot, signature, start, end });
    }
  }
  return spans;
}

export function spansOf(selector: Selector, life: Life, timeline: Timeline): Span[] {
  return addSpans([], selector, [life], timeline);
}

export function spansOfAll(
  selectors: readonly Selector[],
  timeline: Timeline,
  wanted?: (life: Life) => boolean,
): Span[] {
  const spans: Span[] = [];
  for (const selector of selectors) {
    const lives = timeline.livesOf(selector.types);
    addSpans(spans, selector, wanted === undefined ? lives : lives.filter(wanted), timeline);
  }
  return spans;
}

/** Spans with one signature. */
export type Peers = readonly [Span, ...Span[]];

export function peersOf(spans: readonly Span[]): Peers[] {
  return [...groupBy(spans, (span) => span.signature).values()] as unknown as Peers[];
}

const isSolid = (cell: Cell): boolean => cell?.kind === 'known' || (cell?.kind === 'fresh' && !cell.vague);

/** Which cells are solid, as ones and zeros. */
function maskOf(peers: Peers): string {
  const { scope, key } = peers[0];
  let mask = '';
  for (const cell of scope) mask += isSolid(cell) ? '1' : '0';
  for (const cell of key) mask += isSolid(cell) ? '1' : '0';
  return mask;
}

const SETTING = 'provider.';
const roles = new WeakMap<Selector, SettingRoles>();

function rolesUnder(selector: Selector): SettingRoles {
  let found = roles.get(selector);
  if (found === undefined) {
    const paths = selector.scope.flatMap(pathsOf).filter((path) => path.startsWith(SETTING));
    const compared = paths.map((path) => path.slice(SETTING.length));
    roles.set(selector, (found = { neutral: [], credentials: [], ...selector.settings, compared }));
  }
  return found;
}

const isOneConfiguration = (a: Place | undefined, b: Place | undefined): boolean =>
  a === b && (a === undefined || a.length === 1);

/** Whether an object may have its scope because its own block or its provider's says so, and not by the server's default. */
function spellsOut({ selector, life: { resource }, at }: Span, index: number): boolean {
  // A replacement's computed attributes are unknown again, and the JSON shows those just as it shows `dynamic` blocks.
  const inDoubt = resource.action !== 'replace' && resource.after !== undefined && resource.declares !== undefined;
  const maySet = (name: string): boolean => resource.declares?.(name) ?? inDoubt;
  return (selector.scope[index]?.from ?? []).some(
    (name) => maySet(name) || at?.some((each) => each.settings()?.has(name)) === true,
  );
}

/**
 * A scope that the program leaves to the server is taken to be that of an object which was left to it too. It does not
 * rule any other out, and neither does a scope that only one side has.
 */
function compareScope(a: Span, b: Span, index: number): Comparison {
  const [ours, theirs] = [a.scope[index], b.scope[index]];
  if (ours?.kind === 'default') return theirs?.kind !== 'default' && spellsOut(b, index) ? 'unsure' : 'same';
  if (theirs?.kind === 'default') return compareScope(b, a, index);
  if (ours === undefined || theirs === undefined) return ours === theirs ? 'same' : 'unsure';
  return compare(ours, theirs);
}

/** Whether the provider configurations of two objects put them where the rule has them meet. */
export function compareProviders(a: Span, b: Span): Comparison {
  if (isOneConfiguration(a.at, b.at)) return 'same';
  // One provider's settings say nothing of another's. Two providers of one type, as google and google-beta, are alike.
  if (a.at?.[0]?.provider !== b.at?.[0]?.provider && a.life.resource.type !== b.life.resource.type) return 'same';
  return comparePlaces(a.at, b.at, rolesUnder(a.selector)).verdict;
}

const isPlain = ({ at, owner, range, sure }: Span, common: Place | undefined): boolean =>
  isOneConfiguration(at, common) && owner === undefined && range.length === 0 && sure;

function compareSpans(a: Span, b: Span): Comparison {
  let verdict = compareProviders(a, b);
  if (a === b && a.scope.every(isSolid) && a.key.every(isSolid)) return verdict;
  const note = (each: Comparison): void => {
    if (each !== 'same' && verdict !== 'different') verdict = each;
  };
  a.scope.forEach((_, index) => note(compareScope(a, b, index)));
  a.key.forEach((value, index) => note(compare(value, b.key[index] ?? value)));
  return verdict;
}

/**
 * Pairs the groups whose place, scope and key may be equal. It hashes on the cells that are solid on both sides, so the work
 * grows with the number of spans and matches, not with their product.
 *
 *     left    scope listener-1   key 10     mask 11
 *     right   scope (unknown)    key 10     mask 01
 *
 * Both are hashed on the key alone. They meet, and the unknown scope makes the match an unsure one.
 */
export function* matches(left: readonly Peers[], right: readonly Peers[]): Generator<[Peers, Peers, boolean]> {
  const rightByMask = groupBy(right, maskOf);
  for (const [leftMask, lefts] of left === right ? rightByMask : groupBy(left, maskOf)) {
    for (const [rightMask, rights] of rightByMask) {
      const isShared = (_: Cell, index: number): boolean => leftMask[index] === '1' && rightMask[index] === '1';
      const allShared = !leftMask.includes('0') && leftMask === rightMask;
      // Groups that differ in their scope and key alone, as most do, match nothing but themselves.
      if (allShared && lefts === rights && lefts.every(([span]) => isPlain(span, lefts[0]?.[0].at))) {
        for (const peers of lefts) yield [peers, peers, true];
        continue;
      }
      const hash = (peers: Peers): string =>
        allShared ? peers[0].slot : tokenOfAll([...peers[0].scope, ...peers[0].key].filter(isShared));
      const table = groupBy(rights, hash);
      for (const a of lefts) {
        for (const b of table.get(hash(a)) ?? []) {
          const verdict = compareSpans(a[0], b[0]);
          if (verdict !== 'different') yield [a, b, verdict === 'same'];
        }
      }
    }
  }
}

/** The key in words, such as `priority 10`. It is hidden if it is a secret on either side. */
export function describeKey(span: Span, other: Span = span): string {
  const secret = [...other.key, ...other.range].some((value) => value.kind === 'known' && value.sensitive);
  const parts = [...span.selector.key, ...rangeOf(span.selector)];
  const words = [...span.key, ...span.range].map((value, index) => {
    const part = parts[index];
    const name = part?.from.length === 1 ? `${part.from[0]?.split('.').at(-1)} ` : '';
    return `${name}${secret ? '(sensitive)' : describeValue(value)}`;
  });
  return words.length > 0 ? words.join(', ') : 'the one place in its scope';
}
