import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CompiledIndex } from '../../src/catalog/compiled.js';
import { typesOf } from '../../src/catalog/names.js';
import { readSources } from '../../src/catalog/sources.js';

/** Few enough that a check parses little that it does not need. */
const RULES_PER_FILE = 32;

/** Stores the built-in rules as src/catalog/compiled.ts reads them. */
export async function compileCatalog(outDir: string): Promise<void> {
  const sources = readSources();
  const entries = sources.entries();
  const fileCount = Math.ceil(entries.length / RULES_PER_FILE);
  const filesByType: Record<string, number[]> = {};
  await mkdir(outDir, { recursive: true });
  for (let number = 0; number < fileCount; number++) {
    const inFile = entries.slice(number * RULES_PER_FILE, (number + 1) * RULES_PER_FILE);
    for (const type of new Set(inFile.flatMap(({ rule }) => typesOf(rule)))) (filesByType[type] ??= []).push(number);
    await writeFile(join(outDir, `${number}.json`), JSON.stringify(inFile));
  }
  const index: CompiledIndex = {
    version: 1,
    inert: sources.inert,
    providers: sources.providers(),
    fileCount,
    filesByType,
  };
  for (const { name } of index.providers) {
    await writeFile(join(outDir, `types-${name}.json`), JSON.stringify(sources.factsOf(name)));
  }
  await writeFile(join(outDir, 'ids.json'), JSON.stringify(sources.ids()));
  await writeFile(join(outDir, 'index.json'), JSON.stringify(index));
}
