# Written by scripts/catalog/derive.ts. Change that script, not this file.

version: 1
defaults:
  certainty: possible
# prettier-ignore
rules:
  - id: google-access-context-manager-access-level-referenced
    kind: in-use
    fact: The API may refuse to delete this google_access_context_manager_access_level while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/access_context_manager_access_level
    place: global
    target: { type: google_access_context_manager_access_level, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_access_context_manager_access_level_condition, key: { from: access_level, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-access-context-manager-access-level-named-early
    kind: missing
    fact: The API may refuse an object that names this google_access_context_manager_access_level before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/access_context_manager_access_level
    target: { type: google_access_context_manager_access_level, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_access_context_manager_access_level_condition, key: { from: access_level, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_access_context_manager_service_perimeter, key: { from: status.ingress_policies.ingress_from.sources.access_level, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-access-context-manager-service-perimeter-referenced
    kind: in-use
    fact: The API may refuse to delete this google_access_context_manager_service_perimeter while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/access_context_manager_service_perimeter
    place: global
    target: { type: google_access_context_manager_service_perimeter, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_access_context_manager_service_perimeter_dry_run_egress_policy, google_access_context_manager_service_perimeter_dry_run_ingress_policy, google_access_context_manager_service_perimeter_egress_policy, google_access_context_manager_service_perimeter_ingress_policy ], key: { from: perimeter, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_access_context_manager_service_perimeter_dry_run_resource, google_access_context_manager_service_perimeter_resource ], key: { from: perimeter_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-access-context-manager-service-perimeter-named-early
    kind: missing
    fact: The API may refuse an object that names this google_access_context_manager_service_perimeter before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/access_context_manager_service_perimeter
    target: { type: google_access_context_manager_service_perimeter, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_access_context_manager_service_perimeter_dry_run_egress_policy, google_access_context_manager_service_perimeter_dry_run_ingress_policy, google_access_context_manager_service_perimeter_egress_policy, google_access_context_manager_service_perimeter_ingress_policy ], key: { from: perimeter, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_access_context_manager_service_perimeter_dry_run_resource, google_access_context_manager_service_perimeter_resource ], key: { from: perimeter_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-apigee-envgroup-referenced
    kind: in-use
    fact: The API may refuse to delete this google_apigee_envgroup while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apigee_envgroup
    place: global
    target: { type: google_apigee_envgroup, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_apigee_envgroup_attachment, key: { from: envgroup_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-apigee-environment-referenced
    kind: in-use
    fact: The API may refuse to delete this google_apigee_environment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apigee_environment
    place: global
    target: { type: google_apigee_environment, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_apigee_envgroup_attachment, google_apigee_instance_attachment ], key: { from: environment, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-apigee-environment-named-early
    kind: missing
    fact: The API may refuse an object that names this google_apigee_environment before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apigee_environment
    target: { type: google_apigee_environment, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_apigee_envgroup_attachment, google_apigee_instance_attachment ], key: { from: environment, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-apigee-instance-referenced
    kind: in-use
    fact: The API may refuse to delete this google_apigee_instance while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apigee_instance
    place: global
    target: { type: google_apigee_instance, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_apigee_instance_attachment, google_apigee_nat_address ], key: { from: instance_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-artifact-registry-repository-referenced
    kind: in-use
    fact: The API may refuse to delete this google_artifact_registry_repository while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/artifact_registry_repository
    place: global
    target: { type: google_artifact_registry_repository, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_artifact_registry_repository, key: { from: remote_repository_config.common_repository.uri, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_artifact_registry_repository, key: { from: virtual_repository_config.upstream_policies.repository, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_cloudfunctions2_function, key: { from: build_config.docker_repository, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
  - id: google-beyondcorp-app-connector-referenced
    kind: in-use
    fact: The API may refuse to delete this google_beyondcorp_app_connector while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/beyondcorp_app_connector
    place: global
    target: { type: google_beyondcorp_app_connector, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_beyondcorp_app_connection, key: { from: connectors, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-beyondcorp-app-gateway-referenced
    kind: in-use
    fact: The API may refuse to delete this google_beyondcorp_app_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/beyondcorp_app_gateway
    place: global
    target: { type: google_beyondcorp_app_gateway, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_beyondcorp_app_connection, key: { from: gateway.app_gateway, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-analytics-hub-data-exchange-referenced
    kind: in-use
    fact: The API may refuse to delete this google_bigquery_analytics_hub_data_exchange while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_analytics_hub_data_exchange
    place: global
    target: { type: google_bigquery_analytics_hub_data_exchange, key: { from: [ id, data_exchange_id ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_analytics_hub_listing_subscription, key: { from: data_exchange_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-analytics-hub-data-exchange-named-early
    kind: missing
    fact: The API may refuse an object that names this google_bigquery_analytics_hub_data_exchange before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_analytics_hub_data_exchange
    target: { type: google_bigquery_analytics_hub_data_exchange, key: { from: data_exchange_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_analytics_hub_listing_subscription, key: { from: data_exchange_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-analytics-hub-listing-referenced
    kind: in-use
    fact: The API may refuse to delete this google_bigquery_analytics_hub_listing while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_analytics_hub_listing
    place: global
    target: { type: google_bigquery_analytics_hub_listing, key: { from: [ id, listing_id ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_analytics_hub_listing_subscription, key: { from: listing_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-analytics-hub-listing-named-early
    kind: missing
    fact: The API may refuse an object that names this google_bigquery_analytics_hub_listing before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_analytics_hub_listing
    target: { type: google_bigquery_analytics_hub_listing, key: { from: listing_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_analytics_hub_listing_subscription, key: { from: listing_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-dataset-referenced
    kind: in-use
    fact: The API may refuse to delete this google_bigquery_dataset while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_dataset
    place: global
    target: { type: google_bigquery_dataset, key: { from: [ id, self_link, dataset_id ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_analytics_hub_listing, key: { from: bigquery_dataset.dataset, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_dataset, key: { from: access.dataset.dataset.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_dataset_access, key: { from: dataset.dataset.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_dataset_access, key: { from: view.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_data_transfer_config, key: { from: destination_dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_job, key: { from: copy.destination_table.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_bigquery_job, key: { from: extract.source_table.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_bigquery_job, key: { from: load.destination_table.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_bigquery_job, key: { from: query.default_dataset.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_job, key: { from: query.destination_table.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: [ google_bigquery_table_iam_binding, google_bigquery_table_iam_member, google_bigquery_table_iam_policy ], key: { from: dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_data_loss_prevention_job_trigger, key: { from: inspect_job.actions.deidentify.transformation_details_storage_config.table.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_datastream_stream, key: { from: destination_config.bigquery_destination_config.single_target_dataset.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-dataset-named-early
    kind: missing
    fact: The API may refuse an object that names this google_bigquery_dataset before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_dataset
    target: { type: google_bigquery_dataset, key: { from: dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_dataset, key: { from: access.dataset.dataset.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_dataset_access, key: { from: dataset.dataset.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_dataset_access, key: { from: view.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_data_transfer_config, key: { from: destination_dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_job, key: { from: copy.destination_table.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_job, key: { from: extract.source_table.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_job, key: { from: load.destination_table.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_job, key: { from: query.destination_table.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_bigquery_table_iam_binding, google_bigquery_table_iam_member, google_bigquery_table_iam_policy ], key: { from: dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_data_loss_prevention_job_trigger, key: { from: inspect_job.actions.deidentify.transformation_details_storage_config.table.dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-reservation-referenced
    kind: in-use
    fact: The API may refuse to delete this google_bigquery_reservation while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_reservation
    place: global
    target: { type: google_bigquery_reservation, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_reservation_assignment, key: { from: reservation, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-reservation-group-referenced
    kind: in-use
    fact: The API may refuse to delete this google_bigquery_reservation_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_reservation_group
    place: global
    target: { type: google_bigquery_reservation_group, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_reservation, key: { from: reservation_group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-reservation-group-named-early
    kind: missing
    fact: The API may refuse an object that names this google_bigquery_reservation_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_reservation_group
    target: { type: google_bigquery_reservation_group, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_reservation, key: { from: reservation_group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-routine-referenced
    kind: in-use
    fact: The API may refuse to delete this google_bigquery_routine while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_routine
    place: global
    target: { type: google_bigquery_routine, key: { from: [ id, routine_id ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_analytics_hub_listing, key: { from: bigquery_dataset.selected_resources.routine, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_dataset, key: { from: access.routine.routine_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_dataset_access, key: { from: routine.routine_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-routine-named-early
    kind: missing
    fact: The API may refuse an object that names this google_bigquery_routine before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_routine
    target: { type: google_bigquery_routine, key: { from: routine_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_dataset, key: { from: access.routine.routine_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_dataset_access, key: { from: routine.routine_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-table-referenced
    kind: in-use
    fact: The API may refuse to delete this google_bigquery_table while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_table
    place: global
    target: { type: google_bigquery_table, key: { from: [ id, self_link, table_id ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_analytics_hub_listing, key: { from: bigquery_dataset.selected_resources.table, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_dataset_access, key: { from: view.table_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_job, key: { from: copy.destination_table.table_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_job, key: { from: copy.source_tables.table_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_job, key: { from: extract.source_table.table_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_job, key: { from: load.destination_table.table_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_job, key: { from: query.destination_table.table_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_data_loss_prevention_job_trigger, key: { from: inspect_job.actions.deidentify.transformation_details_storage_config.table.table_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigquery-table-named-early
    kind: missing
    fact: The API may refuse an object that names this google_bigquery_table before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_table
    target: { type: google_bigquery_table, key: { from: table_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_dataset_access, key: { from: view.table_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_bigquery_job, key: { from: copy.source_tables.table_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_data_loss_prevention_job_trigger, key: { from: inspect_job.actions.deidentify.transformation_details_storage_config.table.table_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigtable-instance-named-early
    kind: missing
    fact: The API may refuse an object that names this google_bigtable_instance before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigtable_instance
    target: { type: google_bigtable_instance, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigtable_app_profile, key: { from: instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_bigtable_gc_policy, google_bigtable_table ], key: { from: instance_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigtable-table-referenced
    kind: in-use
    fact: The API may refuse to delete this google_bigtable_table while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigtable_table
    place: global
    target: { type: google_bigtable_table, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigtable_gc_policy, key: { from: table, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-bigtable-table-named-early
    kind: missing
    fact: The API may refuse an object that names this google_bigtable_table before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigtable_table
    target: { type: google_bigtable_table, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigtable_gc_policy, key: { from: table, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-certificate-manager-certificate-referenced
    kind: in-use
    fact: The API may refuse to delete this google_certificate_manager_certificate while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/certificate_manager_certificate
    place: global
    target: { type: google_certificate_manager_certificate, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_network_services_gateway, key: { from: certificate_urls, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-certificate-manager-trust-config-referenced
    kind: in-use
    fact: The API may refuse to delete this google_certificate_manager_trust_config while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/certificate_manager_trust_config
    place: global
    target: { type: google_certificate_manager_trust_config, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_network_security_tls_inspection_policy, key: { from: trust_config, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-cloud-identity-group-referenced
    kind: in-use
    fact: The API may refuse to delete this google_cloud_identity_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_identity_group
    place: global
    target: { type: google_cloud_identity_group, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_cloud_identity_group_membership, key: { from: group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-cloud-run-service-referenced
    kind: in-use
    fact: The API may refuse to delete this google_cloud_run_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_run_service
    place: global
    target: { type: google_cloud_run_service, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_network_endpoint_group, key: { from: cloud_run.service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_eventarc_trigger, key: { from: destination.cloud_run_service.service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-cloud-run-service-named-early
    kind: missing
    fact: The API may refuse an object that names this google_cloud_run_service before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_run_service
    target: { type: google_cloud_run_service, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_network_endpoint_group, key: { from: cloud_run.service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_eventarc_trigger, key: { from: destination.cloud_run_service.service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-cloudbuild-worker-pool-referenced
    kind: in-use
    fact: The API may refuse to delete this google_cloudbuild_worker_pool while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudbuild_worker_pool
    place: global
    target: { type: google_cloudbuild_worker_pool, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_cloudfunctions2_function, key: { from: build_config.worker_pool, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-cloudfunctions2-function-referenced
    kind: in-use
    fact: The API may refuse to delete this google_cloudfunctions2_function while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudfunctions2_function
    place: global
    target: { type: google_cloudfunctions2_function, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_monitoring_uptime_check_config, key: { from: synthetic_monitor.cloud_function_v2.name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-cloudfunctions-function-referenced
    kind: in-use
    fact: The API may refuse to delete this google_cloudfunctions_function while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudfunctions_function
    place: global
    target: { type: google_cloudfunctions_function, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_network_endpoint_group, key: { from: cloud_function.function, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-cloudfunctions-function-named-early
    kind: missing
    fact: The API may refuse an object that names this google_cloudfunctions_function before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudfunctions_function
    target: { type: google_cloudfunctions_function, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_network_endpoint_group, key: { from: cloud_function.function, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-address-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_address while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_address
    place: global
    target: { type: google_compute_address, key: { from: [ id, self_link, address ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_interconnect_attachment, key: { from: ipsec_internal_addresses, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_router_nat, key: { from: rules.action.source_nat_active_ips, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_router_peer, key: { from: peer_ip_address, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_memorystore_instance_desired_user_created_endpoints, key: { from: desired_user_created_endpoints.connections.psc_connection.ip_address, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_management_connectivity_test, key: { from: destination.ip_address, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_management_connectivity_test, key: { from: source.ip_address, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_redis_cluster_user_created_connections, key: { from: cluster_endpoints.connections.psc_connection.address, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-address-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_address before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_address
    target: { type: google_compute_address, key: { from: address, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_router_peer, key: { from: peer_ip_address, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_memorystore_instance_desired_user_created_endpoints, key: { from: desired_user_created_endpoints.connections.psc_connection.ip_address, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_management_connectivity_test, key: { from: destination.ip_address, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_management_connectivity_test, key: { from: source.ip_address, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_redis_cluster_user_created_connections, key: { from: cluster_endpoints.connections.psc_connection.address, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-backend-bucket-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_backend_bucket while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_backend_bucket
    place: global
    target: { type: google_compute_backend_bucket, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_backend_bucket_signed_url_key, key: { from: backend_bucket, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_url_map, key: { from: path_matcher.default_custom_error_response_policy.error_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_url_map, key: { from: path_matcher.path_rule.custom_error_response_policy.error_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_url_map, key: { from: default_custom_error_response_policy.error_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-backend-bucket-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_backend_bucket before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_backend_bucket
    target: { type: google_compute_backend_bucket, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_backend_bucket_signed_url_key, key: { from: backend_bucket, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-backend-service-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_backend_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_backend_service
    place: global
    target: { type: google_compute_backend_service, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_backend_service_signed_url_key, key: { from: backend_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_compute_region_url_map, google_compute_url_map ], key: { from: path_matcher.default_route_action.request_mirror_policy.backend_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_url_map, key: { from: path_matcher.path_rule.route_action.request_mirror_policy.backend_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_url_map, key: { from: path_matcher.route_rules.route_action.request_mirror_policy.backend_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_url_map, key: { from: test.service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_url_map, key: { from: default_route_action.request_mirror_policy.backend_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_iap_web_backend_service_iam_member, key: { from: web_backend_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-backend-service-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_backend_service before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_backend_service
    target: { type: google_compute_backend_service, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_backend_service_signed_url_key, key: { from: backend_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_iap_web_backend_service_iam_member, key: { from: web_backend_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-disk-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_disk while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_disk
    place: global
    target: { type: google_compute_disk, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_disk, key: { from: async_primary_disk.disk, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_compute_image, google_compute_instant_snapshot ], key: { from: source_disk, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_compute_per_instance_config, google_compute_region_per_instance_config ], key: { from: preserved_state.disk.source, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_compute_attached_disk, google_compute_region_disk_resource_policy_attachment ], key: { from: disk, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_snapshot, key: { from: source_disk, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_compute_instance_template, key: { from: disk.source, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-disk-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_disk before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_disk
    target: { type: google_compute_disk, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_instant_snapshot, key: { from: source_disk, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_region_disk_resource_policy_attachment, key: { from: disk, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_instance_template, key: { from: disk.source, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-external-vpn-gateway-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_external_vpn_gateway before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_external_vpn_gateway
    target: { type: google_compute_external_vpn_gateway, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_vpn_tunnel, key: { from: peer_external_gateway, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-firewall-policy-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_firewall_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_firewall_policy
    place: global
    target: { type: google_compute_firewall_policy, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_firewall_policy_association, key: { from: firewall_policy, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-forwarding-rule-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_forwarding_rule while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_forwarding_rule
    place: global
    target: { type: google_compute_forwarding_rule, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_packet_mirroring, key: { from: collector_ilb.url, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_memorystore_instance_desired_user_created_endpoints, key: { from: desired_user_created_endpoints.connections.psc_connection.forwarding_rule, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_redis_cluster_user_created_connections, key: { from: cluster_endpoints.connections.psc_connection.forwarding_rule, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-global-network-endpoint-group-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_global_network_endpoint_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_global_network_endpoint_group
    place: global
    target: { type: google_compute_global_network_endpoint_group, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_global_network_endpoint, key: { from: global_network_endpoint_group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-global-network-endpoint-group-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_global_network_endpoint_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_global_network_endpoint_group
    target: { type: google_compute_global_network_endpoint_group, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_global_network_endpoint, key: { from: global_network_endpoint_group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-ha-vpn-gateway-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_ha_vpn_gateway while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_ha_vpn_gateway
    place: global
    target: { type: google_compute_ha_vpn_gateway, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_vpn_tunnel, key: { from: peer_gcp_gateway, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-ha-vpn-gateway-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_ha_vpn_gateway before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_ha_vpn_gateway
    target: { type: google_compute_ha_vpn_gateway, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_vpn_tunnel, key: { from: vpn_gateway, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-health-check-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_health_check while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_health_check
    place: global
    target: { type: google_compute_health_check, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_dns_record_set, key: { from: routing_policy.health_check, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-image-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_image while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_image
    place: global
    target: { type: google_compute_image, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_image, key: { from: source_image, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_instance, key: { from: boot_disk.initialize_params.image, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
  - id: google-compute-image-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_image before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_image
    target: { type: google_compute_image, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_instance, key: { from: boot_disk.initialize_params.image, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-instance-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_instance while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
    place: global
    target: { type: google_compute_instance, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_instance_group, key: { from: instances, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: [ google_compute_instance_group_membership, google_compute_region_network_endpoint, google_compute_resource_policy_attachment, google_compute_target_instance ], key: { from: instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_network_endpoints, key: { from: network_endpoints.instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_compute_packet_mirroring, key: { from: mirrored_resources.instances.url, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_region_backend_service, key: { from: ha_policy.leader.network_endpoint.instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_route, key: { from: next_hop_instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_router_peer, key: { from: router_appliance_instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_connectivity_spoke, key: { from: linked_router_appliance_instances.instances.virtual_machine, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_management_connectivity_test, key: { from: destination.instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_management_connectivity_test, key: { from: source.instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_os_config_patch_deployment, key: { from: instance_filter.instances, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-instance-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_instance before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
    target: { type: google_compute_instance, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_network_endpoints, key: { from: network_endpoints.instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_region_backend_service, key: { from: ha_policy.leader.network_endpoint.instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_compute_region_network_endpoint, google_compute_resource_policy_attachment ], key: { from: instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-instance-group-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_instance_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_group
    place: global
    target: { type: google_compute_instance_group, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_instance_group_membership, key: { from: instance_group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_instance_group_named_port, key: { from: group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-instance-group-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_instance_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_group
    target: { type: google_compute_instance_group, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_instance_group_membership, key: { from: instance_group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_instance_group_named_port, key: { from: group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-instance-group-manager-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_instance_group_manager while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_group_manager
    place: global
    target: { type: google_compute_instance_group_manager, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_per_instance_config, key: { from: instance_group_manager, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-instance-group-manager-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_instance_group_manager before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_group_manager
    target: { type: google_compute_instance_group_manager, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_per_instance_config, key: { from: instance_group_manager, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-instance-template-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_instance_template while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_template
    place: global
    target: { type: google_compute_instance_template, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_reservation, key: { from: specific_reservation.source_instance_template, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_instance_from_template, key: { from: source_instance_template, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-instant-snapshot-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_instant_snapshot while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instant_snapshot
    place: global
    target: { type: google_compute_instant_snapshot, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_snapshot, key: { from: source_instant_snapshot, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-instant-snapshot-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_instant_snapshot before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instant_snapshot
    target: { type: google_compute_instant_snapshot, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_snapshot, key: { from: source_instant_snapshot, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-interconnect-attachment-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_interconnect_attachment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_interconnect_attachment
    place: global
    target: { type: google_compute_interconnect_attachment, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_ha_vpn_gateway, key: { from: vpn_interfaces.interconnect_attachment, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_connectivity_spoke, key: { from: linked_interconnect_attachments.uris, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-network-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_network while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network
    place: global
    target: { type: google_compute_network, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_cloud_ids_endpoint, google_compute_address, google_compute_network_endpoint_group, google_compute_network_peering, google_compute_network_peering_routes_config, google_compute_region_backend_service, google_container_cluster, google_network_connectivity_internal_range, google_network_connectivity_service_connection_policy, google_network_services_gateway, google_service_networking_connection ], key: { from: network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_compute_firewall_policy_rule, google_compute_network_firewall_policy_rule ], key: { from: match.src_networks, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_compute_forwarding_rule, google_compute_global_forwarding_rule, google_compute_instance_group, google_compute_region_network_endpoint_group, google_vpc_access_connector ], key: { from: network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_compute_interconnect_attachment, key: { from: l2_forwarding.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_packet_mirroring, key: { from: network.url, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_service_attachment, key: { from: consumer_accept_lists.network_url, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_alloydb_cluster, key: { from: network_config.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_apigee_organization, key: { from: authorized_network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_cloudbuild_worker_pool, key: { from: network_config.peered_network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_composer_environment, key: { from: config.node_config.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_compute_instance_template, key: { from: network_interface.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_compute_network_peering, key: { from: peer_network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_dns_managed_zone, key: { from: peering_config.target_network.network_url, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_dns_managed_zone, key: { from: private_visibility_config.networks.network_url, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_dns_policy, google_dns_response_policy ], key: { from: networks.network_url, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_dns_record_set, key: { from: routing_policy.primary_backup.primary.internal_load_balancers.network_url, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_memorystore_instance, key: { from: desired_auto_created_endpoints.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_memorystore_instance_desired_user_created_endpoints, key: { from: desired_user_created_endpoints.connections.psc_connection.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_connectivity_spoke, key: { from: linked_producer_vpc_network.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_connectivity_spoke, key: { from: linked_vpc_network.uri, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_management_connectivity_test, key: { from: destination.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_management_connectivity_test, key: { from: source.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_security_dns_threat_detector, key: { from: excluded_networks, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_redis_cluster, key: { from: psc_configs.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_redis_cluster_user_created_connections, key: { from: cluster_endpoints.connections.psc_connection.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_redis_instance, key: { from: authorized_network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_sql_database_instance, key: { from: settings.ip_configuration.private_network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-network-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_network before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network
    target: { type: google_compute_network, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_compute_network_peering_routes_config, google_vpc_access_connector ], key: { from: network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_instance_from_template, key: { from: network_interface.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_connectivity_spoke, key: { from: linked_producer_vpc_network.network, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-network-endpoint-group-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_network_endpoint_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network_endpoint_group
    place: global
    target: { type: google_compute_network_endpoint_group, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_backend_service, key: { from: ha_policy.leader.backend_group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-network-endpoint-group-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_network_endpoint_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network_endpoint_group
    target: { type: google_compute_network_endpoint_group, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_compute_network_endpoint, google_compute_network_endpoints ], key: { from: network_endpoint_group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-network-firewall-policy-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_network_firewall_policy before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network_firewall_policy
    target: { type: google_compute_network_firewall_policy, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_compute_network_firewall_policy_association, google_compute_network_firewall_policy_rule ], key: { from: firewall_policy, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-network-peering-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_network_peering while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network_peering
    place: global
    target: { type: google_compute_network_peering, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_network_peering_routes_config, key: { from: peering, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-network-peering-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_network_peering before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network_peering
    target: { type: google_compute_network_peering, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_network_peering_routes_config, key: { from: peering, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-node-template-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_node_template while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_node_template
    place: global
    target: { type: google_compute_node_template, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_node_group, key: { from: node_template, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-region-backend-service-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_region_backend_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_backend_service
    place: global
    target: { type: google_compute_region_backend_service, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_url_map, key: { from: path_matcher.route_rules.route_action.request_mirror_policy.backend_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_region_url_map, key: { from: path_matcher.path_rule.route_action.request_mirror_policy.backend_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_region_url_map, key: { from: test.service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_region_url_map, key: { from: default_route_action.request_mirror_policy.backend_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_region_url_map, key: { from: path_matcher.default_route_action.request_mirror_policy.backend_service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-region-disk-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_region_disk while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_disk
    place: global
    target: { type: google_compute_region_disk, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_disk, key: { from: async_primary_disk.disk, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_region_disk_resource_policy_attachment, key: { from: disk, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_region_instant_snapshot, key: { from: source_disk, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-region-disk-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_region_disk before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_disk
    target: { type: google_compute_region_disk, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_disk_resource_policy_attachment, key: { from: disk, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_region_instant_snapshot, key: { from: source_disk, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-region-instance-group-manager-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_region_instance_group_manager while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_instance_group_manager
    place: global
    target: { type: google_compute_region_instance_group_manager, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_per_instance_config, key: { from: region_instance_group_manager, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-region-instance-group-manager-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_region_instance_group_manager before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_instance_group_manager
    target: { type: google_compute_region_instance_group_manager, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_per_instance_config, key: { from: region_instance_group_manager, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-region-network-endpoint-group-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_region_network_endpoint_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_network_endpoint_group
    place: global
    target: { type: google_compute_region_network_endpoint_group, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_network_endpoint, key: { from: region_network_endpoint_group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-region-network-endpoint-group-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_region_network_endpoint_group before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_network_endpoint_group
    target: { type: google_compute_region_network_endpoint_group, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_network_endpoint, key: { from: region_network_endpoint_group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-region-network-firewall-policy-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_region_network_firewall_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_network_firewall_policy
    place: global
    target: { type: google_compute_region_network_firewall_policy, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_compute_region_network_firewall_policy_association, google_compute_region_network_firewall_policy_rule ], key: { from: firewall_policy, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-region-network-firewall-policy-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_region_network_firewall_policy before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_network_firewall_policy
    target: { type: google_compute_region_network_firewall_policy, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_compute_region_network_firewall_policy_association, google_compute_region_network_firewall_policy_rule ], key: { from: firewall_policy, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-region-security-policy-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_region_security_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_security_policy
    place: global
    target: { type: google_compute_region_security_policy, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_backend_service, key: { from: security_policy, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-region-ssl-certificate-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_region_ssl_certificate before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_ssl_certificate
    target: { type: google_compute_region_ssl_certificate, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_target_https_proxy, key: { from: ssl_certificates, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-resource-policy-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_resource_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_resource_policy
    place: global
    target: { type: google_compute_resource_policy, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_instance_group_manager, key: { from: resource_policies.workload_policy, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_instance_template, key: { from: disk.resource_policies, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-router-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_router while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_router
    place: global
    target: { type: google_compute_router, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_compute_router_nat_address, google_compute_router_route_policy ], key: { from: router, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-router-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_router before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_router
    target: { type: google_compute_router, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_compute_router_nat_address, google_compute_router_route_policy ], key: { from: router, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-router-interface-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_router_interface while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_router_interface
    place: global
    target: { type: google_compute_router_interface, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_router_peer, key: { from: interface, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-router-nat-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_router_nat while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_router_nat
    place: global
    target: { type: google_compute_router_nat, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_router_nat_address, key: { from: router_nat, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-router-nat-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_router_nat before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_router_nat
    target: { type: google_compute_router_nat, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_router_nat_address, key: { from: router_nat, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-service-attachment-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_service_attachment while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_service_attachment
    place: global
    target: { type: google_compute_service_attachment, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_apigee_endpoint_attachment, key: { from: service_attachment, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-snapshot-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_snapshot while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_snapshot
    place: global
    target: { type: google_compute_snapshot, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_compute_disk, google_compute_region_disk ], key: { from: snapshot, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_image, key: { from: source_snapshot, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-ssl-certificate-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_ssl_certificate before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_ssl_certificate
    target: { type: google_compute_ssl_certificate, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_compute_target_https_proxy, google_compute_target_ssl_proxy ], key: { from: ssl_certificates, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-ssl-policy-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_ssl_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_ssl_policy
    place: global
    target: { type: google_compute_ssl_policy, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_region_target_https_proxy, key: { from: server_tls_policy, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-subnetwork-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_subnetwork while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_subnetwork
    place: global
    target: { type: google_compute_subnetwork, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_global_forwarding_rule, key: { from: subnetwork, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_compute_network_attachment, key: { from: subnetworks, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_compute_network_endpoint_group, google_compute_region_network_endpoint_group, google_network_services_gateway ], key: { from: subnetwork, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_packet_mirroring, key: { from: mirrored_resources.subnetworks.url, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_router_nat, key: { from: nat64_subnetwork.name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_router_nat, key: { from: rules.action.source_nat_active_ranges, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_composer_environment, key: { from: config.node_config.subnetwork, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_compute_instance_template, key: { from: network_interface.subnetwork, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
      - { type: google_container_cluster, key: { from: private_cluster_config.private_endpoint_subnetwork, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_dataproc_metastore_service, key: { from: network_config.consumers.subnetwork, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_connectivity_service_connection_policy, key: { from: psc_config.subnetworks, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-subnetwork-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_subnetwork before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_subnetwork
    target: { type: google_compute_subnetwork, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_router_nat, key: { from: subnetwork.name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_service_attachment, key: { from: nat_subnets, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_instance_from_template, key: { from: network_interface.subnetwork, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-target-pool-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_target_pool while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_target_pool
    place: global
    target: { type: google_compute_target_pool, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_compute_instance_group_manager, google_compute_region_instance_group_manager ], key: { from: target_pools, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-vpn-tunnel-referenced
    kind: in-use
    fact: The API may refuse to delete this google_compute_vpn_tunnel while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_vpn_tunnel
    place: global
    target: { type: google_compute_vpn_tunnel, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_route, key: { from: next_hop_vpn_tunnel, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_router_interface, key: { from: vpn_tunnel, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_connectivity_spoke, key: { from: linked_vpn_tunnels.uris, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-compute-vpn-tunnel-named-early
    kind: missing
    fact: The API may refuse an object that names this google_compute_vpn_tunnel before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_vpn_tunnel
    target: { type: google_compute_vpn_tunnel, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_route, key: { from: next_hop_vpn_tunnel, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_router_interface, key: { from: vpn_tunnel, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-container-analysis-note-referenced
    kind: in-use
    fact: The API may refuse to delete this google_container_analysis_note while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_analysis_note
    place: global
    target: { type: google_container_analysis_note, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_binary_authorization_attestor, key: { from: attestation_authority_note.note_reference, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-container-analysis-note-named-early
    kind: missing
    fact: The API may refuse an object that names this google_container_analysis_note before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_analysis_note
    target: { type: google_container_analysis_note, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_binary_authorization_attestor, key: { from: attestation_authority_note.note_reference, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-container-aws-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this google_container_aws_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_aws_cluster
    place: global
    target: { type: google_container_aws_cluster, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_container_aws_node_pool, key: { from: cluster, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-container-aws-cluster-named-early
    kind: missing
    fact: The API may refuse an object that names this google_container_aws_cluster before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_aws_cluster
    target: { type: google_container_aws_cluster, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_container_aws_node_pool, key: { from: cluster, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-container-azure-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this google_container_azure_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_azure_cluster
    place: global
    target: { type: google_container_azure_cluster, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_container_azure_node_pool, key: { from: cluster, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-container-azure-cluster-named-early
    kind: missing
    fact: The API may refuse an object that names this google_container_azure_cluster before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_azure_cluster
    target: { type: google_container_azure_cluster, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_container_azure_node_pool, key: { from: cluster, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-container-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this google_container_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_cluster
    place: global
    target: { type: google_container_cluster, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_dns_managed_zone, key: { from: private_visibility_config.gke_clusters.gke_cluster_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_dns_response_policy, key: { from: gke_clusters.gke_cluster_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_gke_backup_backup_plan, key: { from: cluster, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_gke_hub_membership, key: { from: endpoint.gke_cluster.resource_link, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-data-catalog-entry-group-referenced
    kind: in-use
    fact: The API may refuse to delete this google_data_catalog_entry_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/data_catalog_entry_group
    place: global
    target: { type: google_data_catalog_entry_group, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_data_catalog_entry, key: { from: entry_group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-data-catalog-policy-tag-referenced
    kind: in-use
    fact: The API may refuse to delete this google_data_catalog_policy_tag while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/data_catalog_policy_tag
    place: global
    target: { type: google_data_catalog_policy_tag, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_data_catalog_policy_tag, key: { from: parent_policy_tag, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-data-catalog-tag-template-referenced
    kind: in-use
    fact: The API may refuse to delete this google_data_catalog_tag_template while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/data_catalog_tag_template
    place: global
    target: { type: google_data_catalog_tag_template, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_data_catalog_tag, key: { from: template, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-data-catalog-taxonomy-referenced
    kind: in-use
    fact: The API may refuse to delete this google_data_catalog_taxonomy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/data_catalog_taxonomy
    place: global
    target: { type: google_data_catalog_taxonomy, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_data_catalog_policy_tag, key: { from: taxonomy, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-data-loss-prevention-deidentify-template-referenced
    kind: in-use
    fact: The API may refuse to delete this google_data_loss_prevention_deidentify_template while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/data_loss_prevention_deidentify_template
    place: global
    target: { type: google_data_loss_prevention_deidentify_template, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_model_armor_floorsetting, google_model_armor_template ], key: { from: filter_config.sdp_settings.advanced_config.deidentify_template, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-data-loss-prevention-inspect-template-referenced
    kind: in-use
    fact: The API may refuse to delete this google_data_loss_prevention_inspect_template while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/data_loss_prevention_inspect_template
    place: global
    target: { type: google_data_loss_prevention_inspect_template, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_model_armor_floorsetting, google_model_armor_template ], key: { from: filter_config.sdp_settings.advanced_config.inspect_template, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-dataplex-lake-referenced
    kind: in-use
    fact: The API may refuse to delete this google_dataplex_lake while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_lake
    place: global
    target: { type: google_dataplex_lake, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_dataplex_asset, google_dataplex_lake_iam_policy, google_dataplex_zone ], key: { from: lake, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-dataplex-lake-named-early
    kind: missing
    fact: The API may refuse an object that names this google_dataplex_lake before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_lake
    target: { type: google_dataplex_lake, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_dataplex_asset, google_dataplex_lake_iam_policy, google_dataplex_zone ], key: { from: lake, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-dataplex-zone-referenced
    kind: in-use
    fact: The API may refuse to delete this google_dataplex_zone while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_zone
    place: global
    target: { type: google_dataplex_zone, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_dataplex_asset, key: { from: dataplex_zone, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-dataplex-zone-named-early
    kind: missing
    fact: The API may refuse an object that names this google_dataplex_zone before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_zone
    target: { type: google_dataplex_zone, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_dataplex_asset, key: { from: dataplex_zone, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-dataproc-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this google_dataproc_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataproc_cluster
    place: global
    target: { type: google_dataproc_cluster, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_connection, key: { from: spark.spark_history_server_config.dataproc_cluster, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_dataproc_job, key: { from: placement.cluster_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-dataproc-cluster-named-early
    kind: missing
    fact: The API may refuse an object that names this google_dataproc_cluster before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataproc_cluster
    target: { type: google_dataproc_cluster, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_dataproc_job, key: { from: placement.cluster_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-datastream-connection-profile-referenced
    kind: in-use
    fact: The API may refuse to delete this google_datastream_connection_profile while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/datastream_connection_profile
    place: global
    target: { type: google_datastream_connection_profile, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_datastream_stream, key: { from: destination_config.destination_connection_profile, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_datastream_stream, key: { from: source_config.source_connection_profile, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-datastream-private-connection-referenced
    kind: in-use
    fact: The API may refuse to delete this google_datastream_private_connection while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/datastream_private_connection
    place: global
    target: { type: google_datastream_private_connection, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_datastream_connection_profile, key: { from: private_connectivity.private_connection, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-dialogflow-cx-page-referenced
    kind: in-use
    fact: The API may refuse to delete this google_dialogflow_cx_page while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dialogflow_cx_page
    place: global
    target: { type: google_dialogflow_cx_page, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_dialogflow_cx_page, key: { from: form.parameters.fill_behavior.reprompt_event_handlers.target_page, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_dialogflow_cx_page, key: { from: knowledge_connector_settings.target_page, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_dialogflow_cx_page, key: { from: transition_routes.target_page, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-dialogflow-cx-version-referenced
    kind: in-use
    fact: The API may refuse to delete this google_dialogflow_cx_version while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dialogflow_cx_version
    place: global
    target: { type: google_dialogflow_cx_version, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_dialogflow_cx_environment, key: { from: version_configs.version, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-dialogflow-cx-webhook-referenced
    kind: in-use
    fact: The API may refuse to delete this google_dialogflow_cx_webhook while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dialogflow_cx_webhook
    place: global
    target: { type: google_dialogflow_cx_webhook, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_dialogflow_cx_flow, google_dialogflow_cx_page ], key: { from: knowledge_connector_settings.trigger_fulfillment.webhook, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_dialogflow_cx_page, key: { from: form.parameters.fill_behavior.reprompt_event_handlers.trigger_fulfillment.webhook, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-filestore-instance-referenced
    kind: in-use
    fact: The API may refuse to delete this google_filestore_instance while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/filestore_instance
    place: global
    target: { type: google_filestore_instance, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_filestore_backup, key: { from: source_instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-firebase-app-hosting-backend-referenced
    kind: in-use
    fact: The API may refuse to delete this google_firebase_app_hosting_backend while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firebase_app_hosting_backend
    place: global
    target: { type: google_firebase_app_hosting_backend, key: { from: [ id, backend_id ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_firebase_app_hosting_build, key: { from: backend, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-firebase-app-hosting-backend-named-early
    kind: missing
    fact: The API may refuse an object that names this google_firebase_app_hosting_backend before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firebase_app_hosting_backend
    target: { type: google_firebase_app_hosting_backend, key: { from: backend_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_firebase_app_hosting_build, key: { from: backend, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-firebaserules-ruleset-referenced
    kind: in-use
    fact: The API may refuse to delete this google_firebaserules_ruleset while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firebaserules_ruleset
    place: global
    target: { type: google_firebaserules_ruleset, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_firebaserules_release, key: { from: ruleset_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-firestore-database-referenced
    kind: in-use
    fact: The API may refuse to delete this google_firestore_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firestore_database
    place: global
    target: { type: google_firestore_database, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_firestore_field, google_firestore_index ], key: { from: database, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-firestore-database-named-early
    kind: missing
    fact: The API may refuse an object that names this google_firestore_database before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firestore_database
    target: { type: google_firestore_database, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_firestore_field, google_firestore_index ], key: { from: database, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-folder-referenced
    kind: in-use
    fact: The API may refuse to delete this google_folder while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/folder
    place: global
    target: { type: google_folder, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_folder_iam_member, google_logging_folder_bucket_config ], key: { from: folder, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-healthcare-dataset-referenced
    kind: in-use
    fact: The API may refuse to delete this google_healthcare_dataset while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/healthcare_dataset
    place: global
    target: { type: google_healthcare_dataset, key: { from: [ id, self_link ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_healthcare_consent_store, google_healthcare_dicom_store, google_healthcare_fhir_store, google_healthcare_hl7_v2_store, google_healthcare_workspace ], key: { from: dataset, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_healthcare_dataset_iam_member, key: { from: dataset_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-kms-key-ring-referenced
    kind: in-use
    fact: The API may refuse to delete this google_kms_key_ring while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/kms_key_ring
    place: global
    target: { type: google_kms_key_ring, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_kms_crypto_key, google_kms_key_ring_import_job ], key: { from: key_ring, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_kms_key_ring_iam_member, key: { from: key_ring_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-memorystore-instance-referenced
    kind: in-use
    fact: The API may refuse to delete this google_memorystore_instance while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/memorystore_instance
    place: global
    target: { type: google_memorystore_instance, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_memorystore_instance, key: { from: cross_instance_replication_config.primary_instance.instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-monitoring-custom-service-referenced
    kind: in-use
    fact: The API may refuse to delete this google_monitoring_custom_service while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/monitoring_custom_service
    place: global
    target: { type: google_monitoring_custom_service, key: { from: [ id, service_id ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_monitoring_slo, key: { from: service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-monitoring-custom-service-named-early
    kind: missing
    fact: The API may refuse an object that names this google_monitoring_custom_service before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/monitoring_custom_service
    target: { type: google_monitoring_custom_service, key: { from: service_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_monitoring_slo, key: { from: service, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-network-connectivity-group-referenced
    kind: in-use
    fact: The API may refuse to delete this google_network_connectivity_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_connectivity_group
    place: global
    target: { type: google_network_connectivity_group, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_network_connectivity_spoke, key: { from: group, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ }, mirror: true }
  - id: google-network-connectivity-hub-referenced
    kind: in-use
    fact: The API may refuse to delete this google_network_connectivity_hub while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_connectivity_hub
    place: global
    target: { type: google_network_connectivity_hub, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_network_connectivity_group, google_network_connectivity_spoke ], key: { from: hub, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-network-security-address-group-referenced
    kind: in-use
    fact: The API may refuse to delete this google_network_security_address_group while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_address_group
    place: global
    target: { type: google_network_security_address_group, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_firewall_policy_rule, key: { from: match.dest_address_groups, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_network_firewall_policy_rule, key: { from: match.src_address_groups, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-network-security-gateway-security-policy-referenced
    kind: in-use
    fact: The API may refuse to delete this google_network_security_gateway_security_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_gateway_security_policy
    place: global
    target: { type: google_network_security_gateway_security_policy, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_network_services_gateway, key: { from: gateway_security_policy, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-network-security-tls-inspection-policy-referenced
    kind: in-use
    fact: The API may refuse to delete this google_network_security_tls_inspection_policy while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_tls_inspection_policy
    place: global
    target: { type: google_network_security_tls_inspection_policy, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_network_security_gateway_security_policy, key: { from: tls_inspection_policy, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-privateca-ca-pool-referenced
    kind: in-use
    fact: The API may refuse to delete this google_privateca_ca_pool while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/privateca_ca_pool
    place: global
    target: { type: google_privateca_ca_pool, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_memorystore_instance, google_redis_cluster ], key: { from: server_ca_pool, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_network_security_tls_inspection_policy, key: { from: ca_pool, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-privateca-certificate-authority-referenced
    kind: in-use
    fact: The API may refuse to delete this google_privateca_certificate_authority while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/privateca_certificate_authority
    place: global
    target: { type: google_privateca_certificate_authority, key: { from: [ id, certificate_authority_id ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_privateca_certificate, key: { from: certificate_authority, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-privateca-certificate-authority-named-early
    kind: missing
    fact: The API may refuse an object that names this google_privateca_certificate_authority before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/privateca_certificate_authority
    target: { type: google_privateca_certificate_authority, key: { from: certificate_authority_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_privateca_certificate, key: { from: certificate_authority, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-privateca-certificate-template-referenced
    kind: in-use
    fact: The API may refuse to delete this google_privateca_certificate_template while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/privateca_certificate_template
    place: global
    target: { type: google_privateca_certificate_template, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_privateca_certificate, key: { from: certificate_template, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-project-named-early
    kind: missing
    fact: The API may refuse an object that names this google_project before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/project
    target: { type: google_project, key: { from: project_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_compute_node_group, key: { from: share_settings.project_map.id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_compute_node_group, key: { from: share_settings.project_map.project_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: [ google_app_engine_application, google_identity_platform_config, google_logging_project_bucket_config ], key: { from: project, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_datastream_stream, key: { from: destination_config.bigquery_destination_config.source_hierarchy_datasets.project_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-pubsub-lite-reservation-referenced
    kind: in-use
    fact: The API may refuse to delete this google_pubsub_lite_reservation while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/pubsub_lite_reservation
    place: global
    target: { type: google_pubsub_lite_reservation, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_pubsub_lite_topic, key: { from: reservation_config.throughput_reservation, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-pubsub-lite-reservation-named-early
    kind: missing
    fact: The API may refuse an object that names this google_pubsub_lite_reservation before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/pubsub_lite_reservation
    target: { type: google_pubsub_lite_reservation, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_pubsub_lite_topic, key: { from: reservation_config.throughput_reservation, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-pubsub-lite-topic-referenced
    kind: in-use
    fact: The API may refuse to delete this google_pubsub_lite_topic while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/pubsub_lite_topic
    place: global
    target: { type: google_pubsub_lite_topic, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_pubsub_lite_subscription, key: { from: topic, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-pubsub-lite-topic-named-early
    kind: missing
    fact: The API may refuse an object that names this google_pubsub_lite_topic before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/pubsub_lite_topic
    target: { type: google_pubsub_lite_topic, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_pubsub_lite_subscription, key: { from: topic, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-pubsub-topic-named-early
    kind: missing
    fact: The API may refuse an object that names this google_pubsub_topic before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/pubsub_topic
    target: { type: google_pubsub_topic, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_cloud_scheduler_job, key: { from: pubsub_target.topic_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-redis-cluster-referenced
    kind: in-use
    fact: The API may refuse to delete this google_redis_cluster while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/redis_cluster
    place: global
    target: { type: google_redis_cluster, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_redis_cluster, key: { from: cross_cluster_replication_config.primary_cluster.cluster, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-secret-manager-secret-named-early
    kind: missing
    fact: The API may refuse an object that names this google_secret_manager_secret before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/secret_manager_secret
    target: { type: google_secret_manager_secret, key: { from: secret_id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_cloudfunctions2_function, key: { from: service_config.secret_environment_variables.secret, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_cloudfunctions2_function, key: { from: service_config.secret_volumes.secret, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_cloud_run_service, key: { from: template.spec.volumes.secret.secret_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_cloud_run_v2_job, key: { from: template.template.volumes.secret.secret, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_cloud_run_v2_service, key: { from: template.containers.env.value_source.secret_key_ref.secret, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_cloud_run_v2_service, key: { from: template.volumes.secret.secret, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-spanner-instance-referenced
    kind: in-use
    fact: The API may refuse to delete this google_spanner_instance while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/spanner_instance
    place: global
    target: { type: google_spanner_instance, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_spanner_backup_schedule, google_spanner_database_iam_member ], key: { from: instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-spanner-instance-named-early
    kind: missing
    fact: The API may refuse an object that names this google_spanner_instance before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/spanner_instance
    target: { type: google_spanner_instance, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_spanner_backup_schedule, key: { from: instance, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-spanner-instance-config-referenced
    kind: in-use
    fact: The API may refuse to delete this google_spanner_instance_config while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/spanner_instance_config
    place: global
    target: { type: google_spanner_instance_config, key: { from: [ id, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_spanner_instance, google_spanner_instance_partition ], key: { from: config, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-spanner-instance-config-named-early
    kind: missing
    fact: The API may refuse an object that names this google_spanner_instance_config before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/spanner_instance_config
    target: { type: google_spanner_instance_config, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_spanner_instance, google_spanner_instance_partition ], key: { from: config, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-sql-database-referenced
    kind: in-use
    fact: The API may refuse to delete this google_sql_database while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database
    place: global
    target: { type: google_sql_database, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_connection, key: { from: cloud_sql.database, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_datastream_connection_profile, key: { from: postgresql_profile.database, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_datastream_connection_profile, key: { from: sql_server_profile.database, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-sql-database-named-early
    kind: missing
    fact: The API may refuse an object that names this google_sql_database before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database
    target: { type: google_sql_database, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_bigquery_connection, key: { from: cloud_sql.database, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_datastream_connection_profile, key: { from: postgresql_profile.database, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_datastream_connection_profile, key: { from: sql_server_profile.database, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-storage-bucket-named-early
    kind: missing
    fact: The API may refuse an object that names this google_storage_bucket before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_bucket
    target: { type: google_storage_bucket, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: [ google_storage_anywhere_cache, google_storage_default_object_access_control, google_storage_managed_folder, google_storage_managed_folder_iam_member, google_storage_object_access_control, google_storage_object_acl ], key: { from: bucket, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_cloudfunctions_function, key: { from: source_archive_bucket, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_cloudfunctions2_function, key: { from: build_config.source.storage_source.bucket, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_project_usage_export_bucket, key: { from: bucket_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_cloud_run_v2_service, key: { from: template.volumes.gcs.bucket, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_datastream_stream, key: { from: destination_config.bigquery_destination_config.blmt_config.bucket, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_storage_transfer_job, key: { from: replication_spec.gcs_data_sink.bucket_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_storage_transfer_job, key: { from: replication_spec.gcs_data_source.bucket_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_storage_transfer_job, key: { from: transfer_spec.gcs_data_sink.bucket_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
      - { type: google_storage_transfer_job, key: { from: transfer_spec.gcs_data_source.bucket_name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-storage-managed-folder-referenced
    kind: in-use
    fact: The API may refuse to delete this google_storage_managed_folder while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_managed_folder
    place: global
    target: { type: google_storage_managed_folder, key: { from: [ id, self_link, name ], pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_storage_managed_folder_iam_member, key: { from: managed_folder, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-storage-managed-folder-named-early
    kind: missing
    fact: The API may refuse an object that names this google_storage_managed_folder before it exists.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_managed_folder
    target: { type: google_storage_managed_folder, key: { from: name, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_storage_managed_folder_iam_member, key: { from: managed_folder, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
  - id: google-vertex-ai-featurestore-referenced
    kind: in-use
    fact: The API may refuse to delete this google_vertex_ai_featurestore while another object names it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/vertex_ai_featurestore
    place: global
    target: { type: google_vertex_ai_featurestore, key: { from: id, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
    referrers:
      - { type: google_vertex_ai_featurestore_entitytype, key: { from: featurestore, pattern: ^(?:https://.*?/(?=projects/))?(.+)$ } }
