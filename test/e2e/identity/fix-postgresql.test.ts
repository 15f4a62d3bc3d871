/** What `fix` keeps, and what it will not write, on a real PostgreSQL. */
import { expect } from 'vitest';
import type { Postgres } from '../../support/postgres.js';
import { casesOn } from './harness.js';
import { POSTGRES } from './services.js';

const testCase = casesOn({ postgres: POSTGRES });

const database = (label: string, lines = '') => `
  resource "postgresql_database" "${label}" {
    name = "shop"
    ${lines}
  }\n`;
const addOrders = ({ postgres }: { postgres: Postgres }) =>
  postgres.sql('create table orders as select 42 as total', 'shop');
const expectOrders = async ({ postgres }: { postgres: Postgres }) =>
  expect(await postgres.sql('select total from orders', 'shop')).toBe('42');

testCase({
  name: 'a renamed database',
  engine: 'tofu',
  before: database('old'),
  after: database('new'),
  seed: addOrders,
  plain: { fails: /already exists/, loses: /"orders" does not exist/ },
  fix: { writes: /from = postgresql_database\.old\n {2}to {3}= postgresql_database\.new/ },
  verify: expectOrders,
});

testCase({
  name: 'a database that is renamed and must be replaced',
  engine: 'terraform',
  before: database('old'),
  after: database('new', 'encoding = "SQL_ASCII"'),
  seed: addOrders,
  plain: { fails: /already exists/, loses: /"orders" does not exist/ },
  refused: { says: /--allow-data-loss=postgresql_database\.old/ },
  fix: { declines: /destroy postgresql_database\.old, with its data[^]*--allow-data-loss=postgresql_database\.old/ },
  verify: expectOrders,
});

const READERS = 'resource "postgresql_role" "readers" { name = "readers" }';
testCase({
  name: 'a membership that moves into its role',
  engine: 'tofu',
  before: `${READERS}
    resource "postgresql_role" "app" {
      name = "app"
      lifecycle { ignore_changes = [roles] }
    }
    resource "postgresql_grant_role" "app_reads" {
      role       = postgresql_role.app.name
      grant_role = postgresql_role.readers.name
    }`,
  after: `${READERS}
    resource "postgresql_role" "app" {
      name  = "app"
      roles = [postgresql_role.readers.name]
    }`,
  plain: { loses: /the membership/ },
  fix: { writes: /removed \{\n {2}from = postgresql_grant_role\.app_reads/ },
  verify: async ({ postgres }) =>
    expect(await postgres.sql("select pg_has_role('app', 'readers', 'member')"), 'the membership').toBe('t'),
});
