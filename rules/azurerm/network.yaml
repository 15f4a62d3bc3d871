version: 1
rules:
  - id: azurerm-network-security-rule-priority
    kind: unique
    fact: A rule's priority is unique among a security group's rules of one direction.
    error: SecurityRuleConflict
    source: https://learn.microsoft.com/azure/virtual-network/network-security-groups-overview
    type: azurerm_network_security_rule
    scope:
      [
        { from: resource_group_name, ignore_case: true },
        { from: network_security_group_name, ignore_case: true },
        { from: direction, ignore_case: true },
      ]
    key: priority
    spare: { attribute: priority, min: 100, max: 4096, ordered: true }
    examples:
      same: { resource_group_name: main, network_security_group_name: web, direction: Inbound, priority: 200 }
      different: { priority: 300 }

  - id: azurerm-firewall-network-collection-priority
    kind: unique
    fact: A rule collection's priority is unique among a firewall's collections of one type.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall_network_rule_collection
    type: azurerm_firewall_network_rule_collection
    scope: [{ from: resource_group_name, ignore_case: true }, { from: azure_firewall_name, ignore_case: true }]
    key: priority
    spare: { attribute: priority, min: 100, max: 65000, ordered: true }
    examples:
      same: { resource_group_name: main, azure_firewall_name: edge, priority: 200 }
      different: { priority: 300 }

  - id: azurerm-firewall-application-collection-priority
    kind: unique
    fact: A rule collection's priority is unique among a firewall's collections of one type.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall_application_rule_collection
    type: azurerm_firewall_application_rule_collection
    scope: [{ from: resource_group_name, ignore_case: true }, { from: azure_firewall_name, ignore_case: true }]
    key: priority
    spare: { attribute: priority, min: 100, max: 65000, ordered: true }
    examples:
      same: { resource_group_name: main, azure_firewall_name: edge, priority: 200 }
      different: { priority: 300 }

  - id: azurerm-firewall-nat-collection-priority
    kind: unique
    fact: A rule collection's priority is unique among a firewall's collections of one type.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall_nat_rule_collection
    type: azurerm_firewall_nat_rule_collection
    scope: [{ from: resource_group_name, ignore_case: true }, { from: azure_firewall_name, ignore_case: true }]
    key: priority
    spare: { attribute: priority, min: 100, max: 65000, ordered: true }
    examples:
      same: { resource_group_name: main, azure_firewall_name: edge, priority: 200 }
      different: { priority: 300 }

  - id: azurerm-firewall-policy-group-priority
    kind: unique
    fact: A rule collection group's priority is unique in its firewall policy.
    source: https://learn.microsoft.com/azure/firewall/policy-rule-sets
    place: global
    type: azurerm_firewall_policy_rule_collection_group
    scope: { from: firewall_policy_id, ignore_case: true }
    key: priority
    spare: { attribute: priority, min: 100, max: 65000, ordered: true }
    examples: { same: { firewall_policy_id: edge, priority: 200 }, different: { priority: 300 } }

  - id: azurerm-traffic-manager-priority
    kind: unique
    fact: An endpoint's priority is unique in its profile.
    error: BadRequest
    source: https://learn.microsoft.com/azure/traffic-manager/traffic-manager-routing-methods
    place: global
    type:
      [
        azurerm_traffic_manager_azure_endpoint,
        azurerm_traffic_manager_external_endpoint,
        azurerm_traffic_manager_nested_endpoint,
      ]
    scope: { from: profile_id, ignore_case: true }
    key: priority
    spare: { attribute: priority, min: 1, max: 1000, ordered: true }
    examples: { same: { profile_id: main, priority: 200 }, different: { priority: 300 } }

  - id: azurerm-subnet-ranges
    kind: overlap
    fact: The ranges of a virtual network's subnets may not overlap.
    error: NetcfgSubnetRangesOverlap
    source: https://learn.microsoft.com/azure/virtual-network/virtual-network-manage-subnet
    type: azurerm_subnet
    scope: [{ from: resource_group_name, ignore_case: true }, { from: virtual_network_name, ignore_case: true }]
    range: { cidr: address_prefixes }
    examples:
      same: { resource_group_name: main, virtual_network_name: hub, address_prefixes: [10.0.0.0/24] }
      different: { address_prefixes: [10.0.1.0/24] }

  - id: azurerm-route-prefix
    kind: exclusive
    fact: A route table has one route for a prefix.
    source: https://learn.microsoft.com/azure/virtual-network/manage-route-table
    type: azurerm_route
    scope: [{ from: resource_group_name, ignore_case: true }, { from: route_table_name, ignore_case: true }]
    key: address_prefix
    owner: name
    examples:
      fires:
        azurerm_route.a:
          { delete: { resource_group_name: main, route_table_name: egress, name: a, address_prefix: 0.0.0.0/0 } }
        azurerm_route.b:
          { create: { resource_group_name: main, route_table_name: egress, name: b, address_prefix: 0.0.0.0/0 } }
      quiet:
        azurerm_route.a:
          { delete: { resource_group_name: main, route_table_name: egress, name: a, address_prefix: 0.0.0.0/0 } }
        azurerm_route.b:
          { create: { resource_group_name: main, route_table_name: egress, name: b, address_prefix: 10.0.0.0/8 } }

  - id: azurerm-peering-remote
    kind: exclusive
    fact: A virtual network has one peering with another.
    error: AnotherPeeringAlreadyReferencesRemoteVnet
    source: https://learn.microsoft.com/azure/virtual-network/virtual-network-manage-peering
    type: azurerm_virtual_network_peering
    scope: [{ from: resource_group_name, ignore_case: true }, { from: virtual_network_name, ignore_case: true }]
    key: { from: remote_virtual_network_id, ignore_case: true }
    owner: name
    examples:
      fires:
        azurerm_virtual_network_peering.a:
          {
            delete: { resource_group_name: main, virtual_network_name: hub, name: a, remote_virtual_network_id: spoke },
          }
        azurerm_virtual_network_peering.b:
          {
            create: { resource_group_name: main, virtual_network_name: hub, name: b, remote_virtual_network_id: spoke },
          }
      quiet:
        azurerm_virtual_network_peering.a:
          {
            delete: { resource_group_name: main, virtual_network_name: hub, name: a, remote_virtual_network_id: spoke },
          }
        azurerm_virtual_network_peering.b:
          {
            create: { resource_group_name: main, virtual_network_name: hub, name: b, remote_virtual_network_id: other },
          }

  - id: azurerm-private-dns-link
    kind: exclusive
    fact: A private DNS zone has one link to a virtual network.
    error: already linked to the virtual network
    source: https://learn.microsoft.com/azure/dns/private-dns-virtual-network-links
    type: azurerm_private_dns_zone_virtual_network_link
    scope: [{ from: resource_group_name, ignore_case: true }, { from: private_dns_zone_name, ignore_case: true }]
    key: { from: virtual_network_id, ignore_case: true }
    owner: name
    examples:
      fires:
        azurerm_private_dns_zone_virtual_network_link.a:
          {
            delete:
              { resource_group_name: main, private_dns_zone_name: example.internal, name: a, virtual_network_id: hub },
          }
        azurerm_private_dns_zone_virtual_network_link.b:
          {
            create:
              { resource_group_name: main, private_dns_zone_name: example.internal, name: b, virtual_network_id: hub },
          }
      quiet:
        azurerm_private_dns_zone_virtual_network_link.a:
          {
            delete:
              { resource_group_name: main, private_dns_zone_name: example.internal, name: a, virtual_network_id: hub },
          }
        azurerm_private_dns_zone_virtual_network_link.b:
          {
            create:
              {
                resource_group_name: main,
                private_dns_zone_name: example.internal,
                name: b,
                virtual_network_id: spoke,
              },
          }

  - id: azurerm-public-ip-owner
    kind: exclusive
    fact: A public IP address belongs to one resource at a time.
    source: https://learn.microsoft.com/azure/virtual-network/ip-services/public-ip-addresses
    place: global
    holders:
      - {
          type: [azurerm_network_interface, azurerm_firewall, azurerm_bastion_host, azurerm_virtual_network_gateway],
          key: { from: ip_configuration.public_ip_address_id, ignore_case: true },
          owner: { template: '{resource_group_name}/{name}' },
        }
      - {
          type: [azurerm_lb, azurerm_application_gateway],
          key: { from: frontend_ip_configuration.public_ip_address_id, ignore_case: true },
          owner: { template: '{resource_group_name}/{name}' },
        }
      - {
          type: azurerm_nat_gateway_public_ip_association,
          key: { from: public_ip_address_id, ignore_case: true },
          owner: nat_gateway_id,
        }
    examples:
      fires:
        azurerm_network_interface.a:
          { delete: { resource_group_name: main, name: a, ip_configuration: [{ public_ip_address_id: edge }] } }
        azurerm_network_interface.b:
          { create: { resource_group_name: main, name: b, ip_configuration: [{ public_ip_address_id: edge }] } }
      quiet:
        azurerm_network_interface.a:
          { delete: { resource_group_name: main, name: a, ip_configuration: [{ public_ip_address_id: edge }] } }
        azurerm_network_interface.b:
          { create: { resource_group_name: main, name: b, ip_configuration: [{ public_ip_address_id: other }] } }

  - id: azurerm-network-interface-owner
    kind: exclusive
    fact: A network interface belongs to one virtual machine at a time.
    error: NicInUse
    source: https://learn.microsoft.com/azure/virtual-network/virtual-network-network-interface-vm
    place: global
    type: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine, azurerm_virtual_machine]
    key: { from: network_interface_ids, ignore_case: true }
    owner: { template: '{resource_group_name}/{name}' }
    examples:
      fires:
        azurerm_linux_virtual_machine.a:
          { delete: { resource_group_name: main, name: a, network_interface_ids: [front] } }
        azurerm_linux_virtual_machine.b:
          { create: { resource_group_name: main, name: b, network_interface_ids: [front] } }
      quiet:
        azurerm_linux_virtual_machine.a:
          { delete: { resource_group_name: main, name: a, network_interface_ids: [front] } }
        azurerm_linux_virtual_machine.b:
          { create: { resource_group_name: main, name: b, network_interface_ids: [back] } }

  - id: azurerm-data-disk-lun
    kind: exclusive
    fact: A virtual machine has one disk at a LUN.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_data_disk_attachment
    place: global
    type: azurerm_virtual_machine_data_disk_attachment
    scope: { from: virtual_machine_id, ignore_case: true }
    key: lun
    owner: managed_disk_id
    examples:
      fires:
        azurerm_virtual_machine_data_disk_attachment.a:
          { delete: { virtual_machine_id: web, lun: 1, managed_disk_id: a } }
        azurerm_virtual_machine_data_disk_attachment.b:
          { create: { virtual_machine_id: web, lun: 1, managed_disk_id: b } }
      quiet:
        azurerm_virtual_machine_data_disk_attachment.a:
          { delete: { virtual_machine_id: web, lun: 1, managed_disk_id: a } }
        azurerm_virtual_machine_data_disk_attachment.b:
          { create: { virtual_machine_id: web, lun: 2, managed_disk_id: b } }

  - id: azurerm-lb-frontend-port
    kind: exclusive
    fact: One rule of a load balancer has a front end, a protocol and a port.
    source: https://learn.microsoft.com/azure/load-balancer/load-balancer-multivip-overview
    place: global
    type: [azurerm_lb_rule, azurerm_lb_nat_rule]
    scope: { from: loadbalancer_id, ignore_case: true }
    key:
      [
        frontend_ip_configuration_name,
        { from: protocol, ignore_case: true },
        { from: frontend_port, pattern: '^[1-9]\d*$' },
      ]
    owner: name
    examples:
      fires:
        azurerm_lb_rule.a:
          {
            delete:
              {
                loadbalancer_id: main,
                name: a,
                frontend_ip_configuration_name: public,
                protocol: Tcp,
                frontend_port: 443,
              },
          }
        azurerm_lb_rule.b:
          {
            create:
              {
                loadbalancer_id: main,
                name: b,
                frontend_ip_configuration_name: public,
                protocol: Tcp,
                frontend_port: 443,
              },
          }
      quiet:
        azurerm_lb_rule.a:
          {
            delete:
              {
                loadbalancer_id: main,
                name: a,
                frontend_ip_configuration_name: public,
                protocol: Tcp,
                frontend_port: 443,
              },
          }
        azurerm_lb_rule.b:
          {
            create:
              {
                loadbalancer_id: main,
                name: b,
                frontend_ip_configuration_name: public,
                protocol: Tcp,
                frontend_port: 80,
              },
          }

  - id: azurerm-dns-cname
    kind: unique
    fact: A name that has a CNAME record has no record of another type.
    error: CNAME record
    source: https://learn.microsoft.com/azure/dns/dns-zones-records
    holders:
      - {
          type:
            [
              azurerm_dns_a_record,
              azurerm_dns_aaaa_record,
              azurerm_dns_caa_record,
              azurerm_dns_mx_record,
              azurerm_dns_ns_record,
              azurerm_dns_ptr_record,
              azurerm_dns_srv_record,
              azurerm_dns_txt_record,
            ],
          scope: [{ from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true }],
          key: { from: name, ignore_case: true },
          owner: { template: other types },
        }
      - {
          type: azurerm_dns_cname_record,
          scope: [{ from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true }],
          key: { from: name, ignore_case: true },
          owner: { template: CNAME },
        }
    names: false
    examples:
      fires:
        azurerm_dns_a_record.a: { delete: { resource_group_name: main, zone_name: example.com, name: www } }
        azurerm_dns_cname_record.a: { create: { resource_group_name: main, zone_name: example.com, name: www } }
      quiet:
        azurerm_dns_a_record.a: { delete: { resource_group_name: main, zone_name: example.com, name: www } }
        azurerm_dns_txt_record.a: { create: { resource_group_name: main, zone_name: example.com, name: www } }

  - id: azurerm-private-dns-cname
    kind: unique
    fact: A name that has a CNAME record has no record of another type.
    error: CNAME record
    source: https://learn.microsoft.com/azure/dns/dns-zones-records
    holders:
      - {
          type:
            [
              azurerm_private_dns_a_record,
              azurerm_private_dns_aaaa_record,
              azurerm_private_dns_mx_record,
              azurerm_private_dns_ptr_record,
              azurerm_private_dns_srv_record,
              azurerm_private_dns_txt_record,
            ],
          scope: [{ from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true }],
          key: { from: name, ignore_case: true },
          owner: { template: other types },
        }
      - {
          type: azurerm_private_dns_cname_record,
          scope: [{ from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true }],
          key: { from: name, ignore_case: true },
          owner: { template: CNAME },
        }
    names: false
    examples:
      fires:
        azurerm_private_dns_a_record.a: { delete: { resource_group_name: main, zone_name: example.com, name: www } }
        azurerm_private_dns_cname_record.a: { create: { resource_group_name: main, zone_name: example.com, name: www } }
      quiet:
        azurerm_private_dns_a_record.a: { delete: { resource_group_name: main, zone_name: example.com, name: www } }
        azurerm_private_dns_txt_record.a: { create: { resource_group_name: main, zone_name: example.com, name: www } }

  - id: azurerm-dns-mx-record
    kind: unique
    fact: A name has one MX record set.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_mx_record
    type: azurerm_dns_mx_record
    scope: [{ from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true }]
    key: { from: name, ignore_case: true, default: '@' }
    examples: { same: { resource_group_name: main, zone_name: main, name: one }, different: { name: two } }

  - id: azurerm-private-dns-mx-record
    kind: unique
    fact: A name has one MX record set.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_mx_record
    type: azurerm_private_dns_mx_record
    scope: [{ from: resource_group_name, ignore_case: true }, { from: zone_name, ignore_case: true }]
    key: { from: name, ignore_case: true, default: '@' }
    examples: { same: { resource_group_name: main, zone_name: main, name: one }, different: { name: two } }

  - id: azurerm-subnet-network-security-group-association
    kind: unique
    fact: A subnet has one network security group.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subnet_network_security_group_association
    place: global
    type: azurerm_subnet_network_security_group_association
    key: { from: subnet_id, ignore_case: true }
    examples: { same: { subnet_id: one }, different: { subnet_id: two } }

  - id: azurerm-subnet-route-table-association
    kind: unique
    fact: A subnet has one route table.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subnet_route_table_association
    place: global
    type: azurerm_subnet_route_table_association
    key: { from: subnet_id, ignore_case: true }
    examples: { same: { subnet_id: one }, different: { subnet_id: two } }

  - id: azurerm-subnet-nat-gateway-association
    kind: unique
    fact: A subnet has one NAT gateway.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subnet_nat_gateway_association
    place: global
    type: azurerm_subnet_nat_gateway_association
    key: { from: subnet_id, ignore_case: true }
    examples: { same: { subnet_id: one }, different: { subnet_id: two } }

  - id: azurerm-network-interface-security-group-association
    kind: unique
    fact: A network interface has one network security group.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_interface_security_group_association
    place: global
    type: azurerm_network_interface_security_group_association
    key: { from: network_interface_id, ignore_case: true }
    examples: { same: { network_interface_id: one }, different: { network_interface_id: two } }

  - id: azurerm-network-interface-application-security-group-association
    kind: unique
    fact: An interface is in an application security group once.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_interface_application_security_group_association
    place: global
    type: azurerm_network_interface_application_security_group_association
    key: [{ from: network_interface_id, ignore_case: true }, { from: application_security_group_id, ignore_case: true }]
    examples:
      same: { network_interface_id: one, application_security_group_id: one }
      different: { application_security_group_id: two }

  - id: azurerm-network-interface-backend-address-pool-association
    kind: unique
    fact: An IP configuration is in a backend pool once.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_interface_backend_address_pool_association
    place: global
    type: azurerm_network_interface_backend_address_pool_association
    key:
      [
        { from: network_interface_id, ignore_case: true },
        { from: ip_configuration_name, ignore_case: true },
        { from: backend_address_pool_id, ignore_case: true },
      ]
    examples:
      same: { network_interface_id: one, ip_configuration_name: one, backend_address_pool_id: one }
      different: { backend_address_pool_id: two }

  - id: azurerm-network-interface-application-gateway-backend-address-pool-association
    kind: unique
    fact: An IP configuration is in a backend pool once.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_interface_application_gateway_backend_address_pool_association
    place: global
    type: azurerm_network_interface_application_gateway_backend_address_pool_association
    key:
      [
        { from: network_interface_id, ignore_case: true },
        { from: ip_configuration_name, ignore_case: true },
        { from: backend_address_pool_id, ignore_case: true },
      ]
    examples:
      same: { network_interface_id: one, ip_configuration_name: one, backend_address_pool_id: one }
      different: { backend_address_pool_id: two }

  - id: azurerm-network-interface-nat-rule-association
    kind: unique
    fact: An IP configuration has a NAT rule once.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_interface_nat_rule_association
    place: global
    type: azurerm_network_interface_nat_rule_association
    key:
      [
        { from: network_interface_id, ignore_case: true },
        { from: ip_configuration_name, ignore_case: true },
        { from: nat_rule_id, ignore_case: true },
      ]
    examples:
      same: { network_interface_id: one, ip_configuration_name: one, nat_rule_id: one }
      different: { nat_rule_id: two }

  - id: azurerm-nat-gateway-public-ip-association
    kind: unique
    fact: A NAT gateway has an address once.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/nat_gateway_public_ip_association
    place: global
    type: azurerm_nat_gateway_public_ip_association
    key: [{ from: nat_gateway_id, ignore_case: true }, { from: public_ip_address_id, ignore_case: true }]
    examples:
      same: { nat_gateway_id: one, public_ip_address_id: one }
      different: { public_ip_address_id: two }

  - id: azurerm-nat-gateway-public-ip-prefix-association
    kind: unique
    fact: A NAT gateway has a prefix once.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/nat_gateway_public_ip_prefix_association
    place: global
    type: azurerm_nat_gateway_public_ip_prefix_association
    key: [{ from: nat_gateway_id, ignore_case: true }, { from: public_ip_prefix_id, ignore_case: true }]
    examples: { same: { nat_gateway_id: one, public_ip_prefix_id: one }, different: { public_ip_prefix_id: two } }

  - id: azurerm-virtual-machine-data-disk-attachment
    kind: unique
    fact: A disk is attached to a virtual machine once.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_data_disk_attachment
    place: global
    type: azurerm_virtual_machine_data_disk_attachment
    key: [{ from: virtual_machine_id, ignore_case: true }, { from: managed_disk_id, ignore_case: true }]
    examples: { same: { virtual_machine_id: one, managed_disk_id: one }, different: { managed_disk_id: two } }

  - id: azurerm-app-service-virtual-network-swift-connection
    kind: unique
    fact: An app has one virtual network connection.
    error: already exists - to be managed via Terraform
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_virtual_network_swift_connection
    place: global
    type: azurerm_app_service_virtual_network_swift_connection
    key: { from: app_service_id, ignore_case: true }
    examples: { same: { app_service_id: one }, different: { app_service_id: two } }

  - id: azurerm-virtual-network-dns-servers
    kind: clobber
    fact: A virtual network has one list of DNS servers, which deleting the old entry empties.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network_dns_servers
    place: global
    type: azurerm_virtual_network_dns_servers
    key: { from: virtual_network_id, ignore_case: true }
    examples: { same: { virtual_network_id: one }, different: { virtual_network_id: two } }

  - id: azurerm-private-dns-link-first
    kind: missing
    fact: A flexible server can use a private DNS zone only once the zone is linked to its network.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/postgresql_flexible_server
    any: true
    target:
      { type: azurerm_private_dns_zone_virtual_network_link, key: { from: private_dns_zone_name, ignore_case: true } }
    referrers:
      - {
          type: [azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server],
          key: { from: private_dns_zone_id, through: name, pattern: '[^/]+$', ignore_case: true },
        }
    examples:
      { target: { private_dns_zone_name: one }, referrer: { private_dns_zone_id: =target.private_dns_zone_name } }

  - id: azurerm-subnet-associations-first
    kind: missing
    fact: A managed instance needs its subnet to have a security group and a route table.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_managed_instance
    place: global
    every: true
    target:
      {
        type: [azurerm_subnet_network_security_group_association, azurerm_subnet_route_table_association],
        key: { from: subnet_id, ignore_case: true },
      }
    referrers:
      - { type: azurerm_mssql_managed_instance, key: { from: subnet_id, ignore_case: true } }
    examples: { target: { subnet_id: one }, referrer: { subnet_id: =target.subnet_id } }

  - id: azurerm-virtual-hub-ip-first
    kind: missing
    fact: A route server needs its address before a BGP connection.
    source: https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_hub_bgp_connection
    place: global
    every: true
    target: { type: azurerm_virtual_hub_ip, key: { from: virtual_hub_id, ignore_case: true } }
    referrers:
      - { type: azurerm_virtual_hub_bgp_connection, key: { from: virtual_hub_id, ignore_case: true } }
    examples: { target: { virtual_hub_id: one }, referrer: { virtual_hub_id: =target.virtual_hub_id } }
