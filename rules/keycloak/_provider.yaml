version: 1
prefix: keycloak_
default_place: server
places:
  server: [provider.url]
settings:
  # The provider's realm is only where it signs in.
  neutral:
    [
      access_token,
      client_id,
      client_secret,
      client_timeout,
      initial_login,
      jwt_*,
      username,
      password,
      realm,
      red_hat_sso,
      root_ca_certificate,
      tls_*,
    ]
  credentials: [additional_headers]
