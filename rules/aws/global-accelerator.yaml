version: 1
rules:
  - id: aws-globalaccelerator-endpoint-group
    kind: unique
    fact: A listener has one endpoint group in a region.
    error: EndpointGroupAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/globalaccelerator-2018-08-08/CreateEndpointGroup
    place: global
    type: aws_globalaccelerator_endpoint_group
    scope: listener_arn
    key: endpoint_group_region
    examples: { same: { listener_arn: arn-1, endpoint_group_region: web }, different: { endpoint_group_region: api } }

  - id: aws-globalaccelerator-listener-in-use
    kind: in-use
    fact: A listener cannot be deleted while it has endpoint groups.
    error: AssociatedEndpointGroupFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/globalaccelerator-2018-08-08/DeleteListener
    place: global
    target: { type: aws_globalaccelerator_listener, key: { from: [arn, id] } }
    referrers:
      - { type: aws_globalaccelerator_endpoint_group, key: listener_arn }
    examples: { target: {}, referrer: { listener_arn: =target.arn } }
