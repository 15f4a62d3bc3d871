version: 1
rules:
  - id: kubernetes-namespace-contents
    kind: lost-child
    fact: Deleting a namespace deletes everything in it.
    source: https://kubernetes.io/docs/tasks/administer-cluster/namespaces/#deleting-a-namespace
    target: { type: [kubernetes_namespace, kubernetes_namespace_v1], key: metadata.name }
    referrers:
      - {
          type:
            [
              kubernetes_config_map,
              kubernetes_config_map_v1,
              kubernetes_secret,
              kubernetes_secret_v1,
              kubernetes_service,
              kubernetes_service_v1,
              kubernetes_service_account,
              kubernetes_service_account_v1,
              kubernetes_deployment,
              kubernetes_deployment_v1,
              kubernetes_stateful_set,
              kubernetes_stateful_set_v1,
              kubernetes_daemon_set_v1,
              kubernetes_daemonset,
              kubernetes_job,
              kubernetes_job_v1,
              kubernetes_cron_job,
              kubernetes_cron_job_v1,
              kubernetes_pod,
              kubernetes_pod_v1,
              kubernetes_replication_controller,
              kubernetes_replication_controller_v1,
              kubernetes_ingress,
              kubernetes_ingress_v1,
              kubernetes_network_policy,
              kubernetes_network_policy_v1,
              kubernetes_endpoints,
              kubernetes_endpoints_v1,
              kubernetes_endpoint_slice_v1,
              kubernetes_persistent_volume_claim,
              kubernetes_persistent_volume_claim_v1,
              kubernetes_role,
              kubernetes_role_v1,
              kubernetes_role_binding,
              kubernetes_role_binding_v1,
              kubernetes_limit_range,
              kubernetes_limit_range_v1,
              kubernetes_resource_quota,
              kubernetes_resource_quota_v1,
              kubernetes_horizontal_pod_autoscaler,
              kubernetes_horizontal_pod_autoscaler_v1,
              kubernetes_horizontal_pod_autoscaler_v2,
              kubernetes_horizontal_pod_autoscaler_v2beta2,
              kubernetes_pod_disruption_budget,
              kubernetes_pod_disruption_budget_v1,
            ],
          key: metadata.namespace,
        }
      - { type: kubernetes_manifest, key: manifest.metadata.namespace }
    examples:
      fires:
        kubernetes_namespace_v1.a: { replace: { metadata: [{ name: shop }] } }
        kubernetes_config_map_v1.a:
          { keep: { metadata: [{ name: web, namespace: shop }] }, depends_on: [kubernetes_namespace_v1.a] }
      quiet:
        kubernetes_namespace_v1.a: { update: { metadata: [{ name: shop }] } }
        kubernetes_config_map_v1.a:
          { keep: { metadata: [{ name: web, namespace: shop }] }, depends_on: [kubernetes_namespace_v1.a] }

  - id: kubernetes-namespace-exists
    kind: missing
    fact: A namespace must exist before anything is made in it.
    error: namespaces "…" not found
    source: https://kubernetes.io/docs/reference/access-authn-authz/admission-controllers/#namespacelifecycle
    target: { type: [kubernetes_namespace, kubernetes_namespace_v1], key: metadata.name }
    referrers:
      - {
          type:
            [
              kubernetes_config_map,
              kubernetes_config_map_v1,
              kubernetes_secret,
              kubernetes_secret_v1,
              kubernetes_service,
              kubernetes_service_v1,
              kubernetes_service_account,
              kubernetes_service_account_v1,
              kubernetes_deployment,
              kubernetes_deployment_v1,
              kubernetes_stateful_set,
              kubernetes_stateful_set_v1,
              kubernetes_daemon_set_v1,
              kubernetes_daemonset,
              kubernetes_job,
              kubernetes_job_v1,
              kubernetes_cron_job,
              kubernetes_cron_job_v1,
              kubernetes_pod,
              kubernetes_pod_v1,
              kubernetes_replication_controller,
              kubernetes_replication_controller_v1,
              kubernetes_ingress,
              kubernetes_ingress_v1,
              kubernetes_network_policy,
              kubernetes_network_policy_v1,
              kubernetes_endpoints,
              kubernetes_endpoints_v1,
              kubernetes_endpoint_slice_v1,
              kubernetes_persistent_volume_claim,
              kubernetes_persistent_volume_claim_v1,
              kubernetes_role,
              kubernetes_role_v1,
              kubernetes_role_binding,
              kubernetes_role_binding_v1,
              kubernetes_limit_range,
              kubernetes_limit_range_v1,
              kubernetes_resource_quota,
              kubernetes_resource_quota_v1,
              kubernetes_horizontal_pod_autoscaler,
              kubernetes_horizontal_pod_autoscaler_v1,
              kubernetes_horizontal_pod_autoscaler_v2,
              kubernetes_horizontal_pod_autoscaler_v2beta2,
              kubernetes_pod_disruption_budget,
              kubernetes_pod_disruption_budget_v1,
            ],
          key: metadata.namespace,
        }
      - { type: kubernetes_manifest, key: manifest.metadata.namespace }
    examples:
      fires:
        kubernetes_namespace_v1.a: { create: { metadata: [{ name: shop }] } }
        kubernetes_config_map_v1.a: { create: { metadata: [{ name: web, namespace: shop }] } }
      quiet:
        kubernetes_namespace_v1.a: { create: { metadata: [{ name: shop }] } }
        kubernetes_config_map_v1.a:
          { create: { metadata: [{ name: web, namespace: shop }] }, depends_on: [kubernetes_namespace_v1.a] }
