/** Reads a journal of either version against the present state, to tell how far its run really got. */
import type { Schedule, StateAction } from '../core/result.js';
import type { StateStore, StoredState } from '../engines/ports.js';
import { type HeldSpare, type CarriedOver, type Journal, type JournalVersion1, readJournal } from './journal.js';
import { digestBeside } from './other-writers.js';
import { recordsOf } from './records.js';
import { actionsMadeBy } from './steps.js';

export interface UnfinishedRun extends CarriedOver {
  /** Where its journal lies. */
  readonly folder: string;
  readonly savedPlan: string | null;
  readonly schedule: Schedule;
  /** The index of the stage that it had reached. */
  readonly stage: number;
  /** How many stages are surely applied. */
  readonly applied: number;
  /** The addresses that the engine was creating when it stopped. Their objects may exist with no entry. */
  readonly creating: readonly string[];
  /** Something else has written the state since, so the journal no longer tells what is in it. */
  readonly overtaken: boolean;
}

type EntryKeys = Pick<StateStore, 'keyOf'>;
type Position = Pick<UnfinishedRun, 'stage' | 'applied' | 'overtaken' | 'stateActions'> & {
  /** Whether the engine was applying the next stage. */
  readonly applying: boolean;
};

/** Whether the state is as the action leaves it. */
export function showsAction(state: StoredState, action: StateAction, keys: EntryKeys): boolean {
  const holds = (address: string): boolean => state.entries().has(keys.keyOf(address));
  if (action.action === 'forget') return !holds(action.from);
  return holds(action.to) && (action.action === 'import' || !holds(action.from));
}

function positionInVersion1(journal: JournalVersion1, state: StoredState, keys: EntryKeys): Position {
  const { stage, step, stateActions } = journal;
  const last = step === 'state' ? stateActions.at(-1) : undefined;
  return {
    stage,
    applied: stage + Number(step === 'verify'),
    applying: step === 'apply',
    overtaken: false,
    stateActions: last === undefined || showsAction(state, last, keys) ? stateActions : stateActions.slice(0, -1),
  };
}

function isOvertaken({ serial, log, startedAt }: Journal, state: StoredState, keys: EntryKeys): boolean {
  const last = log.at(-1);
  if (last === undefined) return serial !== state.serial;
  const left = last.done ?? last.failed;
  if (left !== undefined || last.beside === undefined) return left !== state.serial;
  // The engine went on after the run had died, so no serial is known. What its step leaves alone must be as it was.
  return (
    last.begun !== state.serial && digestBeside(state, last.beside.addresses, startedAt, keys) !== last.beside.digest
  );
}

function positionIn(journal: Journal, state: StoredState, keys: EntryKeys): Position {
  const { steps, log } = journal;
  const last = log.at(-1);
  const reached = steps[last?.step ?? 0];
  const applies = log.filter(({ step }) => steps[step]?.kind === 'apply');
  const applying = reached?.kind === 'apply' && last?.done === undefined;
  const lastApplied = steps[applies.findLast(({ done }) => done !== undefined)?.step ?? -1]?.stage ?? -1;
  const made = log.flatMap(({ step, done }) =>
    actionsMadeBy(steps, step).filter((action) => done !== undefined || showsAction(state, action, keys)),
  );
  return {
    stage: reached?.stage ?? 0,
    applied: Math.max(lastApplied + 1, reached?.stage ?? 0),
    applying,
    overtaken: isOvertaken(journal, state, keys),
    // A step that was tried again is in the log twice.
    stateActions: [...journal.stateActions, ...new Set(made)],
  };
}

function sparesHeld(earlier: readonly HeldSpare[], { stages }: Schedule, { applied, applying }: Position): HeldSpare[] {
  const held = new Map(earlier.map((spare) => [spare.address, spare]));
  for (const [index, { steps }] of stages.slice(0, applied + Number(applying)).entries()) {
    const finished = index < applied;
    for (const { address, spare, verb } of steps) {
      const before = held.get(address);
      if (spare !== undefined) held.set(address, { address, ...spare, sure: finished });
      else if (verb !== 'delete' && finished) held.delete(address);
      else if (verb !== 'delete' && before !== undefined) held.set(address, { ...before, sure: false });
    }
  }
  return [...held.values()];
}

/** Undefined if this machine knows of none. */
export async function unfinishedRun(
  state: StoredState | undefined,
  keys: EntryKeys,
): Promise<UnfinishedRun | undefined> {
  if (state === undefined) return undefined;
  let folder = recordsOf(state.lineage);
  let journal = await readJournal(folder);
  if (journal === undefined && state.formerLineage !== undefined) {
    journal = await readJournal((folder = recordsOf(state.formerLineage)));
    // A later version is kept there only for a state that has that lineage today.
    if (journal?.version !== 1) return undefined;
  }
  if (journal === undefined) return undefined;

  const { startedAt, savedPlan, schedule, doomed } = journal;
  const position = journal.version === 1 ? positionInVersion1(journal, state, keys) : positionIn(journal, state, keys);
  const { stage, applied, overtaken, stateActions } = position;
  const replaced = schedule.stages
    .slice(0, applied)
    .flatMap(({ steps }) => steps)
    .filter(
      ({ verb, address, spare, forced }) => verb === 'create' && !spare && (forced || Object.hasOwn(doomed, address)),
    )
    .map(({ address }) => address);
  return {
    ...{ folder, startedAt, savedPlan, schedule, doomed, stage, applied, overtaken, stateActions },
    creating: (position.applying ? (schedule.stages[stage]?.steps ?? []) : []).flatMap(({ verb, address }) =>
      verb === 'create' ? address : [],
    ),
    spares: sparesHeld(journal.spares ?? [], schedule, position),
    replaced: [...new Set([...journal.replaced, ...replaced])],
  };
}
