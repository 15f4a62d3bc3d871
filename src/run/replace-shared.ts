/** Asks the engine whether replacing a shared object along with its owner would do away with a gap. */
import { analyze } from '../core/analyze.js';
import { nameOf, type Resource } from '../core/change.js';
import { needsConsent } from '../core/consent.js';
import { isDisposable, sharedObjectsIn } from '../core/remedies/replace-shared.js';
import type { Remedy, Result } from '../core/result.js';
import type { SolverInput } from '../core/solve/solve.js';
import type { Planner } from '../engines/ports.js';
import { exact } from './exact-order.js';
import type { RuledReview } from './rollout.js';

const gapsIn = ({ schedule }: Result): Set<string> =>
  new Set(
    schedule?.stages
      .flatMap(({ costs }) => costs)
      .flatMap((cost) => (cost.kind === 'gap' && needsConsent(cost) ? cost.address : [])),
  );

interface SharedReplacement {
  readonly basis: SolverInput;
  readonly shared: readonly Resource[];
  /** The addresses whose gap it closes. */
  readonly spared: readonly string[];
}

/** Only the engine knows what else goes with a shared object. The remedy is taken if it closes gaps, and costs no data. */
export async function replaceShared(
  planner: Planner,
  { change, result, solved: { basis, catalog, supposition } }: RuledReview,
): Promise<SharedReplacement | undefined> {
  const gaps = gapsIn(result);
  // Moves that no preview has shown are about the plan's own resources, and would not fit another change.
  if (gaps.size === 0 || (basis.keeping.previewed === undefined && basis.keeping.kept.length > 0)) return undefined;
  const shared = sharedObjectsIn(basis.change, catalog);
  if (shared.length === 0) return undefined;
  const addresses = shared.map(({ address }) => address);
  const supposed = await planner.suppose({ ...supposition, replace: [...supposition.replace, ...addresses] });
  if (supposed === undefined) return undefined;

  const replacedAnyway = new Set(
    basis.change.resources.flatMap((each) => (each.action === 'replace' ? each.address : [])),
  );
  const added = supposed.resources.filter(
    ({ action, address }) => action === 'replace' && !replacedAnyway.has(address),
  );
  if (!added.every((resource) => isDisposable(resource, catalog))) return undefined;
  const next = { ...basis, change: await exact(planner, supposed) };
  const rolling = { rollouts: [], unchecked: [], shared: new Set(addresses) };
  const tried = analyze(change, catalog, next, { rolling });
  const left = gapsIn(tried);
  const isBetter =
    tried.impasse === null &&
    left.size < gaps.size &&
    [...left].every((address) => gaps.has(address)) &&
    tried.destroyed.length <= result.destroyed.length;
  return isBetter ? { basis: next, shared, spared: [...gaps].filter((address) => !left.has(address)) } : undefined;
}

export function withRemedyNamed(result: Result, { shared, spared }: SharedReplacement): Result {
  const remedy: Remedy = {
    name: 'replace-shared',
    summary: `Replace ${shared.map(nameOf).join(', ')} too, and delete the old objects once all the new ones stand.`,
  };
  const hazards = result.hazards.map((hazard) =>
    hazard.kind === 'exclusive' && hazard.resources.some((address) => spared.includes(address))
      ? { ...hazard, remedy }
      : hazard,
  );
  return { ...result, hazards };
}

/** Says how to do without the gap, or why that has not worked. */
export function withSharedNote(
  result: Result,
  { basis, catalog }: RuledReview['solved'],
  allowReplace = false,
): Result {
  const shared = gapsIn(result).size === 0 ? [] : sharedObjectsIn(basis.change, catalog);
  if (shared.length === 0) return result;
  const names = shared.map(nameOf).join(', ');
  const note = allowReplace
    ? `Replacing ${names} too would not avoid the gap, as with a fixed name, or would replace what may hold data.`
    : `With --allow-replace, safeorder tries to avoid the gap by replacing ${names} too.`;
  return { ...result, notes: [...result.notes, note] };
}
