import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { type Postgres, startPostgres } from '../../support/postgres.js';
import { blocksOf } from '../workflow/manual.js';
import { program, stack } from './stack.js';

const [CHECK, PLAN] = blocksOf('states.md', 'Several states')[0].trim().split('\n');
const [FIX] = blocksOf('states.md', 'Moving an object');

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
beforeEach(() => postgres.reset());
afterAll(() => postgres.stop());

const databases = (...names: string[]) =>
  program(
    'postgresql',
    `resource "postgresql_database" "d" {\n  for_each = toset(${JSON.stringify(names)})\n  name = each.key\n}`,
  );

it('moves one instance to a state of the other engine, with its rows', async () => {
  const { write, run, must } = await stack('tofu', 'postgresql', postgres.env);
  const terraform = (await stack('terraform', 'postgresql', {})).env.PATH.split(':')[0];
  const both = (command: string) => `tofu -chdir=app ${command}; terraform -chdir=roles ${command}`;
  const withBoth = (script: string) => `PATH=$PATH:${terraform}; ${script}`;
  await write({ 'app/main.tf': databases('shop', 'blog'), 'roles/main.tf': databases() });
  await must(withBoth(`${both('init')}; tofu -chdir=app apply -auto-approve`));
  await postgres.sql('create table orders as select 7 as id', 'shop');

  await write({ 'app/main.tf': databases('blog'), 'roles/main.tf': databases('shop') });
  expect(await run(withBoth('terraform -chdir=roles apply -auto-approve'))).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining('already exists'),
  });
  expect(await run(withBoth(CHECK))).toMatchObject({
    exitCode: 2,
    stdout: expect.stringMatching(/roles +terraform[^]*app +tofu[^]*No order of them is safe/),
  });

  await must(withBoth(FIX));
  expect(await must(withBoth(PLAN))).toContain('The states can be applied in any order');
  await must(withBoth(both('apply -auto-approve')));
  expect(await postgres.sql('table orders', 'shop')).toBe('7');
  expect(await must(withBoth(both('state list')))).toBe('postgresql_database.d["blog"]\npostgresql_database.d["shop"]');
});

it('writes nothing where the import does not find the object', async () => {
  const other = await startPostgres();
  try {
    const { write, run, must } = await stack('tofu', 'postgresql', postgres.env);
    await write({ 'app/main.tf': databases('shop'), 'roles/main.tf': databases() });
    await must('tofu -chdir=app init; tofu -chdir=roles init; tofu -chdir=app apply -auto-approve');
    // Only the provider knows where this leads.
    const elsewhere = `provider "postgresql" {\n  port = tonumber(chomp(file("port")))\n}`;
    await write({
      'app/main.tf': databases(),
      'roles/main.tf': databases('shop') + elsewhere,
      'roles/port': `${other.port}`,
    });
    const sources = () => must('tail -n +1 */*.tf');
    const written = await sources();
    expect(await run(FIX)).toMatchObject({ exitCode: 2, stdout: expect.stringContaining('not made') });
    expect(await sources()).toEqual(written);
  } finally {
    await other.stop();
  }
});
