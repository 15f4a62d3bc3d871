/** Small calls of terraform-aws-modules. A source such as `@vpc-6.6.0` is that tag's place in the folder of modules. */

const list = (items: readonly unknown[]) => JSON.stringify(items);
const lines = <Item>(items: readonly Item[], line: (item: Item, index: number) => string) => items.map(line).join('\n');

export const call = (label: string, source: string, body: string) =>
  `module "${label}" {\nsource = "@${source}"\n${body}\n}\n`;

/** Each zone has subnets of its own, whatever its place in the list. */
export function vpc(label: string, version: string, zones: string, extra = ''): string {
  const each = (text: (zone: string, number: number) => string) =>
    list([...zones].map((zone) => text(zone, 'abc'.indexOf(zone) + 1)));
  return call(
    label,
    `vpc-${version}`,
    `name = "main"
    cidr = "10.0.0.0/16"
    azs = ${each((zone) => `us-east-1${zone}`)}
    public_subnets = ${each((_, number) => `10.0.${number}.0/24`)}
    manage_default_network_acl = false
    ${extra}`,
  );
}

/** For the modules that only need somewhere to be. */
export const NETWORK = `resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
  tags = { Name = "main" }
}
`;
export const SUBNETS = `${NETWORK}resource "aws_subnet" "main" {
  count = 2
  vpc_id = aws_vpc.main.id
  cidr_block = "10.0.\${count.index}.0/24"
  availability_zone = ["us-east-1a", "us-east-1b"][count.index]
}
`;
const IN_SUBNETS = 'vpc_id = aws_vpc.main.id\nsubnets = aws_subnet.main[*].id';

/** Each path has a rule and a target group, and its place in the list gives its priority. */
export function alb(label: string, version: string, paths: readonly string[], where = IN_SUBNETS): string {
  const common = `name = "web"\n${where}\ncreate_security_group = false\nenable_deletion_protection = false`;
  const groups = paths.toSorted();
  if (version.startsWith('8.'))
    return call(
      label,
      `alb-${version}`,
      `${common}
      target_groups = [for name in ${list(groups)} : { name = name, backend_protocol = "HTTP", backend_port = 80 }]
      http_tcp_listeners = [{ port = 80, protocol = "HTTP", target_group_index = 0 }]
      http_tcp_listener_rules = [for index, path in ${list(paths)} : {
        http_tcp_listener_index = 0
        priority = 10 * (index + 1)
        actions = [{ type = "forward", target_group_index = index(${list(groups)}, path) }]
        conditions = [{ path_patterns = ["/\${path}/*"] }]
      }]`,
    );
  const action = version.startsWith('9.')
    ? 'type = "forward", target_group_key = path'
    : 'forward = { target_group_key = path }';
  return call(
    label,
    `alb-${version}`,
    `${common}
    target_groups = { for name in ${list(groups)} : name => {
      name = name, protocol = "HTTP", port = 80, create_attachment = false
    } }
    listeners = { http = {
      port = 80
      protocol = "HTTP"
      forward = { target_group_key = "${groups[0]}" }
      rules = { for index, path in ${list(paths)} : path => {
        priority = 10 * (index + 1)
        actions = [{ ${action} }]
        conditions = [{ path_pattern = { values = ["/\${path}/*"] } }]
      } }
    } }`,
  );
}

export const securityGroup = (label: string, version: string, rules: readonly string[], vpcId = 'aws_vpc.main.id') =>
  call(
    label,
    `security-group-${version}`,
    `name = "app"
    use_name_prefix = false
    vpc_id = ${vpcId}
    ingress_cidr_blocks = ["10.0.0.0/16"]
    ingress_rules = ${list(rules)}`,
  );

const document = (action: string) =>
  `jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "${action}", Resource = "*" }] })`;

export const POLICIES = `resource "aws_iam_policy" "shared" {
  for_each = toset(["s3", "sqs", "logs"])
  name = each.key
  policy = ${document('${each.key}:*')}
}
`;
const arns = (policies: readonly string[]) => `[for name in ${list(policies)} : aws_iam_policy.shared[name].arn]`;
const arnsByName = (policies: readonly string[]) =>
  `{ for name in ${list(policies)} : name => aws_iam_policy.shared[name].arn }`;

export const role = (label: string, version: string, policies: readonly string[]) =>
  version.startsWith('5.')
    ? call(
        label,
        `iam-${version}/modules/iam-assumable-role`,
        `create_role = true
        role_name = "app"
        role_requires_mfa = false
        create_instance_profile = true
        trusted_role_services = ["ec2.amazonaws.com"]
        custom_role_policy_arns = ${arns(policies)}`,
      )
    : call(
        label,
        `iam-${version}/modules/iam-role`,
        `name = "app"
        use_name_prefix = false
        create_instance_profile = true
        trust_policy_permissions = { ec2 = {
          actions = ["sts:AssumeRole"]
          principals = [{ type = "Service", identifiers = ["ec2.amazonaws.com"] }]
        } }
        policies = ${arnsByName(policies)}`,
      );

export const user = (label: string, version: string, policies: readonly string[]) =>
  call(
    label,
    `iam-${version}/modules/iam-user`,
    version.startsWith('5.')
      ? `name = "ci"\ncreate_iam_user_login_profile = false\ncreate_iam_access_key = false\npolicy_arns = ${arns(policies)}`
      : `name = "ci"\ncreate_login_profile = false\ncreate_access_key = false\npolicies = ${arnsByName(policies)}`,
  );

export const group = (label: string, version: string, policies: readonly string[]) =>
  call(
    label,
    `iam-${version}/modules/iam-group-with-policies`,
    `name = "developers"
    attach_iam_self_management_policy = false
    custom_group_policies = [for name in ${list(policies)} : { name = name, policy = ${document('${name}:*')} }]`,
  );

export const bucket = (label: string, version: string, naming = 'bucket = "assets"') =>
  call(
    label,
    `s3-bucket-${version}`,
    `${naming}
    force_destroy = true
    versioning = { enabled = true }`,
  );

/** It has no dead-letter queue, since the provider never finds moto's redrive policies to be as it set them. */
export const queue = (label: string, version: string, body: string) => call(label, `sqs-${version}`, body);

/** Its package is an empty zip file in a bucket, since the module would build one with Python. */
export const PACKAGE = `resource "aws_s3_bucket" "code" {
  bucket = "code"
}
resource "aws_s3_object" "code" {
  bucket = aws_s3_bucket.code.id
  key = "code.zip"
  content_base64 = "UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA=="
}
`;

export const lambda = (label: string, version: string, extra = '') =>
  call(
    label,
    `lambda-${version}`,
    `function_name = "resize"
    handler = "index.handler"
    runtime = "python3.12"
    create_package = false
    s3_existing_package = { bucket = aws_s3_object.code.bucket, key = aws_s3_object.code.key }
    create_current_version_allowed_triggers = false
    ${extra}`,
  );

export const lambdaPolicies = (policies: readonly string[]) =>
  `attach_policies = true\nnumber_of_policies = ${policies.length}\npolicies = ${arns(policies)}`;

/** A record is its key in the module's map, its name, its type and its value. */
export type DnsRecord = readonly [key: string, name: string, type: string, value: string];

export function zone(label: string, version: string, records: readonly DnsRecord[]): string {
  const entry = ([, name, type, value]: DnsRecord) =>
    `{ name = "${name}", type = "${type}", ttl = 60, records = ["${value}"] },`;
  if (version.startsWith('6.'))
    return call(
      label,
      `route53-${version}`,
      `name = "example.test"
      force_destroy = true
      records = {\n${lines(records, (record) => `${record[0]} = ${entry(record)}`)}\n}`,
    );
  return (
    call(label, `route53-${version}/modules/zones`, 'zones = { "example.test" = { force_destroy = true } }') +
    call(
      `${label}_records`,
      `route53-${version}/modules/records`,
      `zone_name = "example.test"
      depends_on = [module.${label}]
      records = [\n${lines(records, entry)}\n]`,
    )
  );
}

/** By rule, the names of its targets. */
export const bus = (label: string, version: string, rules: Readonly<Record<string, readonly string[]>>) =>
  call(
    label,
    `eventbridge-${version}`,
    `bus_name = "shop"
    create_role = false
    ${version.startsWith('4.') ? 'create_log_delivery = false' : ''}
    rules = { for name in ${list(Object.keys(rules))} : name => { event_pattern = jsonencode({ source = [name] }) } }
    targets = { for rule, names in ${JSON.stringify(rules)} : rule => [
      for name in names : { name = name, arn = "arn:aws:sqs:us-east-1:123456789012:\${name}" }
    ] }`,
  );
