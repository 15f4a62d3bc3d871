import { nameOf } from '../change.js';
import type { LinkRule } from '../rules.js';
import { isDeleted } from '../timeline.js';
import type { Kind } from './kind.js';
import { deletionOf, linksOf } from './links.js';

/** An object cannot be deleted while another names it. */
export const inUse: Kind<LinkRule> = {
  silent: false,
  *requirements(rule, timeline) {
    for (const { referrer, old, successor, sure } of linksOf(rule, timeline, isDeleted)) {
      const deletion = deletionOf(old);
      if (old === undefined || deletion === undefined || old.life.vanishes) continue;
      const [target, user] = [nameOf(old.life.resource), nameOf(referrer.life.resource)];
      const basis = { rule, subject: old, other: referrer, sure };

      if (referrer.end !== undefined) {
        if (referrer.end === deletion || referrer.life.vanishes) continue;
        const describe = (): string => `${target} is deleted while ${user} still names it.`;
        yield { shape: 'before', first: referrer.end, then: deletion, describe, ...basis };
      } else if (referrer.start !== undefined && successor?.start !== undefined) {
        const describe = (): string => `${user} comes to name the old ${target}, which then cannot be deleted.`;
        yield { ...basis, shape: 'before', first: deletion, then: referrer.start, describe };
        yield {
          ...basis,
          shape: 'before',
          first: successor.start,
          then: referrer.start,
          describe: () => `${user} names ${target} before its replacement exists.`,
        };
      } else {
        const describe = (): string => `${target} is deleted, but ${user} names it to the end of the change.`;
        yield { ...basis, shape: 'never', nodes: [deletion], successor, describe };
      }
    }
  },
};
