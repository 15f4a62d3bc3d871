/** The keys and import ids of Azure types: the arguments from which a create builds the id that it then finds taken. */
import type { RuleSource, TypeFactSource } from '../../../src/catalog/format.js';
import { groupBy } from '../../../src/core/graph.js';
import { type Candidate, type Context, isKeyedByHand } from './context.js';
import { docsPage, type DocumentedId } from './sources/azurerm-docs.js';
import type { AzureSource } from './sources/azurerm-source.js';
import { settable } from './sources/schema.js';
import type { SourceName } from './statements.js';
import { brief, slug } from './write.js';

/** A type whose id is made of arguments that a program must give. */
export interface AzureType extends DocumentedId {
  readonly type: string;
  readonly from: SourceName;
  /** The argument behind each name of the id, from the resource group's on. A parent's id stands for several. */
  readonly steps: readonly string[];
  /** The same, each once. */
  readonly attributes: readonly string[];
  /** False for a setting of which its parent has one. */
  readonly hasName: boolean;
  /** Whether an argument gives the subscription, which otherwise comes from the provider block. */
  readonly namesSubscription: boolean;
  readonly refuses: boolean;
}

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

/** These hold no data and nothing that a second copy would collide with, and are often in use when they are replaced. */
const TAKES_A_SPARE_NAME =
  /^azurerm_(service_plan|application_security_group|web_application_firewall_policy|ip_group|lb_probe)$/;
/** An optional block that adds to the name. The rule then covers only the objects without it. */
const ADDS_TO_THE_NAME: Readonly<Record<string, { readonly block: string; readonly when: RuleSource['when'] }>> = {
  azurerm_servicebus_subscription: {
    block: 'client_scoped_subscription',
    when: { client_scoped_subscription_enabled: { not: 'true' } },
  },
};
export const GROUP = 'resource_group_name';

export const anyCase = (from: string): { from: string; ignore_case: true } => ({ from, ignore_case: true });
export const isId = (argument: string): boolean => argument.endsWith('_id');

export function azureTypes(
  sources: readonly AzureSource[],
  documented: (type: string) => DocumentedId | undefined,
  { schema, identities }: Context,
): AzureType[] {
  return sources
    .toSorted((a, b) => (a.type < b.type ? -1 : 1))
    .flatMap(({ type, id, refuses }): AzureType[] => {
      const docs = documented(type);
      const stated = identities.find((each) => each.type === type && each.source === 'Upjet')?.attributes;
      const plain = id?.steps.map((step) => step.filter((name) => name !== ADDS_TO_THE_NAME[type]?.block));
      const built = plain ?? (stated?.[0] === GROUP ? [[], ...stated.map((name) => [name])] : []);
      const attributes = [...new Set(built.flat())];
      // An argument that may be left out would be a scope that matches any other.
      const isRequired = (name: string): boolean => settable(schema, type).get(name)?.required === true;
      if (docs === undefined || attributes.length === 0 || !attributes.every(isRequired)) return [];
      const steps = built.slice(1).flatMap((step) => (step.length === 0 ? [] : step.join('+')));
      const last = steps.at(-1) ?? '';
      const hasName =
        attributes.includes(last) &&
        !isId(last) &&
        steps.indexOf(last) === steps.length - 1 &&
        built.at(-1)?.length === 1;
      const ordered = hasName ? [...attributes.filter((name) => name !== last), last] : attributes;
      const namesSubscription = built[0]?.length !== 0;
      return [
        {
          ...docs,
          type,
          from: id ? 'provider source' : 'Upjet',
          steps,
          attributes: ordered,
          hasName,
          namesSubscription,
          refuses,
        },
      ];
    });
}

/** The docs' example id has as many names as the arguments give, so no part of the scope is missing. */
export const fitsDocs = ({ steps, names }: AzureType): boolean => steps.length === names;

/** Types that are one kind of object to Resource Manager, such as the linked services of a data factory, share their names. */
export function sharingNames(types: readonly AzureType[]): [AzureType, ...AzureType[]][] {
  const kindOf = (each: AzureType): string =>
    each.hasName && each.inGroup ? `${each.path} ${each.attributes.join()}`.toLowerCase() : each.type;
  return [...groupBy(types, kindOf).values()] as [AzureType, ...AzureType[]][];
}

/** The members that a parent may also list inside itself, and in which attribute. */
const INLINE: Readonly<Record<string, readonly [parent: string, attribute: string]>> = {
  azurerm_network_security_rule: ['azurerm_network_security_group', 'security_rule'],
  azurerm_route: ['azurerm_route_table', 'route'],
  azurerm_subnet: ['azurerm_virtual_network', 'subnet'],
};

function holdersOf(types: readonly string[], scope: readonly string[], key: string): Partial<RuleSource> {
  const own = { type: brief(types) ?? [], scope: brief(scope.map(anyCase)), key: anyCase(key) };
  const [parent, inline] = INLINE[types[0] ?? ''] ?? [];
  if (parent === undefined) return own;
  return {
    holders: [own, { type: parent, inline, scope: [GROUP, 'name'].map(anyCase), key: anyCase(`${inline}.name`) }],
  };
}

export function azurermKeys(types: readonly AzureType[], context: Context): Candidate[] {
  return sharingNames(types.filter(({ refuses }) => refuses)).flatMap((group): Candidate[] => {
    const [{ type, path, attributes, hasName, namesSubscription, from }] = group;
    const key = attributes.at(-1) ?? '';
    if (group.every((each) => isKeyedByHand(context, each.type, key))) return [];
    const global = hasName && GLOBAL_NAMES.includes(path.toLowerCase());
    const where = global
      ? 'Azure'
      : attributes.length === 2 && attributes[0] === GROUP
        ? 'its resource group'
        : 'its parent';
    const rule: RuleSource = {
      id: `${slug(type)}-${hasName ? 'name' : 'single'}`,
      kind: 'unique',
      fact: hasName
        ? `A name under ${path} is unique in ${where}, in any case.`
        : `There is one ${type} for each ${attributes.join(' and ')}.`,
      // The provider's own words, which each of these creates returns.
      error: 'already exists - to be managed via Terraform',
      source: docsPage(type),
      place: global || namesSubscription ? 'global' : undefined,
      ...holdersOf(
        group.map((each) => each.type),
        global ? [] : attributes.slice(0, -1),
        key,
      ),
      when: ADDS_TO_THE_NAME[type]?.when,
      spare: TAKES_A_SPARE_NAME.test(type) ? { attribute: 'name', template: 'tmp-{token}' } : undefined,
    };
    return [{ rule, from, wider: global ? [GROUP] : [], borneOut: group.every(fitsDocs) }];
  });
}

/** Where each step of the id is beyond doubt: all given by name, or under the id of a parent in a resource group. */
function importIdOf({ path, steps, attributes, hasName, inGroup }: AzureType): string | undefined {
  const [namespace, ...collections] = path.split('/');
  const [first = ''] = steps;
  if (!hasName || !inGroup || steps.length !== collections.length + 1) return undefined;
  if (first === GROUP && steps.join() === attributes.join() && !steps.some(isId)) {
    const rest = collections.map((each, index) => `${each}/{${steps[index + 1]}}`).join('/');
    return `/subscriptions/{provider.subscription_id}/resourceGroups/{${GROUP}}/providers/${namespace}/${rest}`;
  }
  const underParent = isId(first) && attributes.length === 2 && collections.length === 2 && steps[1] === first;
  return underParent ? `{${first}}/${collections[1]}/{${steps[2]}}` : undefined;
}

export function azurermImportIds(types: readonly AzureType[]): TypeFactSource[] {
  const importable = types.filter((each) => each.refuses && importIdOf(each) !== undefined);
  return [...groupBy(importable, importIdOf)].map(([template, group]) => ({
    type: brief(group.map(({ type }) => type)) ?? [],
    import_id: { template },
  }));
}
