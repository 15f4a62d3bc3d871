/** `pulumi-resource-aws`: the types of the reference cases, against the local AWS. */
const { serveProvider } = require('../provider.cjs');

serveProvider({
  version: require('@pulumi/aws/package.json').version,
  types: {
    ...require('./load-balancing.cjs'),
    ...require('./firewall.cjs'),
    ...require('./mesh.cjs'),
    ...require('./discovery.cjs'),
  },
  // The real plugin copies these two into the inputs before it checks them.
  prepare: (inputs, config) => ({
    region: config.region ?? process.env.AWS_REGION,
    ...inputs,
    ...(inputs.tags && { tagsAll: inputs.tags }),
  }),
});
