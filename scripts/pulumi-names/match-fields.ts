import { fold, singular, snakeCase } from '../../src/engines/pulumi/spelling.js';
import type { Shape } from './shapes.js';

const stemOf = (name: string): string =>
  singular(
    fold(name)
      .replace(/(?<=(?:ind|matr|vert))(?:ices|ex|ix)$/, 'x')
      .replace(/(?<=criteri|dat|medi)(?:a|on|um)s?$/, ''),
  );
const wordsOf = (name: string): string[] => snakeCase(name).split('_').map(singular);

/** As `function_name` and `name` do, or `rest_api_id` and `restApi`. */
function oneHoldsTheOther(a: string, b: string): boolean {
  const [short = [], long = []] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  return long.length - short.length <= 2 && short.every((word) => long.includes(word));
}

/** Pairs the fields of one level, never where there is a choice: by spelling, by plural, by shared words, as the last two. */
function pairLevel(attributes: readonly string[], properties: readonly string[], renames: boolean): [string, string][] {
  const [left, right] = [new Set(attributes), new Set(properties)];
  const tests = [
    (a: string, b: string): boolean => fold(a) === fold(b),
    (a: string, b: string): boolean => stemOf(a) === stemOf(b),
    ...(renames ? [oneHoldsTheOther, (): boolean => true] : []),
  ];
  const pairs: [string, string][] = [];
  for (const test of tests) {
    for (const attribute of left) {
      const [property, another] = [...right].filter((name) => test(attribute, name));
      if (property === undefined || another !== undefined) continue;
      if ([...left].some((other) => other !== attribute && test(other, property))) continue;
      pairs.push([attribute, property]);
      left.delete(attribute);
      right.delete(property);
    }
  }
  return pairs;
}

export interface FieldNames {
  /** From attribute to property, where they differ in more than case. */
  readonly renamed: readonly (readonly [string, string])[];
  /** The top-level attributes with no property. */
  readonly unmatched: readonly string[];
}

/** `complete`: the Terraform side lists every attribute, so that what is left over on both sides may be a renaming. */
export function matchFields(terraform: Shape, pulumi: Shape, complete: boolean): FieldNames {
  const renamed = new Map<string, readonly [string, string]>();
  const levels: Set<string>[] = [];
  const seen = new Set<Shape>();
  let unmatched: string[] = [];
  const queue: [Shape, Shape][] = [[terraform, pulumi]];
  for (const [attributes, properties] of queue) {
    if (seen.has(properties)) continue;
    seen.add(properties);
    levels.push(new Set([...properties.keys()].map(fold)));
    const top = attributes === terraform;
    const names = [...attributes.keys()].filter((name) => !top || (name !== 'id' && name !== 'timeouts'));
    const pairs = pairLevel(names, [...properties.keys()], complete && top);
    if (top) unmatched = names.filter((name) => !pairs.some(([attribute]) => attribute === name));
    for (const [attribute, property] of pairs) {
      if (fold(attribute) !== fold(property) && !renamed.has(property)) renamed.set(property, [attribute, property]);
      const [inner, other] = [attributes.get(attribute), properties.get(property)];
      if (inner !== undefined && other !== undefined) queue.push([inner, other]);
    }
  }
  // A type's renamings hold at every depth, so a nested one must not make two top-level properties one.
  const isTop = ([attribute]: readonly [string, string]): boolean => terraform.has(attribute);
  const clashes = (pair: readonly [string, string]): boolean => pair.every((name) => levels[0]?.has(fold(name)));
  return {
    renamed: [...renamed.values()].filter(
      (pair) => !clashes(pair) || (isTop(pair) && !terraform.has(snakeCase(pair[1]))),
    ),
    unmatched,
  };
}
