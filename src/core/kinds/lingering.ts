/** Where the right order is not enough, since the API goes on for a while as if the first operation had not happened. */
import { nameOf } from '../change.js';
import { meets } from '../parts.js';
import type { Remedy } from '../result.js';
import type { Lingering, Rule } from '../rules.js';
import { describeKey } from '../spans.js';
import type { Timeline } from '../timeline.js';
import { nameAgainst } from './claims.js';
import { nodesOf, type Requirement } from './kind.js';

/** A deleted name is not free again within any time that a run could wait. */
export const staysTaken = ({ lingers, retry }: Rule): boolean => lingers !== undefined && retry === undefined;

/**
 * The order itself is still asked for, since that is what shows two entries to be one object, which can then be kept:
 *
 *     delete secret.a (name db), create secret.b (name db)     the delete first, and even so never
 */
function* prolonged(
  rule: Rule,
  lingers: Lingering,
  timeline: Timeline,
  requirements: Iterable<Requirement>,
): Generator<Requirement> {
  const { retry, kind } = rule;
  for (const each of requirements) {
    const { subject, other } = each;
    const attributes = subject.life.phases[0]?.attributes;
    const applies = attributes !== undefined && meets(lingers.when, attributes);
    if (applies === false || each.shape !== 'before') {
      yield each;
    } else if (retry !== undefined) {
      // A delete is waited for to its end, but an update returns while the API is still at work on it.
      yield kind === 'in-use' && timeline.verbAt(each.first) !== 'update' ? each : { ...each, lags: true };
    } else {
      yield each;
      // A key that is not known yet may well be a new one.
      if (timeline.verbAt(each.first) !== 'delete' || other.key.some((value) => value.kind !== 'known')) continue;
      const describe = (): string =>
        `${nameAgainst(other, subject)} cannot be created: ${describeKey(subject, other)} stays taken ${lingers.time} after ${nameAgainst(subject, other)} is deleted.`;
      const sure = each.sure && applies === true;
      yield { shape: 'never', rule, sure, subject, other, nodes: [each.first, each.then], describe };
    }
  }
}

export function withLingering(
  rule: Rule,
  timeline: Timeline,
  requirements: Iterable<Requirement>,
): Iterable<Requirement> {
  return rule.lingers === undefined ? requirements : prolonged(rule, rule.lingers, timeline, requirements);
}

export function describeLag(requirement: Requirement, { tasks }: Timeline): string {
  const [first, then] = nodesOf(requirement).map((node) => {
    const task = tasks[node];
    return task === undefined ? '' : `the ${task.verb} of ${nameOf(task.resource)}`;
  });
  return `${then} may be refused ${requirement.rule.lingers?.time} after ${first}.`;
}

export function waitFor({ retry }: Rule): Remedy {
  return {
    name: 'wait',
    summary: `Keep the order, and try again for up to ${retry?.seconds} s while the API catches up.`,
  };
}
