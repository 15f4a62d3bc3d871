/** Objects that two states both manage, or are about to. No API reports that, and no order mends it. */
import { nameOf, type Resource } from '../change.js';
import type { HazardScan } from '../hazards.js';
import { idOf } from '../identity/upsert.js';
import { eachKey } from '../readings.js';
import type { Hazard, OperationRef } from '../result.js';
import type { Catalog, ClaimRule, Rule } from '../rules.js';
import { describeKey, matches, peersOf, type Span, spansOfAll } from '../spans.js';
import type { Life, Timeline } from '../timeline.js';
import { compareAssignedIds } from './evidence.js';
import { namesRelativeFile } from './relevance.js';

/** Two entries for one object. `first` has it already, if either does. */
export interface Twins {
  readonly first: Resource;
  readonly second: Resource;
  /** What they have in common, such as `name web`. */
  readonly key: string;
  /** Where a rule has matched them. */
  readonly spans?: readonly [Span, Span];
}

const namesObjects = (rule: Rule): rule is ClaimRule =>
  !rule.inferred && (rule.kind === 'clobber' || (rule.kind === 'unique' && rule.holders.some(({ names }) => names)));

function spansInSeveralStates(rule: ClaimRule, timeline: Timeline): Span[] {
  const holders = rule.holders.filter(({ names }) => names === true || rule.kind === 'clobber');
  const firstHolder = new Map<string, Life>();
  const lives = new Set<Life>();
  for (const selector of holders) {
    eachKey(selector, timeline, (token, life) => {
      const first = firstHolder.get(token);
      if (first === undefined) firstHolder.set(token, life);
      else if (first.resource.state !== life.resource.state) lives.add(first).add(life);
    });
  }
  if (lives.size === 0) return [];
  return spansOfAll(holders, timeline, (life) => lives.has(life)).filter(
    (span) =>
      span.sure &&
      span.life.resource.action !== 'forget' &&
      span.key.every(({ kind }) => kind === 'known') &&
      !namesRelativeFile(span),
  );
}

function areTwins(rule: ClaimRule, first: Span, second: Span, catalog: Catalog): boolean {
  const [a, b] = [first.life.resource, second.life.resource];
  if (a.state === b.state) return false;
  // Under a `unique` rule the create fails instead, which is that rule's own finding.
  if (second.start !== undefined) return rule.kind === 'clobber' && first.end === undefined && second.end === undefined;
  if (first.start !== undefined || compareAssignedIds(a, b, catalog) === 'different') return false;
  return rule.kind === 'clobber' || idOf(a) === idOf(b);
}

/** Each further entry is paired with one that stays if there is one, so a hundred copies give 99 pairs and not 5,000. */
function* twinsUnder(rule: ClaimRule, timeline: Timeline, catalog: Catalog): Generator<Twins> {
  const groups = peersOf(spansInSeveralStates(rule, timeline));
  const rank = ({ start, end }: Span): number => (start === undefined ? 0 : 2) + (end === undefined ? 0 : 1);
  const paired = new Set<Span>();
  for (const [ours, theirs, sure] of matches(groups, groups)) {
    if (!sure) continue;
    const spans = [...new Set([...ours, ...theirs])].sort((a, b) => rank(a) - rank(b));
    for (const [index, second] of spans.entries()) {
      if (paired.has(second)) continue;
      const first = spans.find((each, place) => place < index && areTwins(rule, each, second, catalog));
      if (first === undefined) continue;
      paired.add(second);
      const [key, both] = [describeKey(first, second), [first, second] as const];
      yield { first: first.life.resource, second: second.life.resource, key, spans: both };
    }
  }
}

/** Finds them by the rules' keys, unchanged types included. */
export function twinsByKey({ timeline, rulebook: { catalog } }: HazardScan): Twins[] {
  const rules = new Set([...timeline.types()].flatMap((type) => catalog.rulesFor(type)).filter(namesObjects));
  return [...rules].flatMap((rule) => [...twinsUnder(rule, timeline, catalog)]);
}

const removes = ({ action }: Resource): boolean => action === 'delete' || action === 'replace';

/** The entry that takes the object away from the other, with that other. */
export function removalIn({ first, second }: Twins): { from: Resource; to: Resource } | undefined {
  if (first.before === undefined || second.before === undefined || removes(first) === removes(second)) return undefined;
  return removes(first) ? { from: first, to: second } : { from: second, to: first };
}

/** Undefined when at most one entry is left after the change, and has the object. */
export function hazardOfTwins(twins: Twins, sure: boolean): Hazard | undefined {
  const { first, second, key } = twins;
  const actions = [first.action, second.action];
  const removal = removalIn(twins);
  if (actions.includes('forget') || (removal === undefined && actions.includes('delete'))) return undefined;
  const [a, b] = [nameOf(first), nameOf(second)];
  const isWritten = twins.spans?.[1].start !== undefined;
  const failingOrder: OperationRef[] = removal ? [{ verb: 'delete', address: removal.from.address }] : [];
  if (!removal && isWritten)
    failingOrder.push({ verb: second.action === 'update' ? 'update' : 'create', address: second.address });
  return {
    rule: 'managed-twice',
    kind: 'clobber',
    certainty: sure ? 'certain' : 'possible',
    silent: failingOrder.length > 0,
    inferred: false,
    resources: (removal ? [removal.from, removal.to] : [first, second]).map(({ address }) => address),
    summary: removal
      ? `Removing ${nameOf(removal.from)} removes the remote object (${key}) that ${nameOf(removal.to)} stands for too.`
      : isWritten
        ? `${b} overwrites the remote object (${key}) of ${a}, and both states then manage it.`
        : `${a} and ${b} are one remote object (${key}), which both states manage.`,
    fact: 'Two states that manage one object overwrite each other, and a delete in either removes it for both.',
    error: null,
    source: null,
    failingOrder,
    failsAt: 0,
    remedy: {
      name: 'none',
      summary: isWritten
        ? 'Give one of them another name, or leave the object to one state.'
        : 'Leave the object to one state: take its block out of the other, and run safeorder fix on both.',
    },
  };
}
