/** Matches an old object with the block that claims its key. */
import { nameOf, type Resource } from '../change.js';
import { groupBy } from '../graph.js';
import type { Requirement } from '../kinds/kind.js';
import { comparePlaces, type PlaceComparison } from '../places.js';
import type { Catalog, Selector } from '../rules.js';
import { describeKey, type Span } from '../spans.js';
import { canStandForOne, contentsOf, importIdOf } from '../type-facts.js';
import { compare } from '../values.js';
import { type KeptObjects, keyArguments, likenessOf } from './arguments.js';
import type { Match } from './match.js';
import { compareNames, standsForMore } from './names.js';

export interface MatchContext {
  readonly catalog: Catalog;
  readonly kept: KeptObjects;
  /** Whether only its position tells the resource from others of its block. */
  isListed(resource: Resource): boolean;
  /** Whether the old object, or the block, has no match yet. */
  isFree(side: 'from' | 'to', resource: Resource): boolean;
}

export function placesOf(from: Resource, to: Resource, catalog: Catalog): PlaceComparison {
  // One provider's settings say nothing of another's, so there the rule that relates the two types has the last word.
  const [old, fresh] =
    from.placeBefore?.[0]?.provider === to.placeAfter?.[0]?.provider || from.type === to.type
      ? [from.placeBefore, to.placeAfter]
      : [];
  return comparePlaces(old, fresh, catalog.settingsOf?.(to.type));
}

const hasEqualKey = (a: Span, b: Span): boolean =>
  a.key.every((value, index) => compare(value, b.key[index] ?? value) === 'same') &&
  b.scope.every((cell) => cell?.kind !== 'fresh');

function importOf(match: Match, { catalog, kept }: MatchContext): Match {
  const { from, to } = match;
  if (match.verdict !== 'same') return { ...match, obstacle: 'Only an object that is surely the same is imported.' };
  if (to.action !== 'create' || (from.action !== 'delete' && !match.inline))
    return { ...match, obstacle: 'One of the two addresses stands for another object as well.' };
  const importId = importIdOf(catalog, to, kept.timeline, from);
  return importId === undefined
    ? {
        ...match,
        obstacle: `safeorder knows no id by which ${nameOf(to)} could import it; if the type has one, write an import block.`,
      }
    : { ...match, importId };
}

function isRespelled({ before }: Resource, { after }: Resource, selector: Selector): boolean {
  return [...keyArguments([selector])].some((name) => {
    const [[old], [fresh]] = [before?.read([name]) ?? [], after?.read([name]) ?? []];
    return old?.kind === 'known' && fresh?.kind === 'known' && old.text !== fresh.text;
  });
}

function inlineMatch({ rule, subject, other }: Requirement, context: MatchContext): Match {
  const [from, to] = [other.life.resource, subject.life.resource];
  const reason = `${nameOf(from)} lists it (${describeKey(subject, other)}).`;
  return importOf(
    { from, to, verdict: 'same', reason, key: { rule, selector: subject.selector }, inline: true },
    context,
  );
}

/**
 * The blocks through which a name only passes on its way out of a list. Taken for renames, these would put the data of
 * two objects under other names and leave a new, empty object under a third, although the program keeps both names:
 *
 *     list[1]  a → c        main  b → a        added  b (new)
 */
function relaysIn(requirements: readonly Requirement[], context: MatchContext): Set<Resource> {
  const handOvers = requirements.flatMap(({ shape, sure, subject, other }) =>
    shape === 'before' && sure && subject.selector.names && subject.life.resource.action === 'update'
      ? { from: subject.life.resource, to: other.life.resource }
      : [],
  );
  const takers = new Set(handOvers.flatMap(({ from, to }) => (context.isListed(from) ? to : [])));
  return new Set(handOvers.flatMap(({ from, to }) => (to.action === 'create' && takers.has(from) ? from : [])));
}

function handOverMatch(
  { rule, subject, other, sure }: Requirement,
  context: MatchContext,
  relays: ReadonlySet<Resource>,
): Match | undefined {
  const { catalog, kept } = context;
  const [from, to] = [subject.life.resource, other.life.resource];
  if (from === to || !context.isFree('from', from) || !context.isFree('to', to)) return undefined;
  if (!hasEqualKey(subject, other) || !canStandForOne(catalog, from, to)) return undefined;
  const names =
    (subject.selector.names === true && other.selector.names === true) ||
    (rule.inferred === true && rule.kind === 'unique');
  const updated = [from, to].filter(({ action }) => action === 'update');
  if (updated.length > 0) {
    // A block with a name of its own says which object it means, so there the plan's rename is what the user wrote.
    // A block with one instance is a list too if it trades a member with one, or takes its name from its index.
    const tradesWithList = context.isListed(from) || context.isListed(to);
    const isPositional = (each: Resource): boolean =>
      relays.has(each) || (each.list !== undefined && (tradesWithList || each.changesByIndex === true));
    if (!names || from.type !== to.type || !updated.every(isPositional)) return undefined;
    if (compareNames(from, to, catalog, kept.timeline) !== 'same') return undefined;
    if (updated.some((each) => compareNames(each, each, catalog, kept.timeline) === 'same')) return undefined;
  }

  const place = placesOf(from, to, catalog);
  const words = describeKey(subject, other);
  const pair = { from, to, key: { rule, selector: other.selector } };
  if (place.verdict === 'different')
    return { ...pair, verdict: 'different', reason: `Both have ${words}, but ${place.reason}.` };
  const alike = (): boolean => likenessOf(from, to, kept) !== undefined;
  if (!names) {
    if (from.type !== to.type || !sure || place.verdict !== 'same') return undefined;
    if (alike()) return { ...pair, verdict: 'same', reason: `Both have ${words}, and equal arguments.` };
    if (from.action !== 'delete' || to.action !== 'create' || contentsOf(catalog, from) !== undefined) return undefined;
    if (compareNames(from, to, catalog, kept.timeline) === 'different') return undefined;
    return {
      ...pair,
      verdict: 'cannot tell',
      doubt: 'key',
      reason: `Both have ${words}, which does not name an object.`,
    };
  }
  // An unknown scope may turn out to be a kept object's id, which a later round, or the engine's preview, will show.
  if (place.verdict === 'same' && !sure && !rule.inferred) return undefined;
  const match: Match =
    place.verdict === 'unsure'
      ? { ...pair, verdict: 'cannot tell', doubt: 'place', reason: `Both have ${words}, but ${place.reason}.` }
      : rule.inferred && !alike()
        ? { ...pair, verdict: 'cannot tell', doubt: 'key', reason: `Both have ${words}, but no rule covers the type.` }
        : { ...pair, verdict: 'same', reason: `Both have ${words}.` };
  if (from.type !== to.type) {
    const obstacle = `${nameOf(from)} stands for more than that, which would stay with nothing to manage it.`;
    return standsForMore(from, to, subject.selector, catalog, kept.timeline)
      ? { ...match, obstacle }
      : importOf(match, context);
  }
  // After a move the engine would take another spelling of the key for a change, and rename or replace the object.
  const imported = isRespelled(from, to, other.selector) ? importOf(match, context) : match;
  return imported.obstacle === undefined ? imported : match;
}

const rankOf = ({ verdict, key }: Match): number =>
  (verdict === 'same' ? 0 : verdict === 'cannot tell' ? 2 : 4) + (key?.selector.names === true ? 0 : 1);

/** Where one object has several claimants, or one block several forerunners, only a strictly better match stands. */
function unrivalled(matches: readonly Match[], side: 'from' | 'to'): Match[] {
  const opposite = side === 'from' ? 'to' : 'from';
  return [...groupBy(matches, (match) => match[side]).values()].flatMap((rivals) => {
    const [best, ...others] = rivals.toSorted((a, b) => rankOf(a) - rankOf(b));
    if (best === undefined) return [];
    return others.some((each) => each[opposite] !== best[opposite] && rankOf(each) === rankOf(best)) ? [] : [best];
  });
}

export function matchesByKey(requirements: readonly Requirement[], context: MatchContext): Match[] {
  const handOvers: Match[] = [];
  const members: Match[] = [];
  const relays = relaysIn(requirements, context);
  for (const requirement of requirements) {
    const { rule, subject, other } = requirement;
    if (!('holders' in rule) || rule.kind === 'quota' || rule.kind === 'serial') continue;
    if (other.selector.inline !== undefined) {
      if (subject.start !== undefined && context.isFree('to', subject.life.resource))
        members.push(inlineMatch(requirement, context));
    } else if (requirement.shape === 'before' && subject.start === undefined && other.end === undefined) {
      const match = handOverMatch(requirement, context, relays);
      if (match !== undefined) handOvers.push(match);
    }
  }
  return [...unrivalled(unrivalled(handOvers, 'from'), 'to'), ...unrivalled(members, 'to')];
}
