/** Engines at the edge of what can be driven. */
import { execa } from 'execa';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { quote } from 'shell-quote';
import { expect, it, onTestFinished } from 'vitest';
import { writeProgram } from '../../support/download.js';
import { engineEnv, type EngineName } from '../../support/engine-env.js';
import { createProject } from '../../support/terraform-project.js';
import { tool, type ToolName } from '../../support/tools.js';
import { APPLY, runWith, start, SWAP } from './project.js';

const PROVIDER = 'terraform {\n required_providers {\n local = { source = "hashicorp/local" }\n }\n}\n';
const file = (label: string, name: string, content: string, lines = '') =>
  `resource "local_file" "${label}" {\n filename = "${name}"\n content = "${content}"\n ${lines}\n}\n`;
const CREATE_FIRST = 'lifecycle {\n create_before_destroy = true\n}';

/** An adoption, a forgotten entry, a moved block, and a parked delete with a rule of the user's. */
const program = (version: number) => ({
  'main.tf':
    PROVIDER +
    file(`renamed_${version}`, 'renamed.txt', 'same') +
    file('replaced', 'replaced.txt', `v${version}`, CREATE_FIRST) +
    file(`moved_${version}`, 'moved.txt', 'same') +
    (version === 2 ? 'moved {\n from = local_file.moved_1\n to = local_file.moved_2\n}\n' : '') +
    file('part', `part-${version}.txt`, 'part') +
    file('index', 'index.txt', '${local_file.part.filename}', CREATE_FIRST.replace('true', 'false')) +
    file('holder', `holder-${version}.txt`, `slot-${version}`) +
    (version === 2 ? file('claimant', 'claimant.txt', 'slot-1', 'file_permission = "0600"') : ''),
  'safeorder.yaml': `version: 1
rules:
  - { id: slot, kind: unique, fact: One each., error: Taken, type: local_file, key: { from: content, pattern: '^slot.*' } }`,
});

async function projectOf(engine: EngineName, pin: ToolName, files: Record<string, string>) {
  const path = await tool(pin);
  const env = await engineEnv(engine, ['local']);
  const project = await createProject(engine, { ...env, PATH: [dirname(path), env.PATH].join(delimiter) });
  onTestFinished(project.remove);
  await project.write(files);
  const plain = (...args: string[]) => execa(path, args, { cwd: project.folder, env: project.env, extendEnv: false });
  await plain('init');
  return { project, path, plain };
}

it.each([
  ['terraform', 'terraform-oldest'],
  ['tofu', 'tofu-oldest'],
] as const)('the oldest supported %s runs stages', async (engine, pin) => {
  const { project, path, plain } = await projectOf(engine, pin, program(1));
  await plain(...APPLY);
  await project.write(program(2));
  const { exitCode, all } = await runWith(project, path, APPLY);
  expect(exitCode, all).toBe(0);
  expect(all).toMatch(/Applied in [2-9] stages\. The plan is now empty/);
  expect(project.files()).toMatchObject({ 'renamed.txt': 'same', 'replaced.txt': 'v2', 'moved.txt': 'same' });
  await plain('plan', '-detailed-exitcode');
});

it('the oldest Terraform, which marks nothing by its schema, still gives a gate no secret', async () => {
  const secret = 'resource "local_sensitive_file" "key" {\n filename = "key.txt"\n content = "hunter2"\n}\n';
  const { project, path } = await projectOf('terraform', 'terraform-oldest', { 'main.tf': PROVIDER + secret });
  const { exitCode, all } = await runWith(project, path, [...APPLY, '--gate=cp "$SAFEORDER_GATE_FILE" gate.txt']);
  expect(exitCode, all).toBe(0);
  const { attributes } = JSON.parse(project.files()['gate.txt']);
  expect(attributes['local_sensitive_file.key']).toMatchObject({ filename: 'key.txt', content: null });
});

it('an engine that is too old changes nothing, and check still works', async () => {
  const files = (content: string) => ({ 'main.tf': PROVIDER + file('a', 'a.txt', content, CREATE_FIRST) });
  const { project, path, plain } = await projectOf('terraform', 'terraform-too-old', files('old'));
  await plain(...APPLY);
  await project.write(files('new'));
  const state = await project.readState();
  expect((await runWith(project, path, ['check'])).stdout).toMatch(/local-file-path/);
  const { exitCode, stderr } = await runWith(project, path, APPLY);
  expect([exitCode, stderr, await project.readState()]).toEqual([
    1,
    expect.stringMatching(/0\.13\.7 is too old.*1\.3\.0/),
    state,
  ]);
});

/** The only change that this version can plan with no provider installed. */
const READ_LATER = ['a', 'b']
  .map(
    (name) =>
      `data "terraform_remote_state" "${name}" {\n backend = "local"\n config { path = "none" }\n depends_on = [${name === 'b' ? '"data.terraform_remote_state.a"' : ''}]\n}\n`,
  )
  .join('');

it('an engine with no JSON plans is named as too old', async () => {
  const { project, path } = await projectOf('terraform', 'terraform-ancient', {
    'main.tf': READ_LATER,
  });
  const { exitCode, stderr } = await runWith(project, path, APPLY);
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/0\.11\.14 is too old/)]);
  expect(existsSync(join(project.folder, 'terraform.tfstate'))).toBe(false);
});

it('a workspace that runs remotely is refused before anything changes, and check still works', async () => {
  const { project, root, wire } = await start(SWAP);
  // A stand-in: the real engine, with the line that it prints for a remote run.
  const remote = join(root, 'remote', 'terraform');
  const banner = 'Running plan in HCP Terraform. Output will stream here.';
  await writeProgram(remote, `#!/bin/sh\n[ "$1" != plan ] || echo "${banner}"\nexec ${quote([wire.program])} "$@"\n`);
  expect((await runWith(project, remote, ['check'])).exitCode).toBe(2);
  const { exitCode, stderr } = await runWith(project, remote, APPLY);
  expect([exitCode, stderr, wire.writes()]).toEqual([1, expect.stringContaining('remotely'), 0]);
});
