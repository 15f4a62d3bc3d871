version: 1
prefix: postgresql_
default_place: server
places:
  server: [provider.host, { from: provider.port, default: '5432' }]
