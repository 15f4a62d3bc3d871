const { restApi, unlessGone } = require('./wire.cjs');

const appMesh = restApi('appmesh', '/v20190125');

/** `collection` gives the path under which such objects stand. The API's `spec` has the SDK's property names. */
function meshType(nameField, parents, collection) {
  const at = (object) => `${collection(object)}/${object.name}`;
  return {
    autoName: 255,
    forceNew: ['name', ...parents, 'region'],
    computed: ['arn'],
    async create(object) {
      const body = { [nameField]: object.name, spec: object.spec ?? {} };
      const { metadata } = await appMesh(object.region, 'PUT', collection(object), body);
      return { id: nameField === 'meshName' ? object.name : metadata.uid, arn: metadata.arn };
    },
    read: (object) => unlessGone(appMesh(object.region, 'GET', at(object)).then(() => ({}))),
    async update(object) {
      await appMesh(object.region, 'PUT', at(object), { spec: object.spec ?? {} });
    },
    delete: (object) => unlessGone(appMesh(object.region, 'DELETE', at(object))),
  };
}

module.exports = {
  'aws:appmesh/mesh:Mesh': meshType('meshName', [], () => '/meshes'),
  'aws:appmesh/virtualNode:VirtualNode': meshType(
    'virtualNodeName',
    ['meshName'],
    ({ meshName }) => `/meshes/${meshName}/virtualNodes`,
  ),
  'aws:appmesh/virtualRouter:VirtualRouter': meshType(
    'virtualRouterName',
    ['meshName'],
    ({ meshName }) => `/meshes/${meshName}/virtualRouters`,
  ),
  'aws:appmesh/route:Route': meshType(
    'routeName',
    ['meshName', 'virtualRouterName'],
    ({ meshName, virtualRouterName }) => `/meshes/${meshName}/virtualRouter/${virtualRouterName}/routes`,
  ),
};
