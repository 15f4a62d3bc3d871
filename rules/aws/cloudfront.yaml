version: 1
rules:
  - id: aws-cloudfront-alias
    kind: unique
    fact: An alternate domain name belongs to one distribution in all of AWS.
    error: CNAMEAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreateDistribution
    place: global
    type: aws_cloudfront_distribution
    key: { from: aliases, form: dns }
    names: false
    examples: { same: { aliases: [a.example.com] }, different: { aliases: [b.example.com] } }

  - id: aws-cloudfront-cache-policy-name
    kind: unique
    fact: The name of a cache policy is unique in its account.
    error: CachePolicyAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreateCachePolicy
    place: account
    type: aws_cloudfront_cache_policy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudfront-cache-policy-in-use
    kind: in-use
    fact: A cache policy cannot be deleted while a distribution uses it.
    error: CachePolicyInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeleteCachePolicy
    place: global
    target: { type: aws_cloudfront_cache_policy, key: id }
    referrers:
      - type: aws_cloudfront_distribution
        key: { from: [default_cache_behavior.cache_policy_id, ordered_cache_behavior.cache_policy_id] }
    examples: { target: {}, referrer: { default_cache_behavior: [{ cache_policy_id: =target.id }] } }

  - id: aws-cloudfront-origin-request-policy-name
    kind: unique
    fact: The name of an origin request policy is unique in its account.
    error: OriginRequestPolicyAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreateOriginRequestPolicy
    place: account
    type: aws_cloudfront_origin_request_policy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudfront-origin-request-policy-in-use
    kind: in-use
    fact: An origin request policy cannot be deleted while a distribution uses it.
    error: OriginRequestPolicyInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeleteOriginRequestPolicy
    place: global
    target: { type: aws_cloudfront_origin_request_policy, key: id }
    referrers:
      - type: aws_cloudfront_distribution
        key:
          from: [default_cache_behavior.origin_request_policy_id, ordered_cache_behavior.origin_request_policy_id]
    examples: { target: {}, referrer: { default_cache_behavior: [{ origin_request_policy_id: =target.id }] } }

  - id: aws-cloudfront-response-headers-policy-name
    kind: unique
    fact: The name of a response headers policy is unique in its account.
    error: ResponseHeadersPolicyAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreateResponseHeadersPolicy
    place: account
    type: aws_cloudfront_response_headers_policy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudfront-response-headers-policy-in-use
    kind: in-use
    fact: A response headers policy cannot be deleted while a distribution uses it.
    error: ResponseHeadersPolicyInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeleteResponseHeadersPolicy
    place: global
    target: { type: aws_cloudfront_response_headers_policy, key: id }
    referrers:
      - type: aws_cloudfront_distribution
        key:
          from: [default_cache_behavior.response_headers_policy_id, ordered_cache_behavior.response_headers_policy_id]
    examples: { target: {}, referrer: { default_cache_behavior: [{ response_headers_policy_id: =target.id }] } }

  - id: aws-cloudfront-origin-access-control-name
    kind: unique
    fact: The name of an origin access control is unique in its account.
    error: OriginAccessControlAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreateOriginAccessControl
    place: account
    type: aws_cloudfront_origin_access_control
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudfront-origin-access-control-in-use
    kind: in-use
    fact: An origin access control cannot be deleted while a distribution uses it.
    error: OriginAccessControlInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeleteOriginAccessControl
    place: global
    target: { type: aws_cloudfront_origin_access_control, key: id }
    referrers:
      - { type: aws_cloudfront_distribution, key: origin.origin_access_control_id }
    examples: { target: {}, referrer: { origin: [{ origin_access_control_id: =target.id }] } }

  - id: aws-cloudfront-function-name
    kind: unique
    fact: The name of a function is unique in its account.
    error: FunctionAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreateFunction
    place: account
    type: aws_cloudfront_function
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudfront-function-in-use
    kind: in-use
    fact: A function cannot be deleted while a distribution uses it.
    error: FunctionInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeleteFunction
    place: global
    target: { type: aws_cloudfront_function, key: arn }
    referrers:
      - type: aws_cloudfront_distribution
        key:
          from:
            - default_cache_behavior.function_association.function_arn
            - ordered_cache_behavior.function_association.function_arn
    examples:
      target: {}
      referrer: { default_cache_behavior: [{ function_association: [{ function_arn: =target.arn }] }] }

  - id: aws-cloudfront-key-group-name
    kind: unique
    fact: The name of a key group is unique in its account.
    error: KeyGroupAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreateKeyGroup
    place: account
    type: aws_cloudfront_key_group
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudfront-key-group-in-use
    kind: in-use
    fact: A key group cannot be deleted while a distribution uses it.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeleteKeyGroup
    place: global
    target: { type: aws_cloudfront_key_group, key: id }
    referrers:
      - type: aws_cloudfront_distribution
        key: { from: [default_cache_behavior.trusted_key_groups, ordered_cache_behavior.trusted_key_groups] }
    examples: { target: {}, referrer: { default_cache_behavior: [{ trusted_key_groups: [=target.id] }] } }

  - id: aws-cloudfront-realtime-log-config-name
    kind: unique
    fact: The name of a real-time log configuration is unique in its account.
    error: RealtimeLogConfigAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreateRealtimeLogConfig
    place: account
    type: aws_cloudfront_realtime_log_config
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudfront-realtime-log-config-in-use
    kind: in-use
    fact: A real-time log configuration cannot be deleted while a distribution uses it.
    error: RealtimeLogConfigInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeleteRealtimeLogConfig
    place: global
    target: { type: aws_cloudfront_realtime_log_config, key: arn }
    referrers:
      - type: aws_cloudfront_distribution
        key: { from: [default_cache_behavior.realtime_log_config_arn, ordered_cache_behavior.realtime_log_config_arn] }
    examples: { target: {}, referrer: { default_cache_behavior: [{ realtime_log_config_arn: =target.arn }] } }

  - id: aws-cloudfront-public-key-name
    kind: unique
    fact: The name of a public key is unique in its account.
    error: PublicKeyAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreatePublicKey
    place: account
    type: aws_cloudfront_public_key
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudfront-public-key-in-use
    kind: in-use
    fact: A public key cannot be deleted while a key group or an encryption profile uses it.
    error: PublicKeyInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeletePublicKey
    place: global
    target: { type: aws_cloudfront_public_key, key: id }
    referrers:
      - { type: aws_cloudfront_key_group, key: items }
      - { type: aws_cloudfront_field_level_encryption_profile, key: encryption_entities.items.public_key_id }
    examples: { target: {}, referrer: { items: [=target.id] } }

  - id: aws-cloudfront-origin-access-identity-in-use
    kind: in-use
    fact: An origin access identity cannot be deleted while a distribution uses it.
    error: CloudFrontOriginAccessIdentityInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeleteCloudFrontOriginAccessIdentity
    place: global
    target: { type: aws_cloudfront_origin_access_identity, key: cloudfront_access_identity_path }
    referrers:
      - { type: aws_cloudfront_distribution, key: origin.s3_origin_config.origin_access_identity }
    examples:
      target: { cloudfront_access_identity_path: web }
      referrer:
        origin: [{ s3_origin_config: [{ origin_access_identity: =target.cloudfront_access_identity_path }] }]

  - id: aws-cloudfront-vpc-origin-in-use
    kind: in-use
    fact: A VPC origin cannot be deleted while a distribution uses it.
    error: CannotDeleteEntityWhileInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeleteVpcOrigin
    place: global
    target: { type: aws_cloudfront_vpc_origin, key: id }
    referrers:
      - { type: aws_cloudfront_distribution, key: origin.vpc_origin_config.vpc_origin_id }
    examples: { target: {}, referrer: { origin: [{ vpc_origin_config: [{ vpc_origin_id: =target.id }] }] } }

  - id: aws-cloudfront-field-level-encryption-config-in-use
    kind: in-use
    fact: An encryption configuration cannot be deleted while a distribution uses it.
    error: FieldLevelEncryptionConfigInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeleteFieldLevelEncryptionConfig
    place: global
    target: { type: aws_cloudfront_field_level_encryption_config, key: id }
    referrers:
      - type: aws_cloudfront_distribution
        key:
          from: [default_cache_behavior.field_level_encryption_id, ordered_cache_behavior.field_level_encryption_id]
    examples: { target: {}, referrer: { default_cache_behavior: [{ field_level_encryption_id: =target.id }] } }

  - id: aws-cloudfront-continuous-deployment-policy-in-use
    kind: in-use
    fact: A continuous deployment policy cannot be deleted while a distribution uses it.
    error: ContinuousDeploymentPolicyInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeleteContinuousDeploymentPolicy
    place: global
    target: { type: aws_cloudfront_continuous_deployment_policy, key: id }
    referrers:
      - { type: aws_cloudfront_distribution, key: continuous_deployment_policy_id }
    examples: { target: {}, referrer: { continuous_deployment_policy_id: =target.id } }

  - id: aws-cloudfront-key-value-store-name
    kind: unique
    fact: The name of a key value store is unique in its account.
    error: EntityAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreateKeyValueStore
    place: account
    type: aws_cloudfront_key_value_store
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudfront-key-value-store-in-use
    kind: in-use
    fact: A key value store cannot be deleted while a function uses it.
    error: CannotDeleteEntityWhileInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/DeleteKeyValueStore
    place: global
    target: { type: aws_cloudfront_key_value_store, key: arn }
    referrers:
      - { type: aws_cloudfront_function, key: key_value_store_associations }
    examples: { target: {}, referrer: { key_value_store_associations: [=target.arn] } }

  - id: aws-cloudfrontkeyvaluestore-key
    kind: clobber
    fact: Writing a key overwrites its value, and a delete removes whichever is there.
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-keyvaluestore-2022-07-26/PutKey
    place: global
    type: aws_cloudfrontkeyvaluestore_key
    key: [key_value_store_arn, key]
    examples: { same: { key_value_store_arn: arn-1, key: web }, different: { key: api } }

  - id: aws-cloudfront-monitoring-subscription
    kind: unique
    fact: A distribution has one monitoring subscription.
    error: MonitoringSubscriptionAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudfront-2020-05-31/CreateMonitoringSubscription
    place: global
    type: aws_cloudfront_monitoring_subscription
    key: distribution_id
    recreatable: true
    examples: { same: { distribution_id: id-1 }, different: { distribution_id: id-2 } }
