import { combined } from './cases/combined.js';
import { inModules } from './cases/edits.js';
import { handoverCreatingFirst, swap, swapWithMove } from './cases/listener-priorities.js';
import { nodeInUse, nodeWithLateCreateFirst } from './cases/mesh-node-in-use.js';
import { rekeyedAssociation, renamedToAnotherAcl, renamedWithAclUpdate } from './cases/renamed-waf-association.js';
import { replacedLoadBalancer } from './cases/replaced-load-balancer.js';
import { testHazardCase } from './suites.js';

[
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
].forEach(testHazardCase);
