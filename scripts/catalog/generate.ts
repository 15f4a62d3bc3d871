import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { GENERATED } from './generated.js';

for (const [name, content] of Object.entries(GENERATED)) {
  const path = join(import.meta.dirname, '../..', name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, await content());
  console.log(`Wrote ${name}`);
}
