import { isObject } from './json.js';
import type { StateEntry } from './ports.js';

/**
 * An entry's values in a form that stays the same while nobody changes the object. A rewrite of the state may spell
 * "not set" in another way, and so sort a set anew; Pulumi encrypts each secret afresh.
 */
export function valuesByPath(json: unknown): StateEntry['values'] {
  const found = new Map<string, string[]>();
  const pending: [path: string, value: unknown][] = [['', json]];
  for (const [path, value] of pending) {
    if (isObject(value)) {
      for (const name in value) if (name !== 'ciphertext') pending.push([`${path}.${name}`, value[name]]);
      continue;
    }
    if (Array.isArray(value)) for (const item of value) pending.push([path, item]);
    const texts = found.get(path) ?? [];
    const own = Array.isArray(value) ? value.length : value;
    if (own) texts.push(JSON.stringify(own));
    found.set(path, texts);
  }
  return new Map([...found].map(([path, texts]) => [path, texts.sort().join()]));
}
