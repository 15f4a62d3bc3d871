/** How a user works on one root module. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'shell-quote';
import type { Files, Project } from '../support/terraform-project.js';
import type { Workflow } from './trial.js';

const APPLY = ['apply', '-auto-approve', '-no-color'];
/** A program may race with itself on an empty service. Each further try is one operation at a time. */
const TRIES = 4;

async function edit(project: Project, files: Files): Promise<void> {
  await project.write(files);
  const callsModules = Object.values(files).some((text) => /^module "/m.test(text));
  if (callsModules || !existsSync(join(project.folder, '.terraform'))) await project.must('init', '-no-color');
}

export const ONE_ROOT: Workflow = {
  edit,
  async create(project, files) {
    await edit(project, files);
    for (let tried = 1; tried < TRIES; tried++)
      if ((await project.plain([...APPLY, ...(tried > 1 ? ['-parallelism=1'] : [])])).exitCode === 0) return;
    await project.must(...APPLY, '-parallelism=1');
  },
  plain: (project, flags) => project.plain([...APPLY, ...flags]),
  safeorder: (project, flags) => project.safeorder(['apply', '-auto-approve', ...flags]),
  advisedFlags(output) {
    const [, words = ''] = /run\s+the\s+command\s+again\s+with\s+([^]*)$/.exec(output) ?? [];
    return parse(words.replaceAll('\\\n', ' ')).filter((word) => typeof word === 'string');
  },
  async pending(project) {
    const { exitCode, all } = await project.plain(['plan', '-detailed-exitcode', '-no-color']);
    return exitCode === 0 ? undefined : all;
  },
};
