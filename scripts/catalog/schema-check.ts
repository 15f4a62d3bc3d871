/** Looks up a rule's types and attribute paths in the providers' own schemas. */
import { own, type Provider, providerOf } from '../../src/catalog/entry.js';
import { nearest } from '../../src/catalog/nearest.js';
import { partsOf, pathsOf, type Part, type Rule, selectorsOf } from '../../src/core/rules.js';
import {
  hasSchema,
  providerSchema,
  type ProviderSchema,
  type SchemaBlock,
  type SchemaType,
} from './provider-schemas.js';

/** Lists are left out, as in a rule's paths. */
type Shape = 'scalar' | 'dynamic' | { readonly each: Shape } | { readonly fields: Record<string, Shape> };

function shapeOfType(type: SchemaType): Shape {
  if (typeof type === 'string') return type === 'dynamic' ? type : 'scalar';
  const [kind, inner] = type;
  if (kind === 'map') return { each: shapeOfType(inner as SchemaType) };
  if (kind !== 'object') return kind === 'tuple' ? 'dynamic' : shapeOfType(inner as SchemaType);
  const fields = Object.entries(inner as Record<string, SchemaType>);
  return { fields: Object.fromEntries(fields.map(([name, field]) => [name, shapeOfType(field)])) };
}

function shapeOfBlock({ attributes = {}, block_types = {}, nesting_mode }: SchemaBlock): Shape {
  const fields: Record<string, Shape> = {};
  for (const [name, { type = 'dynamic', nested_type }] of Object.entries(attributes)) {
    fields[name] = nested_type ? shapeOfBlock(nested_type) : shapeOfType(type);
  }
  for (const [name, { block }] of Object.entries(block_types)) fields[name] = shapeOfBlock(block);
  return nesting_mode === 'map' ? { each: { fields } } : { fields };
}

/** Whether the path leads to a scalar, which is all that a rule can read. */
function reaches(shape: Shape, path: readonly string[]): boolean {
  if (shape === 'dynamic') return true;
  const [name, ...rest] = path;
  if (name === '**' && reaches(shape, rest)) return true;
  if (shape === 'scalar' || name === undefined) return shape === 'scalar' && name === undefined;
  const named = (fields: Record<string, Shape>) => (name.startsWith('*') ? Object.values(fields) : [own(fields, name)]);
  const children = 'each' in shape ? [shape.each] : named(shape.fields);
  return children.some((child) => child !== undefined && reaches(child, name === '**' ? path : rest));
}

function allPaths(shape: Shape, above: string[] = []): string[] {
  if (typeof shape === 'string') return [above.join('.')];
  if (above.length > 5) return [];
  const children = 'each' in shape ? { '*': shape.each } : shape.fields;
  return Object.entries(children).flatMap(([name, child]) => allPaths(child, [...above, name]));
}

const schemas = new Map<string, Promise<ProviderSchema>>();

async function schemaOf({ name }: Provider): Promise<ProviderSchema> {
  if (!hasSchema(name)) throw new Error(`No ${name} provider is pinned. Pin it, or set "unchecked: true" for it.`);
  if (!schemas.has(name)) schemas.set(name, providerSchema(name));
  return schemas.get(name) as Promise<ProviderSchema>;
}

const hint = (name: string, valid: string[]) => {
  const meant = nearest(name, valid);
  return meant === undefined ? '' : ` (nearest: ${meant})`;
};

/**
 * A path must exist in each type of its selector. Two cases need less. One of several alternatives must exist in some
 * type, if each type has one. A path of a place may be absent from any, since a place serves all of a provider's types.
 */
export async function schemaFaults(rule: Rule, providers: readonly Provider[]): Promise<string[]> {
  const faults = new Set<string>();
  const spare = 'spare' in rule ? rule.spare : undefined;
  const sparePaths = spare ? [spare.attribute, ...((spare.kind === 'number' && spare.matchers) || [])] : [];

  for (const selector of selectorsOf(rule)) {
    const absences = new Map<string, string[]>();
    let checkedTypes = 0;
    for (const type of selector.types) {
      const provider = providerOf(type, providers);
      if (provider === undefined) faults.add(`${type} has the prefix of no provider under rules/`);
      if (provider === undefined || provider.unchecked === true || provider.unchecked.includes(type)) continue;
      const { unchecked } = provider;
      const schema = await schemaOf(provider);
      const block = own(schema.resource_schemas, type)?.block;
      if (block === undefined) {
        faults.add(`no type ${type}${hint(type, Object.keys(schema.resource_schemas))}`);
        continue;
      }
      checkedTypes++;
      const resource = shapeOfBlock(block) as { fields: Record<string, Shape> };
      const shape = { fields: { ...resource.fields, provider: shapeOfBlock(schema.provider.block) } };
      const exists = (path: string) => reaches(shape, path.split('.')) || unchecked.includes(`${type}.${path}`);
      const absent = (path: string) => `${type} has no value at ${path}${hint(path, allPaths(shape))}`;
      const placeParts = new Set(Object.values(provider.places).flat());

      const check = (part: Part) => {
        if (placeParts.has(part)) {
          const settings = pathsOf(part).filter((path) => path.startsWith('provider.'));
          for (const path of settings) if (!exists(path)) faults.add(`the ${provider.name} ${absent(path)}`);
          return;
        }
        for (const piece of part.template ?? []) if (typeof piece !== 'string') check(piece);
        for (const path of part.from.filter((name) => !exists(name))) {
          if (part.from.some(exists)) absences.set(path, [...new Set([...(absences.get(path) ?? []), absent(path)])]);
          else faults.add(absent(path));
        }
      };
      [...partsOf(selector), ...sparePaths.map((path) => ({ from: [path] }))].forEach(check);
    }
    for (const found of absences.values()) if (found.length === checkedTypes) faults.add(found[0] as string);
  }
  return [...faults];
}
