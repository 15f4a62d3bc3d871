/** Where the two sides of an update differ. It runs on every update of a plan, so it allocates next to nothing. */
import { MAX_DEPTH } from './attributes.js';
import { isObject, type JsonObject } from './json.js';

const isNested = (json: unknown): json is JsonObject => typeof json === 'object' && json !== null;

export function hasUnknown(mask: unknown, depth = 0): boolean {
  if (!isNested(mask)) return mask === true;
  if (depth > MAX_DEPTH) return true;
  for (const key in mask) if (hasUnknown(mask[key], depth + 1)) return true;
  return false;
}

function differs(before: unknown, after: unknown, depth: number): boolean {
  if (!isNested(before) || !isNested(after)) return before !== after;
  if (depth > MAX_DEPTH) return true;
  if (Array.isArray(before)) {
    if (!Array.isArray(after) || before.length !== after.length) return true;
    for (let index = 0; index < before.length; index++)
      if (differs(before[index], after[index], depth + 1)) return true;
    return false;
  }
  let unmatched = 0;
  for (const key in after) {
    if (differs(before[key], after[key], depth + 1)) return true;
    unmatched--;
  }
  return unmatched + Object.keys(before).length !== 0;
}

/** The top-level names beneath which something differs or is unknown. Undefined if the sides have no names. */
export function differingNames(before: unknown, after: unknown, unknown: unknown): string[] | undefined {
  if (!isObject(before) || !isObject(after) || unknown === true) return undefined;
  const names: string[] = [];
  for (const name in after) if (differs(before[name], after[name], 1)) names.push(name);
  for (const name in before) if (!Object.hasOwn(after, name)) names.push(name);
  if (isObject(unknown)) for (const name in unknown) if (hasUnknown(unknown[name], 1)) names.push(name);
  return names.slice();
}
