/**
 * Derives rules/google/derived-names.yaml from a checkout of github.com/GoogleCloudPlatform/magic-modules, from which
 * the provider is generated. An object that is made by a POST to a collection, under a name that the program picks, has
 * that name alone in the collection: a second POST gets 409. The collection's URL gives the scope.
 * The committed file comes from commit d57784406a.
 */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { brief, renameExample, settable, writeDerived } from './derived-file.js';
import { providerSchema } from './provider-schemas.js';

interface Definition {
  name: string;
  legacy_name?: string;
  versions?: { base_url: string }[];
  base_url?: string;
  self_link?: string;
  create_url?: string;
  create_verb?: string;
  nested_query?: unknown;
  exclude_delete?: boolean;
  custom_code?: { custom_create?: string };
  references?: { api?: string };
}

/** These hold no data and nothing that a second copy would collide with, and are often in use when they are replaced. */
const TAKES_A_SPARE_NAME =
  /^google_compute_(region_)?(ssl_certificate|ssl_policy|https?_health_check|health_check|url_map|backend_service|backend_bucket|target_(https?|ssl|tcp|grpc)_proxy|resource_policy|instance_template)$/;
/** Creating one of these takes over what is there. */
const OVERWRITES = /^google_(storage_\w+_access_control|endpoints_service)$/;
/** Variables of a URL that the provider's places stand for. */
const PLACES: Readonly<Record<string, string>> = {
  project: 'project',
  'project region': 'region',
  'project zone': 'zone',
};

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error('Usage: derive-google-names.ts MAGIC_MODULES_CHECKOUT');
const schema = await providerSchema('google');

const snake = (name: string) =>
  name
    .replace(/([A-Z]+)([A-Z][a-z])/g, '$1_$2')
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase();

/** The URL of one object, if a plain POST to its collection makes it. */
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

function ruleFor(types: string[], url: string, source: string | undefined): object | undefined {
  const [type = ''] = types;
  const variables = [...url.matchAll(/\{\{(\w+)\}\}/g)].map(([, name = '']) => name);
  const attributes = settable(schema, type);
  const key = variables.at(-1) ?? '';
  if (!variables.every((name) => attributes.get(name)?.type === 'string')) return undefined;
  if (['project', 'location', 'region', 'zone'].includes(key)) return undefined;

  const placed = variables.filter((name) => ['project', 'region', 'zone'].includes(name)).sort();
  const place = PLACES[placed.join(' ')];
  const scope = variables.slice(0, -1).filter((name) => !place || !placed.includes(name));
  // A parent that the URL puts after its collection may be given by name or by path.
  const part = (name: string) =>
    name !== 'location' && new RegExp(`[a-z]/\\{\\{${name}\\}\\}`, 'i').test(url)
      ? { from: name, pattern: '[^/]+$' }
      : name;
  const collection = url
    .replace(/\/\{\{\w+\}\}$/, '')
    .replaceAll('{{', '{')
    .replaceAll('}}', '}');
  return {
    id: `${type.replaceAll('_', '-')}-name`,
    fact: `One object has a given ${key} in ${collection}.`,
    source: source?.startsWith('https://')
      ? source.trim()
      : `https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/${type.slice('google_'.length)}`,
    place: place ?? 'global',
    type: brief(types),
    scope: brief(scope.map(part)),
    key,
    spare: types.some((name) => TAKES_A_SPARE_NAME.test(name))
      ? { attribute: key, template: 'tmp-{token}' }
      : undefined,
    examples: renameExample(scope, key),
  };
}

const rules: object[] = [];
const products = join(checkout, 'mmv1', 'products');
for (const folder of (await readdir(products)).sort()) {
  const read = async (file: string): Promise<Definition> =>
    parse(await readFile(join(products, folder, file), 'utf8'), { uniqueKeys: false, logLevel: 'error' });
  const files = (await readdir(join(products, folder))).filter((file) => file.endsWith('.yaml')).sort();
  if (!files.includes('product.yaml')) continue;
  const product = await read('product.yaml');
  // Some APIs have a host for each location, and leave the location out of the path.
  const host = /\{\{\w+\}\}/.exec(product.versions?.[0]?.base_url ?? '')?.[0];
  // Two types with one URL, such as managed and self-managed certificates, share their names.
  const byUrl = new Map<string, { types: string[]; source: string | undefined }>();
  for (const file of files.filter((name) => name !== 'product.yaml')) {
    const resource = await read(file);
    const type = resource.legacy_name ?? `google_${snake(product.legacy_name ?? product.name)}_${snake(resource.name)}`;
    const path = objectUrl(resource);
    if (!path || !(type in schema.resource_schemas) || OVERWRITES.test(type)) continue;
    const url = host && !path.includes(host) ? `${host}:${path}` : path;
    const entry = byUrl.get(url) ?? { types: [], source: resource.references?.api };
    byUrl.set(url, { ...entry, types: [...entry.types, type] });
  }
  for (const [url, { types, source }] of byUrl) rules.push(...[ruleFor(types, url, source) ?? []].flat());
}
await writeDerived(
  'google/derived-names.yaml',
  'scripts/catalog/derive-google-names.ts MAGIC_MODULES_CHECKOUT',
  { kind: 'unique', error: 'Error 409' },
  rules,
);
