/** Everyday changes that come close to an AWS rule and break none. */
import { expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const catalog = await loadCatalog({ directory: import.meta.dirname });

const peers = (own: string, other: string) => ({ id: own, name: own, ingress: [{ security_groups: [other] }] });
const allows = (own: string, other: string) => ({
  security_group_id: `=aws_security_group.${own}.id`,
  referenced_security_group_id: `=aws_security_group.${other}.id`,
  ip_protocol: '-1',
});
const office = [{ ip_set_reference_statement: [{ arn: 'office' }] }];
const weighted = (set_identifier: string) => ({ zone_id: 'Z1', name: 'shop.example.com', type: 'A', set_identifier });
const inAccount = (account: string) => ({ assume_role: [{ role_arn: `arn:aws:iam::${account}:role/deploy` }] });

const changes: Record<string, PlanSketch> = {
  'two security groups that allow each other through rule resources are destroyed': {
    'aws_security_group.a': { delete: peers('sg-a', 'sg-b') },
    'aws_security_group.b': { delete: peers('sg-b', 'sg-a') },
    'aws_vpc_security_group_ingress_rule.a': { delete: allows('a', 'b') },
    'aws_vpc_security_group_ingress_rule.b': { delete: allows('b', 'a') },
  },
  "a security group goes with its attachment, while the instance's state still lists it": {
    'aws_instance.shop': { keep: { vpc_security_group_ids: ['sg-0', 'sg-1'] } },
    'aws_security_group.extra': { delete: { id: 'sg-1' } },
    'aws_network_interface_sg_attachment.extra': { delete: { security_group_id: '=aws_security_group.extra.id' } },
  },
  "an IP set goes with its rule resource, while the web ACL's state still lists it": {
    'aws_wafv2_web_acl.shop': { keep: { name: 'shop', rule: [{ statement: office }] } },
    'aws_wafv2_ip_set.office': { delete: { arn: 'office' } },
    'aws_wafv2_web_acl_rule.office': { delete: { statement: office }, depends_on: ['aws_wafv2_ip_set.office'] },
  },
  'a launch configuration with a generated name is replaced, the new one first': {
    'aws_launch_configuration.workers': {
      replace: { name: 'workers-1', image_id: 'ami-1' },
      set: { name: '(computed)', image_id: 'ami-2' },
      create_before_destroy: true,
    },
    'aws_autoscaling_group.workers': { update: { launch_configuration: '=aws_launch_configuration.workers.name' } },
  },
  'one weighted record gives way to another': {
    'aws_route53_record.blue': { delete: weighted('blue') },
    'aws_route53_record.green': { create: weighted('green') },
  },
  'a role of one name is made in two accounts': {
    'aws_iam_role.test': { create: { name: 'deploy' }, provider: inAccount('111111111111') },
    'aws_iam_role.live': { create: { name: 'deploy' }, provider: inAccount('222222222222') },
  },
  'a queue moves to another region under its name': {
    'aws_sqs_queue.ireland': { delete: { name: 'orders', region: 'eu-west-1' } },
    'aws_sqs_queue.london': { create: { name: 'orders', region: 'eu-west-2' } },
  },
  'a detector is made in each of two regions': {
    'aws_guardduty_detector.ireland': { create: {}, provider: { region: 'eu-west-1' } },
    'aws_guardduty_detector.london': { create: {}, provider: { region: 'eu-west-2' } },
  },
  'two listener rules leave their priorities to the provider': {
    'aws_lb_listener_rule.old': { delete: { listener_arn: 'web', priority: 1 } },
    'aws_lb_listener_rule.a': { create: { listener_arn: 'web', priority: '(computed)' } },
    'aws_lb_listener_rule.b': { create: { listener_arn: 'web', priority: '(computed)' } },
  },
};

test.each(Object.entries(changes))('%s', (_, sketch) => {
  expect(analyze(changeFromJson(buildPlan(sketch)), catalog).hazards.map(({ summary }) => summary)).toEqual([]);
});

test('a role is renamed, and its instance profile follows: only an order that cannot hurt is inferred', () => {
  const plan = buildPlan({
    'aws_iam_role.shop': { replace: { name: 'shop' }, set: { name: 'store' } },
    'aws_iam_instance_profile.shop': { update: { name: 'shop', role: '=aws_iam_role.shop.name' } },
    'aws_iam_role_policy_attachment.shop': { replace: { role: '=aws_iam_role.shop.name', policy_arn: 'arn-1' } },
  });
  expect(analyze(changeFromJson(plan), catalog)).toMatchObject({
    hazards: [{ rule: 'inferred-reference', certainty: 'possible' }],
    impasse: null,
  });
});
