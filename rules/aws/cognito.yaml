version: 1
define:
  - &username
    from: username
    ignore_case_if:
      type: aws_cognito_user_pool
      by: user_pool_id
      key: id
      read: { from: username_configuration.case_sensitive, pattern: 'false' }
rules:
  - id: aws-cognito-user-pool-domain
    kind: unique
    fact: A domain belongs to one user pool.
    error: InvalidParameterException
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/CreateUserPoolDomain
    type: aws_cognito_user_pool_domain
    key: { from: domain, form: dns }
    examples: { same: { domain: a.example.com }, different: { domain: b.example.com } }

  - id: aws-cognito-user-group-name
    kind: unique
    fact: The name of a group is unique in its user pool.
    error: GroupExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/CreateGroup
    place: global
    type: aws_cognito_user_group
    scope: user_pool_id
    key: name
    examples: { same: { user_pool_id: id-1, name: web }, different: { name: api } }

  - id: aws-cognito-user-name
    kind: unique
    fact: The name of a user is unique in its user pool.
    error: UsernameExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/AdminCreateUser
    place: global
    type: aws_cognito_user
    scope: user_pool_id
    key: *username
    examples: { same: { user_pool_id: id-1, username: web }, different: { username: api } }

  - id: aws-cognito-identity-provider-name
    kind: unique
    fact: The name of an identity provider is unique in its user pool.
    error: DuplicateProviderException
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/CreateIdentityProvider
    place: global
    type: aws_cognito_identity_provider
    scope: user_pool_id
    key: provider_name
    examples: { same: { user_pool_id: id-1, provider_name: web }, different: { provider_name: api } }

  - id: aws-cognito-resource-server
    kind: unique
    fact: The identifier of a resource server is unique in its user pool.
    error: InvalidParameterException
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/CreateResourceServer
    place: global
    type: aws_cognito_resource_server
    scope: user_pool_id
    key: identifier
    examples: { same: { user_pool_id: id-1, identifier: web }, different: { identifier: api } }

  - id: aws-cognito-user-in-group
    kind: clobber
    fact: Adding a user to a group a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/AdminAddUserToGroup
    place: global
    type: aws_cognito_user_in_group
    key: [user_pool_id, group_name, *username]
    recreatable: true
    examples: { same: { user_pool_id: id-1, group_name: web, username: web }, different: { username: api } }

  - id: aws-cognito-user-pool-ui-customization
    kind: clobber
    fact: 'A user pool or a client has one sign-in page style: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/SetUICustomization
    place: global
    type: aws_cognito_user_pool_ui_customization
    key: [user_pool_id, { from: client_id, default: ALL }]
    examples: { same: { user_pool_id: id-1 }, different: { user_pool_id: id-2 } }

  - id: aws-cognito-risk-configuration
    kind: clobber
    fact: 'A user pool or a client has one risk configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/SetRiskConfiguration
    place: global
    type: aws_cognito_risk_configuration
    key: [user_pool_id, { from: client_id, default: ALL }]
    examples: { same: { user_pool_id: id-1 }, different: { user_pool_id: id-2 } }

  - id: aws-cognito-identity-pool-roles-attachment
    kind: clobber
    fact: 'An identity pool has one set of roles: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-identity-2014-06-30/SetIdentityPoolRoles
    place: global
    type: aws_cognito_identity_pool_roles_attachment
    key: identity_pool_id
    examples: { same: { identity_pool_id: id-1 }, different: { identity_pool_id: id-2 } }

  - id: aws-cognito-user-pool-in-use
    kind: in-use
    fact: A user pool cannot be deleted while it has a domain.
    error: InvalidParameterException
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/DeleteUserPool
    place: global
    target: { type: aws_cognito_user_pool, key: id }
    referrers:
      - { type: aws_cognito_user_pool_domain, key: user_pool_id }
    examples: { target: {}, referrer: { user_pool_id: =target.id } }

  - id: aws-cognito-user-group-children
    kind: lost-child
    fact: Deleting a group removes its memberships.
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/DeleteGroup
    place: global
    target: { type: aws_cognito_user_group, key: [user_pool_id, name] }
    referrers:
      - { type: aws_cognito_user_in_group, key: [user_pool_id, group_name], recreatable: true }
    examples:
      target: { user_pool_id: id-1, name: web }
      referrer: { user_pool_id: =target.user_pool_id, group_name: =target.name }

  - id: aws-cognito-user-children
    kind: lost-child
    fact: Deleting a user removes its memberships.
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/AdminDeleteUser
    place: global
    target: { type: aws_cognito_user, key: [user_pool_id, username] }
    referrers:
      - { type: aws_cognito_user_in_group, key: [user_pool_id, username], recreatable: true }
    examples:
      target: { user_pool_id: id-1, username: web }
      referrer: { user_pool_id: =target.user_pool_id, username: =target.username }

  - id: aws-cognito-identity-provider-missing
    kind: missing
    fact: An identity provider must exist before a client supports it.
    error: InvalidParameterException
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/CreateUserPoolClient
    place: global
    target: { type: aws_cognito_identity_provider, key: [user_pool_id, provider_name] }
    referrers:
      - { type: aws_cognito_user_pool_client, key: [user_pool_id, supported_identity_providers] }
    examples:
      target: { user_pool_id: id-1, provider_name: web }
      referrer: { user_pool_id: =target.user_pool_id, supported_identity_providers: [=target.provider_name] }

  - id: aws-cognito-resource-server-first
    kind: missing
    fact: A client can be allowed only the scopes that a resource server has declared.
    error: ScopeDoesNotExistException
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/CreateUserPoolClient
    place: global
    every: true
    target: { type: aws_cognito_resource_server, key: [user_pool_id, identifier] }
    referrers:
      - {
          type: aws_cognito_user_pool_client,
          key: [user_pool_id, { from: allowed_oauth_scopes, pattern: '^(.+)/[^/]+$' }],
        }
    examples:
      fires:
        aws_cognito_resource_server.a: { create: { user_pool_id: p, identifier: shop } }
        aws_cognito_user_pool_client.a: { create: { user_pool_id: p, allowed_oauth_scopes: [shop/read] } }
      quiet:
        aws_cognito_resource_server.a: { create: { user_pool_id: p, identifier: shop } }
        aws_cognito_user_pool_client.a: { create: { user_pool_id: p, allowed_oauth_scopes: [openid] } }

  - id: aws-cognito-domain-first
    kind: missing
    fact: A pool's sign-in page can be customized only once the pool has a domain.
    source: https://docs.aws.amazon.com/goto/WebAPI/cognito-idp-2016-04-18/SetUICustomization
    place: global
    any: true
    target: { type: aws_cognito_user_pool_domain, key: user_pool_id }
    referrers:
      - { type: aws_cognito_user_pool_ui_customization, key: user_pool_id }
    examples: { target: { user_pool_id: one }, referrer: { user_pool_id: =target.user_pool_id } }
