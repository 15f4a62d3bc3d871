/** Judges the engine's preview of importing objects that no state holds, and puts the imports into a schedule. */
import { asOneStage } from './approval.js';
import { type Change, nameOf, type Resource, type Tree, UNKNOWN } from './change.js';
import { SafeorderError } from './errors.js';
import { fieldsOf, unreachedArguments, unsentArguments } from './identity/arguments.js';
import { excessOf } from './identity/preview.js';
import type { Probe } from './probe.js';
import type { Cost, Schedule, StateAction } from './result.js';
import { childOf, departure, isBranch, isList, isUnset } from './trees.js';

const byAddress = ({ resources }: Change): Map<string, Resource> =>
  new Map(resources.map((each) => [each.address, each]));

const differs = (old: Tree | undefined, fresh: Tree | undefined): boolean =>
  fresh !== UNKNOWN && departure(fresh, old, (a, b) => a === UNKNOWN || (isUnset(a) && isUnset(b))) !== undefined;

/** Of a long text, such as a policy, this much is shown on either side of what changes. */
const CONTEXT = 40;

function describeChange(old: Tree | undefined, fresh: Tree | undefined): string {
  const [a = '', b = ''] = [old, fresh].map((tree) =>
    JSON.stringify(tree ?? null, (_, value: unknown) => (value === UNKNOWN ? '(known after apply)' : value)),
  );
  let [head, tail] = [0, 0];
  const shorter = Math.min(a.length, b.length);
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const cut = (text: string): string =>
    `${head > CONTEXT ? '…' : ''}${text.slice(Math.max(0, head - CONTEXT), text.length - tail + CONTEXT)}${tail > CONTEXT ? '…' : ''}`;
  return `${cut(a)} → ${cut(b)}`;
}

function changesIn(path: string, old: Tree | undefined, fresh: Tree | undefined): string[] {
  if (!differs(old, fresh)) return [];
  if (isList(old) && isList(fresh) && old.length === 1 && fresh.length === 1) return changesIn(path, old[0], fresh[0]);
  if (!isBranch(old) || !isBranch(fresh)) return [`${path} ${describeChange(old, fresh)}`];
  return Object.keys({ ...old, ...fresh }).flatMap((name) =>
    changesIn(`${path}.${name}`, childOf(old, name), childOf(fresh, name)),
  );
}

/** What the update after an import changes. An attribute with a secret anywhere in it, on any side, is only named. */
function differencesOf(imported: Resource, planned: Resource): string[] {
  const [old, fresh] = [fieldsOf(imported.before?.tree()), fieldsOf(imported.after?.tree())];
  const isSecret = (name: string): boolean =>
    [imported.before, imported.after, planned.after].some((side) =>
      side?.read([name, '**']).some((value) => value.kind === 'known' && value.sensitive),
    );
  return Object.keys({ ...old, ...fresh })
    .filter((name) => differs(old[name], fresh[name]))
    .flatMap((name) => (isSecret(name) ? `${name} (sensitive)` : changesIn(name, old[name], fresh[name])));
}

/** Refuses imports that would lead to more than the plan showed, as when an object is only imported to be replaced. */
export function requireHarmless(imports: readonly Probe[], plan: Change, preview: Change): void {
  const planned = byAddress(plan);
  const taken = new Set(imports.map(({ resource }) => resource.address));
  for (const resource of preview.resources) {
    const own = planned.get(resource.address);
    if (taken.has(resource.address) && own && resource.action !== 'keep' && resource.action !== 'update') {
      throw new SafeorderError(
        `The existing object of ${nameOf(resource)} would be destroyed and made anew once imported, so nothing was changed.`,
        'Make the block agree with the object where a change forces a replacement, or give it another name.',
        differencesOf(resource, own).join('\n'),
      );
    }
    const excess = taken.has(resource.address) ? undefined : excessOf(own, resource);
    if (excess === undefined) continue;
    throw new SafeorderError(
      `In the engine's preview of the import, ${excess}. Nothing was changed.`,
      'Write an import block in the program, and review its plan.',
    );
  }
}

function costsOf({ resource: { address }, id }: Probe, planned: Resource, imported: Resource): Cost[] {
  const name = nameOf(planned);
  const changes = differencesOf(imported, planned);
  const unreached = unreachedArguments(planned, imported.after?.tree());
  const unsent = unsentArguments(planned);
  const differences = [
    ...changes.map((change) => `${name} is imported and then changed: ${change}`),
    ...(imported.action === 'keep' ? [`${name} is imported, and needs no change.`] : []),
    ...(unreached.length > 0 ? [`${name} keeps its present ${unreached.join(', ')}, not what the plan showed.`] : []),
    ...(unsent.length > 0 ? [`${name} may not be sent the write-only ${unsent.join(', ')}.`] : []),
  ];
  return [
    { kind: 'import', address, summary: `${name} takes over the existing ${JSON.stringify(id)}; it is not created.` },
    ...differences.map((summary): Cost => ({ kind: 'difference', address, summary })),
  ];
}

/** `schedule` is for `goal`, which is what remains of `plan` once the objects are imported. */
export function withImports(
  schedule: Schedule | null,
  imports: readonly Probe[],
  plan: Change,
  goal: Change,
): Schedule {
  const [first = { ...asOneStage(goal), reason: 'The existing objects are imported.' }, ...later] =
    schedule?.stages ?? [];
  const [planned, previewed] = [byAddress(plan), byAddress(goal)];
  const actions = imports.map(({ resource: { address }, id }): StateAction => ({
    action: 'import',
    from: address,
    to: address,
    id,
  }));
  const costs = imports.flatMap((probe) => {
    const [before, after] = [planned, previewed].map((side) => side.get(probe.resource.address));
    return before && after ? costsOf(probe, before, after) : [];
  });
  return { stages: [{ ...first, state: [...first.state, ...actions], costs: [...first.costs, ...costs] }, ...later] };
}
