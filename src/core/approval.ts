/** Compares what the engine is about to do with what the user approved. */
import { type Change, nameOf, type Resource, type Tree, UNKNOWN } from './change.js';
import { groupBy } from './graph.js';
import { idOf } from './identity/upsert.js';
import type { Schedule, Stage, Step } from './result.js';
import { departure, isBranch, isList, isUnset, type Tolerance } from './trees.js';
import { identityOf } from './values.js';

const VERBS = {
  keep: [],
  forget: [],
  create: ['create'],
  update: ['update'],
  delete: ['delete'],
  replace: ['create', 'delete'],
} as const;

function mentions(tree: Tree | undefined, texts: readonly string[]): boolean {
  if (isList(tree) || isBranch(tree)) return Object.values<Tree>(tree).some((child) => mentions(child, texts));
  return typeof tree === 'string' && texts.some((text) => tree.includes(text));
}

const textOf = (tree: Tree | undefined): string | undefined =>
  typeof tree === 'string' || typeof tree === 'number' ? String(tree) : undefined;

function leaves({ before, after }: Resource, path: readonly string[]): boolean {
  const [old, fresh] = [before, after].map((side) =>
    side
      ?.read([...path, '**'])
      .map(identityOf)
      .join(),
  );
  return old === fresh;
}

/** Names the attribute, never its value, which may be a secret. */
function valueFault(
  approved: Resource,
  actual: Resource,
  step: Step | undefined,
  standIns: readonly string[],
  rewritten: boolean,
): string | undefined {
  const { after } = actual;
  if (approved.after === undefined || after === undefined) return undefined;
  const spare = step?.spare;
  if (spare !== undefined && after.read([spare.attribute]).map(identityOf).join() !== `=${spare.value}`) {
    return `would not get its spare ${spare.attribute}`;
  }
  const spareMove =
    spare &&
    [
      ...approved.after.read([spare.attribute]).map((value) => (value.kind === 'known' ? value.text : '')),
      spare.value,
    ].join('\0');
  const borrowed = step?.follows !== undefined ? standIns : typeof spare?.value === 'string' ? [spare.value] : [];
  const recreated = step?.added === true && actual.action !== 'update' && approved.action !== 'create';
  // A provider writes "not set" in one way for an object that exists, and in another for one that does not yet.
  const reshaped = approved.action !== actual.action;
  const tolerate: Tolerance = (expected, found, path) => {
    if (expected === UNKNOWN || mentions(found, borrowed)) return true;
    // An engine may have its own spelling of the attribute, so it is known by its goal and its spare value.
    if (spare !== undefined && path.length === 1 && [textOf(expected), textOf(found)].join('\0') === spareMove)
      return true;
    if (reshaped && isUnset(expected) && isUnset(found)) return true;
    // An earlier stage may have changed what neither plan writes, such as a version counter.
    if (found !== UNKNOWN) return actual.action === 'update' && [approved, actual].every((each) => leaves(each, path));
    // What the server fills in anew at a write that the plan did not have is no choice of the program's; and a
    // recreated object's parents have new ids.
    const refilled = reshaped || rewritten;
    return after.read(path).every(({ kind }) => kind === 'known' || (kind === 'default' && refilled) || recreated);
  };
  const path = departure(approved.after.tree(), after.tree(), tolerate);
  return path && `would get another ${path.join('.')} than was approved`;
}

/** The object that is about to be deleted or changed must be the one that the user saw. */
function isAnotherObject(approved: Resource, actual: Resource): boolean {
  const [seen, found] = [approved, actual].map(idOf);
  return seen !== '' && found !== '' && seen !== found;
}

/** Such a setting may be new in every plan, as a token from a data source is. */
export const isCredential = (setting: string): boolean => /token|pass|secret|key|cert|credential|auth/i.test(setting);

/** The setting in which the provider of a resource differs from the approved one, as far as both plans show it. */
function changedSetting(approved: Resource, actual: Resource): string | undefined {
  const side = actual.action === 'delete' ? 'placeBefore' : 'placeAfter';
  const [[wanted, another] = [], [found, second] = []] = [approved[side], actual[side]];
  if (wanted === undefined || found === undefined || another || second) return undefined;
  const [ours, theirs] = [wanted.settings(), found.settings()];
  const differs = (path: string): boolean => {
    const [a, b] = [ours?.get(path), theirs?.get(path)];
    if (a?.kind === 'known' && b?.kind === 'known') return a.text !== b.text;
    return ours !== undefined && theirs !== undefined && (a ?? b)?.kind === 'known' && (a && b) === undefined;
  };
  const paths = [...(ours?.keys() ?? []), ...(theirs?.keys() ?? [])];
  return paths.find((path) => !isCredential(path) && differs(path))?.split('.')[0];
}

export interface Departure {
  readonly address: string;
  readonly summary: string;
}

/** Everything in a stage's plan that its approval does not cover. An approved step that has become needless is no fault. */
export function unapproved(approved: Change, schedule: Schedule, stage: Stage, actual: Change): Departure[] {
  const goals = new Map(approved.resources.map((resource) => [resource.address, resource]));
  const steps = groupBy(stage.steps, (step) => step.parkedAt ?? step.address);
  const all = schedule.stages.flatMap((each) => each.steps);
  const standIns = all.flatMap(({ spare }) => (typeof spare?.value === 'string' ? [spare.value] : []));
  const scheduled = new Set(all.flatMap((step) => (step.verb === 'delete' ? [] : [step.address])));
  const earlier = schedule.stages.slice(0, Math.max(0, schedule.stages.indexOf(stage))).flatMap((each) => each.steps);
  const written = new Set(earlier.flatMap(({ verb, address }) => (verb === 'delete' ? [] : [address])));
  // A diff that never settles brings an approved update back in every plan that includes its resource.
  const finished = new Set(
    earlier.flatMap(({ verb, address, spare }) => (verb === 'delete' || spare ? [] : [address])),
  );
  const detoured = new Set(all.flatMap(({ address, spare, follows }) => (spare || follows ? [address] : [])));

  return actual.resources.flatMap((resource) => {
    if (resource.action === 'keep') return [];
    const halves = resource.action === 'delete' ? steps.get(resource.remainderOf ?? '') : undefined;
    const own = steps.get(resource.address) ?? halves?.filter(({ verb }) => verb === 'delete') ?? [];
    const goal = goals.get(own[0]?.address ?? resource.address);
    const fault = (what: string | undefined): Departure[] =>
      what === undefined ? [] : [{ address: resource.address, summary: `${nameOf(resource)} ${what}.` }];
    const unexpected = fault(
      `would be ${resource.action === 'forget' ? 'forgotten' : `${resource.action}d`}, which is not part of this stage`,
    );
    if (goal === undefined) return unexpected;
    if (resource.action === 'forget') return goal.action === 'forget' ? [] : unexpected;

    const verbs = new Set(own.map((step) => step.verb));
    // An update is the lesser form of an approved create: the object was adopted, or need not be replaced after all.
    const lesser =
      resource.action === 'update' &&
      goal.after !== undefined &&
      goal.action !== 'keep' &&
      (verbs.has('create') || !scheduled.has(goal.address) || finished.has(goal.address));
    const restoring = own.some(
      ({ verb, inPlace }) =>
        verb === 'restore' && (inPlace ? resource.action === 'update' : resource.action !== 'delete'),
    );
    if (!lesser && !restoring && !VERBS[resource.action].every((verb) => verbs.has(verb))) return unexpected;
    if (resource.action === 'delete' && verbs.has('create')) return unexpected;
    const deletion = own.find((step) => step.verb === 'delete' && !step.added);
    if (deletion !== undefined && isAnotherObject(goal, resource))
      return fault('is no longer the object that was approved for deletion');
    // An earlier stage may have changed an id that is a name.
    if (
      resource.action === 'update' &&
      goal.action === 'update' &&
      !written.has(goal.address) &&
      isAnotherObject(goal, resource)
    )
      return fault('is no longer the object whose update was approved');
    const setting = changedSetting(goal, resource);
    if (setting !== undefined) return fault(`would be reached through a provider with another ${setting}`);
    return fault(
      valueFault(
        goal,
        resource,
        own.find((step) => step.verb !== 'delete'),
        standIns,
        detoured.has(goal.address) || written.has(goal.address),
      ),
    );
  });
}

/** The one stage in which a change runs as it is. */
export function asOneStage(change: Change): Stage {
  const steps = change.operations.map(({ verb, resource }): Step => ({
    verb,
    address: resource.address,
    ...(verb === 'create' && resource.forced && { forced: true }),
  }));
  return { reason: 'The plan as it is.', state: [], steps, costs: [], oneAtATime: false, holding: [] };
}
