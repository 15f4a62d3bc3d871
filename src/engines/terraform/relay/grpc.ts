/** As much of gRPC as it takes to make a call with no arguments, to answer one, and to pass one on untouched. */
import type { ClientHttp2Session, IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2';

export const STATUS = { ok: '0', denied: '7', unimplemented: '12', unavailable: '14' } as const;

const CONTENT_TYPE = { 'content-type': 'application/grpc' };
/** A byte that says whether the message is compressed, and four for its length. */
const PREFIX_LENGTH = 5;

export interface Answer {
  readonly status: string;
  readonly message?: Buffer;
}

function framed(message: Buffer): Buffer {
  const frame = Buffer.concat([Buffer.alloc(PREFIX_LENGTH), message]);
  frame.writeUInt32BE(message.length, 1);
  return frame;
}

export function ask(server: ClientHttp2Session, path: string): Promise<Answer> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let status: string = STATUS.unavailable;
    // A failure with no body has its status among the headers.
    const note = (headers: IncomingHttpHeaders): void => void (status = String(headers['grpc-status'] ?? status));
    server
      .request({ ':method': 'POST', ':path': path, te: 'trailers', ...CONTENT_TYPE })
      .on('response', note)
      .on('trailers', note)
      .on('data', (chunk: Buffer) => chunks.push(chunk))
      .on('error', () => (status = STATUS.unavailable))
      .on('close', () =>
        resolve(status === STATUS.ok ? { status, message: Buffer.concat(chunks).subarray(PREFIX_LENGTH) } : { status }),
      )
      .end(framed(Buffer.alloc(0)));
  });
}

export function answer(call: ServerHttp2Stream, { status, message }: Answer): void {
  if (call.destroyed) return;
  call.resume().respond(CONTENT_TYPE, { waitForTrailers: true });
  call.once('wantTrailers', () => call.sendTrailers({ 'grpc-status': status })).end(message && framed(message));
}

export function passOn(call: ServerHttp2Stream, headers: IncomingHttpHeaders, server: ClientHttp2Session): void {
  if (call.destroyed) return;
  const onward = server.request(headers);
  // An answer that breaks off must not pass for a whole one.
  let trailers: IncomingHttpHeaders = { 'grpc-status': STATUS.unavailable };
  onward
    .on('trailers', (received: IncomingHttpHeaders) => (trailers = received))
    .on('response', (response) => {
      if (call.destroyed) return;
      if ('grpc-status' in response) return call.respond(response, { endStream: true });
      call.respond(response, { waitForTrailers: true });
      onward.pipe(call.once('wantTrailers', () => call.sendTrailers(trailers)));
    })
    .on('error', () => call.destroy())
    .on('close', () => {
      if (!call.headersSent || !onward.readableEnded) call.destroy();
    });
  call.on('close', () => onward.close()).pipe(onward);
}
