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
      - { type: helm_release, key: { from: namespace, default: default } }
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
      - { type: helm_release, key: namespace, when: { create_namespace: { not: 'true' } } }
    examples:
      fires:
        kubernetes_namespace_v1.a: { create: { metadata: [{ name: shop }] } }
        helm_release.a: { create: { name: web, namespace: shop } }
      quiet:
        kubernetes_namespace_v1.a: { create: { metadata: [{ name: shop }] } }
        helm_release.a: { create: { name: web, namespace: shop }, depends_on: [kubernetes_namespace_v1.a] }
