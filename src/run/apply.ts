/** From the user's plan to an empty one: review, approval, stages, and the final check. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { asOneStage, unapproved } from '../core/approval.js';
import { type Change, nameOf } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import type { Cost, Result, Schedule } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { Engine, Plan, StateVersion } from '../engines/ports.js';
import type { Listener } from './events.js';
import { discardRecords, type Journal, readJournal, recordsOf } from './journal.js';
import { withLock } from './lock.js';
import { sparesIn } from './recovery.js';
import { continueSaved, doomedIn, planOnward, stalePlan } from './resume.js';
import { type Review, review } from './review.js';
import { requireSamePlan, requireSameSchedule, type SavedSchedule } from './saved-schedule.js';
import { applyPatiently, checkedPlan, closingPlan, refuseUnapproved, type Run, runStages } from './stages.js';

export interface ApplyRequest {
  readonly engine: Engine;
  readonly catalog: Catalog;
  /** The path of the saved plan that the engine was opened with. */
  readonly saved: string | undefined;
  readonly reviewed: SavedSchedule | undefined;
  /** Approval is given at once, so nobody has had time to edit the program since it was planned. */
  readonly unattended: boolean;
  readonly allowGap: boolean;
  readonly allowReplace: boolean;
  readonly listener: Listener;
  readonly signal: AbortSignal | undefined;
  /** Shows the review, whether or not it can be applied. */
  present(review: Review): void | Promise<void>;
  approve(result: Result): boolean | Promise<boolean>;
}

export interface Outcome {
  /** `unsettled`: every stage ran, but the engine still plans changes, as it does for an attribute that never settles. */
  readonly status: 'applied' | 'declined' | 'unsettled';
  readonly result: Result;
  /** What the last plan still holds; null when no last plan was made, because the plan ran as it was. */
  readonly remaining: readonly string[] | null;
}

function requireOptIns({ stages }: Schedule, { allowGap, allowReplace }: ApplyRequest): void {
  const costs = stages.flatMap((stage) => stage.costs);
  const missing = (kind: Cost['kind'], allowed: boolean): string[] =>
    !allowed && costs.some((cost) => cost.kind === kind) ? [kind] : [];
  const kinds = [...missing('replace', allowReplace), ...missing('gap', allowGap)];
  if (kinds.length === 0) return;
  const what = kinds.map((kind) => (kind === 'gap' ? 'a gap in service' : 'a replacement')).join(' and ');
  throw new SafeorderError(
    `The schedule adds ${what} to the plan, so nothing was changed.`,
    `If that is acceptable, run the command again with ${kinds.map((kind) => `--allow-${kind}`).join(' ')}.`,
  );
}

/** Every stage plans from the configuration as it is now, which need not be the one that was approved. */
async function requireSameConfiguration(engine: Engine, saved: Change): Promise<void> {
  const whole = asOneStage(saved);
  const { change } = await engine.replan({
    refresh: false,
    readOnly: true,
    replace: whole.steps.filter(({ forced }) => forced).map(({ address }) => address),
  });
  refuseUnapproved('A plan of the present configuration', unapproved(saved, { stages: [whole] }, whole, change));
  const present = new Set(change.operations.map(({ verb, resource }) => `${verb} ${resource.address}`));
  if (!whole.steps.every(({ verb, address }) => present.has(`${verb} ${address}`))) throw stalePlan();
}

interface Start {
  readonly plan: Plan;
  readonly resumed: boolean;
  readonly savedPlan: string | null;
}

async function startingPlan(request: ApplyRequest, journal: Journal | undefined): Promise<Start> {
  const { engine, catalog, saved, reviewed, listener } = request;
  const progress = (text: string): void => listener({ kind: 'engine', text });
  const plan = saved === undefined ? await planOnward(engine, journal, progress) : await engine.plan(progress);
  if (reviewed !== undefined) requireSamePlan(reviewed, plan.change);
  if (saved === undefined) return { plan, resumed: false, savedPlan: null };
  const savedPlan = createHash('sha256').update(readFileSync(saved)).digest('hex');
  if (!(await engine.isStale())) return { plan, resumed: false, savedPlan };
  const onward = await continueSaved(
    engine,
    catalog,
    plan.change,
    journal?.savedPlan === savedPlan ? journal : undefined,
  );
  listener({ kind: 'notice', text: 'An earlier run has applied part of this plan. Going on with the rest.' });
  return { plan: onward, resumed: true, savedPlan };
}

async function applyLocked(request: ApplyRequest, records: string | undefined): Promise<Outcome> {
  const { engine, catalog, listener, signal } = request;
  const journal = records === undefined ? undefined : readJournal(records);
  const { plan, resumed, savedPlan } = await startingPlan(request, journal);
  const reviewing = await review(engine, plan.change, catalog);
  const { result, goal } = reviewing;
  const { schedule } = result;
  if (request.reviewed !== undefined && !resumed) requireSameSchedule(request.reviewed, schedule);
  listener({ kind: 'engine', text: await plan.describe() });
  await request.present(reviewing);
  if (result.impasse !== null) {
    throw new SafeorderError(
      'There is no safe schedule for this plan, so nothing was changed.',
      'Change the program, or waive the finding if it is wrong.',
    );
  }

  let version: StateVersion | undefined;
  if (schedule !== null) {
    requireOptIns(schedule, request);
    await engine.requireStaging(schedule.stages);
    version = await plan.madeOn?.();
    if (version === undefined) {
      version = await engine.storedState();
      if (await engine.isStale()) throw stalePlan();
    }
  }
  if (plan.pending && !(await request.approve(result))) return { status: 'declined', result, remaining: null };

  const aged = (savedPlan !== null && !resumed) || !request.unattended;
  if (schedule !== null && aged) await requireSameConfiguration(engine, plan.change);

  const run: Run = { engine, catalog, goal, listener, signal, schedule: schedule ?? { stages: [asOneStage(goal)] } };
  const folder = records ?? recordsOf(`new-${process.pid}`);
  let closing: Plan;
  if (schedule === null) {
    await applyPatiently(run, plan, (failed) => checkedPlan(run, 0, failed));
    if (journal === undefined && !resumed) return { status: 'applied', result, remaining: null };
    closing = await closingPlan(run);
  } else {
    const earlier = {
      stateActions: journal?.stateActions ?? [],
      replaced: journal?.replaced ?? [],
      spares: journal === undefined ? [] : sparesIn(journal),
      doomed: { ...journal?.doomed, ...doomedIn(goal) },
    };
    const startedAt = journal?.startedAt ?? new Date().toISOString();
    closing = await runStages(
      run,
      { version: 1, startedAt, savedPlan, schedule, stage: 0, step: 'settle', ...earlier },
      folder,
      version,
    );
  }

  discardRecords(folder);
  const remaining = closing.change.resources
    .filter(({ action }) => action !== 'keep')
    .map((each) => `${each.action} ${nameOf(each)}`);
  return { status: remaining.length === 0 ? 'applied' : 'unsettled', result, remaining };
}

export async function applyChange(request: ApplyRequest): Promise<Outcome> {
  const { engine, listener, signal } = request;
  const version = await engine.storedState();
  // With no state yet there is nothing to damage, and the engine's own lock covers the first write.
  if (version === undefined) return applyLocked(request, undefined);
  const records = recordsOf(version.lineage);
  return withLock(records, { signal, onWait: (text) => listener({ kind: 'notice', text }) }, () =>
    applyLocked(request, records),
  );
}
