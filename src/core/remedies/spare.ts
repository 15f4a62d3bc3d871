import { cycleThrough, groupBy } from '../graph.js';
import type { Before, Requirement } from '../kinds/kind.js';
import type { SpareValue } from '../result.js';
import type { ClaimRule } from '../rules.js';
import type { Draft } from '../solve/draft.js';
import { type Roster, rostersOf, type Seat } from '../solve/roster.js';
import type { Life } from '../timeline.js';
import { type Remedy, spareName, withSpare } from './remedy.js';
import { bestOpening, candidatesFor, harmlessSpare } from './spare-choice.js';

/** A chain of more links than this is worth the extra updates that shorten it. */
const LONGEST_PLAIN_CHAIN = 3;

type Spareable = Before & { readonly rule: ClaimRule };

const offersSpare = (requirement: Requirement | undefined): requirement is Spareable =>
  requirement?.shape === 'before' && 'spare' in requirement.rule && requirement.rule.spare !== undefined;

/** Hands out spare values, then rewires the draft for all of them at once. */
class Spares {
  private readonly rosters = new Map<ClaimRule, Map<Life, Roster>>();
  private readonly given = new Map<number, { readonly early: number; readonly releases: ReadonlySet<number> }>();
  readonly numbers = new Map<Seat, number>();

  constructor(
    private readonly draft: Draft,
    private readonly requirements: readonly Requirement[],
  ) {}

  seatOf(rule: ClaimRule, life: Life): { seat: Seat; roster: Roster } | undefined {
    if (this.draft.spared.has(life)) return undefined;
    if (!this.rosters.has(rule)) this.rosters.set(rule, rostersOf(rule, this.draft.timeline, this.requirements));
    const roster = this.rosters.get(rule)?.get(life);
    const seat = roster?.seats.get(life);
    return roster && seat && { seat, roster };
  }

  nameFor({ life }: Seat, { spare, taken }: Roster): string | undefined {
    return spare.kind === 'name'
      ? spareName(spare.template, life.resource.address, (name) => taken.has(name))
      : undefined;
  }

  /** The life's last operation becomes two: one to the spare value, and one to the goal. */
  give(seat: Seat, roster: Roster, value: string | number, releases: ReadonlySet<number> = new Set()): void {
    const { draft } = this;
    const { life } = seat;
    const last = life.phases.at(-1);
    const task = last?.start === undefined ? undefined : draft.timeline.tasks[last.start];
    if (last?.start === undefined || task === undefined) return;
    const spare: SpareValue = { attribute: roster.spare.attribute, value };
    const creates = task.verb === 'create';
    const early = draft.addNode(creates ? { ...task, spare } : { ...task, spare, added: true });
    if (creates) draft.timeline.tasks[last.start] = { verb: 'update', resource: task.resource, added: true };
    life.phases = [...life.phases.slice(0, -1), { attributes: withSpare(last.attributes, spare), start: early }, last];
    roster.taken.add(String(value));
    if (typeof value === 'number') this.numbers.set(seat, value);
    this.given.set(last.start, { early, releases });
    draft.spared.add(life);
    draft.credit('spare', life.resource);
  }

  /** Dependents wait for the goal, since they may read the attribute, unless the goal itself waits for them. */
  commit(): boolean {
    const { draft, given } = this;
    if (given.size === 0) return false;
    draft.edges = draft.edges.map((edge) => {
      const source = given.get(edge.from);
      const early =
        source !== undefined &&
        (source.releases.has(edge.to) || (draft.timeline.verbAt(source.early) === 'create' && draft.isDelete(edge.to)));
      const from = early ? source.early : edge.from;
      const to = given.get(edge.to)?.early ?? edge.to;
      return from === edge.from && to === edge.to ? edge : { from, to, kind: edge.kind };
    });
    for (const [final, { early }] of given) draft.connect(early, final, 'step');
    return true;
  }
}

/** Opens a cycle of updates, such as a swap, by moving one of them out of the way first. */
export const spareForCycles: Remedy = (draft, { requirements, hardKnots, knots }) => {
  const spares = new Spares(draft, requirements);
  const isUpdate = (node: number): boolean => draft.timeline.verbAt(node) === 'update';
  // A cycle that runs through a tie between updates is as hard as any: no parking can open it.
  const tied = knots.filter((knot) => !knot.some(({ from }) => draft.isDelete(from)));
  const inTied = new Set(tied.flat().map(({ from }) => from));
  for (const knot of [...tied, ...hardKnots.filter(([first]) => first === undefined || !inTied.has(first.from))]) {
    const seed = knot.find(
      ({ requirement, from }) =>
        offersSpare(requirement) && isUpdate(from) && spares.seatOf(requirement.rule, requirement.subject.life),
    );
    if (seed === undefined || !offersSpare(seed.requirement)) continue;
    const { rule, subject } = seed.requirement;
    const own = spares.seatOf(rule, subject.life);
    if (own === undefined) continue;
    const cycle = cycleThrough(seed, knot).flatMap(({ requirement, from }) => {
      const member =
        requirement?.rule === rule && isUpdate(from) ? spares.seatOf(rule, requirement.subject.life) : undefined;
      return member?.roster === own.roster ? [member.seat] : [];
    });
    const name = spares.nameFor(own.seat, own.roster);
    const opening = name === undefined ? bestOpening(cycle, own.roster) : { seat: own.seat, value: name };
    if (opening !== undefined) spares.give(opening.seat, own.roster, opening.value, new Set(knot.map(({ to }) => to)));
  }
  return spares.commit();
};

/** Where order is service, a new object stands beside the one that it succeeds until that one has gone. */
export const spareForHandOver: Remedy = (draft, { requirements, unmet }) => {
  const spares = new Spares(draft, requirements);
  const { timeline } = draft;
  for (const requirement of unmet) {
    if (
      !offersSpare(requirement) ||
      !draft.isDelete(requirement.first) ||
      timeline.verbAt(requirement.then) !== 'create'
    )
      continue;
    const { rule, other } = requirement;
    const own = rule.spare?.kind === 'number' && rule.spare.ordered ? spares.seatOf(rule, other.life) : undefined;
    const value = own && candidatesFor(own.seat, own.roster)[0];
    if (own === undefined || value === undefined || timeline.tasks[requirement.then]?.added) continue;
    const creation = draft.size;
    spares.give(own.seat, own.roster, value);
    draft.connect(creation, requirement.first, 'step');
  }
  return spares.commit();
};

/** A shift of many by one would take a stage for each. With spare values it takes two, where that keeps the order. */
export const spareForChains: Remedy = (draft, { requirements, unmet, knots }) => {
  if (knots.length > 0) return false;
  const spares = new Spares(draft, requirements);
  const links = unmet.filter(offersSpare).filter(({ first }) => draft.timeline.verbAt(first) === 'update');
  const waitsFor = groupBy(links, ({ then }) => then);
  const waitedOn = groupBy(links, ({ first }) => first);
  for (const head of links.filter(({ first }) => !waitsFor.has(first))) {
    const chain = [head];
    for (let next; (next = waitedOn.get(chain.at(-1)?.then ?? -1)?.[0]) !== undefined;) chain.push(next);
    if (chain.length <= LONGEST_PLAIN_CHAIN) continue;
    for (const { rule, subject } of chain.slice(1)) {
      const own = spares.seatOf(rule, subject.life);
      const value =
        own && (spares.nameFor(own.seat, own.roster) ?? harmlessSpare(own.seat, own.roster, spares.numbers));
      if (own !== undefined && value !== undefined) spares.give(own.seat, own.roster, value);
    }
  }
  return spares.commit();
};
