version: 1
rules:
  - id: kubernetes-service-node-port
    kind: exclusive
    fact: A node port belongs to one Service in the cluster.
    error: provided port is already allocated
    source: https://kubernetes.io/docs/concepts/services-networking/service/#type-nodeport
    holders:
      # Made again, it would lose its load balancer, and that one's address.
      - &service
        type: [kubernetes_service, kubernetes_service_v1]
        key: { from: spec.port.node_port, pattern: '^[1-9]\d*$' }
        owner: { template: [service/, { from: metadata.namespace, default: default }, /, { from: metadata.name }] }
        when: { spec.type: LoadBalancer }
      - { <<: *service, when: { spec.type: { not: LoadBalancer } }, recreatable: true }
    examples:
      fires:
        kubernetes_service_v1.a: { delete: { metadata: [{ name: web }], spec: [{ port: [{ node_port: 30080 }] }] } }
        kubernetes_service_v1.b: { create: { metadata: [{ name: api }], spec: [{ port: [{ node_port: 30080 }] }] } }
      quiet:
        kubernetes_service_v1.a: { delete: { metadata: [{ name: web }], spec: [{ port: [{ node_port: 30080 }] }] } }
        kubernetes_service_v1.b: { create: { metadata: [{ name: api }], spec: [{ port: [{ node_port: 30081 }] }] } }

  - id: kubernetes-service-cluster-ip
    kind: exclusive
    fact: A cluster IP belongs to one Service.
    error: provided IP is already allocated
    source: https://kubernetes.io/docs/concepts/services-networking/cluster-ip-allocation/
    type: [kubernetes_service, kubernetes_service_v1]
    key: spec.cluster_ip
    when: { spec.cluster_ip: { not: None } }
    owner: { template: [service/, { from: metadata.namespace, default: default }, /, { from: metadata.name }] }
    examples:
      fires:
        kubernetes_service_v1.a: { delete: { metadata: [{ name: web }], spec: [{ cluster_ip: 10.96.0.10 }] } }
        kubernetes_service_v1.b: { create: { metadata: [{ name: api }], spec: [{ cluster_ip: 10.96.0.10 }] } }
      quiet:
        kubernetes_service_v1.a: { delete: { metadata: [{ name: web }], spec: [{ cluster_ip: 10.96.0.10 }] } }
        kubernetes_service_v1.b: { create: { metadata: [{ name: api }], spec: [{ cluster_ip: 10.96.0.11 }] } }
