# Updates that are refused until another object has let go.
version: 1
define:
  mesh: &mesh { from: mesh_name, through: name }
  to-vpc: &to-vpc { type: aws_subnet, key: id, read: vpc_id }
  cluster: &cluster { from: cluster_name, through: name, pattern: '[^/]+$' }
  listener: &listener { port_mapping: [{ port: 8080 }] }
  one-listener: &one-listener { name: app, mesh_name: shop, spec: [{ listener: [*listener] }] }
  two-listeners: &two-listeners { spec: [{ listener: [*listener, { port_mapping: [{ port: 9090 }] }] }] }
defaults: { kind: in-use }
rules:
  # A delete of the gateway is left out: the provider tries that again until the addresses have gone.
  - id: aws-internet-gateway-detach
    fact: An internet gateway cannot leave a VPC while something in it has a public address.
    error: has some mapped public address(es)
    source: https://github.com/hashicorp/terraform/issues/497
    place: global
    refuses: drop
    target: { type: aws_internet_gateway, key: vpc_id }
    referrers:
      - { type: aws_instance, when: { associate_public_ip_address: true }, key: { from: subnet_id, via: *to-vpc } }
      - { type: aws_nat_gateway, when: { connectivity_type: { not: private } }, key: { from: subnet_id, via: *to-vpc } }
      - { type: [aws_lb, aws_elb], when: { internal: { not: true } }, key: { from: subnets, via: *to-vpc } }
      - type: aws_eip
        key: { from: instance, via: [{ type: aws_instance, key: id, read: subnet_id }, *to-vpc] }
      - type: aws_eip_association
        key: { from: instance_id, via: [{ type: aws_instance, key: id, read: subnet_id }, *to-vpc] }
    examples:
      fires:
        aws_internet_gateway.a: { update: { vpc_id: vpc-1 }, set: { vpc_id: vpc-2 } }
        aws_subnet.a: { keep: { id: subnet-1, vpc_id: vpc-1 } }
        aws_instance.a: { delete: { subnet_id: subnet-1, associate_public_ip_address: true } }
      quiet:
        aws_internet_gateway.a: { update: { vpc_id: vpc-1 }, set: { vpc_id: vpc-2 } }
        aws_subnet.a: { keep: { id: subnet-1, vpc_id: vpc-1 } }
        aws_instance.a: { delete: { subnet_id: subnet-1, associate_public_ip_address: false } }

  - id: aws-ecs-capacity-provider-dropped
    fact: A cluster cannot give up a capacity provider while one of its services uses it.
    error: The specified capacity provider is in use and cannot be removed
    source: https://github.com/aws/aws-cdk/issues/15366
    refuses: drop
    target: { type: aws_ecs_cluster_capacity_providers, scope: *cluster, key: capacity_providers }
    referrers:
      type: aws_ecs_service
      scope: { from: cluster, through: name, pattern: '[^/]+$' }
      key: capacity_provider_strategy.capacity_provider
    examples:
      fires:
        aws_ecs_cluster_capacity_providers.a: &providers
          update: { cluster_name: main, capacity_providers: [spot, steady] }
          set: { capacity_providers: [steady] }
        aws_ecs_service.a: { delete: { cluster: main, capacity_provider_strategy: [{ capacity_provider: spot }] } }
      quiet:
        aws_ecs_cluster_capacity_providers.a: *providers
        aws_ecs_service.a: { delete: { cluster: main, capacity_provider_strategy: [{ capacity_provider: steady }] } }

  - id: aws-appmesh-router-listeners
    fact: A virtual router takes a second listener only once each of its routes matches on a port.
    error: must define a port
    source: https://github.com/aws/aws-app-mesh-roadmap/issues/120
    refuses: { grow: spec.listener.port_mapping.port }
    target: { type: aws_appmesh_virtual_router, scope: *mesh, key: name }
    referrers:
      type: aws_appmesh_route
      when: { spec.*.match.port: ['', 0] }
      scope: *mesh
      key: virtual_router_name
    examples:
      fires:
        aws_appmesh_virtual_router.a: { update: *one-listener, set: *two-listeners }
        aws_appmesh_route.a: &route-gains-port
          update: { mesh_name: shop, virtual_router_name: app, spec: [{ http_route: [{ match: [{ prefix: / }] }] }] }
          set: { spec: [{ http_route: [{ match: [{ prefix: /, port: 8080 }] }] }] }
      quiet:
        aws_appmesh_virtual_router.a: { update: *one-listener, set: { tags: { team: shop } } }
        aws_appmesh_route.a: *route-gains-port

  - id: aws-appmesh-node-listeners
    fact: A virtual node takes a second listener only once each route that targets it gives a port.
    error: must define a port
    source: https://github.com/aws/aws-app-mesh-roadmap/issues/120
    refuses: { grow: spec.listener.port_mapping.port }
    target: { type: aws_appmesh_virtual_node, scope: *mesh, key: name }
    referrers:
      type: aws_appmesh_route
      when: { spec.*.action.weighted_target.port: ['', 0] }
      scope: *mesh
      key: spec.*.action.weighted_target.virtual_node
    examples:
      fires:
        aws_appmesh_virtual_node.a: { update: *one-listener, set: *two-listeners }
        aws_appmesh_route.a: &target-gains-port
          update: { mesh_name: shop, spec: [{ tcp_route: [{ action: [{ weighted_target: [{ virtual_node: app }] }] }] }] }
          set: { spec: [{ tcp_route: [{ action: [{ weighted_target: [{ virtual_node: app, port: 8080 }] }] }] }] }
      quiet:
        aws_appmesh_virtual_node.a: { update: *one-listener, set: { tags: { team: shop } } }
        aws_appmesh_route.a: *target-gains-port

  - id: aws-appmesh-gateway-listeners
    fact: A virtual gateway takes a second listener only once each of its routes matches on a port.
    error: must define a port
    source: https://github.com/aws/aws-app-mesh-roadmap/issues/120
    refuses: { grow: spec.listener.port_mapping.port }
    target: { type: aws_appmesh_virtual_gateway, scope: *mesh, key: name }
    referrers:
      type: aws_appmesh_gateway_route
      when: { spec.*.match.port: ['', 0] }
      scope: *mesh
      key: virtual_gateway_name
    examples:
      fires:
        aws_appmesh_virtual_gateway.a: { update: *one-listener, set: *two-listeners }
        aws_appmesh_gateway_route.a: &gateway-route-gains-port
          update: { mesh_name: shop, virtual_gateway_name: app, spec: [{ http_route: [{ match: [{ prefix: / }] }] }] }
          set: { spec: [{ http_route: [{ match: [{ prefix: /, port: 8080 }] }] }] }
      quiet:
        aws_appmesh_virtual_gateway.a: { update: *one-listener, set: { tags: { team: shop } } }
        aws_appmesh_gateway_route.a: *gateway-route-gains-port
