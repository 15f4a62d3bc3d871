/** Finds out which engine a folder uses, and binds it to the user's flags. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { SafeorderError } from '../core/errors.js';
import type { Engine } from './ports.js';
import { type Flag, isOn, lastOf, parseFlags, PULUMI_FLAGS, splitFlags, TERRAFORM_FLAGS, valuesOf } from './flags.js';
import { findProgram } from './find-program.js';

export interface OpenOptions {
  /** `terraform`, `tofu`, `pulumi`, or the path of such a program. */
  readonly engine?: string | undefined;
  readonly directory?: string | undefined;
  /** The engine's own flags. */
  readonly args?: readonly string[] | undefined;
  /** The path of a saved plan. */
  readonly saved?: string | undefined;
  /** Whose `TF_CLI_ARGS_*` count. */
  readonly command: 'plan' | 'apply';
  readonly color?: boolean | undefined;
  readonly interactive?: boolean | undefined;
}

type Family = 'terraform' | 'pulumi';

export const ALL_FLAGS = { ...TERRAFORM_FLAGS, ...PULUMI_FLAGS };

export function directoryOf({ directory = '.', args = [] }: Pick<OpenOptions, 'directory' | 'args'>): string {
  const folder = resolve(directory, lastOf(splitFlags(args, ALL_FLAGS).flags, 'chdir', 'cwd') ?? '.');
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new SafeorderError(`There is no folder ${folder}.`, 'Check -chdir or --cwd.');
}

export const PULUMI_PROJECT_FILES = ['Pulumi.yaml', 'Pulumi.yml', 'Pulumi.json'];

function isInPulumiProject(folder: string): boolean {
  const found = PULUMI_PROJECT_FILES.some((name) => existsSync(join(folder, name)));
  return found || (dirname(folder) !== folder && isInPulumiProject(dirname(folder)));
}

export const isConfigurationFile = (name: string): boolean => /\.(tf|tofu)(\.json)?$/.test(name);

export function isProject(directory: string): boolean {
  return readdirSync(directory).some(isConfigurationFile) || isInPulumiProject(directory);
}

/** The folder's own traces come first: running the other of the two twins on a state would rewrite it. */
function detect(directory: string): string {
  const names = readdirSync(directory);
  if (names.some((name) => /\.tofu(\.json)?$/.test(name))) return 'tofu';
  if (!names.some(isConfigurationFile) && isInPulumiProject(directory)) return 'pulumi';
  const lock = names.includes('.terraform.lock.hcl')
    ? readFileSync(join(directory, '.terraform.lock.hcl'), 'utf8')
    : '';
  const initialiser = /"(terraform|tofu) init"/.exec(lock)?.[1];
  return initialiser ?? (!findProgram('terraform') && findProgram('tofu') ? 'tofu' : 'terraform');
}

async function pulumi(program: string, directory: string, options: OpenOptions): Promise<Engine> {
  const flags = [
    ...(await impliedFlags('pulumi', options.command)),
    ...parseFlags(options.args ?? [], PULUMI_FLAGS, 'Pulumi'),
  ];
  const parallel = lastOf(flags, 'parallel');
  if (parallel !== undefined && !/^\d+$/.test(parallel))
    throw new SafeorderError('--parallel needs a whole number.', 'Write it as --parallel 4.');
  if (options.saved !== undefined)
    throw new SafeorderError('That is a Terraform plan, and this is a Pulumi project.', 'Leave the file out.');
  const { openPulumi } = await import('./pulumi/engine.js');
  return openPulumi({
    program,
    directory,
    stack: lastOf(flags, 'stack'),
    config: valuesOf(flags, 'config'),
    parallel: parallel === undefined ? undefined : Number(parallel),
    refresh: lastOf(flags, 'refresh') === undefined ? undefined : isOn(flags, 'refresh'),
    targets: valuesOf(flags, 'target'),
    replace: valuesOf(flags, 'replace'),
    destroy: isOn(flags, 'destroy'),
    color: options.color === true,
  });
}

/** `-auto-approve` and `-no-color` may come from the environment too. */
export async function impliedFlags(family: Family, command: OpenOptions['command']): Promise<Flag[]> {
  if (family === 'pulumi') return (await import('./pulumi/environment-flags.js')).environmentFlags();
  if (!Object.keys(process.env).some((name) => name.startsWith('TF_CLI_ARGS'))) return [];
  return (await import('./terraform/environment-flags.js')).environmentFlags(command);
}

export function programOf(options: Pick<OpenOptions, 'engine' | 'directory' | 'args'>): {
  program: string;
  family: Family;
} {
  const named = options.engine ?? (process.env.SAFEORDER_ENGINE || detect(directoryOf(options)));
  const program = named === 'opentofu' ? 'tofu' : basename(named) === named ? named : resolve(named);
  return { program, family: basename(program).includes('pulumi') ? 'pulumi' : 'terraform' };
}

export async function openEngine(options: OpenOptions): Promise<Engine> {
  const directory = directoryOf(options);
  const { program, family } = programOf(options);
  if (family === 'pulumi') return pulumi(program, directory, options);

  const given = parseFlags(
    options.args ?? [],
    { ...TERRAFORM_FLAGS, yes: PULUMI_FLAGS.yes ?? { help: '' } },
    basename(program),
  );
  const fixed = given.find(({ name }) => ['target', 'exclude', 'replace', 'refresh-only'].includes(name));
  if (options.saved !== undefined && fixed !== undefined) {
    throw new SafeorderError(`-${fixed.name} cannot change a saved plan.`, 'Give it when the plan is made.');
  }
  const implied = await impliedFlags(family, options.command);
  const flags = [...implied.filter(({ name }) => options.saved === undefined || name !== 'exclude'), ...given];
  const { openTerraform } = await import('./terraform/engine.js');
  const color = options.color === true && !isOn(flags, 'no-color');
  return openTerraform({
    program,
    directory,
    flags,
    saved: options.saved,
    applying: options.command === 'apply',
    color,
    interactive: options.interactive === true,
  });
}
