import { describe, expect, it } from 'vitest';
import type { PlanSketch } from '../support/plan-builder.js';
import { judged, ONE_PLACE } from './stack.js';

const POLICY = { id: 'reader', name: 'reader', policy: 'path "a" {}' };
const moved = (from?: object, to?: object): Record<string, PlanSketch> => ({
  a: { 'vault_policy.p': { create: { name: 'reader', policy: POLICY.policy }, provider: to } },
  b: { 'vault_policy.p': { delete: POLICY, provider: from } },
});
const plus = (states: Record<string, PlanSketch>, more: Record<string, PlanSketch>) =>
  Object.fromEntries(Object.keys({ ...states, ...more }).map((name) => [name, { ...states[name], ...more[name] }]));
const mount = (accessor: string): PlanSketch => ({ 'vault_mount.kv': { keep: { id: 'kv', path: 'kv', accessor } } });

describe('two states are one place', () => {
  it('possibly, where their settings are merely equal', async () => {
    const { found, result } = await judged(moved({ address: 'http://one' }, { address: 'http://one' }));
    expect(found).toEqual(['vault-policy possible']);
    expect(result.notes).toEqual([expect.stringContaining('same_place')]);
  });

  it("surely, on the user's word, even if one leaves a setting to the environment", async () => {
    for (const states of [moved(), moved({ address: 'http://one' })]) {
      const { found, result } = await judged(states, ONE_PLACE);
      expect([found, result.notes]).toEqual([['vault-policy race'], []]);
    }
  });

  it('surely, where both hold an id that the server made up', async () => {
    const { found } = await judged(plus(moved(), { a: mount('kv_1a2b3c4d'), b: mount('kv_1a2b3c4d') }));
    expect(found).toEqual(['vault-policy race', 'managed-twice certain']);
  });

  it('not because of an id that is a mere name, however random it looks', async () => {
    const shared = { 'vault_policy.q': { keep: { id: 'app-1a2b3c4d', name: 'app-1a2b3c4d' } } };
    const { found } = await judged(plus(moved(), { a: shared, b: shared }));
    expect(found).toEqual(['vault-policy possible', 'managed-twice possible']);
  });

  it('surely, for objects in one parent whose id both name', async () => {
    const listener_arn =
      'arn:aws:elasticloadbalancing:eu-west-1:111111111111:listener/app/web/50dc6c495c0c9188/f2f7dc8e';
    const { found } = await judged({
      a: { 'aws_lb_listener_rule.r': { create: { listener_arn, priority: 10 } } },
      b: { 'aws_lb_listener_rule.r': { update: { listener_arn, priority: 10 }, set: { priority: 20 } } },
    });
    expect(found).toEqual([expect.stringMatching(/priority race$/)]);
  });
});

describe('dev and prod with the same names raise nothing', () => {
  const role = (account: string) => ({ id: 'app', name: 'app', arn: `arn:aws:iam::${account}:role/app` });
  const environment = (account: string): PlanSketch => ({
    'aws_iam_role.app': { keep: role(account) },
    'aws_iam_role.new': { create: { name: 'new' } },
  });

  it('when their settings differ, whatever the user says', async () => {
    const states = moved({ address: 'http://dev' }, { address: 'http://prod' });
    expect((await judged(states)).found).toEqual([]);
    expect((await judged(states, ONE_PLACE)).found).toEqual([]);
  });

  it('when their objects are in different accounts', async () => {
    expect((await judged({ dev: environment('111111111111'), prod: environment('222222222222') })).found).toEqual([]);
    const { found } = await judged({ dev: environment('111111111111'), prod: environment('111111111111') });
    expect(found).toEqual([expect.stringMatching(/role.* certain$/), 'managed-twice certain']);
  });

  it('but for a name that all accounts share', async () => {
    const bucket = { 'aws_s3_bucket.b': { create: { bucket: 'logs' } } };
    const states = plus(
      { dev: environment('111111111111'), prod: environment('222222222222') },
      { dev: bucket, prod: bucket },
    );
    expect((await judged(states)).found).toEqual([expect.stringMatching(/bucket.* possible$/)]);
  });

  it('when one name has two ids', async () => {
    expect((await judged(plus(moved(), { a: mount('kv_1a2b3c4d'), b: mount('kv_99887766') }))).found).toEqual([]);
  });

  it('when the user lists them apart', async () => {
    expect((await judged(moved(), { samePlace: [['a'], ['b']] })).found).toEqual([]);
  });

  it('when they sign in differently and make the same change', async () => {
    const change = (username: string): PlanSketch => ({
      'postgresql_role.app': { replace: { id: 'app', name: 'app' }, provider: { username } },
      'postgresql_role.old': { delete: { id: 'old', name: 'old' }, provider: { username } },
      'postgresql_schema.s': {
        delete: { name: 's', database: 'shop', owner: '=postgresql_role.old.name' },
        provider: { username },
      },
      'postgresql_database.new': { create: { name: 'new' }, provider: { username } },
    });
    expect((await judged({ dev: change('dev'), prod: change('prod') })).found).toEqual([]);
  });

  it('when they write one relative path', async () => {
    const writing = (filename: string) => {
      const sketch = { 'local_file.f': { create: { filename, content: 'x' } } };
      return judged({ dev: sketch, prod: sketch }, ONE_PLACE);
    };
    expect((await writing('./out.txt')).found).toEqual([]);
    expect((await writing('/etc/out.txt')).found).toEqual(['managed-twice certain']);
  });
});

it('does not let a third state that merely looks alike hide what is sure', async () => {
  const role = { id: 'app', name: 'app' };
  const { found } = await judged(
    {
      roles: { 'postgresql_role.app': { delete: role } },
      app: { 'postgresql_schema.s': { keep: { name: 's', database: 'shop', owner: 'app' } } },
      other: { 'postgresql_role.app': { keep: role } },
    },
    { samePlace: [['roles', 'app']] },
  );
  expect(found).toContain('postgresql-role-in-use certain');
});

it('does not take the new ids of two states for one, although their blocks have one address', async () => {
  const sketch: PlanSketch = {
    'aws_lb.l': { create: { internal: true } },
    'aws_lb_listener.l': { create: { load_balancer_arn: '=aws_lb.l.arn', port: 80, arn: '(computed)' } },
    'aws_lb_listener_rule.r': { create: { listener_arn: '=aws_lb_listener.l.arn', priority: 10 } },
  };
  expect((await judged({ a: sketch, b: sketch }, ONE_PLACE)).found).toEqual([]);
});
