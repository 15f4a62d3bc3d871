/** The stage loop. Each step is written down before it is taken, and taken only on the state that the last one left. */
import { setTimeout as sleep } from 'node:timers/promises';
import { unapproved } from '../core/approval.js';
import type { Change } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import type { Schedule, Stage } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { Engine, Plan, StateVersion, StoredState } from '../engines/ports.js';
import { EngineFailure } from '../engines/failure.js';
import { Interrupted } from '../engines/process.js';
import type { Listener } from './events.js';
import { type Journal, writeBackup, writeJournal } from './journal.js';
import { patienceFor, pauseBefore } from './retry.js';

const MAX_REPLANS = 3;

export interface Run {
  readonly engine: Engine;
  readonly catalog: Catalog;
  readonly goal: Change;
  readonly schedule: Schedule;
  readonly listener: Listener;
  readonly signal: AbortSignal | undefined;
}

export function refuseUnapproved(what: string, departures: readonly { readonly summary: string }[]): void {
  const [first, ...more] = departures;
  if (first === undefined) return;
  throw new SafeorderError(
    `${what} holds something that was not approved, and was not run: ${first.summary}`,
    'The configuration, a variable or a remote object has changed. Plan again and review the result.',
    more.length > 0
      ? more
          .slice(0, 20)
          .map(({ summary }) => summary)
          .join('\n')
      : undefined,
  );
}

/** Applies a plan, and while the API is only catching up, what is left of it. `again` must return a checked plan. */
export async function applyPatiently(run: Run, first: Plan, again: (failed: Plan) => Promise<Plan>): Promise<void> {
  const { catalog, listener, signal } = run;
  let since: number | undefined;
  let replans = 0;
  for (let plan = first, attempt = 0; ; attempt++) {
    try {
      return await plan.apply((text) => listener({ kind: 'engine', text }));
    } catch (error) {
      if (error instanceof EngineFailure && error.outgrown && replans++ < MAX_REPLANS) {
        listener({
          kind: 'notice',
          text: 'The engine has found that its plan no longer fits. Planning the rest again.',
        });
        plan = await again(plan);
        continue;
      }
      const [limit, pause] = [patienceFor(error, plan.change, catalog), pauseBefore(attempt)];
      since ??= Date.now();
      if (limit === undefined || Date.now() - since + pause * 1000 > limit * 1000) throw error;
      listener({
        kind: 'notice',
        text: `The API is catching up. Trying again in ${pause} s, for up to ${limit} s in all.`,
      });
      await sleep(pause * 1000, undefined, { signal }).catch(() => Promise.reject(new Interrupted()));
      plan = await again(plan);
    }
  }
}

/** A forced replacement whose create has gone through must not be forced again. */
async function withoutFinishedReplacements(engine: Engine, stage: Stage, failed: Plan, last: boolean): Promise<Stage> {
  if (!stage.steps.some(({ forced }) => forced)) return stage;
  const unforced = { ...stage, steps: stage.steps.map((step) => ({ ...step, forced: undefined })) };
  const idOf = ({ resources }: Change, address: string): string =>
    JSON.stringify(resources.find((resource) => resource.address === address)?.before?.read(['id']));
  const { change } = await engine.planStage(unforced, last);
  const isUntouched = (address: string): boolean =>
    change.resources.length === 0 || idOf(change, address) === idOf(failed.change, address);
  return {
    ...stage,
    steps: stage.steps.map((step, index) => (isUntouched(step.address) ? step : (unforced.steps[index] ?? step))),
  };
}

/** Plans a stage and compares it with the approved change. */
export async function checkedPlan(run: Run, index: number, failed?: Plan): Promise<Plan> {
  const { engine, goal, schedule } = run;
  const last = index === schedule.stages.length - 1;
  const scheduled = schedule.stages[index];
  if (scheduled === undefined) throw new RangeError(`There is no stage ${index}.`);
  const stage = failed === undefined ? scheduled : await withoutFinishedReplacements(engine, scheduled, failed, last);
  const plan = await engine.planStage(stage, last);
  refuseUnapproved(`The plan of stage ${index + 1}`, unapproved(goal, schedule, stage, plan.change));
  return plan;
}

/** A fresh look at everything. After a whole run it is empty. */
export function closingPlan({ engine, listener }: Run): Promise<Plan> {
  listener({ kind: 'notice', text: 'Planning once more, to see that nothing is left.' });
  return engine.replan({ refresh: true, readOnly: true });
}

function requireSame(expected: StateVersion | undefined, present: StateVersion | undefined): void {
  if (present?.lineage === expected?.lineage && present?.serial === expected?.serial) return;
  throw new SafeorderError(
    'Someone else has changed the state since the last step, so the run has stopped.',
    'Once they are done, run the same command again.',
  );
}

/** Gives the closing plan. */
export async function runStages(
  run: Run,
  start: Journal,
  records: string,
  approvedOn: StateVersion | undefined,
): Promise<Plan> {
  const { engine, schedule, listener } = run;
  let journal = start;
  const record = (progress: Partial<Journal>): void => writeJournal(records, (journal = { ...journal, ...progress }));
  // Read straight after each of the run's own writes, so any later difference is someone else's doing.
  let state: StoredState | undefined = await engine.storedState();
  requireSame(approvedOn, state);
  const requireUntouched = async (): Promise<void> => requireSame(state, await engine.storedState());
  const backUp = (): string => writeBackup(records, state?.text ?? '');

  listener({ kind: 'notice', text: `Until the run is complete, the state is backed up in ${backUp()}` });
  record({ step: 'settle' });
  if (await engine.settle(schedule.stages)) state = await engine.storedState();

  const forced = new Set(run.goal.resources.filter((resource) => resource.forced).map(({ address }) => address));
  for (const [index, stage] of schedule.stages.entries()) {
    const last = index === schedule.stages.length - 1;
    listener({ kind: 'stage', index, count: schedule.stages.length, stage });
    if (index > 0 && stage.state.length > 0) backUp();
    for (const action of stage.state) {
      record({ stage: index, step: 'state', stateActions: [...journal.stateActions, action] });
      await engine.changeState(action);
    }
    if (stage.state.length > 0) state = await engine.storedState();
    record({ stage: index, step: 'plan' });
    // After adoptions alone there is seldom anything to apply, and then one plan does for both.
    const closing = last && stage.steps.length === 0 ? await closingPlan(run) : undefined;
    if (closing?.pending === false) return closing;

    // Planning a restore may itself write the state; any other plan is tied to the state by the check after it.
    const restores = stage.steps.some(({ verb }) => verb === 'restore');
    const plan = await checkedPlan(run, index).catch(async (error: unknown) => {
      if (!restores && !(error instanceof Interrupted)) await requireUntouched();
      throw error;
    });
    const madeOn = plan.pending ? await plan.madeOn?.() : undefined;
    if (madeOn !== undefined) requireSame(state, madeOn);
    else if (restores) state = await engine.storedState();
    else await requireUntouched();

    record({ step: 'apply' });
    if (plan.pending) await applyPatiently(run, plan, (failed) => checkedPlan(run, index, failed));
    if (plan.pending && !last) state = await engine.storedState();
    const replaced = stage.steps.filter(
      ({ verb, address, spare }) => verb === 'create' && !spare && forced.has(address),
    );
    record({ step: 'verify', replaced: [...journal.replaced, ...replaced.map(({ address }) => address)] });
  }
  return closingPlan(run);
}
