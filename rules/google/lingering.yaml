# Names that stay taken after a delete. Other rules say that these names identify their objects.
version: 1
defaults: { kind: unique, error: already exists }
rules:
  - id: google-kms-key-ring-name-lingers
    fact: Destroying a key ring does not free its name.
    source: https://github.com/konstructio/kubefirst/issues/1741
    lingers: { time: for good }
    type: google_kms_key_ring
    scope: location
    key: name
    names: false
    examples:
      fires: { google_kms_key_ring.a: { replace: { name: shop, location: europe } } }
      quiet: { google_kms_key_ring.a: { replace: { name: shop, location: europe }, set: { location: us } } }

  - id: google-kms-crypto-key-name-lingers
    fact: Destroying a key destroys its versions, and does not free its name.
    source: https://github.com/hashicorp/terraform-provider-google/issues/7067
    place: global
    lingers: { time: for good }
    type: google_kms_crypto_key
    scope: key_ring
    key: name
    names: false
    examples:
      fires: { google_kms_crypto_key.a: { replace: { name: disks, key_ring: shop }, set: { purpose: MAC } } }
      quiet: { google_kms_crypto_key.a: { replace: { name: disks, key_ring: shop }, set: { name: backups } } }

  - id: google-iam-workload-identity-pool-lingers
    fact: A deleted workload identity pool keeps its id for as long as it can be restored.
    source: &pools https://github.com/hashicorp/terraform-provider-google/issues/14805
    lingers: { time: for 30 days }
    type: google_iam_workload_identity_pool
    key: workload_identity_pool_id
    names: false
    examples:
      fires: { google_iam_workload_identity_pool.a: { replace: { workload_identity_pool_id: ci } } }
      quiet:
        google_iam_workload_identity_pool.a:
          { replace: { workload_identity_pool_id: ci }, set: { workload_identity_pool_id: builds } }

  - id: google-iam-workload-identity-pool-provider-lingers
    fact: A deleted provider of a workload identity pool keeps its id for as long as it can be restored.
    source: *pools
    lingers: { time: for 30 days }
    type: google_iam_workload_identity_pool_provider
    scope: { from: workload_identity_pool_id, pattern: '[^/]+$' }
    key: workload_identity_pool_provider_id
    names: false
    examples:
      fires:
        google_iam_workload_identity_pool_provider.a:
          replace: &provider { workload_identity_pool_id: ci, workload_identity_pool_provider_id: github }
      quiet:
        google_iam_workload_identity_pool_provider.a: { replace: *provider, set: { workload_identity_pool_id: builds } }

  # Reports differ on whether this still holds.
  - id: google-sql-database-instance-name-lingers
    certainty: possible
    fact: The name of a deleted Cloud SQL instance may not be free at once.
    source: https://github.com/terraform-google-modules/terraform-google-gke-gitlab/issues/81
    lingers: { time: for up to a week }
    type: google_sql_database_instance
    key: name
    examples:
      fires: { google_sql_database_instance.a: { replace: { name: shop }, set: { region: us-west1 } } }
      quiet: { google_sql_database_instance.a: { replace: { name: shop }, set: { name: shop-2 } } }
