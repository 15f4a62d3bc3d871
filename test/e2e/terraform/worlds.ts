/** What a case's program acts on: the local AWS, a real PostgreSQL, or the disk. */
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { startAws, type LocalAws } from '../../support/aws/server.js';
import type { Settings } from '../../support/aws/service.js';
import type { ProviderName } from '../../support/engine-env.js';
import { startPostgres, type Postgres } from '../../support/postgres.js';

export interface World {
  readonly provider: ProviderName;
  readonly env: Record<string, string>;
  /** Takes the present as the start, and records from here. */
  mark(folder: string): Promise<void>;
  /** Goes back to the start. A world that cannot be rewound empties itself and calls `rebuild`. */
  rewind(rebuild: () => Promise<void>): Promise<void>;
  /** Runs an apply in such a way that a race in it is lost. */
  unlucky?<T>(apply: () => Promise<T>): Promise<T>;
  stop(): Promise<void>;
}

export type AwsWorld = World & { readonly aws: LocalAws };

export const awsWorld = (settings?: Partial<Settings>) => async (): Promise<AwsWorld> => {
  const aws = await startAws(settings);
  let start = aws.snapshot();
  return {
    aws,
    provider: 'aws',
    env: { ...aws.env, TF_VAR_vpc_id: 'vpc-local', TF_VAR_subnet_ids: '["subnet-a", "subnet-b"]' },
    mark: async () => aws.restore((start = aws.snapshot())),
    rewind: async () => aws.restore(start),
    stop: aws.stop,
  };
};

/** Each role's OID by its name. A role that is dropped and made again gets another. */
type Roles = Record<string, string>;
export type PostgresWorld = World & { readonly postgres: Postgres; start: Roles; roles(): Promise<Roles> };

export async function postgresWorld(): Promise<PostgresWorld> {
  const postgres = await startPostgres();
  const world: PostgresWorld = {
    postgres,
    provider: 'postgresql',
    env: postgres.env,
    start: {},
    async roles() {
      const rows = await postgres.sql("select rolname, oid from pg_roles where rolname !~ '^(pg_|postgres$)'");
      return Object.fromEntries(rows.match(/.+/g)?.map((row) => row.split('|')) ?? []);
    },
    async mark() {
      world.start = await world.roles();
    },
    async rewind(rebuild) {
      for (const name of Object.keys(await world.roles())) await postgres.sql(`drop role "${name}"`);
      await rebuild();
      world.start = await world.roles();
    },
    /** Another session holds the roles, and lets go three seconds after a DROP ROLE has begun to wait for it. */
    async unlucky(apply) {
      const hold = Object.keys(world.start).map((name) => `comment on role "${name}" is null;`);
      const holder = postgres.sql(`
        set application_name = 'holder';
        begin; ${hold.join(' ')}
        do $$ begin
          while not exists (select from pg_locks where not granted) loop perform pg_sleep(0.05); end loop;
          perform pg_sleep(3);
        end $$;
        rollback;`);
      // It fails when it is ended below, which is how it ends if nothing was dropped.
      const ended = holder.catch(() => {});
      try {
        return await apply();
      } finally {
        await postgres.sql("select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'holder'");
        await ended;
      }
    },
    stop: postgres.stop,
  };
  return world;
}

/** A file that is deleted and written again gets another `identity`. */
type FileFacts = { readonly content: string; readonly identity: string } | undefined;
export type DiskWorld = World & { start: FileFacts; file(): FileFacts };

export const diskWorld = (name: string) => async (): Promise<DiskWorld> => {
  let path = '';
  const world: DiskWorld = {
    provider: 'local',
    env: {},
    start: undefined,
    file() {
      if (!existsSync(path)) return undefined;
      const { ino, birthtimeNs } = statSync(path, { bigint: true });
      return { content: readFileSync(path, 'utf8'), identity: `${ino} ${birthtimeNs}` };
    },
    async mark(folder) {
      path = join(folder, name);
      world.start = world.file();
    },
    async rewind(rebuild) {
      rmSync(path, { force: true });
      await rebuild();
      world.start = world.file();
    },
    stop: async () => {},
  };
  return world;
};
