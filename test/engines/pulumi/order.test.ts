import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { components } from '../../../src/core/graph.js';
import { changeFromPreview } from '../../../src/engines/pulumi/read.js';
import {
  create,
  named,
  NEW,
  OLD,
  orderIn,
  recorded,
  remove,
  replace,
  resource,
  same,
  sketch,
  update,
  urn,
} from './sketch.js';

const on = (...names: string[]) => ({ uses: { value: names.map((name) => urn(name)) } });

it('runs deletes last, until one is parked', () => {
  const { waits } = orderIn(
    sketch([remove(resource('x')), remove(resource('y')), ...['a', 'b', 'c'].map((name) => create(resource(name)))])
      .change,
  );
  expect(waits('create a', 'delete x')).toBe(true);
  expect(waits('create a', 'delete x', 'x')).toBe(false);
  expect(waits('create a', 'delete y', 'x')).toBe(true);
});

it("takes no order from the preview's list", () => {
  const { noLater } = orderIn(sketch([update(resource('a')), update(resource('b'))]).change);
  expect([noLater('update a', 'update b'), noLater('update b', 'update a')]).toEqual([false, false]);
});

it('orders through unchanged resources, parents and providers', () => {
  const provider = resource('eu', { type: 'pulumi:providers:test', ...on('kept') });
  const { waits } = orderIn(
    sketch([
      update(resource('a')),
      same(resource('kept', on('a'))),
      create(provider),
      create(resource('b', { provider: `${provider.urn}::id` })),
      create(resource('child', { parent: urn('b') })),
    ]).change,
  );
  expect(waits('update a', 'create child')).toBe(true);
});

it("keeps a replacement's halves in one stage, until it is parked", () => {
  const { waits, noLater } = orderIn(sketch([replace(resource('a'))]).change);
  expect([waits('create a', 'delete a'), waits('delete a', 'create a')]).toEqual([true, false]);
  expect([noLater('delete a', 'create a'), noLater('delete a', 'create a', 'a')]).toEqual([true, false]);
});

describe.each([
  ['plain', false],
  ['plain', true],
  ['whole', true],
])('deleteBeforeReplace in a %s preview, with state: %s', (form, withState) => {
  const { state, ...previews } = recorded('delete-before-replace');
  const change = changeFromPreview(previews[form], withState ? state : undefined);
  const { waits, noLater } = orderIn(change);

  it('deletes the dependents, then the resource, and creates them again', () => {
    const chain = ['delete api', 'delete http', 'delete web', 'create web', 'create http', 'create api'];
    for (const [index, first] of chain.slice(0, -1).entries()) expect(waits(first, chain[index + 1]), first).toBe(true);
    expect(noLater('create api', 'delete api')).toBe(true);
    expect(named(change, 'web').pinned).toBeDefined();
  });

  it('does not take along a dependent that is only updated', () => {
    expect(waits('delete web', 'update bystander')).toBe(true);
    expect(noLater('update bystander', 'delete web')).toBe(false);
  });
});

it('deletes an entry only when nothing in the state names it, parked or not', () => {
  const { waits } = orderIn(
    sketch([
      remove(resource('x')),
      remove(resource('gone', on('x'))),
      update(resource('moved', on('x')), resource('moved')),
    ]).change,
  );
  expect(waits('delete gone', 'delete x', 'x', 'gone')).toBe(true);
  expect(waits('update moved', 'delete x', 'x')).toBe(true);
});

it('binds a dropped dependent to the target that it depends on, however indirectly', () => {
  const { waits, noLater } = orderIn(
    sketch([update(resource('a')), same(resource('kept', on('a'))), remove(resource('x', on('kept')))]).change,
  );
  expect(noLater('delete x', 'update a', 'x')).toBe(true);
  expect(waits('delete x', 'update a', 'x')).toBe(false);
});

it('keeps deletedWith in the stage of its owner', () => {
  const { noLater } = orderIn(sketch([remove(resource('a')), remove(resource('b', { deletedWith: urn('a') }))]).change);
  expect([noLater('delete a', 'delete b', 'a', 'b'), noLater('delete b', 'delete a', 'a', 'b')]).toEqual([true, true]);
});

describe('an engine that trips on stale dependencies', () => {
  it('needs the dependents of a dropped entry in the first stage', () => {
    const steps = [remove(resource('x')), update(resource('k', on('x')), resource('k')), update(resource('other'))];
    expect(
      [OLD, NEW].map((version) => orderIn(sketch(steps, version).change).noLater('update k', 'update other')),
    ).toEqual([true, false]);
  });

  it('needs a replaced dependent parked along with what it depends on', () => {
    const steps = [replace(resource('x')), replace(resource('d', on('x')))];
    const [old, recent] = [OLD, NEW].map((version) => orderIn(sketch(steps, version).change));
    expect([old.noLater('delete d', 'create x', 'x'), recent.noLater('delete d', 'create x', 'x')]).toEqual([
      true,
      false,
    ]);
    expect(old.noLater('delete d', 'create x', 'x', 'd')).toBe(false);
  });
});

it('never makes the engine wait in a circle', () => {
  const deleteFirst = (old, goal, reasons) => {
    const [make, swap, drop] = replace(old, goal, reasons);
    return [{ ...drop, oldState: old }, { ...swap, oldState: old }, make];
  };
  const kinds = [
    (old, goal) => same(old, goal),
    (old, goal) => update(old, goal),
    (old, goal) => replace(old, goal),
    (old, goal) => deleteFirst(old, goal, ['value']),
    (old, goal) => deleteFirst(old, goal, []),
    (old) => remove(old),
    (_, goal) => create(goal),
  ];
  const earlier = fc.array(fc.nat(), { maxLength: 2 });
  const plans = fc.array(fc.tuple(fc.nat(kinds.length - 1), earlier, earlier), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(plans, fc.constantFrom(OLD, NEW), (plan, version) => {
      const steps = plan.map(([kind, was, is], index) => {
        // The program may turn the state's dependencies round.
        const stored = on(...was.flatMap((n) => (index === 0 ? [] : `r${n % index}`)));
        const declared = on(
          ...is.flatMap((n) => (index === plan.length - 1 ? [] : `r${index + 1 + (n % (plan.length - index - 1))}`)),
        );
        return kinds[kind](resource(`r${index}`, stored), resource(`r${index}`, is.length === 1 ? stored : declared));
      });
      const { size, edges } = sketch(steps, version).change.order();
      expect(
        new Set(
          components(
            size,
            edges.filter(({ kind }) => kind !== 'targeting'),
          ),
        ).size,
      ).toBe(size);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

it('takes a number of edges that is linear in the size of the change', () => {
  const edgesFor = (count: number) => {
    const steps = Array.from({ length: count }, (_, index) => replace(resource(`r${index}`, on(`r${index - 1}`))));
    return sketch(steps, OLD).change.order().edges.length;
  };
  expect(edgesFor(10_000)).toBeLessThan(edgesFor(1000) * 10.1);
});
