/** Turns a rule as it is written into a rule as the core uses it, refusing what its kind cannot mean. */
import type { KindName, Lingering, Part, Refusals, Rule, Selector, Spare } from '../core/rules.js';
import { own, type NamedScopes, type Provider, providerOf } from './entry.js';
import { listed, type RuleSource, type SelectorSource } from './format.js';
import { suggest } from './nearest.js';
import { compileConditions, compileSelector, type Cursor, defined } from './parts.js';

export interface CompileContext {
  readonly providers: readonly Provider[];
  /** The user's places, which come before a provider's. */
  readonly places: NamedScopes;
}

const INLINE = [
  'type',
  'scope',
  'key',
  'when',
  'owner',
  'range',
  'mirror',
  'recreatable',
  'overwrites',
  'inline',
  'rewrites',
  'during',
  'locked',
] as const;
const CLAIM_KINDS: readonly KindName[] = ['unique', 'clobber', 'exclusive', 'overlap'];
const LINK_KINDS: readonly KindName[] = ['in-use', 'missing', 'lost-child'];

/** `source` has the file's defaults filled in. */
export function compileRule(source: RuleSource, surroundings: CompileContext, cursor: Cursor): Rule {
  const { id, kind, fact } = source;
  if (kind === undefined) throw cursor.fault(`The rule ${id} has no "kind".`);
  if (fact === undefined) throw cursor.fault(`The rule ${id} has no "fact".`, "State the API's fact in a sentence.");
  const base = defined({
    id,
    fact,
    error: source.error?.toString(),
    source: source.source,
    retry: source.retry ?? undefined,
    possible: source.certainty === 'possible' || undefined,
    lingers: source.lingers && compileLingering(source.lingers, cursor.at('lingers')),
  });
  const selectors = compileSelectors(kind, source, surroundings, cursor);
  if (kind !== 'clobber') refuse(kind, source, ['continuous', 'leaves_behind'], cursor);
  if (!CLAIM_KINDS.includes(kind)) refuse(kind, source, ['names'], cursor);
  if (kind !== 'quota') refuse(kind, source, ['limit'], cursor);
  if (kind !== 'in-use' && kind !== 'missing') refuse(kind, source, ['refuses', 'every'], cursor);
  if (kind !== 'missing') refuse(kind, source, ['any'], cursor);
  if (kind !== 'lost-child') refuse(kind, source, ['cascade', 'survives'], cursor);
  if (source.cascade && source.survives)
    throw cursor
      .at('survives')
      .fault('A child cannot both survive its parent and go with it.', 'Remove "survives" or "cascade".');
  if (kind !== 'unique' && kind !== 'in-use' && kind !== 'missing') refuse(kind, source, ['lingers'], cursor);
  if (source.lingers && kind !== 'unique' && !source.retry) {
    throw cursor.at('lingers').fault(`A rule of kind ${kind} that "lingers" needs a "retry".`, 'Say what to wait out.');
  }

  switch (kind) {
    case 'in-use':
    case 'missing':
    case 'lost-child':
      refuse(kind, source, ['spare'], cursor);
      return defined({
        ...base,
        kind,
        target: selectors[0] as Selector,
        referrers: selectors.slice(1),
        refuses: source.refuses && compileRefusals(kind, source.refuses, cursor.at('refuses')),
        every: source.every || source.any,
        any: source.any,
        cascade: source.cascade,
        survives: source.survives,
      });
    case 'quota':
      refuse(kind, source, ['spare'], cursor);
      if (source.limit === undefined) throw cursor.fault(`The quota ${id} has no "limit".`);
      return { ...base, kind, holders: selectors, limit: source.limit };
    case 'serial':
      refuse(kind, source, ['spare'], cursor);
      return { ...base, kind, holders: selectors };
    default:
      if (selectors.every(isInline)) {
        throw cursor.fault(`Every holder of ${id} is inline.`, 'Add the type that stands for one member alone.');
      }
      return defined({
        ...base,
        kind,
        holders: selectors.filter((selector) => !isInline(selector)),
        inline: selectors.some(isInline) ? selectors.filter(isInline) : undefined,
        continuous: source.continuous,
        leavesBehind: source.leaves_behind,
        spare: source.spare && compileSpare(source.spare, cursor.at('spare')),
      });
  }
}

function compileLingering({ time, when }: NonNullable<RuleSource['lingers']>, cursor: Cursor): Lingering {
  return defined({ time, when: when && compileConditions(when, cursor.at('when')) });
}

function compileRefusals(kind: KindName, source: NonNullable<RuleSource['refuses']>, cursor: Cursor): Refusals {
  const written = listed(source);
  if (kind === 'missing' && written.some((each) => typeof each === 'string'))
    throw cursor.fault('A rule of kind missing refuses only writes.', 'Give "change" or "grow".');
  const paths = (name: 'change' | 'grow'): string[] | undefined => {
    const found = written.flatMap((each) => (typeof each === 'string' ? [] : listed(each[name])));
    return found.length > 0 ? found : undefined;
  };
  const has = (name: 'delete' | 'drop' | 'referrer'): true | undefined => written.includes(name) || undefined;
  const refusals = defined({
    delete: has('delete'),
    drop: has('drop'),
    referrer: has('referrer'),
    change: paths('change'),
    grow: paths('grow'),
  });
  if (Object.keys(refusals).length === 0) throw cursor.fault('"refuses" names no operation.');
  return refusals;
}

const isInline = ({ inline }: Selector): boolean => inline !== undefined;

function refuse<Source>(kind: KindName, source: Source, names: readonly (keyof Source & string)[], at: Cursor): void {
  const name = names.find((field) => source[field] !== undefined);
  if (name !== undefined) throw at.at(name).fault(`A rule of kind ${kind} takes no "${name}" here.`);
}

/** The holders, or the target and then the referrers. */
function writtenSelectors(kind: KindName, source: RuleSource, cursor: Cursor): [SelectorSource, Cursor][] {
  const each = (name: 'holders' | 'referrers'): [SelectorSource, Cursor][] =>
    listed(source[name]).map((selector, index) => [selector, cursor.at(name, index)]);
  if (LINK_KINDS.includes(kind)) {
    if (!source.target || !source.referrers)
      throw cursor.fault(`A rule of kind ${kind} needs "target" and "referrers".`);
    refuse(kind, source, [...INLINE, 'holders'], cursor);
    return [[source.target, cursor.at('target')], ...each('referrers')];
  }
  refuse(kind, source, ['target', 'referrers'], cursor);
  if (source.holders === undefined) {
    if (source.type === undefined) throw cursor.fault(`A rule of kind ${kind} needs "type" or "holders".`);
    return [[{ ...source, type: source.type }, cursor]];
  }
  const stray = INLINE.find((name) => source[name] !== undefined);
  if (stray) throw cursor.at(stray).fault(`"${stray}" stands beside "holders".`, 'Move it into each holder.');
  return each('holders');
}

/** A key that objects may share, or that one can give up for a spare number, is not what tells them apart. */
function namesByDefault({ kind, spare, owner, certainty }: RuleSource): boolean {
  if (certainty === 'possible') return false;
  return (kind === 'unique' || kind === 'clobber') && spare?.min === undefined && owner === undefined;
}

function compileSelectors(kind: KindName, source: RuleSource, around: CompileContext, cursor: Cursor): Selector[] {
  const selectors: Selector[] = [];
  for (const [written, at] of writtenSelectors(kind, source, cursor)) {
    if (kind !== 'overlap') refuse(kind, written, ['range'], at);
    else if (written.range === undefined) throw at.fault('Each holder of an overlap rule needs a "range".');
    if (kind !== 'clobber') refuse(kind, written, ['overwrites'], at);
    if (!CLAIM_KINDS.includes(kind)) refuse(kind, written, ['names'], at);
    if (kind !== 'unique' && kind !== 'clobber') refuse(kind, written, ['inline'], at);
    if (kind !== 'serial') refuse(kind, written, ['during', 'locked'], at);
    const compiled = compileSelector(written, around.providers, at);
    // A rule is found by its types, so the first selector has to spell them out.
    if (!(LINK_KINDS.includes(kind) && selectors.length > 0) && compiled.types.some((type) => type.endsWith('*')))
      throw at.at('type').fault('Only the type of a referrer may end in "*".', 'List the types.');
    const selector =
      (written.names ?? source.names ?? namesByDefault(source)) ? { ...compiled, names: true } : compiled;
    for (const name of ['scope', 'key'] as const) {
      const [length, expected] = [selector[name].length, (selectors[0] ?? selector)[name].length];
      if (length === expected) continue;
      const message = `This ${name} has ${length} part(s), and that of the rule's first selector has ${expected}.`;
      throw at.at(name).fault(message, 'Give them the same parts. For alternatives, write { from: [a, b] }.');
    }
    selectors.push(selector);
  }
  const place = placeOf(source.place, selectors, around, cursor.at('place'));
  return selectors.map((selector) => ({ ...selector, scope: [...selector.scope, ...place] }));
}

function placeOf(name: string | undefined, selectors: Selector[], around: CompileContext, at: Cursor): readonly Part[] {
  const providers = [...new Set(selectors.flatMap(({ types }) => types.map((t) => providerOf(t, around.providers))))];
  const shared = providers.length === 1 ? providers[0] : undefined;
  if (name === undefined) return shared?.defaultPlace === undefined ? [] : (shared.places[shared.defaultPlace] ?? []);
  const parts = own(around.places, name) ?? own(shared?.places ?? {}, name);
  if (parts !== undefined) return parts;
  const valid = [around.places, ...providers.map((provider) => provider?.places ?? {})].flatMap(Object.keys);
  // One provider's account says nothing of another's.
  if (valid.includes(name)) return [];
  const next = suggest(name, valid, 'Define it under "places" in safeorder.yaml.');
  throw at.fault(`There is no place ${JSON.stringify(name)} for these types.`, next);
}

function compileSpare(source: NonNullable<RuleSource['spare']>, cursor: Cursor): Spare {
  const { attribute, min, max, ordered, matchers, template } = source;
  if (template !== undefined && [min, max, ordered, matchers].every((field) => field === undefined)) {
    if (template.includes('{token}')) return { kind: 'name', attribute, template };
    throw cursor.at('template').fault('The template has no "{token}".', 'Add it, so that each spare name is new.');
  }
  if (template !== undefined || min === undefined || max === undefined) {
    throw cursor.fault('A spare takes either "min" and "max", or "template".');
  }
  if (min >= max) throw cursor.fault('"min" must be less than "max".');
  return defined({ kind: 'number', attribute, min, max, ordered, matchers });
}
