/** The reference cases run on both engines; these take turns, to keep the suite short. */
import { ENGINES } from '../../support/engine-env.js';
import { combined } from './cases/combined.js';
import { inModules } from './cases/edits.js';
import { handoverCreatingFirst, swap, swapWithMove } from './cases/listener-priorities.js';
import { nodeInUse, nodeWithLateCreateFirst } from './cases/mesh-node-in-use.js';
import { roleFromCountToForEach } from './cases/renamed-pool.js';
import { rekeyedAssociation, renamedToAnotherAcl, renamedWithAclUpdate } from './cases/renamed-waf-association.js';
import { replacedLoadBalancer } from './cases/replaced-load-balancer.js';
import { testHazardCaseOn } from './suites.js';

[
  roleFromCountToForEach,
  inModules(swap),
  swapWithMove,
  handoverCreatingFirst,
  inModules(replacedLoadBalancer),
  renamedToAnotherAcl,
  renamedWithAclUpdate,
  inModules(rekeyedAssociation),
  inModules(nodeInUse),
  nodeWithLateCreateFirst,
  combined,
].forEach((variant, index) => testHazardCaseOn([ENGINES[index % ENGINES.length]], variant));
