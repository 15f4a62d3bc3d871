/** Works out a plan's schedule under the gates and batches that the user has chosen. */
import { type AnalysisOptions, analyze } from '../core/analyze.js';
import { type Change, nameOf, type Resource } from '../core/change.js';
import { needsConsent } from '../core/consent.js';
import { begunReplacementsIn, isDisposable, sharedObjectsIn } from '../core/remedies/replace-shared.js';
import type { Gate, Remedy, Result, Schedule } from '../core/result.js';
import { coverageOf, isChanged } from '../core/rollout/groups.js';
import type { RolloutRequest } from '../core/rollout/rollout.js';
import { describeSeconds, type Rollout, type RolloutSettings, rolloutsOf } from '../core/rollout/settings.js';
import type { Catalog } from '../core/rules.js';
import type { SolverInput } from '../core/solve/solve.js';
import type { Planner, Supposition } from '../engines/ports.js';
import { exact } from './exact-order.js';
import type { Review } from './review.js';

export interface RolloutChoice extends RolloutSettings {
  /** Leave the config's gates out. */
  readonly noGates?: boolean | undefined;
  /** A shared object may be replaced along with its owner. */
  readonly allowReplace?: boolean | undefined;
  /** In place of the settings and the config's, as a saved schedule has them. */
  readonly rollouts?: readonly Rollout[] | undefined;
  /** The addresses that an earlier run on this machine changed without passing their gate. */
  readonly unchecked?: readonly string[] | undefined;
}

export interface RolloutOptions extends AnalysisOptions {
  /** Without it, not even the config's gates and batches count. */
  readonly rollout?: RolloutChoice | undefined;
}

/** A review by the rules alone, with what it was worked out from. */
export interface RuledReview extends Review {
  readonly solved: { readonly basis: SolverInput; readonly catalog: Catalog; readonly supposition: Supposition };
}

export function chosenRollouts(choice: RolloutChoice, { rollouts = [] }: Catalog): readonly Rollout[] {
  const configured = choice.noGates ? rollouts.map((each) => ({ ...each, gate: undefined, gateUrl: undefined })) : rollouts;
  return choice.rollouts ?? rolloutsOf(choice, configured);
}

export const gatesIn = (schedule: Schedule | null): Gate[] =>
  schedule?.stages.flatMap(({ gatesBefore = [], gates = [] }) => [...gatesBefore, ...gates]) ?? [];

export const rollsOut = (schedule: Schedule | null): boolean =>
  gatesIn(schedule).length > 0 || schedule?.stages.some(({ batch }) => batch !== undefined) === true;

export const replacesShared = ({ hazards }: Result): boolean =>
  hazards.some(({ remedy }) => remedy.name === 'replace-shared');

/** Undefined if nothing in the change is concerned. */
function requestFor(change: Change, catalog: Catalog, choice: RolloutChoice, replaced: readonly Resource[] = []): RolloutRequest | undefined {
  const [rollouts, unchecked] = [chosenRollouts(choice, catalog), choice.unchecked ?? []];
  const shared = choice.allowReplace ? [...replaced, ...begunReplacementsIn(change, catalog)] : [];
  const request = { rollouts, unchecked, shared: new Set(shared.map(({ address }) => address)) };
  if (shared.length > 0) return request;
  if (rollouts.length === 0) return undefined;
  const { rolloutOf } = coverageOf(change, rollouts);
  const concerned = change.resources.filter((each) => isChanged(each) || unchecked.includes(each.address));
  return concerned.some(rolloutOf) ? request : undefined;
}

/** Every format shows the notes whole, so no gate can go unseen. */
function withGateNotes(result: Result): Result {
  const notes = gatesIn(result.schedule).map(
    ({ kind, check, timeoutSeconds }) =>
      `A gate ${kind === 'url' ? 'requests this URL' : 'runs this command'} until it passes, for up to ${describeSeconds(timeoutSeconds)}: ${check}`,
  );
  return { ...result, notes: [...result.notes, ...new Set(notes)] };
}

/** A rollout that adds no gate and no batch leaves the plan as it was. */
function rolledOut(plain: Result, rolled: Result, { shared }: RolloutRequest): Result {
  return rollsOut(rolled.schedule) || rolled.impasse !== null || shared.size > 0 ? withGateNotes(rolled) : plain;
}

/** With no engine at hand. */
export function analyzeRollout(change: Change, catalog: Catalog, options: RolloutOptions): Result {
  const plain = analyze(change, catalog, undefined, options);
  const rolling = options.rollout && plain.impasse === null && requestFor(change, catalog, options.rollout);
  return rolling ? rolledOut(plain, analyze(change, catalog, undefined, { ...options, rolling }), rolling) : plain;
}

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
async function replaceShared(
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

  const replacedAnyway = new Set(basis.change.resources.flatMap((each) => (each.action === 'replace' ? each.address : [])));
  const added = supposed.resources.filter(({ action, address }) => action === 'replace' && !replacedAnyway.has(address));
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

function withRemedyNamed(result: Result, { shared, spared }: SharedReplacement): Result {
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

/** Says how to do without the gap, to someone who has not allowed a replacement. */
function withReplacementHint(result: Result, { basis, catalog }: RuledReview['solved']): Result {
  const shared = gapsIn(result).size === 0 ? [] : sharedObjectsIn(basis.change, catalog);
  if (shared.length === 0) return result;
  const hint = `With --allow-replace, safeorder tries to avoid the gap by replacing ${shared.map(nameOf).join(', ')} too.`;
  return { ...result, notes: [...result.notes, hint] };
}

async function solvedAgain(
  planner: Planner,
  reviewed: RuledReview,
  basis: SolverInput,
  rolling: RolloutRequest,
): Promise<Review> {
  // A plan with no hazard has not been asked for its exact order yet.
  const isUntouched = basis.change === reviewed.change && basis.keeping.kept.length === 0;
  const change = isUntouched ? await exact(planner, reviewed.change) : reviewed.change;
  const goal = isUntouched ? change : basis.change;
  const result = analyze(change, reviewed.solved.catalog, { ...basis, change: goal }, { rolling });
  return { change, goal, result: rolledOut(reviewed.result, result, rolling) };
}

export async function reviewRollout(
  planner: Planner,
  reviewed: RuledReview,
  { rollout: choice }: RolloutOptions,
): Promise<Review> {
  if (choice === undefined || reviewed.result.impasse !== null) return reviewed;
  const { solved } = reviewed;
  const replacement = choice.allowReplace ? await replaceShared(planner, reviewed) : undefined;
  if (replacement !== undefined) {
    const { basis, shared } = replacement;
    const request = requestFor(basis.change, solved.catalog, choice, shared);
    const rolled = request ? await solvedAgain(planner, reviewed, basis, request) : reviewed;
    return { ...rolled, result: withRemedyNamed(rolled.result, replacement) };
  }
  const request = requestFor(solved.basis.change, solved.catalog, choice);
  const rolled = request ? await solvedAgain(planner, reviewed, solved.basis, request) : reviewed;
  return choice.allowReplace ? rolled : { ...rolled, result: withReplacementHint(rolled.result, solved) };
}
