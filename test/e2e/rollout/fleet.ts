/** Six places, each served by real HTTP servers, and a client that keeps asking them all. */
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

export const PLACES = [0, 1, 2, 3, 4, 5];
export const releases = (version: string, places = PLACES) => places.map((place) => `${version}-${place}`);

async function listen(listener: RequestListener): Promise<Server> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}
const urlOf = (server: Server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const isOk = async (url: string) => {
  const response = await fetch(url);
  await response.text();
  return response.ok;
};

/**
 * Runs a server for each release that `wanted` lists, such as "v1-0". A new one answers 503 until a health check has
 * warmed it up, and a "bad" one for ever. It ends with the test.
 */
export async function startFleet(wanted: () => readonly string[]) {
  const servers = new Map<string, { server: Server; isWarm: () => boolean }>();
  const tally = { served: 0, failed: 0, most: 0 };

  async function follow(warm = false) {
    const listed = wanted();
    for (const release of listed.filter((each) => !servers.has(each))) {
      let isWarm = warm;
      const server = await listen((request, response) => {
        isWarm ||= request.url === '/health' && !release.startsWith('bad');
        response.writeHead(isWarm ? 200 : 503).end(release);
      });
      servers.set(release, { server, isWarm: () => isWarm });
    }
    for (const [release, { server }] of servers) {
      if (listed.includes(release)) continue;
      server.close().closeAllConnections();
      servers.delete(release);
    }
    tally.most = Math.max(tally.most, servers.size);
  }

  /** As a load balancer does, it prefers a server that is warm. */
  async function round() {
    await follow();
    for (const place of PLACES) {
      const own = [...servers].filter(([release]) => release.endsWith(`-${place}`)).map(([, each]) => each);
      const chosen = own.findLast(({ isWarm }) => isWarm()) ?? own[0];
      tally[chosen && (await isOk(urlOf(chosen.server))) ? 'served' : 'failed']++;
    }
  }
  let queue = follow(true);
  const inTurn = <T>(work: () => Promise<T>): Promise<T> => {
    const result = queue.then(work);
    queue = result.then(() => undefined);
    return result;
  };

  /** `/RELEASE` checks that server, and `/` the newest of every place. */
  const checker = await listen(async (request, response) => {
    const healthy = await inTurn(async () => {
      await follow();
      const newest = PLACES.map((place) => [...servers.keys()].findLast((release) => release.endsWith(`-${place}`)));
      const asked = (request.url === '/' ? newest : [request.url?.slice(1)]).map((release) =>
        servers.get(release ?? ''),
      );
      return (await Promise.all(asked.map((each) => each && isOk(`${urlOf(each.server)}/health`)))).every(Boolean);
    });
    response.writeHead(healthy ? 200 : 503).end();
  });

  let running = true;
  const client = (async () => {
    for (; running; await sleep(250)) await inTurn(round);
  })();
  onTestFinished(async () => {
    running = false;
    await client;
    for (const server of [checker, ...[...servers.values()].map((each) => each.server)])
      server.close().closeAllConnections();
  });

  return {
    healthUrl: `${urlOf(checker)}/`,
    /** What runs now, and what the client has seen since the last call. */
    take: () =>
      inTurn(async () => {
        await round();
        const seen = { ...tally, running: [...servers.keys()].sort() };
        Object.assign(tally, { served: 0, failed: 0, most: 0 });
        return seen;
      }),
    /** Puts the fleet back with `restore`, as if those servers had been running for long. */
    reset: (restore: () => Promise<void>) =>
      inTurn(async () => {
        await restore();
        await follow(true);
        Object.assign(tally, { served: 0, failed: 0, most: 0 });
      }),
  };
}
