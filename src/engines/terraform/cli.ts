/** Runs the `terraform` or `tofu` program, and turns its failures into errors that name the next step. */
import { basename, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { SafeorderError } from '../../core/errors.js';
import { EngineFailure } from '../failure.js';
import { type Outcome, type RunOptions, runProgram } from '../process.js';
import { isAtLeast } from './plan-json.js';
import { type ProviderUse, Relays } from './relay/relays.js';

export interface CallOptions extends Omit<RunOptions, 'cwd' | 'env'> {
  /** Another folder to work in: a shadow of the project. */
  readonly directory?: string | undefined;
  /** Set for a command that applies nothing, and so may take the quick way to the providers. */
  readonly relayed?: ProviderUse | undefined;
}

/** The oldest releases with which stages have been run. */
const OLDEST: Readonly<Record<string, string>> = { Terraform: '1.3.0', OpenTofu: '1.9.0' };

/** Failures that the engine explains at length and one line can say. */
const KNOWN: readonly { readonly text: RegExp; readonly cause: string; readonly next: (program: string) => string }[] =
  [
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

/** With these the engine runs other programs than the locked ones that a relay would. */
const DEVELOPMENT_OVERRIDES = 'Provider development overrides are in effect';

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
export const succeeded = ({ code }: Outcome): boolean => code === 0 || code === 2;

export class TerraformCli {
  readonly name: string;
  readonly relays: Relays;
  private readonly env: NodeJS.ProcessEnv;

  constructor(
    private readonly program: string,
    readonly directory: string,
  ) {
    this.name = basename(program).replace(/\.exe$/i, '');
    const hidden = Object.keys(process.env).filter((name) => name.startsWith('TF_CLI_ARGS'));
    this.env = { ...Object.fromEntries(hidden.map((name) => [name, undefined])), TF_IN_AUTOMATION: '1' };
    this.relays = new Relays(program, directory, { ...process.env, ...this.env });
  }

  /** Whatever goes wrong with a relay, the command is run again without one, and that outcome counts. */
  async run(args: readonly string[], { relayed, ...options }: CallOptions = {}): Promise<Outcome> {
    const attachment = relayed && (await this.relays.environmentFor(relayed));
    const quick = attachment && (await this.spawn(args, options, attachment));
    // A known failure, such as a held lock, is none of the providers' doing, and may have taken long.
    const stands = quick && (succeeded(quick) || !(this.failure(args, quick) instanceof EngineFailure));
    if (stands && !quick.stdout.includes(DEVELOPMENT_OVERRIDES)) return quick;
    const plain = await this.spawn(args, options);
    if ((quick && succeeded(plain)) || plain.stdout.includes(DEVELOPMENT_OVERRIDES)) this.relays.close();
    return plain;
  }

  /** `-chdir` and not a change of folder, so that `path.cwd` is what the user's own command would give. */
  private spawn(
    args: readonly string[],
    { directory = this.directory, ...options }: CallOptions,
    attachment?: Readonly<Record<string, string>>,
  ): Promise<Outcome> {
    const chdir = resolve(directory) === process.cwd() ? [] : [`-chdir=${directory}`];
    const env = { ...this.env, ...attachment };
    return runProgram(this.program, [...chdir, ...args], { ...options, cwd: process.cwd(), env });
  }

  async must(args: readonly string[], options?: CallOptions): Promise<string> {
    const outcome = await this.run(args, options);
    if (outcome.code !== 0) throw this.failure(args, outcome);
    return outcome.stdout;
  }

  failure(args: readonly string[], { stderr }: Outcome): SafeorderError {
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

  /** Throws if the program is too old to drive. `seen`, the version in a plan, may make asking needless. */
  async requireVersion(seen = ''): Promise<void> {
    if (Object.values(OLDEST).every((oldest) => isAtLeast(seen, oldest))) return;
    const [, product, number] =
      /^(Terraform|OpenTofu) v(\S+)/m.exec((await this.run(['version'], { directory: '.' })).stdout) ?? [];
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
