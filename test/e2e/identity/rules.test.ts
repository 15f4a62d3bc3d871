/** Rules whose fact is confirmed here on the real service: the plain engine goes wrong as the rule says that it will. */
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { casesOn } from './harness.js';
import { DISK, KUBERNETES, POSTGRES, VAULT } from './services.js';

const fix = { notRun: 'the rule is under test, and other files test the edits' };

describe('Vault', () => {
  const testCase = casesOn({ vault: VAULT });
  const mount = (name: string, path: string, type = 'kv') => `
    resource "vault_mount" "${name}" {
      path = "${path}"
      type = "${type}"
    }`;

  const secret = `
    resource "vault_generic_secret" "app" {
      path      = "\${vault_mount.team.path}/app"
      data_json = jsonencode({ word = "managed" })
    }`;
  testCase({
    name: 'a secret under a replaced mount with a long path',
    engine: 'terraform',
    before: mount('team', 'org/team') + secret,
    after: mount('team', 'org/team', 'generic') + secret,
    plain: { loses: /the secret/ },
    apply: { flags: ['--allow-gap', '--allow-data-loss=vault_mount.team'] },
    fix,
    verify: async ({ vault }) => expect(await vault.read('org/team/app'), 'the secret').toEqual({ word: 'managed' }),
  });

  const people = (local: boolean) => `
    resource "vault_auth_backend" "people" {
      type  = "userpass"
      path  = "people"
      local = ${local}
    }
    resource "vault_generic_endpoint" "ann" {
      path                 = "auth/\${vault_auth_backend.people.path}/users/ann"
      data_json            = jsonencode({ token_ttl = 60, password = "example" })
      ignore_absent_fields = true
    }`;
  testCase({
    name: 'an endpoint under a replaced auth method',
    engine: 'tofu',
    before: people(false),
    after: people(true),
    plain: { loses: /the user/ },
    apply: { flags: ['--allow-gap', '--allow-data-loss=vault_auth_backend.people'] },
    fix,
    verify: async ({ vault }) => expect(await vault.list('auth/people/users'), 'the user').toEqual(['ann']),
  });

  const entity = (name: string) => `
    resource "vault_auth_backend" "machines" { type = "approle" }
    resource "vault_identity_entity" "${name}" { name = "${name}" }
    resource "vault_identity_entity_alias" "login" {
      name           = "login"
      mount_accessor = vault_auth_backend.machines.accessor
      canonical_id   = vault_identity_entity.${name}.id
    }`;
  testCase({
    name: 'an alias that leaves a deleted entity',
    engine: 'terraform',
    before: entity('ann'),
    after: entity('ben'),
    plain: { fails: /alias/i, loses: /the alias/ },
    apply: { flags: ['--allow-data-loss=vault_identity_entity.ann'] },
    fix,
    async verify({ vault }) {
      expect(await vault.read('identity/entity/name/ben'), 'the alias').toMatchObject({ aliases: [{ name: 'login' }] });
    },
  });

  const createdFirst = (block: string) => block.replace(/\}$/, 'lifecycle { create_before_destroy = true }\n}');
  testCase({
    name: 'a mount that is replaced by one under its path',
    engine: 'tofu',
    before: createdFirst(mount('team', 'team')),
    after: createdFirst(mount('team', 'team/keys', 'transit')),
    plain: { fails: /already in use at team\// },
    apply: { flags: ['--allow-gap', '--allow-data-loss=vault_mount.team'] },
    fix,
    verify: async ({ vault }) => expect(await vault.read('sys/mounts/team/keys')).toMatchObject({ type: 'transit' }),
  });

  testCase({
    name: 'a mount that moves beneath its own path, beside a new one',
    engine: 'tofu',
    before: mount('team', 'team'),
    after: mount('team', 'team/old') + mount('next', 'team/new'),
    seed: ({ vault }) => vault.write('team/mark', { word: 'kept' }),
    plain: { fails: /already in use/ },
    fix,
    verify: async ({ vault }) => expect(await vault.read('team/old/mark')).toEqual({ word: 'kept' }),
  });

  testCase({
    name: 'mounts that exchange paths',
    engine: 'terraform',
    before: mount('live', 'blue') + mount('spare', 'green'),
    after: mount('live', 'green') + mount('spare', 'blue'),
    async seed({ vault }) {
      await vault.write('blue/mark', { block: 'live' });
      await vault.write('green/mark', { block: 'spare' });
    },
    plain: { fails: /already in use/ },
    fix,
    async verify({ vault }) {
      expect([await vault.read('green/mark'), await vault.read('blue/mark')]).toEqual([
        { block: 'live' },
        { block: 'spare' },
      ]);
    },
  });

  const group = (block: string, name: string) => `
    resource "vault_identity_group" "${block}" {
      name     = "${name}"
      policies = ["${block}"]
    }`;
  testCase({
    name: 'groups that exchange names',
    engine: 'tofu',
    before: group('write', 'blue') + group('read', 'green'),
    after: group('write', 'green') + group('read', 'blue'),
    plain: { fails: /group name is already in use/ },
    fix,
    async verify({ vault }) {
      expect(await vault.read('identity/group/name/green')).toMatchObject({ policies: ['write'] });
      expect(await vault.read('identity/group/name/blue')).toMatchObject({ policies: ['read'] });
    },
  });
});

describe('PostgreSQL', () => {
  const testCase = casesOn({ postgres: POSTGRES });

  const grant = (name: string, objects: string, lifecycle = '') => `
    resource "postgresql_database" "shop" { name = "shop" }
    resource "postgresql_role" "app" { name = "app" }
    resource "postgresql_grant" "${name}" {
      database    = postgresql_database.shop.name
      role        = postgresql_role.app.name
      schema      = "public"
      object_type = "table"
      objects     = ${objects}
      privileges  = ["SELECT"]
      ${lifecycle}
    }`;
  const READABLE = `select string_agg(relname, ' ') from pg_class
    where relname in ('orders', 'salaries') and has_table_privilege('app', oid, 'select')`;
  testCase({
    name: 'a grant on all tables that is narrowed to one',
    engine: 'terraform',
    before: grant('read', '[]', 'lifecycle { create_before_destroy = true }'),
    after: grant('read', '["orders"]', 'lifecycle { create_before_destroy = true }'),
    seed: ({ postgres }) =>
      postgres.sql('create table orders (); create table salaries (); grant select on orders, salaries to app', 'shop'),
    plain: { loses: /the grant/ },
    apply: { flags: ['--allow-gap'] },
    fix,
    verify: async ({ postgres }) => expect(await postgres.sql(READABLE, 'shop'), 'the grant').toBe('orders'),
  });

  const double = (name: string) => `
    resource "postgresql_database" "shop" { name = "shop" }
    resource "postgresql_function" "${name}" {
      database = postgresql_database.shop.name
      name     = "double_of"
      returns  = "integer"
      language = "sql"
      body     = "select n * 2"
      arg {
        name = "n"
        type = "integer"
      }
    }`;
  const MARK = `select obj_description(oid) from pg_proc where proname = 'double_of'`;
  testCase({
    name: 'a renamed block of a function with arguments',
    engine: 'tofu',
    before: double('old'),
    after: double('new'),
    seed: ({ postgres }) => postgres.sql("comment on function double_of is 'mark'", 'shop'),
    plain: { fails: /already exists/, loses: /the function/ },
    fix,
    verify: async ({ postgres }) => expect(await postgres.sql(MARK, 'shop'), 'the function').toBe('mark'),
  });
});

describe('Kubernetes', () => {
  // Helm's provider reads the cluster's environment, and has no server of its own.
  const testCase = casesOn({ cluster: KUBERNETES, helm: { ...DISK, provider: 'helm' } });
  const SHOP = '/api/v1/namespaces/shop';
  const IN_SHOP = 'namespace = kubernetes_namespace_v1.shop.id';
  const namespace = `
    resource "kubernetes_namespace_v1" "shop" {
      metadata { name = "shop" }
    }`;

  testCase({
    name: 'an object that leaves its Helm release',
    engine: 'terraform',
    before: `${namespace}
      resource "helm_release" "web" {
        name  = "web"
        chart = ${JSON.stringify(join(import.meta.dirname, '../../witness/chart'))}
        ${IN_SHOP}
      }`,
    after: `${namespace}
      resource "kubernetes_config_map_v1" "settings" {
        metadata {
          name = "web-settings"
          ${IN_SHOP}
        }
        data = { level = "debug" }
      }`,
    plain: { fails: /already exists/ },
    fix,
    verify: async ({ cluster }) =>
      expect(await cluster.get(`${SHOP}/configmaps/web-settings`)).toMatchObject({ data: { level: 'debug' } }),
  });

  const services = (ports: Record<string, number>) => `${namespace}
    resource "kubernetes_service_v1" "app" {
      for_each = ${JSON.stringify(ports)}
      metadata {
        name = each.key
        ${IN_SHOP}
      }
      spec {
        type = "NodePort"
        port {
          port      = 80
          node_port = each.value
        }
      }
    }`;
  testCase({
    name: 'Services that exchange node ports',
    engine: 'tofu',
    before: services({ api: 30001, web: 30002 }),
    after: services({ api: 30002, web: 30001 }),
    plain: { fails: /already allocated/ },
    apply: { flags: ['--allow-replace', '--allow-gap'] },
    fix,
    async verify({ cluster }) {
      expect(await cluster.get(`${SHOP}/services`)).toMatchObject({
        items: [30002, 30001].map((nodePort) => ({ spec: { ports: [{ nodePort }] } })),
      });
    },
  });
});
