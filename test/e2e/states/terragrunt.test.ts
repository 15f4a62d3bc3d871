import { expect, it, onTestFinished } from 'vitest';
import { startPostgres } from '../../support/postgres.js';
import { startVault } from '../../support/vault.js';
import { blocksOf } from '../workflow/manual.js';
import { program, stack } from './stack.js';

const [RECIPE] = blocksOf('states.md', 'Terragrunt');
const [SAME_PLACE] = blocksOf('states.md', 'Which states are one place');
const PLAIN = 'terragrunt run --all --non-interactive -- apply';

const unit = (name: string, more = '') => `
remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_terragrunt_dir()}/unit.tfstate" }
}
terraform { source = "../code/${name}" }
${more}`;

/** `app` depends on `roles`. Their modules lie elsewhere, and a name comes in as an input. */
const units = (provider: 'vault' | 'postgresql', roles: string, app: string) => ({
  'roles/terragrunt.hcl': unit('roles', 'inputs = { name = "reader" }'),
  'app/terragrunt.hcl': unit('app', 'dependencies { paths = ["../roles"] }\ninputs = { name = "reader" }'),
  'code/roles/main.tf': program(provider, `variable "name" {}\n${roles}`),
  'code/app/main.tf': program(provider, `variable "name" {}\n${app}`),
});

it('keeps a policy that moves to another unit, which plain Terragrunt deletes', async () => {
  const vault = await startVault();
  onTestFinished(vault.stop);
  const { write, run, must, commandsIn, read } = await stack('tofu', 'vault', vault.env);
  const POLICY = `resource "vault_policy" "p" {
    name   = var.name
    policy = "path \\"kv/*\\" { capabilities = [\\"read\\"] }"
  }`;
  const [before, after] = [units('vault', '', POLICY), units('vault', POLICY, '')];
  const policy = async () => (await vault.read('sys/policies/acl/reader'))?.policy;
  await write(before);
  await must(`${PLAIN}; cp app/unit.tfstate start`);
  const text = await policy();
  expect(text).toContain('kv/*');

  await write(after);
  await must(PLAIN);
  expect(await policy()).toBeUndefined();
  await must('rm roles/unit.tfstate; mv start app/unit.tfstate');
  await vault.write('sys/policies/acl/reader', { policy: text });

  const refused = await run(RECIPE);
  expect(refused).toMatchObject({ exitCode: 2, stdout: expect.stringContaining('[possible, silent] vault-policy') });
  const [fix] = commandsIn(refused.stdout);
  expect(fix).toBe('safeorder fix --write app roles');
  expect(await must(fix)).toContain('no hazard left');
  expect(read('code/roles/main.tf')).toBe(after['code/roles/main.tf']);

  const applied = await must(RECIPE);
  expect(applied).toContain("Terragrunt's own order is safe");
  expect(applied).toMatch(/1 imported, 0 added, 0 changed, 0 destroyed/);
  expect(await policy()).toBe(text);
  expect([read('roles/unit.tfstate'), read('app/unit.tfstate')].map((state) => state.includes('vault_policy'))).toEqual(
    [true, false],
  );
});

it('passes on a name that two units claim, then drops a role that another unit uses, where plain Terragrunt fails', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  await postgres.sql('create database shop');
  const { write, run, must, commandsIn } = await stack('terraform', 'postgresql', postgres.env);
  const role = (label: string, name: string, more = '') =>
    `resource "postgresql_role" "${label}" {\nname = "${name}"\n${more}\n}\n`;
  const schema = (owner: string) =>
    `resource "postgresql_schema" "sales" {\nname = "sales"\ndatabase = "shop"\nowner = "${owner}"\n}\n`;
  const say = (roles: string, app: string) =>
    write({ ...units('postgresql', roles, app), 'safeorder.yaml': SAME_PLACE });
  const roles = () =>
    postgres.sql(
      `select concat_ws(' ', rolname, shobj_description(oid, 'pg_authid')) from pg_roles where rolname !~ '^(pg_|postgres)' order by 1`,
    );
  async function follow(rule: string): Promise<string[]> {
    const { exitCode, stdout } = await run(RECIPE);
    expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: expect.stringContaining(`[certain] ${rule}`) });
    const commands = commandsIn(stdout);
    await must(`export TF_CLI_ARGS_apply=-auto-approve\n${commands.join('\n')}`);
    return commands;
  }
  await say(role('old', 'old'), role('mine', 'audit') + schema('old'));
  await must(PLAIN);
  await postgres.sql("comment on role audit is 'first'; create table sales.orders as select 7 as id", 'shop');

  await say(role('old', 'old') + role('audit', 'audit'), role('mine', 'app_audit') + schema('old'));
  expect(await run(PLAIN)).toMatchObject({ exitCode: 1, all: expect.stringContaining('already exists') });
  expect(await follow('postgresql-role-name')).toEqual([
    'terragrunt run --working-dir app -- apply',
    'terragrunt run --working-dir roles -- apply',
  ]);
  expect(await roles()).toBe('app_audit first\naudit\nold');

  await say(role('new', 'new', 'login = true') + role('audit', 'audit'), role('mine', 'app_audit') + schema('new'));
  await must('cp roles/unit.tfstate start');
  expect(await run(PLAIN)).toMatchObject({ exitCode: 1, all: expect.stringContaining('cannot be dropped') });
  await must('mv start roles/unit.tfstate');
  await postgres.sql('drop role if exists new');
  expect(await follow('postgresql-role-in-use')).toEqual([
    'terragrunt run --working-dir roles -- apply -target=postgresql_role.new',
    'terragrunt run --working-dir app -- apply',
    'terragrunt run --working-dir roles -- apply',
  ]);
  expect(await roles()).toBe('app_audit first\naudit\nnew');
  expect(
    await postgres.sql("select id, nspowner::regrole from sales.orders, pg_namespace where nspname = 'sales'", 'shop'),
  ).toBe('7|new');
});
