version: 1
rules:
  - id: snowflake-account-grant
    kind: clobber
    fact: A role holds a privilege on the account once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_account_grant
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-database-grant
    kind: clobber
    fact: A role holds a privilege on a database once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_database_grant
    scope: database_name
    key: [{ from: privilege, default: '-' }, { from: [roles, shares] }]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-warehouse-grant
    kind: clobber
    fact: A role holds a privilege on a warehouse once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_warehouse_grant
    scope: warehouse_name
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { warehouse_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-integration-grant
    kind: clobber
    fact: A role holds a privilege on an integration once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_integration_grant
    scope: integration_name
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { integration_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-resource-monitor-grant
    kind: clobber
    fact: A role holds a privilege on a resource monitor once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_resource_monitor_grant
    scope: monitor_name
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { monitor_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-user-grant
    kind: clobber
    fact: A role holds a privilege on a user once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_user_grant
    scope: user_name
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { user_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-failover-group-grant
    kind: clobber
    fact: A role holds a privilege on a failover group once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_failover_group_grant
    scope: failover_group_name
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { failover_group_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-schema-grant
    kind: clobber
    fact: A role holds a privilege on a schema once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_schema_grant
    scope: [database_name, { from: schema_name, default: '-' }, { from: on_future, default: 'false' }]
    key: [{ from: privilege, default: '-' }, { from: [roles, shares] }]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-table-grant
    kind: clobber
    fact: A role holds a privilege on a table once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_table_grant
    scope:
      [
        database_name,
        { from: schema_name, default: '-' },
        { from: table_name, default: '-' },
        { from: on_future, default: 'false' },
      ]
    key: [{ from: privilege, default: '-' }, { from: [roles, shares] }]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-view-grant
    kind: clobber
    fact: A role holds a privilege on a view once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_view_grant
    scope:
      [
        database_name,
        { from: schema_name, default: '-' },
        { from: view_name, default: '-' },
        { from: on_future, default: 'false' },
      ]
    key: [{ from: privilege, default: '-' }, { from: [roles, shares] }]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-materialized-view-grant
    kind: clobber
    fact: A role holds a privilege on a materialized view once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_materialized_view_grant
    scope:
      [
        database_name,
        { from: schema_name, default: '-' },
        { from: materialized_view_name, default: '-' },
        { from: on_future, default: 'false' },
      ]
    key: [{ from: privilege, default: '-' }, { from: [roles, shares] }]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-external-table-grant
    kind: clobber
    fact: A role holds a privilege on an external table once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_external_table_grant
    scope:
      [
        database_name,
        { from: schema_name, default: '-' },
        { from: external_table_name, default: '-' },
        { from: on_future, default: 'false' },
      ]
    key: [{ from: privilege, default: '-' }, { from: [roles, shares] }]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-stage-grant
    kind: clobber
    fact: A role holds a privilege on a stage once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_stage_grant
    scope:
      [
        database_name,
        { from: schema_name, default: '-' },
        { from: stage_name, default: '-' },
        { from: on_future, default: 'false' },
      ]
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-stream-grant
    kind: clobber
    fact: A role holds a privilege on a stream once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_stream_grant
    scope:
      [
        database_name,
        { from: schema_name, default: '-' },
        { from: stream_name, default: '-' },
        { from: on_future, default: 'false' },
      ]
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-task-grant
    kind: clobber
    fact: A role holds a privilege on a task once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_task_grant
    scope:
      [
        database_name,
        { from: schema_name, default: '-' },
        { from: task_name, default: '-' },
        { from: on_future, default: 'false' },
      ]
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-pipe-grant
    kind: clobber
    fact: A role holds a privilege on a pipe once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_pipe_grant
    scope:
      [
        database_name,
        { from: schema_name, default: '-' },
        { from: pipe_name, default: '-' },
        { from: on_future, default: 'false' },
      ]
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-sequence-grant
    kind: clobber
    fact: A role holds a privilege on a sequence once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_sequence_grant
    scope:
      [
        database_name,
        { from: schema_name, default: '-' },
        { from: sequence_name, default: '-' },
        { from: on_future, default: 'false' },
      ]
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-file-format-grant
    kind: clobber
    fact: A role holds a privilege on a file format once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_file_format_grant
    scope:
      [
        database_name,
        { from: schema_name, default: '-' },
        { from: file_format_name, default: '-' },
        { from: on_future, default: 'false' },
      ]
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-masking-policy-grant
    kind: clobber
    fact: A role holds a privilege on a masking policy once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_masking_policy_grant
    scope: [database_name, { from: schema_name, default: '-' }, { from: masking_policy_name, default: '-' }]
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-row-access-policy-grant
    kind: clobber
    fact: A role holds a privilege on a row access policy once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_row_access_policy_grant
    scope: [database_name, { from: schema_name, default: '-' }, { from: row_access_policy_name, default: '-' }]
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-tag-grant
    kind: clobber
    fact: A role holds a privilege on a tag once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-privilege
    type: snowflake_tag_grant
    scope: [database_name, { from: schema_name, default: '-' }, { from: tag_name, default: '-' }]
    key: [{ from: privilege, default: '-' }, roles]
    recreatable: true
    examples: { same: { database_name: main, privilege: one, roles: one }, different: { roles: two } }

  - id: snowflake-role-grants
    kind: clobber
    fact: A role is granted to another once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-role
    type: snowflake_role_grants
    scope: role_name
    key: roles
    recreatable: true
    examples: { same: { role_name: main, roles: one }, different: { roles: two } }

  - id: snowflake-role-grants-to-users
    kind: clobber
    fact: A role is granted to a user once, and deleting the old entry revokes it.
    source: https://docs.snowflake.com/en/sql-reference/sql/revoke-role
    type: snowflake_role_grants
    scope: role_name
    key: users
    recreatable: true
    examples: { same: { role_name: main, users: one }, different: { users: two } }
