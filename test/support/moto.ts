/** moto, an AWS that others wrote, of a test's own on loopback. The real provider reaches it through `env`. */
import { execa } from 'execa';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { freePort } from './ports.js';
import { tool } from './tools.js';

export interface Moto {
  readonly address: string;
  /** Points the AWS provider here and nowhere else. An empty `provider "aws" {}` is enough. */
  readonly env: Record<string, string>;
  /** A call by boto3's names, such as `call('sqs', 'create_queue', { QueueName: 'jobs' })`. Throws the API's error. */
  call<Output = Record<string, unknown>>(service: string, action: string, input?: object): Promise<Output>;
  /** Removes every object. */
  reset(): Promise<void>;
  stop(): Promise<void>;
}

/** AWS's own IAM policies are there only with `managedPolicies`, since moto loads them again after every reset. */
export async function startMoto({ managedPolicies = false } = {}): Promise<Moto> {
  const port = String(await freePort());
  const address = `http://127.0.0.1:${port}`;
  const env = {
    AWS_ENDPOINT_URL: address,
    // Some calls build a host name of their own.
    HTTP_PROXY: address,
    HTTPS_PROXY: address,
    NO_PROXY: '127.0.0.1,localhost',
    AWS_REGION: 'us-east-1',
    AWS_DEFAULT_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: 'local',
    AWS_SECRET_ACCESS_KEY: 'local',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_CONFIG_FILE: '/dev/null',
    AWS_SHARED_CREDENTIALS_FILE: '/dev/null',
    // moto answers 500 to what it lacks, which the provider would retry for an hour.
    AWS_MAX_ATTEMPTS: '2',
    // Drops the provider's fixed waits. Every call is still made.
    VCR_MODE: 'REPLAY_ONLY',
    VCR_PATH: '/dev/null',
  };
  const settings = {
    MOTO_PORT: port,
    MOTO_EC2_LOAD_DEFAULT_AMIS: 'false',
    MOTO_IAM_LOAD_MANAGED_POLICIES: String(managedPolicies),
  };
  const python = join(dirname(await tool('moto')), 'python');
  const server = execa(python, [join(import.meta.dirname, 'moto-server.py'), port], {
    env: { ...env, ...settings },
    extendEnv: false,
    reject: false,
  });
  const ended = await Promise.race([once(server.stdout, 'data').then(() => undefined), server]);
  if (ended) throw new Error(`moto did not start: ${ended.stderr.slice(-2000)}`);

  async function post<Output>(path: string, body?: unknown): Promise<Output> {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const response = await fetch(`${address}/${path}`, request);
    const text = await response.text();
    if (!response.ok) throw new Error(`${JSON.stringify(body ?? path)}: ${text}`);
    return JSON.parse(text);
  }

  return {
    address,
    env,
    call: (service, action, input = {}) => post('_call', [service, action, input]),
    reset: () => post('moto-api/reset'),
    async stop() {
      server.kill('SIGKILL');
      await server;
    },
  };
}
