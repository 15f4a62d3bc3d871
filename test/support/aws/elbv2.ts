/** Elastic Load Balancing v2: load balancers, target groups, listeners and their rules. */
import { isDeepStrictEqual } from 'node:util';
import { refuse, retag, type Action, type Context, type Document, type Service } from './service.js';
import type { Region } from './state.js';

const KINDS = {
  LoadBalancer: 'loadBalancers',
  TargetGroup: 'targetGroups',
  Listener: 'listeners',
  Rule: 'rules',
} as const;
type Kind = keyof typeof KINDS;

const DEFAULT_ATTRIBUTES: Record<string, Record<string, string>> = {
  LoadBalancer: {
    'access_logs.s3.enabled': 'false',
    'client_keep_alive.seconds': '3600',
    'connection_logs.s3.enabled': 'false',
    'deletion_protection.enabled': 'false',
    'health_check_logs.s3.enabled': 'false',
    'idle_timeout.timeout_seconds': '60',
    'routing.http.desync_mitigation_mode': 'defensive',
    'routing.http.xff_header_processing.mode': 'append',
    'routing.http2.enabled': 'true',
  },
  TargetGroup: {
    'deregistration_delay.timeout_seconds': '300',
    'slow_start.duration_seconds': '0',
    'stickiness.enabled': 'false',
    'stickiness.type': 'lb_cookie',
  },
  Listener: {},
};

function get(objects: Region, kind: Kind, arn: string): Document {
  const object = objects[KINDS[kind]].find((each) => each[`${kind}Arn`] === arn);
  return object ?? refuse(`${kind}NotFound`, `${kind} '${arn}' not found`);
}

function describe(objects: Region, kind: Kind, input: Document): Document[] {
  const all = objects[KINDS[kind]];
  const named = (name: string) =>
    all.find((each) => each[`${kind}Name`] === name) ?? refuse(`${kind}NotFound`, `${kind} '${name}' not found`);
  return input[`${kind}Arns`]?.map((arn: string) => get(objects, kind, arn)) ?? input.Names?.map(named) ?? all;
}

function add(context: Context, kind: Kind, resource: string, { Tags, ...fields }: Document): Document {
  const arn = context.arn('elasticloadbalancing', `${resource}/${context.newId()}`);
  const object = { ...fields, [`${kind}Arn`]: arn };
  context.objects[KINDS[kind]].push(object);
  retag(context, arn, Tags);
  return object;
}

/** The part of an ARN that a child's ARN repeats. */
const pathOf = (arn: string) => arn.slice(arn.indexOf('/') + 1);

export const targetGroupsOf = (listenerOrRule: Document): string[] =>
  (listenerOrRule.DefaultActions ?? listenerOrRule.Actions ?? [])
    .flatMap((action: Document) => [action, ...(action.ForwardConfig?.TargetGroups ?? [])])
    .flatMap((target: Document) => target.TargetGroupArn ?? []);

/** The load balancers that send traffic to a target group. */
export function loadBalancersOf(objects: Region, targetGroupArn: string): string[] {
  const arns = [...objects.listeners, ...objects.rules]
    .filter((each) => targetGroupsOf(each).includes(targetGroupArn))
    .map((each) => get(objects, 'Listener', each.ListenerArn).LoadBalancerArn);
  return [...new Set(arns)];
}

/** A listener's rules in the order in which a request meets them. */
export const rulesOf = (objects: Region, listenerArn: string): Document[] =>
  objects.rules.filter((rule) => rule.ListenerArn === listenerArn).sort((a, b) => a.Priority - b.Priority);

function checkTargetGroups(objects: Region, listenerOrRule: Document): void {
  for (const arn of targetGroupsOf(listenerOrRule)) {
    get(objects, 'TargetGroup', arn);
    if (loadBalancersOf(objects, arn).length > 1) {
      const message = `The following target groups cannot be associated with more than one load balancer: ${arn}`;
      refuse('TargetGroupAssociationLimit', message);
    }
  }
}

function checkListener(objects: Region, listener: Document): void {
  const rivals = objects.listeners.filter((each) => each.LoadBalancerArn === listener.LoadBalancerArn);
  if (rivals.some((each) => each !== listener && Number(each.Port) === Number(listener.Port))) {
    refuse('DuplicateListener', 'A listener already exists on this port for this load balancer');
  }
  checkTargetGroups(objects, listener);
}

function checkPriority(objects: Region, rule: Document): void {
  const priority = Number(rule.Priority);
  if (!Number.isInteger(priority) || priority < 1 || priority > 50_000) {
    refuse('ValidationError', `Priority '${rule.Priority}' must be between 1 and 50000`);
  }
  if (rulesOf(objects, rule.ListenerArn).some((each) => each !== rule && each.Priority === rule.Priority)) {
    refuse('PriorityInUse', `Priority '${priority}' is currently in use`);
  }
}

/** A target with no port of its own has its group's. */
function targetsNamed(objects: Region, { TargetGroupArn, Targets = [] }: Document): Document[] {
  const group = get(objects, 'TargetGroup', TargetGroupArn);
  return Targets.map(({ Id, Port = group.Port }: Document) => ({ TargetGroupArn, Id, Port: String(Port) }));
}

function targetsBeside(objects: Region, input: Document): Document[] {
  const named = targetsNamed(objects, input);
  return objects.targets.filter((each) => !named.some((other) => isDeepStrictEqual(each, other)));
}

function removeListeners(objects: Region, doomed: (listener: Document) => boolean): void {
  objects.listeners = objects.listeners.filter((listener) => !doomed(listener));
  objects.rules = objects.rules.filter((rule) => objects.listeners.some((l) => l.ListenerArn === rule.ListenerArn));
}

const zonesOf = (region: string, input: Document): Document[] =>
  (input.Subnets ?? input.SubnetMappings?.map((mapping: Document) => mapping.SubnetId) ?? []).map(
    (SubnetId: string, index: number) => ({ SubnetId, ZoneName: region + 'abcdef'.charAt(index) }),
  );

function attributeActions(kind: Kind): Record<string, Action> {
  const action: Action = (input, { objects }) => {
    const arn = get(objects, kind, input[`${kind}Arn`])[`${kind}Arn`];
    for (const { Key, Value = '' } of input.Attributes ?? []) (objects.attributes[arn] ??= {})[Key] = Value;
    const all = { ...DEFAULT_ATTRIBUTES[kind], ...objects.attributes[arn] };
    return { Attributes: Object.entries(all).map(([Key, Value]) => ({ Key, Value })) };
  };
  return { [`Describe${kind}Attributes`]: action, [`Modify${kind}Attributes`]: action };
}

export const elbv2: Service = {
  protocol: 'query',
  actions: {
    CreateLoadBalancer(input, context) {
      const { Name, Type = 'application', Scheme = 'internet-facing', SecurityGroups, Tags } = input;
      if (context.objects.loadBalancers.some((each) => each.LoadBalancerName === Name)) {
        refuse('DuplicateLoadBalancerName', `A load balancer with the same name '${Name}' exists`);
      }
      const created = add(context, 'LoadBalancer', `loadbalancer/${Type.slice(0, 3)}/${Name}`, {
        LoadBalancerName: Name,
        Type,
        Scheme,
        SecurityGroups,
        Tags,
        State: { Code: 'active' },
        IpAddressType: input.IpAddressType ?? 'ipv4',
        DNSName: `${Name}-${context.newId()}.elb.invalid`,
        CanonicalHostedZoneId: 'ZLOCAL',
        VpcId: 'vpc-local',
        AvailabilityZones: zonesOf(context.region, input),
      });
      return { LoadBalancers: [created] };
    },
    DescribeLoadBalancers: (input, { objects }) => ({ LoadBalancers: describe(objects, 'LoadBalancer', input) }),
    DescribeCapacityReservation: () => ({}),
    SetSubnets(input, { objects, region }) {
      get(objects, 'LoadBalancer', input.LoadBalancerArn).AvailabilityZones = zonesOf(region, input);
    },
    SetSecurityGroups(input, { objects }) {
      get(objects, 'LoadBalancer', input.LoadBalancerArn).SecurityGroups = input.SecurityGroups;
    },
    DeleteLoadBalancer({ LoadBalancerArn }, { objects }) {
      objects.loadBalancers = objects.loadBalancers.filter((each) => each.LoadBalancerArn !== LoadBalancerArn);
      objects.webAclAssociations = objects.webAclAssociations.filter((each) => each.ResourceArn !== LoadBalancerArn);
      removeListeners(objects, (listener) => listener.LoadBalancerArn === LoadBalancerArn);
    },

    CreateTargetGroup({ Name, ...fields }, context) {
      if (context.objects.targetGroups.some((each) => each.TargetGroupName === Name)) {
        refuse('DuplicateTargetGroupName', `A target group with the same name '${Name}' exists`);
      }
      const defaults = { TargetType: 'instance', IpAddressType: 'ipv4', HealthCheckEnabled: true };
      const group = { ...defaults, ...fields, TargetGroupName: Name };
      return { TargetGroups: [add(context, 'TargetGroup', `targetgroup/${Name}`, group)] };
    },
    DescribeTargetGroups: (input, { objects }) => ({
      TargetGroups: describe(objects, 'TargetGroup', input).map((group) => ({
        ...group,
        LoadBalancerArns: loadBalancersOf(objects, group.TargetGroupArn),
      })),
    }),
    ModifyTargetGroup: (input, { objects }) => ({
      TargetGroups: [Object.assign(get(objects, 'TargetGroup', input.TargetGroupArn), input)],
    }),
    DeleteTargetGroup({ TargetGroupArn }, { objects }) {
      if (loadBalancersOf(objects, TargetGroupArn).length > 0) {
        refuse('ResourceInUse', `Target group '${TargetGroupArn}' is currently in use by a listener or a rule`);
      }
      objects.targetGroups = objects.targetGroups.filter((each) => each.TargetGroupArn !== TargetGroupArn);
      objects.targets = objects.targets.filter((each) => each.TargetGroupArn !== TargetGroupArn);
    },
    RegisterTargets(input, { objects }) {
      objects.targets = [...targetsBeside(objects, input), ...targetsNamed(objects, input)];
    },
    DeregisterTargets(input, { objects }) {
      objects.targets = targetsBeside(objects, input);
    },
    DescribeTargetHealth(input, { objects }) {
      const others = targetsBeside(objects, input);
      const own = objects.targets.filter((each) => each.TargetGroupArn === input.TargetGroupArn);
      const described = input.Targets ? own.filter((each) => !others.includes(each)) : own;
      return {
        TargetHealthDescriptions: described.map(({ Id, Port }) => ({
          Target: { Id, Port },
          TargetHealth: { State: 'healthy' },
        })),
      };
    },

    CreateListener(input, context) {
      get(context.objects, 'LoadBalancer', input.LoadBalancerArn);
      const listener = add(context, 'Listener', `listener/${pathOf(input.LoadBalancerArn)}`, input);
      checkListener(context.objects, listener);
      return { Listeners: [listener] };
    },
    DescribeListeners: (input, { objects }) => ({
      Listeners: describe(objects, 'Listener', input).filter(
        (each) => !input.LoadBalancerArn || each.LoadBalancerArn === input.LoadBalancerArn,
      ),
    }),
    ModifyListener(input, { objects }) {
      const listener = Object.assign(get(objects, 'Listener', input.ListenerArn), input);
      checkListener(objects, listener);
      return { Listeners: [listener] };
    },
    DeleteListener({ ListenerArn }, { objects }) {
      const listener = get(objects, 'Listener', ListenerArn);
      removeListeners(objects, (each) => each === listener);
    },

    CreateRule(input, context) {
      get(context.objects, 'Listener', input.ListenerArn);
      const fields = { ...input, Priority: String(input.Priority), IsDefault: false };
      const rule = add(context, 'Rule', `listener-rule/${pathOf(input.ListenerArn)}`, fields);
      checkPriority(context.objects, rule);
      checkTargetGroups(context.objects, rule);
      return { Rules: [rule] };
    },
    DescribeRules: (input, { objects }) => ({
      Rules: input.ListenerArn ? rulesOf(objects, input.ListenerArn) : describe(objects, 'Rule', input),
    }),
    ModifyRule(input, { objects }) {
      const rule = Object.assign(get(objects, 'Rule', input.RuleArn), input);
      checkTargetGroups(objects, rule);
      return { Rules: [rule] };
    },
    /** The priorities in one call change together, so a call may swap them. */
    SetRulePriorities({ RulePriorities }, { objects }) {
      const Rules = RulePriorities.map(({ RuleArn, Priority }: Document) =>
        Object.assign(get(objects, 'Rule', RuleArn), { Priority: String(Priority) }),
      );
      for (const rule of Rules) checkPriority(objects, rule);
      return { Rules };
    },
    DeleteRule({ RuleArn }, { objects }) {
      objects.rules.splice(objects.rules.indexOf(get(objects, 'Rule', RuleArn)), 1);
    },

    ...attributeActions('LoadBalancer'),
    ...attributeActions('TargetGroup'),
    ...attributeActions('Listener'),
    DescribeTags: ({ ResourceArns }, context) => ({
      TagDescriptions: ResourceArns.map((ResourceArn: string) => ({ ResourceArn, Tags: retag(context, ResourceArn) })),
    }),
    AddTags({ ResourceArns, Tags }, context) {
      for (const arn of ResourceArns) retag(context, arn, Tags);
    },
    RemoveTags({ ResourceArns, TagKeys }, context) {
      for (const arn of ResourceArns) retag(context, arn, [], TagKeys);
    },
  },
};
