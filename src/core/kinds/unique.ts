import { inlineRequirements } from '../inline.js';
import type { ClaimRule } from '../rules.js';
import { contestedSpans, releaseBeforeClaim, rivalsOf } from './claims.js';
import type { Kind } from './kind.js';
import { twinsOf } from './twins.js';

/** A key is held by one object in a scope. */
export const unique: Kind<ClaimRule> = {
  silent: false,
  *requirements(rule, timeline) {
    const rivals = [...rivalsOf(contestedSpans(rule, timeline))];
    yield* releaseBeforeClaim(rule, rivals, {
      passing: (holder, claimant, key) => `${claimant} takes ${key} while ${holder} still holds it.`,
      lasting: (holder, claimant, key) => `${claimant} takes ${key}, which ${holder} also holds after the change.`,
    });
    yield* twinsOf(rule, rivals);
    yield* inlineRequirements(rule, timeline);
  },
};
