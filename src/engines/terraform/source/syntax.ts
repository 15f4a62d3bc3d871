/** What both syntaxes of a configuration file are parsed into. Offsets count UTF-16 units of the file's text. */

export interface TextRange {
  readonly start: number;
  readonly end: number;
}

export interface Attribute extends TextRange {
  readonly name: string;
  readonly value: TextRange;
  /** Set when the value is a plain string. */
  readonly literal?: string;
  /** Set when the value is a list written out in brackets. */
  readonly items?: readonly TextRange[];
}

/** Ends just after its closing brace. */
export interface Block extends TextRange {
  readonly type: string;
  readonly labels: readonly string[];
  /** Where the opening brace stands. */
  readonly open: number;
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly Block[];
}

export interface SourceFile {
  readonly path: string;
  readonly syntax: 'hcl' | 'json';
  /** Its blocks are merged into those of the other files. */
  readonly override: boolean;
  readonly text: string;
  readonly blocks: readonly Block[];
}

export function attributeOf(block: Block | undefined, name: string): Attribute | undefined {
  return block?.attributes.find((attribute) => attribute.name === name);
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
