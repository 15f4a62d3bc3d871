import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { COMMENT_LIMIT, renderMarkdown } from '../../src/report/markdown.js';
import { printable } from '../../src/report/text.js';
import * as plans from './reports.js';

const parser = new MarkdownIt({ html: true, linkify: true });
const tokensOf = (markdown: string) => parser.parse(markdown, {}).flatMap((token) => token.children ?? token);
const contentOf = (markdown: string, ...types: string[]) =>
  tokensOf(markdown)
    .filter(({ type }) => types.includes(type))
    .map(({ content }) => content);

it('holds the findings, the stages and their commands', () => {
  const report = plans.reportOf(plans.MIXED);
  const markdown = renderMarkdown(report);
  const words = contentOf(markdown, 'text', 'code_inline').join('');
  for (const { fact, remedy } of report.result.hazards) {
    for (const sentence of [fact, remedy.summary]) expect(words).toContain(sentence);
  }
  expect(markdown.match(/^#### /gm)).toHaveLength(3);
  expect(markdown).toMatch(/^\| update \| `aws_lb_listener_rule\.api`.* \| `priority 10 → 20` \|$/m);
  expect(contentOf(markdown, 'fence').filter((script) => script.startsWith('tofu'))).toHaveLength(
    report.commands?.length ?? NaN,
  );
  expect(markdown).toContain('`acme_monitor`');
  expect(markdown).not.toContain('Cut to fit');
});

it('shows an impasse, and the opt-ins that a schedule needs', () => {
  expect(renderMarkdown(plans.reportOf(plans.IMPOSSIBLE))).toMatch(/### No safe schedule[^#]*create `aws_lb\./);
  expect(renderMarkdown(plans.reportOf(plans.GAP))).toMatch(
    /### Gaps in service[^#]*### Next[^#]*safeorder apply .*--allow-gap/,
  );
});

it('fits a comment with thousands of hazards, keeps the worst, and counts what it cut', () => {
  const report = plans.reportOf({ ...plans.swaps(2000), ...plans.CLOBBER, ...plans.HARMLESS });
  const markdown = renderMarkdown(report);
  const total = 2001;
  const cut = total - (markdown.match(/^#### /gm)?.length ?? 0);
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(COMMENT_LIMIT);
  expect(Buffer.byteLength(markdown)).toBeGreaterThan(COMMENT_LIMIT * 0.9);
  expect(markdown).toContain(
    `Cut to fit a comment: ${cut.toLocaleString('en')} of ${total.toLocaleString('en')} findings`,
  );
  for (const kept of ['#### `aws-wafv2-web-acl-association`', '**Stage 3:**', '`acme_widget`']) {
    expect(markdown).toContain(kept);
  }
});

it('fits any limit, whatever the length and width of the text', () => {
  const report = plans.hostileReport();
  const long = Array.from({ length: 300 }, () => '😀`'.repeat(2000));
  const result = { ...report.result, notes: long, uncoveredTypes: long };
  for (let limit = 2500; limit < COMMENT_LIMIT; limit += 997) {
    expect(Buffer.byteLength(renderMarkdown({ ...report, result }, limit))).toBeLessThanOrEqual(limit);
  }
});

it('keeps a bar in an address inside its cell', () => {
  const markdown = renderMarkdown(plans.reportOf(plans.swap('["a|b\\\\|c"]')));
  expect(tokensOf(markdown).filter(({ type }) => type === 'td_open')).toHaveLength(6);
  const table = markdown
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .join('\n');
  expect(contentOf(table, 'code_inline')).toEqual(
    expect.arrayContaining(['aws_lb_listener_rule.api["a|b\\\\|c"]', 'priority 10 → 20']),
  );
});

it('keeps hostile text inside code, where it can mention, link and format nothing', () => {
  const markdown = renderMarkdown(plans.hostileReport());
  expect(markdown).not.toMatch(plans.RAW_CONTROL);
  expect(contentOf(markdown, 'code_inline')).toContain(printable(plans.HOSTILE));
  expect(contentOf(markdown, 'text').join(' ')).not.toMatch(/[@#<>|`*&[\]$]|:tada:|https/);
  expect(contentOf(markdown, 'link_open', 'image', 'html_inline')).toEqual([]);
  expect(new Set(contentOf(markdown, 'html_block'))).toEqual(
    new Set(['<details><summary>Commands</summary>\n', '</details>\n']),
  );
});
