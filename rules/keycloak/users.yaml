version: 1
rules:
  - id: keycloak-role-name
    kind: unique
    fact: A role's name is unique in its realm or client.
    error: 409 Conflict
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/role
    type: keycloak_role
    scope: [realm_id, { from: client_id, default: '-' }]
    key: name
    when: { import: { not: 'true' } }
    examples: { same: { realm_id: main, name: one }, different: { name: two } }

  - id: keycloak-group-name
    kind: unique
    fact: A group's name is unique among its siblings.
    error: 409 Conflict
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/group
    type: keycloak_group
    scope: [realm_id, { from: parent_id, default: '-' }]
    key: name
    examples: { same: { realm_id: main, name: one }, different: { name: two } }

  - id: keycloak-user-name
    kind: unique
    fact: A username is unique in its realm.
    error: 409 Conflict
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/user
    type: keycloak_user
    scope: realm_id
    key: { from: username, ignore_case: true }
    when: { import: { not: 'true' } }
    examples: { same: { realm_id: main, username: one }, different: { username: two } }

  - id: keycloak-group-memberships
    kind: clobber
    fact: A user is in a group once, and deleting the old entry undoes that.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/group_memberships
    type: keycloak_group_memberships
    scope: [realm_id, group_id]
    key: members
    recreatable: true
    examples: { same: { realm_id: main, group_id: main, members: one }, different: { members: two } }

  - id: keycloak-user-groups
    kind: clobber
    fact: A user is in a group once, and deleting the old entry undoes that.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/user_groups
    type: keycloak_user_groups
    scope: [realm_id, user_id]
    key: group_ids
    recreatable: true
    examples: { same: { realm_id: main, user_id: main, group_ids: one }, different: { group_ids: two } }

  - id: keycloak-group-roles
    kind: clobber
    fact: A group holds a role once, and deleting the old entry undoes that.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/group_roles
    type: keycloak_group_roles
    scope: [realm_id, group_id]
    key: role_ids
    recreatable: true
    examples: { same: { realm_id: main, group_id: main, role_ids: one }, different: { role_ids: two } }

  - id: keycloak-user-roles
    kind: clobber
    fact: A user holds a role once, and deleting the old entry undoes that.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/user_roles
    type: keycloak_user_roles
    scope: [realm_id, user_id]
    key: role_ids
    recreatable: true
    examples: { same: { realm_id: main, user_id: main, role_ids: one }, different: { role_ids: two } }

  - id: keycloak-user-memberships
    kind: lost-child
    fact: Deleting a user takes them out of every group.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/group_memberships
    target: { type: keycloak_user, scope: realm_id, key: username }
    referrers:
      - { type: keycloak_group_memberships, scope: realm_id, key: members }
    examples:
      target: { realm_id: main, username: one }
      referrer: { realm_id: main, members: =target.username }

  - id: keycloak-identity-provider-alias
    kind: unique
    fact: An identity provider's alias is unique in its realm.
    error: 409 Conflict
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/oidc_identity_provider
    type:
      [
        keycloak_kubernetes_identity_provider,
        keycloak_oidc_facebook_identity_provider,
        keycloak_oidc_github_identity_provider,
        keycloak_oidc_google_identity_provider,
        keycloak_oidc_identity_provider,
        keycloak_saml_identity_provider,
      ]
    scope: realm
    key: alias
    examples: { same: { realm: main, alias: one }, different: { alias: two } }

  - id: keycloak-identity-provider-mappers
    kind: lost-child
    fact: Deleting an identity provider deletes its mappers.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/custom_identity_provider_mapper
    target:
      {
        type:
          [
            keycloak_kubernetes_identity_provider,
            keycloak_oidc_facebook_identity_provider,
            keycloak_oidc_github_identity_provider,
            keycloak_oidc_google_identity_provider,
            keycloak_oidc_identity_provider,
            keycloak_saml_identity_provider,
          ],
        scope: realm,
        key: alias,
      }
    referrers:
      - {
          type:
            [
              keycloak_attribute_importer_identity_provider_mapper,
              keycloak_attribute_to_role_identity_provider_mapper,
              keycloak_custom_identity_provider_mapper,
              keycloak_hardcoded_attribute_identity_provider_mapper,
              keycloak_hardcoded_group_identity_provider_mapper,
              keycloak_hardcoded_role_identity_provider_mapper,
              keycloak_user_template_importer_identity_provider_mapper,
            ],
          scope: realm,
          key: identity_provider_alias,
          recreatable: true,
        }
    examples:
      target: { realm: main, alias: one }
      referrer: { realm: main, identity_provider_alias: =target.alias }
