import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:http2';
import { createConnection } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ask, STATUS } from '../../../src/engines/terraform/relay/grpc.js';
import { RelayServer } from '../../../src/engines/terraform/relay/server.js';

const SCHEMA = { status: STATUS.ok, message: Buffer.from('a schema') };

async function attached() {
  const folder = mkdtempSync(join(tmpdir(), 'relay-'));
  const launch = vi.fn(() => ({ ready: Promise.reject(new Error('The provider has ended.')), stop: vi.fn() }));
  const server = new RelayServer(new Map([['/tfplugin5.Provider/GetSchema', SCHEMA]]), launch);
  await server.listen(join(folder, 'socket'));
  const client = connect('http://localhost', { createConnection: () => createConnection(join(folder, 'socket')) });
  onTestFinished(() => {
    client.destroy();
    server.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return { launch, call: (method: string) => ask(client, `/tfplugin5.Provider/${method}`) };
}

it('serves the schema with no provider running', async () => {
  const { call, launch } = await attached();
  expect(await call('GetSchema')).toEqual(SCHEMA);
  expect(launch).not.toHaveBeenCalled();
});

it.each([
  'ApplyResourceChange',
  'InvokeAction',
  'WriteStateBytes',
  'DeleteState',
  'ConfigureStateStore',
  'NewInvention',
])('refuses %s', async (method) => {
  const { call, launch } = await attached();
  expect(await call(method)).toEqual({ status: STATUS.denied });
  expect(launch).not.toHaveBeenCalled();
});

it('fails a call whose provider has gone', async () => {
  const { call, launch } = await attached();
  expect(await call('PlanResourceChange')).toEqual({ status: STATUS.unavailable });
  expect(launch).toHaveBeenCalledOnce();
});
