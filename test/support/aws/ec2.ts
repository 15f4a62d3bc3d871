import type { Service } from './service.js';
import { subnetActions } from './subnets.js';

/** Any VPC or subnet id is taken as existing. The provider asks only whether a deleted load balancer left interfaces. */
export const ec2: Service = {
  protocol: 'ec2',
  actions: { ...subnetActions, DescribeNetworkInterfaces: () => ({ networkInterfaceSet: [] }) },
};
