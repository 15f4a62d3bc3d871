import { groupBy } from '../graph.js';
import { spansOf } from '../spans.js';
import type { Remedy } from './remedy.js';

/**
 * Lets the upsert stand and drops the old state entry, so the remote object is never absent. The entry goes first: in
 * the other order a run that died in between would leave the next plain apply to delete the object.
 */
export const forget: Remedy = (draft, { unmet }) => {
  const { timeline } = draft;
  const takenOverBy = new Map<number, number | undefined>();
  const clobbered = unmet.filter((each) => each.rule.kind === 'clobber' && each.sure);
  for (const [old, [requirement]] of groupBy(clobbered, (each) => each.subject.life)) {
    const deletion = old.end;
    if (requirement === undefined || deletion === undefined || deletion !== requirement.subject.end) continue;
    const heir = requirement.other;
    if (!draft.canPark(deletion) || timeline.tasks[deletion]?.added) continue;
    if (
      heir.start !== undefined &&
      (timeline.verbAt(heir.start) !== 'create' || heir.life.phases[0]?.start !== heir.start)
    )
      continue;
    // The server may put the new object in another scope, and the old one would then never be removed.
    if (heir.scope.some((cell) => cell?.kind === 'default')) continue;
    // Keys that the heir does not take over would stay behind with nothing to manage them.
    const inherited = new Set(spansOf(heir.selector, heir.life, timeline).map(({ key }) => JSON.stringify(key)));
    const own = spansOf(requirement.subject.selector, old, timeline);
    if (own.length > 1 && !own.every(({ key }) => inherited.has(JSON.stringify(key)))) continue;

    if (heir.start !== undefined) heir.life.phases = [...old.phases, ...heir.life.phases];
    old.phases = [];
    old.end = undefined;
    takenOverBy.set(deletion, heir.start);
    draft.forgotten.push(old.resource);
    draft.credit('forget', old.resource, heir.life.resource);
  }
  if (takenOverBy.size === 0) return false;
  // What waited for the delete, such as the delete of what the old object named, now waits for the upsert.
  for (const { from, to, kind } of [...draft.edges]) {
    const upsert = takenOverBy.get(from);
    if (upsert !== undefined && kind === 'need') draft.connect(upsert, to, 'step');
  }
  draft.removeNodes(new Set(takenOverBy.keys()));
  return true;
};
