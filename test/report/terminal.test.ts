import { stripVTControlCharacters } from 'node:util';
import { afterEach, describe, expect, it, vi } from 'vitest';
import type { Report } from '../../src/report/report.js';
import { PLAIN, type Style, terminalStyle } from '../../src/report/style.js';
import { renderText } from '../../src/report/terminal.js';
import { printable } from '../../src/report/text.js';
import * as plans from './reports.js';

const { reportOf } = plans;
const VERBOSE: Style = { ...PLAIN, verbose: true };
const check = (report: Report, style = PLAIN) => renderText(report, { style, schedule: false });
const plan = (report: Report, style = PLAIN) => renderText(report, { style, schedule: true });
const unwrapped = (text: string) => text.replace(/\s+/g, ' ');

describe('findings', () => {
  it('give the resources, the rule, the failing order, the error and the remedy', () => {
    const report = reportOf(plans.IN_USE);
    const [hazard] = report.result.hazards;
    const text = check(report);
    expect(text).toContain('Hazard [certain] aws-lb-target-group-in-use');
    expect(text).toMatch(/update +aws_lb_listener\.https \(infra\/my main\.tf:\d+\)/);
    expect(text).toContain('API rule   A target group cannot be deleted while');
    expect(text).toContain('Evidence   The rule has');
    expect(text).toContain('Bad order  delete aws_lb_target_group.blue (fails), then update aws_lb_listener.https\n');
    expect(text).toContain('Error      ResourceInUse');
    expect(text).toContain(`Remedy     ${hazard.remedy.summary}`);
  });

  it('put a silent hazard first, and say that no error will come', () => {
    const text = check(reportOf(plans.MIXED));
    expect(text).toMatch(/^Hazard \[\w+, silent\] aws-wafv2-web-acl-association/);
    expect(text).toContain('None: the run succeeds, and the object is gone.');
  });

  it('tell of a moved module once, and in full only on request', () => {
    const report = reportOf(plans.movedModule(20));
    const text = plan(report);
    expect(text.match(/^Hazard /gm)).toHaveLength(1);
    expect(text).toContain('40 objects move from module.old to module.new');
    expect(text).toContain('and 32 more (--verbose lists them all)');
    expect(text.split('\n').length).toBeLessThan(45);
    expect(plan(report, VERBOSE).match(/adopt module\.old\.\S+ as module\.new/g)).toHaveLength(40);
  });

  it('tell once of a call whose instances get other keys', () => {
    const queues = ['jobs', 'mail'].flatMap((name, index) => [
      [`module.queues[${index}].aws_sqs_queue.this`, { delete: { name } }],
      [`module.queues["${name}"].aws_sqs_queue.this`, { create: { name } }],
    ]);
    const text = check(reportOf(Object.fromEntries(queues)));
    expect(text.match(/^Hazard /gm)).toHaveLength(1);
    expect(text).toContain('2 objects move to other keys of module.queues,');
  });

  it('keep the values of a swap when they are too many to be told in full', () => {
    const text = check(reportOf(plans.swaps(4)));
    expect(text).not.toContain('Bad order');
    expect(text.match(/priority 10 → 20/g)).toHaveLength(4);
  });

  it('hide a key in every row if it is a secret in one', () => {
    const [api, site] = Object.keys(plans.swap());
    const sketch = plans.swap();
    const text = check(reportOf({ ...sketch, [api]: { ...sketch[api], sensitive: ['priority'] } }));
    expect(text).toMatch(new RegExp(`update +${site} .* priority \\(sensitive\\)\\n`));
    expect(text).not.toMatch(/priority [12]0/);
  });

  it('name every uncovered type when there is no hazard', () => {
    const many = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`acme_t${index}.a`, { create: {} }]));
    const text = plan(reportOf(many));
    expect(text).toContain('No hazards found. Plan: 50 to create.');
    expect(text.match(/acme_t\d+/g)).toHaveLength(50);
    expect(text).toContain('applied as it is, in one step');
  });

  it('say when the rules of a type are not about what the plan does to it', () => {
    const holders = [{ types: ['acme_disk'], scope: [], key: [{ from: ['name'] }] }];
    const named = { id: 'disk-name', kind: 'unique', fact: 'One each.', holders } as const;
    const serial = { id: 'disk-serial', kind: 'serial', fact: 'One at a time.', holders } as const;
    const replaced = { 'acme_disk.a': { replace: { name: 'a' }, set: { name: 'b' } } };
    const [use, clash] = [/may still use the deleted objects of 1 type: acme_disk/, /of 1 type clash: acme_disk/];
    expect(check(reportOf(replaced, { rulesFor: () => [serial] }))).toMatch(clash);
    const text = check(reportOf(replaced, { rulesFor: () => [named] }));
    expect([use.test(text), clash.test(text)]).toEqual([true, false]);
    expect(check(reportOf({ 'acme_disk.a': { create: { name: 'a' } } }, { rulesFor: () => [named] }))).not.toMatch(
      /No rule/,
    );
  });

  it('list waived findings and unused waivers', () => {
    const waivers = [
      { rule: 'aws-wafv2-web-acl-association', address: '*', reason: 'the balancer is going too' },
      { rule: 'aws-lb-name', address: 'aws_lb.gone', reason: 'old' },
    ];
    const text = unwrapped(check(reportOf(plans.CLOBBER, { waivers })));
    expect(text).toMatch(/1 finding waived: aws-wafv2-web-acl-association on .*: the balancer is going too/);
    expect(text).toContain('1 waiver matched nothing: aws-lb-name on aws_lb.gone');
  });

  it('explain an impasse, and never call its plan fit to apply', () => {
    const text = plan(reportOf(plans.IMPOSSIBLE));
    expect(text).toMatch(/No safe schedule\n[^]*Conflict {3}create aws_lb\.[^]*--waive=aws-lb-name:aws_lb\./);
    expect(text).not.toMatch(/safeorder apply|applied as it is/);
  });

  it('show a resource by its label', () => {
    const report = reportOf(plans.IN_USE);
    const resources = report.change.resources.map((each) => ({ ...each, label: `the ${each.type}` }));
    expect(check({ ...report, change: { ...report.change, resources } })).toContain('delete the aws_lb_target_group');
  });

  it('stay short with thousands of hazards, and hide no rule', () => {
    const text = plan(reportOf({ ...plans.swaps(2000), ...plans.IN_USE }));
    expect(text.split('\n').length).toBeLessThan(80);
    expect(text).toContain('] aws-lb-target-group-in-use');
    expect(text).toContain('1,999 more of aws-lb-listener-rule-priority');
  });
});

describe('the schedule', () => {
  it('says what each stage does, and gives reasons and commands only on request', () => {
    const report = reportOf(plans.swap('["a b"]'));
    expect(plan(report)).toMatch(/Stage 1 of 3: Move aws_lb_listener_rule\.\w+\["a b"\] to the spare priority \d+\.\n/);
    expect(plan(report)).not.toContain('tofu');
    const text = plan(report, VERBOSE);
    expect(unwrapped(text)).toContain(report.result.schedule?.stages[0].reason);
    expect(text.match(/By hand +Give each plan and import any variables/g)).toHaveLength(1);
    expect(text).toMatch(/tofu plan -out=stage\.tfplan '-target=aws_lb_listener_rule\.\w+\["a b"\]'/);
  });

  it('lists every step and every argument on request', () => {
    const text = plan(reportOf(plans.swaps(100)), VERBOSE);
    expect(text.match(/\(spare value:/g)).toHaveLength(100);
    expect(text.match(/-target=/g)).toHaveLength(300);
  });
});

describe('the summary', () => {
  it('names the gaps, and the command that accepts them', () => {
    const text = check(reportOf(plans.GAP));
    expect(text).toMatch(/Gaps +aws_lb_listener\.\w is absent/);
    expect(text).toMatch(/Next +safeorder apply --allow-replace --allow-gap\n$/);
  });

  it('asks for no flag that has been given, and under apply names no next command', () => {
    const report = { ...reportOf(plans.GAP), consents: { allowGap: true, allowReplace: true } };
    expect(renderText(report, { style: PLAIN, schedule: true, applying: true })).not.toMatch(/--allow|Next/);
  });

  it('leaves out no loss that needs a flag, however many there are', () => {
    const remade = Array.from({ length: 30 }, (_, index) => [
      `postgresql_database.d${index}`,
      { replace: { name: `d${index}`, encoding: 'UTF8' }, set: { encoding: 'LATIN1' }, create_before_destroy: true },
    ]);
    const text = check(reportOf(Object.fromEntries(remade)));
    expect(text.match(/is replaced, and loses its data/g)).toHaveLength(30);
    expect(text.match(/--allow-data-loss=/g)).toHaveLength(30);
  });

  it('repeats the arguments of the check, and only names those that may be secrets', () => {
    const invocation = { applyArguments: ['-chdir=my infra'], withheld: ['-var'] };
    expect(unwrapped(check({ ...reportOf(plans.ROTATION), invocation }))).toContain(
      "Next With the same -var flags: safeorder apply '-chdir=my infra'",
    );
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
    const coloured = check(report, { color: true, width: 80 });
    expect(coloured).toContain('\u001b[31m');
    expect(stripVTControlCharacters(coloured)).toBe(check(report, { color: false, width: 80 }));
  });

  it.each([40, 70, 120])('passes %i columns only with a single word, and loses none', (width) => {
    const report = reportOf({ ...plans.MIXED, ...plans.swap(`["${'long key '.repeat(12)}"]`, 'other') });
    const narrow = plan(report, { color: false, width });
    const overlong = narrow.split('\n').filter((line) => line.length > width);
    const isOneWord = (line: string) => /^( {2}[A-Z][\w ]{10})? *\S+$/.test(line.replace(/\[".*?"\]/g, ''));
    expect(overlong.filter((line) => !isOneWord(line))).toEqual([]);
    expect(unwrapped(narrow)).toEqual(unwrapped(plan(report)));
  });
});

it('never breaks a line before a word that a CI runner would obey', () => {
  const report = reportOf(plans.HARMLESS);
  const notes = ['::error::x '.repeat(30).replace(/^/, 'A note ')];
  expect(check({ ...report, result: { ...report.result, notes } })).not.toMatch(/^\s*::/m);
});

it('keeps hostile text on its line, with no control character', () => {
  const report = plans.hostileReport();
  const text = plan(report) + plan(report, VERBOSE);
  expect(unwrapped(text)).toContain(printable(plans.HOSTILE));
  expect(text).not.toMatch(plans.RAW_CONTROL);
  expect(text).not.toMatch(/^\s*::/m);
});
