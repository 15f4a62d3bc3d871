/** Typed access to the output of `show -json`. Everything but the list of changes is indexed on first use. */
import { SafeorderError } from '../../core/errors.js';
import { groupBy } from '../../core/graph.js';
import { hasUnknown } from '../differences.js';
import { fieldOf, isObject, type JsonObject, listOf, objectOf, stringsOf } from '../json.js';
import { blockOf } from './address.js';
import { PlanConfiguration } from './configuration.js';

export interface ResourceChange {
  readonly address: string;
  readonly type: string;
  readonly mode?: unknown;
  readonly deposed?: unknown;
  readonly previous_address?: unknown;
  readonly provider_name?: unknown;
  readonly action_reason?: unknown;
  readonly change: JsonObject & { readonly actions: readonly string[] };
}

function isResourceChange(json: unknown): json is ResourceChange {
  return (
    isObject(json) &&
    typeof json.address === 'string' &&
    typeof json.type === 'string' &&
    isObject(json.change) &&
    Array.isArray(json.change.actions)
  );
}

function changesIn(json: unknown, field: string): readonly ResourceChange[] {
  const list = json ?? [];
  const faulty = Array.isArray(list) ? list.findIndex((each) => !isResourceChange(each)) : 0;
  if (faulty < 0) return list as ResourceChange[];
  throw new SafeorderError(
    `Entry ${faulty + 1} of the plan's ${field} lacks an address, a type or its actions.`,
    'Make the file again with `terraform show -json PLAN`, and do not edit it.',
  );
}

/** An address for the state entry that a change is about. A deposed object shares its instance's address otherwise. */
export function entryAddress(address: string, deposed: unknown): string {
  return typeof deposed === 'string' && deposed !== '' ? `${address} (deposed ${deposed})` : address;
}

/** What the engine's commands take for an entry. */
export function instanceAddress(entry: string): string {
  return entry.endsWith(')') ? entry.replace(/ \((?:deposed \w+|forgotten)\)$/, '') : entry;
}

export class PlanJson {
  readonly json: JsonObject;
  readonly changes: readonly ResourceChange[];
  #configuration: PlanConfiguration | undefined;
  #instances: Map<string, ResourceChange[]> | undefined;
  #byAddress: Map<string, ResourceChange> | undefined;
  #priorEntries: readonly JsonObject[] | undefined;
  #read: Map<unknown, JsonObject> | undefined;
  #dependencies: Map<string, readonly string[]> | undefined;

  constructor(json: unknown) {
    this.json = objectOf(json);
    this.changes = changesIn(this.json.resource_changes, 'resource_changes');
  }

  get configuration(): PlanConfiguration {
    return (this.#configuration ??= new PlanConfiguration(this.json.configuration));
  }

  get drift(): readonly ResourceChange[] {
    return changesIn(this.json.resource_drift, 'resource_drift');
  }

  get version(): string {
    return typeof this.json.terraform_version === 'string' ? this.json.terraform_version : '';
  }

  changeAt(address: string): ResourceChange | undefined {
    if (this.#byAddress === undefined) {
      this.#byAddress = new Map();
      for (const each of this.changes) this.#byAddress.set(entryAddress(each.address, each.deposed), each);
    }
    return this.#byAddress.get(address);
  }

  instancesOf(block: string): readonly ResourceChange[] {
    this.#instances ??= groupBy(this.changes, ({ address }) => blockOf(address));
    return this.#instances.get(block) ?? [];
  }

  /** Every entry of the state as the plan found it, data sources included. */
  get priorEntries(): readonly JsonObject[] {
    if (this.#priorEntries !== undefined) return this.#priorEntries;
    const entries: JsonObject[] = [];
    const modules = [fieldOf(fieldOf(this.json.prior_state, 'values'), 'root_module')];
    for (const module of modules) {
      for (const child of listOf(fieldOf(module, 'child_modules'))) modules.push(child);
      for (const entry of listOf(fieldOf(module, 'resources'))) if (isObject(entry)) entries.push(entry);
    }
    return (this.#priorEntries = entries);
  }

  /** By entry, every block that the state says it depends on, directly or not. */
  get stateDependencies(): ReadonlyMap<string, readonly string[]> {
    return (this.#dependencies ??= new Map(
      this.priorEntries
        .filter(isManaged)
        .map((entry) => [entryAddress(String(entry.address), entry.deposed_key), stringsOf(entry.depends_on)]),
    ));
  }

  /** The entries of the state that `-target` or `-exclude` keeps out of the plan, as changes that do nothing. */
  get untargeted(): ResourceChange[] {
    const entries = this.priorEntries.filter(isManaged);
    let planned = 0;
    for (const each of this.changes) if (isManaged(each) && each.change.before && !each.change.importing) planned++;
    if (entries.length <= planned) return [];
    return entries.flatMap(({ address, type, provider_name, deposed_key: deposed, values, sensitive_values }) => {
      if (typeof address !== 'string' || typeof type !== 'string' || deposed || this.changeAt(address)) return [];
      const sides = {
        before: values,
        after: values,
        before_sensitive: sensitive_values,
        after_sensitive: sensitive_values,
      };
      return [{ address, type, provider_name, change: { actions: ['no-op'], ...sides } }];
    });
  }

  /** What a reference to an instance gives, as far as it is known for sure. A data source that was read has no change. */
  valuesAt(address: string): unknown {
    const planned = this.changeAt(address)?.change;
    if (planned === undefined) {
      this.#read ??= new Map(
        this.priorEntries.filter(({ mode }) => mode === 'data').map((each) => [each.address, each]),
      );
      return this.#read.get(address)?.values;
    }
    if (!isObject(planned.after)) return undefined;
    const isKnown = ([name]: [string, unknown]): boolean => !hasUnknown(fieldOf(planned.after_unknown, name));
    return Object.fromEntries(Object.entries(planned.after).filter(isKnown));
  }
}

/** Data sources and ephemeral resources stand for no object that a plan could change. */
export const isManaged = ({ mode }: { readonly mode?: unknown }): boolean => mode === undefined || mode === 'managed';

export function isAtLeast(version: string, wanted: string): boolean {
  return version.localeCompare(wanted, 'en', { numeric: true }) >= 0;
}

/** The first releases that have not been run. Their order is taken from their own graph. */
export const isNewerThanTested = (tofu: boolean, version: string): boolean =>
  isAtLeast(version, tofu ? '1.12.' : '1.16.');
