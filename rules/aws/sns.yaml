version: 1
rules:
  - id: aws-sns-topic-name
    kind: clobber
    fact: Creating a topic under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/sns-2010-03-31/CreateTopic
    type: aws_sns_topic
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-sns-topic-subscription
    kind: clobber
    fact: Subscribing an endpoint to a topic again returns the subscription that exists, and one delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/sns-2010-03-31/Subscribe
    type: aws_sns_topic_subscription
    key: [{ from: topic_arn, through: name, pattern: '[^:]+$' }, protocol, endpoint]
    examples: { same: { topic_arn: arn-1, protocol: web, endpoint: web }, different: { endpoint: api } }

  - id: aws-sns-topic-policy
    kind: clobber
    fact: 'A topic has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/sns-2010-03-31/SetTopicAttributes
    type: aws_sns_topic_policy
    key: { from: arn, through: name, pattern: '[^:]+$' }
    overwrites: [policy]
    examples: { same: { arn: arn-1 }, different: { arn: arn-2 } }

  - id: aws-sns-topic-data-protection-policy
    kind: clobber
    fact: 'A topic has one data protection policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/sns-2010-03-31/PutDataProtectionPolicy
    type: aws_sns_topic_data_protection_policy
    key: { from: arn, through: name, pattern: '[^:]+$' }
    examples: { same: { arn: arn-1 }, different: { arn: arn-2 } }

  - id: aws-sns-sms-preferences
    kind: clobber
    fact: 'A region of an account has one set of SMS preferences: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/sns-2010-03-31/SetSMSAttributes
    type: aws_sns_sms_preferences
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-sns-topic-children
    kind: lost-child
    fact: Deleting a topic removes its subscriptions and policies.
    source: https://docs.aws.amazon.com/goto/WebAPI/sns-2010-03-31/DeleteTopic
    target: { type: aws_sns_topic, key: name }
    referrers:
      - { type: aws_sns_topic_subscription, key: { from: topic_arn, pattern: '[^:]+$' } }
      - { type: [aws_sns_topic_policy, aws_sns_topic_data_protection_policy], key: { from: arn, pattern: '[^:]+$' } }
    examples: { target: { name: orders }, referrer: { topic_arn: 'arn:aws:sns:eu-west-1:111111111111:orders' } }
