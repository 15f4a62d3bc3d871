/** The question whether an object is already there, put to its API through the engine's import. */
import type { Attributes, Resource } from './change.js';

export interface Probe {
  /** The block that would create it. It gives the type and the provider configuration. */
  readonly resource: Resource;
  readonly id: string;
}

export type ProbeAnswer =
  /** The import went through, which for some types it does whether or not anything is there. */
  | {
      readonly kind: 'read';
      readonly attributes: Attributes;
      /** What the program needs in order to take it over, where the engine cannot preview that for safeorder. */
      readonly importedBy?: string;
    }
  | { readonly kind: 'absent' }
  /** `reason` is a clause for people, with nothing of the provider's own words, which may hold a secret. */
  | { readonly kind: 'failed'; readonly reason: string };

/** Gives one answer for each probe, in a number of commands that does not grow with theirs. It changes nothing. */
export type AskProvider = (probes: readonly Probe[]) => Promise<readonly ProbeAnswer[]>;

/** What the APIs said of the objects that a plan creates. */
export interface Preflight {
  /** They are there, and the state does not hold them. */
  readonly existing: readonly { readonly address: string; readonly id: string; readonly imported: boolean }[];
  readonly absent: readonly string[];
  readonly unprobed: readonly { readonly address: string; readonly reason: string }[];
}
