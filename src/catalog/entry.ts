/** What the catalog knows beside the rules themselves. Plain data, which the build stores as JSON. */
import type { SettingRoles } from '../core/places.js';
import type { Assigned, Evidence, Part, Rule, TypeFact } from '../core/rules.js';

export type { Evidence };

export interface RuleEntry {
  readonly rule: Rule;
  /** For a built-in rule, the path under rules/. */
  readonly file: string;
  readonly evidence: Evidence;
}

export type NamedScopes = Readonly<Record<string, readonly Part[]>>;

export interface Provider {
  readonly name: string;
  readonly prefixes: readonly string[];
  readonly places: NamedScopes;
  readonly defaultPlace?: string;
  readonly aliases: Readonly<Record<string, readonly string[]>>;
  readonly settings: SettingRoles;
  readonly assigned?: Assigned | undefined;
  /** Types and `type.path`s that the pinned schema lacks, or true when there is no schema. */
  readonly unchecked: true | readonly string[];
}

export interface BuiltIns {
  /** Type names, in which a final `*` stands for any text. */
  readonly inert: readonly string[];
  providers(): readonly Provider[];
  /** At least the entries that have a selector for the type. Each entry is always the same object. */
  entriesNear(type: string): readonly RuleEntry[];
  entries(): readonly RuleEntry[];
  /** The id of every entry, which may be had without reading the entries. */
  ids(): readonly string[];
  /** The facts about the types of the provider with this name. */
  factsOf(provider: string): readonly TypeFact[];
}

/** A Pulumi token belongs to the provider that its package is named after. */
export function providerOf(type: string, providers: readonly Provider[]): Provider | undefined {
  const name = type.replace(/:.*/s, '_');
  return providers.find(({ prefixes }) => prefixes.some((prefix) => name.startsWith(prefix)));
}

export function own<Item>(record: Readonly<Record<string, Item>>, name: string): Item | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

export const EVIDENCE_MEANING: Readonly<Record<Evidence, string>> = {
  real: 'Run end to end against the real service.',
  'stand-in': 'Run end to end against a stand-in for the service.',
  schema: "Its types and attributes are checked against the provider's schema. Not run against the service.",
  unchecked: "Some or all of its names are not checked against a provider's schema. Not run against the service.",
  user: 'Your own rule.',
};
