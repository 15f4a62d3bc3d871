version: 1
rules:
  - id: scm-address-in-use
    kind: in-use
    fact: An address or a group of them cannot be deleted while a rule or a group names it.
    error: Reference Not Zero
    source: https://github.com/PaloAltoNetworks/terraform-provider-scm/issues/122
    target: { type: [scm_address, scm_address_group], key: name }
    referrers:
      - { type: scm_address_group, key: static }
      - { type: [scm_security_rule, scm_nat_rule], key: { from: [source, destination] } }
    examples: { target: { name: one }, referrer: { static: =target.name } }

  - id: scm-service-in-use
    kind: in-use
    fact: A service or a group of them cannot be deleted while a rule or a group names it.
    error: Reference Not Zero
    source: https://github.com/PaloAltoNetworks/terraform-provider-scm/issues/122
    target: { type: [scm_service, scm_service_group], key: name }
    referrers:
      - { type: scm_service_group, key: members }
      - { type: [scm_security_rule, scm_nat_rule], key: service }
    examples: { target: { name: one }, referrer: { members: =target.name } }
