/** The little that safeorder reads from a saved plan itself, which is a zip. An encrypted one gives nothing. */
import { readFileSync } from 'node:fs';
import { listOf } from '../json.js';
import { parseSnapshot, type Snapshot } from './state.js';

export interface PlanFile {
  /** The state that the plan was made for. Undefined if it had none. */
  snapshot(): Snapshot | undefined;
  /** The configuration that it was made from, by `module/file`, and its lock file. */
  sources(): Map<string, string>;
  /** What its JSON leaves out. */
  header(): Promise<PlanHeader>;
}

export interface PlanHeader {
  readonly targets: readonly string[];
  readonly excludes: readonly string[];
  readonly destroying: boolean;
  /** The backend's type and settings. They may hold credentials: compare them, never show them. */
  readonly backend: string;
  readonly workspace: string;
  /** By name, each value with its type, as MessagePack. */
  readonly variables: Readonly<Record<string, { readonly msgpack: Uint8Array }>>;
}

/** The fields of planfile.proto that are read. Field 6 is OpenTofu's alone. */
const HEADER_SCHEMA = {
  nested: {
    Backend: {
      fields: {
        type: { type: 'string', id: 1 },
        config: { type: 'bytes', id: 2 },
        workspace: { type: 'string', id: 3 },
      },
    },
    Value: { fields: { msgpack: { type: 'bytes', id: 1 } } },
    Plan: {
      fields: {
        variables: { keyType: 'string', type: 'Value', id: 2 },
        targets: { type: 'string', id: 5, rule: 'repeated' },
        excludes: { type: 'string', id: 6, rule: 'repeated' },
        backend: { type: 'Backend', id: 13 },
        mode: { type: 'int32', id: 17 },
      },
    },
  },
};
const DESTROY_MODE = 1;

interface RawHeader {
  readonly targets: string[];
  readonly excludes: string[];
  readonly mode: number;
  readonly variables: PlanHeader['variables'];
  readonly backend: { readonly type: string; readonly config: Uint8Array; readonly workspace: string } | null;
}

async function headerOf(bytes: Uint8Array): Promise<PlanHeader> {
  const { Root } = (await import('protobufjs/light.js')).default;
  const { targets, excludes, mode, backend, variables } = Root.fromJSON(HEADER_SCHEMA)
    .lookupType('Plan')
    .decode(bytes) as unknown as RawHeader;
  return {
    targets,
    excludes,
    variables,
    destroying: mode === DESTROY_MODE,
    backend: `${backend?.type} ${Buffer.from(backend?.config ?? []).toString('base64')}`,
    workspace: backend?.workspace ?? '',
  };
}

const SOURCE = 'tfconfig/m-';
export const LOCK_FILE = '.terraform.lock.hcl';

export async function openPlanFile(file: string): Promise<PlanFile | undefined> {
  const bytes = readFileSync(file);
  if (bytes.toString('latin1', 0, 2) !== 'PK') return undefined;
  const { unzipSync } = await import('fflate');
  const entries = (isWanted: (name: string) => boolean): [string, Buffer][] =>
    Object.entries(unzipSync(bytes, { filter: ({ name }) => isWanted(name) })).map(([name, content]) => [
      name,
      Buffer.from(content),
    ]);
  const entry = (wanted: string): Buffer => entries((name) => name === wanted)[0]?.[1] ?? Buffer.alloc(0);
  return {
    snapshot: () => parseSnapshot(entry('tfstate').toString()),
    sources: () =>
      new Map(
        entries((name) => name.startsWith(SOURCE) || name === LOCK_FILE).map(([name, content]) => [
          name === LOCK_FILE ? name : name.slice(SOURCE.length),
          content.toString(),
        ]),
      ),
    header: () => headerOf(entry('tfplan')),
  };
}

/** The engine cannot even show a plan whose program needs a variable to load, unless it is given that variable. */
export async function variablesInFile(file: string): Promise<{ name: string; value: unknown }[]> {
  const { variables = {} } = (await (await openPlanFile(file))?.header()) ?? {};
  const { decode } = await import('@msgpack/msgpack');
  return Object.entries(variables)
    .map(([name, { msgpack }]) => ({ name, value: msgpack.length === 0 ? null : listOf(decode(msgpack))[1] }))
    .filter(({ value }) => value != null);
}
