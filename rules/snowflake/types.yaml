version: 1
types:
  - holds: data
    type:
      [
        snowflake_database,
        snowflake_schema,
        snowflake_table,
        snowflake_dynamic_table,
        snowflake_stage,
        snowflake_stream,
        snowflake_stream_on_table,
        snowflake_sequence,
      ]

  - holds: privileges
    type:
      [
        snowflake_role,
        snowflake_account_role,
        snowflake_database_role,
        snowflake_user,
        snowflake_service_user,
        snowflake_legacy_service_user,
        snowflake_share,
      ]
