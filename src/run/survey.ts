/** Asks the APIs which of a plan's new objects are there already, and previews the imports that the user has asked for. */
import { type Change, nameOf, type Resource } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import { DECOY_SUFFIX, judgeAnswer, newcomersIn, probeFor } from '../core/existing.js';
import { groupBy } from '../core/graph.js';
import { matchesPattern } from '../core/patterns.js';
import { comparePlaces } from '../core/places.js';
import type { Probe, ProbeAnswer } from '../core/probe.js';
import type { Catalog } from '../core/rules.js';
import { requireHarmless } from '../core/take-over.js';
import type { Planner } from '../engines/ports.js';

export type Existing = Probe & { readonly importedBy: string | undefined };

export interface Survey {
  /** The plan once the imports are made. */
  readonly change: Change;
  readonly imports: readonly Probe[];
  /** Asked for, but at an address that holds an entry. They can follow once a schedule has moved that entry away. */
  readonly deferred: readonly Probe[];
  /** What is there and is not imported. */
  readonly obstacles: readonly Existing[];
  /** The addresses whose present objects go with a parent. An import would not outlast the run, so none is made. */
  readonly cleared: ReadonlySet<string>;
  readonly absent: readonly Resource[];
  readonly unprobed: readonly { readonly resource: Resource; readonly reason: string }[];
}

/** Here an answer is `read` only for an object that is really there. */
export async function askAbout(planner: Planner, probes: readonly Probe[]): Promise<Map<Probe, ProbeAnswer>> {
  const ask = async (asked: readonly Probe[]): Promise<readonly ProbeAnswer[]> =>
    (asked.length > 0 && (await planner.probe?.(asked))) || [];
  const first = await ask(probes);
  const answers = new Map<Probe, ProbeAnswer>(
    probes.map((probe, index) => [probe, first[index] ?? { kind: 'failed', reason: 'the engine cannot ask' }]),
  );
  const read = [...answers].flatMap(([probe, answer]) => (answer.kind === 'read' ? [{ probe, answer }] : []));
  const decoys = await ask(read.map(({ probe }) => ({ ...probe, id: probe.id + DECOY_SUFFIX })));
  read.forEach(({ probe, answer }, index) => answers.set(probe, judgeAnswer(probe, answer, decoys[index])));
  return answers;
}

const matches = (pattern: string, { address, label }: Resource): boolean =>
  [address, label].some((name) => name !== undefined && matchesPattern(pattern, name, { within: true }));

/** An address that is in the state already is no mistake, since a run that was stopped is finished by the same command. */
function requireMeaningful(patterns: readonly string[], plan: Change, unprobed: Survey['unprobed']): void {
  for (const pattern of patterns) {
    if (![...plan.resources, ...(plan.untargeted ?? [])].some((each) => matches(pattern, each)))
      throw new SafeorderError(
        `--import=${pattern} matches nothing in the plan.`,
        'Copy the address from the finding.',
      );
    const blind = unprobed.find(({ resource }) => pattern === resource.address || pattern === resource.label);
    if (blind === undefined) continue;
    throw new SafeorderError(
      `${nameOf(blind.resource)} could not be probed (${blind.reason}), so nothing was imported or changed.`,
      'Import it in the program, with its id.',
    );
  }
}

function requireImportable(imports: readonly Existing[], catalog: Catalog): void {
  for (const { resource, importedBy } of imports) {
    if (importedBy === undefined) continue;
    throw new SafeorderError(
      'This engine cannot preview an import for safeorder, so nothing was imported or changed.',
      `Give ${nameOf(resource)} ${importedBy}.`,
    );
  }
  for (const alike of groupBy(imports, ({ resource, id }) => `${resource.type} ${id}`).values()) {
    const resources = alike.map(({ resource }) => resource);
    for (const [index, one] of resources.entries()) {
      const roles = catalog.settingsOf?.(one.type);
      const twin = resources
        .slice(index + 1)
        .find((other) => comparePlaces(one.placeAfter, other.placeAfter, roles).verdict !== 'different');
      if (twin === undefined) continue;
      throw new SafeorderError(
        `${nameOf(one)} and ${nameOf(twin)} would import one object, so nothing was changed.`,
        'Give one of them another name.',
      );
    }
  }
}

export const importsOf = (probes: readonly Probe[]): { to: string; id: string }[] =>
  probes.map(({ resource, id }) => ({ to: resource.address, id }));

async function previewImports(planner: Planner, imports: readonly Probe[], plan: Change): Promise<Change> {
  const preview = await planner.suppose({ adopt: [], replace: [], import: importsOf(imports) });
  if (preview === undefined) {
    const objects = imports.map(({ resource, id }) => `${nameOf(resource)}: ${id}`);
    throw new SafeorderError(
      `${plan.engine} could not preview the import, so nothing was changed.`,
      'Import these in the program, by their ids:',
      objects.join('\n'),
    );
  }
  requireHarmless(imports, plan, preview);
  return preview;
}

/** An import can make its children's ids known, so it is followed by another round for those. */
export async function survey(
  planner: Planner,
  plan: Change,
  catalog: Catalog,
  patterns: readonly string[],
  isWanted: (resource: Resource) => boolean,
  cleared: ReadonlySet<string> = new Set(),
): Promise<Survey> {
  const answers = new Map<string, { readonly probe: Probe; readonly answer: ProbeAnswer }>();
  let [change, imports]: [Change, readonly Probe[]] = [plan, []];
  for (;;) {
    const candidates = newcomersIn(change, catalog)
      .filter((resource) => isWanted(resource) && !answers.has(resource.address))
      .flatMap((resource) =>
        resource.after ? { resource, probe: probeFor(resource, resource.after, change, catalog) } : [],
      );
    const probes = candidates.flatMap(({ probe }) => (typeof probe === 'string' ? [] : probe));
    for (const [probe, answer] of await askAbout(planner, probes))
      answers.set(probe.resource.address, { probe, answer });
    const all = [...answers.values()];
    const found = groupBy(
      all.flatMap(({ probe, answer }) => (answer.kind === 'read' ? { ...probe, importedBy: answer.importedBy } : [])),
      ({ resource }) => !cleared.has(resource.address) && patterns.some((pattern) => matches(pattern, resource)),
    );
    const asked = found.get(true) ?? [];
    requireImportable(asked, catalog);
    const deferred = asked.filter(({ resource }) => resource.action !== 'create');
    if (asked.length - deferred.length > imports.length) {
      imports = asked.filter(({ resource }) => resource.action === 'create');
      change = await previewImports(planner, imports, plan);
      continue;
    }
    const unprobed = [
      ...candidates.flatMap(({ resource, probe }) => (typeof probe === 'string' ? { resource, reason: probe } : [])),
      ...all.flatMap(({ probe: { resource }, answer }) =>
        answer.kind === 'failed' ? { resource, reason: answer.reason } : [],
      ),
    ];
    requireMeaningful(patterns, plan, unprobed);
    const absent = all.flatMap(({ probe, answer }) => (answer.kind === 'absent' ? probe.resource : []));
    return { change, imports, deferred, obstacles: found.get(false) ?? [], cleared, absent, unprobed };
  }
}
