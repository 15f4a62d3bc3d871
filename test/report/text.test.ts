import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { printable, shellLine } from '../../src/report/text.js';

const AWKWARD = [...'\'"\\$`!*?~#&;|<>(){}[]= %\n\r\t\u001b\u007f\u009b\u202e\u2028é😀a0-'];
const awkwardText = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 8 });

describe('printable', () => {
  it('spells out what a terminal would obey or hide', () => {
    expect(printable('a\nb\u001b[2J\u009b\u202e\u200b\u{e0041}\ud800')).toBe(
      'a\\nb\\u001b[2J\\u009b\\u202e\\u200b\\u{e0041}\\ud800',
    );
  });

  it('leaves visible text alone', () => {
    expect(printable('aws_lb.a["é \\" 日本 😀"]')).toBe('aws_lb.a["é \\" 日本 😀"]');
  });
});

describe('shellLine', () => {
  it('quotes only what needs it', () => {
    expect(shellLine(['tofu', 'plan', '-target=a.b', '-target=a.b["c"]', ''])).toBe(
      `tofu plan -target=a.b '-target=a.b["c"]' ''`,
    );
    expect(shellLine(['A=b', 'A=b'])).toBe(`'A=b' A=b`);
  });

  it.each(['bash', 'zsh'])('gives %s back the same arguments, from one printable line', (shell) => {
    const words = fc.sample(awkwardText, { numRuns: 500, seed: 1 });
    const line = shellLine(['printf', '%s\\0', ...words]);
    expect(printable(line)).toBe(line);
    expect(execFileSync(shell, ['-c', line], { encoding: 'utf8' }).split('\0')).toEqual([...words, '']);
  });
});
