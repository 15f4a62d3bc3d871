# First scored at 141bf10.
hashicorp/terraform#19630:
  what: a target group gets a new name while a listener forwards to it
  plan:
    replace aws_alb_target_group.group: [{ name: web-1, port: 443, protocol: HTTPS, vpc_id: vpc-1 }, { name: web-2 }]
    update aws_alb_listener.listener: { port: 443, default_action: [{ type: forward, target_group_arn: =group.arn }] }
  right: in-use, update listener < delete group
  twin: { replace_cbd group }
hashicorp/terraform#20196:
  what: a cache returns to the default parameter group, and its own goes
  plan:
    delete aws_elasticache_parameter_group.group: { name: tuned, family: redis7 }
    update aws_elasticache_replication_group.cache:
      [{ parameter_group_name: =group.name }, { parameter_group_name: default.redis7 }]
  right: in-use, update cache < delete group
  twin: { delete cache }
hashicorp/terraform#32153:
  what: a security group goes, and another drops the inline rule that allows it
  plan:
    delete aws_security_group.front: { id: sg-1, name: front }
    update aws_security_group.back:
      - { id: sg-2, name: back, ingress: [{ protocol: tcp, from_port: 80, to_port: 80, security_groups: [=front.id] }] }
      - { ingress: [] }
  right: in-use, update back < delete front
  twin: { delete back }
hashicorp/terraform#30693:
  what: a firewall rule group goes, and the policy stops naming it
  plan:
    delete aws_networkfirewall_rule_group.rules: { name: egress, type: STATEFUL }
    update aws_networkfirewall_firewall_policy.policy:
      - { name: main, firewall_policy: [{ stateful_rule_group_reference: [{ resource_arn: =rules.arn }] }] }
      - { firewall_policy: [{ stateful_rule_group_reference: [] }] }
  right: in-use, update policy < delete rules
  twin: { delete policy }
hashicorp/terraform#25010:
  what: a backend service has one instance group fewer
  plan:
    delete google_compute_instance_group.group: { id: $g/zones/europe-west1-b/instanceGroups/b, name: b }
    update google_compute_region_backend_service.service:
      [{ name: web, backend: [{ group: =group.self_link }] }, { backend: [] }]
  right: in-use, update service < delete group
  twin: { delete service }
hashicorp/terraform#27302:
  what: an access level goes, and the perimeter stops naming it
  first: ordered
  plan:
    delete google_access_context_manager_access_level.level:
      { id: &level accessPolicies/1/accessLevels/office, name: *level }
    update google_access_context_manager_service_perimeter.perimeter:
      - { name: accessPolicies/1/servicePerimeters/main, status: [{ access_levels: [=level.name] }] }
      - { status: [{ access_levels: [], restricted_services: [storage.googleapis.com] }] }
  right: in-use, update perimeter < delete level
  twin: { delete perimeter }
hashicorp/terraform-provider-google#1883:
  what: autohealing is turned off, and its health check goes
  plan:
    delete google_compute_health_check.check: { id: $g/global/healthChecks/alive, name: alive }
    update google_compute_instance_group_manager.group:
      [{ name: web, auto_healing_policies: [{ health_check: =check.self_link }] }, { auto_healing_policies: [] }]
  right: in-use, update group < delete check
  twin: { delete group }
citrix/terraform-provider-citrix#197:
  what: an icon goes, and its application stops showing it
  first: missed
  plan:
    delete citrix_application_icon.icon: { id: '19' }
    update citrix_application.app: [{ name: editor, icon: =icon.id }, { icon: '0' }]
  right: in-use, update app < delete icon
  twin: { delete app }
hashicorp/terraform#23169:
  what: a public address goes, and the load balancer drops its frontend
  plan:
    delete azurerm_public_ip.address: { id: $az/Network/publicIPAddresses/web, name: web }
    update azurerm_lb.balancer:
      - {
          name: web,
          frontend_ip_configuration:
            [{ name: a, private_ip_address: 10.0.0.4 }, { name: b, public_ip_address_id: =address.id }],
        }
      - { frontend_ip_configuration: [{ name: a, private_ip_address: 10.0.0.4 }] }
  right: in-use, update balancer < delete address
  twin: { delete balancer }
Azure/az-hop#584:
  what: a machine and its interface's application security group association are destroyed at once
  first: missed
  plan:
    delete azurerm_network_interface.nic: { id: $az/Network/networkInterfaces/web, name: web }
    delete azurerm_linux_virtual_machine.machine:
      { id: $az/Compute/virtualMachines/web, name: web, network_interface_ids: [=nic.id] }
    delete azurerm_network_interface_application_security_group_association.member:
      { network_interface_id: =nic.id, application_security_group_id: $az/Network/applicationSecurityGroups/web }
  right: serial | in-use, one-at-a-time member | delete machine < delete member
  twin: { delete machine after member }
ljfranklin/terraform-resource#139:
  what: two instances of one stack set change at once
  first: missed
  plan:
    update aws_cloudformation_stack_set_instance.a:
      [{ stack_set_name: base, account_id: '111111111111' }, &size { parameter_overrides: { size: large } }]
    update aws_cloudformation_stack_set_instance.b: [{ stack_set_name: base, account_id: '222222222222' }, *size]
  right: serial, one-at-a-time a
  twin: { update b after a }
hashicorp/terraform-plugin-sdk#67:
  what: two extensions are installed on one machine at once
  first: missed
  plan:
    create azurerm_virtual_machine_extension.a: { name: monitor, virtual_machine_id: $az/Compute/virtualMachines/web }
    create azurerm_virtual_machine_extension.b: { name: script, virtual_machine_id: $az/Compute/virtualMachines/web }
  right: serial, one-at-a-time a
  twin: { create b: { name: script, virtual_machine_id: $az/Compute/virtualMachines/api } }
Azure/terraform-provider-azapi#117:
  what: two BGP connections of one hub are created at once
  first: missed
  plan:
    create azapi_resource.a:
      &peer {
        name: a,
        type: Microsoft.Network/virtualHubs/bgpConnections@2021-05-01,
        parent_id: $az/Network/virtualHubs/hub,
      }
    create azapi_resource.b: { <<: *peer, name: b }
  right: serial, one-at-a-time a
  twin: { create b after a }
hashicorp/terraform-provider-google#2765:
  what: a binding spells out the name of a new topic
  first: missed
  now: solved
  plan:
    create google_pubsub_topic.topic: { name: orders }
    create google_pubsub_topic_iam_binding.binding:
      { topic: orders, role: roles/pubsub.publisher, members: ['user:a@example.com'] }
  right: missing, create topic < create binding
  twin: { create binding after topic }
pulumi/pulumi#6350:
  what: a named certificate gets other domains while a proxy serves it
  first: flagged
  now: flagged
  plan:
    replace gcp:compute/managedSslCertificate:ManagedSslCertificate.certificate:
      [{ name: web-1a, managed: { domains: [a.example.com] } }, { name: web-2b, managed: { domains: [b.example.com] } }]
    update gcp:compute/targetHttpsProxy:TargetHttpsProxy.proxy:
      { name: web, urlMap: web, sslCertificates: [=certificate.id] }
  right: in-use, update proxy < delete certificate
  twin: { replace_cbd certificate }
pulumi/pulumi#11259:
  what: a cluster's capacity providers get another logical name
  first: ordered
  plan:
    delete aws:ecs/clusterCapacityProviders:ClusterCapacityProviders.old:
      &providers { clusterName: main, capacityProviders: [FARGATE] }
    create aws:ecs/clusterCapacityProviders:ClusterCapacityProviders.new: *providers
  right: clobber, adopt new
  twin: { create new: { <<: *providers, clusterName: other } }
pulumi/pulumi#450:
  what: a NAT gateway moves to another subnet with its address
  plan:
    replace_cbd aws:ec2/natGateway:NatGateway.gateway:
      [{ allocationId: eipalloc-1, subnetId: subnet-1 }, { subnetId: subnet-2 }]
  right: exclusive | unique, delete gateway < create gateway
  twin: { replace gateway }
PaloAltoNetworks/terraform-provider-panos#239:
  what: an address object goes, and a security rule stops naming it
  first: missed
  plan:
    delete panos_address_object.address: { name: old, value: 10.0.0.1 }
    update panos_security_rule_group.rules:
      [
        { rule: [{ name: out, destination_addresses: [=address.name, web] }] },
        { rule: [{ name: out, destination_addresses: [web] }] },
      ]
  right: in-use, update rules < delete address
  twin: { delete rules }
hashicorp/terraform#32136:
  what: a map entry switches to another certificate, and the first goes
  plan:
    delete google_certificate_manager_certificate.old: { id: $g/locations/global/certificates/old, name: old }
    update google_certificate_manager_certificate_map_entry.entry:
      [{ name: web, map: main, certificates: [=old.id] }, { certificates: [$g/locations/global/certificates/new] }]
  right: in-use, update entry < delete old
  twin: { delete entry }
hashicorp/terraform#26173:
  what: an address object goes, and its group stops listing it
  first: missed
  plan:
    delete panos_address_object.address: { name: old, value: 10.0.0.1 }
    update panos_address_group.group:
      [{ name: servers, static_addresses: [web, =address.name] }, { static_addresses: [web] }]
  right: in-use, update group < delete address
  twin: { delete group }
PaloAltoNetworks/terraform-provider-scm#122:
  what: an address goes, and its group stops listing it
  first: missed
  plan:
    delete scm_address.address: { folder: shared, name: old }
    update scm_address_group.group: [{ folder: shared, name: servers, static: [web, =address.name] }, { static: [web] }]
  right: in-use, update group < delete address
  twin: { delete group }
lablabs/terraform-aws-eks-cluster-autoscaler#5:
  what: a release and its namespace take their name from one variable
  plan:
    create kubernetes_namespace.space: { metadata: [{ name: scaler }] }
    create helm_release.release: { name: scaler, namespace: scaler, chart: scaler, create_namespace: false }
  right: missing, create space < create release
  twin: { create release after space }
hashicorp/terraform#10792:
  what: an alarm gets another label
  plan:
    delete aws_cloudwatch_metric_alarm.old:
      &alarm {
        alarm_name: disk,
        metric_name: Used,
        statistic: Sum,
        comparison_operator: LessThanThreshold,
        evaluation_periods: 1,
      }
    create aws_cloudwatch_metric_alarm.new: *alarm
  right: clobber, adopt new
  twin: { create new: { <<: *alarm, alarm_name: space } }
newrelic/terraform-provider-newrelic#1268:
  what: a monitor gets another label
  first: missed
  plan:
    delete newrelic_synthetics_monitor.old: &monitor { name: home, type: SIMPLE, uri: 'https://example.com' }
    create newrelic_synthetics_monitor.new: *monitor
  right: unique, adopt new | delete old < create new
  twin: { create new: { <<: *monitor, name: cart } }
confluentinc/terraform-provider-confluent#48:
  what: a service account gets another label
  first: missed
  plan:
    delete confluent_service_account.old: { display_name: admin }
    create confluent_service_account.new: { display_name: admin }
  right: unique, adopt new | delete old < create new
  twin: { create new: { display_name: reader } }
hashicorp/terraform-provider-aws#15786:
  what: a DNS record gets another label
  plan:
    delete aws_route53_record.old: &record { zone_id: Z1, name: test, type: A, ttl: 300, records: [192.0.2.1] }
    create aws_route53_record.new: *record
  right: unique, adopt new
  twin: { create new: { <<: *record, name: live } }
hashicorp/terraform#28011:
  what: a deployment slot gets another label
  plan:
    delete azurerm_app_service_slot.old: &slot { name: staging, resource_group_name: shop, app_service_name: web }
    create azurerm_app_service_slot.new: *slot
  right: unique, adopt new
  twin: { create new: { <<: *slot, name: canary } }
terraform-google-modules/terraform-google-cloud-storage#430:
  what: a bucket moves to another location under its name, and its binding is not planned
  plan:
    replace google_storage_bucket.bucket: [{ name: media, location: US-EAST4 }, { location: US }]
    keep google_storage_bucket_iam_binding.binding:
      { bucket: =bucket.name, role: roles/storage.objectAdmin, members: ['user:a@example.com'] }
  right: lost-child, restore binding
  twin: { update bucket: [{ name: media, location: US }, { labels: { team: web } }] }
hashicorp/terraform-provider-google#7235:
  what: a notebook is replaced under its name, and its member is not planned
  first: missed
  now: solved
  plan:
    replace google_notebooks_instance.notebook:
      [&notebook { name: lab, location: europe-west1-b, machine_type: n1-standard-2 }, { machine_type: n1-standard-4 }]
    keep google_notebooks_instance_iam_member.member:
      { instance_name: =notebook.name, location: europe-west1-b, role: roles/viewer, member: 'user:a@example.com' }
  right: lost-child, restore member
  twin: { update notebook: [*notebook, { labels: { team: web } }] }
hashicorp/terraform-provider-google#5727:
  what: an instance is replaced under its name, and its tunnel binding is not planned
  first: missed
  now: solved
  plan:
    replace google_compute_instance.server:
      [&server { name: web, metadata_startup_script: one }, { metadata_startup_script: two }]
    keep google_iap_tunnel_instance_iam_binding.binding:
      { instance: =server.name, role: roles/iap.tunnelResourceAccessor, members: ['group:ops@example.com'] }
  right: lost-child, restore binding
  twin: { update server: [*server, { labels: { team: web } }] }
