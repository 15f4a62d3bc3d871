# First scored at e07869a.
hashicorp/terraform#2416:
  what: a storage service and a network are destroyed beside the machine that spells out their names
  first: missed
  now: missed
  plan:
    delete azure_storage_service.storage: { id: shopdisks, name: shopdisks, location: West US }
    delete azure_virtual_network.network: { id: shopnet, name: shopnet, location: West US }
    delete azure_instance.machine: { id: web, name: web, storage_service_name: shopdisks, virtual_network: shopnet }
  right: in-use, delete machine < delete storage
  twin: { delete machine after storage network }
hashicorp/terraform-provider-azurerm#6383:
  what: a public address goes, and its NAT gateway stops listing it
  first: ordered
  now: ordered
  plan:
    delete azurerm_public_ip.address: { id: $az/Network/publicIPAddresses/out, name: out }
    update azurerm_nat_gateway.gateway:
      [{ name: out, public_ip_address_ids: [=address.id] }, { public_ip_address_ids: [] }]
  right: in-use, update gateway < delete address
  twin: { delete gateway }
hashicorp/terraform#36896:
  what: a role assignment is replaced by itself, the new one first
  plan:
    replace_cbd azurerm_role_assignment.grant:
      {
        scope: $az/KeyVault/vaults/shop,
        role_definition_name: Key Vault Administrator,
        principal_id: &uuid 0b1c2d3e-0000-4000-8000-000000000001,
      }
  right: unique, delete grant < create grant
  twin: { replace grant }
hashicorp/terraform-provider-google#10969:
  what: an Apigee instance is replaced under its name, the new one first
  plan:
    replace_cbd google_apigee_instance.instance:
      [{ name: main, location: europe-west1, org_id: organizations/shop, description: Shop }, { description: The shop }]
  right: unique, delete instance < create instance
  twin: { replace instance }
hashicorp/terraform#35519:
  what: a named machine is replaced the new one first, which it inherits from its group
  plan:
    replace_cbd google_compute_instance.machine:
      - { id: $g/zones/europe-west1-b/instances/web, name: web, zone: europe-west1-b, metadata_startup_script: one }
      - { metadata_startup_script: two }
    replace_cbd google_compute_instance_group.group:
      [{ name: web-1, zone: europe-west1-b, instances: [=machine.self_link] }, { name: web-2 }]
  right: unique, delete machine < create machine
  twin: { replace machine, replace group }
hashicorp/terraform#30700:
  what: a bucket object gets other content, the new one first
  plan:
    replace_cbd google_storage_bucket_object.object:
      [{ bucket: config, name: server.rb, source: one.rb }, { source: two.rb }]
  right: clobber, delete object < create object | forget object
  twin: { replace object }
jeremmfr/terraform-provider-junos#408:
  what: a security policy switches to another application, and the first goes
  first: ordered
  now: ordered
  plan:
    delete junos_application.old: { id: tcp-80, name: tcp-80, protocol: tcp, destination_port: '80' }
    create junos_application.new: { name: tcp-443, protocol: tcp, destination_port: '443' }
    update junos_security_policy.policy:
      - { from_zone: trust, to_zone: untrust, policy: [{ name: web, match_application: [=old.name] }] }
      - { policy: [{ name: web, match_application: [=new.name] }] }
  right: in-use, update policy < delete old
  twin: { keep old }
hashicorp/terraform-provider-kubernetes#1793:
  what: a deployment moves to the v1 type
  plan:
    delete kubernetes_deployment.old: &deployment { metadata: [{ name: web, namespace: shop }] }
    create kubernetes_deployment_v1.new: *deployment
  right: unique, import new | adopt new
  twin: { create new: { metadata: [{ name: api, namespace: shop }] } }
OneMount/terraform-provider-confluent#4:
  what: a role binding on a topic gets another label
  first: ordered
  now: ordered
  plan:
    delete kafka_topic_rbac.old:
      &binding {
        principal: 'User:ann',
        role: ResourceOwner,
        resource_type: Topic,
        pattern_type: LITERAL,
        name: orders,
        cluster_id: c1,
      }
    create kafka_topic_rbac.new: *binding
  right: clobber | unique, adopt new
  twin: { create new: { <<: *binding, name: invoices } }
hashicorp/terraform-provider-kubernetes#1906:
  what: a named job is replaced, the new one first
  plan:
    replace_cbd kubernetes_job.job: { metadata: [{ name: migrate, namespace: shop }] }
  right: unique, delete job < create job
  twin: { replace job }
vmware/terraform-provider-vcd#27:
  what: two machines of one vApp are created at once
  first: missed
  now: missed
  plan:
    create vcd_vapp_vm.a: { vapp_name: shop, name: web }
    create vcd_vapp_vm.b: { vapp_name: shop, name: api }
  right: serial, one-at-a-time a
  twin: { create b after a }
signalsciences/terraform-provider-sigsci#190:
  what: two sites are created at once
  first: missed
  plan:
    create sigsci_site.a: { short_name: shop, display_name: Shop }
    create sigsci_site.b: { short_name: wiki, display_name: Wiki }
  right: serial, one-at-a-time a
  twin: { create b after a }
hashicorp/terraform#7631:
  what: two servers of one anti-affinity group are created at once
  first: missed
  now: missed
  plan:
    keep openstack_compute_servergroup_v2.group: { id: *uuid, name: web, policies: [anti-affinity] }
    create openstack_compute_instance_v2.a: { name: web-1, scheduler_hints: [{ group: =group.id }] }
    create openstack_compute_instance_v2.b: { name: web-2, scheduler_hints: [{ group: =group.id }] }
  right: serial, one-at-a-time a
  twin: { create b after a }
cloudfoundry-community/terraform-provider-cloudfoundry#164:
  what: a space is destroyed beside a service instance in it, which does not depend on it
  first: missed
  plan:
    delete cloudfoundry_space.space: { id: *uuid, name: shop }
    delete cloudfoundry_service_instance.database: { name: orders, space: *uuid }
  right: in-use, delete database < delete space
  twin: { delete database after space }
hashicorp/terraform#30741:
  what: an address group goes, and a firewall's JSON document stops naming it
  first: missed
  now: missed
  plan:
    delete velocloud_network_objectgroups.group: { id: '102260', name: office, logicalid: *uuid }
    update velocloud_firewall_edge_json.firewall after group:
      - { edge_firewalldata: '{"outbound":[{"match":{"dAddressGroup":"0b1c2d3e-0000-4000-8000-000000000001"}}]}' }
      - { edge_firewalldata: '{"outbound":[{"match":{}}]}' }
  right: in-use, update firewall < delete group
  twin: { delete firewall after group }
hashicorp/terraform#5198:
  what: a subnet gets another label
  plan:
    delete aws_subnet.old: &subnet { vpc_id: vpc-1, cidr_block: 10.0.1.0/24, availability_zone: eu-west-1a }
    create aws_subnet.new: *subnet
  right: overlap | unique, adopt new | delete old < create new
  twin: { create new: { <<: *subnet, cidr_block: 10.0.2.0/24 } }
OpenNebula/terraform-provider-opennebula#116:
  what: an image gets another label
  first: ordered
  now: ordered
  plan:
    delete opennebula_image.old: { id: '1286', name: base, clone_from_image: 1229, datastore_id: 100 }
    create opennebula_image.new: { name: base, clone_from_image: 1229, datastore_id: 100 }
  right: unique, adopt new | delete old < create new
  twin: { create new: { name: other, clone_from_image: 1229, datastore_id: 100 } }
DeterminateSystems/terraform-provider-hydra#171:
  what: a jobset spells out the name of a new project
  first: ordered
  now: ordered
  plan:
    create hydra_project.project: { name: shop, display_name: Shop }
    create hydra_jobset.jobset: { name: main, project: shop }
  right: missing, create project < create jobset
  twin: { create jobset after project }
hashicorp/terraform-provider-aws#10233:
  what: a target group is replaced while a listener rule forwards to it
  plan:
    replace aws_lb_target_group.group:
      - {
          arn: 'arn:aws:elasticloadbalancing:$aws/targetgroup/web/1a',
          name: web,
          port: 80,
          protocol: HTTP,
          vpc_id: vpc-1,
        }
      - { name: web-2 }
    update aws_lb_listener_rule.rule:
      listener_arn: 'arn:aws:elasticloadbalancing:$aws/listener/app/shop/1a/2b'
      priority: 10
      action: [{ type: forward, target_group_arn: =group.arn }]
  right: in-use, update rule < delete group
  twin: { replace_cbd group }
hashicorp/terraform-provider-aws#17744:
  what: one of two firewall rule groups goes, and the policy stops naming it
  plan:
    keep aws_networkfirewall_rule_group.allow:
      { arn: 'arn:aws:network-firewall:$aws/stateful-rulegroup/allow', name: allow, type: STATEFUL }
    delete aws_networkfirewall_rule_group.deny:
      &deny { arn: 'arn:aws:network-firewall:$aws/stateful-rulegroup/deny', name: deny, type: STATEFUL }
    update aws_networkfirewall_firewall_policy.policy:
      - {
          name: main,
          firewall_policy:
            [{ stateful_rule_group_reference: [{ resource_arn: =allow.arn }, { resource_arn: =deny.arn }] }],
        }
      - { firewall_policy: [{ stateful_rule_group_reference: [{ resource_arn: =allow.arn }] }] }
  right: in-use, update policy < delete deny
  twin: { keep deny }
hashicorp/terraform-provider-aws#20284:
  what: a firewall rule group goes, and the policy's list of groups becomes empty
  plan:
    delete aws_networkfirewall_rule_group.deny: *deny
    update aws_networkfirewall_firewall_policy.policy:
      - { name: main, firewall_policy: [{ stateful_rule_group_reference: [{ resource_arn: =deny.arn }] }] }
      - { firewall_policy: [{ stateful_rule_group_reference: [] }] }
  right: in-use, update policy < delete deny
  twin: { delete policy }
hashicorp/terraform#8617:
  what: a security group gets another name while an instance has it and another group allows it
  plan:
    replace aws_security_group.jump: [{ id: sg-1, name: jump, vpc_id: vpc-1 }, { name: bastion }]
    update aws_instance.server: { ami: ami-1, instance_type: t3.micro, vpc_security_group_ids: [=jump.id] }
    update aws_security_group.web:
      {
        id: sg-2,
        name: web,
        vpc_id: vpc-1,
        ingress: [{ protocol: tcp, from_port: 22, to_port: 22, security_groups: [=jump.id] }],
      }
  right: in-use, update server < delete jump
  twin: { replace_cbd jump }
pulumi/pulumi-gcp#50:
  what: a project member gets another logical name
  plan:
    delete gcp:projects/iAMMember:IAMMember.old:
      &member { project: shop, role: roles/bigquery.user, member: 'user:a@example.com' }
    create gcp:projects/iAMMember:IAMMember.new: *member
  right: clobber, adopt new
  twin: { create new: { <<: *member, member: 'user:b@example.com' } }
pulumi/pulumi-gcp#680:
  what: an instance template is deleted first while a group manager uses it
  first: flagged
  now: flagged
  plan:
    replace gcp:compute/instanceTemplate:InstanceTemplate.template:
      [{ name: web-bd001d8, metadataStartupScript: one }, { name: web-4c1e2f7, metadataStartupScript: two }]
    update gcp:compute/regionInstanceGroupManager:RegionInstanceGroupManager.manager:
      { name: web, region: europe-west1, versions: [{ instanceTemplate: =template.id }] }
  right: in-use, update manager < delete template | detour template | recreate manager
  twin: { replace_cbd template }
pulumi/pulumi-gcp#3233:
  what: a named endpoint group is deleted first while a backend service uses it
  first: flagged
  now: flagged
  plan:
    replace gcp:compute/regionNetworkEndpointGroup:RegionNetworkEndpointGroup.group:
      [{ name: web, region: europe-west1, cloudRun: { service: web } }, { cloudRun: { service: shop } }]
    update gcp:compute/backendService:BackendService.service: { name: web, backends: [{ group: =group.id }] }
  right: in-use, detour group | recreate service
  twin: { replace_cbd group: [{ name: web, region: europe-west1 }, { name: shop }] }
pulumi/pulumi-yaml#439:
  what: a named storage bucket gets another logical name
  plan:
    delete gcp:storage/bucket:Bucket.old: &bucket { name: shop-media, location: EU }
    create gcp:storage/bucket:Bucket.new: *bucket
  right: unique, adopt new
  twin: { create new: { <<: *bucket, name: shop-logs } }
pulumi/pulumi-github#744:
  what: an issue label gets another logical name
  first: missed
  plan:
    delete github:index/issueLabel:IssueLabel.old: &label { repository: shop, name: bug, color: ff0000 }
    create github:index/issueLabel:IssueLabel.new: *label
  right: clobber, adopt new
  twin: { create new: { <<: *label, name: task } }
pulumi/pulumi#3281:
  what: a named resource group with a storage account gets another logical name
  plan:
    delete azure:core/resourceGroup:ResourceGroup.old: &group { name: shop, location: westeurope }
    create azure:core/resourceGroup:ResourceGroup.new: *group
    keep azure:storage/account:Account.account after new: { name: shop1a2b, resourceGroupName: shop }
  right: clobber | unique, adopt new
  twin: { create new: { <<: *group, name: wiki }, drop account }
pulumi/pulumi-gcp#442:
  what: a project binding gets another logical name
  plan:
    delete gcp:projects/iAMBinding:IAMBinding.old:
      &viewers { project: shop, role: roles/compute.viewer, members: ['user:a@example.com'] }
    create gcp:projects/iAMBinding:IAMBinding.new: *viewers
  right: clobber, adopt new
  twin: { create new: { <<: *viewers, role: roles/compute.admin } }
pulumi/pulumi#9894:
  what: a bucket object gets another logical name
  plan:
    delete aws:s3/bucketObject:BucketObject.old: &object { bucket: shop-media, key: index.html, content: one }
    create aws:s3/bucketObject:BucketObject.new: *object
  right: clobber, adopt new
  twin: { create new: { <<: *object, key: about.html } }
