/** The objects that share a scope under a rule with a spare value, and what their order means. */
import { groupBy } from '../graph.js';
import type { Requirement } from '../kinds/kind.js';
import { scopesOf } from '../kinds/scopes.js';
import { pathOf, readPart } from '../parts.js';
import type { ClaimRule, Selector, Spare } from '../rules.js';
import type { Span } from '../spans.js';
import { steadyUnder } from '../steady.js';
import type { Life, Timeline } from '../timeline.js';

/** Pairs are compared one by one, so past this many objects in a scope their order is not examined. */
export const MAX_SCOPE_SIZE = 1000;

interface Pattern {
  readonly prefix: string;
  readonly suffix: string;
  readonly exact: boolean;
}

export interface Holder {
  readonly life: Life;
  /** Each value that it holds, in turn. */
  readonly places: readonly { readonly value: number; readonly span: Span }[];
  /** Set only for an object that is there both before and after. */
  readonly course: { readonly old: number; readonly goal: number } | undefined;
  /** By matcher; undefined where it may match anything. */
  patterns(): readonly (readonly Pattern[] | undefined)[];
}

export interface SpareScope {
  readonly spare: Spare;
  readonly holders: ReadonlyMap<Life, Holder>;
  readonly taken: Set<string>;
  /** Some value is a secret, so no spare may be chosen by nearness to one. */
  readonly secret: boolean;
}

function patternsOf(phases: Life['phases'], matcher: string): Pattern[] | undefined {
  const patterns: Pattern[] = [];
  for (const { attributes } of phases) {
    const values = attributes.read(pathOf(matcher));
    if (values.length === 0) return undefined;
    for (const value of values) {
      if (value.kind !== 'known') return undefined;
      const pieces = value.text.toLowerCase().split(/[*?]/);
      patterns.push({ prefix: pieces[0] ?? '', suffix: pieces.at(-1) ?? '', exact: pieces.length === 1 });
    }
  }
  return patterns;
}

function mayMatchAlike(a: Pattern, b: Pattern): boolean {
  const starts = (!b.exact && a.prefix.startsWith(b.prefix)) || (!a.exact && b.prefix.startsWith(a.prefix));
  const ends = (!b.exact && a.suffix.endsWith(b.suffix)) || (!a.exact && b.suffix.endsWith(a.suffix));
  return a.exact && b.exact ? a.prefix === b.prefix : starts && ends;
}

/** Whether some request could match both, so that it matters which comes first. */
export function compete(a: Holder, b: Holder): boolean {
  return a.patterns().every((own, index) => {
    const others = b.patterns()[index];
    return own === undefined || others === undefined || own.some((x) => others.some((y) => mayMatchAlike(x, y)));
  });
}

/** Whether `a` comes before `b` both before and after the change. */
export function staysAhead(a: Holder, b: Holder): boolean {
  return (
    a.course !== undefined && b.course !== undefined && a.course.old < b.course.old && a.course.goal < b.course.goal
  );
}

function holderOf(life: Life, spans: readonly Span[], spare: Spare): Holder {
  const places: Holder['places'][number][] = [];
  for (const span of spans) if (span.owner?.kind === 'known') places.push({ value: Number(span.owner.text), span });
  const old = places.find(({ span }) => span.start === undefined);
  const goal = places.find(({ span }) => span.end === undefined);
  const matchers = spare.kind === 'number' ? (spare.matchers ?? []) : [];
  const { phases } = life;
  let patterns: ReturnType<Holder['patterns']> | undefined;
  return {
    life,
    places,
    course: old && goal && { old: old.value, goal: goal.value },
    patterns: () => (patterns ??= matchers.map((matcher) => patternsOf(phases, matcher))),
  };
}

const holderSelectors = new WeakMap<ClaimRule, readonly Selector[]>();

/** Read as the owner, the spare attribute splits spans without splitting the scope. */
function holderSelectorsOf(rule: ClaimRule, { attribute }: Spare): readonly Selector[] {
  const selectors =
    holderSelectors.get(rule) ??
    rule.holders.flatMap((selector): Selector[] => {
      const owner = selector.key.find((part) => part.from.includes(attribute));
      return owner === undefined ? [] : [{ ...selector, owner, key: selector.key.filter((part) => part !== owner) }];
    });
  holderSelectors.set(rule, selectors);
  return selectors;
}

function spareScopeOf(spans: readonly Span[], spare: Spare): SpareScope {
  const holders = new Map<Life, Holder>();
  groupBy(spans, (span) => span.life).forEach((own, life) => holders.set(life, holderOf(life, own, spare)));
  const taken = new Set<string>();
  for (const { owner } of spans) if (owner?.kind === 'known') taken.add(owner.text);
  return { spare, holders, taken, secret: spans.some(({ owner }) => owner?.kind === 'known' && owner.sensitive) };
}

/** A test that rules out the lives which surely share no scope with `members`, by the scope's first part alone. */
function nearTo(
  members: readonly Life[],
  [selector, another]: readonly Selector[],
  timeline: Timeline,
): ((life: Life) => boolean) | undefined {
  const first = selector?.scope[0];
  if (selector === undefined || first === undefined || another !== undefined) return undefined;
  // With most lives among the members there is little to rule out.
  if (members.length * 2 > timeline.livesOf(selector.types).length) return undefined;
  const texts = new Set<string>();
  for (const { attributes } of members.flatMap(({ phases }) => phases)) {
    const [value, more] = readPart(first, attributes, timeline);
    if (value?.kind !== 'known' || more !== undefined) return undefined;
    texts.add(value.text);
  }
  const isSteady = steadyUnder(selector);
  return (life) => {
    const attributes = life.phases[0]?.attributes;
    if (attributes === undefined || (life.phases.length > 1 && !isSteady(life))) return true;
    return readPart(first, attributes, timeline).some((value) => value.kind !== 'known' || texts.has(value.text));
  };
}

/** For each life that the rule's `requirements` are about, the scope that it ends in. */
export function spareScopesOf(
  rule: ClaimRule,
  timeline: Timeline,
  requirements: readonly Requirement[],
): Map<Life, SpareScope> {
  const { spare } = rule;
  const scopes = new Map<Life, SpareScope>();
  if (spare === undefined) return scopes;
  const selectors = holderSelectorsOf(rule, spare);
  const members: Life[] = [];
  for (const each of requirements) if (each.rule === rule) members.push(each.subject.life, each.other.life);
  for (const spans of scopesOf(selectors, timeline, nearTo(members, selectors, timeline))) {
    const scope = spareScopeOf(spans, spare);
    for (const span of spans) if (span.end === undefined) scopes.set(span.life, scope);
  }
  return scopes;
}
