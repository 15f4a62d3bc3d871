/** Most updates touch nothing that a given rule reads. Telling so is far cheaper than reading both sides. */
import { pathOf } from './parts.js';
import { partsOf, pathsOf, type Selector } from './rules.js';
import { isDeleted, isWritten, type Life } from './timeline.js';

const names = new WeakMap<Selector, readonly string[] | undefined>();

/** The top-level attributes that a selector reads. Undefined if it may read any. */
function attributesOf(selector: Selector): readonly string[] | undefined {
  if (names.has(selector)) return names.get(selector);
  const found = partsOf(selector)
    .flatMap(pathsOf)
    .map((path) => pathOf(path)[0] ?? '');
  names.set(selector, found.some((name) => name.startsWith('*')) ? undefined : found);
  return names.get(selector);
}

/** Gives a test for the lives that are sure to read the same under the selector in every phase. */
export function steadyUnder(selector: Selector): (life: Life) => boolean {
  const attributes = attributesOf(selector);
  if (attributes === undefined) return () => false;
  const isRead = (name: string): boolean => attributes.includes(name);
  return ({ resource, phases }) => {
    if (phases.length < 2 || resource.touched?.some(isRead) !== false) return false;
    if (phases[0]?.attributes !== resource.before) return false;
    for (let index = 1; index < phases.length; index++) {
      const own = phases[index]?.attributes;
      const plain = own?.variant !== undefined && !isRead(own.variant.attribute) ? own.variant.of : own;
      if (plain !== resource.after) return false;
    }
    return true;
  };
}

/** Gives a test that every life passes which takes a key under the selector, or lets one go. */
export function movesUnder(selector: Selector): (life: Life) => boolean {
  const isSteady = steadyUnder(selector);
  return (life) => isDeleted(life) || (isWritten(life) && (life.phases[0]?.start !== undefined || !isSteady(life)));
}
