/** What moto holds, asked through the AWS API, service by service. */
import type { Moto } from '../../support/moto.js';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the answers of nine APIs
type Answer = any;
type Ask = (action: string, input?: object) => Promise<Answer>;

export interface Item {
  readonly key: string;
  /** What the server made up for it. In the settings of any item, these stand for its key. */
  readonly ids?: readonly string[];
  readonly settings?: unknown;
  /** Others hold on to its first id, so an object of the same name with another id is not the same one. */
  readonly knownById?: true;
  /** For what holds data: the mark that it has, and how to put one. */
  readonly data?: { readonly mark: string | undefined; readonly put: (mark: string) => Promise<unknown> };
}

const MARK = 'mark';
const pick = (object: Answer, names: string) => Object.fromEntries(names.split(' ').map((at) => [at, object[at]]));
const nameTag = ({ Tags = [] }: Answer) => Tags.find(({ Key }: Answer) => Key === 'Name')?.Value;
const lastOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** For a setting that an object need not have, which these APIs report as an error. */
const unlessAbsent = (error: Error): Answer => {
  if (!/NoSuch|NotFound/.test(error.message)) throw error;
  return {};
};

async function* ec2(ask: Ask): AsyncGenerator<Item> {
  const vpcs = (await ask('describe_vpcs')).Vpcs;
  const builtIn = vpcs.filter((vpc: Answer) => vpc.IsDefault).map((vpc: Answer) => vpc.VpcId);
  const own = (items: Answer[]) => items.filter(({ VpcId }) => !builtIn.includes(VpcId));
  for (const vpc of own(vpcs)) {
    const blocks = vpc.CidrBlockAssociationSet.filter((each: Answer) => each.CidrBlockState.State === 'associated');
    const settings = blocks.map((each: Answer) => each.CidrBlock);
    yield { key: `vpc/${nameTag(vpc)}`, ids: [vpc.VpcId], knownById: true, settings };
  }
  for (const subnet of own((await ask('describe_subnets')).Subnets)) {
    const settings = [pick(subnet, 'VpcId CidrBlock AvailabilityZone'), nameTag(subnet)];
    yield { key: `subnet/${subnet.CidrBlock.split('/')[0]}`, ids: [subnet.SubnetId], knownById: true, settings };
  }
  for (const gateway of (await ask('describe_internet_gateways')).InternetGateways)
    yield { key: `gateway/${nameTag(gateway)}`, ids: [gateway.InternetGatewayId], settings: gateway.Attachments };
  for (const table of own((await ask('describe_route_tables')).RouteTables)) {
    const routes = table.Routes.map((route: Answer) => pick(route, 'DestinationCidrBlock GatewayId'));
    const subnets = table.Associations.map((each: Answer) => each.SubnetId ?? 'main');
    yield { key: `route-table/${nameTag(table) ?? 'main'}`, settings: { vpc: table.VpcId, routes, subnets } };
  }
  const { SecurityGroupRules } = await ask('describe_security_group_rules');
  for (const { GroupId, GroupName, Description, VpcId } of own(
    (await ask('describe_security_groups')).SecurityGroups,
  )) {
    const rules = SecurityGroupRules.filter((rule: Answer) => rule.GroupId === GroupId).map((rule: Answer) =>
      pick(rule, 'IsEgress IpProtocol FromPort ToPort CidrIpv4 CidrIpv6'),
    );
    const settings = { Description, VpcId, rules };
    yield { key: `security-group/${GroupName}`, ids: [GroupId], knownById: true, settings };
  }
}

async function* elbv2(ask: Ask): AsyncGenerator<Item> {
  for (const group of (await ask('describe_target_groups')).TargetGroups) {
    const at = pick(group, 'TargetGroupArn');
    const [target] = (await ask('describe_target_health', at)).TargetHealthDescriptions;
    yield {
      key: `target-group/${group.TargetGroupName}`,
      ids: [group.TargetGroupArn],
      settings: pick(group, 'Port Protocol VpcId'),
      // As an autoscaler would register one.
      data: { mark: target?.Target.Id, put: (Id) => ask('register_targets', { ...at, Targets: [{ Id }] }) },
    };
  }
  const forwards = (actions: Answer[]) =>
    actions.map((each) => each.TargetGroupArn ?? each.ForwardConfig?.TargetGroups[0].TargetGroupArn ?? each.Type);
  for (const balancer of (await ask('describe_load_balancers')).LoadBalancers) {
    const { LoadBalancerArn, LoadBalancerName: name } = balancer;
    const settings = pick(balancer, 'Scheme SecurityGroups VpcId');
    yield { key: `load-balancer/${name}`, ids: [LoadBalancerArn], knownById: true, settings };
    for (const { ListenerArn, Port, DefaultActions } of (await ask('describe_listeners', { LoadBalancerArn }))
      .Listeners) {
      yield { key: `listener/${name}/${Port}`, settings: forwards(DefaultActions) };
      for (const { IsDefault, Priority, Actions, Conditions } of (await ask('describe_rules', { ListenerArn })).Rules) {
        const paths = Conditions.map((each: Answer) => each.PathPatternConfig?.Values);
        if (!IsDefault)
          yield { key: `listener-rule/${name}/${Port}/${Priority}`, settings: [paths, forwards(Actions)] };
      }
    }
  }
}

async function* iam(ask: Ask): AsyncGenerator<Item> {
  for (const kind of ['Role', 'User', 'Group']) {
    const lower = kind.toLowerCase();
    for (const each of (await ask(`list_${lower}s`))[`${kind}s`]) {
      const at = pick(each, `${kind}Name`);
      const inline = [];
      for (const PolicyName of (await ask(`list_${lower}_policies`, at)).PolicyNames)
        inline.push([PolicyName, (await ask(`get_${lower}_policy`, { ...at, PolicyName })).PolicyDocument]);
      const attached = (await ask(`list_attached_${lower}_policies`, at)).AttachedPolicies;
      const groups = kind === 'User' ? (await ask('list_groups_for_user', at)).Groups : [];
      const settings = {
        ...pick(each, 'Path AssumeRolePolicyDocument'),
        ...{ inline, attached, groups: groups.map((group: Answer) => group.GroupName) },
      };
      // A policy that trusts a role or a user holds its unique id.
      const identity = kind !== 'Group' && { ids: [each[`${kind}Id`]], knownById: true as const };
      yield { key: `${lower}/${each[`${kind}Name`]}`, settings, ...identity };
    }
  }
  for (const { PolicyName, Arn, DefaultVersionId } of (await ask('list_policies', { Scope: 'Local' })).Policies) {
    const { PolicyVersion } = await ask('get_policy_version', { PolicyArn: Arn, VersionId: DefaultVersionId });
    yield { key: `policy/${PolicyName}`, settings: PolicyVersion.Document };
  }
  for (const { InstanceProfileName, Roles } of (await ask('list_instance_profiles')).InstanceProfiles)
    yield { key: `profile/${InstanceProfileName}`, settings: Roles.map((role: Answer) => role.RoleName) };
}

async function* s3(ask: Ask): AsyncGenerator<Item> {
  for (const { Name: Bucket } of (await ask('list_buckets')).Buckets) {
    const settings: Answer = {};
    for (const part of ['bucket_versioning', 'bucket_policy', 'bucket_cors', 'public_access_block'])
      settings[part] = await ask(`get_${part}`, { Bucket }).catch(unlessAbsent);
    const mark = (await ask('get_object', { Bucket, Key: MARK }).catch(unlessAbsent)).Body;
    const put = (Body: string) => ask('put_object', { Bucket, Key: MARK, Body });
    yield { key: `bucket/${Bucket}`, settings, data: { mark, put } };
  }
}

async function* sqs(ask: Ask): AsyncGenerator<Item> {
  for (const QueueUrl of (await ask('list_queues')).QueueUrls ?? []) {
    const { Attributes } = await ask('get_queue_attributes', { QueueUrl, AttributeNames: ['All'] });
    // Receiving a message often enough would send it to the dead-letter queue, so the mark is only counted.
    const key = `queue/${lastOf(QueueUrl)}`;
    const mark = Attributes.ApproximateNumberOfMessages === '0' ? undefined : key;
    const settings = pick(Attributes, 'VisibilityTimeout MessageRetentionPeriod RedrivePolicy Policy');
    yield { key, settings, data: { mark, put: (MessageBody) => ask('send_message', { QueueUrl, MessageBody }) } };
  }
}

async function* lambda(ask: Ask): AsyncGenerator<Item> {
  for (const each of (await ask('list_functions')).Functions) {
    const at = pick(each, 'FunctionName');
    const { Policy = '{}' } = await ask('get_policy', at).catch(unlessAbsent);
    const [alias] = (await ask('list_aliases', at)).Aliases;
    yield {
      key: `function/${each.FunctionName}`,
      settings: [pick(each, 'Role Handler Runtime Timeout'), JSON.parse(Policy).Statement ?? []],
      data: {
        mark: alias?.Description,
        put: (Description) => ask('create_alias', { ...at, Name: MARK, FunctionVersion: '$LATEST', Description }),
      },
    };
  }
}

async function* logs(ask: Ask): AsyncGenerator<Item> {
  for (const { logGroupName, retentionInDays } of (await ask('describe_log_groups')).logGroups) {
    const [stream] = (await ask('describe_log_streams', { logGroupName })).logStreams;
    const put = (logStreamName: string) => ask('create_log_stream', { logGroupName, logStreamName });
    const data = { mark: stream?.logStreamName, put };
    yield { key: `log-group/${lastOf(logGroupName)}`, settings: { retentionInDays }, data };
  }
}

async function* route53(ask: Ask): AsyncGenerator<Item> {
  for (const { Id: HostedZoneId, Name: zone, Config } of (await ask('list_hosted_zones')).HostedZones) {
    let mark: string | undefined;
    for (const record of (await ask('list_resource_record_sets', { HostedZoneId })).ResourceRecordSets) {
      const { Name, Type, ResourceRecords } = record;
      if (Name.startsWith(`${MARK}.`)) mark = JSON.parse(ResourceRecords[0].Value);
      else if (Type !== 'NS' && Type !== 'SOA')
        yield { key: `record/${zone}/${Name}${Type}`, settings: pick(record, 'TTL ResourceRecords') };
    }
    const put = (text: string) => {
      const ResourceRecords = [{ Value: JSON.stringify(text) }];
      const ResourceRecordSet = { Name: `${MARK}.${zone}`, Type: 'TXT', TTL: 60, ResourceRecords };
      const ChangeBatch = { Changes: [{ Action: 'CREATE', ResourceRecordSet }] };
      return ask('change_resource_record_sets', { HostedZoneId, ChangeBatch });
    };
    yield { key: `zone/${zone}`, settings: pick(Config, 'Comment'), data: { mark, put } };
  }
}

async function* events(ask: Ask): AsyncGenerator<Item> {
  for (const { Name: EventBusName } of (await ask('list_event_buses')).EventBuses) {
    yield { key: `bus/${EventBusName}` };
    for (const rule of (await ask('list_rules', { EventBusName })).Rules) {
      const { Targets } = await ask('list_targets_by_rule', { EventBusName, Rule: rule.Name });
      const targets = Targets.map((target: Answer) => pick(target, 'Id Arn'));
      yield { key: `rule/${EventBusName}/${rule.Name}`, settings: { ...pick(rule, 'EventPattern State'), targets } };
    }
  }
}

export async function inventoryOf(moto: Moto): Promise<Item[]> {
  const items: Item[] = [];
  for (const [service, list] of Object.entries({ ec2, elbv2, iam, s3, sqs, lambda, logs, route53, events }))
    for await (const item of list((action, input) => moto.call(service, action, input))) items.push(item);
  return items;
}
