/** Keeps one comment on a pull request for each project. */
import { createHash } from 'node:crypto';

const PAGE = 100;
const PATIENCE_MS = 30_000;

/** With `onlyUpdate`, an earlier comment is corrected but no new one is made. */
export async function upsertComment({ api, repository, number, token, name, markdown, onlyUpdate }) {
  const call = async (method, path, body) => {
    const response = await fetch(`${api}/${path}`, {
      method,
      headers: {
        accept: 'application/vnd.github+json',
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
      },
      body: body && JSON.stringify({ body }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (!response.ok) throw new Error(`GitHub answered ${response.status}`);
    return response.json();
  };

  const marker = `<!-- safeorder ${createHash('sha256').update(name).digest('hex').slice(0, 16)} -->`;
  const title = name === '.' ? '' : `Project: \`${name.slice(0, 200).replace(/[`\r\n]/g, ' ')}\`\n\n`;
  const body = `${marker}\n${title}${markdown}`;
  const issues = `repos/${repository}/issues`;
  // Only a person's token can name its owner. The workflow's own token, like an app's, writes as a bot.
  const owner = await call('GET', 'user').catch(() => undefined);
  const isOurs = ({ user }) => (owner ? user?.login === owner.login : user?.type === 'Bot');
  for (let page = 1; ; page++) {
    const comments = await call('GET', `${issues}/${number}/comments?per_page=${PAGE}&page=${page}`);
    // Anyone can write the marker. A report must never land in a comment that its author could then edit.
    const earlier = comments.find((comment) => isOurs(comment) && comment.body?.startsWith(marker));
    if (earlier) return call('PATCH', `${issues}/comments/${earlier.id}`, body);
    if (comments.length < PAGE) return onlyUpdate ? undefined : call('POST', `${issues}/${number}/comments`, body);
  }
}
