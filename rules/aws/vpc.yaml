version: 1
rules:
  - id: aws-subnet-cidr
    kind: overlap
    fact: The IPv4 ranges of the subnets of one VPC may not overlap.
    error: InvalidSubnet.Conflict
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateSubnet
    place: global
    evidence: stand-in
    type: aws_subnet
    scope: vpc_id
    range: { cidr: cidr_block }
    examples:
      same: { vpc_id: id-1, cidr_block: '10.0.0.0/23' }
      different: { cidr_block: '10.0.2.0/24' }
      fires:
        aws_subnet.a: { delete: { vpc_id: id-1, cidr_block: '10.0.0.0/23' } }
        aws_subnet.b: { create: { vpc_id: id-1, cidr_block: '10.0.1.0/24' } }

  - id: aws-subnet-ipv6-cidr
    kind: overlap
    fact: The IPv6 ranges of the subnets of one VPC may not overlap.
    error: InvalidSubnet.Conflict
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateSubnet
    place: global
    type: aws_subnet
    scope: vpc_id
    range: { cidr: ipv6_cidr_block }
    examples:
      same: { vpc_id: id-1, ipv6_cidr_block: '2001:db8::/60' }
      different: { ipv6_cidr_block: '2001:db8:0:10::/64' }
      fires:
        aws_subnet.a: { delete: { vpc_id: id-1, ipv6_cidr_block: '2001:db8::/60' } }
        aws_subnet.b: { create: { vpc_id: id-1, ipv6_cidr_block: '2001:db8:0:1::/64' } }

  - id: aws-vpc-secondary-cidr
    kind: overlap
    fact: The IPv4 ranges of one VPC may not overlap.
    error: CidrConflict
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AssociateVpcCidrBlock
    place: global
    type: aws_vpc_ipv4_cidr_block_association
    scope: vpc_id
    range: { cidr: cidr_block }
    examples:
      same: { vpc_id: id-1, cidr_block: '10.0.0.0/23' }
      different: { cidr_block: '10.0.2.0/24' }
      fires:
        aws_vpc_ipv4_cidr_block_association.a: { delete: { vpc_id: id-1, cidr_block: '10.0.0.0/23' } }
        aws_vpc_ipv4_cidr_block_association.b: { create: { vpc_id: id-1, cidr_block: '10.0.1.0/24' } }

  - id: aws-subnet-cidr-reservation
    kind: overlap
    fact: The reserved ranges of one subnet may not overlap.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateSubnetCidrReservation
    place: global
    type: aws_ec2_subnet_cidr_reservation
    scope: subnet_id
    range: { cidr: cidr_block }
    examples:
      same: { subnet_id: id-1, cidr_block: '10.0.0.0/23' }
      different: { cidr_block: '10.0.2.0/24' }
      fires:
        aws_ec2_subnet_cidr_reservation.a: { delete: { subnet_id: id-1, cidr_block: '10.0.0.0/23' } }
        aws_ec2_subnet_cidr_reservation.b: { create: { subnet_id: id-1, cidr_block: '10.0.1.0/24' } }

  - id: aws-ipam-pool-cidr
    kind: overlap
    fact: The ranges provisioned to one IPAM pool may not overlap.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ProvisionIpamPoolCidr
    place: global
    type: aws_vpc_ipam_pool_cidr
    scope: ipam_pool_id
    range: { cidr: cidr }
    examples:
      same: { ipam_pool_id: id-1, cidr: '10.0.0.0/23' }
      different: { cidr: '10.0.2.0/24' }
      fires:
        aws_vpc_ipam_pool_cidr.a: { delete: { ipam_pool_id: id-1, cidr: '10.0.0.0/23' } }
        aws_vpc_ipam_pool_cidr.b: { create: { ipam_pool_id: id-1, cidr: '10.0.1.0/24' } }

  - id: aws-ipam-pool-allocation
    kind: overlap
    fact: The allocations from one IPAM pool may not overlap.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AllocateIpamPoolCidr
    place: global
    type: aws_vpc_ipam_pool_cidr_allocation
    scope: ipam_pool_id
    range: { cidr: cidr }
    examples:
      same: { ipam_pool_id: id-1, cidr: '10.0.0.0/23' }
      different: { cidr: '10.0.2.0/24' }
      fires:
        aws_vpc_ipam_pool_cidr_allocation.a: { delete: { ipam_pool_id: id-1, cidr: '10.0.0.0/23' } }
        aws_vpc_ipam_pool_cidr_allocation.b: { create: { ipam_pool_id: id-1, cidr: '10.0.1.0/24' } }

  - id: aws-subnet-in-use
    kind: in-use
    fact: A subnet cannot be deleted while something has a network interface in it.
    error: DependencyViolation
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteSubnet
    place: global
    target: { type: aws_subnet, key: id }
    referrers:
      - { type: aws_lb, key: { from: [subnets, subnet_mapping.subnet_id] } }
      - { type: [aws_elb, aws_apprunner_vpc_connector], key: subnets }
      - type:
          - aws_instance
          - aws_spot_instance_request
          - aws_network_interface
          - aws_nat_gateway
          - aws_efs_mount_target
          - aws_ec2_instance_connect_endpoint
          - aws_ec2_client_vpn_network_association
          - aws_sagemaker_notebook_instance
        key: subnet_id
      - { type: aws_vpc_endpoint, key: subnet_ids, mirror: true }
      - type:
          - aws_ec2_transit_gateway_vpc_attachment
          - aws_apigatewayv2_vpc_link
          - aws_eks_node_group
          - aws_mq_broker
          - aws_elasticache_serverless_cache
          - aws_opensearchserverless_vpc_endpoint
          - aws_fsx_lustre_file_system
          - aws_fsx_ontap_file_system
          - aws_fsx_openzfs_file_system
          - aws_fsx_windows_file_system
        key: subnet_ids
      - { type: [aws_lambda_function, aws_eks_cluster], key: vpc_config.subnet_ids }
      - { type: aws_autoscaling_group, key: vpc_zone_identifier }
      - { type: aws_ecs_service, key: network_configuration.subnets }
      - { type: [aws_opensearch_domain, aws_elasticsearch_domain], key: vpc_options.subnet_ids }
      - { type: aws_msk_cluster, key: broker_node_group_info.client_subnets }
      - { type: aws_mwaa_environment, key: network_configuration.subnet_ids }
      - { type: aws_networkfirewall_firewall, key: subnet_mapping.subnet_id }
      - { type: aws_route53_resolver_endpoint, key: ip_address.subnet_id }
      - { type: aws_db_proxy, key: vpc_subnet_ids }
      - { type: aws_directory_service_directory, key: vpc_settings.subnet_ids }
      - { type: aws_transfer_server, key: endpoint_details.subnet_ids }
      - { type: aws_vpc_endpoint_subnet_association, key: subnet_id, recreatable: true }
    examples: { target: {}, referrer: { subnets: [=target.id] } }

  - id: aws-vpc-in-use
    kind: in-use
    fact: A VPC cannot be deleted while it has subnets, gateways, security groups, route tables or endpoints.
    error: DependencyViolation
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteVpc
    place: global
    target: { type: aws_vpc, key: id }
    referrers:
      - type:
          - aws_subnet
          - aws_security_group
          - aws_route_table
          - aws_network_acl
          - aws_internet_gateway
          - aws_egress_only_internet_gateway
          - aws_vpn_gateway
          - aws_vpc_endpoint
        key: vpc_id
      - { type: [aws_internet_gateway_attachment, aws_vpn_gateway_attachment], key: vpc_id, recreatable: true }
    examples: { target: {}, referrer: { vpc_id: =target.id } }

  - id: aws-route-destination
    kind: unique
    fact: A route table has one route to a destination.
    error: RouteAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute
    place: global
    holders:
      - type: aws_route
        scope: route_table_id
        key: { from: [destination_cidr_block, destination_ipv6_cidr_block, destination_prefix_list_id], form: cidr }
        recreatable: true
      - type: [aws_route_table, aws_default_route_table]
        inline: route
        scope: id
        key: { from: [route.cidr_block, route.ipv6_cidr_block, route.destination_prefix_list_id], form: cidr }
    examples:
      same: { route_table_id: id-1, destination_cidr_block: '10.0.1.0/24' }
      different: { destination_cidr_block: '10.0.2.0/24' }

  - id: aws-route-table-association
    kind: unique
    fact: A subnet or a gateway is associated with one route table.
    error: Resource.AlreadyAssociated
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AssociateRouteTable
    place: global
    type: aws_route_table_association
    key: { from: [subnet_id, gateway_id] }
    recreatable: true
    examples: { same: { subnet_id: id-1 }, different: { subnet_id: id-2 } }

  - id: aws-main-route-table-association
    kind: clobber
    fact: 'A VPC has one main route table: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ReplaceRouteTableAssociation
    place: global
    type: aws_main_route_table_association
    key: vpc_id
    overwrites: [route_table_id]
    examples: { same: { vpc_id: id-1 }, different: { vpc_id: id-2 } }

  - id: aws-vpc-dhcp-options-association
    kind: clobber
    fact: 'A VPC has one set of DHCP options: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AssociateDhcpOptions
    place: global
    type: aws_vpc_dhcp_options_association
    key: vpc_id
    recreatable: true
    overwrites: [dhcp_options_id]
    examples: { same: { vpc_id: id-1 }, different: { vpc_id: id-2 } }

  - id: aws-network-acl-association
    kind: clobber
    fact: 'A subnet has one network ACL: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ReplaceNetworkAclAssociation
    place: global
    type: aws_network_acl_association
    key: subnet_id
    recreatable: true
    overwrites: [network_acl_id]
    examples: { same: { subnet_id: id-1 }, different: { subnet_id: id-2 } }

  - id: aws-network-acl-rule-number
    kind: unique
    fact: A network ACL has one entry with a number in each direction.
    error: NetworkAclEntryAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateNetworkAclEntry
    place: global
    names: false
    holders:
      - type: aws_network_acl_rule
        scope: network_acl_id
        key: [{ from: egress, default: 'false' }, rule_number]
        recreatable: true
      - {
          type: &acls [aws_network_acl, aws_default_network_acl],
          inline: ingress,
          scope: id,
          key: [{ template: 'false' }, ingress.rule_no],
        }
      - { type: *acls, inline: egress, scope: id, key: [{ template: 'true' }, egress.rule_no] }
    examples: { same: { network_acl_id: id-1, rule_number: 10 }, different: { rule_number: 20 } }

  - id: aws-internet-gateway-per-vpc
    kind: unique
    fact: A VPC has one internet gateway.
    error: already has an internet gateway attached
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AttachInternetGateway
    place: global
    holders:
      - { type: aws_internet_gateway, key: vpc_id, owner: id }
      - { type: aws_internet_gateway_attachment, key: vpc_id, owner: internet_gateway_id, recreatable: true }
    examples: { same: { vpc_id: id-1 }, different: { vpc_id: id-2 } }

  - id: aws-internet-gateway-attachment
    kind: unique
    fact: An internet gateway is attached to one VPC, once.
    error: Resource.AlreadyAssociated
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AttachInternetGateway
    place: global
    type: aws_internet_gateway_attachment
    key: internet_gateway_id
    recreatable: true
    examples: { same: { internet_gateway_id: id-1 }, different: { internet_gateway_id: id-2 } }

  - id: aws-egress-only-internet-gateway
    kind: unique
    fact: A VPC has one egress-only internet gateway.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateEgressOnlyInternetGateway
    place: global
    type: aws_egress_only_internet_gateway
    key: vpc_id
    examples: { same: { vpc_id: id-1 }, different: { vpc_id: id-2 } }

  - id: aws-vpn-gateway-per-vpc
    kind: exclusive
    fact: A VPC has one virtual private gateway attached.
    error: AttachmentLimitExceeded
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AttachVpnGateway
    place: global
    holders:
      - { type: aws_vpn_gateway_attachment, key: vpc_id, owner: vpn_gateway_id, recreatable: true }
      - { type: aws_vpn_gateway, key: vpc_id, owner: id }
    examples:
      fires:
        aws_vpn_gateway_attachment.a: { delete: { vpc_id: vpc-1, vpn_gateway_id: vgw-1 } }
        aws_vpn_gateway_attachment.b: { create: { vpc_id: vpc-1, vpn_gateway_id: vgw-2 } }
      quiet:
        aws_vpn_gateway_attachment.a: { delete: { vpc_id: vpc-1, vpn_gateway_id: vgw-1 } }
        aws_vpn_gateway_attachment.b: { create: { vpc_id: vpc-2, vpn_gateway_id: vgw-2 } }

  - id: aws-vpn-gateway-route-propagation
    kind: clobber
    fact: Enabling a gateway's route propagation a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/EnableVgwRoutePropagation
    place: global
    holders:
      - type: aws_vpn_gateway_route_propagation
        key: [route_table_id, vpn_gateway_id]
        recreatable: true
      - { type: aws_route_table, inline: propagating_vgws, key: [id, propagating_vgws] }
    examples: { same: { route_table_id: id-1, vpn_gateway_id: id-1 }, different: { vpn_gateway_id: id-2 } }

  - id: aws-vpn-connection-route
    kind: clobber
    fact: Adding a static route to a VPN connection a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateVpnConnectionRoute
    place: global
    type: aws_vpn_connection_route
    key: [vpn_connection_id, destination_cidr_block]
    recreatable: true
    examples:
      same: { vpn_connection_id: id-1, destination_cidr_block: '10.0.1.0/24' }
      different: { destination_cidr_block: '10.0.2.0/24' }

  - id: aws-customer-gateway
    kind: clobber
    fact: Creating a customer gateway with the address and ASN of another returns that one, and a delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateCustomerGateway
    type: aws_customer_gateway
    key: [ip_address, bgp_asn]
    examples: { same: { ip_address: '192.0.2.1', bgp_asn: '65000' }, different: { ip_address: '192.0.2.2' } }

  - id: aws-customer-gateway-in-use
    kind: in-use
    fact: A customer gateway cannot be deleted while a VPN connection uses it.
    error: IncorrectState
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteCustomerGateway
    place: global
    target: { type: aws_customer_gateway, key: id }
    referrers:
      - { type: aws_vpn_connection, key: customer_gateway_id }
    examples: { target: {}, referrer: { customer_gateway_id: =target.id } }

  - id: aws-vpn-gateway-in-use
    kind: in-use
    fact: A virtual private gateway cannot be deleted while a VPN connection uses it.
    error: IncorrectState
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteVpnGateway
    place: global
    target: { type: aws_vpn_gateway, key: id }
    referrers:
      - { type: aws_vpn_connection, key: vpn_gateway_id }
    examples: { target: {}, referrer: { vpn_gateway_id: =target.id } }

  - id: aws-vpc-peering-connection
    kind: clobber
    fact: 'Two VPCs have one peering connection: asking for it again returns the one that exists, and a delete removes it for both.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateVpcPeeringConnection
    place: global
    type: aws_vpc_peering_connection
    key: [vpc_id, peer_vpc_id]
    examples: { same: { vpc_id: id-1, peer_vpc_id: id-1 }, different: { peer_vpc_id: id-2 } }

  - id: aws-nat-gateway-address
    kind: unique
    fact: An Elastic IP address serves one NAT gateway.
    error: Resource.AlreadyAssociated
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateNatGateway
    place: global
    type: aws_nat_gateway
    key: allocation_id
    names: false
    examples: { same: { allocation_id: id-1 }, different: { allocation_id: id-2 } }

  - id: aws-vpc-endpoint-private-dns
    kind: unique
    fact: One endpoint of a service in a VPC may have private DNS.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateVpcEndpoint
    place: global
    type: aws_vpc_endpoint
    when: { private_dns_enabled: true }
    scope: vpc_id
    key: service_name
    names: false
    examples:
      same: { private_dns_enabled: true, vpc_id: id-1, service_name: web }
      different: { service_name: api }

  - id: aws-vpc-endpoint-policy
    kind: clobber
    fact: 'A VPC endpoint has one policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ModifyVpcEndpoint
    place: global
    type: aws_vpc_endpoint_policy
    key: vpc_endpoint_id
    examples: { same: { vpc_endpoint_id: id-1 }, different: { vpc_endpoint_id: id-2 } }

  - id: aws-vpc-endpoint-route-table-association
    kind: clobber
    fact: Adding a route table to a VPC endpoint a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ModifyVpcEndpoint
    place: global
    holders:
      - type: aws_vpc_endpoint_route_table_association
        key: [vpc_endpoint_id, route_table_id]
        recreatable: true
      - { type: aws_vpc_endpoint, inline: route_table_ids, key: [id, route_table_ids] }
    examples: { same: { vpc_endpoint_id: id-1, route_table_id: id-1 }, different: { route_table_id: id-2 } }

  - id: aws-vpc-endpoint-security-group-association
    kind: clobber
    fact: Adding a security group to a VPC endpoint a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ModifyVpcEndpoint
    place: global
    holders:
      - type: aws_vpc_endpoint_security_group_association
        key: [vpc_endpoint_id, security_group_id]
        recreatable: true
      - { type: aws_vpc_endpoint, inline: security_group_ids, key: [id, security_group_ids] }
    examples: { same: { vpc_endpoint_id: id-1, security_group_id: id-1 }, different: { security_group_id: id-2 } }

  - id: aws-vpc-endpoint-service-allowed-principal
    kind: clobber
    fact: Allowing a principal on an endpoint service a second time changes nothing, and one delete undoes both.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ModifyVpcEndpointServicePermissions
    place: global
    holders:
      - type: aws_vpc_endpoint_service_allowed_principal
        key: [vpc_endpoint_service_id, principal_arn]
        recreatable: true
      - { type: aws_vpc_endpoint_service, inline: allowed_principals, key: [id, allowed_principals] }
    examples: { same: { vpc_endpoint_service_id: id-1, principal_arn: arn-1 }, different: { principal_arn: arn-2 } }

  - id: aws-vpc-endpoint-service-in-use
    kind: in-use
    fact: An endpoint service cannot be deleted while an endpoint is connected to it.
    error: ExistingVpcEndpointConnections
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteVpcEndpointServiceConfigurations
    place: global
    target: { type: aws_vpc_endpoint_service, key: service_name }
    referrers:
      - { type: aws_vpc_endpoint, key: service_name }
    examples: { target: { service_name: web }, referrer: { service_name: =target.service_name } }

  - id: aws-lb-in-use
    kind: in-use
    fact: A load balancer cannot be deleted while an endpoint service or a VPC link uses it.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticloadbalancingv2-2015-12-01/DeleteLoadBalancer
    place: global
    target: { type: aws_lb, key: { from: [arn, id] } }
    referrers:
      - { type: aws_vpc_endpoint_service, key: { from: [network_load_balancer_arns, gateway_load_balancer_arns] } }
      - { type: aws_api_gateway_vpc_link, key: target_arns }
    examples: { target: {}, referrer: { network_load_balancer_arns: [=target.arn] } }

  - id: aws-ec2-managed-prefix-list-in-use
    kind: in-use
    fact: A prefix list cannot be deleted while a rule or a route refers to it.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteManagedPrefixList
    place: global
    target: { type: aws_ec2_managed_prefix_list, key: id }
    referrers:
      - type:
          - aws_vpc_security_group_ingress_rule
          - aws_vpc_security_group_egress_rule
          - aws_ec2_transit_gateway_prefix_list_reference
        key: prefix_list_id
        recreatable: true
      - { type: aws_security_group_rule, key: prefix_list_ids, recreatable: true }
      - { type: aws_route, key: destination_prefix_list_id, recreatable: true }
      - { type: aws_security_group, key: { from: [ingress.prefix_list_ids, egress.prefix_list_ids] }, mirror: true }
      - { type: aws_route_table, key: route.destination_prefix_list_id, mirror: true }
    examples: { target: {}, referrer: { prefix_list_id: =target.id } }

  - id: aws-ec2-managed-prefix-list-entry
    kind: clobber
    fact: A prefix list has one entry for a range, and one delete removes it whoever added it.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ModifyManagedPrefixList
    place: global
    holders:
      - type: aws_ec2_managed_prefix_list_entry
        key: [prefix_list_id, cidr]
        recreatable: true
      - { type: aws_ec2_managed_prefix_list, inline: entry, key: [id, entry.cidr] }
    examples: { same: { prefix_list_id: id-1, cidr: '10.0.1.0/24' }, different: { cidr: '10.0.2.0/24' } }

  - id: aws-ec2-client-vpn-route
    kind: unique
    fact: A Client VPN endpoint has one route to a destination through a subnet.
    error: InvalidClientVpnDuplicateRoute
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateClientVpnRoute
    place: global
    type: aws_ec2_client_vpn_route
    scope: client_vpn_endpoint_id
    key: [{ from: destination_cidr_block, form: cidr }, target_vpc_subnet_id]
    recreatable: true
    examples:
      same: { client_vpn_endpoint_id: id-1, destination_cidr_block: '10.0.1.0/24', target_vpc_subnet_id: id-1 }
      different: { target_vpc_subnet_id: id-2 }

  - id: aws-ec2-client-vpn-authorization-rule
    kind: unique
    fact: A Client VPN endpoint has one authorization rule for a network and a group.
    error: InvalidClientVpnDuplicateAuthorizationRule
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AuthorizeClientVpnIngress
    place: global
    type: aws_ec2_client_vpn_authorization_rule
    scope: client_vpn_endpoint_id
    key: [target_network_cidr, { from: access_group_id, default: all }]
    recreatable: true
    examples:
      same: { client_vpn_endpoint_id: id-1, target_network_cidr: '10.0.1.0/24' }
      different: { target_network_cidr: '10.0.2.0/24' }

  - id: aws-ec2-client-vpn-network-association
    kind: unique
    fact: A subnet is associated with a Client VPN endpoint once.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AssociateClientVpnTargetNetwork
    place: global
    type: aws_ec2_client_vpn_network_association
    scope: client_vpn_endpoint_id
    key: subnet_id
    examples: { same: { client_vpn_endpoint_id: id-1, subnet_id: id-1 }, different: { subnet_id: id-2 } }

  - id: aws-vpc-ipam-pool-cidr-first
    kind: missing
    fact: Addresses can be taken from an IPAM pool only once a range is provisioned to it.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/ec2/vpcipampoolcidrallocation/
    place: global
    any: true
    target: { type: aws_vpc_ipam_pool_cidr, key: ipam_pool_id }
    referrers:
      - { type: [aws_vpc_ipam_pool_cidr_allocation, aws_vpc_ipam_preview_next_cidr], key: ipam_pool_id }
      - { type: [aws_vpc, aws_vpc_ipv4_cidr_block_association], key: ipv4_ipam_pool_id }
      - { type: aws_vpc_ipam_pool, key: source_ipam_pool_id }
    examples: { target: { ipam_pool_id: one }, referrer: { ipam_pool_id: =target.ipam_pool_id } }

  - id: aws-vpc-endpoint-in-use
    kind: in-use
    fact: A Gateway Load Balancer endpoint cannot be deleted while a route leads to it.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteVpcEndpoints
    place: global
    target: { type: aws_vpc_endpoint, key: id, when: { vpc_endpoint_type: GatewayLoadBalancer } }
    referrers:
      - { type: aws_route, key: vpc_endpoint_id, recreatable: true }
      - { type: aws_route_table, key: route.vpc_endpoint_id, mirror: true }
    examples: { target: { vpc_endpoint_type: GatewayLoadBalancer }, referrer: { vpc_endpoint_id: =target.id } }

  - id: aws-traffic-mirror-filter-in-use
    kind: in-use
    fact: A mirror filter cannot be deleted while a session uses it.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteTrafficMirrorFilter
    place: global
    target: { type: aws_ec2_traffic_mirror_filter, key: id }
    referrers:
      - { type: aws_ec2_traffic_mirror_session, key: traffic_mirror_filter_id }
    examples: { target: {}, referrer: { traffic_mirror_filter_id: =target.id } }

  - id: aws-traffic-mirror-target-in-use
    kind: in-use
    fact: A mirror target cannot be deleted while a session uses it.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteTrafficMirrorTarget
    place: global
    target: { type: aws_ec2_traffic_mirror_target, key: id }
    referrers:
      - { type: aws_ec2_traffic_mirror_session, key: traffic_mirror_target_id }
    examples: { target: {}, referrer: { traffic_mirror_target_id: =target.id } }

  - id: aws-client-vpn-association-first
    kind: missing
    fact: A Client VPN route can lead only through a subnet that is associated with the endpoint.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateClientVpnRoute
    place: global
    every: true
    target: { type: aws_ec2_client_vpn_network_association, key: [client_vpn_endpoint_id, subnet_id] }
    referrers:
      - { type: aws_ec2_client_vpn_route, key: [client_vpn_endpoint_id, target_vpc_subnet_id] }
    examples:
      {
        target: { client_vpn_endpoint_id: one, subnet_id: two },
        referrer: { client_vpn_endpoint_id: =target.client_vpn_endpoint_id, target_vpc_subnet_id: =target.subnet_id },
      }

  - id: aws-gateway-attachment-first
    kind: missing
    fact: A route can lead only to a gateway that is attached to its VPC.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute
    place: global
    every: true
    target:
      {
        type: [aws_vpn_gateway_attachment, aws_internet_gateway_attachment],
        key: { from: [vpn_gateway_id, internet_gateway_id] },
      }
    referrers:
      - { type: aws_route, key: gateway_id }
      - { type: aws_vpn_gateway_route_propagation, key: vpn_gateway_id }
    examples:
      fires:
        aws_vpn_gateway_attachment.a: { create: { vpn_gateway_id: vgw-1 } }
        aws_route.a: { create: { gateway_id: vgw-1 } }
      quiet:
        aws_vpn_gateway_attachment.a: { create: { vpn_gateway_id: vgw-1 } }
        aws_route.a: { create: { gateway_id: vgw-2 } }

  - id: aws-vpc-peering-accepter-first
    kind: missing
    fact: A peering connection's options can be set only once it is accepted.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ModifyVpcPeeringConnectionOptions
    place: global
    every: true
    target: { type: aws_vpc_peering_connection_accepter, key: vpc_peering_connection_id }
    referrers:
      - { type: aws_vpc_peering_connection_options, key: vpc_peering_connection_id }
    examples:
      {
        target: { vpc_peering_connection_id: one },
        referrer: { vpc_peering_connection_id: =target.vpc_peering_connection_id },
      }
