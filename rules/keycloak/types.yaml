version: 1
types:
  - holds: data
    type: [keycloak_realm, keycloak_organization]

  - holds: keys
    type:
      [
        keycloak_realm_keystore_aes_generated,
        keycloak_realm_keystore_ecdsa_generated,
        keycloak_realm_keystore_hmac_generated,
        keycloak_realm_keystore_rsa_generated,
      ]

  # Credentials, memberships, role mappings and users' links go with these.
  - holds: privileges
    type:
      [
        keycloak_user,
        keycloak_group,
        keycloak_role,
        keycloak_openid_client,
        keycloak_saml_client,
        keycloak_ldap_user_federation,
        keycloak_custom_user_federation,
        keycloak_oidc_identity_provider,
        keycloak_saml_identity_provider,
      ]

  - { type: keycloak_generic_role_mapper, same_as: keycloak_generic_client_role_mapper }

  - type: keycloak_generic_protocol_mapper
    when: { client_id: { not: '' } }
    same_as: keycloak_generic_client_protocol_mapper
    import_id_from_old: { template: '{realm_id}/client/{client_id}/{id}' }
  - type: keycloak_generic_protocol_mapper
    when: { client_scope_id: { not: '' } }
    same_as: keycloak_generic_client_protocol_mapper
    import_id_from_old: { template: '{realm_id}/client-scope/{client_scope_id}/{id}' }

  - { type: keycloak_realm, import_id: realm }
