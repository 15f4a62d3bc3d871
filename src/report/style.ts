/** How a terminal wants its text: in colour or not, and how wide. */
import picocolors from 'picocolors';
import { printable, shellWords } from './text.js';

export interface Style {
  readonly color: boolean;
  /** Prose wraps at this column. Infinity for a pipe, whose reader may want whole lines. */
  readonly width: number;
  /** Lists are given whole, and stages with their reasons and the engine's commands. */
  readonly verbose?: boolean;
}

export const PLAIN: Style = { color: false, width: Infinity };

const WIDEST = 110;

/** `noColor` (the flag) beats `NO_COLOR`, which beats `FORCE_COLOR`, which beats what the stream is. */
export function terminalStyle(stream: NodeJS.WriteStream, noColor: boolean): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : stream.isTTY === true && TERM !== 'dumb';
  return {
    color: !noColor && !NO_COLOR && wanted,
    width: stream.isTTY ? Math.min(stream.columns || 80, WIDEST) : Infinity,
  };
}

export type Paint = (text: string) => string;

const LABEL_WIDTH = 11;
/** Below this width, a field's values go under its label instead of beside it. */
const NARROW = 60;

/** Collects lines. All text passes through `printable` here, before any colour is added. */
export class Screen {
  readonly colors: ReturnType<typeof picocolors.createColors>;
  readonly #lines: string[] = [];
  readonly #width: number;

  constructor(style: Style) {
    this.colors = picocolors.createColors(style.color);
    this.#width = style.width;
  }

  get #fieldIndent(): number {
    return this.#width < NARROW ? 4 : 2 + LABEL_WIDTH;
  }

  gap(): void {
    if (this.#lines.at(-1)) this.#lines.push('');
  }

  /** `hang` sets the lines after the first further in. */
  paragraph(text: string, paint: Paint = String, indent = 0, hang = 0): void {
    for (const [index, line] of wrap(printable(text), this.#width - indent - hang).entries())
      this.#lines.push(' '.repeat(index > 0 ? indent + hang : indent) + paint(line));
  }

  /** `whole` keeps each value on one line, for what people copy. */
  field(label: string, values: readonly string[], options: { paint?: Paint; whole?: boolean } = {}): void {
    if (values.length === 0) return;
    const { paint = String, whole = false } = options;
    const stacked = this.#width < NARROW;
    const indent = this.#fieldIndent;
    if (stacked && label) this.#lines.push(`  ${this.colors.dim(label)}`);
    let lead = stacked ? undefined : `  ${this.colors.dim(label.padEnd(LABEL_WIDTH))}`;
    for (const value of values) {
      const hang = values.length > 1 ? '  ' : '';
      const lines = wrap(printable(value), whole ? Infinity : this.#width - indent - hang.length);
      for (const [index, line] of lines.entries()) {
        this.#lines.push((lead ?? ' '.repeat(indent)) + (index > 0 ? hang : '') + paint(line));
        lead = undefined;
      }
    }
  }

  /** Commands that can be pasted. One that is too wide goes on after a backslash, between two of its arguments. */
  commands(label: string, commands: readonly (readonly string[])[]): void {
    const lines = commands.flatMap((argv) => {
      const words = argv.map((word) => shellWords([word]));
      const broken = fill(words, this.#width - this.#fieldIndent - '   \\'.length);
      return broken.map((line, index) => `${index > 0 ? '  ' : ''}${line}${index < broken.length - 1 ? ' \\' : ''}`);
    });
    this.field(label, lines, { whole: true });
  }

  /** Columns line up if every row then fits. Otherwise each row is wrapped as a sentence is. */
  table(rows: readonly (readonly string[])[], indent: number): void {
    const cells = rows.map((row) => row.map(printable));
    const widths = cells[0]?.map((_, column) =>
      cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
    );
    const aligned = cells.map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths?.[column] ?? 0))
        .join('  ')
        .trimEnd(),
    );
    const fits = aligned.every((line) => indent + line.length <= this.#width);
    if (fits) for (const line of aligned) this.paragraph(line, String, indent);
    else for (const row of cells) this.paragraph(row.join(' ').trimEnd(), String, indent, 2);
  }

  toString(): string {
    return this.#lines.map((line) => `${line}\n`).join('');
  }
}

/** Breaks only at spaces outside a quoted key: a long address stays in one piece, so that it can be copied. */
function wrap(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  return fill(text.match(/(?<=^| )(?:\["(?:[^"\\]|\\.)*"\]|[^ ])*/g) ?? [], width);
}

function fill([first = '', ...words]: readonly string[], width: number): string[] {
  const lines: string[] = [];
  let line = first;
  for (const word of words) {
    // A CI runner obeys a line that starts with two colons, and a plan's text may hold such a word.
    if (line.length + 1 + word.length <= width || word.startsWith('::')) {
      line += ` ${word}`;
    } else {
      lines.push(line);
      line = word;
    }
  }
  return [...lines, line];
}
