import { describe, expect, it } from 'vitest';
import { UNKNOWN } from '../../../src/core/change.js';
import { DEFAULT, known } from '../../../src/core/values.js';
import { describeEntries } from '../../../src/engines/pulumi/describe.js';
import { create, NEW, replace, resource, sketch } from './sketch.js';

const GROUP = 'aws:ec2/securityGroup:SecurityGroup';
const SERVICE = 'kubernetes:core/v1:Service';

/** A preview lists the configuration as text. The stack is `dev`, and the project `shop`. */
const configured = (autonaming?: object) => ({
  config: { 'shop:team': 'Red', 'shop:hidden': '[secret]', 'pulumi:autonaming': JSON.stringify(autonaming) },
});
const previewed = (name: string, state: object, autonaming?: object) =>
  sketch([create(resource(name, { type: GROUP, ...state }))], NEW, configured(autonaming));
const created = (...args: Parameters<typeof previewed>) => previewed(...args).change.resources[0].after;

/** The three ways in which a provider hands back a name that the program did not give. */
const PROVIDERS = {
  'the bridge': (logical: string, name: string, autonaming?: object) =>
    created(logical, { inputs: { name, __defaults: ['name'] } }, autonaming).read(['name']),
  'a provider that lists no defaults': (logical: string, name: string, autonaming?: object) =>
    created(logical, { inputs: { name } }, autonaming).read(['name']),
  Kubernetes(logical: string, name: string, autonaming?: object) {
    const metadata = { name, annotations: { 'pulumi.com/autonamed': 'true' } };
    return created(logical, { type: SERVICE, inputs: { metadata } }, autonaming).read(['metadata', 'name']);
  },
};

describe.each(Object.entries(PROVIDERS))('a name from %s', (_, nameOf) => {
  it.each([
    ['web-1a2b3c4', undefined],
    ['web-1a2b3c4d', { mode: 'default' }],
    ['web-1a2b3c4.fifo', undefined],
    ['alias/web-1a2b3c4', undefined],
    ['dev-web-1a2b3c4', { pattern: '${stack}-${name}-${hex(7)}' }],
    ['shop_x7k2_web', { pattern: '${project}_${alphanum(4)}_${name}' }],
    ['redwebqzx42', { pattern: '${config.team}-${name}-${string(3)}${num(2)}' }],
    ['acme-s3-web-ab.fifo', { pattern: '${organization}-${config.hidden}-${name}-${hex(2)}' }],
    ['0f8fad5b-d9cb-469f-a165-70867728950e', { pattern: '${uuid}' }],
    // The engine or the provider is too old for the configuration.
    ['web-1a2b3c4', { mode: 'verbatim' }],
    ['web-1a2b3c4', { pattern: '${name}-${organization}' }],
    ['web-1a2b3c4', { pattern: '${stack}-${name}-${hex(4)}' }],
  ])('is left to the server: %s under %j', (name, autonaming) => {
    expect(nameOf('web', name, autonaming)).toEqual([DEFAULT]);
  });

  it.each([
    ['web', 'web', undefined],
    ['logs-20240101', 'logs-20240101', undefined],
    ['web', 'web', { mode: 'verbatim' }],
    ['logs-20240101', 'logs-20240101', { mode: 'verbatim' }],
    ['web', 'web-dev', { pattern: '${name}-${stack}' }],
    ['web', 'web-dev.fifo', { pattern: '${name}-${stack}' }],
    ['web', 'web-20240101', { pattern: '${name}-20240101', enforce: true }],
    ['Web', 'web-acme-red', { pattern: '${name}-${organization}-${config.team}' }],
  ])('is known: %s as %s under %j', (logical, name, autonaming) => {
    expect(nameOf(logical, name, autonaming)).toEqual([known(name)]);
  });
});

it.each([
  ['the stack', { pattern: '${name}-${stack}', providers: { gcp: { mode: 'default' } } }, true],
  ['the package', { mode: 'default', providers: { aws: { pattern: '${name}-${stack}' } } }, true],
  ['the package', { pattern: '${name}-${stack}', providers: { aws: { pattern: '${name}-${string(3)}' } } }, false],
  ['the type', { providers: { aws: { mode: 'default', resources: { [GROUP]: { pattern: '${name}-dev' } } } } }, true],
  ['the stack', { pattern: '${name}-dev', providers: { aws: { resources: { other: { mode: 'default' } } } } }, true],
])('takes the setting of %s from %j', (_, autonaming, fixed) => {
  expect(PROVIDERS['the bridge']('web', 'web-dev', autonaming)).toEqual([fixed ? known('web-dev') : DEFAULT]);
});

it("leaves to the server a name in the provider's own alphabet", () => {
  expect(PROVIDERS['the bridge']('web', 'webxqzkw')).toEqual([DEFAULT]);
});

it('knows a name that the program wrote, whatever its form', () => {
  const state = { inputs: { name: 'web-1a2b3c4' }, uses: { name: [] } };
  expect(created('web', state, { pattern: '${name}-${hex(7)}' }).read(['name'])).toEqual([known('web-1a2b3c4')]);
});

it('knows a name that a replacement keeps', () => {
  const group = resource('web', { type: GROUP, inputs: { name: 'web-1a2b3c4', __defaults: ['name'] } });
  expect(sketch([replace(group)]).change.resources[0].after.read(['name'])).toEqual([known('web-1a2b3c4')]);
});

it('keeps a random name, and no other default, out of what is shown and approved', () => {
  const inputs = { name: 'dev-web-1a2b3c4', description: 'Managed by Pulumi', __defaults: ['description', 'name'] };
  const { change, entries } = previewed('web', { inputs }, { pattern: '${stack}-${name}-${hex(7)}' });
  expect(change.resources[0].after.tree()).toEqual({ name: UNKNOWN, description: 'Managed by Pulumi' });
  expect(describeEntries(entries)).toContain('+ name: [unknown]');
});
