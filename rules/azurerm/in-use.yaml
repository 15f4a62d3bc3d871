version: 1
rules:
  - id: azurerm-public-ip-in-use
    kind: in-use
    fact: A public IP address cannot be deleted while anything has it.
    error: PublicIPAddressCannotBeDeleted
    source: https://learn.microsoft.com/azure/virtual-network/ip-services/virtual-network-public-ip-address
    place: global
    target: { type: azurerm_public_ip, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: [azurerm_network_interface, azurerm_firewall, azurerm_bastion_host, azurerm_virtual_network_gateway],
          key: { from: ip_configuration.public_ip_address_id, ignore_case: true },
        }
      - {
          type: [azurerm_lb, azurerm_application_gateway],
          key: { from: frontend_ip_configuration.public_ip_address_id, ignore_case: true },
        }
      - {
          type: azurerm_nat_gateway_public_ip_association,
          key: { from: public_ip_address_id, ignore_case: true },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { ip_configuration: [{ public_ip_address_id: =target.id }] } }

  - id: azurerm-public-ip-prefix-in-use
    kind: in-use
    fact: A public IP prefix cannot be deleted while an address or a NAT gateway uses it.
    error: InUsePublicIpPrefixCannotBeDeleted
    source: https://learn.microsoft.com/azure/virtual-network/ip-services/manage-public-ip-address-prefix
    place: global
    target: { type: azurerm_public_ip_prefix, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_public_ip, key: { from: public_ip_prefix_id, ignore_case: true } }
      - {
          type: azurerm_nat_gateway_public_ip_prefix_association,
          key: { from: public_ip_prefix_id, ignore_case: true },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { public_ip_prefix_id: =target.id } }

  - id: azurerm-subnet-in-use
    kind: in-use
    fact: A subnet cannot be deleted while anything has an address in it.
    error: InUseSubnetCannotBeDeleted
    source: https://learn.microsoft.com/azure/virtual-network/virtual-network-manage-subnet
    place: global
    target: { type: azurerm_subnet, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: [azurerm_network_interface, azurerm_firewall, azurerm_bastion_host, azurerm_virtual_network_gateway],
          key: { from: ip_configuration.subnet_id, ignore_case: true },
        }
      - {
          type:
            [
              azurerm_private_endpoint,
              azurerm_redis_cache,
              azurerm_mssql_managed_instance,
              azurerm_app_service_virtual_network_swift_connection,
            ],
          key: { from: subnet_id, ignore_case: true },
        }
      - { type: azurerm_lb, key: { from: frontend_ip_configuration.subnet_id, ignore_case: true } }
      - { type: azurerm_application_gateway, key: { from: gateway_ip_configuration.subnet_id, ignore_case: true } }
      - {
          type: azurerm_kubernetes_cluster,
          key: { from: [default_node_pool.vnet_subnet_id, default_node_pool.pod_subnet_id], ignore_case: true },
        }
      - {
          type: azurerm_kubernetes_cluster_node_pool,
          key: { from: [vnet_subnet_id, pod_subnet_id], ignore_case: true },
        }
      - {
          type:
            [
              azurerm_linux_virtual_machine_scale_set,
              azurerm_windows_virtual_machine_scale_set,
              azurerm_orchestrated_virtual_machine_scale_set,
            ],
          key: { from: network_interface.ip_configuration.subnet_id, ignore_case: true },
        }
      - {
          type: [azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server],
          key: { from: delegated_subnet_id, ignore_case: true },
        }
      - { type: azurerm_container_app_environment, key: { from: infrastructure_subnet_id, ignore_case: true } }
      - {
          type:
            [azurerm_linux_web_app, azurerm_windows_web_app, azurerm_linux_function_app, azurerm_windows_function_app],
          key: { from: virtual_network_subnet_id, ignore_case: true },
          mirror: true,
        }
    examples: { target: { name: one }, referrer: { ip_configuration: [{ subnet_id: =target.id }] } }

  - id: azurerm-network-interface-in-use
    kind: in-use
    fact: A network interface cannot be deleted while a virtual machine has it.
    error: NicInUse
    source: https://learn.microsoft.com/azure/virtual-network/virtual-network-network-interface
    place: global
    target: { type: azurerm_network_interface, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine, azurerm_virtual_machine],
          key: { from: network_interface_ids, ignore_case: true },
        }
    examples: { target: { name: one }, referrer: { network_interface_ids: =target.id } }

  - id: azurerm-network-security-group-in-use
    kind: in-use
    fact: A network security group cannot be deleted while a subnet or an interface uses it.
    error: InUseNetworkSecurityGroupCannotBeDeleted
    source: https://learn.microsoft.com/azure/virtual-network/manage-network-security-group
    place: global
    target: { type: azurerm_network_security_group, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type:
            [azurerm_subnet_network_security_group_association, azurerm_network_interface_security_group_association],
          key: { from: network_security_group_id, ignore_case: true },
          recreatable: true,
        }
      - {
          type:
            [
              azurerm_linux_virtual_machine_scale_set,
              azurerm_windows_virtual_machine_scale_set,
              azurerm_orchestrated_virtual_machine_scale_set,
            ],
          key: { from: network_interface.network_security_group_id, ignore_case: true },
        }
    examples: { target: { name: one }, referrer: { network_security_group_id: =target.id } }

  - id: azurerm-application-security-group-in-use
    kind: in-use
    fact: An application security group cannot be deleted while a rule or an interface uses it.
    error: cannot be deleted
    source: https://learn.microsoft.com/azure/virtual-network/manage-network-security-group
    place: global
    target: { type: azurerm_application_security_group, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: azurerm_network_security_rule,
          key:
            {
              from: [source_application_security_group_ids, destination_application_security_group_ids],
              ignore_case: true,
            },
        }
      - {
          type: azurerm_network_interface_application_security_group_association,
          key: { from: application_security_group_id, ignore_case: true },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { source_application_security_group_ids: =target.id } }

  - id: azurerm-route-table-in-use
    kind: in-use
    fact: A route table cannot be deleted while a subnet uses it.
    error: InUseRouteTableCannotBeDeleted
    source: https://learn.microsoft.com/azure/virtual-network/manage-route-table
    place: global
    target: { type: azurerm_route_table, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: azurerm_subnet_route_table_association,
          key: { from: route_table_id, ignore_case: true },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { route_table_id: =target.id } }

  - id: azurerm-nat-gateway-in-use
    kind: in-use
    fact: A NAT gateway cannot be deleted while a subnet uses it.
    error: CannotDeleteNatGatewayAssociatedToSubnet
    source: https://learn.microsoft.com/azure/nat-gateway/manage-nat-gateway
    place: global
    target: { type: azurerm_nat_gateway, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: azurerm_subnet_nat_gateway_association,
          key: { from: nat_gateway_id, ignore_case: true },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { nat_gateway_id: =target.id } }

  - id: azurerm-lb-probe-in-use
    kind: in-use
    fact: A probe cannot be deleted while a load balancing rule uses it.
    error: InvalidResourceReference
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_probe
    place: global
    target: { type: azurerm_lb_probe, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_lb_rule, key: { from: probe_id, ignore_case: true } }
    examples: { target: { name: one }, referrer: { probe_id: =target.id } }

  - id: azurerm-lb-backend-pool-in-use
    kind: in-use
    fact: A backend pool cannot be deleted while a rule or a scale set uses it.
    error: InvalidResourceReference
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_backend_address_pool
    place: global
    target: { type: azurerm_lb_backend_address_pool, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_lb_rule, key: { from: backend_address_pool_ids, ignore_case: true } }
      - { type: azurerm_lb_outbound_rule, key: { from: backend_address_pool_id, ignore_case: true } }
      - {
          type:
            [
              azurerm_linux_virtual_machine_scale_set,
              azurerm_windows_virtual_machine_scale_set,
              azurerm_orchestrated_virtual_machine_scale_set,
            ],
          key: { from: network_interface.ip_configuration.load_balancer_backend_address_pool_ids, ignore_case: true },
        }
    examples: { target: { name: one }, referrer: { backend_address_pool_ids: =target.id } }

  - id: azurerm-waf-policy-in-use
    kind: in-use
    fact: A web application firewall policy cannot be deleted while an application gateway uses it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/web_application_firewall_policy
    place: global
    target: { type: azurerm_web_application_firewall_policy, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: azurerm_application_gateway,
          key:
            {
              from: [firewall_policy_id, http_listener.firewall_policy_id, url_path_map.path_rule.firewall_policy_id],
              ignore_case: true,
            },
        }
    examples: { target: { name: one }, referrer: { firewall_policy_id: =target.id } }

  - id: azurerm-firewall-policy-in-use
    kind: in-use
    fact: A firewall policy cannot be deleted while a firewall or a child policy uses it.
    error: cannot be deleted
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall_policy
    place: global
    target: { type: azurerm_firewall_policy, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_firewall, key: { from: firewall_policy_id, ignore_case: true } }
      - { type: azurerm_firewall_policy, key: { from: base_policy_id, ignore_case: true } }
    examples: { target: { name: one }, referrer: { firewall_policy_id: =target.id } }

  - id: azurerm-ip-group-in-use
    kind: in-use
    fact: An IP group cannot be deleted while a firewall rule uses it.
    error: cannot be deleted
    source: https://learn.microsoft.com/azure/firewall/ip-groups
    place: global
    target: { type: azurerm_ip_group, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: azurerm_firewall_policy_rule_collection_group,
          key:
            {
              from:
                [
                  network_rule_collection.rule.source_ip_groups,
                  network_rule_collection.rule.destination_ip_groups,
                  application_rule_collection.rule.source_ip_groups,
                  nat_rule_collection.rule.source_ip_groups,
                ],
              ignore_case: true,
            },
        }
    examples:
      target: { name: one }
      referrer: { network_rule_collection: [{ rule: [{ source_ip_groups: =target.id }] }] }

  - id: azurerm-network-gateway-in-use
    kind: in-use
    fact: A virtual or local network gateway cannot be deleted while it has a connection.
    error: cannot be deleted
    source: https://learn.microsoft.com/azure/vpn-gateway/vpn-gateway-delete-vnet-gateway-portal
    place: global
    target:
      { type: [azurerm_virtual_network_gateway, azurerm_local_network_gateway], key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: azurerm_virtual_network_gateway_connection,
          key:
            {
              from: [virtual_network_gateway_id, local_network_gateway_id, peer_virtual_network_gateway_id],
              ignore_case: true,
            },
        }
    examples: { target: { name: one }, referrer: { virtual_network_gateway_id: =target.id } }

  - id: azurerm-frontdoor-origin-group-in-use
    kind: in-use
    fact: An origin group cannot be deleted while a route uses it.
    error: still associated with a route
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_origin_group
    place: global
    target: { type: azurerm_cdn_frontdoor_origin_group, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_route, key: { from: cdn_frontdoor_origin_group_id, ignore_case: true } }
    examples: { target: { name: one }, referrer: { cdn_frontdoor_origin_group_id: =target.id } }

  - id: azurerm-frontdoor-rule-set-in-use
    kind: in-use
    fact: A rule set cannot be deleted while a route uses it.
    error: still associated with a route
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_rule_set
    place: global
    target: { type: azurerm_cdn_frontdoor_rule_set, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_route, key: { from: cdn_frontdoor_rule_set_ids, ignore_case: true } }
    examples: { target: { name: one }, referrer: { cdn_frontdoor_rule_set_ids: =target.id } }

  - id: azurerm-service-plan-in-use
    kind: in-use
    fact: An App Service plan cannot be deleted while it has apps.
    source: https://learn.microsoft.com/azure/app-service/app-service-plan-manage
    place: global
    target: { type: [azurerm_service_plan, azurerm_app_service_plan], key: { from: id, ignore_case: true } }
    referrers:
      - {
          type:
            [azurerm_linux_web_app, azurerm_windows_web_app, azurerm_linux_function_app, azurerm_windows_function_app],
          key: { from: service_plan_id, ignore_case: true },
        }
      - {
          type: [azurerm_app_service, azurerm_function_app, azurerm_logic_app_standard],
          key: { from: app_service_plan_id, ignore_case: true },
        }
    examples: { target: { name: one }, referrer: { service_plan_id: =target.id } }

  - id: azurerm-managed-disk-in-use
    kind: in-use
    fact: A disk cannot be deleted while it is attached to a virtual machine.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_data_disk_attachment
    place: global
    target: { type: azurerm_managed_disk, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: azurerm_virtual_machine_data_disk_attachment,
          key: { from: managed_disk_id, ignore_case: true },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { managed_disk_id: =target.id } }

  - id: azurerm-availability-set-in-use
    kind: in-use
    fact: An availability set cannot be deleted while it has virtual machines.
    error: OperationNotAllowed
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/availability_set
    place: global
    target: { type: azurerm_availability_set, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine, azurerm_virtual_machine],
          key: { from: availability_set_id, ignore_case: true },
        }
    examples: { target: { name: one }, referrer: { availability_set_id: =target.id } }

  - id: azurerm-elastic-pool-in-use
    kind: in-use
    fact: An elastic pool cannot be deleted while it has databases.
    error: ElasticPoolNotEmpty
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_elasticpool
    place: global
    target: { type: azurerm_mssql_elasticpool, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_mssql_database, key: { from: elastic_pool_id, ignore_case: true } }
    examples: { target: { name: one }, referrer: { elastic_pool_id: =target.id } }

  - id: azurerm-container-app-environment-in-use
    kind: in-use
    fact: A Container Apps environment cannot be deleted while it has apps.
    error: ManagedEnvironmentHasContainerApps
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app_environment
    place: global
    target: { type: azurerm_container_app_environment, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: [azurerm_container_app, azurerm_container_app_job],
          key: { from: container_app_environment_id, ignore_case: true },
        }
    examples: { target: { name: one }, referrer: { container_app_environment_id: =target.id } }

  - id: azurerm-policy-definition-in-use
    kind: in-use
    fact: A policy definition cannot be deleted while an initiative lists it.
    error: InvalidDeletePolicyDefinitionRequest
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/policy_set_definition
    place: global
    target: { type: azurerm_policy_definition, key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: [azurerm_policy_set_definition, azurerm_management_group_policy_set_definition],
          key: { from: policy_definition_reference.policy_definition_id, ignore_case: true },
        }
    examples:
      target: { name: one }
      referrer: { policy_definition_reference: [{ policy_definition_id: =target.id }] }

  - id: azurerm-backup-policy-in-use
    kind: in-use
    fact: A backup policy cannot be deleted while it protects anything.
    error: BMSUserErrorPolicyObjectInUse
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/backup_policy_vm
    place: global
    target: { type: [azurerm_backup_policy_vm, azurerm_backup_policy_file_share], key: { from: id, ignore_case: true } }
    referrers:
      - {
          type: [azurerm_backup_protected_vm, azurerm_backup_protected_file_share],
          key: { from: backup_policy_id, ignore_case: true },
        }
    examples: { target: { name: one }, referrer: { backup_policy_id: =target.id } }

  - id: azurerm-role-definition-in-use
    kind: in-use
    fact: A custom role cannot be deleted while it is assigned.
    error: RoleDefinitionHasAssignments
    source: https://learn.microsoft.com/azure/role-based-access-control/custom-roles
    place: global
    target:
      {
        type: azurerm_role_definition,
        key: { from: role_definition_resource_id, pattern: '[^/]+$', ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_role_assignment,
          key: { from: role_definition_id, pattern: '[^/]+$', ignore_case: true },
          recreatable: true,
        }
    examples:
      target: { role_definition_resource_id: one }
      referrer: { role_definition_id: =target.role_definition_resource_id }

  - id: azurerm-private-dns-zone-in-use
    kind: in-use
    fact: A private DNS zone cannot be deleted while it is linked to a network.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_zone_virtual_network_link
    target:
      {
        type: azurerm_private_dns_zone,
        scope: { from: resource_group_name, ignore_case: true },
        key: { from: name, ignore_case: true },
      }
    referrers:
      - {
          type: azurerm_private_dns_zone_virtual_network_link,
          scope: { from: resource_group_name, ignore_case: true },
          key: { from: private_dns_zone_name, ignore_case: true },
          recreatable: true,
        }
    examples:
      target: { resource_group_name: main, name: one }
      referrer: { resource_group_name: main, private_dns_zone_name: =target.name }

  - id: azurerm-ddos-protection-plan-in-use
    kind: in-use
    fact: A DDoS protection plan cannot be deleted while a network has it.
    error: InUseDdosProtectionPlanCannotBeDeleted
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_ddos_protection_plan
    place: global
    target: { type: azurerm_network_ddos_protection_plan, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_network, key: { from: ddos_protection_plan.id, ignore_case: true } }
    examples: { target: {}, referrer: { ddos_protection_plan: [{ id: =target.id }] } }

  - id: azurerm-frontdoor-custom-domain-in-use
    kind: in-use
    fact: A custom domain cannot be deleted while a route or a security policy has it.
    error: still associated with a route
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_custom_domain_association
    place: global
    certainty: possible
    target: { type: azurerm_cdn_frontdoor_custom_domain, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_route, key: { from: cdn_frontdoor_custom_domain_ids, ignore_case: true } }
      - {
          type: azurerm_cdn_frontdoor_security_policy,
          key: { from: security_policies.firewall.association.domain.cdn_frontdoor_domain_id, ignore_case: true },
        }
    examples: { target: {}, referrer: { cdn_frontdoor_custom_domain_ids: =target.id } }

  - id: azurerm-private-link-service-in-use
    kind: in-use
    fact: A private link service cannot be deleted while a Front Door origin reaches through it.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cdn_frontdoor_origin
    place: global
    target: { type: azurerm_private_link_service, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_cdn_frontdoor_origin, key: { from: private_link.private_link_target_id, ignore_case: true } }
    examples: { target: {}, referrer: { private_link: [{ private_link_target_id: =target.id }] } }

  - id: azurerm-public-ip-of-management-in-use
    kind: in-use
    fact: A public IP address cannot be deleted while a firewall's management, a route server or API Management has it.
    error: PublicIPAddressCannotBeDeleted
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall
    place: global
    target: { type: azurerm_public_ip, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_firewall, key: { from: management_ip_configuration.public_ip_address_id, ignore_case: true } }
      - { type: [azurerm_route_server, azurerm_api_management], key: { from: public_ip_address_id, ignore_case: true } }
    examples: { target: {}, referrer: { management_ip_configuration: [{ public_ip_address_id: =target.id }] } }

  - id: azurerm-subnet-of-service-in-use
    kind: in-use
    fact: A subnet cannot be deleted while a service has an address in it.
    error: InUseSubnetCannotBeDeleted
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/400
    place: global
    target: { type: azurerm_subnet, key: { from: id, ignore_case: true } }
    referrers:
      - { type: azurerm_container_group, key: { from: subnet_ids, ignore_case: true } }
      - {
          type: [azurerm_route_server, azurerm_netapp_volume, azurerm_private_dns_resolver_outbound_endpoint],
          key: { from: subnet_id, ignore_case: true },
        }
      - {
          type: azurerm_private_dns_resolver_inbound_endpoint,
          key: { from: ip_configurations.subnet_id, ignore_case: true },
        }
      - { type: azurerm_private_link_service, key: { from: nat_ip_configuration.subnet_id, ignore_case: true } }
      - { type: azurerm_api_management, key: { from: virtual_network_configuration.subnet_id, ignore_case: true } }
      - { type: azurerm_firewall, key: { from: management_ip_configuration.subnet_id, ignore_case: true } }
      - {
          type:
            [
              azurerm_linux_web_app_slot,
              azurerm_windows_web_app_slot,
              azurerm_linux_function_app_slot,
              azurerm_windows_function_app_slot,
              azurerm_logic_app_standard,
            ],
          key: { from: virtual_network_subnet_id, ignore_case: true },
          mirror: true,
        }
    examples: { target: {}, referrer: { subnet_ids: =target.id } }
