version: 1
rules:
  - id: aws-stack-set-one-at-a-time
    kind: serial
    fact: A stack set runs one operation at a time, unless it has managed execution.
    error: OperationInProgressException
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudformation-2010-05-15/UpdateStackInstances
    holders:
      - {
          type: [aws_cloudformation_stack_set_instance, aws_cloudformation_stack_instances],
          key: { from: stack_set_name, through: name },
        }
    examples:
      fires:
        aws_cloudformation_stack_set_instance.a: { create: { stack_set_name: one } }
        aws_cloudformation_stack_set_instance.b: { create: { stack_set_name: one } }
      quiet:
        aws_cloudformation_stack_set_instance.a: { create: { stack_set_name: one } }
        aws_cloudformation_stack_set_instance.b:
          { create: { stack_set_name: one }, depends_on: [aws_cloudformation_stack_set_instance.a] }

  - id: aws-stack-set-in-use
    kind: in-use
    fact: A stack set cannot be deleted while it has instances.
    error: StackSetNotEmptyException
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudformation-2010-05-15/DeleteStackSet
    target: { type: aws_cloudformation_stack_set, key: name }
    referrers:
      - {
          type: [aws_cloudformation_stack_set_instance, aws_cloudformation_stack_instances],
          key: { from: stack_set_name, through: name },
        }
    examples: { target: { name: one }, referrer: { stack_set_name: =target.name } }
