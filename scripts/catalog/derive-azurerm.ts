/**
 * Derives rules/azurerm/derived-*.yaml from a checkout of github.com/hashicorp/terraform-provider-azurerm, at the version
 * whose schema is pinned. A type's documented import id gives its place in Resource Manager's tree, and its source shows
 * whether it refuses to create what is already there.
 */
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { brief, renameExample, settable, writeDerived, writeDerivedTypes } from './derived-file.js';
import { providerSchema } from './provider-schemas.js';

/** Their name is a host name, so it is unique in all of Azure. */
const GLOBAL_NAMES = [
  'Microsoft.ApiManagement/service',
  'Microsoft.AppConfiguration/configurationStores',
  'Microsoft.Cache/redis',
  'Microsoft.ContainerRegistry/registries',
  'Microsoft.DataFactory/factories',
  'Microsoft.DBforMySQL/flexibleServers',
  'Microsoft.DBforPostgreSQL/flexibleServers',
  'Microsoft.DBforPostgreSQL/servers',
  'Microsoft.Devices/iotHubs',
  'Microsoft.DocumentDB/databaseAccounts',
  'Microsoft.EventHub/namespaces',
  'Microsoft.KeyVault/vaults',
  'Microsoft.Search/searchServices',
  'Microsoft.ServiceBus/namespaces',
  'Microsoft.SignalRService/signalR',
  'Microsoft.Sql/managedInstances',
  'Microsoft.Sql/servers',
  'Microsoft.Storage/storageAccounts',
  'Microsoft.Synapse/workspaces',
  'Microsoft.Web/sites',
].map((path) => path.toLowerCase());

/** Deleting these takes their children along. Some others refuse, so only these get a lost-child rule. */
const CASCADES =
  /^microsoft\.(apimanagement|automation|batch|cache|cdn|containerregistry|dbfor\w+|devices|documentdb|eventgrid|eventhub|kusto|notificationhubs|relay|servicebus|streamanalytics|web)\/|^microsoft\.network\/(dnszones|privatednszones|networksecuritygroups|routetables|virtualnetworks|azurefirewalls)$/;
/** A private DNS zone's links keep it from being deleted. */
const BLOCKS_ITS_PARENT = 'azurerm_private_dns_zone_virtual_network_link';
/** These hold no data and nothing that a second copy would collide with, and are often in use when they are replaced. */
const TAKES_A_SPARE_NAME =
  /^azurerm_(service_plan|application_security_group|web_application_firewall_policy|ip_group|lb_probe)$/;
/** The server gives it an id of its own. */
const NAME_IS_A_LABEL = 'azurerm_application_insights_analytics_item';
/** The name is unique, but the last step of the id is another. */
const ID_LACKS_THE_NAME = [
  NAME_IS_A_LABEL,
  'azurerm_active_directory_domain_service',
  'azurerm_cosmosdb_sql_role_definition',
];
const GROUP = 'resource_group_name';
const DOCS = 'https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/';
const COMMAND = 'scripts/catalog/derive-azurerm.ts PROVIDER_CHECKOUT';

interface Named {
  readonly type: string;
  /** As in Microsoft.Network/virtualNetworks/subnets. */
  readonly path: string;
  readonly scope: readonly string[];
}

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error(`Usage: ${COMMAND}`);
const schema = await providerSchema('azurerm');

async function typesThatRefuseToOverwrite(services: string): Promise<Set<string>> {
  const types = new Set<string>();
  for (const file of (await readdir(services, { recursive: true })).filter((name) => name.endsWith('.go'))) {
    const code = await readFile(join(services, file), 'utf8');
    const pattern = code.includes('.ResourceRequiresImport(')
      ? /ResourceType\(\) string \{\s*return "(\w+)"/g
      : /ImportAsExistsError\("(\w+)"/g;
    if (code.includes('ImportAsExistsError(')) types.add(`azurerm_${basename(file, '_resource.go')}`);
    for (const [, type = ''] of code.matchAll(pattern)) types.add(type);
  }
  return types;
}

const stemOf = (word: string) => word.toLowerCase().replace(/(ies|e?s|y|e)$/, '');

/** Whether an attribute such as source_network_id ends in a word of a collection such as replicationNetworks. */
function mayName(attribute: string, collection: string): boolean {
  const last = stemOf(attribute.split('_').at(-2) ?? '');
  return last !== '' && stemOf(collection).endsWith(last);
}

/** Undefined unless the attributes that name the type's parent are beyond doubt. */
function locate(type: string, page: string): Named | undefined {
  const id =
    /^terraform import \S+ ["']?\/subscriptions\/[^/]+\/resourceGroups\/[^/]+\/providers\/([^\s"'|;]+)["']?$/im.exec(
      page,
    )?.[1];
  const attributes = settable(schema, type);
  if (!id || id.includes('/providers/') || !attributes.get('name')?.required) return undefined;
  const [namespace, ...steps] = id.replace(/\/$/, '').split('/');
  if (steps.length % 2 !== 0) return undefined;
  const path = [namespace, ...steps.filter((_, index) => index % 2 === 0)].join('/');
  const parents = steps.length / 2 - 1;

  const fixed = (name: string) => new RegExp(`^[*-] \`${name}\` .*forces? a new`, 'im').test(page);
  const required = [...attributes].filter(([name, flags]) => flags.required && fixed(name)).map(([name]) => name);
  if (parents === 0) return attributes.get(GROUP)?.required ? { type, path, scope: [GROUP] } : undefined;
  const collections = steps.filter((_, index) => index % 2 === 0).slice(0, -1);
  const names = required.filter((name) => name.endsWith('_name') && name !== GROUP);
  const ids = required.filter((name) => name.endsWith('_id'));
  if (required.includes(GROUP) && names.length === parents) {
    // As many names as parents proves nothing: a network mapping has three, and none is its parent network's.
    const unnamed = parents === 1 ? [] : collections.filter((each) => !names.some((name) => mayName(name, each)));
    const byId = ids.filter((name) => unnamed.some((each) => mayName(name, each)));
    if (unnamed.every((each) => byId.some((name) => mayName(name, each))))
      return { type, path, scope: [GROUP, ...names, ...byId] };
    return undefined;
  }
  // An id that is not the parent's only narrows the scope. A parent that may be named in two ways is left out.
  const parent = stemOf(collections.at(-1) ?? '');
  const namesParent = (name: string) => {
    const stem = name.slice(0, -'_id'.length);
    if (stem.replaceAll('_', '').includes(parent) || parent.endsWith(stem)) return true;
    // The start of the type's own name may be any ancestor's, unless there is only one.
    return type.startsWith(`azurerm_${stem}_`) && (parents === 1 || mayName(name, collections.at(-1) ?? ''));
  };
  return ids.some(namesParent) ? { type, path, scope: ids } : undefined;
}

const anyCase = (from: string) => ({ from, ignore_case: true });
const groupBy = <Item>(items: readonly Item[], key: (item: Item) => string): Item[][] => {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(key(item), [...(groups.get(key(item)) ?? []), item]);
  return [...groups.values()];
};
const slug = (type: string) => type.replaceAll('_', '-');
const docs = (type: string) => DOCS + type.slice('azurerm_'.length);

const refusing = await typesThatRefuseToOverwrite(join(checkout, 'internal', 'services'));
const named: Named[] = [];
for (const type of Object.keys(schema.resource_schemas).sort()) {
  const page = join(checkout, 'website', 'docs', 'r', `${type.slice('azurerm_'.length)}.html.markdown`);
  const found = locate(type, await readFile(page, 'utf8').catch(() => ''));
  if (found) named.push(found);
}

/** The members that a parent may also list inside itself, and in which attribute. */
const INLINE: Readonly<Record<string, readonly [parent: string, attribute: string]>> = {
  azurerm_network_security_rule: ['azurerm_network_security_group', 'security_rule'],
  azurerm_route: ['azurerm_route_table', 'route'],
  azurerm_subnet: ['azurerm_virtual_network', 'subnet'],
};

function holdersOf(types: readonly string[], scope: readonly string[]): object {
  const own = { type: brief(types), scope: brief(scope.map(anyCase)), key: anyCase('name') };
  const [parent, inline] = INLINE[types[0] ?? ''] ?? [];
  if (parent === undefined) return own;
  return {
    holders: [own, { type: parent, inline, scope: [GROUP, 'name'].map(anyCase), key: anyCase(`${inline}.name`) }],
  };
}

const unique = groupBy(
  named.filter(({ type }) => refusing.has(type) && type !== NAME_IS_A_LABEL),
  ({ path, scope }) => `${path} ${scope.join()}`.toLowerCase(),
).flatMap((group) => {
  const [first] = group;
  if (!first) return [];
  const global = GLOBAL_NAMES.includes(first.path.toLowerCase());
  const scope = global ? [] : first.scope;
  const where = global ? 'Azure' : first.path.split('/').length > 2 ? 'its parent' : 'its resource group';
  return {
    id: `${slug(first.type)}-name`,
    fact: `A name under ${first.path} is unique in ${where}, in any case.`,
    source: docs(first.type),
    // An id holds its subscription.
    place: scope.includes(GROUP) ? undefined : 'global',
    ...holdersOf(
      group.map(({ type }) => type),
      scope,
    ),
    spare: TAKES_A_SPARE_NAME.test(first.type) ? { attribute: 'name', template: 'tmp-{token}' } : undefined,
    examples: renameExample(scope, 'name'),
  };
});
await writeDerived(
  'azurerm/derived-names.yaml',
  COMMAND,
  { kind: 'unique', error: 'already exists - to be managed via Terraform' },
  unique,
);

/** Where each step of the id is beyond doubt: in a resource group, or under one parent. */
function importIdOf({ path, scope }: Named): string | undefined {
  const [namespace, ...collections] = path.split('/');
  const [first = '', ...rest] = scope;
  if (first === GROUP && rest.length === collections.length - 1 && rest.length <= 1) {
    const steps = collections.map((each, index) => `${each}/{${rest[index] ?? 'name'}}`).join('/');
    return `/subscriptions/{provider.subscription_id}/resourceGroups/{${GROUP}}/providers/${namespace}/${steps}`;
  }
  return first !== GROUP && rest.length === 0 && collections.length === 2
    ? `{${first}}/${collections[1]}/{name}`
    : undefined;
}

await writeDerivedTypes(
  'azurerm/derived-types.yaml',
  COMMAND,
  groupBy(
    named.filter(
      (each) => refusing.has(each.type) && !ID_LACKS_THE_NAME.includes(each.type) && importIdOf(each) !== undefined,
    ),
    (each) => importIdOf(each) ?? '',
  ).map((group) => ({ type: brief(group.map(({ type }) => type)), import_id: { template: group.map(importIdOf)[0] } })),
);

// A child that names its parent by id is replaced along with it. One that names it by name is not.
const top = named.filter(({ path }) => path.split('/').length === 2);
const children = groupBy(top, ({ path }) => path.toLowerCase()).flatMap((parents) => {
  const [first] = parents;
  if (!first || !CASCADES.test(first.path.toLowerCase())) return [];
  const direct = named.filter(
    ({ type, path, scope }) =>
      path.toLowerCase().replace(/\/[^/]+$/, '') === first.path.toLowerCase() &&
      scope[0] === GROUP &&
      type !== BLOCKS_ITS_PARENT,
  );
  const referrers = groupBy(direct, ({ scope }) => scope.join()).map((group) => ({
    type: brief(group.map(({ type }) => type)),
    scope: anyCase(GROUP),
    key: anyCase(group[0]?.scope[1] ?? ''),
  }));
  const [sample] = referrers;
  if (!sample) return [];
  return {
    id: `${slug(first.type)}-children`,
    fact: `Deleting an object under ${first.path} deletes the objects nested in it.`,
    source: docs(first.type),
    target: { type: brief(parents.map(({ type }) => type)), scope: anyCase(GROUP), key: anyCase('name') },
    referrers,
    examples: {
      target: { [GROUP]: 'main', name: 'one' },
      referrer: { [GROUP]: 'main', [sample.key.from]: '=target.name' },
    },
  };
});
await writeDerived('azurerm/derived-children.yaml', COMMAND, { kind: 'lost-child' }, children);

const GUARD = 'provider.features.resource_group.prevent_deletion_if_contains_resources';
const group = { type: 'azurerm_resource_group', key: anyCase('name') };
const contents = top.map(({ type }) => type);
const referrers = () => [{ type: contents, key: anyCase(GROUP) }];
const examples = () => ({ target: { name: 'main' }, referrer: { [GROUP]: '=target.name' } });
const unguarded = { features: [{ resource_group: [{ prevent_deletion_if_contains_resources: false }] }] };
const zone = (action: string) => ({
  'azurerm_resource_group.main': { [action]: { name: 'main' }, provider: structuredClone(unguarded) },
  'azurerm_dns_zone.main': { keep: { [GROUP]: 'main' }, provider: structuredClone(unguarded) },
});
await writeDerived(
  'azurerm/derived-resource-groups.yaml',
  COMMAND,
  { source: 'https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/features-block' },
  [
    {
      id: 'azurerm-resource-group-in-use',
      kind: 'in-use',
      fact: 'Unless it is told otherwise, the provider refuses to delete a resource group that has anything in it.',
      error: 'the Resource Group still contains Resources',
      target: { ...structuredClone(group), when: { [GUARD]: { not: 'false' } } },
      referrers: referrers(),
      examples: examples(),
    },
    {
      id: 'azurerm-resource-group-contents',
      kind: 'lost-child',
      fact: 'Deleting a resource group deletes everything in it.',
      source: 'https://learn.microsoft.com/azure/azure-resource-manager/management/delete-resource-group',
      target: { ...structuredClone(group), when: { [GUARD]: 'false' } },
      referrers: referrers(),
      examples: { fires: zone('replace'), quiet: zone('update') },
    },
    {
      id: 'azurerm-resource-group-exists',
      kind: 'missing',
      fact: 'A resource group must exist before anything is made in it.',
      error: 'ResourceGroupNotFound',
      source: 'https://learn.microsoft.com/azure/azure-resource-manager/management/overview',
      target: structuredClone(group),
      referrers: referrers(),
      examples: examples(),
    },
  ],
);
