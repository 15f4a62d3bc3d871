/** Divides a draft into batches, and keeps old objects until their replacements have been checked. */
import type { Resource } from '../change.js';
import { type Arc, at, groupBy, reachability } from '../graph.js';
import type { ScheduleDraft } from '../solve/draft.js';
import { stagesOf } from '../solve/layers.js';
import type { Situation } from '../solve/situation.js';
import type { Coverage, Group } from './groups.js';
import { hasGate } from './settings.js';
import { SoftOrder } from './soft-order.js';

/** The operations of some instances, by node. */
interface Batch {
  /** Those that may take an instance out of service: writes, deletes that come first, and an instance's removal. */
  readonly changes: readonly number[];
  /** The deletes of the old objects that they leave over. */
  readonly old: readonly number[];
}

/** A replacement's two halves. */
export interface Halves {
  readonly creation: number;
  readonly deletion: number;
}

export interface Arrangement {
  /** The replacements that are meant to create first. */
  readonly createFirst: readonly Halves[];
  /** For each group with more than one batch, the nodes that change its instances. */
  readonly batched: ReadonlyMap<Group, readonly number[]>;
}

const arcsTo = (to: number, nodes: readonly number[]): Arc[] => nodes.map((from) => ({ from, to }));

function chunked<T>(items: readonly T[], size: number): T[][] {
  return [...groupBy(items.entries(), ([index]) => Math.floor(index / size)).values()].map((chunk) =>
    chunk.map(([, item]) => item),
  );
}

class Arranger {
  private readonly order: SoftOrder;
  private readonly nodesOf: ReadonlyMap<Resource | undefined, readonly number[]>;
  private readonly writes: readonly number[];
  private readonly replacements: readonly Halves[];
  private readonly createFirst: Set<Halves>;
  /** The stages as the rules alone would have them. */
  private readonly ruled: Int32Array;

  constructor(
    private readonly draft: ScheduleDraft,
    { constraints }: Situation,
    private readonly coverage: Coverage,
  ) {
    const { tasks } = draft.timeline;
    const running = [...tasks.keys()].filter((node) => tasks[node] !== undefined);
    this.nodesOf = groupBy(running, (node) => tasks[node]?.resource);
    // A restore reads objects again, so it is not brought ahead of deletes whose entries that could drop.
    this.writes = running.filter((node) => ['create', 'update'].includes(tasks[node]?.verb ?? ''));
    this.replacements = [...this.nodesOf.values()].flatMap((own): Halves[] => {
      // A detour has two of each, and an order of its own.
      const deletion = own.find((node) => draft.isDelete(node));
      const creation = own.find((node) => tasks[node]?.verb === 'create');
      return own.length === 2 && deletion !== undefined && creation !== undefined ? [{ creation, deletion }] : [];
    });
    const waits = reachability(
      draft.size,
      constraints.filter(({ edge }) => edge?.kind !== 'targeting'),
    );
    this.createFirst = new Set(
      this.replacements.filter(({ creation, deletion }) => waits.precedes(creation, deletion)),
    );
    this.ruled = stagesOf(draft, constraints, []);
    this.order = new SoftOrder(draft, constraints);
  }

  /** Each order is added only where it fits those before it, so the most important comes first. */
  arrange(oldPath: ReadonlySet<number>): Arrangement {
    this.turnAround(oldPath);
    this.letReferrersWait();
    const isKept = (node: number): boolean => oldPath.has(node) || this.isGated(node);
    const kept = this.keepUntilReplaced([...this.createFirst].filter(({ deletion }) => isKept(deletion)));

    const old = new Set([...[...this.createFirst].map(({ deletion }) => deletion), ...this.removals()]);
    const batches = this.separateBatches(old);
    const all = [...batches.values()].flat();
    const batched = new Set(all.flatMap(({ changes, old }) => [...changes, ...old]));
    const unbatchedWrites = this.writes.filter((node) => !batched.has(node));
    if (this.draft.order.holdsWhenParked) this.freeFromWholeRun(all, kept);

    const batchedOld = all.flatMap((batch) => batch.old);
    this.order.add([
      ...this.before(
        this.writes,
        [...old].filter((node) => isKept(node) && !batched.has(node)),
      ),
      ...this.before(unbatchedWrites, batchedOld),
      ...all.flatMap((batch) => this.before(batch.changes, batch.old.filter(isKept))),
    ]);
    this.afterReferrers(all);
    this.order.add(
      [...batches.values()].flatMap((own) =>
        own.flatMap((batch, index) => {
          const next = own[index + 1];
          return next === undefined ? [] : this.before(batch.old, [...next.changes, ...next.old]);
        }),
      ),
    );
    // What creates first is parked in preference, since that opens no gap. The solver parks whatever else must be.
    this.order.parkDragged([...this.createFirst].map(({ deletion }) => deletion));
    return {
      createFirst: [...this.createFirst],
      batched: new Map([...batches].map(([group, own]) => [group, own.flatMap(({ changes }) => changes)])),
    };
  }

  private isGated(node: number): boolean {
    const resource = this.draft.timeline.tasks[node]?.resource;
    return hasGate((resource && this.coverage.rolloutOf(resource)) ?? {});
  }

  /** The deletes of what leaves the program. What an earlier run has parked already goes last. */
  private removals(): number[] {
    return [...this.nodesOf].flatMap(([resource, own]) =>
      resource?.action === 'delete' && resource.parkedRank === undefined ? own : [],
    );
  }

  private before(first: readonly number[], then: readonly number[]): Arc[] {
    return first.length === 0 || then.length === 0 ? [] : arcsTo(this.order.barrierBefore(then), first);
  }

  /**
   * An old object stays until what refers to it has been pointed at the new one. The engine orders that by the state's
   * recorded dependencies, which an earlier run's parking may have wiped, so it is read from the program's here.
   */
  private afterReferrers(batches: readonly Batch[]): void {
    const dependents = groupBy(
      this.draft.edges.filter(({ kind }) => kind === 'dependency'),
      ({ from }) => from,
    );
    const creations = new Map([...this.createFirst].map(({ creation, deletion }) => [deletion, creation]));
    const writes = new Set(this.writes);
    const arcs = batches.flatMap(({ changes, old }) => {
      const reached = new Set(old.flatMap((node) => creations.get(node) ?? []));
      for (const node of reached)
        for (const { to } of dependents.get(node) ?? []) if (!this.draft.isDelete(to)) reached.add(to);
      for (const node of changes) reached.delete(node);
      return this.before(
        [...reached].filter((node) => writes.has(node)),
        old,
      );
    });
    this.order.add(arcs);
  }

  /** Has these replacements create first where only the engine's own policy would delete first. */
  private turnAround(deletions: ReadonlySet<number>): void {
    const { draft, order } = this;
    const policyOf = (nodes: ReadonlySet<number>): Set<ScheduleDraft['edges'][number]> =>
      new Set(draft.edges.filter(({ kind, from }) => kind === 'lifecycle' && nodes.has(from)));
    const candidates = this.replacements
      .filter((each) => deletions.has(each.deletion) && draft.canPark(each.deletion) && !this.createFirst.has(each))
      .map((halves) => ({ from: halves.creation, to: halves.deletion, halves }));
    const conflicting = order.conflicting(candidates, policyOf(new Set(candidates.map(({ to }) => to))));
    const turned = candidates.filter((each) => !conflicting.has(each));
    const policy = policyOf(new Set(turned.map(({ to }) => to)));
    order.remove(policy);
    // A targeting edge is void at a parked delete, and says by which stage the entry must be parked.
    for (const { from, to } of policy) draft.connect(from, to, 'targeting');
    for (const { halves } of turned) {
      draft.parked.add(halves.deletion);
      this.createFirst.add(halves);
    }
  }

  /**
   * The engine deletes a replaced referrer before it creates what that refers to, even where the old object stays. Every
   * attachment would then be gone before the first batch of servers. A target on the servers does not take them along.
   *
   *     delete attachments  <  create servers  <  create attachments
   *     becomes  create servers  <  replace attachments
   */
  private letReferrersWait(): void {
    const { tasks } = this.draft.timeline;
    const waits = groupBy(this.draft.edges, ({ from }) => from);
    const rolled = new Set(
      [...this.createFirst]
        .map(({ creation }) => creation)
        .filter((node) => tasks[node] !== undefined && this.coverage.rolloutOf(tasks[node].resource) !== undefined),
    );
    // A barrier stands for all that wait for it.
    const isRolled = (node: number): boolean =>
      tasks[node] === undefined ? waits.get(node)?.every(({ to }) => rolled.has(to)) === true : rolled.has(node);
    const deletes = this.replacements.filter((each) => !this.createFirst.has(each)).map(({ deletion }) => deletion);
    const edges = deletes.flatMap((node) => waits.get(node) ?? []);
    const policy = edges.filter(({ kind }) => kind === 'lifecycle' || kind === 'targeting');
    this.order.remove(new Set(policy.filter(({ to }) => isRolled(to))));
  }

  /** Gives the creates whose old objects wait for a later stage. */
  private keepUntilReplaced(replacements: readonly Halves[]): number[] {
    const parkable = replacements.filter(({ deletion }) => this.draft.canPark(deletion));
    const added = this.order.add(parkable.map(({ creation, deletion }) => ({ from: creation, to: deletion })));
    for (const { to } of added) this.draft.parked.add(to);
    return added.map(({ from }) => from);
  }

  /** In the order of their names, unless a rule needs another. Instances that only go away come last. */
  private batchesOf(instances: readonly (readonly Resource[])[], size: number, old: ReadonlySet<number>): Batch[] {
    const firstStage = (nodes: readonly number[]): number => Math.min(...nodes.map((node) => at(this.ruled, node)));
    const each = instances
      .map((resources) => resources.flatMap((resource) => this.nodesOf.get(resource) ?? []))
      .filter((nodes) => nodes.length > 0)
      .toSorted((a, b) => firstStage(a) - firstStage(b));
    const isRemoval = (nodes: readonly number[]): boolean => nodes.every((node) => old.has(node));
    const staying = each.filter((nodes) => !isRemoval(nodes));
    return [
      ...chunked(staying, size).map((chunk) => ({
        changes: chunk.flat().filter((node) => !old.has(node)),
        old: chunk.flat().filter((node) => old.has(node)),
      })),
      ...chunked(each.filter(isRemoval), size).map((chunk) => ({ changes: chunk.flat(), old: [] })),
    ];
  }

  /**
   * A target takes along every instance of what it refers to, so a module whose changed resources refer to each other
   * cannot go instance by instance. It goes resource by resource:
   *
   *     [m[0].server, m[1].server]  [m[2].server, m[3].server]  [m[0].record, m[1].record]  [m[2].record, m[3].record]
   */
  private batchesByResource({ instances, size }: Group, old: ReadonlySet<number>): Batch[] {
    const ranks = this.order.ranks();
    const members = [...instances].flatMap(([instance, resources]) =>
      resources.map((resource) => ({ instance, resource, block: resource.address.slice(instance.length) })),
    );
    const rankOf = (batches: readonly Batch[]): number =>
      batches.flatMap(({ changes }) => changes).reduce((most, node) => Math.max(most, at(ranks, node)), 0);
    return [...groupBy(members, ({ block }) => block).values()]
      .map((own) =>
        this.batchesOf(
          own.map(({ resource }) => [resource]),
          size,
          old,
        ),
      )
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .flat();
  }

  /** Each barrier also leads to the next, so the order holds across a batch whose own arcs conflict. */
  private chain(batches: readonly Batch[]): Arc[] {
    let later: number[] = [];
    return batches.toReversed().flatMap(({ changes }) => {
      const barrier = later.length === 0 ? [] : [this.order.barrierBefore(later)];
      later = [...changes, ...barrier];
      return barrier.flatMap((to) => arcsTo(to, changes));
    });
  }

  private separateBatches(old: ReadonlySet<number>): Map<Group, Batch[]> {
    const whole = this.coverage.groups
      .map((group) => ({ group, batches: this.batchesOf([...group.instances.values()], group.size, old) }))
      .filter(({ batches }) => batches.length > 1)
      .map((each) => ({ ...each, arcs: this.chain(each.batches) }));
    const conflicting = this.order.conflicting(whole.flatMap(({ arcs }) => arcs));
    const chosen = whole.map((each) => {
      if (!each.arcs.some((arc) => conflicting.has(arc))) return each;
      const batches = this.batchesByResource(each.group, old);
      return { ...each, batches, arcs: this.chain(batches) };
    });
    this.order.add(chosen.flatMap(({ arcs }) => arcs));
    return new Map(chosen.map(({ group, batches }) => [group, batches]));
  }

  /**
   * An engine that keeps a parked entry's dependencies puts every delete after every write of its run, related or not,
   * which would keep each batch's old objects until the last batch. Its dependency edges hold what is related.
   * It also refuses to update what a parked entry depends on, so such updates come before the parking.
   */
  private freeFromWholeRun(batches: readonly Batch[], kept: readonly number[]): void {
    const { draft, order } = this;
    const { tasks } = draft.timeline;
    const old = new Set(batches.flatMap((batch) => batch.old));
    order.remove(
      new Set(
        draft.edges.filter(
          ({ kind, from, to }) => kind === 'lifecycle' && old.has(to) && tasks[from]?.resource !== tasks[to]?.resource,
        ),
      ),
    );
    const sources = groupBy(
      draft.edges.filter(({ kind }) => kind === 'dependency'),
      ({ to }) => to,
    );
    const upstream = new Set(kept);
    for (const node of upstream) for (const { from } of sources.get(node) ?? []) upstream.add(from);
    const updates = [...upstream].filter((node) => tasks[node]?.verb === 'update');
    order.add(this.before(updates, kept));
  }
}

/**
 * Adds to a draft that already keeps every rule. Four servers that create first, in batches of two, with a gate:
 *
 *     create 0, 1  <  delete the old 0, 1  <  create 2, 3  <  delete the old 2, 3
 *
 * If a record names them all, no old one can go before it is updated, so that order gives way:
 *
 *     create 0, 1  <  create 2, 3, update the record  <  delete the old 0, 1, 2, 3
 *
 * `oldPath` are deletes that wait for all writes, gate or no gate.
 */
export function arrange(
  draft: ScheduleDraft,
  situation: Situation,
  coverage: Coverage,
  oldPath: ReadonlySet<number>,
): Arrangement {
  return new Arranger(draft, situation, coverage).arrange(oldPath);
}
