import type { Change } from '../core/change.js';
import type { Stage, StateAction } from '../core/result.js';
import type { SourceEditor } from './source-editor.js';

/** Receives the engine's own output as it comes, already free of secrets. */
export type Progress = (text: string) => void;

/** A plan that the engine has made and can run. */
export interface Plan {
  readonly change: Change;
  /** Whether applying it would change anything at all, outputs and addresses included. */
  readonly pending: boolean;
  /** The engine's own rendering, for approval. */
  describe(): Promise<string>;
  /** Throws `EngineFailure` when the engine reports errors. */
  apply(progress: Progress): Promise<void>;
  /** The state that it was made on, if the plan says so and the engine would refuse to apply it to any other. */
  madeOn?(): Promise<StateVersion | undefined>;
}

/** What the plan would become, to be previewed without touching the state. */
export interface Supposition {
  readonly adopt: readonly { readonly from: string; readonly to: string }[];
  /** Addresses to replace although the program does not ask for it. */
  readonly replace: readonly string[];
  /** Entries to drop from the state, leaving their objects. */
  readonly forget?: readonly string[];
  /** Existing objects to take over at addresses that the plan would create. */
  readonly import?: readonly { readonly to: string; readonly id: string }[];
}

export interface StateVersion {
  /** Names the state itself, wherever it is stored. Holds no secret. */
  readonly lineage: string;
  /** Differs after every write. Holds no secret. */
  readonly serial: string;
}

export interface StoredState extends StateVersion {
  /** The whole state, secrets and all, in the form that the engine can import again. */
  readonly text: string;
}

export interface ReplanOptions {
  readonly refresh: boolean;
  readonly replace?: readonly string[];
  /** The plan will not be applied. */
  readonly readOnly?: boolean;
}

export interface ParkedEntry {
  readonly address: string;
  readonly original: string;
  /** Whether another entry now stands at the original address. */
  readonly superseded: boolean;
}

/** Makes plans and previews, and changes nothing. */
export interface Planner {
  /** Makes the plan, or opens the user's saved one. `replace` adds to the user's own forced replacements. */
  plan(progress: Progress, replace?: readonly string[]): Promise<Plan>;
  /** For a saved plan: whether the state has been written since. */
  isStale(): Promise<boolean>;
  /** Plans afresh with the same flags and variables as `plan`, without the user's forced replacements unless given here. */
  replan(options: ReplanOptions): Promise<Plan>;
  /** The same change with its exact order, for a change whose `order().mayHide` is set. */
  withExactOrder(change: Change): Promise<Change>;
  /** The change that would remain, or undefined when this supposition cannot be previewed. */
  suppose(supposition: Supposition): Promise<Change | undefined>;

  /** The same for spare values, where the engine can preview those. */
  supposeSpares?(spares: Stage['holding']): Promise<Change | undefined>;
  /** Drafts and previews edits to the program, where safeorder can edit its language. */
  editor?(change: Change): Promise<SourceEditor>;
}

/** The user's own engine, bound to one project, one state and the flags that the user gave. */
export interface Engine extends Planner {
  readonly name: string;
  /** The project's folder. */
  readonly directory: string;
  readonly planner: Planner;

  /** Throws a `SafeorderError` when stages cannot work here, as with remote execution or an old engine. Changes nothing. */
  requireStaging(stages: readonly Stage[]): Promise<void>;
  /**
   * Writes to the state whatever must be there before stages can be planned, such as pending moves, and says whether
   * there was anything. Calls no provider to change anything.
   */
  settle(stages: readonly Stage[]): Promise<boolean>;
  /** Undefined when there is no state yet. */
  storedState(): Promise<StoredState | undefined>;
  /** Moving an entry back is a `park` with the addresses exchanged. */
  changeState(action: StateAction): Promise<void>;
  parked(): Promise<readonly ParkedEntry[]>;
  /** Plans a stage's steps, once its state actions are done. The caller compares the plan with the approved one. */
  planStage(stage: Stage, last: boolean): Promise<Plan>;
  /** The commands that a stage runs, for display. */
  commands(stage: Stage, last: boolean, first?: boolean): readonly (readonly string[])[];

  /** Removes temporary files. */
  close(): Promise<void>;
}
