/** Objects of one name behind several provider configurations, on two servers of each kind. */
import { expect } from 'vitest';
import type { Postgres } from '../../support/postgres.js';
import type { Vault } from '../../support/vault.js';
import { casesOn } from './harness.js';
import { POSTGRES, VAULT } from './services.js';

const NO_HAZARD = { apply: { says: /No hazards/ }, fix: { notRun: 'no hazard' } } as const;

const onPostgres = casesOn({ main: POSTGRES, other: POSTGRES });
type Databases = { main: Postgres; other: Postgres };

const markShop = ({ main }: Databases) => main.sql("comment on database shop is 'orders'");
const shopOn = (server: Postgres) =>
  server.sql("select coalesce(shobj_description(oid, 'pg_database'), 'empty') from pg_database where datname = 'shop'");
async function shopIsKept({ main, other }: Databases): Promise<void> {
  expect(await shopOn(main), 'the database').toBe('orders');
  expect(await shopOn(other)).toBe('');
}

const besideAnAlias = (name: string) => (servers: Databases) => `
  provider "postgresql" { port = ${servers.main.port} }
  provider "postgresql" {
    alias = "reports"
    port  = ${servers.other.port}
  }
  resource "postgresql_database" "${name}" { name = "shop" }
  resource "postgresql_role" "reader" {
    provider = postgresql.reports
    name     = "reader"
  }
`;

onPostgres({
  name: 'a database is renamed beside an alias for another server',
  engine: 'terraform',
  before: besideAnAlias('old'),
  after: besideAnAlias('new'),
  seed: markShop,
  plain: { fails: /already exists/, loses: /the database/ },
  verify: shopIsKept,
});

/** The two ports are written differently, and only the source shows that they come to the same. */
const aliasesThatAgree = (servers: Databases) => `
  variable "first" { default = ${servers.main.port - 1} }
  locals { ports = { main = var.first + 1, other = ${servers.other.port} } }
  provider "postgresql" { port = local.ports.other }
  provider "postgresql" {
    alias = "admin"
    port  = local.ports["main"]
  }
  provider "postgresql" {
    alias           = "patient"
    port            = ${servers.main.port}
    connect_timeout = 300
  }
`;

onPostgres({
  name: 'a database moves into a module that is handed another alias for the same server',
  engine: 'tofu',
  before: (servers) => `${aliasesThatAgree(servers)}
    resource "postgresql_database" "shop" {
      provider = postgresql.admin
      name     = "shop"
    }
  `,
  after: (servers) => ({
    'main.tf': `${aliasesThatAgree(servers)}
      module "shop" {
        source    = "./shop"
        providers = { postgresql = postgresql.patient }
      }
    `,
    'shop/main.tf': 'resource "postgresql_database" "this" { name = "shop" }',
  }),
  seed: markShop,
  plain: { fails: /already exists/, loses: /the database/ },
  verify: shopIsKept,
});

const onVault = casesOn({ east: VAULT, west: VAULT });
type Vaults = { east: Vault; west: Vault };

const RULES = '"path \\"apps/*\\" { capabilities = [\\"read\\"] }"';
const aliases = ({ east, west }: Vaults) => `
  provider "vault" { address = "${east.address}" }
  provider "vault" {
    alias   = "west"
    address = "${west.address}"
  }
`;
const policy = (name: string, provider: string) => `
  resource "vault_policy" "${name}" {
    provider = ${provider}
    name     = "apps"
    policy   = ${RULES}
  }
`;
const mount = (name: string, provider: string) => `
  resource "vault_mount" "${name}" {
    provider = ${provider}
    path     = "apps"
    type     = "kv"
  }
`;
const policyHolders = async ({ east, west }: Vaults) => ({
  east: (await east.list('sys/policies/acl')).includes('apps'),
  west: (await west.list('sys/policies/acl')).includes('apps'),
});

onVault({
  name: 'a policy is deleted on one of two servers that have it',
  engine: 'terraform',
  before: (servers) => aliases(servers) + policy('east', 'vault') + policy('west', 'vault.west'),
  after: (servers) => aliases(servers) + policy('east', 'vault'),
  plain: 'succeeds',
  ...NO_HAZARD,
  verify: async (servers) => expect(await policyHolders(servers)).toEqual({ east: true, west: false }),
});

onVault({
  name: 'a mount and a policy move to another server',
  engine: 'tofu',
  before: (servers) => aliases(servers) + mount('old', 'vault') + policy('old', 'vault'),
  after: (servers) => aliases(servers) + mount('new', 'vault.west') + policy('new', 'vault.west'),
  plain: 'succeeds',
  ...NO_HAZARD,
  async verify(servers) {
    expect(await policyHolders(servers)).toEqual({ east: false, west: true });
    expect(await servers.east.read('sys/mounts')).not.toHaveProperty('apps/');
    expect(await servers.west.read('sys/mounts')).toHaveProperty('apps/');
  },
});

/** The default configuration takes its address from the environment, so only the engine can tell where it leads. */
const aliasFor = ({ address }: Vault) => `
  provider "vault" {
    alias   = "named"
    address = "${address}"
  }
`;

onVault({
  name: 'a mount and a policy move from the server in the environment to another',
  engine: 'terraform',
  before: ({ west }) => aliasFor(west) + mount('old', 'vault') + policy('old', 'vault'),
  after: ({ west }) => aliasFor(west) + mount('new', 'vault.named') + policy('new', 'vault.named'),
  plain: 'succeeds',
  fix: { notRun: 'no hazard' },
  async verify(servers) {
    expect(await policyHolders(servers)).toEqual({ east: false, west: true });
    expect(await servers.east.read('sys/mounts')).not.toHaveProperty('apps/');
    expect(await servers.west.read('sys/mounts')).toHaveProperty('apps/');
  },
});

const instances = ({ east, west }: Vaults) => `
  locals { sites = { east = "${east.address}", west = "${west.address}" } }
  provider "vault" {
    alias    = "site"
    for_each = local.sites
    address  = each.value
  }
`;
const atSites = (...sites: string[]) => `vault.site[each.key]\nfor_each = toset(${JSON.stringify(sites)})`;

onVault({
  name: 'a policy goes from one instance of a provider with for_each to another',
  engine: 'tofu',
  before: (servers) => instances(servers) + policy('apps', atSites('east')),
  after: (servers) => instances(servers) + policy('apps', atSites('west')),
  plain: 'succeeds',
  ...NO_HAZARD,
  verify: async (servers) => expect(await policyHolders(servers)).toEqual({ east: false, west: true }),
});

onVault({
  name: 'the mounts on two instances of a provider move into a module',
  engine: 'tofu',
  before: (servers) => instances(servers) + mount('apps', atSites('east', 'west')),
  after: (servers) => ({
    'main.tf': `${instances(servers)}
      module "site" {
        source    = "./site"
        for_each  = { first = "west", second = "east" }
        providers = { vault = vault.site[each.value] }
      }
    `,
    'site/main.tf': mount('apps', 'vault'),
  }),
  seed: ({ east, west }) =>
    Promise.all([east.write('apps/key', { of: 'east' }), west.write('apps/key', { of: 'west' })]),
  plain: { fails: /already in use/, loses: /the secrets/ },
  async verify({ east, west }) {
    const secrets = [await east.read('apps/key'), await west.read('apps/key')];
    expect(secrets, 'the secrets').toEqual([{ of: 'east' }, { of: 'west' }]);
  },
});

onVault({
  name: 'a targeted delete would take the policy of an entry outside the targets',
  engine: 'terraform',
  before: policy('old', 'vault') + policy('new', 'vault'),
  after: policy('new', 'vault'),
  engineFlags: ['-target=vault_policy.old'],
  plain: { loses: /the policy/ },
  verify: async ({ east }) => expect(await east.list('sys/policies/acl'), 'the policy').toContain('apps'),
});

const TOKEN = `
  ephemeral "vault_kv_secret_v2" "source" {
    mount = "secret"
    name  = "source"
  }
`;
const copy = `
  resource "vault_kv_secret_v2" "copy" {
    mount                = "secret"
    name                 = "copy"
    data_json_wo         = jsonencode(ephemeral.vault_kv_secret_v2.source.data)
    data_json_wo_version = 1
  }
`;

onVault({
  name: 'a mount is renamed in a plan that opens an ephemeral resource',
  engine: 'tofu',
  before: mount('old', 'vault'),
  after: mount('new', 'vault') + TOKEN + copy,
  seed: ({ east }) =>
    Promise.all([east.write('apps/key', { of: 'east' }), east.write('secret/data/source', { data: { word: 'open' } })]),
  plain: { fails: /already in use/, loses: /the secret/ },
  async verify({ east }) {
    expect(await east.read('apps/key'), 'the secret').toEqual({ of: 'east' });
    expect(await east.read('secret/data/copy')).toMatchObject({ data: { word: 'open' } });
  },
});
