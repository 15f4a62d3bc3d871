import type { Stage } from '../core/result.js';

/** What a run tells of its progress. No event holds a secret. */
export type RunEvent =
  /** The engine's own output. */
  | { readonly kind: 'engine'; readonly text: string }
  | { readonly kind: 'stage'; readonly index: number; readonly count: number; readonly stage: Stage }
  | { readonly kind: 'notice'; readonly text: string };

export type Listener = (event: RunEvent) => void;
