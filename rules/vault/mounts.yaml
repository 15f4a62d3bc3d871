version: 1
define:
  - &engines [
      vault_mount,
      vault_aws_secret_backend,
      vault_azure_secret_backend,
      vault_consul_secret_backend,
      vault_database_secrets_mount,
      vault_gcp_secret_backend,
      vault_kubernetes_secret_backend,
      vault_ldap_secret_backend,
      vault_rabbitmq_secret_backend,
      vault_kmip_secret_backend,
    ]
  - &typed-auth [
      vault_gcp_auth_backend,
      vault_github_auth_backend,
      vault_jwt_auth_backend,
      vault_ldap_auth_backend,
      vault_okta_auth_backend,
      vault_saml_auth_backend,
      vault_oci_auth_backend,
    ]
  - &by-backend [
      vault_aws_secret_backend_role,
      vault_aws_secret_backend_static_role,
      vault_azure_secret_backend_role,
      vault_consul_secret_backend_role,
      vault_database_secret_backend_connection,
      vault_database_secret_backend_role,
      vault_database_secret_backend_static_role,
      vault_gcp_secret_roleset,
      vault_gcp_secret_static_account,
      vault_gcp_secret_impersonated_account,
      vault_kubernetes_secret_backend_role,
      vault_nomad_secret_role,
      vault_pki_secret_backend_role,
      vault_rabbitmq_secret_backend_role,
      vault_ssh_secret_backend_role,
      vault_terraform_cloud_secret_role,
      vault_transit_secret_backend_key,
      vault_pki_secret_backend_config_urls,
      vault_pki_secret_backend_crl_config,
      vault_pki_secret_backend_config_ca,
      vault_pki_secret_backend_config_cluster,
      vault_pki_secret_backend_config_acme,
      vault_pki_secret_backend_config_issuers,
      vault_pki_secret_backend_root_cert,
      vault_pki_secret_backend_issuer,
      vault_pki_secret_backend_key,
      vault_ssh_secret_backend_ca,
      vault_transit_secret_cache_config,
    ]
  - &by-mount [
      vault_ldap_secret_backend_dynamic_role,
      vault_ldap_secret_backend_static_role,
      vault_mongodbatlas_secret_role,
      vault_kv_secret_v2,
      vault_kv_secret_backend_v2,
    ]
  - &by-path [vault_transform_role, vault_transform_template, vault_transform_alphabet, vault_transform_transformation]
  - &auth-methods [
      vault_auth_backend,
      vault_gcp_auth_backend,
      vault_github_auth_backend,
      vault_jwt_auth_backend,
      vault_ldap_auth_backend,
      vault_okta_auth_backend,
      vault_saml_auth_backend,
      vault_oci_auth_backend,
    ]
  - &auth-by-backend [
      vault_approle_auth_backend_role,
      vault_aws_auth_backend_role,
      vault_aws_auth_backend_sts_role,
      vault_aws_auth_backend_cert,
      vault_azure_auth_backend_role,
      vault_alicloud_auth_backend_role,
      vault_cert_auth_backend_role,
      vault_gcp_auth_backend_role,
      vault_github_team,
      vault_github_user,
      vault_jwt_auth_backend_role,
      vault_kubernetes_auth_backend_role,
      vault_ldap_auth_backend_group,
      vault_ldap_auth_backend_user,
      vault_aws_auth_backend_client,
      vault_azure_auth_backend_config,
      vault_kubernetes_auth_backend_config,
      vault_approle_auth_backend_role_secret_id,
    ]
  - &mount { from: path, form: path }
  - &under-mount { from: path, form: path, under: { type: *engines, key: *mount } }
  - &under-auth
    from: path
    form: path
    pattern: '^auth/(.+)'
    under: { type: *auth-methods, key: { from: path, form: path } }
rules:
  - id: vault-mount-path
    kind: unique
    fact: One secrets engine is mounted at a path.
    error: already in use at …
    source: https://developer.hashicorp.com/vault/api-docs/system/mounts#enable-secrets-engine
    holders:
      - { type: *engines, key: { from: path, form: path } }
      - {
          type: [vault_ad_secret_backend, vault_nomad_secret_backend, vault_terraform_cloud_secret_backend],
          key: { from: backend, form: path },
        }
    # A remount keeps what is in the mount.
    spare: { attribute: path, template: 'tmp-{token}' }
    examples: { same: { path: one }, different: { path: two } }

  - id: vault-mount-path-nesting
    kind: exclusive
    fact: No secrets engine is mounted under the path of another.
    error: already in use at …
    source: https://developer.hashicorp.com/vault/api-docs/system/mounts#enable-secrets-engine
    holders:
      - { type: *engines, key: *mount, owner: { template: above } }
      - { type: *engines, key: { from: path, form: path, ancestors: true }, owner: { template: beneath } }
    spare: { attribute: path, template: 'tmp-{token}' }
    examples:
      fires:
        - vault_mount.a: { delete: { path: team } }
          vault_mount.b: { create: { path: team/one } }
        - vault_mount.a: { delete: { path: team/one/two } }
          vault_mount.b: { create: { path: team/ } }
      quiet:
        vault_mount.a: { delete: { path: team/one } }
        vault_mount.b: { create: { path: team/two } }

  - id: vault-auth-path
    kind: unique
    fact: One auth method is mounted at a path.
    error: already in use at …
    source: https://developer.hashicorp.com/vault/api-docs/system/auth#enable-auth-method
    holders:
      - { type: vault_auth_backend, key: { from: [path, type], first: true, form: path } }
      - { type: *typed-auth, key: { from: path, form: path } }
    spare: { attribute: path, template: 'tmp-{token}' }
    examples: { same: { path: one }, different: { path: two } }

  - id: vault-auth-path-nesting
    kind: exclusive
    fact: No auth method is mounted under the path of another.
    error: already in use at …
    source: https://developer.hashicorp.com/vault/api-docs/system/auth#enable-auth-method
    holders:
      - { type: *auth-methods, key: *mount, owner: { template: above } }
      - { type: *auth-methods, key: { from: path, form: path, ancestors: true }, owner: { template: beneath } }
    spare: { attribute: path, template: 'tmp-{token}' }
    examples:
      fires:
        - vault_auth_backend.a: { delete: { path: team } }
          vault_auth_backend.b: { create: { path: team/one } }
        - vault_auth_backend.a: { delete: { path: team/one/two } }
          vault_auth_backend.b: { create: { path: team/ } }
      quiet:
        vault_auth_backend.a: { delete: { path: team/one } }
        vault_auth_backend.b: { create: { path: team/two } }

  - id: vault-audit-path
    kind: unique
    fact: One audit device is enabled at a path.
    error: path already in use
    source: https://developer.hashicorp.com/vault/api-docs/system/audit#enable-audit-device
    type: vault_audit
    key: { from: [path, type], first: true, form: path }
    examples: { same: { path: one }, different: { path: two } }

  - id: vault-namespace-path
    kind: unique
    fact: A namespace's path is unique in its parent.
    source: https://developer.hashicorp.com/vault/api-docs/system/namespaces#create-namespace
    type: vault_namespace
    key: { from: path, form: path }
    examples: { same: { path: one }, different: { path: two } }

  - id: vault-mount-contents
    kind: lost-child
    fact: Disabling a secrets engine deletes all its secrets, roles and settings.
    source: https://developer.hashicorp.com/vault/api-docs/system/mounts#disable-secrets-engine
    target: { type: *engines, key: { from: path, form: path } }
    referrers:
      - { type: *by-backend, key: { from: backend, form: path } }
      - { type: *by-mount, key: { from: mount, form: path } }
      - { type: *by-path, key: { from: path, form: path } }
      - { type: [vault_kv_secret, vault_generic_secret, vault_generic_endpoint], key: *under-mount }
    examples: { target: { path: one }, referrer: { backend: =target.path } }

  - id: vault-mount-outlives-secret
    kind: in-use
    fact: A secret is deleted by its path, which fails once its secrets engine has been disabled or moved.
    error: no handler for route
    source: https://developer.hashicorp.com/vault/api-docs/system/mounts#disable-secrets-engine
    refuses: referrer
    target: { type: *engines, key: { from: path, form: path } }
    referrers:
      - { type: [vault_kv_secret, vault_generic_secret], key: *under-mount }
    examples:
      fires:
        vault_mount.kv: { delete: { path: team } }
        vault_kv_secret.app: { delete: { path: team/app } }
      quiet:
        vault_mount.kv: { delete: { path: team } }
        vault_kv_secret.app: { delete: { path: teams/app } }

  - id: vault-mount-exists
    kind: missing
    fact: A secrets engine must be mounted before anything is written under its path.
    error: no handler for route
    source: https://developer.hashicorp.com/vault/api-docs/system/mounts#enable-secrets-engine
    target: { type: *engines, key: { from: path, form: path } }
    referrers:
      - { type: *by-backend, key: { from: backend, form: path } }
      - { type: *by-mount, key: { from: mount, form: path } }
      - { type: *by-path, key: { from: path, form: path } }
      - { type: [vault_kv_secret, vault_generic_secret, vault_generic_endpoint], key: *under-mount }
    examples: { target: { path: one }, referrer: { backend: =target.path } }

  - id: vault-auth-contents
    kind: lost-child
    fact: Disabling an auth method deletes all its roles and settings.
    source: https://developer.hashicorp.com/vault/api-docs/system/auth#disable-auth-method
    target: { type: *auth-methods, key: { from: path, form: path } }
    referrers:
      - { type: *auth-by-backend, key: { from: backend, form: path } }
      - {
          type: [vault_okta_auth_backend_group, vault_okta_auth_backend_user, vault_saml_auth_backend_role],
          key: { from: path, form: path },
        }
      - { type: [vault_generic_endpoint, vault_generic_secret], key: *under-auth }
    examples: { target: { path: one }, referrer: { backend: =target.path } }

  - id: vault-auth-exists
    kind: missing
    fact: An auth method must be enabled before anything is written under its path.
    error: no handler for route
    source: https://developer.hashicorp.com/vault/api-docs/system/auth#enable-auth-method
    target: { type: *auth-methods, key: { from: path, form: path } }
    referrers:
      - { type: *auth-by-backend, key: { from: backend, form: path } }
      - {
          type: [vault_okta_auth_backend_group, vault_okta_auth_backend_user, vault_saml_auth_backend_role],
          key: { from: path, form: path },
        }
      - { type: [vault_generic_endpoint, vault_generic_secret], key: *under-auth }
    examples: { target: { path: one }, referrer: { backend: =target.path } }
