/**
 * Writes rules/aws/derived.yaml: the "named object" rules that follow from what AWS and the provider publish.
 *
 *     npx tsx scripts/catalog/derive-aws.ts BOTOCORE_DATA
 *
 * BOTOCORE_DATA is the folder `botocore/data` of the botocore package; the file as it stands is from version 1.43.11.
 * The other input is the schema of the pinned provider.
 *
 * When a delete call finds its object by parameters that the caller chose in the create call, those parameters
 * identify the object. The rule is `unique` if the create call lists an error for a name that is taken, and `clobber`
 * if the only way to create is a `Put` call. A type that has such a rule in another file is left alone.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { type ApiOperation, openModels, type Parameter, type Service } from './derive-aws-models.js';
import { brief, renameExample, settable, writeDerived } from './derived-file.js';
import { providerSchema } from './provider-schemas.js';

interface Calls {
  readonly service: Service;
  /** The words of the type's name that follow the service's. */
  readonly words: readonly string[];
  readonly create: ApiOperation;
  readonly remove: ApiOperation;
}

const FOLDER = join(import.meta.dirname, '../../rules/aws');
const OUTPUT = 'derived.yaml';

/** Services that the provider and botocore name differently. */
const SERVICES: Readonly<Record<string, string>> = {
  cloudwatch_event: 'events',
  cloudwatch_log: 'logs',
  cognito: 'cognitoidp',
  db: 'rds',
  dx: 'directconnect',
  msk: 'kafka',
  prometheus: 'amp',
  sfn: 'stepfunctions',
};

/** Types that pass the test and still must not have the rule. */
const REJECTED: Readonly<Record<string, string>> = {
  aws_sagemaker_app: 'the delete call also needs one of two optional parameters',
  aws_sagemaker_image_version: 'the server numbers the versions of one image',
  aws_securitylake_custom_log_source: 'one name may have several versions',
};

/** From the clearest to the vaguest. */
const TAKEN = [/(?<!Tags)AlreadyExist|Duplicate|(?<!Not)Exists|NameInUse/, /^ResourceInUse/, /^(Resource)?Conflict/];
/** Parameters that say whose object it is. The provider fills them in when the program does not. */
const OWNER = /^(aws_)?account_id$|^catalog_id$|^domain_owner$/;

const squash = (name: string): string => name.replaceAll('_', '').toLowerCase();

function callsOf(type: string, serviceNamed: (name: string) => Service | undefined): Calls | undefined {
  const all = type.split('_').slice(1);
  for (let cut = Math.min(3, all.length - 1); cut > 0; cut--) {
    const prefix = all.slice(0, cut).join('_');
    const service = serviceNamed(SERVICES[prefix] ?? squash(prefix));
    const words = all.slice(cut);
    const call = (verb: string): ApiOperation | undefined => service?.operations.get(verb + words.join(''));
    const [create, remove] = [call('create') ?? call('put'), call('delete')];
    if (service && create && remove) return { service, words, create, remove };
  }
  return undefined;
}

/** The argument behind a parameter of the delete call, provided that the create call takes that parameter too. */
function argumentFor({ name }: Parameter, { words, create }: Calls, settings: readonly string[]): string | undefined {
  const ownNames = ['name', ...words.map((_, index) => `${words.slice(index).join('')}name`)];
  const spellings = ownNames.includes(squash(name)) ? [squash(name), ...ownNames] : [squash(name)];
  if (!create.parameters.some((parameter) => spellings.includes(squash(parameter.name)))) return undefined;
  return spellings.flatMap((spelling) => settings.filter((key) => squash(key) === spelling))[0];
}

function ruleFor(type: string, calls: Calls, settings: readonly string[]): object | undefined {
  const { service, words, create, remove } = calls;
  const needed = remove.parameters.filter(({ required }) => required).map((p) => argumentFor(p, calls, settings));
  if (remove.requiresMore || needed.includes(undefined)) return undefined;
  const named = remove.parameters.flatMap((parameter) => argumentFor(parameter, calls, settings) ?? []);
  const key = named.filter((name) => needed.includes(name) && !OWNER.test(name));
  const scope = named.filter((name) => OWNER.test(name));
  const last = key.at(-1);
  if (last === undefined) return undefined;

  const upsert = create.name.startsWith('Put');
  const error = TAKEN.flatMap((pattern) => create.errors.filter((each) => pattern.test(each)))[0];
  if (!upsert && error === undefined) return undefined;

  const [noun, by] = [`${service.title} ${words.join(' ')}`, key.join(' and ')];
  return {
    id: type.replaceAll('_', '-'),
    kind: upsert ? 'clobber' : 'unique',
    fact: upsert
      ? `There is one ${noun} for each ${by}: a create overwrites it, and a delete removes it.`
      : `There is one ${noun} for each ${by}, and a second is refused.`,
    ...(!upsert && { error }),
    source: create.link,
    // The provider gives every regional type a `region` argument.
    ...(!settings.includes('region') && { place: 'account' }),
    type,
    scope: brief(scope),
    key: brief(key),
    examples: renameExample([...scope, ...key.slice(0, -1)], last),
  };
}

/** Types whose identity a rule in another file states. */
function typesWithRules(): Set<string> {
  interface Written {
    readonly kind: string;
    readonly type?: string | string[];
    readonly holders?: readonly { readonly type: string | string[] }[];
  }
  const rules = readdirSync(FOLDER)
    .filter((file) => file !== OUTPUT)
    .flatMap((file) => (parse(readFileSync(join(FOLDER, file), 'utf8')) as { rules?: Written[] }).rules ?? [])
    .filter(({ kind }) => kind === 'unique' || kind === 'clobber');
  return new Set(rules.flatMap((rule) => (rule.holders ?? [rule]).flatMap(({ type }) => type ?? [])));
}

const [dataFolder] = process.argv.slice(2);
if (dataFolder === undefined) {
  console.error('Usage: npx tsx scripts/catalog/derive-aws.ts BOTOCORE_DATA');
  process.exit(2);
}
const [schema, serviceNamed, written] = [await providerSchema('aws'), openModels(dataFolder), typesWithRules()];
const rules = Object.keys(schema.resource_schemas).flatMap((type) => {
  const calls = written.has(type) || type in REJECTED ? undefined : callsOf(type, serviceNamed);
  const settings = [...settable(schema, type)].filter(([, flags]) => flags.type === 'string').map(([name]) => name);
  return (calls && ruleFor(type, calls, settings)) ?? [];
});
await writeDerived(`aws/${OUTPUT}`, 'scripts/catalog/derive-aws.ts BOTOCORE_DATA', {}, rules);
