/** Asks Terragrunt for the order of its units, and has it plan one with the inputs and backend that only it knows. */
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Change } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import { EngineFailure } from './failure.js';
import { findProgram } from './find-program.js';
import { readJsonInput, readPlanInput } from './input.js';
import { fieldOf, listOf } from './json.js';
import { offlineOf } from './offline.js';
import { runProgram } from './process.js';
import { Scratch } from './scratch.js';
import type { SourceEditor } from './source-editor.js';

/** Set for `safeorder-terragrunt`, it makes `plan` print the plan's JSON. It names a file of blocks to plan with. */
export const PLAN_REQUEST = 'SAFEORDER_PLAN_WITH';

export const isUnit = (folder: string): boolean =>
  ['terragrunt.hcl', 'terragrunt.hcl.json'].some((name) => existsSync(join(folder, name)));

export const hasTerragrunt = (): boolean => findProgram('terragrunt') !== undefined;

async function terragrunt(folder: string, args: readonly string[], env = {}): Promise<Buffer> {
  if (!hasTerragrunt()) {
    const next = 'Put it on PATH, or pass the plans that `terragrunt run --all --json-out-dir DIR -- plan` writes.';
    throw new SafeorderError(`${folder} is a Terragrunt unit, and terragrunt was not found.`, next);
  }
  const quiet = { TG_NON_INTERACTIVE: 'true', TG_NO_COLOR: 'true', TG_LOG_LEVEL: 'error', TG_WORKING_DIR: undefined };
  const { code, stdout, stderr } = await runProgram('terragrunt', args, { cwd: folder, env: { ...quiet, ...env } });
  if (code === 0) return Buffer.from(stdout);
  const text = stderr.trim();
  const cause = /Error: .*/.exec(text)?.[0];
  throw new EngineFailure(`terragrunt ${args[0]} failed in ${folder}.`, 'Mend what it reports.', [
    { text: cause === undefined ? text : `${cause}\n${text}` },
  ]);
}

/** By the folder of each unit under `root`, those of the units that it depends on. */
export async function unitsUnder(root: string): Promise<Map<string, string[]>> {
  const found = readJsonInput(
    await terragrunt(root, ['find', '--json', '--dependencies']),
    "Terragrunt's list of units",
  );
  const folderOf = (path: unknown): string => resolve(root, String(path));
  return new Map(
    listOf(found)
      .filter((each) => fieldOf(each, 'type') === 'unit')
      .map((each) => [folderOf(fieldOf(each, 'path')), listOf(fieldOf(each, 'dependencies')).map(folderOf)]),
  );
}

export interface UnitOptions {
  readonly engine?: string | undefined;
  /** The engine's own flags. */
  readonly args?: readonly string[] | undefined;
}

/** The engine that the user names, or else the one that the unit runs. */
export async function engineOfUnit(folder: string, { engine }: UnitOptions): Promise<string> {
  const named = engine ?? process.env.SAFEORDER_ENGINE;
  if (named) return named;
  const settings = readJsonInput(await terragrunt(folder, ['info', 'print']), "Terragrunt's settings");
  return String(fieldOf(settings, 'terraform_binary'));
}

/** Gives what plans the unit, with some blocks added to its root module. That writes neither them nor the state. */
export async function unitPlanner(folder: string, options: UnitOptions): Promise<(blocks?: string) => Promise<Change>> {
  const engine = await engineOfUnit(folder, options);
  const wrapper = fileURLToPath(new URL('safeorder-terragrunt.js', import.meta.url));
  return async (blocks = '') => {
    const scratch = new Scratch();
    try {
      const file = scratch.path('blocks');
      writeFileSync(file, blocks);
      const args = ['run', '--tf-path', wrapper, '--tf-forward-stdout', '--', 'plan', ...(options.args ?? [])];
      const output = await terragrunt(folder, args, { SAFEORDER_ENGINE: engine, [PLAN_REQUEST]: file });
      const input = readPlanInput(output, `The plan of ${folder}`);
      if (input.kind === 'saved-plan') throw new SafeorderError(`${folder} gave no plan.`, 'Check its hooks.');
      return (await offlineOf(input, undefined)).change;
    } finally {
      scratch.remove();
    }
  };
}

/** The other end of `unitPlanner`, in the folder and environment that Terragrunt has prepared. */
export async function planForRequest(program: string, args: readonly string[], request: string): Promise<string> {
  return (await import('./terraform/unit-plan.js')).planJsonWith(program, args, request);
}

/** Terragrunt copies a unit's own files into its module, which other units share and so must not get the blocks. */
export async function openUnitEditor(
  folder: string,
  change: Change,
  plan: (blocks: string) => Promise<Change>,
): Promise<SourceEditor> {
  return (await import('./terraform/source/unit-editor.js')).unitEditor(folder, change, plan);
}
