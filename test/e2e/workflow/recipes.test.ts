import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { ENGINES } from '../../support/engine-env.js';
import { tool } from '../../support/tools.js';
import { blocksOf, NEW_SETTINGS, OLD_SETTINGS, pendingChange, scratch } from './manual.js';

it('writes every report from one plan', async () => {
  const project = await pendingChange();
  await project.takeCommands();
  const { exitCode, stdout } = await project.shell(blocksOf('reports.md', 'Reports')[0]);
  expect([exitCode, stdout]).toEqual([2, expect.stringContaining('## safeorder: 1 hazard (1 certain; 1 silent)')]);
  expect((await project.takeCommands()).filter((line) => line.startsWith('plan'))).toHaveLength(1);
  expect(project.read('report.html')).toContain('local_file.settings');
  expect(JSON.parse(project.read('result.json') ?? '').hazards).toMatchObject([{ rule: 'local-file-path' }]);
  expect(JSON.parse(project.read('report.sarif') ?? '').runs[0].results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'main.tf' },
    region: { startLine: project.after['main.tf'].split('\n').findIndex((line) => line.startsWith('resource')) + 1 },
  });
});

it('fails a build on the findings that were asked for, and no others', async () => {
  const project = await pendingChange();

  // Renamed, and with no create_before_destroy, the file's delete and create race.
  const renamed = project.after['main.tf'].replace('"settings"', '"renamed"');
  await project.write({ 'main.tf': project.before['main.tf'].replace('= true', '= false') });
  await project.must('apply', '-auto-approve');
  await project.write({ 'main.tf': renamed.replace('= true', '= false') });
  await project.shell('terraform plan -out=tfplan && terraform show -json tfplan > plan.json');
  const codes: Record<string, unknown> = {};
  for (const level of ['possible', 'race', 'certain', 'silent', 'certain,silent', 'never', 'nonsense']) {
    codes[level] = (await project.safeorder(['check', 'plan.json', '--fail-on', level])).exitCode;
  }
  expect(codes).toEqual({ possible: 2, race: 2, certain: 0, silent: 2, 'certain,silent': 2, never: 0, nonsense: 1 });
});

describe.each(ENGINES)('review, then apply, on %s', (engine) => {
  const [review] = blocksOf('walkthrough.md', '1. Review it');
  const [apply] = blocksOf('walkthrough.md', '2. Apply it');

  it('runs the reviewed schedule in another checkout, without asking', async () => {
    const project = await pendingChange(engine);
    expect(await project.shell(review)).toMatchObject({ exitCode: 0 });
    expect(project.read('report.md')).toContain('### Safe schedule');
    expect(project.read('schedule.json')).not.toContain('workers');
    expect(project.settings()).toBe(OLD_SETTINGS);

    const later = await scratch();
    cpSync(project.folder, later, { recursive: true });
    const elsewhere = { cwd: later, env: { SAFEORDER_HOME: await scratch() } };
    expect(await project.shell(apply, elsewhere)).toMatchObject({ exitCode: 0 });
    expect((await project.shell('cat settings.conf', elsewhere)).stdout).toBe(NEW_SETTINGS.trim());
    expect((await project.plain(['plan', '-detailed-exitcode'], elsewhere)).exitCode).toBe(0);
  });

  it('refuses when a value, a resource or the schedule is not what was reviewed', async () => {
    const project = await pendingChange(engine);
    await project.shell(review);
    const [state, reviewed] = [await project.readState(), project.after['main.tf']];
    const extra = 'resource "terraform_data" "extra" {}\n';
    const waiver = 'version: 1\nwaivers: [{ rule: local-file-path, address: "*", reason: added later }]\n';
    for (const files of [
      { 'main.tf': reviewed.replace('workers = 8', 'workers = 9') },
      { 'main.tf': reviewed + extra },
      { 'main.tf': reviewed, 'safeorder.yaml': waiver },
    ]) {
      await project.write(files);
      const { exitCode, stderr } = await project.shell(apply);
      expect([exitCode, stderr]).toEqual([1, expect.stringContaining('no longer the one that was reviewed')]);
      expect([await project.readState(), project.settings()]).toEqual([state, OLD_SETTINGS]);
    }
  });
});

it("runs the GitLab jobs' scripts", async () => {
  const project = await pendingChange();
  const { review, apply } = parse(blocksOf('ci.md', 'GitLab')[0]);
  expect(await project.shell(review.script.join('\n'))).toMatchObject({ exitCode: 0 });
  for (const artifact of review.artifacts.paths) expect(project.read(artifact)).toContain('local_file.settings');
  expect(await project.shell(apply.script.join('\n'))).toMatchObject({ exitCode: 0 });
  expect(project.settings()).toBe(NEW_SETTINGS);
});

it.each(ENGINES)(
  "runs the Atlantis workflow's steps on a saved plan of %s, and leaves none pending",
  async (engine) => {
    const project = await pendingChange(engine);
    const { plan, apply } = parse(blocksOf('ci.md', 'Atlantis')[0]).workflows.default;
    const env = {
      PLANFILE: project.at('my default.tfplan'),
      ATLANTIS_TERRAFORM_DISTRIBUTION: engine,
      ATLANTIS_TERRAFORM_VERSION: '1.2.3',
    };
    symlinkSync(await tool(engine), join(project.bin, `${engine}1.2.3`));
    const builtIn = { init: `${engine} init -input=false`, plan: `${engine} plan -input=false -out "$PLANFILE"` };
    const run = ({ steps }) => project.shell(steps.map((step) => step.run ?? builtIn[step]).join('\n'), { env });
    expect(await run(plan)).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('Stage 1 of') });
    expect(await run(apply)).toMatchObject({ exitCode: 0 });
    expect(project.settings()).toBe(NEW_SETTINGS);
    expect(Object.keys(project.files()).sort()).toEqual(['main.tf', 'settings.conf']);

    expect(await run(plan), 'with nothing left to do').toMatchObject({ exitCode: 0 });
    expect(await run(apply), 'with nothing left to do').toMatchObject({ exitCode: 0 });
  },
);
