version: 1
rules:
  - id: google-container-cluster-name
    kind: unique
    fact: A cluster's name is unique in its location.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_cluster
    type: google_container_cluster
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }

  - id: google-container-node-pool-name
    kind: unique
    fact: A node pool's name is unique in its cluster.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_node_pool
    type: google_container_node_pool
    scope: [location, cluster]
    key: name
    examples: { same: { location: main, cluster: main, name: one }, different: { name: two } }

  - id: google-composer-environment-name
    kind: unique
    fact: An environment's name is unique in its region.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/composer_environment
    place: region
    type: google_composer_environment
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: google-dataproc-cluster-name
    kind: unique
    fact: A cluster's name is unique in its region.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataproc_cluster
    place: region
    type: google_dataproc_cluster
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: google-cloudbuild-trigger-name
    kind: unique
    fact: A trigger's name is unique in its location.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudbuild_trigger
    type: google_cloudbuild_trigger
    scope: { from: location, default: global }
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: google-pubsub-topic-name
    kind: unique
    fact: A topic's name is unique in its project.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/pubsub_topic
    type: google_pubsub_topic
    key: { from: name, pattern: '[^/]+$' }
    examples: { same: { name: one }, different: { name: two } }

  - id: google-pubsub-subscription-name
    kind: unique
    fact: A subscription's name is unique in its project.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/pubsub_subscription
    type: google_pubsub_subscription
    key: { from: name, pattern: '[^/]+$' }
    examples: { same: { name: one }, different: { name: two } }

  - id: google-sourcerepo-repository-name
    kind: unique
    fact: A repository's name is unique in its project.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sourcerepo_repository
    type: google_sourcerepo_repository
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: google-logging-project-sink-name
    kind: unique
    fact: A sink's name is unique in its project.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/logging_project_sink
    type: google_logging_project_sink
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: google-logging-folder-sink-name
    kind: unique
    fact: A sink's name is unique in its folder.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/logging_folder_sink
    place: global
    type: google_logging_folder_sink
    scope: { from: folder, pattern: '[^/]+$' }
    key: name
    examples: { same: { folder: main, name: one }, different: { name: two } }

  - id: google-logging-organization-sink-name
    kind: unique
    fact: A sink's name is unique in its organization.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/logging_organization_sink
    place: global
    type: google_logging_organization_sink
    scope: org_id
    key: name
    examples: { same: { org_id: main, name: one }, different: { name: two } }

  - id: google-logging-project-exclusion-name
    kind: unique
    fact: An exclusion's name is unique in its project.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/logging_project_exclusion
    type: google_logging_project_exclusion
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: google-container-node-pools
    kind: lost-child
    fact: Deleting a cluster deletes its node pools.
    source: https://cloud.google.com/kubernetes-engine/docs/how-to/deleting-a-cluster
    target: { type: google_container_cluster, scope: location, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_container_node_pool, scope: location, key: { from: cluster, pattern: '[^/]+$' } }
    examples: { target: { location: main, name: one }, referrer: { location: main, cluster: =target.name } }

  - id: google-pubsub-subscriptions
    kind: lost-child
    fact: 'Deleting a topic cuts its subscriptions off for good: a new topic of the same name does not feed them.'
    source: https://cloud.google.com/pubsub/docs/delete-topic
    target: { type: google_pubsub_topic, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_pubsub_subscription, key: { from: topic, pattern: '[^/]+$' } }
    examples: { target: { name: one }, referrer: { topic: =target.name } }

  - id: google-pubsub-topic-exists
    kind: missing
    fact: A topic must exist before it is subscribed to.
    source: https://cloud.google.com/pubsub/docs/create-subscription
    target: { type: google_pubsub_topic, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - {
          type: google_pubsub_subscription,
          key: { from: [topic, dead_letter_policy.dead_letter_topic], pattern: '[^/]+$' },
        }
    examples: { target: { name: one }, referrer: { topic: =target.name } }

  - id: google-dns-record-set
    kind: clobber
    fact: The provider replaces whatever record set has the name and type, and deleting the old entry then removes it or fails.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dns_record_set
    type: google_dns_record_set
    scope: { from: managed_zone, pattern: '[^/]+$' }
    key: [{ from: name, form: dns }, type]
    examples: { same: { managed_zone: main, name: one, type: one }, different: { type: two } }

  - id: google-dns-cname
    kind: unique
    fact: A name that has a CNAME record has no record of another type.
    error: cnameResourceRecordSetConflict
    source: https://cloud.google.com/dns/docs/records-overview
    holders:
      - {
          type: google_dns_record_set,
          scope: { from: managed_zone, pattern: '[^/]+$' },
          key: { from: name, form: dns },
          when: { type: { not: CNAME } },
          owner: { template: other types },
        }
      - {
          type: google_dns_record_set,
          scope: { from: managed_zone, pattern: '[^/]+$' },
          key: { from: name, form: dns },
          when: { type: CNAME },
          owner: type,
        }
    names: false
    examples:
      fires:
        google_dns_record_set.a: { delete: { managed_zone: main, name: www.example.com., type: A } }
        google_dns_record_set.b: { create: { managed_zone: main, name: www.example.com., type: CNAME } }
      quiet:
        google_dns_record_set.a: { delete: { managed_zone: main, name: www.example.com., type: A } }
        google_dns_record_set.b: { create: { managed_zone: main, name: www.example.com., type: TXT } }

  - id: google-dns-zone-in-use
    kind: in-use
    fact: Without force_destroy, a zone cannot be deleted while it has records.
    source: https://cloud.google.com/dns/docs/zones
    target:
      {
        type: google_dns_managed_zone,
        key: { from: name, pattern: '[^/]+$' },
        when: { force_destroy: { not: 'true' } },
      }
    referrers:
      - {
          type: google_dns_record_set,
          key: { from: managed_zone, pattern: '[^/]+$' },
          when: { type: { not: [NS, SOA] } },
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { managed_zone: =target.name } }

  - id: google-dns-zone-records
    kind: lost-child
    fact: With force_destroy, deleting a zone deletes its records.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dns_managed_zone
    target: { type: google_dns_managed_zone, key: { from: name, pattern: '[^/]+$' }, when: { force_destroy: 'true' } }
    referrers:
      - { type: google_dns_record_set, key: { from: managed_zone, pattern: '[^/]+$' }, recreatable: true }
    examples: { target: { force_destroy: true, name: one }, referrer: { managed_zone: =target.name } }

  - id: google-topic-publisher-first
    kind: missing
    fact: A notification or a secret can name a topic only once its service agent may publish there.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_notification
    place: global
    any: true
    target:
      {
        type: [google_pubsub_topic_iam_member, google_pubsub_topic_iam_binding],
        key: { from: topic, through: name, pattern: '[^/]+$' },
        when: { role: roles/pubsub.publisher },
      }
    referrers:
      - { type: google_storage_notification, key: { from: topic, through: name, pattern: '[^/]+$' } }
      - {
          type: [google_secret_manager_secret, google_secret_manager_regional_secret],
          key: { from: topics.name, through: name, pattern: '[^/]+$' },
        }
    examples: { target: { role: roles/pubsub.publisher, topic: one }, referrer: { topic: =target.topic } }

  - id: google-secret-version-first
    kind: missing
    fact: Cloud Run checks at deployment that each secret has a version.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_run_v2_service
    place: global
    any: true
    target: { type: google_secret_manager_secret_version, key: { from: secret, through: secret_id, pattern: '[^/]+$' } }
    referrers:
      - {
          type: google_cloud_run_v2_service,
          key:
            {
              from: [template.containers.env.value_source.secret_key_ref.secret, template.volumes.secret.secret],
              through: secret_id,
              pattern: '[^/]+$',
            },
        }
      - {
          type: google_cloud_run_v2_job,
          key:
            {
              from:
                [
                  template.template.containers.env.value_source.secret_key_ref.secret,
                  template.template.volumes.secret.secret,
                ],
              through: secret_id,
              pattern: '[^/]+$',
            },
        }
      - {
          type: google_cloudfunctions2_function,
          key:
            {
              from: [service_config.secret_environment_variables.secret, service_config.secret_volumes.secret],
              through: secret_id,
              pattern: '[^/]+$',
            },
        }
    examples:
      {
        target: { secret: one },
        referrer:
          {
            template:
              [{ containers: [{ env: [{ value_source: [{ secret_key_ref: [{ secret: =target.secret }] }] }] }] }],
          },
      }

  - id: google-secret-accessor-first
    kind: missing
    fact: Cloud Run checks at deployment that it may read each secret.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_run_v2_job
    place: global
    any: true
    target:
      {
        type: [google_secret_manager_secret_iam_member, google_secret_manager_secret_iam_binding],
        key: { from: secret_id, through: secret_id, pattern: '[^/]+$' },
        when: { role: roles/secretmanager.secretAccessor },
      }
    referrers:
      - {
          type: google_cloud_run_v2_service,
          key:
            {
              from: [template.containers.env.value_source.secret_key_ref.secret, template.volumes.secret.secret],
              through: secret_id,
              pattern: '[^/]+$',
            },
        }
      - {
          type: google_cloud_run_v2_job,
          key:
            {
              from:
                [
                  template.template.containers.env.value_source.secret_key_ref.secret,
                  template.template.volumes.secret.secret,
                ],
              through: secret_id,
              pattern: '[^/]+$',
            },
        }
      - {
          type: google_cloudfunctions2_function,
          key:
            {
              from: [service_config.secret_environment_variables.secret, service_config.secret_volumes.secret],
              through: secret_id,
              pattern: '[^/]+$',
            },
        }
    examples:
      {
        target: { role: roles/secretmanager.secretAccessor, secret_id: one },
        referrer:
          {
            template:
              [{ containers: [{ env: [{ value_source: [{ secret_key_ref: [{ secret: =target.secret_id }] }] }] }] }],
          },
      }

  - id: google-pubsub-schema-missing
    kind: missing
    fact: A topic can name only a schema that exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/pubsub_topic
    target: { type: google_pubsub_schema, key: name }
    referrers:
      - { type: google_pubsub_topic, key: { from: schema_settings.schema, through: name, pattern: '[^/]+$' } }
    examples: { target: { name: one }, referrer: { schema_settings: [{ schema: =target.name }] } }

  - id: google-private-ca-first
    kind: missing
    fact: A pool issues certificates only once it has an authority.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/privateca_certificate
    place: global
    any: true
    target: { type: google_privateca_certificate_authority, key: { from: pool, through: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_privateca_certificate, key: { from: pool, through: name, pattern: '[^/]+$' } }
      - {
          type: google_certificate_manager_certificate_issuance_config,
          key:
            {
              from: certificate_authority_config.certificate_authority_service_config.ca_pool,
              through: name,
              pattern: '[^/]+$',
            },
        }
    examples: { target: { pool: one }, referrer: { pool: =target.pool } }
