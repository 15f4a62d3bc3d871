/** Keeps the objects that `apply` keeps, then tries edits of order against the hazards that are left. */
import { analyze } from '../core/analyze.js';
import { nameOf } from '../core/change.js';
import type { Hazard, Result } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { EditDraft, SourceEditor } from '../engines/source-editor.js';
import type { Checked } from './candidates.js';
import { type EditGroup, keepingsOf, movesObject, obstaclesIn, touches } from './kept.js';
import { type LossWarning, lossFinder } from './loss.js';
import { proveKept } from './prove-kept.js';
import { hazardMatcher, proveOrders, type ProposedFix } from './prove-orders.js';

export interface Fix {
  readonly hazard: Hazard;
  /** In the engine's terms. None when the edits for other hazards remove this one. */
  readonly edits: readonly string[];
  readonly costs: readonly string[];
  /** The rule's error for "the API is catching up", which no order prevents. */
  readonly lag: string | undefined;
}

export interface Unfixed {
  readonly hazard: Hazard;
  /** Each edit that was tried, with why it failed. */
  readonly attempts: readonly string[];
  /** Set when no edit was tried, because any would destroy data. */
  readonly loss: LossWarning | undefined;
}

export interface SearchResult {
  readonly fixes: readonly Fix[];
  readonly unfixed: readonly Unfixed[];
  /** The edits for renames that have no hazard, and those of them that failed, with why. */
  readonly renames: { readonly edits: readonly string[]; readonly attempts: readonly string[] };
  /** What `apply` would say before approval: which object cannot be kept, and which kept one misses a planned value. */
  readonly warnings: readonly string[];
  /** The check of the plan with all the edits. */
  readonly result: Result;
  readonly draft: EditDraft;
}

/** `original` is the review of the user's plan, with its renames kept. */
export async function searchFixes(
  original: Checked,
  catalog: Catalog,
  editor: SourceEditor,
  progress: (text: string) => void,
): Promise<SearchResult> {
  const { proved, rejected, change } = await proveKept(keepingsOf(original), original.change, editor, progress);
  const start = proved.length > 0 ? { change, result: analyze(change, catalog) } : original;
  const keeping = proved.flatMap(({ edits }) => edits);

  // An order would let the engine destroy or rename the very objects that `apply` keeps.
  const mustKeep = [...rejected.keys()].filter(movesObject);
  const lossBy = lossFinder(original, catalog);
  const isOpen = (hazard: Hazard): boolean => !lossBy(hazard) && !mustKeep.some((each) => touches(each, hazard));
  const ordered = await proveOrders(start, keeping, isOpen, { catalog, editor, progress });
  const { result } = ordered.checked;

  const editsOf = (keepings: readonly EditGroup[]): string[] =>
    keepings.flatMap(({ edits }) => edits.map((edit) => editor.describe(edit)));
  const attemptsWhere = (test: (each: EditGroup) => boolean): string[] =>
    [...rejected].filter(([each]) => test(each)).map(([each, why]) => `${editsOf([each])[0]}: ${why}`);
  const isLeft = hazardMatcher(start.result.hazards);
  const removed = original.result.hazards.filter((hazard) => !isLeft(hazard));
  const apartFrom = (hazards: readonly Hazard[]) => (each: EditGroup) => !hazards.some((one) => touches(each, one));
  const differences = (original.result.schedule?.stages.flatMap(({ costs }) => costs) ?? []).filter(
    ({ kind, address }) => kind === 'difference' && proved.some(({ addresses }) => addresses.has(address)),
  );

  return {
    fixes: [
      ...removed.map((hazard) => {
        const edits = editsOf(proved.filter((each) => touches(each, hazard)));
        return { hazard, edits, costs: [], lag: undefined };
      }),
      ...ordered.accepted.map((proposal) => fixOf(proposal, catalog, editor)),
    ],
    unfixed: result.hazards.map((hazard) => ({
      hazard,
      attempts: [...attemptsWhere((each) => touches(each, hazard)), ...ordered.attemptsFor(hazard)],
      loss: mustKeep.some((each) => touches(each, hazard)) ? undefined : lossBy(hazard),
    })),
    renames: {
      edits: editsOf(proved.filter(apartFrom(removed))),
      attempts: attemptsWhere((each) => movesObject(each) && apartFrom(result.hazards)(each)),
    },
    warnings: [...obstaclesIn(original.result), ...differences.map(({ summary }) => summary)],
    result,
    draft: editor.draft([...keeping, ...ordered.accepted.flatMap(({ candidate }) => candidate.edits)]),
  };
}

function fixOf({ hazard, candidate }: ProposedFix, catalog: Catalog, editor: SourceEditor): Fix {
  const replaced = candidate.edits
    .filter(({ kind }) => kind === 'adopt')
    .map(
      ({ resource }) =>
        `${nameOf(resource)} cannot be kept: it is replaced, with a gap in service if the delete comes first.`,
    );
  const rules = candidate.edits.flatMap(({ resource }) => catalog.rulesFor(resource.type));
  return {
    hazard,
    edits: candidate.edits.map((edit) => editor.describe(edit)),
    costs: [...(candidate.cost === undefined ? [] : [candidate.cost]), ...replaced],
    lag: rules.find(({ id }) => id === hazard.rule)?.retry?.error,
  };
}
