/** What the reports print to be pasted, given to real shells. */
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Screen } from '../../../src/report/style.js';
import { printable, shellLine } from '../../../src/report/text.js';

const AWKWARD = [...'\'"\\$`!*?~#&;|<>(){}[]= %\n\r\t\u001b\u007f\u009b\u202e\u2028é😀a0-'];
const awkwardText = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 8 });

describe.each(['bash', 'zsh'])('%s gets back the same arguments', (shell) => {
  const words = fc.sample(awkwardText, { numRuns: 500, seed: 1 });
  const argumentsOf = (script: string) => execFileSync(shell, ['-c', script], { encoding: 'utf8' }).split('\0');

  it('from one printable line', () => {
    const line = shellLine(['printf', '%s\\0', ...words]);
    expect(printable(line)).toBe(line);
    expect(argumentsOf(line)).toEqual([...words, '']);
  });

  it("from a command that is broken at the terminal's width", () => {
    const screen = new Screen({ color: false, width: 80 });
    screen.commands('', [['printf', '%s\\0', ...words]]);
    expect(screen.toString()).toContain(' \\\n');
    expect(argumentsOf(screen.toString())).toEqual([...words, '']);
  });
});
