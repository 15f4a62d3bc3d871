import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Change, Edge } from '../../src/core/change.js';
import { MOST_ROWS, OrderExcerpts } from '../../src/report/html/excerpt.js';

function reaches(edges: readonly { from: number; to: number }[], from: number, to: number): boolean {
  const reached = new Set([from]);
  for (const node of reached) for (const edge of edges) if (edge.from === node) reached.add(edge.to);
  return from !== to && reached.has(to);
}

const SIZE = 24;
const node = fc.nat(SIZE - 1);
const graph = fc.record({
  operations: fc.integer({ min: 1, max: SIZE }),
  rank: fc.shuffledSubarray([...Array(SIZE).keys()], { minLength: SIZE }),
  pairs: fc.array(fc.tuple(node, node, fc.constantFrom('dependency', 'lifecycle', 'targeting')), {
    maxLength: 60,
    size: 'max',
  }),
  focus: fc.nat(),
});

it('draws a path between two rows exactly when the engine waits, with no barrier and no needless arrow', () => {
  const holds = fc.property(graph, ({ operations, rank, pairs, focus }) => {
    const edges = pairs.filter(([a, b]) => rank[a] < rank[b]).map(([from, to, kind]) => ({ from, to, kind }) as Edge);
    const change = {
      operations: Array.from({ length: operations }, (_, index) => ({
        verb: 'create',
        resource: { address: `${index}` },
      })),
      order: () => ({ size: SIZE, edges }),
    } as unknown as Change;
    const address = `${focus % operations}`;
    const { rows, waits } = new OrderExcerpts(change).around([{ verb: 'create', address }], [address]);

    expect(rows).toContainEqual({ verb: 'create', address });
    expect(rows.length).toBeLessThanOrEqual(MOST_ROWS);
    if (operations <= MOST_ROWS) expect(rows).toHaveLength(operations);
    const waiting = edges.filter(({ kind }) => kind !== 'targeting');
    const drawn = rows.map((_, a) => rows.map((_, b) => reaches(waits, a, b)));
    expect(drawn).toEqual(rows.map((a) => rows.map((b) => reaches(waiting, +a.address, +b.address))));
    for (const wait of waits) {
      const others = waits.filter((other) => other !== wait);
      expect(wait.from).toBeLessThan(wait.to);
      expect(reaches(others, wait.from, wait.to)).toBe(false);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
