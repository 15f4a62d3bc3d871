/** Makes, reads and applies saved plans. */
import { stripVTControlCharacters } from 'node:util';
import { SafeorderError } from '../../core/errors.js';
import { readPlanInput } from '../input.js';
import type { Progress } from '../ports.js';
import type { ProcessResult } from '../process.js';
import { type TerraformEnvironment, succeeded } from './cli.js';
import { sourcesInFolder } from './pin.js';
import { PlanJson } from './plan-json.js';
import type { TerraformProject } from './project.js';
import { buildShadow } from './shadow.js';

export interface SavedPlan {
  readonly file: string;
  readonly json: PlanJson;
  /** What the engine printed, without colours. Undefined for the user's own file. */
  readonly log: string | undefined;
  /** What every command that opens the file needs. */
  readonly env: TerraformEnvironment;
  /** Where it was made, if that was a shadow of the project. */
  readonly shadow: string | undefined;
  /** The folder's sources when it was made, if it is encrypted and so cannot tell them itself. */
  readonly sources: ReadonlyMap<string, string> | undefined;
}

export interface MakeOptions {
  /** Plan in a shadow of the project in which these files are added or replaced. */
  readonly files?: ReadonlyMap<string, string> | undefined;
  readonly env?: TerraformEnvironment | undefined;
  readonly progress?: Progress;
  readonly interactive?: boolean;
  /** Nothing but its changes will be read, so a plan that says in so many words that it has none need not be shown. */
  readonly changesAlone?: boolean;
}

/** The engine's advice on the temporary plan file, and on the targets that safeorder gave it, would only mislead. */
const SAVED_PLAN_ADVICE = /(?:^|\n)[^\n]*─{10}[^\n]*\n[^]*?Saved the plan to|\n[^\n]*Saved the plan to/;
const TARGET_WARNING = /^(Warnings:|- Applied changes may be incomplete|To see the full warning notes.*|)$/;
const NO_CHANGES = /^No changes\. Your infrastructure (still )?matches the configuration\.$/m;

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

async function showJson(
  { cli, variables }: TerraformProject,
  file: string,
  env: TerraformEnvironment,
): Promise<PlanJson> {
  const output = await cli.must(['show', '-json', ...variables.readFlags, file], { env });
  const input = readPlanInput(Buffer.from(output), `the output of ${cli.name} show`);
  if (input.kind === 'terraform-json') return new PlanJson(input.json);
  throw new SafeorderError(`${cli.name} show did not print a plan.`, 'Check which program --engine names.');
}

export async function openPlan(project: TerraformProject, file: string): Promise<SavedPlan> {
  return {
    file,
    json: await showJson(project, file, {}),
    log: undefined,
    env: {},
    shadow: undefined,
    sources: undefined,
  };
}

/** Runs `plan -out`, whether or not it succeeds. */
export async function runPlan(
  project: TerraformProject,
  args: readonly string[],
  options: MakeOptions,
): Promise<Pick<SavedPlan, 'file' | 'env' | 'shadow'> & { readonly outcome: ProcessResult }> {
  const { cli, scratch, directory, runFlags, variables, encryption } = project;
  const { files, progress, interactive = false } = options;
  const file = scratch.path('plan');
  const shadow = files?.size ? buildShadow(scratch.path('shadow'), directory, files) : undefined;
  const env = { ...encryption?.planEnvironment };
  let advised = false;
  const onStdout = (text: string): void => {
    const advice = SAVED_PLAN_ADVICE.exec(text);
    if (!advised) progress?.(advice === null ? text : `${text.slice(0, advice.index)}\n`);
    advised ||= advice !== null;
  };
  const command = [
    'plan',
    `-input=${interactive}`,
    '-detailed-exitcode',
    `-out=${file}`,
    ...runFlags,
    ...variables.planFlags,
    ...args,
  ];
  const outcome = await cli.run(command, { directory: shadow, env: { ...env, ...options.env }, onStdout, interactive });
  return { file, env, shadow, outcome };
}

export async function makePlan(
  project: TerraformProject,
  args: readonly string[],
  options: MakeOptions = {},
): Promise<SavedPlan> {
  const { cli, directory, encryption } = project;
  const { file, env, shadow, outcome } = await runPlan(project, args, options);
  if (!succeeded(outcome)) throw cli.failure(['plan'], outcome);
  const log = stripVTControlCharacters(outcome.stdout);
  const sources = encryption && sourcesInFolder(directory);
  const isEmpty = options.changesAlone && outcome.code === 0 && NO_CHANGES.test(log);
  return { file, json: isEmpty ? new PlanJson({}) : await showJson(project, file, env), log, env, shadow, sources };
}

export function describePlan({ cli, variables, color }: TerraformProject, { file, log }: SavedPlan): Promise<string> {
  if (log !== undefined) return Promise.resolve('');
  return cli.must(['show', ...(color ? [] : ['-no-color']), ...variables.readFlags, file]);
}

/** `stage` is given for a plan whose targets are safeorder's, and not the user's. */
export async function applyPlan(
  { cli, runFlags, variables }: TerraformProject,
  { file, json, env }: SavedPlan,
  progress: Progress,
  stage?: { readonly oneAtATime: boolean },
): Promise<void> {
  const filter = stage && withoutTargetWarning(progress);
  const flags = [
    ...(stage ? ['-compact-warnings'] : []),
    ...runFlags,
    ...variables.applyFlags(json),
    ...(stage?.oneAtATime ? ['-parallelism=1'] : []),
  ];
  // A provisioner would inherit the variable that holds the workspace, and may itself run the engine on another project.
  const holdsWorkspace = [...json.configuration.blocks.values()].every(
    (block) => block.json.provisioners === undefined,
  );
  await cli
    .must(['apply', '-input=false', ...flags, file], {
      writes: true,
      holdsWorkspace,
      env,
      onStdout: filter?.write ?? progress,
    })
    .finally(() => filter?.flush());
}
