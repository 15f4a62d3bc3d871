/** Makes, reads and applies saved plans. */
import { stripVTControlCharacters } from 'node:util';
import type { Change } from '../../core/change.js';
import { SafeorderError } from '../../core/errors.js';
import type { Plan, Progress } from '../ports.js';
import { readPlanInput } from '../input.js';
import type { Scratch } from '../scratch.js';
import { succeeded, type TerraformCli } from './cli.js';
import { PlanJson } from './plan-json.js';
import { buildShadow } from './shadow.js';

export interface Made {
  readonly file: string;
  readonly json: PlanJson;
  readonly pending: boolean;
  /** What the engine printed, without colours. */
  readonly log: string;
}

export interface MakeOptions {
  /** Plan in a shadow of the project in which these files are added or replaced. */
  readonly files?: ReadonlyMap<string, string> | undefined;
  readonly progress?: Progress;
  readonly interactive?: boolean;
  /** Never for a plan that both refreshes and may be applied: what it reads would go into the state. */
  readonly relayed?: boolean;
  /** Moves need not be shown, and nothing but those can be in a plan with no operation. */
  readonly mayBeMovesAlone?: boolean;
}

/** The engine's advice on the temporary plan file, and on the targets that safeorder gave it, would only mislead. */
const SAVED_PLAN_ADVICE = /(?:^|\n)[^\n]*─{10}[^\n]*\n[^]*?Saved the plan to|\n[^\n]*Saved the plan to/;
const TARGET_WARNING = /^(Warnings:|- Applied changes may be incomplete|To see the full warning notes.*|)$/;

const NO_OPERATION = /^Plan: 0 to add, 0 to change, 0 to destroy\.$/m;

function withoutTargetWarning(progress: Progress): { write: Progress; flush(): void } {
  let partial = '';
  const pass = (line: string): void =>
    void (TARGET_WARNING.test(stripVTControlCharacters(line).trim()) || progress(`${line}\n`));
  return {
    write(text) {
      const lines = (partial + text).split('\n');
      partial = lines.pop() ?? '';
      lines.forEach(pass);
    },
    flush: () => pass(partial),
  };
}

export class Planning {
  constructor(
    private readonly cli: TerraformCli,
    private readonly scratch: Scratch,
    /** Flags for commands that only read: OpenTofu needs the variables there too, as for an encrypted state. */
    private readonly readFlags: readonly string[],
  ) {}

  async make(args: readonly string[], options: MakeOptions = {}): Promise<Made> {
    const { files, progress, interactive = false, relayed, mayBeMovesAlone = false } = options;
    const file = this.scratch.path('plan');
    const directory = files?.size ? buildShadow(this.scratch.path('shadow'), this.cli.directory, files) : undefined;
    let advised = false;
    const onStdout = (text: string): void => {
      const advice = SAVED_PLAN_ADVICE.exec(text);
      if (!advised) progress?.(advice === null ? text : `${text.slice(0, advice.index)}\n`);
      advised ||= advice !== null;
    };
    const command = ['plan', `-input=${interactive}`, '-detailed-exitcode', `-out=${file}`, ...args];
    const outcome = await this.cli.run(command, {
      directory,
      onStdout,
      interactive,
      relayed: relayed ? 'plan' : undefined,
    });
    if (!succeeded(outcome)) throw this.cli.failure(command, outcome);
    const pending = outcome.code === 2;
    const log = stripVTControlCharacters(outcome.stdout);
    const isEmpty = !pending || (mayBeMovesAlone && NO_OPERATION.test(log));
    return { file, pending, json: isEmpty ? new PlanJson({}) : await this.show(file), log };
  }

  async show(file: string): Promise<PlanJson> {
    await this.cli.relays.learnFrom(file);
    const output = await this.cli.must(['show', '-json', ...this.readFlags, file], { relayed: 'schema' });
    const input = readPlanInput(Buffer.from(output), `the output of ${this.cli.name} show`);
    if (input.kind === 'terraform-json') return new PlanJson(input.json);
    throw new SafeorderError(`${this.cli.name} show did not print a plan.`, 'Check which program --engine names.');
  }

  /** `args` are for `apply`. A `quiet` one is a stage, whose targets are not the user's. */
  runnable(made: Made, change: Change, args: readonly string[], quiet: boolean): Plan {
    const { cli } = this;
    const colour = args.filter((arg) => arg.startsWith('-no-color'));
    return {
      change,
      pending: made.pending,
      // A plan that was made here has already been printed.
      describe: () =>
        made.log === ''
          ? cli.must(['show', ...colour, ...this.readFlags, made.file], { relayed: 'schema' })
          : Promise.resolve(''),
      async apply(progress) {
        // After a stage there is always another plan.
        if (quiet) cli.relays.warmUp();
        const filter = quiet ? withoutTargetWarning(progress) : undefined;
        const command = ['apply', '-input=false', ...(quiet ? ['-compact-warnings'] : []), ...args, made.file];
        await cli.must(command, { writes: true, onStdout: filter?.write ?? progress }).finally(() => filter?.flush());
      },
    };
  }
}
