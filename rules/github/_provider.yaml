version: 1
prefix: github_
default_place: owner
places:
  owner: [provider.base_url, { from: [provider.owner, provider.organization], first: true, ignore_case: true }]
settings:
  # With no owner set, the token's own account is meant.
  neutral: [insecure, parallel_requests, read_delay_ms, write_delay_ms]
  credentials: [token, app_auth]
