import { type Attributes, type Tree, UNKNOWN } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import { known, type Value } from '../core/values.js';
import { fieldOf, isObject, listOf, objectOf } from './json.js';

export const MAX_DEPTH = 200;

/** A value tree with two masks of the same shape, in which `true` covers everything beneath it. */
export interface AttributeSource {
  readonly values: unknown;
  readonly unknown?: unknown;
  readonly sensitive?: unknown;
  /** What can be said of an unknown. `at` leads to it, without list indexes; `rest` is what the reader wanted beneath it. */
  explainUnknown(at: readonly string[], rest: readonly string[]): readonly Value[];
  /** Reads the provider's configuration. */
  provider(path: readonly string[]): readonly Value[];
}

const descend = (mask: unknown, key: string | number): unknown =>
  mask === true ? true : typeof key === 'number' ? listOf(mask)[key] : fieldOf(mask, key);

// An unknown entry may be missing from the values, so the mask's entries count too.
const lengthOf = (values: unknown, unknown: unknown): number => Math.max(listOf(values).length, listOf(unknown).length);
const keysOf = (values: unknown, unknown: unknown): Iterable<string> =>
  isObject(unknown)
    ? new Set([...Object.keys(objectOf(values)), ...Object.keys(unknown)])
    : Object.keys(objectOf(values));

function guardDepth(depth: number): void {
  if (depth <= MAX_DEPTH) return;
  throw new SafeorderError(
    `An attribute in the plan is nested more than ${MAX_DEPTH} levels deep.`,
    'Check that the file is a plan as the engine wrote it.',
  );
}

const NOTHING: readonly Value[] = [];

const isWildcard = (name: string): boolean => name === '*' || name === '**';
export const isScalar = (value: unknown): value is number | boolean | string =>
  typeof value === 'number' || typeof value === 'boolean' || (typeof value === 'string' && value !== '');

/** Most paths lead through plain objects to one known value or to none, which needs no search. */
function readPath(source: AttributeSource, path: readonly string[]): readonly Value[] {
  let { values, unknown, sensitive } = source;
  let position = 0;
  for (let name; unknown !== true && isObject(values) && (name = path[position]) !== undefined; position++) {
    if (isWildcard(name)) return search(source, path);
    values = fieldOf(values, name);
    unknown = fieldOf(unknown, name);
    sensitive = descend(sensitive, name);
  }
  if (unknown !== undefined || (typeof values === 'object' && values !== null) || path[position] === '**')
    return search(source, path);
  return position === path.length && isScalar(values) ? [known(String(values), sensitive === true)] : NOTHING;
}

function search(source: AttributeSource, path: readonly string[]): Value[] {
  const found: Value[] = [];
  const at: string[] = [];
  const visit = (values: unknown, unknown: unknown, sensitive: unknown, position: number, depth: number): void => {
    guardDepth(depth);
    if (unknown === true) {
      for (const value of source.explainUnknown([...at], path.slice(position))) found.push(value);
    } else if (Array.isArray(values)) {
      for (let index = 0; index < lengthOf(values, unknown); index++) {
        visit(values[index], descend(unknown, index), descend(sensitive, index), position, depth + 1);
      }
    } else if (isObject(values) || isObject(unknown)) {
      const name = path[position];
      if (name === undefined) return;
      if (name === '**') visit(values, unknown, sensitive, position + 1, depth);
      for (const key of isWildcard(name) ? keysOf(values, unknown) : [name]) {
        at.push(key);
        const next = name === '**' ? position : position + 1;
        visit(fieldOf(values, key), descend(unknown, key), descend(sensitive, key), next, depth + 1);
        at.pop();
      }
    } else if (position === path.length || (position === path.length - 1 && path[position] === '**')) {
      if (isScalar(values)) found.push(known(String(values), sensitive === true));
    }
  };
  visit(source.values, source.unknown, source.sensitive, 0, 0);
  return found;
}

function toTree(values: unknown, unknown: unknown, depth: number): Tree {
  guardDepth(depth);
  if (unknown === true) return UNKNOWN;
  if (Array.isArray(values)) {
    return Array.from({ length: lengthOf(values, unknown) }, (_, index) =>
      toTree(values[index], descend(unknown, index), depth + 1),
    );
  }
  if (isObject(values)) {
    return Object.fromEntries(
      [...keysOf(values, unknown)].map((key) => [key, toTree(fieldOf(values, key), descend(unknown, key), depth + 1)]),
    );
  }
  return (values ?? null) as Tree;
}

class SourcedAttributes implements Attributes {
  constructor(private readonly source: AttributeSource) {}

  read(path: readonly string[]): readonly Value[] {
    return path[0] === 'provider' && path.length > 1
      ? this.source.provider(path.slice(1))
      : readPath(this.source, path);
  }

  tree(): Tree {
    return toTree(this.source.values, this.source.unknown, 0);
  }
}

/** Reads on demand, so that a huge plan costs little more than its parse. */
export function attributesOf(source: AttributeSource): Attributes {
  return new SourcedAttributes(source);
}
