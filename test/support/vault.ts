/** A real Vault of a test's own, in dev mode on loopback: unsealed, in memory, with a KV version 2 mount at `secret/`. */
import { execa } from 'execa';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './ports.js';
import { tool } from './tools.js';

export interface Vault {
  readonly address: string;
  /** VAULT_ADDR and the like, which the provider reads. Every server has the same token, so a program can name two. */
  readonly env: Record<string, string>;
  /** The `data` at an API path such as `secret/data/app`, read as root. Undefined when nothing is there. */
  read<Data = Record<string, unknown>>(path: string): Promise<Data | undefined>;
  /** The keys under a path. */
  list(path: string): Promise<string[]>;
  /** Gives the answer's `data`, or its `auth` for a login. Throws Vault's own error. */
  write<Data = Record<string, unknown>>(path: string, body?: object): Promise<Data>;
  remove(path: string): Promise<void>;
  /** Removes every mount, auth method, policy, group and entity that a new server does not have. */
  reset(): Promise<void>;
  stop(): Promise<void>;
}

const TOKEN = 'test-root';
const BUILT_IN_MOUNTS = /^(ns_)?(cubbyhole|identity|system|token|agent_registry)$/;

export async function startVault(): Promise<Vault> {
  const listen = `127.0.0.1:${await freePort()}`;
  const address = `http://${listen}`;
  const flags = ['-dev', '-dev-no-store-token', `-dev-root-token-id=${TOKEN}`, `-dev-listen-address=${listen}`];
  const server = execa(await tool('vault'), ['server', ...flags, '-log-level=error'], {
    extendEnv: false,
    // The engines for clouds know servers of their own. Any call to one ends here.
    env: { HTTP_PROXY: address, HTTPS_PROXY: address, GCE_METADATA_HOST: listen, AWS_EC2_METADATA_DISABLED: 'true' },
    reject: false,
    all: true,
  });
  const stop = async () => {
    server.kill('SIGKILL');
    await server;
  };

  async function call<Data>(method: string, path: string, body?: object): Promise<Data | undefined> {
    const request = { method, headers: { 'x-vault-token': TOKEN }, ...(body && { body: JSON.stringify(body) }) };
    const response = await fetch(`${address}/v1/${path}`, request);
    const text = await response.text();
    if (response.status === 404 && method === 'GET') return undefined;
    if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
    const answer = JSON.parse(text || '{}');
    return answer.auth ?? answer.data;
  }
  const read = <Data>(path: string) => call<Data>('GET', path);
  const list = async (path: string) => (await read<{ keys?: string[] }>(`${path}?list=true`))?.keys ?? [];
  const write = <Data>(path: string, body = {}) => call<Data>('POST', path, body) as Promise<Data>;
  const remove = (path: string) => call<undefined>('DELETE', path);

  // The dev server mounts `secret/` last, and the mount refuses requests while it sets itself up.
  async function ready(): Promise<void> {
    const deadline = Date.now() + 120_000;
    while (!(await read('secret/config').catch(() => undefined))) {
      if (server.exitCode !== null || Date.now() > deadline) {
        await stop();
        throw new Error(`Vault did not start: ${(await server).all.slice(-2000)}`);
      }
      await sleep(100);
    }
  }
  await ready();
  const builtInPolicies = await list('sys/policies/acl');

  async function reset(): Promise<void> {
    for (const table of ['sys/auth', 'sys/mounts'])
      for (const [path, { type }] of Object.entries((await read<Record<string, { type: string }>>(table)) ?? {}))
        if (!BUILT_IN_MOUNTS.test(type)) await remove(`${table}/${path}`);
    for (const table of ['sys/policies/acl', 'identity/group/id', 'identity/entity/id'])
      for (const key of await list(table)) if (!builtInPolicies.includes(key)) await remove(`${table}/${key}`);
    await write('sys/mounts/secret', { type: 'kv', options: { version: '2' } });
    await ready();
  }

  const env = { VAULT_ADDR: address, VAULT_TOKEN: TOKEN, TERRAFORM_VAULT_SKIP_CHILD_TOKEN: 'true' };
  return { address, env, read, list, write, remove, reset, stop };
}
