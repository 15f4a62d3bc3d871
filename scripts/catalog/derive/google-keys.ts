/**
 * The keys of Google types. An object that is made by a POST to a collection, under a name that the program picks, has
 * that name alone in the collection, whose URL gives the scope. An object that a PATCH or a PUT makes is overwritten by
 * the next one, and its key is the id that the provider builds.
 */
import type { PartSource, RuleSource } from '../../../src/catalog/format.js';
import { groupBy } from '../../../src/core/graph.js';
import { type Candidate, type Context, isKeyedByHand } from './context.js';
import { type GoogleSource, variablesOf } from './sources/google-source.js';
import type { GoogleDefinition } from './sources/magic-modules.js';
import { settable } from './sources/schema.js';
import { brief, slug } from './write.js';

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

export const docsPage = (type: string): string =>
  `https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/${type.slice('google_'.length)}`;

/** A parent that the URL puts after its collection may be given by name or by path. */
export function partIn(url: string, name: string): PartSource {
  const followsCollection = new RegExp(`[a-z]/\\{\\{${name}\\}\\}`, 'i').test(url);
  return name !== 'location' && followsCollection ? { from: name, pattern: '[^/]+$' } : name;
}

export function isMadeOfArguments({ schema }: Context, type: string, url: string): boolean {
  const settings = settable(schema, type);
  return variablesOf(url).length > 0 && variablesOf(url).every((name) => settings.has(name));
}

function placed(url: string, variables: readonly string[]): Pick<RuleSource, 'place' | 'scope'> {
  const settings = variables.filter((name) => ['project', 'region', 'zone'].includes(name)).sort();
  const place = PLACES[settings.join(' ')];
  const scope = variables.filter((name) => !place || !settings.includes(name));
  return { place: place ?? 'global', scope: brief(scope.map((name) => partIn(url, name))) };
}

const inWords = (url: string): string => url.replaceAll('{{', '{').replaceAll('}}', '}');
const linkOf = ({ link, type }: GoogleDefinition): string => (link?.startsWith('https://') ? link : docsPage(type));

function namesInCollections(definitions: readonly GoogleDefinition[], context: Context): Candidate[] {
  const posted = definitions.filter(({ type, url }) => url !== undefined && !OVERWRITES.test(type));
  // Two types with one URL, such as managed and self-managed certificates, share their names.
  return [...groupBy(posted, ({ product, url }) => `${product} ${url}`).values()].flatMap((group): Candidate[] => {
    const [first] = group as [GoogleDefinition];
    const { type, url = '' } = first;
    const variables = variablesOf(url);
    const key = variables.at(-1) ?? '';
    if (!isMadeOfArguments(context, type, url) || ['project', 'location', 'region', 'zone'].includes(key)) return [];
    if (settable(context.schema, type).get(key)?.type !== 'string') return [];
    const types = group.map((each) => each.type);
    const rule: RuleSource = {
      id: `${slug(type)}-name`,
      kind: 'unique',
      fact: `One object has a given ${key} in ${inWords(url.replace(/\/\{\{\w+\}\}$/, ''))}.`,
      source: linkOf(first),
      type: brief(types),
      ...placed(url, variables.slice(0, -1)),
      key,
      spare: types.some((name) => TAKES_A_SPARE_NAME.test(name))
        ? { attribute: key, template: 'tmp-{token}' }
        : undefined,
    };
    return [{ rule, from: 'magic-modules' }];
  });
}

function overwritten(definition: GoogleDefinition, source: GoogleSource, context: Context): Candidate[] {
  const { type, verb } = definition;
  const id = source.ids.get(type);
  // Where a delete only drops the entry, no order loses anything.
  if (id === undefined || verb === 'POST' || definition.isMember || source.undeletable.has(type)) return [];
  if (!isMadeOfArguments(context, type, id) || isKeyedByHand(context, type)) return [];
  const variables = variablesOf(id);
  const key = variables.findLast((name) => settable(context.schema, type).get(name)?.required && !(name in PLACES));
  const rule: RuleSource = {
    id: `${slug(type)}-single`,
    kind: 'clobber',
    fact: `There is one ${type} at ${inWords(id)}, and deleting the old entry removes or resets it.`,
    source: linkOf(definition),
    type,
    ...placed(
      id,
      variables.filter((name) => name !== key),
    ),
    key,
  };
  return [{ rule, from: 'provider source' }];
}

export function googleKeys(
  definitions: readonly GoogleDefinition[],
  source: GoogleSource,
  context: Context,
): Candidate[] {
  return [
    ...namesInCollections(definitions, context),
    ...definitions.flatMap((definition) => overwritten(definition, source, context)),
  ];
}
