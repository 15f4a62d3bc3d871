/**
 * Serves a table of resource types over Pulumi's provider protocol, with the decisions that pulumi-terraform-bridge
 * makes for a provider built on Terraform's plugin SDK.
 *
 * A type has:
 * - `forceNew`: properties whose change replaces the object
 * - `computed`: properties that the API fills in when the program leaves them out
 * - `defaults`: values that the schema fills in
 * - `autoName`: the greatest length of `name`, if it is made up when left out
 * - `sensitive`: properties that are always secret
 * - `create(inputs, config)`, `read(state, config)`, `update(next, state, config)`, `delete(state, config)`. The first
 *   gives `id` and the computed properties. The next two give the properties that they learned; `read` gives nothing for
 *   an object that is gone.
 *
 * Like the bridge, it does not accept secrets: the engine unwraps them and marks the answers again.
 */
const { createHash } = require('node:crypto');
const { PluginInfo } = require('@pulumi/pulumi/proto/plugin_pb');
const { ResourceProviderService } = require('@pulumi/pulumi/proto/provider_grpc_pb');
const proto = require('@pulumi/pulumi/proto/provider_pb');
const { Empty } = require('google-protobuf/google/protobuf/empty_pb');
const { Struct } = require('google-protobuf/google/protobuf/struct_pb');
const { UNKNOWN, differences, secret, withDefaultLists, withoutBookkeeping } = require('./properties.cjs');
const { serve } = require('./serve.cjs');

const decode = (struct) => struct?.toJavaScript() ?? {};
const plain = (struct) => withoutBookkeeping(decode(struct));
const encode = (object) => Struct.fromJavaScript(JSON.parse(JSON.stringify(object)));

function madeUpName(request, limit) {
  const suffix = createHash('sha256').update(request.getRandomseed_asU8()).digest('hex').slice(0, 7);
  const name = `${request.getUrn().split('::').at(-1)}-${suffix}`;
  if (name.length > limit) throw new Error(`name '${name}' is longer than the maximum length ${limit}`);
  return name;
}

function checkedInputs(type, request, given) {
  const olds = decode(request.getOlds());
  const defaults = { ...type.defaults };
  // The engine sends no old inputs for a replacement, which so gets a new name.
  if (type.autoName && given.name === undefined) {
    defaults.name = olds.__defaults?.includes('name') ? olds.name : madeUpName(request, type.autoName);
  }
  const inputs = withDefaultLists({ ...defaults, ...given });
  inputs.__defaults = Object.keys(defaults)
    .filter((key) => !(key in given))
    .sort();
  for (const key of type.sensitive ?? []) if (key in inputs) inputs[key] = secret(inputs[key]);
  return inputs;
}

function diffResponse(keys, olds, news, forceNew) {
  const response = new proto.DiffResponse().setHasdetaileddiff(true);
  for (const key of [...keys].sort()) {
    const found = differences(key, olds[key], news[key]);
    const replaces = forceNew.includes(key);
    if (found.length > 0) response.addDiffs(key);
    if (found.length > 0 && replaces) response.addReplaces(key);
    for (const [path, kind] of found) {
      const diff = new proto.PropertyDiff().setKind(proto.PropertyDiff.Kind[replaces ? `${kind}_REPLACE` : kind]);
      response.getDetaileddiffMap().set(path, diff);
    }
  }
  const { DIFF_NONE, DIFF_SOME } = proto.DiffResponse.DiffChanges;
  return response.setChanges(response.getDiffsList().length > 0 ? DIFF_SOME : DIFF_NONE);
}

/** `prepare(inputs, config)` may add inputs before they are checked. A change of `replacedBy` replaces the provider. */
exports.serveProvider = function serveProvider({ version, types, prepare = (inputs) => inputs, replacedBy = [] }) {
  let config = {};
  const typeOf = (request) => {
    const token = request.getUrn().split('::')[2].split('$').at(-1);
    if (!types[token]) throw new Error(`The test plugin does not implement ${token}.`);
    return types[token];
  };
  const stateOf = (request, struct) => ({ ...plain(struct), id: request.getId() });

  serve(ResourceProviderService, {
    getPluginInfo: () => new PluginInfo().setVersion(version),
    cancel: () => new Empty(),
    checkConfig: (request) => new proto.CheckResponse().setInputs(request.getNews()),

    diffConfig(request) {
      const [olds, news] = [plain(request.getOldInputs() ?? request.getOlds()), plain(request.getNews())];
      const forceNew = replacedBy.filter((key) => key in olds);
      return diffResponse(Object.keys({ ...olds, ...news }), olds, news, forceNew);
    },

    configure(request) {
      config = decode(request.getArgs());
      return new proto.ConfigureResponse().setSupportspreview(true);
    },

    check(request) {
      const inputs = checkedInputs(typeOf(request), request, prepare(plain(request.getNews()), config));
      return new proto.CheckResponse().setInputs(encode(inputs));
    },

    diff(request) {
      const type = typeOf(request);
      const [olds, news] = [plain(request.getOlds()), plain(request.getNews())];
      const dropped = Object.keys(olds).filter((key) => key !== 'id' && !type.computed?.includes(key));
      const response = diffResponse(new Set([...Object.keys(news), ...dropped]), olds, news, type.forceNew);
      const replaces = response.getReplacesList();
      // A name that the program chose would collide with the old object's, so the bridge deletes first, changed or not.
      const named = Boolean(type.autoName) && decode(request.getNews()).__defaults?.includes('name') === false;
      return response
        .setStablesList(type.forceNew.filter((key) => !replaces.includes(key)))
        .setDeletebeforereplace(replaces.length > 0 && named);
    },

    async create(request) {
      const type = typeOf(request);
      const inputs = plain(request.getProperties());
      if (request.getPreview()) {
        const unknown = Object.fromEntries((type.computed ?? []).map((key) => [key, UNKNOWN]));
        return new proto.CreateResponse().setProperties(encode({ ...unknown, ...inputs, id: '' }));
      }
      const state = { ...inputs, ...(await type.create(inputs, config)) };
      return new proto.CreateResponse().setId(state.id).setProperties(encode(state));
    },

    async read(request) {
      const state = stateOf(request, request.getProperties());
      const found = await typeOf(request).read(state, config);
      if (!found) return new proto.ReadResponse();
      // An import has only an id to go by, and takes as its inputs all that was read.
      const imported = Object.keys(state).length === 1;
      const inputs = imported ? { ...found } : decode(request.getInputs());
      for (const key of Object.keys(found)) if (key in inputs) inputs[key] = withDefaultLists(found[key]);
      return new proto.ReadResponse()
        .setId(state.id)
        .setProperties(encode({ ...state, ...found }))
        .setInputs(encode(inputs));
    },

    async update(request) {
      const type = typeOf(request);
      const state = stateOf(request, request.getOlds());
      const kept = Object.fromEntries(['id', ...(type.computed ?? [])].map((key) => [key, state[key]]));
      const next = { ...kept, ...plain(request.getNews()) };
      const learned = request.getPreview() ? {} : await type.update(next, state, config);
      return new proto.UpdateResponse().setProperties(encode({ ...next, ...learned }));
    },

    async delete(request) {
      await typeOf(request).delete(stateOf(request, request.getProperties()), config);
      return new Empty();
    },
  });
};
