version: 1
rules:
  - id: cloudflare-worker-script
    kind: clobber
    fact: Uploading a Worker overwrites the one of that name, and deleting the old entry then removes it.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/workers_script
    type: [cloudflare_workers_script, cloudflare_worker_script]
    scope: [account_id, { from: dispatch_namespace, default: '-' }]
    key: { from: [script_name, name], first: true }
    examples: { same: { account_id: main, script_name: one }, different: { script_name: two } }

  - id: cloudflare-worker-secret
    kind: clobber
    fact: Writing a secret overwrites the one of that name in the Worker, and deleting the old entry then removes it.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/4.52.0/docs/resources/workers_secret
    type: [cloudflare_workers_secret, cloudflare_worker_secret]
    scope: [account_id, script_name]
    key: name
    examples: { same: { account_id: main, script_name: main, name: one }, different: { name: two } }

  - id: cloudflare-worker-cron-triggers
    kind: clobber
    fact: A Worker has one list of cron triggers, which deleting the old entry empties.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/4.52.0/docs/resources/worker_cron_trigger
    type: [cloudflare_worker_cron_trigger, cloudflare_workers_cron_trigger]
    scope: account_id
    key: script_name
    examples: { same: { account_id: main, script_name: one }, different: { script_name: two } }

  - id: cloudflare-kv-entry
    kind: clobber
    fact: Writing a key overwrites its value, and deleting the old entry then removes it.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/workers_kv
    type: cloudflare_workers_kv
    scope: namespace_id
    key: { from: [key_name, key], first: true }
    examples: { same: { namespace_id: main, key_name: one }, different: { key_name: two } }

  - id: cloudflare-worker-route
    kind: unique
    fact: A zone has one Worker route for a pattern.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/workers_route
    type: [cloudflare_workers_route, cloudflare_worker_route]
    scope: zone_id
    key: pattern
    examples: { same: { zone_id: main, pattern: one }, different: { pattern: two } }

  - id: cloudflare-kv-namespace-title
    kind: unique
    fact: A KV namespace's title is unique in its account.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/workers_kv_namespace
    type: cloudflare_workers_kv_namespace
    scope: account_id
    key: title
    examples: { same: { account_id: main, title: one }, different: { title: two } }

  - id: cloudflare-queue-name
    kind: unique
    fact: A queue's name is unique in its account.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/queue
    type: cloudflare_queue
    scope: account_id
    key: { from: [queue_name, name], first: true }
    examples: { same: { account_id: main, queue_name: one }, different: { queue_name: two } }

  - id: cloudflare-r2-bucket-name
    kind: unique
    fact: A bucket's name is unique in its account and jurisdiction.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/r2_bucket
    type: cloudflare_r2_bucket
    scope: [account_id, { from: jurisdiction, default: default }]
    key: name
    examples: { same: { account_id: main, name: one }, different: { name: two } }

  - id: cloudflare-d1-database-name
    kind: unique
    fact: A D1 database's name is unique in its account.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/d1_database
    type: cloudflare_d1_database
    scope: account_id
    key: name
    examples: { same: { account_id: main, name: one }, different: { name: two } }

  - id: cloudflare-pages-project-name
    kind: unique
    fact: A Pages project's name is unique in its account.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/pages_project
    type: cloudflare_pages_project
    scope: account_id
    key: name
    examples: { same: { account_id: main, name: one }, different: { name: two } }

  - id: cloudflare-pages-domain
    kind: unique
    fact: A Pages project has a custom domain once.
    error: already exists
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/pages_domain
    type: cloudflare_pages_domain
    scope: [account_id, project_name]
    key: { from: [domain, name], first: true, form: dns }
    examples: { same: { account_id: main, project_name: main, domain: one }, different: { domain: two } }

  - id: cloudflare-worker-settings
    kind: lost-child
    fact: Deleting a Worker deletes its secrets, cron triggers and workers.dev setting.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/workers_script
    target:
      {
        type: [cloudflare_workers_script, cloudflare_worker_script],
        scope: account_id,
        key: { from: [script_name, name], first: true },
      }
    referrers:
      - {
          type:
            [
              cloudflare_workers_secret,
              cloudflare_worker_secret,
              cloudflare_workers_cron_trigger,
              cloudflare_worker_cron_trigger,
              cloudflare_workers_script_subdomain,
            ],
          scope: account_id,
          key: script_name,
          recreatable: true,
        }
    examples:
      target: { account_id: main, script_name: one }
      referrer: { account_id: main, script_name: =target.script_name }

  - id: cloudflare-worker-exists
    kind: missing
    fact: A Worker must be uploaded before a route, a secret or a trigger names it.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/workers_script
    target:
      { type: [cloudflare_workers_script, cloudflare_worker_script], key: { from: [script_name, name], first: true } }
    referrers:
      - {
          type:
            [
              cloudflare_workers_secret,
              cloudflare_worker_secret,
              cloudflare_workers_cron_trigger,
              cloudflare_worker_cron_trigger,
              cloudflare_workers_script_subdomain,
            ],
          key: script_name,
        }
      - { type: [cloudflare_workers_route, cloudflare_worker_route], key: { from: [script, script_name], first: true } }
      - { type: [cloudflare_workers_custom_domain, cloudflare_workers_domain, cloudflare_worker_domain], key: service }
    examples: { target: { script_name: one }, referrer: { script_name: =target.script_name } }

  - id: cloudflare-r2-bucket-settings
    kind: lost-child
    fact: Deleting a bucket deletes its CORS, lifecycle and lock rules.
    source: https://registry.terraform.io/providers/cloudflare/cloudflare/latest/docs/resources/r2_bucket
    target: { type: cloudflare_r2_bucket, scope: [account_id, { from: jurisdiction, default: default }], key: name }
    referrers:
      - {
          type:
            [
              cloudflare_r2_bucket_cors,
              cloudflare_r2_bucket_lifecycle,
              cloudflare_r2_bucket_lock,
              cloudflare_r2_managed_domain,
            ],
          scope: [account_id, { from: jurisdiction, default: default }],
          key: bucket_name,
          recreatable: true,
        }
    examples:
      target: { account_id: main, name: one }
      referrer: { account_id: main, bucket_name: =target.name }
