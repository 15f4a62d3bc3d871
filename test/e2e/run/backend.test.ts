/** States on a real `http` backend, which can be copied and can refuse a write. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { APPLY, named, start, SWAP } from '../recovery/project.js';
import { KILL } from '../recovery/tripwire.js';

async function startBackend() {
  const backend = { states: new Map<string, string>(), refuses: false };
  const server = createServer(async (request, response) => {
    const [path, body] = [new URL(request.url, 'http://127.0.0.1').pathname, await text(request)];
    if (request.method === 'POST' && backend.refuses) return response.writeHead(403).end();
    if (request.method === 'POST') backend.states.set(path, body);
    response.writeHead(backend.states.has(path) ? 200 : 404).end(backend.states.get(path));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const at = (path: string) =>
    `terraform {\n backend "http" {\n address = "http://127.0.0.1:${(server.address() as AddressInfo).port}${path}"\n }\n}\n`;
  return { backend, at };
}

it('a copy of a state has a journal of its own', async () => {
  const { backend, at } = await startBackend();
  const { project, run, write } = await start([at('/one') + SWAP[0], at('/one') + SWAP[1]]);
  await run(APPLY, { write: 1, when: 'after', run: KILL });
  backend.states.set('/two', backend.states.get('/one'));
  const runAt = async (path: string) => {
    await write(at(path) + SWAP[1]);
    await project.must('init', '-reconfigure');
    return JSON.parse((await run(['status', '--format', 'json'])).stdout).run;
  };
  expect([await runAt('/two'), await runAt('/one')]).toEqual([null, expect.objectContaining({ stage: 1 })]);
});

it.each(['terraform', 'tofu'] as const)(
  'on %s, a state that could not be saved is named, and no create is repeated',
  async (engine) => {
    const { backend, at } = await startBackend();
    const counted =
      'resource "terraform_data" "counted" {\n provisioner "local-exec" { command = "echo x >> creates" }\n}';
    const { project, run, expectDone } = await start([at('/s') + named('old'), at('/s') + named('new') + counted], {
      engine,
    });
    backend.refuses = true;
    const failed = await run(APPLY);
    backend.refuses = false;
    for (const { exitCode, stderr } of [failed, await run(APPLY)])
      expect([exitCode, stderr]).toEqual([1, expect.stringContaining(`${engine} state push errored.tfstate`)]);
    await project.must('state', 'push', 'errored.tfstate');
    await expectDone(run(APPLY));
    expect(project.files().creates).toBe('x\n');
  },
);
