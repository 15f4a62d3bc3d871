/** The orders that follow from links which were found in the plan's values, and not by a rule's selectors. */
import { nameOf, type Resource } from '../change.js';
import { groupBy } from '../graph.js';
import type { LinkRule, Selector } from '../rules.js';
import type { Span } from '../spans.js';
import { isDeleted, isWritten, type Life } from '../timeline.js';
import type { Kind } from './kind.js';

function spanOf(life: Life, selector: Selector, start: number | undefined, end: number | undefined): Span {
  const unread = { scope: [], key: [], owner: undefined, range: [], at: undefined, slot: '', signature: '' };
  return { ...unread, life, selector, sure: false, start, end };
}

/** An order that follows from the dependencies and the other rules is not asked for again. */
export const found: Kind<LinkRule> = {
  silent: false,
  *requirements(rule, timeline, order, { withoutLifecycle: expected }) {
    const { target: targets, referrers: [referrers = targets] = [] } = rule;
    const lives = groupBy(timeline.livesOf([...targets.types, ...referrers.types]), ({ resource }) => resource);
    const lifeOf = (resource: Resource, wanted: (life: Life) => boolean): Life | undefined =>
      lives.get(resource)?.findLast(wanted);
    for (const link of rule.found ?? []) {
      const user = lifeOf(link.referrer, isWritten);
      const object = lifeOf(link.target, rule.kind === 'in-use' ? isDeleted : isWritten);
      const write = user?.phases.at(-1)?.start;
      if (user === undefined || write === undefined || object === undefined || object.vanishes) continue;
      const [target, referrer] = [nameOf(link.target), nameOf(link.referrer)];
      const [creation, deletion] = [object.phases[0]?.start, object.end];
      const subject = spanOf(object, targets, creation, deletion);
      const basis = { shape: 'before', rule, sure: false, subject } as const;

      if (rule.kind === 'in-use' && deletion !== undefined) {
        if (expected.precedes(write, deletion)) continue;
        const describe = (): string => `${target} is deleted while ${referrer} still names it.`;
        const other = spanOf(user, referrers, undefined, write);
        yield { ...basis, other, first: write, then: deletion, describe, ...(link.mayClash && { mayHarm: true }) };
      } else if (creation !== undefined && !order.precedes(write, creation) && !expected.precedes(creation, write)) {
        const describe = (): string => `${referrer} names ${target} before that has been created.`;
        yield { ...basis, other: spanOf(user, referrers, write, undefined), first: creation, then: write, describe };
      }
    }
  },
};
