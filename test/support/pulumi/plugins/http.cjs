const { once } = require('node:events');
const { request } = require('node:http');
const { text } = require('node:stream/consumers');

/** One request to a test's own server. A plugin reaches nothing else. */
exports.send = async function send(endpoint, method, path, headers, body) {
  if (!/^http:\/\/(127\.0\.0\.1|localhost):\d+\/?$/.test(endpoint ?? '')) {
    throw new Error(`The test plugins call a loopback endpoint only, and were given "${endpoint ?? ''}".`);
  }
  const outgoing = request(endpoint, { method, path, headers });
  outgoing.end(body);
  const [response] = await once(outgoing, 'response');
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
};
