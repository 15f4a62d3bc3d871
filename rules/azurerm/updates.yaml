# Changes that are refused until another object has let go, or while it is busy.
version: 1
define:
  balancer: &balancer { from: loadbalancer_id, ignore_case: true }
rules:
  - id: azurerm-interface-of-deleted-machine
    kind: serial
    fact: A network interface cannot be changed while its virtual machine is being deleted.
    error: since the VM is marked for deletion
    source: https://github.com/sassoftware/viya4-iac-azure/issues/140
    place: global
    holders:
      - type: [azurerm_virtual_machine, azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
        scope: { from: network_interface_ids, ignore_case: true }
        during: delete
      - type:
          - azurerm_network_interface_backend_address_pool_association
          - azurerm_network_interface_application_gateway_backend_address_pool_association
          - azurerm_network_interface_application_security_group_association
          - azurerm_network_interface_nat_rule_association
          - azurerm_network_interface_security_group_association
        scope: { from: network_interface_id, ignore_case: true }
        locked: true
    examples:
      fires:
        azurerm_linux_virtual_machine.a: { delete: { network_interface_ids: [nic-1] } }
        azurerm_network_interface_nat_rule_association.a: { delete: { network_interface_id: nic-1 } }
      quiet:
        - azurerm_linux_virtual_machine.a: { create: { network_interface_ids: [nic-1] } }
          azurerm_network_interface_nat_rule_association.a: { create: { network_interface_id: nic-1 } }
        - azurerm_network_interface_security_group_association.a: { delete: { network_interface_id: nic-1 } }
          azurerm_network_interface_nat_rule_association.a: { delete: { network_interface_id: nic-1 } }

  - id: azurerm-lb-frontend-dropped
    kind: in-use
    fact: A load balancer cannot give up a frontend while one of its rules uses it.
    error: InvalidResourceReference
    source: https://github.com/Azure/azure-sdk-for-go/issues/22813
    place: global
    refuses: drop
    target: { type: azurerm_lb, scope: { from: id, ignore_case: true }, key: frontend_ip_configuration.name }
    referrers:
      - type: [azurerm_lb_rule, azurerm_lb_nat_rule, azurerm_lb_nat_pool]
        scope: *balancer
        key: frontend_ip_configuration_name
      - { type: azurerm_lb_outbound_rule, scope: *balancer, key: frontend_ip_configuration.name }
    examples:
      fires:
        azurerm_lb.a: &frontends
          update: { id: lb-1, frontend_ip_configuration: [{ name: old }, { name: new }] }
          set: { frontend_ip_configuration: [{ name: new }] }
        azurerm_lb_rule.a:
          update: { loadbalancer_id: =azurerm_lb.a.id, frontend_ip_configuration_name: old }
          set: { frontend_ip_configuration_name: new }
      quiet:
        azurerm_lb.a: *frontends
        azurerm_lb_rule.a:
          update: { loadbalancer_id: =azurerm_lb.a.id, frontend_ip_configuration_name: new }
          set: { frontend_port: 443 }
