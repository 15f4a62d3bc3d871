/** The fields for refused updates, lags and documents: what they read, and how a misuse is refused. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { checkJson } from '../../src/index.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const scratch = mkdtempSync(join(tmpdir(), 'safeorder-format-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const LINK = { kind: 'missing', target: { type: 'x_topic', key: 'name' }, referrers: { type: 'x_job', key: 'topic' } };

function check(fields: object, plan: PlanSketch = {}) {
  const directory = mkdtempSync(join(scratch, 'project-'));
  const rules = [{ id: 'own', fact: 'A fact.', ...LINK, ...fields }];
  writeFileSync(join(directory, 'safeorder.yaml'), JSON.stringify({ version: 1, rules }));
  return checkJson(buildPlan(plan), { directory });
}

test.each<[object, string]>([
  [{ refuses: 'drop' }, 'refuses only writes'],
  [{ kind: 'in-use', refuses: {} }, 'names no operation'],
  [{ kind: 'in-use', any: true }, 'takes no "any"'],
  [{ cascade: true }, 'takes no "cascade"'],
  [{ lingers: { time: 'for long' } }, 'needs a "retry"'],
  [{ target: { type: 'x_*', key: 'name' } }, 'Only the type of a referrer'],
  [{ target: { type: 'x_topic', key: { from: 'name', all: true } } }, '"all" needs a "pattern"'],
  [{ target: { type: 'x_topic', key: 'name', when: { name: { matches: '(' } } } }, 'Invalid regular expression'],
  [{ target: { type: 'x_topic', key: 'name', locked: true } }, 'takes no "locked"'],
])('%j is refused', async (fields, words) => {
  await expect(check(fields)).rejects.toThrow(words);
});

const DEEP = `${'['.repeat(5000)}"b"${']'.repeat(5000)}`;

test.each<[object, string, string[]]>([
  [{ pattern: 'to:(\\w+)', all: true }, 'to:a, to:b', ['a', 'b']],
  [{ pattern: 'to:(\\w+)' }, 'to:a, to:b', ['a']],
  [{ json: 'steps.*.topic' }, '{"steps":{"one":{"topic":["a"]},"two":{"other":"b"}}}', ['a']],
  [{ json: '**.topic' }, '[{"x":{"y":{"topic":"b"}}},null]', ['b']],
  [{ json: '**' }, '{"topic":"a"', []],
  [{ json: '**' }, DEEP, []],
])('%j reads names inside a string (%#)', async (part, script, topics) => {
  const { hazards } = await check(
    { referrers: { type: 'x_job', key: { from: 'script', ...part } } },
    {
      'x_topic.a': { create: { name: 'a' } },
      'x_topic.b': { create: { name: 'b' } },
      'x_job.j': { create: { script } },
    },
  );
  expect(hazards.map(({ resources }) => resources[0])).toEqual(topics.map((name) => `x_topic.${name}`));
});

test('a name inside a secret document is not shown', async () => {
  const { hazards } = await check(
    { referrers: { type: 'x_job', key: { from: 'script', json: 'topic' } } },
    {
      'x_topic.a': { create: { name: 'hunter2' } },
      'x_job.j': { create: { script: '{"topic":"hunter2"}' }, sensitive: ['script'] },
    },
  );
  expect(hazards).toHaveLength(1);
  expect(JSON.stringify(hazards)).not.toContain('hunter2');
});

test('with "any", one target that is waited for is enough', async () => {
  const plan = (depends_on: string[]) => ({
    'x_topic.a': { create: { name: 'n' } },
    'x_topic.b': { create: { name: 'n' } },
    'x_job.j': { create: { topic: 'n' }, depends_on },
  });
  const certaintiesOf = async (fields: object, depends_on: string[]) =>
    (await check(fields, plan(depends_on))).hazards.map(({ certainty }) => certainty);
  expect(await certaintiesOf({ any: true }, [])).toEqual(['race', 'race']);
  expect(await certaintiesOf({ any: true }, ['x_topic.a'])).toEqual([]);
  expect(await certaintiesOf({ every: true }, ['x_topic.a'])).toEqual(['possible']);
});
