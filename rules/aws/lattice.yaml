version: 1
rules:
  - id: aws-vpclattice-service-name
    kind: unique
    fact: The name of a Lattice service is unique in its account and region.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/vpc-lattice-2022-11-30/CreateService
    type: aws_vpclattice_service
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-vpclattice-service-network-name
    kind: unique
    fact: The name of a service network is unique in its account and region.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/vpc-lattice-2022-11-30/CreateServiceNetwork
    type: aws_vpclattice_service_network
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-vpclattice-target-group-name
    kind: unique
    fact: The name of a Lattice target group is unique in its account and region.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/vpc-lattice-2022-11-30/CreateTargetGroup
    type: aws_vpclattice_target_group
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-vpclattice-listener-rule-priority
    kind: unique
    fact: Two rules of one Lattice listener cannot have the same priority.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/vpc-lattice-2022-11-30/CreateRule
    place: global
    type: aws_vpclattice_listener_rule
    scope: listener_identifier
    key: priority
    recreatable: true
    spare: { attribute: priority, min: 1, max: 100, ordered: true }
    examples: { same: { listener_identifier: web, priority: 10 }, different: { priority: 20 } }

  - id: aws-vpclattice-service-network-vpc-association
    kind: unique
    fact: A VPC is associated with one service network.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/vpc-lattice-2022-11-30/CreateServiceNetworkVpcAssociation
    place: global
    type: aws_vpclattice_service_network_vpc_association
    key: vpc_identifier
    examples: { same: { vpc_identifier: web }, different: { vpc_identifier: api } }

  - id: aws-vpclattice-target-group-in-use
    kind: in-use
    fact: A Lattice target group cannot be deleted while a listener or a rule forwards to it.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/vpc-lattice-2022-11-30/DeleteTargetGroup
    place: global
    target: { type: aws_vpclattice_target_group, key: { from: [id, arn] } }
    referrers:
      - { type: aws_vpclattice_listener, key: default_action.forward.target_groups.target_group_identifier }
      - type: aws_vpclattice_listener_rule
        key: action.forward.target_groups.target_group_identifier
        recreatable: true
    examples:
      target: {}
      referrer: { default_action: [{ forward: [{ target_groups: [{ target_group_identifier: =target.id }] }] }] }
