/** The exit codes of `check`, and the words that it prints, through the built program and a real shell. */
import { execa } from 'execa';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { shellLine } from '../../../src/report/text.js';
import * as plans from '../../report/reports.js';
import { buildPlan, type PlanSketch } from '../../support/plan-builder.js';
import { SAFEORDER } from '../../support/terraform-project.js';

function check(sketch: PlanSketch, words: string, config?: string) {
  const cwd = mkdtempSync(join(tmpdir(), 'report-flags-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'plan.json'), JSON.stringify(buildPlan(sketch)));
  if (config) writeFileSync(join(cwd, 'safeorder.yaml'), `version: 1\n${config}\n`);
  const command = `${shellLine([process.execPath, SAFEORDER, 'check', 'plan.json'])} ${words}`;
  return execa('bash', ['-c', command], { cwd, reject: false, all: true, env: { NO_COLOR: '1' } });
}

const PROTECT = 'protect: [postgresql_database.archive]';
it.each([
  ['', undefined, 0],
  ['--fail-on data-loss', undefined, 2],
  ['--fail-on certain,data-loss', undefined, 2],
  ["--fail-on data-loss '--allow-data-loss=*.archive'", undefined, 0],
  ['', PROTECT, 2],
  ['--fail-on silent', PROTECT, 2],
  ['--fail-on never', PROTECT, 0],
  ['--allow-data-loss postgresql_database.archive', PROTECT, 0],
])('a dropped database, with "%s" and the config %s, gives exit code %i', async (words, config, exitCode) => {
  const run = await check(plans.DATABASE_DROPPED, words, config);
  expect(run.exitCode, run.all).toBe(exitCode);
  expect(run.stdout).toMatch(/Destroyed +postgresql_database\.archive is deleted/);
});

it('prints the waivers for an impasse so that they can be pasted', async () => {
  const clash = Object.fromEntries(
    ['a', 'b'].map((name) => [
      `aws_lb.${name}["it's $HOME: *"]`,
      { [name === 'a' ? 'keep' : 'create']: { name: 'web' } },
    ]),
  );
  const refused = await check(clash, '');
  expect(refused.exitCode, refused.all).toBe(2);
  const waived = await check(clash, refused.stdout.split('pass:\n')[1]);
  expect(waived.exitCode, waived.all).toBe(0);
  expect(waived.stdout).toContain('1 finding waived');
});

it('repeats its own arguments in the next command, but no value of a variable', async () => {
  const { stdout } = await check(plans.ROTATION, '-var=password=canary -var-file=prod.tfvars --waive=aws-lb-name');
  expect(stdout).toMatch(/With the same -var flags:\s+safeorder apply -var-file=prod\.tfvars --waive=aws-lb-name$/);
  expect(stdout).not.toContain('canary');
});
