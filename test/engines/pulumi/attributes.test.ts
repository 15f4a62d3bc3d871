import { describe, expect, it } from 'vitest';
import { compare, DEFAULT, known, OPAQUE } from '../../../src/core/values.js';
import { describeEntries } from '../../../src/engines/pulumi/describe.js';
import { namesOf } from '../../../src/engines/pulumi/names.js';
import { changeFromPreview } from '../../../src/engines/pulumi/read.js';
import {
  create,
  named,
  NEW,
  recorded,
  remove,
  replace,
  resource,
  same,
  sketch,
  UNKNOWN_TEXT,
  update,
  urn,
} from './sketch.js';

const RULE = 'aws:lb/listenerRule:ListenerRule';
const GROUP = 'aws:ec2/securityGroup:SecurityGroup';
const created = (type: string, inputs: object, more = {}) =>
  sketch([create(resource('web', { type, inputs, ...more }))]).change.resources[0].after;

describe('names', () => {
  it.each([
    [RULE, 'aws_lb_listener_rule'],
    ['aws:elasticloadbalancingv2/listenerRule:ListenerRule', 'aws_lb_listener_rule'],
    ['aws:alb/loadBalancer:LoadBalancer', 'aws_alb'],
    ['aws:elb/loadBalancer:LoadBalancer', 'aws_elb'],
    ['aws:rds/instance:Instance', 'aws_db_instance'],
    ['aws:ec2/instance:Instance', 'aws_instance'],
    ['aws:cfg/rule:Rule', 'aws_config_config_rule'],
    ['aws:s3/bucketV2:BucketV2', 'aws_s3_bucket'],
    ['aws:s3/bucketObjectv2:BucketObjectv2', 'aws_s3_object'],
    ['gcp:serviceaccount/account:Account', 'google_service_account'],
    ['azure:role/assignment:Assignment', 'azurerm_role_assignment'],
    ['postgresql:index/role:Role', 'postgresql_role'],
    ['kubernetes:apps/v1:Deployment', 'kubernetes_deployment_v1'],
    ['snowflake:index/databaseGrant:DatabaseGrant', 'snowflake_database_grant'],
    ['avi:index/pool:Pool', 'avi_pool'],
    ['kubernetes:apps/v1:DeploymentPatch', 'kubernetes:apps/v1:DeploymentPatch'],
    ['aws-native:ec2:Vpc', 'aws-native:ec2:Vpc'],
  ])('%s is %s', (token, type) => expect(namesOf(token).type).toBe(type));

  it("reads plurals and single-item lists by the rule's names or by Pulumi's", () => {
    const after = created(RULE, {
      conditions: [{ pathPattern: { values: ['/a', '/b'] } }, { hostHeader: { values: ['h'] } }],
    });
    expect(after.read(['condition', 'path_pattern', 'values'])).toEqual([known('/a'), known('/b')]);
    expect(after.read(['conditions', 'pathPattern', 'values'])).toEqual([known('/a'), known('/b')]);
    expect(after.read(['**', 'values'])).toHaveLength(3);
  });

  it('reads a property that the bridge renames', () => {
    expect(created('aws:lambda/function:Function', { name: 'f' }).read(['function_name'])).toEqual([known('f')]);
    expect(namesOf('aws:lambda/function:Function').property('function_name')).toBe('name');
  });

  it("reads a map by its own keys, and never the bridge's bookkeeping", () => {
    const after = created(RULE, { tags: { Name: 'n', __defaults: ['x'] } });
    expect([after.read(['tags', 'Name']), after.read(['tags', '*'])]).toEqual([[known('n')], [known('n')]]);
    expect(after.read(['constructor'])).toEqual([]);
  });

  it('reads plurals of a provider that has no table', () => {
    expect(
      created('avi:index/pool:Pool', { policies: [{ ipAddresses: ['a'] }] }).read(['policy', 'ip_address']),
    ).toEqual([known('a')]);
  });

  it('refuses nesting beyond the limit', () => {
    const deep = Array.from({ length: 300 }).reduce((inner) => ({ inner }), 1) as object;
    expect(() => created(RULE, deep).tree()).toThrow(/nested more than/);
  });
});

describe('unknown values', () => {
  const readOf = (property: string, value: unknown, sources: [string, string][]) => {
    const uses = { [property]: sources.map(([name, type]) => urn(name, type)) };
    const steps = [
      ...sources.map(([name, type]) => create(resource(name, { type }))),
      create(resource('user', { inputs: { [property]: value }, uses })),
    ];
    return named(sketch(steps).change, 'user').after.read([property]);
  };
  const fresh = (name: string, attribute: string) => ({ kind: 'fresh', address: urn(name, GROUP), attribute });

  it("are a new object's id or ARN when their name says so", () => {
    expect(readOf('resourceArn', UNKNOWN_TEXT, [['a', GROUP]])).toEqual([fresh('a', 'arn')]);
    const groups: [string, string][] = [
      ['a', GROUP],
      ['b', GROUP],
    ];
    expect(readOf('securityGroups', [UNKNOWN_TEXT, 'sg-1'], groups)).toEqual([
      fresh('a', 'id'),
      fresh('b', 'id'),
      known('sg-1'),
    ]);
  });

  it('are opaque when they may be anything else', () => {
    expect(readOf('name', UNKNOWN_TEXT, [['a', GROUP]])).toEqual([OPAQUE]);
    expect(readOf('targetId', UNKNOWN_TEXT, [['a', 'random:index/randomId:RandomId']])).toEqual([OPAQUE]);
    expect(
      readOf('groupId', UNKNOWN_TEXT, [
        ['a', GROUP],
        ['b', GROUP],
      ]),
    ).toEqual([OPAQUE]);
  });

  it('agree with what the new object reads of itself', () => {
    const change = changeFromPreview(recorded('replaced-load-balancer').plain);
    expect(named(change, 'http').after.read(['load_balancer_arn'])).toEqual(named(change, 'web').after.read(['arn']));
  });
});

describe('what the program leaves out', () => {
  it('stays as it is in an update, unless the update removes it', () => {
    const old = resource('a', { inputs: { note: 'n', size: 1 }, outputs: { note: 'n', size: 1, zone: 'z' } });
    const { after } = sketch([update(old, resource('a', { inputs: { size: 2 } }), ['size'])]).change.resources[0];
    expect(['zone', 'note', 'size', 'id'].map((name) => after.read([name]))).toEqual([
      [known('z')],
      [],
      [known('2')],
      [known('a-id')],
    ]);
  });

  it("is the server's to fill in when it did so for another object", () => {
    const old = resource('old', { inputs: {}, outputs: { tenantRef: 't', note: '' } });
    const { after } = named(sketch([remove(old), create(resource('new'))]).change, 'new');
    expect([after.read(['tenant_ref']), after.read(['note'])]).toEqual([[DEFAULT], []]);
  });
});

describe('providers', () => {
  it('reads an explicit provider', () => {
    const { whole, state } = recorded('components-and-providers');
    expect(named(changeFromPreview(whole, state), 'site2-tg').after.read(['provider', 'region'])).toEqual([
      known('eu-west-1'),
    ]);
  });

  it("reads a default provider from the stack's configuration, nested values included", () => {
    const config = { 'aws:region': 'us-west-2', 'aws:assumeRoles': '[{"roleArn":"r"}]', 'gcp:region': 'no' };
    const provider = `${urn('default_6_0_0', 'pulumi:providers:aws')}::${UNKNOWN_TEXT}`;
    const { after } = sketch([create(resource('a', { type: RULE, provider }))], NEW, { config }).change.resources[0];
    expect(after.read(['provider', 'assume_role', 'role_arn'])).toEqual([known('r')]);
    expect(after.read(['region'])).toEqual([known('us-west-2')]);
  });

  it('tells Kubernetes clusters apart without showing a kubeconfig', () => {
    const clusters = ['a', 'b'].map((name) =>
      resource(name, { type: 'pulumi:providers:kubernetes', inputs: { kubeconfig: `canary ${name}` } }),
    );
    const services = clusters.map(({ urn, id }, index) =>
      resource(`s${index}`, { type: 'kubernetes:core/v1:Service', provider: `${urn}::${id}` }),
    );
    const { change } = sketch([...clusters, ...services].map((each) => same(each)));
    const [[a], [b]] = change.resources.map(({ before }) => before.read(['provider', 'config_path']));
    expect(compare(a, b)).toBe('different');
    expect(JSON.stringify([a, b])).not.toContain('canary');
  });
});

describe('secrets', () => {
  const secret = (name: string) => resource(name, { inputs: { key: '[secret]', size: 1 } });

  it('are never taken for equal because both are hidden', () => {
    const [[a], [b]] = sketch([create(secret('a')), create(secret('b'))]).change.resources.map(({ after }) =>
      after.read(['key']),
    );
    expect(compare(a, b)).toBe('unsure');
  });

  it.each([
    [['size'], 'same'],
    [['key'], 'unsure'],
  ])('compare across a replacement for %j as %s', (reasons, comparison) => {
    const { before, after } = sketch([replace(secret('a'), secret('a'), reasons)]).change.resources[0];
    expect(compare(before.read(['key'])[0], after.read(['key'])[0])).toBe(comparison);
  });

  it('make the outputs that may spell them out sensitive', () => {
    const { whole, state } = recorded('secrets');
    const { before } = named(changeFromPreview(whole, state), 'tg');
    expect(before.read(['arn'])).toEqual([
      { kind: 'known', text: expect.stringContaining('canary-name'), sensitive: true },
    ]);
    expect(before.read(['port'])).toEqual([known('80')]);
  });

  it('are not read from an export made with --show-secrets', () => {
    const shown = { '4dabf18193072939515e22adb298388d': '1b47061264138c4ac30d75fd1eb44270', plaintext: '"canary"' };
    const { before } = sketch([same(resource('a', { inputs: { key: shown } }))]).change.resources[0];
    expect(JSON.stringify([before.read(['**']), before.tree()])).not.toContain('canary');
  });

  it("stay out of the description, even in a provider's unmarked copy", () => {
    const inputs = { tags: { a: '[secret]' }, tagsAll: { a: 'canary' }, port: 80 };
    const { entries } = sketch([create(resource('a\u001b[2J', { inputs, uses: { tags: [], port: [] } }))]);
    expect(describeEntries(entries)).toBe(
      ' + test:index:Thing a\\u{1b}[2J (create)\n     + tags: {"a":[secret]}\n     + tagsAll\n     + port: 80\n',
    );
  });
});
