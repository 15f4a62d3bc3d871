version: 1
rules:
  - id: snowflake-account-role-privileges
    kind: clobber
    fact: A role holds a privilege on an object once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_grant_privileges_to_account_role
    scope:
      [
        { from: on_account_object.object_type, default: '-' },
        { from: on_account_object.object_name, default: '-' },
        { from: on_schema.schema_name, default: '-' },
        { from: on_schema.all_schemas_in_database, default: '-' },
        { from: on_schema.future_schemas_in_database, default: '-' },
        { from: on_schema_object.object_type, default: '-' },
        { from: on_schema_object.object_name, default: '-' },
        { from: on_schema_object.all.object_type_plural, default: '-' },
        { from: on_schema_object.all.in_database, default: '-' },
        { from: on_schema_object.all.in_schema, default: '-' },
        { from: on_schema_object.future.object_type_plural, default: '-' },
        { from: on_schema_object.future.in_database, default: '-' },
        { from: on_schema_object.future.in_schema, default: '-' },
      ]
    key: [account_role_name, { from: privileges, default: ALL }]
    when:
      {
        on_schema.inherited.in_database: '',
        on_schema_object.inherited.object_type_plural: '',
        on_account_object.inherited.object_type_plural: '',
      }
    recreatable: true
    examples:
      same: { account_role_name: ANALYST, privileges: [USAGE], on_schema: [{ schema_name: SHOP.SALES }] }
      different: { privileges: [MONITOR] }

  - id: snowflake-database-role-privileges
    kind: clobber
    fact: A database role holds a privilege on an object once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_grant_privileges_to_database_role
    scope:
      [
        { from: on_database, default: '-' },
        { from: on_schema.schema_name, default: '-' },
        { from: on_schema.all_schemas_in_database, default: '-' },
        { from: on_schema.future_schemas_in_database, default: '-' },
        { from: on_schema_object.object_type, default: '-' },
        { from: on_schema_object.object_name, default: '-' },
        { from: on_schema_object.all.object_type_plural, default: '-' },
        { from: on_schema_object.all.in_database, default: '-' },
        { from: on_schema_object.all.in_schema, default: '-' },
        { from: on_schema_object.future.object_type_plural, default: '-' },
        { from: on_schema_object.future.in_database, default: '-' },
        { from: on_schema_object.future.in_schema, default: '-' },
      ]
    key: [database_role_name, { from: privileges, default: ALL }]
    when: { on_schema.inherited.in_database: '', on_schema_object.inherited.object_type_plural: '' }
    recreatable: true
    examples:
      same: { database_role_name: ANALYST, privileges: [USAGE], on_schema: [{ schema_name: SHOP.SALES }] }
      different: { privileges: [MONITOR] }

  - id: snowflake-share-privileges
    kind: clobber
    fact: A share holds a privilege on an object once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege-share
    type: snowflake_grant_privileges_to_share
    scope:
      [
        { from: on_database, default: '-' },
        { from: on_schema, default: '-' },
        { from: on_table, default: '-' },
        { from: on_all_tables_in_schema, default: '-' },
        { from: on_view, default: '-' },
        { from: on_function, default: '-' },
        { from: on_tag, default: '-' },
      ]
    key: [to_share, privileges]
    recreatable: true
    examples: { same: { to_share: one, privileges: one }, different: { privileges: two } }

  - id: snowflake-account-role-grant
    kind: clobber
    fact: A role is granted to a role or a user once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-role
    type: snowflake_grant_account_role
    key: [role_name, { from: parent_role_name, default: '-' }, { from: user_name, default: '-' }]
    recreatable: true
    examples: { same: { role_name: one, parent_role_name: one, user_name: one }, different: { user_name: two } }

  - id: snowflake-database-role-grant
    kind: clobber
    fact: A database role is granted to a role or a share once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-database-role
    type: snowflake_grant_database_role
    key:
      [
        database_role_name,
        { from: parent_role_name, default: '-' },
        { from: parent_database_role_name, default: '-' },
        { from: share_name, default: '-' },
      ]
    recreatable: true
    examples:
      same: { database_role_name: one, parent_role_name: one, parent_database_role_name: one, share_name: one }
      different: { share_name: two }

  - id: snowflake-application-role-grant
    kind: clobber
    fact: An application role is granted to a role or an application once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-application-role
    type: snowflake_grant_application_role
    key:
      [
        application_role_name,
        { from: parent_account_role_name, default: '-' },
        { from: application_name, default: '-' },
      ]
    recreatable: true
    examples:
      same: { application_role_name: one, parent_account_role_name: one, application_name: one }
      different: { application_name: two }

  - id: snowflake-ownership
    kind: clobber
    fact: An object has one owner, and deleting the old entry hands it to the provider's own role.
    source: https://docs.snowflake.com/en/sql-reference/sql/grant-ownership
    type: snowflake_grant_ownership
    key: [on.object_type, on.object_name]
    examples:
      same: { 'on': [{ object_type: one, object_name: one }] }
      different: { 'on': [{ object_type: one, object_name: two }] }
