version: 1
prefix: aws_
default_place: region
places:
  # For keys that AWS makes, such as ids and ARNs, and for names that all accounts share.
  global: []
  account:
    - provider.profile
    # Two roles of one account reach the same objects.
    - &account
      from: [provider.assume_role.role_arn, provider.assume_role_with_web_identity.role_arn]
      first: true
      pattern: '::(\d+):'
  region:
    - provider.profile
    - *account
    - { from: [region, arn, provider.region], first: true, pattern: '^(?:arn:[^:]*:[^:]*:)?([a-z]+(?:-[a-z]+)+-\d+)' }
assigned:
  account: { from: arn, pattern: '^arn:[^:]*:[^:]*:[^:]*:(\d{12}):' }
aliases:
  aws_lb: [aws_alb]
  aws_lb_listener: [aws_alb_listener]
  aws_lb_listener_certificate: [aws_alb_listener_certificate]
  aws_lb_listener_rule: [aws_alb_listener_rule]
  aws_lb_target_group: [aws_alb_target_group]
  aws_lb_target_group_attachment: [aws_alb_target_group_attachment]
settings:
  # Two roles, or two sets of keys, may belong to one account.
  neutral:
    [
      max_retries,
      retry_mode,
      token_bucket_rate_limiter_capacity,
      default_tags,
      ignore_tags,
      tag_policy_compliance,
      user_agent,
      skip_*,
      allowed_account_ids,
      forbidden_account_ids,
      '*_proxy',
      insecure,
      custom_ca_bundle,
      s3_use_path_style,
      s3_us_east_1_regional_endpoint,
      sts_region,
      use_dualstack_endpoint,
      use_fips_endpoint,
      assume_role.duration,
      assume_role.external_id,
      assume_role.policy,
      assume_role.policy_arns,
      assume_role.session_name,
      assume_role.source_identity,
      assume_role.tags,
      assume_role.transitive_tag_keys,
      assume_role_with_web_identity.duration,
      assume_role_with_web_identity.policy,
      assume_role_with_web_identity.policy_arns,
      assume_role_with_web_identity.session_name,
      assume_role_with_web_identity.web_identity_token*,
    ]
  credentials:
    [
      access_key,
      secret_key,
      token,
      shared_config_files,
      shared_credentials_files,
      ec2_metadata_service_endpoint*,
      assume_role.role_arn,
      assume_role_with_web_identity.role_arn,
    ]
