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
aliases:
  aws_lb: [aws_alb]
  aws_lb_listener: [aws_alb_listener]
  aws_lb_listener_certificate: [aws_alb_listener_certificate]
  aws_lb_listener_rule: [aws_alb_listener_rule]
  aws_lb_target_group: [aws_alb_target_group]
  aws_lb_target_group_attachment: [aws_alb_target_group_attachment]
