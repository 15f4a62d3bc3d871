version: 1
define:
  bus: &bus { from: event_bus_name, through: name, pattern: '^(?:arn:.*:event-bus/)?(.+)$', default: default }
rules:
  - id: aws-cloudwatch-event-rule-name
    kind: clobber
    fact: Creating a rule under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutRule
    type: aws_cloudwatch_event_rule
    scope: *bus
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudwatch-event-target
    kind: clobber
    fact: Putting a target under an id that its rule already has overwrites it, and one delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutTargets
    type: aws_cloudwatch_event_target
    scope: *bus
    key: [{ from: rule, through: name }, target_id]
    recreatable: true
    examples: { same: { rule: web, target_id: id-1 }, different: { target_id: id-2 } }

  - id: aws-cloudwatch-event-rule-in-use
    kind: in-use
    fact: A rule cannot be deleted while it has targets.
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/DeleteRule
    target: { type: aws_cloudwatch_event_rule, scope: *bus, key: name }
    referrers:
      - { type: aws_cloudwatch_event_target, scope: *bus, key: rule, recreatable: true }
    examples: { target: { name: web }, referrer: { rule: =target.name } }

  - id: aws-cloudwatch-event-rule-missing
    kind: missing
    fact: A rule must exist before it is given a target.
    error: ResourceNotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutTargets
    target: { type: aws_cloudwatch_event_rule, scope: *bus, key: name }
    referrers:
      - { type: aws_cloudwatch_event_target, scope: *bus, key: rule }
    examples: { target: { name: web }, referrer: { rule: =target.name } }

  - id: aws-cloudwatch-event-targets-per-rule
    kind: quota
    fact: A rule has at most five targets.
    error: LimitExceededException
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutTargets
    type: aws_cloudwatch_event_target
    scope: [*bus, { from: rule, through: name }]
    recreatable: true
    limit: 5
    examples:
      fires:
        aws_cloudwatch_event_target.k0: { keep: { rule: nightly } }
        aws_cloudwatch_event_target.k1: { keep: { rule: nightly } }
        aws_cloudwatch_event_target.k2: { keep: { rule: nightly } }
        aws_cloudwatch_event_target.k3: { keep: { rule: nightly } }
        aws_cloudwatch_event_target.old: { delete: { rule: nightly } }
        aws_cloudwatch_event_target.new: { create: { rule: nightly } }
      quiet:
        aws_cloudwatch_event_target.k0: { keep: { rule: nightly } }
        aws_cloudwatch_event_target.k1: { keep: { rule: nightly } }
        aws_cloudwatch_event_target.k2: { keep: { rule: nightly } }
        aws_cloudwatch_event_target.old: { delete: { rule: nightly } }
        aws_cloudwatch_event_target.new: { create: { rule: nightly } }

  - id: aws-cloudwatch-event-bus-name
    kind: unique
    fact: The name of an event bus is unique in its account and region.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateEventBus
    type: aws_cloudwatch_event_bus
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudwatch-event-bus-in-use
    kind: in-use
    fact: An event bus cannot be deleted while it has rules.
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/DeleteEventBus
    target: { type: aws_cloudwatch_event_bus, key: name }
    referrers:
      - { type: aws_cloudwatch_event_rule, key: event_bus_name }
    examples: { target: { name: web }, referrer: { event_bus_name: =target.name } }

  - id: aws-cloudwatch-event-bus-policy
    kind: clobber
    fact: 'An event bus has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutPermission
    type: aws_cloudwatch_event_bus_policy
    key: *bus
    examples: { same: { event_bus_name: web }, different: { event_bus_name: api } }

  - id: aws-cloudwatch-event-permission
    kind: clobber
    fact: A statement overwrites the one with its id in the bus's policy, and one delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutPermission
    type: aws_cloudwatch_event_permission
    scope: *bus
    key: statement_id
    recreatable: true
    examples: { same: { statement_id: id-1 }, different: { statement_id: id-2 } }

  - id: aws-cloudwatch-event-archive-name
    kind: unique
    fact: The name of an archive is unique in its account and region.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateArchive
    type: aws_cloudwatch_event_archive
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudwatch-event-connection-name
    kind: unique
    fact: The name of a connection is unique in its account and region.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnection
    type: aws_cloudwatch_event_connection
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-cloudwatch-event-api-destination-name
    kind: unique
    fact: The name of an API destination is unique in its account and region.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateApiDestination
    type: aws_cloudwatch_event_api_destination
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-scheduler-schedule-name
    kind: unique
    fact: The name of a schedule is unique in its group.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule
    type: aws_scheduler_schedule
    scope: { from: group_name, through: name, default: default }
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-scheduler-schedule-group-name
    kind: unique
    fact: The name of a schedule group is unique in its account and region.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateScheduleGroup
    type: aws_scheduler_schedule_group
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-scheduler-schedule-group-children
    kind: lost-child
    fact: Deleting a schedule group deletes its schedules.
    source: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/DeleteScheduleGroup
    target: { type: aws_scheduler_schedule_group, key: name }
    referrers:
      - { type: aws_scheduler_schedule, key: group_name }
    examples: { target: { name: web }, referrer: { group_name: =target.name } }

  - id: aws-event-bus-missing
    kind: missing
    fact: A rule or a policy can be put only on a bus that exists.
    error: ResourceNotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutRule
    target: { type: aws_cloudwatch_event_bus, key: name }
    referrers:
      - {
          type: [aws_cloudwatch_event_rule, aws_cloudwatch_event_bus_policy, aws_cloudwatch_event_permission],
          key: { from: event_bus_name, pattern: '[^/]+$' },
        }
    examples: { target: { name: one }, referrer: { event_bus_name: =target.name } }

  - id: aws-event-bus-policy-lost
    kind: lost-child
    fact: A bus's policy is a setting of the bus, and goes with it.
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/DeleteEventBus
    target: { type: aws_cloudwatch_event_bus, key: name }
    referrers:
      - {
          type: [aws_cloudwatch_event_bus_policy, aws_cloudwatch_event_permission],
          key: event_bus_name,
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { event_bus_name: =target.name } }
