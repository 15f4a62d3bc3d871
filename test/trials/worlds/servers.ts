import type { Observation } from '../trial.js';

/** A service with two servers has its objects under `first/` and `second/`. */
export const SERVERS = ['first', 'second'] as const;

export async function observeBoth<Server>(
  servers: readonly Server[],
  observe: (server: Server, name: string) => Promise<Observation>,
): Promise<Observation> {
  return Object.assign({}, ...(await Promise.all(servers.map((server, index) => observe(server, SERVERS[index])))));
}
