version: 1
rules:
  - id: keycloak-client-id
    kind: unique
    fact: A client's ID is unique in its realm, whatever its protocol.
    error: 409 Conflict
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/openid_client
    holders:
      - { type: keycloak_openid_client, scope: realm_id, key: client_id, when: { import: { not: 'true' } } }
      - { type: keycloak_saml_client, scope: realm_id, key: client_id }
    examples: { same: { realm_id: main, client_id: one }, different: { client_id: two } }

  - id: keycloak-client-scope-name
    kind: unique
    fact: A client scope's name is unique in its realm, whatever its protocol.
    error: 409 Conflict
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/openid_client_scope
    type: [keycloak_openid_client_scope, keycloak_saml_client_scope]
    scope: realm_id
    key: name
    examples: { same: { realm_id: main, name: one }, different: { name: two } }

  - id: keycloak-protocol-mapper-name
    kind: unique
    fact: A protocol mapper's name is unique in its client or client scope.
    error: exists with same name
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/generic_protocol_mapper
    type:
      [
        keycloak_generic_client_protocol_mapper,
        keycloak_generic_protocol_mapper,
        keycloak_openid_audience_protocol_mapper,
        keycloak_openid_audience_resolve_protocol_mapper,
        keycloak_openid_full_name_protocol_mapper,
        keycloak_openid_group_membership_protocol_mapper,
        keycloak_openid_hardcoded_claim_protocol_mapper,
        keycloak_openid_hardcoded_role_protocol_mapper,
        keycloak_openid_script_protocol_mapper,
        keycloak_openid_sub_protocol_mapper,
        keycloak_openid_user_attribute_protocol_mapper,
        keycloak_openid_user_client_role_protocol_mapper,
        keycloak_openid_user_property_protocol_mapper,
        keycloak_openid_user_realm_role_protocol_mapper,
        keycloak_openid_user_session_note_protocol_mapper,
        keycloak_saml_script_protocol_mapper,
        keycloak_saml_user_attribute_protocol_mapper,
        keycloak_saml_user_property_protocol_mapper,
      ]
    scope: [realm_id, { from: [client_id, client_scope_id], first: true }]
    key: name
    examples: { same: { realm_id: main, client_id: main, name: one }, different: { name: two } }

  - id: keycloak-openid-client-default-scopes
    kind: clobber
    fact: A scope is attached to a client once, and deleting the old entry detaches it.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/openid_client_default_scopes
    type: keycloak_openid_client_default_scopes
    scope: [realm_id, client_id]
    key: default_scopes
    recreatable: true
    examples:
      same: { realm_id: main, client_id: main, default_scopes: one }
      different: { default_scopes: two }

  - id: keycloak-openid-client-optional-scopes
    kind: clobber
    fact: A scope is attached to a client once, and deleting the old entry detaches it.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/openid_client_optional_scopes
    type: keycloak_openid_client_optional_scopes
    scope: [realm_id, client_id]
    key: optional_scopes
    recreatable: true
    examples:
      same: { realm_id: main, client_id: main, optional_scopes: one }
      different: { optional_scopes: two }

  - id: keycloak-saml-client-default-scopes
    kind: clobber
    fact: A scope is attached to a client once, and deleting the old entry detaches it.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/saml_client_default_scopes
    type: keycloak_saml_client_default_scopes
    scope: [realm_id, client_id]
    key: default_scopes
    recreatable: true
    examples:
      same: { realm_id: main, client_id: main, default_scopes: one }
      different: { default_scopes: two }

  - id: keycloak-client-scope-attachments
    kind: lost-child
    fact: Deleting a client scope detaches it from every client.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/openid_client_default_scopes
    target: { type: [keycloak_openid_client_scope, keycloak_saml_client_scope], scope: realm_id, key: name }
    referrers:
      - {
          type:
            [
              keycloak_openid_client_default_scopes,
              keycloak_saml_client_default_scopes,
              keycloak_realm_default_client_scopes,
            ],
          scope: realm_id,
          key: default_scopes,
        }
      - {
          type: [keycloak_openid_client_optional_scopes, keycloak_realm_optional_client_scopes],
          scope: realm_id,
          key: optional_scopes,
        }
    examples: { target: { realm_id: main, name: one }, referrer: { realm_id: main, default_scopes: =target.name } }

  - id: keycloak-role-mapper
    kind: clobber
    fact: A role is in a client's or client scope's mappings once, and deleting the old entry takes it out.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/generic_role_mapper
    type: [keycloak_generic_role_mapper, keycloak_generic_client_role_mapper]
    scope: [realm_id, { from: [client_id, client_scope_id], first: true }]
    key: role_id
    recreatable: true
    examples: { same: { realm_id: main, client_id: main, role_id: one }, different: { role_id: two } }

  - id: keycloak-service-account-role
    kind: clobber
    fact: A service account holds a client role once, and deleting the old entry takes it away.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/openid_client_service_account_role
    type: keycloak_openid_client_service_account_role
    scope: [realm_id, service_account_user_id]
    key: [client_id, role]
    recreatable: true
    examples:
      same: { realm_id: main, service_account_user_id: main, client_id: one, role: one }
      different: { role: two }

  - id: keycloak-service-account-realm-role
    kind: clobber
    fact: A service account holds a realm role once, and deleting the old entry takes it away.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/openid_client_service_account_realm_role
    type: keycloak_openid_client_service_account_realm_role
    scope: [realm_id, service_account_user_id]
    key: role
    recreatable: true
    examples: { same: { realm_id: main, service_account_user_id: main, role: one }, different: { role: two } }

  - id: keycloak-authorization-policy-name
    kind: unique
    fact: Policies and permissions share one set of names in a resource server.
    error: 409 Conflict
    source: https://www.keycloak.org/docs/latest/authorization_services/
    type:
      [
        keycloak_openid_client_aggregate_policy,
        keycloak_openid_client_authorization_client_scope_policy,
        keycloak_openid_client_authorization_permission,
        keycloak_openid_client_client_policy,
        keycloak_openid_client_group_policy,
        keycloak_openid_client_js_policy,
        keycloak_openid_client_role_policy,
        keycloak_openid_client_time_policy,
        keycloak_openid_client_user_policy,
      ]
    scope: [realm_id, resource_server_id]
    key: name
    examples: { same: { realm_id: main, resource_server_id: main, name: one }, different: { name: two } }
