version: 1
types:
  - { type: [postgresql_database, postgresql_schema], holds: data }
  # A slot holds the changes that its consumer has yet to read, and a subscription its position in them.
  - { type: [postgresql_replication_slot, postgresql_physical_replication_slot, postgresql_subscription], holds: data }
  # With drop_cascade, the columns and tables that use it go too.
  - { type: [postgresql_extension, postgresql_server], when: { drop_cascade: true }, holds: data }
  # A role has what was granted to it outside the program, and owns what it made.
  - { type: postgresql_role, when: { skip_drop_role: { not: true } }, holds: privileges }

  - { type: [postgresql_database, postgresql_role, postgresql_physical_replication_slot], import_id: name }
  - type:
      [
        postgresql_schema,
        postgresql_extension,
        postgresql_publication,
        postgresql_subscription,
        postgresql_replication_slot,
      ]
    import_id: { template: [{ from: [database, provider.database], first: true }, ., { from: name }] }
  - { type: postgresql_server, import_id: server_name }
  - { type: postgresql_user_mapping, import_id: { template: '{user_name}.{server_name}' } }
