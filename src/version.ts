/** Set by the build. */
declare const SAFEORDER_VERSION: string | undefined;

export const VERSION = typeof SAFEORDER_VERSION === 'string' ? SAFEORDER_VERSION : 'unreleased';
