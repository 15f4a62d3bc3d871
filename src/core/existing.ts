/** Which of a plan's new objects can be asked for, what an answer means, and the finding for one that is there. */
import { type Attributes, type Change, nameOf, type Resource, type Tree } from './change.js';
import { groupBy } from './graph.js';
import { find } from './hazards.js';
import { fieldsOf } from './identity/arguments.js';
import { compareNames, namingSelectors, picks, rulesOf } from './identity/names.js';
import { meets, readPart } from './parts.js';
import { comparePlaces } from './places.js';
import type { Probe, ProbeAnswer } from './probe.js';
import type { Hazard } from './result.js';
import { type Catalog, type Rule, sparesChildren } from './rules.js';
import { spansOf } from './spans.js';
import type { Timeline } from './timeline.js';
import { departure, isBlank, isList, isUnset } from './trees.js';
import { canStandForOne, importIdOf } from './type-facts.js';
import { compare, type Value } from './values.js';

/** The import id of the object that a resource would stand for with these attributes. */
export function importIdWith(
  after: Attributes,
  resource: Resource,
  catalog: Catalog,
  timeline: Timeline,
): string | undefined {
  const { address, type, nativeType, action } = resource;
  return importIdOf({ ...catalog, foundIds: new Map() }, { address, type, nativeType, action, after }, timeline);
}

/** An import asks where its provider points. A block that names its own region or namespace may lie elsewhere. */
function liesElsewhere({ resource, id }: Probe, catalog: Catalog, timeline: Timeline): boolean {
  const { after } = resource;
  const scope = namingSelectors(catalog, resource).flatMap((selector) => selector.scope);
  const settings = new Set(scope.flatMap(({ from }) => from));
  return scope.some((part) =>
    part.from.some((name) => {
      const setting = `provider.${name}`;
      if (after === undefined || !settings.has(setting) || resource.declares?.(name) === false) return false;
      const valueOf = (path: string): Value | undefined => readPart({ from: [path] }, after, timeline)[0];
      const [own, provided] = [valueOf(name), valueOf(setting)];
      if (own === undefined || own.kind === 'default') return false;
      // Where no one part reads both, the block's value lies inside the provider's, as a namespace does.
      if (!part.from.includes(setting)) return true;
      const isInId = own.kind === 'known' && id.split(/[^\w-]/).includes(own.text);
      return !isInId && (provided === undefined || compare(own, provided) !== 'same');
    }),
  );
}

/** The probe for a resource that has these attributes, or why there can be none. */
export function probeFor(resource: Resource, after: Attributes, change: Change, catalog: Catalog): Probe | string {
  const { timeline } = find(change, catalog);
  const id = importIdWith(after, resource, catalog, timeline);
  const facts = [resource.type, resource.nativeType].flatMap((type) => (type && catalog.factsFor?.(type)) || []);
  if (id === undefined) {
    return facts.some(({ importId }) => importId)
      ? 'the import id is unknown until apply, or sensitive'
      : 'no import id is known for the type';
  }
  if (facts.some(({ comesWithParent, when }) => comesWithParent && meets(when, after) !== false))
    return 'the type is a setting that its parent always has';
  const probe = { resource, id };
  return liesElsewhere(probe, catalog, timeline) ? "the block names a place other than its provider's" : probe;
}

function takesNewName(resource: Resource, catalog: Catalog, timeline: Timeline): boolean {
  const { action, before, after } = resource;
  if (action === 'replace') return compareNames(resource, resource, catalog, timeline) !== 'same';
  if (action !== 'update') return action === 'create';
  // Under an id that the server gave, a probe would find the renamed object itself.
  const idWith = (side: Attributes | undefined): string | undefined =>
    side && importIdWith(side, resource, catalog, timeline);
  return compareNames(resource, resource, catalog, timeline) === 'different' && idWith(before) !== idWith(after);
}

/** The resources that take a name which no entry of the state has. The rules see to the others. */
export function newcomersIn(change: Change, catalog: Catalog): Resource[] {
  const { timeline, requirements } = find(change, catalog);
  const claimed = new Set(
    requirements.flatMap(({ rule, sure, subject, other }) => {
      const names = subject.selector.names === true || subject.selector.inline !== undefined;
      return 'holders' in rule && sure && names && subject.start === undefined ? other.life.resource : [];
    }),
  );
  const fresh = change.resources.filter(
    (each) => takesNewName(each, catalog, timeline) && !claimed.has(each) && !catalog.isInert(each.type),
  );
  const entries = [...change.resources, ...(change.untargeted ?? [])];
  const byId = groupBy(entries, (each) => each.before && importIdWith(each.before, each, catalog, timeline));
  return fresh.filter((each) => {
    const id = each.after && importIdWith(each.after, each, catalog, timeline);
    const isIt = (old: Resource): boolean =>
      canStandForOne(catalog, old, each) &&
      comparePlaces(old.placeBefore, each.placeAfter, catalog.settingsOf?.(each.type)).verdict !== 'different' &&
      compareNames(old, each, catalog, timeline) !== 'different';
    return id === undefined || !byId.get(id)?.some(isIt);
  });
}

/** The addresses of the new children of a parent that is made anew. What has their names now goes with the old parent. */
export function clearedByParent(change: Change, catalog: Catalog): Set<string> {
  return new Set(
    find(change, catalog).requirements.flatMap(({ rule, sure, shape, other: { life } }) =>
      rule.kind === 'lost-child' &&
      !sparesChildren(rule) &&
      sure &&
      shape === 'before' &&
      life.resource.action === 'create'
        ? life.resource.address
        : [],
    ),
  );
}

/** Added to an id, it gives one that nothing has. Letters alone are valid in nearly any name. */
export const DECOY_SUFFIX = 'zqsafeorderqz';

const echoes = (id: string, tree: Tree): boolean => isUnset(tree) || (typeof tree === 'string' && id.includes(tree));

/**
 * Some types import what is not there, so what was read is held against what the same import reads for a decoy:
 *
 *     "admin"   { name: "admin", policy: "path …" }     decoy { name: "admin…", policy: "" }     it exists
 *     "audit"   { name: "audit", policy: "" }           decoy { name: "audit…", policy: "" }     it is absent
 *
 * The second is absent because the provider did ask for the policy, and got none. Had it left that unset, it would be
 * one that reads nothing, and can tell nothing.
 */
export function judgeAnswer({ resource, id }: Probe, exists: ProbeAnswer, decoy: ProbeAnswer | undefined): ProbeAnswer {
  if (exists.kind !== 'read') return exists;
  const mute: ProbeAnswer = { kind: 'failed', reason: 'the import does not show whether anything is there' };
  const fields = fieldsOf(exists.attributes.tree());
  if (decoy?.kind === 'absent') return exists;
  if (decoy?.kind !== 'read') return Object.values(fields).every((tree) => echoes(id, tree)) ? mute : exists;
  const differs = departure(
    fields,
    decoy.attributes.tree(),
    // Some providers make an id up.
    (own, other, [name]) => name === 'id' || (typeof other === 'string' && other.replaceAll(DECOY_SUFFIX, '') === own),
  );
  if (differs !== undefined) return exists;
  const wanted = Object.entries(fieldsOf(resource.after?.tree()));
  const isText = (tree: Tree): boolean => typeof (isList(tree) ? tree[0] : tree) === 'string' && tree !== '';
  return wanted.some(([name, value]) => isText(value) && fields[name] != null && isBlank(fields[name]))
    ? { kind: 'absent' }
    : mute;
}

/** The rule that says what a create does to an object of the same name. */
export function ruleAbout({ resource, id }: Probe, catalog: Catalog, timeline: Timeline): Rule | undefined {
  const life = { resource, phases: resource.after ? [{ attributes: resource.after, start: 0 }] : [], end: undefined };
  const isInId = (text: string): boolean => id.toLowerCase().includes(text.toLowerCase());
  return rulesOf(catalog, resource).find(
    (rule) =>
      (rule.kind === 'unique' || rule.kind === 'clobber') &&
      rule.holders
        .filter((selector) => selector.names === true && picks(selector, resource))
        .flatMap((selector) => spansOf(selector, life, timeline))
        .some(({ key }) => key.every((value) => value.kind === 'known' && isInId(value.text))),
  );
}

/** `sure` is false where a delete of the plan may remove it first. */
export function existingHazard(
  { resource, id }: Probe,
  rule: Rule | undefined,
  sure: boolean,
  remedy: Hazard['remedy'],
): Hazard {
  const silent = rule?.kind === 'clobber' && rule.error === undefined;
  const fate = rule === undefined ? 'would fail, or overwrite it' : silent ? 'would overwrite it' : 'would fail';
  const unless = sure ? '' : ', unless it goes with an object that the plan deletes';
  const verb = resource.action === 'update' ? 'update' : 'create';
  return {
    rule: rule?.id ?? 'inferred-existing-object',
    kind: rule?.kind ?? 'unique',
    certainty: sure ? 'certain' : 'possible',
    silent,
    inferred: rule === undefined,
    resources: [resource.address],
    summary: `${JSON.stringify(id)} already exists outside the state, so the ${verb} of ${nameOf(resource)} ${fate}${unless}.`,
    fact: rule?.fact ?? 'One import id names one object.',
    error: rule?.error ?? null,
    source: rule?.source ?? null,
    failingOrder: [{ verb, address: resource.address }],
    failsAt: 0,
    remedy,
  };
}
