/** Holds the manual to the project: its commands are run by tests, its links lead somewhere, and its output is real. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { blocksOf, commandsIn, DOCS, PAGES, ROOT, sectionsOf, textOf } from './e2e/workflow/pages.js';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const testFiles = readdirSync(join(ROOT, 'test'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.ts'))
  .map((path) => `test/${path}`);

/** Each section that a test reads, with the source of that test. */
const taken = testFiles.flatMap((path) =>
  [...read(path).matchAll(/(?:blocksOf|linesOf)\(\s*'([^']+\.md)',\s*'([^']+)'/g)].map(([, page, heading]) => ({
    path,
    page,
    heading,
  })),
);

const shellSections = PAGES.flatMap((page) =>
  sectionsOf(page).flatMap(({ heading, blocks }) => {
    const scripts = blocks
      .filter(({ language }) => /^(sh|bash|shell|console|)$/.test(language))
      .map(({ text }) => text);
    return scripts.length === 0 ? [] : [{ page, heading, scripts }];
  }),
);

/** A command that starts the tests cannot be run by one of them, so only what it names is looked up. */
function startsTests(command: string): boolean {
  const [, script] = /^npm (?:run )?(test\S*)$/.exec(command) ?? [];
  if (script !== undefined) return script in JSON.parse(read('package.json')).scripts;
  const [, filter] = /^(?:\w+=\S+ )?npx vitest run (\S+)$/.exec(command) ?? [];
  if (filter !== undefined) return testFiles.some((path) => path.includes(filter));
  return command === '.ci/run' && existsSync(join(ROOT, command));
}

test('a test takes every shell block, unless the block only starts the tests', () => {
  const untaken = shellSections
    .filter(({ page, heading }) => !taken.some((each) => each.page === page && each.heading === heading))
    .flatMap(({ page, heading, scripts }) =>
      scripts.flatMap(commandsIn).flatMap((command) => (startsTests(command) ? [] : `${page}, ${heading}: ${command}`)),
    );
  expect(untaken).toEqual([]);
});

test('no section has a second shell block, which its test would pass over', () => {
  const crowded = shellSections.filter(({ scripts }) => scripts.length > 1);
  expect(crowded.map(({ page, scripts }) => [page, scripts.length])).toEqual([['../README.md', 3]]);
});

test('the tests that a contributor is told to run exist', () => {
  const commands = commandsIn(blocksOf('../CONTRIBUTING.md', 'Add a rule')[0]);
  expect(commands.filter((command) => !startsTests(command))).toEqual(['npm run catalog']);
});

test('every section that a test reads is there', () => {
  const hasBlock = (page: string, heading: string) =>
    PAGES.includes(page) && sectionsOf(page).some((each) => each.heading === heading && each.blocks.length > 0);
  expect(taken.filter(({ page, heading }) => !hasBlock(page, heading))).toEqual([]);
});

test('every link within the project leads to a file and a heading', () => {
  const anchorOf = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = PAGES.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path === '' ? join(DOCS, page) : join(DOCS, dirname(page), path);
      const anchors = () => sectionsOf(relative(DOCS, target)).map(({ heading }) => anchorOf(heading));
      return existsSync(target) && (anchor === undefined || anchors().includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("the walkthrough's report is the one that safeorder prints", () => {
  const report = sectionsOf('walkthrough.md')
    .flatMap(({ blocks }) => blocks)
    .find(({ language }) => language === 'text');
  expect(report?.text).toBe(read('test/report/snapshots/listener-rotation.txt'));
});
