version: 1
rules:
  - id: google-compute-instance-template-in-use
    kind: in-use
    fact: An instance template cannot be deleted while a managed instance group uses it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/instanceTemplates/delete
    place: global
    target:
      {
        type: [google_compute_instance_template, google_compute_region_instance_template],
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: [google_compute_instance_group_manager, google_compute_region_instance_group_manager],
          key: { from: version.instance_template, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { version: [{ instance_template: =target.id }] } }

  - id: google-compute-ssl-certificate-in-use
    kind: in-use
    fact: An SSL certificate cannot be deleted while a proxy serves it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/sslCertificates/delete
    place: global
    target:
      {
        type:
          [
            google_compute_ssl_certificate,
            google_compute_region_ssl_certificate,
            google_compute_managed_ssl_certificate,
          ],
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type:
            [
              google_compute_target_https_proxy,
              google_compute_region_target_https_proxy,
              google_compute_target_ssl_proxy,
            ],
          key: { from: ssl_certificates, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { ssl_certificates: =target.id } }

  - id: google-compute-ssl-policy-in-use
    kind: in-use
    fact: An SSL policy cannot be deleted while a proxy uses it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/sslPolicies/delete
    place: global
    target:
      {
        type: [google_compute_ssl_policy, google_compute_region_ssl_policy],
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type:
            [
              google_compute_target_https_proxy,
              google_compute_region_target_https_proxy,
              google_compute_target_ssl_proxy,
            ],
          key: { from: ssl_policy, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { ssl_policy: =target.id } }

  - id: google-compute-health-check-in-use
    kind: in-use
    fact: A health check cannot be deleted while a backend service, an instance group or a target pool uses it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/healthChecks/delete
    place: global
    target:
      {
        type:
          [
            google_compute_health_check,
            google_compute_region_health_check,
            google_compute_http_health_check,
            google_compute_https_health_check,
          ],
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: [google_compute_backend_service, google_compute_region_backend_service, google_compute_target_pool],
          key: { from: health_checks, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
      - {
          type: [google_compute_instance_group_manager, google_compute_region_instance_group_manager],
          key: { from: auto_healing_policies.health_check, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { health_checks: =target.id } }

  - id: google-compute-backend-service-in-use
    kind: in-use
    fact: A backend service or bucket cannot be deleted while a URL map, a proxy or a forwarding rule uses it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/backendServices/delete
    place: global
    target:
      {
        type: [google_compute_backend_service, google_compute_region_backend_service, google_compute_backend_bucket],
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: [google_compute_url_map, google_compute_region_url_map],
          key:
            {
              from:
                [
                  default_service,
                  path_matcher.default_service,
                  path_matcher.path_rule.service,
                  path_matcher.route_rules.service,
                  default_route_action.weighted_backend_services.backend_service,
                  path_matcher.default_route_action.weighted_backend_services.backend_service,
                  path_matcher.path_rule.route_action.weighted_backend_services.backend_service,
                  path_matcher.route_rules.route_action.weighted_backend_services.backend_service,
                ],
              pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)',
            },
        }
      - {
          type:
            [
              google_compute_target_tcp_proxy,
              google_compute_region_target_tcp_proxy,
              google_compute_target_ssl_proxy,
              google_compute_forwarding_rule,
            ],
          key: { from: backend_service, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { default_service: =target.id } }

  - id: google-compute-url-map-in-use
    kind: in-use
    fact: A URL map cannot be deleted while a proxy uses it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/urlMaps/delete
    place: global
    target:
      {
        type: [google_compute_url_map, google_compute_region_url_map],
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type:
            [
              google_compute_target_http_proxy,
              google_compute_region_target_http_proxy,
              google_compute_target_https_proxy,
              google_compute_region_target_https_proxy,
              google_compute_target_grpc_proxy,
            ],
          key: { from: url_map, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { url_map: =target.id } }

  - id: google-compute-target-in-use
    kind: in-use
    fact: A target proxy, pool, instance or gateway cannot be deleted while a forwarding rule points at it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/targetHttpsProxies/delete
    place: global
    target:
      {
        type:
          [
            google_compute_target_https_proxy,
            google_compute_region_target_https_proxy,
            google_compute_target_http_proxy,
            google_compute_region_target_http_proxy,
            google_compute_target_tcp_proxy,
            google_compute_region_target_tcp_proxy,
            google_compute_target_ssl_proxy,
            google_compute_target_grpc_proxy,
            google_compute_target_pool,
            google_compute_target_instance,
            google_compute_vpn_gateway,
          ],
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: [google_compute_forwarding_rule, google_compute_global_forwarding_rule],
          key: { from: target, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { target: =target.id } }

  - id: google-compute-backend-group-in-use
    kind: in-use
    fact: An instance group or a network endpoint group cannot be deleted while it is a backend of a backend service.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/instanceGroups/delete
    place: global
    target:
      {
        type:
          [
            google_compute_instance_group,
            google_compute_network_endpoint_group,
            google_compute_region_network_endpoint_group,
            google_compute_global_network_endpoint_group,
          ],
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: [google_compute_backend_service, google_compute_region_backend_service],
          key: { from: backend.group, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { backend: [{ group: =target.id }] } }

  - id: google-compute-managed-group-in-use
    kind: in-use
    fact: A managed instance group cannot be deleted while it is a backend of a backend service.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/instanceGroupManagers/delete
    place: global
    target:
      {
        type: [google_compute_instance_group_manager, google_compute_region_instance_group_manager],
        key: { from: instance_group, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: [google_compute_backend_service, google_compute_region_backend_service],
          key: { from: backend.group, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { instance_group: one }, referrer: { backend: [{ group: =target.instance_group }] } }

  - id: google-compute-autoscaled-group-in-use
    kind: in-use
    fact: A managed instance group cannot be deleted while an autoscaler scales it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/instanceGroupManagers/delete
    place: global
    target:
      {
        type: [google_compute_instance_group_manager, google_compute_region_instance_group_manager],
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: [google_compute_autoscaler, google_compute_region_autoscaler],
          key: { from: target, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { target: =target.id } }

  - id: google-compute-security-policy-in-use
    kind: in-use
    fact: A security policy cannot be deleted while a backend service or bucket uses it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/securityPolicies/delete
    place: global
    target:
      {
        type: [google_compute_security_policy, google_compute_region_security_policy],
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: google_compute_backend_service,
          key: { from: [security_policy, edge_security_policy], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
      - {
          type: google_compute_backend_bucket,
          key: { from: edge_security_policy, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { security_policy: =target.id } }

  - id: google-compute-network-in-use
    kind: in-use
    fact: A network cannot be deleted while a subnetwork, a firewall rule, a route, a router, a gateway or a reserved range is in it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/networks/delete
    place: global
    target:
      {
        type: google_compute_network,
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type:
            [
              google_compute_subnetwork,
              google_compute_router,
              google_compute_vpn_gateway,
              google_compute_ha_vpn_gateway,
              google_compute_global_address,
            ],
          key: { from: network, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
      - {
          type: [google_compute_firewall, google_compute_route],
          key: { from: network, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
          recreatable: true,
        }
      - {
          type: [google_compute_instance, google_compute_instance_from_template],
          key: { from: network_interface.network, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { network: =target.id } }

  - id: google-compute-subnetwork-in-use
    kind: in-use
    fact: A subnetwork cannot be deleted while an instance, an address or a forwarding rule has an IP in it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/subnetworks/delete
    place: global
    target:
      {
        type: google_compute_subnetwork,
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: [google_compute_instance, google_compute_instance_from_template],
          key: { from: network_interface.subnetwork, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
      - {
          type: [google_compute_address, google_compute_forwarding_rule, google_container_cluster],
          key: { from: subnetwork, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
      - {
          type: google_compute_router_nat,
          key: { from: subnetwork.name, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
      - {
          type: google_compute_service_attachment,
          key: { from: nat_subnets, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { network_interface: [{ subnetwork: =target.id }] } }

  - id: google-compute-nat-address-in-use
    kind: in-use
    fact: An address cannot be deleted while Cloud NAT uses it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/addresses/delete
    place: global
    target:
      {
        type: google_compute_address,
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: google_compute_router_nat,
          key: { from: [nat_ips, drain_nat_ips], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { nat_ips: =target.id } }

  - id: google-compute-router-in-use
    kind: in-use
    fact: A router cannot be deleted while a VPN tunnel or an interconnect attachment uses it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/routers/delete
    place: global
    target:
      {
        type: google_compute_router,
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: [google_compute_vpn_tunnel, google_compute_interconnect_attachment],
          key: { from: router, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
    examples: { target: { name: one }, referrer: { router: =target.id } }

  - id: google-compute-vpn-gateway-in-use
    kind: in-use
    fact: A VPN gateway cannot be deleted while a tunnel uses it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/vpnGateways/delete
    place: global
    target:
      {
        type: [google_compute_ha_vpn_gateway, google_compute_vpn_gateway, google_compute_external_vpn_gateway],
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: google_compute_vpn_tunnel,
          key:
            {
              from: [vpn_gateway, target_vpn_gateway, peer_external_gateway],
              pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)',
            },
        }
    examples: { target: { name: one }, referrer: { vpn_gateway: =target.id } }

  - id: google-compute-forwarding-rule-in-use
    kind: in-use
    fact: A forwarding rule cannot be deleted while a service attachment or a route uses it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/forwardingRules/delete
    place: global
    target:
      {
        type: google_compute_forwarding_rule,
        key: { from: [id, self_link], pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
      }
    referrers:
      - {
          type: google_compute_service_attachment,
          key: { from: target_service, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' },
        }
      - { type: google_compute_route, key: { from: next_hop_ilb, pattern: '^(?:https://.*?/compute/[^/]+/)?([^?]+)' } }
    examples: { target: { name: one }, referrer: { target_service: =target.id } }

  - id: google-compute-address-in-use
    kind: in-use
    fact: An address cannot be deleted while a forwarding rule has it.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/addresses/delete
    target:
      {
        type: [google_compute_address, google_compute_global_address],
        key: address,
        when: { address_type: { not: INTERNAL } },
      }
    referrers:
      - { type: [google_compute_forwarding_rule, google_compute_global_forwarding_rule], key: ip_address }
    examples: { target: { address: one }, referrer: { ip_address: =target.address } }

  - id: google-compute-resource-policy-in-use
    kind: in-use
    fact: A resource policy cannot be deleted while it is attached to a disk or an instance.
    error: is already being used by
    source: https://cloud.google.com/compute/docs/reference/rest/v1/resourcePolicies/delete
    target:
      {
        type: google_compute_resource_policy,
        scope: { from: region, pattern: '[^/]+$' },
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type: google_compute_disk_resource_policy_attachment,
          scope: { from: zone, pattern: '([^/]+)-[a-z]$' },
          key: { from: name, pattern: '[^/]+$' },
          recreatable: true,
        }
      - {
          type: google_compute_region_disk_resource_policy_attachment,
          scope: { from: region, pattern: '[^/]+$' },
          key: { from: name, pattern: '[^/]+$' },
          recreatable: true,
        }
      - {
          type: google_compute_instance,
          scope: { from: zone, pattern: '([^/]+)-[a-z]$' },
          key: { from: resource_policies, pattern: '[^/]+$' },
          mirror: true,
        }
    examples: { target: { name: daily, region: us-east1 }, referrer: { name: =target.name, zone: us-east1-b } }

  - id: google-certificate-in-use
    kind: in-use
    fact: A certificate cannot be deleted while a map entry or a proxy uses it.
    error: that is referenced by
    source: https://cloud.google.com/certificate-manager/docs/certificates
    target:
      { type: google_certificate_manager_certificate, key: { from: id, pattern: '^(?:.*?projects/[^/]+/)?(.+)$' } }
    referrers:
      - {
          type: google_certificate_manager_certificate_map_entry,
          key: { from: certificates, pattern: '^(?:.*?projects/[^/]+/)?(.+)$' },
        }
      - {
          type: [google_compute_target_https_proxy, google_compute_region_target_https_proxy],
          key: { from: certificate_manager_certificates, pattern: '^(?:.*?projects/[^/]+/)?(.+)$' },
        }
    examples: { target: { name: one }, referrer: { certificates: =target.id } }

  - id: google-dns-authorization-in-use
    kind: in-use
    fact: A DNS authorization cannot be deleted while a certificate uses it.
    error: that is referenced by
    source: https://cloud.google.com/certificate-manager/docs/dns-authorizations
    target:
      {
        type: google_certificate_manager_dns_authorization,
        key: { from: id, pattern: '^(?:.*?projects/[^/]+/)?(.+)$' },
      }
    referrers:
      - {
          type: google_certificate_manager_certificate,
          key: { from: managed.dns_authorizations, pattern: '^(?:.*?projects/[^/]+/)?(.+)$' },
        }
    examples: { target: { name: one }, referrer: { managed: [{ dns_authorizations: =target.id }] } }

  - id: google-certificate-map-in-use
    kind: in-use
    fact: A certificate map cannot be deleted while it has an entry or a proxy uses it.
    error: referenced by
    source: https://cloud.google.com/certificate-manager/docs/maps
    target: { type: google_certificate_manager_certificate_map, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - {
          type: google_certificate_manager_certificate_map_entry,
          key: { from: map, pattern: '[^/]+$' },
          recreatable: true,
        }
      - {
          type: [google_compute_target_https_proxy, google_compute_target_ssl_proxy],
          key: { from: certificate_map, pattern: '[^/]+$' },
        }
    examples: { target: { name: one }, referrer: { map: =target.name } }

  - id: google-notification-channel-in-use
    kind: in-use
    fact: Without force_delete, a notification channel cannot be deleted while an alert policy uses it.
    source: https://cloud.google.com/monitoring/api/ref_v3/rest/v3/projects.notificationChannels/delete
    place: global
    target:
      {
        type: google_monitoring_notification_channel,
        key: { from: [id, name], pattern: '[^/]+$' },
        when: { force_delete: { not: 'true' } },
      }
    referrers:
      - { type: google_monitoring_alert_policy, key: { from: notification_channels, pattern: '[^/]+$' } }
    examples: { target: { name: one }, referrer: { notification_channels: =target.id } }

  - id: google-tag-value-in-use
    kind: in-use
    fact: A tag value cannot be deleted while it is bound to a resource.
    source: https://cloud.google.com/resource-manager/docs/tags/tags-creating-and-managing
    place: global
    target: { type: google_tags_tag_value, key: id }
    referrers:
      - { type: [google_tags_tag_binding, google_tags_location_tag_binding], key: tag_value, recreatable: true }
    examples: { target: { name: one }, referrer: { tag_value: =target.id } }
