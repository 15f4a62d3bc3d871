version: 1
rules:
  - id: aws-elasticache-cluster-name
    kind: unique
    fact: The name of a cache cluster is unique in its account and region.
    error: CacheClusterAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateCacheCluster
    type: aws_elasticache_cluster
    key: { from: cluster_id, ignore_case: true }
    examples: { same: { cluster_id: id-1 }, different: { cluster_id: id-2 } }

  - id: aws-elasticache-replication-group-name
    kind: unique
    fact: The name of a replication group is unique in its account and region.
    error: ReplicationGroupAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateReplicationGroup
    type: aws_elasticache_replication_group
    key: { from: replication_group_id, ignore_case: true }
    examples: { same: { replication_group_id: id-1 }, different: { replication_group_id: id-2 } }

  - id: aws-elasticache-parameter-group-name
    kind: unique
    fact: The name of a cache parameter group is unique in its account and region.
    error: CacheParameterGroupAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateCacheParameterGroup
    type: aws_elasticache_parameter_group
    key: { from: name, ignore_case: true }
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-elasticache-parameter-group-in-use
    kind: in-use
    fact: A cache parameter group cannot be deleted while a cache uses it.
    error: InvalidCacheParameterGroupState
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/DeleteCacheParameterGroup
    target: { type: aws_elasticache_parameter_group, key: name }
    referrers:
      - { type: [aws_elasticache_cluster, aws_elasticache_replication_group], key: parameter_group_name }
    examples: { target: { name: web }, referrer: { parameter_group_name: =target.name } }

  - id: aws-elasticache-parameter-group-missing
    kind: missing
    fact: A cache parameter group must exist before a cache names it.
    error: CacheParameterGroupNotFound
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateCacheCluster
    target: { type: aws_elasticache_parameter_group, key: name }
    referrers:
      - { type: [aws_elasticache_cluster, aws_elasticache_replication_group], key: parameter_group_name }
    examples: { target: { name: web }, referrer: { parameter_group_name: =target.name } }

  - id: aws-elasticache-subnet-group-name
    kind: unique
    fact: The name of a cache subnet group is unique in its account and region.
    error: CacheSubnetGroupAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateCacheSubnetGroup
    type: aws_elasticache_subnet_group
    key: { from: name, ignore_case: true }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-elasticache-subnet-group-in-use
    kind: in-use
    fact: A cache subnet group cannot be deleted while a cache uses it.
    error: CacheSubnetGroupInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/DeleteCacheSubnetGroup
    target: { type: aws_elasticache_subnet_group, key: name }
    referrers:
      - { type: [aws_elasticache_cluster, aws_elasticache_replication_group], key: subnet_group_name }
    examples: { target: { name: web }, referrer: { subnet_group_name: =target.name } }

  - id: aws-elasticache-subnet-group-missing
    kind: missing
    fact: A cache subnet group must exist before a cache names it.
    error: CacheSubnetGroupNotFoundFault
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateCacheCluster
    target: { type: aws_elasticache_subnet_group, key: name }
    referrers:
      - { type: [aws_elasticache_cluster, aws_elasticache_replication_group], key: subnet_group_name }
    examples: { target: { name: web }, referrer: { subnet_group_name: =target.name } }

  - id: aws-elasticache-user
    kind: unique
    fact: The id of a cache user is unique in its account and region.
    error: UserAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateUser
    type: aws_elasticache_user
    key: user_id
    examples: { same: { user_id: id-1 }, different: { user_id: id-2 } }

  - id: aws-elasticache-user-group
    kind: unique
    fact: The id of a user group is unique in its account and region.
    error: UserGroupAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateUserGroup
    type: aws_elasticache_user_group
    key: user_group_id
    examples: { same: { user_group_id: id-1 }, different: { user_group_id: id-2 } }

  - id: aws-elasticache-user-group-in-use
    kind: in-use
    fact: A user group cannot be deleted while a cache uses it.
    error: InvalidUserGroupState
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/DeleteUserGroup
    target: { type: aws_elasticache_user_group, key: user_group_id }
    referrers:
      - { type: aws_elasticache_replication_group, key: user_group_ids }
      - { type: aws_elasticache_serverless_cache, key: user_group_id }
    examples: { target: { user_group_id: id-1 }, referrer: { user_group_ids: [=target.user_group_id] } }

  - id: aws-elasticache-user-children
    kind: lost-child
    fact: Deleting a cache user takes it out of every user group.
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/DeleteUser
    target: { type: aws_elasticache_user, key: user_id }
    referrers:
      - { type: aws_elasticache_user_group_association, key: user_id, recreatable: true }
    examples: { target: { user_id: id-1 }, referrer: { user_id: =target.user_id } }

  - id: aws-memorydb-parameter-group-name
    kind: unique
    fact: The name of a MemoryDB parameter group is unique in its account and region.
    error: ParameterGroupAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/memorydb-2021-01-01/CreateParameterGroup
    type: aws_memorydb_parameter_group
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-memorydb-parameter-group-in-use
    kind: in-use
    fact: A MemoryDB parameter group cannot be deleted while a cluster uses it.
    error: InvalidParameterGroupStateFault
    source: https://docs.aws.amazon.com/goto/WebAPI/memorydb-2021-01-01/DeleteParameterGroup
    target: { type: aws_memorydb_parameter_group, key: name }
    referrers:
      - { type: aws_memorydb_cluster, key: parameter_group_name }
    examples: { target: { name: web }, referrer: { parameter_group_name: =target.name } }

  - id: aws-memorydb-subnet-group-name
    kind: unique
    fact: The name of a MemoryDB subnet group is unique in its account and region.
    error: SubnetGroupAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/memorydb-2021-01-01/CreateSubnetGroup
    type: aws_memorydb_subnet_group
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-memorydb-subnet-group-in-use
    kind: in-use
    fact: A MemoryDB subnet group cannot be deleted while a cluster uses it.
    error: SubnetGroupInUseFault
    source: https://docs.aws.amazon.com/goto/WebAPI/memorydb-2021-01-01/DeleteSubnetGroup
    target: { type: aws_memorydb_subnet_group, key: name }
    referrers:
      - { type: aws_memorydb_cluster, key: subnet_group_name }
    examples: { target: { name: web }, referrer: { subnet_group_name: =target.name } }

  - id: aws-memorydb-acl-name
    kind: unique
    fact: The name of a MemoryDB access list is unique in its account and region.
    error: ACLAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/memorydb-2021-01-01/CreateACL
    type: aws_memorydb_acl
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-memorydb-acl-in-use
    kind: in-use
    fact: A MemoryDB access list cannot be deleted while a cluster uses it.
    error: InvalidACLStateFault
    source: https://docs.aws.amazon.com/goto/WebAPI/memorydb-2021-01-01/DeleteACL
    target: { type: aws_memorydb_acl, key: name }
    referrers:
      - { type: aws_memorydb_cluster, key: acl_name }
    examples: { target: { name: web }, referrer: { acl_name: =target.name } }

  - id: aws-dax-parameter-group-name
    kind: unique
    fact: The name of a DAX parameter group is unique in its account and region.
    error: ParameterGroupAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dax-2017-04-19/CreateParameterGroup
    type: aws_dax_parameter_group
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-dax-parameter-group-in-use
    kind: in-use
    fact: A DAX parameter group cannot be deleted while a cluster uses it.
    error: InvalidParameterGroupStateFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dax-2017-04-19/DeleteParameterGroup
    target: { type: aws_dax_parameter_group, key: name }
    referrers:
      - { type: aws_dax_cluster, key: parameter_group_name }
    examples: { target: { name: web }, referrer: { parameter_group_name: =target.name } }

  - id: aws-dax-subnet-group-name
    kind: unique
    fact: The name of a DAX subnet group is unique in its account and region.
    error: SubnetGroupAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dax-2017-04-19/CreateSubnetGroup
    type: aws_dax_subnet_group
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-dax-subnet-group-in-use
    kind: in-use
    fact: A DAX subnet group cannot be deleted while a cluster uses it.
    error: SubnetGroupInUseFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dax-2017-04-19/DeleteSubnetGroup
    target: { type: aws_dax_subnet_group, key: name }
    referrers:
      - { type: aws_dax_cluster, key: subnet_group_name }
    examples: { target: { name: web }, referrer: { subnet_group_name: =target.name } }
