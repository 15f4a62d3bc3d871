import { describe, expect, it } from 'vitest';
import { asOneStage, unapproved } from '../../src/core/approval.js';
import type { Stage, Step } from '../../src/core/result.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const APPROVED: PlanSketch = {
  'x_rule.a': { update: { priority: 10, path: '/a', version: 1 }, set: { priority: 20 } },
  'x_rule.new': { create: { name: 'new', token: '(unknown)', members: ['(unknown)', 'known'] } },
  'x_rule.old': { delete: { id: 'old-1' } },
  'x_rule.kept': { keep: { name: 'kept' } },
};
const approved = changeFromJson(buildPlan(APPROVED));

function faults(actual: PlanSketch, steps: readonly Step[] = asOneStage(approved).steps) {
  const stage = { ...asOneStage(approved), steps };
  const schedule = { stages: [stage, asOneStage(approved)] };
  return unapproved(approved, schedule, stage, changeFromJson(buildPlan(actual))).map(({ summary }) => summary);
}
const created = (values: object): PlanSketch => ({
  'x_rule.new': { create: { name: 'new', token: 't', members: ['known', 'z'], ...values } },
});
const SPARE: Step[] = [{ verb: 'update', address: 'x_rule.a', spare: { attribute: 'priority', value: 21 } }];
const RELINK: Step[] = [{ verb: 'restore', address: 'x_rule.kept', inPlace: true }];
const updated = (set: object, before = {}): PlanSketch => ({
  'x_rule.a': { update: { priority: 10, path: '/a', version: 1, ...before }, set },
});

describe('a stage may', () => {
  it.each<[string, PlanSketch, Step[]?]>([
    ['be the approved plan', APPROVED],
    ['leave out what has become needless', {}],
    ['know what was unknown, in a set that is sorted anew', created({})],
    [
      'update a child that has outlived its parent',
      { 'x_rule.kept': { update: { name: '' }, set: { name: 'kept' } } },
      RELINK,
    ],
    ['write its spare value', updated({ priority: 21 }), SPARE],
    ['start from what an earlier stage left', updated({ priority: 20 }, { priority: 21, version: 2 })],
    [
      'delete a parked entry',
      { 'x_rule.aside': { delete: { id: 'old-1' } } },
      [{ verb: 'delete', address: 'x_rule.old', parkedAt: 'x_rule.aside' }],
    ],
  ])('%s', (_, actual, steps) => expect(faults(actual, steps)).toEqual([]));
});

describe('a stage may not', () => {
  it.each<[string, PlanSketch, RegExp, Step[]?]>([
    ['touch a new address', { 'x_rule.other': { create: {} } }, /other would be created/],
    [
      'update what was to stay',
      { 'x_rule.kept': { update: { name: 'kept' }, set: { name: 'b' } } },
      /kept would be updated/,
    ],
    [
      'replace what was to be updated',
      { 'x_rule.a': { replace: { priority: 10 }, set: { priority: 20 } } },
      /would be replaced/,
    ],
    ['forget what was to be deleted', { 'x_rule.old': { forget: { id: 'old-1' } } }, /forgotten/],
    ['delete another object at the address', { 'x_rule.old': { delete: { id: 'old-2' } } }, /no longer the object/],
    ["run a later stage's step", created({}), /not part of this stage/, SPARE],
    ['write another value', updated({ priority: 30 }), /another priority/],
    ['write a further attribute', updated({ priority: 20, path: '/b' }), /another path/],
    ['drop a known member of a set', created({ members: ['y', 'z'] }), /another members/],
    ['make a known value unknown', created({ name: '(unknown)' }), /another name/],
    ['leave a known value to the server', created({ name: '(computed)' }), /another name/],
    ['leave an updated value to the server', updated({ priority: '(computed)' }), /another priority/],
    ['update another object at the address', updated({ priority: 20 }, { id: 'other' }), /no longer the object/],
    [
      'reach an object through another region',
      { 'x_rule.old': { delete: { id: 'old-1' }, provider: { region: 'west' } } },
      /provider with another region/,
    ],
    [
      'replace a child that has outlived its parent',
      { 'x_rule.kept': { replace: { name: 'kept' } } },
      /would be replaced/,
      RELINK,
    ],
    ['skip its spare value', updated({ priority: 20 }), /spare priority/, SPARE],
    ['write the spare number elsewhere too', updated({ priority: 21, version: 21 }), /another version/, SPARE],
  ])('%s', (_, actual, fault, steps) => expect(faults(actual, steps)).toEqual([expect.stringMatching(fault)]));

  it('name the value that it objects to', () => {
    expect(faults(updated({ priority: 20, path: 'canary' })).join()).not.toContain('canary');
  });
});

it('lets an approved update recur in a later stage, with the approved values alone', () => {
  const first = { ...asOneStage(approved), steps: [{ verb: 'update', address: 'x_rule.a' } as const] };
  const second = { ...first, steps: [] };
  const faultsIn = (stages: Stage[], actual: PlanSketch) =>
    unapproved(approved, { stages }, second, changeFromJson(buildPlan(actual))).map(({ summary }) => summary);
  expect(faultsIn([first, second], updated({ priority: 20 }))).toEqual([]);
  expect(faultsIn([first, second], updated({ priority: 30 }))).toEqual([expect.stringMatching(/another priority/)]);
  expect(faultsIn([second, first], updated({ priority: 20 }))).toEqual([
    expect.stringMatching(/not part of this stage/),
  ]);
});
