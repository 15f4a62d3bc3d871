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
    if (isWildcard(name)) break;
    values = fieldOf(values, name);
    if (unknown !== undefined) unknown = fieldOf(unknown, name);
    if (sensitive !== undefined && sensitive !== true) sensitive = fieldOf(sensitive, name);
  }
  if (unknown === undefined && (typeof values !== 'object' || values === null) && path[position] !== '**')
    return position === path.length && isScalar(values) ? [known(String(values), sensitive === true)] : NOTHING;
  const search = new AttributeSearch(source, path, path.slice(0, position));
  search.visit(values, unknown, sensitive, position, position);
  return search.found;
}

class AttributeSearch {
  readonly found: Value[] = [];

  constructor(
    private readonly source: AttributeSource,
    private readonly path: readonly string[],
    /** The names that lead to the values being visited. */
    private readonly at: string[],
  ) {}

  visit(values: unknown, unknown: unknown, sensitive: unknown, position: number, depth: number): void {
    const { path } = this;
    const name = path[position];
    guardDepth(depth);
    if (unknown === true) {
      for (const value of this.source.explainUnknown([...this.at], path.slice(position))) this.found.push(value);
    } else if (Array.isArray(values)) {
      for (let index = 0, length = lengthOf(values, unknown); index < length; index++) {
        this.visit(values[index], descend(unknown, index), descend(sensitive, index), position, depth + 1);
      }
    } else if (isObject(values) || isObject(unknown)) {
      if (name === undefined) return;
      if (!isWildcard(name)) return this.enter(name, values, unknown, sensitive, position + 1, depth);
      if (name === '**') this.visit(values, unknown, sensitive, position + 1, depth);
      for (const key of keysOf(values, unknown))
        this.enter(key, values, unknown, sensitive, name === '**' ? position : position + 1, depth);
    } else if (name === undefined || (name === '**' && position === path.length - 1)) {
      if (isScalar(values)) this.found.push(known(String(values), sensitive === true));
    }
  }

  private enter(key: string, values: unknown, unknown: unknown, sensitive: unknown, next: number, depth: number): void {
    this.at.push(key);
    this.visit(fieldOf(values, key), descend(unknown, key), descend(sensitive, key), next, depth + 1);
    this.at.pop();
  }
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
