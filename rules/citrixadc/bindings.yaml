version: 1
rules:
  - id: citrixadc-policy-missing
    kind: missing
    fact: Only a policy that exists can be bound to a virtual server.
    error: No such policy exists
    source: https://github.com/citrix/terraform-provider-citrixadc/issues/964
    target:
      {
        type: [citrixadc_rewritepolicy, citrixadc_responderpolicy, citrixadc_cspolicy],
        key: { from: [name, policyname] },
      }
    referrers:
      - {
          type:
            [
              citrixadc_lbvserver_rewritepolicy_binding,
              citrixadc_lbvserver_responderpolicy_binding,
              citrixadc_csvserver_cspolicy_binding,
              citrixadc_csvserver_rewritepolicy_binding,
              citrixadc_csvserver_responderpolicy_binding,
            ],
          key: policyname,
        }
    examples: { target: { name: one }, referrer: { policyname: =target.name } }
