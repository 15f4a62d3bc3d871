/** A name is unique, and its holder gets a new address. No Avi provider is at hand, so the pool is a PostgreSQL role. */
import { expect } from 'vitest';
import { regionOf } from '../../../support/aws/state.js';
import { exampleChange, writesTo, type HazardCase, type Scenario } from '../scenario.js';

export const renamedPool: HazardCase = {
  name: 'a renamed role',
  ...(await exampleChange('renamed-pool')),
  postgres: true,
  plain: { fails: /role "foo" already exists/ },
  rules: ['postgresql-role-name'],
  async verify({ roles, start }) {
    expect(await roles(), 'the role, never dropped').toBe(start.roles);
    expect(start.roles).toMatch(/^\d+\|foo$/);
  },
};

const targetGroup = (name: string, options: string) => `
import * as aws from '@pulumi/aws';
import * as pulumi from '@pulumi/pulumi';
import { vpcId } from '../../shared/network';

const ireland = new aws.Provider('ireland', { region: 'eu-west-1' });
const site = new pulumi.ComponentResource('acme:index:Site', 'site');
new aws.lb.TargetGroup('${name}', { name: 'foo', vpcId, port: 80, protocol: 'HTTP' }, ${options});`;

/** `pulumi state rename` cannot give an entry another parent, so the object cannot be kept. */
export const movedIntoComponent: HazardCase = {
  name: 'a named target group that moves into a component',
  before: targetGroup('pool', '{ provider: ireland }'),
  after: targetGroup('site-pool', '{ provider: ireland, parent: site }'),
  plain: { fails: /DuplicateTargetGroupName/ },
  rules: ['aws-lb-target-group-name'],
  flags: ['--allow-gap'],
  verify(world) {
    expect(writesTo(world)).toEqual(['DeleteTargetGroup', 'CreateTargetGroup']);
    expect(regionOf(world.aws.snapshot(), 'eu-west-1').targetGroups).toMatchObject([{ TargetGroupName: 'foo' }]);
  },
};

export const nameInAnotherRegion: Scenario = {
  name: 'a target group that gives way to one of the same name in another region',
  before: targetGroup('pool', '{}'),
  after: targetGroup('pool-80', '{ provider: ireland }'),
  verify(world) {
    expect(regionOf(world.aws.snapshot()).targetGroups).toEqual([]);
    expect(regionOf(world.aws.snapshot(), 'eu-west-1').targetGroups).toMatchObject([{ TargetGroupName: 'foo' }]);
  },
};
