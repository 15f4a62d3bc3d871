import { groupBy, reachability } from '../graph.js';
import type { DraftEdge, ScheduleDraft } from '../solve/draft.js';
import type { RemedyPass } from './remedy.js';

const WEAKEST_LAST = ['dependency', 'step', 'lifecycle', 'targeting'] as const;

/** An update that waits for no value can run before what it depends on. */
export function isSelfContained({ timeline }: ScheduleDraft, node: number): boolean {
  const task = timeline.tasks[node];
  if (task?.verb !== 'update' || task.added || task.spare) return false;
  return task.resource.after?.read(['**']).every(({ kind }) => kind === 'known' || kind === 'default') === true;
}

/**
 * Lets `early` run without `held`. A new barrier takes the place of `held` among the edges, so all that it waited for
 * still comes before `early`, and every other operation that waited for it is tied to it again.
 */
function detach(draft: ScheduleDraft, held: number, early: ReadonlySet<number>): void {
  const outgoing = groupBy(draft.liveEdges(), ({ from }) => from);
  const followers = new Map<number, DraftEdge['kind']>();
  WEAKEST_LAST.forEach((kind, strength) => {
    const reached = new Set([held]);
    for (const node of reached) {
      if (node !== held && draft.timeline.tasks[node] !== undefined && !early.has(node)) {
        if (!followers.has(node)) followers.set(node, kind);
        continue;
      }
      for (const edge of outgoing.get(node) ?? [])
        if (WEAKEST_LAST.indexOf(edge.kind) <= strength) reached.add(edge.to);
    }
  });
  const barrier = draft.addNode();
  const incoming = draft.liveEdges().filter(({ to }) => to === held);
  draft.edges = draft.edges.map((edge) =>
    edge.from === held && draft.isLive(edge) ? { ...edge, from: barrier } : edge,
  );
  for (const { from, kind } of incoming) draft.connect(from, barrier, kind);
  for (const [node, kind] of followers) draft.connect(held, node, kind);
}

/**
 * Runs an update ahead of the update that it depends on, by having the engine leave that one alone for a stage.
 *
 *     planned     update perimeter, then update bridge     the perimeter cannot drop a project that the bridge still has
 *     rewritten   [update bridge, with the perimeter held back] [update perimeter]
 */
export const holdBack: RemedyPass = (draft, { deadlocks }) => {
  const { tasks } = draft.timeline;
  let changed = false;
  for (const deadlock of deadlocks) {
    const reversed = deadlock.filter(
      ({ from, to, requirement }) =>
        requirement?.sure &&
        'refuses' in requirement.rule &&
        tasks[to]?.verb === 'update' &&
        isSelfContained(draft, from),
    );
    if (reversed.length === 0) continue;
    const edges = deadlock.filter(({ edge }) => edge !== undefined);
    const order = reachability(draft.size, edges);
    for (const [held, constraints] of groupBy(reversed, ({ to }) => to)) {
      const firsts = constraints.map(({ from }) => from).filter((node) => order.precedes(held, node));
      const between = (node: number): boolean =>
        tasks[node] !== undefined && order.precedes(held, node) && firsts.some((first) => order.precedes(node, first));
      const early = new Set([...firsts, ...edges.map(({ to }) => to).filter(between)]);
      const resource = tasks[held]?.resource;
      if (early.size === 0 || resource === undefined || draft.heldBack.has(held)) continue;
      if (![...early].every((node) => isSelfContained(draft, node))) continue;
      detach(draft, held, early);
      draft.heldBack.set(held, [...early]);
      draft.credit('hold-back', resource);
      changed = true;
    }
  }
  return changed;
};
