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
