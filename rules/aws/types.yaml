version: 1
types:
  - type: aws_route
    import_id:
      template:
        [
          { from: route_table_id },
          _,
          { from: [destination_cidr_block, destination_ipv6_cidr_block, destination_prefix_list_id], first: true },
        ]
  - type: [aws_vpc_security_group_ingress_rule, aws_vpc_security_group_egress_rule]
    same_as: aws_security_group_rule
    import_id_from_old: security_group_rule_id
