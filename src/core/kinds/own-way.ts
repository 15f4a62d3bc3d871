import { nameOf } from '../change.js';
import type { ClaimRule } from '../rules.js';
import { describeKey } from '../spans.js';
import type { Rivals } from './claims.js';
import type { Requirement } from './kind.js';

/**
 * One update gives a key up in one role and takes it in another, as a mount does that moves beneath its own path. The
 * API checks the new key while the old one is still held. A rule says that it does so by offering a spare value.
 */
export function* inOwnWay(rule: ClaimRule, rivals: readonly Rivals[]): Generator<Requirement> {
  if (rule.spare === undefined) return;
  for (const [holders, claimants, sure] of rivals) {
    for (const other of claimants) {
      const { life, start, selector } = other;
      if (start === undefined || selector === holders[0].selector) continue;
      const subject = holders.find((span) => span.life === life && span.end === start);
      if (subject === undefined || !(sure && subject.sure && other.sure)) continue;
      const describe = (): string =>
        `${nameOf(life.resource)} is in its own way: it needs ${describeKey(subject, other)} free while it still holds it.`;
      yield { shape: 'never', rule, sure, subject, other, nodes: [start], describe };
    }
  }
}
