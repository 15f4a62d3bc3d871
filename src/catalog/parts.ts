/** Spells out the shorthands of parts and selectors. */
import type { SafeorderError } from '../core/errors.js';
import type { Condition, Hop, Lookup, Others, Part, Range, Selector } from '../core/rules.js';
import { own, type NamedScopes, type Provider, providerOf } from './entry.js';
import { listed, type LookupSource, PATH, PATH_ADVICE, type PartSource, type SelectorSource } from './format.js';
import { SEE_FORMAT } from './validate.js';
import { faultAt, type YamlPath, type YamlFile } from './yaml-file.js';

/** A position in a file, from which to raise a fault. */
export interface Cursor {
  at(...steps: YamlPath): Cursor;
  fault(message: string, next?: string): SafeorderError;
}

export function cursorOf(file: YamlFile, location: YamlPath = []): Cursor {
  return {
    at: (...steps) => cursorOf(file, [...location, ...steps]),
    fault: (message, next = SEE_FORMAT) => faultAt(file, location, message, next),
  };
}

/** Leaves out undefined fields, so that a rule is the same before and after it is stored as JSON. */
export function defined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

function checkPattern(pattern: string | undefined, cursor: Cursor): void {
  try {
    new RegExp(pattern ?? '');
  } catch (error) {
    throw cursor.fault(`${(error as Error).message}.`, "Write it in JavaScript's syntax, in single quotes.");
  }
}

export function compilePart(source: PartSource, cursor: Cursor): Part {
  if (typeof source === 'string') return { from: [source] };
  const hasFallback = source.first === true && source.from !== undefined;
  if ((source.from === undefined) === (source.template === undefined) && !hasFallback) {
    throw cursor.fault('A part takes either "from" or "template".');
  }
  checkPattern(source.pattern, cursor.at('pattern'));
  if (source.all && source.pattern === undefined) throw cursor.at('all').fault('"all" needs a "pattern".');
  return defined({
    from: listed(source.from),
    first: source.first,
    pattern: source.pattern,
    template: source.template === undefined ? undefined : compileTemplate(source.template, cursor.at('template')),
    all: source.all,
    json: source.json === undefined ? undefined : listed(source.json),
    via: source.via && listed(source.via).map((each, index) => compileHop(each, cursor.at('via', index))),
    through: source.through,
    ignoreCase: source.ignore_case,
    form: source.form,
    ignoreCaseIf: source.ignore_case_if && compileLookup(source.ignore_case_if, cursor.at('ignore_case_if')),
    zone: source.zone && listed(source.zone).map((each, index) => compileLookup(each, cursor.at('zone', index))),
    under: source.under && compileOthers(source.under, cursor.at('under')),
    ancestors: source.ancestors,
    join: source.join,
    default: source.default?.toString(),
  });
}

function compileOthers({ type, key }: Pick<LookupSource, 'type' | 'key'>, cursor: Cursor): Others {
  return { types: listed(type), key: compilePart(key, cursor.at('key')) };
}

function compileHop(source: Omit<LookupSource, 'by'>, cursor: Cursor): Hop {
  return { ...compileOthers(source, cursor), read: compilePart(source.read, cursor.at('read')) };
}

function compileLookup(source: LookupSource, cursor: Cursor): Lookup {
  const { read, ...others } = compileHop(source, cursor);
  return { ...others, by: source.by, read };
}

function compileTemplate(source: string | readonly PartSource[], cursor: Cursor): (string | Part)[] {
  if (typeof source !== 'string') {
    return source.map((piece, index) => (typeof piece === 'string' ? piece : compilePart(piece, cursor.at(index))));
  }
  const pieces = source.split(/\{([^{}]*)\}/).map((piece, index) => {
    if (index % 2 === 1) {
      if (PATH.test(piece)) return { from: [piece] };
      throw cursor.fault(`${JSON.stringify(piece)} is not an attribute path.`, PATH_ADVICE);
    }
    if (/[{}]/.test(piece)) throw cursor.fault('A brace in the template has no partner.');
    return piece;
  });
  return pieces.filter((piece) => piece !== '');
}

function compileParts(source: PartSource | readonly PartSource[] | undefined, cursor: Cursor): Part[] {
  return listed(source).map((part, index) => compilePart(part, cursor.at(index)));
}

export function compilePlaces(source: Readonly<Record<string, readonly PartSource[]>>, cursor: Cursor): NamedScopes {
  return Object.fromEntries(
    Object.entries(source).map(([name, parts]) => [name, compileParts(parts, cursor.at(name))]),
  );
}

function compileRange({ cidr, from, to }: NonNullable<SelectorSource['range']>, cursor: Cursor): Range {
  if (cidr && !from && !to) return { cidr: compilePart(cidr, cursor.at('cidr')) };
  if (!cidr && from && to) return { from: compilePart(from, cursor.at('from')), to: compilePart(to, cursor.at('to')) };
  throw cursor.fault('A range takes either "cidr", or "from" and "to".');
}

export function compileConditions(source: NonNullable<SelectorSource['when']>, cursor: Cursor): Condition[] {
  return Object.entries(source).map(([path, test]) => {
    const { is, not, matches } = typeof test === 'object' && !Array.isArray(test) ? test : { is: test };
    if ((is ?? not ?? matches) === undefined)
      throw cursor.at(path).fault('A condition takes "is" or "not", or "matches".');
    checkPattern(matches, cursor.at(path, 'matches'));
    const [isText, notText] = [is, not].map((values) => (values === undefined ? values : listed(values).map(String)));
    return defined({ path, is: isText, isNot: notText, matches });
  });
}

export function withAliases(types: string | readonly string[], providers: readonly Provider[]): string[] {
  const aliasesOf = (type: string): readonly string[] => own(providerOf(type, providers)?.aliases ?? {}, type) ?? [];
  return [...new Set(listed(types).flatMap((type) => [type, ...aliasesOf(type)]))];
}

export function compileSelector(source: SelectorSource, providers: readonly Provider[], cursor: Cursor): Selector {
  return defined({
    types: withAliases(source.type, providers),
    scope: compileParts(source.scope, cursor.at('scope')),
    key: compileParts(source.key, cursor.at('key')),
    when: source.when && compileConditions(source.when, cursor.at('when')),
    owner: source.owner === undefined ? undefined : compilePart(source.owner, cursor.at('owner')),
    range: source.range && compileRange(source.range, cursor.at('range')),
    mirror: source.mirror,
    recreatable: source.recreatable,
    overwrites: source.overwrites === 'all' ? ['*'] : source.overwrites,
    inline: source.inline,
    rewrites: source.rewrites,
    during: source.during && listed(source.during),
    locked: source.locked,
  });
}
