/** The fixtures are what release 9de0b66 left of one change: its saved schedule, and the state and journal of a killed run. */
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readFiles } from '../../support/terraform-project.js';
import { APPLY, start } from '../recovery/project.js';

const FIXTURES = join(import.meta.dirname, 'fixtures', 'version-1');
const fixture = (name: string) => readFileSync(join(FIXTURES, name), 'utf8');

async function startAt(state: string) {
  const started = await start(['', fixture('main.tf')]);
  await started.project.writeState(fixture(state));
  const idsIn = ({ resources }) =>
    resources.flatMap(({ instances }) => instances.map(({ attributes }) => attributes.id));
  const expectObjectsKept = async () => {
    const [first, last] = [idsIn(JSON.parse(fixture('state-before.json'))), idsIn(await started.state())];
    expect([first.length - last.length, first]).toEqual([1, expect.arrayContaining(last)]);
  };
  return { ...started, expectObjectsKept };
}

function leaveJournal({ folder, env }: { folder: string; env: Record<string, string> }): void {
  const location = JSON.stringify(['local', realpathSync(folder), 'default']);
  const digest = createHash('sha256').update(`${JSON.parse(fixture('state-killed.json')).lineage} ${location}`);
  const records = join(env.SAFEORDER_HOME, digest.digest('hex').slice(0, 32));
  mkdirSync(records, { recursive: true });
  writeFileSync(join(records, 'journal.json'), fixture('journal.json'));
}

it('runs its saved schedule', async () => {
  const { run, expectDone, expectObjectsKept } = await startAt('state-before.json');
  await expectDone(run(['apply', '--schedule', join(FIXTURES, 'schedule.json')]));
  await expectObjectsKept();
});

it('reads its journal and its parked entry, and finishes the run', async () => {
  const { project, run, expectDone, expectObjectsKept } = await startAt('state-killed.json');
  leaveJournal(project);
  expect(JSON.parse((await run(['status', '--format', 'json'])).stdout)).toMatchObject({
    run: { stages: 3 },
    parked: [{ original: 'terraform_data.node["v6"]' }],
    spares: [{ attribute: 'input', sure: true }],
  });
  await expectDone(run(APPLY));
  await expectObjectsKept();
  expect(readFiles(project.env.SAFEORDER_HOME)).toEqual({});
});

it('takes its adoption and its parking back', async () => {
  const { project, run, addresses } = await startAt('state-killed.json');
  leaveJournal(project);
  await run(['abort']);
  expect(await addresses()).toEqual(expect.arrayContaining(['terraform_data.node["v6"]', 'terraform_data.old']));
});
