/** Preflight, the look for vanished objects, the typed commands and the manual's own, on Pulumi. */
import { expect, it } from 'vitest';
import { STACK } from '../../support/pulumi/stack.js';
import type { World } from '../../support/pulumi/world.js';
import { lostChild } from '../pulumi/cases/other-kinds.js';
import { renamedPool } from '../pulumi/cases/renamed-pool.js';
import { check, rulesOf, stage } from '../pulumi/scenario.js';
import { blocksOf } from '../workflow/manual.js';
import { flat, printedCommands, typeInShell } from './project.js';

const type = ({ stack }: World, script: string, input?: string) => typeInShell(script, stack.dir, stack.env, input);

const roles = (names: Record<string, string>) =>
  `import * as postgresql from '@pulumi/postgresql';\n${Object.entries(names)
    .map(([label, name]) => `new postgresql.Role(${JSON.stringify(label)}, { name: '${name}' });`)
    .join('\n')}`;

it("runs the manual's commands", async () => {
  const world = await stage(renamedPool);
  const [[saved], [checkAndUp]] = [blocksOf('pulumi.md', 'Checking a saved preview'), blocksOf('pulumi.md', 'Pulumi')];
  const offline = await type(world, `set -e\n${saved}`);
  expect(offline.exitCode, offline.all).toBe(2);
  expect(offline.stdout).toContain('postgresql-role-name');

  const run = await type(world, checkAndUp.replaceAll('--stack prod', `--stack ${STACK}`), 'yes\n');
  expect(run.exitCode, run.all).toBe(0);
  expect(run.stdout.match(/^Hazard .* postgresql-role-name$/gm)).toHaveLength(2);
  await renamedPool.verify(world);
});

it('finds an existing object, and prints only the commands that work', async () => {
  const start = { "it's $(first)": 'blue', second: 'green' };
  const world = await stage({
    ...renamedPool,
    before: roles(start),
    after: roles({ ...start, a: 'theirs', b: 'free' }),
  });
  await world.sql('create role theirs');
  const { preflight, hazards } = await check(world, 2, '--preflight');
  expect(preflight).toMatchObject({
    existing: [{ id: 'theirs' }],
    absent: [expect.stringMatching(/::b$/)],
    unprobed: [],
  });
  expect(hazards[0].remedy.summary).toContain('the resource option `import` with the id "theirs"');

  await world.stack.write('index.ts', roles({ "it's $(first)": 'green', second: 'blue' }));
  const { stdout } = await world.stack.safeorder(['plan', '--verbose']);
  const [first] = String(stdout).split('Stage 2 of');
  expect(flat(first)).toMatch(/By hand No command can set a spare value\..* set name = "tmp_\w+" for Role\./);
  expect(printedCommands(first)).toEqual([]);

  await world.stack.write('index.ts', roles({ "it's $(first)": 'green', second: 'red' }));
  const commands = printedCommands(String((await world.stack.safeorder(['plan', '--verbose'])).stdout));
  expect(commands).toHaveLength(2);
  const typed = await type(world, `set -e\n${commands.join('\n')}`);
  expect(typed.exitCode, typed.all).toBe(0);
  expect(await world.sql("select rolname from pg_roles where rolname in ('blue', 'green', 'red') order by 1")).toBe(
    'green\nred',
  );
});

it('reports a child that no rule knows of, and drafts the rule that foresees it', async () => {
  const world = await stage({ ...lostChild, files: {} });
  const run = await world.stack.safeorder(['up', '--yes']);
  expect(world.depot.all('Policy')).toEqual([]);
  expect(run.exitCode, String(run.all)).toBe(2);
  expect(flat(run.all)).toMatch(/::private is gone\. It likely went with \S+::logs, which its bucket names/);

  await world.rewind();
  await world.stack.write('draft.yaml', String(run.stdout).slice(String(run.stdout).indexOf('version: 1')));
  const result = await check(world, 2, '--rules', 'draft.yaml');
  expect(rulesOf(result)).toEqual([expect.stringMatching(/^draft-.*policy-under-.*bucket$/)]);
});
