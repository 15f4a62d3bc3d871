import { isObject } from './json.js';

/**
 * An entry's values as text that stays the same while nobody changes the object. A rewrite of the state may spell
 * "not set" in another way, and so sort a set anew; Pulumi encrypts each secret afresh.
 */
export function valuesText(json: unknown): string {
  const members = Array.isArray(json)
    ? json.map(valuesText)
    : isObject(json)
      ? Object.entries(json).map(([name, value]) => {
          const text = name === 'ciphertext' ? '' : valuesText(value);
          return text && `${JSON.stringify(name)}:${text}`;
        })
      : undefined;
  if (members === undefined) return json ? JSON.stringify(json) : '';
  const set = members.filter((member) => member !== '').sort();
  return set.length === 0 ? '' : `{${set.join()}}`;
}
