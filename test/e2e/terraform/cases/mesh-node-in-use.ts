/** A virtual node cannot be deleted while a route names it, nor for a short while after. */
import { expect } from 'vitest';
import { nodesOf } from '../../../support/aws/appmesh.js';
import { regionOf } from '../../../support/aws/state.js';
import { example } from '../../../support/terraform-project.js';
import type { HazardCase, Scenario } from '../scenario.js';
import { awsWorld, type AwsWorld } from '../worlds.js';
import { CREATE_FIRST, edit, withLines } from './edits.js';

function expectOnlyV5({ aws }: AwsWorld, changes: string[]): void {
  const end = regionOf(aws.snapshot());
  expect(end.routes.map(nodesOf)).toEqual([['app-v5']]);
  expect(end.virtualNodes).toMatchObject([{ virtualNodeName: 'app-v5' }]);
  expect(end.services).toMatchObject([{ Name: 'app-v5' }]);
  expect(aws.calls().flatMap((call) => (call.after ? call.action : []))).toEqual(changes);
}

export const nodeInUse: HazardCase<AwsWorld> = {
  name: 'a mesh node in use',
  ...example('mesh-node-in-use'),
  world: awsWorld({ nodeRelease: { ms: 0, refusals: 1 } }),
  plain: { fails: /ResourceInUseException/ },
  rules: ['aws-appmesh-virtual-node-in-use'],
  verify: (world) => expectOnlyV5(world, ['UpdateRoute', 'DeleteVirtualNode', 'DeleteService']),
};

export const nodeWithLateCreateFirst: HazardCase<AwsWorld> = {
  ...nodeInUse,
  name: 'a mesh node in use that gets create_before_destroy in the same change',
  after: withLines(nodeInUse.after, 'aws_appmesh_virtual_node', CREATE_FIRST),
};

export const nodeAlreadyUnused: Scenario<AwsWorld> = {
  name: 'a mesh node that its route has already let go of',
  before: edit(nodeInUse.before, [/(?<=dynamic "weighted_target" \{\s+for_each = )local\.weights/g, '{ v5 = 100 }']),
  after: nodeInUse.after,
  world: awsWorld(),
  verify: (world) => expectOnlyV5(world, ['DeleteVirtualNode', 'DeleteService']),
};
