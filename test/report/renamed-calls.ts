/**
 * The largest module change of the trials: the five calls of a service all get a prefix. The modules stay outside the
 * project, so the plan is composed, with the addresses and the unknown values of the real one.
 */
import { buildPlan, mapLeaves, type PlanSketch } from '../support/plan-builder.js';

const indexed = (address: string, keys: readonly (string | number)[], values: (key: string | number) => object) =>
  Object.fromEntries(keys.map((key) => [`${address}[${JSON.stringify(key)}]`, values(key)]));
const forward = (name: string | number) => [{ target_group_arn: `=alb.aws_lb_target_group.this["${name}"].arn` }];

const IN_VPC = { vpc_id: '=vpc.aws_vpc.this[0].id' };
const IN_TABLE = { route_table_id: '=vpc.aws_route_table.public[0].id' };
const IN_BUCKET = { bucket: '=assets.aws_s3_bucket.this[0].id' };
const OF_ROLE = { role: '=role.aws_iam_role.this[0].name' };

/** An address and a reference start with the name of the call. */
const RESOURCES: Record<string, object> = {
  'alb.aws_lb.this[0]': { name: 'web' },
  'alb.aws_lb_listener.this["http"]': {
    load_balancer_arn: '=alb.aws_lb.this[0].arn',
    port: 80,
    default_action: forward('api'),
  },
  ...indexed('alb.aws_lb_listener_rule.this', ['http/api', 'http/site'], (key) => ({
    listener_arn: '=alb.aws_lb_listener.this["http"].arn',
    priority: key === 'http/api' ? 10 : 20,
    action: forward(String(key).replace('http/', '')),
  })),
  ...indexed('alb.aws_lb_target_group.this', ['api', 'site'], (name) => ({ name, port: 80, ...IN_VPC })),
  'assets.aws_s3_bucket.this[0]': { bucket: 'assets' },
  'assets.aws_s3_bucket_public_access_block.this[0]': { ...IN_BUCKET, block_public_acls: true },
  'assets.aws_s3_bucket_versioning.this[0]': { ...IN_BUCKET, versioning_configuration: [{ status: 'Enabled' }] },
  'role.aws_iam_instance_profile.this[0]': { name: 'app', ...OF_ROLE },
  'role.aws_iam_role.this[0]': { name: 'app' },
  ...indexed('role.aws_iam_role_policy_attachment.this', ['s3', 'sqs'], (name) => ({
    ...OF_ROLE,
    policy_arn: `arn:aws:iam::123456789012:policy/${name}`,
  })),
  'sg.aws_security_group.this[0]': { name: 'app', ...IN_VPC },
  ...indexed('sg.aws_security_group_rule.ingress_rules', [0, 1], (index) => ({
    security_group_id: '=sg.aws_security_group.this[0].id',
    ...{ type: 'ingress', protocol: 'tcp', cidr_blocks: ['10.0.0.0/16'] },
    ...(index === 0 ? { from_port: 80, to_port: 80 } : { from_port: 443, to_port: 443 }),
  })),
  'vpc.aws_default_route_table.default[0]': { tags: { Name: 'main-default' } },
  'vpc.aws_default_security_group.this[0]': IN_VPC,
  'vpc.aws_internet_gateway.this[0]': IN_VPC,
  'vpc.aws_route.public_internet_gateway[0]': { ...IN_TABLE, destination_cidr_block: '0.0.0.0/0' },
  'vpc.aws_route_table.public[0]': IN_VPC,
  ...indexed('vpc.aws_route_table_association.public', [0, 1], (index) => ({
    ...IN_TABLE,
    subnet_id: `=vpc.aws_subnet.public[${index}].id`,
  })),
  ...indexed('vpc.aws_subnet.public', [0, 1], (index) => ({ ...IN_VPC, cidr_block: `10.0.${index}.0/24` })),
  'vpc.aws_vpc.this[0]': { cidr_block: '10.0.0.0/16' },
};

/** The plan does not show where a value in a `dynamic` block comes from. */
const IN_DYNAMIC_BLOCK = /^=alb\.aws_lb_target_group/;

function under(prefix: string, action: 'create' | 'delete'): PlanSketch {
  const valueOf = (leaf: unknown) => {
    if (typeof leaf !== 'string') return leaf;
    return action === 'create' && IN_DYNAMIC_BLOCK.test(leaf) ? '(unknown)' : leaf.replace(/^=/, `=${prefix}`);
  };
  return Object.fromEntries(
    Object.entries(RESOURCES).map(([address, values]) => {
      const id = action === 'delete' && 'bucket' in values ? { id: 'assets' } : {};
      return [prefix + address, { [action]: { ...id, ...mapLeaves(values, valueOf) } }];
    }),
  );
}

/** A sketch has no outputs and no arguments of calls, through which the engine shows that the VPC's id is a new one. */
export function renamedCalls(): unknown {
  const plan = buildPlan({ ...under('module.', 'delete'), ...under('module.shop_', 'create') });
  const calls = plan.configuration.root_module.module_calls;
  const output = { references: ['aws_vpc.this[0].id', 'aws_vpc.this[0]', 'aws_vpc.this'] };
  calls.shop_vpc.module.outputs = { vpc_id: { expression: output } };
  for (const call of [calls.shop_alb, calls.shop_sg]) {
    call.expressions = { vpc_id: { references: ['module.shop_vpc.vpc_id', 'module.shop_vpc'] } };
    for (const { expressions } of call.module.resources) expressions.vpc_id &&= { references: ['var.vpc_id'] };
  }
  return plan;
}
