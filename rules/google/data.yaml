version: 1
rules:
  - id: google-storage-bucket-name
    kind: unique
    fact: A bucket's name is unique in all of Cloud Storage.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_bucket
    place: global
    type: google_storage_bucket
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: google-sql-database-instance-name
    kind: unique
    fact: An instance's name is unique in its project.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database_instance
    type: google_sql_database_instance
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: google-bigquery-table-name
    kind: unique
    fact: A table's id is unique in its dataset.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_table
    type: google_bigquery_table
    scope: { from: dataset_id, pattern: '[^/]+$' }
    key: table_id
    examples: { same: { dataset_id: main, table_id: one }, different: { table_id: two } }

  - id: google-bigtable-instance-name
    kind: unique
    fact: An instance's name is unique in its project.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigtable_instance
    type: google_bigtable_instance
    key: name
    examples: { same: { name: one }, different: { name: two } }

  - id: google-bigtable-table-name
    kind: unique
    fact: A table's name is unique in its instance.
    error: Error 409
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigtable_table
    type: google_bigtable_table
    scope: { from: instance_name, pattern: '[^/]+$' }
    key: name
    examples: { same: { instance_name: main, name: one }, different: { name: two } }

  - id: google-storage-object
    kind: clobber
    fact: Uploading an object overwrites the one of that name, and deleting the old entry then removes it.
    source: https://cloud.google.com/storage/docs/json_api/v1/objects/insert
    place: global
    type: google_storage_bucket_object
    scope: bucket
    key: name
    when: { deletion_policy: { not: ABANDON } }
    examples: { same: { bucket: main, name: one }, different: { name: two } }

  - id: google-storage-access-control
    kind: clobber
    fact: An entity has one entry in a bucket's access list, and deleting the old entry removes it.
    source: https://cloud.google.com/storage/docs/json_api/v1/bucketAccessControls
    place: global
    type: google_storage_bucket_access_control
    scope: bucket
    key: entity
    recreatable: true
    examples: { same: { bucket: main, entity: one }, different: { entity: two } }

  - id: google-storage-bucket-settings
    kind: lost-child
    fact: Deleting a bucket deletes its notifications and access lists.
    source: https://cloud.google.com/storage/docs/deleting-buckets
    place: global
    target: { type: google_storage_bucket, key: name }
    referrers:
      - {
          type:
            [
              google_storage_notification,
              google_storage_bucket_access_control,
              google_storage_bucket_acl,
              google_storage_default_object_access_control,
              google_storage_default_object_acl,
            ],
          key: bucket,
          recreatable: true,
        }
    examples: { target: { name: one }, referrer: { bucket: =target.name } }

  - id: google-storage-bucket-objects
    kind: lost-child
    fact: With force_destroy, deleting a bucket deletes its objects.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_bucket
    place: global
    target: { type: google_storage_bucket, key: name, when: { force_destroy: 'true' } }
    referrers:
      - { type: google_storage_bucket_object, key: bucket }
    examples: { target: { force_destroy: true, name: one }, referrer: { bucket: =target.name } }

  - id: google-storage-bucket-in-use
    kind: in-use
    fact: Without force_destroy, a bucket cannot be deleted while it has objects.
    error: without `force_destroy` set to true
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_bucket
    place: global
    target: { type: google_storage_bucket, key: name, when: { force_destroy: { not: 'true' } } }
    referrers:
      - { type: google_storage_bucket_object, key: bucket }
    examples: { target: { name: one }, referrer: { bucket: =target.name } }

  - id: google-sql-user
    kind: unique
    fact: An instance has one user of a name and host.
    error: already exists
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_user
    type: google_sql_user
    scope: [{ from: instance, pattern: '[^/]+$' }, host]
    key: name
    when: { deletion_policy: { not: ABANDON } }
    examples: { same: { instance: main, host: main, name: one }, different: { name: two } }

  - id: google-sql-instance-contents
    kind: lost-child
    fact: Deleting an instance deletes its databases, users and client certificates.
    source: https://cloud.google.com/sql/docs/postgres/delete-instance
    target: { type: google_sql_database_instance, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - {
          type: [google_sql_database, google_sql_user, google_sql_ssl_cert],
          key: { from: instance, pattern: '[^/]+$' },
        }
    examples: { target: { name: one }, referrer: { instance: =target.name } }

  - id: google-sql-primary-in-use
    kind: in-use
    fact: An instance cannot be deleted while it has a replica.
    source: https://cloud.google.com/sql/docs/postgres/delete-instance
    target: { type: google_sql_database_instance, key: name }
    referrers:
      - { type: google_sql_database_instance, key: { from: master_instance_name, pattern: '[^:]+$' } }
    examples: { target: { name: one }, referrer: { master_instance_name: =target.name } }

  - id: google-bigquery-dataset-in-use
    kind: in-use
    fact: Without delete_contents_on_destroy, a dataset cannot be deleted while it has tables or routines.
    error: is still in use
    source: https://cloud.google.com/bigquery/docs/reference/rest/v2/datasets/delete
    target:
      {
        type: google_bigquery_dataset,
        key: { from: dataset_id, pattern: '[^/]+$' },
        when: { delete_contents_on_destroy: { not: 'true' } },
      }
    referrers:
      - { type: [google_bigquery_table, google_bigquery_routine], key: { from: dataset_id, pattern: '[^/]+$' } }
    examples: { target: { dataset_id: one }, referrer: { dataset_id: =target.dataset_id } }

  - id: google-bigquery-dataset-contents
    kind: lost-child
    fact: With delete_contents_on_destroy, deleting a dataset deletes its tables and routines.
    source: https://cloud.google.com/bigquery/docs/reference/rest/v2/datasets/delete
    target:
      {
        type: google_bigquery_dataset,
        key: { from: dataset_id, pattern: '[^/]+$' },
        when: { delete_contents_on_destroy: 'true' },
      }
    referrers:
      - { type: [google_bigquery_table, google_bigquery_routine], key: { from: dataset_id, pattern: '[^/]+$' } }
    examples:
      target: { delete_contents_on_destroy: true, dataset_id: one }
      referrer: { dataset_id: =target.dataset_id }

  - id: google-bigquery-dataset-access
    kind: lost-child
    fact: A dataset's access entries go with it.
    source: https://cloud.google.com/bigquery/docs/reference/rest/v2/datasets/delete
    target: { type: google_bigquery_dataset, key: { from: dataset_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_bigquery_dataset_access, key: { from: dataset_id, pattern: '[^/]+$' }, recreatable: true }
    examples: { target: { dataset_id: one }, referrer: { dataset_id: =target.dataset_id } }

  - id: google-bigquery-dataset-exists
    kind: missing
    fact: A dataset must exist before anything is made in it.
    error: 'Not found: Dataset'
    source: https://cloud.google.com/bigquery/docs/tables
    target: { type: google_bigquery_dataset, key: { from: dataset_id, pattern: '[^/]+$' } }
    referrers:
      - {
          type: [google_bigquery_table, google_bigquery_routine, google_bigquery_dataset_access],
          key: { from: dataset_id, pattern: '[^/]+$' },
        }
    examples: { target: { dataset_id: one }, referrer: { dataset_id: =target.dataset_id } }

  - id: google-spanner-databases
    kind: lost-child
    fact: Deleting an instance deletes its databases.
    source: https://cloud.google.com/spanner/docs/create-manage-instances
    target: { type: google_spanner_instance, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_spanner_database, key: { from: instance, pattern: '[^/]+$' } }
    examples: { target: { name: one }, referrer: { instance: =target.name } }

  - id: google-bigtable-tables
    kind: lost-child
    fact: Deleting an instance deletes its tables and app profiles.
    source: https://cloud.google.com/bigtable/docs/deleting-instance
    target: { type: google_bigtable_instance, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: [google_bigtable_table, google_bigtable_gc_policy], key: { from: instance_name, pattern: '[^/]+$' } }
      - { type: google_bigtable_app_profile, key: { from: instance, pattern: '[^/]+$' } }
    examples: { target: { name: one }, referrer: { instance_name: =target.name } }

  - id: google-private-services-connection-first
    kind: missing
    fact: A managed service gets a private address only in a network that is already connected to its producer.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database_instance
    place: global
    any: true
    target: { type: google_service_networking_connection, key: { from: network, through: name, pattern: '[^/]+$' } }
    referrers:
      - {
          type: google_sql_database_instance,
          key: { from: settings.ip_configuration.private_network, through: name, pattern: '[^/]+$' },
        }
      - {
          type: google_redis_instance,
          key: { from: authorized_network, through: name, pattern: '[^/]+$' },
          when: { connect_mode: PRIVATE_SERVICE_ACCESS },
        }
      - {
          type: [google_memcache_instance, google_apigee_organization],
          key: { from: authorized_network, through: name, pattern: '[^/]+$' },
        }
      - {
          type:
            [
              google_cloud_ids_endpoint,
              google_parallelstore_instance,
              google_vertex_ai_endpoint,
              google_vertex_ai_index_endpoint,
              google_service_networking_vpc_service_controls,
            ],
          key: { from: network, through: name, pattern: '[^/]+$' },
        }
      - {
          type: google_cloudbuild_worker_pool,
          key: { from: network_config.peered_network, through: name, pattern: '[^/]+$' },
        }
      - { type: google_alloydb_cluster, key: { from: network_config.network, through: name, pattern: '[^/]+$' } }
      - { type: google_looker_instance, key: { from: consumer_network, through: name, pattern: '[^/]+$' } }
      - {
          type: google_filestore_instance,
          key: { from: networks.network, through: name, pattern: '[^/]+$' },
          when: { networks.connect_mode: PRIVATE_SERVICE_ACCESS },
        }
    examples:
      {
        target: { network: one },
        referrer: { settings: [{ ip_configuration: [{ private_network: =target.network }] }] },
      }

  - id: google-alloydb-primary-first
    kind: missing
    fact: A cluster needs its primary instance before a read pool, a user or a backup.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/alloydb_instance
    place: global
    every: true
    target: { type: google_alloydb_instance, key: cluster, when: { instance_type: PRIMARY } }
    referrers:
      - { type: google_alloydb_user, key: cluster }
      - { type: google_alloydb_instance, key: cluster, when: { instance_type: READ_POOL } }
      - { type: google_alloydb_backup, key: cluster_name }
    examples: { target: { instance_type: PRIMARY, cluster: one }, referrer: { cluster: =target.cluster } }

  - id: google-service-connection-policy-first
    kind: missing
    fact: A Memorystore cluster needs a service connection policy in its network.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/redis_cluster
    place: global
    any: true
    target:
      {
        type: google_network_connectivity_service_connection_policy,
        key: { from: network, through: name, pattern: '[^/]+$' },
        when: { service_class: gcp-memorystore-redis },
      }
    referrers:
      - { type: google_redis_cluster, key: { from: psc_configs.network, through: name, pattern: '[^/]+$' } }
    examples:
      {
        target: { service_class: gcp-memorystore-redis, network: one },
        referrer: { psc_configs: [{ network: =target.network }] },
      }

  - id: google-private-services-connection-in-use
    kind: in-use
    fact: A connection cannot be deleted while a producer's instance has an address through it.
    error: are still using this connection
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/service_networking_connection
    place: global
    every: true
    target:
      {
        type: google_service_networking_connection,
        key: { from: network, through: name, pattern: '[^/]+$' },
        when: { deletion_policy: { not: ABANDON } },
      }
    referrers:
      - {
          type: google_sql_database_instance,
          key: { from: settings.ip_configuration.private_network, through: name, pattern: '[^/]+$' },
        }
      - {
          type: google_redis_instance,
          key: { from: authorized_network, through: name, pattern: '[^/]+$' },
          when: { connect_mode: PRIVATE_SERVICE_ACCESS },
        }
      - { type: google_memcache_instance, key: { from: authorized_network, through: name, pattern: '[^/]+$' } }
      - { type: google_alloydb_cluster, key: { from: network_config.network, through: name, pattern: '[^/]+$' } }
      - {
          type: google_cloudbuild_worker_pool,
          key: { from: network_config.peered_network, through: name, pattern: '[^/]+$' },
        }
    examples:
      fires:
        google_service_networking_connection.a: { delete: { network: main } }
        google_sql_database_instance.a: { delete: { settings: [{ ip_configuration: [{ private_network: main }] }] } }
      quiet:
        google_service_networking_connection.a: { delete: { network: main } }
        google_sql_database_instance.a:
          {
            delete: { settings: [{ ip_configuration: [{ private_network: main }] }] },
            depends_on: [google_service_networking_connection.a],
          }
