/** A real Kubernetes API server of a test's own, with its etcd, on loopback. No node runs, so no pod does. */
import { execa } from 'execa';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './ports.js';
import { tool } from './tools.js';

export interface Kubernetes {
  /** KUBE_CONFIG_PATH, which the provider reads. */
  readonly env: Record<string, string>;
  /** Reads an API path, as an administrator. Undefined when nothing is there. */
  get<Body>(path: string): Promise<Body | undefined>;
  /** Posts an object to a collection, and gives it as the server stored it. */
  create<Body>(path: string, object: object): Promise<Body>;
  remove(path: string): Promise<void>;
  /** Deletes every namespace that a new cluster does not have, and waits until they are gone. */
  reset(): Promise<void>;
  stop(): Promise<void>;
}

const HEALTH = '/healthz';
const NAMESPACES = '/api/v1/namespaces';

export async function startKubernetes(): Promise<Kubernetes> {
  const [etcd, apiServer] = [await tool('etcd'), await tool('kube-apiserver')];
  const folder = await mkdtemp(join(tmpdir(), 'safeorder-kubernetes-'));
  const file = (name: string) => join(folder, name);
  const [store, peer, port] = [`http://127.0.0.1:${await freePort()}`, await freePort(), await freePort()];
  const token = randomUUID();
  const server = `https://127.0.0.1:${port}`;
  const certificate = file('certs/apiserver.crt');
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  await writeFile(file('signing.key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
  await writeFile(file('tokens.csv'), `${token},admin,admin,system:masters\n`);
  await writeFile(
    file('kubeconfig'),
    JSON.stringify({
      'current-context': 'test',
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'admin' } }],
      clusters: [{ name: 'test', cluster: { server, 'certificate-authority': certificate } }],
      users: [{ name: 'admin', user: { token } }],
    }),
  );

  const launch = (program: string, flags: Record<string, string | number>) =>
    execa(
      program,
      Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
      { cwd: folder, extendEnv: false, reject: false, all: true },
    );
  const processes = [
    launch(etcd, {
      'listen-client-urls': store,
      'advertise-client-urls': store,
      'listen-peer-urls': `http://127.0.0.1:${peer}`,
    }),
    launch(apiServer, {
      'etcd-servers': store,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'endpoint-reconciler-type': 'none',
      'secure-port': port,
      'cert-dir': dirname(certificate),
      'token-auth-file': file('tokens.csv'),
      'authorization-mode': 'RBAC',
      'service-account-issuer': server,
      'service-account-key-file': file('signing.key'),
      'service-account-signing-key-file': file('signing.key'),
      'service-cluster-ip-range': '10.96.0.0/24',
    }),
  ];
  const stop = async () => {
    for (const child of processes) child.kill('SIGKILL');
    await Promise.all(processes);
    await rm(folder, { recursive: true, force: true });
  };

  const call = async <Body>(method: string, path: string, object?: object): Promise<Body | undefined> => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const options = { method, ca: await readFile(certificate), headers };
    const [status, body] = await new Promise<[number | undefined, Promise<string>]>((resolve, reject) => {
      request(server + path, options, (response) => {
        resolve([response.statusCode, text(response)]);
      })
        .on('error', reject)
        .end(object && JSON.stringify(object));
    });
    if (status === 404 && method !== 'POST') return undefined;
    if (status !== 200 && status !== 201) throw new Error(`${method} ${path}: ${await body}`);
    return (path === HEALTH ? await body : JSON.parse(await body)) as Body;
  };
  const get = <Body>(path: string) => call<Body>('GET', path);
  const remove = (path: string) => call<undefined>('DELETE', path);
  const create = <Body>(path: string, object: object) => call<Body>('POST', path, object) as Promise<Body>;

  async function reset(): Promise<void> {
    for (const deadline = Date.now() + 180_000; Date.now() < deadline; await sleep(250)) {
      const listed = await get<{ items: { metadata: { name: string; deletionTimestamp?: string } }[] }>(NAMESPACES);
      const own = (listed?.items ?? []).filter(({ metadata }) => !/^(default$|kube-)/.test(metadata.name));
      if (own.length === 0) return;
      for (const { metadata } of own) if (!metadata.deletionTimestamp) await remove(`${NAMESPACES}/${metadata.name}`);
    }
    throw new Error('A namespace did not go away.');
  }

  const deadline = Date.now() + 240_000;
  // The server answers before it is healthy, and the controllers below give up on one that is not within ten seconds.
  const answers = (path: string) => get(path).then(Boolean, () => false);
  while (!(await answers(HEALTH)) || !(await answers(`${NAMESPACES}/default`))) {
    if (processes.some((child) => child.exitCode !== null) || Date.now() > deadline) {
      await stop();
      const logs = (await Promise.all(processes)).map((result) => result.all.slice(-2000));
      throw new Error(`Kubernetes did not start:\n${logs.join('\n')}`);
    }
    await sleep(250);
  }

  // These empty a deleted namespace, count a quota's use and release a deleted volume claim. Nothing else would.
  processes.push(
    launch(join(dirname(apiServer), 'kube-controller-manager'), {
      kubeconfig: file('kubeconfig'),
      controllers: 'namespace-controller,resourcequota-controller,persistentvolumeclaim-protection-controller',
      'leader-elect': 'false',
      'secure-port': 0,
    }),
  );
  return { env: { KUBE_CONFIG_PATH: file('kubeconfig') }, get, create, remove, reset, stop };
}
