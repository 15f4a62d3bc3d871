import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { generatedFiles } from './generated.js';

for (const [name, content] of Object.entries(await generatedFiles())) {
  const path = join(import.meta.dirname, '../..', name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
  console.log(`Wrote ${name}`);
}
