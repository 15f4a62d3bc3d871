/** A virtual node cannot be deleted while a route names it, nor for a short while after. */
import { expect } from 'vitest';
import { nodesOf } from '../../../support/aws/appmesh.js';
import { regionOf } from '../../../support/aws/state.js';
import { exampleChange, writesTo, type Scenario } from '../scenario.js';

/** Pulumi deletes last, so its own order is the safe one. */
export const nodeInUse: Scenario = {
  name: 'a mesh node in use',
  ...(await exampleChange('mesh-node-in-use')),
  verify(world) {
    const { routes, virtualNodes, services } = regionOf(world.aws.snapshot());
    expect([routes.flatMap(nodesOf), virtualNodes.length, services.length]).toEqual([['checkout-v5'], 1, 1]);
    expect(writesTo(world)).toEqual(['UpdateRoute', 'DeleteVirtualNode', 'DeleteService']);
  },
};

export const nodeReleasedLate: Scenario = {
  ...nodeInUse,
  name: 'a mesh node whose delete is refused until the API has caught up',
  aws: { nodeRelease: { ms: 0, refusals: 1 } },
};
