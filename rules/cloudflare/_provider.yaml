version: 1
prefix: cloudflare_
# The rules follow versions 4 and 5 of the provider, whose schemas are not at hand.
unchecked: true
# Every rule names its zone or account in its own scope.
default_place: global
places:
  global: []
settings:
  neutral: [retries, rps, min_backoff, max_backoff, api_client_logging, user_agent_operator_suffix]
  credentials: [api_token, api_key, api_user_service_key, email]
