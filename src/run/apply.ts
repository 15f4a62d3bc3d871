/** From the user's plan to an empty one: review, approval, the steps, and the closing plan. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { asOneStage } from '../core/approval.js';
import { nameOf } from '../core/change.js';
import { describeEffect, type Effect } from '../core/effects.js';
import { SafeorderError } from '../core/errors.js';
import type { Result, Schedule } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { Vanished } from '../core/vanished.js';
import type { Engine, Plan, StoredState } from '../engines/ports.js';
import { type Approval, approvedPlan } from './compare.js';
import type { Listener } from './events.js';
import { closingPlan, execute, planStage, type ApprovedRun } from './executor.js';
import { requireApprovedGates } from './gate-approval.js';
import { requireOwedGates } from './gate-owed.js';
import { type Journal, readUnchecked } from './journal.js';
import { withLock } from './lock.js';
import { isSameVersion } from './other-writers.js';
import { type Consents, requireConsent } from './policy.js';
import { type ProposalOptions, type ProposedRun, propose } from './proposal.js';
import { discardRecords, recordsOf } from './records.js';
import { continueSaved, doomedIn, planOnward, stalePlan } from './resume.js';
import { applyPatiently } from './retry.js';
import { analyzeRollout, chosenRollouts, gatesIn, type RolloutChoice } from './rollout.js';
import {
  choiceUnder,
  requireSameInputs,
  requireSamePlan,
  requireSameSchedule,
  type SavedSchedule,
} from './saved-schedule.js';
import { stepsOf } from './steps.js';
import { type UnfinishedRun, unfinishedRun } from './unfinished.js';
import { withVanished } from './vanished.js';

export interface ApplyRequest extends ProposalOptions {
  readonly engine: Engine;
  readonly catalog: Catalog;
  /** The path of the saved plan that the engine was opened with. */
  readonly saved: string | undefined;
  readonly reviewed: SavedSchedule | undefined;
  /** Approval is given at once, so nobody has had time to edit the program since it was planned. */
  readonly unattended: boolean;
  readonly consents: Consents;
  /** False leaves out the look for objects that have gone with a delete. */
  readonly verify?: boolean | undefined;
  /** The commands and URLs of the config's gates that may run although nobody is asked. */
  readonly allowedGates?: readonly string[] | undefined;
  readonly listener: Listener;
  readonly signal: AbortSignal | undefined;
  /** Shows the proposal, whether or not it can be applied. */
  present(proposal: ProposedRun): void | Promise<void>;
  approve(result: Result): boolean | Promise<boolean>;
}

export interface Outcome {
  /** `unsettled`: every stage ran, but the engine still plans changes, as it does for an attribute that never settles. */
  readonly status: 'applied' | 'declined' | 'unsettled';
  readonly result: Result;
  /** What the last plan still holds; null when no last plan was made, because the plan ran as it was. */
  readonly remaining: readonly string[] | null;
  /** The objects that went with a delete, which make the status `unsettled`. Absent if none were looked for. */
  readonly vanished?: readonly Vanished[];
}

interface Start {
  readonly plan: Plan;
  /** The digest of the saved plan, if there is one. */
  readonly savedPlan: string | null;
  /** The plan is what an earlier run has left of the saved one. */
  readonly resumed: boolean;
}

/** Stages are planned from the folder, so a saved plan may have them only if it is known to come from that program. */
async function requireKnownProgram(plan: Plan, reviewed: SavedSchedule | undefined): Promise<void> {
  const { doubt } = await plan.pin();
  if (doubt === undefined || reviewed?.plan.inputs !== undefined) return;
  throw new SafeorderError(
    `${doubt} It cannot be told that the stages would run the plan's own program, so nothing was changed.`,
    'Run `safeorder apply` with no plan file, or review with `safeorder plan --out FILE` and apply that file.',
  );
}

/** Findings that are left in the engine's own order give a schedule of one stage that adds nothing. */
export function runsAsItIs({ schedule, impasse }: Result): boolean {
  const [only, another] = schedule?.stages ?? [];
  if (only === undefined) return impasse === null;
  const addsNothing = only.steps.every(({ added, spare }) => !added && !spare);
  return (
    another === undefined &&
    only.state.length === 0 &&
    !only.oneAtATime &&
    addsNothing &&
    gatesIn(schedule).length === 0
  );
}

async function startingPlan(
  request: ApplyRequest,
  state: StoredState | undefined,
  earlier: UnfinishedRun | undefined,
): Promise<Start> {
  const { engine, catalog, saved, reviewed, listener } = request;
  const progress = (text: string): void => listener({ kind: 'engine', text });
  const plan = await (saved === undefined
    ? planOnward(engine.planner, earlier, progress)
    : engine.planner.plan(progress));
  if (reviewed !== undefined) {
    requireSamePlan(reviewed, plan.change);
    requireSameInputs(reviewed, await plan.pin());
  }
  if (saved === undefined) return { plan, resumed: false, savedPlan: null };

  const savedPlan = createHash('sha256').update(readFileSync(saved)).digest('hex');
  const own = earlier?.savedPlan === savedPlan ? earlier : undefined;
  // A plan that runs as it is goes to the engine, which knows best whether it is stale.
  if (own === undefined && runsAsItIs(analyzeRollout(plan.change, catalog, request)))
    return { plan, resumed: false, savedPlan };
  const madeOn = await plan.madeOn?.();
  const isCurrent = madeOn === undefined ? !state?.entries().size : isSameVersion(madeOn, state);
  if (!isCurrent && madeOn !== undefined && madeOn.lineage !== state?.lineage) {
    throw new SafeorderError(
      'The plan was made for another state than this one, so nothing was changed.',
      'Select the workspace and the backend that it was made for, or make a new plan.',
    );
  }
  if (isCurrent) return { plan, resumed: false, savedPlan };
  await requireKnownProgram(plan, reviewed);
  const onward = await continueSaved(engine.planner, catalog, plan, state, own, request);
  listener({ kind: 'notice', text: 'An earlier run has applied part of this plan. Going on with the rest.' });
  return { plan: onward, resumed: true, savedPlan };
}

/** State commands may come before the first stage's plan, so what has changed since the plan must be found before them. */
async function requireSamePlanNow({ planner }: Engine, plan: Plan): Promise<void> {
  const whole = asOneStage(plan.change);
  const replace = whole.steps.filter(({ forced }) => forced).map(({ address }) => address);
  const approval = { plan, goal: plan.change, effects: plan.effects, schedule: { stages: [whole] } };
  const { change } = await approvedPlan('A plan of the present configuration', approval, whole, () =>
    planner.replan({ refresh: false, replace }),
  );
  const present = new Set(change.operations.map(({ verb, resource }) => `${verb} ${resource.address}`));
  if (!whole.steps.every(({ verb, address }) => present.has(`${verb} ${address}`))) throw stalePlan();
}

function approvalOf(engine: Engine, plan: Plan, { goal, result }: ProposedRun): Approval {
  const schedule: Schedule = result.schedule ?? { stages: [asOneStage(goal)] };
  const imports = schedule.stages
    .flatMap(({ state }) => state)
    .flatMap((each): Effect[] => (each.action === 'import' ? [{ kind: 'import', name: each.to, value: each.id }] : []));
  return { plan, goal, schedule, effects: [...plan.effects, ...engine.planner.effectsOf(goal), ...imports] };
}

function outcomeOf(result: Result, closing: Plan | undefined): Outcome {
  const resources = (closing?.change.resources ?? [])
    .filter(({ action }) => action !== 'keep')
    .map((each) => `${each.action} ${nameOf(each)}`);
  const effects = (closing?.effects ?? []).filter((each) => each.kind !== 'output' || each.changes);
  const settled = resources.length === 0 && effects.every(({ kind }) => kind === 'output');
  return {
    status: settled ? 'applied' : 'unsettled',
    result,
    remaining: [...resources, ...effects.map(describeEffect)],
  };
}

/** Settings that are not valid are refused here, before anything is planned. */
function choiceOf({ rollout, reviewed, consents, catalog }: ApplyRequest, unchecked: readonly string[]): RolloutChoice {
  const given = { ...rollout, allowReplace: consents.allowReplace, unchecked };
  const choice = reviewed === undefined ? given : choiceUnder(reviewed, given, catalog);
  return { ...choice, rollouts: chosenRollouts(choice, catalog) };
}

async function applyLocked(given: ApplyRequest, state: StoredState | undefined): Promise<Outcome> {
  const { engine, catalog, listener, signal } = given;
  const found = await unfinishedRun(state, engine.store);
  // Someone else's write overtakes a journal, but passes no gate.
  const unchecked = found === undefined ? [] : await readUnchecked(found.folder);
  const request = { ...given, rollout: choiceOf(given, unchecked), mustPark: given.reviewed !== undefined };
  const earlier = found?.overtaken ? undefined : found;
  const { plan, resumed, savedPlan } = await startingPlan(request, state, earlier);
  if (found !== undefined) requireOwedGates(plan.change, found, request.rollout);
  const proposal = await propose(engine, plan, catalog, request, earlier);
  const { result } = proposal;
  const { schedule } = result;
  if (request.reviewed !== undefined && !resumed) requireSameSchedule(request.reviewed, schedule);
  // The engine applies a saved plan without showing it again.
  if (schedule !== null || savedPlan === null) listener({ kind: 'engine', text: await plan.describe() });
  await request.present(proposal);
  requireConsent(result, request.consents);
  if (request.unattended) requireApprovedGates(schedule, given);
  const staged = !runsAsItIs(result);
  if (staged) await requireKnownProgram(plan, request.reviewed);
  const steps = staged && schedule ? stepsOf(schedule, await engine.executor.prepare(schedule)) : null;
  const hasWork = plan.pending || gatesIn(schedule).length > 0;
  if (hasWork && !(await request.approve(result))) return { status: 'declined', result, remaining: null };

  const singleUse = request.reviewed !== undefined && savedPlan === null;
  const run: ApprovedRun = {
    engine,
    catalog,
    listener,
    signal,
    singleUse,
    approval: approvalOf(engine, plan, proposal),
  };
  const verified = (outcome: Outcome, closing?: Plan): Outcome | Promise<Outcome> =>
    request.verify === false ? outcome : withVanished(run, outcome, closing?.change);
  if (schedule === null || steps === null) {
    const progress = (text: string): void => listener({ kind: 'engine', text });
    await applyPatiently(
      run,
      plan,
      (each) => each.apply(progress),
      (failed) => planStage(run, 0, [], failed),
    );
    const closing = earlier === undefined && !resumed ? undefined : await closingPlan(run);
    if (found !== undefined) discardRecords(found.folder);
    return verified(closing ? outcomeOf(result, closing) : { status: 'applied', result, remaining: null }, closing);
  }

  const present = await engine.store.read();
  if (!isSameVersion(state, present)) throw stalePlan();
  if ((savedPlan !== null && !resumed) || !request.unattended) await requireSamePlanNow(engine, plan);
  const journal: Journal = {
    version: steps.some(({ kind }) => kind === 'gate' || kind === 'wait') ? 3 : 2,
    startedAt: earlier?.startedAt ?? new Date().toISOString(),
    savedPlan,
    schedule,
    stateActions: earlier?.stateActions ?? [],
    spares: earlier?.spares ?? [],
    replaced: earlier?.replaced ?? [],
    doomed: { ...earlier?.doomed, ...doomedIn(proposal.goal) },
    steps,
    serial: present?.serial ?? '',
    log: [],
    ...(unchecked.length > 0 && { unchecked }),
  };
  const { closing, lineage } = await execute(run, journal, present);
  for (const folder of [found?.folder, lineage && recordsOf(lineage)]) if (folder) discardRecords(folder);
  return verified(outcomeOf(result, closing), closing);
}

export async function applyChange(request: ApplyRequest): Promise<Outcome> {
  const { engine, listener, signal } = request;
  const state = await engine.store.read();
  // With no state yet there is nothing to damage, and the engine's own lock covers the first write.
  if (state === undefined) return applyLocked(request, undefined);
  const onWait = (text: string): void => listener({ kind: 'notice', text });
  return withLock(recordsOf(state.lineage), { signal, onWait }, async (waited) =>
    applyLocked(request, waited ? await engine.store.read() : state),
  );
}
