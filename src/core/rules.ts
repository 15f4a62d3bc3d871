/** Rules as the core uses them: already validated, with every shorthand of the file format spelled out. Plain data. */

/** How to read one component of a key or scope. A part that yields several values gives the object several keys. */
export interface Part {
  /** Dotted attribute paths. The values of all of them count, unless `first` is set. */
  readonly from: readonly string[];
  /** Use only the first path that yields a value. */
  readonly first?: boolean;
  /** A regular expression. The value becomes its groups joined with "/" (or the match); a value that does not match is dropped. */
  readonly pattern?: string;
  /** Builds the value from several attributes, as in "service/{cluster}/{name}". Used in place of `from`. */
  readonly template?: readonly (string | Part)[];
  /** When the value is the yet unknown id of a new object, read this attribute of that object instead, if it has one. */
  readonly through?: string;
  readonly ignoreCase?: boolean;
  /** What the API assumes when there is no value. Without it, a key part with no value means "holds no key". */
  readonly default?: string;
}

/** True when some value at the path is among `is`, and none is among `isNot`. No value reads as "". */
export interface Condition {
  readonly path: string;
  readonly is?: readonly string[];
  readonly isNot?: readonly string[];
}

export type Range = { readonly cidr: Part } | { readonly from: Part; readonly to: Part };

/** Picks objects, and says what each holds or names. Selectors of one rule have scopes and keys of equal length. */
export interface Selector {
  readonly types: readonly string[];
  /** Where the key counts, ending with the provider's account and region as far as the rule heeds them. */
  readonly scope: readonly Part[];
  readonly key: readonly Part[];
  readonly when?: readonly Condition[];
  /** Objects with one owner may share a key. */
  readonly owner?: Part;
  /** For `overlap`. */
  readonly range?: Range;
  /** It holds no data of its own, so a remedy may delete it and create it again. */
  readonly recreatable?: boolean;
  /** For a referrer whose attribute also shows what other resources manage: it counts only if the plan updates it. */
  readonly mirror?: boolean;
}

/** A value that an object may hold for a while, to get out of another's way. The attribute is a top-level one. */
export type Spare =
  | {
      readonly kind: 'number';
      readonly attribute: string;
      readonly min: number;
      readonly max: number;
      /** Objects are consulted in the order of this number, so their order must be kept. */
      readonly ordered?: boolean;
      /** Paths to wildcard patterns. Two objects whose patterns at one path cannot match the same text may stand in either order. */
      readonly matchers?: readonly string[];
    }
  | {
      readonly kind: 'name';
      readonly attribute: string;
      /** Text in which "{token}" stands for ten lower-case letters and digits, starting with a letter. */
      readonly template: string;
    };

/** An error that means "the API is catching up". */
export interface Retry {
  /** Text that the engine's error contains. */
  readonly error: string;
  readonly seconds: number;
}

interface RuleBase {
  readonly id: string;
  /** The API's fact, in a sentence. */
  readonly fact: string;
  /** The error to expect. Absent when the API reports none. */
  readonly error?: string;
  readonly source?: string;
  readonly retry?: Retry;
  /** Drawn from the plan itself, not from a rule file. */
  readonly inferred?: boolean;
}

/** Objects hold keys, and two may not hold one at once. */
export interface ClaimRule extends RuleBase {
  readonly kind: 'unique' | 'clobber' | 'exclusive' | 'overlap';
  readonly holders: readonly Selector[];
  readonly spare?: Spare;
  /** For `clobber`: the object protects something, so a rename that leaves it absent for a while is a hazard too. */
  readonly continuous?: boolean;
}

/** Referrers name a target by its key. For `lost-child`, the target is the parent. */
export interface LinkRule extends RuleBase {
  readonly kind: 'in-use' | 'missing' | 'lost-child';
  readonly target: Selector;
  readonly referrers: readonly Selector[];
}

export interface QuotaRule extends RuleBase {
  readonly kind: 'quota';
  readonly holders: readonly Selector[];
  readonly limit: number;
}

export interface SerialRule extends RuleBase {
  readonly kind: 'serial';
  readonly holders: readonly Selector[];
}

export type Rule = ClaimRule | LinkRule | QuotaRule | SerialRule;
export type KindName = Rule['kind'];

/** Silences one rule's findings that involve an address. In `address`, `*` stands for any text. */
export interface Waiver {
  readonly rule: string;
  readonly address: string;
  readonly reason: string;
}

export interface Catalog {
  /** Every rule that has a selector for this type. The same rule is always the same object. */
  rulesFor(type: string): readonly Rule[];
  /** True for a type with no remote object behind it, about which there is nothing to know. */
  isInert(type: string): boolean;
  readonly waivers: readonly Waiver[];
}

export function selectorsOf(rule: Rule): readonly Selector[] {
  return 'holders' in rule ? rule.holders : [rule.target, ...rule.referrers];
}

export function pathsOf(part: Part): string[] {
  return [...part.from, ...(part.template ?? []).flatMap((piece) => (typeof piece === 'string' ? [] : pathsOf(piece)))];
}

export function rangeOf({ range }: Selector): Part[] {
  return range === undefined ? [] : 'cidr' in range ? [range.cidr] : [range.from, range.to];
}

/** Every part that a selector reads. Its conditions count as parts. */
export function partsOf(selector: Selector): Part[] {
  const { scope, key, owner, when = [] } = selector;
  const conditions = when.map(({ path }) => ({ from: [path] }));
  return [...scope, ...key, ...(owner ? [owner] : []), ...rangeOf(selector), ...conditions];
}
