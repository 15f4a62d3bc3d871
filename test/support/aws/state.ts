/** Everything the local AWS holds, as one plain value. Objects are in the API's own field names. */
import type { Document } from './service.js';

export const emptyRegion = () => ({
  subnets: [] as Document[],
  loadBalancers: [] as Document[],
  targetGroups: [] as Document[],
  /** Registered targets, each with its `TargetGroupArn`. */
  targets: [] as Document[],
  listeners: [] as Document[],
  /** Listener rules, each with its `ListenerArn`. `Priority` is a string, as the API gives it. */
  rules: [] as Document[],
  webAcls: [] as Document[],
  webAclAssociations: [] as { ResourceArn: string; WebACLArn: string }[],
  meshes: [] as Document[],
  virtualNodes: [] as Document[],
  virtualRouters: [] as Document[],
  routes: [] as Document[],
  /** By a virtual node's ARN: when a route last let go of it. */
  releasedNodes: {} as Record<string, number>,
  namespaces: [] as Document[],
  services: [] as Document[],
  operations: [] as Document[],
  /** By ARN. */
  tags: {} as Record<string, Document[]>,
  /** By ARN. */
  attributes: {} as Record<string, Record<string, string>>,
});

export type Region = ReturnType<typeof emptyRegion>;

export interface AwsState {
  lastId: number;
  regions: Record<string, Region>;
}

export const DEFAULT_REGION = 'us-east-1';

export const regionOf = (state: AwsState, name = DEFAULT_REGION): Region => state.regions[name] ?? emptyRegion();
