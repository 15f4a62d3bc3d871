version: 1
rules:
  - id: aws-ec2-transit-gateway-vpc-attachment
    kind: unique
    fact: A VPC has one attachment to a transit gateway.
    error: DuplicateTransitGatewayAttachment
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateTransitGatewayVpcAttachment
    place: global
    type: aws_ec2_transit_gateway_vpc_attachment
    key: [transit_gateway_id, vpc_id]
    examples: { same: { transit_gateway_id: id-1, vpc_id: id-1 }, different: { vpc_id: id-2 } }

  - id: aws-ec2-transit-gateway-route
    kind: unique
    fact: A transit gateway route table has one static route to a destination.
    error: RouteAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateTransitGatewayRoute
    place: global
    type: aws_ec2_transit_gateway_route
    scope: transit_gateway_route_table_id
    key: { from: destination_cidr_block, form: cidr }
    recreatable: true
    examples:
      same: { transit_gateway_route_table_id: id-1, destination_cidr_block: '10.0.1.0/24' }
      different: { destination_cidr_block: '10.0.2.0/24' }

  - id: aws-ec2-transit-gateway-route-table-association
    kind: unique
    fact: An attachment is associated with one transit gateway route table.
    error: Resource.AlreadyAssociated
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AssociateTransitGatewayRouteTable
    place: global
    type: aws_ec2_transit_gateway_route_table_association
    key: transit_gateway_attachment_id
    recreatable: true
    examples: { same: { transit_gateway_attachment_id: id-1 }, different: { transit_gateway_attachment_id: id-2 } }

  - id: aws-ec2-transit-gateway-route-table-propagation
    kind: unique
    fact: An attachment propagates to a route table once.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/EnableTransitGatewayRouteTablePropagation
    place: global
    type: aws_ec2_transit_gateway_route_table_propagation
    key: [transit_gateway_route_table_id, transit_gateway_attachment_id]
    recreatable: true
    examples:
      same: { transit_gateway_route_table_id: id-1, transit_gateway_attachment_id: id-1 }
      different: { transit_gateway_attachment_id: id-2 }

  - id: aws-ec2-transit-gateway-prefix-list-reference
    kind: unique
    fact: A transit gateway route table refers to a prefix list once.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateTransitGatewayPrefixListReference
    place: global
    type: aws_ec2_transit_gateway_prefix_list_reference
    scope: transit_gateway_route_table_id
    key: prefix_list_id
    recreatable: true
    examples:
      same: { transit_gateway_route_table_id: id-1, prefix_list_id: id-1 }
      different: { prefix_list_id: id-2 }

  - id: aws-ec2-transit-gateway-in-use
    kind: in-use
    fact: A transit gateway cannot be deleted while it has attachments or route tables of its own.
    error: IncorrectState
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteTransitGateway
    place: global
    target: { type: aws_ec2_transit_gateway, key: id }
    referrers:
      - type:
          - aws_ec2_transit_gateway_vpc_attachment
          - aws_ec2_transit_gateway_peering_attachment
          - aws_ec2_transit_gateway_connect
          - aws_ec2_transit_gateway_route_table
          - aws_vpn_connection
        key: transit_gateway_id
    examples: { target: {}, referrer: { transit_gateway_id: =target.id } }

  - id: aws-ec2-transit-gateway-route-table-in-use
    kind: in-use
    fact: A transit gateway route table cannot be deleted while an attachment is associated with it.
    error: IncorrectState
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteTransitGatewayRouteTable
    place: global
    target: { type: aws_ec2_transit_gateway_route_table, key: id }
    referrers:
      - type: aws_ec2_transit_gateway_route_table_association
        key: transit_gateway_route_table_id
        recreatable: true
    examples: { target: {}, referrer: { transit_gateway_route_table_id: =target.id } }

  - id: aws-transit-gateway-attachment-first
    kind: missing
    fact: A route can lead to a transit gateway only once its VPC is attached.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateTransitGatewayVpcAttachment
    place: global
    every: true
    target: { type: aws_ec2_transit_gateway_vpc_attachment, key: [transit_gateway_id, vpc_id] }
    referrers:
      - {
          type: aws_route,
          key: [transit_gateway_id, { from: route_table_id, via: { type: aws_route_table, key: id, read: vpc_id } }],
        }
      - { type: aws_route_table, key: [route.transit_gateway_id, vpc_id] }
    examples:
      fires:
        aws_ec2_transit_gateway_vpc_attachment.a: { create: { transit_gateway_id: tgw-1, vpc_id: vpc-1 } }
        aws_route_table.a: { keep: { id: rtb-1, vpc_id: vpc-1 } }
        aws_route.a: { create: { transit_gateway_id: tgw-1, route_table_id: rtb-1 } }
      quiet:
        aws_ec2_transit_gateway_vpc_attachment.a: { create: { transit_gateway_id: tgw-1, vpc_id: vpc-2 } }
        aws_route_table.a: { keep: { id: rtb-1, vpc_id: vpc-1 } }
        aws_route.a: { create: { transit_gateway_id: tgw-1, route_table_id: rtb-1 } }

  - id: aws-transit-gateway-accepter-first
    kind: missing
    fact: An attachment can be associated or routed to only once it is accepted.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AcceptTransitGatewayVpcAttachment
    place: global
    every: true
    target:
      {
        type: [aws_ec2_transit_gateway_vpc_attachment_accepter, aws_ec2_transit_gateway_peering_attachment_accepter],
        key: transit_gateway_attachment_id,
      }
    referrers:
      - {
          type:
            [
              aws_ec2_transit_gateway_route_table_association,
              aws_ec2_transit_gateway_route_table_propagation,
              aws_ec2_transit_gateway_route,
            ],
          key: transit_gateway_attachment_id,
        }
    examples:
      {
        target: { transit_gateway_attachment_id: one },
        referrer: { transit_gateway_attachment_id: =target.transit_gateway_attachment_id },
      }
