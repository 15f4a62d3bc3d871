/** Drafts a rule from the shape of an error. Only the shape's own words and an error code are taken from the log. */
import type { Verb } from '../core/change.js';
import type { KindName } from '../core/rules.js';
import type { LoggedError } from '../engines/logged-error.js';

export interface RuleDraft {
  readonly kind: KindName;
  /** Absent when the log does not tell the type. */
  readonly rule?: { readonly id: string; readonly lines: readonly string[] };
}

interface Shape {
  readonly kind: KindName;
  /** Matches fixed words only, so a match holds no value. */
  readonly words: RegExp;
  readonly verbs: readonly Verb[];
  readonly fact: (type: string) => string;
  readonly fields: (type: string) => readonly string[];
}

const KEY = 'key: name # review: the attribute that the error is about';
const SCOPE = '# scope: parent_id # review: where it counts, if not in the whole account';

/** The first that fits wins, so the narrower words stand first. */
const SHAPES: readonly Shape[] = [
  {
    kind: 'serial',
    words:
      /another ?operation ?(?:is )?(?:already )?in ?progress|operation ?(?:is )?(?:already )?in ?progress|concurrent ?(?:modification|update|operation)|concurrently updated/i,
    verbs: ['create', 'update', 'delete'],
    fact: (type) => `One operation on ${type} runs at a time.`,
    fields: (type) => [`type: ${type}`, SCOPE],
  },
  {
    kind: 'overlap',
    words: /overlap|conflicts with another subnet/i,
    verbs: ['create', 'update'],
    fact: (type) => `The ranges of two ${type} may not overlap.`,
    fields: (type) => [
      `type: ${type}`,
      'range: { cidr: cidr_block } # review: the attribute that holds the range',
      SCOPE,
    ],
  },
  {
    kind: 'quota',
    words: /(?:limit|quota)[ _]?(?:exceeded|reached)|exceed(?:s|ed)? (?:the )?(?:quota|limit|maximum)|maximum number/i,
    verbs: ['create', 'update'],
    fact: (type) => `A scope holds a limited number of ${type}.`,
    fields: (type) => [`type: ${type}`, "limit: 1 # review: the API's limit", SCOPE],
  },
  {
    kind: 'unique',
    words: /already[ _]?(?:exists?|been taken|taken|in use)|duplicate|must be unique|not unique/i,
    verbs: ['create', 'update'],
    fact: (type) => `Two ${type} cannot have the same name.`,
    fields: (type) => [`type: ${type}`, KEY, SCOPE],
  },
  {
    kind: 'in-use',
    words:
      /(?<![a-z])(?:in[ _]?use|being used|still (?:attached|referenced)|referenced by)|InUse|dependency ?violation|depends? on it|dependent object/i,
    verbs: ['delete'],
    fact: (type) => `${type} cannot be deleted while another object names it.`,
    fields: (type) => [
      `target: { type: ${type}, key: { from: [id, name] } } # review: what others name it by`,
      'referrers: [{ type: type_of_the_referrer, key: its_attribute }] # review: who names it, and where',
    ],
  },
  {
    kind: 'missing',
    words: /not[ _]?found|does ?not ?exist|doesn't exist|no ?such ?(?:entity|bucket|key|object|resource)/i,
    verbs: ['create', 'update'],
    fact: (type) => `What ${type} names must exist first.`,
    fields: (type) => [
      'target: { type: type_of_the_target, key: name } # review: what was not found',
      `referrers: [{ type: ${type}, key: its_attribute }] # review: the attribute that names it`,
    ],
  },
];

/** Throttling is worded like a quota, but no order avoids it. */
const THROTTLING = /throttl|rate ?(?:limit|exceeded)|request ?limit|too ?many ?requests/i;
const ERROR_CODE = /(?<=^|[\s,])(?:[A-Z][a-z]+\.?){2,8}(?=: )/g;

export function draftRule({ text, suspects }: LoggedError): RuleDraft | undefined {
  const flat = text.replace(/\s+/g, ' ');
  const verbs = suspects.flatMap(({ verb }) => verb ?? []);
  const shape = SHAPES.find(
    (one) => one.words.test(flat) && (verbs.length === 0 || verbs.some((verb) => one.verbs.includes(verb))),
  );
  if (shape === undefined || THROTTLING.test(flat)) return undefined;

  const fitting = suspects.filter(({ verb }) => verb === undefined || shape.verbs.includes(verb));
  const [type, other] = new Set(fitting.map((suspect) => suspect.type));
  if (type === undefined || other !== undefined) return { kind: shape.kind };

  const error = flat.match(ERROR_CODE)?.find((code) => shape.words.test(code)) ?? shape.words.exec(flat)?.[0];
  const id = `draft-${type.toLowerCase().replace(/[^a-z\d]+/g, '-')}-${shape.kind}`;
  const lines = [`kind: ${shape.kind}`, `fact: ${JSON.stringify(shape.fact(type))}`, `error: ${JSON.stringify(error)}`];
  const names = fitting[0]?.ruleTypes ?? [type];
  const selected = names.length > 1 ? `[${names.map((name) => `'${name}'`).join(', ')}]` : type;
  return { kind: shape.kind, rule: { id, lines: [...lines, ...shape.fields(selected)] } };
}

/** The lines of a rule file with each drafted rule once, or none when there is no rule. */
export function ruleFileOf(drafts: readonly RuleDraft[]): string[] {
  const rules = new Map(drafts.flatMap(({ rule }) => (rule ? [[rule.id, rule.lines] as const] : [])));
  if (rules.size === 0) return [];
  return [
    'version: 1',
    'rules:',
    ...[...rules].flatMap(([id, lines]) => [`  - id: ${id}`, ...lines.map((line) => `    ${line}`)]),
  ];
}
