/** A target group serves one load balancer. */
import { expect } from 'vitest';
import { loadBalancersOf } from '../../../support/aws/elbv2.js';
import { regionOf } from '../../../support/aws/state.js';
import { example } from '../../../support/terraform-project.js';
import type { HazardCase, Scenario } from '../scenario.js';
import { awsWorld, type AwsWorld } from '../worlds.js';
import { CREATE_FIRST, edit, withLines } from './edits.js';

export function expectOnlyTheNewLoadBalancer({ aws }: AwsWorld): void {
  const end = regionOf(aws.snapshot());
  expect(end.loadBalancers).toMatchObject([{ Scheme: 'internal' }]);
  expect(end.listeners).toHaveLength(1);
  const served = end.targetGroups.map((group) => loadBalancersOf(end, group.TargetGroupArn));
  expect(served).toEqual([[end.loadBalancers[0]?.LoadBalancerArn]]);
}

const expectNoGap = ({ aws }: AwsWorld) => {
  for (const moment of aws.moments()) expect(regionOf(moment).listeners, 'listeners at one moment').not.toEqual([]);
};

export const replacedLoadBalancer: HazardCase<AwsWorld> = {
  name: 'a replaced load balancer',
  ...example('replaced-load-balancer'),
  world: awsWorld(),
  plain: { fails: /TargetGroupAssociationLimit/ },
  rules: ['aws-lb-target-group-one-load-balancer'],
  flags: ['--allow-gap'],
  verify(world) {
    expectOnlyTheNewLoadBalancer(world);
    // The gap is as short as it can be: the new load balancer stands ready before the old listener goes.
    const changes = world.aws.calls().flatMap((call) => (call.after ? call.action : []));
    expect(
      changes.filter((action) => /^(Create|Delete)Listener$|^Create(LoadBalancer|TargetGroup)$/.test(action)),
    ).toEqual(['CreateLoadBalancer', 'DeleteListener', 'CreateListener']);
  },
};

/** The outcome once the program replaces the target group too, as it does after `safeorder fix`. */
export const replacedWithoutGap: HazardCase<AwsWorld> = {
  ...replacedLoadBalancer,
  name: 'a replaced load balancer whose target group may be replaced too',
  flags: [],
  verify(world) {
    expectOnlyTheNewLoadBalancer(world);
    expectNoGap(world);
  },
};

export const replacedWithItsTargetGroup: Scenario<AwsWorld> = {
  ...replacedWithoutGap,
  name: 'a load balancer that is replaced along with its target group',
  after: withLines(edit(replacedLoadBalancer.after, ['= 8080', '= 9090']), 'aws_lb_target_group', CREATE_FIRST),
};
