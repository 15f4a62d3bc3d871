import { swapAcrossListeners } from './cases/listener-priorities.js';
import { fileAtAnotherPath } from './cases/lost-file.js';
import { nodeAlreadyUnused } from './cases/mesh-node-in-use.js';
import { nameInAnotherRegion, roleWithAnotherName } from './cases/renamed-pool.js';
import { associationInAnotherRegion } from './cases/renamed-waf-association.js';
import { replacedWithItsTargetGroup } from './cases/replaced-load-balancer.js';
import { testHarmless } from './suites.js';

[
  fileAtAnotherPath,
  roleWithAnotherName,
  swapAcrossListeners,
  replacedWithItsTargetGroup,
  associationInAnotherRegion,
  nameInAnotherRegion,
  nodeAlreadyUnused,
].forEach(testHarmless);
