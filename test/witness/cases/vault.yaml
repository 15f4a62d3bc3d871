define:
  - &auth '${vault_auth_backend.main.path}'
  - &mount '${vault_mount.main.path}'
  - &approle { vault_auth_backend.main: { type: approle, path: CASE } }
  - &aws-auth { vault_auth_backend.main: { type: aws, path: CASE } }
  - &azure-auth { vault_auth_backend.main: { type: azure, path: CASE } }
  - &github { vault_auth_backend.main: { type: github, path: CASE } }
  - &ldap { vault_ldap_auth_backend.main: { path: CASE, url: 'ldap://127.0.0.1', case_sensitive_names: false } }
  - &okta { vault_auth_backend.main: { type: okta, path: CASE } }
  - &userpass { vault_auth_backend.main: { type: userpass, path: CASE } }
  - &kv1 { type: kv, path: CASE }
  - &database { vault_mount.main: { type: database, path: CASE } }
  - &pki { vault_mount.main: { type: pki, path: CASE } }
  - &ssh { vault_mount.main: { type: ssh, path: CASE } }
  - &key { vault_identity_oidc_key.main: { name: CASE, allowed_client_ids: ['*'] } }
  - &accessor '${vault_auth_backend.main.accessor}'
  - &entities { vault_identity_entity.a: { name: CASE-a }, vault_identity_entity.b: { name: CASE-b } }
  - &group '${vault_identity_group.main.id}'
  - &root
    vault_pki_secret_backend_root_cert.main: { backend: *mount, type: internal, common_name: CASE, key_type: ec, key_bits: 256 }
cases:
  # Auth methods
  - rule: vault-approle-auth-backend-role
    keep: *approle
    rename: { vault_approle_auth_backend_role: { backend: *auth, role_name: ci, token_ttl: 60 } }
    changed: { token_ttl: 90 }
  - rule: vault-aws-auth-backend-role
    keep: *aws-auth
    rename:
      vault_aws_auth_backend_role:
        { backend: *auth, role: ci, resolve_aws_unique_ids: false, bound_iam_principal_arns: ['arn:aws:iam::123456789012:role/ci'] }
    changed: { token_ttl: 90 }
  - rule: vault-aws-auth-backend-sts-role
    keep: *aws-auth
    rename: { vault_aws_auth_backend_sts_role: { backend: *auth, account_id: '123456789012', sts_role: 'arn:aws:iam::123456789012:role/a' } }
    changed: { sts_role: 'arn:aws:iam::123456789012:role/b' }
  - rule: vault-aws-auth-backend-cert
    keep: *aws-auth
    rename:
      vault_aws_auth_backend_cert:
        backend: *auth
        cert_name: ci
        # A fixed, self-signed one: with a fresh certificate, the case now and then shows no loss.
        aws_public_cert: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJlakNDQVNHZ0F3SUJBZ0lVZjdvZ0NwaitVZk03ZGhVckV0VHdMcmhFVlA4d0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXd3SFpYaGhiWEJzWlRBZ0Z3MHlOakV5TXpFeE1ETTRORFJhR0E4eU1USTJNVEl3TnpFdwpNemcwTkZvd0VqRVFNQTRHQTFVRUF3d0haWGhoYlhCc1pUQlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCSU1mZ2p4b01zL283OGFMaWJFb2g1K3kxZEhxZUFTVThRWkxCNWZCTmpEYjZmd3VBS2VVTVhRaGdLVFIKb2dZbzUzd2IvNUcrRi84bHczQjA0bmNPaVUralV6QlJNQjBHQTFVZERnUVdCQlIwMlpIRk5FaDZuVHVtby9ZaQpMR1JHMDUySHdUQWZCZ05WSFNNRUdEQVdnQlIwMlpIRk5FaDZuVHVtby9ZaUxHUkcwNTJId1RBUEJnTlZIUk1CCkFmOEVCVEFEQVFIL01Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lHQXlUTmNSUFBSaGs2aThXby9XQW0wQU9DWHYKL0JJWVl6QUoxRGZwWGJwNkFpQjVaMXdXWjI3aTQ5QUtLTFJkbmtCdlpZa1hwVHd6VDc2UnJ4NzJ0U2EzM3c9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0t
  - rule: vault-azure-auth-backend-role
    keep: *azure-auth
    rename: { vault_azure_auth_backend_role: { backend: *auth, role: ci, bound_group_ids: [one] } }
    changed: { bound_group_ids: [two] }
  - rule: vault-alicloud-auth-backend-role
    keep: { vault_auth_backend.main: { type: alicloud, path: CASE } }
    rename: { vault_alicloud_auth_backend_role: { backend: *auth, role: ci, arn: 'acs:ram::123456:role/ci' } }
    changed: { token_ttl: 90 }
  - rule: vault-cert-auth-backend-role
    keep: { <<: [*pki, *root], vault_auth_backend.main: { type: cert, path: CASE } }
    rename:
      vault_cert_auth_backend_role: { backend: *auth, name: ci, certificate: '${vault_pki_secret_backend_root_cert.main.certificate}' }
    changed: { token_ttl: 90 }
  - rule: vault-gcp-auth-backend-role
    keep: { vault_auth_backend.main: { type: gcp, path: CASE } }
    rename: { vault_gcp_auth_backend_role: { backend: *auth, role: ci, type: iam, bound_service_accounts: ['*'] } }
    changed: { token_ttl: 90 }
  - rule: vault-github-team
    keep: *github
    rename: { vault_github_team: { backend: *auth, team: ops, policies: [read] } }
    changed: { policies: [write] }
  - rule: vault-github-user
    keep: *github
    rename: { vault_github_user: { backend: *auth, user: ann, policies: [read] } }
    changed: { policies: [write] }
  - rule: vault-jwt-auth-backend-role
    keep: { vault_auth_backend.main: { type: jwt, path: CASE } }
    rename: { vault_jwt_auth_backend_role: { backend: *auth, role_name: ci, role_type: jwt, user_claim: sub, bound_subject: one } }
    changed: { bound_subject: two }
  - rule: vault-kubernetes-auth-backend-role
    keep: { vault_auth_backend.main: { type: kubernetes, path: CASE } }
    rename:
      vault_kubernetes_auth_backend_role:
        { backend: *auth, role_name: ci, bound_service_account_names: [ci], bound_service_account_namespaces: [one] }
    changed: { bound_service_account_namespaces: [two] }
  - rule: vault-ldap-auth-backend-group
    keep: *ldap
    rename: { vault_ldap_auth_backend_group: { backend: '${vault_ldap_auth_backend.main.path}', groupname: ops, policies: [read] } }
    changed: { policies: [write] }
  - rule: vault-ldap-auth-backend-user
    keep: *ldap
    rename: { vault_ldap_auth_backend_user: { backend: '${vault_ldap_auth_backend.main.path}', username: ann, policies: [read] } }
    changed: { policies: [write] }
  - rule: vault-okta-auth-backend-group
    keep: *okta
    rename: { vault_okta_auth_backend_group: { path: *auth, group_name: ops, policies: [read] } }
    changed: { policies: [write] }
  - rule: vault-okta-auth-backend-user
    keep: *okta
    rename: { vault_okta_auth_backend_user: { path: *auth, username: ann, policies: [read] } }
    changed: { policies: [write] }
  - rule: vault-token-role
    rename: { vault_token_auth_backend_role: { role_name: CASE, allowed_policies: [read] } }
    changed: { allowed_policies: [write] }
  - rule: vault-aws-auth-backend-client
    keep: *aws-auth
    rename: { vault_aws_auth_backend_client: { backend: *auth, iam_server_id_header_value: one } }
    changed: { iam_server_id_header_value: two }
  - rule: vault-azure-auth-backend-config
    keep: *azure-auth
    rename: { vault_azure_auth_backend_config: { backend: *auth, tenant_id: one, resource: vault } }
    changed: { tenant_id: two }
  - rule: vault-approle-secret-ids
    keep:
      <<: *approle
      vault_approle_auth_backend_role.ci: { backend: *auth, role_name: ci }
      vault_approle_auth_backend_role_secret_id.ci: { backend: *auth, role_name: '${vault_approle_auth_backend_role.ci.role_name}' }
    replace: [vault_approle_auth_backend_role.ci]

  # Identity
  - rule: vault-identity-oidc-key
    rename: { vault_identity_oidc_key: { name: CASE } }
    changed: { rotation_period: 90000 }
  - rule: vault-identity-oidc-role
    keep: *key
    rename: { vault_identity_oidc_role: { name: CASE, key: '${vault_identity_oidc_key.main.name}' } }
    changed: { ttl: 600 }
  - rule: vault-identity-oidc-client
    rename: { vault_identity_oidc_client: { name: CASE, id_token_ttl: 300 } }
    changed: { id_token_ttl: 600 }
  - rule: vault-identity-oidc-provider
    rename: { vault_identity_oidc_provider: { name: CASE, allowed_client_ids: [one] } }
    changed: { allowed_client_ids: [two] }
  - rule: vault-identity-oidc-scope
    rename: { vault_identity_oidc_scope: { name: CASE, description: one } }
    changed: { description: two }
  - rule: vault-identity-oidc-assignment
    rename: { vault_identity_oidc_assignment: { name: CASE } }
  - rule: vault-identity-mfa-login-enforcement
    keep: { <<: *userpass, vault_identity_mfa_totp.main: { issuer: CASE } }
    rename:
      vault_identity_mfa_login_enforcement:
        { name: CASE, mfa_method_ids: ['${vault_identity_mfa_totp.main.method_id}'], auth_method_accessors: [*accessor] }
  # A create with a name that is taken crashes the provider, and every other case with it.
  - rule: vault-identity-entity-name
    before: { vault_identity_entity.a: { name: CASE-a }, vault_identity_entity.b: { name: CASE-b } }
    after: { vault_identity_entity.a: { name: CASE-b }, vault_identity_entity.b: { name: CASE-a } }
  - rule: vault-identity-entity-alias
    keep: { <<: [*userpass, *entities] }
    rename: { vault_identity_entity_alias: { name: ann, mount_accessor: *accessor, canonical_id: '${vault_identity_entity.a.id}' } }
    changed: { canonical_id: '${vault_identity_entity.b.id}' }
  - rule: vault-identity-alias-owner
    keep: { <<: *userpass, vault_identity_entity.b: { name: CASE-b } }
    before:
      vault_identity_entity.a: { name: CASE-a }
      vault_identity_entity_alias.ann: { name: ann, mount_accessor: *accessor, canonical_id: '${vault_identity_entity.a.id}' }
    after:
      vault_identity_entity_alias.ann: { name: ann, mount_accessor: *accessor, canonical_id: '${vault_identity_entity.b.id}' }
    says: invalid alias ID provided
  - rule: vault-identity-entity-policies
    keep: { vault_identity_entity.main: { name: CASE, external_policies: true } }
    rename: { vault_identity_entity_policies: { entity_id: '${vault_identity_entity.main.id}', policies: [read], exclusive: false } }
  - rule: vault-identity-group-member-entity
    keep: { <<: *entities, vault_identity_group.main: { name: CASE, external_member_entity_ids: true } }
    rename:
      vault_identity_group_member_entity_ids: { group_id: *group, member_entity_ids: ['${vault_identity_entity.a.id}'], exclusive: false }
  - rule: vault-identity-group-name
    before: { vault_identity_group.a: { name: CASE-a }, vault_identity_group.b: { name: CASE-b } }
    after: { vault_identity_group.a: { name: CASE-b }, vault_identity_group.b: { name: CASE-a } }
  - rule: vault-identity-group-name
    rename: { vault_identity_group: { name: CASE-ops } }
    changed: { name: CASE-Ops }
    says: already exists
  - rule: vault-identity-group-alias
    keep:
      <<: *github
      vault_identity_group.a: { name: CASE-a, type: external }
      vault_identity_group.b: { name: CASE-b, type: external }
    rename: { vault_identity_group_alias: { name: ops, mount_accessor: *accessor, canonical_id: '${vault_identity_group.a.id}' } }
    changed: { canonical_id: '${vault_identity_group.b.id}' }
  - rule: vault-identity-group-policies
    keep: { vault_identity_group.main: { name: CASE, external_policies: true } }
    rename: { vault_identity_group_policies: { group_id: *group, policies: [read], exclusive: false } }
  - rule: vault-identity-group-member-group
    keep:
      vault_identity_group.main: { name: CASE, external_member_group_ids: true }
      vault_identity_group.team: { name: CASE-team }
    rename:
      vault_identity_group_member_group_ids: { group_id: *group, member_group_ids: ['${vault_identity_group.team.id}'], exclusive: false }
  - rule: vault-oidc-key-in-use
    keep: { <<: *key, vault_identity_oidc_role.app: { name: CASE, key: '${vault_identity_oidc_key.main.name}' } }
    replace: [vault_identity_oidc_key.main]
  - rule: vault-oidc-assignment-in-use
    before:
      vault_identity_oidc_assignment.main: { name: CASE }
      vault_identity_oidc_client.app: { name: CASE, assignments: ['${vault_identity_oidc_assignment.main.name}'] }
    after: { vault_identity_oidc_client.app: { name: CASE, assignments: [allow_all] } }
  - rule: vault-oidc-scope-in-use
    before:
      vault_identity_oidc_scope.main: { name: CASE, template: '{"a":"b"}' }
      vault_identity_oidc_provider.app: { name: CASE, scopes_supported: ['${vault_identity_oidc_scope.main.name}'] }
    after: { vault_identity_oidc_provider.app: { name: CASE } }
  - rule: vault-oidc-key-exists
    after: { <<: *key, vault_identity_oidc_role.app: { name: CASE, key: CASE } }
    first: [vault_identity_oidc_role.app]

  # Mounts
  - rule: vault-mount-path
    rename: { vault_mount: *kv1 }
    changed: { type: transit }
  - rule: vault-mount-path
    before: { vault_mount.a: { type: kv, path: CASE-a }, vault_mount.b: { type: kv, path: CASE-b } }
    after: { vault_mount.a: { type: kv, path: CASE-b }, vault_mount.b: { type: kv, path: CASE-a } }
  - rule: vault-mount-path-nesting
    rename: { vault_mount: *kv1 }
    changed: { path: CASE/team }
  - rule: vault-mount-path-nesting
    before: { vault_mount.main: *kv1 }
    after: { vault_mount.main: { type: kv, path: CASE/v1 } }
  - rule: vault-auth-path
    before: { vault_auth_backend.a: { type: approle, path: CASE-a }, vault_auth_backend.b: { type: approle, path: CASE-b } }
    after: { vault_auth_backend.a: { type: approle, path: CASE-b }, vault_auth_backend.b: { type: approle, path: CASE-a } }
  - rule: vault-auth-path-nesting
    before: { vault_auth_backend.main: { type: approle, path: CASE/team } }
    after: { vault_auth_backend.main: { type: approle, path: CASE } }
  - rule: vault-auth-path
    rename: { vault_auth_backend: { type: approle, path: CASE } }
    changed: { type: userpass }
  - rule: vault-auth-path-nesting
    rename: { vault_auth_backend: { type: approle, path: CASE/team } }
    changed: { path: CASE }
  - rule: vault-audit-path
    rename: { vault_audit: { type: file, path: CASE, options: { file_path: discard } } }
  - rule: vault-mount-contents
    keep:
      vault_mount.main: *kv1
      vault_kv_secret.app: { path: '${vault_mount.main.path}/team/app', data_json: '{"a":"1"}' }
    replace: [vault_mount.main]
  - rule: vault-mount-contents
    keep: { <<: *pki, vault_pki_secret_backend_role.web: { backend: *mount, name: web } }
    replace: [vault_mount.main]
  - rule: vault-mount-outlives-secret
    before: { vault_mount.main: *kv1, vault_kv_secret.app: { path: CASE/app, data_json: '{"a":"1"}' } }
    first: [vault_mount.main]
  - rule: vault-mount-outlives-secret
    before: { vault_mount.main: *kv1, vault_generic_secret.app: { path: CASE/app, data_json: '{"a":"1"}' } }
    after: { vault_mount.main: { type: kv, path: CASE-moved } }
    first: [vault_mount.main]
  - rule: vault-database-leases
    before:
      <<: *database
      vault_database_secret_backend_connection.main:
        backend: *mount
        name: main
        allowed_roles: [reports]
        postgresql: { connection_url: 'postgres://postgres@127.0.0.1:PGPORT/postgres?sslmode=disable' }
      vault_database_secret_backend_role.reports:
        backend: *mount
        name: reports
        db_name: '${vault_database_secret_backend_connection.main.name}'
        creation_statements: ['create role "{{name}}"']
    use: CASE/creds/reports
  - rule: vault-mount-exists
    after: { <<: *pki, vault_pki_secret_backend_role.web: { backend: CASE, name: web } }
    first: [vault_pki_secret_backend_role.web]
  - rule: vault-auth-contents
    keep: { <<: *approle, vault_approle_auth_backend_role.ci: { backend: *auth, role_name: ci } }
    replace: [vault_auth_backend.main]
  - rule: vault-auth-exists
    after: { <<: *approle, vault_approle_auth_backend_role.ci: { backend: CASE, role_name: ci } }
    first: [vault_approle_auth_backend_role.ci]

  # Policies
  - rule: vault-policy
    rename: { vault_policy: { name: CASE, policy: 'path "a" { capabilities = ["read"] }' } }
    changed: { policy: 'path "b" { capabilities = ["read"] }' }
  - rule: vault-password-policy
    rename: { vault_password_policy: { name: CASE, policy: "length = 20\nrule \"charset\" { charset = \"abc\" }" } }
    changed: { policy: "length = 30\nrule \"charset\" { charset = \"abc\" }" }
  - rule: vault-quota-rate-limit
    keep: { vault_mount.main: *kv1 }
    rename: { vault_quota_rate_limit: { name: CASE, path: '${vault_mount.main.path}/', rate: 100 } }
    changed: { rate: 200 }

  # Secrets engines. No role here makes its engine call a server.
  - rule: vault-aws-secret-backend-role
    keep: { vault_mount.main: { type: aws, path: CASE } }
    rename:
      vault_aws_secret_backend_role: { backend: *mount, name: ci, credential_type: assumed_role, role_arns: ['arn:aws:iam::123456789012:role/a'] }
    changed: { role_arns: ['arn:aws:iam::123456789012:role/b'] }
  - rule: vault-consul-secret-backend-role
    keep: { vault_mount.main: { type: consul, path: CASE } }
    rename: { vault_consul_secret_backend_role: { backend: *mount, name: ci, consul_policies: [read] } }
    changed: { consul_policies: [write] }
  - rule: vault-database-secret-backend-connection
    keep: *database
    rename:
      vault_database_secret_backend_connection:
        { backend: *mount, name: shop, verify_connection: false, allowed_roles: [one], postgresql: { connection_url: 'postgres://127.0.0.1/shop' } }
    changed: { allowed_roles: [two] }
  - rule: vault-database-secret-backend-role
    keep: *database
    rename: { vault_database_secret_backend_role: { backend: *mount, name: ci, db_name: shop, creation_statements: [select 1] } }
    changed: { db_name: blog }
  - rule: vault-kubernetes-secret-backend-role
    keep: { vault_mount.main: { type: kubernetes, path: CASE } }
    rename:
      vault_kubernetes_secret_backend_role: { backend: *mount, name: ci, allowed_kubernetes_namespaces: [shop], service_account_name: one }
    changed: { service_account_name: two }
  - rule: vault-ldap-secret-backend-dynamic-role
    keep: { vault_mount.main: { type: ldap, path: CASE } }
    rename:
      vault_ldap_secret_backend_dynamic_role:
        { mount: *mount, role_name: ci, creation_ldif: "dn: cn=ci\nchangetype: add\ncn: ci\n", deletion_ldif: "dn: cn=ci\nchangetype: delete\n" }
    changed: { default_ttl: 600 }
  - rule: vault-mongodbatlas-secret-role
    keep: { vault_mount.main: { type: mongodbatlas, path: CASE } }
    rename: { vault_mongodbatlas_secret_role: { mount: *mount, name: ci, project_id: one, roles: [GROUP_READ_ONLY], ttl: '60', max_ttl: '600', lifecycle: { ignore_changes: [ttl, max_ttl] } } }
    changed: { project_id: two }
  - rule: vault-nomad-secret-role
    keep: { vault_mount.main: { type: nomad, path: CASE } }
    rename: { vault_nomad_secret_role: { backend: *mount, role: ci, type: client, policies: [read] } }
    changed: { policies: [write] }
  - rule: vault-pki-secret-backend-role
    keep: *pki
    rename: { vault_pki_secret_backend_role: { backend: *mount, name: web, allowed_domains: [one.test] } }
    changed: { allowed_domains: [two.test] }
  - rule: vault-rabbitmq-secret-backend-role
    keep: { vault_mount.main: { type: rabbitmq, path: CASE } }
    rename: { vault_rabbitmq_secret_backend_role: { backend: *mount, name: ci, tags: one } }
    changed: { tags: two }
  - rule: vault-ssh-secret-backend-role
    keep: *ssh
    rename: { vault_ssh_secret_backend_role: { backend: *mount, name: ci, key_type: otp, default_user: ann } }
    changed: { default_user: bob }
  - rule: vault-transit-secret-backend-key
    keep: { vault_mount.main: { type: transit, path: CASE } }
    rename: { vault_transit_secret_backend_key: { backend: *mount, name: cards, deletion_allowed: true } }
  - rule: vault-kv-secret-v2
    rename: { vault_kv_secret_v2: { mount: secret, name: CASE/app, data_json: '{"a":"1"}', delete_all_versions: true } }
    changed: { data_json: '{"a":"2"}' }
  - rule: vault-secret-path
    keep: { vault_mount.main: *kv1 }
    before: { vault_generic_secret.app: { path: '${vault_mount.main.path}/app', data_json: '{"a":"1"}' } }
    after: { vault_kv_secret.app: { path: '${vault_mount.main.path}/app', data_json: '{"a":"2"}' } }
    first: [vault_kv_secret.app]
  - rule: vault-ssh-ca
    keep: *ssh
    rename: { vault_ssh_secret_backend_ca: { backend: *mount, generate_signing_key: true, key_type: ed25519 } }
