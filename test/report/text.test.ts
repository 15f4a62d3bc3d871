import { describe, expect, it } from 'vitest';
import { printable, shellLine } from '../../src/report/text.js';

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
});
