/** Pulumi's Analyzer protocol, served with one remediation: it sets the spare values. */
import { promisify } from 'node:util';
import { type handleUnaryCall, Server, ServerCredentials } from '@grpc/grpc-js';
import protobuf from 'protobufjs';

export interface Override {
  /** A top-level property, in Pulumi's name. */
  readonly property: string;
  readonly value: string | number;
}

export interface Analyzer {
  readonly port: number;
  close(): void;
}

/**
 * The fields in use, numbered as in Pulumi's `analyzer.proto` and Google's `struct.proto`. `properties` is a Struct
 * there and bytes here, so that a resource's other properties, secrets and unknowns included, go back as they came.
 */
const { root } = protobuf.parse(`
  syntax = "proto3";
  message Empty {}
  message AnalyzerInfo { string name = 1; string version = 4; }
  message AnalyzeRequest { bytes properties = 2; string urn = 3; }
  message Remediation {
    string policyName = 1; string policyPackName = 2; string policyPackVersion = 3; bytes properties = 5;
  }
  message RemediateResponse { repeated Remediation remediations = 1; }
  message Struct { map<string, Value> fields = 1; }
  message Value { oneof kind { double numberValue = 2; string stringValue = 3; } }
`);

const VERSION = '1';
/** The engine treats the protocol's later calls, such as Handshake, as optional. */
const ACKNOWLEDGED = ['Analyze', 'AnalyzeStack', 'Configure', 'GetPluginInfo', 'Cancel'];

const encode = (type: string, message: object): Buffer => Buffer.from(root.lookupType(type).encode(message).finish());

function withOverride(properties: Uint8Array, { property, value }: Override): Buffer {
  const entry = typeof value === 'number' ? { numberValue: value } : { stringValue: value };
  // Two messages in a row are read as one, and of two entries with one key the later counts.
  return Buffer.concat([Buffer.from(properties), encode('Struct', { fields: { [property]: entry } })]);
}

/** `name` is the policy pack's, and `overrides` is by URN. */
export async function serveAnalyzer(name: string, overrides: ReadonlyMap<string, Override>): Promise<Analyzer> {
  // The last call carries every resource of the stack.
  const server = new Server({ 'grpc.max_receive_message_length': -1 });
  const serve = <Request>(method: string, from: string, to: string, answer: (request: Request) => object): void => {
    const handler: handleUnaryCall<Request, object> = ({ request }, reply) => reply(null, answer(request));
    const decode = (bytes: Buffer): Request => root.lookupType(from).decode(bytes) as Request;
    server.register(`/pulumirpc.Analyzer/${method}`, handler, (message) => encode(to, message), decode, 'unary');
  };

  for (const method of ACKNOWLEDGED) serve(method, 'Empty', 'Empty', () => ({}));
  serve('GetAnalyzerInfo', 'Empty', 'AnalyzerInfo', () => ({ name, version: VERSION }));
  serve('Remediate', 'AnalyzeRequest', 'RemediateResponse', (request: { urn: string; properties: Uint8Array }) => {
    const override = overrides.get(request.urn);
    if (override === undefined) return {};
    const policy = { policyName: 'spare-value', policyPackName: name, policyPackVersion: VERSION };
    return { remediations: [{ ...policy, properties: withOverride(request.properties, override) }] };
  });

  const port = await promisify(server.bindAsync.bind(server))('127.0.0.1:0', ServerCredentials.createInsecure());
  return { port, close: () => server.forceShutdown() };
}
