# Written by scripts/catalog/derive.ts. Change that script, not this file.

version: 1
defaults:
  kind: unique
  error: already exists - to be managed via Terraform
# prettier-ignore
rules:
  - id: azurerm-aadb2c-directory-name
    fact: A name under Microsoft.AzureActiveDirectory/b2cDirectories is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/aadb2c_directory
    type: azurerm_aadb2c_directory
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: domain_name, ignore_case: true }
  - id: azurerm-active-directory-domain-service-replica-set-single
    fact: There is one azurerm_active_directory_domain_service_replica_set for each domain_service_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/active_directory_domain_service_replica_set
    place: global
    type: azurerm_active_directory_domain_service_replica_set
    key: { from: domain_service_id, ignore_case: true }
    certainty: possible
  - id: azurerm-active-directory-domain-service-trust-name
    fact: A name under Microsoft.AAD/domainServices/trusts is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/active_directory_domain_service_trust
    place: global
    type: azurerm_active_directory_domain_service_trust
    scope: { from: domain_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-advisor-suppression-name
    fact: A name under Microsoft.Advisor/recommendations/suppressions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/advisor_suppression
    place: global
    type: azurerm_advisor_suppression
    scope: [ { from: resource_id, ignore_case: true }, { from: recommendation_id, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-ai-foundry-name
    fact: A name under Microsoft.MachineLearningServices/workspaces is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/ai_foundry
    type: [ azurerm_ai_foundry, azurerm_machine_learning_workspace ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-ai-foundry-project-name
    fact: A name under Microsoft.MachineLearningServices/workspaces is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/ai_foundry_project
    type: azurerm_ai_foundry_project
    scope: { from: ai_services_hub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-ai-services-name
    fact: A name under Microsoft.CognitiveServices/accounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/ai_services
    type: [ azurerm_ai_services, azurerm_cognitive_account ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-analysis-services-server-name
    fact: A name under Microsoft.AnalysisServices/servers is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/analysis_services_server
    type: azurerm_analysis_services_server
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-connection-name
    fact: A name under Microsoft.Web/connections is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_connection
    type: azurerm_api_connection
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-name
    fact: A name under Microsoft.ApiManagement/service is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management
    place: global
    type: azurerm_api_management
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-api-diagnostic-name
    fact: A name under Microsoft.ApiManagement/service/apis/diagnostics is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_diagnostic
    type: azurerm_api_management_api_diagnostic
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }, { from: api_name, ignore_case: true } ]
    key: { from: identifier, ignore_case: true }
  - id: azurerm-api-management-api-operation-tag-name
    fact: A name under Microsoft.ApiManagement/service/apis/operations/tags is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_operation_tag
    type: azurerm_api_management_api_operation_tag
    scope: { from: api_operation_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-api-release-name
    fact: A name under Microsoft.ApiManagement/service/apis/releases is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_release
    type: azurerm_api_management_api_release
    scope: { from: api_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-api-schema-single
    fact: There is one azurerm_api_management_api_schema for each resource_group_name and api_management_name and api_name and schema_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_schema
    type: azurerm_api_management_api_schema
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }, { from: api_name, ignore_case: true } ]
    key: { from: schema_id, ignore_case: true }
  - id: azurerm-api-management-api-tag-name
    fact: A name under Microsoft.ApiManagement/service/apis/tags is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_tag
    type: azurerm_api_management_api_tag
    scope: { from: api_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-api-tag-description-single
    fact: There is one azurerm_api_management_api_tag_description for each api_tag_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_tag_description
    place: global
    type: azurerm_api_management_api_tag_description
    key: { from: api_tag_id, ignore_case: true }
  - id: azurerm-api-management-api-version-set-name
    fact: A name under Microsoft.ApiManagement/service/apiVersionSets is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_version_set
    type: azurerm_api_management_api_version_set
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-authorization-server-name
    fact: A name under Microsoft.ApiManagement/service/authorizationServers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_authorization_server
    type: azurerm_api_management_authorization_server
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-backend-name
    fact: A name under Microsoft.ApiManagement/service/backends is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_backend
    type: azurerm_api_management_backend
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-certificate-name
    fact: A name under Microsoft.ApiManagement/service/certificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_certificate
    type: azurerm_api_management_certificate
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-custom-domain-single
    fact: There is one azurerm_api_management_custom_domain for each api_management_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_custom_domain
    place: global
    type: azurerm_api_management_custom_domain
    key: { from: api_management_id, ignore_case: true }
  - id: azurerm-api-management-diagnostic-name
    fact: A name under Microsoft.ApiManagement/service/diagnostics is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_diagnostic
    type: azurerm_api_management_diagnostic
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ]
    key: { from: identifier, ignore_case: true }
  - id: azurerm-api-management-email-template-name
    fact: A name under Microsoft.ApiManagement/service/templates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_email_template
    type: azurerm_api_management_email_template
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ]
    key: { from: template_name, ignore_case: true }
  - id: azurerm-api-management-gateway-name
    fact: A name under Microsoft.ApiManagement/service/gateways is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_gateway
    place: global
    type: azurerm_api_management_gateway
    scope: { from: api_management_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-gateway-api-single
    fact: There is one azurerm_api_management_gateway_api for each gateway_id and api_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_gateway_api
    place: global
    type: azurerm_api_management_gateway_api
    scope: { from: gateway_id, ignore_case: true }
    key: { from: api_id, ignore_case: true }
  - id: azurerm-api-management-gateway-certificate-authority-name
    fact: A name under Microsoft.ApiManagement/service/gateways/certificateAuthorities is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_gateway_certificate_authority
    place: global
    type: azurerm_api_management_gateway_certificate_authority
    scope: [ { from: api_management_id, ignore_case: true }, { from: gateway_name, ignore_case: true } ]
    key: { from: certificate_name, ignore_case: true }
  - id: azurerm-api-management-gateway-host-name-configuration-name
    fact: A name under Microsoft.ApiManagement/service/gateways/hostnameConfigurations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_gateway_host_name_configuration
    place: global
    type: azurerm_api_management_gateway_host_name_configuration
    scope: [ { from: api_management_id, ignore_case: true }, { from: gateway_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-global-schema-single
    fact: There is one azurerm_api_management_global_schema for each resource_group_name and api_management_name and schema_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_global_schema
    type: azurerm_api_management_global_schema
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ]
    key: { from: schema_id, ignore_case: true }
  - id: azurerm-api-management-group-name
    fact: A name under Microsoft.ApiManagement/service/groups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_group
    type: azurerm_api_management_group
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-group-user-single
    fact: There is one azurerm_api_management_group_user for each resource_group_name and api_management_name and group_name and user_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_group_user
    type: azurerm_api_management_group_user
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }, { from: group_name, ignore_case: true } ]
    key: { from: user_id, ignore_case: true }
  - id: azurerm-api-management-identity-provider-aad-single
    fact: There is one azurerm_api_management_identity_provider_aad for each resource_group_name and api_management_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_identity_provider_aad
    type: azurerm_api_management_identity_provider_aad
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: api_management_name, ignore_case: true }
  - id: azurerm-api-management-identity-provider-aadb2c-single
    fact: There is one azurerm_api_management_identity_provider_aadb2c for each resource_group_name and api_management_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_identity_provider_aadb2c
    type: azurerm_api_management_identity_provider_aadb2c
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: api_management_name, ignore_case: true }
    certainty: possible
  - id: azurerm-api-management-identity-provider-facebook-single
    fact: There is one azurerm_api_management_identity_provider_facebook for each resource_group_name and api_management_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_identity_provider_facebook
    type: azurerm_api_management_identity_provider_facebook
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: api_management_name, ignore_case: true }
    certainty: possible
  - id: azurerm-api-management-identity-provider-google-single
    fact: There is one azurerm_api_management_identity_provider_google for each resource_group_name and api_management_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_identity_provider_google
    type: azurerm_api_management_identity_provider_google
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: api_management_name, ignore_case: true }
    certainty: possible
  - id: azurerm-api-management-identity-provider-microsoft-single
    fact: There is one azurerm_api_management_identity_provider_microsoft for each resource_group_name and api_management_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_identity_provider_microsoft
    type: azurerm_api_management_identity_provider_microsoft
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: api_management_name, ignore_case: true }
    certainty: possible
  - id: azurerm-api-management-identity-provider-twitter-single
    fact: There is one azurerm_api_management_identity_provider_twitter for each resource_group_name and api_management_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_identity_provider_twitter
    type: azurerm_api_management_identity_provider_twitter
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: api_management_name, ignore_case: true }
    certainty: possible
  - id: azurerm-api-management-logger-name
    fact: A name under Microsoft.ApiManagement/service/loggers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_logger
    type: azurerm_api_management_logger
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-notification-recipient-email-name
    fact: A name under Microsoft.ApiManagement/service/notifications/recipientEmails is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_notification_recipient_email
    type: azurerm_api_management_notification_recipient_email
    scope: [ { from: api_management_id, ignore_case: true }, { from: notification_type, ignore_case: true } ]
    key: { from: email, ignore_case: true }
  - id: azurerm-api-management-notification-recipient-user-single
    fact: There is one azurerm_api_management_notification_recipient_user for each api_management_id and notification_type and user_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_notification_recipient_user
    type: azurerm_api_management_notification_recipient_user
    scope: [ { from: api_management_id, ignore_case: true }, { from: notification_type, ignore_case: true } ]
    key: { from: user_id, ignore_case: true }
  - id: azurerm-api-management-openid-connect-provider-name
    fact: A name under Microsoft.ApiManagement/service/openidConnectProviders is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_openid_connect_provider
    type: azurerm_api_management_openid_connect_provider
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-policy-fragment-name
    fact: A name under Microsoft.ApiManagement/service/policyFragments is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_policy_fragment
    place: global
    type: azurerm_api_management_policy_fragment
    scope: { from: api_management_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-redis-cache-name
    fact: A name under Microsoft.ApiManagement/service/caches is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_redis_cache
    type: azurerm_api_management_redis_cache
    scope: { from: api_management_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-standalone-gateway-name
    fact: A name under Microsoft.ApiManagement/gateways is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_standalone_gateway
    type: azurerm_api_management_standalone_gateway
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-tag-name
    fact: A name under Microsoft.ApiManagement/service/tags is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_tag
    type: azurerm_api_management_tag
    scope: { from: api_management_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-user-single
    fact: There is one azurerm_api_management_user for each resource_group_name and api_management_name and user_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_user
    type: azurerm_api_management_user
    scope: [ { from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true } ]
    key: { from: user_id, ignore_case: true }
  - id: azurerm-api-management-workspace-name
    fact: A name under Microsoft.ApiManagement/service/workspaces is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_workspace
    place: global
    type: azurerm_api_management_workspace
    scope: { from: api_management_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-workspace-api-version-set-name
    fact: A name under Microsoft.ApiManagement/service/workspaces/apiVersionSets is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_workspace_api_version_set
    place: global
    type: azurerm_api_management_workspace_api_version_set
    scope: { from: api_management_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-workspace-certificate-name
    fact: A name under Microsoft.ApiManagement/service/workspaces/certificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_workspace_certificate
    place: global
    type: azurerm_api_management_workspace_certificate
    scope: { from: api_management_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-workspace-named-value-name
    fact: A name under Microsoft.ApiManagement/service/workspaces/namedValues is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_workspace_named_value
    place: global
    type: azurerm_api_management_workspace_named_value
    scope: { from: api_management_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-api-management-workspace-policy-single
    fact: There is one azurerm_api_management_workspace_policy for each api_management_workspace_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_workspace_policy
    place: global
    type: azurerm_api_management_workspace_policy
    key: { from: api_management_workspace_id, ignore_case: true }
    certainty: possible
  - id: azurerm-api-management-workspace-policy-fragment-name
    fact: A name under Microsoft.ApiManagement/service/workspaces/policyFragments is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_workspace_policy_fragment
    place: global
    type: azurerm_api_management_workspace_policy_fragment
    scope: { from: api_management_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-app-configuration-name
    fact: A name under Microsoft.AppConfiguration/configurationStores is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_configuration
    place: global
    type: azurerm_app_configuration
    key: { from: name, ignore_case: true }
  - id: azurerm-app-service-name
    fact: A name under Microsoft.Web/sites is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service
    place: global
    type: [ azurerm_app_service, azurerm_function_app, azurerm_function_app_flex_consumption, azurerm_linux_function_app, azurerm_linux_web_app, azurerm_logic_app_standard, azurerm_windows_function_app, azurerm_windows_web_app ]
    key: { from: name, ignore_case: true }
  - id: azurerm-app-service-certificate-name
    fact: A name under Microsoft.Web/certificates is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_certificate
    type: azurerm_app_service_certificate
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-app-service-certificate-order-name
    fact: A name under Microsoft.CertificateRegistration/certificateOrders is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_certificate_order
    type: azurerm_app_service_certificate_order
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-app-service-connection-name
    fact: A name under Microsoft.Web/sites/Microsoft.ServiceLinker/linkers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_connection
    place: global
    type: azurerm_app_service_connection
    scope: { from: app_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-app-service-environment-v3-name
    fact: A name under Microsoft.Web/hostingEnvironments is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_environment_v3
    type: azurerm_app_service_environment_v3
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-app-service-hybrid-connection-single
    fact: There is one azurerm_app_service_hybrid_connection for each resource_group_name and app_service_name and relay_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_hybrid_connection
    type: azurerm_app_service_hybrid_connection
    scope: [ { from: resource_group_name, ignore_case: true }, { from: app_service_name, ignore_case: true } ]
    key: { from: relay_id, ignore_case: true }
  - id: azurerm-app-service-plan-name
    fact: A name under Microsoft.Web/serverFarms is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_plan
    type: [ azurerm_app_service_plan, azurerm_service_plan ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-app-service-public-certificate-name
    fact: A name under Microsoft.Web/sites/publicCertificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_public_certificate
    type: azurerm_app_service_public_certificate
    scope: [ { from: resource_group_name, ignore_case: true }, { from: app_service_name, ignore_case: true } ]
    key: { from: certificate_name, ignore_case: true }
  - id: azurerm-app-service-slot-name
    fact: A name under Microsoft.Web/sites/slots is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_slot
    type: azurerm_app_service_slot
    scope: [ { from: resource_group_name, ignore_case: true }, { from: app_service_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-app-service-slot-custom-hostname-binding-name
    fact: A name under Microsoft.Web/sites/slots/hostNameBindings is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_slot_custom_hostname_binding
    place: global
    type: azurerm_app_service_slot_custom_hostname_binding
    scope: { from: app_service_slot_id, ignore_case: true }
    key: { from: hostname, ignore_case: true }
  - id: azurerm-app-service-source-control-single
    fact: There is one azurerm_app_service_source_control for each app_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_source_control
    place: global
    type: azurerm_app_service_source_control
    key: { from: app_id, ignore_case: true }
    certainty: possible
  - id: azurerm-app-service-source-control-slot-single
    fact: There is one azurerm_app_service_source_control_slot for each slot_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_source_control_slot
    place: global
    type: azurerm_app_service_source_control_slot
    key: { from: slot_id, ignore_case: true }
    certainty: possible
  - id: azurerm-application-gateway-name
    fact: A name under Microsoft.Network/applicationGateways is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_gateway
    type: azurerm_application_gateway
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-application-insights-name
    fact: A name under Microsoft.Insights/components is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_insights
    type: azurerm_application_insights
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-application-insights-standard-web-test-name
    fact: A name under Microsoft.Insights/webTests is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_insights_standard_web_test
    type: azurerm_application_insights_standard_web_test
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-application-insights-web-test-name
    fact: A name under Microsoft.Insights/webTests is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_insights_web_test
    place: global
    type: azurerm_application_insights_web_test
    scope: [ { from: application_insights_id, ignore_case: true }, { from: resource_group_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-application-insights-workbook-name
    fact: A name under Microsoft.Insights/workbooks is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_insights_workbook
    type: azurerm_application_insights_workbook
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-application-insights-workbook-template-name
    fact: A name under Microsoft.Insights/workbookTemplates is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_insights_workbook_template
    type: azurerm_application_insights_workbook_template
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-application-load-balancer-name
    fact: A name under Microsoft.ServiceNetworking/trafficControllers is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_load_balancer
    type: azurerm_application_load_balancer
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-application-load-balancer-frontend-name
    fact: A name under Microsoft.ServiceNetworking/trafficControllers/frontends is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_load_balancer_frontend
    place: global
    type: azurerm_application_load_balancer_frontend
    scope: { from: application_load_balancer_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-application-load-balancer-security-policy-name
    fact: A name under Microsoft.ServiceNetworking/trafficControllers/securityPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_load_balancer_security_policy
    place: global
    type: azurerm_application_load_balancer_security_policy
    scope: { from: application_load_balancer_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-application-load-balancer-subnet-association-name
    fact: A name under Microsoft.ServiceNetworking/trafficControllers/associations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_load_balancer_subnet_association
    place: global
    type: azurerm_application_load_balancer_subnet_association
    scope: { from: application_load_balancer_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-application-security-group-name
    fact: A name under Microsoft.Network/applicationSecurityGroups is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_security_group
    type: azurerm_application_security_group
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: azurerm-arc-kubernetes-cluster-name
    fact: A name under Microsoft.Kubernetes/connectedClusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/arc_kubernetes_cluster
    type: [ azurerm_arc_kubernetes_cluster, azurerm_arc_kubernetes_provisioned_cluster ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-arc-kubernetes-cluster-extension-name
    fact: A name under Microsoft.Kubernetes/connectedClusters/Microsoft.KubernetesConfiguration/extensions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/arc_kubernetes_cluster_extension
    place: global
    type: azurerm_arc_kubernetes_cluster_extension
    scope: { from: cluster_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    certainty: possible
  - id: azurerm-arc-kubernetes-flux-configuration-name
    fact: A name under Microsoft.Kubernetes/connectedClusters/Microsoft.KubernetesConfiguration/fluxConfigurations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/arc_kubernetes_flux_configuration
    place: global
    type: azurerm_arc_kubernetes_flux_configuration
    scope: { from: cluster_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    certainty: possible
  - id: azurerm-arc-machine-name
    fact: A name under Microsoft.HybridCompute/machines is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/arc_machine
    type: azurerm_arc_machine
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-arc-machine-automanage-configuration-assignment-single
    fact: There is one azurerm_arc_machine_automanage_configuration_assignment for each arc_machine_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/arc_machine_automanage_configuration_assignment
    type: azurerm_arc_machine_automanage_configuration_assignment
    key: { from: arc_machine_id, ignore_case: true }
  - id: azurerm-arc-machine-extension-name
    fact: A name under Microsoft.HybridCompute/machines/extensions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/arc_machine_extension
    place: global
    type: azurerm_arc_machine_extension
    scope: { from: arc_machine_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-arc-private-link-scope-name
    fact: A name under Microsoft.HybridCompute/privateLinkScopes is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/arc_private_link_scope
    type: azurerm_arc_private_link_scope
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-arc-resource-bridge-appliance-name
    fact: A name under Microsoft.ResourceConnector/appliances is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/arc_resource_bridge_appliance
    type: azurerm_arc_resource_bridge_appliance
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-attestation-provider-name
    fact: A name under Microsoft.Attestation/attestationProviders is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/attestation_provider
    type: azurerm_attestation_provider
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-automanage-configuration-name
    fact: A name under Microsoft.AutoManage/configurationProfiles is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automanage_configuration
    type: azurerm_automanage_configuration
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-account-name
    fact: A name under Microsoft.Automation/automationAccounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_account
    type: azurerm_automation_account
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-certificate-name
    fact: A name under Microsoft.Automation/automationAccounts/certificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_certificate
    type: azurerm_automation_certificate
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-connection-name
    fact: A name under Microsoft.Automation/automationAccounts/connections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_connection
    type: [ azurerm_automation_connection, azurerm_automation_connection_certificate, azurerm_automation_connection_classic_certificate, azurerm_automation_connection_service_principal ]
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-connection-type-name
    fact: A name under Microsoft.Automation/automationAccounts/connectionTypes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_connection_type
    place: global
    type: azurerm_automation_connection_type
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-credential-name
    fact: A name under Microsoft.Automation/automationAccounts/credentials is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_credential
    type: azurerm_automation_credential
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-dsc-configuration-name
    fact: A name under Microsoft.Automation/automationAccounts/configurations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_dsc_configuration
    type: azurerm_automation_dsc_configuration
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-dsc-nodeconfiguration-name
    fact: A name under Microsoft.Automation/automationAccounts/nodeConfigurations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_dsc_nodeconfiguration
    type: azurerm_automation_dsc_nodeconfiguration
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-hybrid-runbook-worker-single
    fact: There is one azurerm_automation_hybrid_runbook_worker for each resource_group_name and automation_account_name and worker_group_name and worker_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_hybrid_runbook_worker
    type: azurerm_automation_hybrid_runbook_worker
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true }, { from: worker_group_name, ignore_case: true } ]
    key: { from: worker_id, ignore_case: true }
  - id: azurerm-automation-hybrid-runbook-worker-group-name
    fact: A name under Microsoft.Automation/automationAccounts/hybridRunbookWorkerGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_hybrid_runbook_worker_group
    type: azurerm_automation_hybrid_runbook_worker_group
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-module-name
    fact: A name under Microsoft.Automation/automationAccounts/modules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_module
    type: azurerm_automation_module
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-powershell72-module-name
    fact: A name under Microsoft.Automation/automationAccounts/powerShell72Modules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_powershell72_module
    type: azurerm_automation_powershell72_module
    scope: { from: automation_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-python3-package-name
    fact: A name under Microsoft.Automation/automationAccounts/python3Packages is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_python3_package
    type: azurerm_automation_python3_package
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-runbook-name
    fact: A name under Microsoft.Automation/automationAccounts/runbooks is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_runbook
    type: azurerm_automation_runbook
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-runtime-environment-name
    fact: A name under Microsoft.Automation/automationAccounts/runtimeEnvironments is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_runtime_environment
    type: azurerm_automation_runtime_environment
    scope: { from: automation_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-runtime-environment-package-name
    fact: A name under Microsoft.Automation/automationAccounts/runtimeEnvironments/packages is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_runtime_environment_package
    place: global
    type: azurerm_automation_runtime_environment_package
    scope: { from: automation_runtime_environment_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-schedule-name
    fact: A name under Microsoft.Automation/automationAccounts/schedules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_schedule
    type: azurerm_automation_schedule
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-software-update-configuration-name
    fact: A name under Microsoft.Automation/automationAccounts/softwareUpdateConfigurations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_software_update_configuration
    type: azurerm_automation_software_update_configuration
    scope: { from: automation_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-source-control-name
    fact: A name under Microsoft.Automation/automationAccounts/sourceControls is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_source_control
    type: azurerm_automation_source_control
    scope: { from: automation_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-variable-bool-name
    fact: A name under Microsoft.Automation/automationAccounts/variables is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_variable_bool
    type: [ azurerm_automation_variable_bool, azurerm_automation_variable_datetime, azurerm_automation_variable_int, azurerm_automation_variable_object, azurerm_automation_variable_string ]
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-watcher-name
    fact: A name under Microsoft.Automation/automationAccounts/watchers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_watcher
    type: azurerm_automation_watcher
    scope: { from: automation_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-automation-webhook-name
    fact: A name under Microsoft.Automation/automationAccounts/webHooks is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/automation_webhook
    type: azurerm_automation_webhook
    scope: [ { from: resource_group_name, ignore_case: true }, { from: automation_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-availability-set-name
    fact: A name under Microsoft.Compute/availabilitySets is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/availability_set
    type: azurerm_availability_set
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-backup-policy-file-share-name
    fact: A name under Microsoft.RecoveryServices/vaults/backupPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/backup_policy_file_share
    type: [ azurerm_backup_policy_file_share, azurerm_backup_policy_vm, azurerm_backup_policy_vm_workload ]
    scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-bastion-host-name
    fact: A name under Microsoft.Network/bastionHosts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bastion_host
    type: azurerm_bastion_host
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-batch-account-name
    fact: A name under Microsoft.Batch/batchAccounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/batch_account
    type: azurerm_batch_account
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-batch-application-name
    fact: A name under Microsoft.Batch/batchAccounts/applications is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/batch_application
    type: azurerm_batch_application
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-batch-certificate-single
    fact: There is one azurerm_batch_certificate for each resource_group_name and account_name and thumbprint_algorithm and thumbprint.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/batch_certificate
    type: azurerm_batch_certificate
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }, { from: thumbprint_algorithm, ignore_case: true } ]
    key: { from: thumbprint, ignore_case: true }
  - id: azurerm-batch-job-name
    fact: A name under Microsoft.Batch/batchAccounts/pools/jobs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/batch_job
    place: global
    type: azurerm_batch_job
    scope: { from: batch_pool_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-batch-pool-name
    fact: A name under Microsoft.Batch/batchAccounts/pools is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/batch_pool
    type: azurerm_batch_pool
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-blueprint-assignment-name
    fact: A name under Microsoft.Blueprint/blueprintAssignments is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/blueprint_assignment
    place: global
    type: azurerm_blueprint_assignment
    scope: { from: target_subscription_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-bot-channel-alexa-single
    fact: There is one azurerm_bot_channel_alexa for each resource_group_name and bot_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channel_alexa
    type: azurerm_bot_channel_alexa
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: bot_name, ignore_case: true }
  - id: azurerm-bot-channel-direct-line-speech-single
    fact: There is one azurerm_bot_channel_direct_line_speech for each resource_group_name and bot_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channel_direct_line_speech
    type: azurerm_bot_channel_direct_line_speech
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: bot_name, ignore_case: true }
  - id: azurerm-bot-channel-directline-single
    fact: There is one azurerm_bot_channel_directline for each resource_group_name and bot_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channel_directline
    type: azurerm_bot_channel_directline
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: bot_name, ignore_case: true }
  - id: azurerm-bot-channel-email-single
    fact: There is one azurerm_bot_channel_email for each resource_group_name and bot_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channel_email
    type: azurerm_bot_channel_email
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: bot_name, ignore_case: true }
  - id: azurerm-bot-channel-facebook-single
    fact: There is one azurerm_bot_channel_facebook for each resource_group_name and bot_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channel_facebook
    type: azurerm_bot_channel_facebook
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: bot_name, ignore_case: true }
  - id: azurerm-bot-channel-line-single
    fact: There is one azurerm_bot_channel_line for each resource_group_name and bot_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channel_line
    type: azurerm_bot_channel_line
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: bot_name, ignore_case: true }
  - id: azurerm-bot-channel-ms-teams-single
    fact: There is one azurerm_bot_channel_ms_teams for each resource_group_name and bot_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channel_ms_teams
    type: azurerm_bot_channel_ms_teams
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: bot_name, ignore_case: true }
  - id: azurerm-bot-channel-slack-single
    fact: There is one azurerm_bot_channel_slack for each resource_group_name and bot_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channel_slack
    type: azurerm_bot_channel_slack
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: bot_name, ignore_case: true }
  - id: azurerm-bot-channel-sms-single
    fact: There is one azurerm_bot_channel_sms for each resource_group_name and bot_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channel_sms
    type: azurerm_bot_channel_sms
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: bot_name, ignore_case: true }
  - id: azurerm-bot-channel-web-chat-single
    fact: There is one azurerm_bot_channel_web_chat for each resource_group_name and bot_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channel_web_chat
    type: azurerm_bot_channel_web_chat
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: bot_name, ignore_case: true }
  - id: azurerm-bot-channels-registration-name
    fact: A name under Microsoft.BotService/botServices is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_channels_registration
    type: [ azurerm_bot_channels_registration, azurerm_bot_service_azure_bot, azurerm_bot_web_app ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-bot-connection-name
    fact: A name under Microsoft.BotService/botServices/connections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/bot_connection
    type: azurerm_bot_connection
    scope: [ { from: resource_group_name, ignore_case: true }, { from: bot_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-capacity-reservation-name
    fact: A name under Microsoft.Compute/capacityReservationGroups/capacityReservations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/capacity_reservation
    type: azurerm_capacity_reservation
    scope: { from: capacity_reservation_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-capacity-reservation-group-name
    fact: A name under Microsoft.Compute/capacityReservationGroups is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/capacity_reservation_group
    type: azurerm_capacity_reservation_group
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-endpoint-name
    fact: A name under Microsoft.Cdn/profiles/endpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_endpoint
    type: azurerm_cdn_endpoint
    scope: [ { from: resource_group_name, ignore_case: true }, { from: profile_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-endpoint-custom-domain-name
    fact: A name under Microsoft.Cdn/profiles/endpoints/customDomains is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_endpoint_custom_domain
    place: global
    type: azurerm_cdn_endpoint_custom_domain
    scope: { from: cdn_endpoint_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-frontdoor-custom-domain-name
    fact: A name under Microsoft.Cdn/profiles/customDomains is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_custom_domain
    type: azurerm_cdn_frontdoor_custom_domain
    scope: { from: cdn_frontdoor_profile_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-frontdoor-endpoint-name
    fact: A name under Microsoft.Cdn/profiles/afdEndpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_endpoint
    place: global
    type: azurerm_cdn_frontdoor_endpoint
    scope: { from: cdn_frontdoor_profile_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-frontdoor-firewall-policy-name
    fact: A name under Microsoft.Network/frontDoorWebApplicationFirewallPolicies is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_firewall_policy
    type: [ azurerm_cdn_frontdoor_firewall_policy, azurerm_frontdoor_firewall_policy ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-frontdoor-origin-name
    fact: A name under Microsoft.Cdn/profiles/originGroups/origins is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_origin
    place: global
    type: azurerm_cdn_frontdoor_origin
    scope: { from: cdn_frontdoor_origin_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-frontdoor-origin-group-name
    fact: A name under Microsoft.Cdn/profiles/originGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_origin_group
    place: global
    type: azurerm_cdn_frontdoor_origin_group
    scope: { from: cdn_frontdoor_profile_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-frontdoor-profile-name
    fact: A name under Microsoft.Cdn/profiles is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_profile
    type: [ azurerm_cdn_frontdoor_profile, azurerm_cdn_profile ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-frontdoor-route-name
    fact: A name under Microsoft.Cdn/profiles/afdEndpoints/routes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_route
    place: global
    type: azurerm_cdn_frontdoor_route
    scope: { from: cdn_frontdoor_endpoint_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-frontdoor-rule-name
    fact: A name under Microsoft.Cdn/profiles/ruleSets/rules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_rule
    place: global
    type: azurerm_cdn_frontdoor_rule
    scope: { from: cdn_frontdoor_rule_set_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-frontdoor-rule-set-name
    fact: A name under Microsoft.Cdn/profiles/ruleSets is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_rule_set
    place: global
    type: azurerm_cdn_frontdoor_rule_set
    scope: { from: cdn_frontdoor_profile_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-frontdoor-secret-name
    fact: A name under Microsoft.Cdn/profiles/secrets is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_secret
    place: global
    type: azurerm_cdn_frontdoor_secret
    scope: { from: cdn_frontdoor_profile_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cdn-frontdoor-security-policy-name
    fact: A name under Microsoft.Cdn/profiles/securityPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_security_policy
    place: global
    type: azurerm_cdn_frontdoor_security_policy
    scope: { from: cdn_frontdoor_profile_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-chaos-studio-experiment-name
    fact: A name under Microsoft.Chaos/experiments is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/chaos_studio_experiment
    type: azurerm_chaos_studio_experiment
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cognitive-account-customer-managed-key-single
    fact: There is one azurerm_cognitive_account_customer_managed_key for each cognitive_account_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cognitive_account_customer_managed_key
    place: global
    type: azurerm_cognitive_account_customer_managed_key
    key: { from: cognitive_account_id, ignore_case: true }
    certainty: possible
  - id: azurerm-cognitive-account-project-name
    fact: A name under Microsoft.CognitiveServices/accounts/projects is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cognitive_account_project
    place: global
    type: azurerm_cognitive_account_project
    scope: { from: cognitive_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cognitive-account-rai-blocklist-name
    fact: A name under Microsoft.CognitiveServices/accounts/raiBlocklists is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cognitive_account_rai_blocklist
    place: global
    type: azurerm_cognitive_account_rai_blocklist
    scope: { from: cognitive_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cognitive-account-rai-policy-name
    fact: A name under Microsoft.CognitiveServices/accounts/raiPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cognitive_account_rai_policy
    type: azurerm_cognitive_account_rai_policy
    scope: { from: cognitive_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cognitive-deployment-name
    fact: A name under Microsoft.CognitiveServices/accounts/deployments is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cognitive_deployment
    place: global
    type: azurerm_cognitive_deployment
    scope: { from: cognitive_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-communication-service-name
    fact: A name under Microsoft.Communication/communicationServices is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/communication_service
    type: azurerm_communication_service
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-confidential-ledger-name
    fact: A name under Microsoft.ConfidentialLedger/ledgers is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/confidential_ledger
    type: azurerm_confidential_ledger
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-consumption-budget-resource-group-name
    fact: A name under Microsoft.Consumption/budgets is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/consumption_budget_resource_group
    place: global
    type: azurerm_consumption_budget_resource_group
    scope: { from: resource_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    certainty: possible
  - id: azurerm-consumption-budget-subscription-name
    fact: A name under Microsoft.Consumption/budgets is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/consumption_budget_subscription
    place: global
    type: azurerm_consumption_budget_subscription
    scope: { from: subscription_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-container-app-name
    fact: A name under Microsoft.App/containerApps is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app
    type: azurerm_container_app
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-container-app-environment-name
    fact: A name under Microsoft.App/managedEnvironments is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app_environment
    type: azurerm_container_app_environment
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-container-app-environment-custom-domain-single
    fact: There is one azurerm_container_app_environment_custom_domain for each container_app_environment_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app_environment_custom_domain
    place: global
    type: azurerm_container_app_environment_custom_domain
    key: { from: container_app_environment_id, ignore_case: true }
    certainty: possible
  - id: azurerm-container-app-environment-dapr-component-name
    fact: A name under Microsoft.App/managedEnvironments/daprComponents is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app_environment_dapr_component
    type: azurerm_container_app_environment_dapr_component
    scope: { from: container_app_environment_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-container-app-environment-managed-certificate-name
    fact: A name under Microsoft.App/managedEnvironments/managedCertificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app_environment_managed_certificate
    place: global
    type: azurerm_container_app_environment_managed_certificate
    scope: { from: container_app_environment_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-container-app-environment-storage-name
    fact: A name under Microsoft.App/managedEnvironments/storages is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app_environment_storage
    type: azurerm_container_app_environment_storage
    scope: { from: container_app_environment_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-container-app-job-name
    fact: A name under Microsoft.App/jobs is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app_job
    type: azurerm_container_app_job
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-container-connected-registry-name
    fact: A name under Microsoft.ContainerRegistry/registries/connectedRegistries is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_connected_registry
    place: global
    type: azurerm_container_connected_registry
    scope: { from: container_registry_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-container-group-name
    fact: A name under Microsoft.ContainerInstance/containerGroups is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_group
    type: azurerm_container_group
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-container-registry-name
    fact: A name under Microsoft.ContainerRegistry/registries is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry
    place: global
    type: azurerm_container_registry
    key: { from: name, ignore_case: true }
  - id: azurerm-container-registry-agent-pool-name
    fact: A name under Microsoft.ContainerRegistry/registries/agentPools is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry_agent_pool
    type: azurerm_container_registry_agent_pool
    scope: [ { from: resource_group_name, ignore_case: true }, { from: container_registry_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-container-registry-cache-rule-name
    fact: A name under Microsoft.ContainerRegistry/registries/cacheRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry_cache_rule
    type: azurerm_container_registry_cache_rule
    scope: { from: container_registry_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-container-registry-credential-set-name
    fact: A name under Microsoft.ContainerRegistry/registries/credentialSets is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry_credential_set
    type: azurerm_container_registry_credential_set
    scope: { from: container_registry_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-container-registry-scope-map-name
    fact: A name under Microsoft.ContainerRegistry/registries/scopeMaps is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry_scope_map
    type: azurerm_container_registry_scope_map
    scope: [ { from: resource_group_name, ignore_case: true }, { from: container_registry_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-container-registry-task-name
    fact: A name under Microsoft.ContainerRegistry/registries/tasks is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry_task
    place: global
    type: azurerm_container_registry_task
    scope: { from: container_registry_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-container-registry-token-name
    fact: A name under Microsoft.ContainerRegistry/registries/tokens is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry_token
    type: azurerm_container_registry_token
    scope: [ { from: resource_group_name, ignore_case: true }, { from: container_registry_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-container-registry-token-password-single
    fact: There is one azurerm_container_registry_token_password for each container_registry_token_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry_token_password
    place: global
    type: azurerm_container_registry_token_password
    key: { from: container_registry_token_id, ignore_case: true }
    certainty: possible
  - id: azurerm-container-registry-webhook-name
    fact: A name under Microsoft.ContainerRegistry/registries/webHooks is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_registry_webhook
    type: azurerm_container_registry_webhook
    scope: [ { from: resource_group_name, ignore_case: true }, { from: registry_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-account-name
    fact: A name under Microsoft.DocumentDB/databaseAccounts is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_account
    place: global
    type: azurerm_cosmosdb_account
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-cassandra-cluster-name
    fact: A name under Microsoft.DocumentDB/cassandraClusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_cassandra_cluster
    type: azurerm_cosmosdb_cassandra_cluster
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-cassandra-datacenter-name
    fact: A name under Microsoft.DocumentDB/cassandraClusters/dataCenters is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_cassandra_datacenter
    place: global
    type: azurerm_cosmosdb_cassandra_datacenter
    scope: { from: cassandra_cluster_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-cassandra-keyspace-name
    fact: A name under Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_cassandra_keyspace
    type: azurerm_cosmosdb_cassandra_keyspace
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-cassandra-table-name
    fact: A name under Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_cassandra_table
    type: azurerm_cosmosdb_cassandra_table
    scope: { from: cassandra_keyspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-gremlin-database-name
    fact: A name under Microsoft.DocumentDB/databaseAccounts/gremlinDatabases is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_gremlin_database
    type: azurerm_cosmosdb_gremlin_database
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-gremlin-graph-name
    fact: A name under Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_gremlin_graph
    type: azurerm_cosmosdb_gremlin_graph
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }, { from: database_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-mongo-collection-name
    fact: A name under Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_mongo_collection
    type: azurerm_cosmosdb_mongo_collection
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }, { from: database_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-mongo-database-name
    fact: A name under Microsoft.DocumentDB/databaseAccounts/mongodbDatabases is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_mongo_database
    type: azurerm_cosmosdb_mongo_database
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-mongo-role-definition-single
    fact: There is one azurerm_cosmosdb_mongo_role_definition for each cosmos_mongo_database_id and role_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_mongo_role_definition
    place: global
    type: azurerm_cosmosdb_mongo_role_definition
    scope: { from: cosmos_mongo_database_id, ignore_case: true }
    key: { from: role_name, ignore_case: true }
  - id: azurerm-cosmosdb-mongo-user-definition-single
    fact: There is one azurerm_cosmosdb_mongo_user_definition for each cosmos_mongo_database_id and username.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_mongo_user_definition
    place: global
    type: azurerm_cosmosdb_mongo_user_definition
    scope: { from: cosmos_mongo_database_id, ignore_case: true }
    key: { from: username, ignore_case: true }
  - id: azurerm-cosmosdb-postgresql-firewall-rule-name
    fact: A name under Microsoft.DBforPostgreSQL/serverGroupsv2/firewallRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_postgresql_firewall_rule
    place: global
    type: azurerm_cosmosdb_postgresql_firewall_rule
    scope: { from: cluster_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-postgresql-role-name
    fact: A name under Microsoft.DBforPostgreSQL/serverGroupsv2/roles is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_postgresql_role
    place: global
    type: azurerm_cosmosdb_postgresql_role
    scope: { from: cluster_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-sql-container-name
    fact: A name under Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_container
    type: azurerm_cosmosdb_sql_container
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }, { from: database_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-sql-database-name
    fact: A name under Microsoft.DocumentDB/databaseAccounts/sqlDatabases is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_database
    type: azurerm_cosmosdb_sql_database
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-sql-dedicated-gateway-single
    fact: There is one azurerm_cosmosdb_sql_dedicated_gateway for each cosmosdb_account_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_dedicated_gateway
    place: global
    type: azurerm_cosmosdb_sql_dedicated_gateway
    key: { from: cosmosdb_account_id, ignore_case: true }
  - id: azurerm-cosmosdb-sql-function-name
    fact: A name under Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/userDefinedFunctions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_function
    type: azurerm_cosmosdb_sql_function
    scope: { from: container_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-sql-stored-procedure-name
    fact: A name under Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/storedProcedures is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_stored_procedure
    type: azurerm_cosmosdb_sql_stored_procedure
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }, { from: database_name, ignore_case: true }, { from: container_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-cosmosdb-sql-trigger-name
    fact: A name under Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/triggers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_trigger
    type: azurerm_cosmosdb_sql_trigger
    scope: { from: container_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-cost-management-scheduled-action-name
    fact: A name under Microsoft.CostManagement/scheduledActions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cost_management_scheduled_action
    place: global
    type: azurerm_cost_management_scheduled_action
    scope: { from: view_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-custom-ip-prefix-name
    fact: A name under Microsoft.Network/customIPPrefixes is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/custom_ip_prefix
    type: azurerm_custom_ip_prefix
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-custom-provider-name
    fact: A name under Microsoft.CustomProviders/resourceProviders is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/custom_provider
    type: azurerm_custom_provider
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dashboard-grafana-name
    fact: A name under Microsoft.Dashboard/grafana is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dashboard_grafana
    type: azurerm_dashboard_grafana
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dashboard-grafana-managed-private-endpoint-name
    fact: A name under Microsoft.Dashboard/grafana/managedPrivateEndpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dashboard_grafana_managed_private_endpoint
    type: azurerm_dashboard_grafana_managed_private_endpoint
    scope: { from: grafana_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-factory-name
    fact: A name under Microsoft.DataFactory/factories is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory
    place: global
    type: azurerm_data_factory
    key: { from: name, ignore_case: true }
  - id: azurerm-data-factory-credential-service-principal-name
    fact: A name under Microsoft.DataFactory/factories/credentials is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory_credential_service_principal
    place: global
    type: [ azurerm_data_factory_credential_service_principal, azurerm_data_factory_credential_user_managed_identity ]
    scope: { from: data_factory_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-factory-custom-dataset-name
    fact: A name under Microsoft.DataFactory/factories/datasets is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory_custom_dataset
    type: [ azurerm_data_factory_custom_dataset, azurerm_data_factory_dataset_azure_blob, azurerm_data_factory_dataset_azure_sql_table, azurerm_data_factory_dataset_binary, azurerm_data_factory_dataset_cosmosdb_sqlapi, azurerm_data_factory_dataset_delimited_text, azurerm_data_factory_dataset_http, azurerm_data_factory_dataset_json, azurerm_data_factory_dataset_mysql, azurerm_data_factory_dataset_parquet, azurerm_data_factory_dataset_postgresql, azurerm_data_factory_dataset_snowflake, azurerm_data_factory_dataset_sql_server_table ]
    scope: { from: data_factory_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-factory-customer-managed-key-single
    fact: There is one azurerm_data_factory_customer_managed_key for each data_factory_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory_customer_managed_key
    place: global
    type: azurerm_data_factory_customer_managed_key
    key: { from: data_factory_id, ignore_case: true }
    certainty: possible
  - id: azurerm-data-factory-data-flow-name
    fact: A name under Microsoft.DataFactory/factories/dataflows is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory_data_flow
    place: global
    type: [ azurerm_data_factory_data_flow, azurerm_data_factory_flowlet_data_flow ]
    scope: { from: data_factory_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-factory-integration-runtime-azure-name
    fact: A name under Microsoft.DataFactory/factories/integrationRuntimes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory_integration_runtime_azure
    place: global
    type: [ azurerm_data_factory_integration_runtime_azure, azurerm_data_factory_integration_runtime_azure_ssis, azurerm_data_factory_integration_runtime_self_hosted ]
    scope: { from: data_factory_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-factory-linked-custom-service-name
    fact: A name under Microsoft.DataFactory/factories/linkedservices is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory_linked_custom_service
    type: [ azurerm_data_factory_linked_custom_service, azurerm_data_factory_linked_service_azure_blob_storage, azurerm_data_factory_linked_service_azure_databricks, azurerm_data_factory_linked_service_azure_file_storage, azurerm_data_factory_linked_service_azure_function, azurerm_data_factory_linked_service_azure_search, azurerm_data_factory_linked_service_azure_sql_database, azurerm_data_factory_linked_service_azure_table_storage, azurerm_data_factory_linked_service_cosmosdb, azurerm_data_factory_linked_service_cosmosdb_mongoapi, azurerm_data_factory_linked_service_data_lake_storage_gen2, azurerm_data_factory_linked_service_key_vault, azurerm_data_factory_linked_service_kusto, azurerm_data_factory_linked_service_mysql, azurerm_data_factory_linked_service_odata, azurerm_data_factory_linked_service_odbc, azurerm_data_factory_linked_service_postgresql, azurerm_data_factory_linked_service_sftp, azurerm_data_factory_linked_service_snowflake, azurerm_data_factory_linked_service_sql_managed_instance, azurerm_data_factory_linked_service_sql_server, azurerm_data_factory_linked_service_synapse, azurerm_data_factory_linked_service_web ]
    scope: { from: data_factory_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-factory-managed-private-endpoint-name
    fact: A name under Microsoft.DataFactory/factories/managedVirtualNetworks/managedPrivateEndpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory_managed_private_endpoint
    type: azurerm_data_factory_managed_private_endpoint
    scope: { from: data_factory_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-factory-pipeline-name
    fact: A name under Microsoft.DataFactory/factories/pipelines is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory_pipeline
    type: azurerm_data_factory_pipeline
    scope: { from: data_factory_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-factory-trigger-blob-event-name
    fact: A name under Microsoft.DataFactory/factories/triggers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory_trigger_blob_event
    type: [ azurerm_data_factory_trigger_blob_event, azurerm_data_factory_trigger_custom_event, azurerm_data_factory_trigger_schedule, azurerm_data_factory_trigger_tumbling_window ]
    scope: { from: data_factory_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-protection-backup-instance-blob-storage-name
    fact: A name under Microsoft.DataProtection/backupVaults/backupInstances is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_instance_blob_storage
    type: [ azurerm_data_protection_backup_instance_blob_storage, azurerm_data_protection_backup_instance_disk, azurerm_data_protection_backup_instance_kubernetes_cluster, azurerm_data_protection_backup_instance_mysql_flexible_server, azurerm_data_protection_backup_instance_postgresql, azurerm_data_protection_backup_instance_postgresql_flexible_server ]
    scope: { from: vault_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-protection-backup-instance-data-lake-storage-name
    fact: A name under Microsoft.DataProtection/backupVaults/backupInstances is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_instance_data_lake_storage
    place: global
    type: azurerm_data_protection_backup_instance_data_lake_storage
    scope: { from: data_protection_backup_vault_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-protection-backup-policy-blob-storage-name
    fact: A name under Microsoft.DataProtection/backupVaults/backupPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_policy_blob_storage
    type: [ azurerm_data_protection_backup_policy_blob_storage, azurerm_data_protection_backup_policy_disk, azurerm_data_protection_backup_policy_mysql_flexible_server, azurerm_data_protection_backup_policy_postgresql_flexible_server ]
    scope: { from: vault_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-protection-backup-policy-data-lake-storage-name
    fact: A name under Microsoft.DataProtection/backupVaults/backupPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_policy_data_lake_storage
    type: azurerm_data_protection_backup_policy_data_lake_storage
    scope: { from: data_protection_backup_vault_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-protection-backup-policy-kubernetes-cluster-name
    fact: A name under Microsoft.DataProtection/backupVaults/backupPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_policy_kubernetes_cluster
    type: [ azurerm_data_protection_backup_policy_kubernetes_cluster, azurerm_data_protection_backup_policy_postgresql ]
    scope: [ { from: resource_group_name, ignore_case: true }, { from: vault_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-data-protection-backup-vault-name
    fact: A name under Microsoft.DataProtection/backupVaults is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_vault
    type: azurerm_data_protection_backup_vault
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-protection-backup-vault-customer-managed-key-single
    fact: There is one azurerm_data_protection_backup_vault_customer_managed_key for each data_protection_backup_vault_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_backup_vault_customer_managed_key
    place: global
    type: azurerm_data_protection_backup_vault_customer_managed_key
    key: { from: data_protection_backup_vault_id, ignore_case: true }
  - id: azurerm-data-protection-resource-guard-name
    fact: A name under Microsoft.DataProtection/resourceGuards is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_protection_resource_guard
    type: azurerm_data_protection_resource_guard
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-share-name
    fact: A name under Microsoft.DataShare/accounts/shares is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_share
    type: azurerm_data_share
    scope: { from: account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-share-account-name
    fact: A name under Microsoft.DataShare/accounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_share_account
    type: azurerm_data_share_account
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-share-dataset-blob-storage-name
    fact: A name under Microsoft.DataShare/accounts/shares/dataSets is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_share_dataset_blob_storage
    place: global
    type: azurerm_data_share_dataset_blob_storage
    scope: { from: data_share_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-data-share-dataset-data-lake-gen2-name
    fact: A name under Microsoft.DataShare/accounts/shares/dataSets is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_share_dataset_data_lake_gen2
    place: global
    type: [ azurerm_data_share_dataset_data_lake_gen2, azurerm_data_share_dataset_kusto_cluster, azurerm_data_share_dataset_kusto_database ]
    scope: { from: share_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-database-migration-project-name
    fact: A name under Microsoft.DataMigration/services/projects is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/database_migration_project
    type: azurerm_database_migration_project
    scope: [ { from: resource_group_name, ignore_case: true }, { from: service_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-database-migration-service-name
    fact: A name under Microsoft.DataMigration/services is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/database_migration_service
    type: azurerm_database_migration_service
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-databox-edge-device-name
    fact: A name under Microsoft.DataBoxEdge/dataBoxEdgeDevices is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/databox_edge_device
    type: azurerm_databox_edge_device
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-databricks-access-connector-name
    fact: A name under Microsoft.Databricks/accessConnectors is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/databricks_access_connector
    type: azurerm_databricks_access_connector
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-databricks-virtual-network-peering-name
    fact: A name under Microsoft.Databricks/workspaces/virtualNetworkPeerings is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/databricks_virtual_network_peering
    type: azurerm_databricks_virtual_network_peering
    scope: [ { from: resource_group_name, ignore_case: true }, { from: workspace_id, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-databricks-workspace-name
    fact: A name under Microsoft.Databricks/workspaces is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/databricks_workspace
    type: azurerm_databricks_workspace
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-databricks-workspace-root-dbfs-customer-managed-key-single
    fact: There is one azurerm_databricks_workspace_root_dbfs_customer_managed_key for each workspace_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/databricks_workspace_root_dbfs_customer_managed_key
    place: global
    type: azurerm_databricks_workspace_root_dbfs_customer_managed_key
    key: { from: workspace_id, ignore_case: true }
  - id: azurerm-datadog-monitor-name
    fact: A name under Microsoft.Datadog/monitors is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/datadog_monitor
    type: azurerm_datadog_monitor
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dedicated-hardware-security-module-name
    fact: A name under Microsoft.HardwareSecurityModules/dedicatedHSMs is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dedicated_hardware_security_module
    type: azurerm_dedicated_hardware_security_module
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dedicated-host-name
    fact: A name under Microsoft.Compute/hostGroups/hosts is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dedicated_host
    place: global
    type: azurerm_dedicated_host
    scope: { from: dedicated_host_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dedicated-host-group-name
    fact: A name under Microsoft.Compute/hostGroups is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dedicated_host_group
    type: azurerm_dedicated_host_group
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-center-name
    fact: A name under Microsoft.DevCenter/devCenters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center
    type: azurerm_dev_center
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-center-attached-network-name
    fact: A name under Microsoft.DevCenter/devCenters/attachedNetworks is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center_attached_network
    type: azurerm_dev_center_attached_network
    scope: { from: dev_center_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-center-catalog-name
    fact: A name under Microsoft.DevCenter/devCenters/catalogs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center_catalog
    type: azurerm_dev_center_catalog
    scope: [ { from: resource_group_name, ignore_case: true }, { from: dev_center_id, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-center-dev-box-definition-name
    fact: A name under Microsoft.DevCenter/devCenters/devBoxDefinitions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center_dev_box_definition
    type: azurerm_dev_center_dev_box_definition
    scope: { from: dev_center_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-center-environment-type-name
    fact: A name under Microsoft.DevCenter/devCenters/environmentTypes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center_environment_type
    type: azurerm_dev_center_environment_type
    scope: { from: dev_center_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-center-gallery-name
    fact: A name under Microsoft.DevCenter/devCenters/galleries is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center_gallery
    type: azurerm_dev_center_gallery
    scope: { from: dev_center_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-center-network-connection-name
    fact: A name under Microsoft.DevCenter/networkConnections is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center_network_connection
    type: azurerm_dev_center_network_connection
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-center-project-name
    fact: A name under Microsoft.DevCenter/projects is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center_project
    type: azurerm_dev_center_project
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-center-project-environment-type-name
    fact: A name under Microsoft.DevCenter/projects/environmentTypes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center_project_environment_type
    type: azurerm_dev_center_project_environment_type
    scope: { from: dev_center_project_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-center-project-pool-name
    fact: A name under Microsoft.DevCenter/projects/pools is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_center_project_pool
    type: azurerm_dev_center_project_pool
    scope: { from: dev_center_project_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-test-global-vm-shutdown-schedule-single
    fact: There is one azurerm_dev_test_global_vm_shutdown_schedule for each virtual_machine_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_test_global_vm_shutdown_schedule
    place: global
    type: azurerm_dev_test_global_vm_shutdown_schedule
    key: { from: virtual_machine_id, ignore_case: true }
  - id: azurerm-dev-test-lab-name
    fact: A name under Microsoft.DevTestLab/labs is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_test_lab
    type: azurerm_dev_test_lab
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-test-linux-virtual-machine-name
    fact: A name under Microsoft.DevTestLab/labs/virtualMachines is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_test_linux_virtual_machine
    type: [ azurerm_dev_test_linux_virtual_machine, azurerm_dev_test_windows_virtual_machine ]
    scope: [ { from: resource_group_name, ignore_case: true }, { from: lab_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-test-policy-name
    fact: A name under Microsoft.DevTestLab/labs/policySets/policies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_test_policy
    type: azurerm_dev_test_policy
    scope: [ { from: resource_group_name, ignore_case: true }, { from: lab_name, ignore_case: true }, { from: policy_set_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-test-schedule-name
    fact: A name under Microsoft.DevTestLab/labs/schedules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_test_schedule
    type: azurerm_dev_test_schedule
    scope: [ { from: resource_group_name, ignore_case: true }, { from: lab_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-dev-test-virtual-network-name
    fact: A name under Microsoft.DevTestLab/labs/virtualNetworks is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dev_test_virtual_network
    type: azurerm_dev_test_virtual_network
    scope: [ { from: resource_group_name, ignore_case: true }, { from: lab_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-digital-twins-endpoint-eventgrid-name
    fact: A name under Microsoft.DigitalTwins/digitalTwinsInstances/endpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/digital_twins_endpoint_eventgrid
    type: [ azurerm_digital_twins_endpoint_eventgrid, azurerm_digital_twins_endpoint_eventhub, azurerm_digital_twins_endpoint_servicebus ]
    scope: { from: digital_twins_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-digital-twins-instance-name
    fact: A name under Microsoft.DigitalTwins/digitalTwinsInstances is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/digital_twins_instance
    type: azurerm_digital_twins_instance
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-digital-twins-time-series-database-connection-name
    fact: A name under Microsoft.DigitalTwins/digitalTwinsInstances/timeSeriesDatabaseConnections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/digital_twins_time_series_database_connection
    place: global
    type: azurerm_digital_twins_time_series_database_connection
    scope: { from: digital_twins_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-disk-access-name
    fact: A name under Microsoft.Compute/diskAccesses is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/disk_access
    type: azurerm_disk_access
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-disk-encryption-set-name
    fact: A name under Microsoft.Compute/diskEncryptionSets is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/disk_encryption_set
    type: azurerm_disk_encryption_set
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dns-a-record-name
    fact: A name under Microsoft.Network/dnsZones/A is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_a_record
    type: azurerm_dns_a_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-dns-aaaa-record-name
    fact: A name under Microsoft.Network/dnsZones/AAAA is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_aaaa_record
    type: azurerm_dns_aaaa_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-dns-caa-record-name
    fact: A name under Microsoft.Network/dnsZones/CAA is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_caa_record
    type: azurerm_dns_caa_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-dns-cname-record-name
    fact: A name under Microsoft.Network/dnsZones/CNAME is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_cname_record
    type: azurerm_dns_cname_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-dns-ns-record-name
    fact: A name under Microsoft.Network/dnsZones/NS is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_ns_record
    type: azurerm_dns_ns_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-dns-ptr-record-name
    fact: A name under Microsoft.Network/dnsZones/PTR is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_ptr_record
    type: azurerm_dns_ptr_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-dns-srv-record-name
    fact: A name under Microsoft.Network/dnsZones/SRV is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_srv_record
    type: azurerm_dns_srv_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-dns-txt-record-name
    fact: A name under Microsoft.Network/dnsZones/TXT is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_txt_record
    type: azurerm_dns_txt_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-dns-zone-name
    fact: A name under Microsoft.Network/dnsZones is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_zone
    type: azurerm_dns_zone
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dynatrace-monitor-name
    fact: A name under Dynatrace.Observability/monitors is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dynatrace_monitor
    type: azurerm_dynatrace_monitor
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-dynatrace-tag-rules-name
    fact: A name under Dynatrace.Observability/monitors/tagRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dynatrace_tag_rules
    type: azurerm_dynatrace_tag_rules
    scope: { from: monitor_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-elastic-cloud-elasticsearch-name
    fact: A name under Microsoft.Elastic/monitors is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/elastic_cloud_elasticsearch
    type: azurerm_elastic_cloud_elasticsearch
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-elastic-san-name
    fact: A name under Microsoft.ElasticSan/elasticSans is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/elastic_san
    type: azurerm_elastic_san
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-elastic-san-volume-name
    fact: A name under Microsoft.ElasticSan/elasticSans/volumeGroups/volumes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/elastic_san_volume
    type: azurerm_elastic_san_volume
    scope: { from: volume_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-elastic-san-volume-group-name
    fact: A name under Microsoft.ElasticSan/elasticSans/volumeGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/elastic_san_volume_group
    type: azurerm_elastic_san_volume_group
    scope: { from: elastic_san_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-email-communication-service-name
    fact: A name under Microsoft.Communication/emailServices is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/email_communication_service
    type: azurerm_email_communication_service
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-email-communication-service-domain-name
    fact: A name under Microsoft.Communication/emailServices/domains is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/email_communication_service_domain
    type: azurerm_email_communication_service_domain
    scope: { from: email_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-email-communication-service-domain-sender-username-name
    fact: A name under Microsoft.Communication/emailServices/domains/senderUsernames is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/email_communication_service_domain_sender_username
    type: azurerm_email_communication_service_domain_sender_username
    scope: { from: email_service_domain_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-eventgrid-domain-name
    fact: A name under Microsoft.EventGrid/domains is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_domain
    type: azurerm_eventgrid_domain
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-eventgrid-domain-topic-name
    fact: A name under Microsoft.EventGrid/domains/topics is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_domain_topic
    type: azurerm_eventgrid_domain_topic
    scope: [ { from: resource_group_name, ignore_case: true }, { from: domain_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-eventgrid-namespace-name
    fact: A name under Microsoft.EventGrid/namespaces is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_namespace
    type: azurerm_eventgrid_namespace
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-eventgrid-namespace-topic-name
    fact: A name under Microsoft.EventGrid/namespaces/topics is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_namespace_topic
    place: global
    type: azurerm_eventgrid_namespace_topic
    scope: { from: eventgrid_namespace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-eventgrid-partner-namespace-name
    fact: A name under Microsoft.EventGrid/partnerNamespaces is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_partner_namespace
    type: azurerm_eventgrid_partner_namespace
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-eventgrid-partner-registration-name
    fact: A name under Microsoft.EventGrid/partnerRegistrations is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_partner_registration
    type: azurerm_eventgrid_partner_registration
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-eventgrid-system-topic-name
    fact: A name under Microsoft.EventGrid/systemTopics is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_system_topic
    type: azurerm_eventgrid_system_topic
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-eventgrid-topic-name
    fact: A name under Microsoft.EventGrid/topics is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_topic
    type: azurerm_eventgrid_topic
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-eventhub-authorization-rule-name
    fact: A name under Microsoft.EventHub/namespaces/eventhubs/authorizationRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_authorization_rule
    type: azurerm_eventhub_authorization_rule
    scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true }, { from: eventhub_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-eventhub-cluster-name
    fact: A name under Microsoft.EventHub/clusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_cluster
    type: azurerm_eventhub_cluster
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-eventhub-consumer-group-name
    fact: A name under Microsoft.EventHub/namespaces/eventhubs/consumerGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_consumer_group
    type: azurerm_eventhub_consumer_group
    scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true }, { from: eventhub_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-eventhub-namespace-name
    fact: A name under Microsoft.EventHub/namespaces is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_namespace
    place: global
    type: azurerm_eventhub_namespace
    key: { from: name, ignore_case: true }
  - id: azurerm-eventhub-namespace-authorization-rule-name
    fact: A name under Microsoft.EventHub/namespaces/authorizationRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_namespace_authorization_rule
    type: azurerm_eventhub_namespace_authorization_rule
    scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-eventhub-namespace-customer-managed-key-single
    fact: There is one azurerm_eventhub_namespace_customer_managed_key for each eventhub_namespace_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_namespace_customer_managed_key
    place: global
    type: azurerm_eventhub_namespace_customer_managed_key
    key: { from: eventhub_namespace_id, ignore_case: true }
  - id: azurerm-eventhub-namespace-disaster-recovery-config-name
    fact: A name under Microsoft.EventHub/namespaces/disasterRecoveryConfigs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_namespace_disaster_recovery_config
    type: azurerm_eventhub_namespace_disaster_recovery_config
    scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-eventhub-namespace-schema-group-name
    fact: A name under Microsoft.EventHub/namespaces/schemaGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_namespace_schema_group
    type: azurerm_eventhub_namespace_schema_group
    scope: { from: namespace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-express-route-circuit-name
    fact: A name under Microsoft.Network/expressRouteCircuits is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_circuit
    type: azurerm_express_route_circuit
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-express-route-circuit-authorization-name
    fact: A name under Microsoft.Network/expressRouteCircuits/authorizations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_circuit_authorization
    type: azurerm_express_route_circuit_authorization
    scope: [ { from: resource_group_name, ignore_case: true }, { from: express_route_circuit_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-express-route-circuit-connection-name
    fact: A name under Microsoft.Network/expressRouteCircuits/peerings/connections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_circuit_connection
    place: global
    type: azurerm_express_route_circuit_connection
    scope: { from: peering_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-express-route-connection-name
    fact: A name under Microsoft.Network/expressRouteGateways/expressRouteConnections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_connection
    place: global
    type: azurerm_express_route_connection
    scope: { from: express_route_gateway_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-express-route-gateway-name
    fact: A name under Microsoft.Network/expressRouteGateways is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_gateway
    type: azurerm_express_route_gateway
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-express-route-port-name
    fact: A name under Microsoft.Network/expressRoutePorts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_port
    type: azurerm_express_route_port
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-express-route-port-authorization-name
    fact: A name under Microsoft.Network/expressRoutePorts/authorizations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_port_authorization
    type: azurerm_express_route_port_authorization
    scope: [ { from: resource_group_name, ignore_case: true }, { from: express_route_port_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-extended-location-custom-location-name
    fact: A name under Microsoft.ExtendedLocation/customLocations is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/extended_location_custom_location
    type: azurerm_extended_location_custom_location
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-fabric-capacity-name
    fact: A name under Microsoft.Fabric/capacities is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/fabric_capacity
    type: azurerm_fabric_capacity
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-firewall-name
    fact: A name under Microsoft.Network/azureFirewalls is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall
    type: azurerm_firewall
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-firewall-application-rule-collection-name
    fact: A name under Microsoft.Network/azureFirewalls/applicationRuleCollections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall_application_rule_collection
    type: azurerm_firewall_application_rule_collection
    scope: [ { from: resource_group_name, ignore_case: true }, { from: azure_firewall_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-firewall-nat-rule-collection-name
    fact: A name under Microsoft.Network/azureFirewalls/natRuleCollections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall_nat_rule_collection
    type: azurerm_firewall_nat_rule_collection
    scope: [ { from: resource_group_name, ignore_case: true }, { from: azure_firewall_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-firewall-network-rule-collection-name
    fact: A name under Microsoft.Network/azureFirewalls/networkRuleCollections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall_network_rule_collection
    type: azurerm_firewall_network_rule_collection
    scope: [ { from: resource_group_name, ignore_case: true }, { from: azure_firewall_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-firewall-policy-name
    fact: A name under Microsoft.Network/firewallPolicies is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall_policy
    type: azurerm_firewall_policy
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-firewall-policy-rule-collection-group-name
    fact: A name under Microsoft.Network/firewallPolicies/ruleCollectionGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall_policy_rule_collection_group
    place: global
    type: azurerm_firewall_policy_rule_collection_group
    scope: { from: firewall_policy_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-fluid-relay-server-name
    fact: A name under Microsoft.FluidRelay/fluidRelayServers is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/fluid_relay_server
    type: azurerm_fluid_relay_server
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-frontdoor-name
    fact: A name under Microsoft.Network/frontDoors is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/frontdoor
    type: azurerm_frontdoor
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-function-app-connection-name
    fact: A name under Microsoft.Web/sites/Microsoft.ServiceLinker/linkers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/function_app_connection
    place: global
    type: azurerm_function_app_connection
    scope: { from: function_app_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    certainty: possible
  - id: azurerm-function-app-function-name
    fact: A name under Microsoft.Web/sites/functions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/function_app_function
    place: global
    type: azurerm_function_app_function
    scope: { from: function_app_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-function-app-hybrid-connection-single
    fact: There is one azurerm_function_app_hybrid_connection for each function_app_id and relay_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/function_app_hybrid_connection
    place: global
    type: azurerm_function_app_hybrid_connection
    scope: { from: function_app_id, ignore_case: true }
    key: { from: relay_id, ignore_case: true }
  - id: azurerm-function-app-slot-name
    fact: A name under Microsoft.Web/sites/slots is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/function_app_slot
    type: azurerm_function_app_slot
    scope: [ { from: resource_group_name, ignore_case: true }, { from: function_app_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-gallery-application-name
    fact: A name under Microsoft.Compute/galleries/applications is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/gallery_application
    type: azurerm_gallery_application
    scope: { from: gallery_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-gallery-application-version-name
    fact: A name under Microsoft.Compute/galleries/applications/versions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/gallery_application_version
    type: azurerm_gallery_application_version
    scope: { from: gallery_application_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-graph-services-account-name
    fact: A name under Microsoft.GraphServices/accounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/graph_services_account
    type: azurerm_graph_services_account
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-hdinsight-hadoop-cluster-name
    fact: A name under Microsoft.HDInsight/clusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/hdinsight_hadoop_cluster
    type: [ azurerm_hdinsight_hadoop_cluster, azurerm_hdinsight_hbase_cluster, azurerm_hdinsight_interactive_query_cluster, azurerm_hdinsight_kafka_cluster, azurerm_hdinsight_spark_cluster ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-healthbot-name
    fact: A name under Microsoft.HealthBot/healthBots is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/healthbot
    type: azurerm_healthbot
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-healthcare-dicom-service-name
    fact: A name under Microsoft.HealthcareApis/workspaces/dicomServices is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/healthcare_dicom_service
    place: global
    type: azurerm_healthcare_dicom_service
    scope: { from: workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-healthcare-fhir-service-name
    fact: A name under Microsoft.HealthcareApis/workspaces/fhirServices is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/healthcare_fhir_service
    place: global
    type: azurerm_healthcare_fhir_service
    scope: { from: workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-healthcare-medtech-service-name
    fact: A name under Microsoft.HealthcareApis/workspaces/iotConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/healthcare_medtech_service
    place: global
    type: azurerm_healthcare_medtech_service
    scope: { from: workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-healthcare-medtech-service-fhir-destination-name
    fact: A name under Microsoft.HealthcareApis/workspaces/iotConnectors/fhirDestinations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/healthcare_medtech_service_fhir_destination
    place: global
    type: azurerm_healthcare_medtech_service_fhir_destination
    scope: { from: medtech_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-healthcare-service-name
    fact: A name under Microsoft.HealthcareApis/services is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/healthcare_service
    type: azurerm_healthcare_service
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-healthcare-workspace-name
    fact: A name under Microsoft.HealthcareApis/workspaces is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/healthcare_workspace
    type: azurerm_healthcare_workspace
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-hpc-cache-name
    fact: A name under Microsoft.StorageCache/caches is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/hpc_cache
    type: azurerm_hpc_cache
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-hpc-cache-access-policy-name
    fact: A name under Microsoft.StorageCache/caches/cacheAccessPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/hpc_cache_access_policy
    place: global
    type: azurerm_hpc_cache_access_policy
    scope: { from: hpc_cache_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-hpc-cache-blob-nfs-target-name
    fact: A name under Microsoft.StorageCache/caches/storageTargets is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/hpc_cache_blob_nfs_target
    type: [ azurerm_hpc_cache_blob_nfs_target, azurerm_hpc_cache_blob_target, azurerm_hpc_cache_nfs_target ]
    scope: [ { from: resource_group_name, ignore_case: true }, { from: cache_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-image-name
    fact: A name under Microsoft.Compute/images is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/image
    type: azurerm_image
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-iot-security-solution-name
    fact: A name under Microsoft.Security/iotSecuritySolutions is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iot_security_solution
    type: azurerm_iot_security_solution
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-iotcentral-application-name
    fact: A name under Microsoft.IoTCentral/iotApps is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iotcentral_application
    type: azurerm_iotcentral_application
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-iotcentral-application-network-rule-set-single
    fact: There is one azurerm_iotcentral_application_network_rule_set for each iotcentral_application_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iotcentral_application_network_rule_set
    place: global
    type: azurerm_iotcentral_application_network_rule_set
    key: { from: iotcentral_application_id, ignore_case: true }
    certainty: possible
  - id: azurerm-iothub-name
    fact: A name under Microsoft.Devices/iotHubs is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub
    place: global
    type: azurerm_iothub
    key: { from: name, ignore_case: true }
  - id: azurerm-iothub-certificate-name
    fact: A name under Microsoft.Devices/iotHubs/certificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_certificate
    type: azurerm_iothub_certificate
    scope: [ { from: resource_group_name, ignore_case: true }, { from: iothub_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-iothub-consumer-group-name
    fact: A name under Microsoft.Devices/iotHubs/eventHubEndpoints/consumerGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_consumer_group
    type: azurerm_iothub_consumer_group
    scope: [ { from: resource_group_name, ignore_case: true }, { from: iothub_name, ignore_case: true }, { from: eventhub_endpoint_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-iothub-device-update-account-name
    fact: A name under Microsoft.DeviceUpdate/accounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_device_update_account
    type: azurerm_iothub_device_update_account
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-iothub-device-update-instance-name
    fact: A name under Microsoft.DeviceUpdate/accounts/instances is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_device_update_instance
    place: global
    type: azurerm_iothub_device_update_instance
    scope: { from: device_update_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-iothub-dps-name
    fact: A name under Microsoft.Devices/provisioningServices is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_dps
    type: azurerm_iothub_dps
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-iothub-dps-certificate-name
    fact: A name under Microsoft.Devices/provisioningServices/certificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_dps_certificate
    type: azurerm_iothub_dps_certificate
    scope: [ { from: resource_group_name, ignore_case: true }, { from: iot_dps_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-iothub-dps-shared-access-policy-name
    fact: A name under Microsoft.Devices/provisioningServices/keys is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_dps_shared_access_policy
    place: global
    type: azurerm_iothub_dps_shared_access_policy
    scope: [ { from: resource_group_name, ignore_case: true }, { from: iothub_dps_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-iothub-endpoint-cosmosdb-account-name
    fact: A name under Microsoft.Devices/iotHubs/endpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_endpoint_cosmosdb_account
    type: [ azurerm_iothub_endpoint_cosmosdb_account, azurerm_iothub_endpoint_eventhub, azurerm_iothub_endpoint_servicebus_queue, azurerm_iothub_endpoint_servicebus_topic, azurerm_iothub_endpoint_storage_container ]
    scope: { from: iothub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-iothub-enrichment-name
    fact: A name under Microsoft.Devices/iotHubs/enrichments is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_enrichment
    type: azurerm_iothub_enrichment
    scope: [ { from: resource_group_name, ignore_case: true }, { from: iothub_name, ignore_case: true } ]
    key: { from: key, ignore_case: true }
  - id: azurerm-iothub-file-upload-single
    fact: There is one azurerm_iothub_file_upload for each iothub_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_file_upload
    place: global
    type: azurerm_iothub_file_upload
    key: { from: iothub_id, ignore_case: true }
    certainty: possible
  - id: azurerm-iothub-route-name
    fact: A name under Microsoft.Devices/iotHubs/routes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_route
    type: azurerm_iothub_route
    scope: [ { from: resource_group_name, ignore_case: true }, { from: iothub_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-iothub-shared-access-policy-name
    fact: A name under Microsoft.Devices/iotHubs/iotHubKeys is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/iothub_shared_access_policy
    type: azurerm_iothub_shared_access_policy
    scope: [ { from: resource_group_name, ignore_case: true }, { from: iothub_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-ip-group-name
    fact: A name under Microsoft.Network/ipGroups is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/ip_group
    type: azurerm_ip_group
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: azurerm-ip-group-cidr-name
    fact: A name under Microsoft.Network/ipGroups/cidrs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/ip_group_cidr
    place: global
    type: azurerm_ip_group_cidr
    scope: { from: ip_group_id, ignore_case: true }
    key: { from: cidr, ignore_case: true }
  - id: azurerm-key-vault-managed-hardware-security-module-name
    fact: A name under Microsoft.KeyVault/managedHSMs is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault_managed_hardware_security_module
    type: azurerm_key_vault_managed_hardware_security_module
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-kubernetes-cluster-name
    fact: A name under Microsoft.ContainerService/managedClusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_cluster
    type: azurerm_kubernetes_cluster
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-kubernetes-cluster-deployment-safeguard-single
    fact: There is one azurerm_kubernetes_cluster_deployment_safeguard for each kubernetes_cluster_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_cluster_deployment_safeguard
    place: global
    type: azurerm_kubernetes_cluster_deployment_safeguard
    key: { from: kubernetes_cluster_id, ignore_case: true }
    certainty: possible
  - id: azurerm-kubernetes-cluster-node-pool-name
    fact: A name under Microsoft.ContainerService/managedClusters/agentPools is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_cluster_node_pool
    place: global
    type: azurerm_kubernetes_cluster_node_pool
    scope: { from: kubernetes_cluster_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-kubernetes-cluster-trusted-access-role-binding-name
    fact: A name under Microsoft.ContainerService/managedClusters/trustedAccessRoleBindings is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_cluster_trusted_access_role_binding
    type: azurerm_kubernetes_cluster_trusted_access_role_binding
    scope: { from: kubernetes_cluster_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-kubernetes-fleet-manager-name
    fact: A name under Microsoft.ContainerService/fleets is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_fleet_manager
    type: azurerm_kubernetes_fleet_manager
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-kubernetes-fleet-member-name
    fact: A name under Microsoft.ContainerService/fleets/members is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_fleet_member
    type: azurerm_kubernetes_fleet_member
    scope: { from: kubernetes_fleet_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-kubernetes-fleet-update-run-name
    fact: A name under Microsoft.ContainerService/fleets/updateRuns is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_fleet_update_run
    place: global
    type: azurerm_kubernetes_fleet_update_run
    scope: { from: kubernetes_fleet_manager_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-kubernetes-fleet-update-strategy-name
    fact: A name under Microsoft.ContainerService/fleets/updateStrategies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_fleet_update_strategy
    place: global
    type: azurerm_kubernetes_fleet_update_strategy
    scope: { from: kubernetes_fleet_manager_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-kusto-attached-database-configuration-name
    fact: A name under Microsoft.Kusto/clusters/attachedDatabaseConfigurations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_attached_database_configuration
    type: azurerm_kusto_attached_database_configuration
    scope: [ { from: resource_group_name, ignore_case: true }, { from: cluster_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-kusto-cluster-name
    fact: A name under Microsoft.Kusto/clusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_cluster
    type: azurerm_kusto_cluster
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-kusto-cluster-managed-private-endpoint-name
    fact: A name under Microsoft.Kusto/clusters/managedPrivateEndpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_cluster_managed_private_endpoint
    type: azurerm_kusto_cluster_managed_private_endpoint
    scope: [ { from: resource_group_name, ignore_case: true }, { from: cluster_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-kusto-cluster-principal-assignment-name
    fact: A name under Microsoft.Kusto/clusters/principalAssignments is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_cluster_principal_assignment
    type: azurerm_kusto_cluster_principal_assignment
    scope: [ { from: resource_group_name, ignore_case: true }, { from: cluster_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-kusto-cosmosdb-data-connection-name
    fact: A name under Microsoft.Kusto/clusters/databases/dataConnections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_cosmosdb_data_connection
    place: global
    type: azurerm_kusto_cosmosdb_data_connection
    scope: { from: kusto_database_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-kusto-database-name
    fact: A name under Microsoft.Kusto/clusters/databases is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_database
    type: azurerm_kusto_database
    scope: [ { from: resource_group_name, ignore_case: true }, { from: cluster_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-kusto-database-principal-assignment-name
    fact: A name under Microsoft.Kusto/clusters/databases/principalAssignments is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_database_principal_assignment
    type: azurerm_kusto_database_principal_assignment
    scope: [ { from: resource_group_name, ignore_case: true }, { from: cluster_name, ignore_case: true }, { from: database_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-kusto-eventgrid-data-connection-name
    fact: A name under Microsoft.Kusto/clusters/databases/dataConnections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_eventgrid_data_connection
    type: [ azurerm_kusto_eventgrid_data_connection, azurerm_kusto_eventhub_data_connection, azurerm_kusto_iothub_data_connection ]
    scope: [ { from: resource_group_name, ignore_case: true }, { from: cluster_name, ignore_case: true }, { from: database_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-kusto-script-name
    fact: A name under Microsoft.Kusto/clusters/databases/scripts is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kusto_script
    place: global
    type: azurerm_kusto_script
    scope: { from: database_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-lb-name
    fact: A name under Microsoft.Network/loadBalancers is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb
    type: azurerm_lb
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-lb-backend-address-pool-name
    fact: A name under Microsoft.Network/loadBalancers/backendAddressPools is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_backend_address_pool
    place: global
    type: azurerm_lb_backend_address_pool
    scope: { from: loadbalancer_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-lb-backend-address-pool-address-name
    fact: A name under Microsoft.Network/loadBalancers/backendAddressPools/addresses is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_backend_address_pool_address
    type: azurerm_lb_backend_address_pool_address
    scope: { from: backend_address_pool_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-lb-nat-pool-name
    fact: A name under Microsoft.Network/loadBalancers/inboundNatPools is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_nat_pool
    type: azurerm_lb_nat_pool
    scope: { from: loadbalancer_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-lb-nat-rule-name
    fact: A name under Microsoft.Network/loadBalancers/inboundNatRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_nat_rule
    type: azurerm_lb_nat_rule
    scope: { from: loadbalancer_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-lb-outbound-rule-name
    fact: A name under Microsoft.Network/loadBalancers/outboundRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_outbound_rule
    type: azurerm_lb_outbound_rule
    scope: { from: loadbalancer_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-lb-probe-name
    fact: A name under Microsoft.Network/loadBalancers/probes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_probe
    type: azurerm_lb_probe
    scope: { from: loadbalancer_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: azurerm-lb-rule-name
    fact: A name under Microsoft.Network/loadBalancers/loadBalancingRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_rule
    type: azurerm_lb_rule
    scope: { from: loadbalancer_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-linux-virtual-machine-name
    fact: A name under Microsoft.Compute/virtualMachines is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_virtual_machine
    type: [ azurerm_linux_virtual_machine, azurerm_virtual_machine, azurerm_windows_virtual_machine ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-linux-virtual-machine-scale-set-name
    fact: A name under Microsoft.Compute/virtualMachineScaleSets is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_virtual_machine_scale_set
    type: [ azurerm_linux_virtual_machine_scale_set, azurerm_orchestrated_virtual_machine_scale_set, azurerm_virtual_machine_scale_set, azurerm_windows_virtual_machine_scale_set ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-load-test-name
    fact: A name under Microsoft.LoadTestService/loadTests is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/load_test
    type: azurerm_load_test
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-local-network-gateway-name
    fact: A name under Microsoft.Network/localNetworkGateways is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/local_network_gateway
    type: azurerm_local_network_gateway
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-log-analytics-cluster-name
    fact: A name under Microsoft.OperationalInsights/clusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_cluster
    type: azurerm_log_analytics_cluster
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-log-analytics-cluster-customer-managed-key-single
    fact: There is one azurerm_log_analytics_cluster_customer_managed_key for each log_analytics_cluster_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_cluster_customer_managed_key
    place: global
    type: azurerm_log_analytics_cluster_customer_managed_key
    key: { from: log_analytics_cluster_id, ignore_case: true }
  - id: azurerm-log-analytics-data-export-rule-name
    fact: A name under Microsoft.OperationalInsights/workspaces/dataExports is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_data_export_rule
    place: global
    type: azurerm_log_analytics_data_export_rule
    scope: [ { from: workspace_resource_id, ignore_case: true }, { from: resource_group_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-log-analytics-datasource-windows-event-name
    fact: A name under Microsoft.OperationalInsights/workspaces/dataSources is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_datasource_windows_event
    type: [ azurerm_log_analytics_datasource_windows_event, azurerm_log_analytics_datasource_windows_performance_counter ]
    scope: [ { from: resource_group_name, ignore_case: true }, { from: workspace_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-log-analytics-query-pack-name
    fact: A name under Microsoft.OperationalInsights/queryPacks is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_query_pack
    type: azurerm_log_analytics_query_pack
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-log-analytics-saved-search-name
    fact: A name under Microsoft.OperationalInsights/workspaces/savedSearches is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_saved_search
    place: global
    type: azurerm_log_analytics_saved_search
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-log-analytics-solution-single
    fact: There is one azurerm_log_analytics_solution for each resource_group_name and solution_name and workspace_name.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_solution
    type: azurerm_log_analytics_solution
    scope: [ { from: resource_group_name, ignore_case: true }, { from: solution_name, ignore_case: true } ]
    key: { from: workspace_name, ignore_case: true }
  - id: azurerm-log-analytics-storage-insights-name
    fact: A name under Microsoft.OperationalInsights/workspaces/storageInsightConfigs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_storage_insights
    place: global
    type: azurerm_log_analytics_storage_insights
    scope: [ { from: workspace_id, ignore_case: true }, { from: resource_group_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-log-analytics-workspace-name
    fact: A name under Microsoft.OperationalInsights/workspaces is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_workspace
    type: azurerm_log_analytics_workspace
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-log-analytics-workspace-table-custom-log-name
    fact: A name under Microsoft.OperationalInsights/workspaces/tables is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/log_analytics_workspace_table_custom_log
    place: global
    type: azurerm_log_analytics_workspace_table_custom_log
    scope: { from: workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-logic-app-integration-account-name
    fact: A name under Microsoft.Logic/integrationAccounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_integration_account
    type: azurerm_logic_app_integration_account
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-logic-app-integration-account-agreement-name
    fact: A name under Microsoft.Logic/integrationAccounts/agreements is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_integration_account_agreement
    type: azurerm_logic_app_integration_account_agreement
    scope: [ { from: resource_group_name, ignore_case: true }, { from: integration_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-logic-app-integration-account-assembly-name
    fact: A name under Microsoft.Logic/integrationAccounts/assemblies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_integration_account_assembly
    type: azurerm_logic_app_integration_account_assembly
    scope: [ { from: resource_group_name, ignore_case: true }, { from: integration_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-logic-app-integration-account-batch-configuration-name
    fact: A name under Microsoft.Logic/integrationAccounts/batchConfigurations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_integration_account_batch_configuration
    type: azurerm_logic_app_integration_account_batch_configuration
    scope: [ { from: resource_group_name, ignore_case: true }, { from: integration_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-logic-app-integration-account-certificate-name
    fact: A name under Microsoft.Logic/integrationAccounts/certificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_integration_account_certificate
    type: azurerm_logic_app_integration_account_certificate
    scope: [ { from: resource_group_name, ignore_case: true }, { from: integration_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-logic-app-integration-account-partner-name
    fact: A name under Microsoft.Logic/integrationAccounts/partners is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_integration_account_partner
    type: azurerm_logic_app_integration_account_partner
    scope: [ { from: resource_group_name, ignore_case: true }, { from: integration_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-logic-app-integration-account-schema-name
    fact: A name under Microsoft.Logic/integrationAccounts/schemas is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_integration_account_schema
    type: azurerm_logic_app_integration_account_schema
    scope: [ { from: resource_group_name, ignore_case: true }, { from: integration_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-logic-app-integration-account-session-name
    fact: A name under Microsoft.Logic/integrationAccounts/sessions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_integration_account_session
    type: azurerm_logic_app_integration_account_session
    scope: [ { from: resource_group_name, ignore_case: true }, { from: integration_account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-logic-app-workflow-name
    fact: A name under Microsoft.Logic/workflows is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/logic_app_workflow
    type: azurerm_logic_app_workflow
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-machine-learning-compute-cluster-name
    fact: A name under Microsoft.MachineLearningServices/workspaces/computes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/machine_learning_compute_cluster
    place: global
    type: [ azurerm_machine_learning_compute_cluster, azurerm_machine_learning_compute_instance, azurerm_machine_learning_inference_cluster, azurerm_machine_learning_synapse_spark ]
    scope: { from: machine_learning_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-machine-learning-datastore-blobstorage-name
    fact: A name under Microsoft.MachineLearningServices/workspaces/dataStores is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/machine_learning_datastore_blobstorage
    type: [ azurerm_machine_learning_datastore_blobstorage, azurerm_machine_learning_datastore_datalake_gen2, azurerm_machine_learning_datastore_fileshare ]
    scope: { from: workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-machine-learning-workspace-network-outbound-rule-fqdn-name
    fact: A name under Microsoft.MachineLearningServices/workspaces/outboundRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/machine_learning_workspace_network_outbound_rule_fqdn
    type: [ azurerm_machine_learning_workspace_network_outbound_rule_fqdn, azurerm_machine_learning_workspace_network_outbound_rule_private_endpoint, azurerm_machine_learning_workspace_network_outbound_rule_service_tag ]
    scope: { from: workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-maintenance-assignment-dedicated-host-single
    fact: There is one azurerm_maintenance_assignment_dedicated_host for each dedicated_host_id and maintenance_configuration_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/maintenance_assignment_dedicated_host
    place: global
    type: azurerm_maintenance_assignment_dedicated_host
    scope: { from: dedicated_host_id, ignore_case: true }
    key: { from: maintenance_configuration_id, ignore_case: true }
    certainty: possible
  - id: azurerm-maintenance-assignment-dynamic-scope-name
    fact: A name under Microsoft.Maintenance/configurationAssignments is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/maintenance_assignment_dynamic_scope
    type: azurerm_maintenance_assignment_dynamic_scope
    key: { from: name, ignore_case: true }
  - id: azurerm-maintenance-assignment-virtual-machine-single
    fact: There is one azurerm_maintenance_assignment_virtual_machine for each virtual_machine_id and maintenance_configuration_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/maintenance_assignment_virtual_machine
    place: global
    type: azurerm_maintenance_assignment_virtual_machine
    scope: { from: virtual_machine_id, ignore_case: true }
    key: { from: maintenance_configuration_id, ignore_case: true }
  - id: azurerm-maintenance-assignment-virtual-machine-scale-set-single
    fact: There is one azurerm_maintenance_assignment_virtual_machine_scale_set for each virtual_machine_scale_set_id and maintenance_configuration_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/maintenance_assignment_virtual_machine_scale_set
    place: global
    type: azurerm_maintenance_assignment_virtual_machine_scale_set
    scope: { from: virtual_machine_scale_set_id, ignore_case: true }
    key: { from: maintenance_configuration_id, ignore_case: true }
  - id: azurerm-maintenance-configuration-name
    fact: A name under Microsoft.Maintenance/maintenanceConfigurations is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/maintenance_configuration
    type: azurerm_maintenance_configuration
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-managed-application-name
    fact: A name under Microsoft.Solutions/applications is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/managed_application
    type: azurerm_managed_application
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-managed-application-definition-name
    fact: A name under Microsoft.Solutions/applicationDefinitions is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/managed_application_definition
    type: azurerm_managed_application_definition
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-managed-devops-pool-name
    fact: A name under Microsoft.DevOpsInfrastructure/pools is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/managed_devops_pool
    type: azurerm_managed_devops_pool
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-managed-disk-name
    fact: A name under Microsoft.Compute/disks is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/managed_disk
    type: azurerm_managed_disk
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-managed-lustre-file-system-name
    fact: A name under Microsoft.StorageCache/amlFilesystems is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/managed_lustre_file_system
    type: azurerm_managed_lustre_file_system
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-managed-redis-name
    fact: A name under Microsoft.Cache/redisEnterprise is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/managed_redis
    type: [ azurerm_managed_redis, azurerm_redis_enterprise_cluster ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-managed-redis-access-policy-assignment-single
    fact: There is one azurerm_managed_redis_access_policy_assignment for each managed_redis_id and object_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/managed_redis_access_policy_assignment
    place: global
    type: azurerm_managed_redis_access_policy_assignment
    scope: { from: managed_redis_id, ignore_case: true }
    key: { from: object_id, ignore_case: true }
  - id: azurerm-maps-account-name
    fact: A name under Microsoft.Maps/accounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/maps_account
    type: azurerm_maps_account
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-maps-creator-name
    fact: A name under Microsoft.Maps/accounts/creators is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/maps_creator
    place: global
    type: azurerm_maps_creator
    scope: { from: maps_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-marketplace-agreement-name
    fact: A name under Microsoft.MarketplaceOrdering/agreements/offers/plans is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/marketplace_agreement
    type: azurerm_marketplace_agreement
    scope: [ { from: publisher, ignore_case: true }, { from: offer, ignore_case: true } ]
    key: { from: plan, ignore_case: true }
  - id: azurerm-mongo-cluster-name
    fact: A name under Microsoft.DocumentDB/mongoClusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mongo_cluster
    type: azurerm_mongo_cluster
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mongo-cluster-firewall-rule-name
    fact: A name under Microsoft.DocumentDB/mongoClusters/firewallRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mongo_cluster_firewall_rule
    place: global
    type: azurerm_mongo_cluster_firewall_rule
    scope: { from: mongo_cluster_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mongo-cluster-user-single
    fact: There is one azurerm_mongo_cluster_user for each mongo_cluster_id and object_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mongo_cluster_user
    place: global
    type: azurerm_mongo_cluster_user
    scope: { from: mongo_cluster_id, ignore_case: true }
    key: { from: object_id, ignore_case: true }
  - id: azurerm-monitor-action-group-name
    fact: A name under Microsoft.Insights/actionGroups is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_action_group
    type: azurerm_monitor_action_group
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-monitor-activity-log-alert-name
    fact: A name under Microsoft.Insights/activityLogAlerts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_activity_log_alert
    type: azurerm_monitor_activity_log_alert
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-monitor-alert-processing-rule-action-group-name
    fact: A name under Microsoft.AlertsManagement/actionRules is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_alert_processing_rule_action_group
    type: [ azurerm_monitor_alert_processing_rule_action_group, azurerm_monitor_alert_processing_rule_suppression ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-monitor-alert-prometheus-rule-group-name
    fact: A name under Microsoft.AlertsManagement/prometheusRuleGroups is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_alert_prometheus_rule_group
    type: azurerm_monitor_alert_prometheus_rule_group
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-monitor-autoscale-setting-name
    fact: A name under Microsoft.Insights/autoScaleSettings is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_autoscale_setting
    type: azurerm_monitor_autoscale_setting
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-monitor-data-collection-endpoint-name
    fact: A name under Microsoft.Insights/dataCollectionEndpoints is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_data_collection_endpoint
    type: azurerm_monitor_data_collection_endpoint
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-monitor-data-collection-rule-name
    fact: A name under Microsoft.Insights/dataCollectionRules is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_data_collection_rule
    type: azurerm_monitor_data_collection_rule
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-monitor-metric-alert-name
    fact: A name under Microsoft.Insights/metricAlerts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_metric_alert
    type: azurerm_monitor_metric_alert
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-monitor-private-link-scope-name
    fact: A name under Microsoft.Insights/privateLinkScopes is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_private_link_scope
    type: azurerm_monitor_private_link_scope
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-monitor-private-link-scoped-service-name
    fact: A name under Microsoft.Insights/privateLinkScopes/scopedResources is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_private_link_scoped_service
    type: azurerm_monitor_private_link_scoped_service
    scope: [ { from: resource_group_name, ignore_case: true }, { from: scope_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-monitor-scheduled-query-rules-alert-name
    fact: A name under Microsoft.Insights/scheduledQueryRules is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_scheduled_query_rules_alert
    type: [ azurerm_monitor_scheduled_query_rules_alert, azurerm_monitor_scheduled_query_rules_alert_v2, azurerm_monitor_scheduled_query_rules_log ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-monitor-smart-detector-alert-rule-name
    fact: A name under Microsoft.AlertsManagement/smartDetectorAlertRules is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_smart_detector_alert_rule
    type: azurerm_monitor_smart_detector_alert_rule
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-monitor-workspace-name
    fact: A name under Microsoft.Monitor/accounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_workspace
    type: azurerm_monitor_workspace
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-database-name
    fact: A name under Microsoft.Sql/servers/databases is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_database
    place: global
    type: azurerm_mssql_database
    scope: { from: server_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-elasticpool-name
    fact: A name under Microsoft.Sql/servers/elasticPools is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_elasticpool
    type: azurerm_mssql_elasticpool
    scope: [ { from: resource_group_name, ignore_case: true }, { from: server_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-failover-group-name
    fact: A name under Microsoft.Sql/servers/failoverGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_failover_group
    type: azurerm_mssql_failover_group
    scope: { from: server_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-firewall-rule-name
    fact: A name under Microsoft.Sql/servers/firewallRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_firewall_rule
    place: global
    type: azurerm_mssql_firewall_rule
    scope: { from: server_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-job-name
    fact: A name under Microsoft.Sql/servers/jobAgents/jobs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_job
    place: global
    type: azurerm_mssql_job
    scope: { from: job_agent_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-job-agent-name
    fact: A name under Microsoft.Sql/servers/jobAgents is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_job_agent
    place: global
    type: azurerm_mssql_job_agent
    scope: { from: database_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-job-credential-name
    fact: A name under Microsoft.Sql/servers/jobAgents/credentials is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_job_credential
    place: global
    type: azurerm_mssql_job_credential
    scope: { from: job_agent_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-job-schedule-single
    fact: There is one azurerm_mssql_job_schedule for each job_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_job_schedule
    place: global
    type: azurerm_mssql_job_schedule
    key: { from: job_id, ignore_case: true }
    certainty: possible
  - id: azurerm-mssql-job-step-name
    fact: A name under Microsoft.Sql/servers/jobAgents/jobs/steps is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_job_step
    place: global
    type: azurerm_mssql_job_step
    scope: { from: job_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-job-target-group-name
    fact: A name under Microsoft.Sql/servers/jobAgents/targetGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_job_target_group
    place: global
    type: azurerm_mssql_job_target_group
    scope: { from: job_agent_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-managed-database-name
    fact: A name under Microsoft.Sql/managedInstances/databases is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_managed_database
    place: global
    type: azurerm_mssql_managed_database
    scope: { from: managed_instance_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-managed-instance-name
    fact: A name under Microsoft.Sql/managedInstances is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_managed_instance
    place: global
    type: azurerm_mssql_managed_instance
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-managed-instance-active-directory-administrator-single
    fact: There is one azurerm_mssql_managed_instance_active_directory_administrator for each managed_instance_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_managed_instance_active_directory_administrator
    place: global
    type: azurerm_mssql_managed_instance_active_directory_administrator
    key: { from: managed_instance_id, ignore_case: true }
  - id: azurerm-mssql-managed-instance-failover-group-name
    fact: A name under Microsoft.Sql/locations/instanceFailoverGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_managed_instance_failover_group
    place: global
    type: azurerm_mssql_managed_instance_failover_group
    scope: [ { from: managed_instance_id, ignore_case: true }, { from: location, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-managed-instance-start-stop-schedule-single
    fact: There is one azurerm_mssql_managed_instance_start_stop_schedule for each managed_instance_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_managed_instance_start_stop_schedule
    place: global
    type: azurerm_mssql_managed_instance_start_stop_schedule
    key: { from: managed_instance_id, ignore_case: true }
  - id: azurerm-mssql-outbound-firewall-rule-name
    fact: A name under Microsoft.Sql/servers/outboundFirewallRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_outbound_firewall_rule
    place: global
    type: azurerm_mssql_outbound_firewall_rule
    scope: { from: server_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-server-name
    fact: A name under Microsoft.Sql/servers is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_server
    place: global
    type: azurerm_mssql_server
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-server-dns-alias-name
    fact: A name under Microsoft.Sql/servers/dnsAliases is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_server_dns_alias
    place: global
    type: azurerm_mssql_server_dns_alias
    scope: { from: mssql_server_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-server-microsoft-support-auditing-policy-single
    fact: There is one azurerm_mssql_server_microsoft_support_auditing_policy for each server_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_server_microsoft_support_auditing_policy
    type: azurerm_mssql_server_microsoft_support_auditing_policy
    key: { from: server_id, ignore_case: true }
  - id: azurerm-mssql-virtual-machine-single
    fact: There is one azurerm_mssql_virtual_machine for each virtual_machine_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_virtual_machine
    place: global
    type: azurerm_mssql_virtual_machine
    key: { from: virtual_machine_id, ignore_case: true }
  - id: azurerm-mssql-virtual-machine-availability-group-listener-name
    fact: A name under Microsoft.SqlVirtualMachine/sqlVirtualMachineGroups/availabilityGroupListeners is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_virtual_machine_availability_group_listener
    type: azurerm_mssql_virtual_machine_availability_group_listener
    scope: { from: sql_virtual_machine_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-virtual-machine-group-name
    fact: A name under Microsoft.SqlVirtualMachine/sqlVirtualMachineGroups is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_virtual_machine_group
    type: azurerm_mssql_virtual_machine_group
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mssql-virtual-network-rule-name
    fact: A name under Microsoft.Sql/servers/virtualNetworkRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_virtual_network_rule
    place: global
    type: azurerm_mssql_virtual_network_rule
    scope: { from: server_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-mysql-flexible-database-name
    fact: A name under Microsoft.DBforMySQL/flexibleServers/databases is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mysql_flexible_database
    type: azurerm_mysql_flexible_database
    scope: [ { from: resource_group_name, ignore_case: true }, { from: server_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-mysql-flexible-server-name
    fact: A name under Microsoft.DBforMySQL/flexibleServers is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mysql_flexible_server
    place: global
    type: azurerm_mysql_flexible_server
    key: { from: name, ignore_case: true }
  - id: azurerm-mysql-flexible-server-active-directory-administrator-single
    fact: There is one azurerm_mysql_flexible_server_active_directory_administrator for each server_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mysql_flexible_server_active_directory_administrator
    place: global
    type: azurerm_mysql_flexible_server_active_directory_administrator
    key: { from: server_id, ignore_case: true }
  - id: azurerm-mysql-flexible-server-firewall-rule-name
    fact: A name under Microsoft.DBforMySQL/flexibleServers/firewallRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mysql_flexible_server_firewall_rule
    type: azurerm_mysql_flexible_server_firewall_rule
    scope: [ { from: resource_group_name, ignore_case: true }, { from: server_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-nat-gateway-name
    fact: A name under Microsoft.Network/natGateways is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/nat_gateway
    type: azurerm_nat_gateway
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-netapp-account-name
    fact: A name under Microsoft.NetApp/netAppAccounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_account
    type: azurerm_netapp_account
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-netapp-backup-policy-name
    fact: A name under Microsoft.NetApp/netAppAccounts/backupPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_backup_policy
    type: azurerm_netapp_backup_policy
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-netapp-backup-vault-name
    fact: A name under Microsoft.NetApp/netAppAccounts/backupVaults is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_backup_vault
    type: azurerm_netapp_backup_vault
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-netapp-pool-name
    fact: A name under Microsoft.NetApp/netAppAccounts/capacityPools is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_pool
    type: azurerm_netapp_pool
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-netapp-snapshot-name
    fact: A name under Microsoft.NetApp/netAppAccounts/capacityPools/volumes/snapshots is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_snapshot
    type: azurerm_netapp_snapshot
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }, { from: pool_name, ignore_case: true }, { from: volume_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-netapp-snapshot-policy-name
    fact: A name under Microsoft.NetApp/netAppAccounts/snapshotPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_snapshot_policy
    type: azurerm_netapp_snapshot_policy
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-netapp-volume-group-oracle-name
    fact: A name under Microsoft.NetApp/netAppAccounts/volumeGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_volume_group_oracle
    type: azurerm_netapp_volume_group_oracle
    scope: [ { from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-network-connection-monitor-name
    fact: A name under Microsoft.Network/networkWatchers/connectionMonitors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_connection_monitor
    type: azurerm_network_connection_monitor
    scope: { from: network_watcher_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-ddos-protection-plan-name
    fact: A name under Microsoft.Network/ddosProtectionPlans is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_ddos_protection_plan
    type: azurerm_network_ddos_protection_plan
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-function-azure-traffic-collector-name
    fact: A name under Microsoft.NetworkFunction/azureTrafficCollectors is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_function_azure_traffic_collector
    type: azurerm_network_function_azure_traffic_collector
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-function-collector-policy-name
    fact: A name under Microsoft.NetworkFunction/azureTrafficCollectors/collectorPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_function_collector_policy
    place: global
    type: azurerm_network_function_collector_policy
    scope: { from: traffic_collector_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-interface-name
    fact: A name under Microsoft.Network/networkInterfaces is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_interface
    type: azurerm_network_interface
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-name
    fact: A name under Microsoft.Network/networkManagers is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager
    type: azurerm_network_manager
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-admin-rule-name
    fact: A name under Microsoft.Network/networkManagers/securityAdminConfigurations/ruleCollections/rules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_admin_rule
    place: global
    type: azurerm_network_manager_admin_rule
    scope: { from: admin_rule_collection_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-admin-rule-collection-name
    fact: A name under Microsoft.Network/networkManagers/securityAdminConfigurations/ruleCollections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_admin_rule_collection
    place: global
    type: azurerm_network_manager_admin_rule_collection
    scope: { from: security_admin_configuration_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-connectivity-configuration-name
    fact: A name under Microsoft.Network/networkManagers/connectivityConfigurations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_connectivity_configuration
    place: global
    type: azurerm_network_manager_connectivity_configuration
    scope: { from: network_manager_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-ipam-pool-name
    fact: A name under Microsoft.Network/networkManagers/ipamPools is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_ipam_pool
    type: azurerm_network_manager_ipam_pool
    scope: { from: network_manager_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-ipam-pool-static-cidr-name
    fact: A name under Microsoft.Network/networkManagers/ipamPools/staticCidrs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_ipam_pool_static_cidr
    type: azurerm_network_manager_ipam_pool_static_cidr
    scope: { from: ipam_pool_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-network-group-name
    fact: A name under Microsoft.Network/networkManagers/networkGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_network_group
    place: global
    type: azurerm_network_manager_network_group
    scope: { from: network_manager_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-routing-configuration-name
    fact: A name under Microsoft.Network/networkManagers/routingConfigurations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_routing_configuration
    type: azurerm_network_manager_routing_configuration
    scope: { from: network_manager_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-routing-rule-name
    fact: A name under Microsoft.Network/networkManagers/routingConfigurations/ruleCollections/rules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_routing_rule
    type: azurerm_network_manager_routing_rule
    scope: { from: rule_collection_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-routing-rule-collection-name
    fact: A name under Microsoft.Network/networkManagers/routingConfigurations/ruleCollections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_routing_rule_collection
    type: azurerm_network_manager_routing_rule_collection
    scope: { from: routing_configuration_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-scope-connection-name
    fact: A name under Microsoft.Network/networkManagers/scopeConnections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_scope_connection
    place: global
    type: azurerm_network_manager_scope_connection
    scope: { from: network_manager_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-security-admin-configuration-name
    fact: A name under Microsoft.Network/networkManagers/securityAdminConfigurations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_security_admin_configuration
    place: global
    type: azurerm_network_manager_security_admin_configuration
    scope: { from: network_manager_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-static-member-name
    fact: A name under Microsoft.Network/networkManagers/networkGroups/staticMembers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_static_member
    place: global
    type: azurerm_network_manager_static_member
    scope: { from: network_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-subscription-connection-name
    fact: A name under Microsoft.Network/networkManagerConnections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_subscription_connection
    place: global
    type: azurerm_network_manager_subscription_connection
    scope: { from: subscription_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-verifier-workspace-name
    fact: A name under Microsoft.Network/networkManagers/verifierWorkspaces is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_verifier_workspace
    type: azurerm_network_manager_verifier_workspace
    scope: { from: network_manager_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-manager-verifier-workspace-reachability-analysis-intent-name
    fact: A name under Microsoft.Network/networkManagers/verifierWorkspaces/reachabilityAnalysisIntents is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_manager_verifier_workspace_reachability_analysis_intent
    type: azurerm_network_manager_verifier_workspace_reachability_analysis_intent
    scope: { from: verifier_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-profile-name
    fact: A name under Microsoft.Network/networkProfiles is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_profile
    type: azurerm_network_profile
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-security-group-name
    fact: A name under Microsoft.Network/networkSecurityGroups is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_group
    type: azurerm_network_security_group
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-security-perimeter-name
    fact: A name under Microsoft.Network/networkSecurityPerimeters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_perimeter
    type: azurerm_network_security_perimeter
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-security-perimeter-access-rule-name
    fact: A name under Microsoft.Network/networkSecurityPerimeters/profiles/accessRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_perimeter_access_rule
    type: azurerm_network_security_perimeter_access_rule
    scope: { from: network_security_perimeter_profile_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-security-perimeter-association-name
    fact: A name under Microsoft.Network/networkSecurityPerimeters/resourceAssociations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_perimeter_association
    type: azurerm_network_security_perimeter_association
    scope: { from: network_security_perimeter_profile_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-security-perimeter-profile-name
    fact: A name under Microsoft.Network/networkSecurityPerimeters/profiles is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_perimeter_profile
    type: azurerm_network_security_perimeter_profile
    scope: { from: network_security_perimeter_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-security-rule-name
    fact: A name under Microsoft.Network/networkSecurityGroups/securityRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_rule
    holders:
      - { type: azurerm_network_security_rule, scope: [ { from: resource_group_name, ignore_case: true }, { from: network_security_group_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
      - { type: azurerm_network_security_group, inline: security_rule, scope: [ { from: resource_group_name, ignore_case: true }, { from: name, ignore_case: true } ], key: { from: security_rule.name, ignore_case: true } }
  - id: azurerm-network-watcher-name
    fact: A name under Microsoft.Network/networkWatchers is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_watcher
    type: azurerm_network_watcher
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-network-watcher-flow-log-name
    fact: A name under Microsoft.Network/networkWatchers/flowLogs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_watcher_flow_log
    type: azurerm_network_watcher_flow_log
    scope: [ { from: resource_group_name, ignore_case: true }, { from: network_watcher_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-new-relic-monitor-name
    fact: A name under NewRelic.Observability/monitors is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/new_relic_monitor
    type: azurerm_new_relic_monitor
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-new-relic-tag-rule-single
    fact: There is one azurerm_new_relic_tag_rule for each monitor_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/new_relic_tag_rule
    place: global
    type: azurerm_new_relic_tag_rule
    key: { from: monitor_id, ignore_case: true }
    certainty: possible
  - id: azurerm-nginx-api-key-name
    fact: A name under Nginx.NginxPlus/nginxDeployments/apiKeys is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/nginx_api_key
    type: azurerm_nginx_api_key
    scope: { from: nginx_deployment_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-nginx-certificate-name
    fact: A name under Nginx.NginxPlus/nginxDeployments/certificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/nginx_certificate
    type: azurerm_nginx_certificate
    scope: { from: nginx_deployment_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-nginx-configuration-single
    fact: There is one azurerm_nginx_configuration for each nginx_deployment_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/nginx_configuration
    type: azurerm_nginx_configuration
    key: { from: nginx_deployment_id, ignore_case: true }
  - id: azurerm-nginx-deployment-name
    fact: A name under Nginx.NginxPlus/nginxDeployments is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/nginx_deployment
    type: azurerm_nginx_deployment
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-notification-hub-name
    fact: A name under Microsoft.NotificationHubs/namespaces/notificationHubs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/notification_hub
    type: azurerm_notification_hub
    scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-notification-hub-authorization-rule-name
    fact: A name under Microsoft.NotificationHubs/namespaces/notificationHubs/authorizationRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/notification_hub_authorization_rule
    type: azurerm_notification_hub_authorization_rule
    scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true }, { from: notification_hub_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-notification-hub-namespace-name
    fact: A name under Microsoft.NotificationHubs/namespaces is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/notification_hub_namespace
    type: azurerm_notification_hub_namespace
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-oracle-autonomous-database-name
    fact: A name under Oracle.Database/autonomousDatabases is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/oracle_autonomous_database
    type: [ azurerm_oracle_autonomous_database, azurerm_oracle_autonomous_database_clone_from_backup, azurerm_oracle_autonomous_database_clone_from_database ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-oracle-autonomous-database-backup-name
    fact: A name under Oracle.Database/autonomousDatabases/autonomousDatabaseBackups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/oracle_autonomous_database_backup
    type: azurerm_oracle_autonomous_database_backup
    scope: { from: autonomous_database_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-oracle-cloud-vm-cluster-name
    fact: A name under Oracle.Database/cloudVmClusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/oracle_cloud_vm_cluster
    type: azurerm_oracle_cloud_vm_cluster
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-oracle-exadata-infrastructure-name
    fact: A name under Oracle.Database/cloudExadataInfrastructures is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/oracle_exadata_infrastructure
    type: azurerm_oracle_exadata_infrastructure
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-oracle-exascale-database-storage-vault-name
    fact: A name under Oracle.Database/exascaleDbStorageVaults is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/oracle_exascale_database_storage_vault
    type: azurerm_oracle_exascale_database_storage_vault
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-oracle-resource-anchor-name
    fact: A name under Oracle.Database/resourceAnchors is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/oracle_resource_anchor
    type: azurerm_oracle_resource_anchor
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-orbital-contact-name
    fact: A name under Microsoft.Orbital/spacecrafts/contacts is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/orbital_contact
    type: azurerm_orbital_contact
    scope: { from: spacecraft_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-orbital-contact-profile-name
    fact: A name under Microsoft.Orbital/contactProfiles is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/orbital_contact_profile
    type: azurerm_orbital_contact_profile
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-palo-alto-local-rulestack-name
    fact: A name under PaloAltoNetworks.Cloudngfw/localRulestacks is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/palo_alto_local_rulestack
    type: azurerm_palo_alto_local_rulestack
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-palo-alto-local-rulestack-certificate-name
    fact: A name under PaloAltoNetworks.Cloudngfw/localRulestacks/certificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/palo_alto_local_rulestack_certificate
    place: global
    type: azurerm_palo_alto_local_rulestack_certificate
    scope: { from: rulestack_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-palo-alto-local-rulestack-fqdn-list-name
    fact: A name under PaloAltoNetworks.Cloudngfw/localRulestacks/fqdnLists is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/palo_alto_local_rulestack_fqdn_list
    place: global
    type: azurerm_palo_alto_local_rulestack_fqdn_list
    scope: { from: rulestack_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-palo-alto-local-rulestack-prefix-list-name
    fact: A name under PaloAltoNetworks.Cloudngfw/localRulestacks/prefixLists is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/palo_alto_local_rulestack_prefix_list
    place: global
    type: azurerm_palo_alto_local_rulestack_prefix_list
    scope: { from: rulestack_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-palo-alto-local-rulestack-rule-name
    fact: A name under PaloAltoNetworks.Cloudngfw/localRulestacks/localRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/palo_alto_local_rulestack_rule
    type: azurerm_palo_alto_local_rulestack_rule
    scope: { from: rulestack_id, ignore_case: true }
    key: { from: priority, ignore_case: true }
  - id: azurerm-palo-alto-next-generation-firewall-virtual-hub-local-rulestack-name
    fact: A name under PaloAltoNetworks.Cloudngfw/firewalls is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/palo_alto_next_generation_firewall_virtual_hub_local_rulestack
    type: [ azurerm_palo_alto_next_generation_firewall_virtual_hub_local_rulestack, azurerm_palo_alto_next_generation_firewall_virtual_hub_panorama, azurerm_palo_alto_next_generation_firewall_virtual_hub_strata_cloud_manager, azurerm_palo_alto_next_generation_firewall_virtual_network_local_rulestack, azurerm_palo_alto_next_generation_firewall_virtual_network_panorama, azurerm_palo_alto_next_generation_firewall_virtual_network_strata_cloud_manager ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-palo-alto-virtual-network-appliance-name
    fact: A name under Microsoft.Network/networkVirtualAppliances is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/palo_alto_virtual_network_appliance
    place: global
    type: azurerm_palo_alto_virtual_network_appliance
    scope: { from: virtual_hub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-point-to-site-vpn-gateway-name
    fact: A name under Microsoft.Network/p2sVpnGateways is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/point_to_site_vpn_gateway
    type: azurerm_point_to_site_vpn_gateway
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-policy-virtual-machine-configuration-assignment-name
    fact: A name under Microsoft.Compute/virtualMachines/Microsoft.GuestConfiguration/guestConfigurationAssignments is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/policy_virtual_machine_configuration_assignment
    type: azurerm_policy_virtual_machine_configuration_assignment
    scope: { from: virtual_machine_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-portal-dashboard-name
    fact: A name under Microsoft.Portal/dashboards is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/portal_dashboard
    type: azurerm_portal_dashboard
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-postgresql-active-directory-administrator-name
    fact: A name under Microsoft.DBforPostgreSQL/servers is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_active_directory_administrator
    place: global
    type: azurerm_postgresql_active_directory_administrator
    key: { from: server_name, ignore_case: true }
  - id: azurerm-postgresql-database-name
    fact: A name under Microsoft.DBforPostgreSQL/servers/databases is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_database
    type: azurerm_postgresql_database
    scope: [ { from: resource_group_name, ignore_case: true }, { from: server_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-postgresql-firewall-rule-name
    fact: A name under Microsoft.DBforPostgreSQL/servers/firewallRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_firewall_rule
    type: azurerm_postgresql_firewall_rule
    scope: [ { from: resource_group_name, ignore_case: true }, { from: server_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-postgresql-flexible-server-name
    fact: A name under Microsoft.DBforPostgreSQL/flexibleServers is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_flexible_server
    place: global
    type: azurerm_postgresql_flexible_server
    key: { from: name, ignore_case: true }
  - id: azurerm-postgresql-flexible-server-active-directory-administrator-single
    fact: There is one azurerm_postgresql_flexible_server_active_directory_administrator for each resource_group_name and server_name and object_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_flexible_server_active_directory_administrator
    type: azurerm_postgresql_flexible_server_active_directory_administrator
    scope: [ { from: resource_group_name, ignore_case: true }, { from: server_name, ignore_case: true } ]
    key: { from: object_id, ignore_case: true }
  - id: azurerm-postgresql-flexible-server-backup-name
    fact: A name under Microsoft.DBforPostgreSQL/flexibleServers/backups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_flexible_server_backup
    type: azurerm_postgresql_flexible_server_backup
    scope: { from: server_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-postgresql-flexible-server-database-name
    fact: A name under Microsoft.DBforPostgreSQL/flexibleServers/databases is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_flexible_server_database
    type: azurerm_postgresql_flexible_server_database
    scope: { from: server_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-postgresql-flexible-server-firewall-rule-name
    fact: A name under Microsoft.DBforPostgreSQL/flexibleServers/firewallRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_flexible_server_firewall_rule
    type: azurerm_postgresql_flexible_server_firewall_rule
    scope: { from: server_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-postgresql-server-name
    fact: A name under Microsoft.DBforPostgreSQL/servers is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_server
    place: global
    type: azurerm_postgresql_server
    key: { from: name, ignore_case: true }
  - id: azurerm-postgresql-server-key-single
    fact: There is one azurerm_postgresql_server_key for each server_id and key_vault_key_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_server_key
    place: global
    type: azurerm_postgresql_server_key
    scope: { from: server_id, ignore_case: true }
    key: { from: key_vault_key_id, ignore_case: true }
  - id: azurerm-postgresql-virtual-network-rule-name
    fact: A name under Microsoft.DBforPostgreSQL/servers/virtualNetworkRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_virtual_network_rule
    type: azurerm_postgresql_virtual_network_rule
    scope: [ { from: resource_group_name, ignore_case: true }, { from: server_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-powerbi-embedded-name
    fact: A name under Microsoft.PowerBIDedicated/capacities is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/powerbi_embedded
    type: azurerm_powerbi_embedded
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-a-record-name
    fact: A name under Microsoft.Network/privateDnsZones/A is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_a_record
    type: azurerm_private_dns_a_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-aaaa-record-name
    fact: A name under Microsoft.Network/privateDnsZones/AAAA is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_aaaa_record
    type: azurerm_private_dns_aaaa_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-cname-record-name
    fact: A name under Microsoft.Network/privateDnsZones/CNAME is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_cname_record
    type: azurerm_private_dns_cname_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-ptr-record-name
    fact: A name under Microsoft.Network/privateDnsZones/PTR is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_ptr_record
    type: azurerm_private_dns_ptr_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-resolver-name
    fact: A name under Microsoft.Network/dnsResolvers is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_resolver
    type: azurerm_private_dns_resolver
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-resolver-dns-forwarding-ruleset-name
    fact: A name under Microsoft.Network/dnsForwardingRulesets is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_resolver_dns_forwarding_ruleset
    type: azurerm_private_dns_resolver_dns_forwarding_ruleset
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-resolver-forwarding-rule-name
    fact: A name under Microsoft.Network/dnsForwardingRulesets/forwardingRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_resolver_forwarding_rule
    place: global
    type: azurerm_private_dns_resolver_forwarding_rule
    scope: { from: dns_forwarding_ruleset_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-resolver-inbound-endpoint-name
    fact: A name under Microsoft.Network/dnsResolvers/inboundEndpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_resolver_inbound_endpoint
    place: global
    type: azurerm_private_dns_resolver_inbound_endpoint
    scope: { from: private_dns_resolver_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-resolver-outbound-endpoint-name
    fact: A name under Microsoft.Network/dnsResolvers/outboundEndpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_resolver_outbound_endpoint
    place: global
    type: azurerm_private_dns_resolver_outbound_endpoint
    scope: { from: private_dns_resolver_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-resolver-virtual-network-link-name
    fact: A name under Microsoft.Network/dnsForwardingRulesets/virtualNetworkLinks is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_resolver_virtual_network_link
    place: global
    type: azurerm_private_dns_resolver_virtual_network_link
    scope: { from: dns_forwarding_ruleset_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-srv-record-name
    fact: A name under Microsoft.Network/privateDnsZones/SRV is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_srv_record
    type: azurerm_private_dns_srv_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-txt-record-name
    fact: A name under Microsoft.Network/privateDnsZones/TXT is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_txt_record
    type: azurerm_private_dns_txt_record
    scope: [ { from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-zone-name
    fact: A name under Microsoft.Network/privateDnsZones is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_zone
    type: azurerm_private_dns_zone
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-private-dns-zone-virtual-network-link-name
    fact: A name under Microsoft.Network/privateDnsZones/virtualNetworkLinks is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_zone_virtual_network_link
    type: azurerm_private_dns_zone_virtual_network_link
    scope: [ { from: resource_group_name, ignore_case: true }, { from: private_dns_zone_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-private-endpoint-name
    fact: A name under Microsoft.Network/privateEndpoints is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_endpoint
    type: azurerm_private_endpoint
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-private-link-service-name
    fact: A name under Microsoft.Network/privateLinkServices is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_link_service
    type: azurerm_private_link_service
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-proximity-placement-group-name
    fact: A name under Microsoft.Compute/proximityPlacementGroups is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/proximity_placement_group
    type: azurerm_proximity_placement_group
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-public-ip-name
    fact: A name under Microsoft.Network/publicIPAddresses is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/public_ip
    type: azurerm_public_ip
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-public-ip-prefix-name
    fact: A name under Microsoft.Network/publicIPPrefixes is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/public_ip_prefix
    type: azurerm_public_ip_prefix
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-purview-account-name
    fact: A name under Microsoft.Purview/accounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/purview_account
    type: azurerm_purview_account
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-qumulo-file-system-name
    fact: A name under Qumulo.Storage/fileSystems is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/qumulo_file_system
    type: azurerm_qumulo_file_system
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-recovery-services-vault-name
    fact: A name under Microsoft.RecoveryServices/vaults is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/recovery_services_vault
    type: azurerm_recovery_services_vault
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-recovery-services-vault-resource-guard-association-single
    fact: There is one azurerm_recovery_services_vault_resource_guard_association for each vault_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/recovery_services_vault_resource_guard_association
    place: global
    type: azurerm_recovery_services_vault_resource_guard_association
    key: { from: vault_id, ignore_case: true }
    certainty: possible
  - id: azurerm-redhat-openshift-cluster-name
    fact: A name under Microsoft.RedHatOpenShift/openShiftClusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redhat_openshift_cluster
    type: azurerm_redhat_openshift_cluster
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-redis-cache-name
    fact: A name under Microsoft.Cache/redis is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redis_cache
    place: global
    type: azurerm_redis_cache
    key: { from: name, ignore_case: true }
  - id: azurerm-redis-cache-access-policy-name
    fact: A name under Microsoft.Cache/redis/accessPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redis_cache_access_policy
    type: azurerm_redis_cache_access_policy
    scope: { from: redis_cache_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-redis-cache-access-policy-assignment-name
    fact: A name under Microsoft.Cache/redis/accessPolicyAssignments is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redis_cache_access_policy_assignment
    type: azurerm_redis_cache_access_policy_assignment
    scope: { from: redis_cache_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-redis-firewall-rule-name
    fact: A name under Microsoft.Cache/redis/firewallRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redis_firewall_rule
    type: azurerm_redis_firewall_rule
    scope: [ { from: resource_group_name, ignore_case: true }, { from: redis_cache_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-redis-linked-server-single
    fact: There is one azurerm_redis_linked_server for each resource_group_name and target_redis_cache_name and linked_redis_cache_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/redis_linked_server
    type: azurerm_redis_linked_server
    scope: [ { from: resource_group_name, ignore_case: true }, { from: target_redis_cache_name, ignore_case: true } ]
    key: { from: linked_redis_cache_id, ignore_case: true }
  - id: azurerm-relay-hybrid-connection-name
    fact: A name under Microsoft.Relay/namespaces/hybridConnections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/relay_hybrid_connection
    type: azurerm_relay_hybrid_connection
    scope: [ { from: resource_group_name, ignore_case: true }, { from: relay_namespace_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-relay-hybrid-connection-authorization-rule-name
    fact: A name under Microsoft.Relay/namespaces/hybridConnections/authorizationRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/relay_hybrid_connection_authorization_rule
    type: azurerm_relay_hybrid_connection_authorization_rule
    scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true }, { from: hybrid_connection_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-relay-namespace-name
    fact: A name under Microsoft.Relay/namespaces is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/relay_namespace
    type: azurerm_relay_namespace
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-relay-namespace-authorization-rule-name
    fact: A name under Microsoft.Relay/namespaces/authorizationRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/relay_namespace_authorization_rule
    type: azurerm_relay_namespace_authorization_rule
    scope: [ { from: resource_group_name, ignore_case: true }, { from: namespace_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-resource-group-cost-management-export-name
    fact: A name under Microsoft.CostManagement/exports is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_group_cost_management_export
    place: global
    type: azurerm_resource_group_cost_management_export
    scope: { from: resource_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    certainty: possible
  - id: azurerm-resource-group-cost-management-view-name
    fact: A name under Microsoft.CostManagement/views is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_group_cost_management_view
    place: global
    type: azurerm_resource_group_cost_management_view
    scope: { from: resource_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    certainty: possible
  - id: azurerm-resource-group-policy-exemption-name
    fact: A name under Microsoft.Authorization/policyExemptions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_group_policy_exemption
    place: global
    type: azurerm_resource_group_policy_exemption
    scope: { from: resource_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-resource-group-policy-remediation-name
    fact: A name under Microsoft.PolicyInsights/remediations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_group_policy_remediation
    place: global
    type: azurerm_resource_group_policy_remediation
    scope: { from: resource_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-resource-group-template-deployment-name
    fact: A name under Microsoft.Resources/deployments is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_group_template_deployment
    type: azurerm_resource_group_template_deployment
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-resource-management-private-link-name
    fact: A name under Microsoft.Authorization/resourceManagementPrivateLinks is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_management_private_link
    type: azurerm_resource_management_private_link
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-resource-policy-remediation-name
    fact: A name under Microsoft.Compute/virtualMachines/Microsoft.PolicyInsights/remediations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_policy_remediation
    place: global
    type: azurerm_resource_policy_remediation
    scope: { from: resource_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    certainty: possible
  - id: azurerm-resource-provider-feature-registration-name
    fact: A name under Microsoft.Features/{ResourceProviderName}/features is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_provider_feature_registration
    type: azurerm_resource_provider_feature_registration
    scope: { from: provider_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-resource-provider-registration-name
    fact: A name under Microsoft.PolicyInsights is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_provider_registration
    type: azurerm_resource_provider_registration
    key: { from: name, ignore_case: true }
    certainty: possible
  - id: azurerm-route-name
    fact: A name under Microsoft.Network/routeTables/routes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route
    holders:
      - { type: azurerm_route, scope: [ { from: resource_group_name, ignore_case: true }, { from: route_table_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
      - { type: azurerm_route_table, inline: route, scope: [ { from: resource_group_name, ignore_case: true }, { from: name, ignore_case: true } ], key: { from: route.name, ignore_case: true } }
  - id: azurerm-route-filter-name
    fact: A name under Microsoft.Network/routeFilters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route_filter
    type: azurerm_route_filter
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-route-map-name
    fact: A name under Microsoft.Network/virtualHubs/routeMaps is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route_map
    place: global
    type: azurerm_route_map
    scope: { from: virtual_hub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-route-server-name
    fact: A name under Microsoft.Network/virtualHubs is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route_server
    type: [ azurerm_route_server, azurerm_virtual_hub ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-route-server-bgp-connection-name
    fact: A name under Microsoft.Network/virtualHubs/bgpConnections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route_server_bgp_connection
    place: global
    type: azurerm_route_server_bgp_connection
    scope: { from: route_server_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-route-table-name
    fact: A name under Microsoft.Network/routeTables is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route_table
    type: azurerm_route_table
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-search-service-name
    fact: A name under Microsoft.Search/searchServices is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/search_service
    place: global
    type: azurerm_search_service
    key: { from: name, ignore_case: true }
  - id: azurerm-search-shared-private-link-service-name
    fact: A name under Microsoft.Search/searchServices/sharedPrivateLinkResources is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/search_shared_private_link_service
    type: azurerm_search_shared_private_link_service
    scope: { from: search_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-security-center-assessment-single
    fact: There is one azurerm_security_center_assessment for each target_resource_id and assessment_policy_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/security_center_assessment
    place: global
    type: azurerm_security_center_assessment
    scope: { from: target_resource_id, ignore_case: true }
    key: { from: assessment_policy_id, ignore_case: true }
    certainty: possible
  - id: azurerm-security-center-automation-name
    fact: A name under Microsoft.Security/automations is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/security_center_automation
    type: azurerm_security_center_automation
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-security-center-contact-name
    fact: A name under Microsoft.Security/securityContacts is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/security_center_contact
    type: azurerm_security_center_contact
    key: { from: name, ignore_case: true }
  - id: azurerm-security-center-server-vulnerability-assessment-virtual-machine-single
    fact: There is one azurerm_security_center_server_vulnerability_assessment_virtual_machine for each virtual_machine_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/security_center_server_vulnerability_assessment_virtual_machine
    place: global
    type: azurerm_security_center_server_vulnerability_assessment_virtual_machine
    key: { from: virtual_machine_id, ignore_case: true }
  - id: azurerm-security-center-setting-name
    fact: A name under Microsoft.Security/settings is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/security_center_setting
    type: azurerm_security_center_setting
    key: { from: setting_name, ignore_case: true }
  - id: azurerm-security-center-storage-defender-single
    fact: There is one azurerm_security_center_storage_defender for each storage_account_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/security_center_storage_defender
    place: global
    type: azurerm_security_center_storage_defender
    key: { from: storage_account_id, ignore_case: true }
    certainty: possible
  - id: azurerm-sentinel-alert-rule-machine-learning-behavior-analytics-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/alertRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_alert_rule_machine_learning_behavior_analytics
    place: global
    type: azurerm_sentinel_alert_rule_machine_learning_behavior_analytics
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-alert-rule-ms-security-incident-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/alertRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_alert_rule_ms_security_incident
    place: global
    type: azurerm_sentinel_alert_rule_ms_security_incident
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-alert-rule-nrt-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/alertRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_alert_rule_nrt
    place: global
    type: azurerm_sentinel_alert_rule_nrt
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-alert-rule-scheduled-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/alertRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_alert_rule_scheduled
    place: global
    type: azurerm_sentinel_alert_rule_scheduled
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-alert-rule-threat-intelligence-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/alertRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_alert_rule_threat_intelligence
    place: global
    type: azurerm_sentinel_alert_rule_threat_intelligence
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-automation-rule-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/automationRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_automation_rule
    place: global
    type: azurerm_sentinel_automation_rule
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-aws-cloud-trail-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_aws_cloud_trail
    place: global
    type: azurerm_sentinel_data_connector_aws_cloud_trail
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-aws-s3-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_aws_s3
    place: global
    type: azurerm_sentinel_data_connector_aws_s3
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-azure-active-directory-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_azure_active_directory
    place: global
    type: azurerm_sentinel_data_connector_azure_active_directory
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-azure-advanced-threat-protection-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_azure_advanced_threat_protection
    place: global
    type: azurerm_sentinel_data_connector_azure_advanced_threat_protection
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-azure-security-center-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_azure_security_center
    place: global
    type: azurerm_sentinel_data_connector_azure_security_center
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-dynamics-365-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_dynamics_365
    place: global
    type: azurerm_sentinel_data_connector_dynamics_365
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-iot-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_iot
    place: global
    type: azurerm_sentinel_data_connector_iot
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-microsoft-cloud-app-security-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_microsoft_cloud_app_security
    place: global
    type: azurerm_sentinel_data_connector_microsoft_cloud_app_security
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-microsoft-defender-advanced-threat-protection-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_microsoft_defender_advanced_threat_protection
    place: global
    type: azurerm_sentinel_data_connector_microsoft_defender_advanced_threat_protection
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-microsoft-threat-intelligence-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_microsoft_threat_intelligence
    place: global
    type: azurerm_sentinel_data_connector_microsoft_threat_intelligence
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-microsoft-threat-protection-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_microsoft_threat_protection
    place: global
    type: azurerm_sentinel_data_connector_microsoft_threat_protection
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-office-365-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_office_365
    place: global
    type: azurerm_sentinel_data_connector_office_365
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-office-365-project-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_office_365_project
    place: global
    type: azurerm_sentinel_data_connector_office_365_project
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-office-atp-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_office_atp
    place: global
    type: azurerm_sentinel_data_connector_office_atp
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-office-irm-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_office_irm
    place: global
    type: azurerm_sentinel_data_connector_office_irm
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-office-power-bi-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_office_power_bi
    place: global
    type: azurerm_sentinel_data_connector_office_power_bi
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-threat-intelligence-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_threat_intelligence
    place: global
    type: azurerm_sentinel_data_connector_threat_intelligence
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-data-connector-threat-intelligence-taxii-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/dataConnectors is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_data_connector_threat_intelligence_taxii
    place: global
    type: azurerm_sentinel_data_connector_threat_intelligence_taxii
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-log-analytics-workspace-onboarding-single
    fact: There is one azurerm_sentinel_log_analytics_workspace_onboarding for each workspace_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_log_analytics_workspace_onboarding
    place: global
    type: azurerm_sentinel_log_analytics_workspace_onboarding
    key: { from: workspace_id, ignore_case: true }
    certainty: possible
  - id: azurerm-sentinel-metadata-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/metadata is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_metadata
    place: global
    type: azurerm_sentinel_metadata
    scope: { from: workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-sentinel-watchlist-name
    fact: A name under Microsoft.OperationalInsights/workspaces/Microsoft.SecurityInsights/watchlists is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/sentinel_watchlist
    place: global
    type: azurerm_sentinel_watchlist
    scope: { from: log_analytics_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-service-fabric-cluster-name
    fact: A name under Microsoft.ServiceFabric/clusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/service_fabric_cluster
    type: azurerm_service_fabric_cluster
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-service-fabric-managed-cluster-name
    fact: A name under Microsoft.ServiceFabric/managedClusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/service_fabric_managed_cluster
    type: azurerm_service_fabric_managed_cluster
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-servicebus-namespace-name
    fact: A name under Microsoft.ServiceBus/namespaces is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_namespace
    place: global
    type: azurerm_servicebus_namespace
    key: { from: name, ignore_case: true }
  - id: azurerm-servicebus-namespace-authorization-rule-name
    fact: A name under Microsoft.ServiceBus/namespaces/authorizationRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_namespace_authorization_rule
    place: global
    type: azurerm_servicebus_namespace_authorization_rule
    scope: { from: namespace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-servicebus-namespace-customer-managed-key-single
    fact: There is one azurerm_servicebus_namespace_customer_managed_key for each namespace_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_namespace_customer_managed_key
    place: global
    type: azurerm_servicebus_namespace_customer_managed_key
    key: { from: namespace_id, ignore_case: true }
  - id: azurerm-servicebus-namespace-disaster-recovery-config-name
    fact: A name under Microsoft.ServiceBus/namespaces/disasterRecoveryConfigs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_namespace_disaster_recovery_config
    place: global
    type: azurerm_servicebus_namespace_disaster_recovery_config
    scope: { from: primary_namespace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-servicebus-queue-name
    fact: A name under Microsoft.ServiceBus/namespaces/queues is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_queue
    place: global
    type: azurerm_servicebus_queue
    scope: { from: namespace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-servicebus-queue-authorization-rule-name
    fact: A name under Microsoft.ServiceBus/namespaces/queues/authorizationRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_queue_authorization_rule
    place: global
    type: azurerm_servicebus_queue_authorization_rule
    scope: { from: queue_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-servicebus-subscription-name
    fact: A name under Microsoft.ServiceBus/namespaces/topics/subscriptions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_subscription
    place: global
    type: azurerm_servicebus_subscription
    scope: { from: topic_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    when: { client_scoped_subscription_enabled: { not: 'true' } }
  - id: azurerm-servicebus-subscription-rule-name
    fact: A name under Microsoft.ServiceBus/namespaces/topics/subscriptions/rules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_subscription_rule
    place: global
    type: azurerm_servicebus_subscription_rule
    scope: { from: subscription_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-servicebus-topic-name
    fact: A name under Microsoft.ServiceBus/namespaces/topics is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_topic
    place: global
    type: azurerm_servicebus_topic
    scope: { from: namespace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-servicebus-topic-authorization-rule-name
    fact: A name under Microsoft.ServiceBus/namespaces/topics/authorizationRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_topic_authorization_rule
    place: global
    type: azurerm_servicebus_topic_authorization_rule
    scope: { from: topic_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-shared-image-name
    fact: A name under Microsoft.Compute/galleries/images is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/shared_image
    type: azurerm_shared_image
    scope: [ { from: resource_group_name, ignore_case: true }, { from: gallery_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-shared-image-gallery-name
    fact: A name under Microsoft.Compute/galleries is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/shared_image_gallery
    type: azurerm_shared_image_gallery
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-shared-image-version-name
    fact: A name under Microsoft.Compute/galleries/images/versions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/shared_image_version
    type: azurerm_shared_image_version
    scope: [ { from: resource_group_name, ignore_case: true }, { from: gallery_name, ignore_case: true }, { from: image_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-signalr-service-name
    fact: A name under Microsoft.SignalRService/signalR is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/signalr_service
    place: global
    type: azurerm_signalr_service
    key: { from: name, ignore_case: true }
  - id: azurerm-signalr-service-custom-certificate-name
    fact: A name under Microsoft.SignalRService/signalR/customCertificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/signalr_service_custom_certificate
    place: global
    type: azurerm_signalr_service_custom_certificate
    scope: { from: signalr_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-signalr-service-custom-domain-name
    fact: A name under Microsoft.SignalRService/signalR/customDomains is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/signalr_service_custom_domain
    place: global
    type: azurerm_signalr_service_custom_domain
    scope: { from: signalr_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-signalr-shared-private-link-resource-name
    fact: A name under Microsoft.SignalRService/signalR/sharedPrivateLinkResources is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/signalr_shared_private_link_resource
    type: azurerm_signalr_shared_private_link_resource
    scope: { from: signalr_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-site-recovery-fabric-name
    fact: A name under Microsoft.RecoveryServices/vaults/replicationFabrics is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_fabric
    type: azurerm_site_recovery_fabric
    scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-site-recovery-hyperv-replication-policy-name
    fact: A name under Microsoft.RecoveryServices/vaults/replicationPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_hyperv_replication_policy
    place: global
    type: [ azurerm_site_recovery_hyperv_replication_policy, azurerm_site_recovery_vmware_replication_policy ]
    scope: { from: recovery_vault_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-site-recovery-network-mapping-name
    fact: A name under Microsoft.RecoveryServices/vaults/replicationFabrics/replicationNetworks/replicationNetworkMappings is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_network_mapping
    type: azurerm_site_recovery_network_mapping
    scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true }, { from: source_recovery_fabric_name, ignore_case: true }, { from: source_network_id, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-site-recovery-protection-container-name
    fact: A name under Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_protection_container
    type: azurerm_site_recovery_protection_container
    scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true }, { from: recovery_fabric_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-site-recovery-protection-container-mapping-name
    fact: A name under Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionContainerMappings is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_protection_container_mapping
    type: azurerm_site_recovery_protection_container_mapping
    scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true }, { from: recovery_fabric_name, ignore_case: true }, { from: recovery_source_protection_container_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-site-recovery-replicated-vm-name
    fact: A name under Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_replicated_vm
    type: azurerm_site_recovery_replicated_vm
    scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true }, { from: source_recovery_fabric_name, ignore_case: true }, { from: source_recovery_protection_container_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-site-recovery-replication-policy-name
    fact: A name under Microsoft.RecoveryServices/vaults/replicationPolicies is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_replication_policy
    type: azurerm_site_recovery_replication_policy
    scope: [ { from: resource_group_name, ignore_case: true }, { from: recovery_vault_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-site-recovery-vmware-replicated-vm-name
    fact: A name under Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_vmware_replicated_vm
    place: global
    type: azurerm_site_recovery_vmware_replicated_vm
    scope: { from: recovery_vault_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-site-recovery-vmware-replication-policy-association-name
    fact: A name under Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionContainerMappings is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/site_recovery_vmware_replication_policy_association
    place: global
    type: azurerm_site_recovery_vmware_replication_policy_association
    scope: { from: recovery_vault_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-snapshot-name
    fact: A name under Microsoft.Compute/snapshots is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/snapshot
    type: azurerm_snapshot
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-accelerator-name
    fact: A name under Microsoft.AppPlatform/spring/applicationAccelerators is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_accelerator
    place: global
    type: azurerm_spring_cloud_accelerator
    scope: { from: spring_cloud_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    certainty: possible
  - id: azurerm-spring-cloud-active-deployment-single
    fact: There is one azurerm_spring_cloud_active_deployment for each spring_cloud_app_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_active_deployment
    place: global
    type: azurerm_spring_cloud_active_deployment
    key: { from: spring_cloud_app_id, ignore_case: true }
    certainty: possible
  - id: azurerm-spring-cloud-api-portal-name
    fact: A name under Microsoft.AppPlatform/spring/apiPortals is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_api_portal
    place: global
    type: azurerm_spring_cloud_api_portal
    scope: { from: spring_cloud_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-api-portal-custom-domain-name
    fact: A name under Microsoft.AppPlatform/spring/apiPortals/domains is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_api_portal_custom_domain
    type: azurerm_spring_cloud_api_portal_custom_domain
    scope: { from: spring_cloud_api_portal_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-app-name
    fact: A name under Microsoft.AppPlatform/spring/apps is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_app
    type: azurerm_spring_cloud_app
    scope: [ { from: resource_group_name, ignore_case: true }, { from: service_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-app-cosmosdb-association-name
    fact: A name under Microsoft.AppPlatform/spring/apps/bindings is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_app_cosmosdb_association
    place: global
    type: [ azurerm_spring_cloud_app_cosmosdb_association, azurerm_spring_cloud_app_mysql_association, azurerm_spring_cloud_app_redis_association ]
    scope: { from: spring_cloud_app_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-app-dynamics-application-performance-monitoring-name
    fact: A name under Microsoft.AppPlatform/spring/apms is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_app_dynamics_application_performance_monitoring
    place: global
    type: [ azurerm_spring_cloud_app_dynamics_application_performance_monitoring, azurerm_spring_cloud_application_insights_application_performance_monitoring, azurerm_spring_cloud_dynatrace_application_performance_monitoring, azurerm_spring_cloud_elastic_application_performance_monitoring, azurerm_spring_cloud_new_relic_application_performance_monitoring ]
    scope: { from: spring_cloud_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-application-live-view-name
    fact: A name under Microsoft.AppPlatform/spring/applicationLiveViews is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_application_live_view
    place: global
    type: azurerm_spring_cloud_application_live_view
    scope: { from: spring_cloud_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-build-deployment-name
    fact: A name under Microsoft.AppPlatform/spring/apps/deployments is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_build_deployment
    type: [ azurerm_spring_cloud_build_deployment, azurerm_spring_cloud_container_deployment, azurerm_spring_cloud_java_deployment ]
    scope: { from: spring_cloud_app_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-build-pack-binding-name
    fact: A name under Microsoft.AppPlatform/spring/buildServices/builders/buildPackBindings is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_build_pack_binding
    type: azurerm_spring_cloud_build_pack_binding
    scope: { from: spring_cloud_builder_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-builder-name
    fact: A name under Microsoft.AppPlatform/spring/buildServices/builders is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_builder
    type: azurerm_spring_cloud_builder
    scope: { from: spring_cloud_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    certainty: possible
  - id: azurerm-spring-cloud-certificate-name
    fact: A name under Microsoft.AppPlatform/spring/certificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_certificate
    type: azurerm_spring_cloud_certificate
    scope: [ { from: resource_group_name, ignore_case: true }, { from: service_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-configuration-service-name
    fact: A name under Microsoft.AppPlatform/spring/configurationServices is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_configuration_service
    place: global
    type: azurerm_spring_cloud_configuration_service
    scope: { from: spring_cloud_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-connection-name
    fact: A name under Microsoft.AppPlatform/Spring/apps/deployments/Microsoft.ServiceLinker/linkers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_connection
    place: global
    type: azurerm_spring_cloud_connection
    scope: { from: spring_cloud_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    certainty: possible
  - id: azurerm-spring-cloud-custom-domain-name
    fact: A name under Microsoft.AppPlatform/spring/apps/domains is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_custom_domain
    place: global
    type: azurerm_spring_cloud_custom_domain
    scope: { from: spring_cloud_app_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-customized-accelerator-name
    fact: A name under Microsoft.AppPlatform/spring/applicationAccelerators/customizedAccelerators is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_customized_accelerator
    place: global
    type: azurerm_spring_cloud_customized_accelerator
    scope: { from: spring_cloud_accelerator_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-dev-tool-portal-name
    fact: A name under Microsoft.AppPlatform/Spring/DevToolPortals is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_dev_tool_portal
    place: global
    type: azurerm_spring_cloud_dev_tool_portal
    scope: { from: spring_cloud_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    certainty: possible
  - id: azurerm-spring-cloud-gateway-name
    fact: A name under Microsoft.AppPlatform/spring/gateways is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_gateway
    place: global
    type: azurerm_spring_cloud_gateway
    scope: { from: spring_cloud_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-gateway-custom-domain-name
    fact: A name under Microsoft.AppPlatform/spring/gateways/domains is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_gateway_custom_domain
    type: azurerm_spring_cloud_gateway_custom_domain
    scope: { from: spring_cloud_gateway_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-gateway-route-config-name
    fact: A name under Microsoft.AppPlatform/spring/gateways/routeConfigs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_gateway_route_config
    type: azurerm_spring_cloud_gateway_route_config
    scope: { from: spring_cloud_gateway_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-service-name
    fact: A name under Microsoft.AppPlatform/spring is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_service
    type: azurerm_spring_cloud_service
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-spring-cloud-storage-name
    fact: A name under Microsoft.AppPlatform/spring/storages is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/spring_cloud_storage
    type: azurerm_spring_cloud_storage
    scope: { from: spring_cloud_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-ssh-public-key-name
    fact: A name under Microsoft.Compute/sshPublicKeys is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/ssh_public_key
    type: azurerm_ssh_public_key
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-stack-hci-cluster-name
    fact: A name under Microsoft.AzureStackHCI/clusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stack_hci_cluster
    type: azurerm_stack_hci_cluster
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-stack-hci-deployment-setting-single
    fact: There is one azurerm_stack_hci_deployment_setting for each stack_hci_cluster_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stack_hci_deployment_setting
    place: global
    type: azurerm_stack_hci_deployment_setting
    key: { from: stack_hci_cluster_id, ignore_case: true }
  - id: azurerm-stack-hci-extension-name
    fact: A name under Microsoft.AzureStackHCI/clusters/arcSettings/extensions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stack_hci_extension
    place: global
    type: azurerm_stack_hci_extension
    scope: { from: arc_setting_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-stack-hci-logical-network-name
    fact: A name under Microsoft.AzureStackHCI/logicalNetworks is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stack_hci_logical_network
    type: azurerm_stack_hci_logical_network
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-stack-hci-marketplace-gallery-image-name
    fact: A name under Microsoft.AzureStackHCI/marketplaceGalleryImages is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stack_hci_marketplace_gallery_image
    type: azurerm_stack_hci_marketplace_gallery_image
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-stack-hci-network-interface-name
    fact: A name under Microsoft.AzureStackHCI/networkInterfaces is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stack_hci_network_interface
    type: azurerm_stack_hci_network_interface
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-stack-hci-storage-path-name
    fact: A name under Microsoft.AzureStackHCI/storageContainers is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stack_hci_storage_path
    type: azurerm_stack_hci_storage_path
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-stack-hci-virtual-hard-disk-name
    fact: A name under Microsoft.AzureStackHCI/virtualHardDisks is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stack_hci_virtual_hard_disk
    type: azurerm_stack_hci_virtual_hard_disk
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-static-site-name
    fact: A name under Microsoft.Web/staticSites is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/static_site
    type: [ azurerm_static_site, azurerm_static_web_app ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-static-site-custom-domain-name
    fact: A name under Microsoft.Web/staticSites/customDomains is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/static_site_custom_domain
    place: global
    type: azurerm_static_site_custom_domain
    scope: { from: static_site_id, ignore_case: true }
    key: { from: domain_name, ignore_case: true }
  - id: azurerm-static-web-app-custom-domain-name
    fact: A name under Microsoft.Web/staticSites/customDomains is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/static_web_app_custom_domain
    place: global
    type: azurerm_static_web_app_custom_domain
    scope: { from: static_web_app_id, ignore_case: true }
    key: { from: domain_name, ignore_case: true }
  - id: azurerm-static-web-app-function-app-registration-single
    fact: There is one azurerm_static_web_app_function_app_registration for each static_web_app_id and function_app_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/static_web_app_function_app_registration
    place: global
    type: azurerm_static_web_app_function_app_registration
    scope: { from: static_web_app_id, ignore_case: true }
    key: { from: function_app_id, ignore_case: true }
  - id: azurerm-storage-account-name
    fact: A name under Microsoft.Storage/storageAccounts is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_account
    place: global
    type: azurerm_storage_account
    key: { from: name, ignore_case: true }
  - id: azurerm-storage-account-local-user-name
    fact: A name under Microsoft.Storage/storageAccounts/localUsers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_account_local_user
    place: global
    type: azurerm_storage_account_local_user
    scope: { from: storage_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-storage-blob-inventory-policy-single
    fact: There is one azurerm_storage_blob_inventory_policy for each storage_account_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_blob_inventory_policy
    type: azurerm_storage_blob_inventory_policy
    key: { from: storage_account_id, ignore_case: true }
  - id: azurerm-storage-container-immutability-policy-single
    fact: There is one azurerm_storage_container_immutability_policy for each storage_container_resource_manager_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_container_immutability_policy
    place: global
    type: azurerm_storage_container_immutability_policy
    key: { from: storage_container_resource_manager_id, ignore_case: true }
  - id: azurerm-storage-encryption-scope-name
    fact: A name under Microsoft.Storage/storageAccounts/encryptionScopes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_encryption_scope
    place: global
    type: azurerm_storage_encryption_scope
    scope: { from: storage_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-storage-mover-name
    fact: A name under Microsoft.StorageMover/storageMovers is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_mover
    type: azurerm_storage_mover
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-storage-mover-agent-name
    fact: A name under Microsoft.StorageMover/storageMovers/agents is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_mover_agent
    place: global
    type: azurerm_storage_mover_agent
    scope: { from: storage_mover_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-storage-mover-job-definition-name
    fact: A name under Microsoft.StorageMover/storageMovers/projects/jobDefinitions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_mover_job_definition
    place: global
    type: azurerm_storage_mover_job_definition
    scope: { from: storage_mover_project_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-storage-mover-project-name
    fact: A name under Microsoft.StorageMover/storageMovers/projects is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_mover_project
    place: global
    type: azurerm_storage_mover_project
    scope: { from: storage_mover_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-storage-mover-source-endpoint-name
    fact: A name under Microsoft.StorageMover/storageMovers/endpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_mover_source_endpoint
    place: global
    type: [ azurerm_storage_mover_source_endpoint, azurerm_storage_mover_target_endpoint ]
    scope: { from: storage_mover_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-storage-sync-name
    fact: A name under Microsoft.StorageSync/storageSyncServices is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_sync
    type: azurerm_storage_sync
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-storage-sync-cloud-endpoint-name
    fact: A name under Microsoft.StorageSync/storageSyncServices/syncGroups/cloudEndpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_sync_cloud_endpoint
    place: global
    type: azurerm_storage_sync_cloud_endpoint
    scope: { from: storage_sync_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-storage-sync-group-name
    fact: A name under Microsoft.StorageSync/storageSyncServices/syncGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_sync_group
    place: global
    type: azurerm_storage_sync_group
    scope: { from: storage_sync_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-storage-sync-server-endpoint-name
    fact: A name under Microsoft.StorageSync/storageSyncServices/syncGroups/serverEndpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_sync_server_endpoint
    type: azurerm_storage_sync_server_endpoint
    scope: { from: storage_sync_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-stream-analytics-cluster-name
    fact: A name under Microsoft.StreamAnalytics/clusters is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_cluster
    type: azurerm_stream_analytics_cluster
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-stream-analytics-function-javascript-uda-name
    fact: A name under Microsoft.StreamAnalytics/streamingJobs/functions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_function_javascript_uda
    type: azurerm_stream_analytics_function_javascript_uda
    scope: { from: stream_analytics_job_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-stream-analytics-function-javascript-udf-name
    fact: A name under Microsoft.StreamAnalytics/streamingJobs/functions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_function_javascript_udf
    type: azurerm_stream_analytics_function_javascript_udf
    scope: [ { from: resource_group_name, ignore_case: true }, { from: stream_analytics_job_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-stream-analytics-job-name
    fact: A name under Microsoft.StreamAnalytics/streamingJobs is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_job
    type: azurerm_stream_analytics_job
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-stream-analytics-job-storage-account-single
    fact: There is one azurerm_stream_analytics_job_storage_account for each stream_analytics_job_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_job_storage_account
    place: global
    type: azurerm_stream_analytics_job_storage_account
    key: { from: stream_analytics_job_id, ignore_case: true }
  - id: azurerm-stream-analytics-managed-private-endpoint-name
    fact: A name under Microsoft.StreamAnalytics/clusters/privateEndpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_managed_private_endpoint
    type: azurerm_stream_analytics_managed_private_endpoint
    scope: [ { from: resource_group_name, ignore_case: true }, { from: stream_analytics_cluster_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-stream-analytics-output-blob-name
    fact: A name under Microsoft.StreamAnalytics/streamingJobs/outputs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_output_blob
    type: [ azurerm_stream_analytics_output_blob, azurerm_stream_analytics_output_eventhub, azurerm_stream_analytics_output_function, azurerm_stream_analytics_output_mssql, azurerm_stream_analytics_output_servicebus_queue, azurerm_stream_analytics_output_servicebus_topic, azurerm_stream_analytics_output_synapse, azurerm_stream_analytics_output_table ]
    scope: [ { from: resource_group_name, ignore_case: true }, { from: stream_analytics_job_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-stream-analytics-output-cosmosdb-name
    fact: A name under Microsoft.StreamAnalytics/streamingJobs/outputs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_output_cosmosdb
    type: [ azurerm_stream_analytics_output_cosmosdb, azurerm_stream_analytics_output_powerbi ]
    scope: { from: stream_analytics_job_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-stream-analytics-reference-input-blob-name
    fact: A name under Microsoft.StreamAnalytics/streamingJobs/inputs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_reference_input_blob
    type: [ azurerm_stream_analytics_reference_input_blob, azurerm_stream_analytics_reference_input_mssql, azurerm_stream_analytics_stream_input_blob, azurerm_stream_analytics_stream_input_eventhub, azurerm_stream_analytics_stream_input_iothub ]
    scope: [ { from: resource_group_name, ignore_case: true }, { from: stream_analytics_job_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-stream-analytics-stream-input-eventhub-v2-name
    fact: A name under Microsoft.StreamAnalytics/streamingJobs/inputs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_stream_input_eventhub_v2
    type: azurerm_stream_analytics_stream_input_eventhub_v2
    scope: { from: stream_analytics_job_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-subnet-name
    fact: A name under Microsoft.Network/virtualNetworks/subnets is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subnet
    holders:
      - { type: azurerm_subnet, scope: [ { from: resource_group_name, ignore_case: true }, { from: virtual_network_name, ignore_case: true } ], key: { from: name, ignore_case: true } }
      - { type: azurerm_virtual_network, inline: subnet, scope: [ { from: resource_group_name, ignore_case: true }, { from: name, ignore_case: true } ], key: { from: subnet.name, ignore_case: true } }
  - id: azurerm-subnet-service-endpoint-storage-policy-name
    fact: A name under Microsoft.Network/serviceEndpointPolicies is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subnet_service_endpoint_storage_policy
    type: azurerm_subnet_service_endpoint_storage_policy
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-subscription-cost-management-export-name
    fact: A name under Microsoft.CostManagement/exports is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subscription_cost_management_export
    place: global
    type: azurerm_subscription_cost_management_export
    scope: { from: subscription_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-subscription-cost-management-view-name
    fact: A name under Microsoft.CostManagement/views is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subscription_cost_management_view
    place: global
    type: azurerm_subscription_cost_management_view
    scope: { from: subscription_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-subscription-policy-exemption-name
    fact: A name under Microsoft.Authorization/policyExemptions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subscription_policy_exemption
    place: global
    type: azurerm_subscription_policy_exemption
    scope: { from: subscription_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-subscription-policy-remediation-name
    fact: A name under Microsoft.PolicyInsights/remediations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subscription_policy_remediation
    place: global
    type: azurerm_subscription_policy_remediation
    scope: { from: subscription_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-synapse-firewall-rule-name
    fact: A name under Microsoft.Synapse/workspaces/firewallRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_firewall_rule
    place: global
    type: azurerm_synapse_firewall_rule
    scope: { from: synapse_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-synapse-integration-runtime-azure-name
    fact: A name under Microsoft.Synapse/workspaces/integrationRuntimes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_integration_runtime_azure
    place: global
    type: [ azurerm_synapse_integration_runtime_azure, azurerm_synapse_integration_runtime_self_hosted ]
    scope: { from: synapse_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-synapse-linked-service-name
    fact: A name under Microsoft.Synapse/workspaces/linkedServices is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_linked_service
    place: global
    type: azurerm_synapse_linked_service
    scope: { from: synapse_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-synapse-private-link-hub-name
    fact: A name under Microsoft.Synapse/privateLinkHubs is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_private_link_hub
    type: azurerm_synapse_private_link_hub
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-synapse-spark-pool-name
    fact: A name under Microsoft.Synapse/workspaces/bigDataPools is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_spark_pool
    place: global
    type: azurerm_synapse_spark_pool
    scope: { from: synapse_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-synapse-sql-pool-name
    fact: A name under Microsoft.Synapse/workspaces/sqlPools is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_sql_pool
    place: global
    type: azurerm_synapse_sql_pool
    scope: { from: synapse_workspace_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-synapse-sql-pool-extended-auditing-policy-single
    fact: There is one azurerm_synapse_sql_pool_extended_auditing_policy for each sql_pool_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_sql_pool_extended_auditing_policy
    place: global
    type: azurerm_synapse_sql_pool_extended_auditing_policy
    key: { from: sql_pool_id, ignore_case: true }
  - id: azurerm-synapse-sql-pool-vulnerability-assessment-baseline-name
    fact: A name under Microsoft.Synapse/workspaces/sqlPools/vulnerabilityAssessments/rules/baselines is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_sql_pool_vulnerability_assessment_baseline
    place: global
    type: azurerm_synapse_sql_pool_vulnerability_assessment_baseline
    scope: [ { from: sql_pool_vulnerability_assessment_id, ignore_case: true }, { from: rule_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-synapse-sql-pool-workload-classifier-name
    fact: A name under Microsoft.Synapse/workspaces/sqlPools/workloadGroups/workloadClassifiers is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_sql_pool_workload_classifier
    place: global
    type: azurerm_synapse_sql_pool_workload_classifier
    scope: { from: workload_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-synapse-sql-pool-workload-group-name
    fact: A name under Microsoft.Synapse/workspaces/sqlPools/workloadGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_sql_pool_workload_group
    place: global
    type: azurerm_synapse_sql_pool_workload_group
    scope: { from: sql_pool_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-synapse-workspace-name
    fact: A name under Microsoft.Synapse/workspaces is unique in Azure, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_workspace
    place: global
    type: azurerm_synapse_workspace
    key: { from: name, ignore_case: true }
  - id: azurerm-synapse-workspace-extended-auditing-policy-single
    fact: There is one azurerm_synapse_workspace_extended_auditing_policy for each synapse_workspace_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_workspace_extended_auditing_policy
    place: global
    type: azurerm_synapse_workspace_extended_auditing_policy
    key: { from: synapse_workspace_id, ignore_case: true }
  - id: azurerm-system-center-virtual-machine-manager-availability-set-name
    fact: A name under Microsoft.ScVmm/availabilitySets is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/system_center_virtual_machine_manager_availability_set
    type: azurerm_system_center_virtual_machine_manager_availability_set
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-system-center-virtual-machine-manager-cloud-name
    fact: A name under Microsoft.ScVmm/clouds is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/system_center_virtual_machine_manager_cloud
    type: azurerm_system_center_virtual_machine_manager_cloud
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-system-center-virtual-machine-manager-server-name
    fact: A name under Microsoft.ScVmm/vmmServers is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/system_center_virtual_machine_manager_server
    type: azurerm_system_center_virtual_machine_manager_server
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-system-center-virtual-machine-manager-virtual-machine-instance-single
    fact: There is one azurerm_system_center_virtual_machine_manager_virtual_machine_instance for each scoped_resource_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/system_center_virtual_machine_manager_virtual_machine_instance
    place: global
    type: azurerm_system_center_virtual_machine_manager_virtual_machine_instance
    key: { from: scoped_resource_id, ignore_case: true }
  - id: azurerm-system-center-virtual-machine-manager-virtual-machine-instance-guest-agent-single
    fact: There is one azurerm_system_center_virtual_machine_manager_virtual_machine_instance_guest_agent for each scoped_resource_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/system_center_virtual_machine_manager_virtual_machine_instance_guest_agent
    place: global
    type: azurerm_system_center_virtual_machine_manager_virtual_machine_instance_guest_agent
    key: { from: scoped_resource_id, ignore_case: true }
  - id: azurerm-system-center-virtual-machine-manager-virtual-machine-template-name
    fact: A name under Microsoft.ScVmm/virtualMachineTemplates is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/system_center_virtual_machine_manager_virtual_machine_template
    type: azurerm_system_center_virtual_machine_manager_virtual_machine_template
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-system-center-virtual-machine-manager-virtual-network-name
    fact: A name under Microsoft.ScVmm/virtualNetworks is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/system_center_virtual_machine_manager_virtual_network
    type: azurerm_system_center_virtual_machine_manager_virtual_network
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-traffic-manager-nested-endpoint-name
    fact: A name under Microsoft.Network/trafficManagerProfiles/NestedEndpoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/traffic_manager_nested_endpoint
    place: global
    type: azurerm_traffic_manager_nested_endpoint
    scope: { from: profile_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-traffic-manager-profile-name
    fact: A name under Microsoft.Network/trafficManagerProfiles is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/traffic_manager_profile
    type: azurerm_traffic_manager_profile
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-trusted-signing-account-name
    fact: A name under Microsoft.CodeSigning/codeSigningAccounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/trusted_signing_account
    type: azurerm_trusted_signing_account
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-user-assigned-identity-name
    fact: A name under Microsoft.ManagedIdentity/userAssignedIdentities is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/user_assigned_identity
    type: azurerm_user_assigned_identity
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-video-indexer-account-name
    fact: A name under Microsoft.VideoIndexer/accounts is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/video_indexer_account
    type: azurerm_video_indexer_account
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-desktop-application-name
    fact: A name under Microsoft.DesktopVirtualization/applicationGroups/applications is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_desktop_application
    type: azurerm_virtual_desktop_application
    scope: { from: application_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-desktop-application-group-name
    fact: A name under Microsoft.DesktopVirtualization/applicationGroups is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_desktop_application_group
    type: azurerm_virtual_desktop_application_group
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-desktop-host-pool-name
    fact: A name under Microsoft.DesktopVirtualization/hostPools is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_desktop_host_pool
    type: azurerm_virtual_desktop_host_pool
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-desktop-scaling-plan-name
    fact: A name under Microsoft.DesktopVirtualization/scalingPlans is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_desktop_scaling_plan
    type: azurerm_virtual_desktop_scaling_plan
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-desktop-workspace-name
    fact: A name under Microsoft.DesktopVirtualization/workspaces is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_desktop_workspace
    type: azurerm_virtual_desktop_workspace
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-hub-bgp-connection-name
    fact: A name under Microsoft.Network/virtualHubs/bgpConnections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_hub_bgp_connection
    place: global
    type: azurerm_virtual_hub_bgp_connection
    scope: { from: virtual_hub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-hub-connection-name
    fact: A name under Microsoft.Network/virtualHubs/hubVirtualNetworkConnections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_hub_connection
    place: global
    type: azurerm_virtual_hub_connection
    scope: { from: virtual_hub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-hub-ip-name
    fact: A name under Microsoft.Network/virtualHubs/ipConfigurations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_hub_ip
    place: global
    type: azurerm_virtual_hub_ip
    scope: { from: virtual_hub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-hub-route-table-name
    fact: A name under Microsoft.Network/virtualHubs/hubRouteTables is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_hub_route_table
    place: global
    type: azurerm_virtual_hub_route_table
    scope: { from: virtual_hub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-hub-route-table-route-name
    fact: A name under Microsoft.Network/virtualHubs/hubRouteTables/routes is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_hub_route_table_route
    place: global
    type: azurerm_virtual_hub_route_table_route
    scope: { from: route_table_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-hub-routing-intent-name
    fact: A name under Microsoft.Network/virtualHubs/routingIntent is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_hub_routing_intent
    place: global
    type: azurerm_virtual_hub_routing_intent
    scope: { from: virtual_hub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-hub-security-partner-provider-name
    fact: A name under Microsoft.Network/securityPartnerProviders is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_hub_security_partner_provider
    type: azurerm_virtual_hub_security_partner_provider
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-machine-automanage-configuration-assignment-single
    fact: There is one azurerm_virtual_machine_automanage_configuration_assignment for each virtual_machine_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_automanage_configuration_assignment
    type: azurerm_virtual_machine_automanage_configuration_assignment
    key: { from: virtual_machine_id, ignore_case: true }
  - id: azurerm-virtual-machine-extension-name
    fact: A name under Microsoft.Compute/virtualMachines/extensions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_extension
    place: global
    type: azurerm_virtual_machine_extension
    scope: { from: virtual_machine_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-machine-implicit-data-disk-from-source-name
    fact: A name under Microsoft.Compute/virtualMachines/dataDisks is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_implicit_data_disk_from_source
    type: azurerm_virtual_machine_implicit_data_disk_from_source
    scope: { from: virtual_machine_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-machine-packet-capture-name
    fact: A name under Microsoft.Network/networkWatchers/packetCaptures is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_packet_capture
    type: [ azurerm_virtual_machine_packet_capture, azurerm_virtual_machine_scale_set_packet_capture ]
    scope: { from: network_watcher_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-machine-restore-point-name
    fact: A name under Microsoft.Compute/restorePointCollections/restorePoints is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_restore_point
    place: global
    type: azurerm_virtual_machine_restore_point
    scope: { from: virtual_machine_restore_point_collection_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-machine-restore-point-collection-name
    fact: A name under Microsoft.Compute/restorePointCollections is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_restore_point_collection
    type: azurerm_virtual_machine_restore_point_collection
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-machine-run-command-name
    fact: A name under Microsoft.Compute/virtualMachines/runCommands is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_run_command
    type: azurerm_virtual_machine_run_command
    scope: { from: virtual_machine_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-machine-scale-set-extension-name
    fact: A name under Microsoft.Compute/virtualMachineScaleSets/extensions is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_scale_set_extension
    place: global
    type: azurerm_virtual_machine_scale_set_extension
    scope: { from: virtual_machine_scale_set_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-machine-scale-set-standby-pool-name
    fact: A name under Microsoft.StandbyPool/standbyVirtualMachinePools is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_scale_set_standby_pool
    type: azurerm_virtual_machine_scale_set_standby_pool
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-network-name
    fact: A name under Microsoft.Network/virtualNetworks is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network
    type: azurerm_virtual_network
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-network-gateway-name
    fact: A name under Microsoft.Network/virtualNetworkGateways is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network_gateway
    type: azurerm_virtual_network_gateway
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-network-gateway-connection-name
    fact: A name under Microsoft.Network/connections is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network_gateway_connection
    type: azurerm_virtual_network_gateway_connection
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-network-gateway-nat-rule-name
    fact: A name under Microsoft.Network/virtualNetworkGateways/natRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network_gateway_nat_rule
    type: azurerm_virtual_network_gateway_nat_rule
    scope: [ { from: resource_group_name, ignore_case: true }, { from: virtual_network_gateway_id, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-network-peering-name
    fact: A name under Microsoft.Network/virtualNetworks/virtualNetworkPeerings is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network_peering
    type: azurerm_virtual_network_peering
    scope: [ { from: resource_group_name, ignore_case: true }, { from: virtual_network_name, ignore_case: true } ]
    key: { from: name, ignore_case: true }
  - id: azurerm-virtual-wan-name
    fact: A name under Microsoft.Network/virtualWans is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_wan
    type: azurerm_virtual_wan
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-vmware-cluster-name
    fact: A name under Microsoft.AVS/privateClouds/clusters is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vmware_cluster
    type: azurerm_vmware_cluster
    scope: { from: vmware_cloud_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-vmware-express-route-authorization-name
    fact: A name under Microsoft.AVS/privateClouds/authorizations is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vmware_express_route_authorization
    type: azurerm_vmware_express_route_authorization
    scope: { from: private_cloud_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-vmware-netapp-volume-attachment-name
    fact: A name under Microsoft.AVS/privateClouds/clusters/dataStores is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vmware_netapp_volume_attachment
    type: azurerm_vmware_netapp_volume_attachment
    scope: { from: vmware_cluster_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-vmware-private-cloud-name
    fact: A name under Microsoft.AVS/privateClouds is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vmware_private_cloud
    type: azurerm_vmware_private_cloud
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-voice-services-communications-gateway-name
    fact: A name under Microsoft.VoiceServices/communicationsGateways is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/voice_services_communications_gateway
    type: azurerm_voice_services_communications_gateway
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-voice-services-communications-gateway-test-line-name
    fact: A name under Microsoft.VoiceServices/communicationsGateways/testLines is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/voice_services_communications_gateway_test_line
    place: global
    type: azurerm_voice_services_communications_gateway_test_line
    scope: { from: voice_services_communications_gateway_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-vpn-gateway-name
    fact: A name under Microsoft.Network/vpnGateways is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vpn_gateway
    type: azurerm_vpn_gateway
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-vpn-gateway-connection-name
    fact: A name under Microsoft.Network/vpnGateways/vpnConnections is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vpn_gateway_connection
    place: global
    type: azurerm_vpn_gateway_connection
    scope: { from: vpn_gateway_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-vpn-gateway-nat-rule-name
    fact: A name under Microsoft.Network/vpnGateways/natRules is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vpn_gateway_nat_rule
    type: azurerm_vpn_gateway_nat_rule
    scope: { from: vpn_gateway_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-vpn-server-configuration-name
    fact: A name under Microsoft.Network/vpnServerConfigurations is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vpn_server_configuration
    type: azurerm_vpn_server_configuration
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-vpn-server-configuration-policy-group-name
    fact: A name under Microsoft.Network/vpnServerConfigurations/configurationPolicyGroups is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vpn_server_configuration_policy_group
    type: azurerm_vpn_server_configuration_policy_group
    scope: { from: vpn_server_configuration_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-vpn-site-name
    fact: A name under Microsoft.Network/vpnSites is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/vpn_site
    type: azurerm_vpn_site
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-web-app-hybrid-connection-single
    fact: There is one azurerm_web_app_hybrid_connection for each web_app_id and relay_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_app_hybrid_connection
    place: global
    type: azurerm_web_app_hybrid_connection
    scope: { from: web_app_id, ignore_case: true }
    key: { from: relay_id, ignore_case: true }
  - id: azurerm-web-application-firewall-policy-name
    fact: A name under Microsoft.Network/applicationGatewayWebApplicationFirewallPolicies is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_application_firewall_policy
    type: azurerm_web_application_firewall_policy
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: azurerm-web-pubsub-name
    fact: A name under Microsoft.SignalRService/webPubSub is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_pubsub
    type: [ azurerm_web_pubsub, azurerm_web_pubsub_socketio ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-web-pubsub-custom-certificate-name
    fact: A name under Microsoft.SignalRService/webPubSub/customCertificates is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_pubsub_custom_certificate
    place: global
    type: azurerm_web_pubsub_custom_certificate
    scope: { from: web_pubsub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-web-pubsub-custom-domain-name
    fact: A name under Microsoft.SignalRService/webPubSub/customDomains is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_pubsub_custom_domain
    place: global
    type: azurerm_web_pubsub_custom_domain
    scope: { from: web_pubsub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-web-pubsub-hub-name
    fact: A name under Microsoft.SignalRService/webPubSub/hubs is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_pubsub_hub
    type: azurerm_web_pubsub_hub
    scope: { from: web_pubsub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-web-pubsub-network-acl-single
    fact: There is one azurerm_web_pubsub_network_acl for each web_pubsub_id.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_pubsub_network_acl
    place: global
    type: azurerm_web_pubsub_network_acl
    key: { from: web_pubsub_id, ignore_case: true }
    certainty: possible
  - id: azurerm-web-pubsub-shared-private-link-resource-name
    fact: A name under Microsoft.SignalRService/webPubSub/sharedPrivateLinkResources is unique in its parent, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_pubsub_shared_private_link_resource
    type: azurerm_web_pubsub_shared_private_link_resource
    scope: { from: web_pubsub_id, ignore_case: true }
    key: { from: name, ignore_case: true }
  - id: azurerm-workloads-sap-discovery-virtual-instance-name
    fact: A name under Microsoft.Workloads/sapVirtualInstances is unique in its resource group, in any case.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/workloads_sap_discovery_virtual_instance
    type: [ azurerm_workloads_sap_discovery_virtual_instance, azurerm_workloads_sap_single_node_virtual_instance, azurerm_workloads_sap_three_tier_virtual_instance ]
    scope: { from: resource_group_name, ignore_case: true }
    key: { from: name, ignore_case: true }
