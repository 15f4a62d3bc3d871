/** A provider's own description of itself, and the part of it that one configuration needs. */
import type { ClientHttp2Session } from 'node:http2';
import { eachField, fieldsOf } from '../../protobuf.js';
import { type Answer, ask } from './grpc.js';

// Field numbers from the plugin protocol (tfplugin5.proto and tfplugin6.proto, which agree on these).
const SCHEMA = { byType: [2, 3, 8, 9, 11], diagnostics: 4, capabilities: 6 };
const IDENTITIES = { byType: [1] };
const SCHEMA_CALL_OPTIONAL = 2;
const MAP_KEY = 1;

export interface Description {
  readonly protocol: number;
  /** The provider says that it works without first being asked for its schema. */
  readonly worksUnasked: boolean;
  /** The answers to the calls for the schema, by path, without the types for which `isUsed` fails. */
  narrowed(isUsed: (type: string) => boolean): ReadonlyMap<string, Answer>;
}

/** The entries that stay are the provider's own bytes. */
function narrow(whole: Answer, byType: readonly number[], isUsed: (type: string) => boolean): Answer {
  if (whole.message === undefined) return whole;
  const kept = [...eachField(whole.message)].filter(
    ({ number, value }) =>
      !byType.includes(number) || typeof value === 'number' || isUsed(String(fieldsOf(value).get(MAP_KEY))),
  );
  return { ...whole, message: Buffer.concat(kept.map((field) => field.whole)) };
}

/** Undefined if the provider fails, or has a warning: the engine should hear of those itself. */
export async function describe(server: ClientHttp2Session, protocol: number): Promise<Description | undefined> {
  const schemaPath = `/tfplugin${protocol}.Provider/${protocol === 5 ? 'GetSchema' : 'GetProviderSchema'}`;
  const identitiesPath = `/tfplugin${protocol}.Provider/GetResourceIdentitySchemas`;
  const schema = await ask(server, schemaPath);
  const fields = schema.message && fieldsOf(schema.message);
  if (fields === undefined || fields.has(SCHEMA.diagnostics)) return undefined;
  const identities = await ask(server, identitiesPath);
  return {
    protocol,
    worksUnasked: [...eachField(fields.get(SCHEMA.capabilities) ?? Buffer.alloc(0))].some(
      ({ number, value }) => number === SCHEMA_CALL_OPTIONAL && value === 1,
    ),
    narrowed: (isUsed) =>
      new Map([
        [schemaPath, narrow(schema, SCHEMA.byType, isUsed)],
        [identitiesPath, narrow(identities, IDENTITIES.byType, isUsed)],
      ]),
  };
}
