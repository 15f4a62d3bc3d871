/**
 * Asks the API, through data sources, for import ids that the server chose. A rule that moves out of a security group's
 * block takes two steps: list the ids of the group's rules, then read each and keep the one that equals the new block.
 */
import type { Attributes, Change, Resource } from '../core/change.js';
import type { DataQuery, ReadData } from '../core/data-query.js';
import type { Requirement } from '../core/kinds/kind.js';
import { meets, pathOf } from '../core/parts.js';
import type { Catalog, SearchStep } from '../core/rules.js';
import { Timeline } from '../core/timeline.js';
import { importIdOf, importIdSearchOf } from '../core/type-facts.js';
import { compare } from '../core/values.js';

interface ImportIdSearch {
  readonly resource: Resource;
  readonly steps: readonly SearchStep[];
  /** What the last step yielded. The first is made once, with no value. */
  found: readonly (string | undefined)[];
}

const textsAt = (attributes: Attributes | undefined, path: string): string[] =>
  attributes?.read(pathOf(path)).flatMap((value) => (value.kind === 'known' && !value.sensitive ? value.text : [])) ??
  [];

/** A value that is unset, unknown or sensitive is left out, as an argument that the program does not set would be. */
function filledIn(tree: unknown, valueOf: (name: string) => string | undefined): unknown {
  if (typeof tree === 'string') return /^\{[\w.]+\}$/.test(tree) ? valueOf(tree.slice(1, -1)) : tree;
  if (typeof tree !== 'object' || tree === null) return tree;
  const entries = Object.entries(tree)
    .map(([name, item]) => [name, filledIn(item, valueOf)] as const)
    .filter(([, item]) => item !== undefined);
  return Array.isArray(tree) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

function fits(answer: Attributes, { when, equal = [] }: SearchStep, { after }: Resource): boolean {
  const agrees = (path: string): boolean =>
    (after?.read(pathOf(path)) ?? []).every(
      (wanted) => wanted.kind === 'default' || answer.read(pathOf(path)).some((own) => compare(own, wanted) === 'same'),
    );
  return meets(when, answer) === true && equal.every(agrees);
}

/** All searches take each step together, so the number of plans does not grow with theirs. */
async function takeStep(searches: readonly ImportIdSearch[], index: number, read: ReadData): Promise<void> {
  const asked = searches.flatMap((search) => {
    const { resource, found } = search;
    const step = search.steps[index];
    if (step === undefined) return [];
    search.found = [];
    return found.map((value) => {
      const valueOf = (name: string): string | undefined =>
        name === 'found' ? value : textsAt(resource.after, name)[0];
      const given = filledIn(step.arguments, valueOf) as DataQuery['arguments'];
      return { search, step, query: { type: step.data, arguments: given, like: resource } };
    });
  });
  const answers = asked.length === 0 ? [] : await read(asked.map(({ query }) => query));
  asked.forEach(({ search, step }, at) => {
    const answer = answers[at];
    if (answer !== undefined && fits(answer, step, search.resource))
      search.found = [...search.found, ...textsAt(answer, step.yields)];
  });
}

/** The catalog, knowing the ids of the objects that the new blocks in these hazards may stand for. */
export async function withFoundIds(
  catalog: Catalog,
  change: Change,
  hazards: readonly Requirement[],
  read: ReadData | undefined,
): Promise<Catalog> {
  const searches: ImportIdSearch[] = [];
  const seen = new Set<Resource>();
  let timeline: Timeline | undefined;
  for (const { subject, other } of hazards) {
    const pair = [subject.life.resource, other.life.resource];
    const [resource, old] = [pair.find(({ action }) => action === 'create'), pair.find(({ before }) => before)];
    // Within one type the entry is moved, which takes no id.
    if (resource === undefined || old === undefined || old.type === resource.type || seen.has(resource)) continue;
    const steps = importIdSearchOf(catalog, resource);
    if (steps === undefined || importIdOf(catalog, resource, (timeline ??= new Timeline(change)), old)) continue;
    seen.add(resource);
    searches.push({ resource, steps, found: [undefined] });
  }
  if (read === undefined || searches.length === 0) return catalog;
  for (let index = 0; searches.some(({ steps }) => index < steps.length); index++)
    await takeStep(searches, index, read);
  const ids = searches.flatMap(({ resource, found: [id, ...others] }) =>
    id === undefined || others.length > 0 ? [] : [[resource.address, id] as const],
  );
  return { ...catalog, foundIds: new Map(ids) };
}
