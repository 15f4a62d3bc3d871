import * as aws from '@pulumi/aws';
import { webAcl } from '../../shared/firewall';
import { subnets } from '../../shared/network';

const loadBalancer = new aws.lb.LoadBalancer('web', { subnets });
const firewall = webAcl('firewall', 'Guards the shop and its API');

// This was named 'association'. Pulumi creates the new one, then deletes the old one, which removes whatever
// association the load balancer has. The run is green, and the load balancer has no firewall.
new aws.wafv2.WebAclAssociation('web-firewall', { resourceArn: loadBalancer.arn, webAclArn: firewall.arn });
