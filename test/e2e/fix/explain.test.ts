/** `explain` on the logs of real engines as they fail. */
import { execa } from 'execa';
import { describe, expect, it, onTestFinished } from 'vitest';
import { example } from '../../support/pulumi/stack.js';
import { startWorld } from '../../support/pulumi/world.js';
import { SAFEORDER } from '../../support/terraform-project.js';
import { swap } from '../terraform/cases/listener-priorities.js';
import { nodeInUse } from '../terraform/cases/mesh-node-in-use.js';
import { renamedRole } from '../terraform/cases/renamed-pool.js';
import { replacedLoadBalancer } from '../terraform/cases/replaced-load-balancer.js';
import { inTurn, stage } from '../terraform/scenario.js';

const explain = async (input: string | Buffer) =>
  (await execa(process.execPath, [SAFEORDER, 'explain'], { input })).stdout;

describe('explain', () => {
  it.each(
    [
      [swap, /update aws_lb_listener_rule\.\S+ \(line/],
      [replacedLoadBalancer, /create aws_lb_listener\.http \(line/],
      [nodeInUse, /delete aws_appmesh_virtual_node\.canary\["v6"\] \(line/],
      [renamedRole, /create postgresql_role\.pool-80 \(line/],
    ].map(([hazard, failed]: [typeof swap, RegExp], index) => ({
      name: hazard.name,
      hazard,
      failed,
      engine: inTurn(index),
    })),
  )('names the rule and the operation in a log of $engine: $name', async ({ hazard, failed, engine }) => {
    const { project, unlucky, rewind, stop } = await stage(hazard, engine);
    onTestFinished(stop);
    for (const form of [[], ['-no-color'], ['-json']]) {
      await rewind();
      const run = await unlucky(() => project.plain(['apply', '-auto-approve', ...form]));
      expect(run.exitCode).toBe(1);
      const log = String(run.all);
      const output = await explain(log);
      expect(output, log).toMatch(new RegExp(`^${hazard.rules[0]} \\([a-z-]+\\)$`, 'm'));
      expect(output, log).toMatch(failed);
      expect(output).toMatch(/explains (\d+) of \1 error[^]*safeorder apply/);
      const fromCi = log.replace(/^/gm, '2026-01-02T03:04:05.1234567Z ').replaceAll('\n', '\r\n');
      expect(await explain(Buffer.from(`\uFEFF${fromCi}`, 'utf16le'))).toBe(output);
    }
  });
});

it.each([
  ['listener-priorities', 'aws-lb-listener-rule-priority', /update aws:lb\S*:ListenerRule api \(line/],
  ['replaced-load-balancer', 'aws-lb-target-group-one-load-balancer', /create aws:lb\S*:Listener http \(line/],
])('explain on a log of Pulumi: %s', async (name, rule, failed) => {
  const world = await startWorld({ before: await example(`${name}/before`), after: await example(`${name}/after`) });
  onTestFinished(world.stop);
  for (const form of [['--color', 'always'], ['--json']]) {
    await world.rewind();
    const log = String((await world.stack.pulumi('up', '--yes', '--skip-preview', ...form)).all);
    const output = await explain(log);
    expect(output, log).toContain(`${rule} (`);
    expect(output, log).toMatch(failed);
    expect(output).toMatch(/explains (\d+) of \1 error[^]*safeorder up/);
  }
});
