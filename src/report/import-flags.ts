import type { Result } from '../core/result.js';

/** The flags that take over the existing objects behind an impasse. */
export function importFlags({ preflight, hazards }: Result): string[] {
  const obstacles = new Set(preflight?.existing.flatMap(({ address, imported }) => (imported ? [] : address)));
  return hazards.flatMap(({ certainty, remedy, resources: [address = '', another] }) =>
    certainty === 'certain' && remedy.name === 'import' && another === undefined && obstacles.has(address)
      ? `--import=${address}`
      : [],
  );
}
