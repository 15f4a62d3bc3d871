import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { drawTrial } from './draw.js';
import { endingOf, judge } from './judge.js';
import { ONE_ROOT } from './workflow.js';

const role = (mark?: string, settings = '') => ({ settings, mark: mark && `role/${mark}` });
const START = { 'role/admin': role('admin'), 'role/intern': role('intern') };
const FRESH = { 'role/admin': role(undefined, 'new'), 'role/intern': role() };
const ended = (exitCode: number, end: object, intent = {}, all = '') =>
  endingOf({ exitCode, all }, [START, end as typeof START, FRESH], intent);

const RIGHT = ended(0, { ...START, 'role/admin': role('admin', 'new') });
const FAILED = ended(1, START, {}, 'on main.tf line 3, in resource "postgresql_role" "staff":');
const EMPTIED = ended(0, FRESH);
const EXCHANGED = { 'role/admin': role('intern', 'new'), 'role/intern': role('admin') };

describe('the judge', () => {
  it.each([
    ['agreed', 'both are right', RIGHT, RIGHT],
    ['rescued', 'the plain engine fails', RIGHT, FAILED],
    ['rescued', 'the plain engine loses data', RIGHT, EMPTIED],
    ['missed', 'both fail', FAILED, FAILED],
    ['missed', 'both lose the same', EMPTIED, EMPTIED],
    ['worse', 'only safeorder fails', FAILED, RIGHT],
    ['worse', 'a failure saved the data', EMPTIED, FAILED],
    ['worse', 'a failure saved what was to be replaced', ended(0, FRESH, { replaced: ['admin', 'intern'] }), FAILED],
    ['worse', 'data changes its name', ended(0, EXCHANGED), FAILED],
    ['rescued', 'that was meant', ended(0, EXCHANGED, { renamed: { admin: 'intern', intern: 'admin' } }), FAILED],
    ['worse', 'an object is left over', ended(0, { ...START, 'role/admin': role('admin', 'new'), x: role() }), RIGHT],
    ['worse', 'a failure becomes a wrong success', ended(0, START), FAILED],
  ])('says %s when %s', (verdict, _, ending, plain) => expect(judge({ ending }, plain).verdict).toBe(verdict));

  const loss = ['--allow-data-loss=postgresql_role.staff'];
  const RENAMED_AWAY = ended(0, FRESH, { renamed: { admin: 'intern', intern: 'admin' } });
  const REPLACED = ended(0, FRESH, { replaced: ['admin', 'intern'] });
  it.each([
    [
      'refused',
      'guards what a rename destroys',
      { changed: false, flags: loss, followed: RENAMED_AWAY },
      RENAMED_AWAY,
      '',
    ],
    [
      'worse',
      'asks more than that',
      { changed: false, flags: [...loss, '--allow-gap'], followed: RENAMED_AWAY },
      RENAMED_AWAY,
      '',
    ],
    ['worse', 'guards what was to be replaced', { changed: false, flags: loss, followed: REPLACED }, REPLACED, ''],
    ['worse', 'changed something', { changed: true, flags: [] }, FAILED, 'postgresql_role.staff'],
    ['worse', 'is of a working plan', { changed: false, flags: loss, followed: RIGHT }, RIGHT, ''],
    ['refused', 'names what fails', { changed: false, flags: [] }, FAILED, 'postgresql_role.staff'],
    ['missed', 'names something else', { changed: false, flags: [] }, FAILED, 'postgresql_database.shop'],
    ['refused', 'warns of a true loss', { changed: false, flags: loss, followed: EMPTIED }, FAILED, ''],
    ['missed', 'gives flags that fail', { changed: false, flags: loss, followed: FAILED }, FAILED, ''],
    ['worse', 'hides a loss', { changed: false, flags: ['--allow-gap'], followed: EMPTIED }, FAILED, ''],
  ])('says %s of a refusal that %s', (verdict, _, refusal, plain, text) =>
    expect(judge({ ending: ended(1, START, {}, text), refusal }, plain).verdict).toBe(verdict),
  );

  it("shares nothing with the product's code or rules", () => {
    const files = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' });
    const sources = files.filter((path) => path.endsWith('.ts') && !path.endsWith('.test.ts'));
    expect(sources).toContain('judge.ts');
    for (const path of sources)
      expect(readFileSync(join(import.meta.dirname, path), 'utf8'), path).not.toMatch(/\.\.\/(src|rules)\//);
  });
});

it('a seed and a number always give the same trial', () => {
  expect(drawTrial('s', 7).after).toEqual(drawTrial('s', 7).after);
  expect(drawTrial('s', 7).after).not.toEqual(drawTrial('s', 8).after);
});

it('follows the flags of a refusal as a shell would read them', () => {
  const refusal = "If that is acceptable, run the command again with '--allow-data-loss=a.b[1]' --allow-gap";
  expect(ONE_ROOT.advisedFlags(refusal)).toEqual(['--allow-data-loss=a.b[1]', '--allow-gap']);
});
