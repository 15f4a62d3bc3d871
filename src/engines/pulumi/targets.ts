import type { Stage, StateAction } from '../../core/result.js';
import { type Entry, isAliased, isDoomed } from './entries.js';
import { programGraph } from './graph.js';
import { renameObstacle } from './rename.js';
import { dependenciesOf, type ResourceState } from './state.js';
import { isAlwaysRun } from './urn.js';
import type { Version } from './version.js';

/** With no target at all, Pulumi would run everything. This pattern matches nothing. */
export const NO_TARGET = 'safeorder:nothing*';

/** What targeting needs to know of an entry of the state. */
export interface Stored {
  readonly urn: string;
  readonly dependencies: ReadonlySet<string>;
  /** The state as it was read, with the URNs it had then. */
  readonly state: ResourceState;
}

export function storedOf(state: ResourceState): Stored {
  return { urn: state.urn, dependencies: dependenciesOf(state), state };
}

/** The entries that depend on any of these URNs, however indirectly. */
export function dependentsOf(stored: readonly Stored[], urns: ReadonlySet<string>): Stored[] {
  const reached = new Set(urns);
  return stored.filter((item) => {
    const depends = [...item.dependencies].some((urn) => reached.has(urn));
    if (depends) reached.add(item.urn);
    return depends;
  });
}

/** Turns stages into the URNs of `--target`, in the light of the whole preview. */
export class Targeting {
  private readonly byAddress: ReadonlyMap<string, Entry>;
  /** The program's resources, by every URN that they answer to. */
  private readonly declared = new Map<string, Entry>();

  constructor(
    private readonly entries: readonly Entry[],
    readonly version: Version,
  ) {
    this.byAddress = new Map(entries.map((entry) => [entry.address, entry]));
    for (const entry of entries) {
      if (entry.goal !== undefined) this.declared.set(entry.urn, entry).set(entry.old?.urn ?? entry.urn, entry);
    }
  }

  entryAt(address: string): Entry | undefined {
    return this.byAddress.get(address);
  }

  declaredAt(urn: string): Entry | undefined {
    return this.declared.get(urn);
  }

  /** Where the state holds an address. Until an alias has been applied, that is the old URN. */
  storedUrn(address: string, stored: readonly Stored[]): string {
    const old = this.byAddress.get(address)?.old?.urn;
    return old !== undefined && stored.some((item) => item.urn === old) ? old : address;
  }

  /** The entries that still stand at the URN of an alias, children first. */
  pendingAliases(stored: readonly Stored[]): Entry[] {
    const present = new Set(stored.map((item) => item.urn));
    const isPending = (entry: Entry): boolean => isAliased(entry) && present.has(entry.old?.urn ?? '');
    return [...programGraph(this.entries).keys()].filter(isPending).reverse();
  }

  /**
   * The aliases that `state rename` can apply before the first stage. A child inherits its parent's alias only in the
   * run that applies it, so a child left for a later stage would be deleted and created again.
   */
  aliasMoves(stored: readonly Stored[]): StateAction[] {
    const shared = new Set(stored.filter((item) => item.state.delete).map((item) => item.urn));
    const stuck = new Set<unknown>();
    return this.pendingAliases(stored).flatMap(({ urn: to, old, goal }): StateAction[] => {
      const from = old?.urn ?? to;
      if (!stuck.has(to) && !shared.has(from) && renameObstacle(from, to, this.version) === undefined) {
        return [{ action: 'adopt', from, to }];
      }
      stuck.add(goal?.raw.parent);
      return [];
    });
  }

  /** The state as a state action would leave it. */
  afterAction(action: StateAction, stored: readonly Stored[]): Stored[] {
    const from = this.storedUrn(action.from, stored);
    if (action.action === 'forget') return stored.filter((item) => item.urn !== from);
    const move = (urn: string): string => (urn === from ? action.to : urn);
    return stored.map((item) =>
      item.urn === from || item.dependencies.has(from)
        ? { ...item, urn: move(item.urn), dependencies: new Set([...item.dependencies].map(move)) }
        : item,
    );
  }

  /** The URNs of the stage's own steps. */
  stepsOf(stage: Stage, stored: readonly Stored[]): Set<string> {
    const present = new Set(stored.map((item) => item.urn));
    return new Set(
      stage.steps.flatMap(({ address, parkedAt, verb }) => {
        const entry = this.byAddress.get(address);
        if (verb !== 'delete') return [address];
        // A stage that is tried again may have done some of its deletes, and a target must exist.
        return [parkedAt ?? entry?.old?.urn ?? address].filter((urn) => present.has(urn));
      }),
    );
  }

  /** The stage's steps, and whatever has to go with them without any call to a provider. */
  targetsOf(stage: Stage, stored: readonly Stored[]): Set<string> {
    const targets = this.stepsOf(stage, stored);
    const present = new Set(stored.map((item) => item.urn));
    const ready = this.addNewRecords(targets, present);
    for (let size = -1; size < targets.size;) {
      size = targets.size;
      this.addDroppedRecords(targets, stored);
      this.addStaleDependents(targets, stored, ready);
    }
    return targets.size === 0 ? new Set([NO_TARGET]) : targets;
  }

  /**
   * New components and aliases are written as soon as all that they depend on is there, since others name them.
   * Returns the resources whose dependencies will all be in the state.
   */
  private addNewRecords(targets: Set<string>, present: ReadonlySet<string>): ReadonlySet<Entry> {
    const ready = new Set<Entry>();
    const exists = (entry: Entry): boolean =>
      present.has(entry.urn) || targets.has(entry.urn) || isAlwaysRun(entry) || entry.step?.op === 'read';
    for (const [entry, dependencies] of programGraph(this.entries)) {
      if (!dependencies.every(exists)) continue;
      ready.add(entry);
      const recordOnly = entry.action === 'keep' ? isAliased(entry) : !entry.managed;
      if (recordOnly && !exists(entry)) targets.add(entry.urn);
    }
    return ready;
  }

  /** Dropped components and retained resources go when anything that they depend on is a target. */
  private addDroppedRecords(targets: Set<string>, stored: readonly Stored[]): void {
    for (const { urn, state } of dependentsOf(stored, targets)) {
      const entry = this.byAddress.get(urn);
      const noCall = !state.managed || state.retainOnDelete || state.pendingReplacement;
      if (noCall && !this.declared.has(urn) && (entry === undefined || isDoomed(entry) || state.pendingReplacement)) {
        targets.add(urn);
      }
    }
  }

  /** An unchanged resource that is left alone keeps its old dependencies, and with them the entries that they name. */
  private addStaleDependents(targets: Set<string>, stored: readonly Stored[], ready: ReadonlySet<Entry>): void {
    const orphans = this.orphansIn(stored);
    const inTheWay = (urn: string): boolean =>
      orphans.has(urn) && (this.version.tripsOnStaleDependencies || targets.has(urn));
    for (const item of stored) {
      const entry = this.declared.get(item.urn);
      if (entry === undefined || !ready.has(entry) || (entry.managed && entry.action !== 'keep')) continue;
      if ([...item.dependencies].some(inTheWay)) targets.add(entry.urn);
    }
  }

  /** The URNs in the state that the program does not declare. */
  orphansIn(stored: readonly Stored[]): Set<string> {
    const isOrphan = ({ urn, state }: Stored): boolean => !this.declared.has(urn) && !isAlwaysRun(state);
    return new Set(stored.filter(isOrphan).map((item) => item.urn));
  }
}
