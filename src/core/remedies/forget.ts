import { groupBy } from '../graph.js';
import { differingArguments } from '../identity/arguments.js';
import { picks } from '../identity/names.js';
import { hasOneId, hasOneReading, takesOver } from '../identity/upsert.js';
import type { Requirement } from '../kinds/kind.js';
import { tokenOfAll } from '../readings.js';
import { isTried, type Rule, type Selector } from '../rules.js';
import type { ScheduleDraft } from '../solve/draft.js';
import { spansOf } from '../spans.js';
import type { Life } from '../timeline.js';
import type { RemedyPass } from './remedy.js';

/** The old entry's delete would take away what another entry stands for, or is about to. */
const isClobbered = ({ rule, twin, leftBehind, sure, subject, other }: Requirement): boolean =>
  sure &&
  !leftBehind &&
  subject.start === undefined &&
  (rule.kind === 'clobber' || twin === true || other.selector.inline !== undefined);

/** No preview shows what a forgotten entry leaves behind, so an equal key is not enough. */
function isSureSuccessor(
  { rule, subject, other }: Requirement,
  keyed: readonly Selector[],
  { timeline }: ScheduleDraft,
): boolean {
  const [old, successor] = [subject.life.resource, other.life.resource];
  // The provider itself reads the member as part of the parent.
  if (other.selector.inline !== undefined) return true;
  const names = subject.selector.names === true && other.selector.names === true;
  if (other.start === undefined)
    return (names && isTried(rule)) || hasOneId(old, successor) || hasOneReading(old, successor);
  if (timeline.verbAt(other.start) !== 'create' || other.life.phases[0]?.start !== other.start) return false;
  if (!names && differingArguments(old, successor).length > 0) return false;
  // The server may put the new object in another scope, and the old one would then never be removed.
  return (
    !other.scope.some((cell) => cell?.kind === 'default') && takesOver(rule, other.selector, old, successor, keyed)
  );
}

/** A key that no successor takes over would stay live with nothing to manage it. */
function leavesNoKey(
  old: Life,
  successors: readonly Requirement[],
  rules: readonly Rule[],
  { timeline }: ScheduleDraft,
): boolean {
  const keysOf = (selector: Selector, life: Life): string[] =>
    spansOf(selector, life, timeline).map(({ key }) => tokenOfAll(key));
  if (successors.some(({ twin, other }) => twin && hasOneId(old.resource, other.life.resource))) return true;
  return rules.every((rule) => {
    const own = selectorsFor(old, [rule]).flatMap((selector) => keysOf(selector, old));
    const under = successors.filter((each) => each.rule === rule);
    if (own.length === 1) return under.length > 0;
    const inherited = new Set(under.flatMap(({ other }) => keysOf(other.selector, other.life)));
    return own.every((key) => inherited.has(key));
  });
}

const selectorsFor = ({ resource }: Life, rules: readonly Rule[]): Selector[] =>
  rules.flatMap((rule) => ('holders' in rule ? rule.holders : [])).filter((selector) => picks(selector, resource));

/**
 * Lets the upsert, or the twin, stand and drops the old state entry, so the remote object is never absent. The entry goes
 * first: in the other order a run that died in between would leave the next plain apply to delete the object.
 *
 *     planned     create policy.new (name ops), delete policy.old (name ops)     the delete removes what was just written
 *     rewritten   forget policy.old, create policy.new                           the create overwrites the object
 */
export const forget: RemedyPass = (draft, { unmet, requirements, rules }) => {
  const { timeline } = draft;
  const threatened = new Set(unmet.filter(isClobbered).map(({ subject }) => subject.life));
  if (threatened.size === 0) return false;
  const clobberRules = rules.filter(({ kind }) => kind === 'clobber');
  const takenOverBy = new Map<number, number[]>();
  const clobbered = requirements.filter((each) => threatened.has(each.subject.life) && isClobbered(each));
  for (const [old, claims] of groupBy(clobbered, (each) => each.subject.life)) {
    const deletion = old.end;
    if (deletion === undefined || !draft.canPark(deletion) || timeline.tasks[deletion]?.added) continue;
    // Whoever forces a replacement wants the old object gone, and an upsert would leave it as it is.
    if (old.resource.forced) continue;
    const bearing = [...new Set([...claims.map(({ rule }) => rule), ...clobberRules])];
    const keyed = selectorsFor(old, bearing);
    const successors = claims.filter((each) => each.subject.end === deletion && isSureSuccessor(each, keyed, draft));
    if (successors[0] === undefined || !leavesNoKey(old, successors, bearing, draft)) continue;

    const upserts = successors
      .map(({ other }) => other)
      .filter(({ start, selector }) => start !== undefined && !selector.inline);
    if (upserts[0] !== undefined) upserts[0].life.phases = [...old.phases, ...upserts[0].life.phases];
    old.phases = [];
    old.end = undefined;
    takenOverBy.set(
      deletion,
      upserts.flatMap(({ start }) => start ?? []),
    );
    draft.forgotten.push(old.resource);
    draft.credit('forget', old.resource, ...successors.map(({ other }) => other.life.resource));
  }
  if (takenOverBy.size === 0) return false;
  // What waited for the delete, such as the delete of what the old object named, now waits for the upsert.
  for (const { from, to, kind } of [...draft.edges]) {
    if (kind === 'dependency') for (const upsert of takenOverBy.get(from) ?? []) draft.connect(upsert, to, 'step');
  }
  draft.removeNodes(new Set(takenOverBy.keys()));
  return true;
};
