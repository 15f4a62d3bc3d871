export type InstanceKey = string | number | undefined;

export interface ModuleStep {
  readonly name: string;
  readonly key: InstanceKey;
}

export interface Address {
  readonly modules: readonly ModuleStep[];
  readonly data: boolean;
  readonly type: string;
  readonly name: string;
  readonly key: InstanceKey;
}

/** One name of a traversal, with the index that follows it, both as written and decoded. */
export interface Segment {
  readonly name: string;
  readonly key: InstanceKey;
  readonly text: string;
}

const SEGMENT = /([^.[\]"]+)((?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])*)(?:\.|$)/suy;
const FIRST_INDEX = /^\[(?:(\d+)|"((?:[^"\\]|\\.)*)")\]/su;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

function unquote(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|U([\da-f]{8})|(.))|([$%])\4\{/gisu, (...match: (string | undefined)[]) => {
    const [, short, long, plain, sigil] = match;
    if (sigil !== undefined) return `${sigil}{`;
    if (plain !== undefined) return ESCAPES[plain] ?? plain;
    return String.fromCodePoint(Number.parseInt(short ?? long ?? '', 16));
  });
}

/** Splits an address or a reference. Empty when the text is neither. */
export function segmentsOf(text: string): Segment[] {
  const segments: Segment[] = [];
  SEGMENT.lastIndex = 0;
  while (SEGMENT.lastIndex < text.length) {
    const match = SEGMENT.exec(text);
    if (match === null) return [];
    const [, name = '', indexes = ''] = match;
    const index = indexes === '' ? null : FIRST_INDEX.exec(indexes);
    const key = index === null ? undefined : index[1] !== undefined ? Number(index[1]) : unquote(index[2] ?? '');
    segments.push({ name, key, text: name + (index?.[0] ?? '') });
  }
  return segments;
}

export function parseAddress(text: string): Address | undefined {
  const segments = segmentsOf(text);
  const modules: ModuleStep[] = [];
  let at = 0;
  for (let call; segments.length - at > 2 && segments[at]?.name === 'module' && (call = segments[at + 1]); at += 2) {
    modules.push({ name: call.name, key: call.key });
  }
  const data = segments.length - at === 3 && segments[at]?.name === 'data';
  const [type, name, extra] = segments.slice(data ? at + 1 : at);
  if (type === undefined || name === undefined || extra !== undefined) return undefined;
  return { modules, data, type: type.name, name: name.name, key: name.key };
}

/** The address of the block that declares an instance: every index left out. */
export function blockOf(address: string): string {
  return address.includes('[') ? address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/gsu, '') : address;
}

/** For an address with an index that is a position: the same with `[*]` for each such index. */
export function listOfInstance(address: string): string | undefined {
  if (!address.includes('[')) return undefined;
  const list = address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/gsu, (index) =>
    /^\["?\d+"?\]$/.test(index) ? '[*]' : index,
  );
  return list === address ? undefined : list;
}

/** The module instance that holds a resource, ending in a dot, or "" for the root module. */
export function modulePrefixOf(address: string): string {
  if (!address.startsWith('module.')) return '';
  return /^(?:module\.[^.[]+(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\.)*/su.exec(address)?.[0] ?? '';
}

export const isUnkeyed = (address: string): boolean => !address.endsWith(']');

/** The address of the resource that an instance belongs to, in the same module instance. */
export const withoutKey = (address: string): string => address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]$/su, '');
