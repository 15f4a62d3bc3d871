/** The flags that people give an engine, in either spelling: `-var x=1`, `-var=x=1`, `--var x=1`. */
import { SafeorderError } from '../core/errors.js';

export interface FlagSpec {
  /** What its value is called in help; a flag without one is a switch, which may be given as `=true` or `=false`. */
  readonly value?: string;
  readonly short?: string;
  readonly help: string;
}

export type FlagTable = Readonly<Record<string, FlagSpec>>;

export interface Flag {
  readonly name: string;
  /** "true" or "false" for a switch. */
  readonly value: string;
}

export const TERRAFORM_FLAGS: FlagTable = {
  chdir: { value: 'dir', help: 'the folder of the configuration' },
  var: { value: 'name=value', help: 'set a variable' },
  'var-file': { value: 'file', help: 'read variables from a file' },
  target: { value: 'address', help: 'limit the plan to this resource' },
  exclude: { value: 'address', help: 'leave this resource out (OpenTofu)' },
  replace: { value: 'address', help: 'replace this resource' },
  destroy: { help: 'plan to destroy everything' },
  refresh: { help: 'whether to read the remote objects first' },
  'refresh-only': { help: 'only bring the state up to date' },
  parallelism: { value: 'n', help: 'how many operations run at once' },
  lock: { help: 'whether to lock the state' },
  'lock-timeout': { value: 'duration', help: "how long to wait for the state's lock" },
  input: { help: 'whether to ask for missing variables' },
  'compact-warnings': { help: "shorten the engine's warnings" },
  'no-color': { help: 'no colours' },
  'auto-approve': { help: 'apply without asking' },
};

export const PULUMI_FLAGS: FlagTable = {
  cwd: { value: 'dir', short: 'C', help: 'the folder of the project' },
  stack: { value: 'name', short: 's', help: 'the stack' },
  config: { value: 'key=value', short: 'c', help: "set a value in the stack's configuration" },
  target: { value: 'urn', short: 't', help: 'limit the update to this resource' },
  replace: { value: 'urn', help: 'replace this resource' },
  destroy: { help: 'plan to destroy everything' },
  refresh: { short: 'r', help: 'read the remote objects first' },
  parallel: { value: 'n', short: 'p', help: 'how many operations run at once' },
  'non-interactive': { help: 'never ask' },
  'no-color': { help: 'no colours' },
  'auto-approve': { help: 'apply without asking' },
  yes: { short: 'y', help: 'apply without asking' },
};

const SWITCH_VALUES: Readonly<Record<string, string>> = {
  true: 'true',
  t: 'true',
  1: 'true',
  false: 'false',
  f: 'false',
  0: 'false',
};

/** Takes the table's flags out of `args`. Whatever follows a flag in `skipAfter` is that flag's value. */
export function splitFlags(
  args: readonly string[],
  table: FlagTable,
  skipAfter: ReadonlySet<string> = new Set(),
): { flags: Flag[]; rest: string[] } {
  const flags: Flag[] = [];
  const rest: string[] = [];
  const pending = [...args];
  for (let arg; (arg = pending.shift()) !== undefined;) {
    const [, word, attached] = /^--?([A-Za-z][\w-]*)(?:=(.*))?$/s.exec(arg) ?? [];
    const [name, spec] =
      Object.entries(table).find(([long, { short }]) => word !== undefined && (long === word || short === word)) ?? [];
    if (name === undefined || spec === undefined) {
      rest.push(arg, ...pending.splice(0, arg === '--' ? pending.length : Number(skipAfter.has(arg))));
      continue;
    }
    const value =
      spec.value === undefined ? SWITCH_VALUES[(attached ?? 'true').toLowerCase()] : (attached ?? pending.shift());
    if (typeof value !== 'string') {
      throw new SafeorderError(
        `The flag -${name} needs ${spec.value === undefined ? 'true or false' : 'a value'}.`,
        `Write it as -${name}=${spec.value?.toUpperCase() ?? 'false'}.`,
      );
    }
    flags.push({ name, value });
  }
  return { flags, rest };
}

/** Refuses what the table lacks: a flag that was silently dropped could change what gets applied. */
export function parseFlags(args: readonly string[], table: FlagTable, engine: string): Flag[] {
  const { flags, rest } = splitFlags(args, table);
  const [stray] = rest;
  if (stray === undefined) return flags;
  // A value may be a secret, so only a flag's name is repeated.
  const what = stray.startsWith('-') ? `the flag ${stray.split('=')[0]}` : 'an argument that is no flag';
  throw new SafeorderError(
    `safeorder cannot pass ${what} on to ${engine}.`,
    'Leave it out; `safeorder apply --help` lists the flags.',
  );
}

export const valuesOf = (flags: readonly Flag[], ...names: string[]): string[] =>
  flags.filter(({ name }) => names.includes(name)).map(({ value }) => value);

export const lastOf = (flags: readonly Flag[], ...names: string[]): string | undefined =>
  valuesOf(flags, ...names).at(-1);

export const isOn = (flags: readonly Flag[], ...names: string[]): boolean => lastOf(flags, ...names) === 'true';

export const spell = (flags: readonly Flag[], ...names: string[]): string[] =>
  flags.filter(({ name }) => names.length === 0 || names.includes(name)).map(({ name, value }) => `-${name}=${value}`);
