/**
 * Matches objects that have no key, such as a VPC, by equal arguments and the same references. An old object is looked
 * up by a digest of its values, so the work grows with the number of resources and not with the number of pairs:
 *
 *     new   cidr = 10.0.1.0/24   vpc_id = (aws_vpc.new.id)   zone = (left to the server)
 *     old   cidr = 10.0.1.0/24   vpc_id = vpc-1              zone = eu-1a
 *
 * The new subnet waits until aws_vpc.new is matched with the object vpc-1. Then both digests leave `zone` out, and agree.
 */
import { type Attributes, type Resource, type Tree, UNKNOWN } from '../change.js';
import { groupBy } from '../graph.js';
import { memoized } from '../lazy.js';
import { tokenOfAll } from '../readings.js';
import { isBranch, isList, isUnset } from '../trees.js';
import { keysIn, lastName } from './addresses.js';
import { fieldsOf, isCarriedOver, type KeptObjects, likenessOf } from './arguments.js';
import { type MatchContext, placesOf } from './by-key.js';
import type { Match } from './match.js';
import { compareNames } from './names.js';

/** Each set of unknown paths costs one more pass over the old objects, so only the commonest are looked up. */
const MAX_SHAPES = 32;
const PROBE_SAMPLE = 8;
const STEP = '\0';

type Leaves = [path: string, text: string][];

function leavesOf(tree: Tree | undefined, path: string, leaves: Leaves, unknown: Set<string>): void {
  if (tree === UNKNOWN) unknown.add(path);
  else if (isList(tree)) for (const item of tree) leavesOf(item, path, leaves, unknown);
  else if (isBranch(tree)) for (const name in tree) leavesOf(tree[name], path + name + STEP, leaves, unknown);
  else if (!isUnset(tree)) leaves.push([path, String(tree)]);
}

const outside = (leaves: Leaves, paths: readonly string[]): Leaves =>
  leaves.filter(([path]) => !paths.some((each) => path.startsWith(each)));

const digestOf = (leaves: Leaves): string =>
  [...new Set(leaves.map(([path, text]) => path + text))].sort().join('\u0001');

interface WantedArguments {
  readonly resource: Resource;
  readonly leaves: Leaves;
  /** The paths at which any value will do. */
  readonly open: readonly string[];
}

/** Undefined while it refers to an object that is new for all that is known. */
function wantedBy(resource: Resource, kept: KeptObjects): WantedArguments | undefined {
  const [leaves, unknown, open]: [Leaves, Set<string>, string[]] = [[], new Set(), []];
  for (const [name, tree] of Object.entries(fieldsOf(resource.after?.tree()))) {
    if (isCarriedOver(resource, name)) open.push(name + STEP);
    else leavesOf(tree, name + STEP, leaves, unknown);
  }
  for (const path of unknown) {
    const values = kept.resolve(resource, path.split(STEP).slice(0, -1));
    if (values.some(({ kind }) => kind === 'fresh')) return undefined;
    const texts = values.flatMap((value) => (value.kind === 'known' ? value.text : []));
    const hasDefault = resource.after?.read(path.split(STEP).slice(0, -1)).some(({ kind }) => kind === 'default');
    if (texts.length === 0 || texts.length < values.length || hasDefault) open.push(path);
    else for (const text of texts) leaves.push([path, text]);
  }
  return { resource, leaves: outside(leaves, open), open: open.sort() };
}

/** Reading one telling attribute rules most resources out, for far less than their digests would cost. */
function probed(olds: Resource[], news: Resource[], kept: KeptObjects): [olds: Resource[], news: Resource[]] {
  if (olds.length + news.length <= PROBE_SAMPLE) return [olds, news];
  const stride = Math.ceil(news.length / PROBE_SAMPLE);
  const sample = news.filter((_, index) => index % stride === 0).flatMap((each) => wantedBy(each, kept)?.leaves ?? []);
  const spread = (leaves: Leaves): number => new Set(leaves.map(([, text]) => text)).size;
  const [[path] = []] = [...groupBy(sample, ([each]) => each)].sort((a, b) => spread(b[1]) - spread(a[1]));
  if (path === undefined) return [olds, news];
  const steps = path.split(STEP).slice(0, -1);
  const probe = (resource: Resource, side: 'before' | 'after'): string | undefined => {
    const values = resource[side]?.read(steps) ?? [];
    const texts = values.flatMap((value) => (value.kind === 'known' ? value.text : []));
    if (texts.length < values.length) return undefined;
    return texts
      .filter((text) => text !== 'false' && text !== '0')
      .sort()
      .join(STEP);
  };
  const holders = groupBy(olds, (old) => probe(old, 'before'));
  const hit = new Set<string | undefined>();
  const likely = news.filter((fresh) => {
    const text = isCarriedOver(fresh, steps[0] ?? '') ? undefined : probe(fresh, 'after');
    const [first, second] = holders.get(text) ?? [];
    return (text === undefined || second !== undefined || (first !== undefined && first !== fresh)) && hit.add(text);
  });
  return [hit.has(undefined) ? olds : [...hit].flatMap((text) => holders.get(text) ?? []), likely];
}

/** Most updates of a list give every member a value that none had, so that none can have taken another's place. */
function takingOldValues(olds: readonly Resource[], news: readonly Resource[]): Resource[] {
  const textAt = (attributes: Attributes | undefined, name: string): string | undefined => {
    const values = attributes?.read([name, '**']) ?? [];
    return values.every(({ kind }) => kind === 'known') ? tokenOfAll(values) : undefined;
  };
  const held = memoized((name) => new Set(olds.map(({ before }) => textAt(before, name))));
  return news.filter(({ touched: [name] = [], after }) => {
    const text = name === undefined ? undefined : textAt(after, name);
    return name === undefined || text === undefined || held(name).has(text);
  });
}

const placeName = (resource: Resource, side: 'placeBefore' | 'placeAfter'): string =>
  resource[side]?.map(({ name }) => name).join() ?? '';

/** Among objects with equal arguments, these tell one from another, the most telling first. */
const TIE_BREAKS: readonly ((resource: Resource, side: 'placeBefore' | 'placeAfter') => string)[] = [
  () => '',
  (resource, side) => [placeName(resource, side), lastName(resource.address), keysIn(resource.address)].join(STEP),
  ({ address }) => lastName(address) + keysIn(address),
  placeName,
  ({ address }) => lastName(address),
  ({ address }) => keysIn(address),
];

export function matchByArguments(from: Resource, to: Resource, { catalog, kept }: MatchContext): Match | undefined {
  const likeness = likenessOf(from, to, kept);
  const place = placesOf(from, to, catalog);
  if (likeness === undefined || place.verdict === 'different') return undefined;
  // A scope that the provider block fills in is no argument.
  if (compareNames(from, to, catalog, kept.timeline) === 'different') return undefined;
  if (place.verdict === 'unsure') {
    return {
      from,
      to,
      verdict: 'cannot tell',
      doubt: 'place',
      reason: `Their arguments are equal, but ${place.reason}.`,
    };
  }
  const reason = likeness === 'equal' ? 'Their arguments are equal.' : 'Their arguments and references are equal.';
  return { from, to, verdict: 'same', reason, doubt: likeness === 'as far as known' ? 'values' : undefined };
}

function pairOff(alikeOlds: Resource[], alikeNews: Resource[], context: MatchContext): Match[] {
  const matches: Match[] = [];
  let [olds, news] = [alikeOlds, alikeNews];
  for (const tellApart of TIE_BREAKS) {
    const oldsBy = groupBy(olds, (old) => tellApart(old, 'placeBefore'));
    const [taken, served] = [new Set<Resource>(), new Set<Resource>()];
    for (const [mark, [to, anotherNew]] of groupBy(news, (fresh) => tellApart(fresh, 'placeAfter'))) {
      const [from, anotherOld] = oldsBy.get(mark) ?? [];
      if (from === undefined || to === undefined || anotherOld !== undefined || anotherNew !== undefined) continue;
      const match = from === to ? undefined : matchByArguments(from, to, context);
      if (match !== undefined) matches.push(match);
      if (match === undefined && from !== to) continue;
      taken.add(from);
      served.add(to);
    }
    [olds, news] = [olds.filter((old) => !taken.has(old)), news.filter((fresh) => !served.has(fresh))];
  }
  if (olds.length + news.length <= 2) return matches;
  const obstacle = 'Several objects have these arguments, and nothing says which is which.';
  const doubtful = olds.flatMap((from, index): Match[] => {
    const to = news[index];
    const match = from.action === 'delete' && to?.action === 'create' ? matchByArguments(from, to, context) : undefined;
    return match === undefined ? [] : [{ ...match, verdict: 'cannot tell', obstacle }];
  });
  return [...matches, ...doubtful];
}

/** Only resources with one `familyOf` are matched with each other. */
function matchesWithin(
  [olds, news]: [Resource[], Resource[]],
  familyOf: (resource: Resource) => string,
  context: MatchContext,
): Match[] {
  // An object with no argument is like every other of its type.
  const wanted = news.flatMap((each) => wantedBy(each, context.kept) ?? []).filter(({ leaves }) => leaves.length > 0);
  if (wanted.length === 0) return [];
  const unmatched = new Map(
    olds.map((old) => {
      const leaves: Leaves = [];
      leavesOf(old.before?.tree(), '', leaves, new Set());
      return [old, leaves];
    }),
  );
  const shapes = [...groupBy(wanted, ({ open }) => open.join('\u0001')).values()].sort((a, b) => b.length - a.length);
  // The more a block spells out, the surer its match, so it chooses first.
  const surestFirst = shapes.slice(0, MAX_SHAPES).sort(([a], [b]) => (a?.open.length ?? 0) - (b?.open.length ?? 0));
  return surestFirst.flatMap((shape) => {
    const open = shape[0]?.open ?? [];
    const oldsBy = groupBy(unmatched, ([old, leaves]) => familyOf(old) + digestOf(outside(leaves, open)));
    const newsBy = groupBy(shape, ({ resource, leaves }) => familyOf(resource) + digestOf(leaves));
    const matches = [...newsBy].flatMap(([digest, alike]) => {
      const candidates = oldsBy.get(digest)?.map(([old]) => old);
      return candidates === undefined
        ? []
        : pairOff(
            candidates,
            alike.map(({ resource }) => resource),
            context,
          );
    });
    for (const { from } of matches) unmatched.delete(from);
    return matches;
  });
}

/** `resources` are changed ones. A list's members trade places among themselves; elsewhere a delete meets a create. */
export function matchesByArguments(
  resources: readonly Resource[],
  within: 'lists' | 'types',
  context: MatchContext,
): Match[] {
  const inLists = within === 'lists';
  return [...groupBy(resources, ({ type, nativeType }) => nativeType ?? type).values()].flatMap((ofType) => {
    const pool = inLists ? ofType.filter((each) => context.isListed(each)) : ofType;
    const olds = pool.filter(
      (each) => (inLists ? each.action !== 'create' : each.action === 'delete') && context.isFree('from', each),
    );
    const news = pool.filter(
      (each) => (inLists ? each.action !== 'delete' : each.action === 'create') && context.isFree('to', each),
    );
    const likely = olds.length === 0 ? [] : takingOldValues(olds, news);
    if (likely.length === 0) return [];
    return matchesWithin(probed(olds, likely, context.kept), ({ list }) => (inLists ? (list ?? '') : ''), context);
  });
}
