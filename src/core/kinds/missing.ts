import { nameOf } from '../change.js';
import type { LinkRule } from '../rules.js';
import { describeKey, type Span } from '../spans.js';
import { isDeleted, isWritten, type Timeline } from '../timeline.js';
import type { Kind } from './kind.js';
import { linksOf } from './links.js';

/** The node that sends the name. A create that takes over an old object sends it again, even if it is the same. */
function namingOf({ start, end, life }: Span, timeline: Timeline): number | undefined {
  return start ?? life.phases.find((phase) => phase.start !== end && timeline.verbAt(phase.start) === 'create')?.start;
}

/** An object names another by a plain string, and it must exist at that moment. */
export const missing: Kind<LinkRule> = {
  silent: false,
  *requirements(rule, timeline) {
    if (!rule.referrers.some((selector) => timeline.livesOf(selector.types).some(isWritten))) return;
    const links = linksOf(rule, timeline, (life) => isWritten(life) || isDeleted(life));
    for (const { referrer, old, successor, sure } of links) {
      const subject = successor ?? old;
      const named = namingOf(referrer, timeline);
      if (named === undefined || subject === undefined) continue;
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
        yield { ...basis, shape: 'before', first: named, then: subject.end, describe };
      }
    }
  },
};
