/** Runs the `terraform` or `tofu` program, and turns its failures into errors that name the next step. */
import { devNull } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual, stripVTControlCharacters } from 'node:util';
import { SafeorderError } from '../../core/errors.js';
import { EngineFailure } from '../failure.js';
import { findProgram } from '../find-program.js';
import { type ProcessResult, type RunOptions, runProgram } from '../process.js';
import { type StateLocation, stateLocationOf } from './data-directory.js';
import { isAtLeast } from './plan-json.js';

export type TerraformEnvironment = NonNullable<RunOptions['env']>;

export interface CallOptions extends Omit<RunOptions, 'cwd'> {
  /** Another folder to work in: a shadow of the project. */
  readonly directory?: string | undefined;
  /** Names the workspace to the engine, so that not even a `workspace select` at the last moment can turn it elsewhere. */
  readonly holdsWorkspace?: boolean;
}

export const ERRORED_STATE = 'errored.tfstate';
export const pushErroredState = (program: string): string =>
  `Save it with \`${program} state push ${ERRORED_STATE}\`, then run the same command again.`;

/** The oldest releases with which stages have been run. */
const OLDEST: Readonly<Record<string, string>> = { Terraform: '1.3.0', OpenTofu: '1.9.0' };

/** Failures that the engine explains at length and one line can say. */
const KNOWN: readonly { readonly text: RegExp; readonly cause: string; readonly next: (program: string) => string }[] =
  [
    {
      text: /^Error (acquiring the state lock|locking state)[^]*?(permission\s+denied|read-only\s+file\s+system|operation\s+not\s+permitted)/m,
      cause: 'The state cannot be locked, because its file or its folder cannot be written to.',
      next: () => 'Give this user the right to write there.',
    },
    {
      text: /^Failed to persist state to backend[^]*errored\.tfstate/m,
      cause: `The engine changed remote objects and could not save the state, which it has left in ${ERRORED_STATE}.`,
      next: pushErroredState,
    },
    {
      text: /^Error acquiring the state lock|^Error locking state/m,
      cause: 'The state is locked by another run.',
      next: (program) => `Wait for it, or pass -lock-timeout=5m; if that run is dead, use \`${program} force-unlock\`.`,
    },
    {
      text: /^Saved plan is stale|^Saved plan does not match/m,
      cause: 'The plan is stale: the state has changed since it was made.',
      next: () => 'Make a new plan.',
    },
    {
      text: /^(Backend initialization required|Inconsistent dependency lock file|Module not installed|Required plugins are not installed|Missing required provider|Initialization required)/m,
      cause: 'This folder has not been initialised for this configuration.',
      next: (program) => `Run \`${program} init\`.`,
    },
    {
      text: /^No configuration files/m,
      cause: 'There is no configuration in this folder.',
      next: () => 'Change to its folder, or pass -chdir=DIR.',
    },
    {
      text: /^Saving a generated plan is currently not supported|^Saved plans not allowed/m,
      cause: 'The backend runs plans remotely, and cannot save one.',
      next: () => "Download the run's JSON plan and pass it to `safeorder check`.",
    },
  ];

export function errorsIn(stderr: string): EngineFailure['errors'] {
  const plain = stripVTControlCharacters(stderr).replace(/^[│╷╵] ?/gm, '');
  const texts = plain.split(/^(?=(?:Error|Warning): )/m).map((text) => text.trim());
  const errors = texts.filter((text) => text.startsWith('Error: '));
  return (errors.length > 0 ? errors : [plain.trim()]).map((text) => {
    const address = /^\s+with (.+),$/m.exec(text)?.[1];
    return address === undefined ? { text } : { text, address };
  });
}

/** With `-detailed-exitcode`, 2 means a plan with changes. */
export const succeeded = ({ code }: ProcessResult): boolean => code === 0 || code === 2;

/**
 * The setup-terraform and setup-opentofu actions put a script in the engine's place, and the engine beside it with
 * `-bin` added to its name. The script turns exit code 2 into 0, and copies all output to the step's outputs.
 */
function behindWrapper(program: string): string {
  const found = findProgram(program);
  if (found === undefined) return program;
  const name = basename(found).replace(/\.exe$/i, '');
  const named = process.env[`${name.toUpperCase()}_CLI_PATH`];
  const folders = [dirname(found), ...(named && basename(program) === program ? [named] : [])];
  return folders.map((folder) => findProgram(join(folder, `${name}-bin`))).find(Boolean) ?? program;
}

export class TerraformCli {
  readonly name: string;
  /** Where the state lay when the run began. No command runs once the folder points elsewhere. */
  readonly location: StateLocation;
  /** How many commands have been run that write. */
  writes = 0;
  private readonly program: string;
  private readonly env: TerraformEnvironment;

  constructor(
    program: string,
    readonly directory: string,
    private readonly variables: () => TerraformEnvironment,
  ) {
    this.name = basename(program).replace(/\.exe$/i, '');
    this.program = behindWrapper(program);
    this.location = stateLocationOf(directory);
    const hidden = Object.keys(process.env).filter((name) => name.startsWith('TF_CLI_ARGS'));
    this.env = { ...Object.fromEntries(hidden.map((name) => [name, undefined])), TF_IN_AUTOMATION: '1' };
  }

  private requireSameLocation(): void {
    const present = stateLocationOf(this.directory);
    if (isDeepStrictEqual(present, this.location)) return;
    const { workspace } = this.location;
    throw present.workspace === workspace
      ? new SafeorderError(
          'The folder has been initialised for another backend since the run began, so the run has stopped.',
          'Initialise it for the first one again, then run the same command again.',
        )
      : new SafeorderError(
          `The workspace ${present.workspace} has been selected since the run began in ${workspace}, so the run has stopped.`,
          `Select ${workspace} again, then run the same command again.`,
        );
  }

  /** `-chdir` and not a change of folder, so that `path.cwd` is what the user's own command would give. */
  async run(args: readonly string[], call: CallOptions = {}): Promise<ProcessResult> {
    const { directory = this.directory, holdsWorkspace, ...options } = call;
    const chdir = resolve(directory) === process.cwd() ? [] : [`-chdir=${directory}`];
    const { backend, workspace } = this.location;
    const env = {
      ...this.env,
      ...this.variables(),
      // A `cloud` block names its workspace itself, and refuses the variable beside that.
      ...(holdsWorkspace && backend !== 'cloud' && { TF_WORKSPACE: workspace }),
      // These print the state, which some other wrapper may copy to a step's outputs.
      ...(['show', 'state'].includes(args[0] ?? '') && process.env.GITHUB_OUTPUT && { GITHUB_OUTPUT: devNull }),
      ...options.env,
    };
    this.requireSameLocation();
    if (options.writes) this.writes++;
    const outcome = await runProgram(this.program, [...chdir, ...args], { ...options, cwd: process.cwd(), env });
    // What a command that writes has to say must not be lost; the read after it is checked.
    if (!options.writes) this.requireSameLocation();
    return outcome;
  }

  async must(args: readonly string[], options?: CallOptions): Promise<string> {
    const outcome = await this.run(args, options);
    if (outcome.code !== 0) throw this.failure(args, outcome);
    return outcome.stdout;
  }

  failure(args: readonly string[], { stderr }: ProcessResult): SafeorderError {
    const errors = errorsIn(stderr);
    const known = KNOWN.find(({ text }) => errors.some((error) => text.test(error.text.replace(/^Error: /, ''))));
    if (known !== undefined) return new SafeorderError(known.cause, known.next(this.name));
    const command = args.slice(0, args[0] === 'state' ? 2 : 1).join(' ');
    return new EngineFailure(
      `${this.name} ${command} failed.`,
      'Deal with the error below, then run the same command again.',
      errors,
    );
  }

  private async release(): Promise<{ product: string | undefined; number: string | undefined }> {
    const [, product, number] =
      /^(Terraform|OpenTofu) v(\S+)/m.exec((await this.run(['version'], { directory: '.' })).stdout) ?? [];
    return { product, number };
  }

  async isAtLeast(version: string): Promise<boolean> {
    return isAtLeast((await this.release()).number ?? '', version);
  }

  /** Throws if the program is too old to drive. `seen`, the version in a plan, may make asking needless. */
  async requireVersion(seen = ''): Promise<void> {
    if (Object.values(OLDEST).every((oldest) => isAtLeast(seen, oldest))) return;
    const { product, number } = await this.release();
    const oldest = OLDEST[product ?? ''];
    if (oldest === undefined || number === undefined) {
      throw new SafeorderError(
        `${this.program} is neither Terraform nor OpenTofu.`,
        'Name the right program with --engine.',
      );
    }
    if (isAtLeast(number, oldest)) return;
    throw new SafeorderError(
      `${product} ${number} is too old for safeorder to drive.`,
      `Upgrade to ${oldest} or later. \`safeorder check\` reads plans from 0.12 on.`,
    );
  }
}
