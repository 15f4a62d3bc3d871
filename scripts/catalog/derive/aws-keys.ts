/**
 * The keys of AWS types. When a delete call finds its object by parameters that the caller chose in the create call,
 * those parameters identify the object. The rule is `unique` if the create call lists an error for a name that is taken,
 * and `clobber` if the only way to create is a `Put` call. Other types take their key from CloudFormation's identifier,
 * or from the provider's identity schema.
 */
import { type Candidate, type Context, isKeyedByHand } from './context.js';
import type { ApiOperation, Parameter, Service } from './sources/botocore.js';
import { settable } from './sources/schema.js';
import { brief, slug } from './write.js';

interface Calls {
  readonly service: Service;
  /** The words of the type's name that follow the service's. */
  readonly words: readonly string[];
  readonly create: ApiOperation;
  readonly remove: ApiOperation;
}

interface Key extends Omit<Candidate, 'rule'> {
  readonly scope: readonly string[];
  readonly key: readonly string[];
}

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
  aws_comprehend_document_classifier: 'one name may have several versions',
  aws_comprehend_entity_recognizer: 'one name may have several versions',
  aws_signer_signing_profile: 'the name stays taken after a delete',
  aws_sagemaker_app: 'the delete call also needs one of two optional parameters',
  aws_sagemaker_image_version: 'the server numbers the versions of one image',
  aws_securitylake_custom_log_source: 'one name may have several versions',
};

const TAKEN = /(?<!Tags)AlreadyExist|Duplicate|(?<!Not)Exists|NameInUse/;
/** A create that lists one of these can refuse, but which error a taken name gets would be a guess. */
const MAY_BE_TAKEN = /^ResourceInUse|^(Resource)?Conflict/;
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

function keyOfCalls(calls: Calls, settings: readonly string[]): Key | undefined {
  const { create, remove } = calls;
  const needed = remove.parameters.filter(({ required }) => required).map((p) => argumentFor(p, calls, settings));
  if (remove.requiresMore || needed.includes(undefined)) return undefined;
  const named = remove.parameters.flatMap((parameter) => argumentFor(parameter, calls, settings) ?? []);
  const key = named.filter((name) => needed.includes(name) && !OWNER.test(name));
  const refuses = create.errors.some((error) => TAKEN.test(error) || MAY_BE_TAKEN.test(error));
  if (key.length === 0 || !(refuses || create.name.startsWith('Put'))) return undefined;
  return { key, scope: named.filter((name) => OWNER.test(name)), from: 'botocore' };
}

/** CloudFormation's identifier, where a second source has the same and a program must spell it out. */
function keyOfSpec(type: string, { schema, identities }: Context): Key | undefined {
  const own = identities.filter((identity) => identity.type === type);
  const key = own.find(({ source }) => source === 'service spec')?.attributes;
  const settings = settable(schema, type);
  if (own.length < 2 || !key?.every((name) => settings.get(name)?.required)) return undefined;
  return {
    key: [...key],
    scope: [...settings.keys()].filter((name) => OWNER.test(name) && !key.includes(name)),
    from: 'service spec',
  };
}

/** The provider's own identity, where the delete call needs as many parameters as that has arguments. */
function keyOfIdentity(type: string, { remove }: Calls, { schema, identities }: Context): Key | undefined {
  const identity = identities.find((each) => each.type === type && each.source === 'identity schema');
  const key = identity?.attributes.filter((name) => name !== 'region') ?? [];
  const needed = remove.parameters.filter(({ required }) => required);
  const isSpelled = key.length > 0 && key.every((name) => settable(schema, type).get(name)?.required);
  return isSpelled && !remove.requiresMore && needed.length === key.length
    ? { key, scope: [], from: 'identity schema', borneOut: true }
    : undefined;
}

export function awsKeys(context: Context, serviceNamed: (name: string) => Service | undefined): Candidate[] {
  return Object.keys(context.schema.resource_schemas).flatMap((type): Candidate[] => {
    if (type in REJECTED || isKeyedByHand(context, type)) return [];
    const texts = [...settable(context.schema, type)].filter(([, flags]) => flags.type === 'string');
    const [calls, settings] = [callsOf(type, serviceNamed), texts.map(([name]) => name)];
    const found =
      (calls && keyOfCalls(calls, settings)) ??
      keyOfSpec(type, context) ??
      (calls && keyOfIdentity(type, calls, context));
    if (found === undefined) return [];

    const [error, ...rivals] = calls?.create.errors.filter((each) => TAKEN.test(each)) ?? [];
    const isAttachedPolicy = type.endsWith('_policy') && !found.key.includes('name');
    const upsert = calls ? calls.create.name.startsWith('Put') && error === undefined : isAttachedPolicy;
    const noun = calls ? `${calls.service.title} ${calls.words.join(' ')}` : type;
    const one = `There is one ${noun} for each ${found.key.join(' and ')}`;
    const page = `https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/${type.slice('aws_'.length)}`;
    const rule = {
      id: slug(type),
      kind: upsert ? 'clobber' : 'unique',
      fact: upsert ? `${one}: a create overwrites it, and a delete removes it.` : `${one}.`,
      error: rivals.length > 0 ? undefined : error,
      source: calls?.create.link ?? page,
      // The provider gives every regional type a `region` argument.
      place: settings.includes('region') ? undefined : 'account',
      type,
      scope: brief(found.scope),
      key: brief(found.key),
    } as const;
    return [{ rule, from: found.from, borneOut: found.borneOut }];
  });
}
