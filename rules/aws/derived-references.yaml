# Written by scripts/catalog/derive.ts. Change that script, not this file.

version: 1
defaults:
  certainty: possible
# prettier-ignore
rules:
  - id: aws-acm-certificate-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_acm_certificate while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/acm_certificate
    target: { type: aws_acm_certificate, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_acm_certificate_validation, key: certificate_arn }
  - id: aws-acmpca-certificate-authority-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_acmpca_certificate_authority while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/acmpca_certificate_authority
    target: { type: aws_acmpca_certificate_authority, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_acm_certificate, aws_acmpca_certificate, aws_acmpca_certificate_authority_certificate, aws_acmpca_permission ], key: certificate_authority_arn }
  - id: aws-amplify-app-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_amplify_app while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/amplify_app
    target: { type: aws_amplify_app, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_amplify_backend_environment, aws_amplify_branch, aws_amplify_webhook ], key: app_id }
  - id: aws-amplify-branch-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_amplify_branch while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/amplify_branch
    target: { type: aws_amplify_branch, key: { from: [ id, arn, branch_name ] } }
    referrers:
      - { type: aws_amplify_webhook, key: branch_name }
  - id: aws-amplify-branch-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_amplify_branch before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/amplify_branch
    target: { type: aws_amplify_branch, key: branch_name }
    referrers:
      - { type: aws_amplify_webhook, key: branch_name }
  - id: aws-api-gateway-api-key-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_api_gateway_api_key while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/api_gateway_api_key
    target: { type: aws_api_gateway_api_key, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_api_gateway_usage_plan_key, key: key_id }
  - id: aws-api-gateway-domain-name-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_api_gateway_domain_name before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/api_gateway_domain_name
    target: { type: aws_api_gateway_domain_name, key: domain_name }
    referrers:
      - { type: [ aws_api_gateway_base_path_mapping, aws_apigatewayv2_api_mapping ], key: domain_name }
  - id: aws-api-gateway-method-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_api_gateway_method before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/api_gateway_method
    target: { type: aws_api_gateway_method, key: http_method }
    referrers:
      - { type: aws_api_gateway_integration_response, key: http_method }
  - id: aws-api-gateway-resource-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_api_gateway_resource while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/api_gateway_resource
    target: { type: aws_api_gateway_resource, key: id }
    referrers:
      - { type: [ aws_api_gateway_integration, aws_api_gateway_integration_response, aws_api_gateway_method, aws_api_gateway_method_response ], key: resource_id }
  - id: aws-api-gateway-rest-api-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_api_gateway_rest_api while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/api_gateway_rest_api
    target: { type: aws_api_gateway_rest_api, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_api_gateway_authorizer, aws_api_gateway_deployment, aws_api_gateway_documentation_part, aws_api_gateway_documentation_version, aws_api_gateway_gateway_response, aws_api_gateway_integration, aws_api_gateway_integration_response, aws_api_gateway_method, aws_api_gateway_method_response, aws_api_gateway_method_settings, aws_api_gateway_model, aws_api_gateway_request_validator, aws_api_gateway_resource, aws_api_gateway_rest_api_policy, aws_api_gateway_stage ], key: rest_api_id }
      - { type: [ aws_api_gateway_base_path_mapping, aws_apigatewayv2_api_mapping ], key: api_id }
      - { type: aws_api_gateway_usage_plan, key: api_stages.api_id }
      - { type: aws_bedrockagentcore_gateway_target, key: target_configuration.mcp.api_gateway.rest_api_id }
  - id: aws-api-gateway-stage-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_api_gateway_stage while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/api_gateway_stage
    target: { type: aws_api_gateway_stage, key: { from: [ id, arn, stage_name ] } }
    referrers:
      - { type: aws_api_gateway_usage_plan, key: api_stages.stage }
  - id: aws-api-gateway-usage-plan-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_api_gateway_usage_plan while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/api_gateway_usage_plan
    target: { type: aws_api_gateway_usage_plan, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_api_gateway_usage_plan_key, key: usage_plan_id }
  - id: aws-apigatewayv2-api-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_apigatewayv2_api while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/apigatewayv2_api
    target: { type: aws_apigatewayv2_api, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_apigatewayv2_api_mapping, aws_apigatewayv2_authorizer, aws_apigatewayv2_deployment, aws_apigatewayv2_integration, aws_apigatewayv2_integration_response, aws_apigatewayv2_model, aws_apigatewayv2_route, aws_apigatewayv2_route_response, aws_apigatewayv2_stage ], key: api_id }
  - id: aws-apigatewayv2-domain-name-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_apigatewayv2_domain_name before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/apigatewayv2_domain_name
    target: { type: aws_apigatewayv2_domain_name, key: domain_name }
    referrers:
      - { type: aws_apigatewayv2_api_mapping, key: domain_name }
  - id: aws-apigatewayv2-integration-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_apigatewayv2_integration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/apigatewayv2_integration
    target: { type: aws_apigatewayv2_integration, key: id }
    referrers:
      - { type: aws_apigatewayv2_integration_response, key: integration_id }
  - id: aws-apigatewayv2-route-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_apigatewayv2_route while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/apigatewayv2_route
    target: { type: aws_apigatewayv2_route, key: id }
    referrers:
      - { type: aws_apigatewayv2_route_response, key: route_id }
  - id: aws-appconfig-application-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_appconfig_application while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appconfig_application
    target: { type: aws_appconfig_application, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_appconfig_configuration_profile, aws_appconfig_deployment, aws_appconfig_environment, aws_appconfig_hosted_configuration_version ], key: application_id }
  - id: aws-appconfig-configuration-profile-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_appconfig_configuration_profile while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appconfig_configuration_profile
    target: { type: aws_appconfig_configuration_profile, key: { from: [ id, arn, configuration_profile_id ] } }
    referrers:
      - { type: [ aws_appconfig_deployment, aws_appconfig_hosted_configuration_version ], key: configuration_profile_id }
  - id: aws-appconfig-deployment-strategy-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_appconfig_deployment_strategy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appconfig_deployment_strategy
    target: { type: aws_appconfig_deployment_strategy, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_appconfig_deployment, key: deployment_strategy_id }
  - id: aws-appconfig-environment-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_appconfig_environment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appconfig_environment
    target: { type: aws_appconfig_environment, key: { from: [ id, arn, environment_id ] } }
    referrers:
      - { type: aws_appconfig_deployment, key: environment_id }
  - id: aws-appconfig-extension-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_appconfig_extension while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appconfig_extension
    target: { type: aws_appconfig_extension, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_appconfig_extension_association, key: extension_arn }
  - id: aws-appmesh-mesh-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_appmesh_mesh while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appmesh_mesh
    target: { type: aws_appmesh_mesh, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_appmesh_route, aws_appmesh_virtual_node, aws_appmesh_virtual_router, aws_appmesh_virtual_service ], key: mesh_name }
  - id: aws-appmesh-virtual-gateway-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_appmesh_virtual_gateway before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appmesh_virtual_gateway
    target: { type: aws_appmesh_virtual_gateway, key: name }
    referrers:
      - { type: aws_appmesh_gateway_route, key: virtual_gateway_name }
  - id: aws-appmesh-virtual-node-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_appmesh_virtual_node before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appmesh_virtual_node
    target: { type: aws_appmesh_virtual_node, key: name }
    referrers:
      - { type: aws_appmesh_route, key: spec.http_route.action.weighted_target.virtual_node }
      - { type: aws_appmesh_route, key: spec.tcp_route.action.weighted_target.virtual_node }
      - { type: aws_appmesh_virtual_service, key: spec.provider.virtual_node.virtual_node_name }
  - id: aws-appmesh-virtual-router-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_appmesh_virtual_router before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appmesh_virtual_router
    target: { type: aws_appmesh_virtual_router, key: name }
    referrers:
      - { type: aws_appmesh_route, key: virtual_router_name }
      - { type: aws_appmesh_virtual_service, key: spec.provider.virtual_router.virtual_router_name }
  - id: aws-appmesh-virtual-service-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_appmesh_virtual_service before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appmesh_virtual_service
    target: { type: aws_appmesh_virtual_service, key: name }
    referrers:
      - { type: aws_appmesh_gateway_route, key: spec.http_route.action.target.virtual_service.virtual_service_name }
  - id: aws-apprunner-connection-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_apprunner_connection while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/apprunner_connection
    target: { type: aws_apprunner_connection, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_apprunner_service, key: source_configuration.authentication_configuration.connection_arn }
  - id: aws-apprunner-observability-configuration-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_apprunner_observability_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/apprunner_observability_configuration
    target: { type: aws_apprunner_observability_configuration, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_apprunner_service, key: observability_configuration.observability_configuration_arn }
  - id: aws-appstream-fleet-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_appstream_fleet before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appstream_fleet
    target: { type: aws_appstream_fleet, key: name }
    referrers:
      - { type: aws_appstream_fleet_stack_association, key: fleet_name }
  - id: aws-appstream-stack-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_appstream_stack while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appstream_stack
    target: { type: aws_appstream_stack, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_appstream_user_stack_association, key: stack_name }
  - id: aws-appstream-stack-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_appstream_stack before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appstream_stack
    target: { type: aws_appstream_stack, key: name }
    referrers:
      - { type: [ aws_appstream_fleet_stack_association, aws_appstream_user_stack_association ], key: stack_name }
  - id: aws-appstream-user-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_appstream_user while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appstream_user
    target: { type: aws_appstream_user, key: { from: [ id, arn, user_name ] } }
    referrers:
      - { type: aws_appstream_user_stack_association, key: user_name }
  - id: aws-appstream-user-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_appstream_user before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appstream_user
    target: { type: aws_appstream_user, key: user_name }
    referrers:
      - { type: aws_appstream_user_stack_association, key: user_name }
  - id: aws-appsync-domain-name-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_appsync_domain_name while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appsync_domain_name
    target: { type: aws_appsync_domain_name, key: { from: [ id, domain_name ] } }
    referrers:
      - { type: aws_appsync_domain_name_api_association, key: domain_name }
  - id: aws-appsync-domain-name-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_appsync_domain_name before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appsync_domain_name
    target: { type: aws_appsync_domain_name, key: domain_name }
    referrers:
      - { type: aws_appsync_domain_name_api_association, key: domain_name }
  - id: aws-appsync-graphql-api-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_appsync_graphql_api while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/appsync_graphql_api
    target: { type: aws_appsync_graphql_api, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_appsync_api_cache, aws_appsync_api_key, aws_appsync_datasource, aws_appsync_domain_name_api_association, aws_appsync_function, aws_appsync_resolver ], key: api_id }
  - id: aws-athena-database-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_athena_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/athena_database
    target: { type: aws_athena_database, key: { from: [ id, name ] } }
    referrers:
      - { type: aws_athena_named_query, key: database }
  - id: aws-athena-database-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_athena_database before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/athena_database
    target: { type: aws_athena_database, key: name }
    referrers:
      - { type: aws_athena_named_query, key: database }
  - id: aws-athena-workgroup-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_athena_workgroup while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/athena_workgroup
    target: { type: aws_athena_workgroup, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: [ aws_athena_named_query, aws_athena_prepared_statement ], key: workgroup }
  - id: aws-athena-workgroup-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_athena_workgroup before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/athena_workgroup
    target: { type: aws_athena_workgroup, key: name }
    referrers:
      - { type: [ aws_athena_named_query, aws_athena_prepared_statement ], key: workgroup }
  - id: aws-autoscaling-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_autoscaling_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/autoscaling_group
    target: { type: aws_autoscaling_group, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_ecs_capacity_provider, key: auto_scaling_group_provider.auto_scaling_group_arn }
  - id: aws-autoscaling-group-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_autoscaling_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/autoscaling_group
    target: { type: aws_autoscaling_group, key: name }
    referrers:
      - { type: [ aws_autoscaling_attachment, aws_autoscaling_group_tag, aws_autoscaling_lifecycle_hook ], key: autoscaling_group_name }
      - { type: aws_autoscaling_notification, key: group_names }
  - id: aws-backup-vault-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_backup_vault while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/backup_vault
    target: { type: aws_backup_vault, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_backup_plan, key: rule.target_vault_name }
  - id: aws-backup-vault-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_backup_vault before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/backup_vault
    target: { type: aws_backup_vault, key: name }
    referrers:
      - { type: aws_backup_plan, key: rule.target_vault_name }
      - { type: [ aws_backup_vault_lock_configuration, aws_backup_vault_notifications, aws_backup_vault_policy ], key: backup_vault_name }
  - id: aws-bedrockagentcore-agent-runtime-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_bedrockagentcore_agent_runtime while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/bedrockagentcore_agent_runtime
    target: { type: aws_bedrockagentcore_agent_runtime, key: agent_runtime_id }
    referrers:
      - { type: aws_bedrockagentcore_agent_runtime_endpoint, key: agent_runtime_id }
  - id: aws-bedrockagentcore-api-key-credential-provider-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_bedrockagentcore_api_key_credential_provider while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/bedrockagentcore_api_key_credential_provider
    target: { type: aws_bedrockagentcore_api_key_credential_provider, key: credential_provider_arn }
    referrers:
      - { type: aws_bedrockagentcore_gateway_target, key: credential_provider_configuration.api_key.provider_arn }
  - id: aws-bedrockagentcore-browser-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_bedrockagentcore_browser while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/bedrockagentcore_browser
    target: { type: aws_bedrockagentcore_browser, key: browser_arn }
    referrers:
      - { type: aws_bedrockagentcore_harness, key: tool.config.agentcore_browser.browser_arn }
  - id: aws-bedrockagentcore-code-interpreter-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_bedrockagentcore_code_interpreter while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/bedrockagentcore_code_interpreter
    target: { type: aws_bedrockagentcore_code_interpreter, key: code_interpreter_arn }
    referrers:
      - { type: aws_bedrockagentcore_harness, key: tool.config.agentcore_code_interpreter.code_interpreter_arn }
  - id: aws-bedrockagentcore-gateway-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_bedrockagentcore_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/bedrockagentcore_gateway
    target: { type: aws_bedrockagentcore_gateway, key: { from: [ gateway_arn, gateway_id ] } }
    referrers:
      - { type: aws_bedrockagentcore_gateway_target, key: gateway_identifier }
      - { type: aws_bedrockagentcore_harness, key: tool.config.agentcore_gateway.gateway_arn }
  - id: aws-bedrockagentcore-memory-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_bedrockagentcore_memory while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/bedrockagentcore_memory
    target: { type: aws_bedrockagentcore_memory, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_bedrockagentcore_harness, key: memory.agentcore_memory_configuration.arn }
      - { type: aws_bedrockagentcore_memory_strategy, key: memory_id }
  - id: aws-bedrockagentcore-memory-strategy-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_bedrockagentcore_memory_strategy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/bedrockagentcore_memory_strategy
    target: { type: aws_bedrockagentcore_memory_strategy, key: memory_strategy_id }
    referrers:
      - { type: aws_bedrockagentcore_harness, key: memory.agentcore_memory_configuration.retrieval_config.strategy_id }
  - id: aws-bedrockagentcore-oauth2-credential-provider-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_bedrockagentcore_oauth2_credential_provider while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/bedrockagentcore_oauth2_credential_provider
    target: { type: aws_bedrockagentcore_oauth2_credential_provider, key: credential_provider_arn }
    referrers:
      - { type: aws_bedrockagentcore_gateway_target, key: credential_provider_configuration.oauth.provider_arn }
      - { type: aws_bedrockagentcore_harness, key: tool.config.agentcore_gateway.outbound_auth.oauth.provider_arn }
  - id: aws-budgets-budget-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_budgets_budget while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/budgets_budget
    place: account
    target: { type: aws_budgets_budget, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: [ aws_budgets_budget_action, aws_servicecatalog_budget_resource_association ], key: budget_name }
  - id: aws-budgets-budget-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_budgets_budget before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/budgets_budget
    place: account
    target: { type: aws_budgets_budget, key: name }
    referrers:
      - { type: [ aws_budgets_budget_action, aws_servicecatalog_budget_resource_association ], key: budget_name }
  - id: aws-ce-anomaly-monitor-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ce_anomaly_monitor while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ce_anomaly_monitor
    place: account
    target: { type: aws_ce_anomaly_monitor, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_ce_anomaly_subscription, key: monitor_arn_list }
  - id: aws-chime-voice-connector-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_chime_voice_connector while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/chime_voice_connector
    target: { type: aws_chime_voice_connector, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_chime_voice_connector_group, key: connector.voice_connector_id }
      - { type: [ aws_chime_voice_connector_logging, aws_chime_voice_connector_origination, aws_chime_voice_connector_streaming, aws_chime_voice_connector_termination, aws_chime_voice_connector_termination_credentials ], key: voice_connector_id }
  - id: aws-cloudformation-stack-set-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_cloudformation_stack_set before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudformation_stack_set
    target: { type: aws_cloudformation_stack_set, key: name }
    referrers:
      - { type: aws_cloudformation_stack_set_instance, key: stack_set_name }
  - id: aws-cloudfront-distribution-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cloudfront_distribution while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudfront_distribution
    place: account
    target: { type: aws_cloudfront_distribution, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_cloudfront_monitoring_subscription, key: distribution_id }
  - id: aws-cloudfront-field-level-encryption-profile-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cloudfront_field_level_encryption_profile while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudfront_field_level_encryption_profile
    place: account
    target: { type: aws_cloudfront_field_level_encryption_profile, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_cloudfront_field_level_encryption_config, key: query_arg_profile_config.query_arg_profiles.items.profile_id }
  - id: aws-cloudsearch-domain-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cloudsearch_domain while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudsearch_domain
    target: { type: aws_cloudsearch_domain, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_cloudsearch_domain_service_access_policy, key: domain_name }
  - id: aws-cloudwatch-dashboard-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cloudwatch_dashboard while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudwatch_dashboard
    target: { type: aws_cloudwatch_dashboard, key: { from: [ id, dashboard_arn ] } }
    referrers:
      - { type: aws_fis_experiment_template, key: experiment_report_configuration.data_sources.cloudwatch_dashboard.dashboard_arn }
  - id: aws-cloudwatch-event-bus-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cloudwatch_event_bus while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudwatch_event_bus
    target: { type: aws_cloudwatch_event_bus, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_schemas_discoverer, key: source_arn }
      - { type: aws_cloudwatch_event_target, key: event_bus_name }
  - id: aws-cloudwatch-event-bus-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_cloudwatch_event_bus before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudwatch_event_bus
    target: { type: aws_cloudwatch_event_bus, key: name }
    referrers:
      - { type: aws_cloudwatch_event_target, key: event_bus_name }
  - id: aws-cloudwatch-event-connection-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cloudwatch_event_connection while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudwatch_event_connection
    target: { type: aws_cloudwatch_event_connection, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_cloudwatch_event_api_destination, key: connection_arn }
  - id: aws-cloudwatch-log-group-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_cloudwatch_log_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudwatch_log_group
    target: { type: aws_cloudwatch_log_group, key: name }
    referrers:
      - { type: aws_lambda_function, key: logging_config.log_group }
      - { type: aws_cloudwatch_query_definition, key: log_group_names }
      - { type: aws_msk_cluster, key: logging_info.broker_logs.cloudwatch_logs.log_group }
      - { type: aws_mskconnect_connector, key: log_delivery.worker_log_delivery.cloudwatch_logs.log_group }
  - id: aws-cloudwatch-log-stream-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cloudwatch_log_stream while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudwatch_log_stream
    target: { type: aws_cloudwatch_log_stream, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_kinesis_analytics_application, aws_kinesisanalyticsv2_application ], key: cloudwatch_logging_options.log_stream_arn }
  - id: aws-cloudwatch-metric-alarm-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cloudwatch_metric_alarm while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudwatch_metric_alarm
    target: { type: aws_cloudwatch_metric_alarm, key: { from: [ id, arn, alarm_name ] } }
    referrers:
      - { type: aws_appconfig_environment, key: monitor.alarm_arn }
      - { type: aws_route53_health_check, key: cloudwatch_alarm_name }
  - id: aws-cloudwatch-metric-alarm-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_cloudwatch_metric_alarm before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudwatch_metric_alarm
    target: { type: aws_cloudwatch_metric_alarm, key: alarm_name }
    referrers:
      - { type: aws_route53_health_check, key: cloudwatch_alarm_name }
  - id: aws-codeartifact-domain-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_codeartifact_domain while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codeartifact_domain
    target: { type: aws_codeartifact_domain, key: { from: [ id, arn, domain ] } }
    referrers:
      - { type: [ aws_codeartifact_domain_permissions_policy, aws_codeartifact_repository_permissions_policy ], key: domain }
  - id: aws-codeartifact-domain-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_codeartifact_domain before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codeartifact_domain
    target: { type: aws_codeartifact_domain, key: domain }
    referrers:
      - { type: [ aws_codeartifact_domain_permissions_policy, aws_codeartifact_repository, aws_codeartifact_repository_permissions_policy ], key: domain }
  - id: aws-codeartifact-repository-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_codeartifact_repository while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codeartifact_repository
    target: { type: aws_codeartifact_repository, key: { from: [ id, arn, repository ] } }
    referrers:
      - { type: aws_codeartifact_repository, key: upstream.repository_name }
  - id: aws-codeartifact-repository-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_codeartifact_repository before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codeartifact_repository
    target: { type: aws_codeartifact_repository, key: repository }
    referrers:
      - { type: aws_codeartifact_repository, key: upstream.repository_name }
      - { type: aws_codeartifact_repository_permissions_policy, key: repository }
  - id: aws-codebuild-project-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_codebuild_project before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codebuild_project
    target: { type: aws_codebuild_project, key: name }
    referrers:
      - { type: aws_codebuild_webhook, key: project_name }
  - id: aws-codecommit-approval-rule-template-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_codecommit_approval_rule_template while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codecommit_approval_rule_template
    target: { type: aws_codecommit_approval_rule_template, key: { from: [ id, name ] } }
    referrers:
      - { type: aws_codecommit_approval_rule_template_association, key: approval_rule_template_name }
  - id: aws-codecommit-approval-rule-template-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_codecommit_approval_rule_template before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codecommit_approval_rule_template
    target: { type: aws_codecommit_approval_rule_template, key: name }
    referrers:
      - { type: aws_codecommit_approval_rule_template_association, key: approval_rule_template_name }
  - id: aws-codecommit-repository-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_codecommit_repository while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codecommit_repository
    target: { type: aws_codecommit_repository, key: { from: [ id, arn, repository_name ] } }
    referrers:
      - { type: [ aws_codecommit_approval_rule_template_association, aws_codecommit_trigger ], key: repository_name }
  - id: aws-codecommit-repository-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_codecommit_repository before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codecommit_repository
    target: { type: aws_codecommit_repository, key: repository_name }
    referrers:
      - { type: [ aws_codecommit_approval_rule_template_association, aws_codecommit_trigger ], key: repository_name }
  - id: aws-codedeploy-app-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_codedeploy_app before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codedeploy_app
    target: { type: aws_codedeploy_app, key: name }
    referrers:
      - { type: aws_codedeploy_deployment_group, key: app_name }
  - id: aws-cognito-identity-pool-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cognito_identity_pool while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cognito_identity_pool
    target: { type: aws_cognito_identity_pool, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_cognito_identity_pool_provider_principal_tag, aws_cognito_identity_pool_roles_attachment ], key: identity_pool_id }
  - id: aws-cognito-user-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cognito_user_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cognito_user_group
    target: { type: aws_cognito_user_group, key: { from: [ id, name ] } }
    referrers:
      - { type: aws_sagemaker_workteam, key: member_definition.cognito_member_definition.user_group }
  - id: aws-cognito-user-group-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_cognito_user_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cognito_user_group
    target: { type: aws_cognito_user_group, key: name }
    referrers:
      - { type: aws_cognito_user_in_group, key: group_name }
      - { type: aws_sagemaker_workteam, key: member_definition.cognito_member_definition.user_group }
  - id: aws-cognito-user-pool-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cognito_user_pool while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cognito_user_pool
    target: { type: aws_cognito_user_pool, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_cognito_identity_provider, aws_cognito_resource_server, aws_cognito_risk_configuration, aws_cognito_user, aws_cognito_user_group, aws_cognito_user_in_group, aws_cognito_user_pool_client, aws_cognito_user_pool_ui_customization ], key: user_pool_id }
      - { type: aws_lb_listener_rule, key: action.authenticate_cognito.user_pool_arn }
      - { type: aws_appsync_graphql_api, key: user_pool_config.user_pool_id }
  - id: aws-cognito-user-pool-client-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cognito_user_pool_client while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cognito_user_pool_client
    target: { type: aws_cognito_user_pool_client, key: id }
    referrers:
      - { type: aws_lb_listener_rule, key: action.authenticate_cognito.user_pool_client_id }
      - { type: aws_cognito_identity_pool, key: cognito_identity_providers.client_id }
      - { type: aws_cognito_user_pool_ui_customization, key: client_id }
      - { type: aws_sagemaker_workforce, key: cognito_config.client_id }
      - { type: aws_sagemaker_workteam, key: member_definition.cognito_member_definition.client_id }
  - id: aws-cognito-user-pool-domain-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_cognito_user_pool_domain while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cognito_user_pool_domain
    target: { type: aws_cognito_user_pool_domain, key: { from: [ id, domain ] } }
    referrers:
      - { type: aws_lb_listener_rule, key: action.authenticate_cognito.user_pool_domain }
  - id: aws-cognito-user-pool-domain-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_cognito_user_pool_domain before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cognito_user_pool_domain
    target: { type: aws_cognito_user_pool_domain, key: domain }
    referrers:
      - { type: aws_lb_listener_rule, key: action.authenticate_cognito.user_pool_domain }
  - id: aws-connect-hours-of-operation-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_connect_hours_of_operation while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/connect_hours_of_operation
    target: { type: aws_connect_hours_of_operation, key: { from: [ id, arn, hours_of_operation_id ] } }
    referrers:
      - { type: aws_connect_queue, key: hours_of_operation_id }
  - id: aws-connect-instance-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_connect_instance while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/connect_instance
    target: { type: aws_connect_instance, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_connect_bot_association, aws_connect_contact_flow, aws_connect_contact_flow_module, aws_connect_hours_of_operation, aws_connect_instance_storage_config, aws_connect_lambda_function_association, aws_connect_queue, aws_connect_quick_connect, aws_connect_routing_profile, aws_connect_security_profile, aws_connect_user, aws_connect_user_hierarchy_structure, aws_connect_vocabulary ], key: instance_id }
  - id: aws-connect-queue-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_connect_queue while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/connect_queue
    target: { type: aws_connect_queue, key: { from: [ id, arn, queue_id ] } }
    referrers:
      - { type: aws_connect_routing_profile, key: default_outbound_queue_id }
  - id: aws-connect-routing-profile-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_connect_routing_profile while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/connect_routing_profile
    target: { type: aws_connect_routing_profile, key: { from: [ id, arn, routing_profile_id ] } }
    referrers:
      - { type: aws_connect_user, key: routing_profile_id }
  - id: aws-connect-security-profile-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_connect_security_profile while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/connect_security_profile
    target: { type: aws_connect_security_profile, key: { from: [ id, arn, security_profile_id ] } }
    referrers:
      - { type: aws_connect_user, key: security_profile_ids }
  - id: aws-customer-gateway-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_customer_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/customer_gateway
    target: { type: aws_customer_gateway, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_networkmanager_customer_gateway_association, key: customer_gateway_arn }
  - id: aws-dataexchange-data-set-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_dataexchange_data_set while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dataexchange_data_set
    target: { type: aws_dataexchange_data_set, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_dataexchange_revision, key: data_set_id }
  - id: aws-datasync-location-s3-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_datasync_location_s3 while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/datasync_location_s3
    target: { type: aws_datasync_location_s3, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_datasync_task, key: destination_location_arn }
      - { type: aws_datasync_task, key: source_location_arn }
  - id: aws-db-instance-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_db_instance while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/db_instance
    target: { type: aws_db_instance, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_db_event_subscription, key: source_ids }
      - { type: aws_db_instance_automated_backups_replication, key: source_db_instance_arn }
  - id: aws-db-parameter-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_db_parameter_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/db_parameter_group
    target: { type: aws_db_parameter_group, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_rds_cluster, key: db_instance_parameter_group_name }
  - id: aws-db-parameter-group-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_db_parameter_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/db_parameter_group
    target: { type: aws_db_parameter_group, key: name }
    referrers:
      - { type: aws_rds_cluster, key: db_instance_parameter_group_name }
  - id: aws-db-proxy-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_db_proxy before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/db_proxy
    target: { type: aws_db_proxy, key: name }
    referrers:
      - { type: [ aws_db_proxy_default_target_group, aws_db_proxy_endpoint, aws_db_proxy_target ], key: db_proxy_name }
  - id: aws-db-snapshot-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_db_snapshot while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/db_snapshot
    target: { type: aws_db_snapshot, key: { from: [ id, db_snapshot_arn ] } }
    referrers:
      - { type: aws_db_snapshot_copy, key: source_db_snapshot_identifier }
  - id: aws-detective-graph-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_detective_graph while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/detective_graph
    target: { type: aws_detective_graph, key: { from: [ id, graph_arn ] } }
    referrers:
      - { type: [ aws_detective_invitation_accepter, aws_detective_member ], key: graph_arn }
  - id: aws-devicefarm-project-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_devicefarm_project while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/devicefarm_project
    target: { type: aws_devicefarm_project, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_devicefarm_device_pool, aws_devicefarm_network_profile, aws_devicefarm_upload ], key: project_arn }
  - id: aws-directory-service-directory-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_directory_service_directory while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/directory_service_directory
    target: { type: aws_directory_service_directory, key: id }
    referrers:
      - { type: [ aws_connect_instance, aws_directory_service_conditional_forwarder, aws_directory_service_shared_directory, aws_transfer_server ], key: directory_id }
      - { type: aws_fsx_windows_file_system, key: active_directory_id }
      - { type: aws_workspaces_directory, key: directory_id, mirror: true }
  - id: aws-docdb-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_docdb_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/docdb_cluster
    target: { type: aws_docdb_cluster, key: { from: [ id, arn, cluster_identifier ] } }
    referrers:
      - { type: aws_docdb_cluster_snapshot, key: db_cluster_identifier }
      - { type: aws_docdb_global_cluster, key: source_db_cluster_identifier, mirror: true }
  - id: aws-docdb-cluster-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_docdb_cluster before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/docdb_cluster
    target: { type: aws_docdb_cluster, key: cluster_identifier }
    referrers:
      - { type: aws_docdb_cluster_instance, key: cluster_identifier }
  - id: aws-dsql-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_dsql_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dsql_cluster
    target: { type: aws_dsql_cluster, key: arn }
    referrers:
      - { type: aws_dsql_cluster_peering, key: clusters }
  - id: aws-dx-connection-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_dx_connection while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dx_connection
    target: { type: aws_dx_connection, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_dx_connection_association, aws_dx_hosted_private_virtual_interface, aws_dx_hosted_public_virtual_interface, aws_dx_hosted_transit_virtual_interface, aws_dx_private_virtual_interface, aws_dx_public_virtual_interface, aws_dx_transit_virtual_interface ], key: connection_id }
  - id: aws-dx-gateway-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_dx_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dx_gateway
    place: account
    target: { type: aws_dx_gateway, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_dx_gateway_association, aws_dx_gateway_association_proposal, aws_dx_hosted_transit_virtual_interface_accepter, aws_dx_transit_virtual_interface ], key: dx_gateway_id }
  - id: aws-dx-hosted-private-virtual-interface-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_dx_hosted_private_virtual_interface while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dx_hosted_private_virtual_interface
    target: { type: aws_dx_hosted_private_virtual_interface, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_dx_hosted_private_virtual_interface_accepter, key: virtual_interface_id }
  - id: aws-dx-hosted-public-virtual-interface-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_dx_hosted_public_virtual_interface while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dx_hosted_public_virtual_interface
    target: { type: aws_dx_hosted_public_virtual_interface, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_dx_hosted_public_virtual_interface_accepter, key: virtual_interface_id }
  - id: aws-dx-hosted-transit-virtual-interface-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_dx_hosted_transit_virtual_interface while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dx_hosted_transit_virtual_interface
    target: { type: aws_dx_hosted_transit_virtual_interface, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_dx_hosted_transit_virtual_interface_accepter, key: virtual_interface_id }
  - id: aws-dx-lag-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_dx_lag while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dx_lag
    target: { type: aws_dx_lag, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_dx_connection_association, key: lag_id }
  - id: aws-dx-private-virtual-interface-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_dx_private_virtual_interface while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dx_private_virtual_interface
    target: { type: aws_dx_private_virtual_interface, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_dx_bgp_peer, key: virtual_interface_id }
  - id: aws-dynamodb-table-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_dynamodb_table while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dynamodb_table
    target: { type: aws_dynamodb_table, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_appsync_datasource, key: dynamodb_config.table_name }
      - { type: aws_dynamodb_table_replica, key: global_table_arn }
  - id: aws-dynamodb-table-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_dynamodb_table before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dynamodb_table
    target: { type: aws_dynamodb_table, key: name }
    referrers:
      - { type: aws_appsync_datasource, key: dynamodb_config.table_name }
      - { type: [ aws_dynamodb_contributor_insights, aws_dynamodb_kinesis_streaming_destination ], key: table_name }
  - id: aws-ebs-snapshot-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ebs_snapshot while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ebs_snapshot
    target: { type: aws_ebs_snapshot, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_ebs_snapshot_copy, key: source_snapshot_id }
      - { type: aws_snapshot_create_volume_permission, key: snapshot_id }
  - id: aws-ebs-volume-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ebs_volume while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ebs_volume
    target: { type: aws_ebs_volume, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_ebs_snapshot, key: volume_id }
  - id: aws-ec2-carrier-gateway-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ec2_carrier_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ec2_carrier_gateway
    target: { type: aws_ec2_carrier_gateway, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_route, key: carrier_gateway_id }
  - id: aws-ec2-host-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ec2_host while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ec2_host
    target: { type: aws_ec2_host, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_instance, key: host_id, mirror: true }
  - id: aws-ec2-managed-prefix-list-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ec2_managed_prefix_list while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ec2_managed_prefix_list
    target: { type: aws_ec2_managed_prefix_list, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_ec2_managed_prefix_list_entry, key: prefix_list_id }
  - id: aws-ec2-network-insights-path-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ec2_network_insights_path while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ec2_network_insights_path
    target: { type: aws_ec2_network_insights_path, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_ec2_network_insights_analysis, key: network_insights_path_id }
  - id: aws-ec2-traffic-mirror-filter-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ec2_traffic_mirror_filter while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ec2_traffic_mirror_filter
    target: { type: aws_ec2_traffic_mirror_filter, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_ec2_traffic_mirror_filter_rule, key: traffic_mirror_filter_id }
  - id: aws-ec2-transit-gateway-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ec2_transit_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ec2_transit_gateway
    target: { type: aws_ec2_transit_gateway, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_ec2_transit_gateway_multicast_domain, aws_ec2_transit_gateway_policy_table, aws_networkfirewall_firewall, aws_route ], key: transit_gateway_id }
      - { type: aws_ec2_transit_gateway_peering_attachment, key: peer_transit_gateway_id }
      - { type: aws_networkmanager_transit_gateway_registration, key: transit_gateway_arn }
  - id: aws-ec2-transit-gateway-connect-peer-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ec2_transit_gateway_connect_peer while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ec2_transit_gateway_connect_peer
    target: { type: aws_ec2_transit_gateway_connect_peer, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_networkmanager_transit_gateway_connect_peer_association, key: transit_gateway_connect_peer_arn }
  - id: aws-ec2-transit-gateway-multicast-domain-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ec2_transit_gateway_multicast_domain while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ec2_transit_gateway_multicast_domain
    target: { type: aws_ec2_transit_gateway_multicast_domain, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_ec2_transit_gateway_multicast_domain_association, aws_ec2_transit_gateway_multicast_group_member, aws_ec2_transit_gateway_multicast_group_source ], key: transit_gateway_multicast_domain_id }
  - id: aws-ec2-transit-gateway-peering-attachment-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ec2_transit_gateway_peering_attachment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ec2_transit_gateway_peering_attachment
    target: { type: aws_ec2_transit_gateway_peering_attachment, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_ec2_transit_gateway_peering_attachment_accepter, aws_ec2_transit_gateway_route ], key: transit_gateway_attachment_id }
  - id: aws-ec2-transit-gateway-route-table-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ec2_transit_gateway_route_table while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ec2_transit_gateway_route_table
    target: { type: aws_ec2_transit_gateway_route_table, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_ec2_transit_gateway_route, aws_ec2_transit_gateway_route_table_propagation ], key: transit_gateway_route_table_id }
  - id: aws-ec2-transit-gateway-vpc-attachment-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ec2_transit_gateway_vpc_attachment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ec2_transit_gateway_vpc_attachment
    target: { type: aws_ec2_transit_gateway_vpc_attachment, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_ec2_transit_gateway_multicast_domain_association, aws_ec2_transit_gateway_prefix_list_reference, aws_ec2_transit_gateway_route, aws_ec2_transit_gateway_route_table_association, aws_ec2_transit_gateway_route_table_propagation, aws_ec2_transit_gateway_vpc_attachment_accepter ], key: transit_gateway_attachment_id }
      - { type: aws_ec2_transit_gateway_connect, key: transport_attachment_id }
  - id: aws-ecr-repository-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ecr_repository while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecr_repository
    target: { type: aws_ecr_repository, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_imagebuilder_container_recipe, key: target_repository.repository_name }
  - id: aws-ecr-repository-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_ecr_repository before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecr_repository
    target: { type: aws_ecr_repository, key: name }
    referrers:
      - { type: aws_imagebuilder_container_recipe, key: target_repository.repository_name }
  - id: aws-ecrpublic-repository-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ecrpublic_repository while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecrpublic_repository
    target: { type: aws_ecrpublic_repository, key: { from: [ id, arn, repository_name ] } }
    referrers:
      - { type: aws_ecrpublic_repository_policy, key: repository_name }
  - id: aws-ecrpublic-repository-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_ecrpublic_repository before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecrpublic_repository
    target: { type: aws_ecrpublic_repository, key: repository_name }
    referrers:
      - { type: aws_ecrpublic_repository_policy, key: repository_name }
  - id: aws-ecs-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ecs_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecs_cluster
    target: { type: aws_ecs_cluster, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_codedeploy_deployment_group, key: ecs_service.cluster_name }
  - id: aws-ecs-cluster-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_ecs_cluster before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecs_cluster
    target: { type: aws_ecs_cluster, key: name }
    referrers:
      - { type: aws_codedeploy_deployment_group, key: ecs_service.cluster_name }
  - id: aws-ecs-service-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ecs_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecs_service
    target: { type: aws_ecs_service, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_codedeploy_deployment_group, key: ecs_service.service_name }
  - id: aws-ecs-service-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_ecs_service before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecs_service
    target: { type: aws_ecs_service, key: name }
    referrers:
      - { type: aws_codedeploy_deployment_group, key: ecs_service.service_name }
  - id: aws-efs-access-point-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_efs_access_point while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/efs_access_point
    target: { type: aws_efs_access_point, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_bedrockagentcore_agent_runtime, key: filesystem_configuration.efs_access_point.access_point_arn }
  - id: aws-efs-file-system-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_efs_file_system while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/efs_file_system
    target: { type: aws_efs_file_system, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_datasync_location_efs, key: efs_file_system_arn }
      - { type: [ aws_efs_access_point, aws_efs_backup_policy, aws_efs_file_system_policy ], key: file_system_id }
      - { type: aws_efs_replication_configuration, key: source_file_system_id }
  - id: aws-egress-only-internet-gateway-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_egress_only_internet_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/egress_only_internet_gateway
    target: { type: aws_egress_only_internet_gateway, key: id }
    referrers:
      - { type: aws_route, key: egress_only_gateway_id }
  - id: aws-eks-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_eks_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/eks_cluster
    target: { type: aws_eks_cluster, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_prometheus_scraper, key: source.eks.cluster_arn }
      - { type: aws_eks_capability, key: cluster_name }
  - id: aws-eks-cluster-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_eks_cluster before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/eks_cluster
    target: { type: aws_eks_cluster, key: name }
    referrers:
      - { type: [ aws_eks_capability, aws_eks_identity_provider_config ], key: cluster_name }
  - id: aws-elastic-beanstalk-application-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_elastic_beanstalk_application before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elastic_beanstalk_application
    target: { type: aws_elastic_beanstalk_application, key: name }
    referrers:
      - { type: [ aws_elastic_beanstalk_application_version, aws_elastic_beanstalk_configuration_template, aws_elastic_beanstalk_environment ], key: application }
  - id: aws-elastic-beanstalk-configuration-template-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_elastic_beanstalk_configuration_template while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elastic_beanstalk_configuration_template
    target: { type: aws_elastic_beanstalk_configuration_template, key: { from: [ id, name ] } }
    referrers:
      - { type: aws_elastic_beanstalk_environment, key: template_name }
  - id: aws-elastic-beanstalk-configuration-template-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_elastic_beanstalk_configuration_template before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elastic_beanstalk_configuration_template
    target: { type: aws_elastic_beanstalk_configuration_template, key: name }
    referrers:
      - { type: aws_elastic_beanstalk_environment, key: template_name }
  - id: aws-elasticache-global-replication-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_elasticache_global_replication_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elasticache_global_replication_group
    target: { type: aws_elasticache_global_replication_group, key: { from: [ id, arn, global_replication_group_id ] } }
    referrers:
      - { type: aws_elasticache_replication_group, key: global_replication_group_id, mirror: true }
  - id: aws-elasticache-replication-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_elasticache_replication_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elasticache_replication_group
    target: { type: aws_elasticache_replication_group, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_elasticache_cluster, key: replication_group_id, mirror: true }
      - { type: aws_elasticache_global_replication_group, key: primary_replication_group_id }
  - id: aws-elasticache-user-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_elasticache_user while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elasticache_user
    target: { type: aws_elasticache_user, key: { from: [ id, arn, user_id ] } }
    referrers:
      - { type: aws_elasticache_user_group, key: user_ids }
  - id: aws-elasticache-user-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_elasticache_user before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elasticache_user
    target: { type: aws_elasticache_user, key: user_id }
    referrers:
      - { type: aws_elasticache_user_group, key: user_ids }
  - id: aws-elasticache-user-group-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_elasticache_user_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elasticache_user_group
    target: { type: aws_elasticache_user_group, key: user_group_id }
    referrers:
      - { type: aws_elasticache_serverless_cache, key: user_group_id }
  - id: aws-elasticsearch-domain-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_elasticsearch_domain while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elasticsearch_domain
    target: { type: aws_elasticsearch_domain, key: { from: [ id, arn, domain_name ] } }
    referrers:
      - { type: aws_kinesis_firehose_delivery_stream, key: elasticsearch_configuration.domain_arn }
  - id: aws-elasticsearch-domain-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_elasticsearch_domain before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elasticsearch_domain
    target: { type: aws_elasticsearch_domain, key: domain_name }
    referrers:
      - { type: aws_elasticsearch_domain_policy, key: domain_name }
  - id: aws-elb-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_elb while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elb
    target: { type: aws_elb, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_autoscaling_attachment, key: elb }
      - { type: aws_codedeploy_deployment_group, key: load_balancer_info.elb_info.name }
  - id: aws-elb-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_elb before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elb
    target: { type: aws_elb, key: name }
    referrers:
      - { type: aws_codedeploy_deployment_group, key: load_balancer_info.elb_info.name }
      - { type: aws_elb_attachment, key: elb }
  - id: aws-emr-studio-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_emr_studio while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/emr_studio
    target: { type: aws_emr_studio, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_emr_studio_session_mapping, key: studio_id }
  - id: aws-evidently-project-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_evidently_project while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/evidently_project
    target: { type: aws_evidently_project, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: [ aws_evidently_feature, aws_evidently_launch ], key: project }
  - id: aws-evidently-project-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_evidently_project before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/evidently_project
    target: { type: aws_evidently_project, key: name }
    referrers:
      - { type: aws_evidently_feature, key: project }
  - id: aws-fsx-lustre-file-system-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_fsx_lustre_file_system while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/fsx_lustre_file_system
    target: { type: aws_fsx_lustre_file_system, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_fsx_backup, aws_fsx_data_repository_association ], key: file_system_id }
  - id: aws-fsx-ontap-file-system-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_fsx_ontap_file_system while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/fsx_ontap_file_system
    target: { type: aws_fsx_ontap_file_system, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_fsx_ontap_storage_virtual_machine, key: file_system_id }
  - id: aws-gamelift-build-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_gamelift_build while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/gamelift_build
    target: { type: aws_gamelift_build, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_gamelift_fleet, key: build_id }
  - id: aws-glacier-vault-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_glacier_vault while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glacier_vault
    target: { type: aws_glacier_vault, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_glacier_vault_lock, key: vault_name }
  - id: aws-glacier-vault-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_glacier_vault before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glacier_vault
    target: { type: aws_glacier_vault, key: name }
    referrers:
      - { type: aws_glacier_vault_lock, key: vault_name }
  - id: aws-globalaccelerator-accelerator-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_globalaccelerator_accelerator while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/globalaccelerator_accelerator
    place: account
    target: { type: aws_globalaccelerator_accelerator, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_globalaccelerator_listener, key: accelerator_arn }
  - id: aws-glue-catalog-database-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_glue_catalog_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_catalog_database
    target: { type: aws_glue_catalog_database, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_glue_crawler, key: catalog_target.database_name }
      - { type: [ aws_glue_catalog_table_optimizer, aws_glue_crawler ], key: database_name }
      - { type: aws_kinesis_firehose_delivery_stream, key: iceberg_configuration.destination_table_configuration.database_name }
      - { type: aws_lakeformation_permissions, key: database.name }
  - id: aws-glue-catalog-database-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_glue_catalog_database before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_catalog_database
    target: { type: aws_glue_catalog_database, key: name }
    referrers:
      - { type: aws_glue_crawler, key: catalog_target.database_name }
      - { type: [ aws_glue_catalog_table_optimizer, aws_glue_crawler ], key: database_name }
      - { type: aws_kinesis_firehose_delivery_stream, key: iceberg_configuration.destination_table_configuration.database_name }
      - { type: aws_lakeformation_permissions, key: database.name }
  - id: aws-glue-catalog-table-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_glue_catalog_table while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_catalog_table
    target: { type: aws_glue_catalog_table, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_glue_crawler, key: catalog_target.tables }
      - { type: aws_kinesis_firehose_delivery_stream, key: extended_s3_configuration.data_format_conversion_configuration.schema_configuration.table_name }
      - { type: aws_kinesis_firehose_delivery_stream, key: iceberg_configuration.destination_table_configuration.table_name }
      - { type: aws_lakeformation_permissions, key: table_with_columns.name }
  - id: aws-glue-catalog-table-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_glue_catalog_table before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_catalog_table
    target: { type: aws_glue_catalog_table, key: name }
    referrers:
      - { type: aws_glue_crawler, key: catalog_target.tables }
      - { type: aws_kinesis_firehose_delivery_stream, key: extended_s3_configuration.data_format_conversion_configuration.schema_configuration.table_name }
      - { type: aws_kinesis_firehose_delivery_stream, key: iceberg_configuration.destination_table_configuration.table_name }
      - { type: aws_lakeformation_permissions, key: table_with_columns.name }
  - id: aws-glue-connection-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_glue_connection while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_connection
    target: { type: aws_glue_connection, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_glue_crawler, key: jdbc_target.connection_name }
      - { type: aws_glue_crawler, key: mongodb_target.connection_name }
      - { type: aws_glue_catalog_table, key: view_definition.representations.validation_connection }
      - { type: aws_glue_job, key: connections }
  - id: aws-glue-connection-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_glue_connection before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_connection
    target: { type: aws_glue_connection, key: name }
    referrers:
      - { type: aws_glue_crawler, key: jdbc_target.connection_name }
      - { type: aws_glue_crawler, key: mongodb_target.connection_name }
      - { type: aws_glue_catalog_table, key: view_definition.representations.validation_connection }
      - { type: aws_glue_job, key: connections }
  - id: aws-glue-crawler-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_glue_crawler while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_crawler
    target: { type: aws_glue_crawler, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_glue_trigger, key: actions.crawler_name }
      - { type: aws_glue_trigger, key: predicate.conditions.crawler_name }
  - id: aws-glue-crawler-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_glue_crawler before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_crawler
    target: { type: aws_glue_crawler, key: name }
    referrers:
      - { type: aws_glue_trigger, key: actions.crawler_name }
      - { type: aws_glue_trigger, key: predicate.conditions.crawler_name }
  - id: aws-glue-job-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_glue_job while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_job
    target: { type: aws_glue_job, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_glue_trigger, key: actions.job_name }
      - { type: aws_glue_trigger, key: predicate.conditions.job_name }
  - id: aws-glue-job-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_glue_job before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_job
    target: { type: aws_glue_job, key: name }
    referrers:
      - { type: aws_glue_trigger, key: actions.job_name }
      - { type: aws_glue_trigger, key: predicate.conditions.job_name }
  - id: aws-glue-registry-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_glue_registry while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_registry
    target: { type: aws_glue_registry, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_glue_schema, key: registry_arn, mirror: true }
  - id: aws-grafana-workspace-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_grafana_workspace while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/grafana_workspace
    target: { type: aws_grafana_workspace, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_grafana_license_association, aws_grafana_role_association, aws_grafana_workspace_api_key, aws_grafana_workspace_saml_configuration ], key: workspace_id }
  - id: aws-guardduty-detector-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_guardduty_detector while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/guardduty_detector
    target: { type: aws_guardduty_detector, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_guardduty_filter, aws_guardduty_member ], key: detector_id }
  - id: aws-iam-instance-profile-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_iam_instance_profile while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_instance_profile
    place: account
    target: { type: aws_iam_instance_profile, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_instance, key: iam_instance_profile, mirror: true }
      - { type: aws_imagebuilder_infrastructure_configuration, key: instance_profile_name }
      - { type: aws_launch_template, key: iam_instance_profile.arn }
      - { type: aws_launch_template, key: iam_instance_profile.name }
      - { type: aws_spot_fleet_request, key: launch_specification.iam_instance_profile_arn }
  - id: aws-iam-instance-profile-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_iam_instance_profile before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_instance_profile
    place: account
    target: { type: aws_iam_instance_profile, key: name }
    referrers:
      - { type: aws_imagebuilder_infrastructure_configuration, key: instance_profile_name }
      - { type: aws_launch_template, key: iam_instance_profile.name }
  - id: aws-iam-policy-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_iam_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_policy
    place: account
    target: { type: aws_iam_policy, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_budgets_budget_action, key: definition.iam_action_definition.policy_arn }
      - { type: aws_ssoadmin_customer_managed_policy_attachment, key: customer_managed_policy_reference.name }
      - { type: aws_ssoadmin_permissions_boundary_attachment, key: permissions_boundary.customer_managed_policy_reference.name }
  - id: aws-iam-role-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_iam_role before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_role
    place: account
    target: { type: aws_iam_role, key: name }
    referrers:
      - { type: aws_batch_compute_environment, key: service_role }
      - { type: aws_cloudformation_stack_set, key: execution_role_name }
      - { type: aws_ecs_task_definition, key: task_role_arn }
      - { type: aws_glue_crawler, key: role }
      - { type: [ aws_neptune_cluster, aws_redshift_cluster, aws_redshiftserverless_namespace ], key: iam_roles }
      - { type: aws_budgets_budget_action, key: definition.iam_action_definition.roles }
  - id: aws-iam-saml-provider-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_iam_saml_provider while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_saml_provider
    place: account
    target: { type: aws_iam_saml_provider, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_cognito_identity_pool, key: saml_provider_arns }
  - id: aws-iam-user-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_iam_user while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_user
    place: account
    target: { type: aws_iam_user, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_cloud9_environment_membership, key: user_arn }
      - { type: aws_iam_group_membership, key: users }
      - { type: aws_iam_service_specific_credential, key: user_name }
  - id: aws-iam-user-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_iam_user before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_user
    place: account
    target: { type: aws_iam_user, key: name }
    referrers:
      - { type: aws_iam_service_specific_credential, key: user_name }
  - id: aws-identitystore-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_identitystore_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/identitystore_group
    target: { type: aws_identitystore_group, key: { from: [ id, arn, group_id ] } }
    referrers:
      - { type: aws_identitystore_group_membership, key: group_id }
  - id: aws-imagebuilder-distribution-configuration-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_imagebuilder_distribution_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/imagebuilder_distribution_configuration
    target: { type: aws_imagebuilder_distribution_configuration, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_imagebuilder_image, key: distribution_configuration_arn }
  - id: aws-imagebuilder-image-recipe-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_imagebuilder_image_recipe while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/imagebuilder_image_recipe
    target: { type: aws_imagebuilder_image_recipe, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_imagebuilder_image, key: image_recipe_arn }
  - id: aws-imagebuilder-infrastructure-configuration-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_imagebuilder_infrastructure_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/imagebuilder_infrastructure_configuration
    target: { type: aws_imagebuilder_infrastructure_configuration, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_imagebuilder_image, key: infrastructure_configuration_arn }
  - id: aws-inspector-assessment-target-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_inspector_assessment_target while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/inspector_assessment_target
    target: { type: aws_inspector_assessment_target, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_inspector_assessment_template, key: target_arn }
  - id: aws-inspector-resource-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_inspector_resource_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/inspector_resource_group
    target: { type: aws_inspector_resource_group, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_inspector_assessment_target, key: resource_group_arn }
  - id: aws-instance-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_instance while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/instance
    target: { type: aws_instance, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_eip_association, key: instance_id, mirror: true }
      - { type: [ aws_ec2_instance_state, aws_network_interface_attachment, aws_volume_attachment ], key: instance_id }
      - { type: aws_eip, key: instance, mirror: true }
      - { type: aws_elb_attachment, key: instance }
      - { type: aws_elb, key: instances, mirror: true }
  - id: aws-internet-gateway-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_internet_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/internet_gateway
    target: { type: aws_internet_gateway, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_route, aws_route_table_association ], key: gateway_id }
  - id: aws-iot-policy-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_iot_policy before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iot_policy
    target: { type: aws_iot_policy, key: name }
    referrers:
      - { type: aws_iot_policy_attachment, key: policy }
  - id: aws-iot-thing-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_iot_thing while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iot_thing
    target: { type: aws_iot_thing, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_iot_thing_principal_attachment, key: thing }
  - id: aws-iot-thing-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_iot_thing before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iot_thing
    target: { type: aws_iot_thing, key: name }
    referrers:
      - { type: aws_iot_thing_principal_attachment, key: thing }
  - id: aws-iot-thing-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_iot_thing_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iot_thing_group
    target: { type: aws_iot_thing_group, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_iot_thing_group, key: parent_group_name }
  - id: aws-iot-thing-group-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_iot_thing_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iot_thing_group
    target: { type: aws_iot_thing_group, key: name }
    referrers:
      - { type: aws_iot_thing_group, key: parent_group_name }
  - id: aws-ivs-recording-configuration-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ivs_recording_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ivs_recording_configuration
    target: { type: aws_ivs_recording_configuration, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_ivs_channel, key: recording_configuration_arn, mirror: true }
  - id: aws-ivschat-logging-configuration-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ivschat_logging_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ivschat_logging_configuration
    target: { type: aws_ivschat_logging_configuration, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_ivschat_room, key: logging_configuration_identifiers }
  - id: aws-kendra-index-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_kendra_index while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kendra_index
    target: { type: aws_kendra_index, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_kendra_data_source, aws_kendra_experience, aws_kendra_query_suggestions_block_list, aws_kendra_thesaurus ], key: index_id }
  - id: aws-keyspaces-keyspace-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_keyspaces_keyspace while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/keyspaces_keyspace
    target: { type: aws_keyspaces_keyspace, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_keyspaces_table, key: keyspace_name }
  - id: aws-keyspaces-keyspace-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_keyspaces_keyspace before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/keyspaces_keyspace
    target: { type: aws_keyspaces_keyspace, key: name }
    referrers:
      - { type: aws_keyspaces_table, key: keyspace_name }
  - id: aws-kinesis-firehose-delivery-stream-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_kinesis_firehose_delivery_stream while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kinesis_firehose_delivery_stream
    target: { type: aws_kinesis_firehose_delivery_stream, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_cloudwatch_metric_stream, key: firehose_arn }
      - { type: aws_msk_cluster, key: logging_info.broker_logs.firehose.delivery_stream }
      - { type: aws_mskconnect_connector, key: log_delivery.worker_log_delivery.firehose.delivery_stream }
      - { type: aws_ses_event_destination, key: kinesis_destination.stream_arn }
      - { type: aws_sesv2_configuration_set_event_destination, key: event_destination.kinesis_firehose_destination.delivery_stream_arn }
      - { type: aws_verifiedaccess_instance_logging_configuration, key: access_logs.kinesis_data_firehose.delivery_stream }
  - id: aws-kinesis-firehose-delivery-stream-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_kinesis_firehose_delivery_stream before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kinesis_firehose_delivery_stream
    target: { type: aws_kinesis_firehose_delivery_stream, key: name }
    referrers:
      - { type: aws_msk_cluster, key: logging_info.broker_logs.firehose.delivery_stream }
      - { type: aws_mskconnect_connector, key: log_delivery.worker_log_delivery.firehose.delivery_stream }
      - { type: aws_verifiedaccess_instance_logging_configuration, key: access_logs.kinesis_data_firehose.delivery_stream }
  - id: aws-kinesis-stream-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_kinesis_stream while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kinesis_stream
    target: { type: aws_kinesis_stream, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_kinesisanalyticsv2_application, key: application_configuration.sql_application_configuration.input.kinesis_streams_input.resource_arn }
      - { type: aws_cloudwatch_log_destination, key: target_arn }
      - { type: aws_cloudwatch_log_subscription_filter, key: destination_arn }
      - { type: aws_qldb_stream, key: kinesis_configuration.stream_arn }
      - { type: aws_cloudfront_realtime_log_config, key: endpoint.kinesis_stream_config.stream_arn }
      - { type: aws_connect_instance_storage_config, key: storage_config.kinesis_stream_config.stream_arn }
      - { type: [ aws_dynamodb_kinesis_streaming_destination, aws_kinesis_stream_consumer ], key: stream_arn }
      - { type: aws_kinesis_analytics_application, key: inputs.kinesis_stream.resource_arn }
  - id: aws-kinesisanalyticsv2-application-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_kinesisanalyticsv2_application while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kinesisanalyticsv2_application
    target: { type: aws_kinesisanalyticsv2_application, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_kinesisanalyticsv2_application_snapshot, key: application_name }
  - id: aws-kinesisanalyticsv2-application-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_kinesisanalyticsv2_application before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kinesisanalyticsv2_application
    target: { type: aws_kinesisanalyticsv2_application, key: name }
    referrers:
      - { type: aws_kinesisanalyticsv2_application_snapshot, key: application_name }
  - id: aws-kms-external-key-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_kms_external_key while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kms_external_key
    target: { type: aws_kms_external_key, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_kms_replica_external_key, key: primary_key_arn }
  - id: aws-kms-replica-key-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_kms_replica_key while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kms_replica_key
    target: { type: aws_kms_replica_key, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_kms_alias, key: target_key_id }
  - id: aws-lambda-function-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_lambda_function before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lambda_function
    target: { type: aws_lambda_function, key: function_name }
    referrers:
      - { type: [ aws_lambda_invocation, aws_lambda_runtime_management_config ], key: function_name }
  - id: aws-launch-configuration-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_launch_configuration before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/launch_configuration
    target: { type: aws_launch_configuration, key: name }
    referrers:
      - { type: aws_autoscaling_group, key: launch_configuration }
  - id: aws-launch-template-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_launch_template while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/launch_template
    target: { type: aws_launch_template, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_autoscaling_group, key: launch_template.id, mirror: true }
      - { type: aws_autoscaling_group, key: mixed_instances_policy.launch_template.launch_template_specification.launch_template_id, mirror: true }
      - { type: aws_autoscaling_group, key: mixed_instances_policy.launch_template.override.launch_template_specification.launch_template_id, mirror: true }
      - { type: aws_ec2_fleet, key: launch_template_config.launch_template_specification.launch_template_id }
      - { type: aws_spot_fleet_request, key: launch_template_config.launch_template_specification.id }
  - id: aws-lb-listener-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_lb_listener while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lb_listener
    target: { type: aws_lb_listener, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_lb_listener_certificate, aws_lb_listener_rule ], key: listener_arn }
      - { type: aws_codedeploy_deployment_group, key: load_balancer_info.target_group_pair_info.prod_traffic_route.listener_arns }
  - id: aws-lb-target-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_lb_target_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lb_target_group
    target: { type: aws_lb_target_group, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_ecs_service, key: load_balancer.target_group_arn }
      - { type: aws_autoscaling_attachment, key: lb_target_group_arn }
      - { type: aws_codedeploy_deployment_group, key: load_balancer_info.target_group_pair_info.target_group.name }
      - { type: aws_lb_target_group_attachment, key: target_group_arn }
  - id: aws-lb-target-group-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_lb_target_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lb_target_group
    target: { type: aws_lb_target_group, key: name }
    referrers:
      - { type: aws_codedeploy_deployment_group, key: load_balancer_info.target_group_pair_info.target_group.name }
  - id: aws-lex-bot-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_lex_bot while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lex_bot
    target: { type: aws_lex_bot, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_connect_bot_association, key: lex_bot.name }
  - id: aws-lex-bot-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_lex_bot before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lex_bot
    target: { type: aws_lex_bot, key: name }
    referrers:
      - { type: aws_connect_bot_association, key: lex_bot.name }
  - id: aws-licensemanager-license-configuration-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_licensemanager_license_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/licensemanager_license_configuration
    target: { type: aws_licensemanager_license_configuration, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_licensemanager_association, key: license_configuration_arn }
  - id: aws-lightsail-disk-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_lightsail_disk while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lightsail_disk
    target: { type: aws_lightsail_disk, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_lightsail_disk_attachment, key: disk_name }
  - id: aws-lightsail-disk-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_lightsail_disk before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lightsail_disk
    target: { type: aws_lightsail_disk, key: name }
    referrers:
      - { type: aws_lightsail_disk_attachment, key: disk_name }
  - id: aws-lightsail-domain-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_lightsail_domain while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lightsail_domain
    target: { type: aws_lightsail_domain, key: { from: [ id, arn, domain_name ] } }
    referrers:
      - { type: aws_lightsail_domain_entry, key: domain_name }
  - id: aws-lightsail-domain-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_lightsail_domain before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lightsail_domain
    target: { type: aws_lightsail_domain, key: domain_name }
    referrers:
      - { type: aws_lightsail_domain_entry, key: domain_name }
  - id: aws-lightsail-instance-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_lightsail_instance before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lightsail_instance
    target: { type: aws_lightsail_instance, key: name }
    referrers:
      - { type: [ aws_lightsail_disk_attachment, aws_lightsail_instance_public_ports, aws_lightsail_lb_attachment, aws_lightsail_static_ip_attachment ], key: instance_name }
  - id: aws-lightsail-lb-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_lightsail_lb while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lightsail_lb
    target: { type: aws_lightsail_lb, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: [ aws_lightsail_lb_attachment, aws_lightsail_lb_certificate ], key: lb_name }
  - id: aws-lightsail-lb-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_lightsail_lb before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lightsail_lb
    target: { type: aws_lightsail_lb, key: name }
    referrers:
      - { type: aws_lightsail_lb_attachment, key: lb_name }
  - id: aws-lightsail-static-ip-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_lightsail_static_ip while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lightsail_static_ip
    target: { type: aws_lightsail_static_ip, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_lightsail_static_ip_attachment, key: static_ip_name }
  - id: aws-lightsail-static-ip-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_lightsail_static_ip before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lightsail_static_ip
    target: { type: aws_lightsail_static_ip, key: name }
    referrers:
      - { type: aws_lightsail_static_ip_attachment, key: static_ip_name }
  - id: aws-load-balancer-policy-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_load_balancer_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/load_balancer_policy
    target: { type: aws_load_balancer_policy, key: { from: [ id, policy_name ] } }
    referrers:
      - { type: [ aws_load_balancer_backend_server_policy, aws_load_balancer_listener_policy ], key: policy_names }
      - { type: aws_load_balancer_policy, key: policy_attribute.value }
  - id: aws-load-balancer-policy-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_load_balancer_policy before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/load_balancer_policy
    target: { type: aws_load_balancer_policy, key: policy_name }
    referrers:
      - { type: [ aws_load_balancer_backend_server_policy, aws_load_balancer_listener_policy ], key: policy_names }
      - { type: aws_load_balancer_policy, key: policy_attribute.value }
  - id: aws-location-tracker-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_location_tracker while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/location_tracker
    target: { type: aws_location_tracker, key: { from: [ id, tracker_name ] } }
    referrers:
      - { type: aws_location_tracker_association, key: tracker_name }
  - id: aws-location-tracker-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_location_tracker before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/location_tracker
    target: { type: aws_location_tracker, key: tracker_name }
    referrers:
      - { type: aws_location_tracker_association, key: tracker_name }
  - id: aws-media-store-container-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_media_store_container while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/media_store_container
    target: { type: aws_media_store_container, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_media_store_container_policy, key: container_name }
  - id: aws-media-store-container-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_media_store_container before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/media_store_container
    target: { type: aws_media_store_container, key: name }
    referrers:
      - { type: aws_media_store_container_policy, key: container_name }
  - id: aws-medialive-input-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_medialive_input while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/medialive_input
    target: { type: aws_medialive_input, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_medialive_channel, key: input_attachments.input_id }
  - id: aws-medialive-input-security-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_medialive_input_security_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/medialive_input_security_group
    target: { type: aws_medialive_input_security_group, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_medialive_input, key: input_security_groups }
  - id: aws-memorydb-acl-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_memorydb_acl before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/memorydb_acl
    target: { type: aws_memorydb_acl, key: name }
    referrers:
      - { type: aws_memorydb_cluster, key: acl_name }
  - id: aws-memorydb-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_memorydb_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/memorydb_cluster
    target: { type: aws_memorydb_cluster, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_memorydb_snapshot, key: cluster_name }
  - id: aws-memorydb-cluster-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_memorydb_cluster before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/memorydb_cluster
    target: { type: aws_memorydb_cluster, key: name }
    referrers:
      - { type: aws_memorydb_snapshot, key: cluster_name }
  - id: aws-memorydb-parameter-group-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_memorydb_parameter_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/memorydb_parameter_group
    target: { type: aws_memorydb_parameter_group, key: name }
    referrers:
      - { type: aws_memorydb_cluster, key: parameter_group_name }
  - id: aws-memorydb-subnet-group-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_memorydb_subnet_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/memorydb_subnet_group
    target: { type: aws_memorydb_subnet_group, key: name }
    referrers:
      - { type: aws_memorydb_cluster, key: subnet_group_name }
  - id: aws-mq-broker-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_mq_broker while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/mq_broker
    target: { type: aws_mq_broker, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_mq_broker, key: data_replication_primary_broker_arn }
  - id: aws-mq-configuration-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_mq_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/mq_configuration
    target: { type: aws_mq_configuration, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_mq_broker, key: configuration.id, mirror: true }
  - id: aws-msk-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_msk_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/msk_cluster
    target: { type: aws_msk_cluster, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_msk_cluster_policy, aws_msk_scram_secret_association, aws_msk_single_scram_secret_association ], key: cluster_arn }
      - { type: aws_msk_replicator, key: kafka_cluster.amazon_msk_cluster.msk_cluster_arn }
      - { type: aws_msk_replicator, key: replication_info_list.source_kafka_cluster_arn }
      - { type: aws_msk_replicator, key: replication_info_list.target_kafka_cluster_arn }
      - { type: aws_msk_vpc_connection, key: target_cluster_arn }
  - id: aws-mskconnect-custom-plugin-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_mskconnect_custom_plugin while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/mskconnect_custom_plugin
    target: { type: aws_mskconnect_custom_plugin, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_mskconnect_connector, key: plugin.custom_plugin.arn }
  - id: aws-mskconnect-worker-configuration-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_mskconnect_worker_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/mskconnect_worker_configuration
    target: { type: aws_mskconnect_worker_configuration, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_mskconnect_connector, key: worker_configuration.arn }
  - id: aws-nat-gateway-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_nat_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/nat_gateway
    target: { type: aws_nat_gateway, key: id }
    referrers:
      - { type: aws_route, key: nat_gateway_id }
  - id: aws-neptune-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_neptune_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/neptune_cluster
    target: { type: aws_neptune_cluster, key: { from: [ id, arn, cluster_identifier ] } }
    referrers:
      - { type: aws_neptune_cluster_endpoint, key: cluster_identifier }
      - { type: aws_neptune_cluster_snapshot, key: db_cluster_identifier }
      - { type: aws_neptune_global_cluster, key: source_db_cluster_identifier, mirror: true }
  - id: aws-neptune-cluster-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_neptune_cluster before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/neptune_cluster
    target: { type: aws_neptune_cluster, key: cluster_identifier }
    referrers:
      - { type: [ aws_neptune_cluster_endpoint, aws_neptune_cluster_instance ], key: cluster_identifier }
      - { type: aws_neptune_cluster_snapshot, key: db_cluster_identifier }
  - id: aws-neptune-cluster-snapshot-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_neptune_cluster_snapshot while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/neptune_cluster_snapshot
    target: { type: aws_neptune_cluster_snapshot, key: { from: [ id, db_cluster_snapshot_identifier ] } }
    referrers:
      - { type: aws_neptune_cluster, key: snapshot_identifier }
  - id: aws-neptune-cluster-snapshot-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_neptune_cluster_snapshot before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/neptune_cluster_snapshot
    target: { type: aws_neptune_cluster_snapshot, key: db_cluster_snapshot_identifier }
    referrers:
      - { type: aws_neptune_cluster, key: snapshot_identifier }
  - id: aws-network-acl-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_network_acl while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/network_acl
    target: { type: aws_network_acl, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_network_acl_rule, key: network_acl_id }
  - id: aws-network-interface-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_network_interface while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/network_interface
    target: { type: aws_network_interface, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_eip_association, aws_route ], key: network_interface_id, mirror: true }
      - { type: aws_instance, key: network_interface.network_interface_id }
      - { type: aws_instance, key: primary_network_interface.network_interface_id }
      - { type: aws_eip, key: network_interface, mirror: true }
      - { type: aws_launch_template, key: network_interfaces.network_interface_id }
      - { type: [ aws_ec2_transit_gateway_multicast_group_member, aws_ec2_transit_gateway_multicast_group_source, aws_network_interface_attachment ], key: network_interface_id }
      - { type: aws_verifiedaccess_endpoint, key: network_interface_options.network_interface_id }
  - id: aws-networkfirewall-firewall-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_networkfirewall_firewall while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/networkfirewall_firewall
    target: { type: aws_networkfirewall_firewall, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_networkfirewall_logging_configuration, key: firewall_arn }
  - id: aws-networkmanager-core-network-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_networkmanager_core_network while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/networkmanager_core_network
    place: account
    target: { type: aws_networkmanager_core_network, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_networkmanager_connect_attachment, aws_networkmanager_vpc_attachment ], key: core_network_id }
  - id: aws-networkmanager-device-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_networkmanager_device while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/networkmanager_device
    place: account
    target: { type: aws_networkmanager_device, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_networkmanager_connection, key: connected_device_id }
      - { type: [ aws_networkmanager_connection, aws_networkmanager_customer_gateway_association, aws_networkmanager_link_association, aws_networkmanager_transit_gateway_connect_peer_association ], key: device_id }
  - id: aws-networkmanager-global-network-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_networkmanager_global_network while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/networkmanager_global_network
    place: account
    target: { type: aws_networkmanager_global_network, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_networkmanager_connection, aws_networkmanager_core_network, aws_networkmanager_customer_gateway_association, aws_networkmanager_device, aws_networkmanager_link, aws_networkmanager_link_association, aws_networkmanager_site, aws_networkmanager_transit_gateway_connect_peer_association, aws_networkmanager_transit_gateway_registration ], key: global_network_id }
  - id: aws-networkmanager-link-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_networkmanager_link while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/networkmanager_link
    place: account
    target: { type: aws_networkmanager_link, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_networkmanager_link_association, key: link_id }
  - id: aws-networkmanager-site-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_networkmanager_site while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/networkmanager_site
    place: account
    target: { type: aws_networkmanager_site, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_networkmanager_device, aws_networkmanager_link ], key: site_id }
  - id: aws-networkmanager-vpc-attachment-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_networkmanager_vpc_attachment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/networkmanager_vpc_attachment
    place: account
    target: { type: aws_networkmanager_vpc_attachment, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_networkmanager_attachment_accepter, key: attachment_id }
      - { type: aws_networkmanager_connect_attachment, key: transport_attachment_id }
  - id: aws-networkmonitor-monitor-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_networkmonitor_monitor while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/networkmonitor_monitor
    target: { type: aws_networkmonitor_monitor, key: { from: [ id, arn, monitor_name ] } }
    referrers:
      - { type: aws_networkmonitor_probe, key: monitor_name }
  - id: aws-networkmonitor-monitor-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_networkmonitor_monitor before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/networkmonitor_monitor
    target: { type: aws_networkmonitor_monitor, key: monitor_name }
    referrers:
      - { type: aws_networkmonitor_probe, key: monitor_name }
  - id: aws-opensearch-domain-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_opensearch_domain while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/opensearch_domain
    target: { type: aws_opensearch_domain, key: { from: [ id, arn, domain_name ] } }
    referrers:
      - { type: aws_kinesis_firehose_delivery_stream, key: opensearch_configuration.domain_arn }
  - id: aws-opensearch-domain-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_opensearch_domain before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/opensearch_domain
    target: { type: aws_opensearch_domain, key: domain_name }
    referrers:
      - { type: [ aws_opensearch_domain_policy, aws_opensearch_domain_saml_options ], key: domain_name }
  - id: aws-opensearchserverless-collection-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_opensearchserverless_collection_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/opensearchserverless_collection_group
    target: { type: aws_opensearchserverless_collection_group, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_opensearchserverless_collection, key: collection_group_name }
  - id: aws-opensearchserverless-collection-group-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_opensearchserverless_collection_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/opensearchserverless_collection_group
    target: { type: aws_opensearchserverless_collection_group, key: name }
    referrers:
      - { type: aws_opensearchserverless_collection, key: collection_group_name }
  - id: aws-organizations-account-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_organizations_account while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/organizations_account
    place: account
    target: { type: aws_organizations_account, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_organizations_delegated_administrator, key: account_id }
  - id: aws-placement-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_placement_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/placement_group
    target: { type: aws_placement_group, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_batch_compute_environment, key: compute_resources.placement_group }
  - id: aws-placement-group-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_placement_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/placement_group
    target: { type: aws_placement_group, key: name }
    referrers:
      - { type: aws_batch_compute_environment, key: compute_resources.placement_group }
      - { type: aws_instance, key: placement_group }
  - id: aws-prometheus-workspace-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_prometheus_workspace while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/prometheus_workspace
    target: { type: aws_prometheus_workspace, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_prometheus_alert_manager_definition, aws_prometheus_rule_group_namespace ], key: workspace_id }
      - { type: aws_prometheus_scraper, key: destination.amp.workspace_arn }
  - id: aws-qldb-ledger-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_qldb_ledger while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/qldb_ledger
    target: { type: aws_qldb_ledger, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_qldb_stream, key: ledger_name }
  - id: aws-quicksight-theme-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_quicksight_theme while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/quicksight_theme
    target: { type: aws_quicksight_theme, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_quicksight_dashboard, key: theme_arn }
  - id: aws-ram-resource-share-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ram_resource_share while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ram_resource_share
    target: { type: aws_ram_resource_share, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_ram_principal_association, aws_ram_resource_association ], key: resource_share_arn }
  - id: aws-rds-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_rds_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/rds_cluster
    target: { type: aws_rds_cluster, key: { from: [ id, arn, cluster_identifier ] } }
    referrers:
      - { type: aws_rds_cluster, key: restore_to_point_in_time.source_cluster_identifier }
      - { type: aws_db_cluster_snapshot, key: db_cluster_identifier }
      - { type: aws_rds_global_cluster, key: source_db_cluster_identifier, mirror: true }
  - id: aws-rds-cluster-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_rds_cluster before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/rds_cluster
    target: { type: aws_rds_cluster, key: cluster_identifier }
    referrers:
      - { type: aws_rds_cluster, key: restore_to_point_in_time.source_cluster_identifier }
  - id: aws-redshift-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_redshift_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/redshift_cluster
    target: { type: aws_redshift_cluster, key: { from: [ id, arn, cluster_identifier ] } }
    referrers:
      - { type: [ aws_redshift_endpoint_access, aws_redshift_usage_limit ], key: cluster_identifier }
  - id: aws-redshift-cluster-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_redshift_cluster before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/redshift_cluster
    target: { type: aws_redshift_cluster, key: cluster_identifier }
    referrers:
      - { type: aws_redshift_endpoint_access, key: cluster_identifier }
  - id: aws-redshift-snapshot-schedule-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_redshift_snapshot_schedule while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/redshift_snapshot_schedule
    target: { type: aws_redshift_snapshot_schedule, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_redshift_snapshot_schedule_association, key: schedule_identifier }
  - id: aws-redshift-subnet-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_redshift_subnet_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/redshift_subnet_group
    target: { type: aws_redshift_subnet_group, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_redshift_endpoint_access, key: subnet_group_name }
  - id: aws-route53-health-check-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_route53_health_check while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/route53_health_check
    place: account
    target: { type: aws_route53_health_check, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_route53_record, key: health_check_id }
  - id: aws-route53-resolver-firewall-rule-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_route53_resolver_firewall_rule_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/route53_resolver_firewall_rule_group
    target: { type: aws_route53_resolver_firewall_rule_group, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_route53_resolver_firewall_rule_group_association, key: firewall_rule_group_id }
  - id: aws-route53-resolver-query-log-config-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_route53_resolver_query_log_config while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/route53_resolver_query_log_config
    target: { type: aws_route53_resolver_query_log_config, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_route53_resolver_query_log_config_association, key: resolver_query_log_config_id }
  - id: aws-route53-traffic-policy-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_route53_traffic_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/route53_traffic_policy
    place: account
    target: { type: aws_route53_traffic_policy, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_route53_traffic_policy_instance, key: traffic_policy_id }
  - id: aws-route53-zone-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_route53_zone while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/route53_zone
    place: account
    target: { type: aws_route53_zone, key: { from: [ id, arn, zone_id ] } }
    referrers:
      - { type: [ aws_route53_hosted_zone_dnssec, aws_route53_traffic_policy_instance ], key: hosted_zone_id }
      - { type: [ aws_route53_query_log, aws_route53_vpc_association_authorization, aws_route53_zone_association ], key: zone_id }
  - id: aws-route53profiles-profile-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_route53profiles_profile while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/route53profiles_profile
    target: { type: aws_route53profiles_profile, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_route53profiles_association, aws_route53profiles_resource_association ], key: profile_id }
  - id: aws-route53recoverycontrolconfig-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_route53recoverycontrolconfig_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/route53recoverycontrolconfig_cluster
    place: account
    target: { type: aws_route53recoverycontrolconfig_cluster, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_route53recoverycontrolconfig_control_panel, aws_route53recoverycontrolconfig_routing_control ], key: cluster_arn }
  - id: aws-route53recoverycontrolconfig-control-panel-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_route53recoverycontrolconfig_control_panel while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/route53recoverycontrolconfig_control_panel
    place: account
    target: { type: aws_route53recoverycontrolconfig_control_panel, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_route53recoverycontrolconfig_routing_control, key: control_panel_arn, mirror: true }
      - { type: aws_route53recoverycontrolconfig_safety_rule, key: control_panel_arn }
  - id: aws-route53recoverycontrolconfig-routing-control-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_route53recoverycontrolconfig_routing_control while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/route53recoverycontrolconfig_routing_control
    place: account
    target: { type: aws_route53recoverycontrolconfig_routing_control, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_route53recoverycontrolconfig_safety_rule, key: asserted_controls }
      - { type: aws_route53recoverycontrolconfig_safety_rule, key: gating_controls }
      - { type: aws_route53recoverycontrolconfig_safety_rule, key: target_controls }
  - id: aws-route-table-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_route_table while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/route_table
    target: { type: aws_route_table, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_main_route_table_association, aws_route, aws_route_table_association, aws_vpc_endpoint_route_table_association, aws_vpn_gateway_route_propagation ], key: route_table_id }
      - { type: aws_vpc_endpoint, key: route_table_ids, mirror: true }
  - id: aws-rum-app-monitor-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_rum_app_monitor while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/rum_app_monitor
    target: { type: aws_rum_app_monitor, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_rum_metrics_destination, key: app_monitor_name }
  - id: aws-rum-app-monitor-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_rum_app_monitor before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/rum_app_monitor
    target: { type: aws_rum_app_monitor, key: name }
    referrers:
      - { type: aws_rum_metrics_destination, key: app_monitor_name }
  - id: aws-s3-access-point-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_s3_access_point while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/s3_access_point
    target: { type: aws_s3_access_point, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_bedrockagentcore_agent_runtime, key: filesystem_configuration.s3_files_access_point.access_point_arn }
      - { type: aws_s3_bucket_metric, key: filter.access_point }
      - { type: aws_s3control_access_point_policy, key: access_point_arn }
      - { type: aws_s3control_object_lambda_access_point, key: configuration.supporting_access_point }
  - id: aws-s3-bucket-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_s3_bucket before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/s3_bucket
    target: { type: aws_s3_bucket, key: bucket }
    referrers:
      - { type: [ aws_cur_report_definition, aws_lambda_function ], key: s3_bucket }
      - { type: aws_config_conformance_pack, key: delivery_s3_bucket }
      - { type: aws_fis_experiment_template, key: experiment_report_configuration.outputs.s3_configuration.bucket_name }
      - { type: aws_imagebuilder_infrastructure_configuration, key: logging.s3_logs.s3_bucket_name }
      - { type: aws_bedrockagentcore_browser, key: recording.s3_location.bucket }
      - { type: aws_lb, key: access_logs.bucket }
      - { type: [ aws_gamelift_build, aws_gamelift_script ], key: storage_location.bucket }
      - { type: aws_msk_cluster, key: logging_info.broker_logs.s3.bucket }
      - { type: aws_mskconnect_connector, key: log_delivery.worker_log_delivery.s3.bucket }
      - { type: aws_rds_cluster, key: s3_import.bucket_name }
      - { type: aws_s3_bucket_abac, key: bucket }
      - { type: aws_ssm_resource_data_sync, key: s3_destination.bucket_name }
      - { type: [ aws_timestreaminfluxdb_db_cluster, aws_timestreaminfluxdb_db_instance ], key: log_delivery_configuration.s3_configuration.bucket_name }
  - id: aws-s3vectors-vector-bucket-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_s3vectors_vector_bucket while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/s3vectors_vector_bucket
    target: { type: aws_s3vectors_vector_bucket, key: { from: [ vector_bucket_arn, vector_bucket_name ] } }
    referrers:
      - { type: aws_s3vectors_index, key: vector_bucket_name }
      - { type: aws_s3vectors_vector_bucket_policy, key: vector_bucket_arn }
  - id: aws-s3vectors-vector-bucket-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_s3vectors_vector_bucket before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/s3vectors_vector_bucket
    target: { type: aws_s3vectors_vector_bucket, key: vector_bucket_name }
    referrers:
      - { type: aws_s3vectors_index, key: vector_bucket_name }
  - id: aws-sagemaker-app-image-config-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_sagemaker_app_image_config while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_app_image_config
    target: { type: aws_sagemaker_app_image_config, key: { from: [ id, arn, app_image_config_name ] } }
    referrers:
      - { type: aws_sagemaker_domain, key: default_user_settings.kernel_gateway_app_settings.custom_image.app_image_config_name }
  - id: aws-sagemaker-app-image-config-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_sagemaker_app_image_config before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_app_image_config
    target: { type: aws_sagemaker_app_image_config, key: app_image_config_name }
    referrers:
      - { type: aws_sagemaker_domain, key: default_user_settings.kernel_gateway_app_settings.custom_image.app_image_config_name }
  - id: aws-sagemaker-code-repository-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_sagemaker_code_repository while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_code_repository
    target: { type: aws_sagemaker_code_repository, key: { from: [ id, arn, code_repository_name ] } }
    referrers:
      - { type: aws_sagemaker_notebook_instance, key: default_code_repository }
  - id: aws-sagemaker-code-repository-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_sagemaker_code_repository before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_code_repository
    target: { type: aws_sagemaker_code_repository, key: code_repository_name }
    referrers:
      - { type: aws_sagemaker_notebook_instance, key: default_code_repository }
  - id: aws-sagemaker-device-fleet-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_sagemaker_device_fleet while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_device_fleet
    target: { type: aws_sagemaker_device_fleet, key: { from: [ id, arn, device_fleet_name ] } }
    referrers:
      - { type: aws_sagemaker_device, key: device_fleet_name }
  - id: aws-sagemaker-device-fleet-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_sagemaker_device_fleet before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_device_fleet
    target: { type: aws_sagemaker_device_fleet, key: device_fleet_name }
    referrers:
      - { type: aws_sagemaker_device, key: device_fleet_name }
  - id: aws-sagemaker-domain-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_sagemaker_domain while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_domain
    target: { type: aws_sagemaker_domain, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_sagemaker_app, aws_sagemaker_space, aws_sagemaker_user_profile ], key: domain_id }
  - id: aws-sagemaker-image-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_sagemaker_image while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_image
    target: { type: aws_sagemaker_image, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_sagemaker_image_version, key: image_name }
  - id: aws-sagemaker-model-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_sagemaker_model while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_model
    target: { type: aws_sagemaker_model, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_sagemaker_endpoint_configuration, key: production_variants.model_name }
  - id: aws-sagemaker-model-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_sagemaker_model before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_model
    target: { type: aws_sagemaker_model, key: name }
    referrers:
      - { type: aws_sagemaker_endpoint_configuration, key: production_variants.model_name }
  - id: aws-sagemaker-model-package-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_sagemaker_model_package_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_model_package_group
    target: { type: aws_sagemaker_model_package_group, key: { from: [ id, arn, model_package_group_name ] } }
    referrers:
      - { type: aws_sagemaker_model_package_group_policy, key: model_package_group_name }
  - id: aws-sagemaker-model-package-group-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_sagemaker_model_package_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_model_package_group
    target: { type: aws_sagemaker_model_package_group, key: model_package_group_name }
    referrers:
      - { type: aws_sagemaker_model_package_group_policy, key: model_package_group_name }
  - id: aws-sagemaker-user-profile-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_sagemaker_user_profile while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_user_profile
    target: { type: aws_sagemaker_user_profile, key: { from: [ id, arn, user_profile_name ] } }
    referrers:
      - { type: aws_sagemaker_app, key: user_profile_name }
  - id: aws-sagemaker-user-profile-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_sagemaker_user_profile before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_user_profile
    target: { type: aws_sagemaker_user_profile, key: user_profile_name }
    referrers:
      - { type: aws_sagemaker_app, key: user_profile_name }
  - id: aws-sagemaker-workforce-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_sagemaker_workforce while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_workforce
    target: { type: aws_sagemaker_workforce, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_sagemaker_workteam, key: workforce_name }
  - id: aws-schemas-registry-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_schemas_registry while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/schemas_registry
    target: { type: aws_schemas_registry, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_schemas_schema, key: registry_name }
  - id: aws-schemas-registry-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_schemas_registry before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/schemas_registry
    target: { type: aws_schemas_registry, key: name }
    referrers:
      - { type: aws_schemas_schema, key: registry_name }
  - id: aws-security-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_security_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/security_group
    target: { type: aws_security_group, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_batch_compute_environment, key: compute_resources.security_group_ids }
      - { type: aws_eks_node_group, key: remote_access.source_security_group_ids }
      - { type: aws_emr_studio, key: workspace_security_group_id }
      - { type: aws_emr_studio, key: engine_security_group_id }
      - { type: aws_imagebuilder_infrastructure_configuration, key: security_group_ids }
      - { type: aws_kinesisanalyticsv2_application, key: application_configuration.vpc_configuration.security_group_ids }
      - { type: aws_kinesis_firehose_delivery_stream, key: elasticsearch_configuration.vpc_config.security_group_ids }
      - { type: aws_kinesis_firehose_delivery_stream, key: opensearch_configuration.vpc_config.security_group_ids }
      - { type: aws_lambda_function, key: replacement_security_group_ids }
      - { type: aws_prometheus_scraper, key: source.eks.security_group_ids, mirror: true }
      - { type: aws_prometheus_scraper, key: source.vpc.security_group_ids }
      - { type: [ aws_codebuild_project, aws_devicefarm_test_grid_project ], key: vpc_config.security_group_ids }
      - { type: aws_launch_template, key: network_interfaces.security_groups }
      - { type: aws_launch_template, key: security_group_names }
      - { type: aws_launch_template, key: vpc_security_group_ids }
      - { type: [ aws_security_group_rule, aws_vpc_security_group_egress_rule, aws_vpc_security_group_ingress_rule ], key: security_group_id }
      - { type: aws_glue_connection, key: physical_connection_requirements.security_group_id_list }
      - { type: aws_iot_topic_rule_destination, key: vpc_configuration.security_groups }
      - { type: aws_msk_replicator, key: kafka_cluster.vpc_config.security_groups_ids }
      - { type: aws_mskconnect_connector, key: kafka_cluster.apache_kafka_cluster.vpc.security_groups }
      - { type: aws_workspaces_directory, key: workspace_creation_properties.custom_security_group_id }
  - id: aws-service-discovery-http-namespace-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_service_discovery_http_namespace while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/service_discovery_http_namespace
    target: { type: aws_service_discovery_http_namespace, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_appmesh_virtual_node, key: spec.service_discovery.aws_cloud_map.namespace_name }
  - id: aws-service-discovery-http-namespace-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_service_discovery_http_namespace before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/service_discovery_http_namespace
    target: { type: aws_service_discovery_http_namespace, key: name }
    referrers:
      - { type: aws_appmesh_virtual_node, key: spec.service_discovery.aws_cloud_map.namespace_name }
  - id: aws-servicecatalog-portfolio-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_servicecatalog_portfolio while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/servicecatalog_portfolio
    target: { type: aws_servicecatalog_portfolio, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_servicecatalog_constraint, aws_servicecatalog_portfolio_share, aws_servicecatalog_principal_portfolio_association, aws_servicecatalog_product_portfolio_association ], key: portfolio_id }
  - id: aws-servicecatalog-product-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_servicecatalog_product while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/servicecatalog_product
    target: { type: aws_servicecatalog_product, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_servicecatalog_constraint, aws_servicecatalog_product_portfolio_association, aws_servicecatalog_provisioning_artifact ], key: product_id }
  - id: aws-servicecatalog-tag-option-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_servicecatalog_tag_option while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/servicecatalog_tag_option
    target: { type: aws_servicecatalog_tag_option, key: id }
    referrers:
      - { type: aws_servicecatalog_tag_option_resource_association, key: tag_option_id }
  - id: aws-ses-configuration-set-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_ses_configuration_set before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ses_configuration_set
    target: { type: aws_ses_configuration_set, key: name }
    referrers:
      - { type: aws_ses_event_destination, key: configuration_set_name }
  - id: aws-sesv2-configuration-set-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_sesv2_configuration_set while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sesv2_configuration_set
    target: { type: aws_sesv2_configuration_set, key: { from: [ id, arn, configuration_set_name ] } }
    referrers:
      - { type: [ aws_sesv2_configuration_set_event_destination, aws_sesv2_email_identity ], key: configuration_set_name }
  - id: aws-sesv2-configuration-set-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_sesv2_configuration_set before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sesv2_configuration_set
    target: { type: aws_sesv2_configuration_set, key: configuration_set_name }
    referrers:
      - { type: [ aws_sesv2_configuration_set_event_destination, aws_sesv2_email_identity ], key: configuration_set_name }
  - id: aws-signer-signing-profile-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_signer_signing_profile while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/signer_signing_profile
    target: { type: aws_signer_signing_profile, key: { from: [ id, arn, name ] } }
    referrers:
      - { type: aws_lambda_code_signing_config, key: allowed_publishers.signing_profile_version_arns }
      - { type: [ aws_signer_signing_job, aws_signer_signing_profile_permission ], key: profile_name }
  - id: aws-signer-signing-profile-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_signer_signing_profile before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/signer_signing_profile
    target: { type: aws_signer_signing_profile, key: name }
    referrers:
      - { type: [ aws_signer_signing_job, aws_signer_signing_profile_permission ], key: profile_name }
  - id: aws-ssm-maintenance-window-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ssm_maintenance_window while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ssm_maintenance_window
    target: { type: aws_ssm_maintenance_window, key: id }
    referrers:
      - { type: [ aws_ssm_maintenance_window_target, aws_ssm_maintenance_window_task ], key: window_id }
  - id: aws-ssm-patch-baseline-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ssm_patch_baseline while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ssm_patch_baseline
    target: { type: aws_ssm_patch_baseline, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_ssm_default_patch_baseline, key: baseline_id }
  - id: aws-ssoadmin-permission-set-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_ssoadmin_permission_set while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ssoadmin_permission_set
    target: { type: aws_ssoadmin_permission_set, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_ssoadmin_account_assignment, aws_ssoadmin_customer_managed_policy_attachment, aws_ssoadmin_managed_policy_attachment, aws_ssoadmin_permission_set_inline_policy, aws_ssoadmin_permissions_boundary_attachment ], key: permission_set_arn }
  - id: aws-subnet-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_subnet while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/subnet
    target: { type: aws_subnet, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_batch_compute_environment, key: compute_resources.subnets }
      - { type: [ aws_cloud9_environment_ec2, aws_ec2_subnet_cidr_reservation, aws_ec2_transit_gateway_multicast_domain_association, aws_flow_log, aws_imagebuilder_infrastructure_configuration, aws_route_table_association ], key: subnet_id }
      - { type: [ aws_network_acl, aws_redshiftserverless_workgroup, aws_workspaces_directory ], key: subnet_ids, mirror: true }
      - { type: aws_vpc_endpoint, key: subnet_configuration.subnet_id }
      - { type: [ aws_dax_subnet_group, aws_db_subnet_group, aws_default_network_acl, aws_dms_replication_subnet_group, aws_docdb_subnet_group, aws_eks_fargate_profile, aws_elasticache_subnet_group, aws_emr_studio, aws_memorydb_subnet_group, aws_neptune_subnet_group, aws_redshift_subnet_group, aws_redshiftserverless_endpoint_access, aws_sagemaker_domain, aws_vpclattice_resource_gateway ], key: subnet_ids }
      - { type: aws_kinesisanalyticsv2_application, key: application_configuration.vpc_configuration.subnet_ids }
      - { type: aws_kinesis_firehose_delivery_stream, key: elasticsearch_configuration.vpc_config.subnet_ids }
      - { type: aws_kinesis_firehose_delivery_stream, key: opensearch_configuration.vpc_config.subnet_ids }
      - { type: [ aws_db_proxy_endpoint, aws_timestreaminfluxdb_db_cluster, aws_timestreaminfluxdb_db_instance ], key: vpc_subnet_ids }
      - { type: aws_prometheus_scraper, key: source.eks.subnet_ids }
      - { type: aws_prometheus_scraper, key: source.vpc.subnet_ids }
      - { type: [ aws_appstream_fleet, aws_appstream_image_builder ], key: vpc_config.subnet_ids, mirror: true }
      - { type: aws_codebuild_project, key: vpc_config.subnets }
      - { type: [ aws_devicefarm_test_grid_project, aws_msk_serverless_cluster ], key: vpc_config.subnet_ids }
      - { type: aws_directory_service_directory, key: connect_settings.subnet_ids }
      - { type: aws_launch_template, key: network_interfaces.subnet_id }
      - { type: aws_fsx_ontap_file_system, key: preferred_subnet_id }
      - { type: aws_glue_connection, key: physical_connection_requirements.subnet_id }
      - { type: aws_iot_topic_rule_destination, key: vpc_configuration.subnet_ids }
      - { type: aws_msk_replicator, key: kafka_cluster.vpc_config.subnet_ids }
      - { type: aws_msk_vpc_connection, key: client_subnets }
      - { type: aws_mskconnect_connector, key: kafka_cluster.apache_kafka_cluster.vpc.subnets }
      - { type: aws_networkmanager_vpc_attachment, key: subnet_arns }
      - { type: aws_verifiedaccess_endpoint, key: cidr_options.subnet_ids }
      - { type: aws_verifiedaccess_endpoint, key: load_balancer_options.subnet_ids }
  - id: aws-timestreamwrite-database-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_timestreamwrite_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/timestreamwrite_database
    target: { type: aws_timestreamwrite_database, key: { from: [ id, arn, database_name ] } }
    referrers:
      - { type: aws_timestreamwrite_table, key: database_name }
  - id: aws-timestreamwrite-database-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_timestreamwrite_database before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/timestreamwrite_database
    target: { type: aws_timestreamwrite_database, key: database_name }
    referrers:
      - { type: aws_timestreamwrite_table, key: database_name }
  - id: aws-transfer-server-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_transfer_server while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/transfer_server
    target: { type: aws_transfer_server, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_transfer_ssh_key, aws_transfer_user ], key: server_id }
  - id: aws-transfer-user-named-early
    kind: missing
    fact: The API may refuse an object that names this aws_transfer_user before it exists.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/transfer_user
    target: { type: aws_transfer_user, key: user_name }
    referrers:
      - { type: aws_transfer_ssh_key, key: user_name }
  - id: aws-verifiedaccess-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_verifiedaccess_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/verifiedaccess_group
    target: { type: aws_verifiedaccess_group, key: id }
    referrers:
      - { type: aws_verifiedaccess_endpoint, key: verified_access_group_id }
  - id: aws-verifiedaccess-instance-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_verifiedaccess_instance while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/verifiedaccess_instance
    target: { type: aws_verifiedaccess_instance, key: id }
    referrers:
      - { type: [ aws_verifiedaccess_group, aws_verifiedaccess_instance_logging_configuration, aws_verifiedaccess_instance_trust_provider_attachment ], key: verifiedaccess_instance_id }
  - id: aws-verifiedaccess-trust-provider-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_verifiedaccess_trust_provider while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/verifiedaccess_trust_provider
    target: { type: aws_verifiedaccess_trust_provider, key: id }
    referrers:
      - { type: aws_verifiedaccess_instance_trust_provider_attachment, key: verifiedaccess_trust_provider_id }
  - id: aws-vpc-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpc while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpc
    target: { type: aws_vpc, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_ec2_carrier_gateway, aws_ec2_local_gateway_route_table_vpc_association, aws_ec2_transit_gateway_vpc_attachment, aws_emr_studio, aws_flow_log, aws_lb_target_group, aws_main_route_table_association, aws_msk_vpc_connection, aws_networkfirewall_firewall, aws_opensearchserverless_vpc_endpoint, aws_route53_resolver_firewall_rule_group_association, aws_route53_resolver_rule_association, aws_route53_vpc_association_authorization, aws_route53_zone_association, aws_sagemaker_domain, aws_vpc_dhcp_options_association, aws_vpc_ipv4_cidr_block_association, aws_vpc_ipv6_cidr_block_association, aws_vpc_peering_connection, aws_vpclattice_resource_gateway ], key: vpc_id }
      - { type: [ aws_default_security_group, aws_nat_gateway ], key: vpc_id, mirror: true }
      - { type: aws_vpc_peering_connection, key: peer_vpc_id }
      - { type: aws_redshift_endpoint_authorization, key: vpc_ids }
      - { type: [ aws_iot_topic_rule_destination, aws_s3_access_point ], key: vpc_configuration.vpc_id }
      - { type: [ aws_codebuild_project, aws_devicefarm_test_grid_project ], key: vpc_config.vpc_id }
      - { type: aws_directory_service_directory, key: connect_settings.vpc_id }
      - { type: aws_directory_service_directory, key: vpc_settings.vpc_id }
      - { type: aws_networkmanager_vpc_attachment, key: vpc_arn }
      - { type: aws_route53_zone, key: vpc.vpc_id }
      - { type: aws_service_discovery_private_dns_namespace, key: vpc }
      - { type: aws_transfer_server, key: endpoint_details.vpc_id }
      - { type: aws_vpclattice_service_network_vpc_association, key: vpc_identifier }
      - { type: aws_vpclattice_target_group, key: config.vpc_identifier }
  - id: aws-vpc-dhcp-options-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpc_dhcp_options while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpc_dhcp_options
    target: { type: aws_vpc_dhcp_options, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_vpc_dhcp_options_association, key: dhcp_options_id }
  - id: aws-vpc-endpoint-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpc_endpoint while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpc_endpoint
    target: { type: aws_vpc_endpoint, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_api_gateway_rest_api, key: endpoint_configuration.vpc_endpoint_ids, mirror: true }
      - { type: [ aws_vpc_endpoint_connection_accepter, aws_vpc_endpoint_route_table_association, aws_vpc_endpoint_security_group_association, aws_vpc_endpoint_subnet_association ], key: vpc_endpoint_id }
  - id: aws-vpc-endpoint-service-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpc_endpoint_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpc_endpoint_service
    target: { type: aws_vpc_endpoint_service, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_vpc_endpoint_connection_accepter, aws_vpc_endpoint_connection_notification, aws_vpc_endpoint_service_allowed_principal ], key: vpc_endpoint_service_id }
  - id: aws-vpc-ipam-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpc_ipam while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpc_ipam
    target: { type: aws_vpc_ipam, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_vpc_ipam_scope, key: ipam_id }
  - id: aws-vpc-ipam-pool-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpc_ipam_pool while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpc_ipam_pool
    target: { type: aws_vpc_ipam_pool, key: { from: [ id, arn ] } }
    referrers:
      - { type: [ aws_subnet, aws_vpc ], key: ipv4_ipam_pool_id }
      - { type: aws_vpc_ipam_pool, key: source_ipam_pool_id }
      - { type: [ aws_vpc_ipam_pool_cidr, aws_vpc_ipam_pool_cidr_allocation ], key: ipam_pool_id }
      - { type: aws_vpc_ipv6_cidr_block_association, key: ipv6_ipam_pool_id }
  - id: aws-vpc-ipam-scope-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpc_ipam_scope while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpc_ipam_scope
    target: { type: aws_vpc_ipam_scope, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_vpc_ipam_pool, key: ipam_scope_id }
  - id: aws-vpc-peering-connection-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpc_peering_connection while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpc_peering_connection
    target: { type: aws_vpc_peering_connection, key: id }
    referrers:
      - { type: [ aws_route, aws_vpc_peering_connection_accepter, aws_vpc_peering_connection_options ], key: vpc_peering_connection_id }
  - id: aws-vpclattice-listener-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpclattice_listener while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpclattice_listener
    target: { type: aws_vpclattice_listener, key: { from: [ id, arn, listener_id ] } }
    referrers:
      - { type: aws_vpclattice_listener_rule, key: listener_identifier }
  - id: aws-vpclattice-resource-configuration-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpclattice_resource_configuration while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpclattice_resource_configuration
    target: { type: aws_vpclattice_resource_configuration, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_vpc_endpoint, key: resource_configuration_arn }
      - { type: aws_vpclattice_service_network_resource_association, key: resource_configuration_identifier }
  - id: aws-vpclattice-resource-gateway-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpclattice_resource_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpclattice_resource_gateway
    target: { type: aws_vpclattice_resource_gateway, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_vpclattice_resource_configuration, key: resource_gateway_identifier, mirror: true }
  - id: aws-vpclattice-service-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpclattice_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpclattice_service
    target: { type: aws_vpclattice_service, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_vpclattice_listener, key: service_identifier, mirror: true }
      - { type: [ aws_vpclattice_listener_rule, aws_vpclattice_service_network_service_association ], key: service_identifier }
  - id: aws-vpclattice-service-network-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpclattice_service_network while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpclattice_service_network
    target: { type: aws_vpclattice_service_network, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_vpc_endpoint, key: service_network_arn }
      - { type: [ aws_vpclattice_service_network_resource_association, aws_vpclattice_service_network_service_association, aws_vpclattice_service_network_vpc_association ], key: service_network_identifier }
  - id: aws-vpclattice-target-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpclattice_target_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpclattice_target_group
    target: { type: aws_vpclattice_target_group, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_vpclattice_target_group_attachment, key: target_group_identifier }
  - id: aws-vpn-connection-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpn_connection while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpn_connection
    target: { type: aws_vpn_connection, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_vpn_connection_route, key: vpn_connection_id }
  - id: aws-vpn-gateway-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_vpn_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpn_gateway
    target: { type: aws_vpn_gateway, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_route, key: gateway_id }
      - { type: [ aws_dx_hosted_private_virtual_interface_accepter, aws_dx_private_virtual_interface, aws_vpn_gateway_attachment, aws_vpn_gateway_route_propagation ], key: vpn_gateway_id }
      - { type: aws_dx_gateway_association, key: associated_gateway_id, mirror: true }
      - { type: aws_dx_gateway_association_proposal, key: associated_gateway_id }
  - id: aws-waf-regex-pattern-set-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_waf_regex_pattern_set while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/waf_regex_pattern_set
    place: account
    target: { type: aws_waf_regex_pattern_set, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_waf_regex_match_set, key: regex_match_tuple.regex_pattern_set_id }
  - id: aws-wafregional-regex-pattern-set-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_wafregional_regex_pattern_set while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/wafregional_regex_pattern_set
    target: { type: aws_wafregional_regex_pattern_set, key: id }
    referrers:
      - { type: aws_wafregional_regex_match_set, key: regex_match_tuple.regex_pattern_set_id }
  - id: aws-wafv2-web-acl-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_wafv2_web_acl while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/wafv2_web_acl
    target: { type: aws_wafv2_web_acl, key: { from: [ id, arn ] } }
    referrers:
      - { type: aws_wafv2_web_acl_rule_group_association, key: web_acl_arn }
  - id: aws-workspaces-ip-group-referenced
    kind: in-use
    fact: The API may refuse to delete this aws_workspaces_ip_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/workspaces_ip_group
    target: { type: aws_workspaces_ip_group, key: id }
    referrers:
      - { type: aws_workspaces_directory, key: ip_group_ids, mirror: true }
