/** A replaced load balancer takes its target group and the attachments along. The reference cases show the engines failing. */
import { expect, it, onTestFinished } from 'vitest';
import { targetGroupsOf } from '../../support/aws/elbv2.js';
import type { LocalAws } from '../../support/aws/server.js';
import { regionOf } from '../../support/aws/state.js';
import * as pulumiCases from '../pulumi/cases/replaced-load-balancer.js';
import * as pulumi from '../pulumi/scenario.js';
import { plus } from '../terraform/cases/edits.js';
import { replacedLoadBalancer } from '../terraform/cases/replaced-load-balancer.js';
import { stage } from '../terraform/scenario.js';
import type { AwsWorld } from '../terraform/worlds.js';

/** For each listener, the number of targets behind it. */
function paths(moment: ReturnType<LocalAws['snapshot']>): number[] {
  const { listeners, targets } = regionOf(moment);
  return listeners.map(
    (each) => targets.filter(({ TargetGroupArn }) => targetGroupsOf(each).includes(TargetGroupArn)).length,
  );
}

function expectServedThroughout(aws: LocalAws): void {
  for (const moment of aws.moments()) expect(paths(moment), 'targets by listener at one moment').toContain(2);
  expect(paths(aws.snapshot())).toEqual([2]);
  expect(regionOf(aws.snapshot())).toMatchObject({ loadBalancers: [{ Scheme: 'internal' }], targetGroups: [{}] });
}

const ATTACHMENTS = `
resource "aws_lb_target_group_attachment" "app" {
  count            = 2
  target_group_arn = aws_lb_target_group.app.arn
  target_id        = "i-\${count.index}"
}`;

async function terraformCase(engine: 'terraform' | 'tofu') {
  const { before, after } = replacedLoadBalancer;
  const staged = await stage(
    { ...replacedLoadBalancer, before: plus(before, ATTACHMENTS), after: plus(after, ATTACHMENTS) },
    engine,
  );
  onTestFinished(staged.stop);
  const apply = (...flags: string[]) =>
    staged.project.safeorder(['apply', '-auto-approve', '--allow-replace', ...flags]);
  return { apply, aws: (staged.world as AwsWorld).aws };
}

it('on Terraform a listener has its targets at every moment', async () => {
  const { apply, aws } = await terraformCase('terraform');
  const run = await apply();
  expect(run.exitCode, run.all).toBe(0);
  expectServedThroughout(aws);
});

it('on OpenTofu too, and both paths stand while the gate fails', async () => {
  const { apply, aws } = await terraformCase('tofu');
  const stopped = await apply('--gate=false', '--gate-timeout=1s');
  expect(stopped.all).toContain('The old objects are still there');
  expect(paths(aws.snapshot())).toEqual([2, 2]);
  const run = await apply('--gate=true');
  expect(run.exitCode, run.all).toBe(0);
  expectServedThroughout(aws);
});

it('on Pulumi too, and the gate is told the new address', async () => {
  const attached = (program: string) => `${program}
    for (const targetId of ['i-0', 'i-1'])
      new aws.lb.TargetGroupAttachment(targetId, { targetGroupArn: servers.arn, targetId });`;
  const { before, after } = pulumiCases.replacedLoadBalancer;
  const world = await pulumi.stage({
    ...pulumiCases.replacedLoadBalancer,
    before: attached(before),
    after: attached(after),
  });
  await pulumi.up(
    world,
    '--allow-replace',
    '--gate=grep -q "dnsName.*elb.invalid" "$SAFEORDER_GATE_FILE"',
    '--gate-timeout=20s',
  );
  expectServedThroughout(world.aws);
});
