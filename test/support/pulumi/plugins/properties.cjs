/** Pulumi's property values as the provider protocol carries them. */
const { isDeepStrictEqual } = require('node:util');

exports.UNKNOWN = '04da6b54-80e4-46f7-96ec-b56ff0331ba9';
exports.secret = (value) => ({ '4dabf18193072939515e22adb298388d': '1b47061264138c4ac30d75fd1eb44270', value });

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const mapObject = (object, change) => Object.fromEntries(Object.entries(object).flatMap(change));

/** The bridge lists the properties that it filled in under `__defaults`, in every block. A map is not a block. */
exports.withDefaultLists = function withDefaultLists(value) {
  if (Array.isArray(value)) return value.map(withDefaultLists);
  if (!isObject(value)) return value;
  const isMap = (key) => key === 'tags' || key === 'tagsAll';
  return { __defaults: [], ...mapObject(value, ([key, v]) => [[key, isMap(key) ? v : withDefaultLists(v)]]) };
};

exports.withoutBookkeeping = function withoutBookkeeping(value) {
  if (Array.isArray(value)) return value.map(withoutBookkeeping);
  if (!isObject(value)) return value;
  return mapObject(value, ([key, v]) => (key.startsWith('__') || v === null ? [] : [[key, withoutBookkeeping(v)]]));
};

/** Pairs of a property path and `ADD`, `DELETE` or `UPDATE`, as deep as both sides have the same shape. */
exports.differences = function differences(path, before, after) {
  if (isDeepStrictEqual(before, after)) return [];
  if (before === undefined) return [[path, 'ADD']];
  if (after === undefined) return [[path, 'DELETE']];
  const lists = Array.isArray(before) && Array.isArray(after);
  if (!lists && !(isObject(before) && isObject(after))) return [[path, 'UPDATE']];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    differences(lists ? `${path}[${key}]` : `${path}.${key}`, before[key], after[key]),
  );
};
