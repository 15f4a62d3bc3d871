import { execa } from 'execa';
import { symlink } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Result } from '../../../src/core/result.js';
import { engineEnv, type EngineName, type ProviderName } from '../../support/engine-env.js';
import { PINS } from '../../support/pins.js';
import { createProject, type Files, SAFEORDER } from '../../support/terraform-project.js';
import { scratch } from '../workflow/manual.js';

export const requiring = (provider: ProviderName) =>
  `terraform {\n  required_providers {\n    ${provider} = { source = "${PINS[`provider-${provider}`].provider}" }\n  }\n}\n`;

/** An initialised project that lasts as long as the test. */
export async function projectOn(engine: EngineName, provider: ProviderName, env: Record<string, string>, files: Files) {
  const project = await createProject(engine, { ...(await engineEnv(engine, [provider])), ...env });
  onTestFinished(project.remove);
  const edit = (next: Files) => project.write({ 'versions.tf': requiring(provider), ...next });
  await edit(files);
  await project.must('init');
  return {
    ...project,
    edit,
    async preflight(): Promise<Result> {
      const run = await project.safeorder(['check', '--preflight', '--format', 'json']);
      if (run.exitCode === 1) throw new Error(run.all);
      return JSON.parse(run.stdout);
    },
  };
}

/** Without the breaks at the terminal's width. */
export const flat = (text: unknown) => String(text).replace(/\s+/g, ' ');

/** The commands of a `--verbose` report as they stand there, stage by stage. */
export const printedCommands = (report: string) =>
  [...report.matchAll(/^ {2}Commands {3}(.*(?:\n {13}.*)*)/gm)].map(([, commands]) => commands);

/** Runs a script with `safeorder` on PATH. */
export async function typeInShell(script: string, cwd: string, env: Record<string, string>, input = '') {
  const bin = await scratch();
  await symlink(SAFEORDER, join(bin, 'safeorder'));
  const PATH = [bin, env.PATH].join(delimiter);
  return execa('bash', ['-c', script], {
    cwd,
    env: { ...env, PATH },
    extendEnv: false,
    reject: false,
    all: true,
    input,
  });
}
