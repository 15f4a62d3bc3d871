import type { Span } from '../spans.js';
import type { ScheduleDraft } from '../solve/draft.js';
import type { Limits, RemedyPass } from './remedy.js';

function split(draft: ScheduleDraft, { life, selector }: Span, limits: Limits): boolean {
  const { resource, phases } = life;
  const [first, last] = [phases[0], phases.at(-1)];
  if (!selector.recreatable || resource.protected || resource.pinned !== undefined) return false;
  if (limits.irreplaceable.has(resource.address) || life.end !== undefined || draft.spared.has(life)) return false;
  if (first === undefined || last === undefined || (resource.action !== 'keep' && resource.action !== 'update'))
    return false;
  if (first.start !== undefined) return false;

  const creation = last.start ?? draft.addNode();
  if (last.start === undefined) draft.anchor(creation, resource);
  const deletion = draft.addNode({ verb: 'delete', resource, added: true });
  draft.timeline.tasks[creation] = { verb: 'create', resource, added: true };
  life.phases = [first];
  life.end = deletion;
  draft.timeline.add({ resource, phases: [{ attributes: last.attributes, start: creation }], end: undefined });
  draft.parked.add(deletion);
  draft.connect(deletion, creation, 'step');
  draft.credit('recreate', resource);
  return true;
}

/** Deletes an object that is in the way and creates it again afterwards, if its rule says that it holds no data. */
export const recreate: RemedyPass = (draft, { unmet, hardDeadlocks }, limits) => {
  let changed = false;
  for (const requirement of unmet) {
    if (requirement.shape !== 'never' || !requirement.sure) continue;
    const { rule, successor, leftBehind, other } = requirement;
    const needsDelete = leftBehind === true || (rule.kind === 'in-use' && successor !== undefined);
    if (needsDelete && split(draft, other, limits)) changed = true;
  }
  for (const deadlock of hardDeadlocks) {
    // One is enough to open a cycle; if others remain, the next round finds them.
    const inTheWay = deadlock.flatMap(({ requirement }) => {
      if (!requirement?.sure || draft.timeline.verbAt(requirement.first) !== 'update') return [];
      return 'holders' in requirement.rule ? [requirement.subject] : [requirement.other];
    });
    if (inTheWay.some((span) => split(draft, span, limits))) changed = true;
  }
  return changed;
};
