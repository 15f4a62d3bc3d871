/** The configuration's files as text, for the little that must be known of a program before any plan shows it. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { moduleDirectories } from './data-directory.js';

export interface SourceText {
  /** The names of the calls that lead to its module, joined with dots. */
  readonly module: string;
  readonly name: string;
  readonly path: string;
  readonly text: string;
}

const SOURCE_NAME = /^[^.].*\.(tf|tofu)(\.json)?$/s;

/** What cannot be read is left out: the engine reports it far better. */
export function sourcesIn(folder: string, module = ''): SourceText[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => SOURCE_NAME.test(entry.name) && !entry.isDirectory())
      .map(({ name }) => ({ module, name, path: join(folder, name), text: readFileSync(join(folder, name), 'utf8') }));
  } catch {
    return [];
  }
}

export function sourcesOfProgram(directory: string): SourceText[] {
  return [...moduleDirectories(directory)].flatMap(([module, folder]) => sourcesIn(folder, module));
}

/** Terraform 1.15 needs such a variable to load the configuration at all, so every command must be given it. */
export const declaresConstVariable = (directory: string): boolean =>
  sourcesIn(directory).some(({ text }) => /(^|[{,])\s*(const\s*=|"const"\s*:)\s*true\b/m.test(text));
