/** What an interrupted run has left behind, and how to put it back. */
import { existsSync } from 'node:fs';
import type { StateAction } from '../core/result.js';
import type { Engine, ParkedEntry, StateStore, StoredState } from '../engines/ports.js';
import { type HeldSpare, readUnchecked, writeJournal } from './journal.js';
import { withLock } from './lock.js';
import { requireOwnWriteAlone } from './other-writers.js';
import { backupsIn, discardJournal, recordsOf, writeBackup } from './records.js';
import { showsAction, type UnfinishedRun, unfinishedRun } from './unfinished.js';

export interface Status {
  readonly version: 1;
  /** From the journal, which only the machine that ran the stages has. */
  readonly run: { readonly startedAt: string; readonly stage: number; readonly stages: number } | null;
  /** A run did not finish, but something else has written the state since, so its journal does not count. */
  readonly overtaken: boolean;
  readonly parked: readonly ParkedEntry[];
  readonly spares: readonly HeldSpare[];
  readonly backups: string | null;
}

async function statusIn(state: StoredState | undefined, store: StateStore): Promise<Status> {
  const found = await unfinishedRun(state, store);
  const run = found?.overtaken ? undefined : found;
  const backups = state && backupsIn(found?.folder ?? recordsOf(state.lineage));
  return {
    version: 1,
    run: run ? { startedAt: run.startedAt, stage: run.stage + 1, stages: run.schedule.stages.length } : null,
    overtaken: found?.overtaken === true,
    parked: state?.parked() ?? [],
    spares: run?.spares ?? [],
    backups: backups !== undefined && existsSync(backups) ? backups : null,
  };
}

export async function statusOf({ store }: Pick<Engine, 'store'>): Promise<Status> {
  return statusIn(await store.read(), store);
}

export interface Aborted {
  readonly moved: readonly { readonly from: string; readonly to: string }[];
  /** Entries that a run dropped, which only applying the change brings back under management. */
  readonly forgotten: readonly string[];
  readonly status: Status;
}

/** The journal of a run that takes no further step, and of whose state actions only these still stand. */
async function rewriteJournal(
  run: UnfinishedRun,
  stateActions: readonly StateAction[],
  state: StoredState,
): Promise<void> {
  const { startedAt, savedPlan, schedule, spares, replaced, doomed } = run;
  const kept = { startedAt, savedPlan, schedule, spares, replaced, doomed, stateActions };
  // Putting addresses back passes no gate.
  const unchecked = await readUnchecked(run.folder);
  const gated = unchecked.length > 0 && ({ version: 3, unchecked } as const);
  writeJournal(recordsOf(state.lineage), { version: 2, ...gated, ...kept, steps: [], serial: state.serial, log: [] });
  if (run.folder !== recordsOf(state.lineage)) discardJournal(run.folder);
}

async function abortLocked(store: StateStore, start: StoredState): Promise<Aborted> {
  const records = recordsOf(start.lineage);
  const found = await unfinishedRun(start, store);
  const run = found?.overtaken ? undefined : found;
  let [state, standing] = [start, run?.stateActions ?? []];
  const moved: { from: string; to: string }[] = [];
  const moveBack = async (undone: StateAction & { to: string }): Promise<void> => {
    const back = { from: undone.to, to: undone.from };
    const write = await store.change([{ action: undone.action === 'park' ? 'park' : 'adopt', ...back }]);
    if (moved.length === 0) writeBackup(records, await state.backup());
    await write.apply(() => undefined);
    const next = (await store.read()) ?? state;
    requireOwnWriteAlone(state, next, write.footprint, store);
    [state, standing] = [next, standing.filter((each) => each !== undone)];
    moved.push(back);
    if (run !== undefined) await rewriteJournal(run, standing, state);
  };

  for (const action of standing.toReversed())
    if (action.action === 'adopt' && showsAction(state, action, store)) await moveBack(action);
  const vacant = new Map(
    state.parked().flatMap((entry) => (entry.superseded ? [] : [[entry.original, entry] as const])),
  );
  for (const { address, original } of vacant.values()) await moveBack({ action: 'park', from: original, to: address });

  const status = await statusIn(state, store);
  if (status.overtaken || (status.parked.length === 0 && status.spares.length === 0))
    for (const folder of [records, found?.folder ?? records]) discardJournal(folder);
  return { moved, forgotten: standing.flatMap(({ action, from }) => (action === 'forget' ? [from] : [])), status };
}

/** Puts the state's addresses back. It changes no remote object, so a spare value stays until the next apply. */
export async function abortRun({ store }: Pick<Engine, 'store'>): Promise<Aborted> {
  const state = await store.read();
  if (state === undefined) return { moved: [], forgotten: [], status: await statusIn(state, store) };
  return withLock(recordsOf(state.lineage), {}, async (waited) =>
    abortLocked(store, (waited && (await store.read())) || state),
  );
}
