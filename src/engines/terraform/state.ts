/** The little that safeorder reads from a state snapshot. It writes one only through the engine's `state` commands. */
import { readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fieldOf, isObject, listOf, objectOf, stringsOf } from '../json.js';
import { parseAddress } from './address.js';
import type { Evidence } from './order/scene.js';
import type { PlanJson } from './plan-json.js';

interface Entry {
  readonly block: string;
  readonly createFirst: boolean;
  readonly dependencies: readonly string[];
}

export interface Snapshot {
  readonly lineage: string;
  readonly serial: string;
  /** Managed instances, by `entryKey`. */
  readonly entries: ReadonlyMap<string, Entry>;
}

/** Equal for the same instance, however its key is escaped. */
export function entryKey(address: string): string {
  const parsed = parseAddress(address);
  return parsed === undefined ? address : JSON.stringify([parsed.modules, parsed.type, parsed.name, parsed.key]);
}

export function parseSnapshot(text: string): Snapshot | undefined {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return undefined;
  }
  const { lineage, serial, resources } = objectOf(json);
  if (typeof lineage !== 'string' || lineage === '' || typeof serial !== 'number' || !Array.isArray(resources))
    return undefined;
  const entries = new Map<string, Entry>();
  for (const { module, mode, type, name, instances } of listOf(resources).filter(isObject)) {
    const block = `${typeof module === 'string' ? `${module}.` : ''}${String(type)}.${String(name)}`;
    const parsed = mode === 'managed' ? parseAddress(block) : undefined;
    for (const instance of parsed === undefined ? [] : listOf(instances).filter(isObject)) {
      const key = JSON.stringify([parsed?.modules, type, name, instance.index_key]);
      if (instance.deposed === undefined)
        entries.set(key, {
          block,
          createFirst: instance.create_before_destroy === true,
          dependencies: stringsOf(instance.dependencies),
        });
    }
  }
  return { lineage, serial: String(serial), entries };
}

/** What the state knows of a plan's entries that the plan's JSON does not show. */
export function evidenceIn({ entries }: Snapshot, plan: PlanJson): Evidence {
  const entryAt = (address: string): Entry | undefined => {
    const old = plan.changeAt(address)?.previous_address;
    return entries.get(entryKey(typeof old === 'string' ? old : address));
  };
  const removed = plan.changes.filter(({ change: { actions } }) => actions.length === 1 && actions[0] === 'delete');
  return {
    createFirst: new Set(removed.map(({ address }) => address).filter((address) => entryAt(address)?.createFirst)),
    stored: (address) => entryAt(address)?.dependencies,
  };
}

export const dataDirectoryOf = (directory: string): string =>
  resolve(directory, process.env.TF_DATA_DIR || '.terraform');

function dataFile(directory: string, ...path: string[]): string | undefined {
  try {
    return readFileSync(join(dataDirectoryOf(directory), ...path), 'utf8');
  } catch {
    return undefined;
  }
}

function dataJson(directory: string, ...path: string[]): unknown {
  try {
    return JSON.parse(dataFile(directory, ...path) ?? '{}');
  } catch {
    return undefined;
  }
}

export function backendOf(directory: string): unknown {
  return fieldOf(fieldOf(dataJson(directory, 'terraform.tfstate'), 'backend'), 'type') ?? 'local';
}

/** Tells a state from its copies, which have the same lineage. */
export function locationOf(directory: string): string {
  const type = backendOf(directory);
  const workspace = process.env.TF_WORKSPACE || (dataFile(directory, 'environment')?.trim() ?? 'default');
  return JSON.stringify([type, type === 'local' ? realpathSync(directory) : '', workspace]);
}

/** By the names of the calls that lead to it, joined with dots, the folder of each installed module. */
export function moduleDirectories(directory: string): Map<string, string> {
  const modules = listOf(fieldOf(dataJson(directory, 'modules', 'modules.json'), 'Modules')).filter(isObject);
  return new Map([
    ...modules.map(({ Key, Dir }): [string, string] => [String(Key), resolve(directory, String(Dir))]),
    ['', directory],
  ]);
}
