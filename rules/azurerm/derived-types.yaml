# Written by scripts/catalog/derive.ts. Change that script, not this file.

version: 1
# prettier-ignore
types:
  - type: azurerm_aadb2c_directory
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AzureActiveDirectory/b2cDirectories/{domain_name}' }
  - type: azurerm_active_directory_domain_service_trust
    import_id: { template: '{domain_service_id}/trusts/{name}' }
  - type: [ azurerm_ai_foundry, azurerm_machine_learning_workspace ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.MachineLearningServices/workspaces/{name}' }
  - type: [ azurerm_ai_services, azurerm_cognitive_account ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.CognitiveServices/accounts/{name}' }
  - type: azurerm_analysis_services_server
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AnalysisServices/servers/{name}' }
  - type: azurerm_api_connection
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Web/connections/{name}' }
  - type: azurerm_api_management
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{name}' }
  - type: azurerm_api_management_api_diagnostic
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{api_management_name}/apis/{api_name}/diagnostics/{identifier}' }
  - type: azurerm_api_management_api_policy
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{api_management_name}/apis/{api_name}' }
  - type: azurerm_api_management_api_version_set
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{api_management_name}/apiVersionSets/{name}' }
  - type: azurerm_api_management_authorization_server
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{api_management_name}/authorizationServers/{name}' }
  - type: azurerm_api_management_backend
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{api_management_name}/backends/{name}' }
  - type: azurerm_api_management_certificate
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{api_management_name}/certificates/{name}' }
  - type: azurerm_api_management_diagnostic
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{api_management_name}/diagnostics/{identifier}' }
  - type: azurerm_api_management_email_template
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{api_management_name}/templates/{template_name}' }
  - type: azurerm_api_management_gateway
    import_id: { template: '{api_management_id}/gateways/{name}' }
  - type: azurerm_api_management_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{api_management_name}/groups/{name}' }
  - type: azurerm_api_management_logger
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{api_management_name}/loggers/{name}' }
  - type: azurerm_api_management_named_value
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{api_management_name}/namedValues/{name}' }
  - type: azurerm_api_management_openid_connect_provider
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/service/{api_management_name}/openidConnectProviders/{name}' }
  - type: azurerm_api_management_policy_fragment
    import_id: { template: '{api_management_id}/policyFragments/{name}' }
  - type: azurerm_api_management_redis_cache
    import_id: { template: '{api_management_id}/caches/{name}' }
  - type: azurerm_api_management_standalone_gateway
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ApiManagement/gateways/{name}' }
  - type: azurerm_api_management_tag
    import_id: { template: '{api_management_id}/tags/{name}' }
  - type: azurerm_api_management_workspace
    import_id: { template: '{api_management_id}/workspaces/{name}' }
  - type: azurerm_app_configuration
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AppConfiguration/configurationStores/{name}' }
  - type: [ azurerm_app_service, azurerm_function_app, azurerm_function_app_flex_consumption, azurerm_linux_function_app, azurerm_linux_web_app, azurerm_logic_app_standard, azurerm_windows_function_app, azurerm_windows_web_app ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Web/sites/{name}' }
  - type: azurerm_app_service_certificate
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Web/certificates/{name}' }
  - type: azurerm_app_service_certificate_order
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.CertificateRegistration/certificateOrders/{name}' }
  - type: azurerm_app_service_custom_hostname_binding
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Web/sites/{app_service_name}/hostNameBindings/{hostname}' }
  - type: azurerm_app_service_environment_v3
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Web/hostingEnvironments/{name}' }
  - type: [ azurerm_app_service_plan, azurerm_service_plan ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Web/serverFarms/{name}' }
  - type: azurerm_app_service_public_certificate
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Web/sites/{app_service_name}/publicCertificates/{certificate_name}' }
  - type: azurerm_app_service_slot
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Web/sites/{app_service_name}/slots/{name}' }
  - type: azurerm_application_gateway
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/applicationGateways/{name}' }
  - type: azurerm_application_insights
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/components/{name}' }
  - type: azurerm_application_insights_standard_web_test
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/webTests/{name}' }
  - type: azurerm_application_insights_workbook
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/workbooks/{name}' }
  - type: azurerm_application_insights_workbook_template
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/workbookTemplates/{name}' }
  - type: azurerm_application_load_balancer
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ServiceNetworking/trafficControllers/{name}' }
  - type: azurerm_application_load_balancer_frontend
    import_id: { template: '{application_load_balancer_id}/frontends/{name}' }
  - type: azurerm_application_load_balancer_security_policy
    import_id: { template: '{application_load_balancer_id}/securityPolicies/{name}' }
  - type: azurerm_application_load_balancer_subnet_association
    import_id: { template: '{application_load_balancer_id}/associations/{name}' }
  - type: azurerm_application_security_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/applicationSecurityGroups/{name}' }
  - type: [ azurerm_arc_kubernetes_cluster, azurerm_arc_kubernetes_provisioned_cluster ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Kubernetes/connectedClusters/{name}' }
  - type: azurerm_arc_machine
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.HybridCompute/machines/{name}' }
  - type: azurerm_arc_machine_extension
    import_id: { template: '{arc_machine_id}/extensions/{name}' }
  - type: azurerm_arc_private_link_scope
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.HybridCompute/privateLinkScopes/{name}' }
  - type: azurerm_arc_resource_bridge_appliance
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ResourceConnector/appliances/{name}' }
  - type: azurerm_attestation_provider
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Attestation/attestationProviders/{name}' }
  - type: azurerm_automanage_configuration
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AutoManage/configurationProfiles/{name}' }
  - type: azurerm_automation_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{name}' }
  - type: azurerm_automation_certificate
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/certificates/{name}' }
  - type: [ azurerm_automation_connection, azurerm_automation_connection_certificate, azurerm_automation_connection_classic_certificate, azurerm_automation_connection_service_principal ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/connections/{name}' }
  - type: azurerm_automation_connection_type
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/connectionTypes/{name}' }
  - type: azurerm_automation_credential
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/credentials/{name}' }
  - type: azurerm_automation_dsc_configuration
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/configurations/{name}' }
  - type: azurerm_automation_dsc_nodeconfiguration
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/nodeConfigurations/{name}' }
  - type: azurerm_automation_hybrid_runbook_worker_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/hybridRunbookWorkerGroups/{name}' }
  - type: azurerm_automation_module
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/modules/{name}' }
  - type: azurerm_automation_powershell72_module
    import_id: { template: '{automation_account_id}/powerShell72Modules/{name}' }
  - type: azurerm_automation_python3_package
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/python3Packages/{name}' }
  - type: azurerm_automation_runbook
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/runbooks/{name}' }
  - type: azurerm_automation_runtime_environment
    import_id: { template: '{automation_account_id}/runtimeEnvironments/{name}' }
  - type: azurerm_automation_schedule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/schedules/{name}' }
  - type: azurerm_automation_software_update_configuration
    import_id: { template: '{automation_account_id}/softwareUpdateConfigurations/{name}' }
  - type: azurerm_automation_source_control
    import_id: { template: '{automation_account_id}/sourceControls/{name}' }
  - type: [ azurerm_automation_variable_bool, azurerm_automation_variable_datetime, azurerm_automation_variable_int, azurerm_automation_variable_object, azurerm_automation_variable_string ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/variables/{name}' }
  - type: azurerm_automation_watcher
    import_id: { template: '{automation_account_id}/watchers/{name}' }
  - type: azurerm_automation_webhook
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Automation/automationAccounts/{automation_account_name}/webHooks/{name}' }
  - type: azurerm_availability_set
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/availabilitySets/{name}' }
  - type: [ azurerm_backup_policy_file_share, azurerm_backup_policy_vm, azurerm_backup_policy_vm_workload ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.RecoveryServices/vaults/{recovery_vault_name}/backupPolicies/{name}' }
  - type: azurerm_bastion_host
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/bastionHosts/{name}' }
  - type: azurerm_batch_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Batch/batchAccounts/{name}' }
  - type: azurerm_batch_application
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Batch/batchAccounts/{account_name}/applications/{name}' }
  - type: azurerm_batch_pool
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Batch/batchAccounts/{account_name}/pools/{name}' }
  - type: [ azurerm_bot_channels_registration, azurerm_bot_service_azure_bot, azurerm_bot_web_app ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.BotService/botServices/{name}' }
  - type: azurerm_bot_connection
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.BotService/botServices/{bot_name}/connections/{name}' }
  - type: azurerm_capacity_reservation
    import_id: { template: '{capacity_reservation_group_id}/capacityReservations/{name}' }
  - type: azurerm_capacity_reservation_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/capacityReservationGroups/{name}' }
  - type: azurerm_cdn_endpoint
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Cdn/profiles/{profile_name}/endpoints/{name}' }
  - type: azurerm_cdn_frontdoor_custom_domain
    import_id: { template: '{cdn_frontdoor_profile_id}/customDomains/{name}' }
  - type: azurerm_cdn_frontdoor_endpoint
    import_id: { template: '{cdn_frontdoor_profile_id}/afdEndpoints/{name}' }
  - type: [ azurerm_cdn_frontdoor_firewall_policy, azurerm_frontdoor_firewall_policy ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/frontDoorWebApplicationFirewallPolicies/{name}' }
  - type: azurerm_cdn_frontdoor_origin_group
    import_id: { template: '{cdn_frontdoor_profile_id}/originGroups/{name}' }
  - type: [ azurerm_cdn_frontdoor_profile, azurerm_cdn_profile ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Cdn/profiles/{name}' }
  - type: azurerm_cdn_frontdoor_rule_set
    import_id: { template: '{cdn_frontdoor_profile_id}/ruleSets/{name}' }
  - type: azurerm_cdn_frontdoor_secret
    import_id: { template: '{cdn_frontdoor_profile_id}/secrets/{name}' }
  - type: azurerm_cdn_frontdoor_security_policy
    import_id: { template: '{cdn_frontdoor_profile_id}/securityPolicies/{name}' }
  - type: azurerm_chaos_studio_experiment
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Chaos/experiments/{name}' }
  - type: azurerm_cognitive_account_project
    import_id: { template: '{cognitive_account_id}/projects/{name}' }
  - type: azurerm_cognitive_account_rai_blocklist
    import_id: { template: '{cognitive_account_id}/raiBlocklists/{name}' }
  - type: azurerm_cognitive_account_rai_policy
    import_id: { template: '{cognitive_account_id}/raiPolicies/{name}' }
  - type: azurerm_cognitive_deployment
    import_id: { template: '{cognitive_account_id}/deployments/{name}' }
  - type: azurerm_communication_service
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Communication/communicationServices/{name}' }
  - type: azurerm_confidential_ledger
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ConfidentialLedger/ledgers/{name}' }
  - type: azurerm_container_app
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.App/containerApps/{name}' }
  - type: azurerm_container_app_environment
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.App/managedEnvironments/{name}' }
  - type: azurerm_container_app_environment_dapr_component
    import_id: { template: '{container_app_environment_id}/daprComponents/{name}' }
  - type: azurerm_container_app_environment_managed_certificate
    import_id: { template: '{container_app_environment_id}/managedCertificates/{name}' }
  - type: azurerm_container_app_environment_storage
    import_id: { template: '{container_app_environment_id}/storages/{name}' }
  - type: azurerm_container_app_job
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.App/jobs/{name}' }
  - type: azurerm_container_connected_registry
    import_id: { template: '{container_registry_id}/connectedRegistries/{name}' }
  - type: azurerm_container_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ContainerInstance/containerGroups/{name}' }
  - type: azurerm_container_registry
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ContainerRegistry/registries/{name}' }
  - type: azurerm_container_registry_agent_pool
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ContainerRegistry/registries/{container_registry_name}/agentPools/{name}' }
  - type: azurerm_container_registry_cache_rule
    import_id: { template: '{container_registry_id}/cacheRules/{name}' }
  - type: azurerm_container_registry_credential_set
    import_id: { template: '{container_registry_id}/credentialSets/{name}' }
  - type: azurerm_container_registry_scope_map
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ContainerRegistry/registries/{container_registry_name}/scopeMaps/{name}' }
  - type: azurerm_container_registry_task
    import_id: { template: '{container_registry_id}/tasks/{name}' }
  - type: azurerm_container_registry_token
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ContainerRegistry/registries/{container_registry_name}/tokens/{name}' }
  - type: azurerm_container_registry_webhook
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ContainerRegistry/registries/{registry_name}/webHooks/{name}' }
  - type: azurerm_cosmosdb_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DocumentDB/databaseAccounts/{name}' }
  - type: azurerm_cosmosdb_cassandra_cluster
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DocumentDB/cassandraClusters/{name}' }
  - type: azurerm_cosmosdb_cassandra_datacenter
    import_id: { template: '{cassandra_cluster_id}/dataCenters/{name}' }
  - type: azurerm_cosmosdb_cassandra_keyspace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DocumentDB/databaseAccounts/{account_name}/cassandraKeyspaces/{name}' }
  - type: azurerm_cosmosdb_gremlin_database
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DocumentDB/databaseAccounts/{account_name}/gremlinDatabases/{name}' }
  - type: azurerm_cosmosdb_gremlin_graph
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DocumentDB/databaseAccounts/{account_name}/gremlinDatabases/{database_name}/graphs/{name}' }
  - type: azurerm_cosmosdb_mongo_collection
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DocumentDB/databaseAccounts/{account_name}/mongodbDatabases/{database_name}/collections/{name}' }
  - type: azurerm_cosmosdb_mongo_database
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DocumentDB/databaseAccounts/{account_name}/mongodbDatabases/{name}' }
  - type: azurerm_cosmosdb_postgresql_firewall_rule
    import_id: { template: '{cluster_id}/firewallRules/{name}' }
  - type: azurerm_cosmosdb_postgresql_role
    import_id: { template: '{cluster_id}/roles/{name}' }
  - type: azurerm_cosmosdb_sql_container
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DocumentDB/databaseAccounts/{account_name}/sqlDatabases/{database_name}/containers/{name}' }
  - type: azurerm_cosmosdb_sql_database
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DocumentDB/databaseAccounts/{account_name}/sqlDatabases/{name}' }
  - type: azurerm_cosmosdb_sql_stored_procedure
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DocumentDB/databaseAccounts/{account_name}/sqlDatabases/{database_name}/containers/{container_name}/storedProcedures/{name}' }
  - type: azurerm_cosmosdb_table
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DocumentDB/databaseAccounts/{account_name}/tables/{name}' }
  - type: azurerm_custom_ip_prefix
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/customIPPrefixes/{name}' }
  - type: azurerm_custom_provider
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.CustomProviders/resourceProviders/{name}' }
  - type: azurerm_dashboard_grafana
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Dashboard/grafana/{name}' }
  - type: azurerm_dashboard_grafana_managed_private_endpoint
    import_id: { template: '{grafana_id}/managedPrivateEndpoints/{name}' }
  - type: azurerm_data_factory
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DataFactory/factories/{name}' }
  - type: [ azurerm_data_factory_credential_service_principal, azurerm_data_factory_credential_user_managed_identity ]
    import_id: { template: '{data_factory_id}/credentials/{name}' }
  - type: [ azurerm_data_factory_custom_dataset, azurerm_data_factory_dataset_azure_blob, azurerm_data_factory_dataset_azure_sql_table, azurerm_data_factory_dataset_binary, azurerm_data_factory_dataset_cosmosdb_sqlapi, azurerm_data_factory_dataset_delimited_text, azurerm_data_factory_dataset_http, azurerm_data_factory_dataset_json, azurerm_data_factory_dataset_mysql, azurerm_data_factory_dataset_parquet, azurerm_data_factory_dataset_postgresql, azurerm_data_factory_dataset_snowflake, azurerm_data_factory_dataset_sql_server_table ]
    import_id: { template: '{data_factory_id}/datasets/{name}' }
  - type: [ azurerm_data_factory_data_flow, azurerm_data_factory_flowlet_data_flow ]
    import_id: { template: '{data_factory_id}/dataflows/{name}' }
  - type: [ azurerm_data_factory_integration_runtime_azure, azurerm_data_factory_integration_runtime_azure_ssis, azurerm_data_factory_integration_runtime_self_hosted ]
    import_id: { template: '{data_factory_id}/integrationRuntimes/{name}' }
  - type: [ azurerm_data_factory_linked_custom_service, azurerm_data_factory_linked_service_azure_blob_storage, azurerm_data_factory_linked_service_azure_databricks, azurerm_data_factory_linked_service_azure_file_storage, azurerm_data_factory_linked_service_azure_function, azurerm_data_factory_linked_service_azure_search, azurerm_data_factory_linked_service_azure_sql_database, azurerm_data_factory_linked_service_azure_table_storage, azurerm_data_factory_linked_service_cosmosdb, azurerm_data_factory_linked_service_cosmosdb_mongoapi, azurerm_data_factory_linked_service_data_lake_storage_gen2, azurerm_data_factory_linked_service_key_vault, azurerm_data_factory_linked_service_kusto, azurerm_data_factory_linked_service_mysql, azurerm_data_factory_linked_service_odata, azurerm_data_factory_linked_service_odbc, azurerm_data_factory_linked_service_postgresql, azurerm_data_factory_linked_service_sftp, azurerm_data_factory_linked_service_snowflake, azurerm_data_factory_linked_service_sql_server, azurerm_data_factory_linked_service_synapse, azurerm_data_factory_linked_service_web ]
    import_id: { template: '{data_factory_id}/linkedservices/{name}' }
  - type: azurerm_data_factory_linked_service_sql_managed_instance
    import_id: { template: '{data_factory_id}/linkedServices/{name}' }
  - type: azurerm_data_factory_pipeline
    import_id: { template: '{data_factory_id}/pipelines/{name}' }
  - type: [ azurerm_data_factory_trigger_blob_event, azurerm_data_factory_trigger_custom_event, azurerm_data_factory_trigger_schedule, azurerm_data_factory_trigger_tumbling_window ]
    import_id: { template: '{data_factory_id}/triggers/{name}' }
  - type: [ azurerm_data_protection_backup_instance_blob_storage, azurerm_data_protection_backup_instance_disk, azurerm_data_protection_backup_instance_kubernetes_cluster, azurerm_data_protection_backup_instance_mysql_flexible_server, azurerm_data_protection_backup_instance_postgresql, azurerm_data_protection_backup_instance_postgresql_flexible_server ]
    import_id: { template: '{vault_id}/backupInstances/{name}' }
  - type: azurerm_data_protection_backup_instance_data_lake_storage
    import_id: { template: '{data_protection_backup_vault_id}/backupInstances/{name}' }
  - type: [ azurerm_data_protection_backup_policy_blob_storage, azurerm_data_protection_backup_policy_disk, azurerm_data_protection_backup_policy_mysql_flexible_server, azurerm_data_protection_backup_policy_postgresql_flexible_server ]
    import_id: { template: '{vault_id}/backupPolicies/{name}' }
  - type: azurerm_data_protection_backup_policy_data_lake_storage
    import_id: { template: '{data_protection_backup_vault_id}/backupPolicies/{name}' }
  - type: [ azurerm_data_protection_backup_policy_kubernetes_cluster, azurerm_data_protection_backup_policy_postgresql ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DataProtection/backupVaults/{vault_name}/backupPolicies/{name}' }
  - type: azurerm_data_protection_backup_vault
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DataProtection/backupVaults/{name}' }
  - type: azurerm_data_protection_resource_guard
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DataProtection/resourceGuards/{name}' }
  - type: azurerm_data_share
    import_id: { template: '{account_id}/shares/{name}' }
  - type: azurerm_data_share_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DataShare/accounts/{name}' }
  - type: azurerm_database_migration_project
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DataMigration/services/{service_name}/projects/{name}' }
  - type: azurerm_database_migration_service
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DataMigration/services/{name}' }
  - type: azurerm_databox_edge_device
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DataBoxEdge/dataBoxEdgeDevices/{name}' }
  - type: azurerm_databricks_access_connector
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Databricks/accessConnectors/{name}' }
  - type: azurerm_databricks_workspace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Databricks/workspaces/{name}' }
  - type: azurerm_datadog_monitor
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Datadog/monitors/{name}' }
  - type: azurerm_dedicated_hardware_security_module
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.HardwareSecurityModules/dedicatedHSMs/{name}' }
  - type: azurerm_dedicated_host
    import_id: { template: '{dedicated_host_group_id}/hosts/{name}' }
  - type: azurerm_dedicated_host_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/hostGroups/{name}' }
  - type: azurerm_dev_center
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DevCenter/devCenters/{name}' }
  - type: azurerm_dev_center_attached_network
    import_id: { template: '{dev_center_id}/attachedNetworks/{name}' }
  - type: azurerm_dev_center_dev_box_definition
    import_id: { template: '{dev_center_id}/devBoxDefinitions/{name}' }
  - type: azurerm_dev_center_environment_type
    import_id: { template: '{dev_center_id}/environmentTypes/{name}' }
  - type: azurerm_dev_center_gallery
    import_id: { template: '{dev_center_id}/galleries/{name}' }
  - type: azurerm_dev_center_network_connection
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DevCenter/networkConnections/{name}' }
  - type: azurerm_dev_center_project
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DevCenter/projects/{name}' }
  - type: azurerm_dev_center_project_environment_type
    import_id: { template: '{dev_center_project_id}/environmentTypes/{name}' }
  - type: azurerm_dev_center_project_pool
    import_id: { template: '{dev_center_project_id}/pools/{name}' }
  - type: azurerm_dev_test_lab
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DevTestLab/labs/{name}' }
  - type: [ azurerm_dev_test_linux_virtual_machine, azurerm_dev_test_windows_virtual_machine ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DevTestLab/labs/{lab_name}/virtualMachines/{name}' }
  - type: azurerm_dev_test_policy
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DevTestLab/labs/{lab_name}/policySets/{policy_set_name}/policies/{name}' }
  - type: azurerm_dev_test_schedule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DevTestLab/labs/{lab_name}/schedules/{name}' }
  - type: azurerm_dev_test_virtual_network
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DevTestLab/labs/{lab_name}/virtualNetworks/{name}' }
  - type: [ azurerm_digital_twins_endpoint_eventgrid, azurerm_digital_twins_endpoint_eventhub, azurerm_digital_twins_endpoint_servicebus ]
    import_id: { template: '{digital_twins_id}/endpoints/{name}' }
  - type: azurerm_digital_twins_instance
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DigitalTwins/digitalTwinsInstances/{name}' }
  - type: azurerm_digital_twins_time_series_database_connection
    import_id: { template: '{digital_twins_id}/timeSeriesDatabaseConnections/{name}' }
  - type: azurerm_disk_access
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/diskAccesses/{name}' }
  - type: azurerm_disk_encryption_set
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/diskEncryptionSets/{name}' }
  - type: azurerm_dns_a_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnsZones/{zone_name}/A/{name}' }
  - type: azurerm_dns_aaaa_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnsZones/{zone_name}/AAAA/{name}' }
  - type: azurerm_dns_caa_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnsZones/{zone_name}/CAA/{name}' }
  - type: azurerm_dns_cname_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnsZones/{zone_name}/CNAME/{name}' }
  - type: azurerm_dns_ns_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnsZones/{zone_name}/NS/{name}' }
  - type: azurerm_dns_ptr_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnsZones/{zone_name}/PTR/{name}' }
  - type: azurerm_dns_srv_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnsZones/{zone_name}/SRV/{name}' }
  - type: azurerm_dns_txt_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnsZones/{zone_name}/TXT/{name}' }
  - type: azurerm_dns_zone
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnsZones/{name}' }
  - type: azurerm_dynatrace_monitor
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Dynatrace.Observability/monitors/{name}' }
  - type: azurerm_dynatrace_tag_rules
    import_id: { template: '{monitor_id}/tagRules/{name}' }
  - type: azurerm_elastic_cloud_elasticsearch
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Elastic/monitors/{name}' }
  - type: azurerm_elastic_san
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ElasticSan/elasticSans/{name}' }
  - type: azurerm_elastic_san_volume_group
    import_id: { template: '{elastic_san_id}/volumeGroups/{name}' }
  - type: azurerm_email_communication_service
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Communication/emailServices/{name}' }
  - type: azurerm_email_communication_service_domain
    import_id: { template: '{email_service_id}/domains/{name}' }
  - type: azurerm_eventgrid_domain
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventGrid/domains/{name}' }
  - type: azurerm_eventgrid_domain_topic
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventGrid/domains/{domain_name}/topics/{name}' }
  - type: azurerm_eventgrid_namespace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventGrid/namespaces/{name}' }
  - type: azurerm_eventgrid_namespace_topic
    import_id: { template: '{eventgrid_namespace_id}/topics/{name}' }
  - type: azurerm_eventgrid_partner_namespace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventGrid/partnerNamespaces/{name}' }
  - type: azurerm_eventgrid_partner_registration
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventGrid/partnerRegistrations/{name}' }
  - type: azurerm_eventgrid_system_topic
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventGrid/systemTopics/{name}' }
  - type: azurerm_eventgrid_system_topic_event_subscription
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventGrid/systemTopics/{system_topic}/eventSubscriptions/{name}' }
  - type: azurerm_eventgrid_topic
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventGrid/topics/{name}' }
  - type: azurerm_eventhub_authorization_rule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventHub/namespaces/{namespace_name}/eventhubs/{eventhub_name}/authorizationRules/{name}' }
  - type: azurerm_eventhub_cluster
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventHub/clusters/{name}' }
  - type: azurerm_eventhub_consumer_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventHub/namespaces/{namespace_name}/eventhubs/{eventhub_name}/consumerGroups/{name}' }
  - type: azurerm_eventhub_namespace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventHub/namespaces/{name}' }
  - type: azurerm_eventhub_namespace_authorization_rule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventHub/namespaces/{namespace_name}/authorizationRules/{name}' }
  - type: azurerm_eventhub_namespace_disaster_recovery_config
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.EventHub/namespaces/{namespace_name}/disasterRecoveryConfigs/{name}' }
  - type: azurerm_eventhub_namespace_schema_group
    import_id: { template: '{namespace_id}/schemaGroups/{name}' }
  - type: azurerm_express_route_circuit
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/expressRouteCircuits/{name}' }
  - type: azurerm_express_route_circuit_authorization
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/expressRouteCircuits/{express_route_circuit_name}/authorizations/{name}' }
  - type: azurerm_express_route_circuit_peering
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/expressRouteCircuits/{express_route_circuit_name}/peerings/{peering_type}' }
  - type: azurerm_express_route_connection
    import_id: { template: '{express_route_gateway_id}/expressRouteConnections/{name}' }
  - type: azurerm_express_route_gateway
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/expressRouteGateways/{name}' }
  - type: azurerm_express_route_port
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/expressRoutePorts/{name}' }
  - type: azurerm_express_route_port_authorization
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/expressRoutePorts/{express_route_port_name}/authorizations/{name}' }
  - type: azurerm_extended_location_custom_location
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ExtendedLocation/customLocations/{name}' }
  - type: azurerm_fabric_capacity
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Fabric/capacities/{name}' }
  - type: azurerm_firewall
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/azureFirewalls/{name}' }
  - type: azurerm_firewall_application_rule_collection
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/azureFirewalls/{azure_firewall_name}/applicationRuleCollections/{name}' }
  - type: azurerm_firewall_nat_rule_collection
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/azureFirewalls/{azure_firewall_name}/natRuleCollections/{name}' }
  - type: azurerm_firewall_network_rule_collection
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/azureFirewalls/{azure_firewall_name}/networkRuleCollections/{name}' }
  - type: azurerm_firewall_policy
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/firewallPolicies/{name}' }
  - type: azurerm_firewall_policy_rule_collection_group
    import_id: { template: '{firewall_policy_id}/ruleCollectionGroups/{name}' }
  - type: azurerm_fluid_relay_server
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.FluidRelay/fluidRelayServers/{name}' }
  - type: azurerm_frontdoor
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/frontDoors/{name}' }
  - type: azurerm_function_app_function
    import_id: { template: '{function_app_id}/functions/{name}' }
  - type: azurerm_function_app_slot
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Web/sites/{function_app_name}/slots/{name}' }
  - type: azurerm_gallery_application
    import_id: { template: '{gallery_id}/applications/{name}' }
  - type: azurerm_graph_services_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.GraphServices/accounts/{name}' }
  - type: [ azurerm_hdinsight_hadoop_cluster, azurerm_hdinsight_hbase_cluster, azurerm_hdinsight_interactive_query_cluster, azurerm_hdinsight_kafka_cluster, azurerm_hdinsight_spark_cluster ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.HDInsight/clusters/{name}' }
  - type: azurerm_healthbot
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.HealthBot/healthBots/{name}' }
  - type: azurerm_healthcare_dicom_service
    import_id: { template: '{workspace_id}/dicomServices/{name}' }
  - type: azurerm_healthcare_fhir_service
    import_id: { template: '{workspace_id}/fhirServices/{name}' }
  - type: azurerm_healthcare_medtech_service
    import_id: { template: '{workspace_id}/iotConnectors/{name}' }
  - type: azurerm_healthcare_service
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.HealthcareApis/services/{name}' }
  - type: azurerm_healthcare_workspace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.HealthcareApis/workspaces/{name}' }
  - type: azurerm_hpc_cache
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.StorageCache/caches/{name}' }
  - type: azurerm_hpc_cache_access_policy
    import_id: { template: '{hpc_cache_id}/cacheAccessPolicies/{name}' }
  - type: [ azurerm_hpc_cache_blob_nfs_target, azurerm_hpc_cache_blob_target, azurerm_hpc_cache_nfs_target ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.StorageCache/caches/{cache_name}/storageTargets/{name}' }
  - type: azurerm_image
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/images/{name}' }
  - type: azurerm_iot_security_solution
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Security/iotSecuritySolutions/{name}' }
  - type: azurerm_iotcentral_application
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.IoTCentral/iotApps/{name}' }
  - type: azurerm_iothub
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Devices/iotHubs/{name}' }
  - type: azurerm_iothub_certificate
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Devices/iotHubs/{iothub_name}/certificates/{name}' }
  - type: azurerm_iothub_consumer_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Devices/iotHubs/{iothub_name}/eventHubEndpoints/{eventhub_endpoint_name}/consumerGroups/{name}' }
  - type: azurerm_iothub_device_update_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DeviceUpdate/accounts/{name}' }
  - type: azurerm_iothub_device_update_instance
    import_id: { template: '{device_update_account_id}/instances/{name}' }
  - type: azurerm_iothub_dps
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Devices/provisioningServices/{name}' }
  - type: azurerm_iothub_dps_certificate
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Devices/provisioningServices/{iot_dps_name}/certificates/{name}' }
  - type: [ azurerm_iothub_endpoint_cosmosdb_account, azurerm_iothub_endpoint_eventhub, azurerm_iothub_endpoint_servicebus_queue, azurerm_iothub_endpoint_servicebus_topic, azurerm_iothub_endpoint_storage_container ]
    import_id: { template: '{iothub_id}/endpoints/{name}' }
  - type: azurerm_iothub_enrichment
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Devices/iotHubs/{iothub_name}/enrichments/{key}' }
  - type: azurerm_iothub_route
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Devices/iotHubs/{iothub_name}/routes/{name}' }
  - type: azurerm_iothub_shared_access_policy
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Devices/iotHubs/{iothub_name}/iotHubKeys/{name}' }
  - type: azurerm_ip_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/ipGroups/{name}' }
  - type: azurerm_ip_group_cidr
    import_id: { template: '{ip_group_id}/cidrs/{cidr}' }
  - type: azurerm_key_vault
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.KeyVault/vaults/{name}' }
  - type: azurerm_key_vault_managed_hardware_security_module
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.KeyVault/managedHSMs/{name}' }
  - type: azurerm_kubernetes_cluster
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ContainerService/managedClusters/{name}' }
  - type: azurerm_kubernetes_cluster_node_pool
    import_id: { template: '{kubernetes_cluster_id}/agentPools/{name}' }
  - type: azurerm_kubernetes_cluster_trusted_access_role_binding
    import_id: { template: '{kubernetes_cluster_id}/trustedAccessRoleBindings/{name}' }
  - type: azurerm_kubernetes_fleet_manager
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ContainerService/fleets/{name}' }
  - type: azurerm_kubernetes_fleet_member
    import_id: { template: '{kubernetes_fleet_id}/members/{name}' }
  - type: azurerm_kubernetes_fleet_update_run
    import_id: { template: '{kubernetes_fleet_manager_id}/updateRuns/{name}' }
  - type: azurerm_kubernetes_fleet_update_strategy
    import_id: { template: '{kubernetes_fleet_manager_id}/updateStrategies/{name}' }
  - type: azurerm_kusto_attached_database_configuration
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Kusto/clusters/{cluster_name}/attachedDatabaseConfigurations/{name}' }
  - type: azurerm_kusto_cluster
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Kusto/clusters/{name}' }
  - type: azurerm_kusto_cluster_managed_private_endpoint
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Kusto/clusters/{cluster_name}/managedPrivateEndpoints/{name}' }
  - type: azurerm_kusto_cluster_principal_assignment
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Kusto/clusters/{cluster_name}/principalAssignments/{name}' }
  - type: azurerm_kusto_database
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Kusto/clusters/{cluster_name}/databases/{name}' }
  - type: azurerm_kusto_database_principal_assignment
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Kusto/clusters/{cluster_name}/databases/{database_name}/principalAssignments/{name}' }
  - type: [ azurerm_kusto_eventgrid_data_connection, azurerm_kusto_eventhub_data_connection, azurerm_kusto_iothub_data_connection ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Kusto/clusters/{cluster_name}/databases/{database_name}/dataConnections/{name}' }
  - type: azurerm_lb
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/loadBalancers/{name}' }
  - type: azurerm_lb_backend_address_pool
    import_id: { template: '{loadbalancer_id}/backendAddressPools/{name}' }
  - type: azurerm_lb_nat_pool
    import_id: { template: '{loadbalancer_id}/inboundNatPools/{name}' }
  - type: azurerm_lb_nat_rule
    import_id: { template: '{loadbalancer_id}/inboundNatRules/{name}' }
  - type: azurerm_lb_outbound_rule
    import_id: { template: '{loadbalancer_id}/outboundRules/{name}' }
  - type: azurerm_lb_probe
    import_id: { template: '{loadbalancer_id}/probes/{name}' }
  - type: azurerm_lb_rule
    import_id: { template: '{loadbalancer_id}/loadBalancingRules/{name}' }
  - type: [ azurerm_linux_function_app_slot, azurerm_windows_function_app_slot ]
    import_id: { template: '{function_app_id}/slots/{name}' }
  - type: [ azurerm_linux_virtual_machine, azurerm_virtual_machine, azurerm_windows_virtual_machine ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/virtualMachines/{name}' }
  - type: [ azurerm_linux_virtual_machine_scale_set, azurerm_orchestrated_virtual_machine_scale_set, azurerm_virtual_machine_scale_set, azurerm_windows_virtual_machine_scale_set ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/virtualMachineScaleSets/{name}' }
  - type: [ azurerm_linux_web_app_slot, azurerm_windows_web_app_slot ]
    import_id: { template: '{app_service_id}/slots/{name}' }
  - type: azurerm_load_test
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.LoadTestService/loadTests/{name}' }
  - type: azurerm_local_network_gateway
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/localNetworkGateways/{name}' }
  - type: azurerm_log_analytics_cluster
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.OperationalInsights/clusters/{name}' }
  - type: [ azurerm_log_analytics_datasource_windows_event, azurerm_log_analytics_datasource_windows_performance_counter ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.OperationalInsights/workspaces/{workspace_name}/dataSources/{name}' }
  - type: azurerm_log_analytics_query_pack
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.OperationalInsights/queryPacks/{name}' }
  - type: azurerm_log_analytics_saved_search
    import_id: { template: '{log_analytics_workspace_id}/savedSearches/{name}' }
  - type: azurerm_log_analytics_workspace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.OperationalInsights/workspaces/{name}' }
  - type: azurerm_log_analytics_workspace_table_custom_log
    import_id: { template: '{workspace_id}/tables/{name}' }
  - type: azurerm_logic_app_integration_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Logic/integrationAccounts/{name}' }
  - type: azurerm_logic_app_integration_account_agreement
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Logic/integrationAccounts/{integration_account_name}/agreements/{name}' }
  - type: azurerm_logic_app_integration_account_assembly
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Logic/integrationAccounts/{integration_account_name}/assemblies/{name}' }
  - type: azurerm_logic_app_integration_account_batch_configuration
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Logic/integrationAccounts/{integration_account_name}/batchConfigurations/{name}' }
  - type: azurerm_logic_app_integration_account_certificate
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Logic/integrationAccounts/{integration_account_name}/certificates/{name}' }
  - type: azurerm_logic_app_integration_account_partner
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Logic/integrationAccounts/{integration_account_name}/partners/{name}' }
  - type: azurerm_logic_app_integration_account_schema
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Logic/integrationAccounts/{integration_account_name}/schemas/{name}' }
  - type: azurerm_logic_app_integration_account_session
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Logic/integrationAccounts/{integration_account_name}/sessions/{name}' }
  - type: azurerm_logic_app_workflow
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Logic/workflows/{name}' }
  - type: [ azurerm_machine_learning_compute_cluster, azurerm_machine_learning_compute_instance, azurerm_machine_learning_inference_cluster, azurerm_machine_learning_synapse_spark ]
    import_id: { template: '{machine_learning_workspace_id}/computes/{name}' }
  - type: [ azurerm_machine_learning_datastore_blobstorage, azurerm_machine_learning_datastore_datalake_gen2, azurerm_machine_learning_datastore_fileshare ]
    import_id: { template: '{workspace_id}/dataStores/{name}' }
  - type: [ azurerm_machine_learning_workspace_network_outbound_rule_fqdn, azurerm_machine_learning_workspace_network_outbound_rule_private_endpoint, azurerm_machine_learning_workspace_network_outbound_rule_service_tag ]
    import_id: { template: '{workspace_id}/outboundRules/{name}' }
  - type: azurerm_maintenance_configuration
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Maintenance/maintenanceConfigurations/{name}' }
  - type: azurerm_managed_application
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Solutions/applications/{name}' }
  - type: azurerm_managed_application_definition
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Solutions/applicationDefinitions/{name}' }
  - type: azurerm_managed_devops_pool
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DevOpsInfrastructure/pools/{name}' }
  - type: azurerm_managed_disk
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/disks/{name}' }
  - type: azurerm_managed_lustre_file_system
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.StorageCache/amlFilesystems/{name}' }
  - type: [ azurerm_managed_redis, azurerm_redis_enterprise_cluster ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Cache/redisEnterprise/{name}' }
  - type: azurerm_maps_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Maps/accounts/{name}' }
  - type: azurerm_maps_creator
    import_id: { template: '{maps_account_id}/creators/{name}' }
  - type: azurerm_mongo_cluster
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DocumentDB/mongoClusters/{name}' }
  - type: azurerm_mongo_cluster_firewall_rule
    import_id: { template: '{mongo_cluster_id}/firewallRules/{name}' }
  - type: azurerm_monitor_action_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/actionGroups/{name}' }
  - type: azurerm_monitor_activity_log_alert
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/activityLogAlerts/{name}' }
  - type: [ azurerm_monitor_alert_processing_rule_action_group, azurerm_monitor_alert_processing_rule_suppression ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AlertsManagement/actionRules/{name}' }
  - type: azurerm_monitor_alert_prometheus_rule_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AlertsManagement/prometheusRuleGroups/{name}' }
  - type: azurerm_monitor_autoscale_setting
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/autoScaleSettings/{name}' }
  - type: azurerm_monitor_data_collection_endpoint
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/dataCollectionEndpoints/{name}' }
  - type: azurerm_monitor_data_collection_rule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/dataCollectionRules/{name}' }
  - type: azurerm_monitor_metric_alert
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/metricAlerts/{name}' }
  - type: azurerm_monitor_private_link_scope
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/privateLinkScopes/{name}' }
  - type: azurerm_monitor_private_link_scoped_service
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/privateLinkScopes/{scope_name}/scopedResources/{name}' }
  - type: [ azurerm_monitor_scheduled_query_rules_alert, azurerm_monitor_scheduled_query_rules_alert_v2, azurerm_monitor_scheduled_query_rules_log ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Insights/scheduledQueryRules/{name}' }
  - type: azurerm_monitor_smart_detector_alert_rule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AlertsManagement/smartDetectorAlertRules/{name}' }
  - type: azurerm_monitor_workspace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Monitor/accounts/{name}' }
  - type: [ azurerm_mssql_database, azurerm_postgresql_flexible_server_database ]
    import_id: { template: '{server_id}/databases/{name}' }
  - type: azurerm_mssql_elasticpool
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Sql/servers/{server_name}/elasticPools/{name}' }
  - type: azurerm_mssql_failover_group
    import_id: { template: '{server_id}/failoverGroups/{name}' }
  - type: [ azurerm_mssql_firewall_rule, azurerm_postgresql_flexible_server_firewall_rule ]
    import_id: { template: '{server_id}/firewallRules/{name}' }
  - type: azurerm_mssql_job_agent
    import_id: { template: '{database_id}/jobAgents/{name}' }
  - type: azurerm_mssql_managed_database
    import_id: { template: '{managed_instance_id}/databases/{name}' }
  - type: azurerm_mssql_managed_instance
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Sql/managedInstances/{name}' }
  - type: azurerm_mssql_outbound_firewall_rule
    import_id: { template: '{server_id}/outboundFirewallRules/{name}' }
  - type: azurerm_mssql_server
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Sql/servers/{name}' }
  - type: azurerm_mssql_server_dns_alias
    import_id: { template: '{mssql_server_id}/dnsAliases/{name}' }
  - type: azurerm_mssql_virtual_machine_availability_group_listener
    import_id: { template: '{sql_virtual_machine_group_id}/availabilityGroupListeners/{name}' }
  - type: azurerm_mssql_virtual_machine_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.SqlVirtualMachine/sqlVirtualMachineGroups/{name}' }
  - type: azurerm_mssql_virtual_network_rule
    import_id: { template: '{server_id}/virtualNetworkRules/{name}' }
  - type: azurerm_mysql_flexible_database
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DBforMySQL/flexibleServers/{server_name}/databases/{name}' }
  - type: azurerm_mysql_flexible_server
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DBforMySQL/flexibleServers/{name}' }
  - type: azurerm_mysql_flexible_server_firewall_rule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DBforMySQL/flexibleServers/{server_name}/firewallRules/{name}' }
  - type: azurerm_nat_gateway
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/natGateways/{name}' }
  - type: azurerm_netapp_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.NetApp/netAppAccounts/{name}' }
  - type: azurerm_netapp_backup_policy
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.NetApp/netAppAccounts/{account_name}/backupPolicies/{name}' }
  - type: azurerm_netapp_backup_vault
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.NetApp/netAppAccounts/{account_name}/backupVaults/{name}' }
  - type: azurerm_netapp_pool
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.NetApp/netAppAccounts/{account_name}/capacityPools/{name}' }
  - type: azurerm_netapp_snapshot
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.NetApp/netAppAccounts/{account_name}/capacityPools/{pool_name}/volumes/{volume_name}/snapshots/{name}' }
  - type: azurerm_netapp_snapshot_policy
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.NetApp/netAppAccounts/{account_name}/snapshotPolicies/{name}' }
  - type: azurerm_netapp_volume
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.NetApp/netAppAccounts/{account_name}/capacityPools/{pool_name}/volumes/{name}' }
  - type: azurerm_netapp_volume_group_oracle
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.NetApp/netAppAccounts/{account_name}/volumeGroups/{name}' }
  - type: azurerm_network_connection_monitor
    import_id: { template: '{network_watcher_id}/connectionMonitors/{name}' }
  - type: azurerm_network_ddos_protection_plan
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/ddosProtectionPlans/{name}' }
  - type: azurerm_network_function_azure_traffic_collector
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.NetworkFunction/azureTrafficCollectors/{name}' }
  - type: azurerm_network_function_collector_policy
    import_id: { template: '{traffic_collector_id}/collectorPolicies/{name}' }
  - type: azurerm_network_interface
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/networkInterfaces/{name}' }
  - type: azurerm_network_manager
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/networkManagers/{name}' }
  - type: azurerm_network_manager_connectivity_configuration
    import_id: { template: '{network_manager_id}/connectivityConfigurations/{name}' }
  - type: azurerm_network_manager_ipam_pool
    import_id: { template: '{network_manager_id}/ipamPools/{name}' }
  - type: azurerm_network_manager_network_group
    import_id: { template: '{network_manager_id}/networkGroups/{name}' }
  - type: azurerm_network_manager_routing_configuration
    import_id: { template: '{network_manager_id}/routingConfigurations/{name}' }
  - type: azurerm_network_manager_scope_connection
    import_id: { template: '{network_manager_id}/scopeConnections/{name}' }
  - type: azurerm_network_manager_security_admin_configuration
    import_id: { template: '{network_manager_id}/securityAdminConfigurations/{name}' }
  - type: azurerm_network_manager_verifier_workspace
    import_id: { template: '{network_manager_id}/verifierWorkspaces/{name}' }
  - type: azurerm_network_profile
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/networkProfiles/{name}' }
  - type: azurerm_network_security_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/networkSecurityGroups/{name}' }
  - type: azurerm_network_security_perimeter
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/networkSecurityPerimeters/{name}' }
  - type: azurerm_network_security_perimeter_association
    import_id: { template: '{network_security_perimeter_profile_id}/resourceAssociations/{name}' }
  - type: azurerm_network_security_perimeter_profile
    import_id: { template: '{network_security_perimeter_id}/profiles/{name}' }
  - type: azurerm_network_security_rule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/networkSecurityGroups/{network_security_group_name}/securityRules/{name}' }
  - type: azurerm_network_watcher
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/networkWatchers/{name}' }
  - type: azurerm_network_watcher_flow_log
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/networkWatchers/{network_watcher_name}/flowLogs/{name}' }
  - type: azurerm_new_relic_monitor
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/NewRelic.Observability/monitors/{name}' }
  - type: azurerm_nginx_api_key
    import_id: { template: '{nginx_deployment_id}/apiKeys/{name}' }
  - type: azurerm_nginx_certificate
    import_id: { template: '{nginx_deployment_id}/certificates/{name}' }
  - type: azurerm_nginx_deployment
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Nginx.NginxPlus/nginxDeployments/{name}' }
  - type: azurerm_notification_hub
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.NotificationHubs/namespaces/{namespace_name}/notificationHubs/{name}' }
  - type: azurerm_notification_hub_authorization_rule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.NotificationHubs/namespaces/{namespace_name}/notificationHubs/{notification_hub_name}/authorizationRules/{name}' }
  - type: azurerm_notification_hub_namespace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.NotificationHubs/namespaces/{name}' }
  - type: [ azurerm_oracle_autonomous_database, azurerm_oracle_autonomous_database_clone_from_backup, azurerm_oracle_autonomous_database_clone_from_database ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Oracle.Database/autonomousDatabases/{name}' }
  - type: azurerm_oracle_autonomous_database_backup
    import_id: { template: '{autonomous_database_id}/autonomousDatabaseBackups/{name}' }
  - type: azurerm_oracle_cloud_vm_cluster
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Oracle.Database/cloudVmClusters/{name}' }
  - type: azurerm_oracle_exadata_infrastructure
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Oracle.Database/cloudExadataInfrastructures/{name}' }
  - type: azurerm_oracle_exascale_database_storage_vault
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Oracle.Database/exascaleDbStorageVaults/{name}' }
  - type: azurerm_oracle_resource_anchor
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Oracle.Database/resourceAnchors/{name}' }
  - type: azurerm_orbital_contact
    import_id: { template: '{spacecraft_id}/contacts/{name}' }
  - type: azurerm_orbital_contact_profile
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Orbital/contactProfiles/{name}' }
  - type: azurerm_palo_alto_local_rulestack
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/PaloAltoNetworks.Cloudngfw/localRulestacks/{name}' }
  - type: azurerm_palo_alto_local_rulestack_certificate
    import_id: { template: '{rulestack_id}/certificates/{name}' }
  - type: azurerm_palo_alto_local_rulestack_fqdn_list
    import_id: { template: '{rulestack_id}/fqdnLists/{name}' }
  - type: azurerm_palo_alto_local_rulestack_prefix_list
    import_id: { template: '{rulestack_id}/prefixLists/{name}' }
  - type: azurerm_palo_alto_local_rulestack_rule
    import_id: { template: '{rulestack_id}/localRules/{priority}' }
  - type: [ azurerm_palo_alto_next_generation_firewall_virtual_hub_local_rulestack, azurerm_palo_alto_next_generation_firewall_virtual_hub_panorama, azurerm_palo_alto_next_generation_firewall_virtual_hub_strata_cloud_manager, azurerm_palo_alto_next_generation_firewall_virtual_network_local_rulestack, azurerm_palo_alto_next_generation_firewall_virtual_network_panorama, azurerm_palo_alto_next_generation_firewall_virtual_network_strata_cloud_manager ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/PaloAltoNetworks.Cloudngfw/firewalls/{name}' }
  - type: azurerm_point_to_site_vpn_gateway
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/p2sVpnGateways/{name}' }
  - type: azurerm_portal_dashboard
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Portal/dashboards/{name}' }
  - type: azurerm_postgresql_active_directory_administrator
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DBforPostgreSQL/servers/{server_name}' }
  - type: azurerm_postgresql_database
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DBforPostgreSQL/servers/{server_name}/databases/{name}' }
  - type: azurerm_postgresql_firewall_rule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DBforPostgreSQL/servers/{server_name}/firewallRules/{name}' }
  - type: azurerm_postgresql_flexible_server
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DBforPostgreSQL/flexibleServers/{name}' }
  - type: azurerm_postgresql_flexible_server_backup
    import_id: { template: '{server_id}/backups/{name}' }
  - type: azurerm_postgresql_server
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DBforPostgreSQL/servers/{name}' }
  - type: azurerm_postgresql_virtual_network_rule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DBforPostgreSQL/servers/{server_name}/virtualNetworkRules/{name}' }
  - type: azurerm_powerbi_embedded
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.PowerBIDedicated/capacities/{name}' }
  - type: azurerm_private_dns_a_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/privateDnsZones/{zone_name}/A/{name}' }
  - type: azurerm_private_dns_aaaa_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/privateDnsZones/{zone_name}/AAAA/{name}' }
  - type: azurerm_private_dns_cname_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/privateDnsZones/{zone_name}/CNAME/{name}' }
  - type: azurerm_private_dns_ptr_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/privateDnsZones/{zone_name}/PTR/{name}' }
  - type: azurerm_private_dns_resolver
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnsResolvers/{name}' }
  - type: azurerm_private_dns_resolver_dns_forwarding_ruleset
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/dnsForwardingRulesets/{name}' }
  - type: azurerm_private_dns_resolver_forwarding_rule
    import_id: { template: '{dns_forwarding_ruleset_id}/forwardingRules/{name}' }
  - type: azurerm_private_dns_resolver_inbound_endpoint
    import_id: { template: '{private_dns_resolver_id}/inboundEndpoints/{name}' }
  - type: azurerm_private_dns_resolver_outbound_endpoint
    import_id: { template: '{private_dns_resolver_id}/outboundEndpoints/{name}' }
  - type: azurerm_private_dns_resolver_virtual_network_link
    import_id: { template: '{dns_forwarding_ruleset_id}/virtualNetworkLinks/{name}' }
  - type: azurerm_private_dns_srv_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/privateDnsZones/{zone_name}/SRV/{name}' }
  - type: azurerm_private_dns_txt_record
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/privateDnsZones/{zone_name}/TXT/{name}' }
  - type: azurerm_private_dns_zone
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/privateDnsZones/{name}' }
  - type: azurerm_private_dns_zone_virtual_network_link
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/privateDnsZones/{private_dns_zone_name}/virtualNetworkLinks/{name}' }
  - type: azurerm_private_endpoint
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/privateEndpoints/{name}' }
  - type: azurerm_private_link_service
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/privateLinkServices/{name}' }
  - type: azurerm_proximity_placement_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/proximityPlacementGroups/{name}' }
  - type: azurerm_public_ip
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/publicIPAddresses/{name}' }
  - type: azurerm_public_ip_prefix
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/publicIPPrefixes/{name}' }
  - type: azurerm_purview_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Purview/accounts/{name}' }
  - type: azurerm_qumulo_file_system
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Qumulo.Storage/fileSystems/{name}' }
  - type: azurerm_recovery_services_vault
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.RecoveryServices/vaults/{name}' }
  - type: azurerm_redhat_openshift_cluster
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.RedHatOpenShift/openShiftClusters/{name}' }
  - type: azurerm_redis_cache
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Cache/redis/{name}' }
  - type: azurerm_redis_cache_access_policy
    import_id: { template: '{redis_cache_id}/accessPolicies/{name}' }
  - type: azurerm_redis_cache_access_policy_assignment
    import_id: { template: '{redis_cache_id}/accessPolicyAssignments/{name}' }
  - type: azurerm_redis_firewall_rule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Cache/redis/{redis_cache_name}/firewallRules/{name}' }
  - type: azurerm_relay_hybrid_connection
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Relay/namespaces/{relay_namespace_name}/hybridConnections/{name}' }
  - type: azurerm_relay_hybrid_connection_authorization_rule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Relay/namespaces/{namespace_name}/hybridConnections/{hybrid_connection_name}/authorizationRules/{name}' }
  - type: azurerm_relay_namespace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Relay/namespaces/{name}' }
  - type: azurerm_relay_namespace_authorization_rule
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Relay/namespaces/{namespace_name}/authorizationRules/{name}' }
  - type: azurerm_resource_group_template_deployment
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Resources/deployments/{name}' }
  - type: azurerm_resource_management_private_link
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Authorization/resourceManagementPrivateLinks/{name}' }
  - type: azurerm_route
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/routeTables/{route_table_name}/routes/{name}' }
  - type: azurerm_route_filter
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/routeFilters/{name}' }
  - type: azurerm_route_map
    import_id: { template: '{virtual_hub_id}/routeMaps/{name}' }
  - type: [ azurerm_route_server, azurerm_virtual_hub ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/virtualHubs/{name}' }
  - type: azurerm_route_server_bgp_connection
    import_id: { template: '{route_server_id}/bgpConnections/{name}' }
  - type: azurerm_route_table
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/routeTables/{name}' }
  - type: azurerm_search_service
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Search/searchServices/{name}' }
  - type: azurerm_search_shared_private_link_service
    import_id: { template: '{search_service_id}/sharedPrivateLinkResources/{name}' }
  - type: azurerm_security_center_automation
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Security/automations/{name}' }
  - type: azurerm_service_fabric_cluster
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ServiceFabric/clusters/{name}' }
  - type: azurerm_service_fabric_managed_cluster
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ServiceFabric/managedClusters/{name}' }
  - type: azurerm_servicebus_namespace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ServiceBus/namespaces/{name}' }
  - type: azurerm_servicebus_namespace_authorization_rule
    import_id: { template: '{namespace_id}/authorizationRules/{name}' }
  - type: azurerm_servicebus_namespace_disaster_recovery_config
    import_id: { template: '{primary_namespace_id}/disasterRecoveryConfigs/{name}' }
  - type: azurerm_servicebus_queue
    import_id: { template: '{namespace_id}/queues/{name}' }
  - type: azurerm_servicebus_topic
    import_id: { template: '{namespace_id}/topics/{name}' }
  - type: azurerm_shared_image
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/galleries/{gallery_name}/images/{name}' }
  - type: azurerm_shared_image_gallery
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/galleries/{name}' }
  - type: azurerm_shared_image_version
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/galleries/{gallery_name}/images/{image_name}/versions/{name}' }
  - type: azurerm_signalr_service
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.SignalRService/signalR/{name}' }
  - type: azurerm_signalr_service_custom_certificate
    import_id: { template: '{signalr_service_id}/customCertificates/{name}' }
  - type: azurerm_signalr_service_custom_domain
    import_id: { template: '{signalr_service_id}/customDomains/{name}' }
  - type: azurerm_signalr_shared_private_link_resource
    import_id: { template: '{signalr_service_id}/sharedPrivateLinkResources/{name}' }
  - type: azurerm_site_recovery_fabric
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.RecoveryServices/vaults/{recovery_vault_name}/replicationFabrics/{name}' }
  - type: [ azurerm_site_recovery_hyperv_replication_policy, azurerm_site_recovery_vmware_replication_policy ]
    import_id: { template: '{recovery_vault_id}/replicationPolicies/{name}' }
  - type: azurerm_site_recovery_protection_container
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.RecoveryServices/vaults/{recovery_vault_name}/replicationFabrics/{recovery_fabric_name}/replicationProtectionContainers/{name}' }
  - type: azurerm_site_recovery_protection_container_mapping
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.RecoveryServices/vaults/{recovery_vault_name}/replicationFabrics/{recovery_fabric_name}/replicationProtectionContainers/{recovery_source_protection_container_name}/replicationProtectionContainerMappings/{name}' }
  - type: azurerm_site_recovery_replicated_vm
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.RecoveryServices/vaults/{recovery_vault_name}/replicationFabrics/{source_recovery_fabric_name}/replicationProtectionContainers/{source_recovery_protection_container_name}/replicationProtectedItems/{name}' }
  - type: azurerm_site_recovery_replication_policy
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.RecoveryServices/vaults/{recovery_vault_name}/replicationPolicies/{name}' }
  - type: azurerm_snapshot
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/snapshots/{name}' }
  - type: azurerm_spring_cloud_accelerator
    import_id: { template: '{spring_cloud_service_id}/applicationAccelerators/{name}' }
  - type: azurerm_spring_cloud_api_portal
    import_id: { template: '{spring_cloud_service_id}/apiPortals/{name}' }
  - type: azurerm_spring_cloud_app
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AppPlatform/spring/{service_name}/apps/{name}' }
  - type: [ azurerm_spring_cloud_app_dynamics_application_performance_monitoring, azurerm_spring_cloud_application_insights_application_performance_monitoring, azurerm_spring_cloud_dynatrace_application_performance_monitoring, azurerm_spring_cloud_elastic_application_performance_monitoring, azurerm_spring_cloud_new_relic_application_performance_monitoring ]
    import_id: { template: '{spring_cloud_service_id}/apms/{name}' }
  - type: azurerm_spring_cloud_application_live_view
    import_id: { template: '{spring_cloud_service_id}/applicationLiveViews/{name}' }
  - type: azurerm_spring_cloud_certificate
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AppPlatform/spring/{service_name}/certificates/{name}' }
  - type: azurerm_spring_cloud_configuration_service
    import_id: { template: '{spring_cloud_service_id}/configurationServices/{name}' }
  - type: azurerm_spring_cloud_dev_tool_portal
    import_id: { template: '{spring_cloud_service_id}/DevToolPortals/{name}' }
  - type: azurerm_spring_cloud_gateway
    import_id: { template: '{spring_cloud_service_id}/gateways/{name}' }
  - type: azurerm_spring_cloud_service
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AppPlatform/spring/{name}' }
  - type: azurerm_spring_cloud_storage
    import_id: { template: '{spring_cloud_service_id}/storages/{name}' }
  - type: azurerm_ssh_public_key
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/sshPublicKeys/{name}' }
  - type: azurerm_stack_hci_cluster
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AzureStackHCI/clusters/{name}' }
  - type: azurerm_stack_hci_logical_network
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AzureStackHCI/logicalNetworks/{name}' }
  - type: azurerm_stack_hci_marketplace_gallery_image
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AzureStackHCI/marketplaceGalleryImages/{name}' }
  - type: azurerm_stack_hci_network_interface
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AzureStackHCI/networkInterfaces/{name}' }
  - type: azurerm_stack_hci_storage_path
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AzureStackHCI/storageContainers/{name}' }
  - type: azurerm_stack_hci_virtual_hard_disk
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AzureStackHCI/virtualHardDisks/{name}' }
  - type: [ azurerm_static_site, azurerm_static_web_app ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Web/staticSites/{name}' }
  - type: azurerm_static_site_custom_domain
    import_id: { template: '{static_site_id}/customDomains/{domain_name}' }
  - type: azurerm_static_web_app_custom_domain
    import_id: { template: '{static_web_app_id}/customDomains/{domain_name}' }
  - type: azurerm_storage_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Storage/storageAccounts/{name}' }
  - type: azurerm_storage_account_local_user
    import_id: { template: '{storage_account_id}/localUsers/{name}' }
  - type: azurerm_storage_encryption_scope
    import_id: { template: '{storage_account_id}/encryptionScopes/{name}' }
  - type: azurerm_storage_mover
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.StorageMover/storageMovers/{name}' }
  - type: azurerm_storage_mover_agent
    import_id: { template: '{storage_mover_id}/agents/{name}' }
  - type: azurerm_storage_mover_project
    import_id: { template: '{storage_mover_id}/projects/{name}' }
  - type: [ azurerm_storage_mover_source_endpoint, azurerm_storage_mover_target_endpoint ]
    import_id: { template: '{storage_mover_id}/endpoints/{name}' }
  - type: azurerm_storage_sync
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.StorageSync/storageSyncServices/{name}' }
  - type: azurerm_storage_sync_group
    import_id: { template: '{storage_sync_id}/syncGroups/{name}' }
  - type: azurerm_stream_analytics_cluster
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.StreamAnalytics/clusters/{name}' }
  - type: azurerm_stream_analytics_function_javascript_uda
    import_id: { template: '{stream_analytics_job_id}/functions/{name}' }
  - type: azurerm_stream_analytics_function_javascript_udf
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.StreamAnalytics/streamingJobs/{stream_analytics_job_name}/functions/{name}' }
  - type: azurerm_stream_analytics_job
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.StreamAnalytics/streamingJobs/{name}' }
  - type: azurerm_stream_analytics_managed_private_endpoint
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.StreamAnalytics/clusters/{stream_analytics_cluster_name}/privateEndpoints/{name}' }
  - type: [ azurerm_stream_analytics_output_blob, azurerm_stream_analytics_output_eventhub, azurerm_stream_analytics_output_function, azurerm_stream_analytics_output_mssql, azurerm_stream_analytics_output_servicebus_queue, azurerm_stream_analytics_output_servicebus_topic, azurerm_stream_analytics_output_synapse, azurerm_stream_analytics_output_table ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.StreamAnalytics/streamingJobs/{stream_analytics_job_name}/outputs/{name}' }
  - type: [ azurerm_stream_analytics_output_cosmosdb, azurerm_stream_analytics_output_powerbi ]
    import_id: { template: '{stream_analytics_job_id}/outputs/{name}' }
  - type: [ azurerm_stream_analytics_reference_input_blob, azurerm_stream_analytics_reference_input_mssql, azurerm_stream_analytics_stream_input_blob, azurerm_stream_analytics_stream_input_eventhub, azurerm_stream_analytics_stream_input_iothub ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.StreamAnalytics/streamingJobs/{stream_analytics_job_name}/inputs/{name}' }
  - type: azurerm_stream_analytics_stream_input_eventhub_v2
    import_id: { template: '{stream_analytics_job_id}/inputs/{name}' }
  - type: azurerm_subnet
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/virtualNetworks/{virtual_network_name}/subnets/{name}' }
  - type: azurerm_subnet_service_endpoint_storage_policy
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/serviceEndpointPolicies/{name}' }
  - type: azurerm_synapse_firewall_rule
    import_id: { template: '{synapse_workspace_id}/firewallRules/{name}' }
  - type: [ azurerm_synapse_integration_runtime_azure, azurerm_synapse_integration_runtime_self_hosted ]
    import_id: { template: '{synapse_workspace_id}/integrationRuntimes/{name}' }
  - type: azurerm_synapse_linked_service
    import_id: { template: '{synapse_workspace_id}/linkedServices/{name}' }
  - type: azurerm_synapse_private_link_hub
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Synapse/privateLinkHubs/{name}' }
  - type: azurerm_synapse_spark_pool
    import_id: { template: '{synapse_workspace_id}/bigDataPools/{name}' }
  - type: azurerm_synapse_sql_pool
    import_id: { template: '{synapse_workspace_id}/sqlPools/{name}' }
  - type: azurerm_synapse_workspace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Synapse/workspaces/{name}' }
  - type: azurerm_system_center_virtual_machine_manager_availability_set
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ScVmm/availabilitySets/{name}' }
  - type: azurerm_system_center_virtual_machine_manager_cloud
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ScVmm/clouds/{name}' }
  - type: azurerm_system_center_virtual_machine_manager_server
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ScVmm/vmmServers/{name}' }
  - type: azurerm_system_center_virtual_machine_manager_virtual_machine_template
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ScVmm/virtualMachineTemplates/{name}' }
  - type: azurerm_system_center_virtual_machine_manager_virtual_network
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ScVmm/virtualNetworks/{name}' }
  - type: azurerm_traffic_manager_azure_endpoint
    import_id: { template: '{profile_id}/AzureEndpoints/{name}' }
  - type: azurerm_traffic_manager_external_endpoint
    import_id: { template: '{profile_id}/ExternalEndpoints/{name}' }
  - type: azurerm_traffic_manager_nested_endpoint
    import_id: { template: '{profile_id}/NestedEndpoints/{name}' }
  - type: azurerm_traffic_manager_profile
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/trafficManagerProfiles/{name}' }
  - type: azurerm_trusted_signing_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.CodeSigning/codeSigningAccounts/{name}' }
  - type: azurerm_user_assigned_identity
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/{name}' }
  - type: azurerm_video_indexer_account
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.VideoIndexer/accounts/{name}' }
  - type: azurerm_virtual_desktop_application
    import_id: { template: '{application_group_id}/applications/{name}' }
  - type: azurerm_virtual_desktop_application_group
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DesktopVirtualization/applicationGroups/{name}' }
  - type: azurerm_virtual_desktop_host_pool
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DesktopVirtualization/hostPools/{name}' }
  - type: azurerm_virtual_desktop_scaling_plan
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DesktopVirtualization/scalingPlans/{name}' }
  - type: azurerm_virtual_desktop_workspace
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.DesktopVirtualization/workspaces/{name}' }
  - type: azurerm_virtual_hub_bgp_connection
    import_id: { template: '{virtual_hub_id}/bgpConnections/{name}' }
  - type: azurerm_virtual_hub_connection
    import_id: { template: '{virtual_hub_id}/hubVirtualNetworkConnections/{name}' }
  - type: azurerm_virtual_hub_ip
    import_id: { template: '{virtual_hub_id}/ipConfigurations/{name}' }
  - type: azurerm_virtual_hub_route_table
    import_id: { template: '{virtual_hub_id}/hubRouteTables/{name}' }
  - type: azurerm_virtual_hub_routing_intent
    import_id: { template: '{virtual_hub_id}/routingIntent/{name}' }
  - type: azurerm_virtual_hub_security_partner_provider
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/securityPartnerProviders/{name}' }
  - type: azurerm_virtual_machine_extension
    import_id: { template: '{virtual_machine_id}/extensions/{name}' }
  - type: azurerm_virtual_machine_implicit_data_disk_from_source
    import_id: { template: '{virtual_machine_id}/dataDisks/{name}' }
  - type: [ azurerm_virtual_machine_packet_capture, azurerm_virtual_machine_scale_set_packet_capture ]
    import_id: { template: '{network_watcher_id}/packetCaptures/{name}' }
  - type: azurerm_virtual_machine_restore_point
    import_id: { template: '{virtual_machine_restore_point_collection_id}/restorePoints/{name}' }
  - type: azurerm_virtual_machine_restore_point_collection
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Compute/restorePointCollections/{name}' }
  - type: azurerm_virtual_machine_run_command
    import_id: { template: '{virtual_machine_id}/runCommands/{name}' }
  - type: azurerm_virtual_machine_scale_set_extension
    import_id: { template: '{virtual_machine_scale_set_id}/extensions/{name}' }
  - type: azurerm_virtual_machine_scale_set_standby_pool
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.StandbyPool/standbyVirtualMachinePools/{name}' }
  - type: azurerm_virtual_network
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/virtualNetworks/{name}' }
  - type: azurerm_virtual_network_gateway
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/virtualNetworkGateways/{name}' }
  - type: azurerm_virtual_network_gateway_connection
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/connections/{name}' }
  - type: azurerm_virtual_network_peering
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/virtualNetworks/{virtual_network_name}/virtualNetworkPeerings/{name}' }
  - type: azurerm_virtual_wan
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/virtualWans/{name}' }
  - type: azurerm_vmware_cluster
    import_id: { template: '{vmware_cloud_id}/clusters/{name}' }
  - type: azurerm_vmware_express_route_authorization
    import_id: { template: '{private_cloud_id}/authorizations/{name}' }
  - type: azurerm_vmware_private_cloud
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.AVS/privateClouds/{name}' }
  - type: azurerm_voice_services_communications_gateway
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.VoiceServices/communicationsGateways/{name}' }
  - type: azurerm_voice_services_communications_gateway_test_line
    import_id: { template: '{voice_services_communications_gateway_id}/testLines/{name}' }
  - type: azurerm_vpn_gateway
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/vpnGateways/{name}' }
  - type: azurerm_vpn_gateway_connection
    import_id: { template: '{vpn_gateway_id}/vpnConnections/{name}' }
  - type: azurerm_vpn_gateway_nat_rule
    import_id: { template: '{vpn_gateway_id}/natRules/{name}' }
  - type: azurerm_vpn_server_configuration
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/vpnServerConfigurations/{name}' }
  - type: azurerm_vpn_server_configuration_policy_group
    import_id: { template: '{vpn_server_configuration_id}/configurationPolicyGroups/{name}' }
  - type: azurerm_vpn_site
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/vpnSites/{name}' }
  - type: azurerm_web_application_firewall_policy
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/applicationGatewayWebApplicationFirewallPolicies/{name}' }
  - type: [ azurerm_web_pubsub, azurerm_web_pubsub_socketio ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.SignalRService/webPubSub/{name}' }
  - type: azurerm_web_pubsub_custom_certificate
    import_id: { template: '{web_pubsub_id}/customCertificates/{name}' }
  - type: azurerm_web_pubsub_custom_domain
    import_id: { template: '{web_pubsub_id}/customDomains/{name}' }
  - type: azurerm_web_pubsub_hub
    import_id: { template: '{web_pubsub_id}/hubs/{name}' }
  - type: azurerm_web_pubsub_shared_private_link_resource
    import_id: { template: '{web_pubsub_id}/sharedPrivateLinkResources/{name}' }
  - type: [ azurerm_workloads_sap_discovery_virtual_instance, azurerm_workloads_sap_single_node_virtual_instance, azurerm_workloads_sap_three_tier_virtual_instance ]
    import_id: { template: '/subscriptions/{provider.subscription_id}/resourceGroups/{resource_group_name}/providers/Microsoft.Workloads/sapVirtualInstances/{name}' }
