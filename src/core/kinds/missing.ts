import { nameOf } from '../change.js';
import { groupBy, type Precedence } from '../graph.js';
import type { LinkRule } from '../rules.js';
import { describeKey, type Span } from '../spans.js';
import { isChanged, isDeleted, isWritten, type Timeline } from '../timeline.js';
import type { Kind, Requirement } from './kind.js';
import { linksOf, pairsOf } from './links.js';
import { refusedUpdateOf } from './refusals.js';

/** The node that sends the name. A create that takes over an old object sends it again, even if it is the same. */
function namingOf(rule: LinkRule, span: Span, timeline: Timeline): number | undefined {
  const { start, end, life } = span;
  return (
    start ??
    life.phases.find((phase) => phase.start !== end && timeline.verbAt(phase.start) === 'create')?.start ??
    (end === undefined ? refusedUpdateOf(rule, span) : undefined)
  );
}

/**
 * What the referrer needs without naming it, such as each new grant of its role. One that the program has wait for the
 * referrer, as a policy does that holds the referrer's own id, cannot be a prerequisite.
 */
function* prerequisites(rule: LinkRule, timeline: Timeline, order: Precedence): Generator<Requirement, void> {
  if (!timeline.livesOf(rule.target.types).some(isWritten)) return;
  const pairs = pairsOf(rule, timeline, { target: (life) => !isDeleted(life), referrer: isWritten });
  for (const [referrer, needs] of groupBy(pairs, (pair) => pair.referrer)) {
    const then = namingOf(rule, referrer, timeline);
    if (then === undefined) continue;
    // What is there in time may be all that it needs.
    const isServed = needs.some(
      ({ target: { start, end } }) => end === undefined && (start === undefined || order.precedes(start, then)),
    );
    if (isServed && rule.any) continue;
    for (const { target, sure } of needs) {
      const first = target.start;
      if (first === undefined || order.precedes(then, first)) continue;
      const describe = (): string =>
        `${nameOf(referrer.life.resource)} is written before ${nameOf(target.life.resource)}, which it needs.`;
      yield { shape: 'before', rule, subject: target, other: referrer, sure: sure && !isServed, first, then, describe };
    }
  }
}

/** An object names another by a plain string, and it must exist at that moment. */
export const missing: Kind<LinkRule> = {
  silent: false,
  *requirements(rule, timeline, order) {
    if (!rule.referrers.some((selector) => timeline.livesOf(selector.types).some(isWritten))) return;
    if (rule.every) return yield* prerequisites(rule, timeline, order);
    for (const { referrer, old, successor, successors, sure } of linksOf(rule, timeline, isChanged)) {
      const named = namingOf(rule, referrer, timeline);
      if (named === undefined) continue;
      const isAwaited = ({ start = named }: Span): boolean => order.precedes(start, named);
      const subject = (successors.length > 1 ? successors.find(isAwaited) : undefined) ?? successor ?? old;
      if (subject === undefined) continue;
      const basis = { rule, subject, other: referrer, sure };
      const naming = (): string => `${nameOf(referrer.life.resource)} names ${describeKey(referrer, subject)}`;
      const target = nameOf(subject.life.resource);

      if (subject.start !== undefined) {
        yield {
          ...basis,
          shape: 'before',
          first: subject.start,
          then: named,
          ...(old?.end !== undefined && { unless: [named, old.end] }),
          describe: () => `${naming()} before ${target} has created it.`,
        };
      } else if (subject.end !== undefined) {
        const describe = (): string => `${naming()} after ${target} has given it up.`;
        yield { ...basis, shape: 'before', first: named, then: subject.end, firstFails: true, describe };
      }
    }
  },
};
