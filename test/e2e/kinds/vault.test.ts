/** The remedies that leave out or hold back an operation, against a real Vault that issues PostgreSQL users. */
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { startPostgres } from '../../support/postgres.js';
import { startVault } from '../../support/vault.js';
import { type HazardCase, stage } from '../terraform/scenario.js';
import { testHazardCase } from '../terraform/suites.js';
import type { World } from '../terraform/worlds.js';

const [vault, postgres] = await Promise.all([startVault(), startPostgres()]);
afterAll(() => Promise.all([vault.stop(), postgres.stop()]));

/** `use` does what people do with the objects after an apply. */
const world = (use: () => Promise<unknown>, clean: () => Promise<unknown>) => async (): Promise<World> => ({
  provider: 'vault',
  env: vault.env,
  mark: async () => {},
  async rewind(rebuild) {
    await clean();
    await rebuild();
    await use();
  },
  stop: async () => {},
});

const KEPT = `
  resource "vault_policy" "kept" {
    name   = "kept"
    policy = "path \\"secret/*\\" { capabilities = [\\"read\\"] }"
  }`;
const issuedUsers = () => postgres.sql("select count(*) from pg_roles where rolname like 'v-%'");

const leases: HazardCase = {
  name: 'lost-child: a database mount that has issued credentials is destroyed',
  before: {
    'main.tf': `${KEPT}
      resource "vault_mount" "crm" {
        path = "crm"
        type = "database"
      }
      resource "vault_database_secret_backend_connection" "main" {
        backend       = vault_mount.crm.path
        name          = "main"
        allowed_roles = ["analyst"]
        postgresql { connection_url = "postgres://postgres@127.0.0.1:${postgres.port}/postgres?sslmode=disable" }
      }
      resource "vault_database_secret_backend_role" "analyst" {
        backend             = vault_mount.crm.path
        name                = "analyst"
        db_name             = vault_database_secret_backend_connection.main.name
        creation_statements = ["create role \\"{{name}}\\" login"]
      }`,
  },
  after: { 'main.tf': KEPT },
  world: world(
    async () => {
      await vault.read('crm/creds/analyst');
      expect(await issuedUsers()).toBe('1');
    },
    async () => {
      await vault.write('sys/leases/revoke-force/crm');
      await vault.remove('sys/mounts/crm');
      await postgres.reset();
    },
  ),
  plain: { fails: /failed to revoke/ },
  rules: ['vault-database-leases'],
  async verify() {
    expect(await vault.read('sys/mounts')).not.toHaveProperty(['crm/']);
    expect(await issuedUsers(), 'users whose leases were never revoked').toBe('0');
  },
};

const tokens = (seconds: number) => ({
  'safeorder.yaml': `
    version: 1
    rules:
      - id: oidc-key-lifetime
        kind: in-use
        fact: A key must verify for as long as the tokens of its roles last.
        refuses: { change: verification_ttl }
        target: { type: vault_identity_oidc_key, key: name }
        referrers: { type: vault_identity_oidc_role, when: { ttl: 7200 }, key: key }`,
  'main.tf': `
    resource "vault_identity_oidc_key" "signing" {
      name             = "signing"
      rotation_period  = 3600
      verification_ttl = ${seconds}
      lifecycle { ignore_changes = [allowed_client_ids] }
    }
    resource "vault_identity_oidc_role" "ci" {
      name = "ci"
      key  = vault_identity_oidc_key.signing.name
      ttl  = ${seconds}
    }`,
});
const shorterTokens: HazardCase = {
  name: 'in-use: a role must be updated before the key that it depends on',
  before: tokens(7200),
  after: tokens(600),
  world: world(
    async () => {},
    async () => {
      await vault.remove('identity/oidc/role/ci');
      await vault.remove('identity/oidc/key/signing');
    },
  ),
  plain: { fails: /referenced by one or more roles with a token ttl greater/ },
  rules: ['oidc-key-lifetime'],
  async verify() {
    expect(await vault.read('identity/oidc/key/signing')).toMatchObject({ verification_ttl: 600 });
    expect(await vault.read('identity/oidc/role/ci')).toMatchObject({ ttl: 600 });
  },
};

/** Each team has a policy, a key that is named after it, and a role with that key. `members` is what reads the roles. */
const teams = (names: string[], members: string) => ({
  'safeorder.yaml': `
    version: 1
    rules:
      - id: listed-role
        kind: in-use
        fact: A role must stay while the directory lists it.
        target: { type: vault_identity_oidc_role, key: client_id }
        referrers: { type: vault_identity_group, key: policies }`,
  'main.tf': `
    locals { teams = toset(${JSON.stringify(names)}) }
    resource "vault_policy" "team" {
      for_each = local.teams
      name     = each.key
      policy   = "# none"
    }
    resource "vault_identity_oidc_key" "team" {
      for_each = local.teams
      name     = vault_policy.team[each.key].name
    }
    resource "vault_identity_oidc_role" "team" {
      for_each  = local.teams
      name      = each.key
      client_id = "client-\${each.key}"
      key       = vault_identity_oidc_key.team[each.key].name
    }
    resource "vault_identity_group" "directory" {
      name     = "directory"
      policies = ${members}
    }`,
});

it.each([
  {
    engine: 'terraform',
    members: '[for team in local.teams : vault_identity_oidc_role.team[team].client_id]',
    count: 2,
  },
  { engine: 'tofu', members: '[for role in vault_identity_oidc_role.team : role.client_id]', count: 4 },
] as const)(
  'a chain of deletes behind an update takes $count stages on $engine',
  async ({ engine, members, count }) => {
    const removeAll = async () => {
      const paths = ['identity/group/name/directory', 'identity/oidc/role/red', 'identity/oidc/key/red'];
      for (const path of paths) await vault.remove(path);
    };
    const { project, expectDone, stop } = await stage(
      {
        name: 'teams',
        before: teams(['red', 'blue'], members),
        after: teams(['red'], members),
        world: world(async () => {}, removeAll),
        async verify() {
          expect(await vault.list('identity/oidc/key')).not.toContain('blue');
          expect(await vault.read('identity/group/name/directory')).toMatchObject({ policies: ['client-red'] });
        },
      },
      engine,
    );
    onTestFinished(() => removeAll().then(stop));
    const run = await project.safeorder(['apply', '-auto-approve', '--allow-data-loss=vault_identity_oidc_key.*']);
    expect(run.exitCode, run.all).toBe(0);
    expect(run.all).toContain(`${count} of ${count}`);
    await expectDone();
  },
);

const grantedTo = (name: string) => ({
  'main.tf': `
    resource "vault_identity_group" "team" {
      for_each          = toset(["day", "night"])
      name              = each.key
      external_policies = true
    }
    resource "vault_identity_entity" "user" {
      for_each          = toset(["day", "night"])
      name              = each.key
      external_policies = true
    }
    resource "vault_identity_group_policies" "on_call" {
      group_id  = vault_identity_group.team["${name}"].id
      policies  = ["operator"]
      exclusive = false
    }
    resource "vault_identity_entity_policies" "on_call" {
      entity_id = vault_identity_entity.user["${name}"].id
      policies  = ["operator"]
    }`,
});
const IDENTITIES = ['group', 'entity'].flatMap((kind) =>
  ['day', 'night'].map((name) => `identity/${kind}/name/${name}`),
);
const movedPolicies: HazardCase = {
  name: 'clobber: policies that are pointed at another group and another entity',
  before: grantedTo('day'),
  after: grantedTo('night'),
  world: world(
    async () => {},
    () => Promise.all(IDENTITIES.map((path) => vault.remove(path))),
  ),
  plain: { silently: /who holds the policy/ },
  rules: ['vault-identity-entity-policies', 'vault-identity-group-policies'],
  flags: ['--allow-replace', '--allow-gap'],
  async verify() {
    const held = await Promise.all(IDENTITIES.map(async (path) => (await vault.read(path)).policies ?? []));
    expect(held, 'who holds the policy').toEqual([[], ['operator'], [], ['operator']]);
  },
};

[leases, shorterTokens, movedPolicies].forEach(testHazardCase);
