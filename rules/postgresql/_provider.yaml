version: 1
prefix: postgresql_
default_place: server
places:
  server: [provider.host, { from: provider.port, default: '5432' }]
settings:
  # The rules that the provider's database matters to read it in their scopes. A connection pooler may route by user.
  neutral:
    [
      connect_timeout,
      max_connections,
      expected_version,
      superuser,
      password,
      database_username,
      sslmode,
      ssl_mode,
      sslrootcert,
      clientcert,
      aws_rds_iam_*,
      azure_*,
      gcp_iam_impersonate_service_account,
      database,
    ]
  credentials: [username]
