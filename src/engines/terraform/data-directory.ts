/** What `init` and `workspace select` have recorded in `.terraform`: the modules, and the state that a command works on. */
import { readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isCredential } from '../../core/approval.js';
import { fieldOf, isObject, listOf, objectOf } from '../json.js';

export const BACKEND_RECORD = 'terraform.tfstate';
const WORKSPACE_RECORD = 'environment';

/** The variables from which a backend takes its address when its block leaves that out. */
const ADDRESS_VARIABLES: Readonly<Record<string, RegExp>> = {
  pg: /^(PG_CONN_STR|PG_SCHEMA_NAME|PG_TABLE_NAME|PGHOST|PGPORT|PGDATABASE)$/,
  http: /^TF_HTTP_ADDRESS$/,
  consul: /^CONSUL_HTTP_ADDR$/,
  s3: /^(AWS_ENDPOINT_URL(_S3)?|AWS_S3_ENDPOINT)$/,
  kubernetes: /^KUBE_(HOST|CTX|NAMESPACE)$/,
  cloud: /^TF_CLOUD_(ORGANIZATION|HOSTNAME)$/,
};

/** These name the state, although their names sound like those of credentials. */
const STATE_KEYS = new Set(['key', 'workspace_key_prefix', 'secret_suffix']);

export interface StateLocation {
  readonly backend: string;
  /** The backend's settings that tell where the state lies. They may hold a password: compare them, never show them. */
  readonly address: string;
  readonly workspace: string;
}

export const dataDirectoryOf = (directory: string): string =>
  resolve(directory, process.env.TF_DATA_DIR || '.terraform');

function recordIn(directory: string, name: string): string | undefined {
  try {
    return readFileSync(join(dataDirectoryOf(directory), name), 'utf8');
  } catch {
    return undefined;
  }
}

function backendIn(directory: string): unknown {
  try {
    const record: unknown = JSON.parse(recordIn(directory, BACKEND_RECORD) ?? '{}');
    return fieldOf(record, 'backend') ?? fieldOf(record, 'state_store');
  } catch {
    // The engine says what is wrong with its own file.
    return undefined;
  }
}

export function stateLocationOf(directory: string): StateLocation {
  const record = backendIn(directory);
  const type = fieldOf(record, 'type');
  const backend = typeof type === 'string' ? type : 'local';
  const settings = [
    ...Object.entries(objectOf(fieldOf(record, 'config'))).filter(
      ([name, value]) => value !== null && (STATE_KEYS.has(name) || !isCredential(name)),
    ),
    ...Object.entries(process.env).filter(([name]) => ADDRESS_VARIABLES[backend]?.test(name)),
  ];
  return {
    backend,
    address: settings.length === 0 ? '' : JSON.stringify(settings.sort()),
    workspace: process.env.TF_WORKSPACE || (recordIn(directory, WORKSPACE_RECORD)?.trim() ?? 'default'),
  };
}

/** Tells a state from its copies, which have the same lineage. Version 1 journals were kept under it without `address`. */
export function locationText(directory: string, { backend, address, workspace }: StateLocation): string {
  const folder = backend === 'local' ? realpathSync(directory) : '';
  return JSON.stringify([backend, folder, workspace, ...(address === '' ? [] : [address])]);
}

export const locationFiles = (directory: string): string[] =>
  [BACKEND_RECORD, WORKSPACE_RECORD].map((name) => join(dataDirectoryOf(directory), name));

function moduleManifest(directory: string): unknown {
  try {
    return JSON.parse(readFileSync(join(dataDirectoryOf(directory), 'modules', 'modules.json'), 'utf8'));
  } catch {
    return undefined;
  }
}

/** By the names of the calls that lead to it, joined with dots, the folder of each installed module. */
export function moduleDirectories(directory: string): Map<string, string> {
  const modules = listOf(fieldOf(moduleManifest(directory), 'Modules')).filter(isObject);
  return new Map([
    ...modules.map(({ Key, Dir }): [string, string] => [String(Key), resolve(directory, String(Dir))]),
    ['', directory],
  ]);
}
