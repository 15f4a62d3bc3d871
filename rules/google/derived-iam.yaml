# Written by `npx tsx scripts/catalog/derive-google-iam.ts`. Change that script, not this file.

version: 1
defaults:
  kind: clobber
  source: https://cloud.google.com/iam/docs/policies
  place: global
rules:
  - id: google-project-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_project_iam_member,
          scope: [{ from: project, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_project_iam_binding,
          scope: [{ from: project, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-project-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_project_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { project: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-project-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_project_iam_policy
    key: { from: project, pattern: '[^/]+$' }
    examples: { same: { project: main }, different: { project: other } }
  - id: google-folder-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_folder_iam_member,
          scope: [{ from: folder, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_folder_iam_binding,
          scope: [{ from: folder, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { folder: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-folder-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_folder_iam_binding
    scope: [{ from: folder, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { folder: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-folder-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_folder_iam_policy
    key: { from: folder, pattern: '[^/]+$' }
    examples: { same: { folder: main }, different: { folder: other } }
  - id: google-organization-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_organization_iam_member,
          scope: [{ from: org_id, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_organization_iam_binding,
          scope: [{ from: org_id, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { org_id: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-organization-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_organization_iam_binding
    scope: [{ from: org_id, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { org_id: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-organization-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_organization_iam_policy
    key: { from: org_id, pattern: '[^/]+$' }
    examples: { same: { org_id: main }, different: { org_id: other } }
  - id: google-billing-account-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_billing_account_iam_member,
          scope: [{ from: billing_account_id, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_billing_account_iam_binding,
          scope: [{ from: billing_account_id, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { billing_account_id: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-billing-account-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_billing_account_iam_binding
    scope: [{ from: billing_account_id, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { billing_account_id: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-billing-account-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_billing_account_iam_policy
    key: { from: billing_account_id, pattern: '[^/]+$' }
    examples: { same: { billing_account_id: main }, different: { billing_account_id: other } }
  - id: google-service-account-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_service_account_iam_member,
          scope: [{ from: service_account_id, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_service_account_iam_binding,
          scope: [{ from: service_account_id, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { service_account_id: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-service-account-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_service_account_iam_binding
    scope: [{ from: service_account_id, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { service_account_id: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-service-account-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_service_account_iam_policy
    key: { from: service_account_id, pattern: '[^/]+$' }
    examples: { same: { service_account_id: main }, different: { service_account_id: other } }
  - id: google-service-account-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: { type: google_service_account, key: { from: email, pattern: '[^/]+$' } }
    referrers:
      - {
          type:
            [google_service_account_iam_member, google_service_account_iam_binding, google_service_account_iam_policy],
          key: { from: service_account_id, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { email: one }, referrer: { service_account_id: =target.email } }
  - id: google-storage-bucket-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_storage_bucket_iam_member,
          scope: [{ from: bucket, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_storage_bucket_iam_binding,
          scope: [{ from: bucket, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { bucket: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-storage-bucket-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_storage_bucket_iam_binding
    scope: [{ from: bucket, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { bucket: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-storage-bucket-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_storage_bucket_iam_policy
    key: { from: bucket, pattern: '[^/]+$' }
    examples: { same: { bucket: main }, different: { bucket: other } }
  - id: google-storage-bucket-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target: { type: google_storage_bucket, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - {
          type: [google_storage_bucket_iam_member, google_storage_bucket_iam_binding, google_storage_bucket_iam_policy],
          key: { from: bucket, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { bucket: =target.name } }
  - id: google-kms-key-ring-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_kms_key_ring_iam_member,
          scope: [key_ring_id],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_kms_key_ring_iam_binding,
          scope: [key_ring_id],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { key_ring_id: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-kms-key-ring-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_kms_key_ring_iam_binding
    scope: [key_ring_id]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { key_ring_id: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-kms-key-ring-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_kms_key_ring_iam_policy
    key: key_ring_id
    examples: { same: { key_ring_id: main }, different: { key_ring_id: other } }
  - id: google-kms-crypto-key-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_kms_crypto_key_iam_member,
          scope: [crypto_key_id],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_kms_crypto_key_iam_binding,
          scope: [crypto_key_id],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { crypto_key_id: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-kms-crypto-key-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_kms_crypto_key_iam_binding
    scope: [crypto_key_id]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { crypto_key_id: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-kms-crypto-key-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_kms_crypto_key_iam_policy
    key: crypto_key_id
    examples: { same: { crypto_key_id: main }, different: { crypto_key_id: other } }
  - id: google-secret-manager-secret-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_secret_manager_secret_iam_member,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: secret_id, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_secret_manager_secret_iam_binding,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: secret_id, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { project: main, secret_id: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-secret-manager-secret-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_secret_manager_secret_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }, { from: secret_id, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { project: main, secret_id: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-secret-manager-secret-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_secret_manager_secret_iam_policy
    scope: { from: project, pattern: '[^/]+$' }
    key: { from: secret_id, pattern: '[^/]+$' }
    examples: { same: { project: main, secret_id: main }, different: { secret_id: other } }
  - id: google-secret-manager-secret-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_secret_manager_secret,
        scope: { from: project, pattern: '[^/]+$' },
        key: { from: secret_id, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_secret_manager_secret_iam_member,
              google_secret_manager_secret_iam_binding,
              google_secret_manager_secret_iam_policy,
            ],
          scope: { from: project, pattern: '[^/]+$' },
          key: { from: secret_id, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { project: main, secret_id: one }, referrer: { project: main, secret_id: =target.secret_id } }
  - id: google-secret-manager-regional-secret-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_secret_manager_regional_secret_iam_member,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: secret_id, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_secret_manager_regional_secret_iam_binding,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: secret_id, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { location: main, project: main, secret_id: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-secret-manager-regional-secret-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_secret_manager_regional_secret_iam_binding
    scope:
      [
        { from: location, pattern: '[^/]+$' },
        { from: project, pattern: '[^/]+$' },
        { from: secret_id, pattern: '[^/]+$' },
      ]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      {
        same: { location: main, project: main, secret_id: main, role: roles/viewer },
        different: { role: roles/editor },
      }
  - id: google-secret-manager-regional-secret-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_secret_manager_regional_secret_iam_policy
    scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }]
    key: { from: secret_id, pattern: '[^/]+$' }
    examples: { same: { location: main, project: main, secret_id: main }, different: { secret_id: other } }
  - id: google-secret-manager-regional-secret-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_secret_manager_regional_secret,
        scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
        key: { from: secret_id, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_secret_manager_regional_secret_iam_member,
              google_secret_manager_regional_secret_iam_binding,
              google_secret_manager_regional_secret_iam_policy,
            ],
          scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
          key: { from: secret_id, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { location: main, project: main, secret_id: one },
        referrer: { location: main, project: main, secret_id: =target.secret_id },
      }
  - id: google-pubsub-topic-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_pubsub_topic_iam_member,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: topic, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_pubsub_topic_iam_binding,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: topic, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { project: main, topic: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-pubsub-topic-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_pubsub_topic_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }, { from: topic, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { project: main, topic: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-pubsub-topic-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_pubsub_topic_iam_policy
    scope: { from: project, pattern: '[^/]+$' }
    key: { from: topic, pattern: '[^/]+$' }
    examples: { same: { project: main, topic: main }, different: { topic: other } }
  - id: google-pubsub-topic-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      { type: google_pubsub_topic, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - {
          type: [google_pubsub_topic_iam_member, google_pubsub_topic_iam_binding, google_pubsub_topic_iam_policy],
          scope: { from: project, pattern: '[^/]+$' },
          key: { from: topic, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { project: main, name: one }, referrer: { project: main, topic: =target.name } }
  - id: google-pubsub-subscription-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_pubsub_subscription_iam_member,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: subscription, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_pubsub_subscription_iam_binding,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: subscription, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { project: main, subscription: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-pubsub-subscription-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_pubsub_subscription_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }, { from: subscription, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { project: main, subscription: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-pubsub-subscription-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_pubsub_subscription_iam_policy
    scope: { from: project, pattern: '[^/]+$' }
    key: { from: subscription, pattern: '[^/]+$' }
    examples: { same: { project: main, subscription: main }, different: { subscription: other } }
  - id: google-pubsub-subscription-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_pubsub_subscription,
        scope: { from: project, pattern: '[^/]+$' },
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_pubsub_subscription_iam_member,
              google_pubsub_subscription_iam_binding,
              google_pubsub_subscription_iam_policy,
            ],
          scope: { from: project, pattern: '[^/]+$' },
          key: { from: subscription, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { project: main, name: one }, referrer: { project: main, subscription: =target.name } }
  - id: google-bigquery-dataset-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_bigquery_dataset_iam_member,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: dataset_id, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_bigquery_dataset_iam_binding,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: dataset_id, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { dataset_id: main, project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-bigquery-dataset-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigquery_dataset_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }, { from: dataset_id, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { dataset_id: main, project: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-bigquery-dataset-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigquery_dataset_iam_policy
    scope: { from: project, pattern: '[^/]+$' }
    key: { from: dataset_id, pattern: '[^/]+$' }
    examples: { same: { dataset_id: main, project: main }, different: { dataset_id: other } }
  - id: google-bigquery-dataset-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_bigquery_dataset,
        scope: { from: project, pattern: '[^/]+$' },
        key: { from: dataset_id, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_bigquery_dataset_iam_member,
              google_bigquery_dataset_iam_binding,
              google_bigquery_dataset_iam_policy,
            ],
          scope: { from: project, pattern: '[^/]+$' },
          key: { from: dataset_id, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      { target: { project: main, dataset_id: one }, referrer: { project: main, dataset_id: =target.dataset_id } }
  - id: google-bigquery-table-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_bigquery_table_iam_member,
          scope:
            [
              { from: dataset_id, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: table_id, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_bigquery_table_iam_binding,
          scope:
            [
              { from: dataset_id, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: table_id, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { dataset_id: main, project: main, table_id: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-bigquery-table-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigquery_table_iam_binding
    scope:
      [
        { from: dataset_id, pattern: '[^/]+$' },
        { from: project, pattern: '[^/]+$' },
        { from: table_id, pattern: '[^/]+$' },
      ]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      {
        same: { dataset_id: main, project: main, table_id: main, role: roles/viewer },
        different: { role: roles/editor },
      }
  - id: google-bigquery-table-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigquery_table_iam_policy
    scope: [{ from: dataset_id, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }]
    key: { from: table_id, pattern: '[^/]+$' }
    examples: { same: { dataset_id: main, project: main, table_id: main }, different: { table_id: other } }
  - id: google-bigquery-table-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_bigquery_table,
        scope: [{ from: dataset_id, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
        key: { from: table_id, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type: [google_bigquery_table_iam_member, google_bigquery_table_iam_binding, google_bigquery_table_iam_policy],
          scope: [{ from: dataset_id, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
          key: { from: table_id, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { dataset_id: main, project: main, table_id: one },
        referrer: { dataset_id: main, project: main, table_id: =target.table_id },
      }
  - id: google-bigquery-connection-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_bigquery_connection_iam_member,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: connection_id, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_bigquery_connection_iam_binding,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: connection_id, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { connection_id: main, location: main, project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-bigquery-connection-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigquery_connection_iam_binding
    scope:
      [
        { from: location, pattern: '[^/]+$' },
        { from: project, pattern: '[^/]+$' },
        { from: connection_id, pattern: '[^/]+$' },
      ]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      {
        same: { connection_id: main, location: main, project: main, role: roles/viewer },
        different: { role: roles/editor },
      }
  - id: google-bigquery-connection-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigquery_connection_iam_policy
    scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }]
    key: { from: connection_id, pattern: '[^/]+$' }
    examples: { same: { connection_id: main, location: main, project: main }, different: { connection_id: other } }
  - id: google-bigquery-connection-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_bigquery_connection,
        scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
        key: { from: connection_id, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_bigquery_connection_iam_member,
              google_bigquery_connection_iam_binding,
              google_bigquery_connection_iam_policy,
            ],
          scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
          key: { from: connection_id, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { location: main, project: main, connection_id: one },
        referrer: { location: main, project: main, connection_id: =target.connection_id },
      }
  - id: google-bigtable-instance-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_bigtable_instance_iam_member,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: instance, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_bigtable_instance_iam_binding,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: instance, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { instance: main, project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-bigtable-instance-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_bigtable_instance_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }, { from: instance, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { instance: main, project: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-bigtable-instance-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_bigtable_instance_iam_policy
    scope: { from: project, pattern: '[^/]+$' }
    key: { from: instance, pattern: '[^/]+$' }
    examples: { same: { instance: main, project: main }, different: { instance: other } }
  - id: google-bigtable-instance-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_bigtable_instance,
        scope: { from: project, pattern: '[^/]+$' },
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_bigtable_instance_iam_member,
              google_bigtable_instance_iam_binding,
              google_bigtable_instance_iam_policy,
            ],
          scope: { from: project, pattern: '[^/]+$' },
          key: { from: instance, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { project: main, name: one }, referrer: { project: main, instance: =target.name } }
  - id: google-spanner-instance-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_spanner_instance_iam_member,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: instance, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_spanner_instance_iam_binding,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: instance, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { instance: main, project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-spanner-instance-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_spanner_instance_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }, { from: instance, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { instance: main, project: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-spanner-instance-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_spanner_instance_iam_policy
    scope: { from: project, pattern: '[^/]+$' }
    key: { from: instance, pattern: '[^/]+$' }
    examples: { same: { instance: main, project: main }, different: { instance: other } }
  - id: google-spanner-instance-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_spanner_instance,
        scope: { from: project, pattern: '[^/]+$' },
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_spanner_instance_iam_member,
              google_spanner_instance_iam_binding,
              google_spanner_instance_iam_policy,
            ],
          scope: { from: project, pattern: '[^/]+$' },
          key: { from: instance, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { project: main, name: one }, referrer: { project: main, instance: =target.name } }
  - id: google-spanner-database-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_spanner_database_iam_member,
          scope:
            [
              { from: instance, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: database, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_spanner_database_iam_binding,
          scope:
            [
              { from: instance, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: database, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { database: main, instance: main, project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-spanner-database-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_spanner_database_iam_binding
    scope:
      [
        { from: instance, pattern: '[^/]+$' },
        { from: project, pattern: '[^/]+$' },
        { from: database, pattern: '[^/]+$' },
      ]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      { same: { database: main, instance: main, project: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-spanner-database-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_spanner_database_iam_policy
    scope: [{ from: instance, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }]
    key: { from: database, pattern: '[^/]+$' }
    examples: { same: { database: main, instance: main, project: main }, different: { database: other } }
  - id: google-spanner-database-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_spanner_database,
        scope: [{ from: instance, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_spanner_database_iam_member,
              google_spanner_database_iam_binding,
              google_spanner_database_iam_policy,
            ],
          scope: [{ from: instance, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
          key: { from: database, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { instance: main, project: main, name: one },
        referrer: { instance: main, project: main, database: =target.name },
      }
  - id: google-artifact-registry-repository-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_artifact_registry_repository_iam_member,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: repository, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_artifact_registry_repository_iam_binding,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: repository, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { location: main, project: main, repository: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-artifact-registry-repository-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_artifact_registry_repository_iam_binding
    scope:
      [
        { from: location, pattern: '[^/]+$' },
        { from: project, pattern: '[^/]+$' },
        { from: repository, pattern: '[^/]+$' },
      ]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      {
        same: { location: main, project: main, repository: main, role: roles/viewer },
        different: { role: roles/editor },
      }
  - id: google-artifact-registry-repository-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_artifact_registry_repository_iam_policy
    scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }]
    key: { from: repository, pattern: '[^/]+$' }
    examples: { same: { location: main, project: main, repository: main }, different: { repository: other } }
  - id: google-artifact-registry-repository-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_artifact_registry_repository,
        scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
        key: { from: repository_id, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_artifact_registry_repository_iam_member,
              google_artifact_registry_repository_iam_binding,
              google_artifact_registry_repository_iam_policy,
            ],
          scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
          key: { from: repository, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { location: main, project: main, repository_id: one },
        referrer: { location: main, project: main, repository: =target.repository_id },
      }
  - id: google-cloud-run-service-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_cloud_run_service_iam_member,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: service, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_cloud_run_service_iam_binding,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: service, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { location: main, project: main, service: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-cloud-run-service-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloud_run_service_iam_binding
    scope:
      [
        { from: location, pattern: '[^/]+$' },
        { from: project, pattern: '[^/]+$' },
        { from: service, pattern: '[^/]+$' },
      ]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      { same: { location: main, project: main, service: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-cloud-run-service-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloud_run_service_iam_policy
    scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }]
    key: { from: service, pattern: '[^/]+$' }
    examples: { same: { location: main, project: main, service: main }, different: { service: other } }
  - id: google-cloud-run-service-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_cloud_run_service,
        scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_cloud_run_service_iam_member,
              google_cloud_run_service_iam_binding,
              google_cloud_run_service_iam_policy,
            ],
          scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
          key: { from: service, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { location: main, project: main, name: one },
        referrer: { location: main, project: main, service: =target.name },
      }
  - id: google-cloud-run-v2-service-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_cloud_run_v2_service_iam_member,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: name, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_cloud_run_v2_service_iam_binding,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: name, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { location: main, name: main, project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-cloud-run-v2-service-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloud_run_v2_service_iam_binding
    scope:
      [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }, { from: name, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      { same: { location: main, name: main, project: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-cloud-run-v2-service-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloud_run_v2_service_iam_policy
    scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }]
    key: { from: name, pattern: '[^/]+$' }
    examples: { same: { location: main, name: main, project: main }, different: { name: other } }
  - id: google-cloud-run-v2-service-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_cloud_run_v2_service,
        scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_cloud_run_v2_service_iam_member,
              google_cloud_run_v2_service_iam_binding,
              google_cloud_run_v2_service_iam_policy,
            ],
          scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
          key: { from: name, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { location: main, project: main, name: one },
        referrer: { location: main, project: main, name: =target.name },
      }
  - id: google-cloud-run-v2-job-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_cloud_run_v2_job_iam_member,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: name, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_cloud_run_v2_job_iam_binding,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: name, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { location: main, name: main, project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-cloud-run-v2-job-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloud_run_v2_job_iam_binding
    scope:
      [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }, { from: name, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      { same: { location: main, name: main, project: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-cloud-run-v2-job-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloud_run_v2_job_iam_policy
    scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }]
    key: { from: name, pattern: '[^/]+$' }
    examples: { same: { location: main, name: main, project: main }, different: { name: other } }
  - id: google-cloud-run-v2-job-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_cloud_run_v2_job,
        scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_cloud_run_v2_job_iam_member,
              google_cloud_run_v2_job_iam_binding,
              google_cloud_run_v2_job_iam_policy,
            ],
          scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
          key: { from: name, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { location: main, project: main, name: one },
        referrer: { location: main, project: main, name: =target.name },
      }
  - id: google-cloudfunctions-function-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_cloudfunctions_function_iam_member,
          scope:
            [
              { from: project, pattern: '[^/]+$' },
              { from: region, pattern: '[^/]+$' },
              { from: cloud_function, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_cloudfunctions_function_iam_binding,
          scope:
            [
              { from: project, pattern: '[^/]+$' },
              { from: region, pattern: '[^/]+$' },
              { from: cloud_function, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { cloud_function: main, project: main, region: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-cloudfunctions-function-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloudfunctions_function_iam_binding
    scope:
      [
        { from: project, pattern: '[^/]+$' },
        { from: region, pattern: '[^/]+$' },
        { from: cloud_function, pattern: '[^/]+$' },
      ]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      {
        same: { cloud_function: main, project: main, region: main, role: roles/viewer },
        different: { role: roles/editor },
      }
  - id: google-cloudfunctions-function-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloudfunctions_function_iam_policy
    scope: [{ from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' }]
    key: { from: cloud_function, pattern: '[^/]+$' }
    examples: { same: { cloud_function: main, project: main, region: main }, different: { cloud_function: other } }
  - id: google-cloudfunctions-function-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_cloudfunctions_function,
        scope: [{ from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' }],
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_cloudfunctions_function_iam_member,
              google_cloudfunctions_function_iam_binding,
              google_cloudfunctions_function_iam_policy,
            ],
          scope: [{ from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' }],
          key: { from: cloud_function, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { project: main, region: main, name: one },
        referrer: { project: main, region: main, cloud_function: =target.name },
      }
  - id: google-cloudfunctions2-function-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_cloudfunctions2_function_iam_member,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: cloud_function, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_cloudfunctions2_function_iam_binding,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: cloud_function, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { cloud_function: main, location: main, project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-cloudfunctions2-function-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloudfunctions2_function_iam_binding
    scope:
      [
        { from: location, pattern: '[^/]+$' },
        { from: project, pattern: '[^/]+$' },
        { from: cloud_function, pattern: '[^/]+$' },
      ]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      {
        same: { cloud_function: main, location: main, project: main, role: roles/viewer },
        different: { role: roles/editor },
      }
  - id: google-cloudfunctions2-function-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloudfunctions2_function_iam_policy
    scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }]
    key: { from: cloud_function, pattern: '[^/]+$' }
    examples: { same: { cloud_function: main, location: main, project: main }, different: { cloud_function: other } }
  - id: google-cloudfunctions2-function-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_cloudfunctions2_function,
        scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_cloudfunctions2_function_iam_member,
              google_cloudfunctions2_function_iam_binding,
              google_cloudfunctions2_function_iam_policy,
            ],
          scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
          key: { from: cloud_function, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { location: main, project: main, name: one },
        referrer: { location: main, project: main, cloud_function: =target.name },
      }
  - id: google-cloud-tasks-queue-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_cloud_tasks_queue_iam_member,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: name, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_cloud_tasks_queue_iam_binding,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: name, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { location: main, name: main, project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-cloud-tasks-queue-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_cloud_tasks_queue_iam_binding
    scope:
      [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }, { from: name, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      { same: { location: main, name: main, project: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-cloud-tasks-queue-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_cloud_tasks_queue_iam_policy
    scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }]
    key: { from: name, pattern: '[^/]+$' }
    examples: { same: { location: main, name: main, project: main }, different: { name: other } }
  - id: google-cloud-tasks-queue-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_cloud_tasks_queue,
        scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_cloud_tasks_queue_iam_member,
              google_cloud_tasks_queue_iam_binding,
              google_cloud_tasks_queue_iam_policy,
            ],
          scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
          key: { from: name, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { location: main, project: main, name: one },
        referrer: { location: main, project: main, name: =target.name },
      }
  - id: google-compute-instance-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_compute_instance_iam_member,
          scope:
            [
              { from: project, pattern: '[^/]+$' },
              { from: zone, pattern: '[^/]+$' },
              { from: instance_name, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_compute_instance_iam_binding,
          scope:
            [
              { from: project, pattern: '[^/]+$' },
              { from: zone, pattern: '[^/]+$' },
              { from: instance_name, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { instance_name: main, project: main, zone: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-compute-instance-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_instance_iam_binding
    scope:
      [
        { from: project, pattern: '[^/]+$' },
        { from: zone, pattern: '[^/]+$' },
        { from: instance_name, pattern: '[^/]+$' },
      ]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      {
        same: { instance_name: main, project: main, zone: main, role: roles/viewer },
        different: { role: roles/editor },
      }
  - id: google-compute-instance-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_instance_iam_policy
    scope: [{ from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' }]
    key: { from: instance_name, pattern: '[^/]+$' }
    examples: { same: { instance_name: main, project: main, zone: main }, different: { instance_name: other } }
  - id: google-compute-instance-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_compute_instance,
        scope: [{ from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' }],
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_compute_instance_iam_member,
              google_compute_instance_iam_binding,
              google_compute_instance_iam_policy,
            ],
          scope: [{ from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' }],
          key: { from: instance_name, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { project: main, zone: main, name: one },
        referrer: { project: main, zone: main, instance_name: =target.name },
      }
  - id: google-compute-subnetwork-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_compute_subnetwork_iam_member,
          scope:
            [
              { from: project, pattern: '[^/]+$' },
              { from: region, pattern: '[^/]+$' },
              { from: subnetwork, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_compute_subnetwork_iam_binding,
          scope:
            [
              { from: project, pattern: '[^/]+$' },
              { from: region, pattern: '[^/]+$' },
              { from: subnetwork, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { project: main, region: main, subnetwork: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-compute-subnetwork-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_subnetwork_iam_binding
    scope:
      [
        { from: project, pattern: '[^/]+$' },
        { from: region, pattern: '[^/]+$' },
        { from: subnetwork, pattern: '[^/]+$' },
      ]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      { same: { project: main, region: main, subnetwork: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-compute-subnetwork-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_subnetwork_iam_policy
    scope: [{ from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' }]
    key: { from: subnetwork, pattern: '[^/]+$' }
    examples: { same: { project: main, region: main, subnetwork: main }, different: { subnetwork: other } }
  - id: google-compute-subnetwork-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_compute_subnetwork,
        scope: [{ from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' }],
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_compute_subnetwork_iam_member,
              google_compute_subnetwork_iam_binding,
              google_compute_subnetwork_iam_policy,
            ],
          scope: [{ from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' }],
          key: { from: subnetwork, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { project: main, region: main, name: one },
        referrer: { project: main, region: main, subnetwork: =target.name },
      }
  - id: google-compute-image-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_compute_image_iam_member,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: image, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_compute_image_iam_binding,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: image, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { image: main, project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-compute-image-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_image_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }, { from: image, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { image: main, project: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-compute-image-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_image_iam_policy
    scope: { from: project, pattern: '[^/]+$' }
    key: { from: image, pattern: '[^/]+$' }
    examples: { same: { image: main, project: main }, different: { image: other } }
  - id: google-compute-image-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_compute_image,
        scope: { from: project, pattern: '[^/]+$' },
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type: [google_compute_image_iam_member, google_compute_image_iam_binding, google_compute_image_iam_policy],
          scope: { from: project, pattern: '[^/]+$' },
          key: { from: image, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { project: main, name: one }, referrer: { project: main, image: =target.name } }
  - id: google-compute-disk-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_compute_disk_iam_member,
          scope:
            [
              { from: project, pattern: '[^/]+$' },
              { from: zone, pattern: '[^/]+$' },
              { from: name, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_compute_disk_iam_binding,
          scope:
            [
              { from: project, pattern: '[^/]+$' },
              { from: zone, pattern: '[^/]+$' },
              { from: name, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { name: main, project: main, zone: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-compute-disk-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_compute_disk_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' }, { from: name, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { name: main, project: main, zone: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-compute-disk-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_compute_disk_iam_policy
    scope: [{ from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' }]
    key: { from: name, pattern: '[^/]+$' }
    examples: { same: { name: main, project: main, zone: main }, different: { name: other } }
  - id: google-compute-disk-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_compute_disk,
        scope: [{ from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' }],
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type: [google_compute_disk_iam_member, google_compute_disk_iam_binding, google_compute_disk_iam_policy],
          scope: [{ from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' }],
          key: { from: name, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      { target: { project: main, zone: main, name: one }, referrer: { project: main, zone: main, name: =target.name } }
  - id: google-dns-managed-zone-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_dns_managed_zone_iam_member,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: managed_zone, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_dns_managed_zone_iam_binding,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: managed_zone, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { managed_zone: main, project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-dns-managed-zone-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dns_managed_zone_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }, { from: managed_zone, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { managed_zone: main, project: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-dns-managed-zone-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dns_managed_zone_iam_policy
    scope: { from: project, pattern: '[^/]+$' }
    key: { from: managed_zone, pattern: '[^/]+$' }
    examples: { same: { managed_zone: main, project: main }, different: { managed_zone: other } }
  - id: google-dns-managed-zone-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_dns_managed_zone,
        scope: { from: project, pattern: '[^/]+$' },
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_dns_managed_zone_iam_member,
              google_dns_managed_zone_iam_binding,
              google_dns_managed_zone_iam_policy,
            ],
          scope: { from: project, pattern: '[^/]+$' },
          key: { from: managed_zone, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { project: main, name: one }, referrer: { project: main, managed_zone: =target.name } }
  - id: google-dataproc-cluster-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_dataproc_cluster_iam_member,
          scope:
            [
              { from: project, pattern: '[^/]+$' },
              { from: region, pattern: '[^/]+$' },
              { from: cluster, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_dataproc_cluster_iam_binding,
          scope:
            [
              { from: project, pattern: '[^/]+$' },
              { from: region, pattern: '[^/]+$' },
              { from: cluster, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { cluster: main, project: main, region: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-dataproc-cluster-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_dataproc_cluster_iam_binding
    scope:
      [{ from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' }, { from: cluster, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      { same: { cluster: main, project: main, region: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-dataproc-cluster-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_dataproc_cluster_iam_policy
    scope: [{ from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' }]
    key: { from: cluster, pattern: '[^/]+$' }
    examples: { same: { cluster: main, project: main, region: main }, different: { cluster: other } }
  - id: google-dataproc-cluster-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_dataproc_cluster,
        scope: [{ from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' }],
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_dataproc_cluster_iam_member,
              google_dataproc_cluster_iam_binding,
              google_dataproc_cluster_iam_policy,
            ],
          scope: [{ from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' }],
          key: { from: cluster, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { project: main, region: main, name: one },
        referrer: { project: main, region: main, cluster: =target.name },
      }
  - id: google-sourcerepo-repository-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_sourcerepo_repository_iam_member,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: repository, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_sourcerepo_repository_iam_binding,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: repository, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { project: main, repository: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-sourcerepo-repository-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_sourcerepo_repository_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }, { from: repository, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { project: main, repository: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-sourcerepo-repository-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_sourcerepo_repository_iam_policy
    scope: { from: project, pattern: '[^/]+$' }
    key: { from: repository, pattern: '[^/]+$' }
    examples: { same: { project: main, repository: main }, different: { repository: other } }
  - id: google-sourcerepo-repository-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_sourcerepo_repository,
        scope: { from: project, pattern: '[^/]+$' },
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_sourcerepo_repository_iam_member,
              google_sourcerepo_repository_iam_binding,
              google_sourcerepo_repository_iam_policy,
            ],
          scope: { from: project, pattern: '[^/]+$' },
          key: { from: repository, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples: { target: { project: main, name: one }, referrer: { project: main, repository: =target.name } }
  - id: google-privateca-ca-pool-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_privateca_ca_pool_iam_member,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: ca_pool, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_privateca_ca_pool_iam_binding,
          scope:
            [
              { from: location, pattern: '[^/]+$' },
              { from: project, pattern: '[^/]+$' },
              { from: ca_pool, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { ca_pool: main, location: main, project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-privateca-ca-pool-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_privateca_ca_pool_iam_binding
    scope:
      [
        { from: location, pattern: '[^/]+$' },
        { from: project, pattern: '[^/]+$' },
        { from: ca_pool, pattern: '[^/]+$' },
      ]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      { same: { ca_pool: main, location: main, project: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-privateca-ca-pool-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_privateca_ca_pool_iam_policy
    scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }]
    key: { from: ca_pool, pattern: '[^/]+$' }
    examples: { same: { ca_pool: main, location: main, project: main }, different: { ca_pool: other } }
  - id: google-privateca-ca-pool-iam-lost
    kind: lost-child
    fact: An object's IAM policy goes with it, and a new object of the same name starts with none.
    target:
      {
        type: google_privateca_ca_pool,
        scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
        key: { from: name, pattern: '[^/]+$' },
      }
    referrers:
      - {
          type:
            [
              google_privateca_ca_pool_iam_member,
              google_privateca_ca_pool_iam_binding,
              google_privateca_ca_pool_iam_policy,
            ],
          scope: [{ from: location, pattern: '[^/]+$' }, { from: project, pattern: '[^/]+$' }],
          key: { from: ca_pool, pattern: '[^/]+$' },
          recreatable: true,
        }
    examples:
      {
        target: { location: main, project: main, name: one },
        referrer: { location: main, project: main, ca_pool: =target.name },
      }
  - id: google-iap-web-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_iap_web_iam_member,
          scope: [{ from: project, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_iap_web_iam_binding,
          scope: [{ from: project, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { project: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-iap-web-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_web_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples: { same: { project: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-iap-web-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_web_iam_policy
    key: { from: project, pattern: '[^/]+$' }
    examples: { same: { project: main }, different: { project: other } }
  - id: google-iap-web-backend-service-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_iap_web_backend_service_iam_member,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: web_backend_service, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_iap_web_backend_service_iam_binding,
          scope: [{ from: project, pattern: '[^/]+$' }, { from: web_backend_service, pattern: '[^/]+$' }],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { project: main, web_backend_service: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-iap-web-backend-service-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_web_backend_service_iam_binding
    scope: [{ from: project, pattern: '[^/]+$' }, { from: web_backend_service, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      { same: { project: main, web_backend_service: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-iap-web-backend-service-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_web_backend_service_iam_policy
    scope: { from: project, pattern: '[^/]+$' }
    key: { from: web_backend_service, pattern: '[^/]+$' }
    examples: { same: { project: main, web_backend_service: main }, different: { web_backend_service: other } }
  - id: google-iap-tunnel-instance-iam-member
    fact: A principal holds a role on an object once, and deleting the old entry takes it away.
    holders:
      - {
          type: google_iap_tunnel_instance_iam_member,
          scope:
            [
              { from: project, pattern: '[^/]+$' },
              { from: zone, pattern: '[^/]+$' },
              { from: instance, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: member, ignore_case: true },
            ],
          recreatable: true,
        }
      - {
          type: google_iap_tunnel_instance_iam_binding,
          scope:
            [
              { from: project, pattern: '[^/]+$' },
              { from: zone, pattern: '[^/]+$' },
              { from: instance, pattern: '[^/]+$' },
            ],
          key:
            [
              role,
              { from: condition.title, default: '-' },
              { from: condition.description, default: '-' },
              { from: condition.expression, default: '-' },
              { from: members, ignore_case: true },
            ],
          owner: { template: binding },
        }
    examples:
      {
        same: { instance: main, project: main, zone: main, role: roles/viewer, member: user:a@example.com },
        different: { member: user:b@example.com },
      }
  - id: google-iap-tunnel-instance-iam-binding
    fact: A binding sets all who hold a role on an object, and deleting the old entry takes the role from everyone.
    type: google_iap_tunnel_instance_iam_binding
    scope:
      [{ from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' }, { from: instance, pattern: '[^/]+$' }]
    key:
      [
        role,
        { from: condition.title, default: '-' },
        { from: condition.description, default: '-' },
        { from: condition.expression, default: '-' },
      ]
    examples:
      { same: { instance: main, project: main, zone: main, role: roles/viewer }, different: { role: roles/editor } }
  - id: google-iap-tunnel-instance-iam-policy
    fact: An object has one IAM policy, which deleting the old entry empties.
    type: google_iap_tunnel_instance_iam_policy
    scope: [{ from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' }]
    key: { from: instance, pattern: '[^/]+$' }
    examples: { same: { instance: main, project: main, zone: main }, different: { instance: other } }
