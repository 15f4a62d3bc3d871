/** The state is changed by the engine, on the one entry meant, and nobody else's write goes unnoticed. */
import { quote } from 'shell-quote';
import { describe, expect, it } from 'vitest';
import { writeProgram } from '../../support/download.js';
import { ENGINES } from '../../support/engine-env.js';
import { tool } from '../../support/tools.js';
import { join } from 'node:path';
import { APPLY, named, nodes, REMOVAL, runWith, start, SWAP } from '../recovery/project.js';

const file = (label: string, name: string, content: string, lines = '') =>
  `resource "local_file" "${label}" {\n ${lines}\n filename = ${name}\n content = ${content}\n}\n`;

describe.each(ENGINES)('on %s', (engine) => {
  it('100 renames take a fixed number of commands', async () => {
    const files = (label: string) =>
      file(label, '"out/${each.key}"', '"x"', 'for_each = toset([for i in range(100) : "k${i}"])');
    const { project, expectDone } = await start([files('old'), files('new')], { engine });
    await project.takeCommands();
    const run = project.safeorder(APPLY);
    await run;
    expect((await project.takeCommands()).length).toBeLessThanOrEqual(8);
    await expectDone(run);
    expect(Object.keys(project.files()).filter((name) => name.startsWith('out/'))).toHaveLength(100);
  });

  it('an entry with no key is forgotten alone, in a stage or ahead of several', async () => {
    const before = file('conf', '"app.conf"', '"v1"') + file('spare', '"spare.conf"', '"s"');
    const after = file('conf', '"${each.key}.conf"', 'each.value', 'for_each = { app = "v2", spare = "s" }');
    const more = engine === 'tofu' ? SWAP : ['', ''];
    const { project, run, expectDone, addresses } = await start([before + more[0], after + more[1]], { engine });
    await expectDone(run(APPLY));
    expect(project.files()).toMatchObject({ 'app.conf': 'v2', 'spare.conf': 's' });
    expect(await addresses()).toEqual(expect.arrayContaining(['local_file.conf["app"]', 'local_file.conf["spare"]']));
  });
});

it('a delete with no key is run apart from the instances that its block has gained', async () => {
  const before =
    'resource "terraform_data" "node" {\n triggers_replace = "slot"\n input = 10\n provisioner "local-exec" { command = "true" }\n}';
  const after =
    'resource "terraform_data" "other" {\n triggers_replace = "slot"\n input = 10\n provisioner "local-exec" { command = "true" }\n}\n';
  const gained =
    'resource "terraform_data" "node" {\n for_each = toset(["a"])\n depends_on = [terraform_data.other]\n}';
  const { run, expectDone, addresses } = await start([before, after + gained]);
  await expectDone(run([...APPLY, '--allow-gap']));
  expect(await addresses()).toEqual(['terraform_data.node["a"]', 'terraform_data.other']);
});

it.each([
  ['one stage', ['', ''], 'terraform'],
  ['several stages', SWAP, 'tofu'],
  [
    "a moved block of the program's that forbids another",
    ['', 'moved {\n from = terraform_data.long_gone\n to = terraform_data.new\n}'],
    'terraform',
  ],
] as const)('after an adoption in %s, the dependents record the new address', async (_, more, engine) => {
  const user = (label: string) =>
    `${named(label, 500)}resource "terraform_data" "user" { input = terraform_data.${label}.input }\n`;
  const { run, expectDone, state, idOf } = await start([user('old') + more[0], user('new') + more[1]], { engine });
  const id = await idOf('old');
  await expectDone(run(APPLY));
  const [entry] = (await state()).resources.find(({ name }) => name === 'user').instances;
  expect([await idOf('new'), entry.dependencies]).toEqual([id, ['terraform_data.new']]);
});

it.each([
  ['a state command', REMOVAL],
  ['the refresh that makes a move', [SWAP[0] + named('old', 500), SWAP[1] + named('new', 500)]],
  ['a stage', SWAP],
] as const)("someone else's apply straight after %s stops the run", async (_, [before, after]) => {
  const bystander = 'resource "terraform_data" "bystander" {}\n';
  const { run, wire, expectDone } = await start([before + bystander, after + bystander]);
  const theirs = `${quote([await tool('terraform')])} apply -auto-approve -target=terraform_data.bystander -replace=terraform_data.bystander >/dev/null`;
  const stopped = await run(APPLY, { write: 1, when: 'after', run: theirs });
  expect([stopped.exitCode, stopped.stderr, wire.writes()]).toEqual([1, expect.stringContaining('Someone else'), 1]);
  await expectDone(run(APPLY));
});

it('a journal is overtaken once a plain apply has finished the change, and abort then takes nothing back', async () => {
  const failing = 'resource "terraform_data" "more" {\n provisioner "local-exec" { command = "test -e mended" }\n}';
  const { project, run, write, expectDone } = await start([named('old'), named('new') + failing]);
  expect((await run(APPLY)).exitCode).toBe(1);
  expect((await run(['status'])).exitCode).toBe(2);
  await write({ 'main.tf': named('new') + failing, mended: '' });
  await project.must(...APPLY);
  const status = await run(['status']);
  expect([status.exitCode, status.stdout]).toEqual([0, expect.not.stringContaining('abort')]);
  await expectDone(run(['abort']));
});

it('on an engine that is newer than those tested, the order comes from its graph', async () => {
  const { project, root, expectDone } = await start([nodes('v5', 'v6') + SWAP[0], nodes('v5') + SWAP[1]]);
  // A stand-in: the real engine, with a later version in its plans.
  const newer = join(root, 'newer', 'terraform');
  const recorded = quote([join(root, 'bin', 'terraform')]);
  await writeProgram(
    newer,
    `#!/bin/sh\n[ "$1" = show ] || exec ${recorded} "$@"\n${recorded} "$@" | sed 's/"terraform_version":"[0-9.]*"/"terraform_version":"1.99.0"/'\n`,
  );
  const rules = async (engine: string) =>
    JSON.parse((await runWith(project, engine, ['check', '--format', 'json'])).stdout).hazards.map(
      ({ rule, certainty }) => [rule, certainty],
    );
  expect(await rules(newer)).toEqual(await rules('terraform'));
  await expectDone(runWith(project, newer, APPLY));
  await project.takeCommands();
  await runWith(project, newer, ['check', '-destroy']);
  expect(await project.takeCommands(), 'for a plan with no hazard').toContainEqual(expect.stringMatching(/^graph/));
});
