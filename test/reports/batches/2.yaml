# First scored at 24c090a.
hashicorp/terraform-provider-aws#10654:
  what: an instance's security group gets another name
  plan:
    replace aws_security_group.group: [{ name: web-1 }, { name: web }]
    update aws_instance.server: { ami: ami-1, instance_type: t3.micro, vpc_security_group_ids: [=group.id] }
  right: in-use, update server < delete group
  twin: { replace_cbd group }
hashicorp/terraform#3746:
  what: a server certificate is replaced while a classic load balancer serves it
  plan:
    replace aws_iam_server_certificate.certificate: [{ name: web, certificate_body: one }, { certificate_body: two }]
    update aws_elb.balancer:
      { name: web, listener: [{ lb_port: 443, lb_protocol: https, ssl_certificate_id: =certificate.arn }] }
  right: in-use, detour certificate
  twin: { replace_cbd certificate: [{ name: web, certificate_body: one }, { name: web-2, certificate_body: two }] }
hashicorp/terraform-provider-aws#21899:
  what: a target group is replaced under its name, the new one first
  plan:
    replace_cbd aws_lb_target_group.group:
      [&group { name: web, port: 80, protocol: HTTP, vpc_id: vpc-1 }, { port: 8080 }]
    update aws_lb_listener.listener: { port: 80, default_action: [{ type: forward, target_group_arn: =group.arn }] }
  right: unique, detour group | recreate group
  twin: { replace_cbd group: [*group, { name: web-2, port: 8080 }] }
hashicorp/terraform-provider-aws#17915:
  what: two scaling policies of one service are created at once
  first: missed
  plan:
    create aws_appautoscaling_policy.a:
      &policy {
        name: up,
        service_namespace: ecs,
        resource_id: service/main/web,
        scalable_dimension: ecs:service:DesiredCount,
      }
    create aws_appautoscaling_policy.b: { <<: *policy, name: down }
  right: serial, one-at-a-time a
  twin: { create b after a }
terraform-aws-modules/terraform-aws-lambda#419:
  what: two invoke configurations of one function are created at once
  first: missed
  plan:
    create aws_lambda_function_event_invoke_config.a: { function_name: resize, qualifier: '1' }
    create aws_lambda_function_event_invoke_config.b: { function_name: resize }
  right: serial, one-at-a-time a
  twin: { create b: { function_name: crop } }
hashicorp/terraform-provider-azurerm#22010:
  what: two managed private endpoints of one Kusto cluster are created at once
  first: missed
  plan:
    create azurerm_kusto_cluster_managed_private_endpoint.a:
      &endpoint { name: blob, resource_group_name: shop, cluster_name: logs }
    create azurerm_kusto_cluster_managed_private_endpoint.b: { <<: *endpoint, name: dfs }
  right: serial, one-at-a-time a
  twin: { create b after a }
hashicorp/terraform-provider-azurerm#28048:
  what: an API gets another name, and a new one takes the old name
  plan:
    replace azurerm_api_management_api.a:
      - &api {
          name: orders,
          resource_group_name: shop,
          api_management_name: main,
          revision: '1',
          display_name: A,
          path: a,
          protocols: [https],
        }
      - { name: orders-cloud }
    create azurerm_api_management_api.b: { <<: *api, display_name: B, path: b }
  right: unique, delete a < create b | adopt b
  twin: { create b after a }
hashicorp/terraform-provider-azurerm#6669:
  what: a machine and its interface's security group association are destroyed at once
  first: missed
  plan:
    delete azurerm_network_interface.nic: { id: $az/Network/networkInterfaces/web, name: web }
    delete azurerm_virtual_machine.machine:
      { id: $az/Compute/virtualMachines/web, name: web, network_interface_ids: [=nic.id] }
    delete azurerm_network_interface_security_group_association.member:
      { network_interface_id: =nic.id, network_security_group_id: $az/Network/networkSecurityGroups/web }
  right: serial | in-use, one-at-a-time member | delete machine < delete member
  twin: { delete machine after member }
hashicorp/terraform#37184:
  what: a function moves from a zip to an image, and its alias is not planned
  plan:
    replace aws_lambda_function.function:
      [
        &function { function_name: resize, package_type: Zip, handler: a.b, runtime: nodejs22.x },
        { package_type: Image },
      ]
    keep aws_lambda_alias.alias: { name: live, function_name: =function.function_name, function_version: $LATEST }
  right: lost-child, restore alias
  twin: { update function: [*function, { timeout: 30 }] }
hashicorp/terraform-provider-aws#38765:
  what: a database is replaced under its identifier, and its role association is not planned
  plan:
    replace aws_db_instance.database:
      [&database { identifier: orders, engine: oracle-ee, storage_encrypted: false }, { storage_encrypted: true }]
    keep aws_db_instance_role_association.role:
      {
        db_instance_identifier: =database.identifier,
        feature_name: S3_INTEGRATION,
        role_arn: 'arn:aws:iam::111111111111:role/s3',
      }
  right: lost-child, restore role
  twin: { update database: [*database, { instance_class: db.m5.large }] }
hashicorp/terraform#8099:
  what: a scalable target is replaced, and its policy is not planned
  plan:
    replace aws_appautoscaling_target.target:
      - &target { service_namespace: ecs, resource_id: service/main/web, scalable_dimension: ecs:service:DesiredCount }
    keep aws_appautoscaling_policy.policy after target: { <<: *target, name: cpu }
  right: lost-child, restore policy
  twin: { update target: [*target, { max_capacity: 9 }] }
hashicorp/terraform-provider-aws#42901:
  what: a fleet is replaced while a stack is associated with it
  first: missed
  plan:
    replace aws_appstream_fleet.fleet: [&fleet { name: desks, fleet_type: ALWAYS_ON }, { fleet_type: ON_DEMAND }]
    keep aws_appstream_fleet_stack_association.link: { fleet_name: =fleet.name, stack_name: office }
  right: in-use, recreate link
  twin: { update fleet: [*fleet, { description: Desks }] }
hashicorp/terraform#10918:
  what: a policy attachment gets another label
  plan:
    delete aws_iam_role_policy_attachment.old:
      &attachment { role: web, policy_arn: 'arn:aws:iam::aws:policy/ReadOnlyAccess' }
    create aws_iam_role_policy_attachment.new: *attachment
  right: clobber, adopt new
  twin: { create new: { <<: *attachment, role: api } }
hashicorp/terraform-provider-aws#20598:
  what: a function moves from a zip to an image, and its permission is not planned
  plan:
    replace aws_lambda_function.function: [*function, { package_type: Image }]
    keep aws_lambda_permission.permission:
      { statement_id: api, function_name: =function.function_name, principal: apigateway.amazonaws.com }
  right: lost-child, restore permission
  twin: { update function: [*function, { timeout: 30 }] }
cloudposse/terraform-aws-cloudtrail-s3-bucket#91:
  what: a trail is created beside the policy of its new bucket
  plan:
    create aws_s3_bucket.bucket: { bucket: audit }
    create aws_s3_bucket_policy.policy: { bucket: =bucket.id, policy: '{}' }
    create aws_cloudtrail.trail: { name: audit, s3_bucket_name: =bucket.id }
  right: missing, create policy < create trail
  twin: { create trail after policy }
airbnb/streamalert#1229:
  what: a notification spells out the name of a new bucket
  first: ordered
  plan:
    create aws_s3_bucket.bucket: { bucket: alerts }
    create aws_s3_bucket_notification.notification: { bucket: alerts, eventbridge: true }
  right: missing, create bucket < create notification
  twin: { create notification after bucket }
kinvolk/lokomotive#389:
  what: a public load balancer is created beside its network's internet gateway
  first: missed
  now: ordered
  plan:
    create aws_vpc.vpc: { cidr_block: 10.0.0.0/16 }
    create aws_internet_gateway.gateway: { vpc_id: =vpc.id }
    create aws_subnet.subnet: { vpc_id: =vpc.id, cidr_block: 10.0.0.0/24 }
    create aws_lb.balancer: { name: web, load_balancer_type: network, internal: false, subnets: [=subnet.id] }
  right: missing, create gateway < create balancer
  twin: { create balancer after gateway }
defenseunicorns/delivery-aws-iac#122:
  what: the add-on that defines ENIConfig is destroyed beside the objects of that kind
  first: missed
  now: missed
  plan:
    delete aws_eks_addon.addon: { cluster_name: main, addon_name: vpc-cni }
    delete kubectl_manifest.object: { api_version: crd.k8s.amazonaws.com/v1alpha1, kind: ENIConfig, name: zone-a }
  right: in-use, delete object < delete addon
  twin: { delete object after addon }
pulumi/pulumi#7535:
  what: a new subnetwork takes the range of one that goes
  first: missed
  plan:
    delete google-native:compute/v1:Subnetwork.old:
      &subnet { name: a, network: main, region: europe-west1, ipCidrRange: 10.0.1.0/28 }
    create google-native:compute/v1:Subnetwork.new: { <<: *subnet, name: b }
  right: overlap, delete old < create new
  twin: { create new: { <<: *subnet, name: b, ipCidrRange: 10.0.2.0/28 } }
pulumi/pulumi#13972:
  what: a subnet gets another name while a private endpoint is in it
  first: flagged
  now: flagged
  plan:
    replace azure-native:network:Subnet.subnet:
      [&endpoints { subnetName: a, virtualNetworkName: main, addressPrefix: 10.0.1.0/24 }, { subnetName: b }]
    update azure-native:network:PrivateEndpoint.endpoint: { privateEndpointName: blob, subnet: { id: =subnet.id } }
  right: in-use, recreate endpoint
  twin: { delete subnet, delete endpoint }
hashicorp/terraform#18574:
  what: a database server is replaced under its name, and its firewall rule is not planned
  plan:
    replace azurerm_postgresql_server.server:
      [
        &server { name: orders, resource_group_name: shop, sku_name: GP_Gen5_2, version: '11', administrator_login: a },
        { administrator_login: b },
      ]
    keep azurerm_postgresql_firewall_rule.rule: { name: apps, resource_group_name: shop, server_name: =server.name }
  right: lost-child, restore rule
  twin: { update server: [*server, { sku_name: GP_Gen5_4 }] }
hashicorp/terraform-provider-azurerm#532:
  what: a network spells out the name of a new resource group
  plan:
    create azurerm_resource_group.group: { name: network }
    create azurerm_virtual_network.network: { name: main, resource_group_name: network, address_space: [10.0.0.0/16] }
  right: missing, create group < create network
  twin: { create network after group }
citrix/terraform-provider-citrixadc#964:
  what: a binding spells out the name of a new policy
  first: missed
  plan:
    create citrixadc_rewritepolicy.policy: { name: add-header, rule: 'true' }
    create citrixadc_lbvserver_rewritepolicy_binding.binding: { name: web, policyname: add-header, priority: 10 }
  right: missing, create policy < create binding
  twin: { create binding after policy }
hashicorp/terraform#30809:
  what: a subnet spells out the distinguished name of a new bridge domain
  first: missed
  plan:
    create aci_bridge_domain.domain: { tenant_dn: uni/tn-shop, name: web }
    create aci_subnet.subnet: { parent_dn: uni/tn-shop/BD-web, ip: 10.0.0.1/24 }
  right: missing, create domain < create subnet
  twin: { create subnet after domain }
hashicorp/terraform-provider-google#16:
  what: an instance spells out the name of a new disk
  first: missed
  plan:
    create google_compute_disk.disk: { name: app-00, zone: europe-west1-b }
    create google_compute_instance.server: { name: app, zone: europe-west1-b, attached_disk: [{ source: app-00 }] }
  right: missing, create disk < create server
  twin: { create server after disk }
hashicorp/terraform-provider-kubernetes#2831:
  what: a volume is destroyed beside the claim that it is reserved for
  first: missed
  now: missed
  plan:
    delete kubernetes_persistent_volume_v1.volume:
      metadata: [{ name: share }]
      spec:
        - {
            access_modes: [ReadWriteOnce],
            capacity: { storage: 1Gi },
            claim_ref: [{ name: data, namespace: shop }],
            persistent_volume_source: [{ host_path: [{ path: /a }] }],
          }
    delete kubernetes_persistent_volume_claim_v1.claim:
      { metadata: [{ name: data, namespace: shop }], spec: [{ access_modes: [ReadWriteOnce], volume_name: share }] }
  right: in-use, delete claim < delete volume
  twin: { delete claim after volume }
hashicorp/terraform-provider-kubernetes#1747:
  what: a claim is destroyed beside the deployment that spells out its name
  first: missed
  now: missed
  plan:
    delete kubernetes_persistent_volume_claim.claim:
      { metadata: [{ name: data, namespace: shop }], spec: [{ access_modes: [ReadWriteOnce] }] }
    delete kubernetes_deployment.app:
      metadata: [{ name: app, namespace: shop }]
      spec: [{ template: [{ spec: [{ volume: [{ name: data, persistent_volume_claim: [{ claim_name: data }] }] }] }] }]
  right: in-use, delete app < delete claim
  twin: { delete app after claim }
hashicorp/terraform#25919:
  what: a cluster is replaced, and the objects in it are not planned
  first: missed
  now: missed
  plan:
    replace azurerm_kubernetes_cluster.cluster: [&cluster { name: main, dns_prefix: one }, { dns_prefix: two }]
    keep kubernetes_namespace.space after cluster: { metadata: [{ name: shop }] }
  right: lost-child, restore space
  twin: { update cluster: [*cluster, { tags: { team: web } }] }
vultr/terraform-provider-vultr#363:
  what: a network goes, and a load balancer leaves it
  first: ordered
  plan:
    delete vultr_vpc.vpc: { id: 0b1c2d3e-0000-4000-8000-000000000001, region: mel }
    update vultr_load_balancer.balancer: [{ region: mel, vpc: =vpc.id }, { vpc: '' }]
  right: in-use, update balancer < delete vpc
  twin: { delete balancer }
exoscale/terraform-provider-exoscale#453:
  what: a security group goes, and an instance leaves it
  first: ordered
  plan:
    delete exoscale_security_group.group: { id: 0b1c2d3e-0000-4000-8000-000000000001, name: web }
    update exoscale_compute_instance.server:
      [{ name: web, security_group_ids: [=group.id] }, { security_group_ids: [] }]
  right: in-use, update server < delete group
  twin: { delete server }
