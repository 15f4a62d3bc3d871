import { dirname } from 'node:path';
import { it, onTestFinished } from 'vitest';
import type { EngineName } from '../../support/engine-env.js';
import { tool } from '../../support/tools.js';
import { swap } from '../terraform/cases/listener-priorities.js';
import { nodeInUse } from '../terraform/cases/mesh-node-in-use.js';
import { renamedRole } from '../terraform/cases/renamed-pool.js';
import { renamedToAnotherAcl } from '../terraform/cases/renamed-waf-association.js';
import { replacedLoadBalancer } from '../terraform/cases/replaced-load-balancer.js';
import { stage, type HazardCase } from '../terraform/scenario.js';
import type { AwsWorld } from '../terraform/worlds.js';
import { EVERY_POINT, killEverywhere } from './kill-matrix.js';
import { runWith } from './project.js';

const engine = (process.env.SAFEORDER_TEST_ENGINE ?? 'terraform') as EngineName;
const cases: HazardCase[] = [swap, replacedLoadBalancer, renamedToAnotherAcl, renamedRole, nodeInUse];

const SURVIVABLE = {
  terraform: /^(Delete|Update|SetRulePriorities|Associate)/,
  // OpenTofu does not save the state after each operation, so it would lose the web ACL that it created just before.
  tofu: /^(Delete|Update|SetRulePriorities)/,
};

it.for(EVERY_POINT ? cases : [swap])(
  `$name on ${engine} is finished after kill -9`,
  { timeout: 3_600_000 },
  async (hazard) => {
    const { project, world, rewind, expectDone, stop } = await stage(hazard, engine);
    onTestFinished(stop);
    await killEverywhere({
      name: `${hazard.name} on ${engine}`,
      root: dirname(project.folder),
      engine: await tool(engine),
      aws: (world as Partial<AwsWorld>).aws,
      run: (program, env) => runWith(project, program, ['apply', '-auto-approve', ...(hazard.flags ?? [])], env),
      rewind,
      expectDone,
      survivesItsOwnKill: SURVIVABLE[engine],
    });
  },
);
