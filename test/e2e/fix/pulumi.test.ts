/** The option that `fix` prints is pasted into the program, and plain Pulumi must then succeed. */
import { expect, it, onTestFinished } from 'vitest';
import { regionOf } from '../../support/aws/state.js';
import { example } from '../../support/pulumi/stack.js';
import { startWorld } from '../../support/pulumi/world.js';

async function advised(name: string, postgres = false) {
  const after = await example(`${name}/after`);
  const world = await startWorld({ before: await example(`${name}/before`), after, postgres });
  onTestFinished(world.stop);
  const run = await world.stack.safeorder(['fix']);
  expect(run.exitCode, String(run.all)).toBe(2);
  const output = String(run.stdout);

  async function follow(option: string) {
    const [, resource, code] = new RegExp(`options of .*?([\\w-]+)\\W*:\\n +(\\{ ${option}: .*)`).exec(output) ?? [];
    const call = new RegExp(`(new [\\w.]+\\(\\s*['"]${resource}['"],[^]*?\\})\\);`);
    expect(after, output).toMatch(call);
    await world.stack.write(
      'index.ts',
      after.replace(call, (_, start) => `${start}, ${code});`),
    );
    const again = await world.stack.safeorder(['fix']);
    expect(again.exitCode, String(again.all)).toBe(0);
    await world.stack.output('up', '--yes', '--skip-preview');
    expect(await world.stack.pending()).toEqual([]);
  }
  return { world, output, follow };
}

it('keeps a renamed role with an alias', async () => {
  const { world, follow } = await advised('renamed-pool', true);
  await follow('aliases');
  expect(await world.roles()).toBe(world.start.roles);
});

it('keeps a renamed WAF association with an alias', async () => {
  const { world, follow } = await advised('renamed-waf-association');
  await follow('aliases');
  expect(world.aws.calls().map(({ action }) => action)).not.toContain('DisassociateWebACL');
});

it('offers replaceWith or deleteBeforeReplace for a replaced load balancer', async () => {
  const { world, output, follow } = await advised('replaced-load-balancer');
  expect(output).toMatch(/replaceWith: \[web\][^]*3\.207\.0/);
  await follow('deleteBeforeReplace');
  expect(regionOf(world.aws.snapshot()).loadBalancers).toHaveLength(1);
});

it('says that no option is enough for a swap', async () => {
  expect((await advised('listener-priorities')).output).toMatch(/No resource option is enough[^]*safeorder up/);
});
