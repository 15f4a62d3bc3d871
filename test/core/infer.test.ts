import { expect, it } from 'vitest';
import { checkJson } from '../../src/index.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const user = (before: string, after: string): PlanSketch => ({
  'acme_disk.a': { delete: { id: 'disk-12345' } },
  'acme_vm.a': { update: { disks: [{ id: before }] }, set: { disks: [{ id: after }] } },
});

it.each<[string, PlanSketch, string[]]>([
  [
    'an id that is the name',
    { 'acme_queue.a': { delete: { id: 'jobs', name: 'jobs' } }, 'acme_queue.b': { create: { name: 'jobs' } } },
    ['inferred-identity'],
  ],
  [
    'a resource identity',
    {
      'acme_queue.a': { delete: { zone: 'z', slug: 's' }, identity: ['zone', 'slug'] },
      'acme_queue.b': { create: { zone: 'z', slug: 's' } },
    },
    ['inferred-identity'],
  ],
  ['an id that an update drops', user('disk-12345', 'disk-67890'), ['inferred-reference']],
  [
    'nothing from a name that the id is not made of',
    { 'acme_queue.a': { delete: { id: 'q-1', name: 'jobs' } }, 'acme_queue.b': { create: { name: 'jobs' } } },
    [],
  ],
  ['nothing from another id', user('disk-00000', 'disk-67890'), []],
])('for a type with no rule, infers %s', async (_, plan, rules) => {
  const { hazards, uncoveredTypes, impasse } = await checkJson(buildPlan(plan));
  expect(hazards).toEqual(
    rules.map((rule) => expect.objectContaining({ rule, inferred: true, certainty: 'possible' })),
  );
  expect([uncoveredTypes.length > 0, impasse]).toEqual([true, null]);
});
