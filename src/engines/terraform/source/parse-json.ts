import { parseTree, type Node } from 'jsonc-parser';
import type { Attribute, Block, TextRange } from './syntax.js';

/** In JSON syntax each label is one more level of objects. */
const LABEL_COUNTS = new Map([
  ['resource', 2],
  ['data', 2],
  ['module', 1],
  ['moved', 0],
  ['removed', 0],
  ['import', 0],
  ['terraform', 0],
]);

interface Property {
  readonly name: string;
  readonly start: number;
  readonly value: Node;
}

export function parseJsonBlocks(text: string): Block[] {
  const root = parseTree(text);
  return (root ? objectsOf(root) : []).flatMap(propertiesOf).flatMap((property) => {
    const count = LABEL_COUNTS.get(property.name);
    return count === undefined ? [] : blocksUnder(property.name, property, [], count);
  });
}

/** At every level, a list of objects may stand for one object. */
function objectsOf(node: Node): Node[] {
  return (node.type === 'array' ? (node.children ?? []) : [node]).filter((child) => child.type === 'object');
}

function propertiesOf(object: Node): Property[] {
  return (object.children ?? []).flatMap(({ children: [key, value] = [], offset }) =>
    key && value ? [{ name: String(key.value), start: offset, value }] : [],
  );
}

function spanOf(node: Node): TextRange {
  return { start: node.offset, end: node.offset + node.length };
}

function blocksUnder(type: string, property: Property, labels: readonly string[], count: number): Block[] {
  return objectsOf(property.value).flatMap((object) => {
    const properties = propertiesOf(object);
    if (labels.length < count)
      return properties.flatMap((next) => blocksUnder(type, next, [...labels, next.name], count));
    const blocks = properties.flatMap((next) => (next.name === 'lifecycle' ? blocksUnder(next.name, next, [], 0) : []));
    const attributes = properties.map(attributeFrom);
    return [{ type, labels, start: property.start, end: spanOf(object).end, open: object.offset, attributes, blocks }];
  });
}

function attributeFrom({ name, start, value }: Property): Attribute {
  const literal = value.type === 'string' ? String(value.value) : undefined;
  const items = value.type === 'array' ? (value.children ?? []).map(spanOf) : undefined;
  return { name, start, end: spanOf(value).end, value: spanOf(value), literal, items };
}
