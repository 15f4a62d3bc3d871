/** What a staged run has done so far. The state alone is enough to finish a run; the journal makes that more exact. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SafeorderError } from '../core/errors.js';
import type { Schedule, SpareValue, StateAction } from '../core/result.js';
import { fieldOf } from '../engines/json.js';
import type { RunStep } from '../engines/ports.js';
import { JOURNAL_FILE, writeRecord } from './records.js';

/** `sure` is false when the run stopped inside the stage that sets the value, or the one that takes it away. */
export type HeldSpare = SpareValue & { readonly address: string; readonly sure: boolean };

/** What the runs that a run continues have left. */
export interface CarriedOver {
  readonly startedAt: string;
  readonly stateActions: readonly StateAction[];
  readonly spares: readonly HeldSpare[];
  /** Forced replacements that are done, and must not be done again when the command is repeated. */
  readonly replaced: readonly string[];
  /** By address, a digest of the id of each object whose replacement was forced, to tell it from its successor. */
  readonly doomed: Readonly<Record<string, string>>;
}

/** One step that writes, or a gate that has passed. A write is begun before the engine is called, and ended once the state has been read again. */
export interface LogEntry {
  /** An index into the journal's steps. */
  readonly step: number;
  /** The serial of the state that it began on. */
  readonly begun: string;
  /** The serial that it left. With neither of these two, the run died in it. */
  readonly done?: string;
  readonly failed?: string;
  /** Until it has ended: a digest of the entries that it leaves alone, which are all but those at `addresses`. */
  readonly beside?: { readonly addresses: readonly string[]; readonly digest: string };
}

export interface Journal extends CarriedOver {
  /** 3 if it has gates or waits, so that a release which knows of none refuses to go on from it. */
  readonly version: 2 | 3;
  /** The SHA-256 of the saved plan that the run applies, if it applies one. */
  readonly savedPlan: string | null;
  readonly schedule: Schedule;
  readonly steps: readonly RunStep[];
  /** That of the state on which the run was approved. */
  readonly serial: string;
  readonly log: readonly LogEntry[];
  /** The addresses that may have been changed, by this run or one before it, since their gate last passed. */
  readonly unchecked?: readonly string[] | undefined;
}

/** It tells what was about to happen, and not what did. Its lists include the run's own. */
export interface JournalVersion1 extends Omit<CarriedOver, 'spares'> {
  readonly version: 1;
  readonly savedPlan: string | null;
  readonly schedule: Schedule;
  readonly stage: number;
  readonly step: 'settle' | 'state' | 'plan' | 'apply' | 'verify';
  readonly spares?: readonly HeldSpare[];
}

export function writeJournal(folder: string, journal: Journal): void {
  writeRecord(folder, JOURNAL_FILE, `${JSON.stringify(journal, null, 2)}\n`);
}

export async function readJournal(folder: string): Promise<Journal | JournalVersion1 | undefined> {
  const file = join(folder, JOURNAL_FILE);
  const damaged = new SafeorderError(
    `The journal ${file} is damaged.`,
    'Delete it and run the command again; the state alone is enough to finish.',
  );
  let json: unknown;
  try {
    json = JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    if (error instanceof SyntaxError) throw damaged;
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new SafeorderError(
      `Cannot read the journal ${file} (${code}), so it is not known whether a run is unfinished.`,
      'Make it readable, or delete it; the state alone is enough to finish.',
    );
  }
  if (Number(fieldOf(json, 'version')) > 3) {
    throw new SafeorderError(
      `The journal ${file} was written by a newer safeorder.`,
      'Upgrade safeorder to finish that run.',
    );
  }
  const { data } = (await import('./formats.js')).journalFormat.safeParse(json);
  if (data === undefined) throw damaged;
  return data as Journal | JournalVersion1;
}

/** The addresses that the journal's run has changed without passing their gate. */
export async function readUnchecked(folder: string): Promise<readonly string[]> {
  const journal = await readJournal(folder);
  return journal?.version === 1 ? [] : (journal?.unchecked ?? []);
}
