/** What a staged run has done so far. The state alone is enough to finish a run; the journal makes that more exact. */
import { closeSync, fsyncSync, mkdirSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { SafeorderError } from '../core/errors.js';
import type { Schedule, SpareValue, StateAction } from '../core/result.js';
import { isObject } from '../engines/json.js';

export interface Journal {
  readonly version: 1;
  readonly startedAt: string;
  /** The SHA-256 of the saved plan that the run applies, if it applies one. */
  readonly savedPlan: string | null;
  readonly schedule: Schedule;
  /** The index of the stage under way, and what is about to happen in it. */
  readonly stage: number;
  readonly step: 'settle' | 'state' | 'plan' | 'apply' | 'verify';
  /** Every state action that this run and the ones it continues have begun, in order. */
  readonly stateActions: readonly StateAction[];
  /** The spare values that the runs it continues have left. */
  readonly spares?: readonly (SpareValue & { readonly address: string; readonly sure: boolean })[];
  /** Forced replacements that are done, and must not be done again when the command is repeated. */
  readonly replaced: readonly string[];
  /** By address, a digest of the id of each object whose replacement was forced, to tell it from its successor. */
  readonly doomed: Readonly<Record<string, string>>;
}

/** Outside the project, so that no file turns up in the user's checkout. */
export function recordsOf(lineage: string): string {
  const home =
    process.env.SAFEORDER_HOME || join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'safeorder');
  return join(home, lineage.replace(/[^\w-]/g, '_'));
}

/** Whole or not at all, and readable by its owner alone. */
export function writeRecord(folder: string, name: string, text: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const [file, draft] = [join(folder, name), join(folder, `${name}.new`)];
  const descriptor = openSync(draft, 'w', 0o600);
  try {
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  renameSync(draft, file);
  return file;
}

export function writeJournal(folder: string, journal: Journal): void {
  writeRecord(folder, 'journal.json', `${JSON.stringify(journal, null, 2)}\n`);
}

export function readJournal(folder: string): Journal | undefined {
  const file = join(folder, 'journal.json');
  let json: unknown;
  try {
    json = JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    if (!(error instanceof SyntaxError)) return undefined;
  }
  if (isObject(json) && typeof json.version === 'number' && json.version > 1) {
    throw new SafeorderError(
      `The journal ${file} was written by a newer safeorder.`,
      'Upgrade safeorder to finish that run.',
    );
  }
  const whole =
    isObject(json) &&
    json.version === 1 &&
    isObject(json.schedule) &&
    isObject(json.doomed) &&
    [json.schedule.stages, json.stateActions, json.replaced, json.spares ?? []].every(Array.isArray);
  if (whole) return json as Journal;
  throw new SafeorderError(
    `The journal ${file} is damaged.`,
    'Delete it and run the command again; the state alone is enough to finish.',
  );
}

/** The backups hold the state's secrets, so they go with the journal once there is nothing left to recover. */
export function discardRecords(folder: string): void {
  rmSync(join(folder, 'journal.json'), { force: true });
  rmSync(join(folder, 'backups'), { recursive: true, force: true });
}

export function writeBackup(folder: string, state: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return writeRecord(join(folder, 'backups'), `${new Date().toISOString().replaceAll(':', '-')}.json`, state);
}
