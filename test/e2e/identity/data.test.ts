/** Changes that destroy data, on a real PostgreSQL and a real Vault: what is refused, what is said, and what is left. */
import { expect } from 'vitest';
import type { Postgres } from '../../support/postgres.js';
import { casesOn } from './harness.js';
import { POSTGRES, VAULT } from './services.js';

const testCase = casesOn({ postgres: POSTGRES, vault: VAULT });

const addOrders = ({ postgres }: { postgres: Postgres }) =>
  postgres.sql('create table orders as select 42 as total', 'shop');
const hasOrders = async ({ postgres }: { postgres: Postgres }) =>
  expect(await postgres.sql('select total from orders', 'shop')).toBe('42');

const shop = (lines = '') => `resource "postgresql_database" "shop" {
  name = "shop"
  ${lines}
  lifecycle { create_before_destroy = true }
}\n`;
testCase({
  name: 'a database that is replaced under its own name, with create_before_destroy',
  engine: 'terraform',
  before: shop(),
  after: shop('encoding = "LATIN1"\nlc_collate = "C"\nlc_ctype = "C"\ntemplate = "template0"'),
  seed: addOrders,
  plain: { fails: /database "shop" already exists/ },
  refused: {
    flags: ['--allow-gap', '--allow-replace', '--allow-data-loss=postgresql_database.other'],
    says: /again with --allow-data-loss=postgresql_database\.shop$/,
    intact: hasOrders,
  },
  apply: { flags: ['--allow-gap', '--allow-data-loss=postgresql_database.s*'] },
  async verify({ postgres }) {
    expect(await postgres.sql('show server_encoding', 'shop')).toBe('LATIN1');
    expect(await postgres.sql("select count(*) from pg_tables where tablename = 'orders'", 'shop')).toBe('0');
  },
  fix: { notRun: 'the change is meant to lose the data, which fix never arranges' },
});

const mount = (label: string, lines: string) => `resource "vault_mount" "${label}" {\n path = "team"\n ${lines}\n}
resource "vault_kv_secret_v2" "app" {
  mount     = vault_mount.${label}.path
  name      = "app"
  data_json = jsonencode({ key = "managed" })
}\n`;
testCase({
  name: 'a mount that is renamed and given another type',
  engine: 'tofu',
  before: mount('old', 'type = "kv"\noptions = { version = "2" }'),
  after: mount('new', 'type = "kv-v2"'),
  seed: ({ vault }) => vault.write('team/data/manual', { data: { key: 'precious' } }),
  plain: { fails: /already in use/, loses: /managed/ },
  refused: {
    flags: ['--allow-gap', '--allow-replace'],
    says: /again with --allow-data-loss=vault_mount\.old$/,
    intact: async ({ vault }) =>
      expect(await vault.read('team/data/manual')).toMatchObject({ data: { key: 'precious' } }),
  },
  apply: { flags: ['--allow-data-loss=vault_mount.old'], says: /Gaps\s[^]*vault_kv_secret_v2\.app\s+is\s+absent/ },
  async verify({ vault }) {
    expect((await vault.read('team/data/app'))?.data, 'the managed secret').toEqual({ key: 'managed' });
    expect(await vault.read('team/data/manual')).toBeUndefined();
  },
  fix: { notRun: 'the change is meant to lose the data, which fix never arranges' },
});

const authority = (label: string) => `resource "vault_mount" "pki" {\n path = "pki"\n type = "pki"\n}
resource "vault_pki_secret_backend_root_cert" "${label}" {
  backend     = vault_mount.pki.path
  type        = "internal"
  common_name = "example.test"
  ttl         = "3600"
  key_type    = "ec"
  key_bits    = 256
}\n`;
testCase({
  name: 'a root certificate that is renamed',
  engine: 'terraform',
  before: authority('old'),
  after: authority('new'),
  seed: async ({ vault }) => (await vault.list('pki/issuers'))[0],
  plain: { loses: /the first issuer/ },
  refused: {
    flags: ['--fail-on=data-loss'],
    says: [
      /No hazards found[^]*Destroyed +vault_pki_secret_backend_root_cert\.old is deleted, and loses its keys/,
      /again with --allow-data-loss=vault_pki_secret_backend_root_cert\.old$/,
    ],
  },
  apply: { flags: ['--fail-on=data-loss', '--keep-renamed'], says: /Destroyed +No object/ },
  verify: async ({ vault }, issuer) => expect(await vault.list('pki/issuers'), 'the first issuer').toEqual([issuer]),
});

const transit = (path: string) => `resource "vault_mount" "transit" {\n path = "${path}"\n type = "transit"\n}
resource "vault_transit_secret_backend_key" "orders" {
  backend          = vault_mount.transit.path
  name             = "orders"
  deletion_allowed = true
}\n`;
const PLAINTEXT = { plaintext: 'aGk=' };
testCase({
  name: 'a transit mount that gets another path, which makes its key anew',
  engine: 'tofu',
  before: transit('here'),
  after: transit('there'),
  seed: async ({ vault }) => ({ ciphertext: (await vault.write('here/encrypt/orders', PLAINTEXT)).ciphertext }),
  plain: 'succeeds',
  refused: {
    flags: ['--fail-on=data-loss'],
    says: /again with --allow-data-loss=vault_transit_secret_backend_key\.orders$/,
    intact: async ({ vault }, secret) => expect(await vault.write('here/decrypt/orders', secret)).toEqual(PLAINTEXT),
  },
  apply: { says: /Destroyed +vault_transit_secret_backend_key\.orders is replaced, and loses its keys/ },
  verify: ({ vault }, secret) =>
    expect(vault.write('there/decrypt/orders', secret)).rejects.toThrow(/authentication failed/),
  fix: { notRun: 'no hazard' },
});

const PROTECT = { 'safeorder.yaml': 'version: 1\nprotect: [postgresql_database.shop]\n' };
testCase({
  name: 'a protected database whose block is removed',
  engine: 'terraform',
  before: { ...PROTECT, 'main.tf': shop() },
  after: { ...PROTECT, 'main.tf': '' },
  seed: addOrders,
  plain: 'succeeds',
  refused: {
    flags: ['--allow-data-loss=*'],
    says: /destroys postgresql_database\.shop \(protected\).*again with --allow-data-loss=postgresql_database\.shop$/,
    intact: hasOrders,
  },
  apply: { flags: ['--allow-data-loss=postgresql_database.shop'] },
  verify: async ({ postgres }) =>
    expect(await postgres.sql("select count(*) from pg_database where datname = 'shop'")).toBe('0'),
  fix: { notRun: 'no hazard' },
});
