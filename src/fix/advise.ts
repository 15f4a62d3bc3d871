/** For a program that safeorder does not edit: the options that keep each object, or else put the operations in order. */
import { analyze } from '../core/analyze.js';
import type { Hazard } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { Adviser, Edit, OptionAdvice } from '../engines/source-editor.js';
import { candidateFinder, type Checked } from './candidates.js';
import { type EditGroup, keepingsOf, movesObject, touches } from './kept.js';
import { type LossWarning, lossFinder } from './loss.js';

export interface Way {
  readonly options: readonly OptionAdvice[];
  readonly cost: string | undefined;
}

export interface Advice {
  /** Undefined for a rename that has none. */
  readonly hazard: Hazard | undefined;
  /** Alternatives, best first. */
  readonly ways: readonly Way[];
  /** Set when there is no way, because any would destroy data. */
  readonly loss: LossWarning | undefined;
}

const MOST_WAYS = 2;

export function advise(checked: Checked, catalog: Catalog, adviser: Adviser): Advice[] {
  const { hazards } = checked.result;
  const proved = keepingsOf(checked);
  const keepings = [...proved, ...unprovedImports(checked, catalog, proved)];
  const [candidatesFor, lossBy] = [candidateFinder(checked, catalog), lossFinder(checked, catalog)];
  const way = (edits: readonly Edit[], replaced: boolean, cost?: string): Way[] => {
    const options = adviser(edits, replaced);
    return options?.length ? [{ options, cost }] : [];
  };

  const forHazard = (hazard: Hazard): Advice => {
    const own = keepings.filter((keeping) => touches(keeping, hazard));
    const kept = way(
      own.flatMap(({ edits }) => edits),
      false,
    );
    if (own.some(movesObject)) return { hazard, ways: kept, loss: undefined };
    const loss = lossBy(hazard);
    const orders = loss ? [] : candidatesFor(hazard).flatMap(({ edits, cost }) => way(edits, true, cost));
    return { hazard, ways: [...kept, ...orders].slice(0, MOST_WAYS), loss: kept.length > 0 ? undefined : loss };
  };
  const harmless = keepings.filter((keeping) => !hazards.some((hazard) => touches(keeping, hazard)));
  return [
    ...hazards.map(forHazard),
    ...harmless.map(({ edits }) => ({ hazard: undefined, ways: way(edits, false), loss: undefined })),
  ];
}

/** `apply` keeps an object across types only if the engine can preview that. The user's own next preview can. */
function unprovedImports({ change }: Checked, catalog: Catalog, proved: readonly EditGroup[]): EditGroup[] {
  const taken = new Set(proved.flatMap(({ addresses }) => [...addresses]));
  const result = analyze(change, catalog, undefined, { keepRenamed: true });
  return keepingsOf({ change, result }).filter(
    ({ edits, addresses }) =>
      edits.some(({ kind }) => kind === 'import') && ![...addresses].some((address) => taken.has(address)),
  );
}
