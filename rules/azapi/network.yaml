version: 1
rules:
  - id: azapi-network-children-one-at-a-time
    kind: serial
    fact: A virtual hub or a virtual network takes one change of its children at a time, and this provider locks only what `locks` lists.
    error: ConflictError
    source: https://github.com/Azure/terraform-provider-azapi/issues/117
    holders:
      - {
          type: azapi_resource,
          key: { from: parent_id, ignore_case: true },
          when: { type: { matches: '^Microsoft\.Network/(virtualHubs|virtualNetworks)/' }, locks: '' },
        }
    examples:
      fires:
        azapi_resource.a:
          { create: { type: 'Microsoft.Network/virtualHubs/bgpConnections@2021-05-01', parent_id: one } }
        azapi_resource.b:
          { create: { type: 'Microsoft.Network/virtualHubs/bgpConnections@2021-05-01', parent_id: one } }
      quiet:
        azapi_resource.a:
          { create: { type: 'Microsoft.Network/virtualHubs/bgpConnections@2021-05-01', parent_id: one } }
        azapi_resource.b:
          {
            create: { type: 'Microsoft.Network/virtualHubs/bgpConnections@2021-05-01', parent_id: one },
            depends_on: [azapi_resource.a],
          }
