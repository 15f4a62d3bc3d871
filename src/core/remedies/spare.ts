import { cycleThrough, groupBy } from '../graph.js';
import type { Before, Requirement } from '../kinds/kind.js';
import type { SpareValue } from '../result.js';
import type { ClaimRule } from '../rules.js';
import type { ScheduleDraft } from '../solve/draft.js';
import { type SpareScope, spareScopesOf, type Holder } from '../solve/spare-scopes.js';
import type { Life } from '../timeline.js';
import { type RemedyPass, spareName, withSpare } from './remedy.js';
import { bestOpening, candidatesFor, harmlessSpare } from './spare-choice.js';

/** A chain of more links than this is worth the extra updates that shorten it. */
const LONGEST_PLAIN_CHAIN = 3;

type Spareable = Before & { readonly rule: ClaimRule };

const offersSpare = (requirement: Requirement | undefined): requirement is Spareable =>
  requirement?.shape === 'before' && 'spare' in requirement.rule && requirement.rule.spare !== undefined;

/** Hands out spare values, then rewires the draft for all of them at once. */
class Spares {
  private readonly scopes = new Map<ClaimRule, Map<Life, SpareScope>>();
  private readonly given = new Map<number, { readonly early: number; readonly releases: ReadonlySet<number> }>();
  readonly numbers = new Map<Holder, number>();

  constructor(
    private readonly draft: ScheduleDraft,
    private readonly requirements: readonly Requirement[],
  ) {}

  holderOf(rule: ClaimRule, life: Life): { holder: Holder; scope: SpareScope } | undefined {
    if (this.draft.spared.has(life)) return undefined;
    if (!this.scopes.has(rule)) this.scopes.set(rule, spareScopesOf(rule, this.draft.timeline, this.requirements));
    const scope = this.scopes.get(rule)?.get(life);
    const holder = scope?.holders.get(life);
    return scope && holder && { holder, scope };
  }

  nameFor({ life }: Holder, { spare, taken }: SpareScope): string | undefined {
    return spare.kind === 'name'
      ? spareName(spare.template, life.resource.address, (name) => taken.has(name))
      : undefined;
  }

  /** The life's last operation becomes two: one to the spare value, and one to the goal. */
  give(holder: Holder, scope: SpareScope, value: string | number, releases: ReadonlySet<number> = new Set()): void {
    const { draft } = this;
    const { life } = holder;
    const last = life.phases.at(-1);
    const task = last?.start === undefined ? undefined : draft.timeline.tasks[last.start];
    if (last?.start === undefined || task === undefined) return;
    const spare: SpareValue = { attribute: scope.spare.attribute, value };
    const creates = task.verb === 'create';
    const early = draft.addNode(creates ? { ...task, spare } : { ...task, spare, added: true });
    if (creates) draft.timeline.tasks[last.start] = { verb: 'update', resource: task.resource, added: true };
    life.phases = [...life.phases.slice(0, -1), { attributes: withSpare(last.attributes, spare), start: early }, last];
    scope.taken.add(String(value));
    if (typeof value === 'number') this.numbers.set(holder, value);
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

/**
 * Opens a cycle of updates, such as a swap, by moving one of them out of the way first:
 *
 *     a 10 → 20, b 20 → 10     becomes     a to the spare 21  <  b to 10  <  a to 20
 */
export const spareForCycles: RemedyPass = (draft, { requirements, hardDeadlocks, deadlocks }) => {
  const spares = new Spares(draft, requirements);
  const isUpdate = (node: number): boolean => draft.timeline.verbAt(node) === 'update';
  // A cycle that runs through a targeting edge between updates is as hard as any: no parking can open it.
  const unparkable = deadlocks.filter((deadlock) => !deadlock.some(({ from }) => draft.isDelete(from)));
  const inUnparkable = new Set(unparkable.flat().map(({ from }) => from));
  for (const deadlock of [
    ...unparkable,
    ...hardDeadlocks.filter(([first]) => first === undefined || !inUnparkable.has(first.from)),
  ]) {
    const seed = deadlock.find(
      ({ requirement, from }) =>
        offersSpare(requirement) && isUpdate(from) && spares.holderOf(requirement.rule, requirement.subject.life),
    );
    if (seed === undefined || !offersSpare(seed.requirement)) continue;
    const { rule, subject } = seed.requirement;
    const own = spares.holderOf(rule, subject.life);
    if (own === undefined) continue;
    const cycle = cycleThrough(seed, deadlock).flatMap(({ requirement, from }) => {
      const member =
        requirement?.rule === rule && isUpdate(from) ? spares.holderOf(rule, requirement.subject.life) : undefined;
      return member?.scope === own.scope ? [member.holder] : [];
    });
    const name = spares.nameFor(own.holder, own.scope);
    const opening = name === undefined ? bestOpening(cycle, own.scope) : { holder: own.holder, value: name };
    if (opening !== undefined)
      spares.give(opening.holder, own.scope, opening.value, new Set(deadlock.map(({ to }) => to)));
  }
  return spares.commit();
};

/** Where order is service, a new object stands beside the one that it succeeds until that one has gone. */
export const spareForHandOver: RemedyPass = (draft, { requirements, unmet }) => {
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
    const own = rule.spare?.kind === 'number' && rule.spare.ordered ? spares.holderOf(rule, other.life) : undefined;
    const value = own && candidatesFor(own.holder, own.scope)[0];
    if (own === undefined || value === undefined || timeline.tasks[requirement.then]?.added) continue;
    const creation = draft.size;
    spares.give(own.holder, own.scope, value);
    draft.connect(creation, requirement.first, 'step');
  }
  return spares.commit();
};

/**
 * A shift of many by one would take a stage for each. With spare values it takes two, where that keeps the order:
 *
 *     a 10 → 20, b 20 → 30, c 30 → 40, d 40 → 50, e 50 → 60
 *
 * First e goes to 60 and b, c and d go to spare values. Then every goal is free, and a, b, c and d take theirs at once.
 */
export const spareForChains: RemedyPass = (draft, { requirements, unmet, deadlocks }) => {
  if (deadlocks.length > 0) return false;
  const spares = new Spares(draft, requirements);
  const links = unmet.filter(offersSpare).filter(({ first }) => draft.timeline.verbAt(first) === 'update');
  const waitsFor = groupBy(links, ({ then }) => then);
  const waitedOn = groupBy(links, ({ first }) => first);
  for (const head of links.filter(({ first }) => !waitsFor.has(first))) {
    const chain = [head];
    for (let next; (next = waitedOn.get(chain.at(-1)?.then ?? -1)?.[0]) !== undefined;) chain.push(next);
    if (chain.length <= LONGEST_PLAIN_CHAIN) continue;
    for (const { rule, subject } of chain.slice(1)) {
      const own = spares.holderOf(rule, subject.life);
      const value =
        own && (spares.nameFor(own.holder, own.scope) ?? harmlessSpare(own.holder, own.scope, spares.numbers));
      if (own !== undefined && value !== undefined) spares.give(own.holder, own.scope, value);
    }
  }
  return spares.commit();
};

/**
 * An object that is in its own way steps aside first:
 *
 *     mount team → team/v1     becomes     team to a spare name  <  the spare name to team/v1
 */
export const spareForOwnKey: RemedyPass = (draft, { requirements, unmet }) => {
  const spares = new Spares(draft, requirements);
  for (const { shape, rule, subject, other } of unmet) {
    if (shape !== 'never' || subject.life !== other.life || !('spare' in rule)) continue;
    const own = spares.holderOf(rule, subject.life);
    const name = own && spares.nameFor(own.holder, own.scope);
    if (own !== undefined && name !== undefined) spares.give(own.holder, own.scope, name);
  }
  return spares.commit();
};
