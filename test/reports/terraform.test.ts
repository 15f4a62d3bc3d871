/** Ordering faults that people reported against Terraform and OpenTofu. The names and values are made up. */
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';
import { type Report, testReports } from './report.js';

const PROVIDER = 'https://github.com/hashicorp/terraform-provider-aws/issues';
const CORE = 'https://github.com/hashicorp/terraform/issues';
const MODULES = 'https://github.com/terraform-aws-modules';

const ELB = 'arn:aws:elasticloadbalancing:eu-west-1:111111111111';
const load_balancer_arn = `${ELB}:loadbalancer/app/shop/1a`;
const listener_arn = `${ELB}:listener/app/shop/1a/2b`;
const group = { arn: `${ELB}:targetgroup/shop/3c`, name: 'shop', port: 8080, protocol: 'HTTP', vpc_id: 'vpc-1' };
const forward = [{ type: 'forward', target_group_arn: '=aws_lb_target_group.shop.arn' }];
const listener = { load_balancer_arn, port: 80, default_action: forward };
const rule = (priority: number, path: string) => ({
  listener_arn,
  priority,
  condition: [{ path_pattern: [{ values: [path] }] }],
});

const firewall = { id: 'sg-1', name: 'shop', description: 'Shop', vpc_id: 'vpc-1' };
const server = { ami: 'ami-1', vpc_security_group_ids: ['=aws_security_group.shop.id'] };
const ingress = (port: number, ...cidr_blocks: string[]) => ({
  security_group_id: 'sg-1',
  type: 'ingress',
  protocol: 'tcp',
  from_port: port,
  to_port: port,
  cidr_blocks,
});
const fromGroup = { ...ingress(5432), source_security_group_id: 'sg-2' };

const parameters = { name: 'orders', family: 'postgres15' };
const database = { identifier: 'orders', parameter_group_name: '=aws_db_parameter_group.orders.name' };

const service = { name: 'shop', cluster: 'arn:aws:ecs:eu-west-1:111111111111:cluster/main', launch_type: 'EC2' };
const scalable = {
  service_namespace: 'ecs',
  resource_id: 'service/main/shop',
  scalable_dimension: 'ecs:service:DesiredCount',
};
const policy = { keep: { ...scalable, name: 'cpu' }, depends_on: ['aws_appautoscaling_target.shop'] };
const scaling: PlanSketch = {
  'aws_appautoscaling_target.shop': { keep: scalable, depends_on: ['aws_ecs_service.shop'] },
  'aws_appautoscaling_policy.cpu': policy,
};

const repackaged = (from: string, to: string): PlanSketch => ({
  'aws_lambda_function.resize': { replace: { function_name: 'resize', package_type: from }, set: { package_type: to } },
  'aws_lambda_permission.uploads': {
    keep: { function_name: '=aws_lambda_function.resize.function_name', statement_id: 'uploads' },
  },
});

const record = { zone_id: 'Z1', name: 'shop.example.com', type: 'CNAME', records: ['a.example.net'] };
const refersTo = (statement: string, address: string) => ({
  statement: [{ [statement]: [{ arn: `=${address}.arn` }] }],
});
const ruleGroup = (name: string) => refersTo('rule_group_reference_statement', `aws_wafv2_rule_group.${name}`);
const topic = 'arn:aws:sns:eu-west-1:111111111111:orders';
const subscription = { protocol: 'https', endpoint: 'https://hooks.example.com/orders' };

const reports: Report<PlanSketch>[] = [
  {
    url: 'https://github.com/wellcomecollection/wellcomecollection.org/pull/6519',
    title: 'listener rules are renumbered, and a new one takes a freed priority',
    kind: 'unique',
    sketch: {
      'aws_lb_listener_rule.cart': { update: rule(101, '/cart*'), set: { priority: 102 } },
      'aws_lb_listener_rule.search': { update: rule(100, '/search*'), set: { priority: 101 } },
      'aws_lb_listener_rule.help': { create: rule(100, '/help*') },
    },
  },
  {
    url: `${PROVIDER}/636`,
    title: "a listener's target group gets another port",
    kind: 'in-use',
    sketch: {
      'aws_alb_target_group.shop': { replace: group, set: { port: 9090 } },
      'aws_alb_listener.http': {
        update: { ...listener, default_action: [{ target_group_arn: '=aws_alb_target_group.shop.arn' }] },
      },
    },
  },
  {
    url: `${MODULES}/terraform-aws-alb/issues/57`,
    title: "a listener's default target group is renamed",
    kind: 'in-use',
    sketch: {
      'aws_lb_target_group.shop': { replace: group, set: { name: 'store' } },
      'aws_lb_listener.http': { update: listener },
    },
  },
  {
    url: 'https://github.com/stroeer/terraform-aws-ecs-fargate/issues/22',
    title: "a container's port changes, and with it the target group of a rule",
    kind: 'in-use',
    sketch: {
      'aws_lb_target_group.shop': { replace: group, set: { port: 9090 } },
      'aws_lb_listener_rule.shop': { update: { ...rule(10, '/*'), action: forward } },
      'aws_ecs_service.shop': {
        update: { ...service, load_balancer: [{ target_group_arn: '=aws_lb_target_group.shop.arn' }] },
      },
    },
  },
  {
    url: `${CORE}/16120`,
    title: 'a target group with a fixed name is replaced, the new one first',
    kind: 'unique',
    sketch: {
      'aws_lb_target_group.shop': { replace: group, set: { port: 9090 }, create_before_destroy: true },
      'aws_lb_listener_rule.shop': { update: { ...rule(10, '/*'), action: forward } },
    },
  },
  {
    url: `${PROVIDER}/27476`,
    title: 'an attached security group with a fixed name gets another description',
    kind: 'in-use',
    sketch: {
      'aws_security_group.shop': { replace: firewall, set: { description: 'The shop' } },
      'aws_lb.shop': { update: { name: 'shop', security_groups: ['=aws_security_group.shop.id'] } },
      'aws_instance.shop': { update: server },
    },
  },
  {
    url: `${PROVIDER}/20743`,
    title: "an instance's security group is renamed",
    kind: 'in-use',
    sketch: {
      'aws_security_group.shop': { replace: firewall, set: { name: 'store' } },
      'aws_instance.shop': { update: server },
    },
  },
  {
    url: `${CORE}/11047`,
    title: "one of an instance's two security groups is replaced",
    kind: 'in-use',
    sketch: {
      'aws_security_group.shop': { replace: firewall, set: { name: 'store' } },
      'aws_instance.shop': { update: { ...server, vpc_security_group_ids: ['sg-0', '=aws_security_group.shop.id'] } },
    },
  },
  {
    url: `${PROVIDER}/6448`,
    title: "a database's parameter group is renamed",
    kind: 'in-use',
    sketch: {
      'aws_db_parameter_group.orders': { replace: parameters, set: { name: 'orders-main' } },
      'aws_db_instance.orders': { update: database },
    },
  },
  {
    url: 'https://github.com/ministryofjustice/cloud-platform/issues/2222',
    title: 'a major upgrade replaces a parameter group under its old name',
    kind: 'in-use',
    sketch: {
      'aws_db_parameter_group.orders': { replace: parameters, set: { family: 'postgres16' } },
      'aws_db_instance.orders': { update: { ...database, engine_version: '15' }, set: { engine_version: '16' } },
    },
  },
  {
    url: `${MODULES}/terraform-aws-rds-aurora/issues/466`,
    title: 'the parameter groups of a cluster are dropped, and the program names no others',
    kind: 'in-use',
    miss: 'no schedule',
    sketch: {
      'aws_db_parameter_group.orders[0]': { delete: parameters },
      'aws_rds_cluster_parameter_group.orders[0]': { delete: parameters },
      // The provider keeps the last value of these arguments when the program leaves them out.
      'aws_rds_cluster.orders': { keep: { cluster_identifier: 'orders', db_cluster_parameter_group_name: 'orders' } },
      'aws_rds_cluster_instance.orders': { keep: { identifier: 'orders-1', db_parameter_group_name: 'orders' } },
    },
  },
  {
    url: `${PROVIDER}/14254`,
    title: 'an ECS service is replaced under its old name',
    kind: 'lost-child',
    sketch: { 'aws_ecs_service.shop': { replace: service, set: { launch_type: 'FARGATE' } }, ...scaling },
  },
  {
    url: `${PROVIDER}/5747`,
    title: 'a replaced target group takes its ECS service along',
    kind: 'lost-child',
    sketch: {
      'aws_lb_target_group.shop': { replace: group, set: { protocol: 'HTTPS' } },
      'aws_ecs_service.shop': {
        replace: { ...service, load_balancer: [{ target_group_arn: '=aws_lb_target_group.shop.arn' }] },
      },
      ...scaling,
    },
  },
  {
    url: `${CORE}/8484`,
    title: 'a scalable target is replaced',
    kind: 'lost-child',
    sketch: {
      'aws_appautoscaling_target.shop': { replace: { ...scalable, max_capacity: 4 }, set: { max_capacity: 8 } },
      'aws_appautoscaling_policy.cpu': policy,
    },
  },
  {
    url: `${PROVIDER}/46632`,
    title: 'a function moves from an archive to an image',
    kind: 'lost-child',
    sketch: repackaged('Zip', 'Image'),
  },
  {
    url: `${PROVIDER}/41166`,
    title: 'a function moves from an image to an archive',
    kind: 'lost-child',
    sketch: repackaged('Image', 'Zip'),
  },
  {
    url: `${PROVIDER}/25173`,
    title: 'a security group rule gains a range, the new rule first',
    kind: 'unique',
    sketch: {
      'aws_security_group_rule.https': {
        replace: ingress(443, '10.0.0.0/16'),
        set: { cidr_blocks: ['10.0.0.0/16', '10.1.0.0/16'] },
        create_before_destroy: true,
      },
    },
  },
  {
    url: `${MODULES}/terraform-aws-security-group/issues/351`,
    title: 'two counted security group rules change places',
    kind: 'unique',
    sketch: {
      'aws_security_group_rule.app[0]': { replace: ingress(7000, '10.0.0.0/16'), set: ingress(7001, '10.0.0.0/16') },
      'aws_security_group_rule.app[1]': { replace: ingress(7001, '10.0.0.0/16'), set: ingress(7000, '10.0.0.0/16') },
    },
  },
  {
    url: `${PROVIDER}/6276`,
    title: 'the first of three counted security group rules is dropped',
    kind: 'unique',
    sketch: {
      'aws_security_group_rule.ssh[0]': { replace: ingress(22, '192.0.2.1/32'), set: ingress(22, '192.0.2.2/32') },
      'aws_security_group_rule.ssh[1]': { replace: ingress(22, '192.0.2.2/32'), set: ingress(22, '192.0.2.3/32') },
      'aws_security_group_rule.ssh[2]': { delete: ingress(22, '192.0.2.3/32') },
    },
  },
  {
    url: `${CORE}/15776`,
    title: 'a security group rule gets another label',
    kind: 'unique',
    sketch: {
      'aws_security_group_rule.db': { delete: fromGroup },
      'aws_security_group_rule.database': { create: fromGroup },
    },
  },
  {
    url: `${CORE}/6679`,
    title: 'an A record takes the name of a CNAME',
    kind: 'unique',
    sketch: {
      'aws_route53_record.shop_cname': { delete: record },
      'aws_route53_record.shop_a': {
        create: { ...record, type: 'A', records: ['192.0.2.1'], allow_overwrite: '(computed)' },
      },
    },
  },
  {
    url: `${PROVIDER}/2516`,
    title: 'a record that may overwrite gets another label',
    kind: 'clobber',
    sketch: {
      'aws_route53_record.shop_80': { delete: { ...record, allow_overwrite: true } },
      'aws_route53_record.shop': { create: { ...record, allow_overwrite: true } },
    },
  },
  {
    url: `${CORE}/532`,
    title: 'a launch configuration with a fixed name gets another image',
    kind: 'in-use',
    sketch: {
      'aws_launch_configuration.workers': {
        replace: { name: 'workers', image_id: 'ami-1' },
        set: { image_id: 'ami-2' },
      },
      'aws_autoscaling_group.workers': {
        keep: { name: 'workers', launch_configuration: '=aws_launch_configuration.workers.name' },
      },
    },
  },
  {
    url: `${CORE}/30733`,
    title: "a stage's deployment is replaced on every run",
    kind: 'in-use',
    sketch: {
      'aws_api_gateway_deployment.shop': {
        replace: { rest_api_id: 'a1', triggers: { at: 'noon' } },
        set: { triggers: '(unknown)' },
      },
      'aws_api_gateway_stage.live': {
        update: { rest_api_id: 'a1', stage_name: 'live', deployment_id: '=aws_api_gateway_deployment.shop.id' },
      },
    },
  },
  {
    url: `${PROVIDER}/17601`,
    title: 'an IP set is dropped along with the rule that used it',
    kind: 'in-use',
    sketch: {
      'aws_wafv2_ip_set.office[0]': { delete: { name: 'office', scope: 'REGIONAL' } },
      'aws_wafv2_web_acl.shop': {
        update: { name: 'shop', rule: [refersTo('ip_set_reference_statement', 'aws_wafv2_ip_set.office[0]')] },
        set: { rule: [] },
      },
    },
  },
  {
    url: `${PROVIDER}/28331`,
    title: 'one of two rule groups is dropped from a web ACL',
    kind: 'in-use',
    sketch: {
      'aws_wafv2_rule_group.bots': { keep: { name: 'bots', scope: 'REGIONAL' } },
      'aws_wafv2_rule_group.geo': { delete: { name: 'geo', scope: 'REGIONAL' } },
      'aws_wafv2_web_acl.shop': {
        update: { name: 'shop', rule: [ruleGroup('bots'), ruleGroup('geo')] },
        set: { rule: [ruleGroup('bots')] },
      },
    },
  },
  {
    url: `${PROVIDER}/4537`,
    title: 'a certificate is replaced that a listener reaches through its validation',
    kind: 'in-use',
    sketch: {
      'aws_acm_certificate.shop': { replace: { domain_name: 'a.example.com' }, set: { domain_name: 'b.example.com' } },
      'aws_acm_certificate_validation.shop': { replace: { certificate_arn: '=aws_acm_certificate.shop.arn' } },
      'aws_lb_listener.https': {
        update: {
          load_balancer_arn,
          port: 443,
          certificate_arn: '=aws_acm_certificate_validation.shop.certificate_arn',
        },
      },
    },
  },
  {
    url: `${PROVIDER}/10473`,
    title: 'a topic with a subscription gets another label',
    kind: 'clobber',
    sketch: {
      'aws_sns_topic.order': { delete: { id: topic, arn: topic, name: 'orders' } },
      'aws_sns_topic.orders': { create: { name: 'orders' } },
      'aws_sns_topic_subscription.hook': {
        replace: { ...subscription, topic_arn: '=aws_sns_topic.order.arn' },
        set: { topic_arn: '=aws_sns_topic.orders.arn' },
      },
    },
  },
  {
    url: `${PROVIDER}/10930`,
    title: 'a subscription gets another label',
    kind: 'clobber',
    sketch: {
      'aws_sns_topic_subscription.hook': { delete: { ...subscription, topic_arn: topic } },
      'aws_sns_topic_subscription.webhook': { create: { ...subscription, topic_arn: topic } },
    },
  },
];

await testReports(reports, (sketch) => changeFromJson(buildPlan(sketch)));
