/** What a terminal shows for the five reference cases and for moved modules. `vitest run -u` rewrites the files. */
import { expect, it } from 'vitest';
import { renderHtml } from '../../src/report/html.js';
import { PLAIN } from '../../src/report/style.js';
import { renderText } from '../../src/report/terminal.js';
import type { PlanSketch } from '../support/plan-builder.js';
import { renamedCalls } from './renamed-calls.js';
import * as plans from './reports.js';

const REPLACED_LOAD_BALANCER: PlanSketch = {
  'aws_lb.web': { replace: { internal: false }, set: { internal: true }, create_before_destroy: true },
  'aws_lb_target_group.app': { keep: { name: 'app' } },
  'aws_lb_listener.http': {
    replace: {
      load_balancer_arn: '=aws_lb.web.arn',
      port: 80,
      default_action: [{ target_group_arn: '=aws_lb_target_group.app.arn' }],
    },
    create_before_destroy: true,
  },
};

const RENAMED_POOL: PlanSketch = {
  'avi_pool.pool': { delete: { name: 'foo', tenant_ref: 'admin', cloud_ref: 'default' } },
  'avi_pool.pool-80': { create: { name: 'foo', tenant_ref: '(computed)', cloud_ref: '(computed)' } },
};

const node = (key: string) => `aws_appmesh_virtual_node.canary["${key}"]`;
const routeTo = (...keys: string[]) => [
  { http_route: [{ action: [{ weighted_target: keys.map((key) => ({ virtual_node: `=${node(key)}.name` })) }] }] },
];
const MESH_NODE_IN_USE: PlanSketch = {
  [node('v5')]: { keep: { name: 'app-v5', mesh_name: 'shop' } },
  [node('v6')]: { delete: { name: 'app-v6', mesh_name: 'shop' }, depends_on: ['aws_service_discovery_service.canary'] },
  'aws_service_discovery_service.canary["v6"]': { delete: { name: 'app-v6' } },
  'aws_appmesh_route.app': {
    update: { name: 'app', mesh_name: 'shop', spec: routeTo('v5', 'v6') },
    set: { spec: routeTo('v5') },
  },
};

it.each<[string, PlanSketch, number]>([
  ['listener-rotation', plans.ROTATION, 25],
  ['replaced-load-balancer', REPLACED_LOAD_BALANCER, 40],
  ['renamed-waf-association', plans.CLOBBER, 25],
  ['renamed-pool', RENAMED_POOL, 25],
  ['mesh-node-in-use', MESH_NODE_IN_USE, 30],
  ['moved-module', plans.movedModule(20), 45],
])('%s is one finding that fits a screen', async (name, sketch, most) => {
  const text = renderText({ ...plans.reportOf(sketch), locate: undefined }, { style: PLAIN, schedule: true });
  const lines = text.trimEnd().split('\n');
  expect(lines.filter((line) => line.startsWith('Hazard '))).toHaveLength(1);
  expect(lines.length).toBeLessThanOrEqual(most);
  expect(lines.filter((line) => line.length > 120)).toEqual([]);
  await expect(text).toMatchFileSnapshot(`snapshots/${name}.txt`);
});

it('tells the largest module change of the trials on one screen, a finding for each call with a hazard', async () => {
  const report = { ...plans.reportOfPlan(renamedCalls()), locate: undefined };
  const text = renderText(report, { style: PLAIN, schedule: true });
  const lines = text.trimEnd().split('\n');
  await expect(text).toMatchFileSnapshot('snapshots/renamed-calls.txt');
  expect(lines.length).toBeLessThanOrEqual(40);
  expect(lines.filter((line) => line.length > 120)).toEqual([]);
  expect(text.match(/adopt \d+ objects from/g)).toHaveLength(5);

  const verbose = renderText(report, { style: { ...PLAIN, verbose: true }, schedule: true });
  expect(verbose.match(/^ {2}Bad order/gm)).toHaveLength(text.match(/^Hazard /gm)?.length ?? 0);
  expect(verbose).toMatch(/^ {4}aws_iam_role\.this\[0\] +name app$/m);
});

it('shows no delete of that change as one that runs, in HTML', () => {
  const page = renderHtml(plans.reportOfPlan(renamedCalls()));
  expect(new Set(page.match(/(?<=class="when">)[^<]+/g))).toEqual(new Set(['avoided']));
  expect(page.match(/class="verb adopt"/g)).toHaveLength(5);
  expect(page).not.toContain('<td><span class="verb delete">');
  expect(page).toContain('<code>module.assets, 3 objects</code>');
});
