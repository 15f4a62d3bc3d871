version: 1
rules:
  - id: aws-appstream-fleet-in-use
    kind: in-use
    fact: A fleet cannot be deleted while it is associated with a stack.
    error: ResourceInUseException
    source: https://github.com/hashicorp/terraform-provider-aws/issues/42901
    target: { type: aws_appstream_fleet, key: name }
    referrers:
      - { type: aws_appstream_fleet_stack_association, key: { from: fleet_name, through: name }, recreatable: true }
    examples: { target: { name: one }, referrer: { fleet_name: =target.name } }

  - id: aws-appstream-stack-in-use
    kind: in-use
    fact: A stack cannot be deleted while a fleet is associated with it.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/appstream-2016-12-01/DeleteStack
    target: { type: aws_appstream_stack, key: name }
    referrers:
      - { type: aws_appstream_fleet_stack_association, key: { from: stack_name, through: name }, recreatable: true }
    examples: { target: { name: one }, referrer: { stack_name: =target.name } }
