/** Reads the npm package @aws-cdk/aws-service-spec, which describes CloudFormation's types, in the provider's names. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { ProviderSchema } from '../../provider-schemas.js';
import type { Identity, Reference } from '../statements.js';
import { hasAttribute, settable } from './schema.js';

interface Property {
  readonly relationshipRefs?: readonly { readonly cloudFormationType: string; readonly propertyName: string }[];
}

interface SpecType {
  readonly cloudFormationType: string;
  readonly name: string;
  readonly primaryIdentifier?: readonly string[];
  readonly arnTemplate?: string;
  readonly properties: Readonly<Record<string, Property>>;
}

/** How the provider's type names start, where that is not the service's name. */
const PREFIXES: Readonly<Record<string, readonly string[]>> = {
  ApplicationAutoScaling: ['appautoscaling'],
  APS: ['prometheus'],
  CertificateManager: ['acm'],
  DirectConnect: ['dx'],
  EC2: ['', 'vpc'],
  ElasticLoadBalancingV2: ['lb', ''],
  Events: ['cloudwatch', 'cloudwatchevent'],
  EventSchemas: ['schemas'],
  KafkaConnect: ['mskconnect'],
  Logs: ['cloudwatch', 'cloudwatchlog'],
  RDS: ['', 'db'],
  SSO: ['ssoadmin'],
  StepFunctions: ['sfn'],
};
const ARN_PLACE = ['Partition', 'Region', 'Account', 'AccountId'];

const squash = (name: string): string => name.replaceAll('_', '').toLowerCase();

export function readServiceSpec(
  folder: string,
  schema: ProviderSchema,
): { identities: Identity[]; references: Reference[] } {
  const database = JSON.parse(gunzipSync(readFileSync(join(folder, 'db.json.gz'))).toString('utf8'));
  const specs: readonly SpecType[] = database.schema.resource.entities;
  const bySquashed = new Map(Object.keys(schema.resource_schemas).map((type) => [squash(type), type]));
  const known = new Map(
    specs.flatMap((spec) => {
      const service = spec.cloudFormationType.split('::')[1] ?? '';
      const [type] = [service, ...(PREFIXES[service] ?? [])].flatMap(
        (prefix) => bySquashed.get(squash(`aws${prefix}${spec.name}`)) ?? [],
      );
      return type === undefined ? [] : [[spec.cloudFormationType, { spec, type }] as const];
    }),
  );

  /** CloudFormation's "RoleName" of a role is the provider's "name", and the other way round. */
  const argumentFor = (property: string, spec: SpecType, type: string): string | undefined => {
    const settings = [...settable(schema, type).keys()];
    const isOwnName = (name: string): boolean =>
      name.endsWith('name') && squash(spec.name).endsWith(name.slice(0, -'name'.length));
    const spelled = squash(property);
    return (
      settings.find((name) => squash(name) === spelled) ??
      settings.find((name) => isOwnName(spelled) && isOwnName(squash(name))) ??
      settings.find((name) => `${squash(name)}name` === spelled)
    );
  };

  const identities = [...known.values()].flatMap(({ spec, type }): Identity[] => {
    const inArn = [...(spec.arnTemplate ?? '').matchAll(/\$\{(\w+)\}/g)].map(([, name = '']) => name);
    const attributes = [spec.primaryIdentifier ?? [], inArn.filter((name) => !ARN_PLACE.includes(name))]
      .map((properties) => properties.map((property) => argumentFor(property, spec, type)))
      .find((names): names is string[] => names.length > 0 && !names.includes(undefined));
    return attributes === undefined ? [] : [{ source: 'service spec', type, attributes }];
  });

  const references = [...known.values()].flatMap(({ spec, type }) =>
    Object.entries(spec.properties).flatMap(([property, { relationshipRefs = [] }]) =>
      relationshipRefs.flatMap(({ cloudFormationType, propertyName }): Reference[] => {
        const [path, target] = [argumentFor(property, spec, type), known.get(cloudFormationType)];
        if (path === undefined || target === undefined) return [];
        const isArn = /Arn$/i.test(propertyName) && hasAttribute(schema, target.type, 'arn');
        const attribute = isArn ? 'arn' : (argumentFor(propertyName, target.spec, target.type) ?? 'id');
        return [{ source: 'service spec', type, path, target: target.type, attribute }];
      }),
    ),
  );
  return { identities, references };
}
