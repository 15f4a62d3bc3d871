version: 1
rules:
  - id: aws-db-instance-identifier
    kind: unique
    fact: The name of a database instance is unique in its account and region.
    error: DBInstanceAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance
    type: [aws_db_instance, aws_rds_cluster_instance, aws_docdb_cluster_instance, aws_neptune_cluster_instance]
    key: { from: identifier, ignore_case: true }
    examples: { same: { identifier: web }, different: { identifier: api } }

  - id: aws-rds-cluster-identifier
    kind: unique
    fact: The name of a database cluster is unique in its account and region.
    error: DBClusterAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBCluster
    type: [aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]
    key: cluster_identifier
    examples: { same: { cluster_identifier: web }, different: { cluster_identifier: api } }

  - id: aws-rds-global-cluster-name
    kind: unique
    fact: The name of a global database is unique in its account.
    error: GlobalClusterAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateGlobalCluster
    place: account
    type: [aws_rds_global_cluster, aws_docdb_global_cluster, aws_neptune_global_cluster]
    key: global_cluster_identifier
    examples: { same: { global_cluster_identifier: web }, different: { global_cluster_identifier: api } }

  - id: aws-db-parameter-group-name
    kind: unique
    fact: The name of a parameter group is unique in its account and region.
    error: DBParameterGroupAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBParameterGroup
    type: [aws_db_parameter_group, aws_neptune_parameter_group]
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-db-parameter-group-in-use
    kind: in-use
    fact: A parameter group cannot be deleted while an instance uses it.
    error: InvalidDBParameterGroupState
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/DeleteDBParameterGroup
    target: { type: [aws_db_parameter_group, aws_neptune_parameter_group], key: name }
    referrers:
      - { type: aws_db_instance, key: parameter_group_name }
      - { type: aws_rds_cluster_instance, key: db_parameter_group_name }
      - { type: aws_neptune_cluster_instance, key: neptune_parameter_group_name }
    examples: { target: { name: web }, referrer: { parameter_group_name: =target.name } }

  - id: aws-db-parameter-group-missing
    kind: missing
    fact: A parameter group must exist before an instance names it.
    error: DBParameterGroupNotFound
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance
    target: { type: [aws_db_parameter_group, aws_neptune_parameter_group], key: name }
    referrers:
      - { type: aws_db_instance, key: parameter_group_name }
      - { type: aws_rds_cluster_instance, key: db_parameter_group_name }
      - { type: aws_neptune_cluster_instance, key: neptune_parameter_group_name }
    examples: { target: { name: web }, referrer: { parameter_group_name: =target.name } }

  - id: aws-rds-cluster-parameter-group-name
    kind: unique
    fact: The name of a cluster parameter group is unique in its account and region.
    error: DBParameterGroupAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBClusterParameterGroup
    type: [aws_rds_cluster_parameter_group, aws_docdb_cluster_parameter_group, aws_neptune_cluster_parameter_group]
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-rds-cluster-parameter-group-in-use
    kind: in-use
    fact: A cluster parameter group cannot be deleted while a cluster uses it.
    error: InvalidDBParameterGroupState
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/DeleteDBClusterParameterGroup
    target:
      type: [aws_rds_cluster_parameter_group, aws_docdb_cluster_parameter_group, aws_neptune_cluster_parameter_group]
      key: name
    referrers:
      - { type: [aws_rds_cluster, aws_docdb_cluster], key: db_cluster_parameter_group_name }
      - { type: aws_neptune_cluster, key: neptune_cluster_parameter_group_name }
    examples: { target: { name: web }, referrer: { db_cluster_parameter_group_name: =target.name } }

  - id: aws-rds-cluster-parameter-group-missing
    kind: missing
    fact: A cluster parameter group must exist before a cluster names it.
    error: DBClusterParameterGroupNotFound
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBCluster
    target:
      type: [aws_rds_cluster_parameter_group, aws_docdb_cluster_parameter_group, aws_neptune_cluster_parameter_group]
      key: name
    referrers:
      - { type: [aws_rds_cluster, aws_docdb_cluster], key: db_cluster_parameter_group_name }
      - { type: aws_neptune_cluster, key: neptune_cluster_parameter_group_name }
    examples: { target: { name: web }, referrer: { db_cluster_parameter_group_name: =target.name } }

  - id: aws-db-option-group-name
    kind: unique
    fact: The name of an option group is unique in its account and region.
    error: OptionGroupAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateOptionGroup
    type: aws_db_option_group
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-db-option-group-in-use
    kind: in-use
    fact: An option group cannot be deleted while an instance uses it.
    error: InvalidOptionGroupStateFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/DeleteOptionGroup
    target: { type: aws_db_option_group, key: name }
    referrers:
      - { type: aws_db_instance, key: option_group_name }
    examples: { target: { name: web }, referrer: { option_group_name: =target.name } }

  - id: aws-db-option-group-missing
    kind: missing
    fact: An option group must exist before an instance names it.
    error: OptionGroupNotFoundFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance
    target: { type: aws_db_option_group, key: name }
    referrers:
      - { type: aws_db_instance, key: option_group_name }
    examples: { target: { name: web }, referrer: { option_group_name: =target.name } }

  - id: aws-db-subnet-group-name
    kind: unique
    fact: The name of a subnet group is unique in its account and region.
    error: DBSubnetGroupAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBSubnetGroup
    type: [aws_db_subnet_group, aws_docdb_subnet_group, aws_neptune_subnet_group]
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-db-subnet-group-in-use
    kind: in-use
    fact: A subnet group cannot be deleted while a database uses it.
    error: InvalidDBSubnetGroupStateFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/DeleteDBSubnetGroup
    target: { type: [aws_db_subnet_group, aws_docdb_subnet_group, aws_neptune_subnet_group], key: name }
    referrers:
      - type: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_docdb_cluster]
        key: db_subnet_group_name
      - { type: [aws_neptune_cluster, aws_neptune_cluster_instance], key: neptune_subnet_group_name }
    examples: { target: { name: web }, referrer: { db_subnet_group_name: =target.name } }

  - id: aws-db-subnet-group-missing
    kind: missing
    fact: A subnet group must exist before a database names it.
    error: DBSubnetGroupNotFoundFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance
    target: { type: [aws_db_subnet_group, aws_docdb_subnet_group, aws_neptune_subnet_group], key: name }
    referrers:
      - type: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance, aws_docdb_cluster]
        key: db_subnet_group_name
      - { type: [aws_neptune_cluster, aws_neptune_cluster_instance], key: neptune_subnet_group_name }
    examples: { target: { name: web }, referrer: { db_subnet_group_name: =target.name } }

  - id: aws-rds-cluster-in-use
    kind: in-use
    fact: A database cluster cannot be deleted while it has instances.
    error: InvalidDBClusterStateFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/DeleteDBCluster
    target: { type: [aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster], key: cluster_identifier }
    referrers:
      - type: [aws_rds_cluster_instance, aws_docdb_cluster_instance, aws_neptune_cluster_instance]
        key: cluster_identifier
    examples: { target: { cluster_identifier: web }, referrer: { cluster_identifier: =target.cluster_identifier } }

  - id: aws-db-proxy-name
    kind: unique
    fact: The name of a proxy is unique in its account and region.
    error: DBProxyAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBProxy
    type: aws_db_proxy
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-db-proxy-endpoint-name
    kind: unique
    fact: The name of a proxy endpoint is unique in its account and region.
    error: DBProxyEndpointAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBProxyEndpoint
    type: aws_db_proxy_endpoint
    key: db_proxy_endpoint_name
    examples: { same: { db_proxy_endpoint_name: web }, different: { db_proxy_endpoint_name: api } }

  - id: aws-db-proxy-target
    kind: unique
    fact: A proxy's target group has one database.
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/RegisterDBProxyTargets
    type: aws_db_proxy_target
    key: [db_proxy_name, target_group_name]
    recreatable: true
    examples: { same: { db_proxy_name: web, target_group_name: web }, different: { target_group_name: api } }

  - id: aws-db-proxy-children
    kind: lost-child
    fact: Deleting a proxy removes its target, its endpoints and the settings of its target group.
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/DeleteDBProxy
    target: { type: aws_db_proxy, key: name }
    referrers:
      - { type: [aws_db_proxy_target, aws_db_proxy_default_target_group, aws_db_proxy_endpoint], key: db_proxy_name }
    examples: { target: { name: web }, referrer: { db_proxy_name: =target.name } }

  - id: aws-db-event-subscription-name
    kind: unique
    fact: The name of an event subscription is unique in its account and region.
    error: SubscriptionAlreadyExist
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateEventSubscription
    type: aws_db_event_subscription
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-db-snapshot-name
    kind: unique
    fact: The name of a snapshot is unique in its account and region.
    error: DBSnapshotAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBSnapshot
    type: aws_db_snapshot
    key: db_snapshot_identifier
    examples: { same: { db_snapshot_identifier: web }, different: { db_snapshot_identifier: api } }

  - id: aws-db-cluster-snapshot-name
    kind: unique
    fact: The name of a cluster snapshot is unique in its account and region.
    error: DBClusterSnapshotAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBClusterSnapshot
    type: aws_db_cluster_snapshot
    key: db_cluster_snapshot_identifier
    examples: { same: { db_cluster_snapshot_identifier: web }, different: { db_cluster_snapshot_identifier: api } }

  - id: aws-rds-cluster-endpoint-name
    kind: unique
    fact: The name of a custom endpoint is unique in its account and region.
    error: DBClusterEndpointAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBClusterEndpoint
    type: aws_rds_cluster_endpoint
    key: cluster_endpoint_identifier
    examples: { same: { cluster_endpoint_identifier: web }, different: { cluster_endpoint_identifier: api } }

  - id: aws-db-instance-role-association
    kind: unique
    fact: An instance has one role for a feature.
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/AddRoleToDBInstance
    type: aws_db_instance_role_association
    key: [db_instance_identifier, feature_name]
    recreatable: true
    examples: { same: { db_instance_identifier: web, feature_name: web }, different: { feature_name: api } }

  - id: aws-rds-cluster-role-association
    kind: unique
    fact: A role is added to a cluster once.
    error: DBClusterRoleAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/AddRoleToDBCluster
    type: aws_rds_cluster_role_association
    key: [db_cluster_identifier, role_arn]
    recreatable: true
    examples: { same: { db_cluster_identifier: web, role_arn: arn-1 }, different: { role_arn: arn-2 } }

  - id: aws-db-instance-children
    kind: lost-child
    fact: Deleting an instance removes its role associations and takes it out of its proxy.
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/DeleteDBInstance
    target: { type: aws_db_instance, key: identifier }
    referrers:
      - type: [aws_db_instance_role_association, aws_db_proxy_target]
        key: db_instance_identifier
        recreatable: true
    examples: { target: { identifier: web }, referrer: { db_instance_identifier: =target.identifier } }

  - id: aws-rds-cluster-children
    kind: lost-child
    fact: Deleting a cluster removes its role associations and custom endpoints, and takes it out of its proxy.
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/DeleteDBCluster
    target: { type: aws_rds_cluster, key: cluster_identifier }
    referrers:
      - type: [aws_rds_cluster_role_association, aws_db_proxy_target]
        key: db_cluster_identifier
        recreatable: true
      - { type: aws_rds_cluster_endpoint, key: cluster_identifier }
    examples: { target: { cluster_identifier: web }, referrer: { db_cluster_identifier: =target.cluster_identifier } }

  - id: aws-dms-endpoint-name
    kind: unique
    fact: The name of a migration endpoint is unique in its account and region.
    error: ResourceAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dms-2016-01-01/CreateEndpoint
    type: [aws_dms_endpoint, aws_dms_s3_endpoint]
    key: endpoint_id
    examples: { same: { endpoint_id: id-1 }, different: { endpoint_id: id-2 } }

  - id: aws-dms-endpoint-in-use
    kind: in-use
    fact: A migration endpoint cannot be deleted while a task uses it.
    error: InvalidResourceStateFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dms-2016-01-01/DeleteEndpoint
    place: global
    target: { type: [aws_dms_endpoint, aws_dms_s3_endpoint], key: endpoint_arn }
    referrers:
      - type: [aws_dms_replication_task, aws_dms_replication_config]
        key: { from: [source_endpoint_arn, target_endpoint_arn] }
    examples: { target: { endpoint_arn: arn-1 }, referrer: { source_endpoint_arn: =target.endpoint_arn } }

  - id: aws-dms-replication-instance-in-use
    kind: in-use
    fact: A replication instance cannot be deleted while it has tasks.
    error: InvalidResourceStateFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dms-2016-01-01/DeleteReplicationInstance
    place: global
    target: { type: aws_dms_replication_instance, key: replication_instance_arn }
    referrers:
      - { type: aws_dms_replication_task, key: replication_instance_arn }
    examples:
      target: { replication_instance_arn: arn-1 }
      referrer: { replication_instance_arn: =target.replication_instance_arn }

  - id: aws-dms-replication-subnet-group-in-use
    kind: in-use
    fact: A replication subnet group cannot be deleted while an instance uses it.
    error: InvalidResourceStateFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dms-2016-01-01/DeleteReplicationSubnetGroup
    target: { type: aws_dms_replication_subnet_group, key: replication_subnet_group_id }
    referrers:
      - { type: aws_dms_replication_instance, key: replication_subnet_group_id }
    examples:
      target: { replication_subnet_group_id: id-1 }
      referrer: { replication_subnet_group_id: =target.replication_subnet_group_id }

  - id: aws-rds-cluster-instance-first
    kind: missing
    fact: An activity stream needs its cluster to have an instance.
    source: https://www.pulumi.com/registry/packages/aws/api-docs/rds/clusteractivitystream/
    any: true
    target: { type: aws_rds_cluster_instance, key: { from: cluster_identifier, through: cluster_identifier } }
    referrers:
      - {
          type: aws_rds_cluster_activity_stream,
          key: { from: resource_arn, through: cluster_identifier, pattern: '[^:]+$' },
        }
    examples: { target: { cluster_identifier: one }, referrer: { resource_arn: =target.cluster_identifier } }

  - id: aws-rds-global-cluster-in-use
    kind: in-use
    fact: A global cluster cannot be deleted while it has members.
    error: InvalidGlobalClusterStateFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/DeleteGlobalCluster
    place: account
    target: { type: aws_rds_global_cluster, key: global_cluster_identifier, when: { force_destroy: { not: true } } }
    referrers:
      - {
          type: aws_rds_cluster,
          key: { from: global_cluster_identifier, through: global_cluster_identifier },
          mirror: true,
        }
    examples:
      {
        target: { force_destroy: other, global_cluster_identifier: one },
        referrer: { global_cluster_identifier: =target.global_cluster_identifier },
      }
