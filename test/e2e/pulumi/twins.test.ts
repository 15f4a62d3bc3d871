/** Changes that look like a reference case and are harmless. */
import { swapAcrossListeners } from './cases/listener-priorities.js';
import { nameInAnotherRegion } from './cases/renamed-pool.js';
import { aliasedAssociation } from './cases/renamed-waf-association.js';
import { namedLoadBalancer, replacedWithItsTargetGroup } from './cases/replaced-load-balancer.js';
import { testHarmless } from './suites.js';

[swapAcrossListeners, namedLoadBalancer, replacedWithItsTargetGroup, aliasedAssociation, nameInAnotherRegion].forEach(
  testHarmless,
);
