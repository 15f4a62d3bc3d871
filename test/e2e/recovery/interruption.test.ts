import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readFiles } from '../../support/terraform-project.js';
import { APPLY, nodes, REMOVAL, slots, start, SWAP } from './project.js';
import { KILL } from './tripwire.js';

const killedAfter = (write: number) => ({ write, when: 'after', run: KILL }) as const;

describe('a signal', () => {
  it.each(['INT', 'TERM'])('%s lets the engine stop by itself, and the same command finishes', async (signal) => {
    const slow =
      'resource "terraform_data" "slow" {\n provisioner "local-exec" { command = "touch started; test -e again || sleep 60" }\n}';
    const { project, run, expectDone, write } = await start([SWAP[0], SWAP[1] + slow]);
    const trip = `(until test -e started; do sleep 0.1; done; kill -${signal} $PPID) >/dev/null 2>&1 & true`;
    const stopped = await run(APPLY, { write: 3, when: 'during', run: trip });
    expect(stopped.exitCode, stopped.all).toBe(1);
    expect(stopped.all).toMatch(/Gracefully shutting down/);
    expect(stopped.all).not.toMatch(/Two interrupts/);
    expect(stopped.stderr).toMatch(/Run the same command again/);
    expect(project.leftovers()).toEqual([]);
    await write({ 'main.tf': SWAP[1] + slow, again: '' });
    await expectDone(run(APPLY));
  });
});

it('waits for the engine of a killed run', async () => {
  const { run, expectDone } = await start(SWAP);
  await run(APPLY, { write: 1, when: 'during', run: `sleep 1; ${KILL}; sleep 8` });
  expect(await expectDone(run(APPLY))).toMatch(/Waiting for the engine of a killed run/);
});

it('leaves a plain plan the goal of the program, not a spare value, and no file in the project', async () => {
  const { project, run } = await start(SWAP);
  const files = project.files();
  await run(APPLY, killedAfter(1));
  expect(project.files()).toEqual(files);
  await project.must('plan', '-out=saved');
  const { resource_changes: changes } = JSON.parse(await project.must('show', '-json', 'saved'));
  expect(changes.map(({ change }) => change.after.input)).toEqual([20, 10]);
  expect(changes.filter(({ change }) => ![10, 20].includes(change.before.input))).toHaveLength(1);
});

it('backs the state up, for its owner alone, before the first state command, and removes that when done', async () => {
  const { project, run, expectDone, state } = await start(REMOVAL);
  const original = await state();
  await run(APPLY, { write: 1, when: 'before', run: KILL });
  const { backups } = JSON.parse((await run(['status', '--format', 'json'])).stdout);
  const [file] = readdirSync(backups).map((name) => join(backups, name));
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(original);
  expect([statSync(file).mode & 0o777, statSync(backups).mode & 0o777]).toEqual([0o600, 0o700]);
  await expectDone(run(APPLY));
  expect(readFiles(project.env.SAFEORDER_HOME)).toEqual({});
});

describe.each(['this machine', 'another machine'])('on %s', (machine) => {
  const elsewhere = machine !== 'this machine';

  it('status names what is parked, and abort puts it back', async () => {
    const { run, addresses, anotherMachine } = await start(REMOVAL);
    const [original, home] = [await addresses(), elsewhere ? anotherMachine() : {}];
    await run(APPLY, killedAfter(1));
    expect(await addresses()).not.toEqual(original);
    const status = await run(['status'], undefined, home);
    expect([status.exitCode, status.stdout]).toEqual([2, expect.stringContaining('terraform_data.node["v6"]')]);
    const abort = await run(['abort'], undefined, home);
    expect(abort.exitCode, abort.all).toBe(0);
    expect(await addresses()).toEqual(original);
    expect((await run(['status'], undefined, home)).exitCode).toBe(0);
  });

  it.each([
    ['a swap', SWAP],
    ['a removal', REMOVAL],
  ] as const)('the same saved plan finishes %s', async (_, change) => {
    const { project, run, expectDone, anotherMachine } = await start(change);
    await project.must('plan', '-out=saved');
    await run([...APPLY, 'saved'], killedAfter(2));
    await expectDone(run([...APPLY, 'saved'], undefined, elsewhere ? anotherMachine() : {}));
    expect((await run([...APPLY, 'saved'])).stderr).toMatch(/stale/);
  });

  it('a replacement that a trigger asked for is not lost', async () => {
    const follower =
      'resource "terraform_data" "follower" {\n lifecycle {\n create_before_destroy = true\n replace_triggered_by = [terraform_data.a.input]\n }\n}';
    const { run, expectDone, idOf, anotherMachine, wire } = await start([
      slots(10, 20) + follower,
      slots(30, 10) + follower,
    ]);
    const old = await idOf('follower');
    // The taint, and the stage that gives the trigger its new value.
    await run(APPLY, killedAfter(2));
    expect([wire.writes(), await idOf('follower')]).toEqual([2, old]);
    await expectDone(run(APPLY, undefined, elsewhere ? anotherMachine() : {}));
    expect(await idOf('follower')).not.toBe(old);
  });
});

it('does not continue a saved plan with a program that has changed since', async () => {
  const { project, run, write, wire } = await start(SWAP);
  await project.must('plan', '-out=saved');
  await run([...APPLY, 'saved'], killedAfter(1));
  await write(slots(20, 15));
  expect((await run([...APPLY, 'saved'])).stderr).toMatch(/stale/);
  expect(wire.writes()).toBe(0);
});

it('does not replace twice what -replace names', async () => {
  const extra = 'resource "terraform_data" "extra" {}';
  const { run, expectDone, idOf } = await start([SWAP[0] + extra, SWAP[1] + extra]);
  const command = [...APPLY, '-replace=terraform_data.extra'];
  const old = await idOf('extra');
  await run(command, killedAfter(3));
  const replacement = await idOf('extra');
  await expectDone(run(command));
  expect([replacement === old, await idOf('extra')]).toEqual([false, replacement]);
});

it('status names a spare value, and abort takes an adoption back', async () => {
  const { run, addresses } = await start([
    SWAP[0] + slots(1, 2).replace(/"(a|b)"/g, '"old_$1"'),
    SWAP[1] + slots(1, 2).replace(/"(a|b)"/g, '"new_$1"'),
  ]);
  const original = await addresses();
  await run(APPLY, { write: 3, when: 'before', run: KILL });
  const { spares } = JSON.parse((await run(['status', '--format', 'json'])).stdout);
  expect(spares).toContainEqual(expect.objectContaining({ attribute: 'input', sure: true }));
  expect(await addresses()).toContain('terraform_data.new_a');
  const abort = await run(['abort']);
  expect([abort.exitCode, abort.stdout]).toEqual([2, expect.stringContaining('Spare')]);
  expect(await addresses()).toEqual(original);
});

describe('an error', () => {
  const failing = (text: string, times: number) => {
    const command = `echo x >> tries; test $(wc -l < tries) -gt ${times} || { echo ${text}; exit 1; }`;
    const block = `resource "terraform_data" "doomed" {\n count = COUNT\n provisioner "local-exec" {\n when = destroy\n command = "sh fail.sh"\n }\n}`;
    return [1, 0].map((count) => ({
      'main.tf': SWAP[1 - count] + block.replace('COUNT', `${count}`),
      'fail.sh': command,
    })) as [never, never];
  };
  const triesIn = (folder: string) => readFileSync(join(folder, 'tries'), 'utf8').length / 2;

  it('that means "catching up" is tried again', async () => {
    const { project, run, expectDone } = await start(failing('StillNamed', 1));
    expect(await expectDone(run(APPLY))).toMatch(/catching up/);
    expect(triesIn(project.folder)).toBe(2);
  });

  it('that goes on past the limit stops the run', async () => {
    const { project, run } = await start(failing('StillNamed', 99));
    const { exitCode, stderr } = await run(APPLY);
    expect([exitCode, stderr, triesIn(project.folder)]).toEqual([1, expect.stringContaining('StillNamed'), 2]);
  });

  it("of any other sort stops at once with the engine's words, and a rerun finishes", async () => {
    const { project, run, expectDone } = await start(failing('AccessDenied', 1));
    const { exitCode, stderr } = await run(APPLY);
    expect([exitCode, stderr, triesIn(project.folder)]).toEqual([1, expect.stringContaining('AccessDenied'), 1]);
    await expectDone(run(APPLY));
  });
});

describe('a remedy that replaces an unchanged object', () => {
  const change = (lines: string) =>
    [1, 2].map((size) =>
      nodes('v5')
        .replace('name = each.key', `name = each.key, size = ${size}`)
        .replace('input = {', `${lines}\n input = {`),
    ) as [string, string];

  it('needs both opt-ins, even with -auto-approve', async () => {
    const { run, wire, expectDone, idOf } = await start(change(''));
    const old = await idOf('route');
    for (const [given, wanted] of [
      ['--allow-gap', '--allow-replace'],
      ['--allow-replace', '--allow-gap'],
    ]) {
      const { exitCode, stderr } = await run([...APPLY, given]);
      expect([exitCode, stderr, wire.writes()]).toEqual([1, expect.stringContaining(wanted), 0]);
    }
    await expectDone(run([...APPLY, '--allow-gap', '--allow-replace']));
    expect(await idOf('route')).not.toBe(old);
  });

  it('never overrides prevent_destroy', async () => {
    const { project, run, wire } = await start(change('lifecycle { prevent_destroy = true }'));
    const { exitCode, stderr } = await run([...APPLY, '--allow-gap', '--allow-replace']);
    expect([exitCode, stderr, wire.writes()]).toEqual([1, expect.stringContaining('no safe schedule'), 0]);
    expect(existsSync(project.env.SAFEORDER_HOME) ? readFiles(project.env.SAFEORDER_HOME) : {}).toEqual({});
  });
});
