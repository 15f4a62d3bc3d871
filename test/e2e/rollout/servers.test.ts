/** Six real HTTP servers are rolled in batches of two, while a client asks them all. */
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { writeProgram } from '../../support/download.js';
import type { EngineName } from '../../support/engine-env.js';
import { startWorld } from '../../support/pulumi/world.js';
import { tool } from '../../support/tools.js';
import { killEverywhere } from '../recovery/kill-matrix.js';
import { runWith } from '../recovery/project.js';
import { blocksOf, scratch, workplace } from '../workflow/manual.js';
import { releases, startFleet } from './fleet.js';

const ROLLED = { failed: 0, most: 8, running: releases('v2') };
const STOPPED = { failed: 0, running: [...releases('bad', [0, 1]), ...releases('v1')] };

/** Each file stands for a server. The gate asks after those that it is given. */
async function filesProject(engine: EngineName) {
  const [project, folder] = [await workplace(engine), await scratch()];
  const release = (version: string) =>
    project.write({
      'main.tf': `
        resource "local_file" "web" {
          count    = 6
          filename = "${folder}/${version}-\${count.index}"
          content  = "${version}-\${count.index}"
          lifecycle { create_before_destroy = true }
        }`,
    });
  await release('v1');
  await project.must('init');
  await project.must('apply', '-auto-approve');
  const [state, fleet] = [await project.readState(), await startFleet(() => readdirSync(folder))];
  await writeProgram(
    project.at('healthy'),
    `#!${process.execPath}
    const { attributes } = JSON.parse(require('node:fs').readFileSync(process.env.SAFEORDER_GATE_FILE));
    for (const { content } of Object.values(attributes))
      require('node:http').get('${fleet.healthUrl}' + content, { agent: false }, (response) => {
        if (response.resume().statusCode !== 200) process.exitCode = 1;
      });`,
  );
  const rewind = () =>
    fleet.reset(async () => {
      rmSync(folder, { recursive: true });
      mkdirSync(folder);
      for (const name of releases('v1')) writeFileSync(join(folder, name), name);
      await project.writeState(state);
    });
  return { project, fleet, release, rewind };
}

it("Terraform alone loses requests, and with the manual's command it loses none", async () => {
  const { project, fleet, release, rewind } = await filesProject('terraform');
  await release('v2');
  await project.must('apply', '-auto-approve');
  expect((await fleet.take()).failed).toBeGreaterThan(0);
  await rewind();

  const run = await project.shell(blocksOf('gates.md', 'Rolling a change')[0]);
  expect(run.exitCode, run.all).toBe(0);
  expect(run.all).toMatch(/Batch 3 of 3[^]*The gate passed after \d+s[^]*The plan is now empty/);
  expect(await fleet.take()).toMatchObject(ROLLED);
});

it("on OpenTofu a bad version stops after the first batch, and a good one follows under the manual's config", async () => {
  const { project, fleet, release } = await filesProject('tofu');
  await release('bad');
  const command = ['apply', '-auto-approve', '--batch=2', '--gate=./healthy', '--gate-timeout=2s'];
  for (const [stop, env] of [
    ['after batch 1 of 3', {}],
    ['nothing was changed', { SAFEORDER_HOME: await scratch() }],
  ] as const) {
    const run = await project.safeorder(command, { env });
    expect(run.all).toContain(stop);
    expect(run.exitCode).toBe(1);
    expect(await fleet.take()).toMatchObject(STOPPED);
  }

  await release('v2');
  writeFileSync(project.at('safeorder.yaml'), blocksOf('gates.md', 'In safeorder.yaml')[0]);
  const review = await project.safeorder(['plan', '--out', 'schedule.json']);
  expect(review.all).toMatch(/for up to 2m: \.\/healthy[^]*Batch 1 of 3[^]*a pause of 1s/);
  const run = await project.safeorder(['apply', 'schedule.json']);
  expect(run.exitCode, run.all).toBe(0);
  expect(await fleet.take()).toMatchObject({ ...ROLLED, most: 10 });
});

it('on Terraform a killed rollout is finished by the same command', async () => {
  const { project, fleet, release, rewind } = await filesProject('terraform');
  await release('v2');
  await killEverywhere({
    name: 'six servers',
    root: dirname(project.folder),
    engine: await tool('terraform'),
    aws: undefined,
    run: (engine, env) =>
      runWith(project, engine, ['apply', '-auto-approve', '--batch=2', `--gate-url=${fleet.healthUrl}`], env),
    rewind,
    async expectDone() {
      expect(await fleet.take()).toMatchObject({ failed: 0, running: ROLLED.running });
      await project.must('plan', '-detailed-exitcode');
    },
  });
}, 3_600_000);

it('on Pulumi a bad version stops after the first batch, and a good one is rolled', async () => {
  const program = (version: string) => `
    import * as pulumi from '@pulumi/pulumi';
    for (const place of [0, 1, 2, 3, 4, 5])
      new pulumi.CustomResource('depot:index:Server', 'web-' + place, { release: '${version}-' + place });`;
  const world = await startWorld({ before: program('v1'), after: program('bad') });
  onTestFinished(world.stop);
  const fleet = await startFleet(() => world.depot.all('Server').map(({ release }) => release));
  const up = (timeout: string) =>
    world.stack.safeorder(['up', '--yes', '--batch=2', `--gate-url=${fleet.healthUrl}`, `--gate-timeout=${timeout}`]);
  const stopped = await up('2s');
  expect(stopped.all).toContain('after batch 1 of 3');
  expect(await fleet.take()).toMatchObject(STOPPED);

  await fleet.reset(world.rewind);
  await world.stack.write('index.ts', program('v2'));
  const run = await up('2m');
  expect(run.exitCode, String(run.all)).toBe(0);
  expect(await fleet.take()).toMatchObject(ROLLED);
});
