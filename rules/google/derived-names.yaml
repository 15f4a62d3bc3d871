# Written by `npx tsx scripts/catalog/derive-google-names.ts MAGIC_MODULES_CHECKOUT`. Change that script, not this file.

version: 1
defaults:
  kind: unique
  error: Error 409
rules:
  - id: google-alloydb-backup-name
    fact: One object has a given backup_id in projects/{project}/locations/{location}/backups.
    source: https://cloud.google.com/alloydb/docs/reference/rest/v1/projects.locations.backups/create
    place: project
    type: google_alloydb_backup
    scope: location
    key: backup_id
    examples: { same: { location: main, backup_id: one }, different: { backup_id: two } }
  - id: google-alloydb-cluster-name
    fact: One object has a given cluster_id in projects/{project}/locations/{location}/clusters.
    source: https://cloud.google.com/alloydb/docs/reference/rest/v1/projects.locations.clusters/create
    place: project
    type: google_alloydb_cluster
    scope: location
    key: cluster_id
    examples: { same: { location: main, cluster_id: one }, different: { cluster_id: two } }
  - id: google-alloydb-instance-name
    fact: One object has a given instance_id in {cluster}/instances.
    source: https://cloud.google.com/alloydb/docs/reference/rest/v1/projects.locations.clusters.instances/create
    place: global
    type: google_alloydb_instance
    scope: cluster
    key: instance_id
    examples: { same: { cluster: main, instance_id: one }, different: { instance_id: two } }
  - id: google-alloydb-user-name
    fact: One object has a given user_id in {cluster}/users.
    source: https://cloud.google.com/alloydb/docs/reference/rest/v1/projects.locations.clusters.users/create
    place: global
    type: google_alloydb_user
    scope: cluster
    key: user_id
    examples: { same: { cluster: main, user_id: one }, different: { user_id: two } }
  - id: google-apigee-api-product-name
    fact: One object has a given name in {org_id}/apiproducts.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.apiproducts#ApiProduct
    place: global
    type: google_apigee_api_product
    scope: org_id
    key: name
    examples: { same: { org_id: main, name: one }, different: { name: two } }
  - id: google-apigee-app-group-name
    fact: One object has a given name in {org_id}/appgroups.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.appgroups
    place: global
    type: google_apigee_app_group
    scope: org_id
    key: name
    examples: { same: { org_id: main, name: one }, different: { name: two } }
  - id: google-apigee-data-collector-name
    fact: One object has a given data_collector_id in {org_id}/datacollectors.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.datacollectors
    place: global
    type: google_apigee_data_collector
    scope: org_id
    key: data_collector_id
    examples: { same: { org_id: main, data_collector_id: one }, different: { data_collector_id: two } }
  - id: google-apigee-developer-name
    fact: One object has a given email in {org_id}/developers.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.developers
    place: global
    type: google_apigee_developer
    scope: org_id
    key: email
    examples: { same: { org_id: main, email: one }, different: { email: two } }
  - id: google-apigee-developer-app-name
    fact: One object has a given name in {org_id}/developers/{developer_email}/apps.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.developers.apps
    place: global
    type: google_apigee_developer_app
    scope: [org_id, { from: developer_email, pattern: '[^/]+$' }]
    key: name
    examples: { same: { org_id: main, developer_email: main, name: one }, different: { name: two } }
  - id: google-apigee-dns-zone-name
    fact: One object has a given dns_zone_id in {org_id}/dnsZones.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.dnsZones/create
    place: global
    type: google_apigee_dns_zone
    scope: org_id
    key: dns_zone_id
    examples: { same: { org_id: main, dns_zone_id: one }, different: { dns_zone_id: two } }
  - id: google-apigee-endpoint-attachment-name
    fact: One object has a given endpoint_attachment_id in {org_id}/endpointAttachments.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.endpointAttachments/create
    place: global
    type: google_apigee_endpoint_attachment
    scope: org_id
    key: endpoint_attachment_id
    examples: { same: { org_id: main, endpoint_attachment_id: one }, different: { endpoint_attachment_id: two } }
  - id: google-apigee-env-keystore-name
    fact: One object has a given name in {env_id}/keystores.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.environments.keystores/create
    place: global
    type: google_apigee_env_keystore
    scope: env_id
    key: name
    examples: { same: { env_id: main, name: one }, different: { name: two } }
  - id: google-apigee-env-references-name
    fact: One object has a given name in {env_id}/references.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.environments.references/create
    place: global
    type: google_apigee_env_references
    scope: env_id
    key: name
    examples: { same: { env_id: main, name: one }, different: { name: two } }
  - id: google-apigee-envgroup-name
    fact: One object has a given name in {org_id}/envgroups.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.envgroups/create
    place: global
    type: google_apigee_envgroup
    scope: org_id
    key: name
    examples: { same: { org_id: main, name: one }, different: { name: two } }
  - id: google-apigee-environment-name
    fact: One object has a given name in {org_id}/environments.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.environments/create
    place: global
    type: google_apigee_environment
    scope: org_id
    key: name
    examples: { same: { org_id: main, name: one }, different: { name: two } }
  - id: google-apigee-environment-keyvaluemaps-entries-name
    fact: One object has a given name in {env_keyvaluemap_id}/entries.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.keyvaluemaps.entries/create
    place: global
    type: google_apigee_environment_keyvaluemaps_entries
    scope: env_keyvaluemap_id
    key: name
    examples: { same: { env_keyvaluemap_id: main, name: one }, different: { name: two } }
  - id: google-apigee-instance-name
    fact: One object has a given name in {org_id}/instances.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.instances/create
    place: global
    type: google_apigee_instance
    scope: org_id
    key: name
    examples: { same: { org_id: main, name: one }, different: { name: two } }
  - id: google-apigee-keystores-aliases-self-signed-cert-name
    fact: One object has a given alias in organizations/{org_id}/environments/{environment}/keystores/{keystore}/aliases.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.environments.keystores.aliases/create
    place: global
    type: google_apigee_keystores_aliases_self_signed_cert
    scope:
      [
        { from: org_id, pattern: '[^/]+$' },
        { from: environment, pattern: '[^/]+$' },
        { from: keystore, pattern: '[^/]+$' },
      ]
    key: alias
    examples: { same: { org_id: main, environment: main, keystore: main, alias: one }, different: { alias: two } }
  - id: google-apigee-nat-address-name
    fact: One object has a given name in {instance_id}/natAddresses.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.instances.natAddresses
    place: global
    type: google_apigee_nat_address
    scope: instance_id
    key: name
    examples: { same: { instance_id: main, name: one }, different: { name: two } }
  - id: google-apigee-security-action-name
    fact: One object has a given security_action_id in organizations/{org_id}/environments/{env_id}/securityActions.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.environments.securityActions/create
    place: global
    type: google_apigee_security_action
    scope: [{ from: org_id, pattern: '[^/]+$' }, { from: env_id, pattern: '[^/]+$' }]
    key: security_action_id
    examples: { same: { org_id: main, env_id: main, security_action_id: one }, different: { security_action_id: two } }
  - id: google-apigee-security-feedback-name
    fact: One object has a given feedback_id in {org_id}/securityFeedback.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.securityFeedback/create
    place: global
    type: google_apigee_security_feedback
    scope: org_id
    key: feedback_id
    examples: { same: { org_id: main, feedback_id: one }, different: { feedback_id: two } }
  - id: google-apigee-security-monitoring-condition-name
    fact: One object has a given condition_id in {org_id}/securityMonitoringConditions.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.securityMonitoringConditions/create
    place: global
    type: google_apigee_security_monitoring_condition
    scope: org_id
    key: condition_id
    examples: { same: { org_id: main, condition_id: one }, different: { condition_id: two } }
  - id: google-apigee-security-profile-v2-name
    fact: One object has a given profile_id in {org_id}/securityProfilesV2.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.securityProfilesV2/create
    place: global
    type: google_apigee_security_profile_v2
    scope: org_id
    key: profile_id
    examples: { same: { org_id: main, profile_id: one }, different: { profile_id: two } }
  - id: google-apigee-space-name
    fact: One object has a given space_id in {org_id}/spaces.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.spaces
    place: global
    type: google_apigee_space
    scope: org_id
    key: space_id
    examples: { same: { org_id: main, space_id: one }, different: { space_id: two } }
  - id: google-apigee-target-server-name
    fact: One object has a given name in {env_id}/targetservers.
    source: https://cloud.google.com/apigee/docs/reference/apis/apigee/rest/v1/organizations.environments.targetservers/create
    place: global
    type: google_apigee_target_server
    scope: env_id
    key: name
    examples: { same: { env_id: main, name: one }, different: { name: two } }
  - id: google-apihub-curation-name
    fact: One object has a given curation_id in projects/{project}/locations/{location}/curations.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apihub_curation
    place: project
    type: google_apihub_curation
    scope: location
    key: curation_id
    examples: { same: { location: main, curation_id: one }, different: { curation_id: two } }
  - id: google-apihub-plugin-name
    fact: One object has a given plugin_id in projects/{project}/locations/{location}/plugins.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apihub_plugin
    place: project
    type: google_apihub_plugin
    scope: location
    key: plugin_id
    examples: { same: { location: main, plugin_id: one }, different: { plugin_id: two } }
  - id: google-apihub-plugin-instance-name
    fact: One object has a given plugin_instance_id in projects/{project}/locations/{location}/plugins/{plugin}/instances.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apihub_plugin_instance
    place: project
    type: google_apihub_plugin_instance
    scope: [location, { from: plugin, pattern: '[^/]+$' }]
    key: plugin_instance_id
    examples:
      { same: { location: main, plugin: main, plugin_instance_id: one }, different: { plugin_instance_id: two } }
  - id: google-app-engine-domain-mapping-name
    fact: One object has a given domain_name in apps/{project}/domainMappings.
    source: https://cloud.google.com/appengine/docs/admin-api/reference/rest/v1/apps.domainMappings
    place: project
    type: google_app_engine_domain_mapping
    key: domain_name
    examples: { same: { domain_name: one }, different: { domain_name: two } }
  - id: google-apphub-application-name
    fact: One object has a given application_id in projects/{project}/locations/{location}/applications.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apphub_application
    place: project
    type: google_apphub_application
    scope: location
    key: application_id
    examples: { same: { location: main, application_id: one }, different: { application_id: two } }
  - id: google-apphub-service-name
    fact: One object has a given service_id in projects/{project}/locations/{location}/applications/{application_id}/services.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apphub_service
    place: project
    type: google_apphub_service
    scope: [location, { from: application_id, pattern: '[^/]+$' }]
    key: service_id
    examples: { same: { location: main, application_id: main, service_id: one }, different: { service_id: two } }
  - id: google-apphub-service-project-attachment-name
    fact: One object has a given service_project_attachment_id in projects/{project}/locations/global/serviceProjectAttachments.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apphub_service_project_attachment
    place: project
    type: google_apphub_service_project_attachment
    key: service_project_attachment_id
    examples: { same: { service_project_attachment_id: one }, different: { service_project_attachment_id: two } }
  - id: google-apphub-workload-name
    fact: One object has a given workload_id in projects/{project}/locations/{location}/applications/{application_id}/workloads.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/apphub_workload
    place: project
    type: google_apphub_workload
    scope: [location, { from: application_id, pattern: '[^/]+$' }]
    key: workload_id
    examples: { same: { location: main, application_id: main, workload_id: one }, different: { workload_id: two } }
  - id: google-artifact-registry-repository-name
    fact: One object has a given repository_id in projects/{project}/locations/{location}/repositories.
    source: https://cloud.google.com/artifact-registry/docs/reference/rest/v1/projects.locations.repositories
    place: project
    type: google_artifact_registry_repository
    scope: location
    key: repository_id
    examples: { same: { location: main, repository_id: one }, different: { repository_id: two } }
  - id: google-artifact-registry-rule-name
    fact: One object has a given rule_id in projects/{project}/locations/{location}/repositories/{repository_id}/rules.
    source: https://cloud.google.com/artifact-registry/docs/reference/rest/v1/projects.locations.repositories.rules
    place: project
    type: google_artifact_registry_rule
    scope: [location, { from: repository_id, pattern: '[^/]+$' }]
    key: rule_id
    examples: { same: { location: main, repository_id: main, rule_id: one }, different: { rule_id: two } }
  - id: google-backup-dr-backup-plan-name
    fact: One object has a given backup_plan_id in projects/{project}/locations/{location}/backupPlans.
    source: https://cloud.google.com/backup-disaster-recovery/docs/reference/rest
    place: project
    type: google_backup_dr_backup_plan
    scope: location
    key: backup_plan_id
    examples: { same: { location: main, backup_plan_id: one }, different: { backup_plan_id: two } }
  - id: google-backup-dr-backup-plan-association-name
    fact: One object has a given backup_plan_association_id in projects/{project}/locations/{location}/backupPlanAssociations.
    source: https://cloud.google.com/backup-disaster-recovery/docs/reference/rest
    place: project
    type: google_backup_dr_backup_plan_association
    scope: location
    key: backup_plan_association_id
    examples:
      { same: { location: main, backup_plan_association_id: one }, different: { backup_plan_association_id: two } }
  - id: google-backup-dr-backup-vault-name
    fact: One object has a given backup_vault_id in projects/{project}/locations/{location}/backupVaults.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/backup_dr_backup_vault
    place: project
    type: google_backup_dr_backup_vault
    scope: location
    key: backup_vault_id
    examples: { same: { location: main, backup_vault_id: one }, different: { backup_vault_id: two } }
  - id: google-backup-dr-management-server-name
    fact: One object has a given name in projects/{project}/locations/{location}/managementServers.
    source: https://cloud.google.com/backup-disaster-recovery/docs/deployment/deployment-plan
    place: project
    type: google_backup_dr_management_server
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-beyondcorp-security-gateway-name
    fact: One object has a given security_gateway_id in projects/{project}/locations/{location}/securityGateways.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/beyondcorp_security_gateway
    place: project
    type: google_beyondcorp_security_gateway
    scope: location
    key: security_gateway_id
    examples: { same: { location: main, security_gateway_id: one }, different: { security_gateway_id: two } }
  - id: google-beyondcorp-security-gateway-application-name
    fact: One object has a given application_id in projects/{project}/locations/global/securityGateways/{security_gateway_id}/applications.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/beyondcorp_security_gateway_application
    place: project
    type: google_beyondcorp_security_gateway_application
    scope: { from: security_gateway_id, pattern: '[^/]+$' }
    key: application_id
    examples: { same: { security_gateway_id: main, application_id: one }, different: { application_id: two } }
  - id: google-biglake-catalog-name
    fact: One object has a given name in projects/{project}/locations/{location}/catalogs.
    source: https://cloud.google.com/bigquery/docs/reference/biglake/rest/v1/projects.locations.catalogs
    place: project
    type: google_biglake_catalog
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-biglake-database-name
    fact: One object has a given name in {catalog}/databases.
    source: https://cloud.google.com/bigquery/docs/reference/biglake/rest/v1/projects.locations.catalogs.databases
    place: global
    type: google_biglake_database
    scope: catalog
    key: name
    examples: { same: { catalog: main, name: one }, different: { name: two } }
  - id: google-biglake-table-name
    fact: One object has a given name in {database}/tables.
    source: https://cloud.google.com/bigquery/docs/reference/biglake/rest/v1/projects.locations.catalogs.databases.tables
    place: global
    type: google_biglake_table
    scope: database
    key: name
    examples: { same: { database: main, name: one }, different: { name: two } }
  - id: google-biglake-iceberg-catalog-name
    fact: One object has a given name in iceberg/v1/restcatalog/extensions/projects/{project}/catalogs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/biglake_iceberg_catalog
    place: project
    type: google_biglake_iceberg_catalog
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-biglake-iceberg-namespace-name
    fact: One object has a given namespace_id in iceberg/v1/restcatalog/v1/projects/{project}/catalogs/{catalog}/namespaces.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/biglake_iceberg_namespace
    place: project
    type: google_biglake_iceberg_namespace
    scope: { from: catalog, pattern: '[^/]+$' }
    key: namespace_id
    examples: { same: { catalog: main, namespace_id: one }, different: { namespace_id: two } }
  - id: google-biglake-iceberg-table-name
    fact: One object has a given name in iceberg/v1/restcatalog/v1/projects/{project}/catalogs/{catalog}/namespaces/{namespace}/tables.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/biglake_iceberg_table
    place: project
    type: google_biglake_iceberg_table
    scope: [{ from: catalog, pattern: '[^/]+$' }, { from: namespace, pattern: '[^/]+$' }]
    key: name
    examples: { same: { catalog: main, namespace: main, name: one }, different: { name: two } }
  - id: google-bigquery-dataset-name
    fact: One object has a given dataset_id in projects/{project}/datasets.
    source: https://cloud.google.com/bigquery/docs/reference/rest/v2/datasets
    place: project
    type: google_bigquery_dataset
    key: dataset_id
    examples: { same: { dataset_id: one }, different: { dataset_id: two } }
  - id: google-bigquery-routine-name
    fact: One object has a given routine_id in projects/{project}/datasets/{dataset_id}/routines.
    source: https://cloud.google.com/bigquery/docs/reference/rest/v2/routines
    place: project
    type: google_bigquery_routine
    scope: { from: dataset_id, pattern: '[^/]+$' }
    key: routine_id
    examples: { same: { dataset_id: main, routine_id: one }, different: { routine_id: two } }
  - id: google-bigquery-row-access-policy-name
    fact: One object has a given policy_id in projects/{project}/datasets/{dataset_id}/tables/{table_id}/rowAccessPolicies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/bigquery_row_access_policy
    place: project
    type: google_bigquery_row_access_policy
    scope: [{ from: dataset_id, pattern: '[^/]+$' }, { from: table_id, pattern: '[^/]+$' }]
    key: policy_id
    examples: { same: { dataset_id: main, table_id: main, policy_id: one }, different: { policy_id: two } }
  - id: google-bigquery-analytics-hub-data-exchange-name
    fact: One object has a given data_exchange_id in projects/{project}/locations/{location}/dataExchanges.
    source: https://cloud.google.com/bigquery/docs/reference/analytics-hub/rest/v1/projects.locations.dataExchanges
    place: project
    type: google_bigquery_analytics_hub_data_exchange
    scope: location
    key: data_exchange_id
    examples: { same: { location: main, data_exchange_id: one }, different: { data_exchange_id: two } }
  - id: google-bigquery-analytics-hub-listing-name
    fact: One object has a given listing_id in projects/{project}/locations/{location}/dataExchanges/{data_exchange_id}/listings.
    source: https://cloud.google.com/bigquery/docs/reference/analytics-hub/rest/v1/projects.locations.dataExchanges.listings
    place: project
    type: google_bigquery_analytics_hub_listing
    scope: [location, { from: data_exchange_id, pattern: '[^/]+$' }]
    key: listing_id
    examples: { same: { location: main, data_exchange_id: main, listing_id: one }, different: { listing_id: two } }
  - id: google-bigquery-connection-name
    fact: One object has a given connection_id in projects/{project}/locations/{location}/connections.
    source: https://cloud.google.com/bigquery/docs/reference/bigqueryconnection/rest/v1/projects.locations.connections/create
    place: project
    type: google_bigquery_connection
    scope: location
    key: connection_id
    examples: { same: { location: main, connection_id: one }, different: { connection_id: two } }
  - id: google-bigquery-datapolicy-data-policy-name
    fact: One object has a given data_policy_id in projects/{project}/locations/{location}/dataPolicies.
    source: https://cloud.google.com/bigquery/docs/reference/bigquerydatapolicy/rest/v1beta1/projects.locations.dataPolicies/create
    place: project
    type: google_bigquery_datapolicy_data_policy
    scope: location
    key: data_policy_id
    examples: { same: { location: main, data_policy_id: one }, different: { data_policy_id: two } }
  - id: google-bigquery-datapolicyv2-data-policy-name
    fact: One object has a given data_policy_id in projects/{project}/locations/{location}/dataPolicies.
    source: https://cloud.google.com/bigquery/docs/reference/bigquerydatapolicy/rest/v2/projects.locations.dataPolicies
    place: project
    type: google_bigquery_datapolicyv2_data_policy
    scope: location
    key: data_policy_id
    examples: { same: { location: main, data_policy_id: one }, different: { data_policy_id: two } }
  - id: google-bigquery-capacity-commitment-name
    fact: One object has a given capacity_commitment_id in projects/{project}/locations/{location}/capacityCommitments.
    source: https://cloud.google.com/bigquery/docs/reference/reservations/rest/v1/projects.locations.capacityCommitments
    place: project
    type: google_bigquery_capacity_commitment
    scope: location
    key: capacity_commitment_id
    examples: { same: { location: main, capacity_commitment_id: one }, different: { capacity_commitment_id: two } }
  - id: google-bigquery-reservation-name
    fact: One object has a given name in projects/{project}/locations/{location}/reservations.
    source: https://cloud.google.com/bigquery/docs/reference/reservations/rest/v1/projects.locations.reservations/create
    place: project
    type: google_bigquery_reservation
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-bigquery-reservation-group-name
    fact: One object has a given name in projects/{project}/locations/{location}/reservationGroups.
    source: https://cloud.google.com/bigquery/docs/reference/reservations/rest/v1/projects.locations.reservationGroups
    place: project
    type: google_bigquery_reservation_group
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-bigtable-app-profile-name
    fact: One object has a given app_profile_id in projects/{project}/instances/{instance}/appProfiles.
    source: https://cloud.google.com/bigtable/docs/reference/admin/rest/v2/projects.instances.appProfiles
    place: project
    type: google_bigtable_app_profile
    scope: { from: instance, pattern: '[^/]+$' }
    key: app_profile_id
    examples: { same: { instance: main, app_profile_id: one }, different: { app_profile_id: two } }
  - id: google-bigtable-logical-view-name
    fact: One object has a given logical_view_id in projects/{project}/instances/{instance}/logicalViews.
    source: https://cloud.google.com/bigtable/docs/reference/admin/rest/v2/projects.instances.logicalViews
    place: project
    type: google_bigtable_logical_view
    scope: { from: instance, pattern: '[^/]+$' }
    key: logical_view_id
    examples: { same: { instance: main, logical_view_id: one }, different: { logical_view_id: two } }
  - id: google-bigtable-materialized-view-name
    fact: One object has a given materialized_view_id in projects/{project}/instances/{instance}/materializedViews.
    source: https://cloud.google.com/bigtable/docs/reference/admin/rest/v2/projects.instances.materializedViews
    place: project
    type: google_bigtable_materialized_view
    scope: { from: instance, pattern: '[^/]+$' }
    key: materialized_view_id
    examples: { same: { instance: main, materialized_view_id: one }, different: { materialized_view_id: two } }
  - id: google-bigtable-schema-bundle-name
    fact: One object has a given schema_bundle_id in projects/{project}/instances/{instance}/tables/{table}/schemaBundles.
    source: https://cloud.google.com/bigtable/docs/reference/admin/rest/v2/projects.instances.tables.schemaBundles
    place: project
    type: google_bigtable_schema_bundle
    scope: [{ from: instance, pattern: '[^/]+$' }, { from: table, pattern: '[^/]+$' }]
    key: schema_bundle_id
    examples: { same: { instance: main, table: main, schema_bundle_id: one }, different: { schema_bundle_id: two } }
  - id: google-binary-authorization-attestor-name
    fact: One object has a given name in projects/{project}/attestors.
    source: https://cloud.google.com/binary-authorization/docs/reference/rest/
    place: project
    type: google_binary_authorization_attestor
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-blockchain-node-engine-blockchain-nodes-name
    fact: One object has a given blockchain_node_id in projects/{project}/locations/{location}/blockchainNodes.
    source: https://cloud.google.com/blockchain-node-engine/docs/reference/rest/v1/projects.locations.blockchainNodes
    place: project
    type: google_blockchain_node_engine_blockchain_nodes
    scope: location
    key: blockchain_node_id
    examples: { same: { location: main, blockchain_node_id: one }, different: { blockchain_node_id: two } }
  - id: google-certificate-manager-certificate-name
    fact: One object has a given name in projects/{project}/locations/{location}/certificates.
    source: https://docs.cloud.google.com/certificate-manager/docs/reference/certificate-manager/rest/v1/projects.locations.certificates
    place: project
    type: google_certificate_manager_certificate
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-certificate-manager-certificate-issuance-config-name
    fact: One object has a given name in projects/{project}/locations/{location}/certificateIssuanceConfigs.
    source: https://cloud.google.com/certificate-manager/docs/reference/certificate-manager/rest/v1/projects.locations.certificateIssuanceConfigs
    place: project
    type: google_certificate_manager_certificate_issuance_config
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-certificate-manager-certificate-map-name
    fact: One object has a given name in projects/{project}/locations/global/certificateMaps.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/certificate_manager_certificate_map
    place: project
    type: google_certificate_manager_certificate_map
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-certificate-manager-certificate-map-entry-name
    fact: One object has a given name in projects/{project}/locations/global/certificateMaps/{map}/certificateMapEntries.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/certificate_manager_certificate_map_entry
    place: project
    type: google_certificate_manager_certificate_map_entry
    scope: { from: map, pattern: '[^/]+$' }
    key: name
    examples: { same: { map: main, name: one }, different: { name: two } }
  - id: google-certificate-manager-dns-authorization-name
    fact: One object has a given name in projects/{project}/locations/{location}/dnsAuthorizations.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/certificate_manager_dns_authorization
    place: project
    type: google_certificate_manager_dns_authorization
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-certificate-manager-trust-config-name
    fact: One object has a given name in projects/{project}/locations/{location}/trustConfigs.
    source: https://cloud.google.com/certificate-manager/docs/reference/certificate-manager/rest/v1/projects.locations.trustConfigs/create
    place: project
    type: google_certificate_manager_trust_config
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-ces-toolset-name
    fact: One object has a given toolset_id in projects/{project}/locations/{location}/apps/{app}/toolsets.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/ces_toolset
    place: project
    type: google_ces_toolset
    scope: [location, { from: app, pattern: '[^/]+$' }]
    key: toolset_id
    examples: { same: { location: main, app: main, toolset_id: one }, different: { toolset_id: two } }
  - id: google-chronicle-data-access-label-name
    fact: One object has a given data_access_label_id in projects/{project}/locations/{location}/instances/{instance}/dataAccessLabels.
    source: https://cloud.google.com/chronicle/docs/reference/rest/v1/projects.locations.instances.dataAccessLabels
    place: project
    type: google_chronicle_data_access_label
    scope: [location, { from: instance, pattern: '[^/]+$' }]
    key: data_access_label_id
    examples:
      { same: { location: main, instance: main, data_access_label_id: one }, different: { data_access_label_id: two } }
  - id: google-chronicle-data-access-scope-name
    fact: One object has a given data_access_scope_id in projects/{project}/locations/{location}/instances/{instance}/dataAccessScopes.
    source: https://cloud.google.com/chronicle/docs/reference/rest/v1/projects.locations.instances.dataAccessScopes
    place: project
    type: google_chronicle_data_access_scope
    scope: [location, { from: instance, pattern: '[^/]+$' }]
    key: data_access_scope_id
    examples:
      { same: { location: main, instance: main, data_access_scope_id: one }, different: { data_access_scope_id: two } }
  - id: google-chronicle-data-table-name
    fact: One object has a given data_table_id in projects/{project}/locations/{location}/instances/{instance}/dataTables.
    source: https://cloud.google.com/chronicle/docs/reference/rest/v1/projects.locations.instances.dataTables
    place: project
    type: google_chronicle_data_table
    scope: [location, { from: instance, pattern: '[^/]+$' }]
    key: data_table_id
    examples: { same: { location: main, instance: main, data_table_id: one }, different: { data_table_id: two } }
  - id: google-chronicle-rule-name
    fact: One object has a given rule_id in projects/{project}/locations/{location}/instances/{instance}/rules.
    source: https://cloud.google.com/chronicle/docs/reference/rest/v1/projects.locations.instances.rules
    place: project
    type: google_chronicle_rule
    scope: [location, { from: instance, pattern: '[^/]+$' }]
    key: rule_id
    examples: { same: { location: main, instance: main, rule_id: one }, different: { rule_id: two } }
  - id: google-chronicle-watchlist-name
    fact: One object has a given watchlist_id in projects/{project}/locations/{location}/instances/{instance}/watchlists.
    source: https://cloud.google.com/chronicle/docs/reference/rest/v1/projects.locations.instances.watchlists
    place: project
    type: google_chronicle_watchlist
    scope: [location, { from: instance, pattern: '[^/]+$' }]
    key: watchlist_id
    examples: { same: { location: main, instance: main, watchlist_id: one }, different: { watchlist_id: two } }
  - id: google-cloud-asset-organization-feed-name
    fact: One object has a given feed_id in organizations/{org_id}/feeds.
    source: https://cloud.google.com/asset-inventory/docs/reference/rest/
    place: global
    type: google_cloud_asset_organization_feed
    scope: { from: org_id, pattern: '[^/]+$' }
    key: feed_id
    examples: { same: { org_id: main, feed_id: one }, different: { feed_id: two } }
  - id: google-cloud-asset-project-feed-name
    fact: One object has a given feed_id in projects/{project}/feeds.
    source: https://cloud.google.com/asset-inventory/docs/reference/rest/
    place: project
    type: google_cloud_asset_project_feed
    key: feed_id
    examples: { same: { feed_id: one }, different: { feed_id: two } }
  - id: google-cloudbuild-bitbucket-server-config-name
    fact: One object has a given config_id in projects/{project}/locations/{location}/bitbucketServerConfigs.
    source: https://cloud.google.com/build/docs/api/reference/rest/v1/projects.locations.bitbucketServerConfigs
    place: project
    type: google_cloudbuild_bitbucket_server_config
    scope: location
    key: config_id
    examples: { same: { location: main, config_id: one }, different: { config_id: two } }
  - id: google-cloudbuildv2-connection-name
    fact: One object has a given name in projects/{project}/locations/{location}/connections.
    source: https://cloud.google.com/build/docs/api/reference/rest
    place: project
    type: google_cloudbuildv2_connection
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-cloudbuildv2-repository-name
    fact: One object has a given name in projects/{project}/locations/{location}/connections/{parent_connection}/repositories.
    source: https://cloud.google.com/build/docs/api/reference/rest
    place: project
    type: google_cloudbuildv2_repository
    scope: [location, { from: parent_connection, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, parent_connection: main, name: one }, different: { name: two } }
  - id: google-clouddeploy-automation-name
    fact: One object has a given name in projects/{project}/locations/{location}/deliveryPipelines/{delivery_pipeline}/automations.
    source: https://cloud.google.com/deploy/docs/api/reference/rest/v1/projects.locations.deliveryPipelines.automations
    place: project
    type: google_clouddeploy_automation
    scope: [location, { from: delivery_pipeline, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, delivery_pipeline: main, name: one }, different: { name: two } }
  - id: google-clouddeploy-custom-target-type-name
    fact: One object has a given name in projects/{project}/locations/{location}/customTargetTypes.
    source: https://cloud.google.com/deploy/docs/api/reference/rest/v1/projects.locations.customTargetTypes
    place: project
    type: google_clouddeploy_custom_target_type
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-clouddeploy-delivery-pipeline-name
    fact: One object has a given name in projects/{project}/locations/{location}/deliveryPipelines.
    source: https://cloud.google.com/deploy/docs/api/reference/rest/v1/projects.locations.deliveryPipelines
    place: project
    type: google_clouddeploy_delivery_pipeline
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-clouddeploy-deploy-policy-name
    fact: One object has a given name in projects/{project}/locations/{location}/deployPolicies.
    source: https://cloud.google.com/deploy/docs/api/reference/rest/v1/projects.locations.deployPolicies
    place: project
    type: google_clouddeploy_deploy_policy
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-clouddeploy-target-name
    fact: One object has a given name in projects/{project}/locations/{location}/targets.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/clouddeploy_target
    place: project
    type: google_clouddeploy_target
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-cloudfunctions-function-name
    fact: One object has a given name in projects/{project}/locations/{region}/functions.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudfunctions_function
    place: region
    type: google_cloudfunctions_function
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-cloudfunctions2-function-name
    fact: One object has a given name in projects/{project}/locations/{location}/functions.
    source: https://cloud.google.com/functions/docs/reference/rest/v2beta/projects.locations.functions
    place: project
    type: google_cloudfunctions2_function
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-cloud-ids-endpoint-name
    fact: One object has a given name in projects/{project}/locations/{location}/endpoints.
    source: https://cloud.google.com/intrusion-detection-system/docs/configuring-ids
    place: project
    type: google_cloud_ids_endpoint
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-cloud-run-domain-mapping-name
    fact: One object has a given name in {location}:apis/domains.cloudrun.com/v1/namespaces/{project}/domainmappings.
    source: https://cloud.google.com/run/docs/reference/rest/v1/projects.locations.domainmappings
    place: project
    type: google_cloud_run_domain_mapping
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-cloud-run-service-name
    fact: One object has a given name in {location}:apis/serving.knative.dev/v1/namespaces/{project}/services.
    source: https://cloud.google.com/run/docs/reference/rest/v1/namespaces.services
    place: project
    type: google_cloud_run_service
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-cloud-run-v2-job-name
    fact: One object has a given name in projects/{project}/locations/{location}/jobs.
    source: https://cloud.google.com/run/docs/reference/rest/v2/projects.locations.jobs
    place: project
    type: google_cloud_run_v2_job
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-cloud-run-v2-service-name
    fact: One object has a given name in projects/{project}/locations/{location}/services.
    source: https://cloud.google.com/run/docs/reference/rest/v2/projects.locations.services
    place: project
    type: google_cloud_run_v2_service
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-cloud-run-v2-worker-pool-name
    fact: One object has a given name in projects/{project}/locations/{location}/workerPools.
    source: https://cloud.google.com/run/docs/reference/rest/v2/projects.locations.workerPools
    place: project
    type: google_cloud_run_v2_worker_pool
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-cloud-scheduler-job-name
    fact: One object has a given name in projects/{project}/locations/{region}/jobs.
    source: https://cloud.google.com/scheduler/docs/reference/rest/
    place: region
    type: google_cloud_scheduler_job
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-cloud-tasks-queue-name
    fact: One object has a given name in projects/{project}/locations/{location}/queues.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_tasks_queue
    place: project
    type: google_cloud_tasks_queue
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-colab-runtime-template-name
    fact: One object has a given name in projects/{project}/locations/{location}/notebookRuntimeTemplates.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.notebookRuntimeTemplates
    place: project
    type: google_colab_runtime_template
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-composer-user-workloads-config-map-name
    fact: One object has a given name in projects/{project}/locations/{region}/environments/{environment}/userWorkloadsConfigMaps.
    source: https://cloud.google.com/composer/docs/reference/rest/v1/projects.locations.environments.userWorkloadsConfigMaps
    place: region
    type: google_composer_user_workloads_config_map
    scope: { from: environment, pattern: '[^/]+$' }
    key: name
    examples: { same: { environment: main, name: one }, different: { name: two } }
  - id: google-compute-address-name
    fact: One object has a given name in projects/{project}/regions/{region}/addresses.
    source: https://cloud.google.com/compute/docs/reference/beta/addresses
    place: region
    type: google_compute_address
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-autoscaler-name
    fact: One object has a given name in projects/{project}/zones/{zone}/autoscalers.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/autoscalers
    place: zone
    type: google_compute_autoscaler
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-backend-bucket-name
    fact: One object has a given name in projects/{project}/global/backendBuckets.
    source: https://cloud.google.com/compute/docs/reference/v1/backendBuckets
    place: project
    type: google_compute_backend_bucket
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-backend-service-name
    fact: One object has a given name in projects/{project}/global/backendServices.
    source: https://cloud.google.com/compute/docs/reference/v1/backendServices
    place: project
    type: google_compute_backend_service
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-cross-site-network-name
    fact: One object has a given name in projects/{project}/global/crossSiteNetworks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/crossSiteNetworks
    place: project
    type: google_compute_cross_site_network
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-disk-name
    fact: One object has a given name in projects/{project}/zones/{zone}/disks.
    source: https://cloud.google.com/compute/docs/reference/v1/disks
    place: zone
    type: google_compute_disk
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-external-vpn-gateway-name
    fact: One object has a given name in projects/{project}/global/externalVpnGateways.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/externalVpnGateways
    place: project
    type: google_compute_external_vpn_gateway
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-firewall-name
    fact: One object has a given name in projects/{project}/global/firewalls.
    source: https://cloud.google.com/compute/docs/reference/v1/firewalls
    place: project
    type: google_compute_firewall
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-forwarding-rule-name
    fact: One object has a given name in projects/{project}/regions/{region}/forwardingRules.
    source: https://cloud.google.com/compute/docs/reference/v1/forwardingRules
    place: region
    type: google_compute_forwarding_rule
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-global-address-name
    fact: One object has a given name in projects/{project}/global/addresses.
    source: https://cloud.google.com/compute/docs/reference/v1/globalAddresses
    place: project
    type: google_compute_global_address
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-global-forwarding-rule-name
    fact: One object has a given name in projects/{project}/global/forwardingRules.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_global_forwarding_rule
    place: project
    type: google_compute_global_forwarding_rule
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-global-network-endpoint-group-name
    fact: One object has a given name in projects/{project}/global/networkEndpointGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/beta/networkEndpointGroups
    place: project
    type: google_compute_global_network_endpoint_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-ha-vpn-gateway-name
    fact: One object has a given name in projects/{project}/regions/{region}/vpnGateways.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/vpnGateways
    place: region
    type: google_compute_ha_vpn_gateway
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-health-check-name
    fact: One object has a given name in projects/{project}/global/healthChecks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/healthChecks
    place: project
    type: google_compute_health_check
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-http-health-check-name
    fact: One object has a given name in projects/{project}/global/httpHealthChecks.
    source: https://cloud.google.com/compute/docs/reference/v1/httpHealthChecks
    place: project
    type: google_compute_http_health_check
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-https-health-check-name
    fact: One object has a given name in projects/{project}/global/httpsHealthChecks.
    source: https://cloud.google.com/compute/docs/reference/v1/httpsHealthChecks
    place: project
    type: google_compute_https_health_check
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-image-name
    fact: One object has a given name in projects/{project}/global/images.
    source: https://cloud.google.com/compute/docs/reference/v1/images
    place: project
    type: google_compute_image
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-instance-name
    fact: One object has a given name in projects/{project}/zones/{zone}/instances.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
    place: zone
    type: google_compute_instance
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-instance-group-name
    fact: One object has a given name in projects/{project}/zones/{zone}/instanceGroups.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_group
    place: zone
    type: google_compute_instance_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-instance-group-manager-name
    fact: One object has a given name in projects/{project}/zones/{zone}/instanceGroupManagers.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_group_manager
    place: zone
    type: google_compute_instance_group_manager
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-instance-template-name
    fact: One object has a given name in projects/{project}/global/instanceTemplates.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_template
    place: project
    type: google_compute_instance_template
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-instant-snapshot-name
    fact: One object has a given name in projects/{project}/zones/{zone}/instantSnapshots.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/instantSnapshots
    place: zone
    type: google_compute_instant_snapshot
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-interconnect-name
    fact: One object has a given name in projects/{project}/global/interconnects.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/interconnects
    place: project
    type: google_compute_interconnect
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-interconnect-attachment-name
    fact: One object has a given name in projects/{project}/regions/{region}/interconnectAttachments.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/interconnectAttachments
    place: region
    type: google_compute_interconnect_attachment
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-interconnect-attachment-group-name
    fact: One object has a given name in projects/{project}/global/interconnectAttachmentGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/interconnects
    place: project
    type: google_compute_interconnect_attachment_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-interconnect-group-name
    fact: One object has a given name in projects/{project}/global/interconnectGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/interconnects
    place: project
    type: google_compute_interconnect_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-managed-ssl-certificate-name
    fact: One object has a given name in projects/{project}/global/sslCertificates.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/sslCertificates
    place: project
    type: [google_compute_managed_ssl_certificate, google_compute_ssl_certificate]
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-network-name
    fact: One object has a given name in projects/{project}/global/networks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/networks
    place: project
    type: google_compute_network
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-network-attachment-name
    fact: One object has a given name in projects/{project}/regions/{region}/networkAttachments.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/networkAttachments
    place: region
    type: google_compute_network_attachment
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-network-endpoint-group-name
    fact: One object has a given name in projects/{project}/zones/{zone}/networkEndpointGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/beta/networkEndpointGroups
    place: zone
    type: google_compute_network_endpoint_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-network-firewall-policy-name
    fact: One object has a given name in projects/{project}/global/firewallPolicies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network_firewall_policy
    place: project
    type: [google_compute_network_firewall_policy, google_compute_network_firewall_policy_with_rules]
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-node-group-name
    fact: One object has a given name in projects/{project}/zones/{zone}/nodeGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/nodeGroups
    place: zone
    type: google_compute_node_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-node-template-name
    fact: One object has a given name in projects/{project}/regions/{region}/nodeTemplates.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/nodeTemplates
    place: region
    type: google_compute_node_template
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-packet-mirroring-name
    fact: One object has a given name in projects/{project}/regions/{region}/packetMirrorings.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/packetMirrorings
    place: region
    type: google_compute_packet_mirroring
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-public-advertised-prefix-name
    fact: One object has a given name in projects/{project}/global/publicAdvertisedPrefixes.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/publicAdvertisedPrefixes
    place: project
    type: google_compute_public_advertised_prefix
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-public-delegated-prefix-name
    fact: One object has a given name in projects/{project}/regions/{region}/publicDelegatedPrefixes.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/publicDelegatedPrefixes
    place: region
    type: google_compute_public_delegated_prefix
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-autoscaler-name
    fact: One object has a given name in projects/{project}/regions/{region}/autoscalers.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionAutoscalers
    place: region
    type: google_compute_region_autoscaler
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-backend-service-name
    fact: One object has a given name in projects/{project}/regions/{region}/backendServices.
    source: https://cloud.google.com/compute/docs/reference/latest/regionBackendServices
    place: region
    type: google_compute_region_backend_service
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-composite-health-check-name
    fact: One object has a given name in projects/{project}/regions/{region}/compositeHealthChecks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionCompositeHealthChecks
    place: region
    type: google_compute_region_composite_health_check
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-disk-name
    fact: One object has a given name in projects/{project}/regions/{region}/disks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionDisks
    place: region
    type: google_compute_region_disk
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-health-aggregation-policy-name
    fact: One object has a given name in projects/{project}/regions/{region}/healthAggregationPolicies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/healthAggregationPolicies
    place: region
    type: google_compute_region_health_aggregation_policy
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-health-check-name
    fact: One object has a given name in projects/{project}/regions/{region}/healthChecks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionHealthChecks
    place: region
    type: google_compute_region_health_check
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-health-source-name
    fact: One object has a given name in projects/{project}/regions/{region}/healthSources.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionHealthSources
    place: region
    type: google_compute_region_health_source
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-instance-group-manager-name
    fact: One object has a given name in projects/{project}/regions/{region}/instanceGroupManagers.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionInstanceGroupManagers
    place: region
    type: google_compute_region_instance_group_manager
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-instant-snapshot-name
    fact: One object has a given name in projects/{project}/regions/{region}/instantSnapshots.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionInstantSnapshots
    place: region
    type: google_compute_region_instant_snapshot
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-network-endpoint-group-name
    fact: One object has a given name in projects/{project}/regions/{region}/networkEndpointGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/beta/regionNetworkEndpointGroups
    place: region
    type: google_compute_region_network_endpoint_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-network-firewall-policy-name
    fact: One object has a given name in projects/{project}/regions/{region}/firewallPolicies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_network_firewall_policy
    place: region
    type: [google_compute_region_network_firewall_policy, google_compute_region_network_firewall_policy_with_rules]
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-security-policy-name
    fact: One object has a given name in projects/{project}/regions/{region}/securityPolicies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionSecurityPolicies
    place: region
    type: google_compute_region_security_policy
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-ssl-certificate-name
    fact: One object has a given name in projects/{project}/regions/{region}/sslCertificates.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionSslCertificates
    place: region
    type: google_compute_region_ssl_certificate
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-ssl-policy-name
    fact: One object has a given name in projects/{project}/regions/{region}/sslPolicies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionSslPolicies
    place: region
    type: google_compute_region_ssl_policy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-target-http-proxy-name
    fact: One object has a given name in projects/{project}/regions/{region}/targetHttpProxies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionTargetHttpProxies
    place: region
    type: google_compute_region_target_http_proxy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-target-https-proxy-name
    fact: One object has a given name in projects/{project}/regions/{region}/targetHttpsProxies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionTargetHttpsProxies
    place: region
    type: google_compute_region_target_https_proxy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-target-tcp-proxy-name
    fact: One object has a given name in projects/{project}/regions/{region}/targetTcpProxies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/regionTargetTcpProxies
    place: region
    type: google_compute_region_target_tcp_proxy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-region-url-map-name
    fact: One object has a given name in projects/{project}/regions/{region}/urlMaps.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_url_map
    place: region
    type: google_compute_region_url_map
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-reservation-name
    fact: One object has a given name in projects/{project}/zones/{zone}/reservations.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/reservations
    place: zone
    type: google_compute_reservation
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-resize-request-name
    fact: One object has a given name in projects/{project}/zones/{zone}/instanceGroupManagers/{instance_group_manager}/resizeRequests.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/instanceGroupManagerResizeRequests
    place: zone
    type: google_compute_resize_request
    scope: { from: instance_group_manager, pattern: '[^/]+$' }
    key: name
    examples: { same: { instance_group_manager: main, name: one }, different: { name: two } }
  - id: google-compute-resource-policy-name
    fact: One object has a given name in projects/{project}/regions/{region}/resourcePolicies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/resourcePolicies
    place: region
    type: google_compute_resource_policy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-route-name
    fact: One object has a given name in projects/{project}/global/routes.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/routes
    place: project
    type: google_compute_route
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-router-name
    fact: One object has a given name in projects/{project}/regions/{region}/routers.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/routers
    place: region
    type: google_compute_router
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-service-attachment-name
    fact: One object has a given name in projects/{project}/regions/{region}/serviceAttachments.
    source: https://cloud.google.com/compute/docs/reference/beta/serviceAttachments
    place: region
    type: google_compute_service_attachment
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-ssl-policy-name
    fact: One object has a given name in projects/{project}/global/sslPolicies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/sslPolicies
    place: project
    type: google_compute_ssl_policy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-storage-pool-name
    fact: One object has a given name in projects/{project}/zones/{zone}/storagePools.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/storagePools
    place: zone
    type: google_compute_storage_pool
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-subnetwork-name
    fact: One object has a given name in projects/{project}/regions/{region}/subnetworks.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/subnetworks
    place: region
    type: google_compute_subnetwork
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-target-grpc-proxy-name
    fact: One object has a given name in projects/{project}/global/targetGrpcProxies.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/targetGrpcProxies
    place: project
    type: google_compute_target_grpc_proxy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-target-http-proxy-name
    fact: One object has a given name in projects/{project}/global/targetHttpProxies.
    source: https://cloud.google.com/compute/docs/reference/v1/targetHttpProxies
    place: project
    type: google_compute_target_http_proxy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-target-https-proxy-name
    fact: One object has a given name in projects/{project}/global/targetHttpsProxies.
    source: https://cloud.google.com/compute/docs/reference/v1/targetHttpsProxies
    place: project
    type: google_compute_target_https_proxy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-target-instance-name
    fact: One object has a given name in projects/{project}/zones/{zone}/targetInstances.
    source: https://cloud.google.com/compute/docs/reference/v1/targetInstances
    place: zone
    type: google_compute_target_instance
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-target-ssl-proxy-name
    fact: One object has a given name in projects/{project}/global/targetSslProxies.
    source: https://cloud.google.com/compute/docs/reference/v1/targetSslProxies
    place: project
    type: google_compute_target_ssl_proxy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-target-tcp-proxy-name
    fact: One object has a given name in projects/{project}/global/targetTcpProxies.
    source: https://cloud.google.com/compute/docs/reference/v1/targetTcpProxies
    place: project
    type: google_compute_target_tcp_proxy
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-url-map-name
    fact: One object has a given name in projects/{project}/global/urlMaps.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/urlMaps
    place: project
    type: google_compute_url_map
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-vpn-gateway-name
    fact: One object has a given name in projects/{project}/regions/{region}/targetVpnGateways.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/targetVpnGateways
    place: region
    type: google_compute_vpn_gateway
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-vpn-tunnel-name
    fact: One object has a given name in projects/{project}/regions/{region}/vpnTunnels.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/vpnTunnels
    place: region
    type: google_compute_vpn_tunnel
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-compute-wire-group-name
    fact: One object has a given name in projects/{project}/global/crossSiteNetworks/{cross_site_network}/wireGroups.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/wireGroups
    place: project
    type: google_compute_wire_group
    scope: { from: cross_site_network, pattern: '[^/]+$' }
    key: name
    examples: { same: { cross_site_network: main, name: one }, different: { name: two } }
  - id: google-contact-center-insights-qa-scorecard-name
    fact: One object has a given qa_scorecard_id in projects/{project}/locations/{location}/qaScorecards.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/contact_center_insights_qa_scorecard
    place: project
    type: google_contact_center_insights_qa_scorecard
    scope: location
    key: qa_scorecard_id
    examples: { same: { location: main, qa_scorecard_id: one }, different: { qa_scorecard_id: two } }
  - id: google-container-analysis-note-name
    fact: One object has a given name in projects/{project}/notes.
    source: https://cloud.google.com/container-analysis/api/reference/rest/
    place: project
    type: google_container_analysis_note
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-container-attached-cluster-name
    fact: One object has a given name in projects/{project}/locations/{location}/attachedClusters.
    source: https://cloud.google.com/anthos/clusters/docs/multi-cloud/reference/rest
    place: project
    type: google_container_attached_cluster
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-database-migration-service-connection-profile-name
    fact: One object has a given connection_profile_id in projects/{project}/locations/{location}/connectionProfiles.
    source: https://cloud.google.com/database-migration/docs/reference/rest/v1/projects.locations.connectionProfiles/create
    place: project
    type: google_database_migration_service_connection_profile
    scope: location
    key: connection_profile_id
    examples: { same: { location: main, connection_profile_id: one }, different: { connection_profile_id: two } }
  - id: google-database-migration-service-migration-job-name
    fact: One object has a given migration_job_id in projects/{project}/locations/{location}/migrationJobs.
    source: https://cloud.google.com/database-migration/docs/reference/rest/v1/projects.locations.migrationJobs/create
    place: project
    type: google_database_migration_service_migration_job
    scope: location
    key: migration_job_id
    examples: { same: { location: main, migration_job_id: one }, different: { migration_job_id: two } }
  - id: google-database-migration-service-private-connection-name
    fact: One object has a given private_connection_id in projects/{project}/locations/{location}/privateConnections.
    source: https://cloud.google.com/database-migration/docs/reference/rest/v1/projects.locations.privateConnections
    place: project
    type: google_database_migration_service_private_connection
    scope: location
    key: private_connection_id
    examples: { same: { location: main, private_connection_id: one }, different: { private_connection_id: two } }
  - id: google-data-catalog-entry-name
    fact: One object has a given entry_id in {entry_group}/entries.
    source: https://cloud.google.com/data-catalog/docs/reference/rest/v1/projects.locations.entryGroups.entries
    place: global
    type: google_data_catalog_entry
    scope: entry_group
    key: entry_id
    examples: { same: { entry_group: main, entry_id: one }, different: { entry_id: two } }
  - id: google-data-catalog-entry-group-name
    fact: One object has a given entry_group_id in projects/{project}/locations/{region}/entryGroups.
    source: https://cloud.google.com/data-catalog/docs/reference/rest/v1/projects.locations.entryGroups
    place: region
    type: google_data_catalog_entry_group
    key: entry_group_id
    examples: { same: { entry_group_id: one }, different: { entry_group_id: two } }
  - id: google-data-catalog-tag-template-name
    fact: One object has a given tag_template_id in projects/{project}/locations/{region}/tagTemplates.
    source: https://cloud.google.com/data-catalog/docs/reference/rest/v1/projects.locations.tagTemplates
    place: region
    type: google_data_catalog_tag_template
    key: tag_template_id
    examples: { same: { tag_template_id: one }, different: { tag_template_id: two } }
  - id: google-data-fusion-instance-name
    fact: One object has a given name in projects/{project}/locations/{region}/instances.
    source: https://cloud.google.com/data-fusion/docs/reference/rest/v1beta1/projects.locations.instances
    place: region
    type: google_data_fusion_instance
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-data-pipeline-pipeline-name
    fact: One object has a given name in projects/{project}/locations/{region}/pipelines.
    source: https://cloud.google.com/dataflow/docs/reference/data-pipelines/rest/v1/projects.locations.pipelines
    place: region
    type: google_data_pipeline_pipeline
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-dataplex-aspect-type-name
    fact: One object has a given aspect_type_id in projects/{project}/locations/{location}/aspectTypes.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_aspect_type
    place: project
    type: google_dataplex_aspect_type
    scope: location
    key: aspect_type_id
    examples: { same: { location: main, aspect_type_id: one }, different: { aspect_type_id: two } }
  - id: google-dataplex-datascan-name
    fact: One object has a given data_scan_id in projects/{project}/locations/{location}/dataScans.
    source: https://cloud.google.com/dataplex/docs/reference/rest
    place: project
    type: google_dataplex_datascan
    scope: location
    key: data_scan_id
    examples: { same: { location: main, data_scan_id: one }, different: { data_scan_id: two } }
  - id: google-dataplex-entry-group-name
    fact: One object has a given entry_group_id in projects/{project}/locations/{location}/entryGroups.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_entry_group
    place: project
    type: google_dataplex_entry_group
    scope: location
    key: entry_group_id
    examples: { same: { location: main, entry_group_id: one }, different: { entry_group_id: two } }
  - id: google-dataplex-entry-link-name
    fact: One object has a given entry_link_id in projects/{project}/locations/{location}/entryGroups/{entry_group_id}/entryLinks.
    source: https://cloud.google.com/dataplex/docs/reference/rest/v1/projects.locations.entryGroups.entryLinks
    place: project
    type: google_dataplex_entry_link
    scope: [location, { from: entry_group_id, pattern: '[^/]+$' }]
    key: entry_link_id
    examples: { same: { location: main, entry_group_id: main, entry_link_id: one }, different: { entry_link_id: two } }
  - id: google-dataplex-entry-type-name
    fact: One object has a given entry_type_id in projects/{project}/locations/{location}/entryTypes.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_entry_type
    place: project
    type: google_dataplex_entry_type
    scope: location
    key: entry_type_id
    examples: { same: { location: main, entry_type_id: one }, different: { entry_type_id: two } }
  - id: google-dataplex-glossary-name
    fact: One object has a given glossary_id in projects/{project}/locations/{location}/glossaries.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_glossary
    place: project
    type: google_dataplex_glossary
    scope: location
    key: glossary_id
    examples: { same: { location: main, glossary_id: one }, different: { glossary_id: two } }
  - id: google-dataplex-glossary-category-name
    fact: One object has a given category_id in projects/{project}/locations/{location}/glossaries/{glossary_id}/categories.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_glossary_category
    place: project
    type: google_dataplex_glossary_category
    scope: [location, { from: glossary_id, pattern: '[^/]+$' }]
    key: category_id
    examples: { same: { location: main, glossary_id: main, category_id: one }, different: { category_id: two } }
  - id: google-dataplex-glossary-term-name
    fact: One object has a given term_id in projects/{project}/locations/{location}/glossaries/{glossary_id}/terms.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataplex_glossary_term
    place: project
    type: google_dataplex_glossary_term
    scope: [location, { from: glossary_id, pattern: '[^/]+$' }]
    key: term_id
    examples: { same: { location: main, glossary_id: main, term_id: one }, different: { term_id: two } }
  - id: google-dataplex-task-name
    fact: One object has a given task_id in projects/{project}/locations/{location}/lakes/{lake}/tasks.
    source: https://cloud.google.com/dataplex/docs/reference/rest/v1/projects.locations.lakes.tasks
    place: project
    type: google_dataplex_task
    scope: [location, { from: lake, pattern: '[^/]+$' }]
    key: task_id
    examples: { same: { location: main, lake: main, task_id: one }, different: { task_id: two } }
  - id: google-dataproc-autoscaling-policy-name
    fact: One object has a given policy_id in projects/{project}/locations/{location}/autoscalingPolicies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataproc_autoscaling_policy
    place: project
    type: google_dataproc_autoscaling_policy
    scope: location
    key: policy_id
    examples: { same: { location: main, policy_id: one }, different: { policy_id: two } }
  - id: google-dataproc-batch-name
    fact: One object has a given batch_id in projects/{project}/locations/{location}/batches.
    source: https://cloud.google.com/dataproc-serverless/docs/reference/rest/v1/projects.locations.batches
    place: project
    type: google_dataproc_batch
    scope: location
    key: batch_id
    examples: { same: { location: main, batch_id: one }, different: { batch_id: two } }
  - id: google-dataproc-gdc-application-environment-name
    fact: One object has a given application_environment_id in projects/{project}/locations/{location}/serviceInstances/{serviceinstance}/applicationEnvironments.
    source: https://cloud.google.com/dataproc-gdc/docs/reference/rest/v1/projects.locations.applicationEnvironments
    place: project
    type: google_dataproc_gdc_application_environment
    scope: [location, { from: serviceinstance, pattern: '[^/]+$' }]
    key: application_environment_id
    examples:
      {
        same: { location: main, serviceinstance: main, application_environment_id: one },
        different: { application_environment_id: two },
      }
  - id: google-dataproc-gdc-service-instance-name
    fact: One object has a given service_instance_id in projects/{project}/locations/{location}/serviceInstances.
    source: https://cloud.google.com/dataproc-gdc/docs/reference/rest/v1/projects.locations.serviceInstances
    place: project
    type: google_dataproc_gdc_service_instance
    scope: location
    key: service_instance_id
    examples: { same: { location: main, service_instance_id: one }, different: { service_instance_id: two } }
  - id: google-dataproc-gdc-spark-application-name
    fact: One object has a given spark_application_id in projects/{project}/locations/{location}/serviceInstances/{serviceinstance}/sparkApplications.
    source: https://cloud.google.com/dataproc-gdc/docs/reference/rest/v1/projects.locations.serviceInstances.sparkApplications
    place: project
    type: google_dataproc_gdc_spark_application
    scope: [location, { from: serviceinstance, pattern: '[^/]+$' }]
    key: spark_application_id
    examples:
      {
        same: { location: main, serviceinstance: main, spark_application_id: one },
        different: { spark_application_id: two },
      }
  - id: google-datastream-connection-profile-name
    fact: One object has a given connection_profile_id in projects/{project}/locations/{location}/connectionProfiles.
    source: https://cloud.google.com/datastream/docs/reference/rest/v1/projects.locations.connectionProfiles
    place: project
    type: google_datastream_connection_profile
    scope: location
    key: connection_profile_id
    examples: { same: { location: main, connection_profile_id: one }, different: { connection_profile_id: two } }
  - id: google-datastream-private-connection-name
    fact: One object has a given private_connection_id in projects/{project}/locations/{location}/privateConnections.
    source: https://cloud.google.com/datastream/docs/reference/rest/v1/projects.locations.privateConnections
    place: project
    type: google_datastream_private_connection
    scope: location
    key: private_connection_id
    examples: { same: { location: main, private_connection_id: one }, different: { private_connection_id: two } }
  - id: google-datastream-stream-name
    fact: One object has a given stream_id in projects/{project}/locations/{location}/streams.
    source: https://cloud.google.com/datastream/docs/reference/rest/v1/projects.locations.streams
    place: project
    type: google_datastream_stream
    scope: location
    key: stream_id
    examples: { same: { location: main, stream_id: one }, different: { stream_id: two } }
  - id: google-deployment-manager-deployment-name
    fact: One object has a given name in projects/{project}/global/deployments.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/deployment_manager_deployment
    place: project
    type: google_deployment_manager_deployment
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-developer-connect-account-connector-name
    fact: One object has a given account_connector_id in projects/{project}/locations/{location}/accountConnectors.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/developer_connect_account_connector
    place: project
    type: google_developer_connect_account_connector
    scope: location
    key: account_connector_id
    examples: { same: { location: main, account_connector_id: one }, different: { account_connector_id: two } }
  - id: google-developer-connect-connection-name
    fact: One object has a given connection_id in projects/{project}/locations/{location}/connections.
    source: https://cloud.google.com/developer-connect/docs/api/reference/rest/v1/projects.locations.connections
    place: project
    type: google_developer_connect_connection
    scope: location
    key: connection_id
    examples: { same: { location: main, connection_id: one }, different: { connection_id: two } }
  - id: google-developer-connect-git-repository-link-name
    fact: One object has a given git_repository_link_id in projects/{project}/locations/{location}/connections/{parent_connection}/gitRepositoryLinks.
    source: https://cloud.google.com/developer-connect/docs/api/reference/rest/v1/projects.locations.connections.gitRepositoryLinks
    place: project
    type: google_developer_connect_git_repository_link
    scope: [location, { from: parent_connection, pattern: '[^/]+$' }]
    key: git_repository_link_id
    examples:
      {
        same: { location: main, parent_connection: main, git_repository_link_id: one },
        different: { git_repository_link_id: two },
      }
  - id: google-developer-connect-insights-config-name
    fact: One object has a given insights_config_id in projects/{project}/locations/{location}/insightsConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/developer_connect_insights_config
    place: project
    type: google_developer_connect_insights_config
    scope: location
    key: insights_config_id
    examples: { same: { location: main, insights_config_id: one }, different: { insights_config_id: two } }
  - id: google-dialogflow-environment-name
    fact: One object has a given environmentid in projects/{project}/locations/{location}/agent/environments.
    source: https://docs.cloud.google.com/dialogflow/es/docs/reference/rest/v2/projects.agent.environments
    place: project
    type: google_dialogflow_environment
    scope: location
    key: environmentid
    examples: { same: { location: main, environmentid: one }, different: { environmentid: two } }
  - id: google-dialogflow-generator-name
    fact: One object has a given generator_id in projects/{project}/locations/{location}/generators.
    source: https://cloud.google.com/dialogflow/es/docs/reference/rest/v2beta1/projects.locations.generators
    place: project
    type: google_dialogflow_generator
    scope: location
    key: generator_id
    examples: { same: { location: main, generator_id: one }, different: { generator_id: two } }
  - id: google-discovery-engine-assistant-name
    fact: One object has a given assistant_id in projects/{project}/locations/{location}/collections/{collection_id}/engines/{engine_id}/assistants.
    source: https://cloud.google.com/generative-ai-app-builder/docs/reference/rpc/google.cloud.discoveryengine.v1#assistantservice
    place: project
    type: google_discovery_engine_assistant
    scope: [location, { from: collection_id, pattern: '[^/]+$' }, { from: engine_id, pattern: '[^/]+$' }]
    key: assistant_id
    examples:
      {
        same: { location: main, collection_id: main, engine_id: main, assistant_id: one },
        different: { assistant_id: two },
      }
  - id: google-discovery-engine-chat-engine-name
    fact: One object has a given engine_id in projects/{project}/locations/{location}/collections/{collection_id}/engines.
    source: https://cloud.google.com/generative-ai-app-builder/docs/reference/rest/v1/projects.locations.collections.engines
    place: project
    type: [google_discovery_engine_chat_engine, google_discovery_engine_search_engine]
    scope: [location, { from: collection_id, pattern: '[^/]+$' }]
    key: engine_id
    examples: { same: { location: main, collection_id: main, engine_id: one }, different: { engine_id: two } }
  - id: google-discovery-engine-control-name
    fact: One object has a given control_id in projects/{project}/locations/{location}/collections/{collection_id}/engines/{engine_id}/controls.
    source: https://cloud.google.com/gemini/enterprise/docs/reference/rest/v1/projects.locations.collections.engines.controls
    place: project
    type: google_discovery_engine_control
    scope: [location, { from: collection_id, pattern: '[^/]+$' }, { from: engine_id, pattern: '[^/]+$' }]
    key: control_id
    examples:
      {
        same: { location: main, collection_id: main, engine_id: main, control_id: one },
        different: { control_id: two },
      }
  - id: google-discovery-engine-data-store-name
    fact: One object has a given data_store_id in projects/{project}/locations/{location}/collections/default_collection/dataStores.
    source: https://cloud.google.com/generative-ai-app-builder/docs/reference/rest/v1/projects.locations.collections.dataStores
    place: project
    type: google_discovery_engine_data_store
    scope: location
    key: data_store_id
    examples: { same: { location: main, data_store_id: one }, different: { data_store_id: two } }
  - id: google-discovery-engine-recommendation-engine-name
    fact: One object has a given engine_id in projects/{project}/locations/{location}/collections/default_collection/engines.
    source: https://cloud.google.com/generative-ai-app-builder/docs/reference/rest/v1/projects.locations.collections.engines
    place: project
    type: google_discovery_engine_recommendation_engine
    scope: location
    key: engine_id
    examples: { same: { location: main, engine_id: one }, different: { engine_id: two } }
  - id: google-discovery-engine-schema-name
    fact: One object has a given schema_id in projects/{project}/locations/{location}/collections/default_collection/dataStores/{data_store_id}/schemas.
    source: https://cloud.google.com/generative-ai-app-builder/docs/reference/rest/v1/projects.locations.collections.dataStores.schemas
    place: project
    type: google_discovery_engine_schema
    scope: [location, { from: data_store_id, pattern: '[^/]+$' }]
    key: schema_id
    examples: { same: { location: main, data_store_id: main, schema_id: one }, different: { schema_id: two } }
  - id: google-dns-managed-zone-name
    fact: One object has a given name in projects/{project}/managedZones.
    source: https://cloud.google.com/dns/api/v1/managedZones
    place: project
    type: google_dns_managed_zone
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-dns-policy-name
    fact: One object has a given name in projects/{project}/policies.
    source: https://cloud.google.com/dns/docs/reference/v1beta2/policies
    place: project
    type: google_dns_policy
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-dns-response-policy-name
    fact: One object has a given response_policy_name in projects/{project}/responsePolicies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dns_response_policy
    place: project
    type: google_dns_response_policy
    key: response_policy_name
    examples: { same: { response_policy_name: one }, different: { response_policy_name: two } }
  - id: google-dns-response-policy-rule-name
    fact: One object has a given rule_name in projects/{project}/responsePolicies/{response_policy}/rules.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dns_response_policy_rule
    place: project
    type: google_dns_response_policy_rule
    scope: { from: response_policy, pattern: '[^/]+$' }
    key: rule_name
    examples: { same: { response_policy: main, rule_name: one }, different: { rule_name: two } }
  - id: google-edgecontainer-cluster-name
    fact: One object has a given name in projects/{project}/locations/{location}/clusters.
    source: https://cloud.google.com/distributed-cloud/edge/latest/docs/reference/container/rest/v1/projects.locations.clusters
    place: project
    type: google_edgecontainer_cluster
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-edgecontainer-node-pool-name
    fact: One object has a given name in projects/{project}/locations/{location}/clusters/{cluster}/nodePools.
    source: https://cloud.google.com/distributed-cloud/edge/latest/docs/reference/container/rest/v1/projects.locations.clusters.nodePools
    place: project
    type: google_edgecontainer_node_pool
    scope: [location, { from: cluster, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, cluster: main, name: one }, different: { name: two } }
  - id: google-edgecontainer-vpn-connection-name
    fact: One object has a given name in projects/{project}/locations/{location}/vpnConnections.
    source: https://cloud.google.com/distributed-cloud/edge/latest/docs/reference/container/rest/v1/projects.locations.vpnConnections
    place: project
    type: google_edgecontainer_vpn_connection
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-edgenetwork-interconnect-attachment-name
    fact: One object has a given interconnect_attachment_id in projects/{project}/locations/{location}/zones/{zone}/interconnectAttachments.
    source: https://cloud.google.com/distributed-cloud/edge/latest/docs/reference/network/rest/v1/projects.locations.zones.interconnectAttachments
    place: zone
    type: google_edgenetwork_interconnect_attachment
    scope: location
    key: interconnect_attachment_id
    examples:
      { same: { location: main, interconnect_attachment_id: one }, different: { interconnect_attachment_id: two } }
  - id: google-edgenetwork-network-name
    fact: One object has a given network_id in projects/{project}/locations/{location}/zones/{zone}/networks.
    source: https://cloud.google.com/distributed-cloud/edge/latest/docs/reference/network/rest/v1/projects.locations.zones.networks
    place: zone
    type: google_edgenetwork_network
    scope: location
    key: network_id
    examples: { same: { location: main, network_id: one }, different: { network_id: two } }
  - id: google-edgenetwork-subnet-name
    fact: One object has a given subnet_id in projects/{project}/locations/{location}/zones/{zone}/subnets.
    source: https://cloud.google.com/distributed-cloud/edge/latest/docs/reference/network/rest/v1/projects.locations.zones.subnets
    place: zone
    type: google_edgenetwork_subnet
    scope: location
    key: subnet_id
    examples: { same: { location: main, subnet_id: one }, different: { subnet_id: two } }
  - id: google-eventarc-channel-name
    fact: One object has a given name in projects/{project}/locations/{location}/channels.
    source: https://cloud.google.com/eventarc/docs/reference/rest/v1/projects.locations.channels
    place: project
    type: google_eventarc_channel
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-eventarc-enrollment-name
    fact: One object has a given enrollment_id in projects/{project}/locations/{location}/enrollments.
    source: https://cloud.google.com/eventarc/docs/reference/rest/v1/projects.locations.enrollments
    place: project
    type: google_eventarc_enrollment
    scope: location
    key: enrollment_id
    examples: { same: { location: main, enrollment_id: one }, different: { enrollment_id: two } }
  - id: google-eventarc-google-api-source-name
    fact: One object has a given google_api_source_id in projects/{project}/locations/{location}/googleApiSources.
    source: https://cloud.google.com/eventarc/docs/reference/rest/v1/projects.locations.googleApiSources
    place: project
    type: google_eventarc_google_api_source
    scope: location
    key: google_api_source_id
    examples: { same: { location: main, google_api_source_id: one }, different: { google_api_source_id: two } }
  - id: google-eventarc-message-bus-name
    fact: One object has a given message_bus_id in projects/{project}/locations/{location}/messageBuses.
    source: https://cloud.google.com/eventarc/docs/reference/rest/v1/projects.locations.messageBuses
    place: project
    type: google_eventarc_message_bus
    scope: location
    key: message_bus_id
    examples: { same: { location: main, message_bus_id: one }, different: { message_bus_id: two } }
  - id: google-eventarc-pipeline-name
    fact: One object has a given pipeline_id in projects/{project}/locations/{location}/pipelines.
    source: https://cloud.google.com/eventarc/docs/reference/rest/v1/projects.locations.pipelines
    place: project
    type: google_eventarc_pipeline
    scope: location
    key: pipeline_id
    examples: { same: { location: main, pipeline_id: one }, different: { pipeline_id: two } }
  - id: google-eventarc-trigger-name
    fact: One object has a given name in projects/{project}/locations/{location}/triggers.
    source: https://cloud.google.com/eventarc/docs/reference/rest/v1/projects.locations.triggers
    place: project
    type: google_eventarc_trigger
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-filestore-backup-name
    fact: One object has a given name in projects/{project}/locations/{location}/backups.
    source: https://cloud.google.com/filestore/docs/reference/rest/v1/projects.locations.backups
    place: project
    type: google_filestore_backup
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-filestore-instance-name
    fact: One object has a given name in projects/{project}/locations/{location}/instances.
    source: https://cloud.google.com/filestore/docs/reference/rest/v1beta1/projects.locations.instances/create
    place: project
    type: google_filestore_instance
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-filestore-snapshot-name
    fact: One object has a given name in projects/{project}/locations/{location}/instances/{instance}/snapshots.
    source: https://cloud.google.com/filestore/docs/reference/rest/v1/projects.locations.instances.snapshots
    place: project
    type: google_filestore_snapshot
    scope: [location, { from: instance, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, instance: main, name: one }, different: { name: two } }
  - id: google-firebase-app-hosting-backend-name
    fact: One object has a given backend_id in projects/{project}/locations/{location}/backends.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firebase_app_hosting_backend
    place: project
    type: google_firebase_app_hosting_backend
    scope: location
    key: backend_id
    examples: { same: { location: main, backend_id: one }, different: { backend_id: two } }
  - id: google-firebase-app-hosting-domain-name
    fact: One object has a given domain_id in projects/{project}/locations/{location}/backends/{backend}/domains.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firebase_app_hosting_domain
    place: project
    type: google_firebase_app_hosting_domain
    scope: [location, { from: backend, pattern: '[^/]+$' }]
    key: domain_id
    examples: { same: { location: main, backend: main, domain_id: one }, different: { domain_id: two } }
  - id: google-firebase-data-connect-service-name
    fact: One object has a given service_id in projects/{project}/locations/{location}/services.
    source: https://firebase.google.com/docs/reference/data-connect/rest
    place: project
    type: google_firebase_data_connect_service
    scope: location
    key: service_id
    examples: { same: { location: main, service_id: one }, different: { service_id: two } }
  - id: google-firestore-database-name
    fact: One object has a given name in projects/{project}/databases.
    source: https://cloud.google.com/firestore/docs/reference/rest/v1/projects.databases
    place: project
    type: google_firestore_database
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-firestore-document-name
    fact: One object has a given document_id in projects/{project}/databases/{database}/documents/{collection}.
    source: https://cloud.google.com/firestore/docs/reference/rest/v1/projects.databases.documents
    place: project
    type: google_firestore_document
    scope: [{ from: database, pattern: '[^/]+$' }, { from: collection, pattern: '[^/]+$' }]
    key: document_id
    examples: { same: { database: main, collection: main, document_id: one }, different: { document_id: two } }
  - id: google-firestore-user-creds-name
    fact: One object has a given name in projects/{project}/databases/{database}/userCreds.
    source: https://cloud.google.com/firestore/docs/reference/rest/v1/projects.databases.userCreds
    place: project
    type: google_firestore_user_creds
    scope: { from: database, pattern: '[^/]+$' }
    key: name
    examples: { same: { database: main, name: one }, different: { name: two } }
  - id: google-gemini-code-repository-index-name
    fact: One object has a given code_repository_index_id in projects/{project}/locations/{location}/codeRepositoryIndexes.
    source: https://cloud.google.com/gemini/docs/api/reference/rest/v1/projects.locations.codeRepositoryIndexes
    place: project
    type: google_gemini_code_repository_index
    scope: location
    key: code_repository_index_id
    examples: { same: { location: main, code_repository_index_id: one }, different: { code_repository_index_id: two } }
  - id: google-gemini-code-tools-setting-name
    fact: One object has a given code_tools_setting_id in projects/{project}/locations/{location}/codeToolsSettings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_code_tools_setting
    place: project
    type: google_gemini_code_tools_setting
    scope: location
    key: code_tools_setting_id
    examples: { same: { location: main, code_tools_setting_id: one }, different: { code_tools_setting_id: two } }
  - id: google-gemini-code-tools-setting-binding-name
    fact: One object has a given setting_binding_id in projects/{project}/locations/{location}/codeToolsSettings/{code_tools_setting_id}/settingBindings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_code_tools_setting_binding
    place: project
    type: google_gemini_code_tools_setting_binding
    scope: [location, { from: code_tools_setting_id, pattern: '[^/]+$' }]
    key: setting_binding_id
    examples:
      {
        same: { location: main, code_tools_setting_id: main, setting_binding_id: one },
        different: { setting_binding_id: two },
      }
  - id: google-gemini-data-sharing-with-google-setting-name
    fact: One object has a given data_sharing_with_google_setting_id in projects/{project}/locations/{location}/dataSharingWithGoogleSettings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_data_sharing_with_google_setting
    place: project
    type: google_gemini_data_sharing_with_google_setting
    scope: location
    key: data_sharing_with_google_setting_id
    examples:
      {
        same: { location: main, data_sharing_with_google_setting_id: one },
        different: { data_sharing_with_google_setting_id: two },
      }
  - id: google-gemini-data-sharing-with-google-setting-binding-name
    fact: One object has a given setting_binding_id in projects/{project}/locations/{location}/dataSharingWithGoogleSettings/{data_sharing_with_google_setting_id}/settingBindings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_data_sharing_with_google_setting_binding
    place: project
    type: google_gemini_data_sharing_with_google_setting_binding
    scope: [location, { from: data_sharing_with_google_setting_id, pattern: '[^/]+$' }]
    key: setting_binding_id
    examples:
      {
        same: { location: main, data_sharing_with_google_setting_id: main, setting_binding_id: one },
        different: { setting_binding_id: two },
      }
  - id: google-gemini-gemini-gcp-enablement-setting-name
    fact: One object has a given gemini_gcp_enablement_setting_id in projects/{project}/locations/{location}/geminiGcpEnablementSettings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_gemini_gcp_enablement_setting
    place: project
    type: google_gemini_gemini_gcp_enablement_setting
    scope: location
    key: gemini_gcp_enablement_setting_id
    examples:
      {
        same: { location: main, gemini_gcp_enablement_setting_id: one },
        different: { gemini_gcp_enablement_setting_id: two },
      }
  - id: google-gemini-gemini-gcp-enablement-setting-binding-name
    fact: One object has a given setting_binding_id in projects/{project}/locations/{location}/geminiGcpEnablementSettings/{gemini_gcp_enablement_setting_id}/settingBindings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_gemini_gcp_enablement_setting_binding
    place: project
    type: google_gemini_gemini_gcp_enablement_setting_binding
    scope: [location, { from: gemini_gcp_enablement_setting_id, pattern: '[^/]+$' }]
    key: setting_binding_id
    examples:
      {
        same: { location: main, gemini_gcp_enablement_setting_id: main, setting_binding_id: one },
        different: { setting_binding_id: two },
      }
  - id: google-gemini-logging-setting-name
    fact: One object has a given logging_setting_id in projects/{project}/locations/{location}/loggingSettings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_logging_setting
    place: project
    type: google_gemini_logging_setting
    scope: location
    key: logging_setting_id
    examples: { same: { location: main, logging_setting_id: one }, different: { logging_setting_id: two } }
  - id: google-gemini-logging-setting-binding-name
    fact: One object has a given setting_binding_id in projects/{project}/locations/{location}/loggingSettings/{logging_setting_id}/settingBindings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_logging_setting_binding
    place: project
    type: google_gemini_logging_setting_binding
    scope: [location, { from: logging_setting_id, pattern: '[^/]+$' }]
    key: setting_binding_id
    examples:
      {
        same: { location: main, logging_setting_id: main, setting_binding_id: one },
        different: { setting_binding_id: two },
      }
  - id: google-gemini-release-channel-setting-name
    fact: One object has a given release_channel_setting_id in projects/{project}/locations/{location}/releaseChannelSettings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_release_channel_setting
    place: project
    type: google_gemini_release_channel_setting
    scope: location
    key: release_channel_setting_id
    examples:
      { same: { location: main, release_channel_setting_id: one }, different: { release_channel_setting_id: two } }
  - id: google-gemini-release-channel-setting-binding-name
    fact: One object has a given setting_binding_id in projects/{project}/locations/{location}/releaseChannelSettings/{release_channel_setting_id}/settingBindings.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/gemini_release_channel_setting_binding
    place: project
    type: google_gemini_release_channel_setting_binding
    scope: [location, { from: release_channel_setting_id, pattern: '[^/]+$' }]
    key: setting_binding_id
    examples:
      {
        same: { location: main, release_channel_setting_id: main, setting_binding_id: one },
        different: { setting_binding_id: two },
      }
  - id: google-gemini-repository-group-name
    fact: One object has a given repository_group_id in projects/{project}/locations/{location}/codeRepositoryIndexes/{code_repository_index}/repositoryGroups.
    source: https://cloud.google.com/gemini/docs/api/reference/rest/v1/projects.locations.codeRepositoryIndexes.repositoryGroups
    place: project
    type: google_gemini_repository_group
    scope: [location, { from: code_repository_index, pattern: '[^/]+$' }]
    key: repository_group_id
    examples:
      {
        same: { location: main, code_repository_index: main, repository_group_id: one },
        different: { repository_group_id: two },
      }
  - id: google-gke-backup-backup-channel-name
    fact: One object has a given name in projects/{project}/locations/{location}/backupChannels.
    source: https://cloud.google.com/kubernetes-engine/docs/add-on/backup-for-gke/reference/rest/v1/projects.locations.backupChannels
    place: project
    type: google_gke_backup_backup_channel
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-gke-backup-backup-plan-name
    fact: One object has a given name in projects/{project}/locations/{location}/backupPlans.
    source: https://cloud.google.com/kubernetes-engine/docs/add-on/backup-for-gke/reference/rest/v1/projects.locations.backupPlans
    place: project
    type: google_gke_backup_backup_plan
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-gke-backup-restore-channel-name
    fact: One object has a given name in projects/{project}/locations/{location}/restoreChannels.
    source: https://cloud.google.com/kubernetes-engine/docs/add-on/backup-for-gke/reference/rest/v1/projects.locations.restoreChannels
    place: project
    type: google_gke_backup_restore_channel
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-gke-backup-restore-plan-name
    fact: One object has a given name in projects/{project}/locations/{location}/restorePlans.
    source: https://cloud.google.com/kubernetes-engine/docs/add-on/backup-for-gke/reference/rest/v1/projects.locations.restorePlans
    place: project
    type: google_gke_backup_restore_plan
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-gke-hub-membership-name
    fact: One object has a given membership_id in projects/{project}/locations/{location}/memberships.
    source: https://cloud.google.com/anthos/multicluster-management/reference/rest/v1/projects.locations.memberships
    place: project
    type: google_gke_hub_membership
    scope: location
    key: membership_id
    examples: { same: { location: main, membership_id: one }, different: { membership_id: two } }
  - id: google-gke-hub-membership-binding-name
    fact: One object has a given membership_binding_id in projects/{project}/locations/{location}/memberships/{membership_id}/bindings.
    source: https://cloud.google.com/anthos/fleet-management/docs/reference/rest/v1/projects.locations.memberships.bindings
    place: project
    type: google_gke_hub_membership_binding
    scope: [location, { from: membership_id, pattern: '[^/]+$' }]
    key: membership_binding_id
    examples:
      {
        same: { location: main, membership_id: main, membership_binding_id: one },
        different: { membership_binding_id: two },
      }
  - id: google-gke-hub-namespace-name
    fact: One object has a given scope_namespace_id in projects/{project}/locations/global/scopes/{scope_id}/namespaces.
    source: https://cloud.google.com/anthos/fleet-management/docs/reference/rest/v1/projects.locations.scopes.namespaces
    place: project
    type: google_gke_hub_namespace
    scope: { from: scope_id, pattern: '[^/]+$' }
    key: scope_namespace_id
    examples: { same: { scope_id: main, scope_namespace_id: one }, different: { scope_namespace_id: two } }
  - id: google-gke-hub-scope-name
    fact: One object has a given scope_id in projects/{project}/locations/global/scopes.
    source: https://cloud.google.com/anthos/fleet-management/docs/reference/rest/v1/projects.locations.scopes
    place: project
    type: google_gke_hub_scope
    key: scope_id
    examples: { same: { scope_id: one }, different: { scope_id: two } }
  - id: google-gke-hub-scope-rbac-role-binding-name
    fact: One object has a given scope_rbac_role_binding_id in projects/{project}/locations/global/scopes/{scope_id}/rbacrolebindings.
    source: https://cloud.google.com/anthos/fleet-management/docs/reference/rest/v1/projects.locations.scopes.rbacrolebindings
    place: project
    type: google_gke_hub_scope_rbac_role_binding
    scope: { from: scope_id, pattern: '[^/]+$' }
    key: scope_rbac_role_binding_id
    examples:
      { same: { scope_id: main, scope_rbac_role_binding_id: one }, different: { scope_rbac_role_binding_id: two } }
  - id: google-gkeonprem-bare-metal-cluster-name
    fact: One object has a given name in projects/{project}/locations/{location}/bareMetalClusters.
    source: https://cloud.google.com/kubernetes-engine/distributed-cloud/reference/on-prem-api/rest/v1/projects.locations.bareMetalClusters
    place: project
    type: google_gkeonprem_bare_metal_cluster
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-gkeonprem-bare-metal-node-pool-name
    fact: One object has a given name in projects/{project}/locations/{location}/bareMetalClusters/{bare_metal_cluster}/bareMetalNodePools.
    source: https://cloud.google.com/kubernetes-engine/distributed-cloud/reference/on-prem-api/rest/v1/projects.locations.bareMetalClusters.bareMetalNodePools
    place: project
    type: google_gkeonprem_bare_metal_node_pool
    scope: [location, { from: bare_metal_cluster, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, bare_metal_cluster: main, name: one }, different: { name: two } }
  - id: google-gkeonprem-vmware-cluster-name
    fact: One object has a given name in projects/{project}/locations/{location}/vmwareClusters.
    source: https://cloud.google.com/kubernetes-engine/distributed-cloud/reference/on-prem-api/rest/v1/projects.locations.vmwareClusters
    place: project
    type: google_gkeonprem_vmware_cluster
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-gkeonprem-vmware-node-pool-name
    fact: One object has a given name in projects/{project}/locations/{location}/vmwareClusters/{vmware_cluster}/vmwareNodePools.
    source: https://cloud.google.com/kubernetes-engine/distributed-cloud/reference/on-prem-api/rest/v1/projects.locations.vmwareClusters.vmwareNodePools
    place: project
    type: google_gkeonprem_vmware_node_pool
    scope: [location, { from: vmware_cluster, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, vmware_cluster: main, name: one }, different: { name: two } }
  - id: google-healthcare-consent-store-name
    fact: One object has a given name in {dataset}/consentStores.
    source: https://cloud.google.com/healthcare/docs/reference/rest/v1/projects.locations.datasets.consentStores
    place: global
    type: google_healthcare_consent_store
    scope: dataset
    key: name
    examples: { same: { dataset: main, name: one }, different: { name: two } }
  - id: google-healthcare-dataset-name
    fact: One object has a given name in projects/{project}/locations/{location}/datasets.
    source: https://cloud.google.com/healthcare/docs/reference/rest/v1/projects.locations.datasets
    place: project
    type: google_healthcare_dataset
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-healthcare-dicom-store-name
    fact: One object has a given name in {dataset}/dicomStores.
    source: https://cloud.google.com/healthcare/docs/reference/rest/v1/projects.locations.datasets.dicomStores
    place: global
    type: google_healthcare_dicom_store
    scope: dataset
    key: name
    examples: { same: { dataset: main, name: one }, different: { name: two } }
  - id: google-healthcare-fhir-store-name
    fact: One object has a given name in {dataset}/fhirStores.
    source: https://cloud.google.com/healthcare/docs/reference/rest/v1/projects.locations.datasets.fhirStores
    place: global
    type: google_healthcare_fhir_store
    scope: dataset
    key: name
    examples: { same: { dataset: main, name: one }, different: { name: two } }
  - id: google-healthcare-hl7-v2-store-name
    fact: One object has a given name in {dataset}/hl7V2Stores.
    source: https://cloud.google.com/healthcare/docs/reference/rest/v1/projects.locations.datasets.hl7V2Stores
    place: global
    type: google_healthcare_hl7_v2_store
    scope: dataset
    key: name
    examples: { same: { dataset: main, name: one }, different: { name: two } }
  - id: google-healthcare-pipeline-job-name
    fact: One object has a given name in {dataset}/pipelineJobs.
    source: https://cloud.google.com/healthcare-api/healthcare-data-engine/docs/reference/rest/v1/projects.locations.datasets.pipelineJobs
    place: global
    type: google_healthcare_pipeline_job
    scope: dataset
    key: name
    examples: { same: { dataset: main, name: one }, different: { name: two } }
  - id: google-healthcare-workspace-name
    fact: One object has a given name in {dataset}/dataMapperWorkspaces.
    source: https://cloud.google.com/healthcare-api/healthcare-data-engine/docs/reference/rest/v1/projects.locations.datasets.dataMapperWorkspaces
    place: global
    type: google_healthcare_workspace
    scope: dataset
    key: name
    examples: { same: { dataset: main, name: one }, different: { name: two } }
  - id: google-hypercomputecluster-cluster-name
    fact: One object has a given cluster_id in projects/{project}/locations/{location}/clusters.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/hypercomputecluster_cluster
    place: project
    type: google_hypercomputecluster_cluster
    scope: location
    key: cluster_id
    examples: { same: { location: main, cluster_id: one }, different: { cluster_id: two } }
  - id: google-iam-access-boundary-policy-name
    fact: One object has a given name in policies/{parent}/accessboundarypolicies.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_access_boundary_policy
    place: global
    type: google_iam_access_boundary_policy
    scope: { from: parent, pattern: '[^/]+$' }
    key: name
    examples: { same: { parent: main, name: one }, different: { name: two } }
  - id: google-iam-deny-policy-name
    fact: One object has a given name in policies/{parent}/denypolicies.
    source: https://cloud.google.com/iam/docs/reference/rest/v2/policies
    place: global
    type: google_iam_deny_policy
    scope: { from: parent, pattern: '[^/]+$' }
    key: name
    examples: { same: { parent: main, name: one }, different: { name: two } }
  - id: google-iam-folders-policy-binding-name
    fact: One object has a given policy_binding_id in folders/{folder}/locations/{location}/policyBindings.
    source: https://cloud.google.com/iam/docs/reference/rest/v3/folders.locations.policyBindings
    place: global
    type: google_iam_folders_policy_binding
    scope: [{ from: folder, pattern: '[^/]+$' }, location]
    key: policy_binding_id
    examples: { same: { folder: main, location: main, policy_binding_id: one }, different: { policy_binding_id: two } }
  - id: google-iam-organizations-policy-binding-name
    fact: One object has a given policy_binding_id in organizations/{organization}/locations/{location}/policyBindings.
    source: https://cloud.google.com/iam/docs/reference/rest/v3/organizations.locations.policyBindings
    place: global
    type: google_iam_organizations_policy_binding
    scope: [{ from: organization, pattern: '[^/]+$' }, location]
    key: policy_binding_id
    examples:
      { same: { organization: main, location: main, policy_binding_id: one }, different: { policy_binding_id: two } }
  - id: google-iam-principal-access-boundary-policy-name
    fact: One object has a given principal_access_boundary_policy_id in organizations/{organization}/locations/{location}/principalAccessBoundaryPolicies.
    source: https://cloud.google.com/iam/docs/reference/rest/v3/organizations.locations.principalAccessBoundaryPolicies
    place: global
    type: google_iam_principal_access_boundary_policy
    scope: [{ from: organization, pattern: '[^/]+$' }, location]
    key: principal_access_boundary_policy_id
    examples:
      {
        same: { organization: main, location: main, principal_access_boundary_policy_id: one },
        different: { principal_access_boundary_policy_id: two },
      }
  - id: google-iam-projects-policy-binding-name
    fact: One object has a given policy_binding_id in projects/{project}/locations/{location}/policyBindings.
    source: https://cloud.google.com/iam/docs/reference/rest/v3/projects.locations.policyBindings
    place: project
    type: google_iam_projects_policy_binding
    scope: location
    key: policy_binding_id
    examples: { same: { location: main, policy_binding_id: one }, different: { policy_binding_id: two } }
  - id: google-iam-workload-identity-pool-name
    fact: One object has a given workload_identity_pool_id in projects/{project}/locations/global/workloadIdentityPools.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.workloadIdentityPools
    place: project
    type: google_iam_workload_identity_pool
    key: workload_identity_pool_id
    examples: { same: { workload_identity_pool_id: one }, different: { workload_identity_pool_id: two } }
  - id: google-iam-workload-identity-pool-managed-identity-name
    fact: One object has a given workload_identity_pool_managed_identity_id in projects/{project}/locations/global/workloadIdentityPools/{workload_identity_pool_id}/namespaces/{workload_identity_pool_namespace_id}/managedIdentities.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.workloadIdentityPools.namespaces.managedIdentities
    place: project
    type: google_iam_workload_identity_pool_managed_identity
    scope:
      [
        { from: workload_identity_pool_id, pattern: '[^/]+$' },
        { from: workload_identity_pool_namespace_id, pattern: '[^/]+$' },
      ]
    key: workload_identity_pool_managed_identity_id
    examples:
      {
        same:
          {
            workload_identity_pool_id: main,
            workload_identity_pool_namespace_id: main,
            workload_identity_pool_managed_identity_id: one,
          },
        different: { workload_identity_pool_managed_identity_id: two },
      }
  - id: google-iam-workload-identity-pool-namespace-name
    fact: One object has a given workload_identity_pool_namespace_id in projects/{project}/locations/global/workloadIdentityPools/{workload_identity_pool_id}/namespaces.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.workloadIdentityPools.namespaces
    place: project
    type: google_iam_workload_identity_pool_namespace
    scope: { from: workload_identity_pool_id, pattern: '[^/]+$' }
    key: workload_identity_pool_namespace_id
    examples:
      {
        same: { workload_identity_pool_id: main, workload_identity_pool_namespace_id: one },
        different: { workload_identity_pool_namespace_id: two },
      }
  - id: google-iam-workload-identity-pool-provider-name
    fact: One object has a given workload_identity_pool_provider_id in projects/{project}/locations/global/workloadIdentityPools/{workload_identity_pool_id}/providers.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.workloadIdentityPools.providers
    place: project
    type: google_iam_workload_identity_pool_provider
    scope: { from: workload_identity_pool_id, pattern: '[^/]+$' }
    key: workload_identity_pool_provider_id
    examples:
      {
        same: { workload_identity_pool_id: main, workload_identity_pool_provider_id: one },
        different: { workload_identity_pool_provider_id: two },
      }
  - id: google-iam-oauth-client-name
    fact: One object has a given oauth_client_id in projects/{project}/locations/{location}/oauthClients.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.oauthClients
    place: project
    type: google_iam_oauth_client
    scope: location
    key: oauth_client_id
    examples: { same: { location: main, oauth_client_id: one }, different: { oauth_client_id: two } }
  - id: google-iam-oauth-client-credential-name
    fact: One object has a given oauth_client_credential_id in projects/{project}/locations/{location}/oauthClients/{oauthclient}/credentials.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.oauthClients.credentials
    place: project
    type: google_iam_oauth_client_credential
    scope: [location, { from: oauthclient, pattern: '[^/]+$' }]
    key: oauth_client_credential_id
    examples:
      {
        same: { location: main, oauthclient: main, oauth_client_credential_id: one },
        different: { oauth_client_credential_id: two },
      }
  - id: google-iam-workforce-pool-name
    fact: One object has a given workforce_pool_id in locations/{location}/workforcePools.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/locations.workforcePools
    place: global
    type: google_iam_workforce_pool
    scope: location
    key: workforce_pool_id
    examples: { same: { location: main, workforce_pool_id: one }, different: { workforce_pool_id: two } }
  - id: google-iam-workforce-pool-provider-name
    fact: One object has a given provider_id in locations/{location}/workforcePools/{workforce_pool_id}/providers.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/locations.workforcePools.providers
    place: global
    type: google_iam_workforce_pool_provider
    scope: [location, { from: workforce_pool_id, pattern: '[^/]+$' }]
    key: provider_id
    examples: { same: { location: main, workforce_pool_id: main, provider_id: one }, different: { provider_id: two } }
  - id: google-iam-workforce-pool-provider-key-name
    fact: One object has a given key_id in locations/{location}/workforcePools/{workforce_pool_id}/providers/{provider_id}/keys.
    source: https://cloud.google.com/iam/docs/reference/rest/v1/locations.workforcePools.providers.keys
    place: global
    type: google_iam_workforce_pool_provider_key
    scope: [location, { from: workforce_pool_id, pattern: '[^/]+$' }, { from: provider_id, pattern: '[^/]+$' }]
    key: key_id
    examples:
      { same: { location: main, workforce_pool_id: main, provider_id: main, key_id: one }, different: { key_id: two } }
  - id: google-iam-workforce-pool-provider-scim-tenant-name
    fact: One object has a given scim_tenant_id in locations/{location}/workforcePools/{workforce_pool_id}/providers/{provider_id}/scimTenants.
    source: https://docs.cloud.google.com/iam/docs/reference/rest/v1/locations.workforcePools.providers.scimTenants
    place: global
    type: google_iam_workforce_pool_provider_scim_tenant
    scope: [location, { from: workforce_pool_id, pattern: '[^/]+$' }, { from: provider_id, pattern: '[^/]+$' }]
    key: scim_tenant_id
    examples:
      {
        same: { location: main, workforce_pool_id: main, provider_id: main, scim_tenant_id: one },
        different: { scim_tenant_id: two },
      }
  - id: google-iam-workforce-pool-provider-scim-token-name
    fact: One object has a given scim_token_id in locations/{location}/workforcePools/{workforce_pool_id}/providers/{provider_id}/scimTenants/{scim_tenant_id}/tokens.
    source: https://docs.cloud.google.com/iam/docs/reference/rest/v1/locations.workforcePools.providers.scimTenants.tokens
    place: global
    type: google_iam_workforce_pool_provider_scim_token
    scope:
      [
        location,
        { from: workforce_pool_id, pattern: '[^/]+$' },
        { from: provider_id, pattern: '[^/]+$' },
        { from: scim_tenant_id, pattern: '[^/]+$' },
      ]
    key: scim_token_id
    examples:
      {
        same: { location: main, workforce_pool_id: main, provider_id: main, scim_tenant_id: main, scim_token_id: one },
        different: { scim_token_id: two },
      }
  - id: google-iap-tunnel-dest-group-name
    fact: One object has a given group_name in projects/{project}/iap_tunnel/locations/{region}/destGroups.
    source: https://cloud.google.com/iap/docs/reference/rest/v1/projects.iap_tunnel.locations.destGroups
    place: region
    type: google_iap_tunnel_dest_group
    key: group_name
    examples: { same: { group_name: one }, different: { group_name: two } }
  - id: google-identity-platform-default-supported-idp-config-name
    fact: One object has a given idp_id in projects/{project}/defaultSupportedIdpConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/identity_platform_default_supported_idp_config
    place: project
    type: google_identity_platform_default_supported_idp_config
    key: idp_id
    examples: { same: { idp_id: one }, different: { idp_id: two } }
  - id: google-identity-platform-inbound-saml-config-name
    fact: One object has a given name in projects/{project}/inboundSamlConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/identity_platform_inbound_saml_config
    place: project
    type: google_identity_platform_inbound_saml_config
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-identity-platform-oauth-idp-config-name
    fact: One object has a given name in projects/{project}/oauthIdpConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/identity_platform_oauth_idp_config
    place: project
    type: google_identity_platform_oauth_idp_config
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-identity-platform-tenant-default-supported-idp-config-name
    fact: One object has a given idp_id in projects/{project}/tenants/{tenant}/defaultSupportedIdpConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/identity_platform_tenant_default_supported_idp_config
    place: project
    type: google_identity_platform_tenant_default_supported_idp_config
    scope: { from: tenant, pattern: '[^/]+$' }
    key: idp_id
    examples: { same: { tenant: main, idp_id: one }, different: { idp_id: two } }
  - id: google-identity-platform-tenant-inbound-saml-config-name
    fact: One object has a given name in projects/{project}/tenants/{tenant}/inboundSamlConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/identity_platform_tenant_inbound_saml_config
    place: project
    type: google_identity_platform_tenant_inbound_saml_config
    scope: { from: tenant, pattern: '[^/]+$' }
    key: name
    examples: { same: { tenant: main, name: one }, different: { name: two } }
  - id: google-identity-platform-tenant-oauth-idp-config-name
    fact: One object has a given name in projects/{project}/tenants/{tenant}/oauthIdpConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/identity_platform_tenant_oauth_idp_config
    place: project
    type: google_identity_platform_tenant_oauth_idp_config
    scope: { from: tenant, pattern: '[^/]+$' }
    key: name
    examples: { same: { tenant: main, name: one }, different: { name: two } }
  - id: google-integration-connectors-connection-name
    fact: One object has a given name in projects/{project}/locations/{location}/connections.
    source: https://cloud.google.com/integration-connectors/docs/reference/rest/v1/projects.locations.connections
    place: project
    type: google_integration_connectors_connection
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-integration-connectors-endpoint-attachment-name
    fact: One object has a given name in projects/{project}/locations/{location}/endpointAttachments.
    source: https://cloud.google.com/integration-connectors/docs/reference/rest/v1/projects.locations.endpointAttachments
    place: project
    type: google_integration_connectors_endpoint_attachment
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-integration-connectors-managed-zone-name
    fact: One object has a given name in projects/{project}/locations/global/managedZones.
    source: https://cloud.google.com/integration-connectors/docs/reference/rest/v1/projects.locations.global.managedZones
    place: project
    type: google_integration_connectors_managed_zone
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-kms-crypto-key-name
    fact: One object has a given name in {key_ring}/cryptoKeys.
    source: https://cloud.google.com/kms/docs/reference/rest/v1/projects.locations.keyRings.cryptoKeys
    place: global
    type: google_kms_crypto_key
    scope: key_ring
    key: name
    examples: { same: { key_ring: main, name: one }, different: { name: two } }
  - id: google-kms-key-ring-import-job-name
    fact: One object has a given import_job_id in {key_ring}/importJobs.
    source: https://cloud.google.com/kms/docs/reference/rest/v1/projects.locations.keyRings.importJobs
    place: global
    type: google_kms_key_ring_import_job
    scope: key_ring
    key: import_job_id
    examples: { same: { key_ring: main, import_job_id: one }, different: { import_job_id: two } }
  - id: google-logging-linked-dataset-name
    fact: One object has a given link_id in {parent}/locations/{location}/buckets/{bucket}/links.
    source: https://cloud.google.com/logging/docs/reference/v2/rest/v2/locations.buckets.links
    place: global
    type: google_logging_linked_dataset
    scope: [parent, location, { from: bucket, pattern: '[^/]+$' }]
    key: link_id
    examples: { same: { parent: main, location: main, bucket: main, link_id: one }, different: { link_id: two } }
  - id: google-logging-log-scope-name
    fact: One object has a given name in {parent}/locations/{location}/logScopes.
    source: https://cloud.google.com/logging/docs/reference/v2/rest/v2/projects.locations.logScopes
    place: global
    type: google_logging_log_scope
    scope: [parent, location]
    key: name
    examples: { same: { parent: main, location: main, name: one }, different: { name: two } }
  - id: google-logging-log-view-name
    fact: One object has a given name in {parent}/locations/{location}/buckets/{bucket}/views.
    source: https://cloud.google.com/logging/docs/reference/v2/rest/v2/projects.locations.buckets.views
    place: global
    type: google_logging_log_view
    scope: [parent, location, { from: bucket, pattern: '[^/]+$' }]
    key: name
    examples: { same: { parent: main, location: main, bucket: main, name: one }, different: { name: two } }
  - id: google-logging-metric-name
    fact: One object has a given name in projects/{project}/metrics.
    source: https://cloud.google.com/logging/docs/reference/v2/rest/v2/projects.metrics/create
    place: project
    type: google_logging_metric
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-logging-saved-query-name
    fact: One object has a given name in {parent}/locations/{location}/savedQueries.
    source: https://cloud.google.com/logging/docs/reference/v2/rest/v2/projects.locations.savedQueries
    place: global
    type: google_logging_saved_query
    scope: [parent, location]
    key: name
    examples: { same: { parent: main, location: main, name: one }, different: { name: two } }
  - id: google-looker-instance-name
    fact: One object has a given name in projects/{project}/locations/{region}/instances.
    source: https://cloud.google.com/looker/docs/reference/rest/v1/projects.locations.instances
    place: region
    type: google_looker_instance
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-lustre-instance-name
    fact: One object has a given instance_id in projects/{project}/locations/{location}/instances.
    source: https://cloud.google.com/managed-lustre/docs/reference/rest/v1/projects.locations.instances
    place: project
    type: google_lustre_instance
    scope: location
    key: instance_id
    examples: { same: { location: main, instance_id: one }, different: { instance_id: two } }
  - id: google-managed-kafka-acl-name
    fact: One object has a given acl_id in projects/{project}/locations/{location}/clusters/{cluster}/acls.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_acl
    place: project
    type: google_managed_kafka_acl
    scope: [location, { from: cluster, pattern: '[^/]+$' }]
    key: acl_id
    examples: { same: { location: main, cluster: main, acl_id: one }, different: { acl_id: two } }
  - id: google-managed-kafka-cluster-name
    fact: One object has a given cluster_id in projects/{project}/locations/{location}/clusters.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_cluster
    place: project
    type: google_managed_kafka_cluster
    scope: location
    key: cluster_id
    examples: { same: { location: main, cluster_id: one }, different: { cluster_id: two } }
  - id: google-managed-kafka-connect-cluster-name
    fact: One object has a given connect_cluster_id in projects/{project}/locations/{location}/connectClusters.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_connect_cluster
    place: project
    type: google_managed_kafka_connect_cluster
    scope: location
    key: connect_cluster_id
    examples: { same: { location: main, connect_cluster_id: one }, different: { connect_cluster_id: two } }
  - id: google-managed-kafka-connector-name
    fact: One object has a given connector_id in projects/{project}/locations/{location}/connectClusters/{connect_cluster}/connectors.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_connector
    place: project
    type: google_managed_kafka_connector
    scope: [location, { from: connect_cluster, pattern: '[^/]+$' }]
    key: connector_id
    examples: { same: { location: main, connect_cluster: main, connector_id: one }, different: { connector_id: two } }
  - id: google-managed-kafka-topic-name
    fact: One object has a given topic_id in projects/{project}/locations/{location}/clusters/{cluster}/topics.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/managed_kafka_topic
    place: project
    type: google_managed_kafka_topic
    scope: [location, { from: cluster, pattern: '[^/]+$' }]
    key: topic_id
    examples: { same: { location: main, cluster: main, topic_id: one }, different: { topic_id: two } }
  - id: google-memcache-instance-name
    fact: One object has a given name in projects/{project}/locations/{region}/instances.
    source: https://cloud.google.com/memorystore/docs/memcached/reference/rest/v1/projects.locations.instances
    place: region
    type: google_memcache_instance
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-memorystore-instance-name
    fact: One object has a given instance_id in projects/{project}/locations/{location}/instances.
    source: https://cloud.google.com/memorystore/docs/valkey/reference/rest/v1/projects.locations.instances
    place: project
    type: google_memorystore_instance
    scope: location
    key: instance_id
    examples: { same: { location: main, instance_id: one }, different: { instance_id: two } }
  - id: google-dataproc-metastore-federation-name
    fact: One object has a given federation_id in projects/{project}/locations/{location}/federations.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataproc_metastore_federation
    place: project
    type: google_dataproc_metastore_federation
    scope: location
    key: federation_id
    examples: { same: { location: main, federation_id: one }, different: { federation_id: two } }
  - id: google-dataproc-metastore-service-name
    fact: One object has a given service_id in projects/{project}/locations/{location}/services.
    source: https://cloud.google.com/dataproc-metastore/docs/reference/rest/v1/projects.locations.services
    place: project
    type: google_dataproc_metastore_service
    scope: location
    key: service_id
    examples: { same: { location: main, service_id: one }, different: { service_id: two } }
  - id: google-migration-center-group-name
    fact: One object has a given group_id in projects/{project}/locations/{location}/groups.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/migration_center_group
    place: project
    type: google_migration_center_group
    scope: location
    key: group_id
    examples: { same: { location: main, group_id: one }, different: { group_id: two } }
  - id: google-migration-center-preference-set-name
    fact: One object has a given preference_set_id in projects/{project}/locations/{location}/preferenceSets.
    source: https://cloud.google.com/migration-center/docs/reference/rest/v1
    place: project
    type: google_migration_center_preference_set
    scope: location
    key: preference_set_id
    examples: { same: { location: main, preference_set_id: one }, different: { preference_set_id: two } }
  - id: google-model-armor-template-name
    fact: One object has a given template_id in projects/{project}/locations/{location}/templates.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/model_armor_template
    place: project
    type: google_model_armor_template
    scope: location
    key: template_id
    examples: { same: { location: main, template_id: one }, different: { template_id: two } }
  - id: google-monitoring-service-name
    fact: One object has a given service_id in v3/projects/{project}/services.
    source: https://cloud.google.com/monitoring/api/ref_v3/rest/v3/services
    place: project
    type: google_monitoring_service
    key: service_id
    examples: { same: { service_id: one }, different: { service_id: two } }
  - id: google-netapp-active-directory-name
    fact: One object has a given name in projects/{project}/locations/{location}/activeDirectories.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.activeDirectories
    place: project
    type: google_netapp_active_directory
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-netapp-backup-name
    fact: One object has a given name in projects/{project}/locations/{location}/backupVaults/{vault_name}/backups.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.backupVaults.backups
    place: project
    type: google_netapp_backup
    scope: [location, { from: vault_name, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, vault_name: main, name: one }, different: { name: two } }
  - id: google-netapp-backup-policy-name
    fact: One object has a given name in projects/{project}/locations/{location}/backupPolicies.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.backupPolicies
    place: project
    type: google_netapp_backup_policy
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-netapp-backup-vault-name
    fact: One object has a given name in projects/{project}/locations/{location}/backupVaults.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.backupVaults
    place: project
    type: google_netapp_backup_vault
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-netapp-host-group-name
    fact: One object has a given name in projects/{project}/locations/{location}/hostGroups.
    source: https://docs.cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.hostGroups
    place: project
    type: google_netapp_host_group
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-netapp-storage-pool-name
    fact: One object has a given name in projects/{project}/locations/{location}/storagePools.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.storagePools
    place: project
    type: google_netapp_storage_pool
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-netapp-volume-name
    fact: One object has a given name in projects/{project}/locations/{location}/volumes.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.volumes
    place: project
    type: google_netapp_volume
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-netapp-volume-quota-rule-name
    fact: One object has a given name in projects/{project}/locations/{location}/volumes/{volume_name}/quotaRules.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.volumes.quotaRules
    place: project
    type: google_netapp_volume_quota_rule
    scope: [location, { from: volume_name, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, volume_name: main, name: one }, different: { name: two } }
  - id: google-netapp-volume-replication-name
    fact: One object has a given name in projects/{project}/locations/{location}/volumes/{volume_name}/replications.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.volumes.replications
    place: project
    type: google_netapp_volume_replication
    scope: [location, { from: volume_name, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, volume_name: main, name: one }, different: { name: two } }
  - id: google-netapp-volume-snapshot-name
    fact: One object has a given name in projects/{project}/locations/{location}/volumes/{volume_name}/snapshots.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.volumes.snapshots
    place: project
    type: google_netapp_volume_snapshot
    scope: [location, { from: volume_name, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, volume_name: main, name: one }, different: { name: two } }
  - id: google-netapp-kmsconfig-name
    fact: One object has a given name in projects/{project}/locations/{location}/kmsConfigs.
    source: https://cloud.google.com/netapp/volumes/docs/reference/rest/v1/projects.locations.kmsConfigs
    place: project
    type: google_netapp_kmsconfig
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-connectivity-destination-name
    fact: One object has a given name in projects/{project}/locations/{location}/multicloudDataTransferConfigs/{multicloud_data_transfer_config}/destinations.
    source: https://docs.cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.multicloudDataTransferConfigs.destinations
    place: project
    type: google_network_connectivity_destination
    scope: [location, { from: multicloud_data_transfer_config, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, multicloud_data_transfer_config: main, name: one }, different: { name: two } }
  - id: google-network-connectivity-hub-name
    fact: One object has a given name in projects/{project}/locations/global/hubs.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1beta/projects.locations.global.hubs
    place: project
    type: google_network_connectivity_hub
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-network-connectivity-multicloud-data-transfer-config-name
    fact: One object has a given name in projects/{project}/locations/{location}/multicloudDataTransferConfigs.
    source: https://docs.cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.multicloudDataTransferConfigs
    place: project
    type: google_network_connectivity_multicloud_data_transfer_config
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-connectivity-policy-based-route-name
    fact: One object has a given name in projects/{project}/locations/global/policyBasedRoutes.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.global.policyBasedRoutes
    place: project
    type: google_network_connectivity_policy_based_route
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-network-connectivity-regional-endpoint-name
    fact: One object has a given name in projects/{project}/locations/{location}/regionalEndpoints.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.regionalEndpoints
    place: project
    type: google_network_connectivity_regional_endpoint
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-connectivity-spoke-name
    fact: One object has a given name in projects/{project}/locations/{location}/spokes.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.spokes
    place: project
    type: google_network_connectivity_spoke
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-connectivity-internal-range-name
    fact: One object has a given name in projects/{project}/locations/global/internalRanges.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.internalRanges
    place: project
    type: google_network_connectivity_internal_range
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-network-connectivity-service-connection-policy-name
    fact: One object has a given name in projects/{project}/locations/{location}/serviceConnectionPolicies.
    source: https://cloud.google.com/network-connectivity/docs/reference/networkconnectivity/rest/v1/projects.locations.serviceConnectionPolicies
    place: project
    type: google_network_connectivity_service_connection_policy
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-management-connectivity-test-name
    fact: One object has a given name in projects/{project}/locations/global/connectivityTests.
    source: https://cloud.google.com/network-intelligence-center/docs/connectivity-tests/reference/networkmanagement/rest/v1/projects.locations.global.connectivityTests
    place: project
    type: google_network_management_connectivity_test
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-network-management-organization-vpc-flow-logs-config-name
    fact: One object has a given vpc_flow_logs_config_id in organizations/{organization}/locations/{location}/vpcFlowLogsConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_management_organization_vpc_flow_logs_config
    place: global
    type: google_network_management_organization_vpc_flow_logs_config
    scope: [{ from: organization, pattern: '[^/]+$' }, location]
    key: vpc_flow_logs_config_id
    examples:
      {
        same: { organization: main, location: main, vpc_flow_logs_config_id: one },
        different: { vpc_flow_logs_config_id: two },
      }
  - id: google-network-management-vpc-flow-logs-config-name
    fact: One object has a given vpc_flow_logs_config_id in projects/{project}/locations/{location}/vpcFlowLogsConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_management_vpc_flow_logs_config
    place: project
    type: google_network_management_vpc_flow_logs_config
    scope: location
    key: vpc_flow_logs_config_id
    examples: { same: { location: main, vpc_flow_logs_config_id: one }, different: { vpc_flow_logs_config_id: two } }
  - id: google-network-security-address-group-name
    fact: One object has a given name in {parent}/locations/{location}/addressGroups.
    source: https://cloud.google.com/traffic-director/docs/reference/network-security/rest/v1beta1/organizations.locations.addressGroups
    place: global
    type: google_network_security_address_group
    scope: [parent, location]
    key: name
    examples: { same: { parent: main, location: main, name: one }, different: { name: two } }
  - id: google-network-security-authz-policy-name
    fact: One object has a given name in projects/{project}/locations/{location}/authzPolicies.
    source: https://cloud.google.com/load-balancing/docs/reference/network-security/rest/v1beta1/projects.locations.authzPolicies
    place: project
    type: google_network_security_authz_policy
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-security-backend-authentication-config-name
    fact: One object has a given name in projects/{project}/locations/{location}/backendAuthenticationConfigs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_backend_authentication_config
    place: project
    type: google_network_security_backend_authentication_config
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-security-client-tls-policy-name
    fact: One object has a given name in projects/{project}/locations/{location}/clientTlsPolicies.
    source: https://cloud.google.com/traffic-director/docs/reference/network-security/rest/v1beta1/projects.locations.clientTlsPolicies
    place: project
    type: google_network_security_client_tls_policy
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-security-dns-threat-detector-name
    fact: One object has a given name in projects/{project}/locations/{location}/dnsThreatDetectors.
    source: https://cloud.google.com/dns/docs/create-threat-detector
    place: project
    type: google_network_security_dns_threat_detector
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-security-firewall-endpoint-name
    fact: One object has a given name in {parent}/locations/{location}/firewallEndpoints.
    source: https://cloud.google.com/firewall/docs/reference/network-security/rest/v1/organizations.locations.firewallEndpoints
    place: global
    type: google_network_security_firewall_endpoint
    scope: [parent, location]
    key: name
    examples: { same: { parent: main, location: main, name: one }, different: { name: two } }
  - id: google-network-security-firewall-endpoint-association-name
    fact: One object has a given name in {parent}/locations/{location}/firewallEndpointAssociations.
    source: https://cloud.google.com/firewall/docs/reference/network-security/rest/v1/projects.locations.firewallEndpointAssociations#FirewallEndpointAssociation
    place: global
    type: google_network_security_firewall_endpoint_association
    scope: [parent, location]
    key: name
    examples: { same: { parent: main, location: main, name: one }, different: { name: two } }
  - id: google-network-security-gateway-security-policy-name
    fact: One object has a given name in projects/{project}/locations/{location}/gatewaySecurityPolicies.
    source: https://cloud.google.com/secure-web-proxy/docs/reference/network-security/rest/v1/projects.locations.gatewaySecurityPolicies
    place: project
    type: google_network_security_gateway_security_policy
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-security-gateway-security-policy-rule-name
    fact: One object has a given name in projects/{project}/locations/{location}/gatewaySecurityPolicies/{gateway_security_policy}/rules.
    source: https://cloud.google.com/secure-web-proxy/docs/reference/network-security/rest/v1/projects.locations.gatewaySecurityPolicies.rules
    place: project
    type: google_network_security_gateway_security_policy_rule
    scope: [location, { from: gateway_security_policy, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, gateway_security_policy: main, name: one }, different: { name: two } }
  - id: google-network-security-intercept-deployment-name
    fact: One object has a given intercept_deployment_id in projects/{project}/locations/{location}/interceptDeployments.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_intercept_deployment
    place: project
    type: google_network_security_intercept_deployment
    scope: location
    key: intercept_deployment_id
    examples: { same: { location: main, intercept_deployment_id: one }, different: { intercept_deployment_id: two } }
  - id: google-network-security-intercept-deployment-group-name
    fact: One object has a given intercept_deployment_group_id in projects/{project}/locations/{location}/interceptDeploymentGroups.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_intercept_deployment_group
    place: project
    type: google_network_security_intercept_deployment_group
    scope: location
    key: intercept_deployment_group_id
    examples:
      {
        same: { location: main, intercept_deployment_group_id: one },
        different: { intercept_deployment_group_id: two },
      }
  - id: google-network-security-intercept-endpoint-group-name
    fact: One object has a given intercept_endpoint_group_id in projects/{project}/locations/{location}/interceptEndpointGroups.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_intercept_endpoint_group
    place: project
    type: google_network_security_intercept_endpoint_group
    scope: location
    key: intercept_endpoint_group_id
    examples:
      { same: { location: main, intercept_endpoint_group_id: one }, different: { intercept_endpoint_group_id: two } }
  - id: google-network-security-intercept-endpoint-group-association-name
    fact: One object has a given intercept_endpoint_group_association_id in projects/{project}/locations/{location}/interceptEndpointGroupAssociations.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_intercept_endpoint_group_association
    place: project
    type: google_network_security_intercept_endpoint_group_association
    scope: location
    key: intercept_endpoint_group_association_id
    examples:
      {
        same: { location: main, intercept_endpoint_group_association_id: one },
        different: { intercept_endpoint_group_association_id: two },
      }
  - id: google-network-security-mirroring-deployment-name
    fact: One object has a given mirroring_deployment_id in projects/{project}/locations/{location}/mirroringDeployments.
    source: https://cloud.google.com/network-security-integration/docs/reference/rest/v1/projects.locations.mirroringDeployments
    place: project
    type: google_network_security_mirroring_deployment
    scope: location
    key: mirroring_deployment_id
    examples: { same: { location: main, mirroring_deployment_id: one }, different: { mirroring_deployment_id: two } }
  - id: google-network-security-mirroring-deployment-group-name
    fact: One object has a given mirroring_deployment_group_id in projects/{project}/locations/{location}/mirroringDeploymentGroups.
    source: https://cloud.google.com/network-security-integration/docs/reference/rest/v1/projects.locations.mirroringDeploymentGroups
    place: project
    type: google_network_security_mirroring_deployment_group
    scope: location
    key: mirroring_deployment_group_id
    examples:
      {
        same: { location: main, mirroring_deployment_group_id: one },
        different: { mirroring_deployment_group_id: two },
      }
  - id: google-network-security-mirroring-endpoint-name
    fact: One object has a given mirroring_endpoint_id in projects/{project}/locations/{location}/mirroringEndpoints.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_security_mirroring_endpoint
    place: project
    type: google_network_security_mirroring_endpoint
    scope: location
    key: mirroring_endpoint_id
    examples: { same: { location: main, mirroring_endpoint_id: one }, different: { mirroring_endpoint_id: two } }
  - id: google-network-security-mirroring-endpoint-group-name
    fact: One object has a given mirroring_endpoint_group_id in projects/{project}/locations/{location}/mirroringEndpointGroups.
    source: https://cloud.google.com/network-security-integration/docs/reference/rest/v1/projects.locations.mirroringEndpointGroups
    place: project
    type: google_network_security_mirroring_endpoint_group
    scope: location
    key: mirroring_endpoint_group_id
    examples:
      { same: { location: main, mirroring_endpoint_group_id: one }, different: { mirroring_endpoint_group_id: two } }
  - id: google-network-security-mirroring-endpoint-group-association-name
    fact: One object has a given mirroring_endpoint_group_association_id in projects/{project}/locations/{location}/mirroringEndpointGroupAssociations.
    source: https://cloud.google.com/network-security-integration/docs/reference/rest/v1/projects.locations.mirroringEndpointGroupAssociations
    place: project
    type: google_network_security_mirroring_endpoint_group_association
    scope: location
    key: mirroring_endpoint_group_association_id
    examples:
      {
        same: { location: main, mirroring_endpoint_group_association_id: one },
        different: { mirroring_endpoint_group_association_id: two },
      }
  - id: google-network-security-security-profile-name
    fact: One object has a given name in {parent}/locations/{location}/securityProfiles.
    source: https://cloud.google.com/firewall/docs/reference/network-security/rest/v1/organizations.locations.securityProfiles
    place: global
    type: google_network_security_security_profile
    scope: [parent, location]
    key: name
    examples: { same: { parent: main, location: main, name: one }, different: { name: two } }
  - id: google-network-security-security-profile-group-name
    fact: One object has a given name in {parent}/locations/{location}/securityProfileGroups.
    source: https://cloud.google.com/firewall/docs/reference/network-security/rest/v1/organizations.locations.securityProfileGroups
    place: global
    type: google_network_security_security_profile_group
    scope: [parent, location]
    key: name
    examples: { same: { parent: main, location: main, name: one }, different: { name: two } }
  - id: google-network-security-server-tls-policy-name
    fact: One object has a given name in projects/{project}/locations/{location}/serverTlsPolicies.
    source: https://cloud.google.com/traffic-director/docs/reference/network-security/rest/v1beta1/projects.locations.serverTlsPolicies
    place: project
    type: google_network_security_server_tls_policy
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-security-tls-inspection-policy-name
    fact: One object has a given name in projects/{project}/locations/{location}/tlsInspectionPolicies.
    source: https://cloud.google.com/secure-web-proxy/docs/reference/network-security/rest/v1/projects.locations.tlsInspectionPolicies
    place: project
    type: google_network_security_tls_inspection_policy
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-security-url-lists-name
    fact: One object has a given name in projects/{project}/locations/{location}/urlLists.
    source: https://cloud.google.com/secure-web-proxy/docs/reference/network-security/rest/v1/projects.locations.urlLists
    place: project
    type: google_network_security_url_lists
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-services-authz-extension-name
    fact: One object has a given name in projects/{project}/locations/{location}/authzExtensions.
    source: https://cloud.google.com/service-extensions/docs/reference/rest/v1beta1/projects.locations.authzExtensions
    place: project
    type: google_network_services_authz_extension
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-services-edge-cache-keyset-name
    fact: One object has a given name in projects/{project}/locations/global/edgeCacheKeysets.
    source: https://cloud.google.com/media-cdn/docs/reference/rest/v1/projects.locations.edgeCacheKeysets
    place: project
    type: google_network_services_edge_cache_keyset
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-network-services-edge-cache-origin-name
    fact: One object has a given name in projects/{project}/locations/global/edgeCacheOrigins.
    source: https://cloud.google.com/media-cdn/docs/reference/rest/v1/projects.locations.edgeCacheOrigins
    place: project
    type: google_network_services_edge_cache_origin
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-network-services-edge-cache-service-name
    fact: One object has a given name in projects/{project}/locations/global/edgeCacheServices.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/network_services_edge_cache_service
    place: project
    type: google_network_services_edge_cache_service
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-network-services-endpoint-policy-name
    fact: One object has a given name in projects/{project}/locations/global/endpointPolicies.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.endpointPolicies
    place: project
    type: google_network_services_endpoint_policy
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-network-services-gateway-name
    fact: One object has a given name in projects/{project}/locations/{location}/gateways.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1/projects.locations.gateways
    place: project
    type: google_network_services_gateway
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-services-grpc-route-name
    fact: One object has a given name in projects/{project}/locations/{location}/grpcRoutes.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.grpcRoutes
    place: project
    type: google_network_services_grpc_route
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-services-http-route-name
    fact: One object has a given name in projects/{project}/locations/global/httpRoutes.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.httpRoutes
    place: project
    type: google_network_services_http_route
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-network-services-lb-edge-extension-name
    fact: One object has a given name in projects/{project}/locations/{location}/lbEdgeExtensions.
    source: https://cloud.google.com/service-extensions/docs/reference/rest/v1beta1/projects.locations.lbEdgeExtensions
    place: project
    type: google_network_services_lb_edge_extension
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-services-lb-route-extension-name
    fact: One object has a given name in projects/{project}/locations/{location}/lbRouteExtensions.
    source: https://cloud.google.com/service-extensions/docs/reference/rest/v1/projects.locations.lbRouteExtensions
    place: project
    type: google_network_services_lb_route_extension
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-services-lb-traffic-extension-name
    fact: One object has a given name in projects/{project}/locations/{location}/lbTrafficExtensions.
    source: https://cloud.google.com/service-extensions/docs/reference/rest/v1beta1/projects.locations.lbTrafficExtensions
    place: project
    type: google_network_services_lb_traffic_extension
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-services-mesh-name
    fact: One object has a given name in projects/{project}/locations/{location}/meshes.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.meshes
    place: project
    type: google_network_services_mesh
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-services-multicast-consumer-association-name
    fact: One object has a given multicast_consumer_association_id in projects/{project}/locations/{location}/multicastConsumerAssociations.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastConsumerAssociations
    place: project
    type: google_network_services_multicast_consumer_association
    scope: location
    key: multicast_consumer_association_id
    examples:
      {
        same: { location: main, multicast_consumer_association_id: one },
        different: { multicast_consumer_association_id: two },
      }
  - id: google-network-services-multicast-domain-name
    fact: One object has a given multicast_domain_id in projects/{project}/locations/{location}/multicastDomains.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastDomains
    place: project
    type: google_network_services_multicast_domain
    scope: location
    key: multicast_domain_id
    examples: { same: { location: main, multicast_domain_id: one }, different: { multicast_domain_id: two } }
  - id: google-network-services-multicast-domain-activation-name
    fact: One object has a given multicast_domain_activation_id in projects/{project}/locations/{location}/multicastDomainActivations.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastDomainActivations
    place: project
    type: google_network_services_multicast_domain_activation
    scope: location
    key: multicast_domain_activation_id
    examples:
      {
        same: { location: main, multicast_domain_activation_id: one },
        different: { multicast_domain_activation_id: two },
      }
  - id: google-network-services-multicast-domain-group-name
    fact: One object has a given multicast_domain_group_id in projects/{project}/locations/{location}/multicastDomainGroups.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastDomainGroups
    place: project
    type: google_network_services_multicast_domain_group
    scope: location
    key: multicast_domain_group_id
    examples:
      { same: { location: main, multicast_domain_group_id: one }, different: { multicast_domain_group_id: two } }
  - id: google-network-services-multicast-group-consumer-activation-name
    fact: One object has a given multicast_group_consumer_activation_id in projects/{project}/locations/{location}/multicastGroupConsumerActivations.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastGroupConsumerActivations
    place: project
    type: google_network_services_multicast_group_consumer_activation
    scope: location
    key: multicast_group_consumer_activation_id
    examples:
      {
        same: { location: main, multicast_group_consumer_activation_id: one },
        different: { multicast_group_consumer_activation_id: two },
      }
  - id: google-network-services-multicast-group-producer-activation-name
    fact: One object has a given multicast_group_producer_activation_id in projects/{project}/locations/{location}/multicastGroupProducerActivations.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastGroupProducerActivations
    place: project
    type: google_network_services_multicast_group_producer_activation
    scope: location
    key: multicast_group_producer_activation_id
    examples:
      {
        same: { location: main, multicast_group_producer_activation_id: one },
        different: { multicast_group_producer_activation_id: two },
      }
  - id: google-network-services-multicast-group-range-name
    fact: One object has a given multicast_group_range_id in projects/{project}/locations/{location}/multicastGroupRanges.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastGroupRanges
    place: project
    type: google_network_services_multicast_group_range
    scope: location
    key: multicast_group_range_id
    examples: { same: { location: main, multicast_group_range_id: one }, different: { multicast_group_range_id: two } }
  - id: google-network-services-multicast-group-range-activation-name
    fact: One object has a given multicast_group_range_activation_id in projects/{project}/locations/{location}/multicastGroupRangeActivations.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastGroupRangeActivations
    place: project
    type: google_network_services_multicast_group_range_activation
    scope: location
    key: multicast_group_range_activation_id
    examples:
      {
        same: { location: main, multicast_group_range_activation_id: one },
        different: { multicast_group_range_activation_id: two },
      }
  - id: google-network-services-multicast-producer-association-name
    fact: One object has a given multicast_producer_association_id in projects/{project}/locations/{location}/multicastProducerAssociations.
    source: https://docs.cloud.google.com/vpc/docs/multicast/reference/rest/v1/projects.locations.multicastProducerAssociations
    place: project
    type: google_network_services_multicast_producer_association
    scope: location
    key: multicast_producer_association_id
    examples:
      {
        same: { location: main, multicast_producer_association_id: one },
        different: { multicast_producer_association_id: two },
      }
  - id: google-network-services-service-binding-name
    fact: One object has a given name in projects/{project}/locations/global/serviceBindings.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.serviceBindings
    place: project
    type: google_network_services_service_binding
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-network-services-tcp-route-name
    fact: One object has a given name in projects/{project}/locations/global/tcpRoutes.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.tcpRoutes
    place: project
    type: google_network_services_tcp_route
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-network-services-tls-route-name
    fact: One object has a given name in projects/{project}/locations/{location}/tlsRoutes.
    source: https://cloud.google.com/traffic-director/docs/reference/network-services/rest/v1beta1/projects.locations.tlsRoutes
    place: project
    type: google_network_services_tls_route
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-network-services-wasm-plugin-name
    fact: One object has a given name in projects/{project}/locations/{location}/wasmPlugins.
    source: https://cloud.google.com/service-extensions/docs/reference/rest/v1/projects.locations.wasmPlugins
    place: project
    type: google_network_services_wasm_plugin
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-observability-trace-scope-name
    fact: One object has a given trace_scope_id in projects/{project}/locations/{location}/traceScopes.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/observability_trace_scope
    place: project
    type: google_observability_trace_scope
    scope: location
    key: trace_scope_id
    examples: { same: { location: main, trace_scope_id: one }, different: { trace_scope_id: two } }
  - id: google-oracle-database-autonomous-database-name
    fact: One object has a given autonomous_database_id in projects/{project}/locations/{location}/autonomousDatabases.
    source: https://cloud.google.com/oracle/database/docs/reference/rest/v1/projects.locations.autonomousDatabases
    place: project
    type: google_oracle_database_autonomous_database
    scope: location
    key: autonomous_database_id
    examples: { same: { location: main, autonomous_database_id: one }, different: { autonomous_database_id: two } }
  - id: google-oracle-database-cloud-exadata-infrastructure-name
    fact: One object has a given cloud_exadata_infrastructure_id in projects/{project}/locations/{location}/cloudExadataInfrastructures.
    source: https://cloud.google.com/oracle/database/docs/reference/rest/v1/projects.locations.cloudExadataInfrastructures
    place: project
    type: google_oracle_database_cloud_exadata_infrastructure
    scope: location
    key: cloud_exadata_infrastructure_id
    examples:
      {
        same: { location: main, cloud_exadata_infrastructure_id: one },
        different: { cloud_exadata_infrastructure_id: two },
      }
  - id: google-oracle-database-cloud-vm-cluster-name
    fact: One object has a given cloud_vm_cluster_id in projects/{project}/locations/{location}/cloudVmClusters.
    source: https://cloud.google.com/oracle/database/docs/reference/rest/v1/projects.locations.cloudVmClusters
    place: project
    type: google_oracle_database_cloud_vm_cluster
    scope: location
    key: cloud_vm_cluster_id
    examples: { same: { location: main, cloud_vm_cluster_id: one }, different: { cloud_vm_cluster_id: two } }
  - id: google-oracle-database-db-system-name
    fact: One object has a given db_system_id in projects/{project}/locations/{location}/dbSystems.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/oracle_database_db_system
    place: project
    type: google_oracle_database_db_system
    scope: location
    key: db_system_id
    examples: { same: { location: main, db_system_id: one }, different: { db_system_id: two } }
  - id: google-oracle-database-exadb-vm-cluster-name
    fact: One object has a given exadb_vm_cluster_id in projects/{project}/locations/{location}/exadbVmClusters.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/oracle_database_exadb_vm_cluster
    place: project
    type: google_oracle_database_exadb_vm_cluster
    scope: location
    key: exadb_vm_cluster_id
    examples: { same: { location: main, exadb_vm_cluster_id: one }, different: { exadb_vm_cluster_id: two } }
  - id: google-oracle-database-exascale-db-storage-vault-name
    fact: One object has a given exascale_db_storage_vault_id in projects/{project}/locations/{location}/exascaleDbStorageVaults.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/oracle_database_exascale_db_storage_vault
    place: project
    type: google_oracle_database_exascale_db_storage_vault
    scope: location
    key: exascale_db_storage_vault_id
    examples:
      { same: { location: main, exascale_db_storage_vault_id: one }, different: { exascale_db_storage_vault_id: two } }
  - id: google-oracle-database-odb-network-name
    fact: One object has a given odb_network_id in projects/{project}/locations/{location}/odbNetworks.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/oracle_database_odb_network
    place: project
    type: google_oracle_database_odb_network
    scope: location
    key: odb_network_id
    examples: { same: { location: main, odb_network_id: one }, different: { odb_network_id: two } }
  - id: google-oracle-database-odb-subnet-name
    fact: One object has a given odb_subnet_id in projects/{project}/locations/{location}/odbNetworks/{odbnetwork}/odbSubnets.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/oracle_database_odb_subnet
    place: project
    type: google_oracle_database_odb_subnet
    scope: [location, { from: odbnetwork, pattern: '[^/]+$' }]
    key: odb_subnet_id
    examples: { same: { location: main, odbnetwork: main, odb_subnet_id: one }, different: { odb_subnet_id: two } }
  - id: google-org-policy-custom-constraint-name
    fact: One object has a given name in {parent}/customConstraints.
    source: https://docs.cloud.google.com/resource-manager/docs/reference/orgpolicy/rest/v2/organizations.constraints
    place: global
    type: google_org_policy_custom_constraint
    scope: parent
    key: name
    examples: { same: { parent: main, name: one }, different: { name: two } }
  - id: google-org-policy-policy-name
    fact: One object has a given name in {parent}/policies.
    source: https://docs.cloud.google.com/resource-manager/docs/reference/orgpolicy/rest/v2/organizations.policies
    place: global
    type: google_org_policy_policy
    scope: parent
    key: name
    examples: { same: { parent: main, name: one }, different: { name: two } }
  - id: google-os-config-patch-deployment-name
    fact: One object has a given patch_deployment_id in projects/{project}/patchDeployments.
    source: https://cloud.google.com/compute/docs/osconfig/rest
    place: project
    type: google_os_config_patch_deployment
    key: patch_deployment_id
    examples: { same: { patch_deployment_id: one }, different: { patch_deployment_id: two } }
  - id: google-os-config-v2-policy-orchestrator-name
    fact: One object has a given policy_orchestrator_id in projects/{project}/locations/global/policyOrchestrators.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/os_config_v2_policy_orchestrator
    place: project
    type: google_os_config_v2_policy_orchestrator
    key: policy_orchestrator_id
    examples: { same: { policy_orchestrator_id: one }, different: { policy_orchestrator_id: two } }
  - id: google-os-config-v2-policy-orchestrator-for-folder-name
    fact: One object has a given policy_orchestrator_id in folders/{folder_id}/locations/global/policyOrchestrators.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/os_config_v2_policy_orchestrator_for_folder
    place: global
    type: google_os_config_v2_policy_orchestrator_for_folder
    scope: { from: folder_id, pattern: '[^/]+$' }
    key: policy_orchestrator_id
    examples: { same: { folder_id: main, policy_orchestrator_id: one }, different: { policy_orchestrator_id: two } }
  - id: google-os-config-v2-policy-orchestrator-for-organization-name
    fact: One object has a given policy_orchestrator_id in organizations/{organization_id}/locations/global/policyOrchestrators.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/os_config_v2_policy_orchestrator_for_organization
    place: global
    type: google_os_config_v2_policy_orchestrator_for_organization
    scope: { from: organization_id, pattern: '[^/]+$' }
    key: policy_orchestrator_id
    examples:
      { same: { organization_id: main, policy_orchestrator_id: one }, different: { policy_orchestrator_id: two } }
  - id: google-parallelstore-instance-name
    fact: One object has a given instance_id in projects/{project}/locations/{location}/instances.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/parallelstore_instance
    place: project
    type: google_parallelstore_instance
    scope: location
    key: instance_id
    examples: { same: { location: main, instance_id: one }, different: { instance_id: two } }
  - id: google-parameter-manager-parameter-name
    fact: One object has a given parameter_id in projects/{project}/locations/global/parameters.
    source: https://cloud.google.com/secret-manager/parameter-manager/docs/reference/rest/v1/projects.locations.parameters
    place: project
    type: google_parameter_manager_parameter
    key: parameter_id
    examples: { same: { parameter_id: one }, different: { parameter_id: two } }
  - id: google-parameter-manager-parameter-version-name
    fact: One object has a given parameter_version_id in {parameter}/versions.
    source: https://cloud.google.com/secret-manager/parameter-manager/docs/reference/rest/v1/projects.locations.parameters.versions
    place: global
    type: google_parameter_manager_parameter_version
    scope: parameter
    key: parameter_version_id
    examples: { same: { parameter: main, parameter_version_id: one }, different: { parameter_version_id: two } }
  - id: google-parameter-manager-regional-parameter-name
    fact: One object has a given parameter_id in projects/{project}/locations/{location}/parameters.
    source: https://cloud.google.com/secret-manager/parameter-manager/docs/reference/rest/v1/projects.locations.parameters
    place: project
    type: google_parameter_manager_regional_parameter
    scope: location
    key: parameter_id
    examples: { same: { location: main, parameter_id: one }, different: { parameter_id: two } }
  - id: google-privateca-ca-pool-name
    fact: One object has a given name in projects/{project}/locations/{location}/caPools.
    source: https://cloud.google.com/certificate-authority-service/docs/reference/rest/v1/projects.locations.caPools
    place: project
    type: google_privateca_ca_pool
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-privateca-certificate-name
    fact: One object has a given name in projects/{project}/locations/{location}/caPools/{pool}/certificates.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/privateca_certificate
    place: project
    type: google_privateca_certificate
    scope: [location, { from: pool, pattern: '[^/]+$' }]
    key: name
    examples: { same: { location: main, pool: main, name: one }, different: { name: two } }
  - id: google-privateca-certificate-authority-name
    fact: One object has a given certificate_authority_id in projects/{project}/locations/{location}/caPools/{pool}/certificateAuthorities.
    source: https://cloud.google.com/certificate-authority-service/docs/reference/rest
    place: project
    type: google_privateca_certificate_authority
    scope: [location, { from: pool, pattern: '[^/]+$' }]
    key: certificate_authority_id
    examples:
      {
        same: { location: main, pool: main, certificate_authority_id: one },
        different: { certificate_authority_id: two },
      }
  - id: google-privateca-certificate-template-name
    fact: One object has a given name in projects/{project}/locations/{location}/certificateTemplates.
    source: https://cloud.google.com/certificate-authority-service/docs/reference/rest
    place: project
    type: google_privateca_certificate_template
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-privileged-access-manager-entitlement-name
    fact: One object has a given entitlement_id in {parent}/locations/{location}/entitlements.
    source: https://cloud.google.com/iam/docs/reference/pam/rest
    place: global
    type: google_privileged_access_manager_entitlement
    scope: [parent, location]
    key: entitlement_id
    examples: { same: { parent: main, location: main, entitlement_id: one }, different: { entitlement_id: two } }
  - id: google-pubsub-schema-name
    fact: One object has a given name in projects/{project}/schemas.
    source: https://cloud.google.com/pubsub/docs/reference/rest/v1/projects.schemas
    place: project
    type: google_pubsub_schema
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-pubsub-lite-reservation-name
    fact: One object has a given name in projects/{project}/locations/{region}/reservations.
    source: https://cloud.google.com/pubsub/lite/docs/reference/rest/v1/admin.projects.locations.reservations
    place: region
    type: google_pubsub_lite_reservation
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-pubsub-lite-subscription-name
    fact: One object has a given name in {region}:projects/{project}/locations/{zone}/subscriptions.
    source: https://cloud.google.com/pubsub/lite/docs/reference/rest/v1/admin.projects.locations.subscriptions
    place: global
    type: google_pubsub_lite_subscription
    scope: [region, { from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' }]
    key: name
    examples: { same: { region: main, project: main, zone: main, name: one }, different: { name: two } }
  - id: google-pubsub-lite-topic-name
    fact: One object has a given name in {region}:projects/{project}/locations/{zone}/topics.
    source: https://cloud.google.com/pubsub/lite/docs/reference/rest/v1/admin.projects.locations.topics
    place: global
    type: google_pubsub_lite_topic
    scope: [region, { from: project, pattern: '[^/]+$' }, { from: zone, pattern: '[^/]+$' }]
    key: name
    examples: { same: { region: main, project: main, zone: main, name: one }, different: { name: two } }
  - id: google-redis-cluster-name
    fact: One object has a given name in projects/{project}/locations/{region}/clusters.
    source: https://cloud.google.com/memorystore/docs/cluster/reference/rest/v1/projects.locations.clusters
    place: region
    type: google_redis_cluster
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-redis-instance-name
    fact: One object has a given name in projects/{project}/locations/{region}/instances.
    source: https://cloud.google.com/memorystore/docs/redis/reference/rest/v1/projects.locations.instances
    place: region
    type: google_redis_instance
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-secret-manager-secret-name
    fact: One object has a given secret_id in projects/{project}/secrets.
    source: https://cloud.google.com/secret-manager/docs/reference/rest/v1/projects.secrets
    place: project
    type: google_secret_manager_secret
    key: secret_id
    examples: { same: { secret_id: one }, different: { secret_id: two } }
  - id: google-secret-manager-regional-secret-name
    fact: One object has a given secret_id in projects/{project}/locations/{location}/secrets.
    source: https://cloud.google.com/secret-manager/docs/reference/rest/v1/projects.locations.secrets
    place: project
    type: google_secret_manager_regional_secret
    scope: location
    key: secret_id
    examples: { same: { location: main, secret_id: one }, different: { secret_id: two } }
  - id: google-secure-source-manager-branch-rule-name
    fact: One object has a given branch_rule_id in projects/{project}/locations/{location}/repositories/{repository_id}/branchRules.
    source: https://cloud.google.com/secure-source-manager/docs/reference/rest/v1/projects.locations.repositories.branchRules
    place: project
    type: google_secure_source_manager_branch_rule
    scope: [location, { from: repository_id, pattern: '[^/]+$' }]
    key: branch_rule_id
    examples: { same: { location: main, repository_id: main, branch_rule_id: one }, different: { branch_rule_id: two } }
  - id: google-secure-source-manager-hook-name
    fact: One object has a given hook_id in projects/{project}/locations/{location}/repositories/{repository_id}/hooks.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/secure_source_manager_hook
    place: project
    type: google_secure_source_manager_hook
    scope: [location, { from: repository_id, pattern: '[^/]+$' }]
    key: hook_id
    examples: { same: { location: main, repository_id: main, hook_id: one }, different: { hook_id: two } }
  - id: google-secure-source-manager-instance-name
    fact: One object has a given instance_id in projects/{project}/locations/{location}/instances.
    source: https://cloud.google.com/secure-source-manager/docs/reference/rest/v1/projects.locations.instances
    place: project
    type: google_secure_source_manager_instance
    scope: location
    key: instance_id
    examples: { same: { location: main, instance_id: one }, different: { instance_id: two } }
  - id: google-secure-source-manager-repository-name
    fact: One object has a given repository_id in projects/{project}/locations/{location}/repositories.
    source: https://cloud.google.com/secure-source-manager/docs/reference/rest/v1/projects.locations.repositories
    place: project
    type: google_secure_source_manager_repository
    scope: location
    key: repository_id
    examples: { same: { location: main, repository_id: one }, different: { repository_id: two } }
  - id: google-scc-folder-notification-config-name
    fact: One object has a given config_id in folders/{folder}/notificationConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/folders.notificationConfigs
    place: global
    type: google_scc_folder_notification_config
    scope: { from: folder, pattern: '[^/]+$' }
    key: config_id
    examples: { same: { folder: main, config_id: one }, different: { config_id: two } }
  - id: google-scc-folder-scc-big-query-export-name
    fact: One object has a given big_query_export_id in folders/{folder}/bigQueryExports.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/folders.bigQueryExports
    place: global
    type: google_scc_folder_scc_big_query_export
    scope: { from: folder, pattern: '[^/]+$' }
    key: big_query_export_id
    examples: { same: { folder: main, big_query_export_id: one }, different: { big_query_export_id: two } }
  - id: google-scc-mute-config-name
    fact: One object has a given mute_config_id in {parent}/muteConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/organizations.muteConfigs
    place: global
    type: google_scc_mute_config
    scope: parent
    key: mute_config_id
    examples: { same: { parent: main, mute_config_id: one }, different: { mute_config_id: two } }
  - id: google-scc-notification-config-name
    fact: One object has a given config_id in organizations/{organization}/notificationConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/organizations.notificationConfigs
    place: global
    type: google_scc_notification_config
    scope: { from: organization, pattern: '[^/]+$' }
    key: config_id
    examples: { same: { organization: main, config_id: one }, different: { config_id: two } }
  - id: google-scc-organization-scc-big-query-export-name
    fact: One object has a given big_query_export_id in organizations/{organization}/bigQueryExports.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/organizations.bigQueryExports
    place: global
    type: google_scc_organization_scc_big_query_export
    scope: { from: organization, pattern: '[^/]+$' }
    key: big_query_export_id
    examples: { same: { organization: main, big_query_export_id: one }, different: { big_query_export_id: two } }
  - id: google-scc-project-notification-config-name
    fact: One object has a given config_id in projects/{project}/notificationConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/projects.notificationConfigs
    place: project
    type: google_scc_project_notification_config
    key: config_id
    examples: { same: { config_id: one }, different: { config_id: two } }
  - id: google-scc-project-scc-big-query-export-name
    fact: One object has a given big_query_export_id in projects/{project}/bigQueryExports.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v1/projects.bigQueryExports
    place: project
    type: google_scc_project_scc_big_query_export
    key: big_query_export_id
    examples: { same: { big_query_export_id: one }, different: { big_query_export_id: two } }
  - id: google-scc-v2-folder-mute-config-name
    fact: One object has a given mute_config_id in folders/{folder}/locations/{location}/muteConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/folders.muteConfigs
    place: global
    type: google_scc_v2_folder_mute_config
    scope: [{ from: folder, pattern: '[^/]+$' }, location]
    key: mute_config_id
    examples: { same: { folder: main, location: main, mute_config_id: one }, different: { mute_config_id: two } }
  - id: google-scc-v2-folder-notification-config-name
    fact: One object has a given config_id in folders/{folder}/locations/{location}/notificationConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/folders.locations.notificationConfigs
    place: global
    type: google_scc_v2_folder_notification_config
    scope: [{ from: folder, pattern: '[^/]+$' }, location]
    key: config_id
    examples: { same: { folder: main, location: main, config_id: one }, different: { config_id: two } }
  - id: google-scc-v2-folder-scc-big-query-export-name
    fact: One object has a given big_query_export_id in folders/{folder}/locations/{location}/bigQueryExports.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/folders.locations.bigQueryExports
    place: global
    type: google_scc_v2_folder_scc_big_query_export
    scope: [{ from: folder, pattern: '[^/]+$' }, location]
    key: big_query_export_id
    examples:
      { same: { folder: main, location: main, big_query_export_id: one }, different: { big_query_export_id: two } }
  - id: google-scc-v2-organization-mute-config-name
    fact: One object has a given mute_config_id in organizations/{organization}/locations/{location}/muteConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/organizations.muteConfigs
    place: global
    type: google_scc_v2_organization_mute_config
    scope: [{ from: organization, pattern: '[^/]+$' }, location]
    key: mute_config_id
    examples: { same: { organization: main, location: main, mute_config_id: one }, different: { mute_config_id: two } }
  - id: google-scc-v2-organization-notification-config-name
    fact: One object has a given config_id in organizations/{organization}/locations/{location}/notificationConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/organizations.locations.notificationConfigs
    place: global
    type: google_scc_v2_organization_notification_config
    scope: [{ from: organization, pattern: '[^/]+$' }, location]
    key: config_id
    examples: { same: { organization: main, location: main, config_id: one }, different: { config_id: two } }
  - id: google-scc-v2-organization-scc-big-query-export-name
    fact: One object has a given big_query_export_id in organizations/{organization}/locations/{location}/bigQueryExports.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/organizations.locations.bigQueryExports
    place: global
    type: [google_scc_v2_organization_scc_big_query_export, google_scc_v2_organization_scc_big_query_exports]
    scope: [{ from: organization, pattern: '[^/]+$' }, location]
    key: big_query_export_id
    examples:
      {
        same: { organization: main, location: main, big_query_export_id: one },
        different: { big_query_export_id: two },
      }
  - id: google-scc-v2-project-mute-config-name
    fact: One object has a given mute_config_id in projects/{project}/locations/{location}/muteConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/projects.muteConfigs
    place: project
    type: google_scc_v2_project_mute_config
    scope: location
    key: mute_config_id
    examples: { same: { location: main, mute_config_id: one }, different: { mute_config_id: two } }
  - id: google-scc-v2-project-notification-config-name
    fact: One object has a given config_id in projects/{project}/locations/{location}/notificationConfigs.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/projects.locations.notificationConfigs
    place: project
    type: google_scc_v2_project_notification_config
    scope: location
    key: config_id
    examples: { same: { location: main, config_id: one }, different: { config_id: two } }
  - id: google-scc-v2-project-scc-big-query-export-name
    fact: One object has a given big_query_export_id in projects/{project}/locations/{location}/bigQueryExports.
    source: https://cloud.google.com/security-command-center/docs/reference/rest/v2/projects.locations.bigQueryExports
    place: project
    type: google_scc_v2_project_scc_big_query_export
    scope: location
    key: big_query_export_id
    examples: { same: { location: main, big_query_export_id: one }, different: { big_query_export_id: two } }
  - id: google-securityposture-posture-name
    fact: One object has a given posture_id in {parent}/locations/{location}/postures.
    source: https://cloud.google.com/security-command-center/docs/reference/securityposture/rest/v1/Posture
    place: global
    type: google_securityposture_posture
    scope: [parent, location]
    key: posture_id
    examples: { same: { parent: main, location: main, posture_id: one }, different: { posture_id: two } }
  - id: google-securityposture-posture-deployment-name
    fact: One object has a given posture_deployment_id in {parent}/locations/{location}/postureDeployments.
    source: https://cloud.google.com/security-command-center/docs/reference/securityposture/rest/v1/organizations.locations.postureDeployments
    place: global
    type: google_securityposture_posture_deployment
    scope: [parent, location]
    key: posture_deployment_id
    examples:
      { same: { parent: main, location: main, posture_deployment_id: one }, different: { posture_deployment_id: two } }
  - id: google-service-directory-endpoint-name
    fact: One object has a given endpoint_id in {service}/endpoints.
    source: https://cloud.google.com/service-directory/docs/reference/rest/v1/projects.locations.namespaces.services.endpoints
    place: global
    type: google_service_directory_endpoint
    scope: service
    key: endpoint_id
    examples: { same: { service: main, endpoint_id: one }, different: { endpoint_id: two } }
  - id: google-service-directory-namespace-name
    fact: One object has a given namespace_id in projects/{project}/locations/{location}/namespaces.
    source: https://cloud.google.com/service-directory/docs/reference/rest/v1/projects.locations.namespaces
    place: project
    type: google_service_directory_namespace
    scope: location
    key: namespace_id
    examples: { same: { location: main, namespace_id: one }, different: { namespace_id: two } }
  - id: google-service-directory-service-name
    fact: One object has a given service_id in {namespace}/services.
    source: https://cloud.google.com/service-directory/docs/reference/rest/v1/projects.locations.namespaces.services
    place: global
    type: google_service_directory_service
    scope: namespace
    key: service_id
    examples: { same: { namespace: main, service_id: one }, different: { service_id: two } }
  - id: google-spanner-backup-schedule-name
    fact: One object has a given name in projects/{project}/instances/{instance}/databases/{database}/backupSchedules.
    source: https://cloud.google.com/spanner/docs/reference/rest/v1/projects.instances.databases.backupSchedules
    place: project
    type: google_spanner_backup_schedule
    scope: [{ from: instance, pattern: '[^/]+$' }, { from: database, pattern: '[^/]+$' }]
    key: name
    examples: { same: { instance: main, database: main, name: one }, different: { name: two } }
  - id: google-spanner-database-name
    fact: One object has a given name in projects/{project}/instances/{instance}/databases.
    source: https://cloud.google.com/spanner/docs/reference/rest/v1/projects.instances.databases
    place: project
    type: google_spanner_database
    scope: { from: instance, pattern: '[^/]+$' }
    key: name
    examples: { same: { instance: main, name: one }, different: { name: two } }
  - id: google-spanner-instance-name
    fact: One object has a given name in projects/{project}/instances.
    source: https://cloud.google.com/spanner/docs/reference/rest/v1/projects.instances
    place: project
    type: google_spanner_instance
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-spanner-instance-config-name
    fact: One object has a given name in projects/{project}/instanceConfigs.
    source: https://cloud.google.com/spanner/docs/reference/rest/v1/projects.instanceConfigs
    place: project
    type: google_spanner_instance_config
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-spanner-instance-partition-name
    fact: One object has a given name in projects/{project}/instances/{instance}/instancePartitions.
    source: https://cloud.google.com/spanner/docs/reference/rest/v1/projects.instances.instancePartitions
    place: project
    type: google_spanner_instance_partition
    scope: { from: instance, pattern: '[^/]+$' }
    key: name
    examples: { same: { instance: main, name: one }, different: { name: two } }
  - id: google-sql-database-name
    fact: One object has a given name in projects/{project}/instances/{instance}/databases.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database
    place: project
    type: google_sql_database
    scope: { from: instance, pattern: '[^/]+$' }
    key: name
    examples: { same: { instance: main, name: one }, different: { name: two } }
  - id: google-sql-source-representation-instance-name
    fact: One object has a given name in projects/{project}/instances.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_source_representation_instance
    place: project
    type: google_sql_source_representation_instance
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-storage-folder-name
    fact: One object has a given name in b/{bucket}/folders.
    source: https://cloud.google.com/storage/docs/json_api/v1/folders
    place: global
    type: google_storage_folder
    scope: { from: bucket, pattern: '[^/]+$' }
    key: name
    examples: { same: { bucket: main, name: one }, different: { name: two } }
  - id: google-storage-managed-folder-name
    fact: One object has a given name in b/{bucket}/managedFolders.
    source: https://cloud.google.com/storage/docs/json_api/v1/managedFolder
    place: global
    type: google_storage_managed_folder
    scope: { from: bucket, pattern: '[^/]+$' }
    key: name
    examples: { same: { bucket: main, name: one }, different: { name: two } }
  - id: google-storage-batch-operations-job-name
    fact: One object has a given job_id in projects/{project}/locations/global/jobs.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_batch_operations_job
    place: project
    type: google_storage_batch_operations_job
    key: job_id
    examples: { same: { job_id: one }, different: { job_id: two } }
  - id: google-storage-insights-dataset-config-name
    fact: One object has a given dataset_config_id in projects/{project}/locations/{location}/datasetConfigs.
    source: https://cloud.google.com/storage/docs/insights/reference/rest/v1/projects.locations.datasetConfigs
    place: project
    type: google_storage_insights_dataset_config
    scope: location
    key: dataset_config_id
    examples: { same: { location: main, dataset_config_id: one }, different: { dataset_config_id: two } }
  - id: google-storage-transfer-agent-pool-name
    fact: One object has a given name in projects/{project}/agentPools.
    source: https://cloud.google.com/storage-transfer/docs/reference/rest/v1/projects.agentPools
    place: project
    type: google_storage_transfer_agent_pool
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-transcoder-job-template-name
    fact: One object has a given job_template_id in projects/{project}/locations/{location}/jobTemplates.
    source: https://cloud.google.com/transcoder/docs/reference/rest/v1/projects.locations.jobTemplates
    place: project
    type: google_transcoder_job_template
    scope: location
    key: job_template_id
    examples: { same: { location: main, job_template_id: one }, different: { job_template_id: two } }
  - id: google-vector-search-collection-name
    fact: One object has a given collection_id in projects/{project}/locations/{location}/collections.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/vector_search_collection
    place: project
    type: google_vector_search_collection
    scope: location
    key: collection_id
    examples: { same: { location: main, collection_id: one }, different: { collection_id: two } }
  - id: google-vertex-ai-deployment-resource-pool-name
    fact: One object has a given name in projects/{project}/locations/{region}/deploymentResourcePools.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.deploymentResourcePools
    place: region
    type: google_vertex_ai_deployment_resource_pool
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-vertex-ai-endpoint-name
    fact: One object has a given name in {region}:projects/{project}/locations/{location}/endpoints.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.endpoints
    place: region
    type: google_vertex_ai_endpoint
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-vertex-ai-feature-group-name
    fact: One object has a given name in projects/{project}/locations/{region}/featureGroups.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.featureGroups
    place: region
    type: google_vertex_ai_feature_group
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-vertex-ai-feature-group-feature-name
    fact: One object has a given name in projects/{project}/locations/{region}/featureGroups/{feature_group}/features.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1beta1/projects.locations.featureGroups.features
    place: region
    type: google_vertex_ai_feature_group_feature
    scope: { from: feature_group, pattern: '[^/]+$' }
    key: name
    examples: { same: { feature_group: main, name: one }, different: { name: two } }
  - id: google-vertex-ai-feature-online-store-name
    fact: One object has a given name in projects/{project}/locations/{region}/featureOnlineStores.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.featureOnlineStores
    place: region
    type: google_vertex_ai_feature_online_store
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-vertex-ai-feature-online-store-featureview-name
    fact: One object has a given name in projects/{project}/locations/{region}/featureOnlineStores/{feature_online_store}/featureViews.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.featureOnlineStores.featureViews
    place: region
    type: google_vertex_ai_feature_online_store_featureview
    scope: { from: feature_online_store, pattern: '[^/]+$' }
    key: name
    examples: { same: { feature_online_store: main, name: one }, different: { name: two } }
  - id: google-vertex-ai-featurestore-name
    fact: One object has a given name in projects/{project}/locations/{region}/featurestores.
    source: https://cloud.google.com/vertex-ai/docs/reference/rest/v1/projects.locations.featurestores
    place: region
    type: google_vertex_ai_featurestore
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-vmwareengine-cluster-name
    fact: One object has a given name in {parent}/clusters.
    source: https://cloud.google.com/vmware-engine/docs/reference/rest/v1/projects.locations.privateClouds.clusters
    place: global
    type: google_vmwareengine_cluster
    scope: parent
    key: name
    examples: { same: { parent: main, name: one }, different: { name: two } }
  - id: google-vmwareengine-datastore-name
    fact: One object has a given name in projects/{project}/locations/{location}/datastores.
    source: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/vmwareengine_datastore
    place: project
    type: google_vmwareengine_datastore
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-vmwareengine-external-access-rule-name
    fact: One object has a given name in {parent}/externalAccessRules.
    source: https://cloud.google.com/vmware-engine/docs/reference/rest/v1/projects.locations.networkPolicies.externalAccessRules
    place: global
    type: google_vmwareengine_external_access_rule
    scope: parent
    key: name
    examples: { same: { parent: main, name: one }, different: { name: two } }
  - id: google-vmwareengine-external-address-name
    fact: One object has a given name in {parent}/externalAddresses.
    source: https://cloud.google.com/vmware-engine/docs/reference/rest/v1/projects.locations.privateClouds.externalAddresses
    place: global
    type: google_vmwareengine_external_address
    scope: parent
    key: name
    examples: { same: { parent: main, name: one }, different: { name: two } }
  - id: google-vmwareengine-network-name
    fact: One object has a given name in projects/{project}/locations/{location}/vmwareEngineNetworks.
    source: https://cloud.google.com/vmware-engine/docs/reference/rest/v1/projects.locations.vmwareEngineNetworks
    place: project
    type: google_vmwareengine_network
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-vmwareengine-network-peering-name
    fact: One object has a given name in projects/{project}/locations/global/networkPeerings.
    source: https://cloud.google.com/compute/docs/reference/rest/v1/networks/addPeering
    place: project
    type: google_vmwareengine_network_peering
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-vmwareengine-network-policy-name
    fact: One object has a given name in projects/{project}/locations/{location}/networkPolicies.
    source: https://cloud.google.com/vmware-engine/docs/reference/rest/v1/projects.locations.networkPolicies
    place: project
    type: google_vmwareengine_network_policy
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-vmwareengine-private-cloud-name
    fact: One object has a given name in projects/{project}/locations/{location}/privateClouds.
    source: https://cloud.google.com/vmware-engine/docs/reference/rest/v1/projects.locations.privateClouds
    place: project
    type: google_vmwareengine_private_cloud
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-vpc-access-connector-name
    fact: One object has a given name in projects/{project}/locations/{region}/connectors.
    source: https://cloud.google.com/vpc/docs/reference/vpcaccess/rest/v1/projects.locations.connectors
    place: region
    type: google_vpc_access_connector
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-workbench-instance-name
    fact: One object has a given name in projects/{project}/locations/{location}/instances.
    source: https://cloud.google.com/vertex-ai/docs/workbench/reference/rest/v2/projects.locations.instances
    place: project
    type: google_workbench_instance
    scope: location
    key: name
    examples: { same: { location: main, name: one }, different: { name: two } }
  - id: google-workflows-workflow-name
    fact: One object has a given name in projects/{project}/locations/{region}/workflows.
    source: https://cloud.google.com/workflows/docs/reference/rest/v1/projects.locations.workflows
    place: region
    type: google_workflows_workflow
    key: name
    examples: { same: { name: one }, different: { name: two } }
  - id: google-workstations-workstation-name
    fact: One object has a given workstation_id in projects/{project}/locations/{location}/workstationClusters/{workstation_cluster_id}/workstationConfigs/{workstation_config_id}/workstations.
    source: https://cloud.google.com/workstations/docs/reference/rest/v1/projects.locations.workstationClusters.workstationConfigs.workstations
    place: project
    type: google_workstations_workstation
    scope:
      [
        location,
        { from: workstation_cluster_id, pattern: '[^/]+$' },
        { from: workstation_config_id, pattern: '[^/]+$' },
      ]
    key: workstation_id
    examples:
      {
        same: { location: main, workstation_cluster_id: main, workstation_config_id: main, workstation_id: one },
        different: { workstation_id: two },
      }
  - id: google-workstations-workstation-cluster-name
    fact: One object has a given workstation_cluster_id in projects/{project}/locations/{location}/workstationClusters.
    source: https://cloud.google.com/workstations/docs/reference/rest/v1/projects.locations.workstationClusters/create
    place: project
    type: google_workstations_workstation_cluster
    scope: location
    key: workstation_cluster_id
    examples: { same: { location: main, workstation_cluster_id: one }, different: { workstation_cluster_id: two } }
  - id: google-workstations-workstation-config-name
    fact: One object has a given workstation_config_id in projects/{project}/locations/{location}/workstationClusters/{workstation_cluster_id}/workstationConfigs.
    source: https://cloud.google.com/workstations/docs/reference/rest/v1/projects.locations.workstationClusters.workstationConfigs/create
    place: project
    type: google_workstations_workstation_config
    scope: [location, { from: workstation_cluster_id, pattern: '[^/]+$' }]
    key: workstation_config_id
    examples:
      {
        same: { location: main, workstation_cluster_id: main, workstation_config_id: one },
        different: { workstation_config_id: two },
      }
