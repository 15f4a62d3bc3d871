/** The number of stages on large changes. They are too large to search, so each stage runs forwards and backwards. */
import { describe, expect, test } from 'vitest';
import { analyze } from '../../src/core/analyze.js';
import { plan, type Planned, type State } from './engine.js';
import { type Scenario, stateOf } from './scenario.js';
import { catalogOf, changeFor, modelAddress } from './translate.js';

describe.each(['terraform', 'pulumi'] as const)('on %s', (engine) => {
  /** If they `compete`, every rule matches every request, so the order of any two matters. */
  function stagesFor(moves: (readonly [from: number, to: number])[], compete = true) {
    const program = (side: 0 | 1) =>
      moves.map((move, index) => ({
        address: `demo_child.r${index}`,
        type: 'child' as const,
        values: { zone: 'a', path: compete ? '/*' : `/${index}`, priority: move[side] },
        dependsOn: [],
        createFirst: false,
      }));
    const scenario: Scenario = {
      engine,
      laws: [{ kind: 'unique', type: 'child', key: 'priority', spare: true }],
      linkBy: 'id',
      immutable: [],
      before: program(0),
      after: program(1),
      recreatable: false,
      previewed: false,
    };
    const planned = plan(scenario, scenario.after, stateOf(scenario, scenario.before) as State, { run: 1 });
    const { schedule } = analyze(changeFor(scenario, planned as Planned[]), catalogOf(scenario, 50_000));
    const stages = schedule?.stages ?? [];
    const announcesGap = stages.some(({ costs }) => costs.some(({ kind, asPlanned }) => kind === 'gap' && !asPlanned));

    for (const backwards of [false, true]) {
      const held = moves.map(([from]) => from);
      for (const { address, spare } of stages.flatMap(({ steps }) => (backwards ? steps.toReversed() : steps))) {
        const index = Number(modelAddress(address).replace(/\D/g, ''));
        const value = Number(spare?.value ?? moves[index]?.[1]);
        expect(held).not.toContain(value);
        held[index] = value;
        const [from = 0, to = 0] = moves[index] ?? [];
        const passed = moves.filter(
          ([old, goal], other) =>
            other !== index && old < from === goal < to && (held[other] ?? 0) < value !== old < from,
        );
        if (compete && !announcesGap) expect(passed).toEqual([]);
      }
      expect(held).toEqual(moves.map(([, to]) => to));
    }
    return { count: stages.length, announcesGap };
  }
  const range = (length: number) => [...Array(length).keys()];
  const swaps = (count: number) =>
    range(count).flatMap((index) => [
      [index * 100 + 10, index * 100 + 20] as const,
      [index * 100 + 20, index * 100 + 10] as const,
    ]);

  test('100 independent swaps take as many stages as one', () => {
    expect(stagesFor(swaps(1))).toEqual({ count: 3, announcesGap: false });
    expect(stagesFor(swaps(100))).toEqual({ count: 3, announcesGap: false });
  });

  test.each([1, -1])('a shift of 100 priorities by %i places takes a handful, if there is room between them', (by) => {
    const { count, announcesGap } = stagesFor(range(100).map((index) => [100 + index * 10, 100 + (index + by) * 10]));
    expect(announcesGap).toBe(false);
    expect(count).toBeLessThanOrEqual(5);
  });

  test('a shift of 100 adjacent priorities takes a handful, if they match different requests', () => {
    expect(
      stagesFor(
        range(100).map((index) => [100 + index, 101 + index]),
        false,
      ).count,
    ).toBeLessThanOrEqual(5);
  });

  test('a shift of 100 adjacent priorities that all compete keeps their order, however many stages that takes', () => {
    expect(stagesFor(range(100).map((index) => [100 + index, 101 + index])).announcesGap).toBe(false);
  });
});
