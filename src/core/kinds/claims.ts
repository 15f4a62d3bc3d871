/** What the kinds share in which two objects may not hold one key at once. */
import { nameOf } from '../change.js';
import { ANY_KEY, eachKey } from '../readings.js';
import type { ClaimRule } from '../rules.js';
import { describeKey, matches, type Peers, peersOf, type Span, spansOfAll } from '../spans.js';
import { movesUnder } from '../steady.js';
import type { Life, Timeline } from '../timeline.js';
import { compare } from '../values.js';
import type { Requirement } from './kind.js';

export type Rivals = [holders: Peers, claimants: Peers, sure: boolean];

/** Most keys are held by one object only, or by objects that stay as they are. Finding those out first saves reading their scopes. */
function contestedLives(rule: ClaimRule, timeline: Timeline): Set<Life> | 'all' {
  const firstMover = new Map<string, Life>();
  const contested = new Set<Life>();
  const note = (token: string, life: Life): void => void (firstMover.has(token) || firstMover.set(token, life));
  for (const selector of rule.holders) eachKey(selector, timeline, note, movesUnder(selector));
  if (firstMover.size === 0) return contested;

  let mayBeAnyKey = false;
  // See own-way.ts.
  const mayMeetItself = rule.kind === 'exclusive' && rule.spare !== undefined && rule.holders.length > 1;
  for (const selector of rule.holders) {
    eachKey(selector, timeline, (token, life) => {
      const mover = firstMover.get(token);
      if (mover !== undefined && (mover !== life || mayMeetItself)) contested.add(mover).add(life);
      mayBeAnyKey ||= token === ANY_KEY;
    });
  }
  return mayBeAnyKey ? 'all' : contested;
}

export function contestedSpans(rule: ClaimRule, timeline: Timeline): Span[] {
  const contested = contestedLives(rule, timeline);
  if (contested === 'all') return spansOfAll(rule.holders, timeline);
  return contested.size === 0 ? [] : spansOfAll(rule.holders, timeline, (life) => contested.has(life));
}

/** Groups of spans with one key and different owners, in both directions. */
export function* rivalsOf(spans: readonly Span[]): Generator<Rivals> {
  const groups = peersOf(spans);
  for (const [holders, claimants, sure] of matches(groups, groups)) {
    if (holders === claimants && holders.length === 1) continue;
    const a = holders[0].owner;
    const b = claimants[0].owner;
    const owners = a === undefined || b === undefined ? 'different' : compare(a, b);
    if (owners !== 'same') yield [holders, claimants, sure && owners === 'different'];
  }
}

/** "X", or "the old X" where a replacement's two halves would otherwise read alike. */
export function nameAgainst(span: Span, other: Span): string {
  const name = nameOf(span.life.resource);
  if (span.life.resource !== other.life.resource) return name;
  return `the ${span.start === undefined ? 'old' : 'new'} ${name}`;
}

export type Wording = (holder: string, claimant: string, key: string) => string;

/** A holder lets go before a claimant takes. With `lasting` given, two that never let go are a fault too. */
export function* releaseBeforeClaim(
  rule: ClaimRule,
  rivals: Iterable<Rivals>,
  wording: { readonly passing: Wording; readonly lasting?: Wording },
): Generator<Requirement> {
  const { passing, lasting } = wording;
  const telling = (words: Wording, subject: Span, other: Span) => (): string =>
    words(nameAgainst(subject, other), nameAgainst(other, subject), describeKey(subject, other));
  for (const [holders, claimants, sureMatch] of rivals) {
    const leaving = holders.filter((span) => span.end !== undefined);
    const staying = holders.filter((span) => span.end === undefined);
    const keeper = staying.find((span) => span.start === undefined) ?? staying[0];
    for (const other of claimants) {
      if (other.start === undefined) continue;
      for (const subject of leaving) {
        if (subject.life === other.life || subject.end === undefined || subject.end === other.start) continue;
        // Of two passing holders, the one that starts later is the claimant.
        if (subject.start !== undefined && other.end !== undefined && subject.start > other.start) continue;
        const sure = sureMatch && subject.sure && other.sure;
        const describe = telling(passing, subject, other);
        yield { shape: 'before', rule, sure, subject, other, first: subject.end, then: other.start, describe };
      }
      if (lasting === undefined || keeper === undefined || keeper.life === other.life) continue;
      if (keeper.start !== undefined && (other.end !== undefined || keeper.start > other.start)) continue;
      // Two unknown keys may be built differently from one source; only a sure clash is worth telling.
      const nodes = keeper.start === undefined ? [other.start] : [keeper.start, other.start];
      if (sureMatch && keeper.sure && other.sure && other.key.every((value) => value.kind === 'known')) {
        // Two objects that are both new have no record of where they live; only the provider's settings say that it is one place.
        const located = [keeper, other].some(({ life }) => life.resource.before !== undefined);
        yield {
          shape: 'never',
          rule,
          sure: located,
          subject: keeper,
          other,
          nodes,
          describe: telling(lasting, keeper, other),
        };
      }
    }
  }
}
