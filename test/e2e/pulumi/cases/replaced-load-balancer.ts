/** A target group serves one load balancer. */
import { expect } from 'vitest';
import { regionOf } from '../../../support/aws/state.js';
import { expectOnlyTheNewLoadBalancer } from '../../terraform/cases/replaced-load-balancer.js';
import { editBoth, exampleChange, writesTo, type HazardCase, type Scenario } from '../scenario.js';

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

export const replacedWithoutGap: HazardCase = {
  ...replacedLoadBalancer,
  name: 'a replaced load balancer whose target group may be replaced too',
  flags: ['--allow-replace'],
  verify(world) {
    expectOnlyTheNewLoadBalancer(world);
    for (const moment of world.aws.moments()) expect(regionOf(moment).listeners, 'listeners').not.toEqual([]);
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
