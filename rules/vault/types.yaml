version: 1
types:
  # Secrets, roles and leases that no program wrote go with a mount, and its versions with a secret.
  - holds: data
    type: [vault_mount, vault_namespace, vault_kv_secret_v2]

  # Without delete_all_versions, a delete leaves the versions that the program could not write again.
  - holds: data
    when: { delete_all_versions: true }
    type: vault_generic_secret

  # Their leases are revoked, and a root credential that Vault has rotated is known nowhere else.
  - holds: keys
    type:
      [
        vault_ad_secret_backend,
        vault_aws_secret_backend,
        vault_azure_secret_backend,
        vault_consul_secret_backend,
        vault_database_secrets_mount,
        vault_gcp_secret_backend,
        vault_kmip_secret_backend,
        vault_kubernetes_secret_backend,
        vault_ldap_secret_backend,
        vault_nomad_secret_backend,
        vault_rabbitmq_secret_backend,
        vault_terraform_cloud_secret_backend,
        vault_database_secret_backend_connection,
      ]

  - holds: keys
    type:
      [
        vault_transit_secret_backend_key,
        vault_pki_secret_backend_root_cert,
        vault_pki_secret_backend_key,
        vault_pki_secret_backend_issuer,
        vault_pki_secret_backend_intermediate_cert_request,
        vault_ssh_secret_backend_ca,
        vault_identity_oidc_key,
        vault_identity_oidc_client,
        vault_keymgmt_key,
        vault_kmip_secret_ca_generated,
        vault_managed_keys,
      ]

  # Tokens, secret IDs, aliases and memberships go with these.
  - holds: privileges
    type:
      [
        vault_auth_backend,
        vault_gcp_auth_backend,
        vault_github_auth_backend,
        vault_jwt_auth_backend,
        vault_ldap_auth_backend,
        vault_oci_auth_backend,
        vault_okta_auth_backend,
        vault_saml_auth_backend,
        vault_approle_auth_backend_role,
        vault_identity_entity,
        vault_identity_group,
      ]

  - { type: vault_generic_secret, same_as: [vault_kv_secret, vault_kv_secret_v2] }
  - {
      type: vault_mount,
      same_as:
        [
          vault_aws_secret_backend,
          vault_azure_secret_backend,
          vault_consul_secret_backend,
          vault_database_secrets_mount,
          vault_gcp_secret_backend,
          vault_kmip_secret_backend,
          vault_kubernetes_secret_backend,
          vault_rabbitmq_secret_backend,
          vault_nomad_secret_backend,
          vault_ad_secret_backend,
          vault_terraform_cloud_secret_backend,
        ],
    }
  - {
      type: vault_auth_backend,
      same_as:
        [
          vault_gcp_auth_backend,
          vault_github_auth_backend,
          vault_jwt_auth_backend,
          vault_ldap_auth_backend,
          vault_oci_auth_backend,
          vault_okta_auth_backend,
          vault_saml_auth_backend,
        ],
    }

  # The provider takes an argument from the id as it is spelled there, so the id keeps the program's spelling.
  - {
      type:
        [
          vault_mount,
          vault_aws_secret_backend,
          vault_azure_secret_backend,
          vault_consul_secret_backend,
          vault_database_secrets_mount,
          vault_gcp_secret_backend,
          vault_kmip_secret_backend,
          vault_kubernetes_secret_backend,
          vault_rabbitmq_secret_backend,
          vault_gcp_auth_backend,
          vault_github_auth_backend,
          vault_jwt_auth_backend,
          vault_ldap_auth_backend,
          vault_oci_auth_backend,
          vault_okta_auth_backend,
          vault_saml_auth_backend,
          vault_generic_secret,
          vault_kv_secret,
          vault_namespace,
        ],
      import_id: path,
    }
  - {
      type:
        [
          vault_nomad_secret_backend,
          vault_ad_secret_backend,
          vault_terraform_cloud_secret_backend,
          vault_ssh_secret_backend_ca,
        ],
      import_id: backend,
    }
  - { type: [vault_auth_backend, vault_audit], import_id: { from: [path, type], first: true } }
  - {
      type:
        [
          vault_policy,
          vault_password_policy,
          vault_quota_rate_limit,
          vault_quota_lease_count,
          vault_identity_oidc_assignment,
          vault_identity_oidc_client,
          vault_identity_oidc_key,
          vault_identity_oidc_provider,
          vault_identity_oidc_role,
          vault_identity_mfa_login_enforcement,
        ],
      import_id: name,
    }
  # By its name alone, a scope that exists reads as absent.
  - { type: vault_identity_oidc_scope, import_id: { template: 'identity/oidc/scope/{name}' } }
  - { type: vault_kv_secret_v2, import_id: { template: '{mount}/data/{name}' } }
  - { type: vault_token_auth_backend_role, import_id: { template: 'auth/token/roles/{role_name}' } }
  - type: [vault_approle_auth_backend_role, vault_jwt_auth_backend_role, vault_kubernetes_auth_backend_role]
    import_id: { template: [auth/, { from: backend, form: path }, /role/, { from: role_name }] }
  - type:
      [
        vault_aws_auth_backend_role,
        vault_azure_auth_backend_role,
        vault_alicloud_auth_backend_role,
        vault_gcp_auth_backend_role,
      ]
    import_id: { template: [auth/, { from: backend, form: path }, /role/, { from: role }] }
  - type: vault_github_team
    import_id: { template: [auth/, { from: backend, form: path }, /map/teams/, { from: team }] }
  - type: vault_github_user
    import_id: { template: [auth/, { from: backend, form: path }, /map/users/, { from: user }] }
  - type: vault_ldap_auth_backend_group
    import_id: { template: [auth/, { from: backend, form: path }, /groups/, { from: groupname }] }
  - type: vault_ldap_auth_backend_user
    import_id: { template: [auth/, { from: backend, form: path }, /users/, { from: username }] }
  - type:
      [
        vault_aws_secret_backend_role,
        vault_consul_secret_backend_role,
        vault_database_secret_backend_role,
        vault_kubernetes_secret_backend_role,
        vault_pki_secret_backend_role,
        vault_rabbitmq_secret_backend_role,
        vault_ssh_secret_backend_role,
      ]
    import_id: { template: [{ from: backend, form: path }, /roles/, { from: name }] }
  - type: vault_database_secret_backend_connection
    import_id: { template: [{ from: backend, form: path }, /config/, { from: name }] }
  - type: [vault_database_secret_backend_static_role, vault_aws_secret_backend_static_role]
    import_id: { template: [{ from: backend, form: path }, /static-roles/, { from: name }] }
  - type: vault_transit_secret_backend_key
    import_id: { template: [{ from: backend, form: path }, /keys/, { from: name }] }
