/** The built-in rules as the build stores them: an index, and small JSON files, each read when first needed. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoized } from '../core/lazy.js';
import type { TypeFact } from '../core/rules.js';
import { type BuiltIns, own, type Provider, type RuleEntry } from './entry.js';

export interface CompiledIndex {
  readonly version: 1;
  readonly inert: readonly string[];
  readonly providers: readonly Provider[];
  /** The files are numbered from zero. */
  readonly fileCount: number;
  readonly filesByType: Readonly<Record<string, readonly number[]>>;
}

export function readCompiled(folder: string): BuiltIns {
  const read = (name: string | number): unknown => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
  const index = read('index') as CompiledIndex;
  const files: (readonly RuleEntry[] | undefined)[] = [];
  const entriesIn = (file: number): readonly RuleEntry[] => (files[file] ??= read(file) as RuleEntry[]);
  return {
    inert: index.inert,
    providers: () => index.providers,
    entriesNear: (type) => (own(index.filesByType, type) ?? []).flatMap(entriesIn),
    factsOf: memoized((provider) => read(`types-${provider}`) as TypeFact[]),
    ids: () => read('ids') as string[],
    entries: () => Array.from({ length: index.fileCount }, (_, file) => entriesIn(file)).flat(),
  };
}
