import type { ClaimRule } from '../rules.js';
import { contestedSpans, releaseBeforeClaim, rivalsOf } from './claims.js';
import type { Kind } from './kind.js';

/** An object is attached to one owner at a time. The key names the shared object. */
export const exclusive: Kind<ClaimRule> = {
  silent: false,
  requirements: (rule, timeline) =>
    releaseBeforeClaim(rule, rivalsOf(contestedSpans(rule, timeline)), {
      passing: (holder, claimant, key) => `${claimant} attaches ${key} while ${holder} still has it for another owner.`,
      lasting: (holder, claimant, key) => `${claimant} attaches ${key}, which ${holder} keeps for another owner.`,
    }),
};
