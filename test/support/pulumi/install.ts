/** Puts the real engine, its launchers, the test plugins and the examples' npm packages where a test can run them. */
import { execa } from 'execa';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import lockfile from 'proper-lockfile';
import { quote } from 'shell-quote';
import { writeProgram } from '../download.js';
import { PINS } from '../pins.js';
import { tool, toolCache } from '../tools.js';

export const EXAMPLES = fileURLToPath(new URL('../../../examples/pulumi', import.meta.url));
const PLUGINS = fileURLToPath(new URL('plugins', import.meta.url));

export interface Installation {
  /** Holds `pulumi` and, beside it as in Pulumi's own releases, the three launchers for Node. */
  readonly bin: string;
  /** What `$PULUMI_HOME/plugins` links to. */
  readonly plugins: string;
  /** What a project's `node_modules` links to. */
  readonly packages: string;
}

let installation: Promise<Installation> | undefined;
export const installPulumi = () => (installation ??= install());

async function install(): Promise<Installation> {
  const lock = await readFile(join(EXAMPLES, 'package-lock.json'), 'utf8');
  const packages = join(await once('pulumi-packages', lock, installPackages), 'node_modules');
  const versionOf = (name: string) => JSON.parse(lock).packages[`node_modules/@pulumi/${name}`].version;

  const ours = (file: string) => `NODE_PATH=${quote([packages])} exec node ${quote([join(PLUGINS, file)])} "$@"`;
  // Found from the folder of the project or the policy pack, as Pulumi's own launchers do.
  const shipped = (entry: string) =>
    `entry=$(node -p "require.resolve('@pulumi/pulumi/cmd/${entry}')") && exec node "$entry" "$@"`;
  const launchers = {
    'bin/pulumi-language-nodejs': ours('language-host.cjs'),
    'bin/pulumi-resource-pulumi-nodejs': shipped('dynamic-provider'),
    'bin/pulumi-analyzer-policy': shipped('run-policy-pack'),
    [`plugins/resource-aws-v${versionOf('aws')}/pulumi-resource-aws`]: ours('aws/index.cjs'),
    [`plugins/resource-postgresql-v${versionOf('postgresql')}/pulumi-resource-postgresql`]: ours('postgresql.cjs'),
    'plugins/resource-depot-v1.0.0/pulumi-resource-depot': ours('depot.cjs'),
  };
  const engine = await realpath(await tool('pulumi'));
  const root = await once('pulumi-home', JSON.stringify([PINS.pulumi, launchers]), async (folder) => {
    for (const [path, line] of Object.entries(launchers))
      await writeProgram(join(folder, path), `#!/bin/sh\n${line}\n`);
    await copyFile(engine, join(folder, 'bin/pulumi'));
  });
  return { bin: join(root, 'bin'), plugins: join(root, 'plugins'), packages };
}

async function installPackages(folder: string): Promise<void> {
  console.error(`Installing the packages of examples/pulumi into ${folder}`);
  for (const file of ['package.json', 'package-lock.json']) await copyFile(join(EXAMPLES, file), join(folder, file));
  await execa('npm', ['ci', '--include=dev', '--ignore-scripts'], { cwd: folder });
}

/** A folder in the cache, filled once for each `content`, also when several test files start together. */
async function once(name: string, content: string, fill: (folder: string) => Promise<void>): Promise<string> {
  const folder = join(toolCache, `${name}-${createHash('sha256').update(content).digest('hex').slice(0, 12)}`);
  const complete = join(folder, 'complete');
  if (existsSync(complete)) return folder;
  await mkdir(folder, { recursive: true });
  const retries = { retries: 900, minTimeout: 1000, maxTimeout: 1000 };
  const release = await lockfile.lock(folder, { stale: 60_000, retries });
  try {
    if (!existsSync(complete)) await fill(folder).then(() => writeFile(complete, ''));
  } finally {
    await release();
  }
  return folder;
}
