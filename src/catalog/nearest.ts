import { distance } from 'fastest-levenshtein';

const LISTED_AT_MOST = 16;

/** The valid name that was most likely meant, if any is close. */
export function nearest(name: string, valid: readonly string[]): string | undefined {
  const typed = name.slice(0, 200).toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, typed.length / 2) + 0.5;
  for (const candidate of valid) {
    const edits = distance(typed, candidate.toLowerCase());
    // Two exchanged letters take two edits, but are one slip.
    const slips = edits === 2 && lettersOf(typed) === lettersOf(candidate) ? 1 : edits;
    if (slips < least) [best, least] = [candidate, slips];
  }
  return best;
}

function lettersOf(name: string): string {
  return [...name].sort().join('');
}

/** The next step after an unknown name. */
export function suggest(name: string, valid: readonly string[], otherwise = 'Check its spelling.'): string {
  const meant = nearest(name, valid);
  if (meant !== undefined) return `Did you mean ${JSON.stringify(meant)}?`;
  return valid.length > 0 && valid.length <= LISTED_AT_MOST ? `Use one of: ${valid.join(', ')}.` : otherwise;
}
