import { describe, expect, it } from 'vitest';
import { changeFromPreview } from '../../../src/engines/pulumi/read.js';
import { matchesTarget, parkedFrom } from '../../../src/engines/pulumi/urn.js';
import {
  actionsOf,
  create,
  named,
  orderIn,
  previewJson,
  recorded,
  remove,
  replace,
  resource,
  same,
  sketch,
  stateJson,
  update,
  urn,
} from './sketch.js';

describe.each([
  ['a plain preview with the state', 'plain'],
  ['a whole preview with the state', 'whole'],
])('%s', (_, form) => {
  const read = (name: string) => changeFromPreview(recorded(name)[form], recorded(name).state);

  it('follows aliases, so that a rename is no create and no delete', () => {
    // A plain preview does not list a resource whose name alone changes.
    expect(actionsOf(read('aliases'))).toEqual({
      [form === 'plain' ? 'old' : 'new']: 'keep',
      new2: 'update',
      new3: 'replace',
    });
  });

  it('has no delete for a retained object, and replaces on replaceOnChanges', () => {
    const change = read('retain-and-replace-on-changes');
    expect(actionsOf(change)).toEqual({ old: 'forget', new: 'create', kept: 'replace', tagged: 'replace' });
    const deleted = change.operations.filter(({ verb }) => verb === 'delete');
    expect(deleted.map(({ resource }) => resource.label)).toEqual(['TargetGroup.tagged']);
  });

  it('finds a pending delete, and pins both entries of its URN', () => {
    const change = read('pending-delete');
    expect(actionsOf(change)).toEqual({ web: 'keep', 'web#pending': 'delete', servers: 'keep', http: 'replace' });
    expect(named(change, 'web').pinned).toMatch(/pending delete/);
    expect(named(change, 'web#pending').pinned).toMatch(/pending/);
    expect(named(change, 'http').pinned).toBeUndefined();
    expect(orderIn(change).waits('delete http', 'delete web#pending')).toBe(true);
  });

  it('leaves out components and providers', () => {
    const change = read('components-and-providers');
    expect(new Set(change.resources.map(({ type }) => type))).toEqual(new Set(['aws_lb_target_group']));
    expect(change.notes).toEqual([]);
  });
});

describe('a preview alone', () => {
  it('says what it could not judge', () => {
    const { plain, whole } = recorded('replaced-load-balancer');
    expect(changeFromPreview(plain).notes.join()).toMatch(/stack export.*do not change.*pending/);
    expect(changeFromPreview(whole).notes.join()).not.toMatch(/do not change|pending/);
  });

  it('admits that an unseen resource may order two others', () => {
    const change = changeFromPreview(
      previewJson([update(resource('a')), update(resource('b', { uses: { x: [urn('unseen')] } }))]),
    );
    const [a, b] = change.operations;
    expect([change.order().mayHide?.(a, b), change.order().mayHide?.(b, a)]).toEqual([true, false]);
  });
});

describe('steps', () => {
  it('reads a replacement whose old object is gone already as a create', () => {
    const old = resource('a', { pendingReplacement: true });
    const steps = replace(old).slice(0, 2);
    expect(actionsOf(changeFromPreview(previewJson([steps]), stateJson([old])))).toEqual({ a: 'create' });
  });

  it('tells a pending delete from the old half of a new replacement with the same id', () => {
    const old = resource('a');
    const pending = { ...old, delete: true };
    const change = changeFromPreview(previewJson([replace(old), replace(old).slice(2)]), stateJson([old, pending]));
    expect(actionsOf(change)).toEqual({ a: 'replace', 'a#pending': 'delete' });
  });

  it('does not take a create that --target skips for an object', () => {
    expect(changeFromPreview(previewJson([same(resource('a', { id: undefined }))])).resources).toEqual([]);
  });

  it("does not take a refresh's findings for operations", () => {
    const root = resource('shop-dev', { type: 'pulumi:pulumi:Stack', custom: false });
    const [drifted, gone] = [resource('drifted'), resource('gone')];
    const refresh = [{ ...same(root)[0], op: 'refresh' }];
    const preview = previewJson([refresh, update(drifted), remove(gone), same(root)]);
    expect(actionsOf(changeFromPreview(preview, stateJson([root, drifted, gone])))).toEqual({ drifted: 'keep' });
  });

  it('marks a replacement that must be asked for again', () => {
    const { change } = sketch([replace(resource('asked'), undefined, ['id']), replace(resource('changed'))]);
    expect(change.resources.map(({ forced }) => forced)).toEqual([true, undefined]);
  });

  it('pins a protected resource', () => {
    const { change } = sketch([replace(resource('a', { protect: true }), resource('a'))]);
    expect(named(change, 'a')).toMatchObject({ protected: true, pinned: 'it is protected' });
  });
});

describe('bad input', () => {
  const steps = [create(resource('a'))];
  it.each([
    ['an error', previewJson(steps, { diagnostics: [{ severity: 'error', message: 'boom' }] }), /preview failed/],
    ['no summary', { steps: steps.flat() }, /did not run to its end/],
    ['missing steps', previewJson(steps, { changeSummary: { create: 2 } }), /lists fewer/],
    ['a list', [], /not a Pulumi preview/],
    ['an unknown operation', previewJson([[{ ...steps[0][0], op: 'teleport' }]]), /"teleport"/],
    ['a step without its state', previewJson([[{ ...steps[0][0], op: 'update' }]]), /lacks/],
  ])('refuses a preview with %s', (_, preview, message) => {
    expect(() => changeFromPreview(preview)).toThrow(message);
  });

  it.each([
    ['a preview', previewJson(steps), /not the export/],
    ['a later format', { version: 5, deployment: {} }, /format 5/],
    ['another stack', stateJson([resource('a', { urn: urn('a').replace('dev', 'prod') })]), /shop\/dev.*shop\/prod/],
  ])('refuses %s as the state', (_, state, message) => {
    expect(() => changeFromPreview(previewJson(steps), state)).toThrow(message);
  });
});

describe('parking addresses', () => {
  it.each(['web', 'a/b.c', 'with space', 'a::b', 'ünï\n*', '7-x'])('give %j back from the state alone', (name) => {
    const { change } = sketch([remove(resource(name))]);
    const address = change.parkingAddress(change.resources[0], 3);
    expect(address.slice(urn('').length)).toMatch(/^[\w./-]+$/);
    expect(parkedFrom(address)).toEqual({ original: urn(name), rank: 3 });
    const later = sketch([remove(resource('', { urn: address }))]).change;
    expect(later.resources[0].parkedRank).toBe(3);
    expect(parkedFrom(later.parkingAddress(later.resources[0], 4))).toEqual({ original: urn(name), rank: 4 });
  });
});

it.each([
  ['**::a', true],
  ['*::a', false],
  [urn('*'), true],
  [urn('.*'), false],
  [urn('b'), false],
])('matches the target %s as Pulumi does', (target, matches) => {
  expect(matchesTarget(target, urn('a'))).toBe(matches);
});
