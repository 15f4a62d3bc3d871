/** All that the rest of safeorder knows of an engine. */
import type { Change } from '../core/change.js';
import type { ReadData } from '../core/data-query.js';
import type { Effect } from '../core/effects.js';
import type { AskProvider } from '../core/probe.js';
import type { Gate, Schedule, Stage, StateAction } from '../core/result.js';
import type { SourceEditor } from './source-editor.js';

/** Receives the engine's own output as it comes, already free of secrets. */
export type Progress = (text: string) => void;

export interface StateVersion {
  /** Names the state and where it is stored, so that a copy has another. Holds no secret. */
  readonly lineage: string;
  /** Differs after every write. Holds no secret. */
  readonly serial: string;
}

export interface StateEntry {
  /** By path, with no list indexes; "" where nothing is set. They may be secrets: compare them, never show or store them. */
  readonly values: ReadonlyMap<string, string>;
  /** The values of two schemas cannot be compared. */
  readonly schema?: string;
}

export interface ParkedEntry {
  readonly address: string;
  readonly original: string;
  /** Whether another entry now stands at the original address. */
  readonly superseded: boolean;
}

export interface StoredState extends StateVersion {
  /** The lineage under which version 1 journals were kept, where that is another. */
  readonly formerLineage?: string;
  /** The entries of remote objects, by `StateStore.keyOf`. */
  entries(): ReadonlyMap<string, StateEntry>;
  parked(): readonly ParkedEntry[];
  /** The whole state as a file, as well protected as the stored one. */
  backup(): Promise<string>;
}

/** What a write does to the state. Any other difference afterwards is someone else's doing. */
export interface Footprint {
  /** These happen at once. */
  readonly moves: readonly { readonly from: string; readonly to: string }[];
  /** The addresses, after the moves, whose entries it may add, change or remove. */
  readonly touched: readonly string[];
}

/** Something that changes the state, ready to run. */
export interface Write {
  readonly footprint: Footprint;
  /** The state that it was made on, if it says so and the engine would refuse to apply it to any other. */
  madeOn?(): Promise<StateVersion | undefined>;
  /** Throws `EngineFailure` when the engine reports errors. */
  apply(progress: Progress): Promise<void>;
}

/** Something that a plan was made from, and that every later plan of the run must be made from too. */
export interface PinnedInput {
  /** Words for people, such as "the variable size". */
  readonly name: string;
  /** It may be a secret: compare it, never show it. */
  readonly value: string;
  /** Another job that runs the same change may rightly have another, as with a credential. */
  readonly local?: boolean;
}

export interface Pin {
  readonly inputs: readonly PinnedInput[];
  /** Why it cannot be told that the plan was made from these. */
  readonly doubt?: string;
}

/** A plan that the engine has made and can run. */
export interface Plan extends Write {
  readonly change: Change;
  readonly effects: readonly Effect[];
  /** Whether applying it would change anything at all, outputs and addresses included. */
  readonly pending: boolean;
  pin(): Promise<Pin>;
  /** The engine's own rendering, for approval. Empty if making the plan has printed it. */
  describe(): Promise<string>;
}

/** What the plan would become, to be previewed without touching the state. */
export interface Supposition {
  /** These moves happen at once, so they may form chains and rings. */
  readonly adopt: readonly { readonly from: string; readonly to: string }[];
  /** Addresses to replace although the program does not ask for it. */
  readonly replace: readonly string[];
  /** Entries to drop from the state, leaving their objects. */
  readonly forget?: readonly string[];
  /** Existing objects to take over at addresses that the plan would create. */
  readonly import?: readonly { readonly to: string; readonly id: string }[];
  /** The adopted objects must be read again, through the providers of their new addresses. */
  readonly refresh?: boolean;
}

export interface ReplanOptions {
  readonly refresh: boolean;
  readonly replace?: readonly string[];
  /** The plan takes the place of the first one, as what the run is about. */
  readonly onward?: boolean;
}

/** Makes plans and previews, and changes nothing. */
export interface Planner {
  /** Makes the plan, or opens the user's saved one. `replace` adds to the user's own forced replacements. */
  plan(progress: Progress, replace?: readonly string[]): Promise<Plan>;
  /** Plans afresh with the same flags and variables as `plan`, without the user's forced replacements unless given here. */
  replan(options: ReplanOptions): Promise<Plan>;
  /** The same change with its exact order, for a change whose `order().mayHide` is set. */
  withExactOrder(change: Change): Promise<Change>;
  /** The change that would remain, or undefined when this supposition cannot be previewed. */
  suppose(supposition: Supposition): Promise<Change | undefined>;
  /** The same for spare values, where the engine can preview those. */
  supposeSpares?(spares: Stage['holding']): Promise<Change | undefined>;
  /** What a first stage with no state action would do. */
  supposeStage?(stage: Stage): Promise<Change | undefined>;
  /** Reads data sources that the program does not declare. */
  readonly readData?: ReadData;
  /** Asks whether objects exist, by imports that are only planned. */
  readonly probe?: AskProvider;
  /**
   * After an apply: the entries whose objects have gone since the plan, of these at least. It takes one plan, or none
   * if the run's `closing` plan has read them.
   */
  findVanished?(addresses: readonly string[], closing?: Change): Promise<readonly string[]>;
  /** Those of the plan or preview that gave this change. */
  effectsOf(change: Change): readonly Effect[];
  /** Drafts and previews edits to the program, where safeorder can edit its language. */
  editor?(change: Change): Promise<SourceEditor>;
}

export interface StateStore {
  /** Undefined when there is no state yet. */
  read(): Promise<StoredState | undefined>;
  /** Equal for every spelling of one address. */
  keyOf(address: string): string;
  /** By address, the attributes of those entries in the engine's own names, with null for whatever is sensitive. */
  publicValues(addresses: readonly string[]): Promise<ReadonlyMap<string, unknown>>;
  /** One command: a move, an import, or any number of forgets. Moving an entry back is an action of its own. */
  change(actions: readonly StateAction[]): Promise<Write>;
  /** Only for the addresses in `StagingPlan.taint`. */
  taint?(address: string): Write;
}

/** What an engine needs in order to run a schedule. */
export interface StagingPlan {
  /** The moves that the program itself asks for, where state commands must make them before the first stage. */
  readonly aliases: readonly StateAction[];
  /** Whether pending moves or drift must be saved before a state command or a targeted plan. */
  readonly unsettled: boolean;
  /** Replacements that no later plan would know of unless the state is marked. */
  readonly taint: readonly string[];
  /** The first stage's state actions that the engine makes itself, as part of a plan and under its own lock. */
  readonly declared: readonly StateAction[];
  /** Whether the children that a stage restores must be refreshed in a step of their own. */
  readonly refreshesApart: boolean;
}

/** One item of a run. `stage` is an index into the schedule's stages. */
export type RunStep = { readonly stage: number } & (
  | { readonly kind: 'backup' | 'apply' | 'verify' }
  | { readonly kind: 'alias' | 'move' | 'forget' | 'import'; readonly actions: readonly StateAction[] }
  | { readonly kind: 'taint'; readonly address: string }
  /** Saves what a refresh finds, for `only` these addresses if given, and makes the `declared` moves. */
  | { readonly kind: 'refresh'; readonly declared: readonly StateAction[]; readonly only?: readonly string[] }
  | { readonly kind: 'plan'; readonly declared: readonly StateAction[] }
  /** `applied` counts the stages that are done by then. */
  | { readonly kind: 'gate'; readonly gate: Gate; readonly applied: number }
  | { readonly kind: 'wait'; readonly seconds: number }
);

export type Command = readonly string[];

/** What can be said of a schedule's steps without running the engine. */
export interface StepSpeller {
  stagingFor(schedule: Schedule): StagingPlan;
  /** The commands that do by hand what a step does. */
  commandsFor(step: RunStep, schedule: Schedule): readonly Command[];
}

export interface Executor extends StepSpeller {
  /**
   * Gives the staging that will work, having asked the engine where need be. Throws a `SafeorderError` when stages
   * cannot run here, as with remote execution or an old engine. Changes nothing.
   */
  prepare(schedule: Schedule): Promise<StagingPlan>;
  planRefresh(declared: readonly StateAction[], only?: readonly string[]): Promise<Write>;
  /** Plans a stage's steps, once its other state actions are done. The caller compares the plan with the approved one. */
  planStage(stage: Stage, last: boolean, declared: readonly StateAction[]): Promise<Plan>;
}

/** The user's own engine, bound to one project, one state and the flags that the user gave. */
export interface Engine {
  readonly name: string;
  /** The project's folder. */
  readonly directory: string;
  readonly planner: Planner;
  readonly store: StateStore;
  readonly executor: Executor;
  /** Removes temporary files. */
  close(): Promise<void>;
}
