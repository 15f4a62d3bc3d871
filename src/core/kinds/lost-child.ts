import { nameOf } from '../change.js';
import type { LinkRule } from '../rules.js';
import { isDeleted, type Timeline } from '../timeline.js';
import type { Kind, Requirement } from './kind.js';
import { deletionOf, linksOf } from './links.js';

/** A child that survives must be linked to the new parent. With no new parent, there is no link to put back. */
function* lostLinks(rule: LinkRule, timeline: Timeline): Generator<Requirement, void> {
  for (const { referrer, old, successor, sure } of linksOf(rule, timeline, isDeleted)) {
    const [deletion, creation] = [deletionOf(old), successor?.start];
    if (old === undefined || deletion === undefined || creation === undefined) continue;
    const { resource, phases } = referrer.life;
    if (referrer.end !== undefined || resource.action === 'forget') continue;
    const basis = { rule, subject: old, other: referrer, sure };
    const [parent, child] = [nameOf(old.life.resource), nameOf(resource)];
    const linking = phases.findLast(({ start }) => timeline.verbAt(start) === 'restore')?.start ?? referrer.start;
    if (linking === undefined) {
      const describe = (): string => `Deleting ${parent} unlinks ${child}, and nothing in the plan links it again.`;
      yield { ...basis, shape: 'never', nodes: [deletion], successor, describe };
    } else {
      const describe = (): string => `${child} comes to name ${parent} before that is replaced, and loses the link.`;
      for (const first of [deletion, creation]) yield { ...basis, shape: 'before', first, then: linking, describe };
    }
  }
}

/** Deleting a parent removes its children, which name it by a key that does not change. */
export const lostChild: Kind<LinkRule> = {
  silent: true,
  *requirements(rule, timeline) {
    if (rule.survives) return yield* lostLinks(rule, timeline);
    for (const { referrer, old, successor, sure } of linksOf(rule, timeline, isDeleted)) {
      const deletion = deletionOf(old);
      if (old === undefined || deletion === undefined) continue;
      const [parent, child] = [nameOf(old.life.resource), nameOf(referrer.life.resource)];
      const basis = { rule, subject: old, other: referrer, sure };

      const own = deletionOf(referrer);
      if (own !== undefined) {
        if (!rule.cascade || !sure || referrer.life.vanishes || referrer.life.resource.action !== 'delete') continue;
        const describe = (): string => `${child} is deleted first, though the delete of ${parent} may need it.`;
        // Whether the parent has any use for it just then, no plan shows.
        yield { ...basis, shape: 'never', cascade: true, sure: false, nodes: [own, deletion], describe };
      } else if (rule.cascade) {
        continue;
      } else if (referrer.end !== undefined) {
        const describe = (): string => `${child} goes with ${parent} before it has moved to another parent.`;
        yield { ...basis, shape: 'before', first: referrer.end, then: deletion, describe };
      } else if (referrer.start !== undefined && successor?.start !== undefined) {
        const describe = (): string => `${child} is created under the old ${parent}, and goes with it.`;
        yield { ...basis, shape: 'before', first: deletion, then: referrer.start, describe };
        yield { ...basis, shape: 'before', first: successor.start, then: referrer.start, describe };
      } else if (referrer.life.resource.action !== 'forget') {
        const describe = (): string => `Deleting ${parent} removes ${child}, and nothing in the plan puts it back.`;
        yield { ...basis, shape: 'never', nodes: [deletion], successor, describe };
      }
    }
  },
};
