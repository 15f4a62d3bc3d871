/** The one matcher: which old entry and which new block stand for the same remote object. */
import { type Change, nameOf, type Resource } from '../change.js';
import { claimsOf } from '../check.js';
import { groupBy } from '../graph.js';
import type { HazardScan } from '../hazards.js';
import { once } from '../lazy.js';
import { comparePlaces } from '../places.js';
import { selectorsOf, type Catalog } from '../rules.js';
import { Timeline } from '../timeline.js';
import { prefixOf, withoutKeys } from './addresses.js';
import { KeptObjects } from './arguments.js';
import { matchByArguments, matchesByArguments } from './by-arguments.js';
import { type MatchContext, matchesByKey, placesOf } from './by-key.js';
import type { Match, Rejection } from './match.js';
import { compareNames, picks } from './names.js';

/** Each round reaches one level further down the references. */
const MAX_ROUNDS = 16;

/** Says why a pair is not to be kept, where more is known than the plan shows. */
export type Objection = (match: Match) => Rejection | undefined;

function obstacleTo(
  { from, to, inline }: Match,
  context: MatchContext,
  deposed: ReadonlySet<string>,
): string | undefined {
  // Within one block an entry keeps its provisioners.
  const staysInBlock = from.list !== undefined && from.list === to.list;
  for (const resource of inline ? [to] : [from, to]) {
    const { pinned, forced, importing, movedFrom, address, placeBefore, placeAfter, before, after } = resource;
    if (forced) return `The replacement of ${nameOf(resource)} was asked for.`;
    if (pinned !== undefined && (!staysInBlock || (importing ?? movedFrom) !== undefined || deposed.has(address)))
      return `${nameOf(resource)} has to stay where it is: ${pinned}.`;
    const roles = context.catalog.settingsOf?.(resource.type);
    if (before && after && comparePlaces(placeBefore, placeAfter, roles).verdict !== 'same')
      return `${nameOf(resource)} changes its provider configuration as well.`;
  }
  return undefined;
}

/** By the old module, the new one, where an object has gone from one to the other under its own local address. */
export function moduleMoveOf({ from, to }: Pick<Match, 'from' | 'to'>): [string, string] | undefined {
  const [old, fresh] = [prefixOf(from), prefixOf(to)];
  if (old === undefined || fresh === undefined || old === fresh) return undefined;
  if (from.address.slice(old.length) !== to.address.slice(fresh.length)) return undefined;
  // What lies in a nested module has moved with the outer one.
  const [a, b] = [old.split(/(?=module\.)/), fresh.split(/(?=module\.)/)];
  while (a.length > 0 && a.at(-1) === b.at(-1)) for (const steps of [a, b]) steps.pop();
  return [a.join(''), b.join('')];
}

/** The pairs that a renamed module leaves unmatched: a delete, and a create at the same address within the new module. */
function counterparts(
  known: readonly Pick<Match, 'from' | 'to'>[],
  changed: readonly Resource[],
  context: MatchContext,
): [Resource, Resource][] {
  const moves = new Map(known.flatMap((match) => [moduleMoveOf(match)].filter((move) => move !== undefined)));
  if (moves.size === 0) return [];
  const free = (side: 'from' | 'to', action: Resource['action']): Resource[] =>
    changed.filter((each) => each.action === action && context.isFree(side, each));
  const created = new Map(free('to', 'create').map((each) => [each.address, each]));
  return free('from', 'delete').flatMap((from): [Resource, Resource][] => {
    const steps = (prefixOf(from) ?? '').split(/(?=module\.)/);
    for (let depth = steps.length; depth >= 0; depth--) {
      const old = steps.slice(0, depth).join('');
      const to = moves.has(old) ? created.get(`${moves.get(old)}${from.address.slice(old.length)}`) : undefined;
      if (to !== undefined && created.delete(to.address)) return [[from, to]];
    }
    return [];
  });
}

function unlike(from: Resource, to: Resource, { catalog, kept }: MatchContext): Match {
  const reason = 'It has the same address within the renamed module.';
  if (compareNames(from, to, catalog, kept.timeline) === 'different')
    return { from, to, verdict: 'different', reason, obstacle: 'It has another name, or lies in another parent.' };
  const place = placesOf(from, to, catalog);
  if (place.verdict !== 'same')
    return { from, to, verdict: 'cannot tell', reason, obstacle: `It may lie elsewhere: ${place.reason}.` };
  // The provider may take the arguments for equal, as it does two spellings of one policy.
  return { from, to, verdict: 'cannot tell', doubt: 'values', reason };
}

/**
 * Matches by key first, then by arguments, in rounds: once a parent is matched, the references to it have the old
 * object's values, and its children can be matched. Parents therefore come before their children in the answer.
 * `earlier` are the matches that the change already assumes.
 *
 *     round 1   aws_lb.old matches aws_lb.new by its name, so (aws_lb.new.arn) now reads as the old ARN
 *     round 2   the new listener's key, that ARN and port 443, is known, and is the old listener's
 */
export function identify(
  change: Change,
  catalog: Catalog,
  findings: HazardScan,
  objection: Objection = () => undefined,
  earlier: readonly Match[] = [],
): Match[] {
  const changed = change.resources.filter(({ action }) => action !== 'keep' && action !== 'forget');
  const listSizes = once(() => groupBy(change.resources, ({ list }) => list));
  const taken = { from: new Set<Resource>(), to: new Set<Resource>() };
  const keptOnce = once(() => new KeptObjects(new Timeline(change)));
  const context: MatchContext = {
    catalog,
    get kept() {
      return keptOnce();
    },
    isListed: ({ list }) => list !== undefined && (listSizes().get(list)?.length ?? 0) > 1,
    isFree: (side, resource) => !taken[side].has(resource),
  };
  const deposed = new Set(changed.flatMap(({ remainderOf }) => remainderOf ?? []));
  // A parked or deposed object is the old half of a replacement, however like the new half it is.
  const comparable = changed.filter(
    (each) => each.parkedRank === undefined && each.remainderOf === undefined && !each.forced,
  );

  const matches: Match[] = [];
  let newlyKept = new Set<string>();
  const record = (found: readonly Match[]): void => {
    for (const each of found) {
      const obstacle = each.obstacle ?? obstacleTo(each, context, deposed);
      const rejection = obstacle === undefined ? objection(each) : { obstacle };
      matches.push(rejection === undefined ? each : { ...each, ...rejection });
      if (!each.inline) taken.from.add(each.from);
      taken.to.add(each.to);
      if (rejection !== undefined || each.inline) continue;
      context.kept.add(each.from, each.to);
      newlyKept.add(withoutKeys(each.to.address));
    }
  };
  const isSettled = ({ verdict, obstacle }: Match): boolean => obstacle === undefined || verdict === 'same';
  const known = (): Match[] => [...earlier, ...matches.filter(({ verdict }) => verdict === 'same')];

  let [requirements, pool] = [findings.requirements, comparable];
  const open = new Map<Resource, Match>();
  const recordSettled = (found: readonly Match[]): void => {
    record(found.filter(isSettled));
    for (const each of found) if (!isSettled(each)) open.set(each.to, each);
  };
  for (let round = 0; round < MAX_ROUNDS && pool.length + requirements.length > 0; round++) {
    newlyKept = new Set();
    const byKey = matchesByKey(requirements, context);
    record(byKey.filter(({ verdict }) => verdict !== 'different'));
    for (const each of byKey)
      if (each.verdict === 'different') open.set(each.to, { ...each, obstacle: 'They are two objects.' });
    recordSettled(matchesByArguments(pool, 'lists', context));
    record(
      counterparts(known(), comparable, context).flatMap(([from, to]) => matchByArguments(from, to, context) ?? []),
    );
    recordSettled(matchesByArguments(pool, 'types', context));
    if (newlyKept.size === 0) break;

    const mayFollow = ({ referencesAfter: references }: Resource): boolean =>
      references === undefined || !references.complete || references.blocks.length > 0;
    const waiting = changed.filter(
      (each) => each.after && context.isFree('to', each) && each.action !== 'update' && mayFollow(each),
    );
    const types = [...groupBy(waiting, ({ type }) => type).values()].flatMap((each) => each.slice(0, 1));
    const rules = findings.rulebook.rules.filter((rule) =>
      selectorsOf(rule).some((selector) => types.some((each) => picks(selector, each))),
    );
    requirements =
      taken.from.size < changed.length - waiting.length || waiting.some(({ before }) => before)
        ? claimsOf(rules, context.kept.timeline)
        : [];
    const again = new Set(waiting.map(({ type }) => type));
    pool = comparable.filter(({ type }) => again.has(type));
  }
  record(
    counterparts(known(), comparable, context).map(
      ([from, to]) => matchByArguments(from, to, context) ?? unlike(from, to, context),
    ),
  );
  for (const each of open.values())
    if (context.isFree('from', each.from) && context.isFree('to', each.to)) record([each]);
  return matches;
}
