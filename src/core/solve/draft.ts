import type { Change, EdgeKind, Order, Resource } from '../change.js';
import type { Arc } from '../graph.js';
import type { RemedyName, StateAction } from '../result.js';
import { type Life, type Task, Timeline } from '../timeline.js';

/** The engine's edges, and `step`, which only a stage boundary can give. */
export interface DraftEdge extends Arc {
  readonly kind: EdgeKind | 'step';
}

/** A schedule in the making. Remedies rewrite it until some stages can keep every requirement. */
export class ScheduleDraft {
  readonly timeline: Timeline;
  readonly order: Order;
  edges: DraftEdge[];
  /** Lifecycle edges given up. A targeting edge at a parked delete needs no entry here. */
  readonly lifted = new Set<DraftEdge>();
  /** Deletes that run from a parking address. */
  readonly parked = new Set<number>();
  /** Deletes that the first stage leaves out by its targets, so that they need no parking. */
  readonly leftOut = new Set<number>();
  /** The parked deletes whose address an adoption needs at once. */
  readonly evicted = new Set<number>();
  readonly adoptions: { readonly from: Resource; readonly to: Resource }[] = [];
  readonly imports: StateAction[] = [];
  readonly forgotten: Resource[] = [];
  /** By the node of an update, the updates that depend on it and run before it all the same. */
  readonly heldBack = new Map<number, readonly number[]>();
  /** Objects that have been given a spare value; none gets a second. */
  readonly spared = new Set<Life>();
  readonly remedies = new Map<string, RemedyName>();

  constructor(
    readonly change: Change,
    /** Addresses that adoptions move before this change begins. */
    private readonly movedBefore: readonly string[],
  ) {
    this.timeline = new Timeline(change);
    this.order = change.order().inStages?.() ?? change.order();
    this.timeline.tasks.length = this.order.size;
    this.edges = [...this.order.edges];
    this.keepEarlierParking();
  }

  get size(): number {
    return this.timeline.tasks.length;
  }

  addNode(task?: Task): number {
    return this.timeline.tasks.push(task) - 1;
  }

  connect(from: number, to: number, kind: DraftEdge['kind']): void {
    this.edges.push({ from, to, kind });
  }

  /** Gives an operation added to an unchanged resource its place among what it depends on and what depends on it. */
  anchor(node: number, resource: Resource): void {
    const anchors = this.order.anchors?.(resource);
    if (anchors === undefined) return;
    this.connect(anchors.after, node, 'targeting');
    this.connect(node, anchors.before, 'targeting');
  }

  removeNodes(nodes: ReadonlySet<number>): void {
    for (const node of nodes) {
      this.timeline.tasks[node] = undefined;
      this.parked.delete(node);
    }
    this.edges = this.edges.filter(({ from, to }) => !nodes.has(from) && !nodes.has(to));
  }

  credit(remedy: RemedyName, ...resources: Resource[]): void {
    for (const { address } of resources) if (!this.remedies.has(address)) this.remedies.set(address, remedy);
  }

  isDelete(node: number): boolean {
    return this.timeline.verbAt(node) === 'delete';
  }

  canPark(node: number): boolean {
    return this.isDelete(node) && this.timeline.tasks[node]?.resource.pinned === undefined;
  }

  isLive(edge: DraftEdge): boolean {
    const { from, to, kind } = edge;
    if (kind !== 'targeting') return !this.lifted.has(edge);
    return !this.parked.has(from) && !this.parked.has(to) && !this.leftOut.has(from);
  }

  liveEdges(): readonly DraftEdge[] {
    return this.parked.size + this.lifted.size + this.leftOut.size === 0
      ? this.edges
      : this.edges.filter((edge) => this.isLive(edge));
  }

  movedAddresses(): string[] {
    const parked = [...this.parked].flatMap((node) => this.timeline.tasks[node]?.resource ?? []);
    const moving = [
      ...parked.filter((each) => each.parkedRank === undefined),
      ...this.adoptions.map(({ from }) => from),
    ];
    return [...this.movedBefore, ...moving.map((resource) => resource.address)];
  }

  /** Parking erased what the engine knew of these deletes' order. They go last, by the rank in their addresses. */
  private keepEarlierParking(): void {
    if (this.change.resources.every(({ parkedRank }) => parkedRank === undefined)) return;
    const nodes = [...this.change.operations.keys()];
    const rankOf = (node: number): number | undefined =>
      this.isDelete(node) ? this.change.operations[node]?.resource.parkedRank : undefined;
    const ranks = [...new Set(nodes.flatMap((node) => rankOf(node) ?? []))].sort((a, b) => a - b);
    let earlier = nodes.filter((node) => rankOf(node) === undefined);
    for (const rank of ranks) {
      const barrier = this.addNode();
      for (const node of earlier) this.connect(node, barrier, 'dependency');
      const present = nodes.filter((node) => rankOf(node) === rank);
      for (const node of present) {
        this.parked.add(node);
        this.connect(barrier, node, 'lifecycle');
      }
      earlier = [barrier, ...present];
    }
  }
}
