import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Consents } from '../core/consent.js';
import { type Flag, isOn, spell } from '../engines/flags.js';
import { directoryOf } from '../engines/open.js';
import { type Style, terminalStyle } from '../report/style.js';
import type { ProjectOptions } from '../run/project.js';

export const EXIT = { ok: 0, error: 1, hazards: 2 } as const;

/** The options that several commands take. */
interface SharedOptions {
  readonly all?: string;
  readonly engine?: string;
  readonly configFile?: string;
  readonly rules?: string[];
  readonly stackExport?: string;
  readonly waive?: string[];
  readonly keepRenamed?: boolean;
  readonly preflight?: boolean;
  readonly import?: string[];
  readonly allowGap?: boolean;
  readonly allowReplace?: boolean;
  readonly allowDataLoss?: string[];
  readonly failOn?: string;
  readonly verbose?: boolean;
}

/** What every command is given. */
export interface Invocation<Options = unknown> {
  /** The command's one argument, if any. */
  readonly file: string | undefined;
  /** All its arguments, for a command that takes several. */
  readonly files?: readonly string[];
  readonly options: Options & SharedOptions;
  /** The engine's own flags. */
  readonly flags: readonly Flag[];
}

/** One plan's file, or none, is one state in the project's folder. */
export function namesSeveralStates(invocation: Invocation): boolean {
  const { files = [], options } = invocation;
  const isFolder = (path: string): boolean =>
    statSync(resolve(directoryOf(projectOf(invocation)), path), { throwIfNoEntry: false })?.isDirectory() === true;
  return options.all !== undefined || files.length > 1 || files.some(isFolder);
}

export function styleOf({ flags, options }: Invocation): Style {
  return { ...terminalStyle(process.stdout, isOn(flags, 'no-color')), verbose: options.verbose === true };
}

export function projectOf(invocation: Invocation): ProjectOptions {
  const { file, options, flags } = invocation;
  return {
    plan: file,
    engine: options.engine,
    args: spell(flags),
    color: styleOf(invocation).color,
    configFile: options.configFile,
    ruleFiles: options.rules,
    stackExport: options.stackExport,
    waive: options.waive,
    keepRenamed: options.keepRenamed,
    preflight: options.preflight,
    import: options.import,
  };
}

export function consentsOf({ options }: Invocation): Consents {
  const { allowGap, allowReplace, allowDataLoss, failOn } = options;
  return { allowGap, allowReplace, allowDataLoss, failOn: failOn?.split(',') };
}
