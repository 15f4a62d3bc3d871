version: 1
prefix: pagerduty_
unchecked: true
# PagerDuty makes the ids, and no two accounts share one.
default_place: global
places:
  global: []
settings:
  neutral: [skip_credentials_validation, insecure_tls]
  credentials: [token, user_token, use_app_oauth_scoped_token]
