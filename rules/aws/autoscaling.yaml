version: 1
define:
  group: &group { from: autoscaling_group_name, through: name }
rules:
  - id: aws-autoscaling-group-name
    kind: unique
    fact: The name of an Auto Scaling group is unique in its account and region.
    error: AlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/autoscaling-2011-01-01/CreateAutoScalingGroup
    type: aws_autoscaling_group
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-launch-configuration-name
    kind: unique
    fact: The name of a launch configuration is unique in its account and region.
    error: AlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/autoscaling-2011-01-01/CreateLaunchConfiguration
    type: aws_launch_configuration
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-launch-configuration-in-use
    kind: in-use
    fact: A launch configuration cannot be deleted while an Auto Scaling group uses it.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/autoscaling-2011-01-01/DeleteLaunchConfiguration
    target: { type: aws_launch_configuration, key: name }
    referrers:
      - { type: aws_autoscaling_group, key: launch_configuration }
    examples: { target: { name: web }, referrer: { launch_configuration: =target.name } }

  - id: aws-autoscaling-policy-name
    kind: clobber
    fact: Creating a scaling policy under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/autoscaling-2011-01-01/PutScalingPolicy
    type: aws_autoscaling_policy
    scope: *group
    key: name
    recreatable: true
    examples: { same: { autoscaling_group_name: web, name: web }, different: { name: api } }

  - id: aws-autoscaling-schedule-name
    kind: clobber
    fact: Creating a scheduled action under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/autoscaling-2011-01-01/PutScheduledUpdateGroupAction
    type: aws_autoscaling_schedule
    scope: *group
    key: scheduled_action_name
    recreatable: true
    examples:
      same: { autoscaling_group_name: web, scheduled_action_name: web }
      different: { scheduled_action_name: api }

  - id: aws-autoscaling-lifecycle-hook-name
    kind: clobber
    fact: Creating a lifecycle hook under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/autoscaling-2011-01-01/PutLifecycleHook
    type: aws_autoscaling_lifecycle_hook
    scope: *group
    key: name
    recreatable: true
    examples: { same: { autoscaling_group_name: web, name: web }, different: { name: api } }

  - id: aws-autoscaling-attachment
    kind: clobber
    fact: Attaching a load balancer or a target group to a group a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/autoscaling-2011-01-01/AttachTrafficSources
    holders:
      - { type: aws_autoscaling_attachment, key: [*group, { from: [lb_target_group_arn, elb] }], recreatable: true }
      - type: aws_autoscaling_traffic_source_attachment
        key: [*group, traffic_source.identifier]
        recreatable: true
      - { type: aws_autoscaling_group, inline: target_group_arns, key: [name, target_group_arns] }
      - { type: aws_autoscaling_group, inline: load_balancers, key: [name, load_balancers] }
    examples:
      same: { autoscaling_group_name: web, lb_target_group_arn: arn-1 }
      different: { lb_target_group_arn: arn-2 }

  - id: aws-autoscaling-group-tag
    kind: clobber
    fact: 'A group has one tag with a key: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/autoscaling-2011-01-01/CreateOrUpdateTags
    type: aws_autoscaling_group_tag
    key: [*group, tag.key]
    recreatable: true
    examples: { same: { autoscaling_group_name: web, tag: [{ key: web }] }, different: { tag: [{ key: api }] } }

  - id: aws-autoscaling-notification
    kind: clobber
    fact: 'A group has one notification configuration for a topic: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/autoscaling-2011-01-01/PutNotificationConfiguration
    type: aws_autoscaling_notification
    key: [group_names, topic_arn]
    recreatable: true
    examples: { same: { group_names: [web], topic_arn: arn-1 }, different: { topic_arn: arn-2 } }

  - id: aws-autoscaling-group-children
    kind: lost-child
    fact: Deleting an Auto Scaling group removes its policies, schedules, hooks, attachments and tags.
    source: https://docs.aws.amazon.com/goto/WebAPI/autoscaling-2011-01-01/DeleteAutoScalingGroup
    target: { type: aws_autoscaling_group, key: name }
    referrers:
      - type:
          - aws_autoscaling_policy
          - aws_autoscaling_schedule
          - aws_autoscaling_lifecycle_hook
          - aws_autoscaling_attachment
          - aws_autoscaling_traffic_source_attachment
          - aws_autoscaling_group_tag
        key: autoscaling_group_name
        recreatable: true
      - { type: aws_autoscaling_notification, key: group_names, recreatable: true }
    examples: { target: { name: web }, referrer: { autoscaling_group_name: =target.name } }

  - id: aws-autoscaling-group-missing
    kind: missing
    fact: An Auto Scaling group must exist before a policy or a schedule names it.
    source: https://docs.aws.amazon.com/goto/WebAPI/autoscaling-2011-01-01/PutScalingPolicy
    target: { type: aws_autoscaling_group, key: name }
    referrers:
      - { type: [aws_autoscaling_policy, aws_autoscaling_schedule], key: autoscaling_group_name }
    examples: { target: { name: web }, referrer: { autoscaling_group_name: =target.name } }

  - id: aws-appautoscaling-target
    kind: clobber
    fact: Registering a scalable target again updates it, and one delete removes it with its policies.
    source: https://docs.aws.amazon.com/goto/WebAPI/application-autoscaling-2016-02-06/RegisterScalableTarget
    type: aws_appautoscaling_target
    key: [resource_id, scalable_dimension]
    recreatable: true
    examples: { same: { resource_id: id-1, scalable_dimension: web }, different: { scalable_dimension: api } }

  - id: aws-appautoscaling-policy-name
    kind: clobber
    fact: Creating a scaling policy under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/application-autoscaling-2016-02-06/PutScalingPolicy
    type: aws_appautoscaling_policy
    scope: [resource_id, scalable_dimension]
    key: name
    recreatable: true
    examples: { same: { resource_id: id-1, scalable_dimension: web, name: web }, different: { name: api } }

  - id: aws-appautoscaling-scheduled-action-name
    kind: clobber
    fact: Creating a scheduled action under a name that is taken reuses the one that has it, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/application-autoscaling-2016-02-06/PutScheduledAction
    type: aws_appautoscaling_scheduled_action
    scope: [resource_id, scalable_dimension]
    key: name
    recreatable: true
    examples: { same: { resource_id: id-1, scalable_dimension: web, name: web }, different: { name: api } }

  - id: aws-appautoscaling-target-children
    kind: lost-child
    fact: Deregistering a scalable target deletes its policies and scheduled actions.
    source: https://docs.aws.amazon.com/goto/WebAPI/application-autoscaling-2016-02-06/DeregisterScalableTarget
    target: { type: aws_appautoscaling_target, key: [resource_id, scalable_dimension] }
    referrers:
      - type: [aws_appautoscaling_policy, aws_appautoscaling_scheduled_action]
        key: [resource_id, scalable_dimension]
        recreatable: true
    examples:
      target: { resource_id: id-1, scalable_dimension: web }
      referrer: { resource_id: =target.resource_id, scalable_dimension: =target.scalable_dimension }

  - id: aws-ecs-service-scaling
    kind: lost-child
    fact: Deleting an ECS service removes its scalable target and scaling policies.
    source: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/DeleteService
    target:
      type: aws_ecs_service
      key: { template: [service/, { from: cluster, pattern: '[^/]+$' }, /, { from: name }] }
    referrers:
      - type: [aws_appautoscaling_target, aws_appautoscaling_policy, aws_appautoscaling_scheduled_action]
        key: resource_id
        recreatable: true
    examples:
      target: { cluster: 'arn:aws:ecs:eu-west-1:111111111111:cluster/main', name: web }
      referrer: { resource_id: service/main/web }

  - id: aws-dynamodb-table-scaling
    kind: lost-child
    fact: Deleting a table removes the scalable targets and scaling policies of the table and its indexes.
    source: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/DeleteTable
    target: { type: aws_dynamodb_table, key: { template: 'table/{name}' } }
    referrers:
      - type: [aws_appautoscaling_target, aws_appautoscaling_policy, aws_appautoscaling_scheduled_action]
        key: { from: resource_id, pattern: '^table/[^/]+' }
        recreatable: true
    examples: { target: { name: orders }, referrer: { resource_id: table/orders/index/by-day } }

  - id: aws-appautoscaling-one-at-a-time
    kind: serial
    fact: Application Auto Scaling takes one change to a scalable target's policies and actions at a time.
    error: ConcurrentUpdateException
    source: https://github.com/hashicorp/terraform-provider-aws/issues/17915
    holders:
      - {
          type: [aws_appautoscaling_policy, aws_appautoscaling_scheduled_action],
          key: [service_namespace, resource_id],
        }
    examples:
      fires:
        aws_appautoscaling_policy.a: { create: { service_namespace: one, resource_id: one } }
        aws_appautoscaling_policy.b: { create: { service_namespace: one, resource_id: one } }
      quiet:
        aws_appautoscaling_policy.a: { create: { service_namespace: one, resource_id: one } }
        aws_appautoscaling_policy.b:
          { create: { service_namespace: one, resource_id: one }, depends_on: [aws_appautoscaling_policy.a] }

  - id: aws-appautoscaling-target-missing
    kind: missing
    fact: A policy or a scheduled action needs its scalable target to be registered.
    error: ObjectNotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/application-autoscaling-2016-02-06/PutScalingPolicy
    target: { type: aws_appautoscaling_target, key: [service_namespace, resource_id, scalable_dimension] }
    referrers:
      - {
          type: [aws_appautoscaling_policy, aws_appautoscaling_scheduled_action],
          key: [service_namespace, resource_id, scalable_dimension],
        }
    examples:
      {
        target: { service_namespace: one, resource_id: two, scalable_dimension: three },
        referrer:
          {
            service_namespace: =target.service_namespace,
            resource_id: =target.resource_id,
            scalable_dimension: =target.scalable_dimension,
          },
      }

  - id: aws-appautoscaling-service-missing
    kind: missing
    fact: Only an ECS service that exists can be registered as a scalable target.
    error: ValidationException
    source: https://docs.aws.amazon.com/goto/WebAPI/application-autoscaling-2016-02-06/RegisterScalableTarget
    target:
      {
        type: aws_ecs_service,
        key: { template: [service/, { from: cluster, through: name, pattern: '[^/]+$' }, '/', { from: name }] },
      }
    referrers:
      - { type: aws_appautoscaling_target, key: resource_id }
    examples:
      fires:
        aws_ecs_service.a: { create: { name: web, cluster: main } }
        aws_appautoscaling_target.a: { create: { resource_id: service/main/web } }
      quiet:
        aws_ecs_service.a: { create: { name: web, cluster: main } }
        aws_appautoscaling_target.a: { create: { resource_id: service/main/api } }
