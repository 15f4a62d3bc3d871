/** What safeorder must never do: run what was not approved, pass by `protect`, or let a secret out. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { regionOf } from '../../support/aws/state.js';
import type { World } from '../../support/pulumi/world.js';
import { swap } from './cases/listener-priorities.js';
import { renamedPool } from './cases/renamed-pool.js';
import { replacedLoadBalancer, replacedTargetGroup } from './cases/replaced-load-balancer.js';
import { edit, editBoth, expectDone, stage, up, writesTo, type Scenario } from './scenario.js';

/** Runs `up`, which must stop with nothing changed, and gives its output. */
async function expectRefusal(world: World, ...flags: string[]): Promise<string> {
  const { resources } = await world.stack.state();
  const run = await world.stack.safeorder(['up', ...flags]);
  expect(run.failed, String(run.all)).toBe(true);
  expect(writesTo(world)).toEqual([]);
  expect((await world.stack.state()).resources).toEqual(resources);
  return String(run.all);
}

it('stops before a stage that would write a value that was not approved', async () => {
  const world = await stage(swap);
  // Someone edits the program while the first stage runs.
  const edited = edit(edit(swap.after, "'api') }", "'unapproved') }"), "'reports') }", "'unapproved') }");
  world.aws.watch((call) => call.after && world.stack.write('index.ts', edited));

  const run = await world.stack.safeorder(['up', '--yes']);
  expect(run.exitCode, String(run.all)).toBe(1);
  expect(run.all).toMatch(/approved/);
  expect(writesTo(world)).toEqual(['SetRulePriorities']);
});

it('changes nothing without approval, or without the opt-in to a gap', async () => {
  const world = await stage(replacedLoadBalancer);
  expect(await expectRefusal(world, '--allow-gap')).toContain('--yes');
  expect(await expectRefusal(world, '--yes')).toContain('--allow-gap');
});

it('does not adopt its way past a protected resource that the program drops', async () => {
  const world = await stage({ ...renamedPool, ...editBoth(renamedPool, '80 });', '80 }, { protect: true });') });
  expect(await expectRefusal(world, '--yes', '--allow-gap', '--allow-replace')).toMatch(/protect/);
  await renamedPool.verify(world);
});

it('never deletes a protected resource as a remedy, whatever the flags allow', async () => {
  const guarded = editBoth(replacedTargetGroup, '}],\n});', '}],\n}, { protect: true });');
  const world = await stage({ ...replacedTargetGroup, ...guarded });
  const run = await world.stack.safeorder(['up', '--yes', '--allow-replace', '--allow-gap']);
  expect(run.all).toContain(replacedTargetGroup.rules[0]);
  expect(world.aws.calls().map((call) => call.action)).not.toContain('DeleteListener');
  const { resources } = await world.stack.state();
  const [{ ListenerArn }] = regionOf(world.start.aws).listeners;
  expect(resources.filter((each) => each.protect).map((each) => each.id)).toEqual([ListenerArn]);
});

const CANARY = 'canary-7f3a9c1e';

/** Every file of the project, the backend, Pulumi's home and the temporary folder. Links are not followed. */
async function filesHolding(texts: string[], folder: string): Promise<string[]> {
  const found: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) found.push(...(await filesHolding(texts, path)));
    const content = entry.isFile() ? await readFile(path, 'latin1').catch(() => '') : '';
    if (texts.some((text) => content.includes(text))) found.push(path);
  }
  return found;
}

it('prints and stores no secret while it swaps and adopts resources that hold one', async () => {
  const withSecrets = (rules: string, role: string) =>
    [
      "const canary = new (require('@pulumi/pulumi').Config)().requireSecret('canary');",
      edit(rules, "route('/api/*', 'api')", "route('/api/*', canary)"),
      edit(role, 'login: true', 'login: true, password: canary'),
    ].join('\n');
  const scenario: Scenario = {
    name: 'secrets',
    before: withSecrets(swap.before, renamedPool.before),
    after: withSecrets(swap.after, renamedPool.after),
    secrets: { canary: CANARY },
    postgres: true,
    async verify(world) {
      await renamedPool.verify(world);
      const rules = regionOf(world.aws.snapshot()).rules;
      const answers = rules.map((rule) => `${rule.Priority} ${rule.Actions[0].FixedResponseConfig.MessageBody}`);
      expect(answers.sort()).toEqual(['10 reports', `20 ${CANARY}`]);
    },
  };
  const world = await stage(scenario);
  const secrets = [CANARY, world.stack.env.PULUMI_CONFIG_PASSPHRASE];
  const leaks: string[] = [];
  const search = async () => leaks.push(...(await filesHolding(secrets, world.stack.root)));
  world.aws.watch(search);

  const report = await world.stack.safeorder(['check', '--format', 'html']);
  expect(report.exitCode, String(report.all)).toBe(2);
  const printed = report.all + (await up(world));
  for (const secret of secrets) expect(printed).not.toContain(secret);
  await search();
  expect(leaks).toEqual([]);
  await expectDone(scenario, world);
});
