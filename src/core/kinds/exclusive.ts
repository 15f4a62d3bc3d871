import type { ClaimRule } from '../rules.js';
import { contestedSpans, releaseBeforeClaim, rivalsOf } from './claims.js';
import type { Kind } from './kind.js';
import { inOwnWay } from './own-way.js';

/** An object is attached to one owner at a time. The key names the shared object. */
export const exclusive: Kind<ClaimRule> = {
  silent: false,
  *requirements(rule, timeline) {
    const rivals = [...rivalsOf(contestedSpans(rule, timeline))];
    yield* releaseBeforeClaim(rule, rivals, {
      passing: (holder, claimant, key) => `${claimant} attaches ${key} while ${holder} still has it for another owner.`,
      lasting: (holder, claimant, key) => `${claimant} attaches ${key}, which ${holder} keeps for another owner.`,
    });
    yield* inOwnWay(rule, rivals);
  },
};
