/** Changes on a real PostgreSQL that need the kinds of edit which no reference case does. */
import { expect } from 'vitest';
import type { Scenario } from '../terraform/scenario.js';
import { postgresWorld, type PostgresWorld } from '../terraform/worlds.js';

export const program = (text: string) => ({
  'main.tf': `terraform {\n  required_providers {\n    postgresql = { source = "cyrilgdn/postgresql" }\n  }\n}\n${text}\n`,
});

export const ownerByName: Scenario<PostgresWorld> = {
  name: 'a schema that names its new owner by a plain string',
  before: program('resource "postgresql_role" "other" { name = "other" }'),
  after: program(`
resource "postgresql_role" "other" { name = "other" }
resource "postgresql_role" "owner" { name = "owner" }
resource "postgresql_schema" "sales" {
  name  = "sales"
  owner = "owner"
}`),
  world: postgresWorld,
  async verify({ postgres }) {
    expect(await postgres.sql("select nspowner::regrole from pg_namespace where nspname = 'sales'")).toBe('owner');
  },
};

const shop = (template: string) =>
  program(`
resource "postgresql_database" "shop" {
  name     = "shop"
  template = "${template}"
}
resource "postgresql_schema" "sales" {
  name     = "sales"
  database = postgresql_database.shop.name
}`);

export const databaseReplaced: Scenario<PostgresWorld> = {
  name: 'a replaced database that takes its schema along',
  before: shop('template0'),
  after: shop('template1'),
  world: postgresWorld,
  async verify({ postgres }) {
    expect(await postgres.sql("select count(*) from pg_database where datname = 'shop'")).toBe('1');
  },
};
