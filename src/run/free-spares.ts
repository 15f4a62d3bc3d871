/** Makes sure that no object outside the state holds a spare value, where the value is part of the type's import id. */
import { type Attributes, type Change, nameOf, type Resource } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import { importIdWith, probeFor } from '../core/existing.js';
import { find } from '../core/hazards.js';
import type { Probe } from '../core/probe.js';
import { withSpare } from '../core/remedies/remedy.js';
import type { SpareValue } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import { isBlank } from '../core/trees.js';
import type { Planner } from '../engines/ports.js';
import type { Review } from './review.js';
import { askAbout } from './survey.js';

const MAX_ROUNDS = 5;

/** The object as an entry that no remedy may touch, so that the solver keeps clear of what it holds. */
function bystander({ resource, id }: Probe, found: Attributes, spare: SpareValue): Resource {
  const { type, nativeType, placeAfter: place, after } = resource;
  // Where the engine does not show what it has read, all that is known is that it is like the block.
  const read = after && isBlank(found.tree()) ? withSpare(after, spare) : found;
  const attributes: Attributes = {
    tree: () => read.tree(),
    read: (path) => (path[0] === 'provider' && after ? after : read).read(path),
  };
  const sides = { before: attributes, after: attributes, placeBefore: place, placeAfter: place };
  return { address: `${type} ${id} (outside the state)`, type, nativeType, action: 'keep', untargeted: true, ...sides };
}

function sparesIn(
  { goal, result }: Review,
  catalog: Catalog,
): { label: string; spare: SpareValue; probe: Probe | undefined }[] {
  const { timeline } = find(goal, catalog);
  const steps = result.schedule?.stages.flatMap((stage) => stage.steps) ?? [];
  return steps.flatMap(({ address, spare }) => {
    const resource = spare && timeline.resourceAt(address);
    if (spare === undefined || resource?.after === undefined) return [];
    const probe = probeFor(resource, withSpare(resource.after, spare), goal, catalog);
    const isInId = typeof probe !== 'string' && probe.id !== importIdWith(resource.after, resource, catalog, timeline);
    return {
      label: `${spare.attribute} ${spare.value} of ${nameOf(resource)}`,
      spare,
      probe: isInId ? probe : undefined,
    };
  });
}

export const withBystanders = (change: Change, bystanders: readonly Resource[]): Change =>
  bystanders.length === 0 ? change : { ...change, untargeted: [...(change.untargeted ?? []), ...bystanders] };

/** `reviewBeside` works out the schedule beside the objects that have been found so far. */
export async function withFreeSpares(
  planner: Planner,
  catalog: Catalog,
  reviewBeside: (bystanders: readonly Resource[]) => Promise<Review>,
): Promise<Review & { readonly taken: readonly string[]; readonly unchecked: readonly string[] }> {
  const [bystanders, taken]: [Resource[], string[]] = [[], []];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const reviewed = await reviewBeside([...bystanders]);
    const spares = sparesIn(reviewed, catalog);
    const answers = await askAbout(
      planner,
      spares.flatMap(({ probe }) => probe ?? []),
    );
    const [known, unchecked]: [number, string[]] = [taken.length, []];
    for (const { label, spare, probe } of spares) {
      const answer = probe && answers.get(probe);
      if (probe && answer?.kind === 'read') {
        bystanders.push(bystander(probe, answer.attributes, spare));
        taken.push(label);
      } else if (answer?.kind !== 'absent') unchecked.push(label);
    }
    if (taken.length === known) return { ...reviewed, taken, unchecked };
  }
  throw new SafeorderError(
    'Objects outside the state hold every spare value that was tried, so nothing was changed.',
    'Import or remove them, or make the change in two steps.',
    taken.join('\n'),
  );
}
