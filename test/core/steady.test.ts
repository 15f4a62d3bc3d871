/** The checker passes over updates that touch nothing a rule reads. These look as if they might, and must not be passed over. */
import { expect, it } from 'vitest';
import { differingNames } from '../../src/engines/differences.js';
import { checkJson } from '../../src/index.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

it.each([
  ['nothing', { a: [{ b: 1 }], c: null }, { a: [{ b: 1 }], c: null }, { a: [{ b: false }] }, []],
  ['a nested value', { a: [{ b: 1 }], c: 1 }, { a: [{ b: 2 }], c: 1 }, {}, ['a']],
  ['a longer list', { a: [1] }, { a: [1, 2] }, {}, ['a']],
  ['an entry that goes', { a: { b: 1, c: 2 } }, { a: { b: 1 } }, {}, ['a']],
  ['an entry that comes', { a: {} }, { a: { constructor: 1 } }, {}, ['a']],
  ['an attribute that goes', { a: 1 }, {}, {}, ['a']],
  ['an unknown beneath equal values', { a: [{}] }, { a: [{}] }, { a: [{ b: true }] }, ['a']],
  ['an unknown that neither side has', {}, {}, { a: true }, ['a']],
])('finds %s', (_, before, after, unknown, names) => {
  expect(differingNames(before, after, unknown)).toEqual(names);
});

const rule = (listener_arn: string, priority: number) => ({ listener_arn, priority });
const retagged = (listener: string, priority: number) => ({
  update: rule(listener, priority),
  set: { tags: { a: 'b' } },
});

it.each<[string, PlanSketch, string[]]>([
  [
    'a retagged holder still holds its key',
    { 'aws_lb_listener_rule.a': retagged('one', 10), 'aws_lb_listener_rule.b': { create: rule('one', 10) } },
    ['certain'],
  ],
  [
    'a change of scope alone takes the key there',
    {
      'aws_lb_listener_rule.a': retagged('one', 10),
      'aws_lb_listener_rule.b': { update: rule('two', 10), set: { listener_arn: 'one' } },
    },
    ['certain'],
  ],
  [
    'a key that becomes unknown may be any',
    {
      'aws_lb_listener_rule.a': { delete: rule('one', 10) },
      'aws_lb_listener_rule.b': { update: rule('one', 20), set: { priority: '(unknown)' } },
    },
    ['possible'],
  ],
  [
    'two retagged objects are no hazard',
    { 'aws_lb_listener_rule.a': retagged('one', 10), 'aws_lb_listener_rule.b': retagged('one', 20) },
    [],
  ],
])('%s', async (_, sketch, certainties) => {
  const { hazards } = await checkJson(buildPlan(sketch));
  expect(hazards.map(({ certainty }) => certainty)).toEqual(certainties);
});

it('a spare value avoids all that is on its listener at any time, and nothing on the many others', async () => {
  const { schedule } = await checkJson(
    buildPlan({
      ...Object.fromEntries([...Array(20).keys()].map((n) => [`aws_lb_listener_rule.far${n}`, retagged('two', n + 1)])),
      'aws_lb_listener_rule.a': { update: rule('one', 1), set: { priority: 2 } },
      'aws_lb_listener_rule.b': { update: rule('one', 2), set: { priority: 1 } },
      'aws_lb_listener_rule.stays': retagged('one', 3),
      'aws_lb_listener_rule.comes': { update: rule('three', 4), set: { listener_arn: 'one' } },
      'aws_lb_listener_rule.new': { create: rule('one', 5) },
    }),
  );
  expect(schedule?.stages.flatMap(({ steps }) => steps.flatMap(({ spare }) => spare?.value ?? []))).toEqual([6]);
});
