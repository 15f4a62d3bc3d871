import { mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';

/**
 * Builds, under `location`, a view of the file system in which `files` (absolute path to content) are added or
 * replaced and everything else is a link to the real thing. Returns the view's counterpart of `directory`.
 *
 * The engine plans there with the same relative paths as in the user's folder, so `path.module` and `file()` give the
 * same results, while a killed run leaves nothing that the user's next plain apply would read.
 */
export function buildShadow(location: string, directory: string, files: ReadonlyMap<string, string>): string {
  const root = realpathSync(directory);
  const written = new Map([...files].map(([file, text]) => [join(realpathSync(dirname(file)), basename(file)), text]));
  const counterpart = (path: string): string => join(location, relative(parse(path).root, path));

  const opened = new Set<string>();
  for (let folder of [root, ...[...written.keys()].map((file) => dirname(file))]) {
    for (; !opened.has(folder); folder = dirname(folder)) opened.add(folder);
  }
  for (const folder of opened) {
    mkdirSync(counterpart(folder), { recursive: true, mode: 0o700 });
    for (const name of entriesOf(folder)) {
      const path = join(folder, name);
      if (opened.has(path) || written.has(path)) continue;
      symlinkSync(linkTarget(path, opened, counterpart), counterpart(path));
    }
  }
  for (const [file, text] of written) writeFileSync(counterpart(file), text, { mode: 0o600, flag: 'wx' });
  return counterpart(root);
}

/** A user's own link to an opened folder must lead to its counterpart, or the added files would not be seen. */
function linkTarget(path: string, opened: ReadonlySet<string>, counterpart: (path: string) => string): string {
  try {
    const real = realpathSync(path);
    return opened.has(real) ? counterpart(real) : path;
  } catch {
    return path;
  }
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // A folder above the project may be one that the user can pass through but not list.
    return [];
  }
}
