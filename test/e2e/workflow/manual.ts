/** Runs the manual's commands as they are written, on a real project. */
import { execa, type Options } from 'execa';
import { existsSync, readFileSync } from 'node:fs';
import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { engineEnv, type EngineName } from '../../support/engine-env.js';
import { createProject, example, SAFEORDER } from '../../support/terraform-project.js';

export { blocksOf, linesOf, ROOT } from './pages.js';

/** A folder that lasts as long as the test. */
export async function scratch(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'workflow-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty project, with the package's programs on PATH as an install leaves them. */
export async function workplace(engine: EngineName) {
  const [bin, home] = [await scratch(), await scratch()];
  await symlink(SAFEORDER, join(bin, 'safeorder'));
  await symlink(join(dirname(SAFEORDER), 'safeorder-terragrunt.js'), join(bin, 'safeorder-terragrunt'));
  const base = await engineEnv(engine, ['local']);
  const project = await createProject(engine, {
    ...base,
    PATH: [bin, base.PATH].join(delimiter),
    NO_COLOR: '1',
    SAFEORDER_HOME: home,
  });
  onTestFinished(project.remove);
  const at = (path: string) => join(project.folder, path);
  return {
    ...project,
    bin,
    at,
    /** Undefined when there is no such file. */
    read: (path: string) => (existsSync(at(path)) ? readFileSync(at(path), 'utf8') : undefined),
    shell: (script: string, options: Options = {}) =>
      execa('bash', ['-e', '-o', 'pipefail', '-c', script], {
        cwd: project.folder,
        input: '',
        reject: false,
        ...options,
        all: true,
        extendEnv: false,
        env: { ...project.env, ...options.env },
      } as { all: true; reject: false }),
  };
}

/** The lost-file example, with its change written but not applied. The plain engine would delete settings.conf. */
export async function pendingChange(engine: EngineName = 'terraform') {
  const project = await workplace(engine);
  const { before, after } = example('lost-file');
  await project.write(before);
  await project.must('init');
  await project.must('apply', '-auto-approve');
  await project.write(after);
  return { ...project, before, after, settings: () => project.read('settings.conf') };
}

export const [OLD_SETTINGS, NEW_SETTINGS] = ['workers = 2\n', 'workers = 8\n'];
