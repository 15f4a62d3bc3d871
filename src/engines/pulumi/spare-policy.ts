/**
 * A policy pack whose one remediation sets spare values. Pulumi runs a pack of runtime X through the program
 * `pulumi-analyzer-policy-X`, which prints a port and serves the Analyzer protocol on it. Here that program only
 * prints the port, and this process serves: so the pack needs no language and no library in the user's project.
 */
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type ServerHttp2Session, type ServerHttp2Stream } from 'node:http2';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import type { Environment } from './cli.js';
import { bytesField, doubleField, fieldsOf } from '../protobuf.js';

export interface Override {
  /** A top-level property, in Pulumi's name. */
  readonly property: string;
  readonly value: string | number;
}

export interface SparePolicy {
  /** For `preview` and `up`. */
  readonly args: readonly string[];
  readonly env: Environment;
  close(): void;
}

const NAME = 'safeorder';
const EMPTY = Buffer.alloc(0);
const GRPC_HEADER_BYTES = 5;
const GRPC_UNIMPLEMENTED = 12;
const GRPC_INTERNAL = 13;

/** Answers an `AnalyzeRequest`. The other properties go back as the bytes that came, secrets and unknowns included. */
export function remediate(request: Buffer, overrides: ReadonlyMap<string, Override>): Buffer {
  const fields = fieldsOf(request);
  const override = overrides.get(fields.get(3)?.toString() ?? '');
  if (override === undefined) return EMPTY;
  const { property, value } = override;
  const encoded = typeof value === 'number' ? doubleField(2, value) : bytesField(3, value);
  // Of two entries with one key in a map, the later counts.
  const properties = [fields.get(2) ?? EMPTY, bytesField(1, bytesField(1, property), bytesField(2, encoded))];
  return bytesField(
    1,
    bytesField(1, 'spare-value'),
    bytesField(2, NAME),
    bytesField(3, '1'),
    bytesField(5, ...properties),
  );
}

function answer(method: string, request: Buffer, overrides: ReadonlyMap<string, Override>): Buffer | undefined {
  switch (method) {
    case '/pulumirpc.Analyzer/Remediate':
      return remediate(request, overrides);
    case '/pulumirpc.Analyzer/GetAnalyzerInfo':
      return Buffer.concat([bytesField(1, NAME), bytesField(4, '1')]);
    case '/pulumirpc.Analyzer/Analyze':
    case '/pulumirpc.Analyzer/AnalyzeStack':
    case '/pulumirpc.Analyzer/Configure':
    case '/pulumirpc.Analyzer/GetPluginInfo':
    case '/pulumirpc.Analyzer/Cancel':
      return EMPTY;
    default:
      return undefined;
  }
}

function reply(stream: ServerHttp2Stream, message: Buffer | undefined, failure: number): void {
  if (stream.destroyed) return;
  const headers = { ':status': 200, 'content-type': 'application/grpc' };
  if (message === undefined) {
    stream.respond({ ...headers, 'grpc-status': failure }, { endStream: true });
    return;
  }
  const header = Buffer.alloc(GRPC_HEADER_BYTES);
  header.writeUInt32BE(message.length, 1);
  stream.respond(headers, { waitForTrailers: true });
  stream.once('wantTrailers', () => stream.sendTrailers({ 'grpc-status': 0 }));
  stream.end(Buffer.concat([header, message]));
}

function writePack(folder: string, port: number): void {
  mkdirSync(folder);
  writeFileSync(join(folder, 'PulumiPolicy.yaml'), `runtime: ${NAME}\n`);
  const launcher = join(folder, `pulumi-analyzer-policy-${NAME}`);
  // It must live as long as the engine, which holds its input open.
  if (process.platform === 'win32') writeFileSync(`${launcher}.cmd`, `@echo ${port}\r\n@more >nul\r\n`);
  else writeFileSync(launcher, `#!/bin/sh\necho ${port}\nwhile read -r _; do :; done\n`, { mode: 0o700 });
}

/** `overrides` is by URN. If this process dies, the engine stops at its next resource, and writes no wrong value. */
export async function startSparePolicy(folder: string, overrides: ReadonlyMap<string, Override>): Promise<SparePolicy> {
  const sessions = new Set<ServerHttp2Session>();
  // The last call carries every resource of the stack.
  const server = createServer({ maxSessionMemory: 1024 });
  server.on('session', (session) => sessions.add(session.on('error', () => session.destroy())));
  server.on('stream', (stream, headers) => {
    const chunks: Buffer[] = [];
    stream.on('error', () => stream.destroy());
    stream.on('data', (chunk: Buffer) => chunks.push(chunk));
    stream.on('end', () => {
      try {
        const request = Buffer.concat(chunks).subarray(GRPC_HEADER_BYTES);
        reply(stream, answer(headers[':path'] ?? '', request, overrides), GRPC_UNIMPLEMENTED);
      } catch {
        reply(stream, undefined, GRPC_INTERNAL);
      }
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = (): void => {
    server.close();
    for (const session of sessions) session.destroy();
  };
  try {
    writePack(folder, (server.address() as AddressInfo).port);
  } catch (error) {
    close();
    throw error;
  }
  return { args: ['--policy-pack', folder], env: { PATH: [process.env.PATH, folder].join(delimiter) }, close };
}
