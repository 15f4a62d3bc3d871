/** Rules as the core uses them: already validated, with every shorthand of the file format spelled out. Plain data. */
import type { Resource, Verb } from './change.js';
import type { SettingRoles } from './places.js';
import type { Rollout } from './rollout/settings.js';

/**
 * - `path`: slashes at either end, and doubled ones, mean nothing.
 * - `dns`: nor do letter case, a final dot, and octal escapes such as `\052` for `*`.
 * - `file`: a path on the machine that runs the engine, relative or absolute.
 * - `cidr`: an address range, whose host bits and IPv6 abbreviations mean nothing.
 */
export type Form = 'path' | 'dns' | 'file' | 'cidr';

/** Other objects of the plan, by one of their attributes. */
export interface Others {
  readonly types: readonly string[];
  readonly key: Part;
}

export interface Hop extends Others {
  readonly read: Part;
}

/** Reads `read` from another object of the plan: the one whose `key` is this object's value at `by`. */
export interface Lookup extends Hop {
  readonly by: string;
}

/** How to read one component of a key or scope. A part that yields several values gives the object several keys. */
export interface Part {
  /** Dotted attribute paths. The values of all of them count, unless `first` is set. */
  readonly from: readonly string[];
  /** Use only the first path that yields a value. */
  readonly first?: boolean;
  /** A regular expression. The value becomes its group named `value`, its groups joined with "/", or the match. A value that does not match is dropped. */
  readonly pattern?: string;
  /** Every match of `pattern` is a value, and not only the first. */
  readonly all?: boolean;
  /** The value is a JSON document, and yields what it has at these paths. */
  readonly json?: readonly string[];
  /** Each hop replaces the value with what is read from the objects that have it as their key. */
  readonly via?: readonly Hop[];
  /** Builds the value from several attributes, as in "service/{cluster}/{name}". Used in place of `from`. */
  readonly template?: readonly (string | Part)[];
  /** When the value is the yet unknown id of a new object, read this attribute of that object instead, if it has one. */
  readonly through?: string;
  readonly ignoreCase?: boolean;
  /** The API takes several spellings for one value. They are made one before `pattern` is tried. */
  readonly form?: Form;
  /** For the form `file`: the spellings of the folder from which a relative path starts. */
  readonly roots?: readonly string[];
  /** Letter case is ignored if this yields a value, as when it is a setting of the parent. */
  readonly ignoreCaseIf?: Lookup;
  /** For the form `dns`: the first of these to yield a value gives the zone, which completes a relative name. */
  readonly zone?: readonly Lookup[];
  /** The value is a path, and becomes the path of the object that it lies under, such as a secret's mount. */
  readonly under?: Others;
  /** The value is a path, and yields every path above it. */
  readonly ancestors?: boolean;
  /** The values are one list, in which their order counts. */
  readonly join?: boolean;
  /** What the API assumes when there is no value. Without it, a key part with no value means "holds no key". */
  readonly default?: string;
}

/** True when some value at the path is among `is`, some fits `matches`, and none is among `isNot`. No value reads as "". */
export interface Condition {
  readonly path: string;
  readonly is?: readonly string[];
  readonly isNot?: readonly string[];
  readonly matches?: string;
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
  /** For a referrer whose attribute also shows what other resources manage: it counts only where an update itself adds or drops the name. */
  readonly mirror?: boolean;
  /**
   * For a holder: scope and key name the object, as a name, a path or an id does, so that two entries of one type with
   * one key are one object. Otherwise the object merely holds the key, as it does a priority, a port or a range.
   */
  readonly names?: boolean;
  /**
   * For a `clobber` holder: the top-level arguments that its create is known to set on an object that is already there,
   * or that never reach the API. `*` stands for all. Any other argument may keep the old object's value.
   */
  readonly overwrites?: readonly string[];
  /** For an inline holder: the top-level attribute that lists the members. */
  readonly inline?: string;
  /** For an inline holder: every update writes the whole list as the state has it, even one that changes no member. */
  readonly rewrites?: boolean;
  /** For a `serial` holder: the operations that count. Without it, all do. */
  readonly during?: readonly Verb[];
  /** For a `serial` holder: the provider itself keeps these apart from each other, but not from the other holders. */
  readonly locked?: boolean;
  /** Which of the provider's settings bear on where the key counts. Without it, all do. */
  readonly settings?: SettingRoles;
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
  /** Text that the engine's error contains. `…` stands for any text. */
  readonly error: string;
  readonly seconds: number;
}

/**
 * How far a rule has been checked: run against the `real` service or a `stand-in` for it, its names found in the
 * provider's `schema`, or `unchecked`. A `user`'s rule is theirs to check.
 */
export type Evidence = 'real' | 'stand-in' | 'schema' | 'unchecked' | 'user';

/** The API goes on acting as before for a while. With a `retry` that is waited out; without, the wait is too long. */
export interface Lingering {
  /** In words, such as "up to 30 days". */
  readonly time: string;
  /** Picks the holders, or the targets, of which that is true. */
  readonly when?: readonly Condition[];
}

/** The operations that an API refuses: for `in-use` those of the target, and for `missing` those of a referrer. */
export interface Refusals {
  readonly delete?: boolean;
  /** An update that gives up the key. */
  readonly drop?: boolean;
  /** For `in-use`: the delete of a referrer, once the target is gone. */
  readonly referrer?: boolean;
  /** An update that changes the values at one of these paths. */
  readonly change?: readonly string[];
  /** An update that leaves more values at one of these paths than there were. */
  readonly grow?: readonly string[];
}

interface RuleBase {
  readonly id: string;
  /** Every rule of a catalog has it. An inferred rule has none. */
  readonly evidence?: Evidence;
  /** The API's fact, in a sentence. */
  readonly fact: string;
  /** The error to expect. Absent when the API reports none. */
  readonly error?: string;
  /** Other words in which the service has been seen to refuse. */
  readonly otherErrors?: readonly string[];
  readonly source?: string;
  readonly retry?: Retry;
  /** The fact may not hold for every object, so each finding is only possible. */
  readonly possible?: boolean;
  readonly lingers?: Lingering;
  /** Drawn from the plan itself, not from a rule file. */
  readonly inferred?: boolean;
}

/** Objects hold keys, and two may not hold one at once. */
export interface ClaimRule extends RuleBase {
  readonly kind: 'unique' | 'clobber' | 'exclusive' | 'overlap';
  readonly holders: readonly Selector[];
  /**
   * Resources that list inside themselves what the holders stand for one by one, as a route table does its routes.
   * Their state shows every member, whoever made it, so they are no holders: see inline.ts.
   */
  readonly inline?: readonly Selector[];
  readonly spare?: Spare;
  /** For `clobber`: the object protects something, so a rename that leaves it absent for a while is a hazard too. */
  readonly continuous?: boolean;
  /** For `clobber`: an update that changes the scope writes the new one, and leaves the key in the old. */
  readonly leavesBehind?: boolean;
}

/** One object names another, as the plan's values show. */
export interface FoundLink {
  readonly target: Resource;
  readonly referrer: Resource;
  /** The target is replaced, and its two objects may not be able to exist side by side. */
  readonly mayClash?: boolean;
}

/** Referrers name a target by its key. For `lost-child`, the target is the parent. */
export interface LinkRule extends RuleBase {
  readonly kind: 'in-use' | 'missing' | 'lost-child';
  readonly target: Selector;
  readonly referrers: readonly Selector[];
  /** Without it, `in-use` refuses the delete, and `missing` the write that first names the key. */
  readonly refuses?: Refusals;
  /** Many targets share a key, as a role's grants do, and a referrer needs each of them. */
  readonly every?: boolean;
  /** With `every`, for `missing`: one that is there in time is enough. */
  readonly any?: boolean;
  /** For `lost-child`: the parent's delete needs the children, so they must go with it and not before it. */
  readonly cascade?: boolean;
  /** For `lost-child`: a child stays and loses only its link to the parent, as a database does its owner. */
  readonly survives?: boolean;
  /** For an inferred rule: the links themselves. Its selectors then give only their types. */
  readonly found?: readonly FoundLink[];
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

export const sparesChildren = (rule: Rule | undefined): boolean =>
  rule?.kind === 'lost-child' && rule.survives === true;

/** Silences one rule's findings that involve an address. In `address`, `*` stands for any text. */
export interface Waiver {
  readonly rule: string;
  readonly address: string;
  readonly reason: string;
}

/** What is lost with an object, and cannot be rebuilt from the program. */
export type Contents = 'data' | 'keys' | 'privileges';

/** One reading of a data source, in a search for an id. It is made once for each value that the step before yields. */
export interface SearchStep {
  readonly data: string;
  /** A text "{path}" stands for the block's own value there, and "{found}" for the value of the step before. */
  readonly arguments: Readonly<Record<string, unknown>>;
  readonly when?: readonly Condition[];
  /** An answer counts only if it agrees with the block in each of these that the block sets. */
  readonly equal?: readonly string[];
  readonly yields: string;
}

/** What is known of some types, apart from any order. type-facts.ts answers the questions that these are for. */
export interface TypeFact {
  readonly types: readonly string[];
  readonly when?: readonly Condition[];
  readonly holds?: Contents;
  /** The id by which an object is imported, from the arguments of its own block. */
  readonly importId?: Part;
  /** It is a setting that its parent always has, so an import finds it whether or not anyone has set it. */
  readonly comesWithParent?: boolean;
  /** Other types that can stand for the same remote object. They do where a rule finds that both name one key. */
  readonly sameAs?: readonly string[];
  /** The import id as read from an entry of a `sameAs` type, for an id that the server chose. */
  readonly importIdFromOld?: Part;
  /** How to ask the API for an id that the server chose and that no entry records. */
  readonly importIdSearch?: readonly SearchStep[];
  /** Errors that any resource may get for a while, once a run has written or deleted one of these. */
  readonly retry?: readonly Retry[];
}

/** What a server gives its objects, by which the objects of two states can be told to be in one place or in two. */
export interface Assigned {
  readonly account?: Part | undefined;
  /** No other object has it, on any server. For the types whose `id` is a mere name. */
  readonly id?: Part | undefined;
}

export interface Catalog {
  /** Every rule that has a selector for this type. The same rule is always the same object. */
  rulesFor(type: string): readonly Rule[];
  /** True for a type with no remote object behind it, about which there is nothing to know. */
  isInert(type: string): boolean;
  readonly waivers: readonly Waiver[];
  /** Every fact that lists this type, the user's first. */
  factsFor?(type: string): readonly TypeFact[];
  /** By the address of a block, the import ids that a search has found for this plan. */
  readonly foundIds?: ReadonlyMap<string, string>;
  /** What is known of the settings of this type's provider. */
  settingsOf?(type: string): SettingRoles;
  assignedOf?(type: string): Assigned | undefined;
  /** Each entry has patterns for the names of states that the user says are one place. */
  readonly samePlace?: readonly (readonly string[])[] | undefined;
  /** Addresses whose objects no plan may destroy. `*` stands for any text. */
  readonly protect?: readonly string[];
  /** The config's gates and batches. */
  readonly rollouts?: readonly Rollout[] | undefined;
}

/** Whether someone has seen the rule hold, or answers for it. Any other may change the state only with the engine's proof. */
export function isTried({ evidence }: Rule): boolean {
  return evidence === 'real' || evidence === 'stand-in' || evidence === 'user';
}

export function selectorsOf(rule: Rule): readonly Selector[] {
  if (!('holders' in rule)) return [rule.target, ...rule.referrers];
  return 'inline' in rule && rule.inline !== undefined ? [...rule.holders, ...rule.inline] : rule.holders;
}

export function pathsOf(part: Part): string[] {
  const pieces = (part.template ?? []).flatMap((piece) => (typeof piece === 'string' ? [] : pathsOf(piece)));
  return [...part.from, ...pieces, ...lookupsOf(part).map(({ by }) => by)];
}

export function lookupsOf({ zone = [], ignoreCaseIf }: Part): readonly Lookup[] {
  return ignoreCaseIf === undefined ? zone : [...zone, ignoreCaseIf];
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
