/**
 * Who names whom, read from the values alone, for any provider. Two orders follow that do no harm even where the API
 * does not care: an update lets go of an object before that is deleted, and an object is created before it is named.
 */
import type { Attributes, Resource } from './change.js';
import { groupBy } from './graph.js';
import { withoutKeys } from './identity/addresses.js';
import { hasKeyRule } from './infer.js';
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

/** Shorter ids turn up in other attributes by chance. */
const TELLING_LENGTH = 6;
/** Reading a resource whole is dear, so past this many of one type the rest are not searched for names. */
const MOST_SEARCHED = 100;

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
const tokensOf = (text: string): string[] => (/[\s"]/.test(text) ? [text, ...(text.match(/[\w.:/@+-]{6,}/g) ?? [])] : [text]);

/** The texts that an update takes out. What the server fills in anew is none of them. */
function droppedBy({ before, after, touched }: Resource): string[] {
  return (touched ?? ['*']).flatMap((name) => {
    if (FREE_TEXT.test(name) || after === undefined) return [];
    const path = [`${name}.**`];
    const old = textsAt(before, path);
    const values = old.length === 0 ? [] : after.read(pathOf(`${name}.**`));
    if (old.length === 0 || (values.length > 0 && values.every(isDefault))) return [];
    const kept = new Set(textsAt(after, path).flatMap(tokensOf));
    return old.flatMap(tokensOf).filter((text) => !kept.has(text));
  });
}

/** A server-made id speaks for itself. A mere name counts only if the state records a dependency, or the attribute is called after the target's type. */
function stopsNaming(referrer: Resource, target: Resource, text: string, isId: boolean): boolean {
  const depends = referrer.referencesBefore?.blocks.some((block) => block === target.address || block === withoutKeys(target.address)) === true;
  let names = false;
  eachText(referrer.before?.tree() ?? null, (value, path) => {
    // A policy may speak of what does not exist.
    if (value === text) names ||= isId || depends || speaksOf(subjectOf(path), target.type);
    else names ||= isId && !/polic/i.test(path.at(-1) ?? '') && tokensOf(value).includes(text);
  });
  return names;
}

function droppedLinks(changed: readonly Resource[], catalog: Catalog): FoundLink[] {
  const removed = changed.filter(({ action }) => action === 'delete' || action === 'replace');
  const droppers = new Map<string, Resource[]>();
  for (const resource of removed.length === 0 ? [] : changed) {
    if (resource.action !== 'update') continue;
    for (const text of new Set(droppedBy(resource)))
      if (droppers.get(text)?.push(resource) === undefined) droppers.set(text, [resource]);
  }
  if (droppers.size === 0) return [];

  return removed.flatMap((target) => {
    const texts = textsAt(target.before, ['id', 'arn', 'self_link', 'name']).filter((text) => droppers.has(text));
    if (texts.length === 0) return [];
    const isKnown = hasKeyRule(target, catalog);
    const name = ownName(target, 'before');
    const clashes = mayClash(target);
    // Such a finding has no remedy, so it is told only where the catalog knows nothing of the type.
    if (clashes && isKnown) return [];
    return texts.flatMap((text) => {
      const isId = text.length >= TELLING_LENGTH && (text !== name || (!isKnown && textsAt(target.before, ['id'])[0] === text));
      const isNear = ({ type }: Resource): boolean => providerOfType(type) === providerOfType(target.type);
      return (droppers.get(text) ?? [])
        .filter((referrer) => (isNear(referrer) || (isId && !isKnown)) && stopsNaming(referrer, target, text, isId))
        .map((referrer) => ({ target, referrer, mayClash: clashes }));
    });
  });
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
    for (const referrer of resources.slice(0, MOST_SEARCHED)) {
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
