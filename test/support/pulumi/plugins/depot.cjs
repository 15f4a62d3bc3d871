/** `pulumi-resource-depot`: the provider of the made-up service in ../depot.ts. */
const { send } = require('./http.cjs');
const { serveProvider } = require('./provider.cjs');

function depotType(type, schema) {
  const call = async (verb, object) => {
    const { status, text } = await send(process.env.DEPOT_URL, 'POST', `/${verb}/${type}`, {}, JSON.stringify(object));
    if (status !== 200) throw new Error(text);
    return JSON.parse(text);
  };
  const verbs = ['create', 'read', 'update', 'delete'].map((verb) => [verb, (object) => call(verb, object)]);
  return [`depot:index:${type}`, { ...schema, ...Object.fromEntries(verbs) }];
}

serveProvider({
  version: '1.0.0',
  types: Object.fromEntries([
    depotType('Subnet', { forceNew: ['network', 'cidr'] }),
    depotType('Bucket', { autoName: 63, forceNew: ['name', 'tier'] }),
    depotType('Policy', { forceNew: ['bucket'] }),
    depotType('Server', { forceNew: ['release'] }),
    depotType('Peering', { forceNew: ['network', 'peer'] }),
  ]),
});
