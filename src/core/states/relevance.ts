/** Which of the merged change's requirements are really between states. */
import { resourcesOf } from '../check.js';
import type { HazardScan } from '../hazards.js';
import type { Requirement } from '../kinds/kind.js';
import { pathOf } from '../parts.js';
import type { Rule } from '../rules.js';
import { type Span, spansOfAll } from '../spans.js';
import { looksGenerated } from './evidence.js';
import { inState } from './merge.js';
import type { StatePlan } from './state.js';

/** Each state's engine runs in a folder of its own, so one relative path is two files. */
export function namesRelativeFile({ selector, life: { phases } }: Span): boolean {
  const paths = selector.key.flatMap(({ form, from }) => (form === 'file' ? from : []));
  const values = paths.flatMap((path) => phases.flatMap(({ attributes }) => attributes.read(pathOf(path))));
  return values.some((value) => value.kind === 'known' && !/^([a-z]:)?[\\/]/i.test(value.text));
}

/** Whether both name one id that a server has made up, such as a listener's ARN. That is evidence of one place too. */
export function shareGeneratedId(subject: Span, other: Span): boolean {
  const [ours, theirs] = [subject, other].map(({ scope, key }) => [...scope, ...key]);
  return [...subject.selector.scope, ...subject.selector.key].some(({ from }, index) => {
    const [a, b] = [ours?.[index], theirs?.[index]];
    if (a?.kind !== 'known' || b?.kind !== 'known' || a.text !== b.text || !looksGenerated(a.text)) return false;
    return from.length > 0 && from.every((path) => /(^|[_.])(id|arn)s?$/.test(path));
  });
}

/**
 * Gives the test. Where a state has its own object under a key, that object is the one meant, and another state's is
 * either somewhere else or the same one managed twice, which has its own finding:
 *
 *     dev and prod both replace the role "app"       dev's create follows dev's delete, and prod's delete is no matter
 *     dev and prod both drop a role and its grant    each grant names the role of its own state
 */
export function betweenStates({ timeline }: HazardScan, states: readonly StatePlan[]): (each: Requirement) => boolean {
  const markOf = (state: string | undefined, isOld: boolean, slot: string): string => `${state}\0${isOld}\0${slot}`;
  const held = new Map<Rule, Set<string>>();
  const hasOwn = ({ rule, subject, other }: Requirement): boolean => {
    const { state } = other.life.resource;
    if (state === subject.life.resource.state) return false;
    let marks = held.get(rule);
    if (marks === undefined) {
      const spans = spansOfAll('holders' in rule ? rule.holders : [rule.target], timeline);
      marks = new Set(spans.map((each) => markOf(each.life.resource.state, each.start === undefined, slotOf(each))));
      held.set(rule, marks);
    }
    const isOld = subject.start === undefined;
    // Two new claims of one key are the very thing to find.
    if ('holders' in rule && !isOld) return false;
    return [subject, other].some((each) => marks.has(markOf(state, isOld, slotOf(each))));
  };
  const results = new Map(states.map(({ name, result }) => [name, result]));
  const isKnownAlone = ({ rule, subject }: Requirement): boolean => {
    const { hazards = [], waived = [] } = results.get(inState(subject.life.resource).state) ?? {};
    return [...hazards, ...waived.map(({ hazard }) => hazard)].some((hazard) => hazard.rule === rule.id);
  };

  return (requirement) => {
    const { rule, subject, other, shape, twin } = requirement;
    if (twin) return false;
    const [{ state } = subject.life.resource, ...rest] = resourcesOf(requirement, timeline);
    // A limit may be passed by one state's creates only because of another's objects.
    if (rest.every((each) => each.state === state))
      return rule.kind === 'quota' && shape === 'never' && !isKnownAlone(requirement);
    if (rule.kind === 'quota' || rule.kind === 'serial') return true;
    return !namesRelativeFile(subject) && !namesRelativeFile(other) && !hasOwn(requirement);
  };
}

/** The scope and key with the range or owner, but not the place. */
const slotOf = ({ slot, range, owner }: Span): string =>
  range.length === 0 && owner === undefined ? slot : `${slot}\0${JSON.stringify([range, owner])}`;
