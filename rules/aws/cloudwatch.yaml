version: 1
define:
  group: &group { from: log_group_name, through: name }
rules:
  - id: aws-cloudwatch-alarm-name
    kind: clobber
    fact: Creating an alarm under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/monitoring-2010-08-01/PutMetricAlarm
    type: [aws_cloudwatch_metric_alarm, aws_cloudwatch_composite_alarm]
    key: alarm_name
    examples: { same: { alarm_name: web }, different: { alarm_name: api } }

  - id: aws-cloudwatch-dashboard-name
    kind: clobber
    fact: Creating a dashboard under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/monitoring-2010-08-01/PutDashboard
    place: account
    type: aws_cloudwatch_dashboard
    key: dashboard_name
    overwrites: [dashboard_body]
    examples: { same: { dashboard_name: web }, different: { dashboard_name: api } }

  - id: aws-cloudwatch-metric-stream-name
    kind: clobber
    fact: Creating a metric stream under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/monitoring-2010-08-01/PutMetricStream
    type: aws_cloudwatch_metric_stream
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudwatch-contributor-insight-rule-name
    kind: clobber
    fact: Creating a Contributor Insights rule under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/monitoring-2010-08-01/PutInsightRule
    type: aws_cloudwatch_contributor_insight_rule
    key: rule_name
    examples: { same: { rule_name: web }, different: { rule_name: api } }

  - id: aws-cloudwatch-log-group-name
    kind: unique
    fact: The name of a log group is unique in its account and region.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/CreateLogGroup
    type: aws_cloudwatch_log_group
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudwatch-log-stream-name
    kind: unique
    fact: The name of a log stream is unique in its log group.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/CreateLogStream
    type: aws_cloudwatch_log_stream
    scope: *group
    key: name
    examples: { same: { log_group_name: web, name: web }, different: { name: api } }

  - id: aws-cloudwatch-log-metric-filter-name
    kind: clobber
    fact: Creating a metric filter under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutMetricFilter
    type: aws_cloudwatch_log_metric_filter
    scope: *group
    key: name
    recreatable: true
    examples: { same: { log_group_name: web, name: web }, different: { name: api } }

  - id: aws-cloudwatch-log-subscription-filter-name
    kind: clobber
    fact: Creating a subscription filter under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutSubscriptionFilter
    type: aws_cloudwatch_log_subscription_filter
    scope: *group
    key: name
    recreatable: true
    examples: { same: { log_group_name: web, name: web }, different: { name: api } }

  - id: aws-cloudwatch-log-subscription-filters-per-group
    kind: quota
    fact: A log group has at most two subscription filters.
    error: LimitExceededException
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutSubscriptionFilter
    type: aws_cloudwatch_log_subscription_filter
    scope: *group
    recreatable: true
    limit: 2
    examples:
      fires:
        aws_cloudwatch_log_subscription_filter.kept: { keep: { log_group_name: web, name: a } }
        aws_cloudwatch_log_subscription_filter.old: { delete: { log_group_name: web, name: b } }
        aws_cloudwatch_log_subscription_filter.new: { create: { log_group_name: web, name: c } }
      quiet:
        aws_cloudwatch_log_subscription_filter.old: { delete: { log_group_name: web, name: b } }
        aws_cloudwatch_log_subscription_filter.new: { create: { log_group_name: web, name: c } }

  - id: aws-cloudwatch-log-resource-policy-name
    kind: clobber
    fact: Creating a resource policy under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutResourcePolicy
    type: aws_cloudwatch_log_resource_policy
    key: { from: [policy_name, resource_arn] }
    examples: { same: { policy_name: web }, different: { policy_name: api } }

  - id: aws-cloudwatch-log-account-policy-name
    kind: clobber
    fact: Creating an account policy under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutAccountPolicy
    type: aws_cloudwatch_log_account_policy
    key: [policy_type, policy_name]
    examples: { same: { policy_type: web, policy_name: web }, different: { policy_name: api } }

  - id: aws-cloudwatch-log-destination-name
    kind: clobber
    fact: Creating a destination under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutDestination
    type: aws_cloudwatch_log_destination
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudwatch-log-delivery-source-name
    kind: clobber
    fact: Creating a delivery source under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutDeliverySource
    type: aws_cloudwatch_log_delivery_source
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudwatch-log-delivery-destination-name
    kind: clobber
    fact: Creating a delivery destination under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutDeliveryDestination
    type: aws_cloudwatch_log_delivery_destination
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudwatch-log-data-protection-policy
    kind: clobber
    fact: 'A log group has one data protection policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutDataProtectionPolicy
    type: aws_cloudwatch_log_data_protection_policy
    key: *group
    examples: { same: { log_group_name: web }, different: { log_group_name: api } }

  - id: aws-cloudwatch-log-index-policy
    kind: clobber
    fact: 'A log group has one index policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutIndexPolicy
    type: aws_cloudwatch_log_index_policy
    key: *group
    examples: { same: { log_group_name: web }, different: { log_group_name: api } }

  - id: aws-cloudwatch-log-group-children
    kind: lost-child
    fact: Deleting a log group removes its filters, streams and policies.
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/DeleteLogGroup
    target: { type: aws_cloudwatch_log_group, key: name }
    referrers:
      - type: [aws_cloudwatch_log_metric_filter, aws_cloudwatch_log_subscription_filter]
        key: log_group_name
        recreatable: true
      - type: [aws_cloudwatch_log_stream, aws_cloudwatch_log_data_protection_policy, aws_cloudwatch_log_index_policy]
        key: log_group_name
    examples: { target: { name: web }, referrer: { log_group_name: =target.name } }

  - id: aws-cloudwatch-log-group-missing
    kind: missing
    fact: A log group must exist before a filter or a stream names it.
    error: ResourceNotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutMetricFilter
    target: { type: aws_cloudwatch_log_group, key: name }
    referrers:
      - type: [aws_cloudwatch_log_metric_filter, aws_cloudwatch_log_subscription_filter, aws_cloudwatch_log_stream]
        key: log_group_name
    examples: { target: { name: web }, referrer: { log_group_name: =target.name } }

  - id: aws-cloudwatch-log-delivery-source-in-use
    kind: in-use
    fact: A delivery source cannot be deleted while a delivery uses it.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/DeleteDeliverySource
    target: { type: aws_cloudwatch_log_delivery_source, key: name }
    referrers:
      - { type: aws_cloudwatch_log_delivery, key: delivery_source_name, recreatable: true }
    examples: { target: { name: web }, referrer: { delivery_source_name: =target.name } }

  - id: aws-cloudwatch-log-delivery-destination-in-use
    kind: in-use
    fact: A delivery destination cannot be deleted while a delivery uses it.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/DeleteDeliveryDestination
    place: global
    target: { type: aws_cloudwatch_log_delivery_destination, key: arn }
    referrers:
      - { type: aws_cloudwatch_log_delivery, key: delivery_destination_arn, recreatable: true }
    examples: { target: {}, referrer: { delivery_destination_arn: =target.arn } }

  - id: aws-cloudtrail-name
    kind: unique
    fact: The name of a trail is unique in its account and region.
    error: TrailAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudtrail-2013-11-01/CreateTrail
    type: aws_cloudtrail
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-composite-alarm-part-in-use
    kind: in-use
    fact: A composite alarm cannot be deleted while the rule of another names it.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/cloudwatch/compositealarm/
    target: { type: aws_cloudwatch_composite_alarm, key: alarm_name }
    referrers:
      - {
          type: aws_cloudwatch_composite_alarm,
          key: { from: alarm_rule, pattern: '\(\s*"?(?:arn:[^"()]*:alarm:)?([^"()]+?)"?\s*\)', all: true },
        }
    examples:
      fires:
        aws_cloudwatch_composite_alarm.part: { delete: { alarm_name: disk } }
        aws_cloudwatch_composite_alarm.all:
          { update: { alarm_rule: 'ALARM(cpu) OR ALARM("disk")' }, set: { alarm_rule: ALARM(cpu) } }
      quiet:
        aws_cloudwatch_composite_alarm.part: { delete: { alarm_name: disk } }
        aws_cloudwatch_composite_alarm.all: { update: { alarm_rule: ALARM(cpu) }, set: { alarm_rule: OK(cpu) } }

  - id: aws-oam-sink-policy-first
    kind: missing
    fact: A link can be made only to a sink whose policy admits it.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/oam/link/
    place: global
    every: true
    target: { type: aws_oam_sink_policy, key: sink_identifier }
    referrers:
      - { type: aws_oam_link, key: sink_identifier }
    examples: { target: { sink_identifier: one }, referrer: { sink_identifier: =target.sink_identifier } }

  - id: aws-composite-alarm-part-missing
    kind: missing
    fact: The alarms that a composite alarm's rule names must exist.
    source: https://docs.aws.amazon.com/goto/WebAPI/monitoring-2010-08-01/PutCompositeAlarm
    target: { type: [aws_cloudwatch_metric_alarm, aws_cloudwatch_composite_alarm], key: alarm_name }
    referrers:
      - {
          type: aws_cloudwatch_composite_alarm,
          key: { from: alarm_rule, pattern: '\(\s*"?(?:arn:[^"()]*:alarm:)?([^"()]+?)"?\s*\)', all: true },
        }
    examples:
      fires:
        aws_cloudwatch_metric_alarm.new: { create: { alarm_name: disk } }
        aws_cloudwatch_composite_alarm.user: { create: { alarm_name: all, alarm_rule: ALARM(disk) } }
      quiet:
        aws_cloudwatch_metric_alarm.new: { create: { alarm_name: disk } }
        aws_cloudwatch_composite_alarm.user:
          { create: { alarm_name: all, alarm_rule: ALARM(disk) }, depends_on: [aws_cloudwatch_metric_alarm.new] }

  - id: aws-log-destination-policy-lost
    kind: lost-child
    fact: A destination's access policy goes with it.
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/DeleteDestination
    target: { type: aws_cloudwatch_log_destination, key: name }
    referrers:
      - { type: aws_cloudwatch_log_destination_policy, key: destination_name, recreatable: true }
    examples: { target: { name: one }, referrer: { destination_name: =target.name } }
