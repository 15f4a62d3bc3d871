/** The kinds of fact beyond names and plain references, each with its remedy and a harmless twin. */
import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import { missingConsents } from '../../src/core/consent.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const catalog = await loadCatalog({ directory: import.meta.dirname });
const check = (plan: PlanSketch) => analyze(changeFromJson(buildPlan(plan)), catalog);
const last = (address: string) => address.split('.').at(-1);

/** Each finding as "certainty rule remedy", and each stage as its steps, by the last name of each address. */
function outline(plan: PlanSketch) {
  const result = check(plan);
  expect(missingConsents(result)).toEqual({ gap: false, replace: false, dataLoss: [] });
  return {
    findings: [...new Set(result.hazards.map(({ certainty, rule, remedy }) => `${certainty} ${rule} ${remedy.name}`))],
    stages: result.schedule?.stages.map(({ state, steps, heldBack = [], oneAtATime }) =>
      [
        ...state.flatMap(({ action, from }) => (action === 'park' ? [] : `${action} ${last(from)}`)),
        ...steps.map(({ verb, address }) => `${verb} ${last(address)}`).sort(),
        ...heldBack.map((address) => `hold ${last(address)}`),
        ...(oneAtATime ? ['in turn'] : []),
      ].join(', '),
    ),
  };
}

test('blames the delete that finds its role gone, and asks no consent for a role that the engine drops too', () => {
  const plan = {
    'postgresql_role.app': { delete: { name: 'app' } },
    'postgresql_grant_role.member': { delete: { role: 'app', grant_role: 'readers' } },
  };
  expect(outline(plan)).toEqual({
    findings: ['race postgresql-role-outlives-grant reorder'],
    stages: ['delete member', 'delete app'],
  });
  const [{ failingOrder, failsAt }] = check(plan).hazards;
  expect(failingOrder[failsAt].address).toBe('postgresql_grant_role.member');
});

test('asks no consent for a removed database whose delete only races with that of its owner', () => {
  const plan = {
    'postgresql_role.app': { delete: { name: 'app' } },
    'postgresql_database.shop': { delete: { name: 'shop', owner: 'app' } },
  };
  expect(outline(plan)).toEqual({
    findings: ['race postgresql-role-outlives-database reorder'],
    stages: ['delete shop', 'delete app'],
  });
});

interface Case {
  readonly name: string;
  readonly plan: PlanSketch;
  readonly findings: readonly string[];
  readonly stages: readonly string[] | undefined;
  /** What replaces some of the plan's entries to make it harmless. */
  readonly twin: PlanSketch;
}

const PERIMETER = 'google_access_context_manager_service_perimeter';
const projects = (...numbers: number[]) => ({ status: [{ resources: numbers.map((each) => `projects/${each}`) }] });
const bridge = (before: number[], after: number[]) => ({
  update: { perimeter_type: 'PERIMETER_TYPE_BRIDGE', ...projects(...before) },
  set: projects(...after),
  depends_on: [`${PERIMETER}.inner`],
});

const listeners = (...ports: number[]) => ({
  spec: [{ listener: ports.map((port) => ({ port_mapping: [{ port }] })) }],
});
const matching = (port?: number) => ({ spec: [{ grpc_route: [{ match: [{ service_name: 'pay', port }] }] }] });
const route = { mesh_name: 'bank', virtual_router_name: '=aws_appmesh_virtual_router.router.name' };

const frontends = (...names: string[]) => ({ frontend_ip_configuration: names.map((name) => ({ name })) });
const balancerRule = (from: string, to: string) => ({
  update: { loadbalancer_id: '=azurerm_lb.lb.id', frontend_ip_configuration_name: from },
  set: { frontend_ip_configuration_name: to },
});

const role = 'arn:aws:iam::222222222222:role/ci/flow';
const allowing = (action: string) => JSON.stringify({ Statement: [{ Effect: 'Allow', Action: [action] }] });
const machine = { update: { role_arn: role, definition: '{}' }, set: { definition: '{"Resource":"glue.sync"}' } };
const api = { rest_api_id: '=aws_api_gateway_rest_api.api.id' };
const trusting = (name: string) => ({
  name: 'deploy',
  assume_role_policy: JSON.stringify({ Statement: { Principal: { AWS: `arn:aws:iam::222222222222:role/${name}` } } }),
});
const secret = (days: number) => ({ name: 'billing/key', recovery_window_in_days: days });
const queue = (environment: string) => ({ compute_environment_order: [{ compute_environment: environment }] });
const mount = { path: 'crm', type: 'database' };
const inMount = { backend: '=vault_mount.mount.path', name: 'main' };

const CASES: Readonly<Record<string, readonly Case[]>> = {
  'a refused update': [
    {
      name: 'drops a list member, against the references',
      plan: {
        [`${PERIMETER}.inner`]: { update: projects(7, 8), set: projects(7) },
        [`${PERIMETER}.bridge`]: bridge([7, 8], [7]),
        'google_storage_bucket.later': { create: { name: 'later' }, depends_on: [`${PERIMETER}.inner`] },
      },
      findings: ['certain google-service-perimeter-project-dropped hold-back'],
      stages: ['update bridge, hold inner', 'create later, update inner'],
      twin: { [`${PERIMETER}.bridge`]: bridge([6, 7], [7]) },
    },
    {
      name: 'adds a list member while a referrer is as it was',
      plan: {
        'aws_appmesh_virtual_router.router': {
          update: { name: 'pay', mesh_name: 'bank', ...listeners(50051) },
          set: listeners(50051, 50052),
        },
        'aws_appmesh_route.route': { update: { ...route, ...matching() }, set: matching(50051) },
      },
      findings: ['certain aws-appmesh-router-listeners hold-back'],
      stages: ['update route, hold router', 'update router'],
      twin: { 'aws_appmesh_route.route': { update: { ...route, ...matching(50051) }, set: matching(50052) } },
    },
    {
      name: 'is left to the engine where the referrer needs what the same update brings',
      plan: {
        'azurerm_lb.lb': { update: { id: 'lb-1', ...frontends('blue', 'green') }, set: frontends('green', 'red') },
        'azurerm_lb_rule.rule': balancerRule('blue', 'green'),
      },
      findings: ['certain azurerm-lb-frontend-dropped hold-back'],
      stages: ['update rule, hold lb', 'update lb'],
      twin: { 'azurerm_lb_rule.rule': balancerRule('blue', 'red') },
    },
    {
      name: 'detaches from what a referrer reaches through two hops',
      plan: {
        'aws_internet_gateway.gateway': { update: { vpc_id: 'vpc-a' }, set: { vpc_id: 'vpc-b' } },
        'aws_subnet.subnet': { keep: { id: 'subnet-a', vpc_id: 'vpc-a' } },
        'aws_instance.host': { keep: { id: 'i-a', subnet_id: 'subnet-a' } },
        'aws_eip_association.address': { delete: { instance_id: 'i-a' } },
      },
      findings: ['race aws-internet-gateway-detach reorder'],
      stages: ['delete address', 'update gateway'],
      twin: { 'aws_subnet.subnet': { keep: { id: 'subnet-a', vpc_id: 'vpc-c' } } },
    },
  ],
  'a refused delete': [
    {
      name: 'waits for a referrer that reaches it through another object',
      plan: {
        'pagerduty_team_membership.member': { delete: { team_id: 'PT1', user_id: 'PU1' } },
        'pagerduty_schedule.rota': {
          update: { id: 'PS1', layer: [{ users: ['PU1'] }] },
          set: { layer: [{ users: ['PU2'] }] },
        },
        'pagerduty_escalation_policy.policy': { keep: { teams: ['PT1'], rule: [{ target: [{ id: 'PS1' }] }] } },
      },
      findings: ['race pagerduty-team-membership-in-use reorder'],
      stages: ['update rota', 'delete member'],
      twin: { 'pagerduty_team_membership.member': { delete: { team_id: 'PT2', user_id: 'PU1' } } },
    },
    {
      name: 'keeps a grant until what uses the role has gone',
      plan: {
        'aws_iam_role_policy_attachment.grant': {
          delete: { role: 'flow', policy_arn: 'arn:aws:iam::aws:policy/service-role/AWSBatchServiceRole' },
        },
        'aws_batch_compute_environment.pool': { delete: { service_role: role } },
      },
      findings: ['race aws-batch-role-policy-in-use reorder'],
      stages: ['delete pool', 'delete grant'],
      twin: {
        'aws_batch_compute_environment.pool': {
          delete: { service_role: role },
          depends_on: ['aws_iam_role_policy_attachment.grant'],
        },
      },
    },
    {
      name: 'keeps apart from a change that the provider does not lock against it',
      plan: {
        'azurerm_windows_virtual_machine.host': { delete: { network_interface_ids: ['/nic/A'] } },
        'azurerm_network_interface_nat_rule_association.nat': { delete: { network_interface_id: '/nic/a' } },
        'azurerm_network_interface_security_group_association.group': { delete: { network_interface_id: '/nic/a' } },
      },
      findings: ['race azurerm-interface-of-deleted-machine one-at-a-time'],
      stages: ['delete group, delete host, delete nat, in turn'],
      twin: { 'azurerm_windows_virtual_machine.host': { keep: { network_interface_ids: ['/nic/A'] } } },
    },
  ],
  'a prerequisite that is never named': [
    {
      name: 'is a sibling under a new parent',
      plan: {
        'aws_api_gateway_rest_api.api': { create: { name: 'orders' } },
        'aws_api_gateway_method.method': { create: { ...api, http_method: 'POST' } },
        'aws_api_gateway_deployment.release': { create: api },
      },
      findings: ['race aws-api-gateway-deployment-methods reorder'],
      stages: ['create api, create method', 'create release'],
      twin: { 'aws_api_gateway_deployment.release': { create: api, depends_on: ['aws_api_gateway_method.method'] } },
    },
    {
      name: 'is a grant that an update needs',
      plan: {
        'aws_iam_role_policy.grant': { create: { role: 'flow', policy: allowing('events:PutRule') } },
        'aws_sfn_state_machine.flow': machine,
      },
      findings: ['race aws-sfn-role-inline-policy reorder'],
      stages: ['create grant', 'update flow'],
      twin: { 'aws_sfn_state_machine.flow': { ...machine, set: { tags: { team: 'data' } } } },
    },
    {
      name: 'is only possible beside an older grant, and none if it waits for the referrer',
      plan: {
        'aws_iam_role_policy.older': { keep: { role: 'flow', name: 'older', policy: allowing('events:*') } },
        'aws_iam_role_policy.grant': { create: { role: 'flow', policy: allowing('events:PutRule') } },
        'aws_sfn_state_machine.flow': machine,
      },
      findings: ['possible aws-sfn-role-inline-policy reorder'],
      stages: ['create grant', 'update flow'],
      twin: {
        'aws_iam_role_policy.grant': {
          create: { role: 'flow', policy: allowing('events:PutRule') },
          depends_on: ['aws_sfn_state_machine.flow'],
        },
      },
    },
    {
      name: 'has a fixed name',
      plan: {
        'aws_iam_role.role': { create: { name: 'dms-vpc-role' } },
        'aws_dms_replication_subnet_group.group': { create: { replication_subnet_group_id: 'move' } },
      },
      findings: ['race aws-dms-vpc-role reorder'],
      stages: ['create role', 'create group'],
      twin: { 'aws_iam_role.role': { keep: { name: 'dms-vpc-role' } } },
    },
    {
      name: 'serves a family of types',
      plan: {
        'google_project_service.service': { create: { project: 'lab', service: 'redis.googleapis.com' } },
        'google_redis_instance.cache': { create: { project: 'lab', name: 'cache' } },
      },
      findings: ['possible google-project-service-first reorder'],
      stages: ['create service', 'create cache'],
      twin: { 'google_redis_instance.cache': { create: { project: 'prod', name: 'cache' } } },
    },
  ],
  'a reference inside JSON': [
    {
      name: 'is followed',
      plan: {
        'aws_iam_role.runner': { create: { name: 'runner' } },
        'aws_iam_role.deploy': { create: trusting('runner') },
      },
      findings: ['possible aws-policy-principal-missing reorder'],
      stages: ['create runner', 'create deploy'],
      twin: { 'aws_iam_role.deploy': { create: { name: 'deploy', assume_role_policy: 'role/runner {' } } },
    },
  ],
  'what lingers': [
    {
      name: 'is a name, so a renamed object is kept',
      plan: {
        'aws_secretsmanager_secret.old': { delete: secret(7) },
        'aws_secretsmanager_secret.new': { create: secret(7) },
      },
      findings: ['race aws-secretsmanager-secret-name adopt', 'certain aws-secretsmanager-secret-name-lingers adopt'],
      stages: ['adopt old'],
      twin: { 'aws_secretsmanager_secret.new': { create: { ...secret(7), name: 'billing/other' } } },
    },
    {
      name: 'is a name, so a replacement is refused before its delete',
      plan: { 'aws_secretsmanager_secret.key': { replace: secret(30) } },
      findings: ['certain aws-secretsmanager-secret-name-lingers none'],
      stages: undefined,
      twin: { 'aws_secretsmanager_secret.key': { replace: secret(0) } },
    },
    {
      name: 'may be a name, so the plan runs as it is',
      plan: { 'google_sql_database_instance.db': { replace: { name: 'crm' }, set: { region: 'asia-east1' } } },
      findings: ['possible google-sql-database-instance-name-lingers none'],
      stages: ['create db, delete db'],
      twin: { 'google_sql_database_instance.db': { replace: { name: 'crm' }, set: { name: 'crm-2' } } },
    },
    {
      name: 'is a reference, so the right order is kept and the API is waited for',
      plan: {
        'aws_batch_compute_environment.pool': {
          replace: { name: 'a', arn: 'arn:a' },
          set: { name: 'b' },
          create_before_destroy: true,
        },
        'aws_batch_job_queue.queue': { update: queue('=aws_batch_compute_environment.pool.arn') },
      },
      findings: ['possible aws-batch-compute-environment-in-use wait'],
      stages: ['create pool, delete pool, update queue'],
      twin: { 'aws_batch_job_queue.queue': { keep: queue('arn:other') } },
    },
  ],
  'a parent that needs its children': [
    {
      name: 'is deleted with them in it, and before what they depend on',
      plan: {
        'vault_mount.mount': { delete: mount },
        'vault_password_policy.passwords': { delete: { name: 'strong' } },
        'vault_database_secret_backend_connection.link': {
          delete: inMount,
          depends_on: ['vault_password_policy.passwords'],
        },
        'vault_database_secret_backend_role.reader': {
          delete: inMount,
          depends_on: ['vault_database_secret_backend_connection.link'],
        },
      },
      findings: ['possible vault-database-leases cascade'],
      stages: ['forget reader, forget link, delete mount', 'delete passwords'],
      twin: { 'vault_mount.mount': { keep: mount } },
    },
  ],
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  test.each(cases)('$name', ({ plan, findings, stages, twin }) => {
    expect(outline(plan)).toEqual({ findings, stages });
    expect(outline({ ...plan, ...twin })).toEqual({ findings: [], stages: undefined });
  });
});

test('a child that goes with its parent is listed as destroyed', () => {
  const { destroyed } = check({
    'vault_mount.mount': { delete: mount },
    'vault_database_secret_backend_connection.link': { delete: inMount },
  });
  expect(destroyed.map(({ address, how, byRemedy }) => [last(address), how, byRemedy])).toEqual([
    ['mount', 'delete', null],
    ['link', 'parent', null],
  ]);
});

test('a referrer that waits for one of two new objects of a name has what it needs', () => {
  const plan = (depends_on: string[]) => ({
    'aws_iam_role.one': { create: { name: 'dms-vpc-role' } },
    'aws_iam_role.two': { create: { name: 'dms-vpc-role' } },
    'aws_dms_replication_instance.host': { create: {}, depends_on },
  });
  const kindsOf = (depends_on: string[]) => check(plan(depends_on)).hazards.map(({ kind }) => kind);
  expect(kindsOf([])).toContain('missing');
  expect(kindsOf(['aws_iam_role.two'])).not.toContain('missing');
});

test('a chain of deletes behind an update takes two stages, and no state action', () => {
  const chain = (type: string, below?: string): PlanSketch => ({
    [`${type}.app["x"]`]: { keep: { name: 'x' }, depends_on: below ? [`${below}.app`] : [] },
    [`${type}.app["y"]`]: { delete: { name: 'y' }, depends_on: below ? [`${below}.app`] : [] },
  });
  const plan = {
    ...chain('acme_function'),
    ...chain('acme_endpoint', 'acme_function'),
    ...chain('acme_backend', 'acme_endpoint'),
    'acme_map.map': { update: { backends: ['x', 'y'] }, set: { backends: ['x'] }, depends_on: ['acme_backend.app'] },
  };
  const [first, second, third] = check(plan).schedule?.stages ?? [];
  expect(first).toMatchObject({ state: [], steps: [{ verb: 'update', address: 'acme_map.map' }] });
  expect([first?.leftOut?.length, second?.steps.length, second?.state, third]).toEqual([3, 3, [], undefined]);
  expect(check(plan).notes).toContainEqual(expect.stringContaining('leaves the deletes out by its targets'));
  const saved = analyze(changeFromJson(buildPlan(plan)), catalog, undefined, { mustPark: true });
  expect(saved.schedule?.stages, 'a schedule to be saved').toHaveLength(4);
});

test('an update that waits for a value is not run ahead of its source', () => {
  const { hazards, impasse } = check({
    [`${PERIMETER}.inner`]: { update: projects(7, 8), set: projects(7) },
    [`${PERIMETER}.bridge`]: { ...bridge([7, 8], [7]), set: { ...projects(7), title: '(unknown)' } },
  });
  expect(hazards.map(({ remedy }) => remedy.name)).toEqual(['none']);
  expect(impasse?.rules).toEqual(['google-service-perimeter-project-dropped']);
});
