/** Works out the schedule for a plan, asking the engine what the plan's JSON cannot say. */
import { type AnalysisOptions, analyze, isInterrupted } from '../core/analyze.js';
import type { Change, Resource } from '../core/change.js';
import { find } from '../core/hazards.js';
import { propose, withNothingKept } from '../core/identity/keeping.js';
import type { Result, Step } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { SolverInput } from '../core/solve/solve.js';
import type { Planner } from '../engines/ports.js';
import { exact } from './exact-order.js';
import { withFoundIds } from './import-ids.js';
import { type Previewed, previewKeeping } from './keep.js';
import { needsParking } from './left-out.js';
import { reviewRollout, type RolloutOptions, type RuledReview } from './rollout.js';

export interface Review {
  /** The plan as the engine made it. */
  readonly change: Change;
  /** What remains of it after the schedule's adoptions, with any extra replacements. Stages are held to this. */
  readonly goal: Change;
  readonly result: Result;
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
  start: Previewed,
  { mustPark, givenUp }: AnalysisOptions,
): Promise<Pick<RuledReview, 'solved' | 'result'>> {
  const irreplaceable = new Set<string>();
  let basis: SolverInput = { change: start.change, keeping: start.keeping, irreplaceable, mustPark, givenUp };
  let { replace } = start.supposition;
  for (;;) {
    const result = analyze(change, catalog, basis);
    if (await needsParking(planner, basis.change, result.schedule)) {
      basis = { ...basis, mustPark: true };
      continue;
    }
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
    if (more.length === 0)
      return { solved: { basis, catalog, supposition: { ...start.supposition, replace } }, result };
    const asked = more.some((address) => replace.includes(address));
    // Moves that no preview has shown are about the plan's own resources, and would not fit another change.
    const supposed =
      asked || (start.keeping.previewed === undefined && start.keeping.kept.length > 0)
        ? undefined
        : await planner.suppose({ ...start.supposition, replace: [...replace, ...more] });
    if (supposed === undefined) {
      for (const address of more) irreplaceable.add(address);
    } else {
      replace = [...replace, ...more];
      basis = { ...basis, change: await exact(planner, supposed) };
    }
  }
}

async function reviewByRules(
  planner: Planner,
  planned: Change,
  given: Catalog,
  options: AnalysisOptions,
): Promise<RuledReview> {
  const catalog = await withFoundIds(given, planned, find(planned, given).standing, planner.readData);
  const findings = find(planned, catalog);
  const proposal = propose(planned, catalog, findings, options);
  if (findings.standing.length + proposal.kept.length === 0 && !isInterrupted(planned)) {
    const basis = { change: planned, keeping: { ...proposal, orphans: [] }, irreplaceable: new Set<string>() };
    const solved = { basis, catalog, supposition: { adopt: [], replace: [] } };
    return { change: planned, goal: planned, result: analyze(planned, catalog, basis), solved };
  }
  // Once they are kept, renamed objects leave nothing of the plan's order.
  const renamed = new Set(proposal.kept.flatMap(({ from, to }) => [from, to]));
  const onlyRenames = planned.operations.every(({ resource }) => renamed.has(resource));
  let change = onlyRenames ? planned : await exact(planner, planned);
  let start = await previewKeeping(planner, change, catalog, options);
  if (start.change !== change) {
    start = { ...start, change: await exact(planner, start.change) };
  } else if (onlyRenames && start.keeping.kept.length === 0) {
    change = await exact(planner, planned);
    start = { ...start, change };
  }
  let { solved, result } = await previewReplacements(planner, change, catalog, start, options);
  if (result.impasse !== null && start.change !== change) {
    // A kept object stays, and may then be in the way where its delete would not have been.
    const ordered = await exact(planner, change);
    const plain = { change: ordered, keeping: withNothingKept(start.keeping), supposition: { adopt: [], replace: [] } };
    const fallback = await previewReplacements(planner, ordered, catalog, plain, options);
    if (fallback.result.impasse === null) [change, solved, result] = [ordered, fallback.solved, fallback.result];
  }
  return { change, goal: solved.basis.change, result, solved };
}

export async function review(
  planner: Planner,
  planned: Change,
  catalog: Catalog,
  options: RolloutOptions = {},
): Promise<Review> {
  return reviewRollout(planner, await reviewByRules(planner, planned, catalog, options), options);
}
