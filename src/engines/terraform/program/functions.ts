/** The operators and functions by which programs commonly choose a setting. Undefined stands for "not known". */
import { fieldOf, isObject, type JsonObject } from '../../json.js';

export const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : undefined;

export const truthOf = (value: unknown): boolean | undefined =>
  textOf(value) === 'true' ? true : textOf(value) === 'false' ? false : undefined;

export function memberOf(collection: unknown, key: unknown): unknown {
  const name = textOf(key);
  if (name === undefined) return undefined;
  return Array.isArray(collection) ? (collection[Number(name)] as unknown) : fieldOf(collection, name);
}

/** A set of strings is kept as the map that `for_each` and `for` take it for. */
export const setOf = (items: unknown): JsonObject | undefined =>
  Array.isArray(items) && items.every((item) => typeof item === 'string')
    ? Object.fromEntries(items.map((item) => [item, item]))
    : undefined;

function equal(a: unknown, b: unknown): boolean | undefined {
  if (a === undefined || b === undefined) return undefined;
  return a === null || b === null || (typeof a !== 'object' && typeof a === typeof b) ? a === b : undefined;
}

const not = (value: unknown): boolean | undefined => (truthOf(value) === undefined ? undefined : !truthOf(value));

function both(a: unknown, b: unknown): boolean | undefined {
  if (truthOf(a) === false || truthOf(b) === false) return false;
  return truthOf(a) && truthOf(b);
}

type BuiltInFunction = (...values: unknown[]) => unknown;

const onNumbers =
  (operate: (a: number, b: number) => unknown): BuiltInFunction =>
  (a, b) =>
    typeof a === 'number' && typeof b === 'number' ? operate(a, b) : undefined;

export const FUNCTIONS: ReadonlyMap<string, BuiltInFunction> = new Map<string, BuiltInFunction>([
  ['==', equal],
  ['!=', (a, b) => not(equal(a, b))],
  ['!', not],
  ['&&', both],
  ['||', (a, b) => not(both(not(a), not(b)))],
  ['+', onNumbers((a, b) => a + b)],
  ['-', onNumbers((a, b) => a - b)],
  ['>', onNumbers((a, b) => a > b)],
  ['<', onNumbers((a, b) => a < b)],
  ['length', (list) => (Array.isArray(list) ? list.length : undefined)],
  ['lookup', memberOf],
  ['try', (first) => first],
  ['coalesce', (...values) => values.find((value) => value !== null && value !== '')],
  ['merge', (...maps) => (maps.every(isObject) ? Object.fromEntries(maps.flatMap(Object.entries)) : undefined)],
  ['toset', setOf],
  ['tostring', (value) => (value === null ? null : textOf(value))],
  ['lower', (value) => textOf(value)?.toLowerCase()],
  ['sensitive', (value) => value],
  ['nonsensitive', (value) => value],
]);
