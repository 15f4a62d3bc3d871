import type { Place } from './places.js';
import type { Value } from './values.js';

/** A resource's attributes on one side of the change, read in the names that rules use. */
export interface Attributes {
  /**
   * Every scalar at a path. Lists fan out, so a path holds no index. `*` stands for each entry of a map and `**` for
   * any depth. A path that starts with `provider` reads the provider's configuration. Null, "" and missing give nothing.
   */
  read(path: readonly string[]): readonly Value[];
  /** The same data whole, in the engine's names. It may hold secrets: compare it, never show it. */
  tree(): Tree;
  /** Set if these are other attributes but for the one top-level attribute named. */
  readonly variant?: { readonly of: Attributes; readonly attribute: string };
}

/** Stands in a tree where a value is not known until apply. */
export const UNKNOWN = Symbol('unknown');
export type Tree =
  null | boolean | number | string | typeof UNKNOWN | readonly Tree[] | { readonly [name: string]: Tree };

/** `keep` changes nothing; `forget` drops the state entry and leaves the remote object. */
export type Action = 'keep' | 'create' | 'update' | 'replace' | 'delete' | 'forget';

/** What a resource refers to. Addresses are those of blocks, with no instance keys. */
export interface References {
  readonly blocks: readonly string[];
  /** False when it may refer to more than the input shows. */
  readonly complete: boolean;
}

/** One entry of the state or the program. */
export interface Resource {
  /** Unique within the change, and what the engine's commands take. */
  readonly address: string;
  /** In a change of several states, the name of its own. The address then starts with that name. */
  readonly state?: string;
  /** A shorter name for people, where the address is unwieldy. */
  readonly label?: string;
  /** The type as rules name it. */
  readonly type: string;
  /** The engine's own name for the type, where it differs. Rules may use either. */
  readonly nativeType?: string;
  /** The engine's own name for an attribute that rules name, where it has other names. */
  nativeName?(attribute: string): string;
  readonly action: Action;
  readonly before?: Attributes;
  readonly after?: Attributes;
  /** Where the old object is, and where the new one will be. Compare them with `comparePlaces`. */
  readonly placeBefore?: Place | undefined;
  readonly placeAfter?: Place | undefined;
  /** The plan imports it, so `before` is what the provider read. An import by identity has no id. */
  readonly importing?: { readonly id: string | undefined } | undefined;
  /** What the state says that the old object depends on, directly or not. */
  readonly referencesBefore?: References | undefined;
  /** What the program's block refers to directly, through variables and outputs. */
  readonly referencesAfter?: References | undefined;
  /** The paths of arguments that the program sets and that no plan or state holds, so `after` lacks them. */
  readonly writeOnly?: readonly string[] | undefined;
  /** The top-level arguments of which some change is ignored once it exists; `*` is all. Undefined if not known. */
  readonly ignored?: readonly string[] | undefined;
  /** Whether the program's block sets a top-level argument or has such a nested block. Undefined if not known. */
  declares?(argument: string): boolean | undefined;
  /** For an instance that only its position tells from its siblings: its address with each such index as `[*]`. */
  readonly list?: string | undefined;
  /** The instances that it is or lies in, outermost first, each with the group whose instances change in batches. */
  readonly instanceOf?: readonly { readonly group: string; readonly instance: string }[];
  /** For an update: what changes is looked up by the instance's index, so `count` is more than a switch there. */
  readonly changesByIndex?: boolean | undefined;
  /** It is one of `Change.untargeted`. */
  readonly untargeted?: boolean;
  /** For an update that keeps its provider: every top-level attribute that it may change. Only a short cut. */
  readonly touched?: readonly string[] | undefined;
  /** The attributes that the provider says identify the old object. */
  readonly identity?: readonly string[];
  /** The user or a trigger asked for this replacement; no change of value forces it, so each stage must ask again. */
  readonly forced?: boolean;
  /** It is a trigger of the program that asks for it, so it holds for whichever object comes to this address. */
  readonly triggered?: boolean;
  /** Why its state entry may be neither parked, adopted nor forgotten. */
  readonly pinned?: string;
  /** The program forbids deleting it. */
  readonly protected?: boolean;
  /** For the old half that a failed create-first replacement has left: the address of that replacement. */
  readonly remainderOf?: string;
  /** Set when an interrupted run left it at a parking address: the number that address was made with. */
  readonly parkedRank?: number;
  /** Set with `parkedRank`: the address that it had before it was parked. */
  readonly parkedFrom?: string | undefined;
  /** The address that it has in the state, if the plan moves it. */
  readonly movedFrom?: string | undefined;
}

export type Verb = 'create' | 'update' | 'delete';

/** One call to a provider. A replacement is two. A delete that leaves the remote object in place is none. */
export interface Operation {
  readonly resource: Resource;
  readonly verb: Verb;
}

/**
 * - `dependency`: the engine waits, and must: a value flows along the edge, or a dependent goes before what it depends on.
 * - `lifecycle`: the engine waits by its own policy on deletes. Parking the delete at either end lifts the edge.
 * - `targeting`: the engine does not wait, but a stage that runs `to` takes `from` along if it is still pending.
 *   Parking the delete at either end lifts the edge.
 */
export type EdgeKind = 'dependency' | 'lifecycle' | 'targeting';

export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly kind: EdgeKind;
}

/**
 * The order that the engine keeps. Node `i` is `operations[i]`; nodes from `operations.length` up to `size` are barriers,
 * which do nothing and let "all of these before all of those" take a linear number of edges.
 * `dependency` and `lifecycle` edges together form no cycle. Only an edge that touches a delete can be lifted.
 */
export interface Order {
  readonly size: number;
  readonly edges: readonly Edge[];
  /** Whether the plan may hide a dependency that makes `then` wait for `first`. Absent when the order is exact. */
  readonly mayHide?: (first: Operation, then: Operation) => boolean;
  /**
   * Where an operation that a remedy adds to an unchanged resource belongs: `after` is a node that everything the
   * resource depends on leads to, and `before` a node that leads to everything that depends on it.
   */
  readonly anchors?: (resource: Resource) => { readonly after: number; readonly before: number } | undefined;
  /** The order that holds when the plan is run in stages, if the engine keeps less of it there. */
  readonly inStages?: () => Order;
  /** Whether a run with targets may delete first, in a replacement that the whole plan creates first. */
  readonly mayTurnAround?: (resource: Resource) => boolean;
  /** A parked delete keeps its place in a run, except that it no longer goes before a create. */
  readonly holdsWhenParked?: true;
  /** Tells which resources lose their recorded dependencies, and so their place among deletes, when these entries move. */
  readonly unsettledBy?: (moved: readonly string[]) => (resource: Resource) => boolean;
}

/** An engine's plan, in words that fit every engine. */
export interface Change {
  /** For display only. */
  readonly engine: string;
  readonly resources: readonly Resource[];
  /** Entries of the state that a targeted plan leaves out. Their objects exist, and no remedy may touch them. */
  readonly untargeted?: readonly Resource[];
  readonly operations: readonly Operation[];
  /** The values of the data sources of a type that the plan has read. */
  dataSources?(type: string): readonly Attributes[];
  /** Worked out on first use, since most plans never need it. */
  order(): Order;
  /** An address that the program does not declare, from which `parkedRank` and the original address can be read back. */
  parkingAddress(resource: Resource, rank: number): string;
  /** What could not be judged from this input. */
  readonly notes: readonly string[];
}

export function nameOf(resource: Resource): string {
  return resource.label ?? resource.address;
}
