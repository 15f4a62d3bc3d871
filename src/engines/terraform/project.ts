/** What the planner, the state store and the executor of one run share. */
import { type Flag, spell } from '../flags.js';
import { Scratch } from '../scratch.js';
import { TerraformCli } from './cli.js';
import { type Encryption, encryptionOf } from './encryption.js';
import { variablesInFile } from './plan-file.js';
import { declaresConstVariable } from './source-files.js';
import { Variables } from './variables.js';

export interface TerraformOptions {
  readonly program: string;
  readonly directory: string;
  readonly flags: readonly Flag[];
  /** The path of a saved plan. */
  readonly saved?: string | undefined;
  /** The plan may be applied. */
  readonly applying: boolean;
  readonly color: boolean;
  /** The engine may ask for variables. */
  readonly interactive: boolean;
}

export interface TerraformProject extends TerraformOptions {
  readonly tofu: boolean;
  readonly cli: TerraformCli;
  readonly scratch: Scratch;
  readonly variables: Variables;
  readonly encryption: Encryption | undefined;
  /** The flags that `plan` and `apply` both take. */
  readonly runFlags: readonly string[];
}

export async function openProject(options: TerraformOptions): Promise<TerraformProject> {
  const { program, directory, flags, color } = options;
  const cli = new TerraformCli(program, directory, () => variables.environment);
  const tofu = cli.name.includes('tofu');
  const encryption = tofu ? await encryptionOf(directory) : undefined;
  const variables: Variables = new Variables(flags, tofu || declaresConstVariable(directory), encryption !== undefined);
  const runFlags = [
    ...spell(flags, 'parallelism', 'lock', 'lock-timeout', 'compact-warnings'),
    ...(color ? [] : ['-no-color']),
  ];
  const scratch = new Scratch();
  // A file that is no plan is the engine's to refuse.
  const planned = variables.neededToLoad && options.saved ? await variablesInFile(options.saved).catch(() => []) : [];
  if (planned.length > 0) variables.keep(planned, scratch);
  return { ...options, tofu, cli, scratch, variables, encryption, runFlags };
}
