version: 1
rules:
  # The service may have been on before the program took the setting over.
  - id: google-project-service-first
    kind: missing
    every: true
    certainty: possible
    fact: A service must be enabled in a project before anything of it is made there.
    error: has not been used in project…before or it is disabled
    source: https://github.com/hashicorp/terraform-provider-google/issues/8214
    target: { type: google_project_service, key: service }
    referrers:
      - { type: google_alloydb_*, key: { template: alloydb.googleapis.com } }
      - { type: google_api_gateway_*, key: { template: apigateway.googleapis.com } }
      - { type: google_apikeys_*, key: { template: apikeys.googleapis.com } }
      - { type: google_app_engine_*, key: { template: appengine.googleapis.com } }
      - { type: google_artifact_registry_*, key: { template: artifactregistry.googleapis.com } }
      - { type: google_bigquery_*, key: { template: bigquery.googleapis.com } }
      - { type: google_bigtable_*, key: { template: bigtableadmin.googleapis.com } }
      - { type: google_billing_budget, key: { template: billingbudgets.googleapis.com } }
      - { type: google_certificate_manager_*, key: { template: certificatemanager.googleapis.com } }
      - { type: google_cloud_run_*, key: { template: run.googleapis.com } }
      - { type: google_cloud_scheduler_*, key: { template: cloudscheduler.googleapis.com } }
      - { type: google_cloud_tasks_*, key: { template: cloudtasks.googleapis.com } }
      - { type: google_cloudbuild_*, key: { template: cloudbuild.googleapis.com } }
      - { type: google_clouddeploy_*, key: { template: clouddeploy.googleapis.com } }
      - { type: google_cloudfunctions*, key: { template: cloudfunctions.googleapis.com } }
      - { type: google_composer_*, key: { template: composer.googleapis.com } }
      - { type: google_compute_*, key: { template: compute.googleapis.com } }
      - { type: google_container_*, key: { template: container.googleapis.com } }
      - { type: google_dataflow_*, key: { template: dataflow.googleapis.com } }
      - { type: google_dataplex_*, key: { template: dataplex.googleapis.com } }
      - { type: google_dataproc_*, key: { template: dataproc.googleapis.com } }
      - { type: google_datastream_*, key: { template: datastream.googleapis.com } }
      - { type: google_dns_*, key: { template: dns.googleapis.com } }
      - { type: google_eventarc_*, key: { template: eventarc.googleapis.com } }
      - { type: google_filestore_*, key: { template: file.googleapis.com } }
      - { type: google_firebase_*, key: { template: firebase.googleapis.com } }
      - { type: google_firestore_*, key: { template: firestore.googleapis.com } }
      - { type: google_gke_hub_*, key: { template: gkehub.googleapis.com } }
      - { type: google_iam_workload_identity_*, key: { template: iam.googleapis.com } }
      - { type: google_iap_*, key: { template: iap.googleapis.com } }
      - { type: google_identity_platform_*, key: { template: identitytoolkit.googleapis.com } }
      - { type: google_kms_*, key: { template: cloudkms.googleapis.com } }
      - { type: google_monitoring_*, key: { template: monitoring.googleapis.com } }
      - { type: google_privateca_*, key: { template: privateca.googleapis.com } }
      - { type: google_project_iam_custom_role, key: { template: iam.googleapis.com } }
      - { type: google_pubsub_*, key: { template: pubsub.googleapis.com } }
      - { type: google_redis_*, key: { template: redis.googleapis.com } }
      - { type: google_secret_manager_*, key: { template: secretmanager.googleapis.com } }
      - { type: google_service_account, key: { template: iam.googleapis.com } }
      - { type: google_service_networking_*, key: { template: servicenetworking.googleapis.com } }
      - { type: google_sourcerepo_*, key: { template: sourcerepo.googleapis.com } }
      - { type: google_spanner_*, key: { template: spanner.googleapis.com } }
      - { type: google_sql_*, key: { template: sqladmin.googleapis.com } }
      - { type: google_vertex_ai_*, key: { template: aiplatform.googleapis.com } }
      - { type: google_vpc_access_*, key: { template: vpcaccess.googleapis.com } }
      - { type: google_workflows_*, key: { template: workflows.googleapis.com } }
    examples:
      fires:
        google_project_service.a: { create: { service: run.googleapis.com } }
        google_cloud_run_v2_service.a: { create: { name: shop } }
      quiet:
        google_project_service.a: { create: { service: dns.googleapis.com } }
        google_cloud_run_v2_service.a: { create: { name: shop } }
