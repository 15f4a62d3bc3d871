define:
  - &named { metadata: { name: CASE } }
  - &labels { app: CASE }
  - &containers { container: { name: app, image: app } }
  - &template { metadata: { labels: *labels }, spec: *containers }
  - &workload { selector: { match_labels: *labels }, template: *template }
  - &job { template: { metadata: { labels: *labels }, spec: { <<: *containers, restart_policy: Never } } }
  - &rule { api_groups: [''], resources: [pods], verbs: [get] }
  - &binding
    metadata: { name: CASE }
    role_ref: { api_group: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
    subject: { kind: User, name: ann }
  # It has no rule, so the server never calls it.
  - &webhook
    name: check.example.test
    admission_review_versions: [v1]
    side_effects: None
    client_config: { service: { namespace: default, name: CASE } }
  - &namespace { kubernetes_namespace_v1.main: *named }
  - &in-namespace '${kubernetes_namespace_v1.main.metadata[0].name}'
  - &account { kubernetes_service_account_v1.main: *named }
  - &config-map { kubernetes_config_map_v1.main: { <<: *named, lifecycle: { ignore_changes: all } } }
  - &of-config-map { name: '${kubernetes_config_map_v1.main.metadata[0].name}' }
  - &secret { kubernetes_secret_v1.main: { <<: *named, lifecycle: { ignore_changes: all } } }
  - &of-secret { name: '${kubernetes_secret_v1.main.metadata[0].name}' }
  - &release { name: CASE, chart: CHART, wait: false }
cases:
  - rule: kubernetes-config-map-name
    rename: { kubernetes_config_map_v1: *named }
    changed: { metadata: { name: CASE, namespace: default }, data: { a: b } }
  - rule: kubernetes-config-map-name
    before: { kubernetes_config_map_v1.main: *named }
    after:
      kubernetes_manifest.main: { manifest: { apiVersion: v1, kind: ConfigMap, metadata: { name: CASE, namespace: default } } }
    first: [kubernetes_manifest.main]
  - { rule: kubernetes-secret-name, rename: { kubernetes_secret_v1: *named } }
  - rule: kubernetes-service-name
    rename: { kubernetes_service_v1: { <<: *named, spec: { port: { port: 80 } } } }
  - { rule: kubernetes-service-account-name, rename: { kubernetes_service_account_v1: *named } }
  - rule: kubernetes-deployment-name
    rename: { kubernetes_deployment_v1: { <<: *named, wait_for_rollout: false, spec: *workload } }
  - rule: kubernetes-stateful-set-name
    rename: { kubernetes_stateful_set_v1: { <<: *named, wait_for_rollout: false, spec: { <<: *workload, service_name: db } } }
  - rule: kubernetes-daemon-set-name
    rename: { kubernetes_daemon_set_v1: { <<: *named, wait_for_rollout: false, spec: *workload } }
  - rule: kubernetes-job-name
    rename: { kubernetes_job_v1: { <<: *named, wait_for_completion: false, spec: *job } }
  - rule: kubernetes-cron-job-name
    rename: { kubernetes_cron_job_v1: { <<: *named, spec: { schedule: '@daily', job_template: { metadata: {}, spec: *job } } } }
  - rule: kubernetes-pod-name
    keep: *account
    rename:
      kubernetes_pod_v1:
        <<: *named
        target_state: [Pending]
        spec: { <<: *containers, service_account_name: '${kubernetes_service_account_v1.main.metadata[0].name}' }
  - rule: kubernetes-replication-controller-name
    rename: { kubernetes_replication_controller_v1: { <<: *named, spec: { replicas: 0, selector: *labels, template: *template } } }
  - rule: kubernetes-ingress-name
    rename: { kubernetes_ingress_v1: { <<: *named, spec: { default_backend: { service: { name: web, port: { number: 80 } } } } } }
  - rule: kubernetes-network-policy-name
    rename: { kubernetes_network_policy_v1: { <<: *named, spec: { pod_selector: {}, policy_types: [Ingress] } } }
  - { rule: kubernetes-endpoints-name, rename: { kubernetes_endpoints_v1: *named } }
  - rule: kubernetes-endpoint-slice-name
    rename:
      kubernetes_endpoint_slice_v1:
        { <<: *named, address_type: IPv4, endpoint: { addresses: [192.0.2.1] }, port: { port: '80', app_protocol: http } }
  - rule: kubernetes-persistent-volume-claim-name
    rename:
      kubernetes_persistent_volume_claim_v1:
        { <<: *named, wait_until_bound: false, spec: { access_modes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } } }
  - { rule: kubernetes-role-name, rename: { kubernetes_role_v1: { <<: *named, rule: *rule } } }
  - { rule: kubernetes-role-binding-name, rename: { kubernetes_role_binding_v1: *binding } }
  - rule: kubernetes-limit-range-name
    keep: *namespace
    rename:
      kubernetes_limit_range_v1:
        { metadata: { name: CASE, namespace: *in-namespace }, spec: { limit: { type: Pod, max: { cpu: '1' } } } }
  - rule: kubernetes-resource-quota-name
    keep: *namespace
    rename: { kubernetes_resource_quota_v1: { metadata: { name: CASE, namespace: *in-namespace }, spec: { hard: { pods: '5' } } } }
  - rule: kubernetes-horizontal-pod-autoscaler-name
    before: { kubernetes_horizontal_pod_autoscaler_v1.web: &scaler { <<: *named, spec: { max_replicas: 3, scale_target_ref: { api_version: apps/v1, kind: Deployment, name: web } } } }
    after: { kubernetes_horizontal_pod_autoscaler_v2.web: *scaler }
    first: [kubernetes_horizontal_pod_autoscaler_v2.web]
  - rule: kubernetes-pod-disruption-budget-name
    rename: { kubernetes_pod_disruption_budget_v1: { <<: *named, spec: { max_unavailable: '1', selector: { match_labels: *labels } } } }
  - rule: kubernetes-namespace-name
    before: { kubernetes_namespace.main: *named }
    after: *namespace
    first: [kubernetes_namespace_v1.main]
  - { rule: kubernetes-cluster-role-name, rename: { kubernetes_cluster_role_v1: { <<: *named, rule: *rule } } }
  - { rule: kubernetes-cluster-role-binding-name, rename: { kubernetes_cluster_role_binding_v1: *binding } }
  - rule: kubernetes-persistent-volume-name
    # The typed resource waits for a controller that does not run here.
    before:
      kubernetes_manifest.data:
        manifest:
          apiVersion: v1
          kind: PersistentVolume
          metadata: { name: CASE }
          spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], hostPath: { path: /data } }
    after:
      kubernetes_persistent_volume_v1.data:
        <<: *named
        spec: { capacity: { storage: 1Gi }, access_modes: [ReadWriteOnce], persistent_volume_source: { host_path: { path: /data } } }
    first: [kubernetes_persistent_volume_v1.data]
  - rule: kubernetes-storage-class-name
    rename: { kubernetes_storage_class_v1: { <<: *named, storage_provisioner: example.test/disk } }
  - rule: kubernetes-priority-class-name
    rename: { kubernetes_priority_class_v1: { <<: *named, value: 10 } }
    changed: { value: 20 }
  - rule: kubernetes-ingress-class-name
    rename: { kubernetes_ingress_class_v1: { <<: *named, spec: { controller: example.test/proxy } } }
  - { rule: kubernetes-runtime-class-name, rename: { kubernetes_runtime_class_v1: { <<: *named, handler: runc } } }
  - { rule: kubernetes-csi-driver-name, rename: { kubernetes_csi_driver_v1: { <<: *named, spec: { attach_required: false } } } }
  - rule: kubernetes-api-service-name
    rename:
      kubernetes_api_service_v1:
        metadata: { name: v1.CASE.example.test }
        spec: { group: CASE.example.test, version: v1, group_priority_minimum: 1, version_priority: 1 }
  - rule: kubernetes-mutating-webhook-configuration-name
    rename: { kubernetes_mutating_webhook_configuration_v1: { <<: *named, webhook: *webhook } }
  - rule: kubernetes-validating-webhook-configuration-name
    rename: { kubernetes_validating_webhook_configuration_v1: { <<: *named, webhook: *webhook } }
  - rule: kubernetes-validating-admission-policy-name
    rename:
      kubernetes_manifest:
        manifest:
          apiVersion: admissionregistration.k8s.io/v1
          kind: ValidatingAdmissionPolicy
          metadata: { name: CASE }
          spec:
            matchConstraints: { resourceRules: [{ apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [replicasets] }] }
            validations: [{ expression: 'true' }]
  - rule: kubernetes-manifest-name
    rename:
      kubernetes_manifest: { manifest: { apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: { name: CASE, namespace: default } } }

  - rule: kubernetes-namespace-contents
    keep: { <<: *namespace, kubernetes_config_map_v1.app: { metadata: { name: app, namespace: *in-namespace } } }
    replace: [kubernetes_namespace_v1.main]
  - rule: kubernetes-namespace-exists
    after: { <<: *namespace, kubernetes_secret_v1.app: { metadata: { name: app, namespace: CASE } } }
    first: [kubernetes_secret_v1.app]
  - rule: kubernetes-service-node-port
    rename: { kubernetes_service_v1: { <<: *named, spec: { type: NodePort, port: { port: 80, node_port: 30080 } } } }
    changed: { metadata: { name: CASE-next } }
  - rule: kubernetes-service-cluster-ip
    rename: { kubernetes_service_v1: { <<: *named, spec: { cluster_ip: 10.96.0.10, port: { port: 80 } } } }
    changed: { metadata: { name: CASE-next } }
  - rule: kubernetes-default-priority-class
    rename: { kubernetes_priority_class_v1: { <<: *named, value: 0, global_default: true } }
    changed: { metadata: { name: CASE-next } }
  - rule: kubernetes-service-account-exists
    after: { <<: *account, kubernetes_pod_v1.app: { <<: *named, spec: { <<: *containers, service_account_name: CASE } } }
    first: [kubernetes_pod_v1.app]
  - rule: kubernetes-priority-class-exists
    keep: *account
    after:
      kubernetes_priority_class_v1.main: { <<: *named, value: 10 }
      kubernetes_pod_v1.app: { <<: *named, spec: { <<: *containers, service_account_name: CASE, priority_class_name: CASE } }
    first: [kubernetes_pod_v1.app]
  - rule: kubernetes-config-map-data
    keep: { <<: *config-map, kubernetes_config_map_v1_data.app: { metadata: *of-config-map, data: { a: b } } }
    replace: [kubernetes_config_map_v1.main]
  - rule: kubernetes-config-map-exists
    after: { <<: *config-map, kubernetes_config_map_v1_data.app: { <<: *named, data: { a: b } } }
    first: [kubernetes_config_map_v1_data.app]
  - rule: kubernetes-config-map-field-manager
    keep: *config-map
    rename: { kubernetes_config_map_v1_data: { metadata: *of-config-map, data: { a: b } } }
    changed: { data: { c: d } }
  - rule: kubernetes-secret-data
    keep: { <<: *secret, kubernetes_secret_v1_data.app: { metadata: *of-secret, data: { a: b } } }
    replace: [kubernetes_secret_v1.main]
  - rule: kubernetes-secret-exists
    after: { <<: *secret, kubernetes_secret_v1_data.app: { <<: *named, data: { a: b } } }
    first: [kubernetes_secret_v1_data.app]
  - rule: kubernetes-secret-field-manager
    keep: *secret
    rename: { kubernetes_secret_v1_data: { metadata: *of-secret, data: { a: b } } }
    changed: { data: { c: d } }
  - rule: kubernetes-labels-field-manager
    keep: *config-map
    rename: { kubernetes_labels: { api_version: v1, kind: ConfigMap, metadata: *of-config-map, labels: { a: b } } }
    changed: { labels: { c: d } }
  - rule: kubernetes-annotations-field-manager
    keep: *config-map
    rename: { kubernetes_annotations: { api_version: v1, kind: ConfigMap, metadata: *of-config-map, annotations: { a: b } } }
    changed: { annotations: { c: d } }

  - { rule: helm-release-name, rename: { helm_release: *release } }
  - rule: helm-release-upgrade-install
    rename: { helm_release: *release }
    changed: { upgrade_install: true }
  - rule: helm-release-namespace
    keep: { <<: *namespace, helm_release.app: { <<: *release, namespace: *in-namespace } }
    replace: [kubernetes_namespace_v1.main]
  - rule: helm-namespace-exists
    after: { <<: *namespace, helm_release.app: { <<: *release, namespace: CASE } }
    first: [helm_release.app]
  - rule: helm-release-objects
    before: { helm_release.app: *release }
    after: { kubernetes_config_map_v1.settings: { metadata: { name: CASE-settings } } }
    first: [kubernetes_config_map_v1.settings]
  - rule: helm-release-objects
    before: { kubernetes_config_map_v1.settings: { metadata: { name: CASE-settings } } }
    after: { helm_release.app: *release }
    first: [helm_release.app]
    says: exists and cannot be imported into the current release
