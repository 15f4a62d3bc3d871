version: 1
rules:
  - id: vault-policy
    kind: clobber
    fact: Writing a policy overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/system/policies
    type: vault_policy
    key: { from: name, ignore_case: true }
    overwrites: [policy]
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-egp-policy
    kind: clobber
    fact: Writing an endpoint governing policy overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/system/policies
    type: vault_egp_policy
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-rgp-policy
    kind: clobber
    fact: Writing a role governing policy overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/system/policies
    type: vault_rgp_policy
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-password-policy
    kind: clobber
    fact: Writing a password policy overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/system/policies-password
    type: vault_password_policy
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-quota-rate-limit
    kind: clobber
    fact: Writing a rate limit quota overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/system/rate-limit-quotas
    type: vault_quota_rate_limit
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: vault-quota-lease-count
    kind: clobber
    fact: Writing a lease count quota overwrites the one of that name, and deleting the old entry then removes it.
    source: https://developer.hashicorp.com/vault/api-docs/system/lease-count-quotas
    type: vault_quota_lease_count
    key: name
    examples: { same: { name: one }, different: { name: two } }
