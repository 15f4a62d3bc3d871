# Written by `npx tsx scripts/catalog/derive-aws.ts BOTOCORE_DATA`. Change that script, not this file.

version: 1
defaults: {}
rules:
  - id: aws-accessanalyzer-analyzer
    kind: unique
    fact: There is one AccessAnalyzer analyzer for each analyzer_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/accessanalyzer-2019-11-01/CreateAnalyzer
    type: aws_accessanalyzer_analyzer
    key: analyzer_name
    examples: { same: { analyzer_name: one }, different: { analyzer_name: two } }
  - id: aws-accessanalyzer-archive-rule
    kind: unique
    fact: There is one AccessAnalyzer archive rule for each analyzer_name and rule_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/accessanalyzer-2019-11-01/CreateArchiveRule
    type: aws_accessanalyzer_archive_rule
    key: [analyzer_name, rule_name]
    examples: { same: { analyzer_name: main, rule_name: one }, different: { rule_name: two } }
  - id: aws-appflow-connector-profile
    kind: unique
    fact: There is one Appflow connector profile for each name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/appflow-2020-08-23/CreateConnectorProfile
    type: aws_appflow_connector_profile
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-appflow-flow
    kind: unique
    fact: There is one Appflow flow for each name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/appflow-2020-08-23/CreateFlow
    type: aws_appflow_flow
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-appintegrations-event-integration
    kind: unique
    fact: There is one AppIntegrations event integration for each name, and a second is refused.
    error: DuplicateResourceException
    source: https://docs.aws.amazon.com/goto/WebAPI/appintegrations-2020-07-29/CreateEventIntegration
    type: aws_appintegrations_event_integration
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-applicationinsights-application
    kind: unique
    fact: There is one Application Insights application for each resource_group_name, and a second is refused.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/application-insights-2018-11-25/CreateApplication
    type: aws_applicationinsights_application
    key: resource_group_name
    examples: { same: { resource_group_name: one }, different: { resource_group_name: two } }
  - id: aws-appstream-directory-config
    kind: unique
    fact: There is one AppStream directory config for each directory_name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/appstream-2016-12-01/CreateDirectoryConfig
    type: aws_appstream_directory_config
    key: directory_name
    examples: { same: { directory_name: one }, different: { directory_name: two } }
  - id: aws-appstream-fleet
    kind: unique
    fact: There is one AppStream fleet for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/appstream-2016-12-01/CreateFleet
    type: aws_appstream_fleet
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-appstream-image-builder
    kind: unique
    fact: There is one AppStream image builder for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/appstream-2016-12-01/CreateImageBuilder
    type: aws_appstream_image_builder
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-appstream-stack
    kind: unique
    fact: There is one AppStream stack for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/appstream-2016-12-01/CreateStack
    type: aws_appstream_stack
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-appstream-user
    kind: unique
    fact: There is one AppStream user for each user_name and authentication_type, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/appstream-2016-12-01/CreateUser
    type: aws_appstream_user
    key: [user_name, authentication_type]
    examples: { same: { user_name: main, authentication_type: one }, different: { authentication_type: two } }
  - id: aws-appsync-channel-namespace
    kind: unique
    fact: There is one AppSync channel namespace for each api_id and name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/appsync-2017-07-25/CreateChannelNamespace
    type: aws_appsync_channel_namespace
    key: [api_id, name]
    examples: { same: { api_id: main, name: one }, different: { name: two } }
  - id: aws-backup-framework
    kind: unique
    fact: There is one Backup framework for each name, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/backup-2018-11-15/CreateFramework
    type: aws_backup_framework
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-backup-report-plan
    kind: unique
    fact: There is one Backup report plan for each name, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/backup-2018-11-15/CreateReportPlan
    type: aws_backup_report_plan
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-cloud9-environment-membership
    kind: unique
    fact: There is one Cloud9 environment membership for each environment_id and user_arn, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/cloud9-2017-09-23/CreateEnvironmentMembership
    type: aws_cloud9_environment_membership
    key: [environment_id, user_arn]
    examples: { same: { environment_id: main, user_arn: one }, different: { user_arn: two } }
  - id: aws-cloudformation-stack-set
    kind: unique
    fact: There is one CloudFormation stack set for each name, and a second is refused.
    error: NameAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudformation-2010-05-15/CreateStackSet
    type: aws_cloudformation_stack_set
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-cloudsearch-domain
    kind: unique
    fact: There is one CloudSearch domain for each name, and a second is refused.
    error: ResourceAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/cloudsearch-2013-01-01/CreateDomain
    type: aws_cloudsearch_domain
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-cloudwatch-alarm-mute-rule
    kind: clobber
    fact: 'There is one CloudWatch alarm mute rule for each name: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/monitoring-2010-08-01/PutAlarmMuteRule
    type: aws_cloudwatch_alarm_mute_rule
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-cloudwatch-event-endpoint
    kind: unique
    fact: There is one EventBridge endpoint for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateEndpoint
    type: aws_cloudwatch_event_endpoint
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-cloudwatch-log-delivery-destination-policy
    kind: clobber
    fact: 'There is one CloudWatch Logs delivery destination policy for each delivery_destination_name: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/logs-2014-03-28/PutDeliveryDestinationPolicy
    type: aws_cloudwatch_log_delivery_destination_policy
    key: delivery_destination_name
    examples: { same: { delivery_destination_name: one }, different: { delivery_destination_name: two } }
  - id: aws-codeartifact-domain
    kind: unique
    fact: There is one codeartifact domain for each domain, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/codeartifact-2018-09-22/CreateDomain
    type: aws_codeartifact_domain
    key: domain
    examples: { same: { domain: one }, different: { domain: two } }
  - id: aws-codeartifact-domain-permissions-policy
    kind: clobber
    fact: 'There is one codeartifact domain permissions policy for each domain: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/codeartifact-2018-09-22/PutDomainPermissionsPolicy
    type: aws_codeartifact_domain_permissions_policy
    scope: domain_owner
    key: domain
    examples: { same: { domain_owner: main, domain: one }, different: { domain: two } }
  - id: aws-codeartifact-repository
    kind: unique
    fact: There is one codeartifact repository for each domain and repository, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/codeartifact-2018-09-22/CreateRepository
    type: aws_codeartifact_repository
    scope: domain_owner
    key: [domain, repository]
    examples: { same: { domain_owner: main, domain: main, repository: one }, different: { repository: two } }
  - id: aws-codeartifact-repository-permissions-policy
    kind: clobber
    fact: 'There is one codeartifact repository permissions policy for each domain and repository: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/codeartifact-2018-09-22/PutRepositoryPermissionsPolicy
    type: aws_codeartifact_repository_permissions_policy
    scope: domain_owner
    key: [domain, repository]
    examples: { same: { domain_owner: main, domain: main, repository: one }, different: { repository: two } }
  - id: aws-codebuild-resource-policy
    kind: clobber
    fact: 'There is one CodeBuild resource policy for each resource_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/codebuild-2016-10-06/PutResourcePolicy
    type: aws_codebuild_resource_policy
    key: resource_arn
    examples: { same: { resource_arn: one }, different: { resource_arn: two } }
  - id: aws-codecatalyst-source-repository
    kind: unique
    fact: There is one CodeCatalyst source repository for each space_name and project_name and name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/codecatalyst-2022-09-28/CreateSourceRepository
    type: aws_codecatalyst_source_repository
    key: [space_name, project_name, name]
    examples: { same: { space_name: main, project_name: main, name: one }, different: { name: two } }
  - id: aws-codecommit-approval-rule-template
    kind: unique
    fact: There is one CodeCommit approval rule template for each name, and a second is refused.
    error: ApprovalRuleTemplateNameAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/codecommit-2015-04-13/CreateApprovalRuleTemplate
    type: aws_codecommit_approval_rule_template
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-codecommit-repository
    kind: unique
    fact: There is one CodeCommit repository for each repository_name, and a second is refused.
    error: RepositoryNameExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/codecommit-2015-04-13/CreateRepository
    type: aws_codecommit_repository
    key: repository_name
    examples: { same: { repository_name: one }, different: { repository_name: two } }
  - id: aws-codeguruprofiler-profiling-group
    kind: unique
    fact: There is one CodeGuruProfiler profiling group for each name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/codeguruprofiler-2019-07-18/CreateProfilingGroup
    type: aws_codeguruprofiler_profiling_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-dax-cluster
    kind: unique
    fact: There is one DAX cluster for each cluster_name, and a second is refused.
    error: ClusterAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dax-2017-04-19/CreateCluster
    type: aws_dax_cluster
    key: cluster_name
    examples: { same: { cluster_name: one }, different: { cluster_name: two } }
  - id: aws-dms-event-subscription
    kind: unique
    fact: There is one Database Migration Service event subscription for each name, and a second is refused.
    error: ResourceAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/dms-2016-01-01/CreateEventSubscription
    type: aws_dms_event_subscription
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-docdb-event-subscription
    kind: unique
    fact: There is one DocDB event subscription for each name, and a second is refused.
    error: SubscriptionAlreadyExist
    source: https://docs.aws.amazon.com/goto/WebAPI/docdb-2014-10-31/CreateEventSubscription
    type: aws_docdb_event_subscription
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-ecr-repository-creation-template
    kind: unique
    fact: There is one ECR repository creation template for each prefix, and a second is refused.
    error: TemplateAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-2015-09-21/CreateRepositoryCreationTemplate
    type: aws_ecr_repository_creation_template
    key: prefix
    examples: { same: { prefix: one }, different: { prefix: two } }
  - id: aws-ecrpublic-repository
    kind: unique
    fact: There is one ECR PUBLIC repository for each repository_name, and a second is refused.
    error: RepositoryAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/ecr-public-2020-10-30/CreateRepository
    type: aws_ecrpublic_repository
    key: repository_name
    examples: { same: { repository_name: one }, different: { repository_name: two } }
  - id: aws-efs-replication-configuration
    kind: unique
    fact: There is one EFS replication configuration for each source_file_system_id, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticfilesystem-2015-02-01/CreateReplicationConfiguration
    type: aws_efs_replication_configuration
    key: source_file_system_id
    examples: { same: { source_file_system_id: one }, different: { source_file_system_id: two } }
  - id: aws-eks-capability
    kind: unique
    fact: There is one EKS capability for each cluster_name and capability_name, and a second is refused.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCapability
    type: aws_eks_capability
    key: [cluster_name, capability_name]
    examples: { same: { cluster_name: main, capability_name: one }, different: { capability_name: two } }
  - id: aws-elasticache-serverless-cache
    kind: unique
    fact: There is one ElastiCache serverless cache for each name, and a second is refused.
    error: ServerlessCacheAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/elasticache-2015-02-02/CreateServerlessCache
    type: aws_elasticache_serverless_cache
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-finspace-kx-cluster
    kind: unique
    fact: There is one finspace kx cluster for each environment_id and name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/finspace-2021-03-12/CreateKxCluster
    type: aws_finspace_kx_cluster
    key: [environment_id, name]
    examples: { same: { environment_id: main, name: one }, different: { name: two } }
  - id: aws-finspace-kx-database
    kind: unique
    fact: There is one finspace kx database for each environment_id and name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/finspace-2021-03-12/CreateKxDatabase
    type: aws_finspace_kx_database
    key: [environment_id, name]
    examples: { same: { environment_id: main, name: one }, different: { name: two } }
  - id: aws-finspace-kx-dataview
    kind: unique
    fact: There is one finspace kx dataview for each environment_id and database_name and name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/finspace-2021-03-12/CreateKxDataview
    type: aws_finspace_kx_dataview
    key: [environment_id, database_name, name]
    examples: { same: { environment_id: main, database_name: main, name: one }, different: { name: two } }
  - id: aws-finspace-kx-scaling-group
    kind: unique
    fact: There is one finspace kx scaling group for each environment_id and name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/finspace-2021-03-12/CreateKxScalingGroup
    type: aws_finspace_kx_scaling_group
    key: [environment_id, name]
    examples: { same: { environment_id: main, name: one }, different: { name: two } }
  - id: aws-finspace-kx-user
    kind: unique
    fact: There is one finspace kx user for each name and environment_id, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/finspace-2021-03-12/CreateKxUser
    type: aws_finspace_kx_user
    key: [name, environment_id]
    examples: { same: { name: main, environment_id: one }, different: { environment_id: two } }
  - id: aws-finspace-kx-volume
    kind: unique
    fact: There is one finspace kx volume for each environment_id and name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/finspace-2021-03-12/CreateKxVolume
    type: aws_finspace_kx_volume
    key: [environment_id, name]
    examples: { same: { environment_id: main, name: one }, different: { name: two } }
  - id: aws-fis-target-account-configuration
    kind: unique
    fact: There is one fis target account configuration for each experiment_template_id, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/fis-2020-12-01/CreateTargetAccountConfiguration
    type: aws_fis_target_account_configuration
    scope: account_id
    key: experiment_template_id
    examples: { same: { account_id: main, experiment_template_id: one }, different: { experiment_template_id: two } }
  - id: aws-gamelift-game-server-group
    kind: unique
    fact: There is one GameLift game server group for each game_server_group_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/gamelift-2015-10-01/CreateGameServerGroup
    type: aws_gamelift_game_server_group
    key: game_server_group_name
    examples: { same: { game_server_group_name: one }, different: { game_server_group_name: two } }
  - id: aws-glue-crawler
    kind: unique
    fact: There is one Glue crawler for each name, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateCrawler
    type: aws_glue_crawler
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-glue-data-quality-ruleset
    kind: unique
    fact: There is one Glue data quality ruleset for each name, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateDataQualityRuleset
    type: aws_glue_data_quality_ruleset
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-glue-dev-endpoint
    kind: unique
    fact: There is one Glue dev endpoint for each name, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateDevEndpoint
    type: aws_glue_dev_endpoint
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-glue-security-configuration
    kind: unique
    fact: There is one Glue security configuration for each name, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateSecurityConfiguration
    type: aws_glue_security_configuration
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-glue-trigger
    kind: unique
    fact: There is one Glue trigger for each name, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateTrigger
    type: aws_glue_trigger
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-glue-workflow
    kind: unique
    fact: There is one Glue workflow for each name, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/glue-2017-03-31/CreateWorkflow
    type: aws_glue_workflow
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-grafana-workspace-api-key
    kind: unique
    fact: There is one grafana workspace api key for each key_name and workspace_id, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/grafana-2020-08-18/CreateWorkspaceApiKey
    type: aws_grafana_workspace_api_key
    key: [key_name, workspace_id]
    examples: { same: { key_name: main, workspace_id: one }, different: { workspace_id: two } }
  - id: aws-internetmonitor-monitor
    kind: unique
    fact: There is one InternetMonitor monitor for each monitor_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/internetmonitor-2021-06-03/CreateMonitor
    type: aws_internetmonitor_monitor
    key: monitor_name
    examples: { same: { monitor_name: one }, different: { monitor_name: two } }
  - id: aws-iot-authorizer
    kind: unique
    fact: There is one IoT authorizer for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateAuthorizer
    type: aws_iot_authorizer
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-iot-billing-group
    kind: unique
    fact: There is one IoT billing group for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateBillingGroup
    type: aws_iot_billing_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-iot-domain-configuration
    kind: unique
    fact: There is one IoT domain configuration for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateDomainConfiguration
    type: aws_iot_domain_configuration
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-iot-policy
    kind: unique
    fact: There is one IoT policy for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreatePolicy
    type: aws_iot_policy
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-iot-provisioning-template
    kind: unique
    fact: There is one IoT provisioning template for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateProvisioningTemplate
    type: aws_iot_provisioning_template
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-iot-thing
    kind: unique
    fact: There is one IoT thing for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateThing
    type: aws_iot_thing
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-iot-thing-group
    kind: unique
    fact: There is one IoT thing group for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateThingGroup
    type: aws_iot_thing_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-iot-thing-type
    kind: unique
    fact: There is one IoT thing type for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateThingType
    type: aws_iot_thing_type
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-iot-topic-rule
    kind: unique
    fact: There is one IoT topic rule for each name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/iot-2015-05-28/CreateTopicRule
    type: aws_iot_topic_rule
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-keyspaces-keyspace
    kind: unique
    fact: There is one Keyspaces keyspace for each name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/keyspaces-2022-02-10/CreateKeyspace
    type: aws_keyspaces_keyspace
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-keyspaces-table
    kind: unique
    fact: There is one Keyspaces table for each keyspace_name and table_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/keyspaces-2022-02-10/CreateTable
    type: aws_keyspaces_table
    key: [keyspace_name, table_name]
    examples: { same: { keyspace_name: main, table_name: one }, different: { table_name: two } }
  - id: aws-lambda-capacity-provider
    kind: unique
    fact: There is one Lambda capacity provider for each name, and a second is refused.
    error: ResourceConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/lambda-2015-03-31/CreateCapacityProvider
    type: aws_lambda_capacity_provider
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-lexv2models-bot-locale
    kind: unique
    fact: There is one Lex Models V2 bot locale for each bot_id and bot_version and locale_id, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/models.lex.v2-2020-08-07/CreateBotLocale
    type: aws_lexv2models_bot_locale
    key: [bot_id, bot_version, locale_id]
    examples: { same: { bot_id: main, bot_version: main, locale_id: one }, different: { locale_id: two } }
  - id: aws-location-geofence-collection
    kind: unique
    fact: There is one Location geofence collection for each collection_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/location-2020-11-19/CreateGeofenceCollection
    type: aws_location_geofence_collection
    key: collection_name
    examples: { same: { collection_name: one }, different: { collection_name: two } }
  - id: aws-location-map
    kind: unique
    fact: There is one Location map for each map_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/location-2020-11-19/CreateMap
    type: aws_location_map
    key: map_name
    examples: { same: { map_name: one }, different: { map_name: two } }
  - id: aws-location-place-index
    kind: unique
    fact: There is one Location place index for each index_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/location-2020-11-19/CreatePlaceIndex
    type: aws_location_place_index
    key: index_name
    examples: { same: { index_name: one }, different: { index_name: two } }
  - id: aws-location-route-calculator
    kind: unique
    fact: There is one Location route calculator for each calculator_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/location-2020-11-19/CreateRouteCalculator
    type: aws_location_route_calculator
    key: calculator_name
    examples: { same: { calculator_name: one }, different: { calculator_name: two } }
  - id: aws-location-tracker
    kind: unique
    fact: There is one Location tracker for each tracker_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/location-2020-11-19/CreateTracker
    type: aws_location_tracker
    key: tracker_name
    examples: { same: { tracker_name: one }, different: { tracker_name: two } }
  - id: aws-media-convert-queue
    kind: unique
    fact: There is one MediaConvert queue for each name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/mediaconvert-2017-08-29/CreateQueue
    type: aws_media_convert_queue
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-media-packagev2-channel-group
    kind: unique
    fact: There is one MediaPackageV2 channel group for each name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/mediapackagev2-2022-12-25/CreateChannelGroup
    type: aws_media_packagev2_channel_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-media-store-container-policy
    kind: clobber
    fact: 'There is one MediaStore container policy for each container_name: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/mediastore-2017-09-01/PutContainerPolicy
    type: aws_media_store_container_policy
    key: container_name
    examples: { same: { container_name: one }, different: { container_name: two } }
  - id: aws-medialive-multiplex-program
    kind: unique
    fact: There is one MediaLive multiplex program for each multiplex_id and program_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/medialive-2017-10-14/CreateMultiplexProgram
    type: aws_medialive_multiplex_program
    key: [multiplex_id, program_name]
    examples: { same: { multiplex_id: main, program_name: one }, different: { program_name: two } }
  - id: aws-memorydb-cluster
    kind: unique
    fact: There is one MemoryDB cluster for each name, and a second is refused.
    error: ClusterAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/memorydb-2021-01-01/CreateCluster
    type: aws_memorydb_cluster
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-memorydb-snapshot
    kind: unique
    fact: There is one MemoryDB snapshot for each name, and a second is refused.
    error: SnapshotAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/memorydb-2021-01-01/CreateSnapshot
    type: aws_memorydb_snapshot
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-memorydb-user
    kind: unique
    fact: There is one MemoryDB user for each user_name, and a second is refused.
    error: UserAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/memorydb-2021-01-01/CreateUser
    type: aws_memorydb_user
    key: user_name
    examples: { same: { user_name: one }, different: { user_name: two } }
  - id: aws-msk-topic
    kind: unique
    fact: There is one Kafka topic for each cluster_arn and name, and a second is refused.
    error: TopicExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateTopic
    type: aws_msk_topic
    key: [cluster_arn, name]
    examples: { same: { cluster_arn: main, name: one }, different: { name: two } }
  - id: aws-neptune-event-subscription
    kind: unique
    fact: There is one Neptune event subscription for each name, and a second is refused.
    error: SubscriptionAlreadyExist
    source: https://docs.aws.amazon.com/goto/WebAPI/neptune-2014-10-31/CreateEventSubscription
    type: aws_neptune_event_subscription
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-networkfirewall-resource-policy
    kind: clobber
    fact: 'There is one Network Firewall resource policy for each resource_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/network-firewall-2020-11-12/PutResourcePolicy
    type: aws_networkfirewall_resource_policy
    key: resource_arn
    examples: { same: { resource_arn: one }, different: { resource_arn: two } }
  - id: aws-networkflowmonitor-monitor
    kind: unique
    fact: There is one NetworkFlowMonitor monitor for each monitor_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/networkflowmonitor-2023-04-19/CreateMonitor
    type: aws_networkflowmonitor_monitor
    key: monitor_name
    examples: { same: { monitor_name: one }, different: { monitor_name: two } }
  - id: aws-networkmonitor-monitor
    kind: unique
    fact: There is one NetworkMonitor monitor for each monitor_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/networkmonitor-2023-08-01/CreateMonitor
    type: aws_networkmonitor_monitor
    key: monitor_name
    examples: { same: { monitor_name: one }, different: { monitor_name: two } }
  - id: aws-opensearchserverless-access-policy
    kind: unique
    fact: There is one OpenSearchServerless access policy for each type and name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/opensearchserverless-2021-11-01/CreateAccessPolicy
    type: aws_opensearchserverless_access_policy
    key: [type, name]
    examples: { same: { type: main, name: one }, different: { name: two } }
  - id: aws-opensearchserverless-lifecycle-policy
    kind: unique
    fact: There is one OpenSearchServerless lifecycle policy for each type and name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/opensearchserverless-2021-11-01/CreateLifecyclePolicy
    type: aws_opensearchserverless_lifecycle_policy
    key: [type, name]
    examples: { same: { type: main, name: one }, different: { name: two } }
  - id: aws-opensearchserverless-security-policy
    kind: unique
    fact: There is one OpenSearchServerless security policy for each type and name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/opensearchserverless-2021-11-01/CreateSecurityPolicy
    type: aws_opensearchserverless_security_policy
    key: [type, name]
    examples: { same: { type: main, name: one }, different: { name: two } }
  - id: aws-osis-pipeline
    kind: unique
    fact: There is one OSIS pipeline for each pipeline_name, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/osis-2022-01-01/CreatePipeline
    type: aws_osis_pipeline
    key: pipeline_name
    examples: { same: { pipeline_name: one }, different: { pipeline_name: two } }
  - id: aws-pinpoint-event-stream
    kind: clobber
    fact: 'There is one Pinpoint event stream for each application_id: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/pinpoint-2016-12-01/PutEventStream
    type: aws_pinpoint_event_stream
    key: application_id
    examples: { same: { application_id: one }, different: { application_id: two } }
  - id: aws-pinpointsmsvoicev2-configuration-set
    kind: unique
    fact: There is one Pinpoint SMS Voice V2 configuration set for each name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/pinpoint-sms-voice-v2-2022-03-31/CreateConfigurationSet
    type: aws_pinpointsmsvoicev2_configuration_set
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-pinpointsmsvoicev2-opt-out-list
    kind: unique
    fact: There is one Pinpoint SMS Voice V2 opt out list for each name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/pinpoint-sms-voice-v2-2022-03-31/CreateOptOutList
    type: aws_pinpointsmsvoicev2_opt_out_list
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-pipes-pipe
    kind: unique
    fact: There is one Pipes pipe for each name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/pipes-2015-10-07/CreatePipe
    type: aws_pipes_pipe
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-prometheus-alert-manager-definition
    kind: unique
    fact: There is one amp alert manager definition for each workspace_id, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/amp-2020-08-01/CreateAlertManagerDefinition
    type: aws_prometheus_alert_manager_definition
    key: workspace_id
    examples: { same: { workspace_id: one }, different: { workspace_id: two } }
  - id: aws-prometheus-resource-policy
    kind: clobber
    fact: 'There is one amp resource policy for each workspace_id: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/amp-2020-08-01/PutResourcePolicy
    type: aws_prometheus_resource_policy
    key: workspace_id
    examples: { same: { workspace_id: one }, different: { workspace_id: two } }
  - id: aws-quicksight-analysis
    kind: unique
    fact: There is one QuickSight analysis for each analysis_id, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateAnalysis
    type: aws_quicksight_analysis
    scope: aws_account_id
    key: analysis_id
    examples: { same: { aws_account_id: main, analysis_id: one }, different: { analysis_id: two } }
  - id: aws-quicksight-custom-permissions
    kind: unique
    fact: There is one QuickSight custom permissions for each custom_permissions_name, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateCustomPermissions
    type: aws_quicksight_custom_permissions
    scope: aws_account_id
    key: custom_permissions_name
    examples:
      { same: { aws_account_id: main, custom_permissions_name: one }, different: { custom_permissions_name: two } }
  - id: aws-quicksight-dashboard
    kind: unique
    fact: There is one QuickSight dashboard for each dashboard_id, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateDashboard
    type: aws_quicksight_dashboard
    scope: aws_account_id
    key: dashboard_id
    examples: { same: { aws_account_id: main, dashboard_id: one }, different: { dashboard_id: two } }
  - id: aws-quicksight-data-set
    kind: unique
    fact: There is one QuickSight data set for each data_set_id, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateDataSet
    type: aws_quicksight_data_set
    scope: aws_account_id
    key: data_set_id
    examples: { same: { aws_account_id: main, data_set_id: one }, different: { data_set_id: two } }
  - id: aws-quicksight-data-source
    kind: unique
    fact: There is one QuickSight data source for each data_source_id, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateDataSource
    type: aws_quicksight_data_source
    scope: aws_account_id
    key: data_source_id
    examples: { same: { aws_account_id: main, data_source_id: one }, different: { data_source_id: two } }
  - id: aws-quicksight-folder
    kind: unique
    fact: There is one QuickSight folder for each folder_id, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateFolder
    type: aws_quicksight_folder
    scope: aws_account_id
    key: folder_id
    examples: { same: { aws_account_id: main, folder_id: one }, different: { folder_id: two } }
  - id: aws-quicksight-folder-membership
    kind: unique
    fact: There is one QuickSight folder membership for each folder_id and member_id and member_type, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateFolderMembership
    type: aws_quicksight_folder_membership
    scope: aws_account_id
    key: [folder_id, member_id, member_type]
    examples:
      {
        same: { aws_account_id: main, folder_id: main, member_id: main, member_type: one },
        different: { member_type: two },
      }
  - id: aws-quicksight-group
    kind: unique
    fact: There is one QuickSight group for each group_name and namespace, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateGroup
    type: aws_quicksight_group
    scope: aws_account_id
    key: [group_name, namespace]
    examples: { same: { aws_account_id: main, group_name: main, namespace: one }, different: { namespace: two } }
  - id: aws-quicksight-iam-policy-assignment
    kind: unique
    fact: There is one QuickSight iam policy assignment for each assignment_name and namespace, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateIAMPolicyAssignment
    type: aws_quicksight_iam_policy_assignment
    scope: aws_account_id
    key: [assignment_name, namespace]
    examples: { same: { aws_account_id: main, assignment_name: main, namespace: one }, different: { namespace: two } }
  - id: aws-quicksight-namespace
    kind: unique
    fact: There is one QuickSight namespace for each namespace, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateNamespace
    type: aws_quicksight_namespace
    scope: aws_account_id
    key: namespace
    examples: { same: { aws_account_id: main, namespace: one }, different: { namespace: two } }
  - id: aws-quicksight-template
    kind: unique
    fact: There is one QuickSight template for each template_id, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateTemplate
    type: aws_quicksight_template
    scope: aws_account_id
    key: template_id
    examples: { same: { aws_account_id: main, template_id: one }, different: { template_id: two } }
  - id: aws-quicksight-template-alias
    kind: unique
    fact: There is one QuickSight template alias for each template_id and alias_name, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateTemplateAlias
    type: aws_quicksight_template_alias
    scope: aws_account_id
    key: [template_id, alias_name]
    examples: { same: { aws_account_id: main, template_id: main, alias_name: one }, different: { alias_name: two } }
  - id: aws-quicksight-theme
    kind: unique
    fact: There is one QuickSight theme for each theme_id, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateTheme
    type: aws_quicksight_theme
    scope: aws_account_id
    key: theme_id
    examples: { same: { aws_account_id: main, theme_id: one }, different: { theme_id: two } }
  - id: aws-quicksight-vpc-connection
    kind: unique
    fact: There is one QuickSight vpc connection for each vpc_connection_id, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/quicksight-2018-04-01/CreateVPCConnection
    type: aws_quicksight_vpc_connection
    scope: aws_account_id
    key: vpc_connection_id
    examples: { same: { aws_account_id: main, vpc_connection_id: one }, different: { vpc_connection_id: two } }
  - id: aws-rds-custom-db-engine-version
    kind: unique
    fact: There is one RDS custom db engine version for each engine and engine_version, and a second is refused.
    error: CustomDBEngineVersionAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateCustomDBEngineVersion
    type: aws_rds_custom_db_engine_version
    key: [engine, engine_version]
    examples: { same: { engine: main, engine_version: one }, different: { engine_version: two } }
  - id: aws-redshift-authentication-profile
    kind: unique
    fact: There is one Redshift authentication profile for each authentication_profile_name, and a second is refused.
    error: AuthenticationProfileAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateAuthenticationProfile
    type: aws_redshift_authentication_profile
    key: authentication_profile_name
    examples: { same: { authentication_profile_name: one }, different: { authentication_profile_name: two } }
  - id: aws-redshift-cluster-snapshot
    kind: unique
    fact: There is one Redshift cluster snapshot for each snapshot_identifier, and a second is refused.
    error: ClusterSnapshotAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateClusterSnapshot
    type: aws_redshift_cluster_snapshot
    key: snapshot_identifier
    examples: { same: { snapshot_identifier: one }, different: { snapshot_identifier: two } }
  - id: aws-redshift-endpoint-access
    kind: unique
    fact: There is one Redshift endpoint access for each endpoint_name, and a second is refused.
    error: EndpointAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateEndpointAccess
    type: aws_redshift_endpoint_access
    key: endpoint_name
    examples: { same: { endpoint_name: one }, different: { endpoint_name: two } }
  - id: aws-redshift-event-subscription
    kind: unique
    fact: There is one Redshift event subscription for each name, and a second is refused.
    error: SubscriptionAlreadyExist
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateEventSubscription
    type: aws_redshift_event_subscription
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-redshift-hsm-client-certificate
    kind: unique
    fact: There is one Redshift hsm client certificate for each hsm_client_certificate_identifier, and a second is refused.
    error: HsmClientCertificateAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateHsmClientCertificate
    type: aws_redshift_hsm_client_certificate
    key: hsm_client_certificate_identifier
    examples:
      { same: { hsm_client_certificate_identifier: one }, different: { hsm_client_certificate_identifier: two } }
  - id: aws-redshift-hsm-configuration
    kind: unique
    fact: There is one Redshift hsm configuration for each hsm_configuration_identifier, and a second is refused.
    error: HsmConfigurationAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateHsmConfiguration
    type: aws_redshift_hsm_configuration
    key: hsm_configuration_identifier
    examples: { same: { hsm_configuration_identifier: one }, different: { hsm_configuration_identifier: two } }
  - id: aws-redshift-resource-policy
    kind: clobber
    fact: 'There is one Redshift resource policy for each resource_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/PutResourcePolicy
    type: aws_redshift_resource_policy
    key: resource_arn
    examples: { same: { resource_arn: one }, different: { resource_arn: two } }
  - id: aws-redshift-scheduled-action
    kind: unique
    fact: There is one Redshift scheduled action for each name, and a second is refused.
    error: ScheduledActionAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateScheduledAction
    type: aws_redshift_scheduled_action
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-redshift-snapshot-copy-grant
    kind: unique
    fact: There is one Redshift snapshot copy grant for each snapshot_copy_grant_name, and a second is refused.
    error: SnapshotCopyGrantAlreadyExistsFault
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-2012-12-01/CreateSnapshotCopyGrant
    type: aws_redshift_snapshot_copy_grant
    key: snapshot_copy_grant_name
    examples: { same: { snapshot_copy_grant_name: one }, different: { snapshot_copy_grant_name: two } }
  - id: aws-redshiftserverless-custom-domain-association
    kind: unique
    fact: There is one Redshift Serverless custom domain association for each custom_domain_name and workgroup_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-serverless-2021-04-21/CreateCustomDomainAssociation
    type: aws_redshiftserverless_custom_domain_association
    key: [custom_domain_name, workgroup_name]
    examples: { same: { custom_domain_name: main, workgroup_name: one }, different: { workgroup_name: two } }
  - id: aws-redshiftserverless-endpoint-access
    kind: unique
    fact: There is one Redshift Serverless endpoint access for each endpoint_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-serverless-2021-04-21/CreateEndpointAccess
    type: aws_redshiftserverless_endpoint_access
    key: endpoint_name
    examples: { same: { endpoint_name: one }, different: { endpoint_name: two } }
  - id: aws-redshiftserverless-namespace
    kind: unique
    fact: There is one Redshift Serverless namespace for each namespace_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-serverless-2021-04-21/CreateNamespace
    type: aws_redshiftserverless_namespace
    key: namespace_name
    examples: { same: { namespace_name: one }, different: { namespace_name: two } }
  - id: aws-redshiftserverless-resource-policy
    kind: clobber
    fact: 'There is one Redshift Serverless resource policy for each resource_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-serverless-2021-04-21/PutResourcePolicy
    type: aws_redshiftserverless_resource_policy
    key: resource_arn
    examples: { same: { resource_arn: one }, different: { resource_arn: two } }
  - id: aws-redshiftserverless-snapshot
    kind: unique
    fact: There is one Redshift Serverless snapshot for each snapshot_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-serverless-2021-04-21/CreateSnapshot
    type: aws_redshiftserverless_snapshot
    key: snapshot_name
    examples: { same: { snapshot_name: one }, different: { snapshot_name: two } }
  - id: aws-redshiftserverless-workgroup
    kind: unique
    fact: There is one Redshift Serverless workgroup for each workgroup_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/redshift-serverless-2021-04-21/CreateWorkgroup
    type: aws_redshiftserverless_workgroup
    key: workgroup_name
    examples: { same: { workgroup_name: one }, different: { workgroup_name: two } }
  - id: aws-rekognition-collection
    kind: unique
    fact: There is one Rekognition collection for each collection_id, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/rekognition-2016-06-27/CreateCollection
    type: aws_rekognition_collection
    key: collection_id
    examples: { same: { collection_id: one }, different: { collection_id: two } }
  - id: aws-rekognition-stream-processor
    kind: unique
    fact: There is one Rekognition stream processor for each name, and a second is refused.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/rekognition-2016-06-27/CreateStreamProcessor
    type: aws_rekognition_stream_processor
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-route53recoveryreadiness-cell
    kind: unique
    fact: There is one Route53 Recovery Readiness cell for each cell_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-recovery-readiness-2019-12-02/CreateCell
    place: account
    type: aws_route53recoveryreadiness_cell
    key: cell_name
    examples: { same: { cell_name: one }, different: { cell_name: two } }
  - id: aws-route53recoveryreadiness-readiness-check
    kind: unique
    fact: There is one Route53 Recovery Readiness readiness check for each readiness_check_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-recovery-readiness-2019-12-02/CreateReadinessCheck
    place: account
    type: aws_route53recoveryreadiness_readiness_check
    key: readiness_check_name
    examples: { same: { readiness_check_name: one }, different: { readiness_check_name: two } }
  - id: aws-route53recoveryreadiness-recovery-group
    kind: unique
    fact: There is one Route53 Recovery Readiness recovery group for each recovery_group_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-recovery-readiness-2019-12-02/CreateRecoveryGroup
    place: account
    type: aws_route53recoveryreadiness_recovery_group
    key: recovery_group_name
    examples: { same: { recovery_group_name: one }, different: { recovery_group_name: two } }
  - id: aws-route53recoveryreadiness-resource-set
    kind: unique
    fact: There is one Route53 Recovery Readiness resource set for each resource_set_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/route53-recovery-readiness-2019-12-02/CreateResourceSet
    place: account
    type: aws_route53recoveryreadiness_resource_set
    key: resource_set_name
    examples: { same: { resource_set_name: one }, different: { resource_set_name: two } }
  - id: aws-rum-app-monitor
    kind: unique
    fact: There is one RUM app monitor for each name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/rum-2018-05-10/CreateAppMonitor
    type: aws_rum_app_monitor
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-s3control-storage-lens-configuration
    kind: clobber
    fact: 'There is one S3 Control storage lens configuration for each config_id: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3control-2018-08-20/PutStorageLensConfiguration
    type: aws_s3control_storage_lens_configuration
    scope: account_id
    key: config_id
    examples: { same: { account_id: main, config_id: one }, different: { config_id: two } }
  - id: aws-s3files-file-system-policy
    kind: clobber
    fact: 'There is one S3Files file system policy for each file_system_id: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3files-2025-05-05/PutFileSystemPolicy
    type: aws_s3files_file_system_policy
    key: file_system_id
    examples: { same: { file_system_id: one }, different: { file_system_id: two } }
  - id: aws-s3tables-table
    kind: unique
    fact: There is one S3Tables table for each table_bucket_arn and namespace and name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/s3tables-2018-05-10/CreateTable
    type: aws_s3tables_table
    key: [table_bucket_arn, namespace, name]
    examples: { same: { table_bucket_arn: main, namespace: main, name: one }, different: { name: two } }
  - id: aws-s3tables-table-bucket-policy
    kind: clobber
    fact: 'There is one S3Tables table bucket policy for each table_bucket_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3tables-2018-05-10/PutTableBucketPolicy
    type: aws_s3tables_table_bucket_policy
    key: table_bucket_arn
    examples: { same: { table_bucket_arn: one }, different: { table_bucket_arn: two } }
  - id: aws-s3tables-table-bucket-replication
    kind: clobber
    fact: 'There is one S3Tables table bucket replication for each table_bucket_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3tables-2018-05-10/PutTableBucketReplication
    type: aws_s3tables_table_bucket_replication
    key: table_bucket_arn
    examples: { same: { table_bucket_arn: one }, different: { table_bucket_arn: two } }
  - id: aws-s3tables-table-policy
    kind: clobber
    fact: 'There is one S3Tables table policy for each table_bucket_arn and namespace and name: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/s3tables-2018-05-10/PutTablePolicy
    type: aws_s3tables_table_policy
    key: [table_bucket_arn, namespace, name]
    examples: { same: { table_bucket_arn: main, namespace: main, name: one }, different: { name: two } }
  - id: aws-sagemaker-app-image-config
    kind: unique
    fact: There is one SageMaker app image config for each app_image_config_name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateAppImageConfig
    type: aws_sagemaker_app_image_config
    key: app_image_config_name
    examples: { same: { app_image_config_name: one }, different: { app_image_config_name: two } }
  - id: aws-sagemaker-data-quality-job-definition
    kind: unique
    fact: There is one SageMaker data quality job definition for each name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateDataQualityJobDefinition
    type: aws_sagemaker_data_quality_job_definition
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-sagemaker-device-fleet
    kind: unique
    fact: There is one SageMaker device fleet for each device_fleet_name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateDeviceFleet
    type: aws_sagemaker_device_fleet
    key: device_fleet_name
    examples: { same: { device_fleet_name: one }, different: { device_fleet_name: two } }
  - id: aws-sagemaker-feature-group
    kind: unique
    fact: There is one SageMaker feature group for each feature_group_name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateFeatureGroup
    type: aws_sagemaker_feature_group
    key: feature_group_name
    examples: { same: { feature_group_name: one }, different: { feature_group_name: two } }
  - id: aws-sagemaker-flow-definition
    kind: unique
    fact: There is one SageMaker flow definition for each flow_definition_name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateFlowDefinition
    type: aws_sagemaker_flow_definition
    key: flow_definition_name
    examples: { same: { flow_definition_name: one }, different: { flow_definition_name: two } }
  - id: aws-sagemaker-hub
    kind: unique
    fact: There is one SageMaker hub for each hub_name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateHub
    type: aws_sagemaker_hub
    key: hub_name
    examples: { same: { hub_name: one }, different: { hub_name: two } }
  - id: aws-sagemaker-human-task-ui
    kind: unique
    fact: There is one SageMaker human task ui for each human_task_ui_name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateHumanTaskUi
    type: aws_sagemaker_human_task_ui
    key: human_task_ui_name
    examples: { same: { human_task_ui_name: one }, different: { human_task_ui_name: two } }
  - id: aws-sagemaker-hyper-parameter-tuning-job
    kind: unique
    fact: There is one SageMaker hyper parameter tuning job for each name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateHyperParameterTuningJob
    type: aws_sagemaker_hyper_parameter_tuning_job
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-sagemaker-image
    kind: unique
    fact: There is one SageMaker image for each image_name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateImage
    type: aws_sagemaker_image
    key: image_name
    examples: { same: { image_name: one }, different: { image_name: two } }
  - id: aws-sagemaker-model-card
    kind: unique
    fact: There is one SageMaker model card for each model_card_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateModelCard
    type: aws_sagemaker_model_card
    key: model_card_name
    examples: { same: { model_card_name: one }, different: { model_card_name: two } }
  - id: aws-sagemaker-model-package-group-policy
    kind: clobber
    fact: 'There is one SageMaker model package group policy for each model_package_group_name: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/PutModelPackageGroupPolicy
    type: aws_sagemaker_model_package_group_policy
    key: model_package_group_name
    examples: { same: { model_package_group_name: one }, different: { model_package_group_name: two } }
  - id: aws-sagemaker-monitoring-schedule
    kind: unique
    fact: There is one SageMaker monitoring schedule for each name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateMonitoringSchedule
    type: aws_sagemaker_monitoring_schedule
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-sagemaker-pipeline
    kind: unique
    fact: There is one SageMaker pipeline for each pipeline_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreatePipeline
    type: aws_sagemaker_pipeline
    key: pipeline_name
    examples: { same: { pipeline_name: one }, different: { pipeline_name: two } }
  - id: aws-sagemaker-space
    kind: unique
    fact: There is one SageMaker space for each domain_id and space_name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateSpace
    type: aws_sagemaker_space
    key: [domain_id, space_name]
    examples: { same: { domain_id: main, space_name: one }, different: { space_name: two } }
  - id: aws-sagemaker-studio-lifecycle-config
    kind: unique
    fact: There is one SageMaker studio lifecycle config for each studio_lifecycle_config_name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateStudioLifecycleConfig
    type: aws_sagemaker_studio_lifecycle_config
    key: studio_lifecycle_config_name
    examples: { same: { studio_lifecycle_config_name: one }, different: { studio_lifecycle_config_name: two } }
  - id: aws-sagemaker-training-job
    kind: unique
    fact: There is one SageMaker training job for each training_job_name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateTrainingJob
    type: aws_sagemaker_training_job
    key: training_job_name
    examples: { same: { training_job_name: one }, different: { training_job_name: two } }
  - id: aws-sagemaker-user-profile
    kind: unique
    fact: There is one SageMaker user profile for each domain_id and user_profile_name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateUserProfile
    type: aws_sagemaker_user_profile
    key: [domain_id, user_profile_name]
    examples: { same: { domain_id: main, user_profile_name: one }, different: { user_profile_name: two } }
  - id: aws-sagemaker-workteam
    kind: unique
    fact: There is one SageMaker workteam for each workteam_name, and a second is refused.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/sagemaker-2017-07-24/CreateWorkteam
    type: aws_sagemaker_workteam
    key: workteam_name
    examples: { same: { workteam_name: one }, different: { workteam_name: two } }
  - id: aws-schemas-registry
    kind: unique
    fact: There is one schemas registry for each name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/schemas-2019-12-02/CreateRegistry
    type: aws_schemas_registry
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-securitylake-subscriber-notification
    kind: unique
    fact: There is one SecurityLake subscriber notification for each subscriber_id, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/securitylake-2018-05-10/CreateSubscriberNotification
    type: aws_securitylake_subscriber_notification
    key: subscriber_id
    examples: { same: { subscriber_id: one }, different: { subscriber_id: two } }
  - id: aws-sesv2-contact-list
    kind: unique
    fact: There is one SESv2 contact list for each contact_list_name, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/sesv2-2019-09-27/CreateContactList
    type: aws_sesv2_contact_list
    key: contact_list_name
    examples: { same: { contact_list_name: one }, different: { contact_list_name: two } }
  - id: aws-sesv2-dedicated-ip-pool
    kind: unique
    fact: There is one SESv2 dedicated ip pool for each pool_name, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/sesv2-2019-09-27/CreateDedicatedIpPool
    type: aws_sesv2_dedicated_ip_pool
    key: pool_name
    examples: { same: { pool_name: one }, different: { pool_name: two } }
  - id: aws-sesv2-email-identity-policy
    kind: unique
    fact: There is one SESv2 email identity policy for each email_identity and policy_name, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/sesv2-2019-09-27/CreateEmailIdentityPolicy
    type: aws_sesv2_email_identity_policy
    key: [email_identity, policy_name]
    examples: { same: { email_identity: main, policy_name: one }, different: { policy_name: two } }
  - id: aws-sesv2-tenant
    kind: unique
    fact: There is one SESv2 tenant for each tenant_name, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/sesv2-2019-09-27/CreateTenant
    type: aws_sesv2_tenant
    key: tenant_name
    examples: { same: { tenant_name: one }, different: { tenant_name: two } }
  - id: aws-sesv2-tenant-resource-association
    kind: unique
    fact: There is one SESv2 tenant resource association for each tenant_name and resource_arn, and a second is refused.
    error: AlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/sesv2-2019-09-27/CreateTenantResourceAssociation
    type: aws_sesv2_tenant_resource_association
    key: [tenant_name, resource_arn]
    examples: { same: { tenant_name: main, resource_arn: one }, different: { resource_arn: two } }
  - id: aws-shield-protection-group
    kind: unique
    fact: There is one Shield protection group for each protection_group_id, and a second is refused.
    error: ResourceAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/shield-2016-06-02/CreateProtectionGroup
    place: account
    type: aws_shield_protection_group
    key: protection_group_id
    examples: { same: { protection_group_id: one }, different: { protection_group_id: two } }
  - id: aws-ssm-resource-data-sync
    kind: unique
    fact: There is one SSM resource data sync for each name, and a second is refused.
    error: ResourceDataSyncAlreadyExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/ssm-2014-11-06/CreateResourceDataSync
    type: aws_ssm_resource_data_sync
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: aws-ssoadmin-application-access-scope
    kind: clobber
    fact: 'There is one SSO Admin application access scope for each application_arn and scope: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/sso-admin-2020-07-20/PutApplicationAccessScope
    type: aws_ssoadmin_application_access_scope
    key: [application_arn, scope]
    examples: { same: { application_arn: main, scope: one }, different: { scope: two } }
  - id: aws-ssoadmin-application-assignment
    kind: unique
    fact: There is one SSO Admin application assignment for each application_arn and principal_id and principal_type, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/sso-admin-2020-07-20/CreateApplicationAssignment
    type: aws_ssoadmin_application_assignment
    key: [application_arn, principal_id, principal_type]
    examples:
      { same: { application_arn: main, principal_id: main, principal_type: one }, different: { principal_type: two } }
  - id: aws-timestreamwrite-database
    kind: unique
    fact: There is one Timestream Write database for each database_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/timestream-write-2018-11-01/CreateDatabase
    type: aws_timestreamwrite_database
    key: database_name
    examples: { same: { database_name: one }, different: { database_name: two } }
  - id: aws-timestreamwrite-table
    kind: unique
    fact: There is one Timestream Write table for each database_name and table_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/timestream-write-2018-11-01/CreateTable
    type: aws_timestreamwrite_table
    key: [database_name, table_name]
    examples: { same: { database_name: main, table_name: one }, different: { table_name: two } }
  - id: aws-transcribe-language-model
    kind: unique
    fact: There is one Transcribe language model for each model_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/transcribe-2017-10-26/CreateLanguageModel
    type: aws_transcribe_language_model
    key: model_name
    examples: { same: { model_name: one }, different: { model_name: two } }
  - id: aws-transcribe-medical-vocabulary
    kind: unique
    fact: There is one Transcribe medical vocabulary for each vocabulary_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/transcribe-2017-10-26/CreateMedicalVocabulary
    type: aws_transcribe_medical_vocabulary
    key: vocabulary_name
    examples: { same: { vocabulary_name: one }, different: { vocabulary_name: two } }
  - id: aws-transcribe-vocabulary
    kind: unique
    fact: There is one Transcribe vocabulary for each vocabulary_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/transcribe-2017-10-26/CreateVocabulary
    type: aws_transcribe_vocabulary
    key: vocabulary_name
    examples: { same: { vocabulary_name: one }, different: { vocabulary_name: two } }
  - id: aws-transcribe-vocabulary-filter
    kind: unique
    fact: There is one Transcribe vocabulary filter for each vocabulary_filter_name, and a second is refused.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/transcribe-2017-10-26/CreateVocabularyFilter
    type: aws_transcribe_vocabulary_filter
    key: vocabulary_filter_name
    examples: { same: { vocabulary_filter_name: one }, different: { vocabulary_filter_name: two } }
  - id: aws-transfer-access
    kind: unique
    fact: There is one Transfer access for each server_id and external_id, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/transfer-2018-11-05/CreateAccess
    type: aws_transfer_access
    key: [server_id, external_id]
    examples: { same: { server_id: main, external_id: one }, different: { external_id: two } }
  - id: aws-transfer-user
    kind: unique
    fact: There is one Transfer user for each server_id and user_name, and a second is refused.
    error: ResourceExistsException
    source: https://docs.aws.amazon.com/goto/WebAPI/transfer-2018-11-05/CreateUser
    type: aws_transfer_user
    key: [server_id, user_name]
    examples: { same: { server_id: main, user_name: one }, different: { user_name: two } }
  - id: aws-vpclattice-auth-policy
    kind: clobber
    fact: 'There is one VPC Lattice auth policy for each resource_identifier: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/vpc-lattice-2022-11-30/PutAuthPolicy
    type: aws_vpclattice_auth_policy
    key: resource_identifier
    examples: { same: { resource_identifier: one }, different: { resource_identifier: two } }
  - id: aws-vpclattice-resource-policy
    kind: clobber
    fact: 'There is one VPC Lattice resource policy for each resource_arn: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/vpc-lattice-2022-11-30/PutResourcePolicy
    type: aws_vpclattice_resource_policy
    key: resource_arn
    examples: { same: { resource_arn: one }, different: { resource_arn: two } }
  - id: aws-xray-resource-policy
    kind: clobber
    fact: 'There is one XRay resource policy for each policy_name: a create overwrites it, and a delete removes it.'
    source: https://docs.aws.amazon.com/goto/WebAPI/xray-2016-04-12/PutResourcePolicy
    type: aws_xray_resource_policy
    key: policy_name
    examples: { same: { policy_name: one }, different: { policy_name: two } }
