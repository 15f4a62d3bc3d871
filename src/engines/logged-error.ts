import type { Verb } from '../core/change.js';

/** An operation that an error is, or may be, about. */
export interface Suspect {
  readonly address: string;
  /** The type as the engine names it. */
  readonly type: string;
  /** The names under which rules may know the type. */
  readonly ruleTypes: readonly string[];
  readonly verb: Verb | undefined;
}

/** One error in the log of a plain apply. */
export interface LoggedError {
  /** Of the log, from 1. */
  readonly line: number;
  /** The provider's words. They may hold secrets: match them, never show them. */
  readonly text: string;
  /** One, when the log says which operation failed. */
  readonly suspects: readonly Suspect[];
}
