version: 1
rules:
  - id: azure-native-subnet-in-use
    kind: in-use
    fact: A subnet cannot be deleted while anything has an address in it.
    error: InUseSubnetCannotBeDeleted
    source: https://github.com/pulumi/pulumi/issues/13972
    target: { type: 'azure-native:network:Subnet', key: { from: id, ignore_case: true } }
    referrers:
      - { type: 'azure-native:network:PrivateEndpoint', key: { from: subnet.id, ignore_case: true }, recreatable: true }
      - {
          type:
            [
              'azure-native:network:NetworkInterface',
              'azure-native:network:AzureFirewall',
              'azure-native:network:BastionHost',
              'azure-native:network:VirtualNetworkGateway',
            ],
          key: { from: ip_configurations.subnet.id, ignore_case: true },
        }
      - {
          type: 'azure-native:network:LoadBalancer',
          key: { from: frontend_ip_configurations.subnet.id, ignore_case: true },
        }
      - {
          type: 'azure-native:network:ApplicationGateway',
          key: { from: gateway_ip_configurations.subnet.id, ignore_case: true },
        }
    examples: { target: {}, referrer: { subnet: [{ id: =target.id }] } }

  - id: azure-native-public-ip-in-use
    kind: in-use
    fact: A public IP address cannot be deleted while anything has it.
    error: PublicIPAddressCannotBeDeleted
    source: https://github.com/hashicorp/terraform/issues/23169
    target: { type: 'azure-native:network:PublicIPAddress', key: { from: id, ignore_case: true } }
    referrers:
      - {
          type:
            [
              'azure-native:network:NetworkInterface',
              'azure-native:network:AzureFirewall',
              'azure-native:network:BastionHost',
              'azure-native:network:VirtualNetworkGateway',
            ],
          key: { from: ip_configurations.public_ip_address.id, ignore_case: true },
        }
      - {
          type: ['azure-native:network:LoadBalancer', 'azure-native:network:ApplicationGateway'],
          key: { from: frontend_ip_configurations.public_ip_address.id, ignore_case: true },
        }
      - { type: 'azure-native:network:NatGateway', key: { from: public_ip_addresses.id, ignore_case: true } }
    examples: { target: {}, referrer: { ip_configurations: [{ public_ip_address: [{ id: =target.id }] }] } }

  - id: azure-native-subnet-part-in-use
    kind: in-use
    fact: A security group or a route table cannot be deleted while a subnet or an interface has it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/114
    target:
      {
        type: ['azure-native:network:NetworkSecurityGroup', 'azure-native:network:RouteTable'],
        key: { from: id, ignore_case: true },
      }
    referrers:
      - {
          type: ['azure-native:network:Subnet', 'azure-native:network:NetworkInterface'],
          key: { from: [network_security_group.id, route_table.id], ignore_case: true },
        }
      - {
          type: 'azure-native:network:VirtualNetwork',
          key: { from: [subnets.network_security_group.id, subnets.route_table.id], ignore_case: true },
        }
    examples: { target: {}, referrer: { network_security_group: [{ id: =target.id }] } }
