version: 1
rules:
  - id: outscale-security-group-in-use
    kind: in-use
    fact: A security group cannot be deleted while a machine or a load balancer has it.
    source: https://github.com/outscale/terraform-provider-outscale/issues/622
    target: { type: outscale_security_group, key: { from: [id, security_group_id] } }
    referrers:
      - { type: outscale_vm, key: security_group_ids }
      - { type: outscale_load_balancer, key: security_groups }
    examples: { target: {}, referrer: { security_group_ids: =target.id } }
