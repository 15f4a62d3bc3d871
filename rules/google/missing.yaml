version: 1
rules:
  - id: google-compute-disk-missing
    kind: missing
    fact: Only a disk that exists can be attached.
    error: was not found
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
    place: zone
    target: { type: google_compute_disk, key: name }
    referrers:
      - { type: google_compute_instance, key: { from: [attached_disk.source, boot_disk.source], pattern: '[^/]+$' } }
      - {
          type: [google_compute_attached_disk, google_compute_disk_resource_policy_attachment],
          key: { from: disk, pattern: '[^/]+$' },
        }
      - { type: google_compute_snapshot, key: { from: source_disk, pattern: '[^/]+$' } }
    examples: { target: { name: one }, referrer: { attached_disk: [{ source: =target.name }] } }

  - id: google-compute-instance-missing
    kind: missing
    fact: A disk can be attached only to an instance that exists.
    error: was not found
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_attached_disk
    place: zone
    target: { type: google_compute_instance, key: name }
    referrers:
      - {
          type: [google_compute_attached_disk, google_compute_network_endpoint, google_compute_target_instance],
          key: { from: instance, pattern: '[^/]+$' },
        }
    examples: { target: { name: one }, referrer: { instance: =target.name } }

  - id: google-compute-network-missing
    kind: missing
    fact: An object can be put only in a network that exists.
    error: was not found
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_subnetwork
    target: { type: google_compute_network, key: name }
    referrers:
      - {
          type:
            [
              google_compute_subnetwork,
              google_compute_firewall,
              google_compute_route,
              google_compute_router,
              google_compute_global_address,
              google_compute_ha_vpn_gateway,
              google_compute_vpn_gateway,
              google_container_cluster,
              google_compute_forwarding_rule,
            ],
          key: { from: network, pattern: '[^/]+$' },
        }
      - {
          type: [google_compute_instance, google_compute_instance_template],
          key: { from: network_interface.network, pattern: '[^/]+$' },
        }
    examples: { target: { name: one }, referrer: { network: =target.name } }

  - id: google-compute-subnetwork-missing
    kind: missing
    fact: An object can be put only in a subnetwork that exists.
    error: was not found
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
    target: { type: google_compute_subnetwork, key: name }
    referrers:
      - {
          type: [google_compute_address, google_compute_forwarding_rule, google_container_cluster],
          key: { from: subnetwork, pattern: '[^/]+$' },
        }
      - {
          type: [google_compute_instance, google_compute_instance_template],
          key: { from: network_interface.subnetwork, pattern: '[^/]+$' },
        }
      - { type: google_vpc_access_connector, key: subnet.name }
    examples: { target: { name: one }, referrer: { subnetwork: =target.name } }

  - id: google-compute-router-missing
    kind: missing
    fact: A NAT, an interface or a tunnel can name only a router that exists.
    error: was not found
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_router_nat
    place: region
    target: { type: google_compute_router, key: name }
    referrers:
      - {
          type:
            [
              google_compute_router_nat,
              google_compute_router_interface,
              google_compute_router_peer,
              google_compute_vpn_tunnel,
            ],
          key: { from: router, pattern: '[^/]+$' },
        }
    examples: { target: { name: one }, referrer: { router: =target.name } }

  - id: google-compute-health-check-missing
    kind: missing
    fact: A backend service or a group can name only a health check that exists.
    error: was not found
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_target_pool
    target:
      {
        type: [google_compute_health_check, google_compute_http_health_check, google_compute_region_health_check],
        key: name,
      }
    referrers:
      - {
          type: [google_compute_target_pool, google_compute_backend_service, google_compute_region_backend_service],
          key: { from: health_checks, pattern: '[^/]+$' },
        }
    examples: { target: { name: one }, referrer: { health_checks: =target.name } }

  - id: google-compute-resource-policy-missing
    kind: missing
    fact: Only a resource policy that exists can be attached.
    error: was not found
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_disk_resource_policy_attachment
    target: { type: google_compute_resource_policy, key: name }
    referrers:
      - {
          type: [google_compute_disk_resource_policy_attachment, google_compute_region_disk_resource_policy_attachment],
          key: name,
        }
    examples: { target: { name: one }, referrer: { name: =target.name } }

  - id: google-compute-global-address-missing
    kind: missing
    fact: A connection can reserve only a range that exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/service_networking_connection
    place: global
    target: { type: google_compute_global_address, key: name }
    referrers:
      - { type: google_service_networking_connection, key: reserved_peering_ranges }
    examples: { target: { name: one }, referrer: { reserved_peering_ranges: =target.name } }

  - id: google-storage-bucket-missing
    kind: missing
    fact: An object or a notification needs its bucket to exist.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_bucket_object
    place: global
    target: { type: google_storage_bucket, key: name }
    referrers:
      - {
          type:
            [
              google_storage_bucket_object,
              google_storage_notification,
              google_storage_bucket_acl,
              google_storage_bucket_access_control,
              google_storage_default_object_acl,
            ],
          key: bucket,
        }
      - { type: google_compute_backend_bucket, key: bucket_name }
    examples: { target: { name: one }, referrer: { bucket: =target.name } }

  - id: google-storage-object-missing
    kind: missing
    fact: A function can take its source only from an object that exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudfunctions_function
    place: global
    target: { type: google_storage_bucket_object, key: [bucket, name] }
    referrers:
      - { type: google_cloudfunctions_function, key: [source_archive_bucket, source_archive_object] }
      - {
          type: google_cloudfunctions2_function,
          key: [build_config.source.storage_source.bucket, build_config.source.storage_source.object],
        }
    examples:
      {
        target: { bucket: one, name: two },
        referrer: { source_archive_bucket: =target.bucket, source_archive_object: =target.name },
      }

  - id: google-sql-instance-missing
    kind: missing
    fact: A database, a user or a replica needs its instance to exist.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database
    target: { type: google_sql_database_instance, key: name }
    referrers:
      - { type: [google_sql_database, google_sql_user, google_sql_ssl_cert], key: instance }
      - { type: google_sql_database_instance, key: master_instance_name }
    examples: { target: { name: one }, referrer: { instance: =target.name } }

  - id: google-dns-zone-missing
    kind: missing
    fact: A record set needs its zone to exist.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dns_record_set
    target: { type: google_dns_managed_zone, key: name }
    referrers:
      - { type: google_dns_record_set, key: { from: managed_zone, pattern: '[^/]+$' } }
    examples: { target: { name: one }, referrer: { managed_zone: =target.name } }

  - id: google-container-cluster-missing
    kind: missing
    fact: A node pool needs its cluster to exist.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_node_pool
    target: { type: google_container_cluster, key: name }
    referrers:
      - { type: google_container_node_pool, key: { from: cluster, pattern: '[^/]+$' } }
    examples: { target: { name: one }, referrer: { cluster: =target.name } }

  - id: google-service-account-missing
    kind: missing
    fact: A role can be granted only to a service account that exists, and only such an account can run anything.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_service_account
    place: global
    target: { type: google_service_account, key: account_id }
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
              google_kms_crypto_key_iam_member,
              google_artifact_registry_repository_iam_member,
            ],
          key: { from: member, pattern: '^(?:serviceAccount:|.*/)?([^@]+)@[^.]+\.iam\.gserviceaccount\.com$' },
        }
      - {
          type: [google_project_iam_binding, google_storage_bucket_iam_binding, google_service_account_iam_binding],
          key: { from: members, pattern: '^(?:serviceAccount:|.*/)?([^@]+)@[^.]+\.iam\.gserviceaccount\.com$' },
        }
      - {
          type: [google_compute_instance, google_compute_instance_template],
          key:
            {
              from: service_account.email,
              pattern: '^(?:serviceAccount:|.*/)?([^@]+)@[^.]+\.iam\.gserviceaccount\.com$',
            },
        }
      - {
          type: [google_container_node_pool, google_container_cluster],
          key:
            {
              from: node_config.service_account,
              pattern: '^(?:serviceAccount:|.*/)?([^@]+)@[^.]+\.iam\.gserviceaccount\.com$',
            },
        }
      - {
          type: google_cloud_run_v2_service,
          key:
            {
              from: template.service_account,
              pattern: '^(?:serviceAccount:|.*/)?([^@]+)@[^.]+\.iam\.gserviceaccount\.com$',
            },
        }
      - {
          type: google_service_account_key,
          key:
            { from: service_account_id, pattern: '^(?:serviceAccount:|.*/)?([^@]+)@[^.]+\.iam\.gserviceaccount\.com$' },
        }
    examples:
      fires:
        google_service_account.a: { create: { account_id: web } }
        google_project_iam_member.a: { create: { member: 'serviceAccount:web@shop.iam.gserviceaccount.com' } }
      quiet:
        google_service_account.a: { create: { account_id: web } }
        google_project_iam_member.a: { create: { member: 'user:web@example.com' } }

  - id: google-custom-role-missing
    kind: missing
    fact: Only a custom role that exists can be granted.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project_iam_custom_role
    place: global
    target: { type: [google_project_iam_custom_role, google_organization_iam_custom_role], key: role_id }
    referrers:
      - {
          type:
            [
              google_project_iam_member,
              google_project_iam_binding,
              google_folder_iam_member,
              google_organization_iam_member,
              google_storage_bucket_iam_member,
            ],
          key: { from: role, pattern: '^(?:projects|organizations)/[^/]+/roles/(.+)' },
        }
    examples:
      fires:
        google_project_iam_custom_role.a: { create: { role_id: deployer } }
        google_project_iam_member.a: { create: { role: projects/shop/roles/deployer } }
      quiet:
        google_project_iam_custom_role.a: { create: { role_id: deployer } }
        google_project_iam_member.a: { create: { role: roles/deployer } }

  - id: google-bigquery-table-missing
    kind: missing
    fact: A view's query is checked when it is saved, so the tables that it reads must exist.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_table
    target: { type: google_bigquery_table, key: { template: '{dataset_id}.{table_id}' } }
    referrers:
      - {
          type: google_bigquery_table,
          key:
            {
              from: [view.query, materialized_view.query],
              pattern: '(?:FROM|JOIN|from|join)\s+`?(?:[\w-]+`?\.`?)?(\w+\.\w+)(?![\w.])',
              all: true,
            },
        }
    examples:
      fires:
        google_bigquery_table.a: { create: { dataset_id: sales, table_id: orders } }
        google_bigquery_table.b:
          { create: { dataset_id: sales, table_id: recent, view: [{ query: 'SELECT * FROM `shop.sales.orders`' }] } }
      quiet:
        google_bigquery_table.a: { create: { dataset_id: sales, table_id: orders } }
        google_bigquery_table.b:
          { create: { dataset_id: sales, table_id: recent, view: [{ query: 'SELECT * FROM sales.refunds' }] } }
