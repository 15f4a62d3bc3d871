/** Each Azure type with its parent in Resource Manager's tree, and each resource group with what is in it. */
import type { RuleSource, SelectorSource } from '../../../src/catalog/format.js';
import { anyCase, type AzureType, fitsDocs, GROUP, isId, sharingNames } from './azurerm-keys.js';
import type { Candidate } from './context.js';
import { linking } from './links.js';
import { docsPage } from './sources/azurerm-docs.js';
import { brief, slug } from './write.js';

/** Deleting these takes their children along (model-labelled). Any other parent may refuse instead. */
const CASCADES =
  /^microsoft\.(apimanagement|automation|batch|cache|cdn|containerregistry|dbfor\w+|devices|documentdb|eventgrid|eventhub|kusto|notificationhubs|relay|servicebus|streamanalytics|web)\/|^microsoft\.network\/(dnszones|privatednszones|networksecuritygroups|routetables|virtualnetworks|azurefirewalls)$/i;
/** A private DNS zone's links keep it from being deleted. */
const BLOCKS_ITS_PARENT = 'azurerm_private_dns_zone_virtual_network_link';

const isByName = ({ steps, attributes }: AzureType): boolean =>
  steps[0] === GROUP && steps.join() === attributes.join() && !steps.some(isId);

/** Reads the first `depth` names of the id. */
function byName({ type, steps }: AzureType, depth: number): SelectorSource {
  return { type, scope: brief(steps.slice(0, depth - 1).map(anyCase)), key: anyCase(steps[depth - 1] ?? '') };
}

function rulesUnder(parents: readonly [AzureType, ...AzureType[]], types: readonly AzureType[]): Candidate[] {
  const [parent] = parents;
  const depth = parent.steps.length;
  const children = types.filter(({ path }) => path.replace(/\/[^/]+$/, '').toLowerCase() === parent.path.toLowerCase());
  const type = brief(parents.map((each) => each.type)) ?? [];
  const [name, source] = [slug(parent.type), docsPage(parent.type)];

  const named = isByName(parent) ? children.filter(isByName) : [];
  const target = { ...byName(parent, depth), type };
  const goes = (child: AzureType): boolean => CASCADES.test(parent.path) && child.type !== BLOCKS_ITS_PARENT;
  const mayGo = `An object under ${parent.path} cannot outlive it: the delete takes the object along, or is refused.`;
  const doubtful = { kind: 'lost-child', certainty: 'possible', fact: mayGo, source } as const;
  const byParentName = (some: readonly AzureType[]): SelectorSource[] => some.map((child) => byName(child, depth));
  const rules: RuleSource[] = [
    ...linking(
      {
        id: `${name}-children`,
        kind: 'lost-child',
        fact: `Deleting an object under ${parent.path} deletes the objects nested in it.`,
        source,
        target,
      },
      byParentName(named.filter(goes)),
    ),
    ...linking({ id: `${name}-nested`, ...doubtful, target }, byParentName(named.filter((child) => !goes(child)))),
    ...linking(
      {
        id: `${name}-parent-exists`,
        kind: 'missing',
        fact: `An object under ${parent.path} must exist before anything is made in it.`,
        source,
        target,
      },
      byParentName(named),
    ),
    // The id of a new parent is unknown, so nothing could put such a child back.
    ...linking(
      { id: `${name}-nested-by-id`, ...doubtful, place: 'global', target: { type, key: anyCase('id') } },
      children.flatMap(({ type: child, steps }) => {
        const argument = steps[depth - 1] ?? '';
        return isId(argument) && !argument.includes('+') ? [{ type: child, key: anyCase(argument) }] : [];
      }),
    ),
  ];
  return rules.map((rule) => ({ rule, from: parent.from, borneOut: true }));
}

export function azurermChildren(types: readonly AzureType[]): Candidate[] {
  const placed = types.filter((each) => each.inGroup && fitsDocs(each));
  const parents = placed.filter(({ hasName, path, steps }) => hasName && steps.length === path.split('/').length);
  return sharingNames(parents).flatMap((group) => rulesUnder(group, placed));
}

export function azurermResourceGroups(types: readonly AzureType[]): Candidate[] {
  const guard = 'provider.features.resource_group.prevent_deletion_if_contains_resources';
  const group = { type: 'azurerm_resource_group', key: anyCase('name') };
  const contents = types.filter(
    ({ inGroup, steps, path, hasName }) => inGroup && hasName && steps[0] === GROUP && path.split('/').length === 2,
  );
  const referrers = [{ type: contents.map(({ type }) => type), key: anyCase(GROUP) }];
  const rules: RuleSource[] = [
    {
      id: 'azurerm-resource-group-in-use',
      kind: 'in-use',
      fact: 'Unless it is told otherwise, the provider refuses to delete a resource group that has anything in it.',
      error: 'the Resource Group still contains Resources',
      source: 'https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/features-block',
      target: { ...group, when: { [guard]: { not: 'false' } } },
      referrers,
    },
    {
      id: 'azurerm-resource-group-contents',
      kind: 'lost-child',
      fact: 'Deleting a resource group deletes everything in it.',
      source: 'https://learn.microsoft.com/azure/azure-resource-manager/management/delete-resource-group',
      target: { ...group, when: { [guard]: 'false' } },
      referrers,
    },
    {
      id: 'azurerm-resource-group-exists',
      kind: 'missing',
      fact: 'A resource group must exist before anything is made in it.',
      error: 'ResourceGroupNotFound',
      source: 'https://learn.microsoft.com/azure/azure-resource-manager/management/overview',
      target: group,
      referrers,
    },
  ];
  return rules.map((rule) => ({ rule }));
}
