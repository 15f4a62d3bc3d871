version: 1
types:
  - holds: data
    type:
      [
        aws_db_instance,
        aws_rds_cluster,
        aws_docdb_cluster,
        aws_docdbelastic_cluster,
        aws_neptune_cluster,
        aws_neptunegraph_graph,
        aws_dsql_cluster,
        aws_redshift_cluster,
        aws_redshiftserverless_namespace,
        aws_dynamodb_table,
        aws_keyspaces_keyspace,
        aws_keyspaces_table,
        aws_memorydb_cluster,
        aws_memorydb_multi_region_cluster,
        aws_elasticache_replication_group,
        aws_elasticache_serverless_cache,
        aws_opensearch_domain,
        aws_elasticsearch_domain,
        aws_opensearchserverless_collection,
        aws_cloudsearch_domain,
        aws_qldb_ledger,
        aws_timestreamwrite_database,
        aws_timestreamwrite_table,
        aws_timestreaminfluxdb_db_cluster,
        aws_timestreaminfluxdb_db_instance,
        aws_lightsail_database,
        aws_finspace_kx_database,
        aws_odb_cloud_vm_cluster,
        aws_odb_cloud_autonomous_vm_cluster,
        aws_glue_catalog_database,
        aws_athena_database,
        aws_kendra_index,
        aws_rekognition_collection,
        aws_sagemaker_feature_group,
        aws_customerprofiles_domain,
      ]

  # Memcached keeps nothing that it could not lose.
  - holds: data
    when: { engine: { not: memcached }, replication_group_id: '' }
    type: [aws_elasticache_cluster]

  - holds: data
    type:
      [
        aws_s3_bucket,
        aws_s3_directory_bucket,
        aws_s3control_bucket,
        aws_s3tables_table_bucket,
        aws_s3tables_table,
        aws_s3vectors_vector_bucket,
        aws_s3vectors_index,
        aws_lightsail_bucket,
        aws_glacier_vault,
        aws_media_store_container,
        aws_ebs_volume,
        aws_lightsail_disk,
        aws_efs_file_system,
        aws_fsx_lustre_file_system,
        aws_fsx_ontap_file_system,
        aws_fsx_ontap_volume,
        aws_fsx_openzfs_file_system,
        aws_fsx_openzfs_volume,
        aws_fsx_windows_file_system,
        aws_storagegateway_cached_iscsi_volume,
        aws_storagegateway_stored_iscsi_volume,
        aws_workspaces_workspace,
        aws_sagemaker_notebook_instance,
        aws_sagemaker_space,
        aws_cloudfront_key_value_store,
      ]

  - holds: data
    type:
      [
        aws_backup_vault,
        aws_backup_logically_air_gapped_vault,
        aws_db_snapshot,
        aws_db_cluster_snapshot,
        aws_docdb_cluster_snapshot,
        aws_neptune_cluster_snapshot,
        aws_redshift_cluster_snapshot,
        aws_redshiftserverless_snapshot,
        aws_memorydb_snapshot,
        aws_ebs_snapshot,
        aws_fsx_backup,
        aws_fsx_openzfs_snapshot,
        aws_ami_from_instance,
      ]

  - holds: data
    type:
      [
        aws_sqs_queue,
        aws_kinesis_stream,
        aws_kinesis_video_stream,
        aws_msk_cluster,
        aws_msk_serverless_cluster,
        aws_msk_topic,
        aws_mq_broker,
        aws_cloudwatch_event_archive,
        aws_cloudwatch_log_stream,
        aws_cloudtrail_event_data_store,
        aws_prometheus_workspace,
        aws_grafana_workspace,
      ]

  - holds: data
    when: { skip_destroy: { not: true } }
    type: [aws_cloudwatch_log_group]

  - holds: data
    type:
      [
        aws_ecr_repository,
        aws_ecrpublic_repository,
        aws_codeartifact_domain,
        aws_codeartifact_repository,
        aws_codecommit_repository,
        aws_codecatalyst_source_repository,
        aws_glue_registry,
      ]

  # They hold what others put in them. A new zone also has other name servers.
  - holds: data
    type:
      [
        aws_route53_zone,
        aws_lightsail_domain,
        aws_route53domains_domain,
        aws_eks_cluster,
        aws_cloudformation_stack,
        aws_organizations_account,
        aws_cognito_user_pool,
        aws_cognito_identity_pool,
        aws_directory_service_directory,
        aws_connect_instance,
        aws_workmail_user,
      ]

  - holds: keys
    type:
      [
        aws_kms_key,
        aws_kms_external_key,
        aws_kms_replica_key,
        aws_kms_replica_external_key,
        aws_paymentcryptography_key,
        aws_cloudhsm_v2_cluster,
        aws_acmpca_certificate_authority,
        aws_secretsmanager_secret,
        aws_iam_access_key,
        aws_lightsail_bucket_access_key,
      ]

  - holds: keys
    when: { type: SecureString }
    type: [aws_ssm_parameter]

  # A person's credentials and memberships go with the user. A role or a policy is all in the program.
  - holds: privileges
    type: [aws_iam_user, aws_cognito_user, aws_identitystore_user, aws_identitystore_group, aws_quicksight_user]

  - { type: aws_s3_object, same_as: aws_s3_bucket_object }
  - { type: aws_opensearch_domain, same_as: aws_elasticsearch_domain }
  - { type: aws_opensearch_domain_policy, same_as: aws_elasticsearch_domain_policy }
  - { type: aws_opensearch_domain_saml_options, same_as: aws_elasticsearch_domain_saml_options }
  - { type: aws_apigatewayv2_domain_name, same_as: aws_api_gateway_domain_name }
  - { type: aws_sesv2_configuration_set, same_as: aws_ses_configuration_set }
  - { type: aws_sesv2_email_identity, same_as: [aws_ses_domain_identity, aws_ses_email_identity] }
  - { type: aws_sesv2_email_identity_mail_from_attributes, same_as: aws_ses_domain_mail_from }
  - { type: aws_autoscaling_traffic_source_attachment, same_as: aws_autoscaling_attachment }
  - {
      type: [aws_iam_role_policy_attachment, aws_iam_user_policy_attachment, aws_iam_group_policy_attachment],
      same_as: aws_iam_policy_attachment,
    }
  - { type: aws_iam_user_group_membership, same_as: aws_iam_group_membership }
  - { type: aws_lb, same_as: aws_alb, import_id_from_old: arn }
  - { type: aws_lb_target_group, same_as: aws_alb_target_group, import_id_from_old: arn }
  - { type: aws_lb_listener_certificate, same_as: aws_alb_listener_certificate, import_id_from_old: id }
  # A rule with several peers is several objects, and the provider then records no rule id.
  - {
      type: [aws_vpc_security_group_ingress_rule, aws_vpc_security_group_egress_rule],
      same_as: aws_security_group_rule,
      import_id_from_old: security_group_rule_id,
    }
  - {
      type: aws_security_group_rule,
      same_as: [aws_vpc_security_group_ingress_rule, aws_vpc_security_group_egress_rule],
    }

  - {
      type:
        [
          aws_s3_bucket,
          aws_s3_bucket_policy,
          aws_s3_bucket_public_access_block,
          aws_s3_bucket_versioning,
          aws_s3_bucket_ownership_controls,
        ],
      import_id: bucket,
    }
  - { type: [aws_s3_object, aws_s3_bucket_object], import_id: { template: '{bucket}/{key}' } }
  - {
      type:
        [
          aws_opensearch_domain,
          aws_elasticsearch_domain,
          aws_opensearch_domain_saml_options,
          aws_elasticsearch_domain_saml_options,
          aws_api_gateway_domain_name,
          aws_apigatewayv2_domain_name,
        ],
      import_id: domain_name,
    }
  - {
      type:
        [
          aws_ses_configuration_set,
          aws_iam_role,
          aws_iam_user,
          aws_iam_group,
          aws_iam_instance_profile,
          aws_dynamodb_table,
          aws_cloudwatch_log_group,
          aws_ecr_repository,
          aws_ssm_parameter,
          aws_kms_alias,
          aws_eks_cluster,
          aws_ecs_cluster,
          aws_db_subnet_group,
          aws_db_parameter_group,
          aws_autoscaling_group,
          aws_kinesis_stream,
        ],
      import_id: name,
    }
  - { type: aws_sesv2_configuration_set, import_id: configuration_set_name }
  - { type: [aws_sesv2_email_identity, aws_sesv2_email_identity_mail_from_attributes], import_id: email_identity }
  - { type: [aws_ses_domain_identity, aws_ses_domain_mail_from], import_id: domain }
  - { type: aws_ses_email_identity, import_id: email }
  - { type: aws_db_instance, import_id: identifier }
  - { type: aws_rds_cluster, import_id: cluster_identifier }
  - { type: aws_lambda_function, import_id: function_name }
  - { type: [aws_cloudwatch_metric_alarm, aws_cloudwatch_composite_alarm], import_id: alarm_name }
  - { type: aws_iam_role_policy, import_id: { template: '{role}:{name}' } }
  - { type: aws_iam_user_policy, import_id: { template: '{user}:{name}' } }
  - { type: aws_iam_group_policy, import_id: { template: '{group}:{name}' } }
  - { type: aws_iam_role_policy_attachment, import_id: { template: '{role}/{policy_arn}' } }
  - { type: aws_iam_user_policy_attachment, import_id: { template: '{user}/{policy_arn}' } }
  - { type: aws_iam_group_policy_attachment, import_id: { template: '{group}/{policy_arn}' } }
  - { type: aws_iam_user_group_membership, import_id: { template: '{user}/{groups}' } }
  - { type: aws_network_acl_rule, import_id: { template: '{network_acl_id}:{rule_number}:{protocol}:{egress}' } }
  - { type: aws_route53_zone_association, import_id: { template: '{zone_id}:{vpc_id}' } }
  - { type: aws_ec2_managed_prefix_list_entry, import_id: { template: '{prefix_list_id},{cidr}' } }
  - type: aws_route
    import_id:
      template:
        - { from: route_table_id }
        - _
        - { from: [destination_cidr_block, destination_ipv6_cidr_block, destination_prefix_list_id], first: true }
  # A rule with several peers gives several values, and so no id.
  - type: aws_security_group_rule
    when: { self: { not: true } }
    import_id:
      template:
        - { from: security_group_id }
        - _
        - { from: type }
        - _
        - { from: protocol }
        - _
        - { from: from_port }
        - _
        - { from: to_port }
        - _
        - { from: [cidr_blocks, ipv6_cidr_blocks, prefix_list_ids, source_security_group_id] }

  # An inline rule's block does not record the id that the server gave it.
  - type: aws_vpc_security_group_ingress_rule
    import_id_search:
      - &rules-of-group
        data: aws_vpc_security_group_rules
        arguments: { region: '{region}', filter: [{ name: group-id, values: ['{security_group_id}'] }] }
        yields: ids
      - &like-rule
        data: aws_vpc_security_group_rule
        arguments: { region: '{region}', security_group_rule_id: '{found}' }
        when: { is_egress: false }
        equal:
          [
            security_group_id,
            ip_protocol,
            from_port,
            to_port,
            cidr_ipv4,
            cidr_ipv6,
            prefix_list_id,
            referenced_security_group_id,
          ]
        yields: security_group_rule_id
  - type: aws_vpc_security_group_egress_rule
    import_id_search: [*rules-of-group, { <<: *like-rule, when: { is_egress: true } }]
