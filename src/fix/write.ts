import {
  chmodSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SafeorderError } from '../core/errors.js';
import type { FileChange } from '../engines/source-editor.js';

/** Writes every file beside its place before it moves any in, so that a full disk or a locked folder changes none. */
export function writeChanges(files: readonly FileChange[]): void {
  for (const { path, before } of files) {
    const unchanged = existsSync(path)
      ? before !== undefined && readFileSync(path).equals(Buffer.from(before))
      : before === undefined;
    if (!unchanged) {
      throw new SafeorderError(
        `${path} changed while the fix was being proved, or is not UTF-8. Nothing was written.`,
        'Run the command again, or make the edit by hand.',
      );
    }
  }

  const moves: { readonly temporary: string; readonly target: string }[] = [];
  try {
    for (const { path, before, after } of files) {
      const target = before === undefined ? path : realpathSync(path);
      const temporary = join(dirname(target), `.${basename(target)}.${process.pid}.safeorder`);
      moves.push({ temporary, target });
      writeFileSync(temporary, after);
      if (before !== undefined) chmodSync(temporary, statSync(target).mode);
    }
    for (const { temporary, target } of moves) renameSync(temporary, target);
  } catch (error) {
    for (const { temporary } of moves) rmSync(temporary, { force: true });
    throw new SafeorderError(
      `Cannot write the fix: ${(error as Error).message}.`,
      'Make the folder writable, and run the command again.',
    );
  }
}
