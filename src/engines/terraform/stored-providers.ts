/** The state's own record of the provider configuration, and the instance of it, that manages each entry. */
import { isObject, listOf, objectOf } from '../json.js';
import { type InstanceKey, parseAddress, segmentsOf } from './address.js';
import { tryParse } from '../embedded-json.js';

export interface StoredProvider {
  /** Of the module that holds the configuration, such as "module.a.", or "" for the root. */
  readonly prefix: string;
  /** Such as `registry.terraform.io/hashicorp/vault`. */
  readonly source: string;
  readonly alias: string | undefined;
  readonly key: InstanceKey;
}

/** As in `module.a.provider["registry.opentofu.org/hashicorp/vault"].by_site["eu"]`. */
function parseProvider(text: unknown): StoredProvider | undefined {
  const segments = typeof text === 'string' ? segmentsOf(text) : [];
  const at = segments.findIndex(({ name }, index) => name === 'provider' && index % 2 === 0);
  const [provider, alias] = segments.slice(at);
  if (at < 0 || typeof provider?.key !== 'string') return undefined;
  const prefix = segments.slice(0, at).reduce((all, { name }) => `${all}${name}.`, '');
  return { prefix, source: provider.key, alias: alias?.name, key: alias?.key };
}

export type StoredProviders = (address: string, deposed: unknown) => StoredProvider | undefined;

export function storedProvidersIn(stateText: string): StoredProviders {
  const entries = new Map<string, unknown>();
  for (const resource of listOf(objectOf(tryParse(stateText)).resources).filter(isObject)) {
    const { module, mode, type, name, provider, instances } = resource;
    if (mode !== 'managed') continue;
    const modules = parseAddress(`${typeof module === 'string' ? `${module}.` : ''}a.b`)?.modules;
    // Where a provider has for_each, OpenTofu records it with each instance.
    for (const each of listOf(instances).filter(isObject))
      entries.set(JSON.stringify([modules, type, name, each.index_key, each.deposed]), each.provider ?? provider);
  }
  return (address, deposed) => {
    const { modules, type, name, key } = parseAddress(address) ?? {};
    return parseProvider(entries.get(JSON.stringify([modules, type, name, key, deposed])));
  };
}
