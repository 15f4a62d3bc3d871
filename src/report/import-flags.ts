import type { Result } from '../core/result.js';

/** The addresses whose objects exist outside the state, and are not imported. */
export const obstaclesIn = ({ preflight }: Result): Set<string> =>
  new Set(preflight?.existing.flatMap(({ address, imported }) => (imported ? [] : address)));

/** The flags that take over the existing objects behind an impasse. */
export function importFlags(result: Result): string[] {
  const obstacles = obstaclesIn(result);
  return result.hazards.flatMap(({ certainty, remedy, resources: [address = '', another] }) =>
    certainty === 'certain' && remedy.name === 'import' && another === undefined && obstacles.has(address)
      ? `--import=${address}`
      : [],
  );
}
