version: 1
prefix: google_
default_place: project
places:
  global: []
  project: [&project { from: [project, provider.project], first: true, pattern: '[^/]+$' }]
  region: [*project, { from: [region, provider.region], first: true, pattern: '[^/]+$' }]
  zone: [*project, { from: [zone, provider.zone], first: true, pattern: '[^/]+$' }]
settings:
  # A project has one name, whoever signs in.
  neutral:
    [
      add_terraform_attribution_label,
      terraform_attribution_label_addition_strategy,
      default_labels,
      deletion_policy,
      batching,
      poll_interval,
      request_reason,
      request_timeout,
      scopes,
      billing_project,
      user_project_override,
      prefer_*_endpoints,
      access_token,
      credentials,
      external_credentials,
      impersonate_service_account*,
    ]
