version: 1
types:
  - { type: [vault_mount, vault_namespace, vault_kv_secret_v2], holds: data }
  - { type: [vault_transit_secret_backend_key, vault_pki_secret_backend_root_cert], holds: keys }
  - { type: [vault_auth_backend, vault_approle_auth_backend_role], holds: privileges }
  - { type: [vault_generic_secret, vault_kv_secret, vault_mount], import_id: { from: path, form: path } }
  - type: vault_kv_secret_v2
    import_id: { template: [{ from: mount, form: path }, /data/, { from: name, form: path }] }
  - { type: vault_generic_secret, same_as: [vault_kv_secret, vault_kv_secret_v2] }
