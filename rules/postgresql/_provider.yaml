version: 1
prefix: postgresql_
default_place: server
places:
  server: [provider.host, { from: provider.port, default: '5432' }]
neutral_settings:
  [
    connect_timeout,
    max_connections,
    expected_version,
    superuser,
    username,
    password,
    database_username,
    sslmode,
    ssl_mode,
    sslrootcert,
    clientcert,
  ]
