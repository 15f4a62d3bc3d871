import type { Change, Resource } from '../core/change.js';

/** Something to say in the program, in words that fit every engine. */
export type Edit =
  /** The old entry and the new resource are one object. */
  | { readonly kind: 'adopt'; readonly resource: Resource; readonly old: Resource }
  /** The object of `old`, which is of another type or lists it among its members, is taken over at the new resource. */
  | { readonly kind: 'import'; readonly resource: Resource; readonly old: Resource; readonly id: string }
  /** Drop the entry and leave its object. */
  | { readonly kind: 'forget'; readonly resource: Resource }
  | { readonly kind: 'replace-with'; readonly resource: Resource; readonly trigger: Resource }
  | { readonly kind: 'depend'; readonly resource: Resource; readonly on: Resource }
  /** Delete the old object only after the creates and updates around it. */
  | { readonly kind: 'delete-last'; readonly resource: Resource }
  /** Delete the old object before its replacement is created. */
  | { readonly kind: 'delete-first'; readonly resource: Resource };

export interface FileChange {
  readonly path: string;
  /** Undefined for a new file. */
  readonly before: string | undefined;
  readonly after: string;
}

/** A step for the user, with the engine's command if it has one. */
export interface Instruction {
  readonly text: string;
  readonly command?: readonly string[];
}

export interface EditDraft {
  readonly files: readonly FileChange[];
  /** What to do once the files are written, ending with the plain apply. */
  readonly steps: readonly Instruction[];
}

/** The source cannot take an edit. The message says why, as a clause. */
export class EditRefused extends Error {}

/** Spells edits in an engine's language, and tries them out. Changes neither the user's files nor the state. */
export interface SourceEditor {
  /** The edit in the engine's own terms, such as "depends_on on a.b". */
  describe(edit: Edit): string;
  /** Throws `EditRefused`. */
  draft(edits: readonly Edit[]): EditDraft;
  /** The plan that the last of the draft's steps would apply, with its exact order. */
  rehearse(edits: readonly Edit[]): Promise<Change>;
}

/** An option for the user to add to a resource. */
export interface OptionAdvice {
  readonly resource: Resource;
  readonly code: string;
  readonly note?: string;
}

/** Undefined when the language cannot say one of the edits. `replaced` tells that an adopted object cannot be kept. */
export type Adviser = (edits: readonly Edit[], replaced: boolean) => readonly OptionAdvice[] | undefined;
