/** Large plans in the engine's own JSON form, with the sections that it writes and attributes of a usual size. */
type Values = Record<string, unknown>;

export interface Entry {
  readonly address: string;
  readonly before?: Values;
  readonly after?: Values;
  readonly replace?: boolean;
  /** Blocks of the same module that it refers to. */
  readonly needs?: readonly string[];
}

const arn = (service: string, path: string) => `arn:aws:${service}:us-east-1:123456789012:${path}`;
const hex = (n: number) => n.toString(16).padStart(17, '0');
const common = (n: number, version = 1) => {
  const tags = { Team: 'platform', Service: `service-${n}`, Version: `${version}` };
  return { region: 'us-east-1', tags, tags_all: tags };
};
const listener = (n: number) => arn('elasticloadbalancing', `listener/app/web-${n}/${hex(n)}/${hex(n)}`);

export const rule = (n: number, scope: number, priority: number, version = 1): Values => ({
  id: arn('elasticloadbalancing', `listener-rule/app/web-${scope}/${hex(scope)}/${hex(n)}`),
  listener_arn: listener(scope),
  priority,
  action: [{ type: 'forward', order: 1, target_group_arn: arn('elasticloadbalancing', `targetgroup/t${n}/${hex(n)}`) }],
  condition: [{ host_header: [], path_pattern: [{ values: [`/service-${n}/*`] }] }],
  ...common(n, version),
});
const group = (n: number): Values => ({
  id: `sg-${hex(n)}`,
  arn: arn('ec2', `security-group/sg-${hex(n)}`),
  name: `service-${n}`,
  description: 'Managed by Terraform',
  vpc_id: 'vpc-0123456789abcdef0',
  egress: [{ from_port: 0, to_port: 0, protocol: '-1', cidr_blocks: ['0.0.0.0/0'], security_groups: [] }],
  ...common(n),
});
const instance = (n: number, groups: number[], version = 1): Values => ({
  id: `i-${hex(n)}`,
  arn: arn('ec2', `instance/i-${hex(n)}`),
  ami: 'ami-0123456789abcdef0',
  instance_type: 't3.small',
  subnet_id: 'subnet-0123456789abcdef0',
  vpc_security_group_ids: groups.map((each) => `sg-${hex(each)}`),
  root_block_device: [{ volume_size: 20, volume_type: 'gp3', encrypted: true }],
  ...common(n, version),
});
const role = (n: number, version = 1): Values => ({
  id: `service-${n}`,
  arn: `arn:aws:iam::123456789012:role/service-${n}`,
  name: `service-${n}`,
  path: '/',
  assume_role_policy:
    '{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}]}',
  ...common(n, version),
});
const fresh = (values: Values): Values => ({ ...values, id: undefined, arn: undefined });

/** Ten changes a service, each service an instance of one module. Every hundredth has a swap and a group in use. */
function service(n: number): Entry[] {
  const at = (name: string) => `module.service["s${n}"].${name}`;
  const [scope, base, hazardous] = [Math.floor(n / 25), (n % 25) * 100 + 10, n % 100 === 0];
  const record = {
    id: `Z1_s${n}_A`,
    zone_id: 'Z1',
    name: `s${n}.example.com`,
    type: 'A',
    ttl: 60,
    records: ['192.0.2.1'],
  };
  const attachment = {
    id: `service-${n}-1`,
    role: `service-${n}`,
    policy_arn: 'arn:aws:iam::aws:policy/ReadOnlyAccess',
  };
  const queue = { id: `q${n}`, arn: arn('sqs', `q${n}`), name: `q${n}`, fifo_queue: false, ...common(n) };
  return [
    {
      address: at('aws_lb_listener_rule.a'),
      before: rule(2 * n, scope, base),
      after: rule(2 * n, scope, base + (hazardous ? 10 : 0), 2),
    },
    {
      address: at('aws_lb_listener_rule.b'),
      before: rule(2 * n + 1, scope, base + 10),
      after: rule(2 * n + 1, scope, base + (hazardous ? 0 : 10), 2),
    },
    { address: at('aws_security_group.old'), before: group(2 * n) },
    { address: at('aws_security_group.new'), after: fresh(group(2 * n + 1)) },
    {
      address: at('aws_instance.app'),
      before: instance(n, hazardous ? [2 * n] : []),
      after: instance(n, [], 2),
      needs: ['aws_security_group.new'],
    },
    { address: at('aws_iam_role.app'), before: role(n), after: role(n, 2) },
    { address: at('aws_iam_role_policy_attachment.read'), after: fresh(attachment), needs: ['aws_iam_role.app'] },
    {
      address: at('aws_s3_bucket.data'),
      after: fresh({ bucket: `service-${n}-data`, force_destroy: false, ...common(n) }),
    },
    {
      address: at('aws_route53_record.app'),
      before: record,
      after: { ...record, ttl: 300 },
      needs: ['aws_instance.app'],
    },
    { address: at('aws_sqs_queue.jobs'), before: queue, after: fresh({ ...queue, name: `jobs${n}` }), replace: true },
  ];
}

const rules = (size: number, from: (n: number) => number, to: (n: number) => number): Entry[] =>
  Array.from({ length: size }, (_, n) => ({
    address: `aws_lb_listener_rule.path["r${n}"]`,
    before: rule(n, 0, from(n)),
    after: rule(n, 0, to(n), 2),
  }));

export const SHAPES = {
  mixed: (size: number) => Array.from({ length: size / 10 }, (_, n) => service(n)).flat(),
  /** All on one listener. Half of them move, each to a free priority, and two are swapped. */
  'one scope': (size: number) =>
    rules(
      size,
      (n) => 2 * n + 1,
      (n) => (n < 2 ? 3 - 2 * n : 2 * n + 1 + (n % 2)),
    ),
  swaps: (size: number) =>
    rules(
      size,
      (n) => 4 * n + 1,
      (n) => 4 * (n ^ 1) + 1,
    ),
  shift: (size: number) =>
    rules(
      size,
      (n) => n + 1,
      (n) => n + 2,
    ),
};

export function planOf(entries: readonly Entry[]): string {
  const parts = entries.map((entry) => {
    const [, module = '', type = '', name = ''] = /^(module\.\w+\["\w+"\]\.)?(\w+)\.(\w+)/.exec(entry.address) ?? [];
    const head = { address: entry.address, mode: 'managed', type, name, provider_name: 'hashicorp/aws' };
    return { ...entry, module, type, name, head };
  });
  const state = (side: 'before' | 'after') => ({
    root_module: {
      resources: parts.flatMap(({ head, module, needs = [], [side]: values }) =>
        values
          ? {
              ...head,
              values,
              sensitive_values: {},
              depends_on: needs.map((each) => module.replace(/\[.*\]/, '') + each),
            }
          : [],
      ),
    },
  });
  const blocks = (inModule: boolean) =>
    [
      ...new Map(
        parts
          .filter(({ after, module }) => after && Boolean(module) === inModule)
          .map((each) => [`${each.type}.${each.name}`, each]),
      ),
    ].map(([address, { type, name, needs = [] }]) => ({
      address,
      mode: 'managed',
      type,
      name,
      provider_config_key: 'aws',
      expressions: {},
      depends_on: needs,
    }));
  return JSON.stringify({
    format_version: '1.2',
    terraform_version: '1.15.5',
    planned_values: state('after'),
    resource_changes: parts.map(({ head, before = null, after = null, replace }) => ({
      ...head,
      change: {
        actions: replace ? ['delete', 'create'] : [before && after ? 'update' : before ? 'delete' : 'create'],
        before,
        after,
        after_unknown: after && after.id === undefined ? { id: true, arn: true } : {},
        before_sensitive: before ? {} : false,
        after_sensitive: after ? {} : false,
      },
    })),
    prior_state: { format_version: '1.0', values: state('before') },
    configuration: {
      provider_config: { aws: { name: 'aws', expressions: { region: { constant_value: 'us-east-1' } } } },
      root_module: { resources: blocks(false), module_calls: { service: { module: { resources: blocks(true) } } } },
    },
    complete: true,
    errored: false,
  });
}
