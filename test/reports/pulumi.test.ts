/** Ordering faults that people reported against Pulumi. The names and values are made up. */
import { changeFromPreview } from '../../src/engines/pulumi/read.js';
import { type Report, testReports } from './report.js';
import { buildStack, type ResourceSketch, type StackSketch } from './stack-sketch.js';

type Inputs = Record<string, unknown>;

const issue = (repository: string, number: number) => `https://github.com/pulumi/${repository}/issues/${number}`;
const unchanged = (type: string, inputs: Inputs): ResourceSketch => ({ type, old: inputs, now: inputs });
const replaced = (type: string, old: Inputs, change: Inputs = {}): ResourceSketch => ({
  type,
  old,
  now: { ...old, ...change },
  replace: 'create first',
});
const renamed = (type: string, inputs: Inputs): StackSketch => ({
  before: { type, old: inputs },
  after: { type, now: inputs },
});

const ATTACHMENT = 'aws:iam/rolePolicyAttachment:RolePolicyAttachment';
const role = unchanged('aws:iam/role:Role', { name: 'shop' });
const attached = (policy: string) => ({ role: '=role.name', policyArn: `arn:aws:iam::aws:policy/${policy}` });

const SUBNET = 'aws:ec2/subnet:Subnet';
const vpc = unchanged('aws:ec2/vpc:Vpc', { cidrBlock: '10.7.0.0/16' });
const range = (cidrBlock: string) => ({ vpcId: '=vpc.id', cidrBlock });
const routed = (subnet: string) => ({ routeTableId: 'rtb-1', subnetId: `=${subnet}.id` });
const ASSOCIATION = 'aws:ec2/routeTableAssociation:RouteTableAssociation';

const reports: Report<StackSketch>[] = [
  {
    url: issue('pulumi-aws', 4220),
    title: "a listener's target group with a fixed name gets another port",
    kind: 'in-use',
    sketch: {
      group: {
        ...replaced('aws:lb/targetGroup:TargetGroup', { name: 'shop', port: 8080 }, { port: 9090 }),
        replace: 'delete first',
      },
      listener: unchanged('aws:lb/listener:Listener', {
        loadBalancerArn: 'arn:aws:elasticloadbalancing:eu-west-1:111111111111:loadbalancer/app/shop/1a',
        port: 80,
        defaultActions: [{ type: 'forward', targetGroupArn: '=group.arn' }],
      }),
    },
  },
  {
    url: issue('pulumi-aws', 5900),
    title: 'a bucket policy gets another logical name',
    kind: 'clobber',
    sketch: {
      assets: unchanged('aws:s3/bucket:Bucket', { bucket: 'shop-assets' }),
      ...renamed('aws:s3/bucketPolicy:BucketPolicy', { bucket: '=assets.bucket', policy: '{}' }),
    },
  },
  {
    url: issue('pulumi-aws', 1967),
    title: 'a bucket gets another logical name',
    kind: 'unique',
    sketch: renamed('aws:s3/bucket:Bucket', { bucket: 'shop-assets' }),
  },
  {
    url: issue('pulumi', 2877),
    title: 'a Snowflake ownership grant gets another logical name',
    kind: 'clobber',
    sketch: renamed('snowflake:index/databaseGrant:DatabaseGrant', {
      databaseName: 'ORDERS',
      privilege: 'OWNERSHIP',
      roles: ['SHOP'],
    }),
  },
  {
    url: issue('pulumi', 1620),
    title: 'a GKE node pool with a fixed name is replaced, the new one first',
    kind: 'unique',
    sketch: {
      pool: replaced(
        'gcp:container/nodePool:NodePool',
        { project: 'shop', location: 'europe-west1', cluster: 'main', name: 'workers', maxPodsPerNode: 32 },
        { maxPodsPerNode: 64 },
      ),
    },
  },
  {
    url: issue('pulumi', 3845),
    title: 'one of two equal policy attachments is dropped',
    kind: 'clobber',
    sketch: {
      role,
      first: unchanged(ATTACHMENT, attached('ReadOnlyAccess')),
      second: { type: ATTACHMENT, old: attached('ReadOnlyAccess') },
    },
  },
  {
    url: issue('pulumi', 9569),
    title: 'a list of policies is edited whose attachments are named by position',
    kind: 'clobber',
    sketch: {
      role,
      'policy-0': replaced(ATTACHMENT, attached('AmazonSQSFullAccess'), attached('AmazonSNSFullAccess')),
      'policy-1': replaced(ATTACHMENT, attached('AmazonSNSFullAccess'), attached('AmazonSQSReadOnlyAccess')),
    },
  },
  {
    url: issue('pulumi-cloud', 278),
    title: 'a policy is put at the head of a list whose attachments are named by position',
    kind: 'clobber',
    sketch: {
      role,
      'policy-0': replaced(ATTACHMENT, attached('AmazonSQSFullAccess'), attached('AmazonSNSFullAccess')),
      'policy-1': { type: ATTACHMENT, now: attached('AmazonSQSFullAccess') },
    },
  },
  {
    url: issue('pulumi-aws', 2009),
    title: 'a renamed provider replaces a policy attachment with an equal one',
    kind: 'clobber',
    sketch: {
      role,
      ...renamed('pulumi:providers:aws', { region: 'eu-west-1' }),
      attachment: {
        ...replaced('aws:iam/policyAttachment:PolicyAttachment', {
          roles: ['=role.name'],
          policyArn: 'arn:aws:iam::111111111111:policy/orders',
        }),
        providers: { old: 'before', now: 'after' },
      },
    },
  },
  {
    url: issue('pulumi-aws', 634),
    title: 'an alias record gets another logical name',
    kind: 'unique',
    sketch: renamed('aws:route53/record:Record', {
      zoneId: 'Z1',
      name: 'shop.example.com',
      type: 'A',
      aliases: [{ name: 'shop.elb.example.net', zoneId: 'Z2', evaluateTargetHealth: true }],
    }),
  },
  {
    url: issue('pulumi-cloudflare', 687),
    title: 'a Cloudflare CNAME takes the name of an A record',
    kind: 'unique',
    sketch: {
      address: {
        type: 'cloudflare:index/record:Record',
        old: { zoneId: 'z1', name: 'shop', type: 'A', value: '192.0.2.1' },
      },
      alias: {
        type: 'cloudflare:index/record:Record',
        now: { zoneId: 'z1', name: 'shop', type: 'CNAME', value: 'shop.example.net' },
      },
    },
  },
  {
    url: issue('pulumi-aws', 2137),
    title: 'a transit gateway attachment is replaced, the new one first',
    kind: 'unique',
    sketch: {
      vpc,
      attachment: replaced(
        'aws:ec2transitgateway/vpcAttachment:VpcAttachment',
        { transitGatewayId: 'tgw-1', vpcId: '=vpc.id', subnetIds: ['subnet-1'] },
        { subnetIds: ['subnet-2'] },
      ),
    },
  },
  {
    url: issue('pulumi-awsx', 910),
    title: 'a subnet moves onto the range of one that is dropped',
    kind: 'overlap',
    sketch: {
      vpc,
      first: { type: SUBNET, old: range('10.7.0.0/24') },
      second: replaced(SUBNET, range('10.7.1.0/24'), range('10.7.0.0/24')),
      firstRoutes: { type: ASSOCIATION, old: routed('first') },
      secondRoutes: replaced(ASSOCIATION, routed('second')),
    },
  },
  {
    url: issue('pulumi-awsx', 520),
    title: 'four subnets become two that are twice as large',
    kind: 'overlap',
    sketch: {
      vpc,
      a: replaced(SUBNET, range('10.7.0.0/18'), range('10.7.0.0/17')),
      b: replaced(SUBNET, range('10.7.64.0/18'), range('10.7.128.0/17')),
      c: { type: SUBNET, old: range('10.7.128.0/18') },
      d: { type: SUBNET, old: range('10.7.192.0/18') },
      aRoutes: replaced(ASSOCIATION, routed('a')),
      cRoutes: { type: ASSOCIATION, old: routed('c') },
    },
  },
  {
    url: issue('pulumi', 7199),
    title: 'a subnet gets another parent',
    kind: 'overlap',
    sketch: {
      vpc,
      before: { type: SUBNET, name: 'a', old: range('10.7.0.0/20') },
      after: { type: SUBNET, name: 'a', parent: 'vpc', now: range('10.7.0.0/20') },
      routes: replaced(ASSOCIATION, routed('before'), routed('after')),
    },
  },
  {
    url: issue('pulumi-aws', 2769),
    title: 'an instance is replaced along with the attachment of its volume',
    kind: 'exclusive',
    sketch: {
      data: unchanged('aws:ebs/volume:Volume', { size: 20 }),
      server: replaced('aws:ec2/instance:Instance', { ami: 'ami-1', userData: 'one' }, { userData: 'two' }),
      attachment: replaced('aws:ec2/volumeAttachment:VolumeAttachment', {
        deviceName: '/dev/sdf',
        instanceId: '=server.id',
        volumeId: '=data.id',
      }),
    },
  },
  {
    url: issue('pulumi-aws', 5711),
    title: 'a deployment is replaced, and its stage updated in between',
    kind: 'in-use',
    miss: 'not seen',
    sketch: {
      deployment: replaced(
        'aws:apigateway/deployment:Deployment',
        { restApi: 'a1', triggers: { body: 'one' } },
        { triggers: { body: 'two' } },
      ),
      stage: unchanged('aws:apigateway/stage:Stage', {
        restApi: 'a1',
        stageName: 'live',
        deployment: '=deployment.id',
      }),
    },
  },
];

await testReports(reports, (sketch) => {
  const { preview, state } = buildStack(sketch);
  return changeFromPreview(preview, state);
});
