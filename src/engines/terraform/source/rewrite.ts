/** Turns what a block should gain into the fewest changes to its file's text. Everything else stays byte for byte. */
import { EditRefused } from '../../source-editor.js';
import { attributeOf, type Attribute, type Block, type SourceFile, type TextRange } from './syntax.js';

export interface BlockPatch {
  readonly dependsOn: Set<string>;
  readonly replaceTriggeredBy: Set<string>;
  createBeforeDestroy?: boolean;
  /** Whole top-level blocks to put after it, with `\n` line ends and two spaces a level. */
  readonly following: Set<string>;
}

interface Splice extends TextRange {
  readonly text: string;
}

/** A list to add references to, or a flag to set. */
type Setting = readonly [name: string, value: readonly string[] | boolean];

export function rewrite(file: SourceFile, patches: ReadonlyMap<Block, BlockPatch>): string {
  const newline = file.text.includes('\r\n') ? '\r\n' : '\n';
  const splices = [...patches].flatMap(([block, patch]) => patchBlock(file, block, patch));
  let result = '';
  let at = 0;
  for (const { start, end, text } of splices.sort((a, b) => a.start - b.start)) {
    result += file.text.slice(at, start) + text.replace(/\r?\n/g, newline);
    at = end;
  }
  return result + file.text.slice(at);
}

function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

function patchBlock(file: SourceFile, block: Block, patch: BlockPatch): Splice[] {
  const own: Setting[] = patch.dependsOn.size > 0 ? [['depends_on', [...patch.dependsOn]]] : [];
  const inLifecycle: Setting[] = [];
  if (patch.createBeforeDestroy !== undefined) inLifecycle.push(['create_before_destroy', patch.createBeforeDestroy]);
  if (patch.replaceTriggeredBy.size > 0) inLifecycle.push(['replace_triggered_by', [...patch.replaceTriggeredBy]]);

  const lifecycle = block.blocks.find((child) => child.type === 'lifecycle');
  const splices = lifecycle
    ? [...settle(file, lifecycle, inLifecycle, []), ...settle(file, block, own, [])]
    : settle(file, block, own, inLifecycle);
  const unit = indentUnit(file.text);
  const following = [...patch.following].map(
    (text) => `\n\n${text.replace(/^( {2})+/gm, (lead) => unit.repeat(lead.length / 2))}`,
  );
  return [...splices, insertion(endOfLine(file.text, block.end), following.join(''))];
}

/** Changes the attributes that the block has, and adds the rest, with a new lifecycle block if that has any settings. */
function settle(file: SourceFile, block: Block, settings: readonly Setting[], lifecycle: readonly Setting[]): Splice[] {
  const absent = settings.filter(([name]) => !attributeOf(block, name));
  const changes = settings.flatMap(([name, value]) => {
    const attribute = attributeOf(block, name);
    if (attribute === undefined) return [];
    return typeof value === 'boolean'
      ? [{ ...attribute.value, text: String(value) }]
      : extendList(file, attribute, value);
  });
  if (absent.length + lifecycle.length === 0) return changes;
  const add = file.syntax === 'json' ? addToJsonBlock : addToHclBlock;
  return [...changes, ...add(file.text, block, absent, lifecycle)];
}

function addToHclBlock(
  text: string,
  block: Block,
  settings: readonly Setting[],
  lifecycle: readonly Setting[],
): Splice[] {
  const unit = indentUnit(text);
  const outer = indentAt(text, block.start);
  const inner = outer + unit;
  const sections = [
    settings.length > 0 ? assignments(settings, inner) : '',
    lifecycle.length > 0 ? `${inner}lifecycle {\n${assignments(lifecycle, inner + unit)}${inner}}\n` : '',
  ].filter(Boolean);

  const close = block.end - 1;
  const body = text.slice(block.open + 1, close);
  const contentEnd = block.open + 1 + body.trimEnd().length;
  // The blank line also keeps `fmt` from aligning the lines above with the new ones.
  const added = `${body.trim() === '' ? '' : '\n'}${sections.join('\n')}`;
  if (text.slice(contentEnd, close).includes('\n')) {
    return [{ start: text.indexOf('\n', contentEnd) + 1, end: text.lastIndexOf('\n', close) + 1, text: added }];
  }
  // A block on one line holds one attribute at most, so it has to be opened up.
  const contentStart = close - body.trimStart().length;
  const opening = body.trim() === '' ? [] : [{ start: block.open + 1, end: contentStart, text: `\n${inner}` }];
  return [...opening, { start: contentEnd, end: close, text: `\n${added}${outer}` }];
}

function assignments(settings: readonly Setting[], indent: string): string {
  const width = Math.max(...settings.map(([name]) => name.length));
  const spell = (value: Setting[1]): string => (typeof value === 'boolean' ? String(value) : `[${value.join(', ')}]`);
  return settings.map(([name, value]) => `${indent}${name.padEnd(width)} = ${spell(value)}\n`).join('');
}

function addToJsonBlock(
  text: string,
  block: Block,
  settings: readonly Setting[],
  lifecycle: readonly Setting[],
): Splice[] {
  const members = [...settings, ...(lifecycle.length > 0 ? [['lifecycle', Object.fromEntries(lifecycle)]] : [])].map(
    ([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`,
  );
  const last = block.attributes.at(-1);
  if (last === undefined) return [insertion(block.open + 1, members.join(', '))];
  const separator = text.slice(block.open, last.start).includes('\n') ? `,\n${indentAt(text, last.start)}` : ', ';
  return [insertion(last.end, members.map((member) => separator + member).join(''))];
}

function extendList({ text, syntax }: SourceFile, attribute: Attribute, references: readonly string[]): Splice[] {
  const { items, value } = attribute;
  if (items === undefined) throw new EditRefused(`its ${attribute.name} is not a plain list`);
  const present = new Set(items.map((item) => text.slice(item.start, item.end)));
  const added = references
    .map((reference) => (syntax === 'json' ? JSON.stringify(reference) : reference))
    .filter((reference) => !present.has(reference));
  const last = items.at(-1);
  if (added.length === 0) return [];
  if (last === undefined) return [insertion(value.start + 1, added.join(', '))];

  const lineEnd = endOfLine(text, last.end);
  if (lineEnd >= value.end) return [insertion(last.end, `, ${added.join(', ')}`)];
  // One item a line: a comment stays with the item that it follows.
  const trailingComma = /^[ \t]*,/.test(text.slice(last.end, lineEnd));
  const lines = added.map((reference) => `\n${indentAt(text, last.start)}${reference}`).join(',');
  return trailingComma ? [insertion(lineEnd, `${lines},`)] : [insertion(last.end, ','), insertion(lineEnd, lines)];
}

/** The end of the line that holds `at`, past any comment that starts on it. */
function endOfLine(text: string, at: number): number {
  const rest = /(?:(?:#|\/\/)[^\r\n]*|\/\*[^]*?\*\/|[^\r\n])*/y;
  rest.lastIndex = at;
  return at + (rest.exec(text)?.[0].length ?? 0);
}

function indentAt(text: string, at: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', at) + 1, at))?.[0] ?? '';
}

function indentUnit(text: string): string {
  return /^\w[^\n]*\{\r?\n([ \t]+)\S/m.exec(text)?.[1] ?? '  ';
}
