version: 1
prefix: keycloak_
default_place: server
places:
  server: [provider.url]
