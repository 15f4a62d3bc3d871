/** Looks up the types, attribute paths and settings that the catalog names in the providers' own schemas. */
import { own, type Provider, providerOf } from '../../src/catalog/entry.js';
import { nearest } from '../../src/catalog/nearest.js';
import {
  lookupsOf,
  type Part,
  partsOf,
  pathsOf,
  type Rule,
  type SearchStep,
  type Selector,
  selectorsOf,
  type TypeFact,
} from '../../src/core/rules.js';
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

const partAt = (path: string): Part => ({ from: [path] });
const reading = (types: readonly string[], ...key: (Part | undefined)[]): Selector => ({
  types,
  scope: [],
  key: key.filter((each) => each !== undefined),
});

/** What a selector reads of other objects than its own. */
function detours(selector: Selector): Selector[] {
  return partsOf(selector).flatMap((each) => [
    ...[...lookupsOf(each), ...(each.via ?? [])].map(({ types, key, read }) => reading(types, key, read)),
    ...(each.under ? [reading(each.under.types, each.under.key)] : []),
  ]);
}

export function schemaFaults(rule: Rule, providers: readonly Provider[]): Promise<string[]> {
  const spare = 'spare' in rule ? rule.spare : undefined;
  const spared = (spare ? [spare.attribute, ...((spare.kind === 'number' && spare.matchers) || [])] : []).map(partAt);
  const selectors = selectorsOf(rule).flatMap((selector) => {
    const { types, key, inline, overwrites = [] } = selector;
    const set = overwrites.filter((name) => name !== '*').map((name) => `${name}.**`);
    return [
      // An object that holds its key in another attribute takes no spare value.
      key.some(({ from }) => spared.some((each) => from.includes(each.from[0] ?? ''))) || spare?.kind === 'number'
        ? { ...selector, key: [...key, ...spared] }
        : selector,
      reading(
        types,
        inline === undefined ? undefined : partAt(`${inline}.**`),
        set.length > 0 ? { from: set } : undefined,
      ),
      ...detours(selector),
    ];
  });
  return faultsOf(selectors, providers);
}

async function searchFaults(step: SearchStep, providers: readonly Provider[]): Promise<string[]> {
  const { data, when = [], equal = [], yields } = step;
  const provider = providerOf(data, providers);
  const block = provider && own((await schemaOf(provider)).data_source_schemas, data)?.block;
  if (block === undefined) return [`no data source ${data}`];
  return [...Object.keys(step.arguments).map((name) => `${name}.**`), ...when.map(({ path }) => path), ...equal, yields]
    .filter((path) => !reaches(shapeOfBlock(block), path.split('.')))
    .map((path) => `the data source ${data} has no value at ${path}`);
}

export async function typeFaults(fact: TypeFact, providers: readonly Provider[]): Promise<string[]> {
  const { types, when, importId, sameAs = [], importIdFromOld, importIdSearch = [] } = fact;
  const searches = await Promise.all(importIdSearch.map((step) => searchFaults(step, providers)));
  return [
    ...(await faultsOf([{ ...reading(types, importId), when }, reading(sameAs, importIdFromOld)], providers)),
    ...searches.flat(),
  ];
}

/** The settings, or patterns of them, that the provider has none of. */
export async function settingFaults(provider: Provider): Promise<string[]> {
  const paths = allPaths(shapeOfBlock((await schemaOf(provider)).provider.block));
  return [...provider.settings.neutral, ...provider.settings.credentials].filter((setting) => {
    const pattern = new RegExp(`^${setting.replaceAll('.', '\\.').replaceAll('*', '\\w*')}(\\.|$)`);
    const isExcused = provider.unchecked === true || provider.unchecked.includes(`provider.${setting}`);
    return !isExcused && !paths.some((path) => pattern.test(path));
  });
}

/**
 * A path must exist in each type of its selector. Two cases need less. One of several alternatives must exist in some
 * type, if each type has one. A path of a place may be absent from any, since a place serves all of a provider's types.
 */
async function faultsOf(selectors: readonly Selector[], providers: readonly Provider[]): Promise<string[]> {
  const faults = new Set<string>();
  for (const selector of selectors) {
    const absences = new Map<string, string[]>();
    let checkedTypes = 0;
    for (const type of selector.types) {
      const provider = providerOf(type, providers);
      if (provider === undefined) faults.add(`${type} has the prefix of no provider under rules/`);
      if (provider === undefined || provider.unchecked === true || provider.unchecked.includes(type)) continue;
      // No schema has a Pulumi token, or a pattern of types.
      if (/[:*]/.test(type)) continue;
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
        for (const { by } of lookupsOf(part)) if (!exists(by)) faults.add(absent(by));
        for (const piece of part.template ?? []) if (typeof piece !== 'string') check(piece);
        for (const path of part.from.filter((name) => !exists(name))) {
          if (part.from.some(exists)) absences.set(path, [...new Set([...(absences.get(path) ?? []), absent(path)])]);
          else faults.add(absent(path));
        }
      };
      partsOf(selector).forEach(check);
    }
    for (const found of absences.values()) if (found.length === checkedTypes) faults.add(found[0] as string);
  }
  return [...faults];
}
