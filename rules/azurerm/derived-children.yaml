# Written by `npx tsx scripts/catalog/derive-azurerm.ts PROVIDER_CHECKOUT`. Change that script, not this file.

version: 1
defaults:
  kind: lost-child
rules:
  - id: azurerm-api-management-children
    fact: Deleting an object under Microsoft.ApiManagement/service deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management
    target:
      {
        type: azurerm_api_management,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_api_management_api_version_set,
              azurerm_api_management_authorization_server,
              azurerm_api_management_backend,
              azurerm_api_management_certificate,
              azurerm_api_management_group,
              azurerm_api_management_logger,
              azurerm_api_management_named_value,
              azurerm_api_management_openid_connect_provider,
            ],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: api_management_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, api_management_name: =target.name },
      }
  - id: azurerm-app-service-children
    fact: Deleting an object under Microsoft.Web/sites deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service
    target:
      {
        type:
          [
            azurerm_app_service,
            azurerm_function_app,
            azurerm_function_app_flex_consumption,
            azurerm_linux_function_app,
            azurerm_linux_web_app,
            azurerm_logic_app_standard,
            azurerm_windows_function_app,
            azurerm_windows_web_app,
          ],
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_app_service_slot,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: app_service_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, app_service_name: =target.name },
      }
  - id: azurerm-automation-account-children
    fact: Deleting an object under Microsoft.Automation/automationAccounts deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_account
    target:
      {
        type: azurerm_automation_account,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_automation_certificate,
              azurerm_automation_connection,
              azurerm_automation_connection_certificate,
              azurerm_automation_connection_classic_certificate,
              azurerm_automation_connection_service_principal,
              azurerm_automation_connection_type,
              azurerm_automation_credential,
              azurerm_automation_dsc_configuration,
              azurerm_automation_dsc_nodeconfiguration,
              azurerm_automation_hybrid_runbook_worker_group,
              azurerm_automation_module,
              azurerm_automation_python3_package,
              azurerm_automation_runbook,
              azurerm_automation_schedule,
              azurerm_automation_variable_bool,
              azurerm_automation_variable_datetime,
              azurerm_automation_variable_int,
              azurerm_automation_variable_object,
              azurerm_automation_variable_string,
              azurerm_automation_webhook,
            ],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: automation_account_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, automation_account_name: =target.name },
      }
  - id: azurerm-batch-account-children
    fact: Deleting an object under Microsoft.Batch/batchAccounts deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/batch_account
    target:
      {
        type: azurerm_batch_account,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: [azurerm_batch_application, azurerm_batch_pool],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: account_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, account_name: =target.name },
      }
  - id: azurerm-cdn-frontdoor-profile-children
    fact: Deleting an object under Microsoft.Cdn/profiles deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_profile
    target:
      {
        type: [azurerm_cdn_frontdoor_profile, azurerm_cdn_profile],
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_cdn_endpoint,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: profile_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, profile_name: =target.name },
      }
  - id: azurerm-container-registry-children
    fact: Deleting an object under Microsoft.ContainerRegistry/registries deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry
    target:
      {
        type: azurerm_container_registry,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_container_registry_agent_pool,
              azurerm_container_registry_scope_map,
              azurerm_container_registry_token,
            ],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: container_registry_name, ignore_case: true },
        }
      - {
          type: azurerm_container_registry_webhook,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: registry_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, container_registry_name: =target.name },
      }
  - id: azurerm-cosmosdb-account-children
    fact: Deleting an object under Microsoft.DocumentDB/databaseAccounts deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_account
    target:
      {
        type: azurerm_cosmosdb_account,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_cosmosdb_cassandra_keyspace,
              azurerm_cosmosdb_gremlin_database,
              azurerm_cosmosdb_mongo_database,
              azurerm_cosmosdb_sql_database,
              azurerm_cosmosdb_sql_role_definition,
              azurerm_cosmosdb_table,
            ],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: account_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, account_name: =target.name },
      }
  - id: azurerm-dns-zone-children
    fact: Deleting an object under Microsoft.Network/dnsZones deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_zone
    target:
      {
        type: azurerm_dns_zone,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_dns_a_record,
              azurerm_dns_aaaa_record,
              azurerm_dns_caa_record,
              azurerm_dns_cname_record,
              azurerm_dns_ns_record,
              azurerm_dns_ptr_record,
              azurerm_dns_srv_record,
              azurerm_dns_txt_record,
            ],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: zone_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, zone_name: =target.name },
      }
  - id: azurerm-eventgrid-domain-children
    fact: Deleting an object under Microsoft.EventGrid/domains deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_domain
    target:
      {
        type: azurerm_eventgrid_domain,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_eventgrid_domain_topic,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: domain_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, domain_name: =target.name },
      }
  - id: azurerm-eventhub-namespace-children
    fact: Deleting an object under Microsoft.EventHub/namespaces deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_namespace
    target:
      {
        type: azurerm_eventhub_namespace,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: [azurerm_eventhub_namespace_authorization_rule, azurerm_eventhub_namespace_disaster_recovery_config],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: namespace_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, namespace_name: =target.name },
      }
  - id: azurerm-firewall-children
    fact: Deleting an object under Microsoft.Network/azureFirewalls deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall
    target:
      {
        type: azurerm_firewall,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_firewall_application_rule_collection,
              azurerm_firewall_nat_rule_collection,
              azurerm_firewall_network_rule_collection,
            ],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: azure_firewall_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, azure_firewall_name: =target.name },
      }
  - id: azurerm-iothub-children
    fact: Deleting an object under Microsoft.Devices/iotHubs deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub
    target:
      {
        type: azurerm_iothub,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: [azurerm_iothub_certificate, azurerm_iothub_route, azurerm_iothub_shared_access_policy],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: iothub_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, iothub_name: =target.name },
      }
  - id: azurerm-iothub-dps-children
    fact: Deleting an object under Microsoft.Devices/provisioningServices deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_dps
    target:
      {
        type: azurerm_iothub_dps,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_iothub_dps_certificate,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: iot_dps_name, ignore_case: true },
        }
      - {
          type: azurerm_iothub_dps_shared_access_policy,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: iothub_dps_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, iot_dps_name: =target.name },
      }
  - id: azurerm-kusto-cluster-children
    fact: Deleting an object under Microsoft.Kusto/clusters deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_cluster
    target:
      {
        type: azurerm_kusto_cluster,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_kusto_cluster_managed_private_endpoint,
              azurerm_kusto_cluster_principal_assignment,
              azurerm_kusto_database,
            ],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: cluster_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, cluster_name: =target.name },
      }
  - id: azurerm-mysql-flexible-server-children
    fact: Deleting an object under Microsoft.DBforMySQL/flexibleServers deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mysql_flexible_server
    target:
      {
        type: azurerm_mysql_flexible_server,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_mysql_flexible_database,
              azurerm_mysql_flexible_server_configuration,
              azurerm_mysql_flexible_server_firewall_rule,
            ],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: server_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, server_name: =target.name },
      }
  - id: azurerm-network-security-group-children
    fact: Deleting an object under Microsoft.Network/networkSecurityGroups deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_group
    target:
      {
        type: azurerm_network_security_group,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_network_security_rule,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: network_security_group_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, network_security_group_name: =target.name },
      }
  - id: azurerm-notification-hub-namespace-children
    fact: Deleting an object under Microsoft.NotificationHubs/namespaces deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/notification_hub_namespace
    target:
      {
        type: azurerm_notification_hub_namespace,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_notification_hub,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: namespace_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, namespace_name: =target.name },
      }
  - id: azurerm-postgresql-server-children
    fact: Deleting an object under Microsoft.DBforPostgreSQL/servers deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_server
    target:
      {
        type: azurerm_postgresql_server,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_postgresql_configuration,
              azurerm_postgresql_database,
              azurerm_postgresql_firewall_rule,
              azurerm_postgresql_virtual_network_rule,
            ],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: server_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, server_name: =target.name },
      }
  - id: azurerm-private-dns-zone-children
    fact: Deleting an object under Microsoft.Network/privateDnsZones deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_zone
    target:
      {
        type: azurerm_private_dns_zone,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_private_dns_a_record,
              azurerm_private_dns_aaaa_record,
              azurerm_private_dns_cname_record,
              azurerm_private_dns_ptr_record,
              azurerm_private_dns_srv_record,
              azurerm_private_dns_txt_record,
            ],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: zone_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, zone_name: =target.name },
      }
  - id: azurerm-redis-cache-children
    fact: Deleting an object under Microsoft.Cache/redis deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redis_cache
    target:
      {
        type: azurerm_redis_cache,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_redis_firewall_rule,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: redis_cache_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, redis_cache_name: =target.name },
      }
  - id: azurerm-relay-namespace-children
    fact: Deleting an object under Microsoft.Relay/namespaces deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/relay_namespace
    target:
      {
        type: azurerm_relay_namespace,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_relay_hybrid_connection,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: relay_namespace_name, ignore_case: true },
        }
      - {
          type: azurerm_relay_namespace_authorization_rule,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: namespace_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, relay_namespace_name: =target.name },
      }
  - id: azurerm-route-table-children
    fact: Deleting an object under Microsoft.Network/routeTables deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route_table
    target:
      {
        type: azurerm_route_table,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_route,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: route_table_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, route_table_name: =target.name },
      }
  - id: azurerm-stream-analytics-job-children
    fact: Deleting an object under Microsoft.StreamAnalytics/streamingJobs deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_job
    target:
      {
        type: azurerm_stream_analytics_job,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_stream_analytics_function_javascript_udf,
              azurerm_stream_analytics_output_blob,
              azurerm_stream_analytics_output_eventhub,
              azurerm_stream_analytics_output_function,
              azurerm_stream_analytics_output_mssql,
              azurerm_stream_analytics_output_servicebus_queue,
              azurerm_stream_analytics_output_servicebus_topic,
              azurerm_stream_analytics_output_synapse,
              azurerm_stream_analytics_output_table,
              azurerm_stream_analytics_reference_input_blob,
              azurerm_stream_analytics_reference_input_mssql,
              azurerm_stream_analytics_stream_input_blob,
              azurerm_stream_analytics_stream_input_eventhub,
              azurerm_stream_analytics_stream_input_iothub,
            ],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: stream_analytics_job_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, stream_analytics_job_name: =target.name },
      }
  - id: azurerm-virtual-network-children
    fact: Deleting an object under Microsoft.Network/virtualNetworks deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network
    target:
      {
        type: azurerm_virtual_network,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: [azurerm_subnet, azurerm_virtual_network_peering],
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: virtual_network_name, ignore_case: true },
        }
    examples:
      {
        target: { resource_group_name: main, name: one },
        referrer: { resource_group_name: main, virtual_network_name: =target.name },
      }
