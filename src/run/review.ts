/** Works out the schedule for a plan, asking the engine what the plan's JSON cannot say. */
import { type AnalysisOptions, analyze, needsSchedule, renamesIn } from '../core/analyze.js';
import { asOneStage, unapproved } from '../core/approval.js';
import type { Change, Resource } from '../core/change.js';
import type { Result, Step } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { Basis } from '../core/solve/solve.js';
import type { Planner } from '../engines/ports.js';

export interface Review {
  /** The plan as the engine made it. */
  readonly change: Change;
  /** What remains of it after the schedule's adoptions, with any extra replacements. Stages are held to this. */
  readonly goal: Change;
  readonly result: Result;
}

/** Each round can reveal more: once a parent is adopted, its children's keys become known. */
const MAX_PREVIEWS = 12;

const exact = (planner: Planner, change: Change): Promise<Change> =>
  change.operations.length > 1 && change.order().mayHide !== undefined
    ? planner.withExactOrder(change)
    : Promise.resolve(change);

/** The preview must keep each adopted object, and ask for nothing else that the user's own plan does not. */
async function previewAdoptions(planner: Planner, change: Change, catalog: Catalog): Promise<Basis> {
  const unadoptable = new Set<string>();
  let basis: Basis = { change, adopted: [], unadoptable, irreplaceable: new Set() };
  for (let round = 0; round < MAX_PREVIEWS; round++) {
    const candidates = renamesIn(basis.change, catalog).filter(({ to }) => !unadoptable.has(to));
    const adopt = [...basis.adopted, ...candidates];
    const supposed = candidates.length > 0 ? await planner.suppose({ adopt, replace: [] }) : undefined;
    if (supposed === undefined) break;
    const actions = new Map(supposed.resources.map(({ address, action }) => [address, action]));
    const failed = candidates.filter(
      ({ from, to }) => actions.has(from) || !['keep', 'update'].includes(actions.get(to) ?? 'keep'),
    );
    const whole = asOneStage(change);
    const faults = failed.length > 0 ? [] : unapproved(change, { stages: [whole] }, whole, supposed);
    const departing = candidates.filter(({ to }) => faults.some(({ address }) => address === to));
    for (const { to } of [...failed, ...departing]) unadoptable.add(to);
    if (failed.length + departing.length > 0) continue;
    if (faults.length > 0) break;
    basis = { ...basis, change: await exact(planner, supposed), adopted: adopt };
  }
  return basis;
}

/** The objects whose stand-in some referrer would not be pointed at in place. */
async function blockedDetours(planner: Planner, change: Change, steps: readonly Step[]): Promise<string[]> {
  const followers = steps.flatMap(({ address, follows }) => (follows === undefined ? [] : [{ address, follows }]));
  const spares = steps.flatMap(({ address, verb, spare }) =>
    verb === 'create' && typeof spare?.value === 'string' ? [{ address, spare }] : [],
  );
  if (followers.length === 0 || planner.supposeSpares === undefined) return [];
  const supposed = await planner.supposeSpares(spares);
  const approved = new Map(change.resources.map((resource) => [resource.address, resource]));
  const valuesOf = (resource: Resource | undefined): (string | undefined)[] =>
    resource?.after?.read(['**']).map((value) => (value.kind === 'known' ? value.text : value.kind)) ?? [];
  // One that spells the name out may be updated for another reason, and would not follow.
  const repointed = (resource: Resource): boolean => {
    const values = valuesOf(resource);
    return (
      values.includes('fresh') ||
      values.includes('opaque') ||
      values.join('\0') !== valuesOf(approved.get(resource.address)).join('\0')
    );
  };
  const updated = new Set(
    supposed?.resources.filter((each) => each.action === 'update' && repointed(each)).map(({ address }) => address),
  );
  return followers.filter(({ address }) => !updated.has(address)).map(({ follows }) => follows);
}

/** Replacing one object can replace others, and only the engine knows which. */
async function previewReplacements(
  planner: Planner,
  change: Change,
  catalog: Catalog,
  start: Basis,
): Promise<{ basis: Basis; result: Result }> {
  const irreplaceable = new Set<string>();
  let basis: Basis = { ...start, irreplaceable };
  let replace: string[] = [];
  for (;;) {
    const result = analyze(change, catalog, basis);
    const kept = new Set(
      basis.change.resources
        .filter(({ action }) => action === 'keep' || action === 'update')
        .map(({ address }) => address),
    );
    const steps = result.schedule?.stages.flatMap((stage) => stage.steps) ?? [];
    const blocked = await blockedDetours(planner, basis.change, steps);
    for (const address of blocked) irreplaceable.add(address);
    if (blocked.length > 0) continue;
    const more = steps
      .filter(({ verb, address }) => verb === 'delete' && kept.has(address))
      .map(({ address }) => address);
    if (more.length === 0) return { basis, result };
    const asked = more.some((address) => replace.includes(address));
    const supposed = asked
      ? undefined
      : await planner.suppose({ adopt: basis.adopted, replace: [...replace, ...more] });
    if (supposed === undefined) {
      for (const address of more) irreplaceable.add(address);
    } else {
      replace = [...replace, ...more];
      basis = { ...basis, change: await exact(planner, supposed) };
    }
  }
}

export async function review(
  planner: Planner,
  planned: Change,
  catalog: Catalog,
  options: AnalysisOptions = {},
): Promise<Review> {
  void options;
  if (!needsSchedule(planned, catalog)) return { change: planned, goal: planned, result: analyze(planned, catalog) };
  // Once they are adopted, renames leave nothing of the plan's order.
  const onlyRenames = renamesIn(planned, catalog).length * 2 === planned.operations.length;
  let change = onlyRenames ? planned : await exact(planner, planned);
  let adopting = await previewAdoptions(planner, change, catalog);
  if (onlyRenames && (adopting.adopted.length === 0 || adopting.change.operations.length > 0)) {
    change = await exact(planner, planned);
    if (adopting.adopted.length === 0) adopting = { ...adopting, change };
  }
  let { basis, result } = await previewReplacements(planner, change, catalog, adopting);
  if (result.impasse !== null && adopting.adopted.length > 0) {
    // An adopted object stays, and may then be in the way where its delete would not have been.
    const unadoptable = new Set([...adopting.unadoptable, ...adopting.adopted.map(({ to }) => to)]);
    ({ basis, result } = await previewReplacements(planner, change, catalog, {
      ...adopting,
      change,
      adopted: [],
      unadoptable,
    }));
  }
  return { change, goal: basis.change, result };
}
