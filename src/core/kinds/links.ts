/** What the kinds share in which one object names another. */
import { eachKey, tokenOfAll } from '../readings.js';
import type { LinkRule } from '../rules.js';
import { matches, peersOf, type Span, spansOfAll } from '../spans.js';
import { movesUnder } from '../steady.js';
import type { Life, Timeline } from '../timeline.js';

export interface Link {
  readonly referrer: Span;
  readonly sure: boolean;
  /** The object that has the key at the start, if one does. */
  readonly old: Span | undefined;
  /** An object that comes to have the key, and keeps it. */
  readonly successor: Span | undefined;
  /** Every such object. Where the API takes a key twice, or the places differ after all, there may be several. */
  readonly successors: readonly Span[];
}

// A name that is still unknown comes from the plan's own objects by reference, which the engine orders.
const isSpelled = (span: Span): boolean => span.key.every((value) => value.kind === 'known');
const isPassing = (span: Span): boolean => span.start !== undefined || span.end !== undefined;

/** Finds who names the keys of the targets that are `relevant`, which are few in most plans. */
export function* linksOf(rule: LinkRule, timeline: Timeline, relevant: (target: Life) => boolean): Generator<Link> {
  if (!rule.referrers.some((selector) => timeline.livesOf(selector.types).length > 0)) return;
  const moves = movesUnder(rule.target);
  const isAtStake = (life: Life): boolean => relevant(life) && moves(life);
  if (!timeline.livesOf(rule.target.types).some(isAtStake)) return;
  // Keys alone rule most targets out, and are much cheaper to read than spans.
  const spoken = new Set<string>();
  for (const selector of rule.referrers) eachKey(selector, timeline, (token) => spoken.add(token));
  if (spoken.size === 0) return;
  const candidates = new Set<Life>();
  eachKey(rule.target, timeline, (token, life) => spoken.has(token) && candidates.add(life), isAtStake);
  const keys = new Set(
    spansOfAll([rule.target], timeline, (life) => candidates.has(life))
      .filter((span) => isPassing(span) && isSpelled(span))
      .map((span) => tokenOfAll(span.key)),
  );
  if (keys.size === 0) return;
  const concerned = (selectors: LinkRule['referrers']): Span[] =>
    selectors.flatMap((selector) => {
      const lives = new Set<Life>();
      eachKey(selector, timeline, (token, life) => keys.has(token) && lives.add(life));
      if (lives.size === 0) return [];
      return spansOfAll([selector], timeline, (life) => lives.has(life)).filter(({ key }) => keys.has(tokenOfAll(key)));
    });

  const referrers = peersOf(concerned(rule.referrers));
  if (referrers.length === 0) return;
  const named = new Map<readonly Span[], { span: Span; sure: boolean }[]>();
  for (const [peers, targets, sure] of matches(referrers, peersOf(concerned([rule.target])))) {
    const all = named.get(peers) ?? [];
    for (const span of targets) all.push({ span, sure: sure && span.sure });
    named.set(peers, all);
  }
  for (const [peers, all] of named) {
    const targets = all.some((each) => each.sure) ? all.filter((each) => each.sure) : all;
    // With an object of that key there from first to last, the name is never in danger.
    if (targets.some(({ span }) => span.start === undefined && span.end === undefined)) continue;
    const successors = targets
      .map(({ span }) => span)
      .filter(({ start, end }) => start !== undefined && end === undefined);
    const [successor] = successors;
    const olds = targets.filter(({ span }) => span.start === undefined).map(({ span }) => span);
    for (const referrer of peers) {
      for (const old of olds.length > 0 ? olds : [undefined]) {
        if (old?.life === referrer.life || successor?.life === referrer.life) continue;
        yield { referrer, old, successor, successors, sure: referrer.sure && targets.every((each) => each.sure) };
      }
    }
  }
}

/** Every referrer with every target of its key, be that spelled out or the id of a new object. */
export function* pairsOf(
  rule: LinkRule,
  timeline: Timeline,
  relevant: { readonly target: (life: Life) => boolean; readonly referrer: (life: Life) => boolean },
): Generator<{ readonly referrer: Span; readonly target: Span; readonly sure: boolean }> {
  if (!timeline.livesOf(rule.target.types).some(relevant.target)) return;
  const isIdentified = ({ key }: Span): boolean => key.every(({ kind }) => kind === 'known' || kind === 'fresh');
  const referrers = spansOfAll(rule.referrers, timeline, relevant.referrer).filter(isIdentified);
  if (referrers.length === 0) return;
  const targets = spansOfAll([rule.target], timeline, relevant.target).filter(isIdentified);
  // The ids of new objects that the plan does not tell apart would each match all the others.
  const isVague = ({ key }: Span): boolean => key.some((value) => value.kind === 'fresh' && value.vague);
  const blockOf = ({ key }: Span): string => key.map((value) => (value.kind === 'fresh' ? value.address : '')).join();
  for (const [users, owners, sure] of matches(peersOf(referrers), peersOf(targets)))
    for (const referrer of users)
      for (const target of owners) {
        if (referrer.life.resource === target.life.resource) continue;
        if ((isVague(referrer) || isVague(target)) && blockOf(referrer) !== blockOf(target)) continue;
        yield { referrer, target, sure: sure && referrer.sure && target.sure };
      }
}

/** The node that deletes the span's object, as opposed to one that only changes its key. */
export function deletionOf(span: Span | undefined): number | undefined {
  return span !== undefined && span.end === span.life.end ? span.end : undefined;
}
