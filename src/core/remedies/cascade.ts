import { groupBy, reachability } from '../graph.js';
import { isTried } from '../rules.js';
import type { RemedyPass } from './remedy.js';

/**
 * Deletes a parent with its children still in it, and drops their entries, where the parent's delete needs them.
 *
 *     planned     delete role, delete connection, delete mount     the mount cannot revoke its leases without them
 *     rewritten   forget role, forget connection, delete mount     both go with the mount
 *
 * No preview shows that a child does go, so the rule must have been tried.
 */
export const cascade: RemedyPass = (draft, { unmet }) => {
  const doomed = unmet.filter(
    (each) => each.shape === 'never' && each.cascade && isTried(each.rule) && draft.canPark(each.other.life.end ?? -1),
  );
  if (doomed.length === 0) return false;
  const { tasks } = draft.timeline;
  const dependencies = draft.edges.filter(({ kind }) => kind === 'dependency');
  const [order, waiting] = [reachability(draft.size, dependencies), groupBy(dependencies, ({ from }) => from)];
  const byRank = doomed.toSorted((a, b) => order.rank(a.other.life.end ?? 0) - order.rank(b.other.life.end ?? 0));
  const children = new Set(doomed.map(({ other }) => other.life.end));

  for (const { subject, other } of byRank) {
    const [parent, child] = [subject.life, other.life];
    if (parent.end === undefined || child.end === undefined || child.vanishes) continue;
    // What the child depends on, such as the database that it connects to, now has to outlast the parent.
    const reached = new Set([child.end]);
    for (const node of reached) {
      if (tasks[node] === undefined || children.has(node))
        for (const { to } of waiting.get(node) ?? []) reached.add(to);
      else if (node !== parent.end && !order.precedes(node, parent.end) && !order.precedes(parent.end, node))
        draft.connect(parent.end, node, 'step');
    }
    // The node stays as a barrier, so that what went before the child still goes before the parent.
    tasks[child.end] = undefined;
    draft.parked.delete(child.end);
    child.end = parent.end;
    child.vanishes = true;
    draft.forgotten.push(child.resource);
    draft.credit('cascade', child.resource);
  }
  return true;
};
