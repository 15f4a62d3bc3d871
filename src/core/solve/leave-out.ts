/** Two stages in place of a chain of parked deletes, which an engine that forgets their order runs one to a stage. */
import { isMet } from '../check.js';
import { at } from '../graph.js';
import type { Requirement } from '../kinds/kind.js';
import { isSelfContained } from '../remedies/hold-back.js';
import type { ScheduleDraft } from './draft.js';
import { stagedOrder } from './layers.js';

/** The first stage then needs a preview, which costs about as much as a stage does. */
const LEAST_SAVED = 2;

/**
 * If the first stage only updates, and the deletes were parked only to keep them out of it, it can leave them out by
 * its targets instead. The rest then runs as one stage, in the engine's own order, and the state is never touched:
 *
 *     parked      [park all three, update map] [delete backend] [delete group] [delete service]
 *     left out    [update map] [delete backend, delete group, delete service]
 *
 * Gives the new stages and rewrites the draft, or else gives `stages` back.
 */
export function withDeletesLeftOut(
  draft: ScheduleDraft,
  stages: Int32Array,
  requirements: readonly Requirement[],
): Int32Array {
  const { timeline, parked, order } = draft;
  if (parked.size === 0 || order.unsettledBy === undefined || !stages.some((stage) => stage > LEAST_SAVED))
    return stages;
  const isPlain = timeline.tasks.every((task, node) => {
    if (task === undefined) return true;
    if (at(stages, node) === 0) return isSelfContained(draft, node);
    const { resource, added, spare } = task;
    return (
      !added && !spare && (!parked.has(node) || (resource.action === 'delete' && resource.parkedRank === undefined))
    );
  });
  const movesNothingElse =
    draft.movedAddresses().length === parked.size && draft.forgotten.length + draft.imports.length === 0;
  if (!isPlain || !movesNothingElse || draft.heldBack.size > 0) return stages;

  for (const node of parked) draft.leftOut.add(node);
  parked.clear();
  const merged = stages.map((stage) => Math.min(stage, 1));
  const staged = stagedOrder(draft, merged);
  if (requirements.every((each) => each.shape === 'apart' || isMet(each, staged))) return merged;
  for (const node of draft.leftOut) parked.add(node);
  draft.leftOut.clear();
  return stages;
}
