/**
 * Stands between an engine and the real AWS provider, and cuts the provider's schema down to the types that a test uses.
 * Building and parsing the schema of some 1,600 types is most of what a command costs. The schema that is served is the
 * provider's own, kept from an earlier run; every other call goes to the provider byte for byte.
 *
 * Plain JavaScript, because the engine starts it several times a command.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import http2 from 'node:http2';
import net from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';

const binary = process.argv[2];
const types = new Set(process.env.SAFEORDER_TEST_AWS_TYPES.split(','));
const GRPC = { 'content-type': 'application/grpc' };
const UNIMPLEMENTED = 12;
const FRAME_HEADER = 5;

/** For each call that describes the provider, the fields of its answer that are maps from a type's name (tfplugin5.proto). */
const MAPS_BY_TYPE = { GetSchema: [2, 3, 8, 9, 10, 11], GetResourceIdentitySchemas: [1] };

let child;
let session;

async function start() {
  child = spawn(binary, { stdio: ['ignore', 'pipe', 'inherit'] }).on('exit', (code) => process.exit(code ?? 1));
  const [handshake] = await once(createInterface(child.stdout), 'line');
  return handshake.split('|')[3];
}

/** `show -json` asks for nothing but the schema, so the provider starts only when it is needed. */
function provider() {
  return (session ??= (async () => {
    const socket = process.env.SAFEORDER_TEST_AWS_SOCKET ?? (await start());
    const createConnection = () => net.connect(socket);
    return http2.connect('http://localhost', { createConnection, maxSessionMemory: 1000 }).on('error', () => {});
  })());
}

/** The fields of a protobuf message in which all are length-delimited, as they are in these answers. */
function* fields(message) {
  let at = 0;
  const varint = () => {
    for (let value = 0, shift = 0; ; shift += 7) {
      value += (message[at] & 0x7f) * 2 ** shift;
      if (message[at++] < 0x80) return value;
    }
  };
  while (at < message.length) {
    const start = at;
    const tag = varint();
    if ((tag & 7) !== 2) throw new Error(`Field ${tag >> 3} of the provider's schema is not length-delimited.`);
    const length = varint();
    yield { number: tag >> 3, value: message.subarray(at, (at += length)), whole: message.subarray(start, at) };
  }
}

async function wholeAnswer(path, method) {
  const kept = `${binary}.${method}`;
  if (!existsSync(kept)) {
    const call = (await provider()).request({ ':method': 'POST', ':path': path, te: 'trailers', ...GRPC });
    const [[trailers], answer] = await Promise.all([
      once(call, 'trailers'),
      buffer(call.end(Buffer.alloc(FRAME_HEADER))),
    ]);
    if (trailers['grpc-status'] !== '0') throw new Error(`${method} failed: ${trailers['grpc-message']}`);
    writeFileSync(`${kept}.${process.pid}`, answer.subarray(FRAME_HEADER));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return readFileSync(kept);
}

async function filtered(path, method) {
  const keyOf = (entry) => fields(entry).next().value.value.toString();
  const kept = [...fields(await wholeAnswer(path, method))]
    .filter(({ number, value }) => !MAPS_BY_TYPE[method].includes(number) || types.has(keyOf(value)))
    .map(({ whole }) => whole);
  const frame = Buffer.concat([Buffer.alloc(FRAME_HEADER), ...kept]);
  frame.writeUInt32BE(frame.length - FRAME_HEADER, 1);
  return frame;
}

function reply(stream, status, frame) {
  stream.respond(GRPC, { waitForTrailers: true });
  stream.once('wantTrailers', () => stream.sendTrailers({ 'grpc-status': status })).end(frame);
}

async function forward(stream, headers) {
  const call = (await provider()).request(headers).on('error', () => stream.destroy());
  let trailers;
  call.on('trailers', (received) => (trailers = received));
  call.on('response', (response) => {
    if (stream.destroyed) return;
    // A failure with no body comes as headers alone.
    if ('grpc-status' in response) return stream.respond(response, { endStream: true });
    stream.respond(response, { waitForTrailers: true });
    call.pipe(stream.once('wantTrailers', () => stream.sendTrailers(trailers ?? {})));
  });
  stream.pipe(call);
}

const server = http2.createServer({ maxSessionMemory: 1000 }).on('stream', async (stream, headers) => {
  // The engine may hang up on a call at any time.
  stream.on('error', () => {});
  const path = headers[':path'];
  const method = path.split('/').at(-1);
  if (method === 'Shutdown') {
    if (child) return forward(stream, headers);
    stream.session.on('close', () => process.exit(0));
    reply(stream.resume(), 0, Buffer.alloc(FRAME_HEADER));
  } else if (method in MAPS_BY_TYPE) reply(stream.resume(), 0, await filtered(path, method));
  // The plugin system's side channels, which a provider does not need.
  else if (path.startsWith('/plugin.')) reply(stream.resume(), UNIMPLEMENTED);
  // For programs whose required arguments are placeholders.
  else if (method === 'ValidateResourceTypeConfig' && process.env.SAFEORDER_TEST_NO_VALIDATION)
    reply(stream.resume(), 0, Buffer.alloc(FRAME_HEADER));
  else await forward(stream, headers);
});

const folder = mkdtempSync(join(tmpdir(), 'schema-filter-'));
process.on('exit', () => {
  child?.kill();
  rmSync(folder, { recursive: true, force: true });
});
// As in a provider: the engine, not the terminal, says when to stop.
process.on('SIGINT', () => {});
server.listen(join(folder, 'socket'), () => console.log(`1|5|unix|${join(folder, 'socket')}|grpc|`));
