/** What an interrupted run has left behind, and how to put it back. */
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { SpareValue, StateAction } from '../core/result.js';
import type { Engine, ParkedEntry } from '../engines/ports.js';
import { EngineFailure } from '../engines/failure.js';
import { type Journal, readJournal, recordsOf, writeBackup, writeJournal } from './journal.js';
import { withLock } from './lock.js';

export interface Status {
  readonly version: 1;
  /** From the journal, which only the machine that ran the stages has. */
  readonly run: { readonly startedAt: string; readonly stage: number; readonly stages: number } | null;
  readonly parked: readonly ParkedEntry[];
  /** `sure` is false when the run stopped inside the stage that sets the value, or the one that takes it away. */
  readonly spares: readonly (SpareValue & { readonly address: string; readonly sure: boolean })[];
  readonly backups: string | null;
}

export function sparesIn({ schedule, stage, step, spares = [] }: Journal): Status['spares'] {
  const held = new Map(spares.map((spare) => [spare.address, spare]));
  for (const [index, { steps }] of schedule.stages
    .slice(0, stage + Number(step === 'apply' || step === 'verify'))
    .entries()) {
    const finished = index < stage || step === 'verify';
    for (const { address, spare, verb } of steps) {
      const earlier = held.get(address);
      if (spare !== undefined) held.set(address, { address, ...spare, sure: finished });
      else if (verb !== 'delete' && finished) held.delete(address);
      else if (verb !== 'delete' && earlier !== undefined) held.set(address, { ...earlier, sure: false });
    }
  }
  return [...held.values()];
}

export async function statusOf(engine: Engine): Promise<Status> {
  const version = await engine.storedState();
  const records = version && recordsOf(version.lineage);
  const journal = records === undefined ? undefined : readJournal(records);
  const backups = records === undefined ? undefined : join(records, 'backups');
  return {
    version: 1,
    run:
      journal === undefined
        ? null
        : { startedAt: journal.startedAt, stage: journal.stage + 1, stages: journal.schedule.stages.length },
    parked: await engine.parked(),
    spares: journal === undefined ? [] : sparesIn(journal),
    backups: backups !== undefined && existsSync(backups) ? backups : null,
  };
}

export interface Aborted {
  readonly moved: readonly { readonly from: string; readonly to: string }[];
  /** Entries that a run dropped, which only applying the change brings back under management. */
  readonly forgotten: readonly string[];
  readonly status: Status;
}

/** Puts the state's addresses back. It changes no remote object, so a spare value stays until the next apply. */
export async function abortRun(engine: Engine): Promise<Aborted> {
  const version = await engine.storedState();
  if (version === undefined) return { moved: [], forgotten: [], status: await statusOf(engine) };
  const records = recordsOf(version.lineage);
  return withLock(records, {}, async () => {
    const journal = readJournal(records);
    const actions = journal?.stateActions ?? [];
    const moved: { from: string; to: string }[] = [];
    let backedUp = false;
    const move = async (action: StateAction & { to: string }): Promise<void> => {
      if (!backedUp) writeBackup(records, (await engine.storedState())?.text ?? '');
      backedUp = true;
      await engine.changeState(action);
      moved.push({ from: action.from, to: action.to });
    };

    for (const [index, action] of [...actions.entries()].reverse()) {
      if (action.action !== 'adopt' || journal === undefined) continue;
      // The journal is written before the step, so the last action may never have run.
      const maybe = index === actions.length - 1 && journal.step === 'state';
      await move({ action: 'adopt', from: action.to, to: action.from }).catch((error: unknown) => {
        if (!maybe || !(error instanceof EngineFailure)) throw error;
      });
      writeJournal(records, {
        ...journal,
        stateActions: actions.filter((each, at) => at < index || each.action !== 'adopt'),
      });
    }
    const vacant = new Map(
      (await engine.parked()).filter(({ superseded }) => !superseded).map((entry) => [entry.original, entry]),
    );
    for (const { address, original } of vacant.values()) await move({ action: 'park', from: address, to: original });

    const status = await statusOf(engine);
    if (status.parked.length === 0 && status.spares.length === 0)
      rmSync(join(records, 'journal.json'), { force: true });
    return { moved, forgotten: actions.flatMap(({ action, from }) => (action === 'forget' ? [from] : [])), status };
  });
}
