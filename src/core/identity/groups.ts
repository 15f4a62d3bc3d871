/** Objects that are kept together or not at all: those of one renamed module or one list, and those that refer to each other. */
import type { Resource } from '../change.js';
import { waiversOf } from '../check.js';
import { type Arc, at, components } from '../graph.js';
import type { HazardScan } from '../hazards.js';
import type { Requirement } from '../kinds/kind.js';
import { withoutKeys } from './addresses.js';
import { moduleMoveOf } from './identify.js';
import type { Match } from './match.js';

/** A shorter id turns up in other attributes by chance. */
const SHORTEST_ID = 4;

/** The marks by which others may be linked to a match, and those by which it links itself to others. */
function linksOf(match: Match): { readonly offers: string[]; readonly seeks: string[] } {
  const { from, to } = match;
  const texts = (path: string): string[] =>
    (from.before?.read([path]) ?? []).flatMap((value) =>
      value.kind === 'known' && value.text.length >= SHORTEST_ID ? `value ${value.text}` : [],
    );
  const move = moduleMoveOf(match);
  const shared = [
    ...(move ? [`module ${move.join('\0')}`] : []),
    ...[from.list, to.list].flatMap((list) => (list ? `list ${list}` : [])),
  ];
  const sources = (to.after?.read(['**']) ?? []).flatMap((value) =>
    value.kind === 'fresh' ? withoutKeys(value.address) : [],
  );
  return {
    offers: [...shared, ...texts('id'), `old ${withoutKeys(from.address)}`, `new ${withoutKeys(to.address)}`],
    seeks: [
      ...shared,
      ...texts('**').filter((text) => !texts('id').includes(text)),
      ...(from.referencesBefore?.blocks ?? []).map((block) => `old ${block}`),
      ...[...(to.referencesAfter?.blocks ?? []), ...sources].map((block) => `new ${block}`),
    ],
  };
}

/** A name passes from one member of a list to another. In no order does that leave the data with the name. */
function shiftsList({ shape, sure, subject, other }: Requirement): boolean {
  const [from, to] = [subject.life.resource, other.life.resource];
  if (shape !== 'before' || !sure || !subject.selector.names || from === to) return false;
  return from.list !== undefined && from.list === to.list;
}

/** The matches whose old object a hazard, or a shifted list, is about. */
function hazardous(matches: readonly Match[], { requirements, standing, timeline, rulebook }: HazardScan): Set<Match> {
  if (matches.length === 0) return new Set();
  const shifts = requirements.filter(
    (each) => shiftsList(each) && waiversOf(each, timeline, rulebook.waivers).length === 0,
  );
  const subjects = new Set<Resource>();
  for (const { rule, subject } of [...standing, ...shifts])
    if (rule.kind !== 'serial') subjects.add(subject.life.resource);
  return new Set(matches.filter(({ from, to, inline }) => subjects.has(inline ? to : from)));
}

/**
 * Of `matches`, those that lie in a group with a hazard, with a `promised` address, or with one of the `earlier` matches,
 * which are kept already. A mark that some match offers and some match seeks joins all that have it:
 *
 *     vpc      offers "value vpc-1"
 *     subnet   seeks "value vpc-1", and has a hazard     so the vpc is kept with it
 *     queue    shares no mark with them                  so it is left to the plan
 */
export function calledFor(
  matches: readonly Match[],
  findings: HazardScan,
  earlier: readonly Match[],
  promised: ReadonlySet<string> | undefined,
): Set<Match> {
  const seeds = hazardous(matches, findings);
  for (const match of matches) if (promised?.has(match.to.address)) seeds.add(match);
  if (seeds.size === matches.length || seeds.size + earlier.length === 0) return seeds;

  const all = [...matches, ...earlier];
  const links = all.map(linksOf);
  const sought = new Set(links.flatMap(({ seeks }) => seeks));
  const offered = new Set(links.flatMap(({ offers }) => offers));
  const marks = new Map(
    [...offered].filter((mark) => sought.has(mark)).map((mark, index) => [mark, all.length + index]),
  );
  const arcs: Arc[] = links.flatMap(({ offers, seeks }, node) =>
    [...offers, ...seeks].flatMap((mark) => {
      const other = marks.get(mark);
      return other === undefined
        ? []
        : [
            { from: node, to: other },
            { from: other, to: node },
          ];
    }),
  );
  const group = components(all.length + marks.size, arcs);
  const called = new Set(
    all.flatMap((match, node) => (node >= matches.length || seeds.has(match) ? at(group, node) : [])),
  );
  return new Set(matches.filter((_, node) => called.has(at(group, node))));
}
