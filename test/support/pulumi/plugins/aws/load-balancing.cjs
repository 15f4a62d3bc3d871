const { isDeepStrictEqual } = require('node:util');
const { capitalised, queryApi, unlessGone } = require('./wire.cjs');

const elb = queryApi('elasticloadbalancing', '2015-12-01');
const only = (list) => list.member[0];

const actionsOf = (actions) =>
  actions.map(({ type, targetGroupArn, fixedResponse }) =>
    capitalised({ type, targetGroupArn, fixedResponseConfig: fixedResponse }),
  );
const conditionsOf = (conditions) =>
  conditions.map(({ pathPattern, hostHeader }) =>
    pathPattern
      ? { Field: 'path-pattern', PathPatternConfig: capitalised(pathPattern) }
      : { Field: 'host-header', HostHeaderConfig: capitalised(hostHeader) },
  );

async function writeTags({ region, arn, tagsAll = {} }, old = {}) {
  const TagKeys = Object.keys(old.tagsAll ?? {}).filter((key) => !(key in tagsAll));
  const Tags = Object.entries(tagsAll).map(([Key, Value]) => ({ Key, Value }));
  if (TagKeys.length > 0) await elb(region, 'RemoveTags', { ResourceArns: [arn], TagKeys });
  if (Tags.length > 0) await elb(region, 'AddTags', { ResourceArns: [arn], Tags });
}

/** The four objects share the shape of their calls. `writes` maps a property to the call that changes it. */
function elbType(noun, { request, learn = () => ({}), writes = {}, ...schema }) {
  return {
    ...schema,
    async create(inputs) {
      const object = only((await elb(inputs.region, `Create${noun}`, request(inputs)))[`${noun}s`]);
      const arn = object[`${noun}Arn`];
      await writeTags({ ...inputs, arn });
      return { id: arn, arn, ...learn(object) };
    },
    async read({ region, id }) {
      const answer = await unlessGone(elb(region, `Describe${noun}s`, { [`${noun}Arns`]: [id] }));
      return answer && learn(only(answer[`${noun}s`]));
    },
    async update(next, old) {
      for (const [key, write] of Object.entries(writes)) {
        if (!isDeepStrictEqual(next[key], old[key])) await elb(next.region, ...write(next));
      }
      await writeTags(next, old);
    },
    delete: ({ region, id }) => unlessGone(elb(region, `Delete${noun}`, { [`${noun}Arn`]: id })),
  };
}

const modifyListener = ({ arn, port, defaultActions }) => [
  'ModifyListener',
  { ListenerArn: arn, Port: port, DefaultActions: actionsOf(defaultActions) },
];

const targetOf = ({ targetGroupArn, targetId, port }) => ({
  TargetGroupArn: targetGroupArn,
  Targets: [{ Id: targetId, Port: port }],
});

module.exports = {
  'aws:lb/targetGroupAttachment:TargetGroupAttachment': {
    forceNew: ['targetGroupArn', 'targetId', 'port', 'region'],
    async create(inputs) {
      await elb(inputs.region, 'RegisterTargets', targetOf(inputs));
      return { id: `${inputs.targetGroupArn}-${inputs.targetId}` };
    },
    async read(state) {
      const answer = await unlessGone(elb(state.region, 'DescribeTargetHealth', targetOf(state)));
      return answer?.TargetHealthDescriptions ? {} : undefined;
    },
    delete: (state) => unlessGone(elb(state.region, 'DeregisterTargets', targetOf(state))),
  },
  'aws:lb/loadBalancer:LoadBalancer': elbType('LoadBalancer', {
    autoName: 32,
    forceNew: ['name', 'internal', 'loadBalancerType', 'region'],
    computed: ['arn', 'dnsName', 'internal', 'vpcId'],
    defaults: { loadBalancerType: 'application' },
    request: ({ name, internal, loadBalancerType, subnets }) =>
      capitalised({ name, subnets, type: loadBalancerType, scheme: internal ? 'internal' : 'internet-facing' }),
    learn: ({ DNSName, Scheme, VpcId }) => ({ dnsName: DNSName, internal: Scheme === 'internal', vpcId: VpcId }),
    writes: { subnets: ({ arn, subnets }) => ['SetSubnets', { LoadBalancerArn: arn, Subnets: subnets }] },
  }),
  'aws:lb/targetGroup:TargetGroup': elbType('TargetGroup', {
    autoName: 32,
    forceNew: ['name', 'port', 'protocol', 'targetType', 'vpcId', 'region'],
    computed: ['arn'],
    defaults: { targetType: 'instance', deregistrationDelay: 300 },
    request: ({ name, port, protocol, targetType, vpcId }) => capitalised({ name, port, protocol, targetType, vpcId }),
  }),
  'aws:lb/listener:Listener': elbType('Listener', {
    forceNew: ['loadBalancerArn', 'region'],
    computed: ['arn', 'protocol'],
    request: ({ loadBalancerArn, port, protocol = 'HTTP', defaultActions }) =>
      capitalised({ loadBalancerArn, port, protocol, defaultActions: actionsOf(defaultActions) }),
    learn: ({ Port, Protocol }) => ({ port: Number(Port), protocol: Protocol }),
    writes: { port: modifyListener, defaultActions: modifyListener },
  }),
  'aws:lb/listenerRule:ListenerRule': elbType('Rule', {
    forceNew: ['listenerArn', 'region'],
    computed: ['arn', 'priority'],
    request: ({ listenerArn, priority, actions, conditions }) =>
      capitalised({ listenerArn, priority, actions: actionsOf(actions), conditions: conditionsOf(conditions) }),
    learn: ({ Priority }) => ({ priority: Number(Priority) }),
    writes: {
      priority: ({ arn, priority }) => [
        'SetRulePriorities',
        { RulePriorities: [{ RuleArn: arn, Priority: priority }] },
      ],
      actions: ({ arn, actions }) => ['ModifyRule', { RuleArn: arn, Actions: actionsOf(actions) }],
      conditions: ({ arn, conditions }) => ['ModifyRule', { RuleArn: arn, Conditions: conditionsOf(conditions) }],
    },
  }),
};
