version: 1
define:
  - &project { from: [project, provider.project], first: true }
types:
  - holds: data
    type:
      [
        google_sql_database_instance,
        google_sql_database,
        google_alloydb_cluster,
        google_spanner_instance,
        google_spanner_database,
        google_bigtable_instance,
        google_bigtable_table,
        google_bigquery_dataset,
        google_firestore_database,
        google_redis_instance,
        google_redis_cluster,
        google_memorystore_instance,
        google_oracle_database_autonomous_database,
        google_healthcare_dataset,
        google_healthcare_consent_store,
        google_healthcare_dicom_store,
        google_healthcare_fhir_store,
        google_healthcare_hl7_v2_store,
        google_discovery_engine_data_store,
        google_vertex_ai_dataset,
        google_vertex_ai_featurestore,
        google_vertex_ai_index,
        google_looker_instance,
      ]

  # A view holds nothing, and an external table keeps its data elsewhere.
  - holds: data
    when: { view.query: '', materialized_view.query: '', external_data_configuration.source_uris: '' }
    type: [google_bigquery_table]

  - holds: data
    type:
      [
        google_storage_bucket,
        google_compute_disk,
        google_compute_region_disk,
        google_compute_snapshot,
        google_compute_instant_snapshot,
        google_compute_region_instant_snapshot,
        google_filestore_instance,
        google_filestore_backup,
        google_filestore_snapshot,
        google_netapp_volume,
        google_netapp_backup,
        google_netapp_backup_vault,
        google_netapp_volume_snapshot,
        google_lustre_instance,
        google_parallelstore_instance,
        google_alloydb_backup,
        google_backup_dr_backup_vault,
        google_notebooks_instance,
        google_workbench_instance,
        google_artifact_registry_repository,
        google_sourcerepo_repository,
        google_secure_source_manager_instance,
        google_secure_source_manager_repository,
      ]

  - holds: data
    type:
      [
        google_pubsub_topic,
        google_pubsub_subscription,
        google_pubsub_lite_topic,
        google_cloud_tasks_queue,
        google_managed_kafka_cluster,
        google_managed_kafka_topic,
        google_logging_project_bucket_config,
      ]

  # They hold what others put in them. A new zone may also have other name servers.
  - holds: data
    type:
      [
        google_project,
        google_dns_managed_zone,
        google_container_cluster,
        google_composer_environment,
        google_active_directory_domain,
        google_identity_platform_tenant,
      ]

  - holds: keys
    type:
      [
        google_kms_crypto_key,
        google_kms_crypto_key_version,
        google_secret_manager_secret,
        google_secret_manager_regional_secret,
        google_privateca_certificate_authority,
        google_service_account_key,
        google_storage_hmac_key,
        google_apikeys_key,
        google_recaptcha_enterprise_key,
      ]

  # A new account or group with the old name has none of the roles given to the old one.
  - holds: privileges
    type: [google_service_account, google_cloud_identity_group]

  - { type: google_storage_bucket, import_id: name }
  - { type: google_project, import_id: project_id }
  - { type: google_sql_database_instance, import_id: { template: [projects/, *project, /instances/, { from: name }] } }
  - { type: google_pubsub_topic, import_id: { template: [projects/, *project, /topics/, { from: name }] } }
  - {
      type: google_pubsub_subscription,
      import_id: { template: [projects/, *project, /subscriptions/, { from: name }] },
    }
  - { type: google_bigquery_dataset, import_id: { template: [projects/, *project, /datasets/, { from: dataset_id }] } }
  - {
      type: google_secret_manager_secret,
      import_id: { template: [projects/, *project, /secrets/, { from: secret_id }] },
    }
  - { type: google_dns_managed_zone, import_id: { template: [projects/, *project, /managedZones/, { from: name }] } }
  - { type: google_compute_network, import_id: { template: [projects/, *project, /global/networks/, { from: name }] } }
  - {
      type: google_compute_firewall,
      import_id: { template: [projects/, *project, /global/firewalls/, { from: name }] },
    }
