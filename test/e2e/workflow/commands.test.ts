/** The commands of the manual's own pages, as they are written. */
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from 'esbuild';
import { expect, it } from 'vitest';
import { SAFEORDER } from '../../support/terraform-project.js';
import { blocksOf, linesOf, NEW_SETTINGS, OLD_SETTINGS, pendingChange, ROOT } from './manual.js';

it('check and plan find the hazard in every form of the plan, and change nothing', async () => {
  const project = await pendingChange();
  for (const line of linesOf('commands.md', 'check and plan')) {
    const { exitCode, all } = await project.shell(line);
    const ours = line.includes('safeorder');
    expect([line, exitCode, all.includes('local-file-path')]).toEqual([line, ours ? 2 : 0, ours]);
  }
  expect(project.settings()).toBe(OLD_SETTINGS);
});

it('rules shows what covers a type, a plan and one resource', async () => {
  const project = await pendingChange();
  await project.shell('terraform plan -out=tfplan && terraform show -json tfplan > plan.json');
  const outputs: string[] = [];
  for (const line of linesOf('writing-rules.md', 'Why was this not flagged?')) {
    const { exitCode, all } = await project.shell(line);
    expect([line, exitCode, all]).toEqual([line, 0, expect.stringContaining('local-file-path')]);
    outputs.push(all);
  }
  expect(outputs.at(-1)).toContain('settings.conf');
});

it('apply asks, and takes only yes', async () => {
  const project = await pendingChange();
  const [asking, unattended] = linesOf('commands.md', 'apply');
  expect([(await project.shell(asking, { input: 'y\n' })).exitCode, project.settings()]).toEqual([1, OLD_SETTINGS]);
  expect([(await project.shell(asking, { input: 'yes\n' })).exitCode, project.settings()]).toEqual([0, NEW_SETTINGS]);

  await project.write(project.before);
  expect((await project.shell('safeorder apply -auto-approve')).exitCode).toBe(0);
  await project.write({
    'main.tf': `variable "workers" {}\n${project.after['main.tf'].replace('= 8', '= ${var.workers}')}`,
  });
  expect([(await project.shell(unattended)).exitCode, project.settings()]).toEqual([0, NEW_SETTINGS]);
  expect((await project.shell(blocksOf('recovery.md', 'Interruption and recovery')[0])).exitCode).toBe(0);
});

it('apply changes nothing if the program is edited while it asks', async () => {
  const project = await pendingChange();
  const state = await project.readState();
  const run = project.shell('safeorder apply', { input: undefined, stdin: 'pipe' });
  let output = '';
  await new Promise((asked) =>
    run.stdout.on('data', (text) => (output += text).includes('Apply this?') && asked(true)),
  );
  await project.write({ 'main.tf': project.after['main.tf'].replace('= 8', '= 9') });
  run.stdin.end('yes\n');
  const { exitCode, stderr } = await run;
  expect([exitCode, stderr, await project.readState()]).toEqual([1, expect.stringContaining('not approved'), state]);
});

it('apply takes what plan -out saved', async () => {
  const project = await pendingChange();
  const { exitCode, all } = await project.shell(
    'safeorder plan -out=reviewed --fail-on never; safeorder apply reviewed',
  );
  expect([exitCode, project.settings()], all).toEqual([0, NEW_SETTINGS]);
});

it("the library's example applies the change", async () => {
  const project = await pendingChange();
  const installed = project.at('node_modules/safeorder');
  mkdirSync(installed, { recursive: true });
  symlinkSync(dirname(SAFEORDER), join(installed, 'dist'));
  symlinkSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
  writeFileSync(project.at('example.mjs'), transformSync(blocksOf('library.md', 'Library')[0], { loader: 'ts' }).code);
  const { stdout } = await project.shell('node example.mjs');
  expect([stdout, project.settings()]).toEqual([expect.stringMatching(/^certain [^]*\napplied$/), NEW_SETTINGS]);
});
