import * as aws from '@pulumi/aws';
import { subnets, vpcId } from '../../shared/network';

// This replaces the load balancer, and so its listener. Pulumi creates the new listener while the old one
// still forwards to the target group, which may serve one load balancer only: TargetGroupAssociationLimit.
const loadBalancer = new aws.lb.LoadBalancer('web', { subnets, internal: true });

const servers = new aws.lb.TargetGroup('servers', { vpcId, port: 8080, protocol: 'HTTP' });

new aws.lb.Listener('http', {
  loadBalancerArn: loadBalancer.arn,
  port: 80,
  defaultActions: [{ type: 'forward', targetGroupArn: servers.arn }],
});
