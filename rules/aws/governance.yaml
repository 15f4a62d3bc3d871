version: 1
rules:
  - id: aws-config-config-rule-name
    kind: clobber
    fact: Creating a Config rule under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/PutConfigRule
    type: aws_config_config_rule
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-config-conformance-pack-name
    kind: clobber
    fact: Creating a conformance pack under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/PutConformancePack
    type: aws_config_conformance_pack
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-config-configuration-aggregator-name
    kind: clobber
    fact: Creating an aggregator under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/PutConfigurationAggregator
    type: aws_config_configuration_aggregator
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-config-organization-rule-name
    kind: clobber
    fact: Creating an organization rule under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/PutOrganizationConfigRule
    type:
      - aws_config_organization_managed_rule
      - aws_config_organization_custom_rule
      - aws_config_organization_custom_policy_rule
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-config-organization-conformance-pack-name
    kind: clobber
    fact: Creating an organization conformance pack under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/PutOrganizationConformancePack
    type: aws_config_organization_conformance_pack
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-config-configuration-recorder
    kind: unique
    fact: A region of an account has one configuration recorder.
    error: MaxNumberOfConfigurationRecordersExceededException
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/PutConfigurationRecorder
    type: aws_config_configuration_recorder
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-config-delivery-channel
    kind: unique
    fact: A region of an account has one delivery channel.
    error: MaxNumberOfDeliveryChannelsExceededException
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/PutDeliveryChannel
    type: aws_config_delivery_channel
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-config-configuration-recorder-status
    kind: clobber
    fact: 'A configuration recorder has one status: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/StartConfigurationRecorder
    type: aws_config_configuration_recorder_status
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-config-remediation-configuration
    kind: clobber
    fact: 'A Config rule has one remediation: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/PutRemediationConfigurations
    type: aws_config_remediation_configuration
    key: config_rule_name
    recreatable: true
    examples: { same: { config_rule_name: web }, different: { config_rule_name: api } }

  - id: aws-config-config-rule-in-use
    kind: in-use
    fact: A Config rule cannot be deleted while it has a remediation.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/DeleteConfigRule
    target: { type: aws_config_config_rule, key: name }
    referrers:
      - { type: aws_config_remediation_configuration, key: config_rule_name, recreatable: true }
    examples: { target: { name: web }, referrer: { config_rule_name: =target.name } }

  - id: aws-guardduty-detector
    kind: unique
    fact: A region of an account has one GuardDuty detector.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/guardduty-2017-11-28/CreateDetector
    type: aws_guardduty_detector
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-guardduty-filter-name
    kind: unique
    fact: The name of a filter is unique in its detector.
    error: BadRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/guardduty-2017-11-28/CreateFilter
    place: global
    type: aws_guardduty_filter
    scope: detector_id
    key: name
    examples: { same: { detector_id: id-1, name: web }, different: { name: api } }

  - id: aws-securityhub-account
    kind: unique
    fact: Security Hub is enabled once in a region of an account.
    error: ResourceConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/securityhub-2018-10-26/EnableSecurityHub
    type: aws_securityhub_account
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-securityhub-standards-subscription
    kind: clobber
    fact: Enabling a standard a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/securityhub-2018-10-26/BatchEnableStandards
    type: aws_securityhub_standards_subscription
    key: standards_arn
    examples: { same: { standards_arn: arn-1 }, different: { standards_arn: arn-2 } }

  - id: aws-securityhub-product-subscription
    kind: unique
    fact: A product is enabled once in a region of an account.
    error: ResourceConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/securityhub-2018-10-26/EnableImportFindingsForProduct
    type: aws_securityhub_product_subscription
    key: product_arn
    examples: { same: { product_arn: arn-1 }, different: { product_arn: arn-2 } }

  - id: aws-macie2-account
    kind: unique
    fact: Macie is enabled once in a region of an account.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/macie2-2020-01-01/EnableMacie
    type: aws_macie2_account
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-cloudformation-stack-name
    kind: unique
    fact: The name of a stack is unique in its account and region.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudformation-2010-05-15/CreateStack
    type: aws_cloudformation_stack
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-budgets-budget-name
    kind: unique
    fact: The name of a budget is unique in its account.
    error: DuplicateRecordException
    source: https://docs.aws.amazon.com/goto/WebAPI/budgets-2016-10-20/CreateBudget
    place: account
    type: aws_budgets_budget
    scope: account_id
    key: name
    examples: { same: { account_id: '111111111111', name: web }, different: { name: api } }

  - id: aws-config-recorder-first
    kind: missing
    fact: A region needs a configuration recorder before it takes a delivery channel or a rule.
    error: NoAvailableConfigurationRecorderException
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/PutDeliveryChannel
    every: true
    target: { type: aws_config_configuration_recorder, key: { template: config-recorder } }
    referrers:
      - {
          type: [aws_config_delivery_channel, aws_config_config_rule, aws_config_conformance_pack],
          key: { template: config-recorder },
        }
    examples: { target: {}, referrer: {} }

  - id: aws-config-delivery-channel-first
    kind: missing
    fact: A configuration recorder cannot start without a delivery channel.
    error: NoAvailableDeliveryChannelException
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/StartConfigurationRecorder
    every: true
    target: { type: aws_config_delivery_channel, key: { template: config-delivery-channel } }
    referrers:
      - { type: aws_config_configuration_recorder_status, key: { template: config-delivery-channel } }
    examples: { target: {}, referrer: {} }

  - id: aws-config-delivery-channel-in-use
    kind: in-use
    fact: A delivery channel cannot be deleted while the recorder runs.
    error: LastDeliveryChannelDeleteFailedException
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/DeleteDeliveryChannel
    every: true
    target: { type: aws_config_delivery_channel, key: { template: recorder } }
    referrers:
      - { type: aws_config_configuration_recorder_status, key: { template: recorder } }
    examples:
      fires:
        aws_config_delivery_channel.a: { delete: {} }
        aws_config_configuration_recorder_status.a: { delete: {} }
      quiet:
        aws_config_delivery_channel.a: { delete: {} }
        aws_config_configuration_recorder_status.a: { delete: {}, depends_on: [aws_config_delivery_channel.a] }

  - id: aws-securityhub-account-first
    kind: missing
    fact: Security Hub must be turned on in a region before anything is set in it.
    error: InvalidAccessException
    source: https://docs.aws.amazon.com/goto/WebAPI/securityhub-2018-10-26/BatchEnableStandards
    every: true
    target: { type: aws_securityhub_account, key: { template: securityhub-account } }
    referrers:
      - {
          type:
            [
              aws_securityhub_standards_subscription,
              aws_securityhub_product_subscription,
              aws_securityhub_action_target,
              aws_securityhub_insight,
              aws_securityhub_member,
              aws_securityhub_invite_accepter,
              aws_securityhub_finding_aggregator,
            ],
          key: { template: securityhub-account },
        }
    examples: { target: {}, referrer: {} }

  - id: aws-securityhub-organization-first
    kind: missing
    fact: A configuration policy needs the organization's central configuration.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/securityhub/configurationpolicy/
    every: true
    target: { type: aws_securityhub_organization_configuration, key: { template: securityhub-organization } }
    referrers:
      - { type: aws_securityhub_configuration_policy, key: { template: securityhub-organization } }
    examples: { target: {}, referrer: {} }

  - id: aws-securityhub-aggregator-first
    kind: missing
    fact: Central configuration needs a home region, which the finding aggregator sets.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/securityhub/organizationconfiguration/
    every: true
    target: { type: aws_securityhub_finding_aggregator, key: { template: securityhub-aggregator } }
    referrers:
      - { type: aws_securityhub_configuration_policy, key: { template: securityhub-aggregator } }
    examples: { target: {}, referrer: {} }

  - id: aws-securityhub-configuration-policy-in-use
    kind: in-use
    fact: A configuration policy cannot be deleted while it is associated with a target.
    error: ResourceConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/securityhub-2018-10-26/DeleteConfigurationPolicy
    place: global
    target: { type: aws_securityhub_configuration_policy, key: { from: [id, arn] } }
    referrers:
      - { type: aws_securityhub_configuration_policy_association, key: policy_id }
    examples: { target: {}, referrer: { policy_id: =target.id } }

  - id: aws-macie-account-first
    kind: missing
    fact: Macie must be turned on in a region before anything is set in it.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/macie2/classificationjob/
    every: true
    target: { type: aws_macie2_account, key: { template: macie-account } }
    referrers:
      - {
          type:
            [
              aws_macie2_classification_job,
              aws_macie2_classification_export_configuration,
              aws_macie2_member,
              aws_macie2_custom_data_identifier,
              aws_macie2_findings_filter,
            ],
          key: { template: macie-account },
        }
    examples: { target: {}, referrer: {} }

  - id: aws-security-lake-first
    kind: missing
    fact: A data lake must exist before its sources and subscribers.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/securitylake/datalake/
    every: true
    target: { type: aws_securitylake_data_lake, key: { template: security-lake } }
    referrers:
      - {
          type: [aws_securitylake_aws_log_source, aws_securitylake_custom_log_source, aws_securitylake_subscriber],
          key: { template: security-lake },
        }
    examples: { target: {}, referrer: {} }

  - id: aws-incident-replication-set-first
    kind: missing
    fact: Incident Manager needs a replication set before any contact, rotation or response plan.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/ssmcontacts/contact/
    place: account
    every: true
    target: { type: aws_ssmincidents_replication_set, key: { template: incident-replication-set } }
    referrers:
      - {
          type: [aws_ssmcontacts_contact, aws_ssmcontacts_rotation, aws_ssmincidents_response_plan],
          key: { template: incident-replication-set },
        }
    examples: { target: {}, referrer: {} }

  - id: aws-resource-explorer-index-first
    kind: missing
    fact: A view needs its region's index.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/resourceexplorer/view/
    every: true
    target: { type: aws_resourceexplorer2_index, key: { template: resource-explorer-index } }
    referrers:
      - { type: aws_resourceexplorer2_view, key: { template: resource-explorer-index } }
    examples: { target: {}, referrer: {} }

  - id: aws-config-bucket-policy-first
    kind: missing
    fact: Config tests that it can write to a delivery channel's bucket, so the bucket's policy comes first.
    error: InsufficientDeliveryPolicyException
    source: https://docs.aws.amazon.com/goto/WebAPI/config-2014-11-12/PutDeliveryChannel
    place: global
    every: true
    target: { type: aws_s3_bucket_policy, key: { from: bucket, through: bucket } }
    referrers:
      - { type: aws_config_delivery_channel, key: { from: s3_bucket_name, through: bucket } }
    examples: { target: { bucket: one }, referrer: { s3_bucket_name: =target.bucket } }

  - id: aws-cloudtrail-topic-policy-first
    kind: missing
    fact: CloudTrail tests that it can publish to a trail's topic, so the topic's policy comes first.
    error: InsufficientSnsTopicPolicyException
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudtrail-2013-11-01/CreateTrail
    place: global
    every: true
    target: { type: aws_sns_topic_policy, key: { from: arn, through: name, pattern: '[^:]+$' } }
    referrers:
      - { type: aws_cloudtrail, key: { from: sns_topic_name, through: name, pattern: '[^:]+$' } }
    examples: { target: { arn: one }, referrer: { sns_topic_name: =target.arn } }
