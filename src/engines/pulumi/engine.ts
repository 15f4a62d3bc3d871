import type { Engine } from '../ports.js';
import { PulumiCli } from './cli.js';
import { PulumiExecutor } from './executor.js';
import { PulumiPlanner } from './planner.js';
import { type PulumiOptions, Stack } from './stack.js';
import { PulumiStateStore } from './state-store.js';

export async function openPulumi(options: PulumiOptions): Promise<Engine> {
  const cli = new PulumiCli(options.program ?? 'pulumi', options.directory, options.stack);
  const stack = new Stack(cli, options, await cli.version());
  return {
    name: 'Pulumi',
    directory: options.directory,
    planner: new PulumiPlanner(stack),
    store: new PulumiStateStore(stack),
    executor: new PulumiExecutor(stack),
    close: () => Promise.resolve(stack.scratch.remove()),
  };
}
