version: 1
define:
  role: &role { from: role, through: name, ignore_case: true }
  user: &user { from: user, through: name, ignore_case: true }
  group: &group { from: group, through: name, ignore_case: true }
  policy: &policy { from: policy_arn, through: name, pattern: '^(?:arn:[^:]*:iam::\d+:policy/(?:.*/)?)?(.+)$' }
rules:
  - id: aws-iam-role-name
    kind: unique
    fact: The name of a role is unique in its account.
    error: EntityAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreateRole
    place: account
    type: aws_iam_role
    key: { from: name, ignore_case: true }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-iam-user-name
    kind: unique
    fact: The name of a user is unique in its account.
    error: EntityAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreateUser
    place: account
    type: aws_iam_user
    key: { from: name, ignore_case: true }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-iam-group-name
    kind: unique
    fact: The name of a group is unique in its account.
    error: EntityAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreateGroup
    place: account
    type: aws_iam_group
    key: { from: name, ignore_case: true }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-iam-policy-name
    kind: unique
    fact: The name of a managed policy is unique in its account.
    error: EntityAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreatePolicy
    place: account
    type: aws_iam_policy
    key: { from: name, ignore_case: true }
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-iam-instance-profile-name
    kind: unique
    fact: The name of an instance profile is unique in its account.
    error: EntityAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreateInstanceProfile
    place: account
    type: aws_iam_instance_profile
    key: { from: name, ignore_case: true }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-iam-server-certificate-name
    kind: unique
    fact: The name of a server certificate is unique in its account.
    error: EntityAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/UploadServerCertificate
    place: account
    type: aws_iam_server_certificate
    key: { from: name, ignore_case: true }
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-iam-saml-provider-name
    kind: unique
    fact: The name of a SAML provider is unique in its account.
    error: EntityAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreateSAMLProvider
    place: account
    type: aws_iam_saml_provider
    key: { from: name, ignore_case: true }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-iam-openid-connect-provider
    kind: unique
    fact: An account has one OpenID Connect provider for a URL.
    error: EntityAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreateOpenIDConnectProvider
    place: account
    type: aws_iam_openid_connect_provider
    key: { from: url, pattern: '^(?:https://)?(.+)$' }
    examples: { same: { url: web }, different: { url: api } }

  - id: aws-iam-service-linked-role
    kind: unique
    fact: An account has one service-linked role for a service and a suffix.
    error: InvalidInput
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreateServiceLinkedRole
    place: account
    type: aws_iam_service_linked_role
    key: [aws_service_name, { from: custom_suffix, default: none }]
    examples: { same: { aws_service_name: web }, different: { aws_service_name: api } }

  - id: aws-iam-role-policy-attachment
    kind: clobber
    fact: Attaching a policy to a role a second time changes nothing, and one detach undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/AttachRolePolicy
    place: account
    holders:
      - { type: aws_iam_role_policy_attachment, key: [*role, *policy], recreatable: true }
      - type: aws_iam_policy_attachment
        key: [{ from: roles, through: name, ignore_case: true }, *policy]
        recreatable: true
      - {
          type: aws_iam_role,
          inline: managed_policy_arns,
          key: [{ from: name, ignore_case: true }, { <<: *policy, from: managed_policy_arns }],
        }
    examples:
      same: { role: web, policy_arn: 'arn:aws:iam::aws:policy/ReadOnlyAccess' }
      different: { policy_arn: 'arn:aws:iam::111111111111:policy/ReadOnlyAccess' }
      fires:
        aws_iam_policy_attachment.a: { delete: { roles: [web], policy_arn: arn-1 } }
        aws_iam_role_policy_attachment.a: { create: { role: web, policy_arn: arn-1 } }

  - id: aws-iam-role-policy-name
    kind: clobber
    fact: Creating an inline policy of a role under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/PutRolePolicy
    place: account
    holders:
      - { type: aws_iam_role_policy, key: [*role, name], recreatable: true, overwrites: [policy] }
      - { type: aws_iam_role, inline: inline_policy, key: [{ from: name, ignore_case: true }, inline_policy.name] }
    examples: { same: { role: web, name: web }, different: { name: api } }

  - id: aws-iam-role-missing
    kind: missing
    fact: A role must exist before a policy is attached to it or put in it.
    error: NoSuchEntity
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/AttachRolePolicy
    place: account
    target: { type: aws_iam_role, key: name }
    referrers:
      - { type: [aws_iam_role_policy_attachment, aws_iam_role_policy], key: role }
    examples: { target: { name: web }, referrer: { role: =target.name } }

  - id: aws-iam-user-policy-attachment
    kind: clobber
    fact: Attaching a policy to a user a second time changes nothing, and one detach undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/AttachUserPolicy
    place: account
    holders:
      - { type: aws_iam_user_policy_attachment, key: [*user, *policy], recreatable: true }
      - type: aws_iam_policy_attachment
        key: [{ from: users, through: name, ignore_case: true }, *policy]
        recreatable: true
    examples:
      same: { user: web, policy_arn: 'arn:aws:iam::aws:policy/ReadOnlyAccess' }
      different: { policy_arn: 'arn:aws:iam::111111111111:policy/ReadOnlyAccess' }
      fires:
        aws_iam_policy_attachment.a: { delete: { users: [web], policy_arn: arn-1 } }
        aws_iam_user_policy_attachment.a: { create: { user: web, policy_arn: arn-1 } }

  - id: aws-iam-user-policy-name
    kind: clobber
    fact: Creating an inline policy of a user under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/PutUserPolicy
    place: account
    type: aws_iam_user_policy
    key: [*user, name]
    recreatable: true
    overwrites: [policy]
    examples: { same: { user: web, name: web }, different: { name: api } }

  - id: aws-iam-user-missing
    kind: missing
    fact: A user must exist before a policy is attached to it or put in it.
    error: NoSuchEntity
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/AttachUserPolicy
    place: account
    target: { type: aws_iam_user, key: name }
    referrers:
      - { type: [aws_iam_user_policy_attachment, aws_iam_user_policy], key: user }
      - { type: [aws_iam_access_key, aws_iam_user_login_profile, aws_iam_user_group_membership], key: user }
    examples: { target: { name: web }, referrer: { user: =target.name } }

  - id: aws-iam-group-policy-attachment
    kind: clobber
    fact: Attaching a policy to a group a second time changes nothing, and one detach undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/AttachGroupPolicy
    place: account
    holders:
      - { type: aws_iam_group_policy_attachment, key: [*group, *policy], recreatable: true }
      - type: aws_iam_policy_attachment
        key: [{ from: groups, through: name, ignore_case: true }, *policy]
        recreatable: true
    examples:
      same: { group: web, policy_arn: 'arn:aws:iam::aws:policy/ReadOnlyAccess' }
      different: { policy_arn: 'arn:aws:iam::111111111111:policy/ReadOnlyAccess' }
      fires:
        aws_iam_policy_attachment.a: { delete: { groups: [web], policy_arn: arn-1 } }
        aws_iam_group_policy_attachment.a: { create: { group: web, policy_arn: arn-1 } }

  - id: aws-iam-group-policy-name
    kind: clobber
    fact: Creating an inline policy of a group under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/PutGroupPolicy
    place: account
    type: aws_iam_group_policy
    key: [*group, name]
    recreatable: true
    overwrites: [policy]
    examples: { same: { group: web, name: web }, different: { name: api } }

  - id: aws-iam-group-missing
    kind: missing
    fact: A group must exist before a policy is attached to it or put in it.
    error: NoSuchEntity
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/AttachGroupPolicy
    place: account
    target: { type: aws_iam_group, key: name }
    referrers:
      - { type: [aws_iam_group_policy_attachment, aws_iam_group_policy], key: group }
      - { type: aws_iam_group_membership, key: group }
      - { type: aws_iam_user_group_membership, key: groups }
    examples: { target: { name: web }, referrer: { group: =target.name } }

  - id: aws-iam-group-membership
    kind: clobber
    fact: Adding a user to a group a second time changes nothing, and one removal undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/AddUserToGroup
    place: account
    holders:
      - type: aws_iam_user_group_membership
        key: [*user, { from: groups, through: name, ignore_case: true }]
        recreatable: true
      - type: aws_iam_group_membership
        key: [{ from: users, through: name, ignore_case: true }, *group]
        recreatable: true
    examples: { same: { user: web, groups: [web] }, different: { groups: [api] } }

  - id: aws-iam-policy-in-use
    kind: in-use
    fact: A managed policy cannot be deleted while it is attached or is a permissions boundary.
    error: DeleteConflict
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/DeletePolicy
    place: global
    target: { type: aws_iam_policy, key: { from: [arn, id] } }
    referrers:
      - type:
          - aws_iam_role_policy_attachment
          - aws_iam_user_policy_attachment
          - aws_iam_group_policy_attachment
          - aws_iam_policy_attachment
        key: policy_arn
        recreatable: true
      - { type: [aws_iam_role, aws_iam_user], key: permissions_boundary }
      - { type: aws_iam_role, key: managed_policy_arns, mirror: true }
    examples: { target: {}, referrer: { policy_arn: =target.arn } }

  - id: aws-iam-role-children
    kind: lost-child
    fact: The provider strips a role of its policies in order to delete it.
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/DeleteRole
    place: account
    target: { type: aws_iam_role, key: name }
    referrers:
      - { type: [aws_iam_role_policy_attachment, aws_iam_role_policy], key: role, recreatable: true }
    examples: { target: { name: web }, referrer: { role: =target.name } }

  - id: aws-iam-user-in-use
    kind: in-use
    fact: A user cannot be deleted while it has policies, keys or a password.
    error: DeleteConflict
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/DeleteUser
    place: account
    target: { type: aws_iam_user, when: { force_destroy: { not: true } }, key: name }
    referrers:
      - { type: [aws_iam_user_policy_attachment, aws_iam_user_policy], key: user, recreatable: true }
      - { type: [aws_iam_access_key, aws_iam_user_login_profile], key: user }
      - { type: aws_iam_user_ssh_key, key: username }
    examples: { target: { name: web }, referrer: { user: =target.name } }

  - id: aws-iam-user-children
    kind: lost-child
    fact: With force_destroy, the provider strips a user of its policies, keys and password in order to delete it.
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/DeleteUser
    place: account
    target: { type: aws_iam_user, when: { force_destroy: true }, key: name }
    referrers:
      - { type: [aws_iam_user_policy_attachment, aws_iam_user_policy], key: user, recreatable: true }
      - { type: [aws_iam_access_key, aws_iam_user_login_profile], key: user }
      - { type: aws_iam_user_ssh_key, key: username }
    examples: { target: { force_destroy: true, name: web }, referrer: { user: =target.name } }

  - id: aws-iam-user-memberships
    kind: lost-child
    fact: The provider takes a user out of its groups in order to delete it.
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/DeleteUser
    place: account
    target: { type: aws_iam_user, key: name }
    referrers:
      - { type: aws_iam_user_group_membership, key: user, recreatable: true }
    examples: { target: { name: web }, referrer: { user: =target.name } }

  - id: aws-iam-group-in-use
    kind: in-use
    fact: A group cannot be deleted while it has users or policies.
    error: DeleteConflict
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/DeleteGroup
    place: account
    target: { type: aws_iam_group, key: name }
    referrers:
      - type: [aws_iam_group_policy_attachment, aws_iam_group_policy, aws_iam_group_membership]
        key: group
        recreatable: true
      - { type: [aws_iam_user_group_membership, aws_iam_policy_attachment], key: groups, recreatable: true }
    examples: { target: { name: web }, referrer: { group: =target.name } }

  - id: aws-iam-server-certificate-in-use
    kind: in-use
    fact: A server certificate cannot be deleted while a load balancer or a distribution uses it.
    error: DeleteConflict
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/DeleteServerCertificate
    place: global
    target: { type: aws_iam_server_certificate, key: { from: [arn, id] } }
    referrers:
      - { type: [aws_lb_listener, aws_lb_listener_certificate], key: certificate_arn, recreatable: true }
      - { type: aws_elb, key: listener.ssl_certificate_id }
      - { type: aws_cloudfront_distribution, key: viewer_certificate.iam_certificate_id }
    examples: { target: {}, referrer: { certificate_arn: =target.arn } }

  - id: aws-iam-user-login-profile
    kind: unique
    fact: A user has one password.
    error: EntityAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreateLoginProfile
    place: account
    type: aws_iam_user_login_profile
    key: *user
    examples: { same: { user: web }, different: { user: api } }

  - id: aws-iam-account-password-policy
    kind: clobber
    fact: 'An account has one password policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/UpdateAccountPasswordPolicy
    place: account
    type: aws_iam_account_password_policy
    examples: { same: {}, quiet: { aws_iam_account_password_policy.a: { replace: {} } } }

  - id: aws-iam-account-alias
    kind: unique
    fact: An account alias is unique in all of AWS.
    error: EntityAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreateAccountAlias
    place: global
    type: aws_iam_account_alias
    key: account_alias
    examples: { same: { account_alias: '111111111111' }, different: { account_alias: '222222222222' } }

  - id: aws-iam-access-keys-per-user
    kind: quota
    fact: A user has at most two access keys.
    error: LimitExceeded
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/CreateAccessKey
    place: account
    type: aws_iam_access_key
    scope: *user
    limit: 2
    examples:
      fires:
        aws_iam_access_key.k0: { keep: { user: web } }
        aws_iam_access_key.old: { delete: { user: web } }
        aws_iam_access_key.new: { create: { user: web } }
      quiet: { aws_iam_access_key.old: { delete: { user: web } }, aws_iam_access_key.new: { create: { user: web } } }

  - id: aws-iam-policies-per-group
    kind: quota
    fact: A group has at most ten managed policies.
    error: LimitExceeded
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/AttachGroupPolicy
    place: account
    type: aws_iam_group_policy_attachment
    scope: *group
    recreatable: true
    limit: 10
    examples:
      fires:
        aws_iam_group_policy_attachment.k0: { keep: { group: web, policy_arn: arn-0 } }
        aws_iam_group_policy_attachment.k1: { keep: { group: web, policy_arn: arn-1 } }
        aws_iam_group_policy_attachment.k2: { keep: { group: web, policy_arn: arn-2 } }
        aws_iam_group_policy_attachment.k3: { keep: { group: web, policy_arn: arn-3 } }
        aws_iam_group_policy_attachment.k4: { keep: { group: web, policy_arn: arn-4 } }
        aws_iam_group_policy_attachment.k5: { keep: { group: web, policy_arn: arn-5 } }
        aws_iam_group_policy_attachment.k6: { keep: { group: web, policy_arn: arn-6 } }
        aws_iam_group_policy_attachment.k7: { keep: { group: web, policy_arn: arn-7 } }
        aws_iam_group_policy_attachment.k8: { keep: { group: web, policy_arn: arn-8 } }
        aws_iam_group_policy_attachment.old: { delete: { group: web, policy_arn: arn-old } }
        aws_iam_group_policy_attachment.new: { create: { group: web, policy_arn: arn-new } }
      quiet:
        aws_iam_group_policy_attachment.k0: { keep: { group: web, policy_arn: arn-0 } }
        aws_iam_group_policy_attachment.old: { delete: { group: web, policy_arn: arn-old } }
        aws_iam_group_policy_attachment.new: { create: { group: web, policy_arn: arn-new } }

  - id: aws-iam-instance-profile-missing
    kind: missing
    fact: An instance can be launched only with a profile that exists.
    error: Invalid IAM Instance Profile name
    source: https://github.com/openshift/installer/pull/5982
    place: account
    target: { type: aws_iam_instance_profile, key: name }
    referrers:
      - { type: [aws_instance, aws_launch_configuration, aws_spot_instance_request], key: iam_instance_profile }
    examples: { target: { name: one }, referrer: { iam_instance_profile: =target.name } }

  - id: aws-iam-role-of-profile-missing
    kind: missing
    fact: An instance profile or a policy attachment can name only a role that exists.
    error: NoSuchEntity
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/AddRoleToInstanceProfile
    place: account
    target: { type: aws_iam_role, key: name }
    referrers:
      - { type: aws_iam_instance_profile, key: role }
      - { type: aws_iam_policy_attachment, key: roles }
    examples: { target: { name: one }, referrer: { role: =target.name } }

  - id: aws-iam-group-of-attachment-missing
    kind: missing
    fact: A policy can be attached only to a group that exists.
    error: NoSuchEntity
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/AttachGroupPolicy
    place: account
    target: { type: aws_iam_group, key: name }
    referrers:
      - { type: aws_iam_policy_attachment, key: groups }
    examples: { target: { name: one }, referrer: { groups: =target.name } }

  - id: aws-iam-user-of-attachment-missing
    kind: missing
    fact: Only a user that exists can get a policy or join a group.
    error: NoSuchEntity
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/AttachUserPolicy
    place: account
    target: { type: aws_iam_user, key: name }
    referrers:
      - { type: [aws_iam_policy_attachment, aws_iam_group_membership], key: users }
    examples: { target: { name: one }, referrer: { users: =target.name } }

  - id: aws-iam-policy-missing
    kind: missing
    fact: Only a policy that exists can be attached, or serve as a boundary.
    error: NoSuchEntity
    source: https://docs.aws.amazon.com/goto/WebAPI/iam-2010-05-08/AttachRolePolicy
    place: account
    target: { type: aws_iam_policy, key: name }
    referrers:
      - {
          type:
            [
              aws_iam_policy_attachment,
              aws_iam_role_policy_attachment,
              aws_iam_user_policy_attachment,
              aws_iam_group_policy_attachment,
            ],
          key: { from: policy_arn, pattern: '^arn:[^:]*:iam::\d{12}:policy/(?:.*/)?([^/]+)$' },
        }
      - {
          type: [aws_iam_role, aws_iam_user],
          key: { from: permissions_boundary, pattern: '^arn:[^:]*:iam::\d{12}:policy/(?:.*/)?([^/]+)$' },
        }
    examples:
      fires:
        aws_iam_policy.new: { create: { name: read } }
        aws_iam_policy_attachment.user: { create: { policy_arn: 'arn:aws:iam::111111111111:policy/read' } }
      quiet:
        aws_iam_policy.new: { create: { name: read } }
        aws_iam_policy_attachment.user:
          { create: { policy_arn: 'arn:aws:iam::111111111111:policy/read' }, depends_on: [aws_iam_policy.new] }
