version: 1
rules:
  - id: vault-database-leases
    kind: lost-child
    cascade: true
    fact: Disabling a database engine revokes its leases, which takes the connections and roles that issued them.
    error: failed to revoke
    source: https://github.com/hashicorp/vault/issues/9420
    evidence: real
    target: { type: vault_mount, when: { type: database }, key: { from: path, form: path } }
    referrers:
      - type:
          - vault_database_secret_backend_connection
          - vault_database_secret_backend_role
        key: { from: backend, form: path }
    examples:
      fires:
        vault_mount.a: { delete: { path: db, type: database } }
        vault_database_secret_backend_connection.a: { delete: { backend: =vault_mount.a.path, name: pg } }
      quiet:
        vault_mount.a: { keep: { path: db, type: database } }
        vault_database_secret_backend_connection.a: { delete: { backend: =vault_mount.a.path, name: pg } }
