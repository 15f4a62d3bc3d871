/** One finding a cause: the hazards of a swap, a shift or a renamed module are told once. */
import type { Resource } from '../core/change.js';
import { components, groupBy } from '../core/graph.js';
import { namingSelectors } from '../core/identity/names.js';
import { once } from '../core/lazy.js';
import type { Hazard } from '../core/result.js';
import type { Evidence, Rule, Selector } from '../core/rules.js';
import { obstaclesIn } from './import-flags.js';
import { type Member, memberReader } from './members.js';
import { describeMove, type AddressMove, isPlainModuleMove, movesOf } from './moves.js';
import { type Report, resourceIn } from './report.js';
import { bySeverity, count, number } from './wording.js';

export interface Finding {
  /** Worst first. */
  readonly hazards: readonly Hazard[];
  /** The one whose rule, failing order and error stand for all. */
  readonly worst: Hazard;
  readonly rules: readonly string[];
  /** Every address that a hazard involves. */
  readonly resources: readonly string[];
  /** These take reading the plan, so they are worked out only for a finding that is shown. */
  readonly details: () => Details;
}

interface Details {
  readonly summary: string;
  readonly members: readonly Member[];
  /** Set if the members are just the entries of a module that moves. */
  readonly module: string | undefined;
  /** One sentence for each remedy that is used. */
  readonly remedies: readonly string[];
  /** How far the worst hazard's rule has been proved. */
  readonly evidence: Evidence | null;
}

/**
 * Two hazards have one cause if one rule ties them through a resource, or if both involve the renames of one edit.
 * In a rotation, "a takes b's" and "b takes c's" meet at b, and so all three hazards are one finding.
 * An object outside the state is a cause of its own.
 */
function byCause(
  hazards: readonly Hazard[],
  moveAt: ReadonlyMap<string, AddressMove>,
  existing: ReadonlySet<string>,
): Hazard[][] {
  const firstAt = new Map<string | AddressMove, number>();
  const links: { from: number; to: number }[] = [];
  const meet = (place: string | AddressMove | undefined, index: number): void => {
    if (place === undefined) return;
    const first = firstAt.get(place);
    if (first === undefined) firstAt.set(place, index);
    else links.push({ from: first, to: index }, { from: index, to: first });
  };
  hazards.forEach(({ rule, resources }, index) => {
    if (resources.every((address) => existing.has(address))) return;
    for (const address of resources) {
      meet(`${rule} ${address}`, index);
      meet(moveAt.get(address), index);
    }
  });
  const cause = components(hazards.length, links);
  return [...groupBy(hazards.entries(), ([index]) => cause[index]).values()].map((group) =>
    group.map(([, hazard]) => hazard),
  );
}

function summaryOf(
  { hazards, worst, rules }: Omit<Finding, 'details'>,
  members: readonly Member[],
  moves: readonly AddressMove[],
): string {
  if (hazards.length === 1) return worst.summary;
  const [move, ...others] = moves;
  if (move !== undefined) {
    const moved = moves.reduce((sum, { renames }) => sum + renames.length, 0);
    const where = others.length > 0 ? 'to other addresses' : describeMove(move);
    const mistaken = members.some(({ action }) => action === 'update')
      ? 'changes of their names'
      : 'deletes and creates';
    if (moves.every(({ renames }) => renames.every(({ obstacle }) => obstacle !== null)))
      return `${count(moved, 'object')} would move ${where}, and ${moved === 1 ? 'is' : 'are'} not kept there.`;
    return `${count(moved, 'object')} ${moved === 1 ? 'moves' : 'move'} ${where}, which the engine takes for ${mistaken}.`;
  }
  const attribute = members[0]?.attribute ?? 'key';
  if (rules.length === 1 && worst.kind === 'unique' && members.some(({ before, after }) => before && after)) {
    return `${number(members.length)} resources pass their ${attribute} on to each other, and a value cannot be taken while it is held.`;
  }
  return `${worst.summary} The same cause gives ${count(hazards.length - 1, 'more hazard')}.`;
}

function remediesOf(hazards: readonly Hazard[]): string[] {
  return [...groupBy(hazards, ({ remedy }) => remedy.name).values()].map((alike) => {
    const [first, ...others] = new Set(alike.map(({ remedy }) => remedy.summary));
    return `${first}${others.length > 0 ? ` (And ${number(others.length)} more alike.)` : ''}`;
  });
}

/** Worst first, so that what a format cuts is what matters least. */
export function findingsOf(report: Report): Finding[] {
  const { result, change, catalog } = report;
  const readMembers = memberReader(report);
  const ruleOf = (id: string, { type, nativeType = type }: Resource): Rule | undefined =>
    [type, nativeType].flatMap((name) => catalog?.rulesFor(name) ?? []).find((rule) => rule.id === id);
  const placeInPlan = once(() => new Map(change.resources.map((resource, index) => [resource, index])));
  const moveAt = new Map<string, AddressMove>();
  for (const move of result.hazards.length > 1 ? movesOf(result.renames, change) : []) {
    for (const { from, to } of move.renames) moveAt.set(from, move).set(to, move);
  }

  function detailsOf(finding: Omit<Finding, 'details'>): Details {
    const { hazards, worst, rules, resources } = finding;
    const moves = [...new Set(resources.flatMap((address) => moveAt.get(address) ?? []))];
    // A module's members have the same names at both ends, so one row tells of both.
    const modules = hazards.length > 1 && moves.length === 1 ? moves.filter(({ of }) => of === 'module') : [];
    const twins = new Set(modules.flatMap(({ renames }) => renames.map(({ to }) => to)));
    const moved = new Set(modules.flatMap(({ renames }) => renames.map(({ from }) => from)));
    const involved = [...new Set([...resources, ...moved])].flatMap((address) => resourceIn(change, address) ?? []);
    const selectorAt = (resource: Resource): Selector | undefined => {
      const { address, type, nativeType = type } = resource;
      // An object that only moves is best told by its name.
      if (moved.has(address)) return catalog && namingSelectors(catalog, resource)[0];
      // What a referrer names is mostly a long id, and the finding's sentence says whose.
      return rules
        .flatMap((id) => ruleOf(id, resource) ?? [])
        .flatMap((rule) => ('holders' in rule ? rule.holders : []))
        .find(({ types }) => types.includes(type) || types.includes(nativeType));
    };
    const members = readMembers(
      involved
        .filter(({ address, action }) => action !== 'create' || !twins.has(address))
        .sort((a, b) => (placeInPlan().get(a) ?? 0) - (placeInPlan().get(b) ?? 0))
        .map((resource) => [resource, selectorAt(resource)]),
    );
    const evidence = involved.flatMap((resource) => ruleOf(worst.rule, resource) ?? [])[0]?.evidence ?? null;
    const isAllMoved = members.every(({ address, action }) => action === 'delete' && moved.has(address));
    const module = isAllMoved ? modules.find(isPlainModuleMove)?.from : undefined;
    return { summary: summaryOf(finding, members, moves), members, module, remedies: remediesOf(hazards), evidence };
  }

  return byCause(bySeverity(result.hazards), moveAt, obstaclesIn(result)).map((hazards) => {
    const finding = {
      hazards,
      worst: hazards[0] as Hazard,
      rules: [...new Set(hazards.map(({ rule }) => rule))],
      resources: [...new Set(hazards.flatMap(({ resources }) => resources))],
    };
    return { ...finding, details: once(() => detailsOf(finding)) };
  });
}
