import type { Change, Resource } from './change.js';
import { SafeorderError } from './errors.js';
import { type Arc, deferred, type Precedence, reachability } from './graph.js';
import { inferIdentities, twinRules } from './infer.js';
import { inferLinks } from './infer-links.js';
import { kindOf } from './kinds/index.js';
import { nodesOf, type ExpectedOrder, type Requirement } from './kinds/kind.js';
import { staysTaken, withLingering } from './kinds/lingering.js';
import { once } from './lazy.js';
import { matchesPattern } from './patterns.js';
import { type Catalog, type Rule, selectorsOf, type Waiver } from './rules.js';
import type { Timeline } from './timeline.js';

const MAX_REQUIREMENTS = 2_000_000;

/** The rules that bear on one change. */
export interface Rulebook {
  readonly rules: readonly Rule[];
  readonly catalog: Catalog;
  readonly waivers: readonly Waiver[];
  /** The addresses about which an unsure requirement is left to the engine's order, as meeting it would cost too much. */
  readonly doubted?: ReadonlySet<string>;
  readonly uncoveredTypes: readonly string[];
  /** Whether the delete waits for nothing, so that no failure keeps the plain engine from running it. */
  readonly isDeletedAnyway: (resource: Resource) => boolean;
}

export function rulebookFor(change: Change, catalog: Catalog): Rulebook {
  const changed = change.resources.filter((resource) => resource.action !== 'keep' && resource.action !== 'forget');
  const rules = new Set<Rule>();
  const covered = new Map<string, boolean>();
  const inert = new Set<string>();
  const nameOfType = (resource: Resource): string => resource.nativeType ?? resource.type;
  for (const resource of changed) {
    if (covered.has(nameOfType(resource))) continue;
    const names = [resource.type, nameOfType(resource)];
    const own = names.flatMap((name) => catalog.rulesFor(name));
    for (const rule of own) rules.add(rule);
    if (names.some((name) => catalog.isInert(name))) inert.add(nameOfType(resource));
    covered.set(nameOfType(resource), own.length > 0 || inert.has(nameOfType(resource)));
  }
  const remote = inert.size === 0 ? changed : changed.filter((resource) => !inert.has(nameOfType(resource)));
  const inferred = [...inferIdentities(remote, catalog), ...inferLinks(remote, catalog)];
  // A remedy may come to touch an unchanged object, whose own rules then count.
  if (changed.some((resource) => resource.action !== 'create' && resource.action !== 'update')) {
    const types = new Set<string>();
    for (const resource of change.resources) types.add(resource.type).add(nameOfType(resource));
    for (const type of types) for (const rule of catalog.rulesFor(type)) rules.add(rule);
  }
  const waiting = once(() => {
    const waits = change.order().edges.filter(({ kind }) => kind !== 'targeting');
    return new Set(waits.map(({ to }) => change.operations[to]?.resource.address));
  });
  return {
    isDeletedAnyway: ({ action, address }) => action === 'delete' && !waiting().has(address),
    rules: [...rules, ...twinRules(change, catalog), ...inferred],
    catalog,
    waivers: catalog.waivers,
    uncoveredTypes: [...covered].flatMap(([type, known]) => (known ? [] : [type])).sort(),
  };
}

const isTentative = ({ inferred, possible }: Rule): boolean => inferred === true || possible === true;

/**
 * A tentative rule claims nothing for sure. Nor does it say that no order will do, unless that is all it has to tell:
 * a child that is lost, or a name that stays taken.
 */
function admit(requirement: Requirement): Requirement | undefined {
  const { rule, shape } = requirement;
  if (!isTentative(rule)) return requirement;
  if (shape === 'never' && rule.kind !== 'lost-child' && !staysTaken(rule)) return undefined;
  return { ...requirement, sure: false };
}

/** The edges along which one node waits for another. */
export type Waits = () => { readonly size: number; readonly edges: readonly (Arc & { readonly kind: string })[] };

function expectedOrderOf(waits: Waits, requirements: readonly Requirement[]): ExpectedOrder {
  const along = (withLifecycle: boolean): Precedence =>
    deferred(() => {
      const { size, edges } = waits();
      const required = requirements.flatMap((each) =>
        each.shape === 'before' && each.unless === undefined ? [{ from: each.first, to: each.then }] : [],
      );
      return reachability(size, [...edges.filter(({ kind }) => withLifecycle || kind !== 'lifecycle'), ...required]);
    });
  return { withLifecycle: along(true), withoutLifecycle: along(false) };
}

/** More nodes than any plan has, and few enough that two of them make one exact number. */
const MAX_NODES = 2 ** 26;

function identityOf(requirement: Requirement): string | number {
  if (requirement.shape === 'before') return requirement.first * MAX_NODES + requirement.then;
  return `${requirement.nodes.join()} ${requirement.shape === 'never' ? requirement.other.life.resource.address : ''}`;
}

/** By change, the rules that ask nothing of the lives as planned. Most do not, and most stay so through every remedy. */
const idleRules = new WeakMap<Change, Set<Rule>>();

export function requirementsOf(
  rules: readonly Rule[],
  timeline: Timeline,
  order: Precedence,
  waits: Waits,
): Requirement[] {
  const all: Requirement[] = [];
  const idle = idleRules.get(timeline.change) ?? new Set();
  idleRules.set(timeline.change, idle);
  const rewritten = timeline.rewrittenTypes();
  // A quota can be kept in many ways, so it chooses last, and by the order.
  const chooses = (rule: Rule): boolean => rule.kind === 'quota';
  const turnOf = (rule: Rule): number =>
    chooses(rule) ? 3 : rule.inferred ? 2 : rule.possible || staysTaken(rule) ? 1 : 0;
  // What one rule has asked for, a weaker one need not repeat, unless it also tells which object is which.
  const asked = new Set<string | number>();
  let counted = 0;
  const isRepeat = (requirement: Requirement): boolean => {
    const { rule } = requirement;
    const isWeaker =
      staysTaken(rule) ||
      (isTentative(rule) && !('holders' in rule)) ||
      // A rule about deletes that merely extends to a rename yields to one that is about the rename itself.
      (rule.kind === 'in-use' &&
        requirement.shape === 'before' &&
        requirement.firstFails === true &&
        timeline.verbAt(requirement.then) === 'update');
    if (!isWeaker) return false;
    for (; counted < all.length; counted++) asked.add(identityOf(all[counted] as Requirement));
    return asked.has(identityOf(requirement));
  };
  for (const rule of rules.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const asPlanned = selectorsOf(rule).every(({ types }) => types.every((type) => rewritten?.has(type) === false));
    if (asPlanned && idle.has(rule)) continue;
    // An object with several keys can meet the same rival more than once.
    const distinct = new Map<string | number, Requirement>();
    let asksNothing = !chooses(rule) && !('every' in rule) && !('found' in rule);
    for (const each of withLingering(
      rule,
      timeline,
      kindOf(rule).requirements(rule, timeline, order, expectedOrderOf(waits, all)),
    )) {
      asksNothing = false;
      const requirement = admit(each);
      if (requirement === undefined || isRepeat(requirement)) continue;
      const identity = identityOf(requirement);
      if (distinct.get(identity)?.sure !== true) distinct.set(identity, requirement);
      if (distinct.size + all.length > MAX_REQUIREMENTS) {
        throw new SafeorderError(
          `Rule ${rule.id} relates more than ${MAX_REQUIREMENTS} pairs of operations in this plan.`,
          'Apply the change in smaller parts.',
        );
      }
    }
    if (asPlanned && asksNothing) idle.add(rule);
    for (const requirement of distinct.values()) all.push(requirement);
  }
  return all;
}

const NO_ORDER: Precedence = { precedes: () => false, rank: () => 0 };

/** Who claims a key that another holds, which no order has a say in. */
export function claimsOf(rules: readonly Rule[], timeline: Timeline): Requirement[] {
  const claims = rules.filter((rule) => 'holders' in rule && rule.kind !== 'quota' && rule.kind !== 'serial');
  return requirementsOf(claims, timeline, NO_ORDER, () => ({ size: 0, edges: [] }));
}

/** Neighbours in the order that nothing keeps from running at once. */
export function concurrentPairs(nodes: readonly number[], order: Precedence): [number, number][] {
  const sorted = nodes.toSorted((a, b) => order.rank(a) - order.rank(b));
  return sorted.flatMap((node, index): [number, number][] => {
    const next = sorted[index + 1];
    return next === undefined || order.precedes(node, next) ? [] : [[node, next]];
  });
}

export function isMet(requirement: Requirement, order: Precedence): boolean {
  switch (requirement.shape) {
    case 'before':
      return (
        order.precedes(requirement.first, requirement.then) ||
        (requirement.unless !== undefined && order.precedes(...requirement.unless))
      );
    case 'apart':
      return concurrentPairs(requirement.nodes, order).length === 0;
    case 'never':
      return false;
  }
}

export function callsForRemedy(requirement: Requirement, order: Precedence): boolean {
  return (requirement.shape === 'before' && requirement.leavesGap === true) || !isMet(requirement, order);
}

export function resourcesOf(requirement: Requirement, timeline: Timeline): Resource[] {
  const resources = new Set<Resource>().add(requirement.subject.life.resource).add(requirement.other.life.resource);
  for (const node of nodesOf(requirement)) {
    const task = timeline.tasks[node];
    if (task !== undefined) resources.add(task.resource);
  }
  return [...resources];
}

export function waiversOf(requirement: Requirement, timeline: Timeline, waivers: readonly Waiver[]): Waiver[] {
  return waivers.filter(
    (waiver) =>
      waiver.rule === requirement.rule.id &&
      resourcesOf(requirement, timeline).some(
        ({ address, label }) =>
          matchesPattern(waiver.address, address) || (label !== undefined && matchesPattern(waiver.address, label)),
      ),
  );
}
