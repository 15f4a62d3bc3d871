# Written by scripts/catalog/derive.ts. Change that script, not this file.

version: 1
# prettier-ignore
rules:
  - id: google-alloydb-backup-name
    kind: unique
    fact: One object has a given backup_id in projects/{project}/locations/{location}/backups.
    source: https://cloud.google.com/alloydb/docs/reference/rest/v1/projects.locations.backups/create
    type: google_alloydb_backup
    place: project
    scope: location
    key: backup_id
  - id: google-alloydb-cluster-name
    kind: unique
    fact: One object has a given cluster_id in projects/{project}/locations/{location}/clusters.
    source: https://cloud.google.com/alloydb/docs/reference/rest/v1/projects.locations.clusters/create
    type: google_alloydb_cluster
    place: project
    scope: location
    key: cluster_id
  - id: google-alloydb-instance-name
    kind: unique
    fact: One object has a given instance_id in {cluster}/instances.
    source: https://cloud.google.com/alloydb/docs/reference/rest/v1/projects.locations.clusters.instances/create
    type: google_alloydb_instance
    place: global
    scope: cluster
    key: instance_id
  - id: google-alloydb-user-name
    kind: unique
    fact: One object has a given user_id in {cluster}/users.
    source: https://cloud.google.com/alloydb/docs/reference/rest/v1/projects.locations.clusters.users/create
    type: google_alloydb_user
    place: global
    scope: cluster
    key: user_id
  - id: google-apigee-api-product-name
    kind: unique
    fact: One object has a given name in {org_id}/apiproducts.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.apiproducts#ApiProduct
    type: google_apigee_api_product
    place: global
    scope: org_id
    key: name
  - id: google-apigee-app-group-name
    kind: unique
    fact: One object has a given name in {org_id}/appgroups.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.appgroups
    type: google_apigee_app_group
    place: global
    scope: org_id
    key: name
  - id: google-apigee-data-collector-name
    kind: unique
    fact: One object has a given data_collector_id in {org_id}/datacollectors.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.datacollectors
    type: google_apigee_data_collector
    place: global
    scope: org_id
    key: data_collector_id
  - id: google-apigee-developer-name
    kind: unique
    fact: One object has a given email in {org_id}/developers.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.developers
    type: google_apigee_developer
    place: global
    scope: org_id
    key: email
  - id: google-apigee-developer-app-name
    kind: unique
    fact: One object has a given name in {org_id}/developers/{developer_email}/apps.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.developers.apps
    type: google_apigee_developer_app
    place: global
    scope: [ org_id, { from: developer_email, pattern: '[^/]+$' } ]
    key: name
  - id: google-apigee-dns-zone-name
    kind: unique
    fact: One object has a given dns_zone_id in {org_id}/dnsZones.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.dnsZones/create
    type: google_apigee_dns_zone
    place: global
    scope: org_id
    key: dns_zone_id
  - id: google-apigee-endpoint-attachment-name
    kind: unique
    fact: One object has a given endpoint_attachment_id in {org_id}/endpointAttachments.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.endpointAttachments/create
    type: google_apigee_endpoint_attachment
    place: global
    scope: org_id
    key: endpoint_attachment_id
  - id: google-apigee-env-keystore-name
    kind: unique
    fact: One object has a given name in {env_id}/keystores.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.environments.keystores/create
    type: google_apigee_env_keystore
    place: global
    scope: env_id
    key: name
  - id: google-apigee-env-references-name
    kind: unique
    fact: One object has a given name in {env_id}/references.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.environments.references/create
    type: google_apigee_env_references
    place: global
    scope: env_id
    key: name
  - id: google-apigee-envgroup-name
    kind: unique
    fact: One object has a given name in {org_id}/envgroups.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.envgroups/create
    type: google_apigee_envgroup
    place: global
    scope: org_id
    key: name
  - id: google-apigee-environment-name
    kind: unique
    fact: One object has a given name in {org_id}/environments.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.environments/create
    type: google_apigee_environment
    place: global
    scope: org_id
    key: name
  - id: google-apigee-environment-keyvaluemaps-entries-name
    kind: unique
    fact: One object has a given name in {env_keyvaluemap_id}/entries.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.keyvaluemaps.entries/create
    type: google_apigee_environment_keyvaluemaps_entries
    place: global
    scope: env_keyvaluemap_id
    key: name
  - id: google-apigee-instance-name
    kind: unique
    fact: One object has a given name in {org_id}/instances.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.instances/create
    type: google_apigee_instance
    place: global
    scope: org_id
    key: name
  - id: google-apigee-keystores-aliases-self-signed-cert-name
    kind: unique
    fact: One object has a given alias in organizations/{org_id}/environments/{environment}/keystores/{keystore}/aliases.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.environments.keystores.aliases/create
    type: google_apigee_keystores_aliases_self_signed_cert
    place: global
    scope: [ { from: org_id, pattern: '[^/]+$' }, { from: environment, pattern: '[^/]+$' }, { from: keystore, pattern: '[^/]+$' } ]
    key: alias
  - id: google-apigee-nat-address-name
    kind: unique
    fact: One object has a given name in {instance_id}/natAddresses.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.instances.natAddresses
    type: google_apigee_nat_address
    place: global
    scope: instance_id
    key: name
  - id: google-apigee-security-action-name
    kind: unique
    fact: One object has a given security_action_id in organizations/{org_id}/environments/{env_id}/securityActions.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.environments.securityActions/create
    type: google_apigee_security_action
    place: global
    scope: [ { from: org_id, pattern: '[^/]+$' }, { from: env_id, pattern: '[^/]+$' } ]
    key: security_action_id
  - id: google-apigee-security-feedback-name
    kind: unique
    fact: One object has a given feedback_id in {org_id}/securityFeedback.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.securityFeedback/create
    type: google_apigee_security_feedback
    place: global
    scope: org_id
    key: feedback_id
  - id: google-apigee-security-monitoring-condition-name
    kind: unique
    fact: One object has a given condition_id in {org_id}/securityMonitoringConditions.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.securityMonitoringConditions/create
    type: google_apigee_security_monitoring_condition
    place: global
    scope: org_id
    key: condition_id
  - id: google-apigee-security-profile-v2-name
    kind: unique
    fact: One object has a given profile_id in {org_id}/securityProfilesV2.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.securityProfilesV2/create
    type: google_apigee_security_profile_v2
    place: global
    scope: org_id
    key: profile_id
  - id: google-apigee-space-name
    kind: unique
    fact: One object has a given space_id in {org_id}/spaces.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.spaces
    type: google_apigee_space
    place: global
    scope: org_id
    key: space_id
  - id: google-apigee-target-server-name
    kind: unique
    fact: One object has a given name in {env_id}/targetservers.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.environments.targetservers/create
    type: google_apigee_target_server
    place: global
    scope: env_id
    key: name
  - id: google-apihub-curation-name
    kind: unique
    fact: One object has a given curation_id in projects/{project}/locations/{location}/curations.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apihub_curation
    type: google_apihub_curation
    place: project
    scope: location
    key: curation_id
  - id: google-apihub-plugin-name
    kind: unique
    fact: One object has a given plugin_id in projects/{project}/locations/{location}/plugins.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apihub_plugin
    type: google_apihub_plugin
    place: project
    scope: location
    key: plugin_id
  - id: google-apihub-plugin-instance-name
    kind: unique
    fact: One object has a given plugin_instance_id in projects/{project}/locations/{location}/plugins/{plugin}/instances.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apihub_plugin_instance
    type: google_apihub_plugin_instance
    place: project
    scope: [ location, { from: plugin, pattern: '[^/]+$' } ]
    key: plugin_instance_id
  - id: google-app-engine-domain-mapping-name
    kind: unique
    fact: One object has a given domain_name in apps/{project}/domainMappings.
    source: https://cloud.google.com/appengine/docs/admin-api/reference/rest/v1/apps.domainMappings
    type: google_app_engine_domain_mapping
    place: project
    key: domain_name
  - id: google-apphub-application-name
    kind: unique
    fact: One object has a given application_id in projects/{project}/locations/{location}/applications.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apphub_application
    type: google_apphub_application
    place: project
    scope: location
    key: application_id
  - id: google-apphub-service-name
    kind: unique
    fact: One object has a given service_id in projects/{project}/locations/{location}/applications/{application_id}/services.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apphub_service
    type: google_apphub_service
    place: project
    scope: [ location, { from: application_id, pattern: '[^/]+$' } ]
    key: service_id
  - id: google-apphub-service-project-attachment-name
    kind: unique
    fact: One object has a given service_project_attachment_id in projects/{project}/locations/global/serviceProjectAttachments.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apphub_service_project_attachment
    type: google_apphub_service_project_attachment
    place: project
    key: service_project_attachment_id
  - id: google-apphub-workload-name
    kind: unique
    fact: One object has a given workload_id in projects/{project}/locations/{location}/applications/{application_id}/workloads.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apphub_workload
    type: google_apphub_workload
    place: project
    scope: [ location, { from: application_id, pattern: '[^/]+$' } ]
    key: workload_id
  - id: google-artifact-registry-repository-name
    kind: unique
    fact: One object has a given repository_id in projects/{project}/locations/{location}/repositories.
    source: https://cloud.google.com/artifact-registry/docs/reference/rest/v1/projects.locations.repositories
    type: google_artifact_registry_repository
    place: project
    scope: location
    key: repository_id
  - id: google-artifact-registry-rule-name
    kind: unique
    fact: One object has a given rule_id in projects/{project}/locations/{location}/repositories/{repository_id}/rules.
    source: https://cloud.google.com/artifact-registry/docs/reference/rest/v1/projects.locations.repositories.rules
    type: google_artifact_registry_rule
    place: project
    scope: [ location, { from: repository_id, pattern: '[^/]+$' } ]
    key: rule_id
  - id: google-backup-dr-backup-plan-name
    kind: unique
    fact: One object has a given backup_plan_id in projects/{project}/locations/{location}/backupPlans.
    source: https://cloud.google.com/backup-disaster-recovery/docs/reference/rest
    type: google_backup_dr_backup_plan
    place: project
    scope: location
    key: backup_plan_id
  - id: google-backup-dr-backup-plan-association-name
    kind: unique
    fact: One object has a given backup_plan_association_id in projects/{project}/locations/{location}/backupPlanAssociations.
    source: https://cloud.google.com/backup-disaster-recovery/docs/reference/rest
    type: google_backup_dr_backup_plan_association
    place: project
    scope: location
    key: backup_plan_association_id
  - id: google-backup-dr-backup-vault-name
    kind: unique
    fact: One object has a given backup_vault_id in projects/{project}/locations/{location}/backupVaults.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/backup_dr_backup_vault
    type: google_backup_dr_backup_vault
    place: project
    scope: location
    key: backup_vault_id
  - id: google-backup-dr-management-server-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/managementServers.
    source: https://cloud.google.com/backup-disaster-recovery/docs/deployment/deployment-plan
    type: google_backup_dr_management_server
    place: project
    scope: location
    key: name
  - id: google-beyondcorp-security-gateway-name
    kind: unique
    fact: One object has a given security_gateway_id in projects/{project}/locations/{location}/securityGateways.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/beyondcorp_security_gateway
    type: google_beyondcorp_security_gateway
    place: project
    scope: location
    key: security_gateway_id
  - id: google-beyondcorp-security-gateway-application-name
    kind: unique
    fact: One object has a given application_id in projects/{project}/locations/global/securityGateways/{security_gateway_id}/applications.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/beyondcorp_security_gateway_application
    type: google_beyondcorp_security_gateway_application
    place: project
    scope: { from: security_gateway_id, pattern: '[^/]+$' }
    key: application_id
  - id: google-biglake-catalog-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/catalogs.
    source: https://cloud.google.com/bigquery/docs/reference/biglake/rest/v1/projects.locations.catalogs
    type: google_biglake_catalog
    place: project
    scope: location
    key: name
  - id: google-biglake-database-name
    kind: unique
    fact: One object has a given name in {catalog}/databases.
    source: https://cloud.google.com/bigquery/docs/reference/biglake/rest/v1/projects.locations.catalogs.databases
    type: google_biglake_database
    place: global
    scope: catalog
    key: name
  - id: google-biglake-table-name
    kind: unique
    fact: One object has a given name in {database}/tables.
    source: https://cloud.google.com/bigquery/docs/reference/biglake/rest/v1/projects.locations.catalogs.databases.tables
    type: google_biglake_table
    place: global
    scope: database
    key: name
  - id: google-biglake-iceberg-catalog-name
    kind: unique
    fact: One object has a given name in iceberg/v1/restcatalog/extensions/projects/{project}/catalogs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/biglake_iceberg_catalog
    type: google_biglake_iceberg_catalog
    place: project
    key: name
  - id: google-biglake-iceberg-namespace-name
    kind: unique
    fact: One object has a given namespace_id in iceberg/v1/restcatalog/v1/projects/{project}/catalogs/{catalog}/namespaces.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/biglake_iceberg_namespace
    type: google_biglake_iceberg_namespace
    place: project
    scope: { from: catalog, pattern: '[^/]+$' }
    key: namespace_id
  - id: google-biglake-iceberg-table-name
    kind: unique
    fact: One object has a given name in iceberg/v1/restcatalog/v1/projects/{project}/catalogs/{catalog}/namespaces/{namespace}/tables.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/biglake_iceberg_table
    type: google_biglake_iceberg_table
    place: project
    scope: [ { from: catalog, pattern: '[^/]+$' }, { from: namespace, pattern: '[^/]+$' } ]
    key: name
  - id: google-bigquery-dataset-name
    kind: unique
    fact: One object has a given dataset_id in projects/{project}/datasets.
    source: https://cloud.google.com/bigquery/docs/reference/rest/v2/datasets
    type: google_bigquery_dataset
    place: project
    key: dataset_id
  - id: google-bigquery-routine-name
    kind: unique
    fact: One object has a given routine_id in projects/{project}/datasets/{dataset_id}/routines.
    source: https://cloud.google.com/bigquery/docs/reference/rest/v2/routines
    type: google_bigquery_routine
    place: project
    scope: { from: dataset_id, pattern: '[^/]+$' }
    key: routine_id
  - id: google-bigquery-row-access-policy-name
    kind: unique
    fact: One object has a given policy_id in projects/{project}/datasets/{dataset_id}/tables/{table_id}/rowAccessPolicies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_row_access_policy
    type: google_bigquery_row_access_policy
    place: project
    scope: [ { from: dataset_id, pattern: '[^/]+$' }, { from: table_id, pattern: '[^/]+$' } ]
    key: policy_id
  - id: google-bigquery-analytics-hub-data-exchange-name
    kind: unique
    fact: One object has a given data_exchange_id in projects/{project}/locations/{location}/dataExchanges.
    source: https://cloud.google.com/bigquery/docs/reference/analytics-hub/rest/v1/projects.locations.dataExchanges
    type: google_bigquery_analytics_hub_data_exchange
    place: project
    scope: location
    key: data_exchange_id
  - id: google-bigquery-analytics-hub-listing-name
    kind: unique
    fact: One object has a given listing_id in projects/{project}/locations/{location}/dataExchanges/{data_exchange_id}/listings.
    source: https://cloud.google.com/bigquery/docs/reference/analytics-hub/rest/v1/projects.locations.dataExchanges.listings
    type: google_bigquery_analytics_hub_listing
    place: project
    scope: [ location, { from: data_exchange_id, pattern: '[^/]+$' } ]
    key: listing_id
  - id: google-bigquery-connection-name
    kind: unique
    fact: One object has a given connection_id in projects/{project}/locations/{location}/connections.
    source: https://cloud.google.com/bigquery/docs/reference/bigqueryconnection/rest/v1/projects.locations.connections/create
    type: google_bigquery_connection
    place: project
    scope: location
    key: connection_id
  - id: google-bigquery-datapolicy-data-policy-name
    kind: unique
    fact: One object has a given data_policy_id in projects/{project}/locations/{location}/dataPolicies.
    source: https://cloud.google.com/bigquery/docs/reference/bigquerydatapolicy/rest/v1beta1/projects.locations.dataPolicies/create
    type: google_bigquery_datapolicy_data_policy
    place: project
    scope: location
    key: data_policy_id
  - id: google-bigquery-datapolicyv2-data-policy-name
    kind: unique
    fact: One object has a given data_policy_id in projects/{project}/locations/{location}/dataPolicies.
    source: https://cloud.google.com/bigquery/docs/reference/bigquerydatapolicy/rest/v2/projects.locations.dataPolicies
    type: google_bigquery_datapolicyv2_data_policy
    place: project
    scope: location
    key: data_policy_id
  - id: google-bigquery-capacity-commitment-name
    kind: unique
    fact: One object has a given capacity_commitment_id in projects/{project}/locations/{location}/capacityCommitments.
    source: https://cloud.google.com/bigquery/docs/reference/reservations/rest/v1/projects.locations.capacityCommitments
    type: google_bigquery_capacity_commitment
    place: project
    scope: location
    key: capacity_commitment_id
  - id: google-bigquery-reservation-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/reservations.
    source: https://cloud.google.com/bigquery/docs/reference/reservations/rest/v1/projects.locations.reservations/create
    type: google_bigquery_reservation
    place: project
    scope: location
    key: name
  - id: google-bigquery-reservation-group-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/reservationGroups.
    source: https://cloud.google.com/bigquery/docs/reference/reservations/rest/v1/projects.locations.reservationGroups
    type: google_bigquery_reservation_group
    place: project
    scope: location
    key: name
  - id: google-bigtable-app-profile-name
    kind: unique
    fact: One object has a given app_profile_id in projects/{project}/instances/{instance}/appProfiles.
    source: https://cloud.google.com/bigtable/docs/reference/admin/rest/v2/projects.instances.appProfiles
    type: google_bigtable_app_profile
    place: project
    scope: { from: instance, pattern: '[^/]+$' }
    key: app_profile_id
  - id: google-bigtable-logical-view-name
    kind: unique
    fact: One object has a given logical_view_id in projects/{project}/instances/{instance}/logicalViews.
    source: https://cloud.google.com/bigtable/docs/reference/admin/rest/v2/projects.instances.logicalViews
    type: google_bigtable_logical_view
    place: project
    scope: { from: instance, pattern: '[^/]+$' }
    key: logical_view_id
  - id: google-bigtable-materialized-view-name
    kind: unique
    fact: One object has a given materialized_view_id in projects/{project}/instances/{instance}/materializedViews.
    source: https://cloud.google.com/bigtable/docs/reference/admin/rest/v2/projects.instances.materializedViews
    type: google_bigtable_materialized_view
    place: project
    scope: { from: instance, pattern: '[^/]+$' }
    key: materialized_view_id
  - id: google-bigtable-schema-bundle-name
    kind: unique
    fact: One object has a given schema_bundle_id in projects/{project}/instances/{instance}/tables/{table}/schemaBundles.
    source: https://cloud.google.com/bigtable/docs/reference/admin/rest/v2/projects.instances.tables.schemaBundles
    type: google_bigtable_schema_bundle
    place: project
    scope: [ { from: instance, pattern: '[^/]+$' }, { from: table, pattern: '[^/]+$' } ]
    key: schema_bundle_id
  - id: google-binary-authorization-attestor-name
    kind: unique
    fact: One object has a given name in projects/{project}/attestors.
    source: https://cloud.google.com/binary-authorization/docs/reference/rest/
    type: google_binary_authorization_attestor
    place: project
    key: name
  - id: google-blockchain-node-engine-blockchain-nodes-name
    kind: unique
    fact: One object has a given blockchain_node_id in projects/{project}/locations/{location}/blockchainNodes.
    source: https://cloud.google.com/blockchain-node-engine/docs/reference/rest/v1/projects.locations.blockchainNodes
    type: google_blockchain_node_engine_blockchain_nodes
    place: project
    scope: location
    key: blockchain_node_id
  - id: google-certificate-manager-certificate-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/certificates.
    source: https://docs.cloud.google.com/certificate-manager/docs/reference/certificate-manager/rest/v1/projects.locations.certificates
    type: google_certificate_manager_certificate
    place: project
    scope: location
    key: name
  - id: google-certificate-manager-certificate-issuance-config-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/certificateIssuanceConfigs.
    source: https://cloud.google.com/certificate-manager/docs/reference/certificate-manager/rest/v1/projects.locations.certificateIssuanceConfigs
    type: google_certificate_manager_certificate_issuance_config
    place: project
    scope: location
    key: name
  - id: google-certificate-manager-certificate-map-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/certificateMaps.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/certificate_manager_certificate_map
    type: google_certificate_manager_certificate_map
    place: project
    key: name
  - id: google-certificate-manager-certificate-map-entry-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/certificateMaps/{map}/certificateMapEntries.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/certificate_manager_certificate_map_entry
    type: google_certificate_manager_certificate_map_entry
    place: project
    scope: { from: map, pattern: '[^/]+$' }
    key: name
  - id: google-certificate-manager-dns-authorization-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/dnsAuthorizations.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/certificate_manager_dns_authorization
    type: google_certificate_manager_dns_authorization
    place: project
    scope: location
    key: name
  - id: google-certificate-manager-trust-config-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/trustConfigs.
    source: https://cloud.google.com/certificate-manager/docs/reference/certificate-manager/rest/v1/projects.locations.trustConfigs/create
    type: google_certificate_manager_trust_config
    place: project
    scope: location
    key: name
  - id: google-ces-toolset-name
    kind: unique
    fact: One object has a given toolset_id in projects/{project}/locations/{location}/apps/{app}/toolsets.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/ces_toolset
    type: google_ces_toolset
    place: project
    scope: [ location, { from: app, pattern: '[^/]+$' } ]
    key: toolset_id
  - id: google-chronicle-data-access-label-name
    kind: unique
    fact: One object has a given data_access_label_id in projects/{project}/locations/{location}/instances/{instance}/dataAccessLabels.
    source: https://cloud.google.com/chronicle/docs/reference/rest/v1/projects.locations.instances.dataAccessLabels
    type: google_chronicle_data_access_label
    place: project
    scope: [ location, { from: instance, pattern: '[^/]+$' } ]
    key: data_access_label_id
  - id: google-chronicle-data-access-scope-name
    kind: unique
    fact: One object has a given data_access_scope_id in projects/{project}/locations/{location}/instances/{instance}/dataAccessScopes.
    source: https://cloud.google.com/chronicle/docs/reference/rest/v1/projects.locations.instances.dataAccessScopes
    type: google_chronicle_data_access_scope
    place: project
    scope: [ location, { from: instance, pattern: '[^/]+$' } ]
    key: data_access_scope_id
  - id: google-chronicle-data-table-name
    kind: unique
    fact: One object has a given data_table_id in projects/{project}/locations/{location}/instances/{instance}/dataTables.
    source: https://cloud.google.com/chronicle/docs/reference/rest/v1/projects.locations.instances.dataTables
    type: google_chronicle_data_table
    place: project
    scope: [ location, { from: instance, pattern: '[^/]+$' } ]
    key: data_table_id
  - id: google-chronicle-rule-name
    kind: unique
    fact: One object has a given rule_id in projects/{project}/locations/{location}/instances/{instance}/rules.
    source: https://cloud.google.com/chronicle/docs/reference/rest/v1/projects.locations.instances.rules
    type: google_chronicle_rule
    place: project
    scope: [ location, { from: instance, pattern: '[^/]+$' } ]
    key: rule_id
  - id: google-chronicle-watchlist-name
    kind: unique
    fact: One object has a given watchlist_id in projects/{project}/locations/{location}/instances/{instance}/watchlists.
    source: https://cloud.google.com/chronicle/docs/reference/rest/v1/projects.locations.instances.watchlists
    type: google_chronicle_watchlist
    place: project
    scope: [ location, { from: instance, pattern: '[^/]+$' } ]
    key: watchlist_id
  - id: google-cloud-asset-organization-feed-name
    kind: unique
    fact: One object has a given feed_id in organizations/{org_id}/feeds.
    source: https://cloud.google.com/asset-inventory/docs/reference/rest/
    type: google_cloud_asset_organization_feed
    place: global
    scope: { from: org_id, pattern: '[^/]+$' }
    key: feed_id
    certainty: possible
  - id: google-cloud-asset-project-feed-name
    kind: unique
    fact: One object has a given feed_id in projects/{project}/feeds.
    source: https://cloud.google.com/asset-inventory/docs/reference/rest/
    type: google_cloud_asset_project_feed
    place: project
    key: feed_id
    certainty: possible
  - id: google-cloudbuild-bitbucket-server-config-name
    kind: unique
    fact: One object has a given config_id in projects/{project}/locations/{location}/bitbucketServerConfigs.
    source: https://cloud.google.com/build/docs/api/reference/rest/v1/projects.locations.bitbucketServerConfigs
    type: google_cloudbuild_bitbucket_server_config
    place: project
    scope: location
    key: config_id
  - id: google-cloudbuildv2-connection-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/connections.
    source: https://cloud.google.com/build/docs/api/reference/rest
    type: google_cloudbuildv2_connection
    place: project
    scope: location
    key: name
  - id: google-cloudbuildv2-repository-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/connections/{parent_connection}/repositories.
    source: https://cloud.google.com/build/docs/api/reference/rest
    type: google_cloudbuildv2_repository
    place: project
    scope: [ location, { from: parent_connection, pattern: '[^/]+$' } ]
    key: name
  - id: google-clouddeploy-automation-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/deliveryPipelines/{delivery_pipeline}/automations.
    source: https://cloud.google.com/deploy/docs/api/reference/rest/v1/projects.locations.deliveryPipelines.automations
    type: google_clouddeploy_automation
    place: project
    scope: [ location, { from: delivery_pipeline, pattern: '[^/]+$' } ]
    key: name
  - id: google-clouddeploy-custom-target-type-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/customTargetTypes.
    source: https://cloud.google.com/deploy/docs/api/reference/rest/v1/projects.locations.customTargetTypes
    type: google_clouddeploy_custom_target_type
    place: project
    scope: location
    key: name
  - id: google-clouddeploy-delivery-pipeline-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/deliveryPipelines.
    source: https://cloud.google.com/deploy/docs/api/reference/rest/v1/projects.locations.deliveryPipelines
    type: google_clouddeploy_delivery_pipeline
    place: project
    scope: location
    key: name
  - id: google-clouddeploy-deploy-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/deployPolicies.
    source: https://cloud.google.com/deploy/docs/api/reference/rest/v1/projects.locations.deployPolicies
    type: google_clouddeploy_deploy_policy
    place: project
    scope: location
    key: name
  - id: google-clouddeploy-target-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/targets.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/clouddeploy_target
    type: google_clouddeploy_target
    place: project
    scope: location
    key: name
  - id: google-cloudfunctions-function-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/functions.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudfunctions_function
    type: google_cloudfunctions_function
    place: region
    key: name
  - id: google-cloudfunctions2-function-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/functions.
    source: https://cloud.google.com/functions/docs/reference/rest/v2beta/projects.locations.functions
    type: google_cloudfunctions2_function
    place: project
    scope: location
    key: name
  - id: google-cloud-ids-endpoint-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/endpoints.
    source: https://cloud.google.com/intrusion-detection-system/docs/configuring-ids
    type: google_cloud_ids_endpoint
    place: project
    scope: location
    key: name
  - id: google-cloud-run-domain-mapping-name
    kind: unique
    fact: One object has a given name in {location}:apis/domains.cloudrun.com/v1/namespaces/{project}/domainmappings.
    source: https://cloud.google.com/run/docs/reference/rest/v1/projects.locations.domainmappings
    type: google_cloud_run_domain_mapping
    place: project
    scope: location
    key: name
  - id: google-cloud-run-service-name
    kind: unique
    fact: One object has a given name in {location}:apis/serving.knative.dev/v1/namespaces/{project}/services.
    source: https://cloud.google.com/run/docs/reference/rest/v1/namespaces.services
    type: google_cloud_run_service
    place: project
    scope: location
    key: name
  - id: google-cloud-run-v2-job-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/jobs.
    source: https://cloud.google.com/run/docs/reference/rest/v2/projects.locations.jobs
    type: google_cloud_run_v2_job
    place: project
    scope: location
    key: name
  - id: google-cloud-run-v2-service-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/services.
    source: https://cloud.google.com/run/docs/reference/rest/v2/projects.locations.services
    type: google_cloud_run_v2_service
    place: project
    scope: location
    key: name
  - id: google-cloud-run-v2-worker-pool-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/workerPools.
    source: https://cloud.google.com/run/docs/reference/rest/v2/projects.locations.workerPools
    type: google_cloud_run_v2_worker_pool
    place: project
    scope: location
    key: name
  - id: google-cloud-scheduler-job-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/jobs.
    source: https://cloud.google.com/scheduler/docs/reference/rest/
    type: google_cloud_scheduler_job
    place: region
    key: name
  - id: google-cloud-tasks-queue-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/queues.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_tasks_queue
    type: google_cloud_tasks_queue
    place: project
    scope: location
    key: name
  - id: google-colab-runtime-template-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/notebookRuntimeTemplates.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.notebookRuntimeTemplates
    type: google_colab_runtime_template
    place: project
    scope: location
    key: name
  - id: google-composer-user-workloads-config-map-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/environments/{environment}/userWorkloadsConfigMaps.
    source: https://cloud.google.com/composer/docs/reference/rest/v1/projects.locations.environments.userWorkloadsConfigMaps
    type: google_composer_user_workloads_config_map
    place: region
    scope: { from: environment, pattern: '[^/]+$' }
    key: name
  - id: google-compute-address-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/addresses.
    source: https://cloud.google.com/compute/docs/reference/beta/addresses
    type: google_compute_address
    place: region
    key: name
  - id: google-compute-autoscaler-name
    kind: unique
    fact: One object has a given name in projects/{project}/zones/{zone}/autoscalers.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/autoscalers
    type: google_compute_autoscaler
    place: zone
    key: name
  - id: google-compute-backend-bucket-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/backendBuckets.
    source: https://cloud.google.com/compute/docs/reference/v1/backendBuckets
    type: google_compute_backend_bucket
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-backend-service-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/backendServices.
    source: https://cloud.google.com/compute/docs/reference/v1/backendServices
    type: google_compute_backend_service
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-cross-site-network-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/crossSiteNetworks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/crossSiteNetworks
    type: google_compute_cross_site_network
    place: project
    key: name
  - id: google-compute-disk-name
    kind: unique
    fact: One object has a given name in projects/{project}/zones/{zone}/disks.
    source: https://cloud.google.com/compute/docs/reference/v1/disks
    type: google_compute_disk
    place: zone
    key: name
  - id: google-compute-external-vpn-gateway-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/externalVpnGateways.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/externalVpnGateways
    type: google_compute_external_vpn_gateway
    place: project
    key: name
  - id: google-compute-firewall-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/firewalls.
    source: https://cloud.google.com/compute/docs/reference/v1/firewalls
    type: google_compute_firewall
    place: project
    key: name
  - id: google-compute-forwarding-rule-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/forwardingRules.
    source: https://cloud.google.com/compute/docs/reference/v1/forwardingRules
    type: google_compute_forwarding_rule
    place: region
    key: name
  - id: google-compute-global-address-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/addresses.
    source: https://cloud.google.com/compute/docs/reference/v1/globalAddresses
    type: google_compute_global_address
    place: project
    key: name
  - id: google-compute-global-forwarding-rule-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/forwardingRules.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_global_forwarding_rule
    type: google_compute_global_forwarding_rule
    place: project
    key: name
  - id: google-compute-global-network-endpoint-group-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/networkEndpointGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/beta/networkEndpointGroups
    type: google_compute_global_network_endpoint_group
    place: project
    key: name
  - id: google-compute-ha-vpn-gateway-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/vpnGateways.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/vpnGateways
    type: google_compute_ha_vpn_gateway
    place: region
    key: name
  - id: google-compute-health-check-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/healthChecks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/healthChecks
    type: google_compute_health_check
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-http-health-check-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/httpHealthChecks.
    source: https://cloud.google.com/compute/docs/reference/v1/httpHealthChecks
    type: google_compute_http_health_check
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-https-health-check-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/httpsHealthChecks.
    source: https://cloud.google.com/compute/docs/reference/v1/httpsHealthChecks
    type: google_compute_https_health_check
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-image-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/images.
    source: https://cloud.google.com/compute/docs/reference/v1/images
    type: google_compute_image
    place: project
    key: name
  - id: google-compute-instance-name
    kind: unique
    fact: One object has a given name in projects/{project}/zones/{zone}/instances.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
    type: google_compute_instance
    place: zone
    key: name
  - id: google-compute-instance-group-name
    kind: unique
    fact: One object has a given name in projects/{project}/zones/{zone}/instanceGroups.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_group
    type: google_compute_instance_group
    place: zone
    key: name
  - id: google-compute-instance-group-manager-name
    kind: unique
    fact: One object has a given name in projects/{project}/zones/{zone}/instanceGroupManagers.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_group_manager
    type: google_compute_instance_group_manager
    place: zone
    key: name
  - id: google-compute-instance-template-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/instanceTemplates.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_template
    type: google_compute_instance_template
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-instant-snapshot-name
    kind: unique
    fact: One object has a given name in projects/{project}/zones/{zone}/instantSnapshots.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/instantSnapshots
    type: google_compute_instant_snapshot
    place: zone
    key: name
  - id: google-compute-interconnect-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/interconnects.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/interconnects
    type: google_compute_interconnect
    place: project
    key: name
  - id: google-compute-interconnect-attachment-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/interconnectAttachments.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/interconnectAttachments
    type: google_compute_interconnect_attachment
    place: region
    key: name
  - id: google-compute-interconnect-attachment-group-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/interconnectAttachmentGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/interconnects
    type: google_compute_interconnect_attachment_group
    place: project
    key: name
  - id: google-compute-interconnect-group-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/interconnectGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/interconnects
    type: google_compute_interconnect_group
    place: project
    key: name
  - id: google-compute-managed-ssl-certificate-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/sslCertificates.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/sslCertificates
    type: [ google_compute_managed_ssl_certificate, google_compute_ssl_certificate ]
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-network-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/networks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/networks
    type: google_compute_network
    place: project
    key: name
  - id: google-compute-network-attachment-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/networkAttachments.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/networkAttachments
    type: google_compute_network_attachment
    place: region
    key: name
  - id: google-compute-network-endpoint-group-name
    kind: unique
    fact: One object has a given name in projects/{project}/zones/{zone}/networkEndpointGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/beta/networkEndpointGroups
    type: google_compute_network_endpoint_group
    place: zone
    key: name
  - id: google-compute-network-firewall-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/firewallPolicies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network_firewall_policy
    type: [ google_compute_network_firewall_policy, google_compute_network_firewall_policy_with_rules ]
    place: project
    key: name
  - id: google-compute-node-group-name
    kind: unique
    fact: One object has a given name in projects/{project}/zones/{zone}/nodeGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/nodeGroups
    type: google_compute_node_group
    place: zone
    key: name
  - id: google-compute-node-template-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/nodeTemplates.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/nodeTemplates
    type: google_compute_node_template
    place: region
    key: name
  - id: google-compute-packet-mirroring-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/packetMirrorings.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/packetMirrorings
    type: google_compute_packet_mirroring
    place: region
    key: name
  - id: google-compute-public-advertised-prefix-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/publicAdvertisedPrefixes.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/publicAdvertisedPrefixes
    type: google_compute_public_advertised_prefix
    place: project
    key: name
  - id: google-compute-public-delegated-prefix-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/publicDelegatedPrefixes.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/publicDelegatedPrefixes
    type: google_compute_public_delegated_prefix
    place: region
    key: name
  - id: google-compute-region-autoscaler-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/autoscalers.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionAutoscalers
    type: google_compute_region_autoscaler
    place: region
    key: name
  - id: google-compute-region-backend-service-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/backendServices.
    source: https://cloud.google.com/compute/docs/reference/latest/regionBackendServices
    type: google_compute_region_backend_service
    place: region
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-region-composite-health-check-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/compositeHealthChecks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionCompositeHealthChecks
    type: google_compute_region_composite_health_check
    place: region
    key: name
  - id: google-compute-region-disk-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/disks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionDisks
    type: google_compute_region_disk
    place: region
    key: name
  - id: google-compute-region-health-aggregation-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/healthAggregationPolicies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/healthAggregationPolicies
    type: google_compute_region_health_aggregation_policy
    place: region
    key: name
  - id: google-compute-region-health-check-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/healthChecks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionHealthChecks
    type: google_compute_region_health_check
    place: region
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-region-health-source-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/healthSources.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionHealthSources
    type: google_compute_region_health_source
    place: region
    key: name
  - id: google-compute-region-instance-group-manager-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/instanceGroupManagers.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionInstanceGroupManagers
    type: google_compute_region_instance_group_manager
    place: region
    key: name
  - id: google-compute-region-instant-snapshot-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/instantSnapshots.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionInstantSnapshots
    type: google_compute_region_instant_snapshot
    place: region
    key: name
  - id: google-compute-region-network-endpoint-group-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/networkEndpointGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/beta/regionNetworkEndpointGroups
    type: google_compute_region_network_endpoint_group
    place: region
    key: name
  - id: google-compute-region-network-firewall-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/firewallPolicies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_network_firewall_policy
    type: [ google_compute_region_network_firewall_policy, google_compute_region_network_firewall_policy_with_rules ]
    place: region
    key: name
  - id: google-compute-region-security-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/securityPolicies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionSecurityPolicies
    type: google_compute_region_security_policy
    place: region
    key: name
  - id: google-compute-region-ssl-certificate-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/sslCertificates.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionSslCertificates
    type: google_compute_region_ssl_certificate
    place: region
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-region-ssl-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/sslPolicies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionSslPolicies
    type: google_compute_region_ssl_policy
    place: region
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-region-target-http-proxy-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/targetHttpProxies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionTargetHttpProxies
    type: google_compute_region_target_http_proxy
    place: region
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-region-target-https-proxy-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/targetHttpsProxies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionTargetHttpsProxies
    type: google_compute_region_target_https_proxy
    place: region
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-region-target-tcp-proxy-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/targetTcpProxies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionTargetTcpProxies
    type: google_compute_region_target_tcp_proxy
    place: region
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-region-url-map-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/urlMaps.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_url_map
    type: google_compute_region_url_map
    place: region
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-reservation-name
    kind: unique
    fact: One object has a given name in projects/{project}/zones/{zone}/reservations.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/reservations
    type: google_compute_reservation
    place: zone
    key: name
  - id: google-compute-resize-request-name
    kind: unique
    fact: One object has a given name in projects/{project}/zones/{zone}/instanceGroupManagers/{instance_group_manager}/resizeRequests.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/instanceGroupManagerResizeRequests
    type: google_compute_resize_request
    place: zone
    scope: { from: instance_group_manager, pattern: '[^/]+$' }
    key: name
  - id: google-compute-resource-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/resourcePolicies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/resourcePolicies
    type: google_compute_resource_policy
    place: region
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-route-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/routes.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/routes
    type: google_compute_route
    place: project
    key: name
  - id: google-compute-router-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/routers.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/routers
    type: google_compute_router
    place: region
    key: name
  - id: google-compute-service-attachment-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/serviceAttachments.
    source: https://cloud.google.com/compute/docs/reference/beta/serviceAttachments
    type: google_compute_service_attachment
    place: region
    key: name
  - id: google-compute-ssl-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/sslPolicies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/sslPolicies
    type: google_compute_ssl_policy
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-storage-pool-name
    kind: unique
    fact: One object has a given name in projects/{project}/zones/{zone}/storagePools.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/storagePools
    type: google_compute_storage_pool
    place: zone
    key: name
  - id: google-compute-subnetwork-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/subnetworks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/subnetworks
    type: google_compute_subnetwork
    place: region
    key: name
  - id: google-compute-target-grpc-proxy-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/targetGrpcProxies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/targetGrpcProxies
    type: google_compute_target_grpc_proxy
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-target-http-proxy-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/targetHttpProxies.
    source: https://cloud.google.com/compute/docs/reference/v1/targetHttpProxies
    type: google_compute_target_http_proxy
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-target-https-proxy-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/targetHttpsProxies.
    source: https://cloud.google.com/compute/docs/reference/v1/targetHttpsProxies
    type: google_compute_target_https_proxy
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-target-instance-name
    kind: unique
    fact: One object has a given name in projects/{project}/zones/{zone}/targetInstances.
    source: https://cloud.google.com/compute/docs/reference/v1/targetInstances
    type: google_compute_target_instance
    place: zone
    key: name
  - id: google-compute-target-ssl-proxy-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/targetSslProxies.
    source: https://cloud.google.com/compute/docs/reference/v1/targetSslProxies
    type: google_compute_target_ssl_proxy
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-target-tcp-proxy-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/targetTcpProxies.
    source: https://cloud.google.com/compute/docs/reference/v1/targetTcpProxies
    type: google_compute_target_tcp_proxy
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-url-map-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/urlMaps.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/urlMaps
    type: google_compute_url_map
    place: project
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
  - id: google-compute-vpn-gateway-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/targetVpnGateways.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/targetVpnGateways
    type: google_compute_vpn_gateway
    place: region
    key: name
  - id: google-compute-vpn-tunnel-name
    kind: unique
    fact: One object has a given name in projects/{project}/regions/{region}/vpnTunnels.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/vpnTunnels
    type: google_compute_vpn_tunnel
    place: region
    key: name
  - id: google-compute-wire-group-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/crossSiteNetworks/{cross_site_network}/wireGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/wireGroups
    type: google_compute_wire_group
    place: project
    scope: { from: cross_site_network, pattern: '[^/]+$' }
    key: name
  - id: google-contact-center-insights-qa-scorecard-name
    kind: unique
    fact: One object has a given qa_scorecard_id in projects/{project}/locations/{location}/qaScorecards.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/contact_center_insights_qa_scorecard
    type: google_contact_center_insights_qa_scorecard
    place: project
    scope: location
    key: qa_scorecard_id
  - id: google-container-analysis-note-name
    kind: unique
    fact: One object has a given name in projects/{project}/notes.
    source: https://cloud.google.com/container-analysis/api/reference/rest/
    type: google_container_analysis_note
    place: project
    key: name
  - id: google-container-attached-cluster-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/attachedClusters.
    source: https://cloud.google.com/anthos/clusters/docs/multi-cloud/reference/rest
    type: google_container_attached_cluster
    place: project
    scope: location
    key: name
  - id: google-database-migration-service-connection-profile-name
    kind: unique
    fact: One object has a given connection_profile_id in projects/{project}/locations/{location}/connectionProfiles.
    source: https://cloud.google.com/database-migration/docs/reference/rest/v1/projects.locations.connectionProfiles/create
    type: google_database_migration_service_connection_profile
    place: project
    scope: location
    key: connection_profile_id
  - id: google-database-migration-service-migration-job-name
    kind: unique
    fact: One object has a given migration_job_id in projects/{project}/locations/{location}/migrationJobs.
    source: https://cloud.google.com/database-migration/docs/reference/rest/v1/projects.locations.migrationJobs/create
    type: google_database_migration_service_migration_job
    place: project
    scope: location
    key: migration_job_id
  - id: google-database-migration-service-private-connection-name
    kind: unique
    fact: One object has a given private_connection_id in projects/{project}/locations/{location}/privateConnections.
    source: https://cloud.google.com/database-migration/docs/reference/rest/v1/projects.locations.privateConnections
    type: google_database_migration_service_private_connection
    place: project
    scope: location
    key: private_connection_id
  - id: google-data-catalog-entry-name
    kind: unique
    fact: One object has a given entry_id in {entry_group}/entries.
    source: https://cloud.google.com/data-catalog/docs/reference/rest/v1/projects.locations.entryGroups.entries
    type: google_data_catalog_entry
    place: global
    scope: entry_group
    key: entry_id
    certainty: possible
  - id: google-data-catalog-entry-group-name
    kind: unique
    fact: One object has a given entry_group_id in projects/{project}/locations/{region}/entryGroups.
    source: https://cloud.google.com/data-catalog/docs/reference/rest/v1/projects.locations.entryGroups
    type: google_data_catalog_entry_group
    place: region
    key: entry_group_id
    certainty: possible
  - id: google-data-catalog-tag-template-name
    kind: unique
    fact: One object has a given tag_template_id in projects/{project}/locations/{region}/tagTemplates.
    source: https://cloud.google.com/data-catalog/docs/reference/rest/v1/projects.locations.tagTemplates
    type: google_data_catalog_tag_template
    place: region
    key: tag_template_id
  - id: google-data-fusion-instance-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/instances.
    source: https://cloud.google.com/data-fusion/docs/reference/rest/v1beta1/projects.locations.instances
    type: google_data_fusion_instance
    place: region
    key: name
  - id: google-data-pipeline-pipeline-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/pipelines.
    source: https://cloud.google.com/dataflow/docs/reference/data-pipelines/rest/v1/projects.locations.pipelines
    type: google_data_pipeline_pipeline
    place: region
    key: name
  - id: google-dataplex-aspect-type-name
    kind: unique
    fact: One object has a given aspect_type_id in projects/{project}/locations/{location}/aspectTypes.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_aspect_type
    type: google_dataplex_aspect_type
    place: project
    scope: location
    key: aspect_type_id
  - id: google-dataplex-datascan-name
    kind: unique
    fact: One object has a given data_scan_id in projects/{project}/locations/{location}/dataScans.
    source: https://cloud.google.com/dataplex/docs/reference/rest
    type: google_dataplex_datascan
    place: project
    scope: location
    key: data_scan_id
  - id: google-dataplex-entry-group-name
    kind: unique
    fact: One object has a given entry_group_id in projects/{project}/locations/{location}/entryGroups.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_entry_group
    type: google_dataplex_entry_group
    place: project
    scope: location
    key: entry_group_id
  - id: google-dataplex-entry-link-name
    kind: unique
    fact: One object has a given entry_link_id in projects/{project}/locations/{location}/entryGroups/{entry_group_id}/entryLinks.
    source: https://cloud.google.com/dataplex/docs/reference/rest/v1/projects.locations.entryGroups.entryLinks
    type: google_dataplex_entry_link
    place: project
    scope: [ location, { from: entry_group_id, pattern: '[^/]+$' } ]
    key: entry_link_id
  - id: google-dataplex-entry-type-name
    kind: unique
    fact: One object has a given entry_type_id in projects/{project}/locations/{location}/entryTypes.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_entry_type
    type: google_dataplex_entry_type
    place: project
    scope: location
    key: entry_type_id
  - id: google-dataplex-glossary-name
    kind: unique
    fact: One object has a given glossary_id in projects/{project}/locations/{location}/glossaries.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_glossary
    type: google_dataplex_glossary
    place: project
    scope: location
    key: glossary_id
  - id: google-dataplex-glossary-category-name
    kind: unique
    fact: One object has a given category_id in projects/{project}/locations/{location}/glossaries/{glossary_id}/categories.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_glossary_category
    type: google_dataplex_glossary_category
    place: project
    scope: [ location, { from: glossary_id, pattern: '[^/]+$' } ]
    key: category_id
  - id: google-dataplex-glossary-term-name
    kind: unique
    fact: One object has a given term_id in projects/{project}/locations/{location}/glossaries/{glossary_id}/terms.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_glossary_term
    type: google_dataplex_glossary_term
    place: project
    scope: [ location, { from: glossary_id, pattern: '[^/]+$' } ]
    key: term_id
  - id: google-dataplex-task-name
    kind: unique
    fact: One object has a given task_id in projects/{project}/locations/{location}/lakes/{lake}/tasks.
    source: https://cloud.google.com/dataplex/docs/reference/rest/v1/projects.locations.lakes.tasks
    type: google_dataplex_task
    place: project
    scope: [ location, { from: lake, pattern: '[^/]+$' } ]
    key: task_id
  - id: google-dataproc-autoscaling-policy-name
    kind: unique
    fact: One object has a given policy_id in projects/{project}/locations/{location}/autoscalingPolicies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataproc_autoscaling_policy
    type: google_dataproc_autoscaling_policy
    place: project
    scope: location
    key: policy_id
  - id: google-dataproc-batch-name
    kind: unique
    fact: One object has a given batch_id in projects/{project}/locations/{location}/batches.
    source: https://cloud.google.com/dataproc-serverless/docs/reference/rest/v1/projects.locations.batches
    type: google_dataproc_batch
    place: project
    scope: location
    key: batch_id
  - id: google-dataproc-gdc-application-environment-name
    kind: unique
    fact: One object has a given application_environment_id in projects/{project}/locations/{location}/serviceInstances/{serviceinstance}/applicationEnvironments.
    source: https://cloud.google.com/dataproc-gdc/docs/reference/rest/v1/projects.locations.applicationEnvironments
    type: google_dataproc_gdc_application_environment
    place: project
    scope: [ location, { from: serviceinstance, pattern: '[^/]+$' } ]
    key: application_environment_id
  - id: google-dataproc-gdc-service-instance-name
    kind: unique
    fact: One object has a given service_instance_id in projects/{project}/locations/{location}/serviceInstances.
    source: https://cloud.google.com/dataproc-gdc/docs/reference/rest/v1/projects.locations.serviceInstances
    type: google_dataproc_gdc_service_instance
    place: project
    scope: location
    key: service_instance_id
  - id: google-dataproc-gdc-spark-application-name
    kind: unique
    fact: One object has a given spark_application_id in projects/{project}/locations/{location}/serviceInstances/{serviceinstance}/sparkApplications.
    source: https://cloud.google.com/dataproc-gdc/docs/reference/rest/v1/projects.locations.serviceInstances.sparkApplications
    type: google_dataproc_gdc_spark_application
    place: project
    scope: [ location, { from: serviceinstance, pattern: '[^/]+$' } ]
    key: spark_application_id
  - id: google-datastream-connection-profile-name
    kind: unique
    fact: One object has a given connection_profile_id in projects/{project}/locations/{location}/connectionProfiles.
    source: https://cloud.google.com/datastream/docs/reference/rest/v1/projects.locations.connectionProfiles
    type: google_datastream_connection_profile
    place: project
    scope: location
    key: connection_profile_id
  - id: google-datastream-private-connection-name
    kind: unique
    fact: One object has a given private_connection_id in projects/{project}/locations/{location}/privateConnections.
    source: https://cloud.google.com/datastream/docs/reference/rest/v1/projects.locations.privateConnections
    type: google_datastream_private_connection
    place: project
    scope: location
    key: private_connection_id
  - id: google-datastream-stream-name
    kind: unique
    fact: One object has a given stream_id in projects/{project}/locations/{location}/streams.
    source: https://cloud.google.com/datastream/docs/reference/rest/v1/projects.locations.streams
    type: google_datastream_stream
    place: project
    scope: location
    key: stream_id
  - id: google-deployment-manager-deployment-name
    kind: unique
    fact: One object has a given name in projects/{project}/global/deployments.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/deployment_manager_deployment
    type: google_deployment_manager_deployment
    place: project
    key: name
  - id: google-developer-connect-account-connector-name
    kind: unique
    fact: One object has a given account_connector_id in projects/{project}/locations/{location}/accountConnectors.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/developer_connect_account_connector
    type: google_developer_connect_account_connector
    place: project
    scope: location
    key: account_connector_id
  - id: google-developer-connect-connection-name
    kind: unique
    fact: One object has a given connection_id in projects/{project}/locations/{location}/connections.
    source: https://cloud.google.com/developer-connect/docs/api/reference/rest/v1/projects.locations.connections
    type: google_developer_connect_connection
    place: project
    scope: location
    key: connection_id
  - id: google-developer-connect-git-repository-link-name
    kind: unique
    fact: One object has a given git_repository_link_id in projects/{project}/locations/{location}/connections/{parent_connection}/gitRepositoryLinks.
    source: https://cloud.google.com/developer-connect/docs/api/reference/rest/v1/projects.locations.connections.gitRepositoryLinks
    type: google_developer_connect_git_repository_link
    place: project
    scope: [ location, { from: parent_connection, pattern: '[^/]+$' } ]
    key: git_repository_link_id
  - id: google-developer-connect-insights-config-name
    kind: unique
    fact: One object has a given insights_config_id in projects/{project}/locations/{location}/insightsConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/developer_connect_insights_config
    type: google_developer_connect_insights_config
    place: project
    scope: location
    key: insights_config_id
  - id: google-dialogflow-environment-name
    kind: unique
    fact: One object has a given environmentid in projects/{project}/locations/{location}/agent/environments.
    source: https://docs.cloud.google.com/dialogflow/es/docs/reference/rest/v2/projects.agent.environments
    type: google_dialogflow_environment
    place: project
    scope: location
    key: environmentid
  - id: google-dialogflow-generator-name
    kind: unique
    fact: One object has a given generator_id in projects/{project}/locations/{location}/generators.
    source: https://cloud.google.com/dialogflow/es/docs/reference/rest/v2beta1/projects.locations.generators
    type: google_dialogflow_generator
    place: project
    scope: location
    key: generator_id
    certainty: possible
  - id: google-discovery-engine-assistant-name
    kind: unique
    fact: One object has a given assistant_id in projects/{project}/locations/{location}/collections/{collection_id}/engines/{engine_id}/assistants.
    source: https://cloud.google.com/generative-ai-app-builder/docs/reference/rpc/google.cloud.discoveryengine.v1#assistantservice
    type: google_discovery_engine_assistant
    place: project
    scope: [ location, { from: collection_id, pattern: '[^/]+$' }, { from: engine_id, pattern: '[^/]+$' } ]
    key: assistant_id
  - id: google-discovery-engine-chat-engine-name
    kind: unique
    fact: One object has a given engine_id in projects/{project}/locations/{location}/collections/{collection_id}/engines.
    source: https://cloud.google.com/generative-ai-app-builder/docs/reference/rest/v1/projects.locations.collections.engines
    type: [ google_discovery_engine_chat_engine, google_discovery_engine_search_engine ]
    place: project
    scope: [ location, { from: collection_id, pattern: '[^/]+$' } ]
    key: engine_id
  - id: google-discovery-engine-control-name
    kind: unique
    fact: One object has a given control_id in projects/{project}/locations/{location}/collections/{collection_id}/engines/{engine_id}/controls.
    source: https://cloud.google.com/gemini/enterprise/docs/reference/rest/v1/projects.locations.collections.engines.controls
    type: google_discovery_engine_control
    place: project
    scope: [ location, { from: collection_id, pattern: '[^/]+$' }, { from: engine_id, pattern: '[^/]+$' } ]
    key: control_id
  - id: google-discovery-engine-data-store-name
    kind: unique
    fact: One object has a given data_store_id in projects/{project}/locations/{location}/collections/default_collection/dataStores.
    source: https://cloud.google.com/generative-ai-app-builder/docs/reference/rest/v1/projects.locations.collections.dataStores
    type: google_discovery_engine_data_store
    place: project
    scope: location
    key: data_store_id
  - id: google-discovery-engine-recommendation-engine-name
    kind: unique
    fact: One object has a given engine_id in projects/{project}/locations/{location}/collections/default_collection/engines.
    source: https://cloud.google.com/generative-ai-app-builder/docs/reference/rest/v1/projects.locations.collections.engines
    type: google_discovery_engine_recommendation_engine
    place: project
    scope: location
    key: engine_id
  - id: google-discovery-engine-schema-name
    kind: unique
    fact: One object has a given schema_id in projects/{project}/locations/{location}/collections/default_collection/dataStores/{data_store_id}/schemas.
    source: https://cloud.google.com/generative-ai-app-builder/docs/reference/rest/v1/projects.locations.collections.dataStores.schemas
    type: google_discovery_engine_schema
    place: project
    scope: [ location, { from: data_store_id, pattern: '[^/]+$' } ]
    key: schema_id
  - id: google-dns-managed-zone-name
    kind: unique
    fact: One object has a given name in projects/{project}/managedZones.
    source: https://cloud.google.com/dns/api/v1/managedZones
    type: google_dns_managed_zone
    place: project
    key: name
  - id: google-dns-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/policies.
    source: https://cloud.google.com/dns/docs/reference/v1beta2/policies
    type: google_dns_policy
    place: project
    key: name
  - id: google-dns-response-policy-name
    kind: unique
    fact: One object has a given response_policy_name in projects/{project}/responsePolicies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dns_response_policy
    type: google_dns_response_policy
    place: project
    key: response_policy_name
  - id: google-dns-response-policy-rule-name
    kind: unique
    fact: One object has a given rule_name in projects/{project}/responsePolicies/{response_policy}/rules.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dns_response_policy_rule
    type: google_dns_response_policy_rule
    place: project
    scope: { from: response_policy, pattern: '[^/]+$' }
    key: rule_name
  - id: google-edgecontainer-cluster-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/clusters.
    source: https://cloud.google.com/distributed-cloud/edge/latest/docs/reference/container/rest/v1/projects.locations.clusters
    type: google_edgecontainer_cluster
    place: project
    scope: location
    key: name
  - id: google-edgecontainer-node-pool-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/clusters/{cluster}/nodePools.
    source: https://cloud.google.com/distributed-cloud/edge/latest/docs/reference/container/rest/v1/projects.locations.clusters.nodePools
    type: google_edgecontainer_node_pool
    place: project
    scope: [ location, { from: cluster, pattern: '[^/]+$' } ]
    key: name
  - id: google-edgecontainer-vpn-connection-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/vpnConnections.
    source: https://cloud.google.com/distributed-cloud/edge/latest/docs/reference/container/rest/v1/projects.locations.vpnConnections
    type: google_edgecontainer_vpn_connection
    place: project
    scope: location
    key: name
  - id: google-edgenetwork-interconnect-attachment-name
    kind: unique
    fact: One object has a given interconnect_attachment_id in projects/{project}/locations/{location}/zones/{zone}/interconnectAttachments.
    source: https://cloud.google.com/distributed-cloud/edge/latest/docs/reference/network/rest/v1/projects.locations.zones.interconnectAttachments
    type: google_edgenetwork_interconnect_attachment
    place: zone
    scope: location
    key: interconnect_attachment_id
  - id: google-edgenetwork-network-name
    kind: unique
    fact: One object has a given network_id in projects/{project}/locations/{location}/zones/{zone}/networks.
    source: https://cloud.google.com/distributed-cloud/edge/latest/docs/reference/network/rest/v1/projects.locations.zones.networks
    type: google_edgenetwork_network
    place: zone
    scope: location
    key: network_id
  - id: google-edgenetwork-subnet-name
    kind: unique
    fact: One object has a given subnet_id in projects/{project}/locations/{location}/zones/{zone}/subnets.
    source: https://cloud.google.com/distributed-cloud/edge/latest/docs/reference/network/rest/v1/projects.locations.zones.subnets
    type: google_edgenetwork_subnet
    place: zone
    scope: location
    key: subnet_id
  - id: google-eventarc-channel-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/channels.
    source: https://cloud.google.com/eventarc/docs/reference/rest/v1/projects.locations.channels
    type: google_eventarc_channel
    place: project
    scope: location
    key: name
  - id: google-eventarc-enrollment-name
    kind: unique
    fact: One object has a given enrollment_id in projects/{project}/locations/{location}/enrollments.
    source: https://cloud.google.com/eventarc/docs/reference/rest/v1/projects.locations.enrollments
    type: google_eventarc_enrollment
    place: project
    scope: location
    key: enrollment_id
  - id: google-eventarc-google-api-source-name
    kind: unique
    fact: One object has a given google_api_source_id in projects/{project}/locations/{location}/googleApiSources.
    source: https://cloud.google.com/eventarc/docs/reference/rest/v1/projects.locations.googleApiSources
    type: google_eventarc_google_api_source
    place: project
    scope: location
    key: google_api_source_id
  - id: google-eventarc-message-bus-name
    kind: unique
    fact: One object has a given message_bus_id in projects/{project}/locations/{location}/messageBuses.
    source: https://cloud.google.com/eventarc/docs/reference/rest/v1/projects.locations.messageBuses
    type: google_eventarc_message_bus
    place: project
    scope: location
    key: message_bus_id
  - id: google-eventarc-pipeline-name
    kind: unique
    fact: One object has a given pipeline_id in projects/{project}/locations/{location}/pipelines.
    source: https://cloud.google.com/eventarc/docs/reference/rest/v1/projects.locations.pipelines
    type: google_eventarc_pipeline
    place: project
    scope: location
    key: pipeline_id
  - id: google-eventarc-trigger-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/triggers.
    source: https://cloud.google.com/eventarc/docs/reference/rest/v1/projects.locations.triggers
    type: google_eventarc_trigger
    place: project
    scope: location
    key: name
  - id: google-filestore-backup-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/backups.
    source: https://cloud.google.com/filestore/docs/reference/rest/v1/projects.locations.backups
    type: google_filestore_backup
    place: project
    scope: location
    key: name
  - id: google-filestore-instance-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/instances.
    source: https://cloud.google.com/filestore/docs/reference/rest/v1beta1/projects.locations.instances/create
    type: google_filestore_instance
    place: project
    scope: location
    key: name
  - id: google-filestore-snapshot-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/instances/{instance}/snapshots.
    source: https://cloud.google.com/filestore/docs/reference/rest/v1/projects.locations.instances.snapshots
    type: google_filestore_snapshot
    place: project
    scope: [ location, { from: instance, pattern: '[^/]+$' } ]
    key: name
  - id: google-firebase-app-hosting-backend-name
    kind: unique
    fact: One object has a given backend_id in projects/{project}/locations/{location}/backends.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firebase_app_hosting_backend
    type: google_firebase_app_hosting_backend
    place: project
    scope: location
    key: backend_id
  - id: google-firebase-app-hosting-domain-name
    kind: unique
    fact: One object has a given domain_id in projects/{project}/locations/{location}/backends/{backend}/domains.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firebase_app_hosting_domain
    type: google_firebase_app_hosting_domain
    place: project
    scope: [ location, { from: backend, pattern: '[^/]+$' } ]
    key: domain_id
  - id: google-firebase-data-connect-service-name
    kind: unique
    fact: One object has a given service_id in projects/{project}/locations/{location}/services.
    source: https://firebase.google.com/docs/reference/data-connect/rest
    type: google_firebase_data_connect_service
    place: project
    scope: location
    key: service_id
  - id: google-firestore-database-name
    kind: unique
    fact: One object has a given name in projects/{project}/databases.
    source: https://cloud.google.com/firestore/docs/reference/rest/v1/projects.databases
    type: google_firestore_database
    place: project
    key: name
  - id: google-firestore-document-name
    kind: unique
    fact: One object has a given document_id in projects/{project}/databases/{database}/documents/{collection}.
    source: https://cloud.google.com/firestore/docs/reference/rest/v1/projects.databases.documents
    type: google_firestore_document
    place: project
    scope: [ { from: database, pattern: '[^/]+$' }, { from: collection, pattern: '[^/]+$' } ]
    key: document_id
    certainty: possible
  - id: google-firestore-user-creds-name
    kind: unique
    fact: One object has a given name in projects/{project}/databases/{database}/userCreds.
    source: https://cloud.google.com/firestore/docs/reference/rest/v1/projects.databases.userCreds
    type: google_firestore_user_creds
    place: project
    scope: { from: database, pattern: '[^/]+$' }
    key: name
  - id: google-gemini-code-repository-index-name
    kind: unique
    fact: One object has a given code_repository_index_id in projects/{project}/locations/{location}/codeRepositoryIndexes.
    source: https://cloud.google.com/gemini/docs/api/reference/rest/v1/projects.locations.codeRepositoryIndexes
    type: google_gemini_code_repository_index
    place: project
    scope: location
    key: code_repository_index_id
  - id: google-gemini-code-tools-setting-name
    kind: unique
    fact: One object has a given code_tools_setting_id in projects/{project}/locations/{location}/codeToolsSettings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_code_tools_setting
    type: google_gemini_code_tools_setting
    place: project
    scope: location
    key: code_tools_setting_id
  - id: google-gemini-code-tools-setting-binding-name
    kind: unique
    fact: One object has a given setting_binding_id in projects/{project}/locations/{location}/codeToolsSettings/{code_tools_setting_id}/settingBindings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_code_tools_setting_binding
    type: google_gemini_code_tools_setting_binding
    place: project
    scope: [ location, { from: code_tools_setting_id, pattern: '[^/]+$' } ]
    key: setting_binding_id
  - id: google-gemini-data-sharing-with-google-setting-name
    kind: unique
    fact: One object has a given data_sharing_with_google_setting_id in projects/{project}/locations/{location}/dataSharingWithGoogleSettings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_data_sharing_with_google_setting
    type: google_gemini_data_sharing_with_google_setting
    place: project
    scope: location
    key: data_sharing_with_google_setting_id
  - id: google-gemini-data-sharing-with-google-setting-binding-name
    kind: unique
    fact: One object has a given setting_binding_id in projects/{project}/locations/{location}/dataSharingWithGoogleSettings/{data_sharing_with_google_setting_id}/settingBindings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_data_sharing_with_google_setting_binding
    type: google_gemini_data_sharing_with_google_setting_binding
    place: project
    scope: [ location, { from: data_sharing_with_google_setting_id, pattern: '[^/]+$' } ]
    key: setting_binding_id
  - id: google-gemini-gemini-gcp-enablement-setting-name
    kind: unique
    fact: One object has a given gemini_gcp_enablement_setting_id in projects/{project}/locations/{location}/geminiGcpEnablementSettings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_gemini_gcp_enablement_setting
    type: google_gemini_gemini_gcp_enablement_setting
    place: project
    scope: location
    key: gemini_gcp_enablement_setting_id
  - id: google-gemini-gemini-gcp-enablement-setting-binding-name
    kind: unique
    fact: One object has a given setting_binding_id in projects/{project}/locations/{location}/geminiGcpEnablementSettings/{gemini_gcp_enablement_setting_id}/settingBindings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_gemini_gcp_enablement_setting_binding
    type: google_gemini_gemini_gcp_enablement_setting_binding
    place: project
    scope: [ location, { from: gemini_gcp_enablement_setting_id, pattern: '[^/]+$' } ]
    key: setting_binding_id
  - id: google-gemini-logging-setting-name
    kind: unique
    fact: One object has a given logging_setting_id in projects/{project}/locations/{location}/loggingSettings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_logging_setting
    type: google_gemini_logging_setting
    place: project
    scope: location
    key: logging_setting_id
  - id: google-gemini-logging-setting-binding-name
    kind: unique
    fact: One object has a given setting_binding_id in projects/{project}/locations/{location}/loggingSettings/{logging_setting_id}/settingBindings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_logging_setting_binding
    type: google_gemini_logging_setting_binding
    place: project
    scope: [ location, { from: logging_setting_id, pattern: '[^/]+$' } ]
    key: setting_binding_id
  - id: google-gemini-release-channel-setting-name
    kind: unique
    fact: One object has a given release_channel_setting_id in projects/{project}/locations/{location}/releaseChannelSettings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_release_channel_setting
    type: google_gemini_release_channel_setting
    place: project
    scope: location
    key: release_channel_setting_id
  - id: google-gemini-release-channel-setting-binding-name
    kind: unique
    fact: One object has a given setting_binding_id in projects/{project}/locations/{location}/releaseChannelSettings/{release_channel_setting_id}/settingBindings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_release_channel_setting_binding
    type: google_gemini_release_channel_setting_binding
    place: project
    scope: [ location, { from: release_channel_setting_id, pattern: '[^/]+$' } ]
    key: setting_binding_id
  - id: google-gemini-repository-group-name
    kind: unique
    fact: One object has a given repository_group_id in projects/{project}/locations/{location}/codeRepositoryIndexes/{code_repository_index}/repositoryGroups.
    source: https://cloud.google.com/gemini/docs/api/reference/rest/v1/projects.locations.codeRepositoryIndexes.repositoryGroups
    type: google_gemini_repository_group
    place: project
    scope: [ location, { from: code_repository_index, pattern: '[^/]+$' } ]
    key: repository_group_id
  - id: google-gke-backup-backup-channel-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/backupChannels.
    source: https://cloud.google.com/kubernetes-engine/docs/add-on/backup-for-gke/reference/rest/v1/projects.locations.backupChannels
    type: google_gke_backup_backup_channel
    place: project
    scope: location
    key: name
  - id: google-gke-backup-backup-plan-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/backupPlans.
    source: https://cloud.google.com/kubernetes-engine/docs/add-on/backup-for-gke/reference/rest/v1/projects.locations.backupPlans
    type: google_gke_backup_backup_plan
    place: project
    scope: location
    key: name
  - id: google-gke-backup-restore-channel-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/restoreChannels.
    source: https://cloud.google.com/kubernetes-engine/docs/add-on/backup-for-gke/reference/rest/v1/projects.locations.restoreChannels
    type: google_gke_backup_restore_channel
    place: project
    scope: location
    key: name
  - id: google-gke-backup-restore-plan-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/restorePlans.
    source: https://cloud.google.com/kubernetes-engine/docs/add-on/backup-for-gke/reference/rest/v1/projects.locations.restorePlans
    type: google_gke_backup_restore_plan
    place: project
    scope: location
    key: name
  - id: google-gke-hub-membership-name
    kind: unique
    fact: One object has a given membership_id in projects/{project}/locations/{location}/memberships.
    source: https://cloud.google.com/anthos/multicluster-management/reference/rest/v1/projects.locations.memberships
    type: google_gke_hub_membership
    place: project
    scope: location
    key: membership_id
  - id: google-gke-hub-membership-binding-name
    kind: unique
    fact: One object has a given membership_binding_id in projects/{project}/locations/{location}/memberships/{membership_id}/bindings.
    source: https://cloud.google.com/anthos/fleet-management/docs/reference/rest/v1/projects.locations.memberships.bindings
    type: google_gke_hub_membership_binding
    place: project
    scope: [ location, { from: membership_id, pattern: '[^/]+$' } ]
    key: membership_binding_id
  - id: google-gke-hub-namespace-name
    kind: unique
    fact: One object has a given scope_namespace_id in projects/{project}/locations/global/scopes/{scope_id}/namespaces.
    source: https://cloud.google.com/anthos/fleet-management/docs/reference/rest/v1/projects.locations.scopes.namespaces
    type: google_gke_hub_namespace
    place: project
    scope: { from: scope_id, pattern: '[^/]+$' }
    key: scope_namespace_id
  - id: google-gke-hub-scope-name
    kind: unique
    fact: One object has a given scope_id in projects/{project}/locations/global/scopes.
    source: https://cloud.google.com/anthos/fleet-management/docs/reference/rest/v1/projects.locations.scopes
    type: google_gke_hub_scope
    place: project
    key: scope_id
  - id: google-gke-hub-scope-rbac-role-binding-name
    kind: unique
    fact: One object has a given scope_rbac_role_binding_id in projects/{project}/locations/global/scopes/{scope_id}/rbacrolebindings.
    source: https://cloud.google.com/anthos/fleet-management/docs/reference/rest/v1/projects.locations.scopes.rbacrolebindings
    type: google_gke_hub_scope_rbac_role_binding
    place: project
    scope: { from: scope_id, pattern: '[^/]+$' }
    key: scope_rbac_role_binding_id
  - id: google-gkeonprem-bare-metal-cluster-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/bareMetalClusters.
    source: https://cloud.google.com/kubernetes-engine/distributed-cloud/reference/on-prem-api/rest/v1/projects.locations.bareMetalClusters
    type: google_gkeonprem_bare_metal_cluster
    place: project
    scope: location
    key: name
  - id: google-gkeonprem-bare-metal-node-pool-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/bareMetalClusters/{bare_metal_cluster}/bareMetalNodePools.
    source: https://cloud.google.com/kubernetes-engine/distributed-cloud/reference/on-prem-api/rest/v1/projects.locations.bareMetalClusters.bareMetalNodePools
    type: google_gkeonprem_bare_metal_node_pool
    place: project
    scope: [ location, { from: bare_metal_cluster, pattern: '[^/]+$' } ]
    key: name
  - id: google-gkeonprem-vmware-cluster-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/vmwareClusters.
    source: https://cloud.google.com/kubernetes-engine/distributed-cloud/reference/on-prem-api/rest/v1/projects.locations.vmwareClusters
    type: google_gkeonprem_vmware_cluster
    place: project
    scope: location
    key: name
  - id: google-gkeonprem-vmware-node-pool-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/vmwareClusters/{vmware_cluster}/vmwareNodePools.
    source: https://cloud.google.com/kubernetes-engine/distributed-cloud/reference/on-prem-api/rest/v1/projects.locations.vmwareClusters.vmwareNodePools
    type: google_gkeonprem_vmware_node_pool
    place: project
    scope: [ location, { from: vmware_cluster, pattern: '[^/]+$' } ]
    key: name
  - id: google-healthcare-consent-store-name
    kind: unique
    fact: One object has a given name in {dataset}/consentStores.
    source: https://cloud.google.com/healthcare/docs/reference/rest/v1/projects.locations.datasets.consentStores
    type: google_healthcare_consent_store
    place: global
    scope: dataset
    key: name
  - id: google-healthcare-dataset-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/datasets.
    source: https://cloud.google.com/healthcare/docs/reference/rest/v1/projects.locations.datasets
    type: google_healthcare_dataset
    place: project
    scope: location
    key: name
  - id: google-healthcare-dicom-store-name
    kind: unique
    fact: One object has a given name in {dataset}/dicomStores.
    source: https://cloud.google.com/healthcare/docs/reference/rest/v1/projects.locations.datasets.dicomStores
    type: google_healthcare_dicom_store
    place: global
    scope: dataset
    key: name
  - id: google-healthcare-fhir-store-name
    kind: unique
    fact: One object has a given name in {dataset}/fhirStores.
    source: https://cloud.google.com/healthcare/docs/reference/rest/v1/projects.locations.datasets.fhirStores
    type: google_healthcare_fhir_store
    place: global
    scope: dataset
    key: name
  - id: google-healthcare-hl7-v2-store-name
    kind: unique
    fact: One object has a given name in {dataset}/hl7V2Stores.
    source: https://cloud.google.com/healthcare/docs/reference/rest/v1/projects.locations.datasets.hl7V2Stores
    type: google_healthcare_hl7_v2_store
    place: global
    scope: dataset
    key: name
  - id: google-healthcare-pipeline-job-name
    kind: unique
    fact: One object has a given name in {dataset}/pipelineJobs.
    source: https://cloud.google.com/healthcare-api/healthcare-data-engine/docs/reference/rest/v1/projects.locations.datasets.pipelineJobs
    type: google_healthcare_pipeline_job
    place: global
    scope: dataset
    key: name
  - id: google-healthcare-workspace-name
    kind: unique
    fact: One object has a given name in {dataset}/dataMapperWorkspaces.
    source: https://cloud.google.com/healthcare-api/healthcare-data-engine/docs/reference/rest/v1/projects.locations.datasets.dataMapperWorkspaces
    type: google_healthcare_workspace
    place: global
    scope: dataset
    key: name
  - id: google-hypercomputecluster-cluster-name
    kind: unique
    fact: One object has a given cluster_id in projects/{project}/locations/{location}/clusters.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/hypercomputecluster_cluster
    type: google_hypercomputecluster_cluster
    place: project
    scope: location
    key: cluster_id
  - id: google-iam-access-boundary-policy-name
    kind: unique
    fact: One object has a given name in policies/{parent}/accessboundarypolicies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_access_boundary_policy
    type: google_iam_access_boundary_policy
    place: global
    scope: { from: parent, pattern: '[^/]+$' }
    key: name
  - id: google-iam-deny-policy-name
    kind: unique
    fact: One object has a given name in policies/{parent}/denypolicies.
    source: https://cloud.google.com/iam/docs/reference/rest/v2/policies
    type: google_iam_deny_policy
    place: global
    scope: { from: parent, pattern: '[^/]+$' }
    key: name
  - id: google-iam-folders-policy-binding-name
    kind: unique
    fact: One object has a given policy_binding_id in folders/{folder}/locations/{location}/policyBindings.
    source: https://cloud.google.com/iam/docs/reference/rest/v3/folders.locations.policyBindings
    type: google_iam_folders_policy_binding
    place: global
    scope: [ { from: folder, pattern: '[^/]+$' }, location ]
    key: policy_binding_id
  - id: google-iam-organizations-policy-binding-name
    kind: unique
    fact: One object has a given policy_binding_id in organizations/{organization}/locations/{location}/policyBindings.
    source: https://cloud.google.com/iam/docs/reference/rest/v3/organizations.locations.policyBindings
    type: google_iam_organizations_policy_binding
    place: global
    scope: [ { from: organization, pattern: '[^/]+$' }, location ]
    key: policy_binding_id
  - id: google-iam-principal-access-boundary-policy-name
    kind: unique
    fact: One object has a given principal_access_boundary_policy_id in organizations/{organization}/locations/{location}/principalAccessBoundaryPolicies.
    source: https://cloud.google.com/iam/docs/reference/rest/v3/organizations.locations.principalAccessBoundaryPolicies
    type: google_iam_principal_access_boundary_policy
    place: global
    scope: [ { from: organization, pattern: '[^/]+$' }, location ]
    key: principal_access_boundary_policy_id
  - id: google-iam-projects-policy-binding-name
    kind: unique
    fact: One object has a given policy_binding_id in projects/{project}/locations/{location}/policyBindings.
    source: https://cloud.google.com/iam/docs/reference/rest/v3/projects.locations.policyBindings
    type: google_iam_projects_policy_binding
    place: project
    scope: location
    key: policy_binding_id
  - id: google-iam-workload-identity-pool-name
    kind: unique
    fact: One object has a given workload_identity_pool_id in projects/{project}/locations/global/workloadIdentityPools.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.workloadIdentityPools
    type: google_iam_workload_identity_pool
    place: project
    key: workload_identity_pool_id
  - id: google-iam-workload-identity-pool-managed-identity-name
    kind: unique
    fact: One object has a given workload_identity_pool_managed_identity_id in projects/{project}/locations/global/workloadIdentityPools/{workload_identity_pool_id}/namespaces/{workload_identity_pool_namespace_id}/managedIdentities.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.workloadIdentityPools.namespaces.managedIdentities
    type: google_iam_workload_identity_pool_managed_identity
    place: project
    scope: [ { from: workload_identity_pool_id, pattern: '[^/]+$' }, { from: workload_identity_pool_namespace_id, pattern: '[^/]+$' } ]
    key: workload_identity_pool_managed_identity_id
  - id: google-iam-workload-identity-pool-namespace-name
    kind: unique
    fact: One object has a given workload_identity_pool_namespace_id in projects/{project}/locations/global/workloadIdentityPools/{workload_identity_pool_id}/namespaces.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.workloadIdentityPools.namespaces
    type: google_iam_workload_identity_pool_namespace
    place: project
    scope: { from: workload_identity_pool_id, pattern: '[^/]+$' }
    key: workload_identity_pool_namespace_id
  - id: google-iam-workload-identity-pool-provider-name
    kind: unique
    fact: One object has a given workload_identity_pool_provider_id in projects/{project}/locations/global/workloadIdentityPools/{workload_identity_pool_id}/providers.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.workloadIdentityPools.providers
    type: google_iam_workload_identity_pool_provider
    place: project
    scope: { from: workload_identity_pool_id, pattern: '[^/]+$' }
    key: workload_identity_pool_provider_id
  - id: google-iam-oauth-client-name
    kind: unique
    fact: One object has a given oauth_client_id in projects/{project}/locations/{location}/oauthClients.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.oauthClients
    type: google_iam_oauth_client
    place: project
    scope: location
    key: oauth_client_id
  - id: google-iam-oauth-client-credential-name
    kind: unique
    fact: One object has a given oauth_client_credential_id in projects/{project}/locations/{location}/oauthClients/{oauthclient}/credentials.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.oauthClients.credentials
    type: google_iam_oauth_client_credential
    place: project
    scope: [ location, { from: oauthclient, pattern: '[^/]+$' } ]
    key: oauth_client_credential_id
  - id: google-iam-workforce-pool-name
    kind: unique
    fact: One object has a given workforce_pool_id in locations/{location}/workforcePools.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/locations.workforcePools
    type: google_iam_workforce_pool
    place: global
    scope: location
    key: workforce_pool_id
  - id: google-iam-workforce-pool-provider-name
    kind: unique
    fact: One object has a given provider_id in locations/{location}/workforcePools/{workforce_pool_id}/providers.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/locations.workforcePools.providers
    type: google_iam_workforce_pool_provider
    place: global
    scope: [ location, { from: workforce_pool_id, pattern: '[^/]+$' } ]
    key: provider_id
  - id: google-iam-workforce-pool-provider-key-name
    kind: unique
    fact: One object has a given key_id in locations/{location}/workforcePools/{workforce_pool_id}/providers/{provider_id}/keys.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/locations.workforcePools.providers.keys
    type: google_iam_workforce_pool_provider_key
    place: global
    scope: [ location, { from: workforce_pool_id, pattern: '[^/]+$' }, { from: provider_id, pattern: '[^/]+$' } ]
    key: key_id
  - id: google-iam-workforce-pool-provider-scim-tenant-name
    kind: unique
    fact: One object has a given scim_tenant_id in locations/{location}/workforcePools/{workforce_pool_id}/providers/{provider_id}/scimTenants.
    source: https://docs.cloud.google.com/iam/docs/reference/rest/v1/locations.workforcePools.providers.scimTenants
    type: google_iam_workforce_pool_provider_scim_tenant
    place: global
    scope: [ location, { from: workforce_pool_id, pattern: '[^/]+$' }, { from: provider_id, pattern: '[^/]+$' } ]
    key: scim_tenant_id
  - id: google-iam-workforce-pool-provider-scim-token-name
    kind: unique
    fact: One object has a given scim_token_id in locations/{location}/workforcePools/{workforce_pool_id}/providers/{provider_id}/scimTenants/{scim_tenant_id}/tokens.
    source: https://docs.cloud.google.com/iam/docs/reference/rest/v1/locations.workforcePools.providers.scimTenants.tokens
    type: google_iam_workforce_pool_provider_scim_token
    place: global
    scope: [ location, { from: workforce_pool_id, pattern: '[^/]+$' }, { from: provider_id, pattern: '[^/]+$' }, { from: scim_tenant_id, pattern: '[^/]+$' } ]
    key: scim_token_id
  - id: google-iap-tunnel-dest-group-name
    kind: unique
    fact: One object has a given group_name in projects/{project}/iap_tunnel/locations/{region}/destGroups.
    source: https://cloud.google.com/iap/docs/reference/rest/v1/projects.iap_tunnel.locations.destGroups
    type: google_iap_tunnel_dest_group
    place: region
    key: group_name
  - id: google-identity-platform-default-supported-idp-config-name
    kind: unique
    fact: One object has a given idp_id in projects/{project}/defaultSupportedIdpConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/identity_platform_default_supported_idp_config
    type: google_identity_platform_default_supported_idp_config
    place: project
    key: idp_id
  - id: google-identity-platform-inbound-saml-config-name
    kind: unique
    fact: One object has a given name in projects/{project}/inboundSamlConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/identity_platform_inbound_saml_config
    type: google_identity_platform_inbound_saml_config
    place: project
    key: name
  - id: google-identity-platform-oauth-idp-config-name
    kind: unique
    fact: One object has a given name in projects/{project}/oauthIdpConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/identity_platform_oauth_idp_config
    type: google_identity_platform_oauth_idp_config
    place: project
    key: name
  - id: google-identity-platform-tenant-default-supported-idp-config-name
    kind: unique
    fact: One object has a given idp_id in projects/{project}/tenants/{tenant}/defaultSupportedIdpConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/identity_platform_tenant_default_supported_idp_config
    type: google_identity_platform_tenant_default_supported_idp_config
    place: project
    scope: { from: tenant, pattern: '[^/]+$' }
    key: idp_id
  - id: google-identity-platform-tenant-inbound-saml-config-name
    kind: unique
    fact: One object has a given name in projects/{project}/tenants/{tenant}/inboundSamlConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/identity_platform_tenant_inbound_saml_config
    type: google_identity_platform_tenant_inbound_saml_config
    place: project
    scope: { from: tenant, pattern: '[^/]+$' }
    key: name
  - id: google-identity-platform-tenant-oauth-idp-config-name
    kind: unique
    fact: One object has a given name in projects/{project}/tenants/{tenant}/oauthIdpConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/identity_platform_tenant_oauth_idp_config
    type: google_identity_platform_tenant_oauth_idp_config
    place: project
    scope: { from: tenant, pattern: '[^/]+$' }
    key: name
  - id: google-integration-connectors-connection-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/connections.
    source: https://cloud.google.com/integration-connectors/docs/reference/rest/v1/projects.locations.connections
    type: google_integration_connectors_connection
    place: project
    scope: location
    key: name
  - id: google-integration-connectors-endpoint-attachment-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/endpointAttachments.
    source: https://cloud.google.com/integration-connectors/docs/reference/rest/v1/projects.locations.endpointAttachments
    type: google_integration_connectors_endpoint_attachment
    place: project
    scope: location
    key: name
  - id: google-integration-connectors-managed-zone-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/managedZones.
    source: https://cloud.google.com/integration-connectors/docs/reference/rest/v1/projects.locations.global.managedZones
    type: google_integration_connectors_managed_zone
    place: project
    key: name
  - id: google-kms-crypto-key-name
    kind: unique
    fact: One object has a given name in {key_ring}/cryptoKeys.
    source: https://cloud.google.com/kms/docs/reference/rest/v1/projects.locations.keyRings.cryptoKeys
    type: google_kms_crypto_key
    place: global
    scope: key_ring
    key: name
  - id: google-kms-key-ring-import-job-name
    kind: unique
    fact: One object has a given import_job_id in {key_ring}/importJobs.
    source: https://cloud.google.com/kms/docs/reference/rest/v1/projects.locations.keyRings.importJobs
    type: google_kms_key_ring_import_job
    place: global
    scope: key_ring
    key: import_job_id
  - id: google-logging-linked-dataset-name
    kind: unique
    fact: One object has a given link_id in {parent}/locations/{location}/buckets/{bucket}/links.
    source: https://cloud.google.com/logging/docs/reference/v2/rest/v2/locations.buckets.links
    type: google_logging_linked_dataset
    place: global
    scope: [ parent, location, { from: bucket, pattern: '[^/]+$' } ]
    key: link_id
  - id: google-logging-log-scope-name
    kind: unique
    fact: One object has a given name in {parent}/locations/{location}/logScopes.
    source: https://cloud.google.com/logging/docs/reference/v2/rest/v2/projects.locations.logScopes
    type: google_logging_log_scope
    place: global
    scope: [ parent, location ]
    key: name
  - id: google-logging-log-view-name
    kind: unique
    fact: One object has a given name in {parent}/locations/{location}/buckets/{bucket}/views.
    source: https://cloud.google.com/logging/docs/reference/v2/rest/v2/projects.locations.buckets.views
    type: google_logging_log_view
    place: global
    scope: [ parent, location, { from: bucket, pattern: '[^/]+$' } ]
    key: name
  - id: google-logging-metric-name
    kind: unique
    fact: One object has a given name in projects/{project}/metrics.
    source: https://cloud.google.com/logging/docs/reference/v2/rest/v2/projects.metrics/create
    type: google_logging_metric
    place: project
    key: name
  - id: google-logging-saved-query-name
    kind: unique
    fact: One object has a given name in {parent}/locations/{location}/savedQueries.
    source: https://cloud.google.com/logging/docs/reference/v2/rest/v2/projects.locations.savedQueries
    type: google_logging_saved_query
    place: global
    scope: [ parent, location ]
    key: name
  - id: google-looker-instance-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/instances.
    source: https://cloud.google.com/looker/docs/reference/rest/v1/projects.locations.instances
    type: google_looker_instance
    place: region
    key: name
  - id: google-lustre-instance-name
    kind: unique
    fact: One object has a given instance_id in projects/{project}/locations/{location}/instances.
    source: https://cloud.google.com/managed-lustre/docs/reference/rest/v1/projects.locations.instances
    type: google_lustre_instance
    place: project
    scope: location
    key: instance_id
  - id: google-managed-kafka-acl-name
    kind: unique
    fact: One object has a given acl_id in projects/{project}/locations/{location}/clusters/{cluster}/acls.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_acl
    type: google_managed_kafka_acl
    place: project
    scope: [ location, { from: cluster, pattern: '[^/]+$' } ]
    key: acl_id
  - id: google-managed-kafka-cluster-name
    kind: unique
    fact: One object has a given cluster_id in projects/{project}/locations/{location}/clusters.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_cluster
    type: google_managed_kafka_cluster
    place: project
    scope: location
    key: cluster_id
  - id: google-managed-kafka-connect-cluster-name
    kind: unique
    fact: One object has a given connect_cluster_id in projects/{project}/locations/{location}/connectClusters.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_connect_cluster
    type: google_managed_kafka_connect_cluster
    place: project
    scope: location
    key: connect_cluster_id
  - id: google-managed-kafka-connector-name
    kind: unique
    fact: One object has a given connector_id in projects/{project}/locations/{location}/connectClusters/{connect_cluster}/connectors.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_connector
    type: google_managed_kafka_connector
    place: project
    scope: [ location, { from: connect_cluster, pattern: '[^/]+$' } ]
    key: connector_id
  - id: google-managed-kafka-topic-name
    kind: unique
    fact: One object has a given topic_id in projects/{project}/locations/{location}/clusters/{cluster}/topics.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_topic
    type: google_managed_kafka_topic
    place: project
    scope: [ location, { from: cluster, pattern: '[^/]+$' } ]
    key: topic_id
  - id: google-memcache-instance-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/instances.
    source: https://cloud.google.com/memorystore/docs/memcached/reference/rest/v1/projects.locations.instances
    type: google_memcache_instance
    place: region
    key: name
  - id: google-memorystore-instance-name
    kind: unique
    fact: One object has a given instance_id in projects/{project}/locations/{location}/instances.
    source: https://cloud.google.com/memorystore/docs/valkey/reference/rest/v1/projects.locations.instances
    type: google_memorystore_instance
    place: project
    scope: location
    key: instance_id
  - id: google-dataproc-metastore-federation-name
    kind: unique
    fact: One object has a given federation_id in projects/{project}/locations/{location}/federations.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataproc_metastore_federation
    type: google_dataproc_metastore_federation
    place: project
    scope: location
    key: federation_id
  - id: google-dataproc-metastore-service-name
    kind: unique
    fact: One object has a given service_id in projects/{project}/locations/{location}/services.
    source: https://cloud.google.com/dataproc-metastore/docs/reference/rest/v1/projects.locations.services
    type: google_dataproc_metastore_service
    place: project
    scope: location
    key: service_id
  - id: google-migration-center-group-name
    kind: unique
    fact: One object has a given group_id in projects/{project}/locations/{location}/groups.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/migration_center_group
    type: google_migration_center_group
    place: project
    scope: location
    key: group_id
  - id: google-migration-center-preference-set-name
    kind: unique
    fact: One object has a given preference_set_id in projects/{project}/locations/{location}/preferenceSets.
    source: https://cloud.google.com/migration-center/docs/reference/rest/v1
    type: google_migration_center_preference_set
    place: project
    scope: location
    key: preference_set_id
  - id: google-model-armor-template-name
    kind: unique
    fact: One object has a given template_id in projects/{project}/locations/{location}/templates.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/model_armor_template
    type: google_model_armor_template
    place: project
    scope: location
    key: template_id
  - id: google-monitoring-service-name
    kind: unique
    fact: One object has a given service_id in v3/projects/{project}/services.
    source: https://cloud.google.com/monitoring/api/ref_v3/rest/v3/services
    type: google_monitoring_service
    place: project
    key: service_id
  - id: google-netapp-active-directory-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/activeDirectories.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.activeDirectories
    type: google_netapp_active_directory
    place: project
    scope: location
    key: name
  - id: google-netapp-backup-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/backupVaults/{vault_name}/backups.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.backupVaults.backups
    type: google_netapp_backup
    place: project
    scope: [ location, { from: vault_name, pattern: '[^/]+$' } ]
    key: name
  - id: google-netapp-backup-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/backupPolicies.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.backupPolicies
    type: google_netapp_backup_policy
    place: project
    scope: location
    key: name
  - id: google-netapp-backup-vault-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/backupVaults.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.backupVaults
    type: google_netapp_backup_vault
    place: project
    scope: location
    key: name
  - id: google-netapp-host-group-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/hostGroups.
    source: https://docs.cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.hostGroups
    type: google_netapp_host_group
    place: project
    scope: location
    key: name
  - id: google-netapp-storage-pool-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/storagePools.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.storagePools
    type: google_netapp_storage_pool
    place: project
    scope: location
    key: name
  - id: google-netapp-volume-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/volumes.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.volumes
    type: google_netapp_volume
    place: project
    scope: location
    key: name
  - id: google-netapp-volume-quota-rule-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/volumes/{volume_name}/quotaRules.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.volumes.quotaRules
    type: google_netapp_volume_quota_rule
    place: project
    scope: [ location, { from: volume_name, pattern: '[^/]+$' } ]
    key: name
  - id: google-netapp-volume-replication-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/volumes/{volume_name}/replications.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.volumes.replications
    type: google_netapp_volume_replication
    place: project
    scope: [ location, { from: volume_name, pattern: '[^/]+$' } ]
    key: name
  - id: google-netapp-volume-snapshot-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/volumes/{volume_name}/snapshots.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.volumes.snapshots
    type: google_netapp_volume_snapshot
    place: project
    scope: [ location, { from: volume_name, pattern: '[^/]+$' } ]
    key: name
  - id: google-netapp-kmsconfig-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/kmsConfigs.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.kmsConfigs
    type: google_netapp_kmsconfig
    place: project
    scope: location
    key: name
  - id: google-network-connectivity-destination-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/multicloudDataTransferConfigs/{multicloud_data_transfer_config}/destinations.
    source: https://docs.cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.multicloudDataTransferConfigs.destinations
    type: google_network_connectivity_destination
    place: project
    scope: [ location, { from: multicloud_data_transfer_config, pattern: '[^/]+$' } ]
    key: name
  - id: google-network-connectivity-hub-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/hubs.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1beta/projects.locations.global.hubs
    type: google_network_connectivity_hub
    place: project
    key: name
  - id: google-network-connectivity-multicloud-data-transfer-config-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/multicloudDataTransferConfigs.
    source: https://docs.cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.multicloudDataTransferConfigs
    type: google_network_connectivity_multicloud_data_transfer_config
    place: project
    scope: location
    key: name
  - id: google-network-connectivity-policy-based-route-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/policyBasedRoutes.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.global.policyBasedRoutes
    type: google_network_connectivity_policy_based_route
    place: project
    key: name
  - id: google-network-connectivity-regional-endpoint-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/regionalEndpoints.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.regionalEndpoints
    type: google_network_connectivity_regional_endpoint
    place: project
    scope: location
    key: name
  - id: google-network-connectivity-spoke-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/spokes.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.spokes
    type: google_network_connectivity_spoke
    place: project
    scope: location
    key: name
  - id: google-network-connectivity-internal-range-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/internalRanges.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.internalRanges
    type: google_network_connectivity_internal_range
    place: project
    key: name
  - id: google-network-connectivity-service-connection-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/serviceConnectionPolicies.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.serviceConnectionPolicies
    type: google_network_connectivity_service_connection_policy
    place: project
    scope: location
    key: name
  - id: google-network-management-connectivity-test-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/connectivityTests.
    source: https://cloud.google.com/network-intelligence-center/docs/connectivity-tests/reference/networkmanagement/rest/v1/projects.locations.global.connectivityTests
    type: google_network_management_connectivity_test
    place: project
    key: name
  - id: google-network-management-organization-vpc-flow-logs-config-name
    kind: unique
    fact: One object has a given vpc_flow_logs_config_id in organizations/{organization}/locations/{location}/vpcFlowLogsConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_management_organization_vpc_flow_logs_config
    type: google_network_management_organization_vpc_flow_logs_config
    place: global
    scope: [ { from: organization, pattern: '[^/]+$' }, location ]
    key: vpc_flow_logs_config_id
  - id: google-network-management-vpc-flow-logs-config-name
    kind: unique
    fact: One object has a given vpc_flow_logs_config_id in projects/{project}/locations/{location}/vpcFlowLogsConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_management_vpc_flow_logs_config
    type: google_network_management_vpc_flow_logs_config
    place: project
    scope: location
    key: vpc_flow_logs_config_id
  - id: google-network-security-address-group-name
    kind: unique
    fact: One object has a given name in {parent}/locations/{location}/addressGroups.
    source: https://cloud.google.com/traffic-director/docs/reference/network-security/rest/v1beta1/organizations.locations.addressGroups
    type: google_network_security_address_group
    place: global
    scope: [ parent, location ]
    key: name
  - id: google-network-security-authz-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/authzPolicies.
    source: https://cloud.google.com/load-balancing/docs/reference/network-security/rest/v1beta1/projects.locations.authzPolicies
    type: google_network_security_authz_policy
    place: project
    scope: location
    key: name
  - id: google-network-security-backend-authentication-config-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/backendAuthenticationConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_backend_authentication_config
    type: google_network_security_backend_authentication_config
    place: project
    scope: location
    key: name
  - id: google-network-security-client-tls-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/clientTlsPolicies.
    source: https://cloud.google.com/traffic-director/docs/reference/network-security/rest/v1beta1/projects.locations.clientTlsPolicies
    type: google_network_security_client_tls_policy
    place: project
    scope: location
    key: name
  - id: google-network-security-dns-threat-detector-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/dnsThreatDetectors.
    source: https://cloud.google.com/dns/docs/create-threat-detector
    type: google_network_security_dns_threat_detector
    place: project
    scope: location
    key: name
  - id: google-network-security-firewall-endpoint-name
    kind: unique
    fact: One object has a given name in {parent}/locations/{location}/firewallEndpoints.
    source: https://cloud.google.com/firewall/docs/reference/network-security/rest/v1/organizations.locations.firewallEndpoints
    type: google_network_security_firewall_endpoint
    place: global
    scope: [ parent, location ]
    key: name
  - id: google-network-security-firewall-endpoint-association-name
    kind: unique
    fact: One object has a given name in {parent}/locations/{location}/firewallEndpointAssociations.
    source: https://cloud.google.com/firewall/docs/reference/network-security/rest/v1/projects.locations.firewallEndpointAssociations#FirewallEndpointAssociation
    type: google_network_security_firewall_endpoint_association
    place: global
    scope: [ parent, location ]
    key: name
  - id: google-network-security-gateway-security-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/gatewaySecurityPolicies.
    source: https://cloud.google.com/secure-web-proxy/docs/reference/network-security/rest/v1/projects.locations.gatewaySecurityPolicies
    type: google_network_security_gateway_security_policy
    place: project
    scope: location
    key: name
  - id: google-network-security-gateway-security-policy-rule-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/gatewaySecurityPolicies/{gateway_security_policy}/rules.
    source: https://cloud.google.com/secure-web-proxy/docs/reference/network-security/rest/v1/projects.locations.gatewaySecurityPolicies.rules
    type: google_network_security_gateway_security_policy_rule
    place: project
    scope: [ location, { from: gateway_security_policy, pattern: '[^/]+$' } ]
    key: name
  - id: google-network-security-intercept-deployment-name
    kind: unique
    fact: One object has a given intercept_deployment_id in projects/{project}/locations/{location}/interceptDeployments.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_intercept_deployment
    type: google_network_security_intercept_deployment
    place: project
    scope: location
    key: intercept_deployment_id
  - id: google-network-security-intercept-deployment-group-name
    kind: unique
    fact: One object has a given intercept_deployment_group_id in projects/{project}/locations/{location}/interceptDeploymentGroups.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_intercept_deployment_group
    type: google_network_security_intercept_deployment_group
    place: project
    scope: location
    key: intercept_deployment_group_id
  - id: google-network-security-intercept-endpoint-group-name
    kind: unique
    fact: One object has a given intercept_endpoint_group_id in projects/{project}/locations/{location}/interceptEndpointGroups.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_intercept_endpoint_group
    type: google_network_security_intercept_endpoint_group
    place: project
    scope: location
    key: intercept_endpoint_group_id
  - id: google-network-security-intercept-endpoint-group-association-name
    kind: unique
    fact: One object has a given intercept_endpoint_group_association_id in projects/{project}/locations/{location}/interceptEndpointGroupAssociations.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_intercept_endpoint_group_association
    type: google_network_security_intercept_endpoint_group_association
    place: project
    scope: location
    key: intercept_endpoint_group_association_id
  - id: google-network-security-mirroring-deployment-name
    kind: unique
    fact: One object has a given mirroring_deployment_id in projects/{project}/locations/{location}/mirroringDeployments.
    source: https://cloud.google.com/network-security-integration/docs/reference/rest/v1/projects.locations.mirroringDeployments
    type: google_network_security_mirroring_deployment
    place: project
    scope: location
    key: mirroring_deployment_id
  - id: google-network-security-mirroring-deployment-group-name
    kind: unique
    fact: One object has a given mirroring_deployment_group_id in projects/{project}/locations/{location}/mirroringDeploymentGroups.
    source: https://cloud.google.com/network-security-integration/docs/reference/rest/v1/projects.locations.mirroringDeploymentGroups
    type: google_network_security_mirroring_deployment_group
    place: project
    scope: location
    key: mirroring_deployment_group_id
  - id: google-network-security-mirroring-endpoint-name
    kind: unique
    fact: One object has a given mirroring_endpoint_id in projects/{project}/locations/{location}/mirroringEndpoints.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_mirroring_endpoint
    type: google_network_security_mirroring_endpoint
    place: project
    scope: location
    key: mirroring_endpoint_id
  - id: google-network-security-mirroring-endpoint-group-name
    kind: unique
    fact: One object has a given mirroring_endpoint_group_id in projects/{project}/locations/{location}/mirroringEndpointGroups.
    source: https://cloud.google.com/network-security-integration/docs/reference/rest/v1/projects.locations.mirroringEndpointGroups
    type: google_network_security_mirroring_endpoint_group
    place: project
    scope: location
    key: mirroring_endpoint_group_id
  - id: google-network-security-mirroring-endpoint-group-association-name
    kind: unique
    fact: One object has a given mirroring_endpoint_group_association_id in projects/{project}/locations/{location}/mirroringEndpointGroupAssociations.
    source: https://cloud.google.com/network-security-integration/docs/reference/rest/v1/projects.locations.mirroringEndpointGroupAssociations
    type: google_network_security_mirroring_endpoint_group_association
    place: project
    scope: location
    key: mirroring_endpoint_group_association_id
  - id: google-network-security-security-profile-name
    kind: unique
    fact: One object has a given name in {parent}/locations/{location}/securityProfiles.
    source: https://cloud.google.com/firewall/docs/reference/network-security/rest/v1/organizations.locations.securityProfiles
    type: google_network_security_security_profile
    place: global
    scope: [ parent, location ]
    key: name
  - id: google-network-security-security-profile-group-name
    kind: unique
    fact: One object has a given name in {parent}/locations/{location}/securityProfileGroups.
    source: https://cloud.google.com/firewall/docs/reference/network-security/rest/v1/organizations.locations.securityProfileGroups
    type: google_network_security_security_profile_group
    place: global
    scope: [ parent, location ]
    key: name
  - id: google-network-security-server-tls-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/serverTlsPolicies.
    source: https://cloud.google.com/traffic-director/docs/reference/network-security/rest/v1beta1/projects.locations.serverTlsPolicies
    type: google_network_security_server_tls_policy
    place: project
    scope: location
    key: name
  - id: google-network-security-tls-inspection-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/tlsInspectionPolicies.
    source: https://cloud.google.com/secure-web-proxy/docs/reference/network-security/rest/v1/projects.locations.tlsInspectionPolicies
    type: google_network_security_tls_inspection_policy
    place: project
    scope: location
    key: name
  - id: google-network-security-url-lists-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/urlLists.
    source: https://cloud.google.com/secure-web-proxy/docs/reference/network-security/rest/v1/projects.locations.urlLists
    type: google_network_security_url_lists
    place: project
    scope: location
    key: name
  - id: google-network-services-authz-extension-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/authzExtensions.
    source: https://cloud.google.com/service-extensions/docs/reference/rest/v1beta1/projects.locations.authzExtensions
    type: google_network_services_authz_extension
    place: project
    scope: location
    key: name
  - id: google-network-services-edge-cache-keyset-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/edgeCacheKeysets.
    source: https://cloud.google.com/media-cdn/docs/reference/rest/v1/projects.locations.edgeCacheKeysets
    type: google_network_services_edge_cache_keyset
    place: project
    key: name
  - id: google-network-services-edge-cache-origin-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/edgeCacheOrigins.
    source: https://cloud.google.com/media-cdn/docs/reference/rest/v1/projects.locations.edgeCacheOrigins
    type: google_network_services_edge_cache_origin
    place: project
    key: name
  - id: google-network-services-edge-cache-service-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/edgeCacheServices.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_services_edge_cache_service
    type: google_network_services_edge_cache_service
    place: project
    key: name
  - id: google-network-services-endpoint-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/endpointPolicies.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.endpointPolicies
    type: google_network_services_endpoint_policy
    place: project
    key: name
  - id: google-network-services-gateway-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/gateways.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1/projects.locations.gateways
    type: google_network_services_gateway
    place: project
    scope: location
    key: name
  - id: google-network-services-grpc-route-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/grpcRoutes.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.grpcRoutes
    type: google_network_services_grpc_route
    place: project
    scope: location
    key: name
  - id: google-network-services-http-route-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/httpRoutes.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.httpRoutes
    type: google_network_services_http_route
    place: project
    key: name
  - id: google-network-services-lb-edge-extension-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/lbEdgeExtensions.
    source: https://cloud.google.com/service-extensions/docs/reference/rest/v1beta1/projects.locations.lbEdgeExtensions
    type: google_network_services_lb_edge_extension
    place: project
    scope: location
    key: name
  - id: google-network-services-lb-route-extension-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/lbRouteExtensions.
    source: https://cloud.google.com/service-extensions/docs/reference/rest/v1/projects.locations.lbRouteExtensions
    type: google_network_services_lb_route_extension
    place: project
    scope: location
    key: name
  - id: google-network-services-lb-traffic-extension-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/lbTrafficExtensions.
    source: https://cloud.google.com/service-extensions/docs/reference/rest/v1beta1/projects.locations.lbTrafficExtensions
    type: google_network_services_lb_traffic_extension
    place: project
    scope: location
    key: name
  - id: google-network-services-mesh-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/meshes.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.meshes
    type: google_network_services_mesh
    place: project
    scope: location
    key: name
  - id: google-network-services-multicast-consumer-association-name
    kind: unique
    fact: One object has a given multicast_consumer_association_id in projects/{project}/locations/{location}/multicastConsumerAssociations.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastConsumerAssociations
    type: google_network_services_multicast_consumer_association
    place: project
    scope: location
    key: multicast_consumer_association_id
  - id: google-network-services-multicast-domain-name
    kind: unique
    fact: One object has a given multicast_domain_id in projects/{project}/locations/{location}/multicastDomains.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastDomains
    type: google_network_services_multicast_domain
    place: project
    scope: location
    key: multicast_domain_id
  - id: google-network-services-multicast-domain-activation-name
    kind: unique
    fact: One object has a given multicast_domain_activation_id in projects/{project}/locations/{location}/multicastDomainActivations.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastDomainActivations
    type: google_network_services_multicast_domain_activation
    place: project
    scope: location
    key: multicast_domain_activation_id
  - id: google-network-services-multicast-domain-group-name
    kind: unique
    fact: One object has a given multicast_domain_group_id in projects/{project}/locations/{location}/multicastDomainGroups.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastDomainGroups
    type: google_network_services_multicast_domain_group
    place: project
    scope: location
    key: multicast_domain_group_id
  - id: google-network-services-multicast-group-consumer-activation-name
    kind: unique
    fact: One object has a given multicast_group_consumer_activation_id in projects/{project}/locations/{location}/multicastGroupConsumerActivations.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastGroupConsumerActivations
    type: google_network_services_multicast_group_consumer_activation
    place: project
    scope: location
    key: multicast_group_consumer_activation_id
  - id: google-network-services-multicast-group-producer-activation-name
    kind: unique
    fact: One object has a given multicast_group_producer_activation_id in projects/{project}/locations/{location}/multicastGroupProducerActivations.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastGroupProducerActivations
    type: google_network_services_multicast_group_producer_activation
    place: project
    scope: location
    key: multicast_group_producer_activation_id
  - id: google-network-services-multicast-group-range-name
    kind: unique
    fact: One object has a given multicast_group_range_id in projects/{project}/locations/{location}/multicastGroupRanges.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastGroupRanges
    type: google_network_services_multicast_group_range
    place: project
    scope: location
    key: multicast_group_range_id
  - id: google-network-services-multicast-group-range-activation-name
    kind: unique
    fact: One object has a given multicast_group_range_activation_id in projects/{project}/locations/{location}/multicastGroupRangeActivations.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastGroupRangeActivations
    type: google_network_services_multicast_group_range_activation
    place: project
    scope: location
    key: multicast_group_range_activation_id
  - id: google-network-services-multicast-producer-association-name
    kind: unique
    fact: One object has a given multicast_producer_association_id in projects/{project}/locations/{location}/multicastProducerAssociations.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastProducerAssociations
    type: google_network_services_multicast_producer_association
    place: project
    scope: location
    key: multicast_producer_association_id
  - id: google-network-services-service-binding-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/serviceBindings.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.serviceBindings
    type: google_network_services_service_binding
    place: project
    key: name
  - id: google-network-services-tcp-route-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/tcpRoutes.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.tcpRoutes
    type: google_network_services_tcp_route
    place: project
    key: name
  - id: google-network-services-tls-route-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/tlsRoutes.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.tlsRoutes
    type: google_network_services_tls_route
    place: project
    scope: location
    key: name
  - id: google-network-services-wasm-plugin-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/wasmPlugins.
    source: https://cloud.google.com/service-extensions/docs/reference/rest/v1/projects.locations.wasmPlugins
    type: google_network_services_wasm_plugin
    place: project
    scope: location
    key: name
  - id: google-observability-trace-scope-name
    kind: unique
    fact: One object has a given trace_scope_id in projects/{project}/locations/{location}/traceScopes.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/observability_trace_scope
    type: google_observability_trace_scope
    place: project
    scope: location
    key: trace_scope_id
  - id: google-oracle-database-autonomous-database-name
    kind: unique
    fact: One object has a given autonomous_database_id in projects/{project}/locations/{location}/autonomousDatabases.
    source: https://cloud.google.com/oracle/database/docs/reference/rest/v1/projects.locations.autonomousDatabases
    type: google_oracle_database_autonomous_database
    place: project
    scope: location
    key: autonomous_database_id
  - id: google-oracle-database-cloud-exadata-infrastructure-name
    kind: unique
    fact: One object has a given cloud_exadata_infrastructure_id in projects/{project}/locations/{location}/cloudExadataInfrastructures.
    source: https://cloud.google.com/oracle/database/docs/reference/rest/v1/projects.locations.cloudExadataInfrastructures
    type: google_oracle_database_cloud_exadata_infrastructure
    place: project
    scope: location
    key: cloud_exadata_infrastructure_id
  - id: google-oracle-database-cloud-vm-cluster-name
    kind: unique
    fact: One object has a given cloud_vm_cluster_id in projects/{project}/locations/{location}/cloudVmClusters.
    source: https://cloud.google.com/oracle/database/docs/reference/rest/v1/projects.locations.cloudVmClusters
    type: google_oracle_database_cloud_vm_cluster
    place: project
    scope: location
    key: cloud_vm_cluster_id
  - id: google-oracle-database-db-system-name
    kind: unique
    fact: One object has a given db_system_id in projects/{project}/locations/{location}/dbSystems.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/oracle_database_db_system
    type: google_oracle_database_db_system
    place: project
    scope: location
    key: db_system_id
  - id: google-oracle-database-exadb-vm-cluster-name
    kind: unique
    fact: One object has a given exadb_vm_cluster_id in projects/{project}/locations/{location}/exadbVmClusters.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/oracle_database_exadb_vm_cluster
    type: google_oracle_database_exadb_vm_cluster
    place: project
    scope: location
    key: exadb_vm_cluster_id
  - id: google-oracle-database-exascale-db-storage-vault-name
    kind: unique
    fact: One object has a given exascale_db_storage_vault_id in projects/{project}/locations/{location}/exascaleDbStorageVaults.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/oracle_database_exascale_db_storage_vault
    type: google_oracle_database_exascale_db_storage_vault
    place: project
    scope: location
    key: exascale_db_storage_vault_id
  - id: google-oracle-database-odb-network-name
    kind: unique
    fact: One object has a given odb_network_id in projects/{project}/locations/{location}/odbNetworks.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/oracle_database_odb_network
    type: google_oracle_database_odb_network
    place: project
    scope: location
    key: odb_network_id
  - id: google-oracle-database-odb-subnet-name
    kind: unique
    fact: One object has a given odb_subnet_id in projects/{project}/locations/{location}/odbNetworks/{odbnetwork}/odbSubnets.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/oracle_database_odb_subnet
    type: google_oracle_database_odb_subnet
    place: project
    scope: [ location, { from: odbnetwork, pattern: '[^/]+$' } ]
    key: odb_subnet_id
  - id: google-org-policy-custom-constraint-name
    kind: unique
    fact: One object has a given name in {parent}/customConstraints.
    source: https://docs.cloud.google.com/resource-manager/docs/reference/orgpolicy/rest/v2/organizations.constraints
    type: google_org_policy_custom_constraint
    place: global
    scope: parent
    key: name
  - id: google-org-policy-policy-name
    kind: unique
    fact: One object has a given name in {parent}/policies.
    source: https://docs.cloud.google.com/resource-manager/docs/reference/orgpolicy/rest/v2/organizations.policies
    type: google_org_policy_policy
    place: global
    scope: parent
    key: name
  - id: google-os-config-patch-deployment-name
    kind: unique
    fact: One object has a given patch_deployment_id in projects/{project}/patchDeployments.
    source: https://cloud.google.com/compute/docs/osconfig/rest
    type: google_os_config_patch_deployment
    place: project
    key: patch_deployment_id
  - id: google-os-config-v2-policy-orchestrator-name
    kind: unique
    fact: One object has a given policy_orchestrator_id in projects/{project}/locations/global/policyOrchestrators.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/os_config_v2_policy_orchestrator
    type: google_os_config_v2_policy_orchestrator
    place: project
    key: policy_orchestrator_id
  - id: google-os-config-v2-policy-orchestrator-for-folder-name
    kind: unique
    fact: One object has a given policy_orchestrator_id in folders/{folder_id}/locations/global/policyOrchestrators.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/os_config_v2_policy_orchestrator_for_folder
    type: google_os_config_v2_policy_orchestrator_for_folder
    place: global
    scope: { from: folder_id, pattern: '[^/]+$' }
    key: policy_orchestrator_id
  - id: google-os-config-v2-policy-orchestrator-for-organization-name
    kind: unique
    fact: One object has a given policy_orchestrator_id in organizations/{organization_id}/locations/global/policyOrchestrators.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/os_config_v2_policy_orchestrator_for_organization
    type: google_os_config_v2_policy_orchestrator_for_organization
    place: global
    scope: { from: organization_id, pattern: '[^/]+$' }
    key: policy_orchestrator_id
  - id: google-parallelstore-instance-name
    kind: unique
    fact: One object has a given instance_id in projects/{project}/locations/{location}/instances.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/parallelstore_instance
    type: google_parallelstore_instance
    place: project
    scope: location
    key: instance_id
  - id: google-parameter-manager-parameter-name
    kind: unique
    fact: One object has a given parameter_id in projects/{project}/locations/global/parameters.
    source: https://cloud.google.com/secret-manager/parameter-manager/docs/reference/rest/v1/projects.locations.parameters
    type: google_parameter_manager_parameter
    place: project
    key: parameter_id
  - id: google-parameter-manager-parameter-version-name
    kind: unique
    fact: One object has a given parameter_version_id in {parameter}/versions.
    source: https://cloud.google.com/secret-manager/parameter-manager/docs/reference/rest/v1/projects.locations.parameters.versions
    type: google_parameter_manager_parameter_version
    place: global
    scope: parameter
    key: parameter_version_id
  - id: google-parameter-manager-regional-parameter-name
    kind: unique
    fact: One object has a given parameter_id in projects/{project}/locations/{location}/parameters.
    source: https://cloud.google.com/secret-manager/parameter-manager/docs/reference/rest/v1/projects.locations.parameters
    type: google_parameter_manager_regional_parameter
    place: project
    scope: location
    key: parameter_id
  - id: google-privateca-ca-pool-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/caPools.
    source: https://cloud.google.com/certificate-authority-service/docs/reference/rest/v1/projects.locations.caPools
    type: google_privateca_ca_pool
    place: project
    scope: location
    key: name
  - id: google-privateca-certificate-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/caPools/{pool}/certificates.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/privateca_certificate
    type: google_privateca_certificate
    place: project
    scope: [ location, { from: pool, pattern: '[^/]+$' } ]
    key: name
  - id: google-privateca-certificate-authority-name
    kind: unique
    fact: One object has a given certificate_authority_id in projects/{project}/locations/{location}/caPools/{pool}/certificateAuthorities.
    source: https://cloud.google.com/certificate-authority-service/docs/reference/rest
    type: google_privateca_certificate_authority
    place: project
    scope: [ location, { from: pool, pattern: '[^/]+$' } ]
    key: certificate_authority_id
  - id: google-privateca-certificate-template-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/certificateTemplates.
    source: https://cloud.google.com/certificate-authority-service/docs/reference/rest
    type: google_privateca_certificate_template
    place: project
    scope: location
    key: name
  - id: google-privileged-access-manager-entitlement-name
    kind: unique
    fact: One object has a given entitlement_id in {parent}/locations/{location}/entitlements.
    source: https://cloud.google.com/iam/docs/reference/pam/rest
    type: google_privileged_access_manager_entitlement
    place: global
    scope: [ parent, location ]
    key: entitlement_id
  - id: google-pubsub-schema-name
    kind: unique
    fact: One object has a given name in projects/{project}/schemas.
    source: https://cloud.google.com/pubsub/docs/reference/rest/v1/projects.schemas
    type: google_pubsub_schema
    place: project
    key: name
  - id: google-pubsub-lite-reservation-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/reservations.
    source: https://cloud.google.com/pubsub/lite/docs/reference/rest/v1/admin.projects.locations.reservations
    type: google_pubsub_lite_reservation
    place: region
    key: name
  - id: google-pubsub-lite-subscription-name
    kind: unique
    fact: One object has a given name in {region}:projects/{project}/locations/{zone}/subscriptions.
    source: https://cloud.google.com/pubsub/lite/docs/reference/rest/v1/admin.projects.locations.subscriptions
    type: google_pubsub_lite_subscription
    place: global
    scope: [ region, { from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' } ]
    key: name
  - id: google-pubsub-lite-topic-name
    kind: unique
    fact: One object has a given name in {region}:projects/{project}/locations/{zone}/topics.
    source: https://cloud.google.com/pubsub/lite/docs/reference/rest/v1/admin.projects.locations.topics
    type: google_pubsub_lite_topic
    place: global
    scope: [ region, { from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' } ]
    key: name
  - id: google-redis-cluster-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/clusters.
    source: https://cloud.google.com/memorystore/docs/cluster/reference/rest/v1/projects.locations.clusters
    type: google_redis_cluster
    place: region
    key: name
  - id: google-redis-instance-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/instances.
    source: https://cloud.google.com/memorystore/docs/redis/reference/rest/v1/projects.locations.instances
    type: google_redis_instance
    place: region
    key: name
  - id: google-secret-manager-secret-name
    kind: unique
    fact: One object has a given secret_id in projects/{project}/secrets.
    source: https://cloud.google.com/secret-manager/docs/reference/rest/v1/projects.secrets
    type: google_secret_manager_secret
    place: project
    key: secret_id
  - id: google-secret-manager-regional-secret-name
    kind: unique
    fact: One object has a given secret_id in projects/{project}/locations/{location}/secrets.
    source: https://cloud.google.com/secret-manager/docs/reference/rest/v1/projects.locations.secrets
    type: google_secret_manager_regional_secret
    place: project
    scope: location
    key: secret_id
  - id: google-secure-source-manager-branch-rule-name
    kind: unique
    fact: One object has a given branch_rule_id in projects/{project}/locations/{location}/repositories/{repository_id}/branchRules.
    source: https://cloud.google.com/secure-source-manager/docs/reference/rest/v1/projects.locations.repositories.branchRules
    type: google_secure_source_manager_branch_rule
    place: project
    scope: [ location, { from: repository_id, pattern: '[^/]+$' } ]
    key: branch_rule_id
  - id: google-secure-source-manager-hook-name
    kind: unique
    fact: One object has a given hook_id in projects/{project}/locations/{location}/repositories/{repository_id}/hooks.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/secure_source_manager_hook
    type: google_secure_source_manager_hook
    place: project
    scope: [ location, { from: repository_id, pattern: '[^/]+$' } ]
    key: hook_id
  - id: google-secure-source-manager-instance-name
    kind: unique
    fact: One object has a given instance_id in projects/{project}/locations/{location}/instances.
    source: https://cloud.google.com/secure-source-manager/docs/reference/rest/v1/projects.locations.instances
    type: google_secure_source_manager_instance
    place: project
    scope: location
    key: instance_id
  - id: google-secure-source-manager-repository-name
    kind: unique
    fact: One object has a given repository_id in projects/{project}/locations/{location}/repositories.
    source: https://cloud.google.com/secure-source-manager/docs/reference/rest/v1/projects.locations.repositories
    type: google_secure_source_manager_repository
    place: project
    scope: location
    key: repository_id
  - id: google-scc-folder-notification-config-name
    kind: unique
    fact: One object has a given config_id in folders/{folder}/notificationConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/folders.notificationConfigs
    type: google_scc_folder_notification_config
    place: global
    scope: { from: folder, pattern: '[^/]+$' }
    key: config_id
  - id: google-scc-folder-scc-big-query-export-name
    kind: unique
    fact: One object has a given big_query_export_id in folders/{folder}/bigQueryExports.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/folders.bigQueryExports
    type: google_scc_folder_scc_big_query_export
    place: global
    scope: { from: folder, pattern: '[^/]+$' }
    key: big_query_export_id
  - id: google-scc-mute-config-name
    kind: unique
    fact: One object has a given mute_config_id in {parent}/muteConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/organizations.muteConfigs
    type: google_scc_mute_config
    place: global
    scope: parent
    key: mute_config_id
    certainty: possible
  - id: google-scc-notification-config-name
    kind: unique
    fact: One object has a given config_id in organizations/{organization}/notificationConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/organizations.notificationConfigs
    type: google_scc_notification_config
    place: global
    scope: { from: organization, pattern: '[^/]+$' }
    key: config_id
    certainty: possible
  - id: google-scc-organization-scc-big-query-export-name
    kind: unique
    fact: One object has a given big_query_export_id in organizations/{organization}/bigQueryExports.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/organizations.bigQueryExports
    type: google_scc_organization_scc_big_query_export
    place: global
    scope: { from: organization, pattern: '[^/]+$' }
    key: big_query_export_id
  - id: google-scc-project-notification-config-name
    kind: unique
    fact: One object has a given config_id in projects/{project}/notificationConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/projects.notificationConfigs
    type: google_scc_project_notification_config
    place: project
    key: config_id
    certainty: possible
  - id: google-scc-project-scc-big-query-export-name
    kind: unique
    fact: One object has a given big_query_export_id in projects/{project}/bigQueryExports.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/projects.bigQueryExports
    type: google_scc_project_scc_big_query_export
    place: project
    key: big_query_export_id
  - id: google-scc-v2-folder-mute-config-name
    kind: unique
    fact: One object has a given mute_config_id in folders/{folder}/locations/{location}/muteConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/folders.muteConfigs
    type: google_scc_v2_folder_mute_config
    place: global
    scope: [ { from: folder, pattern: '[^/]+$' }, location ]
    key: mute_config_id
  - id: google-scc-v2-folder-notification-config-name
    kind: unique
    fact: One object has a given config_id in folders/{folder}/locations/{location}/notificationConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/folders.locations.notificationConfigs
    type: google_scc_v2_folder_notification_config
    place: global
    scope: [ { from: folder, pattern: '[^/]+$' }, location ]
    key: config_id
  - id: google-scc-v2-folder-scc-big-query-export-name
    kind: unique
    fact: One object has a given big_query_export_id in folders/{folder}/locations/{location}/bigQueryExports.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/folders.locations.bigQueryExports
    type: google_scc_v2_folder_scc_big_query_export
    place: global
    scope: [ { from: folder, pattern: '[^/]+$' }, location ]
    key: big_query_export_id
  - id: google-scc-v2-organization-mute-config-name
    kind: unique
    fact: One object has a given mute_config_id in organizations/{organization}/locations/{location}/muteConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/organizations.muteConfigs
    type: google_scc_v2_organization_mute_config
    place: global
    scope: [ { from: organization, pattern: '[^/]+$' }, location ]
    key: mute_config_id
  - id: google-scc-v2-organization-notification-config-name
    kind: unique
    fact: One object has a given config_id in organizations/{organization}/locations/{location}/notificationConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/organizations.locations.notificationConfigs
    type: google_scc_v2_organization_notification_config
    place: global
    scope: [ { from: organization, pattern: '[^/]+$' }, location ]
    key: config_id
    certainty: possible
  - id: google-scc-v2-organization-scc-big-query-export-name
    kind: unique
    fact: One object has a given big_query_export_id in organizations/{organization}/locations/{location}/bigQueryExports.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/organizations.locations.bigQueryExports
    type: [ google_scc_v2_organization_scc_big_query_export, google_scc_v2_organization_scc_big_query_exports ]
    place: global
    scope: [ { from: organization, pattern: '[^/]+$' }, location ]
    key: big_query_export_id
  - id: google-scc-v2-project-mute-config-name
    kind: unique
    fact: One object has a given mute_config_id in projects/{project}/locations/{location}/muteConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/projects.muteConfigs
    type: google_scc_v2_project_mute_config
    place: project
    scope: location
    key: mute_config_id
  - id: google-scc-v2-project-notification-config-name
    kind: unique
    fact: One object has a given config_id in projects/{project}/locations/{location}/notificationConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/projects.locations.notificationConfigs
    type: google_scc_v2_project_notification_config
    place: project
    scope: location
    key: config_id
  - id: google-scc-v2-project-scc-big-query-export-name
    kind: unique
    fact: One object has a given big_query_export_id in projects/{project}/locations/{location}/bigQueryExports.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/projects.locations.bigQueryExports
    type: google_scc_v2_project_scc_big_query_export
    place: project
    scope: location
    key: big_query_export_id
  - id: google-securityposture-posture-name
    kind: unique
    fact: One object has a given posture_id in {parent}/locations/{location}/postures.
    source: https://cloud.google.com/security-command-center/docs/reference/securityposture/rest/v1/Posture
    type: google_securityposture_posture
    place: global
    scope: [ parent, location ]
    key: posture_id
  - id: google-securityposture-posture-deployment-name
    kind: unique
    fact: One object has a given posture_deployment_id in {parent}/locations/{location}/postureDeployments.
    source: https://cloud.google.com/security-command-center/docs/reference/securityposture/rest/v1/organizations.locations.postureDeployments
    type: google_securityposture_posture_deployment
    place: global
    scope: [ parent, location ]
    key: posture_deployment_id
  - id: google-service-directory-endpoint-name
    kind: unique
    fact: One object has a given endpoint_id in {service}/endpoints.
    source: https://cloud.google.com/service-directory/docs/reference/rest/v1/projects.locations.namespaces.services.endpoints
    type: google_service_directory_endpoint
    place: global
    scope: service
    key: endpoint_id
    certainty: possible
  - id: google-service-directory-namespace-name
    kind: unique
    fact: One object has a given namespace_id in projects/{project}/locations/{location}/namespaces.
    source: https://cloud.google.com/service-directory/docs/reference/rest/v1/projects.locations.namespaces
    type: google_service_directory_namespace
    place: project
    scope: location
    key: namespace_id
  - id: google-service-directory-service-name
    kind: unique
    fact: One object has a given service_id in {namespace}/services.
    source: https://cloud.google.com/service-directory/docs/reference/rest/v1/projects.locations.namespaces.services
    type: google_service_directory_service
    place: global
    scope: namespace
    key: service_id
    certainty: possible
  - id: google-spanner-backup-schedule-name
    kind: unique
    fact: One object has a given name in projects/{project}/instances/{instance}/databases/{database}/backupSchedules.
    source: https://cloud.google.com/spanner/docs/reference/rest/v1/projects.instances.databases.backupSchedules
    type: google_spanner_backup_schedule
    place: project
    scope: [ { from: instance, pattern: '[^/]+$' }, { from: database, pattern: '[^/]+$' } ]
    key: name
  - id: google-spanner-database-name
    kind: unique
    fact: One object has a given name in projects/{project}/instances/{instance}/databases.
    source: https://cloud.google.com/spanner/docs/reference/rest/v1/projects.instances.databases
    type: google_spanner_database
    place: project
    scope: { from: instance, pattern: '[^/]+$' }
    key: name
  - id: google-spanner-instance-name
    kind: unique
    fact: One object has a given name in projects/{project}/instances.
    source: https://cloud.google.com/spanner/docs/reference/rest/v1/projects.instances
    type: google_spanner_instance
    place: project
    key: name
  - id: google-spanner-instance-config-name
    kind: unique
    fact: One object has a given name in projects/{project}/instanceConfigs.
    source: https://cloud.google.com/spanner/docs/reference/rest/v1/projects.instanceConfigs
    type: google_spanner_instance_config
    place: project
    key: name
  - id: google-spanner-instance-partition-name
    kind: unique
    fact: One object has a given name in projects/{project}/instances/{instance}/instancePartitions.
    source: https://cloud.google.com/spanner/docs/reference/rest/v1/projects.instances.instancePartitions
    type: google_spanner_instance_partition
    place: project
    scope: { from: instance, pattern: '[^/]+$' }
    key: name
  - id: google-sql-database-name
    kind: unique
    fact: One object has a given name in projects/{project}/instances/{instance}/databases.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database
    type: google_sql_database
    place: project
    scope: { from: instance, pattern: '[^/]+$' }
    key: name
  - id: google-sql-source-representation-instance-name
    kind: unique
    fact: One object has a given name in projects/{project}/instances.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_source_representation_instance
    type: google_sql_source_representation_instance
    place: project
    key: name
  - id: google-storage-folder-name
    kind: unique
    fact: One object has a given name in b/{bucket}/folders.
    source: https://cloud.google.com/storage/docs/json_api/v1/folders
    type: google_storage_folder
    place: global
    scope: { from: bucket, pattern: '[^/]+$' }
    key: name
  - id: google-storage-managed-folder-name
    kind: unique
    fact: One object has a given name in b/{bucket}/managedFolders.
    source: https://cloud.google.com/storage/docs/json_api/v1/managedFolder
    type: google_storage_managed_folder
    place: global
    scope: { from: bucket, pattern: '[^/]+$' }
    key: name
  - id: google-storage-batch-operations-job-name
    kind: unique
    fact: One object has a given job_id in projects/{project}/locations/global/jobs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_batch_operations_job
    type: google_storage_batch_operations_job
    place: project
    key: job_id
  - id: google-storage-insights-dataset-config-name
    kind: unique
    fact: One object has a given dataset_config_id in projects/{project}/locations/{location}/datasetConfigs.
    source: https://cloud.google.com/storage/docs/insights/reference/rest/v1/projects.locations.datasetConfigs
    type: google_storage_insights_dataset_config
    place: project
    scope: location
    key: dataset_config_id
  - id: google-storage-transfer-agent-pool-name
    kind: unique
    fact: One object has a given name in projects/{project}/agentPools.
    source: https://cloud.google.com/storage-transfer/docs/reference/rest/v1/projects.agentPools
    type: google_storage_transfer_agent_pool
    place: project
    key: name
  - id: google-transcoder-job-template-name
    kind: unique
    fact: One object has a given job_template_id in projects/{project}/locations/{location}/jobTemplates.
    source: https://cloud.google.com/transcoder/docs/reference/rest/v1/projects.locations.jobTemplates
    type: google_transcoder_job_template
    place: project
    scope: location
    key: job_template_id
  - id: google-vector-search-collection-name
    kind: unique
    fact: One object has a given collection_id in projects/{project}/locations/{location}/collections.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/vector_search_collection
    type: google_vector_search_collection
    place: project
    scope: location
    key: collection_id
  - id: google-vertex-ai-deployment-resource-pool-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/deploymentResourcePools.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.deploymentResourcePools
    type: google_vertex_ai_deployment_resource_pool
    place: region
    key: name
  - id: google-vertex-ai-endpoint-name
    kind: unique
    fact: One object has a given name in {region}:projects/{project}/locations/{location}/endpoints.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.endpoints
    type: google_vertex_ai_endpoint
    place: region
    scope: location
    key: name
  - id: google-vertex-ai-feature-group-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/featureGroups.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.featureGroups
    type: google_vertex_ai_feature_group
    place: region
    key: name
  - id: google-vertex-ai-feature-group-feature-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/featureGroups/{feature_group}/features.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1beta1/projects.locations.featureGroups.features
    type: google_vertex_ai_feature_group_feature
    place: region
    scope: { from: feature_group, pattern: '[^/]+$' }
    key: name
  - id: google-vertex-ai-feature-online-store-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/featureOnlineStores.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.featureOnlineStores
    type: google_vertex_ai_feature_online_store
    place: region
    key: name
  - id: google-vertex-ai-feature-online-store-featureview-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/featureOnlineStores/{feature_online_store}/featureViews.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.featureOnlineStores.featureViews
    type: google_vertex_ai_feature_online_store_featureview
    place: region
    scope: { from: feature_online_store, pattern: '[^/]+$' }
    key: name
  - id: google-vertex-ai-featurestore-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/featurestores.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.featurestores
    type: google_vertex_ai_featurestore
    place: region
    key: name
  - id: google-vmwareengine-cluster-name
    kind: unique
    fact: One object has a given name in {parent}/clusters.
    source: https://cloud.google.com/vmware-engine/docs/reference/rest/v1/projects.locations.privateClouds.clusters
    type: google_vmwareengine_cluster
    place: global
    scope: parent
    key: name
  - id: google-vmwareengine-datastore-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/datastores.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/vmwareengine_datastore
    type: google_vmwareengine_datastore
    place: project
    scope: location
    key: name
  - id: google-vmwareengine-external-access-rule-name
    kind: unique
    fact: One object has a given name in {parent}/externalAccessRules.
    source: https://cloud.google.com/vmware-engine/docs/reference/rest/v1/projects.locations.networkPolicies.externalAccessRules
    type: google_vmwareengine_external_access_rule
    place: global
    scope: parent
    key: name
  - id: google-vmwareengine-external-address-name
    kind: unique
    fact: One object has a given name in {parent}/externalAddresses.
    source: https://cloud.google.com/vmware-engine/docs/reference/rest/v1/projects.locations.privateClouds.externalAddresses
    type: google_vmwareengine_external_address
    place: global
    scope: parent
    key: name
  - id: google-vmwareengine-network-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/vmwareEngineNetworks.
    source: https://cloud.google.com/vmware-engine/docs/reference/rest/v1/projects.locations.vmwareEngineNetworks
    type: google_vmwareengine_network
    place: project
    scope: location
    key: name
  - id: google-vmwareengine-network-peering-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/global/networkPeerings.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/networks/addPeering
    type: google_vmwareengine_network_peering
    place: project
    key: name
  - id: google-vmwareengine-network-policy-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/networkPolicies.
    source: https://cloud.google.com/vmware-engine/docs/reference/rest/v1/projects.locations.networkPolicies
    type: google_vmwareengine_network_policy
    place: project
    scope: location
    key: name
  - id: google-vmwareengine-private-cloud-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/privateClouds.
    source: https://cloud.google.com/vmware-engine/docs/reference/rest/v1/projects.locations.privateClouds
    type: google_vmwareengine_private_cloud
    place: project
    scope: location
    key: name
  - id: google-vpc-access-connector-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/connectors.
    source: https://cloud.google.com/vpc/docs/reference/vpcaccess/rest/v1/projects.locations.connectors
    type: google_vpc_access_connector
    place: region
    key: name
  - id: google-workbench-instance-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{location}/instances.
    source: https://cloud.google.com/vertex-ai/docs/workbench/reference/rest/v2/projects.locations.instances
    type: google_workbench_instance
    place: project
    scope: location
    key: name
  - id: google-workflows-workflow-name
    kind: unique
    fact: One object has a given name in projects/{project}/locations/{region}/workflows.
    source: https://cloud.google.com/workflows/docs/reference/rest/v1/projects.locations.workflows
    type: google_workflows_workflow
    place: region
    key: name
  - id: google-workstations-workstation-name
    kind: unique
    fact: One object has a given workstation_id in projects/{project}/locations/{location}/workstationClusters/{workstation_cluster_id}/workstationConfigs/{workstation_config_id}/workstations.
    source: https://cloud.google.com/workstations/docs/reference/rest/v1/projects.locations.workstationClusters.workstationConfigs.workstations
    type: google_workstations_workstation
    place: project
    scope: [ location, { from: workstation_cluster_id, pattern: '[^/]+$' }, { from: workstation_config_id, pattern: '[^/]+$' } ]
    key: workstation_id
  - id: google-workstations-workstation-cluster-name
    kind: unique
    fact: One object has a given workstation_cluster_id in projects/{project}/locations/{location}/workstationClusters.
    source: https://cloud.google.com/workstations/docs/reference/rest/v1/projects.locations.workstationClusters/create
    type: google_workstations_workstation_cluster
    place: project
    scope: location
    key: workstation_cluster_id
  - id: google-workstations-workstation-config-name
    kind: unique
    fact: One object has a given workstation_config_id in projects/{project}/locations/{location}/workstationClusters/{workstation_cluster_id}/workstationConfigs.
    source: https://cloud.google.com/workstations/docs/reference/rest/v1/projects.locations.workstationClusters.workstationConfigs/create
    type: google_workstations_workstation_config
    place: project
    scope: [ location, { from: workstation_cluster_id, pattern: '[^/]+$' } ]
    key: workstation_config_id
  - id: google-folder-access-approval-settings-single
    kind: clobber
    fact: There is one google_folder_access_approval_settings at folders/{folder_id}/accessApprovalSettings, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/access-approval/docs/reference/rest/v1/folders
    type: google_folder_access_approval_settings
    place: global
    key: folder_id
  - id: google-organization-access-approval-settings-single
    kind: clobber
    fact: There is one google_organization_access_approval_settings at organizations/{organization_id}/accessApprovalSettings, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/access-approval/docs/reference/rest/v1/organizations
    type: google_organization_access_approval_settings
    place: global
    key: organization_id
  - id: google-project-access-approval-settings-single
    kind: clobber
    fact: There is one google_project_access_approval_settings at projects/{project_id}/accessApprovalSettings, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/access-approval/docs/reference/rest/v1/projects
    type: google_project_access_approval_settings
    place: global
    key: project_id
  - id: google-app-engine-application-url-dispatch-rules-single
    kind: clobber
    fact: There is one google_app_engine_application_url_dispatch_rules at {project}, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/appengine/docs/admin-api/reference/rest/v1/apps#UrlDispatchRule
    type: google_app_engine_application_url_dispatch_rules
    place: project
  - id: google-bigquery-bi-reservation-single
    kind: clobber
    fact: There is one google_bigquery_bi_reservation at projects/{project}/locations/{location}/biReservation, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/bigquery/docs/reference/reservations/rest/v1/BiReservation
    type: google_bigquery_bi_reservation
    place: project
    key: location
  - id: google-binary-authorization-policy-single
    kind: clobber
    fact: There is one google_binary_authorization_policy at projects/{project}, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/binary-authorization/docs/reference/rest/
    type: google_binary_authorization_policy
    place: project
  - id: google-billing-project-info-single
    kind: clobber
    fact: There is one google_billing_project_info at projects/{project}, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/billing/docs/reference/rest/v1/projects
    type: google_billing_project_info
    place: project
  - id: google-compute-instance-settings-single
    kind: clobber
    fact: There is one google_compute_instance_settings at projects/{project}/zones/{zone}/instanceSettings, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/compute/docs/reference/rest/beta/instanceSettings
    type: google_compute_instance_settings
    place: project
    key: zone
  - id: google-data-lineage-config-single
    kind: clobber
    fact: There is one google_data_lineage_config at {parent}/locations/{location}/config, and deleting the old entry removes or resets it.
    source: https://docs.cloud.google.com/dataplex/docs/reference/data-lineage/rest/v1/folders.locations.config
    type: google_data_lineage_config
    place: global
    scope: parent
    key: location
  - id: google-dataplex-entry-single
    kind: clobber
    fact: There is one google_dataplex_entry at projects/{project}/locations/{location}/entryGroups/{entry_group_id}/entries/{entry_id}, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/dataplex/docs/reference/rest/v1/projects.locations.entryGroups.entries
    type: google_dataplex_entry
    place: project
    scope: [ location, { from: entry_group_id, pattern: '[^/]+$' }, { from: entry_id, pattern: '[^/]+$' } ]
  - id: google-discovery-engine-cmek-config-single
    kind: clobber
    fact: There is one google_discovery_engine_cmek_config at projects/{project}/locations/{location}/cmekConfigs/{cmek_config_id}, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/generative-ai-app-builder/docs/reference/rest/v1/projects.locations.cmekConfigs
    type: google_discovery_engine_cmek_config
    place: project
    scope: location
    key: cmek_config_id
  - id: google-firebase-app-check-service-config-single
    kind: clobber
    fact: There is one google_firebase_app_check_service_config at projects/{project}/services/{service_id}, and deleting the old entry removes or resets it.
    source: https://firebase.google.com/docs/reference/appcheck/rest/v1/projects.services
    type: google_firebase_app_check_service_config
    place: project
    key: service_id
  - id: google-iap-settings-single
    kind: clobber
    fact: There is one google_iap_settings at {name}/iapSettings, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/iap/docs/reference/rest/v1/IapSettings
    type: google_iap_settings
    place: global
    key: name
  - id: google-kms-autokey-config-single
    kind: clobber
    fact: There is one google_kms_autokey_config at folders/{folder}/autokeyConfig, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/kms/docs/reference/rest/v1/AutokeyConfig
    type: google_kms_autokey_config
    place: global
    key: folder
  - id: google-kms-project-autokey-config-single
    kind: clobber
    fact: There is one google_kms_project_autokey_config at projects/{project}/autokeyConfig, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/kms/docs/reference/rest/v1/AutokeyConfig
    type: google_kms_project_autokey_config
    place: project
  - id: google-memorystore-instance-desired-user-created-endpoints-single
    kind: clobber
    fact: There is one google_memorystore_instance_desired_user_created_endpoints at projects/{project}/locations/{region}/instances/{name}, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/memorystore/docs/valkey/reference/rest/v1/projects.locations.instances
    type: google_memorystore_instance_desired_user_created_endpoints
    place: region
    key: name
  - id: google-network-connectivity-group-single
    kind: clobber
    fact: There is one google_network_connectivity_group at projects/{project}/locations/global/hubs/{hub}/groups/{name}, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1beta/projects.locations.global.hubs.groups
    type: google_network_connectivity_group
    place: project
    scope: { from: hub, pattern: '[^/]+$' }
    key: name
  - id: google-redis-cluster-user-created-connections-single
    kind: clobber
    fact: There is one google_redis_cluster_user_created_connections at projects/{project}/locations/{region}/clusters/{name}, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/memorystore/docs/cluster/reference/rest/v1/projects.locations.clusters
    type: google_redis_cluster_user_created_connections
    place: region
    key: name
  - id: google-vertex-ai-rag-engine-config-single
    kind: clobber
    fact: There is one google_vertex_ai_rag_engine_config at projects/{project}/locations/{region}/ragEngineConfig, and deleting the old entry removes or resets it.
    source: https://cloud.google.com/vertex-ai/generative-ai/docs/reference/rest/v1/RagEngineConfig
    type: google_vertex_ai_rag_engine_config
    place: region
