import { SafeorderError } from '../core/errors.js';

/** The engine ran and reported errors. */
export class EngineFailure extends SafeorderError {
  /** The engine stopped only because its plan no longer fitted, so a new plan may go through. */
  outgrown = false;

  constructor(
    message: string,
    next: string,
    /** The engine's own words, one entry an error, each with the address it is about if it names one. */
    readonly errors: readonly { readonly text: string; readonly address?: string }[],
  ) {
    super(message, next, errors.map((error) => error.text).join('\n\n'));
  }
}
