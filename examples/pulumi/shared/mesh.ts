import * as aws from '@pulumi/aws';

/** A mesh with a node and a service for each version, and one route that shares the traffic among them by weight. */
export function canaryMesh(weights: Record<string, number>) {
  const meshName = new aws.appmesh.Mesh('shop', { name: 'shop' }).name;
  const namespace = new aws.servicediscovery.HttpNamespace('shop', { name: 'shop' });
  const listeners = [{ portMapping: { port: 8080, protocol: 'http' } }];
  const router = new aws.appmesh.VirtualRouter('checkout', { name: 'checkout', meshName, spec: { listeners } });

  const weightedTargets = Object.entries(weights).map(([version, weight]) => {
    const name = `checkout-${version}`;
    const service = new aws.servicediscovery.Service(name, { name, namespaceId: namespace.id });
    const serviceDiscovery = { awsCloudMap: { namespaceName: namespace.name, serviceName: service.name } };
    const node = new aws.appmesh.VirtualNode(name, { name, meshName, spec: { listeners, serviceDiscovery } });
    return { virtualNode: node.name, weight };
  });

  new aws.appmesh.Route('checkout', {
    name: 'checkout',
    meshName,
    virtualRouterName: router.name,
    spec: { httpRoute: { match: { prefix: '/' }, action: { weightedTargets } } },
  });
}
