# Written by scripts/catalog/derive.ts. Change that script, not this file.

version: 1
defaults:
  place: global
# prettier-ignore
rules:
  - id: google-apigee-developer-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_apigee_developer cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apigee_developer
    target: &a1 { type: google_apigee_developer, scope: org_id, key: { from: email, pattern: '[^/]+$' } }
    referrers:
      - { type: google_apigee_developer_app, scope: org_id, key: &a2 { from: developer_email, pattern: '[^/]+$' } }
  - id: google-apigee-developer-parent-exists
    kind: missing
    fact: A google_apigee_developer must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apigee_developer
    target: *a1
    referrers:
      - { type: google_apigee_developer_app, scope: org_id, key: *a2 }
  - id: google-apihub-plugin-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_apihub_plugin cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apihub_plugin
    target: &a3 { type: google_apihub_plugin, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: plugin_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_apihub_plugin_instance, scope: &a4 [ { from: project, pattern: '[^/]+$' }, location ], key: &a5 { from: plugin, pattern: '[^/]+$' } }
  - id: google-apihub-plugin-parent-exists
    kind: missing
    fact: A google_apihub_plugin must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apihub_plugin
    target: *a3
    referrers:
      - { type: google_apihub_plugin_instance, scope: *a4, key: *a5 }
  - id: google-apphub-application-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_apphub_application cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apphub_application
    target: &a6 { type: google_apphub_application, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: application_id, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_apphub_service, google_apphub_workload ], scope: &a7 [ { from: project, pattern: '[^/]+$' }, location ], key: &a8 { from: application_id, pattern: '[^/]+$' } }
  - id: google-apphub-application-parent-exists
    kind: missing
    fact: A google_apphub_application must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apphub_application
    target: *a6
    referrers:
      - { type: [ google_apphub_service, google_apphub_workload ], scope: *a7, key: *a8 }
  - id: google-artifact-registry-repository-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_artifact_registry_repository cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/artifact_registry_repository
    target: &a9 { type: google_artifact_registry_repository, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: repository_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_artifact_registry_rule, scope: &a10 [ { from: project, pattern: '[^/]+$' }, location ], key: &a11 { from: repository_id, pattern: '[^/]+$' } }
  - id: google-artifact-registry-repository-parent-exists
    kind: missing
    fact: A google_artifact_registry_repository must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/artifact_registry_repository
    target: *a9
    referrers:
      - { type: google_artifact_registry_rule, scope: *a10, key: *a11 }
  - id: google-biglake-iceberg-namespace-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_biglake_iceberg_namespace cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/biglake_iceberg_namespace
    target: &a12 { type: google_biglake_iceberg_namespace, scope: [ { from: project, pattern: '[^/]+$' }, { from: catalog, pattern: '[^/]+$' } ], key: { from: namespace_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_biglake_iceberg_table, scope: &a13 [ { from: project, pattern: '[^/]+$' }, { from: catalog, pattern: '[^/]+$' } ], key: &a14 { from: namespace, pattern: '[^/]+$' } }
  - id: google-biglake-iceberg-namespace-parent-exists
    kind: missing
    fact: A google_biglake_iceberg_namespace must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/biglake_iceberg_namespace
    target: *a12
    referrers:
      - { type: google_biglake_iceberg_table, scope: *a13, key: *a14 }
  - id: google-bigquery-dataset-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_bigquery_dataset cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_dataset
    target: &a15 { type: google_bigquery_dataset, scope: { from: project, pattern: '[^/]+$' }, key: { from: dataset_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_bigquery_routine, scope: &a16 { from: project, pattern: '[^/]+$' }, key: &a17 { from: dataset_id, pattern: '[^/]+$' } }
  - id: google-bigquery-dataset-parent-exists
    kind: missing
    fact: A google_bigquery_dataset must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_dataset
    target: *a15
    referrers:
      - { type: google_bigquery_routine, scope: *a16, key: *a17 }
  - id: google-bigquery-analytics-hub-data-exchange-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_bigquery_analytics_hub_data_exchange cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_analytics_hub_data_exchange
    target: &a18 { type: google_bigquery_analytics_hub_data_exchange, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: data_exchange_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_bigquery_analytics_hub_listing, scope: &a19 [ { from: project, pattern: '[^/]+$' }, location ], key: &a20 { from: data_exchange_id, pattern: '[^/]+$' } }
  - id: google-bigquery-analytics-hub-data-exchange-parent-exists
    kind: missing
    fact: A google_bigquery_analytics_hub_data_exchange must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_analytics_hub_data_exchange
    target: *a18
    referrers:
      - { type: google_bigquery_analytics_hub_listing, scope: *a19, key: *a20 }
  - id: google-certificate-manager-certificate-map-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_certificate_manager_certificate_map cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/certificate_manager_certificate_map
    target: &a21 { type: google_certificate_manager_certificate_map, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_certificate_manager_certificate_map_entry, scope: &a22 { from: project, pattern: '[^/]+$' }, key: &a23 { from: map, pattern: '[^/]+$' } }
  - id: google-certificate-manager-certificate-map-parent-exists
    kind: missing
    fact: A google_certificate_manager_certificate_map must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/certificate_manager_certificate_map
    target: *a21
    referrers:
      - { type: google_certificate_manager_certificate_map_entry, scope: *a22, key: *a23 }
  - id: google-cloudbuildv2-connection-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_cloudbuildv2_connection cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudbuildv2_connection
    target: &a24 { type: google_cloudbuildv2_connection, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_cloudbuildv2_repository, scope: &a25 [ { from: project, pattern: '[^/]+$' }, location ], key: &a26 { from: parent_connection, pattern: '[^/]+$' } }
  - id: google-cloudbuildv2-connection-parent-exists
    kind: missing
    fact: A google_cloudbuildv2_connection must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudbuildv2_connection
    target: *a24
    referrers:
      - { type: google_cloudbuildv2_repository, scope: *a25, key: *a26 }
  - id: google-clouddeploy-delivery-pipeline-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_clouddeploy_delivery_pipeline cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/clouddeploy_delivery_pipeline
    target: &a27 { type: google_clouddeploy_delivery_pipeline, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_clouddeploy_automation, scope: &a28 [ { from: project, pattern: '[^/]+$' }, location ], key: &a29 { from: delivery_pipeline, pattern: '[^/]+$' } }
  - id: google-clouddeploy-delivery-pipeline-parent-exists
    kind: missing
    fact: A google_clouddeploy_delivery_pipeline must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/clouddeploy_delivery_pipeline
    target: *a27
    referrers:
      - { type: google_clouddeploy_automation, scope: *a28, key: *a29 }
  - id: google-compute-cross-site-network-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_compute_cross_site_network cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_cross_site_network
    target: &a30 { type: google_compute_cross_site_network, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_compute_wire_group, scope: &a31 { from: project, pattern: '[^/]+$' }, key: &a32 { from: cross_site_network, pattern: '[^/]+$' } }
  - id: google-compute-cross-site-network-parent-exists
    kind: missing
    fact: A google_compute_cross_site_network must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_cross_site_network
    target: *a30
    referrers:
      - { type: google_compute_wire_group, scope: *a31, key: *a32 }
  - id: google-compute-instance-group-manager-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_compute_instance_group_manager cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_group_manager
    target: &a33 { type: google_compute_instance_group_manager, scope: [ { from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' } ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_compute_resize_request, scope: &a34 [ { from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' } ], key: &a35 { from: instance_group_manager, pattern: '[^/]+$' } }
  - id: google-compute-instance-group-manager-parent-exists
    kind: missing
    fact: A google_compute_instance_group_manager must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_group_manager
    target: *a33
    referrers:
      - { type: google_compute_resize_request, scope: *a34, key: *a35 }
  - id: google-dataplex-entry-group-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_dataplex_entry_group cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_entry_group
    target: &a36 { type: google_dataplex_entry_group, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: entry_group_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_dataplex_entry_link, scope: &a37 [ { from: project, pattern: '[^/]+$' }, location ], key: &a38 { from: entry_group_id, pattern: '[^/]+$' } }
  - id: google-dataplex-entry-group-parent-exists
    kind: missing
    fact: A google_dataplex_entry_group must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_entry_group
    target: *a36
    referrers:
      - { type: google_dataplex_entry_link, scope: *a37, key: *a38 }
  - id: google-dataplex-glossary-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_dataplex_glossary cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_glossary
    target: &a39 { type: google_dataplex_glossary, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: glossary_id, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_dataplex_glossary_category, google_dataplex_glossary_term ], scope: &a40 [ { from: project, pattern: '[^/]+$' }, location ], key: &a41 { from: glossary_id, pattern: '[^/]+$' } }
  - id: google-dataplex-glossary-parent-exists
    kind: missing
    fact: A google_dataplex_glossary must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_glossary
    target: *a39
    referrers:
      - { type: [ google_dataplex_glossary_category, google_dataplex_glossary_term ], scope: *a40, key: *a41 }
  - id: google-dataproc-gdc-service-instance-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_dataproc_gdc_service_instance cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataproc_gdc_service_instance
    target: &a42 { type: google_dataproc_gdc_service_instance, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: service_instance_id, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_dataproc_gdc_application_environment, google_dataproc_gdc_spark_application ], scope: &a43 [ { from: project, pattern: '[^/]+$' }, location ], key: &a44 { from: serviceinstance, pattern: '[^/]+$' } }
  - id: google-dataproc-gdc-service-instance-parent-exists
    kind: missing
    fact: A google_dataproc_gdc_service_instance must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataproc_gdc_service_instance
    target: *a42
    referrers:
      - { type: [ google_dataproc_gdc_application_environment, google_dataproc_gdc_spark_application ], scope: *a43, key: *a44 }
  - id: google-developer-connect-connection-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_developer_connect_connection cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/developer_connect_connection
    target: &a45 { type: google_developer_connect_connection, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: connection_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_developer_connect_git_repository_link, scope: &a46 [ { from: project, pattern: '[^/]+$' }, location ], key: &a47 { from: parent_connection, pattern: '[^/]+$' } }
  - id: google-developer-connect-connection-parent-exists
    kind: missing
    fact: A google_developer_connect_connection must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/developer_connect_connection
    target: *a45
    referrers:
      - { type: google_developer_connect_git_repository_link, scope: *a46, key: *a47 }
  - id: google-discovery-engine-chat-engine-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_discovery_engine_chat_engine cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/discovery_engine_chat_engine
    target: &a48 { type: google_discovery_engine_chat_engine, scope: [ { from: project, pattern: '[^/]+$' }, location, { from: collection_id, pattern: '[^/]+$' } ], key: { from: engine_id, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_discovery_engine_assistant, google_discovery_engine_control ], scope: &a49 [ { from: project, pattern: '[^/]+$' }, location, { from: collection_id, pattern: '[^/]+$' } ], key: &a50 { from: engine_id, pattern: '[^/]+$' } }
  - id: google-discovery-engine-chat-engine-parent-exists
    kind: missing
    fact: A google_discovery_engine_chat_engine must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/discovery_engine_chat_engine
    target: *a48
    referrers:
      - { type: [ google_discovery_engine_assistant, google_discovery_engine_control ], scope: *a49, key: *a50 }
  - id: google-discovery-engine-data-store-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_discovery_engine_data_store cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/discovery_engine_data_store
    target: &a51 { type: google_discovery_engine_data_store, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: data_store_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_discovery_engine_schema, scope: &a52 [ { from: project, pattern: '[^/]+$' }, location ], key: &a53 { from: data_store_id, pattern: '[^/]+$' } }
  - id: google-discovery-engine-data-store-parent-exists
    kind: missing
    fact: A google_discovery_engine_data_store must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/discovery_engine_data_store
    target: *a51
    referrers:
      - { type: google_discovery_engine_schema, scope: *a52, key: *a53 }
  - id: google-discovery-engine-search-engine-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_discovery_engine_search_engine cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/discovery_engine_search_engine
    target: &a54 { type: google_discovery_engine_search_engine, scope: [ { from: project, pattern: '[^/]+$' }, location, { from: collection_id, pattern: '[^/]+$' } ], key: { from: engine_id, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_discovery_engine_assistant, google_discovery_engine_control ], scope: &a55 [ { from: project, pattern: '[^/]+$' }, location, { from: collection_id, pattern: '[^/]+$' } ], key: &a56 { from: engine_id, pattern: '[^/]+$' } }
  - id: google-discovery-engine-search-engine-parent-exists
    kind: missing
    fact: A google_discovery_engine_search_engine must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/discovery_engine_search_engine
    target: *a54
    referrers:
      - { type: [ google_discovery_engine_assistant, google_discovery_engine_control ], scope: *a55, key: *a56 }
  - id: google-dns-response-policy-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_dns_response_policy cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dns_response_policy
    target: &a57 { type: google_dns_response_policy, scope: { from: project, pattern: '[^/]+$' }, key: { from: response_policy_name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_dns_response_policy_rule, scope: &a58 { from: project, pattern: '[^/]+$' }, key: &a59 { from: response_policy, pattern: '[^/]+$' } }
  - id: google-dns-response-policy-parent-exists
    kind: missing
    fact: A google_dns_response_policy must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dns_response_policy
    target: *a57
    referrers:
      - { type: google_dns_response_policy_rule, scope: *a58, key: *a59 }
  - id: google-edgecontainer-cluster-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_edgecontainer_cluster cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/edgecontainer_cluster
    target: &a60 { type: google_edgecontainer_cluster, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_edgecontainer_node_pool, scope: &a61 [ { from: project, pattern: '[^/]+$' }, location ], key: &a62 { from: cluster, pattern: '[^/]+$' } }
  - id: google-edgecontainer-cluster-parent-exists
    kind: missing
    fact: A google_edgecontainer_cluster must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/edgecontainer_cluster
    target: *a60
    referrers:
      - { type: google_edgecontainer_node_pool, scope: *a61, key: *a62 }
  - id: google-filestore-instance-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_filestore_instance cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/filestore_instance
    target: &a63 { type: google_filestore_instance, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_filestore_snapshot, scope: &a64 [ { from: project, pattern: '[^/]+$' }, location ], key: &a65 { from: instance, pattern: '[^/]+$' } }
  - id: google-filestore-instance-parent-exists
    kind: missing
    fact: A google_filestore_instance must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/filestore_instance
    target: *a63
    referrers:
      - { type: google_filestore_snapshot, scope: *a64, key: *a65 }
  - id: google-firebase-app-hosting-backend-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_firebase_app_hosting_backend cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firebase_app_hosting_backend
    target: &a66 { type: google_firebase_app_hosting_backend, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: backend_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_firebase_app_hosting_domain, scope: &a67 [ { from: project, pattern: '[^/]+$' }, location ], key: &a68 { from: backend, pattern: '[^/]+$' } }
  - id: google-firebase-app-hosting-backend-parent-exists
    kind: missing
    fact: A google_firebase_app_hosting_backend must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firebase_app_hosting_backend
    target: *a66
    referrers:
      - { type: google_firebase_app_hosting_domain, scope: *a67, key: *a68 }
  - id: google-firestore-database-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_firestore_database cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firestore_database
    target: &a69 { type: google_firestore_database, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_firestore_user_creds, scope: &a70 { from: project, pattern: '[^/]+$' }, key: &a71 { from: database, pattern: '[^/]+$' } }
  - id: google-firestore-database-parent-exists
    kind: missing
    fact: A google_firestore_database must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firestore_database
    target: *a69
    referrers:
      - { type: google_firestore_user_creds, scope: *a70, key: *a71 }
  - id: google-gemini-code-repository-index-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_gemini_code_repository_index cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_code_repository_index
    target: &a72 { type: google_gemini_code_repository_index, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: code_repository_index_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_gemini_repository_group, scope: &a73 [ { from: project, pattern: '[^/]+$' }, location ], key: &a74 { from: code_repository_index, pattern: '[^/]+$' } }
  - id: google-gemini-code-repository-index-parent-exists
    kind: missing
    fact: A google_gemini_code_repository_index must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_code_repository_index
    target: *a72
    referrers:
      - { type: google_gemini_repository_group, scope: *a73, key: *a74 }
  - id: google-gemini-code-tools-setting-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_gemini_code_tools_setting cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_code_tools_setting
    target: &a75 { type: google_gemini_code_tools_setting, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: code_tools_setting_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_gemini_code_tools_setting_binding, scope: &a76 [ { from: project, pattern: '[^/]+$' }, location ], key: &a77 { from: code_tools_setting_id, pattern: '[^/]+$' } }
  - id: google-gemini-code-tools-setting-parent-exists
    kind: missing
    fact: A google_gemini_code_tools_setting must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_code_tools_setting
    target: *a75
    referrers:
      - { type: google_gemini_code_tools_setting_binding, scope: *a76, key: *a77 }
  - id: google-gemini-data-sharing-with-google-setting-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_gemini_data_sharing_with_google_setting cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_data_sharing_with_google_setting
    target: &a78 { type: google_gemini_data_sharing_with_google_setting, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: data_sharing_with_google_setting_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_gemini_data_sharing_with_google_setting_binding, scope: &a79 [ { from: project, pattern: '[^/]+$' }, location ], key: &a80 { from: data_sharing_with_google_setting_id, pattern: '[^/]+$' } }
  - id: google-gemini-data-sharing-with-google-setting-parent-exists
    kind: missing
    fact: A google_gemini_data_sharing_with_google_setting must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_data_sharing_with_google_setting
    target: *a78
    referrers:
      - { type: google_gemini_data_sharing_with_google_setting_binding, scope: *a79, key: *a80 }
  - id: google-gemini-gemini-gcp-enablement-setting-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_gemini_gemini_gcp_enablement_setting cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_gemini_gcp_enablement_setting
    target: &a81 { type: google_gemini_gemini_gcp_enablement_setting, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: gemini_gcp_enablement_setting_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_gemini_gemini_gcp_enablement_setting_binding, scope: &a82 [ { from: project, pattern: '[^/]+$' }, location ], key: &a83 { from: gemini_gcp_enablement_setting_id, pattern: '[^/]+$' } }
  - id: google-gemini-gemini-gcp-enablement-setting-parent-exists
    kind: missing
    fact: A google_gemini_gemini_gcp_enablement_setting must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_gemini_gcp_enablement_setting
    target: *a81
    referrers:
      - { type: google_gemini_gemini_gcp_enablement_setting_binding, scope: *a82, key: *a83 }
  - id: google-gemini-logging-setting-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_gemini_logging_setting cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_logging_setting
    target: &a84 { type: google_gemini_logging_setting, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: logging_setting_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_gemini_logging_setting_binding, scope: &a85 [ { from: project, pattern: '[^/]+$' }, location ], key: &a86 { from: logging_setting_id, pattern: '[^/]+$' } }
  - id: google-gemini-logging-setting-parent-exists
    kind: missing
    fact: A google_gemini_logging_setting must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_logging_setting
    target: *a84
    referrers:
      - { type: google_gemini_logging_setting_binding, scope: *a85, key: *a86 }
  - id: google-gemini-release-channel-setting-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_gemini_release_channel_setting cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_release_channel_setting
    target: &a87 { type: google_gemini_release_channel_setting, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: release_channel_setting_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_gemini_release_channel_setting_binding, scope: &a88 [ { from: project, pattern: '[^/]+$' }, location ], key: &a89 { from: release_channel_setting_id, pattern: '[^/]+$' } }
  - id: google-gemini-release-channel-setting-parent-exists
    kind: missing
    fact: A google_gemini_release_channel_setting must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_release_channel_setting
    target: *a87
    referrers:
      - { type: google_gemini_release_channel_setting_binding, scope: *a88, key: *a89 }
  - id: google-gke-hub-scope-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_gke_hub_scope cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gke_hub_scope
    target: &a90 { type: google_gke_hub_scope, scope: { from: project, pattern: '[^/]+$' }, key: { from: scope_id, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_gke_hub_namespace, google_gke_hub_scope_rbac_role_binding ], scope: &a91 { from: project, pattern: '[^/]+$' }, key: &a92 { from: scope_id, pattern: '[^/]+$' } }
  - id: google-gke-hub-scope-parent-exists
    kind: missing
    fact: A google_gke_hub_scope must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gke_hub_scope
    target: *a90
    referrers:
      - { type: [ google_gke_hub_namespace, google_gke_hub_scope_rbac_role_binding ], scope: *a91, key: *a92 }
  - id: google-gkeonprem-bare-metal-cluster-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_gkeonprem_bare_metal_cluster cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gkeonprem_bare_metal_cluster
    target: &a93 { type: google_gkeonprem_bare_metal_cluster, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_gkeonprem_bare_metal_node_pool, scope: &a94 [ { from: project, pattern: '[^/]+$' }, location ], key: &a95 { from: bare_metal_cluster, pattern: '[^/]+$' } }
  - id: google-gkeonprem-bare-metal-cluster-parent-exists
    kind: missing
    fact: A google_gkeonprem_bare_metal_cluster must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gkeonprem_bare_metal_cluster
    target: *a93
    referrers:
      - { type: google_gkeonprem_bare_metal_node_pool, scope: *a94, key: *a95 }
  - id: google-gkeonprem-vmware-cluster-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_gkeonprem_vmware_cluster cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gkeonprem_vmware_cluster
    target: &a96 { type: google_gkeonprem_vmware_cluster, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_gkeonprem_vmware_node_pool, scope: &a97 [ { from: project, pattern: '[^/]+$' }, location ], key: &a98 { from: vmware_cluster, pattern: '[^/]+$' } }
  - id: google-gkeonprem-vmware-cluster-parent-exists
    kind: missing
    fact: A google_gkeonprem_vmware_cluster must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gkeonprem_vmware_cluster
    target: *a96
    referrers:
      - { type: google_gkeonprem_vmware_node_pool, scope: *a97, key: *a98 }
  - id: google-iam-workload-identity-pool-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_iam_workload_identity_pool cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workload_identity_pool
    target: &a99 { type: google_iam_workload_identity_pool, scope: { from: project, pattern: '[^/]+$' }, key: { from: workload_identity_pool_id, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_iam_workload_identity_pool_namespace, google_iam_workload_identity_pool_provider ], scope: &a100 { from: project, pattern: '[^/]+$' }, key: &a101 { from: workload_identity_pool_id, pattern: '[^/]+$' } }
  - id: google-iam-workload-identity-pool-parent-exists
    kind: missing
    fact: A google_iam_workload_identity_pool must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workload_identity_pool
    target: *a99
    referrers:
      - { type: [ google_iam_workload_identity_pool_namespace, google_iam_workload_identity_pool_provider ], scope: *a100, key: *a101 }
  - id: google-iam-workload-identity-pool-namespace-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_iam_workload_identity_pool_namespace cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workload_identity_pool_namespace
    target: &a102 { type: google_iam_workload_identity_pool_namespace, scope: [ { from: project, pattern: '[^/]+$' }, { from: workload_identity_pool_id, pattern: '[^/]+$' } ], key: { from: workload_identity_pool_namespace_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_iam_workload_identity_pool_managed_identity, scope: &a103 [ { from: project, pattern: '[^/]+$' }, { from: workload_identity_pool_id, pattern: '[^/]+$' } ], key: &a104 { from: workload_identity_pool_namespace_id, pattern: '[^/]+$' } }
  - id: google-iam-workload-identity-pool-namespace-parent-exists
    kind: missing
    fact: A google_iam_workload_identity_pool_namespace must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workload_identity_pool_namespace
    target: *a102
    referrers:
      - { type: google_iam_workload_identity_pool_managed_identity, scope: *a103, key: *a104 }
  - id: google-iam-oauth-client-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_iam_oauth_client cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_oauth_client
    target: &a105 { type: google_iam_oauth_client, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: oauth_client_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_iam_oauth_client_credential, scope: &a106 [ { from: project, pattern: '[^/]+$' }, location ], key: &a107 { from: oauthclient, pattern: '[^/]+$' } }
  - id: google-iam-oauth-client-parent-exists
    kind: missing
    fact: A google_iam_oauth_client must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_oauth_client
    target: *a105
    referrers:
      - { type: google_iam_oauth_client_credential, scope: *a106, key: *a107 }
  - id: google-iam-workforce-pool-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_iam_workforce_pool cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workforce_pool
    target: &a108 { type: google_iam_workforce_pool, scope: location, key: { from: workforce_pool_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_iam_workforce_pool_provider, scope: location, key: &a109 { from: workforce_pool_id, pattern: '[^/]+$' } }
  - id: google-iam-workforce-pool-parent-exists
    kind: missing
    fact: A google_iam_workforce_pool must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workforce_pool
    target: *a108
    referrers:
      - { type: google_iam_workforce_pool_provider, scope: location, key: *a109 }
  - id: google-iam-workforce-pool-provider-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_iam_workforce_pool_provider cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workforce_pool_provider
    target: &a110 { type: google_iam_workforce_pool_provider, scope: [ location, { from: workforce_pool_id, pattern: '[^/]+$' } ], key: { from: provider_id, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_iam_workforce_pool_provider_key, google_iam_workforce_pool_provider_scim_tenant ], scope: &a111 [ location, { from: workforce_pool_id, pattern: '[^/]+$' } ], key: &a112 { from: provider_id, pattern: '[^/]+$' } }
  - id: google-iam-workforce-pool-provider-parent-exists
    kind: missing
    fact: A google_iam_workforce_pool_provider must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workforce_pool_provider
    target: *a110
    referrers:
      - { type: [ google_iam_workforce_pool_provider_key, google_iam_workforce_pool_provider_scim_tenant ], scope: *a111, key: *a112 }
  - id: google-iam-workforce-pool-provider-scim-tenant-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_iam_workforce_pool_provider_scim_tenant cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workforce_pool_provider_scim_tenant
    target: &a113 { type: google_iam_workforce_pool_provider_scim_tenant, scope: [ location, { from: workforce_pool_id, pattern: '[^/]+$' }, { from: provider_id, pattern: '[^/]+$' } ], key: { from: scim_tenant_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_iam_workforce_pool_provider_scim_token, scope: &a114 [ location, { from: workforce_pool_id, pattern: '[^/]+$' }, { from: provider_id, pattern: '[^/]+$' } ], key: &a115 { from: scim_tenant_id, pattern: '[^/]+$' } }
  - id: google-iam-workforce-pool-provider-scim-tenant-parent-exists
    kind: missing
    fact: A google_iam_workforce_pool_provider_scim_tenant must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workforce_pool_provider_scim_tenant
    target: *a113
    referrers:
      - { type: google_iam_workforce_pool_provider_scim_token, scope: *a114, key: *a115 }
  - id: google-managed-kafka-cluster-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_managed_kafka_cluster cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_cluster
    target: &a116 { type: google_managed_kafka_cluster, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: cluster_id, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_managed_kafka_acl, google_managed_kafka_topic ], scope: &a117 [ { from: project, pattern: '[^/]+$' }, location ], key: &a118 { from: cluster, pattern: '[^/]+$' } }
  - id: google-managed-kafka-cluster-parent-exists
    kind: missing
    fact: A google_managed_kafka_cluster must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_cluster
    target: *a116
    referrers:
      - { type: [ google_managed_kafka_acl, google_managed_kafka_topic ], scope: *a117, key: *a118 }
  - id: google-managed-kafka-connect-cluster-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_managed_kafka_connect_cluster cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_connect_cluster
    target: &a119 { type: google_managed_kafka_connect_cluster, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: connect_cluster_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_managed_kafka_connector, scope: &a120 [ { from: project, pattern: '[^/]+$' }, location ], key: &a121 { from: connect_cluster, pattern: '[^/]+$' } }
  - id: google-managed-kafka-connect-cluster-parent-exists
    kind: missing
    fact: A google_managed_kafka_connect_cluster must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_connect_cluster
    target: *a119
    referrers:
      - { type: google_managed_kafka_connector, scope: *a120, key: *a121 }
  - id: google-netapp-backup-vault-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_netapp_backup_vault cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/netapp_backup_vault
    target: &a122 { type: google_netapp_backup_vault, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_netapp_backup, scope: &a123 [ { from: project, pattern: '[^/]+$' }, location ], key: &a124 { from: vault_name, pattern: '[^/]+$' } }
  - id: google-netapp-backup-vault-parent-exists
    kind: missing
    fact: A google_netapp_backup_vault must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/netapp_backup_vault
    target: *a122
    referrers:
      - { type: google_netapp_backup, scope: *a123, key: *a124 }
  - id: google-netapp-volume-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_netapp_volume cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/netapp_volume
    target: &a125 { type: google_netapp_volume, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_netapp_volume_quota_rule, google_netapp_volume_replication, google_netapp_volume_snapshot ], scope: &a126 [ { from: project, pattern: '[^/]+$' }, location ], key: &a127 { from: volume_name, pattern: '[^/]+$' } }
  - id: google-netapp-volume-parent-exists
    kind: missing
    fact: A google_netapp_volume must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/netapp_volume
    target: *a125
    referrers:
      - { type: [ google_netapp_volume_quota_rule, google_netapp_volume_replication, google_netapp_volume_snapshot ], scope: *a126, key: *a127 }
  - id: google-network-connectivity-multicloud-data-transfer-config-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_network_connectivity_multicloud_data_transfer_config cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_connectivity_multicloud_data_transfer_config
    target: &a128 { type: google_network_connectivity_multicloud_data_transfer_config, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_network_connectivity_destination, scope: &a129 [ { from: project, pattern: '[^/]+$' }, location ], key: &a130 { from: multicloud_data_transfer_config, pattern: '[^/]+$' } }
  - id: google-network-connectivity-multicloud-data-transfer-config-parent-exists
    kind: missing
    fact: A google_network_connectivity_multicloud_data_transfer_config must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_connectivity_multicloud_data_transfer_config
    target: *a128
    referrers:
      - { type: google_network_connectivity_destination, scope: *a129, key: *a130 }
  - id: google-network-security-gateway-security-policy-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_network_security_gateway_security_policy cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_gateway_security_policy
    target: &a131 { type: google_network_security_gateway_security_policy, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_network_security_gateway_security_policy_rule, scope: &a132 [ { from: project, pattern: '[^/]+$' }, location ], key: &a133 { from: gateway_security_policy, pattern: '[^/]+$' } }
  - id: google-network-security-gateway-security-policy-parent-exists
    kind: missing
    fact: A google_network_security_gateway_security_policy must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_gateway_security_policy
    target: *a131
    referrers:
      - { type: google_network_security_gateway_security_policy_rule, scope: *a132, key: *a133 }
  - id: google-oracle-database-odb-network-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_oracle_database_odb_network cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/oracle_database_odb_network
    target: &a134 { type: google_oracle_database_odb_network, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: odb_network_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_oracle_database_odb_subnet, scope: &a135 [ { from: project, pattern: '[^/]+$' }, location ], key: &a136 { from: odbnetwork, pattern: '[^/]+$' } }
  - id: google-oracle-database-odb-network-parent-exists
    kind: missing
    fact: A google_oracle_database_odb_network must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/oracle_database_odb_network
    target: *a134
    referrers:
      - { type: google_oracle_database_odb_subnet, scope: *a135, key: *a136 }
  - id: google-privateca-ca-pool-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_privateca_ca_pool cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/privateca_ca_pool
    target: &a137 { type: google_privateca_ca_pool, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_privateca_certificate, google_privateca_certificate_authority ], scope: &a138 [ { from: project, pattern: '[^/]+$' }, location ], key: &a139 { from: pool, pattern: '[^/]+$' } }
  - id: google-privateca-ca-pool-parent-exists
    kind: missing
    fact: A google_privateca_ca_pool must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/privateca_ca_pool
    target: *a137
    referrers:
      - { type: [ google_privateca_certificate, google_privateca_certificate_authority ], scope: *a138, key: *a139 }
  - id: google-secure-source-manager-repository-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_secure_source_manager_repository cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/secure_source_manager_repository
    target: &a140 { type: google_secure_source_manager_repository, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: repository_id, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_secure_source_manager_branch_rule, google_secure_source_manager_hook ], scope: &a141 [ { from: project, pattern: '[^/]+$' }, location ], key: &a142 { from: repository_id, pattern: '[^/]+$' } }
  - id: google-secure-source-manager-repository-parent-exists
    kind: missing
    fact: A google_secure_source_manager_repository must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/secure_source_manager_repository
    target: *a140
    referrers:
      - { type: [ google_secure_source_manager_branch_rule, google_secure_source_manager_hook ], scope: *a141, key: *a142 }
  - id: google-endpoints-service-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_endpoints_service cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/endpoints_service
    target: &a143 { type: google_endpoints_service, key: { from: service_name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_endpoints_service, key: &a144 { from: service_name, pattern: '[^/]+$' } }
  - id: google-endpoints-service-parent-exists
    kind: missing
    fact: A google_endpoints_service must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/endpoints_service
    target: *a143
    referrers:
      - { type: google_endpoints_service, key: *a144 }
    certainty: possible
  - id: google-spanner-database-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_spanner_database cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/spanner_database
    target: &a145 { type: google_spanner_database, scope: [ { from: project, pattern: '[^/]+$' }, { from: instance, pattern: '[^/]+$' } ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_spanner_backup_schedule, scope: &a146 [ { from: project, pattern: '[^/]+$' }, { from: instance, pattern: '[^/]+$' } ], key: &a147 { from: database, pattern: '[^/]+$' } }
  - id: google-spanner-database-parent-exists
    kind: missing
    fact: A google_spanner_database must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/spanner_database
    target: *a145
    referrers:
      - { type: google_spanner_backup_schedule, scope: *a146, key: *a147 }
  - id: google-spanner-instance-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_spanner_instance cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/spanner_instance
    target: &a148 { type: google_spanner_instance, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: [ google_spanner_database, google_spanner_instance_partition ], scope: &a149 { from: project, pattern: '[^/]+$' }, key: &a150 { from: instance, pattern: '[^/]+$' } }
  - id: google-spanner-instance-parent-exists
    kind: missing
    fact: A google_spanner_instance must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/spanner_instance
    target: *a148
    referrers:
      - { type: [ google_spanner_database, google_spanner_instance_partition ], scope: *a149, key: *a150 }
  - id: google-sql-source-representation-instance-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_sql_source_representation_instance cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_source_representation_instance
    target: &a151 { type: google_sql_source_representation_instance, scope: { from: project, pattern: '[^/]+$' }, key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_sql_database, scope: &a152 { from: project, pattern: '[^/]+$' }, key: &a153 { from: instance, pattern: '[^/]+$' } }
  - id: google-sql-source-representation-instance-parent-exists
    kind: missing
    fact: A google_sql_source_representation_instance must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_source_representation_instance
    target: *a151
    referrers:
      - { type: google_sql_database, scope: *a152, key: *a153 }
  - id: google-vertex-ai-feature-group-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_vertex_ai_feature_group cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/vertex_ai_feature_group
    target: &a154 { type: google_vertex_ai_feature_group, scope: [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_vertex_ai_feature_group_feature, scope: &a155 [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: &a156 { from: feature_group, pattern: '[^/]+$' } }
  - id: google-vertex-ai-feature-group-parent-exists
    kind: missing
    fact: A google_vertex_ai_feature_group must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/vertex_ai_feature_group
    target: *a154
    referrers:
      - { type: google_vertex_ai_feature_group_feature, scope: *a155, key: *a156 }
  - id: google-vertex-ai-feature-online-store-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_vertex_ai_feature_online_store cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/vertex_ai_feature_online_store
    target: &a157 { type: google_vertex_ai_feature_online_store, scope: [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: { from: name, pattern: '[^/]+$' } }
    referrers:
      - { type: google_vertex_ai_feature_online_store_featureview, scope: &a158 [ { from: project, pattern: '[^/]+$' }, { from: region, pattern: '[^/]+$' } ], key: &a159 { from: feature_online_store, pattern: '[^/]+$' } }
  - id: google-vertex-ai-feature-online-store-parent-exists
    kind: missing
    fact: A google_vertex_ai_feature_online_store must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/vertex_ai_feature_online_store
    target: *a157
    referrers:
      - { type: google_vertex_ai_feature_online_store_featureview, scope: *a158, key: *a159 }
  - id: google-workstations-workstation-cluster-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_workstations_workstation_cluster cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/workstations_workstation_cluster
    target: &a160 { type: google_workstations_workstation_cluster, scope: [ { from: project, pattern: '[^/]+$' }, location ], key: { from: workstation_cluster_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_workstations_workstation_config, scope: &a161 [ { from: project, pattern: '[^/]+$' }, location ], key: &a162 { from: workstation_cluster_id, pattern: '[^/]+$' } }
  - id: google-workstations-workstation-cluster-parent-exists
    kind: missing
    fact: A google_workstations_workstation_cluster must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/workstations_workstation_cluster
    target: *a160
    referrers:
      - { type: google_workstations_workstation_config, scope: *a161, key: *a162 }
  - id: google-workstations-workstation-config-nested
    kind: lost-child
    certainty: possible
    fact: 'What lies under a google_workstations_workstation_config cannot outlive it: the delete takes it along, or is refused.'
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/workstations_workstation_config
    target: &a163 { type: google_workstations_workstation_config, scope: [ { from: project, pattern: '[^/]+$' }, location, { from: workstation_cluster_id, pattern: '[^/]+$' } ], key: { from: workstation_config_id, pattern: '[^/]+$' } }
    referrers:
      - { type: google_workstations_workstation, scope: &a164 [ { from: project, pattern: '[^/]+$' }, location, { from: workstation_cluster_id, pattern: '[^/]+$' } ], key: &a165 { from: workstation_config_id, pattern: '[^/]+$' } }
  - id: google-workstations-workstation-config-parent-exists
    kind: missing
    fact: A google_workstations_workstation_config must exist before anything is made under it.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/workstations_workstation_config
    target: *a163
    referrers:
      - { type: google_workstations_workstation, scope: *a164, key: *a165 }
