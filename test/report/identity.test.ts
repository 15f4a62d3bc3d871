/** What is found out about the objects reaches every format. */
import { describe, expect, it } from 'vitest';
import { missingConsents } from '../../src/core/consent.js';
import { FORMATS, render } from '../../src/report/render.js';
import type { Report } from '../../src/report/report.js';
import { PLAIN } from '../../src/report/style.js';
import type { PlanSketch } from '../support/plan-builder.js';
import * as plans from './reports.js';

const { reportOf } = plans;
const exchanged = (a: string, b: string): PlanSketch => ({
  [a]: { update: { name: 'admin' }, set: { name: 'intern' } },
  [b]: { update: { name: 'intern' }, set: { name: 'admin' } },
});
const VPC = { cidr_block: '10.0.0.0/16' };
const NAMESPACE = { metadata: [{ name: 'shop' }] };

function withDifference(): Report {
  const report = reportOf(plans.CLOBBER);
  const cost = {
    kind: 'difference',
    address: 'aws_wafv2_web_acl_association.new',
    summary: 'It keeps its old tags.',
  } as const;
  const stages = report.result.schedule?.stages.map((stage) => ({ ...stage, costs: [...stage.costs, cost] })) ?? [];
  return { ...report, result: { ...report.result, schedule: { stages } } };
}

const CASES: [string, Report, RegExp][] = [
  [
    'a rename with no hazard',
    reportOf({ 'aws_vpc.old': { delete: VPC }, 'aws_vpc.new': { create: VPC } }),
    /aws_vpc\.old looks renamed to aws_vpc\.new.*--keep-renamed|"renames": \[ \{ "from": "aws_vpc\.old"/,
  ],
  [
    'an exchange of names',
    reportOf(exchanged('postgresql_role.a', 'postgresql_role.b')),
    /admin will answer to name intern/,
  ],
  [
    'an import',
    reportOf({ 'kubernetes_namespace.a': { delete: NAMESPACE }, 'kubernetes_namespace_v1.a': { create: NAMESPACE } }),
    /import it at the new address/,
  ],
  ['a difference that an adoption leaves', withDifference(), /It keeps its old tags\./],
  [
    'a remedy beside an impasse',
    reportOf({ ...plans.IMPOSSIBLE, ...plans.CLOBBER }),
    /move its state entry to the new address/,
  ],
];

describe.each(FORMATS)('%s', (format) => {
  it.each(CASES)('shows %s', async (_, report, expected) => {
    const text = await render(format, report, { style: PLAIN, schedule: false });
    expect(text.replaceAll('`', '').replace(/\s+/g, ' ')).toMatch(expected);
  });
});

it('tells a reordered list as adoptions, without the parking that opens their ring', async () => {
  const report = reportOf(exchanged('postgresql_role.r[0]', 'postgresql_role.r[1]'));
  const text = await render('text', report, { style: PLAIN, schedule: true });
  expect(text).toContain('2 objects move to other keys of postgresql_role.r');
  expect(text).toMatch(/adopt postgresql_role\.r\[1\] as postgresql_role\.r\[0\]/i);
  expect(text).not.toMatch(/park/i);
});

it('announces that a renamed object is absent when it cannot be kept, and needs no flag for that', () => {
  const { result } = reportOf({
    'aws_lb_target_group.old': { delete: { name: 'web', port: 80 } },
    'aws_lb_target_group.new': { create: { name: 'web', port: 81 } },
  });
  expect(result.schedule?.stages.flatMap(({ costs }) => costs)).toMatchObject([
    { kind: 'gap', address: 'aws_lb_target_group.old', asPlanned: true },
  ]);
  expect(missingConsents(result).gap).toBe(false);
});
