/** Takes a run's steps in turn. Each write is written down before it is made, and made only on the state that the last one left. */
import type { Change } from '../core/change.js';
import type { Gate, Stage, StateAction } from '../core/result.js';
import type { Engine, Plan, RunStep, StoredState, Write } from '../engines/ports.js';
import { Interrupted, supervised } from '../engines/process.js';
import { type Approval, approvedPlan } from './compare.js';
import { type GateInput, pause, tryGate } from './gate.js';
import { gateError } from './gate-failure.js';
import { type Journal, type LogEntry, writeJournal } from './journal.js';
import { digestBeside, reachOf, requireChanged, requireOwnWriteAlone, requireSameVersion } from './other-writers.js';
import { recordsOf, writeBackup } from './records.js';
import { applyPatiently, type Retrying } from './retry.js';

export interface ApprovedRun extends Retrying {
  readonly engine: Engine;
  readonly approval: Approval;
  /** The command cannot go on after a stop, as with a saved schedule that comes without its plan. */
  readonly singleUse?: boolean;
}

/** A forced replacement whose create has gone through must not be forced again. */
async function withoutFinishedReplacements(
  stage: Stage,
  failed: Plan,
  plan: (stage: Stage) => Promise<Plan>,
): Promise<Stage> {
  if (!stage.steps.some(({ forced }) => forced)) return stage;
  const unforced = { ...stage, steps: stage.steps.map((step) => ({ ...step, forced: undefined })) };
  const idOf = ({ resources }: Change, address: string): string =>
    JSON.stringify(resources.find((resource) => resource.address === address)?.before?.read(['id']));
  const { change } = await plan(unforced);
  const isUntouched = (address: string): boolean =>
    change.resources.length === 0 || idOf(change, address) === idOf(failed.change, address);
  return {
    ...stage,
    steps: stage.steps.map((step, index) => (isUntouched(step.address) ? step : (unforced.steps[index] ?? step))),
  };
}

/** Plans a stage, or what is left of it after `failed`, and compares that with the approval. */
export async function planStage(
  run: ApprovedRun,
  index: number,
  declared: readonly StateAction[],
  failed?: Plan,
): Promise<Plan> {
  const { stages } = run.approval.schedule;
  const scheduled = stages[index];
  if (scheduled === undefined) throw new RangeError(`There is no stage ${index}.`);
  const plan = (stage: Stage): Promise<Plan> =>
    run.engine.executor.planStage(stage, index === stages.length - 1, declared);
  const stage = failed === undefined ? scheduled : await withoutFinishedReplacements(scheduled, failed, plan);
  return approvedPlan(`The plan of stage ${index + 1}`, run.approval, scheduled, () => plan(stage));
}

/** A fresh look at everything within the user's own targets. After a whole run it is empty. */
export function closingPlan({ engine, listener }: ApprovedRun): Promise<Plan> {
  listener({ kind: 'notice', text: 'Planning once more, to see that nothing is left.' });
  return engine.planner.replan({ refresh: true });
}

class Execution {
  /** The stage's plan, between its two steps. */
  private planned: { readonly plan: Plan; readonly declared: readonly StateAction[] } | undefined;
  private closing: Plan | undefined;
  private announced = -1;

  constructor(
    private readonly run: ApprovedRun,
    private journal: Journal,
    /** Read straight after each of the run's own writes, so that any later difference is someone else's doing. */
    private state: StoredState | undefined,
  ) {}

  /** Gives the closing plan, or undefined if the last stage's plan has shown that nothing can be left. */
  async finish(): Promise<Plan | undefined> {
    const { steps } = this.journal;
    for (const [index, step] of steps.entries()) {
      this.announce(step.stage);
      await this.take(step, index);
    }
    return this.closing;
  }

  /** A plan that had no target and only moved entries has itself shown that nothing is left. */
  private isSurelyEmpty(): boolean {
    const { steps } = this.journal;
    const last = this.planned?.plan;
    return (
      steps.every(({ kind }) => ['backup', 'plan', 'apply', 'verify'].includes(kind)) &&
      this.journal.schedule.stages.length === 1 &&
      last?.change.operations.length === 0 &&
      last.effects.every((effect) => effect.kind === 'output' && !effect.changes)
    );
  }

  private announce(index: number): void {
    const { stages } = this.journal.schedule;
    const stage = stages[index];
    if (index > this.announced && stage) this.run.listener({ kind: 'stage', index, count: stages.length, stage });
    this.announced = index;
  }

  private async take(step: RunStep, index: number): Promise<void> {
    const { store, executor } = this.run.engine;
    switch (step.kind) {
      case 'backup':
        return this.backUp(step.stage === 0);
      case 'alias':
      case 'move':
      case 'forget':
      case 'import':
        return this.write(index, await store.change(step.actions));
      case 'taint':
        return store.taint && this.write(index, store.taint(step.address));
      case 'refresh':
        return this.write(index, await this.onPresentState(executor.planRefresh(step.declared, step.only)));
      case 'plan':
        this.planned = { ...step, plan: await this.onPresentState(planStage(this.run, step.stage, step.declared)) };
        return;
      case 'gate':
        await this.pass(step.gate, step.applied, index);
        return this.afterWaiting(index);
      case 'wait':
        await pause(step.seconds, this.run);
        return this.afterWaiting(index);
      case 'verify':
        if (!this.isSurelyEmpty()) this.closing = await closingPlan(this.run);
        return;
      case 'apply':
        if (this.planned?.plan.pending) await this.apply(index, step.stage, this.planned.plan, this.planned.declared);
    }
  }

  private async apply(index: number, stage: number, plan: Plan, declared: readonly StateAction[]): Promise<void> {
    const before = this.state;
    const gated = this.journal.schedule.stages[stage]?.gates?.flatMap(({ addresses }) => addresses) ?? [];
    if (gated.length > 0) this.journal = { ...this.journal, unchecked: [...(this.journal.unchecked ?? []), ...gated] };
    await applyPatiently(
      this.run,
      plan,
      (each) => this.write(index, each),
      (failed) => this.onPresentState(planStage(this.run, stage, declared, failed)),
    );
    const planned = new Set(plan.change.operations.map(({ resource }) => resource.address));
    const spared = this.journal.schedule.stages[stage]?.steps.filter(
      ({ spare, address }) => spare && planned.has(address),
    );
    requireChanged(before, this.state, spared?.map(({ address }) => address) ?? [], this.run.engine.store);
  }

  private async pass(gate: Gate, applied: number, index: number): Promise<void> {
    const { directory, store } = this.run.engine;
    const { schedule, steps, unchecked = [] } = this.journal;
    const { addresses } = gate;
    const input = async (): Promise<GateInput> => {
      const attributes = Object.fromEntries(await store.publicValues(addresses));
      return { version: 1, stage: applied, stages: schedule.stages.length, addresses, attributes };
    };
    const failure = await tryGate(gate, input, directory, this.run);
    if (failure !== undefined)
      throw gateError(gate, failure, {
        schedule,
        applied,
        parked: this.state?.parked() ?? [],
        singleUse: this.run.singleUse,
      });
    // An address may have several gates in a row, and is checked once the last has passed.
    const next = steps[index + 1];
    if (next?.kind === 'gate' && next.applied === applied) return;
    const passed = new Set(
      steps.flatMap((each) => (each.kind === 'gate' && each.applied === applied ? each.gate.addresses : [])),
    );
    const serial = this.state?.serial ?? '';
    this.record(
      { ...this.journal, unchecked: unchecked.filter((address) => !passed.has(address)) },
      { step: index, begun: serial, done: serial },
    );
  }

  /** A wait gives others time to write. A plan would notice that, but a state command must not even start. */
  private async afterWaiting(index: number): Promise<void> {
    if (this.journal.steps[index + 1]?.kind === 'backup')
      requireSameVersion(this.state, await this.run.engine.store.read());
  }

  private async backUp(first: boolean): Promise<void> {
    if (this.state === undefined) return;
    const file = writeBackup(recordsOf(this.state.lineage), await this.state.backup());
    if (first)
      this.run.listener({ kind: 'notice', text: `Until the run is complete, the state is backed up in ${file}` });
  }

  /** Someone else's write explains a plan that fails or departs, so it is the cause to name. */
  private async onPresentState<T extends Write>(planning: Promise<T>): Promise<T> {
    const { store } = this.run.engine;
    const write = await planning.catch(async (error: unknown) => {
      if (!(error instanceof Interrupted)) requireSameVersion(this.state, await store.read());
      throw error;
    });
    requireSameVersion(this.state, (await write.madeOn?.()) ?? (await store.read()));
    return write;
  }

  private async write(step: number, write: Write): Promise<void> {
    const { engine, listener } = this.run;
    const { store } = engine;
    const { state: before, journal } = this;
    const addresses = reachOf(write.footprint);
    const begun = { step, begun: before?.serial ?? '' };
    const beside = before && { addresses, digest: digestBeside(before, addresses, journal.startedAt, store) };
    this.record(journal, { ...begun, beside });
    try {
      await write.apply((text) => listener({ kind: 'engine', text }));
    } catch (error) {
      // The engine's error matters more than any trouble in reading what it left, even after a signal.
      const left = await supervised({ stop: undefined }, () => store.read()).catch(() => undefined);
      if (left === undefined) throw error;
      requireOwnWriteAlone(before, left, { moves: [], touched: addresses }, store);
      this.state = left;
      this.record(journal, { ...begun, failed: left.serial });
      throw error;
    }
    // After the last write the closing plan tells what others have done.
    if (journal.steps[step + 1]?.kind === 'verify') return;
    this.state = await supervised({ stop: undefined }, () => store.read());
    requireOwnWriteAlone(before, this.state, write.footprint, store);
    this.record(journal, { ...begun, done: this.state?.serial ?? '' });
  }

  /** Until there is a state, there is nothing that a journal could be about. */
  private record(journal: Journal, entry: LogEntry): void {
    this.journal = { ...journal, log: [...journal.log, entry] };
    if (this.state !== undefined) writeJournal(recordsOf(this.state.lineage), this.journal);
  }

  lineage(): string | undefined {
    return this.state?.lineage;
  }
}

/** `state` is the one that the run was approved on. Gives the closing plan, if one was needed, and the state's lineage. */
export async function execute(
  run: ApprovedRun,
  journal: Journal,
  state: StoredState | undefined,
): Promise<{ closing: Plan | undefined; lineage: string | undefined }> {
  const execution = new Execution(run, journal, state);
  return { closing: await execution.finish(), lineage: execution.lineage() };
}
