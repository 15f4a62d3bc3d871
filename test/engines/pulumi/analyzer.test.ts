import { Client, credentials, status } from '@grpc/grpc-js';
import { afterAll, expect, it } from 'vitest';
import { serveAnalyzer } from '../../../src/engines/pulumi/analyzer.js';

const analyzer = await serveAnalyzer(
  'pack',
  new Map([
    ['a', { property: 'p', value: 21 }],
    ['b', { property: 'p', value: '21' }],
    ['c', { property: 'p', value: 0 }],
  ]),
);
const client = new Client(`127.0.0.1:${analyzer.port}`, credentials.createInsecure(), { 'grpc.enable_http_proxy': 0 });
afterAll(() => (client.close(), analyzer.close()));

/** Both messages are in hexadecimal, so that the wire format is checked apart from the code that writes it. */
const call = (method: string, request: string) =>
  new Promise<string | undefined>((resolve, reject) =>
    client.makeUnaryRequest(
      `/pulumirpc.Analyzer/${method}`,
      (hex: string) => Buffer.from(hex, 'hex'),
      (bytes) => bytes.toString('hex'),
      request,
      (error, answer) => (error ? reject(error) : resolve(answer)),
    ),
  );

const PROPERTIES = '07'.repeat(20);
const remediate = (urn: string) => call('Remediate', `1214${PROPERTIES}1a01${Buffer.from(urn).toString('hex')}`);

it.each([
  ['a number', 'a', '0a0e0a01701209110000000000003540'],
  ['text', 'b', '0a090a017012041a023231'],
  ['zero', 'c', '0a0e0a01701209110000000000000000'],
])('appends %s to the properties as they came', async (_, urn, entry) => {
  expect(await remediate(urn)).toMatch(new RegExp(`2a..${PROPERTIES}${entry}$`));
});

it('leaves other resources alone', async () => {
  expect(await remediate('z')).toBe('');
});

it("takes a whole stack in one call, beyond gRPC's usual limit of 4 MiB", async () => {
  expect(await call('AnalyzeStack', `0a80808004${'00'.repeat(8 * 2 ** 20)}`)).toBe('');
});

it('answers an unknown call as the engine expects of an older plugin', async () => {
  await expect(call('Handshake', '')).rejects.toMatchObject({ code: status.UNIMPLEMENTED });
});
