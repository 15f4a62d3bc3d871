version: 1
define:
  - &database { from: [database, provider.database], first: true, default: postgres }
rules:
  - id: postgresql-database-name
    kind: unique
    fact: A database's name is unique on its server.
    error: database "…" already exists
    source: https://www.postgresql.org/docs/current/sql-createdatabase.html
    type: postgresql_database
    key: name
    examples: { same: { name: shop }, different: { name: blog } }

  - id: postgresql-database-exists
    kind: missing
    fact: A database must exist before anything is made in it, or is copied from it.
    error: database "…" does not exist
    source: https://www.postgresql.org/docs/current/manage-ag-overview.html
    target: { type: postgresql_database, key: name }
    referrers:
      - type: &contents
          - postgresql_schema
          - postgresql_extension
          - postgresql_function
          - postgresql_publication
          - postgresql_grant
          - postgresql_default_privileges
        key: database
      - { type: [postgresql_subscription, postgresql_replication_slot], key: database }
      - { type: postgresql_database, key: template }
    examples: { target: { name: shop }, referrer: { database: =target.name } }

  - id: postgresql-database-contents
    kind: lost-child
    fact: Dropping a database removes everything in it, and every privilege on it.
    source: https://www.postgresql.org/docs/current/sql-dropdatabase.html
    target: { type: postgresql_database, key: name }
    referrers:
      - { type: *contents, key: database }
    examples: { target: { name: shop }, referrer: { database: =target.name } }

  - id: postgresql-database-in-use
    kind: in-use
    fact: A database cannot be dropped while it has a subscription.
    error: is being used by logical replication subscription
    source: https://www.postgresql.org/docs/current/sql-dropdatabase.html
    target: { type: postgresql_database, key: name }
    referrers:
      - { type: postgresql_subscription, key: database }
    examples: { target: { name: shop }, referrer: { name: orders, database: =target.name } }

  - id: postgresql-schema-name
    kind: clobber
    fact: The provider takes over a schema that already has the name, and deleting the old entry then drops it.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/main/postgresql/resource_postgresql_schema.go
    type: postgresql_schema
    scope: *database
    key: name
    examples: { same: { database: shop, name: sales }, different: { database: blog } }

  - id: postgresql-schema-exists
    kind: missing
    fact: A schema must exist before anything is made in it, or is granted on it.
    error: schema "…" does not exist
    source: https://www.postgresql.org/docs/current/ddl-schemas.html
    # Every database starts with the schema public.
    target: { type: postgresql_schema, scope: *database, key: name, when: { name: { not: public } } }
    referrers:
      - type: [postgresql_default_privileges, postgresql_extension, postgresql_function]
        scope: *database
        key: schema
      - { type: postgresql_grant, scope: *database, key: schema, when: { object_type: { not: database } } }
    examples: { target: { database: shop, name: sales }, referrer: { database: shop, schema: =target.name } }

  - id: postgresql-schema-privileges
    kind: lost-child
    fact: Dropping a schema removes the privileges on it and in it, and its default privileges.
    source: https://www.postgresql.org/docs/current/sql-dropschema.html
    target: { type: postgresql_schema, scope: *database, key: name }
    referrers:
      - type: [postgresql_grant, postgresql_default_privileges]
        scope: *database
        key: schema
        when: { object_type: { not: database } }
        recreatable: true
    examples: { target: { database: shop, name: sales }, referrer: { database: shop, schema: =target.name } }

  - id: postgresql-schema-in-use
    kind: in-use
    fact: Without drop_cascade, a schema cannot be dropped while an extension or a function is in it.
    error: because other objects depend on it
    source: https://www.postgresql.org/docs/current/sql-dropschema.html
    target: { type: postgresql_schema, scope: *database, key: name, when: { drop_cascade: { not: 'true' } } }
    referrers:
      - { type: [postgresql_extension, postgresql_function], scope: *database, key: schema }
    examples: { target: { database: shop, name: tools }, referrer: { database: shop, schema: =target.name } }

  - id: postgresql-schema-contents
    kind: lost-child
    fact: With drop_cascade, dropping a schema drops the extensions and functions in it.
    source: https://www.postgresql.org/docs/current/sql-dropschema.html
    target: { type: postgresql_schema, scope: *database, key: name, when: { drop_cascade: 'true' } }
    referrers:
      - { type: [postgresql_extension, postgresql_function], scope: *database, key: schema }
    examples:
      target: { database: shop, name: tools, drop_cascade: true }
      referrer: { database: shop, schema: =target.name }

  - id: postgresql-extension-name
    kind: clobber
    fact: Creating an extension that a database already has does nothing, and deleting the old entry then drops it.
    source: https://www.postgresql.org/docs/current/sql-createextension.html
    type: postgresql_extension
    scope: *database
    key: name
    examples: { same: { database: shop, name: pgcrypto }, different: { name: citext } }

  - id: postgresql-function-signature
    kind: unique
    fact: A function's name and argument types are unique in its schema.
    error: already exists with same argument types
    source: https://www.postgresql.org/docs/current/sql-createfunction.html
    type: postgresql_function
    scope: [*database, { from: schema, default: public }]
    key: [name, { from: arg.type, ignore_case: true, join: true, default: '-' }]
    examples:
      same: { database: shop, name: add, arg: [{ type: integer }, { type: text }] }
      different: { arg: [{ type: text }, { type: integer }] }
