version: 1
rules:
  - id: kubernetes-default-priority-class
    kind: exclusive
    fact: One PriorityClass at most is the global default.
    error: is already marked as default
    source: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/#priorityclass
    type: [kubernetes_priority_class, kubernetes_priority_class_v1]
    key: global_default
    when: { global_default: 'true' }
    owner: metadata.name
    examples:
      fires:
        kubernetes_priority_class_v1.a: { delete: { metadata: [{ name: low }], global_default: true } }
        kubernetes_priority_class_v1.b: { create: { metadata: [{ name: high }], global_default: true } }
      quiet:
        kubernetes_priority_class_v1.a: { delete: { metadata: [{ name: low }], global_default: true } }
        kubernetes_priority_class_v1.b: { create: { metadata: [{ name: high }], global_default: false } }

  - id: kubernetes-service-account-exists
    kind: missing
    fact: A Pod's ServiceAccount must exist before the Pod is made.
    error: error looking up service account
    source: https://kubernetes.io/docs/reference/access-authn-authz/service-accounts-admin/#serviceaccount-admission-controller
    target:
      {
        type: [kubernetes_service_account, kubernetes_service_account_v1],
        scope: { from: metadata.namespace, default: default },
        key: metadata.name,
      }
    referrers:
      - {
          type: [kubernetes_pod, kubernetes_pod_v1],
          scope: { from: metadata.namespace, default: default },
          key: spec.service_account_name,
        }
      - { type: kubernetes_token_request_v1, scope: { from: metadata.namespace, default: default }, key: metadata.name }
    examples:
      fires:
        kubernetes_service_account_v1.a: { create: { metadata: [{ name: app }] } }
        kubernetes_pod_v1.a: { create: { metadata: [{ name: web }], spec: [{ service_account_name: app }] } }
      quiet:
        kubernetes_service_account_v1.a: { create: { metadata: [{ name: app }] } }
        kubernetes_pod_v1.a:
          {
            create: { metadata: [{ name: web }], spec: [{ service_account_name: app }] },
            depends_on: [kubernetes_service_account_v1.a],
          }

  - id: kubernetes-priority-class-exists
    kind: missing
    fact: A Pod's PriorityClass must exist before the Pod is made.
    error: no PriorityClass with name
    source: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/#pod-priority
    target: { type: [kubernetes_priority_class, kubernetes_priority_class_v1], key: metadata.name }
    referrers:
      - { type: [kubernetes_pod, kubernetes_pod_v1], key: spec.priority_class_name }
    examples:
      fires:
        kubernetes_priority_class_v1.a: { create: { metadata: [{ name: app }] } }
        kubernetes_pod_v1.a: { create: { metadata: [{ name: web }], spec: [{ priority_class_name: app }] } }
      quiet:
        kubernetes_priority_class_v1.a: { create: { metadata: [{ name: app }] } }
        kubernetes_pod_v1.a:
          {
            create: { metadata: [{ name: web }], spec: [{ priority_class_name: app }] },
            depends_on: [kubernetes_priority_class_v1.a],
          }

  - id: kubernetes-config-map-data
    kind: lost-child
    fact: Entries that are patched into a ConfigMap go with it.
    source: https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/config_map_v1_data
    target:
      {
        type: [kubernetes_config_map, kubernetes_config_map_v1],
        scope: { from: metadata.namespace, default: default },
        key: metadata.name,
      }
    referrers:
      - {
          type: kubernetes_config_map_v1_data,
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
          recreatable: true,
        }
    examples:
      fires:
        kubernetes_config_map_v1.a: { replace: { metadata: [{ name: app }] } }
        kubernetes_config_map_v1_data.a:
          { keep: { metadata: [{ name: app }] }, depends_on: [kubernetes_config_map_v1.a] }
      quiet:
        kubernetes_config_map_v1.a: { update: { metadata: [{ name: app }] } }
        kubernetes_config_map_v1_data.a:
          { keep: { metadata: [{ name: app }] }, depends_on: [kubernetes_config_map_v1.a] }

  - id: kubernetes-config-map-exists
    kind: missing
    fact: A ConfigMap must exist before entries are patched into it.
    error: does not exist
    source: https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/config_map_v1_data
    target:
      {
        type: [kubernetes_config_map, kubernetes_config_map_v1],
        scope: { from: metadata.namespace, default: default },
        key: metadata.name,
      }
    referrers:
      - {
          type: kubernetes_config_map_v1_data,
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
        }
    examples:
      fires:
        kubernetes_config_map_v1.a: { create: { metadata: [{ name: app }] } }
        kubernetes_config_map_v1_data.a: { create: { metadata: [{ name: app }] } }
      quiet:
        kubernetes_config_map_v1.a: { create: { metadata: [{ name: app }] } }
        kubernetes_config_map_v1_data.a:
          { create: { metadata: [{ name: app }] }, depends_on: [kubernetes_config_map_v1.a] }

  - id: kubernetes-config-map-field-manager
    kind: clobber
    fact: One field manager has one set of entries in a ConfigMap, and deleting the old entry empties that set.
    source: https://kubernetes.io/docs/reference/using-api/server-side-apply/#field-management
    type: kubernetes_config_map_v1_data
    scope: { from: metadata.namespace, default: default }
    key: [metadata.name, { from: field_manager, default: Terraform }]
    examples: { same: { metadata: [{ name: app }] }, different: { field_manager: other } }

  - id: kubernetes-secret-data
    kind: lost-child
    fact: Entries that are patched into a Secret go with it.
    source: https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/secret_v1_data
    target:
      {
        type: [kubernetes_secret, kubernetes_secret_v1],
        scope: { from: metadata.namespace, default: default },
        key: metadata.name,
      }
    referrers:
      - {
          type: kubernetes_secret_v1_data,
          scope: { from: metadata.namespace, default: default },
          key: metadata.name,
          recreatable: true,
        }
    examples:
      fires:
        kubernetes_secret_v1.a: { replace: { metadata: [{ name: app }] } }
        kubernetes_secret_v1_data.a: { keep: { metadata: [{ name: app }] }, depends_on: [kubernetes_secret_v1.a] }
      quiet:
        kubernetes_secret_v1.a: { update: { metadata: [{ name: app }] } }
        kubernetes_secret_v1_data.a: { keep: { metadata: [{ name: app }] }, depends_on: [kubernetes_secret_v1.a] }

  - id: kubernetes-secret-exists
    kind: missing
    fact: A Secret must exist before entries are patched into it.
    error: does not exist
    source: https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/secret_v1_data
    target:
      {
        type: [kubernetes_secret, kubernetes_secret_v1],
        scope: { from: metadata.namespace, default: default },
        key: metadata.name,
      }
    referrers:
      - { type: kubernetes_secret_v1_data, scope: { from: metadata.namespace, default: default }, key: metadata.name }
    examples:
      fires:
        kubernetes_secret_v1.a: { create: { metadata: [{ name: app }] } }
        kubernetes_secret_v1_data.a: { create: { metadata: [{ name: app }] } }
      quiet:
        kubernetes_secret_v1.a: { create: { metadata: [{ name: app }] } }
        kubernetes_secret_v1_data.a: { create: { metadata: [{ name: app }] }, depends_on: [kubernetes_secret_v1.a] }

  - id: kubernetes-secret-field-manager
    kind: clobber
    fact: One field manager has one set of entries in a Secret, and deleting the old entry empties that set.
    source: https://kubernetes.io/docs/reference/using-api/server-side-apply/#field-management
    type: kubernetes_secret_v1_data
    scope: { from: metadata.namespace, default: default }
    key: [metadata.name, { from: field_manager, default: Terraform }]
    examples: { same: { metadata: [{ name: app }] }, different: { field_manager: other } }

  - id: kubernetes-labels-field-manager
    kind: clobber
    fact: One field manager has one set of labels on an object, and deleting the old entry empties that set.
    source: https://kubernetes.io/docs/reference/using-api/server-side-apply/#field-management
    type: kubernetes_labels
    scope: { from: metadata.namespace, default: default }
    key: [api_version, kind, metadata.name, { from: field_manager, default: Terraform }]
    examples:
      same: { api_version: v1, kind: Node, metadata: [{ name: app }] }
      different: { field_manager: other }

  - id: kubernetes-annotations-field-manager
    kind: clobber
    fact: One field manager has one set of annotations on an object, and deleting the old entry empties that set.
    source: https://kubernetes.io/docs/reference/using-api/server-side-apply/#field-management
    type: kubernetes_annotations
    scope: { from: metadata.namespace, default: default }
    key: [api_version, kind, metadata.name, { from: field_manager, default: Terraform }]
    examples:
      same: { api_version: v1, kind: Node, metadata: [{ name: app }] }
      different: { field_manager: other }

  - id: kubernetes-custom-resources
    kind: lost-child
    fact: Deleting a CustomResourceDefinition deletes every object of its kind.
    source: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/#delete-a-customresourcedefinition
    target:
      {
        type: kubernetes_manifest,
        key: [manifest.spec.group, manifest.spec.names.kind],
        when: { manifest.kind: CustomResourceDefinition },
      }
    referrers:
      - { type: kubernetes_manifest, key: [{ from: manifest.apiVersion, pattern: '^([^/]+)/' }, manifest.kind] }
    examples:
      fires:
        kubernetes_manifest.crd:
          {
            replace:
              {
                manifest: { kind: CustomResourceDefinition, spec: { group: cert-manager.io, names: { kind: Issuer } } },
              },
          }
        kubernetes_manifest.a:
          {
            keep:
              { manifest: { apiVersion: cert-manager.io/v1, kind: Issuer, metadata: { name: acme, namespace: shop } } },
          }
      quiet:
        kubernetes_manifest.crd:
          {
            update:
              {
                manifest: { kind: CustomResourceDefinition, spec: { group: cert-manager.io, names: { kind: Issuer } } },
              },
          }
        kubernetes_manifest.a:
          {
            keep:
              { manifest: { apiVersion: cert-manager.io/v1, kind: Issuer, metadata: { name: acme, namespace: shop } } },
          }
