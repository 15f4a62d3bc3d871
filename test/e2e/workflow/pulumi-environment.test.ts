/** The tests' Pulumi is older than `PULUMI_OPTION_*`, so a script in front of it notes which of them each command got. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { expect, it } from 'vitest';
import { writeProgram } from '../../support/download.js';
import { PROJECT, STACK } from '../../support/pulumi/stack.js';
import { expectRouted, priorityChange } from '../pulumi/cases/listener-priorities.js';
import { stage } from '../pulumi/scenario.js';

const rule = (name: string) => `urn:pulumi:${STACK}::${PROJECT}::aws:lb/listenerRule:ListenerRule::${name}`;

it('takes the stack, the targets and the approval from the variables, and hides them from every command', async () => {
  const world = await stage(priorityChange('variables', { a: 10, b: 20, c: 30 }, { a: 20, b: 10, c: 40 }));
  const { stack } = world;
  await stack.output('stack', 'init', 'other');
  const spy = join(stack.root, 'spy', 'pulumi');
  await writeProgram(spy, `#!/bin/sh\n{ echo "$1"; env; } >> "$0.log"\nexec ${quote([stack.engine])} "$@"\n`);
  const up = (more: Record<string, string>) =>
    stack.safeorder(['up', '--engine', spy], {
      env: { ...stack.env, PULUMI_OPTION_STACK: STACK, PULUMI_OPTION_TARGET: `${rule('a')},${rule('b')}`, ...more },
    });

  const refused = await up({ PULUMI_OPTION_YES: 'true', PULUMI_OPTION_TARGET_DEPENDENTS: 'true' });
  expect(refused).toMatchObject({ exitCode: 1, all: expect.stringContaining('PULUMI_OPTION_TARGET_DEPENDENTS') });
  expectRouted(world, { a: 10, b: 20, c: 30 });

  const run = await up({ PULUMI_OPTION_YES: 'true', PULUMI_OPTION_SHOW_SECRETS: 'true' });
  expect(run.exitCode, String(run.all)).toBe(0);
  expectRouted(world, { a: 20, b: 10, c: 30 });
  const seen = readFileSync(`${spy}.log`, 'utf8');
  expect(seen).toMatch(/^up$/m);
  expect(seen.match(/PULUMI_OPTION_\w+/g)).toBeNull();
});
