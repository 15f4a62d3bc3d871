/** What a check finds. Plain, serialisable values that hold no secret; this is the JSON output. */
import type { Verb } from './change.js';
import type { Destroyed } from './data-loss.js';
import type { Preflight } from './probe.js';
import type { KindName, Waiver } from './rules.js';

export interface OperationRef {
  readonly verb: Verb;
  readonly address: string;
}

/** `certain`: every order fails. `race`: some orders fail. `possible`: it hangs on something the plan does not show. */
export type Certainty = 'certain' | 'race' | 'possible';

export type RemedyName =
  | 'adopt'
  | 'import'
  | 'forget'
  | 'reorder'
  | 'spare'
  | 'detour'
  | 'recreate'
  | 'replace-shared'
  | 'restore'
  | 'cascade'
  | 'hold-back'
  | 'wait'
  | 'one-at-a-time'
  | 'none';

export interface Remedy {
  readonly name: RemedyName;
  readonly summary: string;
}

export interface Hazard {
  readonly rule: string;
  readonly kind: KindName;
  readonly certainty: Certainty;
  /** The run would be green, and the object gone. */
  readonly silent: boolean;
  /** What a silent hazard does, if no object is gone: a child loses its link to the parent, or an old key stays in force. */
  readonly harm?: 'unlinks' | 'leaves-behind';
  readonly inferred: boolean;
  /** The addresses involved. */
  readonly resources: readonly string[];
  /** What is wrong in this plan, in a sentence. */
  readonly summary: string;
  /** The API's rule. */
  readonly fact: string;
  /** The error to expect, or null when there will be none. */
  readonly error: string | null;
  readonly source: string | null;
  /** Operations in an order that the engine may choose and that breaks the rule. */
  readonly failingOrder: readonly OperationRef[];
  /** The index in `failingOrder` of the operation that fails, or silently destroys. */
  readonly failsAt: number;
  readonly remedy: Remedy;
}

/** A change to the state alone. No provider is called. */
export type StateAction =
  /** The old entry and the new address are one object. */
  | { readonly action: 'adopt'; readonly from: string; readonly to: string }
  /** Moves a doomed entry to an address with no configuration, so that its delete can run alone. */
  | { readonly action: 'park'; readonly from: string; readonly to: string }
  /** Drops an entry whose object a create is about to take over. */
  | { readonly action: 'forget'; readonly from: string }
  /** Takes an existing object over at `to`. `from` is the entry that stood for it; dropping that is a `forget` of its own. */
  | { readonly action: 'import'; readonly from: string; readonly to: string; readonly id: string };

export interface SpareValue {
  /** A top-level attribute, in the rule's names. */
  readonly attribute: string;
  readonly value: string | number;
}

export interface Step {
  /** `restore` reads the object again and puts back what went with its parent. */
  readonly verb: Verb | 'restore';
  /** The resource's address in the approved plan. */
  readonly address: string;
  /** For a delete: where its state entry stands by then. */
  readonly parkedAt?: string;
  /** The step writes this in place of the program's value. */
  readonly spare?: SpareValue;
  /** For the create half of a replacement: the engine must be asked for it. */
  readonly forced?: true;
  /** The plan did not contain this step. */
  readonly added?: true;
  /** The step may write values that differ from the goal, because they come from an object that holds a spare value. */
  readonly follows?: string;
  /** For a restore: the object has outlived its parent, so the step may only update it. */
  readonly inPlace?: true;
}

/** Something a schedule does that the plan did not. `gap` and `replace` need the user's opt-in. */
export interface Cost {
  readonly kind:
    | 'adopt'
    | 'import'
    | 'forget'
    | 'spare'
    | 'restore'
    | 'mixed-order'
    | 'gap'
    | 'replace'
    | 'data-loss'
    /** A kept object does not get a value that the plan showed. */
    | 'difference'
    /** An object is renamed in place to a name that another had, so its data answers to that name. */
    | 'exchange';
  readonly address: string;
  readonly summary: string;
  /** For a gap: the plain engine leaves the object absent too, so it needs no opt-in. */
  readonly asPlanned?: true;
}

/** A check that is tried until it passes. The run stops if it has not passed in time. */
export interface Gate {
  /** A shell command must exit with 0, and a URL answer with 2xx. */
  readonly kind: 'command' | 'url';
  /** The command or the URL, as the user wrote it. */
  readonly check: string;
  readonly timeoutSeconds: number;
  /** The resources that it is about. */
  readonly addresses: readonly string[];
}

/** State actions, run in turn, then one run of the engine in which no order can break a rule. */
export interface Stage {
  readonly reason: string;
  readonly state: readonly StateAction[];
  readonly steps: readonly Step[];
  readonly costs: readonly Cost[];
  /** The engine runs one operation at a time. */
  readonly oneAtATime: boolean;
  /** Spare values that resources outside `steps` hold and must keep during this stage. */
  readonly holding: readonly { readonly address: string; readonly spare: SpareValue }[];
  /** Resources that steps depend on, and whose own updates the engine must leave to a later stage. */
  readonly heldBack?: readonly string[];
  /** Deletes of a later stage that the steps would take along, and that the stage's targets must leave out. */
  readonly leftOut?: readonly string[];
  /** Its place among the stages that change a batch, counted from 1. */
  readonly batch?: { readonly number: number; readonly count: number };
  /** For the first stage: gates that an earlier run may have left unpassed. They come before all else. */
  readonly gatesBefore?: readonly Gate[];
  /** They run once the stage is applied. */
  readonly gates?: readonly Gate[];
  /** The wait after those gates. */
  readonly pauseSeconds?: number;
}

/** The last stage takes whatever is left of the plan. One stage with no state action and no added step is the plan as it is. */
export interface Schedule {
  readonly stages: readonly Stage[];
}

/** Why there is no safe schedule. */
export interface Impasse {
  readonly reason: string;
  /** A smallest set of operations that conflict. */
  readonly operations: readonly OperationRef[];
  readonly rules: readonly string[];
}

/** An old entry and another address that stand for one remote object, or may. */
export interface Rename {
  readonly from: string;
  readonly to: string;
  /** Why they are taken for one object, in a sentence. */
  readonly reason: string;
  /** Whether the schedule keeps the object. If not, the plan's own operations run. */
  readonly kept: boolean;
  /** Why it cannot be kept. Null if it is kept, or would be on request. */
  readonly obstacle: string | null;
}

export interface Result {
  readonly version: 1;
  readonly engine: string;
  readonly counts: Readonly<Record<'create' | 'update' | 'replace' | 'delete', number>>;
  readonly hazards: readonly Hazard[];
  readonly waived: readonly { readonly hazard: Hazard; readonly reason: string }[];
  /** Objects that change their address, with a hazard or without. */
  readonly renames: readonly Rename[];
  /** What holds data, keys or privileges and is destroyed, by the plan or by a remedy. */
  readonly destroyed: readonly Destroyed[];
  readonly unusedWaivers: readonly Waiver[];
  /** Changed types that no rule covers. */
  readonly uncoveredTypes: readonly string[];
  /** What could not be judged. */
  readonly notes: readonly string[];
  /** Null when there is no hazard, so the plan can be applied as it is, or when there is an impasse. */
  readonly schedule: Schedule | null;
  readonly impasse: Impasse | null;
  /** Present when the APIs were asked which of the planned objects exist. */
  readonly preflight?: Preflight;
}

/** The addresses at which the actions put an object that is already there. */
export const keptAddresses = (actions: readonly StateAction[]): string[] =>
  actions.flatMap((each) => (each.action === 'adopt' || each.action === 'import' ? each.to : []));
