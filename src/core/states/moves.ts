/** Objects that leave one state for another, which the engines take for a delete and a create. */
import type { Resource } from '../change.js';
import { groupBy } from '../graph.js';
import type { HazardScan } from '../hazards.js';
import { KeptObjects, likenessOf } from '../identity/arguments.js';
import { matchesByArguments } from '../identity/by-arguments.js';
import { standsForMore } from '../identity/names.js';
import type { Requirement } from '../kinds/kind.js';
import type { Contents } from '../rules.js';
import { describeKey } from '../spans.js';
import { Timeline } from '../timeline.js';
import { canStandForOne, contentsOf, importIdOf } from '../type-facts.js';

export interface Move {
  /** It is deleted, or forgotten already. */
  readonly from: Resource;
  /** It is created, or has the object already. */
  readonly to: Resource;
  readonly reason: string;
  /** False when the two states may be different places. */
  readonly sure: boolean;
  readonly importId?: string | undefined;
  /** What would be lost if the plans made the object anew. */
  readonly loses?: Contents | undefined;
}

/** Most types are imported by their `id`. A plan with the import shows whether this one is. */
function idFor(from: Resource, to: Resource, { timeline, rulebook }: HazardScan): string | undefined {
  const [id] = from.type === to.type ? (from.before?.read(['id']) ?? []) : [];
  // A provider may build the id from a secret argument, and not mark it.
  const spellsSecret = (text: string): boolean =>
    [from.before, to.after].some((side) =>
      side?.read(['**']).some((each) => each.kind === 'known' && each.sensitive && text.includes(each.text)),
    );
  const own = id?.kind === 'known' && !spellsSecret(id.text) ? id.text : undefined;
  return importIdOf(rulebook.catalog, to, timeline, from) ?? own;
}

export function moveBehind({ rule, subject, other, sure }: Requirement, scan: HazardScan): Move | undefined {
  const { timeline, rulebook } = scan;
  const [from, to] = [subject.life.resource, other.life.resource];
  if (!('holders' in rule) || rule.kind === 'quota' || rule.kind === 'serial') return undefined;
  if ((from.action !== 'delete' && from.action !== 'forget') || to.action !== 'create') return undefined;
  if (other.key.some(({ kind }) => kind !== 'known') || other.scope.some((cell) => cell?.kind === 'fresh'))
    return undefined;
  if (!canStandForOne(rulebook.catalog, from, to)) return undefined;
  if (from.type !== to.type && standsForMore(from, to, subject.selector, rulebook.catalog, timeline)) return undefined;
  const names = subject.selector.names === true && other.selector.names === true;
  if (!names && likenessOf(from, to, new KeptObjects(timeline)) === undefined) return undefined;
  const reason = `Both have ${describeKey(subject, other)}${names ? '' : ', and equal arguments'}.`;
  const loses = from.action === 'delete' ? contentsOf(rulebook.catalog, from) : undefined;
  return { from, to, reason, sure, importId: idFor(from, to, scan), loses };
}

/** Those that no key names, such as a network. The plans make them anew with no hazard. */
export function movesByArguments(scan: HazardScan, isFree: (resource: Resource) => boolean): Move[] {
  const { change } = scan.timeline;
  const matches = matchesByArguments(change.resources, 'types', {
    catalog: scan.rulebook.catalog,
    kept: new KeptObjects(new Timeline(change)),
    isListed: () => false,
    isFree: (_, resource) => isFree(resource),
  });
  return matches
    .filter(({ from, to, verdict, obstacle }) => from.state !== to.state && verdict === 'same' && !obstacle)
    .map(({ from, to, reason }) => ({ from, to, reason, sure: false, importId: idFor(from, to, scan) }));
}

/** An object goes to one address. Where several would take it, only evidence can choose. */
export function unrivalled(moves: readonly Move[]): Move[] {
  const alone = (all: readonly Move[], side: 'from' | 'to', opposite: 'from' | 'to'): Move[] =>
    [...groupBy(all, (move) => move[side].address).values()].flatMap((rivals) => {
      const best = rivals.some(({ sure }) => sure) ? rivals.filter(({ sure }) => sure) : rivals;
      return new Set(best.map((move) => move[opposite].address)).size === 1 ? best.slice(0, 1) : [];
    });
  return alone(alone(moves, 'from', 'to'), 'to', 'from');
}
