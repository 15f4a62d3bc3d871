/** Reads a YAML file within limits, and keeps its positions for error messages. */
import { closeSync, openSync, readSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import {
  Composer,
  type CST,
  type Document,
  type ErrorCode,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
} from 'yaml';
import { SafeorderError } from '../core/errors.js';
import { decodeText } from './decode.js';

const MAX_BYTES = 2 * 1024 * 1024;
const MAX_DEPTH = 64;
const MAX_ALIASES = 5000;
const MAX_VALUES = 500_000;

export type YamlPath = readonly PropertyKey[];

export interface YamlFile {
  /** The path as messages show it. */
  readonly name: string;
  readonly data: unknown;
  /** "file:line" of the entry at a location, or of the nearest one above it that exists. */
  where(location: YamlPath): string;
}

export function faultAt(file: YamlFile, location: YamlPath, message: string, next: string): SafeorderError {
  return new SafeorderError(`${file.where(location)}: ${message}`, next);
}

type Fault = (offset: number, message: string, next: string) => SafeorderError;

export function readYaml(path: string): YamlFile {
  const near = relative('.', path);
  const name = near === '' || near.startsWith('..') || isAbsolute(near) ? path : near;
  const text = decodeText(readLimited(path, name)).replace(/\r\n?/g, '\n');
  const lines = new LineCounter();
  lines.addNewLine(0);
  const position = (offset: number): string => `${name}:${lines.linePos(offset).line}`;
  const fault: Fault = (offset, message, next) => new SafeorderError(`${position(offset)}: ${message}`, next);
  if (text.includes('\0')) throw fault(0, 'This is not a text file.', 'Save it as YAML, in UTF-8.');

  const document = parse(text, lines, fault);
  checkExpansion(document, fault);
  try {
    return { name, data: document.toJS({ maxAliasCount: -1 }), where: (at) => position(offsetOf(document, at)) };
  } catch (error) {
    throw fault(0, `This is not valid YAML: ${(error as Error).message}.`, 'Check what each "<<" merges.');
  }
}

/** Stops at the limit, whatever the file is: a pipe or a device states no size. */
function readLimited(path: string, name: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(MAX_BYTES + 1);
  let length = 0;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    for (let read = -1; read !== 0 && length < bytes.length; length += read) {
      read = readSync(descriptor, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' };
    throw new SafeorderError(`Cannot read ${name}: ${causes[code] ?? message}.`, 'Give the path of a YAML file.');
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  if (length <= MAX_BYTES) return bytes.subarray(0, length);
  throw new SafeorderError(`${name} is larger than 2 MiB.`, 'Split it into several files, named under rule_files.');
}

function tooDeep(offset: number, fault: Fault): SafeorderError {
  return fault(offset, `This is nested more than ${MAX_DEPTH} levels deep.`, 'Check that it is the right file.');
}

function parse(text: string, lines: LineCounter, fault: Fault): Document {
  // The parser keeps its own stack, so depth can be refused here, before anything recurses.
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeep(parser.offset, fault);
  }
  tokens.push(...parser.end());

  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ merge: true, uniqueKeys: false, logLevel: 'error' });
  const documents = [...composer.compose(tokens, true, text.length)];
  for (const [error] of documents.map((document) => document.errors)) {
    if (error === undefined) continue;
    throw fault(error.pos[0], `This is not valid YAML: ${error.message}.`, adviceOn(error.code, text));
  }
  const [first, second] = documents.filter(({ contents }) => contents && !(isScalar(contents) && !contents.source));
  if (first === undefined) throw fault(0, 'The file is empty.', 'Start it with "version: 1", or remove it.');
  if (second !== undefined) {
    throw fault(second.range[0], 'A second YAML document starts here.', 'Join the two, or give each its own file.');
  }
  return first;
}

function adviceOn(code: ErrorCode, text: string): string {
  if (code === 'TAB_AS_INDENT') return 'Indent with spaces.';
  if (/^```/m.test(text)) return 'Remove the ``` lines of the Markdown fence.';
  if (/(^|[:-]) *\u00a0/m.test(text))
    return 'The file holds no-break spaces, as from a web page. Make them plain spaces.';
  return 'Check the indentation and quotes there.';
}

interface Extent {
  readonly values: number;
  readonly depth: number;
}

/** Measures the data as it would be with every alias written out, without writing any out. Also finds repeated keys. */
function checkExpansion(document: Document, fault: Fault): void {
  const anchors = new Map<string, Extent>();
  let aliases = 0;
  const measure = (node: unknown): Extent => {
    if (!isNode(node)) return { values: 1, depth: 0 };
    const offset = startOf(node) ?? 0;
    if (isAlias(node)) {
      const extent = anchors.get(node.source);
      if (extent === undefined) {
        const message = `The alias *${node.source} names no anchor that ends above it.`;
        throw fault(offset, message, 'If this is text that starts with "*", put it in quotes.');
      }
      if (++aliases > MAX_ALIASES)
        throw fault(offset, `There are more than ${MAX_ALIASES} aliases.`, 'Split the file.');
      return extent;
    }
    if (node.anchor !== undefined) anchors.delete(node.anchor);
    const keys = new Set<string>();
    for (const { key } of isMap(node) ? node.items : []) {
      if (!isScalar(key) || key.source === '<<') continue;
      const name = String(key.value);
      if (keys.has(name)) throw fault(startOf(key) ?? offset, `${JSON.stringify(name)} is given twice.`, 'Keep one.');
      keys.add(name);
    }
    const children = isMap(node) ? node.items.flatMap((pair) => [pair.key, pair.value]) : isSeq(node) ? node.items : [];
    let [values, depth] = [1, 0];
    for (const child of children.map(measure))
      [values, depth] = [values + child.values, Math.max(depth, child.depth + 1)];
    if (depth > MAX_DEPTH) throw tooDeep(offset, fault);
    if (values > MAX_VALUES) {
      throw fault(offset, `This expands to more than ${MAX_VALUES} values.`, 'Use fewer aliases, or split the file.');
    }
    if (node.anchor !== undefined) anchors.set(node.anchor, { values, depth });
    return { values, depth };
  };
  measure(document.contents);
}

function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}

function offsetOf(document: Document, location: YamlPath): number {
  let node: unknown = document.contents;
  let offset = startOf(node) ?? 0;
  for (const step of location) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    const child = isSeq(node) && typeof step === 'number' ? node.items[step] : pair?.value;
    if (child === undefined) continue;
    offset = startOf(pair?.key ?? child) ?? offset;
    node = child;
  }
  return offset;
}
