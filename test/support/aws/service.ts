/** What every service of the local AWS has in common. */
import type { Call } from './call.js';
import type { Region } from './state.js';

export const ACCOUNT = '123456789012';

/** A request or an object in the API's own field names. The API defines the shapes; most are only stored and echoed. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Document = Record<string, any>;

export interface Settings {
  /** By action: milliseconds between a call's arrival and its effect. A slow release makes a race lose every time. */
  delays: Record<string, number | ((input: Document) => number)>;
  /** App Mesh still counts a node as in use after its last route let go: for this long, and for this many deletes. */
  nodeRelease: { ms: number; refusals: number };
}

export interface Context {
  readonly region: string;
  readonly objects: Region;
  readonly settings: Settings;
  readonly history: readonly Call[];
  /** Sixteen hex digits that were never given out before. */
  newId(): string;
  arn(service: string, resource: string): string;
}

/** Runs to its end without waiting, so that each call is atomic. If it throws, its changes are dropped. */
export type Action = (input: Document, context: Context) => unknown;

export type Route = readonly [method: string, path: string, action: string];

export interface Service {
  readonly protocol: 'query' | 'ec2' | 'json' | 'rest';
  readonly actions: Record<string, Action>;
  /** For `rest`. A `{name}` in a path becomes a field of the input. */
  readonly routes?: readonly Route[];
}

export class AwsError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }
}

export function refuse(code: string, message: string, status?: number): never {
  throw new AwsError(code, message, status);
}

/** Gives an object's tags with `add` laid over them and the keys in `remove` gone. */
export function retag(context: Context, arn: string, add: Document[] = [], remove: string[] = []): Document[] {
  const keyOf = (tag: Document) => tag.Key ?? tag.key;
  const dropped = [...remove, ...add.map(keyOf)];
  const tags = [...(context.objects.tags[arn] ?? []).filter((tag) => !dropped.includes(keyOf(tag))), ...add];
  if (add.length + remove.length > 0) context.objects.tags[arn] = tags;
  return tags;
}
