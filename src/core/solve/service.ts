/** Keeping up service between the stages: wishes for the order, and the costs where they cannot be met. */
import { nameOf, type Resource } from '../change.js';
import { groupBy, type Precedence } from '../graph.js';
import type { Requirement } from '../kinds/kind.js';
import type { Cost } from '../result.js';
import type { ClaimRule } from '../rules.js';
import type { Draft } from './draft.js';
import { compete, MAX_ROSTER, type Roster, rostersOf, type Seat, staysAhead } from './roster.js';
import type { Constraint } from './situation.js';

/** A cost, and the node whose stage incurs it. */
export type PlacedCost = Cost & { readonly node: number };

/** The ordered scopes in which the schedule has a say. */
export function orderedRosters(draft: Draft, requirements: readonly Requirement[]): Roster[] {
  const ordered = requirements.filter(
    ({ rule }) => 'spare' in rule && rule.spare?.kind === 'number' && rule.spare.ordered,
  );
  return [...groupBy(ordered, ({ rule }) => rule as ClaimRule)].flatMap(([rule, own]) => {
    const rosters = rostersOf(rule, draft.timeline, own);
    return [...new Set(own.flatMap(({ other }) => rosters.get(other.life) ?? []))];
  });
}

/** The pairs, in their old order, in which at least one moves and that `isOfInterest` picks. Matchers are read last. */
function competingPairs({ seats }: Roster, isOfInterest: (a: Seat, b: Seat) => boolean): [Seat, Seat][] {
  if (seats.size > MAX_ROSTER) return [];
  const lasting = [...seats.values()].filter((seat) => seat.course !== undefined);
  lasting.sort((a, b) => (a.course?.old ?? 0) - (b.course?.old ?? 0));
  const movers = lasting.filter((seat) => seat.places.length > 1);
  let passed = 0;
  return lasting.flatMap((a, index) => {
    const moves = a.places.length > 1;
    if (moves) passed++;
    const later = moves ? lasting.slice(index + 1) : movers.slice(passed);
    return later.filter((b) => isOfInterest(a, b) && compete(a, b)).map((b): [Seat, Seat] => [a, b]);
  });
}

const mayInvert = (ahead: Seat, behind: Seat): boolean =>
  staysAhead(ahead, behind) && ahead.places.some((a) => behind.places.some((b) => a.value > b.value));

interface Inversion {
  readonly ahead: Seat;
  readonly behind: Seat;
  /** Each of these orders would keep the two wrong values from being held at once. */
  readonly escapes: readonly (readonly [number, number])[];
  readonly node: number;
}

function* inversions(roster: Roster): Generator<Inversion> {
  for (const [ahead, behind] of competingPairs(roster, mayInvert)) {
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
export function gapsOf(draft: Draft, requirements: readonly Requirement[]): Map<number, number[]> {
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
export function wishes(
  draft: Draft,
  gaps: ReadonlyMap<number, readonly number[]>,
  rosters: readonly Roster[],
): Constraint[] {
  const wished: Constraint[] = [];
  for (const roster of rosters) {
    for (const { escapes } of inversions(roster)) {
      const [escape] = escapes;
      if (escape !== undefined) wished.push({ from: escape[0], to: escape[1], strict: true });
    }
  }
  // A gap opens only once everything that its closing waits for is ready.
  const needs =
    gaps.size === 0
      ? undefined
      : groupBy(
          draft.edges.filter(({ kind }) => kind === 'need'),
          ({ to }) => to,
        );
  for (const [deletion, creations] of gaps) {
    const waiting = new Set(creations);
    for (const node of waiting) {
      for (const { from } of needs?.get(node) ?? []) {
        if (draft.timeline.tasks[from] === undefined) waiting.add(from);
        else if (!draft.isDelete(from)) wished.push({ from, to: deletion, strict: true });
      }
    }
  }
  return wished;
}

function orderCosts(draft: Draft, roster: Roster, order: Precedence): PlacedCost[] {
  const costs = new Map<Seat, PlacedCost>();
  const charge = (seat: Seat, kind: Cost['kind'], node: number | undefined, summary: string): void => {
    if (node !== undefined && !costs.has(seat))
      costs.set(seat, { kind, node, summary, address: seat.life.resource.address });
  };
  const name = (seat: Seat): string => nameOf(seat.life.resource);
  const moves = (seat: Seat): number[] => seat.places.flatMap(({ span }) => span.start ?? []);

  if (roster.seats.size > MAX_ROSTER) {
    const seat = [...roster.seats.values()].find(({ life }) => draft.spared.has(life));
    const summary = `With more than ${MAX_ROSTER} objects in one scope their order is not examined, so it may be off while spare values are held.`;
    if (seat !== undefined) charge(seat, 'gap', moves(seat)[0], summary);
  }
  for (const { ahead, behind, escapes, node } of inversions(roster)) {
    if (escapes.some((escape) => order.precedes(...escape))) continue;
    charge(
      ahead,
      'gap',
      node,
      `For a while ${name(ahead)} stands behind ${name(behind)}, as it does neither before nor after: no free value keeps their order.`,
    );
  }
  const crossings = competingPairs(roster, (a, b) => !staysAhead(a, b));
  const crossed = groupBy(crossings.flat(), (seat) => seat);
  // One object passing several is one move; two that each pass several cannot both do it at once.
  const tangle = crossings.find((pair) => pair.every((seat) => (crossed.get(seat)?.length ?? 0) > 1));
  if (tangle !== undefined) {
    const [a, b] = tangle;
    const summary = `${name(a)}, ${name(b)} and others change places one at a time. Any two stand as before or as after, but a request that matches three or more may meet a mix.`;
    charge(a, 'mixed-order', moves(a)[0] ?? moves(b)[0], summary);
  }
  return [...costs.values()];
}

/**
 * Objects that the program keeps, and that are absent for a while all the same: one that goes with its parent and is put
 * back, and one that is deleted under its old address before it is created under its new one. The plain engine has no
 * way round these either, so they are announced and need no opt-in. `gaps` are those that the schedule itself opens.
 */
export function plannedGaps(
  draft: Draft,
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
    if (old !== fresh) note(each.first, old, `${nameOf(old)} is absent until it is created again as ${nameOf(fresh)}.`);
  }
  tasks.forEach((task, node) => {
    if (task?.verb !== 'restore') return;
    note(node, task.resource, `${nameOf(task.resource)} is absent from the delete of its parent until it is put back.`);
  });
  return [...costs.values()];
}

export function serviceCosts(
  draft: Draft,
  gaps: ReadonlyMap<number, readonly number[]>,
  rosters: readonly Roster[],
  order: Precedence,
): PlacedCost[] {
  const { tasks } = draft.timeline;
  const costs = rosters.flatMap((roster) => orderCosts(draft, roster, order));
  for (const [node, creations] of gaps) {
    const creation = creations.find((each) => !order.precedes(each, node));
    const [old, fresh] = [tasks[node]?.resource, tasks[creation ?? -1]?.resource];
    if (old === undefined || fresh === undefined) continue;
    const successor = old === fresh ? 'its replacement' : nameOf(fresh);
    costs.push({
      kind: 'gap',
      node,
      address: old.address,
      summary: `${nameOf(old)} is deleted before ${successor} is created.`,
    });
  }
  return costs;
}
