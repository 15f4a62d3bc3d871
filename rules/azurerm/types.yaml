version: 1
types:
  - holds: data
    type:
      [
        azurerm_mssql_server,
        azurerm_mssql_database,
        azurerm_mssql_managed_instance,
        azurerm_mssql_managed_database,
        azurerm_mysql_flexible_server,
        azurerm_mysql_flexible_database,
        azurerm_postgresql_server,
        azurerm_postgresql_database,
        azurerm_postgresql_flexible_server,
        azurerm_postgresql_flexible_server_database,
        azurerm_cosmosdb_account,
        azurerm_cosmosdb_cassandra_cluster,
        azurerm_cosmosdb_cassandra_keyspace,
        azurerm_cosmosdb_cassandra_table,
        azurerm_cosmosdb_gremlin_database,
        azurerm_cosmosdb_gremlin_graph,
        azurerm_cosmosdb_mongo_collection,
        azurerm_cosmosdb_mongo_database,
        azurerm_cosmosdb_postgresql_cluster,
        azurerm_cosmosdb_sql_container,
        azurerm_cosmosdb_sql_database,
        azurerm_cosmosdb_table,
        azurerm_mongo_cluster,
        azurerm_oracle_autonomous_database,
        azurerm_redis_cache,
        azurerm_managed_redis,
        azurerm_redis_enterprise_cluster,
        azurerm_redis_enterprise_database,
        azurerm_kusto_cluster,
        azurerm_kusto_database,
        azurerm_synapse_workspace,
        azurerm_synapse_sql_pool,
        azurerm_search_service,
        azurerm_confidential_ledger,
        azurerm_healthcare_service,
        azurerm_healthcare_fhir_service,
        azurerm_healthcare_dicom_service,
        azurerm_digital_twins_instance,
      ]

  - holds: data
    type:
      [
        azurerm_storage_account,
        azurerm_storage_container,
        azurerm_storage_share,
        azurerm_storage_queue,
        azurerm_storage_table,
        azurerm_storage_data_lake_gen2_filesystem,
        azurerm_managed_disk,
        azurerm_snapshot,
        azurerm_elastic_san_volume,
        azurerm_netapp_volume,
        azurerm_netapp_snapshot,
        azurerm_netapp_backup_vault,
        azurerm_managed_lustre_file_system,
        azurerm_qumulo_file_system,
        azurerm_recovery_services_vault,
        azurerm_data_protection_backup_vault,
        azurerm_backup_protected_vm,
        azurerm_backup_protected_file_share,
        azurerm_container_registry,
        azurerm_shared_image_version,
      ]

  - holds: data
    type:
      [
        azurerm_eventhub,
        azurerm_eventhub_namespace,
        azurerm_servicebus_namespace,
        azurerm_servicebus_queue,
        azurerm_servicebus_topic,
        azurerm_servicebus_subscription,
        azurerm_iothub,
        azurerm_log_analytics_workspace,
        azurerm_application_insights,
        azurerm_monitor_workspace,
      ]

  # They hold what others put in them. A new zone may also have other name servers.
  - holds: data
    type:
      [
        azurerm_resource_group,
        azurerm_subscription,
        azurerm_dns_zone,
        azurerm_private_dns_zone,
        azurerm_kubernetes_cluster,
        azurerm_redhat_openshift_cluster,
        azurerm_databricks_workspace,
        azurerm_machine_learning_workspace,
        azurerm_purview_account,
        azurerm_app_configuration,
        azurerm_active_directory_domain_service,
      ]

  - holds: keys
    type:
      [
        azurerm_key_vault,
        azurerm_key_vault_key,
        azurerm_key_vault_secret,
        azurerm_key_vault_certificate,
        azurerm_key_vault_managed_hardware_security_module,
        azurerm_key_vault_managed_hardware_security_module_key,
        azurerm_dedicated_hardware_security_module,
      ]

  # A new identity is another principal, with none of the roles given to the old one.
  - holds: privileges
    type: [azurerm_user_assigned_identity]

  # Each pair is one object of Resource Manager, whose id both types import.
  - { type: [azurerm_linux_web_app, azurerm_windows_web_app], same_as: azurerm_app_service, import_id_from_old: id }
  - {
      type: [azurerm_linux_function_app, azurerm_windows_function_app],
      same_as: azurerm_function_app,
      import_id_from_old: id,
    }
  - { type: azurerm_service_plan, same_as: azurerm_app_service_plan, import_id_from_old: id }
  - { type: azurerm_static_web_app, same_as: azurerm_static_site, import_id_from_old: id }
  - { type: azurerm_cognitive_account, same_as: azurerm_ai_services, import_id_from_old: id }
  - { type: azurerm_bot_service_azure_bot, same_as: azurerm_bot_channels_registration, import_id_from_old: id }
  - {
      type: azurerm_monitor_scheduled_query_rules_alert_v2,
      same_as: azurerm_monitor_scheduled_query_rules_alert,
      import_id_from_old: id,
    }
  - {
      type: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine],
      same_as: azurerm_virtual_machine,
      import_id_from_old: id,
    }
  - {
      type: [azurerm_linux_virtual_machine_scale_set, azurerm_windows_virtual_machine_scale_set],
      same_as: azurerm_virtual_machine_scale_set,
      import_id_from_old: id,
    }
  - { type: azurerm_managed_redis, same_as: azurerm_redis_enterprise_cluster, import_id_from_old: id }
