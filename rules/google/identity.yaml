version: 1
rules:
  - id: google-project-name
    kind: unique
    fact: A project's id is unique in all of Google Cloud.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project
    place: global
    type: google_project
    key: project_id
    examples: { same: { project_id: one }, different: { project_id: two } }

  - id: google-folder-name
    kind: unique
    fact: A folder's display name is unique among its siblings.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_folder
    place: global
    type: google_folder
    scope: { from: parent, pattern: '[^/]+$' }
    key: display_name
    examples: { same: { parent: main, display_name: one }, different: { display_name: two } }

  - id: google-project-iam-custom-role-name
    kind: unique
    fact: A custom role's id is unique in its project.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project_iam_custom_role
    type: google_project_iam_custom_role
    key: role_id
    examples: { same: { role_id: one }, different: { role_id: two } }

  - id: google-organization-iam-custom-role-name
    kind: unique
    fact: A custom role's id is unique in its organization.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_organization_iam_custom_role
    place: global
    type: google_organization_iam_custom_role
    scope: org_id
    key: role_id
    examples: { same: { org_id: main, role_id: one }, different: { role_id: two } }

  - id: google-kms-key-ring-name
    kind: unique
    fact: A key ring's name is unique in its location.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/kms_key_ring
    type: google_kms_key_ring
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }

  - id: google-tags-tag-key-name
    kind: unique
    fact: A tag key's short name is unique in its parent.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/tags_tag_key
    place: global
    type: google_tags_tag_key
    scope: parent
    key: short_name
    examples: { same: { parent: main, short_name: one }, different: { short_name: two } }

  - id: google-tags-tag-value-name
    kind: unique
    fact: A tag value's short name is unique in its key.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/tags_tag_value
    place: global
    type: google_tags_tag_value
    scope: parent
    key: short_name
    examples: { same: { parent: main, short_name: one }, different: { short_name: two } }

  - id: google-cloud-identity-group-name
    kind: unique
    fact: A group's address is unique.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_identity_group
    place: global
    type: google_cloud_identity_group
    key: { from: group_key.id, ignore_case: true }
    examples: { same: { group_key: [{ id: one }] }, different: { group_key: [{ id: two }] } }

  - id: google-service-account-id
    kind: unique
    fact: A service account's id is unique in its project.
    error: Error 409
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.serviceAccounts/create
    type: google_service_account
    key: account_id
    examples: { same: { account_id: one }, different: { account_id: two } }

  - id: google-group-membership
    kind: unique
    fact: A member is in a group once.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_identity_group_membership
    place: global
    type: google_cloud_identity_group_membership
    scope: group
    key: { from: preferred_member_key.id, ignore_case: true }
    examples:
      same: { group: main, preferred_member_key: [{ id: one }] }
      different: { preferred_member_key: [{ id: two }] }

  - id: google-tag-binding
    kind: unique
    fact: A tag value is bound to a resource once.
    error: already exists
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/tags_tag_binding
    place: global
    type: google_tags_tag_binding
    scope: parent
    key: tag_value
    examples: { same: { parent: main, tag_value: one }, different: { tag_value: two } }

  - id: google-project-service
    kind: clobber
    fact: Enabling a service twice enables it once, and with disable_on_destroy deleting the old entry disables it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project_service
    type: google_project_service
    key: service
    when: { disable_on_destroy: 'true' }
    examples: { same: { disable_on_destroy: true, service: one }, different: { service: two } }

  - id: google-project-audit-config
    kind: clobber
    fact: A project has one audit configuration for a service, which deleting the old entry removes.
    source: https://cloud.google.com/logging/docs/audit/configure-data-access
    type: google_project_iam_audit_config
    key: service
    examples: { same: { service: one }, different: { service: two } }

  - id: google-organization-policy
    kind: clobber
    fact: A constraint has one policy on a resource, which deleting the old entry clears.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_organization_policy
    place: global
    type: google_organization_policy
    scope: { from: org_id, pattern: '[^/]+$' }
    key: { from: constraint, pattern: '[^/]+$' }
    examples: { same: { org_id: main, constraint: one }, different: { constraint: two } }

  - id: google-folder-organization-policy
    kind: clobber
    fact: A constraint has one policy on a resource, which deleting the old entry clears.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_folder_organization_policy
    place: global
    type: google_folder_organization_policy
    scope: { from: folder, pattern: '[^/]+$' }
    key: { from: constraint, pattern: '[^/]+$' }
    examples: { same: { folder: main, constraint: one }, different: { constraint: two } }

  - id: google-project-organization-policy
    kind: clobber
    fact: A constraint has one policy on a resource, which deleting the old entry clears.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project_organization_policy
    place: global
    type: google_project_organization_policy
    scope: { from: project, pattern: '[^/]+$' }
    key: { from: constraint, pattern: '[^/]+$' }
    examples: { same: { project: main, constraint: one }, different: { constraint: two } }

  - id: google-service-account-roles
    kind: lost-child
    fact: 'Roles are granted to one service account, not to its address: a new account of the same name has none of them.'
    source: https://cloud.google.com/iam/docs/service-accounts-delete-undelete
    place: global
    target: { type: google_service_account, key: member }
    referrers:
      - {
          type:
            [
              google_project_iam_member,
              google_folder_iam_member,
              google_organization_iam_member,
              google_storage_bucket_iam_member,
              google_service_account_iam_member,
              google_secret_manager_secret_iam_member,
              google_pubsub_topic_iam_member,
              google_pubsub_subscription_iam_member,
              google_bigquery_dataset_iam_member,
              google_artifact_registry_repository_iam_member,
              google_kms_crypto_key_iam_member,
            ],
          key: member,
          recreatable: true,
        }
    examples: { target: { member: one }, referrer: { member: =target.member } }

  - id: google-service-account-keys
    kind: quota
    fact: A service account has ten keys at most.
    error: Precondition check failed
    source: https://cloud.google.com/iam/quotas
    place: global
    type: google_service_account_key
    scope: { from: service_account_id, pattern: '[^/]+$' }
    limit: 10
    examples:
      fires:
        google_service_account_key.k0: { keep: { service_account_id: main } }
        google_service_account_key.k1: { keep: { service_account_id: main } }
        google_service_account_key.k2: { keep: { service_account_id: main } }
        google_service_account_key.k3: { keep: { service_account_id: main } }
        google_service_account_key.k4: { keep: { service_account_id: main } }
        google_service_account_key.k5: { keep: { service_account_id: main } }
        google_service_account_key.k6: { keep: { service_account_id: main } }
        google_service_account_key.k7: { keep: { service_account_id: main } }
        google_service_account_key.k8: { keep: { service_account_id: main } }
        google_service_account_key.old: { replace: { service_account_id: main }, create_before_destroy: true }
      quiet:
        google_service_account_key.k0: { keep: { service_account_id: main } }
        google_service_account_key.old: { replace: { service_account_id: main }, create_before_destroy: true }

  - id: google-access-level-in-use
    kind: in-use
    fact: An access level cannot be deleted while a perimeter or another level names it.
    source: https://github.com/hashicorp/terraform/issues/27302
    place: global
    target: { type: google_access_context_manager_access_level, key: name }
    referrers:
      - {
          type: google_access_context_manager_service_perimeter,
          key:
            {
              from:
                [
                  status.access_levels,
                  spec.access_levels,
                  status.ingress_policies.ingress_from.sources.access_level,
                  spec.ingress_policies.ingress_from.sources.access_level,
                  status.egress_policies.egress_from.sources.access_level,
                  spec.egress_policies.egress_from.sources.access_level,
                ],
            },
        }
      - { type: google_access_context_manager_access_level, key: basic.conditions.required_access_levels }
      - {
          type:
            [
              google_access_context_manager_service_perimeter_ingress_policy,
              google_access_context_manager_service_perimeter_dry_run_ingress_policy,
            ],
          key: ingress_from.sources.access_level,
        }
      - { type: google_access_context_manager_gcp_user_access_binding, key: access_levels }
    examples: { target: { name: one }, referrer: { status: [{ access_levels: =target.name }] } }

  - id: google-kms-grant-first
    kind: missing
    fact: A service can use a customer's key only once its agent has a role on it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/artifact_registry_repository
    place: global
    any: true
    target:
      {
        type: [google_kms_crypto_key_iam_member, google_kms_crypto_key_iam_binding],
        key: crypto_key_id,
        when: { role: roles/cloudkms.cryptoKeyEncrypterDecrypter },
      }
    referrers:
      - {
          type: [google_artifact_registry_repository, google_cloudfunctions2_function, google_pubsub_topic],
          key: kms_key_name,
        }
      - { type: google_storage_bucket, key: encryption.default_kms_key_name }
      - { type: google_bigquery_table, key: encryption_configuration.kms_key_name }
      - { type: google_sql_database_instance, key: encryption_key_name }
      - { type: google_compute_disk, key: disk_encryption_key.kms_key_self_link }
      - { type: google_container_cluster, key: database_encryption.key_name }
      - { type: google_firestore_database, key: cmek_config.kms_key_name }
      - { type: google_logging_project_bucket_config, key: cmek_settings.kms_key_name }
    examples:
      {
        target: { role: roles/cloudkms.cryptoKeyEncrypterDecrypter, crypto_key_id: one },
        referrer: { kms_key_name: =target.crypto_key_id },
      }

  - id: google-container-agent-first
    kind: missing
    fact: The agent of container.googleapis.com exists only once that service is enabled, and cannot get a role before.
    error: does not exist
    source: https://github.com/terraform-google-modules/terraform-google-project-factory/issues/386
    place: global
    any: true
    target: { type: google_project_service, key: { template: agent }, when: { service: container.googleapis.com } }
    referrers:
      - {
          type:
            [
              google_project_iam_member,
              google_compute_subnetwork_iam_member,
              google_kms_crypto_key_iam_member,
              google_service_account_iam_member,
              google_storage_bucket_iam_member,
            ],
          key: { template: agent },
          when: { member: { matches: '@container-engine-robot\.' } },
        }
    examples:
      {
        target: { service: container.googleapis.com },
        referrer: { member: 'serviceAccount:service-1@container-engine-robot.iam.gserviceaccount.com' },
      }

  - id: google-compute-agent-first
    kind: missing
    fact: The agent of compute.googleapis.com exists only once that service is enabled, and cannot get a role before.
    error: does not exist
    source: https://github.com/terraform-google-modules/terraform-google-project-factory/issues/386
    place: global
    any: true
    target: { type: google_project_service, key: { template: agent }, when: { service: compute.googleapis.com } }
    referrers:
      - {
          type:
            [
              google_project_iam_member,
              google_compute_subnetwork_iam_member,
              google_kms_crypto_key_iam_member,
              google_service_account_iam_member,
              google_storage_bucket_iam_member,
            ],
          key: { template: agent },
          when: { member: { matches: '@compute-system\.' } },
        }
    examples:
      {
        target: { service: compute.googleapis.com },
        referrer: { member: 'serviceAccount:service-1@compute-system.iam.gserviceaccount.com' },
      }
