/** Works out a plan's schedule under the gates and batches that the user has chosen. */
import { type AnalysisOptions, analyze } from '../core/analyze.js';
import type { Change, Resource } from '../core/change.js';
import { begunReplacementsIn } from '../core/remedies/replace-shared.js';
import type { Gate, Result, Schedule } from '../core/result.js';
import { coverageOf, covers, isChanged } from '../core/rollout/groups.js';
import type { RolloutRequest } from '../core/rollout/rollout.js';
import { describeSeconds, type Rollout, type RolloutSettings, rolloutsOf } from '../core/rollout/settings.js';
import type { Catalog } from '../core/rules.js';
import type { SolverInput } from '../core/solve/solve.js';
import type { Planner, Supposition } from '../engines/ports.js';
import { exact } from './exact-order.js';
import { replaceShared, withRemedyNamed, withSharedNote } from './replace-shared.js';
import type { Review } from './review.js';

export interface RolloutChoice extends RolloutSettings {
  /** Leave out the config's gates, and those that a stopped run has not passed. */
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
  const configured = choice.noGates
    ? rollouts.map((each) => ({ ...each, gate: undefined, gateUrl: undefined }))
    : rollouts;
  return choice.rollouts ?? rolloutsOf(choice, configured);
}

export const gatesIn = (schedule: Schedule | null): Gate[] =>
  schedule?.stages.flatMap(({ gatesBefore = [], gates = [] }) => [...gatesBefore, ...gates]) ?? [];

export const rollsOut = (schedule: Schedule | null): boolean =>
  gatesIn(schedule).length > 0 || schedule?.stages.some(({ batch }) => batch !== undefined) === true;

export const replacesShared = ({ hazards }: Result): boolean =>
  hazards.some(({ remedy }) => remedy.name === 'replace-shared');

/** Undefined if nothing in the change is concerned. */
function requestFor(
  change: Change,
  catalog: Catalog,
  choice: RolloutChoice,
  replaced: readonly Resource[] = [],
): RolloutRequest | undefined {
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

/** A misspelt address would otherwise leave a resource without its gate, and nobody the wiser. */
function withUnmatched(result: Result, { resources, untargeted = [] }: Change, { rollouts = [] }: Catalog): Result {
  const notes = rollouts
    .filter((rollout) => ![resources, untargeted].some((list) => list.some((each) => covers(rollout, each))))
    .map(({ address }) => `The config's rollout for ${address} matches no resource of this plan.`);
  return notes.length === 0 ? result : { ...result, notes: [...result.notes, ...notes] };
}

/** A rollout that adds no gate and no batch leaves the plan as it was. */
function rolledOut(plain: Result, rolled: Result, { shared }: RolloutRequest): Result {
  return rollsOut(rolled.schedule) || rolled.impasse !== null || shared.size > 0 ? withGateNotes(rolled) : plain;
}

/** With no engine at hand. */
export function analyzeRollout(change: Change, catalog: Catalog, options: RolloutOptions): Result {
  const plain = analyze(change, catalog, undefined, options);
  if (options.rollout === undefined) return plain;
  const rolling = requestFor(change, catalog, options.rollout);
  const rolled = rolling && plain.impasse === null && analyze(change, catalog, undefined, { ...options, rolling });
  return withUnmatched(rolled ? rolledOut(plain, rolled, rolling) : plain, change, catalog);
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
  const basis = replacement?.basis ?? solved.basis;
  const request = requestFor(basis.change, solved.catalog, choice, replacement?.shared);
  const { change, goal, result } = request ? await solvedAgain(planner, reviewed, basis, request) : reviewed;
  const explained = replacement
    ? withRemedyNamed(result, replacement)
    : withSharedNote(result, solved, choice.allowReplace);
  return { change, goal, result: withUnmatched(explained, change, solved.catalog) };
}
