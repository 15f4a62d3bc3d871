# Written by scripts/catalog/derive.ts. Change that script, not this file.

version: 1
defaults:
  kind: in-use
  place: global
  certainty: possible
# prettier-ignore
rules:
  - id: azurerm-ai-foundry-referenced
    fact: The API may refuse to delete this azurerm_ai_foundry while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/ai_foundry
    target: { type: azurerm_ai_foundry, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_ai_foundry_project, key: { from: ai_services_hub_id, ignore_case: true } }
  - id: azurerm-api-management-referenced
    fact: The API may refuse to delete this azurerm_api_management while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management
    target: { type: azurerm_api_management, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_api_management_gateway_certificate_authority, azurerm_api_management_gateway_host_name_configuration, azurerm_api_management_notification_recipient_email, azurerm_api_management_notification_recipient_user, azurerm_api_management_policy ], key: { from: api_management_id, ignore_case: true } }
  - id: azurerm-api-management-api-referenced
    fact: The API may refuse to delete this azurerm_api_management_api while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api
    target: { type: azurerm_api_management_api, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_function_app_flex_consumption, key: { from: site_config.api_management_api_id, ignore_case: true } }
      - { type: [ azurerm_api_management_api_release, azurerm_api_management_api_tag, azurerm_api_management_gateway_api, azurerm_api_management_subscription ], key: { from: api_id, ignore_case: true } }
  - id: azurerm-api-management-api-operation-referenced
    fact: The API may refuse to delete this azurerm_api_management_api_operation while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_operation
    target: { type: azurerm_api_management_api_operation, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_api_management_api_operation_tag, key: { from: api_operation_id, ignore_case: true } }
  - id: azurerm-api-management-api-tag-referenced
    fact: The API may refuse to delete this azurerm_api_management_api_tag while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_tag
    target: { type: azurerm_api_management_api_tag, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_api_management_api_tag_description, key: { from: api_tag_id, ignore_case: true } }
  - id: azurerm-api-management-logger-referenced
    fact: The API may refuse to delete this azurerm_api_management_logger while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_logger
    target: { type: azurerm_api_management_logger, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_api_management_api_diagnostic, azurerm_api_management_diagnostic ], key: { from: api_management_logger_id, ignore_case: true } }
  - id: azurerm-api-management-product-referenced
    fact: The API may refuse to delete this azurerm_api_management_product while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_product
    target: { type: azurerm_api_management_product, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_api_management_subscription, key: { from: product_id, ignore_case: true } }
  - id: azurerm-api-management-user-referenced
    fact: The API may refuse to delete this azurerm_api_management_user while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_user
    target: { type: azurerm_api_management_user, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_api_management_subscription, key: { from: user_id, ignore_case: true } }
  - id: azurerm-api-management-workspace-referenced
    fact: The API may refuse to delete this azurerm_api_management_workspace while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_workspace
    target: { type: azurerm_api_management_workspace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_api_management_workspace_policy, key: { from: api_management_workspace_id, ignore_case: true } }
  - id: azurerm-app-configuration-referenced
    fact: The API may refuse to delete this azurerm_app_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_configuration
    target: { type: azurerm_app_configuration, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_app_configuration_feature, azurerm_app_configuration_key ], key: { from: configuration_store_id, ignore_case: true } }
  - id: azurerm-app-service-referenced
    fact: The API may refuse to delete this azurerm_app_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service
    target: { type: azurerm_app_service, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_app_service_virtual_network_swift_connection, key: { from: app_service_id, ignore_case: true } }
  - id: azurerm-app-service-certificate-referenced
    fact: The API may refuse to delete this azurerm_app_service_certificate while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_certificate
    target: { type: azurerm_app_service_certificate, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_app_service_certificate_binding, key: { from: certificate_id, ignore_case: true } }
  - id: azurerm-app-service-custom-hostname-binding-referenced
    fact: The API may refuse to delete this azurerm_app_service_custom_hostname_binding while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_custom_hostname_binding
    target: { type: azurerm_app_service_custom_hostname_binding, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_app_service_certificate_binding, key: { from: hostname_binding_id, ignore_case: true } }
      - { type: azurerm_app_service_managed_certificate, key: { from: custom_hostname_binding_id, ignore_case: true } }
  - id: azurerm-app-service-managed-certificate-referenced
    fact: The API may refuse to delete this azurerm_app_service_managed_certificate while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_managed_certificate
    target: { type: azurerm_app_service_managed_certificate, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_app_service_certificate_binding, key: { from: certificate_id, ignore_case: true } }
  - id: azurerm-app-service-plan-referenced
    fact: The API may refuse to delete this azurerm_app_service_plan while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_plan
    target: { type: azurerm_app_service_plan, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_function_app_slot, key: { from: app_service_plan_id, ignore_case: true } }
  - id: azurerm-application-insights-referenced
    fact: The API may refuse to delete this azurerm_application_insights while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_insights
    target: { type: azurerm_application_insights, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_ai_foundry, azurerm_application_insights_analytics_item, azurerm_application_insights_api_key, azurerm_application_insights_standard_web_test, azurerm_application_insights_web_test, azurerm_machine_learning_workspace ], key: { from: application_insights_id, ignore_case: true } }
      - { type: azurerm_monitor_metric_alert, key: { from: application_insights_web_test_location_availability_criteria.component_id, ignore_case: true } }
  - id: azurerm-application-insights-standard-web-test-referenced
    fact: The API may refuse to delete this azurerm_application_insights_standard_web_test while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_insights_standard_web_test
    target: { type: azurerm_application_insights_standard_web_test, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_monitor_metric_alert, key: { from: application_insights_web_test_location_availability_criteria.web_test_id, ignore_case: true } }
  - id: azurerm-application-insights-web-test-referenced
    fact: The API may refuse to delete this azurerm_application_insights_web_test while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_insights_web_test
    target: { type: azurerm_application_insights_web_test, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_monitor_metric_alert, key: { from: application_insights_web_test_location_availability_criteria.web_test_id, ignore_case: true } }
  - id: azurerm-application-security-group-referenced
    fact: The API may refuse to delete this azurerm_application_security_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_security_group
    target: { type: azurerm_application_security_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_private_endpoint_application_security_group_association, key: { from: application_security_group_id, ignore_case: true } }
  - id: azurerm-arc-kubernetes-cluster-referenced
    fact: The API may refuse to delete this azurerm_arc_kubernetes_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/arc_kubernetes_cluster
    target: { type: azurerm_arc_kubernetes_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_arc_kubernetes_cluster_extension, azurerm_arc_kubernetes_flux_configuration ], key: { from: cluster_id, ignore_case: true } }
  - id: azurerm-arc-kubernetes-provisioned-cluster-referenced
    fact: The API may refuse to delete this azurerm_arc_kubernetes_provisioned_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/arc_kubernetes_provisioned_cluster
    target: { type: azurerm_arc_kubernetes_provisioned_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_arc_kubernetes_cluster_extension, azurerm_arc_kubernetes_flux_configuration ], key: { from: cluster_id, ignore_case: true } }
  - id: azurerm-automanage-configuration-referenced
    fact: The API may refuse to delete this azurerm_automanage_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automanage_configuration
    target: { type: azurerm_automanage_configuration, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_arc_machine_automanage_configuration_assignment, azurerm_virtual_machine_automanage_configuration_assignment ], key: { from: configuration_id, ignore_case: true } }
      - { type: azurerm_stack_hci_cluster, key: { from: automanage_configuration_id, ignore_case: true } }
  - id: azurerm-automation-account-referenced
    fact: The API may refuse to delete this azurerm_automation_account while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_account
    target: { type: azurerm_automation_account, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_monitor_action_group, key: { from: automation_runbook_receiver.automation_account_id, ignore_case: true } }
  - id: azurerm-availability-set-referenced
    fact: The API may refuse to delete this azurerm_availability_set while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/availability_set
    target: { type: azurerm_availability_set, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_site_recovery_replicated_vm, azurerm_site_recovery_vmware_replicated_vm ], key: { from: target_availability_set_id, ignore_case: true } }
  - id: azurerm-capacity-reservation-group-referenced
    fact: The API may refuse to delete this azurerm_capacity_reservation_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/capacity_reservation_group
    target: { type: azurerm_capacity_reservation_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_kubernetes_cluster_node_pool, azurerm_linux_virtual_machine, azurerm_linux_virtual_machine_scale_set, azurerm_orchestrated_virtual_machine_scale_set, azurerm_windows_virtual_machine, azurerm_windows_virtual_machine_scale_set ], key: { from: capacity_reservation_group_id, ignore_case: true } }
      - { type: azurerm_site_recovery_replicated_vm, key: { from: target_capacity_reservation_group_id, ignore_case: true } }
  - id: azurerm-cdn-frontdoor-custom-domain-referenced
    fact: The API may refuse to delete this azurerm_cdn_frontdoor_custom_domain while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_custom_domain
    target: { type: azurerm_cdn_frontdoor_custom_domain, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_custom_domain_association, key: { from: cdn_frontdoor_custom_domain_id, ignore_case: true } }
  - id: azurerm-cdn-frontdoor-firewall-policy-referenced
    fact: The API may refuse to delete this azurerm_cdn_frontdoor_firewall_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_firewall_policy
    target: { type: azurerm_cdn_frontdoor_firewall_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_security_policy, key: { from: security_policies.firewall.cdn_frontdoor_firewall_policy_id, ignore_case: true } }
  - id: azurerm-cdn-frontdoor-origin-referenced
    fact: The API may refuse to delete this azurerm_cdn_frontdoor_origin while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_origin
    target: { type: azurerm_cdn_frontdoor_origin, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_route, key: { from: cdn_frontdoor_origin_ids, ignore_case: true } }
  - id: azurerm-cdn-frontdoor-origin-group-referenced
    fact: The API may refuse to delete this azurerm_cdn_frontdoor_origin_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_origin_group
    target: { type: azurerm_cdn_frontdoor_origin_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_rule, key: { from: actions.route_configuration_override_action.cdn_frontdoor_origin_group_id, ignore_case: true } }
  - id: azurerm-cdn-frontdoor-route-referenced
    fact: The API may refuse to delete this azurerm_cdn_frontdoor_route while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_route
    target: { type: azurerm_cdn_frontdoor_route, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_custom_domain_association, key: { from: cdn_frontdoor_route_ids, ignore_case: true } }
  - id: azurerm-cdn-frontdoor-secret-referenced
    fact: The API may refuse to delete this azurerm_cdn_frontdoor_secret while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_secret
    target: { type: azurerm_cdn_frontdoor_secret, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_custom_domain, key: { from: tls.cdn_frontdoor_secret_id, ignore_case: true }, mirror: true }
  - id: azurerm-cognitive-account-referenced
    fact: The API may refuse to delete this azurerm_cognitive_account while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cognitive_account
    target: { type: azurerm_cognitive_account, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_bot_channel_direct_line_speech, azurerm_cognitive_account_customer_managed_key ], key: { from: cognitive_account_id, ignore_case: true } }
  - id: azurerm-communication-service-referenced
    fact: The API may refuse to delete this azurerm_communication_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/communication_service
    target: { type: azurerm_communication_service, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_communication_service_email_domain_association, key: { from: communication_service_id, ignore_case: true } }
  - id: azurerm-container-app-referenced
    fact: The API may refuse to delete this azurerm_container_app while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app
    target: { type: azurerm_container_app, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_container_app_custom_domain, key: { from: container_app_id, ignore_case: true } }
  - id: azurerm-container-app-environment-referenced
    fact: The API may refuse to delete this azurerm_container_app_environment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app_environment
    target: { type: azurerm_container_app_environment, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_container_app_environment_custom_domain, key: { from: container_app_environment_id, ignore_case: true } }
  - id: azurerm-container-app-environment-certificate-referenced
    fact: The API may refuse to delete this azurerm_container_app_environment_certificate while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app_environment_certificate
    target: { type: azurerm_container_app_environment_certificate, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_container_app_custom_domain, key: { from: container_app_environment_certificate_id, ignore_case: true } }
  - id: azurerm-container-registry-referenced
    fact: The API may refuse to delete this azurerm_container_registry while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry
    target: { type: azurerm_container_registry, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_kubernetes_cluster, key: { from: bootstrap_profile.container_registry_id, ignore_case: true } }
      - { type: [ azurerm_ai_foundry, azurerm_machine_learning_workspace ], key: { from: container_registry_id, ignore_case: true } }
  - id: azurerm-container-registry-credential-set-referenced
    fact: The API may refuse to delete this azurerm_container_registry_credential_set while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry_credential_set
    target: { type: azurerm_container_registry_credential_set, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_container_registry_cache_rule, key: { from: credential_set_id, ignore_case: true } }
  - id: azurerm-container-registry-scope-map-referenced
    fact: The API may refuse to delete this azurerm_container_registry_scope_map while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry_scope_map
    target: { type: azurerm_container_registry_scope_map, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_container_registry_token, key: { from: scope_map_id, ignore_case: true } }
  - id: azurerm-container-registry-task-referenced
    fact: The API may refuse to delete this azurerm_container_registry_task while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry_task
    target: { type: azurerm_container_registry_task, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_container_registry_task_schedule_run_now, key: { from: container_registry_task_id, ignore_case: true } }
  - id: azurerm-container-registry-token-referenced
    fact: The API may refuse to delete this azurerm_container_registry_token while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry_token
    target: { type: azurerm_container_registry_token, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_container_connected_registry, key: { from: client_token_ids, ignore_case: true } }
      - { type: azurerm_container_connected_registry, key: { from: sync_token_id, ignore_case: true } }
      - { type: azurerm_container_registry_token_password, key: { from: container_registry_token_id, ignore_case: true } }
  - id: azurerm-cosmosdb-account-referenced
    fact: The API may refuse to delete this azurerm_cosmosdb_account while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_account
    target: { type: azurerm_cosmosdb_account, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_cosmosdb_sql_dedicated_gateway, azurerm_spring_cloud_app_cosmosdb_association ], key: { from: cosmosdb_account_id, ignore_case: true } }
      - { type: azurerm_cosmosdb_account, key: { from: restore.source_cosmosdb_account_id, ignore_case: true } }
  - id: azurerm-cosmosdb-mongo-database-referenced
    fact: The API may refuse to delete this azurerm_cosmosdb_mongo_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_mongo_database
    target: { type: azurerm_cosmosdb_mongo_database, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_cosmosdb_mongo_role_definition, azurerm_cosmosdb_mongo_user_definition ], key: { from: cosmos_mongo_database_id, ignore_case: true } }
  - id: azurerm-cosmosdb-sql-container-referenced
    fact: The API may refuse to delete this azurerm_cosmosdb_sql_container while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_container
    target: { type: azurerm_cosmosdb_sql_container, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_kusto_cosmosdb_data_connection, key: { from: cosmosdb_container_id, ignore_case: true } }
  - id: azurerm-cosmosdb-sql-database-referenced
    fact: The API may refuse to delete this azurerm_cosmosdb_sql_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_database
    target: { type: azurerm_cosmosdb_sql_database, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_stream_analytics_output_cosmosdb, key: { from: cosmosdb_sql_database_id, ignore_case: true } }
  - id: azurerm-cosmosdb-sql-role-definition-referenced
    fact: The API may refuse to delete this azurerm_cosmosdb_sql_role_definition while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_role_definition
    target: { type: azurerm_cosmosdb_sql_role_definition, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cosmosdb_sql_role_assignment, key: { from: role_definition_id, ignore_case: true } }
  - id: azurerm-custom-ip-prefix-referenced
    fact: The API may refuse to delete this azurerm_custom_ip_prefix while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/custom_ip_prefix
    target: { type: azurerm_custom_ip_prefix, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_public_ip_prefix, key: { from: custom_ip_prefix_id, ignore_case: true } }
      - { type: azurerm_custom_ip_prefix, key: { from: parent_custom_ip_prefix_id, ignore_case: true } }
  - id: azurerm-data-factory-referenced
    fact: The API may refuse to delete this azurerm_data_factory while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory
    target: { type: azurerm_data_factory, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_data_factory_customer_managed_key, azurerm_data_factory_managed_private_endpoint ], key: { from: data_factory_id, ignore_case: true } }
  - id: azurerm-data-factory-linked-custom-service-referenced
    fact: The API may refuse to delete this azurerm_data_factory_linked_custom_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory_linked_custom_service
    target: { type: azurerm_data_factory_linked_custom_service, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_factory_dataset_azure_sql_table, key: { from: linked_service_id, ignore_case: true } }
  - id: azurerm-data-protection-backup-policy-blob-storage-referenced
    fact: The API may refuse to delete this azurerm_data_protection_backup_policy_blob_storage while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_policy_blob_storage
    target: { type: azurerm_data_protection_backup_policy_blob_storage, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_protection_backup_instance_blob_storage, key: { from: backup_policy_id, ignore_case: true } }
      - { type: azurerm_data_protection_backup_instance_data_lake_storage, key: { from: backup_policy_data_lake_storage_id, ignore_case: true } }
  - id: azurerm-data-protection-backup-policy-data-lake-storage-referenced
    fact: The API may refuse to delete this azurerm_data_protection_backup_policy_data_lake_storage while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_policy_data_lake_storage
    target: { type: azurerm_data_protection_backup_policy_data_lake_storage, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_protection_backup_instance_data_lake_storage, key: { from: backup_policy_data_lake_storage_id, ignore_case: true } }
  - id: azurerm-data-protection-backup-policy-disk-referenced
    fact: The API may refuse to delete this azurerm_data_protection_backup_policy_disk while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_policy_disk
    target: { type: azurerm_data_protection_backup_policy_disk, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_protection_backup_instance_disk, key: { from: backup_policy_id, ignore_case: true } }
  - id: azurerm-data-protection-backup-policy-kubernetes-cluster-referenced
    fact: The API may refuse to delete this azurerm_data_protection_backup_policy_kubernetes_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_policy_kubernetes_cluster
    target: { type: azurerm_data_protection_backup_policy_kubernetes_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_protection_backup_instance_kubernetes_cluster, key: { from: backup_policy_id, ignore_case: true } }
  - id: azurerm-data-protection-backup-policy-postgresql-referenced
    fact: The API may refuse to delete this azurerm_data_protection_backup_policy_postgresql while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_policy_postgresql
    target: { type: azurerm_data_protection_backup_policy_postgresql, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_protection_backup_instance_postgresql, key: { from: backup_policy_id, ignore_case: true } }
  - id: azurerm-data-protection-backup-policy-postgresql-flexible-server-referenced
    fact: The API may refuse to delete this azurerm_data_protection_backup_policy_postgresql_flexible_server while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_policy_postgresql_flexible_server
    target: { type: azurerm_data_protection_backup_policy_postgresql_flexible_server, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_protection_backup_instance_postgresql_flexible_server, key: { from: backup_policy_id, ignore_case: true } }
  - id: azurerm-data-protection-backup-vault-referenced
    fact: The API may refuse to delete this azurerm_data_protection_backup_vault while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_vault
    target: { type: azurerm_data_protection_backup_vault, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_protection_backup_vault_customer_managed_key, key: { from: data_protection_backup_vault_id, ignore_case: true } }
  - id: azurerm-data-protection-resource-guard-referenced
    fact: The API may refuse to delete this azurerm_data_protection_resource_guard while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_resource_guard
    target: { type: azurerm_data_protection_resource_guard, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_recovery_services_vault_resource_guard_association, key: { from: resource_guard_id, ignore_case: true } }
  - id: azurerm-databricks-workspace-referenced
    fact: The API may refuse to delete this azurerm_databricks_workspace while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/databricks_workspace
    target: { type: azurerm_databricks_workspace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_databricks_workspace_customer_managed_key, azurerm_databricks_workspace_root_dbfs_customer_managed_key ], key: { from: workspace_id, ignore_case: true } }
      - { type: azurerm_data_factory_linked_service_azure_databricks, key: { from: msi_workspace_id, ignore_case: true }, mirror: true }
  - id: azurerm-datadog-monitor-referenced
    fact: The API may refuse to delete this azurerm_datadog_monitor while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/datadog_monitor
    target: { type: azurerm_datadog_monitor, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_datadog_monitor_sso_configuration, azurerm_datadog_monitor_tag_rule ], key: { from: datadog_monitor_id, ignore_case: true } }
  - id: azurerm-dedicated-host-referenced
    fact: The API may refuse to delete this azurerm_dedicated_host while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dedicated_host
    target: { type: azurerm_dedicated_host, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_linux_virtual_machine, azurerm_maintenance_assignment_dedicated_host, azurerm_windows_virtual_machine ], key: { from: dedicated_host_id, ignore_case: true } }
  - id: azurerm-dedicated-host-group-referenced
    fact: The API may refuse to delete this azurerm_dedicated_host_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dedicated_host_group
    target: { type: azurerm_dedicated_host_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_linux_virtual_machine, azurerm_windows_virtual_machine ], key: { from: dedicated_host_group_id, ignore_case: true } }
  - id: azurerm-dev-center-referenced
    fact: The API may refuse to delete this azurerm_dev_center while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center
    target: { type: azurerm_dev_center, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_dev_center_project, key: { from: dev_center_id, ignore_case: true } }
  - id: azurerm-dev-center-network-connection-referenced
    fact: The API may refuse to delete this azurerm_dev_center_network_connection while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center_network_connection
    target: { type: azurerm_dev_center_network_connection, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_dev_center_attached_network, key: { from: network_connection_id, ignore_case: true } }
  - id: azurerm-dev-center-project-referenced
    fact: The API may refuse to delete this azurerm_dev_center_project while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center_project
    target: { type: azurerm_dev_center_project, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_managed_devops_pool, key: { from: dev_center_project_id, ignore_case: true } }
  - id: azurerm-dev-test-virtual-network-referenced
    fact: The API may refuse to delete this azurerm_dev_test_virtual_network while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_test_virtual_network
    target: { type: azurerm_dev_test_virtual_network, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_dev_test_linux_virtual_machine, azurerm_dev_test_windows_virtual_machine ], key: { from: lab_virtual_network_id, ignore_case: true } }
  - id: azurerm-disk-access-referenced
    fact: The API may refuse to delete this azurerm_disk_access while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/disk_access
    target: { type: azurerm_disk_access, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_managed_disk, azurerm_snapshot ], key: { from: disk_access_id, ignore_case: true } }
  - id: azurerm-disk-encryption-set-referenced
    fact: The API may refuse to delete this azurerm_disk_encryption_set while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/disk_encryption_set
    target: { type: azurerm_disk_encryption_set, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_site_recovery_vmware_replicated_vm, key: { from: default_target_disk_encryption_set_id, ignore_case: true } }
      - { type: azurerm_site_recovery_vmware_replicated_vm, key: { from: managed_disk.target_disk_encryption_set_id, ignore_case: true } }
  - id: azurerm-dns-zone-referenced
    fact: The API may refuse to delete this azurerm_dns_zone while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_zone
    target: { type: azurerm_dns_zone, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_custom_domain, key: { from: dns_zone_id, ignore_case: true } }
  - id: azurerm-email-communication-service-domain-referenced
    fact: The API may refuse to delete this azurerm_email_communication_service_domain while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/email_communication_service_domain
    target: { type: azurerm_email_communication_service_domain, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_communication_service_email_domain_association, key: { from: email_service_domain_id, ignore_case: true } }
  - id: azurerm-eventgrid-event-subscription-referenced
    fact: The API may refuse to delete this azurerm_eventgrid_event_subscription while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_event_subscription
    target: { type: azurerm_eventgrid_event_subscription, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_kusto_eventgrid_data_connection, key: { from: eventgrid_event_subscription_id, ignore_case: true }, mirror: true }
  - id: azurerm-eventgrid-partner-registration-referenced
    fact: The API may refuse to delete this azurerm_eventgrid_partner_registration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_partner_registration
    target: { type: azurerm_eventgrid_partner_registration, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_eventgrid_partner_namespace, key: { from: partner_registration_id, ignore_case: true } }
  - id: azurerm-eventgrid-topic-referenced
    fact: The API may refuse to delete this azurerm_eventgrid_topic while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_topic
    target: { type: azurerm_eventgrid_topic, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_factory_trigger_custom_event, key: { from: eventgrid_topic_id, ignore_case: true } }
      - { type: azurerm_eventgrid_namespace, key: { from: topic_spaces_configuration.route_topic_id, ignore_case: true } }
  - id: azurerm-eventhub-referenced
    fact: The API may refuse to delete this azurerm_eventhub while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub
    target: { type: azurerm_eventhub, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_kusto_eventgrid_data_connection, azurerm_kusto_eventhub_data_connection ], key: { from: eventhub_id, ignore_case: true } }
      - { type: azurerm_monitor_data_collection_rule, key: { from: destinations.event_hub.event_hub_id, ignore_case: true } }
  - id: azurerm-eventhub-cluster-referenced
    fact: The API may refuse to delete this azurerm_eventhub_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_cluster
    target: { type: azurerm_eventhub_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_eventhub_namespace, key: { from: dedicated_cluster_id, ignore_case: true } }
  - id: azurerm-eventhub-namespace-referenced
    fact: The API may refuse to delete this azurerm_eventhub_namespace while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_namespace
    target: { type: azurerm_eventhub_namespace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_eventhub_namespace_customer_managed_key, key: { from: eventhub_namespace_id, ignore_case: true } }
      - { type: azurerm_eventhub, key: { from: namespace_id, ignore_case: true }, mirror: true }
      - { type: azurerm_eventhub_namespace_disaster_recovery_config, key: { from: partner_namespace_id, ignore_case: true } }
  - id: azurerm-express-route-circuit-referenced
    fact: The API may refuse to delete this azurerm_express_route_circuit while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_circuit
    target: { type: azurerm_express_route_circuit, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_network_gateway_connection, key: { from: express_route_circuit_id, ignore_case: true } }
  - id: azurerm-express-route-circuit-peering-referenced
    fact: The API may refuse to delete this azurerm_express_route_circuit_peering while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_circuit_peering
    target: { type: azurerm_express_route_circuit_peering, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_express_route_connection, key: { from: express_route_circuit_peering_id, ignore_case: true } }
      - { type: azurerm_express_route_circuit_connection, key: { from: peer_peering_id, ignore_case: true } }
  - id: azurerm-express-route-port-referenced
    fact: The API may refuse to delete this azurerm_express_route_port while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_port
    target: { type: azurerm_express_route_port, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_express_route_circuit, key: { from: express_route_port_id, ignore_case: true } }
  - id: azurerm-extended-custom-location-referenced
    fact: The API may refuse to delete this azurerm_extended_custom_location while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/extended_custom_location
    target: { type: azurerm_extended_custom_location, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_stack_hci_logical_network, azurerm_stack_hci_marketplace_gallery_image, azurerm_stack_hci_network_interface, azurerm_stack_hci_storage_path, azurerm_stack_hci_virtual_hard_disk, azurerm_system_center_virtual_machine_manager_availability_set, azurerm_system_center_virtual_machine_manager_cloud, azurerm_system_center_virtual_machine_manager_server, azurerm_system_center_virtual_machine_manager_virtual_machine_instance, azurerm_system_center_virtual_machine_manager_virtual_machine_template, azurerm_system_center_virtual_machine_manager_virtual_network ], key: { from: custom_location_id, ignore_case: true } }
  - id: azurerm-extended-location-custom-location-referenced
    fact: The API may refuse to delete this azurerm_extended_location_custom_location while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/extended_location_custom_location
    target: { type: azurerm_extended_location_custom_location, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_stack_hci_logical_network, azurerm_stack_hci_marketplace_gallery_image, azurerm_stack_hci_network_interface, azurerm_stack_hci_storage_path, azurerm_stack_hci_virtual_hard_disk, azurerm_system_center_virtual_machine_manager_availability_set, azurerm_system_center_virtual_machine_manager_cloud, azurerm_system_center_virtual_machine_manager_server, azurerm_system_center_virtual_machine_manager_virtual_machine_instance, azurerm_system_center_virtual_machine_manager_virtual_machine_template, azurerm_system_center_virtual_machine_manager_virtual_network ], key: { from: custom_location_id, ignore_case: true } }
  - id: azurerm-gallery-application-version-referenced
    fact: The API may refuse to delete this azurerm_gallery_application_version while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/gallery_application_version
    target: { type: azurerm_gallery_application_version, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_machine_gallery_application_assignment, key: { from: gallery_application_version_id, ignore_case: true } }
  - id: azurerm-healthcare-fhir-service-referenced
    fact: The API may refuse to delete this azurerm_healthcare_fhir_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/healthcare_fhir_service
    target: { type: azurerm_healthcare_fhir_service, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_healthcare_medtech_service_fhir_destination, key: { from: destination_fhir_service_id, ignore_case: true } }
  - id: azurerm-iotcentral-application-referenced
    fact: The API may refuse to delete this azurerm_iotcentral_application while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iotcentral_application
    target: { type: azurerm_iotcentral_application, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_iotcentral_application_network_rule_set, azurerm_iotcentral_organization ], key: { from: iotcentral_application_id, ignore_case: true } }
  - id: azurerm-iothub-referenced
    fact: The API may refuse to delete this azurerm_iothub while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub
    target: { type: azurerm_iothub, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_iot_security_device_group, azurerm_iothub_device_update_instance, azurerm_iothub_file_upload, azurerm_kusto_iothub_data_connection ], key: { from: iothub_id, ignore_case: true } }
      - { type: azurerm_iot_security_solution, key: { from: iothub_ids, ignore_case: true } }
  - id: azurerm-key-vault-referenced
    fact: The API may refuse to delete this azurerm_key_vault while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault
    target: { type: azurerm_key_vault, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_kubernetes_cluster, key: { from: service_mesh_profile.certificate_authority.key_vault_id, ignore_case: true } }
      - { type: azurerm_databricks_workspace, key: { from: managed_disk_cmk_key_vault_id, ignore_case: true } }
      - { type: azurerm_databricks_workspace, key: { from: managed_services_cmk_key_vault_id, ignore_case: true } }
      - { type: [ azurerm_ai_foundry, azurerm_app_service_certificate, azurerm_data_factory_linked_service_key_vault, azurerm_databricks_workspace_root_dbfs_customer_managed_key, azurerm_key_vault_access_policy, azurerm_key_vault_certificate, azurerm_key_vault_certificate_contacts, azurerm_key_vault_certificate_issuer, azurerm_key_vault_key, azurerm_key_vault_managed_storage_account, azurerm_key_vault_secret, azurerm_kusto_cluster_customer_managed_key, azurerm_machine_learning_workspace ], key: { from: key_vault_id, ignore_case: true } }
      - { type: azurerm_logic_app_integration_account_certificate, key: { from: key_vault_key.key_vault_id, ignore_case: true } }
      - { type: [ azurerm_ai_foundry, azurerm_machine_learning_workspace ], key: { from: encryption.key_vault_id, ignore_case: true } }
      - { type: azurerm_netapp_account_encryption, key: { from: cross_tenant_key_vault_resource_id, ignore_case: true } }
      - { type: azurerm_managed_lustre_file_system, key: { from: encryption_key.source_vault_id, ignore_case: true } }
  - id: azurerm-key-vault-managed-storage-account-referenced
    fact: The API may refuse to delete this azurerm_key_vault_managed_storage_account while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault_managed_storage_account
    target: { type: azurerm_key_vault_managed_storage_account, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_key_vault_managed_storage_account_sas_token_definition, key: { from: managed_storage_account_id, ignore_case: true } }
  - id: azurerm-kubernetes-cluster-referenced
    fact: The API may refuse to delete this azurerm_kubernetes_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_cluster
    target: { type: azurerm_kubernetes_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_data_protection_backup_instance_kubernetes_cluster, azurerm_kubernetes_cluster_deployment_safeguard, azurerm_machine_learning_inference_cluster ], key: { from: kubernetes_cluster_id, ignore_case: true } }
      - { type: [ azurerm_kubernetes_cluster_extension, azurerm_kubernetes_flux_configuration ], key: { from: cluster_id, ignore_case: true } }
  - id: azurerm-kusto-cluster-referenced
    fact: The API may refuse to delete this azurerm_kusto_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_cluster
    target: { type: azurerm_kusto_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_data_share_dataset_kusto_cluster, azurerm_digital_twins_time_series_database_connection ], key: { from: kusto_cluster_id, ignore_case: true } }
      - { type: azurerm_kusto_cluster_customer_managed_key, key: { from: cluster_id, ignore_case: true } }
      - { type: azurerm_kusto_attached_database_configuration, key: { from: cluster_id, ignore_case: true }, mirror: true }
      - { type: azurerm_kusto_attached_database_configuration, key: { from: cluster_resource_id, ignore_case: true }, mirror: true }
  - id: azurerm-kusto-database-referenced
    fact: The API may refuse to delete this azurerm_kusto_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_database
    target: { type: azurerm_kusto_database, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_share_dataset_kusto_database, key: { from: kusto_database_id, ignore_case: true } }
  - id: azurerm-lb-backend-address-pool-referenced
    fact: The API may refuse to delete this azurerm_lb_backend_address_pool while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_backend_address_pool
    target: { type: azurerm_lb_backend_address_pool, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_databricks_workspace, key: { from: load_balancer_backend_address_pool_id, ignore_case: true } }
      - { type: [ azurerm_lb_nat_rule, azurerm_network_interface_backend_address_pool_association ], key: { from: backend_address_pool_id, ignore_case: true } }
  - id: azurerm-lb-nat-rule-referenced
    fact: The API may refuse to delete this azurerm_lb_nat_rule while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_nat_rule
    target: { type: azurerm_lb_nat_rule, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_interface_nat_rule_association, key: { from: nat_rule_id, ignore_case: true } }
  - id: azurerm-linux-function-app-referenced
    fact: The API may refuse to delete this azurerm_linux_function_app while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_function_app
    target: { type: azurerm_linux_function_app, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_app_service_slot_virtual_network_swift_connection, key: { from: app_service_id, ignore_case: true } }
  - id: azurerm-linux-function-app-slot-referenced
    fact: The API may refuse to delete this azurerm_linux_function_app_slot while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_function_app_slot
    target: { type: azurerm_linux_function_app_slot, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_app_service_source_control_slot, azurerm_function_app_active_slot, azurerm_web_app_active_slot ], key: { from: slot_id, ignore_case: true } }
  - id: azurerm-linux-virtual-machine-referenced
    fact: The API may refuse to delete this azurerm_linux_virtual_machine while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_virtual_machine
    target: { type: azurerm_linux_virtual_machine, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_dev_test_global_vm_shutdown_schedule, azurerm_maintenance_assignment_virtual_machine, azurerm_security_center_server_vulnerability_assessment_virtual_machine, azurerm_virtual_machine_data_disk_attachment, azurerm_virtual_machine_gallery_application_assignment ], key: { from: virtual_machine_id, ignore_case: true } }
  - id: azurerm-linux-virtual-machine-scale-set-referenced
    fact: The API may refuse to delete this azurerm_linux_virtual_machine_scale_set while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_virtual_machine_scale_set
    target: { type: azurerm_linux_virtual_machine_scale_set, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_machine_scale_set_standby_pool, key: { from: attached_virtual_machine_scale_set_id, ignore_case: true } }
  - id: azurerm-linux-web-app-referenced
    fact: The API may refuse to delete this azurerm_linux_web_app while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_web_app
    target: { type: azurerm_linux_web_app, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_app_service_slot_virtual_network_swift_connection, key: { from: app_service_id, ignore_case: true } }
  - id: azurerm-linux-web-app-slot-referenced
    fact: The API may refuse to delete this azurerm_linux_web_app_slot while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_web_app_slot
    target: { type: azurerm_linux_web_app_slot, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_app_service_source_control_slot, azurerm_function_app_active_slot, azurerm_web_app_active_slot ], key: { from: slot_id, ignore_case: true } }
  - id: azurerm-local-network-gateway-referenced
    fact: The API may refuse to delete this azurerm_local_network_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/local_network_gateway
    target: { type: azurerm_local_network_gateway, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_network_gateway, key: { from: default_local_network_gateway_id, ignore_case: true } }
  - id: azurerm-log-analytics-cluster-referenced
    fact: The API may refuse to delete this azurerm_log_analytics_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_cluster
    target: { type: azurerm_log_analytics_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_log_analytics_cluster_customer_managed_key, key: { from: log_analytics_cluster_id, ignore_case: true } }
  - id: azurerm-log-analytics-query-pack-referenced
    fact: The API may refuse to delete this azurerm_log_analytics_query_pack while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_query_pack
    target: { type: azurerm_log_analytics_query_pack, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_log_analytics_query_pack_query, key: { from: query_pack_id, ignore_case: true } }
  - id: azurerm-logic-app-integration-account-referenced
    fact: The API may refuse to delete this azurerm_logic_app_integration_account while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_integration_account
    target: { type: azurerm_logic_app_integration_account, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_logic_app_workflow, key: { from: logic_app_integration_account_id, ignore_case: true } }
  - id: azurerm-logic-app-workflow-referenced
    fact: The API may refuse to delete this azurerm_logic_app_workflow while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_workflow
    target: { type: azurerm_logic_app_workflow, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_logic_app_action_custom, azurerm_logic_app_action_http, azurerm_logic_app_trigger_custom, azurerm_logic_app_trigger_http_request, azurerm_logic_app_trigger_recurrence ], key: { from: logic_app_id, ignore_case: true } }
  - id: azurerm-maintenance-configuration-referenced
    fact: The API may refuse to delete this azurerm_maintenance_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/maintenance_configuration
    target: { type: azurerm_maintenance_configuration, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_maintenance_assignment_dedicated_host, azurerm_maintenance_assignment_dynamic_scope, azurerm_maintenance_assignment_virtual_machine, azurerm_maintenance_assignment_virtual_machine_scale_set ], key: { from: maintenance_configuration_id, ignore_case: true } }
  - id: azurerm-managed-application-definition-referenced
    fact: The API may refuse to delete this azurerm_managed_application_definition while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/managed_application_definition
    target: { type: azurerm_managed_application_definition, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_managed_application, key: { from: application_definition_id, ignore_case: true } }
  - id: azurerm-managed-disk-referenced
    fact: The API may refuse to delete this azurerm_managed_disk while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/managed_disk
    target: { type: azurerm_managed_disk, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_image, key: { from: data_disk.managed_disk_id, ignore_case: true } }
      - { type: azurerm_image, key: { from: os_disk.managed_disk_id, ignore_case: true }, mirror: true }
      - { type: [ azurerm_linux_virtual_machine, azurerm_windows_virtual_machine ], key: { from: os_managed_disk_id, ignore_case: true }, mirror: true }
      - { type: azurerm_managed_disk_sas_token, key: { from: managed_disk_id, ignore_case: true } }
      - { type: azurerm_data_protection_backup_instance_disk, key: { from: disk_id, ignore_case: true } }
  - id: azurerm-managed-redis-referenced
    fact: The API may refuse to delete this azurerm_managed_redis while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/managed_redis
    target: { type: azurerm_managed_redis, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_managed_redis_access_policy_assignment, azurerm_managed_redis_geo_replication ], key: { from: managed_redis_id, ignore_case: true } }
      - { type: azurerm_managed_redis_geo_replication, key: { from: linked_managed_redis_ids, ignore_case: true } }
  - id: azurerm-management-group-referenced
    fact: The API may refuse to delete this azurerm_management_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/management_group
    target: { type: azurerm_management_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_consumption_budget_management_group, azurerm_management_group_policy_assignment, azurerm_management_group_policy_exemption, azurerm_management_group_subscription_association, azurerm_network_manager_management_group_connection, azurerm_policy_definition, azurerm_policy_set_definition ], key: { from: management_group_id, ignore_case: true } }
      - { type: azurerm_management_group, key: { from: parent_management_group_id, ignore_case: true }, mirror: true }
  - id: azurerm-management-group-policy-assignment-referenced
    fact: The API may refuse to delete this azurerm_management_group_policy_assignment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/management_group_policy_assignment
    target: { type: azurerm_management_group_policy_assignment, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_management_group_policy_exemption, key: { from: policy_assignment_id, ignore_case: true } }
  - id: azurerm-mongo-cluster-referenced
    fact: The API may refuse to delete this azurerm_mongo_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mongo_cluster
    target: { type: azurerm_mongo_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mongo_cluster, key: { from: source_server_id, ignore_case: true } }
  - id: azurerm-monitor-action-group-referenced
    fact: The API may refuse to delete this azurerm_monitor_action_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_action_group
    target: { type: azurerm_monitor_action_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_monitor_activity_log_alert, azurerm_monitor_metric_alert ], key: { from: action.action_group_id, ignore_case: true } }
      - { type: azurerm_monitor_alert_processing_rule_action_group, key: { from: add_action_group_ids, ignore_case: true } }
      - { type: azurerm_monitor_alert_prometheus_rule_group, key: { from: rule.action.action_group_id, ignore_case: true } }
      - { type: azurerm_monitor_smart_detector_alert_rule, key: { from: action_group.ids, ignore_case: true } }
      - { type: [ azurerm_consumption_budget_resource_group, azurerm_consumption_budget_subscription ], key: { from: notification.contact_groups, ignore_case: true } }
      - { type: azurerm_monitor_scheduled_query_rules_alert, key: { from: action.action_group, ignore_case: true } }
      - { type: azurerm_monitor_scheduled_query_rules_alert_v2, key: { from: action.action_groups, ignore_case: true } }
  - id: azurerm-monitor-data-collection-endpoint-referenced
    fact: The API may refuse to delete this azurerm_monitor_data_collection_endpoint while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_data_collection_endpoint
    target: { type: azurerm_monitor_data_collection_endpoint, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_monitor_data_collection_rule, azurerm_monitor_data_collection_rule_association ], key: { from: data_collection_endpoint_id, ignore_case: true } }
  - id: azurerm-monitor-data-collection-rule-referenced
    fact: The API may refuse to delete this azurerm_monitor_data_collection_rule while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_data_collection_rule
    target: { type: azurerm_monitor_data_collection_rule, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_log_analytics_workspace, azurerm_monitor_data_collection_rule_association ], key: { from: data_collection_rule_id, ignore_case: true } }
  - id: azurerm-monitor-workspace-referenced
    fact: The API may refuse to delete this azurerm_monitor_workspace while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_workspace
    target: { type: azurerm_monitor_workspace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_dashboard_grafana, key: { from: azure_monitor_workspace_integrations.resource_id, ignore_case: true } }
  - id: azurerm-mssql-database-referenced
    fact: The API may refuse to delete this azurerm_mssql_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_database
    target: { type: azurerm_mssql_database, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mssql_database, key: { from: creation_source_database_id, ignore_case: true }, mirror: true }
      - { type: [ azurerm_mssql_database_extended_auditing_policy, azurerm_mssql_job_agent ], key: { from: database_id, ignore_case: true } }
      - { type: azurerm_mssql_job_step, key: { from: output_target.mssql_database_id, ignore_case: true } }
      - { type: azurerm_mssql_failover_group, key: { from: databases, ignore_case: true } }
  - id: azurerm-mssql-job-referenced
    fact: The API may refuse to delete this azurerm_mssql_job while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_job
    target: { type: azurerm_mssql_job, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mssql_job_schedule, key: { from: job_id, ignore_case: true } }
  - id: azurerm-mssql-job-credential-referenced
    fact: The API may refuse to delete this azurerm_mssql_job_credential while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_job_credential
    target: { type: azurerm_mssql_job_credential, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mssql_job_step, key: { from: job_credential_id, ignore_case: true } }
      - { type: azurerm_mssql_job_step, key: { from: output_target.job_credential_id, ignore_case: true } }
      - { type: azurerm_mssql_job_target_group, key: { from: job_target.job_credential_id, ignore_case: true } }
  - id: azurerm-mssql-job-target-group-referenced
    fact: The API may refuse to delete this azurerm_mssql_job_target_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_job_target_group
    target: { type: azurerm_mssql_job_target_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mssql_job_step, key: { from: job_target_group_id, ignore_case: true } }
  - id: azurerm-mssql-managed-instance-referenced
    fact: The API may refuse to delete this azurerm_mssql_managed_instance while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_managed_instance
    target: { type: azurerm_mssql_managed_instance, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mssql_managed_instance_failover_group, key: { from: managed_instance_id, ignore_case: true } }
      - { type: azurerm_mssql_managed_instance_failover_group, key: { from: partner_managed_instance_id, ignore_case: true } }
  - id: azurerm-mssql-server-referenced
    fact: The API may refuse to delete this azurerm_mssql_server while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_server
    target: { type: azurerm_mssql_server, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mssql_failover_group, key: { from: partner_server.id, ignore_case: true } }
      - { type: azurerm_mssql_server_dns_alias, key: { from: mssql_server_id, ignore_case: true } }
  - id: azurerm-mssql-server-security-alert-policy-referenced
    fact: The API may refuse to delete this azurerm_mssql_server_security_alert_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_server_security_alert_policy
    target: { type: azurerm_mssql_server_security_alert_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mssql_server_vulnerability_assessment, key: { from: server_security_alert_policy_id, ignore_case: true } }
  - id: azurerm-mssql-server-vulnerability-assessment-referenced
    fact: The API may refuse to delete this azurerm_mssql_server_vulnerability_assessment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_server_vulnerability_assessment
    target: { type: azurerm_mssql_server_vulnerability_assessment, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mssql_database_vulnerability_assessment_rule_baseline, key: { from: server_vulnerability_assessment_id, ignore_case: true } }
  - id: azurerm-mssql-virtual-machine-group-referenced
    fact: The API may refuse to delete this azurerm_mssql_virtual_machine_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_virtual_machine_group
    target: { type: azurerm_mssql_virtual_machine_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mssql_virtual_machine, key: { from: sql_virtual_machine_group_id, ignore_case: true } }
  - id: azurerm-mysql-flexible-server-referenced
    fact: The API may refuse to delete this azurerm_mysql_flexible_server while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mysql_flexible_server
    target: { type: azurerm_mysql_flexible_server, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mysql_flexible_server, key: { from: source_server_id, ignore_case: true } }
      - { type: azurerm_spring_cloud_app_mysql_association, key: { from: mysql_server_id, ignore_case: true } }
  - id: azurerm-nat-gateway-referenced
    fact: The API may refuse to delete this azurerm_nat_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/nat_gateway
    target: { type: azurerm_nat_gateway, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_nat_gateway_public_ip_association, azurerm_nat_gateway_public_ip_prefix_association ], key: { from: nat_gateway_id, ignore_case: true } }
  - id: azurerm-netapp-snapshot-referenced
    fact: The API may refuse to delete this azurerm_netapp_snapshot while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_snapshot
    target: { type: azurerm_netapp_snapshot, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_netapp_volume, key: { from: create_from_snapshot_resource_id, ignore_case: true } }
  - id: azurerm-netapp-snapshot-policy-referenced
    fact: The API may refuse to delete this azurerm_netapp_snapshot_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_snapshot_policy
    target: { type: azurerm_netapp_snapshot_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_netapp_volume, key: { from: data_protection_snapshot_policy.snapshot_policy_id, ignore_case: true } }
  - id: azurerm-netapp-volume-referenced
    fact: The API may refuse to delete this azurerm_netapp_volume while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_volume
    target: { type: azurerm_netapp_volume, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_netapp_volume, key: { from: data_protection_replication.remote_volume_resource_id, ignore_case: true } }
  - id: azurerm-network-ddos-protection-plan-referenced
    fact: The API may refuse to delete this azurerm_network_ddos_protection_plan while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_ddos_protection_plan
    target: { type: azurerm_network_ddos_protection_plan, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_public_ip, key: { from: ddos_protection_plan_id, ignore_case: true } }
  - id: azurerm-network-interface-referenced
    fact: The API may refuse to delete this azurerm_network_interface while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_interface
    target: { type: azurerm_network_interface, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_network_interface_application_gateway_backend_address_pool_association, azurerm_network_interface_application_security_group_association, azurerm_network_interface_backend_address_pool_association, azurerm_network_interface_nat_rule_association, azurerm_network_interface_security_group_association ], key: { from: network_interface_id, ignore_case: true } }
  - id: azurerm-network-manager-referenced
    fact: The API may refuse to delete this azurerm_network_manager while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager
    target: { type: azurerm_network_manager, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_network_manager_deployment, azurerm_network_manager_management_group_connection, azurerm_network_manager_subscription_connection ], key: { from: network_manager_id, ignore_case: true } }
  - id: azurerm-network-manager-network-group-referenced
    fact: The API may refuse to delete this azurerm_network_manager_network_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_network_group
    target: { type: azurerm_network_manager_network_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_manager_admin_rule_collection, key: { from: network_group_ids, ignore_case: true } }
  - id: azurerm-network-security-group-referenced
    fact: The API may refuse to delete this azurerm_network_security_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_group
    target: { type: azurerm_network_security_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_watcher_flow_log, key: { from: network_security_group_id, ignore_case: true }, mirror: true }
  - id: azurerm-network-security-perimeter-profile-referenced
    fact: The API may refuse to delete this azurerm_network_security_perimeter_profile while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_perimeter_profile
    target: { type: azurerm_network_security_perimeter_profile, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_security_perimeter_association, key: { from: network_security_perimeter_profile_id, ignore_case: true } }
  - id: azurerm-new-relic-monitor-referenced
    fact: The API may refuse to delete this azurerm_new_relic_monitor while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/new_relic_monitor
    target: { type: azurerm_new_relic_monitor, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_new_relic_tag_rule, key: { from: monitor_id, ignore_case: true } }
  - id: azurerm-oracle-autonomous-database-referenced
    fact: The API may refuse to delete this azurerm_oracle_autonomous_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/oracle_autonomous_database
    target: { type: azurerm_oracle_autonomous_database, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_oracle_autonomous_database_clone_from_backup, azurerm_oracle_autonomous_database_clone_from_database ], key: { from: source_autonomous_database_id, ignore_case: true } }
  - id: azurerm-oracle-autonomous-database-clone-from-database-referenced
    fact: The API may refuse to delete this azurerm_oracle_autonomous_database_clone_from_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/oracle_autonomous_database_clone_from_database
    target: { type: azurerm_oracle_autonomous_database_clone_from_database, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_oracle_autonomous_database_clone_from_backup, azurerm_oracle_autonomous_database_clone_from_database ], key: { from: source_autonomous_database_id, ignore_case: true } }
  - id: azurerm-oracle-exadata-infrastructure-referenced
    fact: The API may refuse to delete this azurerm_oracle_exadata_infrastructure while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/oracle_exadata_infrastructure
    target: { type: azurerm_oracle_exadata_infrastructure, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_oracle_cloud_vm_cluster, key: { from: cloud_exadata_infrastructure_id, ignore_case: true } }
  - id: azurerm-orbital-contact-profile-referenced
    fact: The API may refuse to delete this azurerm_orbital_contact_profile while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/orbital_contact_profile
    target: { type: azurerm_orbital_contact_profile, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_orbital_contact, key: { from: contact_profile_id, ignore_case: true } }
  - id: azurerm-orchestrated-virtual-machine-scale-set-referenced
    fact: The API may refuse to delete this azurerm_orchestrated_virtual_machine_scale_set while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/orchestrated_virtual_machine_scale_set
    target: { type: azurerm_orchestrated_virtual_machine_scale_set, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_machine_scale_set_standby_pool, key: { from: attached_virtual_machine_scale_set_id, ignore_case: true } }
  - id: azurerm-palo-alto-local-rulestack-referenced
    fact: The API may refuse to delete this azurerm_palo_alto_local_rulestack while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/palo_alto_local_rulestack
    target: { type: azurerm_palo_alto_local_rulestack, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_palo_alto_next_generation_firewall_virtual_hub_local_rulestack, azurerm_palo_alto_next_generation_firewall_virtual_network_local_rulestack ], key: { from: rulestack_id, ignore_case: true } }
  - id: azurerm-policy-definition-referenced
    fact: The API may refuse to delete this azurerm_policy_definition while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/policy_definition
    target: { type: azurerm_policy_definition, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_management_group_policy_assignment, azurerm_resource_group_policy_assignment, azurerm_resource_policy_assignment, azurerm_subscription_policy_assignment ], key: { from: policy_definition_id, ignore_case: true } }
  - id: azurerm-postgresql-database-referenced
    fact: The API may refuse to delete this azurerm_postgresql_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_database
    target: { type: azurerm_postgresql_database, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_protection_backup_instance_postgresql, key: { from: database_id, ignore_case: true } }
  - id: azurerm-postgresql-flexible-server-referenced
    fact: The API may refuse to delete this azurerm_postgresql_flexible_server while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_flexible_server
    target: { type: azurerm_postgresql_flexible_server, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_protection_backup_instance_postgresql_flexible_server, key: { from: server_id, ignore_case: true } }
      - { type: [ azurerm_postgresql_flexible_server, azurerm_postgresql_flexible_server_virtual_endpoint ], key: { from: source_server_id, ignore_case: true } }
      - { type: azurerm_postgresql_flexible_server_virtual_endpoint, key: { from: replica_server_id, ignore_case: true } }
  - id: azurerm-postgresql-server-referenced
    fact: The API may refuse to delete this azurerm_postgresql_server while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_server
    target: { type: azurerm_postgresql_server, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_postgresql_server, key: { from: creation_source_server_id, ignore_case: true } }
  - id: azurerm-private-dns-resolver-outbound-endpoint-referenced
    fact: The API may refuse to delete this azurerm_private_dns_resolver_outbound_endpoint while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_resolver_outbound_endpoint
    target: { type: azurerm_private_dns_resolver_outbound_endpoint, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_private_dns_resolver_dns_forwarding_ruleset, key: { from: private_dns_resolver_outbound_endpoint_ids, ignore_case: true } }
  - id: azurerm-private-dns-zone-referenced
    fact: The API may refuse to delete this azurerm_private_dns_zone while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_zone
    target: { type: azurerm_private_dns_zone, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_kubernetes_cluster, azurerm_postgresql_flexible_server ], key: { from: private_dns_zone_id, ignore_case: true }, mirror: true }
      - { type: azurerm_mysql_flexible_server, key: { from: private_dns_zone_id, ignore_case: true } }
      - { type: azurerm_private_endpoint, key: { from: private_dns_zone_group.private_dns_zone_ids, ignore_case: true } }
  - id: azurerm-private-endpoint-referenced
    fact: The API may refuse to delete this azurerm_private_endpoint while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_endpoint
    target: { type: azurerm_private_endpoint, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_private_endpoint_application_security_group_association, key: { from: private_endpoint_id, ignore_case: true } }
      - { type: [ azurerm_signalr_service_network_acl, azurerm_web_pubsub_network_acl ], key: { from: private_endpoint.id, ignore_case: true } }
  - id: azurerm-proximity-placement-group-referenced
    fact: The API may refuse to delete this azurerm_proximity_placement_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/proximity_placement_group
    target: { type: azurerm_proximity_placement_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_kubernetes_cluster_node_pool, azurerm_linux_virtual_machine, azurerm_linux_virtual_machine_scale_set, azurerm_orchestrated_virtual_machine_scale_set, azurerm_windows_virtual_machine, azurerm_windows_virtual_machine_scale_set ], key: { from: proximity_placement_group_id, ignore_case: true } }
      - { type: [ azurerm_site_recovery_replicated_vm, azurerm_site_recovery_vmware_replicated_vm ], key: { from: target_proximity_placement_group_id, ignore_case: true } }
  - id: azurerm-public-ip-referenced
    fact: The API may refuse to delete this azurerm_public_ip while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/public_ip
    target: { type: azurerm_public_ip, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_api_management, key: { from: additional_location.public_ip_address_id, ignore_case: true } }
      - { type: azurerm_kusto_cluster, key: { from: virtual_network_configuration.data_management_public_ip_id, ignore_case: true } }
      - { type: azurerm_kusto_cluster, key: { from: virtual_network_configuration.engine_public_ip_id, ignore_case: true } }
      - { type: azurerm_lb, key: { from: public_ip_address_id, ignore_case: true }, mirror: true }
      - { type: azurerm_virtual_hub_ip, key: { from: public_ip_address_id, ignore_case: true } }
  - id: azurerm-public-ip-prefix-referenced
    fact: The API may refuse to delete this azurerm_public_ip_prefix while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/public_ip_prefix
    target: { type: azurerm_public_ip_prefix, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_lb, key: { from: frontend_ip_configuration.public_ip_prefix_id, ignore_case: true }, mirror: true }
  - id: azurerm-recovery-services-vault-referenced
    fact: The API may refuse to delete this azurerm_recovery_services_vault while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/recovery_services_vault
    target: { type: azurerm_recovery_services_vault, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_recovery_services_vault_resource_guard_association, key: { from: vault_id, ignore_case: true } }
      - { type: [ azurerm_site_recovery_hyperv_network_mapping, azurerm_site_recovery_vmware_replicated_vm, azurerm_site_recovery_vmware_replication_policy_association ], key: { from: recovery_vault_id, ignore_case: true } }
  - id: azurerm-redis-cache-referenced
    fact: The API may refuse to delete this azurerm_redis_cache while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redis_cache
    target: { type: azurerm_redis_cache, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_api_management_redis_cache, azurerm_spring_cloud_app_redis_association ], key: { from: redis_cache_id, ignore_case: true } }
      - { type: azurerm_redis_linked_server, key: { from: linked_redis_cache_id, ignore_case: true } }
  - id: azurerm-redis-enterprise-cluster-referenced
    fact: The API may refuse to delete this azurerm_redis_enterprise_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redis_enterprise_cluster
    target: { type: azurerm_redis_enterprise_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_redis_enterprise_database, key: { from: cluster_id, ignore_case: true } }
  - id: azurerm-redis-enterprise-database-referenced
    fact: The API may refuse to delete this azurerm_redis_enterprise_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redis_enterprise_database
    target: { type: azurerm_redis_enterprise_database, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_redis_enterprise_database, key: { from: linked_database_id, ignore_case: true } }
  - id: azurerm-relay-hybrid-connection-referenced
    fact: The API may refuse to delete this azurerm_relay_hybrid_connection while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/relay_hybrid_connection
    target: { type: azurerm_relay_hybrid_connection, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_function_app_hybrid_connection, azurerm_web_app_hybrid_connection ], key: { from: relay_id, ignore_case: true } }
  - id: azurerm-resource-group-referenced
    fact: The API may refuse to delete this azurerm_resource_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_group
    target: { type: azurerm_resource_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_site_recovery_replicated_vm, azurerm_site_recovery_vmware_replicated_vm ], key: { from: target_resource_group_id, ignore_case: true } }
      - { type: azurerm_workloads_sap_three_tier_virtual_instance, key: { from: three_tier_configuration.transport_create_and_mount.resource_group_id, ignore_case: true } }
      - { type: [ azurerm_consumption_budget_resource_group, azurerm_resource_group_cost_management_export, azurerm_resource_group_policy_assignment, azurerm_resource_group_policy_exemption ], key: { from: resource_group_id, ignore_case: true } }
  - id: azurerm-resource-group-policy-assignment-referenced
    fact: The API may refuse to delete this azurerm_resource_group_policy_assignment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_group_policy_assignment
    target: { type: azurerm_resource_group_policy_assignment, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_resource_group_policy_exemption, azurerm_resource_policy_remediation ], key: { from: policy_assignment_id, ignore_case: true } }
  - id: azurerm-resource-management-private-link-referenced
    fact: The API may refuse to delete this azurerm_resource_management_private_link while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_management_private_link
    target: { type: azurerm_resource_management_private_link, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_resource_management_private_link_association, key: { from: resource_management_private_link_id, ignore_case: true } }
  - id: azurerm-resource-policy-assignment-referenced
    fact: The API may refuse to delete this azurerm_resource_policy_assignment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_policy_assignment
    target: { type: azurerm_resource_policy_assignment, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_resource_policy_exemption, key: { from: policy_assignment_id, ignore_case: true } }
  - id: azurerm-restore-point-collection-referenced
    fact: The API may refuse to delete this azurerm_restore_point_collection while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/restore_point_collection
    target: { type: azurerm_restore_point_collection, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_machine_restore_point, key: { from: virtual_machine_restore_point_collection_id, ignore_case: true } }
  - id: azurerm-role-definition-referenced
    fact: The API may refuse to delete this azurerm_role_definition while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/role_definition
    target: { type: azurerm_role_definition, key: { from: [ id, role_definition_resource_id ], ignore_case: true } }
    referrers:
      - { type: azurerm_role_management_policy, key: { from: role_definition_id, ignore_case: true } }
  - id: azurerm-route-filter-referenced
    fact: The API may refuse to delete this azurerm_route_filter while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route_filter
    target: { type: azurerm_route_filter, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_express_route_circuit_peering, key: { from: route_filter_id, ignore_case: true } }
      - { type: azurerm_express_route_circuit_peering, key: { from: ipv6.route_filter_id, ignore_case: true } }
  - id: azurerm-route-map-referenced
    fact: The API may refuse to delete this azurerm_route_map while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route_map
    target: { type: azurerm_route_map, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_express_route_connection, azurerm_virtual_hub_connection, azurerm_vpn_gateway_connection ], key: { from: routing.inbound_route_map_id, ignore_case: true } }
      - { type: [ azurerm_express_route_connection, azurerm_virtual_hub_connection, azurerm_vpn_gateway_connection ], key: { from: routing.outbound_route_map_id, ignore_case: true } }
      - { type: azurerm_point_to_site_vpn_gateway, key: { from: connection_configuration.route.inbound_route_map_id, ignore_case: true } }
      - { type: azurerm_point_to_site_vpn_gateway, key: { from: connection_configuration.route.outbound_route_map_id, ignore_case: true } }
  - id: azurerm-security-center-assessment-policy-referenced
    fact: The API may refuse to delete this azurerm_security_center_assessment_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/security_center_assessment_policy
    target: { type: azurerm_security_center_assessment_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_security_center_assessment, key: { from: assessment_policy_id, ignore_case: true } }
  - id: azurerm-sentinel-watchlist-referenced
    fact: The API may refuse to delete this azurerm_sentinel_watchlist while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_watchlist
    target: { type: azurerm_sentinel_watchlist, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_sentinel_watchlist_item, key: { from: watchlist_id, ignore_case: true } }
  - id: azurerm-service-plan-referenced
    fact: The API may refuse to delete this azurerm_service_plan while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/service_plan
    target: { type: azurerm_service_plan, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_function_app_flex_consumption, azurerm_linux_function_app_slot, azurerm_linux_web_app_slot, azurerm_windows_function_app_slot, azurerm_windows_web_app_slot ], key: { from: service_plan_id, ignore_case: true } }
  - id: azurerm-servicebus-namespace-referenced
    fact: The API may refuse to delete this azurerm_servicebus_namespace while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_namespace
    target: { type: azurerm_servicebus_namespace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_servicebus_namespace_customer_managed_key, key: { from: namespace_id, ignore_case: true } }
      - { type: azurerm_servicebus_namespace_disaster_recovery_config, key: { from: partner_namespace_id, ignore_case: true } }
  - id: azurerm-servicebus-namespace-authorization-rule-referenced
    fact: The API may refuse to delete this azurerm_servicebus_namespace_authorization_rule while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_namespace_authorization_rule
    target: { type: azurerm_servicebus_namespace_authorization_rule, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_servicebus_namespace_disaster_recovery_config, key: { from: alias_authorization_rule_id, ignore_case: true } }
  - id: azurerm-signalr-service-referenced
    fact: The API may refuse to delete this azurerm_signalr_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/signalr_service
    target: { type: azurerm_signalr_service, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_signalr_service_network_acl, key: { from: signalr_service_id, ignore_case: true } }
  - id: azurerm-signalr-service-custom-certificate-referenced
    fact: The API may refuse to delete this azurerm_signalr_service_custom_certificate while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/signalr_service_custom_certificate
    target: { type: azurerm_signalr_service_custom_certificate, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_signalr_service_custom_domain, key: { from: signalr_custom_certificate_id, ignore_case: true } }
  - id: azurerm-site-recovery-fabric-referenced
    fact: The API may refuse to delete this azurerm_site_recovery_fabric while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_fabric
    target: { type: azurerm_site_recovery_fabric, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_site_recovery_replicated_vm, azurerm_site_recovery_replication_recovery_plan ], key: { from: target_recovery_fabric_id, ignore_case: true } }
      - { type: azurerm_site_recovery_replication_recovery_plan, key: { from: source_recovery_fabric_id, ignore_case: true } }
  - id: azurerm-site-recovery-hyperv-replication-policy-referenced
    fact: The API may refuse to delete this azurerm_site_recovery_hyperv_replication_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_hyperv_replication_policy
    target: { type: azurerm_site_recovery_hyperv_replication_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_site_recovery_replicated_vm, azurerm_site_recovery_vmware_replicated_vm ], key: { from: recovery_replication_policy_id, ignore_case: true } }
      - { type: [ azurerm_site_recovery_hyperv_replication_policy_association, azurerm_site_recovery_vmware_replication_policy_association ], key: { from: policy_id, ignore_case: true } }
  - id: azurerm-site-recovery-protection-container-referenced
    fact: The API may refuse to delete this azurerm_site_recovery_protection_container while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_protection_container
    target: { type: azurerm_site_recovery_protection_container, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_site_recovery_replicated_vm, key: { from: target_recovery_protection_container_id, ignore_case: true } }
      - { type: azurerm_site_recovery_protection_container_mapping, key: { from: recovery_target_protection_container_id, ignore_case: true } }
  - id: azurerm-site-recovery-replication-policy-referenced
    fact: The API may refuse to delete this azurerm_site_recovery_replication_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_replication_policy
    target: { type: azurerm_site_recovery_replication_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_site_recovery_protection_container_mapping, azurerm_site_recovery_replicated_vm, azurerm_site_recovery_vmware_replicated_vm ], key: { from: recovery_replication_policy_id, ignore_case: true } }
      - { type: [ azurerm_site_recovery_hyperv_replication_policy_association, azurerm_site_recovery_vmware_replication_policy_association ], key: { from: policy_id, ignore_case: true } }
  - id: azurerm-site-recovery-services-vault-hyperv-site-referenced
    fact: The API may refuse to delete this azurerm_site_recovery_services_vault_hyperv_site while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_services_vault_hyperv_site
    target: { type: azurerm_site_recovery_services_vault_hyperv_site, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_site_recovery_hyperv_replication_policy_association, key: { from: hyperv_site_id, ignore_case: true } }
  - id: azurerm-site-recovery-vmware-replication-policy-referenced
    fact: The API may refuse to delete this azurerm_site_recovery_vmware_replication_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_vmware_replication_policy
    target: { type: azurerm_site_recovery_vmware_replication_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_site_recovery_replicated_vm, azurerm_site_recovery_vmware_replicated_vm ], key: { from: recovery_replication_policy_id, ignore_case: true } }
      - { type: [ azurerm_site_recovery_hyperv_replication_policy_association, azurerm_site_recovery_vmware_replication_policy_association ], key: { from: policy_id, ignore_case: true } }
  - id: azurerm-spring-cloud-accelerator-referenced
    fact: The API may refuse to delete this azurerm_spring_cloud_accelerator while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_accelerator
    target: { type: azurerm_spring_cloud_accelerator, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_spring_cloud_customized_accelerator, key: { from: spring_cloud_accelerator_id, ignore_case: true } }
  - id: azurerm-spring-cloud-app-referenced
    fact: The API may refuse to delete this azurerm_spring_cloud_app while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_app
    target: { type: azurerm_spring_cloud_app, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_spring_cloud_active_deployment, azurerm_spring_cloud_gateway_route_config ], key: { from: spring_cloud_app_id, ignore_case: true } }
  - id: azurerm-spring-cloud-app-dynamics-application-performance-monitoring-referenced
    fact: The API may refuse to delete this azurerm_spring_cloud_app_dynamics_application_performance_monitoring while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_app_dynamics_application_performance_monitoring
    target: { type: azurerm_spring_cloud_app_dynamics_application_performance_monitoring, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_spring_cloud_gateway, key: { from: application_performance_monitoring_ids, ignore_case: true } }
  - id: azurerm-spring-cloud-application-insights-application-performance-monitoring-referenced
    fact: The API may refuse to delete this azurerm_spring_cloud_application_insights_application_performance_monitoring while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_application_insights_application_performance_monitoring
    target: { type: azurerm_spring_cloud_application_insights_application_performance_monitoring, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_spring_cloud_gateway, key: { from: application_performance_monitoring_ids, ignore_case: true } }
  - id: azurerm-spring-cloud-builder-referenced
    fact: The API may refuse to delete this azurerm_spring_cloud_builder while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_builder
    target: { type: azurerm_spring_cloud_builder, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_spring_cloud_build_pack_binding, key: { from: spring_cloud_builder_id, ignore_case: true } }
  - id: azurerm-spring-cloud-certificate-referenced
    fact: The API may refuse to delete this azurerm_spring_cloud_certificate while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_certificate
    target: { type: azurerm_spring_cloud_certificate, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_spring_cloud_configuration_service, key: { from: repository.ca_certificate_id, ignore_case: true } }
      - { type: azurerm_spring_cloud_customized_accelerator, key: { from: git_repository.ca_certificate_id, ignore_case: true } }
  - id: azurerm-spring-cloud-dynatrace-application-performance-monitoring-referenced
    fact: The API may refuse to delete this azurerm_spring_cloud_dynatrace_application_performance_monitoring while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_dynatrace_application_performance_monitoring
    target: { type: azurerm_spring_cloud_dynatrace_application_performance_monitoring, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_spring_cloud_gateway, key: { from: application_performance_monitoring_ids, ignore_case: true } }
  - id: azurerm-spring-cloud-elastic-application-performance-monitoring-referenced
    fact: The API may refuse to delete this azurerm_spring_cloud_elastic_application_performance_monitoring while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_elastic_application_performance_monitoring
    target: { type: azurerm_spring_cloud_elastic_application_performance_monitoring, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_spring_cloud_gateway, key: { from: application_performance_monitoring_ids, ignore_case: true } }
  - id: azurerm-spring-cloud-gateway-referenced
    fact: The API may refuse to delete this azurerm_spring_cloud_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_gateway
    target: { type: azurerm_spring_cloud_gateway, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_spring_cloud_api_portal, key: { from: gateway_ids, ignore_case: true } }
  - id: azurerm-spring-cloud-new-relic-application-performance-monitoring-referenced
    fact: The API may refuse to delete this azurerm_spring_cloud_new_relic_application_performance_monitoring while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_new_relic_application_performance_monitoring
    target: { type: azurerm_spring_cloud_new_relic_application_performance_monitoring, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_spring_cloud_gateway, key: { from: application_performance_monitoring_ids, ignore_case: true } }
  - id: azurerm-spring-cloud-service-referenced
    fact: The API may refuse to delete this azurerm_spring_cloud_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_service
    target: { type: azurerm_spring_cloud_service, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_spring_cloud_accelerator, azurerm_spring_cloud_application_live_view, azurerm_spring_cloud_builder, azurerm_spring_cloud_dev_tool_portal ], key: { from: spring_cloud_service_id, ignore_case: true } }
  - id: azurerm-stack-hci-storage-path-referenced
    fact: The API may refuse to delete this azurerm_stack_hci_storage_path while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stack_hci_storage_path
    target: { type: azurerm_stack_hci_storage_path, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_stack_hci_marketplace_gallery_image, azurerm_stack_hci_virtual_hard_disk ], key: { from: storage_path_id, ignore_case: true } }
  - id: azurerm-storage-account-referenced
    fact: The API may refuse to delete this azurerm_storage_account while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_account
    target: { type: azurerm_storage_account, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_ai_foundry, azurerm_backup_container_storage_account, azurerm_batch_account, azurerm_data_factory_trigger_blob_event, azurerm_data_protection_backup_instance_blob_storage, azurerm_data_protection_backup_instance_data_lake_storage, azurerm_data_share_dataset_data_lake_gen2, azurerm_key_vault_managed_storage_account, azurerm_kusto_eventgrid_data_connection, azurerm_log_analytics_storage_insights, azurerm_machine_learning_workspace, azurerm_managed_disk, azurerm_monitor_aad_diagnostic_setting, azurerm_monitor_diagnostic_setting, azurerm_network_watcher_flow_log, azurerm_security_center_storage_defender, azurerm_shared_image_version, azurerm_storage_account_customer_managed_key, azurerm_storage_account_network_rules, azurerm_storage_account_queue_properties, azurerm_storage_account_static_website, azurerm_storage_blob_inventory_policy, azurerm_storage_container, azurerm_storage_data_lake_gen2_filesystem, azurerm_storage_data_lake_gen2_path, azurerm_storage_mover_target_endpoint, azurerm_storage_queue, azurerm_storage_share, azurerm_storage_sync_cloud_endpoint ], key: { from: storage_account_id, ignore_case: true } }
      - { type: [ azurerm_ai_services, azurerm_cognitive_account, azurerm_healthcare_dicom_service, azurerm_video_indexer_account ], key: { from: storage.storage_account_id, ignore_case: true } }
      - { type: azurerm_eventhub, key: { from: capture_description.destination.storage_account_id, ignore_case: true } }
      - { type: azurerm_iothub_device_update_instance, key: { from: diagnostic_storage_account.id, ignore_case: true } }
      - { type: azurerm_log_analytics_linked_storage_account, key: { from: storage_account_ids, ignore_case: true } }
      - { type: azurerm_maps_account, key: { from: data_store.storage_account_id, ignore_case: true } }
      - { type: azurerm_monitor_data_collection_rule, key: { from: destinations.storage_blob.storage_account_id, ignore_case: true } }
      - { type: azurerm_monitor_data_collection_rule, key: { from: destinations.storage_blob_direct.storage_account_id, ignore_case: true } }
      - { type: azurerm_monitor_data_collection_rule, key: { from: destinations.storage_table_direct.storage_account_id, ignore_case: true } }
      - { type: azurerm_mssql_database, key: { from: import.storage_account_id, ignore_case: true } }
      - { type: [ azurerm_network_packet_capture, azurerm_virtual_machine_packet_capture, azurerm_virtual_machine_scale_set_packet_capture ], key: { from: storage_location.storage_account_id, ignore_case: true } }
      - { type: azurerm_site_recovery_replicated_vm, key: { from: target_boot_diagnostic_storage_account_id, ignore_case: true } }
      - { type: azurerm_site_recovery_vmware_replicated_vm, key: { from: default_log_storage_account_id, ignore_case: true } }
      - { type: azurerm_site_recovery_vmware_replicated_vm, key: { from: target_boot_diagnostics_storage_account_id, ignore_case: true } }
      - { type: azurerm_site_recovery_vmware_replicated_vm, key: { from: managed_disk.log_storage_account_id, ignore_case: true } }
      - { type: azurerm_storage_object_replication, key: { from: destination_storage_account_id, ignore_case: true } }
      - { type: azurerm_storage_object_replication, key: { from: source_storage_account_id, ignore_case: true } }
      - { type: [ azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription ], key: { from: storage_queue_endpoint.storage_account_id, ignore_case: true } }
  - id: azurerm-storage-blob-referenced
    fact: The API may refuse to delete this azurerm_storage_blob while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_blob
    target: { type: azurerm_storage_blob, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_machine_run_command, key: { from: error_blob_uri, ignore_case: true } }
      - { type: azurerm_virtual_machine_run_command, key: { from: output_blob_uri, ignore_case: true } }
  - id: azurerm-storage-container-referenced
    fact: The API may refuse to delete this azurerm_storage_container while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_container
    target: { type: azurerm_storage_container, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_function_app_flex_consumption, key: { from: storage_container_endpoint, ignore_case: true } }
      - { type: [ azurerm_data_share_dataset_blob_storage, azurerm_iothub_endpoint_storage_container ], key: { from: container_name, ignore_case: true } }
      - { type: azurerm_monitor_data_collection_rule, key: { from: destinations.storage_blob.container_name, ignore_case: true } }
      - { type: azurerm_storage_blob_inventory_policy, key: { from: rules.storage_container_name, ignore_case: true } }
      - { type: azurerm_storage_object_replication, key: { from: rules.destination_container_name, ignore_case: true } }
      - { type: azurerm_storage_object_replication, key: { from: rules.source_container_name, ignore_case: true } }
      - { type: [ azurerm_resource_group_cost_management_export, azurerm_subscription_cost_management_export ], key: { from: export_data_storage_location.container_id, ignore_case: true } }
      - { type: [ azurerm_hdinsight_hadoop_cluster, azurerm_hdinsight_hbase_cluster, azurerm_hdinsight_interactive_query_cluster, azurerm_hdinsight_kafka_cluster, azurerm_hdinsight_spark_cluster ], key: { from: storage_account.storage_container_id, ignore_case: true } }
      - { type: azurerm_storage_container_immutability_policy, key: { from: storage_container_resource_manager_id, ignore_case: true } }
      - { type: azurerm_hpc_cache_blob_target, key: { from: storage_container_id, ignore_case: true } }
      - { type: [ azurerm_stream_analytics_output_blob, azurerm_stream_analytics_reference_input_blob, azurerm_stream_analytics_stream_input_blob ], key: { from: storage_container_name, ignore_case: true } }
  - id: azurerm-storage-data-lake-gen2-filesystem-referenced
    fact: The API may refuse to delete this azurerm_storage_data_lake_gen2_filesystem while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_data_lake_gen2_filesystem
    target: { type: azurerm_storage_data_lake_gen2_filesystem, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_storage_data_lake_gen2_path, key: { from: filesystem_name, ignore_case: true } }
      - { type: azurerm_synapse_workspace, key: { from: storage_data_lake_gen2_filesystem_id, ignore_case: true } }
  - id: azurerm-storage-queue-referenced
    fact: The API may refuse to delete this azurerm_storage_queue while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_queue
    target: { type: azurerm_storage_queue, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription ], key: { from: storage_queue_endpoint.queue_name, ignore_case: true } }
  - id: azurerm-storage-share-referenced
    fact: The API may refuse to delete this azurerm_storage_share while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_share
    target: { type: azurerm_storage_share, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_container_app_environment_storage, key: { from: share_name, ignore_case: true } }
      - { type: azurerm_backup_protected_file_share, key: { from: source_file_share_name, ignore_case: true } }
      - { type: azurerm_storage_share_directory, key: { from: storage_share_id, ignore_case: true }, mirror: true }
  - id: azurerm-storage-table-referenced
    fact: The API may refuse to delete this azurerm_storage_table while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_table
    target: { type: azurerm_storage_table, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_storage_table_entity, key: { from: storage_table_id, ignore_case: true } }
      - { type: azurerm_stream_analytics_output_mssql, key: { from: table, ignore_case: true } }
  - id: azurerm-stream-analytics-job-referenced
    fact: The API may refuse to delete this azurerm_stream_analytics_job while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_job
    target: { type: azurerm_stream_analytics_job, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_stream_analytics_job_storage_account, key: { from: stream_analytics_job_id, ignore_case: true } }
  - id: azurerm-subnet-referenced
    fact: The API may refuse to delete this azurerm_subnet while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subnet
    target: { type: azurerm_subnet, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_api_management, key: { from: additional_location.virtual_network_configuration.subnet_id, ignore_case: true } }
      - { type: azurerm_api_management_standalone_gateway, key: { from: backend_subnet_id, ignore_case: true } }
      - { type: [ azurerm_active_directory_domain_service_replica_set, azurerm_app_service_environment_v3, azurerm_app_service_slot_virtual_network_swift_connection, azurerm_application_load_balancer_subnet_association, azurerm_database_migration_service, azurerm_dev_center_network_connection, azurerm_hpc_cache, azurerm_managed_lustre_file_system, azurerm_mssql_virtual_network_rule, azurerm_oracle_autonomous_database, azurerm_oracle_autonomous_database_clone_from_backup, azurerm_oracle_autonomous_database_clone_from_database, azurerm_oracle_cloud_vm_cluster, azurerm_postgresql_virtual_network_rule, azurerm_qumulo_file_system, azurerm_service_fabric_managed_cluster, azurerm_subnet_nat_gateway_association, azurerm_subnet_network_security_group_association, azurerm_subnet_route_table_association, azurerm_virtual_hub_ip ], key: { from: subnet_id, ignore_case: true } }
      - { type: [ azurerm_container_registry_agent_pool, azurerm_function_app_flex_consumption ], key: { from: virtual_network_subnet_id, ignore_case: true } }
      - { type: [ azurerm_function_app_flex_consumption, azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_web_app, azurerm_linux_web_app_slot, azurerm_logic_app_standard, azurerm_windows_function_app, azurerm_windows_function_app_slot, azurerm_windows_web_app, azurerm_windows_web_app_slot ], key: { from: site_config.ip_restriction.virtual_network_subnet_id, ignore_case: true } }
      - { type: [ azurerm_function_app_flex_consumption, azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_web_app, azurerm_linux_web_app_slot, azurerm_logic_app_standard, azurerm_windows_function_app, azurerm_windows_function_app_slot, azurerm_windows_web_app, azurerm_windows_web_app_slot ], key: { from: site_config.scm_ip_restriction.virtual_network_subnet_id, ignore_case: true } }
      - { type: [ azurerm_ai_services, azurerm_cognitive_account ], key: { from: network_acls.virtual_network_rules.subnet_id, ignore_case: true } }
      - { type: azurerm_cognitive_account, key: { from: network_injection.subnet_id, ignore_case: true } }
      - { type: azurerm_kubernetes_cluster, key: { from: api_server_access_profile.subnet_id, ignore_case: true } }
      - { type: azurerm_kubernetes_cluster, key: { from: ingress_application_gateway.subnet_id, ignore_case: true } }
      - { type: [ azurerm_cosmosdb_cassandra_cluster, azurerm_cosmosdb_cassandra_datacenter ], key: { from: delegated_management_subnet_id, ignore_case: true } }
      - { type: azurerm_data_factory_integration_runtime_azure_ssis, key: { from: express_vnet_integration.subnet_id, ignore_case: true } }
      - { type: azurerm_data_factory_integration_runtime_azure_ssis, key: { from: vnet_integration.subnet_id, ignore_case: true } }
      - { type: azurerm_active_directory_domain_service, key: { from: initial_replica_set.subnet_id, ignore_case: true } }
      - { type: azurerm_elastic_san_volume_group, key: { from: network_rule.subnet_id, ignore_case: true } }
      - { type: azurerm_dedicated_hardware_security_module, key: { from: management_network_profile.subnet_id, ignore_case: true } }
      - { type: azurerm_dedicated_hardware_security_module, key: { from: network_profile.subnet_id, ignore_case: true } }
      - { type: azurerm_kusto_cluster, key: { from: virtual_network_configuration.subnet_id, ignore_case: true } }
      - { type: azurerm_lb, key: { from: subnet_id, ignore_case: true }, mirror: true }
      - { type: azurerm_machine_learning_compute_instance, key: { from: subnet_resource_id, ignore_case: true } }
      - { type: azurerm_machine_learning_workspace, key: { from: serverless_compute.subnet_id, ignore_case: true } }
      - { type: azurerm_managed_devops_pool, key: { from: virtual_machine_scale_set_fabric.subnet_id, ignore_case: true } }
      - { type: azurerm_application_gateway, key: { from: frontend_ip_configuration.subnet_id, ignore_case: true } }
      - { type: [ azurerm_application_gateway, azurerm_hdinsight_hadoop_cluster, azurerm_hdinsight_hbase_cluster, azurerm_hdinsight_interactive_query_cluster, azurerm_hdinsight_kafka_cluster, azurerm_hdinsight_spark_cluster ], key: { from: private_link_configuration.ip_configuration.subnet_id, ignore_case: true } }
      - { type: azurerm_network_profile, key: { from: container_network_interface.ip_configuration.subnet_id, ignore_case: true } }
      - { type: azurerm_orbital_contact_profile, key: { from: network_configuration_subnet_id, ignore_case: true } }
      - { type: azurerm_servicebus_namespace, key: { from: network_rule_set.network_rules.subnet_id, ignore_case: true } }
      - { type: azurerm_spring_cloud_service, key: { from: network.app_subnet_id, ignore_case: true } }
      - { type: azurerm_spring_cloud_service, key: { from: network.service_runtime_subnet_id, ignore_case: true } }
      - { type: azurerm_storage_account, key: { from: network_rules.virtual_network_subnet_ids, ignore_case: true }, mirror: true }
      - { type: azurerm_storage_account_network_rules, key: { from: virtual_network_subnet_ids, ignore_case: true } }
      - { type: azurerm_synapse_workspace, key: { from: compute_subnet_id, ignore_case: true } }
      - { type: [ azurerm_hdinsight_hadoop_cluster, azurerm_hdinsight_hbase_cluster, azurerm_hdinsight_interactive_query_cluster, azurerm_hdinsight_kafka_cluster, azurerm_hdinsight_spark_cluster ], key: { from: roles.head_node.subnet_id, ignore_case: true } }
      - { type: [ azurerm_hdinsight_hadoop_cluster, azurerm_hdinsight_hbase_cluster, azurerm_hdinsight_interactive_query_cluster, azurerm_hdinsight_kafka_cluster, azurerm_hdinsight_spark_cluster ], key: { from: roles.worker_node.subnet_id, ignore_case: true } }
      - { type: [ azurerm_hdinsight_hadoop_cluster, azurerm_hdinsight_hbase_cluster, azurerm_hdinsight_interactive_query_cluster, azurerm_hdinsight_kafka_cluster, azurerm_hdinsight_spark_cluster ], key: { from: roles.zookeeper_node.subnet_id, ignore_case: true } }
      - { type: azurerm_hdinsight_kafka_cluster, key: { from: roles.kafka_management_node.subnet_id, ignore_case: true } }
      - { type: azurerm_machine_learning_compute_cluster, key: { from: subnet_resource_id, ignore_case: true }, mirror: true }
  - id: azurerm-subnet-service-endpoint-storage-policy-referenced
    fact: The API may refuse to delete this azurerm_subnet_service_endpoint_storage_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subnet_service_endpoint_storage_policy
    target: { type: azurerm_subnet_service_endpoint_storage_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_subnet, key: { from: service_endpoint_policy_ids, ignore_case: true } }
  - id: azurerm-subscription-referenced
    fact: The API may refuse to delete this azurerm_subscription while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subscription
    target: { type: azurerm_subscription, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_management_group_subscription_association, azurerm_subscription_cost_management_export ], key: { from: subscription_id, ignore_case: true } }
  - id: azurerm-subscription-policy-assignment-referenced
    fact: The API may refuse to delete this azurerm_subscription_policy_assignment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subscription_policy_assignment
    target: { type: azurerm_subscription_policy_assignment, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_subscription_policy_exemption, azurerm_subscription_policy_remediation ], key: { from: policy_assignment_id, ignore_case: true } }
  - id: azurerm-synapse-spark-pool-referenced
    fact: The API may refuse to delete this azurerm_synapse_spark_pool while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_spark_pool
    target: { type: azurerm_synapse_spark_pool, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_machine_learning_synapse_spark, azurerm_synapse_role_assignment ], key: { from: synapse_spark_pool_id, ignore_case: true } }
  - id: azurerm-synapse-workspace-referenced
    fact: The API may refuse to delete this azurerm_synapse_workspace while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_workspace
    target: { type: azurerm_synapse_workspace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_synapse_managed_private_endpoint, azurerm_synapse_role_assignment ], key: { from: synapse_workspace_id, ignore_case: true } }
  - id: azurerm-synapse-workspace-security-alert-policy-referenced
    fact: The API may refuse to delete this azurerm_synapse_workspace_security_alert_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_workspace_security_alert_policy
    target: { type: azurerm_synapse_workspace_security_alert_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_synapse_workspace_vulnerability_assessment, key: { from: workspace_security_alert_policy_id, ignore_case: true } }
  - id: azurerm-system-center-virtual-machine-manager-availability-set-referenced
    fact: The API may refuse to delete this azurerm_system_center_virtual_machine_manager_availability_set while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/system_center_virtual_machine_manager_availability_set
    target: { type: azurerm_system_center_virtual_machine_manager_availability_set, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_system_center_virtual_machine_manager_virtual_machine_instance, key: { from: system_center_virtual_machine_manager_availability_set_ids, ignore_case: true } }
  - id: azurerm-system-center-virtual-machine-manager-cloud-referenced
    fact: The API may refuse to delete this azurerm_system_center_virtual_machine_manager_cloud while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/system_center_virtual_machine_manager_cloud
    target: { type: azurerm_system_center_virtual_machine_manager_cloud, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_system_center_virtual_machine_manager_virtual_machine_instance, key: { from: infrastructure.system_center_virtual_machine_manager_cloud_id, ignore_case: true } }
  - id: azurerm-system-center-virtual-machine-manager-server-referenced
    fact: The API may refuse to delete this azurerm_system_center_virtual_machine_manager_server while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/system_center_virtual_machine_manager_server
    target: { type: azurerm_system_center_virtual_machine_manager_server, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_system_center_virtual_machine_manager_availability_set, key: { from: system_center_virtual_machine_manager_server_id, ignore_case: true } }
      - { type: azurerm_system_center_virtual_machine_manager_virtual_machine_instance, key: { from: infrastructure.system_center_virtual_machine_manager_virtual_machine_server_id, ignore_case: true } }
  - id: azurerm-system-center-virtual-machine-manager-virtual-machine-template-referenced
    fact: The API may refuse to delete this azurerm_system_center_virtual_machine_manager_virtual_machine_template while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/system_center_virtual_machine_manager_virtual_machine_template
    target: { type: azurerm_system_center_virtual_machine_manager_virtual_machine_template, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_system_center_virtual_machine_manager_virtual_machine_instance, key: { from: infrastructure.system_center_virtual_machine_manager_template_id, ignore_case: true } }
  - id: azurerm-system-center-virtual-machine-manager-virtual-network-referenced
    fact: The API may refuse to delete this azurerm_system_center_virtual_machine_manager_virtual_network while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/system_center_virtual_machine_manager_virtual_network
    target: { type: azurerm_system_center_virtual_machine_manager_virtual_network, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_system_center_virtual_machine_manager_virtual_machine_instance, key: { from: network_interface.virtual_network_id, ignore_case: true } }
  - id: azurerm-virtual-desktop-application-group-referenced
    fact: The API may refuse to delete this azurerm_virtual_desktop_application_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_desktop_application_group
    target: { type: azurerm_virtual_desktop_application_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_desktop_workspace_application_group_association, key: { from: application_group_id, ignore_case: true } }
  - id: azurerm-virtual-desktop-host-pool-referenced
    fact: The API may refuse to delete this azurerm_virtual_desktop_host_pool while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_desktop_host_pool
    target: { type: azurerm_virtual_desktop_host_pool, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_desktop_scaling_plan, key: { from: host_pool.hostpool_id, ignore_case: true } }
      - { type: azurerm_virtual_desktop_application_group, key: { from: host_pool_id, ignore_case: true } }
  - id: azurerm-virtual-desktop-scaling-plan-referenced
    fact: The API may refuse to delete this azurerm_virtual_desktop_scaling_plan while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_desktop_scaling_plan
    target: { type: azurerm_virtual_desktop_scaling_plan, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_desktop_scaling_plan_host_pool_association, key: { from: scaling_plan_id, ignore_case: true } }
  - id: azurerm-virtual-desktop-workspace-referenced
    fact: The API may refuse to delete this azurerm_virtual_desktop_workspace while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_desktop_workspace
    target: { type: azurerm_virtual_desktop_workspace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_desktop_workspace_application_group_association, key: { from: workspace_id, ignore_case: true } }
  - id: azurerm-virtual-hub-referenced
    fact: The API may refuse to delete this azurerm_virtual_hub while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_hub
    target: { type: azurerm_virtual_hub, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_firewall, key: { from: virtual_hub.virtual_hub_id, ignore_case: true } }
      - { type: [ azurerm_express_route_gateway, azurerm_palo_alto_virtual_network_appliance, azurerm_point_to_site_vpn_gateway, azurerm_virtual_hub_security_partner_provider, azurerm_vpn_gateway ], key: { from: virtual_hub_id, ignore_case: true } }
  - id: azurerm-virtual-hub-connection-referenced
    fact: The API may refuse to delete this azurerm_virtual_hub_connection while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_hub_connection
    target: { type: azurerm_virtual_hub_connection, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_hub_bgp_connection, key: { from: virtual_network_connection_id, ignore_case: true } }
  - id: azurerm-virtual-hub-route-table-referenced
    fact: The API may refuse to delete this azurerm_virtual_hub_route_table while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_hub_route_table
    target: { type: azurerm_virtual_hub_route_table, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_express_route_connection, azurerm_virtual_hub_connection ], key: { from: routing.associated_route_table_id, ignore_case: true }, mirror: true }
      - { type: [ azurerm_express_route_connection, azurerm_virtual_hub_connection ], key: { from: routing.propagated_route_table.route_table_ids, ignore_case: true }, mirror: true }
      - { type: azurerm_point_to_site_vpn_gateway, key: { from: connection_configuration.route.associated_route_table_id, ignore_case: true } }
      - { type: azurerm_vpn_gateway_connection, key: { from: routing.propagated_route_table.route_table_ids, ignore_case: true } }
  - id: azurerm-virtual-network-referenced
    fact: The API may refuse to delete this azurerm_virtual_network while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network
    target: { type: azurerm_virtual_network, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_databricks_workspace, key: { from: custom_parameters.virtual_network_id, ignore_case: true } }
      - { type: [ azurerm_databricks_virtual_network_peering, azurerm_virtual_hub_connection, azurerm_virtual_network_peering ], key: { from: remote_virtual_network_id, ignore_case: true } }
      - { type: [ azurerm_bastion_host, azurerm_lb_backend_address_pool, azurerm_lb_backend_address_pool_address, azurerm_oracle_autonomous_database, azurerm_oracle_cloud_vm_cluster, azurerm_private_dns_resolver, azurerm_private_dns_resolver_virtual_network_link, azurerm_private_dns_zone_virtual_network_link ], key: { from: virtual_network_id, ignore_case: true } }
      - { type: azurerm_site_recovery_replicated_vm, key: { from: target_network_id, ignore_case: true }, mirror: true }
      - { type: azurerm_site_recovery_replicated_vm, key: { from: test_network_id, ignore_case: true }, mirror: true }
      - { type: [ azurerm_site_recovery_network_mapping, azurerm_site_recovery_vmware_replicated_vm ], key: { from: target_network_id, ignore_case: true } }
      - { type: azurerm_site_recovery_vmware_replicated_vm, key: { from: test_network_id, ignore_case: true } }
      - { type: azurerm_network_manager_static_member, key: { from: target_virtual_network_id, ignore_case: true } }
      - { type: azurerm_site_recovery_network_mapping, key: { from: source_network_id, ignore_case: true } }
  - id: azurerm-virtual-network-gateway-nat-rule-referenced
    fact: The API may refuse to delete this azurerm_virtual_network_gateway_nat_rule while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network_gateway_nat_rule
    target: { type: azurerm_virtual_network_gateway_nat_rule, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_network_gateway_connection, key: { from: egress_nat_rule_ids, ignore_case: true } }
      - { type: azurerm_virtual_network_gateway_connection, key: { from: ingress_nat_rule_ids, ignore_case: true } }
  - id: azurerm-virtual-wan-referenced
    fact: The API may refuse to delete this azurerm_virtual_wan while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_wan
    target: { type: azurerm_virtual_wan, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_virtual_hub, azurerm_vpn_site ], key: { from: virtual_wan_id, ignore_case: true } }
  - id: azurerm-vpn-gateway-nat-rule-referenced
    fact: The API may refuse to delete this azurerm_vpn_gateway_nat_rule while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vpn_gateway_nat_rule
    target: { type: azurerm_vpn_gateway_nat_rule, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_vpn_gateway_connection, key: { from: vpn_link.egress_nat_rule_ids, ignore_case: true } }
      - { type: azurerm_vpn_gateway_connection, key: { from: vpn_link.ingress_nat_rule_ids, ignore_case: true } }
  - id: azurerm-vpn-server-configuration-referenced
    fact: The API may refuse to delete this azurerm_vpn_server_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vpn_server_configuration
    target: { type: azurerm_vpn_server_configuration, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_point_to_site_vpn_gateway, key: { from: vpn_server_configuration_id, ignore_case: true } }
  - id: azurerm-vpn-site-referenced
    fact: The API may refuse to delete this azurerm_vpn_site while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vpn_site
    target: { type: azurerm_vpn_site, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_vpn_gateway_connection, key: { from: remote_vpn_site_id, ignore_case: true } }
  - id: azurerm-web-application-firewall-policy-referenced
    fact: The API may refuse to delete this azurerm_web_application_firewall_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_application_firewall_policy
    target: { type: azurerm_web_application_firewall_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_application_load_balancer_security_policy, key: { from: web_application_firewall_policy_id, ignore_case: true } }
  - id: azurerm-web-pubsub-referenced
    fact: The API may refuse to delete this azurerm_web_pubsub while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_pubsub
    target: { type: azurerm_web_pubsub, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_web_pubsub_network_acl, key: { from: web_pubsub_id, ignore_case: true } }
  - id: azurerm-web-pubsub-custom-certificate-referenced
    fact: The API may refuse to delete this azurerm_web_pubsub_custom_certificate while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_pubsub_custom_certificate
    target: { type: azurerm_web_pubsub_custom_certificate, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_web_pubsub_custom_domain, key: { from: web_pubsub_custom_certificate_id, ignore_case: true } }
  - id: azurerm-windows-function-app-referenced
    fact: The API may refuse to delete this azurerm_windows_function_app while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/windows_function_app
    target: { type: azurerm_windows_function_app, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_function_app_hybrid_connection, key: { from: function_app_id, ignore_case: true } }
      - { type: azurerm_app_service_slot_virtual_network_swift_connection, key: { from: app_service_id, ignore_case: true } }
  - id: azurerm-windows-function-app-slot-referenced
    fact: The API may refuse to delete this azurerm_windows_function_app_slot while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/windows_function_app_slot
    target: { type: azurerm_windows_function_app_slot, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_app_service_source_control_slot, azurerm_function_app_active_slot, azurerm_web_app_active_slot ], key: { from: slot_id, ignore_case: true } }
  - id: azurerm-windows-virtual-machine-referenced
    fact: The API may refuse to delete this azurerm_windows_virtual_machine while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/windows_virtual_machine
    target: { type: azurerm_windows_virtual_machine, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_policy_virtual_machine_configuration_assignment, azurerm_virtual_machine_gallery_application_assignment ], key: { from: virtual_machine_id, ignore_case: true } }
  - id: azurerm-windows-virtual-machine-scale-set-referenced
    fact: The API may refuse to delete this azurerm_windows_virtual_machine_scale_set while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/windows_virtual_machine_scale_set
    target: { type: azurerm_windows_virtual_machine_scale_set, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_machine_scale_set_standby_pool, key: { from: attached_virtual_machine_scale_set_id, ignore_case: true } }
  - id: azurerm-windows-web-app-referenced
    fact: The API may refuse to delete this azurerm_windows_web_app while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/windows_web_app
    target: { type: azurerm_windows_web_app, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_web_app_hybrid_connection, key: { from: web_app_id, ignore_case: true } }
      - { type: azurerm_app_service_slot_virtual_network_swift_connection, key: { from: app_service_id, ignore_case: true } }
  - id: azurerm-windows-web-app-slot-referenced
    fact: The API may refuse to delete this azurerm_windows_web_app_slot while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/windows_web_app_slot
    target: { type: azurerm_windows_web_app_slot, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_app_service_source_control_slot, azurerm_function_app_active_slot, azurerm_web_app_active_slot ], key: { from: slot_id, ignore_case: true } }
