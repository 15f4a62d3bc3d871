# Written by scripts/catalog/derive.ts. Change that script, not this file.

version: 1
# prettier-ignore
rules:
  - id: azurerm-ai-foundry-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.MachineLearningServices/workspaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/ai_foundry
    place: global
    target: { type: [ azurerm_ai_foundry, azurerm_machine_learning_workspace ], key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_machine_learning_compute_cluster, azurerm_machine_learning_compute_instance, azurerm_machine_learning_inference_cluster, azurerm_machine_learning_synapse_spark ], key: { from: machine_learning_workspace_id, ignore_case: true } }
      - { type: [ azurerm_machine_learning_datastore_blobstorage, azurerm_machine_learning_datastore_datalake_gen2, azurerm_machine_learning_datastore_fileshare, azurerm_machine_learning_workspace_network_outbound_rule_fqdn, azurerm_machine_learning_workspace_network_outbound_rule_private_endpoint, azurerm_machine_learning_workspace_network_outbound_rule_service_tag ], key: { from: workspace_id, ignore_case: true } }
  - id: azurerm-ai-foundry-project-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.MachineLearningServices/workspaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/ai_foundry_project
    place: global
    target: { type: azurerm_ai_foundry_project, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_machine_learning_compute_cluster, azurerm_machine_learning_compute_instance, azurerm_machine_learning_inference_cluster, azurerm_machine_learning_synapse_spark ], key: { from: machine_learning_workspace_id, ignore_case: true } }
      - { type: [ azurerm_machine_learning_datastore_blobstorage, azurerm_machine_learning_datastore_datalake_gen2, azurerm_machine_learning_datastore_fileshare, azurerm_machine_learning_workspace_network_outbound_rule_fqdn, azurerm_machine_learning_workspace_network_outbound_rule_private_endpoint, azurerm_machine_learning_workspace_network_outbound_rule_service_tag ], key: { from: workspace_id, ignore_case: true } }
  - id: azurerm-ai-services-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.CognitiveServices/accounts cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/ai_services
    place: global
    target: { type: [ azurerm_ai_services, azurerm_cognitive_account ], key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_cognitive_account_project, azurerm_cognitive_account_rai_blocklist, azurerm_cognitive_account_rai_policy, azurerm_cognitive_deployment ], key: { from: cognitive_account_id, ignore_case: true } }
  - id: azurerm-api-management-children
    kind: lost-child
    fact: Deleting an object under Microsoft.ApiManagement/service deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management
    target: &a1 { type: azurerm_api_management, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_api_management_api_policy, azurerm_api_management_api_version_set, azurerm_api_management_authorization_server, azurerm_api_management_backend, azurerm_api_management_certificate, azurerm_api_management_diagnostic, azurerm_api_management_email_template, azurerm_api_management_group, azurerm_api_management_logger, azurerm_api_management_named_value, azurerm_api_management_openid_connect_provider ], scope: { from: resource_group_name, ignore_case: true }, key: { from: api_management_name, ignore_case: true } }
  - id: azurerm-api-management-parent-exists
    kind: missing
    fact: An object under Microsoft.ApiManagement/service must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management
    target: *a1
    referrers:
      - { type: [ azurerm_api_management_api_policy, azurerm_api_management_api_version_set, azurerm_api_management_authorization_server, azurerm_api_management_backend, azurerm_api_management_certificate, azurerm_api_management_diagnostic, azurerm_api_management_email_template, azurerm_api_management_group, azurerm_api_management_logger, azurerm_api_management_named_value, azurerm_api_management_openid_connect_provider ], scope: { from: resource_group_name, ignore_case: true }, key: { from: api_management_name, ignore_case: true } }
  - id: azurerm-api-management-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ApiManagement/service cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management
    place: global
    target: { type: azurerm_api_management, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_api_management_custom_domain, azurerm_api_management_gateway, azurerm_api_management_policy_fragment, azurerm_api_management_redis_cache, azurerm_api_management_tag, azurerm_api_management_workspace ], key: { from: api_management_id, ignore_case: true } }
  - id: azurerm-api-management-api-policy-children
    kind: lost-child
    fact: Deleting an object under Microsoft.ApiManagement/service/apis deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_policy
    target: &a2 { type: azurerm_api_management_api_policy, scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ], key: { from: api_name, ignore_case: true } }
    referrers:
      - { type: azurerm_api_management_api_diagnostic, scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ], key: { from: api_name, ignore_case: true } }
  - id: azurerm-api-management-api-policy-parent-exists
    kind: missing
    fact: An object under Microsoft.ApiManagement/service/apis must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_policy
    target: *a2
    referrers:
      - { type: azurerm_api_management_api_diagnostic, scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ], key: { from: api_name, ignore_case: true } }
  - id: azurerm-api-management-api-policy-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ApiManagement/service/apis cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_policy
    place: global
    target: { type: azurerm_api_management_api_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_api_management_api_release, azurerm_api_management_api_tag ], key: { from: api_id, ignore_case: true } }
      - { type: azurerm_api_management_api_tag_description, key: { from: api_tag_id, ignore_case: true } }
  - id: azurerm-api-management-gateway-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ApiManagement/service/gateways cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_gateway
    place: global
    target: { type: azurerm_api_management_gateway, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_api_management_gateway_api, key: { from: gateway_id, ignore_case: true } }
  - id: azurerm-api-management-workspace-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ApiManagement/service/workspaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_workspace
    place: global
    target: { type: azurerm_api_management_workspace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_api_management_workspace_api_version_set, azurerm_api_management_workspace_certificate, azurerm_api_management_workspace_named_value, azurerm_api_management_workspace_policy_fragment ], key: { from: api_management_workspace_id, ignore_case: true } }
  - id: azurerm-app-service-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Web/sites deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service
    target: &a3 { type: &a4 [ azurerm_app_service, azurerm_function_app, azurerm_function_app_flex_consumption, azurerm_linux_function_app, azurerm_linux_web_app, azurerm_logic_app_standard, azurerm_windows_function_app, azurerm_windows_web_app ], scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_app_service_custom_hostname_binding, azurerm_app_service_public_certificate, azurerm_app_service_slot ], scope: { from: resource_group_name, ignore_case: true }, key: { from: app_service_name, ignore_case: true } }
      - { type: azurerm_function_app_slot, scope: { from: resource_group_name, ignore_case: true }, key: { from: function_app_name, ignore_case: true } }
  - id: azurerm-app-service-parent-exists
    kind: missing
    fact: An object under Microsoft.Web/sites must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service
    target: *a3
    referrers:
      - { type: [ azurerm_app_service_custom_hostname_binding, azurerm_app_service_public_certificate, azurerm_app_service_slot ], scope: { from: resource_group_name, ignore_case: true }, key: { from: app_service_name, ignore_case: true } }
      - { type: azurerm_function_app_slot, scope: { from: resource_group_name, ignore_case: true }, key: { from: function_app_name, ignore_case: true } }
  - id: azurerm-app-service-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Web/sites cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service
    place: global
    target: { type: *a4, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_function_app_function, azurerm_linux_function_app_slot, azurerm_windows_function_app_slot ], key: { from: function_app_id, ignore_case: true } }
      - { type: [ azurerm_linux_web_app_slot, azurerm_windows_web_app_slot ], key: { from: app_service_id, ignore_case: true } }
  - id: azurerm-app-service-slot-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Web/sites/slots cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_slot
    place: global
    target: { type: azurerm_app_service_slot, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_app_service_slot_custom_hostname_binding, key: { from: app_service_slot_id, ignore_case: true } }
  - id: azurerm-application-insights-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Insights/components cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_insights
    place: global
    target: { type: azurerm_application_insights, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_application_insights_smart_detection_rule, key: { from: application_insights_id, ignore_case: true } }
  - id: azurerm-application-load-balancer-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ServiceNetworking/trafficControllers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_load_balancer
    place: global
    target: { type: azurerm_application_load_balancer, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_application_load_balancer_frontend, azurerm_application_load_balancer_security_policy, azurerm_application_load_balancer_subnet_association ], key: { from: application_load_balancer_id, ignore_case: true } }
  - id: azurerm-arc-machine-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.HybridCompute/machines cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/arc_machine
    place: global
    target: { type: azurerm_arc_machine, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_arc_machine_extension, key: { from: arc_machine_id, ignore_case: true } }
  - id: azurerm-automation-account-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Automation/automationAccounts deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_account
    target: &a5 { type: azurerm_automation_account, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_automation_certificate, azurerm_automation_connection, azurerm_automation_connection_certificate, azurerm_automation_connection_classic_certificate, azurerm_automation_connection_service_principal, azurerm_automation_connection_type, azurerm_automation_credential, azurerm_automation_dsc_configuration, azurerm_automation_dsc_nodeconfiguration, azurerm_automation_hybrid_runbook_worker_group, azurerm_automation_module, azurerm_automation_python3_package, azurerm_automation_runbook, azurerm_automation_schedule, azurerm_automation_variable_bool, azurerm_automation_variable_datetime, azurerm_automation_variable_int, azurerm_automation_variable_object, azurerm_automation_variable_string, azurerm_automation_webhook ], scope: { from: resource_group_name, ignore_case: true }, key: { from: automation_account_name, ignore_case: true } }
  - id: azurerm-automation-account-parent-exists
    kind: missing
    fact: An object under Microsoft.Automation/automationAccounts must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_account
    target: *a5
    referrers:
      - { type: [ azurerm_automation_certificate, azurerm_automation_connection, azurerm_automation_connection_certificate, azurerm_automation_connection_classic_certificate, azurerm_automation_connection_service_principal, azurerm_automation_connection_type, azurerm_automation_credential, azurerm_automation_dsc_configuration, azurerm_automation_dsc_nodeconfiguration, azurerm_automation_hybrid_runbook_worker_group, azurerm_automation_module, azurerm_automation_python3_package, azurerm_automation_runbook, azurerm_automation_schedule, azurerm_automation_variable_bool, azurerm_automation_variable_datetime, azurerm_automation_variable_int, azurerm_automation_variable_object, azurerm_automation_variable_string, azurerm_automation_webhook ], scope: { from: resource_group_name, ignore_case: true }, key: { from: automation_account_name, ignore_case: true } }
  - id: azurerm-automation-account-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Automation/automationAccounts cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_account
    place: global
    target: { type: azurerm_automation_account, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_automation_powershell72_module, azurerm_automation_runtime_environment, azurerm_automation_software_update_configuration, azurerm_automation_source_control, azurerm_automation_watcher ], key: { from: automation_account_id, ignore_case: true } }
  - id: azurerm-automation-runtime-environment-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Automation/automationAccounts/runtimeEnvironments cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_runtime_environment
    place: global
    target: { type: azurerm_automation_runtime_environment, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_automation_runtime_environment_package, key: { from: automation_runtime_environment_id, ignore_case: true } }
  - id: azurerm-batch-account-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Batch/batchAccounts deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/batch_account
    target: &a6 { type: azurerm_batch_account, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_batch_application, azurerm_batch_pool ], scope: { from: resource_group_name, ignore_case: true }, key: { from: account_name, ignore_case: true } }
  - id: azurerm-batch-account-parent-exists
    kind: missing
    fact: An object under Microsoft.Batch/batchAccounts must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/batch_account
    target: *a6
    referrers:
      - { type: [ azurerm_batch_application, azurerm_batch_pool ], scope: { from: resource_group_name, ignore_case: true }, key: { from: account_name, ignore_case: true } }
  - id: azurerm-batch-pool-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Batch/batchAccounts/pools cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/batch_pool
    place: global
    target: { type: azurerm_batch_pool, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_batch_job, key: { from: batch_pool_id, ignore_case: true } }
  - id: azurerm-bot-channels-registration-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.BotService/botServices cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channels_registration
    target: &a7 { type: [ azurerm_bot_channels_registration, azurerm_bot_service_azure_bot, azurerm_bot_web_app ], scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_bot_channel_alexa, azurerm_bot_channel_direct_line_speech, azurerm_bot_channel_directline, azurerm_bot_channel_email, azurerm_bot_channel_facebook, azurerm_bot_channel_line, azurerm_bot_channel_ms_teams, azurerm_bot_channel_slack, azurerm_bot_channel_sms, azurerm_bot_channel_web_chat, azurerm_bot_connection ], scope: { from: resource_group_name, ignore_case: true }, key: { from: bot_name, ignore_case: true } }
  - id: azurerm-bot-channels-registration-parent-exists
    kind: missing
    fact: An object under Microsoft.BotService/botServices must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channels_registration
    target: *a7
    referrers:
      - { type: [ azurerm_bot_channel_alexa, azurerm_bot_channel_direct_line_speech, azurerm_bot_channel_directline, azurerm_bot_channel_email, azurerm_bot_channel_facebook, azurerm_bot_channel_line, azurerm_bot_channel_ms_teams, azurerm_bot_channel_slack, azurerm_bot_channel_sms, azurerm_bot_channel_web_chat, azurerm_bot_connection ], scope: { from: resource_group_name, ignore_case: true }, key: { from: bot_name, ignore_case: true } }
  - id: azurerm-capacity-reservation-group-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Compute/capacityReservationGroups cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/capacity_reservation_group
    place: global
    target: { type: azurerm_capacity_reservation_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_capacity_reservation, key: { from: capacity_reservation_group_id, ignore_case: true } }
  - id: azurerm-cdn-endpoint-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Cdn/profiles/endpoints cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_endpoint
    place: global
    target: { type: azurerm_cdn_endpoint, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_endpoint_custom_domain, key: { from: cdn_endpoint_id, ignore_case: true } }
  - id: azurerm-cdn-frontdoor-endpoint-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Cdn/profiles/afdEndpoints cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_endpoint
    place: global
    target: { type: azurerm_cdn_frontdoor_endpoint, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_route, key: { from: cdn_frontdoor_endpoint_id, ignore_case: true } }
  - id: azurerm-cdn-frontdoor-origin-group-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Cdn/profiles/originGroups cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_origin_group
    place: global
    target: { type: azurerm_cdn_frontdoor_origin_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_origin, key: { from: cdn_frontdoor_origin_group_id, ignore_case: true } }
  - id: azurerm-cdn-frontdoor-profile-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Cdn/profiles deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_profile
    target: &a8 { type: &a9 [ azurerm_cdn_frontdoor_profile, azurerm_cdn_profile ], scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_endpoint, scope: { from: resource_group_name, ignore_case: true }, key: { from: profile_name, ignore_case: true } }
  - id: azurerm-cdn-frontdoor-profile-parent-exists
    kind: missing
    fact: An object under Microsoft.Cdn/profiles must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_profile
    target: *a8
    referrers:
      - { type: azurerm_cdn_endpoint, scope: { from: resource_group_name, ignore_case: true }, key: { from: profile_name, ignore_case: true } }
  - id: azurerm-cdn-frontdoor-profile-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Cdn/profiles cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_profile
    place: global
    target: { type: *a9, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_cdn_frontdoor_custom_domain, azurerm_cdn_frontdoor_endpoint, azurerm_cdn_frontdoor_origin_group, azurerm_cdn_frontdoor_rule_set, azurerm_cdn_frontdoor_secret, azurerm_cdn_frontdoor_security_policy ], key: { from: cdn_frontdoor_profile_id, ignore_case: true } }
      - { type: azurerm_cdn_frontdoor_custom_domain_association, key: { from: cdn_frontdoor_custom_domain_id, ignore_case: true } }
  - id: azurerm-cdn-frontdoor-rule-set-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Cdn/profiles/ruleSets cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_rule_set
    place: global
    target: { type: azurerm_cdn_frontdoor_rule_set, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_rule, key: { from: cdn_frontdoor_rule_set_id, ignore_case: true } }
  - id: azurerm-container-app-environment-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.App/managedEnvironments cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app_environment
    place: global
    target: { type: azurerm_container_app_environment, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_container_app_environment_certificate, azurerm_container_app_environment_dapr_component, azurerm_container_app_environment_managed_certificate, azurerm_container_app_environment_storage ], key: { from: container_app_environment_id, ignore_case: true } }
  - id: azurerm-container-registry-children
    kind: lost-child
    fact: Deleting an object under Microsoft.ContainerRegistry/registries deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry
    target: &a10 { type: azurerm_container_registry, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_container_registry_agent_pool, azurerm_container_registry_scope_map, azurerm_container_registry_token ], scope: { from: resource_group_name, ignore_case: true }, key: { from: container_registry_name, ignore_case: true } }
      - { type: azurerm_container_registry_webhook, scope: { from: resource_group_name, ignore_case: true }, key: { from: registry_name, ignore_case: true } }
  - id: azurerm-container-registry-parent-exists
    kind: missing
    fact: An object under Microsoft.ContainerRegistry/registries must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry
    target: *a10
    referrers:
      - { type: [ azurerm_container_registry_agent_pool, azurerm_container_registry_scope_map, azurerm_container_registry_token ], scope: { from: resource_group_name, ignore_case: true }, key: { from: container_registry_name, ignore_case: true } }
      - { type: azurerm_container_registry_webhook, scope: { from: resource_group_name, ignore_case: true }, key: { from: registry_name, ignore_case: true } }
  - id: azurerm-container-registry-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ContainerRegistry/registries cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry
    place: global
    target: { type: azurerm_container_registry, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_container_connected_registry, azurerm_container_registry_cache_rule, azurerm_container_registry_credential_set, azurerm_container_registry_task ], key: { from: container_registry_id, ignore_case: true } }
  - id: azurerm-cosmosdb-account-children
    kind: lost-child
    fact: Deleting an object under Microsoft.DocumentDB/databaseAccounts deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_account
    target: &a11 { type: azurerm_cosmosdb_account, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_cosmosdb_cassandra_keyspace, azurerm_cosmosdb_gremlin_database, azurerm_cosmosdb_mongo_database, azurerm_cosmosdb_sql_database, azurerm_cosmosdb_table ], scope: { from: resource_group_name, ignore_case: true }, key: { from: account_name, ignore_case: true } }
  - id: azurerm-cosmosdb-account-parent-exists
    kind: missing
    fact: An object under Microsoft.DocumentDB/databaseAccounts must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_account
    target: *a11
    referrers:
      - { type: [ azurerm_cosmosdb_cassandra_keyspace, azurerm_cosmosdb_gremlin_database, azurerm_cosmosdb_mongo_database, azurerm_cosmosdb_sql_database, azurerm_cosmosdb_table ], scope: { from: resource_group_name, ignore_case: true }, key: { from: account_name, ignore_case: true } }
  - id: azurerm-cosmosdb-account-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DocumentDB/databaseAccounts cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_account
    place: global
    target: { type: azurerm_cosmosdb_account, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_cosmosdb_mongo_role_definition, azurerm_cosmosdb_mongo_user_definition ], key: { from: cosmos_mongo_database_id, ignore_case: true } }
  - id: azurerm-cosmosdb-cassandra-cluster-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DocumentDB/cassandraClusters cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_cassandra_cluster
    place: global
    target: { type: azurerm_cosmosdb_cassandra_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cosmosdb_cassandra_datacenter, key: { from: cassandra_cluster_id, ignore_case: true } }
  - id: azurerm-cosmosdb-cassandra-keyspace-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_cassandra_keyspace
    place: global
    target: { type: azurerm_cosmosdb_cassandra_keyspace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cosmosdb_cassandra_table, key: { from: cassandra_keyspace_id, ignore_case: true } }
  - id: azurerm-cosmosdb-gremlin-database-children
    kind: lost-child
    fact: Deleting an object under Microsoft.DocumentDB/databaseAccounts/gremlinDatabases deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_gremlin_database
    target: &a12 { type: azurerm_cosmosdb_gremlin_database, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_cosmosdb_gremlin_graph, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ], key: { from: database_name, ignore_case: true } }
  - id: azurerm-cosmosdb-gremlin-database-parent-exists
    kind: missing
    fact: An object under Microsoft.DocumentDB/databaseAccounts/gremlinDatabases must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_gremlin_database
    target: *a12
    referrers:
      - { type: azurerm_cosmosdb_gremlin_graph, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ], key: { from: database_name, ignore_case: true } }
  - id: azurerm-cosmosdb-mongo-database-children
    kind: lost-child
    fact: Deleting an object under Microsoft.DocumentDB/databaseAccounts/mongodbDatabases deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_mongo_database
    target: &a13 { type: azurerm_cosmosdb_mongo_database, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_cosmosdb_mongo_collection, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ], key: { from: database_name, ignore_case: true } }
  - id: azurerm-cosmosdb-mongo-database-parent-exists
    kind: missing
    fact: An object under Microsoft.DocumentDB/databaseAccounts/mongodbDatabases must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_mongo_database
    target: *a13
    referrers:
      - { type: azurerm_cosmosdb_mongo_collection, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ], key: { from: database_name, ignore_case: true } }
  - id: azurerm-cosmosdb-sql-container-children
    kind: lost-child
    fact: Deleting an object under Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_container
    target: &a14 { type: azurerm_cosmosdb_sql_container, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }, { from: database_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_cosmosdb_sql_stored_procedure, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }, { from: database_name, ignore_case: true } ], key: { from: container_name, ignore_case: true } }
  - id: azurerm-cosmosdb-sql-container-parent-exists
    kind: missing
    fact: An object under Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_container
    target: *a14
    referrers:
      - { type: azurerm_cosmosdb_sql_stored_procedure, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }, { from: database_name, ignore_case: true } ], key: { from: container_name, ignore_case: true } }
  - id: azurerm-cosmosdb-sql-container-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_container
    place: global
    target: { type: azurerm_cosmosdb_sql_container, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_cosmosdb_sql_function, azurerm_cosmosdb_sql_trigger ], key: { from: container_id, ignore_case: true } }
  - id: azurerm-cosmosdb-sql-database-children
    kind: lost-child
    fact: Deleting an object under Microsoft.DocumentDB/databaseAccounts/sqlDatabases deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_database
    target: &a15 { type: azurerm_cosmosdb_sql_database, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_cosmosdb_sql_container, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ], key: { from: database_name, ignore_case: true } }
  - id: azurerm-cosmosdb-sql-database-parent-exists
    kind: missing
    fact: An object under Microsoft.DocumentDB/databaseAccounts/sqlDatabases must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_database
    target: *a15
    referrers:
      - { type: azurerm_cosmosdb_sql_container, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ], key: { from: database_name, ignore_case: true } }
  - id: azurerm-dashboard-grafana-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Dashboard/grafana cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dashboard_grafana
    place: global
    target: { type: azurerm_dashboard_grafana, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_dashboard_grafana_managed_private_endpoint, key: { from: grafana_id, ignore_case: true } }
  - id: azurerm-data-factory-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DataFactory/factories cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory
    place: global
    target: { type: azurerm_data_factory, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_data_factory_credential_service_principal, azurerm_data_factory_credential_user_managed_identity, azurerm_data_factory_custom_dataset, azurerm_data_factory_data_flow, azurerm_data_factory_dataset_azure_blob, azurerm_data_factory_dataset_azure_sql_table, azurerm_data_factory_dataset_binary, azurerm_data_factory_dataset_cosmosdb_sqlapi, azurerm_data_factory_dataset_delimited_text, azurerm_data_factory_dataset_http, azurerm_data_factory_dataset_json, azurerm_data_factory_dataset_mysql, azurerm_data_factory_dataset_parquet, azurerm_data_factory_dataset_postgresql, azurerm_data_factory_dataset_snowflake, azurerm_data_factory_dataset_sql_server_table, azurerm_data_factory_flowlet_data_flow, azurerm_data_factory_integration_runtime_azure, azurerm_data_factory_integration_runtime_azure_ssis, azurerm_data_factory_integration_runtime_self_hosted, azurerm_data_factory_linked_custom_service, azurerm_data_factory_linked_service_azure_blob_storage, azurerm_data_factory_linked_service_azure_databricks, azurerm_data_factory_linked_service_azure_file_storage, azurerm_data_factory_linked_service_azure_function, azurerm_data_factory_linked_service_azure_search, azurerm_data_factory_linked_service_azure_sql_database, azurerm_data_factory_linked_service_azure_table_storage, azurerm_data_factory_linked_service_cosmosdb, azurerm_data_factory_linked_service_cosmosdb_mongoapi, azurerm_data_factory_linked_service_data_lake_storage_gen2, azurerm_data_factory_linked_service_key_vault, azurerm_data_factory_linked_service_kusto, azurerm_data_factory_linked_service_mysql, azurerm_data_factory_linked_service_odata, azurerm_data_factory_linked_service_odbc, azurerm_data_factory_linked_service_postgresql, azurerm_data_factory_linked_service_sftp, azurerm_data_factory_linked_service_snowflake, azurerm_data_factory_linked_service_sql_managed_instance, azurerm_data_factory_linked_service_sql_server, azurerm_data_factory_linked_service_synapse, azurerm_data_factory_linked_service_web, azurerm_data_factory_pipeline, azurerm_data_factory_trigger_blob_event, azurerm_data_factory_trigger_custom_event, azurerm_data_factory_trigger_schedule, azurerm_data_factory_trigger_tumbling_window ], key: { from: data_factory_id, ignore_case: true } }
  - id: azurerm-data-protection-backup-vault-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DataProtection/backupVaults cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_vault
    target: &a16 { type: azurerm_data_protection_backup_vault, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_data_protection_backup_policy_kubernetes_cluster, azurerm_data_protection_backup_policy_postgresql ], scope: { from: resource_group_name, ignore_case: true }, key: { from: vault_name, ignore_case: true } }
  - id: azurerm-data-protection-backup-vault-parent-exists
    kind: missing
    fact: An object under Microsoft.DataProtection/backupVaults must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_vault
    target: *a16
    referrers:
      - { type: [ azurerm_data_protection_backup_policy_kubernetes_cluster, azurerm_data_protection_backup_policy_postgresql ], scope: { from: resource_group_name, ignore_case: true }, key: { from: vault_name, ignore_case: true } }
  - id: azurerm-data-protection-backup-vault-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DataProtection/backupVaults cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_vault
    place: global
    target: { type: azurerm_data_protection_backup_vault, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_data_protection_backup_instance_blob_storage, azurerm_data_protection_backup_instance_disk, azurerm_data_protection_backup_instance_kubernetes_cluster, azurerm_data_protection_backup_instance_mysql_flexible_server, azurerm_data_protection_backup_instance_postgresql, azurerm_data_protection_backup_instance_postgresql_flexible_server, azurerm_data_protection_backup_policy_blob_storage, azurerm_data_protection_backup_policy_disk, azurerm_data_protection_backup_policy_mysql_flexible_server, azurerm_data_protection_backup_policy_postgresql_flexible_server ], key: { from: vault_id, ignore_case: true } }
      - { type: [ azurerm_data_protection_backup_instance_data_lake_storage, azurerm_data_protection_backup_policy_data_lake_storage ], key: { from: data_protection_backup_vault_id, ignore_case: true } }
  - id: azurerm-data-share-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DataShare/accounts/shares cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_share
    place: global
    target: { type: azurerm_data_share, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_share_dataset_blob_storage, key: { from: data_share_id, ignore_case: true } }
      - { type: [ azurerm_data_share_dataset_data_lake_gen2, azurerm_data_share_dataset_kusto_cluster, azurerm_data_share_dataset_kusto_database ], key: { from: share_id, ignore_case: true } }
  - id: azurerm-data-share-account-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DataShare/accounts cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_share_account
    place: global
    target: { type: azurerm_data_share_account, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_data_share, key: { from: account_id, ignore_case: true } }
  - id: azurerm-database-migration-service-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DataMigration/services cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/database_migration_service
    target: &a17 { type: azurerm_database_migration_service, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_database_migration_project, scope: { from: resource_group_name, ignore_case: true }, key: { from: service_name, ignore_case: true } }
  - id: azurerm-database-migration-service-parent-exists
    kind: missing
    fact: An object under Microsoft.DataMigration/services must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/database_migration_service
    target: *a17
    referrers:
      - { type: azurerm_database_migration_project, scope: { from: resource_group_name, ignore_case: true }, key: { from: service_name, ignore_case: true } }
  - id: azurerm-databricks-workspace-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Databricks/workspaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/databricks_workspace
    place: global
    target: { type: azurerm_databricks_workspace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_databricks_virtual_network_peering, key: { from: workspace_id, ignore_case: true } }
  - id: azurerm-dedicated-host-group-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Compute/hostGroups cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dedicated_host_group
    place: global
    target: { type: azurerm_dedicated_host_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_dedicated_host, key: { from: dedicated_host_group_id, ignore_case: true } }
  - id: azurerm-dev-center-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DevCenter/devCenters cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center
    place: global
    target: { type: azurerm_dev_center, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_dev_center_attached_network, azurerm_dev_center_catalog, azurerm_dev_center_dev_box_definition, azurerm_dev_center_environment_type, azurerm_dev_center_gallery ], key: { from: dev_center_id, ignore_case: true } }
  - id: azurerm-dev-center-project-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DevCenter/projects cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center_project
    place: global
    target: { type: azurerm_dev_center_project, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_dev_center_project_environment_type, azurerm_dev_center_project_pool ], key: { from: dev_center_project_id, ignore_case: true } }
  - id: azurerm-dev-test-lab-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DevTestLab/labs cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_test_lab
    target: &a18 { type: azurerm_dev_test_lab, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_dev_test_linux_virtual_machine, azurerm_dev_test_schedule, azurerm_dev_test_virtual_network, azurerm_dev_test_windows_virtual_machine ], scope: { from: resource_group_name, ignore_case: true }, key: { from: lab_name, ignore_case: true } }
  - id: azurerm-dev-test-lab-parent-exists
    kind: missing
    fact: An object under Microsoft.DevTestLab/labs must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_test_lab
    target: *a18
    referrers:
      - { type: [ azurerm_dev_test_linux_virtual_machine, azurerm_dev_test_schedule, azurerm_dev_test_virtual_network, azurerm_dev_test_windows_virtual_machine ], scope: { from: resource_group_name, ignore_case: true }, key: { from: lab_name, ignore_case: true } }
  - id: azurerm-digital-twins-instance-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DigitalTwins/digitalTwinsInstances cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/digital_twins_instance
    place: global
    target: { type: azurerm_digital_twins_instance, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_digital_twins_endpoint_eventgrid, azurerm_digital_twins_endpoint_eventhub, azurerm_digital_twins_endpoint_servicebus, azurerm_digital_twins_time_series_database_connection ], key: { from: digital_twins_id, ignore_case: true } }
  - id: azurerm-dns-zone-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Network/dnsZones deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_zone
    target: &a19 { type: azurerm_dns_zone, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_dns_a_record, azurerm_dns_aaaa_record, azurerm_dns_caa_record, azurerm_dns_cname_record, azurerm_dns_ns_record, azurerm_dns_ptr_record, azurerm_dns_srv_record, azurerm_dns_txt_record ], scope: { from: resource_group_name, ignore_case: true }, key: { from: zone_name, ignore_case: true } }
  - id: azurerm-dns-zone-parent-exists
    kind: missing
    fact: An object under Microsoft.Network/dnsZones must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_zone
    target: *a19
    referrers:
      - { type: [ azurerm_dns_a_record, azurerm_dns_aaaa_record, azurerm_dns_caa_record, azurerm_dns_cname_record, azurerm_dns_ns_record, azurerm_dns_ptr_record, azurerm_dns_srv_record, azurerm_dns_txt_record ], scope: { from: resource_group_name, ignore_case: true }, key: { from: zone_name, ignore_case: true } }
  - id: azurerm-dynatrace-monitor-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Dynatrace.Observability/monitors cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dynatrace_monitor
    place: global
    target: { type: azurerm_dynatrace_monitor, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_dynatrace_tag_rules, key: { from: monitor_id, ignore_case: true } }
  - id: azurerm-elastic-san-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ElasticSan/elasticSans cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/elastic_san
    place: global
    target: { type: azurerm_elastic_san, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_elastic_san_volume_group, key: { from: elastic_san_id, ignore_case: true } }
  - id: azurerm-elastic-san-volume-group-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ElasticSan/elasticSans/volumeGroups cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/elastic_san_volume_group
    place: global
    target: { type: azurerm_elastic_san_volume_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_elastic_san_volume, key: { from: volume_group_id, ignore_case: true } }
  - id: azurerm-email-communication-service-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Communication/emailServices cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/email_communication_service
    place: global
    target: { type: azurerm_email_communication_service, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_email_communication_service_domain, key: { from: email_service_id, ignore_case: true } }
  - id: azurerm-email-communication-service-domain-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Communication/emailServices/domains cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/email_communication_service_domain
    place: global
    target: { type: azurerm_email_communication_service_domain, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_email_communication_service_domain_sender_username, key: { from: email_service_domain_id, ignore_case: true } }
  - id: azurerm-eventgrid-domain-children
    kind: lost-child
    fact: Deleting an object under Microsoft.EventGrid/domains deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_domain
    target: &a20 { type: azurerm_eventgrid_domain, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_eventgrid_domain_topic, scope: { from: resource_group_name, ignore_case: true }, key: { from: domain_name, ignore_case: true } }
  - id: azurerm-eventgrid-domain-parent-exists
    kind: missing
    fact: An object under Microsoft.EventGrid/domains must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_domain
    target: *a20
    referrers:
      - { type: azurerm_eventgrid_domain_topic, scope: { from: resource_group_name, ignore_case: true }, key: { from: domain_name, ignore_case: true } }
  - id: azurerm-eventgrid-namespace-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.EventGrid/namespaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_namespace
    place: global
    target: { type: azurerm_eventgrid_namespace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_eventgrid_namespace_topic, key: { from: eventgrid_namespace_id, ignore_case: true } }
  - id: azurerm-eventgrid-system-topic-children
    kind: lost-child
    fact: Deleting an object under Microsoft.EventGrid/systemTopics deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_system_topic
    target: &a21 { type: azurerm_eventgrid_system_topic, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_eventgrid_system_topic_event_subscription, scope: { from: resource_group_name, ignore_case: true }, key: { from: system_topic, ignore_case: true } }
  - id: azurerm-eventgrid-system-topic-parent-exists
    kind: missing
    fact: An object under Microsoft.EventGrid/systemTopics must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_system_topic
    target: *a21
    referrers:
      - { type: azurerm_eventgrid_system_topic_event_subscription, scope: { from: resource_group_name, ignore_case: true }, key: { from: system_topic, ignore_case: true } }
  - id: azurerm-eventhub-namespace-children
    kind: lost-child
    fact: Deleting an object under Microsoft.EventHub/namespaces deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_namespace
    target: &a22 { type: azurerm_eventhub_namespace, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_eventhub_namespace_authorization_rule, azurerm_eventhub_namespace_disaster_recovery_config ], scope: { from: resource_group_name, ignore_case: true }, key: { from: namespace_name, ignore_case: true } }
  - id: azurerm-eventhub-namespace-parent-exists
    kind: missing
    fact: An object under Microsoft.EventHub/namespaces must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_namespace
    target: *a22
    referrers:
      - { type: [ azurerm_eventhub_namespace_authorization_rule, azurerm_eventhub_namespace_disaster_recovery_config ], scope: { from: resource_group_name, ignore_case: true }, key: { from: namespace_name, ignore_case: true } }
  - id: azurerm-eventhub-namespace-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.EventHub/namespaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_namespace
    place: global
    target: { type: azurerm_eventhub_namespace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_eventhub_namespace_schema_group, key: { from: namespace_id, ignore_case: true } }
  - id: azurerm-express-route-circuit-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/expressRouteCircuits cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_circuit
    target: &a23 { type: azurerm_express_route_circuit, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_express_route_circuit_authorization, azurerm_express_route_circuit_peering ], scope: { from: resource_group_name, ignore_case: true }, key: { from: express_route_circuit_name, ignore_case: true } }
  - id: azurerm-express-route-circuit-parent-exists
    kind: missing
    fact: An object under Microsoft.Network/expressRouteCircuits must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_circuit
    target: *a23
    referrers:
      - { type: [ azurerm_express_route_circuit_authorization, azurerm_express_route_circuit_peering ], scope: { from: resource_group_name, ignore_case: true }, key: { from: express_route_circuit_name, ignore_case: true } }
  - id: azurerm-express-route-circuit-peering-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/expressRouteCircuits/peerings cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_circuit_peering
    place: global
    target: { type: azurerm_express_route_circuit_peering, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_express_route_circuit_connection, key: { from: peering_id, ignore_case: true } }
  - id: azurerm-express-route-gateway-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/expressRouteGateways cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_gateway
    place: global
    target: { type: azurerm_express_route_gateway, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_express_route_connection, key: { from: express_route_gateway_id, ignore_case: true } }
  - id: azurerm-express-route-port-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/expressRoutePorts cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_port
    target: &a24 { type: azurerm_express_route_port, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_express_route_port_authorization, scope: { from: resource_group_name, ignore_case: true }, key: { from: express_route_port_name, ignore_case: true } }
  - id: azurerm-express-route-port-parent-exists
    kind: missing
    fact: An object under Microsoft.Network/expressRoutePorts must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_port
    target: *a24
    referrers:
      - { type: azurerm_express_route_port_authorization, scope: { from: resource_group_name, ignore_case: true }, key: { from: express_route_port_name, ignore_case: true } }
  - id: azurerm-firewall-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Network/azureFirewalls deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall
    target: &a25 { type: azurerm_firewall, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_firewall_application_rule_collection, azurerm_firewall_nat_rule_collection, azurerm_firewall_network_rule_collection ], scope: { from: resource_group_name, ignore_case: true }, key: { from: azure_firewall_name, ignore_case: true } }
  - id: azurerm-firewall-parent-exists
    kind: missing
    fact: An object under Microsoft.Network/azureFirewalls must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall
    target: *a25
    referrers:
      - { type: [ azurerm_firewall_application_rule_collection, azurerm_firewall_nat_rule_collection, azurerm_firewall_network_rule_collection ], scope: { from: resource_group_name, ignore_case: true }, key: { from: azure_firewall_name, ignore_case: true } }
  - id: azurerm-firewall-policy-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/firewallPolicies cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall_policy
    place: global
    target: { type: azurerm_firewall_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_firewall_policy_rule_collection_group, key: { from: firewall_policy_id, ignore_case: true } }
  - id: azurerm-frontdoor-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/frontDoors cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/frontdoor
    target: &a26 { type: azurerm_frontdoor, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_frontdoor_rules_engine, scope: { from: resource_group_name, ignore_case: true }, key: { from: frontdoor_name, ignore_case: true } }
  - id: azurerm-frontdoor-parent-exists
    kind: missing
    fact: An object under Microsoft.Network/frontDoors must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/frontdoor
    target: *a26
    referrers:
      - { type: azurerm_frontdoor_rules_engine, scope: { from: resource_group_name, ignore_case: true }, key: { from: frontdoor_name, ignore_case: true } }
  - id: azurerm-frontdoor-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/frontDoors cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/frontdoor
    place: global
    target: { type: azurerm_frontdoor, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_frontdoor_custom_https_configuration, key: { from: frontend_endpoint_id, ignore_case: true } }
  - id: azurerm-function-app-slot-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Web/sites/slots cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/function_app_slot
    place: global
    target: { type: azurerm_function_app_slot, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_app_service_slot_custom_hostname_binding, key: { from: app_service_slot_id, ignore_case: true } }
  - id: azurerm-gallery-application-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Compute/galleries/applications cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/gallery_application
    place: global
    target: { type: azurerm_gallery_application, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_gallery_application_version, key: { from: gallery_application_id, ignore_case: true } }
  - id: azurerm-healthcare-medtech-service-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.HealthcareApis/workspaces/iotConnectors cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/healthcare_medtech_service
    place: global
    target: { type: azurerm_healthcare_medtech_service, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_healthcare_medtech_service_fhir_destination, key: { from: medtech_service_id, ignore_case: true } }
  - id: azurerm-healthcare-workspace-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.HealthcareApis/workspaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/healthcare_workspace
    place: global
    target: { type: azurerm_healthcare_workspace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_healthcare_dicom_service, azurerm_healthcare_fhir_service, azurerm_healthcare_medtech_service ], key: { from: workspace_id, ignore_case: true } }
  - id: azurerm-hpc-cache-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.StorageCache/caches cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/hpc_cache
    target: &a27 { type: azurerm_hpc_cache, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_hpc_cache_blob_nfs_target, azurerm_hpc_cache_blob_target, azurerm_hpc_cache_nfs_target ], scope: { from: resource_group_name, ignore_case: true }, key: { from: cache_name, ignore_case: true } }
  - id: azurerm-hpc-cache-parent-exists
    kind: missing
    fact: An object under Microsoft.StorageCache/caches must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/hpc_cache
    target: *a27
    referrers:
      - { type: [ azurerm_hpc_cache_blob_nfs_target, azurerm_hpc_cache_blob_target, azurerm_hpc_cache_nfs_target ], scope: { from: resource_group_name, ignore_case: true }, key: { from: cache_name, ignore_case: true } }
  - id: azurerm-hpc-cache-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.StorageCache/caches cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/hpc_cache
    place: global
    target: { type: azurerm_hpc_cache, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_hpc_cache_access_policy, key: { from: hpc_cache_id, ignore_case: true } }
  - id: azurerm-iothub-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Devices/iotHubs deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub
    target: &a28 { type: azurerm_iothub, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_iothub_certificate, azurerm_iothub_enrichment, azurerm_iothub_fallback_route, azurerm_iothub_route, azurerm_iothub_shared_access_policy ], scope: { from: resource_group_name, ignore_case: true }, key: { from: iothub_name, ignore_case: true } }
  - id: azurerm-iothub-parent-exists
    kind: missing
    fact: An object under Microsoft.Devices/iotHubs must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub
    target: *a28
    referrers:
      - { type: [ azurerm_iothub_certificate, azurerm_iothub_enrichment, azurerm_iothub_fallback_route, azurerm_iothub_route, azurerm_iothub_shared_access_policy ], scope: { from: resource_group_name, ignore_case: true }, key: { from: iothub_name, ignore_case: true } }
  - id: azurerm-iothub-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Devices/iotHubs cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub
    place: global
    target: { type: azurerm_iothub, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_iothub_endpoint_cosmosdb_account, azurerm_iothub_endpoint_eventhub, azurerm_iothub_endpoint_servicebus_queue, azurerm_iothub_endpoint_servicebus_topic, azurerm_iothub_endpoint_storage_container ], key: { from: iothub_id, ignore_case: true } }
  - id: azurerm-iothub-device-update-account-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DeviceUpdate/accounts cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_device_update_account
    place: global
    target: { type: azurerm_iothub_device_update_account, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_iothub_device_update_instance, key: { from: device_update_account_id, ignore_case: true } }
  - id: azurerm-iothub-dps-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Devices/provisioningServices deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_dps
    target: &a29 { type: azurerm_iothub_dps, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_iothub_dps_certificate, scope: { from: resource_group_name, ignore_case: true }, key: { from: iot_dps_name, ignore_case: true } }
  - id: azurerm-iothub-dps-parent-exists
    kind: missing
    fact: An object under Microsoft.Devices/provisioningServices must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_dps
    target: *a29
    referrers:
      - { type: azurerm_iothub_dps_certificate, scope: { from: resource_group_name, ignore_case: true }, key: { from: iot_dps_name, ignore_case: true } }
  - id: azurerm-ip-group-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/ipGroups cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/ip_group
    place: global
    target: { type: azurerm_ip_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_ip_group_cidr, key: { from: ip_group_id, ignore_case: true } }
  - id: azurerm-kubernetes-cluster-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ContainerService/managedClusters cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_cluster
    place: global
    target: { type: azurerm_kubernetes_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_kubernetes_cluster_node_pool, azurerm_kubernetes_cluster_trusted_access_role_binding ], key: { from: kubernetes_cluster_id, ignore_case: true } }
  - id: azurerm-kubernetes-fleet-manager-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ContainerService/fleets cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_fleet_manager
    place: global
    target: { type: azurerm_kubernetes_fleet_manager, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_kubernetes_fleet_member, key: { from: kubernetes_fleet_id, ignore_case: true } }
      - { type: [ azurerm_kubernetes_fleet_update_run, azurerm_kubernetes_fleet_update_strategy ], key: { from: kubernetes_fleet_manager_id, ignore_case: true } }
  - id: azurerm-kusto-cluster-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Kusto/clusters deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_cluster
    target: &a30 { type: azurerm_kusto_cluster, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_kusto_attached_database_configuration, azurerm_kusto_cluster_managed_private_endpoint, azurerm_kusto_cluster_principal_assignment, azurerm_kusto_database ], scope: { from: resource_group_name, ignore_case: true }, key: { from: cluster_name, ignore_case: true } }
  - id: azurerm-kusto-cluster-parent-exists
    kind: missing
    fact: An object under Microsoft.Kusto/clusters must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_cluster
    target: *a30
    referrers:
      - { type: [ azurerm_kusto_attached_database_configuration, azurerm_kusto_cluster_managed_private_endpoint, azurerm_kusto_cluster_principal_assignment, azurerm_kusto_database ], scope: { from: resource_group_name, ignore_case: true }, key: { from: cluster_name, ignore_case: true } }
  - id: azurerm-kusto-database-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Kusto/clusters/databases deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_database
    target: &a31 { type: azurerm_kusto_database, scope: [ { from: resource_group_name, ignore_case: true }, { from: cluster_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_kusto_database_principal_assignment, azurerm_kusto_eventgrid_data_connection, azurerm_kusto_eventhub_data_connection, azurerm_kusto_iothub_data_connection ], scope: [ { from: resource_group_name, ignore_case: true }, { from: cluster_name, ignore_case: true } ], key: { from: database_name, ignore_case: true } }
  - id: azurerm-kusto-database-parent-exists
    kind: missing
    fact: An object under Microsoft.Kusto/clusters/databases must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_database
    target: *a31
    referrers:
      - { type: [ azurerm_kusto_database_principal_assignment, azurerm_kusto_eventgrid_data_connection, azurerm_kusto_eventhub_data_connection, azurerm_kusto_iothub_data_connection ], scope: [ { from: resource_group_name, ignore_case: true }, { from: cluster_name, ignore_case: true } ], key: { from: database_name, ignore_case: true } }
  - id: azurerm-kusto-database-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Kusto/clusters/databases cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_database
    place: global
    target: { type: azurerm_kusto_database, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_kusto_cosmosdb_data_connection, key: { from: kusto_database_id, ignore_case: true } }
      - { type: azurerm_kusto_script, key: { from: database_id, ignore_case: true } }
  - id: azurerm-lb-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/loadBalancers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb
    place: global
    target: { type: azurerm_lb, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_lb_backend_address_pool, azurerm_lb_nat_pool, azurerm_lb_nat_rule, azurerm_lb_outbound_rule, azurerm_lb_probe, azurerm_lb_rule ], key: { from: loadbalancer_id, ignore_case: true } }
  - id: azurerm-lb-backend-address-pool-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/loadBalancers/backendAddressPools cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_backend_address_pool
    place: global
    target: { type: azurerm_lb_backend_address_pool, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_lb_backend_address_pool_address, key: { from: backend_address_pool_id, ignore_case: true } }
  - id: azurerm-linux-function-app-slot-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Web/sites/slots cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_function_app_slot
    place: global
    target: { type: [ azurerm_linux_function_app_slot, azurerm_windows_function_app_slot ], key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_app_service_slot_custom_hostname_binding, key: { from: app_service_slot_id, ignore_case: true } }
  - id: azurerm-linux-virtual-machine-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Compute/virtualMachines cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_virtual_machine
    place: global
    target: { type: [ azurerm_linux_virtual_machine, azurerm_virtual_machine, azurerm_windows_virtual_machine ], key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_virtual_machine_extension, azurerm_virtual_machine_implicit_data_disk_from_source, azurerm_virtual_machine_run_command ], key: { from: virtual_machine_id, ignore_case: true } }
  - id: azurerm-linux-virtual-machine-scale-set-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Compute/virtualMachineScaleSets cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_virtual_machine_scale_set
    place: global
    target: { type: [ azurerm_linux_virtual_machine_scale_set, azurerm_orchestrated_virtual_machine_scale_set, azurerm_virtual_machine_scale_set, azurerm_windows_virtual_machine_scale_set ], key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_machine_scale_set_extension, key: { from: virtual_machine_scale_set_id, ignore_case: true } }
  - id: azurerm-linux-web-app-slot-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Web/sites/slots cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_web_app_slot
    place: global
    target: { type: [ azurerm_linux_web_app_slot, azurerm_windows_web_app_slot ], key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_app_service_slot_custom_hostname_binding, key: { from: app_service_slot_id, ignore_case: true } }
  - id: azurerm-log-analytics-workspace-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.OperationalInsights/workspaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_workspace
    target: &a32 { type: azurerm_log_analytics_workspace, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_log_analytics_datasource_windows_event, azurerm_log_analytics_datasource_windows_performance_counter ], scope: { from: resource_group_name, ignore_case: true }, key: { from: workspace_name, ignore_case: true } }
  - id: azurerm-log-analytics-workspace-parent-exists
    kind: missing
    fact: An object under Microsoft.OperationalInsights/workspaces must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_workspace
    target: *a32
    referrers:
      - { type: [ azurerm_log_analytics_datasource_windows_event, azurerm_log_analytics_datasource_windows_performance_counter ], scope: { from: resource_group_name, ignore_case: true }, key: { from: workspace_name, ignore_case: true } }
  - id: azurerm-log-analytics-workspace-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.OperationalInsights/workspaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_workspace
    place: global
    target: { type: azurerm_log_analytics_workspace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_log_analytics_data_export_rule, key: { from: workspace_resource_id, ignore_case: true } }
      - { type: azurerm_log_analytics_saved_search, key: { from: log_analytics_workspace_id, ignore_case: true } }
      - { type: [ azurerm_log_analytics_storage_insights, azurerm_log_analytics_workspace_table_custom_log ], key: { from: workspace_id, ignore_case: true } }
  - id: azurerm-logic-app-integration-account-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Logic/integrationAccounts cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_integration_account
    target: &a33 { type: azurerm_logic_app_integration_account, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_logic_app_integration_account_agreement, azurerm_logic_app_integration_account_assembly, azurerm_logic_app_integration_account_batch_configuration, azurerm_logic_app_integration_account_certificate, azurerm_logic_app_integration_account_partner, azurerm_logic_app_integration_account_schema, azurerm_logic_app_integration_account_session ], scope: { from: resource_group_name, ignore_case: true }, key: { from: integration_account_name, ignore_case: true } }
  - id: azurerm-logic-app-integration-account-parent-exists
    kind: missing
    fact: An object under Microsoft.Logic/integrationAccounts must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_integration_account
    target: *a33
    referrers:
      - { type: [ azurerm_logic_app_integration_account_agreement, azurerm_logic_app_integration_account_assembly, azurerm_logic_app_integration_account_batch_configuration, azurerm_logic_app_integration_account_certificate, azurerm_logic_app_integration_account_partner, azurerm_logic_app_integration_account_schema, azurerm_logic_app_integration_account_session ], scope: { from: resource_group_name, ignore_case: true }, key: { from: integration_account_name, ignore_case: true } }
  - id: azurerm-maps-account-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Maps/accounts cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/maps_account
    place: global
    target: { type: azurerm_maps_account, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_maps_creator, key: { from: maps_account_id, ignore_case: true } }
  - id: azurerm-mongo-cluster-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DocumentDB/mongoClusters cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mongo_cluster
    place: global
    target: { type: azurerm_mongo_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_mongo_cluster_firewall_rule, azurerm_mongo_cluster_user ], key: { from: mongo_cluster_id, ignore_case: true } }
  - id: azurerm-monitor-private-link-scope-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Insights/privateLinkScopes cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_private_link_scope
    target: &a34 { type: azurerm_monitor_private_link_scope, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_monitor_private_link_scoped_service, scope: { from: resource_group_name, ignore_case: true }, key: { from: scope_name, ignore_case: true } }
  - id: azurerm-monitor-private-link-scope-parent-exists
    kind: missing
    fact: An object under Microsoft.Insights/privateLinkScopes must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_private_link_scope
    target: *a34
    referrers:
      - { type: azurerm_monitor_private_link_scoped_service, scope: { from: resource_group_name, ignore_case: true }, key: { from: scope_name, ignore_case: true } }
  - id: azurerm-mssql-job-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Sql/servers/jobAgents/jobs cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_job
    place: global
    target: { type: azurerm_mssql_job, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mssql_job_step, key: { from: job_id, ignore_case: true } }
  - id: azurerm-mssql-job-agent-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Sql/servers/jobAgents cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_job_agent
    place: global
    target: { type: azurerm_mssql_job_agent, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_mssql_job, azurerm_mssql_job_credential, azurerm_mssql_job_target_group ], key: { from: job_agent_id, ignore_case: true } }
  - id: azurerm-mssql-managed-instance-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Sql/managedInstances cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_managed_instance
    place: global
    target: { type: azurerm_mssql_managed_instance, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_mssql_managed_database, azurerm_mssql_managed_instance_active_directory_administrator, azurerm_mssql_managed_instance_start_stop_schedule, azurerm_mssql_managed_instance_transparent_data_encryption, azurerm_mssql_managed_instance_vulnerability_assessment ], key: { from: managed_instance_id, ignore_case: true } }
  - id: azurerm-mssql-server-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Sql/servers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_server
    target: &a35 { type: azurerm_mssql_server, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_mssql_elasticpool, azurerm_mssql_server_security_alert_policy ], scope: { from: resource_group_name, ignore_case: true }, key: { from: server_name, ignore_case: true } }
  - id: azurerm-mssql-server-parent-exists
    kind: missing
    fact: An object under Microsoft.Sql/servers must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_server
    target: *a35
    referrers:
      - { type: [ azurerm_mssql_elasticpool, azurerm_mssql_server_security_alert_policy ], scope: { from: resource_group_name, ignore_case: true }, key: { from: server_name, ignore_case: true } }
  - id: azurerm-mssql-server-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Sql/servers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_server
    place: global
    target: { type: azurerm_mssql_server, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_mssql_database, azurerm_mssql_failover_group, azurerm_mssql_firewall_rule, azurerm_mssql_outbound_firewall_rule, azurerm_mssql_server_extended_auditing_policy, azurerm_mssql_server_microsoft_support_auditing_policy, azurerm_mssql_server_transparent_data_encryption, azurerm_mssql_virtual_network_rule ], key: { from: server_id, ignore_case: true } }
      - { type: azurerm_mssql_job_agent, key: { from: database_id, ignore_case: true } }
      - { type: azurerm_mssql_server_vulnerability_assessment, key: { from: server_security_alert_policy_id, ignore_case: true } }
  - id: azurerm-mssql-virtual-machine-group-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.SqlVirtualMachine/sqlVirtualMachineGroups cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_virtual_machine_group
    place: global
    target: { type: azurerm_mssql_virtual_machine_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mssql_virtual_machine_availability_group_listener, key: { from: sql_virtual_machine_group_id, ignore_case: true } }
  - id: azurerm-mysql-flexible-server-children
    kind: lost-child
    fact: Deleting an object under Microsoft.DBforMySQL/flexibleServers deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mysql_flexible_server
    target: &a36 { type: azurerm_mysql_flexible_server, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_mysql_flexible_database, azurerm_mysql_flexible_server_configuration, azurerm_mysql_flexible_server_firewall_rule ], scope: { from: resource_group_name, ignore_case: true }, key: { from: server_name, ignore_case: true } }
  - id: azurerm-mysql-flexible-server-parent-exists
    kind: missing
    fact: An object under Microsoft.DBforMySQL/flexibleServers must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mysql_flexible_server
    target: *a36
    referrers:
      - { type: [ azurerm_mysql_flexible_database, azurerm_mysql_flexible_server_configuration, azurerm_mysql_flexible_server_firewall_rule ], scope: { from: resource_group_name, ignore_case: true }, key: { from: server_name, ignore_case: true } }
  - id: azurerm-mysql-flexible-server-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DBforMySQL/flexibleServers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mysql_flexible_server
    place: global
    target: { type: azurerm_mysql_flexible_server, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mysql_flexible_server_active_directory_administrator, key: { from: server_id, ignore_case: true } }
  - id: azurerm-netapp-account-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.NetApp/netAppAccounts cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_account
    target: &a37 { type: azurerm_netapp_account, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_netapp_backup_policy, azurerm_netapp_backup_vault, azurerm_netapp_pool, azurerm_netapp_snapshot_policy, azurerm_netapp_volume_group_oracle ], scope: { from: resource_group_name, ignore_case: true }, key: { from: account_name, ignore_case: true } }
  - id: azurerm-netapp-account-parent-exists
    kind: missing
    fact: An object under Microsoft.NetApp/netAppAccounts must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_account
    target: *a37
    referrers:
      - { type: [ azurerm_netapp_backup_policy, azurerm_netapp_backup_vault, azurerm_netapp_pool, azurerm_netapp_snapshot_policy, azurerm_netapp_volume_group_oracle ], scope: { from: resource_group_name, ignore_case: true }, key: { from: account_name, ignore_case: true } }
  - id: azurerm-netapp-pool-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.NetApp/netAppAccounts/capacityPools cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_pool
    target: &a38 { type: azurerm_netapp_pool, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_netapp_volume, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ], key: { from: pool_name, ignore_case: true } }
  - id: azurerm-netapp-pool-parent-exists
    kind: missing
    fact: An object under Microsoft.NetApp/netAppAccounts/capacityPools must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_pool
    target: *a38
    referrers:
      - { type: azurerm_netapp_volume, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ], key: { from: pool_name, ignore_case: true } }
  - id: azurerm-netapp-volume-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.NetApp/netAppAccounts/capacityPools/volumes cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_volume
    target: &a39 { type: azurerm_netapp_volume, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }, { from: pool_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_netapp_snapshot, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }, { from: pool_name, ignore_case: true } ], key: { from: volume_name, ignore_case: true } }
  - id: azurerm-netapp-volume-parent-exists
    kind: missing
    fact: An object under Microsoft.NetApp/netAppAccounts/capacityPools/volumes must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_volume
    target: *a39
    referrers:
      - { type: azurerm_netapp_snapshot, scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }, { from: pool_name, ignore_case: true } ], key: { from: volume_name, ignore_case: true } }
  - id: azurerm-network-function-azure-traffic-collector-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.NetworkFunction/azureTrafficCollectors cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_function_azure_traffic_collector
    place: global
    target: { type: azurerm_network_function_azure_traffic_collector, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_function_collector_policy, key: { from: traffic_collector_id, ignore_case: true } }
  - id: azurerm-network-manager-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/networkManagers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager
    place: global
    target: { type: azurerm_network_manager, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_network_manager_connectivity_configuration, azurerm_network_manager_ipam_pool, azurerm_network_manager_network_group, azurerm_network_manager_routing_configuration, azurerm_network_manager_scope_connection, azurerm_network_manager_security_admin_configuration, azurerm_network_manager_verifier_workspace ], key: { from: network_manager_id, ignore_case: true } }
  - id: azurerm-network-manager-admin-rule-collection-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/networkManagers/securityAdminConfigurations/ruleCollections cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_admin_rule_collection
    place: global
    target: { type: azurerm_network_manager_admin_rule_collection, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_manager_admin_rule, key: { from: admin_rule_collection_id, ignore_case: true } }
  - id: azurerm-network-manager-ipam-pool-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/networkManagers/ipamPools cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_ipam_pool
    place: global
    target: { type: azurerm_network_manager_ipam_pool, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_manager_ipam_pool_static_cidr, key: { from: ipam_pool_id, ignore_case: true } }
  - id: azurerm-network-manager-network-group-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/networkManagers/networkGroups cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_network_group
    place: global
    target: { type: azurerm_network_manager_network_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_manager_static_member, key: { from: network_group_id, ignore_case: true } }
  - id: azurerm-network-manager-routing-configuration-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/networkManagers/routingConfigurations cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_routing_configuration
    place: global
    target: { type: azurerm_network_manager_routing_configuration, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_manager_routing_rule_collection, key: { from: routing_configuration_id, ignore_case: true } }
  - id: azurerm-network-manager-routing-rule-collection-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/networkManagers/routingConfigurations/ruleCollections cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_routing_rule_collection
    place: global
    target: { type: azurerm_network_manager_routing_rule_collection, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_manager_routing_rule, key: { from: rule_collection_id, ignore_case: true } }
  - id: azurerm-network-manager-security-admin-configuration-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/networkManagers/securityAdminConfigurations cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_security_admin_configuration
    place: global
    target: { type: azurerm_network_manager_security_admin_configuration, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_manager_admin_rule_collection, key: { from: security_admin_configuration_id, ignore_case: true } }
  - id: azurerm-network-manager-verifier-workspace-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/networkManagers/verifierWorkspaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_verifier_workspace
    place: global
    target: { type: azurerm_network_manager_verifier_workspace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_manager_verifier_workspace_reachability_analysis_intent, key: { from: verifier_workspace_id, ignore_case: true } }
  - id: azurerm-network-security-group-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Network/networkSecurityGroups deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_group
    target: &a40 { type: azurerm_network_security_group, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_network_security_rule, scope: { from: resource_group_name, ignore_case: true }, key: { from: network_security_group_name, ignore_case: true } }
  - id: azurerm-network-security-group-parent-exists
    kind: missing
    fact: An object under Microsoft.Network/networkSecurityGroups must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_group
    target: *a40
    referrers:
      - { type: azurerm_network_security_rule, scope: { from: resource_group_name, ignore_case: true }, key: { from: network_security_group_name, ignore_case: true } }
  - id: azurerm-network-security-perimeter-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/networkSecurityPerimeters cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_perimeter
    place: global
    target: { type: azurerm_network_security_perimeter, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_security_perimeter_association, key: { from: network_security_perimeter_profile_id, ignore_case: true } }
      - { type: azurerm_network_security_perimeter_profile, key: { from: network_security_perimeter_id, ignore_case: true } }
  - id: azurerm-network-security-perimeter-profile-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/networkSecurityPerimeters/profiles cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_perimeter_profile
    place: global
    target: { type: azurerm_network_security_perimeter_profile, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_network_security_perimeter_access_rule, key: { from: network_security_perimeter_profile_id, ignore_case: true } }
  - id: azurerm-network-watcher-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/networkWatchers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_watcher
    target: &a41 { type: azurerm_network_watcher, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_network_watcher_flow_log, scope: { from: resource_group_name, ignore_case: true }, key: { from: network_watcher_name, ignore_case: true } }
  - id: azurerm-network-watcher-parent-exists
    kind: missing
    fact: An object under Microsoft.Network/networkWatchers must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_watcher
    target: *a41
    referrers:
      - { type: azurerm_network_watcher_flow_log, scope: { from: resource_group_name, ignore_case: true }, key: { from: network_watcher_name, ignore_case: true } }
  - id: azurerm-network-watcher-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/networkWatchers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_watcher
    place: global
    target: { type: azurerm_network_watcher, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_network_connection_monitor, azurerm_virtual_machine_packet_capture, azurerm_virtual_machine_scale_set_packet_capture ], key: { from: network_watcher_id, ignore_case: true } }
  - id: azurerm-nginx-deployment-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Nginx.NginxPlus/nginxDeployments cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/nginx_deployment
    place: global
    target: { type: azurerm_nginx_deployment, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_nginx_api_key, azurerm_nginx_certificate, azurerm_nginx_configuration ], key: { from: nginx_deployment_id, ignore_case: true } }
  - id: azurerm-notification-hub-children
    kind: lost-child
    fact: Deleting an object under Microsoft.NotificationHubs/namespaces/notificationHubs deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/notification_hub
    target: &a42 { type: azurerm_notification_hub, scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_notification_hub_authorization_rule, scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true } ], key: { from: notification_hub_name, ignore_case: true } }
  - id: azurerm-notification-hub-parent-exists
    kind: missing
    fact: An object under Microsoft.NotificationHubs/namespaces/notificationHubs must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/notification_hub
    target: *a42
    referrers:
      - { type: azurerm_notification_hub_authorization_rule, scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true } ], key: { from: notification_hub_name, ignore_case: true } }
  - id: azurerm-notification-hub-namespace-children
    kind: lost-child
    fact: Deleting an object under Microsoft.NotificationHubs/namespaces deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/notification_hub_namespace
    target: &a43 { type: azurerm_notification_hub_namespace, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_notification_hub, scope: { from: resource_group_name, ignore_case: true }, key: { from: namespace_name, ignore_case: true } }
  - id: azurerm-notification-hub-namespace-parent-exists
    kind: missing
    fact: An object under Microsoft.NotificationHubs/namespaces must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/notification_hub_namespace
    target: *a43
    referrers:
      - { type: azurerm_notification_hub, scope: { from: resource_group_name, ignore_case: true }, key: { from: namespace_name, ignore_case: true } }
  - id: azurerm-oracle-autonomous-database-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Oracle.Database/autonomousDatabases cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/oracle_autonomous_database
    place: global
    target: { type: [ azurerm_oracle_autonomous_database, azurerm_oracle_autonomous_database_clone_from_backup, azurerm_oracle_autonomous_database_clone_from_database ], key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_oracle_autonomous_database_backup, key: { from: autonomous_database_id, ignore_case: true } }
  - id: azurerm-orbital-spacecraft-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Orbital/spacecrafts cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/orbital_spacecraft
    place: global
    target: { type: azurerm_orbital_spacecraft, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_orbital_contact, key: { from: spacecraft_id, ignore_case: true } }
  - id: azurerm-palo-alto-local-rulestack-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under PaloAltoNetworks.Cloudngfw/localRulestacks cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/palo_alto_local_rulestack
    place: global
    target: { type: azurerm_palo_alto_local_rulestack, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_palo_alto_local_rulestack_certificate, azurerm_palo_alto_local_rulestack_fqdn_list, azurerm_palo_alto_local_rulestack_prefix_list, azurerm_palo_alto_local_rulestack_rule ], key: { from: rulestack_id, ignore_case: true } }
  - id: azurerm-postgresql-active-directory-administrator-children
    kind: lost-child
    fact: Deleting an object under Microsoft.DBforPostgreSQL/servers deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_active_directory_administrator
    target: &a44 { type: azurerm_postgresql_active_directory_administrator, scope: { from: resource_group_name, ignore_case: true }, key: { from: server_name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_postgresql_configuration, azurerm_postgresql_database, azurerm_postgresql_firewall_rule, azurerm_postgresql_virtual_network_rule ], scope: { from: resource_group_name, ignore_case: true }, key: { from: server_name, ignore_case: true } }
  - id: azurerm-postgresql-active-directory-administrator-parent-exists
    kind: missing
    fact: An object under Microsoft.DBforPostgreSQL/servers must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_active_directory_administrator
    target: *a44
    referrers:
      - { type: [ azurerm_postgresql_configuration, azurerm_postgresql_database, azurerm_postgresql_firewall_rule, azurerm_postgresql_virtual_network_rule ], scope: { from: resource_group_name, ignore_case: true }, key: { from: server_name, ignore_case: true } }
  - id: azurerm-postgresql-active-directory-administrator-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DBforPostgreSQL/servers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_active_directory_administrator
    place: global
    target: { type: azurerm_postgresql_active_directory_administrator, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_postgresql_server_key, key: { from: server_id, ignore_case: true } }
  - id: azurerm-postgresql-flexible-server-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DBforPostgreSQL/flexibleServers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_flexible_server
    place: global
    target: { type: azurerm_postgresql_flexible_server, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_postgresql_flexible_server_backup, azurerm_postgresql_flexible_server_configuration, azurerm_postgresql_flexible_server_database, azurerm_postgresql_flexible_server_firewall_rule ], key: { from: server_id, ignore_case: true } }
  - id: azurerm-postgresql-server-children
    kind: lost-child
    fact: Deleting an object under Microsoft.DBforPostgreSQL/servers deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_server
    target: &a45 { type: azurerm_postgresql_server, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_postgresql_configuration, azurerm_postgresql_database, azurerm_postgresql_firewall_rule, azurerm_postgresql_virtual_network_rule ], scope: { from: resource_group_name, ignore_case: true }, key: { from: server_name, ignore_case: true } }
  - id: azurerm-postgresql-server-parent-exists
    kind: missing
    fact: An object under Microsoft.DBforPostgreSQL/servers must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_server
    target: *a45
    referrers:
      - { type: [ azurerm_postgresql_configuration, azurerm_postgresql_database, azurerm_postgresql_firewall_rule, azurerm_postgresql_virtual_network_rule ], scope: { from: resource_group_name, ignore_case: true }, key: { from: server_name, ignore_case: true } }
  - id: azurerm-postgresql-server-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DBforPostgreSQL/servers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_server
    place: global
    target: { type: azurerm_postgresql_server, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_postgresql_server_key, key: { from: server_id, ignore_case: true } }
  - id: azurerm-private-dns-resolver-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/dnsResolvers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_resolver
    place: global
    target: { type: azurerm_private_dns_resolver, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_private_dns_resolver_inbound_endpoint, azurerm_private_dns_resolver_outbound_endpoint ], key: { from: private_dns_resolver_id, ignore_case: true } }
  - id: azurerm-private-dns-resolver-dns-forwarding-ruleset-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/dnsForwardingRulesets cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_resolver_dns_forwarding_ruleset
    place: global
    target: { type: azurerm_private_dns_resolver_dns_forwarding_ruleset, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_private_dns_resolver_forwarding_rule, azurerm_private_dns_resolver_virtual_network_link ], key: { from: dns_forwarding_ruleset_id, ignore_case: true } }
  - id: azurerm-private-dns-zone-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Network/privateDnsZones deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_zone
    target: &a46 { type: azurerm_private_dns_zone, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_private_dns_a_record, azurerm_private_dns_aaaa_record, azurerm_private_dns_cname_record, azurerm_private_dns_ptr_record, azurerm_private_dns_srv_record, azurerm_private_dns_txt_record ], scope: { from: resource_group_name, ignore_case: true }, key: { from: zone_name, ignore_case: true } }
  - id: azurerm-private-dns-zone-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/privateDnsZones cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_zone
    target: *a46
    referrers:
      - { type: azurerm_private_dns_zone_virtual_network_link, scope: { from: resource_group_name, ignore_case: true }, key: { from: private_dns_zone_name, ignore_case: true } }
  - id: azurerm-private-dns-zone-parent-exists
    kind: missing
    fact: An object under Microsoft.Network/privateDnsZones must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_zone
    target: *a46
    referrers:
      - { type: [ azurerm_private_dns_a_record, azurerm_private_dns_aaaa_record, azurerm_private_dns_cname_record, azurerm_private_dns_ptr_record, azurerm_private_dns_srv_record, azurerm_private_dns_txt_record ], scope: { from: resource_group_name, ignore_case: true }, key: { from: zone_name, ignore_case: true } }
      - { type: azurerm_private_dns_zone_virtual_network_link, scope: { from: resource_group_name, ignore_case: true }, key: { from: private_dns_zone_name, ignore_case: true } }
  - id: azurerm-recovery-services-vault-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.RecoveryServices/vaults cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/recovery_services_vault
    target: &a47 { type: azurerm_recovery_services_vault, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_backup_policy_file_share, azurerm_backup_policy_vm, azurerm_backup_policy_vm_workload, azurerm_site_recovery_fabric, azurerm_site_recovery_replication_policy ], scope: { from: resource_group_name, ignore_case: true }, key: { from: recovery_vault_name, ignore_case: true } }
  - id: azurerm-recovery-services-vault-parent-exists
    kind: missing
    fact: An object under Microsoft.RecoveryServices/vaults must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/recovery_services_vault
    target: *a47
    referrers:
      - { type: [ azurerm_backup_policy_file_share, azurerm_backup_policy_vm, azurerm_backup_policy_vm_workload, azurerm_site_recovery_fabric, azurerm_site_recovery_replication_policy ], scope: { from: resource_group_name, ignore_case: true }, key: { from: recovery_vault_name, ignore_case: true } }
  - id: azurerm-recovery-services-vault-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.RecoveryServices/vaults cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/recovery_services_vault
    place: global
    target: { type: azurerm_recovery_services_vault, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_site_recovery_hyperv_replication_policy, azurerm_site_recovery_services_vault_hyperv_site, azurerm_site_recovery_vmware_replication_policy ], key: { from: recovery_vault_id, ignore_case: true } }
  - id: azurerm-redis-cache-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Cache/redis deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redis_cache
    target: &a48 { type: azurerm_redis_cache, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_redis_firewall_rule, scope: { from: resource_group_name, ignore_case: true }, key: { from: redis_cache_name, ignore_case: true } }
  - id: azurerm-redis-cache-parent-exists
    kind: missing
    fact: An object under Microsoft.Cache/redis must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redis_cache
    target: *a48
    referrers:
      - { type: azurerm_redis_firewall_rule, scope: { from: resource_group_name, ignore_case: true }, key: { from: redis_cache_name, ignore_case: true } }
  - id: azurerm-redis-cache-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Cache/redis cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redis_cache
    place: global
    target: { type: azurerm_redis_cache, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_redis_cache_access_policy, azurerm_redis_cache_access_policy_assignment ], key: { from: redis_cache_id, ignore_case: true } }
  - id: azurerm-relay-hybrid-connection-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Relay/namespaces/hybridConnections deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/relay_hybrid_connection
    target: &a49 { type: azurerm_relay_hybrid_connection, scope: [ { from: resource_group_name, ignore_case: true }, { from: relay_namespace_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_relay_hybrid_connection_authorization_rule, scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true } ], key: { from: hybrid_connection_name, ignore_case: true } }
  - id: azurerm-relay-hybrid-connection-parent-exists
    kind: missing
    fact: An object under Microsoft.Relay/namespaces/hybridConnections must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/relay_hybrid_connection
    target: *a49
    referrers:
      - { type: azurerm_relay_hybrid_connection_authorization_rule, scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true } ], key: { from: hybrid_connection_name, ignore_case: true } }
  - id: azurerm-relay-namespace-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Relay/namespaces deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/relay_namespace
    target: &a50 { type: azurerm_relay_namespace, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_relay_hybrid_connection, scope: { from: resource_group_name, ignore_case: true }, key: { from: relay_namespace_name, ignore_case: true } }
      - { type: azurerm_relay_namespace_authorization_rule, scope: { from: resource_group_name, ignore_case: true }, key: { from: namespace_name, ignore_case: true } }
  - id: azurerm-relay-namespace-parent-exists
    kind: missing
    fact: An object under Microsoft.Relay/namespaces must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/relay_namespace
    target: *a50
    referrers:
      - { type: azurerm_relay_hybrid_connection, scope: { from: resource_group_name, ignore_case: true }, key: { from: relay_namespace_name, ignore_case: true } }
      - { type: azurerm_relay_namespace_authorization_rule, scope: { from: resource_group_name, ignore_case: true }, key: { from: namespace_name, ignore_case: true } }
  - id: azurerm-route-server-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/virtualHubs cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route_server
    place: global
    target: { type: [ azurerm_route_server, azurerm_virtual_hub ], key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_route_map, azurerm_virtual_hub_bgp_connection, azurerm_virtual_hub_connection, azurerm_virtual_hub_ip, azurerm_virtual_hub_route_table, azurerm_virtual_hub_routing_intent ], key: { from: virtual_hub_id, ignore_case: true } }
      - { type: azurerm_route_server_bgp_connection, key: { from: route_server_id, ignore_case: true } }
  - id: azurerm-route-table-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Network/routeTables deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route_table
    target: &a51 { type: azurerm_route_table, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_route, scope: { from: resource_group_name, ignore_case: true }, key: { from: route_table_name, ignore_case: true } }
  - id: azurerm-route-table-parent-exists
    kind: missing
    fact: An object under Microsoft.Network/routeTables must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route_table
    target: *a51
    referrers:
      - { type: azurerm_route, scope: { from: resource_group_name, ignore_case: true }, key: { from: route_table_name, ignore_case: true } }
  - id: azurerm-search-service-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Search/searchServices cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/search_service
    place: global
    target: { type: azurerm_search_service, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_search_shared_private_link_service, key: { from: search_service_id, ignore_case: true } }
  - id: azurerm-servicebus-namespace-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ServiceBus/namespaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_namespace
    place: global
    target: { type: azurerm_servicebus_namespace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_servicebus_namespace_authorization_rule, azurerm_servicebus_queue, azurerm_servicebus_topic ], key: { from: namespace_id, ignore_case: true } }
      - { type: azurerm_servicebus_namespace_disaster_recovery_config, key: { from: primary_namespace_id, ignore_case: true } }
  - id: azurerm-servicebus-queue-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ServiceBus/namespaces/queues cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_queue
    place: global
    target: { type: azurerm_servicebus_queue, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_servicebus_queue_authorization_rule, key: { from: queue_id, ignore_case: true } }
  - id: azurerm-servicebus-subscription-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ServiceBus/namespaces/topics/subscriptions cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_subscription
    place: global
    target: { type: azurerm_servicebus_subscription, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_servicebus_subscription_rule, key: { from: subscription_id, ignore_case: true } }
  - id: azurerm-servicebus-topic-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.ServiceBus/namespaces/topics cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_topic
    place: global
    target: { type: azurerm_servicebus_topic, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_servicebus_subscription, azurerm_servicebus_topic_authorization_rule ], key: { from: topic_id, ignore_case: true } }
  - id: azurerm-shared-image-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Compute/galleries/images cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/shared_image
    target: &a52 { type: azurerm_shared_image, scope: [ { from: resource_group_name, ignore_case: true }, { from: gallery_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_shared_image_version, scope: [ { from: resource_group_name, ignore_case: true }, { from: gallery_name, ignore_case: true } ], key: { from: image_name, ignore_case: true } }
  - id: azurerm-shared-image-parent-exists
    kind: missing
    fact: An object under Microsoft.Compute/galleries/images must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/shared_image
    target: *a52
    referrers:
      - { type: azurerm_shared_image_version, scope: [ { from: resource_group_name, ignore_case: true }, { from: gallery_name, ignore_case: true } ], key: { from: image_name, ignore_case: true } }
  - id: azurerm-shared-image-gallery-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Compute/galleries cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/shared_image_gallery
    target: &a53 { type: azurerm_shared_image_gallery, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_shared_image, scope: { from: resource_group_name, ignore_case: true }, key: { from: gallery_name, ignore_case: true } }
  - id: azurerm-shared-image-gallery-parent-exists
    kind: missing
    fact: An object under Microsoft.Compute/galleries must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/shared_image_gallery
    target: *a53
    referrers:
      - { type: azurerm_shared_image, scope: { from: resource_group_name, ignore_case: true }, key: { from: gallery_name, ignore_case: true } }
  - id: azurerm-shared-image-gallery-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Compute/galleries cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/shared_image_gallery
    place: global
    target: { type: azurerm_shared_image_gallery, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_gallery_application, key: { from: gallery_id, ignore_case: true } }
  - id: azurerm-signalr-service-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.SignalRService/signalR cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/signalr_service
    place: global
    target: { type: azurerm_signalr_service, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_signalr_service_custom_certificate, azurerm_signalr_service_custom_domain, azurerm_signalr_shared_private_link_resource ], key: { from: signalr_service_id, ignore_case: true } }
  - id: azurerm-site-recovery-fabric-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.RecoveryServices/vaults/replicationFabrics cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_fabric
    target: &a54 { type: azurerm_site_recovery_fabric, scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_site_recovery_protection_container, scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true } ], key: { from: recovery_fabric_name, ignore_case: true } }
  - id: azurerm-site-recovery-fabric-parent-exists
    kind: missing
    fact: An object under Microsoft.RecoveryServices/vaults/replicationFabrics must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_fabric
    target: *a54
    referrers:
      - { type: azurerm_site_recovery_protection_container, scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true } ], key: { from: recovery_fabric_name, ignore_case: true } }
  - id: azurerm-site-recovery-protection-container-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_protection_container
    target: &a55 { type: azurerm_site_recovery_protection_container, scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true }, { from: recovery_fabric_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_site_recovery_protection_container_mapping, scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true }, { from: recovery_fabric_name, ignore_case: true } ], key: { from: recovery_source_protection_container_name, ignore_case: true } }
      - { type: azurerm_site_recovery_replicated_vm, scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true }, { from: source_recovery_fabric_name, ignore_case: true } ], key: { from: source_recovery_protection_container_name, ignore_case: true } }
  - id: azurerm-site-recovery-protection-container-parent-exists
    kind: missing
    fact: An object under Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_protection_container
    target: *a55
    referrers:
      - { type: azurerm_site_recovery_protection_container_mapping, scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true }, { from: recovery_fabric_name, ignore_case: true } ], key: { from: recovery_source_protection_container_name, ignore_case: true } }
      - { type: azurerm_site_recovery_replicated_vm, scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true }, { from: source_recovery_fabric_name, ignore_case: true } ], key: { from: source_recovery_protection_container_name, ignore_case: true } }
  - id: azurerm-site-recovery-protection-container-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_protection_container
    place: global
    target: { type: azurerm_site_recovery_protection_container, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_site_recovery_vmware_replicated_vm, azurerm_site_recovery_vmware_replication_policy_association ], key: { from: recovery_vault_id, ignore_case: true } }
  - id: azurerm-spring-cloud-api-portal-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.AppPlatform/spring/apiPortals cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_api_portal
    place: global
    target: { type: azurerm_spring_cloud_api_portal, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_spring_cloud_api_portal_custom_domain, key: { from: spring_cloud_api_portal_id, ignore_case: true } }
  - id: azurerm-spring-cloud-app-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.AppPlatform/spring/apps cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_app
    place: global
    target: { type: azurerm_spring_cloud_app, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_spring_cloud_app_cosmosdb_association, azurerm_spring_cloud_app_mysql_association, azurerm_spring_cloud_app_redis_association, azurerm_spring_cloud_build_deployment, azurerm_spring_cloud_container_deployment, azurerm_spring_cloud_custom_domain, azurerm_spring_cloud_java_deployment ], key: { from: spring_cloud_app_id, ignore_case: true } }
  - id: azurerm-spring-cloud-gateway-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.AppPlatform/spring/gateways cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_gateway
    place: global
    target: { type: azurerm_spring_cloud_gateway, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_spring_cloud_gateway_custom_domain, azurerm_spring_cloud_gateway_route_config ], key: { from: spring_cloud_gateway_id, ignore_case: true } }
  - id: azurerm-spring-cloud-service-nested
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.AppPlatform/spring cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_service
    target: &a56 { type: azurerm_spring_cloud_service, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_spring_cloud_app, azurerm_spring_cloud_certificate ], scope: { from: resource_group_name, ignore_case: true }, key: { from: service_name, ignore_case: true } }
  - id: azurerm-spring-cloud-service-parent-exists
    kind: missing
    fact: An object under Microsoft.AppPlatform/spring must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_service
    target: *a56
    referrers:
      - { type: [ azurerm_spring_cloud_app, azurerm_spring_cloud_certificate ], scope: { from: resource_group_name, ignore_case: true }, key: { from: service_name, ignore_case: true } }
  - id: azurerm-spring-cloud-service-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.AppPlatform/spring cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_service
    place: global
    target: { type: azurerm_spring_cloud_service, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_spring_cloud_api_portal, azurerm_spring_cloud_app_dynamics_application_performance_monitoring, azurerm_spring_cloud_application_insights_application_performance_monitoring, azurerm_spring_cloud_configuration_service, azurerm_spring_cloud_dynatrace_application_performance_monitoring, azurerm_spring_cloud_elastic_application_performance_monitoring, azurerm_spring_cloud_gateway, azurerm_spring_cloud_new_relic_application_performance_monitoring, azurerm_spring_cloud_storage ], key: { from: spring_cloud_service_id, ignore_case: true } }
  - id: azurerm-stack-hci-cluster-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.AzureStackHCI/clusters cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stack_hci_cluster
    place: global
    target: { type: azurerm_stack_hci_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_stack_hci_deployment_setting, key: { from: stack_hci_cluster_id, ignore_case: true } }
  - id: azurerm-static-site-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Web/staticSites cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/static_site
    place: global
    target: { type: [ azurerm_static_site, azurerm_static_web_app ], key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_static_site_custom_domain, key: { from: static_site_id, ignore_case: true } }
      - { type: [ azurerm_static_web_app_custom_domain, azurerm_static_web_app_function_app_registration ], key: { from: static_web_app_id, ignore_case: true } }
  - id: azurerm-storage-account-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Storage/storageAccounts cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_account
    place: global
    target: { type: azurerm_storage_account, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_storage_account_local_user, azurerm_storage_encryption_scope, azurerm_storage_management_policy ], key: { from: storage_account_id, ignore_case: true } }
  - id: azurerm-storage-mover-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.StorageMover/storageMovers cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_mover
    place: global
    target: { type: azurerm_storage_mover, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_storage_mover_agent, azurerm_storage_mover_project, azurerm_storage_mover_source_endpoint, azurerm_storage_mover_target_endpoint ], key: { from: storage_mover_id, ignore_case: true } }
  - id: azurerm-storage-mover-project-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.StorageMover/storageMovers/projects cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_mover_project
    place: global
    target: { type: azurerm_storage_mover_project, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_storage_mover_job_definition, key: { from: storage_mover_project_id, ignore_case: true } }
  - id: azurerm-storage-sync-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.StorageSync/storageSyncServices cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_sync
    place: global
    target: { type: azurerm_storage_sync, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_storage_sync_group, key: { from: storage_sync_id, ignore_case: true } }
  - id: azurerm-storage-sync-group-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.StorageSync/storageSyncServices/syncGroups cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_sync_group
    place: global
    target: { type: azurerm_storage_sync_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_storage_sync_cloud_endpoint, azurerm_storage_sync_server_endpoint ], key: { from: storage_sync_group_id, ignore_case: true } }
  - id: azurerm-stream-analytics-cluster-children
    kind: lost-child
    fact: Deleting an object under Microsoft.StreamAnalytics/clusters deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_cluster
    target: &a57 { type: azurerm_stream_analytics_cluster, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_stream_analytics_managed_private_endpoint, scope: { from: resource_group_name, ignore_case: true }, key: { from: stream_analytics_cluster_name, ignore_case: true } }
  - id: azurerm-stream-analytics-cluster-parent-exists
    kind: missing
    fact: An object under Microsoft.StreamAnalytics/clusters must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_cluster
    target: *a57
    referrers:
      - { type: azurerm_stream_analytics_managed_private_endpoint, scope: { from: resource_group_name, ignore_case: true }, key: { from: stream_analytics_cluster_name, ignore_case: true } }
  - id: azurerm-stream-analytics-job-children
    kind: lost-child
    fact: Deleting an object under Microsoft.StreamAnalytics/streamingJobs deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_job
    target: &a58 { type: azurerm_stream_analytics_job, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_stream_analytics_function_javascript_udf, azurerm_stream_analytics_output_blob, azurerm_stream_analytics_output_eventhub, azurerm_stream_analytics_output_function, azurerm_stream_analytics_output_mssql, azurerm_stream_analytics_output_servicebus_queue, azurerm_stream_analytics_output_servicebus_topic, azurerm_stream_analytics_output_synapse, azurerm_stream_analytics_output_table, azurerm_stream_analytics_reference_input_blob, azurerm_stream_analytics_reference_input_mssql, azurerm_stream_analytics_stream_input_blob, azurerm_stream_analytics_stream_input_eventhub, azurerm_stream_analytics_stream_input_iothub ], scope: { from: resource_group_name, ignore_case: true }, key: { from: stream_analytics_job_name, ignore_case: true } }
  - id: azurerm-stream-analytics-job-parent-exists
    kind: missing
    fact: An object under Microsoft.StreamAnalytics/streamingJobs must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_job
    target: *a58
    referrers:
      - { type: [ azurerm_stream_analytics_function_javascript_udf, azurerm_stream_analytics_output_blob, azurerm_stream_analytics_output_eventhub, azurerm_stream_analytics_output_function, azurerm_stream_analytics_output_mssql, azurerm_stream_analytics_output_servicebus_queue, azurerm_stream_analytics_output_servicebus_topic, azurerm_stream_analytics_output_synapse, azurerm_stream_analytics_output_table, azurerm_stream_analytics_reference_input_blob, azurerm_stream_analytics_reference_input_mssql, azurerm_stream_analytics_stream_input_blob, azurerm_stream_analytics_stream_input_eventhub, azurerm_stream_analytics_stream_input_iothub ], scope: { from: resource_group_name, ignore_case: true }, key: { from: stream_analytics_job_name, ignore_case: true } }
  - id: azurerm-stream-analytics-job-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.StreamAnalytics/streamingJobs cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_job
    place: global
    target: { type: azurerm_stream_analytics_job, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_stream_analytics_function_javascript_uda, azurerm_stream_analytics_job_schedule, azurerm_stream_analytics_output_cosmosdb, azurerm_stream_analytics_output_powerbi, azurerm_stream_analytics_stream_input_eventhub_v2 ], key: { from: stream_analytics_job_id, ignore_case: true } }
  - id: azurerm-synapse-sql-pool-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Synapse/workspaces/sqlPools cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_sql_pool
    place: global
    target: { type: azurerm_synapse_sql_pool, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_synapse_sql_pool_extended_auditing_policy, azurerm_synapse_sql_pool_security_alert_policy, azurerm_synapse_sql_pool_workload_group ], key: { from: sql_pool_id, ignore_case: true } }
      - { type: azurerm_synapse_sql_pool_vulnerability_assessment, key: { from: sql_pool_security_alert_policy_id, ignore_case: true } }
  - id: azurerm-synapse-sql-pool-workload-group-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Synapse/workspaces/sqlPools/workloadGroups cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_sql_pool_workload_group
    place: global
    target: { type: azurerm_synapse_sql_pool_workload_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_synapse_sql_pool_workload_classifier, key: { from: workload_group_id, ignore_case: true } }
  - id: azurerm-synapse-workspace-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Synapse/workspaces cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_workspace
    place: global
    target: { type: azurerm_synapse_workspace, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_synapse_firewall_rule, azurerm_synapse_integration_runtime_azure, azurerm_synapse_integration_runtime_self_hosted, azurerm_synapse_linked_service, azurerm_synapse_spark_pool, azurerm_synapse_sql_pool, azurerm_synapse_workspace_aad_admin, azurerm_synapse_workspace_extended_auditing_policy, azurerm_synapse_workspace_key, azurerm_synapse_workspace_security_alert_policy, azurerm_synapse_workspace_sql_aad_admin ], key: { from: synapse_workspace_id, ignore_case: true } }
      - { type: azurerm_synapse_workspace_vulnerability_assessment, key: { from: workspace_security_alert_policy_id, ignore_case: true } }
  - id: azurerm-traffic-manager-profile-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/trafficManagerProfiles cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/traffic_manager_profile
    place: global
    target: { type: azurerm_traffic_manager_profile, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_traffic_manager_azure_endpoint, azurerm_traffic_manager_external_endpoint, azurerm_traffic_manager_nested_endpoint ], key: { from: profile_id, ignore_case: true } }
  - id: azurerm-virtual-desktop-application-group-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DesktopVirtualization/applicationGroups cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_desktop_application_group
    place: global
    target: { type: azurerm_virtual_desktop_application_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_desktop_application, key: { from: application_group_id, ignore_case: true } }
  - id: azurerm-virtual-desktop-host-pool-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.DesktopVirtualization/hostPools cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_desktop_host_pool
    place: global
    target: { type: azurerm_virtual_desktop_host_pool, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_desktop_host_pool_registration_info, key: { from: hostpool_id, ignore_case: true } }
  - id: azurerm-virtual-hub-route-table-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/virtualHubs/hubRouteTables cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_hub_route_table
    place: global
    target: { type: azurerm_virtual_hub_route_table, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_hub_route_table_route, key: { from: route_table_id, ignore_case: true } }
  - id: azurerm-virtual-machine-restore-point-collection-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Compute/restorePointCollections cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_restore_point_collection
    place: global
    target: { type: azurerm_virtual_machine_restore_point_collection, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_machine_restore_point, key: { from: virtual_machine_restore_point_collection_id, ignore_case: true } }
  - id: azurerm-virtual-network-children
    kind: lost-child
    fact: Deleting an object under Microsoft.Network/virtualNetworks deletes the objects nested in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network
    target: &a59 { type: azurerm_virtual_network, scope: { from: resource_group_name, ignore_case: true }, key: { from: name, ignore_case: true } }
    referrers:
      - { type: [ azurerm_subnet, azurerm_virtual_network_peering ], scope: { from: resource_group_name, ignore_case: true }, key: { from: virtual_network_name, ignore_case: true } }
  - id: azurerm-virtual-network-parent-exists
    kind: missing
    fact: An object under Microsoft.Network/virtualNetworks must exist before anything is made in it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network
    target: *a59
    referrers:
      - { type: [ azurerm_subnet, azurerm_virtual_network_peering ], scope: { from: resource_group_name, ignore_case: true }, key: { from: virtual_network_name, ignore_case: true } }
  - id: azurerm-virtual-network-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/virtualNetworks cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network
    place: global
    target: { type: azurerm_virtual_network, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_network_dns_servers, key: { from: virtual_network_id, ignore_case: true } }
  - id: azurerm-virtual-network-gateway-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/virtualNetworkGateways cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network_gateway
    place: global
    target: { type: azurerm_virtual_network_gateway, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_network_gateway_nat_rule, key: { from: virtual_network_gateway_id, ignore_case: true } }
  - id: azurerm-vmware-cluster-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.AVS/privateClouds/clusters cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vmware_cluster
    place: global
    target: { type: azurerm_vmware_cluster, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_vmware_netapp_volume_attachment, key: { from: vmware_cluster_id, ignore_case: true } }
  - id: azurerm-vmware-private-cloud-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.AVS/privateClouds cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vmware_private_cloud
    place: global
    target: { type: azurerm_vmware_private_cloud, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_vmware_cluster, key: { from: vmware_cloud_id, ignore_case: true } }
      - { type: azurerm_vmware_express_route_authorization, key: { from: private_cloud_id, ignore_case: true } }
  - id: azurerm-voice-services-communications-gateway-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.VoiceServices/communicationsGateways cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/voice_services_communications_gateway
    place: global
    target: { type: azurerm_voice_services_communications_gateway, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_voice_services_communications_gateway_test_line, key: { from: voice_services_communications_gateway_id, ignore_case: true } }
  - id: azurerm-vpn-gateway-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/vpnGateways cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vpn_gateway
    place: global
    target: { type: azurerm_vpn_gateway, key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_vpn_gateway_connection, azurerm_vpn_gateway_nat_rule ], key: { from: vpn_gateway_id, ignore_case: true } }
  - id: azurerm-vpn-server-configuration-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.Network/vpnServerConfigurations cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vpn_server_configuration
    place: global
    target: { type: azurerm_vpn_server_configuration, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_vpn_server_configuration_policy_group, key: { from: vpn_server_configuration_id, ignore_case: true } }
  - id: azurerm-web-pubsub-nested-by-id
    kind: lost-child
    certainty: possible
    fact: 'An object under Microsoft.SignalRService/webPubSub cannot outlive it: the delete takes the object along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_pubsub
    place: global
    target: { type: [ azurerm_web_pubsub, azurerm_web_pubsub_socketio ], key: { from: id, ignore_case: true } }
    referrers:
      - { type: [ azurerm_web_pubsub_custom_certificate, azurerm_web_pubsub_custom_domain, azurerm_web_pubsub_hub, azurerm_web_pubsub_shared_private_link_resource ], key: { from: web_pubsub_id, ignore_case: true } }
