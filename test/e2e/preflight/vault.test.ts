/** Objects outside the state, and objects that go with a delete, on a real Vault. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { startVault, type Vault } from '../../support/vault.js';
import { flat, projectOn } from './project.js';

let vault: Vault;
beforeAll(async () => void (vault = await startVault()));
beforeEach(() => vault.reset());
afterAll(() => vault.stop());

const PROGRAM = `
resource "vault_policy" "team" {
  for_each = toset(["it's $HOME", "absent"])
  name     = each.key == "absent" ? "absent" : "readers"
  policy   = "# ours"
}
resource "vault_mount" "kv" {
  path        = "shop"
  type        = "kv"
  description = "ours"
}
resource "vault_generic_secret" "login" {
  path      = "\${vault_mount.kv.path}/login"
  data_json = jsonencode({ password = "new-canary" })
}
resource "vault_identity_group" "staff" {
  name = "staff"
}`;

it('finds what is there and nothing else, and takes it over only when asked', async () => {
  await vault.write('sys/policies/acl/readers', { policy: '# theirs' });
  await vault.write('sys/mounts/shop', { type: 'kv', description: 'theirs' });
  await vault.write('shop/login', { password: 'old-canary' });
  await vault.write('shop/orders', { count: 7 });
  const project = await projectOn('terraform', 'vault', vault.env, { 'main.tf': PROGRAM });

  const { hazards, preflight } = await project.preflight();
  expect(Object.fromEntries(hazards.map(({ resources, silent }) => [resources, silent]))).toEqual({
    [`vault_policy.team["it's $HOME"]`]: true,
    'vault_generic_secret.login': true,
    'vault_mount.kv': false,
  });
  // The provider imports this policy too, although Vault has none of that name.
  expect(preflight?.absent).toEqual(['vault_policy.team["absent"]']);
  expect(preflight?.unprobed).toMatchObject([{ address: 'vault_identity_group.staff' }]);

  const partly = await project.safeorder(['apply', '-auto-approve', '--import=vault_mount.kv']);
  expect(partly.exitCode, partly.all).toBe(1);
  expect(partly.stderr).toContain(`'--import=vault_policy.team["it'\\''s $HOME"]'`);
  expect(existsSync(join(project.folder, 'terraform.tfstate'))).toBe(false);
  expect(await vault.read('sys/policies/acl/readers')).toMatchObject({ policy: '# theirs' });

  const run = await project.safeorder(['apply', '-auto-approve', '--import=*']);
  expect(run.exitCode, run.all).toBe(0);
  expect(flat(run.all)).toContain('vault_mount.kv is imported and then changed: description "theirs" → "ours"');
  expect(flat(run.all)).toContain('data_json (sensitive)');
  expect(partly.all + run.all).not.toContain('canary');
  expect(await vault.read('shop/orders')).toEqual({ count: 7 });
  expect(await vault.read('shop/login')).toEqual({ password: 'new-canary' });
  expect(await vault.read('sys/policies/acl/absent')).toMatchObject({ policy: '# ours' });
  expect(project.leftovers()).toEqual([]);
});

it('takes a denied read for no answer, and imports nothing that would be replaced', async () => {
  await vault.write('sys/policies/acl/readers', { policy: '# theirs' });
  await vault.write('sys/auth/shop', { type: 'userpass' });
  await vault.write('sys/policies/acl/narrow', {
    policy: 'path "sys/mounts/*" { capabilities = ["read"] }\npath "sys/auth*" { capabilities = ["read", "sudo"] }',
  });
  const { client_token } = await vault.write<{ client_token: string }>('auth/token/create', { policies: ['narrow'] });
  const project = await projectOn(
    'tofu',
    'vault',
    { ...vault.env, VAULT_TOKEN: client_token },
    {
      'main.tf': `
      resource "vault_policy" "team" {
        for_each = toset(["readers", "absent"])
        name     = each.key
        policy   = "# ours"
      }
      resource "vault_auth_backend" "shop" {
        path = "shop"
        type = "approle"
      }`,
    },
  );
  const { preflight } = await project.preflight();
  expect(preflight).toMatchObject({ absent: [], existing: [{ address: 'vault_auth_backend.shop' }] });
  expect(preflight?.unprobed.map(({ reason }) => reason)).toEqual(
    Array(2).fill(expect.stringContaining('lack of access')),
  );

  const run = await project.safeorder(['apply', '-auto-approve', '--import=vault_auth_backend.shop']);
  expect(run.exitCode, run.all).toBe(1);
  expect(run.stderr).toMatch(/would be destroyed and made anew[^]*type "userpass" → "approle"/);
});

const mounted = (type: string) => ({
  'main.tf': `
    resource "vault_mount" "kv" {
      path  = "shop"
      type  = "kv"
      local = ${type === 'local'}
    }
    resource "vault_generic_secret" "login" {
      path       = "shop/login"
      data_json  = jsonencode({ user = "app" })
      depends_on = [vault_mount.kv]
    }
    resource "vault_policy" "unrelated" {
      name   = "readers"
      policy = "# none"
    }`,
});

it('reports what went with a delete in a one-step apply, by one plan of what could be affected', async () => {
  const project = await projectOn('tofu', 'vault', vault.env, mounted('shared'));
  await project.must('apply', '-auto-approve');
  await project.edit(mounted('local'));
  const { hazards } = JSON.parse((await project.safeorder(['check', '--format', 'json'])).stdout);
  // With the catalog's own findings set aside, the plan runs as it would for a type that no rule knows.
  const apply = ['apply', '-auto-approve', ...hazards.map(({ rule }: { rule: string }) => `--waive=${rule}`)];
  const afterApply = async () => {
    const commands = await project.takeCommands();
    return commands.slice(commands.findIndex((line) => line.startsWith('apply')) + 1);
  };

  await project.takeCommands();
  const run = await project.safeorder(apply);
  expect(await vault.read('shop/login')).toBeUndefined();
  expect(run.exitCode, run.all).toBe(2);
  expect(flat(run.all)).toContain('vault_generic_secret.login is gone. It likely went with vault_mount.kv');
  const plans = (await afterApply()).filter((line) => line.startsWith('plan'));
  expect(plans.map((line) => line.match(/-target=\S+/g))).toEqual([
    ['-target=vault_generic_secret.login', '-target=vault_mount.kv'],
  ]);

  await project.edit(mounted('shared'));
  const unverified = await project.safeorder([...apply, '--no-verify']);
  expect(unverified.exitCode, unverified.all).toBe(0);
  expect(await afterApply()).toEqual([]);
});

it('imports at an index that a list has shifted away from, and not over an entry that stays', async () => {
  const policies = (...names: string[]) => ({
    'main.tf': `resource "vault_policy" "team" {
      count  = ${names.length}
      name   = ${JSON.stringify(names)}[count.index]
      policy = "# ours"
    }`,
  });
  const project = await projectOn('tofu', 'vault', vault.env, policies('ann', 'bob'));
  await project.must('apply', '-auto-approve');
  await vault.write('sys/policies/acl/cy', { policy: '# theirs' });

  await project.edit(policies('cy', 'bob'));
  const refused = await project.safeorder(['apply', '-auto-approve', '--import=*']);
  expect(refused.stderr).toContain('vault_policy.team[0] still stands for its old object');
  expect(await vault.read('sys/policies/acl/cy')).toMatchObject({ policy: '# theirs' });

  await project.edit(policies('cy', 'ann', 'bob'));
  const run = await project.safeorder(['apply', '-auto-approve', '--import=*']);
  expect(run.exitCode, run.all).toBe(0);
  expect(flat(run.all)).toContain('vault_policy.team[0] is imported and then changed: policy "# theirs" → "# ours"');
  for (const name of ['cy', 'ann', 'bob'])
    expect(await vault.read(`sys/policies/acl/${name}`)).toMatchObject({ policy: '# ours' });
  await project.must('plan', '-detailed-exitcode');
});

it('imports a secret under a mount that is kept, and not under one that is replaced', async () => {
  const mount = (label: string) => `resource "vault_mount" "${label}" {\n  path = "shop"\n  type = "kv"\n}\n`;
  const secret = (name: string) => `resource "vault_kv_secret" "${name}" {
    path      = "\${vault_mount.new.path}/${name}"
    data_json = jsonencode({ owner = "us" })
  }\n`;
  const project = await projectOn('tofu', 'vault', vault.env, { 'main.tf': mount('old') });
  await project.must('apply', '-auto-approve');
  for (const name of ['login', 'orders']) await vault.write(`shop/${name}`, { owner: 'them' });

  await project.edit({ 'main.tf': mount('new') + secret('login') });
  const kept = await project.safeorder(['apply', '-auto-approve', '--import=*']);
  expect(kept.exitCode, kept.all).toBe(0);
  expect(flat(kept.all)).toContain('vault_kv_secret.login is imported');
  expect(await vault.read('shop/orders')).toEqual({ owner: 'them' });

  await project.edit({ 'main.tf': mount('new') + secret('login') + secret('orders') });
  const replaced = await project.safeorder(['apply', '-auto-approve', '--import=*', '-replace=vault_mount.new']);
  expect(replaced.exitCode, replaced.all).toBe(0);
  expect(flat(replaced.all)).toContain('It is not imported, since the plan deletes its parent');
  for (const name of ['login', 'orders']) expect(await vault.read(`shop/${name}`)).toEqual({ owner: 'us' });
});
