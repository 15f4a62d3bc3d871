version: 1
rules:
  - id: aws-ses-domain-identity
    kind: clobber
    fact: Verifying a domain again reuses its identity, and one delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/VerifyDomainIdentity
    type: aws_ses_domain_identity
    key: { from: domain, form: dns }
    examples: { same: { domain: a.example.com }, different: { domain: b.example.com } }

  - id: aws-ses-email-identity
    kind: clobber
    fact: Verifying an address again reuses its identity, and one delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/VerifyEmailIdentity
    type: aws_ses_email_identity
    key: email
    examples: { same: { email: web }, different: { email: api } }

  - id: aws-ses-domain-mail-from
    kind: clobber
    fact: 'An identity has one MAIL FROM domain: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/SetIdentityMailFromDomain
    holders:
      - { type: aws_ses_domain_mail_from, key: { from: domain, through: domain } }
      - { type: aws_sesv2_email_identity_mail_from_attributes, key: email_identity }
    examples: { same: { domain: a.example.com }, different: { domain: b.example.com } }

  - id: aws-ses-identity-notification-topic
    kind: clobber
    fact: 'An identity has one topic for each kind of notification: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/SetIdentityNotificationTopic
    type: aws_ses_identity_notification_topic
    key: [identity, notification_type]
    examples: { same: { identity: web, notification_type: web }, different: { notification_type: api } }

  - id: aws-ses-identity-policy-name
    kind: clobber
    fact: Creating a sending policy under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/PutIdentityPolicy
    type: aws_ses_identity_policy
    key: [identity, name]
    examples: { same: { identity: web, name: web }, different: { name: api } }

  - id: aws-ses-active-receipt-rule-set
    kind: clobber
    fact: 'A region of an account has one active receipt rule set: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/SetActiveReceiptRuleSet
    type: aws_ses_active_receipt_rule_set
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-ses-receipt-rule-set-name
    kind: unique
    fact: The name of a receipt rule set is unique in its account and region.
    error: AlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/CreateReceiptRuleSet
    type: aws_ses_receipt_rule_set
    key: rule_set_name
    examples: { same: { rule_set_name: web }, different: { rule_set_name: api } }

  - id: aws-ses-receipt-rule-name
    kind: unique
    fact: The name of a receipt rule is unique in its rule set.
    error: AlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/CreateReceiptRule
    type: aws_ses_receipt_rule
    scope: { from: rule_set_name, through: rule_set_name }
    key: name
    examples: { same: { rule_set_name: web, name: web }, different: { name: api } }

  - id: aws-ses-template-name
    kind: unique
    fact: The name of a template is unique in its account and region.
    error: AlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/CreateTemplate
    type: aws_ses_template
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-ses-configuration-set-name
    kind: unique
    fact: The name of a configuration set is unique in its account and region.
    error: ConfigurationSetAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/CreateConfigurationSet
    holders:
      - { type: aws_ses_configuration_set, key: name }
      - { type: aws_sesv2_configuration_set, key: configuration_set_name }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-ses-event-destination-name
    kind: unique
    fact: The name of an event destination is unique in its configuration set.
    error: EventDestinationAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/CreateConfigurationSetEventDestination
    holders:
      - { type: aws_ses_event_destination, scope: configuration_set_name, key: name }
      - type: aws_sesv2_configuration_set_event_destination
        scope: configuration_set_name
        key: event_destination_name
    examples: { same: { configuration_set_name: web, name: web }, different: { name: api } }

  - id: aws-sesv2-email-identity
    kind: unique
    fact: An address or a domain has one identity in an account and region.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/sesv2-2019-09-27/CreateEmailIdentity
    holders:
      - { type: aws_sesv2_email_identity, key: email_identity }
      # The older types take an identity over, which their own rules say.
      - { type: aws_ses_domain_identity, key: { from: domain, form: dns }, owner: { template: older } }
      - { type: aws_ses_email_identity, key: email, owner: { template: older } }
    examples: { same: { email_identity: web }, different: { email_identity: api } }

  - id: aws-ses-receipt-rule-set-children
    kind: lost-child
    fact: Deleting a receipt rule set deletes its rules.
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/DeleteReceiptRuleSet
    target: { type: aws_ses_receipt_rule_set, key: rule_set_name }
    referrers:
      - { type: aws_ses_receipt_rule, key: rule_set_name }
    examples: { target: { rule_set_name: web }, referrer: { rule_set_name: =target.rule_set_name } }

  - id: aws-ses-receipt-rule-set-in-use
    kind: in-use
    fact: The active receipt rule set cannot be deleted.
    error: CannotDelete
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/DeleteReceiptRuleSet
    target: { type: aws_ses_receipt_rule_set, key: rule_set_name }
    referrers:
      - { type: aws_ses_active_receipt_rule_set, key: rule_set_name, recreatable: true }
    examples: { target: { rule_set_name: web }, referrer: { rule_set_name: =target.rule_set_name } }

  - id: aws-ses-configuration-set-children
    kind: lost-child
    fact: Deleting a configuration set removes its event destinations.
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/DeleteConfigurationSet
    target: { type: aws_ses_configuration_set, key: name }
    referrers:
      - type: [aws_ses_event_destination, aws_sesv2_configuration_set_event_destination]
        key: configuration_set_name
    examples: { target: { name: web }, referrer: { configuration_set_name: =target.name } }

  - id: aws-ses-receipt-rule-set-missing
    kind: missing
    fact: A rule can be added only to a set that exists, and only such a set can be made active.
    error: RuleSetDoesNotExist
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/CreateReceiptRule
    target: { type: aws_ses_receipt_rule_set, key: rule_set_name }
    referrers:
      - { type: [aws_ses_receipt_rule, aws_ses_active_receipt_rule_set], key: rule_set_name }
    examples: { target: { rule_set_name: one }, referrer: { rule_set_name: =target.rule_set_name } }

  - id: aws-ses-receipt-rule-missing
    kind: missing
    fact: A rule can be placed only after one that exists.
    error: RuleDoesNotExist
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/CreateReceiptRule
    target: { type: aws_ses_receipt_rule, scope: rule_set_name, key: name }
    referrers:
      - { type: aws_ses_receipt_rule, scope: rule_set_name, key: after }
    examples: { target: { rule_set_name: main, name: one }, referrer: { rule_set_name: main, after: =target.name } }

  - id: aws-ses-bucket-policy-first
    kind: missing
    fact: SES tests that it can write to a rule's bucket, so the bucket's policy comes first.
    error: InvalidS3Configuration
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/CreateReceiptRule
    place: global
    every: true
    target: { type: aws_s3_bucket_policy, key: { from: bucket, through: bucket } }
    referrers:
      - { type: aws_ses_receipt_rule, key: { from: s3_action.bucket_name, through: bucket } }
    examples: { target: { bucket: one }, referrer: { s3_action: [{ bucket_name: =target.bucket }] } }

  - id: aws-ses-lambda-permission-first
    kind: missing
    fact: SES tests a rule's function, so the function must already let it in.
    error: InvalidLambdaFunction
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/CreateReceiptRule
    any: true
    target:
      {
        type: aws_lambda_permission,
        key: { from: function_name, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        when: { principal: ses.amazonaws.com },
      }
    referrers:
      - {
          type: aws_ses_receipt_rule,
          key: { from: lambda_action.function_arn, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        }
    examples:
      {
        target: { principal: ses.amazonaws.com, function_name: one },
        referrer: { lambda_action: [{ function_arn: =target.function_name }] },
      }

  - id: aws-ses-identity-settings
    kind: lost-child
    fact: An identity's signing, sender domain, topics and policies go with it.
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/DeleteIdentity
    target: { type: [aws_ses_domain_identity, aws_sesv2_email_identity], key: { from: [domain, email_identity] } }
    referrers:
      - { type: [aws_ses_domain_dkim, aws_ses_domain_mail_from], key: domain, recreatable: true }
      - { type: [aws_ses_identity_notification_topic, aws_ses_identity_policy], key: identity, recreatable: true }
      - {
          type:
            [
              aws_sesv2_email_identity_mail_from_attributes,
              aws_sesv2_email_identity_feedback_attributes,
              aws_sesv2_email_identity_policy,
            ],
          key: email_identity,
          recreatable: true,
        }
    examples:
      fires:
        aws_ses_domain_identity.a: { replace: { domain: example.com } }
        aws_ses_domain_dkim.a: { keep: { domain: example.com } }
      quiet:
        aws_ses_domain_identity.a: { replace: { domain: example.com } }
        aws_ses_domain_dkim.a: { keep: { domain: example.org } }
