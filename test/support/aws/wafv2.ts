/** WAF v2: web ACLs, and their associations with load balancers. */
import { refuse, retag, type Document, type Service } from './service.js';
import type { Region } from './state.js';

const missing = () =>
  refuse('WAFNonexistentItemException', "AWS WAF couldn't perform the operation because your resource doesn't exist.");

const find = (objects: Region, { Id, ARN }: Document): Document =>
  objects.webAcls.find((acl) => acl.Id === Id || acl.ARN === ARN) ?? missing();

function locked(objects: Region, input: Document): Document {
  const acl = find(objects, input);
  if (acl.LockToken !== input.LockToken)
    refuse('WAFOptimisticLockException', 'The resource has changed since you read it.');
  return acl;
}

function disassociate(objects: Region, resourceArn: string): void {
  if (!objects.loadBalancers.some((each) => each.LoadBalancerArn === resourceArn)) missing();
  objects.webAclAssociations = objects.webAclAssociations.filter((each) => each.ResourceArn !== resourceArn);
}

/** The web ACL that protects a load balancer. */
export const webAclOf = (objects: Region, resourceArn: string): Document | undefined => {
  const association = objects.webAclAssociations.find((each) => each.ResourceArn === resourceArn);
  return association && find(objects, { ARN: association.WebACLArn });
};

export const wafv2: Service = {
  protocol: 'json',
  actions: {
    CreateWebACL({ Tags, ...fields }, context) {
      if (context.objects.webAcls.some((acl) => acl.Name === fields.Name && acl.Scope === fields.Scope)) {
        refuse('WAFDuplicateItemException', 'Some resource in your request is a duplicate of an existing one.');
      }
      const Id = context.newId();
      const ARN = context.arn('wafv2', `regional/webacl/${fields.Name}/${Id}`);
      const Summary = { Id, ARN, Name: fields.Name, LockToken: context.newId() };
      context.objects.webAcls.push({ ...fields, ...Summary, Capacity: 0 });
      retag(context, ARN, Tags);
      return { Summary };
    },
    GetWebACL(input, { objects }) {
      const WebACL = find(objects, input);
      return { WebACL, LockToken: WebACL.LockToken };
    },
    ListWebACLs: (_, { objects }) => ({ WebACLs: objects.webAcls }),
    UpdateWebACL(input, { objects, newId }) {
      const acl = locked(objects, input);
      const LockToken = newId();
      objects.webAcls[objects.webAcls.indexOf(acl)] = { ...input, ARN: acl.ARN, Capacity: 0, LockToken };
      return { NextLockToken: LockToken };
    },
    DeleteWebACL(input, { objects }) {
      const acl = locked(objects, input);
      if (objects.webAclAssociations.some((each) => each.WebACLArn === acl.ARN)) {
        refuse('WAFAssociatedItemException', 'Your resource is being used by another resource.');
      }
      objects.webAcls.splice(objects.webAcls.indexOf(acl), 1);
    },

    /** A resource has one web ACL, so this overwrites the last. */
    AssociateWebACL({ ResourceArn, WebACLArn }, { objects }) {
      find(objects, { ARN: WebACLArn });
      disassociate(objects, ResourceArn);
      objects.webAclAssociations.push({ ResourceArn, WebACLArn });
    },
    /** The call names no web ACL, so it removes whichever is there. */
    DisassociateWebACL: ({ ResourceArn }, { objects }) => void disassociate(objects, ResourceArn),
    GetWebACLForResource: ({ ResourceArn }, { objects }) => ({ WebACL: webAclOf(objects, ResourceArn) }),

    ListTagsForResource: ({ ResourceARN }, context) => ({
      TagInfoForResource: { ResourceARN, TagList: retag(context, ResourceARN) },
    }),
    TagResource: ({ ResourceARN, Tags }, context) => void retag(context, ResourceARN, Tags),
    UntagResource: ({ ResourceARN, TagKeys }, context) => void retag(context, ResourceARN, [], TagKeys),
  },
};
