/** The little that safeorder reads from a state snapshot. It writes one only through the engine's `state` commands. */
import { isObject, type JsonObject, listOf, objectOf, stringsOf } from '../json.js';
import type { StateEntry } from '../ports.js';
import { valuesByPath } from '../state-values.js';
import { parseAddress } from './address.js';
import type { OrderEvidence } from './order/context.js';
import type { PlanJson } from './plan-json.js';

interface SnapshotEntry {
  readonly block: string;
  readonly createFirst: boolean;
  readonly dependencies: readonly string[];
  readonly json: JsonObject;
}

export interface Snapshot {
  readonly lineage: string;
  readonly serial: string;
  /** Managed instances, by `entryKey`. */
  readonly entries: ReadonlyMap<string, SnapshotEntry>;
  readonly dataAddresses: readonly string[];
  /** It holds the state's secrets. */
  readonly text: string;
}

/** Equal for the same instance, however its key is escaped. */
export function entryKey(address: string): string {
  const parsed = parseAddress(address);
  return parsed === undefined ? address : JSON.stringify([parsed.modules, parsed.type, parsed.name, parsed.key]);
}

const blockOfStored = ({ module, mode, type, name }: JsonObject): string =>
  `${typeof module === 'string' ? `${module}.` : ''}${mode === 'data' ? 'data.' : ''}${String(type)}.${String(name)}`;

/** The `entryKey` of an instance of a resource in the state's own form. */
export function instanceKey(resource: JsonObject, instance: JsonObject): string {
  return JSON.stringify([
    parseAddress(blockOfStored(resource))?.modules,
    resource.type,
    resource.name,
    instance.index_key,
  ]);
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
  const entries = new Map<string, SnapshotEntry>();
  const dataAddresses: string[] = [];
  for (const resource of listOf(resources).filter(isObject)) {
    const block = blockOfStored(resource);
    for (const instance of listOf(resource.instances).filter(isObject)) {
      const { index_key: key, deposed, create_before_destroy: createFirst, dependencies } = instance;
      if (resource.mode === 'data') dataAddresses.push(key === undefined ? block : `${block}[${JSON.stringify(key)}]`);
      if (resource.mode !== 'managed' || deposed !== undefined) continue;
      const entry = { block, createFirst: createFirst === true, dependencies: stringsOf(dependencies), json: instance };
      entries.set(instanceKey(resource, instance), entry);
    }
  }
  return { lineage, serial: String(serial), entries, dataAddresses, text };
}

export function entriesOf({ entries }: Snapshot): Map<string, StateEntry> {
  return new Map(
    [...entries].map(([key, { json }]) => [
      key,
      {
        values: valuesByPath({ values: json.attributes, status: json.status ?? null }),
        schema: String(json.schema_version),
      },
    ]),
  );
}

/** What the state knows of a plan's entries that the plan's JSON does not show. */
export function evidenceIn({ entries }: Snapshot, plan: PlanJson): OrderEvidence {
  const entryAt = (address: string): SnapshotEntry | undefined => {
    const old = plan.changeAt(address)?.previous_address;
    return entries.get(entryKey(typeof old === 'string' ? old : address));
  };
  const removed = plan.changes.filter(({ change: { actions } }) => actions.length === 1 && actions[0] === 'delete');
  return {
    createFirst: new Set(removed.map(({ address }) => address).filter((address) => entryAt(address)?.createFirst)),
    stored: (address) => entryAt(address)?.dependencies,
  };
}
