import { handover, rotation, shift, swap } from './cases/listener-priorities.js';
import { lostFile } from './cases/lost-file.js';
import { nodeInUse } from './cases/mesh-node-in-use.js';
import { renamedRole } from './cases/renamed-pool.js';
import { renamedAssociation } from './cases/renamed-waf-association.js';
import { replacedLoadBalancer } from './cases/replaced-load-balancer.js';
import { testHazardCase, testOnBothEngines } from './suites.js';

[renamedRole, swap, replacedLoadBalancer, renamedAssociation, nodeInUse].forEach(testOnBothEngines);
[lostFile, rotation, handover, shift].forEach(testHazardCase);
