/** The kinds that the reference cases lack, against the depot, each with a user's rule that names a Pulumi type. */
import { expect } from 'vitest';
import { stringify } from 'yaml';
import type { World } from '../../../support/pulumi/world.js';
import type { HazardCase } from '../scenario.js';

const program = (body: string) => `
import * as pulumi from '@pulumi/pulumi';

const depot = (type: string, name: string, inputs: pulumi.Inputs, options: pulumi.CustomResourceOptions = {}) =>
  new (class extends pulumi.CustomResource {})('depot:index:' + type, name, inputs, { version: '1.0.0', ...options });

${body}`;

function userRule(kind: string, fact: string, fields: object) {
  const id = `depot-${kind}`;
  return {
    rules: [id],
    files: { 'safeorder.yaml': stringify({ version: 1, rules: [{ id, kind, fact, ...fields }] }) },
  };
}

const holds =
  (type: string, property: string, values: string[]) =>
  ({ depot }: World) => {
    const found = depot.all(type).map((object) => object[property]);
    expect(found.sort(), `each ${type}`).toEqual(values);
    expect(depot.refusals()).toEqual([]);
  };

export const overlap: HazardCase = {
  name: 'a subnet that is split in two',
  before: program("depot('Subnet', 'whole', { network: 'main', cidr: '10.0.0.0/23' });"),
  after: program(`
    depot('Subnet', 'lower', { network: 'main', cidr: '10.0.0.0/24' });
    depot('Subnet', 'upper', { network: 'main', cidr: '10.0.1.0/24' });`),
  ...userRule('overlap', 'The subnets of a network may not overlap.', {
    error: 'RangeConflict',
    type: 'depot:index:Subnet',
    scope: 'network',
    range: { cidr: 'cidr' },
  }),
  plain: { fails: /RangeConflict/ },
  flags: ['--allow-gap'],
  verify: holds('Subnet', 'cidr', ['10.0.0.0/24', '10.0.1.0/24']),
};

/** Through a dynamic provider, whose code Pulumi keeps in the state. */
const accessKeys = (labels: string[]) => `
import * as pulumi from '@pulumi/pulumi';

async function call(verb: string, body: object) {
  const response = await fetch(process.env.DEPOT_URL + '/' + verb + '/AccessKey', { method: 'POST', body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
const provider: pulumi.dynamic.ResourceProvider = {
  create: async ({ user, label }) => ({ ...(await call('create', { user, label })), outs: { user, label } }),
  delete: async (id) => void (await call('delete', { id })),
};
class AccessKey extends pulumi.dynamic.Resource {
  constructor(label: string) {
    super(provider, label, { user: 'deploy', label }, {}, 'depot', 'AccessKey');
  }
}
for (const label of ${JSON.stringify(labels)}) new AccessKey(label);`;

export const quota: HazardCase = {
  name: 'a rotation of access keys at the limit',
  before: accessKeys(['april', 'may']),
  after: accessKeys(['may', 'june']),
  ...userRule('quota', 'A user has at most two access keys.', {
    error: 'LimitExceeded',
    type: 'pulumi-nodejs:dynamic/depot:AccessKey',
    scope: 'user',
    limit: 2,
  }),
  plain: { fails: /LimitExceeded/ },
  flags: ['--allow-gap'],
  verify: holds('AccessKey', 'label', ['june', 'may']),
};

const bucketAndPolicy = {
  target: { type: 'depot:index:Bucket', key: 'name' },
  referrers: [{ type: 'depot:index:Policy', key: 'bucket' }],
};
const guardedBucket = (tier: string) =>
  program(`
    const bucket = depot('Bucket', 'logs', { name: 'logs', tier: '${tier}' });
    depot('Policy', 'private', { bucket: 'logs', effect: 'deny' }, { dependsOn: bucket });`);

export const lostChild: HazardCase = {
  name: 'a replaced bucket whose policy goes with it',
  before: guardedBucket('hot'),
  after: guardedBucket('cold'),
  ...userRule('lost-child', 'Deleting a bucket removes its policy.', bucketAndPolicy),
  plain: { silently: /each Policy/ },
  verify(world) {
    holds('Bucket', 'tier', ['cold'])(world);
    holds('Policy', 'effect', ['deny'])(world);
  },
};

export const missing: HazardCase = {
  name: 'a policy that names a new bucket by a plain string',
  before: program(''),
  after: program(`
    depot('Bucket', 'logs', { name: 'logs', tier: 'hot' });
    depot('Policy', 'private', { bucket: 'logs', effect: 'deny' });`),
  ...userRule('missing', "A policy's bucket must exist.", { error: 'NoSuchBucket', ...bucketAndPolicy }),
  plain: { fails: /NoSuchBucket/ },
  verify: holds('Policy', 'bucket', ['logs']),
};

export const serial: HazardCase = {
  name: 'three new peerings of one network',
  before: program(''),
  after: program("for (const peer of ['a', 'b', 'c']) depot('Peering', peer, { network: 'main', peer });"),
  ...userRule('serial', 'A network takes one peering operation at a time.', {
    error: 'OperationInProgress',
    type: 'depot:index:Peering',
    scope: 'network',
  }),
  plain: { fails: /OperationInProgress/ },
  verify: holds('Peering', 'peer', ['a', 'b', 'c']),
};
