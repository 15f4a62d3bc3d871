/** The Action's one script: runs safeorder once, and publishes its reports. Every input comes from the environment. */
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { upsertComment } from './comment.js';

const FILES = { json: 'result.json', markdown: 'report.md', sarif: 'report.sarif', html: 'report.html' };
const NOT_CHECKED = '## safeorder: the plan was not checked\n\nThe run ended in an error, which its log shows.\n';

// The engine and its providers have no use for the token.
const { INPUT_GITHUB_TOKEN: token, ...env } = process.env;
const dist = join(dirname(fileURLToPath(import.meta.url)), '..', 'dist');
const folder = mkdtempSync(join(env.RUNNER_TEMP, 'safeorder-'));
const reports = Object.fromEntries(Object.entries(FILES).map(([format, file]) => [format, join(folder, file)]));

const status = runSafeorder();
const checked = (status === 0 || status === 2) && existsSync(reports.json);
const markdown = checked ? readFileSync(reports.markdown, 'utf8') : NOT_CHECKED;
const hazards = checked ? JSON.parse(readFileSync(reports.json, 'utf8')).hazards.length : undefined;

appendFileSync(env.GITHUB_STEP_SUMMARY, markdown);
if (checked) {
  const outputs = Object.entries({ hazards, ...reports }).map(([name, value]) => `${name}=${value}\n`);
  appendFileSync(env.GITHUB_OUTPUT, outputs.join(''));
}
if (env.INPUT_COMMENT === 'true') await comment();
process.exitCode = checked ? status : 1;

function runSafeorder() {
  const option = (flag, value) => (value ? [flag, value] : []);
  const lines = (text = '') => text.split('\n').flatMap((line) => line.trim() || []);
  const args = [
    ...(env.INPUT_SCHEDULE ? ['plan', '--out', env.INPUT_SCHEDULE] : ['check']),
    ...option('--engine', env.INPUT_ENGINE),
    ...option('--fail-on', env.INPUT_FAIL_ON),
    ...Object.entries(reports).flatMap(([format, path]) => ['--report', `${format}=${path}`]),
    ...option('--all', env.INPUT_ALL),
    ...lines(env.INPUT_ARGUMENTS),
    '--',
    ...(env.INPUT_PLAN ? [env.INPUT_PLAN] : []),
    ...lines(env.INPUT_PROJECTS),
  ];
  // The log quotes the plan, and the runner would obey a line of it that looks like a workflow command.
  const resume = randomUUID();
  console.log(`::stop-commands::${resume}`);
  const run = spawnSync(process.execPath, [join(dist, 'safeorder.js'), ...args], { env, stdio: ['ignore', 1, 1] });
  console.log(`\n::${resume}::`);
  return run.status ?? 1;
}

/** A pull request from a fork has a read-only token. The summary and the exit code still carry the result. */
async function comment() {
  const number = JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8')).pull_request?.number;
  if (number === undefined) return;
  const target = { api: env.GITHUB_API_URL, repository: env.GITHUB_REPOSITORY, number, token };
  try {
    await upsertComment({ ...target, name: env.INPUT_NAME, markdown, onlyUpdate: hazards === 0 });
  } catch (error) {
    const cause = encodeURI(error.message).replaceAll('%20', ' ');
    console.log(`::warning::No comment was written: ${cause}. The job needs "pull-requests: write".`);
  }
}
