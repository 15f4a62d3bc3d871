const { capitalised, jsonApi, unlessGone } = require('./wire.cjs');

const waf = jsonApi('wafv2', 'AWSWAF_20190729');

const identity = ({ id, name, scope }) => capitalised({ id, name, scope });
const settings = ({ description, defaultAction, visibilityConfig: { cloudwatchMetricsEnabled, ...visibility } }) =>
  capitalised({
    description,
    defaultAction,
    visibilityConfig: { ...visibility, cloudWatchMetricsEnabled: cloudwatchMetricsEnabled },
  });

async function locked(acl) {
  const { LockToken } = await waf(acl.region, 'GetWebACL', identity(acl));
  return { ...identity(acl), LockToken };
}

module.exports = {
  'aws:wafv2/webAcl:WebAcl': {
    autoName: 128,
    forceNew: ['name', 'scope', 'region'],
    computed: ['arn'],
    async create(acl) {
      const { Summary } = await waf(acl.region, 'CreateWebACL', { ...identity(acl), ...settings(acl) });
      return { id: Summary.Id, arn: Summary.ARN };
    },
    read: (acl) => unlessGone(locked(acl).then(() => ({}))),
    async update(acl) {
      await waf(acl.region, 'UpdateWebACL', { ...(await locked(acl)), ...settings(acl) });
    },
    delete: (acl) => unlessGone(locked(acl).then((request) => waf(acl.region, 'DeleteWebACL', request))),
  },
  'aws:wafv2/webAclAssociation:WebAclAssociation': {
    forceNew: ['resourceArn', 'webAclArn', 'region'],
    async create({ region, resourceArn, webAclArn }) {
      await waf(region, 'AssociateWebACL', { ResourceArn: resourceArn, WebACLArn: webAclArn });
      return { id: `${webAclArn},${resourceArn}` };
    },
    async read({ region, resourceArn }) {
      const answer = await unlessGone(waf(region, 'GetWebACLForResource', { ResourceArn: resourceArn }));
      return answer?.WebACL && { webAclArn: answer.WebACL.ARN };
    },
    delete: ({ region, resourceArn }) => unlessGone(waf(region, 'DisassociateWebACL', { ResourceArn: resourceArn })),
  },
};
