version: 1
rules:
  - id: panos-address-in-use
    kind: in-use
    fact: An address or a group of them cannot be deleted while a rule or a group names it.
    error: cannot be deleted because of references from
    source: https://github.com/PaloAltoNetworks/terraform-provider-panos/issues/239
    target:
      {
        type:
          [
            panos_address,
            panos_address_object,
            panos_address_group,
            panos_panorama_address_object,
            panos_panorama_address_group,
          ],
        key: name,
      }
    referrers:
      - { type: [panos_address_group, panos_panorama_address_group], key: { from: [static, static_addresses] } }
      - {
          type:
            [
              panos_security_rule_group,
              panos_security_policy,
              panos_security_policy_rules,
              panos_nat_policy,
              panos_nat_policy_rules,
              panos_panorama_security_rule_group,
              panos_panorama_security_policy,
            ],
          key: { from: ['**.source_addresses', '**.destination_addresses'] },
        }
    examples: { target: { name: one }, referrer: { static: =target.name } }

  - id: panos-service-in-use
    kind: in-use
    fact: A service or a group of them cannot be deleted while a rule or a group names it.
    error: cannot be deleted because of references from
    source: https://github.com/PaloAltoNetworks/terraform-provider-panos/issues/238
    target:
      {
        type:
          [
            panos_service,
            panos_service_object,
            panos_service_group,
            panos_panorama_service_object,
            panos_panorama_service_group,
          ],
        key: name,
      }
    referrers:
      - { type: [panos_service_group, panos_panorama_service_group], key: { from: [members, services] } }
      - {
          type:
            [
              panos_security_rule_group,
              panos_security_policy,
              panos_security_policy_rules,
              panos_nat_policy,
              panos_nat_policy_rules,
              panos_panorama_security_rule_group,
              panos_panorama_security_policy,
            ],
          key: '**.services',
        }
    examples: { target: { name: one }, referrer: { members: =target.name } }
