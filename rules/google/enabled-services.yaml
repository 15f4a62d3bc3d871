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
      - { type: google_artifact_registry_*, key: { template: artifactregistry.googleapis.com } }
      - { type: google_certificate_manager_*, key: { template: certificatemanager.googleapis.com } }
      - { type: google_cloud_run_*, key: { template: run.googleapis.com } }
      - { type: google_cloud_scheduler_*, key: { template: cloudscheduler.googleapis.com } }
      - { type: google_cloud_tasks_*, key: { template: cloudtasks.googleapis.com } }
      - { type: google_cloudbuild_*, key: { template: cloudbuild.googleapis.com } }
      - { type: google_cloudfunctions*, key: { template: cloudfunctions.googleapis.com } }
      - { type: google_composer_*, key: { template: composer.googleapis.com } }
      - { type: google_compute_*, key: { template: compute.googleapis.com } }
      - { type: google_container_*, key: { template: container.googleapis.com } }
      - { type: google_dataflow_*, key: { template: dataflow.googleapis.com } }
      - { type: google_dataproc_*, key: { template: dataproc.googleapis.com } }
      - { type: google_dns_*, key: { template: dns.googleapis.com } }
      - { type: google_eventarc_*, key: { template: eventarc.googleapis.com } }
      - { type: google_filestore_*, key: { template: file.googleapis.com } }
      - { type: google_firestore_*, key: { template: firestore.googleapis.com } }
      - { type: google_gke_hub_*, key: { template: gkehub.googleapis.com } }
      - { type: google_kms_*, key: { template: cloudkms.googleapis.com } }
      - { type: google_pubsub_*, key: { template: pubsub.googleapis.com } }
      - { type: google_redis_*, key: { template: redis.googleapis.com } }
      - { type: google_secret_manager_*, key: { template: secretmanager.googleapis.com } }
      - { type: google_service_networking_*, key: { template: servicenetworking.googleapis.com } }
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
