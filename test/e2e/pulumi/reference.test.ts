import { expect, it } from 'vitest';
import { handover, swap } from './cases/listener-priorities.js';
import { nodeInUse, nodeReleasedLate } from './cases/mesh-node-in-use.js';
import { movedIntoComponent, renamedPool } from './cases/renamed-pool.js';
import { renamedAssociation, renamedToAnotherAcl, repointedAssociation } from './cases/renamed-waf-association.js';
import { replacedLoadBalancer, replacedTargetGroup } from './cases/replaced-load-balancer.js';
import { expectDone, stage, up } from './scenario.js';
import { testHarmless, testHazardCase, testWedged } from './suites.js';

testHazardCase(swap);
testWedged(handover);

testHazardCase(replacedLoadBalancer);
testWedged(replacedLoadBalancer);
testHazardCase(replacedTargetGroup);

testHazardCase(renamedAssociation);
testHazardCase(renamedToAnotherAcl);
testHazardCase(repointedAssociation);

testHazardCase(renamedPool);
testHazardCase(movedIntoComponent);

testHarmless(nodeInUse);

it(`${nodeReleasedLate.name}: fails with plain Pulumi, and safeorder tries again`, async () => {
  const world = await stage(nodeReleasedLate);
  expect((await world.stack.up()).all).toMatch(/ResourceInUseException/);
  await world.rewind();

  await up(world);
  expect(world.aws.calls().flatMap((call) => call.error ?? [])).toEqual(['ResourceInUseException']);
  await expectDone(nodeReleasedLate, world);
});
