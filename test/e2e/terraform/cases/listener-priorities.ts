/** Rules on one listener need distinct priorities. */
import { expect } from 'vitest';
import type { Document } from '../../../support/aws/service.js';
import { regionOf, type AwsState } from '../../../support/aws/state.js';
import { example } from '../../../support/terraform-project.js';
import type { HazardCase, Scenario } from '../scenario.js';
import { awsWorld, type AwsWorld } from '../worlds.js';
import { CREATE_FIRST, edit, plus, withLines } from './edits.js';

/** Each rule in the examples answers with its own name. */
const nameOf = (rule: Document): string => rule.Actions[0].FixedResponseConfig.MessageBody;
const rulesAt = (state: AwsState) => regionOf(state).rules.toSorted((a, b) => a.Priority - b.Priority);

/** The rules end at these priorities, and one that is in both programs is the same object all along. */
export function expectPriorities({ aws }: AwsWorld, goal: Record<string, number>): void {
  const end = rulesAt(aws.snapshot());
  expect(end.map((rule) => [nameOf(rule), Number(rule.Priority)]).sort()).toEqual(Object.entries(goal).sort());
  const kept = rulesAt(aws.moments()[0] as AwsState).filter((rule) => nameOf(rule) in goal);
  expect(end.map((rule) => rule.RuleArn)).toEqual(expect.arrayContaining(kept.map((rule) => rule.RuleArn)));
}

/** At every moment the rules that are in both programs stand in the old order or the new one. */
export function expectOldOrNewOrder({ aws }: AwsWorld): void {
  const orders = aws.moments().map((moment) => rulesAt(moment).map(nameOf));
  const inBoth = (name: string) => orders[0]?.includes(name) && orders.at(-1)?.includes(name);
  const lines = orders.map((order) => order.filter(inBoth).join(' < '));
  for (const line of lines) expect([lines[0], lines.at(-1)], 'the order at one moment').toContain(line);
}

const priorityCase = (name: string, goal: Record<string, number>): Omit<HazardCase<AwsWorld>, 'before' | 'after'> => ({
  name,
  world: awsWorld(),
  plain: { fails: /PriorityInUse/ },
  rules: ['aws-lb-listener-rule-priority'],
  verify(world) {
    expectPriorities(world, goal);
    expectOldOrNewOrder(world);
  },
});

export const swap: HazardCase<AwsWorld> = {
  ...priorityCase('a swap of two priorities', { admin: 10, api: 20 }),
  ...example('listener-swap'),
};

export const rotation: HazardCase<AwsWorld> = {
  ...priorityCase('a rotation of three priorities', { shop: 10, api: 20, docs: 30 }),
  ...example('listener-rotation'),
};

export const handover: HazardCase<AwsWorld> = {
  ...priorityCase('a hand-over of priorities', { blog: 1400, news: 1500, shop: 1600 }),
  ...example('listener-handover'),
  world: awsWorld({ delays: { SetRulePriorities: 3000, DeleteRule: 3000 } }),
};

export const shift: HazardCase<AwsWorld> = {
  ...priorityCase('a shift of priorities by one', { api: 2, docs: 3, shop: 4 }),
  ...example('listener-shift'),
  // The rule that has to move first is the slowest.
  world: awsWorld({ delays: { SetRulePriorities: (input) => (input.RulePriorities[0].Priority === '4' ? 3000 : 0) } }),
};

export const swapWithMove: HazardCase<AwsWorld> = {
  ...swap,
  name: 'a swap in which a moved block renames one rule',
  after: plus(
    edit(swap.after, ['"aws_lb_listener_rule" "api"', '"aws_lb_listener_rule" "public"']),
    'moved {\n from = aws_lb_listener_rule.api\n to = aws_lb_listener_rule.public\n}',
  ),
};

export const handoverCreatingFirst: HazardCase<AwsWorld> = {
  ...handover,
  name: 'a hand-over between rules with create_before_destroy',
  before: withLines(handover.before, 'aws_lb_listener_rule', CREATE_FIRST),
  after: withLines(handover.after, 'aws_lb_listener_rule', CREATE_FIRST),
};

const adminOnItsOwnListener = (files: typeof swap.before) =>
  plus(
    edit(files, [/(?<="admin" \{\s+listener_arn = )aws_lb_listener\.http/g, 'aws_lb_listener.admin']),
    (/resource "aws_lb_listener"[^]*/.exec(files['load-balancer.tf'] ?? '')?.[0] ?? '')
      .replace('"http"', '"admin"')
      .replace('= 80', '= 8080'),
  );

export const swapAcrossListeners: Scenario<AwsWorld> = {
  name: 'a swap of priorities between two listeners',
  before: adminOnItsOwnListener(swap.before),
  after: adminOnItsOwnListener(swap.after),
  world: awsWorld(),
  verify: (world) => expectPriorities(world, { admin: 10, api: 20 }),
};
