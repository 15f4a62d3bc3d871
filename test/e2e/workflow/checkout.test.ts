/** The manual's commands for a clone. They run in a copy, since they rebuild dist/, which other tests are using. */
import { execa } from 'execa';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { buildPlan } from '../../support/plan-builder.js';
import { blocksOf, commandsIn, linesOf, ROOT } from './pages.js';

const [TRANSCRIPT, TRY, INSTALL] = blocksOf('../README.md', 'safeorder');
const root = mkdtempSync(join(tmpdir(), 'checkout-'));
const [clone, prefix] = [join(root, 'clone'), join(root, 'global')];
const env = {
  NO_COLOR: '1',
  SAFEORDER_BIN: undefined,
  npm_config_prefix: prefix,
  npm_config_audit: 'false',
  npm_config_prefer_offline: 'true',
  // Each command here builds what it needs, and install.test.ts covers the build that npm starts by itself.
  npm_config_ignore_scripts: 'true',
};
const shell = async (script: string) =>
  (await execa('bash', ['-e', '-o', 'pipefail', '-c', script], { cwd: clone, env })).stdout;

let demo: string;
beforeAll(async () => {
  const { stdout } = await execa({ cwd: ROOT })`git ls-files -z --cached --others --exclude-standard`;
  for (const path of stdout.split('\0').filter((path) => path && existsSync(join(ROOT, path)))) {
    if (path !== 'node_modules') cpSync(join(ROOT, path), join(clone, path));
  }
  demo = await shell(commandsIn(TRY)[0]);
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

it("the demo prints the README's transcript", () => {
  const shown = commandsIn(TRANSCRIPT).filter(Boolean);
  const lines = demo.split('\n').values();
  const comesNext = (wanted: string) => {
    for (let line = lines.next(); !line.done; line = lines.next()) if (line.value === wanted) return true;
    return false;
  };
  expect(shown.filter(comesNext), demo).toEqual(shown);
});

it("the README's command installs the program", async () => {
  await shell(INSTALL);
  expect(await shell(`${prefix}/bin/safeorder rules local_file`)).toContain('local-file-path');
});

it("writes the catalog's pages", async () => {
  rmSync(join(clone, 'docs/rules.md'));
  await shell(linesOf('../CONTRIBUTING.md', 'Add a rule').at(-1) ?? '');
  expect(readFileSync(join(clone, 'docs/rules.md'), 'utf8')).toContain('# Built-in rules');
});

it('scores a batch of reports', async () => {
  expect(await shell(linesOf('figures.md', 'Bug reports')[0])).toMatch(/^Batch \d+: [1-9]\d* solved/m);
});

it('counts the findings on a folder of plans', async () => {
  const role = { create: { name: 'app' } };
  mkdirSync(join(clone, 'plans'));
  writeFileSync(
    join(clone, 'plans/a.json'),
    JSON.stringify(buildPlan({ 'aws_iam_role.a': role, 'aws_iam_role.b': role })),
  );
  expect(await shell(linesOf('figures.md', 'False alarms')[0])).toContain('possible aws-iam-role-name');
});

it('runs the trials, cut down to one', async () => {
  expect(await shell(`${linesOf('testing.md', 'Trials')[0]} --count 1`)).toMatch(/^1 trials?: .* 0 worse$/m);
});

it('runs the benchmark, cut down to one tiny part', async () => {
  const table = await shell(`${linesOf('figures.md', 'Speed')[0]} -- --quick renames tofu`);
  expect(table).toMatch(/renames.*OpenTofu \| [\d.]+ s \| [\d.]+ s/);
});
