import { nameOf } from '../change.js';
import { groupBy, type Precedence } from '../graph.js';
import { once } from '../lazy.js';
import type { QuotaRule } from '../rules.js';
import type { Span } from '../spans.js';
import { isWritten } from '../timeline.js';
import type { Kind, ExpectedOrder } from './kind.js';
import { scopesOf } from './scopes.js';

type Acquisition = Span & { readonly start: number };
type Release = Span & { readonly end: number };

/**
 * Gives `wanted` arrivals each a departure of its own to wait for. By Hall's theorem the count stays within the limit
 * in every order exactly when the engine already orders that many such pairs, so those are sought first.
 *
 *     limit 3, a, b and c exist, a and b are deleted, x and y are created     5 objects, so 2 pairs are wanted
 *     the engine has a before x, a before y, and b before x
 *
 * x takes a at first. y fits only a, so x moves on to b (an augmenting path), and no new order is required.
 */
function pairUp(
  arrivals: Acquisition[],
  departures: Release[],
  wanted: number,
  order: Precedence,
  { withLifecycle, withoutLifecycle }: ExpectedOrder,
): Map<Release, Acquisition> {
  const pairs = new Map<Release, Acquisition>();
  const paired = new Set<Acquisition>();
  const isOpen = (departure: Release, arrival: Acquisition): boolean =>
    !withoutLifecycle.precedes(arrival.start, departure.end);
  const tiers: ((departure: Release, arrival: Acquisition) => boolean)[] = [
    (departure, arrival) => departure.end === arrival.start || order.precedes(departure.end, arrival.start),
    (departure, arrival) => !withLifecycle.precedes(arrival.start, departure.end),
    // Where a delete has to be brought forward, an object's own replacement is the one to wait for it.
    (departure, arrival) => departure.life.resource === arrival.life.resource && isOpen(departure, arrival),
    isOpen,
    () => true,
  ];
  // A delete that waits for no create goes first. Two create-first replacements would each take the other's, in a cycle.
  const unhindered = once(() => {
    const waits = (departure: Release): boolean =>
      arrivals.some(({ start }) => withLifecycle.precedes(start, departure.end));
    const groups = groupBy(departures, waits);
    return [...(groups.get(false) ?? []), ...(groups.get(true) ?? [])];
  });
  for (const fits of tiers) {
    const augment = (arrival: Acquisition, tried: Set<Release>): boolean => {
      const free = (fits === tiers[1] ? unhindered() : departures).find(
        (departure) => !pairs.has(departure) && fits(departure, arrival),
      );
      const freed =
        free ??
        departures.find((departure) => {
          const present = pairs.get(departure);
          if (present === undefined || tried.has(departure) || !fits(departure, arrival)) return false;
          return augment(present, tried.add(departure));
        });
      if (freed !== undefined) pairs.set(freed, arrival);
      return freed !== undefined;
    };
    for (const arrival of arrivals) {
      if (paired.size < wanted && !paired.has(arrival) && augment(arrival, new Set())) paired.add(arrival);
    }
  }
  return pairs;
}

/** At most `limit` objects in a scope. Only those in the state are seen. */
export const quota: Kind<QuotaRule> = {
  silent: false,
  *requirements(rule, timeline, order, expected) {
    if (!rule.holders.some((selector) => timeline.livesOf(selector.types).some(isWritten))) return;
    for (const spans of scopesOf(rule.holders, timeline)) {
      const arrivals = spans.filter((span): span is Acquisition => span.start !== undefined);
      const departures = spans.filter((span): span is Release => span.end !== undefined);
      const last = arrivals.at(-1);
      // More than the limit at the start means that this account's limit is another.
      if (last === undefined || spans.length <= rule.limit || spans.length - arrivals.length > rule.limit) continue;
      const sure = spans.every((span) => span.sure);
      const final = spans.length - departures.length;
      if (final > rule.limit) {
        const describe = (): string => `The change ends with ${final} objects where the limit is ${rule.limit}.`;
        yield {
          shape: 'never',
          rule,
          sure,
          subject: last,
          other: last,
          nodes: arrivals.map(({ start }) => start),
          describe,
        };
        continue;
      }
      for (const [subject, other] of pairUp(arrivals, departures, spans.length - rule.limit, order, expected)) {
        if (subject.end === other.start) continue;
        const describe = (): string =>
          `${nameOf(other.life.resource)} passes the limit of ${rule.limit} if it comes before ${nameOf(subject.life.resource)} has gone.`;
        yield { shape: 'before', rule, sure, subject, other, first: subject.end, then: other.start, describe };
      }
    }
  },
};
