/** A real PostgreSQL of a test's own, on loopback. */
import { execa } from 'execa';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PINS } from './pins.js';
import { freePort } from './ports.js';
import { install, tool, toolCache } from './tools.js';

export interface Postgres {
  readonly port: number;
  /** PGHOST and the like, which psql, the provider and the `pg` backend all read. */
  readonly env: Record<string, string>;
  /** Runs SQL as the superuser. Gives one line a row, with `|` between columns. */
  sql(statements: string, database?: string): Promise<string>;
  /** Drops every database and role that a new server does not have, and all that was made in `postgres`. */
  reset(): Promise<void>;
  stop(): Promise<void>;
}

const NOBODY = 65534;
/** PostgreSQL refuses to run as root, and no other user can read a cache in root's home. */
const CACHE_FOR_ROOT = '/var/cache/safeorder-tools';

const RESET = String.raw`
  select format('drop database %I with (force)', datname) from pg_database where datname !~ '^template[01]$' \gexec
  select format('drop role %I', rolname) from pg_roles where rolname !~ '^(pg_|postgres$)' \gexec
  create database postgres;`;

export async function startPostgres(): Promise<Postgres> {
  const folder = await mkdtemp(join(tmpdir(), 'safeorder-postgres-'));
  let bin = dirname(await tool('postgres'));
  const root = process.getuid?.() === 0;
  if (root) await chown(folder, NOBODY, NOBODY);
  if (root && bin.startsWith(toolCache)) bin = join((await install(PINS.postgres, CACHE_FOR_ROOT)).prefix, 'bin');
  const owner = { cwd: folder, extendEnv: false, env: { LC_ALL: 'C' }, ...(root && { uid: NOBODY, gid: NOBODY }) };
  const data = join(folder, 'data');
  await execa(join(bin, 'initdb'), ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'], owner);

  const port = await freePort();
  const server = execa(join(bin, 'postgres'), ['-D', data, '-h', '127.0.0.1', '-p', `${port}`, '-k', '', '-F'], {
    ...owner,
    reject: false,
  });
  const env = {
    PGHOST: '127.0.0.1',
    PGPORT: `${port}`,
    PGUSER: 'postgres',
    PGPASSWORD: 'unused',
    PGSSLMODE: 'disable',
  };
  const sql = async (statements: string, database = 'postgres') => {
    const args = ['-XqAt', '-v', 'ON_ERROR_STOP=1', '-d', database];
    return (await execa(join(bin, 'psql'), args, { env, extendEnv: false, input: statements })).stdout;
  };
  const stop = async () => {
    server.kill('SIGINT');
    await server;
    await rm(folder, { recursive: true, force: true });
  };

  const deadline = Date.now() + 60_000;
  while ((await sql('select 1').catch(() => '')) !== '1') {
    if (server.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`PostgreSQL did not start: ${(await server).stderr}`);
    }
    await sleep(100);
  }
  return { port, env, sql, reset: async () => void (await sql(RESET, 'template1')), stop };
}
