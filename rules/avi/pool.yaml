version: 1
rules:
  - id: avi-pool-name
    kind: unique
    fact: A pool's name is unique within its tenant and cloud.
    error: 409 Conflict
    source: https://github.com/vmware/terraform-provider-avi/issues/606
    type: avi_pool
    scope: [tenant_ref, cloud_ref]
    key: name
    spare: { attribute: name, template: 'tmp-{token}' }
    examples:
      fires:
        avi_pool.pool: { delete: { name: foo, tenant_ref: admin, cloud_ref: default } }
        avi_pool.pool-80: { create: { name: foo, tenant_ref: (computed), cloud_ref: (computed) } }
      quiet:
        avi_pool.pool: { delete: { name: foo, tenant_ref: admin, cloud_ref: default } }
        avi_pool.pool-80: { create: { name: foo, tenant_ref: sales, cloud_ref: (computed) } }
