/** One plan among several that are judged as one change. */
import type { Change } from '../change.js';
import { matchesPattern } from '../patterns.js';
import type { Result } from '../result.js';

export interface StatePlan {
  /** Unique among the plans, such as the folder of a root module. */
  readonly name: string;
  readonly change: Change;
  /** What the plan gives when it is checked alone. */
  readonly result: Result;
  /** The names of the states that are sure to be applied before it, directly or not. */
  readonly after: readonly string[];
}

/** An address that is unique among all the states, as `network:aws_vpc.main`. */
export const qualified = (state: string, address: string): string => `${state}:${address}`;

/** The patterns that match an address of the state wherever `pattern` matches that address or its qualified form. */
export function localPatterns(pattern: string, state: string): string[] {
  const rests = [...pattern.matchAll(/[:*]/g)].flatMap(({ index, 0: sign }) => {
    const start = pattern.slice(0, index + 1);
    return matchesPattern(start, `${state}:`) ? [pattern.slice(sign === '*' ? index : index + 1)] : [];
  });
  return [...new Set([pattern, ...rests])];
}
