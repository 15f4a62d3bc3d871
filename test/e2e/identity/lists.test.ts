/** Objects follow their names through changes to a list, on a real PostgreSQL. */
import { expect } from 'vitest';
import type { Postgres } from '../../support/postgres.js';
import { casesOn } from './harness.js';
import { POSTGRES } from './services.js';

const testCase = casesOn({ postgres: POSTGRES });
const ONLY_APPLY = { declines: /safeorder\s+apply/ };

type Servers = { postgres: Postgres };
/** A comment stays with its object through a rename, and goes with it. */
const markRoles = ({ postgres }: Servers, ...names: string[]) =>
  postgres.sql(names.map((name) => `comment on role ${name} is 'was ${name}';`).join(''));
const marksOfRoles = async ({ postgres }: Servers) =>
  (
    await postgres.sql(
      "select rolname, shobj_description(oid, 'pg_authid') from pg_roles where rolname !~ '^(pg_|postgres$)' order by 1",
    )
  ).split('\n');

const staff = (...names: string[]) => `
  locals {
    staff  = ${JSON.stringify(names)}
    rights = { owner = ["CREATE", "CONNECT"], guest = ["CONNECT"] }
  }
  resource "postgresql_database" "ledger" { name = "ledger" }
  resource "postgresql_role" "staff" {
    count = length(local.staff)
    name  = local.staff[count.index]
  }
  resource "postgresql_grant" "staff" {
    count       = length(local.staff)
    role        = postgresql_role.staff[count.index].name
    database    = postgresql_database.ledger.name
    object_type = "database"
    privileges  = local.rights[local.staff[count.index]]
  }`;

testCase({
  name: 'a reordered list of roles, with a grant each',
  engine: 'terraform',
  before: staff('owner', 'guest'),
  after: staff('guest', 'owner'),
  seed: (servers) => markRoles(servers, 'owner', 'guest'),
  plain: { fails: /already exists/ },
  fix: ONLY_APPLY,
  async verify(servers) {
    expect(await marksOfRoles(servers)).toEqual(['guest|was guest', 'owner|was owner']);
    const mayCreate = (role: string) => `has_database_privilege('${role}', 'ledger', 'create')`;
    expect(await servers.postgres.sql(`select ${mayCreate('owner')}, ${mayCreate('guest')}`)).toBe('t|f');
  },
});

const tenants = (...names: string[]) => ({
  'main.tf': `
    module "tenant" {
      source = "./tenant"
      count  = ${names.length}
      name   = ${JSON.stringify(names)}[count.index]
    }`,
  'tenant/main.tf': `
    variable "name" {}
    resource "postgresql_database" "this" { name = var.name }`,
});

testCase({
  name: 'a shortened list of modules with a database each',
  engine: 'tofu',
  before: tenants('north', 'east', 'south'),
  after: tenants('east', 'south'),
  async seed({ postgres }) {
    for (const name of ['north', 'east', 'south'])
      await postgres.sql(`create table rows as select '${name}' as of`, name);
  },
  plain: { fails: /already exists/, loses: /the rows|the databases/ },
  apply: { says: /north/ },
  fix: { notRun: 'no moved block can shift an index that stays in the program' },
  async verify({ postgres }) {
    const names = await postgres.sql("select datname from pg_database where datname !~ 'template|postgres' order by 1");
    expect(names, 'the databases').toBe('east\nsouth');
    for (const name of ['east', 'south'])
      expect(await postgres.sql('select of from rows', name), 'the rows').toBe(name);
  },
});

const crew = (...names: string[]) => `
  resource "postgresql_role" "crew" {
    count = ${names.length}
    name  = ${JSON.stringify(names)}[count.index]
  }`;

testCase({
  name: 'a list that one name leaves and another joins',
  engine: 'terraform',
  before: crew('ann', 'bob'),
  after: crew('bob', 'cy'),
  seed: (servers) => markRoles(servers, 'ann', 'bob'),
  plain: { fails: /already exists/, loses: /the marks/ },
  refused: {
    says: /--allow-data-loss='?postgresql_role\.crew\[0\]/,
    intact: async (servers) => expect(await marksOfRoles(servers)).toEqual(['ann|was ann', 'bob|was bob']),
  },
  apply: { flags: ['--allow-data-loss=postgresql_role.crew[0]'] },
  fix: { notRun: 'no moved block can shift an index that stays in the program' },
  verify: async (servers) => expect(await marksOfRoles(servers), 'the marks').toEqual(['bob|was bob', 'cy|']),
});

const pair = (live: string, idle: string) => `
  resource "postgresql_role" "first" { name = "${live}" }
  resource "postgresql_role" "second" { name = "${idle}" }`;

testCase({
  name: 'two named blocks that exchange their names',
  engine: 'tofu',
  before: pair('live', 'idle'),
  after: pair('idle', 'live'),
  seed: (servers) => markRoles(servers, 'live', 'idle'),
  plain: { fails: /already exists/ },
  apply: { says: /name\s+live\s+will\s+answer\s+to\s+name\s+idle/ },
  fix: { notRun: 'no edit gives a spare value' },
  verify: async (servers) => expect(await marksOfRoles(servers)).toEqual(['idle|was live', 'live|was idle']),
});

testCase({
  name: 'an import of an object whose old block is gone',
  engine: 'terraform',
  before: 'resource "postgresql_database" "main" { name = "ledger" }',
  after: `
    resource "postgresql_database" "ledger" { name = "ledger" }
    import {
      to = postgresql_database.ledger
      id = "ledger"
    }`,
  seed: ({ postgres }) => postgres.sql('create table rows as select 7 as n', 'ledger'),
  plain: { loses: /"ledger" does not exist/ },
  fix: { writes: /removed \{\s+from = postgresql_database\.main/ },
  verify: async ({ postgres }) => expect(await postgres.sql('select n from rows', 'ledger')).toBe('7'),
});
