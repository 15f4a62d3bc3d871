import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { PlanSketch } from '../support/plan-builder.js';
import { judged, ONE_PLACE } from './stack.js';

const role = (name: string) => ({ id: name, name });
const schema = (owner: string) => ({ id: 'shop.sales', name: 'sales', database: 'shop', owner });
const APP_AFTER_ROLES = { ...ONE_PLACE, after: { app: ['roles'] } };

describe('a delete of what another state uses', () => {
  const letsGo = (owner: string): PlanSketch => ({ 'postgresql_schema.s': { update: schema('old'), set: { owner } } });
  const roles: PlanSketch = { 'postgresql_role.old': { delete: role('old') } };

  it('is a race with no dependency, certain against one, and no hazard along one', async () => {
    const states = { roles, app: letsGo('postgres') };
    expect(await judged(states, ONE_PLACE)).toMatchObject({
      found: ['postgresql-role-in-use race'],
      order: ['app', 'roles'],
    });
    const against = await judged(states, APP_AFTER_ROLES);
    expect(against).toMatchObject({ found: ['postgresql-role-in-use certain'], order: ['app', 'roles'] });
    expect(against.result.destroyed).toMatchObject([{ address: 'roles:postgresql_role.old', byRemedy: 'unblocked' }]);
    expect(await judged(states, { ...ONE_PLACE, after: { roles: ['app'] } })).toMatchObject({
      found: [],
      order: ['app', 'roles'],
    });
  });

  it('takes targeted stages when no order of whole states is safe', async () => {
    const states = {
      roles: { ...roles, 'postgresql_role.new': { create: { name: 'new', login: true } } },
      app: letsGo('new'),
    };
    expect((await judged(states, ONE_PLACE)).order).toEqual(['roles postgresql_role.new', 'app', 'roles']);
  });

  it("keeps a dependency's creates first, since the rules may not know why they are needed", async () => {
    const states = { roles: { ...roles, 'acme_thing.t': { create: { name: 't' } } }, app: letsGo('postgres') };
    expect((await judged(states, ONE_PLACE)).order).toEqual(['app', 'roles']);
    expect((await judged(states, APP_AFTER_ROLES)).order).toEqual(['roles acme_thing.t', 'app', 'roles']);
  });

  it('has no order if the other state keeps using it', async () => {
    const { found, order, result } = await judged(
      { roles, app: { 'postgresql_schema.s': { keep: schema('old') } } },
      ONE_PLACE,
    );
    expect([found, order]).toEqual([['postgresql-role-in-use certain'], undefined]);
    expect(result.impasse?.operations).toEqual([{ verb: 'delete', address: 'roles:postgresql_role.old' }]);
  });

  it('needs no order if its own state only renames it', async () => {
    const renaming = { ...roles, 'postgresql_role.renamed': { create: { name: 'old' } } };
    const { between, order } = await judged(
      { roles: renaming, app: { 'postgresql_schema.s': { keep: schema('old') } } },
      ONE_PLACE,
    );
    expect([between.map(({ remedy }) => remedy.name), order]).toEqual([['adopt'], ['roles']]);
  });
});

describe('a name that two states claim', () => {
  const renames = (from: string, to: string): PlanSketch => ({
    'postgresql_role.r': { update: role(from), set: { name: to } },
  });
  const creates: PlanSketch = { 'postgresql_role.r': { create: { name: 'x' } } };

  it('passes on in order, even against a dependency', async () => {
    const { found, order } = await judged({ roles: creates, app: renames('x', 'y') }, APP_AFTER_ROLES);
    expect([found, order]).toEqual([['postgresql-role-name certain'], ['app', 'roles']]);
  });

  it('has no order if both keep it, or if they exchange names', async () => {
    expect(await judged({ a: creates, b: creates }, ONE_PLACE)).toMatchObject({
      found: ['postgresql-role-name certain'],
      steps: null,
    });
    const { result } = await judged({ a: renames('x', 'y'), b: renames('y', 'x') }, ONE_PLACE);
    expect(result.impasse).toMatchObject({ rules: ['postgresql-role-name'], operations: { length: 2 } });
  });

  it('is overwritten without an error where a create is an upsert', async () => {
    const { between, steps } = await judged(
      { a: { 'vault_policy.p': { keep: role('x') } }, b: { 'vault_policy.q': { create: { name: 'X' } } } },
      ONE_PLACE,
    );
    expect([between, steps]).toMatchObject([
      [{ rule: 'managed-twice', silent: true, failingOrder: [{ address: 'b:vault_policy.q' }] }],
      null,
    ]);
  });
});

describe('an object that changes state', () => {
  it('gets an order as a second choice, but none that would lose its data', async () => {
    const moving = (type: string) =>
      judged(
        { a: { [`${type}.new`]: { create: { name: 'x' } } }, b: { [`${type}.old`]: { delete: role('x') } } },
        ONE_PLACE,
      );
    expect(await moving('vault_policy')).toMatchObject({
      moved: ['b:vault_policy.old a:vault_policy.new x'],
      order: ['b', 'a'],
    });
    expect(await moving('postgresql_database')).toMatchObject({
      moved: ['b:postgresql_database.old a:postgresql_database.new x'],
      steps: null,
    });
  });

  it('is a silent hazard if it holds data, even in an order that breaks no rule', async () => {
    const states = {
      a: { 'postgresql_database.d': { create: { name: 'x' } } },
      b: { 'postgresql_database.d': { delete: role('x') } },
    };
    const { between } = await judged(states, { ...ONE_PLACE, after: { a: ['b'] } });
    expect(between).toMatchObject([{ certainty: 'certain', silent: true, remedy: { name: 'import' } }]);
  });

  it('is found when only half of the move is written, and not when both halves are', async () => {
    const [keep, forget] = [
      { 'postgresql_role.r': { keep: role('x') } },
      { 'postgresql_role.r': { forget: role('x') } },
    ];
    const unimported = await judged({ a: { 'postgresql_role.r': { create: { name: 'x' } } }, b: forget }, ONE_PLACE);
    const unforgotten = await judged({ a: keep, b: { 'postgresql_role.r': { delete: role('x') } } }, ONE_PLACE);
    expect([...unimported.between, ...unforgotten.between].map(({ remedy }) => remedy.name)).toEqual([
      'import',
      'forget',
    ]);
    expect((await judged({ a: keep, b: forget }, ONE_PLACE)).found).toEqual([]);
  });

  it('is not chosen between two states that would take it', async () => {
    const creates = { 'vault_policy.p': { create: { name: 'x' } } };
    expect((await judged({ a: creates, b: { 'vault_policy.p': { delete: role('x') } }, c: creates })).moved).toEqual(
      [],
    );
  });

  it('is found by its arguments on request, if no key names it', async () => {
    const values = { size: 'large', zone: 'north' };
    const states = {
      a: { 'acme_server.s': { create: values } },
      b: { 'acme_server.s': { delete: { ...values, id: 'i-7' } } },
    };
    expect((await judged(states)).moved).toEqual([]);
    expect((await judged(states, { keepRenamed: true })).moved).toEqual(['b:acme_server.s a:acme_server.s i-7']);
  });
});

it('finds an object that two states manage by its id, with no rule for its type', async () => {
  const entry = (path: string) => ({ 'acme_server.s': { keep: { id: 'srv-0a1b2c3d4e', path } } });
  expect(await judged({ a: entry('/a'), b: entry('/a') })).toMatchObject({
    found: ['managed-twice certain'],
    steps: [],
  });
  // An id may be a digest of the contents.
  expect((await judged({ a: entry('/a'), b: entry('/b') })).found).toEqual([]);
});

describe('every kind of rule works across states', () => {
  const secret = { 'vault_kv_secret_v2.s': { keep: { mount: 'kv', name: 'app' } } };

  it('lost-child, whose state is applied again after a new parent', async () => {
    const replaced = { 'vault_mount.m': { replace: { path: 'kv', type: 'kv' }, set: { type: 'kv-v2' } } };
    const { found, order, result } = await judged({ mounts: replaced, app: secret }, ONE_PLACE);
    expect([found, order]).toEqual([['vault-mount-contents certain'], ['mounts', 'app again']]);
    expect(result.destroyed).toContainEqual(
      expect.objectContaining({ address: 'app:vault_kv_secret_v2.s', how: 'parent' }),
    );
  });

  it('missing', async () => {
    const states = {
      app: { 'vault_kv_secret_v2.s': { create: { mount: 'kv', name: 'app' } } },
      mounts: { 'vault_mount.m': { create: { path: 'kv' } } },
    };
    expect(await judged(states, ONE_PLACE)).toMatchObject({
      found: ['vault-mount-exists race'],
      order: ['mounts', 'app'],
    });
  });

  it.each([
    ['exclusive', 'vault_mount', { path: 'team' }, { path: 'team/one' }],
    [
      'overlap',
      'aws_subnet',
      { vpc_id: 'vpc-1', cidr_block: '10.0.0.0/16' },
      { vpc_id: 'vpc-1', cidr_block: '10.0.1.0/24' },
    ],
  ])('%s', async (kind, type, old, fresh) => {
    const { between, order } = await judged(
      { a: { [`${type}.x`]: { create: fresh } }, b: { [`${type}.x`]: { delete: old } } },
      ONE_PLACE,
    );
    expect([between.map((hazard) => hazard.kind), order]).toEqual([[kind], ['b', 'a']]);
  });
});

it('gives steps under which no name is ever held twice, or else finds a true circle', async () => {
  const NAMES = ['a', 'b', 'c', 'd', 'e', 'f'];
  const names = fc.shuffledSubarray(NAMES, { minLength: 4, maxLength: 4 });
  const homes = fc.array(fc.constantFrom('x', 'y', 'z'), { minLength: 4, maxLength: 4 });
  const property = fc.asyncProperty(names, names, homes, fc.boolean(), async (before, after, home, depends) => {
    const states: Record<string, PlanSketch> = { x: {}, y: {}, z: {} };
    const at = (index: number) => `postgresql_role.r${index}`;
    const changed = [...before.keys()].filter((index) => before[index] !== after[index]);
    for (const index of changed)
      states[home[index]][at(index)] = { update: role(before[index]), set: { name: after[index] } };
    const { steps } = await judged(states, { ...ONE_PLACE, after: depends ? { y: ['x'], z: ['x', 'y'] } : {} });

    const holderOf = (index: number) => before.indexOf(after[index]);
    const chainFrom = (index: number, seen: number[] = []): number[] =>
      index < 0 || seen.includes(index) ? seen : chainFrom(holderOf(index), [...seen, index]);
    if (steps === null) {
      expect(
        changed.some(
          (index) =>
            new Set(chainFrom(index).map((each) => home[each])).size > 1 && holderOf(chainFrom(index).at(-1)) >= 0,
        ),
      ).toBe(true);
      return;
    }
    const held = [...before];
    for (const { state, targets } of steps) {
      for (const index of changed)
        if (home[index] === state && (targets.length === 0 || targets.includes(at(index)))) held[index] = after[index];
      expect(new Set(held).size).toBe(held.length);
    }
    expect(held).toEqual(after);
  });
  await fc.assert(property, { seed: 15, numRuns: 150 });
});
