version: 1
rules:
  - id: aws-redshift-cluster-name
    kind: unique
    fact: The name of a Redshift cluster is unique in its account and region.
    error: ClusterAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateCluster
    type: aws_redshift_cluster
    key: cluster_identifier
    examples: { same: { cluster_identifier: web }, different: { cluster_identifier: api } }

  - id: aws-redshift-parameter-group-name
    kind: unique
    fact: The name of a Redshift parameter group is unique in its account and region.
    error: ClusterParameterGroupAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateClusterParameterGroup
    type: aws_redshift_parameter_group
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-redshift-parameter-group-in-use
    kind: in-use
    fact: A Redshift parameter group cannot be deleted while a cluster uses it.
    error: InvalidClusterParameterGroupState
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/DeleteClusterParameterGroup
    target: { type: aws_redshift_parameter_group, key: name }
    referrers:
      - { type: aws_redshift_cluster, key: cluster_parameter_group_name }
    examples: { target: { name: web }, referrer: { cluster_parameter_group_name: =target.name } }

  - id: aws-redshift-subnet-group-name
    kind: unique
    fact: The name of a Redshift subnet group is unique in its account and region.
    error: ClusterSubnetGroupAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateClusterSubnetGroup
    type: aws_redshift_subnet_group
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-redshift-subnet-group-in-use
    kind: in-use
    fact: A Redshift subnet group cannot be deleted while a cluster uses it.
    error: InvalidClusterSubnetGroupStateFault
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/DeleteClusterSubnetGroup
    target: { type: aws_redshift_subnet_group, key: name }
    referrers:
      - { type: aws_redshift_cluster, key: cluster_subnet_group_name }
    examples: { target: { name: web }, referrer: { cluster_subnet_group_name: =target.name } }

  - id: aws-redshift-logging
    kind: clobber
    fact: 'A Redshift cluster has one logging configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/EnableLogging
    type: aws_redshift_logging
    key: { from: cluster_identifier, through: cluster_identifier }
    examples: { same: { cluster_identifier: web }, different: { cluster_identifier: api } }

  - id: aws-opensearch-domain-name
    kind: unique
    fact: The name of a search domain is unique in its account and region.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/opensearch-2021-01-01/CreateDomain
    type: [aws_opensearch_domain, aws_elasticsearch_domain]
    key: domain_name
    examples: { same: { domain_name: a.example.com }, different: { domain_name: b.example.com } }

  - id: aws-opensearch-domain-policy
    kind: clobber
    fact: 'A search domain has one access policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/opensearch-2021-01-01/UpdateDomainConfig
    type: [aws_opensearch_domain_policy, aws_elasticsearch_domain_policy]
    key: domain_name
    examples: { same: { domain_name: a.example.com }, different: { domain_name: b.example.com } }

  - id: aws-opensearch-domain-saml-options
    kind: clobber
    fact: 'A search domain has one SAML configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/opensearch-2021-01-01/UpdateDomainConfig
    type: [aws_opensearch_domain_saml_options, aws_elasticsearch_domain_saml_options]
    key: domain_name
    examples: { same: { domain_name: a.example.com }, different: { domain_name: b.example.com } }

  - id: aws-opensearch-domain-children
    kind: lost-child
    fact: Deleting a search domain removes its access policy and SAML configuration.
    source: https://docs.aws.amazon.com/goto/WebAPI/opensearch-2021-01-01/DeleteDomain
    target: { type: [aws_opensearch_domain, aws_elasticsearch_domain], key: domain_name }
    referrers:
      - type:
          - aws_opensearch_domain_policy
          - aws_elasticsearch_domain_policy
          - aws_opensearch_domain_saml_options
          - aws_elasticsearch_domain_saml_options
        key: domain_name
    examples: { target: { domain_name: a.example.com }, referrer: { domain_name: =target.domain_name } }

  - id: aws-glue-catalog-database-name
    kind: unique
    fact: The name of a database is unique in its catalog.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateDatabase
    type: aws_glue_catalog_database
    scope: catalog_id
    key: { from: name, ignore_case: true }
    examples: { same: { catalog_id: id-1, name: web }, different: { name: api } }

  - id: aws-glue-catalog-table-name
    kind: unique
    fact: The name of a table is unique in its database.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateTable
    type: aws_glue_catalog_table
    scope: [catalog_id, database_name]
    key: name
    examples: { same: { catalog_id: id-1, database_name: web, name: web }, different: { name: api } }

  - id: aws-glue-job-name
    kind: unique
    fact: The name of a job is unique in its account and region.
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateJob
    type: aws_glue_job
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-glue-resource-policy
    kind: clobber
    fact: 'A catalog has one resource policy: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/PutResourcePolicy
    type: aws_glue_resource_policy
    examples: { same: { region: eu-west-1 }, different: { region: eu-west-2 } }

  - id: aws-glue-data-catalog-encryption-settings
    kind: clobber
    fact: 'A catalog has one encryption configuration: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/PutDataCatalogEncryptionSettings
    type: aws_glue_data_catalog_encryption_settings
    scope: catalog_id
    examples: { same: { catalog_id: id-1 }, different: { catalog_id: id-2 } }

  - id: aws-glue-catalog-database-children
    kind: lost-child
    fact: Deleting a database deletes its tables and functions.
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/DeleteDatabase
    target: { type: aws_glue_catalog_database, key: name }
    referrers:
      - { type: [aws_glue_catalog_table, aws_glue_user_defined_function], key: database_name }
    examples: { target: { name: web }, referrer: { database_name: =target.name } }

  - id: aws-glue-catalog-table-children
    kind: lost-child
    fact: Deleting a table deletes its partitions and indexes.
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/DeleteTable
    target: { type: aws_glue_catalog_table, key: [database_name, name] }
    referrers:
      - { type: [aws_glue_partition, aws_glue_partition_index], key: [database_name, table_name] }
    examples:
      target: { database_name: web, name: web }
      referrer: { database_name: =target.database_name, table_name: =target.name }

  - id: aws-athena-workgroup-name
    kind: unique
    fact: The name of a workgroup is unique in its account and region.
    error: InvalidRequestException
    source: https://docs.aws.amazon.com/goto/WebAPI/athena-2017-05-18/CreateWorkGroup
    type: aws_athena_workgroup
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-mwaa-environment-name
    kind: unique
    fact: The name of an Airflow environment is unique in its account and region.
    source: https://docs.aws.amazon.com/goto/WebAPI/mwaa-2020-07-01/CreateEnvironment
    type: aws_mwaa_environment
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-lakeformation-resource
    kind: unique
    fact: A location is registered with Lake Formation once.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/lakeformation-2017-03-31/RegisterResource
    type: aws_lakeformation_resource
    key: arn
    examples: { same: { arn: arn-1 }, different: { arn: arn-2 } }

  - id: aws-lakeformation-data-lake-settings
    kind: clobber
    fact: 'A catalog has one set of data lake settings: a create overwrites it, and a delete clears whichever is there.'
    source: https://docs.aws.amazon.com/goto/WebAPI/lakeformation-2017-03-31/PutDataLakeSettings
    type: aws_lakeformation_data_lake_settings
    scope: catalog_id
    examples: { same: { catalog_id: id-1 }, different: { catalog_id: id-2 } }

  - id: aws-glue-connection-name
    kind: unique
    fact: The name of a connection is unique in its catalog.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateConnection
    type: aws_glue_connection
    scope: catalog_id
    key: name
    examples: { same: { catalog_id: id-1, name: web }, different: { name: api } }

  - id: aws-glue-database-missing
    kind: missing
    fact: A table can be made only in a database that exists.
    error: EntityNotFoundException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateTable
    target: { type: aws_glue_catalog_database, key: name }
    referrers:
      - { type: [aws_glue_catalog_table, aws_glue_user_defined_function], key: database_name }
    examples: { target: { name: one }, referrer: { database_name: =target.name } }

  - id: aws-redshift-cluster-settings
    kind: lost-child
    fact: A cluster's roles, logging and snapshot settings go with it.
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/DeleteCluster
    target: { type: aws_redshift_cluster, key: cluster_identifier }
    referrers:
      - {
          type:
            [
              aws_redshift_cluster_iam_roles,
              aws_redshift_logging,
              aws_redshift_snapshot_copy,
              aws_redshift_snapshot_schedule_association,
            ],
          key: cluster_identifier,
          recreatable: true,
        }
    examples: { target: { cluster_identifier: one }, referrer: { cluster_identifier: =target.cluster_identifier } }
