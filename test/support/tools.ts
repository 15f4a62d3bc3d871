/** Finds the pinned programs, and installs each the first time it is asked for. */
import { execa } from 'execa';
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import lockfile from 'proper-lockfile';
import { downloadProgram } from './download.js';
import { MICROMAMBA, PINS, type Pin } from './pins.js';

export type ToolName = keyof typeof PINS;

const CONDA_PLATFORMS: Record<string, string> = {
  'linux-x64': 'linux-64',
  'linux-arm64': 'linux-aarch64',
  'darwin-x64': 'osx-64',
  'darwin-arm64': 'osx-arm64',
};
const machine = `${process.platform}-${process.arch}`;
const platform = CONDA_PLATFORMS[machine] ?? machine;

export const toolCache = resolve(process.env.SAFEORDER_TOOLS ?? join(homedir(), '.cache', 'safeorder-tools'));

const found = new Map<ToolName, Promise<string>>();

/** The path of a program, or of a provider's binary. */
export function tool(name: ToolName): Promise<string> {
  if (!found.has(name)) found.set(name, locate(name));
  return found.get(name) as Promise<string>;
}

async function locate(name: ToolName): Promise<string> {
  const pin: Pin = PINS[name];
  const present = name === 'postgres' ? await anyPostgres() : await pinnedVersionOnPath(pin);
  if (present) return present;
  const { prefix, files } = await install(pin, toolCache);
  const file = files.find((path) => (pin.program ? path === `bin/${pin.program}` : path.includes(`/${pin.package}_v`)));
  if (!file) throw new Error(`The package ${pin.package} does not hold ${pin.program ?? 'a provider'}.`);
  return join(prefix, file);
}

function onPath(program: string): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, program)).filter((path) => existsSync(path));
}

async function pinnedVersionOnPath({ program, versionArgs, version }: Pin): Promise<string | undefined> {
  if (!program || !versionArgs) return undefined;
  for (const path of onPath(program)) {
    const env = { CHECKPOINT_DISABLE: '1', PULUMI_SKIP_UPDATE_CHECK: 'true' };
    const { stdout } = await execa(path, versionArgs, { env, reject: false });
    if (/\d+\.\d+\.\d+/.exec(stdout ?? '')?.[0] === version) return path;
  }
  return undefined;
}

/** The tests ask nothing of PostgreSQL that a recent version lacks. Debian keeps the server off PATH. */
async function anyPostgres(): Promise<string | undefined> {
  const debian = '/usr/lib/postgresql';
  const packaged = existsSync(debian) ? readdirSync(debian).map((major) => join(debian, major, 'bin/postgres')) : [];
  for (const candidate of [...onPath('postgres'), ...packaged].filter((path) => existsSync(path))) {
    const path = await realpath(candidate);
    const { stdout } = await execa(path, ['--version'], { reject: false });
    const complete = ['initdb', 'psql'].every((program) => existsSync(join(dirname(path), program)));
    if (complete && Number(/\d+/.exec(stdout ?? '')?.[0]) >= 13) return path;
  }
  return undefined;
}

/** Installs one package into a folder of its own under `cache`, unless it is there already. */
export async function install(pin: Pin, cache: string): Promise<{ prefix: string; files: string[] }> {
  // On a platform with no pinned build the version still holds, and the checksum is the channel's own.
  const [build, sha256] = pin.builds[platform] ?? [];
  const id = `${pin.package}-${pin.version}-${build ?? platform}`;
  const prefix = join(cache, id);
  const verified = join(prefix, `verified-${sha256 ?? 'by-the-channel'}`);
  const record = async () => {
    const records = join(prefix, 'conda-meta');
    const name = readdirSync(records).find((each) => each.startsWith(`${pin.package}-${pin.version}-`));
    return JSON.parse(await readFile(join(records, name ?? `${id}.json`), 'utf8'));
  };

  if (!existsSync(verified)) {
    await mkdir(cache, { recursive: true });
    const retries = { retries: 1800, minTimeout: 1000, maxTimeout: 1000 };
    const release = await lockfile.lock(cache, { lockfilePath: join(cache, 'install.lock'), stale: 60_000, retries });
    try {
      if (!existsSync(verified)) {
        console.error(`Installing ${pin.package} ${pin.version} into ${cache}${sha256 ? '' : ' (no pinned checksum)'}`);
        await rm(prefix, { recursive: true, force: true });
        const spec = `${pin.package}=${pin.version}=${build ?? '*'}`;
        const args = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', spec];
        await execa(await micromamba(cache), [...args, ...(pin.extras ?? [])]);
        // micromamba has checked the archive against the digest in this record.
        const actual = (await record()).sha256;
        if (sha256 && actual !== sha256) {
          await rm(prefix, { recursive: true, force: true });
          throw new Error(`${id} has SHA-256 ${actual}, but the pin says ${sha256}. It was removed.`);
        }
        await writeFile(verified, '');
      }
    } finally {
      await release();
    }
  }
  return { prefix, files: (await record()).files };
}

async function micromamba(cache: string): Promise<string> {
  const [installed] = onPath('micromamba');
  if (installed) return installed;
  const sha256 = MICROMAMBA.sha256[platform];
  if (!sha256) throw new Error(`micromamba has no pin for ${platform}. Put it on PATH and run this again.`);
  const path = join(cache, `micromamba-${sha256.slice(0, 12)}`, 'micromamba');
  if (!existsSync(path)) await downloadProgram(`${MICROMAMBA.release}/micromamba-${platform}`, sha256, path);
  return path;
}
