/** Signals, `status`, `abort` and other people's runs, on Pulumi. */
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { expect, it, onTestFinished, vi } from 'vitest';
import { regionOf } from '../../support/aws/state.js';
import { writeProgram } from '../../support/download.js';
import { PROJECT, STACK, type Stack } from '../../support/pulumi/stack.js';
import { readFiles } from '../../support/terraform-project.js';
import { expectRouted, swap } from '../pulumi/cases/listener-priorities.js';
import { replacedLoadBalancer } from '../pulumi/cases/replaced-load-balancer.js';
import { expectDone, stage, up, writesTo, type Scenario } from '../pulumi/scenario.js';
import { tripwire } from './tripwire.js';

const PATIENTLY = { timeout: 300_000, interval: 50 };

const urnsIn = async (stack: Stack): Promise<string[]> => (await stack.state()).resources.map(({ urn }) => urn).sort();

async function statusOf(stack: Stack) {
  const { exitCode, stdout, all } = await stack.safeorder(['status', '--format', 'json']);
  expect(exitCode, String(all)).toBe(2);
  return JSON.parse(String(stdout));
}

const targetGroup = (name: string) => `
import { vpcId } from '../../shared/network';
new aws.lb.TargetGroup('${name}', { name: 'foo', vpcId, port: 80, protocol: 'HTTP' });`;

const swapAndRename: Scenario = {
  ...swap,
  before: swap.before + targetGroup('pool'),
  after: swap.after + targetGroup('renamed'),
};

it('a signal lets Pulumi record its running call; status and abort see what is left; the same command finishes', async () => {
  const world = await stage(swapAndRename);
  const { stack, aws } = world;
  const [original, addresses] = [await stack.state(), await urnsIn(stack)];

  /** The answer to the run's first change is held until the signal has been passed on. */
  async function interrupt(signal: 'SIGINT' | 'SIGTERM'): Promise<void> {
    const calls = writesTo(world).length;
    const running = stack.safeorder(['up', '--yes']);
    let printed = '';
    running.stderr?.on('data', (text) => (printed += text));
    const unwatch = aws.watch(async (call) => {
      if (!call.after) return;
      running.kill(signal);
      await vi.waitUntil(() => printed.includes('Stopping once'), PATIENTLY);
    });
    const { exitCode, all, stderr } = await running;
    unwatch();
    expect(exitCode, String(all)).toBe(1);
    expect(all).toMatch(/update canceled/);
    expect(stderr).toMatch(/Interrupted.*Run the same command again/);
    expect(writesTo(world)).toHaveLength(calls + 1);

    const { resources, pending_operations: unanswered = [] } = await stack.state();
    const recorded = resources.flatMap(({ outputs }) => outputs?.priority ?? []);
    const real = regionOf(aws.snapshot()).rules.map(({ Priority }) => Number(Priority));
    expect([unanswered, recorded.sort()]).toEqual([[], real.sort()]);
  }

  await interrupt('SIGINT');
  const { run, spares, backups } = await statusOf(stack);
  const holder = (await stack.state()).resources.find(
    ({ outputs }) => ![undefined, 10, 20].includes(outputs?.priority),
  );
  expect(run).toMatchObject({ stage: 1 });
  expect(spares).toEqual([{ address: holder.urn, attribute: 'priority', value: holder.outputs.priority, sure: false }]);

  const [backup] = readdirSync(backups).map((name) => join(backups, name));
  expect(JSON.parse(readFileSync(backup, 'utf8')).deployment).toEqual(original);
  expect([statSync(backup).mode & 0o777, statSync(backups).mode & 0o777]).toEqual([0o600, 0o700]);

  expect(await urnsIn(stack)).not.toEqual(addresses);
  const abort = await stack.safeorder(['abort']);
  expect([abort.exitCode, abort.all]).toEqual([2, expect.stringContaining('Spare')]);
  expect(await urnsIn(stack)).toEqual(addresses);

  await interrupt('SIGTERM');
  expect((await statusOf(stack)).spares, 'after a run with another schedule').toEqual(spares);
  await up(world);
  await expectDone(swapAndRename, world);
  expect(readFiles(stack.env.XDG_STATE_HOME)).toEqual({});
});

it('a signal lets a state command end; with no journal, status names what is parked and abort puts it back', async () => {
  const world = await stage(replacedLoadBalancer);
  const { stack } = world;
  const entries = async () =>
    (await stack.state()).resources.map(({ urn, id, dependencies }) => ({ urn, id, dependencies }));
  const original = await entries();
  const wire = await tripwire(stack.root, stack.engine);
  wire.arm({ write: 2, when: 'during', run: 'kill -INT $PPID; sleep 1' });
  const stopped = await stack.safeorder(['up', '--yes', '--allow-gap', '--engine', wire.program]);
  expect([stopped.exitCode, stopped.stderr, wire.writes()]).toEqual([1, expect.stringContaining('Interrupted'), 2]);

  const elsewhere = { env: { ...stack.env, SAFEORDER_HOME: join(stack.root, 'another-machine') } };
  const status = await stack.safeorder(['status'], elsewhere);
  expect([status.exitCode, status.all]).toEqual([2, expect.stringMatching(/::web, at .*::safeorder-parked-/)]);
  const abort = await stack.safeorder(['abort'], elsewhere);
  expect(abort.exitCode, String(abort.all)).toBe(0);
  expect(await entries()).toEqual(original);
  expect(writesTo(world)).toEqual([]);
  expect((await stack.safeorder(['status'], elsewhere)).exitCode).toBe(0);
});

/** Starts a run, and holds it at the end of the first preview that follows so many of its writes. */
async function held(stack: Stack, writes: number) {
  const wire = await tripwire(stack.root, stack.engine);
  const [waiting, go, gate, log] = [`waiting-${writes}`, `go-${writes}`, 'gate/pulumi', 'tripwire/writes'].map((name) =>
    join(stack.root, name),
  );
  await writeProgram(
    gate,
    `#!/bin/sh
${quote([wire.program])} "$@" || exit
if [ "$1" = preview ] && [ "$(wc -l < ${quote([log])})" -ge ${writes} ]; then
  touch ${quote([waiting])}
  while [ -e ${quote([waiting])} ] && [ ! -e ${quote([go])} ]; do sleep 0.1; done
fi
`,
  );
  const running = stack.safeorder(['up', '--yes', '--engine', gate]);
  onTestFinished(() => void running.kill('SIGKILL'));
  await vi.waitUntil(() => existsSync(waiting) || running.exitCode !== null, PATIENTLY);
  return { wire, release: () => (writeFileSync(go, ''), running) };
}

it("a second run is refused, and someone else's up stops the first before its next write", async () => {
  const groups = `
import { vpcId } from '../../shared/network';
for (const name of ['one', 'two']) new aws.lb.TargetGroup(name, { vpcId, port: 80, protocol: 'HTTP' });`;
  const scenario: Scenario = {
    ...swap,
    after: swap.after + groups,
    verify: (world) => expectRouted(world, { reports: 10, api: 20 }),
  };
  const world = await stage(scenario);
  const { stack } = world;
  const someoneElsesUp = async (name: string) => {
    const urn = `urn:pulumi:${STACK}::${PROJECT}::aws:lb/targetGroup:TargetGroup::${name}`;
    await stack.output('up', '--yes', '--skip-preview', '--target', urn);
    return stack.state();
  };

  const planning = await held(stack, 0);
  const unseen = await someoneElsesUp('one');
  const stale = await planning.release();
  expect([stale.exitCode, stale.stderr, planning.wire.writes()]).toEqual([1, expect.stringContaining('stale'), 0]);
  expect(await stack.state()).toEqual(unseen);

  const { wire, release } = await held(stack, 1);
  const [state, calls] = [await stack.state(), writesTo(world)];
  for (const command of [['up', '--yes'], ['abort']]) {
    const second = await stack.safeorder(command);
    expect([second.exitCode, second.stderr]).toEqual([1, expect.stringContaining('Another safeorder run')]);
  }
  expect([await stack.state(), writesTo(world)]).toEqual([state, calls]);

  const theirs = await someoneElsesUp('two');
  const first = await release();
  expect([first.exitCode, first.stderr, wire.writes()]).toEqual([1, expect.stringContaining('Someone else'), 1]);
  expect(await stack.state()).toEqual(theirs);
  await up(world);
  await expectDone(scenario, world);
});
