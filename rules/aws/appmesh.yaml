version: 1
define:
  mesh: &mesh { from: mesh_name, through: name }
rules:
  - id: aws-appmesh-virtual-node-in-use
    kind: in-use
    fact: A virtual node cannot be deleted while a route or a virtual service sends traffic to it.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/appmesh-2019-01-25/DeleteVirtualNode
    evidence: stand-in
    retry: { error: ResourceInUseException, seconds: 120 }
    target: { type: aws_appmesh_virtual_node, scope: *mesh, key: name }
    referrers:
      - type: aws_appmesh_route
        scope: *mesh
        key:
          from:
            - spec.http_route.action.weighted_target.virtual_node
            - spec.http2_route.action.weighted_target.virtual_node
            - spec.grpc_route.action.weighted_target.virtual_node
            - spec.tcp_route.action.weighted_target.virtual_node
      - { type: aws_appmesh_virtual_service, scope: *mesh, key: spec.provider.virtual_node.virtual_node_name }
    examples:
      target: { mesh_name: web, name: web }
      referrer:
        mesh_name: =target.mesh_name
        spec: [{ http_route: [{ action: [{ weighted_target: [{ virtual_node: =target.name }] }] }] }]

  - id: aws-appmesh-virtual-router-in-use
    kind: in-use
    fact: A virtual router cannot be deleted while it has routes or provides a virtual service.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/appmesh-2019-01-25/DeleteVirtualRouter
    retry: { error: ResourceInUseException, seconds: 120 }
    target: { type: aws_appmesh_virtual_router, scope: *mesh, key: name }
    referrers:
      - { type: aws_appmesh_virtual_service, scope: *mesh, key: spec.provider.virtual_router.virtual_router_name }
      - { type: aws_appmesh_route, scope: *mesh, key: virtual_router_name, recreatable: true }
    examples:
      target: { mesh_name: web, name: web }
      referrer:
        mesh_name: =target.mesh_name
        spec: [{ provider: [{ virtual_router: [{ virtual_router_name: =target.name }] }] }]

  - id: aws-appmesh-virtual-service-in-use
    kind: in-use
    fact: A virtual service cannot be deleted while a gateway route sends traffic to it.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/appmesh-2019-01-25/DeleteVirtualService
    retry: { error: ResourceInUseException, seconds: 120 }
    target: { type: aws_appmesh_virtual_service, scope: *mesh, key: name }
    referrers:
      - type: aws_appmesh_gateway_route
        scope: *mesh
        key:
          from:
            - spec.http_route.action.target.virtual_service.virtual_service_name
            - spec.http2_route.action.target.virtual_service.virtual_service_name
            - spec.grpc_route.action.target.virtual_service.virtual_service_name
    examples:
      target: { mesh_name: web, name: web }
      referrer:
        mesh_name: =target.mesh_name
        spec:
          - { http_route: [{ action: [{ target: [{ virtual_service: [{ virtual_service_name: =target.name }] }] }] }] }

  - id: aws-appmesh-virtual-gateway-in-use
    kind: in-use
    fact: A virtual gateway cannot be deleted while it has gateway routes.
    error: ResourceInUseException
    source: https://docs.aws.amazon.com/goto/WebAPI/appmesh-2019-01-25/DeleteVirtualGateway
    retry: { error: ResourceInUseException, seconds: 120 }
    target: { type: aws_appmesh_virtual_gateway, scope: *mesh, key: name }
    referrers:
      - { type: aws_appmesh_gateway_route, scope: *mesh, key: virtual_gateway_name, recreatable: true }
    examples:
      target: { mesh_name: web, name: web }
      referrer: { mesh_name: =target.mesh_name, virtual_gateway_name: =target.name }

  - id: aws-appmesh-mesh-name
    kind: unique
    fact: The name of a mesh is unique in its account and region.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/appmesh-2019-01-25/CreateMesh
    type: aws_appmesh_mesh
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-appmesh-virtual-node-name
    kind: unique
    fact: The name of a virtual node is unique in its mesh.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/appmesh-2019-01-25/CreateVirtualNode
    type: aws_appmesh_virtual_node
    scope: *mesh
    key: name
    examples: { same: { mesh_name: web, name: web }, different: { name: api } }

  - id: aws-appmesh-virtual-router-name
    kind: unique
    fact: The name of a virtual router is unique in its mesh.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/appmesh-2019-01-25/CreateVirtualRouter
    type: aws_appmesh_virtual_router
    scope: *mesh
    key: name
    examples: { same: { mesh_name: web, name: web }, different: { name: api } }

  - id: aws-appmesh-virtual-service-name
    kind: unique
    fact: The name of a virtual service is unique in its mesh.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/appmesh-2019-01-25/CreateVirtualService
    type: aws_appmesh_virtual_service
    scope: *mesh
    key: name
    examples: { same: { mesh_name: web, name: web }, different: { name: api } }

  - id: aws-appmesh-virtual-gateway-name
    kind: unique
    fact: The name of a virtual gateway is unique in its mesh.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/appmesh-2019-01-25/CreateVirtualGateway
    type: aws_appmesh_virtual_gateway
    scope: *mesh
    key: name
    examples: { same: { mesh_name: web, name: web }, different: { name: api } }

  - id: aws-appmesh-route-name
    kind: unique
    fact: The name of a route is unique in its virtual router.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/appmesh-2019-01-25/CreateRoute
    type: aws_appmesh_route
    scope: [*mesh, virtual_router_name]
    key: name
    examples: { same: { mesh_name: web, virtual_router_name: web, name: web }, different: { name: api } }

  - id: aws-appmesh-gateway-route-name
    kind: unique
    fact: The name of a gateway route is unique in its virtual gateway.
    error: ConflictException
    source: https://docs.aws.amazon.com/goto/WebAPI/appmesh-2019-01-25/CreateGatewayRoute
    type: aws_appmesh_gateway_route
    scope: [*mesh, virtual_gateway_name]
    key: name
    examples: { same: { mesh_name: web, virtual_gateway_name: web, name: web }, different: { name: api } }

  - id: aws-service-discovery-service-name
    kind: unique
    fact: The name of a Cloud Map service is unique in its namespace.
    error: ServiceAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/servicediscovery-2017-03-14/CreateService
    place: global
    type: aws_service_discovery_service
    scope: { from: [dns_config.namespace_id, namespace_id], first: true }
    key: name
    examples: { same: { dns_config: [{ namespace_id: id-1 }], name: web }, different: { name: api } }

  - id: aws-service-discovery-http-namespace-name
    kind: unique
    fact: The name of an HTTP namespace is unique in its account and region.
    error: NamespaceAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/servicediscovery-2017-03-14/CreateHttpNamespace
    type: aws_service_discovery_http_namespace
    key: name
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-service-discovery-public-dns-namespace-name
    kind: unique
    fact: The name of a public DNS namespace is unique in its account and region.
    error: NamespaceAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/servicediscovery-2017-03-14/CreatePublicDnsNamespace
    type: aws_service_discovery_public_dns_namespace
    key: { from: name, form: dns }
    examples: { same: { name: web }, different: { name: api } }

  - id: aws-service-discovery-private-dns-namespace-name
    kind: unique
    fact: The name of a private DNS namespace is unique in its VPC.
    error: NamespaceAlreadyExists
    source: https://docs.aws.amazon.com/goto/WebAPI/servicediscovery-2017-03-14/CreatePrivateDnsNamespace
    place: global
    type: aws_service_discovery_private_dns_namespace
    scope: vpc
    key: { from: name, form: dns }
    examples: { same: { vpc: web, name: web }, different: { name: api } }

  - id: aws-service-discovery-instance
    kind: clobber
    fact: Registering an instance id again updates that instance, and one delete removes it for both.
    source: https://docs.aws.amazon.com/goto/WebAPI/servicediscovery-2017-03-14/RegisterInstance
    place: global
    type: aws_service_discovery_instance
    key: [service_id, instance_id]
    examples: { same: { service_id: id-1, instance_id: id-1 }, different: { instance_id: id-2 } }

  - id: aws-service-discovery-namespace-in-use
    kind: in-use
    fact: A namespace cannot be deleted while it holds services.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/servicediscovery-2017-03-14/DeleteNamespace
    place: global
    target:
      type:
        - aws_service_discovery_private_dns_namespace
        - aws_service_discovery_public_dns_namespace
        - aws_service_discovery_http_namespace
      key: id
    referrers:
      - { type: aws_service_discovery_service, key: { from: [namespace_id, dns_config.namespace_id] } }
    examples: { target: {}, referrer: { namespace_id: =target.id } }

  - id: aws-service-discovery-service-in-use
    kind: in-use
    fact: A Cloud Map service cannot be deleted while the tasks of an ECS service are registered in it.
    error: ResourceInUse
    source: https://docs.aws.amazon.com/goto/WebAPI/servicediscovery-2017-03-14/DeleteService
    place: global
    retry: { error: ResourceInUse, seconds: 300 }
    target: { type: aws_service_discovery_service, when: { force_destroy: { not: true } }, key: arn }
    referrers:
      - { type: aws_ecs_service, key: service_registries.registry_arn }
    examples: { target: {}, referrer: { service_registries: [{ registry_arn: =target.arn }] } }
