import { type Attributes, type Tree, UNKNOWN } from '../../core/change.js';
import { SafeorderError } from '../../core/errors.js';
import { known, type Value } from '../../core/values.js';
import { attributesOf, isScalar, MAX_DEPTH } from '../attributes.js';
import { isObject, type JsonObject } from '../json.js';
import type { Names } from './names.js';

/** What a preview writes in place of a value that is not known yet, and of a secret. */
export const UNKNOWN_TEXT = '04da6b54-80e4-46f7-96ec-b56ff0331ba9';
export const SECRET_TEXT = '[secret]';
/** Stands in for a generated name, which is another in every preview. */
export const AUTO_NAME = Symbol('auto-name');

/** The key that marks an object as one of Pulumi's special values, and the marks. */
const SIGNATURE = '4dabf18193072939515e22adb298388d';
const SECRET = '1b47061264138c4ac30d75fd1eb44270';
const RESOURCE_REFERENCE = '5cf8f73096256a8f31e491e813e4eb8e';
/** The Terraform bridge's own bookkeeping. */
const INTERNAL = new Set(['__defaults', '__meta', '__pulumi_raw_state_delta']);

export interface Hidden {
  readonly reason: 'unknown' | 'secret' | 'auto-name';
  /** The top-level property, and the innermost one, in Pulumi's names. */
  readonly property: string;
  readonly leaf: string;
  /** It is one of a list's items, or inside one. */
  readonly listed: boolean;
  /** The keys that lead to it, and the rest of the path, which the reader wanted beneath it. */
  readonly at: readonly string[];
  readonly rest: readonly string[];
}

/** A secret's content is never looked at, even in an export made with `--show-secrets`. */
function plain(value: unknown, depth: number): unknown {
  if (depth > MAX_DEPTH) {
    throw new SafeorderError(
      `A property in the preview is nested more than ${MAX_DEPTH} levels deep.`,
      'Check that the file is a preview as Pulumi wrote it.',
    );
  }
  if (!isObject(value)) return value;
  if (value[SIGNATURE] === SECRET) return SECRET_TEXT;
  if (value[SIGNATURE] === RESOURCE_REFERENCE) return value.id === '' ? UNKNOWN_TEXT : (value.id ?? value.urn);
  return value;
}

const fieldsOf = (object: JsonObject): [string, unknown][] =>
  Object.entries(object).filter(([name]) => !INTERNAL.has(name));

export function treeOf(raw: unknown, depth = 0): Tree {
  const value = plain(raw, depth);
  if (value === UNKNOWN_TEXT || value === AUTO_NAME) return UNKNOWN;
  if (Array.isArray(value)) return value.map((item) => treeOf(item, depth + 1));
  if (!isObject(value)) return (value ?? null) as Tree;
  return Object.fromEntries(fieldsOf(value).map(([name, item]) => [name, treeOf(item, depth + 1)]));
}

/** Lists and objects in a provider's or a stack's configuration travel as JSON text. */
export function decoded(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

export function holdsSecret(raw: unknown, depth = 0): boolean {
  const value = plain(raw, depth);
  if (typeof value !== 'object' || value === null) return value === SECRET_TEXT;
  return Object.values(value).some((item) => holdsSecret(item, depth + 1));
}

/** A bag of Pulumi properties, read in the names that rules use. */
export class Properties {
  private readers: Map<string, Attributes> | undefined;

  constructor(
    private readonly values: JsonObject,
    private readonly names: Names,
    private readonly explain: (hidden: Hidden) => readonly Value[],
  ) {}

  /** The top-level property that a rule's name means, if there is one. */
  propertyFor(name: string): string | undefined {
    const usual = this.names.property(name);
    if (Object.hasOwn(this.values, usual)) return usual;
    const key = this.names.key(name);
    return Object.keys(this.values).find((property) => this.names.key(property) === key && !INTERNAL.has(property));
  }

  read(path: readonly string[]): readonly Value[] {
    const [first = '', ...rest] = path;
    if (first === '*' || first === '**') {
      const beneath = first === '*' ? rest : path;
      const found = fieldsOf(this.values).flatMap(([property]) => this.readBeneath(property, beneath));
      return first === '**' && rest.length > 0 ? [...this.read(rest), ...found] : found;
    }
    const property = this.propertyFor(first);
    return property === undefined ? [] : this.readBeneath(property, rest);
  }

  private readBeneath(property: string, path: readonly string[]): readonly Value[] {
    const keys = path.map(this.names.key);
    const found: Value[] = [];
    const isPlain = !keys.includes('*') && !keys.includes('**');
    if (isPlain && this.collect(this.values[property], keys, 0, found, 0)) return found;
    this.readers ??= new Map();
    const reader = this.readers.get(property) ?? this.readerOf(property);
    this.readers.set(property, reader);
    return reader.read(['', ...keys]);
  }

  /** Most reads end at plain values, which need no respelled copy. False if something hidden is in the way. */
  private collect(raw: unknown, keys: readonly string[], position: number, found: Value[], depth: number): boolean {
    const value = plain(raw, depth);
    if (value === UNKNOWN_TEXT || value === SECRET_TEXT || value === AUTO_NAME) return false;
    if (Array.isArray(value)) return value.every((item) => this.collect(item, keys, position, found, depth + 1));
    if (isObject(value)) {
      return Object.keys(value).every(
        (name) =>
          INTERNAL.has(name) ||
          this.names.key(name) !== keys[position] ||
          this.collect(value[name], keys, position + 1, found, depth + 1),
      );
    }
    if (position === keys.length && isScalar(value)) found.push(known(String(value)));
    return true;
  }

  /** Respells one property's keys, and moves what is hidden in it to a mask. */
  private readerOf(property: string): Attributes {
    const hidden = new Map<string, Omit<Hidden, 'at' | 'rest'>>();
    const split = (raw: unknown, at: string, leaf: string, listed: boolean, depth: number): [unknown, unknown] => {
      const value = plain(raw, depth);
      if (value === UNKNOWN_TEXT || value === SECRET_TEXT || value === AUTO_NAME) {
        const reason = value === AUTO_NAME ? 'auto-name' : value === SECRET_TEXT ? 'secret' : 'unknown';
        if (hidden.get(at)?.reason !== 'secret') hidden.set(at, { reason, property, leaf, listed });
        return [null, true];
      }
      if (Array.isArray(value)) {
        const items = value.map((item) => split(item, at, leaf, true, depth + 1));
        return [items.map(([item]) => item), items.map(([, mask]) => mask)];
      }
      if (!isObject(value)) return [value, false];
      // Each field becomes a list, so that two keys with one spelling both count.
      const values = new Map<string, unknown[]>();
      const masks = new Map<string, unknown[]>();
      for (const [name, field] of fieldsOf(value)) {
        const key = this.names.key(name);
        const [item, mask] = split(field, `${at}\0${key}`, name, listed, depth + 1);
        values.set(key, [...(values.get(key) ?? []), item]);
        masks.set(key, [...(masks.get(key) ?? []), mask]);
      }
      return [Object.fromEntries(values), Object.fromEntries(masks)];
    };
    const [values, unknown] = split(this.values[property], '', property, false, 0);
    return attributesOf({
      values: { '': values },
      unknown: { '': unknown },
      explainUnknown: (at, rest) => {
        const found = hidden.get(at.join('\0'));
        return found === undefined ? [] : this.explain({ ...found, at, rest });
      },
      provider: () => [],
    });
  }
}
