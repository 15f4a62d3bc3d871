version: 1
rules:
  - id: kubernetes-persistent-volume-claim-in-use
    kind: in-use
    fact: The delete of a claim does not end while a pod mounts it.
    error: kubernetes.io/pvc-protection
    source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1747
    certainty: possible
    target:
      {
        type: [kubernetes_persistent_volume_claim, kubernetes_persistent_volume_claim_v1],
        scope: metadata.namespace,
        key: metadata.name,
      }
    referrers:
      - {
          type:
            [
              kubernetes_deployment,
              kubernetes_deployment_v1,
              kubernetes_stateful_set,
              kubernetes_stateful_set_v1,
              kubernetes_daemonset,
              kubernetes_daemon_set_v1,
            ],
          scope: metadata.namespace,
          key: spec.template.spec.volume.persistent_volume_claim.claim_name,
        }
      - {
          type: [kubernetes_pod, kubernetes_pod_v1],
          scope: metadata.namespace,
          key: spec.volume.persistent_volume_claim.claim_name,
        }
    examples:
      {
        target: { metadata: [{ namespace: main, name: one }] },
        referrer:
          {
            metadata: [{ namespace: main }],
            spec:
              [
                {
                  template:
                    [{ spec: [{ volume: [{ persistent_volume_claim: [{ claim_name: =target.metadata.name }] }] }] }],
                },
              ],
          },
      }

  - id: kubernetes-persistent-volume-in-use
    kind: in-use
    fact: The delete of a volume does not end while a claim is bound to it.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2831
    certainty: possible
    target: { type: [kubernetes_persistent_volume, kubernetes_persistent_volume_v1], key: metadata.name }
    referrers:
      - { type: [kubernetes_persistent_volume_claim, kubernetes_persistent_volume_claim_v1], key: spec.volume_name }
    examples: { target: { metadata: [{ name: one }] }, referrer: { spec: [{ volume_name: =target.metadata.name }] } }
