/**
 * A member, such as a route, may be written inside its parent or as a resource of its own. The parent's state shows
 * every member either way, so most of what it lists only mirrors other resources. Three things do not:
 *
 *     the table lists 0.0.0.0/0, no aws_route stands for it, and one is created    it is there already
 *     the table's block declares 0.0.0.0/0, and the aws_route for it is deleted    the declared route goes with it
 *     a role lists a membership that is deleted, and any update writes that list   the membership comes back
 */
import { type Attributes, nameOf, type Resource, type Tree, UNKNOWN } from './change.js';
import type { Requirement } from './kinds/kind.js';
import type { ClaimRule, Selector } from './rules.js';
import { describeKey, matches, peersOf, type Span, spansOf, spansOfAll } from './spans.js';
import type { Life, Timeline } from './timeline.js';
import { childOf, isList } from './trees.js';
import { known, OPAQUE, type Value } from './values.js';

function valuesAt(tree: Tree | undefined, path: readonly string[], sensitive: boolean): Value[] {
  if (tree === UNKNOWN) return [OPAQUE];
  if (isList(tree)) return tree.flatMap((item) => valuesAt(item, path, sensitive));
  if (tree === undefined || tree === null || tree === '') return [];
  const [name, ...rest] = path;
  if (name !== undefined) return valuesAt(childOf(tree, name), rest, sensitive);
  return typeof tree === 'object' ? [] : [known(String(tree), sensitive)];
}

const withMember = (parent: Attributes, attribute: string, member: Tree, sensitive: boolean): Attributes => ({
  read: (path) => (path[0] === attribute ? valuesAt(member, path.slice(1), sensitive) : parent.read(path)),
  tree: () => parent.tree(),
});

/** The parent as if it had one member, for each member. Read whole, one block's port would pair with another's range. */
function eachMember(parent: Attributes, attribute: string): Attributes[] {
  const members = childOf(parent.tree(), attribute);
  if (!isList(members)) return [];
  const sensitive = parent.read([attribute, '**']).some((value) => value.kind === 'known' && value.sensitive);
  return members.map((member) => withMember(parent, attribute, member, sensitive));
}

const memberSpans = new WeakMap<Attributes, Map<Selector, readonly Span[]>>();

/** The members that a parent lists in its first or its last phase. */
function membersOf(selector: Selector, life: Life, end: 0 | -1, timeline: Timeline): Span[] {
  const attributes = life.phases.at(end)?.attributes;
  if (attributes === undefined || selector.inline === undefined) return [];
  const bySelector = memberSpans.get(attributes) ?? new Map<Selector, readonly Span[]>();
  const spans =
    bySelector.get(selector) ??
    eachMember(attributes, selector.inline).flatMap((member) =>
      spansOf(selector, { ...life, phases: [{ attributes: member, start: undefined }], end: undefined }, timeline),
    );
  memberSpans.set(attributes, bySelector.set(selector, spans));
  return spans.map((span) => ({ ...span, life }));
}

/** For each span on the left that surely has a like one on the right, one of those. */
function counterparts(left: readonly Span[], right: readonly Span[]): Map<Span, Span> {
  const found = new Map<Span, Span>();
  for (const [ours, [theirs], sure] of matches(peersOf(left), peersOf(right))) {
    if (sure && theirs.sure) for (const span of ours) if (span.sure) found.set(span, theirs);
  }
  return found;
}

const isIgnored = ({ ignored }: Resource, attribute: string): boolean =>
  ignored?.some((name) => name === attribute || name === '*') === true;

/** An update that rewrites the list knows nothing of a new member, and so removes one that is created before it. */
function* droppedByRewrites(
  rule: ClaimRule,
  parents: readonly { readonly selector: Selector; readonly life: Life }[],
  unlisted: readonly Span[],
  timeline: Timeline,
): Generator<Requirement> {
  const withAnyMember = parents.flatMap(({ selector, life }) => {
    const last = life.phases.at(-1);
    if (!selector.rewrites || selector.inline === undefined || last?.start === undefined) return [];
    const phases = [{ attributes: withMember(last.attributes, selector.inline, UNKNOWN, false), start: last.start }];
    return spansOf(selector, { ...life, phases }, timeline).map((span) => ({ ...span, life }));
  });
  for (const [members, lists] of matches(peersOf(unlisted), peersOf(withAnyMember)))
    for (const other of members)
      for (const subject of lists) {
        if (subject.start === undefined || other.start === undefined) continue;
        const describe = (): string =>
          `The update of ${nameOf(subject.life.resource)} removes ${nameOf(other.life.resource)}, if that is created first.`;
        yield { shape: 'before', rule, subject, other, sure: false, first: subject.start, then: other.start, describe };
      }
}

export function* inlineRequirements(rule: ClaimRule, timeline: Timeline): Generator<Requirement> {
  if (rule.inline === undefined) return;
  const isThere = (life: Life): boolean => life.phases.length > 0 && life.phases[0]?.start === undefined;
  const isNewOrDoomed = (life: Life): boolean => life.end !== undefined || life.phases[0]?.start !== undefined;
  if (!rule.holders.some(({ types }) => timeline.livesOf(types).some(isNewOrDoomed))) return;
  const parents = rule.inline.flatMap((selector) =>
    timeline
      .livesOf(selector.types)
      .filter((life) => isThere(life) && life.end === undefined && !life.vanishes && life.resource.action !== 'forget')
      .map((life) => ({ selector, life })),
  );
  if (parents.length === 0) return;

  const own = spansOfAll(rule.holders, timeline);
  const existing = own.filter(({ start }) => start === undefined);
  const lasting = own.filter(({ end }) => end === undefined);
  const created = own.filter(({ start }) => timeline.verbAt(start) === 'create');
  const deleted = existing.filter(({ end }) => timeline.verbAt(end) === 'delete');
  const listed = (end: 0 | -1): Span[] =>
    parents.flatMap(({ selector, life }) => membersOf(selector, life, end, timeline));
  const [before, after] = [
    counterparts([...created, ...deleted], listed(0)),
    counterparts([...created, ...deleted], listed(-1)),
  ];
  const [mirrored, takenOver] = [counterparts(created, existing), counterparts(deleted, lasting)];

  yield* droppedByRewrites(
    rule,
    parents,
    created.filter((span) => !after.has(span)),
    timeline,
  );
  for (const [subject, other] of after) {
    const { resource: parent, phases } = other.life;
    const [name, parentName, key] = [nameOf(subject.life.resource), nameOf(parent), describeKey(subject, other)];
    const basis = { rule, subject, other };
    if (subject.start !== undefined) {
      // An upsert takes the member over with no complaint.
      if (rule.kind === 'clobber' || !before.has(subject) || mirrored.has(subject)) continue;
      const describe = (): string => `${name} is a member (${key}) that ${parentName} already has.`;
      yield { ...basis, shape: 'never', sure: true, nodes: [subject.start], describe };
    } else if (subject.end !== undefined && !takenOver.has(subject)) {
      const attribute = other.selector.inline ?? '';
      const rewriting = phases.at(-1)?.start;
      // An engine that has not refreshed the parent shows the member as one that its update adds.
      const update = before.has(subject) ? undefined : rewriting;
      if (update !== undefined && rule.kind !== 'clobber') {
        const describe = (): string => `${parentName} takes ${key} while ${name} still holds it.`;
        yield { ...basis, shape: 'before', sure: true, first: subject.end, then: update, describe };
      } else if (update !== undefined || (parent.declares?.(attribute) === true && !isIgnored(parent, attribute))) {
        const describe = (): string => `Removing ${name} removes the member (${key}) that ${parentName} declares.`;
        // Under ignore_changes the planned list is the state's, whatever the program says.
        const sure = update !== undefined || parent.ignored !== undefined;
        yield { ...basis, shape: 'never', sure, nodes: [subject.end], describe };
      } else if (other.selector.rewrites && rewriting !== undefined && before.get(subject)?.life === other.life) {
        const describe = (): string =>
          `The update of ${parentName} puts back the member (${key}) that ${name} removes.`;
        yield {
          ...basis,
          shape: 'before',
          leftBehind: true,
          sure: true,
          first: rewriting,
          then: subject.end,
          describe,
        };
      }
    }
  }
}
