/** A failure that the user can act on: the message names the cause, and `next` says what to do about it. */
export class SafeorderError extends Error {
  override readonly name = 'SafeorderError';

  constructor(
    message: string,
    readonly next: string,
    /** Longer material shown under the one-line cause, such as the engine's own words. */
    readonly detail?: string,
  ) {
    super(message);
  }
}
