/** A name is unique, and its holder gets a new address. No Avi provider is at hand, so the pool is a PostgreSQL role. */
import { expect } from 'vitest';
import { regionOf } from '../../../support/aws/state.js';
import { example } from '../../../support/terraform-project.js';
import type { HazardCase, Scenario } from '../scenario.js';
import { awsWorld, postgresWorld, type AwsWorld, type PostgresWorld } from '../worlds.js';
import { edit, withLines } from './edits.js';

export const renamedRole: HazardCase<PostgresWorld> = {
  name: 'a renamed role',
  ...example('renamed-role'),
  world: postgresWorld,
  plain: { fails: /role "foo" already exists/ },
  rules: ['postgresql-role-name'],
  async verify(world) {
    expect(await world.roles(), 'the role, never dropped').toEqual({ foo: world.start.foo });
  },
};

export const roleFromCountToForEach: HazardCase<PostgresWorld> = {
  ...renamedRole,
  name: 'a role that goes from count to for_each and is updated',
  before: withLines(renamedRole.before, 'postgresql_role', 'count = 1'),
  after: withLines(renamedRole.before, 'postgresql_role', 'for_each = toset(["port 80"])\nconnection_limit = 5'),
  async verify(world) {
    await renamedRole.verify(world);
    expect(await world.postgres.sql("select rolconnlimit from pg_roles where rolname = 'foo'")).toBe('5');
  },
};

export const roleWithAnotherName: Scenario<PostgresWorld> = {
  name: 'a role that gives way to one of another name',
  before: renamedRole.before,
  after: edit(renamedRole.after, ['= "foo"', '= "bar"']),
  world: postgresWorld,
  verify: async (world) => expect(Object.keys(await world.roles())).toEqual(['bar']),
};

const targetGroup = (label: string, provider: string) => ({
  'main.tf': `
    variable "vpc_id" {}
    provider "aws" {
      alias  = "ireland"
      region = "eu-west-1"
    }
    resource "aws_lb_target_group" "${label}" {
      provider = ${provider}
      name     = "foo"
      port     = 80
      protocol = "HTTP"
      vpc_id   = var.vpc_id
    }`,
});

export const nameInAnotherRegion: Scenario<AwsWorld> = {
  name: 'a target group that gives way to one of the same name in another region',
  before: targetGroup('pool', 'aws'),
  after: targetGroup('pool-80', 'aws.ireland'),
  world: awsWorld(),
  verify({ aws }) {
    expect(regionOf(aws.snapshot()).targetGroups).toEqual([]);
    expect(regionOf(aws.snapshot(), 'eu-west-1').targetGroups).toMatchObject([{ TargetGroupName: 'foo' }]);
  },
};
