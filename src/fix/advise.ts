/** For a program that safeorder does not edit: the options that keep each object, or else put the operations in order. */
import type { Resource } from '../core/change.js';
import type { Hazard } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import { Timeline } from '../core/timeline.js';
import { canStandForOne, importIdOf } from '../core/type-facts.js';
import type { Adviser, Edit, OptionAdvice } from '../engines/source-editor.js';
import { candidateFinder, type Checked } from './candidates.js';
import { type Keeping, keepingsOf, movesObject, touches } from './kept.js';
import { type Loss, lossFinder } from './loss.js';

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
  readonly loss: Loss | undefined;
}

const MOST_WAYS = 2;

export function advise(checked: Checked, catalog: Catalog, adviser: Adviser): Advice[] {
  const { hazards } = checked.result;
  const keepings = [...keepingsOf(checked), ...unprovedImports(checked, catalog)];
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
function unprovedImports({ change, result }: Checked, catalog: Catalog): Keeping[] {
  const byAddress = new Map<string, Resource>(change.resources.map((resource) => [resource.address, resource]));
  const timeline = new Timeline(change);
  return result.renames.flatMap(({ from, to, kept }): Keeping[] => {
    const [old, resource] = [byAddress.get(from), byAddress.get(to)];
    if (kept || old?.action !== 'delete' || resource?.action !== 'create' || old.type === resource.type) return [];
    const id = canStandForOne(catalog, old, resource) ? importIdOf(catalog, resource, timeline, old) : undefined;
    if (id === undefined) return [];
    const edits: Edit[] = [
      { kind: 'forget', resource: old },
      { kind: 'import', old, resource, id },
    ];
    return [{ edits, addresses: new Set([from, to]) }];
  });
}
