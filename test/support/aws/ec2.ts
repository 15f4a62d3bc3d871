import type { Service } from './service.js';

/** Any VPC or subnet id is taken as existing. The provider asks only whether a deleted load balancer left interfaces. */
export const ec2: Service = {
  protocol: 'ec2',
  actions: { DescribeNetworkInterfaces: () => ({ networkInterfaceSet: [] }) },
};
