import { execa } from 'execa';
import { expect, test } from 'vitest';
import { SERVICES } from '../../witness/services.js';
import { blocksOf, ROOT } from '../workflow/manual.js';

test('the plain engine breaks the rules on the real services, as the record says', async () => {
  const [command = ''] = blocksOf('testing.md', 'Running the rules');
  const { exitCode, all } = await execa('sh', ['-c', command], { cwd: ROOT, all: true, reject: false });
  expect(exitCode, all).toBe(0);
  const real = Object.keys(SERVICES).filter((name) => SERVICES[name]?.evidence === 'real');
  expect(all.match(/^[\w-]+(?=: \d+ of \d+ rules held)/gm)).toEqual(real);
});
