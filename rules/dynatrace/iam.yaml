version: 1
rules:
  - id: dynatrace-iam-policy-boundary-in-use
    kind: in-use
    fact: A policy boundary cannot be deleted while a binding uses it.
    source: https://github.com/dynatrace-oss/terraform-provider-dynatrace/issues/665
    target: { type: dynatrace_iam_policy_boundary, key: id }
    referrers: { type: dynatrace_iam_policy_bindings_v2, key: policy.boundaries }
    examples: { target: {}, referrer: { policy: [{ boundaries: [=target.id] }] } }
