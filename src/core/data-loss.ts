/** Which objects that hold data a run destroys, and which of those losses are the schedule's own doing. */
import { type Change, nameOf, type Resource } from './change.js';
import { groupBy } from './graph.js';
import { blockedDeletes, contestedDeletes, inescapable } from './held-up.js';
import { describeName } from './identity/names.js';
import { once } from './lazy.js';
import { matchesPattern } from './patterns.js';
import type { Cost, Hazard, Rename, Result, Schedule } from './result.js';
import type { Catalog, Contents } from './rules.js';
import { Timeline } from './timeline.js';
import { contentsOf } from './type-facts.js';

/** An object that holds data, keys or privileges, or that the user protects, and that the run destroys. */
export interface Destroyed {
  /** Its address in the plan, before any state action. */
  readonly address: string;
  /** The name by which people know it: a short one, or the address that a parked entry came from. */
  readonly name: string;
  readonly type: string;
  /** Set when another object takes over its address, which then no longer tells which is meant. Such as `name shop`. */
  readonly key?: string;
  /** Null for an object that is listed only because it is protected. */
  readonly holds: Contents | null;
  /** `parent`: nothing deletes it, but it goes with a parent that is deleted. */
  readonly how: 'delete' | 'replace' | 'parent';
  /** The config lists it under `protect`. */
  readonly protected: boolean;
  /** Why the loss is the schedule's doing. Null when the plain engine would destroy it just the same. */
  readonly byRemedy: RemedyLoss | null;
}

/**
 * - `added`: the plan does not delete this object.
 * - `unblocked`: the plain engine would fail, or might, with the object still there.
 * - `reordered`: the program still wants an object under its key, and the remedy for a silent hazard is to delete it first.
 * - `parked`: its entry waits at an address with no block, where any plain apply would delete it.
 */
export type RemedyLoss = 'added' | 'unblocked' | 'reordered' | 'parked';

interface Deletion {
  readonly resource: Resource;
  readonly stage: number;
  readonly parked: boolean;
}

interface Trace {
  readonly planned: ReadonlyMap<string, Resource>;
  readonly deletions: readonly Deletion[];
  /** By address, the planned address of the entry that an adoption has put there. */
  readonly successors: ReadonlyMap<string, string>;
  /** The addresses at which the schedule creates an object. */
  readonly created: ReadonlySet<string>;
}

/**
 * Follows each entry of the plan through the schedule, since a step names an address and not an object:
 *
 *     park db[0] at P, adopt db[1] as db[0], delete db[0] (parked at P)    deletes the plan's db[0], and keeps its db[1]
 *     park db at P, create db (a stand-in) ... delete P ... delete db      deletes the plan's db once; the stand-in is new
 */
function trace({ stages }: Schedule, change: Change): Trace {
  const planned = new Map(change.resources.map((resource) => [resource.address, resource]));
  // Null where the address is vacant, or holds an object that this run has made.
  const origins = new Map<string, string | null>();
  const take = (address: string): string | null => {
    const origin = origins.get(address);
    origins.set(address, null);
    return origin === undefined ? address : origin;
  };
  const [parked, created] = [new Set<string | null>(), new Set<string>()];
  const successors = new Map<string, string>();
  const deletions: Deletion[] = [];
  stages.forEach(({ state, steps }, stage) => {
    for (const action of state) {
      if (action.action === 'import') {
        origins.set(action.to, action.from);
        continue;
      }
      const origin = take(action.from);
      if (action.action === 'forget') continue;
      origins.set(action.to, origin);
      if (action.action === 'park') parked.add(origin);
      else if (origin !== null) successors.set(action.to, origin);
    }
    for (const { verb, address, parkedAt } of steps) {
      const origin = verb === 'delete' ? take(parkedAt ?? address) : null;
      const resource = origin === null ? undefined : planned.get(origin);
      if (resource?.before !== undefined) deletions.push({ resource, stage, parked: parked.has(origin) });
    }
    for (const { verb, address } of steps) if (verb === 'create') created.add(address);
  });
  return { planned, deletions, successors, created };
}

/**
 * Whether the entry has only been pushed out of a list that got shorter, which the plan spells as a delete of the last
 * index. From ["a", "b", "c"] to ["b", "c"], a's address goes to b, b's goes to c, and c's is deleted by the plan. From
 * ["a", "b"] to ["b", "x"] the walk ends at an address that stays, so nobody has asked for one object less. Nor
 * does a delete in another list stand for that of an entry which the plan only updates.
 */
function leavesShorterList(start: Resource, { successors, planned }: Trace): boolean {
  const seen = new Set<string>();
  for (let address = successors.get(start.address); address !== undefined; address = successors.get(address)) {
    const successor = planned.get(address);
    if (successor?.action === 'delete') return start.action !== 'update' || successor.list === start.list;
    if (seen.has(address)) return false;
    seen.add(address);
  }
  return false;
}

/** The addresses of the objects that the program still asks for: those that were to be kept, or whose key another takes. */
function stillWanted(remedied: readonly Hazard[], renames: readonly Rename[]): Set<string> {
  const holders = remedied.flatMap(({ kind, resources: [holder] }) =>
    (kind === 'unique' || kind === 'clobber') && holder !== undefined ? [holder] : [],
  );
  return new Set([...holders, ...renames.filter(({ kept }) => kept).map(({ from }) => from)]);
}

type DataLoss = Pick<Destroyed, 'how' | 'byRemedy'> & { readonly resource: Resource; readonly stage?: number };

function scheduledLosses(
  change: Change,
  traced: Trace,
  { hazards, renames }: Analysed,
  matters: (resource: Resource) => boolean,
  givenUp: ReadonlySet<string>,
): DataLoss[] {
  const deletions = traced.deletions.filter(({ resource }) => matters(resource));
  if (deletions.length === 0) return [];
  // The solver helps no such delete through on a mere doubt, and a doubt must not block what may well work.
  // Operations that merely collide guard nothing: each goes through by itself, and a second apply makes the rest.
  const remedied = hazards.filter(
    ({ kind, remedy, certainty }) => remedy.name !== 'none' && certainty !== 'possible' && kind !== 'serial',
  );
  const heldUpBy = (
    some: readonly Hazard[],
  ): { blocked: Set<Resource>; contested: ReadonlyMap<string, RemedyLoss> } => ({
    blocked: blockedDeletes(change, some),
    contested: contestedDeletes(some),
  });
  const sometimes = once(() => heldUpBy(remedied));
  const always = once(() => heldUpBy(inescapable(change, remedied)));
  const shifted = new Set(
    [...traced.successors.values()].flatMap((address) => traced.planned.get(address)?.list ?? []),
  );
  const wanted = stillWanted(remedied, renames);
  const renamed = new Set(renames.map(({ from }) => from));
  // What the user has removed, or asked to have replaced, is guarded only where the plain engine is sure to fail.
  const isGivenUp = ({ address, action, forced }: Resource): boolean =>
    forced === true || givenUp.has(address) || (action === 'delete' && !wanted.has(address) && !renamed.has(address));
  const causeOf = ({ resource, parked }: Deletion): RemedyLoss | null => {
    const { address, action, list } = resource;
    const { blocked, contested } = isGivenUp(resource) ? always() : sometimes();
    if (contested.has(address)) return contested.get(address) ?? null;
    // Taking an item out of a list asks for its delete, wherever the other items' moves then put that delete.
    if (action === 'delete' && list !== undefined && shifted.has(list)) return null;
    if (!wanted.has(address) && leavesShorterList(resource, traced)) return null;
    if (action !== 'delete' && action !== 'replace') return 'added';
    if (blocked.has(resource)) return 'unblocked';
    return parked && !isGivenUp(resource) ? 'parked' : null;
  };
  return deletions.map((deletion) => {
    const { resource, stage } = deletion;
    const how = traced.created.has(resource.address) && !traced.successors.has(resource.address) ? 'replace' : 'delete';
    return { resource, stage, how, byRemedy: causeOf(deletion) };
  });
}

/** A lost-child finding about one operation names the parent, then a child that the plan leaves in place. */
function lostChildren({ hazards, waived }: Analysed, change: Change, deleted: readonly Resource[]): Resource[] {
  const findings = [...hazards, ...waived.map(({ hazard }) => hazard)].filter(
    ({ kind, harm, failingOrder, remedy }) =>
      kind === 'lost-child' && harm !== 'unlinks' && (failingOrder.length === 1 || remedy.name === 'cascade'),
  );
  if (findings.length === 0) return [];
  const gone = new Set(deleted.map(({ address }) => address));
  const children = new Set(findings.flatMap(({ resources: [parent = '', child] }) => (gone.has(parent) ? child : [])));
  return change.resources.filter(({ address }) => children.has(address) && !gone.has(address));
}

export const REMEDY_LOSSES: Readonly<Record<RemedyLoss, string>> = {
  added: 'the plan itself does not delete it',
  unblocked: 'the plain engine may fail before it is deleted',
  reordered: 'the remedy is to delete it first',
  parked: 'its state entry is parked first, where any apply would delete it',
};

function costOf({ address, name, holds, byRemedy }: Destroyed): Cost[] {
  if (byRemedy === null) return [];
  const summary = `${name} is destroyed${holds === null ? '' : ` with its ${holds}`}; ${REMEDY_LOSSES[byRemedy]}.`;
  return [{ kind: 'data-loss', address, summary }];
}

type Analysed = Omit<Result, 'destroyed'>;

/**
 * `change` is the user's own plan, not what a preview has left of it. `givenUp` has the addresses of the objects
 * whose end was asked for although the plan does not show it, as when a trigger replaces a renamed one.
 */
export function withDataLoss(result: Analysed, change: Change, catalog: Catalog, givenUp: ReadonlySet<string>): Result {
  const holdingOf = (resource: Resource): Contents | null => contentsOf(catalog, resource) ?? null;
  // Neither a move nor a parking takes an object out of the protection that its earlier address had.
  const isProtected = ({ address, label, parkedFrom, movedFrom, remainderOf }: Resource): boolean =>
    (catalog.protect ?? []).some((pattern) =>
      [address, label, parkedFrom, movedFrom, remainderOf].some(
        (name) => name !== undefined && matchesPattern(pattern, name, { within: true }),
      ),
    );
  const matters = (resource: Resource): boolean => holdingOf(resource) !== null || isProtected(resource);

  const { schedule } = result;
  if (schedule?.stages.every(({ steps }) => steps.every(({ verb }) => verb !== 'delete')))
    return { ...result, destroyed: [] };
  const traced = schedule && trace(schedule, change);
  const deleted = (traced?.deletions ?? change.operations.filter(({ verb }) => verb === 'delete')).map(
    ({ resource }) => resource,
  );
  const losses: DataLoss[] =
    traced === null
      ? deleted
          .filter(matters)
          .map((resource) => ({ resource, how: resource.action === 'replace' ? 'replace' : 'delete', byRemedy: null }))
      : scheduledLosses(change, traced, result, matters, givenUp);
  for (const resource of lostChildren(result, change, deleted).filter(matters))
    losses.push({ resource, how: 'parent', byRemedy: null });

  const timeline = once(() => new Timeline(change));
  const listed = losses.map(({ resource, stage, how, byRemedy }) => {
    const { address, type, nativeType = type } = resource;
    const key = traced?.successors.has(address) ? describeName('before', resource, catalog, timeline()) : undefined;
    const marks = {
      ...(key !== undefined && { key }),
      holds: holdingOf(resource),
      how,
      protected: isProtected(resource),
      byRemedy,
    };
    return { stage, destroyed: { address, name: resource.parkedFrom ?? nameOf(resource), type: nativeType, ...marks } };
  });
  const byStage = groupBy(listed, ({ stage }) => stage);
  const stages = schedule?.stages.map((stage, index) => {
    const costs = byStage.get(index)?.flatMap(({ destroyed }) => costOf(destroyed)) ?? [];
    return costs.length === 0 ? stage : { ...stage, costs: [...stage.costs, ...costs] };
  });
  return {
    ...result,
    schedule: stages === undefined ? null : { ...schedule, stages },
    destroyed: listed.map(({ destroyed }) => destroyed),
  };
}
