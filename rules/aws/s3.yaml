version: 1
define:
  bucket: &bucket { from: bucket, through: bucket }
rules:
  - id: aws-s3-bucket-name
    kind: unique
    fact: The name of a bucket is unique in all of AWS.
    error: BucketAlreadyOwnedByYou
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CreateBucket
    place: global
    type: aws_s3_bucket
    key: bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-directory-bucket-name
    kind: unique
    fact: The name of a directory bucket is unique in all of AWS.
    error: BucketAlreadyOwnedByYou
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CreateBucket
    place: global
    type: aws_s3_directory_bucket
    key: bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-policy
    kind: clobber
    fact: 'A bucket has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketPolicy
    place: global
    type: aws_s3_bucket_policy
    key: *bucket
    overwrites: [policy]
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-public-access-block
    kind: clobber
    fact: 'A bucket has one public access block: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutPublicAccessBlock
    place: global
    type: aws_s3_bucket_public_access_block
    key: *bucket
    overwrites: all
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-versioning
    kind: clobber
    fact: 'A bucket has one versioning state: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketVersioning
    place: global
    type: aws_s3_bucket_versioning
    key: *bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-server-side-encryption-configuration
    kind: clobber
    fact: 'A bucket has one encryption configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketEncryption
    place: global
    type: aws_s3_bucket_server_side_encryption_configuration
    key: *bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-lifecycle-configuration
    kind: clobber
    fact: 'A bucket has one lifecycle configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketLifecycleConfiguration
    place: global
    type: aws_s3_bucket_lifecycle_configuration
    key: *bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-cors-configuration
    kind: clobber
    fact: 'A bucket has one CORS configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketCors
    place: global
    type: aws_s3_bucket_cors_configuration
    key: *bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-logging
    kind: clobber
    fact: 'A bucket has one logging configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketLogging
    place: global
    type: aws_s3_bucket_logging
    key: *bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-notification
    kind: clobber
    fact: 'A bucket has one notification configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketNotificationConfiguration
    place: global
    type: aws_s3_bucket_notification
    key: *bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-ownership-controls
    kind: clobber
    fact: 'A bucket has one set of ownership controls: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketOwnershipControls
    place: global
    type: aws_s3_bucket_ownership_controls
    key: *bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-replication-configuration
    kind: clobber
    fact: 'A bucket has one replication configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketReplication
    place: global
    type: aws_s3_bucket_replication_configuration
    key: *bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-website-configuration
    kind: clobber
    fact: 'A bucket has one website configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketWebsite
    place: global
    type: aws_s3_bucket_website_configuration
    key: *bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-accelerate-configuration
    kind: clobber
    fact: 'A bucket has one acceleration state: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketAccelerateConfiguration
    place: global
    type: aws_s3_bucket_accelerate_configuration
    key: *bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-request-payment-configuration
    kind: clobber
    fact: 'A bucket has one payer setting: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketRequestPayment
    place: global
    type: aws_s3_bucket_request_payment_configuration
    key: *bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-object-lock-configuration
    kind: clobber
    fact: 'A bucket has one Object Lock configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutObjectLockConfiguration
    place: global
    type: aws_s3_bucket_object_lock_configuration
    key: *bucket
    examples: { same: { bucket: web }, different: { bucket: api } }

  - id: aws-s3-bucket-analytics-configuration-name
    kind: clobber
    fact: Creating an analytics configuration under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketAnalyticsConfiguration
    place: global
    type: aws_s3_bucket_analytics_configuration
    key: [*bucket, name]
    examples: { same: { bucket: web, name: web }, different: { name: api } }

  - id: aws-s3-bucket-intelligent-tiering-configuration-name
    kind: clobber
    fact: Creating a tiering configuration under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketIntelligentTieringConfiguration
    place: global
    type: aws_s3_bucket_intelligent_tiering_configuration
    key: [*bucket, name]
    examples: { same: { bucket: web, name: web }, different: { name: api } }

  - id: aws-s3-bucket-inventory-name
    kind: clobber
    fact: Creating an inventory under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketInventoryConfiguration
    place: global
    type: aws_s3_bucket_inventory
    key: [*bucket, name]
    examples: { same: { bucket: web, name: web }, different: { name: api } }

  - id: aws-s3-bucket-metric-name
    kind: clobber
    fact: Creating a metrics configuration under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketMetricsConfiguration
    place: global
    type: aws_s3_bucket_metric
    key: [*bucket, name]
    examples: { same: { bucket: web, name: web }, different: { name: api } }

  - id: aws-s3-object
    kind: clobber
    fact: Writing to a key overwrites the object there, and a delete removes whichever is there.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutObject
    place: global
    type: [aws_s3_object, aws_s3_bucket_object, aws_s3_object_copy]
    key: [*bucket, key]
    examples: { same: { bucket: web, key: web }, different: { key: api } }

  - id: aws-s3-bucket-children
    kind: lost-child
    fact: Deleting a bucket removes its policy and all its settings.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/DeleteBucket
    place: global
    target: { type: aws_s3_bucket, key: bucket }
    referrers:
      - type:
          - aws_s3_bucket_policy
          - aws_s3_bucket_public_access_block
          - aws_s3_bucket_versioning
          - aws_s3_bucket_server_side_encryption_configuration
          - aws_s3_bucket_lifecycle_configuration
          - aws_s3_bucket_cors_configuration
          - aws_s3_bucket_logging
          - aws_s3_bucket_notification
          - aws_s3_bucket_ownership_controls
          - aws_s3_bucket_replication_configuration
          - aws_s3_bucket_website_configuration
          - aws_s3_bucket_accelerate_configuration
          - aws_s3_bucket_request_payment_configuration
          - aws_s3_bucket_object_lock_configuration
          - aws_s3_bucket_analytics_configuration
          - aws_s3_bucket_intelligent_tiering_configuration
          - aws_s3_bucket_inventory
          - aws_s3_bucket_metric
          - aws_s3_bucket_acl
        key: bucket
    examples: { target: { bucket: web }, referrer: { bucket: =target.bucket } }

  - id: aws-s3-bucket-objects
    kind: lost-child
    fact: With force_destroy, the provider deletes the objects of a bucket along with it.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/DeleteBucket
    place: global
    target: { type: aws_s3_bucket, when: { force_destroy: true }, key: bucket }
    referrers:
      - { type: [aws_s3_object, aws_s3_bucket_object, aws_s3_object_copy], key: bucket }
    examples: { target: { force_destroy: true, bucket: web }, referrer: { bucket: =target.bucket } }

  - id: aws-s3-bucket-in-use
    kind: in-use
    fact: A bucket cannot be deleted while it holds objects.
    error: BucketNotEmpty
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/DeleteBucket
    place: global
    target: { type: aws_s3_bucket, when: { force_destroy: { not: true } }, key: bucket }
    referrers:
      - { type: [aws_s3_object, aws_s3_bucket_object, aws_s3_object_copy], key: bucket }
    examples: { target: { bucket: web }, referrer: { bucket: =target.bucket } }

  - id: aws-s3-account-public-access-block
    kind: clobber
    fact: 'An account has one public access block: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3control-2018-08-20/PutPublicAccessBlock
    place: account
    type: aws_s3_account_public_access_block
    scope: account_id
    examples: { same: { account_id: '111111111111' }, different: { account_id: '222222222222' } }

  - id: aws-s3-access-point-name
    kind: unique
    fact: The name of an access point is unique in its account and region.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3control-2018-08-20/CreateAccessPoint
    type: aws_s3_access_point
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-s3control-access-point-policy
    kind: clobber
    fact: 'An access point has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3control-2018-08-20/PutAccessPointPolicy
    place: global
    type: aws_s3control_access_point_policy
    key: access_point_arn
    examples: { same: { access_point_arn: arn-1 }, different: { access_point_arn: arn-2 } }

  - id: aws-s3-bucket-policy-first
    kind: missing
    fact: CloudTrail, load balancers and other services test that they can write to a bucket when they are pointed at it, so its policy comes first.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/cloudtrail/trail/
    place: global
    every: true
    target: { type: aws_s3_bucket_policy, key: { from: bucket, through: bucket } }
    referrers:
      - { type: aws_cloudtrail, key: { from: s3_bucket_name, through: bucket } }
      - { type: aws_lb, key: { from: access_logs.bucket, through: bucket }, when: { access_logs.enabled: true } }
      - {
          type: aws_guardduty_publishing_destination,
          key: { from: destination_arn, through: bucket, pattern: '^(?:arn:[^:]*:s3:::)?([^/]+)' },
        }
      - {
          type: aws_acmpca_certificate_authority,
          key: { from: revocation_configuration.crl_configuration.s3_bucket_name, through: bucket },
        }
      - {
          type: aws_bedrock_model_invocation_logging_configuration,
          key: { from: logging_config.s3_config.bucket_name, through: bucket },
        }
    examples: { target: { bucket: one }, referrer: { s3_bucket_name: =target.bucket } }

  - id: aws-s3-bucket-versioning-first
    kind: missing
    fact: Replication can be set only between buckets that have versioning turned on.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/s3/bucketreplicationconfig/
    place: global
    every: true
    target:
      {
        type: aws_s3_bucket_versioning,
        key: { from: bucket, through: bucket },
        when: { versioning_configuration.status: Enabled },
      }
    referrers:
      - {
          type: aws_s3_bucket_replication_configuration,
          key: { from: [bucket, rule.destination.bucket], through: bucket, pattern: '^(?:arn:[^:]*:s3:::)?([^/]+)' },
        }
    examples:
      { target: { versioning_configuration: [{ status: Enabled }], bucket: one }, referrer: { bucket: =target.bucket } }

  - id: aws-s3-bucket-ownership-first
    kind: missing
    fact: A new bucket refuses access control lists until its ownership controls allow them.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/s3/bucketacl/
    place: global
    every: true
    target:
      {
        type: aws_s3_bucket_ownership_controls,
        key: { from: bucket, through: bucket },
        when: { rule.object_ownership: [BucketOwnerPreferred, ObjectWriter] },
      }
    referrers:
      - { type: aws_s3_bucket_acl, key: { from: bucket, through: bucket } }
    examples:
      {
        target: { rule: [{ object_ownership: BucketOwnerPreferred }], bucket: one },
        referrer: { bucket: =target.bucket },
      }

  - id: aws-s3-public-acl-block-first
    kind: missing
    fact: A new bucket refuses a public access control list until its public access block allows one.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/s3/bucketacl/
    place: global
    every: true
    target:
      {
        type: aws_s3_bucket_public_access_block,
        key: { from: bucket, through: bucket },
        when: { block_public_acls: false },
      }
    referrers:
      - {
          type: aws_s3_bucket_acl,
          key: { from: bucket, through: bucket },
          when: { acl: [public-read, public-read-write, authenticated-read] },
        }
    examples:
      { target: { block_public_acls: false, bucket: one }, referrer: { acl: public-read, bucket: =target.bucket } }

  - id: aws-s3-public-policy-block-first
    kind: missing
    fact: A new bucket refuses a public policy until its public access block allows one.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutPublicAccessBlock
    place: global
    every: true
    target:
      {
        type: aws_s3_bucket_public_access_block,
        key: { from: bucket, through: bucket },
        when: { block_public_policy: false },
      }
    referrers:
      - {
          type: aws_s3_bucket_policy,
          key: { from: bucket, through: bucket },
          when: { policy: { matches: '"Allow"[^}]*"Principal":\s*(\{\s*"AWS":\s*)?"\*"' } },
        }
    examples:
      {
        target: { bucket: one, block_public_acls: false, block_public_policy: false },
        referrer: { bucket: one, policy: '{"Effect":"Allow","Principal":"*"}' },
      }

  - id: aws-s3-notification-permission-first
    kind: missing
    fact: S3 tests each destination of a notification, so the destination must already let the bucket in.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/s3/bucketnotification/
    any: true
    target:
      {
        type: aws_lambda_permission,
        key: { from: function_name, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        when: { principal: s3.amazonaws.com },
      }
    referrers:
      - {
          type: aws_s3_bucket_notification,
          key:
            {
              from: lambda_function.lambda_function_arn,
              through: function_name,
              pattern: '^(?:arn:.*?:function:)?([^:]+)',
            },
        }
    examples:
      {
        target: { principal: s3.amazonaws.com, function_name: one },
        referrer: { lambda_function: [{ lambda_function_arn: =target.function_name }] },
      }

  - id: aws-s3-notification-topic-policy-first
    kind: missing
    fact: S3 tests each destination of a notification, so the destination must already let the bucket in.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketNotificationConfiguration
    place: global
    every: true
    target: { type: aws_sns_topic_policy, key: arn }
    referrers:
      - { type: aws_s3_bucket_notification, key: topic.topic_arn }
    examples: { target: { arn: one }, referrer: { topic: [{ topic_arn: =target.arn }] } }

  - id: aws-s3-notification-queue-policy-first
    kind: missing
    fact: S3 tests each destination of a notification, so the destination must already let the bucket in.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketNotificationConfiguration
    every: true
    target: { type: aws_sqs_queue_policy, key: { from: queue_url, through: name, pattern: '[^/]+$' } }
    referrers:
      - { type: aws_s3_bucket_notification, key: { from: queue.queue_arn, through: name, pattern: '[^:]+$' } }
    examples: { target: { queue_url: one }, referrer: { queue: [{ queue_arn: =target.queue_url }] } }

  - id: aws-s3-bucket-missing
    kind: missing
    fact: A setting or an object can be put only on a bucket that exists.
    error: NoSuchBucket
    source: https://github.com/airbnb/streamalert/pull/1229
    place: global
    any: true
    target: { type: aws_s3_bucket, key: bucket }
    referrers:
      - {
          type:
            [
              aws_s3_bucket_notification,
              aws_s3_bucket_policy,
              aws_s3_bucket_public_access_block,
              aws_s3_bucket_versioning,
              aws_s3_bucket_server_side_encryption_configuration,
              aws_s3_bucket_lifecycle_configuration,
              aws_s3_bucket_cors_configuration,
              aws_s3_bucket_logging,
              aws_s3_bucket_ownership_controls,
              aws_s3_bucket_replication_configuration,
              aws_s3_bucket_website_configuration,
              aws_s3_bucket_accelerate_configuration,
              aws_s3_bucket_request_payment_configuration,
              aws_s3_bucket_object_lock_configuration,
              aws_s3_bucket_analytics_configuration,
              aws_s3_bucket_intelligent_tiering_configuration,
              aws_s3_bucket_inventory,
              aws_s3_bucket_metric,
              aws_s3_bucket_acl,
              aws_s3_bucket_object,
              aws_s3_object,
              aws_s3_access_point,
            ],
          key: bucket,
        }
      - { type: aws_s3_bucket_logging, key: target_bucket }
      - { type: [aws_cloudtrail, aws_config_delivery_channel], key: s3_bucket_name }
    examples: { target: { bucket: one }, referrer: { bucket: =target.bucket } }

  - id: aws-s3-object-missing
    kind: missing
    fact: A function or a layer can take its code only from an object that exists.
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/CreateFunction
    place: global
    target: { type: [aws_s3_object, aws_s3_bucket_object], key: [{ from: bucket, through: bucket }, key] }
    referrers:
      - { type: [aws_lambda_function, aws_lambda_layer_version], key: [{ from: s3_bucket, through: bucket }, s3_key] }
      - { type: aws_elastic_beanstalk_application_version, key: [{ from: bucket, through: bucket }, key] }
    examples: { target: { bucket: one, key: two }, referrer: { s3_bucket: =target.bucket, s3_key: =target.key } }
