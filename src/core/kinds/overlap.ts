import { groupBy } from '../graph.js';
import { type Interval, intervalOf } from '../intervals.js';
import { tokenOfPlace } from '../readings.js';
import type { ClaimRule } from '../rules.js';
import { matches, type Peers, peersOf, type Span } from '../spans.js';
import { contestedSpans, releaseBeforeClaim, type Rivals } from './claims.js';
import type { Kind } from './kind.js';

interface Placed extends Interval {
  readonly peers: Peers;
  readonly side: 0 | 1;
}

/**
 * Sweeps both sides in order of their starts, so that ranges far apart are never compared:
 *
 *     held 10-19 and 40-49, claimed 15-24     at 15, 10-19 is still open and the two meet; at 40, both have closed
 */
function* intersecting(holders: readonly Peers[], claimants: readonly Peers[], sure: boolean): Generator<Rivals> {
  const placed: Placed[] = [];
  ([holders, claimants] as const).forEach((groups, side) => {
    for (const peers of groups) {
      const interval = intervalOf(peers[0].range);
      if (interval !== undefined) placed.push({ ...interval, peers, side: side === 0 ? 0 : 1 });
    }
  });
  placed.sort((a, b) => (a.low < b.low ? -1 : a.low > b.low ? 1 : 0));
  let open: Placed[] = [];
  for (const next of placed) {
    open = open.filter((each) => each.high >= next.low);
    for (const each of open) {
      if (each.side !== next.side)
        yield next.side === 1 ? [each.peers, next.peers, sure] : [next.peers, each.peers, sure];
    }
    open.push(next);
  }
  const leaving = holders.filter((peers) => peers.some((span) => span.end !== undefined));
  for (const peers of claimants) {
    if (!peers[0].range.some((value) => value.kind === 'opaque')) continue;
    for (const holder of leaving) yield [holder, peers, false];
  }
}

function* rivalsOf(spans: readonly Span[]): Generator<Rivals> {
  const places = [...groupBy(spans, ({ slot, at }) => `${slot}\u0002${tokenOfPlace(at)}`).values()];
  const groups = places as unknown as Peers[];
  for (const [a, b, sure] of matches(groups, groups)) yield* intersecting(peersOf(a), peersOf(b), sure);
}

/** Ranges in a scope may not overlap. */
export const overlap: Kind<ClaimRule> = {
  silent: false,
  requirements: (rule, timeline) =>
    releaseBeforeClaim(rule, rivalsOf(contestedSpans(rule, timeline)), {
      passing: (holder, claimant, key) =>
        `${claimant} takes a range that overlaps ${key} while ${holder} still holds it.`,
      lasting: (holder, claimant, key) =>
        `${claimant} takes a range that overlaps ${key}, which ${holder} holds after the change.`,
    }),
};
