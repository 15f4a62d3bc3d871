/** A stack with its servers, brought to a start state by plain Pulumi, with a changed program waiting to be applied. */
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { startAws } from '../aws/server.js';
import { startPostgres } from '../postgres.js';
import { startDepot } from './depot.js';
import { createStack } from './stack.js';

export interface ProgramChange {
  /** The source of index.ts. */
  readonly before: string;
  readonly after: string;
  /** More files for the project's folder. */
  readonly files?: Readonly<Record<string, string>>;
  readonly config?: Readonly<Record<string, string>>;
  readonly secrets?: Readonly<Record<string, string>>;
  /** Starts a real PostgreSQL too. */
  readonly postgres?: boolean;
}

export type World = Awaited<ReturnType<typeof startWorld>>;

const NETWORK = { vpcId: 'vpc-local', subnetIds: 'subnet-a,subnet-b' };

export async function startWorld(change: ProgramChange) {
  const cleanups: (() => Promise<void>)[] = [];
  const stop = async () => void (await Promise.all(cleanups.splice(0).map((cleanup) => cleanup())));
  try {
    const [aws, depot] = [await startAws(), await startDepot()];
    cleanups.push(aws.stop, depot.stop);
    const postgres = change.postgres ? await startPostgres() : undefined;
    if (postgres) cleanups.push(postgres.stop);
    const env = { ...aws.env, ...depot.env, ...postgres?.env };
    const stack = await createStack({ env, config: { ...NETWORK, ...change.config } });
    cleanups.push(stack.remove);

    for (const [file, content] of Object.entries(change.files ?? {})) await stack.write(file, content);
    for (const secret of Object.entries(change.secrets ?? {}))
      await stack.output('config', 'set', '--secret', ...secret);
    await stack.deploy(change.before);
    await stack.write('index.ts', change.after);

    const [backend, saved] = [join(stack.root, 'backend'), join(stack.root, 'backend-at-start')];
    await cp(backend, saved, { recursive: true });
    const start = { aws: aws.snapshot(), depot: depot.snapshot() };
    const restoreServers = () => {
      aws.restore(start.aws);
      depot.restore(start.depot);
    };
    restoreServers();
    const sql = (statements: string) => {
      if (!postgres) throw new Error('This change did not ask for PostgreSQL.');
      return postgres.sql(statements);
    };
    /** A role's oid tells a role that was kept from one that was made again. */
    const roles = () => sql("select oid, rolname from pg_roles where rolname !~ '^pg_|^postgres$' order by oid");

    return {
      stack,
      aws,
      depot,
      sql,
      roles,
      start: { ...start, roles: postgres ? await roles() : '' },
      /** Puts the stack, the local AWS and the depot back to the start state. PostgreSQL stays as it is. */
      async rewind() {
        for (const folder of [backend, stack.env.XDG_STATE_HOME]) await rm(folder, { recursive: true, force: true });
        await cp(saved, backend, { recursive: true });
        restoreServers();
      },
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
