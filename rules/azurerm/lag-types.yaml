# Errors that pass with time, once a run has written or deleted one of these types.
version: 1
types:
  # One change at a time in a network, and each of these locks more than its own object.
  - type:
      - azurerm_virtual_network
      - azurerm_virtual_network_dns_servers
      - azurerm_virtual_network_peering
      - azurerm_virtual_network_gateway
      - azurerm_virtual_network_gateway_connection
      - azurerm_virtual_hub_connection
      - azurerm_subnet
      - azurerm_subnet_nat_gateway_association
      - azurerm_subnet_network_security_group_association
      - azurerm_subnet_route_table_association
      - azurerm_network_security_group
      - azurerm_network_security_rule
      - azurerm_network_interface
      - azurerm_private_endpoint
      - azurerm_route
      - azurerm_route_table
      - azurerm_firewall
      - azurerm_firewall_policy_rule_collection_group
      - azurerm_lb
      - azurerm_lb_rule
      - azurerm_lb_backend_address_pool
    retry:
      - { error: AnotherOperationInProgress, seconds: 600 }
      - { error: ReferencedResourceNotProvisioned, seconds: 600 }
  # An interface stays reserved for three minutes after its machine has gone.
  - type: [azurerm_virtual_machine, azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
    retry:
      - { error: NicReservedForAnotherVm, seconds: 240 }
      - { error: since the VM is marked for deletion, seconds: 240 }
  - type: azurerm_role_assignment
    retry: { error: please observe propagation time, seconds: 600 }
