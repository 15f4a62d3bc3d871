version: 1
rules:
  - id: vault-identity-oidc-key
    kind: clobber
    fact: Writing an OIDC key overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/tokens
    type: vault_identity_oidc_key
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-identity-oidc-role
    kind: clobber
    fact: Writing an OIDC role overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/tokens
    type: vault_identity_oidc_role
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-identity-oidc-client
    kind: clobber
    fact: Writing an OIDC client overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/oidc-provider
    type: vault_identity_oidc_client
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-identity-oidc-provider
    kind: clobber
    fact: Writing an OIDC provider overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/oidc-provider
    type: vault_identity_oidc_provider
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-identity-oidc-scope
    kind: clobber
    fact: Writing an OIDC scope overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/oidc-provider
    type: vault_identity_oidc_scope
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-identity-oidc-assignment
    kind: clobber
    fact: Writing an OIDC assignment overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/oidc-provider
    type: vault_identity_oidc_assignment
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-identity-mfa-login-enforcement
    kind: clobber
    fact: Writing a login enforcement overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/mfa/login-enforcement
    type: vault_identity_mfa_login_enforcement
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-identity-entity-name
    kind: unique
    fact: An entity's name is unique in its namespace, in any case.
    error: entity name '…' is already in use
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/entity
    type: vault_identity_entity
    key: { from: name, ignore_case: true }
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-identity-entity-alias
    kind: unique
    fact: An auth method has one entity alias of a name.
    error: already exists
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/entity-alias
    type: vault_identity_entity_alias
    scope: mount_accessor
    key: { from: name, ignore_case: true }
    examples: { same: { mount_accessor: main, name: one }, different: { name: two } }

  - id: vault-identity-alias-owner
    kind: lost-child
    fact: Deleting an entity or a group deletes its aliases.
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/entity#delete-entity-by-id
    target: { type: [vault_identity_entity, vault_identity_group], key: id }
    referrers:
      - { type: [vault_identity_entity_alias, vault_identity_group_alias], key: canonical_id }
    examples:
      fires:
        vault_identity_entity.a: { delete: { id: one } }
        vault_identity_entity_alias.a: { update: { canonical_id: one }, set: { canonical_id: two } }
      quiet:
        vault_identity_entity.a: { delete: { id: one } }
        vault_identity_entity_alias.a: { delete: { canonical_id: one } }

  - id: vault-identity-entity-policies
    kind: clobber
    leaves_behind: true
    fact: An entity holds a policy once. Deleting the old entry takes it away, and pointing it at another entity does not.
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/entity
    holders:
      - { type: vault_identity_entity_policies, scope: entity_id, key: policies, recreatable: true }
      - {
          type: vault_identity_entity,
          inline: policies,
          scope: id,
          key: policies,
          when: { external_policies: { not: true } },
        }
    examples: { same: { entity_id: main, policies: one }, different: { policies: two } }

  - id: vault-identity-group-member-entity
    kind: clobber
    fact: An entity is a member of a group once, and deleting the old entry takes it out.
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/group
    holders:
      - { type: vault_identity_group_member_entity_ids, scope: group_id, key: member_entity_ids, recreatable: true }
      - {
          type: vault_identity_group,
          inline: member_entity_ids,
          scope: id,
          key: member_entity_ids,
          when: { external_member_entity_ids: { not: true } },
        }
    examples: { same: { group_id: main, member_entity_ids: one }, different: { member_entity_ids: two } }

  - id: vault-identity-group-name
    kind: unique
    fact: A group's name is unique in its namespace, in any case.
    error: group name is already in use
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/group
    type: vault_identity_group
    key: { from: name, ignore_case: true }
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-identity-group-alias
    kind: unique
    fact: An auth method has one group alias of a name.
    error: already in use
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/group-alias
    type: vault_identity_group_alias
    scope: mount_accessor
    key: { from: name, ignore_case: true }
    examples: { same: { mount_accessor: main, name: one }, different: { name: two } }

  - id: vault-identity-group-policies
    kind: clobber
    leaves_behind: true
    fact: A group holds a policy once. Deleting the old entry takes it away, and pointing it at another group does not.
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/group
    holders:
      - { type: vault_identity_group_policies, scope: group_id, key: policies, recreatable: true }
      - {
          type: vault_identity_group,
          inline: policies,
          scope: id,
          key: policies,
          when: { external_policies: { not: true } },
        }
    examples: { same: { group_id: main, policies: one }, different: { policies: two } }

  - id: vault-identity-group-member-group
    kind: clobber
    fact: A group is a member of a group once, and deleting the old entry takes it out.
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/group
    holders:
      - { type: vault_identity_group_member_group_ids, scope: group_id, key: member_group_ids, recreatable: true }
      - {
          type: vault_identity_group,
          inline: member_group_ids,
          scope: id,
          key: member_group_ids,
          when: { external_member_group_ids: { not: true } },
        }
    examples: { same: { group_id: main, member_group_ids: one }, different: { member_group_ids: two } }

  - id: vault-oidc-key-in-use
    kind: in-use
    fact: An OIDC key cannot be deleted while a role or a client uses it.
    error: because it is currently referenced by
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/tokens#delete-a-named-key
    target: { type: vault_identity_oidc_key, key: name }
    referrers:
      - { type: vault_identity_oidc_role, key: key }
      - { type: vault_identity_oidc_client, key: key }
    examples: { target: { name: one }, referrer: { key: =target.name } }

  - id: vault-oidc-assignment-in-use
    kind: in-use
    fact: An OIDC assignment cannot be deleted while a client uses it.
    # Terraform's provider drops Vault's own words.
    error: error deleting OIDC Assignment
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/oidc-provider
    target: { type: vault_identity_oidc_assignment, key: name }
    referrers:
      - { type: vault_identity_oidc_client, key: assignments }
    examples: { target: { name: one }, referrer: { assignments: =target.name } }

  - id: vault-oidc-scope-in-use
    kind: in-use
    fact: An OIDC scope cannot be deleted while a provider offers it.
    # Terraform's provider drops Vault's own words.
    error: error deleting OIDC Scope
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/oidc-provider
    target: { type: vault_identity_oidc_scope, key: name }
    referrers:
      - { type: vault_identity_oidc_provider, key: scopes_supported }
    examples: { target: { name: one }, referrer: { scopes_supported: =target.name } }

  - id: vault-oidc-key-exists
    kind: missing
    fact: An OIDC key must exist before a role or a client names it.
    error: cannot find key
    source: https://developer.hashicorp.com/vault/api-docs/secret/identity/tokens
    target: { type: vault_identity_oidc_key, key: name }
    referrers:
      - { type: [vault_identity_oidc_role, vault_identity_oidc_client], key: key }
      - { type: vault_identity_oidc_key_allowed_client_id, key: key_name }
    examples: { target: { name: one }, referrer: { key: =target.name } }
