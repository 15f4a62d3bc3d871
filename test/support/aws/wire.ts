/** AWS's four wire protocols, to and from plain documents. */
import type { IncomingMessage } from 'node:http';
import { refuse, type AwsError, type Document, type Service } from './service.js';

export interface Reply {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: string;
}

export function decode(service: Service, request: IncomingMessage, body: string): { action: string; input: Document } {
  if (service.protocol === 'json') {
    return { action: String(request.headers['x-amz-target']).replace(/.*\./, ''), input: JSON.parse(body) };
  }
  if (service.protocol === 'rest') {
    const url = new URL(request.url ?? '', 'http://localhost');
    for (const [method, path, action] of service.routes ?? []) {
      const match = new RegExp(`^${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(url.pathname);
      if (method !== request.method || !match) continue;
      return {
        action,
        input: { ...JSON.parse(body || '{}'), ...Object.fromEntries(url.searchParams), ...match.groups },
      };
    }
    refuse('UnknownOperationException', `The local AWS has no ${request.method} ${url.pathname}.`);
  }
  const { Action, ...input } = parseQuery(body);
  return { action: Action, input };
}

/** `Actions.member.1.Type=forward` becomes `{ Actions: [{ Type: 'forward' }] }`. An empty list arrives as `Name=`. */
function parseQuery(body: string): Document {
  const root: Document = {};
  for (const [name, value] of new URLSearchParams(body)) {
    if (name === 'Version' || value === '') continue;
    const path = name
      .split('.')
      .filter((part) => part !== 'member')
      .map((part) => (/^\d+$/.test(part) ? Number(part) - 1 : part));
    path.reduce((parent, key, depth) => {
      const next = path[depth + 1];
      return (parent[key] ??= next === undefined ? value : typeof next === 'number' ? [] : {});
    }, root);
  }
  return root;
}

function xml(value: unknown, item = 'member'): string {
  if (Array.isArray(value)) return value.map((each) => `<${item}>${xml(each, item)}</${item}>`).join('');
  if (typeof value !== 'object' || value === null)
    return String(value).replace(/[<>&]/g, (c) => `&#${c.charCodeAt(0)};`);
  return Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([name, field]) => `<${name}>${xml(field, item)}</${name}>`)
    .join('');
}

const XML = { 'content-type': 'text/xml' };
const JSON_TYPE = { 'content-type': 'application/json' };

export function encode(protocol: Service['protocol'], action: string, output: Document): Reply {
  if (protocol === 'json' || protocol === 'rest')
    return { status: 200, headers: JSON_TYPE, body: JSON.stringify(output) };
  const body =
    protocol === 'ec2'
      ? xml({ [`${action}Response`]: output }, 'item')
      : xml({ [`${action}Response`]: { [`${action}Result`]: output } });
  return { status: 200, headers: XML, body };
}

export function encodeError(protocol: Service['protocol'], { status, code, message }: AwsError): Reply {
  const Error = { Type: 'Sender', Code: code, Message: message };
  if (protocol === 'query') return { status, headers: XML, body: xml({ ErrorResponse: { Error } }) };
  if (protocol === 'ec2') return { status, headers: XML, body: xml({ Response: { Errors: { Error } } }) };
  // The services disagree on the field's case.
  const body = JSON.stringify({ __type: code, message, Message: message });
  return { status, headers: { ...JSON_TYPE, 'x-amzn-errortype': code }, body };
}
