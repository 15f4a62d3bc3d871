import { SafeorderError } from '../../core/errors.js';
import { EngineFailure } from '../failure.js';
import { type ProcessResult, runProgram, type RunOptions } from '../process.js';
import { type Digest, diagnosticErrorsOf, digestOf } from './digest.js';
import { withoutOptions } from './environment-flags.js';
import { type StackState, stackStateOf } from './state.js';
import { type Version, versionOf } from './version.js';

export type PulumiEnvironment = Readonly<Record<string, string | undefined>>;

export interface Export {
  /** As Pulumi wrote it, with its secrets encrypted. */
  readonly text: string;
  readonly state: StackState;
}

/** Pulumi may print a line of its own before the JSON, such as a notice of a login. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.slice(Math.max(0, text.search(/^\{/m)), text.lastIndexOf('}') + 1));
  } catch {
    return undefined;
  }
}

function failure(command: string, outcome: ProcessResult, errors: EngineFailure['errors'] = []): EngineFailure {
  const text = outcome.stderr.trim() || `It exited with status ${outcome.code}.`;
  return new EngineFailure(
    `pulumi ${command} failed.`,
    'Mend what Pulumi reports, then run the same command again.',
    errors.length > 0 ? errors : [{ text }],
  );
}

/** What follows `--` is not read as a flag. */
function withFlags(args: readonly string[], ...flags: readonly string[]): string[] {
  return args.toSpliced(args.includes('--') ? args.indexOf('--') : args.length, 0, ...flags);
}

const ownEnvironment = (): PulumiEnvironment => ({ ...withoutOptions(), PULUMI_SKIP_UPDATE_CHECK: 'true' });

/** The user's `pulumi`, bound to one folder and one stack. */
export class PulumiCli {
  constructor(
    readonly program: string,
    readonly directory: string,
    private readonly stack: string | undefined,
    private readonly env: PulumiEnvironment = {},
  ) {}

  /** The words of a command, with the stack. */
  words(args: readonly string[]): string[] {
    return this.stack === undefined ? [...args] : withFlags(args, '--stack', this.stack);
  }

  run(args: readonly string[], options: Omit<RunOptions, 'cwd'> = {}): Promise<ProcessResult> {
    return runProgram(this.program, withFlags(this.words(args), '--non-interactive'), {
      ...options,
      cwd: this.directory,
      env: { ...ownEnvironment(), ...this.env, ...options.env },
    });
  }

  async must(args: readonly string[], options: Omit<RunOptions, 'cwd'> = {}): Promise<string> {
    const outcome = await this.run(withFlags(args, '--color', 'never'), options);
    if (outcome.code === 0) return outcome.stdout;
    throw failure(args.slice(0, args[0]?.startsWith('sta') ? 2 : 1).join(' '), outcome);
  }

  async version(): Promise<Version> {
    const { stdout } = await runProgram(this.program, ['version'], {
      cwd: this.directory,
      env: ownEnvironment(),
    });
    const version = versionOf(stdout);
    if (version !== undefined) return version;
    throw new SafeorderError(`\`${this.program} version\` printed no version.`, 'Name Pulumi with --engine.');
  }

  async export(): Promise<Export> {
    const text = await this.must(['stack', 'export']);
    return { text, state: stackStateOf(jsonIn(text)) };
  }

  /** `args` is a command that previews. */
  async preview(args: readonly string[], env: PulumiEnvironment = {}): Promise<Digest> {
    const outcome = await this.run([...args, '--json', '--show-sames', '--show-replacement-steps'], {
      // With this variable set, a preview prints a stream of events in place of one document.
      env: { ...env, PULUMI_ENABLE_STREAMING_JSON_PREVIEW: undefined },
    });
    const json = jsonIn(outcome.stdout);
    if (outcome.code !== 0) throw failure('preview', outcome, diagnosticErrorsOf(json));
    // Pulumi leaves out a summary that would be empty, as for the destruction of an empty stack.
    return digestOf(typeof json === 'object' ? { changeSummary: {}, ...json } : json);
  }
}
