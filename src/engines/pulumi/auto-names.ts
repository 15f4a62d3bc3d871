import { fieldOf, isObject, type JsonObject, stringsOf } from '../json.js';
import { AUTO_NAME } from './properties.js';
import type { ResourceState } from './state.js';
import { parseUrn } from './urn.js';

const RANDOM_END = /[0-9a-f]{7,8}(\.fifo)?$/;
const letters = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');

/** The resource's own name, perhaps cut short or in another case, and then the provider's random digits. */
function looksGenerated(value: string, name: string): boolean {
  const stem = letters(value.replace(RANDOM_END, ''));
  if (!RANDOM_END.test(value) || stem === '') return false;
  return name.startsWith(stem) || (letters(value).startsWith(name) && stem.length <= name.length);
}

/**
 * The inputs of a new object, with `AUTO_NAME` in place of each name that the provider made up. No field says so
 * outright. The bridge lists what it filled in under `__defaults`, the program's own properties are listed under
 * `propertyDependencies`, and Kubernetes sets an annotation.
 */
export function maskAutoNames(goal: ResourceState, old: ResourceState | undefined): JsonObject {
  const { inputs } = goal;
  const name = letters(parseUrn(goal.urn).name);
  const filledIn = stringsOf(inputs.__defaults);
  const generated = Object.entries(inputs).filter(([property, value]) => {
    if (typeof value !== 'string' || value === fieldOf(old?.inputs, property)) return false;
    if (Object.hasOwn(goal.propertyDependencies, property)) return false;
    if (!filledIn.includes(property)) return !Array.isArray(inputs.__defaults) && looksGenerated(value, name);
    return looksGenerated(value, name) || (letters(value) !== name && letters(value).startsWith(name) && name !== '');
  });
  const masked = { ...inputs, ...Object.fromEntries(generated.map(([property]) => [property, AUTO_NAME])) };
  const { metadata } = inputs;
  const annotated = fieldOf(fieldOf(metadata, 'annotations'), 'pulumi.com/autonamed') === 'true';
  return annotated && isObject(metadata) ? { ...masked, metadata: { ...metadata, name: AUTO_NAME } } : masked;
}
