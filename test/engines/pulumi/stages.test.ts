import { describe, expect, it } from 'vitest';
import type { Stage } from '../../../src/core/result.js';
import { errorsOf } from '../../../src/engines/pulumi/diagnostics.js';
import { rehearse } from '../../../src/engines/pulumi/rehearsal.js';
import { NO_TARGET, storedOf, Targeting } from '../../../src/engines/pulumi/targets.js';
import { versionOf } from '../../../src/engines/pulumi/version.js';
import { create, NEW, OLD, remove, replace, resource, same, sketch, update, urn } from './sketch.js';

const on = (name: string) => ({ uses: { value: [urn(name)] } });
const stage = (words: string[], state: Stage['state'] = []) =>
  ({ state, steps: words.map((each) => ({ verb: each.split(' ')[0], address: urn(each.split(' ')[1]) })) }) as Stage;

function setUp(steps: Parameters<typeof sketch>[0], version = NEW) {
  const { entries, state } = sketch(steps, version);
  const [targeting, stored] = [new Targeting(entries, version), state.resources.map(storedOf)];
  return {
    targets: (...words: string[]) =>
      [...targeting.targetsOf(stage(words), stored)].map((each) => each.replace(/.*::/, '')).sort(),
    rehearsal: (first: Stage) => () => rehearse([first, stage([])], targeting, stored),
  };
}

describe("a stage's targets", () => {
  it('are never none, which would mean all', () => {
    expect(setUp([update(resource('a'))]).targets()).toEqual([NO_TARGET]);
  });

  it('take in new components whose dependencies are there', () => {
    const { targets } = setUp([
      create(resource('site', { custom: false })),
      create(resource('a', { parent: urn('site') })),
      create(resource('later')),
      create(resource('waiting', { custom: false, ...on('later') })),
    ]);
    expect(targets('create a')).toEqual(['a', 'site']);
  });

  it('name both URNs of a replacement with an alias, and apply the aliases of unchanged resources', () => {
    const { targets } = setUp([replace(resource('old'), resource('new')), same(resource('was'), resource('is'))]);
    expect(targets('create new', 'delete new')).toEqual(['is', 'new', 'old']);
  });

  it('take in dropped dependents that need no call, and no others', () => {
    const { targets } = setUp([
      update(resource('a')),
      remove(resource('retained', { retainOnDelete: true, ...on('a') })),
      remove(resource('real', on('a'))),
      remove(resource('unrelated', { custom: false })),
    ]);
    expect(targets('update a')).toEqual(['a', 'retained']);
  });

  it('register an unchanged resource again when it still names what is deleted', () => {
    const steps = [remove(resource('x')), same(resource('k', on('x')), resource('k')), update(resource('a'))];
    expect(setUp(steps).targets('delete x')).toEqual(['k', 'x']);
    expect(setUp(steps).targets('update a')).toEqual(['a']);
    expect(setUp(steps, OLD).targets('update a')).toEqual(['a', 'k']);
  });
});

describe('an alias that children inherit', () => {
  const family = (type: string) => {
    const [was, is] = [resource('was', { custom: false }), resource('is', { custom: false, type })];
    return [same(was, is), update(resource('was-a', { parent: was.urn }), resource('is-a', { parent: is.urn, type }))];
  };

  it('is applied before the stages, children first', () => {
    const { entries, state } = sketch(family('test:index:Thing'));
    expect(new Targeting(entries, NEW).aliasMoves(state.resources.map(storedOf))).toEqual([
      { action: 'adopt', from: urn('was-a'), to: urn('is-a') },
      { action: 'adopt', from: urn('was'), to: urn('is') },
    ]);
    expect(setUp(family('test:index:Thing')).rehearsal(stage([]))).not.toThrow();
  });

  it('is refused when it changes a type and a child is left for later', () => {
    expect(setUp(family('test:index:Other')).rehearsal(stage([]))).toThrow(/"is-a" would lose the alias/);
  });
});

describe('the rehearsal', () => {
  it('refuses to leave a dropped dependent behind', () => {
    const { rehearsal } = setUp([update(resource('a')), remove(resource('x', on('a')))]);
    expect(rehearsal(stage(['update a']))).toThrow(/change "a" before "x" is deleted/);
    expect(rehearsal(stage(['update a', 'delete x']))).not.toThrow();
  });

  it('refuses to forget an entry that another depends on', () => {
    const { rehearsal } = setUp([remove(resource('x')), update(resource('k', on('x')), resource('k'))]);
    expect(rehearsal(stage([], [{ action: 'forget', from: urn('x') }]))).toThrow(/"k" depends on it/);
  });

  it('refuses a stale dependency on a parked entry on an old engine only', () => {
    const steps = [replace(resource('x')), update(resource('k', on('x')))];
    const first = stage(['create x'], [{ action: 'park', from: urn('x'), to: urn('safeorder-parked-1-x') }]);
    expect(setUp(steps, OLD).rehearsal(first)).toThrow(/leaves "k" alone.*"x"/);
    expect(setUp(steps, NEW).rehearsal(first)).not.toThrow();
  });

  it.each([
    [urn('y', 'test:index:Site$test:index:Thing'), NEW, /another kind of parent/],
    [urn('y z'), OLD, /cannot rename/],
  ])('refuses an adoption to %s that `state rename` cannot make', (to, version, message) => {
    expect(
      setUp([remove(resource('x'))], version).rehearsal(stage([], [{ action: 'adopt', from: urn('x'), to }])),
    ).toThrow(message);
  });
});

it.each([
  ['v3.99.0', false, true],
  ['v3.125.0\n', true, true],
  ['3.131.0-alpha.1', true, false],
  ['v4.0.0', true, false],
])('reads the version %j', (text, runsStages, tripsOnStaleDependencies) => {
  expect(versionOf(text)).toMatchObject({ runsStages, tripsOnStaleDependencies });
});

describe("an update's errors", () => {
  const type = 'aws:lb/listener:Listener';
  const { entries } = sketch([update(resource('a (1)', { type }))]);

  it('are its diagnostics, each with its resource', () => {
    const stdout = [
      'Diagnostics:',
      '  pulumi:pulumi:Stack (shop-dev):',
      '    warning: slow',
      '    error: update failed',
      '',
      '  \u001b[1maws:lb:Listener (a (1)):\u001b[0m',
      '    error: 1 error occurred:',
      '    \t* PriorityInUse',
      '',
      'Resources:',
      '    error: no',
    ].join('\n');
    expect(errorsOf({ code: 255, stdout, stderr: '' }, entries)).toEqual([
      { text: 'error: 1 error occurred:\n\t* PriorityInUse', address: urn('a (1)', type) },
    ]);
  });

  it('are what it wrote to stderr when it never began', () => {
    expect(errorsOf({ code: 255, stdout: '', stderr: 'error: locked\n' }, entries)).toEqual([
      { text: 'error: locked' },
    ]);
  });
});
