/** The review of a plan, with what the APIs say of the objects that it creates. */
import { isDeepStrictEqual } from 'node:util';
import { type Change, nameOf, type Resource } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import { clearedByParent, existingHazard, ruleAbout } from '../core/existing.js';
import { groupBy } from '../core/graph.js';
import { find } from '../core/hazards.js';
import { matchesPattern } from '../core/patterns.js';
import type { Probe } from '../core/probe.js';
import type { Hazard, Remedy, Result } from '../core/result.js';
import { type Catalog, isTried, type Waiver } from '../core/rules.js';
import { requireHarmless, withImports } from '../core/take-over.js';
import { suspectsOf } from '../core/vanished.js';
import type { Planner } from '../engines/ports.js';
import { shellWords } from '../report/text.js';
import { count, number } from '../report/wording.js';
import { withBystanders, withFreeSpares } from './free-spares.js';
import type { ProposalOptions } from './proposal.js';
import { type Review, review } from './review.js';
import { type Existing, importsOf, type Survey, survey } from './survey.js';

/** A note names this many, and the JSON result all. */
const MOST_NAMED = 8;

const listed = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMED).join(', ') +
  (names.length > MOST_NAMED ? ` and ${number(names.length - MOST_NAMED)} more` : '');

/** Reviews the plan as if the program had import blocks for `imports`, and the state held `bystanders`. */
async function reviewWith(
  planner: Planner,
  { change, imports }: Survey,
  bystanders: readonly Resource[],
  catalog: Catalog,
  options: ProposalOptions,
): Promise<Review> {
  // The planner knows a change by its identity.
  const originals = new WeakMap<Change, Change>();
  const widen = (own: Change): Change => {
    const wide = withBystanders(own, bystanders);
    originals.set(wide, own);
    return wide;
  };
  const original = (wide: Change): Change => originals.get(wide) ?? wide;
  const supposing: Planner = {
    plan: (...args) => planner.plan(...args),
    replan: (...args) => planner.replan(...args),
    readData: planner.readData,
    supposeSpares: planner.supposeSpares?.bind(planner),
    effectsOf: (each) => planner.effectsOf(original(each)),
    withExactOrder: async (each) => widen(await planner.withExactOrder(original(each))),
    async suppose(supposition) {
      const supposed = await planner.suppose({
        ...supposition,
        import: [...(supposition.import ?? []), ...importsOf(imports)],
      });
      return supposed && widen(supposed);
    },
  };
  const reviewed = await review(supposing, widen(change), catalog, options);
  return { change: original(reviewed.change), goal: original(reviewed.goal), result: reviewed.result };
}

/** Whether the address holds no entry once the state actions are made, as when a list has shifted away from it. */
const isVacant = ({ address, action }: Resource, { goal, result }: Review): boolean =>
  action === 'create' ||
  (result.schedule?.stages[0]?.state.some(({ from }) => from === address) === true &&
    goal.resources.some((each) => each.address === address && each.action === 'create'));

const GOES_WITH_PARENT: Remedy = {
  name: 'none',
  summary: 'It is not imported, since the plan deletes its parent. Save what it holds if you need that.',
};

function adviceOn({ resource, importedBy }: Existing, reviewed: Review, interrupted: boolean): Remedy {
  if (!isVacant(resource, reviewed))
    return { name: 'none', summary: 'Choose another name, or remove the object that has this one.' };
  const doubt = interrupted
    ? 'An earlier run was creating it when it stopped, and may not have recorded it. If so,'
    : "It may be someone else's, so choose another name, or";
  const way = importedBy ?? shellWords([`--import=${resource.address}`]);
  return { name: importedBy ? 'none' : 'import', summary: `${doubt} take it over with ${way}` };
}

function hazardsOf(
  { change, obstacles, cleared }: Survey,
  reviewed: Review,
  catalog: Catalog,
  creating: readonly string[],
): Hazard[] {
  const deleted = change.operations.flatMap(({ verb, resource }) => (verb === 'delete' ? resource : []));
  const doomed = suspectsOf(
    deleted,
    obstacles.map(({ resource }) => resource),
  );
  const parents = new Set(change.resources.flatMap(({ action, address }) => (action === 'replace' ? address : [])));
  return obstacles.map((probe) => {
    const cause = doomed.get(probe.resource);
    const mayGo =
      cause?.relation === 'parent' && cause.address !== probe.resource.address && parents.has(cause.address);
    const rule = ruleAbout(probe, catalog, find(change, catalog).timeline);
    if (cleared.has(probe.resource.address)) return existingHazard(probe, rule, false, GOES_WITH_PARENT);
    return existingHazard(probe, rule, !mayGo, adviceOn(probe, reviewed, creating.includes(probe.resource.address)));
  });
}

/** A sure finding that is not waived leaves no safe schedule, since no order and no unasked remedy gets round it. */
function withHazards(result: Result, found: readonly Hazard[], { change }: Survey, catalog: Catalog): Result {
  const waiversOf = ({ rule, resources: [address = ''] }: Hazard): Waiver[] => {
    const names = [address, find(change, catalog).timeline.resourceAt(address)?.label ?? address];
    return catalog.waivers.filter(
      (each) => each.rule === rule && names.some((name) => matchesPattern(each.address, name)),
    );
  };
  const standing = found.filter((hazard) => waiversOf(hazard).length === 0);
  const used = new Set(found.flatMap(waiversOf));
  const sure = standing.filter(({ certainty }) => certainty === 'certain');
  const impasse = {
    reason: `${count(sure.length, 'object')} that the plan creates ${sure.length === 1 ? 'exists' : 'exist'} already.`,
    operations: sure.flatMap(({ failingOrder }) => failingOrder),
    rules: [...new Set(sure.map(({ rule }) => rule))],
  };
  return {
    ...result,
    hazards: [...result.hazards, ...standing],
    waived: [
      ...result.waived,
      ...found.flatMap((hazard) =>
        waiversOf(hazard)
          .slice(0, 1)
          .map(({ reason }) => ({ hazard, reason })),
      ),
    ],
    unusedWaivers: result.unusedWaivers.filter((waiver) => !used.has(waiver)),
    ...(sure.length > 0 && { schedule: null, impasse: result.impasse ?? impasse }),
  };
}

function notesOn({ imports, obstacles, absent, unprobed }: Survey): string[] {
  const existing = imports.length + obstacles.length;
  return [
    `Preflight: ${number(existing)} already there, ${number(absent.length)} absent, ${number(unprobed.length)} not probed.`,
    ...[...groupBy(unprobed, ({ reason }) => reason)].map(
      ([reason, alike]) =>
        `Could not be probed, since ${reason}: ${listed(alike.map(({ resource }) => nameOf(resource)))}.`,
    ),
  ];
}

const preflightOf = ({ imports, obstacles, absent, unprobed }: Survey): Result['preflight'] => ({
  existing: [...imports, ...obstacles].map((probe) => ({
    address: probe.resource.address,
    id: probe.id,
    imported: imports.includes(probe),
  })),
  absent: absent.map(({ address }) => address),
  unprobed: unprobed.map(({ resource, reason }) => ({ address: resource.address, reason })),
});

const stillOccupied = ({ resource }: Probe): SafeorderError =>
  new SafeorderError(
    `${nameOf(resource)} still stands for its old object, so nothing was imported or changed.`,
    'Give the block a new address, and import to that.',
  );

/** The deferred imports take a second review, since only the first tells which addresses its schedule vacates. */
async function reviewWithDeferred<Reviewed extends Review>(
  { imports, deferred }: Survey,
  reviewImporting: (imports: readonly Probe[]) => Promise<Reviewed>,
): Promise<Reviewed> {
  const first = await reviewImporting(imports);
  if (deferred.length === 0) return first;
  const occupied = deferred.find(({ resource }) => !isVacant(resource, first));
  if (occupied !== undefined) throw stillOccupied(occupied);
  const second = await reviewImporting([...imports, ...deferred]);
  // An engine passes over an import to an address that holds an entry, so the moves must have stayed as they were.
  const [moves, movesNow] = [first, second].map(({ result }) => result.schedule?.stages[0]?.state);
  if (deferred[0] && !isDeepStrictEqual(moves, movesNow)) throw stillOccupied(deferred[0]);
  requireHarmless(deferred, first.goal, second.goal);
  return second;
}

/** `creating` are the addresses whose creates were under way when an earlier run stopped. */
export async function reviewWithPreflight(
  planner: Planner,
  plan: Change,
  catalog: Catalog,
  options: ProposalOptions,
  creating: readonly string[],
): Promise<Review> {
  // The schedule may keep a parent that the plan deletes, so only a review tells.
  let cleared = clearedByParent(plan, catalog);
  if (cleared.size > 0) cleared = clearedByParent((await review(planner, plan, catalog, options)).goal, catalog);
  const found = await survey(planner, plan, catalog, options.import ?? [], () => true, cleared);
  const reviewed = await reviewWithDeferred(found, (imports) =>
    withFreeSpares(planner, catalog, (bystanders) =>
      reviewWith(planner, { ...found, imports }, bystanders, catalog, options),
    ),
  );
  const { change, goal, result, taken, unchecked } = reviewed;
  const imports = [...found.imports, ...found.deferred];
  const surveyed = { ...found, imports };
  const notes = [
    ...result.notes,
    ...notesOn(surveyed),
    ...(taken.length > 0
      ? [`Objects outside the state hold these spare values, so others are used: ${listed(taken)}.`]
      : []),
    ...(unchecked.length > 0 ? [`These spare values could not be probed: ${listed(unchecked)}.`] : []),
  ];
  const schedule =
    imports.length > 0 && result.impasse === null ? withImports(result.schedule, imports, plan, goal) : result.schedule;
  const whole = { ...result, notes, schedule, preflight: preflightOf(surveyed) };
  return {
    change: imports.length > 0 ? plan : change,
    goal,
    result: withHazards(whole, hazardsOf(surveyed, reviewed, catalog, creating), surveyed, catalog),
  };
}

/**
 * An engine that is killed in a create leaves an object that no state holds. Nobody has asked for a preflight here, so
 * it is reported only where the create is known to fail on it: any other rerun finishes by itself.
 */
export async function withUnrecorded(
  planner: Planner,
  reviewed: Review,
  catalog: Catalog,
  creating: readonly string[],
): Promise<Review> {
  const { change, result } = reviewed;
  const surveyed = await survey(planner, change, catalog, [], ({ address }) => creating.includes(address));
  const obstacles = surveyed.obstacles.filter((probe) => {
    const rule = ruleAbout(probe, catalog, find(change, catalog).timeline);
    return rule?.error !== undefined && isTried(rule);
  });
  if (obstacles.length === 0) return reviewed;
  const found = { ...surveyed, obstacles };
  const probed = { ...result, preflight: preflightOf(found) };
  return { ...reviewed, result: withHazards(probed, hazardsOf(found, reviewed, catalog, creating), found, catalog) };
}
