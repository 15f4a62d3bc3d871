version: 1
rules:
  - id: helm-release-name
    kind: unique
    fact: A release's name is unique in its namespace.
    error: cannot re-use a name that is still in use
    source: https://helm.sh/docs/intro/using_helm/
    type: helm_release
    scope: { from: namespace, default: default }
    key: name
    when: { upgrade_install: { not: 'true' } }
    examples: { same: { name: web, namespace: shop }, different: { namespace: blog } }

  - id: helm-release-upgrade-install
    kind: clobber
    fact: With upgrade_install, a new release takes over one of the same name, and deleting the old entry then uninstalls it.
    source: https://registry.terraform.io/providers/hashicorp/helm/latest/docs/resources/release
    holders:
      - {
          type: helm_release,
          scope: { from: namespace, default: default },
          key: name,
          when: { upgrade_install: 'true' },
        }
      - {
          type: helm_release,
          scope: { from: namespace, default: default },
          key: name,
          when: { upgrade_install: { not: 'true' } },
          owner: { template: plain install },
        }
    examples: { same: { name: web, namespace: shop, upgrade_install: true }, different: { namespace: blog } }

  - id: helm-release-namespace
    kind: lost-child
    fact: Deleting a namespace deletes the releases in it, whose records are kept there.
    source: https://kubernetes.io/docs/tasks/administer-cluster/namespaces/#deleting-a-namespace
    target: { type: [kubernetes_namespace_v1, kubernetes_namespace], key: metadata.name }
    referrers:
      - { type: [helm_release, 'kubernetes:helm.sh/v3:Release'], key: { from: namespace, default: default } }
    examples:
      fires:
        kubernetes_namespace_v1.a: { replace: { metadata: [{ name: shop }] } }
        helm_release.a: { keep: { name: web, namespace: shop }, depends_on: [kubernetes_namespace_v1.a] }
      quiet:
        kubernetes_namespace_v1.a: { update: { metadata: [{ name: shop }] } }
        helm_release.a: { keep: { name: web, namespace: shop }, depends_on: [kubernetes_namespace_v1.a] }

  - id: helm-namespace-exists
    kind: missing
    fact: Without create_namespace, a release's namespace must exist before it is installed.
    error: namespaces "…" not found
    source: https://registry.terraform.io/providers/hashicorp/helm/latest/docs/resources/release
    target: { type: [kubernetes_namespace_v1, kubernetes_namespace], key: metadata.name }
    referrers:
      - type: [helm_release, 'kubernetes:helm.sh/v3:Release']
        key: namespace
        when: { create_namespace: { not: 'true' } }
    examples:
      fires:
        kubernetes_namespace_v1.a: { create: { metadata: [{ name: shop }] } }
        helm_release.a: { create: { name: web, namespace: shop } }
      quiet:
        kubernetes_namespace_v1.a: { create: { metadata: [{ name: shop }] } }
        helm_release.a: { create: { name: web, namespace: shop }, depends_on: [kubernetes_namespace_v1.a] }

  # A plan does not list a chart's objects. Charts name them after the release, as "web" or "web-settings".
  - id: helm-release-objects
    kind: exclusive
    certainty: possible
    fact: A release holds the names of its chart's objects until it is uninstalled, and takes over no object that is there.
    error: already exists
    source: https://helm.sh/docs/chart_template_guide/getting_started/
    holders:
      - { type: helm_release, scope: { from: namespace, default: default }, key: name, owner: { template: release } }
      - type: [kubernetes_config_map, kubernetes_config_map_v1, kubernetes_secret, kubernetes_secret_v1, kubernetes_service, kubernetes_service_v1, kubernetes_service_account, kubernetes_service_account_v1, kubernetes_deployment, kubernetes_deployment_v1, kubernetes_stateful_set, kubernetes_stateful_set_v1, kubernetes_job, kubernetes_job_v1, kubernetes_cron_job, kubernetes_cron_job_v1, kubernetes_pod, kubernetes_pod_v1, kubernetes_ingress, kubernetes_ingress_v1, kubernetes_network_policy, kubernetes_network_policy_v1, kubernetes_persistent_volume_claim, kubernetes_persistent_volume_claim_v1, kubernetes_role, kubernetes_role_v1, kubernetes_role_binding, kubernetes_role_binding_v1, kubernetes_limit_range, kubernetes_limit_range_v1, kubernetes_resource_quota, kubernetes_resource_quota_v1, kubernetes_horizontal_pod_autoscaler, kubernetes_horizontal_pod_autoscaler_v1, kubernetes_pod_disruption_budget, kubernetes_pod_disruption_budget_v1, kubernetes_daemonset, kubernetes_daemon_set_v1, kubernetes_horizontal_pod_autoscaler_v2]
        scope: { from: metadata.namespace, default: default }
        key: &named-after { from: metadata.name, pattern: '(?<=^(.+))(?:-|$)', all: true }
        owner: { template: resource }
      - type: kubernetes_manifest
        scope: { from: manifest.metadata.namespace, default: default }
        key: { <<: *named-after, from: manifest.metadata.name }
        owner: { template: resource }
    examples:
      fires:
        - helm_release.a: { delete: { name: my-shop } }
          kubernetes_secret_v1.a: { create: { metadata: [{ name: my-shop-tls }] } }
        - kubernetes_service_v1.a: { delete: { metadata: [{ name: web }] } }
          helm_release.a: { create: { name: web } }
      quiet:
        - helm_release.a: { keep: { name: web } }
          kubernetes_secret_v1.a: { create: { metadata: [{ name: web-tls }] } }
        - helm_release.a: { delete: { name: web } }
          kubernetes_secret_v1.a: { create: { metadata: [{ name: website }] } }
        - helm_release.a: { delete: { name: web, namespace: shop } }
          kubernetes_secret_v1.a: { create: { metadata: [{ name: web }] } }
