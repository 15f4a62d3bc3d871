/** A scratch folder in which a test runs an engine, and the built CLI, as a user would. */
import { execa, type Options } from 'execa';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, relative, resolve } from 'node:path';
import { quote } from 'shell-quote';
import { writeProgram } from './download.js';
import type { EngineName } from './engine-env.js';
import { tool } from './tools.js';

const ROOT = resolve(import.meta.dirname, '../..');
export const SAFEORDER = resolve(process.env.SAFEORDER_BIN ?? join(ROOT, 'dist/safeorder.js'));

/** Text by relative path. */
export type Files = Readonly<Record<string, string>>;

export function readFiles(folder: string, leaveOut?: RegExp): Files {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => !leaveOut?.test(path));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

export const example = (name: string): { before: Files; after: Files } => ({
  before: readFiles(join(ROOT, 'examples/terraform', name, 'before')),
  after: readFiles(join(ROOT, 'examples/terraform', name, 'after')),
});

const ENGINES_OWN = /^(\.terraform\/|\.terraform\.lock\.hcl$|terraform\.tfstate(\.backup)?$)/;

export type Project = Awaited<ReturnType<typeof createProject>>;

/** `environment` starts from `engineEnv`. Unless `recorded` is false, the engine runs behind a script that notes its commands. */
export async function createProject(engine: EngineName, environment: Record<string, string>, { recorded = true } = {}) {
  const root = await mkdtemp(join(tmpdir(), 'project-'));
  const [folder, temporary, log] = [join(root, 'work'), join(root, 'tmp'), join(root, 'commands')];
  await Promise.all([mkdir(folder), mkdir(temporary), writeFile(log, '')]);
  const recorder = `#!/bin/sh\necho "$*" >> ${quote([log])}\nexec ${quote([await tool(engine)])} "$@"\n`;
  if (recorded) await writeProgram(join(root, 'bin', engine), recorder);
  const env = {
    ...environment,
    TMPDIR: temporary,
    SAFEORDER_HOME: join(root, 'home'),
    PATH: [join(root, 'bin'), environment.PATH].join(delimiter),
  };

  const spawn = (program: string, args: readonly string[], options: Options = {}) =>
    execa(program, args, {
      cwd: folder,
      reject: false,
      ...(options.input === undefined && { stdin: 'ignore' }),
      ...options,
      encoding: 'utf8',
      all: true,
      extendEnv: false,
      env: { ...env, ...options.env },
    } as { all: true; reject: false });
  let written: Files = {};

  return {
    engine,
    folder,
    env,
    /** Runs the plain engine. Like `safeorder`, it does not throw on failure; `all` is both outputs. */
    plain: (args: readonly string[], options?: Options) => spawn(engine, args, options),
    /** Runs the plain engine, and throws if it fails. */
    async must(...args: string[]) {
      const { exitCode, all, stdout } = await spawn(engine, args);
      if (exitCode !== 0) throw new Error(`${engine} ${args.join(' ')} failed:\n${all}`);
      return stdout;
    },
    safeorder: (args: readonly string[], options?: Options) =>
      spawn(process.execPath, [SAFEORDER, ...args, '--engine', engine], options),
    /** Puts these files in place of those written last. */
    async write(files: Files) {
      for (const path of Object.keys(written)) await rm(join(folder, path), { force: true });
      for (const [path, text] of Object.entries((written = files))) {
        await mkdir(dirname(join(folder, path)), { recursive: true });
        await writeFile(join(folder, path), text);
      }
    },
    /** Every file in the folder but the engine's own. */
    files: () => readFiles(folder, ENGINES_OWN),
    /** What safeorder has left in the temporary folder. */
    leftovers: () => readdirSync(temporary).filter((name) => name.includes('safeorder')),
    readState: () => readFile(join(folder, 'terraform.tfstate'), 'utf8'),
    writeState: (state: string) => writeFile(join(folder, 'terraform.tfstate'), state),
    /** The engine's command lines since the last call, whoever ran them. */
    async takeCommands() {
      const commands = (await readFile(log, 'utf8')).split('\n').filter(Boolean);
      await writeFile(log, '');
      return commands;
    },
    remove: () => rm(root, { recursive: true, force: true }),
  };
}
