/** setup-terraform and setup-opentofu put a wrapper in the engine's place. These stand-ins do what theirs do. */
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { writeProgram } from '../../support/download.js';
import { type EngineName, ENGINES } from '../../support/engine-env.js';
import { tool } from '../../support/tools.js';
import { NEW_SETTINGS, OLD_SETTINGS, pendingChange, scratch } from './manual.js';

const wrapperOf = (real: string) => `#!/usr/bin/env node
const run = require('node:child_process').spawnSync(${real}, process.argv.slice(2), { encoding: 'utf8' });
process.stdout.write(run.stdout);
process.stderr.write(run.stderr);
require('node:fs').appendFileSync(process.env.GITHUB_OUTPUT, 'stdout=' + run.stdout);
process.exitCode = run.status === 0 || run.status === 2 ? 0 : 1;
`;

async function wrapped(engine: EngineName, { asTheSetupActionDoes }: { asTheSetupActionDoes: boolean }) {
  const [project, folder] = [await pendingChange(engine), await scratch()];
  const [variable, outputs] = [`${engine.toUpperCase()}_CLI_PATH`, join(folder, 'outputs')];
  if (asTheSetupActionDoes) symlinkSync(await tool(engine), join(folder, `${engine}-bin`));
  const real = asTheSetupActionDoes ? `process.env.${variable} + '/${engine}-bin'` : JSON.stringify(await tool(engine));
  await writeProgram(join(folder, engine), wrapperOf(real));
  const PATH = [folder, project.env.PATH].join(delimiter);
  const env = { PATH, GITHUB_OUTPUT: outputs, ...(asTheSetupActionDoes && { [variable]: folder }) };
  const run = (script: string) => project.shell(script, { env });

  expect((await run(`${engine} plan -detailed-exitcode`)).exitCode, 'the plan passes for empty').toBe(0);
  expect(readFileSync(outputs, 'utf8')).toContain('local_file.settings');
  writeFileSync(outputs, '');
  return { project, run, outputs: () => readFileSync(outputs, 'utf8') };
}

async function expectAskedThenApplied({ project, run }: Awaited<ReturnType<typeof wrapped>>) {
  expect(await run('safeorder check')).toMatchObject({ exitCode: 2, all: expect.stringContaining('local-file-path') });
  expect(await run('safeorder apply')).toMatchObject({ exitCode: 1, all: expect.stringContaining('nobody to ask') });
  expect(project.settings()).toBe(OLD_SETTINGS);
  expect(await run('safeorder apply -auto-approve')).toMatchObject({ exitCode: 0 });
  expect(project.settings()).toBe(NEW_SETTINGS);
}

it.each(ENGINES)(
  "runs the real %s behind the setup action's wrapper, so nothing reaches the outputs",
  async (engine) => {
    const job = await wrapped(engine, { asTheSetupActionDoes: true });
    await expectAskedThenApplied(job);
    expect(job.outputs()).toBe('');
  },
);

it('reads from the plan whether it is empty, behind a wrapper that it does not know', async () => {
  const job = await wrapped('terraform', { asTheSetupActionDoes: false });
  await expectAskedThenApplied(job);
});
