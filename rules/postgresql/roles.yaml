version: 1
define:
  - &database { from: [database, provider.database], first: true, default: postgres }
rules:
  - id: postgresql-role-name
    kind: unique
    fact: A role's name is unique on its server.
    error: role "…" already exists
    source: https://www.postgresql.org/docs/current/sql-createrole.html
    type: postgresql_role
    key: name
    spare: { attribute: name, template: 'tmp_{token}' }
    examples: { same: { name: app }, different: { name: reports } }

  # Before it drops a role, the provider gives away what the role owns and revokes what it was granted. That reaches
  # databases themselves and whatever is inside the provider's own database, but nothing inside another.
  - id: postgresql-role-in-use
    kind: in-use
    fact: A role cannot be dropped while it owns something, or holds a privilege, inside another database.
    error: cannot be dropped because some objects depend on it
    source: https://www.postgresql.org/docs/current/role-removal.html
    target: { type: postgresql_role, key: name, when: { skip_drop_role: { not: 'true' } } }
    referrers:
      - type: [postgresql_schema, postgresql_publication]
        key: owner
        when: &elsewhere { database: { not: ['', postgres] }, provider.database: ['', postgres] }
      - type: postgresql_grant
        key: role
        when:
          {
            database: { not: postgres },
            provider.database: ['', postgres],
            object_type: { not: database },
            privileges: { not: '' },
          }
        recreatable: true
      - { type: postgresql_default_privileges, key: { from: [role, owner] }, when: *elsewhere, recreatable: true }
    examples:
      target: { name: app }
      referrer: { name: sales, database: shop, owner: =target.name }
      quiet:
        postgresql_role.a: { delete: { name: app } }
        postgresql_schema.a: { update: { name: sales, database: postgres, owner: app }, set: { owner: admin } }

  - id: postgresql-role-renamed
    kind: in-use
    fact: A grant is revoked under the name that its role had, so it must go before the role is renamed.
    error: role "…" does not exist
    source: https://www.postgresql.org/docs/current/sql-revoke.html
    refuses: drop
    target: { type: postgresql_role, key: name }
    referrers:
      - { type: postgresql_grant, key: role }
      - { type: postgresql_grant_role, key: { from: [role, grant_role] } }
      - { type: postgresql_default_privileges, key: { from: [role, owner] } }
    examples:
      fires:
        postgresql_role.a: { update: { name: app }, set: { name: shop } }
        postgresql_grant_role.a: { delete: { role: app, grant_role: readers } }
      quiet:
        postgresql_role.a: { update: { name: app }, set: { login: true } }
        postgresql_grant_role.a: { delete: { role: app, grant_role: readers } }

  - id: postgresql-role-owns-database
    kind: in-use
    fact: With skip_reassign_owned, a role cannot be dropped while it owns a database.
    error: cannot be dropped because some objects depend on it
    source: https://www.postgresql.org/docs/current/role-removal.html
    target: { type: postgresql_role, key: name, when: { skip_reassign_owned: 'true', skip_drop_role: { not: 'true' } } }
    referrers:
      - { type: postgresql_database, key: owner }
    examples: { target: { name: app, skip_reassign_owned: true }, referrer: { name: shop, owner: =target.name } }

  - id: postgresql-role-outlives-database
    kind: in-use
    fact: To drop a database, the provider first joins the role that the state gives as its owner.
    error: role "…" does not exist
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/04541ab03520ed9c2349cbf71496087312954bac/postgresql/resource_postgresql_database.go
    refuses: referrer
    target: { type: postgresql_role, key: name, when: { skip_drop_role: { not: 'true' } } }
    referrers:
      - { type: postgresql_database, key: owner }
    examples:
      fires:
        postgresql_role.app: { delete: { name: app } }
        postgresql_database.shop: { delete: { name: shop, owner: app } }
      quiet:
        postgresql_role.app: { delete: { name: app } }
        postgresql_database.shop: { update: { name: shop, owner: app }, set: { owner: postgres } }

  - id: postgresql-role-outlives-grant
    kind: in-use
    fact: A grant is revoked from its role by name, which fails once the role is gone.
    error: role "…" does not exist
    source: https://www.postgresql.org/docs/current/sql-revoke.html
    refuses: referrer
    target: { type: postgresql_role, key: name, when: { skip_drop_role: { not: 'true' } } }
    referrers:
      - { type: postgresql_grant, key: role }
      - { type: postgresql_grant_role, key: { from: [role, grant_role] } }
      - { type: postgresql_default_privileges, key: { from: [role, owner] } }
    examples:
      fires:
        postgresql_role.app: { delete: { name: app } }
        postgresql_grant_role.app: { delete: { role: app, grant_role: readers } }
      quiet:
        postgresql_role.app: { delete: { name: app } }
        postgresql_grant_role.shop: { delete: { role: shop, grant_role: readers } }

  - id: postgresql-role-exists
    kind: missing
    fact: A role must exist before it is made an owner, or is granted anything.
    error: role "…" does not exist
    source: https://www.postgresql.org/docs/current/sql-grant.html
    target: { type: postgresql_role, key: name }
    referrers:
      - { type: [postgresql_database, postgresql_schema, postgresql_publication], key: owner }
      - { type: postgresql_grant, key: role }
      - { type: postgresql_grant_role, key: { from: [role, grant_role] } }
      - { type: postgresql_default_privileges, key: { from: [role, owner] } }
      - { type: postgresql_role, key: roles }
      - { type: postgresql_server, key: server_owner }
      - { type: postgresql_user_mapping, key: user_name }
    examples: { target: { name: app }, referrer: { name: shop, owner: =target.name } }

  - id: postgresql-role-memberships
    kind: lost-child
    fact: Dropping a role ends its memberships, and the provider first revokes its privileges on databases.
    source: https://www.postgresql.org/docs/current/sql-droprole.html
    target: { type: postgresql_role, key: name, when: { skip_drop_role: { not: 'true' } } }
    referrers:
      - { type: postgresql_grant_role, key: { from: [role, grant_role] }, recreatable: true }
      - {
          type: postgresql_grant,
          key: role,
          when: { object_type: database, privileges: { not: '' } },
          recreatable: true,
        }
    examples: { target: { name: app }, referrer: { role: =target.name, grant_role: readers } }

  - id: postgresql-role-hands-over-databases
    kind: lost-child
    survives: true
    fact: Before it drops a role, the provider hands the role's databases to its own user.
    source: https://www.postgresql.org/docs/current/sql-reassign-owned.html
    target: { type: postgresql_role, key: name, when: { skip_reassign_owned: { not: 'true' } } }
    referrers:
      - { type: postgresql_database, key: owner }
    examples:
      fires:
        postgresql_role.app: { replace: { name: app } }
        postgresql_database.shop: { keep: { name: shop, owner: app } }
      quiet:
        postgresql_role.app: { replace: { name: app } }
        postgresql_database.shop: { keep: { name: shop, owner: postgres } }

  - id: postgresql-role-hands-over-schemas
    kind: lost-child
    survives: true
    fact: Before it drops a role, the provider hands the role's schemas in the provider's own database to its own user.
    source: https://www.postgresql.org/docs/current/sql-reassign-owned.html
    target:
      type: postgresql_role
      scope: { from: provider.database, default: postgres }
      key: name
      when: { skip_reassign_owned: { not: 'true' } }
    referrers:
      - { type: postgresql_schema, scope: *database, key: owner }
    examples:
      fires:
        postgresql_role.app: { replace: { name: app } }
        postgresql_schema.sales: { keep: { name: sales, database: postgres, owner: app } }
      quiet:
        postgresql_role.app: { replace: { name: app } }
        postgresql_schema.sales: { keep: { name: sales, database: postgres, owner: postgres } }

  - id: postgresql-role-privileges
    kind: lost-child
    fact: Before it drops a role, the provider revokes all its privileges inside the provider's own database.
    source: https://www.postgresql.org/docs/current/sql-drop-owned.html
    target:
      type: postgresql_role
      scope: { from: provider.database, default: postgres }
      key: name
      when: { skip_reassign_owned: { not: 'true' } }
    referrers:
      - type: [postgresql_grant, postgresql_default_privileges]
        scope: *database
        key: role
        when: { object_type: { not: database }, privileges: { not: '' } }
        recreatable: true
    examples:
      target: { name: app }
      referrer: { role: =target.name, database: postgres, schema: public, object_type: table, privileges: [SELECT] }
