import { inlineRequirements } from '../inline.js';
import type { ClaimRule } from '../rules.js';
import { contestedSpans, releaseBeforeClaim, rivalsOf } from './claims.js';
import type { Kind } from './kind.js';
import { leftBehind } from './left-behind.js';
import { twinsOf } from './twins.js';

/** Create is an upsert on a key, and delete removes whatever holds the key. */
export const clobber: Kind<ClaimRule> = {
  silent: true,
  *requirements(rule, timeline) {
    const rivals = [...rivalsOf(contestedSpans(rule, timeline))];
    const handOvers = releaseBeforeClaim(rule, rivals, {
      passing: (holder, claimant, key) =>
        `${claimant} and ${holder} are one remote object (${key}): removing the old entry removes the object.`,
    });

    for (const each of handOvers) {
      const renamed =
        each.sure && each.subject.life.resource.action === 'delete' && each.other.life.resource.action === 'create';
      yield each.shape === 'before' && rule.continuous && renamed ? { ...each, leavesGap: true } : each;
    }

    yield* twinsOf(rule, rivals);
    yield* inlineRequirements(rule, timeline);
    if (rule.leavesBehind) yield* leftBehind(rule, timeline);
  },
};
