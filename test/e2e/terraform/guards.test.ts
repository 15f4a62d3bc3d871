/** What must stop an apply. Each gets a cause and a next step, and nothing changes. */
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ENGINES, type EngineName } from '../../support/engine-env.js';
import { SAFEORDER, type Project } from '../../support/terraform-project.js';
import { edit, plus } from './cases/edits.js';
import { lostFile } from './cases/lost-file.js';
import { replacedLoadBalancer } from './cases/replaced-load-balancer.js';
import { stage } from './scenario.js';

async function start(engine: EngineName, after = lostFile.after): Promise<Project> {
  const { project, stop } = await stage({ ...lostFile, after }, engine);
  onTestFinished(stop);
  return project;
}

async function expectRefusal(
  project: Project,
  cause: RegExp,
  run: () => Promise<{ exitCode?: number; stderr: string }>,
) {
  const everything = async () => [await project.readState(), project.files(), project.leftovers()];
  const before = await everything();
  const { exitCode, stderr } = await run();
  expect(exitCode, stderr).toBe(1);
  expect(stderr).toMatch(cause);
  expect(stderr, 'a stack trace').not.toMatch(/^\s+at .*:\d+/m);
  expect(await everything()).toEqual(before);
}

describe.each(ENGINES)('on %s, apply refuses', (engine) => {
  it('a file that is no plan', async () => {
    const project = await start(engine);
    await expectRefusal(project, /main\.tf.* plan/, () => project.safeorder(['apply', '-auto-approve', 'main.tf']));
  });

  it('to run without the engine', async () => {
    const project = await start(engine);
    const args = [SAFEORDER, 'apply', '-auto-approve', '--engine', engine];
    const env = { ...project.env, PATH: project.folder };
    await expectRefusal(project, new RegExp(`${engine}[^]*PATH`), () =>
      execa(process.execPath, args, { cwd: project.folder, env, extendEnv: false, reject: false }),
    );
  });

  it('to run without an approval', async () => {
    const project = await start(engine);
    await expectRefusal(project, /approv/i, () => project.safeorder(['apply']));
  });

  it('a gap in service that was not allowed', async () => {
    const { project, stop } = await stage(replacedLoadBalancer, engine);
    onTestFinished(stop);
    await expectRefusal(project, /--allow-gap/, () => project.safeorder(['apply', '-auto-approve']));
  });

  it('a plan that was made for an earlier state', async () => {
    const project = await start(engine, plus(lostFile.after, 'resource "terraform_data" "other" {}'));
    await project.must('plan', '-out=saved');
    await project.must('apply', '-auto-approve', '-target=terraform_data.other');
    await expectRefusal(project, /stale/i, () => project.safeorder(['apply', '-auto-approve', 'saved']));
  });

  it('a state that another run has locked', async () => {
    const project = await start(engine);
    await project.must('plan', '-out=saved');
    const other = project.plain(['apply', '-no-color'], { stdin: 'pipe' });
    for (let output = ''; !output.includes('Enter a value');) output += await once(other.stdout, 'data');
    try {
      await expectRefusal(project, /lock/i, () => project.safeorder(['apply', '-auto-approve']));
      await expectRefusal(project, /lock/i, () => project.safeorder(['apply', '-auto-approve', 'saved']));
    } finally {
      other.stdin?.end('no\n');
      await other;
    }
  });

  it('a stage that would write a value that was not approved', async () => {
    const reading = edit(lostFile.after, ['"workers = 8\\n"', 'file("input.txt")']);
    const project = await start(engine, plus(reading, 'approved', 'input.txt'));
    await project.must('plan', '-out=saved');
    await writeFile(join(project.folder, 'input.txt'), 'something else');
    await expectRefusal(project, /local_file\.settings/, () => project.safeorder(['apply', '-auto-approve', 'saved']));
  });
});
