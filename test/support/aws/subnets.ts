/** EC2's subnets. Within a VPC their ranges may not overlap. */
import ipaddr from 'ipaddr.js';
import { ACCOUNT, refuse, type Action, type Context, type Document } from './service.js';

function overlap(first: string, second: string): boolean {
  const [[a, aBits], [b, bBits]] = [ipaddr.IPv4.parseCIDR(first), ipaddr.IPv4.parseCIDR(second)];
  return a.match(b, Math.min(aBits, bBits));
}

const find = ({ objects }: Context, id: string): Document =>
  objects.subnets.find(({ subnetId }) => subnetId === id) ??
  refuse('InvalidSubnetID.NotFound', `The subnet ID '${id}' does not exist`);

export const subnetActions: Record<string, Action> = {
  CreateSubnet({ VpcId, CidrBlock }, context) {
    const { subnets } = context.objects;
    if (subnets.some(({ vpcId, cidrBlock }) => vpcId === VpcId && overlap(cidrBlock, CidrBlock)))
      refuse('InvalidSubnet.Conflict', `The CIDR '${CidrBlock}' conflicts with another subnet`);
    const subnetId = `subnet-${context.newId()}`;
    const subnet = {
      subnetId,
      subnetArn: context.arn('ec2', `subnet/${subnetId}`),
      ownerId: ACCOUNT,
      vpcId: VpcId,
      cidrBlock: CidrBlock,
      availabilityZone: `${context.region}a`,
      state: 'available',
    };
    subnets.push(subnet);
    return { subnet };
  },
  DescribeSubnets: ({ SubnetId }, context) => ({
    subnetSet: SubnetId ? Object.values<string>(SubnetId).map((id) => find(context, id)) : context.objects.subnets,
  }),
  DeleteSubnet({ SubnetId }, context) {
    const subnet = find(context, SubnetId);
    context.objects.subnets = context.objects.subnets.filter((each) => each !== subnet);
    return { return: true };
  },
};
