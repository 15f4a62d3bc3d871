/** What the catalog's facts about types say of one resource. */
import type { Attributes, Resource } from './change.js';
import { meets, readPart } from './parts.js';
import type { Catalog, Contents, Part, SearchStep, TypeFact } from './rules.js';
import type { Timeline } from './timeline.js';

function namesOf({ type, nativeType }: Resource): string[] {
  return nativeType === undefined ? [type] : [type, nativeType];
}

function factsOf(catalog: Catalog, resource: Resource): TypeFact[] {
  return namesOf(resource).flatMap((name) => catalog.factsFor?.(name) ?? []);
}

const mayApply = ({ when }: TypeFact, attributes: Attributes | undefined): boolean =>
  attributes === undefined || meets(when, attributes) !== false;

/** What would be lost with the object that the entry stands for. In doubt it holds it. */
export function contentsOf(catalog: Catalog, resource: Resource): Contents | undefined {
  const attributes = resource.before ?? resource.after;
  return factsOf(catalog, resource).find((fact) => fact.holds !== undefined && mayApply(fact, attributes))?.holds;
}

const lists = ({ sameAs = [] }: TypeFact, other: Resource): boolean =>
  namesOf(other).some((name) => sameAs.includes(name));

/** Whether an old entry and a new block are of types that can stand for one object. Their keys say whether they do. */
export function canStandForOne(catalog: Catalog, old: Resource, fresh: Resource): boolean {
  return (
    old.type === fresh.type ||
    factsOf(catalog, fresh).some((fact) => lists(fact, old) && mayApply(fact, fresh.after)) ||
    factsOf(catalog, old).some((fact) => lists(fact, fresh) && mayApply(fact, old.before))
  );
}

/**
 * The id by which the engine would import the object of a block, if it is known in full and holds no secret. `old` is
 * the entry of another type that stands for the object now.
 */
export function importIdOf(catalog: Catalog, fresh: Resource, timeline: Timeline, old?: Resource): string | undefined {
  const { after } = fresh;
  if (after === undefined) return undefined;
  const textOf = (part: Part | undefined, attributes: Attributes | undefined): string | undefined => {
    const [value, extra] = part && attributes ? readPart(part, attributes, timeline) : [];
    return value?.kind === 'known' && !value.sensitive && extra === undefined ? value.text : undefined;
  };
  const facts = factsOf(catalog, fresh).filter(({ when }) => meets(when, after) === true);
  const ids = [
    ...facts.map((fact) => (old && lists(fact, old) ? textOf(fact.importIdFromOld, old.before) : undefined)),
    ...facts.map((fact) => textOf(fact.importId, after)),
  ];
  return ids.find((id) => id !== undefined) ?? catalog.foundIds?.get(fresh.address);
}

export function importIdSearchOf(catalog: Catalog, fresh: Resource): readonly SearchStep[] | undefined {
  return factsOf(catalog, fresh).find((fact) => fact.importIdSearch && mayApply(fact, fresh.after))?.importIdSearch;
}
