import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CompiledIndex } from '../../src/catalog/compiled.js';
import { typesOf } from '../../src/catalog/names.js';
import { readSources } from '../../src/catalog/sources.js';

/** Stores the built-in rules as src/catalog/compiled.ts reads them. */
export async function compileCatalog(outDir: string): Promise<void> {
  const sources = readSources();
  const entries = sources.entries();
  const filesByType: Record<string, number[]> = {};
  await mkdir(outDir, { recursive: true });
  for (const [number, name] of sources.files.entries()) {
    const inFile = entries.filter(({ file }) => file === name);
    for (const type of new Set(inFile.flatMap(({ rule }) => typesOf(rule)))) (filesByType[type] ??= []).push(number);
    await writeFile(join(outDir, `${number}.json`), JSON.stringify(inFile));
  }
  const index: CompiledIndex = {
    version: 1,
    inert: sources.inert,
    providers: sources.providers(),
    fileCount: sources.files.length,
    filesByType,
  };
  await writeFile(join(outDir, 'index.json'), JSON.stringify(index));
}
