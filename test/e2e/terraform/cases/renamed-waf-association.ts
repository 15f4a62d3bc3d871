/** Associating a web ACL overwrites the last one, and disassociating removes whichever is there. */
import { expect } from 'vitest';
import { regionOf, type AwsState } from '../../../support/aws/state.js';
import { webAclOf } from '../../../support/aws/wafv2.js';
import { example, type Files } from '../../../support/terraform-project.js';
import type { HazardCase, Scenario } from '../scenario.js';
import { awsWorld, type AwsWorld } from '../worlds.js';
import { CREATE_FIRST, edit, plus, withLines } from './edits.js';

const firewallsAt = (state: AwsState, region?: string) => {
  const objects = regionOf(state, region);
  return objects.loadBalancers.map((each) => webAclOf(objects, each.LoadBalancerArn)?.Name);
};

export function expectAlwaysProtected({ aws }: AwsWorld, finallyBy = 'firewall'): void {
  expect(firewallsAt(aws.snapshot()), 'the firewall at the end').toEqual([finallyBy]);
  for (const moment of aws.moments())
    expect(firewallsAt(moment), 'the firewall at one moment').not.toContain(undefined);
}

export const SLOW_DISASSOCIATION = { DisassociateWebACL: 4000 };
const ASSOCIATION = 'aws_wafv2_web_acl_association';

export const renamedAssociation: HazardCase<AwsWorld> = {
  name: 'a renamed WAF association',
  ...example('renamed-waf-association'),
  world: awsWorld({ delays: SLOW_DISASSOCIATION }),
  plain: { silently: /the firewall at the end/ },
  rules: ['aws-wafv2-web-acl-association'],
  verify: expectAlwaysProtected,
};
const { before, after } = renamedAssociation;

const blocksOf = (files: Files, type: string) =>
  new RegExp(`^resource "${type}" [^]*?^\\}`, 'm').exec(Object.values(files).join('\n'))?.[0] ?? '';

export const renamedToAnotherAcl: HazardCase<AwsWorld> = {
  ...renamedAssociation,
  name: 'a renamed WAF association that names another web ACL',
  after: plus(
    edit(after, ['aws_wafv2_web_acl.firewall.arn', 'aws_wafv2_web_acl.strict.arn']),
    blocksOf(after, 'aws_wafv2_web_acl').replaceAll('firewall', 'strict'),
  ),
  // The create waits for the new web ACL, so on a slow machine the delete may still come first.
  plain: { silently: /the firewall at (the end|one moment)/ },
  verify: (world) => expectAlwaysProtected(world, 'strict'),
};

/** The update puts the engine's delete before its create, so the firewall comes back, but it was off in between. */
export const renamedWithAclUpdate: HazardCase<AwsWorld> = {
  ...renamedAssociation,
  name: 'a renamed WAF association whose web ACL is updated',
  after: edit(after, ['allow {}', 'block {}']),
  plain: { silently: /the firewall at one moment/ },
  verify(world) {
    expectAlwaysProtected(world);
    expect(regionOf(world.aws.snapshot()).webAcls.map((acl) => acl.DefaultAction)).toEqual([{ Block: {} }]);
  },
};

export const rekeyedAssociation: HazardCase<AwsWorld> = {
  ...renamedAssociation,
  name: 'a WAF association with create_before_destroy whose for_each key changes',
  before: withLines(before, ASSOCIATION, `for_each = toset(["old"])\n${CREATE_FIRST}`),
  after: withLines(before, ASSOCIATION, `for_each = toset(["new"])\n${CREATE_FIRST}`),
};

const inIreland = (type: string) =>
  blocksOf(after, type)
    .replace(/"\w+" \{/, '"ireland" {\n region = "eu-west-1"')
    .replaceAll(/\.\w+\.arn/g, '.ireland.arn');
const IRELAND = [inIreland('aws_lb'), inIreland('aws_wafv2_web_acl')].join('\n');

export const associationInAnotherRegion: Scenario<AwsWorld> = {
  name: 'a WAF association that moves to a load balancer of the same name in another region',
  before: plus(before, IRELAND),
  after: plus(edit(after, [blocksOf(after, ASSOCIATION), inIreland(ASSOCIATION)]), IRELAND),
  world: awsWorld(),
  verify({ aws }) {
    expect([firewallsAt(aws.snapshot()), firewallsAt(aws.snapshot(), 'eu-west-1')]).toEqual([
      [undefined],
      ['firewall'],
    ]);
  },
};
