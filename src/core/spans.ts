import { groupBy } from './graph.js';
import { type Cell, type Holding, tenureReader, tokenOfAll } from './readings.js';
import { rangeOf, type Selector } from './rules.js';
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
    for (const { scope, key, owner, range, sure, place, signature, start, until } of tenuresOf(life)) {
      const end = until < life.phases.length ? life.phases[until]?.start : life.end;
      spans.push({ life, selector, scope, key, owner, range, sure, place, signature, start, end });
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

/** A scope that the program leaves to the server does not rule a match out, and neither does one that only one side has. */
function compareScope(a: Cell, b: Cell): Comparison {
  if (a?.kind === 'default' || b?.kind === 'default') return 'same';
  if (a === undefined || b === undefined) return a === b ? 'same' : 'unsure';
  return compare(a, b);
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

function comparePlaces(a: Span, b: Span): Comparison {
  if (a === b && a.scope.every(isSolid) && a.key.every(isSolid)) return 'same';
  let verdict: Comparison = 'same';
  const note = (each: Comparison): void => {
    if (each !== 'same' && verdict !== 'different') verdict = each;
  };
  a.scope.forEach((cell, index) => note(compareScope(cell, b.scope[index])));
  a.key.forEach((value, index) => note(compare(value, b.key[index] ?? value)));
  return verdict;
}

/**
 * Pairs the groups whose scope and key may be equal. It hashes on the cells that are solid on both sides, so the work
 * grows with the number of spans and matches, not with their product.
 */
export function* matches(left: readonly Peers[], right: readonly Peers[]): Generator<[Peers, Peers, boolean]> {
  const rightByMask = groupBy(right, maskOf);
  for (const [leftMask, lefts] of left === right ? rightByMask : groupBy(left, maskOf)) {
    for (const [rightMask, rights] of rightByMask) {
      const isShared = (_: Cell, index: number): boolean => leftMask[index] === '1' && rightMask[index] === '1';
      const allShared = !leftMask.includes('0') && leftMask === rightMask;
      // Groups that differ in their place alone, as most do, match nothing but themselves.
      if (allShared && lefts === rights && lefts.every((peers) => peers[0].signature === peers[0].place)) {
        for (const peers of lefts) yield [peers, peers, true];
        continue;
      }
      const hash = (peers: Peers): string =>
        allShared ? peers[0].place : tokenOfAll([...peers[0].scope, ...peers[0].key].filter(isShared));
      const table = groupBy(rights, hash);
      for (const a of lefts) {
        for (const b of table.get(hash(a)) ?? []) {
          const verdict = comparePlaces(a[0], b[0]);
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
