/** A parked entry has no block, and so no `prevent_destroy`: any plain apply deletes its object. */
import { execa } from 'execa';
import { expect, it, onTestFinished } from 'vitest';
import type { Result } from '../../../src/core/result.js';
import { engineEnv } from '../../support/engine-env.js';
import { PINS } from '../../support/pins.js';
import { startPostgres } from '../../support/postgres.js';
import { createProject } from '../../support/terraform-project.js';

/** The shell has to get quotes, a space and a dollar sign through to safeorder. */
const KEY = "it's a $shop";
const ADDRESS = `postgresql_database.shop["${KEY}"]`;

const program = (encoding: string, lifecycle = '') => ({
  'main.tf': `terraform {
  required_providers { postgresql = { source = "${PINS['provider-postgresql'].provider}" } }
}
resource "postgresql_database" "shop" {
  for_each   = toset(["${KEY}"])
  name       = "shop"
  encoding   = "${encoding}"
  lc_collate = "C"
  lc_ctype   = "C"
  lifecycle {
    create_before_destroy = true
    ${lifecycle}
  }
}`,
});
const [BEFORE, AFTER] = [program('UTF8', 'prevent_destroy = true'), program('LATIN1')];
const APPLY = ['apply', '-auto-approve', '--allow-gap'];

it('parks a database only once it is named, and asks for the same name when the run is taken up again', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const project = await createProject('tofu', { ...(await engineEnv('tofu', ['postgresql'])), ...postgres.env });
  onTestFinished(project.remove);
  await project.write(BEFORE);
  await project.must('init');
  await project.must('apply', '-auto-approve');
  await postgres.sql('create table orders as select 42 as total', 'shop');
  const total = () => postgres.sql('select total from orders', 'shop');

  await project.write(AFTER);
  const refused = await project.safeorder(APPLY);
  expect(refused.exitCode, refused.all).toBe(1);
  await project.write(BEFORE);
  await project.must('apply', '-auto-approve');
  expect(await total(), 'after a refusal and a revert').toBe('42');

  await project.write(AFTER);
  const { schedule }: Result = JSON.parse((await project.safeorder(['plan', '--format=json'])).stdout);
  const stage = schedule?.stages.find(({ state }) => state.length > 0);
  const parkedAt = stage?.steps[0].parkedAt ?? '';
  expect(stage, 'the entry is parked in the stage that deletes it').toMatchObject({
    state: [{ action: 'park', from: ADDRESS, to: parkedAt }],
    steps: [{ verb: 'delete' }],
  });

  // This is all that is left of a run whose machine died just after parking.
  await project.must('state', 'mv', ADDRESS, parkedAt);
  const again = await project.safeorder(APPLY);
  expect([again.exitCode, await total()], again.all).toEqual([1, '42']);
  const wordsOf = ({ stderr }: { stderr: string }) => /again with (.*)$/.exec(stderr)?.[1];
  expect(wordsOf(again)).toBe(wordsOf(refused));

  const { stdout: pasted } = await execa('bash', ['-c', `printf '%s\\n' ${wordsOf(again)}`]);
  const done = await project.safeorder([...APPLY, ...pasted.split('\n')]);
  expect(done.exitCode, done.all).toBe(0);
  expect(await postgres.sql('show server_encoding', 'shop')).toBe('LATIN1');
  expect(await project.must('state', 'list')).toBe(ADDRESS);
});
