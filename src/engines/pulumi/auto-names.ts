import { fieldOf, isObject, type JsonObject, stringsOf } from '../json.js';
import { letters } from './autonaming.js';
import type { Entry } from './entries.js';
import { AUTO_NAME } from './properties.js';
import type { ResourceState } from './state.js';
import { parseUrn } from './urn.js';

const RANDOM_END = /[0-9a-f]{7,8}$/;

/** A provider may add what its API demands, as in `alias/web-1a2b3c4` and `web-1a2b3c4.fifo`. */
function withoutAffixes(value: string): string[] {
  const bare = value.replace(/\.fifo$/, '');
  return [value, bare, bare.slice(bare.indexOf('/') + 1)];
}

/** The resource's own name, perhaps cut short or in another case, and then the provider's random digits. */
function hasDefaultForm(value: string, name: string): boolean {
  const stem = letters(value.replace(RANDOM_END, ''));
  if (!RANDOM_END.test(value) || stem === '') return false;
  return name.startsWith(stem) || (letters(value).startsWith(name) && stem.length <= name.length);
}

/**
 * The inputs of a new object, with `AUTO_NAME` in place of each name that is another in every preview. No field says so
 * outright. The bridge lists what it filled in under `__defaults`, the program's own properties are listed under
 * `propertyDependencies`, and Kubernetes sets an annotation.
 */
export function maskAutoNames({ old, autonaming }: Entry, goal: ResourceState): JsonObject {
  const { inputs } = goal;
  const name = letters(parseUrn(goal.urn).name);
  const pattern = autonaming.patternFor(goal);

  const isRandom = (value: unknown, earlier: unknown, filledIn: boolean): boolean => {
    if (typeof value !== 'string' || value === earlier) return false;
    const forms = withoutAffixes(value);
    if (pattern !== undefined && forms.some((form) => pattern.form.test(letters(form)))) return pattern.random;
    if (forms.some((form) => letters(form) === name)) return false;
    // An older engine or provider passes over the configuration.
    if (forms.some((form) => hasDefaultForm(form, name))) return true;
    // A provider may choose another length or alphabet for its random part.
    return filledIn && pattern?.random !== false && name !== '' && letters(value).startsWith(name);
  };

  const defaults = stringsOf(inputs.__defaults);
  const generated = Object.keys(inputs).filter((property) => {
    const filledIn = defaults.includes(property);
    if (Object.hasOwn(goal.propertyDependencies, property)) return false;
    if (!filledIn && Array.isArray(inputs.__defaults)) return false;
    return isRandom(inputs[property], fieldOf(old?.inputs, property), filledIn);
  });
  const masked = { ...inputs, ...Object.fromEntries(generated.map((property) => [property, AUTO_NAME])) };

  const { metadata } = inputs;
  const annotated = isObject(metadata) && fieldOf(metadata.annotations, 'pulumi.com/autonamed') === 'true';
  return annotated && isRandom(metadata.name, fieldOf(old?.inputs.metadata, 'name'), true)
    ? { ...masked, metadata: { ...metadata, name: AUTO_NAME } }
    : masked;
}
