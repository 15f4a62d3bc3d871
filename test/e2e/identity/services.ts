/** The real services that a file of identity cases runs on. */
import type { ProviderName } from '../../support/engine-env.js';
import { startKubernetes, type Kubernetes } from '../../support/kubernetes.js';
import { startPostgres, type Postgres } from '../../support/postgres.js';
import { startVault, type Vault } from '../../support/vault.js';

export interface Server {
  readonly env: Record<string, string>;
  reset(): Promise<void>;
  stop(): Promise<void>;
}

export interface Service<S extends Server = Server> {
  readonly provider: ProviderName;
  start(): Promise<S>;
}

export const POSTGRES: Service<Postgres> = { provider: 'postgresql', start: startPostgres };
export const VAULT: Service<Vault> = { provider: 'vault', start: startVault };
/** Only namespaces are reset, so a case keeps its objects out of `default`. */
export const KUBERNETES: Service<Kubernetes> = { provider: 'kubernetes', start: startKubernetes };
/** The files that a program writes lie in the project's folder, which the harness empties itself. */
export const DISK: Service = {
  provider: 'local',
  start: async () => ({ env: {}, reset: async () => {}, stop: async () => {} }),
};
