import { sparesChildren } from '../rules.js';
import type { ScheduleDraft } from '../solve/draft.js';
import type { Life, Phase } from '../timeline.js';
import type { RemedyPass } from './remedy.js';

/** The child's life ends with its parent's, and a new one starts at the node that this gives. */
function createAgain(draft: ScheduleDraft, child: Life, first: Phase, last: Phase, end: number | undefined): number {
  const { resource } = child;
  const node = last.start ?? draft.addNode();
  if (last.start === undefined) draft.anchor(node, resource);
  draft.timeline.tasks[node] = { verb: 'restore', resource, added: true };
  child.phases = [first];
  child.end = end;
  child.vanishes = true;
  draft.timeline.add({ resource, phases: [{ attributes: last.attributes, start: node }], end: undefined });
  return node;
}

/** The child lives on. An update that the plan has for it stays as it is, since it may be wanted earlier. */
function linkAgain(draft: ScheduleDraft, child: Life, { attributes, start }: Phase): number {
  if (start !== undefined && draft.timeline.verbAt(start) === 'restore') return start;
  const node = draft.addNode({ verb: 'restore', resource: child.resource, added: true, inPlace: true });
  if (start === undefined) draft.anchor(node, child.resource);
  else draft.connect(start, node, 'dependency');
  child.phases = [...child.phases, { attributes, start: node }];
  return node;
}

/**
 * Puts a child back once its new parent exists. The engine reads the child again and writes what it finds gone, so
 * nothing is deleted on the strength of a rule, and a child that came to no harm is left alone.
 */
export const restore: RemedyPass = (draft, { unmet }) => {
  let changed = false;
  for (const requirement of unmet) {
    if (requirement.rule.kind !== 'lost-child' || requirement.shape !== 'never') continue;
    const [child, parentCreated] = [requirement.other.life, requirement.successor?.start];
    const [first, last] = [child.phases[0], child.phases.at(-1)];
    if (parentCreated === undefined || first === undefined || last === undefined || child.end !== undefined) continue;

    const { resource } = child;
    const survives = sparesChildren(requirement.rule);
    // An `import` block fails once its object is gone, and so would every later plan.
    if (resource.untargeted || (resource.importing && !survives)) continue;
    const parentDeleted = requirement.subject.end;
    const node = survives ? linkAgain(draft, child, last) : createAgain(draft, child, first, last, parentDeleted);
    // The harm must be done before the engine looks, so the two cannot share a stage.
    draft.connect(parentCreated, node, 'step');
    if (parentDeleted !== undefined) draft.connect(parentDeleted, node, 'step');
    draft.credit('restore', resource);
    changed = true;
  }
  return changed;
};
