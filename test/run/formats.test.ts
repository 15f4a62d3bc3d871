/** The fixtures are files as version 1 wrote them. They must open in every later release, and are never rewritten. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { readJournal } from '../../src/run/journal.js';
import { readSavedSchedule, requireSamePlan, requireSameSchedule } from '../../src/run/saved-schedule.js';

const FIXTURES = join(import.meta.dirname, 'fixtures', 'version-1');
const text = (name: string) => readFileSync(join(FIXTURES, name), 'utf8');

it('opens a journal whole', async () => {
  expect(await readJournal(FIXTURES)).toEqual(JSON.parse(text('journal.json')));
});

it('holds a saved schedule to the plan that it was made for, and to no other', async () => {
  const saved = await readSavedSchedule(join(FIXTURES, 'schedule.json'));
  const check = (plan: string) => () => requireSamePlan(saved, changeFromJson(JSON.parse(plan)));
  expect(saved.schedule?.stages).toHaveLength(3);
  expect(check(text('plan.json'))).not.toThrow();
  expect(check(text('plan.json').replace(/"input": ?20/g, '"input": 25'))).toThrow(
    /no longer the one that was reviewed/,
  );
});

it('holds a saved schedule to its deeds, but not to the order of parkings that follow each other', async () => {
  const saved = await readSavedSchedule(join(FIXTURES, 'schedule.json'));
  const [a, b, c] = ['a', 'b', 'c'].map((from) => ({ action: 'park', from, to: `${from}-parked` }));
  const adoption = { action: 'adopt', from: 'd', to: 'a' };
  const scheduleOf = (...state) => ({ stages: [{ ...saved.schedule.stages[0], state }] });
  const check =
    (...state) =>
    () =>
      requireSameSchedule({ ...saved, schedule: scheduleOf(a, b, adoption) }, scheduleOf(...state));
  expect(check(b, a, adoption)).not.toThrow();
  expect(check(b, adoption, a)).toThrow(/no longer the one that was reviewed/);
  expect(check(a, c, adoption)).toThrow(/no longer the one that was reviewed/);
});

it.each([
  ['from a later version', text('journal.json').replace('"version": 1', '"version": 99'), /newer safeorder/],
  ['that is cut off', text('journal.json').slice(0, 50), /damaged/],
])('refuses a journal %s', async (_, content, cause) => {
  const folder = mkdtempSync(join(tmpdir(), 'journal-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'journal.json'), content);
  await expect(readJournal(folder)).rejects.toThrow(cause);
});

it('does not take a journal that cannot be read for none', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'journal-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(await readJournal(folder)).toBeUndefined();
  mkdirSync(join(folder, 'journal.json'));
  await expect(readJournal(folder)).rejects.toThrow(/Cannot read the journal/);
});
