/** The folder in which a state's journal, backups and lock are kept. */
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { SafeorderError } from '../core/errors.js';

export const JOURNAL_FILE = 'journal.json';

/** Outside the project, so that no file turns up in the user's checkout. */
export function recordsOf(lineage: string): string {
  const home =
    process.env.SAFEORDER_HOME || join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'safeorder');
  return join(home, lineage.replace(/[^\w-]/g, '_'));
}

export const backupsIn = (folder: string): string => join(folder, 'backups');

function unwritable(folder: string, error: unknown): SafeorderError {
  return new SafeorderError(
    `Cannot write to ${folder} (${(error as NodeJS.ErrnoException).code}), where safeorder keeps the journal of a run.`,
    'Set SAFEORDER_HOME to a folder that can be written to.',
  );
}

/** Whole or not at all, and readable by its owner alone. */
export function writeRecord(folder: string, name: string, text: string): string {
  const [file, draft] = [join(folder, name), join(folder, `${name}.new`)];
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const descriptor = openSync(draft, 'w', 0o600);
    try {
      writeFileSync(descriptor, text);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } catch (error) {
    throw unwritable(folder, error);
  }
  return file;
}

export function writeBackup(folder: string, state: string): string {
  return writeRecord(backupsIn(folder), `${new Date().toISOString().replaceAll(':', '-')}.json`, state);
}

export function discardJournal(folder: string): void {
  rmSync(join(folder, JOURNAL_FILE), { force: true });
}

/** The backups hold the state's secrets, so they go with the journal once there is nothing left to recover. */
export function discardRecords(folder: string): void {
  discardJournal(folder);
  rmSync(backupsIn(folder), { recursive: true, force: true });
}
