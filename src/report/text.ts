/** Users' text, made safe for a terminal line and for a shell. */

/** Control characters, invisible formatting marks (bidi among them), line separators and halves of surrogate pairs. */
const HIDDEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}]/gu;
const NAMED: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** The text on one line, with every character that could hide or move other text spelled out. */
export function printable(text: string): string {
  return text.replace(HIDDEN, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return NAMED[character] ?? (code.length > 4 ? `\\u{${code}}` : `\\u${code.padStart(4, '0')}`);
  });
}

/** A command that can be pasted. An argument with a hidden character takes the `$'…'` form of bash and zsh. */
export function shellLine(argv: readonly string[]): string {
  return argv.map((word, index) => shellWord(word, index === 0)).join(' ');
}

/** Arguments that can be pasted after a command. */
export function shellWords(words: readonly string[]): string {
  return words.map((word) => shellWord(word, false)).join(' ');
}

function shellWord(word: string, isProgram: boolean): string {
  // A bare `a=b` in first place is an assignment, and zsh expands a leading `=`.
  if (/^[\w@+:,./-][\w@%+=:,./-]*$/.test(word) && !(isProgram && word.includes('='))) return word;
  if (printable(word) === word) return `'${word.replaceAll("'", `'\\''`)}'`;
  return `$'${word.replace(/['\\]/g, asBytes).replace(HIDDEN, asBytes)}'`;
}

function asBytes(character: string): string {
  return [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
}
