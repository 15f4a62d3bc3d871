/** Engine commands are what a run's time goes on, so their number is held here. The bench has the times. */
import { describe, expect, it } from 'vitest';
import { ENGINES } from '../../support/engine-env.js';
import { APPLY, named, slots, start, SWAP } from '../recovery/project.js';

const withOutput = (label: string, output: string) =>
  `${named(label)}output "${output}" { value = terraform_data.${label}.id }`;

describe.each(ENGINES)('on %s', (engine) => {
  async function commandsFor(change: readonly [string, string]) {
    const { project, expectDone } = await start(change, { engine });
    await project.takeCommands();
    const run = project.safeorder(APPLY);
    await run;
    const lines = await project.takeCommands();
    await expectDone(run);
    return lines.map((line) => {
      const [command] = /state \w+|plan|show|graph|apply/.exec(line.replace(/^-chdir=\S+/, '')) ?? [line];
      return command === 'plan' && !line.includes('-refresh=false') ? 'refreshing plan' : command;
    });
  }
  const REVIEW = ['state pull', 'refreshing plan', 'show'];
  const STAGE = ['state pull', 'plan', 'show', 'apply'];
  const ADOPTION = [...REVIEW, 'plan', 'show', 'state pull', 'apply'];

  it('a harmless change is planned and applied once', async () => {
    expect(await commandsFor([slots(10, 20), slots(11, 21)])).toEqual([...REVIEW, 'apply']);
  });

  it('no stage of a swap refreshes', async () => {
    expect(await commandsFor(SWAP)).toEqual([...REVIEW, 'graph', ...STAGE, ...STAGE, ...STAGE, 'refreshing plan']);
  });

  it('a rename is applied as it was previewed', async () => {
    expect(await commandsFor([withOutput('old', 'id'), withOutput('new', 'id')])).toEqual(ADOPTION);
  });

  it('a rename that changes an output is followed by a closing plan', async () => {
    expect(await commandsFor([withOutput('old', 'id'), withOutput('new', 'key')])).toEqual([
      ...ADOPTION,
      'refreshing plan',
    ]);
  });
});
