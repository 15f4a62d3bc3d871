import { groupBy } from './graph.js';
import { combinations, meets, readPart } from './parts.js';
import type { Part, Selector } from './rules.js';
import type { Life, Timeline } from './timeline.js';
import { compare, type Comparison, describeValue, identityOf, OPAQUE, type Value } from './values.js';

/** Undefined where the object has no value. */
export type Cell = Value | undefined;

/** The time in which one object holds, or names, one key. */
export interface Span {
  readonly life: Life;
  readonly selector: Selector;
  readonly scope: readonly Cell[];
  readonly key: readonly Value[];
  readonly owner: Cell;
  readonly range: readonly Value[];
  /** False when the selector's conditions hang on an unknown. */
  readonly sure: boolean;
  /** Equal for spans that no comparison can tell apart. */
  readonly signature: string;
  /** The node that takes the key; none if it is held from the beginning. */
  readonly start: number | undefined;
  /** The node that lets it go; none if it is held to the end. */
  end: number | undefined;
}

export const tokenOf = (cell: Cell): string => (cell === undefined ? '' : (identityOf(cell) ?? cell.kind));

/** What the server fills in on an update is what the object already had. */
function readInPhase(part: Part, life: Life, index: number, timeline: Timeline): readonly Value[] {
  const phase = life.phases[index];
  const values = phase === undefined ? [] : readPart(part, phase.attributes, timeline);
  const carried = index > 0 && values.length > 0 && values.every((value) => value.kind === 'default');
  return carried ? readInPhase(part, life, index - 1, timeline) : values;
}

/** A key that the server will choose collides with none, so it counts as no key. */
export function keysInPhase(selector: Selector, life: Life, index: number, timeline: Timeline): Value[][] {
  return combinations(
    selector.key.map((part) => readInPhase(part, life, index, timeline).filter((value) => value.kind !== 'default')),
  );
}

function rangeParts({ range }: Selector): Part[] {
  return range === undefined ? [] : 'cidr' in range ? [range.cidr] : [range.from, range.to];
}

export function spansOf(selector: Selector, life: Life, timeline: Timeline): Span[] {
  if (selector.mirror && life.resource.action !== 'update') return [];
  const spans: Span[] = [];
  let open = new Map<string, Span>();
  life.phases.forEach(({ attributes, start }, index) => {
    const current = new Map<string, Span>();
    const verdict = meets(selector.when, attributes);
    const keys = verdict === false ? [] : keysInPhase(selector, life, index, timeline);
    if (keys.length > 0) {
      const read = (part: Part): readonly Value[] => readInPhase(part, life, index, timeline);
      const scopes = combinations<Cell>(
        selector.scope.map(read).map((values) => (values.length > 0 ? values : [undefined])),
      );
      const ranges = combinations(rangeParts(selector).map(read));
      const owner = selector.owner && read(selector.owner)[0];
      for (const [scope = [], key = [], range = []] of combinations<readonly Cell[]>([scopes, keys, ranges])) {
        const signature = [...scope, ...key, ...range, owner, verdict === true ? undefined : OPAQUE]
          .map(tokenOf)
          .join('\u0001');
        if (current.has(signature)) continue;
        let span = open.get(signature);
        if (span === undefined) {
          const values = { scope, key: key as Value[], range: range as Value[], owner };
          spans.push((span = { life, selector, ...values, sure: verdict === true, signature, start, end: life.end }));
        }
        current.set(signature, span);
      }
    }
    for (const [signature, span] of open) if (!current.has(signature)) span.end = start;
    open = current;
  });
  return spans;
}

export function spansOfAll(
  selectors: readonly Selector[],
  timeline: Timeline,
  wanted: (life: Life, selector: Selector) => boolean = () => true,
): Span[] {
  return selectors.flatMap((selector) =>
    timeline
      .livesOf(selector.types)
      .flatMap((life) => (wanted(life, selector) ? spansOf(selector, life, timeline) : [])),
  );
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

const cellsOf = ([span]: Peers): readonly Cell[] => [...span.scope, ...span.key];
const isSolid = (cell: Cell): boolean => cell?.kind === 'known' || (cell?.kind === 'fresh' && !cell.vague);

/**
 * Pairs the groups whose scope and key may be equal. It hashes on the cells that are solid on both sides, so the work
 * grows with the number of spans and matches, not with their product.
 */
export function* matches(left: readonly Peers[], right: readonly Peers[]): Generator<[Peers, Peers, boolean]> {
  const maskOf = (peers: Peers): string =>
    cellsOf(peers)
      .map((cell) => (isSolid(cell) ? '1' : '0'))
      .join('');
  const rightByMask = groupBy(right, maskOf);
  for (const [leftMask, lefts] of groupBy(left, maskOf)) {
    for (const [rightMask, rights] of rightByMask) {
      const hash = (peers: Peers): string =>
        cellsOf(peers)
          .map((cell, index) => (leftMask[index] === '1' && rightMask[index] === '1' ? tokenOf(cell) : ''))
          .join('\u0001');
      const table = groupBy(rights, hash);
      for (const a of lefts) {
        for (const b of table.get(hash(a)) ?? []) {
          const verdicts = [
            ...a[0].scope.map((cell, index) => compareScope(cell, b[0].scope[index])),
            ...a[0].key.map((value, index) => compare(value, b[0].key[index] ?? value)),
          ];
          if (!verdicts.includes('different')) yield [a, b, !verdicts.includes('unsure')];
        }
      }
    }
  }
}

/** The key in words, such as `priority 10`. It is hidden if it is a secret on either side. */
export function describeKey(span: Span, other: Span = span): string {
  const secret = [...other.key, ...other.range].some((value) => value.kind === 'known' && value.sensitive);
  const parts = [...span.selector.key, ...rangeParts(span.selector)];
  const words = [...span.key, ...span.range].map((value, index) => {
    const part = parts[index];
    const name = part?.from.length === 1 ? `${part.from[0]?.split('.').at(-1)} ` : '';
    return `${name}${secret ? '(sensitive)' : describeValue(value)}`;
  });
  return words.length > 0 ? words.join(', ') : 'the one place in its scope';
}
