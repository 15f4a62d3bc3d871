const { capitalised, jsonApi, unlessGone } = require('./wire.cjs');

const cloudMap = jsonApi('servicediscovery', 'Route53AutoNaming_v20170314');

const byId = (noun) => ({
  autoName: 255,
  computed: ['arn'],
  read: ({ region, id }) => unlessGone(cloudMap(region, `Get${noun}`, { Id: id }).then(() => ({}))),
  delete: ({ region, id }) => unlessGone(cloudMap(region, `Delete${noun}`, { Id: id })),
});

module.exports = {
  'aws:servicediscovery/httpNamespace:HttpNamespace': {
    ...byId('Namespace'),
    forceNew: ['name', 'region'],
    async create({ region, name }) {
      const { OperationId } = await cloudMap(region, 'CreateHttpNamespace', { Name: name });
      const { Operation } = await cloudMap(region, 'GetOperation', { OperationId });
      const { Namespace } = await cloudMap(region, 'GetNamespace', { Id: Operation.Targets.NAMESPACE });
      return { id: Namespace.Id, arn: Namespace.Arn };
    },
  },
  'aws:servicediscovery/service:Service': {
    ...byId('Service'),
    forceNew: ['name', 'namespaceId', 'region'],
    async create({ region, name, namespaceId }) {
      const { Service } = await cloudMap(region, 'CreateService', capitalised({ name, namespaceId }));
      return { id: Service.Id, arn: Service.Arn };
    },
  },
};
