import * as aws from '@pulumi/aws';
import { subnets, vpcId } from '../../shared/network';

const loadBalancer = new aws.lb.LoadBalancer('web', { subnets, internal: false });

const servers = new aws.lb.TargetGroup('servers', { vpcId, port: 8080, protocol: 'HTTP' });

new aws.lb.Listener('http', {
  loadBalancerArn: loadBalancer.arn,
  port: 80,
  defaultActions: [{ type: 'forward', targetGroupArn: servers.arn }],
});
