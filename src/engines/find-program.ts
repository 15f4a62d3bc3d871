import { accessSync, constants } from 'node:fs';
import { basename, delimiter, join } from 'node:path';

/** The file that a program's name or path stands for, if it can be run. */
export function findProgram(program: string): string | undefined {
  const name = process.platform === 'win32' && !/\.exe$/i.test(program) ? `${program}.exe` : program;
  const folders = basename(program) === program ? (process.env.PATH ?? '').split(delimiter) : [''];
  return folders
    .map((folder) => join(folder, name))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}
