import { type Resource, UNKNOWN } from '../change.js';
import { groupBy } from '../graph.js';
import type { Before, Requirement } from '../kinds/kind.js';
import { follow } from '../parts.js';
import type { Draft } from '../solve/draft.js';
import type { Life, Timeline } from '../timeline.js';
import { departure, isBlank, isUnset, type Tolerance } from '../trees.js';
import { identityOf } from '../values.js';
import type { Remedy } from './remedy.js';

/** A delete and a create, at two addresses, of objects that have one type and surely one key. */
export function isRename(requirement: Requirement, timeline: Timeline): requirement is Before {
  if (requirement.shape !== 'before' || !requirement.sure) return false;
  if (!('holders' in requirement.rule) || requirement.rule.kind === 'quota') return false;
  const [from, to] = [requirement.subject.life.resource, requirement.other.life.resource];
  return (
    timeline.verbAt(requirement.first) === 'delete' &&
    timeline.verbAt(requirement.then) === 'create' &&
    [requirement.first, requirement.then].every((node) => !timeline.tasks[node]?.added) &&
    from !== to &&
    from.type === to.type &&
    [from, to].every((resource) => resource.pinned === undefined && !resource.forced)
  );
}

/** Whether the program asks of the new object exactly what the old one has, so that no replacement can follow. */
function sameness(from: Resource, to: Resource, timeline: Timeline): 'differs' | 'same' | 'same-by-inheritance' {
  const { before } = from;
  const { after } = to;
  if (before === undefined || after === undefined || from.nativeType !== to.nativeType) return 'differs';
  let inherits = false;
  const tolerate: Tolerance = (wanted, present, path) => {
    if (wanted !== UNKNOWN) return isBlank(wanted) && isUnset(present);
    const values = after.read(path).filter((value) => value.kind !== 'default');
    const held = new Set(before.read(path).map(identityOf));
    inherits ||= values.length > 0;
    return values
      .flatMap((value) => follow(value, timeline))
      .every((value) => value.kind === 'known' && held.has(identityOf(value)));
  };
  if (departure(after.tree(), before.tree(), tolerate) !== undefined) return 'differs';
  return inherits ? 'same-by-inheritance' : 'same';
}

/** The old object lives on in place of the new one. The create's node stays as a joint, to keep others in order. */
function merge(draft: Draft, old: Life, fresh: Life, removed: Set<number>): void {
  const [start, before] = [fresh.phases[0]?.start, old.resource.before];
  if (start !== undefined) draft.timeline.tasks[start] = undefined;
  if (old.end !== undefined) removed.add(old.end);
  if (before !== undefined) draft.timeline.inherited.set(fresh.resource.address, before);
  fresh.phases = old.phases;
  old.phases = [];
  old.end = undefined;
}

/** A replacement that only an adopted object's new id called for is no longer needed. */
function dropNeedlessReplacements(draft: Draft, removed: Set<number>): void {
  const { timeline } = draft;
  const touched = new Set(draft.adoptions.flatMap(({ from, to }) => [from, to]));
  let pending = draft.change.resources.filter(
    (each) => each.action === 'replace' && !each.forced && !touched.has(each) && !timeline.inherited.has(each.address),
  );
  const byType = new Map<string, Map<Resource, Life[]>>();
  const livesAt = (resource: Resource): Life[] => {
    const lives = byType.get(resource.type) ?? groupBy(timeline.livesOf([resource.type]), (life) => life.resource);
    byType.set(resource.type, lives);
    return lives.get(resource)?.filter((life) => life.phases.length > 0) ?? [];
  };
  for (let found = true; found;) {
    const needless = new Set(pending.filter((each) => sameness(each, each, timeline) === 'same-by-inheritance'));
    for (const resource of needless) {
      const [old, fresh] = livesAt(resource);
      if (old !== undefined && fresh !== undefined) merge(draft, old, fresh, removed);
    }
    pending = pending.filter((resource) => !needless.has(resource));
    found = needless.size > 0;
  }
}

/** It is one object under a new address: move its state entry, and call no provider. */
export const adopt: Remedy = (draft, { unmet }, { unadoptable }) => {
  const { timeline } = draft;
  const removed = new Set<number>();
  for (const requirement of unmet) {
    if (!isRename(requirement, timeline) || removed.has(requirement.first)) continue;
    const [old, fresh] = [requirement.subject.life, requirement.other.life];
    const [from, to] = [old.resource, fresh.resource];
    if (unadoptable.has(to.address) || sameness(from, to, timeline) === 'differs') continue;
    merge(draft, old, fresh, removed);
    draft.adoptions.push({ from, to });
    draft.credit('adopt', from, to);
  }
  if (removed.size === 0) return false;
  dropNeedlessReplacements(draft, removed);
  draft.removeNodes(removed);

  const needed = new Set(draft.adoptions.map(({ to }) => to));
  timeline.tasks.forEach((task, node) => {
    if (task?.verb !== 'delete' || !needed.has(task.resource)) return;
    draft.parked.add(node);
    draft.evicted.add(node);
  });
  return true;
};
