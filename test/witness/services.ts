/** The services on which cases run. Each has the file of its name under cases/. */
import { startAws } from '../support/aws/server.js';
import type { EngineName, ProviderName } from '../support/engine-env.js';
import { startKubernetes } from '../support/kubernetes.js';
import { startMoto } from '../support/moto.js';
import { startPostgres } from '../support/postgres.js';
import { startVault } from '../support/vault.js';

interface Server {
  readonly env: Record<string, string>;
  use?(text: string, caseName: string): Promise<unknown>;
  stop(): Promise<unknown>;
}

export interface Service {
  readonly evidence: 'real' | 'stand-in';
  readonly engine: EngineName;
  readonly providers: readonly ProviderName[];
  /** It is high by default, so that the providers' waits and retries pass side by side. */
  readonly parallelism?: number;
  start(): Promise<Server>;
}

const disk = async () => ({ env: {}, stop: async () => {} });

async function postgres(): Promise<Server> {
  const server = await startPostgres();
  // The provider has no resource for one, and a foreign server needs it.
  await server.sql('create foreign data wrapper plain');
  return { ...server, use: server.sql };
}

/** With a database in which it can make users. */
async function vault(): Promise<Server> {
  const [server, database] = [await startVault(), await startPostgres()];
  const stop = () => Promise.all([server.stop(), database.stop()]);
  return { env: { ...server.env, ...database.env }, use: server.read, stop };
}

export const SERVICES: Readonly<Record<string, Service>> = {
  files: { evidence: 'real', engine: 'tofu', providers: ['local'], start: disk },
  // Many identity writes at once now and then crash the provider.
  vault: { evidence: 'real', engine: 'terraform', providers: ['vault'], parallelism: 1, start: vault },
  postgresql: { evidence: 'real', engine: 'tofu', providers: ['postgresql'], start: postgres },
  kubernetes: { evidence: 'real', engine: 'terraform', providers: ['kubernetes', 'helm'], start: startKubernetes },
  moto: { evidence: 'stand-in', engine: 'terraform', providers: ['aws'], start: startMoto },
  // For what AWS documents and moto does not enforce.
  'local-aws': { evidence: 'stand-in', engine: 'tofu', providers: ['aws'], start: startAws },
};
