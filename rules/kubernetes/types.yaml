version: 1
types:
  - type:
      [
        kubernetes_namespace,
        kubernetes_namespace_v1,
        kubernetes_persistent_volume,
        kubernetes_persistent_volume_v1,
        kubernetes_persistent_volume_claim,
        kubernetes_persistent_volume_claim_v1,
      ]
    holds: data
  # Deleting a definition deletes every object of its kind.
  - type: kubernetes_manifest
    when: { manifest.kind: [Namespace, PersistentVolume, PersistentVolumeClaim, CustomResourceDefinition] }
    holds: data
  - type: ['kubernetes:apiextensions.k8s.io/v1:CustomResourceDefinition', 'kubernetes:helm.sh/v3:Release']
    holds: data
  # Its token is made by the cluster. Any other Secret holds what the program gave it.
  - {
      type: [kubernetes_secret, kubernetes_secret_v1],
      when: { type: kubernetes.io/service-account-token },
      holds: keys,
    }

  - type:
      &namespaced [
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
      ]
    import_id: { template: [{ from: metadata.namespace, default: default }, /, { from: metadata.name }] }
  - type:
      &cluster-wide [
        kubernetes_namespace,
        kubernetes_namespace_v1,
        kubernetes_cluster_role,
        kubernetes_cluster_role_v1,
        kubernetes_cluster_role_binding,
        kubernetes_cluster_role_binding_v1,
        kubernetes_persistent_volume,
        kubernetes_persistent_volume_v1,
        kubernetes_storage_class,
        kubernetes_storage_class_v1,
        kubernetes_priority_class,
        kubernetes_priority_class_v1,
        kubernetes_ingress_class,
        kubernetes_ingress_class_v1,
        kubernetes_runtime_class_v1,
        kubernetes_csi_driver,
        kubernetes_csi_driver_v1,
        kubernetes_api_service,
        kubernetes_api_service_v1,
        kubernetes_mutating_webhook_configuration,
        kubernetes_mutating_webhook_configuration_v1,
        kubernetes_validating_webhook_configuration,
        kubernetes_validating_webhook_configuration_v1,
        kubernetes_validating_admission_policy_v1,
      ]
    import_id: metadata.name
  - type: kubernetes_manifest
    when: { manifest.metadata.namespace: { not: '' } }
    import_id:
      template: apiVersion={manifest.apiVersion},kind={manifest.kind},namespace={manifest.metadata.namespace},name={manifest.metadata.name}
  - type: kubernetes_manifest
    when: { manifest.metadata.namespace: '' }
    import_id:
      template: apiVersion={manifest.apiVersion},kind={manifest.kind},name={manifest.metadata.name}

  - { type: kubernetes_manifest, same_as: *namespaced }
  - { type: kubernetes_manifest, same_as: *cluster-wide }
  - { type: kubernetes_config_map, same_as: kubernetes_config_map_v1 }
  - { type: kubernetes_secret, same_as: kubernetes_secret_v1 }
  - { type: kubernetes_service, same_as: kubernetes_service_v1 }
  - { type: kubernetes_service_account, same_as: kubernetes_service_account_v1 }
  - { type: kubernetes_deployment, same_as: kubernetes_deployment_v1 }
  - { type: kubernetes_stateful_set, same_as: kubernetes_stateful_set_v1 }
  - { type: kubernetes_daemon_set_v1, same_as: kubernetes_daemonset }
  - { type: kubernetes_job, same_as: kubernetes_job_v1 }
  - { type: kubernetes_cron_job, same_as: kubernetes_cron_job_v1 }
  - { type: kubernetes_pod, same_as: kubernetes_pod_v1 }
  - { type: kubernetes_replication_controller, same_as: kubernetes_replication_controller_v1 }
  - { type: kubernetes_ingress, same_as: kubernetes_ingress_v1 }
  - { type: kubernetes_network_policy, same_as: kubernetes_network_policy_v1 }
  - { type: kubernetes_endpoints, same_as: kubernetes_endpoints_v1 }
  - { type: kubernetes_persistent_volume_claim, same_as: kubernetes_persistent_volume_claim_v1 }
  - { type: kubernetes_role, same_as: kubernetes_role_v1 }
  - { type: kubernetes_role_binding, same_as: kubernetes_role_binding_v1 }
  - { type: kubernetes_limit_range, same_as: kubernetes_limit_range_v1 }
  - { type: kubernetes_resource_quota, same_as: kubernetes_resource_quota_v1 }
  - {
      type:
        &autoscalers [
          kubernetes_horizontal_pod_autoscaler,
          kubernetes_horizontal_pod_autoscaler_v1,
          kubernetes_horizontal_pod_autoscaler_v2,
          kubernetes_horizontal_pod_autoscaler_v2beta2,
        ],
      same_as: *autoscalers,
    }
  - { type: kubernetes_pod_disruption_budget, same_as: kubernetes_pod_disruption_budget_v1 }
  - { type: kubernetes_namespace, same_as: kubernetes_namespace_v1 }
  - { type: kubernetes_cluster_role, same_as: kubernetes_cluster_role_v1 }
  - { type: kubernetes_cluster_role_binding, same_as: kubernetes_cluster_role_binding_v1 }
  - { type: kubernetes_persistent_volume, same_as: kubernetes_persistent_volume_v1 }
  - { type: kubernetes_storage_class, same_as: kubernetes_storage_class_v1 }
  - { type: kubernetes_priority_class, same_as: kubernetes_priority_class_v1 }
  - { type: kubernetes_ingress_class, same_as: kubernetes_ingress_class_v1 }
  - { type: kubernetes_csi_driver, same_as: kubernetes_csi_driver_v1 }
  - { type: kubernetes_api_service, same_as: kubernetes_api_service_v1 }
  - { type: kubernetes_mutating_webhook_configuration, same_as: kubernetes_mutating_webhook_configuration_v1 }
  - { type: kubernetes_validating_webhook_configuration, same_as: kubernetes_validating_webhook_configuration_v1 }
