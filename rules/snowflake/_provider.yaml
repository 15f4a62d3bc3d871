version: 1
prefix: snowflake_
unchecked: true
default_place: account
places:
  account:
    [provider.profile, provider.organization_name, { from: [provider.account_name, provider.account], first: true }]
settings:
  neutral:
    [
      '*_timeout',
      max_retry_count,
      password,
      private_key*,
      token,
      authenticator,
      warehouse,
      insecure_mode,
      preview_features_enabled,
    ]
  credentials: [user, username, role]
