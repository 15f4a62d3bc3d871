version: 1
define:
  function:
    &function {
      from: function_name,
      through: function_name,
      pattern: '^(?:arn:[^:]*:lambda:[^:]*:[^:]*:function:)?(.+)$',
    }
  qualifier: &qualifier { from: qualifier, default: '$LATEST' }
rules:
  - id: aws-lambda-function-name
    kind: unique
    fact: The name of a function is unique in its account and region.
    error: ResourceConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/CreateFunction
    type: aws_lambda_function
    key: function_name
    examples: { same: { function_name: web }, different: { function_name: api } }

  - id: aws-lambda-permission
    kind: unique
    fact: A statement id is unique in a function's policy.
    error: ResourceConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/AddPermission
    type: aws_lambda_permission
    key: [*function, *qualifier, statement_id]
    recreatable: true
    examples: { same: { function_name: web, statement_id: id-1 }, different: { statement_id: id-2 } }

  - id: aws-lambda-alias-name
    kind: unique
    fact: The name of an alias is unique in its function.
    error: ResourceConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/CreateAlias
    type: aws_lambda_alias
    scope: *function
    key: name
    examples: { same: { function_name: web, name: web }, different: { name: api } }

  - id: aws-lambda-function-url
    kind: unique
    fact: A function or an alias has one URL.
    error: ResourceConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/CreateFunctionUrlConfig
    type: aws_lambda_function_url
    key: [*function, *qualifier]
    examples: { same: { function_name: web }, different: { function_name: api } }

  - id: aws-lambda-event-source-mapping
    kind: unique
    fact: A function has one mapping from an event source.
    error: ResourceConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/CreateEventSourceMapping
    type: aws_lambda_event_source_mapping
    key: [*function, event_source_arn, { from: [topics, queues], default: none }]
    examples: { same: { function_name: web, event_source_arn: arn-1 }, different: { event_source_arn: arn-2 } }

  - id: aws-lambda-function-event-invoke-config
    kind: clobber
    fact: 'A function or an alias has one configuration for asynchronous calls: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/PutFunctionEventInvokeConfig
    type: aws_lambda_function_event_invoke_config
    key: [*function, *qualifier]
    recreatable: true
    examples: { same: { function_name: web }, different: { function_name: api } }

  - id: aws-lambda-provisioned-concurrency-config
    kind: clobber
    fact: 'A version or an alias has one provisioned concurrency setting: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/PutProvisionedConcurrencyConfig
    type: aws_lambda_provisioned_concurrency_config
    key: [*function, qualifier]
    examples: { same: { function_name: web, qualifier: web }, different: { qualifier: api } }

  - id: aws-lambda-function-recursion-config
    kind: clobber
    fact: 'A function has one setting for recursive loops: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/PutFunctionRecursionConfig
    type: aws_lambda_function_recursion_config
    key: *function
    examples: { same: { function_name: web }, different: { function_name: api } }

  - id: aws-lambda-layer-version-permission
    kind: unique
    fact: A statement id is unique in a layer version's policy.
    error: ResourceConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/AddLayerVersionPermission
    type: aws_lambda_layer_version_permission
    key: [layer_name, version_number, statement_id]
    recreatable: true
    examples: { same: { layer_name: web, version_number: 10, statement_id: id-1 }, different: { statement_id: id-2 } }

  - id: aws-lambda-function-children
    kind: lost-child
    fact: Deleting a function removes its permissions, aliases, URL and settings.
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/DeleteFunction
    target: { type: aws_lambda_function, key: function_name }
    referrers:
      - type: [aws_lambda_permission, aws_lambda_function_event_invoke_config]
        key: { from: function_name, pattern: '^(?:arn:[^:]*:lambda:[^:]*:[^:]*:function:)?([^:]+)' }
        recreatable: true
      - type:
          - aws_lambda_alias
          - aws_lambda_function_url
          - aws_lambda_provisioned_concurrency_config
          - aws_lambda_function_recursion_config
          - aws_lambda_runtime_management_config
        key: { from: function_name, pattern: '^(?:arn:[^:]*:lambda:[^:]*:[^:]*:function:)?([^:]+)' }
    examples: { target: { function_name: web }, referrer: { function_name: =target.function_name } }

  - id: aws-lambda-alias-children
    kind: lost-child
    fact: Deleting an alias removes the permissions, URL and settings that were given to it.
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/DeleteAlias
    target:
      type: aws_lambda_alias
      key: [{ from: function_name, pattern: '^(?:arn:[^:]*:lambda:[^:]*:[^:]*:function:)?(.+)$' }, name]
    referrers:
      - type:
          - aws_lambda_permission
          - aws_lambda_function_event_invoke_config
          - aws_lambda_function_url
          - aws_lambda_provisioned_concurrency_config
        key: [{ from: function_name, pattern: '^(?:arn:[^:]*:lambda:[^:]*:[^:]*:function:)?(.+)$' }, qualifier]
    examples:
      target: { function_name: web, name: web }
      referrer: { function_name: =target.function_name, qualifier: =target.name }

  - id: aws-lambda-code-signing-config-in-use
    kind: in-use
    fact: A code signing configuration cannot be deleted while a function uses it.
    error: ResourceConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/DeleteCodeSigningConfig
    place: global
    target: { type: aws_lambda_code_signing_config, key: { from: [arn, id] } }
    referrers:
      - { type: aws_lambda_function, key: code_signing_config_arn }
    examples: { target: {}, referrer: { code_signing_config_arn: =target.arn } }

  - id: aws-lambda-permission-for-logs-first
    kind: missing
    fact: CloudWatch Logs tests a subscription's function, so the function must already let it in.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/cloudwatch/logsubscriptionfilter/
    any: true
    target:
      {
        type: aws_lambda_permission,
        key: { from: function_name, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        when: { principal: { matches: '^logs\.' } },
      }
    referrers:
      - {
          type: aws_cloudwatch_log_subscription_filter,
          key: { from: destination_arn, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        }
    examples:
      {
        target: { function_name: one, principal: logs.amazonaws.com },
        referrer: { destination_arn: =target.function_name },
      }

  - id: aws-lambda-permission-for-target-first
    kind: missing
    fact: A function can be registered with a target group only once it lets the load balancer in.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/lb/targetgroupattachment/
    any: true
    target:
      {
        type: aws_lambda_permission,
        key: { from: function_name, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        when: { principal: elasticloadbalancing.amazonaws.com },
      }
    referrers:
      - {
          type: aws_lb_target_group_attachment,
          key: { from: target_id, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        }
    examples:
      {
        target: { principal: elasticloadbalancing.amazonaws.com, function_name: one },
        referrer: { target_id: =target.function_name },
      }

  - id: aws-lambda-permission-for-config-first
    kind: missing
    fact: A custom Config rule can be made only once its function lets Config in.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/cfg/rule/
    any: true
    target:
      {
        type: aws_lambda_permission,
        key: { from: function_name, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        when: { principal: config.amazonaws.com },
      }
    referrers:
      - {
          type: aws_config_config_rule,
          key: { from: source.source_identifier, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        }
      - {
          type: aws_config_organization_custom_rule,
          key: { from: lambda_function_arn, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        }
    examples:
      {
        target: { principal: config.amazonaws.com, function_name: one },
        referrer: { source: [{ source_identifier: =target.function_name }] },
      }

  - id: aws-lambda-permission-for-rotation-first
    kind: missing
    fact: Secrets Manager tests a rotation function, so the function must already let it in.
    source: https://docs.aws.amazon.com/goto/WebAPI/secretsmanager-2017-10-17/RotateSecret
    any: true
    target:
      {
        type: aws_lambda_permission,
        key: { from: function_name, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        when: { principal: secretsmanager.amazonaws.com },
      }
    referrers:
      - {
          type: aws_secretsmanager_secret_rotation,
          key: { from: rotation_lambda_arn, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        }
    examples:
      {
        target: { principal: secretsmanager.amazonaws.com, function_name: one },
        referrer: { rotation_lambda_arn: =target.function_name },
      }

  - id: aws-lambda-function-one-at-a-time
    kind: serial
    fact: A function takes one change of its settings at a time. The provider keeps only its permissions apart.
    error: ResourceConflictException
    source: https://github.com/terraform-aws-modules/terraform-aws-lambda/issues/419
    holders:
      - {
          type: aws_lambda_function_event_invoke_config,
          key: { from: function_name, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        }
      - {
          type: aws_lambda_permission,
          key: { from: function_name, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
          locked: true,
        }
    examples:
      fires:
        aws_lambda_function_event_invoke_config.a: { create: { function_name: one } }
        aws_lambda_function_event_invoke_config.b: { create: { function_name: one } }
      quiet:
        aws_lambda_function_event_invoke_config.a: { create: { function_name: one } }
        aws_lambda_function_event_invoke_config.b:
          { create: { function_name: one }, depends_on: [aws_lambda_function_event_invoke_config.a] }

  - id: aws-lambda-function-missing
    kind: missing
    fact: A permission, an alias, a URL or a trigger can name only a function that exists.
    error: ResourceNotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/AddPermission
    target: { type: aws_lambda_function, key: function_name }
    referrers:
      - {
          type:
            [
              aws_lambda_permission,
              aws_lambda_alias,
              aws_lambda_function_url,
              aws_lambda_function_event_invoke_config,
              aws_lambda_event_source_mapping,
              aws_lambda_provisioned_concurrency_config,
            ],
          key: { from: function_name, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        }
    examples: { target: { function_name: one }, referrer: { function_name: =target.function_name } }

  - id: aws-lambda-alias-missing
    kind: missing
    fact: A permission, a URL or provisioned concurrency can name only an alias that exists.
    error: ResourceNotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/AddPermission
    target:
      {
        type: aws_lambda_alias,
        scope: { from: function_name, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
        key: name,
      }
    referrers:
      - {
          type:
            [
              aws_lambda_permission,
              aws_lambda_function_url,
              aws_lambda_function_event_invoke_config,
              aws_lambda_provisioned_concurrency_config,
            ],
          scope: { from: function_name, through: function_name, pattern: '^(?:arn:.*?:function:)?([^:]+)' },
          key: qualifier,
        }
    examples: { target: { function_name: main, name: one }, referrer: { function_name: main, qualifier: =target.name } }
