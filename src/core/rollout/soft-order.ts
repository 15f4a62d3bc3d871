/** Adds stage boundaries to a draft wherever no rule and no dependency stands against them. */
import { type Arc, components } from '../graph.js';
import type { DraftEdge, ScheduleDraft } from '../solve/draft.js';
import type { Constraint } from '../solve/situation.js';

export class SoftOrder {
  /** What holds even if every delete that can be parked is. */
  private firm: (Arc & { readonly edge?: DraftEdge | undefined })[];
  /** What holds only while a delete stays at its address. */
  private readonly loose: Constraint[] = [];

  constructor(
    private readonly draft: ScheduleDraft,
    constraints: readonly Constraint[],
  ) {
    const isLoose = ({ edge, from, to }: Constraint): boolean =>
      edge?.kind === 'targeting' && (draft.canPark(from) || draft.canPark(to));
    this.firm = constraints.filter((each) => !isLoose(each));
    this.loose = constraints.filter(isLoose);
  }

  /** By node, a number that is never lower than that of a node which it waits for. */
  ranks(): Int32Array {
    return components(this.draft.size, this.firm);
  }

  /** Those of the arcs that would lie on a cycle if all were added, and the edges that are `without` were gone. */
  conflicting<T extends Arc>(arcs: readonly T[], without: ReadonlySet<DraftEdge | undefined> = new Set()): Set<T> {
    const component = components(this.draft.size, [...this.firm.filter(({ edge }) => !without.has(edge)), ...arcs]);
    return new Set(arcs.filter(({ from, to }) => component[from] === component[to]));
  }

  /** A node that the given ones wait for. Nothing leads to it yet, so it closes no cycle. */
  barrierBefore(nodes: readonly number[]): number {
    const barrier = this.draft.addNode();
    for (const to of nodes) this.connect({ from: barrier, to }, 'dependency');
    return barrier;
  }

  /** Puts each arc's ends into stages of their own, unless it conflicts. Gives those that were added. */
  add(arcs: readonly Arc[]): Arc[] {
    const conflicting = this.conflicting(arcs);
    const added = arcs.filter((arc) => !conflicting.has(arc));
    for (const arc of added) this.connect(arc, 'step');
    return added;
  }

  remove(edges: ReadonlySet<DraftEdge | undefined>): void {
    this.draft.edges = this.draft.edges.filter((edge) => !edges.has(edge));
    this.firm = this.firm.filter(({ edge }) => !edges.has(edge));
  }

  /** Parks those of the deletes that a target would otherwise drag across one of the added boundaries. */
  parkDragged(deletes: Iterable<number>): void {
    const { draft } = this;
    const live = this.loose.filter(({ edge }) => edge !== undefined && draft.isLive(edge));
    const component = components(draft.size, [...this.firm, ...live]);
    const deadlocked = new Set(
      this.firm
        .filter(({ edge, from, to }) => edge?.kind === 'step' && component[from] === component[to])
        .map(({ from }) => component[from]),
    );
    for (const node of deletes) if (deadlocked.has(component[node]) && draft.canPark(node)) draft.parked.add(node);
  }

  private connect({ from, to }: Arc, kind: DraftEdge['kind']): void {
    this.draft.connect(from, to, kind);
    this.firm.push({ from, to, edge: this.draft.edges.at(-1) });
  }
}
