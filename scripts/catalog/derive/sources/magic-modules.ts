/** Reads the definitions in GoogleCloudPlatform/magic-modules, from which most of the google provider is generated. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Reference } from '../statements.js';

interface Property {
  readonly name?: string;
  readonly type?: string;
  readonly resource?: string;
  readonly imports?: string;
  readonly flatten_object?: boolean;
  readonly properties?: readonly Property[];
  readonly item_type?: Property;
}

interface Definition {
  readonly name: string;
  readonly legacy_name?: string;
  readonly versions?: readonly { readonly base_url: string }[];
  readonly base_url?: string;
  readonly self_link?: string;
  readonly create_url?: string;
  readonly create_verb?: string;
  readonly nested_query?: unknown;
  readonly exclude_delete?: boolean;
  readonly custom_code?: { readonly custom_create?: string };
  readonly references?: { readonly api?: string };
  readonly parameters?: readonly Property[];
  readonly properties?: readonly Property[];
}

export interface GoogleDefinition {
  readonly type: string;
  readonly product: string;
  /** The URL of one object, if a plain POST to its collection makes it. */
  readonly url: string | undefined;
  readonly verb: string;
  /** It is one item of a list in another object, which its create patches. */
  readonly isMember: boolean;
  readonly link: string | undefined;
  readonly references: readonly Reference[];
}

export const snake = (name: string): string =>
  name
    .replace(/([A-Z]+)([A-Z][a-z])/g, '$1_$2')
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase();

function objectUrl(resource: Definition): string | undefined {
  if ((resource.create_verb ?? 'POST') !== 'POST' || resource.exclude_delete) return undefined;
  if (resource.nested_query ?? resource.custom_code?.custom_create) return undefined;
  const [collection = '', query = ''] = (resource.create_url ?? resource.base_url ?? '')
    .replaceAll('{{%', '{{')
    .split('?');
  const url = (resource.self_link ?? `${resource.base_url}/{{name}}`).replaceAll('{{%', '{{');
  const id = /^\w*(?:Id|_id)=(\{\{\w+\}\})$/.exec(query)?.[1];
  if (url === '{{name}}' && id) return `${collection}/${id}`;
  return url.replace(/\/\{\{\w+\}\}$/, '') === collection.replace(/\/$/, '') && url !== collection ? url : undefined;
}

function referringProperties(properties: readonly Property[], above = ''): [string, Property][] {
  return properties.flatMap((property): [string, Property][] => {
    const [path, item] = [above + snake(property.name ?? ''), property.item_type ?? property];
    if (item.type === 'ResourceRef') return [[path, item]];
    return referringProperties(item.properties ?? [], property.flatten_object ? above : `${path}.`);
  });
}

function readProduct(folder: string, name: string): GoogleDefinition[] {
  const read = (file: string): Definition =>
    parse(readFileSync(join(folder, file), 'utf8'), { uniqueKeys: false, logLevel: 'error' });
  const product = read('product.yaml');
  const resources = readdirSync(folder)
    .filter((file) => file.endsWith('.yaml') && file !== 'product.yaml')
    .sort()
    .map(read);
  const typeOf = (resource: Definition): string =>
    resource.legacy_name ?? `google_${snake(product.legacy_name ?? product.name)}_${snake(resource.name)}`;
  // Some APIs have a host for each location, and leave the location out of the path.
  const host = /\{\{\w+\}\}/.exec(product.versions?.[0]?.base_url ?? '')?.[0];

  return resources.map((resource) => {
    const [type, path] = [typeOf(resource), objectUrl(resource)];
    const properties = referringProperties([...(resource.parameters ?? []), ...(resource.properties ?? [])]);
    return {
      type,
      product: name,
      url: path && host && !path.includes(host) ? `${host}:${path}` : path,
      verb: resource.create_verb ?? 'POST',
      isMember: resource.nested_query !== undefined,
      link: resource.references?.api?.trim(),
      references: properties.flatMap(([at, { resource: to, imports = 'name' }]): Reference[] => {
        const target = resources.find((each) => each.name === to);
        return target
          ? [{ source: 'magic-modules', type, path: at, target: typeOf(target), attribute: snake(imports) }]
          : [];
      }),
    };
  });
}

export function readMagicModules(checkout: string): GoogleDefinition[] {
  const products = join(checkout, 'mmv1', 'products');
  return readdirSync(products)
    .filter((name) => existsSync(join(products, name, 'product.yaml')))
    .sort()
    .flatMap((name) => readProduct(join(products, name), name));
}
