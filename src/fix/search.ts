/** Tries candidates against the engine's own plan, and keeps those that prove out. */
import { analyze } from '../core/analyze.js';
import { nameOf, type Resource } from '../core/change.js';
import type { Hazard } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import { EngineFailure } from '../engines/failure.js';
import { EditRefused, type Draft, type Edit, type SourceEditor } from '../engines/source-editor.js';
import { candidateFinder, isRecreatable, keyOf, type Candidate, type Checked } from './candidates.js';

export interface Fix {
  readonly hazard: Hazard;
  /** In the engine's terms. */
  readonly edits: readonly string[];
  readonly costs: readonly string[];
  /** The rule's error for "the API is catching up", which no order prevents. */
  readonly lag: string | undefined;
}

export interface Unfixed {
  readonly hazard: Hazard;
  /** Each edit that was tried, with why it failed. */
  readonly attempts: readonly string[];
}

export interface Outcome {
  readonly fixes: readonly Fix[];
  readonly unfixed: readonly Unfixed[];
  readonly draft: Draft;
}

interface Trial {
  readonly hazard: Hazard;
  readonly candidate: Candidate;
}

export async function searchFixes(
  original: Checked,
  catalog: Catalog,
  editor: SourceEditor,
  progress: (text: string) => void,
): Promise<Outcome> {
  const accepted: Trial[] = [];
  const rejected = new Map<string, string>();
  let current = original;
  const editsWith = (trials: readonly Trial[]): Edit[] =>
    [...accepted, ...trials].flatMap(({ candidate }) => candidate.edits);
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
    try {
      editor.draft(trial.candidate.edits);
      return true;
    } catch (error) {
      if (!(error instanceof EditRefused)) throw error;
      rejected.set(trialKey(trial), error.message);
      return false;
    }
  }

  // Each round takes away a hazard and adds none, or uses up a candidate, so the rounds come to an end.
  for (;;) {
    const candidatesFor = candidateFinder(current, catalog);
    const trialsFor = (hazard: Hazard): Trial[] => candidatesFor(hazard).map((candidate) => ({ hazard, candidate }));
    const round = current.result.hazards.flatMap((hazard) => trialsFor(hazard).find(isWorthAPlan) ?? []);
    if (round.length > 0) {
      await attempt(round);
      continue;
    }
    const unfixed = current.result.hazards.map((hazard) => ({
      hazard,
      attempts: trialsFor(hazard).map(
        (trial) => `${describe(trial.candidate, editor)}: ${rejected.get(trialKey(trial))}`,
      ),
    }));
    return {
      fixes: accepted.map((trial) => fixOf(trial, current, catalog, editor)),
      unfixed,
      draft: editor.draft(editsWith([])),
    };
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
  let change;
  try {
    change = await editor.rehearse(edits);
  } catch (error) {
    if (error instanceof EditRefused) return error.message;
    if (!(error instanceof EngineFailure)) throw error;
    const reason = error.errors[0]?.text.trim().split('\n')[0] ?? error.message;
    return `the engine cannot plan it (${reason})`;
  }
  const result = analyze(change, catalog);

  const remains = hazardMatcher(result.hazards);
  if (trials.some(({ hazard }) => remains(hazard))) return 'the hazard remains';
  const formerly = new Map(
    edits.flatMap((edit) => (edit.kind === 'adopt' ? [[edit.resource.address, edit.old.address] as const] : [])),
  );
  const wasThere = hazardMatcher(before.result.hazards);
  const added = result.hazards.find(
    (hazard) =>
      !wasThere(hazard) && !wasThere({ ...hazard, resources: hazard.resources.map((one) => formerly.get(one) ?? one) }),
  );
  if (added) return `it brings a new hazard, ${added.rule}`;
  if (result.hazards.length >= before.result.hazards.length) return 'as many hazards remain';

  const lost = newlyDestroyed(before, change.resources).find(
    (resource) => !isRecreatable(resource, catalog) && !isLostAnyway(resource, trials),
  );
  return lost ? `it would also destroy ${nameOf(lost)}` : { change, result };
}

function newlyDestroyed(before: Checked, resources: readonly Resource[]): Resource[] {
  const kept = new Set(
    before.change.resources
      .filter(({ action }) => action === 'keep' || action === 'update')
      .map(({ address }) => address),
  );
  return resources.filter(({ address, action }) => kept.has(address) && (action === 'replace' || action === 'delete'));
}

function isLostAnyway(resource: Resource, trials: readonly Trial[]): boolean {
  return trials.some(({ hazard }) => hazard.kind === 'lost-child' && hazard.resources.includes(resource.address));
}

/** Tells whether a hazard is among these: the same rule, and the resources of one all among those of the other. */
function hazardMatcher(hazards: readonly Hazard[]): (hazard: Hazard) => boolean {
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

function fixOf({ hazard, candidate }: Trial, proved: Checked, catalog: Catalog, editor: SourceEditor): Fix {
  const replaced = candidate.edits.flatMap((edit) => {
    const action =
      edit.kind === 'adopt' && proved.change.resources.find(({ address }) => address === edit.resource.address)?.action;
    return action === 'replace'
      ? [`${nameOf(edit.resource)} cannot be kept: it is replaced, with a gap in service if the delete comes first.`]
      : [];
  });
  const rules = candidate.edits.flatMap(({ resource }) => catalog.rulesFor(resource.type));
  return {
    hazard,
    edits: candidate.edits.map((edit) => editor.describe(edit)),
    costs: [...(candidate.cost === undefined ? [] : [candidate.cost]), ...replaced],
    lag: rules.find(({ id }) => id === hazard.rule)?.retry?.error,
  };
}
