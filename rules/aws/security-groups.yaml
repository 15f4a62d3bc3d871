version: 1
rules:
  - id: aws-security-group-name
    kind: unique
    fact: The name of a security group is unique in its VPC.
    error: InvalidGroup.Duplicate
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateSecurityGroup
    type: aws_security_group
    scope: vpc_id
    key: { from: name, ignore_case: true }
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { vpc_id: id-1, name: web }, different: { name: api } }

  - id: aws-security-group-in-use
    kind: in-use
    fact: A security group cannot be deleted while a network interface or a rule of another group uses it.
    error: DependencyViolation
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/DeleteSecurityGroup
    place: global
    target: { type: aws_security_group, key: id }
    referrers:
      - { type: aws_instance, key: vpc_security_group_ids, mirror: true }
      - { type: aws_network_interface, key: security_groups, mirror: true }
      - { type: aws_vpc_endpoint, key: security_group_ids, mirror: true }
      - type: [aws_security_group, aws_default_security_group]
        key: { from: [ingress.security_groups, egress.security_groups] }
        mirror: true
      - type:
          - aws_spot_instance_request
          - aws_db_instance
          - aws_db_proxy
          - aws_db_proxy_endpoint
          - aws_rds_cluster
          - aws_docdb_cluster
          - aws_docdbelastic_cluster
          - aws_neptune_cluster
          - aws_redshift_cluster
          - aws_redshift_endpoint_access
          - aws_redshiftserverless_endpoint_access
          - aws_dms_replication_instance
          - aws_timestreaminfluxdb_db_cluster
          - aws_timestreaminfluxdb_db_instance
        key: vpc_security_group_ids
      - type:
          - aws_lb
          - aws_elb
          - aws_efs_mount_target
          - aws_mq_broker
          - aws_apprunner_vpc_connector
          - aws_msk_vpc_connection
          - aws_sagemaker_notebook_instance
        key: security_groups
      - type:
          - aws_apigatewayv2_vpc_link
          - aws_dax_cluster
          - aws_ec2_client_vpn_endpoint
          - aws_ec2_instance_connect_endpoint
          - aws_elasticache_cluster
          - aws_elasticache_replication_group
          - aws_elasticache_serverless_cache
          - aws_memorydb_cluster
          - aws_fsx_lustre_file_system
          - aws_fsx_ontap_file_system
          - aws_fsx_openzfs_file_system
          - aws_fsx_windows_file_system
          - aws_opensearchserverless_vpc_endpoint
          - aws_quicksight_vpc_connection
          - aws_redshiftserverless_workgroup
          - aws_route53_resolver_endpoint
          - aws_verifiedaccess_endpoint
          - aws_vpclattice_resource_gateway
          - aws_vpclattice_service_network_vpc_association
        key: security_group_ids
      - type:
          - aws_lambda_function
          - aws_eks_cluster
          - aws_msk_serverless_cluster
          - aws_synthetics_canary
          - aws_appstream_fleet
        key: vpc_config.security_group_ids
      - { type: [aws_ecs_service, aws_ecs_task_set], key: network_configuration.security_groups }
      - type: [aws_opensearch_domain, aws_elasticsearch_domain, aws_opensearch_vpc_endpoint, aws_osis_pipeline]
        key: vpc_options.security_group_ids
      - { type: aws_mwaa_environment, key: network_configuration.security_group_ids }
      - { type: aws_msk_cluster, key: broker_node_group_info.security_groups }
      - { type: aws_grafana_workspace, key: vpc_configuration.security_group_ids }
      - { type: aws_transfer_server, key: endpoint_details.security_group_ids }
      - type: aws_emr_cluster
        key:
          from:
            - ec2_attributes.emr_managed_master_security_group
            - ec2_attributes.emr_managed_slave_security_group
            - ec2_attributes.service_access_security_group
      - type: [aws_network_interface_sg_attachment, aws_vpc_endpoint_security_group_association]
        key: security_group_id
        recreatable: true
      - { type: aws_security_group_rule, key: source_security_group_id, recreatable: true }
      - type: [aws_vpc_security_group_ingress_rule, aws_vpc_security_group_egress_rule]
        key: referenced_security_group_id
        recreatable: true
    examples: { target: {}, referrer: { vpc_security_group_ids: [=target.id] } }

  - id: aws-security-group-ingress-rule
    kind: unique
    fact: A security group holds one ingress rule for a protocol, a port range and a peer.
    error: InvalidPermission.Duplicate
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AuthorizeSecurityGroupIngress
    place: global
    holders:
      - type: aws_security_group_rule
        when: { type: ingress }
        scope: security_group_id
        key:
          - protocol
          - { from: from_port, default: '0' }
          - { from: to_port, default: '0' }
          - { from: [cidr_blocks, ipv6_cidr_blocks, prefix_list_ids, source_security_group_id] }
        recreatable: true
      - type: aws_security_group_rule
        when: { type: ingress, self: true }
        scope: security_group_id
        key: [protocol, { from: from_port, default: '0' }, { from: to_port, default: '0' }, security_group_id]
        recreatable: true
      - type: aws_vpc_security_group_ingress_rule
        scope: security_group_id
        key:
          - ip_protocol
          - { from: from_port, default: '0' }
          - { from: to_port, default: '0' }
          - { from: [cidr_ipv4, cidr_ipv6, prefix_list_id, referenced_security_group_id] }
        recreatable: true
      - type: [aws_security_group, aws_default_security_group]
        inline: ingress
        scope: id
        key:
          [
            ingress.protocol,
            { from: ingress.from_port, default: '0' },
            { from: ingress.to_port, default: '0' },
            { from: [ingress.cidr_blocks, ingress.ipv6_cidr_blocks, ingress.prefix_list_ids, ingress.security_groups] },
          ]
      - type: [aws_security_group, aws_default_security_group]
        inline: ingress
        when: { ingress.self: true }
        scope: id
        key: [ingress.protocol, { from: ingress.from_port, default: '0' }, { from: ingress.to_port, default: '0' }, id]
    examples:
      same:
        security_group_id: sg-1
        type: ingress
        protocol: tcp
        from_port: 443
        to_port: 443
        cidr_blocks: ['10.0.0.0/16', '10.1.0.0/16']
      different: { cidr_blocks: ['10.2.0.0/16'] }
      fires:
        aws_security_group_rule.a:
          delete:
            security_group_id: sg-1
            type: ingress
            protocol: tcp
            from_port: 443
            to_port: 443
            cidr_blocks: ['10.0.0.0/16', '10.1.0.0/16']
        aws_vpc_security_group_ingress_rule.a:
          create: { security_group_id: sg-1, ip_protocol: tcp, from_port: 443, to_port: 443, cidr_ipv4: '10.1.0.0/16' }

  - id: aws-security-group-egress-rule
    kind: unique
    fact: A security group holds one egress rule for a protocol, a port range and a peer.
    error: InvalidPermission.Duplicate
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AuthorizeSecurityGroupEgress
    place: global
    holders:
      - type: aws_security_group_rule
        when: { type: egress }
        scope: security_group_id
        key:
          - protocol
          - { from: from_port, default: '0' }
          - { from: to_port, default: '0' }
          - { from: [cidr_blocks, ipv6_cidr_blocks, prefix_list_ids, source_security_group_id] }
        recreatable: true
      - type: aws_security_group_rule
        when: { type: egress, self: true }
        scope: security_group_id
        key: [protocol, { from: from_port, default: '0' }, { from: to_port, default: '0' }, security_group_id]
        recreatable: true
      - type: aws_vpc_security_group_egress_rule
        scope: security_group_id
        key:
          - ip_protocol
          - { from: from_port, default: '0' }
          - { from: to_port, default: '0' }
          - { from: [cidr_ipv4, cidr_ipv6, prefix_list_id, referenced_security_group_id] }
        recreatable: true
      - type: [aws_security_group, aws_default_security_group]
        inline: egress
        scope: id
        key:
          [
            egress.protocol,
            { from: egress.from_port, default: '0' },
            { from: egress.to_port, default: '0' },
            { from: [egress.cidr_blocks, egress.ipv6_cidr_blocks, egress.prefix_list_ids, egress.security_groups] },
          ]
      - type: [aws_security_group, aws_default_security_group]
        inline: egress
        when: { egress.self: true }
        scope: id
        key: [egress.protocol, { from: egress.from_port, default: '0' }, { from: egress.to_port, default: '0' }, id]
    examples:
      same:
        security_group_id: sg-1
        type: egress
        protocol: tcp
        from_port: 443
        to_port: 443
        cidr_blocks: ['10.0.0.0/16', '10.1.0.0/16']
      different: { cidr_blocks: ['10.2.0.0/16'] }
      fires:
        aws_security_group_rule.a:
          delete:
            security_group_id: sg-1
            type: egress
            protocol: tcp
            from_port: 443
            to_port: 443
            cidr_blocks: ['10.0.0.0/16', '10.1.0.0/16']
        aws_vpc_security_group_egress_rule.a:
          create: { security_group_id: sg-1, ip_protocol: tcp, from_port: 443, to_port: 443, cidr_ipv4: '10.1.0.0/16' }

  - id: aws-network-interface-sg-attachment
    kind: unique
    fact: The provider refuses to attach a security group that the interface already has.
    error: already attached
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ModifyNetworkInterfaceAttribute
    place: global
    type: aws_network_interface_sg_attachment
    key: [network_interface_id, security_group_id]
    recreatable: true
    examples: { same: { network_interface_id: id-1, security_group_id: id-1 }, different: { security_group_id: id-2 } }
