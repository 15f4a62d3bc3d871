/** A Pulumi project and stack of a test's own, on a file:// backend. */
import { execa, type Options } from 'execa';
import { appendFile, cp, mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { stringify } from 'yaml';
import { EXAMPLES, installPulumi } from './install.js';

export const STACK = 'dev';
export const PROJECT = 'shop';
const SAFEORDER = process.env.SAFEORDER_BIN ?? fileURLToPath(new URL('../../../dist/safeorder.js', import.meta.url));
/** Every server here is local, and reading extra certificates would cost each start of Node more than the start. */
const USERS_OWN = /^(AWS_|PG|PULUMI_|NODE_PATH$|NODE_EXTRA_CA_CERTS$|SAFEORDER_HOME$)|^(https?|all)_proxy$/i;

/** The source of an example, such as `renamed-pool/after`. */
export const example = (path: string) => readFile(join(EXAMPLES, path, 'index.ts'), 'utf8');

export interface StackOptions {
  /** Where the plugins find their servers. */
  readonly env?: Record<string, string>;
  readonly config?: Record<string, string>;
  /** Defaults to a new temporary folder. */
  readonly root?: string;
}

export type Stack = Awaited<ReturnType<typeof createStack>>;

export async function createStack({ env: extra = {}, config = {}, root: given }: StackOptions = {}) {
  const { bin, plugins, packages } = await installPulumi();
  const root = given ?? (await realpath(await mkdtemp(join(tmpdir(), 'safeorder-pulumi-'))));
  // As deep as an example, so that its imports from ../../shared hold.
  const dir = join(root, 'case', 'project');
  const [home, backend, temp] = ['home', 'backend', 'tmp'].map((name) => join(root, name));
  for (const folder of [dir, home, backend, temp]) await mkdir(folder, { recursive: true });
  await symlink(plugins, join(home, 'plugins'));
  await symlink(packages, join(root, 'node_modules'));
  await cp(join(EXAMPLES, 'shared'), join(root, 'shared'), { recursive: true });
  await writeFile(join(dir, 'Pulumi.yaml'), stringify({ name: PROJECT, runtime: 'nodejs' }));
  await writeFile(join(root, 'package.json'), '{ "private": true }\n');

  /** The whole environment: spawn with `extendEnv: false`. */
  const env: Record<string, string> = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !USERS_OWN.test(name))),
    PATH: [bin, process.env.PATH].join(delimiter),
    TMPDIR: temp,
    XDG_STATE_HOME: join(root, 'journal'),
    PULUMI_HOME: home,
    PULUMI_BACKEND_URL: pathToFileURL(backend).href,
    PULUMI_CONFIG_PASSPHRASE: 'a test stack',
    PULUMI_SKIP_UPDATE_CHECK: 'true',
    PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: 'true',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_REGION: 'us-east-1',
    ...extra,
  };
  const spawn = (program: string, args: readonly string[], options: Options = {}) =>
    execa(program, args, { cwd: dir, env, extendEnv: false, reject: false, all: true, stdin: 'ignore', ...options });
  const pulumi = (...args: string[]) => spawn(join(bin, 'pulumi'), ['--non-interactive', ...args]);
  const output = async (...args: string[]) => {
    const run = await pulumi(...args);
    if (run.failed) throw new Error(`pulumi ${args.join(' ')} failed:\n${run.all}`);
    return String(run.stdout);
  };

  await output('stack', 'init', STACK);
  const settings = Object.entries(config).map(([key, value]) => [key.includes(':') ? key : `${PROJECT}:${key}`, value]);
  if (settings.length > 0) {
    await appendFile(join(dir, `Pulumi.${STACK}.yaml`), stringify({ config: Object.fromEntries(settings) }));
  }

  const write = (file: string, content: string) => writeFile(join(dir, file), content);
  return {
    root,
    dir,
    env,
    /** The engine's path. */
    engine: join(bin, 'pulumi'),
    write,
    /** Never rejects: look at `exitCode` and `all`. */
    pulumi,
    /** Runs pulumi and gives its output. Rejects if it fails. */
    output,
    /** The built CLI. Never rejects. The value is also the running process, which can be killed. */
    safeorder: (args: readonly string[], options?: Options) => spawn(process.execPath, [SAFEORDER, ...args], options),
    /** A plain `pulumi up`, which may fail. */
    up: () => pulumi('up', '--yes', '--skip-preview'),
    /** Makes this the program, and applies it with plain Pulumi. */
    async deploy(program: string) {
      await write('index.ts', program);
      await output('up', '--yes', '--skip-preview');
    },
    /** What a preview would do, as "op name". Empty when the stack is at its goal. */
    async pending(...args: string[]): Promise<string[]> {
      const { steps = [] } = JSON.parse(await output('preview', '--json', ...args));
      const changes = steps.filter(({ op }) => op !== 'same' && op !== 'refresh');
      return changes.map(({ op, urn }) => `${op} ${urn.split('::').at(-1)}`).sort();
    },
    /** The `deployment` of `pulumi stack export`. */
    state: async () => JSON.parse(await output('stack', 'export')).deployment ?? {},
    remove: () => rm(root, { recursive: true, force: true }),
  };
}
