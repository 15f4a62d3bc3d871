# First scored at 428e632.
mongodb/terraform-provider-mongodbatlas#662:
  what: a team goes, and its project drops it
  first: missed
  plan:
    delete mongodbatlas_teams.team: { name: web, team_id: 61e0000000000000000000a1 }
    update mongodbatlas_project.project:
      [{ name: shop, teams: [{ team_id: =team.team_id, role_names: [GROUP_OWNER] }] }, { teams: [] }]
  right: in-use, update project < delete team
  twin: { delete project }
hashicorp/terraform#2761:
  what: a role gets another name while a policy attachment lists it
  first: ordered
  now: ordered
  plan:
    replace aws_iam_role.role: [{ name: reader, assume_role_policy: '{}' }, { name: secrets-reader }]
    update aws_iam_policy_attachment.attachment:
      { name: read, policy_arn: 'arn:aws:iam::111111111111:policy/read', roles: [=role.name] }
  right: in-use, update attachment < delete role
  twin: { replace_cbd role }
outscale/terraform-provider-outscale#622:
  what: a machine's security group is replaced under another name
  first: ordered
  plan:
    replace outscale_security_group.group:
      [{ id: sg-12345678, security_group_name: web }, { security_group_name: web-2 }]
    update outscale_vm.server: { security_group_ids: [=group.id] }
  right: in-use, update server < delete group
  twin: { replace_cbd group }
UpCloudLtd/terraform-provider-upcloud#137:
  what: a router goes, and its network lets go of it
  first: ordered
  plan:
    delete upcloud_router.router: { id: 0b1c2d3e-0000-4000-8000-000000000001, name: main }
    update upcloud_network.network: [{ name: main, router: =router.id }, { router: null }]
  right: in-use, update network < delete router
  twin: { delete network }
hashicorp/terraform-provider-google#1853:
  what: a backend service's instance group gets another name
  plan:
    replace google_compute_instance_group.group:
      [{ id: $g/zones/europe-west1-b/instanceGroups/a, name: a }, { name: b }]
    update google_compute_backend_service.service: { name: web, backend: [{ group: =group.self_link }] }
  right: in-use, update service < delete group
  twin: { replace_cbd group }
hashicorp/terraform-provider-azurerm#4869:
  what: an event hub namespace is replaced under its name, and its authorization rule is not planned
  plan:
    replace azurerm_eventhub_namespace.space:
      [&space { name: events, resource_group_name: shop, sku: Standard }, { sku: Premium }]
    keep azurerm_eventhub_namespace_authorization_rule.rule:
      { name: send, resource_group_name: shop, namespace_name: =space.name, send: true }
  right: lost-child, restore rule
  twin: { update space: [*space, { tags: { team: web } }] }
hashicorp/terraform-provider-azurerm#5296:
  what: an event hub is replaced under its name, and its consumer group is not planned
  plan:
    replace azurerm_eventhub.hub:
      &hub { name: orders, namespace_name: events, resource_group_name: shop, message_retention: 1 }
    keep azurerm_eventhub_consumer_group.group:
      { name: web, resource_group_name: shop, namespace_name: events, eventhub_name: =hub.name }
  right: lost-child, restore group
  twin: { update hub: [*hub, { message_retention: 2 }] }
pulumi/pulumi#17416:
  what: a Front Door origin group is replaced while a route leads to it
  first: flagged
  now: flagged
  plan:
    replace azure-native:cdn:AFDOriginGroup.group: [{ originGroupName: a, profileName: main }, { originGroupName: b }]
    update azure-native:cdn:Route.route: { routeName: web, profileName: main, originGroup: { id: =group.id } }
  right: in-use, update route < delete group | recreate route
  twin: { replace_cbd group }
hashicorp/terraform-provider-azurerm#25576:
  what: an event hub namespace is replaced under its name, and its hub is not planned
  first: missed
  plan:
    replace azurerm_eventhub_namespace.space: [*space, { sku: Premium }]
    keep azurerm_eventhub.hub: { <<: *hub, namespace_name: =space.name }
  right: lost-child, restore hub
  twin: { update space: [*space, { tags: { team: web } }] }
NetApp/terraform-provider-netapp-gcp#73:
  what: two volumes of one region are created at once
  first: missed
  plan:
    create netapp-gcp_volume.a: { name: standard, region: europe-west1 }
    create netapp-gcp_volume.b: { name: premium, region: europe-west1 }
  right: serial, one-at-a-time a
  twin: { create b after a }
hashicorp/terraform-azurerm-terraform-enterprise#78:
  what: a machine and its interface's pool association are destroyed at once
  plan:
    delete azurerm_network_interface.nic: { id: $az/Network/networkInterfaces/web, name: web }
    delete azurerm_virtual_machine.machine:
      { id: $az/Compute/virtualMachines/web, name: web, network_interface_ids: [=nic.id] }
    delete azurerm_network_interface_backend_address_pool_association.member:
      { network_interface_id: =nic.id, backend_address_pool_id: $az/Network/loadBalancers/web/backendAddressPools/web }
  right: serial | in-use, one-at-a-time member | delete machine < delete member
  twin: { delete machine after member }
pulumi/pulumi-aws#511:
  what: a named bucket gets another logical name
  plan:
    delete aws:s3/bucket:Bucket.old: { bucket: example.org }
    create aws:s3/bucket:Bucket.new: { bucket: example.org }
  right: unique, adopt new
  twin: { create new: { bucket: example.net } }
pulumi/pulumi#2625:
  what: an enabled service gets another logical name
  plan:
    delete gcp:projects/service:Service.old:
      &service { project: shop, service: firestore.googleapis.com, disableOnDestroy: true }
    create gcp:projects/service:Service.new: *service
  right: clobber, adopt new
  twin: { create new: { <<: *service, service: run.googleapis.com } }
hashicorp/terraform#985:
  what: a database spells out the name of a new subnet group
  plan:
    create aws_db_subnet_group.group: { name: private, subnet_ids: [subnet-1, subnet-2] }
    create aws_db_instance.database: { identifier: orders, engine: mysql, db_subnet_group_name: private }
  right: missing, create group < create database
  twin: { create database after group }
GoogleCloudPlatform/solution-acceleration-toolkit#753:
  what: a dataset is created while its service is being enabled
  first: missed
  now: ordered
  plan:
    create google_project_service.service: { project: shop, service: bigquery.googleapis.com }
    create google_bigquery_dataset.dataset: { project: shop, dataset_id: sales }
  right: missing, create service < create dataset
  twin: { create dataset after service }
PaloAltoNetworks/terraform-provider-panos#490:
  what: an address goes, and its group stops listing it
  plan:
    delete panos_address.address: { name: old, ip_netmask: 10.0.0.1 }
    update panos_address_group.group: [{ name: servers, static: [web, =address.name] }, { static: [web] }]
  right: in-use, update group < delete address
  twin: { delete group }
cloudflare/terraform-provider-cloudflare#7284:
  what: an access policy goes, and its application drops it
  plan:
    delete cloudflare_zero_trust_access_policy.policy:
      { id: 0b1c2d3e-0000-4000-8000-000000000001, account_id: a1, name: staff }
    update cloudflare_zero_trust_access_application.app:
      [{ account_id: a1, name: wiki, policies: [{ id: =policy.id, precedence: 1 }] }, { policies: [] }]
  right: in-use, update app < delete policy
  twin: { delete app }
cloudposse/terraform-aws-ec2-client-vpn#96:
  what: a Client VPN route gets another address
  plan:
    delete aws_ec2_client_vpn_route.old:
      &route {
        client_vpn_endpoint_id: cvpn-endpoint-1,
        destination_cidr_block: 10.1.0.0/16,
        target_vpc_subnet_id: subnet-1,
      }
    create aws_ec2_client_vpn_route.new: *route
  right: unique, adopt new
  twin: { create new: { <<: *route, destination_cidr_block: 10.2.0.0/16 } }
ministryofjustice/modernisation-platform#13282:
  what: an attachment spells out the name of a new role
  plan:
    create aws_iam_role.role: &role { name: member, assume_role_policy: '{}' }
    create aws_iam_role_policy_attachment.attachment:
      { role: member, policy_arn: &read 'arn:aws:iam::111111111111:policy/read' }
  right: missing, create role < create attachment
  twin: { create attachment after role }
hashicorp/terraform-provider-aws#127:
  what: an attachment spells out the names of a new role and a new group
  plan:
    create aws_iam_role.role: *role
    create aws_iam_group.group: { name: admins }
    create aws_iam_policy_attachment.attachment: { name: read, policy_arn: *read, roles: [member], groups: [admins] }
  right: missing, create role < create attachment
  twin: { create attachment after role group }
mattermost/mattermost-cloud-monitoring#501:
  what: an attachment spells out the name of a new user
  plan:
    create aws_iam_user.user: { name: provisioner }
    create aws_iam_user_policy_attachment.attachment: { user: provisioner, policy_arn: *read }
  right: missing, create user < create attachment
  twin: { create attachment after user }
terraform-aws-modules/terraform-aws-eks#3696:
  what: an attachment is replaced by itself, the new one first
  plan:
    replace_cbd aws_iam_role_policy_attachment.attachment: { role: nodes, policy_arn: *read }
  right: clobber, delete attachment < create attachment | forget attachment
  twin: { replace attachment }
18F/identity-terraform#44:
  what: an attachment spells out the ARN of a new policy
  first: ordered
  plan:
    create aws_iam_policy.policy: { name: read, policy: '{}' }
    create aws_iam_policy_attachment.attachment: { name: read, policy_arn: *read, groups: [admins] }
  right: missing, create policy < create attachment
  twin: { create attachment after policy }
cattle-ops/terraform-aws-gitlab-runner#591:
  what: an inline policy spells out the name of a new role
  plan:
    create aws_iam_role.role: *role
    create aws_iam_role_policy.policy: { name: logs, role: member, policy: '{}' }
  right: missing, create role < create policy
  twin: { create policy after role }
18F/identity-terraform#94:
  what: an attachment spells out the name of a new group
  first: ordered
  plan:
    create aws_iam_group.group: { name: admins }
    create aws_iam_policy_attachment.attachment: { name: read, policy_arn: *read, groups: [admins] }
  right: missing, create group < create attachment
  twin: { create attachment after group }
aws-ia/terraform-aws-eks-blueprints#559:
  what: a node group is created while its role's attachment is being replaced
  plan:
    keep aws_iam_role.role: { <<: *role, arn: 'arn:aws:iam::111111111111:role/member' }
    replace aws_iam_role_policy_attachment.attachment:
      { role: member, policy_arn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy' }
    create aws_eks_node_group.nodes: { cluster_name: main, node_group_name: web, node_role_arn: =role.arn }
  right: missing, create attachment < create nodes
  twin: { create nodes after attachment }
terraform-aws-modules/terraform-aws-lambda#327:
  what: a function in a VPC is created beside the attachment that lets it make interfaces
  first: missed
  now: ordered
  plan:
    create aws_iam_role.role: *role
    create aws_iam_role_policy_attachment.attachment:
      { role: =role.name, policy_arn: 'arn:aws:iam::aws:policy/service-role/AWSLambdaENIManagementAccess' }
    create aws_lambda_function.function:
      {
        function_name: resize,
        role: =role.arn,
        handler: a.b,
        runtime: nodejs22.x,
        vpc_config: [{ subnet_ids: [subnet-1], security_group_ids: [sg-1] }],
      }
  right: missing, create attachment < create function
  twin: { create function after attachment }
GoogleCloudPlatform/terraform-dynamic-javascript-webapp#47:
  what: a service account is created while the IAM service is being enabled
  first: missed
  now: ordered
  plan:
    create google_project_service.service: { project: shop, service: iam.googleapis.com }
    create google_service_account.account: { project: shop, account_id: runner }
  right: missing, create service < create account
  twin: { create account after service }
GoogleCloudPlatform/data-migration-tool#58:
  what: a grant spells out the address of a new service account
  plan:
    create google_service_account.account: { project: shop, account_id: runner }
    create google_storage_bucket_iam_member.member:
      { bucket: media, role: roles/storage.objectAdmin, member: 'serviceAccount:runner@shop.iam.gserviceaccount.com' }
  right: missing, create account < create member
  twin: { create member after account }
hashicorp/terraform-provider-google#10682:
  what: a grant spells out the id of a new secret
  first: ordered
  now: solved
  plan:
    create google_secret_manager_secret.secret: { project: shop, secret_id: token }
    create google_secret_manager_secret_iam_member.member:
      { project: shop, secret_id: token, role: roles/secretmanager.secretAccessor, member: 'user:a@example.com' }
  right: missing, create secret < create member
  twin: { create member after secret }
