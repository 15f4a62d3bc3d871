/** The provider packages that `init` has installed and locked. */
import { createHash } from 'node:crypto';
import { createReadStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { dataDirectoryOf } from '../state.js';

export interface InstalledProvider {
  /** In full: host, namespace and type. */
  readonly address: string;
  readonly folder: string;
  readonly program: string;
  readonly bytes: number;
  /** The checksums that the lock file accepts for the folder. */
  readonly checksums: readonly string[];
}

const LOCK_ENTRY = /^provider "([\w.:-]+\/[\w-]+\/([\w-]+))" \{\r?\n\s*version\s*= "([\w.+-]+)"([^}]*)\}/gm;
const PLATFORM = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`;

function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    // The engine has better words for a missing lock file or package.
    return [];
  }
}

export function installedProviders(directory: string): InstalledProvider[] {
  const entries = orNone(() => [...readFileSync(join(directory, '.terraform.lock.hcl'), 'utf8').matchAll(LOCK_ENTRY)]);
  return entries.flatMap(([, address = '', type = '', version = '', rest = '']) =>
    orNone(() => {
      const folder = join(dataDirectoryOf(directory), 'providers', address, version, PLATFORM);
      // Of several such files the engines take the first.
      const isProgram = new RegExp(`^terraform-provider-${type}($|[_.])`);
      const [name] = readdirSync(folder)
        .filter((each) => isProgram.test(each))
        .sort();
      if (name === undefined) return [];
      const program = join(folder, name);
      const checksums = rest.match(/(?<=")h1:[^"]+/g) ?? [];
      return [{ address, folder, program, bytes: statSync(program).size, checksums }];
    }),
  );
}

async function digestOf(file: string, signal: AbortSignal): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 22, signal })) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** The check that the engine makes before it runs a provider: Go's `h1` hash of the folder, against the lock file. */
export async function matchesLock({ folder, checksums }: InstalledProvider, signal: AbortSignal): Promise<boolean> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => !statSync(join(folder, name)).isDirectory())
    .sort();
  const listing = createHash('sha256');
  for (const name of names) listing.update(`${await digestOf(join(folder, name), signal)}  ${name}\n`);
  return checksums.includes(`h1:${listing.digest('base64')}`);
}
