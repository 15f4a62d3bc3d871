/** Kinds of hazard, and remedies, against a real PostgreSQL. */
import { expect } from 'vitest';
import type { HazardCase } from '../terraform/scenario.js';
import { testHazardCase } from '../terraform/suites.js';
import { postgresWorld, type PostgresWorld } from '../terraform/worlds.js';
import { databaseWorld } from './worlds.js';

type Case = HazardCase<PostgresWorld>;

const PROVIDER = `
  terraform {
    required_providers {
      postgresql = { source = "cyrilgdn/postgresql" }
    }
  }`;
const program = (text: string) => ({ 'main.tf': PROVIDER + text });
const role = (label: string, name: string, lines = '') => `
  resource "postgresql_role" "${label}" {
    name = "${name}"
    ${lines}
  }`;
const shop = (encoding = 'UTF8') => `
  resource "postgresql_database" "shop" {
    name     = "shop"
    encoding = "${encoding}"
  }`;
const sales = (lines = '') => `
  resource "postgresql_schema" "sales" {
    database = postgresql_database.shop.name
    name     = "sales"
    ${lines}
  }`;
const usage = (lines: string) => `
  resource "postgresql_grant" "usage" {
    database    = postgresql_database.shop.name
    schema      = postgresql_schema.sales.name
    object_type = "schema"
    privileges  = ["USAGE"]
    ${lines}
  }`;
const inShop = (world: PostgresWorld, query: string) => world.postgres.sql(query, 'shop');
const ownerOfSales = (world: PostgresWorld) =>
  inShop(world, "select nspowner::regrole from pg_namespace where nspname = 'sales'");

const swappedNames: Case = {
  name: 'unique: two roles that swap names',
  before: program(role('first', 'blue') + role('second', 'green')),
  after: program(role('first', 'green') + role('second', 'blue')),
  world: databaseWorld,
  plain: { fails: /role "(blue|green)" already exists/ },
  rules: ['postgresql-role-name'],
  async verify(world) {
    expect(await world.roles()).toEqual({ green: world.start.blue, blue: world.start.green });
  },
};

const movedIntoModule: Case = {
  name: 'unique: a role that moves into a module',
  before: program(role('app', 'app')),
  after: {
    ...program('\nmodule "access" { source = "./access" }'),
    'access/main.tf': PROVIDER + role('app', 'app'),
  },
  world: postgresWorld,
  plain: { fails: /role "app" already exists/ },
  rules: ['postgresql-role-name'],
  verify: async (world) => expect(await world.roles(), 'the role, never dropped').toEqual(world.start),
};

const grantWith = (option: boolean) =>
  program(
    role('app', 'app') +
      shop() +
      sales() +
      usage(`
        role              = postgresql_role.app.name
        with_grant_option = ${option}
        lifecycle { create_before_destroy = true }`),
  );
const replacedGrant: Case = {
  name: 'clobber: a grant that is replaced with create_before_destroy',
  before: grantWith(false),
  after: grantWith(true),
  world: databaseWorld,
  plain: { silently: /the privilege/ },
  rules: ['postgresql-grant'],
  async verify(world) {
    const held = await inShop(world, "select has_schema_privilege('app', 'sales', 'USAGE WITH GRANT OPTION')");
    expect(held, 'the privilege').toBe('t');
  },
};

const ownedBy = (name: string) => program(role(name, name) + shop() + sales(`owner = postgresql_role.${name}.name`));
const retiredOwner: Case = {
  name: 'in-use: a role that hands its schema to another and is dropped',
  before: ownedBy('retired'),
  after: ownedBy('successor'),
  world: databaseWorld,
  plain: { fails: /role "retired" cannot be dropped/ },
  rules: ['postgresql-role-in-use'],
  flags: ['--allow-data-loss=postgresql_role.retired'],
  async verify(world) {
    expect(Object.keys(await world.roles())).toEqual(['successor']);
    expect(await ownerOfSales(world)).toBe('successor');
  },
};

const renewedRole = (generation: number) =>
  `
  resource "terraform_data" "generation" { input = ${generation} }` +
  role('app', 'app', 'lifecycle { replace_triggered_by = [terraform_data.generation] }');
const expectRenewed = async (world: PostgresWorld) => {
  const roles = await world.roles();
  expect(Object.keys(roles), 'the roles, with no stand-in left').toEqual(['app']);
  expect(roles.app).not.toBe(world.start.app);
};

const ownerRenewed = (generation: number) =>
  program(renewedRole(generation) + shop() + sales('owner = postgresql_role.app.name'));
const detour: Case = {
  name: 'in-use: an owner that is replaced under its own name, by a detour',
  before: ownerRenewed(1),
  after: ownerRenewed(2),
  world: databaseWorld,
  plain: { fails: /role "app" cannot be dropped/ },
  rules: ['postgresql-role-in-use'],
  flags: ['--allow-replace', '--allow-gap', '--allow-data-loss=postgresql_role.app'],
  async verify(world) {
    await expectRenewed(world);
    expect(await ownerOfSales(world)).toBe('app');
  },
};

/** A grant cannot be pointed at another role in place, so it cannot follow a stand-in by an update. */
const granteeRenewed = (generation: number) =>
  program(renewedRole(generation) + shop() + sales() + usage('role = postgresql_role.app.name'));
const renewedGrantee: Case = {
  ...detour,
  name: 'in-use: a role that is replaced under its grant',
  before: granteeRenewed(1),
  after: granteeRenewed(2),
  async verify(world) {
    await expectRenewed(world);
    expect(await inShop(world, "select has_schema_privilege('app', 'sales', 'USAGE')")).toBe('t');
  },
};

const databaseOwnerRenewed = (generation: number) =>
  program(`${renewedRole(generation)}
    resource "postgresql_database" "shop" {
      name  = "shop"
      owner = postgresql_role.app.name
    }
    resource "postgresql_schema" "tools" {
      database = "postgres"
      name     = "tools"
      owner    = postgresql_role.app.name
    }`);
const handedBack: Case = {
  name: 'lost-child: a role that is replaced, and gets back its database and schema',
  before: databaseOwnerRenewed(1),
  after: databaseOwnerRenewed(2),
  world: databaseWorld,
  plain: { silently: /the owners/ },
  rules: ['postgresql-role-hands-over-databases', 'postgresql-role-hands-over-schemas'],
  async verify(world) {
    await expectRenewed(world);
    const query = `select datdba::regrole, nspowner::regrole from pg_database, pg_namespace
      where datname = 'shop' and nspname = 'tools'`;
    expect(await world.postgres.sql(query), 'the owners').toBe('app|app');
  },
};

const memberWith = (limit: number) =>
  role('app', 'app', `connection_limit = ${limit}\nlifecycle { ignore_changes = [roles] }`);
const revokedMembership: Case = {
  name: 'clobber: a membership that is removed while its role is updated',
  before: program(`${memberWith(5)}
    resource "postgresql_grant_role" "monitor" {
      role       = postgresql_role.app.name
      grant_role = "pg_monitor"
    }`),
  after: program(memberWith(9)),
  world: databaseWorld,
  plain: { silently: /the limit and the membership/ },
  rules: ['postgresql-grant-role'],
  async verify({ postgres }) {
    const query = "select rolconnlimit, pg_has_role('app', 'pg_monitor', 'member') from pg_roles where rolname = 'app'";
    expect(await postgres.sql(query), 'the limit and the membership').toBe('9|f');
  },
};

const foreignServer = (type: string) =>
  program(`
    resource "postgresql_extension" "fdw" { name = "postgres_fdw" }
    resource "postgresql_server" "archive" {
      server_name = "archive"
      server_type = "${type}"
      fdw_name    = postgresql_extension.fdw.name
    }
    resource "postgresql_user_mapping" "admin" {
      server_name = postgresql_server.archive.server_name
      user_name   = "postgres"
    }`);
const recreatedReferrer: Case = {
  name: 'in-use: a foreign server that is replaced, with its user mapping made again',
  before: foreignServer('cold'),
  after: foreignServer('warm'),
  world: databaseWorld,
  plain: { fails: /cannot drop server archive/ },
  rules: ['postgresql-foreign-server-in-use'],
  flags: ['--allow-replace', '--allow-gap'],
  async verify({ postgres }) {
    const query = 'select srvtype, usename from pg_foreign_server join pg_user_mappings using (srvname)';
    expect(await postgres.sql(query)).toBe('warm|postgres');
  },
};

const encodedAs = (encoding: string) =>
  program(role('app', 'app') + shop(encoding) + sales() + usage('role = postgresql_role.app.name'));
const replacedDatabase: Case = {
  name: 'lost-child: a database that is replaced under its schema and grant',
  before: encodedAs('SQL_ASCII'),
  after: encodedAs('UTF8'),
  world: databaseWorld,
  plain: { silently: /the schema and its grant/ },
  rules: ['postgresql-database-contents'],
  async verify(world) {
    expect(await inShop(world, 'show server_encoding')).toBe('UTF8');
    const query = "select has_schema_privilege('app', oid, 'USAGE') from pg_namespace where nspname = 'sales'";
    expect(await inShop(world, query), 'the schema and its grant').toBe('t');
  },
};

const readers = `
  resource "postgresql_role" "reader" {
    for_each = toset(["ann", "bob", "cat"])
    name     = each.key
  }`;
const concurrentGrants: Case = {
  name: 'serial: three grants on one schema',
  before: program(readers + shop() + sales()),
  after: program(readers + shop() + sales() + usage('for_each = postgresql_role.reader\nrole = each.value.name')),
  world: async () => {
    const world = await databaseWorld();
    // Each GRANT lingers for a second before it commits, so grants that start together are sure to meet.
    world.unlucky = async (apply) => {
      await inShop(
        world,
        `create function linger() returns event_trigger language plpgsql as 'begin perform pg_sleep(1); end';
         create event trigger linger on ddl_command_end when tag in ('GRANT') execute function linger();`,
      );
      return apply();
    };
    return world;
  },
  plain: { fails: /tuple concurrently updated/ },
  rules: ['postgresql-grant-one-at-a-time'],
  async verify(world) {
    const query =
      "select bool_and(has_schema_privilege(name, 'sales', 'USAGE')) from unnest('{ann,bob,cat}'::name[]) name";
    expect(await inShop(world, query)).toBe('t');
  },
};

[
  swappedNames,
  movedIntoModule,
  replacedGrant,
  retiredOwner,
  detour,
  renewedGrantee,
  handedBack,
  revokedMembership,
  recreatedReferrer,
  replacedDatabase,
  concurrentGrants,
].forEach(testHazardCase);
