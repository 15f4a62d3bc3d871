/** Blocks that get another address, on a real Vault and a real PostgreSQL. */
import { expect } from 'vitest';
import { casesOn } from './harness.js';
import { POSTGRES, VAULT } from './services.js';

const testCase = casesOn({ postgres: POSTGRES, vault: VAULT });

const database = (label: string) => `resource "postgresql_database" "${label}" { name = "shop" }\n`;
testCase({
  name: 'a renamed database',
  engine: 'tofu',
  before: database('old'),
  after: database('new'),
  seed: ({ postgres }) => postgres.sql('create table orders as select 42 as total', 'shop'),
  plain: { fails: /already exists/, loses: /"orders" does not exist/ },
  verify: async ({ postgres }) => expect(await postgres.sql('select total from orders', 'shop')).toBe('42'),
});
const mount = (label: string) => `resource "vault_mount" "${label}" {\n path = "team"\n type = "kv"\n}\n`;
testCase({
  name: 'a renamed mount',
  engine: 'terraform',
  before: mount('old'),
  after: mount('new'),
  seed: ({ vault }) => vault.write('team/manual', { key: 'precious' }),
  plain: { fails: /already in use/, loses: /precious/ },
  verify: async ({ vault }) => expect(await vault.read('team/manual')).toEqual({ key: 'precious' }),
});
