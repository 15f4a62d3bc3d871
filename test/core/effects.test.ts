import { expect, it } from 'vitest';
import { UNKNOWN } from '../../src/core/change.js';
import { actionDifferences, describeEffect, type Effect, unapprovedEffects } from '../../src/core/effects.js';
import type { Stage } from '../../src/core/result.js';

const STAGE: Stage = { reason: '', state: [], steps: [], costs: [], oneAtATime: false, holding: [] };
const output = (name: string, value, changes = true): Effect => ({ kind: 'output', name, value, changes });
const action = (event: string, value = {}): Effect => ({
  kind: 'action',
  name: 'action.x.tell',
  value,
  trigger: 'x.a',
  event,
});
const imported = (value: string): Effect => ({ kind: 'import', name: 'x.b', value });
const APPROVED = [
  output('size', 2),
  output('id', UNKNOWN),
  output('same', 1, false),
  action('after_create', { to: 'ops' }),
  imported('b-1'),
];

it.each<[string, Effect, boolean]>([
  ['an output with its approved value', output('size', 2), true],
  ['an output that has become known', output('id', 'i-1'), true],
  ['an output with another value', output('size', 3), false],
  ['an output that was to stay', output('same', 2), false],
  ['a new output', output('secret', 'x'), false],
  ['the approved import', imported('b-1'), true],
  ['an import of another object', imported('b-2'), false],
  ['the approved action', action('after_create', { to: 'ops' }), true],
  ['an action with other values', action('after_create', { to: 'all' }), false],
  ['an action at another event', action('after_update', { to: 'ops' }), false],
])('%s', (_, effect, isApproved) => {
  const faults = unapprovedEffects(APPROVED, { stages: [STAGE] }, STAGE, [effect]).map(describeEffect);
  expect(faults).toEqual(isApproved ? [] : [describeEffect(effect)]);
});

it('tells of the actions that a parking drops, and of those that a spare value repeats', () => {
  const planned = [action('before_destroy'), action('after_update')];
  const stage: Stage = {
    ...STAGE,
    state: [{ action: 'park', from: 'x.a', to: 'x.aside' }],
    steps: [{ verb: 'update', address: 'x.a', spare: { attribute: 'slot', value: 1 } }],
  };
  expect(actionDifferences(planned, planned, { stages: [STAGE] })).toEqual([]);
  expect(actionDifferences(planned, planned, { stages: [stage] })).toEqual([
    'The schedule does not invoke action.x.tell (before_destroy of x.a); the plan does.',
    'The schedule invokes action.x.tell (after_update of x.a) once more, for the spare value.',
  ]);
});
