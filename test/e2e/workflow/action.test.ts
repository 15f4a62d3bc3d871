import { execa } from 'execa';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { writeProgram } from '../../support/download.js';
import { buildPlan } from '../../support/plan-builder.js';
import { SAFEORDER } from '../../support/terraform-project.js';
import { tool } from '../../support/tools.js';
import { startGitHub } from './github.js';
import { blocksOf, NEW_SETTINGS, pendingChange, ROOT, scratch } from './manual.js';

const action = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
const [WORKFLOW] = blocksOf('ci.md', 'GitHub Actions');

function placeAction(folder: string): void {
  for (const path of ['action', 'action.yml', 'package.json']) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  symlinkSync(dirname(SAFEORDER), join(folder, 'dist'));
}

/** Does for the Action's steps what a runner does. */
async function pullRequest() {
  const [project, github, actionPath] = [await pendingChange(), await startGitHub(), await scratch()];
  placeAction(actionPath);
  async function run(given: Record<string, string> = {}, event: object = { pull_request: { number: 7 } }) {
    const temp = await scratch();
    const files = { GITHUB_EVENT_PATH: JSON.stringify(event), GITHUB_OUTPUT: '', GITHUB_STEP_SUMMARY: '' };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(temp, name), content);
    const valueOf = (name: string): string => {
      const context = { 'github.token': 'job-token', 'github.action_path': actionPath };
      const input = name.replace('inputs.', '');
      return context[name] ?? given[input] ?? expand(action.inputs[input].default);
    };
    const expand = (text: string): string =>
      text.replace(/\$\{\{ (.*?) \}\}/g, (_, names: string) => names.split(' || ').map(valueOf).find(Boolean) ?? '');
    const runner = {
      ...Object.fromEntries(Object.keys(files).map((name) => [name, join(temp, name)])),
      ...{ GITHUB_API_URL: github.url, GITHUB_REPOSITORY: 'acme/infra', GITHUB_ACTION_PATH: actionPath },
      RUNNER_TEMP: temp,
    };
    let last;
    for (const step of action.runs.steps) {
      const env = Object.entries<string>(step.env ?? {}).map(([name, value]) => [name, expand(value)]);
      const cwd = resolve(project.folder, expand(step['working-directory']));
      last = await project.shell(step.run, { cwd, env: { ...runner, ...Object.fromEntries(env) } });
      if (last.failed) break;
    }
    const read = (name: string) => readFileSync(join(temp, name), 'utf8');
    const outputs = Object.fromEntries(
      [...read('GITHUB_OUTPUT').matchAll(/^(\w+)=(.*)$/gm)].map(([, ...pair]) => pair),
    );
    return { exitCode: last.exitCode, log: last.all as string, summary: read('GITHUB_STEP_SUMMARY'), outputs };
  }
  return { project, comments: github.comments, run };
}

describe('actionlint', () => {
  async function lint(workflow: string) {
    const repository = await scratch();
    for (const folder of ['.git', '.github/workflows']) mkdirSync(join(repository, folder), { recursive: true });
    placeAction(join(repository, 'tools/safeorder'));
    writeFileSync(join(repository, '.github/workflows/test.yml'), workflow);
    const { exitCode, all } = await execa(await tool('actionlint'), { cwd: repository, reject: false, all: true });
    return { exitCode, all };
  }
  const CLEAN = { exitCode: 0, all: '' };

  it("passes the repository's workflow and the manual's, which use the Action", async () => {
    const own = readFileSync(join(ROOT, '.github/workflows/ci.yml'), 'utf8');
    for (const workflow of [own, WORKFLOW]) expect(await lint(workflow)).toEqual(CLEAN);
    expect((await lint(WORKFLOW.replace('fail-on', 'fail-at'))).all).toContain('"fail-at" is not defined');
  });

  // It reads an action's inputs and outputs, but steps only in a workflow.
  it("passes the Action's steps", async () => {
    const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: 'string' }]));
    const jobs = { action: { 'runs-on': 'ubuntu-latest', steps: action.runs.steps } };
    expect(await lint(stringify({ on: { workflow_call: { inputs } }, jobs }))).toEqual(CLEAN);
    for (const step of action.runs.steps) expect(step.run).not.toContain('${{');
  });
});

it('gives the SARIF upload the permissions that it needs in a private repository', () => {
  expect(parse(WORKFLOW).permissions).toMatchObject({ actions: 'read', 'security-events': 'write' });
});

it('reports a hazard in the summary, the outputs and one comment, which it keeps true', async () => {
  const { project, comments, run } = await pullRequest();
  const first = await run();
  expect(first).toMatchObject({ exitCode: 2, outputs: { hazards: '1' } });
  expect(Object.keys(first.outputs)).toEqual(Object.keys(action.outputs));
  for (const format of ['json', 'markdown', 'sarif', 'html']) {
    expect(readFileSync(first.outputs[format], 'utf8')).toContain('local-file-path');
  }
  expect(first.summary).toContain('1 hazard');
  expect(comments).toMatchObject([{ body: expect.stringContaining(first.summary) }]);

  await project.write({ 'main.tf': 'not a configuration' });
  expect(await run({ 'fail-on': 'never' })).toMatchObject({ exitCode: 1 });
  expect(comments).toMatchObject([{ body: expect.stringContaining('was not checked') }]);

  await project.write(project.before);
  expect(await run()).toMatchObject({ exitCode: 0, outputs: { hazards: '0' } });
  expect(comments).toMatchObject([{ body: expect.stringContaining('No hazards found') }]);
  await run({ name: 'another project' });
  expect(comments).toHaveLength(1);
});

it("finds its own comment among many, and never takes over a person's", async () => {
  const { project, comments, run } = await pullRequest();
  await project.shell('terraform plan -out=tfplan && terraform show -json tfplan > plan.json');
  const plan = 'plan.json';
  await run({ plan });
  const forged = `${comments.pop()?.body.split('\n')[0]}\nMine.`;
  for (let id = 0; id < 150; id++) comments.push({ id, body: forged, user: { login: 'visitor', type: 'User' } });

  for (const inputs of [{}, {}, { name: 'other' }, { name: 'other' }]) await run({ plan, ...inputs });
  expect(comments).toHaveLength(152);
  for (let times = 0; times < 2; times++) await run({ plan, 'github-token': 'personal-token' });
  expect(comments).toHaveLength(153);
  expect(comments.filter(({ body }) => body === forged)).toHaveLength(150);
});

it('checks several projects as one change, and keeps one comment for them', async () => {
  const { project, comments, run } = await pullRequest();
  const policy = { id: 'reader', name: 'reader' };
  await project.write({
    'plans/new team/tfplan.json': JSON.stringify(buildPlan({ 'vault_policy.p': { create: { name: 'reader' } } })),
    'plans/old/tfplan.json': JSON.stringify(buildPlan({ 'vault_policy.p': { delete: policy } })),
  });
  for (const inputs of [{ projects: 'plans/new team/tfplan.json\nplans/old/tfplan.json\n' }, { all: 'plans' }]) {
    expect(await run(inputs)).toMatchObject({ exitCode: 2, outputs: { hazards: '1' } });
    expect(comments).toMatchObject([{ body: expect.stringContaining('new team:vault_policy.p') }]);
  }
});

it('goes on without a comment from a fork, on a push, or when told to', async () => {
  const { comments, run } = await pullRequest();
  const fork = await run({ 'github-token': 'fork-token', 'fail-on': 'never' });
  expect(fork).toMatchObject({ exitCode: 0, log: expect.stringContaining('::warning::No comment was written') });
  for (const result of [fork, await run({}, { ref: 'main' }), await run({ comment: 'false' })]) {
    expect(result.summary).toContain('1 hazard');
  }
  expect(comments).toEqual([]);
});

it('takes inputs as text, keeps the token from the engine, and mutes workflow commands in the log', async () => {
  const { project, run } = await pullRequest();
  const text = `a "b" $(touch ran) \`touch ran\`; touch ran`;
  await project.write({ 'main.tf': `${project.after['main.tf']}variable "note" {}\n` });
  const spy = join(project.bin, 'spy');
  await writeProgram(spy, '#!/bin/sh\n{ env; printf "%s\\n" "$@"; } >> "$0.log"\nexec terraform "$@"\n');

  const { exitCode, log } = await run({ engine: spy, name: text, arguments: `-var\nnote=${text}\n\n-refresh=false\n` });
  expect(exitCode).toBe(2);
  expect(log).toMatch(/^::stop-commands::(\S+)\n.*1 hazard.*\n::\1::$/s);
  expect(readFileSync(`${spy}.log`, 'utf8')).toContain(`-var=note=${text}\n`);
  expect(readFileSync(`${spy}.log`, 'utf8')).not.toContain('job-token');
  expect(await run({ plan: `--help ${text}` })).toMatchObject({ exitCode: 1 });
  expect(existsSync(project.at('ran'))).toBe(false);
});

it("saves a schedule that the manual's second job runs", async () => {
  const { project, run } = await pullRequest();
  const { review, apply } = parse(WORKFLOW).jobs;
  expect(await run(review.steps.find(({ uses }) => uses === './tools/safeorder').with)).toMatchObject({ exitCode: 0 });
  placeAction(project.at('tools/safeorder'));
  const script = apply.steps.flatMap((step) => step.run ?? []).filter((line) => !line.startsWith('npm ci'));
  expect(await project.shell(script.join('\n'))).toMatchObject({ exitCode: 0 });
  expect(project.settings()).toBe(NEW_SETTINGS);
});
