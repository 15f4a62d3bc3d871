import { nameOf } from '../change.js';
import type { ClaimRule } from '../rules.js';
import { describeKey } from '../spans.js';
import { contestedSpans, releaseBeforeClaim, rivalsOf } from './claims.js';
import type { Kind } from './kind.js';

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

    for (const [holders, twins, sure] of rivals) {
      const other = twins.find((span) => span.start === undefined && span.end === undefined);
      if (other === undefined || other.life.resource.action === 'forget') continue;
      for (const subject of holders) {
        if (subject.start !== undefined || subject.end === undefined || subject.life === other.life) continue;
        if (subject.life.vanishes) continue;
        yield {
          shape: 'never',
          rule,
          subject,
          other,
          sure: sure && subject.sure && other.sure,
          nodes: [subject.end],
          describe: () =>
            `Removing ${nameOf(subject.life.resource)} removes the remote object (${describeKey(subject, other)}) that ${nameOf(other.life.resource)} stands for too.`,
        };
      }
    }
  },
};
