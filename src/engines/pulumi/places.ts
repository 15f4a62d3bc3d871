/** Where each object lives: the provider resource that manages it, with the settings of that side of the update. */
import { isDeepStrictEqual } from 'node:util';
import { UNKNOWN } from '../../core/change.js';
import { groupBy } from '../../core/graph.js';
import type { Place } from '../../core/places.js';
import { known, type Value } from '../../core/values.js';
import { isObject, type JsonObject } from '../json.js';
import { packageOf, providerNameOf } from './names.js';
import { SECRET_TEXT, treeOf } from './properties.js';
import type { PulumiProviderConfiguration, PulumiProviders, Side } from './providers.js';
import { snakeCase } from './spelling.js';
import type { ResourceState } from './state.js';

/** They choose the plugin, and say nothing to it. */
const PLUGINS_OWN = /^(version|pluginDownloadURL|__.*)$/;

type SettingValues = ReadonlyMap<string, Value>;

function* leavesOf(tree: unknown, path: string): Generator<[string, unknown]> {
  if (Array.isArray(tree)) for (const item of tree) yield* leavesOf(item, path);
  else if (isObject(tree)) {
    for (const [name, item] of Object.entries(tree)) yield* leavesOf(item, `${path}.${snakeCase(name)}`);
  } else if (tree !== null) yield [path, tree];
}

function settingsOf(values: JsonObject, originOf: PulumiProviderConfiguration['originOf']): SettingValues {
  const settings = new Map<string, Value>();
  for (const [property, value] of Object.entries(values)) {
    if (PLUGINS_OWN.test(property)) continue;
    const leaves = [...leavesOf(treeOf(value), snakeCase(property))];
    for (const [path, found] of groupBy(leaves, ([path]) => path)) {
      const items = found.map(([, item]) => item);
      const hidden = items.some((item) => item === UNKNOWN || item === SECRET_TEXT);
      const origin = `${originOf(property)} ${path}`;
      settings.set(path, hidden ? { kind: 'opaque', origin } : known(items.join('\0'), true));
    }
  }
  return settings;
}

export class ProviderPlaces {
  private readonly byConfiguration = new Map<PulumiProviderConfiguration, Place>();
  private readonly made: { readonly owner: string; readonly label: string; readonly place: Place }[] = [];

  constructor(private readonly providers: PulumiProviders) {}

  of(resource: ResourceState, side: Side): Place {
    const configuration = this.providers.configurationOf(resource, side);
    const place = this.byConfiguration.get(configuration) ?? this.make(configuration, packageOf(resource.type));
    this.byConfiguration.set(configuration, place);
    return place;
  }

  /** A provider is one place on both sides, unless the update changes its settings. */
  private make({ owner, label, values, originOf }: PulumiProviderConfiguration, pack: string): Place {
    const settings = values && settingsOf(values, originOf);
    const namesakes = this.made.filter((other) => other.label === label);
    const same = namesakes.find(
      (other) => other.owner === owner && isDeepStrictEqual(other.place[0]?.settings(), settings),
    );
    if (same !== undefined) return same.place;
    const name = namesakes.length === 0 ? label : `${label} (${namesakes.length + 1})`;
    const place = [{ provider: providerNameOf(pack), name, settings: () => settings }];
    this.made.push({ owner, label, place });
    return place;
  }
}
