version: 1
rules:
  - id: vultr-vpc-in-use
    kind: in-use
    fact: A VPC cannot be deleted while a load balancer or an instance is attached to it.
    source: https://github.com/vultr/terraform-provider-vultr/issues/363
    target: { type: vultr_vpc, key: id }
    referrers:
      - { type: vultr_load_balancer, key: vpc }
      - { type: vultr_instance, key: vpc_ids }
    examples: { target: {}, referrer: { vpc: =target.id } }
