import { statSync } from 'node:fs';

const LARGE_PLAN = 4 * 2 ** 20;

/**
 * A check of a large plan makes hundreds of functions hot, each for a moment, and V8 spends more on inlining them than
 * it wins back. A changed flag makes it drop all stored bytecode, though, so a small check leaves the flags alone.
 */
export async function tuneFor(planFile: string): Promise<void> {
  try {
    if (statSync(planFile).size < LARGE_PLAN) return;
  } catch {
    // Reading the plan will say what is wrong with it.
    return;
  }
  (await import('node:v8')).setFlagsFromString('--no-turbo-inlining');
}
