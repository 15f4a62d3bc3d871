/**
 * Who names whom, read from the values alone, for any provider. Two orders follow that do no harm even where the API
 * does not care: an update lets go of an object before that is deleted, and an object is created before it is named.
 */
import type { Attributes, Resource } from './change.js';
import { groupBy } from './graph.js';
import { withoutKeys } from './identity/addresses.js';
import { hasKeyRule } from './infer.js';
import { memoized } from './lazy.js';
import {
  eachText,
  FREE_TEXT,
  lastSegmentOf,
  mayClash,
  nameAttributesOf,
  nounOf,
  providerOfType,
  speaksOf,
  subjectOf,
} from './names-in-values.js';
import { isDefault, pathOf } from './parts.js';
import type { Catalog, FoundLink, LinkRule } from './rules.js';
import type { Value } from './values.js';

/** Shorter ids turn up in other attributes by chance. */
const TELLING_LENGTH = 6;
/** The search is dear. Past this many changes it covers only deletes of types with no rule, and a few writes of each type. */
const LARGE_PLAN = 1000;
const SEARCHED_PER_TYPE = 10;

function textsAt(attributes: Attributes | undefined, paths: readonly string[]): string[] {
  const texts: string[] = [];
  for (const path of paths)
    for (const value of attributes?.read(pathOf(path)) ?? []) if (value.kind === 'known') texts.push(value.text);
  return texts;
}

function ownName(resource: Resource, side: 'before' | 'after'): string | undefined {
  for (const path of nameAttributesOf(resource)) {
    const [name] = textsAt(resource[side], [path]);
    if (name !== undefined) return name;
  }
  return undefined;
}

/** A value, and each id or address that stands within it, as in a JSON document. */
const tokensOf = (text: string): string[] =>
  /[\s"]/.test(text) ? [text, ...(text.match(/[\w.:/@+-]{6,}/g) ?? [])] : [text];

/** The `wanted` texts that an update takes out. What the server fills in anew is none of them. */
function droppedBy({ before, after, touched }: Resource, wanted: (text: string) => boolean): string[] {
  const dropped: string[] = [];
  for (const name of touched ?? ['*']) {
    if (FREE_TEXT.test(name)) continue;
    const path = [name, '**'];
    const old = tokensIn(before?.read(path) ?? []).filter(wanted);
    const values = old.length === 0 ? [] : (after?.read(path) ?? []);
    if (values.length > 0 && values.every(isDefault)) continue;
    const kept = tokensIn(values);
    for (const text of old) if (!kept.includes(text)) dropped.push(text);
  }
  return dropped;
}

function tokensIn(values: readonly Value[]): string[] {
  const tokens: string[] = [];
  for (const value of values) if (value.kind === 'known') for (const token of tokensOf(value.text)) tokens.push(token);
  return tokens;
}

/** The types that a rule already knows to name this one. */
function knownReferrers(type: string, catalog: Catalog): Set<string> {
  const rules = catalog
    .rulesFor(type)
    .flatMap((rule) => (rule.kind === 'in-use' && !rule.refuses && !rule.every ? rule : []));
  return new Set(
    rules.flatMap(({ target, referrers }) =>
      target.types.includes(type) ? referrers.flatMap(({ types }) => types) : [],
    ),
  );
}

/** A server-made id speaks for itself. A mere name counts only if the state records a dependency, or the attribute is called after the target's type. */
function stopsNaming(referrer: Resource, target: Resource, text: string, isId: boolean): boolean {
  const depends =
    referrer.referencesBefore?.blocks.some(
      (block) => block === target.address || block === withoutKeys(target.address),
    ) === true;
  let names = false;
  eachText(referrer.before?.tree() ?? null, (value, path) => {
    // A policy may speak of what does not exist.
    if (value === text) names ||= isId || depends || speaksOf(subjectOf(path), target.type);
    else names ||= isId && !/polic/i.test(path.at(-1) ?? '') && tokensOf(value).includes(text);
  });
  return names;
}

function droppedLinks(changed: readonly Resource[], catalog: Catalog): FoundLink[] {
  const updated = changed.filter(({ action }) => action === 'update');
  const removed = new Map<string, Resource[]>();
  for (const resource of updated.length === 0 ? [] : changed) {
    if (resource.action !== 'delete' && resource.action !== 'replace') continue;
    if (changed.length > LARGE_PLAN && catalog.rulesFor(resource.type).length > 0) continue;
    for (const text of new Set(textsAt(resource.before, ['id', 'arn', 'self_link', 'name'])))
      if (removed.get(text)?.push(resource) === undefined) removed.set(text, [resource]);
  }
  const referrersOf = memoized((type) => knownReferrers(type, catalog));
  const isRemoved = (text: string): boolean => removed.has(text);

  const links: FoundLink[] = [];
  for (const referrer of removed.size === 0 ? [] : updated) {
    for (const text of droppedBy(referrer, isRemoved)) {
      for (const target of removed.get(text) ?? []) {
        const link = referrersOf(target.type).has(referrer.type) ? undefined : linkOf(referrer, target, text, catalog);
        if (link !== undefined) links.push(link);
      }
    }
  }
  return links;
}

function linkOf(referrer: Resource, target: Resource, text: string, catalog: Catalog): FoundLink | undefined {
  const [isKnown, clashes] = [hasKeyRule(target, catalog), mayClash(target)];
  // Such a finding has no remedy, so it is told only where the catalog knows nothing of the type.
  if (clashes && isKnown) return undefined;
  const isOnlyName = text === ownName(target, 'before') && (isKnown || textsAt(target.before, ['id'])[0] !== text);
  const isId = text.length >= TELLING_LENGTH && !isOnlyName;
  const isNear = providerOfType(referrer.type) === providerOfType(target.type) || (isId && !isKnown);
  return isNear && stopsNaming(referrer, target, text, isId) ? { target, referrer, mayClash: clashes } : undefined;
}

/** `role = "deploy"`, or `…:role/deploy` anywhere, beside a new role of that name. */
function spelledLinks(changed: readonly Resource[]): FoundLink[] {
  const written = groupBy(
    changed.filter(({ action }) => action !== 'delete'),
    ({ type }) => type,
  );
  const typesByNoun = groupBy(written.keys(), nounOf);
  const named = new Map<string, Map<string | undefined, Resource[]>>();
  const createdAs = (type: string, name: string): readonly Resource[] => {
    if (!named.has(type)) {
      const created = (written.get(type) ?? []).filter(({ action }) => action !== 'update');
      named.set(
        type,
        groupBy(created, (each) => ownName(each, 'after')),
      );
    }
    return (named.get(type)?.get(name) ?? []).filter((each) => ownName(each, 'before') !== name);
  };

  const links: FoundLink[] = [];
  for (const [type, resources] of written.size < 2 ? [] : written) {
    for (const referrer of changed.length > LARGE_PLAN ? resources.slice(0, SEARCHED_PER_TYPE) : resources) {
      const look = (subject: readonly string[], name: string, text: string): void => {
        const targets = (typesByNoun.get(subject.at(-1) ?? '') ?? [])
          .filter((other) => other !== type && providerOfType(other) === providerOfType(type))
          .flatMap((other) => (speaksOf(subject, other) ? createdAs(other, name) : []));
        const [target, another] = targets;
        if (target === undefined || another !== undefined || target.placeAfter !== referrer.placeAfter) return;
        const isOwnName = nounOf(type) === subject.at(-1) && ownName(referrer, 'after') === name;
        const isNew = referrer.action !== 'update' || !textsAt(referrer.before, ['**']).includes(text);
        if (isNew && !isOwnName) links.push({ target, referrer });
      };
      eachText(referrer.after?.tree() ?? null, (text, path) => {
        const segment = lastSegmentOf(text);
        look(subjectOf(path), segment?.name ?? text, text);
        if (segment !== undefined) look(segment.subject, segment.name, text);
      });
    }
  }
  return links;
}

function ruleOf(found: readonly FoundLink[], words: Pick<LinkRule, 'id' | 'kind' | 'fact' | 'error'>): LinkRule[] {
  const selector = (side: 'target' | 'referrer'): LinkRule['target'] => ({
    types: [...new Set(found.map((link) => link[side].type))],
    scope: [],
    key: [],
  });
  if (found.length === 0) return [];
  return [{ ...words, inferred: true, found, target: selector('target'), referrers: [selector('referrer')] }];
}

export function inferLinks(changed: readonly Resource[], catalog: Catalog): LinkRule[] {
  return [
    ...ruleOf(droppedLinks(changed, catalog), {
      id: 'inferred-reference',
      kind: 'in-use',
      fact: 'No rule relates the two, but the plan shows an updated object letting go of the deleted one.',
      error: 'a refusal to delete an object in use, if the API checks',
    }),
    ...ruleOf(spelledLinks(changed), {
      id: 'inferred-prerequisite',
      kind: 'missing',
      fact: 'No rule relates the two, but the plan shows one spelling out the name of the other, which is new.',
      error: 'a refusal to name an object that does not exist, if the API checks',
    }),
  ];
}
