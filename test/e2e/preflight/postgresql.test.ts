/** Spare values, typed commands and unrecorded creates, on a real PostgreSQL. */
import { execa } from 'execa';
import { dirname } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import type { Result } from '../../../src/core/result.js';
import type { EngineName } from '../../support/engine-env.js';
import { type Postgres, startPostgres } from '../../support/postgres.js';
import { SAFEORDER } from '../../support/terraform-project.js';
import { tool } from '../../support/tools.js';
import { KILL, tripwire } from '../recovery/tripwire.js';
import { blocksOf } from '../workflow/manual.js';
import { flat, printedCommands, projectOn, requiring, typeInShell } from './project.js';

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
beforeEach(() => postgres.reset());
afterAll(() => postgres.stop());

const roles = async () =>
  (
    await postgres.sql("select rolname, rolconnlimit from pg_roles where rolname !~ '^pg_|^postgres$' order by oid")
  ).split('\n');

const AWKWARD = `it's "$(touch made)" %s \\n`;

/** Two roles in a module swap their names. The third is in the same block, so its name is in the override too. */
const SWAP = {
  'main.tf': `
    variable "swapped" { default = false }
    module "team" {
      source = "./our team"
      names = {
        ${JSON.stringify(AWKWARD)} = var.swapped ? "blue" : "green"
        second = var.swapped ? "green" : "blue"
        third  = ${JSON.stringify(AWKWARD)}
      }
    }`,
  'our team/main.tf': `${requiring('postgresql')}
    variable "names" {}
    resource "postgresql_role" "each" {
      for_each         = var.names
      name             = each.value
      connection_limit = length(each.key)
    }`,
};
const SWAPPED = [`${AWKWARD}|5`, `blue|${AWKWARD.length}`, 'green|6'].sort();

async function beforeSwap(engine: EngineName) {
  const project = await projectOn(engine, 'postgresql', postgres.env, SWAP);
  await project.must('apply', '-auto-approve');
  return project;
}

it.each(['terraform', 'tofu'] as const)(
  'prints commands for a spare value that work when typed, on %s',
  async (engine) => {
    const project = await beforeSwap(engine);
    const files = project.files();
    const options = {
      cwd: dirname(project.folder),
      env: project.env,
      extendEnv: false,
      reject: false,
      all: true,
    } as const;
    const flags = ['--verbose', '--engine', engine, '-chdir=work', '-var', 'swapped=true'];
    const { stdout } = await execa(process.execPath, [SAFEORDER, 'plan', ...flags], options);
    expect(stdout).toMatch(/spare name/);

    const typed = await execa('bash', ['-ec', printedCommands(stdout).join('\n')], options);
    expect(typed.exitCode, `${stdout}\n${typed.all}`).toBe(0);
    expect((await roles()).sort()).toEqual(SWAPPED);
    expect(Object.keys(project.files()).sort()).toEqual([...Object.keys(files), 'STAGE'].sort());
    expect(await execa('ls', options).then((run) => run.stdout)).not.toContain('made');
  },
);

it('passes over a spare value that an object outside the state holds', async () => {
  const project = await beforeSwap('tofu');
  const { schedule }: Result = JSON.parse(
    (await project.safeorder(['plan', '--format=json', '-var=swapped=true'])).stdout,
  );
  const taken = schedule?.stages[0].steps[0].spare?.value;
  await postgres.sql(`create role ${taken} connection limit 99`);

  const run = await project.safeorder(['apply', '-auto-approve', '--preflight', '-var=swapped=true']);
  expect(run.exitCode, run.all).toBe(0);
  expect(flat(run.all)).toContain(`so others are used: name ${taken} of`);
  expect((await roles()).sort()).toEqual([...SWAPPED, `${taken}|99`].sort());
});

const role = (label: string, name: string) => `resource "postgresql_role" "${label}" {\n  name = "${name}"\n}\n`;

it('recovers an object that a killed engine created and did not record', async () => {
  const project = await projectOn('terraform', 'postgresql', postgres.env, { 'main.tf': role('old', 'app') });
  await project.must('apply', '-auto-approve');
  await project.edit({ 'main.tf': role('renamed', 'app') + role('added', 'jobs') });
  const state = await project.readState();
  const wire = await tripwire(dirname(project.folder), await tool('terraform'));
  wire.arm({ write: 1, when: 'after', run: KILL });
  await project.safeorder(['apply', '-auto-approve'], {
    env: { PATH: `${dirname(wire.program)}:${project.env.PATH}` },
  });
  await wire.engineGone();
  // As if the engine had died too, before it saved anything.
  await project.writeState(state);
  await postgres.sql("comment on role jobs is 'mark'");

  const again = await project.safeorder(['apply', '-auto-approve']);
  expect(again.exitCode, again.all).toBe(1);
  expect(flat(again.all)).toContain('An earlier run was creating it when it stopped');
  expect(again.stderr).toMatch(/ --import=postgresql_role\.added$/);

  const [script] = blocksOf('preflight.md', 'Objects outside the state');
  const run = await typeInShell(script, project.folder, project.env, 'yes\n');
  expect(run.exitCode, run.all).toBe(0);
  expect(await postgres.sql("select shobj_description('jobs'::regrole, 'pg_authid')")).toBe('mark');
  expect(await project.must('state', 'list')).toBe('postgresql_role.added\npostgresql_role.renamed');
});

const roleList = (...names: string[]) => ({
  'main.tf': `resource "postgresql_role" "team" {
    count = ${names.length}
    name  = ${JSON.stringify(names)}[count.index]
  }`,
});

it.each(['terraform', 'tofu'] as const)('finds and imports the new first member of a list, on %s', async (engine) => {
  const project = await projectOn(engine, 'postgresql', postgres.env, roleList('ann', 'bob'));
  await project.must('apply', '-auto-approve');
  await postgres.sql('create role cy');
  const ids = () => postgres.sql("select oid, rolname from pg_roles where rolname in ('ann', 'bob', 'cy') order by 1");
  const before = await ids();
  await project.edit(roleList('cy', 'ann', 'bob'));
  await expect(project.must('apply', '-auto-approve', '-target=postgresql_role.team[0]')).rejects.toThrow(
    /"cy" already exists/,
  );
  await project.must('apply', '-auto-approve', '-refresh-only');

  const refused = await project.safeorder(['apply', '-auto-approve', '--preflight']);
  expect(flat(refused.all)).toContain('"cy" already exists outside the state');
  expect(refused.stderr).toMatch(/nothing was changed.* '--import=postgresql_role\.team\[0\]'$/s);
  const run = await project.safeorder(['apply', '-auto-approve', '--import=postgresql_role.team[0]']);
  expect(run.exitCode, run.all).toBe(0);
  expect(await ids()).toBe(before);
  await project.must('plan', '-detailed-exitcode');
});
