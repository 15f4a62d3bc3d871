version: 1
rules:
  - id: aws-ssoadmin-permission-set-name
    kind: unique
    fact: The name of a permission set is unique in its instance.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/sso-admin-2020-07-20/CreatePermissionSet
    place: global
    type: aws_ssoadmin_permission_set
    scope: instance_arn
    key: name
    examples: { same: { instance_arn: arn-1, name: web }, different: { name: api } }

  - id: aws-ssoadmin-account-assignment
    kind: unique
    fact: A principal is given a permission set in an account once.
    source: https://docs.aws.amazon.com/goto/WebAPI/sso-admin-2020-07-20/CreateAccountAssignment
    place: global
    type: aws_ssoadmin_account_assignment
    key: [permission_set_arn, target_id, principal_id]
    recreatable: true
    examples:
      same: { permission_set_arn: arn-1, target_id: id-1, principal_id: id-1 }
      different: { principal_id: id-2 }

  - id: aws-ssoadmin-managed-policy-attachment
    kind: unique
    fact: A managed policy is attached to a permission set once.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/sso-admin-2020-07-20/AttachManagedPolicyToPermissionSet
    place: global
    type: aws_ssoadmin_managed_policy_attachment
    key: [permission_set_arn, managed_policy_arn]
    recreatable: true
    examples:
      same: { permission_set_arn: arn-1, managed_policy_arn: arn-1 }
      different: { managed_policy_arn: arn-2 }

  - id: aws-ssoadmin-customer-managed-policy-attachment
    kind: unique
    fact: A customer managed policy is attached to a permission set once.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/sso-admin-2020-07-20/AttachCustomerManagedPolicyReferenceToPermissionSet
    place: global
    type: aws_ssoadmin_customer_managed_policy_attachment
    key:
      - permission_set_arn
      - { from: customer_managed_policy_reference.path, default: / }
      - customer_managed_policy_reference.name
    recreatable: true
    examples:
      same: { permission_set_arn: arn-1, customer_managed_policy_reference: [{ name: web }] }
      different: { customer_managed_policy_reference: [{ name: api }] }

  - id: aws-ssoadmin-permission-set-inline-policy
    kind: clobber
    fact: 'A permission set has one inline policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/sso-admin-2020-07-20/PutInlinePolicyToPermissionSet
    place: global
    type: aws_ssoadmin_permission_set_inline_policy
    key: permission_set_arn
    examples: { same: { permission_set_arn: arn-1 }, different: { permission_set_arn: arn-2 } }

  - id: aws-ssoadmin-permissions-boundary-attachment
    kind: clobber
    fact: 'A permission set has one permissions boundary: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/sso-admin-2020-07-20/PutPermissionsBoundaryToPermissionSet
    place: global
    type: aws_ssoadmin_permissions_boundary_attachment
    key: permission_set_arn
    examples: { same: { permission_set_arn: arn-1 }, different: { permission_set_arn: arn-2 } }

  - id: aws-identitystore-group-name
    kind: unique
    fact: The name of a group is unique in its identity store.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/identitystore-2020-06-15/CreateGroup
    place: global
    type: aws_identitystore_group
    scope: identity_store_id
    key: display_name
    examples: { same: { identity_store_id: id-1, display_name: web }, different: { display_name: api } }

  - id: aws-identitystore-user-name
    kind: unique
    fact: The name of a user is unique in its identity store.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/identitystore-2020-06-15/CreateUser
    place: global
    type: aws_identitystore_user
    scope: identity_store_id
    key: user_name
    examples: { same: { identity_store_id: id-1, user_name: web }, different: { user_name: api } }

  - id: aws-identitystore-group-membership
    kind: unique
    fact: A user is a member of a group once.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/identitystore-2020-06-15/CreateGroupMembership
    place: global
    type: aws_identitystore_group_membership
    key: [group_id, member_id]
    recreatable: true
    examples: { same: { group_id: id-1, member_id: id-1 }, different: { member_id: id-2 } }

  - id: aws-sso-policy-attachment-before-assignment
    kind: in-use
    fact: Removing a permission set's policy provisions the set again, which fails once its assignments are gone.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/ssoadmin/managedpolicyattachment/
    place: global
    refuses: referrer
    certainty: possible
    target: { type: aws_ssoadmin_account_assignment, key: permission_set_arn }
    referrers:
      - { type: aws_ssoadmin_managed_policy_attachment, key: permission_set_arn }
    examples:
      fires:
        aws_ssoadmin_account_assignment.a: { delete: { permission_set_arn: one } }
        aws_ssoadmin_managed_policy_attachment.a: { delete: { permission_set_arn: one } }
      quiet:
        aws_ssoadmin_account_assignment.a: { delete: { permission_set_arn: one } }
        aws_ssoadmin_managed_policy_attachment.a: { delete: { permission_set_arn: two } }
