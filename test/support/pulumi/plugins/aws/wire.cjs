/** AWS's three wire protocols, spoken to the local endpoint alone. The SDK's clients would double the cost of a run. */
const { send } = require('../http.cjs');

async function call(service, region, operation, { method = 'POST', path = '/', headers, body }, parse) {
  const scope = `test/20240101/${region}/${service}/aws4_request`;
  const authorization = `AWS4-HMAC-SHA256 Credential=${scope}, SignedHeaders=host, Signature=0`;
  const response = await send(process.env.AWS_ENDPOINT_URL, method, path, { ...headers, authorization }, body);
  const answer = response.text ? parse(response.text) : {};
  if (response.status < 300) return answer;
  const code = answer.Error?.Code ?? answer.__type ?? response.headers['x-amzn-errortype'];
  const message = answer.Error?.Message ?? answer.message ?? answer.Message;
  const text = `operation error ${operation}, https response error StatusCode: ${response.status}, ${code}: ${message}`;
  throw Object.assign(new Error(text), { code });
}

function formFields(value, path) {
  if (value === undefined) return [];
  if (Array.isArray(value)) return value.flatMap((item, index) => formFields(item, `${path}.member.${index + 1}`));
  if (typeof value !== 'object') return [[path, String(value)]];
  return Object.entries(value).flatMap(([key, item]) => formFields(item, path ? `${path}.${key}` : key));
}

function parseXml(text) {
  const { XMLParser } = require('fast-xml-parser');
  const options = { ignoreDeclaration: true, parseTagValue: false, isArray: (tag) => tag === 'member' };
  return Object.values(new XMLParser(options).parse(text))[0];
}

exports.queryApi = (service, Version) => async (region, Action, input) => {
  const body = new URLSearchParams(formFields({ Action, Version, ...input }, '')).toString();
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  return (await call(service, region, Action, { headers, body }, parseXml))[`${Action}Result`];
};

exports.jsonApi = (service, prefix) => (region, action, input) => {
  const headers = { 'content-type': 'application/x-amz-json-1.1', 'x-amz-target': `${prefix}.${action}` };
  return call(service, region, action, { headers, body: JSON.stringify(input) }, JSON.parse);
};

exports.restApi = (service, prefix) => (region, method, path, input) => {
  const request = { method, path: prefix + path, headers: { 'content-type': 'application/json' } };
  return call(service, region, `${method} ${path}`, { ...request, body: JSON.stringify(input) }, JSON.parse);
};

/** A read or a delete of an object that is gone is no error. */
exports.unlessGone = (promise) =>
  promise.catch((error) => {
    if (!/NotFound|Nonexistent/.test(error.code)) throw error;
  });

/** `{ targetGroupArn }` to `{ TargetGroupArn }`, at every depth. */
exports.capitalised = function capitalised(value) {
  if (Array.isArray(value)) return value.map(capitalised);
  if (typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([k, v]) => [k[0].toUpperCase() + k.slice(1), capitalised(v)]));
};
