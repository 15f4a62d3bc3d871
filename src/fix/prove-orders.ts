/** Tries edits of order against the engine's own plan, and keeps those that prove out. */
import { analyze } from '../core/analyze.js';
import { nameOf, type Resource } from '../core/change.js';
import type { Hazard } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { Edit, SourceEditor } from '../engines/source-editor.js';
import { candidateFinder, isRecreatable, keyOf, type Candidate, type Checked } from './candidates.js';
import { newlyDestroyed, refusalOf, rehearse } from './rehearse.js';

export interface Trial {
  readonly hazard: Hazard;
  readonly candidate: Candidate;
}

export interface Ordered {
  readonly accepted: readonly Trial[];
  /** The plan with the accepted edits. */
  readonly checked: Checked;
  /** For a hazard that is left: each edit that was tried, with why it failed. */
  attemptsFor(hazard: Hazard): string[];
}

interface Search {
  readonly catalog: Catalog;
  readonly editor: SourceEditor;
  readonly progress: (text: string) => void;
}

/** `start` is the plan with the edits of `keeping`, which every trial includes. Only an open hazard gets trials. */
export async function proveOrders(
  start: Checked,
  keeping: readonly Edit[],
  isOpen: (hazard: Hazard) => boolean,
  { catalog, editor, progress }: Search,
): Promise<Ordered> {
  const accepted: Trial[] = [];
  const rejected = new Map<string, string>();
  let current = start;
  const editsWith = (trials: readonly Trial[]): Edit[] => [
    ...keeping,
    ...[...accepted, ...trials].flatMap(({ candidate }) => candidate.edits),
  ];
  const trialKey = ({ hazard, candidate }: Trial): string =>
    `${hazard.rule}\0${hazard.resources.join('\0')}\0${keyOf(candidate)}`;

  /** One plan proves them all when all are good, which is the usual case. Otherwise halves find the bad ones. */
  async function attempt(wanted: readonly Trial[]): Promise<void> {
    const remains = hazardMatcher(current.result.hazards);
    const trials = wanted.filter(({ hazard }) => remains(hazard));
    const [first] = trials;
    if (first === undefined) return;
    progress(
      trials.length === 1
        ? `Planning with ${describe(first.candidate, editor)}`
        : `Planning with ${trials.length} fixes`,
    );
    const verdict = await prove(trials, editsWith(trials), current, catalog, editor);
    if (typeof verdict !== 'string') {
      accepted.push(...trials);
      current = verdict;
    } else if (trials.length === 1) {
      rejected.set(trialKey(first), verdict);
    } else {
      const half = Math.ceil(trials.length / 2);
      await attempt(trials.slice(0, half));
      await attempt(trials.slice(half));
    }
  }

  function isWorthAPlan(trial: Trial): boolean {
    if (rejected.has(trialKey(trial))) return false;
    const refusal = refusalOf(trial.candidate.edits, editor);
    if (refusal !== undefined) rejected.set(trialKey(trial), refusal);
    return refusal === undefined;
  }

  // Each round takes away a hazard and adds none, or uses up a candidate, so the rounds come to an end.
  for (;;) {
    const candidatesFor = candidateFinder(current, catalog);
    const trialsFor = (hazard: Hazard): Trial[] =>
      (isOpen(hazard) ? candidatesFor(hazard) : []).map((candidate) => ({ hazard, candidate }));
    const round = current.result.hazards.flatMap((hazard) => trialsFor(hazard).find(isWorthAPlan) ?? []);
    if (round.length > 0) {
      await attempt(round);
      continue;
    }
    const attemptsFor = (hazard: Hazard): string[] =>
      trialsFor(hazard).map((trial) => `${describe(trial.candidate, editor)}: ${rejected.get(trialKey(trial))}`);
    return { accepted, checked: current, attemptsFor };
  }
}

function describe({ edits }: Candidate, editor: SourceEditor): string {
  return edits.map((edit) => editor.describe(edit)).join(' and ');
}

/** The new plan and its check, or why the edits do not prove out. */
async function prove(
  trials: readonly Trial[],
  edits: readonly Edit[],
  before: Checked,
  catalog: Catalog,
  editor: SourceEditor,
): Promise<Checked | string> {
  const change = await rehearse(edits, editor);
  if (typeof change === 'string') return change;
  const result = analyze(change, catalog);

  const remains = hazardMatcher(result.hazards);
  if (trials.some(({ hazard }) => remains(hazard))) return 'the hazard remains';
  const moves = trials.flatMap(({ candidate }) => candidate.edits).filter((edit) => edit.kind === 'adopt');
  const formerly = new Map(moves.map(({ old, resource }) => [resource.address, old.address]));
  if (change.resources.some(({ address, action }) => formerly.has(address) && action !== 'replace'))
    return 'it would hand the old object to the new block, which `safeorder apply` does not do';
  const wasThere = hazardMatcher(before.result.hazards);
  const added = result.hazards.find(
    (hazard) =>
      !wasThere(hazard) && !wasThere({ ...hazard, resources: hazard.resources.map((one) => formerly.get(one) ?? one) }),
  );
  if (added) return `it brings a new hazard, ${added.rule}`;
  if (result.hazards.length >= before.result.hazards.length) return 'as many hazards remain';

  const isPrecious = ({ address }: Resource): boolean => result.destroyed.some((each) => each.address === address);
  const lost = newlyDestroyed(before.change, change).find(
    (resource) => (isPrecious(resource) || !isRecreatable(resource, catalog)) && !isLostAnyway(resource, trials),
  );
  return lost ? `it would also destroy ${nameOf(lost)}` : { change, result };
}

function isLostAnyway(resource: Resource, trials: readonly Trial[]): boolean {
  return trials.some(({ hazard }) => hazard.kind === 'lost-child' && hazard.resources.includes(resource.address));
}

/** Tells whether a hazard is among these: the same rule, and the resources of one all among those of the other. */
export function hazardMatcher(hazards: readonly Hazard[]): (hazard: Hazard) => boolean {
  const byResource = new Map<string, Hazard[]>();
  for (const hazard of hazards) {
    for (const address of hazard.resources) byResource.set(address, [...(byResource.get(address) ?? []), hazard]);
  }
  const within = (a: Hazard, b: Hazard): boolean => a.resources.every((address) => b.resources.includes(address));
  return (hazard) =>
    hazard.resources
      .flatMap((address) => byResource.get(address) ?? [])
      .some((other) => other.rule === hazard.rule && (within(hazard, other) || within(other, hazard)));
}
