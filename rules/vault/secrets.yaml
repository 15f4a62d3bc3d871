version: 1
rules:
  - id: vault-aws-secret-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/aws
    type: vault_aws_secret_backend_role
    scope: { from: backend, form: path }
    key: name
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-aws-secret-backend-static-role
    kind: clobber
    fact: Writing a static role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/aws
    type: vault_aws_secret_backend_static_role
    scope: { from: backend, form: path }
    key: name
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-azure-secret-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/azure
    type: vault_azure_secret_backend_role
    scope: { from: backend, form: path }
    key: role
    examples: { same: { backend: main, role: one }, different: { role: two } }

  - id: vault-consul-secret-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/consul
    type: vault_consul_secret_backend_role
    scope: { from: backend, form: path }
    key: name
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-database-secret-backend-connection
    kind: clobber
    fact: Writing a connection overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/databases
    type: vault_database_secret_backend_connection
    scope: { from: backend, form: path }
    key: name
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-database-secret-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/databases
    type: vault_database_secret_backend_role
    scope: { from: backend, form: path }
    key: name
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-database-secret-backend-static-role
    kind: clobber
    fact: Writing a static role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/databases
    type: vault_database_secret_backend_static_role
    scope: { from: backend, form: path }
    key: name
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-gcp-secret-roleset
    kind: clobber
    fact: Writing a roleset overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/gcp
    type: vault_gcp_secret_roleset
    scope: { from: backend, form: path }
    key: roleset
    examples: { same: { backend: main, roleset: one }, different: { roleset: two } }

  - id: vault-gcp-secret-static-account
    kind: clobber
    fact: Writing a static account overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/gcp
    type: vault_gcp_secret_static_account
    scope: { from: backend, form: path }
    key: static_account
    examples: { same: { backend: main, static_account: one }, different: { static_account: two } }

  - id: vault-gcp-secret-impersonated-account
    kind: clobber
    fact: Writing an impersonated account overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/gcp
    type: vault_gcp_secret_impersonated_account
    scope: { from: backend, form: path }
    key: impersonated_account
    examples: { same: { backend: main, impersonated_account: one }, different: { impersonated_account: two } }

  - id: vault-kubernetes-secret-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/kubernetes
    type: vault_kubernetes_secret_backend_role
    scope: { from: backend, form: path }
    key: { from: name, ignore_case: true }
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-ldap-secret-backend-dynamic-role
    kind: clobber
    fact: Writing a dynamic role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/ldap
    type: vault_ldap_secret_backend_dynamic_role
    scope: { from: mount, form: path }
    key: role_name
    examples: { same: { mount: main, role_name: one }, different: { role_name: two } }

  - id: vault-ldap-secret-backend-static-role
    kind: clobber
    fact: Writing a static role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/ldap
    type: vault_ldap_secret_backend_static_role
    scope: { from: mount, form: path }
    key: role_name
    examples: { same: { mount: main, role_name: one }, different: { role_name: two } }

  - id: vault-mongodbatlas-secret-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/mongodbatlas
    type: vault_mongodbatlas_secret_role
    scope: { from: mount, form: path }
    key: { from: name, ignore_case: true }
    examples: { same: { mount: main, name: one }, different: { name: two } }

  - id: vault-nomad-secret-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/nomad
    type: vault_nomad_secret_role
    scope: { from: backend, form: path }
    key: role
    examples: { same: { backend: main, role: one }, different: { role: two } }

  - id: vault-pki-secret-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/pki
    type: vault_pki_secret_backend_role
    scope: { from: backend, form: path }
    key: name
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-rabbitmq-secret-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/rabbitmq
    type: vault_rabbitmq_secret_backend_role
    scope: { from: backend, form: path }
    key: name
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-ssh-secret-backend-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/ssh
    type: vault_ssh_secret_backend_role
    scope: { from: backend, form: path }
    key: name
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-terraform-cloud-secret-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/terraform
    type: vault_terraform_cloud_secret_role
    scope: { from: backend, form: path }
    key: name
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-transit-secret-backend-key
    kind: clobber
    fact: Creating a key that the mount already has does nothing, and deleting the old entry then destroys it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/transit
    type: vault_transit_secret_backend_key
    scope: { from: backend, form: path }
    key: name
    examples: { same: { backend: main, name: one }, different: { name: two } }

  - id: vault-transform-role
    kind: clobber
    fact: Writing a role overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/transform
    type: vault_transform_role
    scope: { from: path, form: path }
    key: name
    examples: { same: { path: main, name: one }, different: { name: two } }

  - id: vault-transform-template
    kind: clobber
    fact: Writing a template overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/transform
    type: vault_transform_template
    scope: { from: path, form: path }
    key: name
    examples: { same: { path: main, name: one }, different: { name: two } }

  - id: vault-transform-alphabet
    kind: clobber
    fact: Writing an alphabet overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/transform
    type: vault_transform_alphabet
    scope: { from: path, form: path }
    key: name
    examples: { same: { path: main, name: one }, different: { name: two } }

  - id: vault-transform-transformation
    kind: clobber
    fact: Writing a transformation overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/transform
    type: vault_transform_transformation
    scope: { from: path, form: path }
    key: name
    examples: { same: { path: main, name: one }, different: { name: two } }

  - id: vault-kv-secret-v2
    kind: clobber
    fact: Writing a secret overwrites the one of that name in the mount, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/kv/kv-v2
    type: vault_kv_secret_v2
    scope: { from: mount, form: path }
    key: { from: name, form: path }
    overwrites:
      &written [data_json, data_json_wo, data_json_wo_version, cas, options, disable_read, delete_all_versions]
    examples: { same: { mount: main, name: one }, different: { name: two } }

  - id: vault-secret-path
    kind: clobber
    fact: Writing a secret overwrites whatever is at its path, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/secret/kv/kv-v1
    holders:
      - type: [vault_generic_secret, vault_kv_secret]
        key: { from: path, form: path }
        overwrites: [data_json, disable_read, delete_all_versions]
      - type: vault_generic_endpoint
        key: { from: path, form: path }
        when: { disable_delete: { not: 'true' } }
      # Two of these are the business of vault-kv-secret-v2.
      - type: vault_kv_secret_v2
        key: { template: '{mount}/{name}', form: path }
        owner: { template: kv-v2 }
        overwrites: *written
    examples:
      same: { path: one }
      different: { path: two }
      fires:
        vault_generic_secret.a: { delete: { path: secret/app } }
        vault_kv_secret_v2.a: { create: { mount: secret/, name: app } }

  - id: vault-ssh-ca
    kind: unique
    fact: An SSH secrets engine has one signing key.
    error: keys are already configured
    source: https://developer.hashicorp.com/vault/api-docs/secret/ssh#submit-ca-information
    type: vault_ssh_secret_backend_ca
    key: { from: backend, form: path }
    examples: { same: { backend: one }, different: { backend: two } }
