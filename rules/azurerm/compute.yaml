version: 1
rules:
  - id: azurerm-virtual-machine-extensions-one-at-a-time
    kind: serial
    fact: Extensions that are installed on one machine at once compete for its package manager.
    source: https://github.com/hashicorp/terraform-plugin-sdk/issues/67
    place: global
    holders:
      - { type: azurerm_virtual_machine_extension, key: { from: virtual_machine_id, ignore_case: true } }
    examples:
      fires:
        azurerm_virtual_machine_extension.a: { create: { virtual_machine_id: one } }
        azurerm_virtual_machine_extension.b: { create: { virtual_machine_id: one } }
      quiet:
        azurerm_virtual_machine_extension.a: { create: { virtual_machine_id: one } }
        azurerm_virtual_machine_extension.b:
          { create: { virtual_machine_id: one }, depends_on: [azurerm_virtual_machine_extension.a] }

  - id: azurerm-lb-rule-first
    kind: missing
    fact: A scale set can use a health probe only once a load balancing rule does.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/orchestrated_virtual_machine_scale_set
    place: global
    any: true
    target: { type: azurerm_lb_rule, key: { from: probe_id, ignore_case: true } }
    referrers:
      - {
          type: [azurerm_linux_virtual_machine_scale_set, azurerm_windows_virtual_machine_scale_set],
          key: { from: health_probe_id, ignore_case: true },
        }
    examples: { target: { probe_id: one }, referrer: { health_probe_id: =target.probe_id } }
