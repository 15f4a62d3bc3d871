/** Reports from the real analysis of small made-up plans, under the built-in rules. */
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import type { Catalog } from '../../src/core/rules.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import type { Report } from '../../src/report/report.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const builtIn = await loadCatalog({ directory: import.meta.dirname });

export const reportOf = (sketch: PlanSketch, overrides: Partial<Catalog> = {}): Report =>
  reportOfPlan(buildPlan(sketch), overrides);

export function reportOfPlan(plan: unknown, overrides: Partial<Catalog> = {}): Report {
  const change = changeFromJson(plan);
  const catalog = { ...builtIn, ...overrides };
  const result = analyze(change, catalog);
  const places = new Map(
    change.resources
      .filter(({ action }) => action !== 'delete')
      .map(({ address }, index) => [address, { file: 'infra/my main.tf', line: 10 * index + 1 }]),
  );
  return {
    change,
    result,
    catalog,
    commands: result.schedule?.stages.map(({ steps }) => [
      ['tofu', 'plan', '-out=stage.tfplan', ...steps.map(({ address }) => `-target=${address}`)],
      ['tofu', 'apply', 'stage.tfplan'],
    ]),
    locate: (address) => places.get(address),
    toolVersion: '1.2.3',
  };
}

export function swap(suffix = '', listener = 'web'): PlanSketch {
  const rule = (from: number, to: number) => ({
    update: { listener_arn: listener, priority: from },
    set: { priority: to },
  });
  return { [`aws_lb_listener_rule.api${suffix}`]: rule(10, 20), [`aws_lb_listener_rule.site${suffix}`]: rule(20, 10) };
}

export function swaps(count: number): PlanSketch {
  return Object.assign({}, ...Array.from({ length: count }, (_, index) => swap(`[${index}]`, `listener-${index}`)));
}

export const CLOBBER: PlanSketch = {
  'aws_wafv2_web_acl.edge': { keep: { name: 'edge', scope: 'REGIONAL' } },
  'aws_wafv2_web_acl_association.old': { delete: { resource_arn: 'lb', web_acl_arn: '=aws_wafv2_web_acl.edge.arn' } },
  'aws_wafv2_web_acl_association.new': { create: { resource_arn: 'lb', web_acl_arn: '=aws_wafv2_web_acl.edge.arn' } },
};

export const IN_USE: PlanSketch = {
  'aws_lb_target_group.blue': { delete: { name: 'blue' } },
  'aws_lb_target_group.green': { create: { name: 'green' } },
  'aws_lb_listener.https': {
    update: {
      load_balancer_arn: 'lb',
      port: 443,
      default_action: [{ target_group_arn: '=aws_lb_target_group.blue.arn' }],
    },
    set: { default_action: [{ target_group_arn: '=aws_lb_target_group.green.arn' }] },
  },
  'acme_monitor.https': { update: { listener: '=aws_lb_listener.https.arn', seconds: 30 }, set: { seconds: 10 } },
};

export const MIXED: PlanSketch = { ...swap(), ...CLOBBER, ...IN_USE };

export const HARMLESS: PlanSketch = {
  'acme_widget.a': { create: { name: 'a' } },
  'acme_gadget.b': { create: { widget: '=acme_widget.a.id' } },
};

/** A new object wants the name of one that stays, which no order can give it. */
export const IMPOSSIBLE: PlanSketch = {
  'aws_lb.a': { keep: { name: 'web' } },
  'aws_lb.b': { create: { name: 'web' } },
};

/** Listeners have no spare port, so one of them must go for a while. */
export const GAP: PlanSketch = {
  'aws_lb_listener.a': { update: { load_balancer_arn: 'lb', port: 80 }, set: { port: 8080 } },
  'aws_lb_listener.b': { update: { load_balancer_arn: 'lb', port: 8080 }, set: { port: 80 } },
};

export const ROTATION: PlanSketch = Object.fromEntries(
  Object.entries({ api: [10, 20], site: [20, 30], web: [30, 10] }).map(([name, [from, to]]) => [
    `aws_lb_listener_rule.${name}`,
    { update: { listener_arn: 'https', priority: from }, set: { priority: to } },
  ]),
);

/** The new database wants the old one's name, so the plain engine can fail with the rows still there. */
export const DATABASE_REMADE: PlanSketch = {
  'postgresql_database.shop': {
    replace: { name: 'shop', encoding: 'UTF8' },
    set: { encoding: 'LATIN1' },
    create_before_destroy: true,
  },
};

export const DATABASE_DROPPED: PlanSketch = { 'postgresql_database.archive': { delete: { name: 'archive' } } };

export function movedModule(size: number): PlanSketch {
  const members = Array.from({ length: size }, (_, index): [string, object][] => [
    [`postgresql_database.d${index}`, { name: `d${index}` }],
    [`vault_policy.p${index}`, { name: `p${index}`, policy: 'path "x" {}' }],
  ]).flat();
  return Object.fromEntries(
    members.flatMap(([name, values]) => [
      [`module.old.${name}`, { delete: values }],
      [`module.new.${name}`, { create: values }],
    ]),
  );
}

export const HOSTILE =
  '\'"${x} `a` ``b | </script><img src=x onerror=alert(1)> @octocat #1 :tada: [l](https://e.test) *b* &lt; {0}' +
  '\n# h\r\n```\n::error::x \u001b[31m\u009b2J\u202e\u2028';

/** The hostile text in every string of a report that a user, a plan or a rule file can supply. */
export function hostileReport(): Report {
  const report = reportOf({ ...swap(`[${JSON.stringify(HOSTILE)}]`), ...CLOBBER, ...DATABASE_REMADE });
  const fixed = ['verb', 'action', 'kind', 'certainty', 'name', 'address', 'from', 'to', 'how', 'holds', 'byRemedy'];
  const [hazard] = report.result.hazards;
  const result = {
    ...report.result,
    waived: [{ hazard, reason: '' }],
    unusedWaivers: [{ rule: '', address: HOSTILE, reason: '' }],
    destroyed: report.result.destroyed.map((each) => ({ ...each, name: HOSTILE })),
    renames: [{ from: HOSTILE, to: HOSTILE, reason: '', kept: false, obstacle: '' }],
    notes: [''],
    uncoveredTypes: [''],
    impasse: { reason: '', operations: hazard.failingOrder, rules: [''] },
  };
  const poison = (key: string, value: unknown) =>
    typeof value === 'string' && !fixed.includes(key) ? value + HOSTILE : value;
  return {
    ...report,
    result: JSON.parse(JSON.stringify(result), poison),
    commands: report.commands?.map((commands) => [...commands, ['echo', HOSTILE]]),
    locate: () => ({ file: HOSTILE, line: 1 }),
  };
}

/** Anything but a newline that a terminal would obey or hide. */
export const RAW_CONTROL = /(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u;
