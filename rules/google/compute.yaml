version: 1
rules:
  - id: google-compute-region-instance-template-name
    kind: unique
    fact: An instance template's name is unique in its region.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_instance_template
    place: region
    type: google_compute_region_instance_template
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }

  - id: google-compute-security-policy-name
    kind: unique
    fact: A security policy's name is unique in its project.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_security_policy
    type: google_compute_security_policy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }

  - id: google-compute-target-pool-name
    kind: unique
    fact: A target pool's name is unique in its region.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_target_pool
    place: region
    type: google_compute_target_pool
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: google-compute-snapshot-name
    kind: unique
    fact: A snapshot's name is unique in its project.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_snapshot
    type: google_compute_snapshot
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: google-compute-instance-from-template-name
    kind: unique
    fact: An instance's name is unique in its zone.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_from_template
    place: zone
    type: google_compute_instance_from_template
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: google-compute-router-nat-name
    kind: unique
    fact: A NAT's name is unique on its router.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_router_nat
    place: region
    type: google_compute_router_nat
    scope: { from: router, pattern: '[^/]+$' }
    key: name
    examples: { same: { router: main, name: one }, different: { name: two } }

  - id: google-compute-router-interface-name
    kind: unique
    fact: An interface's name is unique on its router.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_router_interface
    place: region
    type: google_compute_router_interface
    scope: { from: router, pattern: '[^/]+$' }
    key: name
    examples: { same: { router: main, name: one }, different: { name: two } }

  - id: google-compute-router-peer-name
    kind: unique
    fact: A BGP peer's name is unique on its router.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_router_peer
    place: region
    type: google_compute_router_peer
    scope: { from: router, pattern: '[^/]+$' }
    key: name
    examples: { same: { router: main, name: one }, different: { name: two } }

  - id: google-compute-network-peering
    kind: unique
    fact: Two networks have one peering in each direction.
    error: There is already a peering
    source: https://cloud.google.com/vpc/docs/vpc-peering
    place: global
    type: google_compute_network_peering
    key:
      [
        { from: network, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        { from: peer_network, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      ]
    examples: { same: { network: one, peer_network: one }, different: { peer_network: two } }

  - id: google-compute-subnetwork-ranges
    kind: overlap
    fact: The primary and secondary ranges of a network's subnetworks may not overlap.
    error: conflicts with existing subnetwork
    source: https://cloud.google.com/vpc/docs/subnets
    type: google_compute_subnetwork
    scope: { from: network, pattern: '[^/]+$', through: name }
    range: { cidr: { from: [ip_cidr_range, secondary_ip_range.ip_cidr_range] } }
    examples: { same: { network: main, ip_cidr_range: 10.0.0.0/24 }, different: { ip_cidr_range: 10.0.1.0/24 } }

  - id: google-compute-proxy-only-subnetwork
    kind: exclusive
    fact: A network has one active proxy-only subnetwork of a purpose in a region.
    source: https://cloud.google.com/load-balancing/docs/proxy-only-subnets
    place: region
    type: google_compute_subnetwork
    scope: { from: network, pattern: '[^/]+$' }
    key: purpose
    when: { role: ACTIVE }
    owner: name
    examples:
      fires:
        google_compute_subnetwork.a:
          { delete: { name: a, network: main, role: ACTIVE, purpose: REGIONAL_MANAGED_PROXY } }
        google_compute_subnetwork.b:
          { create: { name: b, network: main, role: ACTIVE, purpose: REGIONAL_MANAGED_PROXY } }
      quiet:
        google_compute_subnetwork.a:
          { delete: { name: a, network: main, role: ACTIVE, purpose: REGIONAL_MANAGED_PROXY } }
        google_compute_subnetwork.b:
          { create: { name: b, network: main, role: BACKUP, purpose: REGIONAL_MANAGED_PROXY } }

  - id: google-compute-external-ip
    kind: exclusive
    fact: An external IP address belongs to one instance at a time.
    source: https://cloud.google.com/compute/docs/ip-addresses/reserve-static-external-ip-address
    place: global
    type: [google_compute_instance, google_compute_instance_from_template]
    key: network_interface.access_config.nat_ip
    owner: { template: '{zone}/{name}' }
    examples:
      fires:
        google_compute_instance.a:
          { delete: { name: a, zone: us-east1-b, network_interface: [{ access_config: [{ nat_ip: 192.0.2.1 }] }] } }
        google_compute_instance.b:
          { create: { name: b, zone: us-east1-b, network_interface: [{ access_config: [{ nat_ip: 192.0.2.1 }] }] } }
      quiet:
        google_compute_instance.a:
          { delete: { name: a, zone: us-east1-b, network_interface: [{ access_config: [{ nat_ip: 192.0.2.1 }] }] } }
        google_compute_instance.b:
          { create: { name: b, zone: us-east1-b, network_interface: [{ access_config: [{ nat_ip: 192.0.2.2 }] }] } }

  - id: google-compute-forwarding-port
    kind: exclusive
    fact: One global forwarding rule listens on an IP address and port.
    source: https://cloud.google.com/load-balancing/docs/forwarding-rule-concepts
    type: google_compute_global_forwarding_rule
    key: [ip_address, { from: port_range, pattern: ^\d+ }]
    when: { load_balancing_scheme: [EXTERNAL, EXTERNAL_MANAGED] }
    owner: name
    examples:
      fires:
        google_compute_global_forwarding_rule.a:
          { delete: { name: a, ip_address: 192.0.2.1, port_range: 443-443, load_balancing_scheme: EXTERNAL } }
        google_compute_global_forwarding_rule.b:
          { create: { name: b, ip_address: 192.0.2.1, port_range: '443', load_balancing_scheme: EXTERNAL } }
      quiet:
        google_compute_global_forwarding_rule.a:
          { delete: { name: a, ip_address: 192.0.2.1, port_range: 443-443, load_balancing_scheme: EXTERNAL } }
        google_compute_global_forwarding_rule.b:
          { create: { name: b, ip_address: 192.0.2.1, port_range: '80', load_balancing_scheme: EXTERNAL } }

  - id: google-compute-autoscaler-target
    kind: exclusive
    fact: A managed instance group has one autoscaler.
    error: is already being used
    source: https://cloud.google.com/compute/docs/autoscaler
    type: [google_compute_autoscaler, google_compute_region_autoscaler]
    key: { from: target, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' }
    owner: name
    examples:
      fires:
        google_compute_autoscaler.a: { delete: { name: a, target: web } }
        google_compute_autoscaler.b: { create: { name: b, target: web } }
      quiet:
        google_compute_autoscaler.a: { delete: { name: a, target: web } }
        google_compute_autoscaler.b: { create: { name: b, target: api } }

  - id: google-compute-firewall-policy-rule-priority
    kind: unique
    fact: A rule's priority is unique in its firewall policy.
    error: same priority
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_firewall_policy_rule
    place: global
    type: google_compute_firewall_policy_rule
    scope: { from: firewall_policy, pattern: '[^/]+$' }
    key: priority
    when: { priority: { not: '2147483647' } }
    names: false
    examples: { same: { firewall_policy: main, priority: 100 }, different: { priority: 200 } }

  - id: google-compute-network-firewall-policy-rule-priority
    kind: unique
    fact: A rule's priority is unique in its firewall policy.
    error: same priority
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network_firewall_policy_rule
    type: google_compute_network_firewall_policy_rule
    scope: { from: firewall_policy, pattern: '[^/]+$' }
    key: priority
    when: { priority: { not: '2147483647' } }
    names: false
    examples: { same: { firewall_policy: main, priority: 100 }, different: { priority: 200 } }

  - id: google-compute-region-network-firewall-policy-rule-priority
    kind: unique
    fact: A rule's priority is unique in its firewall policy.
    error: same priority
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_network_firewall_policy_rule
    place: region
    type: google_compute_region_network_firewall_policy_rule
    scope: { from: firewall_policy, pattern: '[^/]+$' }
    key: priority
    when: { priority: { not: '2147483647' } }
    names: false
    examples: { same: { firewall_policy: main, priority: 100 }, different: { priority: 200 } }

  - id: google-compute-security-policy-rule-priority
    kind: unique
    fact: A rule's priority is unique in its security policy.
    error: same priority
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_security_policy_rule
    type: google_compute_security_policy_rule
    scope: { from: security_policy, pattern: '[^/]+$' }
    key: priority
    when: { priority: { not: '2147483647' } }
    names: false
    examples: { same: { security_policy: main, priority: 100 }, different: { priority: 200 } }

  - id: google-compute-region-security-policy-rule-priority
    kind: unique
    fact: A rule's priority is unique in its security policy.
    error: same priority
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_security_policy_rule
    place: region
    type: google_compute_region_security_policy_rule
    scope: { from: security_policy, pattern: '[^/]+$' }
    key: priority
    when: { priority: { not: '2147483647' } }
    names: false
    examples: { same: { security_policy: main, priority: 100 }, different: { priority: 200 } }

  - id: google-compute-attached-disk
    kind: unique
    fact: A disk is attached to an instance once.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/instances/attachDisk
    place: zone
    type: google_compute_attached_disk
    key: [{ from: instance, pattern: '[^/]+$' }, { from: disk, pattern: '[^/]+$' }]
    examples: { same: { instance: one, disk: one }, different: { disk: two } }

  - id: google-compute-disk-policy
    kind: unique
    fact: A resource policy is attached to a disk once.
    error: Error 400
    source: https://cloud.google.com/compute/docs/reference/rest/v1/disks/addResourcePolicies
    place: zone
    type: google_compute_disk_resource_policy_attachment
    key: [{ from: disk, pattern: '[^/]+$' }, { from: name, pattern: '[^/]+$' }]
    examples: { same: { disk: one, name: one }, different: { name: two } }

  - id: google-compute-named-port
    kind: unique
    fact: An instance group has one port of a name.
    error: already exists
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_group_named_port
    place: zone
    type: google_compute_instance_group_named_port
    scope: { from: group, pattern: '[^/]+$' }
    key: [name, port]
    examples: { same: { group: main, name: one, port: one }, different: { port: two } }

  - id: google-compute-project-metadata
    kind: clobber
    fact: A project has one set of metadata, which deleting the old entry empties.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_project_metadata
    type: google_compute_project_metadata
    examples: { same: { project: main }, different: { project: other } }

  - id: google-compute-project-metadata-item
    kind: unique
    fact: The provider refuses to create a metadata key that the project already has.
    error: already present in metadata
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_project_metadata_item
    type: google_compute_project_metadata_item
    key: key
    examples: { same: { key: one }, different: { key: two } }

  - id: google-compute-shared-vpc-service
    kind: clobber
    fact: A service project has one host, and deleting the old entry detaches it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_shared_vpc_service_project
    place: global
    type: google_compute_shared_vpc_service_project
    key: service_project
    when: { deletion_policy: { not: ABANDON } }
    examples: { same: { service_project: one }, different: { service_project: two } }

  - id: google-compute-router-settings
    kind: lost-child
    fact: A router's NATs, interfaces and BGP peers are parts of it, and go with it.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/routers
    place: region
    target: { type: google_compute_router, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - {
          type: [google_compute_router_nat, google_compute_router_interface, google_compute_router_peer],
          key: { from: router, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { router: =target.name } }

  - id: google-compute-security-policy-rules
    kind: lost-child
    fact: Deleting a security policy deletes its rules.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/securityPolicies
    target: { type: google_compute_security_policy, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - {
          type: google_compute_security_policy_rule,
          key: { from: security_policy, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { security_policy: =target.name } }

  - id: google-compute-firewall-policy-rules
    kind: lost-child
    fact: Deleting a firewall policy deletes its rules.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/networkFirewallPolicies
    target: { type: google_compute_network_firewall_policy, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - {
          type: google_compute_network_firewall_policy_rule,
          key: { from: firewall_policy, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { firewall_policy: =target.name } }

  - id: google-compute-instance-disks
    kind: lost-child
    fact: Deleting an instance ends the attachments of its disks.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_attached_disk
    place: zone
    target: { type: google_compute_instance, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_compute_attached_disk, key: { from: instance, pattern: '[^/]+$' }, recreatable: true }
    examples: { target: { name: one }, referrer: { instance: =target.name } }

  - id: google-compute-disk-policies
    kind: lost-child
    fact: Deleting a disk ends the attachments of its resource policies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_disk_resource_policy_attachment
    place: zone
    target: { type: google_compute_disk, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - {
          type: google_compute_disk_resource_policy_attachment,
          key: { from: disk, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { disk: =target.name } }

  - id: google-compute-network-endpoints
    kind: lost-child
    fact: Deleting a network endpoint group deletes its endpoints.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network_endpoint
    place: zone
    target: { type: google_compute_network_endpoint_group, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - {
          type: [google_compute_network_endpoint, google_compute_network_endpoints],
          key: { from: network_endpoint_group, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { network_endpoint_group: =target.name } }

  - id: google-compute-firewall-policy-association
    kind: unique
    fact: A folder or an organization has one firewall policy.
    error: Error 400
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_firewall_policy_association
    place: global
    type: google_compute_firewall_policy_association
    key: attachment_target
    examples: { same: { attachment_target: one }, different: { attachment_target: two } }

  - id: google-compute-network-firewall-policy-association
    kind: unique
    fact: A network has one global network firewall policy.
    error: Error 400
    source: https://cloud.google.com/firewall/docs/network-firewall-policies
    type: google_compute_network_firewall_policy_association
    key: { from: attachment_target, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' }
    examples: { same: { attachment_target: one }, different: { attachment_target: two } }

  - id: google-compute-firewall-policy-in-use
    kind: in-use
    fact: A firewall policy cannot be deleted while it has an association.
    error: is already being used by
    source: https://cloud.google.com/firewall/docs/use-network-firewall-policies
    target: { type: google_compute_network_firewall_policy, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - {
          type: google_compute_network_firewall_policy_association,
          key: { from: firewall_policy, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { firewall_policy: =target.name } }

  - id: google-service-networking-connection
    kind: unique
    fact: A network has one private connection to a service.
    error: Cannot modify allocated ranges in CreateConnection
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/service_networking_connection
    place: global
    type: google_service_networking_connection
    key: [{ from: network, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' }, service]
    examples: { same: { network: one, service: one }, different: { service: two } }

  - id: google-proxy-only-subnet-first
    kind: missing
    fact: A regional managed load balancer needs a proxy-only subnet in its network.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_forwarding_rule
    place: region
    any: true
    target:
      {
        type: google_compute_subnetwork,
        key: { from: network, through: name, pattern: '[^/]+$' },
        when: { purpose: [REGIONAL_MANAGED_PROXY, INTERNAL_HTTPS_LOAD_BALANCER] },
      }
    referrers:
      - {
          type: google_compute_forwarding_rule,
          key: { from: network, through: name, pattern: '[^/]+$' },
          when: { load_balancing_scheme: [INTERNAL_MANAGED, EXTERNAL_MANAGED] },
        }
    examples:
      {
        target: { purpose: REGIONAL_MANAGED_PROXY, network: one },
        referrer: { load_balancing_scheme: INTERNAL_MANAGED, network: =target.network },
      }

  - id: google-vpn-forwarding-rules-first
    kind: missing
    fact: A classic VPN tunnel needs its gateway's forwarding rules.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_vpn_tunnel
    place: region
    every: true
    target:
      {
        type: google_compute_forwarding_rule,
        key: { from: target, through: name, pattern: '[^/]+$' },
        when: { ip_protocol: [ESP, UDP] },
      }
    referrers:
      - { type: google_compute_vpn_tunnel, key: { from: target_vpn_gateway, through: name, pattern: '[^/]+$' } }
    examples: { target: { ip_protocol: ESP, target: one }, referrer: { target_vpn_gateway: =target.target } }

  - id: google-router-interface-missing
    kind: missing
    fact: A BGP peer can name only an interface that its router has.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_router_peer
    place: region
    target:
      { type: google_compute_router_interface, scope: { from: router, through: name, pattern: '[^/]+$' }, key: name }
    referrers:
      - { type: google_compute_router_peer, scope: { from: router, through: name, pattern: '[^/]+$' }, key: interface }
    examples: { target: { router: main, name: one }, referrer: { router: main, interface: =target.name } }

  - id: google-compute-instance-endpoints
    kind: lost-child
    fact: Deleting an instance takes it out of its endpoint groups.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network_endpoints
    place: zone
    target: { type: google_compute_instance, key: name }
    referrers:
      - { type: google_compute_network_endpoint, key: { from: instance, pattern: '[^/]+$' }, recreatable: true }
    examples: { target: { name: one }, referrer: { instance: =target.name } }
