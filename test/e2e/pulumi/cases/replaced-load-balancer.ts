/** A target group serves one load balancer. */
import { expect } from 'vitest';
import { targetGroupsOf } from '../../../support/aws/elbv2.js';
import { regionOf } from '../../../support/aws/state.js';
import type { World } from '../../../support/pulumi/world.js';
import { expectOnlyTheNewLoadBalancer } from '../../terraform/cases/replaced-load-balancer.js';
import { edit, editBoth, exampleChange, writesTo, type HazardCase, type Scenario } from '../scenario.js';

export const replacedLoadBalancer: HazardCase = {
  name: 'a replaced load balancer',
  ...(await exampleChange('replaced-load-balancer')),
  plain: { fails: /TargetGroupAssociationLimit/ },
  rules: ['aws-lb-target-group-one-load-balancer'],
  flags: ['--allow-gap'],
  verify(world) {
    expectOnlyTheNewLoadBalancer(world);
    // The gap is as short as it can be: the new load balancer stands ready before the old listener goes.
    const calls = writesTo(world).filter((action) => action !== 'DeleteLoadBalancer');
    expect(calls).toEqual(['CreateLoadBalancer', 'DeleteListener', 'CreateListener']);
  },
};

const expectAlwaysAListener = ({ aws }: World) => {
  for (const moment of aws.moments()) expect(regionOf(moment).listeners, 'listeners at one moment').not.toEqual([]);
};

export const replacedWithItsTargetGroup: Scenario = {
  name: 'a load balancer that is replaced along with its target group',
  before: replacedLoadBalancer.before,
  after: edit(replacedLoadBalancer.after, '8080', '9090'),
  verify(world) {
    expectOnlyTheNewLoadBalancer(world);
    expectAlwaysAListener(world);
  },
};

const named = edit(replacedLoadBalancer.before, '{ vpcId, port', "{ name: 'servers', vpcId, port");

/** The explicit name makes Pulumi delete first. The listener is only updated, so it is not taken along. */
export const replacedTargetGroup: HazardCase = {
  name: 'a named target group that is replaced while a listener forwards to it',
  before: named,
  after: edit(named, '8080', '9090'),
  plain: { fails: /ResourceInUse/ },
  rules: ['aws-lb-target-group-in-use'],
  flags: ['--allow-replace', '--allow-gap'],
  verify(world) {
    const { targetGroups, listeners } = regionOf(world.aws.snapshot());
    expect(targetGroups.map((group) => `${group.TargetGroupName}:${group.Port}`)).toEqual(['servers:9090']);
    expect(listeners.flatMap(targetGroupsOf)).toEqual([targetGroups[0].TargetGroupArn]);
  },
};

/** With a name of the program's own the provider asks for `deleteBeforeReplace`, which takes the listener along. */
export const namedLoadBalancer: Scenario = {
  name: 'a replaced load balancer with an explicit name',
  ...editBoth(replacedLoadBalancer, '{ subnets, internal', "{ name: 'web', subnets, internal"),
  verify(world) {
    expectOnlyTheNewLoadBalancer(world);
    expect(writesTo(world)).toEqual(['DeleteListener', 'DeleteLoadBalancer', 'CreateLoadBalancer', 'CreateListener']);
  },
};
