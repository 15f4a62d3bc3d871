import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { downloadProgram } from './download.js';

const PROGRAM = '#!/bin/sh\necho hello\n';
const SHA256 = createHash('sha256').update(PROGRAM).digest('hex');

// A release's address redirects to the file.
const server = createServer(({ url }, response) => {
  if (url === '/release') response.writeHead(302, { location: '/file' }).end();
  else if (url === '/file') response.end(PROGRAM);
  else if (url === '/altered') response.end(`${PROGRAM}echo more\n`);
  else response.writeHead(404).end();
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
afterAll(() => void server.close());

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'download-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { folder, program: join(folder, 'bin', 'program') };
}

it('saves a program that has the pinned checksum, ready to run', async () => {
  const { program } = scratch();
  await downloadProgram(`${url}/release`, SHA256, program);
  expect((await execa(program)).stdout).toBe('hello');
});

it.each([
  ['/altered', /but the pin says/],
  ['/absent', /HTTP 404/],
])('saves nothing from %s', async (path, error) => {
  const { folder, program } = scratch();
  await expect(downloadProgram(url + path, SHA256, program)).rejects.toThrow(error);
  expect(readdirSync(folder)).toEqual([]);
});
