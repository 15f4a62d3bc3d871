version: 1
rules:
  - id: kubernetes-config-map-name
    kind: unique
    fact: The name of a ConfigMap is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_config_map, kubernetes_config_map_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: ConfigMap },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-secret-name
    kind: unique
    fact: The name of a Secret is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_secret, kubernetes_secret_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: Secret },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-service-name
    kind: unique
    fact: The name of a Service is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_service, kubernetes_service_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: Service, manifest.apiVersion: v1 },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-service-account-name
    kind: unique
    fact: The name of a ServiceAccount is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_service_account, kubernetes_service_account_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: ServiceAccount },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-deployment-name
    kind: unique
    fact: The name of a Deployment is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_deployment, kubernetes_deployment_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: Deployment },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-stateful-set-name
    kind: unique
    fact: The name of a StatefulSet is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_stateful_set, kubernetes_stateful_set_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: StatefulSet },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-daemon-set-name
    kind: unique
    fact: The name of a DaemonSet is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_daemon_set_v1, kubernetes_daemonset],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: DaemonSet },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-job-name
    kind: unique
    fact: The name of a Job is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_job, kubernetes_job_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: Job },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-cron-job-name
    kind: unique
    fact: The name of a CronJob is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_cron_job, kubernetes_cron_job_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: CronJob },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-pod-name
    kind: unique
    fact: The name of a Pod is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_pod, kubernetes_pod_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: Pod },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-replication-controller-name
    kind: unique
    fact: The name of a ReplicationController is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_replication_controller, kubernetes_replication_controller_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: ReplicationController },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-ingress-name
    kind: unique
    fact: The name of an Ingress is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_ingress, kubernetes_ingress_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: Ingress },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-network-policy-name
    kind: unique
    fact: The name of a NetworkPolicy is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_network_policy, kubernetes_network_policy_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: NetworkPolicy, manifest.apiVersion: networking.k8s.io/v1 },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-endpoints-name
    kind: unique
    fact: The name of an Endpoints is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_endpoints, kubernetes_endpoints_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: Endpoints },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-endpoint-slice-name
    kind: unique
    fact: The name of an EndpointSlice is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: kubernetes_endpoint_slice_v1,
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: EndpointSlice },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-persistent-volume-claim-name
    kind: unique
    fact: The name of a PersistentVolumeClaim is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_persistent_volume_claim, kubernetes_persistent_volume_claim_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: PersistentVolumeClaim },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-role-name
    kind: unique
    fact: The name of a Role is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_role, kubernetes_role_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: Role, manifest.apiVersion: rbac.authorization.k8s.io/v1 },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-role-binding-name
    kind: unique
    fact: The name of a RoleBinding is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_role_binding, kubernetes_role_binding_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: RoleBinding },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-limit-range-name
    kind: unique
    fact: The name of a LimitRange is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_limit_range, kubernetes_limit_range_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: LimitRange },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-resource-quota-name
    kind: unique
    fact: The name of a ResourceQuota is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_resource_quota, kubernetes_resource_quota_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: ResourceQuota },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-horizontal-pod-autoscaler-name
    kind: unique
    fact: The name of a HorizontalPodAutoscaler is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type:
            [
              kubernetes_horizontal_pod_autoscaler,
              kubernetes_horizontal_pod_autoscaler_v1,
              kubernetes_horizontal_pod_autoscaler_v2,
              kubernetes_horizontal_pod_autoscaler_v2beta2,
            ],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: HorizontalPodAutoscaler },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-pod-disruption-budget-name
    kind: unique
    fact: The name of a PodDisruptionBudget is unique in its namespace.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_pod_disruption_budget, kubernetes_pod_disruption_budget_v1],
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          scope: { from: manifest.metadata.namespace, default: default },
          key: manifest.metadata.name,
          when: { manifest.kind: PodDisruptionBudget },
        }
    examples:
      same: { metadata: [{ name: web, namespace: shop }] }
      different: { metadata: [{ name: api, namespace: shop }] }

  - id: kubernetes-namespace-name
    kind: unique
    fact: The name of a Namespace is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - { type: [kubernetes_namespace, kubernetes_namespace_v1], key: metadata.name }
      - { type: kubernetes_manifest, key: manifest.metadata.name, when: { manifest.kind: Namespace } }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-cluster-role-name
    kind: unique
    fact: The name of a ClusterRole is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - { type: [kubernetes_cluster_role, kubernetes_cluster_role_v1], key: metadata.name }
      - { type: kubernetes_manifest, key: manifest.metadata.name, when: { manifest.kind: ClusterRole } }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-cluster-role-binding-name
    kind: unique
    fact: The name of a ClusterRoleBinding is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - { type: [kubernetes_cluster_role_binding, kubernetes_cluster_role_binding_v1], key: metadata.name }
      - { type: kubernetes_manifest, key: manifest.metadata.name, when: { manifest.kind: ClusterRoleBinding } }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-persistent-volume-name
    kind: unique
    fact: The name of a PersistentVolume is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - { type: [kubernetes_persistent_volume, kubernetes_persistent_volume_v1], key: metadata.name }
      - { type: kubernetes_manifest, key: manifest.metadata.name, when: { manifest.kind: PersistentVolume } }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-storage-class-name
    kind: unique
    fact: The name of a StorageClass is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - { type: [kubernetes_storage_class, kubernetes_storage_class_v1], key: metadata.name }
      - { type: kubernetes_manifest, key: manifest.metadata.name, when: { manifest.kind: StorageClass } }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-priority-class-name
    kind: unique
    fact: The name of a PriorityClass is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - { type: [kubernetes_priority_class, kubernetes_priority_class_v1], key: metadata.name }
      - { type: kubernetes_manifest, key: manifest.metadata.name, when: { manifest.kind: PriorityClass } }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-ingress-class-name
    kind: unique
    fact: The name of an IngressClass is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - { type: [kubernetes_ingress_class, kubernetes_ingress_class_v1], key: metadata.name }
      - { type: kubernetes_manifest, key: manifest.metadata.name, when: { manifest.kind: IngressClass } }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-runtime-class-name
    kind: unique
    fact: The name of a RuntimeClass is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - { type: kubernetes_runtime_class_v1, key: metadata.name }
      - { type: kubernetes_manifest, key: manifest.metadata.name, when: { manifest.kind: RuntimeClass } }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-csi-driver-name
    kind: unique
    fact: The name of a CSIDriver is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - { type: [kubernetes_csi_driver, kubernetes_csi_driver_v1], key: metadata.name }
      - { type: kubernetes_manifest, key: manifest.metadata.name, when: { manifest.kind: CSIDriver } }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-api-service-name
    kind: unique
    fact: The name of an APIService is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - { type: [kubernetes_api_service, kubernetes_api_service_v1], key: metadata.name }
      - { type: kubernetes_manifest, key: manifest.metadata.name, when: { manifest.kind: APIService } }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-mutating-webhook-configuration-name
    kind: unique
    fact: The name of a MutatingWebhookConfiguration is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_mutating_webhook_configuration, kubernetes_mutating_webhook_configuration_v1],
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          key: manifest.metadata.name,
          when: { manifest.kind: MutatingWebhookConfiguration },
        }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-validating-webhook-configuration-name
    kind: unique
    fact: The name of a ValidatingWebhookConfiguration is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - {
          type: [kubernetes_validating_webhook_configuration, kubernetes_validating_webhook_configuration_v1],
          key: metadata.name,
        }
      - {
          type: kubernetes_manifest,
          key: manifest.metadata.name,
          when: { manifest.kind: ValidatingWebhookConfiguration },
        }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-validating-admission-policy-name
    kind: unique
    fact: The name of a ValidatingAdmissionPolicy is unique in its cluster.
    error: already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    holders:
      - { type: kubernetes_validating_admission_policy_v1, key: metadata.name }
      - { type: kubernetes_manifest, key: manifest.metadata.name, when: { manifest.kind: ValidatingAdmissionPolicy } }
    examples: { same: { metadata: [{ name: web }] }, different: { metadata: [{ name: api }] } }

  - id: kubernetes-manifest-name
    kind: unique
    fact: An object's name is unique for its API group and kind, in its namespace or cluster.
    error: Cannot create resource that already exists
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
    type: kubernetes_manifest
    scope: { from: manifest.metadata.namespace, default: '-' }
    key: [{ from: manifest.apiVersion, pattern: '^[^/]+' }, manifest.kind, manifest.metadata.name]
    when:
      {
        manifest.kind:
          {
            not:
              [
                ConfigMap,
                Secret,
                Service,
                ServiceAccount,
                Deployment,
                StatefulSet,
                DaemonSet,
                Job,
                CronJob,
                Pod,
                ReplicationController,
                Ingress,
                NetworkPolicy,
                Endpoints,
                EndpointSlice,
                PersistentVolumeClaim,
                Role,
                RoleBinding,
                LimitRange,
                ResourceQuota,
                HorizontalPodAutoscaler,
                PodDisruptionBudget,
                Namespace,
                ClusterRole,
                ClusterRoleBinding,
                PersistentVolume,
                StorageClass,
                PriorityClass,
                IngressClass,
                RuntimeClass,
                CSIDriver,
                APIService,
                MutatingWebhookConfiguration,
                ValidatingWebhookConfiguration,
                ValidatingAdmissionPolicy,
              ],
          },
      }
    examples:
      same: { manifest: { apiVersion: cert-manager.io/v1, kind: Issuer, metadata: { name: acme, namespace: shop } } }
      different:
        { manifest: { apiVersion: cert-manager.io/v1, kind: Issuer, metadata: { name: internal, namespace: shop } } }

  - id: kubernetes-helm-release-name
    kind: unique
    fact: A Helm release's name is unique in its namespace.
    error: cannot re-use a name that is still in use
    source: https://helm.sh/docs/intro/using_helm/
    type: kubernetes:helm.sh/v3:Release
    scope: { from: namespace, default: default }
    key: name
    examples: { same: { name: web, namespace: shop }, different: { namespace: blog } }

  - id: kubernetes-upsert
    kind: clobber
    fact: From 4.0 to 4.28, or with upsertExistingObjects, Pulumi's create takes over an object that is there, and deleting the old entry then removes it.
    source: https://github.com/pulumi/pulumi-kubernetes/pull/4278
    type: ['kubernetes:apiregistration.k8s.io/v1:APIService', 'kubernetes:rbac.authorization.k8s.io/v1:ClusterRoleBinding', 'kubernetes:rbac.authorization.k8s.io/v1:ClusterRole', 'kubernetes:core/v1:ConfigMap', 'kubernetes:batch/v1:CronJob', 'kubernetes:storage.k8s.io/v1:CSIDriver', 'kubernetes:apps/v1:DaemonSet', 'kubernetes:apps/v1:Deployment', 'kubernetes:discovery.k8s.io/v1:EndpointSlice', 'kubernetes:core/v1:Endpoints', 'kubernetes:autoscaling/v1:HorizontalPodAutoscaler', 'kubernetes:autoscaling/v2:HorizontalPodAutoscaler', 'kubernetes:networking.k8s.io/v1:IngressClass', 'kubernetes:networking.k8s.io/v1:Ingress', 'kubernetes:batch/v1:Job', 'kubernetes:core/v1:LimitRange', 'kubernetes:admissionregistration.k8s.io/v1:MutatingWebhookConfiguration', 'kubernetes:core/v1:Namespace', 'kubernetes:networking.k8s.io/v1:NetworkPolicy', 'kubernetes:core/v1:PersistentVolumeClaim', 'kubernetes:core/v1:PersistentVolume', 'kubernetes:policy/v1:PodDisruptionBudget', 'kubernetes:core/v1:Pod', 'kubernetes:scheduling.k8s.io/v1:PriorityClass', 'kubernetes:core/v1:ReplicationController', 'kubernetes:core/v1:ResourceQuota', 'kubernetes:rbac.authorization.k8s.io/v1:RoleBinding', 'kubernetes:rbac.authorization.k8s.io/v1:Role', 'kubernetes:node.k8s.io/v1:RuntimeClass', 'kubernetes:core/v1:Secret', 'kubernetes:core/v1:ServiceAccount', 'kubernetes:core/v1:Service', 'kubernetes:apps/v1:StatefulSet', 'kubernetes:storage.k8s.io/v1:StorageClass', 'kubernetes:admissionregistration.k8s.io/v1:ValidatingAdmissionPolicy', 'kubernetes:admissionregistration.k8s.io/v1:ValidatingWebhookConfiguration', 'kubernetes:apiextensions.k8s.io/v1:CustomResourceDefinition']
    scope: { from: metadata.namespace, default: default }
    key: [kind, metadata.name]
    when: { provider.upsert_existing_objects: true }
    examples:
      fires:
        kubernetes:core/v1:Secret.a: { delete: &web { kind: Secret, metadata: { name: web } }, provider: &upserts { upsert_existing_objects: true } }
        kubernetes:core/v1:Secret.b: { create: *web, provider: *upserts }
      quiet:
        kubernetes:core/v1:Secret.a: { delete: *web }
        kubernetes:core/v1:Secret.b: { create: *web }
