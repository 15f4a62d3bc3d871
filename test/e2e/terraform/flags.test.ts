/** What people give the engine works the same through safeorder, in a change that needs a schedule. */
import { dirname } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ENGINES, engineEnv, type EngineName } from '../../support/engine-env.js';
import { createProject, type Project } from '../../support/terraform-project.js';
import { edit, plus } from './cases/edits.js';
import { lostFile } from './cases/lost-file.js';

const PROGRAM = plus(
  plus(
    edit(lostFile.before, ['workers = 2\\n', '${terraform.workspace} ${var.workers}']),
    `variable "workers" { default = 2 }
     resource "local_file" "note" {
       filename = "note-\${var.workers}"
       content  = "note"
     }`,
  ),
  'workers = 8',
  'busy.tfvars',
);

async function start(engine: EngineName, workspace?: string): Promise<Project> {
  const project = await createProject(engine, await engineEnv(engine, ['local']));
  onTestFinished(project.remove);
  await project.write(PROGRAM);
  await project.must('init');
  if (workspace) await project.must('workspace', 'new', workspace);
  await project.must('apply', '-auto-approve');
  return project;
}

async function apply(project: Project, args: string[], options?: Parameters<Project['safeorder']>[1]) {
  const run = await project.safeorder(['apply', '-auto-approve', ...args], options);
  expect(run.exitCode, run.all).toBe(0);
  return run.all;
}

const EIGHT = { ...PROGRAM, 'settings.conf': 'default 8', 'note-8': 'note' };

describe.each(ENGINES)('on %s, apply follows', (engine) => {
  it.each([
    ['-var', ['-var', 'workers=8', '-parallelism=1', '-lock-timeout=5s'], {}],
    ['-var-file', ['-var-file=busy.tfvars'], {}],
    ['TF_VAR_', [], { TF_VAR_workers: '8' }],
    ['TF_CLI_ARGS_apply', [], { TF_CLI_ARGS_apply: '-var-file=busy.tfvars' }],
  ])('%s', async (_, args, env) => {
    const project = await start(engine);
    await apply(project, args, { env });
    expect(project.files()).toEqual(EIGHT);
  });

  it('-chdir and -no-color', async () => {
    const project = await start(engine);
    const elsewhere = { cwd: dirname(project.folder), env: { FORCE_COLOR: '1' } };
    const output = await apply(project, ['-chdir=work', '-no-color', '-var-file=busy.tfvars'], elsewhere);
    expect(project.files()).toEqual(EIGHT);
    expect(output).not.toContain('\u001b[');
  });

  it('the variables and targets of a saved plan', async () => {
    const project = await start(engine);
    await project.must('plan', '-out=../saved', '-var=workers=8', '-target=local_file.settings');
    await apply(project, ['../saved']);
    expect(project.files()).toEqual({ ...PROGRAM, 'settings.conf': 'default 8', 'note-2': 'note' });
  });

  it('-target', async () => {
    const project = await start(engine);
    await apply(project, ['-var=workers=8', '-target=local_file.settings']);
    expect(project.files()).toEqual({ ...PROGRAM, 'settings.conf': 'default 8', 'note-2': 'note' });
  });

  it('-replace', async () => {
    const project = await start(engine);
    await project.takeCommands();
    // A forced replacement is never turned into an overwrite, so the old file goes first.
    await apply(project, ['-replace=local_file.settings', '--allow-gap']);
    expect(project.files()).toEqual({ ...PROGRAM, 'settings.conf': 'default 2', 'note-2': 'note' });
    expect(await project.takeCommands()).toContainEqual(expect.stringMatching(/\bapply\b/));
  });

  it('-destroy', async () => {
    const project = await start(engine);
    await apply(project, ['-destroy']);
    expect(project.files()).toEqual(PROGRAM);
  });

  it('the selected workspace', async () => {
    const project = await start(engine, 'staging');
    await apply(project, ['-var=workers=8']);
    expect(project.files()['settings.conf']).toBe('staging 8');
    await project.must('plan', '-detailed-exitcode', '-var=workers=8');
  });
});
