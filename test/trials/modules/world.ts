/** moto with the real AWS provider. An object is marked by data put into it, or by the id that others hold on to. */
import { startAwsProvider } from '../../support/aws-provider.js';
import { startMoto } from '../../support/moto.js';
import type { Observation, RemoteObject, World } from '../trial.js';
import { inventoryOf, type Item } from './inventory.js';

/** What the provider adds to a `name_prefix`: the time, and a counter. */
const GENERATED_SUFFIX = /\d{18}[\da-f]{8}/g;

const keyOf = ({ key }: Item) => key.replace(GENERATED_SUFFIX, '');

/** The text of settings, the same whichever ids the server chose and in whatever order it lists things. */
function canonical(value: unknown, keysById: ReadonlyMap<string, string>): string {
  if (typeof value === 'string' && value.startsWith('{')) return canonical(JSON.parse(value), keysById);
  if (typeof value === 'string') return keysById.get(value) ?? value.replace(GENERATED_SUFFIX, '');
  if (typeof value !== 'object' || value === null) return String(value);
  const parts = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .map(([name, each]) => (Array.isArray(value) ? '' : `${name}=`) + canonical(each, keysById));
  return `(${parts.sort().join(',')})`;
}

export function observationOf(items: readonly Item[], marksById: ReadonlyMap<string, string>): Observation {
  const keysById = new Map(items.flatMap((item) => item.ids?.map((id) => [id, keyOf(item)] as const) ?? []));
  const objects: Record<string, RemoteObject> = {};
  for (const item of items) {
    let key = keyOf(item);
    // AWS lets two zones or VPCs have one name, and a second one is left over.
    while (key in objects) key += '+';
    const mark = item.data?.mark ?? marksById.get(item.ids?.[0] ?? '');
    objects[key] = { settings: canonical(item.settings, keysById), mark };
  }
  return objects;
}

/** Without `shareProvider`, each command starts the provider, as a program with provider aliases needs. */
export async function motoWorld({ shareProvider = false, env = {} }): Promise<World> {
  const moto = await startMoto();
  const provider = shareProvider ? await startAwsProvider(moto.env) : undefined;
  const marksById = new Map<string, string>();
  return {
    // The lambda module requires the last three, though it uses them only to build a package.
    providers: ['aws', 'external', 'local', 'null'],
    async reset() {
      marksById.clear();
      await moto.reset();
      return { ...moto.env, ...provider?.env, ...env };
    },
    async mark() {
      for (const item of await inventoryOf(moto)) {
        await item.data?.put(keyOf(item));
        if (item.knownById && item.ids) marksById.set(item.ids[0], keyOf(item));
      }
    },
    observe: async () => observationOf(await inventoryOf(moto), marksById),
    stop: async () => void (await Promise.all([moto.stop(), provider?.stop()])),
  };
}
