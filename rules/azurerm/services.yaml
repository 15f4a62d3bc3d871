version: 1
rules:
  - id: azurerm-resource-group
    kind: unique
    fact: A resource group's name is unique in its subscription, in any case.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_group
    type: azurerm_resource_group
    key: { from: name, ignore_case: true }
    examples: { same: { name: one }, different: { name: two } }

  - id: azurerm-key-vault-secret
    kind: unique
    fact: A secret's name is unique in its vault.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault_secret
    place: global
    type: azurerm_key_vault_secret
    scope: { from: key_vault_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { key_vault_id: main, name: one }, different: { name: two } }

  - id: azurerm-key-vault-key
    kind: unique
    fact: A key's name is unique in its vault.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault_key
    place: global
    type: azurerm_key_vault_key
    scope: { from: key_vault_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { key_vault_id: main, name: one }, different: { name: two } }

  - id: azurerm-key-vault-certificate
    kind: unique
    fact: A certificate's name is unique in its vault.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault_certificate
    place: global
    type: azurerm_key_vault_certificate
    scope: { from: key_vault_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { key_vault_id: main, name: one }, different: { name: two } }

  - id: azurerm-key-vault-access-policy
    kind: unique
    fact: A principal has one access policy in a vault.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault_access_policy
    place: global
    holders:
      - type: azurerm_key_vault_access_policy
        scope: { from: key_vault_id, ignore_case: true }
        key: [{ from: object_id, ignore_case: true }, { from: application_id, ignore_case: true, default: '-' }]
      - {
          type: azurerm_key_vault,
          inline: access_policy,
          scope: { from: id, ignore_case: true },
          key:
            [
              { from: access_policy.object_id, ignore_case: true },
              { from: access_policy.application_id, ignore_case: true, default: '-' },
            ],
        }
    examples:
      same: { key_vault_id: main, object_id: one, application_id: one }
      different: { application_id: two }

  - id: azurerm-storage-container
    kind: unique
    fact: A container's name is unique in its account.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_container
    place: global
    type: azurerm_storage_container
    scope: { from: [storage_account_name, storage_account_id], first: true, pattern: '[^/]+$', ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { storage_account_name: main, name: one }, different: { name: two } }

  - id: azurerm-storage-share
    kind: unique
    fact: A share's name is unique in its account.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_share
    place: global
    type: azurerm_storage_share
    scope: { from: [storage_account_name, storage_account_id], first: true, pattern: '[^/]+$', ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { storage_account_name: main, name: one }, different: { name: two } }

  - id: azurerm-storage-queue
    kind: unique
    fact: A queue's name is unique in its account.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_queue
    place: global
    type: azurerm_storage_queue
    scope: { from: [storage_account_name, storage_account_id], first: true, pattern: '[^/]+$', ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { storage_account_name: main, name: one }, different: { name: two } }

  - id: azurerm-storage-table
    kind: unique
    fact: A table's name is unique in its account.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_table
    place: global
    type: azurerm_storage_table
    scope: { from: storage_account_name, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { storage_account_name: main, name: one }, different: { name: two } }

  - id: azurerm-storage-data-lake-gen2-filesystem
    kind: unique
    fact: A file system's name is unique in its account.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_data_lake_gen2_filesystem
    place: global
    type: azurerm_storage_data_lake_gen2_filesystem
    scope: { from: storage_account_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { storage_account_id: main, name: one }, different: { name: two } }

  - id: azurerm-storage-blob
    kind: unique
    fact: A blob's name is unique in its container.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_blob
    place: global
    type: azurerm_storage_blob
    scope: [{ from: storage_account_name, ignore_case: true }, { from: storage_container_name, ignore_case: true }]
    key: name
    examples:
      same: { storage_account_name: main, storage_container_name: main, name: one }
      different: { name: two }

  - id: azurerm-storage-management-policy
    kind: unique
    fact: An account has one management policy.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_management_policy
    place: global
    type: azurerm_storage_management_policy
    key: { from: storage_account_id, ignore_case: true }
    examples: { same: { storage_account_id: one }, different: { storage_account_id: two } }

  - id: azurerm-storage-account-network-rules
    kind: unique
    fact: An account has one set of network rules.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_account_network_rules
    place: global
    type: azurerm_storage_account_network_rules
    key: { from: storage_account_id, ignore_case: true }
    examples: { same: { storage_account_id: one }, different: { storage_account_id: two } }

  - id: azurerm-storage-account-customer-managed-key
    kind: unique
    fact: An account has one customer-managed key.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_account_customer_managed_key
    place: global
    type: azurerm_storage_account_customer_managed_key
    key: { from: storage_account_id, ignore_case: true }
    examples: { same: { storage_account_id: one }, different: { storage_account_id: two } }

  - id: azurerm-mssql-server-extended-auditing-policy
    kind: unique
    fact: A server has one auditing policy.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_server_extended_auditing_policy
    place: global
    type: azurerm_mssql_server_extended_auditing_policy
    key: { from: server_id, ignore_case: true }
    examples: { same: { server_id: one }, different: { server_id: two } }

  - id: azurerm-mssql-database-extended-auditing-policy
    kind: unique
    fact: A database has one auditing policy.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_database_extended_auditing_policy
    place: global
    type: azurerm_mssql_database_extended_auditing_policy
    key: { from: database_id, ignore_case: true }
    examples: { same: { database_id: one }, different: { database_id: two } }

  - id: azurerm-eventhub
    kind: unique
    fact: An event hub's name is unique in its namespace.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub
    place: global
    type: azurerm_eventhub
    scope: { from: [namespace_name, namespace_id], first: true, pattern: '[^/]+$', ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { namespace_name: main, name: one }, different: { name: two } }

  - id: azurerm-eventgrid-event-subscription
    kind: unique
    fact: An event subscription's name is unique in its scope.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_event_subscription
    place: global
    type: azurerm_eventgrid_event_subscription
    scope: { from: scope, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { scope: main, name: one }, different: { name: two } }

  - id: azurerm-eventgrid-system-topic-event-subscription
    kind: unique
    fact: An event subscription's name is unique in its topic.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_system_topic_event_subscription
    type: azurerm_eventgrid_system_topic_event_subscription
    scope: [{ from: resource_group_name, ignore_case: true }, { from: system_topic, ignore_case: true }]
    key: { from: name, ignore_case: true }
    examples: { same: { resource_group_name: main, system_topic: main, name: one }, different: { name: two } }

  - id: azurerm-linux-web-app-slot
    kind: unique
    fact: A slot's name is unique in its app.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_web_app_slot
    place: global
    type: [azurerm_linux_web_app_slot, azurerm_windows_web_app_slot]
    scope: { from: app_service_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { app_service_id: main, name: one }, different: { name: two } }

  - id: azurerm-linux-function-app-slot
    kind: unique
    fact: A slot's name is unique in its app.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_function_app_slot
    place: global
    type: [azurerm_linux_function_app_slot, azurerm_windows_function_app_slot]
    scope: { from: function_app_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { function_app_id: main, name: one }, different: { name: two } }

  - id: azurerm-app-service-custom-hostname-binding
    kind: unique
    fact: An app has a host name once.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_custom_hostname_binding
    type: azurerm_app_service_custom_hostname_binding
    scope: [{ from: resource_group_name, ignore_case: true }, { from: app_service_name, ignore_case: true }]
    key: { from: hostname, ignore_case: true }
    examples:
      same: { resource_group_name: main, app_service_name: main, hostname: one }
      different: { hostname: two }

  - id: azurerm-app-configuration-key
    kind: unique
    fact: A store has one value for a key and a label.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_configuration_key
    place: global
    type: azurerm_app_configuration_key
    scope: { from: configuration_store_id, ignore_case: true }
    key: [key, { from: label, default: '-' }]
    examples: { same: { configuration_store_id: main, key: one, label: one }, different: { label: two } }

  - id: azurerm-federated-identity-credential
    kind: unique
    fact: A federated credential's name is unique in its identity.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/federated_identity_credential
    place: global
    type: azurerm_federated_identity_credential
    scope: { from: [parent_id, user_assigned_identity_id], first: true, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { parent_id: main, name: one }, different: { name: two } }

  - id: azurerm-monitor-diagnostic-setting
    kind: unique
    fact: A diagnostic setting's name is unique on its resource.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_diagnostic_setting
    place: global
    type: azurerm_monitor_diagnostic_setting
    scope: { from: target_resource_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { target_resource_id: main, name: one }, different: { name: two } }

  - id: azurerm-monitor-data-collection-rule-association
    kind: unique
    fact: An association's name is unique on its resource.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/monitor_data_collection_rule_association
    place: global
    type: azurerm_monitor_data_collection_rule_association
    scope: { from: target_resource_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { target_resource_id: main, name: one }, different: { name: two } }

  - id: azurerm-management-lock
    kind: unique
    fact: A lock's name is unique in its scope.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/management_lock
    place: global
    type: azurerm_management_lock
    scope: { from: scope, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { scope: main, name: one }, different: { name: two } }

  - id: azurerm-management-group
    kind: unique
    fact: A management group's name is unique in its tenant.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/management_group
    place: global
    type: azurerm_management_group
    key: { from: name, ignore_case: true }
    examples: { same: { name: one }, different: { name: two } }

  - id: azurerm-management-group-policy-assignment
    kind: unique
    fact: A policy assignment's name is unique in its scope.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/management_group_policy_assignment
    place: global
    type: azurerm_management_group_policy_assignment
    scope: { from: management_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { management_group_id: main, name: one }, different: { name: two } }

  - id: azurerm-subscription-policy-assignment
    kind: unique
    fact: A policy assignment's name is unique in its scope.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subscription_policy_assignment
    place: global
    type: azurerm_subscription_policy_assignment
    scope: { from: subscription_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { subscription_id: main, name: one }, different: { name: two } }

  - id: azurerm-resource-group-policy-assignment
    kind: unique
    fact: A policy assignment's name is unique in its scope.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_group_policy_assignment
    place: global
    type: azurerm_resource_group_policy_assignment
    scope: { from: resource_group_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { resource_group_id: main, name: one }, different: { name: two } }

  - id: azurerm-resource-policy-assignment
    kind: unique
    fact: A policy assignment's name is unique in its scope.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_policy_assignment
    place: global
    type: azurerm_resource_policy_assignment
    scope: { from: resource_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { resource_id: main, name: one }, different: { name: two } }

  - id: azurerm-kubernetes-cluster-extension
    kind: unique
    fact: An extension's name is unique in its cluster.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_cluster_extension
    place: global
    type: azurerm_kubernetes_cluster_extension
    scope: { from: cluster_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { cluster_id: main, name: one }, different: { name: two } }

  - id: azurerm-kubernetes-flux-configuration
    kind: unique
    fact: A Flux configuration's name is unique in its cluster.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_flux_configuration
    place: global
    type: azurerm_kubernetes_flux_configuration
    scope: { from: cluster_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { cluster_id: main, name: one }, different: { name: two } }

  - id: azurerm-api-management-api-policy
    kind: unique
    fact: An API has one policy.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_policy
    type: azurerm_api_management_api_policy
    scope: [{ from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }]
    key: { from: api_name, ignore_case: true }
    examples:
      same: { resource_group_name: main, api_management_name: main, api_name: one }
      different: { api_name: two }

  - id: azurerm-api-management-api-operation-policy
    kind: unique
    fact: An operation has one policy.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_operation_policy
    type: azurerm_api_management_api_operation_policy
    scope:
      [
        { from: resource_group_name, ignore_case: true },
        { from: api_management_name, ignore_case: true },
        { from: api_name, ignore_case: true },
      ]
    key: { from: operation_id, ignore_case: true }
    examples:
      same: { resource_group_name: main, api_management_name: main, api_name: main, operation_id: one }
      different: { operation_id: two }

  - id: azurerm-api-management-product-policy
    kind: unique
    fact: A product has one policy.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_product_policy
    type: azurerm_api_management_product_policy
    scope: [{ from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }]
    key: { from: product_id, ignore_case: true }
    examples:
      same: { resource_group_name: main, api_management_name: main, product_id: one }
      different: { product_id: two }

  - id: azurerm-policy-definition
    kind: unique
    fact: A definition's name is unique in its subscription or management group.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/policy_definition
    type: azurerm_policy_definition
    scope: { from: management_group_id, ignore_case: true, default: '-' }
    key: { from: name, ignore_case: true }
    examples: { same: { name: one }, different: { name: two } }

  - id: azurerm-policy-set-definition
    kind: unique
    fact: A definition's name is unique in its subscription or management group.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/policy_set_definition
    type: azurerm_policy_set_definition
    scope: { from: management_group_id, ignore_case: true, default: '-' }
    key: { from: name, ignore_case: true }
    examples: { same: { name: one }, different: { name: two } }

  - id: azurerm-role-assignment
    kind: unique
    fact: A principal holds a role in a scope once.
    error: RoleAssignmentExists
    source: https://learn.microsoft.com/azure/role-based-access-control/troubleshooting
    place: global
    type: azurerm_role_assignment
    scope: { from: scope, ignore_case: true }
    key:
      [
        { from: principal_id, ignore_case: true },
        { from: [role_definition_name, role_definition_id], pattern: '[^/]+$', ignore_case: true },
      ]
    recreatable: true
    examples:
      same: { scope: main, principal_id: one, role_definition_name: one }
      different: { role_definition_name: two }

  - id: azurerm-role-definition-name
    kind: unique
    fact: A custom role's name is unique in its tenant.
    error: RoleDefinitionWithSameNameExists
    source: https://learn.microsoft.com/azure/role-based-access-control/troubleshooting
    type: azurerm_role_definition
    key: { from: name, ignore_case: true }
    examples: { same: { name: one }, different: { name: two } }

  - id: azurerm-postgresql-flexible-server-parameter
    kind: clobber
    fact: A server has one value for a parameter, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_flexible_server_configuration
    place: global
    type: azurerm_postgresql_flexible_server_configuration
    scope: { from: server_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { server_id: main, name: one }, different: { name: two } }

  - id: azurerm-mysql-flexible-server-parameter
    kind: clobber
    fact: A server has one value for a parameter, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mysql_flexible_server_configuration
    type: azurerm_mysql_flexible_server_configuration
    scope: [{ from: resource_group_name, ignore_case: true }, { from: server_name, ignore_case: true }]
    key: { from: name, ignore_case: true }
    examples: { same: { resource_group_name: main, server_name: main, name: one }, different: { name: two } }

  - id: azurerm-postgresql-server-parameter
    kind: clobber
    fact: A server has one value for a parameter, which deleting the old entry resets.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_configuration
    type: azurerm_postgresql_configuration
    scope: [{ from: resource_group_name, ignore_case: true }, { from: server_name, ignore_case: true }]
    key: { from: name, ignore_case: true }
    examples: { same: { resource_group_name: main, server_name: main, name: one }, different: { name: two } }

  - id: azurerm-api-management-api
    kind: unique
    fact: An API has one revision of a number.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api
    type: azurerm_api_management_api
    scope: [{ from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }]
    key: [{ from: name, ignore_case: true }, { from: revision, ignore_case: true }]
    examples:
      same: { resource_group_name: main, api_management_name: main, name: one, revision: one }
      different: { revision: two }

  - id: azurerm-api-management-product
    kind: unique
    fact: A product's id is unique in its service.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_product
    type: azurerm_api_management_product
    scope: [{ from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }]
    key: { from: product_id, ignore_case: true }
    examples:
      same: { resource_group_name: main, api_management_name: main, product_id: one }
      different: { product_id: two }

  - id: azurerm-api-management-named-value
    kind: unique
    fact: A named value's name is unique in its service.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_named_value
    type: azurerm_api_management_named_value
    scope: [{ from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }]
    key: { from: name, ignore_case: true }
    examples:
      same: { resource_group_name: main, api_management_name: main, name: one }
      different: { name: two }

  - id: azurerm-api-management-api-operation
    kind: unique
    fact: An operation's id is unique in its API.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_operation
    type: azurerm_api_management_api_operation
    scope:
      [
        { from: resource_group_name, ignore_case: true },
        { from: api_management_name, ignore_case: true },
        { from: api_name, ignore_case: true },
      ]
    key: { from: operation_id, ignore_case: true }
    examples:
      same: { resource_group_name: main, api_management_name: main, api_name: main, operation_id: one }
      different: { operation_id: two }

  - id: azurerm-api-management-product-api
    kind: unique
    fact: An API is in a product once.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_product_api
    type: azurerm_api_management_product_api
    scope: [{ from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }]
    key: [{ from: product_id, ignore_case: true }, { from: api_name, ignore_case: true }]
    examples:
      same: { resource_group_name: main, api_management_name: main, product_id: one, api_name: one }
      different: { api_name: two }

  - id: azurerm-api-management-product-group
    kind: unique
    fact: A group sees a product once.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_product_group
    type: azurerm_api_management_product_group
    scope: [{ from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }]
    key: [{ from: product_id, ignore_case: true }, { from: group_name, ignore_case: true }]
    examples:
      same: { resource_group_name: main, api_management_name: main, product_id: one, group_name: one }
      different: { group_name: two }

  - id: azurerm-netapp-volume
    kind: unique
    fact: A volume's name is unique in its pool.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/netapp_volume
    type: azurerm_netapp_volume
    scope:
      [
        { from: resource_group_name, ignore_case: true },
        { from: account_name, ignore_case: true },
        { from: pool_name, ignore_case: true },
      ]
    key: { from: name, ignore_case: true }
    examples:
      same: { resource_group_name: main, account_name: main, pool_name: main, name: one }
      different: { name: two }

  - id: azurerm-cosmosdb-table
    kind: unique
    fact: A table's name is unique in its account.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_table
    type: azurerm_cosmosdb_table
    scope: [{ from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }]
    key: { from: name, ignore_case: true }
    examples: { same: { resource_group_name: main, account_name: main, name: one }, different: { name: two } }

  - id: azurerm-traffic-manager-azure-endpoint
    kind: unique
    fact: An endpoint's name is unique in its profile.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/traffic_manager_azure_endpoint
    place: global
    type: azurerm_traffic_manager_azure_endpoint
    scope: { from: profile_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { profile_id: main, name: one }, different: { name: two } }

  - id: azurerm-traffic-manager-external-endpoint
    kind: unique
    fact: An endpoint's name is unique in its profile.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/traffic_manager_external_endpoint
    place: global
    type: azurerm_traffic_manager_external_endpoint
    scope: { from: profile_id, ignore_case: true }
    key: { from: name, ignore_case: true }
    examples: { same: { profile_id: main, name: one }, different: { name: two } }

  - id: azurerm-express-route-circuit-peering
    kind: unique
    fact: A circuit has one peering of a type.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/express_route_circuit_peering
    type: azurerm_express_route_circuit_peering
    scope: [{ from: resource_group_name, ignore_case: true }, { from: express_route_circuit_name, ignore_case: true }]
    key: { from: peering_type, ignore_case: true }
    examples:
      same: { resource_group_name: main, express_route_circuit_name: main, peering_type: one }
      different: { peering_type: two }

  - id: azurerm-api-management-api-contents
    kind: lost-child
    fact: Deleting an API deletes its operations and policies, and takes it out of its products.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api
    target:
      {
        type: azurerm_api_management_api,
        scope: [{ from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }],
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_api_management_api_operation,
              azurerm_api_management_api_policy,
              azurerm_api_management_api_operation_policy,
              azurerm_api_management_product_api,
            ],
          scope: [{ from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }],
          key: { from: api_name, ignore_case: true },
          recreatable: true,
        }
    examples:
      target: { resource_group_name: main, api_management_name: main, name: one }
      referrer: { resource_group_name: main, api_management_name: main, api_name: =target.name }

  - id: azurerm-api-management-operation-policy
    kind: lost-child
    fact: An operation's policy goes with it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_api_operation_policy
    target:
      {
        type: azurerm_api_management_api_operation,
        scope:
          [
            { from: resource_group_name, ignore_case: true },
            { from: api_management_name, ignore_case: true },
            { from: api_name, ignore_case: true },
          ],
        key: { from: operation_id, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_api_management_api_operation_policy,
          scope:
            [
              { from: resource_group_name, ignore_case: true },
              { from: api_management_name, ignore_case: true },
              { from: api_name, ignore_case: true },
            ],
          key: { from: operation_id, ignore_case: true },
          recreatable: true,
        }
    examples:
      target: { resource_group_name: main, api_management_name: main, api_name: main, operation_id: one }
      referrer:
        { resource_group_name: main, api_management_name: main, api_name: main, operation_id: =target.operation_id }

  - id: azurerm-api-management-product-contents
    kind: lost-child
    fact: A product's policy, and its links to APIs and groups, go with it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_product
    target:
      {
        type: azurerm_api_management_product,
        scope: [{ from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }],
        key: { from: product_id, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_api_management_product_api,
              azurerm_api_management_product_group,
              azurerm_api_management_product_policy,
            ],
          scope: [{ from: resource_group_name, ignore_case: true }, { from: api_management_name, ignore_case: true }],
          key: { from: product_id, ignore_case: true },
          recreatable: true,
        }
    examples:
      target: { resource_group_name: main, api_management_name: main, product_id: one }
      referrer: { resource_group_name: main, api_management_name: main, product_id: =target.product_id }

  - id: azurerm-cosmosdb-containers
    kind: lost-child
    fact: Deleting a database deletes its containers.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_container
    target:
      {
        type: azurerm_cosmosdb_sql_database,
        scope: [{ from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }],
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_cosmosdb_sql_container,
          scope: [{ from: resource_group_name, ignore_case: true }, { from: account_name, ignore_case: true }],
          key: { from: database_name, ignore_case: true },
        }
    examples:
      target: { resource_group_name: main, account_name: main, name: one }
      referrer: { resource_group_name: main, account_name: main, database_name: =target.name }

  - id: azurerm-eventhub-contents
    kind: lost-child
    fact: Deleting an event hub deletes its consumer groups and authorization rules.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventhub_consumer_group
    target:
      {
        type: azurerm_eventhub,
        scope: { from: [namespace_name, namespace_id], first: true, pattern: '[^/]+$', ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: [azurerm_eventhub_consumer_group, azurerm_eventhub_authorization_rule],
          scope: { from: namespace_name, ignore_case: true },
          key: { from: eventhub_name, ignore_case: true },
        }
    examples:
      target: { namespace_name: main, name: one }
      referrer: { namespace_name: main, eventhub_name: =target.name }

  - id: azurerm-diagnostic-settings
    kind: quota
    fact: A resource has five diagnostic settings at most.
    error: The limit of 5 diagnostic settings was reached
    source: https://learn.microsoft.com/azure/azure-monitor/essentials/diagnostic-settings
    place: global
    type: azurerm_monitor_diagnostic_setting
    scope: { from: target_resource_id, ignore_case: true }
    limit: 5
    examples:
      fires:
        azurerm_monitor_diagnostic_setting.k0: { keep: { target_resource_id: main } }
        azurerm_monitor_diagnostic_setting.k1: { keep: { target_resource_id: main } }
        azurerm_monitor_diagnostic_setting.k2: { keep: { target_resource_id: main } }
        azurerm_monitor_diagnostic_setting.k3: { keep: { target_resource_id: main } }
        azurerm_monitor_diagnostic_setting.old: { replace: { target_resource_id: main }, create_before_destroy: true }
      quiet:
        azurerm_monitor_diagnostic_setting.k0: { keep: { target_resource_id: main } }
        azurerm_monitor_diagnostic_setting.old: { replace: { target_resource_id: main }, create_before_destroy: true }

  - id: azurerm-api-management-policy
    kind: clobber
    fact: A service has one global policy, which deleting the old entry removes.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_policy
    place: global
    type: azurerm_api_management_policy
    key: { from: api_management_id, ignore_case: true }
    examples: { same: { api_management_id: one }, different: { api_management_id: two } }

  - id: azurerm-storage-static-website
    kind: clobber
    fact: An account has one static website setting, which deleting the old entry turns off.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_account_static_website
    place: global
    type: azurerm_storage_account_static_website
    key: { from: storage_account_id, ignore_case: true }
    examples: { same: { storage_account_id: one }, different: { storage_account_id: two } }

  - id: azurerm-storage-account-contents
    kind: lost-child
    fact: Deleting a storage account deletes its containers, blobs, shares, queues and tables.
    source: https://learn.microsoft.com/azure/storage/common/storage-account-create
    place: global
    target: { type: azurerm_storage_account, key: { from: name, ignore_case: true } }
    referrers:
      - {
          type:
            [
              azurerm_storage_container,
              azurerm_storage_blob,
              azurerm_storage_share,
              azurerm_storage_queue,
              azurerm_storage_table,
            ],
          key: { from: storage_account_name, ignore_case: true },
        }
    examples: { target: { name: one }, referrer: { storage_account_name: =target.name } }

  - id: azurerm-storage-container-blobs
    kind: lost-child
    fact: Deleting a container deletes its blobs.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_container
    place: global
    target:
      {
        type: azurerm_storage_container,
        scope: { from: [storage_account_name, storage_account_id], first: true, pattern: '[^/]+$', ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_storage_blob,
          scope: { from: storage_account_name, ignore_case: true },
          key: { from: storage_container_name, ignore_case: true },
        }
    examples:
      target: { storage_account_name: main, name: one }
      referrer: { storage_account_name: main, storage_container_name: =target.name }

  - id: azurerm-mssql-elastic-pools
    kind: lost-child
    fact: Deleting a server deletes its elastic pools.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_elasticpool
    target:
      {
        type: azurerm_mssql_server,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_mssql_elasticpool,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: server_name, ignore_case: true },
        }
    examples:
      target: { resource_group_name: main, name: one }
      referrer: { resource_group_name: main, server_name: =target.name }

  - id: azurerm-key-vault-access-policy-first
    kind: missing
    fact: A vault with access policies lets nobody write a secret, a key or a certificate before a policy says so.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/key_vault_key
    place: global
    certainty: possible
    any: true
    target: { type: azurerm_key_vault_access_policy, key: { from: key_vault_id, ignore_case: true } }
    referrers:
      - {
          type:
            [
              azurerm_key_vault_secret,
              azurerm_key_vault_key,
              azurerm_key_vault_certificate,
              azurerm_key_vault_certificate_contacts,
            ],
          key: { from: key_vault_id, ignore_case: true },
        }
    examples: { target: { key_vault_id: one }, referrer: { key_vault_id: =target.key_vault_id } }

  - id: azurerm-frontdoor-origin-first
    kind: missing
    fact: A route or a rule can name an origin group only once it has an origin.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_route
    place: global
    any: true
    target: { type: azurerm_cdn_frontdoor_origin, key: { from: cdn_frontdoor_origin_group_id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_route, key: { from: cdn_frontdoor_origin_group_id, ignore_case: true } }
      - {
          type: azurerm_cdn_frontdoor_rule,
          key: { from: actions.route_configuration_override_action.cdn_frontdoor_origin_group_id, ignore_case: true },
        }
    examples:
      {
        target: { cdn_frontdoor_origin_group_id: one },
        referrer: { cdn_frontdoor_origin_group_id: =target.cdn_frontdoor_origin_group_id },
      }

  - id: azurerm-synapse-firewall-rule-first
    kind: missing
    fact: A workspace's own endpoint answers only once a firewall rule lets the caller in.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/synapse_role_assignment
    place: global
    certainty: possible
    any: true
    target: { type: azurerm_synapse_firewall_rule, key: { from: synapse_workspace_id, ignore_case: true } }
    referrers:
      - {
          type: [azurerm_synapse_role_assignment, azurerm_synapse_managed_private_endpoint],
          key: { from: synapse_workspace_id, ignore_case: true },
        }
    examples:
      { target: { synapse_workspace_id: one }, referrer: { synapse_workspace_id: =target.synapse_workspace_id } }

  - id: azurerm-backup-storage-account-first
    kind: missing
    fact: A share can be protected only once its storage account is registered with the vault.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/backup_protected_file_share
    place: global
    every: true
    target: { type: azurerm_backup_container_storage_account, key: { from: storage_account_id, ignore_case: true } }
    referrers:
      - { type: azurerm_backup_protected_file_share, key: { from: source_storage_account_id, ignore_case: true } }
    examples:
      { target: { storage_account_id: one }, referrer: { source_storage_account_id: =target.storage_account_id } }

  - id: azurerm-flux-extension-first
    kind: missing
    fact: A Flux configuration needs its cluster's Flux extension.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_flux_configuration
    place: global
    every: true
    target:
      {
        type: azurerm_kubernetes_cluster_extension,
        key: { from: cluster_id, ignore_case: true },
        when: { extension_type: microsoft.flux },
      }
    referrers:
      - { type: azurerm_kubernetes_flux_configuration, key: { from: cluster_id, ignore_case: true } }
    examples:
      { target: { extension_type: microsoft.flux, cluster_id: one }, referrer: { cluster_id: =target.cluster_id } }

  - id: azurerm-storage-sync-cloud-endpoint-first
    kind: missing
    fact: A sync group needs its cloud endpoint before a server endpoint.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_sync_server_endpoint
    place: global
    every: true
    target: { type: azurerm_storage_sync_cloud_endpoint, key: { from: storage_sync_group_id, ignore_case: true } }
    referrers:
      - { type: azurerm_storage_sync_server_endpoint, key: { from: storage_sync_group_id, ignore_case: true } }
    examples:
      { target: { storage_sync_group_id: one }, referrer: { storage_sync_group_id: =target.storage_sync_group_id } }

  - id: azurerm-stream-analytics-parts-first
    kind: missing
    fact: A job can start only once it has its inputs and outputs.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/stream_analytics_job_schedule
    every: true
    target:
      {
        type:
          [
            azurerm_stream_analytics_stream_input_blob,
            azurerm_stream_analytics_stream_input_eventhub,
            azurerm_stream_analytics_stream_input_iothub,
            azurerm_stream_analytics_output_blob,
            azurerm_stream_analytics_output_eventhub,
            azurerm_stream_analytics_output_mssql,
          ],
        key: { from: stream_analytics_job_name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_stream_analytics_job_schedule,
          key: { from: stream_analytics_job_id, through: name, pattern: '[^/]+$', ignore_case: true },
        }
    examples:
      {
        target: { stream_analytics_job_name: one },
        referrer: { stream_analytics_job_id: =target.stream_analytics_job_name },
      }

  - id: azurerm-kusto-cluster-one-at-a-time
    kind: serial
    fact: A cluster is in maintenance while it adds a managed private endpoint, and refuses another.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/22010
    holders:
      - {
          type: azurerm_kusto_cluster_managed_private_endpoint,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: cluster_name, ignore_case: true },
        }
    examples:
      fires:
        azurerm_kusto_cluster_managed_private_endpoint.a: { create: { resource_group_name: one, cluster_name: one } }
        azurerm_kusto_cluster_managed_private_endpoint.b: { create: { resource_group_name: one, cluster_name: one } }
      quiet:
        azurerm_kusto_cluster_managed_private_endpoint.a: { create: { resource_group_name: one, cluster_name: one } }
        azurerm_kusto_cluster_managed_private_endpoint.b:
          {
            create: { resource_group_name: one, cluster_name: one },
            depends_on: [azurerm_kusto_cluster_managed_private_endpoint.a],
          }

  - id: azurerm-eventhub-namespace-hubs
    kind: lost-child
    fact: Deleting a namespace deletes its event hubs.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/25576
    place: global
    target: { type: azurerm_eventhub_namespace, key: { from: name, ignore_case: true } }
    referrers:
      - { type: azurerm_eventhub, key: { from: namespace_name, ignore_case: true } }
    examples: { target: { name: one }, referrer: { namespace_name: =target.name } }
