import type { Edge, EdgeKind, Order } from '../core/change.js';

/** Collects an engine's order. Nodes below `operationCount` are the operations, by index. */
export class OrderBuilder {
  private readonly edges: Edge[] = [];
  private size: number;

  constructor(private readonly operationCount: number) {
    this.size = operationCount;
  }

  barrier(): number {
    return this.size++;
  }

  /** `to` waits for `from`. */
  add(from: number, to: number, kind: EdgeKind): void {
    if (from !== to) this.edges.push({ from, to, kind });
  }

  /**
   * Every `then` waits for every `first`. Through a barrier, `kind` goes on the side that `deletes` names, because
   * only an edge that touches a delete can be lifted; the other side never waits for anything but the barrier.
   */
  addAll(first: readonly number[], then: readonly number[], kind: EdgeKind, deletes: 'first' | 'then' = 'first'): void {
    if (first.length * then.length <= first.length + then.length) {
      for (const from of first) for (const to of then) this.add(from, to, kind);
      return;
    }
    const barrier = this.barrier();
    for (const from of first) this.add(from, barrier, deletes === 'first' ? kind : 'dependency');
    for (const to of then) this.add(barrier, to, deletes === 'then' ? kind : 'dependency');
  }

  build(): Order {
    return { size: this.size, edges: this.edges };
  }

  /**
   * Leaves out the edges of barriers that wait for nothing, or that nothing waits for, which in a large plan are most.
   * A remedy may yet attach to an anchor, so each of those must already have an edge on that side.
   */
  buildWithoutLooseEnds(): Order {
    const { size, edges, operationCount } = this;
    const entered = new Uint8Array(size).fill(1, 0, operationCount);
    const left = entered.slice();
    for (const { from, to } of edges) left[from] = entered[to] = 1;
    return { size, edges: edges.filter(({ from, to }) => entered[from] === 1 && left[to] === 1) };
  }
}
