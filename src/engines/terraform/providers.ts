/**
 * Which provider configuration, and which instance of it, the engine uses for each entry. For a block that is still
 * declared that is the block's, whatever the state says: the engine refreshes and deletes through it too. For any
 * other entry it is the one that the state records, which the plan's JSON leaves out.
 */
import { once } from '../../core/lazy.js';
import type { Place, ProviderConfiguration } from '../../core/places.js';
import { identityOf, OPAQUE, type Value } from '../../core/values.js';
import { isObject, objectOf } from '../json.js';
import { blockOf, type InstanceKey, modulePrefixOf } from './address.js';
import type { ConfigBlock } from './configuration.js';
import { isAtLeast, type PlanJson, type ResourceChange } from './plan-json.js';
import type { Evaluator, Site } from './program/evaluate.js';
import type { Term } from './program/expression.js';
import { hasInstances, type ProviderBlock, ProviderSettings } from './provider-settings.js';
import { type StoredProvider, type StoredProviders, storedProvidersIn } from './stored-providers.js';

interface Configured extends ProviderConfiguration {
  read(path: readonly string[]): readonly Value[];
}

/** The namespace and type of a source address. The registry is left out, since a state may come from the other engine. */
const packageOf = (source: string): string => source.split('/').slice(-2).join('/');
const typeOf = (source: string): string => source.slice(source.lastIndexOf('/') + 1).split('.')[0] ?? '';

/** `vault.by_site[each.key]` as the name of the configuration and the term of its key. */
function providerReference(term: Term): { name: string; key: Term | undefined } | undefined {
  if (term.kind === 'name') return { name: term.name, key: undefined };
  if (term.kind === 'literal') return { name: String(term.value), key: undefined };
  const outer = term.kind === 'member' ? providerReference(term.of) : undefined;
  if (term.kind !== 'member' || outer === undefined) return undefined;
  if (outer.name.includes('.')) return { name: outer.name, key: term.key };
  return term.key.kind === 'literal' ? { name: `${outer.name}.${term.key.value}`, key: undefined } : undefined;
}

export class TerraformProviders {
  private readonly places = new Map<string, readonly Configured[]>();
  /** By block and provider, for the blocks whose instances all have one place. */
  private readonly byBlock = new Map<string, readonly Configured[]>();
  private readonly byType = new Map<string, readonly ProviderBlock[]>();
  /** A scope has several settings, which are read one after the other. */
  private latest: { change: ResourceChange; place: readonly Configured[] } | undefined;
  private readonly stored: () => StoredProviders | undefined;

  constructor(
    private readonly plan: PlanJson,
    stateText?: string,
    private readonly evaluator?: Evaluator,
  ) {
    this.stored = once(() => (stateText === undefined ? undefined : storedProvidersIn(stateText)));
  }

  /** With `asStored`, where the state has the entry, even if its block names another configuration by now. */
  placeOf(change: ResourceChange, asStored = false): Place {
    return this.configurationsOf(change, asStored);
  }

  /** Whether the entry's block names another configuration than the state records. */
  hasChanged(change: ResourceChange): boolean {
    return this.find(change, true) !== this.find(change, false);
  }

  /** A setting, if it is the same in every configuration that may be the entry's. */
  read(change: ResourceChange, path: readonly string[], asStored = false): readonly Value[] {
    const all = this.configurationsOf(change, asStored);
    if (all.length === 1) return all[0]?.read(path) ?? [];
    const readings = all.map((each) => each.read(path));
    return new Set(readings.map((values) => values.map(identityOf).join())).size > 1 ? [OPAQUE] : (readings[0] ?? []);
  }

  private configurationsOf(change: ResourceChange, asStored: boolean): readonly Configured[] {
    if (this.latest?.change !== change) this.latest = { change, place: this.find(change, asStored) };
    return this.latest.place;
  }

  private find(change: ResourceChange, asStored: boolean): readonly Configured[] {
    const source = String(change.provider_name);
    const all = this.blocksOf(source);
    // By far the commonest case, and one that needs neither the state nor the resource's block.
    if (all.length === 1) return this.byBlock.get(source) ?? this.remember(source, this.placeAmong(all, change));

    const block = this.plan.configuration.blocks.get(blockOf(change.address));
    const settled = block && !asStored ? this.byBlock.get(block.address) : undefined;
    if (settled !== undefined) return settled;
    const declared = block && this.declaredFor(block, all);
    if (block && declared && !asStored && !hasInstances(declared, this.evaluator))
      return this.remember(block.address, this.placeAmong([declared], change));

    // The record of an object that the refresh did not find says nothing of where the new one will be.
    const record = change.change.before ? this.recordOf(change) : undefined;
    const recorded = record && all.find(({ prefix, alias }) => prefix === record.prefix && alias === record.alias);
    const chosen = asStored ? (recorded ?? declared) : (declared ?? recorded);
    if (chosen === undefined) {
      const within = blockOf(modulePrefixOf(previousAddressOf(change)));
      const visible = all.filter(({ prefix }) => within.startsWith(prefix));
      return this.placeAmong(visible, change);
    }
    // An instance that has left its block's for_each is deleted through the provider instance on record.
    const written = change.change.after && !asStored ? this.instanceKeyOf(change) : undefined;
    return this.placeAmong([chosen], change, written ?? (chosen === recorded ? record?.key : undefined));
  }

  private remember(name: string, place: readonly Configured[]): readonly Configured[] {
    this.byBlock.set(name, place);
    return place;
  }

  private recordOf(change: ResourceChange): StoredProvider | undefined {
    return this.stored()?.(previousAddressOf(change), change.deposed);
  }

  private placeAmong(
    blocks: readonly ProviderBlock[],
    change: ResourceChange,
    key?: InstanceKey,
  ): readonly Configured[] {
    const nameOf = (block: ProviderBlock): string => {
      if (key !== undefined) return `${block.name}[${JSON.stringify(key)}]`;
      return hasInstances(block, this.evaluator) ? `${block.name} (as ${change.address} uses it)` : block.name;
    };
    const names = blocks.map(nameOf);
    const identity = `${blocks[0]?.source} ${names.join()}`;
    let place = this.places.get(identity);
    if (place === undefined) {
      place = blocks.map((block, index) => this.configured(block, names[index] ?? '', key));
      this.places.set(identity, place);
    }
    return place;
  }

  private configured(block: ProviderBlock, name: string, key: InstanceKey): Configured {
    const settings = once(() => new ProviderSettings(block, { name, key }, this.plan, this.evaluator));
    const byName = new Map<string, readonly Value[]>();
    return {
      provider: typeOf(block.source),
      name,
      settings: once(() => settings().all()),
      read(path) {
        const text = path.join('.');
        const found = byName.get(text) ?? settings().read(path);
        byName.set(text, found);
        return found;
      },
    };
  }

  /** Every configuration of one provider, starting with the root module's default. */
  private blocksOf(source: string): readonly ProviderBlock[] {
    let blocks = this.byType.get(source);
    if (blocks !== undefined) return blocks;
    const written = Object.entries(this.plan.configuration.providers).flatMap(([key, json]): ProviderBlock[] => {
      const { name, full_name, alias, module_address, expressions } = objectOf(json);
      const isOwn =
        typeof full_name === 'string' ? packageOf(full_name) === packageOf(source) : name === typeOf(source);
      const prefix = typeof module_address === 'string' ? `${module_address.replace(/^(?!module\.)/, 'module.')}.` : '';
      // A module's entry with no settings only stands for what the module is given.
      if (!isOwn || (prefix !== '' && !isObject(expressions))) return [];
      const local = key.slice(key.lastIndexOf(':') + 1);
      const named = typeof alias === 'string' ? alias : local.split('.')[1];
      return [{ name: prefix + local, local, prefix, source, alias: named, expressions: objectOf(expressions) }];
    });
    const isDefault = ({ prefix, alias }: ProviderBlock): boolean => prefix === '' && alias === undefined;
    const name = typeOf(source);
    const implied = { name, local: name, prefix: '', source, alias: undefined, expressions: {} };
    blocks = written.some(isDefault) ? written : [implied, ...written];
    this.byType.set(source, blocks);
    return blocks;
  }

  /** The JSON names the configuration that a module is handed, or else one of the module's own that stands for its caller's. */
  private declaredFor({ json, module }: ConfigBlock, all: readonly ProviderBlock[]): ProviderBlock | undefined {
    const key = String(json.provider_config_key);
    const local = key.slice(key.lastIndexOf(':') + 1);
    const holder = key.includes(':') ? `${key.slice(0, key.lastIndexOf(':'))}.` : '';
    const own = all.find(
      ({ name }) => name === (holder.startsWith('module.') || !holder ? holder : module.prefix) + local,
    );
    // Before 1.2 the JSON does not show what a module is handed.
    if (own !== undefined || local.includes('.') || (holder !== '' && !isAtLeast(this.plan.version, '1.2'))) return own;
    const above = all.filter(({ prefix, alias }) => alias === undefined && holder.startsWith(prefix));
    return above.toSorted((a, b) => b.prefix.length - a.prefix.length)[0];
  }

  /** The key in the block's `provider` argument, or in the `providers` of a module call above it. */
  private instanceKeyOf({ address, type }: ResourceChange): InstanceKey {
    const { evaluator } = this;
    const block = evaluator?.blockAt(address);
    if (evaluator === undefined || block === undefined) return undefined;
    let site: Site = block.site;
    let reference = providerReference(
      block.body.attributes.get('provider')?.term ?? { kind: 'name', name: type.split('_')[0] ?? '' },
    );
    while (reference !== undefined && reference.key === undefined) {
      const { name } = reference;
      const call = evaluator.callOf(site.prefix);
      if (call === undefined) return undefined;
      const handed = call.arguments.get('providers')?.term;
      const entry = handed?.kind === 'object' && handed.entries.find(([key]) => providerReference(key)?.name === name);
      if (entry) reference = providerReference(entry[1]);
      ({ site } = call);
    }
    const key = reference?.key && evaluator.evaluate(reference.key, site);
    return typeof key === 'string' || typeof key === 'number' ? String(key) : undefined;
  }
}

const previousAddressOf = ({ previous_address: old, address }: ResourceChange): string =>
  typeof old === 'string' ? old : address;
