/** Reads the engine's preview of some moves and imports: does each object stay, and reach what was approved? */
import { type Change, nameOf, type Resource } from '../change.js';
import type { Cost } from '../result.js';
import type { Catalog } from '../rules.js';
import { differingArguments, keyArguments, nativeNames, unreachedArguments, unsentArguments } from './arguments.js';
import type { Orphan } from './orphans.js';
import { type Match, type Rejection, shiftsInPlace } from './match.js';
import { namingSelectors } from './names.js';
import { hasOneReading, idOf, takesOver } from './upsert.js';

export interface Judgement {
  /** By match, why its object is not to be kept after all. */
  readonly obstacles: ReadonlyMap<Match, Rejection>;
  readonly differences: readonly Cost[];
}

function obstacleIn(previewed: Resource | undefined, match: Match): string | undefined {
  const { from, to, doubt, importId } = match;
  // An engine may leave out what it would not change.
  if (previewed === undefined) return undefined;
  const { action } = previewed;
  if (
    previewed.before === undefined ||
    previewed.after === undefined ||
    (importId === undefined && idOf(previewed) !== idOf(from))
  )
    return `The engine does not find the object at ${nameOf(to)}.`;
  // A name that has moved takes its object along even then: the replacement is shown, and a rename would be worse.
  if (action === 'replace' && !shiftsInPlace(match)) return 'The engine would replace the object at its new address.';
  if (doubt === 'values' && action !== 'keep')
    return 'No key names the object and its arguments differ, so it may be another. A moved block would say that it is the same.';
  if (doubt === 'place' && !hasOneReading(from, previewed))
    return `What ${nameOf(to)} finds through its provider is not the old object.`;
  return undefined;
}

/** A create that overwrites every argument in question reaches the approved values, and keeps the object as well. */
const upsertIsBetter = (match: Match): boolean =>
  match.verdict === 'same' &&
  match.key?.selector.names === true &&
  !shiftsInPlace(match) &&
  takesOver(match.key.rule, match.key.selector, match.from, match.to);

/**
 * The arguments that stay with an index while the objects move, such as a password from a second list. The plan showed
 * no change in them, and the object that arrives gets the values of the one that was there.
 */
function inheritedArguments({ to }: Match, previewed: Resource | undefined): string[] {
  if (to.list === undefined || to.before === undefined || previewed === undefined || previewed.action === 'keep')
    return [];
  const shown = differingArguments(to, to);
  return differingArguments(previewed, previewed).filter((name) => !shown.includes(name));
}

const WEIGHTS: Readonly<Record<Resource['action'], number>> = {
  keep: 0,
  update: 1,
  create: 2,
  replace: 2,
  delete: 2,
  forget: 2,
};

/** What the preview asks of a resource that no match is about, beyond the plan. */
export function excessOf(planned: Resource | undefined, previewed: Resource): string | undefined {
  const { action } = previewed;
  if (action === 'keep') return undefined;
  if (planned === undefined || (action !== planned.action && WEIGHTS[action] >= WEIGHTS[planned.action]))
    return `${nameOf(previewed)} is ${action === 'forget' ? 'forgotten' : `${action}d`}, which the plan did not show`;
  if (action === 'update' && planned.action !== 'update') return undefined;
  const names = unreachedArguments(planned, previewed.after?.tree());
  return names.length === 0 ? undefined : `${nameOf(previewed)} gets another ${names.join(', ')} than the plan showed`;
}

export function judge(
  plan: Change,
  preview: Change,
  matches: readonly Match[],
  orphans: readonly Orphan[],
  catalog: Catalog,
): Judgement {
  const byAddress = ({ resources }: Change): Map<string, Resource> =>
    new Map(resources.map((each) => [each.address, each]));
  const [planned, previewed] = [byAddress(plan), byAddress(preview)];
  const obstacles = new Map<Match, Rejection>();
  const differences: Cost[] = [];
  const note = (address: string, summary: string): void =>
    void differences.push({ kind: 'difference', address, summary });

  for (const match of matches) {
    const { from, to } = match;
    const outcome = previewed.get(to.address);
    const obstacle = obstacleIn(outcome, match);
    if (obstacle !== undefined) {
      // Read through the new provider, the old object is not there, so the two lie in different places.
      const isElsewhere = match.doubt === 'place' && outcome?.action === 'create';
      obstacles.set(match, {
        obstacle,
        ...(isElsewhere && { verdict: 'different' }),
        ...(outcome?.triggered && { triggered: true }),
      });
      continue;
    }
    const inherited = inheritedArguments(match, outcome);
    if (inherited.length > 0)
      note(
        to.address,
        `The object that moves to ${nameOf(to)} gets the ${inherited.join(', ')} of the one that is there now, which the plan did not show as a change.`,
      );
    const spelled = nativeNames(to, keyArguments(namingSelectors(catalog, to)));
    const unreached = unreachedArguments(to, (outcome?.after ?? from.before)?.tree()).filter(
      (name) => !spelled.has(name),
    );
    const unsent = unsentArguments(to);
    if (unreached.length + unsent.length === 0) continue;
    if (upsertIsBetter(match)) {
      obstacles.set(match, { obstacle: `A move would not write ${[...unreached, ...unsent].join(', ')}.` });
      continue;
    }
    if (unreached.length > 0)
      note(
        to.address,
        `${nameOf(to)} keeps its present ${unreached.join(', ')}, and does not get what the plan showed for a new object.`,
      );
    if (unsent.length > 0)
      note(
        to.address,
        `${nameOf(to)} may not be sent the write-only ${unsent.join(', ')}, and then keeps the value that it has.`,
      );
  }
  if (obstacles.size > 0) return { obstacles, differences };

  const moved = new Set([...matches, ...orphans].flatMap(({ from, to }) => [from.address, to.address]));
  // What refers to an index of a list now means another object, so it may have to change where the plan saw no need.
  const shifted = matches.some(shiftsInPlace);
  for (const resource of preview.resources) {
    const excess = moved.has(resource.address) ? undefined : excessOf(planned.get(resource.address), resource);
    if (excess === undefined) continue;
    const { referencesAfter: references, after } = resource;
    if (!shifted || after === undefined || (references?.complete === true && references.blocks.length === 0))
      return {
        obstacles: new Map(
          matches.map((match) => [match, { obstacle: `In the engine's preview of the move, ${excess}.` }]),
        ),
        differences,
      };
    note(resource.address, `${excess}, since what it refers to has moved.`);
  }
  return { obstacles, differences };
}
