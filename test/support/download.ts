import { createHash, randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Saves a program only if it has the given SHA-256. The file appears whole or not at all. */
export async function downloadProgram(url: string, sha256: string, destination: string): Promise<void> {
  const response = await fetch(url).catch((cause) => {
    throw new Error(`Could not download ${url}. Put the program on PATH and run this again.`, { cause });
  });
  if (!response.ok) throw new Error(`Could not download ${url}: HTTP ${response.status}.`);
  const bytes = Buffer.from(await response.arrayBuffer());
  const actual = createHash('sha256').update(bytes).digest('hex');
  if (actual !== sha256)
    throw new Error(`${url} has SHA-256 ${actual}, but the pin says ${sha256}. Nothing was saved.`);
  await writeProgram(destination, bytes);
}

/** Writes an executable that another process may be about to run. */
export async function writeProgram(destination: string, content: string | Buffer): Promise<void> {
  await mkdir(dirname(destination), { recursive: true });
  // Outside the destination's folder, because an engine takes the checksum of a provider's whole folder.
  const partial = `${dirname(destination)}.${randomUUID()}`;
  await writeFile(partial, content, { mode: 0o755 });
  await rename(partial, destination);
}
