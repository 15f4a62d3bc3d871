define:
  - &named { name: CASE }
  - &trust '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}'
  - &allow '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
  - &open '{"Version":"2012-10-17","Statement":[{"Sid":"a","Effect":"Deny","Principal":"*","Action":"*","Resource":"*"}]}'
  - &role { aws_iam_role.main: { name: CASE, assume_role_policy: *trust } }
  - &user { aws_iam_user.main: *named }
  - &group { aws_iam_group.main: *named }
  - &policy { aws_iam_policy.main: { name: CASE, policy: *allow } }
  - &role-name '${aws_iam_role.main.name}'
  - &user-name '${aws_iam_user.main.name}'
  - &group-name '${aws_iam_group.main.name}'
  - &policy-arn '${aws_iam_policy.main.arn}'
  - &vpc { aws_vpc.main: { cidr_block: 10.0.0.0/16 } }
  - &vpc-id '${aws_vpc.main.id}'
  - &firewall { <<: *vpc, aws_security_group.main: { name: CASE, vpc_id: *vpc-id } }
  - &https { security_group_id: '${aws_security_group.main.id}', ip_protocol: tcp, from_port: 443, to_port: 443, cidr_ipv4: 10.1.0.0/16 }
  - &bucket { aws_s3_bucket.main: { bucket: CASE } }
  - &in-bucket { bucket: '${aws_s3_bucket.main.bucket}' }
  - &repository { aws_ecr_repository.main: *named }
  - &repository-name '${aws_ecr_repository.main.name}'
  - &logs { aws_cloudwatch_log_group.main: *named }
  - &logs-name '${aws_cloudwatch_log_group.main.name}'
  - &event { name: CASE, schedule_expression: rate(1 hour) }
  - &pool { aws_cognito_user_pool.main: *named }
  - &pool-id '${aws_cognito_user_pool.main.id}'
  - &zone { aws_route53_zone.main: { name: CASE.test } }
  - &record { zone_id: '${aws_route53_zone.main.zone_id}', name: www, type: A, ttl: 60, records: [192.0.2.1] }
cases:
  # IAM
  - { rule: aws-iam-role-name, rename: { aws_iam_role: { name: CASE, assume_role_policy: *trust } }, changed: { path: /apps/ } }
  - { rule: aws-iam-user-name, rename: { aws_iam_user: *named }, changed: { path: /staff/ } }
  - { rule: aws-iam-group-name, rename: { aws_iam_group: *named }, changed: { path: /staff/ } }
  - { rule: aws-iam-policy-name, rename: { aws_iam_policy: { name: CASE, policy: *allow } }, changed: { description: new } }
  - { rule: aws-iam-instance-profile-name, rename: { aws_iam_instance_profile: *named } }
  - rule: aws-iam-openid-connect-provider
    rename: { aws_iam_openid_connect_provider: { url: 'https://CASE.test', client_id_list: [one] } }
    changed: { client_id_list: [two] }
  - rule: aws-iam-role-policy-attachment
    keep: { <<: [*role, *policy] }
    rename: { aws_iam_role_policy_attachment: { role: *role-name, policy_arn: *policy-arn } }
  - rule: aws-iam-user-policy-attachment
    keep: { <<: [*user, *policy] }
    rename: { aws_iam_user_policy_attachment: { user: *user-name, policy_arn: *policy-arn } }
  - rule: aws-iam-group-policy-attachment
    keep: { <<: [*group, *policy] }
    rename: { aws_iam_group_policy_attachment: { group: *group-name, policy_arn: *policy-arn } }
  - { rule: aws-iam-role-policy-name, keep: *role, rename: { aws_iam_role_policy: { name: read, role: *role-name, policy: *allow } } }
  - { rule: aws-iam-user-policy-name, keep: *user, rename: { aws_iam_user_policy: { name: read, user: *user-name, policy: *allow } } }
  - { rule: aws-iam-group-policy-name, keep: *group, rename: { aws_iam_group_policy: { name: read, group: *group-name, policy: *allow } } }
  - rule: aws-iam-group-membership
    keep: { <<: [*user, *group] }
    rename: { aws_iam_user_group_membership: { user: *user-name, groups: [*group-name] } }
  - rule: aws-iam-role-missing
    after: { <<: *role, aws_iam_role_policy.read: { name: read, role: CASE, policy: *allow } }
    first: [aws_iam_role_policy.read]
  - rule: aws-iam-user-missing
    after: { <<: *user, aws_iam_user_policy.read: { name: read, user: CASE, policy: *allow } }
    first: [aws_iam_user_policy.read]
  - rule: aws-iam-group-missing
    after: { <<: *group, aws_iam_group_policy.read: { name: read, group: CASE, policy: *allow } }
    first: [aws_iam_group_policy.read]
  - { rule: aws-iam-user-login-profile, keep: *user, rename: { aws_iam_user_login_profile: { user: *user-name } } }
  - rule: aws-iam-account-password-policy
    rename: { aws_iam_account_password_policy: { minimum_password_length: 12 } }
    changed: { minimum_password_length: 14 }
  - rule: aws-iam-access-keys-per-user
    keep: { <<: *user, aws_iam_access_key.spare: { user: *user-name } }
    rename: { aws_iam_access_key: { user: *user-name } }

  # Networks
  - rule: aws-subnet-cidr
    keep: *vpc
    rename: { aws_subnet: { vpc_id: *vpc-id, cidr_block: 10.0.0.0/23 } }
    changed: { cidr_block: 10.0.1.0/24 }
  - rule: aws-route-destination
    keep: { <<: *vpc, aws_internet_gateway.main: { vpc_id: *vpc-id }, aws_route_table.main: { vpc_id: *vpc-id } }
    rename:
      aws_route: { route_table_id: '${aws_route_table.main.id}', destination_cidr_block: 0.0.0.0/0, gateway_id: '${aws_internet_gateway.main.id}' }
  - rule: aws-network-acl-rule-number
    keep: { <<: *vpc, aws_network_acl.main: { vpc_id: *vpc-id } }
    rename:
      aws_network_acl_rule: { network_acl_id: '${aws_network_acl.main.id}', rule_number: 10, protocol: '-1', rule_action: allow, cidr_block: 10.1.0.0/16 }
    changed: { cidr_block: 10.2.0.0/16 }
  - { rule: aws-security-group-name, keep: *vpc, rename: { aws_security_group: { name: CASE, vpc_id: *vpc-id } }, changed: { description: new } }
  - { rule: aws-security-group-ingress-rule, keep: *firewall, rename: { aws_vpc_security_group_ingress_rule: *https } }
  - { rule: aws-security-group-egress-rule, keep: *firewall, rename: { aws_vpc_security_group_egress_rule: *https } }
  - { rule: aws-launch-template-name, rename: { aws_launch_template: { name: CASE, instance_type: t3.micro } } }

  # Storage
  - rule: aws-s3-bucket-policy
    keep: *bucket
    rename:
      aws_s3_bucket_policy:
        <<: *in-bucket
        policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":"*","Action":"s3:GetObject","Resource":"arn:aws:s3:::CASE/*"}]}'
  - rule: aws-s3-bucket-public-access-block
    keep: *bucket
    rename: { aws_s3_bucket_public_access_block: { <<: *in-bucket, block_public_acls: true } }
    changed: { block_public_policy: true }
  - rule: aws-s3-bucket-versioning
    keep: *bucket
    rename: { aws_s3_bucket_versioning: { <<: *in-bucket, versioning_configuration: { status: Enabled } } }
  - rule: aws-s3-bucket-cors-configuration
    keep: *bucket
    rename: { aws_s3_bucket_cors_configuration: { <<: *in-bucket, cors_rule: { allowed_methods: [GET], allowed_origins: ['*'] } } }
  - rule: aws-s3-bucket-ownership-controls
    keep: *bucket
    rename: { aws_s3_bucket_ownership_controls: { <<: *in-bucket, rule: { object_ownership: ObjectWriter } } }
  - rule: aws-s3-bucket-website-configuration
    keep: *bucket
    rename: { aws_s3_bucket_website_configuration: { <<: *in-bucket, index_document: { suffix: index.html } } }
  - rule: aws-s3-object
    keep: *bucket
    rename: { aws_s3_object: { <<: *in-bucket, key: app.conf, content: one } }
    changed: { content: two }
  - rule: aws-s3-bucket-children
    keep: { <<: *bucket, aws_s3_bucket_public_access_block.main: { <<: *in-bucket, block_public_acls: true } }
    replace: [aws_s3_bucket.main]
  - rule: aws-s3-bucket-in-use
    keep: { <<: *bucket, aws_s3_object.main: { <<: *in-bucket, key: app.conf, content: one } }
    replace: [aws_s3_bucket.main]
  - rule: aws-s3-bucket-objects
    keep: { aws_s3_bucket.main: { bucket: CASE, force_destroy: true }, aws_s3_object.main: { <<: *in-bucket, key: app.conf, content: one } }
    replace: [aws_s3_bucket.main]
  - rule: aws-dynamodb-table-name
    rename: { aws_dynamodb_table: { name: CASE, billing_mode: PAY_PER_REQUEST, hash_key: id, attribute: { name: id, type: S } } }
  - { rule: aws-ecr-repository-name, rename: { aws_ecr_repository: *named } }
  - rule: aws-ecr-repository-policy
    keep: *repository
    rename:
      aws_ecr_repository_policy: &pull
        repository: *repository-name
        policy: '{"Version":"2012-10-17","Statement":[{"Sid":"a","Effect":"Allow","Principal":"*","Action":"ecr:BatchGetImage"}]}'
  - rule: aws-ecr-lifecycle-policy
    keep: *repository
    rename:
      aws_ecr_lifecycle_policy: &expire
        repository: *repository-name
        policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":9},"action":{"type":"expire"}}]}'
  - rule: aws-ecr-repository-children
    keep: { <<: *repository, aws_ecr_repository_policy.main: *pull }
    replace: [aws_ecr_repository.main]
  - rule: aws-ecr-repository-missing
    after: { <<: *repository, aws_ecr_lifecycle_policy.main: { <<: *expire, repository: CASE } }
    first: [aws_ecr_lifecycle_policy.main]
  - { rule: aws-db-parameter-group-name, rename: { aws_db_parameter_group: { name: CASE, family: postgres16 } } }
  - { rule: aws-db-option-group-name, rename: { aws_db_option_group: { name: CASE, engine_name: mysql, major_engine_version: '8.0' } } }
  - { rule: aws-glue-catalog-database-name, rename: { aws_glue_catalog_database: *named } }
  - rule: aws-glue-catalog-table-name
    keep: { aws_glue_catalog_database.main: *named }
    rename: { aws_glue_catalog_table: { name: orders, database_name: '${aws_glue_catalog_database.main.name}' } }
  - { rule: aws-backup-vault-name, rename: { aws_backup_vault: *named } }

  # Secrets and parameters
  - { rule: aws-secretsmanager-secret-name, rename: { aws_secretsmanager_secret: *named } }
  - rule: aws-secretsmanager-secret-policy
    keep: { aws_secretsmanager_secret.main: *named }
    rename: { aws_secretsmanager_secret_policy: { secret_arn: '${aws_secretsmanager_secret.main.arn}', policy: *open } }
  - rule: aws-kms-alias-name
    keep: { aws_kms_key.main: { description: CASE } }
    rename: { aws_kms_alias: { name: alias/CASE, target_key_id: '${aws_kms_key.main.key_id}' } }
  - { rule: aws-ssm-parameter-name, rename: { aws_ssm_parameter: { name: CASE, type: String, value: one } }, changed: { value: two } }
  - rule: aws-ssm-parameter-name-overwrite
    rename: { aws_ssm_parameter: { name: CASE, type: String, value: one, overwrite: true } }
    changed: { value: two }

  # Messages, events and logs
  - { rule: aws-sns-topic-name, rename: { aws_sns_topic: *named } }
  - rule: aws-sns-topic-subscription
    keep: { aws_sns_topic.main: *named }
    rename: { aws_sns_topic_subscription: { topic_arn: '${aws_sns_topic.main.arn}', protocol: sqs, endpoint: 'arn:aws:sqs:us-east-1:123456789012:CASE' } }
  - { rule: aws-sqs-queue-name, rename: { aws_sqs_queue: *named } }
  - { rule: aws-kinesis-stream-name, rename: { aws_kinesis_stream: { name: CASE, shard_count: 1 } } }
  - { rule: aws-cloudwatch-event-rule-name, rename: { aws_cloudwatch_event_rule: *event }, changed: { schedule_expression: rate(2 hours) } }
  - rule: aws-cloudwatch-event-target
    keep: { aws_cloudwatch_event_rule.main: *event }
    rename:
      aws_cloudwatch_event_target: &target { rule: '${aws_cloudwatch_event_rule.main.name}', target_id: jobs, arn: 'arn:aws:sqs:us-east-1:123456789012:a' }
    changed: { arn: 'arn:aws:sqs:us-east-1:123456789012:b' }
  - rule: aws-cloudwatch-event-rule-missing
    after: { aws_cloudwatch_event_rule.main: *event, aws_cloudwatch_event_target.jobs: { <<: *target, rule: CASE } }
    first: [aws_cloudwatch_event_target.jobs]
  - { rule: aws-cloudwatch-event-bus-name, rename: { aws_cloudwatch_event_bus: *named } }
  - { rule: aws-cloudwatch-log-group-name, rename: { aws_cloudwatch_log_group: *named }, changed: { retention_in_days: 7 } }
  - { rule: aws-cloudwatch-log-stream-name, keep: *logs, rename: { aws_cloudwatch_log_stream: { name: app, log_group_name: *logs-name } } }
  - rule: aws-cloudwatch-log-group-children
    keep: { <<: *logs, aws_cloudwatch_log_stream.app: { name: app, log_group_name: *logs-name } }
    replace: [aws_cloudwatch_log_group.main]
  - rule: aws-cloudwatch-log-group-missing
    after: { <<: *logs, aws_cloudwatch_log_stream.app: { name: app, log_group_name: CASE } }
    first: [aws_cloudwatch_log_stream.app]
  - rule: aws-cloudwatch-log-resource-policy-name
    rename: { aws_cloudwatch_log_resource_policy: { policy_name: CASE, policy_document: *open } }
  - { rule: aws-ses-template-name, rename: { aws_ses_template: { name: CASE, subject: one, text: one } }, changed: { subject: two } }
  - { rule: aws-ses-receipt-rule-set-name, rename: { aws_ses_receipt_rule_set: { rule_set_name: CASE } } }
  - { rule: aws-ses-email-identity, rename: { aws_ses_email_identity: { email: CASE@example.test } } }

  # Names and users
  - { rule: aws-route53-record, keep: *zone, rename: { aws_route53_record: *record }, changed: { name: WWW.CASE.test. } }
  - { rule: aws-route53-record-overwrite, keep: *zone, rename: { aws_route53_record: { <<: *record, allow_overwrite: true } } }
  - { rule: aws-cognito-user-group-name, keep: *pool, rename: { aws_cognito_user_group: { name: staff, user_pool_id: *pool-id } } }
  - { rule: aws-cognito-user-name, keep: *pool, rename: { aws_cognito_user: { username: ann, user_pool_id: *pool-id } } }
  - rule: aws-cognito-resource-server
    keep: *pool
    rename: { aws_cognito_resource_server: { identifier: api, name: one, user_pool_id: *pool-id } }
    changed: { name: two }
