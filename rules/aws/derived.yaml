# Written by scripts/catalog/derive.ts. Change that script, not this file.

version: 1
# prettier-ignore
rules:
  - id: aws-accessanalyzer-analyzer
    kind: unique
    fact: There is one AccessAnalyzer analyzer for each analyzer_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/accessanalyzer-2019-11-01/CreateAnalyzer
    type: aws_accessanalyzer_analyzer
    key: analyzer_name
  - id: aws-accessanalyzer-archive-rule
    kind: unique
    fact: There is one AccessAnalyzer archive rule for each analyzer_name and rule_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/accessanalyzer-2019-11-01/CreateArchiveRule
    type: aws_accessanalyzer_archive_rule
    key: [ analyzer_name, rule_name ]
  - id: aws-appflow-connector-profile
    kind: unique
    fact: There is one Appflow connector profile for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/appflow-2020-08-23/CreateConnectorProfile
    type: aws_appflow_connector_profile
    key: name
  - id: aws-appflow-flow
    kind: unique
    fact: There is one Appflow flow for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/appflow-2020-08-23/CreateFlow
    type: aws_appflow_flow
    key: name
  - id: aws-appintegrations-event-integration
    kind: unique
    fact: There is one AppIntegrations event integration for each name.
    error: DuplicateResourceException
    source: https://docs.aws.amazon.com/goto/WebAPI/appintegrations-2020-07-29/CreateEventIntegration
    type: aws_appintegrations_event_integration
    key: name
  - id: aws-applicationinsights-application
    kind: unique
    fact: There is one Application Insights application for each resource_group_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/application-insights-2018-11-25/CreateApplication
    type: aws_applicationinsights_application
    key: resource_group_name
  - id: aws-appstream-directory-config
    kind: unique
    fact: There is one AppStream directory config for each directory_name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/appstream-2016-12-01/CreateDirectoryConfig
    type: aws_appstream_directory_config
    key: directory_name
  - id: aws-appstream-fleet
    kind: unique
    fact: There is one AppStream fleet for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/appstream-2016-12-01/CreateFleet
    type: aws_appstream_fleet
    key: name
  - id: aws-appstream-image-builder
    kind: unique
    fact: There is one AppStream image builder for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/appstream-2016-12-01/CreateImageBuilder
    type: aws_appstream_image_builder
    key: name
  - id: aws-appstream-stack
    kind: unique
    fact: There is one AppStream stack for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/appstream-2016-12-01/CreateStack
    type: aws_appstream_stack
    key: name
  - id: aws-appstream-user
    kind: unique
    fact: There is one AppStream user for each user_name and authentication_type.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/appstream-2016-12-01/CreateUser
    type: aws_appstream_user
    key: [ user_name, authentication_type ]
  - id: aws-appsync-channel-namespace
    kind: unique
    fact: There is one AppSync channel namespace for each api_id and name.
    source: https://docs.aws.amazon.com/goto/WebAPI/appsync-2017-07-25/CreateChannelNamespace
    type: aws_appsync_channel_namespace
    key: [ api_id, name ]
    certainty: possible
  - id: aws-appsync-domain-name
    kind: unique
    fact: There is one AppSync domain name for each domain_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/appsync-2017-07-25/CreateDomainName
    type: aws_appsync_domain_name
    key: domain_name
  - id: aws-athena-data-catalog
    kind: unique
    fact: There is one Athena data catalog for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/athena-2017-05-18/CreateDataCatalog
    type: aws_athena_data_catalog
    key: name
  - id: aws-backup-framework
    kind: unique
    fact: There is one Backup framework for each name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/backup-2018-11-15/CreateFramework
    type: aws_backup_framework
    key: name
    certainty: possible
  - id: aws-backup-report-plan
    kind: unique
    fact: There is one Backup report plan for each name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/backup-2018-11-15/CreateReportPlan
    type: aws_backup_report_plan
    key: name
    certainty: possible
  - id: aws-batch-scheduling-policy
    kind: unique
    fact: There is one Batch scheduling policy for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/batch-2016-08-10/CreateSchedulingPolicy
    type: aws_batch_scheduling_policy
    key: name
  - id: aws-cloud9-environment-membership
    kind: unique
    fact: There is one Cloud9 environment membership for each environment_id and user_arn.
    source: https://docs.aws.amazon.com/goto/WebAPI/cloud9-2017-09-23/CreateEnvironmentMembership
    type: aws_cloud9_environment_membership
    key: [ environment_id, user_arn ]
  - id: aws-cloudformation-stack-set
    kind: unique
    fact: There is one CloudFormation stack set for each name.
    error: NameAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudformation-2010-05-15/CreateStackSet
    type: aws_cloudformation_stack_set
    key: name
  - id: aws-cloudsearch-domain
    kind: unique
    fact: There is one CloudSearch domain for each name.
    error: ResourceAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudsearch-2013-01-01/CreateDomain
    type: aws_cloudsearch_domain
    key: name
  - id: aws-cloudwatch-alarm-mute-rule
    kind: clobber
    fact: 'There is one CloudWatch alarm mute rule for each name: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/monitoring-2010-08-01/PutAlarmMuteRule
    type: aws_cloudwatch_alarm_mute_rule
    key: name
  - id: aws-cloudwatch-event-endpoint
    kind: unique
    fact: There is one EventBridge endpoint for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateEndpoint
    type: aws_cloudwatch_event_endpoint
    key: name
  - id: aws-cloudwatch-log-delivery-destination-policy
    kind: clobber
    fact: 'There is one CloudWatch Logs delivery destination policy for each delivery_destination_name: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutDeliveryDestinationPolicy
    type: aws_cloudwatch_log_delivery_destination_policy
    key: delivery_destination_name
    certainty: possible
  - id: aws-cloudwatch-log-transformer
    kind: clobber
    fact: 'There is one CloudWatch Logs transformer for each log_group_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutTransformer
    type: aws_cloudwatch_log_transformer
    key: log_group_arn
  - id: aws-codeartifact-domain
    kind: unique
    fact: There is one codeartifact domain for each domain.
    source: https://docs.aws.amazon.com/goto/WebAPI/codeartifact-2018-09-22/CreateDomain
    type: aws_codeartifact_domain
    key: domain
  - id: aws-codeartifact-domain-permissions-policy
    kind: clobber
    fact: 'There is one codeartifact domain permissions policy for each domain: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/codeartifact-2018-09-22/PutDomainPermissionsPolicy
    type: aws_codeartifact_domain_permissions_policy
    scope: domain_owner
    key: domain
  - id: aws-codeartifact-repository
    kind: unique
    fact: There is one codeartifact repository for each domain and repository.
    source: https://docs.aws.amazon.com/goto/WebAPI/codeartifact-2018-09-22/CreateRepository
    type: aws_codeartifact_repository
    scope: domain_owner
    key: [ domain, repository ]
    certainty: possible
  - id: aws-codeartifact-repository-permissions-policy
    kind: clobber
    fact: 'There is one codeartifact repository permissions policy for each domain and repository: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/codeartifact-2018-09-22/PutRepositoryPermissionsPolicy
    type: aws_codeartifact_repository_permissions_policy
    scope: domain_owner
    key: [ domain, repository ]
  - id: aws-codebuild-report-group
    kind: unique
    fact: There is one CodeBuild report group for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/codebuild-2016-10-06/CreateReportGroup
    type: aws_codebuild_report_group
    key: name
  - id: aws-codebuild-resource-policy
    kind: clobber
    fact: 'There is one CodeBuild resource policy for each resource_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/codebuild-2016-10-06/PutResourcePolicy
    type: aws_codebuild_resource_policy
    key: resource_arn
  - id: aws-codecatalyst-source-repository
    kind: unique
    fact: There is one CodeCatalyst source repository for each space_name and project_name and name.
    source: https://docs.aws.amazon.com/goto/WebAPI/codecatalyst-2022-09-28/CreateSourceRepository
    type: aws_codecatalyst_source_repository
    key: [ space_name, project_name, name ]
    certainty: possible
  - id: aws-codecommit-approval-rule-template
    kind: unique
    fact: There is one CodeCommit approval rule template for each name.
    error: ApprovalRuleTemplateNameAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/codecommit-2015-04-13/CreateApprovalRuleTemplate
    type: aws_codecommit_approval_rule_template
    key: name
  - id: aws-codecommit-repository
    kind: unique
    fact: There is one CodeCommit repository for each repository_name.
    error: RepositoryNameExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/codecommit-2015-04-13/CreateRepository
    type: aws_codecommit_repository
    key: repository_name
  - id: aws-codeguruprofiler-profiling-group
    kind: unique
    fact: There is one CodeGuruProfiler profiling group for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/codeguruprofiler-2019-07-18/CreateProfilingGroup
    type: aws_codeguruprofiler_profiling_group
    key: name
  - id: aws-cur-report-definition
    kind: unique
    fact: There is one Cost and Usage Report Service report definition for each report_name.
    error: DuplicateReportNameException
    source: https://docs.aws.amazon.com/goto/WebAPI/cur-2017-01-06/PutReportDefinition
    place: account
    type: aws_cur_report_definition
    key: report_name
  - id: aws-dax-cluster
    kind: unique
    fact: There is one DAX cluster for each cluster_name.
    error: ClusterAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dax-2017-04-19/CreateCluster
    type: aws_dax_cluster
    key: cluster_name
  - id: aws-dms-certificate
    kind: unique
    fact: There is one aws_dms_certificate for each certificate_id.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dms_certificate
    type: aws_dms_certificate
    key: certificate_id
  - id: aws-dms-event-subscription
    kind: unique
    fact: There is one Database Migration Service event subscription for each name.
    error: ResourceAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dms-2016-01-01/CreateEventSubscription
    type: aws_dms_event_subscription
    key: name
  - id: aws-dms-replication-subnet-group
    kind: unique
    fact: There is one Database Migration Service replication subnet group for each replication_subnet_group_id.
    error: ResourceAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dms-2016-01-01/CreateReplicationSubnetGroup
    type: aws_dms_replication_subnet_group
    key: replication_subnet_group_id
  - id: aws-docdb-event-subscription
    kind: unique
    fact: There is one DocDB event subscription for each name.
    error: SubscriptionAlreadyExist
    source: https://docs.aws.amazon.com/goto/WebAPI/docdb-2014-10-31/CreateEventSubscription
    type: aws_docdb_event_subscription
    key: name
  - id: aws-dynamodb-global-table
    kind: unique
    fact: There is one aws_dynamodb_global_table for each name.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dynamodb_global_table
    type: aws_dynamodb_global_table
    key: name
  - id: aws-ec2-local-gateway-route
    kind: unique
    fact: There is one EC2 local gateway route for each destination_cidr_block and local_gateway_route_table_id.
    source: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateLocalGatewayRoute
    type: aws_ec2_local_gateway_route
    key: [ destination_cidr_block, local_gateway_route_table_id ]
  - id: aws-ecr-repository-creation-template
    kind: unique
    fact: There is one ECR repository creation template for each prefix.
    error: TemplateAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-2015-09-21/CreateRepositoryCreationTemplate
    type: aws_ecr_repository_creation_template
    key: prefix
  - id: aws-ecrpublic-repository
    kind: unique
    fact: There is one ECR PUBLIC repository for each repository_name.
    error: RepositoryAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-public-2020-10-30/CreateRepository
    type: aws_ecrpublic_repository
    key: repository_name
  - id: aws-efs-replication-configuration
    kind: unique
    fact: There is one EFS replication configuration for each source_file_system_id.
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticfilesystem-2015-02-01/CreateReplicationConfiguration
    type: aws_efs_replication_configuration
    key: source_file_system_id
    certainty: possible
  - id: aws-eks-capability
    kind: unique
    fact: There is one EKS capability for each cluster_name and capability_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCapability
    type: aws_eks_capability
    key: [ cluster_name, capability_name ]
  - id: aws-elastic-beanstalk-configuration-template
    kind: unique
    fact: There is one Elastic Beanstalk configuration template for each application and name.
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticbeanstalk-2010-12-01/CreateConfigurationTemplate
    type: aws_elastic_beanstalk_configuration_template
    key: [ application, name ]
  - id: aws-elasticache-serverless-cache
    kind: unique
    fact: There is one ElastiCache serverless cache for each name.
    error: ServerlessCacheAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateServerlessCache
    type: aws_elasticache_serverless_cache
    key: name
  - id: aws-evidently-segment
    kind: unique
    fact: There is one aws_evidently_segment for each name.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/evidently_segment
    type: aws_evidently_segment
    key: name
  - id: aws-finspace-kx-cluster
    kind: unique
    fact: There is one finspace kx cluster for each environment_id and name.
    source: https://docs.aws.amazon.com/goto/WebAPI/finspace-2021-03-12/CreateKxCluster
    type: aws_finspace_kx_cluster
    key: [ environment_id, name ]
    certainty: possible
  - id: aws-finspace-kx-database
    kind: unique
    fact: There is one finspace kx database for each environment_id and name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/finspace-2021-03-12/CreateKxDatabase
    type: aws_finspace_kx_database
    key: [ environment_id, name ]
    certainty: possible
  - id: aws-finspace-kx-dataview
    kind: unique
    fact: There is one finspace kx dataview for each environment_id and database_name and name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/finspace-2021-03-12/CreateKxDataview
    type: aws_finspace_kx_dataview
    key: [ environment_id, database_name, name ]
    certainty: possible
  - id: aws-finspace-kx-scaling-group
    kind: unique
    fact: There is one finspace kx scaling group for each environment_id and name.
    source: https://docs.aws.amazon.com/goto/WebAPI/finspace-2021-03-12/CreateKxScalingGroup
    type: aws_finspace_kx_scaling_group
    key: [ environment_id, name ]
    certainty: possible
  - id: aws-finspace-kx-user
    kind: unique
    fact: There is one finspace kx user for each name and environment_id.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/finspace-2021-03-12/CreateKxUser
    type: aws_finspace_kx_user
    key: [ name, environment_id ]
    certainty: possible
  - id: aws-finspace-kx-volume
    kind: unique
    fact: There is one finspace kx volume for each environment_id and name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/finspace-2021-03-12/CreateKxVolume
    type: aws_finspace_kx_volume
    key: [ environment_id, name ]
    certainty: possible
  - id: aws-fis-target-account-configuration
    kind: unique
    fact: There is one fis target account configuration for each experiment_template_id.
    source: https://docs.aws.amazon.com/goto/WebAPI/fis-2020-12-01/CreateTargetAccountConfiguration
    type: aws_fis_target_account_configuration
    scope: account_id
    key: experiment_template_id
  - id: aws-gamelift-game-server-group
    kind: unique
    fact: There is one GameLift game server group for each game_server_group_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/gamelift-2015-10-01/CreateGameServerGroup
    type: aws_gamelift_game_server_group
    key: game_server_group_name
  - id: aws-gamelift-game-session-queue
    kind: unique
    fact: There is one GameLift game session queue for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/gamelift-2015-10-01/CreateGameSessionQueue
    type: aws_gamelift_game_session_queue
    key: name
  - id: aws-glue-catalog
    kind: unique
    fact: There is one Glue catalog for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateCatalog
    type: aws_glue_catalog
    key: name
  - id: aws-glue-classifier
    kind: unique
    fact: There is one Glue classifier for each name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateClassifier
    type: aws_glue_classifier
    key: name
  - id: aws-glue-crawler
    kind: unique
    fact: There is one Glue crawler for each name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateCrawler
    type: aws_glue_crawler
    key: name
  - id: aws-glue-data-quality-ruleset
    kind: unique
    fact: There is one Glue data quality ruleset for each name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateDataQualityRuleset
    type: aws_glue_data_quality_ruleset
    key: name
  - id: aws-glue-dev-endpoint
    kind: unique
    fact: There is one Glue dev endpoint for each name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateDevEndpoint
    type: aws_glue_dev_endpoint
    key: name
  - id: aws-glue-registry
    kind: unique
    fact: There is one Glue registry for each registry_name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateRegistry
    type: aws_glue_registry
    key: registry_name
  - id: aws-glue-security-configuration
    kind: unique
    fact: There is one Glue security configuration for each name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateSecurityConfiguration
    type: aws_glue_security_configuration
    key: name
  - id: aws-glue-trigger
    kind: unique
    fact: There is one Glue trigger for each name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateTrigger
    type: aws_glue_trigger
    key: name
  - id: aws-glue-workflow
    kind: unique
    fact: There is one Glue workflow for each name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateWorkflow
    type: aws_glue_workflow
    key: name
  - id: aws-grafana-workspace-api-key
    kind: unique
    fact: There is one grafana workspace api key for each key_name and workspace_id.
    source: https://docs.aws.amazon.com/goto/WebAPI/grafana-2020-08-18/CreateWorkspaceApiKey
    type: aws_grafana_workspace_api_key
    key: [ key_name, workspace_id ]
    certainty: possible
  - id: aws-internetmonitor-monitor
    kind: unique
    fact: There is one InternetMonitor monitor for each monitor_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/internetmonitor-2021-06-03/CreateMonitor
    type: aws_internetmonitor_monitor
    key: monitor_name
  - id: aws-iot-authorizer
    kind: unique
    fact: There is one IoT authorizer for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateAuthorizer
    type: aws_iot_authorizer
    key: name
  - id: aws-iot-billing-group
    kind: unique
    fact: There is one IoT billing group for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateBillingGroup
    type: aws_iot_billing_group
    key: name
  - id: aws-iot-domain-configuration
    kind: unique
    fact: There is one IoT domain configuration for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateDomainConfiguration
    type: aws_iot_domain_configuration
    key: name
  - id: aws-iot-policy
    kind: unique
    fact: There is one IoT policy for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreatePolicy
    type: aws_iot_policy
    key: name
  - id: aws-iot-provisioning-template
    kind: unique
    fact: There is one IoT provisioning template for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateProvisioningTemplate
    type: aws_iot_provisioning_template
    key: name
  - id: aws-iot-thing
    kind: unique
    fact: There is one IoT thing for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateThing
    type: aws_iot_thing
    key: name
  - id: aws-iot-thing-group
    kind: unique
    fact: There is one IoT thing group for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateThingGroup
    type: aws_iot_thing_group
    key: name
  - id: aws-iot-thing-type
    kind: unique
    fact: There is one IoT thing type for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateThingType
    type: aws_iot_thing_type
    key: name
  - id: aws-iot-topic-rule
    kind: unique
    fact: There is one IoT topic rule for each name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateTopicRule
    type: aws_iot_topic_rule
    key: name
  - id: aws-keyspaces-keyspace
    kind: unique
    fact: There is one Keyspaces keyspace for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/keyspaces-2022-02-10/CreateKeyspace
    type: aws_keyspaces_keyspace
    key: name
  - id: aws-keyspaces-table
    kind: unique
    fact: There is one Keyspaces table for each keyspace_name and table_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/keyspaces-2022-02-10/CreateTable
    type: aws_keyspaces_table
    key: [ keyspace_name, table_name ]
  - id: aws-kinesis-analytics-application
    kind: unique
    fact: There is one Kinesis Analytics application for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/kinesisanalytics-2015-08-14/CreateApplication
    type: aws_kinesis_analytics_application
    key: name
  - id: aws-kinesisanalyticsv2-application
    kind: unique
    fact: There is one Kinesis Analytics V2 application for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/kinesisanalyticsv2-2018-05-23/CreateApplication
    type: aws_kinesisanalyticsv2_application
    key: name
  - id: aws-lambda-capacity-provider
    kind: unique
    fact: There is one Lambda capacity provider for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/CreateCapacityProvider
    type: aws_lambda_capacity_provider
    key: name
  - id: aws-lex-bot
    kind: unique
    fact: There is one aws_lex_bot for each name.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lex_bot
    type: aws_lex_bot
    key: name
  - id: aws-lexv2models-bot-locale
    kind: unique
    fact: There is one Lex Models V2 bot locale for each bot_id and bot_version and locale_id.
    source: https://docs.aws.amazon.com/goto/WebAPI/models.lex.v2-2020-08-07/CreateBotLocale
    type: aws_lexv2models_bot_locale
    key: [ bot_id, bot_version, locale_id ]
    certainty: possible
  - id: aws-lightsail-bucket
    kind: unique
    fact: There is one Lightsail bucket for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/lightsail-2016-11-28/CreateBucket
    type: aws_lightsail_bucket
    key: name
  - id: aws-lightsail-certificate
    kind: unique
    fact: There is one Lightsail certificate for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/lightsail-2016-11-28/CreateCertificate
    type: aws_lightsail_certificate
    key: name
  - id: aws-lightsail-disk
    kind: unique
    fact: There is one Lightsail disk for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/lightsail-2016-11-28/CreateDisk
    type: aws_lightsail_disk
    key: name
  - id: aws-lightsail-instance
    kind: unique
    fact: There is one aws_lightsail_instance for each name.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lightsail_instance
    type: aws_lightsail_instance
    key: name
  - id: aws-location-geofence-collection
    kind: unique
    fact: There is one Location geofence collection for each collection_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/location-2020-11-19/CreateGeofenceCollection
    type: aws_location_geofence_collection
    key: collection_name
  - id: aws-location-map
    kind: unique
    fact: There is one Location map for each map_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/location-2020-11-19/CreateMap
    type: aws_location_map
    key: map_name
  - id: aws-location-place-index
    kind: unique
    fact: There is one Location place index for each index_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/location-2020-11-19/CreatePlaceIndex
    type: aws_location_place_index
    key: index_name
  - id: aws-location-route-calculator
    kind: unique
    fact: There is one Location route calculator for each calculator_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/location-2020-11-19/CreateRouteCalculator
    type: aws_location_route_calculator
    key: calculator_name
  - id: aws-location-tracker
    kind: unique
    fact: There is one Location tracker for each tracker_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/location-2020-11-19/CreateTracker
    type: aws_location_tracker
    key: tracker_name
  - id: aws-media-convert-queue
    kind: unique
    fact: There is one MediaConvert queue for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/mediaconvert-2017-08-29/CreateQueue
    type: aws_media_convert_queue
    key: name
  - id: aws-media-packagev2-channel-group
    kind: unique
    fact: There is one MediaPackageV2 channel group for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/mediapackagev2-2022-12-25/CreateChannelGroup
    type: aws_media_packagev2_channel_group
    key: name
  - id: aws-media-store-container
    kind: unique
    fact: There is one MediaStore container for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/mediastore-2017-09-01/CreateContainer
    type: aws_media_store_container
    key: name
  - id: aws-media-store-container-policy
    kind: clobber
    fact: 'There is one MediaStore container policy for each container_name: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/mediastore-2017-09-01/PutContainerPolicy
    type: aws_media_store_container_policy
    key: container_name
  - id: aws-medialive-multiplex-program
    kind: unique
    fact: There is one MediaLive multiplex program for each multiplex_id and program_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/medialive-2017-10-14/CreateMultiplexProgram
    type: aws_medialive_multiplex_program
    key: [ multiplex_id, program_name ]
  - id: aws-memorydb-cluster
    kind: unique
    fact: There is one MemoryDB cluster for each name.
    error: ClusterAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/memorydb-2021-01-01/CreateCluster
    type: aws_memorydb_cluster
    key: name
  - id: aws-memorydb-snapshot
    kind: unique
    fact: There is one MemoryDB snapshot for each name.
    error: SnapshotAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/memorydb-2021-01-01/CreateSnapshot
    type: aws_memorydb_snapshot
    key: name
  - id: aws-memorydb-user
    kind: unique
    fact: There is one MemoryDB user for each user_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/memorydb-2021-01-01/CreateUser
    type: aws_memorydb_user
    key: user_name
  - id: aws-msk-topic
    kind: unique
    fact: There is one Kafka topic for each cluster_arn and name.
    error: TopicExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateTopic
    type: aws_msk_topic
    key: [ cluster_arn, name ]
  - id: aws-neptune-event-subscription
    kind: unique
    fact: There is one Neptune event subscription for each name.
    error: SubscriptionAlreadyExist
    source: https://docs.aws.amazon.com/goto/WebAPI/neptune-2014-10-31/CreateEventSubscription
    type: aws_neptune_event_subscription
    key: name
  - id: aws-networkfirewall-resource-policy
    kind: clobber
    fact: 'There is one Network Firewall resource policy for each resource_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/network-firewall-2020-11-12/PutResourcePolicy
    type: aws_networkfirewall_resource_policy
    key: resource_arn
    certainty: possible
  - id: aws-networkflowmonitor-monitor
    kind: unique
    fact: There is one NetworkFlowMonitor monitor for each monitor_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/networkflowmonitor-2023-04-19/CreateMonitor
    type: aws_networkflowmonitor_monitor
    key: monitor_name
  - id: aws-networkmanager-customer-gateway-association
    kind: unique
    fact: There is one aws_networkmanager_customer_gateway_association for each global_network_id and customer_gateway_arn.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/networkmanager_customer_gateway_association
    place: account
    type: aws_networkmanager_customer_gateway_association
    key: [ global_network_id, customer_gateway_arn ]
  - id: aws-networkmanager-link-association
    kind: unique
    fact: There is one aws_networkmanager_link_association for each global_network_id and device_id and link_id.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/networkmanager_link_association
    place: account
    type: aws_networkmanager_link_association
    key: [ global_network_id, device_id, link_id ]
  - id: aws-networkmanager-transit-gateway-registration
    kind: unique
    fact: There is one aws_networkmanager_transit_gateway_registration for each global_network_id and transit_gateway_arn.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/networkmanager_transit_gateway_registration
    place: account
    type: aws_networkmanager_transit_gateway_registration
    key: [ global_network_id, transit_gateway_arn ]
  - id: aws-networkmonitor-monitor
    kind: unique
    fact: There is one NetworkMonitor monitor for each monitor_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/networkmonitor-2023-08-01/CreateMonitor
    type: aws_networkmonitor_monitor
    key: monitor_name
  - id: aws-observabilityadmin-telemetry-rule
    kind: unique
    fact: There is one ObservabilityAdmin telemetry rule for each rule_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/observabilityadmin-2018-05-10/CreateTelemetryRule
    type: aws_observabilityadmin_telemetry_rule
    key: rule_name
  - id: aws-observabilityadmin-telemetry-rule-for-organization
    kind: unique
    fact: There is one ObservabilityAdmin telemetry rule for organization for each rule_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/observabilityadmin-2018-05-10/CreateTelemetryRuleForOrganization
    type: aws_observabilityadmin_telemetry_rule_for_organization
    key: rule_name
  - id: aws-opensearchserverless-access-policy
    kind: unique
    fact: There is one OpenSearchServerless access policy for each type and name.
    source: https://docs.aws.amazon.com/goto/WebAPI/opensearchserverless-2021-11-01/CreateAccessPolicy
    type: aws_opensearchserverless_access_policy
    key: [ type, name ]
  - id: aws-opensearchserverless-lifecycle-policy
    kind: unique
    fact: There is one OpenSearchServerless lifecycle policy for each type and name.
    source: https://docs.aws.amazon.com/goto/WebAPI/opensearchserverless-2021-11-01/CreateLifecyclePolicy
    type: aws_opensearchserverless_lifecycle_policy
    key: [ type, name ]
  - id: aws-opensearchserverless-security-policy
    kind: unique
    fact: There is one OpenSearchServerless security policy for each type and name.
    source: https://docs.aws.amazon.com/goto/WebAPI/opensearchserverless-2021-11-01/CreateSecurityPolicy
    type: aws_opensearchserverless_security_policy
    key: [ type, name ]
  - id: aws-osis-pipeline
    kind: unique
    fact: There is one OSIS pipeline for each pipeline_name.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/osis-2022-01-01/CreatePipeline
    type: aws_osis_pipeline
    key: pipeline_name
  - id: aws-pinpoint-event-stream
    kind: clobber
    fact: 'There is one Pinpoint event stream for each application_id: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/pinpoint-2016-12-01/PutEventStream
    type: aws_pinpoint_event_stream
    key: application_id
  - id: aws-pinpointsmsvoicev2-configuration-set
    kind: unique
    fact: There is one Pinpoint SMS Voice V2 configuration set for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/pinpoint-sms-voice-v2-2022-03-31/CreateConfigurationSet
    type: aws_pinpointsmsvoicev2_configuration_set
    key: name
    certainty: possible
  - id: aws-pinpointsmsvoicev2-opt-out-list
    kind: unique
    fact: There is one Pinpoint SMS Voice V2 opt out list for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/pinpoint-sms-voice-v2-2022-03-31/CreateOptOutList
    type: aws_pinpointsmsvoicev2_opt_out_list
    key: name
    certainty: possible
  - id: aws-pipes-pipe
    kind: unique
    fact: There is one Pipes pipe for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/pipes-2015-10-07/CreatePipe
    type: aws_pipes_pipe
    key: name
  - id: aws-prometheus-alert-manager-definition
    kind: unique
    fact: There is one amp alert manager definition for each workspace_id.
    source: https://docs.aws.amazon.com/goto/WebAPI/amp-2020-08-01/CreateAlertManagerDefinition
    type: aws_prometheus_alert_manager_definition
    key: workspace_id
    certainty: possible
  - id: aws-prometheus-resource-policy
    kind: clobber
    fact: 'There is one amp resource policy for each workspace_id: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/amp-2020-08-01/PutResourcePolicy
    type: aws_prometheus_resource_policy
    key: workspace_id
    certainty: possible
  - id: aws-quicksight-analysis
    kind: unique
    fact: There is one QuickSight analysis for each analysis_id.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateAnalysis
    type: aws_quicksight_analysis
    scope: aws_account_id
    key: analysis_id
  - id: aws-quicksight-custom-permissions
    kind: unique
    fact: There is one QuickSight custom permissions for each custom_permissions_name.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateCustomPermissions
    type: aws_quicksight_custom_permissions
    scope: aws_account_id
    key: custom_permissions_name
  - id: aws-quicksight-dashboard
    kind: unique
    fact: There is one QuickSight dashboard for each dashboard_id.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateDashboard
    type: aws_quicksight_dashboard
    scope: aws_account_id
    key: dashboard_id
  - id: aws-quicksight-data-set
    kind: unique
    fact: There is one QuickSight data set for each data_set_id.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateDataSet
    type: aws_quicksight_data_set
    scope: aws_account_id
    key: data_set_id
  - id: aws-quicksight-data-source
    kind: unique
    fact: There is one QuickSight data source for each data_source_id.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateDataSource
    type: aws_quicksight_data_source
    scope: aws_account_id
    key: data_source_id
  - id: aws-quicksight-folder
    kind: unique
    fact: There is one QuickSight folder for each folder_id.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateFolder
    type: aws_quicksight_folder
    scope: aws_account_id
    key: folder_id
  - id: aws-quicksight-folder-membership
    kind: unique
    fact: There is one QuickSight folder membership for each folder_id and member_id and member_type.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateFolderMembership
    type: aws_quicksight_folder_membership
    scope: aws_account_id
    key: [ folder_id, member_id, member_type ]
    certainty: possible
  - id: aws-quicksight-group
    kind: unique
    fact: There is one QuickSight group for each group_name and namespace.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateGroup
    type: aws_quicksight_group
    scope: aws_account_id
    key: [ group_name, namespace ]
  - id: aws-quicksight-iam-policy-assignment
    kind: unique
    fact: There is one QuickSight iam policy assignment for each assignment_name and namespace.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateIAMPolicyAssignment
    type: aws_quicksight_iam_policy_assignment
    scope: aws_account_id
    key: [ assignment_name, namespace ]
    certainty: possible
  - id: aws-quicksight-namespace
    kind: unique
    fact: There is one QuickSight namespace for each namespace.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateNamespace
    type: aws_quicksight_namespace
    scope: aws_account_id
    key: namespace
    certainty: possible
  - id: aws-quicksight-template
    kind: unique
    fact: There is one QuickSight template for each template_id.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateTemplate
    type: aws_quicksight_template
    scope: aws_account_id
    key: template_id
  - id: aws-quicksight-template-alias
    kind: unique
    fact: There is one QuickSight template alias for each template_id and alias_name.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateTemplateAlias
    type: aws_quicksight_template_alias
    scope: aws_account_id
    key: [ template_id, alias_name ]
    certainty: possible
  - id: aws-quicksight-theme
    kind: unique
    fact: There is one QuickSight theme for each theme_id.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateTheme
    type: aws_quicksight_theme
    scope: aws_account_id
    key: theme_id
  - id: aws-quicksight-vpc-connection
    kind: unique
    fact: There is one QuickSight vpc connection for each vpc_connection_id.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateVPCConnection
    type: aws_quicksight_vpc_connection
    scope: aws_account_id
    key: vpc_connection_id
  - id: aws-rds-custom-db-engine-version
    kind: unique
    fact: There is one RDS custom db engine version for each engine and engine_version.
    error: CustomDBEngineVersionAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateCustomDBEngineVersion
    type: aws_rds_custom_db_engine_version
    key: [ engine, engine_version ]
  - id: aws-redshift-authentication-profile
    kind: unique
    fact: There is one Redshift authentication profile for each authentication_profile_name.
    error: AuthenticationProfileAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateAuthenticationProfile
    type: aws_redshift_authentication_profile
    key: authentication_profile_name
  - id: aws-redshift-cluster-snapshot
    kind: unique
    fact: There is one Redshift cluster snapshot for each snapshot_identifier.
    error: ClusterSnapshotAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateClusterSnapshot
    type: aws_redshift_cluster_snapshot
    key: snapshot_identifier
    certainty: possible
  - id: aws-redshift-endpoint-access
    kind: unique
    fact: There is one Redshift endpoint access for each endpoint_name.
    error: EndpointAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateEndpointAccess
    type: aws_redshift_endpoint_access
    key: endpoint_name
  - id: aws-redshift-event-subscription
    kind: unique
    fact: There is one Redshift event subscription for each name.
    error: SubscriptionAlreadyExist
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateEventSubscription
    type: aws_redshift_event_subscription
    key: name
  - id: aws-redshift-hsm-client-certificate
    kind: unique
    fact: There is one Redshift hsm client certificate for each hsm_client_certificate_identifier.
    error: HsmClientCertificateAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateHsmClientCertificate
    type: aws_redshift_hsm_client_certificate
    key: hsm_client_certificate_identifier
  - id: aws-redshift-hsm-configuration
    kind: unique
    fact: There is one Redshift hsm configuration for each hsm_configuration_identifier.
    error: HsmConfigurationAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateHsmConfiguration
    type: aws_redshift_hsm_configuration
    key: hsm_configuration_identifier
  - id: aws-redshift-resource-policy
    kind: clobber
    fact: 'There is one Redshift resource policy for each resource_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/PutResourcePolicy
    type: aws_redshift_resource_policy
    key: resource_arn
    certainty: possible
  - id: aws-redshift-scheduled-action
    kind: unique
    fact: There is one Redshift scheduled action for each name.
    error: ScheduledActionAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateScheduledAction
    type: aws_redshift_scheduled_action
    key: name
  - id: aws-redshift-snapshot-copy-grant
    kind: unique
    fact: There is one Redshift snapshot copy grant for each snapshot_copy_grant_name.
    error: SnapshotCopyGrantAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateSnapshotCopyGrant
    type: aws_redshift_snapshot_copy_grant
    key: snapshot_copy_grant_name
  - id: aws-redshiftserverless-custom-domain-association
    kind: unique
    fact: There is one Redshift Serverless custom domain association for each custom_domain_name and workgroup_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-serverless-2021-04-21/CreateCustomDomainAssociation
    type: aws_redshiftserverless_custom_domain_association
    key: [ custom_domain_name, workgroup_name ]
    certainty: possible
  - id: aws-redshiftserverless-endpoint-access
    kind: unique
    fact: There is one Redshift Serverless endpoint access for each endpoint_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-serverless-2021-04-21/CreateEndpointAccess
    type: aws_redshiftserverless_endpoint_access
    key: endpoint_name
  - id: aws-redshiftserverless-namespace
    kind: unique
    fact: There is one Redshift Serverless namespace for each namespace_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-serverless-2021-04-21/CreateNamespace
    type: aws_redshiftserverless_namespace
    key: namespace_name
  - id: aws-redshiftserverless-resource-policy
    kind: clobber
    fact: 'There is one Redshift Serverless resource policy for each resource_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-serverless-2021-04-21/PutResourcePolicy
    type: aws_redshiftserverless_resource_policy
    key: resource_arn
    certainty: possible
  - id: aws-redshiftserverless-snapshot
    kind: unique
    fact: There is one Redshift Serverless snapshot for each snapshot_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-serverless-2021-04-21/CreateSnapshot
    type: aws_redshiftserverless_snapshot
    key: snapshot_name
  - id: aws-redshiftserverless-workgroup
    kind: unique
    fact: There is one Redshift Serverless workgroup for each workgroup_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-serverless-2021-04-21/CreateWorkgroup
    type: aws_redshiftserverless_workgroup
    key: workgroup_name
  - id: aws-rekognition-collection
    kind: unique
    fact: There is one Rekognition collection for each collection_id.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/rekognition-2016-06-27/CreateCollection
    type: aws_rekognition_collection
    key: collection_id
  - id: aws-rekognition-stream-processor
    kind: unique
    fact: There is one Rekognition stream processor for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/rekognition-2016-06-27/CreateStreamProcessor
    type: aws_rekognition_stream_processor
    key: name
  - id: aws-resourcegroups-group
    kind: unique
    fact: There is one Resource Groups group for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/resource-groups-2017-11-27/CreateGroup
    type: aws_resourcegroups_group
    key: name
  - id: aws-route53recoveryreadiness-cell
    kind: unique
    fact: There is one Route53 Recovery Readiness cell for each cell_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-recovery-readiness-2019-12-02/CreateCell
    place: account
    type: aws_route53recoveryreadiness_cell
    key: cell_name
  - id: aws-route53recoveryreadiness-readiness-check
    kind: unique
    fact: There is one Route53 Recovery Readiness readiness check for each readiness_check_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-recovery-readiness-2019-12-02/CreateReadinessCheck
    place: account
    type: aws_route53recoveryreadiness_readiness_check
    key: readiness_check_name
  - id: aws-route53recoveryreadiness-recovery-group
    kind: unique
    fact: There is one Route53 Recovery Readiness recovery group for each recovery_group_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-recovery-readiness-2019-12-02/CreateRecoveryGroup
    place: account
    type: aws_route53recoveryreadiness_recovery_group
    key: recovery_group_name
  - id: aws-route53recoveryreadiness-resource-set
    kind: unique
    fact: There is one Route53 Recovery Readiness resource set for each resource_set_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-recovery-readiness-2019-12-02/CreateResourceSet
    place: account
    type: aws_route53recoveryreadiness_resource_set
    key: resource_set_name
  - id: aws-rum-app-monitor
    kind: unique
    fact: There is one RUM app monitor for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/rum-2018-05-10/CreateAppMonitor
    type: aws_rum_app_monitor
    key: name
  - id: aws-s3-bucket-metadata-configuration
    kind: unique
    fact: There is one S3 bucket metadata configuration for each bucket.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CreateBucketMetadataConfiguration
    type: aws_s3_bucket_metadata_configuration
    key: bucket
  - id: aws-s3control-storage-lens-configuration
    kind: clobber
    fact: 'There is one S3 Control storage lens configuration for each config_id: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3control-2018-08-20/PutStorageLensConfiguration
    type: aws_s3control_storage_lens_configuration
    scope: account_id
    key: config_id
    certainty: possible
  - id: aws-s3files-file-system-policy
    kind: clobber
    fact: 'There is one S3Files file system policy for each file_system_id: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3files-2025-05-05/PutFileSystemPolicy
    type: aws_s3files_file_system_policy
    key: file_system_id
  - id: aws-s3tables-table
    kind: unique
    fact: There is one S3Tables table for each table_bucket_arn and namespace and name.
    source: https://docs.aws.amazon.com/goto/WebAPI/s3tables-2018-05-10/CreateTable
    type: aws_s3tables_table
    key: [ table_bucket_arn, namespace, name ]
    certainty: possible
  - id: aws-s3tables-table-bucket-policy
    kind: clobber
    fact: 'There is one S3Tables table bucket policy for each table_bucket_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3tables-2018-05-10/PutTableBucketPolicy
    type: aws_s3tables_table_bucket_policy
    key: table_bucket_arn
  - id: aws-s3tables-table-bucket-replication
    kind: clobber
    fact: 'There is one S3Tables table bucket replication for each table_bucket_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3tables-2018-05-10/PutTableBucketReplication
    type: aws_s3tables_table_bucket_replication
    key: table_bucket_arn
  - id: aws-s3tables-table-policy
    kind: clobber
    fact: 'There is one S3Tables table policy for each table_bucket_arn and namespace and name: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3tables-2018-05-10/PutTablePolicy
    type: aws_s3tables_table_policy
    key: [ table_bucket_arn, namespace, name ]
    certainty: possible
  - id: aws-s3vectors-vector-bucket-policy
    kind: clobber
    fact: 'There is one S3Vectors vector bucket policy for each vector_bucket_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3vectors-2025-07-15/PutVectorBucketPolicy
    type: aws_s3vectors_vector_bucket_policy
    key: vector_bucket_arn
  - id: aws-sagemaker-algorithm
    kind: unique
    fact: There is one SageMaker algorithm for each algorithm_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateAlgorithm
    type: aws_sagemaker_algorithm
    key: algorithm_name
  - id: aws-sagemaker-app-image-config
    kind: unique
    fact: There is one SageMaker app image config for each app_image_config_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateAppImageConfig
    type: aws_sagemaker_app_image_config
    key: app_image_config_name
  - id: aws-sagemaker-code-repository
    kind: unique
    fact: There is one SageMaker code repository for each code_repository_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateCodeRepository
    type: aws_sagemaker_code_repository
    key: code_repository_name
  - id: aws-sagemaker-data-quality-job-definition
    kind: unique
    fact: There is one SageMaker data quality job definition for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateDataQualityJobDefinition
    type: aws_sagemaker_data_quality_job_definition
    key: name
  - id: aws-sagemaker-device-fleet
    kind: unique
    fact: There is one SageMaker device fleet for each device_fleet_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateDeviceFleet
    type: aws_sagemaker_device_fleet
    key: device_fleet_name
  - id: aws-sagemaker-feature-group
    kind: unique
    fact: There is one SageMaker feature group for each feature_group_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateFeatureGroup
    type: aws_sagemaker_feature_group
    key: feature_group_name
  - id: aws-sagemaker-flow-definition
    kind: unique
    fact: There is one SageMaker flow definition for each flow_definition_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateFlowDefinition
    type: aws_sagemaker_flow_definition
    key: flow_definition_name
  - id: aws-sagemaker-hub
    kind: unique
    fact: There is one SageMaker hub for each hub_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateHub
    type: aws_sagemaker_hub
    key: hub_name
  - id: aws-sagemaker-human-task-ui
    kind: unique
    fact: There is one SageMaker human task ui for each human_task_ui_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateHumanTaskUi
    type: aws_sagemaker_human_task_ui
    key: human_task_ui_name
  - id: aws-sagemaker-hyper-parameter-tuning-job
    kind: unique
    fact: There is one SageMaker hyper parameter tuning job for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateHyperParameterTuningJob
    type: aws_sagemaker_hyper_parameter_tuning_job
    key: name
  - id: aws-sagemaker-image
    kind: unique
    fact: There is one SageMaker image for each image_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateImage
    type: aws_sagemaker_image
    key: image_name
  - id: aws-sagemaker-mlflow-tracking-server
    kind: unique
    fact: There is one SageMaker mlflow tracking server for each tracking_server_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateMlflowTrackingServer
    type: aws_sagemaker_mlflow_tracking_server
    key: tracking_server_name
  - id: aws-sagemaker-model-card
    kind: unique
    fact: There is one SageMaker model card for each model_card_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateModelCard
    type: aws_sagemaker_model_card
    key: model_card_name
  - id: aws-sagemaker-model-package-group
    kind: unique
    fact: There is one SageMaker model package group for each model_package_group_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateModelPackageGroup
    type: aws_sagemaker_model_package_group
    key: model_package_group_name
  - id: aws-sagemaker-model-package-group-policy
    kind: clobber
    fact: 'There is one SageMaker model package group policy for each model_package_group_name: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/PutModelPackageGroupPolicy
    type: aws_sagemaker_model_package_group_policy
    key: model_package_group_name
    certainty: possible
  - id: aws-sagemaker-monitoring-schedule
    kind: unique
    fact: There is one SageMaker monitoring schedule for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateMonitoringSchedule
    type: aws_sagemaker_monitoring_schedule
    key: name
  - id: aws-sagemaker-pipeline
    kind: unique
    fact: There is one SageMaker pipeline for each pipeline_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreatePipeline
    type: aws_sagemaker_pipeline
    key: pipeline_name
  - id: aws-sagemaker-project
    kind: unique
    fact: There is one SageMaker project for each project_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateProject
    type: aws_sagemaker_project
    key: project_name
  - id: aws-sagemaker-space
    kind: unique
    fact: There is one SageMaker space for each domain_id and space_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateSpace
    type: aws_sagemaker_space
    key: [ domain_id, space_name ]
  - id: aws-sagemaker-studio-lifecycle-config
    kind: unique
    fact: There is one SageMaker studio lifecycle config for each studio_lifecycle_config_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateStudioLifecycleConfig
    type: aws_sagemaker_studio_lifecycle_config
    key: studio_lifecycle_config_name
  - id: aws-sagemaker-training-job
    kind: unique
    fact: There is one SageMaker training job for each training_job_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateTrainingJob
    type: aws_sagemaker_training_job
    key: training_job_name
  - id: aws-sagemaker-user-profile
    kind: unique
    fact: There is one SageMaker user profile for each domain_id and user_profile_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateUserProfile
    type: aws_sagemaker_user_profile
    key: [ domain_id, user_profile_name ]
  - id: aws-sagemaker-workforce
    kind: unique
    fact: There is one SageMaker workforce for each workforce_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateWorkforce
    type: aws_sagemaker_workforce
    key: workforce_name
  - id: aws-sagemaker-workteam
    kind: unique
    fact: There is one SageMaker workteam for each workteam_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateWorkteam
    type: aws_sagemaker_workteam
    key: workteam_name
  - id: aws-schemas-registry
    kind: unique
    fact: There is one schemas registry for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/schemas-2019-12-02/CreateRegistry
    type: aws_schemas_registry
    key: name
  - id: aws-securitylake-subscriber-notification
    kind: unique
    fact: There is one SecurityLake subscriber notification for each subscriber_id.
    source: https://docs.aws.amazon.com/goto/WebAPI/securitylake-2018-05-10/CreateSubscriberNotification
    type: aws_securitylake_subscriber_notification
    key: subscriber_id
    certainty: possible
  - id: aws-ses-receipt-filter
    kind: unique
    fact: There is one SES receipt filter for each name.
    error: AlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/email-2010-12-01/CreateReceiptFilter
    type: aws_ses_receipt_filter
    key: name
  - id: aws-sesv2-contact-list
    kind: unique
    fact: There is one SESv2 contact list for each contact_list_name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/sesv2-2019-09-27/CreateContactList
    type: aws_sesv2_contact_list
    key: contact_list_name
    certainty: possible
  - id: aws-sesv2-dedicated-ip-pool
    kind: unique
    fact: There is one SESv2 dedicated ip pool for each pool_name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/sesv2-2019-09-27/CreateDedicatedIpPool
    type: aws_sesv2_dedicated_ip_pool
    key: pool_name
  - id: aws-sesv2-email-identity-policy
    kind: unique
    fact: There is one SESv2 email identity policy for each email_identity and policy_name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/sesv2-2019-09-27/CreateEmailIdentityPolicy
    type: aws_sesv2_email_identity_policy
    key: [ email_identity, policy_name ]
    certainty: possible
  - id: aws-sesv2-tenant
    kind: unique
    fact: There is one SESv2 tenant for each tenant_name.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/sesv2-2019-09-27/CreateTenant
    type: aws_sesv2_tenant
    key: tenant_name
    certainty: possible
  - id: aws-sesv2-tenant-resource-association
    kind: unique
    fact: There is one SESv2 tenant resource association for each tenant_name and resource_arn.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/sesv2-2019-09-27/CreateTenantResourceAssociation
    type: aws_sesv2_tenant_resource_association
    key: [ tenant_name, resource_arn ]
    certainty: possible
  - id: aws-shield-protection-group
    kind: unique
    fact: There is one Shield protection group for each protection_group_id.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/shield-2016-06-02/CreateProtectionGroup
    place: account
    type: aws_shield_protection_group
    key: protection_group_id
  - id: aws-ssm-resource-data-sync
    kind: unique
    fact: There is one SSM resource data sync for each name.
    error: ResourceDataSyncAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/ssm-2014-11-06/CreateResourceDataSync
    type: aws_ssm_resource_data_sync
    key: name
  - id: aws-ssoadmin-application-access-scope
    kind: clobber
    fact: 'There is one SSO Admin application access scope for each application_arn and scope: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/sso-admin-2020-07-20/PutApplicationAccessScope
    type: aws_ssoadmin_application_access_scope
    key: [ application_arn, scope ]
    certainty: possible
  - id: aws-ssoadmin-application-assignment
    kind: unique
    fact: There is one SSO Admin application assignment for each application_arn and principal_id and principal_type.
    source: https://docs.aws.amazon.com/goto/WebAPI/sso-admin-2020-07-20/CreateApplicationAssignment
    type: aws_ssoadmin_application_assignment
    key: [ application_arn, principal_id, principal_type ]
  - id: aws-synthetics-canary
    kind: unique
    fact: There is one synthetics canary for each name.
    source: https://docs.aws.amazon.com/goto/WebAPI/synthetics-2017-10-11/CreateCanary
    type: aws_synthetics_canary
    key: name
  - id: aws-timestreamwrite-database
    kind: unique
    fact: There is one Timestream Write database for each database_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/timestream-write-2018-11-01/CreateDatabase
    type: aws_timestreamwrite_database
    key: database_name
  - id: aws-timestreamwrite-table
    kind: unique
    fact: There is one Timestream Write table for each database_name and table_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/timestream-write-2018-11-01/CreateTable
    type: aws_timestreamwrite_table
    key: [ database_name, table_name ]
  - id: aws-transcribe-language-model
    kind: unique
    fact: There is one Transcribe language model for each model_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/transcribe-2017-10-26/CreateLanguageModel
    type: aws_transcribe_language_model
    key: model_name
  - id: aws-transcribe-medical-vocabulary
    kind: unique
    fact: There is one Transcribe medical vocabulary for each vocabulary_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/transcribe-2017-10-26/CreateMedicalVocabulary
    type: aws_transcribe_medical_vocabulary
    key: vocabulary_name
  - id: aws-transcribe-vocabulary
    kind: unique
    fact: There is one Transcribe vocabulary for each vocabulary_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/transcribe-2017-10-26/CreateVocabulary
    type: aws_transcribe_vocabulary
    key: vocabulary_name
  - id: aws-transcribe-vocabulary-filter
    kind: unique
    fact: There is one Transcribe vocabulary filter for each vocabulary_filter_name.
    source: https://docs.aws.amazon.com/goto/WebAPI/transcribe-2017-10-26/CreateVocabularyFilter
    type: aws_transcribe_vocabulary_filter
    key: vocabulary_filter_name
  - id: aws-transfer-access
    kind: unique
    fact: There is one Transfer access for each server_id and external_id.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/transfer-2018-11-05/CreateAccess
    type: aws_transfer_access
    key: [ server_id, external_id ]
  - id: aws-transfer-user
    kind: unique
    fact: There is one Transfer user for each server_id and user_name.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/transfer-2018-11-05/CreateUser
    type: aws_transfer_user
    key: [ server_id, user_name ]
  - id: aws-vpclattice-auth-policy
    kind: clobber
    fact: 'There is one VPC Lattice auth policy for each resource_identifier: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/vpc-lattice-2022-11-30/PutAuthPolicy
    type: aws_vpclattice_auth_policy
    key: resource_identifier
  - id: aws-vpclattice-resource-policy
    kind: clobber
    fact: 'There is one VPC Lattice resource policy for each resource_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/vpc-lattice-2022-11-30/PutResourcePolicy
    type: aws_vpclattice_resource_policy
    key: resource_arn
  - id: aws-xray-resource-policy
    kind: clobber
    fact: 'There is one XRay resource policy for each policy_name: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/xray-2016-04-12/PutResourcePolicy
    type: aws_xray_resource_policy
    key: policy_name
