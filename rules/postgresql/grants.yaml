version: 1
defaults:
  kind: clobber
  source: https://www.postgresql.org/docs/current/sql-revoke.html
rules:
  - id: postgresql-grant
    fact: A role has one set of privileges on a database, a schema or all of a schema's objects, and deleting a grant revokes the whole set.
    type: postgresql_grant
    scope: database
    key: [role, object_type, { from: schema, default: '-' }]
    when: { objects: '' }
    # The provider revokes all, and then grants.
    overwrites: [privileges, with_grant_option]
    recreatable: true
    examples:
      same: { database: shop, role: app, object_type: schema, schema: sales, privileges: [USAGE] }
      different: { role: reports }

  - id: postgresql-grant-on-objects
    fact: Granting a privilege on an object twice gives it once, and one revoke takes it away.
    type: postgresql_grant
    scope: database
    key: [role, object_type, { from: schema, default: '-' }, objects, { from: columns, default: '-' }, privileges]
    recreatable: true
    examples:
      same: { database: shop, role: app, object_type: table, schema: sales, objects: [orders], privileges: [SELECT] }
      different: { objects: [invoices] }

  - id: postgresql-grant-all-and-named
    fact: A grant on all of a schema's tables is one on each of them, so deleting it revokes what a grant on named tables gives, and the other way round.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/main/postgresql/resource_postgresql_grant.go
    names: false
    holders:
      - &all-tables
        type: postgresql_grant
        scope: [database, schema]
        key: [role, object_type, privileges]
        when: { objects: '', object_type: &in-schema [table, sequence, function, procedure, routine] }
        owner: { template: all }
        recreatable: true
      - &named-tables
        <<: *all-tables
        when: { objects: { not: '' }, object_type: *in-schema }
        owner: { template: named }
      # The first kind revokes every privilege, and the second only its own. So a new grant of the second kind, which
      # has no id yet, is at risk whatever its privileges.
      - { <<: *all-tables, key: &any-privilege [role, object_type, { template: any }] }
      - { <<: *named-tables, key: *any-privilege, when: { id: '', objects: { not: '' }, object_type: *in-schema } }
    examples:
      fires:
        - postgresql_grant.a:
            { delete: &all { database: shop, schema: sales, role: app, object_type: table, privileges: [SELECT] } }
          postgresql_grant.b: { create: { <<: *all, objects: [orders], privileges: [INSERT] } }
        - postgresql_grant.a: { delete: { <<: *all, objects: [orders] } }
          postgresql_grant.b: { keep: *all }
      quiet:
        - postgresql_grant.a: { delete: { <<: *all, objects: [invoices] } }
          postgresql_grant.b: { create: { <<: *all, objects: [orders] } }
        - postgresql_grant.a: { delete: { <<: *all, objects: [orders], privileges: [INSERT] } }
          postgresql_grant.b: { keep: *all }

  - id: postgresql-grant-role
    fact: A role is a member of another only once, and one revoke ends the membership.
    holders:
      # The provider revokes the membership, and then grants it.
      - { type: postgresql_grant_role, key: [role, grant_role], recreatable: true, overwrites: [with_admin_option] }
      - { type: postgresql_role, inline: roles, key: [name, roles], rewrites: true }
    examples: { same: { role: app, grant_role: readers }, different: { grant_role: writers } }

  - id: postgresql-default-privileges
    fact: A role has one set of default privileges for an owner's objects of a kind, and deleting them revokes the whole set.
    source: https://www.postgresql.org/docs/current/sql-alterdefaultprivileges.html
    type: postgresql_default_privileges
    scope: database
    key: [role, owner, object_type, { from: schema, default: '-' }]
    recreatable: true
    overwrites: [privileges, with_grant_option]
    examples:
      same: { database: shop, role: app, owner: admin, object_type: table, privileges: [SELECT] }
      different: { object_type: sequence }

  - id: postgresql-security-label
    fact: An object has one security label for each label provider.
    source: https://www.postgresql.org/docs/current/sql-security-label.html
    type: postgresql_security_label
    key: [object_type, object_name, label_provider]
    recreatable: true
    overwrites: [label]
    examples:
      same: { object_type: role, object_name: app, label_provider: anon }
      different: { object_name: reports }

  # The provider locks the role, and for a grant on a database that database. It locks no schema and no table.
  - id: postgresql-grant-one-at-a-time
    kind: serial
    fact: All privileges on a schema or a table stand in one catalog row, which two transactions cannot change at once.
    error: tuple concurrently updated
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/main/postgresql/resource_postgresql_grant.go
    holders:
      - { type: postgresql_grant, scope: [database, schema], key: object_type, when: { object_type: schema } }
      - { type: postgresql_grant, scope: [database, schema], key: objects, when: { object_type: [table, sequence] } }
    examples:
      fires:
        postgresql_grant.a: { create: { database: shop, schema: sales, object_type: schema, role: app } }
        postgresql_grant.b: { create: { database: shop, schema: sales, object_type: schema, role: reports } }
      quiet:
        postgresql_grant.a: { create: { database: shop, schema: sales, object_type: schema, role: app } }
        postgresql_grant.b: { create: { database: shop, schema: stock, object_type: schema, role: reports } }
