version: 1
prefix: snowflake_
unchecked: true
default_place: account
places:
  account:
    [provider.profile, provider.organization_name, { from: [provider.account_name, provider.account], first: true }]
