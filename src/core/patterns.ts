/** Patterns for addresses, in which `*` stands for any text and everything else for itself. */

function matchesWhole(pattern: string, text: string): boolean {
  const [head = '', ...rest] = pattern.split('*');
  const tail = rest.pop();
  if (tail === undefined) return text === pattern;
  let position = text.startsWith(head) ? head.length : -1;
  for (const piece of rest) {
    const found = position < 0 ? -1 : text.indexOf(piece, position);
    position = found < 0 ? -1 : found + piece.length;
  }
  return position >= 0 && text.length - tail.length >= position && text.endsWith(tail);
}

/** With `within`, a pattern that names a resource also takes its instances, and one that names a module its members. */
export function matchesPattern(pattern: string, address: string, { within = false } = {}): boolean {
  return (within ? ['', '[*', '.*'] : ['']).some((rest) => matchesWhole(pattern + rest, address));
}
