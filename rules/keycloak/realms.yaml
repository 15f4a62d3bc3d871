version: 1
rules:
  - id: keycloak-realm-name
    kind: unique
    fact: A realm's name is unique on its server.
    error: 409 Conflict
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/realm
    type: keycloak_realm
    key: realm
    examples: { same: { realm: one }, different: { realm: two } }

  - id: keycloak-realm-contents
    kind: lost-child
    fact: Deleting a realm deletes everything in it.
    source: https://www.keycloak.org/docs-api/latest/rest-api/index.html
    target: { type: keycloak_realm, key: realm }
    referrers:
      - {
          type:
            [
              keycloak_authentication_bindings,
              keycloak_authentication_execution,
              keycloak_authentication_execution_config,
              keycloak_authentication_flow,
              keycloak_authentication_subflow,
              keycloak_custom_user_federation,
              keycloak_default_groups,
              keycloak_default_roles,
              keycloak_generic_client_protocol_mapper,
              keycloak_generic_client_role_mapper,
              keycloak_generic_protocol_mapper,
              keycloak_generic_role_mapper,
              keycloak_group,
              keycloak_group_memberships,
              keycloak_group_permissions,
              keycloak_group_roles,
              keycloak_hardcoded_attribute_mapper,
              keycloak_identity_provider_token_exchange_scope_permission,
              keycloak_ldap_custom_mapper,
              keycloak_ldap_full_name_mapper,
              keycloak_ldap_group_mapper,
              keycloak_ldap_hardcoded_attribute_mapper,
              keycloak_ldap_hardcoded_group_mapper,
              keycloak_ldap_hardcoded_role_mapper,
              keycloak_ldap_msad_lds_user_account_control_mapper,
              keycloak_ldap_msad_user_account_control_mapper,
              keycloak_ldap_role_mapper,
              keycloak_ldap_user_attribute_mapper,
              keycloak_ldap_user_federation,
              keycloak_openid_audience_protocol_mapper,
              keycloak_openid_audience_resolve_protocol_mapper,
              keycloak_openid_client,
              keycloak_openid_client_aggregate_policy,
              keycloak_openid_client_authorization_client_scope_policy,
              keycloak_openid_client_authorization_permission,
              keycloak_openid_client_authorization_resource,
              keycloak_openid_client_authorization_scope,
              keycloak_openid_client_client_policy,
              keycloak_openid_client_default_scopes,
              keycloak_openid_client_group_policy,
              keycloak_openid_client_js_policy,
              keycloak_openid_client_optional_scopes,
              keycloak_openid_client_permissions,
              keycloak_openid_client_role_policy,
              keycloak_openid_client_scope,
              keycloak_openid_client_service_account_realm_role,
              keycloak_openid_client_service_account_role,
              keycloak_openid_client_time_policy,
              keycloak_openid_client_user_policy,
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
              keycloak_realm_client_policy_profile,
              keycloak_realm_client_policy_profile_policy,
              keycloak_realm_default_client_scopes,
              keycloak_realm_events,
              keycloak_realm_keystore_aes_generated,
              keycloak_realm_keystore_ecdsa_generated,
              keycloak_realm_keystore_hmac_generated,
              keycloak_realm_keystore_java_keystore,
              keycloak_realm_keystore_rsa,
              keycloak_realm_keystore_rsa_generated,
              keycloak_realm_localization,
              keycloak_realm_optional_client_scopes,
              keycloak_realm_user_profile,
              keycloak_required_action,
              keycloak_role,
              keycloak_saml_client,
              keycloak_saml_client_default_scopes,
              keycloak_saml_client_scope,
              keycloak_saml_script_protocol_mapper,
              keycloak_saml_user_attribute_protocol_mapper,
              keycloak_saml_user_property_protocol_mapper,
              keycloak_user,
              keycloak_user_groups,
              keycloak_user_roles,
              keycloak_users_permissions,
            ],
          key: realm_id,
        }
      - {
          type:
            [
              keycloak_attribute_importer_identity_provider_mapper,
              keycloak_attribute_to_role_identity_provider_mapper,
              keycloak_custom_identity_provider_mapper,
              keycloak_hardcoded_attribute_identity_provider_mapper,
              keycloak_hardcoded_group_identity_provider_mapper,
              keycloak_hardcoded_role_identity_provider_mapper,
              keycloak_kubernetes_identity_provider,
              keycloak_oidc_facebook_identity_provider,
              keycloak_oidc_github_identity_provider,
              keycloak_oidc_google_identity_provider,
              keycloak_oidc_identity_provider,
              keycloak_organization,
              keycloak_saml_identity_provider,
              keycloak_user_template_importer_identity_provider_mapper,
            ],
          key: realm,
        }
    examples: { target: { realm: one }, referrer: { realm_id: =target.realm } }

  - id: keycloak-realm-exists
    kind: missing
    fact: A realm must exist before anything is made in it.
    error: 404 Not Found
    source: https://www.keycloak.org/docs-api/latest/rest-api/index.html
    target: { type: keycloak_realm, key: realm }
    referrers:
      - {
          type:
            [
              keycloak_authentication_bindings,
              keycloak_authentication_execution,
              keycloak_authentication_execution_config,
              keycloak_authentication_flow,
              keycloak_authentication_subflow,
              keycloak_custom_user_federation,
              keycloak_default_groups,
              keycloak_default_roles,
              keycloak_generic_client_protocol_mapper,
              keycloak_generic_client_role_mapper,
              keycloak_generic_protocol_mapper,
              keycloak_generic_role_mapper,
              keycloak_group,
              keycloak_group_memberships,
              keycloak_group_permissions,
              keycloak_group_roles,
              keycloak_hardcoded_attribute_mapper,
              keycloak_identity_provider_token_exchange_scope_permission,
              keycloak_ldap_custom_mapper,
              keycloak_ldap_full_name_mapper,
              keycloak_ldap_group_mapper,
              keycloak_ldap_hardcoded_attribute_mapper,
              keycloak_ldap_hardcoded_group_mapper,
              keycloak_ldap_hardcoded_role_mapper,
              keycloak_ldap_msad_lds_user_account_control_mapper,
              keycloak_ldap_msad_user_account_control_mapper,
              keycloak_ldap_role_mapper,
              keycloak_ldap_user_attribute_mapper,
              keycloak_ldap_user_federation,
              keycloak_openid_audience_protocol_mapper,
              keycloak_openid_audience_resolve_protocol_mapper,
              keycloak_openid_client,
              keycloak_openid_client_aggregate_policy,
              keycloak_openid_client_authorization_client_scope_policy,
              keycloak_openid_client_authorization_permission,
              keycloak_openid_client_authorization_resource,
              keycloak_openid_client_authorization_scope,
              keycloak_openid_client_client_policy,
              keycloak_openid_client_default_scopes,
              keycloak_openid_client_group_policy,
              keycloak_openid_client_js_policy,
              keycloak_openid_client_optional_scopes,
              keycloak_openid_client_permissions,
              keycloak_openid_client_role_policy,
              keycloak_openid_client_scope,
              keycloak_openid_client_service_account_realm_role,
              keycloak_openid_client_service_account_role,
              keycloak_openid_client_time_policy,
              keycloak_openid_client_user_policy,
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
              keycloak_realm_client_policy_profile,
              keycloak_realm_client_policy_profile_policy,
              keycloak_realm_default_client_scopes,
              keycloak_realm_events,
              keycloak_realm_keystore_aes_generated,
              keycloak_realm_keystore_ecdsa_generated,
              keycloak_realm_keystore_hmac_generated,
              keycloak_realm_keystore_java_keystore,
              keycloak_realm_keystore_rsa,
              keycloak_realm_keystore_rsa_generated,
              keycloak_realm_localization,
              keycloak_realm_optional_client_scopes,
              keycloak_realm_user_profile,
              keycloak_required_action,
              keycloak_role,
              keycloak_saml_client,
              keycloak_saml_client_default_scopes,
              keycloak_saml_client_scope,
              keycloak_saml_script_protocol_mapper,
              keycloak_saml_user_attribute_protocol_mapper,
              keycloak_saml_user_property_protocol_mapper,
              keycloak_user,
              keycloak_user_groups,
              keycloak_user_roles,
              keycloak_users_permissions,
            ],
          key: realm_id,
        }
      - {
          type:
            [
              keycloak_attribute_importer_identity_provider_mapper,
              keycloak_attribute_to_role_identity_provider_mapper,
              keycloak_custom_identity_provider_mapper,
              keycloak_hardcoded_attribute_identity_provider_mapper,
              keycloak_hardcoded_group_identity_provider_mapper,
              keycloak_hardcoded_role_identity_provider_mapper,
              keycloak_kubernetes_identity_provider,
              keycloak_oidc_facebook_identity_provider,
              keycloak_oidc_github_identity_provider,
              keycloak_oidc_google_identity_provider,
              keycloak_oidc_identity_provider,
              keycloak_organization,
              keycloak_saml_identity_provider,
              keycloak_user_template_importer_identity_provider_mapper,
            ],
          key: realm,
        }
    examples: { target: { realm: one }, referrer: { realm_id: =target.realm } }

  - id: keycloak-realm-events
    kind: clobber
    fact: A realm has one set of event settings, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/realm_events
    type: keycloak_realm_events
    key: realm_id
    examples: { same: { realm_id: one }, different: { realm_id: two } }

  - id: keycloak-realm-user-profile
    kind: clobber
    fact: A realm has one user profile, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/realm_user_profile
    type: keycloak_realm_user_profile
    key: realm_id
    examples: { same: { realm_id: one }, different: { realm_id: two } }

  - id: keycloak-default-groups
    kind: clobber
    fact: A group is among a realm's default groups once, and deleting the old entry takes it out.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/default_groups
    type: keycloak_default_groups
    scope: realm_id
    key: group_ids
    examples: { same: { realm_id: main, group_ids: one }, different: { group_ids: two } }

  - id: keycloak-authentication-bindings
    kind: clobber
    fact: A realm has one set of flow bindings, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/authentication_bindings
    type: keycloak_authentication_bindings
    key: realm_id
    examples: { same: { realm_id: one }, different: { realm_id: two } }

  - id: keycloak-required-action
    kind: clobber
    fact: A realm registers a required action once, and deleting the old entry removes it.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/required_action
    type: keycloak_required_action
    scope: realm_id
    key: alias
    examples: { same: { realm_id: main, alias: one }, different: { alias: two } }

  - id: keycloak-flow-alias
    kind: unique
    fact: A flow's alias is unique in its realm.
    error: 409 Conflict
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/authentication_flow
    type: [keycloak_authentication_flow, keycloak_authentication_subflow]
    scope: realm_id
    key: alias
    examples: { same: { realm_id: main, alias: one }, different: { alias: two } }

  - id: keycloak-flow-steps
    kind: lost-child
    fact: Deleting a flow deletes its executions and subflows.
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/authentication_execution
    target: { type: [keycloak_authentication_flow, keycloak_authentication_subflow], scope: realm_id, key: alias }
    referrers:
      - {
          type: [keycloak_authentication_execution, keycloak_authentication_subflow],
          scope: realm_id,
          key: parent_flow_alias,
        }
    examples:
      target: { realm_id: main, alias: one }
      referrer: { realm_id: main, parent_flow_alias: =target.alias }

  - id: keycloak-flow-exists
    kind: missing
    fact: A flow must exist before a step is added to it.
    error: Parent flow doesn't exist
    source: https://registry.terraform.io/providers/keycloak/keycloak/latest/docs/resources/authentication_execution
    target: { type: [keycloak_authentication_flow, keycloak_authentication_subflow], scope: realm_id, key: alias }
    referrers:
      - {
          type: [keycloak_authentication_execution, keycloak_authentication_subflow],
          scope: realm_id,
          key: parent_flow_alias,
        }
    examples:
      target: { realm_id: main, alias: one }
      referrer: { realm_id: main, parent_flow_alias: =target.alias }
