/** Picks the part of the engine's order that is worth drawing for one hazard. */
import type { Change, Operation } from '../../core/change.js';
import type { OperationRef } from '../../core/result.js';

/** Operations, top to bottom in an order that the engine may choose. */
export interface Excerpt {
  readonly rows: readonly OperationRef[];
  /** Row `to` waits for row `from`, perhaps through operations that are not shown. None follows from the others. */
  readonly waits: readonly { readonly from: number; readonly to: number }[];
}

export const MOST_ROWS = 12;

export class OrderExcerpts {
  readonly #operations: readonly Operation[];
  readonly #byAddress = new Map<string, number[]>();
  readonly #before: number[][];
  readonly #after: number[][];

  constructor(change: Change) {
    const { size, edges } = change.order();
    this.#operations = change.operations;
    this.#before = Array.from({ length: size }, () => []);
    this.#after = Array.from({ length: size }, () => []);
    for (const { from, to, kind } of edges) {
      if (kind === 'targeting') continue;
      this.#before[to]?.push(from);
      this.#after[from]?.push(to);
    }
    for (const [node, { resource }] of change.operations.entries()) {
      this.#byAddress.set(resource.address, [...(this.#byAddress.get(resource.address) ?? []), node]);
    }
  }

  around(failingOrder: readonly OperationRef[], resources: readonly string[]): Excerpt {
    const nodesAt = (address: string): number[] => this.#byAddress.get(address) ?? [];
    const sequence = failingOrder
      .slice(0, MOST_ROWS)
      .flatMap(({ verb, address }) => nodesAt(address).filter((node) => this.#operations[node]?.verb === verb));
    const shown = this.#widen([...sequence, ...resources.slice(0, MOST_ROWS).flatMap(nodesAt)]);
    const earlier = this.#ancestorsAmong(shown);

    const nodes: number[] = [];
    const place = (node: number): void => {
      if (nodes.includes(node)) return;
      for (const ancestor of earlier.get(node) ?? []) place(ancestor);
      nodes.push(node);
    };
    for (const node of shown) place(node);

    const waits = nodes.flatMap((node, to) => {
      const all = [...(earlier.get(node) ?? [])];
      const direct = all.filter((ancestor) => !all.some((other) => earlier.get(other)?.has(ancestor)));
      return direct.map((ancestor) => ({ from: nodes.indexOf(ancestor), to }));
    });
    return {
      rows: nodes
        .flatMap((node) => this.#operations[node] ?? [])
        .map(({ verb, resource }) => ({ verb, address: resource.address })),
      waits,
    };
  }

  /** The given nodes, then the nearest operations up and down the order, while there is room. */
  #widen(focus: readonly number[]): Set<number> {
    const shown = new Set([...new Set(focus)].slice(0, MOST_ROWS));
    const frontier = [...shown].flatMap((node) => [
      { node, links: this.#before },
      { node, links: this.#after },
    ]);
    const seen = new Set(shown);
    for (const { node, links } of frontier) {
      for (const next of links[node] ?? []) {
        if (shown.size >= MOST_ROWS) return shown;
        if (seen.has(next)) continue;
        seen.add(next);
        if (next < this.#operations.length) shown.add(next);
        frontier.push({ node: next, links });
      }
    }
    if (focus.length === 0 || this.#operations.length <= MOST_ROWS) {
      for (const node of this.#operations.slice(0, MOST_ROWS).keys()) shown.add(node);
    }
    return shown;
  }

  #ancestorsAmong(shown: ReadonlySet<number>): Map<number, Set<number>> {
    const ancestors = new Map<number, Set<number>>();
    const visit = (start: number): Set<number> => {
      let found = ancestors.get(start);
      if (found) return found;
      ancestors.set(start, (found = new Set()));
      const reached = new Set(this.#before[start]);
      for (const node of reached) {
        if (shown.has(node)) for (const ancestor of [...visit(node), node]) found.add(ancestor);
        else for (const next of this.#before[node] ?? []) reached.add(next);
      }
      return found;
    };
    for (const node of shown) visit(node);
    return ancestors;
  }
}
