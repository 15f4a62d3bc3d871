/** Several hazards in one plan, with resources in common. */
import type { Files } from '../../../support/terraform-project.js';
import type { HazardCase } from '../scenario.js';
import { awsWorld, type AwsWorld } from '../worlds.js';
import { edit, plus } from './edits.js';
import { expectOldOrNewOrder, expectPriorities, handover, swap, swapWithMove } from './listener-priorities.js';
import { expectAlwaysProtected, renamedAssociation, SLOW_DISASSOCIATION } from './renamed-waf-association.js';

const mainOf = (files: Files) => files['main.tf'] ?? '';
const join = (rules: Files, moreRules: Files, firewall: Files) =>
  plus(plus(rules, mainOf(moreRules), 'more-rules.tf'), mainOf(firewall), 'firewall.tf');

/**
 * "api" is moved to a new address and swaps with "admin"; with a new key too, only a moved block says it is one rule.
 * The values just past theirs, the first choice for a spare, are held
 * by two rules that hand them over. The load balancer's WAF association is renamed.
 */
export const combined: HazardCase<AwsWorld> = {
  name: 'a rename, a swap, a hand-over and a renamed association on one load balancer',
  before: join(swap.before, edit(handover.before, ['= 1500', '= 21'], ['= 1600', '= 9']), renamedAssociation.before),
  after: join(
    swapWithMove.after,
    edit(handover.after, ['= 1500', '= 21'], ['= 1600', '= 9']),
    renamedAssociation.after,
  ),
  world: awsWorld({ delays: { ...SLOW_DISASSOCIATION, DeleteRule: 3000 } }),
  plain: { fails: /PriorityInUse/ },
  rules: [...swap.rules, ...renamedAssociation.rules],
  verify(world) {
    expectPriorities(world, { shop: 9, admin: 10, api: 20, news: 21, blog: 1400 });
    expectOldOrNewOrder(world);
    expectAlwaysProtected(world);
  },
};
