/** The changes to calls of terraform-aws-modules: a renamed call, an edited list, or the next major version. */
import * as calls from './calls.js';

export interface ModuleChange {
  readonly title: string;
  readonly before: string;
  readonly after: string;
}

const { alb, bucket, bus, group, lambda, lambdaPolicies, queue, role, securityGroup, user, vpc, zone } = calls;
const { NETWORK, PACKAGE, POLICIES, SUBNETS } = calls;

/** The program is a function of the one thing that changes. */
const change = <Value>(title: string, [old, now]: readonly [Value, Value], program: (value: Value) => string) => ({
  title,
  before: program(old),
  after: program(now),
});
const renamed = (module: string, program: (label: string) => string) =>
  change(`${module}: rename the call`, ['old', 'new'], program);
const upgraded = (module: string, old: string, now: string, program: (version: string) => string) =>
  change(`${module}: upgrade from ${old} to ${now}`, [old, now], program);

const counted = (attribute: string, names: readonly string[]) =>
  `count = ${names.length}\n${attribute} = ${JSON.stringify(names)}[count.index]`;
const keyed = (attribute: string, names: readonly string[]) =>
  `for_each = toset(${JSON.stringify(names)})\n${attribute} = each.key`;

const WWW: calls.DnsRecord = ['www', 'www', 'A', '192.0.2.1'];
const API: calls.DnsRecord = ['api', 'api', 'CNAME', 'www.example.test'];
const PRIVATE_SUBNETS = 'private_subnets = ["10.0.11.0/24", "10.0.12.0/24"]';
const WITH_POLICY = `name = "jobs"
  create_queue_policy = true
  queue_policy_statements = { sns = {
    actions = ["sqs:SendMessage"]
    principals = [{ type = "Service", identifiers = ["sns.amazonaws.com"] }]
  } }`;
const RULES = { orders: ['billing', 'shipping'], refunds: ['ledger'] };
const trigger = (key: string) =>
  `allowed_triggers = { ${key} = { statement_id = "uploads", principal = "s3.amazonaws.com" } }`;

/** A service whose calls all get the name of their team. */
const platform = (prefix: string): string =>
  POLICIES +
  vpc(`${prefix}vpc`, '6.6.0', 'ab') +
  alb(
    `${prefix}alb`,
    '10.5.0',
    ['api', 'site'],
    `vpc_id = module.${prefix}vpc.vpc_id\nsubnets = module.${prefix}vpc.public_subnets`,
  ) +
  securityGroup(`${prefix}sg`, '5.3.1', ['http-80-tcp', 'https-443-tcp'], `module.${prefix}vpc.vpc_id`) +
  role(`${prefix}role`, '6.5.0', ['s3', 'sqs']) +
  bucket(`${prefix}assets`, '5.15.4');

export const CHANGES: readonly ModuleChange[] = [
  renamed('vpc', (label) => vpc(label, '6.6.0', 'ab')),
  change('vpc: put a zone first', ['bc', 'abc'], (zones) => vpc('vpc', '6.6.0', zones)),
  change('vpc: drop the first zone', ['abc', 'bc'], (zones) => vpc('vpc', '6.6.0', zones)),
  upgraded('vpc', '5.21.0', '6.6.0', (version) => vpc('vpc', version, 'ab', PRIVATE_SUBNETS)),

  renamed('alb', (label) => SUBNETS + alb(label, '10.5.0', ['api'])),
  change(
    'alb: swap two rules',
    [
      ['api', 'site'],
      ['site', 'api'],
    ],
    (paths) => SUBNETS + alb('alb', '10.5.0', paths),
  ),
  upgraded('alb', '8.7.0', '9.17.0', (version) => SUBNETS + alb('alb', version, ['api', 'site'])),
  upgraded('alb', '9.17.0', '10.5.0', (version) => SUBNETS + alb('alb', version, ['api'])),

  renamed('security-group', (label) => NETWORK + securityGroup(label, '5.3.1', ['http-80-tcp', 'ssh-tcp'])),
  change(
    'security-group: put a rule first',
    [
      ['http-80-tcp', 'ssh-tcp'],
      ['https-443-tcp', 'http-80-tcp', 'ssh-tcp'],
    ],
    (rules) => NETWORK + securityGroup('sg', '5.3.1', rules),
  ),
  upgraded('security-group', '4.17.2', '5.3.1', (version) => NETWORK + securityGroup('sg', version, ['ssh-tcp'])),

  renamed('iam role', (label) => POLICIES + role(label, '6.5.0', ['s3', 'sqs'])),
  change(
    'iam role: drop the first policy',
    [
      ['s3', 'sqs', 'logs'],
      ['sqs', 'logs'],
    ],
    (policies) => POLICIES + role('role', '5.60.0', policies),
  ),
  upgraded('iam role', '5.60.0', '6.5.0', (version) => POLICIES + role('role', version, ['s3', 'sqs'])),
  upgraded('iam user', '5.60.0', '6.5.0', (version) => POLICIES + user('user', version, ['s3', 'sqs'])),
  change(
    'iam group: swap two policies',
    [
      ['s3', 'sqs'],
      ['sqs', 's3'],
    ],
    (policies) => group('group', '5.60.0', policies),
  ),

  renamed('s3-bucket', (label) => bucket(label, '5.15.4')),
  change('s3-bucket: drop the first of a list of calls', [['assets', 'uploads'], ['uploads']], (names) =>
    bucket('buckets', '5.15.4', counted('bucket', names)),
  ),
  upgraded('s3-bucket', '4.11.0', '5.15.4', (version) => bucket('bucket', version)),

  renamed('lambda', (label) => PACKAGE + lambda(label, '8.8.1', trigger('s3'))),
  change(
    'lambda: swap two policies, and give a trigger another key',
    [lambdaPolicies(['s3', 'sqs']) + `\n${trigger('s3')}`, lambdaPolicies(['sqs', 's3']) + `\n${trigger('uploads')}`],
    (extra) => PACKAGE + POLICIES + lambda('function', '8.8.1', extra),
  ),
  upgraded('lambda', '6.8.0', '7.21.1', (version) => PACKAGE + lambda('function', version)),

  renamed('sqs', (label) => queue(label, '5.2.1', WITH_POLICY)),
  change('sqs: go from a list of calls to a set', [counted, keyed], (form) =>
    queue('queues', '5.2.1', form('name', ['jobs', 'mail'])),
  ),
  upgraded('sqs', '4.3.1', '5.2.1', (version) => queue('queue', version, WITH_POLICY)),

  renamed('route53', (label) => zone(label, '6.4.0', [WWW, API])),
  change<calls.DnsRecord[]>(
    'route53: give a record another key, and one another type',
    [
      [WWW, API],
      [
        ['site', 'www', 'A', '192.0.2.1'],
        ['api_a', 'api', 'A', '192.0.2.2'],
      ],
    ],
    (records) => zone('zone', '6.4.0', records),
  ),
  upgraded('route53', '5.0.0', '6.4.0', (version) => zone('zone', version, [WWW, API])),

  renamed('eventbridge', (label) => bus(label, '4.3.2', RULES)),
  change<Record<string, string[]>>(
    'eventbridge: move a target to another rule, and drop its old rule',
    [RULES, { orders: ['billing', 'ledger', 'shipping'] }],
    (rules) => bus('bus', '4.3.2', rules),
  ),
  upgraded('eventbridge', '3.17.1', '4.3.2', (version) => bus('bus', version, RULES)),

  change('five modules: rename every call', ['', 'shop_'], platform),
];
