/** Keeping up service between the stages: preferences for the order, and the costs where they cannot be met. */
import { nameOf, type Resource } from '../change.js';
import { groupBy, type Precedence } from '../graph.js';
import type { Requirement } from '../kinds/kind.js';
import type { Cost } from '../result.js';
import type { ClaimRule } from '../rules.js';
import { costText } from '../schedule-wording.js';
import type { ScheduleDraft } from './draft.js';
import { compete, MAX_SCOPE_SIZE, type SpareScope, spareScopesOf, type Holder, staysAhead } from './spare-scopes.js';
import type { Constraint } from './situation.js';

/** A cost, and the node whose stage incurs it. */
export type PlacedCost = Cost & { readonly node: number };

/** The ordered scopes in which the schedule has a say. */
export function orderedScopes(draft: ScheduleDraft, requirements: readonly Requirement[]): SpareScope[] {
  const ordered = requirements.filter(
    ({ rule }) => 'spare' in rule && rule.spare?.kind === 'number' && rule.spare.ordered,
  );
  return [...groupBy(ordered, ({ rule }) => rule as ClaimRule)].flatMap(([rule, own]) => {
    const scopes = spareScopesOf(rule, draft.timeline, own);
    return [...new Set(own.flatMap(({ other }) => scopes.get(other.life) ?? []))];
  });
}

/** The pairs, in their old order, in which at least one moves and that `isOfInterest` picks. Matchers are read last. */
function competingPairs({ holders }: SpareScope, isOfInterest: (a: Holder, b: Holder) => boolean): [Holder, Holder][] {
  if (holders.size > MAX_SCOPE_SIZE) return [];
  const lasting = [...holders.values()].filter((holder) => holder.course !== undefined);
  lasting.sort((a, b) => (a.course?.old ?? 0) - (b.course?.old ?? 0));
  const movers = lasting.filter((holder) => holder.places.length > 1);
  let passed = 0;
  return lasting.flatMap((a, index) => {
    const moves = a.places.length > 1;
    if (moves) passed++;
    const later = moves ? lasting.slice(index + 1) : movers.slice(passed);
    return later.filter((b) => isOfInterest(a, b) && compete(a, b)).map((b): [Holder, Holder] => [a, b]);
  });
}

const mayInvert = (ahead: Holder, behind: Holder): boolean =>
  staysAhead(ahead, behind) && ahead.places.some((a) => behind.places.some((b) => a.value > b.value));

interface Inversion {
  readonly ahead: Holder;
  readonly behind: Holder;
  /** Each of these orders would keep the two wrong values from being held at once. */
  readonly escapes: readonly (readonly [number, number])[];
  readonly node: number;
}

/**
 * The moments at which two holders that should keep their order might not:
 *
 *     api 10 → 30, web 20 → 40     api at 30 while web is still at 20 would put web first
 *
 * The escape is that web leaves 20 before api takes 30.
 */
function* inversions(scope: SpareScope): Generator<Inversion> {
  for (const [ahead, behind] of competingPairs(scope, mayInvert)) {
    for (const a of ahead.places) {
      for (const b of behind.places) {
        if (a.value <= b.value) continue;
        const escapes = [
          [b.span.end, a.span.start],
          [a.span.end, b.span.start],
        ].filter((pair): pair is [number, number] => !pair.includes(undefined));
        yield { ahead, behind, escapes, node: a.span.start ?? b.span.start ?? 0 };
      }
    }
  }
}

/** Deletes that now come before a create that the engine would have run first. */
export function gapsOf(draft: ScheduleDraft, requirements: readonly Requirement[]): Map<number, number[]> {
  const { tasks } = draft.timeline;
  const hastened = new Set(
    [...draft.lifted].map(({ to }) => to).filter((node) => tasks[node]?.resource.parkedRank === undefined),
  );
  const gaps = new Map<number, number[]>();
  const note = (deletion: number, creation: number): void => {
    if (hastened.has(deletion) && draft.isDelete(deletion) && tasks[creation]?.verb === 'create') {
      gaps.set(deletion, [...(gaps.get(deletion) ?? []), creation]);
    }
  };
  for (const each of requirements) {
    if (each.shape === 'before' && each.leavesGap) hastened.add(each.first);
    if (each.shape === 'before') note(each.first, each.then);
  }
  if (hastened.size === 0) return gaps;
  for (const { from, to } of draft.edges) if (tasks[from]?.resource === tasks[to]?.resource) note(from, to);
  return gaps;
}

/** Orders worth keeping if they close no cycle. */
export function preferencesOf(
  draft: ScheduleDraft,
  gaps: ReadonlyMap<number, readonly number[]>,
  scopes: readonly SpareScope[],
): Constraint[] {
  const preferences: Constraint[] = [];
  for (const scope of scopes) {
    for (const { escapes } of inversions(scope)) {
      const [escape] = escapes;
      if (escape !== undefined) preferences.push({ from: escape[0], to: escape[1], strict: true });
    }
  }
  // A gap opens only once everything that its closing waits for is ready.
  const dependencies =
    gaps.size === 0
      ? undefined
      : groupBy(
          draft.edges.filter(({ kind }) => kind === 'dependency'),
          ({ to }) => to,
        );
  for (const [deletion, creations] of gaps) {
    const waiting = new Set(creations);
    for (const node of waiting) {
      for (const { from } of dependencies?.get(node) ?? []) {
        if (draft.timeline.tasks[from] === undefined) waiting.add(from);
        else if (!draft.isDelete(from)) preferences.push({ from, to: deletion, strict: true });
      }
    }
  }
  return preferences;
}

function orderCosts(draft: ScheduleDraft, scope: SpareScope, order: Precedence): PlacedCost[] {
  const costs = new Map<Holder, PlacedCost>();
  const charge = (holder: Holder, kind: Cost['kind'], node: number | undefined, summary: string): void => {
    if (node !== undefined && !costs.has(holder))
      costs.set(holder, { kind, node, summary, address: holder.life.resource.address });
  };
  const name = (holder: Holder): string => nameOf(holder.life.resource);
  const moves = (holder: Holder): number[] => holder.places.flatMap(({ span }) => span.start ?? []);

  if (scope.holders.size > MAX_SCOPE_SIZE) {
    const holder = [...scope.holders.values()].find(({ life }) => draft.spared.has(life));
    if (holder !== undefined) charge(holder, 'gap', moves(holder)[0], costText.unexaminedOrder(MAX_SCOPE_SIZE));
  }
  for (const { ahead, behind, escapes, node } of inversions(scope)) {
    if (escapes.some((escape) => order.precedes(...escape))) continue;
    charge(ahead, 'gap', node, costText.inversion(name(ahead), name(behind)));
  }
  const crossings = competingPairs(scope, (a, b) => !staysAhead(a, b));
  const crossed = groupBy(crossings.flat(), (holder) => holder);
  // One object passing several is one move; two that each pass several cannot both do it at once.
  const mixed = crossings.find((pair) => pair.every((holder) => (crossed.get(holder)?.length ?? 0) > 1));
  if (mixed !== undefined) {
    const [a, b] = mixed;
    charge(a, 'mixed-order', moves(a)[0] ?? moves(b)[0], costText.mixedOrder(name(a), name(b)));
  }
  return [...costs.values()];
}

/**
 * Objects that the program keeps, and that are absent for a while all the same: one that goes with its parent and is put
 * back, and one that is deleted under its old address before it is created under its new one. The plain engine has no
 * way round these either, so they are announced and need no opt-in. `gaps` are those that the schedule itself opens.
 */
export function plannedGaps(
  draft: ScheduleDraft,
  requirements: readonly Requirement[],
  gaps: ReadonlyMap<number, readonly number[]>,
): PlacedCost[] {
  const { tasks } = draft.timeline;
  const costs = new Map<number, PlacedCost>();
  const note = (node: number, { address }: Resource, summary: string): void =>
    void costs.set(node, { kind: 'gap', node, address, summary, asPlanned: true });
  for (const each of requirements) {
    if (each.shape !== 'before' || !each.subject.selector.names || gaps.has(each.first)) continue;
    const [deletion, creation] = [tasks[each.first], tasks[each.then]];
    if (deletion?.verb !== 'delete' || creation?.verb !== 'create' || deletion.added) continue;
    const [old, fresh] = [deletion.resource, creation.resource];
    if (old !== fresh) note(each.first, old, costText.renameGap(nameOf(old), nameOf(fresh)));
  }
  tasks.forEach((task, node) => {
    if (task?.verb !== 'restore' || task.inPlace) return;
    note(node, task.resource, costText.restoreGap(nameOf(task.resource)));
  });
  return [...costs.values()];
}

export function serviceCosts(
  draft: ScheduleDraft,
  gaps: ReadonlyMap<number, readonly number[]>,
  scopes: readonly SpareScope[],
  order: Precedence,
): PlacedCost[] {
  const { tasks } = draft.timeline;
  const costs = scopes.flatMap((scope) => orderCosts(draft, scope, order));
  for (const [node, creations] of gaps) {
    const creation = creations.find((each) => !order.precedes(each, node));
    const [old, fresh] = [tasks[node]?.resource, tasks[creation ?? -1]?.resource];
    if (old === undefined || fresh === undefined) continue;
    costs.push({ kind: 'gap', node, address: old.address, summary: costText.deleteFirst(old, fresh) });
  }
  return costs;
}
