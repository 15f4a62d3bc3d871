version: 1
define:
  - &any-case
    type: vault_ldap_auth_backend
    by: backend
    key: path
    read: { from: case_sensitive_names, pattern: 'false' }
rules:
  - id: vault-approle-auth-backend-role
    kind: unique
    # Provider 5.9 sends local_secret_ids with a create, which Vault refuses for a role that is there.
    fact: An AppRole's name is unique in its mount. A create is refused or, by a provider that sends less, overwrites it.
    error: local_secret_ids can only be modified during role creation
    source: https://developer.hashicorp.com/vault/api-docs/auth/approle
    type: vault_approle_auth_backend_role
    scope: { from: backend, form: path }
    key: { from: role_name, ignore_case: true }
    examples: { same: { backend: main, role_name: one }, different: { role_name: two } }

  - id: vault-aws-auth-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/aws
    type: vault_aws_auth_backend_role
    scope: { from: backend, form: path }
    key: { from: role, ignore_case: true }
    examples: { same: { backend: main, role: one }, different: { role: two } }

  - id: vault-aws-auth-backend-sts-role
    kind: clobber
    fact: Writing an STS role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/aws
    type: vault_aws_auth_backend_sts_role
    scope: { from: backend, form: path }
    key: account_id
    examples: { same: { backend: main, account_id: one }, different: { account_id: two } }

  - id: vault-aws-auth-backend-cert
    kind: clobber
    fact: Writing a certificate overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/aws
    type: vault_aws_auth_backend_cert
    scope: { from: backend, form: path }
    key: cert_name
    examples: { same: { backend: main, cert_name: one }, different: { cert_name: two } }

  - id: vault-azure-auth-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/azure
    type: vault_azure_auth_backend_role
    scope: { from: backend, form: path }
    key: { from: role, ignore_case: true }
    examples: { same: { backend: main, role: one }, different: { role: two } }

  - id: vault-alicloud-auth-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/alicloud
    type: vault_alicloud_auth_backend_role
    scope: { from: backend, form: path }
    key: { from: role, ignore_case: true }
    examples: { same: { backend: main, role: one }, different: { role: two } }

  - id: vault-cert-auth-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/cert
    type: vault_cert_auth_backend_role
    scope: { from: backend, form: path }
    key: { from: name, ignore_case: true }
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-gcp-auth-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/gcp
    type: vault_gcp_auth_backend_role
    scope: { from: backend, form: path }
    key: { from: role, ignore_case: true }
    examples: { same: { backend: main, role: one }, different: { role: two } }

  - id: vault-github-team
    kind: clobber
    fact: Writing a team mapping overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/github
    type: vault_github_team
    scope: { from: backend, form: path }
    key: { from: team, ignore_case: true }
    examples: { same: { backend: main, team: one }, different: { team: two } }

  - id: vault-github-user
    kind: clobber
    fact: Writing an user mapping overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/github
    type: vault_github_user
    scope: { from: backend, form: path }
    key: { from: user, ignore_case: true }
    examples: { same: { backend: main, user: one }, different: { user: two } }

  - id: vault-jwt-auth-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/jwt
    type: vault_jwt_auth_backend_role
    scope: { from: backend, form: path }
    key: { from: role_name, ignore_case: true }
    examples: { same: { backend: main, role_name: one }, different: { role_name: two } }

  - id: vault-kubernetes-auth-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/kubernetes
    type: vault_kubernetes_auth_backend_role
    scope: { from: backend, form: path }
    key: { from: role_name, ignore_case: true }
    examples: { same: { backend: main, role_name: one }, different: { role_name: two } }

  - id: vault-ldap-auth-backend-group
    kind: clobber
    fact: Writing a group overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/ldap
    type: vault_ldap_auth_backend_group
    scope: { from: backend, form: path }
    key: { from: groupname, ignore_case_if: *any-case }
    examples: { same: { backend: main, groupname: one }, different: { groupname: two } }

  - id: vault-ldap-auth-backend-user
    kind: clobber
    fact: Writing an user overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/ldap
    type: vault_ldap_auth_backend_user
    scope: { from: backend, form: path }
    key: { from: username, ignore_case_if: *any-case }
    examples: { same: { backend: main, username: one }, different: { username: two } }

  - id: vault-okta-auth-backend-group
    kind: clobber
    fact: Writing a group overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/okta
    type: vault_okta_auth_backend_group
    scope: { from: path, form: path }
    key: { from: group_name, ignore_case: true }
    examples: { same: { path: main, group_name: one }, different: { group_name: two } }

  - id: vault-okta-auth-backend-user
    kind: clobber
    fact: Writing an user overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/okta
    type: vault_okta_auth_backend_user
    scope: { from: path, form: path }
    key: username
    examples: { same: { path: main, username: one }, different: { username: two } }

  - id: vault-saml-auth-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/saml
    type: vault_saml_auth_backend_role
    scope: { from: path, form: path }
    key: name
    examples: { same: { path: main, name: one }, different: { name: two } }

  - id: vault-token-role
    kind: clobber
    fact: Writing a token role overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/auth/token
    type: vault_token_auth_backend_role
    key: role_name
    examples: { same: { role_name: one }, different: { role_name: two } }

  - id: vault-aws-auth-backend-client
    kind: clobber
    fact: An auth method has one configuration, which deleting the old entry removes.
    source: https://developer.hashicorp.com/vault/api-docs/auth/aws
    type: vault_aws_auth_backend_client
    key: { from: backend, form: path }
    examples: { same: { backend: one }, different: { backend: two } }

  - id: vault-azure-auth-backend-config
    kind: clobber
    fact: An auth method has one configuration, which deleting the old entry removes.
    source: https://developer.hashicorp.com/vault/api-docs/auth/azure
    type: vault_azure_auth_backend_config
    key: { from: backend, form: path }
    examples: { same: { backend: one }, different: { backend: two } }

  - id: vault-approle-secret-ids
    kind: lost-child
    fact: Deleting an AppRole destroys its secret IDs.
    source: https://developer.hashicorp.com/vault/api-docs/auth/approle#delete-approle
    target:
      {
        type: vault_approle_auth_backend_role,
        scope: { from: backend, form: path },
        key: { from: role_name, ignore_case: true },
      }
    referrers:
      - {
          type: vault_approle_auth_backend_role_secret_id,
          scope: { from: backend, form: path },
          key: { from: role_name, ignore_case: true },
        }
    examples:
      target: { backend: main, role_name: one }
      referrer: { backend: main, role_name: =target.role_name }
