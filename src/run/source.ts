/** Where a plan comes from: a JSON file, standard input, a saved plan, or the engine itself. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { SafeorderError } from '../core/errors.js';
import { MAX_INPUT_BYTES, readJsonInput, readPlanInput } from '../engines/input.js';
import { type Offline, offlineOf } from '../engines/offline.js';

export type PlanSource =
  ({ readonly kind: 'json' } & Offline) | { readonly kind: 'engine'; readonly saved: string | undefined };

function tooLarge(name: string): SafeorderError {
  return new SafeorderError(`${name} is larger than ${MAX_INPUT_BYTES / 2 ** 20} MiB.`, 'Check that it is a plan.');
}

async function standardInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_INPUT_BYTES) throw tooLarge('Standard input');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** As with the engine's `-chdir`, a relative path starts in the project's folder; failing that, in the present one. */
function locate(file: string, directory: string): string {
  return [resolve(directory, file), resolve(file)].find((path) => existsSync(path)) ?? resolve(directory, file);
}

export async function bytesOf(file: string, directory: string): Promise<Buffer> {
  if (file === '-') return standardInput();
  const path = locate(file, directory);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found === undefined) throw new SafeorderError(`There is no file ${file}.`, 'Check the path.');
  if (found.isDirectory())
    throw new SafeorderError(`${file} is a folder, not a file.`, 'To work in a folder, pass -chdir=DIR.');
  if (found.size > MAX_INPUT_BYTES) throw tooLarge(file);
  return readFileSync(path);
}

/** Undefined for a saved plan, which only its engine can read. `state` is a Pulumi stack's export. */
export async function readOffline(bytes: Buffer, name: string, state?: Buffer): Promise<Offline | undefined> {
  const input = readPlanInput(bytes, name);
  if (input.kind === 'saved-plan') return undefined;
  return offlineOf(input, state && readJsonInput(state, 'The stack export'));
}

export async function sourceOf(file: string | undefined, directory: string, stackExport?: string): Promise<PlanSource> {
  if (file === undefined) return { kind: 'engine', saved: undefined };
  const state = stackExport === undefined ? undefined : await bytesOf(stackExport, directory);
  const offline = await readOffline(await bytesOf(file, directory), file === '-' ? 'Standard input' : file, state);
  if (offline !== undefined) return { kind: 'json', ...offline };
  if (file !== '-') return { kind: 'engine', saved: locate(file, directory) };
  throw new SafeorderError(
    'Standard input holds a saved plan, which only the engine can read.',
    "Pass the file's name, or pipe in `terraform show -json PLAN`.",
  );
}

/** Applying needs the engine's own file. */
export function savedPlanOf(source: PlanSource): string | undefined {
  if (source.kind === 'engine') return source.saved;
  throw new SafeorderError(
    "A plan's JSON can be checked but not applied.",
    'Pass the saved plan itself, or no file at all.',
  );
}
