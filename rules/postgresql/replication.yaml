version: 1
defaults: { kind: unique, error: already exists }
define:
  - &database { from: [database, provider.database], first: true, default: postgres }
  - &connected { from: provider.database, default: postgres }
rules:
  - id: postgresql-publication-name
    fact: A publication's name is unique in its database.
    source: https://www.postgresql.org/docs/current/sql-createpublication.html
    type: postgresql_publication
    scope: *database
    key: name
    examples: { same: { database: shop, name: orders }, different: { name: stock } }

  - id: postgresql-subscription-name
    fact: A subscription's name is unique in its database.
    source: https://www.postgresql.org/docs/current/sql-createsubscription.html
    type: postgresql_subscription
    scope: *database
    key: name
    examples: { same: { database: shop, name: orders }, different: { name: stock } }

  - id: postgresql-replication-slot-name
    fact: Logical and physical replication slots share one set of names on a server.
    source: https://www.postgresql.org/docs/current/logicaldecoding-explanation.html
    type: [postgresql_replication_slot, postgresql_physical_replication_slot]
    key: name
    examples: { same: { name: standby }, different: { name: audit } }

  - id: postgresql-foreign-server-name
    fact: A foreign server's name is unique in its database.
    source: https://www.postgresql.org/docs/current/sql-createserver.html
    type: postgresql_server
    scope: *connected
    key: server_name
    examples: { same: { server_name: archive }, different: { server_name: billing } }

  - id: postgresql-user-mapping
    fact: A user has one mapping for a foreign server.
    source: https://www.postgresql.org/docs/current/sql-createusermapping.html
    type: postgresql_user_mapping
    scope: *connected
    key: [server_name, user_name]
    examples: { same: { server_name: archive, user_name: app }, different: { user_name: reports } }

  - id: postgresql-foreign-server-in-use
    kind: in-use
    fact: Without drop_cascade, a foreign server cannot be dropped while it has a user mapping.
    error: because other objects depend on it
    source: https://www.postgresql.org/docs/current/sql-dropserver.html
    target: { type: postgresql_server, scope: *connected, key: server_name, when: { drop_cascade: { not: 'true' } } }
    referrers:
      - { type: postgresql_user_mapping, scope: *connected, key: server_name, recreatable: true }
    examples: { target: { server_name: archive }, referrer: { server_name: =target.server_name, user_name: app } }
