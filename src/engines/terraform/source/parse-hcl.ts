import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Node, Parser } from 'web-tree-sitter';
import type { Attribute, Block, TextRange } from './syntax.js';

export type ParseBlocks = (text: string) => Block[];

const GRAMMAR = 'tree-sitter-hcl.wasm';
let loading: Promise<Parser> | undefined;

export function loadHclGrammar(): Promise<Parser> {
  return (loading ??= load());
}

/** The build copies the grammar next to this code, because the grammar's package would install a native addon. */
function grammar(): Buffer {
  const bundled = new URL(GRAMMAR, import.meta.url);
  if (existsSync(bundled)) return readFileSync(bundled);
  return readFileSync(createRequire(import.meta.url).resolve(`@tree-sitter-grammars/tree-sitter-hcl/${GRAMMAR}`));
}

async function load(): Promise<Parser> {
  const { Language, Parser } = await import('web-tree-sitter');
  await Parser.init();
  return new Parser().setLanguage(await Language.load(grammar()));
}

export async function loadHclParser(): Promise<ParseBlocks> {
  const parser = await loadHclGrammar();
  return (text) => {
    const tree = parser.parse(text);
    if (tree === null) return [];
    try {
      return membersOf(tree.rootNode, 'block').flatMap((node) => blockFrom(node, true));
    } finally {
      tree.delete();
    }
  };
}

/** Looks inside what the parser could not make sense of too, so that one odd block does not hide the others. */
function membersOf(node: Node, type: 'block' | 'attribute'): Node[] {
  return node.namedChildren.flatMap((child) => {
    if (child.type === type) return [child];
    return child.type === 'body' || child.type === 'ERROR' ? membersOf(child, type) : [];
  });
}

function spanOf(node: Node): TextRange {
  return { start: node.startIndex, end: node.endIndex };
}

function blockFrom(node: Node, topLevel: boolean): Block[] {
  const children = node.namedChildren;
  const [type, ...labels] = children
    .filter((child) => child.type === 'identifier' || child.type === 'string_lit')
    .map((child) => (child.type === 'identifier' ? child.text : child.text.slice(1, -1)));
  const open = children.find((child) => child.type === 'block_start');
  if (type === undefined || open === undefined) return [];
  const attributes = membersOf(node, 'attribute').flatMap(attributeFrom);
  const blocks = topLevel ? membersOf(node, 'block').flatMap((child) => blockFrom(child, false)) : [];
  return [{ ...spanOf(node), type, labels, open: open.startIndex, attributes, blocks }];
}

function attributeFrom(node: Node): Attribute[] {
  const name = node.firstNamedChild?.text;
  const value = node.namedChildren.find((child) => child.type === 'expression');
  if (name === undefined || value === undefined) return [];
  const inner = value.namedChildCount === 1 ? value.firstNamedChild?.firstNamedChild : undefined;
  const items = inner?.type === 'tuple' ? inner.namedChildren.filter((item) => item.type === 'expression') : undefined;
  const literal = inner?.type === 'string_lit' ? inner.text.slice(1, -1) : undefined;
  return [{ ...spanOf(node), name, value: spanOf(value), literal, items: items?.map(spanOf) }];
}
