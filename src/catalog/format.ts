/** Version 1 of the rule, provider and configuration files. The JSON Schemas in schemas/ are generated from this. */
import * as z from 'zod';
import { SETTINGS } from '../core/rollout/settings.js';
import { suggest } from './nearest.js';

/** Separates a message's cause from its next step, since zod carries one string. */
export const THEN = '\n';

function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return undefined;
      const [name = ''] = issue.keys;
      return `There is no field ${JSON.stringify(name)} here.${THEN}${suggest(name, Object.keys(shape), 'Remove it.')}`;
    },
  });
}

function oneOrMore<Item extends z.ZodType>(item: Item): z.ZodUnion<readonly [Item, z.ZodArray<Item>]> {
  return z.union([item, z.array(item).min(1)]);
}

export const PATH = /^(?!\d+(?:\.|$))[^.\s[\]{},]+(?:\.(?!\d+(?:\.|$))[^.\s[\]{},]+)*$/;
export const PATH_ADVICE = 'Write names joined by dots, with no index: "action.target_group_arn".';

const text = z.string().trim().min(1);
const scalar = z.union([z.string(), z.number(), z.boolean()]);
const path = z.string().regex(PATH, `This is not an attribute path.${THEN}${PATH_ADVICE}`);
const attribute = z.string().regex(/^\w+$/, `This is not a top-level attribute.${THEN}Give a name with no dot.`);
const typeName = z
  .string()
  .regex(/^[\w:/.-]+\*?$/, `This is not a resource type.${THEN}Write it as the engine does, and several as a list.`);

const partOptions = {
  from: oneOrMore(path).optional().describe('Attribute paths. Each value that they yield is a key of its own.'),
  first: z.boolean().optional().describe('Use only the first path that yields a value.'),
  pattern: z
    .string()
    .min(1)
    .optional()
    .describe(
      'A regular expression. The value becomes the group named "value", the groups joined with "/", or the match. No match drops it.',
    ),
  all: z.boolean().optional().describe('Every match of the pattern is a value.'),
  json: oneOrMore(path).optional().describe('The value is a JSON document. Read these paths in it.'),
  through: path.optional().describe('When the value is the unknown id of a new object, read this attribute of it.'),
  ignore_case: z.boolean().optional().describe('The API takes upper and lower case for the same.'),
  form: z
    .enum(['path', 'dns', 'file', 'cidr'])
    .optional()
    .describe(
      'Evens out spellings. "path" ignores outer and doubled slashes. "dns" ignores case, a final dot and octal escapes. ' +
        '"cidr" ignores host bits and IPv6 abbreviations. "file" resolves a path from the project, without following links.',
    ),
  default: scalar.optional().describe('What the API assumes when there is no value.'),
};
const template = z.union([z.string().min(1), z.array(z.union([z.string(), fields(partOptions)])).min(1)]);
const ownOptions = {
  ...partOptions,
  template: template
    .optional()
    .describe(
      'As in "service/{cluster}/{name}", or a list of text and parts. After "from" with "first", it is the fallback.',
    ),
};
const ownPart = z.union([path, fields(ownOptions)]).meta({ id: 'plain-part' });
const others = { type: oneOrMore(typeName), key: ownPart };
const lookup = fields({ ...others, by: path, read: ownPart })
  .describe(
    'Reads "read" from the object of the plan whose "key" is this object\'s value at "by". With no such object, the value is compared as written.',
  )
  .meta({ id: 'lookup' });
const hop = fields({ ...others, read: ownPart }).meta({ id: 'hop' });
const part = z
  .union([
    path,
    fields({
      ...ownOptions,
      via: oneOrMore(hop)
        .optional()
        .describe('Read "read" from the objects whose "key" is the value. A list hops in turn.'),
      ignore_case_if: lookup.optional().describe('Case is ignored if this finds a value.'),
      zone: oneOrMore(lookup)
        .optional()
        .describe('The DNS zone that completes a relative name. "." is the zone itself.'),
      under: fields(others).optional().describe('The path becomes that of the object which it lies under.'),
      ancestors: z.boolean().optional().describe('The path yields every path above it: "a/b/c" gives "a" and "a/b".'),
      join: z.boolean().optional().describe('The values are one list, in which their order counts.'),
    }),
  ])
  .meta({ id: 'part' });
const parts = z.union([part, z.array(part)]);
const values = oneOrMore(scalar);

const condition = fields({ is: values.optional(), not: values.optional(), matches: z.string().min(1).optional() });

const selectorFields = {
  type: oneOrMore(typeName).describe('Resource types, or Pulumi type tokens. A referrer\'s may end in "*".'),
  scope: parts.optional().describe("Where the key counts. All of a rule's scopes have one length, as do its keys."),
  key: parts.optional().describe('The parts that together make the key.'),
  when: z
    .record(path, z.union([scalar, z.array(scalar).min(1), condition]))
    .optional()
    .describe(
      'Picks only the objects with these values. No value reads as "". A referrer also lets go by ceasing to match.',
    ),
  owner: part.optional().describe('Objects with one owner may share a key.'),
  range: fields({ cidr: part.optional(), from: part.optional(), to: part.optional() })
    .optional()
    .describe('For overlap: either "cidr", or "from" and "to".'),
  mirror: z
    .boolean()
    .optional()
    .describe(
      'Its state also shows what other resources put there, so it counts only where an update adds or drops the name.',
    ),
  recreatable: z.boolean().optional().describe('It holds no data, so a remedy may delete it and create it again.'),
  names: z
    .boolean()
    .optional()
    .describe(
      'Whether the key names the object, as a name does, or is merely held, as a priority is. By default it does for unique and clobber, unless there is a numeric spare or an owner.',
    ),
  overwrites: z
    .union([z.literal('all'), z.array(attribute)])
    .optional()
    .describe(
      'For clobber: the arguments that a create is known to set on an object that is already there, or that never reach the API.',
    ),
  inline: attribute
    .optional()
    .describe(
      'The attribute that lists members which can also be resources of their own. The state lists every member, whoever made it, so only two things are found: the create of a listed member with no entry, and the delete of one that the parent declares.',
    ),
  rewrites: z.boolean().optional().describe('With inline: every update writes the whole list as the state has it.'),
  during: oneOrMore(z.enum(['create', 'update', 'delete']))
    .optional()
    .describe('For serial: the operations that count.'),
  locked: z.boolean().optional().describe('For serial: the provider keeps these apart from each other.'),
};
const selector = fields(selectorFields).meta({ id: 'selector' });

const attributes = z.record(z.string(), z.unknown());
const exampleResource = fields({
  create: attributes
    .optional()
    .describe(
      'A new object\'s attributes. "=aws_lb.a.arn" is a reference, "(computed)" is left to the server, and "(unknown)" is known only at apply.',
    ),
  keep: attributes
    .optional()
    .describe('An old object\'s attributes, as are "update", "replace", "delete" and "forget".'),
  update: attributes.optional(),
  replace: attributes.optional(),
  delete: attributes.optional(),
  forget: attributes.optional(),
  set: attributes.optional().describe('What an update or a replacement changes.'),
  create_before_destroy: z.boolean().optional(),
  depends_on: z.array(z.string()).optional(),
  provider: attributes.optional(),
  sensitive: z.array(z.string()).optional(),
  identity: z.array(z.string()).optional(),
  moved_from: z.string().optional(),
});
const examplePlans = oneOrMore(z.record(z.string(), exampleResource).meta({ id: 'example' }));
const examples = fields({
  fires: examplePlans.optional().describe('Plans that must give a finding.'),
  quiet: examplePlans.optional().describe('Plans that must give none.'),
  same: attributes
    .optional()
    .describe('A short form for unique, clobber and overlap: the attributes of two objects that clash.'),
  different: attributes.optional().describe('What one of those changes so that they do not.'),
  target: attributes.optional().describe("A short form for the kinds with a target: the target's attributes."),
  referrer: attributes.optional().describe('The attributes of a referrer, which names it as in "=target.arn".'),
});

const retry = fields({
  error: text.describe('Part of the message. "…" stands for any text.'),
  seconds: z.int().min(1).max(3600),
});
const refusal = z.union([
  z.enum(['delete', 'drop', 'referrer']),
  fields({ change: oneOrMore(path).optional(), grow: oneOrMore(path).optional() }),
]);

const defaultable = {
  kind: z
    .enum(['unique', 'clobber', 'exclusive', 'overlap', 'quota', 'serial', 'in-use', 'missing', 'lost-child'])
    .optional(),
  fact: text.optional().describe("The API's fact, in a sentence."),
  error: z.union([text, z.number()]).nullish().describe('The error to expect. Left out when the API reports none.'),
  source: z
    .string()
    .regex(/^https?:\/\/\S+$/, `This is not a link.${THEN}Give an address that starts with https://.`)
    .optional()
    .describe('A link to where the fact is stated.'),
  place: text.optional().describe('The name of the parts that tell accounts and regions apart.'),
  evidence: z.enum(['real', 'stand-in']).optional(),
  certainty: z.literal('possible').nullish().describe('The fact may not always hold, so no finding blocks an apply.'),
  retry: retry.nullish().describe('An error that means that the API is catching up, and how long to try again.'),
};

const rule = fields({
  id: z.string().regex(/^[a-z\d][a-z\d_.-]*$/, `This is not a rule id.${THEN}Use a-z, 0-9, "-", "_" and ".".`),
  ...defaultable,
  ...selectorFields,
  type: selectorFields.type.optional(),
  holders: z.array(selector).min(1).optional(),
  target: selector.optional(),
  referrers: oneOrMore(selector).optional(),
  refuses: oneOrMore(refusal)
    .optional()
    .describe(
      "The target's operations that in-use refuses, or the referrer's updates that missing refuses too. " +
        '"delete" is the default. "drop" is an update that gives up the key, and "change" and "grow" are updates of these paths. ' +
        'With "referrer", the target can be deleted, and then the delete of a referrer fails.',
    ),
  every: z.boolean().optional().describe('Many targets share a key, and a referrer needs each of them.'),
  any: z.boolean().optional().describe('For missing: as "every", but one target that is there in time is enough.'),
  cascade: z.boolean().optional().describe("For lost-child: the parent's delete fails once its children are gone."),
  survives: z
    .boolean()
    .optional()
    .describe('For lost-child: a child stays and loses only its link to the parent, which an update puts back.'),
  lingers: fields({ time: text, when: selectorFields.when })
    .optional()
    .describe(
      'How long the API goes on as before: a deleted name stays taken, or a dropped reference still counts. A "retry" is waited out; without one, the object must be kept.',
    ),
  leaves_behind: z
    .boolean()
    .optional()
    .describe('For clobber: an update that changes the scope leaves the key in the old one.'),
  continuous: z
    .boolean()
    .optional()
    .describe('For clobber: it protects something, so even a short absence is a hazard.'),
  limit: z.int().min(1).optional().describe('For a quota: the most objects that a scope holds.'),
  spare: fields({
    attribute,
    min: z.int().optional(),
    max: z.int().optional(),
    ordered: z.boolean().optional().describe('The order of the numbers must be kept.'),
    matchers: z
      .array(path)
      .optional()
      .describe('Two objects whose wildcard patterns here cannot match the same text may stand in either order.'),
    template: z
      .string()
      .optional()
      .describe('As in "tmp-{token}", where the token is ten lower-case letters and digits.'),
  })
    .optional()
    .describe("A value that an object may hold for a while, to get out of another's way."),
  examples: examples.optional(),
}).meta({ id: 'rule' });

const typeFact = fields({
  type: selectorFields.type,
  when: selectorFields.when,
  holds: z
    .enum(['data', 'keys', 'privileges'])
    .optional()
    .describe('What is lost with the object, and cannot be rebuilt from the program.'),
  import_id: part
    .optional()
    .describe(
      'The id by which the object is imported, from its own arguments. It is used only if it is known and not sensitive.',
    ),
  same_as: oneOrMore(typeName)
    .optional()
    .describe(
      'Other types that can stand for the same remote object. They do where a unique or clobber rule gives both one key.',
    ),
  import_id_from_old: part.optional().describe('The import id, as read from an entry of a "same_as" type.'),
  comes_with_parent: z
    .literal(true)
    .optional()
    .describe('It is a setting that its parent always has, so an import finds it whether or not anyone has set it.'),
  import_id_search: z
    .array(
      fields({
        data: attribute.describe('The type of a data source.'),
        arguments: attributes.describe('"{path}" stands for a value of the block, and "{found}" for the last step\'s.'),
        when: selectorFields.when,
        equal: z.array(path).optional().describe('Where an answer must agree with the block.'),
        yields: path,
      }),
    )
    .min(1)
    .optional()
    .describe(
      'The data sources that give an id which the server chose, on Terraform and OpenTofu. Each step runs once for each value that the last one yields, and the final one must yield exactly one id.',
    ),
  retry: oneOrMore(retry)
    .optional()
    .describe('Errors that any resource may get for a while, once a run has written or deleted one of these.'),
}).meta({ id: 'type' });
const types = z.array(typeFact).nullish().describe('Facts about types: what they hold, and how they are imported.');

const header = {
  $schema: z.string().optional(),
  version: z.literal(1),
  define: z.unknown().optional().describe('Ignored: a place for YAML anchors.'),
};
const defaults = fields(defaultable)
  .nullish()
  .describe('Fields for the rules of this file that leave them out. A null in a rule undoes one.');
const places = z.record(z.string(), z.array(part));

export const ruleFileFormat = fields({ ...header, defaults, rules: z.array(rule).optional(), types }).meta({
  title: 'safeorder rules',
});

function setting({ expected, accepts }: (typeof SETTINGS)['gate']): z.ZodOptional<z.ZodType<string>> {
  const written = z.union([z.string(), z.number()]).describe(`It must be ${expected}.`);
  const valid = written.refine((value) => accepts(String(value)), `This is not valid.${THEN}It must be ${expected}.`);
  return valid.transform(String).optional();
}

const rollout = fields({
  address: text.describe('A resource or a module. "*" stands for any text.'),
  gate: setting(SETTINGS.gate),
  gate_url: setting(SETTINGS.gateUrl),
  gate_timeout: setting(SETTINGS.gateTimeout),
  batch: setting(SETTINGS.batch),
  pause: setting(SETTINGS.pause),
});

export const configFormat = fields({
  ...header,
  defaults,
  rules: z.array(rule).nullish(),
  types,
  protect: z
    .union([text, z.array(text)])
    .nullish()
    .describe('Addresses whose objects no plan may destroy. "*" stands for any text.'),
  same_place: z
    .array(z.union([text, z.array(text)]))
    .nullish()
    .describe('Each entry names states that reach the same accounts and servers. "*" stands for any text.'),
  rollouts: z.array(rollout).nullish().describe('Gates and batches. An address takes the first entry that matches it.'),
  rule_files: z
    .union([text, z.array(text)])
    .nullish()
    .describe('Rule files, relative to this file.'),
  places: places.nullish().describe('Named lists of parts that rules can add to their scopes.'),
  waivers: z
    .array(fields({ rule: text, address: text.describe('"*" stands for any text.'), reason: text }))
    .nullish()
    .describe("Each silences one rule's findings that involve an address."),
}).meta({ title: 'safeorder configuration' });

export const providerFormat = fields({
  ...header,
  prefix: oneOrMore(text),
  /** For the rules that name none. A rule over several providers' types gets no place. */
  default_place: text.optional(),
  /** A setting that a place reads separates objects only for the rules with that place. */
  places: places.optional(),
  /** A rule for the first type covers the others. */
  aliases: z.record(typeName, oneOrMore(typeName)).optional(),
  /** `neutral` settings cannot move the provider, and `credentials` may lead to another account. */
  settings: fields({ neutral: z.array(path).optional(), credentials: z.array(path).optional() }).optional(),
  /** Where an existing object shows its account, or an id that its server made. They tell whether two states are one place. */
  assigned: fields({ account: part.optional(), id: part.optional() }).optional(),
  /** Names that the pinned schema lacks, or `true` when there is no schema. */
  unchecked: z.union([z.literal(true), z.array(text)]).optional(),
});

export const inertFormat = fields({ ...header, inert: z.array(text) });

export type PartSource = z.infer<typeof part>;
export type LookupSource = z.infer<typeof lookup>;
export type SelectorSource = z.infer<typeof selector>;
export type TypeFactSource = z.infer<typeof typeFact>;
export type RuleSource = z.infer<typeof rule>;
export type DefaultsSource = z.infer<typeof defaults>;
export type ExampleResource = z.infer<typeof exampleResource>;

export function listed<Item>(value: Item | readonly Item[] | null | undefined): readonly Item[] {
  return value === undefined || value === null ? [] : Array.isArray(value) ? (value as Item[]) : [value as Item];
}
