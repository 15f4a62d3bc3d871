/** Which sources and generators make each provider's files. */
import { join } from 'node:path';
import type { TypeFactSource } from '../../../src/catalog/format.js';
import { groupBy } from '../../../src/core/graph.js';
import type { ProviderSchema } from '../provider-schemas.js';
import { awsKeys } from './aws-keys.js';
import { azurermChildren, azurermResourceGroups } from './azurerm-children.js';
import { azurermImportIds, azurermKeys, azureTypes } from './azurerm-keys.js';
import type { Candidate, Context } from './context.js';
import { googleChildren } from './google-children.js';
import { googleIam } from './google-iam.js';
import { googleKeys } from './google-keys.js';
import type { Naming } from './references.js';
import { documentedId } from './sources/azurerm-docs.js';
import { type AzureSource, readAzurermSource } from './sources/azurerm-source.js';
import { openModels } from './sources/botocore.js';
import { readGoogleSource, variablesOf } from './sources/google-source.js';
import { readMagicModules } from './sources/magic-modules.js';
import { settable, textArguments } from './sources/schema.js';
import { readServiceSpec } from './sources/service-spec.js';
import { readUpjet } from './sources/upjet.js';
import type { Identity, Reference, SourceName } from './statements.js';

export interface Derivation {
  readonly identities: readonly Identity[];
  readonly references: readonly Reference[];
  readonly naming: Naming;
  /** By the name of their file. */
  rules(context: Context): Record<string, Candidate[]>;
  types?(context: Context): TypeFactSource[];
}

function aws(folder: string, schema: ProviderSchema): Derivation {
  const spec = readServiceSpec(join(folder, 'aws-service-spec'), schema);
  const upjet = readUpjet(join(folder, 'provider-upjet-aws'));
  return {
    identities: [...spec.identities, ...upjet.identities],
    references: [...spec.references, ...upjet.references],
    naming: {
      provider: 'aws',
      ids: ['id', 'arn'],
      spelling: {},
      names: true,
      placeOf: (target) => (settable(schema, target).has('region') ? undefined : 'account'),
    },
    rules: (context) => ({ derived: awsKeys(context, openModels(join(folder, 'botocore', 'data'))) }),
  };
}

/** An argument that is validated as one kind of id names the types whose creates build that kind. */
function validatedReferences(sources: readonly AzureSource[], schema: ProviderSchema): Reference[] {
  const builders = groupBy(
    sources.filter(({ id }) => id?.steps.at(-1)?.join() === 'name'),
    ({ id }) => id?.constructor,
  );
  // Several services have a package of one name, such as `certificates`. Each then means its own.
  const buildersFor = (constructor: string, service: string): readonly AzureSource[] => {
    const all = builders.get(constructor) ?? [];
    const isAmbiguous = !constructor.startsWith('commonids.') && new Set(all.map((each) => each.service)).size > 1;
    return isAmbiguous ? all.filter((each) => each.service === service) : all;
  };
  return sources.flatMap(({ type, service, validated }) =>
    textArguments(schema.resource_schemas[type]?.block).flatMap(([path]) =>
      validated
        .filter(([argument]) => path.split('.').at(-1) === argument)
        .flatMap(([, constructor]) => buildersFor(constructor, service))
        .map(({ type: target }): Reference => ({ source: 'provider source', type, path, target, attribute: 'id' })),
    ),
  );
}

function azurerm(folder: string, schema: ProviderSchema): Derivation {
  const checkout = join(folder, 'terraform-provider-azurerm');
  const sources = readAzurermSource(checkout).filter(({ type }) => type in schema.resource_schemas);
  const upjet = readUpjet(join(folder, 'provider-upjet-azure'));
  const built = sources.flatMap(({ type, id }): Identity[] =>
    id === undefined ? [] : [{ source: 'provider source', type, attributes: [...new Set(id.steps.flat())] }],
  );
  const typesIn = (context: Context) => azureTypes(sources, (type) => documentedId(checkout, type), context);
  return {
    identities: [...built, ...upjet.identities],
    references: [...validatedReferences(sources, schema), ...upjet.references],
    // A bare name means nothing without its resource group, and most often is the parent's.
    naming: {
      provider: 'azurerm',
      ids: ['id'],
      spelling: { ignore_case: true },
      names: false,
      placeOf: () => 'global',
    },
    rules(context) {
      const types = typesIn(context);
      return {
        'derived-names': azurermKeys(types, context),
        'derived-children': azurermChildren(types),
        'derived-resource-groups': azurermResourceGroups(types),
      };
    },
    types: (context) => azurermImportIds(typesIn(context)),
  };
}

function google(folder: string, schema: ProviderSchema): Derivation {
  const definitions = readMagicModules(join(folder, 'magic-modules')).filter(
    ({ type }) => type in schema.resource_schemas,
  );
  const source = readGoogleSource(join(folder, 'terraform-provider-google'));
  const upjet = readUpjet(join(folder, 'provider-upjet-gcp'));
  const stated = (from: SourceName, ids: ReadonlyMap<string, string>): Identity[] =>
    [...ids].map(([type, id]) => ({ source: from, type, attributes: variablesOf(id) }));
  return {
    identities: [
      ...stated('provider source', source.ids),
      ...stated('provider docs', source.documented),
      ...upjet.identities,
    ],
    references: [...definitions.flatMap(({ references }) => references), ...upjet.references],
    naming: {
      provider: 'google',
      ids: ['id', 'self_link'],
      // A link and an id differ only in the host.
      spelling: { pattern: '^(?:https://.*?/(?=projects/))?(.+)$' },
      names: true,
      placeOf: (_, kind) => (kind === 'in-use' ? 'global' : undefined),
    },
    rules: (context) => ({
      'derived-names': googleKeys(definitions, source, context),
      'derived-iam': googleIam(definitions, source, context),
      'derived-children': googleChildren(definitions, context),
    }),
  };
}

export const DERIVATIONS = { aws, azurerm, google };
