/** Rules on one listener need distinct priorities. */
import { expect } from 'vitest';
import type { World } from '../../../support/pulumi/world.js';
import { expectOldOrNewOrder, expectPriorities } from '../../terraform/cases/listener-priorities.js';
import { edit, editBoth, exampleChange, writesTo, type HazardCase, type Scenario } from '../scenario.js';

export const PRIORITY_RULE = 'aws-lb-listener-rule-priority';

/** Each rule answers with its own name. Their paths overlap, so their order decides the routing. */
export const rulesProgram = (priorities: Record<string, number>) => `
import * as aws from '@pulumi/aws';
import { route } from '../../shared/listener';

for (const [name, priority] of Object.entries(${JSON.stringify(priorities)})) {
  new aws.lb.ListenerRule(name, { priority, ...route('/*', name) });
}`;

export function expectRouted(world: World, goal: Record<string, number>): void {
  expectPriorities(world, goal);
  expectOldOrNewOrder(world);
}

export const swap: HazardCase = {
  name: 'a swap of two priorities',
  ...(await exampleChange('listener-priorities')),
  plain: { fails: /PriorityInUse/ },
  rules: [PRIORITY_RULE],
  verify(world) {
    expectRouted(world, { reports: 10, api: 20 });
    expect([...new Set(writesTo(world))]).toEqual(['SetRulePriorities']);
  },
};

export const priorityChange = (name: string, start: Record<string, number>, goal: Record<string, number>) =>
  ({
    ...swap,
    name,
    before: rulesProgram(start),
    after: rulesProgram(goal),
    verify: (world) => expectRouted(world, goal),
  }) satisfies HazardCase;

/** `blog` can move at once, so a plain run gets partway. `news` waits for a delete, which Pulumi runs last. */
export const handover: HazardCase = {
  ...priorityChange('a hand-over of priorities', { blog: 1400, legacy: 1500 }, { blog: 1300, shop: 1400, news: 1500 }),
  aws: { delays: { CreateRule: 500 } },
};

const SECOND_LISTENER = `import { subnets } from '../../shared/network';
const { arn: listenerArn } = new aws.lb.Listener('internal', {
  loadBalancerArn: new aws.lb.LoadBalancer('internal', { subnets }).arn,
  port: 80,
  defaultActions: route('/', 'default').actions,
});
new aws.lb.ListenerRule('api'`;
const twoListeners = editBoth(swap, "new aws.lb.ListenerRule('api'", SECOND_LISTENER);
const moved = (source: string) => edit(source, "'reports') }", "'reports'), listenerArn }");

export const swapAcrossListeners: Scenario = {
  name: 'a swap of priorities between two listeners',
  before: moved(twoListeners.before),
  after: moved(twoListeners.after),
  verify: (world) => expectPriorities(world, { reports: 10, api: 20 }),
};
