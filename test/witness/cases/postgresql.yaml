define:
  - &db '${postgresql_database.main.name}'
  - &role '${postgresql_role.app.name}'
  - &schema '${postgresql_schema.main.name}'
  - &database { postgresql_database.main: { name: CASE } }
  - &app { postgresql_role.app: { name: CASE } }
  - &sales { <<: *database, postgresql_schema.main: { database: *db, name: CASE } }
  - &function { database: *db, name: one, returns: integer, language: sql, body: select 1 }
  - &usage { database: *db, schema: *schema, role: *role, object_type: schema, privileges: [USAGE] }
  - &select { database: *db, schema: public, role: *role, object_type: table, privileges: [SELECT] }
  - &server { postgresql_server.main: { server_name: CASE, fdw_name: plain } }
cases:
  - rule: postgresql-database-name
    rename: { postgresql_database: { name: CASE } }
    changed: { connection_limit: 5 }
  - rule: postgresql-database-exists
    after: { <<: *database, postgresql_schema.main: { database: CASE, name: CASE } }
    first: [postgresql_schema.main]
  - rule: postgresql-database-contents
    keep: *sales
    replace: [postgresql_database.main]
  - rule: postgresql-schema-name
    keep: *database
    rename: { postgresql_schema: { database: *db, name: CASE } }
  - rule: postgresql-schema-exists
    keep: *database
    after: { <<: *sales, postgresql_extension.main: { database: *db, name: citext, schema: CASE } }
    first: [postgresql_extension.main]
  - rule: postgresql-schema-privileges
    keep: { <<: [*sales, *app], postgresql_grant.app: *usage }
    replace: [postgresql_schema.main]
  - rule: postgresql-schema-in-use
    keep: { <<: *sales, postgresql_extension.main: { database: *db, name: citext, schema: *schema } }
    replace: [postgresql_schema.main]
  - rule: postgresql-schema-contents
    keep:
      <<: *database
      postgresql_schema.main: { database: *db, name: CASE, drop_cascade: true }
      postgresql_extension.main: { database: *db, name: citext, schema: *schema }
    replace: [postgresql_schema.main]
  - rule: postgresql-extension-name
    keep: *database
    rename: { postgresql_extension: { database: *db, name: citext } }
  - rule: postgresql-function-signature
    keep: *database
    rename: { postgresql_function: { <<: *function, arg: [{ name: a, type: integer }] } }
    changed: { body: select 2, arg: [{ name: b, type: integer }] }

  - rule: postgresql-grant
    keep: { <<: [*sales, *app] }
    rename: { postgresql_grant: *usage }
    changed: { privileges: [CREATE] }
  - rule: postgresql-grant-on-objects
    keep: { <<: [*database, *app] }
    rename: { postgresql_grant: { <<: *select, schema: information_schema, objects: [sql_features] } }
    changed: { objects: [sql_features, sql_parts] }
  - rule: postgresql-grant-all-and-named
    keep: { <<: [*database, *app] }
    use: create table orders (); grant select on orders to CASE
    rename: { postgresql_grant: *select }
    changed: { objects: [orders] }
  - rule: postgresql-grant-role
    keep:
      postgresql_role.app: { name: CASE, lifecycle: { ignore_changes: [roles] } }
      postgresql_role.readers: { name: CASE_readers }
    rename: { postgresql_grant_role: { role: *role, grant_role: '${postgresql_role.readers.name}' } }
    changed: { with_admin_option: true }
  - rule: postgresql-default-privileges
    keep: { <<: [*database, *app] }
    rename: { postgresql_default_privileges: { <<: *select, owner: postgres } }
    changed: { privileges: [INSERT] }
  - rule: postgresql-grant-one-at-a-time
    keep: { <<: [*sales, *app], postgresql_role.reports: { name: CASE_reports } }
    # Each transaction stays open long enough for the other to meet it.
    use: |
      create function linger() returns event_trigger language plpgsql as 'begin perform pg_sleep(5); end';
      create event trigger linger on ddl_command_end when tag in ('GRANT') execute function linger();
    after:
      postgresql_grant.app: *usage
      postgresql_grant.reports: { <<: *usage, role: '${postgresql_role.reports.name}' }

  - rule: postgresql-publication-name
    keep: *database
    rename: { postgresql_publication: { database: *db, name: orders } }
  - rule: postgresql-subscription-name
    keep: *database
    rename:
      postgresql_subscription: &subscription
        { database: *db, name: CASE, conninfo: host=127.0.0.1 port=PGPORT dbname=postgres user=postgres, publications: [orders], create_slot: false }
  - rule: postgresql-database-in-use
    keep: { <<: *database, postgresql_subscription.main: *subscription }
    replace: [postgresql_database.main]
  - rule: postgresql-replication-slot-name
    rename: { postgresql_physical_replication_slot: { name: CASE } }
  # A foreign server stands in the provider's own database, which these cases share.
  - rule: postgresql-foreign-server-name
    rename: { postgresql_server: { server_name: CASE, fdw_name: plain } }
  - rule: postgresql-user-mapping
    keep: { <<: [*app, *server] }
    rename: { postgresql_user_mapping: &mapping { server_name: '${postgresql_server.main.server_name}', user_name: *role } }
  - rule: postgresql-foreign-server-in-use
    keep: { <<: [*app, *server], postgresql_user_mapping.app: *mapping }
    replace: [postgresql_server.main]

  - rule: postgresql-role-name
    rename: { postgresql_role: { name: CASE } }
    changed: { login: true }
  - rule: postgresql-role-in-use
    keep: { <<: [*sales, *app], postgresql_grant.app: *usage }
    replace: [postgresql_role.app]
  - rule: postgresql-role-renamed
    before:
      postgresql_role.app: { name: CASE, lifecycle: { ignore_changes: [roles] } }
      postgresql_grant_role.app: { role: CASE, grant_role: pg_monitor }
    after: { postgresql_role.app: { name: CASE_new, lifecycle: { ignore_changes: [roles] } } }
    first: [postgresql_role.app]
  - rule: postgresql-role-owns-database
    before:
      postgresql_role.app: { name: CASE, skip_reassign_owned: true }
      postgresql_database.main: { name: CASE, owner: *role }
    after: { postgresql_database.main: { name: CASE, owner: postgres } }
  - rule: postgresql-role-outlives-database
    before: { <<: *app, postgresql_database.main: { name: CASE, owner: CASE } }
    first: [postgresql_role.app]
  - rule: postgresql-role-outlives-database
    before: { <<: *app, postgresql_database.main: { name: CASE, owner: CASE } }
    after: { postgresql_role.app: { name: CASE_renamed } }
    first: [postgresql_role.app]
  - rule: postgresql-role-outlives-grant
    before:
      postgresql_role.app: { name: CASE, lifecycle: { ignore_changes: [roles] } }
      postgresql_grant_role.app: { role: CASE, grant_role: pg_monitor }
    first: [postgresql_role.app]
  - rule: postgresql-role-outlives-grant
    before:
      <<: *app
      postgresql_grant.app: { database: postgres, schema: information_schema, role: CASE, object_type: table, objects: [sql_sizing], privileges: [SELECT] }
    first: [postgresql_role.app]
  - rule: postgresql-role-outlives-grant
    before:
      <<: *app
      postgresql_default_privileges.app: { database: postgres, role: CASE, owner: CASE, object_type: table, privileges: [SELECT] }
    first: [postgresql_role.app]
  - rule: postgresql-role-exists
    after: { <<: *app, postgresql_database.main: { name: CASE, owner: CASE } }
    first: [postgresql_database.main]
  - rule: postgresql-role-memberships
    keep:
      postgresql_role.app: { name: CASE, lifecycle: { ignore_changes: [roles] } }
      postgresql_role.readers: { name: CASE_readers }
      postgresql_grant_role.app: { role: *role, grant_role: '${postgresql_role.readers.name}' }
    replace: [postgresql_role.readers]
  - rule: postgresql-role-hands-over-databases
    keep: { <<: *app, postgresql_database.main: { name: CASE, owner: *role } }
    replace: [postgresql_role.app]
  - rule: postgresql-role-hands-over-schemas
    keep: { <<: *app, postgresql_schema.main: { name: CASE, owner: *role } }
    replace: [postgresql_role.app]
  - rule: postgresql-role-privileges
    keep:
      <<: *app
      postgresql_schema.main: { name: CASE }
      postgresql_grant.app: { <<: *usage, database: postgres }
    replace: [postgresql_role.app]
