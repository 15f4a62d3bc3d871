/** No real service that runs in the tests refuses overlapping ranges, so this kind runs against the local AWS. */
import { expect } from 'vitest';
import { regionOf } from '../../support/aws/state.js';
import type { HazardCase } from '../terraform/scenario.js';
import { testHazardCase } from '../terraform/suites.js';
import { awsWorld, type AwsWorld } from '../terraform/worlds.js';

const subnets = (ranges: Record<string, string>) => ({
  'main.tf': `
    variable "vpc_id" {}
    resource "aws_subnet" "private" {
      for_each   = ${JSON.stringify(ranges)}
      vpc_id     = var.vpc_id
      cidr_block = each.value
    }`,
});

const splitSubnet: HazardCase<AwsWorld> = {
  name: 'overlap: a subnet that is split in two',
  before: subnets({ all: '10.0.0.0/23' }),
  after: subnets({ web: '10.0.0.0/24', data: '10.0.1.0/24' }),
  world: awsWorld({ delays: { DeleteSubnet: 3000 } }),
  plain: { fails: /InvalidSubnet\.Conflict/ },
  rules: ['aws-subnet-cidr'],
  verify({ aws }) {
    const ranges = regionOf(aws.snapshot()).subnets.map(({ cidrBlock }) => cidrBlock);
    expect(ranges.sort()).toEqual(['10.0.0.0/24', '10.0.1.0/24']);
  },
};

[splitSubnet].forEach(testHazardCase);
