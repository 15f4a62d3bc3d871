import { nameOf } from '../change.js';
import type { Precedence } from '../graph.js';
import { mayClash } from '../names-in-values.js';
import type { LinkRule } from '../rules.js';
import { describeKey, type Span } from '../spans.js';
import { isChanged, isDeleted, type Timeline } from '../timeline.js';
import type { Kind, Requirement } from './kind.js';
import { deletionOf, linksOf, pairsOf } from './links.js';
import { isUpdated, refusedUpdateOf } from './refusals.js';

/** An object on the way may let go in the referrer's place, which the referrer's own span does not show. */
const isIndirect = ({ selector }: Span): boolean => selector.key.some(({ via }) => via !== undefined);

function* refusedDeletes(rule: LinkRule, timeline: Timeline): Generator<Requirement> {
  for (const { referrer, old, successor, sure } of linksOf(rule, timeline, isDeleted)) {
    const deletion = deletionOf(old);
    if (old === undefined || deletion === undefined || old.life.vanishes) continue;
    const [target, user] = [nameOf(old.life.resource), nameOf(referrer.life.resource)];
    const basis = { rule, subject: old, other: referrer, sure };

    if (referrer.end !== undefined) {
      if (referrer.end === deletion || referrer.life.vanishes) continue;
      // The update needs the new object first, and on a doubt that could break a plan which works.
      if (rule.possible && timeline.verbAt(referrer.end) === 'update' && mayClash(old.life.resource)) continue;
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
    } else if (!isIndirect(referrer)) {
      const describe = (): string => `${target} is deleted, but ${user} names it to the end of the change.`;
      yield { ...basis, shape: 'never', nodes: [deletion], successor, describe };
    }
  }
}

/**
 * The referrer lets go first, or else it takes hold only afterwards. One that holds on from first to last gives no
 * finding: no order would help, and the API may well take the update. Nor does one that moves to a key which the
 * same update brings.
 */
function* refusedUpdates(rule: LinkRule, timeline: Timeline): Generator<Requirement> {
  const pairs = [...pairsOf(rule, timeline, { target: isUpdated, referrer: isChanged })];
  const taken = new Set(pairs.map(({ referrer, target }) => `${referrer.start} ${target.start}`));
  for (const { referrer, target, sure } of pairs) {
    const drops = rule.refuses?.drop && timeline.verbAt(target.end) === 'update';
    const update = drops ? target.end : refusedUpdateOf(rule, target);
    if (update === undefined || target.start !== undefined || referrer.life.vanishes) continue;
    if (drops && taken.has(`${referrer.end} ${update}`)) continue;
    const [owner, user] = [nameOf(target.life.resource), nameOf(referrer.life.resource)];
    const basis = { shape: 'before', rule, subject: target, other: referrer, sure } as const;
    if (referrer.start === undefined && referrer.end !== undefined) {
      const describe = (): string =>
        drops
          ? `${owner} gives up ${describeKey(target, referrer)} while ${user} still relies on it.`
          : `${owner} is updated while ${user} still relies on it as it was.`;
      yield { ...basis, first: referrer.end, then: update, describe };
    } else if (referrer.start !== undefined && referrer.end === undefined && !drops) {
      const describe = (): string => `${user} comes to name ${owner}, which then cannot be updated.`;
      yield { ...basis, first: update, then: referrer.start, describe };
    }
  }
}

/**
 * Each of a role's grants outlives what uses the role, unless the program has it depend on that. Where the referrer's
 * delete goes by the target's own name, a rename takes that name away just as a delete does.
 */
function* neededToTheEnd(rule: LinkRule, timeline: Timeline, order: Precedence): Generator<Requirement> {
  const relevant = { target: rule.every ? isDeleted : isChanged, referrer: isDeleted };
  for (const { referrer, target, sure } of pairsOf(rule, timeline, relevant)) {
    // What goes with its parent has no delete of its own that could need anything.
    if (referrer.life.vanishes) continue;
    const deletion = deletionOf(target);
    const renaming = rule.every || target.start !== undefined ? undefined : target.end;
    const [first, then] = [deletionOf(referrer), deletion ?? renaming];
    if (first === undefined || then === undefined || order.precedes(then, first)) continue;
    const describe = (): string =>
      `${nameOf(target.life.resource)} is ${deletion === undefined ? 'renamed' : 'deleted'} while the delete of ${nameOf(referrer.life.resource)} still needs it.`;
    const basis = { rule, subject: target, other: referrer, sure, first, then, describe };
    yield { ...basis, shape: 'before', ...(rule.refuses?.referrer && { firstFails: true }) };
  }
}

/** An object cannot be deleted, or updated in some way, while another names it. */
export const inUse: Kind<LinkRule> = {
  silent: false,
  *requirements(rule, timeline, order) {
    const { refuses = { delete: true }, every } = rule;
    if (refuses.delete) yield* every ? neededToTheEnd(rule, timeline, order) : refusedDeletes(rule, timeline);
    if (refuses.referrer) yield* neededToTheEnd(rule, timeline, order);
    if (refuses.drop ?? refuses.change ?? refuses.grow) yield* refusedUpdates(rule, timeline);
  },
};
