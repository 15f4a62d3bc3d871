import * as aws from '@pulumi/aws';
import { webAcl } from '../../shared/firewall';
import { subnets } from '../../shared/network';

const loadBalancer = new aws.lb.LoadBalancer('web', { subnets });
const firewall = webAcl('firewall', 'Guards the shop');

new aws.wafv2.WebAclAssociation('association', { resourceArn: loadBalancer.arn, webAclArn: firewall.arn });
