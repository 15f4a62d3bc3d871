version: 1
rules:
  - id: aci-bridge-domain-missing
    kind: missing
    fact: A subnet needs the bridge domain that its distinguished name lies under.
    error: Object may not exist
    source: https://github.com/hashicorp/terraform/issues/30809
    target:
      {
        type: aci_bridge_domain,
        key: { template: [{ from: [tenant_dn, parent_dn], first: true }, '/BD-', { from: name }] },
      }
    referrers:
      - { type: aci_subnet, key: parent_dn }
    examples:
      fires:
        aci_bridge_domain.a: { create: { tenant_dn: uni/tn-shop, name: web } }
        aci_subnet.a: { create: { parent_dn: uni/tn-shop/BD-web } }
      quiet:
        aci_bridge_domain.a: { create: { tenant_dn: uni/tn-shop, name: web } }
        aci_subnet.a: { create: { parent_dn: uni/tn-shop/BD-api } }
