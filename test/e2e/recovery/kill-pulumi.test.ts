import { it } from 'vitest';
import { swap } from '../pulumi/cases/listener-priorities.js';
import { nodeReleasedLate } from '../pulumi/cases/mesh-node-in-use.js';
import { renamedPool } from '../pulumi/cases/renamed-pool.js';
import { renamedToAnotherAcl } from '../pulumi/cases/renamed-waf-association.js';
import { replacedLoadBalancer } from '../pulumi/cases/replaced-load-balancer.js';
import { expectDone, stage, type Scenario } from '../pulumi/scenario.js';
import { EVERY_POINT, killEverywhere } from './kill-matrix.js';

const cases: (Scenario & { flags?: readonly string[] })[] = [
  swap,
  replacedLoadBalancer,
  renamedToAnotherAcl,
  renamedPool,
  nodeReleasedLate,
];

it.for(EVERY_POINT ? cases : [swap, renamedToAnotherAcl])(
  '$name on Pulumi is finished after kill -9',
  { timeout: 3_600_000 },
  async (hazard) => {
    const world = await stage(hazard);
    const { stack } = world;
    await killEverywhere({
      name: `${hazard.name} on Pulumi`,
      root: stack.root,
      engine: stack.engine,
      aws: world.aws,
      run: (program, env) =>
        stack.safeorder(['up', '--yes', '--engine', program, ...(hazard.flags ?? [])], {
          env: { ...stack.env, ...env },
        }),
      rewind: world.rewind,
      expectDone: () => expectDone(hazard, world),
    });
  },
);
