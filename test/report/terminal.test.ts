import { stripVTControlCharacters } from 'node:util';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { render } from '../../src/report/render.js';
import { PLAIN } from '../../src/report/style.js';
import { renderFindings, renderSchedule, terminalStyle } from '../../src/report/terminal.js';
import { printable } from '../../src/report/text.js';
import * as plans from './reports.js';

const { reportOf } = plans;

describe('findings', () => {
  it('give the resources, the rule, the failing order, the error and the remedy', () => {
    const report = reportOf(plans.IN_USE);
    const [hazard] = report.result.hazards;
    const text = renderFindings(report, PLAIN);
    expect(text).toContain('Hazard [certain] aws-lb-target-group-in-use');
    expect(text).toMatch(/aws_lb_listener\.https \(infra\/my main\.tf:\d+\)/);
    expect(text).toContain('API rule   A target group cannot be deleted while');
    expect(text).toMatch(/1\. delete aws_lb_target_group\.blue \(fails\)\n +2\. update aws_lb_listener\.https\n/);
    expect(text).toContain('Error      ResourceInUse');
    expect(text).toContain(`Remedy     ${hazard.remedy.summary}`);
  });

  it('put a silent hazard first, and say that no error will come', () => {
    const text = renderFindings(reportOf(plans.MIXED), PLAIN);
    expect(text).toMatch(/^Hazard \[\w+, silent\] aws-wafv2-web-acl-association/);
    expect(text).toContain('None: the run succeeds, and the object is gone.');
  });

  it('name every uncovered type when there is no hazard', async () => {
    const many = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`acme_t${index}.a`, { create: {} }]));
    const text = await render('text', reportOf(many), { style: PLAIN, schedule: true });
    expect(text).toContain('No hazards found. Plan: 50 to create.');
    expect(text.match(/acme_t\d+/g)).toHaveLength(50);
    expect(text).toContain('applied as it is, in one step');
  });

  it('list waived findings and unused waivers', () => {
    const waivers = [
      { rule: 'aws-wafv2-web-acl-association', address: '*', reason: 'the balancer is going too' },
      { rule: 'aws-lb-name', address: 'aws_lb.gone', reason: 'old' },
    ];
    const text = renderFindings(reportOf(plans.CLOBBER, { waivers }), PLAIN);
    expect(text).toMatch(/1 finding waived:\n {2}aws-wafv2-web-acl-association on .*: the balancer is going too/);
    expect(text).toContain('1 waiver matched nothing:\n  aws-lb-name on aws_lb.gone');
  });

  it('explain an impasse, and never call its plan fit to apply', () => {
    const report = reportOf(plans.IMPOSSIBLE);
    expect(renderFindings(report, PLAIN)).toMatch(/No safe schedule\n.*\n {2}Conflict {3}create aws_lb\./);
    expect(renderSchedule(report, PLAIN)).toBe('Nothing can be applied: there is no safe schedule.\n');
  });

  it('show a resource by its label', () => {
    const report = reportOf(plans.IN_USE);
    const resources = report.change.resources.map((each) => ({ ...each, label: `the ${each.type}` }));
    const text = renderFindings({ ...report, change: { ...report.change, resources } }, PLAIN);
    expect(text).toContain('. delete the aws_lb_target_group');
  });

  it('stay short with thousands of hazards, and hide no rule', () => {
    const report = reportOf({ ...plans.swaps(2000), ...plans.IN_USE });
    const text = renderFindings(report, PLAIN);
    const hidden = (report.result.hazards.length - 4).toLocaleString('en');
    expect(text.split('\n').length).toBeLessThan(80);
    expect(text).toContain('] aws-lb-target-group-in-use');
    expect(text).toContain(`${hidden} more of aws-lb-listener-rule-priority`);
  });
});

describe('the schedule', () => {
  it('shows each stage with its reason, spare value and commands', () => {
    const report = reportOf(plans.swap('["a b"]'));
    const text = renderSchedule(report, PLAIN);
    expect(text).toContain(`Stage 1 of 3: ${report.result.schedule?.stages[0].reason}`);
    expect(text).toMatch(/update aws_lb_listener_rule\.\w+\["a b"\] \(spare value: priority = \d+/);
    expect(text).toMatch(/tofu plan -out=stage\.tfplan '-target=aws_lb_listener_rule\.\w+\["a b"\]'/);
  });

  it('names the opt-in that a cost needs', () => {
    const report = reportOf(plans.GAP);
    expect(renderSchedule(report, PLAIN)).toContain('(needs --allow-gap)');
    expect(renderFindings(report, PLAIN)).toContain('and needs --allow-gap');
  });

  it('never leaves out a step that the plan lacks, nor prints part of a command', () => {
    const text = renderSchedule(reportOf(plans.swaps(100)), PLAIN);
    expect(text.match(/\(spare value:/g)).toHaveLength(100);
    expect(text).toContain('and 80 more, as planned');
    expect(text).not.toContain('-target');
  });
});

describe('style', () => {
  afterEach(() => void vi.unstubAllEnvs());

  it.each([
    [true, {}, false, true],
    [false, {}, false, false],
    [true, {}, true, false],
    [true, { NO_COLOR: '1' }, false, false],
    [true, { TERM: 'dumb' }, false, false],
    [true, { FORCE_COLOR: '0' }, false, false],
    [false, { FORCE_COLOR: '1' }, false, true],
    [false, { FORCE_COLOR: '1' }, true, false],
  ])('terminal %s, %j, flag %s: colour %s', (isTTY, env, flag, color) => {
    for (const [name, value] of Object.entries({ NO_COLOR: '', FORCE_COLOR: '', TERM: 'xterm', ...env })) {
      vi.stubEnv(name, value);
    }
    const stream = { isTTY, columns: 50 } as NodeJS.WriteStream;
    expect(terminalStyle(stream, flag)).toEqual({ color, width: isTTY ? 50 : Infinity });
  });

  it('adds colour and nothing else', () => {
    const report = reportOf(plans.MIXED);
    const coloured = renderFindings(report, { color: true, width: 80 });
    expect(coloured).toContain('\u001b[31m');
    expect(stripVTControlCharacters(coloured)).toBe(renderFindings(report, { color: false, width: 80 }));
  });

  it.each([40, 70])('wraps prose at %i columns and loses no word', (width) => {
    const report = reportOf(plans.MIXED);
    const narrow = renderFindings(report, { color: false, width });
    const overlong = narrow.split('\n').filter((line) => line.length > width);
    expect(
      overlong.filter((line) => !/^ *(Source +|Resources +|Bad order +)?(\d\. \w+ )?\S+( \(.*\))?$/.test(line)),
    ).toEqual([]);
    expect(narrow.split(/\s+/)).toEqual(renderFindings(report, PLAIN).split(/\s+/));
  });
});

it('keeps hostile text on its line, with no control character', () => {
  const report = plans.hostileReport();
  const text = renderFindings(report, PLAIN) + renderSchedule(report, PLAIN);
  expect(text).toContain(printable(plans.HOSTILE));
  expect(text).not.toMatch(plans.RAW_CONTROL);
  expect(text).not.toMatch(/^\s*(::|# h)/m);
});
