/** A made-up service with one rule of each kind that the reference cases lack. It knows nothing of safeorder's rules. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { BlockList, type AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export type DepotObject = Readonly<Record<string, string>>;
export type Depot = Awaited<ReturnType<typeof startDepot>>;

const KEYS_PER_USER = 2;
/** Milliseconds that a create takes: long enough that a race with it is lost every time. */
const SLOW: Record<string, number> = { Bucket: 1500, Peering: 1500 };

function contains(cidr: string, other: string): boolean {
  const [address, prefix] = cidr.split('/');
  const block = new BlockList();
  block.addSubnet(address, Number(prefix));
  return block.check(other.split('/')[0]);
}

export async function startDepot() {
  let objects: readonly DepotObject[] = [];
  let refusals: string[] = [];
  let lastId = 0;
  const busyNetworks = new Set<string>();
  const all = (type: string) => objects.filter((object) => object.type === type);

  function objection({ type, network, cidr, user, name, bucket }: DepotObject): string | false {
    const intersects = (other: DepotObject) => contains(cidr, other.cidr) || contains(other.cidr, cidr);
    const peers = all(type);
    switch (type) {
      case 'Subnet':
        return peers.some((other) => other.network === network && intersects(other)) && 'RangeConflict';
      case 'AccessKey':
        return peers.filter((other) => other.user === user).length >= KEYS_PER_USER && 'LimitExceeded';
      case 'Bucket':
        return peers.some((other) => other.name === name) && 'BucketExists';
      case 'Policy':
        return !all('Bucket').some((other) => other.name === bucket) && 'NoSuchBucket';
      default:
        return busyNetworks.has(network) && 'OperationInProgress';
    }
  }

  const verbs: Record<string, (object: DepotObject) => unknown> = {
    async create(object) {
      const refusal = objection(object);
      if (refusal) throw new Error(refusal);
      if (object.type === 'Peering') busyNetworks.add(object.network);
      await sleep(SLOW[object.type] ?? 0);
      if (object.type === 'Peering') busyNetworks.delete(object.network);
      const id = `${object.type.toLowerCase()}-${++lastId}`;
      objects = [...objects, { ...object, id }];
      return { id };
    },
    read: ({ id }) => (objects.some((object) => object.id === id) ? {} : null),
    update(next) {
      if (!objects.some(({ id }) => id === next.id)) throw new Error('NotFound');
      objects = objects.map((object) => (object.id === next.id ? next : object));
      return {};
    },
    delete({ id }) {
      const doomed = objects.find((object) => object.id === id);
      const goesAlong = (object: DepotObject) => doomed?.type === 'Bucket' && object.bucket === doomed.name;
      objects = objects.filter((object) => object !== doomed && !goesAlong(object));
      return {};
    },
  };

  const server = createServer(async (request, response) => {
    try {
      const [, verb, type] = String(request.url).split('/');
      response.end(JSON.stringify(await verbs[verb]({ ...((await json(request)) as DepotObject), type })));
    } catch (error) {
      refusals.push((error as Error).message);
      response.writeHead(409).end((error as Error).message);
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    env: { DEPOT_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` },
    all,
    /** The errors given since the start or the last `restore`. */
    refusals: () => refusals,
    snapshot: () => objects,
    restore(snapshot: readonly DepotObject[]) {
      objects = snapshot;
      refusals = [];
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
