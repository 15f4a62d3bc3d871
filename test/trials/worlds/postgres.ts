/** Two PostgreSQL servers. A role is marked by a comment, and a database or a schema by a row. */
import { type Postgres, startPostgres } from '../../support/postgres.js';
import type { Observation, RemoteObject, World } from '../trial.js';
import { observeBoth } from './servers.js';

/** Made outside every program, for grants to name. */
export const TABLES = ['orders', 'invoices'];

const CLUSTER = `
  select 'role/' || rolname, concat_ws(' ', rolconnlimit, rolcanlogin), shobj_description(oid, 'pg_authid')
    from pg_roles where rolname !~ '^(pg_|postgres$)'
  union all select concat_ws('/', 'membership', member::regrole, roleid::regrole), admin_option::text, null
    from pg_auth_members where member::regrole::text !~ '^pg_'
  union all select concat_ws('/', 'grant', grantee::regrole, relname), string_agg(privilege_type, ' ' order by privilege_type), null
    from pg_class, aclexplode(relacl) where relnamespace = 'public'::regnamespace and grantee <> relowner group by 1
  union all select 'database/' || datname, concat_ws(' ', datconnlimit, datdba::regrole), null
    from pg_database where datname !~ '^template[01]$'`;

/** Cheaper than a new database. */
const RESET = String.raw`
  select format('drop database %I with (force)', datname) from pg_database where datname !~ '^(template[01]|postgres)$' \gexec
  select format('drop schema %I cascade', nspname) from pg_namespace where nspname !~ '^(pg_|information_schema$)' \gexec
  select format('drop role %I', rolname) from pg_roles where rolname !~ '^(pg_|postgres$)' \gexec
  create schema public;
  ${TABLES.map((table) => `create table ${table} ();`).join('')}`;

const schemasOf = (database: string) => `
  select case nspname when 'public' then 'database/${database}' else 'schema/${database}/' || nspname end, '',
    case when to_regclass(nspname || '.mark') is not null
      then (xpath('//key/text()', query_to_xml(format('table %I.mark', nspname), false, true, '')))[1] end
  from pg_namespace where nspname !~ '^(pg_|information_schema$)';`;

const rowsOf = (text: string) => text.split('\n').map((line) => line.split('|'));

async function observe(server: Postgres, name: string): Promise<Observation> {
  const rows = rowsOf(await server.sql(`${CLUSTER}; ${schemasOf('postgres')}`));
  const others = rows.flatMap(([key]) => /^database\/(?!postgres$)(.*)/.exec(key)?.[1] ?? []);
  if (others.length > 0)
    rows.push(...rowsOf(await server.sql(others.map((each) => `\\connect ${each} ${schemasOf(each)}`).join('\n'))));
  const objects: Record<string, RemoteObject> = {};
  for (const [key, settings, mark] of rows)
    objects[`${name}/${key}`] = { settings: objects[`${name}/${key}`]?.settings ?? settings, mark: mark || undefined };
  return objects;
}

function markingOf(key: string): string[] {
  const [, kind, name, schema = 'public'] = key.split('/');
  if (kind === 'role') return [`comment on role ${name} is '${key}';`];
  if (kind !== 'database' && kind !== 'schema') return [];
  return [`\\connect ${name}`, `create table ${schema}.mark as select '${key}' as key;`];
}

export async function postgresWorld(): Promise<World> {
  const servers = await Promise.all([startPostgres(), startPostgres()]);
  const [first, second] = servers;
  return {
    providers: ['postgresql'],
    async reset() {
      await Promise.all(servers.map((server) => server.sql(RESET)));
      return { ...first.env, TF_VAR_second: `${second.port}` };
    },
    mark: async () =>
      void (await first.sql(
        Object.keys(await observe(first, 'first'))
          .flatMap(markingOf)
          .join('\n'),
      )),
    observe: () => observeBoth(servers, observe),
    stop: async () => void (await Promise.all(servers.map((server) => server.stop()))),
  };
}
