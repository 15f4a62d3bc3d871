version: 1
rules:
  - id: exoscale-instance-parts-in-use
    kind: in-use
    fact: A security group, an elastic IP or a private network cannot be deleted while an instance has it.
    source: https://github.com/exoscale/terraform-provider-exoscale/issues/453
    target: { type: [exoscale_security_group, exoscale_elastic_ip, exoscale_private_network], key: id }
    referrers:
      - {
          type: [exoscale_compute_instance, exoscale_instance_pool],
          key: { from: [security_group_ids, elastic_ip_ids, network_interface.network_id] },
        }
    examples: { target: {}, referrer: { security_group_ids: =target.id } }
