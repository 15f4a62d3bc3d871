/** Associating a web ACL overwrites the last one, and disassociating removes whichever is there. */
import { expect } from 'vitest';
import { regionOf } from '../../../support/aws/state.js';
import type { World } from '../../../support/pulumi/world.js';
import { webAclOf } from '../../../support/aws/wafv2.js';
import { edit, exampleChange, type HazardCase, type Scenario } from '../scenario.js';

/** Web ACLs are auto-named, so they are told apart by their description. */
function expectAlwaysProtected({ aws }: World, finallyBy: string): void {
  const firewalls = aws
    .moments()
    .map((moment) => regionOf(moment))
    .map((objects) => webAclOf(objects, objects.loadBalancers[0].LoadBalancerArn)?.Description);
  expect(firewalls.at(-1), 'the firewall at the end').toBe(finallyBy);
  expect(firewalls, 'the firewall at each moment').not.toContain(undefined);
}

export const renamedAssociation: HazardCase = {
  name: 'a renamed WAF association',
  ...(await exampleChange('renamed-waf-association')),
  plain: { silently: /the firewall at the end/ },
  rules: ['aws-wafv2-web-acl-association'],
  verify: (world) => expectAlwaysProtected(world, 'Guards the shop and its API'),
};

export const renamedToAnotherAcl: HazardCase = {
  ...renamedAssociation,
  name: 'a renamed WAF association that names another web ACL',
  after: edit(
    renamedAssociation.after,
    "webAcl('firewall', 'Guards the shop and its API')",
    "webAcl('strict', 'Strict')",
  ),
  verify(world) {
    expectAlwaysProtected(world, 'Strict');
    expect(regionOf(world.aws.snapshot()).webAcls, 'the old web ACL is gone').toHaveLength(1);
  },
};

/** The association keeps its name and is replaced, new one first. */
export const repointedAssociation: HazardCase = {
  ...renamedToAnotherAcl,
  name: 'a WAF association that is replaced to name another web ACL',
  after: edit(renamedToAnotherAcl.after, "('web-firewall'", "('association'"),
};

export const aliasedAssociation: Scenario = {
  ...renamedAssociation,
  name: 'a renamed WAF association with an alias',
  after: edit(renamedAssociation.after, 'firewall.arn }', "firewall.arn }, { aliases: [{ name: 'association' }] }"),
};
