/** Two entries that stand for one remote object from the start, as after an import. To delete one is to lose both. */
import { nameOf, type Resource } from '../change.js';
import { readAlike } from '../imported.js';
import type { ClaimRule } from '../rules.js';
import { describeKey, type Span } from '../spans.js';
import { compare, type Comparison } from '../values.js';
import type { Rivals } from './claims.js';
import type { Requirement } from './kind.js';

export const IMPORTED_TWIN = 'imported-twin';

function compareIds(a: Resource, b: Resource): Comparison {
  const [ours, theirs] = [a.before?.read(['id'])[0], b.before?.read(['id'])[0]];
  return ours === undefined || theirs === undefined ? 'unsure' : compare(ours, theirs);
}

/**
 * Where a create overwrites, one key is one object. Under a `unique` rule it should be too, but a rule whose scope is
 * too wide would then have two objects taken for one, so the entries must bear it out.
 */
function areTwins(rule: ClaimRule, subject: Span, other: Span): Comparison {
  const [old, kept] = [subject.life.resource, other.life.resource];
  if (rule.kind === 'clobber' && rule.id !== IMPORTED_TWIN)
    return other.end === undefined || other.end === other.life.end ? 'same' : 'different';
  if (subject.end !== subject.life.end) return 'different';
  if (rule.id === IMPORTED_TWIN) return !kept.importing ? 'different' : readAlike(old, kept) ? 'same' : 'unsure';
  const ids = compareIds(old, kept);
  if (!kept.importing) return ids === 'same' && other.end === undefined ? 'same' : 'different';
  // An import with an id, beside an entry of its own type, is left to the rule that compares ids.
  return old.type === kept.type && ids !== 'unsure' ? 'different' : 'same';
}

/** An import needs its object even if the plan goes on to replace it. */
const stays = ({ start, life }: Span): boolean =>
  start === undefined &&
  (life.end === undefined || life.resource.importing !== undefined) &&
  life.resource.action !== 'forget';

export function* twinsOf(rule: ClaimRule, rivals: readonly Rivals[]): Generator<Requirement> {
  for (const [holders, twins, sure] of rivals) {
    const staying = twins.filter(stays);
    if (staying.length === 0) continue;
    for (const subject of holders) {
      if (subject.start !== undefined || subject.end === undefined || subject.life.vanishes) continue;
      const other = staying.find((each) => each.life !== subject.life && areTwins(rule, subject, each) !== 'different');
      if (other === undefined) continue;
      const kept = other.life.resource;
      yield {
        shape: 'never',
        twin: true,
        rule,
        subject,
        other,
        sure: sure && subject.sure && other.sure && areTwins(rule, subject, other) === 'same',
        nodes: [subject.end],
        describe: () =>
          `Removing ${nameOf(subject.life.resource)} removes the remote object (${describeKey(subject, other)}) that ${nameOf(kept)} ${kept.importing ? 'imports' : 'stands for too'}.`,
      };
    }
  }
}
