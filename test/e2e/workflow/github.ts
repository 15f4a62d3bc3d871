/** A stand-in for the part of GitHub's API that holds a pull request's comments. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const USERS = {
  'job-token': { login: 'github-actions[bot]', type: 'Bot' },
  'fork-token': { login: 'github-actions[bot]', type: 'Bot' },
  'personal-token': { login: 'deployer', type: 'User' },
};
const LONGEST_COMMENT = 65_536;

export async function startGitHub() {
  const comments: { id: number; body: string; user: { login: string; type: string } }[] = [];
  const answer = (method: string, url: URL, token: string, body: string): [number, unknown?] => {
    const user = USERS[token];
    if (!user) return [401];
    if (url.pathname === '/user') return user.type === 'User' ? [200, user] : [403];
    if (method !== 'GET' && token === 'fork-token') return [403];
    if (body.length > LONGEST_COMMENT) return [422];
    if (url.pathname === '/repos/acme/infra/issues/7/comments') {
      if (method === 'POST') return [201, comments[comments.push({ id: comments.length, body, user }) - 1]];
      const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
      const page = Number(url.searchParams.get('page') ?? 1);
      return [200, comments.slice((page - 1) * size, page * size)];
    }
    const comment = comments[Number(/^\/repos\/acme\/infra\/issues\/comments\/(\d+)$/.exec(url.pathname)?.[1])];
    return comment && method === 'PATCH' ? [200, Object.assign(comment, { body })] : [404];
  };
  const server = createServer(async (request, response) => {
    const { body = '' } = JSON.parse((await text(request)) || '{}');
    const token = request.headers.authorization?.replace('Bearer ', '') ?? '';
    const [status, json = {}] = answer(request.method ?? '', new URL(request.url ?? '', url), token, body);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, comments };
}
