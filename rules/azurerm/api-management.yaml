version: 1
rules:
  - id: azurerm-api-management-backend-in-use
    kind: in-use
    fact: A backend cannot be deleted while a policy sends requests to it.
    error: is used by the following entities
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_backend
    place: global
    target:
      {
        type: azurerm_api_management_backend,
        scope: { from: api_management_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type:
            [
              azurerm_api_management_api_policy,
              azurerm_api_management_api_operation_policy,
              azurerm_api_management_product_policy,
            ],
          scope: { from: api_management_name, ignore_case: true },
          key: { from: xml_content, pattern: 'backend-id="([^"]+)"', all: true, ignore_case: true },
        }
    examples:
      fires:
        azurerm_api_management_backend.old: { delete: { api_management_name: main, name: orders } }
        azurerm_api_management_api_policy.user:
          {
            update: { api_management_name: main, xml_content: '<set-backend-service backend-id="orders" />' },
            set: { xml_content: '<base />' },
          }
      quiet:
        azurerm_api_management_backend.old: { delete: { api_management_name: main, name: orders } }
        azurerm_api_management_api_policy.user: { keep: { api_management_name: main, xml_content: '<base />' } }

  - id: azurerm-api-management-named-value-missing
    kind: missing
    fact: A policy is checked when it is saved, so the named values that it uses must exist.
    error: Cannot find a property
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management_named_value
    place: global
    target:
      {
        type: azurerm_api_management_named_value,
        scope: { from: api_management_name, ignore_case: true },
        key: display_name,
      }
    referrers:
      - {
          type:
            [
              azurerm_api_management_api_policy,
              azurerm_api_management_api_operation_policy,
              azurerm_api_management_product_policy,
            ],
          scope: { from: api_management_name, ignore_case: true },
          key: { from: xml_content, pattern: '\{\{([\w.-]+)\}\}', all: true },
        }
    examples:
      fires:
        azurerm_api_management_named_value.new: { create: { api_management_name: main, display_name: key } }
        azurerm_api_management_api_policy.user:
          { create: { api_management_name: main, xml_content: '<value>{{key}}</value>' } }
      quiet:
        azurerm_api_management_named_value.new: { create: { api_management_name: main, display_name: key } }
        azurerm_api_management_api_policy.user:
          {
            create: { api_management_name: main, xml_content: '<value>{{key}}</value>' },
            depends_on: [azurerm_api_management_named_value.new],
          }
