import * as pulumi from '@pulumi/pulumi';

const config = new pulumi.Config();

export const vpcId = config.require('vpcId');
/** Two subnets of that VPC in different zones, separated by a comma. */
export const subnets = config.require('subnetIds').split(',');
