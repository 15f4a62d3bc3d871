/** The end-to-end tests prove something only if the local AWS refuses what AWS refuses. */
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { startAws, type LocalAws } from './server.js';
import type { Document } from './service.js';
import { regionOf } from './state.js';

let aws: LocalAws;
beforeEach(async () => void (aws = await startAws()));
afterEach(() => aws.stop());

const elb = (action: string, input: Document, region?: string) =>
  aws.call('elasticloadbalancing', action, input, region);
const loadBalancer = async (Name: string, region?: string) =>
  (await elb('CreateLoadBalancer', { Name }, region)).LoadBalancers[0].LoadBalancerArn;
const listener = async (LoadBalancerArn: string, TargetGroupArn?: string, Port = 80) =>
  (await elb('CreateListener', { LoadBalancerArn, Port, DefaultActions: [{ TargetGroupArn }] })).Listeners[0]
    .ListenerArn;
const rule = async (ListenerArn: string, Priority: number) =>
  (await elb('CreateRule', { ListenerArn, Priority })).Rules[0].RuleArn;
const refused = (call: Promise<unknown>, code: string) => expect(call).rejects.toMatchObject({ code });
const priorities = () =>
  aws.moments().map((moment) =>
    regionOf(moment)
      .rules.map((each) => each.Priority)
      .join(),
  );

describe('load balancing', () => {
  it('gives a priority to one rule of a listener, and swaps two only in one call', async () => {
    const web = await loadBalancer('web');
    const http = await listener(web);
    const [a, b] = [await rule(http, 10), await rule(http, 20)];
    aws.restore(aws.snapshot());
    await refused(rule(http, 10), 'PriorityInUse');
    await refused(rule(http, 50_001), 'ValidationError');
    const RulePriorities = [
      { RuleArn: a, Priority: 20 },
      { RuleArn: b, Priority: 10 },
    ];
    await refused(elb('SetRulePriorities', { RulePriorities: RulePriorities.slice(1) }), 'PriorityInUse');
    await elb('SetRulePriorities', { RulePriorities });
    await rule(await listener(web, undefined, 8080), 10);
    expect(priorities()).toEqual(['10,20', '20,10', '20,10', '20,10,10']);
  });

  it('lets a target group serve one load balancer, and keeps it while it does', async () => {
    const { TargetGroupArn } = (await elb('CreateTargetGroup', { Name: 'app' })).TargetGroups[0];
    const [old, next] = [await loadBalancer('old'), await loadBalancer('next')];
    await listener(old, TargetGroupArn);
    await refused(listener(old), 'DuplicateListener');
    await refused(listener(next, TargetGroupArn), 'TargetGroupAssociationLimit');
    await refused(elb('DeleteTargetGroup', { TargetGroupArn }), 'ResourceInUse');
    await elb('DeleteLoadBalancer', { LoadBalancerArn: old });
    await listener(next, TargetGroupArn);
  });

  it('keeps names unique within a region', async () => {
    await loadBalancer('web');
    await refused(loadBalancer('web'), 'DuplicateLoadBalancerName');
    expect(await loadBalancer('web', 'eu-west-1')).toContain(':eu-west-1:');
  });

  it('lets a later call overtake a delayed one, and goes back to a snapshot', async () => {
    const http = await listener(await loadBalancer('web'));
    const RuleArn = await rule(http, 10);
    const start = aws.snapshot();
    aws.settings.delays.DeleteRule = 1000;
    await Promise.all([elb('DeleteRule', { RuleArn }), refused(rule(http, 10), 'PriorityInUse')]);
    expect(priorities().at(-1)).toBe('');
    aws.restore(start);
    expect([priorities(), aws.calls()]).toEqual([['10'], []]);
  });
});

it('overwrites a WAF association, and removes whichever is there', async () => {
  const ResourceArn = await loadBalancer('web');
  const protector = async () => (await aws.call('wafv2', 'GetWebACLForResource', { ResourceArn })).WebACL?.Name;
  for (const Name of ['first', 'second']) {
    const { Summary } = await aws.call('wafv2', 'CreateWebACL', { Name });
    await aws.call('wafv2', 'AssociateWebACL', { ResourceArn, WebACLArn: Summary.ARN });
    expect(await protector()).toBe(Name);
    await refused(aws.call('wafv2', 'DeleteWebACL', Summary), 'WAFAssociatedItemException');
  }
  await aws.call('wafv2', 'DisassociateWebACL', { ResourceArn });
  expect(await protector()).toBeUndefined();
});

it('keeps a virtual node while a route names it, and until it has caught up', async () => {
  const names = { meshName: 'main', virtualNodeName: 'v6', virtualRouterName: 'app', routeName: 'app' };
  const mesh = (action: string, spec = {}) => aws.call('appmesh', action, { ...names, spec });
  for (const action of ['CreateMesh', 'CreateVirtualNode', 'CreateVirtualRouter']) await mesh(action);
  await mesh('CreateRoute', { httpRoute: { action: { weightedTargets: [{ virtualNode: 'v6' }] } } });
  await refused(mesh('DeleteVirtualNode'), 'ResourceInUseException');

  await mesh('UpdateRoute');
  aws.settings.nodeRelease = { ms: 3_600_000, refusals: 0 };
  await refused(mesh('DeleteVirtualNode'), 'ResourceInUseException');
  aws.settings.nodeRelease = { ms: 0, refusals: 2 };
  await refused(mesh('DeleteVirtualNode'), 'ResourceInUseException');
  await mesh('DeleteVirtualNode');
  expect(regionOf(aws.snapshot()).virtualNodes).toEqual([]);
});
