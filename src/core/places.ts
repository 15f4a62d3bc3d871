/** Where an object lives: the provider configuration, and the instance of it, through which the engine reaches it. */
import { compare, type Comparison, type Value } from './values.js';

export interface ProviderConfiguration {
  /** The provider's own name, such as `vault`. */
  readonly provider: string;
  /** Such as `vault.eu` or `vault.by_site["eu"]`. Two of one change with one name are one. It holds no setting. */
  readonly name: string;
  /**
   * Each setting that is set, by its dotted path without list indexes, in Terraform's names. Undefined when the input
   * does not show them. They may be credentials: compare them, never show them.
   */
  settings(): ReadonlyMap<string, Value> | undefined;
  /** Where several states are judged together, more than the settings decides. */
  overrule?(other: ProviderConfiguration, bySettings: PlaceComparison, roles: SettingRoles): PlaceComparison;
}

/** One configuration; or, where the input does not say which, all that it may be. Equal places should be one array. */
export type Place = readonly ProviderConfiguration[];

/**
 * What is known of a provider's settings. A path covers all beneath it, and `*` in it stands for any part of one name.
 * Any setting that is not listed is taken to move objects.
 */
export interface SettingRoles {
  /** They cannot move the objects in question. */
  readonly neutral: readonly string[];
  /** They may lead to another account, but two that differ may as well lead to the same one. */
  readonly credentials: readonly string[];
  /** The caller compares their values itself, as the API does. Here it counts only that both are known. */
  readonly compared?: readonly string[];
}

export interface PlaceComparison {
  readonly verdict: Comparison;
  /** A clause for people. It names configurations and settings, never a setting's value. */
  readonly reason: string;
}

const NO_ROLES: SettingRoles = { neutral: [], credentials: [] };
const ONE_CONFIGURATION: PlaceComparison = { verdict: 'same', reason: 'they have one provider configuration' };

export function covers(patterns: readonly string[] | undefined, path: string): boolean {
  const names = path.split('.');
  const fits = (piece: string, index: number): boolean => {
    const [head = '', tail] = piece.split('*');
    const name = names[index];
    return tail === undefined ? name === head : name !== undefined && name.startsWith(head) && name.endsWith(tail);
  };
  return patterns?.some((pattern) => pattern.split('.').every(fits)) === true;
}

function compareSetting(path: string, a: Value | undefined, b: Value | undefined, roles: SettingRoles): Comparison {
  if (covers(roles.compared, path))
    return a?.kind !== 'opaque' && b?.kind !== 'opaque' ? 'same' : a && b ? compare(a, b) : 'unsure';
  if (covers(roles.neutral, path)) return 'same';
  // The environment, or the provider's default, may fill in the very value that the other spells out.
  if (a === undefined || b === undefined) return 'unsure';
  const verdict = compare(a, b);
  return verdict === 'different' && covers(roles.credentials, path) ? 'unsure' : verdict;
}

function compareConfigurations(
  a: ProviderConfiguration,
  b: ProviderConfiguration,
  roles: SettingRoles,
): PlaceComparison {
  if (a.name === b.name) return ONE_CONFIGURATION;
  const bySettings = compareSettings(a, b, roles);
  return a.overrule?.(b, bySettings, roles) ?? bySettings;
}

function compareSettings(a: ProviderConfiguration, b: ProviderConfiguration, roles: SettingRoles): PlaceComparison {
  const [ours, theirs] = [a.settings(), b.settings()];
  const both = `${a.name} and ${b.name}`;
  if (ours === undefined || theirs === undefined)
    return { verdict: 'unsure', reason: `the plan does not show the settings of ${both}` };
  let doubt: string | undefined;
  for (const path of new Set([...ours.keys(), ...theirs.keys()])) {
    const verdict = compareSetting(path, ours.get(path), theirs.get(path), roles);
    // Beneath the top level a name may be the user's own, such as a header's.
    const [name] = path.split('.');
    if (verdict === 'different') return { verdict, reason: `${both} differ in ${name}` };
    if (verdict === 'unsure') doubt ??= name;
  }
  return doubt === undefined
    ? { verdict: 'same', reason: `${both} agree in every setting that could move an object` }
    : { verdict: 'unsure', reason: `${doubt} may lead ${both} to different places` };
}

function compareCandidates(a: Place, b: Place, roles: SettingRoles): PlaceComparison {
  const [first, ...others] = a.flatMap((ours) => b.map((theirs) => compareConfigurations(ours, theirs, roles)));
  if (first !== undefined && others.every(({ verdict }) => verdict === first.verdict)) return first;
  const names = (a.length > 1 ? a : b).map(({ name }) => name).join(', ');
  return { verdict: 'unsure', reason: `the plan alone does not say which of ${names} manages the object` };
}

/** A plan has few places and many objects. */
const verdicts = new WeakMap<SettingRoles, WeakMap<Place, WeakMap<Place, PlaceComparison>>>();

function entryOf<K extends object, V>(map: WeakMap<K, V>, key: K, make: () => V): V {
  const found = map.get(key) ?? make();
  map.set(key, found);
  return found;
}

/** A change that tells no places has only one. */
export function comparePlaces(a: Place | undefined, b: Place | undefined, roles = NO_ROLES): PlaceComparison {
  if (a === undefined || b === undefined || (a === b && a.length === 1)) return ONE_CONFIGURATION;
  const byFirst = entryOf(verdicts, roles, () => new WeakMap<Place, WeakMap<Place, PlaceComparison>>());
  const bySecond = entryOf(byFirst, a, () => new WeakMap<Place, PlaceComparison>());
  return entryOf(bySecond, b, () => compareCandidates(a, b, roles));
}
