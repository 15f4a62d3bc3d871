/** What a provider's schema calls sensitive, in the form of `sensitive_values`. */
import { fieldOf, isObject, type JsonObject, listOf, objectOf } from '../json.js';

/** Before this release, `show -json` leaves some of it unmarked in a state, and before Terraform 1.4.6 all of it. */
export const MARKS_BY_SCHEMA = '1.8.0';

export const maskAt = (mask: unknown, key: string | number): unknown =>
  mask === true ? true : typeof key === 'number' ? listOf(mask)[key] : fieldOf(mask, key);

/** `schema` is a block or an attribute's nested type. */
function markedObject(values: unknown, mask: unknown, schema: unknown): unknown {
  if (mask === true || !isObject(values)) return mask;
  const fields = Object.entries(values).map(([name, value]) => {
    const attribute = fieldOf(fieldOf(schema, 'attributes'), name);
    if (fieldOf(attribute, 'sensitive') === true) return [name, true];
    const nested = fieldOf(attribute, 'nested_type') ?? fieldOf(fieldOf(schema, 'block_types'), name);
    return [name, nested === undefined ? maskAt(mask, name) : markedNested(value, maskAt(mask, name), nested)];
  });
  return Object.fromEntries(fields);
}

function markedNested(values: unknown, mask: unknown, nested: unknown): unknown {
  if (mask === true) return true;
  const schema = fieldOf(nested, 'block') ?? nested;
  if (Array.isArray(values)) return values.map((item, index) => markedObject(item, maskAt(mask, index), schema));
  if (fieldOf(nested, 'nesting_mode') !== 'map') return markedObject(values, mask, schema);
  const items = Object.entries(objectOf(values));
  return Object.fromEntries(items.map(([key, item]) => [key, markedObject(item, maskAt(mask, key), schema)]));
}

/** The resource's own mask, widened by the output of `providers schema -json`. With no schema, nothing is public. */
export function maskBySchema(resource: JsonObject, schemas: unknown): unknown {
  const { provider_name: provider, mode, type, values, sensitive_values: mask } = resource;
  const path = [
    'provider_schemas',
    provider,
    mode === 'data' ? 'data_source_schemas' : 'resource_schemas',
    type,
    'block',
  ];
  const block = path.map(String).reduce(fieldOf, schemas);
  return block === undefined ? true : markedObject(values, mask, block);
}
