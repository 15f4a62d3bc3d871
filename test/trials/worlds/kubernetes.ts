/**
 * One cluster for all trials, since it is slow to start and a namespace slow to delete. Each run has a prefix for its
 * namespaces and a range of node ports. A namespace is marked by a ConfigMap in it, and a volume claim by its uid.
 */
import type { ProviderName } from '../../support/engine-env.js';
import { type Kubernetes, startKubernetes } from '../../support/kubernetes.js';
import type { Observation, RemoteObject, World } from '../trial.js';

const NAMESPACES = '/api/v1/namespaces';
const COLLECTIONS = ['configmaps', 'services', 'persistentvolumeclaims'];
const MARK = 'mark';
const [FIRST_PORT, PORTS_A_RUN, RANGES] = [30100, 20, 100];

interface Item {
  metadata: { name: string; uid: string; deletionTimestamp?: string; labels?: Record<string, string> };
  data?: Record<string, string>;
  spec?: { ports?: { nodePort: number }[] };
}

let cluster: Promise<Kubernetes> | undefined;
let [users, runs] = [0, 0];

async function worldWith(providers: readonly ProviderName[]): Promise<World> {
  users++;
  const api = await (cluster ??= startKubernetes());
  let [prefix, firstPort] = ['none-', FIRST_PORT];
  const claims = new Map<string, string>();
  const itemsOf = async (path: string) =>
    ((await api.get<{ items: Item[] }>(path))?.items ?? []).filter(({ metadata }) => !metadata.deletionTimestamp);
  const namespaces = async () => (await itemsOf(NAMESPACES)).filter(({ metadata }) => metadata.name.startsWith(prefix));

  async function observe(): Promise<Observation> {
    const objects: Record<string, RemoteObject> = {};
    const settingsOf = ({ metadata, data, spec }: Item) =>
      JSON.stringify([metadata.labels?.tier, data, spec?.ports?.map(({ nodePort }) => nodePort - firstPort)]);
    for (const namespace of await namespaces()) {
      const name = namespace.metadata.name.slice(prefix.length);
      objects[`namespace/${name}`] = { settings: settingsOf(namespace) };
      for (const collection of COLLECTIONS)
        for (const item of await itemsOf(`${NAMESPACES}/${prefix}${name}/${collection}`)) {
          const isMark = item.metadata.name === MARK;
          objects[isMark ? `namespace/${name}` : `${collection}/${name}/${item.metadata.name}`] = isMark
            ? { settings: settingsOf(namespace), mark: item.data?.key }
            : { settings: settingsOf(item), mark: claims.get(item.metadata.uid) };
        }
    }
    return objects;
  }

  return {
    providers,
    async reset() {
      // Marked for deletion, a namespace would cost the controller more than all the rest of a trial.
      for (const { metadata } of await namespaces())
        for (const service of await itemsOf(`${NAMESPACES}/${metadata.name}/services`))
          await api.remove(`${NAMESPACES}/${metadata.name}/services/${service.metadata.name}`);
      [prefix, firstPort] = [`run${++runs}-`, FIRST_PORT + (runs % RANGES) * PORTS_A_RUN];
      return { ...api.env, TF_VAR_prefix: prefix, TF_VAR_first_port: `${firstPort}` };
    },
    async mark() {
      for (const { metadata } of await namespaces()) {
        const [name, path] = [metadata.name.slice(prefix.length), `${NAMESPACES}/${metadata.name}`];
        await api.create(`${path}/configmaps`, { metadata: { name: MARK }, data: { key: `namespace/${name}` } });
        for (const claim of await itemsOf(`${path}/persistentvolumeclaims`))
          claims.set(claim.metadata.uid, `persistentvolumeclaims/${name}/${claim.metadata.name}`);
      }
    },
    observe,
    async stop() {
      if (--users > 0) return;
      cluster = undefined;
      await api.stop();
    },
  };
}

export const kubernetesWorld = () => worldWith(['kubernetes']);
export const helmWorld = () => worldWith(['kubernetes', 'helm']);
