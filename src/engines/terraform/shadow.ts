import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';
import { moduleDirectories } from './data-directory.js';
import { sourcesOfProgram } from './source-files.js';

const [OPENING, CLOSING] = ['/*safeorder*/', '/*end*/'];

/** Whether a source file is one that safeorder adds. */
export const isAdded = (path: string): boolean =>
  /^(safeorder_((refactoring|probes)\.tf|spares\.tf\.json)|zzzz_safeorder_\w+\.tf\.json)$/.test(basename(path));

export const withoutRewrites = (text: string): string => text.replace(/\/\*safeorder\*\/.*?\/\*end\*\//g, '');

/** Makes each call of `abspath` give the real path, which is the shadow's without `location` in front. */
function withRealPaths(text: string, location: string): string {
  const open: boolean[] = [];
  return text.replace(/(?<![\w.-])abspath\(|[()]/g, (token) => {
    if (token === ')') return open.pop() ? `)${OPENING}, ${JSON.stringify(location)}, "")${CLOSING}` : token;
    open.push(token !== '(');
    return token === '(' ? token : `${OPENING}replace(${CLOSING}${token}`;
  });
}

/**
 * Builds, under `home`, a view of the file system in which `files` (absolute path to content) are added or
 * replaced and everything else is a link to the real thing. Returns the view's counterpart of `directory`.
 *
 * The engine plans there with the same relative paths as in the user's folder, so `path.module` and `file()` give the
 * same results, while a killed run leaves nothing that the user's next plain apply would read.
 */
export function buildShadow(home: string, directory: string, files: ReadonlyMap<string, string>): string {
  const [root, location] = [realpathSync(directory), join(realpathSync(dirname(home)), basename(home))];
  const isHcl = (path: string): boolean => /\.(tf|tofu)$/.test(path);
  const callers = sourcesOfProgram(directory).filter(({ path, text }) => isHcl(path) && text.includes('abspath('));
  const written = new Map(
    [...callers.map(({ path, text }) => [path, text] as const), ...files].map(([file, text]) => [
      join(realpathSync(dirname(file)), basename(file)),
      isHcl(file) && !isAdded(file) ? withRealPaths(text, location) : text,
    ]),
  );
  const counterpart = (path: string): string => join(location, relative(parse(path).root, path));

  const opened = new Set<string>();
  const open = (folder: string): void => {
    for (let each = folder; !opened.has(each); each = dirname(each)) opened.add(each);
  };
  for (const folder of [root, ...[...written.keys()].map((file) => dirname(file))]) open(folder);
  // The way to a module may lead through links: `init` makes one in `.terraform/modules` for an absolute source.
  for (const module of moduleDirectories(root).values()) {
    if (!existsSync(module) || !opened.has(realpathSync(module))) continue;
    for (let each = module; each !== dirname(each); each = dirname(each)) open(realpathSync(dirname(each)));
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
