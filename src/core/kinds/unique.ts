import type { ClaimRule } from '../rules.js';
import { contestedSpans, releaseBeforeClaim, rivalsOf } from './claims.js';
import type { Kind } from './kind.js';

/** A key is held by one object in a scope. */
export const unique: Kind<ClaimRule> = {
  silent: false,
  requirements: (rule, timeline) =>
    releaseBeforeClaim(rule, rivalsOf(contestedSpans(rule, timeline)), {
      passing: (holder, claimant, key) => `${claimant} takes ${key} while ${holder} still holds it.`,
      lasting: (holder, claimant, key) => `${claimant} takes ${key}, which ${holder} also holds after the change.`,
    }),
};
