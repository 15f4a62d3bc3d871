import type { RemedyPass } from './remedy.js';

/**
 * Puts a child back once its new parent exists. The engine reads the child again and creates what it finds gone, so
 * nothing is deleted on the strength of a rule, and a child that did survive is left alone.
 */
export const restore: RemedyPass = (draft, { unmet }) => {
  const { timeline } = draft;
  let changed = false;
  for (const requirement of unmet) {
    if (requirement.rule.kind !== 'lost-child' || requirement.shape !== 'never') continue;
    const [child, parentCreated] = [requirement.other.life, requirement.successor?.start];
    const [first, last] = [child.phases[0], child.phases.at(-1)];
    if (parentCreated === undefined || first === undefined || last === undefined || child.end !== undefined) continue;

    const { resource } = child;
    // An `import` block fails once its object is gone, and so would every later plan.
    if (resource.untargeted || resource.importing) continue;
    const node = last.start ?? draft.addNode();
    if (last.start === undefined) draft.anchor(node, resource);
    timeline.tasks[node] = { verb: 'restore', resource, added: true };
    child.phases = [first];
    child.end = requirement.subject.end;
    child.vanishes = true;
    timeline.add({ resource, phases: [{ attributes: last.attributes, start: node }], end: undefined });
    // The child must be gone before the engine looks, so the two cannot share a stage.
    draft.connect(parentCreated, node, 'step');
    if (child.end !== undefined) draft.connect(child.end, node, 'step');
    draft.credit('restore', resource);
    changed = true;
  }
  return changed;
};
