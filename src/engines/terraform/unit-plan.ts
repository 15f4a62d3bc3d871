/** Plans the module that Terragrunt has prepared in the working directory, with some blocks added in a shadow of it. */
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseFlags, spell, TERRAFORM_FLAGS } from '../flags.js';
import { environmentFlags } from './environment-flags.js';
import { makePlan } from './planning.js';
import { openProject } from './project.js';

export async function planJsonWith(program: string, args: readonly string[], blocksFile: string): Promise<string> {
  const flags = [...environmentFlags('plan'), ...parseFlags(args, TERRAFORM_FLAGS, basename(program))];
  const directory = process.cwd();
  const project = await openProject({ program, directory, flags, applying: false, color: false, interactive: false });
  try {
    const blocks = readFileSync(blocksFile, 'utf8');
    const files = new Map(blocks === '' ? [] : [[resolve('safeorder_refactoring.tf'), blocks]]);
    const reach = spell(flags, 'target', 'exclude', 'replace', 'destroy', 'refresh');
    return JSON.stringify((await makePlan(project, reach, { files })).json.json);
  } finally {
    project.scratch.remove();
  }
}
