/** The real services that these cases act on. */
import { expect, vi } from 'vitest';
import { startKubernetes, type Kubernetes } from '../../support/kubernetes.js';
import { postgresWorld, type PostgresWorld, type World } from '../terraform/worlds.js';

/** A PostgreSQL in which a case also makes databases, schemas and foreign servers. */
export async function databaseWorld(): Promise<PostgresWorld> {
  const world = await postgresWorld();
  const { postgres, rewind } = world;
  world.rewind = async (rebuild) => {
    await postgres.sql('drop database if exists shop with (force); drop extension if exists postgres_fdw cascade');
    await postgres.sql('drop schema if exists tools');
    await rewind(rebuild);
  };
  delete world.unlucky;
  return world;
}

interface Listed {
  readonly metadata: { readonly name: string; readonly uid: string; readonly labels?: Record<string, string> };
  readonly spec: { readonly ports?: readonly { readonly nodePort: number }[] };
}

/** Each namespace's UID by its name. One that is deleted and made again gets another. */
type Namespaces = Record<string, string>;
export type ClusterWorld = World & {
  readonly cluster: Kubernetes;
  start: Namespaces;
  namespaces(): Promise<Namespaces>;
  list(path: string): Promise<Listed[]>;
  names(path: string): Promise<string[]>;
};

export async function clusterWorld(): Promise<ClusterWorld> {
  const cluster = await startKubernetes();
  const world: ClusterWorld = {
    cluster,
    provider: 'kubernetes',
    env: cluster.env,
    start: {},
    list: async (path) => (await cluster.get<{ items: Listed[] }>(`/api/v1/${path}`))?.items ?? [],
    names: async (path) => (await world.list(path)).map(({ metadata }) => metadata.name),
    async namespaces() {
      const own = (await world.list('namespaces')).filter(({ metadata }) => !/^(default$|kube-)/.test(metadata.name));
      return Object.fromEntries(own.map(({ metadata }) => [metadata.name, metadata.uid]));
    },
    async mark() {
      world.start = await world.namespaces();
    },
    async rewind(rebuild) {
      // A namespace that is already on its way out may refuse a second delete.
      for (const name of Object.keys(await world.namespaces()))
        await cluster.remove(`/api/v1/namespaces/${name}`).catch(() => {});
      await vi.waitFor(async () => expect(await world.namespaces()).toEqual({}), { timeout: 180_000, interval: 500 });
      await rebuild();
      world.start = await world.namespaces();
    },
    stop: cluster.stop,
  };
  return world;
}
