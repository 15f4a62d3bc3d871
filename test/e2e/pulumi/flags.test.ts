/** Pulumi's own flags, and `check` of a saved preview. */
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { regionOf } from '../../support/aws/state.js';
import { PROJECT, STACK } from '../../support/pulumi/stack.js';
import { expectRouted, PRIORITY_RULE, priorityChange, swap } from './cases/listener-priorities.js';
import { serial } from './cases/other-kinds.js';
import { replacedLoadBalancer } from './cases/replaced-load-balancer.js';
import { check, edit, expectDone, rulesOf, stage, up } from './scenario.js';

it('keeps --cwd, --stack, --config and --engine through every stage', async () => {
  const configured = edit(swap.after, 'priority: 10', "priority: new pulumi.Config().requireNumber('first')");
  const scenario = { ...swap, after: `import * as pulumi from '@pulumi/pulumi';\n${configured}` };
  const world = await stage(scenario);
  const { stack } = world;
  await stack.output('stack', 'init', 'other');

  const flags = ['--cwd', stack.dir, '--stack', STACK, '--config', 'first=10', '--engine', stack.engine];
  // Without the engine's folder on PATH: Pulumi finds its launchers beside itself.
  const env = { ...stack.env, PATH: process.env.PATH };
  const run = await stack.safeorder(['up', '--yes', ...flags], { cwd: join(stack.root, 'tmp'), env });
  expect(run.exitCode, String(run.all)).toBe(0);

  swap.verify(world);
  expect(await stack.pending('--stack', STACK, '--config', 'first=10')).toEqual([]);
  expect((await stack.state()).resources ?? [], 'the selected stack').toEqual([]);
});

it('leaves alone what --target leaves out', async () => {
  const world = await stage(priorityChange('targets', { a: 10, b: 20, c: 30 }, { a: 20, b: 10, c: 40, d: 50 }));
  const target = (name: string) => [
    '--target',
    `urn:pulumi:${STACK}::${PROJECT}::aws:lb/listenerRule:ListenerRule::${name}`,
  ];
  await up(world, ...target('a'), ...target('b'));
  expectRouted(world, { a: 20, b: 10, c: 30 });
  expect(await world.stack.pending()).toEqual(['create d', 'update c']);
});

it('sees with --refresh a hazard that only drift has made', async () => {
  const scenario = priorityChange('drift', { a: 10, b: 20 }, { a: 10, b: 30 });
  const world = await stage(scenario);
  const a = regionOf(world.aws.snapshot()).rules.find((rule) => rule.Priority === '10');
  const RulePriorities = [{ RuleArn: a?.RuleArn, Priority: 30 }];
  await world.aws.call('elasticloadbalancing', 'SetRulePriorities', { RulePriorities });
  world.aws.restore(world.aws.snapshot());

  expect(rulesOf(await check(world, 0))).toEqual([]);
  expect(rulesOf(await check(world, 2, '--refresh'))).toEqual([PRIORITY_RULE]);
  // After a question the program is previewed again, and that preview must see the drift too.
  const run = await world.stack.safeorder(['up', '--refresh'], { stdin: 'pipe', input: 'yes\n' });
  expect(run.exitCode, String(run.all)).toBe(0);
  await expectDone(scenario, world);
});

it('passes --parallel to the engine', async () => {
  // With no rule about peerings, nothing but the flag keeps them apart.
  const scenario = { ...serial, files: {} };
  const world = await stage(scenario);
  await up(world, '--parallel', '1');
  await expectDone(scenario, world);
});

it.each([swap, replacedLoadBalancer])('checks a saved preview with no engine at hand: $name', async (hazard) => {
  const { stack } = await stage(hazard);
  await stack.write('preview.json', await stack.output('preview', '--json'));

  const nowhere = { cwd: join(stack.root, 'tmp'), env: { PATH: '' } };
  const run = await stack.safeorder(['check', join(stack.dir, 'preview.json'), '--format', 'json'], nowhere);
  expect(run.exitCode, String(run.all)).toBe(2);
  const result = JSON.parse(String(run.stdout));
  expect(rulesOf(result)).toEqual(hazard.rules);
  expect(result.notes.join('\n'), 'what could not be judged').toMatch(/state/);
});
