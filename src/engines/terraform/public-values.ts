/** The attributes of a state's resources that may be handed to a user's command. */
import { fieldOf, isObject, type JsonObject, listOf, objectOf } from '../json.js';
import { maskAt, maskBySchema } from './schema-mask.js';

/** A secret that is shorter turns up inside other text by chance. */
const SHORTEST_TELLING = 4;

function secretsIn(values: unknown, mask: unknown): string[] {
  if (Array.isArray(values)) return values.flatMap((item, index) => secretsIn(item, maskAt(mask, index)));
  if (isObject(values)) {
    // The keys of a sensitive map are secret too, but too ordinary to look for one by one.
    const whole = mask === true && Object.keys(values).length > 0 ? [JSON.stringify(values)] : [];
    return [...whole, ...Object.entries(values).flatMap(([name, item]) => secretsIn(item, maskAt(mask, name)))];
  }
  const isText = typeof values === 'number' || (typeof values === 'string' && values !== '');
  return mask === true && isText ? [String(values)] : [];
}

function resourcesIn(module: unknown): JsonObject[] {
  const { resources, child_modules: children } = objectOf(module);
  return [...listOf(resources).filter(isObject), ...listOf(children).flatMap(resourcesIn)];
}

function masked(values: unknown, mask: unknown, own: ReadonlySet<string>, telling: readonly string[]): unknown {
  const reveals = (text: string): boolean => own.has(text) || telling.some((secret) => text.includes(secret));
  if (mask === true || (isObject(values) && own.has(JSON.stringify(values)))) return null;
  if (Array.isArray(values)) return values.map((item, index) => masked(item, maskAt(mask, index), own, telling));
  if (!isObject(values)) return typeof values !== 'boolean' && reveals(String(values)) ? null : values;
  const fields = Object.entries(values).filter(([name]) => !reveals(name));
  return Object.fromEntries(fields.map(([name, item]) => [name, masked(item, maskAt(mask, name), own, telling)]));
}

/**
 * By address, from the output of `show -json`, with null for what is sensitive. A provider may copy a sensitive value
 * to an attribute that is not marked, as `terraform_data` does from `input` to `output`, so copies are masked too.
 * `schemas`, from `providers schema -json`, are for an engine that does not mark all that they call sensitive.
 */
export function publicValuesIn(
  state: unknown,
  isWanted: (address: string) => boolean,
  schemas?: unknown,
): Map<string, unknown> {
  const resources = resourcesIn(fieldOf(fieldOf(state, 'values'), 'root_module')).map((each): JsonObject =>
    schemas === undefined ? each : { ...each, sensitive_values: maskBySchema(each, schemas) },
  );
  const secretsOf = ({ values, sensitive_values: mask }: JsonObject): string[] => secretsIn(values, mask);
  const telling = [...new Set(resources.flatMap(secretsOf))].filter(({ length }) => length >= SHORTEST_TELLING);
  return new Map(
    resources
      .filter(({ address, mode, deposed_key: deposed }) => mode === 'managed' && !deposed && isWanted(String(address)))
      .map((resource) => {
        const own = new Set(secretsOf(resource));
        return [String(resource.address), masked(resource.values, resource.sensitive_values, own, telling)];
      }),
  );
}
