version: 1
rules:
  - id: aws-iot-policy-attachment
    kind: clobber
    fact: Attaching a policy to a certificate or a group a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/AttachPolicy
    type: aws_iot_policy_attachment
    key: [policy, target]
    recreatable: true
    examples: { same: { policy: web, target: web }, different: { target: api } }

  - id: aws-iot-thing-principal-attachment
    kind: clobber
    fact: Attaching a principal to a thing a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/AttachThingPrincipal
    type: aws_iot_thing_principal_attachment
    key: [thing, principal]
    recreatable: true
    examples: { same: { thing: web, principal: web }, different: { principal: api } }

  - id: aws-iot-thing-group-membership
    kind: clobber
    fact: Adding a thing to a group a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/AddThingToThingGroup
    type: aws_iot_thing_group_membership
    key: [thing_group_name, thing_name]
    recreatable: true
    examples: { same: { thing_group_name: web, thing_name: web }, different: { thing_name: api } }

  - id: aws-iot-policy-in-use
    kind: in-use
    fact: A policy cannot be deleted while it is attached.
    error: DeleteConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/DeletePolicy
    target: { type: aws_iot_policy, key: name }
    referrers:
      - { type: aws_iot_policy_attachment, key: policy, recreatable: true }
    examples: { target: { name: web }, referrer: { policy: =target.name } }

  - id: aws-iot-thing-type-in-use
    kind: in-use
    fact: A thing type cannot be deleted while a thing has it.
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/DeleteThingType
    target: { type: aws_iot_thing_type, key: name }
    referrers:
      - { type: aws_iot_thing, key: { from: thing_type_name, through: name } }
    examples: { target: { name: one }, referrer: { thing_type_name: =target.name } }
